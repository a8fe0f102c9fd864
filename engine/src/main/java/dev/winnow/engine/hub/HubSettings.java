package dev.winnow.engine.hub;

import com.google.common.base.Ascii;
import com.google.common.primitives.Ints;
import dev.winnow.core.BadInputException;
import dev.winnow.engine.http.Environment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import okhttp3.HttpUrl;

/** Hugging Face's environment variables, read as its Python client reads them. */
record HubSettings(Environment environment) {
  private static final Set<String> TRUE = Set.of("1", "on", "yes", "true");
  private static final int DEFAULT_STALL_SECONDS = 30;

  Path cache() {
    return path("HF_HUB_CACHE", "HUGGINGFACE_HUB_CACHE").orElse(home().resolve("hub"));
  }

  boolean offline() {
    return TRUE.contains(Ascii.toLowerCase(environment.first("HF_HUB_OFFLINE").orElse("")));
  }

  Duration stallTimeout() {
    return Duration.ofSeconds(
        environment
            .first("HF_HUB_DOWNLOAD_TIMEOUT")
            .map(Ints::tryParse)
            .orElse(DEFAULT_STALL_SECONDS));
  }

  HttpUrl endpoint() {
    HttpUrl url = HttpUrl.parse(environment.first("HF_ENDPOINT").orElse("https://huggingface.co"));
    if (url == null) {
      throw new BadInputException("HF_ENDPOINT is not a URL. Write it as https://host.");
    }
    return url;
  }

  Optional<String> token() {
    return environment.first("HF_TOKEN").or(this::savedToken);
  }

  /** The path, with a leading ~ that no shell has expanded. */
  Path expand(String path) {
    return path.startsWith("~/") ? userHome().resolve(path.substring(2)) : Path.of(path);
  }

  private Optional<String> savedToken() {
    Path file = path("HF_TOKEN_PATH").orElse(home().resolve("token"));
    try {
      return Optional.of(Files.readString(file).strip()).filter(token -> !token.isEmpty());
    } catch (IOException notLoggedIn) {
      return Optional.empty();
    }
  }

  private Path home() {
    Path caches = path("XDG_CACHE_HOME").orElse(userHome().resolve(".cache"));
    return path("HF_HOME").orElse(caches.resolve("huggingface"));
  }

  private Path userHome() {
    return Path.of(environment.first("HOME").orElse(System.getProperty("user.home")));
  }

  private Optional<Path> path(String... names) {
    return environment.first(names).map(this::expand).map(Path::toAbsolutePath);
  }
}
