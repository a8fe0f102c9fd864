package dev.winnow.app.training;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.google.common.base.CharMatcher;
import dev.winnow.core.session.Label;
import dev.winnow.core.session.Line;
import dev.winnow.core.session.Spans;
import dev.winnow.core.text.Document;
import dev.winnow.formats.document.Documents;
import dev.winnow.formats.document.LabeledItems;
import dev.winnow.formats.document.Question;
import dev.winnow.formats.document.Questions;
import dev.winnow.formats.document.ReadOptions;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.stream.Stream;

/** Reads the kinds of file that adapters are trained on. */
final class TrainingFiles {
  private TrainingFiles() {}

  /** Whether its rows are labeled items rather than documents. */
  static boolean holdsLabels(Path file, ReadOptions options) {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    try (Stream<Document> documents = Documents.read(file, options)) {
      Document first = documents.findFirst().orElseThrow();
      return first.gold().isEmpty()
          && first.metadata().keySet().stream().anyMatch("label"::equalsIgnoreCase);
    }
  }

  static List<TrainingText> documents(Path file, ReadOptions options) {
    try (Stream<Document> documents = Documents.read(file, options)) {
      return documents
          .map(
              document ->
                  new TrainingText(
                      document,
                      document.gold().stream()
                          .map(item -> new Line(Label.GOOD, item, null))
                          .toList(),
                      false))
          .toList();
    }
  }

  static List<TrainingText> labeled(Path file) {
    return LabeledItems.read(file).stream()
        .map(
            text ->
                new TrainingText(
                    document(text.id(), text.text()),
                    text.items().stream()
                        .map(i -> new Line(i.label(), i.item(), i.content()))
                        .toList(),
                    true))
        .toList();
  }

  static List<TrainingText> questions(Path file) {
    return Questions.read(file).stream()
        .collect(groupingBy(Question::documentId, LinkedHashMap::new, toList()))
        .values()
        .stream()
        .map(
            pairs ->
                new TrainingText(
                    document(pairs.getFirst().documentId(), pairs.getFirst().text()),
                    pairs.stream().map(TrainingFiles::line).toList(),
                    false))
        .toList();
  }

  /** People write an answer as a sentence; a session gives it as the text has it. */
  private static Line line(Question pair) {
    String answer = CharMatcher.anyOf(". ").trimTrailingFrom(pair.answer());
    if (answer.isBlank()) {
      answer = pair.answer();
    }
    String spelled = Spans.find(pair.text(), answer).map(MatchResult::group).orElse(answer);
    return new Line(Label.GOOD, spelled, pair.question());
  }

  private static Document document(String id, String text) {
    return new Document(id, text, List.of(), Map.of());
  }
}
