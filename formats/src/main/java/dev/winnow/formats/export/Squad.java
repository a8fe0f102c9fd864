package dev.winnow.formats.export;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.winnow.core.Json;
import dev.winnow.core.campaign.LabeledText;
import dev.winnow.core.session.Label;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;

/**
 * SQuAD 1.1, with an article for each document. An item without a span or a question is left out.
 */
final class Squad implements Export.Layout {
  private record Answer(String text, @JsonProperty("answer_start") int start) {}

  private record Question(String id, String question, List<Answer> answers) {}

  private record Paragraph(String context, List<Question> qas) {}

  private record Article(String title, List<Paragraph> paragraphs) {}

  private final Writer out;
  private String separator = "\n";

  Squad(Writer out) throws IOException {
    this.out = out;
    out.write("{\"version\":\"1.1\",\"data\":[");
  }

  @Override
  public int write(LabeledText text) throws IOException {
    String context = text.document().text();
    List<Question> questions = new ArrayList<>();
    for (LabeledText.Outcome item : text.labeled(Label.GOOD)) {
      if (item.span() != null && item.content() != null) {
        questions.add(
            new Question(
                item.id().toString(),
                item.content(),
                List.of(new Answer(item.span().of(context), item.span().start()))));
      }
    }
    if (!questions.isEmpty()) {
      out.write(
          separator
              + Json.write(
                  new Article(text.document().id(), List.of(new Paragraph(context, questions)))));
      separator = ",\n";
    }
    return questions.size();
  }

  @Override
  public void end() throws IOException {
    out.write("\n]}\n");
  }
}
