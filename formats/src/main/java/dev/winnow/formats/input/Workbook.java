package dev.winnow.formats.input;

import com.google.common.collect.AbstractIterator;
import com.google.common.collect.Iterators;
import com.google.common.primitives.Ints;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The visible sheets of an .xlsx file, streamed. A formula gives its last saved value. */
public final class Workbook {
  private final Input input;
  private final OfficeArchive archive;
  private final Map<String, String> sheets = new LinkedHashMap<>();
  private final SharedStrings strings;
  private final NumberStyles numbers;

  private Workbook(Input input) throws IOException {
    this.input = input;
    archive = new OfficeArchive(input);
    Map<String, String> parts = parts();
    boolean from1904 = false;
    Xml xml = archive.open(OfficeArchive.WORKBOOK);
    while (xml.nextWithin(0)) {
      if (xml.name().equals("workbookPr")) {
        from1904 = List.of("1", "true").contains(xml.attribute("date1904"));
      } else if (xml.name().equals("sheet") && !xml.attribute("state").endsWith("idden")) {
        sheets.put(xml.attribute("name"), parts.getOrDefault(xml.attribute("id"), ""));
      }
    }
    strings = new SharedStrings(input, archive);
    numbers = new NumberStyles(archive, from1904);
  }

  /**
   * The rows of every sheet whose header is {@code wanted}, which leaves out cover sheets and
   * notes. If none is, the rows of all sheets, so that the caller can say what they lack.
   */
  public static Iterator<Row> rows(
      Input input, Predicate<String> knownKey, Predicate<List<String>> wanted) {
    try {
      Workbook workbook = new Workbook(input);
      List<Table> tables = new ArrayList<>();
      workbook.sheets.forEach(
          (name, part) -> tables.add(new Table(workbook.new Sheet(name, part), knownKey, false)));
      List<Table> chosen = tables.stream().filter(table -> wanted.test(table.keys())).toList();
      return Iterators.concat(
          Iterators.transform((chosen.isEmpty() ? tables : chosen).iterator(), Table::rows));
    } catch (IOException e) {
      throw input.unreadable(e);
    }
  }

  private Map<String, String> parts() {
    Map<String, String> parts = new HashMap<>();
    Xml xml = archive.open("xl/_rels/workbook.xml.rels");
    while (xml.next("Relationship")) {
      String target = xml.attribute("Target");
      parts.put(xml.attribute("Id"), target.startsWith("/") ? target.substring(1) : "xl/" + target);
    }
    return parts;
  }

  private final class Sheet extends AbstractIterator<Table.Line> {
    private final String name;
    private final Xml xml;
    private int number;

    Sheet(String name, String part) {
      this.name = name;
      this.xml = archive.open(part);
    }

    @Override
    protected Table.@Nullable Line computeNext() {
      if (!xml.next("row")) {
        return endOfData();
      }
      number = Objects.requireNonNullElse(Ints.tryParse(xml.attribute("r")), number + 1);
      try {
        return new Table.Line("row " + number + " of " + name, cells());
      } catch (IOException | NumberFormatException e) {
        throw OfficeArchive.damaged(input);
      }
    }

    private List<String> cells() throws IOException {
      List<String> cells = new ArrayList<>();
      long characters = 0;
      int row = xml.depth();
      while (xml.nextWithin(row)) {
        if (xml.name().equals("c")) {
          int column = Math.max(column(xml.attribute("r")), cells.size() + 1);
          if (column > Limits.COLUMNS) {
            throw OfficeArchive.damaged(input);
          }
          while (cells.size() < column - 1) {
            cells.add("");
          }
          cells.add(value());
          characters += cells.getLast().length();
          if (characters > Limits.RECORD_CHARACTERS) {
            throw input.tooLong(Limits.RECORD_CHARACTERS);
          }
        }
      }
      return cells;
    }

    private String value() throws IOException {
      String type = xml.attribute("t");
      int style = Objects.requireNonNullElse(Ints.tryParse(xml.attribute("s")), 0);
      String value = "";
      int cell = xml.depth();
      while (xml.nextWithin(cell)) {
        switch (xml.name()) {
          case "v" -> value = xml.text();
          case "is" -> value = SharedStrings.richText(xml);
          default -> {}
        }
      }
      if (value.isBlank()) {
        return "";
      }
      return switch (type) {
        case "s" -> strings.get(Integer.parseInt(value.strip()));
        case "b" -> Boolean.toString(value.equals("1"));
        case "e" -> "";
        case "", "n" -> numbers.text(Double.parseDouble(value), style);
        default -> value;
      };
    }
  }

  /** 1 for A7, 27 for AA7, and 0 for a cell with no reference. */
  private static int column(String reference) {
    return reference
        .chars()
        .limit(4)
        .takeWhile(Character::isUpperCase)
        .reduce(0, (column, letter) -> column * 26 + letter - 'A' + 1);
  }
}
