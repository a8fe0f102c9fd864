package dev.winnow.core.training;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.winnow.core.session.ContentWriter;
import dev.winnow.core.session.Label;
import dev.winnow.core.session.Layout;
import dev.winnow.core.session.Line;
import dev.winnow.core.session.Method;
import dev.winnow.core.session.QaLabeler;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Draws the training samples of one text. They hang on a few histories, each sample on a prefix of
 * one, so that they make a small tree: a further sample costs only its own item's tokens.
 */
public final class Samples {
  private static final int LONGEST_HISTORY = 19;
  private static final int OPENING_ITEMS = 12;
  private static final int ITEMS_AT_A_STOP = 3;
  private static final int STOPS = 3;
  private static final double COPY_SHARE = 0.2;

  private final TrainingSettings settings;
  private final Material material;
  private final SplittableRandom random;
  private final List<Sample> samples = new ArrayList<>();

  private Samples(TrainingSettings settings, Material material, long seed) {
    this.settings = settings;
    this.material = material;
    random = new SplittableRandom(seed);
  }

  /** None for a text that has no GOOD item. */
  public static List<Sample> of(TrainingSettings settings, Material material, long seed) {
    Samples drawn = new Samples(settings, material, seed);
    if (!material.labeled(Label.GOOD).isEmpty()) {
      drawn.draw();
    }
    return drawn.samples;
  }

  private void draw() {
    List<Line> good = shuffled(material.labeled(Label.GOOD));
    switch (settings.target()) {
      case QGEN -> good.forEach(this::question);
      case QANS -> good.forEach(this::answer);
      case SSG -> good.forEach(line -> add(List.of(), line, material));
      case ASG, ASG_RC -> {
        opening(good);
        along(good.stream().limit(LONGEST_HISTORY).toList());
        along(
            shuffled(good).stream().limit(LONGEST_HISTORY).toList(),
            material,
            Set.of(),
            this::shuffled);
      }
      case FEEDBACK -> {
        opening(good);
        List<Line> history = material.history();
        along(history.isEmpty() ? Histories.mixed(material, random) : history);
        if (random.nextDouble() < settings.tasteShare()) {
          Histories.underSomeTaste(material, random).ifPresent(this::taste);
        }
      }
    }
  }

  private void opening(List<Line> good) {
    good.stream().limit(OPENING_ITEMS).forEach(line -> add(List.of(), line, material));
  }

  private void along(List<Line> history) {
    along(history, material, stops(1, history.size()), this::shuffled);
  }

  /**
   * Rejections alone look the same under any labeler, so the stops come after a liked item. What is
   * liked is taught in the pool's order, or a taste for short items would be one for vague words.
   */
  private void taste(Material tasted) {
    List<Line> history = tasted.history();
    long rejections = history.stream().takeWhile(line -> line.label() != Label.GOOD).count();
    along(
        history,
        tasted,
        stops((int) rejections + 1, history.size()),
        liked -> Histories.likeliestFirst(liked, random));
  }

  /** Lengths of a history's prefixes: the longest, and some others. */
  private Set<Integer> stops(int shortest, int longest) {
    List<Integer> others = shuffled(IntStream.range(shortest, longest).boxed().toList());
    return Stream.concat(Stream.of(longest), others.stream()).limit(STOPS).collect(toSet());
  }

  /**
   * Teaches each GOOD line of the history after the lines before it. At each stop, teaches the
   * first few in some order of the GOOD items that have not come yet.
   */
  private void along(
      List<Line> history, Material labels, Set<Integer> stops, UnaryOperator<List<Line>> order) {
    for (int length = 1; length <= history.size(); length++) {
      List<Line> before = history.subList(startOf(length), length);
      Line next = length < history.size() ? history.get(length) : null;
      if (next != null && next.label() == Label.GOOD) {
        add(before, next, labels);
      }
      if (stops.contains(length)) {
        order
            .apply(Histories.without(labels.labeled(Label.GOOD), history.subList(0, length)))
            .stream()
            .filter(line -> !line.equals(next))
            .limit(ITEMS_AT_A_STOP)
            .forEach(line -> add(before, line, labels));
      }
    }
  }

  /** A very long history starts over now and then, so that its samples fit any context. */
  private static int startOf(int length) {
    int stretch = 4 * LONGEST_HISTORY;
    return length / stretch * stretch;
  }

  private void add(List<Line> history, Line line, Material labels) {
    Method method = settings.target().method().orElseThrow();
    samples.add(
        new Sample(
            Layout.bare(settings.task(), material.text(), history, method),
            Layout.completion(line.item()),
            rejected(history, labels)));
  }

  /** Mostly a BAD item that has not come yet, and sometimes a copy from the history. */
  private @Nullable String rejected(List<Line> history, Material labels) {
    List<Line> fresh = Histories.without(labels.labeled(Label.BAD), history);
    boolean copy = random.nextDouble() < COPY_SHARE && !history.isEmpty();
    List<Line> from = copy || fresh.isEmpty() ? history : fresh;
    return from.isEmpty()
        ? null
        : Layout.completion(from.get(Histories.early(from.size(), random)).item());
  }

  private void question(Line line) {
    samples.add(
        new Sample(
            ContentWriter.bare(settings.task(), material.text(), line.item()),
            ContentWriter.completion(requireNonNull(line.content())),
            null));
  }

  private void answer(Line line) {
    samples.add(
        new Sample(
            QaLabeler.bare(material.text(), requireNonNull(line.content())),
            QaLabeler.completion(line.item()),
            null));
  }

  private <T> List<T> shuffled(List<T> items) {
    List<T> copy = new ArrayList<>(items);
    Collections.shuffle(copy, random);
    return copy;
  }
}
