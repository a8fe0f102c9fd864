package dev.winnow.engine.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.primitives.Floats;
import dev.winnow.core.Json;
import dev.winnow.engine.Reference;
import dev.winnow.engine.hub.Hub;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class SentenceEncoderTest {
  /** A text, and the first numbers of the embedding that {@code transformers} gave it. */
  record Embedded(String text, List<Float> start) {}

  @Test
  void agreesWithTransformersOnShortEmptyAndOverlongTexts() throws IOException {
    List<Embedded> expected =
        List.of(
            Json.MAPPER.readValue(
                Reference.FOLDER.resolve("embeddings.json").toFile(), Embedded[].class));

    try (var encoder = new SentenceEncoder(Hub.fromEnvironment())) {
      List<float[]> embeddings = encoder.embed(expected.stream().map(Embedded::text).toList());

      assertThat(embeddings)
          .zipSatisfy(
              expected,
              (actual, one) ->
                  assertThat(Arrays.copyOf(actual, one.start().size()))
                      .containsExactly(Floats.toArray(one.start()), within(1e-4f)));
    }
  }
}
