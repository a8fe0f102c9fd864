package dev.winnow.app.stack;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.hash.Hashing;
import com.google.common.io.Resources;
import dev.winnow.app.Settings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** A process of the local stack that runs Winnow itself: a worker, or the server. */
public final class LocalWorker {
  private static final String READY_FILE = "winnow.worker.ready";
  private static final String PURPOSE = "winnow.worker.purpose";

  /** The variables that a worker reads. A command with other values gets a new worker. */
  private static final Pattern READ_BY_WORKER =
      Pattern.compile(
          "(?!WINNOW_(HOME|DEBUG|AOT|CACHE)$)(WINNOW_|HF_|OPENAI_|CUDA_VISIBLE|JAVA_TOOL_OPTIONS).*");

  private static final List<String> FOLDER_VARIABLES =
      List.of("HF_HOME", "HF_HUB_CACHE", "XDG_CACHE_HOME");

  // Linux may share the CPU out between sessions first, and by niceness only within one. And when
  // memory runs out, it should end the trainer, which has a checkpoint, before any other part.
  private static final String YIELD =
      """
      cd "/proc/$(cat trainer.pid)" || exit
      echo 19 >autogroup
      echo 500 >oom_score_adj
      """;

  enum Kind {
    WORKER("worker", "worker --role=workflow,model", List.of()),
    SERVER("server", "serve", List.of()),
    /** Training takes only the time that labeling leaves. */
    TRAINER("trainer", "worker --role=train", List.of("nice", "-n", "19"));

    private final String process;
    private final String arguments;

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<String> prefix;

    Kind(String process, String arguments, List<String> prefix) {
      this.process = process;
      this.arguments = arguments;
      this.prefix = prefix;
    }
  }

  private final Kind kind;
  private final Daemon daemon;

  LocalWorker(Path folder, Settings settings, Kind kind) {
    this.kind = kind;
    String marker = "-D" + READY_FILE + "=" + folder.resolve(kind.process + ".ready");
    this.daemon = new Daemon(kind.process, new Shell(folder, environment(settings)), marker);
  }

  /** Tells the command that started this process, if one did, that it polls. */
  public static void announceReady() {
    if (isThisProcess()) {
      new StateFile(Path.of(System.getProperty(READY_FILE))).write(System.getProperty(PURPOSE));
    }
  }

  /** Such a process only connects to the stack: the command that starts it holds the lock. */
  static boolean isThisProcess() {
    return System.getProperty(READY_FILE) != null;
  }

  Daemon daemon() {
    return daemon;
  }

  boolean isCurrent(String servers) {
    return daemon.isRunning() && daemon.ready().read().equals(purpose(servers));
  }

  /** Returns once a worker of this build and environment polls those servers. */
  void start(String servers, String... more) {
    if (isCurrent(servers)) {
      return;
    }
    stop(true);
    List<String> options = new ArrayList<>(resource("worker.options"));
    options.addAll(List.of(daemon.marker(), "-D" + PURPOSE + "=" + purpose(servers)));
    List<String> command = new ArrayList<>(kind.prefix);
    command.addAll(Build.command(options, Splitter.on(' ').splitToList(kind.arguments)));
    command.addAll(List.of(more));
    daemon.launch(command);
    if (!daemon.await(() -> !daemon.ready().read().isEmpty())) {
      throw daemon.failure("did not start");
    }
    if (kind == Kind.TRAINER) {
      daemon.shell().attempt(YIELD, List.of());
    }
  }

  void stop(boolean drain) {
    daemon.stop(drain ? "TERM" : "KILL", Duration.ofSeconds(20));
  }

  private String purpose(String servers) {
    Map<String, String> variables = new TreeMap<>(daemon.shell().environment());
    variables.keySet().removeIf(READ_BY_WORKER.asMatchPredicate().negate());
    return Hashing.sha256().hashString(Build.ID + servers + variables, UTF_8).toString();
  }

  private static Map<String, String> environment(Settings settings) {
    Map<String, String> environment = new HashMap<>();
    for (String line : resource("worker.env")) {
      int equals = line.indexOf('=');
      environment.put(line.substring(0, equals), line.substring(equals + 1));
    }
    environment.putAll(settings.environment());
    // The worker runs in another folder than the command.
    environment.put("WINNOW_HOME", settings.home().toString());
    for (String name : FOLDER_VARIABLES) {
      settings
          .get(name)
          .filter(value -> !value.startsWith("~"))
          .ifPresent(value -> environment.put(name, Path.of(value).toAbsolutePath().toString()));
    }
    return environment;
  }

  /** The lines that are no comment. The launcher reads the same files for {@code winnow worker}. */
  private static List<String> resource(String name) {
    try {
      return Resources.readLines(Resources.getResource(LocalWorker.class, name), UTF_8).stream()
          .filter(line -> !line.isEmpty() && !line.startsWith("#"))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
