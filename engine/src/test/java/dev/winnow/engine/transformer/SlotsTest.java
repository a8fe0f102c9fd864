package dev.winnow.engine.transformer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.engine.Reference;
import dev.winnow.engine.checkpoint.ModelConfig;
import dev.winnow.engine.tensor.Precision;
import dev.winnow.engine.tensor.Scope;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;

class SlotsTest {
  private static final int CAPACITY = 64;

  @Test
  void whatNewMemoryHappensToHoldChangesNothing() {
    Path folder = Reference.FOLDER.resolve("llama");
    ModelConfig config = ModelConfig.read(folder, "llama");
    TokenTree tree = new TokenTree();
    int last = tree.add(TokenTree.START, IntStream.range(0, 40).toArray());
    try (var model = new Transformer(folder, config, Precision.FP32, Transformer.Use.INFERENCE);
        Slots slots = model.newSlots(CAPACITY);
        Scope scope = Scope.inference()) {
      float[] garbage = new float[CAPACITY];
      Arrays.fill(garbage, Float.NaN);
      scope.call(
          "copy_slots",
          slots.keysAndValues(),
          scope.floats(garbage, CAPACITY, 1),
          scope.sizes(CAPACITY));

      model.pass(scope, List.of(new TreeRows(tree.rows(0, 5, 32), null, slots, 0))).run();
      model.pass(scope, List.of(new TreeRows(tree.rows(5, 40, CAPACITY), null, slots, 5))).run();

      var whole = model.pass(scope, List.of(TreeRows.whole(tree, null))).run();
      assertThat(scope.toArray(slots.states(scope, new int[] {last})))
          .containsExactly(
              scope.toArray(scope.call("rows", whole, scope.indexes(last))), Offset.offset(1e-4f));
    }
  }
}
