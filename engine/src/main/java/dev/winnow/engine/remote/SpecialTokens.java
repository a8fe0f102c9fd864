package dev.winnow.engine.remote;

import dev.winnow.core.model.Prompt;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Servers read {@code <|im_end|>} as a special token wherever it stands, unless it is cut in two.
 */
final class SpecialTokens {
  private static final Pattern LOOKS_SPECIAL =
      Pattern.compile("<[^<>\\s]{1,60}>|\\[/?[A-Z_]{3,30}]");

  private SpecialTokens() {}

  /**
   * The prompt's text, cut after the first character of each special token outside the template.
   */
  static List<String> cut(Prompt prompt, Predicate<String> isSpecial) {
    StringBuilder text = new StringBuilder();
    BitSet fromUser = new BitSet();
    for (Prompt.Piece piece : prompt.pieces()) {
      fromUser.set(text.length(), text.length() + piece.text().length(), !piece.template());
      text.append(piece.text());
    }
    List<String> parts = new ArrayList<>();
    int start = 0;
    Matcher marker = LOOKS_SPECIAL.matcher(text);
    while (marker.find()) {
      if (fromUser.get(marker.start()) && isSpecial.test(marker.group())) {
        parts.add(text.substring(start, marker.start() + 1));
        start = marker.start() + 1;
      }
    }
    parts.add(text.substring(start));
    return parts;
  }

  /** For a server that takes only text: a zero-width space goes where the cut would be. */
  static String defuse(String text) {
    return String.join("\u200B", cut(Prompt.of(text), _ -> true));
  }
}
