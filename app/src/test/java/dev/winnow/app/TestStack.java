package dev.winnow.app;

import com.google.common.base.Suppliers;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.winnow.app.stack.LocalStack;
import dev.winnow.app.worker.Feature;
import dev.winnow.app.worker.Role;
import dev.winnow.app.worker.Workers;
import dev.winnow.core.model.Models;
import dev.winnow.store.Database;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.awaitility.Awaitility;

/**
 * One real PostgreSQL and Temporal for the whole test JVM, started on first use. Tests share the
 * database, so each needs inputs of its own, or {@code --fresh}.
 */
public final class TestStack {
  private static final Supplier<TestStack> SHARED = Suppliers.memoize(TestStack::new);

  private final Path home;
  private final LocalStack stack;
  private final Services services;

  private TestStack() {
    try {
      home = Files.createTempDirectory("winnow-test");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    services = new Services(settings(), _ -> {});
    stack = new LocalStack(settings(), _ -> {});
    Runtime.getRuntime().addShutdownHook(new Thread(this::remove));
  }

  public static TestStack get() {
    return SHARED.get();
  }

  /** The settings of a stack in {@code home}, whatever the developer's own are. */
  public static Settings settings(Path home, Map<String, String> variables) {
    Map<String, String> environment = new HashMap<>(System.getenv());
    environment.keySet().removeIf(name -> name.startsWith("WINNOW_"));
    environment.put("WINNOW_HOME", home.toString());
    environment.putAll(variables);
    return new Settings(environment);
  }

  /** Settings under which the stack starts no worker process. */
  public Settings settings() {
    return settings(home, Map.of("WINNOW_LOCAL_WORKERS", "0"));
  }

  public Services services() {
    return services;
  }

  public Database database() {
    return services.database();
  }

  /** Serves every feature in this JVM over {@code models}, in place of any worker process. */
  public InProcessWorkers workers(Models models) {
    return workers(models, Workers.features());
  }

  public InProcessWorkers workers(Models models, List<Feature> features) {
    stack.up();
    stack.stopWorkers();
    return Workers.start(services, EnumSet.allOf(Role.class), features, () -> models)::halt;
  }

  /** Runs a command in this JVM, off a terminal. A run needs {@link #workers}. */
  public CommandResult cli(String... arguments) {
    return CommandResult.inProcess(settings(), null, arguments);
  }

  /** The same on a terminal, where a person types {@code keys}. */
  public CommandResult cliTyping(String keys, String... arguments) {
    return CommandResult.inProcess(settings(), keys, arguments);
  }

  /** Starts a command as a process, which starts a real worker with the real engine. */
  public CommandProcess process(String... arguments) {
    return CommandProcess.start(settings(home, Map.of()), arguments);
  }

  /** Does {@code kill -9} to the stack's "postgres", "temporal" or "worker". */
  public void kill(String name) {
    kill(stack, name);
  }

  public static void kill(LocalStack stack, String name) {
    Long pid = stack.status().pids().get(name);
    ProcessHandle.of(pid).orElseThrow().destroyForcibly();
    // A waiting command may start another at once.
    Awaitility.await().until(() -> !pid.equals(stack.status().pids().get(name)));
  }

  /** Starts the servers again after {@link #kill}, if no command has. */
  public void up() {
    stack.up();
  }

  private void remove() {
    stack.down();
    try {
      MoreFiles.deleteRecursively(home, RecursiveDeleteOption.ALLOW_INSECURE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Closing them interrupts their activities. */
  public interface InProcessWorkers extends AutoCloseable {
    @Override
    void close();
  }
}
