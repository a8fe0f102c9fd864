package dev.winnow.app.summary;

import static dev.winnow.app.summary.ScriptedWriter.meeting;
import static dev.winnow.app.summary.ScriptedWriter.thing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.winnow.core.BadInputException;
import dev.winnow.core.model.Capability;
import dev.winnow.core.model.ModelInfo;
import dev.winnow.core.summary.Meeting;
import dev.winnow.core.summary.Plan;
import dev.winnow.core.summary.Sentence;
import dev.winnow.core.summary.Summary;
import dev.winnow.core.summary.SummarySettings;
import dev.winnow.core.summary.SummarySettings.Method;
import dev.winnow.core.summary.SummarySettings.Reward;
import dev.winnow.core.summary.SummarySettings.Tuning;
import dev.winnow.core.summary.check.Fault;
import dev.winnow.core.summary.speech.Language;
import dev.winnow.core.text.Transcript;
import dev.winnow.core.text.Turn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What comes out of the four steps. {@link SummaryWorkflowTest} has what makes them durable. */
class SummaryTextTest {
  private static final Tuning SMALL = new Tuning(Reward.COMBINED, 3, 30, 256, 32, 0.6);

  private final ScriptedWriter model = new ScriptedWriter(1024);

  @ParameterizedTest
  @EnumSource
  void everyMethodCitesWhatItKeepsAndRecordsWhatItDrops(Method method) {
    Summary summary = summarize(meeting("m", 50), settings(method, null, 60));

    assertThat(summary.sentences())
        .isNotEmpty()
        .allSatisfy(
            s -> assertThat(s.turns()).singleElement().matches(t -> s.text().contains(thing(t))));
    assertThat(summary.failed())
        .contains(new Summary.Failed(ScriptedWriter.INVENTION, Fault.NAME, null));
    assertThat(model.prompts).noneMatch(prompt -> prompt.contains("Um,"));
  }

  @Test
  void withoutTheCheckAnInventionStays() {
    var unchecked = new SummarySettings(Method.S3, null, 500, false, false, 0, SMALL);

    assertThat(summarize(meeting("m", 20), unchecked).summary()).contains(ScriptedWriter.INVENTION);
  }

  @ParameterizedTest
  @ValueSource(ints = {50, 200, 900})
  void meetsTheLength(int words) {
    String text = summarize(meeting("m", 200), settings(Method.S3, null, words)).summary();

    assertThat(Language.ENGLISH.countWords(text)).isCloseTo(words, withinPercentage(20));
  }

  @Test
  void refinesInLevelsWhatExceedsTheContext() {
    Summary summary = summarize(meeting("m", 1_000), settings(Method.S3, null, 60));

    assertThat(model.prompts.stream().filter(prompt -> prompt.startsWith("Notes")))
        .hasSizeBetween(15, 40);
    assertThat(Language.ENGLISH.countWords(summary.summary())).isCloseTo(60, withinPercentage(20));
  }

  @Test
  void ratesALongPathInWindowsAndNoWindowTwice() {
    var tuning = new Tuning(Reward.RATING, 3, 10, 256, 32, 0.6);
    summarize(meeting("m", 200), new SummarySettings(Method.S3, null, 60, false, true, 0, tuning));

    assertThat(model.prompts.stream().filter(prompt -> prompt.contains("Rate the summary")))
        .doesNotHaveDuplicates()
        .anyMatch(prompt -> prompt.contains(thing(0)) && prompt.contains(thing(30)))
        .noneMatch(prompt -> prompt.contains(thing(0)) && prompt.contains(thing(199)));
  }

  @Test
  void aTurnLongerThanASegmentIsReadToItsEnd() {
    String speech =
        meeting("m", 100).turns().stream().map(Turn::text).collect(Collectors.joining(" "));
    Summary summary =
        summarize(
            new Transcript("m", List.of(new Turn(null, null, speech))),
            settings(Method.S2, null, 60));

    assertThat(summary.segments()).hasSizeGreaterThan(3);
    assertThat(model.prompts).anyMatch(prompt -> prompt.contains(thing(99)));
  }

  @Test
  void aQueryReadsOnlyTheTalkAroundIt() {
    Summary summary = summarize(meeting("m", 300), settings(Method.S3, "the " + thing(150), null));

    assertThat(summary.cited().keySet()).isNotEmpty().allMatch(turn -> Math.abs(turn - 150) < 20);
    assertThat(summarize(meeting("m", 30), settings(Method.S3, "giraffes", null)).sentences())
        .isEmpty();
  }

  @Test
  void minutesHaveCitedActionsWithOwners() {
    Summary summary =
        summarize(meeting("m", 20), new SummarySettings(Method.S2, null, 30, true, true, 0, SMALL));

    assertThat(summary.sentences())
        .filteredOn(sentence -> sentence.section() != Sentence.Section.SUMMARY)
        .isNotEmpty()
        .allMatch(sentence -> sentence.section() == Sentence.Section.ACTION)
        .allMatch(s -> summary.cited().get(s.turns().getFirst()).speaker().equals(s.owner()));
  }

