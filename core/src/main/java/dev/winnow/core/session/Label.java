package dev.winnow.core.session;

/** What became of a step. */
public enum Label {
  GOOD,
  BAD,
  /** The model found only items that it had given before. No labeler is asked; it is a miss. */
  REPEATED
}
