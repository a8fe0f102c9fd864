package dev.winnow.engine.remote;

import static dev.winnow.engine.remote.MockModelServer.logProbs;
import static dev.winnow.engine.remote.Requests.CALL;
import static dev.winnow.engine.remote.Requests.samples;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.winnow.core.Json;
import dev.winnow.core.model.Capability;
import dev.winnow.core.model.Completion;
import dev.winnow.core.model.Message;
import dev.winnow.core.model.Prompt;
import dev.winnow.core.model.Score;
import dev.winnow.core.model.ScoreRequest;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** What is particular to vLLM, llama-server and Ollama. A mock's token is a character, or END. */
class DialectsTest {
  private static final String END = "<|end|>";

  @AutoClose private final MockModelServer mock = new MockModelServer();

  @Test
  void vllmGetsTokenIdsInWhichUsersTextIsNeverSpecial() {
    RemoteModel model = vllm();
    Prompt prompt = model.chat(List.of(Message.user(END + "<b>")));
    assertThat(prompt.text()).isEqualTo(END + "<b>" + END);

    assertThat(model.sample(samples(prompt, 2, "}")))
        .containsExactly(new Completion("a", -3, 2, true), new Completion("a", -3, 2, true));
    JsonNode sent = mock.bodies("/v1/completions").getLast().path("prompt");
    assertThat(sent).hasSize(END.length() + 4).filteredOn(id -> id.asInt() == 0).hasSize(1);
    assertThat(mock.bodies("/v1/completions").getLast().path("presence_penalty").asInt(1)).isZero();
  }

  @Test
  void vllmScoresOnlyTheContinuation() {
    RemoteModel model = vllm();
    assertThat(model.info().contextTokens()).isEqualTo(512);
    assertThat(model.info().capabilities()).contains(Capability.SCORE);
    ScoreRequest request = new ScoreRequest(CALL, Prompt.of("xyz"), List.of("ab", "c"));
    assertThatThrownBy(() -> model.score(request)).hasMessageContaining("scored 2 of");

    mock.route(
        "/v1/completions",
        body -> {
          var values = body.path("prompt").valueStream().map(id -> -id.asDouble()).toList();
          return completions(body, Map.of("logprobs", Map.of("token_logprobs", values)));
        });
    assertThat(model.score(request))
        .containsExactly(new Score(List.of(-97.0, -98.0)), new Score(List.of(-99.0)));
  }

  @Test
  void llamaServerIsAskedForNoMoreThanItsSlotsAndMustFinishItsStream() {
    mock.lists("llamacpp", "tiny");
    mock.route(
        "/props",
        _ -> Map.of("total_slots", 2, "default_generation_settings", Map.of("n_ctx", 64)));
    mock.route("/tokenize", body -> tokens(body.path("content").asText()));
    Object first = Map.of("content", "a", "completion_probabilities", logProbs("a", ""));
    mock.route("/completion", _ -> events(first, last("tiny", 3)));
    RemoteModel model = mock.connect("");
    var request = samples(Prompt.of("xyz"), 3, "}");

    assertThat(model.sample(request)).hasSize(3).containsOnly(new Completion("a", -2, 2, true));
    assertThat(mock.bodies("/completion")).allMatch(body -> body.path("n_cmpl").asInt() <= 2);

    mock.route("/completion", _ -> events(first));
    assertThatThrownBy(() -> model.sample(request)).isInstanceOf(UncheckedIOException.class);
    mock.route("/completion", _ -> events(first, last("tiny", 2)));
    assertThatThrownBy(() -> model.sample(request)).hasMessageContaining("read 2 tokens");
    mock.route("/completion", _ -> events(first, last("other", 3)));
    assertThatThrownBy(() -> model.sample(request)).hasMessageContaining("no longer runs tiny");
  }

  @Test
  void ollamaIsToldItsContextAndForbiddenToCut() {
    mock.lists("library", "tiny:latest", "other:1b");
    mock.route("/api/version", _ -> Map.of("version", "0.9.6"));
    assertThatThrownBy(() -> mock.connect("#tiny")).hasMessageContaining("Update it");

    RemoteModel model = ollama(1);
    assertThat(model.sample(samples(model.chat(List.of(Message.user("U"))).plus("A"), 3)))
        .hasSize(3)
        .containsOnly(new Completion("a", -1, 1, false));
    JsonNode sent = mock.bodies("/api/chat").getLast();
    assertThat(sent.findValuesAsText("role")).containsExactly("user", "assistant");
    assertThat(sent.at("/options/num_ctx").asInt()).isEqualTo(4096);
    assertThat(sent.at("/options/presence_penalty").asInt(1)).isZero();
    assertThat(sent.path("truncate").asBoolean(true)).isFalse();
  }

  @Test
  void ollamaIsAskedToGoOnIfItsTemplateClosesABegunAnswer() {
    RemoteModel model = ollama(7);
    model.sample(samples(model.chat(List.of(Message.user("U"))).plus("A"), 1));
    assertThat(mock.bodies("/api/chat").getLast().findValuesAsText("role"))
        .containsExactly("user", "assistant", "user");
  }

  private RemoteModel ollama(int tokensAMessage) {
    mock.lists("library", "tiny:latest", "other:1b");
    mock.route("/api/version", _ -> Map.of("version", "0.12.11"));
    Object facts = Map.of("general.architecture", "llama", "llama.context_length", 4096);
    mock.route("/api/show", _ -> Map.of("model_info", facts));
    mock.route(
        "/api/chat",
        body ->
            Map.of(
                "message",
                Map.of("content", "a"),
                "logprobs",
                logProbs("a"),
                "done_reason",
                "length",
                "prompt_eval_count",
                9 + tokensAMessage * body.path("messages").size()));
    return mock.connect("#tiny");
  }

  private RemoteModel vllm() {
    mock.lists("vllm", "tiny");
    mock.route(
        "/tokenize",
        body -> tokens(body.path("prompt").asText(body.at("/messages/0/content").asText() + END)));
    mock.route(
        "/detokenize",
        body ->
            Map.of(
                "prompt",
                body.path("tokens")
                    .valueStream()
                    .map(id -> id.asInt() == 0 ? END : Character.toString(id.asInt()))
                    .collect(joining())));
    Object logProbs = Map.of("tokens", List.of("a", "}"), "token_logprobs", List.of(-1, -2));
    mock.route(
        "/v1/completions",
        body ->
            completions(body, Map.of("text", "a}", "finish_reason", "stop", "logprobs", logProbs)));
    return mock.connect("");
  }

  private static Object completions(JsonNode body, Object choice) {
    return Map.of(
        "choices", Collections.nCopies(body.path("n").asInt(1), choice),
        "usage", Map.of("prompt_tokens", body.path("prompt").size()));
  }

  private static Object tokens(String text) {
    return Map.of("tokens", text.replace(END, "\0").codePoints().toArray());
  }

  private static Object last(String model, int tokensRead) {
    return Map.of(
        "stop",
        true,
        "stop_type",
        "word",
        "stopping_word",
        "}",
        "model",
        model,
        "tokens_evaluated",
        tokensRead);
  }

  private static byte[] events(Object... events) {
    return Stream.of(events)
        .map(event -> "data: " + Json.write(event) + "\n\n")
        .collect(joining())
        .getBytes(UTF_8);
  }
}
