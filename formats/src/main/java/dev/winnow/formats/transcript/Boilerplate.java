package dev.winnow.formats.transcript;

import java.util.List;
import java.util.regex.Pattern;

/** Takes out what meeting programs write around the speech. Any other text stays. */
final class Boilerplate {
  private static final int HEADER_LINES = 8;
  private static final Pattern TEAMS_DURATION =
      Pattern.compile("(?:\\d{1,2}h )?\\d{1,2}m(?: \\d{1,2}s)?|\\d{1,2}h(?: \\d{1,2}s)?|\\d{1,2}s");
  private static final Pattern YEAR = Pattern.compile("\\b20\\d\\d\\b");
  private static final Pattern NOTICE =
      Pattern.compile(
          "Transcribed by https://otter\\.ai"
              + "|(?:Meeting|Transcription) ended after [\\d:]{4,9}[^\\p{L}]{0,4}"
              + "|This editable transcript was computer generated and might contain errors\\..{0,80}"
              + "|\\p{Lu}[^:.]{1,60} (?:started|stopped) transcription");

  private Boilerplate() {}

  static List<String> strip(List<String> lines) {
    return lines.subList(headerEnd(lines), lines.size()).stream()
        .filter(line -> !NOTICE.matcher(line).matches())
        .toList();
  }

  /** Meet lists "Attendees" above "Transcript", Otter "SPEAKERS", and Teams a date and a length. */
  private static int headerEnd(List<String> lines) {
    String previous = "";
    boolean attendees = false;
    int seen = 0;
    for (int i = 0; i < lines.size() && seen < HEADER_LINES; i++) {
      String line = lines.get(i);
      if (line.isEmpty()) {
        continue;
      }
      if (previous.equals("SPEAKERS")
          || (attendees && line.equalsIgnoreCase("Transcript"))
          || (seen <= 3
              && TEAMS_DURATION.matcher(line).matches()
              && YEAR.matcher(previous).find())) {
        return i + 1;
      }
      attendees |= line.equalsIgnoreCase("Attendees");
      previous = line;
      seen++;
    }
    return 0;
  }
}
