package dev.winnow.app.production;

import static java.util.stream.Collectors.joining;
import static org.awaitility.Awaitility.await;

import dev.winnow.app.Services;
import dev.winnow.app.session.SessionService;
import dev.winnow.app.summary.ScriptedWriters;
import dev.winnow.app.summary.SummaryService;
import dev.winnow.core.model.Decoding;
import dev.winnow.core.model.ModelInfo;
import dev.winnow.core.session.LabelView;
import dev.winnow.core.session.Labeling;
import dev.winnow.core.session.Method;
import dev.winnow.core.session.Pinned;
import dev.winnow.core.session.SessionSettings;
import dev.winnow.core.session.Step;
import dev.winnow.core.summary.Meeting;
import dev.winnow.core.summary.Plan;
import dev.winnow.core.summary.SummarySettings;
import dev.winnow.core.summary.speech.Language;
import dev.winnow.core.task.StopRules;
import dev.winnow.core.text.Document;
import dev.winnow.core.text.Transcript;
import dev.winnow.engine.Catalog;
import dev.winnow.formats.task.TaskFiles;
import dev.winnow.store.session.RecordedSession;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import org.awaitility.core.ConditionFactory;

/** Records work for the {@link Scripted} models, and starts none of it. */
record Samples(Services services) {
  static final String USER = "ann";

  /** Awaitility with the patience that a busy machine needs. */
  static ConditionFactory soon() {
    return await().atMost(Duration.ofMinutes(3)).pollInterval(Duration.ofMillis(50));
  }

  /** Words that the scripted proposer proposes in turn. */
  static String words(String name, int count) {
    return IntStream.range(0, count).mapToObj(i -> "zz" + name + "x" + i).collect(joining(" "));
  }

  RecordedSession session(Labeling labeling, int steps) {
    return session(labeling, steps, Scripted.PROPOSER);
  }

  RecordedSession session(Labeling labeling, int steps, String model) {
    var settings =
        new SessionSettings(
            TaskFiles.load("keywords"),
            Method.FEEDBACK,
            new Pinned(Catalog.fromEnvironment().pin(model).ref(), null),
            null,
            labeling,
            Decoding.SAMPLE,
            new StopRules(steps, null, null),
            LabelView.TRUE,
            4000,
            0);
    var document = new Document("words", words("", 60), List.of("zzx1"), Map.of());
    return new SessionService(services).open(USER, document, settings, true).recorded();
  }

  UUID summary() {
    return summary(Scripted.WRITER);
  }

  UUID summary(String writer) {
    Transcript transcript = ScriptedWriters.transcript(12);
    ModelInfo model = Catalog.fromEnvironment().pin(writer);
    Plan plan = Plan.of(Meeting.of(transcript, Language.ENGLISH), SummarySettings.DEFAULTS, model);
    return new SummaryService(services).open(USER, transcript, plan, true).run();
  }

  Step pending(UUID session) {
    var sessions = new SessionService(services);
    return soon()
        .until(() -> sessions.get(session).session().pending(), Optional::isPresent)
        .orElseThrow();
  }
}
