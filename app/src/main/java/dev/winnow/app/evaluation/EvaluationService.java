package dev.winnow.app.evaluation;

import static com.google.common.base.Preconditions.checkArgument;

import dev.winnow.app.Services;
import dev.winnow.app.run.Run;
import dev.winnow.core.BadInputException;
import dev.winnow.core.evaluation.Design;
import dev.winnow.core.evaluation.Job;
import dev.winnow.core.evaluation.Report;
import dev.winnow.core.model.Call;
import dev.winnow.core.text.Document;
import dev.winnow.store.evaluation.Evaluations;
import dev.winnow.store.evaluation.Evaluations.Count;
import dev.winnow.store.evaluation.Evaluations.Input;
import dev.winnow.store.record.EventStream;
import dev.winnow.store.record.Sources;
import dev.winnow.store.record.Streams;
import dev.winnow.store.session.SessionStore;
import dev.winnow.workflows.evaluation.EvaluationWorkflow;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;

/** Records, runs and reads evaluations. Each is private to its owner. Thread-safe. */
public final class EvaluationService {
  /** An evaluation holds its outcomes in memory to make its report. */
  public static final int MOST_TRIALS = 200_000;

  private final Services services;
  private final Evaluations evaluations;
  private final Streams streams;

  public EvaluationService(Services services) {
    this.services = services;
    evaluations = new Evaluations(services.database());
    streams = new Streams(services.database());
  }

  /**
   * Runs each arm on each document and waits for the report, whose one section compares the first
   * arm with the others. Called again, it goes on where it was, or returns the same report.
   *
   * @param arms with one labeler and one number of steps
   */
  public Report evaluate(
      String user, String title, List<Document> documents, List<SessionArm> arms) {
    checkArgument(!documents.isEmpty() && !arms.isEmpty(), "there is nothing to evaluate");
    var planned = new SessionComparison.Planned(design(title, arms, Map.of()), arms);
    return await(user, record(user, planned, documents), _ -> {});
  }

  /** Finds or records the evaluation. No work starts yet. */
  public UUID record(String user, SessionComparison.Planned planned, List<Document> documents) {
    requireFew(documents.size(), planned.arms().size());
    List<Input> inputs =
        documents.stream()
            .map(document -> sessions(user, document, planned.arms(), false))
            .toList();
    return open(user, planned.design(), inputs, false).stream().id();
  }

  /** The user's evaluation whose id starts like this. */
  public UUID resolve(String user, String idOrPrefix) {
    EventStream stream = streams.resolve(idOrPrefix);
    if (!stream.kind().equals(Evaluations.KIND) || !stream.owner().equals(user)) {
      throw new BadInputException(
          "You have no evaluation %s. `winnow audit list` shows what there is."
              .formatted(idOrPrefix));
    }
    return stream.id();
  }

  /** Empty until the evaluation has ended. */
  public Optional<Report> report(String user, UUID evaluation) {
    return evaluations.report(resolve(user, evaluation.toString()));
  }

  /** Has the evaluation finished, and returns its report. */
  public Report await(String user, UUID evaluation, Consumer<Count> progress) {
    if (report(user, evaluation).isEmpty()) {
      try (Run<EvaluationWorkflow> run =
          services
              .runs()
              .start(
                  EvaluationWorkflow.class,
                  EvaluationWorkflow.id(evaluation),
                  Call.Priority.BATCH,
                  evaluation)) {
        run.await(() -> progress.accept(evaluations.count(evaluation)));
      }
    }
    return evaluations.report(evaluation).orElseThrow();
  }

  static Design design(String title, List<SessionArm> arms, Map<String, List<String>> pools) {
    checkArgument(
        arms.stream().map(arm -> arm.settings().stop()).distinct().count() == 1,
        "the arms differ in their steps");
    return new Design(
        Design.Kind.SESSIONS, title, arms.stream().map(SessionArm::described).toList(), pools);
  }

  static void requireFew(int inputs, int arms) {
    if ((long) inputs * arms > MOST_TRIALS) {
      throw new BadInputException(
          "%,d inputs and %d arms are more than %,d trials. Use --limit, or fewer arms."
              .formatted(inputs, arms, MOST_TRIALS));
    }
  }

  /** Finds or records the document's session for each arm. */
  Input sessions(String user, Document document, List<SessionArm> arms, boolean fresh) {
    var sessions = new SessionStore(services.database());
    List<Job> jobs =
        arms.stream()
            .<Job>map(
                arm ->
                    new Job.Suggest(
                        sessions.open(user, document, arm.settings(), fresh).recorded().id()))
            .toList();
    return new Input(new Sources(services.database()).put(document), jobs);
  }

  Streams.Opened open(String user, Design design, List<Input> inputs, boolean fresh) {
    return evaluations.open(user, design, inputs, fresh);
  }
}
