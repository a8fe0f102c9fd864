package dev.winnow.workflows.session;

import io.temporal.activity.ActivityInterface;
import java.util.List;
import java.util.UUID;

/** What a session asks of a model worker. */
@ActivityInterface(namePrefix = "Session")
public interface SessionModelActivities {
  /**
   * Generates, labels and appends for as long as no one else is needed, up to a limit. Each step is
   * a commit of its own, so a second attempt goes on where the first one ended. While an item waits
   * for a person, it prepares the next one for both answers.
   */
  Due advance(UUID session);

  /** Scores each recorded completion again after its recorded prompt. */
  List<ReplayWorkflow.Rescored> rescore(UUID session);
}
