package dev.winnow.core.summary;

import static java.util.stream.Collectors.joining;

import dev.winnow.core.model.Together;
import dev.winnow.core.summary.search.PathReward;
import dev.winnow.core.summary.search.Rating;
import dev.winnow.core.summary.speech.Passage;
import dev.winnow.core.summary.step.StepRunner;
import java.util.ArrayList;
import java.util.List;

/**
 * The paper's reward: the model rates a path's joined candidates against the meeting. Where that
 * does not fit the context it rates windows of segments, each choice within a window once.
 */
final class RatedPaths implements PathReward {
  /** Keeps a window's key short. */
  private static final int MOST_SEGMENTS = 16;

  /** A rating, from -1 to 1. */
  record Rated(double rating) {}

  private final StoredRun run;
  private final StepRunner steps;
  private final List<Draft> drafts;
  private final List<List<Segment>> windows = new ArrayList<>();

  RatedPaths(StoredRun run, StepRunner steps, List<Segment> segments, List<Draft> drafts) {
    this.run = run;
    this.steps = steps;
    this.drafts = drafts;
    int room = 0;
    for (Segment segment : segments) {
      int tokens = steps.countTokens(Passage.render(run.passages(segment))) + longest(segment);
      if (windows.isEmpty() || tokens > room || windows.getLast().size() == MOST_SEGMENTS) {
        windows.add(new ArrayList<>());
        room = run.plan().contextTokens() - Summarizer.FRAME_TOKENS;
      }
      windows.getLast().add(segment);
      room -= tokens;
    }
  }

  @Override
  public double of(List<Integer> path) {
    return Together.map(windows, window -> window.size() * rate(window, path) / path.size())
        .stream()
        .mapToDouble(share -> share)
        .sum();
  }

  private double rate(List<Segment> window, List<Integer> path) {
    if (window.size() == 1) {
      return candidate(window.getFirst(), path).reward();
    }
    String key =
        window.stream()
            .map(
                s ->
                    run.draftKey(s).substring(StoredRun.GENERATE.length())
                        + "."
                        + path.get(s.index()))
            .collect(joining("", "rate", ""));
    String summary = window.stream().map(s -> candidate(s, path).text()).collect(joining("\n"));
    String transcript =
        Passage.render(window.stream().flatMap(s -> run.passages(s).stream()).distinct().toList());
    return steps
        .once(
            key,
            Rated.class,
            calls -> new Rated(Rating.of(transcript, summary, run.plan().prompts(), calls)))
        .rating();
  }

  private Draft.Candidate candidate(Segment segment, List<Integer> path) {
    return drafts.get(segment.index()).candidates().get(path.get(segment.index()));
  }

  private int longest(Segment segment) {
    return drafts.get(segment.index()).candidates().stream()
        .mapToInt(candidate -> steps.countTokens(candidate.text() + "\n"))
        .max()
        .orElseThrow();
  }
}
