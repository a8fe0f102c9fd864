package dev.winnow.engine.hub;

import dev.winnow.core.BadInputException;
import dev.winnow.engine.http.Retries;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/** The models that can be used without reading a path of the user's or touching the network. */
public final class CachedModels {
  private CachedModels() {}

  /** Whether this is a Hugging Face id whose files are all in the cache. */
  public static boolean has(String model) {
    if (!model.matches("\\w[\\w.-]{0,95}/\\w[\\w.-]{0,95}") || Files.exists(Path.of(model))) {
      return false;
    }
    Map<String, String> offline = new HashMap<>(System.getenv());
    offline.put("HF_HUB_OFFLINE", "1");
    Hub hub = new Hub(offline, new Retries(1, Duration.ofSeconds(1)));
    try {
      hub.weights(hub.resolve(model), DownloadProgress.NONE);
      return true;
    } catch (BadInputException _) {
      return false;
    }
  }
}
