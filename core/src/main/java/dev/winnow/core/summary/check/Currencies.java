package dev.winnow.core.summary.check;

import dev.winnow.core.summary.speech.Passage;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The currencies that a meeting never names. Models like to put one before a bare figure. */
final class Currencies {
  private record Currency(String sign, Pattern named) {
    Currency(String sign, String words) {
      this(sign, Pattern.compile("(?i)[%s]|\\b(?:%s)s?\\b".formatted(sign, words)));
    }
  }

  private final List<Currency> unknown;

  Currencies(List<Passage> passages) {
    unknown =
        Stream.of(
                new Currency("$", "dollar|buck|usd"),
                new Currency("€", "euro|eur"),
                new Currency("£", "pound|quid|gbp"),
                new Currency("¥", "yen|yuan"))
            .filter(c -> passages.stream().map(Passage::text).noneMatch(c.named.asPredicate()))
            .toList();
  }

  boolean allKnown(String sentence) {
    return unknown.stream().noneMatch(currency -> currency.named.matcher(sentence).find());
  }

  String withoutUnknownSigns(String text) {
    return unknown.stream()
        .map(Currency::sign)
        .reduce(text, (rest, sign) -> rest.replace(sign, ""));
  }
}
