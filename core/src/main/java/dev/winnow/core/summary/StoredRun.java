package dev.winnow.core.summary;

import dev.winnow.core.summary.Review.LeaveOut;
import dev.winnow.core.summary.Review.Standing;
import dev.winnow.core.summary.check.SentenceCheck.Outcome;
import dev.winnow.core.summary.search.Search;
import dev.winnow.core.summary.speech.Passage;
import dev.winnow.core.summary.step.StepLog;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A run as its log has it, under the reviews made when it was opened. It knows the key of each
 * step. A key holds the number of the last review that bears on the step, so a review makes stale
 * exactly the steps that it touches.
 */
public final class StoredRun {
  public static final String PLAN = "plan";
  public static final String OUTLINE = "outline";
  public static final String GENERATE = "generate";

  /** The sentences that the model's work ended in, and those that failed the check. */
  public record Composed(List<Sentence> sentences, List<Outcome> failed) {}

  private final StepLog log;
  private final Plan plan;
  private final List<Review> reviews;

  private StoredRun(StepLog log, Plan plan, List<Review> reviews) {
    this.log = log;
    this.plan = plan;
    this.reviews = List.copyOf(reviews);
  }

  public static StoredRun open(StepLog log) {
    List<Review> reviews = new ArrayList<>();
    while (true) {
      Optional<Review.Entry> next = log.find(reviewKey(reviews.size() + 1), Review.Entry.class);
      if (next.isEmpty()) {
        return new StoredRun(log, log.find(PLAN, Plan.class).orElseThrow(), reviews);
      }
      reviews.add(next.get().review());
    }
  }

  /** Reviews count from 1. */
  public static String reviewKey(int number) {
    return "review/" + number;
  }

  public Plan plan() {
    return plan;
  }

  public List<Review> reviews() {
    return reviews;
  }

  /** Whether the model has nothing left to do. */
  public boolean isFinished() {
    return log.find(key("summary"), Composed.class).isPresent();
  }

  public Optional<Outline> outline() {
    return log.find(OUTLINE, Outline.class);
  }

  /** The segments that still lack their candidates. */
  public List<Integer> pending() {
    return segments().stream()
        .filter(segment -> log.find(draftKey(segment), Draft.class).isEmpty())
        .map(Segment::index)
        .toList();
  }

  /** The run as it stood after so many reviews. */
  StoredRun after(int count) {
    return new StoredRun(log, plan, reviews.subList(0, count));
  }

  StepLog log() {
    return log;
  }

  static String segmentKey(int index) {
    return "segment/" + index;
  }

  /** The key of a step that follows the search. */
  String key(String step) {
    int revision = reviews.size();
    while (revision > 0 && !reviews.get(revision - 1).rewrites()) {
      revision--;
    }
    return step + "/" + revision;
  }

  String draftKey(Segment segment) {
    return GENERATE + "/" + segment.index() + "/" + lastCut(segment);
  }

  Segment segment(int index) {
    return log.find(segmentKey(index), Segment.class).orElseThrow();
  }

  List<Segment> segments() {
    return IntStream.range(0, outline().map(Outline::segments).orElse(0))
        .mapToObj(this::segment)
        .toList();
  }

  Draft draft(Segment segment) {
    return log.find(draftKey(segment), Draft.class).orElseThrow();
  }

  Search search() {
    return log.find(key("search"), Search.class).orElseThrow();
  }

  Composed composed() {
    return log.find(key("summary"), Composed.class).orElseThrow();
  }

  boolean isLeftOut(int turn) {
    return reviews.stream().anyMatch(review -> review instanceof LeaveOut cut && cut.holds(turn));
  }

  /** The segment's passages that were not left out. */
  List<Passage> passages(Segment segment) {
    return segment.passages().stream().filter(passage -> !isLeftOut(passage.turn())).toList();
  }

  /** Of each candidate. Leaving turns out brings new candidates, which start open. */
  List<Standing> standings(Segment segment, Draft draft) {
    List<Standing> standings =
        new ArrayList<>(Collections.nCopies(draft.candidates().size(), Standing.OPEN));
    for (Review review : reviews.subList(lastCut(segment), reviews.size())) {
      if (review instanceof Review.Mark mark && mark.segment() == segment.index()) {
        if (mark.standing() == Standing.PINNED) {
          Collections.replaceAll(standings, Standing.PINNED, Standing.OPEN);
        }
        mark.candidates().forEach(candidate -> standings.set(candidate, mark.standing()));
      }
    }
    return standings;
  }

  /** The candidates that the search may take, the best first. */
  List<Integer> options(Segment segment, Draft draft) {
    List<Standing> standings = standings(segment, draft);
    Standing wanted = standings.contains(Standing.PINNED) ? Standing.PINNED : Standing.OPEN;
    return IntStream.range(0, standings.size())
        .filter(candidate -> standings.get(candidate) == wanted)
        .boxed()
        .sorted(Comparator.comparingDouble(i -> -draft.candidates().get(i).reward()))
        .toList();
  }

  /** The number of the last review that left some of the segment out, or 0. */
  private int lastCut(Segment segment) {
    for (int number = reviews.size(); number > 0; number--) {
      if (reviews.get(number - 1) instanceof LeaveOut cut
          && segment.passages().stream().anyMatch(passage -> cut.holds(passage.turn()))) {
        return number;
      }
    }
    return 0;
  }
}
