package dev.winnow.engine.checkpoint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.core.BadInputException;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Whatever the bytes are, tensors have the size of their shapes, or the file is refused. */
class SafetensorsFuzzTest {
  private static final String MARKS = "0123456789-e.,:[]{}\"";

  @Test
  void editedAndCutFiles() {
    var tensor =
        new StoredTensor(
            StoredTensor.Type.F32, List.of(2L, 12L), MemorySegment.ofArray(new byte[96]));
    byte[] seed = Safetensors.toBytes(Map.of("a", tensor, "b", tensor));
    Random random = new Random(1);
    for (int i = 0; i < 20_000; i++) {
      byte[] bytes =
          Arrays.copyOf(seed, i % 10 == 0 ? random.nextInt(seed.length) + 1 : seed.length);
      for (int edits = random.nextInt(3); edits > 0; edits--) {
        int value = i % 2 == 0 ? random.nextInt() : MARKS.charAt(random.nextInt(MARKS.length()));
        bytes[random.nextInt(bytes.length)] = (byte) value;
      }
      try {
        Safetensors.read(MemorySegment.ofArray(bytes), "a.safetensors")
            .values()
            .forEach(SafetensorsFuzzTest::assertSound);
      } catch (BadInputException e) {
        assertThat(e).hasMessageContaining("a.safetensors");
      }
    }
  }

  private static void assertSound(StoredTensor tensor) {
    assertThat(tensor.shape()).allMatch(length -> length >= 0);
    assertThat(tensor.bytes().byteSize())
        .isEqualTo(tensor.shape().stream().reduce((long) tensor.type().bytes(), (a, b) -> a * b));
  }
}
