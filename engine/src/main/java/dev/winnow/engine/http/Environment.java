package dev.winnow.engine.http;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Environment variables. It is not a record, so that no {@code toString} shows a secret. */
public final class Environment {
  private final Map<String, String> variables;

  public Environment(Map<String, String> variables) {
    this.variables = Map.copyOf(variables);
  }

  /** The value of the first of these variables that is not blank. */
  public Optional<String> first(String... names) {
    return Stream.of(names)
        .map(name -> variables.getOrDefault(name, "").strip())
        .filter(value -> !value.isEmpty())
        .findFirst();
  }
}
