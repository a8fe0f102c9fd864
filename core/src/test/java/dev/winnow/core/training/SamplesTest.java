package dev.winnow.core.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.winnow.core.BadInputException;
import dev.winnow.core.Json;
import dev.winnow.core.model.ModelRef;
import dev.winnow.core.session.Label;
import dev.winnow.core.session.Layout;
import dev.winnow.core.session.Line;
import dev.winnow.core.task.Task;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SamplesTest {
  private static final String TEXT =
      "Honey bees visit apple trees. Near the old barn, Ada counted the honey bees and"
          + " measured rainfall before the harvest of red winter apples.";
  private static final List<String> GOOD = List.of("honey bees", "apple trees", "pollination");
  private static final List<String> BAD =
      List.of("barn", "Ada", "rainfall", "harvest", "the old barn", "red winter apples", "trees");
  private static final Material MATERIAL =
      new Material(
          TEXT,
          Stream.concat(
                  GOOD.stream().map(item -> new Line(Label.GOOD, item, null)),
                  BAD.stream().map(item -> new Line(Label.BAD, item, null)))
              .toList(),
          List.of());

  @Property(tries = 100, seed = "9")
  void onlyGoodItemsThatTheHistoryLacksAreTaught(@ForAll long seed) {
    for (Target target : List.of(Target.FEEDBACK, Target.SSG, Target.ASG)) {
      List<Sample> samples = Samples.of(settings(target), MATERIAL, seed);
      assertThat(samples)
          .extracting(Sample::completion)
          .hasSameElementsAs(GOOD.stream().map(Layout::completion).toList());
      for (Sample sample : samples) {
        assertThat(sample.prompt().text()).endsWith(Layout.CUE).doesNotContain(sample.completion());
        assertThat(sample.rejected()).isNotEqualTo(sample.completion());
        assertThat(target == Target.FEEDBACK || !sample.prompt().text().contains("BAD {")).isTrue();
      }
    }
  }

  @Property(tries = 20, seed = "9")
  void aTasteIsTaughtOnSoundItemsFirst(@ForAll long seed) {
    var badFirst = new Material(TEXT, MATERIAL.pool().reversed(), List.of());
    Material tasted = Histories.underSomeTaste(badFirst, new SplittableRandom(seed)).orElseThrow();
    assertThat(tasted.pool().subList(0, GOOD.size()))
        .extracting(Line::item)
        .hasSameElementsAs(GOOD);
  }

  @Property(tries = 50, seed = "9")
  void aHistoryUnderATasteIsLabeledByOneTasteThroughout(@ForAll long seed) {
    Material tasted = Histories.underSomeTaste(MATERIAL, new SplittableRandom(seed)).orElseThrow();
    assertThat(tasted.pool()).containsAll(tasted.history());
    assertThat(Taste.TRAINED)
        .anyMatch(
            t ->
                tasted.pool().stream()
                    .allMatch(l -> t.likes(TEXT, l.item()) == (l.label() == Label.GOOD)));
  }

  @ParameterizedTest
  @CsvSource({
    "SHORT, the harvest, apple trees", "PAIRS, the old barn, barn",
        "LONG, red winter apples, the old barn",
    "OPENING, apple trees, barn", "MIDDLE, barn, harvest", "ENDING, harvest, honey bees",
    "BROAD, honey bees, barn", "SPECIFIC, apple trees, honey bees", "NAMES, Ada, Honey bees",
    "PLACES, Near the old barn, barn", "ACTIONS, measured rainfall, rainfall",
        "PLURALS, apple trees, harvest"
  })
  void aTasteLikesOneItemAndNotAnother(Taste taste, String liked, String disliked) {
    assertThat(taste.likes(TEXT, liked)).isTrue();
    assertThat(taste.likes(TEXT, disliked)).isFalse();
    assertThat(taste.likes(TEXT, "absent things")).isFalse();
  }

  @Test
  void anEpochHasEachTextOnce() {
    List<Material> texts =
        IntStream.range(0, 21)
            .mapToObj(i -> new Material("Text " + i, MATERIAL.pool(), List.of()))
            .toList();
    Curriculum curriculum = curriculum(texts);
    assertThat(
            IntStream.rangeClosed(1, 3)
                .mapToObj(curriculum::batch)
                .flatMap(List::stream)
                .map(samples -> samples.getFirst().prompt().text()))
        .hasSize(21)
        .doesNotHaveDuplicates();
  }

  @Test
  void refusesTooLittleDataAndOneLabelOnly() {
    assertThatThrownBy(() -> curriculum(Collections.nCopies(7, MATERIAL)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("at least 8 texts");
    Material allGood = new Material(TEXT, MATERIAL.labeled(Label.GOOD), List.of());
    assertThatThrownBy(() -> curriculum(Collections.nCopies(9, allGood)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("Every item is labeled GOOD");
  }

  private static Curriculum curriculum(List<Material> texts) {
    var run = new TrainingRun.Started("a", settings(Target.FEEDBACK), "", texts.size(), 0);
    return new Curriculum(run, texts, List.of());
  }

  private static TrainingSettings settings(Target target) {
    Task task =
        Json.read("{\"name\": \"t\", \"version\": 1, \"instruction\": \"Pick.\"}", Task.class);
    return new TrainingSettings(
        task,
        target,
        new ModelRef("m", "1"),
        null,
        new Labels.Given(),
        0,
        0,
        Objective.ORPO,
        new TrainingSettings.Shape(4, 8, true),
        new TrainingSettings.Schedule(0.001, 8, 2),
        1);
  }
}
