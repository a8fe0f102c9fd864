package dev.winnow.app.summary.measure;

import dev.winnow.app.summary.measure.Corpora.AnnotatedMeeting;
import dev.winnow.app.summary.measure.PlantedErrors.Case;
import dev.winnow.app.summary.measure.PlantedErrors.Kind;
import dev.winnow.core.summary.check.Rules;
import dev.winnow.core.summary.check.SentenceCheck;
import dev.winnow.core.summary.speech.Language;
import dev.winnow.core.summary.step.ModelCalls;
import dev.winnow.core.summary.step.Prompts;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * Reports how many planted errors the sentence check catches, and how many true sentences it turns
 * down. Arguments: the model, QMSum as JSON Lines, and how many sentences of each kind to draw.
 */
public final class CheckAccuracy {
  private record Trial(Case planted, Rules rules) {}

  private CheckAccuracy() {}

  public static void main(String[] arguments) throws IOException {
    ModelCalls calls = new ModelCalls(CachedModel.load(arguments[0]), 0);
    List<AnnotatedMeeting> meetings = Corpora.meetings(Path.of(arguments[1]));
    List<Trial> trials = new ArrayList<>();
    for (int i = 0; i < meetings.size(); i++) {
      Rules rules = PlantedErrors.rules(meetings.get(i));
      PlantedErrors.cases(meetings, i, rules).forEach(c -> trials.add(new Trial(c, rules)));
    }
    Collections.shuffle(trials, new Random(0));
    for (Kind kind : Kind.values()) {
      List<Trial> drawn =
          trials.stream()
              .filter(t -> t.planted.kind() == kind)
              .limit(Integer.parseInt(arguments[2]))
              .toList();
      System.out.printf(
          "%-16s %4d sentences, turned down: %s, and by the rules alone %s%n",
          kind, drawn.size(), failing(drawn, calls, true), failing(drawn, calls, false));
    }
  }

  private static String failing(List<Trial> trials, ModelCalls calls, boolean scores) {
    Prompts prompts = new Prompts(Language.ENGLISH, null);
    double share =
        trials.stream()
            .map(
                t -> new SentenceCheck(t.rules, prompts, scores).check(t.planted.sentence(), calls))
            .mapToInt(verdict -> verdict.stands() ? 0 : 1)
            .average()
            .orElseThrow();
    return "%.1f%% (standard error %.1f)"
        .formatted(100 * share, 100 * Math.sqrt(share * (1 - share) / trials.size()));
  }
}
