package dev.winnow.core.session;

import static com.google.common.base.Preconditions.checkArgument;

import dev.winnow.core.model.Decoding;
import dev.winnow.core.task.StopRules;
import dev.winnow.core.task.Task;
import org.jspecify.annotations.Nullable;

/**
 * All that a session is pinned to, apart from its document.
 *
 * @param writer writes the resulting content; null when the task has none
 * @param stop the rules that were asked for; null for the task's own
 * @param windowBytes the most of the document, in UTF-8, that one prompt holds
 */
public record SessionSettings(
    Task task,
    Method method,
    Pinned proposer,
    @Nullable Pinned writer,
    Labeling labeling,
    Decoding decoding,
    @Nullable StopRules stop,
    LabelView labelView,
    int windowBytes,
    long seed) {
  public SessionSettings {
    checkArgument(windowBytes >= 16, "a window of %s bytes is too small", windowBytes);
  }

  /** The task's own number of steps grows with a long document, so that each window gets one. */
  public StopRules stopRules(int windows) {
    if (stop != null) {
      return stop;
    }
    StopRules own = task.stop();
    Integer steps = own.steps();
    return steps == null ? own : new StopRules(Math.max(steps, windows), own.good(), own.badRun());
  }

  public SessionSettings withLabeling(Labeling other) {
    return new SessionSettings(
        task, method, proposer, writer, other, decoding, stop, labelView, windowBytes, seed);
  }

  /** With another adapter to propose items, or none. */
  public SessionSettings withProposerAdapter(@Nullable String adapter) {
    var other = new Pinned(proposer.model(), adapter);
    return new SessionSettings(
        task, method, other, writer, labeling, decoding, stop, labelView, windowBytes, seed);
  }

  public SessionSettings withLabelView(LabelView other) {
    return new SessionSettings(
        task, method, proposer, writer, labeling, decoding, stop, other, windowBytes, seed);
  }
}
