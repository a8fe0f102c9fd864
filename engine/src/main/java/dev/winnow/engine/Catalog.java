package dev.winnow.engine;

import dev.winnow.core.BadInputException;
import dev.winnow.core.model.Capability;
import dev.winnow.core.model.ModelInfo;
import dev.winnow.core.model.ModelRef;
import dev.winnow.engine.checkpoint.ModelConfig;
import dev.winnow.engine.hub.DownloadProgress;
import dev.winnow.engine.hub.Hub;
import dev.winnow.engine.hub.ModelCard;
import dev.winnow.engine.remote.RemoteModel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.OptionalLong;

/** What is known of a model before it loads. It uses no DJL and no native library. Thread-safe. */
public final class Catalog {
  private static final double GIGABYTE = 1e9;

  private final Hub hub;

  Catalog(Hub hub) {
    this.hub = hub;
  }

  public static Catalog fromEnvironment() {
    return new Catalog(Hub.fromEnvironment());
  }

  /** Pins what the user named and downloads it, unless this machine cannot run it. */
  public ModelInfo pin(String model, DownloadProgress progress) {
    ModelInfo info = pin(model);
    if (!RemoteModel.serves(model)) {
      weights(info, progress);
    }
    return info;
  }

  /** Pins it for whichever machine will run it: no weights are downloaded, and no size refused. */
  public ModelInfo pin(String model) {
    return RemoteModel.serves(model) ? RemoteModel.pin(model) : describe(hub.resolve(model));
  }

  /** Downloads no weights. */
  public ModelInfo describe(ModelRef model) {
    if (RemoteModel.serves(model)) {
      return RemoteModel.open(model).info();
    }
    Path named = Path.of(model.id());
    if (named.isAbsolute() && !Files.isDirectory(named)) {
      throw new BadInputException(
          "The model's folder %s is missing. Put it there, on each machine that runs models."
              .formatted(named),
          new UnfitMachineException());
    }
    Path folder = hub.metadata(model);
    ModelConfig config = ModelConfig.read(folder, model.id());
    if (!Files.exists(folder.resolve("tokenizer.json"))) {
      throw new BadInputException(
          "%s has no tokenizer.json. Save its tokenizer again with a current transformers."
              .formatted(model.id()));
    }
    return new ModelInfo(
        model,
        config.contextTokens(),
        config.parameters(),
        ModelCard.languages(folder),
        EnumSet.allOf(Capability.class));
  }

  /** The folder to load the model from, downloaded if need be. */
  public Path folder(ModelRef model) {
    return weights(describe(model), DownloadProgress.NONE);
  }

  private Path weights(ModelInfo model, DownloadProgress progress) {
    OptionalLong gpu = Hardware.gpuMemoryBytes();
    long present = gpu.orElseGet(Hardware::memoryBytes);
    long needed = Hardware.bytesToRun(model.parameters());
    if (needed > present) {
      throw new BadInputException(
          ("%s needs about %.1f GB of memory, and this %s has %.1f GB. Choose a smaller model, or"
                  + " give the URL of a server that runs this one.")
              .formatted(
                  model.ref().id(),
                  needed / GIGABYTE,
                  gpu.isPresent() ? "GPU" : "machine",
                  present / GIGABYTE),
          new UnfitMachineException());
    }
    return hub.weights(model.ref(), progress);
  }
}
