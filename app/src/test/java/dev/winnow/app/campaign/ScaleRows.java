package dev.winnow.app.campaign;

import static dev.winnow.app.campaign.CampaignBench.millis;
import static dev.winnow.app.campaign.CampaignBench.report;
import static dev.winnow.app.campaign.CampaignBench.reportMillis;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.winnow.app.CommandResult;
import dev.winnow.store.record.Streams;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A campaign with very many documents, and one with very many labels. */
final class ScaleRows {
  private static final int WARM_UP = 20;
  private static final int TIMES = 60;
  private static final Duration PAUSE = Duration.ofMillis(100);

  /** Each copy has its own document, stream and chain of hashes, and the first session's words. */
  private static final String COPY_STREAMS =
      """
      CREATE FUNCTION pg_temp.digest(VARIADIC fields text[]) RETURNS bytea LANGUAGE sql AS $$
        SELECT sha256(convert_to(string_agg(coalesce(octet_length(f) || ':' || f, '-'), ''), 'UTF8')) FROM unnest(fields) f $$;
      CREATE TEMPORARY TABLE copy AS
        SELECT gen_random_uuid() AS id, campaign_id, number, source_id, s.hash AS source_hash
        FROM campaign_document d JOIN source s ON s.id = d.source_id WHERE state = 'WAITING' ORDER BY 1;
      ANALYZE copy;
      INSERT INTO stream (id, kind, owner, source_id, source_hash, created_at, hash)
        SELECT c.id, kind, owner, c.source_id, c.source_hash, created_at,
          pg_temp.digest('stream', c.id::text, kind, encode(owner, 'hex'), c.source_id::text, encode(c.source_hash, 'hex'),
                         (extract(epoch FROM created_at) * 1000000)::bigint::text)
        FROM copy c, stream s WHERE s.id = '%1$s';
      INSERT INTO readable_stream SELECT id, source_id FROM copy;
      INSERT INTO campaign_part SELECT id, campaign_id FROM copy;
      INSERT INTO piece SELECT c.id, p.number, fingerprint, text FROM copy c, piece p WHERE stream_id = '%1$s' ORDER BY 1, 2;
      INSERT INTO payload SELECT c.id, sequence, salt, text, prompt FROM copy c, payload WHERE stream_id = '%1$s' ORDER BY 1, 2;
      UPDATE campaign_document d SET state = 'DONE', session_id = c.id FROM copy c WHERE (d.campaign_id, d.number) = (c.campaign_id, c.number);
      """;

  private static final String COPY_EVENT =
      """
      INSERT INTO event
      SELECT s.id, sequence, parent, e.head, type, actor, at, key, facts, text_hash, prompt_hash, coalesce(last_hash, s.hash),
        pg_temp.digest('event', encode(coalesce(last_hash, s.hash), 'hex'), s.id::text, sequence::text, parent::text, e.head::text,
          type, encode(actor, 'hex'), (extract(epoch FROM at) * 1000000)::bigint::text, key, facts::text,
          encode(text_hash, 'hex'), encode(prompt_hash, 'hex'))
      FROM copy JOIN stream s USING (id), event e WHERE stream_id = ? AND sequence = ?
      """;

  private static final String COPY_ITEMS =
      """
      INSERT INTO campaign_item (session_id, step, campaign_id, document, position, item, span_start, span_end, origin, label, labeler, wanted)
      SELECT c.id, step, c.campaign_id, c.number, position, item, span_start, span_end, origin, label, labeler, 0
      FROM copy c, campaign_item WHERE session_id = ? AND c.number / 100 = ? ORDER BY c.number, step
      """;

  private ScaleRows() {}

  static void documents(int count) throws IOException {
    Team team = Team.of("keywords", 3);
    report("import seconds", CampaignBench.importDocuments(team, count) / 1000);
    Annotator person = team.annotator();
    List<Double> documents = new ArrayList<>();
    List<Double> items = new ArrayList<>();
    for (int i = 0; i < WARM_UP + TIMES; i++) {
      documents.add(millis(person::next));
      while (!person.finished()) {
        Uninterruptibles.sleepUninterruptibly(PAUSE);
        items.add(millis(() -> person.label("GOOD")));
      }
    }
    reportMillis("next document", documents.subList(WARM_UP, documents.size()));
    reportMillis("label to next item", items.subList(3 * WARM_UP, items.size()));
    lists(team, count);
  }

  static void labels(int count) throws IOException {
    int documents = Math.ceilDiv(count, 10);
    Team team =
        Team.of(
            "keywords",
            10,
            "zzgood0 zzbad1 zzgood2 zzbad3 zzgood4 zzbad5 zzgood6 zzbad7 zzgood8 zzbad9"
                + " and so on".repeat(45));
    Annotator person = team.annotator();
    person.next();
    person.finish();
    team.put("/state", Map.of("state", "PAUSED")).json();
    CampaignBench.importDocuments(team, documents - 1);
    report(
        "seconds to set up",
        millis(() -> copy(UUID.fromString(person.session()), documents)) / 1000);

    Path folder = Files.createTempDirectory("winnow-bench");
    try {
      report(
          "export seconds",
          millis(
                  () ->
                      assertThat(
                              Team.STACK
                                  .cli(
                                      "campaign",
                                      "export",
                                      team.name(),
                                      folder + "/all.jsonl",
                                      "--rejected",
                                      "--json")
                                  .json()
                                  .getFirst()
                                  .get("records")
                                  .asInt())
                          .isEqualTo(documents * 10))
              / 1000);
    } finally {
      MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    }
    report(
        "verify seconds",
        millis(
                () -> {
                  CommandResult verified = Team.STACK.cli("audit", "verify");
                  assertThat(verified.exitCode()).as(verified.out() + verified.err()).isZero();
                })
            / 1000);
    lists(team, documents);
  }

  private static void copy(UUID session, int documents) {
    int events = new Streams(Team.STACK.database()).get(session).length();
    Team.STACK
        .database()
        .jdbi()
        .useHandle(
            handle -> {
              Splitter.on(";\n")
                  .omitEmptyStrings()
                  .split(COPY_STREAMS.formatted(session))
                  .forEach(handle::execute);
              IntStream.rangeClosed(1, events)
                  .forEach(sequence -> handle.execute(COPY_EVENT, session, sequence));
              handle.execute("CREATE INDEX ON copy ((number / 100))");
              // In small transactions, since each item changes a row of the tally.
              IntStream.rangeClosed(0, documents / 100)
                  .forEach(part -> handle.execute(COPY_ITEMS, session, part));
            });
  }

  private static void lists(Team team, int documents) {
    for (String path :
        List.of(
            "",
            "/statistics",
            "/agreement",
            "/documents",
            "/documents?after=" + documents * 9L / 10,
            "/documents?state=done",
            "/documents?state=failed",
            "/documents?where=language=de",
            "/documents?where=shelf=s" + (documents - 2) / 100,
            "/items",
            "/items?status=disputed",
            "/items?status=duplicate",
            "/items?where=language=de")) {
      reportMillis(
          "GET " + path,
          Stream.generate(() -> millis(() -> team.get(path))).skip(WARM_UP).limit(TIMES).toList());
    }
  }
}
