package dev.winnow.formats.transcript;

import dev.winnow.formats.input.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Splits WebVTT, SRT and SBV into cues. Text that has lost its cue is kept or reported. */
final class Cues {
  /** The lines of a cue still have their tags. */
  record Cue(@Nullable Double start, List<String> lines) {}

  private static final Pattern TIMING =
      Pattern.compile(
          "(%1$s)(?:[\\h\\f]*+-->[\\h\\f]*+%1$s(?:\\h.*+)?|(?<=\\.\\d{3}),%1$s)"
              .formatted(Times.CLOCK),
          Pattern.DOTALL);
  private static final Pattern BROKEN_TIMING =
      Pattern.compile(
          "[^\\s\\[]{0,8}\\d:\\S{1,20}\\s{0,9}(?:[-–—]{1,3} ?>|→)|-->\\s{0,9}\\d{1,4}:\\d");
  private static final Pattern BARE_TIME = Pattern.compile("\\d++:\\d++:\\d++[.,]\\d{3}\\b");
  private static final Pattern NOT_SPEECH =
      Pattern.compile("NOTE(?:\\s|$)|(?:STYLE|REGION)$|Region: |::cue");
  private static final Pattern STYLE_RULE = Pattern.compile("[{};]$");
  private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");
  private static final Pattern TEAMS_ID = Pattern.compile("\\p{XDigit}{8}-[-/\\p{XDigit}]{27,60}");
  private static final int LINES_TO_FIRST_CUE = 6;

  private final Input input;
  private final List<String> lines;
  private final boolean webVtt;
  private final List<Cue> cues = new ArrayList<>();
  private boolean numbered;

  private Cues(Input input, List<String> lines) {
    this.input = input;
    this.lines = lines;
    this.webVtt = isWebVtt(lines);
  }

  static boolean areIn(List<String> lines) {
    return isWebVtt(lines)
        || lines.stream()
            .filter(line -> !line.isEmpty())
            .limit(LINES_TO_FIRST_CUE)
            .anyMatch(
                line ->
                    TIMING.matcher(line).matches()
                        || (line.contains("-->") && BROKEN_TIMING.matcher(line).lookingAt()));
  }

  private static boolean isWebVtt(List<String> lines) {
    return lines.stream()
        .filter(line -> !line.isEmpty())
        .limit(1)
        .anyMatch(line -> line.startsWith("WEBVTT"));
  }

  static List<Cue> read(Input input, List<String> lines) {
    Cues reader = new Cues(input, lines);
    Double start = null;
    int from = 0;
    for (int i = 0; i < lines.size(); i++) {
      Matcher timing = TIMING.matcher(lines.get(i));
      if (timing.matches()) {
        reader.add(start, from, reader.idLine(from, i));
        start = Times.seconds(timing.group(1));
        from = i + 1;
      } else if (BROKEN_TIMING.matcher(lines.get(i)).lookingAt()
          || (lines.get(i).startsWith("WEBVTT") && lines.get(i).contains("-->"))) {
        throw reader.broken(i);
      }
    }
    reader.add(start, from, lines.size());
    return reader.cues;
  }

  /** Where the next cue begins: at its id if it has one, else at its timing line. */
  private int idLine(int from, int timing) {
    int last = timing - 1;
    while (last >= from && lines.get(last).isEmpty()) {
      last--;
    }
    if (last < from) {
      return timing;
    }
    String line = lines.get(last);
    boolean hasSpeechBefore = lines.subList(from, last).stream().anyMatch(each -> !each.isEmpty());
    boolean startsBlock = last == 0 || lines.get(last - 1).isEmpty();
    boolean direct = last == timing - 1;
    if (NUMBER.matcher(line).matches() || TEAMS_ID.matcher(line).matches()) {
      boolean id =
          from == 0 || (direct && startsBlock) || (numbered && (direct || hasSpeechBefore));
      numbered |= id;
      return id ? last : timing;
    }
    return webVtt && direct && startsBlock && hasSpeechBefore ? last : timing;
  }

  private void add(@Nullable Double start, int from, int to) {
    List<String> speech = new ArrayList<>();
    boolean skipping = false;
    for (int i = from; i < to; i++) {
      String line = lines.get(i);
      if (line.isEmpty()) {
        continue;
      }
      if (i == 0 || lines.get(i - 1).isEmpty()) {
        boolean inStyleSheet = skipping && start == null && STYLE_RULE.matcher(line).find();
        skipping =
            inStyleSheet
                || line.startsWith("WEBVTT")
                || (webVtt && NOT_SPEECH.matcher(line).lookingAt());
        boolean lostTiming =
            NUMBER.matcher(line).matches() && i + 1 < to && !lines.get(i + 1).isEmpty();
        if (lostTiming || BARE_TIME.matcher(line).lookingAt()) {
          throw broken(lostTiming ? i + 1 : i);
        }
      }
      if (!skipping) {
        speech.add(line);
      }
    }
    cues.add(new Cue(start, speech));
  }

  private RuntimeException broken(int index) {
    return input.bad(
        "line " + (index + 1),
        "this cue's times are broken or missing. Write them on a line of their own, like"
            + " 00:01:05.000 --> 00:01:09.500.");
  }
}
