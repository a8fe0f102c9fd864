package dev.winnow.app.summary.measure;

import com.fasterxml.jackson.databind.JsonNode;
import dev.winnow.core.Json;
import dev.winnow.core.text.Transcript;
import dev.winnow.core.text.Turn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** QMSum (Zhong et al. 2021) and SummEval (Fabbri et al. 2021), as JSON Lines. */
final class Corpora {
  /** A meeting and the summaries that QMSum's annotators wrote of it and its topics. */
  record AnnotatedMeeting(Transcript transcript, List<String> references) {}

  /** A summary and the mean of the experts' four ratings. */
  record RatedSummary(String text, double rating) {}

  record Article(String text, List<RatedSummary> summaries) {}

  private Corpora() {}

  static List<AnnotatedMeeting> meetings(Path file) throws IOException {
    return rows(file).map(row -> new AnnotatedMeeting(transcript(row), references(row))).toList();
  }

  static List<Article> articles(Path file) throws IOException {
    return rows(file)
        .map(
            row ->
                new Article(
                    row.get("text").asText(), items(row, "summaries").map(Corpora::rated).toList()))
        .toList();
  }

  private static Transcript transcript(JsonNode row) {
    return new Transcript(
        row.get("id").asText(),
        items(row, "meeting_transcripts")
            .map(turn -> new Turn(turn.get("speaker").asText(), null, turn.get("content").asText()))
            .toList());
  }

  private static List<String> references(JsonNode row) {
    return Stream.concat(items(row, "general_query_list"), items(row, "specific_query_list"))
        .map(query -> query.get("answer").asText())
        .toList();
  }

  private static RatedSummary rated(JsonNode summary) {
    return new RatedSummary(
        summary.get("summary").asText(),
        items(summary, "scores").mapToDouble(JsonNode::asDouble).average().orElseThrow());
  }

  private static Stream<JsonNode> items(JsonNode parent, String field) {
    return parent.get(field).valueStream();
  }

  private static Stream<JsonNode> rows(Path file) throws IOException {
    return Files.readAllLines(file).stream().map(line -> Json.read(line, JsonNode.class));
  }
}
