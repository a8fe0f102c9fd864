package dev.winnow.core.summary.step;

import dev.winnow.core.model.Message;
import dev.winnow.core.summary.speech.Language;
import dev.winnow.core.summary.step.ModelCalls.Ask;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a summary asks of a model. The transcript comes first, as a piece of its own, so the
 * prompts about one segment share their cache and their place in the record.
 */
public record Prompts(Language language, @Nullable String query) {
  /** The paper's four criteria. */
  public static final List<String> CRITERIA =
      List.of(
          "coherence (it is well organized)",
          "consistency (it states only facts from the transcript)",
          "fluency (it is well written)",
          "relevance (it holds the main points)");

  private static final float WORDS_A_SENTENCE = 16;
  private static final Message SYSTEM =
      Message.system(
          "You write accurate summaries. You use only facts from the text you are given.");

  /** Asked for prose, small models name topics and not outcomes, or carry the dialogue on. */
  public Ask keyPoints(String transcript, int words) {
    return ask(
        transcript,
        "What were the most important things said and decided%s? Answer in %d short sentences, in the past tense, with the exact figures."
            .formatted(
                query == null ? "" : " about \"" + query + "\"",
                Math.max(2, Math.round(words / WORDS_A_SENTENCE))),
        language.isEnglish() ? "The most important things said and decided were:\n1." : "1.");
  }

  /** What a candidate's likelihood is taken under. */
  public Ask summarize(String transcript) {
    return ask(transcript, "Summarize the transcript.", "");
  }

  /** Ends where the rating's digit is due. */
  public Ask rate(String transcript, String summary, String criterion) {
    Message question =
        Message.user(
            "Transcript:\n",
            transcript,
            "\n\nSummary:\n",
            summary,
            "\n\nRate the summary from 1 (poor) to 5 (excellent) for " + criterion + ".");
    return new Ask(List.of(SYSTEM, question), "Rating: ");
  }

  public Ask refine(String notes, int words) {
    Message request =
        Message.user(
            "Notes of a meeting:\n",
            notes,
            "\n\nRewrite the notes as one paragraph of about %d words. Keep their order, names and figures, remove repetition, and add nothing."
                    .formatted(words)
                + inLanguage());
    return new Ask(List.of(SYSTEM, request), "");
  }

  /** A sentence about a few turns: scored to check one, and written to replace one. */
  public Ask report(String turns) {
    return ask(turns, "Report what was said in one sentence.", "");
  }

  public Ask decisions(String transcript) {
    return ask(
        transcript,
        "List the decisions that were made, one full sentence a line. If there are none, write None.",
        "-");
  }

  public Ask actions(String transcript) {
    return ask(
        transcript,
        "List who will do what after the meeting, one full sentence a line, each starting with the person's name. If there is nothing, write None.",
        "-");
  }

  private Ask ask(String transcript, String instruction, String opening) {
    Message request =
        Message.user("Transcript:\n", transcript, "\n\n" + instruction + inLanguage());
    return new Ask(List.of(SYSTEM, request), opening);
  }

  private String inLanguage() {
    return language.isEnglish() ? "" : " Write in " + language.name() + ".";
  }
}
