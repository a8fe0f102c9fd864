package dev.winnow.core.session;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.winnow.core.task.StopRules;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Why a session ended. */
public enum Stop {
  GOOD,
  STEPS,
  BAD_RUN,
  /** No new item could be found. */
  EXHAUSTED;

  /** Sampling cannot show that nothing is left, so this many REPEATED steps in a row end it. */
  private static final int REPEATED_RUN = 10;

  /** The first rule that these labels meet. REPEATED neither ends a run of BAD nor adds to it. */
  public static Optional<Stop> of(StopRules rules, List<Label> labels) {
    List<Label> latestFirst = labels.reversed();
    long good = labels.stream().filter(Label.GOOD::equals).count();
    long badRun =
        latestFirst.stream().takeWhile(l -> l != Label.GOOD).filter(Label.BAD::equals).count();
    if (reaches(good, rules.good())) {
      return Optional.of(GOOD);
    } else if (reaches(labels.size(), rules.steps())) {
      return Optional.of(STEPS);
    } else if (reaches(badRun, rules.badRun())) {
      return Optional.of(BAD_RUN);
    }
    long repeatedRun = latestFirst.stream().takeWhile(Label.REPEATED::equals).count();
    return repeatedRun >= REPEATED_RUN ? Optional.of(EXHAUSTED) : Optional.empty();
  }

  private static boolean reaches(long count, @Nullable Integer limit) {
    return limit != null && count >= limit;
  }

  @JsonValue
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
