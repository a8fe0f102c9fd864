package dev.winnow.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.winnow.core.BadInputException;
import dev.winnow.engine.Hardware.Gpu;
import org.junit.jupiter.api.Test;

class HardwareTest {
  @Test
  void readsWhatNvidiaSmiReports() {
    assertThat(Hardware.parseGpu("81559, 9.0\n")).contains(new Gpu(81559L << 20, true));
    assertThat(Hardware.parseGpu("15360, 7.5\n")).contains(new Gpu(15360L << 20, false));
    assertThat(Hardware.parseGpu("No devices were found\n")).isEmpty();
  }

  @Test
  void takesThePrecisionThatIsAskedFor() {
    assertThat(Hardware.bf16("BF16")).isTrue();
    assertThat(Hardware.bf16("fp32")).isFalse();
    assertThatThrownBy(() -> Hardware.bf16("fp16")).isInstanceOf(BadInputException.class);
  }
}
