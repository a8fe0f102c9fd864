package dev.winnow.formats.transcript;

import com.fasterxml.jackson.databind.JsonNode;
import dev.winnow.core.text.Transcript;
import dev.winnow.core.text.Turn;
import dev.winnow.formats.input.Cells;
import dev.winnow.formats.input.Input;
import dev.winnow.formats.input.JsonRows;
import dev.winnow.formats.input.Row;
import java.util.ArrayList;
import java.util.List;

/** Meetings in JSON: QMSum, the Whisper family, lists of turns, and Winnow's own output. */
final class JsonMeetings {
  private static final List<String> TURNS =
      List.of(
          "meetingtranscripts",
          "turns",
          "utterances",
          "segments",
          "transcription",
          "chunks",
          "sentences",
          "transcript",
          "messages");
  private static final List<String> ID = List.of("id", "meetingid");

  private JsonMeetings() {}

  static List<Transcript> read(Input input, String fileId) {
    List<Transcript> meetings = new ArrayList<>();
    List<Row> looseTurns = new ArrayList<>();
    JsonRows rows = new JsonRows(input);
    while (rows.hasNext()) {
      Row row = rows.next();
      JsonNode listed = listedTurns(row);
      if (listed.isEmpty() && isTurn(row)) {
        looseTurns.add(row);
        Transcripts.requireFew(input, looseTurns);
        continue;
      }
      String id = row.text(ID);
      if (id.isEmpty()) {
        boolean only = meetings.isEmpty() && !rows.hasNext();
        id = only ? fileId : fileId + "-" + (meetings.size() + 1);
      }
      meetings.add(new Transcript(id, turns(input, row, listed)));
    }
    if (!looseTurns.isEmpty()) {
      if (!meetings.isEmpty()) {
        throw input.bad(
            looseTurns.getFirst().place(),
            "this is one turn, but other entries are whole meetings. Give each turn a speaker.");
      }
      meetings.add(new Transcript(fileId, TurnRows.read(input, looseTurns)));
    }
    return meetings;
  }

  private static JsonNode listedTurns(Row row) {
    return TURNS.stream()
        .map(key -> row.get(List.of(key)))
        .filter(value -> value.isArray() && !value.isEmpty())
        .findFirst()
        .orElseGet(() -> row.get(List.of()));
  }

  private static boolean isTurn(Row row) {
    return TurnRows.isHeader(
        row.fields().propertyStream().map(field -> Cells.key(field.getKey())).toList());
  }

  private static List<Turn> turns(Input input, Row meeting, JsonNode listed) {
    List<Row> rows = new ArrayList<>();
    listed.forEach(
        turn -> rows.add(new Row(meeting.place() + ", turn " + (rows.size() + 1), turn)));
    JsonNode text = meeting.get(TurnRows.TEXT);
    List<Turn> turns =
        rows.isEmpty() && text.isTextual()
            ? Transcripts.fromText(input, Cells.text(text))
            : TurnRows.read(input, rows);
    if (turns.isEmpty()) {
      throw input.bad(
          meeting.place(),
          "this meeting has no speech. Give it \"turns\" or \"segments\", each with a \"text\".");
    }
    return turns;
  }
}
