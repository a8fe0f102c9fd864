package dev.winnow.engine.transformer;

import static java.util.Objects.requireNonNull;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import dev.winnow.engine.tensor.Scope;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The forward pass, for generating, scoring and training alike. The rows of all its trees share
 * each matrix product; attention runs per tree, and each adapter over its own rows.
 */
public final class Pass {
  private final Scope scope;
  private final Weights weights;
  private final Transformer.Constants constants;
  private final NDArray tokens;
  private final NDList angles;
  private final Attention attention;
  private final List<Adapted> adapted = new ArrayList<>();

  /** The rows are the first and the count, or null for all. */
  private record Adapted(AdapterTensors adapter, @Nullable NDArray rows) {}

  Pass(Scope scope, Weights weights, Transformer.Constants constants, List<TreeRows> inputs) {
    this.scope = scope;
    this.weights = weights;
    this.constants = constants;
    tokens = joined(inputs, TokenTree.Rows::tokens);
    NDArray positions = joined(inputs, TokenTree.Rows::positions);
    angles =
        scope.callAll(
            "angles", positions, constants.frequencies(), constants.headCounts(), constants.like());

    attention = Attention.of(scope, constants, inputs);
    int row = 0;
    int runStart = 0;
    for (int i = 0; i < inputs.size(); i++) {
      TreeRows input = inputs.get(i);
      row += input.rows().count();
      boolean last = i + 1 == inputs.size();
      AdapterTensors adapter = input.adapter();
      if (last || !Objects.equals(adapter, inputs.get(i + 1).adapter())) {
        if (adapter != null) {
          boolean all = last && runStart == 0;
          adapted.add(new Adapted(adapter, all ? null : scope.sizes(runStart, row - runStart)));
        }
        runStart = row;
      }
    }
  }

  /** Runs every layer, fills the trees' slots and returns the final states, [rows, hidden]. */
  public NDArray run() {
    NDArray x = embed();
    for (int index = 0; index < weights.layers().size(); index++) {
      try (Scope temporary = scope.inner();
          NDArray input = x) {
        x = scope.keep(layer(temporary, index, input));
      }
    }
    NDArray states = finish(scope, x);
    attention.store(scope, states);
    return states;
  }

  /** The input of the first layer, [rows, hidden]. */
  public NDArray embed() {
    return scope.call("embed", weights.embedding(), tokens);
  }

  /** One layer, [rows, hidden] in and out. */
  public NDArray layer(Scope into, int index, NDArray input) {
    Weights.Layer layer = weights.layers().get(index);
    NDArray normed = norm(into, input, layer.attentionNorm());
    NDArray attended =
        attend(into, index, project(into, index, Projection.QUERY_KEY_VALUE, normed));
    NDArray x =
        into.call("add", input, project(into, index, Projection.ATTENTION_OUTPUT, attended));
    NDArray gateUp = project(into, index, Projection.GATE_UP, norm(into, x, layer.mlpNorm()));
    return into.call("add", x, project(into, index, Projection.DOWN, into.call("gate", gateUp)));
  }

  /** From the last layer's output to the final states. */
  public NDArray finish(Scope into, NDArray x) {
    return norm(into, x, weights.finalNorm());
  }

  private NDArray attend(Scope into, int index, NDArray projected) {
    Weights.Layer layer = weights.layers().get(index);
    NDArray heads = projected;
    if (layer.queryNorm() != null && layer.keyNorm() != null) {
      NDList parts = into.callAll("split_heads", projected, constants.headCounts());
      NDArray queries = norm(into, parts.get(0), layer.queryNorm());
      heads =
          into.call("join_heads", queries, norm(into, parts.get(1), layer.keyNorm()), parts.get(2));
    }
    return attention.attend(into, index, into.call("rotate", heads, angles.get(0), angles.get(1)));
  }

  private NDArray project(Scope into, int index, Projection projection, NDArray x) {
    Linear linear = requireNonNull(weights.layers().get(index).projections().get(projection));
    NDArray y = linear.apply(into, x);
    for (Adapted run : adapted) {
      AdapterTensors.Factors factors = run.adapter().layers().get(index).get(projection);
      if (factors == null) {
        continue;
      }
      if (run.rows() == null) {
        into.call("adapt", y, x, factors.a(), factors.b());
      } else {
        into.call("adapt_rows", y, x, factors.a(), factors.b(), run.rows());
      }
    }
    return y;
  }

  private NDArray norm(Scope into, NDArray x, NDArray weight) {
    return into.call("norm", x, weight, constants.epsilon(), constants.like());
  }

  private NDArray joined(List<TreeRows> inputs, Function<TokenTree.Rows, int[]> column) {
    return scope.indexes(
        inputs.stream().flatMapToInt(tree -> Arrays.stream(column.apply(tree.rows()))).toArray());
  }
}
