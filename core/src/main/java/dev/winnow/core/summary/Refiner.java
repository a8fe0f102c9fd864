package dev.winnow.core.summary;

import dev.winnow.core.model.Together;
import dev.winnow.core.summary.check.Rules;
import dev.winnow.core.summary.step.StepRunner;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Rewrites the notes of a path as running text. Notes that exceed what the model reads or writes
 * well at once go in groups, and in further levels while they are much too long.
 */
final class Refiner {
  private static final int MOST_LEVELS = 4;

  /** No level is asked to shrink its notes more than this. */
  private static final int MOST_SHRINKING = 3;

  /** Asked for more, a small model stops early or repeats itself. */
  private static final int MOST_WORDS_AT_ONCE = 200;

  /** What the model made of one group of notes. */
  record Refined(List<String> sentences) {}

  private final StoredRun run;
  private final Plan plan;
  private final StepRunner steps;
  private final Rules rules;

  Refiner(StoredRun run, StepRunner steps, Rules rules) {
    this.run = run;
    this.plan = run.plan();
    this.steps = steps;
    this.rules = rules;
  }

  List<String> refine(List<String> notes, int words) {
    List<String> text = notes;
    for (int level = 0; level < MOST_LEVELS && !text.isEmpty(); level++) {
      double share = Math.clamp((double) words / Math.max(1, words(text)), 1.0 / MOST_SHRINKING, 1);
      List<List<String>> groups = groups(text, share);
      String key = run.key("refine") + "/" + level + "/";
      text =
          Together.map(
                  IntStream.range(0, groups.size()).boxed().toList(),
                  group -> rewrite(key + group, groups.get(group), share))
              .stream()
              .flatMap(List::stream)
              .distinct()
              .toList();
      if (groups.size() == 1 || words(text) <= 2 * words) {
        break;
      }
    }
    return text;
  }

  private List<String> rewrite(String key, List<String> notes, double share) {
    int words = (int) Math.ceil(share * words(notes));
    var ask = plan.prompts().refine(String.join(" ", notes), words);
    return steps
        .once(
            key,
            Refined.class,
            calls -> new Refined(rules.claims(calls.write(ask, plan.answerTokens(words)))))
        .sentences();
  }

  private List<List<String>> groups(List<String> notes, double share) {
    double even = words(notes) / Math.ceil(share * Math.max(1, words(notes)) / MOST_WORDS_AT_ONCE);
    List<List<String>> groups = new ArrayList<>();
    int words = 0;
    int tokens = 0;
    for (String note : notes) {
      int more = steps.countTokens(" " + note);
      if (groups.isEmpty() || words >= even || tokens + more > plan.segmentTokens()) {
        groups.add(new ArrayList<>());
        words = 0;
        tokens = 0;
      }
      groups.getLast().add(note);
      words += plan.language().countWords(note);
      tokens += more;
    }
    return groups;
  }

  private int words(List<String> sentences) {
    return sentences.stream().mapToInt(plan.language()::countWords).sum();
  }
}
