package dev.winnow.core.evaluation;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.winnow.core.model.Call;
import dev.winnow.core.model.LanguageModel;
import dev.winnow.core.model.Models;
import dev.winnow.core.model.Prompt;
import dev.winnow.core.model.SampleRequest;
import dev.winnow.core.model.Sampling;
import dev.winnow.core.session.ContentWriter;
import dev.winnow.core.session.Pinned;
import dev.winnow.core.session.QaLabeler;
import dev.winnow.core.task.Task;
import java.util.List;
import java.util.UUID;

/** What a trial does. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
@JsonSubTypes({
  @JsonSubTypes.Type(value = Job.Suggest.class, name = "suggest"),
  @JsonSubTypes.Type(value = Job.Summarize.class, name = "summarize"),
  @JsonSubTypes.Type(value = Job.Write.class, name = "write"),
  @JsonSubTypes.Type(value = Job.Skip.class, name = "skip")
})
public sealed interface Job {
  /** An ordinary session, which other evaluations and commands may share. */
  record Suggest(UUID session) implements Job {}

  /**
   * An ordinary summary run.
   *
   * @param donor the run whose candidates it takes, which may be itself
   */
  record Summarize(UUID run, UUID donor, String reference) implements Job {}

  /** The question for an answer, or the answer to a question, with the prompts of a session. */
  record Write(Side side, Task task, Pinned by, String question, String answer) implements Job {
    /** What is written. */
    public enum Side {
      QUESTION,
      ANSWER
    }

    public String reference() {
      return side == Side.QUESTION ? question : answer;
    }

    /** The model's likeliest text. */
    public String write(Models models, String text) {
      LanguageModel model = models.get(by.model());
      Call call = by.call(0, Call.Priority.BATCH);
      if (side == Side.QUESTION) {
        return new ContentWriter(model, call, task).write(text, answer);
      }
      Prompt prompt = new QaLabeler(model, call, task).prompt(text, question);
      var request =
          new SampleRequest(
              call, prompt, Sampling.GREEDY, 1, ContentWriter.MAX_TOKENS, List.of("}", "\n"));
      return model.sample(request).getFirst().text().strip();
    }
  }

  /** Nothing, since the input is too long for the arm. */
  record Skip() implements Job {}
}
