package dev.winnow.app.production;

import com.google.common.reflect.Reflection;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.winnow.app.Services;
import dev.winnow.app.Settings;
import dev.winnow.app.cli.Logging;
import dev.winnow.app.session.WordModels;
import dev.winnow.app.summary.ScriptedWriters;
import dev.winnow.app.worker.Role;
import dev.winnow.app.worker.Workers;
import dev.winnow.core.model.LanguageModel;
import dev.winnow.core.model.Models;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Set;

/**
 * Scripted models under the names of two tiny checkpoints, which the server can pin. As a program
 * it is {@code winnow worker --role model} over them, and takes the milliseconds that a call lasts.
 */
final class Scripted {
  static final String PROPOSER = reference("llama");
  static final String WRITER = reference("qwen2");
  static final String IN_A_STEP = "A model call begins";

  private Scripted() {}

  static Models models() {
    Models words = WordModels.create();
    LanguageModel writer = ScriptedWriters.create(Integer.MAX_VALUE);
    return model -> model.id().endsWith("qwen2") ? writer : words.get(model);
  }

  public static void main(String[] arguments) throws InterruptedException {
    var settings = new Settings(System.getenv());
    Logging.configure(settings, true);
    Duration delay = Duration.ofMillis(Long.parseLong(arguments[0]));
    Models quick = models();
    Workers.serve(
        new Services(settings, _ -> {}),
        Set.of(Role.MODEL),
        () -> model -> slowed(quick.get(model), delay));
  }

  private static LanguageModel slowed(LanguageModel model, Duration delay) {
    return Reflection.newProxy(
        LanguageModel.class,
        (_, method, arguments) -> {
          if (method.getName().matches("propose|sample")) {
            System.out.println(IN_A_STEP);
            Uninterruptibles.sleepUninterruptibly(delay);
          }
          return method.invoke(model, arguments);
        });
  }

  static String reference(String name) {
    String root = System.getProperty("winnow.root", "");
    return Path.of(root, "engine/src/test/resources/reference", name).toString();
  }
}
