package dev.winnow.app.backup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.WRITE;

import com.google.common.io.Resources;
import dev.winnow.app.Services;
import dev.winnow.app.worker.Workers;
import dev.winnow.core.BadInputException;
import dev.winnow.store.Database;
import dev.winnow.store.audit.Copies;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Copies the whole database to a file and back. Each happens wholly or not at all. */
public final class BackupService {
  /** The state that clear.sql raises. */
  private static final String NOT_EMPTY = "WN001";

  private final Services services;

  public BackupService(Services services) {
    this.services = services;
  }

  /** Writes the database as it is at one moment to a file that only this user can read. */
  public void backUp(String user, Path path, boolean replace) {
    Path file = path.toAbsolutePath().normalize();
    if (Files.isDirectory(file)) {
      throw new BadInputException(path + " is a folder. Give the name of a file to write.");
    } else if (!replace && Files.exists(file, NOFOLLOW_LINKS)) {
      throw new BadInputException(path + " exists. Give another name, or add --replace.");
    }
    Path draft = draftBeside(file);
    try {
      dump(draft);
      // First, so that no backup exists of which an erasure's receipt would not tell.
      note(user, file);
      if (replace) {
        Files.move(draft, file, ATOMIC_MOVE);
      } else {
        Files.move(draft, file);
      }
    } catch (IOException e) {
      throw new UncheckedIOException("No backup was written: " + e.getMessage(), e);
    } finally {
      draft.toFile().delete();
    }
  }

  /** Fills an unused database from a backup of this or an earlier version, and resumes its work. */
  public void restore(String user, Path file) {
    Archive archive = Archive.read(file);
    Database.Login application = services.database().login();
    Database.Login owner = services.stack().owner();
    if (!select("SELECT script FROM flyway_schema_history").containsAll(archive.migrations())) {
      throw new BadInputException(
          file + " was written by a newer Winnow. Upgrade Winnow to restore it.");
    }
    try {
      load(archive, owner, select("SELECT quote_ident(current_user)").getFirst());
    } catch (IOException e) {
      if (String.valueOf(e.getMessage()).contains(NOT_EMPTY)) {
        throw new BadInputException(
            "The database is in use, so nothing was restored. Set WINNOW_HOME to a new folder, or"
                + " give an empty database.",
            e);
      }
      throw new UncheckedIOException(
          "Nothing was restored from %s: %s".formatted(file, e.getMessage()), e);
    }
    Database.migrate(owner, application);
    // A backup cannot hold the note of itself.
    note(user, file.toAbsolutePath().normalize());
    Workers.recovery(services, Workers.features()).startAll();
  }

  private void dump(Path target) throws IOException {
    services.stack().up();
    // On adapters' weights the default level takes seven times as long, to save a tenth.
    String[] command = {"pg_dump", "--format=custom", "--compress=1"};
    try (var dump = PostgresTools.connect(services.stack().owner(), command);
        FileChannel channel = FileChannel.open(target, WRITE)) {
      dump.copyTo(Channels.newOutputStream(channel));
      channel.force(true);
    }
  }

  /** One transaction. If anything ends early, COMMIT is never sent. */
  private static void load(Archive archive, Database.Login owner, String role) throws IOException {
    List<String> privileges = archive.privileges(role);
    String[] command = {
      "psql", "-X", "--quiet", "--output=/dev/null", "-vON_ERROR_STOP=1", "-vVERBOSITY=verbose"
    };
    try (var psql = PostgresTools.connect(owner, command)) {
      try (OutputStream script = psql.process().getOutputStream()) {
        Resources.copy(Resources.getResource(BackupService.class, "clear.sql"), script);
        // Left from the migrations, these would let the application change every restored table.
        script.write(
            ("ALTER DEFAULT PRIVILEGES REVOKE ALL ON TABLES FROM " + role + ";\n").getBytes(UTF_8));
        archive.writeContent(script);
        script.write((String.join("\n", privileges) + "\nCOMMIT;\nANALYZE;\n").getBytes(UTF_8));
      } catch (IOException e) {
        // If psql stopped reading, its own error is the cause.
        psql.await();
        throw e;
      }
      psql.await();
    }
  }

  private static Path draftBeside(Path file) {
    try {
      Path draft = Files.createTempFile(file.getParent(), ".winnow-backup", ".part");
      draft.toFile().deleteOnExit();
      return draft;
    } catch (IOException e) {
      throw new BadInputException(
          "Cannot write in %s. Give a folder that exists and is yours.".formatted(file.getParent()),
          e);
    }
  }

  private void note(String user, Path file) {
    new Copies(services.database()).record(user, "backup", file.toString(), List.of());
  }

  private List<String> select(String query) {
    return services
        .database()
        .jdbi()
        .withHandle(handle -> handle.select(query).mapTo(String.class).list());
  }
}
