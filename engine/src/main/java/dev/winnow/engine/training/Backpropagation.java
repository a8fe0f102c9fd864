package dev.winnow.engine.training;

import ai.djl.ndarray.NDArray;
import dev.winnow.engine.tensor.Scope;
import dev.winnow.engine.transformer.AdapterTensors;
import dev.winnow.engine.transformer.Pass;
import dev.winnow.engine.transformer.Transformer;
import dev.winnow.engine.transformer.TreeRows;
import java.util.ArrayList;
import java.util.List;

/**
 * The loss of one tree. Each method returns it, and all but {@link #measure} add its gradient to
 * the adapter's tensors, which several threads may do at once.
 */
record Backpropagation(Transformer transformer, AdapterTensors adapter, SampleTree tree) {
  double measure() {
    try (Scope scope = Scope.inference()) {
      return tree.loss(scope.toArray(logProbs(scope, pass(scope).run()))).value();
    }
  }

  double whole() {
    try (Scope scope = Scope.recording()) {
      return backward(scope, pass(scope).run());
    }
  }

  /** Keeps only each layer's input, and runs the layer again on the way back. */
  double checkpointed() {
    try (Scope scope = Scope.inference();
        Scope recorded = Scope.recording()) {
      Pass pass = pass(recorded);
      List<NDArray> inputs = new ArrayList<>(List.of(pass.embed()));
      int layers = transformer.config().layers();
      for (int layer = 0; layer < layers; layer++) {
        try (Scope temporary = scope.inner()) {
          inputs.add(scope.keep(pass.layer(temporary, layer, inputs.getLast())));
        }
      }
      NDArray output = recorded.call("leaf", inputs.getLast());
      double loss = backward(recorded, pass.finish(recorded, output));
      NDArray gradient = recorded.call("gradient", output);
      for (int layer = layers - 1; layer >= 0; layer--) {
        try (Scope temporary = recorded.inner();
            NDArray outputGradient = gradient) {
          NDArray input = temporary.call("leaf", inputs.get(layer));
          temporary.call("backward", pass.layer(temporary, layer, input), outputGradient);
          gradient = recorded.keep(temporary.call("gradient", input));
        }
      }
      return loss;
    }
  }

  private Pass pass(Scope scope) {
    return transformer.pass(scope, List.of(TreeRows.whole(tree.tokens(), adapter)));
  }

  private NDArray logProbs(Scope scope, NDArray states) {
    NDArray rows = scope.call("rows", states, scope.indexes(tree.rows()));
    return scope.call("pick", transformer.logProbs(scope, rows), scope.indexes(tree.targets()));
  }

  private double backward(Scope scope, NDArray states) {
    NDArray logProbs = logProbs(scope, states);
    SampleTree.Loss loss = tree.loss(scope.toArray(logProbs));
    scope.call("backward", logProbs, scope.floats(loss.gradient(), loss.gradient().length));
    return loss.value();
  }
}
