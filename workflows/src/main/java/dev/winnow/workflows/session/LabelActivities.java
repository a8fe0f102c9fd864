package dev.winnow.workflows.session;

import dev.winnow.core.session.Submission;
import io.temporal.activity.ActivityInterface;
import java.util.UUID;

/** The labels that come from outside a model worker. */
@ActivityInterface(namePrefix = "Session")
public interface LabelActivities {
  Submission.Receipt commit(UUID session, Submission submission);

  /** Has the session's webhook label the waiting item, if there still is one. */
  Due askWebhook(UUID session);

  /** Lists a campaign's session as failed, and frees its holder. A lone one is left as it is. */
  void recordFailure(UUID session, String message);
}
