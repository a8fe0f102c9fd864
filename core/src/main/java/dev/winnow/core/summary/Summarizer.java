package dev.winnow.core.summary;

import com.google.common.collect.Lists;
import dev.winnow.core.model.LanguageModel;
import dev.winnow.core.summary.SummarySettings.Method;
import dev.winnow.core.summary.SummarySettings.Reward;
import dev.winnow.core.summary.check.Topic;
import dev.winnow.core.summary.search.CombinedReward;
import dev.winnow.core.summary.search.PathReward;
import dev.winnow.core.summary.search.PathSearch;
import dev.winnow.core.summary.search.Search;
import dev.winnow.core.summary.speech.Passage;
import dev.winnow.core.summary.speech.Segmenter;
import dev.winnow.core.summary.speech.Speech;
import dev.winnow.core.summary.step.StepRunner;
import dev.winnow.core.text.Transcript;
import java.util.List;
import java.util.function.Supplier;

/** The four steps of a summary. Each may be called again, and then does only what is missing. */
public final class Summarizer {
  /** The chat template and the instruction around a transcript, at most. */
  static final int FRAME_TOKENS = 128;

  private final StoredRun run;
  private final Plan plan;
  private final StepRunner steps;

  public Summarizer(StoredRun run, LanguageModel model) {
    this.run = run;
    this.plan = run.plan();
    this.steps = new StepRunner(model, run.log(), plan.settings().seed());
  }

  public void segment(Supplier<Transcript> transcript) {
    steps.once(StoredRun.OUTLINE, Outline.class, _ -> cut(transcript.get()));
  }

  public void generate(int index) {
    Segment segment = run.segment(index);
    List<Passage> passages = run.passages(segment);
    steps.once(
        run.draftKey(segment),
        Draft.class,
        calls ->
            passages.isEmpty()
                ? Draft.EMPTY
                : new Drafter(plan, passages, calls).draft(run.outline().orElseThrow()));
  }

  public void search() {
    steps.once(run.key("search"), Search.class, _ -> findPath());
  }

  public void refine() {
    steps.once(
        run.key("summary"), StoredRun.Composed.class, _ -> new Composer(run, steps).compose());
  }

  private Outline cut(Transcript transcript) {
    List<Passage> passages = Speech.passages(transcript.turns(), plan.language());
    String query = plan.settings().query();
    if (query != null) {
      passages = Topic.passages(passages, query, plan.language());
    }
    int words = passages.stream().mapToInt(p -> plan.language().countWords(p.text())).sum();
    boolean whole = plan.settings().method() == Method.WHOLE && !passages.isEmpty();
    List<List<Passage>> windows = whole ? List.of(passages) : windows(passages);
    Outline outline = Outline.of(windows.size(), words, plan.settings());
    if (whole
        && steps.countTokens(Passage.render(passages))
                + FRAME_TOKENS
                + plan.answerTokens(outline.words())
            > plan.contextTokens()) {
      throw Plan.tooLongForWhole(plan.contextTokens());
    }
    for (int index = 0; index < windows.size(); index++) {
      run.log().add(StoredRun.segmentKey(index), new Segment(index, windows.get(index)), List.of());
    }
    return outline;
  }

  private List<List<Passage>> windows(List<Passage> passages) {
    int size = plan.segmentTokens();
    int overlap = Math.min(plan.settings().tuning().overlap(), size / 4);
    return Segmenter.cut(passages, size, overlap, steps::countTokens);
  }

  private Search findPath() {
    List<Segment> segments = run.segments();
    List<Draft> drafts = segments.stream().map(run::draft).toList();
    List<List<Integer>> options =
        segments.stream().map(s -> run.options(s, drafts.get(s.index()))).toList();
    PathReward reward =
        plan.settings().tuning().reward() == Reward.RATING
            ? new RatedPaths(run, steps, segments, drafts)
            : new CombinedReward(Lists.transform(drafts, this::choices));
    int simulations = plan.settings().tuning().simulations();
    return plan.settings().method() == Method.RANDOM
        ? PathSearch.random(options, reward, simulations, steps.seed("search"))
        : PathSearch.tree(options, reward, simulations);
  }

  private List<CombinedReward.Choice> choices(Draft draft) {
    return draft.candidates().stream()
        .map(c -> new CombinedReward.Choice(c.reward(), plan.language().terms(c.text())))
        .toList();
  }
}
