package dev.winnow.app.model;

import dev.winnow.app.cli.Cli;
import dev.winnow.core.model.ModelRef;
import dev.winnow.engine.hub.DownloadProgress;
import dev.winnow.engine.hub.Hub;
import dev.winnow.engine.text.SentenceEncoder;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code winnow model pull}. It starts no stack. */
@Command(name = "pull", description = "Downloads models ahead of their first use.")
final class PullCommand implements Runnable {
  @Parameters(
      paramLabel = "MODEL",
      description = "A Hugging Face id, or ID@REVISION. Default: the model of sessions.")
  private List<String> ids = List.of();

  private final Cli cli;

  PullCommand(Cli cli) {
    this.cli = cli;
  }

  @Override
  public void run() {
    var models = new ModelService(cli);
    for (String id : ids.isEmpty() ? List.of(models.defaultSessionModel()) : ids) {
      ModelRef model = id.equals(SentenceEncoder.MODEL) ? pullEncoder() : models.pull(id).ref();
      cli.out().println(model.id() + " " + model.revision());
    }
  }

  /** It is no language model, so the catalog would refuse it. */
  private static ModelRef pullEncoder() {
    Hub hub = Hub.fromEnvironment();
    ModelRef encoder = hub.resolve(SentenceEncoder.MODEL);
    hub.weights(encoder, DownloadProgress.NONE);
    return encoder;
  }
}
