package dev.winnow.core.evaluation;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.winnow.core.session.Label;
import dev.winnow.core.session.Labeling;
import dev.winnow.core.session.Line;
import dev.winnow.core.session.Session;
import java.util.List;
import java.util.Locale;

/** What a trial gave. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
@JsonSubTypes(@JsonSubTypes.Type(value = Outcome.Labeled.class, name = "labeled"))
public sealed interface Outcome {
  /**
   * A finished session.
   *
   * @param steps those that it was allowed. Any that it did not take are misses.
   * @param gold the number of gold items, or 0 under another labeler
   */
  record Labeled(List<Label> labels, int steps, int gold) implements Outcome {
    public static Labeled of(Session session) {
      List<Label> labels = session.history().stream().map(Line::label).toList();
      long gold =
          session.settings().labeling() instanceof Labeling.Gold
              ? session.document().gold().stream()
                  .map(item -> item.strip().toLowerCase(Locale.ROOT))
                  .distinct()
                  .count()
              : 0;
      return new Labeled(labels, requireNonNull(session.stopRules().steps()), (int) gold);
    }

    double hits(int steps) {
      return labels.stream().limit(steps).filter(Label.GOOD::equals).count();
    }
  }
}
