package dev.winnow.formats.export;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.winnow.core.Json;
import dev.winnow.core.campaign.LabeledText;
import dev.winnow.core.text.Document;
import java.io.IOException;
import java.io.Writer;
import java.util.List;

/** A line of JSON for each item. */
final class ItemLines implements Export.Layout {
  private final JsonGenerator json;
  private final Export export;

  ItemLines(Writer out, Export export) throws IOException {
    this.json = Json.MAPPER.createGenerator(out).setRootValueSeparator(null);
    this.export = export;
  }

  @Override
  public int write(LabeledText text) throws IOException {
    Document document = text.document();
    // A document's items share these, so they are escaped once.
    String quoted = Json.write(document.text());
    String metadata = Json.write(document.metadata());
    List<LabeledText.Outcome> items = export.items(text);
    for (LabeledText.Outcome item : items) {
      json.writeStartObject();
      for (Field field : Field.ALL) {
        json.writeFieldName(field.key);
        switch (field.of(document, item)) {
          case null -> json.writeNull();
          case Integer number -> json.writeNumber(number);
          case Boolean flag -> json.writeBoolean(flag);
          case Object words -> json.writeString(words.toString());
        }
      }
      json.writeFieldName("text");
      json.writeRawValue(quoted);
      json.writeFieldName("metadata");
      json.writeRawValue(metadata);
      json.writeEndObject();
      json.writeRaw('\n');
    }
    return items.size();
  }

  @Override
  public void end() throws IOException {
    json.flush();
  }
}
