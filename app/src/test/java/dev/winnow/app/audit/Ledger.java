package dev.winnow.app.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import dev.winnow.app.CommandResult;
import dev.winnow.app.Settings;
import dev.winnow.app.TestStack;
import dev.winnow.core.model.Prompt;
import dev.winnow.core.text.Document;
import dev.winnow.store.Database;
import dev.winnow.store.audit.Verification;
import dev.winnow.store.audit.Verifier;
import dev.winnow.store.record.EventType;
import dev.winnow.store.record.Events;
import dev.winnow.store.record.NewStream;
import dev.winnow.store.record.RunKey;
import dev.winnow.store.record.Sources;
import dev.winnow.store.record.Streams;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jdbi.v3.core.Jdbi;

/** A database of its own on the test stack's PostgreSQL, for tests that damage or count things. */
final class Ledger implements AutoCloseable {
  record Suggested(int step, double logProb, String item) {}

  record Labeled(int step, String label) {}

  static final EventType<Suggested> SUGGESTED =
      EventType.of("suggested", Suggested.class, "step", "logProb");
  static final EventType<Labeled> LABELED = EventType.of("labeled", Labeled.class, "step", "label");

  static final List<String> TABLES =
      List.of(
          "person",
          "source",
          "stream",
          "readable_stream",
          "event",
          "payload",
          "piece",
          "seal",
          "seal_mark");

  final Database.Login ownerLogin;
  final Jdbi owner;
  final Database database;
  final Sources sources;
  final Streams streams;
  final Events events;

  Ledger() {
    Database.Login role = TestStack.get().database().login();
    Database.Login server = ownerOfTestStack(role.url());
    String name = "test_" + UUID.randomUUID().toString().replace("-", "");
    Jdbi.create(server::connect).useHandle(handle -> handle.execute("CREATE DATABASE " + name));
    String url = server.url().replaceFirst("/[^/]*$", "/" + name);
    ownerLogin = new Database.Login(url, server.user(), server.password());
    var application = new Database.Login(url, role.user(), role.password());
    Database.migrate(ownerLogin, application);
    owner = Jdbi.create(ownerLogin::connect);
    database = Database.open(application);
    sources = new Sources(database);
    streams = new Streams(database);
    events = new Events(database);
  }

  /** The password file has lines of host, port, database, role and password. */
  private static Database.Login ownerOfTestStack(String url) {
    try (var lines = Files.lines(TestStack.get().settings().home().resolve("stack/pgpass"))) {
      return lines
          .map(Splitter.on(':')::splitToList)
          .map(fields -> new Database.Login(url, fields.get(3), fields.get(4)))
          .filter(login -> login.user().equals("winnow_owner"))
          .findFirst()
          .orElseThrow();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Runs a command against this database. */
  CommandResult cli(String... arguments) {
    return CommandResult.inProcess(settings(), null, arguments);
  }

  Settings settings() {
    Database.Login login = database.login();
    String role = login.user() + ":" + URLEncoder.encode(login.password(), UTF_8);
    Map<String, String> variables =
        Map.of(
            "WINNOW_DATABASE_URL",
                login.url().replace("jdbc:postgresql://", "postgresql://" + role + "@"),
            "WINNOW_TEMPORAL_ADDRESS", TestStack.get().services().stack().up().temporal());
    return TestStack.settings(TestStack.get().settings().home(), variables);
  }

  UUID document(String name, String text) {
    return sources.put(new Document(name, text, List.of(), Map.of()));
  }

  UUID emptyStream() {
    return streams.create(new NewStream("session", "owner", null, null), _ -> {}).id();
  }

  /** Six events: three items with their prompts, each followed by a label from "labeler". */
  UUID session(UUID source) {
    String text = sources.document(source).text();
    return streams
        .create(
            new NewStream("session", "owner", source, RunKey.of(source)),
            appender -> {
              Prompt history = Prompt.of("Select keywords.\n", text);
              for (int step = 1; step <= 3; step++) {
                String item = text + step;
                appender.append(
                    SUGGESTED
                        .by("model", new Suggested(step, -step, item))
                        .withKey("suggested " + step)
                        .withPrompt(history.plus("GOOD {")));
                appender.append(LABELED.by("labeler", new Labeled(step, "GOOD")));
                history = history.plus("GOOD { " + item + " }\n");
              }
            })
        .id();
  }

  Verification verify(String seal) {
    return Verifier.verify(database, List.of(), seal, (_, _) -> {});
  }

  List<String> problems(String seal) {
    return verify(seal).problems().stream().map(Verification.Problem::message).toList();
  }

  /** Runs SQL as the owner, with triggers and foreign keys off. Returns the last row count. */
  int tamper(String... statements) {
    return owner.inTransaction(
        handle -> {
          int rows = handle.execute("SET LOCAL session_replication_role = replica");
          for (String statement : statements) {
            rows = handle.execute(statement);
          }
          return rows;
        });
  }

  long count(String query, Object... values) {
    return owner.withHandle(handle -> handle.select(query, values).mapTo(long.class).one());
  }

  /** Every row of the record, as text. */
  String dump() {
    return owner.withHandle(
        handle ->
            TABLES.stream()
                .map(table -> handle.select("SELECT t::text FROM " + table + " t"))
                .map(query -> query.mapTo(String.class).list())
                .toList()
                .toString());
  }

  void clear() {
    tamper("TRUNCATE " + String.join(", ", TABLES) + " CASCADE");
  }

  @Override
  public void close() {
    database.close();
  }
}
