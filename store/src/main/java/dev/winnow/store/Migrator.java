package dev.winnow.store;

import dev.winnow.core.BadInputException;
import java.util.Map;
import org.flywaydb.core.Flyway;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** Runs Flyway. A class of its own, so that a start with nothing to migrate never loads it. */
final class Migrator {
  private Migrator() {}

  static void migrate(Database.Login owner, Database.Login application) {
    if (owner.user().equals(application.user())) {
      throw new BadInputException(
          "The role %s owns the database, so it could change the record. Give Winnow a second role."
              .formatted(owner.user()));
    }
    String role = Jdbi.create(owner::connect).inTransaction(h -> ensureRole(h, application));
    Flyway.configure(Migrator.class.getClassLoader())
        .dataSource(owner.url(), owner.user(), owner.password())
        .locations("classpath:" + SchemaVersions.FOLDER)
        .placeholders(Map.of("application", role))
        .load()
        .migrate();
  }

  /** Returns the role's name, quoted for SQL. A role that exists keeps its password. */
  private static String ensureRole(Handle handle, Database.Login application) {
    handle.execute("SELECT pg_advisory_xact_lock(hashtext('winnow role'))");
    handle.execute(
        "SELECT set_config('winnow.role', ?, true), set_config('winnow.password', ?, true)",
        application.user(),
        application.password());
    handle.execute(
        """
        DO $$ BEGIN
          IF NOT EXISTS (SELECT FROM pg_roles WHERE rolname = current_setting('winnow.role')) THEN
            EXECUTE format('CREATE ROLE %I LOGIN PASSWORD %L',
                           current_setting('winnow.role'), current_setting('winnow.password'));
          END IF;
        END $$
        """);
    return handle.select("SELECT quote_ident(?)", application.user()).mapTo(String.class).one();
  }
}
