package dev.winnow.formats.transcript;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Iterators;
import com.google.common.collect.Lists;
import dev.winnow.core.text.Transcript;
import dev.winnow.core.text.Turn;
import dev.winnow.formats.input.Cells;
import dev.winnow.formats.input.Delimited;
import dev.winnow.formats.input.Folders;
import dev.winnow.formats.input.Input;
import dev.winnow.formats.input.JsonRows;
import dev.winnow.formats.input.Limits;
import dev.winnow.formats.input.Paragraph;
import dev.winnow.formats.input.Row;
import dev.winnow.formats.input.UniqueIds;
import dev.winnow.formats.input.Workbook;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;

/** Reads meetings in any layout of {@code docs/formats.md}, which it finds by content. */
public final class Transcripts {
  private static final Set<String> EXTENSIONS =
      Set.of(
          "vtt", "srt", "sbv", "txt", "md", "json", "jsonl", "ndjson", "csv", "tsv", "xlsx", "docx",
          "pdf");

  private Transcripts() {}

  /**
   * The meetings of a file, of a folder, or of standard input for {@code -}. There is at least one,
   * each has speech, and no two have the same id.
   *
   * @throws dev.winnow.core.BadInputException naming the file, the place and the fix
   */
  public static List<Transcript> read(Path path) {
    List<Transcript> meetings = new ArrayList<>();
    UniqueIds ids = new UniqueIds();
    for (Path file : Folders.files(path, EXTENSIONS)) {
      try (Input input = Input.open(file, Limits.TRANSCRIPT_FILE_BYTES)) {
        List<Transcript> found = read(input, Folders.id(path, file, input));
        if (found.isEmpty() || found.stream().anyMatch(meeting -> meeting.turns().isEmpty())) {
          throw input.bad("has no speech in it. Export the transcript again.");
        }
        found.forEach(each -> meetings.add(new Transcript(ids.claim(each.id()), each.turns())));
      }
    }
    return List.copyOf(meetings);
  }

  private static List<Transcript> read(Input input, String id) {
    if (input.kind() == Input.Kind.TEXT && JsonRows.startsLikeJson(input.head())) {
      return JsonMeetings.read(input, id);
    }
    List<Turn> turns =
        switch (input.kind()) {
          case TEXT -> fromTextFile(input);
          case WORKBOOK ->
              fromRows(input, Workbook.rows(input, TurnRows::isKnown, TurnRows::isHeader));
          case WORD, PDF ->
              fromText(
                  input,
                  Paragraph.read(input).stream().map(Paragraph::text).collect(joining("\n\n")));
        };
    return List.of(new Transcript(id, turns));
  }

  private static List<Turn> fromTextFile(Input input) {
    Delimited table = new Delimited(input, TurnRows::isKnown);
    return table.isRegular() && table.knownKeys().size() > 1
        ? fromRows(input, table.rows())
        : fromText(input, input.text());
  }

  private static List<Turn> fromRows(Input input, Iterator<Row> rows) {
    return TurnRows.read(
        input, Lists.newArrayList(Iterators.limit(rows, Limits.TRANSCRIPT_LINES + 1)));
  }

  static List<Turn> fromText(Input input, String text) {
    List<String> lines =
        text.replace('\u00A0', ' ')
            .lines()
            .limit(Limits.TRANSCRIPT_LINES + 1L)
            .map(Cells::trim)
            .toList();
    requireFew(input, lines);
    return Cues.areIn(lines) ? Captions.turns(Cues.read(input, lines)) : TextTurns.read(lines);
  }

  static void requireFew(Input input, List<?> lines) {
    if (lines.size() > Limits.TRANSCRIPT_LINES) {
      throw input.bad("is over the limit of " + Limits.TRANSCRIPT_LINES + " lines. Split it.");
    }
  }
}
