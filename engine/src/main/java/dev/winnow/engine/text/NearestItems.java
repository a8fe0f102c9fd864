package dev.winnow.engine.text;

import com.google.common.collect.Comparators;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Finds the items of a collection that are nearest in meaning to a text. Thread-safe. */
public final class NearestItems {
  private final SentenceEncoder encoder;
  private final List<String> items;
  private final List<float[]> embeddings;

  private record Scored(String item, double similarity) {}

  public NearestItems(SentenceEncoder encoder, List<String> items) {
    this.encoder = encoder;
    this.items = List.copyOf(items);
    embeddings = encoder.embed(items);
  }

  /** The nearest first. */
  public List<String> to(String text, int count) {
    float[] wanted = encoder.embed(List.of(text)).getFirst();
    return IntStream.range(0, items.size())
        .mapToObj(
            i -> new Scored(items.get(i), SentenceEncoder.similarity(wanted, embeddings.get(i))))
        .collect(Comparators.greatest(count, Comparator.comparingDouble(Scored::similarity)))
        .stream()
        .map(Scored::item)
        .toList();
  }
}
