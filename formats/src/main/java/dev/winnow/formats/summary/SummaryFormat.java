package dev.winnow.formats.summary;

import static java.util.stream.Collectors.joining;

import dev.winnow.core.Json;
import dev.winnow.core.summary.Summary;
import java.util.List;

/** The ways to write summaries out. */
public enum SummaryFormat {
  MARKDOWN("md"),
  /** JSON Lines. */
  JSON("json"),
  HTML("html");

  private final String extension;

  SummaryFormat(String extension) {
    this.extension = extension;
  }

  public String extension() {
    return extension;
  }

  /** Ends with a line break. */
  public String write(List<Summary> summaries) {
    return switch (this) {
      case MARKDOWN -> summaries.stream().map(Markdown::of).collect(joining("\n"));
      case JSON -> summaries.stream().map(summary -> Json.write(summary) + "\n").collect(joining());
      case HTML -> Html.of(summaries);
    };
  }
}
