package dev.winnow.app.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ImmutableMap;
import dev.winnow.core.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.util.Map;

/** Calls a server that a test started. Paths are below {@code /api/v1}. */
public record ApiClient(URI address, String name, Map<String, String> headers) {
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  /** An answer of any status. */
  public record Reply(int status, HttpHeaders headers, String body) {
    /** The body of a request that must have succeeded. */
    public JsonNode json() {
      assertThat(status).as(body).isEqualTo(200);
      return Json.read(body, JsonNode.class);
    }

    /** The message of a request that must have been refused with this status. */
    public String refusal(int expected) {
      assertThat(status).as(body).isEqualTo(expected);
      Problem problem = Json.read(body, Problem.class);
      assertThat(problem.code().status()).isEqualTo(expected);
      return problem.message();
    }

    public String header(String header) {
      return headers.firstValue(header).orElse("");
    }
  }

  public static ApiClient of(int port) {
    return new ApiClient(URI.create("http://127.0.0.1:" + port), "", Map.of());
  }

  public ApiClient named(String other) {
    return new ApiClient(address, other, headers);
  }

  public ApiClient with(String header, String value) {
    var more = ImmutableMap.<String, String>builder().putAll(headers).put(header, value);
    return new ApiClient(address, name, more.buildKeepingLast());
  }

  public Reply get(String path) {
    return send("GET", path, BodyPublishers.noBody());
  }

  public Reply delete(String path) {
    return send("DELETE", path, BodyPublishers.noBody());
  }

  /** Sends a string as it is, and anything else as JSON. */
  public Reply post(String path, Object body) {
    return send("POST", path, publisher(body));
  }

  public Reply put(String path, Object body) {
    return send("PUT", path, publisher(body));
  }

  public Reply send(String method, String path, BodyPublisher body) {
    return send(HttpRequest.newBuilder(address.resolve(Api.PREFIX + path)).method(method, body));
  }

  /** Gets a path outside the API. */
  public Reply page(String path) {
    return send(HttpRequest.newBuilder(address.resolve(path)));
  }

  private Reply send(HttpRequest.Builder request) {
    headers.forEach(request::header);
    try {
      HttpResponse<String> response =
          HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString(UTF_8));
      return new Reply(response.statusCode(), response.headers(), response.body());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
  }

  private static BodyPublisher publisher(Object body) {
    return BodyPublishers.ofString(body instanceof String text ? text : Json.write(body));
  }
}
