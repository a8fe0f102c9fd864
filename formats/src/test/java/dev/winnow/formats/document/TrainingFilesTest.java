package dev.winnow.formats.document;

import static dev.winnow.core.session.Label.BAD;
import static dev.winnow.core.session.Label.GOOD;
import static dev.winnow.formats.input.Samples.shared;
import static dev.winnow.formats.input.Samples.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.winnow.formats.document.LabeledDocument.Item;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TrainingFilesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "id,Context,Question,Answer\nt/1,Ana left.,Who?,\"Ana, alone\"",
        """
        {"id":"t/1","context":"Ana left.","question":"Who?","answers":{"text":["Ana, alone"]}}
        {"id":"u","context":"Ana left.","question":"Why?","answers":{"text":[]}}""",
        """
        {"version":"v2.0","data":[{"title":"t","paragraphs":[{"context":"Ana left.","qas":[
          {"question":"Who?","answers":[{"text":"Ana, alone"},{"text":"Ana"}]},
          {"question":"Why?","answers":[],"is_impossible":true}]}]}]}""",
        """
        {"id":"t","sections":[{"section":1,"text":"Ana left."},{"section":2,"text":"Rain."}],
         "questions":[{"sections":[1,2],"question":"Who?","answer":"Ana, alone"}]}"""
      })
  void readsQuestionSets(String saved) {
    Path file = write(folder.resolve("set"), saved);
    assertThat(Questions.read(file))
        .containsExactly(new Question("t/1", "Ana left.", "Who?", "Ana, alone"));
    try (var documents = Documents.read(file, ReadOptions.DEFAULT)) {
      assertThat(documents.findFirst().orElseThrow().gold()).containsExactly("Ana, alone");
    }
  }

  @Test
  void readsThePublicQuestionSets() {
    assertThat(Questions.read(shared("squad/xquad.en.json"))).hasSize(1190);
    assertThat(Questions.read(shared("fairytaleqa/val.jsonl"))).hasSize(1025);
  }

  @Test
  void groupsLabeledItemsByDocumentInOrder() {
    String table = "id,text,item,label,content\na,One,x,GOOD,Why x?\nb,Two,y,bad,\na,,z,Bad,";
    assertThat(LabeledItems.read(write(folder.resolve("a.csv"), table)))
        .containsExactly(
            new LabeledDocument(
                "a", "One", List.of(new Item("x", GOOD, "Why x?"), new Item("z", BAD, null))),
            new LabeledDocument("b", "Two", List.of(new Item("y", BAD, null))));
  }

  @Test
  void namesRowsThatCannotBeTrainedOn() {
    Path file = write(folder.resolve("a.csv"), "text,item,label\nOne,x,maybe\nOne,,GOOD\n,y,BAD");
    assertThatThrownBy(() -> LabeledItems.read(file))
        .hasMessageContainingAll("line 2: \"label\"", "line 3: \"item\"", "line 4: \"text\"");
    assertThatThrownBy(() -> Questions.read(file))
        .hasMessageContaining("\"question\" or \"answer\"");
  }
}
