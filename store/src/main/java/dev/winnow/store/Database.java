package dev.winnow.store;

import com.google.common.base.Suppliers;
import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import dev.winnow.store.record.Changes;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.function.Supplier;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.StatementExceptions;
import org.jdbi.v3.postgres.PostgresPlugin;

/**
 * A pool of connections to PostgreSQL. It connects on first use, and again after a restart of the
 * server; only statements in flight fail. Thread-safe.
 */
public final class Database implements AutoCloseable {
  private static final int CONNECTIONS = 12;

  /** A JDBC URL and a role. Its text form leaves out the password. */
  public record Login(String url, String user, String password) {
    /** A connection outside any pool, which the caller closes. */
    public Connection connect() throws SQLException {
      return DriverManager.getConnection(url, user, password);
    }

    @Override
    public String toString() {
      return user + " at " + url.replaceFirst("\\?.*", "");
    }
  }

  private final Login login;
  private final HikariDataSource pool;
  private final Jdbi jdbi;
  private final Supplier<Changes> changes = Suppliers.memoize(() -> new Changes(this));

  private Database(Login login) {
    this.login = login;
    pool = new HikariDataSource(configuration(login));
    // Bound values and the server's details can quote users' text, so errors leave them out.
    jdbi =
        Jdbi.create(pool)
            .installPlugin(new PostgresPlugin())
            .configure(
                StatementExceptions.class,
                errors -> errors.setMessageRendering(StatementExceptions.MessageRendering.NONE));
  }

  /** Opens a migrated database as the application's role, which cannot change the record. */
  public static Database open(Login application) {
    return new Database(application);
  }

  /**
   * Brings the schema up to date as the database's owner, and creates the application's role if it
   * is missing. Safe to repeat, and to run twice at once.
   *
   * @throws dev.winnow.core.BadInputException if a newer Winnow has migrated the database
   */
  public static void migrate(Login owner, Login application) {
    if (!isCurrent(owner)) {
      Migrator.migrate(owner, application);
    }
  }

  /**
   * Whether no migration is due: one connection, as either role, and no Flyway.
   *
   * @throws dev.winnow.core.BadInputException if a newer Winnow has migrated the database
   */
  public static boolean isCurrent(Login login) {
    return SchemaVersions.isCurrent(login);
  }

  public Jdbi jdbi() {
    return jdbi;
  }

  /** For long polls: any number of them share one connection. */
  public Changes changes() {
    return changes.get();
  }

  public boolean isClosed() {
    return pool.isClosed();
  }

  /** For connections that stay open for long, such as one that listens. */
  public Login login() {
    return login;
  }

  @Override
  public void close() {
    pool.close();
  }

  private static HikariConfig configuration(Login login) {
    var configuration = new HikariConfig();
    configuration.setPoolName("winnow");
    configuration.setJdbcUrl(login.url());
    configuration.setUsername(login.user());
    configuration.setPassword(login.password());
    configuration.setMaximumPoolSize(CONNECTIONS);
    configuration.setMinimumIdle(1);
    configuration.setInitializationFailTimeout(-1);
    configuration.addDataSourceProperty("ApplicationName", "winnow");
    configuration.addDataSourceProperty("tcpKeepAlive", "true");
    configuration.addDataSourceProperty("logServerErrorDetail", "false");
    return configuration;
  }
}
