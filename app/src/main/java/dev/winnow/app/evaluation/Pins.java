package dev.winnow.app.evaluation;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import dev.winnow.core.session.Pinned;
import java.util.Map;

/** How a report names a model and an adapter. */
final class Pins {
  private static final int DIGITS = 12;

  private Pins() {}

  static Map<String, String> of(Pinned pinned) {
    return Map.of(
        "model", pinned.model().id(),
        "revision", Ascii.truncate(pinned.model().revision(), DIGITS, ""),
        "adapter", Ascii.truncate(requireNonNullElse(pinned.adapter(), "none"), DIGITS, ""));
  }
}
