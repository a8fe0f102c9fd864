package dev.winnow.core.training;

import dev.winnow.core.model.Call;
import dev.winnow.core.model.Decoding;
import dev.winnow.core.model.LanguageModel;
import dev.winnow.core.model.Models;
import dev.winnow.core.model.Proposal;
import dev.winnow.core.model.ProposeRequest;
import dev.winnow.core.session.ContentWriter;
import dev.winnow.core.session.GoldLabeler;
import dev.winnow.core.session.Label;
import dev.winnow.core.session.Labeler;
import dev.winnow.core.session.Layout;
import dev.winnow.core.session.Line;
import dev.winnow.core.session.Method;
import dev.winnow.core.session.QaLabeler;
import dev.winnow.core.session.Quoting;
import dev.winnow.core.task.Task;
import dev.winnow.core.text.Items;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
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
    List<Line> pool =
        switch (settings.labels()) {
          case Labels.Given _ -> given.pool();
          case Labels.Gold gold -> withNegatives(given, gold.negatives());
          case Labels.Questions questions ->
              candidates.of(given.text()).stream()
                  .limit(questions.candidates())
                  .map(item -> label(given, List.of(), item))
                  .toList();
        };
    List<Line> history = settings.ownSteps() > 0 ? ownSession(given) : given.history();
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

  private List<Line> ownSession(Material given) {
    LanguageModel model = models.get(settings.model());
    Call call = new Call(settings.from(), settings.seed(), Call.Priority.BATCH);
    Task task = settings.task();
    String spansOf = task.item() == Task.ItemKind.SPAN ? Quoting.text(given.text()) : null;
    List<Line> history = new ArrayList<>();
    while (history.size() < settings.ownSteps()) {
      Set<String> taken =
          history.stream().map(l -> Items.key(l.item())).collect(Collectors.toSet());
      var prompt = Layout.bare(task, given.text(), history, Method.FEEDBACK);
      Optional<Proposal.Candidate> best =
          model
              .propose(new ProposeRequest(call, prompt, Decoding.SEARCH, taken, spansOf, 1))
              .fresh()
              .stream()
              .findFirst();
      if (best.isEmpty()) {
        break;
      }
      history.add(label(given, history, best.get().item()));
    }
    return history;
  }

  private Line label(Material given, List<Line> history, String item) {
    String content = null;
    Labeler labeler = new GoldLabeler(given.labeled(Label.GOOD).stream().map(Line::item).toList());
    if (settings.labels() instanceof Labels.Questions(var writer, var answerer, _)) {
      Task task = settings.task();
      Call.Priority batch = Call.Priority.BATCH;
      content =
          new ContentWriter(models.get(writer.model()), writer.call(0, batch), task)
              .write(given.text(), item);
      labeler = new QaLabeler(models.get(answerer.model()), answerer.call(0, batch), task);
    }
    Label label =
        labeler.label(new Labeler.Suggestion(given.text(), history, item, content)).label();
    return new Line(label, item, content);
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
