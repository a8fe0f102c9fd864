package dev.winnow.app.session;

import com.google.common.base.Ascii;
import dev.winnow.activities.session.WebhookClient;
import dev.winnow.core.BadInputException;
import dev.winnow.core.task.Task;
import dev.winnow.core.text.Document;
import java.net.URI;
import org.jspecify.annotations.Nullable;

/** A labeler that was checked against the task and the document, but is not pinned yet. */
record LabelerChoice(Kind kind, @Nullable URI url) {
  enum Kind {
    HUMAN,
    GOLD,
    QA,
    JUDGE,
    WEBHOOK
  }

  /** The one asked for; else gold if the document has any, a person if there is one, the task's. */
  static LabelerChoice of(SessionOptions options, Document document, boolean person) {
    Task task = options.task();
    LabelerChoice own = parse(task.labeler(), "The task's 'labeler'");
    if (options.labeler() != null) {
      return parse(options.labeler(), "--labeler").checked(task, document);
    } else if (!document.gold().isEmpty()) {
      return new LabelerChoice(Kind.GOLD, null);
    } else if (person) {
      return new LabelerChoice(Kind.HUMAN, null);
    } else if (own.kind == Kind.HUMAN) {
      throw new BadInputException(
          "The task %s is labeled by a person, and this is no terminal. Choose a --labeler."
              .formatted(task.name()));
    }
    return own.checked(task, document);
  }

  /** The task as the record may hold it: without a URL, which may have a secret in it. */
  static Task withoutSecret(Task task) {
    return task.labeler().contains("://") ? task.withLabeler("webhook") : task;
  }

  private static LabelerChoice parse(String name, String place) {
    return switch (Ascii.toLowerCase(name)) {
      case "human", "gold", "qa", "judge" ->
          new LabelerChoice(Kind.valueOf(Ascii.toUpperCase(name)), null);
      case String url when url.contains("://") ->
          new LabelerChoice(Kind.WEBHOOK, WebhookClient.parse(name));
      default ->
          throw new BadInputException(
              place + " must be human, gold, qa, judge or a URL that starts with https://.");
    };
  }

  private LabelerChoice checked(Task task, Document document) {
    if (kind == Kind.GOLD && document.gold().isEmpty()) {
      throw new BadInputException(
          "Document %s has no gold items. Give it 'keywords', or choose another --labeler."
              .formatted(document.id()));
    } else if (kind == Kind.QA && task.content() == null) {
      throw new BadInputException(
          "The qa labeler needs a question for each item, and the task %s has no 'content'."
                  .formatted(task.name())
              + " Use --task answers, or another --labeler.");
    } else if (kind == Kind.JUDGE && task.judge() == null) {
      throw new BadInputException(
          "The task %s has no yes/no question. Add 'judge' to it, or choose another --labeler."
              .formatted(task.name()));
    }
    return this;
  }
}
