package dev.winnow.formats.document;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.winnow.formats.input.Cells;
import dev.winnow.formats.input.Paragraph;
import dev.winnow.formats.input.Row;
import java.util.ArrayList;
import java.util.List;

/** Rows for files that are prose: one for a text file, and one for each section of a long one. */
final class Sections {
  private static final String PLACE = "its text";

  /** About a page. A section that has reached this ends at its next paragraph. */
  private static final int SECTION_CHARACTERS = 2500;

  private Sections() {}

  static boolean isProse(Row row) {
    return row.place().equals(PLACE);
  }

  static List<Row> whole(String id, String text) {
    return Cells.trim(text).isEmpty() ? List.of() : List.of(new Row(PLACE, fields(id, text)));
  }

  static List<Row> of(String fileId, List<Paragraph> paragraphs) {
    List<Row> rows = new ArrayList<>();
    String heading = "";
    int from = 0;
    int length = 0;
    for (int i = 0; i < paragraphs.size(); i++) {
      Paragraph paragraph = paragraphs.get(i);
      heading = paragraph.heading() ? paragraph.text() : heading;
      length += paragraph.text().length();
      boolean last = i == paragraphs.size() - 1;
      if (last
          || (!paragraph.heading()
              && (length >= SECTION_CHARACTERS || paragraphs.get(i + 1).heading()))) {
        rows.add(section(fileId, rows.size() + 1, heading, paragraphs.subList(from, i + 1)));
        from = i + 1;
        length = 0;
      }
    }
    return rows;
  }

  private static Row section(String fileId, int number, String heading, List<Paragraph> section) {
    int first = section.getFirst().firstPage();
    int last = section.getLast().lastPage();
    String text = section.stream().map(Paragraph::text).collect(joining("\n\n"));
    return new Row(
        PLACE,
        fields(fileId + "/" + number, text)
            .put("source", fileId)
            .put("section", number)
            .put("heading", heading)
            .put("pages", first == last ? Integer.toString(first) : first + "-" + last));
  }

  private static ObjectNode fields(String id, String text) {
    return JsonNodeFactory.instance.objectNode().put("id", id).put("text", text);
  }
}
