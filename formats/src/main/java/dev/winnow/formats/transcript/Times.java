package dev.winnow.formats.transcript;

import com.google.common.base.Splitter;
import java.math.BigDecimal;
import java.util.regex.Pattern;

/** Times such as 1:05, 01:01:40.900 and 0:0:3,0. */
final class Times {
  /** For use inside other patterns; it has no group. */
  static final String CLOCK = "\\d{1,4}:[0-5]?\\d(?::[0-5]?\\d)?(?:[.,]\\d{1,9})?";

  private static final Pattern TIME =
      Pattern.compile(CLOCK + "|\\d{1,12}(?:[.,]\\d{1,20})?(?:[eE][-+]?\\d{1,2})?");

  private Times() {}

  /** Whether this is a clock time or a plain number. */
  static boolean isTime(String text) {
    return TIME.matcher(text).matches();
  }

  static double seconds(String time) {
    BigDecimal seconds = BigDecimal.ZERO;
    for (String part : Splitter.on(':').split(time.replace(',', '.'))) {
      seconds = seconds.multiply(BigDecimal.valueOf(60)).add(new BigDecimal(part));
    }
    return seconds.doubleValue();
  }
}
