package dev.winnow.core.model;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;

/**
 * Rendered text in pieces. Where the pieces are cut does not change how a model reads them, so
 * prompts can share pieces in the record.
 */
public record Prompt(List<Piece> pieces) {
  /**
   * A stretch of a prompt.
   *
   * @param template whether it comes from a chat template. Only there does {@code <|im_end|>} mean
   *     the special token; anywhere else it is text.
   */
  public record Piece(String text, boolean template) {}

  public Prompt {
    pieces = List.copyOf(pieces);
  }

  /** Plain text, a piece for each argument. */
  public static Prompt of(String... texts) {
    return new Prompt(Stream.of(texts).map(text -> new Piece(text, false)).toList());
  }

  public Prompt plus(Prompt more) {
    return new Prompt(Stream.concat(pieces.stream(), more.pieces.stream()).toList());
  }

  public Prompt plus(String text) {
    return plus(of(text));
  }

  public String text() {
    return pieces.stream().map(Piece::text).collect(joining());
  }
}
