package dev.winnow.engine.serving;

import dev.winnow.core.model.Call;
import dev.winnow.engine.tensor.Scope;
import dev.winnow.engine.transformer.AdapterTensors;
import dev.winnow.engine.transformer.TokenTree;
import dev.winnow.engine.transformer.Transformer;
import dev.winnow.engine.transformer.TreeRows;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.stream.Stream;

/** One turn of the scheduler: a pass over some trees' new nodes, then the reads that it allows. */
record Batch(List<Share> shares, List<Read> reads) {
  /** The rows that batch work may add to a pass that a person waits for. */
  private static final int RIDING_ROWS = 8;

  /** With fewer rows a lane would spend its time reading the weights. */
  private static final int FEWEST_ROWS_A_LANE = 16;

  private static final double MOST_UNEVEN = 1.25;

  /** A tree's new nodes. */
  record Share(CachedTree tree, TokenTree.Rows rows, int firstSlot) {
    /** Orders shares so that those of one adapter are together. */
    int adapter() {
      return System.identityHashCode(tree.adapter);
    }

    /** Attending to a tree costs about as much as a few more rows. */
    int cost() {
      return rows.count() + 4;
    }

    /** Its rows if they are many, and else 0. */
    int largeRows() {
      return rows.count() > PrefixCache.BLOCK ? rows.count() : 0;
    }
  }

  /**
   * Takes what fits from the waiting reads, and removes those that it will answer. People go first,
   * then decoding, then prompts in the order they came. Call it under the scheduler's lock.
   */
  static Batch take(List<Read> waiting, boolean personWaits, int mostRows) {
    waiting.sort(
        Comparator.comparing((Read read) -> read.priority)
            .thenComparing(read -> read.missing() > PrefixCache.BLOCK));
    Map<CachedTree, Integer> firstSlots = new LinkedHashMap<>();
    List<Read> reads = new ArrayList<>();
    int room = mostRows;
    for (Read read : waiting) {
      if (personWaits && read.priority == Call.Priority.BATCH) {
        room = Math.min(room, RIDING_ROWS);
      }
      int rows = Math.min(room, read.missing());
      if (rows > 0) {
        firstSlots.putIfAbsent(read.tree, read.tree.computed);
        read.tree.computed += rows;
        room -= rows;
      }
      if (read.missing() == 0) {
        reads.add(read);
      }
    }
    waiting.removeAll(reads);
    List<Share> shares = new ArrayList<>();
    firstSlots.forEach(
        (tree, first) -> {
          int columns = PrefixCache.roundUp(tree.computed);
          shares.add(new Share(tree, tree.tokens.rows(first, tree.computed, columns), first));
        });
    return new Batch(shares, reads);
  }

  int rows() {
    return shares.stream().mapToInt(share -> share.rows().count()).sum();
  }

  /** A batch for each lane if the trees divide evenly enough between them; else this one. */
  List<Batch> split(int lanes) {
    if (rows() < lanes * FEWEST_ROWS_A_LANE) {
      return List.of(this);
    }
    List<Batch> parts =
        Stream.generate(() -> new Batch(new ArrayList<>(), new ArrayList<>()))
            .limit(lanes)
            .toList();
    Comparator<Batch> byCost = Comparator.comparingInt(Batch::cost);
    Map<CachedTree, Batch> owners = new HashMap<>();
    // Small shares fill one lane after another, so that few lanes read each adapter's weights.
    Queue<Batch> unfilled = new ArrayDeque<>(parts);
    Comparator<Share> largeFirst = Comparator.comparingInt(share -> -share.largeRows());
    for (Share share :
        shares.stream().sorted(largeFirst.thenComparingInt(Share::adapter)).toList()) {
      boolean large = share.largeRows() > 0;
      while (!large
          && unfilled.size() > 1
          && unfilled.element().cost() + share.cost() / 2 > cost() / lanes) {
        unfilled.remove();
      }
      Batch part = large ? Collections.min(parts, byCost) : unfilled.element();
      part.shares().add(share);
      owners.put(share.tree(), part);
    }
    for (Read read : reads) {
      owners.computeIfAbsent(read.tree, _ -> Collections.min(parts, byCost)).reads().add(read);
    }
    boolean even = Collections.max(parts, byCost).cost() <= MOST_UNEVEN * cost() / lanes;
    return even ? parts : List.of(this);
  }

  List<AdapterTensors> adapters() {
    return shares.stream()
        .map(share -> share.tree().adapter)
        .filter(Objects::nonNull)
        .distinct()
        .toList();
  }

  /** A pass for each adapter that has a merged model, and one for all the other trees. */
  void run(Transformer base, Map<AdapterTensors, Transformer> merged) {
    Map<Transformer, List<TreeRows>> passes = new HashMap<>();
    for (Share share : shares.stream().sorted(Comparator.comparingInt(Share::adapter)).toList()) {
      AdapterTensors adapter = share.tree().adapter;
      Transformer own = merged.get(adapter);
      passes
          .computeIfAbsent(own == null ? base : own, _ -> new ArrayList<>())
          .add(
              new TreeRows(
                  share.rows(),
                  own == null ? adapter : null,
                  share.tree().slots(),
                  share.firstSlot()));
    }
    passes.forEach(
        (model, trees) -> {
          try (Scope scope = Scope.inference()) {
            model.pass(scope, trees).run();
          }
        });
    Readout.answer(base, reads);
  }

  private int cost() {
    return shares.stream().mapToInt(Share::cost).sum();
  }
}
