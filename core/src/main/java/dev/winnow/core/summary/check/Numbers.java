package dev.winnow.core.summary.check;

import dev.winnow.core.summary.speech.Language;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the numbers of a text, so that "12,500", "12.5k" and their spoken forms are equal. */
final class Numbers {
  private static final Pattern TOKEN =
      Pattern.compile(
          "\\d{1,3}(?: \\d{3}\\b)++|\\d++(?:[.,]\\d++)*+|(?<=\\d)(?:st|nd|rd|th)\\b"
              + "|[\\p{L}\\p{M}]++|[^\\s-]");
  private static final Pattern GROUPED =
      Pattern.compile("[1-9]\\d{0,2}([., ])\\d{3}(?:\\1\\d{3})*+(?:[.,]\\d++)?+");
  private static final Pattern PLAIN = Pattern.compile("\\d{1,30}(?:\\.\\d{1,30})?");
  private static final Pattern MONEY = Pattern.compile("(?i) ?(?:euro|pound|dollar)s?");
  private static final BigDecimal HALF = new BigDecimal("0.5");

  /**
   * A number at its place.
   *
   * @param value in one spelling for all ways to write it
   */
  record Figure(String value, int start, int end) {}

  private final NumberWords words;

  Numbers(Language language) {
    this.words = NumberWords.of(language);
  }

  List<Figure> in(String text) {
    return new Reader(TOKEN.matcher(asciiDigits(text)).results().toList()).figures();
  }

  /**
   * The values that a listener may have heard: "twelve fifty" is also 12.50, "nineteen ninety" 1990
   * and "two or three thousand" 2,000 too.
   */
  List<Figure> heardIn(String text) {
    List<Figure> heard = new ArrayList<>();
    Figure before = null;
    for (Figure figure : in(text)) {
      if (before != null) {
        for (String value : together(text, before, figure)) {
          heard.add(new Figure(spell(value), figure.start, figure.start));
        }
      }
      heard.add(figure);
      before = figure;
    }
    return heard;
  }

  private static List<String> together(String text, Figure first, Figure second) {
    String between = text.substring(first.end, second.start).strip();
    if ((between.isEmpty() || MONEY.matcher(between).matches()) && second.value.matches("\\d\\d")) {
      String price = first.value + "." + second.value;
      boolean year =
          between.isEmpty()
              && first.value.matches("1[5-9]|20")
              && !MONEY.matcher(text).region(second.end, text.length()).lookingAt();
      return year ? List.of(price, first.value + second.value) : List.of(price);
    }
    return between.matches("or|to|-") && second.value.matches("\\d{1,3}(000)+")
        ? List.of(first.value + "000".repeat((second.value.length() - 1) / 3))
        : List.of();
  }

  private static String asciiDigits(String text) {
    char[] characters = text.toCharArray();
    for (int i = 0; i < characters.length; i++) {
      if (Character.isDigit(characters[i])) {
        characters[i] = Character.forDigit(Character.digit(characters[i], 10), 10);
      }
    }
    return new String(characters);
  }

  private static String spell(String digits) {
    return PLAIN.matcher(digits).matches() ? spell(new BigDecimal(digits)) : digits;
  }

  private static String spell(BigDecimal value) {
    return value.stripTrailingZeros().toPlainString();
  }

  /** Digits without their grouping, and with a point for a decimal comma. */
  private String ungroup(String digits) {
    var grouped = GROUPED.matcher(digits);
    boolean groups = grouped.matches() && !grouped.group(1).equals(words.decimalMark());
    return (groups ? digits.replace(grouped.group(1), "") : digits).replace(',', '.');
  }

  /** Walks the tokens once, adding to a number while the next word can belong to it. */
  private final class Reader {
    private final List<MatchResult> tokens;
    private int next;
    private BigDecimal total = BigDecimal.ZERO;
    private BigDecimal group = BigDecimal.ZERO;

    /** A word adds to the number only if its value is below this. */
    private long room;

    Reader(List<MatchResult> tokens) {
      this.tokens = tokens;
    }

    List<Figure> figures() {
      List<Figure> figures = new ArrayList<>();
      while (next < tokens.size()) {
        int first = next;
        String value = read();
        if (value == null) {
          next++;
        } else {
          figures.add(new Figure(value, tokens.get(first).start(), tokens.get(next - 1).end()));
        }
      }
      return figures;
    }

    private @Nullable String read() {
      int first = next;
      total = BigDecimal.ZERO;
      group = BigDecimal.ZERO;
      room = Long.MAX_VALUE;
      if (Character.isDigit(word(next).charAt(0))) {
        String digits = ungroup(word(next++));
        if (!PLAIN.matcher(digits).matches()) {
          return digits;
        }
        group = new BigDecimal(digits);
        room = 0;
        readSuffix();
      }
      boolean more = true;
      while (more) {
        more = readWord() || (next > first && (readJoint() || readFraction()));
      }
      return next == first ? null : spell(total.add(group));
    }

    private void readSuffix() {
      if (next < tokens.size() && tokens.get(next).start() == tokens.get(next - 1).end()) {
        int zeros = List.of("k", "m", "bn").indexOf(word(next)) * 3 + 3;
        if (zeros > 0 || word(next).matches("st|nd|rd|th")) {
          group = group.movePointRight(zeros);
          next++;
        }
      }
    }

    private boolean readWord() {
      List<Long> values = words.values(word(next));
      if (values.isEmpty() || !fits(values.getFirst())) {
        return false;
      }
      values.forEach(this::add);
      next++;
      return true;
    }

    private boolean fits(long value) {
      boolean fresh = room == Long.MAX_VALUE;
      return NumberWords.isScale(value)
          ? fresh || (group.signum() > 0 && group.compareTo(BigDecimal.valueOf(value)) < 0)
          : fresh || (value > 0 && value < room);
    }

    private void add(long value) {
      if (!NumberWords.isScale(value)) {
        group = group.add(BigDecimal.valueOf(value));
        room = value >= 20 && value % 10 == 0 ? (value % 100 == 0 ? 100 : 10) : 0;
        return;
      }
      group = (group.signum() == 0 ? BigDecimal.ONE : group).multiply(BigDecimal.valueOf(value));
      if (value > 100) {
        total = total.add(group);
        group = BigDecimal.ZERO;
      }
      room = value;
    }

    /** The "and" of "two hundred and five". */
    private boolean readJoint() {
      List<Long> after = words.values(word(next + 1));
      boolean joins = word(next).equals("and") && room >= 100 && !after.isEmpty();
      if (joins && after.getFirst() > 0 && after.getFirst() < 100) {
        next++;
        return true;
      }
      return false;
    }

    private boolean readFraction() {
      if (word(next).equals("and") && word(next + 1).equals("a") && word(next + 2).equals("half")) {
        group = group.add(HALF);
        next += 3;
        room = 0;
        return true;
      }
      StringBuilder decimals = new StringBuilder();
      int end = next + 1;
      while (word(next).equals(words.point()) && isSmall(words.values(word(end)))) {
        decimals.append(words.values(word(end++)).getFirst());
      }
      if (decimals.isEmpty()) {
        return false;
      }
      group = group.add(new BigDecimal("0." + decimals));
      next = end;
      room = 0;
      return true;
    }

    private static boolean isSmall(List<Long> values) {
      return values.size() == 1 && values.getFirst() < 100;
    }

    private String word(int index) {
      return index < tokens.size()
          ? Normalizer.normalize(tokens.get(index).group(), Normalizer.Form.NFC)
              .toLowerCase(Locale.ROOT)
          : "";
    }
  }
}
