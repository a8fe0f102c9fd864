package dev.winnow.engine.remote;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.primitives.Ints;
import dev.winnow.core.BadInputException;
import dev.winnow.core.Json;
import dev.winnow.engine.http.Environment;
import dev.winnow.engine.http.HttpClients;
import dev.winnow.engine.http.Retries;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import okhttp3.HttpUrl;
import okhttp3.MediaType;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;

/**
 * JSON over HTTP to the one server that the user named. It follows no redirect, and its failures
 * quote no prose of the server's, which may repeat the prompt or the key. Thread-safe.
 */
final class Server {
  private static final MediaType JSON = MediaType.get("application/json");
  private static final String KEY = "WINNOW_SERVER_API_KEY";
  private static final String EVENT = "data:";
  private static final int DEFAULT_TIMEOUT_SECONDS = 600;
  private static final int ASSUMED_CONTEXT_TOKENS = 8192;
  private static final int REQUESTS_AT_ONCE = 32;
  private static final long LONGEST_REPLY_BYTES = 64 << 20;

  private final Address address;
  private final Environment environment;
  private final Retries retries;
  private final OkHttpClient http;
  private final Semaphore requests = new Semaphore(REQUESTS_AT_ONCE, true);

  Server(Address address, Environment environment, Retries retries) {
    this.address = address;
    this.environment = environment;
    this.retries = retries;
    int timeout = setting("WINNOW_SERVER_TIMEOUT").orElse(DEFAULT_TIMEOUT_SECONDS);
    this.http =
        HttpClients.builder(environment, Duration.ofSeconds(timeout))
            .followRedirects(false)
            .build();
  }

  Address address() {
    return address;
  }

  /** The context that the user has stated, for a server that does not fix its own. */
  Optional<Integer> statedContext() {
    return setting("WINNOW_SERVER_CONTEXT");
  }

  /** The context to work with where the server names none. */
  int wantedContext() {
    return statedContext().orElse(ASSUMED_CONTEXT_TOKENS);
  }

  JsonNode get(HttpUrl url) {
    return send(new Request.Builder().url(url)).getFirst();
  }

  JsonNode post(HttpUrl url, Object body) {
    return stream(url, body).getFirst();
  }

  /** The events of a reply, once it has ended. */
  List<JsonNode> stream(HttpUrl url, Object body) {
    return send(new Request.Builder().url(url).post(RequestBody.create(Json.write(body), JSON)));
  }

  /** A failure that may pass, so the step is tried again. */
  UncheckedIOException fault(String reason) {
    return new UncheckedIOException(
        "The model server at %s failed: %s.".formatted(address.api(), reason),
        new IOException(reason));
  }

  /** Refuses a reply to a prompt that the server has cut. */
  void requireRead(int reportedTokens, int leastTokens) {
    if (reportedTokens < leastTokens) {
      throw new BadInputException(
          ("The model server at %s read %d tokens of a prompt that has %d or more. Raise the"
                  + " server's context, or set WINNOW_SERVER_CONTEXT to what it holds.")
              .formatted(address.api(), reportedTokens, leastTokens));
    }
  }

  private List<JsonNode> send(Request.Builder request) {
    environment
        .first(KEY)
        .or(() -> environment.first("OPENAI_API_KEY").filter(_ -> address.isOpenAi()))
        .ifPresent(key -> HttpClients.authorize(request, key, "The model server's API key"));
    return Concurrently.map(List.of(request.build()), this::exchange).getFirst();
  }

  private List<JsonNode> exchange(Request request) {
    requests.acquireUninterruptibly();
    try {
      return retries.run(
          () -> {
            try (Response response = http.newCall(request).execute()) {
              Retries.failIfBusy(response);
              String body = response.peekBody(LONGEST_REPLY_BYTES).string();
              if (!response.isSuccessful()) {
                throw refusal(response, body);
              }
              return events(body);
            }
          });
    } catch (IOException e) {
      throw fault(String.valueOf(e.getMessage()));
    } finally {
      requests.release();
    }
  }

  private static List<JsonNode> events(String body) throws IOException {
    List<String> texts =
        body.lines()
            .filter(line -> line.startsWith(EVENT))
            .map(line -> line.substring(EVENT.length()))
            .toList();
    List<JsonNode> events = new ArrayList<>();
    for (String text : texts.isEmpty() ? List.of(body) : texts) {
      JsonNode event = parse(text);
      if (!event.isObject() || event.hasNonNull("error")) {
        throw new IOException("its reply is an error, or is not JSON");
      }
      events.add(event);
    }
    return events;
  }

  private BadInputException refusal(Response response, String body) {
    JsonNode error = parse(body).path("error");
    List<String> codes =
        Stream.of("type", "code", "param")
            .map(field -> error.path(field).asText(""))
            .filter(code -> code.matches("[A-Za-z_]{1,40}"))
            .toList();
    String fix =
        switch (response.code()) {
          case 401, 403 -> "Set " + KEY + " to a key that may use this model.";
          case 301, 302, 303, 307, 308 -> "Give the URL that it redirects to, if you trust that.";
          case 404, 405 -> "Check the URL, which usually ends in /v1.";
          default -> "The server's own log says why.";
        };
    return new BadInputException(
        "The model server at %s answered %s with %d%s. %s"
            .formatted(
                address.api(),
                response.request().url().encodedPath(),
                response.code(),
                codes.isEmpty() ? "" : " " + codes,
                fix));
  }

  private static JsonNode parse(String text) {
    try {
      return Json.MAPPER.readTree(text);
    } catch (JsonProcessingException quotesTheReply) {
      return Json.MAPPER.missingNode();
    }
  }

  private Optional<Integer> setting(String name) {
    return environment
        .first(name)
        .map(
            text -> {
              Integer number = Ints.tryParse(text);
              if (number == null || number <= 0) {
                throw new BadInputException(
                    "%s is '%s'. Set it to a whole number above 0.".formatted(name, text));
              }
              return number;
            });
  }
}
