package dev.winnow.formats.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.winnow.core.BadInputException;
import dev.winnow.core.Json;
import dev.winnow.core.campaign.ItemId;
import dev.winnow.core.campaign.LabeledText;
import dev.winnow.core.session.Label;
import dev.winnow.core.session.Origin;
import dev.winnow.core.session.Span;
import dev.winnow.core.text.Document;
import dev.winnow.formats.task.TaskFiles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportTest {
  private static final UUID SESSION = new UUID(1, 2);
  private static final String TEXT = "=😀 costs {5}: 2*3";
  private static final LabeledText LABELED =
      new LabeledText(
          SESSION,
          new Document("@d", TEXT, List.of(), Map.of("note", " +1")),
          List.of(
              item(2, "{5}", "What = it?\nReally", new Span(9, 12), Label.GOOD),
              item(4, "costs", "-", new Span(3, 8), Label.BAD),
              item(6, "2*3", null, new Span(14, 17), Label.GOOD)));

  @Test
  void jsonLinesHaveIdsSpansAndMetadata() throws IOException {
    List<JsonNode> rows =
        write(ExportFormat.JSONL, true)
            .lines()
            .map(line -> Json.read(line, JsonNode.class))
            .toList();
    assertThat(rows).map(row -> row.get("label").asText()).containsExactly("GOOD", "BAD", "GOOD");
    assertThat(ItemId.parse(rows.getFirst().get("id").asText())).isEqualTo(new ItemId(SESSION, 2));
    assertThat(rows.getFirst().get("text").asText()).isEqualTo(TEXT);
    assertThat(rows.getFirst().at("/metadata/note").asText()).isEqualTo(" +1");
    assertThat(write(ExportFormat.JSONL, false)).hasLineCount(2);
  }

  @Test
  void anEndingChoosesTheFormatAndNoneMisnamesIt() {
    assertThat(List.of("a.CSV", "a.gift", "a.gift.txt", "a.zip", "a.csv/b"))
        .map(ExportFormat::forName)
        .containsExactly(
            ExportFormat.CSV,
            ExportFormat.GIFT,
            ExportFormat.GIFT,
            ExportFormat.HUGGINGFACE,
            ExportFormat.JSONL);
    assertThatThrownBy(() -> ExportFormat.forName("a.xlsx"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(".csv");
  }

  @Test
  void noCellIsAFormula() throws IOException {
    assertThat(write(ExportFormat.CSV, true))
        .startsWith("\uFEFF\"id\",")
        .contains("\"metadata.note\"\r\n", "\"'@d\"", "\"'-\"", "\"'" + TEXT + "\",\"' +1\"");
  }

  @Test
  void squadCountsCodePoints() throws IOException {
    JsonNode questions =
        Json.read(write(ExportFormat.SQUAD, false), JsonNode.class).at("/data/0/paragraphs/0/qas");
    assertThat(questions).hasSize(1);
    assertThat(questions.at("/0/answers/0")).hasToString("{\"text\":\"{5}\",\"answer_start\":9}");
  }

  @Test
  void giftEscapesItsOwnMarks() throws IOException {
    assertThat(write(ExportFormat.GIFT, false))
        .isEqualTo(
            "$CATEGORY: a//b: c\n\n::"
                + SESSION
                + ".2::[plain]What \\= it? Really {=%100%\\{5\\}}\n\n");
  }

  @Test
  void eachItemIsInAPair() throws IOException {
    assertThat(
            write(ExportFormat.PREFERENCES, false)
                .lines()
                .map(line -> Json.read(line, JsonNode.class)))
        .map(pair -> pair.get("id").asText() + pair.get("rejected_id").asText())
        .containsExactly(SESSION + ".2" + SESSION + ".4", SESSION + ".6" + SESSION + ".4");
  }

  @Test
  void aFolderAppearsWholeOrNotAtAllAndReplacesNothing(@TempDir Path folder) throws IOException {
    Path dataset = folder.resolve("set");
    var failing =
        new Export(
            "a",
            TaskFiles.load("answers"),
            ExportFormat.HUGGINGFACE,
            false,
            List::of,
            _ -> {
              throw new IllegalStateException();
            });
    assertThatThrownBy(() -> failing.writeTo(dataset)).isInstanceOf(IllegalStateException.class);
    assertThat(folder).isEmptyDirectory();

    Export export = export(ExportFormat.HUGGINGFACE, false);
    assertThat(export.writeTo(dataset)).isEqualTo(2);
    JsonNode card = new YAMLMapper().readTree(Files.readString(dataset.resolve("README.md")));
    assertThat(card.get("pretty_name").asText()).isEqualTo("a/b: c");
    assertThat(dataset.resolve(card.at("/configs/0/data_files/0/path").asText()))
        .hasContent(write(ExportFormat.JSONL, false));
    assertThatThrownBy(() -> export.writeTo(dataset)).isInstanceOf(BadInputException.class);
  }

  @Test
  void questionsCannotBeAskedOfKeywords() {
    for (ExportFormat format : List.of(ExportFormat.SQUAD, ExportFormat.GIFT)) {
      assertThatThrownBy(
              () -> new Export("a", TaskFiles.load("keywords"), format, false, List::of, _ -> {}))
          .isInstanceOf(BadInputException.class);
    }
  }

  private static Export export(ExportFormat format, boolean rejected) {
    return new Export(
        "a/b: c",
        TaskFiles.load("answers"),
        format,
        rejected,
        () -> List.of("note"),
        reader -> reader.accept(LABELED));
  }

  private static String write(ExportFormat format, boolean rejected) throws IOException {
    var out = new ByteArrayOutputStream();
    export(format, rejected).writeTo(out);
    return out.toString(UTF_8);
  }

  private static LabeledText.Outcome item(
      int step, String item, String content, Span span, Label label) {
    return new LabeledText.Outcome(
        new ItemId(SESSION, step),
        item,
        content,
        span,
        label,
        null,
        Origin.MODEL,
        false,
        false,
        null);
  }
}
