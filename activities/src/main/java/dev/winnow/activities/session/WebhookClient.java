package dev.winnow.activities.session;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectReader;
import com.google.common.base.Ascii;
import dev.winnow.core.BadInputException;
import dev.winnow.core.Json;
import dev.winnow.core.session.Labeler;
import dev.winnow.engine.http.Environment;
import dev.winnow.engine.http.HttpClients;
import dev.winnow.engine.http.Retries;
import io.temporal.failure.ApplicationFailure;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import okhttp3.Credentials;
import okhttp3.HttpUrl;
import okhttp3.MediaType;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;
import org.jspecify.annotations.Nullable;

/** Asks a server for labels. Failures name only its host, since its URL may hold a secret. */
public final class WebhookClient {
  private static final int LONGEST_REPLY = 1 << 16;
  private static final ObjectReader STRICT =
      Json.MAPPER
          .reader()
          .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .with(JsonParser.Feature.STRICT_DUPLICATE_DETECTION);

  private record Question(UUID session, String text, String item, @Nullable String content) {}

  private final OkHttpClient http;
  private final Retries retries;

  public WebhookClient(Environment environment) {
    this(environment, Duration.ofSeconds(30), new Retries(5, Duration.ofMillis(500)));
  }

  WebhookClient(Environment environment, Duration timeout, Retries retries) {
    // A redirect would send the text to a server that the user did not name.
    this.http =
        HttpClients.builder(environment, timeout)
            .callTimeout(timeout)
            .followRedirects(false)
            .build();
    this.retries = retries;
  }

  /** Reads a labeler's URL as a user typed it. */
  public static URI parse(String typed) {
    HttpUrl url = HttpUrl.parse(typed);
    if (url == null || url.uri().getHost() == null) {
      throw new BadInputException(
          "The labeler's URL is not valid. Write it as https://host:port/path.");
    }
    return url.uri();
  }

  Labeler.Verdict ask(URI uri, UUID session, int step, Labeler.Suggestion suggestion) {
    HttpUrl url = HttpUrl.get(uri.toString());
    var question =
        new Question(session, suggestion.text(), suggestion.item(), suggestion.content());
    Request.Builder request =
        new Request.Builder()
            .url(url)
            .header("Idempotency-Key", session + "/" + step)
            .post(RequestBody.create(Json.write(question), MediaType.get("application/json")));
    if (!url.username().isEmpty()) {
      request.header("Authorization", Credentials.basic(url.username(), url.password()));
    }
    try {
      return Labeler.Verdict.of(retries.run(() -> isGood(request.build())), Map.of());
    } catch (IOException e) {
      String trouble = e instanceof InterruptedIOException ? "timed out" : "was down or busy";
      throw failure(url, trouble + " in " + retries.attempts() + " attempts");
    }
  }

  private boolean isGood(Request request) throws IOException {
    try (Response response = http.newCall(request).execute()) {
      Retries.failIfBusy(response);
      if (!response.isSuccessful()) {
        throw failure(request.url(), "answered with status " + response.code());
      }
      return switch (label(response.peekBody(LONGEST_REPLY).string())) {
        case "GOOD" -> true;
        case "BAD" -> false;
        default ->
            throw failure(
                request.url(), "must answer {\"label\": \"GOOD\"} or {\"label\": \"BAD\"}");
      };
    }
  }

  private static String label(String reply) {
    try {
      return Ascii.toUpperCase(STRICT.readTree(reply).path("label").asText());
    } catch (JsonProcessingException _) {
      return "";
    }
  }

  private static ApplicationFailure failure(HttpUrl url, String what) {
    return ApplicationFailure.newNonRetryableFailure(
        "The labeler at %s:%d %s. Mend it, and the same command goes on from this item."
            .formatted(url.host(), url.port(), what),
        "Webhook");
  }
}
