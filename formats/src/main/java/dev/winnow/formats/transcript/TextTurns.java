package dev.winnow.formats.transcript;

import dev.winnow.core.text.Turn;
import dev.winnow.formats.transcript.TextLine.Form;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Reads transcripts that are plain lines: with headers, with "Name:" labels, or prose. */
final class TextTurns {
  private static final Pattern SENTENCE_END = Pattern.compile("[.!?…。！？][\"'”’)]?$");
  private static final int PROSE_TURN_CHARACTERS = 500;
  private static final int HOUR = 3600;
  private static final int DAY = 24 * HOUR;

  private TextTurns() {}

  static List<Turn> read(List<String> all) {
    List<String> raw = Boilerplate.strip(all);
    List<TextLine> lines = confirmed(raw, raw.stream().map(TextLine::parse).toList());
    Speakers speakers = speakers(lines);
    long headers = lines.stream().filter(line -> line.speaker() != null).count();
    boolean labels = speakers.labeledLines() > headers;
    TurnList turns = new TurnList();
    String previous = "";
    for (TextLine line : fromRecordingStart(lines)) {
      Speakers.Label label = labels && line.speaker() == null ? speakers.label(line.text()) : null;
      if (label != null) {
        turns.begin(label.speaker(), line.start() == null ? turns.unusedStart() : line.start());
      } else if (line.start() != null) {
        turns.begin(line.speaker() == null ? turns.speaker() : line.speaker(), line.start());
      } else if (turns.length() > 0 && endsTurn(previous, turns)) {
        turns.begin(turns.speaker(), null);
      }
      turns.append(label == null ? line.text() : label.speech());
      previous = line.text();
    }
    return turns.finish();
  }

  /** Prose is cut at lines that end a sentence, so that a citation points to a short passage. */
  private static boolean endsTurn(String previous, TurnList turns) {
    return previous.isEmpty()
        || (turns.speaker() == null
            && (turns.length() > PROSE_TURN_CHARACTERS || SENTENCE_END.matcher(previous).find()));
  }

  private static Speakers speakers(List<TextLine> lines) {
    return Speakers.among(
        lines.stream().map(TextLine::text).filter(text -> !text.isEmpty()).toList());
  }

  /** A form that speech can have too counts only in a file that is written that way. */
  private static List<TextLine> confirmed(List<String> raw, List<TextLine> lines) {
    long spoken = lines.stream().filter(line -> !line.text().isEmpty()).count();
    long leading = count(lines, Form.LEADING_TIME);
    int labeled = speakers(lines).labeledLines();
    long wide = count(lines, Form.HEADER);
    long named = count(lines, Form.NAME_AND_TIME);
    long tight = lines.stream().filter(TextTurns::isTightHeader).count();
    List<TextLine> confirmed = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      TextLine line = lines.get(i);
      boolean holds =
          switch (line.form()) {
            case LEADING_TIME -> leading > 1 && leading * 3 >= Math.max(spoken, labeled * 2L);
            case HEADER -> wide >= labeled;
            case TIGHT_HEADER ->
                isTightHeader(line) && tight > Math.max(1, Math.max(wide, labeled));
            case NAME_AND_TIME -> hasName(line) || named > Math.max(2, labeled);
            default -> true;
          };
      confirmed.add(holds ? line : TextLine.plain(raw.get(i)));
    }
    return confirmed;
  }

  private static boolean isTightHeader(TextLine line) {
    return line.form() == Form.TIGHT_HEADER && hasName(line);
  }

  private static boolean hasName(TextLine line) {
    return line.speaker() != null && Speakers.isName(line.speaker());
  }

  private static long count(List<TextLine> lines, Form form) {
    return lines.stream().filter(line -> line.form() == form).count();
  }

  /** Zoom's times of day become seconds from the first turn, across midnight too. */
  private static List<TextLine> fromRecordingStart(List<TextLine> lines) {
    List<TextLine> shifted = new ArrayList<>();
    Double first = null;
    for (TextLine line : lines) {
      Double start = line.start();
      if (line.form() == Form.ZOOM_HEADER && start != null) {
        if (first == null) {
          first = start < HOUR ? 0 : start;
        }
        start = start < first - HOUR ? start + DAY - first : Math.max(0, start - first);
      }
      shifted.add(new TextLine(line.form(), line.speaker(), start, line.text()));
    }
    return shifted;
  }
}
