package dev.winnow.app.routes;

import static java.util.Objects.requireNonNullElse;

import dev.winnow.app.session.SessionOptions;
import dev.winnow.core.Json;
import dev.winnow.core.model.Decoding;
import dev.winnow.core.session.Method;
import dev.winnow.formats.document.ReadOptions;
import org.jspecify.annotations.Nullable;

/**
 * The options of {@code winnow suggest}. What is null takes its default.
 *
 * @param task a built-in task's name, or the text of a task file
 * @param labeler by default the caller
 * @param fresh starts anew even if the caller has the same session already
 * @param firstOnly takes only a file's first document, to try a task
 */
record SessionChoices(
    @Nullable String task,
    @Nullable String labeler,
    @Nullable Integer steps,
    @Nullable Integer good,
    @Nullable Integer badRun,
    Decoding.@Nullable Method decoding,
    @Nullable Method method,
    @Nullable String model,
    @Nullable String adapter,
    @Nullable Long seed,
    @Nullable Boolean fresh,
    @Nullable String textColumn,
    @Nullable String idColumn,
    @Nullable String goldColumn,
    @Nullable Boolean firstOnly) {
  static final SessionChoices DEFAULTS = Json.read("{}", SessionChoices.class);

  SessionOptions options() {
    return new SessionOptions(
        Choices.task(requireNonNullElse(task, "keywords")),
        requireNonNullElse(method, Method.FEEDBACK),
        requireNonNullElse(labeler, "human"),
        SessionOptions.stopRules(steps, good, badRun),
        decoding,
        model,
        adapter,
        requireNonNullElse(seed, 0L));
  }

  ReadOptions readOptions() {
    return new ReadOptions(textColumn, idColumn, goldColumn);
  }
}
