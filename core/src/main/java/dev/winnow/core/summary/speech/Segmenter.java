package dev.winnow.core.summary.speech;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * Cuts passages into overlapping windows of about equal size. A cut falls between turns, unless one
 * turn fills more than half a window.
 */
public final class Segmenter {
  private final List<Passage> passages = new ArrayList<>();

  /** The tokens before each passage, then the total. */
  private final List<Integer> offsets = new ArrayList<>(List.of(0));

  private final int overlap;

  private Segmenter(int overlap) {
    this.overlap = overlap;
  }

  public static List<List<Passage>> cut(
      List<Passage> passages, int size, int overlap, ToIntFunction<String> countTokens) {
    checkArgument(overlap >= 0 && overlap <= size / 4, "overlap %s of %s tokens", overlap, size);
    Segmenter segmenter = new Segmenter(overlap);
    passages.forEach(passage -> segmenter.add(passage, size / 4, countTokens));
    return segmenter.evenWindows(size);
  }

  private void add(Passage passage, int limit, ToIntFunction<String> countTokens) {
    int tokens = countTokens.applyAsInt(passage.line() + "\n");
    if (tokens > limit && passage.text().length() > 8) {
      passage.halves().forEach(half -> add(half, limit, countTokens));
    } else {
      passages.add(passage);
      offsets.add(offsets.getLast() + tokens);
    }
  }

  /** Shrinks the windows while their number stays, so that the last is not a scrap. */
  private List<List<Passage>> evenWindows(int size) {
    List<List<Passage>> best = windows(size, size);
    int step = Math.max(1, size / 32);
    for (int smaller = size - step; smaller > size / 2; smaller -= step) {
      List<List<Passage>> windows = windows(smaller, size);
      if (windows.size() > best.size()) {
        break;
      }
      best = windows;
    }
    return best;
  }

  private List<List<Passage>> windows(int aim, int size) {
    List<List<Passage>> windows = new ArrayList<>();
    int covered = 0;
    while (covered < passages.size()) {
      int start = overlapStart(covered);
      covered = end(start, covered, aim, size);
      windows.add(passages.subList(start, covered));
    }
    return windows;
  }

  private int overlapStart(int covered) {
    int start = covered;
    while (start > 0 && tokens(start - 1, covered) <= overlap) {
      start--;
    }
    return start;
  }

  private int end(int start, int covered, int aim, int size) {
    int end = covered + 1;
    while (end < passages.size() && tokens(start, end + 1) <= aim) {
      end++;
    }
    for (int back = end; back > covered && tokens(back, end) <= size / 2; back--) {
      if (startsTurn(back)) {
        return back;
      }
    }
    for (int on = end; on <= passages.size() && tokens(start, on) <= size; on++) {
      if (startsTurn(on)) {
        return on;
      }
    }
    return end;
  }

  private boolean startsTurn(int index) {
    return index == passages.size() || passages.get(index - 1).turn() != passages.get(index).turn();
  }

  private int tokens(int from, int to) {
    return offsets.get(to) - offsets.get(from);
  }
}
