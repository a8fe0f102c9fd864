package dev.winnow.app.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.winnow.core.Json;
import dev.winnow.core.adapter.AdapterCard;
import dev.winnow.core.adapter.AdapterFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;

/** The adapters that come with Winnow, in the {@code adapters} module's jar. */
final class ShippedAdapters {
  static final List<String> NAMES = List.of("keywords", "answers", "answers-qa", "qgen", "qans");

  private ShippedAdapters() {}

  static Optional<AdapterCard> card(String name) {
    return read(name, AdapterCard.FILE)
        .map(bytes -> Json.read(new String(bytes, UTF_8), AdapterCard.class));
  }

  static AdapterFiles files(String name) {
    return new AdapterFiles(
        new String(read(name, AdapterFiles.CONFIG).orElseThrow(), UTF_8),
        read(name, AdapterFiles.WEIGHTS).orElseThrow());
  }

  private static Optional<byte[]> read(String name, String file) {
    String resource = "/dev/winnow/adapters/" + name + "/" + file;
    try (InputStream in =
        NAMES.contains(name) ? ShippedAdapters.class.getResourceAsStream(resource) : null) {
      return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
