package dev.winnow.app.summary.measure;

import dev.winnow.app.summary.measure.Corpora.AnnotatedMeeting;
import dev.winnow.core.Json;
import dev.winnow.core.model.Message;
import dev.winnow.core.model.Prompt;
import dev.winnow.core.model.Together;
import dev.winnow.core.summary.SummarySettings.Tuning;
import dev.winnow.core.summary.check.Claims;
import dev.winnow.core.summary.speech.Language;
import dev.winnow.core.summary.speech.Passage;
import dev.winnow.core.summary.speech.Segmenter;
import dev.winnow.core.summary.speech.Speech;
import dev.winnow.core.summary.step.ModelCalls;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * The usual way to summarize a long text, on Winnow's segments and at the reference's length. It
 * prints lines like those of {@code evaluate summaries --texts}. Arguments: the model, and QMSum as
 * JSON Lines, whose meetings' notes fit one prompt.
 */
public final class MapReduce {
  private static final int NOTE_WORDS = 100;
  private static final String MAP =
      "Transcript:\n%s\n\nSummarize this part of a meeting in about %d words.";
  private static final String REDUCE =
      "Summaries of the parts of a meeting:\n%s\n\nCombine them into one of about %d words.";

  private final CachedModel model;

  private MapReduce(CachedModel model) {
    this.model = model;
  }

  public static void main(String[] arguments) throws IOException {
    var summarizer = new MapReduce(CachedModel.load(arguments[0]));
    for (AnnotatedMeeting meeting : Corpora.meetings(Path.of(arguments[1]))) {
      String reference = meeting.references().getFirst();
      String text = summarizer.summarize(meeting, Language.ENGLISH.countWords(reference));
      String id = meeting.transcript().id();
      System.out.println(
          Json.write(Map.of("id", id, "arm", "map-reduce", "text", text, "reference", reference)));
    }
  }

  private String summarize(AnnotatedMeeting meeting, int words) {
    List<List<Passage>> segments =
        Segmenter.cut(
            Speech.passages(meeting.transcript().turns(), Language.ENGLISH),
            Tuning.DEFAULTS.segment(),
            Tuning.DEFAULTS.overlap(),
            text -> model.countTokens(Prompt.of(text)));
    List<String> notes =
        Together.map(segments, segment -> write(MAP, Passage.render(segment), NOTE_WORDS));
    return write(REDUCE, String.join("\n\n", notes), words);
  }

  private String write(String template, String text, int words) {
    var ask = new ModelCalls.Ask(List.of(Message.user(template.formatted(text, words))), "");
    return Claims.finished(
        new ModelCalls(model, 0).write(ask, 3 * words / 2 + 20), Language.ENGLISH);
  }
}
