package dev.winnow.core.session;

/** What became of a step. */
public enum Label {
  GOOD,
  BAD,
  /** The model found only items that it had given before. No labeler is asked; it is a miss. */
  REPEATED,
  /** A person would not say. It is a miss too. */
  SKIPPED;

  /** Whether a labeler decided. Only such a step joins the prompt. */
  public boolean isVerdict() {
    return this == GOOD || this == BAD;
  }
}
