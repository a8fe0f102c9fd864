package dev.winnow.app.evaluation;

import static java.util.Objects.requireNonNullElse;

import dev.winnow.app.session.SessionOptions;
import dev.winnow.app.session.SessionPlanner;
import dev.winnow.core.BadInputException;
import dev.winnow.core.evaluation.Design;
import dev.winnow.core.model.Decoding;
import dev.winnow.core.session.LabelView;
import dev.winnow.core.session.Method;
import dev.winnow.core.task.StopRules;
import dev.winnow.core.task.Task;
import dev.winnow.core.text.Document;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The sessions that a user asks to compare, on a terminal or over HTTP. Null has a default. */
public record SessionComparison(
    @Nullable List<String> arm,
    @Nullable Boolean ablations,
    @Nullable List<String> taste,
    @Nullable String task,
    @Nullable String labeler,
    @Nullable Integer steps,
    Decoding.@Nullable Method decoding,
    @Nullable String model,
    @Nullable Long seed) {
  private static final int USUAL_STEPS = 15;
  private static final int QA_STEPS = 25;
  private static final int MOST_STEPS = 100;
  private static final String QA = "qa";

  /** The arms, checked and pinned. */
  public record Planned(Design design, List<SessionArm> arms) {}

  public String taskOrDefault() {
    return requireNonNullElse(task, "keywords");
  }

  public Planned plan(SessionPlanner planner, Task loaded, String title, List<Document> documents) {
    var asked =
        new SessionArms(requireNonNullElse(arm, List.of("feedback")), shared(loaded, documents));
    var hidden = new Tastes(tastes());
    boolean flips = requireNonNullElse(ablations, false);
    if (flips || !tastes().isEmpty()) {
      asked.addView("labels=all-good", LabelView.ALL_GOOD);
    }
    if (flips) {
      asked.addView("flip=10", new LabelView(false, 0.1));
      asked.addView("flip=30", new LabelView(false, 0.3));
    }
    List<SessionArm> pinned = asked.pin(planner, documents, hidden.labelers());
    return new Planned(EvaluationService.design(title, pinned, hidden.pools()), pinned);
  }

  private List<String> tastes() {
    return requireNonNullElse(taste, List.of());
  }

  private SessionOptions shared(Task loaded, List<Document> documents) {
    String chosen = chooseLabeler(loaded, documents);
    int count = requireNonNullElse(steps, chosen.equalsIgnoreCase(QA) ? QA_STEPS : USUAL_STEPS);
    if (count < 1 || count > MOST_STEPS) {
      throw new BadInputException("--steps is %d. Give 1 to %d.".formatted(count, MOST_STEPS));
    }
    return new SessionOptions(
        loaded,
        Method.FEEDBACK,
        chosen,
        new StopRules(count, null, null),
        decoding,
        model,
        null,
        requireNonNullElse(seed, 0L));
  }

  /** One for all documents, so that a document that lacks gold is refused and not judged. */
  private String chooseLabeler(Task loaded, List<Document> documents) {
    if (!tastes().isEmpty()) {
      if (labeler != null) {
        throw new BadInputException("A taste is a labeler. Give --taste or --labeler, not both.");
      }
      return SessionArms.ANY_LABELER;
    } else if (labeler != null) {
      return labeler;
    }
    boolean gold = documents.stream().anyMatch(document -> !document.gold().isEmpty());
    return gold && !loaded.labeler().equals(QA) ? "gold" : loaded.labeler();
  }
}
