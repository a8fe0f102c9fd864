package dev.winnow.formats.input;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Iterators;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** A grid of cells with a header, which may stand below a title. */
final class Table {
  private static final int HEADER_SEARCH_ROWS = 25;
  private static final Pattern SENTENCE = Pattern.compile("[:.?!]| \\S++ ");

  /** One row of the grid, as it is in the file. */
  record Line(String place, List<String> cells) {
    long filled() {
      return cells.stream().filter(cell -> !Cells.trim(cell).isEmpty()).count();
    }
  }

  private final List<String> header;
  private final List<String> names = new ArrayList<>();
  private final Iterator<Line> body;
  private final int known;
  private final boolean startsAtTop;
  private final boolean delimited;

  /** The header is the first row with the most known names or, with none, the first widest row. */
  Table(Iterator<Line> grid, Predicate<String> knownKey, boolean delimited) {
    Iterator<Line> lines = Iterators.filter(grid, line -> line.filled() > 0);
    List<Line> top = Lists.newArrayList(Iterators.limit(lines, HEADER_SEARCH_ROWS));
    int best = 0;
    for (int i = 1; i < top.size(); i++) {
      int lead = known(top.get(i), knownKey) - known(top.get(best), knownKey);
      boolean unknown = known(top.get(best), knownKey) == 0;
      if (lead > 0 || (unknown && top.get(i).filled() > top.get(best).filled())) {
        best = i;
      }
    }
    this.header = top.isEmpty() ? List.of() : top.get(best).cells();
    this.known = top.isEmpty() ? 0 : known(top.get(best), knownKey);
    this.body = Iterators.concat(top.stream().skip(best + 1L).iterator(), lines);
    this.startsAtTop = best == 0;
    this.delimited = delimited;
    UniqueIds unique = new UniqueIds();
    header.forEach(
        cell -> names.add(Cells.trim(cell).isEmpty() ? "" : unique.claim(Cells.trim(cell))));
  }

  private static int known(Line line, Predicate<String> knownKey) {
    return (int) line.cells().stream().map(Cells::key).filter(knownKey).distinct().count();
  }

  /** How many of the header's names are known ones. */
  int known() {
    return known;
  }

  /** Prose can list "name, time, text" too, but with spaces, and as part of a sentence. */
  boolean hasUnmistakableHeader() {
    boolean spaced = header.stream().skip(1).anyMatch(cell -> cell.startsWith(" "));
    if (!spaced) {
      return known > 1 || (startsAtTop && header.size() > 1 && body.hasNext());
    }
    return known > 1
        && (known == header.size()
            || (startsAtTop && names.stream().noneMatch(name -> SENTENCE.matcher(name).find())));
  }

  /** The header's names as {@linkplain Cells#key keys}. */
  List<String> keys() {
    return names.stream().map(Cells::key).toList();
  }

  /** The rows below the header, less empty ones and repeats of the header. To be called once. */
  Iterator<Row> rows() {
    return Iterators.transform(
        Iterators.filter(body, line -> header.size() == 1 || !line.cells().equals(header)),
        this::row);
  }

  private Row row(Line line) {
    ObjectNode fields = JsonNodeFactory.instance.objectNode();
    List<String> cells = line.cells();
    for (int i = 0; i < Math.max(names.size(), cells.size()); i++) {
      String cell = i < cells.size() ? cells.get(i) : "";
      if (i < names.size() && !names.get(i).isEmpty()) {
        fields.put(names.get(i), cell);
      } else if (!cell.isBlank()) {
        if (delimited && i >= names.size()) {
          return new Row(
              line.place(),
              fields,
              "there are more cells than the header has. Put quotes around a cell that holds the"
                  + " separator.");
        }
        fields.put("column " + (i + 1), cell);
      }
    }
    return new Row(line.place(), fields);
  }
}
