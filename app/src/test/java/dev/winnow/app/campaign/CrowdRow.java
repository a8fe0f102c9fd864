package dev.winnow.app.campaign;

import static dev.winnow.app.campaign.CampaignBench.count;
import static dev.winnow.app.campaign.CampaignBench.report;
import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Sets;
import dev.winnow.app.http.ApiClient;
import java.io.IOException;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/**
 * Fifty annotators who never pause, send one request in ten twice at once, and now and then walk
 * away.
 */
final class CrowdRow {
  private static final int PEOPLE = 50;
  private static final int OPINIONS = 2;

  private final int labels;
  private final Set<String> acknowledged = ConcurrentHashMap.newKeySet();
  private final Set<String> checks = ConcurrentHashMap.newKeySet();
  private final Map<String, Annotator> holders = new ConcurrentHashMap<>();
  private final AtomicInteger sharedSessions = new AtomicInteger();
  private final AtomicInteger repeated = new AtomicInteger();

  CrowdRow(int labels) {
    this.labels = labels;
  }

  void run() throws IOException {
    Team team = Team.of("keywords", 10);
    CampaignBench.importDocuments(team, Math.ceilDiv(labels, 10));
    team.put("/rules", Map.of("overlap", 0.05, "opinions", OPINIONS)).json();
    var seeds = new AtomicInteger();
    double millis =
        CampaignBench.millis(
            () ->
                CampaignBench.together(
                    team, PEOPLE, person -> work(person, new Random(seeds.incrementAndGet()))));

    Multiset<String> recorded =
        HashMultiset.create(
            Team.STACK
                .database()
                .jdbi()
                .withHandle(
                    handle ->
                        handle
                            .select(
                                "SELECT stream_id || '.' || (facts ->> 'step') FROM event WHERE type = 'labeled'")
                            .mapTo(String.class)
                            .list()));
    long opinions = count("SELECT count(*) FROM event WHERE type = 'opined'");
    Map<String, Long> faults =
        Map.of(
            "lost",
            Sets.difference(acknowledged, recorded.elementSet()).size()
                + Math.max(0, checks.size() - opinions),
            "doubled",
            recorded.size() - recorded.elementSet().size() + Math.max(0, opinions - checks.size()),
            "miscounted",
            Math.abs(team.get("").at("/campaign/labels/labels").asLong() - acknowledged.size()),
            "two holders",
            (long) sharedSessions.get(),
            "quotas overshot",
            count(
                "SELECT count(*) FROM (SELECT FROM campaign_opinion GROUP BY session_id, step HAVING count(*) > ?) over_quota",
                OPINIONS));
    report(
        "crowd",
        Map.of(
            "labels",
            acknowledged.size(),
            "second opinions",
            checks.size(),
            "sent twice",
            repeated.get(),
            "seconds",
            Math.round(millis / 1000)));
    report("faults", faults);
    assertThat(faults.values()).containsOnly(0L);
    assertThat(acknowledged).hasSizeGreaterThanOrEqualTo(labels);
    assertThat(Team.STACK.cli("audit", "verify").exitCode()).isZero();
  }

  private void work(Annotator person, Random random) {
    for (String work = person.next();
        work.matches("session|check|PREPARING");
        work = person.next()) {
      if (work.equals("session")) {
        session(person, random);
      } else if (work.equals("check")) {
        assertThat(send(random, () -> person.check("GOOD")).status()).isEqualTo(204);
        checks.add(person.work.at("/check/id").asText());
      }
    }
  }

  private void session(Annotator person, Random random) {
    if (holders.put(person.session(), person) != null) {
      sharedSessions.incrementAndGet();
    }
    person.settle(person.state);
    while (!person.finished() && random.nextInt(50) > 0) {
      String item = person.session() + "." + person.step();
      Map<String, Object> action =
          Map.of(
              "key",
              randomUUID(),
              "step",
              person.step(),
              "action",
              random.nextBoolean() ? "GOOD" : "BAD");
      JsonNode reply = send(random, () -> person.send(action)).json();
      acknowledged.add(item);
      person.settle(reply);
    }
    if (!person.finished()) {
      holders.remove(person.session());
      person.post("release", Map.of());
    }
  }

  private ApiClient.Reply send(Random random, Supplier<ApiClient.Reply> request) {
    if (random.nextInt(10) > 0) {
      return request.get();
    }
    repeated.incrementAndGet();
    var twin = CompletableFuture.supplyAsync(request, Thread::startVirtualThread);
    ApiClient.Reply reply = request.get();
    assertThat(twin.join().status()).isEqualTo(reply.status());
    return reply;
  }
}
