package dev.winnow.engine.remote;

import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.databind.JsonNode;
import dev.winnow.core.model.Completion;
import java.util.List;
import java.util.Map;

/**
 * One text that a server wrote.
 *
 * @param text with the stop that ended it, and whatever the server wrote after that
 * @param tokens empty where the server gives no log-probs
 * @param ended false when it ran into a limit on tokens
 */
record Choice(String text, List<Token> tokens, boolean ended) {
  /** A token, and the probabilities of the likeliest tokens in its place. */
  record Token(String text, double logProb, Map<String, Double> alternatives) {
    /** Reads log-probs in the shape of OpenAI's chat API. */
    static List<Token> listOf(JsonNode tokens) {
      return tokens.valueStream().map(Token::of).toList();
    }

    private static Token of(JsonNode token) {
      return new Token(
          token.path("token").asText(),
          logProb(token.path("logprob")),
          token
              .path("top_logprobs")
              .valueStream()
              .collect(
                  toMap(
                      other -> other.path("token").asText(),
                      other -> Math.exp(logProb(other.path("logprob"))),
                      Double::sum)));
    }

    /** JSON has no minus infinity: servers write null, or like OpenAI, -9999. */
    static double logProb(JsonNode value) {
      return value.asDouble(-9999);
    }
  }

  /** Whether a text that ended for this reason was neither filtered nor broken off. */
  static boolean isOrderly(String reason) {
    return reason.equals("stop") || reason.equals("length");
  }

  /** What came before the first stop. Its log-prob is NaN where the server gives none. */
  Completion upTo(List<String> stops) {
    int end = stops.stream().mapToInt(text::indexOf).filter(at -> at >= 0).min().orElse(-1);
    StringBuilder written = new StringBuilder();
    double logProb = tokens.isEmpty() ? Double.NaN : 0;
    int count = 0;
    while (count < tokens.size() && stops.stream().allMatch(stop -> written.indexOf(stop) < 0)) {
      Token token = tokens.get(count++);
      written.append(token.text());
      logProb += token.logProb();
    }
    return new Completion(
        end < 0 ? text : text.substring(0, end), logProb, count, ended || end >= 0);
  }
}
