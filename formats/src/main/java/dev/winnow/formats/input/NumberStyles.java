package dev.winnow.formats.input;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Writes a workbook's numbers as text: dates in ISO form, and ids with their leading zeros. */
final class NumberStyles {
  private static final String PART = "xl/styles.xml";
  private static final MathContext EXCEL_PRECISION = new MathContext(15);
  private static final Pattern LITERALS =
      Pattern.compile("\"[^\"]{0,255}+\"|\\[[^]]{0,255}+]|[\\\\_*].|(?i:general)");
  private static final Pattern DATE = Pattern.compile("[ymdhsYMDHS]");
  private static final Pattern ZEROS = Pattern.compile("0{2,30}");
  private static final Pattern BUILT_IN_DATE = Pattern.compile("1[4-9]|2[0-27-9]|3[0-6]|4[5-7]");
  private static final int LAST_DAY = 2_958_465;

  private final List<String> formats = new ArrayList<>();
  private final LocalDateTime epoch;

  NumberStyles(OfficeArchive archive, boolean from1904) {
    epoch = (from1904 ? LocalDate.of(1904, 1, 1) : LocalDate.of(1899, 12, 30)).atStartOfDay();
    if (!archive.has(PART)) {
      return;
    }
    Map<String, String> custom = new HashMap<>();
    Xml xml = archive.open(PART);
    while (xml.nextWithin(0) && !xml.name().equals("cellXfs")) {
      if (xml.name().equals("numFmt")) {
        String code = LITERALS.matcher(xml.attribute("formatCode")).replaceAll("");
        custom.put(xml.attribute("numFmtId"), code);
      }
    }
    int cellStyles = xml.depth();
    while (xml.nextWithin(cellStyles)) {
      if (xml.name().equals("xf")) {
        String id = xml.attribute("numFmtId");
        formats.add(custom.getOrDefault(id, BUILT_IN_DATE.matcher(id).matches() ? "d" : ""));
      }
    }
  }

  String text(double value, int style) {
    String format = style >= 0 && style < formats.size() ? formats.get(style) : "";
    if (DATE.matcher(format).find() && value >= 0 && value <= LAST_DAY) {
      LocalDateTime time = epoch.plusSeconds(Math.round(value * 86_400));
      if (value < 1) {
        return DateTimeFormatter.ISO_LOCAL_TIME.format(time);
      }
      return time.toLocalTime().equals(LocalTime.MIDNIGHT)
          ? DateTimeFormatter.ISO_LOCAL_DATE.format(time)
          : DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(time);
    }
    BigDecimal number = BigDecimal.valueOf(value);
    boolean whole = value == Math.rint(value);
    String text =
        (whole ? number : number.round(EXCEL_PRECISION)).stripTrailingZeros().toPlainString();
    return ZEROS.matcher(format).matches() && whole && value >= 0
        ? "0".repeat(Math.max(0, format.length() - text.length())) + text
        : text;
  }
}
