package dev.winnow.formats.input;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A row of a table, or a JSON value.
 *
 * @param place where it is in its file, such as {@code line 3}
 * @param fault why it cannot be used, for a row that leaves the rows after it readable
 */
public record Row(String place, JsonNode fields, @Nullable String fault) {
  public Row(String place, JsonNode fields) {
    this(place, fields, null);
  }

  /** The value under the first of these {@linkplain Cells#key keys} that the row has. */
  public JsonNode get(List<String> keys) {
    for (String key : keys) {
      for (Map.Entry<String, JsonNode> field : fields.properties()) {
        if (Cells.key(field.getKey()).equals(key)) {
          return field.getValue();
        }
      }
    }
    return MissingNode.getInstance();
  }

  public String text(List<String> keys) {
    return Cells.text(get(keys));
  }
}
