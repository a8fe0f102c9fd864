package dev.winnow.formats.input;

import com.google.common.collect.AbstractIterator;
import com.google.common.collect.Iterators;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import dev.winnow.core.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** CSV and TSV, with whichever separator gives the best header. */
public final class Delimited {
  private static final List<Character> SEPARATORS = List.of('\t', ',', ';', '|');

  /** Characters that {@link TextReader} lets no file hold, to turn a feature of CSV off. */
  private static final char NO_SEPARATOR = '\1';

  private static final char NO_QUOTE = '\2';

  private final Input input;
  private final Predicate<String> knownKey;
  private final char separator;
  private final Table preview;

  /** Looks only at the start of the file, which need not be a table at all. */
  public Delimited(Input input, Predicate<String> knownKey) {
    this.input = input;
    this.knownKey = knownKey;
    String head = input.head();
    this.separator =
        SEPARATORS.stream()
            .max(
                Comparator.comparing(
                    candidate -> preview(head, candidate),
                    Comparator.comparingInt(Table::known)
                        .thenComparingInt(table -> table.keys().size())))
            .orElseThrow();
    this.preview = preview(head, separator);
  }

  /** The header's names that are known ones. */
  public List<String> knownKeys() {
    return preview.keys().stream().filter(knownKey).distinct().toList();
  }

  /** Whether the file looks like a table whatever its name: "Text, sound and video" does not. */
  public boolean isRegular() {
    return preview.hasUnmistakableHeader();
  }

  public Iterator<Row> rows() {
    char between = isOneColumn() ? NO_SEPARATOR : separator;
    char quote = between == '\t' && !isQuoted() ? NO_QUOTE : '"';
    return new Table(lines(between, quote), knownKey, true).rows();
  }

  /** In a file of one column, commas are part of the text, quoted or not. */
  private boolean isOneColumn() {
    return preview.keys().size() == 1;
  }

  /** Spreadsheets quote cells of a TSV file. Most programs, Whisper among them, do not. */
  private boolean isQuoted() {
    if (preview.keys().equals(List.of("start", "end", "text")) && !input.head().startsWith("\"")) {
      return false;
    }
    try {
      return Iterators.size(lines('\t', '"')) > 0;
    } catch (BadInputException e) {
      return false;
    }
  }

  /** Quotes are not heeded here, so that a broken or cut cell cannot hide the header. */
  private Table preview(String head, char candidate) {
    Iterator<CsvRecord> records =
        builder(candidate)
            .quoteCharacter(NO_QUOTE)
            .ofCsvRecord(head.substring(0, Math.min(head.length(), Limits.COLUMNS - 1)))
            .iterator();
    return new Table(Iterators.transform(records, Delimited::line), knownKey, true);
  }

  private Iterator<Table.Line> lines(char between, char quote) {
    try {
      TextReader reader = input.reader(Limits.RECORD_CHARACTERS);
      return new Lines(reader, builder(between).quoteCharacter(quote).ofCsvRecord(reader));
    } catch (IOException e) {
      throw input.unreadable(e);
    }
  }

  private static CsvReader.CsvReaderBuilder builder(char separator) {
    return CsvReader.builder()
        .fieldSeparator(separator)
        .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
        .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
        .skipEmptyLines(false)
        .allowUnclosedQuote(false);
  }

  private static Table.Line line(CsvRecord record) {
    return new Table.Line("line " + record.getStartingLineNumber(), record.getFields());
  }

  private final class Lines extends AbstractIterator<Table.Line> {
    private final TextReader reader;
    private final Iterator<CsvRecord> records;
    private @Nullable CsvRecord last;

    Lines(TextReader reader, CsvReader<CsvRecord> records) {
      this.reader = reader;
      this.records = records.iterator();
    }

    @Override
    protected Table.@Nullable Line computeNext() {
      try {
        reader.startRecord();
        if (!records.hasNext()) {
          return endOfData();
        }
        last = records.next();
        return line(last);
      } catch (UncheckedIOException e) {
        throw input.unreadable(Objects.requireNonNull(e.getCause()));
      } catch (CsvParseException e) {
        throw input.bad(
            "line " + nextLine(),
            "a quoted cell is not closed, or the row is too long. End the cell with a quote, and"
                + " double the quotes inside it.");
      }
    }

    private long nextLine() {
      return last == null
          ? 1
          : last.getStartingLineNumber()
              + (String.join(",", last.getFields()) + ",").lines().count();
    }
  }
}
