package dev.winnow.core.summary;

import dev.winnow.core.summary.speech.Passage;
import java.util.List;

/** One window of a meeting. */
public record Segment(int index, List<Passage> passages) {
  public Segment {
    passages = List.copyOf(passages);
  }
}
