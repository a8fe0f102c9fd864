package dev.winnow.app.model;

import dev.winnow.app.cli.Cli;
import dev.winnow.core.BadInputException;
import dev.winnow.core.adapter.AdapterCard;
import dev.winnow.core.model.ModelRef;
import dev.winnow.engine.adapter.Lora;
import dev.winnow.engine.adapter.Merger;
import dev.winnow.engine.hub.DownloadProgress;
import dev.winnow.engine.hub.Hub;
import dev.winnow.store.audit.Copies;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code winnow model export}. */
@Command(name = "export", description = "Writes an adapter to a new folder, in PEFT's format.")
final class ExportCommand implements Callable<Integer> {
  @Parameters(index = "0", paramLabel = "ADAPTER", description = "A name or a hash.")
  private String adapter = "";

  @Parameters(index = "1", paramLabel = "FOLDER", description = "A new or empty folder.")
  private Path folder = Path.of("");

  @Option(
      names = "--merged",
      description = "Writes the whole model with the adapter in it, for vLLM and GGUF converters.")
  private boolean merged;

  @Option(names = "--model", description = "With --merged: the base, if it has moved.")
  private @Nullable String model;

  private final Cli cli;

  ExportCommand(Cli cli) {
    this.cli = cli;
  }

  @Override
  public Integer call() throws IOException {
    if (model != null && !merged) {
      throw new BadInputException("--model is only for --merged. Add that, or leave it out.");
    }
    var target = new NewFolder(folder);
    var adapters = new AdapterService(cli.services());
    AdapterCard card = adapters.get(adapter);
    var stored = new AdapterFolder(adapters.store().files(card.hash()), card);
    target.fill(merged ? merging(stored) : stored::write);
    if (card.dataHash() != null) {
      // Weights can hold some of the text that they were trained on.
      new Copies(cli.services().database())
          .record(cli.services().user(), "adapter", folder.toAbsolutePath().toString(), List.of());
    }
    cli.err().println("Wrote " + folder + ".");
    return 0;
  }

  private NewFolder.Content merging(AdapterFolder stored) {
    ModelRef base = AdapterService.base(stored.card(), model);
    Lora lora = AdapterService.requireFit(adapter, stored.card(), stored.files(), base);
    cli.err().println("Merging " + adapter + " into " + base.id() + ".");
    Path weights = Hub.fromEnvironment().weights(base, DownloadProgress.NONE);
    return target -> Merger.write(weights, lora, target);
  }
}
