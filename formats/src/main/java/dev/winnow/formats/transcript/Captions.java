package dev.winnow.formats.transcript;

import dev.winnow.core.text.Turn;
import dev.winnow.formats.input.Cells;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;
import org.jspecify.annotations.Nullable;

/** Makes turns of cues: finds the speakers, and takes out tags and the repeats of rolling text. */
final class Captions {
  private static final Pattern VOICE =
      Pattern.compile("<v(?:\\.[^\\s<>]{1,99}+)?\\h([^<>]{1,200}+)>");
  private static final Pattern WORD_TIME = Pattern.compile("<" + Times.CLOCK + ">");
  private static final Pattern TAG =
      Pattern.compile(
          "(?i)</?(?:[biucv]|ruby|rt)(?:\\.[^\\s<>]{1,99}+)?>|</?(?:font|lang|span)\\b[^<>]{0,200}+>"
              + "|\\{\\\\[^{}]{1,99}+}|"
              + WORD_TIME.pattern());
  private static final Pattern SPACES = Pattern.compile("(?i)(?:\\h|<br ?/?>)++");
  private static final Pattern CODE_POINT_OUT_OF_RANGE =
      Pattern.compile("(?i)&#(?:x0*+(?:[1-9a-f]\\p{XDigit}{5,}+)?|0*+(?:\\d{7,}+)?);");
  private static final Pattern CHANGE_OF_SPEAKER = Pattern.compile(">> ?|- ");
  private static final int ROLLING_LINES = 4;

  /** A line of a cue; {@code voice} is the name in its voice tag. */
  private record Line(@Nullable String voice, String text) {}

  private Captions() {}

  static List<Turn> turns(List<Cues.Cue> cues) {
    List<List<Line>> lines = cues.stream().map(Captions::lines).toList();
    if (isRolling(cues, lines)) {
      lines = withoutRepeats(lines);
    }
    Speakers speakers =
        Speakers.among(
            lines.stream()
                .filter(cue -> !cue.isEmpty())
                .map(cue -> cue.getFirst().voice() == null ? unmarked(cue.getFirst().text()) : "")
                .toList());
    TurnList turns = new TurnList();
    for (int i = 0; i < cues.size(); i++) {
      add(turns, speakers, cues.get(i).start(), lines.get(i));
    }
    return turns.finish();
  }

  private static void add(
      TurnList turns, Speakers speakers, @Nullable Double start, List<Line> cue) {

    for (int i = 0; i < cue.size(); i++) {
      Line line = cue.get(i);
      if (line.voice() != null) {
        if (i == 0 || !line.voice().equals(turns.speaker())) {
          turns.begin(line.voice(), start);
        }
        turns.append(line.text());
        continue;
      }
      String text = unmarked(line.text());
      boolean changed = !text.equals(line.text());
      Speakers.Label label = speakers.label(text);
      if (label != null && (i == 0 || changed || speakers.isKnown(label))) {
        turns.begin(label.speaker(), start);
        text = label.speech();
      } else if (changed || i == 0) {
        turns.begin(speakers.markOnlyChanges() && !changed ? turns.speaker() : null, start);
      }
      turns.append(text);
    }
  }

  private static String unmarked(String text) {
    Matcher mark = CHANGE_OF_SPEAKER.matcher(text);
    return mark.lookingAt() ? text.substring(mark.end()) : text;
  }

  private static List<Line> lines(Cues.Cue cue) {
    List<Line> lines = new ArrayList<>();
    String voice = null;
    for (String line : cue.lines()) {
      Matcher tag = VOICE.matcher(line);
      int from = 0;
      while (tag.find()) {
        lines.add(new Line(voice, plain(line.substring(from, tag.start()))));
        String name = plain(tag.group(1));
        voice = name.isEmpty() ? null : name;
        from = tag.end();
      }
      lines.add(new Line(voice, plain(line.substring(from))));
    }
    lines.removeIf(line -> line.text().isEmpty() || line.text().equals("-"));
    return lines;
  }

  private static String plain(String marked) {
    String text = TAG.matcher(marked).replaceAll("");
    if (text.contains("&") && !CODE_POINT_OUT_OF_RANGE.matcher(text).find()) {
      text = StringEscapeUtils.unescapeHtml4(text.replace("&apos;", "'"));
    }
    return Cells.trim(SPACES.matcher(text).replaceAll(" "));
  }

  /** Two cues that both say "Yes." are two answers, unless the whole file scrolls. */
  private static boolean isRolling(List<Cues.Cue> cues, List<List<Line>> lines) {
    int scrolled = 0;
    for (int i = 1; i < lines.size(); i++) {
      boolean several = lines.get(i - 1).size() > 1 || lines.get(i).size() > 1;
      scrolled += several && overlap(lines.get(i - 1), lines.get(i)) > 0 ? 1 : 0;
    }
    boolean wordTimes =
        cues.stream()
            .flatMap(cue -> cue.lines().stream())
            .anyMatch(line -> WORD_TIME.matcher(line).find());
    long spoken = lines.stream().filter(cue -> !cue.isEmpty()).count();
    return wordTimes ? scrolled > 0 : scrolled > 1 && scrolled * 2L >= spoken;
  }

  private static List<List<Line>> withoutRepeats(List<List<Line>> cues) {
    List<List<Line>> fresh = new ArrayList<>();
    List<Line> previous = List.of();
    for (List<Line> cue : cues) {
      fresh.add(cue.subList(overlap(previous, cue), cue.size()));
      previous = cue;
    }
    return fresh;
  }

  /** How many lines at the end of one cue are also the start of the next. */
  private static int overlap(List<Line> previous, List<Line> next) {
    int count = Math.min(ROLLING_LINES, Math.min(previous.size(), next.size()));
    while (!previous
        .subList(previous.size() - count, previous.size())
        .equals(next.subList(0, count))) {
      count--;
    }
    return count;
  }
}
