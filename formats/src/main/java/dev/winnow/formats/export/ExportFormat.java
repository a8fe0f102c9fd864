package dev.winnow.formats.export;

import com.google.common.base.Ascii;

/** What a campaign's items can be written as. {@code docs/exports.md} describes each. */
public enum ExportFormat {
  JSONL("jsonl", "application/jsonl"),
  CSV("csv", "text/csv; charset=utf-8"),
  /** A dataset's folder, or a zip of it. */
  HUGGINGFACE("zip", "application/zip"),
  SQUAD("json", "application/json"),
  PREFERENCES("jsonl", "application/jsonl"),
  GIFT("gift.txt", "text/plain; charset=utf-8");

  private final String extension;
  private final String contentType;

  ExportFormat(String extension, String contentType) {
    this.extension = extension;
    this.contentType = contentType;
  }

  /** The format that a file's name asks for, which by default is JSON Lines. */
  public static ExportFormat forName(String name) {
    String folded = Ascii.toLowerCase(name);
    return folded.endsWith(".csv") ? CSV : folded.matches(".*\\.gift(\\.txt)?") ? GIFT : JSONL;
  }

  public String extension() {
    return extension;
  }

  public String contentType() {
    return contentType;
  }
}
