package dev.winnow.engine.remote;

import dev.winnow.core.model.Capability;
import dev.winnow.core.model.Message;
import dev.winnow.core.model.Prompt;
import dev.winnow.core.model.Sampling;
import dev.winnow.core.model.Score;
import java.util.List;
import java.util.Set;

/** How one kind of server is asked. Thread-safe. */
interface Dialect {
  /**
   * What the server says of itself.
   *
   * @param choicesAtOnce the most texts that one request may ask for
   */
  record Limits(
      int contextTokens, long parameters, int choicesAtOnce, Set<Capability> capabilities) {}

  /**
   * One request for texts.
   *
   * @param alternatives whether to list the likeliest tokens at each place
   */
  record Draw(
      Prompt prompt,
      Sampling sampling,
      int maxTokens,
      List<String> stops,
      boolean alternatives,
      int count,
      int seed) {}

  /** May ask the server, so keep the answer. */
  Limits limits();

  Prompt chat(List<Message> messages);

  int countTokens(Prompt prompt);

  /** The texts that ended in good order, which may be fewer than were asked for. */
  List<Choice> draw(Draw draw);

  /** Only for a server with {@link Capability#SCORE}. */
  default Score score(Prompt prompt, String continuation) {
    throw new UnsupportedOperationException("This server does not score");
  }
}
