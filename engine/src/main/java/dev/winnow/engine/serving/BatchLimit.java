package dev.winnow.engine.serving;

import com.google.common.base.Throwables;
import java.util.regex.Pattern;

/** The most rows of a pass. It halves whenever a pass runs out of memory. */
final class BatchLimit {
  /** Large enough for full speed, and small enough that nobody waits long behind a long prompt. */
  private static final int MOST_ROWS = 512;

  private static final int FEWEST_ROWS = 8;

  /** What libtorch says. DJL passes on only the words. */
  private static final Pattern NO_MEMORY =
      Pattern.compile("out of memory|can't allocate memory|bad_alloc|_ALLOC_FAILED");

  private int rows = MOST_ROWS;

  int rows() {
    return rows;
  }

  /** Returns whether it shrank, so that another try may succeed. */
  boolean shrinkAfter(Throwable failure) {
    if (rows == FEWEST_ROWS
        || Throwables.getCausalChain(failure).stream().noneMatch(BatchLimit::isOutOfMemory)) {
      return false;
    }
    rows /= 2;
    return true;
  }

  private static boolean isOutOfMemory(Throwable cause) {
    return cause instanceof OutOfMemoryError
        || NO_MEMORY.matcher(String.valueOf(cause.getMessage())).find();
  }
}
