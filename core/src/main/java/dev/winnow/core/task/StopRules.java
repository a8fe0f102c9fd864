package dev.winnow.core.task;

import static com.google.common.base.Preconditions.checkArgument;

import org.jspecify.annotations.Nullable;

/**
 * When a session ends. The first rule that is met ends it; with none, it goes on until no new item
 * can be found.
 *
 * @param steps the number of steps, REPEATED ones included
 * @param good the number of GOOD items
 * @param badRun the number of BAD items in a row
 */
public record StopRules(@Nullable Integer steps, @Nullable Integer good, @Nullable Integer badRun) {
  public static final StopRules DEFAULT = new StopRules(10, null, null);

  public StopRules {
    checkArgument(steps == null || steps > 0, "'steps' must be 1 or more");
    checkArgument(good == null || good > 0, "'good' must be 1 or more");
    checkArgument(badRun == null || badRun > 0, "'badRun' must be 1 or more");
  }
}
