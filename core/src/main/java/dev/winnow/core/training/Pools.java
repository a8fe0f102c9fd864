package dev.winnow.core.training;

import dev.winnow.core.model.Call;
import dev.winnow.core.model.Decoding;
import dev.winnow.core.model.Models;
import dev.winnow.core.model.Together;
import dev.winnow.core.session.ContentWriter;
import dev.winnow.core.session.Decision;
import dev.winnow.core.session.Generated;
import dev.winnow.core.session.Generator;
import dev.winnow.core.session.GoldLabeler;
import dev.winnow.core.session.Label;
import dev.winnow.core.session.LabelView;
import dev.winnow.core.session.Labeler;
import dev.winnow.core.session.Labeling;
import dev.winnow.core.session.Line;
import dev.winnow.core.session.Method;
import dev.winnow.core.session.Pinned;
import dev.winnow.core.session.Session;
import dev.winnow.core.session.SessionSettings;
import dev.winnow.core.text.Document;
import dev.winnow.core.text.Items;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Completes what a file says of a text with the labeled items that training needs. */
public record Pools(TrainingSettings settings, Models models, Candidates candidates) {
  private static final int MOST_PHRASES = 40;

  /** Items that could be suggested for a text, the likeliest first. */
  @FunctionalInterface
  public interface Candidates {
    List<String> of(String text);
  }

  public Material complete(Material given) {
    List<String> gold = given.labeled(Label.GOOD).stream().map(Line::item).toList();
    var document = new Document("training", given.text(), gold, Map.of());
    List<Line> pool =
        switch (settings.labels()) {
          case Labels.Given _ -> given.pool();
          case Labels.Gold(var negatives) -> withNegatives(given, negatives);
          case Labels.Questions questions -> answered(document, questions);
        };
    List<Line> history = settings.ownSteps() > 0 ? ownSession(document) : given.history();
    return new Material(given.text(), distinct(pool, history), history);
  }

  private List<Line> withNegatives(Material given, Labels.Negatives negatives) {
    List<Line> good = given.labeled(Label.GOOD);
    Stream<Line> bad =
        candidates.of(given.text()).stream()
            .filter(item -> good.stream().noneMatch(line -> GoldLabeler.matches(item, line.item())))
            .limit(negatives == Labels.Negatives.EMBEDDING ? good.size() : MOST_PHRASES)
            .map(item -> new Line(Label.BAD, item, null));
    return Stream.concat(good.stream(), bad).toList();
  }

  private List<Line> answered(Document document, Labels.Questions questions) {
    Pinned writer = questions.writer();
    var questioner =
        new ContentWriter(
            models.get(writer.model()), writer.call(0, Call.Priority.BATCH), settings.task());
    Labeler labeler = labeling().labeler(settings.task(), document, models);
    Function<String, Line> label =
        item -> {
          String question = questioner.write(document.text(), item);
          var suggestion = new Labeler.Suggestion(document.text(), List.of(), item, question);
          return new Line(labeler.label(suggestion).label(), item, question);
        };
    return Together.map(
        candidates.of(document.text()).stream().limit(questions.candidates()).toList(), label);
  }

  private List<Line> ownSession(Document document) {
    Labeling.Program labeling = labeling();
    Labeler labeler = labeling.labeler(settings.task(), document, models);
    Session session =
        Session.start(
            document,
            new SessionSettings(
                settings.task(),
                Method.FEEDBACK,
                new Pinned(settings.model(), settings.from()),
                settings.labels() instanceof Labels.Questions questions ? questions.writer() : null,
                labeling,
                Decoding.SEARCH,
                null,
                LabelView.TRUE,
                // The text is a single window already.
                Integer.MAX_VALUE,
                settings.seed()));
    for (int step = 0; step < settings.ownSteps(); step++) {
      Optional<Generated> next = Generator.next(session, models).map(Generator.Draft::generated);
      if (next.isEmpty()) {
        break;
      }
      Labeler.Verdict verdict = labeler.label(session.suggestion(next.get()));
      session = session.generated(step, next.get()).decided(Decision.of(labeling, verdict));
    }
    return session.history();
  }

  private Labeling.Program labeling() {
    return settings.labels() instanceof Labels.Questions questions
        ? new Labeling.Qa(questions.answerer())
        : new Labeling.Gold();
  }

  /** The question models learn each pair; elsewhere an item counts once, under its first label. */
  private List<Line> distinct(List<Line> pool, List<Line> history) {
    if (settings.target().method().isEmpty()) {
      return pool;
    }
    Set<String> seen = new HashSet<>(Set.of(""));
    return Stream.concat(pool.stream(), history.stream())
        .filter(line -> seen.add(Items.key(line.item())))
        .toList();
  }
}
