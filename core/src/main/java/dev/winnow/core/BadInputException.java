package dev.winnow.core;

import org.jspecify.annotations.Nullable;

/**
 * Something the user can mend. The message names the file or value, the place and the fix, and
 * quotes no document text. It is never retried, and the CLI exits with 2.
 */
public final class BadInputException extends RuntimeException {
  public BadInputException(String message) {
    super(message);
  }

  public BadInputException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
