package dev.winnow.store;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.winnow.core.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URL;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.Set;

/** Compares the migrations that a database has had with those that this build holds. */
final class SchemaVersions {
  static final String FOLDER = "db/migration";

  private static final String UNDEFINED_TABLE = "42P01";

  private SchemaVersions() {}

  static boolean isCurrent(Database.Login login) {
    Set<String> applied = applied(login);
    Set<String> shipped = shipped();
    if (!shipped.containsAll(applied)) {
      throw new BadInputException(
          "The database (%s) was written by a newer Winnow. Upgrade Winnow to use it."
              .formatted(login));
    }
    return applied.equals(shipped);
  }

  private static Set<String> applied(Database.Login login) {
    Set<String> scripts = new HashSet<>();
    try (var connection = login.connect();
        var statement = connection.createStatement();
        var rows =
            statement.executeQuery(
                "SELECT script FROM flyway_schema_history WHERE success AND type = 'SQL'")) {
      while (rows.next()) {
        scripts.add(rows.getString(1));
      }
    } catch (SQLException e) {
      if (!UNDEFINED_TABLE.equals(e.getSQLState())) {
        throw new IllegalStateException(
            "Cannot read the database (%s): %s".formatted(login, e.getMessage()), e);
      }
    }
    return scripts;
  }

  private static Set<String> shipped() {
    URL folder = requireNonNull(SchemaVersions.class.getResource("/" + FOLDER));
    try {
      if (folder.openConnection() instanceof JarURLConnection jar) {
        try (var archive = FileSystems.newFileSystem(path(jar.getJarFileURL()))) {
          return fileNames(archive.getPath(FOLDER));
        }
      }
      return fileNames(path(folder));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Path path(URL url) {
    return Path.of(URI.create(url.toString()));
  }

  private static Set<String> fileNames(Path folder) throws IOException {
    try (var files = Files.list(folder)) {
      return files.map(file -> file.getFileName().toString()).collect(toSet());
    }
  }
}
