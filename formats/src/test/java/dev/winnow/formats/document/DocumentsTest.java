package dev.winnow.formats.document;

import static dev.winnow.formats.input.Samples.row;
import static dev.winnow.formats.input.Samples.shared;
import static dev.winnow.formats.input.Samples.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.winnow.core.BadInputException;
import dev.winnow.core.Json;
import dev.winnow.core.text.Document;
import dev.winnow.formats.input.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DocumentsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "id,text,keywords,year\n007,\"One, two.\",a b; c,2020",
        "Export of May;;;\n\n ID ;Text;KEYWORDS;year\r\n\r\n007;One, two.;a b, c;2020\r\n;;;\r\n",
        "sep=|\ndoc_id|body|keyphrases|year\n007|One, two.|\"['a b', 'c']\"|2020",
        "id\ttext\tkeywords\tyear\t\n007\tOne, two.\t[a b, c]\t2020\t\nid\ttext\tkeywords\tyear\t",
        "{\"id\":\"007\",\"text\":\" One, two.\",\"keywords\":[\"a b\",\"c\",\"c\",null],\"year\":2020}",
        "[{\"id\":\"007\",\"text\":\"One, two.\",\"keywords\":\"a b|c\",\"year\":2020},]",
        "{\"documents\":[{\"id\":\"007\",\"text\":\"One, two.\",\"gold\":\"a b;c\",\"year\":2020}]}"
      })
  void readsARowHoweverItWasSaved(String saved) {
    assertThat(read("unnamed", saved))
        .containsExactly(
            new Document("007", "One, two.", List.of("a b", "c"), Map.of("year", "2020")));
  }

  @Test
  void proseIsOneDocumentEvenWhenItStartsLikeATable() {
    String text = "Text, sound and video\nall need, of course, an index.";
    assertThat(read("note.txt", text))
        .containsExactly(new Document("note", text, List.of(), Map.of()));
  }

  @Test
  void takesCommasAndQuotesAsTextWhereTheyCanBeNothingElse() {
    assertThat(read("a.csv", "text\nOne, two.\nContext, as ever, counts."))
        .extracting(Document::text)
        .containsExactly("One, two.", "Context, as ever, counts.");
    assertThat(read("a.tsv", "\ttext\n0\t\"Go\" she said."))
        .extracting(Document::text)
        .containsExactly("\"Go\" she said.");
  }

  @Test
  void idsAreStableAndUnique() {
    List<Document> first = read("a.csv", "text\nOne\nTwo\nTwo");
    assertThat(read("b.jsonl", "{\"text\":\"Two\"}").getFirst().id()).isEqualTo(first.get(1).id());
    assertThat(first.get(2).id()).isEqualTo(first.get(1).id() + "#2");
    assertThat(read("a.csv", "id,text\na,1\na#2,2\na,3"))
        .extracting(Document::id)
        .doesNotHaveDuplicates();
  }

  @Test
  void asksWhichColumnIsMeant() {
    Path file = write(folder.resolve("a.csv"), "key,body,abstract,tags\nk,One,Two,x");
    assertThatThrownBy(() -> read(file))
        .hasMessageContainingAll("\"body\" or \"abstract\"", "--text-column");
    assertThatThrownBy(() -> read("b.csv", "text,text\nOne,Two"))
        .hasMessageContaining("--text-column");
    assertThatThrownBy(() -> read(file, new ReadOptions("body", null, "tagz")))
        .hasMessageContainingAll("tagz", "--gold-column");
    assertThat(read(file, new ReadOptions("Abstract", "key", "tags")))
        .containsExactly(new Document("k", "Two", List.of("x"), Map.of("body", "One")));
  }

  @Test
  void namesBadRowsWithoutQuotingThem() {
    assertThatThrownBy(
            () -> read("a.csv", "id,text\na,\"One\nline\"\nb,\nc,secret,more\nd,\ne,Fine"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll(
            "line 4, line 6: \"text\" is empty", "line 5: there are more cells")
        .hasMessageNotContaining("secret");
    assertThatThrownBy(() -> read("a.csv", "id,text\na,\"One\nline\"\n\nb,\"secret\nc,Three"))
        .hasMessageContaining("line 5: a quoted cell is not closed");
    assertThatThrownBy(() -> read("a.jsonl", "{\"text\":\"One\"}\n{\"text\":secret}"))
        .hasMessageContaining("line 2: this is not valid JSON")
        .hasMessageNotContaining("secret")
        .hasNoCause();
  }

  @Test
  void readsNoFurtherThanItIsAsked() {
    Path file = write(folder.resolve("a.jsonl"), "{\"text\":\"One\"}\n".repeat(50) + "broken");
    try (var documents = Documents.read(file, ReadOptions.DEFAULT)) {
      assertThat(documents.iterator().next().text()).isEqualTo("One");
    }
  }

  @Test
  void streamsALongWrappedList() {
    String start = "{\"v\":{\"data\":1},\"data\":[" + "{\"text\":\"One\"},".repeat(10_001);
    assertThat(read("a.json", start + "{\"text\":\"Two\"}],\"next\":[{}]}")).hasSize(10_002);
    Path cut = write(folder.resolve("cut.json"), start);
    try (var documents = Documents.read(cut, ReadOptions.DEFAULT)) {
      assertThatThrownBy(documents::toList).hasMessageContaining("not valid JSON");
    }
  }

  @Test
  void readsAFolder() {
    write(folder.resolve("b/two.md"), "# Two");
    write(folder.resolve("a.txt"), "One");
    write(folder.resolve("c.csv"), "id,words\nc,Three");
    write(folder.resolve("~$lock.docx"), "\0");
    assertThat(read(folder, new ReadOptions("words", null, null)))
        .extracting(Document::id)
        .containsExactly("a", "b/two", "c");
  }

  @Test
  void readsEverySheetThatHasTexts() throws IOException {
    String strings = "<si><r><t>One_x000D_&amp;</t></r><r><t> two</t></r><rPh><t>no</t></rPh></si>";
    String data =
        row("Title")
            + row("id", "gap", "text", "day", "size")
            + "<row r='9'><c r='A9' s='2'><v>7</v></c><c r='C9' t='s'><v>0</v></c>"
            + "<c s='1'><v>45366</v></c><c><f>1/10</f><v>0.30000000000000004</v></c></row>";
    byte[] book =
        Samples.workbook(
            strings, row("Cover") + row("notes"), data, row("id", "text") + row("b", "Three"));
    assertThat(read(write(folder.resolve("a.xlsx"), book)))
        .containsExactly(
            new Document(
                "0007", "One\n& two", List.of(), Map.of("day", "2024-03-15", "size", "0.3")),
            new Document("b", "Three", List.of(), Map.of()));
  }

  @Test
  void cutsWordAndPdfFilesIntoSectionsWithPages() throws IOException {
    String heading = "<p><pStyle val='Heading1'/><t>%s</t></p>";
    byte[] word =
        Samples.word(
            heading.formatted("Aims")
                + "<p><t>It starts here.</t><del><t>Gone.</t></del><br type='page'/></p>"
                + "<p><lastRenderedPageBreak/><t>It goes on.</t></p>"
                + heading.formatted("Means")
                + "<p><t>It ends.</t></p>");
    byte[] pdf = Samples.pdf("#Aims\nIt starts here.", "It goes on.\n#Means\nIt ends.");
    for (byte[] bytes : List.of(word, pdf)) {
      assertThat(read(write(folder.resolve("plan.bin"), bytes)))
          .containsExactly(
              section(1, "Aims", "1-2", "Aims\n\nIt starts here.\n\nIt goes on."),
              section(2, "Means", "2", "Means\n\nIt ends."));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        """
        [{"id":1,"data":{"text":"😀 Ana left."},"annotations":[
          {"result":[{"value":{"start":2,"end":5,"text":"Ana","labels":["PER"]}}]},
          {"was_cancelled":true,"result":[{"value":{"text":"left"}}]}]}]""",
        """
        [{"id":1,"text":"😀 Ana left.","label":[{"start":3,"end":6,"text":"Ana"}]}]""",
        "id,text,label\n1,😀 Ana left.,\"[{\"\"start\"\":2,\"\"end\"\":5,\"\"text\"\":\"\"Ana\"\"}]\"",
        """
        {"id":1,"data":"😀 Ana left.","label":[[2,5,"PER"]]}""",
        """
        {"id":1,"text":"😀 Ana left.","entities":[{"start_offset":2,"end_offset":5}]}"""
      })
  void takesTheSpansOfAnnotationToolsAsGold(String export) {
    assertThat(read("export", export))
        .singleElement()
        .extracting(Document::id, Document::text, Document::gold)
        .containsExactly("1", "😀 Ana left.", List.of("Ana"));
  }

  @Test
  void readsKp20k() {
    Document paper =
        read("a.json", "{\"title\":\"Trees\",\"abstract\":\"We grow.\",\"keyword\":\"a;b\"}")
            .getFirst();
    assertThat(paper.text()).isEqualTo("Trees. We grow.");
    assertThat(paper.gold()).containsExactly("a", "b");
  }

  @Test
  void readsTheExamplesAndThePublicCorpora() {
    assertThat(read(Samples.ROOT.resolve("examples/abstracts.jsonl")))
        .hasSize(3)
        .allMatch(paper -> paper.gold().size() >= 5);
    assertThat(read(shared("keywords/val.jsonl"))).hasSize(1000);
    assertThat(read(shared("squad/xquad.en.json")))
        .hasSize(240)
        .allMatch(each -> each.gold().stream().allMatch(each.text()::contains));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "comma_in_quotes",
        "empty_crlf",
        "escaped_quotes",
        "json",
        "newlines_crlf",
        "quotes_and_newlines",
        "utf8"
      })
  void agreesWithCsvSpectrum(String name) throws IOException {
    JsonNode rows =
        Json.read(
            Files.readString(shared("formats/csv-spectrum/" + name + ".json")), JsonNode.class);
    String first = rows.path(0).fieldNames().next();
    List<Document> documents =
        read(shared("formats/csv-spectrum/" + name + ".csv"), new ReadOptions(first, null, null));
    assertThat(documents).hasSize(rows.size());
    for (int i = 0; i < rows.size(); i++) {
      Document document = documents.get(i);
      for (var cell : rows.path(i).properties()) {
        assertThat(
                cell.getKey().equals(first)
                    ? document.text()
                    : document.metadata().getOrDefault(cell.getKey(), ""))
            .isEqualToNormalizingNewlines(cell.getValue().asText().strip());
      }
    }
  }

  private static Document section(int number, String heading, String pages, String text) {
    return new Document(
        "plan/" + number,
        text,
        List.of(),
        Map.of("source", "plan", "section", "" + number, "heading", heading, "pages", pages));
  }

  private List<Document> read(String name, String text) {
    return read(write(folder.resolve(name), text));
  }

  private static List<Document> read(Path file) {
    return read(file, ReadOptions.DEFAULT);
  }

  private static List<Document> read(Path file, ReadOptions options) {
    try (var documents = Documents.read(file, options)) {
      return documents.toList();
    }
  }
}
