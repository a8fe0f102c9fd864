package dev.winnow.app.doctor;

import com.google.common.base.Throwables;
import dev.winnow.core.BadInputException;
import java.util.Objects;
import java.util.function.Supplier;

/** The outcome of one check. */
record Finding(String check, boolean ok, String detail) {
  /** Runs a check, which returns what it found or throws what is wrong. */
  static Finding of(String check, Supplier<String> work) {
    try {
      return new Finding(check, true, work.get());
    } catch (BadInputException e) {
      return new Finding(check, false, String.valueOf(e.getMessage()));
    } catch (RuntimeException e) {
      Throwable root = Throwables.getRootCause(e);
      return new Finding(check, false, Objects.toString(root.getMessage(), root.toString()));
    }
  }
}
