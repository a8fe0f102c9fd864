package dev.winnow.engine.tensor;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import ai.djl.Device;
import ai.djl.MalformedModelException;
import ai.djl.Model;
import ai.djl.engine.Engine;
import ai.djl.ndarray.NDList;
import ai.djl.pytorch.engine.PtSymbolBlock;
import ai.djl.pytorch.jni.IValueUtils;
import ai.djl.pytorch.jni.JniUtils;
import com.google.common.base.Suppliers;
import com.google.common.io.Resources;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Map;
import java.util.function.Supplier;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * The libtorch operators that DJL's arrays lack (bf16, fused attention, packed weights), reached
 * through a TorchScript module that is zipped from text at start-up. Nothing else knows of
 * TorchScript. Thread-safe.
 */
public final class Operators {
  // Held for good: the finalizer of an unreachable model would free the module in mid-run.
  private static final Supplier<Operators> SHARED = Suppliers.memoize(Operators::new);

  private static final ThreadLocal<Boolean> HAS_THREAD_COUNT = ThreadLocal.withInitial(() -> false);

  private final Engine engine;
  private final boolean packs;
  private final Model module;

  private Operators() {
    Tracking.optOut();
    engine = Engine.getEngine("PyTorch");
    packs = !device().isGpu() && engine.hasCapability("MKLDNN");
    module = engine.newModel("operators", Device.cpu());
    try {
      String source = resource("operators.torchscript");
      module.load(archive(packs ? source + resource("packed.torchscript") : source));
    } catch (IOException | MalformedModelException e) {
      throw new IllegalStateException("libtorch did not accept Winnow's operators", e);
    }
  }

  static Operators shared() {
    return SHARED.get();
  }

  /**
   * Sets how many threads work on each operator that the calling thread runs. Unless it is set that
   * is one: each further team of threads stays for good, and once they outnumber the cores OpenMP
   * sleeps between operators, which slows decoding by a third.
   */
  public static void useThreads(int threads) {
    shared();
    // libtorch gives a thread the process-wide count when it first asks, so ask before setting.
    JniUtils.getNumThreads();
    JniUtils.setNumThreads(threads);
    HAS_THREAD_COUNT.set(true);
  }

  /** Whether weights can be packed for oneDNN, which is faster but has no gradients. */
  public static boolean packsWeights() {
    return shared().packs;
  }

  public static boolean onGpu() {
    return shared().device().isGpu();
  }

  Engine engine() {
    return engine;
  }

  Device device() {
    return engine.defaultDevice();
  }

  NDList run(NDList arguments, boolean gradients) {
    if (!HAS_THREAD_COUNT.get()) {
      useThreads(1);
    }
    // Both switches belong to the calling thread.
    JniUtils.setGraphExecutorOptimize(false);
    JniUtils.setGradMode(gradients);
    return IValueUtils.forward((PtSymbolBlock) module.getBlock(), arguments, gradients);
  }

  private static String resource(String name) throws IOException {
    return Resources.toString(Resources.getResource(Operators.class, name), UTF_8);
  }

  private static ByteArrayInputStream archive(String source) throws IOException {
    // The two pickles are an empty tuple and an instance of the class with training = False.
    Map<String, String> entries =
        Map.of(
            "ops/version", "3\n",
            "ops/constants.pkl", "\200\2).",
            "ops/data.pkl", "\200\2c__torch__\nOps\nq\0)\201}(X\10\0\0\0trainingq\1\211ubq\2.",
            "ops/code/__torch__.py", source);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (var entry : entries.entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        zip.write(entry.getValue().getBytes(ISO_8859_1));
      }
    }
    return new ByteArrayInputStream(bytes.toByteArray());
  }
}
