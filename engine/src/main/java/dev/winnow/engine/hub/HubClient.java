package dev.winnow.engine.hub;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import com.fasterxml.jackson.databind.JsonNode;
import dev.winnow.core.BadInputException;
import dev.winnow.core.Json;
import dev.winnow.core.model.ModelRef;
import dev.winnow.engine.http.HttpClients;
import dev.winnow.engine.http.Retries;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.ProtocolException;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import javax.net.ssl.SSLException;
import okhttp3.HttpUrl;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;

/** The hub's HTTP API. Thread-safe. */
final class HubClient {
  private static final int PARTIAL_CONTENT = 206;
  private static final int BUFFER_BYTES = 1 << 16;

  private final HubSettings settings;
  private final Retries retries;
  private final HttpUrl endpoint;
  private final OkHttpClient http;

  HubClient(HubSettings settings, Retries retries) {
    this.settings = settings;
    this.retries = retries;
    this.endpoint = settings.endpoint();
    this.http = HttpClients.builder(settings.environment(), settings.stallTimeout()).build();
  }

  /** The commit that a branch or tag names. */
  String commit(String id, String revision) throws IOException {
    try {
      return api(id, "revision", revision).path("sha").asText();
    } catch (UnknownHostException | SocketException | SocketTimeoutException | SSLException e) {
      throw new BadInputException(
          ("Model %s is not downloaded yet, and %s cannot be reached (%s). Check the network and"
                  + " HTTPS_PROXY, or give a folder that holds the model.")
              .formatted(id, endpoint.host(), e.getMessage()),
          e);
    }
  }

  /** The files at the top of the repository, by name. */
  Map<String, HubFile> files(ModelRef model) throws IOException {
    Map<String, HubFile> files = new HashMap<>();
    for (JsonNode entry : api(model.id(), "tree", model.revision())) {
      String name = entry.path("path").asText();
      String hash = (entry.hasNonNull("lfs") ? entry.path("lfs") : entry).path("oid").asText();
      files.put(name, new HubFile(name, entry.path("size").asLong(), hash));
    }
    return files;
  }

  /** Completes {@code partial} from where it ends, and returns only once its hash is right. */
  void download(ModelRef model, HubFile file, Path partial, DownloadProgress progress)
      throws IOException {
    retries.run(
        () -> {
          while (sizeOf(partial) < file.size() || !Files.exists(partial)) {
            long before = sizeOf(partial);
            try {
              resume(model, file, partial, progress);
            } catch (SocketException | SocketTimeoutException | ProtocolException e) {
              // A connection that made headway before it broke uses up no attempt.
              if (sizeOf(partial) <= before) {
                throw e;
              }
            }
          }
          if (!file.matches(partial)) {
            Files.delete(partial);
            throw new IOException(file.name() + " does not match its published hash");
          }
          return partial;
        });
  }

  BadInputException gated(String id) {
    return new BadInputException(
        "Model %s is gated. Accept its terms at %s and set HF_TOKEN to a token of that account."
            .formatted(id, endpoint.newBuilder().username("").password("").addPathSegments(id)));
  }

  private void resume(ModelRef model, HubFile file, Path partial, DownloadProgress progress)
      throws IOException {
    long present = sizeOf(partial);
    Request.Builder request =
        request(model.id() + "/resolve", model.revision(), file.name())
            .header("Accept-Encoding", "identity");
    if (present > 0) {
      request.header("Range", "bytes=" + present + "-");
    }
    try (Response response = http.newCall(request.build()).execute()) {
      check(response, model.id());
      try (FileChannel channel = FileChannel.open(partial, CREATE, WRITE)) {
        long done = response.code() == PARTIAL_CONTENT ? present : 0;
        OutputStream out = Channels.newOutputStream(channel.truncate(done).position(done));
        InputStream in = response.body().byteStream();
        byte[] buffer = new byte[BUFFER_BYTES];
        while (done < file.size()) {
          int count = in.read(buffer);
          if (count < 0) {
            throw new EOFException(file.name() + " ended early");
          }
          out.write(buffer, 0, count);
          done += count;
          progress.update(file.name(), done, file.size());
        }
        channel.force(false);
      }
    }
  }

  private JsonNode api(String id, String resource, String revision) throws IOException {
    Request request = request("api/models/" + id, resource, revision).build();
    return retries.run(
        () -> {
          try (Response response = http.newCall(request).execute()) {
            check(response, id);
            return Json.MAPPER.readTree(response.body().byteStream());
          }
        });
  }

  private Request.Builder request(String path, String second, String third) {
    HttpUrl.Builder url = endpoint.newBuilder().addPathSegments(path);
    Request.Builder request =
        new Request.Builder().url(url.addPathSegment(second).addPathSegment(third).build());
    settings.token().ifPresent(token -> HttpClients.authorize(request, token, "HF_TOKEN"));
    return request;
  }

  private void check(Response response, String id) throws IOException {
    Retries.failIfBusy(response);
    if (response.isSuccessful()) {
      return;
    }
    boolean fromHub = response.request().url().host().equals(endpoint.host());
    if (!fromHub || !Set.of(401, 403, 404).contains(response.code())) {
      throw new IOException(response.request().url().host() + " answered " + response.code());
    }
    throw switch (String.valueOf(response.header("X-Error-Code"))) {
      case "GatedRepo" -> gated(id);
      case "RevisionNotFound" ->
          new BadInputException(
              "Model %s has no such revision. Check the branch, tag or commit after the @."
                  .formatted(id));
      default ->
          new BadInputException(
              ("Model %s was not found on %s, and is no folder here. Check its spelling; if it is"
                      + " private or gated, set HF_TOKEN to a token that may read it.")
                  .formatted(id, endpoint.host()));
    };
  }

  private static long sizeOf(Path partial) throws IOException {
    return Files.exists(partial) ? Files.size(partial) : 0;
  }
}
