package dev.winnow.app.model;

import dev.winnow.app.cli.Cli;
import dev.winnow.app.cli.Progress;
import dev.winnow.core.model.ModelInfo;
import dev.winnow.engine.Catalog;
import dev.winnow.engine.Hardware;
import dev.winnow.engine.hub.DownloadProgress;
import org.jspecify.annotations.Nullable;

/** Chooses and pins models. It needs no stack, so a bad model is refused before anything starts. */
public final class ModelService {
  private static final String SESSION_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct";
  private static final String CPU_SUMMARY_MODEL = "HuggingFaceTB/SmolLM2-1.7B-Instruct";
  private static final String GPU_SUMMARY_MODEL = "Qwen/Qwen2.5-7B-Instruct";
  private static final long GPU_SUMMARY_PARAMETERS = 7_620_000_000L;
  private static final long MEGABYTE = 1_000_000;

  private final Catalog catalog = Catalog.fromEnvironment();
  private final Cli cli;

  public ModelService(Cli cli) {
    this.cli = cli;
  }

  /**
   * Pins an id, a folder or a URL, and downloads its weights. With configured servers, downloading
   * and judging the size are left to their workers.
   */
  public ModelInfo pin(String model) {
    return cli.services().hasConfiguredServers() ? catalog.pin(model) : pull(model);
  }

  /** Pins it for this machine to run, with a bar for each file of weights that is downloaded. */
  ModelInfo pull(String model) {
    try (DownloadBar bar = new DownloadBar(model)) {
      return catalog.pin(model, bar);
    }
  }

  public String defaultSessionModel() {
    return cli.services().settings().get("WINNOW_SESSION_MODEL").orElse(SESSION_MODEL);
  }

  public String defaultSummaryModel() {
    return cli.services().settings().get("WINNOW_SUMMARY_MODEL").orElseGet(this::fittingModel);
  }

  private String fittingModel() {
    boolean fits =
        !cli.services().hasConfiguredServers()
            && Hardware.gpuMemoryBytes().orElse(0) >= Hardware.bytesToRun(GPU_SUMMARY_PARAMETERS);
    return fits ? GPU_SUMMARY_MODEL : CPU_SUMMARY_MODEL;
  }

  private final class DownloadBar implements DownloadProgress, AutoCloseable {
    private final String model;
    private @Nullable Progress bar;

    DownloadBar(String model) {
      this.model = model.substring(model.indexOf('/') + 1);
    }

    @Override
    public void update(String file, long doneBytes, long totalBytes) {
      long total = Math.ceilDiv(totalBytes, MEGABYTE);
      if (bar == null) {
        // Of model-00001-of-00004.safetensors, the numbers are worth the room.
        String shard = file.replaceAll("^model|\\.safetensors$", "").replaceAll("-0*", " ");
        bar = cli.progress("Downloading " + model + shard, total);
      }
      bar.update(doneBytes == totalBytes ? total : doneBytes / MEGABYTE, total, "MB");
      if (doneBytes == totalBytes) {
        close();
      }
    }

    @Override
    public void close() {
      if (bar != null) {
        bar.close();
        bar = null;
      }
    }
  }
}
