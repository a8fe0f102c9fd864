package dev.winnow.formats.document;

import com.fasterxml.jackson.databind.JsonNode;
import dev.winnow.formats.input.Cells;
import dev.winnow.formats.input.Row;
import dev.winnow.formats.input.UniqueIds;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Reads SQuAD, FairytaleQA, and tables with a text, a question and an answer in each row. */
public final class Questions {
  private static final List<String> QUESTION = List.of("question", "query");
  private static final List<String> ANSWER = List.of("answer", "answertext", "answers", "answer1");

  private final Columns columns =
      new Columns(Stream.concat(QUESTION.stream(), ANSWER.stream()).toList());
  private final UniqueIds ids = new UniqueIds();
  private final Map<String, Question> firstByText = new HashMap<>();

  private Questions() {}

  /**
   * The questions that have an answer, in order. There is at least one.
   *
   * @throws dev.winnow.core.BadInputException naming the file, the place and the fix
   */
  public static List<Question> read(Path path) {
    Questions reader = new Questions();
    try (Stream<Question> questions = Records.read(path, reader.columns, reader::of).stream()) {
      return questions.toList();
    }
  }

  private List<Question> of(Row row) {
    JsonNode nested = row.fields().path(Layouts.QUESTIONS);
    Stream<Row> pairs =
        nested.isArray()
            ? nested.valueStream().map(pair -> new Row(row.place(), pair))
            : Stream.of(row);
    return pairs.flatMap(pair -> question(row, pair)).toList();
  }

  private Stream<Question> question(Row row, Row pair) {
    Columns.Choice choice = columns.of(row);
    String text = choice.requireText(row);
    String question = pair.text(QUESTION);
    JsonNode cell = pair.get(ANSWER);
    JsonNode answers = Gold.parsed(cell);
    String answer =
        answers.isContainerNode() ? Gold.listed(answers).findFirst().orElse("") : Cells.text(cell);
    if (answer.isEmpty() && answers.isContainerNode()) {
      return Stream.empty();
    }
    if (question.isEmpty() || answer.isEmpty()) {
      throw new BadRowException(
          "\"question\" or \"answer\" is missing. Each row needs a text, a question and an answer.");
    }
    // A table's id is often the question's, so a text keeps the id of its first row.
    Question first =
        firstByText.computeIfAbsent(
            text, _ -> new Question(ids.claim(choice.id(row, text)), text, question, answer));
    return Stream.of(new Question(first.documentId(), first.text(), question, answer));
  }
}
