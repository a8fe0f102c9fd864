package dev.winnow.app.stack;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.winnow.app.Settings;
import dev.winnow.store.Database;
import java.net.URI;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** PostgreSQL, Temporal and the workers: the private local ones, or configured servers. */
public sealed interface Stack permits LocalStack, ConfiguredStack {
  /** Where to connect. */
  record Addresses(Database.Login database, String temporal, String namespace) {}

  /** What is running. What is not, is null. It holds no password. */
  record Status(
      @Nullable String dashboard,
      @Nullable String database,
      @Nullable String temporal,
      Map<String, @Nullable Long> pids) {
    @JsonIgnore
    public boolean isDown() {
      return dashboard == null
          && database == null
          && temporal == null
          && pids.get("worker") == null;
    }
  }

  static Stack of(Settings settings, Consumer<String> notices) {
    return ConfiguredStack.isConfigured(settings)
        ? new ConfiguredStack(settings)
        : new LocalStack(settings, notices);
  }

  /** Returns once everything runs and the schema is current. Quick if that is so already. */
  Addresses up();

  /** Starts again what has died since {@link #up}, and throws if it cannot. Quick otherwise. */
  void revive();

  /** The role that owns the database, for backups. Call {@link #up} first. */
  Database.Login owner();

  void ensureTrainWorker();

  /** Where people sign in. The local stack starts its server for this, and for nothing else. */
  URI dashboard();

  void down();

  Status status();
}
