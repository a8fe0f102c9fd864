package dev.winnow.app.audit;

import static java.util.stream.Collectors.joining;

import dev.winnow.app.Services;
import dev.winnow.core.BadInputException;
import dev.winnow.store.Database;
import dev.winnow.store.audit.Erasures;
import dev.winnow.store.people.Accounts;
import dev.winnow.store.record.EventStream;
import dev.winnow.store.record.Sources;
import dev.winnow.store.record.Streams;
import io.temporal.client.WorkflowException;
import java.util.List;
import java.util.UUID;

/** Erases texts and names. */
public final class ErasureService {
  private static final int LISTED_NAMESAKES = 5;

  private final Services services;
  private final Database database;
  private final Streams streams;
  private final Erasures erasures;

  public ErasureService(Services services) {
    this.services = services;
    database = services.database();
    streams = new Streams(database);
    erasures = new Erasures(database);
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
    requireAdmin(user);
    Erasures.Receipt receipt = erasures.eraseSource(user, source);
    streams.derivedFrom(source).forEach(this::endWorkflow);
    return receipt;
  }

  /** Their account goes with their name. */
  public Erasures.Receipt erasePerson(String user, String name) {
    requireAdmin(user);
    return erasures.erasePerson(user, name);
  }

  /** A system user with no account holds the database's password, and so counts as an admin. */
  private void requireAdmin(String user) {
    boolean admin =
        database
            .jdbi()
            .withHandle(handle -> new Accounts(handle).named(user))
            .map(account -> account.admin() && account.active())
            .orElse(true);
    if (!admin) {
      throw new BadInputException("Only an admin erases, and %s is none. Ask one.".formatted(user));
    }
  }

  private void endWorkflow(EventStream stream) {
    try {
      services
          .temporal()
          .newUntypedWorkflowStub(stream.kind() + "-" + stream.id())
          .terminate("erased");
    } catch (WorkflowException _) {
      // It has ended, or Temporal is down: then it ends at its next step, which the record refuses.
    }
  }
}
