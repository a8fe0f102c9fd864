package dev.winnow.engine.tensor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.types.Shape;
import com.google.common.primitives.Floats;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AttentionOperatorTest {
  private static final int HEADS = 4;
  private static final int KEYS = 2048;
  private static final int SIZE = 8;

  /** With the more rows, bf16 takes the heads one at a time. */
  @ParameterizedTest
  @ValueSource(ints = {3, 512})
  void bf16AgreesWithTheFusedKernel(int rows) {
    assertThat(attend(rows, Precision.BF16))
        .containsExactly(attend(rows, Precision.FP32), within(0.05f));
  }

  private static float[] attend(int rows, Precision precision) {
    var random = new Random(1);
    try (Scope scope = Scope.inference()) {
      NDArray like = scope.like(precision);
      NDArray attended =
          scope.call(
              "weigh",
              draw(scope, random, like, HEADS, rows, SIZE),
              draw(scope, random, like, HEADS, KEYS, SIZE),
              draw(scope, random, like, HEADS, KEYS, SIZE),
              draw(scope, random, like, rows, KEYS));
      return scope.toArray(scope.call("copy_as", attended, scope.like(Precision.FP32)));
    }
  }

  private static NDArray draw(Scope scope, Random random, NDArray like, long... shape) {
    float[] values =
        Floats.toArray(random.doubles(new Shape(shape).size(), -3, 3).boxed().toList());
    return scope.call("copy_as", scope.floats(values, shape), like);
  }
}
