package dev.winnow.app.routes;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.winnow.app.Services;
import dev.winnow.app.cli.Cli;
import dev.winnow.app.http.Request;
import dev.winnow.app.model.ModelService;
import dev.winnow.app.session.SessionOptions;
import dev.winnow.core.BadInputException;
import dev.winnow.core.task.Task;
import dev.winnow.engine.hub.CachedModels;
import dev.winnow.formats.task.TaskFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What a caller may choose over HTTP. Only an admin makes the server call a URL, read a path or
 * download a model of their choice, and a task can name all three.
 */
public final class Choices {
  private Choices() {}

  /** Pins models with no progress bar. */
  public static ModelService models(Services services) {
    OutputStream nowhere = OutputStream.nullOutputStream();
    return new ModelService(
        new Cli(services.settings(), InputStream.nullInputStream(), nowhere, nowhere, _ -> false));
  }

  /** A built-in task's name or the text of a task file; never a path. */
  public static Task task(String nameOrYaml) {
    if (TaskFiles.BUILT_IN.contains(nameOrYaml)) {
      return TaskFiles.load(nameOrYaml);
    } else if (!nameOrYaml.contains(":")) {
      throw new BadInputException(
          "The task must be one of %s, or the text of a task file.".formatted(TaskFiles.BUILT_IN));
    }
    try {
      return TaskFiles.read("The task", new ByteArrayInputStream(nameOrYaml.getBytes(UTF_8)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Call it before the options are planned. */
  public static void check(Request<?, ?> call, SessionOptions options, ModelService models) {
    Task task = options.task();
    checkModel(call, options.model(), models);
    checkLabeler(call, options.labeler());
    checkLabeler(call, task.labeler());
    checkAdapter(call, options.adapter());
    checkAdapter(call, task.adapter());
    checkAdapter(call, task.qaAdapter());
    Task.Content content = task.content();
    if (content != null) {
      checkAdapter(call, content.adapter());
      checkModel(call, content.model(), models);
    }
  }

  /** The default models are the operator's choice, so anybody's first run may download them. */
  public static void checkModel(Request<?, ?> call, @Nullable String model, ModelService models) {
    if (model != null
        && !model.equals(models.defaultSessionModel())
        && !model.equals(models.defaultSummaryModel())
        && !CachedModels.has(model)) {
      call.requireAdmin(
          "use a model's URL or folder, or be the first to use a model, which downloads it");
    }
  }

  private static void checkLabeler(Request<?, ?> call, @Nullable String labeler) {
    if (labeler != null && labeler.contains("://")) {
      call.requireAdmin("set a labeler's URL");
    }
  }

  /** A bare name is read as a folder too, if the server's working folder has one of that name. */
  private static void checkAdapter(Request<?, ?> call, @Nullable String adapter) {
    if (adapter != null
        && (!adapter.matches("\\w[\\w.-]{0,63}") || Files.exists(Path.of(adapter)))) {
      call.requireAdmin("give an adapter's folder");
    }
  }
}
