package dev.winnow.app.production;

import dev.winnow.app.CommandResult;
import dev.winnow.app.Services;
import dev.winnow.app.Settings;
import dev.winnow.app.TestStack;
import dev.winnow.app.stack.Stack;
import dev.winnow.app.worker.Role;
import dev.winnow.app.worker.Workers;
import dev.winnow.core.model.Models;
import dev.winnow.store.Database;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** PostgreSQL and Temporal of a test's own, which it may break. No worker starts by itself. */
record Home(Services services) implements AutoCloseable {
  static Home in(Path folder) {
    Settings settings = TestStack.settings(folder, Map.of("WINNOW_LOCAL_WORKERS", "0"));
    return new Home(new Services(settings, _ -> {}));
  }

  /** The settings of a machine that has only the addresses of these servers. */
  static Settings configured(Services servers, Path ownHome, Map<String, String> more) {
    Stack.Addresses addresses = servers.stack().up();
    Map<String, String> variables = new HashMap<>();
    variables.put("WINNOW_DATABASE_URL", url(addresses.database()));
    variables.put("WINNOW_TEMPORAL_ADDRESS", addresses.temporal());
    variables.putAll(more);
    return TestStack.settings(ownHome, variables);
  }

  static String url(Database.Login login) {
    return login
        .url()
        .replace(
            "jdbc:postgresql://", "postgresql://%s:%s@".formatted(login.user(), login.password()));
  }

  CommandResult cli(String... arguments) {
    return CommandResult.inProcess(services.settings(), null, arguments);
  }

  TestStack.InProcessWorkers workers(Models models) {
    return Workers.start(services, EnumSet.allOf(Role.class), Workers.features(), () -> models)
        ::halt;
  }

  List<String> select(String query, Object... values) {
    return services
        .database()
        .jdbi()
        .withHandle(handle -> handle.select(query, values).mapTo(String.class).list());
  }

  @Override
  public void close() {
    services.close();
    services.stack().down();
  }
}
