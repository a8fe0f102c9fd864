package dev.winnow.formats.input;

/** What the readers refuse to go past. {@code docs/formats.md} states each of these. */
public final class Limits {
  public static final long FILE_BYTES = 16L << 30;
  public static final long TRANSCRIPT_FILE_BYTES = 64L << 20;
  public static final int TRANSCRIPT_LINES = 1_000_000;
  public static final int DOCUMENTS = 3_000_000;

  /** A text file, the text of a PDF or Word file, or one cell. */
  public static final int TEXT_CHARACTERS = 16_000_000;

  /** One row or JSON value. All of SQuAD is a single value. */
  static final int RECORD_CHARACTERS = 48_000_000;

  static final int COLUMNS = 16_384;
  static final int NESTING = 100;
  static final long PDF_BYTES = 512L << 20;
  static final int PDF_PAGES = 10_000;
  static final int PDF_PAGE_CHARACTERS = 200_000;

  /** One page's drawing, one font or the like, unpacked. */
  static final int PDF_STREAM_BYTES = 64 << 20;

  /** How many times its stored size a PDF or a part of an Office file may unpack to. */
  static final int EXPANSION = 100;

  static final long FREE_EXPANSION_BYTES = 32L << 20;
  static final long FREE_PDF_EXPANSION_BYTES = 128L << 20;

  private Limits() {}
}
