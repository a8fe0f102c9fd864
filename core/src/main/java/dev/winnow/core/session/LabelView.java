package dev.winnow.core.session;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.List;
import java.util.SplittableRandom;

/**
 * How labels are shown to the model, to measure what it gains from them. The record and the stop
 * rules always have the true ones.
 *
 * @param flipped the share of labels that are shown as their opposite
 */
public record LabelView(boolean allGood, double flipped) {
  public static final LabelView TRUE = new LabelView(false, 0);
  public static final LabelView ALL_GOOD = new LabelView(true, 0);

  public LabelView {
    checkArgument(flipped >= 0 && flipped <= 1, "the share %s is outside [0, 1]", flipped);
  }

  /** With one seed, a line looks the same however long the history grows. */
  public List<Line> apply(List<Line> history, long seed) {
    var random = new SplittableRandom(seed);
    return history.stream().map(line -> shown(line, random.nextDouble() < flipped)).toList();
  }

  private Line shown(Line line, boolean flip) {
    if (!line.label().isVerdict() || !(allGood || flip)) {
      return line;
    }
    boolean good = allGood || line.label() == Label.GOOD;
    return line.withLabel(good != flip ? Label.GOOD : Label.BAD);
  }
}
