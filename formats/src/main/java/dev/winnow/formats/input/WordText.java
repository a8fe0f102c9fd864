package dev.winnow.formats.input;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** The body of a .docx with its tracked changes accepted. Pages are as Word last laid them out. */
final class WordText {
  private static final Pattern HEADING = Pattern.compile("(?i)heading ?\\d|title");
  private static final String STYLES = "word/styles.xml";

  private final Xml xml;
  private final Set<String> headingStyles;
  private final List<Paragraph> paragraphs = new ArrayList<>();
  private final StringBuilder text = new StringBuilder();
  private int start;
  private boolean heading;
  private int page = 1;
  private int firstPage;
  private int lastPage;
  private boolean justBroken;

  private WordText(OfficeArchive archive) {
    headingStyles = archive.has(STYLES) ? headingStyles(archive.open(STYLES)) : Set.of();
    xml = archive.open(archive.wordDocument());
  }

  static List<Paragraph> read(Input input) {
    WordText word = new WordText(new OfficeArchive(input));
    while (word.xml.nextWithin(0)) {
      word.element();
    }
    word.endParagraph();
    return word.paragraphs;
  }

  /** A style's id is in the language of the author's Word; its name is always in English. */
  private static Set<String> headingStyles(Xml styles) {
    Set<String> ids = new HashSet<>();
    while (styles.next("style")) {
      String id = styles.attribute("styleId");
      if (styles.next("name") && HEADING.matcher(styles.attribute("val")).matches()) {
        ids.add(id);
      }
    }
    return ids;
  }

  private void element() {
    switch (xml.name()) {
      case "p" -> endParagraph();
      case "pStyle" -> {
        String style = xml.attribute("val");
        heading = headingStyles.contains(style) || HEADING.matcher(style).matches();
      }
      case "t" -> write(xml.text());
      case "tab" -> xml.append(text, "\t");
      case "noBreakHyphen" -> write("-");
      case "br", "cr" -> {
        if (xml.attribute("type").equals("page")) {
          page++;
          justBroken = true;
        }
        xml.append(text, "\n");
      }
      case "lastRenderedPageBreak" -> {
        // Word marks the top of a page even where a manual break has just started it.
        page += justBroken ? 0 : 1;
        justBroken = false;
      }
      case "del", "moveFrom", "Fallback", "tabs", "pPrChange" -> xml.text();
      default -> {}
    }
  }

  private void write(String run) {
    xml.append(text, run);
    if (!run.isBlank()) {
      firstPage = firstPage == 0 ? page : firstPage;
      lastPage = page;
      justBroken = false;
    }
  }

  private void endParagraph() {
    String paragraph = Cells.trim(text.substring(start));
    if (!paragraph.isEmpty()) {
      paragraphs.add(new Paragraph(paragraph, heading, firstPage, lastPage));
    }
    start = text.length();
    firstPage = 0;
    heading = false;
  }
}
