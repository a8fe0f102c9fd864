package dev.winnow.core.training;

import dev.winnow.core.session.Method;
import java.util.Locale;
import java.util.Optional;

/** What an adapter is trained to write. */
public enum Target {
  FEEDBACK,
  SSG,
  ASG,
  ASG_RC,
  /** The question for an answer. */
  QGEN,
  /** The answer to a question. */
  QANS;

  /** The method of the sessions that use the adapter; none for the question models. */
  public Optional<Method> method() {
    return this == QGEN || this == QANS ? Optional.empty() : Optional.of(Method.valueOf(name()));
  }

  /** The name that users write, such as {@code asg-rc}. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
