package dev.winnow.app.audit;

import static java.util.stream.Collectors.joining;

import dev.winnow.core.BadInputException;
import dev.winnow.store.Database;
import dev.winnow.store.audit.Bundle;
import dev.winnow.store.audit.Copies;
import dev.winnow.store.audit.Erasures;
import dev.winnow.store.audit.Seals;
import dev.winnow.store.audit.Verification;
import dev.winnow.store.audit.Verifier;
import dev.winnow.store.record.EventStream;
import dev.winnow.store.record.Sources;
import dev.winnow.store.record.Streams;
import java.io.Writer;
import java.util.List;
import java.util.UUID;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Checks, seals, exports and erases the record. Ids may be given by their first digits. */
public final class AuditService {
  private static final int LISTED_NAMESAKES = 5;

  private final Database database;
  private final Streams streams;
  private final Erasures erasures;

  public AuditService(Database database) {
    this.database = database;
    streams = new Streams(database);
    erasures = new Erasures(database);
  }

  /** The newest streams first. */
  public List<EventStream> list(@Nullable String kind, @Nullable String owner, int limit) {
    if (limit < 1) {
      throw new BadInputException("The limit is %d. Give 1 or more.".formatted(limit));
    }
    return streams.list(kind, owner, limit);
  }

  /** Checks some streams, or the whole record if no id is given. */
  public Verification verify(
      List<String> ids, @Nullable String seal, BiConsumer<Long, Long> progress) {
    return Verifier.verify(database, resolve(ids), seal, progress);
  }

  public Seals.Seal seal() {
    return Seals.seal(database);
  }

  /** Writes a bundle of some streams, or of the whole record, and records where it went. */
  public void export(String user, List<String> ids, String location, Writer out) {
    List<UUID> chosen = resolve(ids);
    Bundle.write(database, chosen, out);
    new Copies(database).record(user, "bundle", location, chosen);
  }

  /** The one document or transcript that has this name or id. */
  public UUID findSource(String nameOrId) {
    List<UUID> found = new Sources(database).find(nameOrId);
    if (found.isEmpty()) {
      throw new BadInputException(
          "No document or transcript is called %s. `winnow audit list` shows each stream's source."
              .formatted(nameOrId));
    }
    if (found.size() > 1) {
      throw new BadInputException(
          "%d different texts are called %s. Give the id of one, as `winnow audit list` shows: %s."
              .formatted(
                  found.size(),
                  nameOrId,
                  found.stream()
                      .limit(LISTED_NAMESAKES)
                      .map(UUID::toString)
                      .collect(joining(", "))));
    }
    return found.getFirst();
  }

  /** How many streams would lose their text with a source. */
  public int countStreamsOfSource(UUID source) {
    return streams.derivedFrom(source).size();
  }

  /** How many streams would lose a name. */
  public int countStreamsOfPerson(String name) {
    return erasures.streamsNaming(name).size();
  }

  public Erasures.Receipt eraseSource(String user, UUID source) {
    return erasures.eraseSource(user, source);
  }

  public Erasures.Receipt erasePerson(String user, String name) {
    return erasures.erasePerson(user, name);
  }

  private List<UUID> resolve(List<String> ids) {
    return ids.stream().map(id -> streams.resolve(id).id()).distinct().toList();
  }
}
