package dev.winnow.app.routes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.winnow.app.Services;
import dev.winnow.app.audit.AuditService;
import dev.winnow.app.audit.ErasureService;
import dev.winnow.app.audit.Timelines;
import dev.winnow.app.audit.Timelines.PromptPlace;
import dev.winnow.app.http.Access;
import dev.winnow.app.http.ApiException;
import dev.winnow.app.http.Download;
import dev.winnow.app.http.Request;
import dev.winnow.app.http.Route;
import dev.winnow.app.http.Routes;
import dev.winnow.app.session.SessionAudit;
import dev.winnow.core.BadInputException;
import dev.winnow.store.audit.Erasures;
import dev.winnow.store.audit.Listing;
import dev.winnow.store.audit.Seals;
import dev.winnow.store.audit.Search;
import dev.winnow.store.audit.Verification;
import dev.winnow.store.record.EventStream;
import dev.winnow.store.record.Streams;
import java.io.BufferedWriter;
import java.io.OutputStreamWriter;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Reading, checking and erasing the record. */
public record AuditRoutes(Services services) implements Routes {
  private static final Access READER = Access.reader("stream");

  record StreamFilter(
      @Nullable String kind,
      @Nullable UUID campaign,
      @Nullable Instant before,
      @Nullable Integer limit) {}

  record EventRange(@Nullable Integer after, @Nullable Integer limit) {}

  record OtherPrompt(@Nullable Integer against, @Nullable UUID againstStream) {}

  record KeptSeal(@Nullable String seal) {}

  /**
   * What to erase.
   *
   * @param source a document's or a transcript's name or id
   */
  record ErasureTarget(@Nullable String source, @Nullable String person) {
    ErasureTarget {
      if ((source == null) == (person == null)) {
        throw new BadInputException("Give either 'source' or 'person'.");
      }
    }
  }

  record ErasurePreview(int streams) {}

  @Override
  public List<Route> routes() {
    return List.of(
        Route.get("/audit/events", Access.SIGNED_IN)
            .named("searchEvents", "Searches what the caller may read, newest first.")
            .query(Search.Filter.class)
            .returns(
                Search.Hits.class,
                call -> new Search(services.database()).find(call.account(), call.query())),
        Route.get("/audit/streams", Access.SIGNED_IN)
            .named("listStreams", "The streams that the caller may read, newest first.")
            .query(StreamFilter.class)
            .returnsList(Listing.ListedStream.class, this::list),
        Route.get("/audit/streams/{stream}", READER)
            .named("getStream", "A stream's kind, owner, length and head.")
            .returns(
                EventStream.class, call -> new Streams(services.database()).get(call.id("stream"))),
        Route.get("/audit/streams/{stream}/events", READER)
            .named("getTimeline", "A stream's events in order, with undone branches.")
            .query(EventRange.class)
            .returnsList(Timelines.TimelineEvent.class, this::timeline),
        Route.get("/audit/streams/{stream}/events/{sequence}/prompt", READER)
            .named(
                "getPrompt", "An exact prompt, compared with another: by default the one before.")
            .query(OtherPrompt.class)
            .returns(Timelines.PromptComparison.class, this::compare),
        Route.get("/audit/streams/{stream}/verification", READER)
            .named(
                "verifyStream",
                "Checks a stream's chain and prompts; for a campaign, its parts' too.")
            .returns(
                Verification.class, call -> verify(List.of(call.id("stream").toString()), null)),
        Route.get("/audit/streams/{stream}/bundle", READER)
            .named(
                "downloadBundle",
                "A stream, or a campaign with its parts, that verifies with no database.")
            .returnsFile(call -> bundle(call.user(), call.id("stream"))),
        Route.get("/audit/sessions/{session}", Access.reader("session"))
            .named("getSessionTrail", "Each step's prompt, candidates and label.")
            .returns(
                SessionAudit.Trail.class,
                call -> new SessionAudit(services).show(call.id("session").toString())),
        Route.post("/audit/sessions/{session}/replay", Access.reader("session"))
            .named(
                "replaySession",
                "Has a model worker score the recorded items again, and waits for it.")
            .returns(
                SessionAudit.Replay.class,
                call -> new SessionAudit(services).replay(call.id("session").toString())),
        Route.post("/audit/verification", Access.ADMIN)
            .named("verifyRecord", "Checks the whole record, and a seal that was kept elsewhere.")
            .body(KeptSeal.class)
            .returns(Verification.class, call -> verify(List.of(), call.body().seal())),
        Route.post("/audit/seals", Access.ADMIN)
            .named("sealRecord", "Gives a digest of the record, to keep elsewhere.")
            .returns(Seals.Seal.class, _ -> audit().seal()),
        Route.post("/audit/erasures/preview", Access.ADMIN)
            .named("previewErasure", "Counts the streams that an erasure would change.")
            .body(ErasureTarget.class)
            .returns(ErasurePreview.class, call -> preview(call.body())),
        Route.post("/audit/erasures", Access.ADMIN)
            .named("erase", "Erases a text or a name for good.")
            .body(ErasureTarget.class)
            .returns(Erasures.Receipt.class, call -> erase(call.user(), call.body())));
  }

  private List<Listing.ListedStream> list(Request<StreamFilter, ?> call) {
    StreamFilter filter = call.query();
    return new Listing(services.database())
        .readable(
            call.account(),
            filter.kind(),
            filter.campaign(),
            new Listing.Page(filter.before(), filter.limit()));
  }

  private List<Timelines.TimelineEvent> timeline(Request<EventRange, ?> call) {
    int after = requireNonNullElse(call.query().after(), 0);
    return new Timelines(services.database())
        .events(call.id("stream"), after, Listing.pageSize(call.query().limit()));
  }

  private Timelines.PromptComparison compare(Request<OtherPrompt, ?> call) {
    Integer against = call.query().against();
    UUID other = requireNonNullElse(call.query().againstStream(), call.id("stream"));
    if (!new Listing(services.database()).mayRead(call.account(), other)) {
      throw ApiException.notFound("stream");
    } else if (against == null && call.query().againstStream() != null) {
      throw new BadInputException("'againstStream' needs an event. Add 'against'.");
    }
    return new Timelines(services.database())
        .compare(
            new PromptPlace(call.id("stream"), call.number("sequence")),
            against == null ? null : new PromptPlace(other, against));
  }

  private Verification verify(List<String> ids, @Nullable String seal) {
    return audit().verify(ids, seal, (_, _) -> {});
  }

  private Download bundle(String user, UUID stream) {
    String name = "record-" + stream + ".jsonl";
    return new Download(
        name,
        "application/jsonl",
        out -> {
          var writer = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
          audit().export(user, List.of(stream.toString()), name + " (downloaded)", writer);
          writer.flush();
        });
  }

  private ErasurePreview preview(ErasureTarget target) {
    var erasures = new ErasureService(services);
    return new ErasurePreview(
        target.person() != null
            ? erasures.countStreamsOfPerson(target.person())
            : erasures.countStreamsOfSource(erasures.findSource(requireNonNull(target.source()))));
  }

  private Erasures.Receipt erase(String user, ErasureTarget target) {
    var erasures = new ErasureService(services);
    if (user.equals(target.person())) {
      throw new BadInputException("That would erase your own account. Ask another admin.");
    }
    return target.person() != null
        ? erasures.erasePerson(user, target.person())
        : erasures.eraseSource(user, erasures.findSource(requireNonNull(target.source())));
  }

  private AuditService audit() {
    return new AuditService(services.database());
  }
}
