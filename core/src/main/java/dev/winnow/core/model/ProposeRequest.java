package dev.winnow.core.model;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Asks for the items that continue a prompt which ends in an opening brace.
 *
 * @param taken the {@link dev.winnow.core.text.Items#key keys} of the items that count as repeats
 * @param spansOf holds items to runs of whole words of this text, with each run of white space read
 *     as one blank; null for free text
 * @param count how many distinct new items are wanted; branches below the last of them are dropped
 * @param guesses completions that may well be met. They are read with the prompt, which saves
 *     passes and leaves the chosen item as it was.
 */
public record ProposeRequest(
    Call call,
    Prompt prompt,
    Decoding decoding,
    Set<String> taken,
    @Nullable String spansOf,
    int count,
    List<String> guesses) {
  public ProposeRequest(
      Call call,
      Prompt prompt,
      Decoding decoding,
      Set<String> taken,
      @Nullable String spansOf,
      int count) {
    this(call, prompt, decoding, taken, spansOf, count, List.of());
  }
}
