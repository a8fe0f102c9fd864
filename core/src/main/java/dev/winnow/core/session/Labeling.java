package dev.winnow.core.session;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.winnow.core.model.Call;
import dev.winnow.core.model.Models;
import dev.winnow.core.task.Task;
import dev.winnow.core.text.Document;
import dev.winnow.core.training.Taste;
import java.util.Locale;

/** Who labels a session's items. A new kind of program needs only a record and its name here. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
@JsonSubTypes({
  @JsonSubTypes.Type(value = Labeling.Human.class, name = "human"),
  @JsonSubTypes.Type(value = Labeling.Webhook.class, name = "webhook"),
  @JsonSubTypes.Type(value = Labeling.Gold.class, name = "gold"),
  @JsonSubTypes.Type(value = Labeling.Qa.class, name = "qa"),
  @JsonSubTypes.Type(value = Labeling.Judge.class, name = "judge"),
  @JsonSubTypes.Type(value = Labeling.Liking.class, name = "taste")
})
public sealed interface Labeling {
  /** The name under which its labels are recorded. */
  default String name() {
    return getClass().getSimpleName().toLowerCase(Locale.ROOT);
  }

  /** A person, through labels that name a step and a lease. */
  record Human() implements Labeling {}

  /**
   * A server. Its URL may hold a secret, so it is kept outside the record.
   *
   * @param digest finds the URL
   */
  record Webhook(String host, String digest) implements Labeling {}

  /** A program that runs beside the model, so that an item and its label are one commit. */
  sealed interface Program extends Labeling {
    Labeler labeler(Task task, Document document, Models models);
  }

  /** The document's gold items. */
  record Gold() implements Program {
    @Override
    public Labeler labeler(Task task, Document document, Models models) {
      return new GoldLabeler(document.gold());
    }
  }

  /** A model that answers each item's question. */
  record Qa(Pinned by) implements Program {
    @Override
    public Labeler labeler(Task task, Document document, Models models) {
      return new QaLabeler(models.get(by.model()), by.call(0, Call.Priority.BATCH), task);
    }
  }

  /** A model that answers the task's yes/no question. */
  record Judge(Pinned by) implements Program {
    @Override
    public Labeler labeler(Task task, Document document, Models models) {
      return new JudgeLabeler(models.get(by.model()), by.call(0, Call.Priority.BATCH), task);
    }
  }

  /** A hidden taste, to measure what a model learns from labels alone. */
  record Liking(Taste taste) implements Program {
    @Override
    public String name() {
      return "taste " + taste;
    }

    @Override
    public Labeler labeler(Task task, Document document, Models models) {
      return taste;
    }
  }
}
