package dev.winnow.app.campaign;

import static java.util.UUID.randomUUID;

import com.fasterxml.jackson.databind.JsonNode;
import dev.winnow.app.http.ApiClient;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;

/** A person who labels a campaign over HTTP, as the dashboard does. For one thread. */
final class Annotator {
  final ApiClient client;
  private final String campaign;
  JsonNode work;
  JsonNode state;

  Annotator(ApiClient client, UUID campaign) {
    this.client = client;
    this.campaign = "/campaigns/" + campaign;
  }

  /** Asks for work, and returns "session", "check" or why there is none. */
  String next() {
    return next(false);
  }

  String next(boolean passed) {
    work = client.post(campaign + "/work", Map.of("waitSeconds", 25, "passed", passed)).json();
    state = work.at("/session/state");
    return work.hasNonNull("nothing")
        ? work.get("nothing").asText()
        : work.hasNonNull("session") ? "session" : "check";
  }

  String session() {
    return work.at("/session/id").asText();
  }

  boolean finished() {
    return state.hasNonNull("stop");
  }

  String item() {
    return work.hasNonNull("check")
        ? work.at("/check/item").asText()
        : state.at("/pending/item").asText();
  }

  int step() {
    return state.at("/pending/step").asInt();
  }

  /** Labels the waiting item, waits for the next, and returns the labeled one's id. */
  String label(String action) {
    String id = session() + "." + step();
    act(Map.of("action", action, "step", step()));
    return id;
  }

  /** Labels the rest of the session: GOOD for what starts with "zzg". */
  void finish() {
    while (!finished()) {
      label(item().startsWith("zzg") ? "GOOD" : "BAD");
    }
  }

  void act(Map<String, Object> action) {
    settle(send(action).json());
  }

  void settle(JsonNode reply) {
    state = reply;
    while (!finished() && !state.hasNonNull("pending")) {
      state = post("heartbeat", Map.of("waitSeconds", 25)).json();
    }
  }

  ApiClient.Reply send(Map<String, Object> action) {
    Map<String, Object> body = new HashMap<>(action);
    body.putIfAbsent("key", randomUUID());
    return post("actions", body);
  }

  /** Calls a route of the held session, with its lease. */
  ApiClient.Reply post(String route, Map<String, Object> fields) {
    Map<String, Object> body = new HashMap<>(fields);
    body.put("lease", work.at("/session/lease"));
    return client.post("/sessions/" + session() + "/" + route, body);
  }

  ApiClient.Reply check(String label) {
    return client.post(
        campaign + "/checks/" + work.at("/check/id").asText(), Map.of("label", label));
  }
}
