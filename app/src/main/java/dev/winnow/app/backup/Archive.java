package dev.winnow.app.backup;

import static com.google.common.collect.MoreCollectors.onlyElement;
import static java.util.stream.Collectors.toSet;

import dev.winnow.core.BadInputException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A backup, which is an archive in pg_dump's custom format.
 *
 * @param migrations the names of the scripts that made its schema
 */
record Archive(Path file, Set<String> migrations) {
  private static final Pattern SCRIPT = Pattern.compile("\t(V\\w+\\.sql)\t");

  /** Only the application's role is given this. */
  private static final Pattern APPLICATION =
      Pattern.compile("GRANT .*UPDATE\\(run_key\\) ON TABLE public\\.stream TO (.+);");

  static Archive read(Path file) {
    if (!Files.isRegularFile(file)) {
      throw new BadInputException(file + " is not a file. Give one that 'winnow backup' wrote.");
    }
    try (var history = script(file, "--data-only", "--table=flyway_schema_history")) {
      Set<String> migrations =
          history.lines().stream()
              .flatMap(line -> SCRIPT.matcher(line).results())
              .map(match -> match.group(1))
              .collect(toSet());
      if (!migrations.contains("V1__record.sql")) {
        throw new IOException("it holds no record");
      }
      return new Archive(file, migrations);
    } catch (IOException e) {
      throw new BadInputException(
          "%s is not a whole backup of Winnow (%s). Give one that 'winnow backup' wrote."
              .formatted(file, e.getMessage()),
          e);
    }
  }

  /** Writes the SQL that makes its schema and rows, for any owner. */
  void writeContent(OutputStream target) throws IOException {
    try (var content = script(file, "--no-owner", "--no-privileges")) {
      content.copyTo(target);
    }
  }

  /**
   * The SQL that gives a role, whose name is quoted, what the application had. The roles of the
   * installation that made the backup need not exist here.
   */
  List<String> privileges(String role) throws IOException {
    List<String> schema;
    try (var script = script(file, "--schema-only")) {
      schema = script.lines();
    }
    String toApplication =
        schema.stream()
            .map(APPLICATION::matcher)
            .filter(Matcher::matches)
            .map(match -> " TO " + match.group(1) + ";")
            .collect(onlyElement());
    return schema.stream()
        .filter(line -> line.matches("(GRANT|REVOKE|ALTER DEFAULT PRIVILEGES) .*"))
        .filter(line -> line.endsWith(toApplication) || line.endsWith(" FROM PUBLIC;"))
        .map(line -> line.replace(toApplication, " TO " + role + ";"))
        .map(line -> line.replaceFirst(" FOR ROLE .+ GRANT ", " GRANT "))
        .toList();
  }

  private static PostgresTools.Running script(Path file, String... options) {
    List<String> command = new ArrayList<>(List.of("pg_restore", "--format=custom", "--file=-"));
    command.addAll(List.of(options));
    command.add(file.toAbsolutePath().toString());
    return PostgresTools.start(command, Map.of());
  }
}
