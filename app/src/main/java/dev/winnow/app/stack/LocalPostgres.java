package dev.winnow.app.stack;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.net.PercentEscaper;
import com.google.common.util.concurrent.Uninterruptibles;
import com.sun.security.auth.module.UnixSystem;
import dev.winnow.app.Settings;
import dev.winnow.store.Database;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A PostgreSQL server on loopback, with no socket file, that asks everybody for a password. */
final class LocalPostgres {
  private static final String OWNER = "winnow_owner";
  private static final String APPLICATION = "winnow";
  private static final String LOOPBACK_ONLY = "--listen_addresses=" + Port.LOOPBACK;
  private static final int ATTEMPTS = 5;

  // The data gets its name only when it is whole, so an interrupted set-up starts over.
  private static final String INITIALIZE =
      """
      set -e
      rm -rf postgres.new
      "$@" initdb --pgdata=postgres.new --username=%s --pwfile=owner.password \\
        --auth=scram-sha-256 --encoding=UTF8 --locale=C \\
        --locale-provider=builtin --builtin-locale=C.UTF-8 >/dev/null
      echo 'CREATE DATABASE winnow' |
        "$@" postgres --single -D postgres.new -c exit_on_error=on postgres >/dev/null
      mv postgres.new postgres
      """
          .formatted(OWNER);

  // PostgreSQL refuses to run as root. In a user namespace it has another name for the same user.
  private static final List<String> IN_NAMESPACE =
      List.of("unshare", "--user", "--map-user=1000", "--map-group=1000");

  // Containers often forbid namespaces. There it runs as nobody, still able to reach root's files.
  private static final List<String> AS_NOBODY =
      List.of(
          "setpriv",
          "--reuid=65534",
          "--regid=65534",
          "--clear-groups",
          "--securebits=+no_setuid_fixup",
          "--inh-caps=+dac_override",
          "--ambient-caps=+dac_override");

  private final Path data;
  private final Shell shell;
  private final Daemon daemon;
  private final Port port;
  private final StateFile passwords;
  private final StateFile lockFile;

  LocalPostgres(Path folder, Settings settings) {
    this.data = folder.resolve("postgres");
    this.shell = new Shell(folder, settings.environment());
    this.daemon = new Daemon("postgres", shell, "-D " + data + " " + LOOPBACK_ONLY);
    this.port = new Port(new StateFile(folder, "postgres.port"));
    this.passwords = new StateFile(folder, "pgpass");
    this.lockFile = new StateFile(data, "postmaster.pid");
  }

  Daemon daemon() {
    return daemon;
  }

  Database.Login application() {
    return login(APPLICATION);
  }

  Database.Login owner() {
    return login(OWNER);
  }

  /** A URL for psql, which names the password file. */
  String url() {
    String file = new PercentEscaper("/._-", false).escape(passwords.path().toString());
    return "postgresql://%s@%s/winnow?passfile=%s".formatted(APPLICATION, port.address(), file);
  }

  boolean isCurrent() {
    return daemon.isRunning() && daemon.ready().read().equals(Build.ID);
  }

  /** Returns once it serves this build's schema. */
  void start() {
    if (isCurrent()) {
      return;
    }
    if (!Files.isDirectory(data)) {
      initialize();
    }
    for (int attempt = 1; !launchAndAwait(); attempt++) {
      if (attempt == ATTEMPTS) {
        throw daemon.failure("did not start");
      }
      Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(500L * attempt));
    }
    Database.migrate(login(OWNER), application());
    daemon.ready().write(Build.ID);
  }

  void stop() {
    // INT ends open sessions; TERM would wait for them.
    daemon.stop("INT", Duration.ofSeconds(60));
  }

  private void initialize() {
    passwords.write(
        Stream.of(OWNER, APPLICATION)
            .map(role -> passwordPrefix(role) + newPassword())
            .collect(Collectors.joining("\n")));
    StateFile ownerPassword = new StateFile(shell.folder(), "owner.password");
    ownerPassword.write(login(OWNER).password());
    try {
      shell.run(INITIALIZE, unprivileged());
    } finally {
      ownerPassword.delete();
    }
  }

  private boolean launchAndAwait() {
    if (!daemon.isRunning()) {
      launch();
    }
    return daemon.await(() -> lockFile.read().endsWith("ready"));
  }

  private void launch() {
    if (Files.exists(lockFile.path())) {
      // PostgreSQL would take a reused pid in this file for a live server.
      lockFile.delete();
      ProcessHandle.allProcesses().filter(this::isOrphan).forEach(ProcessHandle::destroyForcibly);
    }
    List<String> command = new ArrayList<>(unprivileged());
    command.addAll(
        List.of(
            "postgres",
            "-D",
            data.toString(),
            LOOPBACK_ONLY,
            "--port=" + port.choose(),
            "--unix_socket_directories=",
            "--max_connections=200",
            // Statements and the details of errors can quote users' text.
            "--log_error_verbosity=terse",
            "--log_min_error_statement=panic",
            "--log_checkpoints=off"));
    daemon.launch(command);
  }

  /** A busy backend outlives a killed server, and holds memory that keeps the next one out. */
  private boolean isOrphan(ProcessHandle process) {
    Path about = Path.of("/proc", Long.toString(process.pid()));
    try {
      return Files.isSameFile(about.resolve("cwd"), data)
          && new String(Files.readAllBytes(about.resolve("cmdline")), UTF_8)
              .startsWith("postgres:");
    } catch (IOException _) {
      return false;
    }
  }

  private List<String> unprivileged() {
    if (new UnixSystem().getUid() != 0) {
      return List.of();
    }
    boolean namespace =
        Files.isDirectory(data)
            ? shell.attempt("test -O postgres", List.of()).exitCode() == 0
            : shell.attempt("\"$@\" true", IN_NAMESPACE).exitCode() == 0;
    return namespace ? IN_NAMESPACE : AS_NOBODY;
  }

  private Database.Login login(String role) {
    String prefix = passwordPrefix(role);
    String line =
        passwords
            .read()
            .lines()
            .filter(each -> each.startsWith(prefix))
            .findFirst()
            .orElseThrow(
                () ->
                    new IllegalStateException(
                        "%s lacks the password of %s. Restore it from a backup."
                            .formatted(passwords.path(), role)));
    return new Database.Login(
        "jdbc:postgresql://" + port.address() + "/winnow?sslmode=disable",
        role,
        line.substring(prefix.length()));
  }

  private static String passwordPrefix(String role) {
    return Port.LOOPBACK + ":*:*:" + role + ":";
  }

  private static String newPassword() {
    byte[] secret = new byte[24];
    new SecureRandom().nextBytes(secret);
    return HexFormat.of().formatHex(secret);
  }
}
