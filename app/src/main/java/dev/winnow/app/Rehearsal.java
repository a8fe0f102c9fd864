package dev.winnow.app;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.common.reflect.ClassPath;
import dev.winnow.app.cli.Cli;
import dev.winnow.app.cli.Logging;
import dev.winnow.app.run.Run;
import dev.winnow.core.model.Call;
import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * Does what commands do, on a throwaway stack, while the JVM notes the classes that it loads. The
 * launcher keeps them as an ahead-of-time cache. It needs no model and no network.
 */
public final class Rehearsal {
  /** No worker serves it. */
  @WorkflowInterface
  public interface Idle {
    @WorkflowMethod
    void run(UUID id);
  }

  private Rehearsal() {}

  public static void main(String[] arguments) throws IOException {
    Path home = Files.createTempDirectory("winnow-rehearsal");
    Map<String, String> environment = new HashMap<>(System.getenv());
    environment.keySet().removeIf(name -> name.startsWith("WINNOW_"));
    environment.putAll(Map.of("WINNOW_HOME", home.toString(), "WINNOW_LOCAL_WORKERS", "0"));
    Settings settings = new Settings(environment);
    Logging.configure(settings, false);
    Cli cli = Cli.ofProcess(settings);
    Runtime.getRuntime().addShutdownHook(new Thread(() -> remove(cli, home)));
    // A build must not hang for the sake of a cache.
    CompletableFuture.delayedExecutor(3, TimeUnit.MINUTES).execute(() -> System.exit(1));
    try (cli) {
      runCommands(cli, home);
      runWorkflow(cli.services());
      loadOwnClasses();
    }
    System.exit(0);
  }

  private static void runCommands(Cli cli, Path home) throws IOException {
    Path text = Files.writeString(home.resolve("text.txt"), "Ann: We ship today.\nBo: Good.\n");
    String noModel = home.resolve("no-model").toString();
    Main.run(cli, "--help");
    Main.run(cli, "up");
    Main.run(cli, "status", "--json");
    Main.run(cli, "transcript", text.toString());
    Main.run(cli, "suggest", text.toString(), "--model", noModel);
    Main.run(cli, "summarize", text.toString(), "--model", noModel);
    Main.run(cli, "audit", "verify");
  }

  private static void runWorkflow(Services services) {
    services.connectAhead();
    UUID id = UUID.randomUUID();
    Run<Idle> run = services.runs().start(Idle.class, id.toString(), Call.Priority.BATCH, id);
    run.awaitFor(Duration.ofMillis(100));
    run.retrying(
        () ->
            services
                .database()
                .jdbi()
                .inTransaction(
                    handle -> handle.select("SELECT ?::uuid", id).mapTo(UUID.class).one()));
    run.pause();
  }

  private static void loadOwnClasses() throws IOException {
    for (ClassPath.ClassInfo type :
        ClassPath.from(Rehearsal.class.getClassLoader()).getAllClasses()) {
      if (type.getName().startsWith("dev.winnow.")) {
        var _ = type.load();
      }
    }
  }

  private static void remove(Cli cli, Path home) {
    cli.services().stack().down();
    try {
      MoreFiles.deleteRecursively(home, RecursiveDeleteOption.ALLOW_INSECURE);
    } catch (IOException e) {
      cli.err().println("Cannot remove " + home + ": " + e);
    }
  }
}
