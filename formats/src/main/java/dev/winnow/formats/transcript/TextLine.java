package dev.winnow.formats.transcript;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One line of a text transcript, with the time and the name that stand before its speech. */
record TextLine(Form form, @Nullable String speaker, @Nullable Double start, String text) {
  private static final String NAME = "(?<name>[^:\\s][^:]{0,79}?)";
  private static final String TIME = "(?<time>" + Times.CLOCK + ")";
  private static final String SPAN = TIME + "(?: ?(?:-->|-|–) ?" + Times.CLOCK + ")?";
  private static final String TEXT = "\\h*+(?<text>.*+)";

  /** The ways to write a time, in the order in which they are tried. */
  enum Form {
    /** "00:01:05" alone, as in Google Meet. */
    TIME_ALONE("(?:#{1,6} )?" + SPAN),
    /** "[00:01:05] ...", as Whisper prints it. */
    BRACKETED_TIME("[\\[(]" + SPAN + "[\\])](?: -|:)?" + TEXT),
    /** "00:01:05 ...", which speech can also start with. */
    LEADING_TIME(SPAN + "(?: -)?\\h" + TEXT),
    /** "[Ana Ruiz] 09:01:05", where Zoom gives the time of day. */
    ZOOM_HEADER("\\[" + NAME + "]\\h++" + TIME),
    /** "Ana Ruiz (01:05): ...", as in Rev and Fireflies. */
    NAME_AND_TIME(NAME + ":?\\h?[\\[(]" + TIME + "[\\])](?:\\*\\*)?(?::(?:\\*\\*)?|$)" + TEXT),
    /** A name, a gap and a time, as in Otter and Teams. */
    HEADER(NAME + "(?:\\h{2,9}|\\t| [-|•] )" + TIME),
    /** The same with one space, which "See you Monday 9:15" also has. */
    TIGHT_HEADER(NAME + "\\h" + TIME),
    PLAIN("(?<text>.*+)");

    private final String regex;

    Form(String regex) {
      this.regex = regex;
    }
  }

  private static final List<Form> FORMS = List.of(Form.values());
  private static final List<Pattern> PATTERNS =
      FORMS.stream().map(form -> Pattern.compile(form.regex, Pattern.DOTALL)).toList();
  private static final Pattern HAS_TIME = Pattern.compile("\\d:\\d");

  static TextLine plain(String line) {
    return new TextLine(Form.PLAIN, null, null, line);
  }

  static TextLine parse(String line) {
    if (!HAS_TIME.matcher(line).find()) {
      return plain(line);
    }
    for (int i = 0; i < FORMS.size(); i++) {
      Matcher match = PATTERNS.get(i).matcher(line);
      if (match.matches()) {
        String name = group(match, "name");
        String time = group(match, "time");
        return new TextLine(
            FORMS.get(i),
            name.isEmpty() ? null : Speakers.undecorated(name),
            time.isEmpty() ? null : Times.seconds(time),
            group(match, "text"));
      }
    }
    return plain(line);
  }

  private static String group(Matcher match, String name) {
    return match.namedGroups().containsKey(name) ? match.group(name) : "";
  }
}
