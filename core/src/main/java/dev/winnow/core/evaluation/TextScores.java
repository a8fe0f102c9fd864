package dev.winnow.core.evaluation;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Table;
import dev.winnow.core.BadInputException;
import dev.winnow.core.evaluation.Outcome.Summarized;
import dev.winnow.core.evaluation.Outcome.Written;
import dev.winnow.core.evaluation.Report.Section;
import dev.winnow.core.evaluation.Tally.Metric;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Scores of questions, answers and summaries against their references. */
record TextScores(Design design, Table<Integer, Integer, Outcome> outcomes) {
  private static final int LENGTH_GROUPS = 3;
  private static final int LEAST_IN_GROUP = 2;
  private static final Splitter WORDS = Splitter.on(CharMatcher.whitespace()).omitEmptyStrings();

  private static final List<Metric<Written>> WRITTEN =
      List.of(
          new Metric<>("ROUGE-L", one -> Rouge.l(one.reference(), one.text())),
          new Metric<>("Embedding similarity", Written::similarity));

  private static final List<Metric<Matched>> SUMMARIZED =
      List.of(
          new Metric<>("ROUGE-1, matched", one -> Rouge.n(1, one.whole().reference(), one.cut())),
          new Metric<>("ROUGE-2, matched", one -> Rouge.n(2, one.whole().reference(), one.cut())),
          new Metric<>("ROUGE-L, matched", one -> Rouge.l(one.whole().reference(), one.cut())),
          new Metric<>("ROUGE-1", one -> Rouge.n(1, one.whole().reference(), one.whole().text())),
          new Metric<>("ROUGE-2", one -> Rouge.n(2, one.whole().reference(), one.whole().text())),
          new Metric<>("ROUGE-L", one -> Rouge.l(one.whole().reference(), one.whole().text())),
          new Metric<>("Words", one -> words(one.whole().text())),
          new Metric<>("Words, matched", one -> words(one.cut())),
          new Metric<>(
              "Percent of the meeting",
              one -> 100.0 * words(one.whole().text()) / one.whole().meetingWords()),
          new Metric<>("Copied 4-grams", one -> one.whole().copied()),
          new Metric<>("Reward", one -> one.whole().reward()));

  /** A summary, and its start up to the length of the shortest that it is compared with. */
  private record Matched(Summarized whole, String cut) {}

  List<Section> questions() {
    return List.of(
        new Tally<>(design.names(arms()), WRITTEN, complete(arms(), Written.class))
            .section("Against the references"));
  }

  /** A mean is over the same meetings for every arm, so arms that some do not fit stand apart. */
  List<Section> summaries() {
    List<Integer> able =
        arms().stream()
            .filter(
                arm ->
                    outcomes.column(arm).values().stream().allMatch(Summarized.class::isInstance))
            .toList();
    List<Integer> unable = arms().stream().filter(arm -> !able.contains(arm)).toList();
    List<List<Summarized>> all = complete(able, Summarized.class);
    List<List<Summarized>> fitting = complete(arms(), Summarized.class);
    String apart = String.join(" and ", design.names(unable));
    List<Section> sections = new ArrayList<>();
    if (!able.isEmpty()) {
      sections.add(
          section(
              "All meetings"
                  + (unable.isEmpty() ? "" : ", without " + apart + ", which not all fit"),
              able,
              all));
      sections.addAll(byLength(able, all));
    }
    if (!unable.isEmpty() && !fitting.isEmpty()) {
      sections.add(section("Meetings that fit " + apart, arms(), fitting));
    }
    if (sections.isEmpty()) {
      throw new BadInputException(
          "No meeting fits the context of %s. Give shorter ones.".formatted(apart));
    }
    return sections;
  }

  private List<Section> byLength(List<Integer> arms, List<List<Summarized>> meetings) {
    int count = meetings.size();
    if (count < LENGTH_GROUPS * LEAST_IN_GROUP) {
      return List.of();
    }
    List<List<Summarized>> sorted =
        meetings.stream().sorted(Comparator.comparingInt(TextScores::length)).toList();
    return IntStream.range(0, LENGTH_GROUPS)
        .mapToObj(
            group ->
                sorted.subList(group * count / LENGTH_GROUPS, (group + 1) * count / LENGTH_GROUPS))
        .map(
            group ->
                section(
                    String.format(
                        Locale.ROOT,
                        "Meetings of %,d to %,d words",
                        length(group.getFirst()),
                        length(group.getLast())),
                    arms,
                    group))
        .toList();
  }

  private Section section(String name, List<Integer> arms, List<List<Summarized>> meetings) {
    return new Tally<>(
            design.names(arms), SUMMARIZED, meetings.stream().map(TextScores::matched).toList())
        .section(name);
  }

  /** An empty summary scores zero, and does not take the others down with it. */
  private static List<Matched> matched(List<Summarized> summaries) {
    int shortest =
        summaries.stream()
            .mapToInt(one -> words(one.text()))
            .filter(words -> words > 0)
            .min()
            .orElse(0);
    return summaries.stream()
        .map(
            one ->
                new Matched(
                    one, WORDS.splitToStream(one.text()).limit(shortest).collect(joining(" "))))
        .toList();
  }

  /** The inputs for which each of these arms has such an outcome. */
  private <T> List<List<T>> complete(List<Integer> arms, Class<T> type) {
    return outcomes.rowMap().values().stream()
        .map(row -> arms.stream().map(row::get).filter(type::isInstance).map(type::cast).toList())
        .filter(row -> row.size() == arms.size())
        .toList();
  }

  private List<Integer> arms() {
    return IntStream.range(0, design.arms().size()).boxed().toList();
  }

  private static int length(List<Summarized> meeting) {
    return meeting.getFirst().meetingWords();
  }

  static int words(String text) {
    return WORDS.splitToList(text).size();
  }
}
