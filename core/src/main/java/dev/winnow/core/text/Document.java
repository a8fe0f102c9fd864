package dev.winnow.core.text;

import java.util.List;
import java.util.Map;

/**
 * A text to suggest items for.
 *
 * @param gold the items known to be good; empty when there are none
 * @param metadata the other columns of its row
 */
public record Document(String id, String text, List<String> gold, Map<String, String> metadata) {
  public Document {
    gold = List.copyOf(gold);
    metadata = Map.copyOf(metadata);
  }
}
