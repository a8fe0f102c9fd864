package dev.winnow.core.session;

import static dev.winnow.core.session.Label.BAD;
import static dev.winnow.core.session.Label.GOOD;
import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.core.model.Call;
import dev.winnow.core.task.Task;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LabelersTest {
  private static final Call CALL = new Call(null, 0, Call.Priority.BATCH);
  private static final Task TASK =
      new Task("t", 1, "Pick.", null, null, null, null, null, "Is it?", null, null, null, null);

  @ParameterizedTest
  @CsvSource({
    "XML, xml, true",
    "xml, xsl, false",
    "html, xml, false",
    "neural network, Neural-Networks, true",
    "mining, minings of, false"
  })
  void goldMatchesWithinTwoEditsWhenBothAreLong(String item, String gold, boolean match) {
    assertThat(GoldLabeler.matches(item, gold)).isEqualTo(match);
  }

  @Test
  void eachGoldItemCountsOnceAndAnExactMatchGoesFirst() {
    var gold = new GoldLabeler(List.of("parser", "parsing", "Parse", "parser"));
    List<Line> history = List.of(new Line(GOOD, "parse", null));

    assertThat(label(gold, history, "parsers")).isEqualTo(GOOD);
    assertThat(label(gold, List.of(history.getFirst(), new Line(GOOD, "parser", null)), "parsed"))
        .isEqualTo(BAD);
  }

  @ParameterizedTest
  @CsvSource({"0.031, 0.001, GOOD", "0.029, 0.001, BAD", "0.5, 0.5, GOOD", "0.5, 0.6, BAD"})
  void anAnswerMustBeLikelyAndNoLikelierWithoutTheText(double with, double without, Label label) {
    var model = new ListModel();
    model.probability = (prompt, answer) -> prompt.contains("The story.") ? with : without;

    assertThat(label(new QaLabeler(model, CALL, TASK), List.of(), "fox")).isEqualTo(label);
  }

  @Test
  void aJudgeWeighsYesAgainstNo() {
    var model = new ListModel();
    model.probability = (prompt, word) -> prompt.contains("fox") == word.equals("Yes") ? .2 : .1;
    var judge = new JudgeLabeler(model, CALL, TASK);

    assertThat(label(judge, List.of(), "fox")).isEqualTo(GOOD);
    assertThat(label(judge, List.of(), "hen")).isEqualTo(BAD);
  }

  private static Label label(Labeler labeler, List<Line> history, String item) {
    return labeler.label(new Labeler.Suggestion("The story.", history, item, "Who?")).label();
  }
}
