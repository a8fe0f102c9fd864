package dev.winnow.core.task;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.winnow.core.session.Label;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a feedback session looks for. Its fields are the keys of a task file.
 *
 * @param noun one word for an item, such as "keyword", used in prompts
 * @param adapter the adapter to use by default, where it fits the model
 * @param labeler who labels when there is neither a person nor gold
 * @param judge the yes/no question that the {@code judge} labeler asks of an item
 * @param qaAdapter the adapter that answers questions for the {@code qa} labeler
 * @param reasons the reasons or grades that a person may give with a label
 * @param examples shown only to a model that has no adapter
 */
public record Task(
    String name,
    int version,
    String instruction,
    ItemKind item,
    String noun,
    @Nullable String adapter,
    @Nullable Content content,
    String labeler,
    @Nullable String judge,
    @Nullable String qaAdapter,
    StopRules stop,
    List<Example> examples,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Reason> reasons) {
  /** A reason or a grade, and the label that it goes with. */
  public record Reason(Label label, String text) {
    public Reason {
      checkArgument(label != null && label.isVerdict(), "add 'label': GOOD or BAD");
      text = required(text, "text");
    }
  }

  /** What an item may be. */
  public enum ItemKind {
    FREE,
    /** A run of whole words of the text. */
    SPAN
  }

  /**
   * How resulting content is made from an item.
   *
   * @param adapter the adapter that writes it, where it fits the model
   * @param model a chat model that writes it in place of the session's own
   */
  public record Content(String instruction, @Nullable String adapter, @Nullable String model) {
    public Content {
      instruction = required(instruction, "instruction");
    }
  }

  public Task {
    name = required(name, "name");
    checkArgument(version > 0, "add 'version', a whole number from 1");
    instruction = required(instruction, "instruction");
    item = requireNonNullElse(item, ItemKind.FREE);
    noun = requireNonNullElse(noun, "item");
    checkArgument(noun.matches("\\p{L}+"), "'noun' must be one word, such as keyword");
    labeler = requireNonNullElse(labeler, judge == null ? "human" : "judge");
    stop = requireNonNullElse(stop, StopRules.DEFAULT);
    examples = examples == null ? List.of() : List.copyOf(examples);
    reasons = reasons == null ? List.of() : List.copyOf(reasons);
  }

  public Task withLabeler(String other) {
    return new Task(
        name,
        version,
        instruction,
        item,
        noun,
        adapter,
        content,
        other,
        judge,
        qaAdapter,
        stop,
        examples,
        reasons);
  }

  static String required(@Nullable String value, String key) {
    if (value == null || value.isBlank()) {
      throw new IllegalArgumentException("add '" + key + "'");
    }
    return value.strip();
  }
}
