package dev.winnow.formats.document;

/** A fault of one row. {@link Records} reports it with its place, and with the other bad rows. */
final class BadRowException extends RuntimeException {
  BadRowException(String problem) {
    super(problem, null, false, false);
  }
}
