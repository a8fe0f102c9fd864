package dev.winnow.core.training;

import dev.winnow.core.BadInputException;
import dev.winnow.core.session.Label;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** The samples of each step of a run. They follow from the seed, so a run can resume anywhere. */
public record Curriculum(
    TrainingRun.Started run, List<Material> training, List<Material> heldBack) {
  /** The fewest texts with a GOOD item that are worth training on. */
  public static final int FEWEST_TEXTS = 8;

  public Curriculum {
    training = usable(training);
    heldBack = usable(heldBack);
    requireEnough(training.size() + heldBack.size());
    boolean anyBad = training.stream().anyMatch(text -> !text.labeled(Label.BAD).isEmpty());
    if (run.settings().target() == Target.FEEDBACK && !anyBad) {
      throw new BadInputException(
          "Every item is labeled GOOD, and feedback is learnt from both labels. Add BAD items, or"
              + " use --method asg.");
    }
  }

  public static void requireEnough(long textsWithGoodItems) {
    if (textsWithGoodItems < FEWEST_TEXTS) {
      throw new BadInputException(
          "Training needs at least %d texts with a GOOD item, and there are %d. Add more."
              .formatted(FEWEST_TEXTS, textsWithGoodItems));
    }
  }

  /** The documents of a step, counted from 1. Each epoch has a new order and new histories. */
  public List<List<Sample>> batch(int step) {
    TrainingSettings settings = run.settings();
    int perEpoch = run.steps() / settings.schedule().epochs();
    int index = (step - 1) % perEpoch;
    SplittableRandom random = new SplittableRandom(settings.seed() + (step - 1) / perEpoch);
    List<Material> order = new ArrayList<>(training);
    Collections.shuffle(order, random);
    long seed = random.nextLong();
    // Texts that turned out to have no GOOD item make the batches smaller, not the steps fewer.
    int from = (int) ((long) index * order.size() / perEpoch);
    int to = Math.max(from + 1, (int) ((index + 1L) * order.size() / perEpoch));
    return IntStream.range(from, to)
        .mapToObj(i -> Samples.of(settings, order.get(i), seed + i))
        .toList();
  }

  /** The same samples each time. */
  public List<List<Sample>> validation() {
    return IntStream.range(0, heldBack.size())
        .mapToObj(i -> Samples.of(run.settings(), heldBack.get(i), i))
        .toList();
  }

  private static List<Material> usable(List<Material> texts) {
    return texts.stream().filter(text -> !text.labeled(Label.GOOD).isEmpty()).toList();
  }
}
