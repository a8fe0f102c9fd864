package dev.winnow.formats.transcript;

import com.fasterxml.jackson.databind.JsonNode;
import dev.winnow.core.text.Turn;
import dev.winnow.formats.input.Cells;
import dev.winnow.formats.input.Input;
import dev.winnow.formats.input.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns that come as rows of a table or as JSON objects. */
final class TurnRows {
  static final List<String> TEXT =
      List.of("text", "content", "utterance", "sentence", "speech", "transcript", "message");
  private static final List<String> SPEAKER =
      List.of("speaker", "speakername", "speakerlabel", "speakerid", "name", "participant", "role");
  private static final List<String> START =
      List.of("start", "starttime", "begin", "timestamp", "timestamps", "time");
  private static final List<String> END = List.of("end", "endtime");

  /** No turn lasts this many seconds in the median, and none so few milliseconds. */
  private static final int MILLISECOND_LENGTH = 250;

  private TurnRows() {}

  static boolean isKnown(String key) {
    return Stream.of(TEXT, SPEAKER, START, END).anyMatch(keys -> keys.contains(key));
  }

  static boolean isHeader(List<String> keys) {
    return keys.stream().anyMatch(TEXT::contains)
        && keys.stream().anyMatch(key -> SPEAKER.contains(key) || START.contains(key));
  }

  static List<Turn> read(Input input, List<Row> rows) {
    Transcripts.requireFew(input, rows);
    int unitsPerSecond = areMilliseconds(rows) ? 1000 : 1;
    List<Turn> turns = new ArrayList<>();
    for (Row row : rows) {
      if (row.fault() != null) {
        throw input.bad(row.place(), row.fault());
      }
      JsonNode text = row.get(TEXT);
      if (!text.isValueNode()) {
        throw input.bad(row.place(), "this turn has no speech. Put it under the name \"text\".");
      }
      String speaker = row.text(SPEAKER);
      Double start = start(input, row, unitsPerSecond);
      if (!Cells.text(text).isEmpty()) {
        turns.add(TurnList.turn(speaker.isEmpty() ? null : speaker, start, Cells.text(text)));
      }
    }
    return turns;
  }

  private static @Nullable Double start(Input input, Row row, int unitsPerSecond) {
    JsonNode value = row.get(START);
    if (value.isContainerNode()) {
      value = value.isArray() ? value.path(0) : value.path("from");
    }
    if (value.isNumber() && Double.isFinite(value.doubleValue())) {
      return Math.max(0, value.doubleValue()) / unitsPerSecond;
    }
    String time = Cells.text(value);
    if (time.isEmpty()) {
      return null;
    }
    if (!Times.isTime(time)) {
      throw input.bad(row.place(), "the start is not a time. Write seconds, or a time like 1:05.");
    }
    return Times.seconds(time) / unitsPerSecond;
  }

  /** Whisper's TSV and AssemblyAI count milliseconds, under the names that others give seconds. */
  private static boolean areMilliseconds(List<Row> rows) {
    long longTurns = 0;
    for (Row row : rows) {
      String start = row.text(START);
      String end = row.text(END);
      if (Times.isTime(start) && Times.isTime(end) && !start.contains(":")) {
        longTurns += Times.seconds(end) - Times.seconds(start) >= MILLISECOND_LENGTH ? 1 : 0;
      }
    }
    return longTurns * 2 > rows.size();
  }
}
