package dev.winnow.app.campaign;

import static java.util.UUID.randomUUID;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.winnow.app.TestStack;
import dev.winnow.app.http.ApiClient;
import dev.winnow.app.http.TestServer;
import dev.winnow.app.people.Members;
import dev.winnow.app.routes.Choices;
import dev.winnow.core.Json;
import dev.winnow.core.campaign.CampaignRules;
import dev.winnow.core.session.SessionSettings;
import dev.winnow.store.campaign.Campaign;
import dev.winnow.store.campaign.Campaigns;
import dev.winnow.store.people.CampaignRole;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;

/** A new campaign on the test stack, with its admin. */
record Team(UUID id, String name, ApiClient admin) {
  static final TestStack STACK = TestStack.get();

  static Team of(String task, int steps, String... texts) {
    return of(ScriptedModel.settings(Choices.task(task), ScriptedModel.REF, steps), texts);
  }

  static Team of(SessionSettings settings, String... texts) {
    ApiClient admin = TestServer.person(true);
    Campaign campaign =
        new Campaigns(STACK.database())
            .create(admin.name(), "team " + randomUUID(), settings, CampaignRules.DEFAULT, null);
    var team = new Team(campaign.id(), campaign.name(), admin);
    if (texts.length > 0) {
      team.upload(
              "texts.jsonl",
              IntStream.range(0, texts.length)
                  .mapToObj(
                      i ->
                          Json.write(
                                  Map.of(
                                      "id", "d" + (i + 1), "text", texts[i], "team", team.name()))
                              + "\n")
                  .collect(joining()))
          .json();
    }
    return team;
  }

  Annotator member(CampaignRole role) {
    ApiClient person = TestServer.person(false);
    new Members(STACK.database()).set("test", id, person.name(), role);
    return new Annotator(person, id);
  }

  Annotator annotator() {
    return member(CampaignRole.ANNOTATOR);
  }

  ApiClient.Reply upload(String filename, String content) {
    return post("/documents?filename=" + filename, content);
  }

  JsonNode get(String path) {
    return admin.get("/campaigns/" + id + path).json();
  }

  ApiClient.Reply post(String path, Object body) {
    return admin.post("/campaigns/" + id + path, body);
  }

  ApiClient.Reply put(String path, Object body) {
    return admin.put("/campaigns/" + id + path, body);
  }

  ApiClient.Reply rule(Object... rulings) {
    return post("/rulings", Map.of("key", randomUUID(), "rulings", rulings));
  }

  /** One field of each entry of a list. */
  List<String> list(String path, String field) {
    return get(path).valueStream().map(entry -> entry.path(field).asText()).toList();
  }

  List<JsonNode> export(String query) {
    return admin
        .get("/campaigns/" + id + "/export?format=jsonl" + query)
        .body()
        .lines()
        .map(line -> Json.read(line, JsonNode.class))
        .toList();
  }

  /** As if everybody had been away for an hour. */
  void leave() {
    STACK
        .database()
        .jdbi()
        .useHandle(
            handle -> {
              handle.execute(
                  "UPDATE session_lease SET seen_at = seen_at - interval '1 hour' FROM campaign_part WHERE stream_id = session_id AND campaign_id = ?",
                  id);
              handle.execute(
                  "UPDATE campaign_opinion SET at = at - interval '1 hour' WHERE campaign_id = ?",
                  id);
            });
  }
}
