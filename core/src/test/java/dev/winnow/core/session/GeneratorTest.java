package dev.winnow.core.session;

import static dev.winnow.core.session.Label.BAD;
import static dev.winnow.core.session.Label.GOOD;
import static dev.winnow.core.session.Label.REPEATED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.winnow.core.BadInputException;
import dev.winnow.core.model.Decoding;
import dev.winnow.core.task.StopRules;
import dev.winnow.core.task.Task;
import dev.winnow.core.text.Document;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GeneratorTest {
  private ListModel model = new ListModel("one", "two", "six", "ten", "own");
  private Task.ItemKind kind = Task.ItemKind.FREE;
  private Method method = Method.FEEDBACK;
  private Decoding decoding = Decoding.SEARCH;
  private LabelView view = LabelView.TRUE;

  @Test
  void aSearchThatFindsOnlyRepeatsIsOverAndSamplingCountsAMiss() {
    model = new ListModel("one");
    assertThat(next(run("Text.", GOOD))).isEmpty();

    decoding = Decoding.SAMPLE;
    assertThat(next(run("Text.", GOOD)).orElseThrow().generated().repeat()).isTrue();
  }

  @Test
  void aFullContextLosesTheOldestBadLinesFirst() {
    Session session = run("Text.", GOOD, BAD, GOOD, BAD);
    model.context = next(session).orElseThrow().prompt().text().length() + decoding.maxTokens() - 1;
    Generator.Draft draft = next(session).orElseThrow();
    assertThat(draft.prompt().text())
        .endsWith(":\nGOOD { one }\nGOOD { six }\nBAD { ten }\nGOOD {");
    assertThat(draft.generated().dropped()).isEqualTo(new Generated.Dropped(1, 0));

    model.context -= 2 * "BAD { two }\n".length();
    draft = next(session).orElseThrow();
    assertThat(draft.prompt().text()).endsWith(":\nGOOD { six }\nGOOD {");
    assertThat(draft.generated().dropped()).isEqualTo(new Generated.Dropped(2, 1));
    assertThat(draft.generated().item()).isEqualTo("own");

    model.context = 40;
    assertThatThrownBy(() -> next(session)).isInstanceOf(BadInputException.class);
  }

  @Test
  void everyWindowOfALongDocumentGetsAStep() {
    model = new ListModel(IntStream.range(0, 99).mapToObj(i -> "w" + i).toArray(String[]::new));
    String text = "A sentence of some length stands here. ".repeat(60);
    int windows = run(text).windows().size();
    Session session = run(text, Collections.nCopies(windows, GOOD).toArray(Label[]::new));

    assertThat(windows).isGreaterThan(10);
    assertThat(session.ruleMet()).contains(Stop.STEPS);
    assertThat(session.steps()).map(step -> step.generated().window()).isEqualTo(session.windows());
  }

  @Test
  void aSpanIsSpelledAsInTheText() {
    kind = Task.ItemKind.SPAN;
    model = new ListModel("the old mill", "GOOD (x");

    assertThat(run("Bathe old mill, The  Old\nMill. GOOD {x", GOOD, GOOD).history())
        .map(Line::item)
        .containsExactly("The  Old\nMill", "GOOD {x");
  }

  @Test
  void ssgAsksOnceForAHundredSamples() {
    method = Method.SSG;
    decoding = Decoding.SAMPLE;

    assertThat(run("Text.", BAD, GOOD, BAD).history())
        .map(Line::item)
        .containsExactly("one", "two", "six");
    assertThat(model.requests).singleElement().matches(r -> r.decoding().budget() == 100);
  }

  @Test
  void oneShotReadsItsListInOrderAndCountsADuplicateAsAMiss() {
    method = Method.ONE_SHOT;
    model.written = " cats }\nGOOD { dogs }\nGOOD { Cat }\nGOOD { cut off";
    Session session = run("Text.", GOOD, GOOD, REPEATED);

    assertThat(session.steps())
        .map(s -> s.generated().repeat())
        .containsExactly(false, false, true);
    assertThat(next(session)).isEmpty();
  }

  @Test
  void anAblationChangesThePromptAndNotTheHistory() {
    view = LabelView.ALL_GOOD;
    Session session = run("Text.", BAD);
    assertThat(next(session).orElseThrow().prompt().text()).endsWith("GOOD { one }\nGOOD {");
    assertThat(session.history()).map(Line::label).containsExactly(BAD);

    List<Line> lines = Collections.nCopies(1000, new Line(GOOD, "x", null));
    List<Line> shown = new LabelView(false, 0.3).apply(lines, 7);
    assertThat(shown).filteredOn(line -> line.label() == BAD).hasSizeBetween(250, 350);
    assertThat(new LabelView(false, 0.3).apply(lines.subList(0, 50), 7))
        .isEqualTo(shown.subList(0, 50));
  }

  @Test
  void eachStopRuleEndsASession() {
    var rules = new StopRules(5, 2, 2);
    assertThat(Stop.of(rules, List.of(BAD, GOOD, BAD, REPEATED))).isEmpty();
    assertThat(Stop.of(rules, List.of(GOOD, BAD, GOOD))).contains(Stop.GOOD);
    assertThat(Stop.of(rules, List.of(BAD, REPEATED, BAD))).contains(Stop.BAD_RUN);
    assertThat(Stop.of(rules, Collections.nCopies(5, REPEATED))).contains(Stop.STEPS);
    assertThat(Stop.of(new StopRules(null, 2, null), Collections.nCopies(10, REPEATED)))
        .contains(Stop.EXHAUSTED);
  }

  private Optional<Generator.Draft> next(Session session) {
    return Generator.next(session, ref -> model);
  }

  private Session run(String text, Label... labels) {
    var task =
        new Task("t", 1, "Pick.", kind, null, null, null, null, null, null, null, null, null);
    var pinned = new Pinned(ListModel.REF, "adapter");
    var settings =
        new SessionSettings(
            task, method, pinned, null, new Labeling.Gold(), decoding, null, view, 100, 0);
    Session session = Session.start(new Document("d", text, List.of(), Map.of()), settings);
    for (Label label : labels) {
      session =
          session
              .generated(session.steps().size(), next(session).orElseThrow().generated())
              .decided(new Decision(label, "test", null, Map.of(), null));
    }
    return session;
  }
}
