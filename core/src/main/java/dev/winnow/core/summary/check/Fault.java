package dev.winnow.core.summary.check;

/** Why a sentence may not stand in a summary. */
public enum Fault {
  /** Copied dialogue, a heading, a question, or a remark about the task. */
  NOT_A_REPORT,
  /** A name that the meeting lacks. */
  NAME,
  /** A number that the meeting lacks, or gives for something else. */
  NUMBER,
  /** Somebody else said it. */
  SPEAKER,
  /** No stretch of the meeting says enough of it. */
  UNSUPPORTED
}
