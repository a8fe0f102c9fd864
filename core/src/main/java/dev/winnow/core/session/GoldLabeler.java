package dev.winnow.core.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** GOOD are the items that match a gold item, each of which counts once. */
public record GoldLabeler(List<String> gold) implements Labeler {
  private static final LevenshteinDistance WITHIN_TWO = new LevenshteinDistance(2);

  /** Equal in lower case, or within two edits when both are longer than three characters. */
  public static boolean matches(String one, String other) {
    String left = folded(one);
    String right = folded(other);
    return left.equals(right)
        || (isLong(left) && isLong(right) && WITHIN_TWO.apply(left, right) >= 0);
  }

  @Override
  public Verdict label(Suggestion suggestion) {
    List<String> unclaimed = new ArrayList<>(gold.stream().map(g -> folded(g)).distinct().toList());
    suggestion.history().stream()
        .filter(line -> line.label() == Label.GOOD)
        .forEach(line -> claim(line.item(), unclaimed));
    return Verdict.of(claim(suggestion.item(), unclaimed), Map.of());
  }

  /** An exact match goes first, so that a near one does not use up another item's gold. */
  private static boolean claim(String item, List<String> unclaimed) {
    if (unclaimed.remove(folded(item))) {
      return true;
    }
    Optional<String> near = unclaimed.stream().filter(gold -> matches(item, gold)).findFirst();
    near.ifPresent(unclaimed::remove);
    return near.isPresent();
  }

  private static String folded(String item) {
    return item.strip().toLowerCase(Locale.ROOT);
  }

  private static boolean isLong(String item) {
    return item.codePointCount(0, item.length()) > 3;
  }
}
