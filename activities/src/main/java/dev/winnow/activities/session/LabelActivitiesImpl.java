package dev.winnow.activities.session;

import dev.winnow.core.session.Decision;
import dev.winnow.core.session.Labeler;
import dev.winnow.core.session.Labeling;
import dev.winnow.core.session.Session;
import dev.winnow.core.session.Submission;
import dev.winnow.store.Database;
import dev.winnow.store.campaign.Pool;
import dev.winnow.store.session.RecordedSession;
import dev.winnow.store.session.SessionStore;
import dev.winnow.store.session.Submissions;
import dev.winnow.store.session.Webhooks;
import dev.winnow.workflows.session.Due;
import dev.winnow.workflows.session.LabelActivities;
import java.util.UUID;

/** Commits the labels of people and webhooks. */
public final class LabelActivitiesImpl implements LabelActivities {
  private final Database database;
  private final SessionStore sessions;
  private final Submissions submissions;
  private final Webhooks webhooks;
  private final WebhookClient client;

  public LabelActivitiesImpl(Database database, WebhookClient client) {
    this.database = database;
    this.sessions = new SessionStore(database);
    this.submissions = new Submissions(database, sessions);
    this.webhooks = new Webhooks(database);
    this.client = client;
  }

  @Override
  public Submission.Receipt commit(UUID session, Submission submission) {
    return submissions.commit(session, submission);
  }

  @Override
  public void recordFailure(UUID session, String message) {
    database.jdbi().useTransaction(handle -> new Pool(handle).failed(session, message));
  }

  @Override
  public Due askWebhook(UUID id) {
    RecordedSession state = sessions.load(id);
    Session session = state.session();
    if (session.pending().isPresent()
        && session.settings().labeling() instanceof Labeling.Webhook webhook) {
      var step = session.pending().get();
      Labeler.Verdict verdict =
          client.ask(webhooks.url(webhook), id, step.id(), session.suggestion(step.generated()));
      state = sessions.extend(state, writer -> writer.decided(Decision.of(webhook, verdict)));
    }
    return Due.in(state.session());
  }
}
