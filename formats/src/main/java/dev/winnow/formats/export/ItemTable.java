package dev.winnow.formats.export;

import com.google.common.collect.Lists;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.QuoteStrategies;
import dev.winnow.core.campaign.LabeledText;
import dev.winnow.core.text.Document;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** CSV that a spreadsheet opens as it is: UTF-8 with its mark, and no cell that is a formula. */
final class ItemTable implements Export.Layout {
  private static final Pattern FORMULA = Pattern.compile("[\\t\\r\\n]|\\s*+[=+\\-@＝＋－＠]");

  private final CsvWriter csv;
  private final Export export;
  private final List<String> columns;

  ItemTable(Writer out, Export export) throws IOException {
    this.export = export;
    columns = export.columns().get();
    out.write('\uFEFF');
    // Quotes around all cells keep a program that splits at semicolons from starting one inside
    // ours.
    csv = CsvWriter.builder().quoteStrategy(QuoteStrategies.NON_EMPTY).build(out);
    List<String> header = new ArrayList<>(Lists.transform(Field.ALL, field -> field.key));
    header.add("text");
    columns.forEach(column -> header.add("metadata." + column));
    csv.writeRecord(header);
  }

  @Override
  public int write(LabeledText text) {
    Document document = text.document();
    List<String> shared = new ArrayList<>(List.of(cell(document.text())));
    columns.forEach(column -> shared.add(cell(document.metadata().get(column))));
    List<LabeledText.Outcome> items = export.items(text);
    for (LabeledText.Outcome item : items) {
      List<String> cells = new ArrayList<>();
      Field.ALL.forEach(field -> cells.add(cell(field.of(document, item))));
      cells.addAll(shared);
      csv.writeRecord(cells);
    }
    return items.size();
  }

  @Override
  public void end() throws IOException {
    csv.flush();
  }

  private static String cell(@Nullable Object value) {
    String text = Objects.toString(value, "");
    return FORMULA.matcher(text).lookingAt() ? "'" + text : text;
  }
}
