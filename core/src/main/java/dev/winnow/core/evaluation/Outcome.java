package dev.winnow.core.evaluation;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.winnow.core.session.Label;
import dev.winnow.core.session.Labeling;
import dev.winnow.core.session.Line;
import dev.winnow.core.session.Session;
import dev.winnow.core.summary.Summary;
import dev.winnow.core.summary.speech.Language;
import dev.winnow.core.summary.speech.Passage;
import dev.winnow.core.summary.speech.Speech;
import dev.winnow.core.text.Transcript;
import java.util.List;
import java.util.Locale;
import java.util.UUID;

/** What a trial gave. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
@JsonSubTypes({
  @JsonSubTypes.Type(value = Outcome.Labeled.class, name = "labeled"),
  @JsonSubTypes.Type(value = Outcome.Written.class, name = "written"),
  @JsonSubTypes.Type(value = Outcome.Summarized.class, name = "summarized"),
  @JsonSubTypes.Type(value = Outcome.Skipped.class, name = "skipped")
})
public sealed interface Outcome {
  /**
   * A finished session.
   *
   * @param steps those that it was allowed. Any that it did not take are misses.
   * @param gold the number of gold items, or 0 under another labeler
   */
  record Labeled(List<Label> labels, int steps, int gold) implements Outcome {
    public static Labeled of(Session session) {
      List<Label> labels = session.history().stream().map(Line::label).toList();
      long gold =
          session.settings().labeling() instanceof Labeling.Gold
              ? session.document().gold().stream()
                  .map(item -> item.strip().toLowerCase(Locale.ROOT))
                  .distinct()
                  .count()
              : 0;
      return new Labeled(labels, requireNonNull(session.stopRules().steps()), (int) gold);
    }

    double hits(int steps) {
      return labels.stream().limit(steps).filter(Label.GOOD::equals).count();
    }
  }

  /**
   * A question or an answer.
   *
   * @param id its text's
   * @param similarity the cosine of its embedding and the reference's
   */
  record Written(String id, String text, String reference, double similarity) implements Outcome {}

  /**
   * A summary.
   *
   * @param id its meeting's
   * @param copied the share of its runs of four words that the meeting has
   */
  record Summarized(
      String id,
      UUID run,
      String text,
      String reference,
      int meetingWords,
      double copied,
      double reward)
      implements Outcome {
    /** The meeting counts as prompts show it, without fillers, since that is what gets copied. */
    public static Summarized of(
        Summary summary, Transcript transcript, Language language, String reference) {
      List<Passage> passages = Speech.passages(transcript.turns(), language);
      return new Summarized(
          summary.id(),
          summary.run(),
          summary.summary(),
          reference,
          passages.stream().mapToInt(passage -> TextScores.words(passage.text())).sum(),
          Rouge.copied(Passage.render(passages), summary.summary()),
          summary.reward());
    }
  }

  /** The input was too long for the arm. */
  record Skipped() implements Outcome {}
}
