package dev.winnow.workflows.campaign;

import dev.winnow.workflows.runtime.Steps;
import dev.winnow.workflows.session.FailureMessages;
import dev.winnow.workflows.session.Histories;
import dev.winnow.workflows.session.LabelActivities;
import dev.winnow.workflows.session.SessionModelActivities;
import io.temporal.failure.ActivityFailure;
import io.temporal.workflow.Async;
import io.temporal.workflow.Workflow;
import java.util.HashSet;
import java.util.Set;
import java.util.UUID;

/**
 * Knows only which sessions it is making ready. Those are not its children: a session's own
 * workflow starts with its first label, so a ready one costs Temporal nothing.
 */
public final class CampaignWorkflowImpl implements CampaignWorkflow {

  private final LabelActivities record =
      Workflow.newActivityStub(LabelActivities.class, Steps.plain());
  private final SessionModelActivities model =
      Workflow.newActivityStub(SessionModelActivities.class, Steps.model());
  private final Set<UUID> starting = new HashSet<>();
  private boolean woken;

  @Override
  public void run(UUID campaign) {
    CampaignActivities pool = pool();
    while (!Histories.isLong()) {
      woken = false;
      CampaignActivities.Chores chores = pool.tend(campaign);
      chores.starting().stream()
          .filter(starting::add)
          .forEach(session -> Async.procedure(this::start, pool, session));
      Workflow.await(
          () -> woken || Histories.isLong() || (!chores.running() && starting.isEmpty()));
      if (!woken && !chores.running() && starting.isEmpty()) {
        return;
      }
    }
    Workflow.await(starting::isEmpty);
    Workflow.continueAsNew(campaign);
  }

  @Override
  public void wake() {
    woken = true;
  }

  @Override
  public void refill() {
    wake();
  }

  private static CampaignActivities pool() {
    return Workflow.getVersion("local-pool", Workflow.DEFAULT_VERSION, 1) == 1
        ? Workflow.newLocalActivityStub(CampaignActivities.class, Steps.local())
        : Workflow.newActivityStub(CampaignActivities.class, Steps.plain());
  }

  /**
   * A failure wakes nobody, so a broken model uses up documents only while somebody asks for one.
   */
  private void start(CampaignActivities pool, UUID session) {
    try {
      model.advance(session);
      pool.ready(session);
    } catch (ActivityFailure failure) {
      record.recordFailure(session, FailureMessages.of(failure));
    } finally {
      starting.remove(session);
    }
  }
}
