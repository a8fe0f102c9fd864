package dev.winnow.core.summary;

import dev.winnow.core.BadInputException;
import dev.winnow.core.summary.Review.Standing;
import dev.winnow.core.summary.speech.Speech;
import dev.winnow.core.text.Turn;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** Holds a review against the version that it is meant for, before it is recorded. */
public final class Reviews {
  private static final int LONGEST_NAME = 100;
  private static final int LONGEST_SENTENCE = 2_000;

  private Reviews() {}

  /** Throws {@link BadInputException} if the review cannot apply. */
  public static void validate(Review review, Summary summary, List<Turn> turns) {
    switch (review) {
      case Review.Mark mark -> validate(mark, summary);
      case Review.LeaveOut(int first, int last) -> {
        requireIndex("turn", first, turns.size());
        requireIndex("turn", last, turns.size());
        require(first <= last, "Turn %d comes after turn %d. Swap them.".formatted(first, last));
      }
      case Review.Rename(String speaker, String name) -> {
        List<String> labels =
            turns.stream().map(t -> Speech.label(t.speaker())).filter(Objects::nonNull).toList();
        require(
            labels.stream().anyMatch(label -> label.equals(Speech.label(speaker))),
            "No speaker has that name now. Write it as the summary's citations do.");
        require(
            !Speech.oneLine(name).isEmpty() && name.length() <= LONGEST_NAME,
            "A name must have 1 to %d characters.".formatted(LONGEST_NAME));
      }
      case Review.Edit(int sentence, String text) -> {
        requireIndex("sentence", sentence, summary.sentences().size());
        require(
            text.length() <= LONGEST_SENTENCE,
            "A sentence may have %d characters. Shorten it.".formatted(LONGEST_SENTENCE));
      }
      case Review.Approve(int version) ->
          require(
              version == summary.version(),
              "The summary is at version %d, not %d. Read it again before you approve it."
                  .formatted(summary.version(), version));
    }
  }

  private static void validate(Review.Mark mark, Summary summary) {
    requireIndex("segment", mark.segment(), summary.segments().size());
    List<Standing> standings = summary.segments().get(mark.segment()).standings();
    mark.candidates().forEach(candidate -> requireIndex("candidate", candidate, standings.size()));
    require(
        mark.standing() != Standing.PINNED || mark.candidates().size() == 1,
        "A segment has one pinned candidate. Give one.");
    require(
        mark.standing() != Standing.REJECTED
            || IntStream.range(0, standings.size())
                .anyMatch(
                    i -> standings.get(i) != Standing.REJECTED && !mark.candidates().contains(i)),
        "That would reject every candidate of segment %d. Leave its turns out instead."
            .formatted(mark.segment()));
  }

  private static void requireIndex(String what, int index, int count) {
    require(
        index >= 0 && index < count,
        "There is no %s %d: there are %d, numbered from 0.".formatted(what, index, count));
  }

  private static void require(boolean condition, String message) {
    if (!condition) {
      throw new BadInputException(message);
    }
  }
}
