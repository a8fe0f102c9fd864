package dev.winnow.app.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.awaitility.Awaitility.await;

import dev.winnow.app.Services;
import dev.winnow.app.TestStack;
import dev.winnow.app.cli.Cli;
import dev.winnow.app.cli.Errors;
import dev.winnow.app.worker.Feature;
import dev.winnow.core.BadInputException;
import dev.winnow.core.model.Call;
import dev.winnow.core.model.Models;
import dev.winnow.workflows.runtime.Steps;
import io.temporal.activity.ActivityInterface;
import io.temporal.workflow.Workflow;
import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class RunTest {
  @WorkflowInterface
  public interface OneStep {
    @WorkflowMethod
    String run();
  }

  @ActivityInterface(namePrefix = "Test")
  public interface Step {
    String take() throws Exception;
  }

  public static final class OneStepWorkflow implements OneStep {
    @Override
    public String run() {
      try {
        return Workflow.newActivityStub(Step.class, Steps.model()).take();
      } catch (Exception e) {
        throw Workflow.wrap(e);
      }
    }
  }

  private final TestStack stack = TestStack.get();
  private final String id = UUID.randomUUID().toString();
  private final AtomicInteger attempts = new AtomicInteger();
  private final CountDownLatch release = new CountDownLatch(1);
  private TestStack.InProcessWorkers workers = () -> {};

  @AfterEach
  void stopWorkers() {
    workers.close();
  }

  @Test
  void aLongStepIsKeptAliveAndASecondStartAttaches() {
    serve(this::waitForRelease);
    Run<OneStep> first = start();
    Run<OneStep> second = start();
    assertThat(first.awaitFor(Steps.model().getHeartbeatTimeout().plusSeconds(2))).isFalse();
    release.countDown();
    assertThat(first.result(String.class)).isEqualTo("done");
    assertThat(second.result(String.class)).isEqualTo("done");
    assertThat(attempts).hasValue(1);
  }

  @Test
  void pausingInterruptsTheStepAndAnotherWaiterGoesOn() {
    AtomicInteger interrupts = new AtomicInteger();
    serve(
        () -> {
          try {
            return waitForRelease();
          } catch (InterruptedException e) {
            interrupts.incrementAndGet();
            throw e;
          }
        });
    Run<OneStep> pausing = start();
    Run<OneStep> waiting = start();
    await().until(() -> attempts.get() == 1);

    pausing.pause();

    await().until(() -> interrupts.get() == 1);
    assertThatThrownBy(pausing::await).isInstanceOf(PausedException.class);
    release.countDown();
    assertThat(waiting.result(String.class)).isEqualTo("done");
    assertThat(attempts).hasValue(2);
  }

  @Test
  void badInputFailsAtOnceWithItsOwnMessage() {
    serve(
        () -> {
          throw new BadInputException("The text is too long.");
        });
    assertThat(report(catchThrowable(start()::await))).isEqualTo("2 winnow: The text is too long.");
    assertThat(attempts).hasValue(1);
  }

  @Test
  void aBugFailsTheRunAndTheSameStartTriesAgain() {
    serve(() -> attempts.get() <= 3 ? "" + Integer.parseInt("confidential") : "done");
    assertThat(report(catchThrowable(start()::await))).isEqualTo("1 winnow: NumberFormatException");
    assertThat(stack.services().temporal().fetchHistory(id).toJson(false))
        .doesNotContain("confidential");
    assertThat(start().result(String.class)).isEqualTo("done");
  }

  @Test
  void waitingRevivesPostgres() {
    serve(
        () -> {
          release.await();
          return stack
              .database()
              .jdbi()
              .withHandle(handle -> handle.select("SELECT 'done'").mapTo(String.class).one());
        });
    Run<OneStep> run = start();
    stack.database().jdbi().useHandle(handle -> handle.execute("SELECT 1"));
    stack.kill("postgres");
    release.countDown();
    assertThat(run.result(String.class)).isEqualTo("done");
  }

  @Test
  void waitingRevivesTemporal() {
    Run<OneStep> run = start();
    assertThat(run.awaitFor(Duration.ofMillis(200))).isFalse();
    stack.kill("temporal");
    assertThat(run.awaitFor(Duration.ofMillis(200))).isFalse();
    serve(() -> "done");
    assertThat(run.result(String.class)).isEqualTo("done");
  }

  private String waitForRelease() throws InterruptedException {
    release.await();
    return "done";
  }

  private Run<OneStep> start() {
    return stack.services().runs().start(OneStep.class, id, Call.Priority.INTERACTIVE);
  }

  private void serve(Callable<String> work) {
    Step step =
        () -> {
          attempts.incrementAndGet();
          return work.call();
        };
    Feature feature =
        new Feature() {
          @Override
          public List<Class<?>> workflows() {
            return List.of(OneStepWorkflow.class);
          }

          @Override
          public List<Object> modelActivities(Services services, Models models) {
            return List.of(step);
          }
        };
    workers = stack.workers(_ -> null, List.of(feature));
  }

  private String report(Throwable failure) {
    var err = new ByteArrayOutputStream();
    try (Cli cli = new Cli(stack.settings(), InputStream.nullInputStream(), err, err, _ -> false)) {
      return new Errors(cli).report(failure) + " " + err.toString(StandardCharsets.UTF_8).strip();
    }
  }
}
