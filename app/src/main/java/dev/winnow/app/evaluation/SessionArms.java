package dev.winnow.app.evaluation;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import dev.winnow.app.session.SessionOptions;
import dev.winnow.app.session.SessionPlanner;
import dev.winnow.core.BadInputException;
import dev.winnow.core.model.Decoding;
import dev.winnow.core.session.LabelView;
import dev.winnow.core.session.Labeling;
import dev.winnow.core.session.Method;
import dev.winnow.core.session.SessionSettings;
import dev.winnow.core.text.Document;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Pins the arms that a user wrote. All share the first one's labeler and writer of content. */
final class SessionArms {
  /** Asks nothing of a model or a document, for an arm whose labeler is set afterwards. */
  static final String ANY_LABELER = "human";

  private static final List<String> KEYS = List.of("decoding", "labels", "flip", "model");
  private static final Map<String, Boolean> ALL_GOOD =
      ImmutableMap.of("true", false, "all-good", true);

  private record Asked(String name, SessionOptions options, LabelView view) {}

  private final List<Asked> asked = new ArrayList<>();

  /** Reads the arms, which take from {@code shared} whatever they do not say. */
  SessionArms(List<String> texts, SessionOptions shared) {
    texts.forEach(text -> asked.add(read(ArmText.parse(text, KEYS), shared)));
  }

  /** Adds the first arm with its labels shown otherwise, unless that is there. */
  void addView(String suffix, LabelView view) {
    Asked first = asked.getFirst();
    if (first.options().method() != Method.FEEDBACK) {
      throw new BadInputException(
          "%s reads no labels, so there is none to hide. Put a feedback arm first."
              .formatted(first.name()));
    }
    SessionOptions options = withLabeler(first.options(), ANY_LABELER);
    if (asked.stream()
        .noneMatch(
            arm ->
                arm.view().equals(view)
                    && withLabeler(arm.options(), ANY_LABELER).equals(options))) {
      asked.add(new Asked(first.name() + "," + suffix, options, view));
    }
  }

  /** The arms under each of the labelers, or under the options' own if there is none. */
  List<SessionArm> pin(SessionPlanner planner, List<Document> documents, List<Labeling> labelers) {
    List<SessionSettings> pinned =
        asked.stream()
            .map(arm -> planner.plan(arm.options(), documents, false).getFirst().settings())
            .toList();
    SessionSettings first = pinned.getFirst();
    List<SessionArm> arms = new ArrayList<>();
    for (Labeling labeling : labelers.isEmpty() ? List.of(first.labeling()) : labelers) {
      for (int arm = 0; arm < asked.size(); arm++) {
        SessionSettings own = pinned.get(arm);
        var settings =
            new SessionSettings(
                own.task(),
                own.method(),
                planner.suited(asked.get(arm).options(), own.proposer(), labeling),
                first.writer(),
                labeling,
                own.decoding(),
                own.stop(),
                asked.get(arm).view(),
                Math.min(own.windowBytes(), first.windowBytes()),
                own.seed());
        arms.add(new SessionArm(asked.get(arm).name(), settings));
      }
    }
    return arms;
  }

  private Asked read(ArmText arm, SessionOptions shared) {
    List<String> head = Splitter.on(':').limit(2).splitToList(arm.head());
    var options =
        new SessionOptions(
            shared.task(),
            arm.choose(head.getFirst(), ArmText.choices(Method.class)),
            asked.isEmpty() ? shared.labeler() : ANY_LABELER,
            shared.stop(),
            arm.value("decoding", ArmText.choices(Decoding.Method.class)).orElse(shared.decoding()),
            arm.value("model").orElse(shared.model()),
            head.size() > 1 ? head.getLast() : null,
            shared.seed());
    var view =
        new LabelView(
            arm.value("labels", ALL_GOOD).orElse(false), arm.number("flip", 100).orElse(0) / 100.0);
    return new Asked(arm.name(), options, view);
  }

  private static SessionOptions withLabeler(SessionOptions options, String labeler) {
    return new SessionOptions(
        options.task(),
        options.method(),
        labeler,
        options.stop(),
        options.decoding(),
        options.model(),
        options.adapter(),
        options.seed());
  }
}
