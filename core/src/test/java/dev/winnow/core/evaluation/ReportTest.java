package dev.winnow.core.evaluation;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.Table;
import com.google.common.collect.TreeBasedTable;
import dev.winnow.core.evaluation.Report.Section;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReportTest {
  private static final Design THREE_ARMS =
      new Design(
          Design.Kind.SUMMARIES,
          "",
          Stream.of("long", "short", "empty")
              .map(name -> new Design.Arm("", name, Map.of()))
              .toList(),
          Map.of());

  @Test
  void lengthAloneWinsNothingAtMatchedLengthAndMeetingsAreGroupedByLength() {
    Table<Integer, Integer, Outcome> outcomes = TreeBasedTable.create();
    List<String> texts = List.of("a b c d", "a b", "");
    for (int input = 0; input < 7; input++) {
      for (int arm = 0; arm < texts.size(); arm++) {
        outcomes.put(
            input,
            arm,
            new Outcome.Summarized(
                "", new UUID(0, 0), texts.get(arm), "a b c d", 7000 - 1000 * input, 0, 0));
      }
    }
    List<Section> sections = Report.of(THREE_ARMS, outcomes).sections();

    assertThat(means(sections.getFirst(), "ROUGE-1"))
        .containsExactly(new double[] {1, 2.0 / 3, 0}, within(1e-9));
    assertThat(means(sections.getFirst(), "ROUGE-1, matched"))
        .containsExactly(new double[] {2.0 / 3, 2.0 / 3, 0}, within(1e-9));
    assertThat(sections)
        .map(Section::name)
        .containsExactly(
            "All meetings",
            "Meetings of 1,000 to 2,000 words",
            "Meetings of 3,000 to 4,000 words",
            "Meetings of 5,000 to 7,000 words");
    // Seven differences of one sign have p = 2 / 128, and there are two comparisons.
    assertThat(
            requireNonNull(
                    sections
                        .getFirst()
                        .measure("ROUGE-1")
                        .orElseThrow()
                        .results()
                        .getLast()
                        .firstLeads())
                .holm())
        .isEqualTo(2 * 2.0 / 128);
  }

  private static double[] means(Section section, String label) {
    return section.measure(label).orElseThrow().results().stream()
        .mapToDouble(result -> result.mean().value())
        .toArray();
  }
}
