package dev.winnow.formats.export;

import com.google.common.base.Ascii;
import com.google.common.io.Files;
import dev.winnow.core.BadInputException;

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

  /**
   * The format that a file's name asks for, which by default is JSON Lines.
   *
   * @throws BadInputException for the ending of a table that Winnow does not write
   */
  public static ExportFormat forName(String name) {
    return switch (Files.getFileExtension(Ascii.toLowerCase(name).replace(".gift.txt", ".gift"))) {
      case "csv" -> CSV;
      case "gift" -> GIFT;
      case "zip" -> HUGGINGFACE;
      case "xlsx", "xls", "ods", "tsv", "parquet" ->
          throw new BadInputException(
              name
                  + " is a kind of table that Winnow does not write. End the name in .csv or .jsonl.");
      default -> JSONL;
    };
  }

  public String extension() {
    return extension;
  }

  public String contentType() {
    return contentType;
  }
}
