package dev.winnow.app.production;

import static dev.winnow.app.production.Samples.soon;
import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.app.Main;
import dev.winnow.app.http.ApiClient;
import dev.winnow.app.people.PeopleService;
import dev.winnow.app.people.Tokens;
import dev.winnow.app.stack.Build;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The production layout as plain processes: PostgreSQL, Temporal, the server, a workflow worker and
 * two model workers. Each has an empty home, and knows only the servers' addresses.
 */
final class Cluster implements AutoCloseable {
  static final List<String> SERVERS = List.of("postgres", "temporal");
  static final List<String> PROGRAMS = List.of("server", "workflow", "model-1", "model-2");

  private final Home home;
  private final Path folder;
  private final int port = freePort();
  private final Map<String, Program> programs = new LinkedHashMap<>();

  private final Thread onExit = new Thread(this::stop);

  private record Program(Process process, int metricsPort) {}

  /** Starts the servers, whose data go to {@code data}. Logs go to {@code folder}. */
  Cluster(Path data, Path folder) {
    this.home = Home.in(data);
    this.folder = folder;
    Runtime.getRuntime().addShutdownHook(onExit);
    home.services().stack().up();
  }

  Home home() {
    return home;
  }

  /** Starts a part that is not running. A model worker's calls last {@code callMillis}. */
  void start(String name, int callMillis) throws IOException {
    if (SERVERS.contains(name)) {
      home.services().stack().up();
      return;
    }
    int metricsPort = freePort();
    var settings =
        Home.configured(
            home.services(),
            folder.resolve(name),
            Map.of("WINNOW_METRICS_ADDRESS", "127.0.0.1:" + metricsPort));
    var builder =
        new ProcessBuilder(inOwnSession(command(name, callMillis)))
            .redirectOutput(
                ProcessBuilder.Redirect.appendTo(folder.resolve(name + ".out").toFile()))
            .redirectError(
                ProcessBuilder.Redirect.appendTo(folder.resolve(name + ".log").toFile()));
    builder.environment().clear();
    builder.environment().putAll(settings.environment());
    programs.put(name, new Program(builder.start(), metricsPort));
  }

  void awaitReady(String name) {
    if (PROGRAMS.contains(name)) {
      soon()
          .ignoreException(UncheckedIOException.class)
          .failFast(() -> assertThat(process(name).isAlive()).as(read(name + ".log")).isTrue())
          .until(() -> monitor(name).page("/ready").status() == 200);
    }
  }

  ApiClient monitor(String name) {
    return ApiClient.of(programs.get(name).metricsPort());
  }

  /** A new admin, with a token. */
  ApiClient person(String name) {
    ApiClient stranger = ApiClient.of(port);
    var database = home.services().database();
    var people = new PeopleService(database);
    people.invite("test", name, true, stranger.address());
    String token = new Tokens(database).create("test", people.named(name), "test", null).secret();
    return stranger.named(name).with("Authorization", "Bearer " + token);
  }

  ProcessHandle process(String name) {
    return SERVERS.contains(name)
        ? ProcessHandle.of(home.services().stack().status().pids().get(name)).orElseThrow()
        : programs.get(name).process().toHandle();
  }

  /** Sends KILL or TERM, and waits for the end. */
  void end(String name, String signal) throws IOException, InterruptedException {
    signal(signal, Stream.of(process(name)));
    if (SERVERS.contains(name)) {
      soon().until(() -> home.services().stack().status().pids().get(name) == null);
    } else {
      programs.get(name).process().waitFor();
    }
  }

  /** Sends STOP or CONT to it and its children. */
  void signalAll(String name, String signal) throws IOException, InterruptedException {
    ProcessHandle process = process(name);
    signal(signal, Stream.of(process));
    signal(signal, process.descendants());
  }

  /** NAME.out is a program's stdout, and NAME.log its stderr. */
  String read(String file) {
    try {
      return Files.readString(folder.resolve(file));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    Runtime.getRuntime().removeShutdownHook(onExit);
    stop();
  }

  private void stop() {
    programs.values().forEach(program -> program.process().destroyForcibly().onExit().join());
    home.close();
  }

  private List<String> command(String name, int callMillis) {
    List<String> options = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xmx512m");
    return switch (name) {
      case "server" -> Build.command(options, List.of("serve", "--port=" + port));
      case "workflow" -> Build.command(options, List.of("worker", "--role=workflow"));
      default ->
          Build.command(options, List.of(Integer.toString(callMillis))).stream()
              .map(word -> word.equals(Main.class.getName()) ? Scripted.class.getName() : word)
              .toList();
    };
  }

  /** As under a supervisor. Linux shares a busy CPU out between sessions. */
  private static List<String> inOwnSession(List<String> command) {
    String script = "if command -v setsid >/dev/null; then exec setsid \"$@\"; fi; exec \"$@\"";
    return Stream.concat(Stream.of("sh", "-c", script, "sh"), command.stream()).toList();
  }

  private static void signal(String signal, Stream<ProcessHandle> processes)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of("sh", "-c", "kill -s \"$@\"", "sh", signal));
    processes.forEach(process -> command.add(Long.toString(process.pid())));
    new ProcessBuilder(command).start().waitFor();
  }

  private static int freePort() {
    try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
