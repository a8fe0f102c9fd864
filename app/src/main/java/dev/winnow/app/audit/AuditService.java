package dev.winnow.app.audit;

import dev.winnow.core.BadInputException;
import dev.winnow.store.Database;
import dev.winnow.store.audit.Bundle;
import dev.winnow.store.audit.Copies;
import dev.winnow.store.audit.Seals;
import dev.winnow.store.audit.Verification;
import dev.winnow.store.audit.Verifier;
import dev.winnow.store.campaign.Campaign;
import dev.winnow.store.campaign.Campaigns;
import dev.winnow.store.people.Memberships;
import dev.winnow.store.record.EventStream;
import dev.winnow.store.record.Streams;
import java.io.Writer;
import java.util.List;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists, checks, seals and exports the record. Ids may be given by their first digits. */
public final class AuditService {
  private final Database database;
  private final Streams streams;

  public AuditService(Database database) {
    this.database = database;
    streams = new Streams(database);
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
    try {
      Bundle.write(database, chosen, out);
    } finally {
      // A download that broke off is a copy too.
      new Copies(database).record(user, "bundle", location, chosen);
    }
  }

  /** A campaign may be given by its name, and stands for all its parts too. */
  private List<UUID> resolve(List<String> ids) {
    return ids.stream()
        .map(
            id ->
                new Campaigns(database)
                    .named(id)
                    .map(Campaign::id)
                    .orElseGet(() -> streams.resolve(id).id()))
        .flatMap(id -> Stream.concat(Stream.of(id), parts(id).stream()))
        .distinct()
        .toList();
  }

  private List<UUID> parts(UUID campaign) {
    return database.jdbi().withHandle(handle -> new Memberships(handle).parts(campaign));
  }
}
