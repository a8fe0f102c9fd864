package dev.winnow.formats.evaluation;

import dev.winnow.core.BadInputException;
import dev.winnow.core.evaluation.Referenced;
import dev.winnow.core.text.Transcript;
import dev.winnow.formats.input.Cells;
import dev.winnow.formats.input.Input;
import dev.winnow.formats.input.JsonRows;
import dev.winnow.formats.input.Limits;
import dev.winnow.formats.input.Row;
import dev.winnow.formats.transcript.Transcripts;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Reads meetings with their reference summaries: QMSum, or JSON rows that have a summary. */
public final class References {
  private static final List<String> SUMMARY = List.of("summary", "reference");

  private References() {}

  /** Throws {@link dev.winnow.core.BadInputException} naming the file, the place and the fix. */
  public static List<Referenced> read(Path file) {
    if (!Files.isRegularFile(file)) {
      throw new BadInputException(file + " is not a file. Give JSON Lines with a meeting in each.");
    }
    try (Input input = Input.open(file, Limits.TRANSCRIPT_FILE_BYTES)) {
      if (input.kind() != Input.Kind.TEXT || !JsonRows.startsLikeJson(input.head())) {
        throw input.bad("is not JSON. Give JSON Lines, each with a meeting and its \"summary\".");
      }
      List<String> references = new ArrayList<>();
      new JsonRows(input).forEachRemaining(row -> references.add(reference(input, row)));
      List<Transcript> meetings = Transcripts.read(file);
      if (meetings.size() != references.size()) {
        throw input.bad("has a turn in each row. Give each row a whole meeting, as \"turns\".");
      }
      return IntStream.range(0, meetings.size())
          .mapToObj(i -> new Referenced(meetings.get(i), references.get(i)))
          .toList();
    }
  }

  private static String reference(Input input, Row row) {
    String own = row.text(SUMMARY);
    String reference =
        own.isEmpty() ? Cells.text(row.fields().at("/general_query_list/0/answer")) : own;
    if (reference.isEmpty()) {
      throw input.bad(row.place(), "this meeting has no reference. Give it a \"summary\".");
    }
    return reference;
  }
}
