package dev.winnow.formats.export;

import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.google.common.collect.ImmutableMap;
import dev.winnow.core.task.Task;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The card of a Hugging Face dataset. It declares the columns, which may be empty in the first
 * rows.
 */
final class DatasetCard {
  static final String FILE = "README.md";
  static final String DATA = "data/train.jsonl";

  private DatasetCard() {}

  static String of(String name, Task task, List<String> columns) throws IOException {
    List<Object> features = new ArrayList<>();
    Field.ALL.forEach(field -> features.add(feature(field.key, field.type)));
    features.add(feature("text", "string"));
    features.add(
        ImmutableMap.of(
            "name",
            "metadata",
            "struct",
            columns.stream().map(column -> feature(column, "string")).toList()));
    Object header =
        ImmutableMap.of(
            "pretty_name", name,
            "configs",
                List.of(
                    ImmutableMap.of(
                        "config_name",
                        "default",
                        "data_files",
                        List.of(ImmutableMap.of("split", "train", "path", DATA)))),
            "dataset_info", Map.of("features", features));
    return new YAMLMapper().writeValueAsString(header)
        + """
        ---

        # %s

        Items of the task %s, version %s, exported from Winnow. A row is an item with its document.
        `start` and `end` count Unicode code points of `text`. `winnow audit explain ID` shows where a row came from.
        """
            .formatted(name, task.name(), task.version());
  }

  private static Object feature(String name, String type) {
    return ImmutableMap.of("name", name, "dtype", type);
  }
}
