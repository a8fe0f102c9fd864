package dev.winnow.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.base.Suppliers;
import com.sun.management.OperatingSystemMXBean;
import dev.winnow.core.BadInputException;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What this machine can run, found without loading DJL. */
public final class Hardware {
  private static final Pattern BF16_FLAG = Pattern.compile("\\b(avx512|amx)_bf16\\b");
  private static final Pattern GPU_LINE = Pattern.compile("(\\d+), (\\d+)\\.\\d+\\s*");
  private static final int FIRST_BF16_GENERATION = 8;
  private static final Supplier<Optional<Gpu>> GPU = Suppliers.memoize(Hardware::findGpu);
  private static final Supplier<Boolean> CPU_BF16 = Suppliers.memoize(Hardware::cpuHasBf16);

  record Gpu(long memoryBytes, boolean bf16) {}

  private Hardware() {}

  /** Whether models run in bf16 rather than fp32. {@code WINNOW_PRECISION} overrides it. */
  public static boolean bf16() {
    return bf16(System.getenv().getOrDefault("WINNOW_PRECISION", ""));
  }

  static boolean bf16(String precision) {
    return switch (Ascii.toLowerCase(precision.strip())) {
      case "bf16" -> true;
      case "fp32" -> false;
      case "" -> GPU.get().map(Gpu::bf16).orElseGet(CPU_BF16);
      default ->
          throw new BadInputException(
              "WINNOW_PRECISION is '%s'. Set it to bf16 or fp32, or unset it."
                  .formatted(precision));
    };
  }

  /** The machine's memory, or the container's limit where that is lower. */
  public static long memoryBytes() {
    return ((OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean())
        .getTotalMemorySize();
  }

  /** The memory of the first visible NVIDIA GPU. */
  public static OptionalLong gpuMemoryBytes() {
    return GPU.get().stream().mapToLong(Gpu::memoryBytes).findFirst();
  }

  /** The memory where models run: the GPU's, or without one the machine's. */
  public static long deviceMemoryBytes() {
    return gpuMemoryBytes().orElseGet(Hardware::memoryBytes);
  }

  /** The memory that a model needs here: its weights, and a fifth more for a cache and a pass. */
  public static long bytesToRun(long parameters) {
    return parameters * (bf16() ? 2 : 4) * 6 / 5;
  }

  static Optional<Gpu> parseGpu(String report) {
    Matcher line = GPU_LINE.matcher(report);
    return line.matches()
        ? Optional.of(
            new Gpu(
                Long.parseLong(line.group(1)) << 20,
                Integer.parseInt(line.group(2)) >= FIRST_BF16_GENERATION))
        : Optional.empty();
  }

  private static boolean cpuHasBf16() {
    try (Stream<String> lines = Files.lines(Path.of("/proc/cpuinfo"))) {
      return lines.anyMatch(BF16_FLAG.asPredicate());
    } catch (IOException notLinux) {
      return false;
    }
  }

  private static Optional<Gpu> findGpu() {
    String visible = System.getenv().getOrDefault("CUDA_VISIBLE_DEVICES", "0");
    String device = Splitter.on(',').trimResults().splitToList(visible).getFirst();
    if (device.isEmpty() || device.startsWith("-")) {
      return Optional.empty();
    }
    List<String> command =
        List.of(
            "nvidia-smi",
            "--id=" + device,
            "--query-gpu=memory.total,compute_cap",
            "--format=csv,noheader,nounits");
    try {
      Process query = new ProcessBuilder(command).redirectErrorStream(true).start();
      if (!query.waitFor(20, TimeUnit.SECONDS)) {
        query.destroyForcibly();
        return Optional.empty();
      }
      return parseGpu(new String(query.getInputStream().readAllBytes(), UTF_8));
    } catch (IOException notInstalled) {
      return Optional.empty();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("Interrupted while looking for a GPU");
    }
  }
}
