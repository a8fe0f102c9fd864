package dev.winnow.store.session;

import static dev.winnow.store.session.SessionEvents.KIND;
import static dev.winnow.store.session.SessionEvents.STARTED;
import static java.util.Objects.requireNonNull;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.winnow.core.BadInputException;
import dev.winnow.core.session.Pinned;
import dev.winnow.core.session.Session;
import dev.winnow.core.session.SessionSettings;
import dev.winnow.core.text.Document;
import dev.winnow.store.Database;
import dev.winnow.store.people.Memberships;
import dev.winnow.store.record.Appender;
import dev.winnow.store.record.Event;
import dev.winnow.store.record.EventStream;
import dev.winnow.store.record.Events;
import dev.winnow.store.record.NewStream;
import dev.winnow.store.record.RunKey;
import dev.winnow.store.record.Sources;
import dev.winnow.store.record.Streams;
import dev.winnow.store.session.SessionEvents.Started;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Starts, reads and extends sessions. It remembers recent ones and reads only what is new. */
public final class SessionStore {
  /** The actor of what no person did, and the owner of a campaign's sessions. */
  public static final String WINNOW = "winnow";

  private static final long CACHED_CHARS = 32_000_000;
  private static final int CHARS_A_STEP = 2000;

  /** A session, and whether this call started it. */
  public record Opened(RecordedSession recorded, boolean created) {}

  private final Streams streams;
  private final Sources sources;
  private final Events events;
  private final Cache<UUID, RecordedSession> recent =
      CacheBuilder.newBuilder()
          .concurrencyLevel(1)
          .maximumWeight(CACHED_CHARS)
          .<UUID, RecordedSession>weigher(
              (_, state) ->
                  state.session().document().text().length() + state.length() * CHARS_A_STEP)
          .expireAfterWrite(Duration.ofMinutes(10))
          .build();

  public SessionStore(Database database) {
    streams = new Streams(database);
    sources = new Sources(database);
    events = new Events(database);
  }

  /**
   * Finds the owner's session of this document with these settings, or starts one.
   *
   * @param fresh starts one in any case, which later calls will find
   */
  public Opened open(String owner, Document document, SessionSettings settings, boolean fresh) {
    var key = RunKey.of(KIND, owner, document, settings);
    var stream = new NewStream(KIND, owner, sources.put(document), key);
    Started started = started(settings, null);
    Consumer<Appender> start = appender -> appender.append(STARTED.by(owner, started));
    Streams.Opened opened =
        fresh
            ? new Streams.Opened(streams.create(stream, start), true)
            : streams.open(stream, start);
    return opened.created()
        ? new Opened(begin(opened.stream().id(), document, started), true)
        : new Opened(read(opened.stream()), false);
  }

  /** Starts a campaign's session of a stored document. It joins the caller's transaction. */
  public static UUID openIn(
      Database database, UUID campaign, UUID source, SessionSettings settings) {
    return new Streams(database)
        .create(
            new NewStream(KIND, WINNOW, source, null),
            appender -> {
              appender.append(STARTED.by(WINNOW, started(settings, campaign)));
              new Memberships(appender.handle()).addPart(campaign, appender.stream().id());
            })
        .id();
  }

  /** The session as it stands, or a {@link BadInputException} if it is unknown or erased. */
  public RecordedSession load(UUID id) {
    return read(streams.get(id));
  }

  /** The same, for the start of an id as a user typed it. */
  public RecordedSession resolve(String idOrPrefix) {
    return read(streams.resolve(idOrPrefix));
  }

  /**
   * Commits the work unless the session has moved since it was read, as it has when an activity
   * runs twice or an undo came between. Returns the session as it stands in either case.
   */
  public RecordedSession extend(RecordedSession read, Consumer<SessionWriter> work) {
    return remember(
        locked(
            read,
            writer -> {
              if (writer.state().head() == read.head()) {
                work.accept(writer);
              }
              return writer.state();
            }));
  }

  <T> T locked(RecordedSession known, Function<SessionWriter, T> work) {
    return events.locked(known.id(), appender -> work.apply(new SessionWriter(appender, known)));
  }

  private RecordedSession read(EventStream stream) {
    if (!stream.kind().equals(KIND)) {
      throw new BadInputException(
          "%s is a %s, not a session. `winnow audit list` shows the sessions."
              .formatted(stream.id(), stream.kind()));
    }
    RecordedSession known = recent.getIfPresent(stream.id());
    if (known == null || stream.erased()) {
      recent.invalidate(stream.id());
      List<Event> all = events.after(stream.id(), 0);
      Started started = all.getFirst().body(STARTED);
      Document document = sources.document(requireNonNull(stream.source()));
      return remember(begin(stream.id(), document, started).after(all));
    }
    return known.length() >= stream.length()
        ? known
        : remember(known.after(events.after(stream.id(), known.length())));
  }

  private static Started started(SessionSettings settings, @Nullable UUID campaign) {
    Pinned proposer = settings.proposer();
    return new Started(proposer.model(), proposer.adapter(), campaign, settings);
  }

  private static RecordedSession begin(UUID id, Document document, Started started) {
    return new RecordedSession(
        id, 1, 1, Session.start(document, started.settings()), started.campaign());
  }

  private RecordedSession remember(RecordedSession committed) {
    recent.put(committed.id(), committed);
    return committed;
  }
}
