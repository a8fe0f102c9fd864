package dev.winnow.app;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** The environment variables of one command. An empty variable counts as unset. */
public record Settings(Map<String, String> environment) {
  public Settings {
    environment = Map.copyOf(environment);
  }

  public Optional<String> get(String name) {
    return Optional.ofNullable(environment.get(name)).filter(value -> !value.isBlank());
  }

  /** Where the local stack keeps its data. */
  public Path home() {
    return get("WINNOW_HOME")
        .map(Path::of)
        .orElseGet(() -> Path.of(get("HOME").orElse(System.getProperty("user.home")), ".winnow"))
        .toAbsolutePath()
        .normalize();
  }

  public boolean debug() {
    return !get("WINNOW_DEBUG").orElse("0").equals("0");
  }

  /** Whether the local stack runs workers, or leaves that to {@code winnow worker}. */
  public boolean localWorkers() {
    return !get("WINNOW_LOCAL_WORKERS").orElse("1").equals("0");
  }

  /** The environment holds secrets. */
  @Override
  public String toString() {
    return "Settings[" + home() + "]";
  }
}
