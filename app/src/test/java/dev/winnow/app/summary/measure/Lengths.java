package dev.winnow.app.summary.measure;

import dev.winnow.app.summary.MemoryLog;
import dev.winnow.core.summary.Meeting;
import dev.winnow.core.summary.Plan;
import dev.winnow.core.summary.SummarySettings;
import dev.winnow.core.summary.SummarySettings.Method;
import dev.winnow.core.summary.SummarySettings.Tuning;
import dev.winnow.core.summary.speech.Language;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;

/**
 * Reports the length of summaries against the length asked for. Arguments: the model, QMSum as JSON
 * Lines, how many of its shortest meetings to take, and then the lengths.
 */
public final class Lengths {
  private Lengths() {}

  public static void main(String[] arguments) throws IOException {
    CachedModel model = CachedModel.load(arguments[0]);
    List<Meeting> meetings =
        Corpora.meetings(Path.of(arguments[1])).stream()
            .map(meeting -> Meeting.of(meeting.transcript(), Language.ENGLISH))
            .sorted(Comparator.comparingInt(Meeting::words))
            .limit(Integer.parseInt(arguments[2]))
            .toList();
    for (Meeting meeting : meetings) {
      for (int i = 3; i < arguments.length; i++) {
        report(meeting, Integer.parseInt(arguments[i]), model);
      }
    }
  }

  private static void report(Meeting meeting, int asked, CachedModel model) {
    var settings = new SummarySettings(Method.S3, null, asked, false, true, 0, Tuning.DEFAULTS);
    Plan plan = Plan.of(meeting, settings, model.info());
    String text = MemoryLog.summarize(meeting.transcript(), plan, model).summary();
    int words = Language.ENGLISH.countWords(text);
    System.out.printf(
        "%s (%d words): asked %d, got %d (%+.0f%%)%n  %s%n",
        plan.meeting(), meeting.words(), asked, words, 100.0 * (words - asked) / asked, text);
  }
}
