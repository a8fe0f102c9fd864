package dev.winnow.core.text;

import java.util.List;

/** What was said in one meeting, in order. */
public record Transcript(String id, List<Turn> turns) {
  public Transcript {
    turns = List.copyOf(turns);
  }
}
