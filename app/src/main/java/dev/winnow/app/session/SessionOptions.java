package dev.winnow.app.session;

import dev.winnow.core.BadInputException;
import dev.winnow.core.model.Decoding;
import dev.winnow.core.session.Method;
import dev.winnow.core.task.StopRules;
import dev.winnow.core.task.Task;
import org.jspecify.annotations.Nullable;

/**
 * What a user asked for, before anything is pinned. Null takes the default.
 *
 * @param labeler {@code human}, {@code gold}, {@code qa}, {@code judge} or a URL
 * @param adapter a name, a path or {@code none}
 */
public record SessionOptions(
    Task task,
    Method method,
    @Nullable String labeler,
    @Nullable StopRules stop,
    Decoding.@Nullable Method decoding,
    @Nullable String model,
    @Nullable String adapter,
    long seed) {
  /** Any rule that is given takes the place of all the task's rules. */
  public static @Nullable StopRules stopRules(
      @Nullable Integer steps, @Nullable Integer good, @Nullable Integer badRun) {
    requirePositive("--steps", steps);
    requirePositive("--good", good);
    requirePositive("--bad-run", badRun);
    boolean none = steps == null && good == null && badRun == null;
    return none ? null : new StopRules(steps, good, badRun);
  }

  private static void requirePositive(String option, @Nullable Integer value) {
    if (value != null && value < 1) {
      throw new BadInputException("%s is %d. Give 1 or more.".formatted(option, value));
    }
  }
}