  @Test
  void minutesTakeNoAgendaForATaskAndNoReasonOnTrust() {
    var turns =
        List.of(
            new Turn("Ana", null, "We'll look at the prototypes."),
            new Turn("Li", null, "I'll order the sensors, because red is no special colour."));
    var minutes = new SummarySettings(Method.S2, null, null, true, true, 0, SMALL);
    model.answer =
        "Ana: will look at the prototypes.\n- Li: will order the sensors, as red is special.";

    assertThat(summarize(new Transcript("m", turns), minutes).sentences())
        .filteredOn(sentence -> sentence.section() == Sentence.Section.ACTION)
        .extracting(Sentence::text)
        .containsExactly("Li will order the sensors.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Li: Order", "Li: to order", "Li: will order", "Li will order"})
  void aTaskIsListedOnceAsATaskInAnyWording(String opening) {
    var turns = List.of(new Turn("Li", null, "So we agreed, and I'll order the sensors."));
    var minutes = new SummarySettings(Method.S2, null, null, true, true, 0, SMALL);
    model.answer = opening + " the sensors.";

    assertThat(summarize(new Transcript("m", turns), minutes).sentences())
        .filteredOn(sentence -> sentence.section() != Sentence.Section.SUMMARY)
        .extracting(Sentence::text, Sentence::owner)
        .containsExactly(tuple("Li will order the sensors.", "Li"));
  }

  @Test
  void aTaskThatTheChairGivesIsKeptAndOneThatNobodyTookIsNot() {
    var turns =
        List.of(
            new Turn("Chair", null, "The marketing person is going to do the user survey."),
            new Turn("Marketing", null, "Right, fine by me."),
            new Turn(
                "Chair", null, "I'll start. It is late. It is cold. The batteries are heavy."));
    var minutes = new SummarySettings(Method.S2, null, null, true, true, 0, SMALL);
    model.answer = "Marketing will do the user survey.\n- Chair will weigh the heavy batteries.";

    assertThat(summarize(new Transcript("m", turns), minutes).sentences())
        .filteredOn(sentence -> sentence.section() == Sentence.Section.ACTION)
        .extracting(Sentence::owner)
        .containsExactly("Marketing");
  }

  @Test
  void aFigureGoesBeforeTalkOfTheMeetingItself() {
    String agenda = "The agenda lists training, planning, prototypes and suppliers.";
    String price = "The price is 25 euros.";
    List<Turn> turns = new ArrayList<>(Collections.nCopies(6, new Turn("Ana", null, agenda)));
    turns.add(new Turn("Li", null, price));
    model.answer = agenda + " " + price;

    assertThat(summarize(new Transcript("m", turns), settings(Method.S2, null, 10)).summary())
        .isEqualTo(price);
  }

  @Test
  void aTwoLineMeetingIsQuoted() {
    var turns =
        List.of(new Turn("Ana", null, "Shall we ship on Friday?"), new Turn("Li", null, "Uh, no."));

    assertThat(summarize(new Transcript("m", turns), SummarySettings.DEFAULTS).summary())
        .isEqualTo("Ana: “Shall we ship on Friday?” Li: “no.”");
  }

  @Test
  void wholeRefusesWhatDoesNotFit() {
    for (int turns : List.of(85, 500)) {
      assertThatThrownBy(() -> summarize(meeting("m", turns), settings(Method.WHOLE, null, null)))
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining("--method s3");
    }
    assertThat(model.prompts).isEmpty();
  }

  @Test
  void refusesWhatTheModelCannotDoBeforeAnyWork() {
    var sampler =
        new ModelInfo(model.info().ref(), 4096, 0, List.of("en"), Set.of(Capability.SAMPLE));
    var rating =
        new SummarySettings(
            Method.S3, null, null, false, true, 0, new Tuning(Reward.RATING, 3, 10, 256, 32, 1));
    Meeting english = Meeting.of(meeting("m", 9), Language.ENGLISH);
    Meeting german = Meeting.of(meeting("m", 9), new Language("de"));

    assertThat(Plan.of(english, SummarySettings.DEFAULTS, sampler).scores()).isFalse();
    assertThatThrownBy(() -> Plan.of(english, rating, sampler))
        .hasMessageContaining("--reward rating");
    assertThatThrownBy(() -> Plan.of(german, SummarySettings.DEFAULTS, sampler))
        .hasMessageContainingAll("German", "EuroLLM");
  }

  @Test
  void refusesAMeetingOfFillersAndOnePastTheLimit() {
    var fillers = new Transcript("m", List.of(new Turn("Ana", null, "Um {vocalsound} mm-hmm .")));
    var endless =
        new Transcript("m", Collections.nCopies(501, new Turn("Ana", null, "word ".repeat(1000))));

    assertThatThrownBy(() -> Meeting.of(fillers, Language.ENGLISH))
        .hasMessageContaining("no speech");
    assertThatThrownBy(() -> Meeting.of(endless, Language.ENGLISH))
        .hasMessageContaining("500,000 words");
  }

  private static SummarySettings settings(Method method, String query, Integer words) {
    return new SummarySettings(method, query, words, false, true, 0, SMALL);
  }

  private Summary summarize(Transcript transcript, SummarySettings settings) {
    Plan plan = Plan.of(Meeting.of(transcript, Language.ENGLISH), settings, model.info());
    return MemoryLog.summarize(transcript, plan, model);
  }
}
