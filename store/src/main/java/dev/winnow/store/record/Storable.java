package dev.winnow.store.record;

import dev.winnow.core.Json;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Users' text for the columns that are searched, where PostgreSQL refuses NUL and lone surrogates.
 */
public final class Storable {
  private Storable() {}

  public static String text(String text) {
    return Stored.name(text);
  }

  public static @Nullable String orNull(@Nullable String text) {
    return text == null ? null : text(text);
  }

  /** For a {@code jsonb} column. */
  public static String json(Map<String, String> values) {
    Map<String, String> storable = new HashMap<>();
    values.forEach((name, value) -> storable.put(text(name), text(value)));
    return Json.write(storable);
  }
}
