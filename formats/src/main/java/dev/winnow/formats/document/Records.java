package dev.winnow.formats.document;

import com.google.common.collect.AbstractIterator;
import com.google.common.collect.Iterators;
import com.google.common.collect.Streams;
import dev.winnow.core.BadInputException;
import dev.winnow.formats.input.Delimited;
import dev.winnow.formats.input.Folders;
import dev.winnow.formats.input.Input;
import dev.winnow.formats.input.JsonRows;
import dev.winnow.formats.input.Limits;
import dev.winnow.formats.input.Paragraph;
import dev.winnow.formats.input.Row;
import dev.winnow.formats.input.Workbook;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Walks the rows of a path's files, with one file open at a time, and makes records of them. */
final class Records<T> extends AbstractIterator<T> {
  private static final Set<String> EXTENSIONS =
      Set.of(
          "txt", "md", "markdown", "json", "jsonl", "ndjson", "csv", "tsv", "xlsx", "docx", "pdf");
  private static final int BAD_ROWS_NAMED = 10;

  private final Path root;
  private final Iterator<Path> files;
  private final Columns columns;
  private final Function<Row, List<T>> mapper;
  private @Nullable Input input;
  private Iterator<Row> rows = Collections.emptyIterator();
  private Iterator<T> ready = Collections.emptyIterator();
  private int count;

  private Records(Path root, Columns columns, Function<Row, List<T>> mapper) {
    this.root = root;
    this.files = Folders.files(root, EXTENSIONS).iterator();
    this.columns = columns;
    this.mapper = mapper;
  }

  /** Reads as far as the first record, so that a file of the wrong kind is refused at once. */
  static <T> Records<T> read(Path path, Columns columns, Function<Row, List<T>> mapper) {
    Records<T> records = new Records<>(path, columns, mapper);
    if (!records.hasNext()) {
      throw new BadInputException(path + " has no row to use. Give a file that has some.");
    }
    return records;
  }

  Stream<T> stream() {
    return Streams.stream(this).onClose(this::closeFile);
  }

  @Override
  protected @Nullable T computeNext() {
    try {
      while (!ready.hasNext()) {
        if (input != null && rows.hasNext()) {
          ready = nextRow(input).iterator();
        } else if (files.hasNext()) {
          open(files.next());
        } else {
          closeFile();
          return endOfData();
        }
      }
      return ready.next();
    } catch (RuntimeException e) {
      closeFile();
      throw e;
    }
  }

  private void open(Path file) {
    closeFile();
    input = Input.open(file, Limits.FILE_BYTES);
    rows = rows(input, Folders.id(root, file, input));
    if (!rows.hasNext()) {
      throw input.bad("has no text in it. Give a file that has some, or a table with rows.");
    }
  }

  private Iterator<Row> rows(Input file, String id) {
    return switch (file.kind()) {
      case PDF, WORD -> Sections.of(id, Paragraph.read(file)).iterator();
      case WORKBOOK -> flat(Workbook.rows(file, columns::isKnown, columns::hasText));
      case TEXT ->
          switch (file.extension()) {
            case "md", "markdown" -> Sections.whole(id, file.text()).iterator();
            case "json", "jsonl", "ndjson" -> flat(new JsonRows(file));
            default -> byContent(file, id);
          };
    };
  }

  private Iterator<Row> byContent(Input file, String id) {
    if (JsonRows.startsLikeJson(file.head())) {
      return flat(new JsonRows(file));
    }
    Delimited table = new Delimited(file, columns::isKnown);
    boolean isTable =
        Set.of("csv", "tsv").contains(file.extension())
            || (table.isRegular() && columns.hasText(table.knownKeys()));
    return isTable ? flat(table.rows()) : Sections.whole(id, file.text()).iterator();
  }

  private Iterator<Row> flat(Iterator<Row> nested) {
    return Iterators.concat(
        Iterators.transform(nested, row -> Layouts.flatten(row, columns).iterator()));
  }

  private List<T> nextRow(Input file) {
    Row row = rows.next();
    if (++count > Limits.DOCUMENTS) {
      throw file.bad("goes over the limit of " + Limits.DOCUMENTS + " rows. Split it.");
    }
    try {
      return map(row);
    } catch (BadRowException e) {
      throw badRows(file, row, e);
    }
  }

  private List<T> map(Row row) {
    if (row.fault() != null) {
      throw new BadRowException(row.fault());
    }
    return mapper.apply(row);
  }

  /** Reads on, so that the user can mend several rows before trying again. */
  private BadInputException badRows(Input file, Row first, BadRowException fault) {
    Map<String, List<String>> places = new LinkedHashMap<>();
    places.put(fault.getMessage(), new ArrayList<>(List.of(first.place())));
    int found = 1;
    boolean more;
    try {
      while (found < BAD_ROWS_NAMED && rows.hasNext()) {
        Row row = rows.next();
        try {
          map(row);
        } catch (BadRowException e) {
          places.computeIfAbsent(e.getMessage(), _ -> new ArrayList<>()).add(row.place());
          found++;
        }
      }
      more = rows.hasNext();
    } catch (BadInputException e) {
      more = true;
    }
    return new BadInputException(
        places.entrySet().stream()
            .map(each -> file.bad(String.join(", ", each.getValue()), each.getKey()).getMessage())
            .collect(Collectors.joining("\n", "", more ? " Later rows were not checked." : "")));
  }

  private void closeFile() {
    if (input != null) {
      input.close();
      input = null;
    }
  }
}
