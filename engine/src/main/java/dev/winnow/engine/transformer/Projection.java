package dev.winnow.engine.transformer;

import dev.winnow.engine.checkpoint.ModelConfig;
import java.util.List;

/** The four matrix products of a layer. Checkpoint matrices with one input are fused into one. */
public enum Projection {
  QUERY_KEY_VALUE,
  ATTENTION_OUTPUT,
  GATE_UP,
  DOWN;

  /** A matrix of the checkpoint, named as in {@code model.layers.0.self_attn.q_proj}. */
  public record Part(String name, int outputs, int inputs) {}

  public List<Part> parts(ModelConfig config, int layer) {
    String attention = prefix(layer) + "self_attn.";
    String mlp = prefix(layer) + "mlp.";
    int hidden = config.hidden();
    int queries = config.heads() * config.headSize();
    int keys = config.keyValueHeads() * config.headSize();
    return switch (this) {
      case QUERY_KEY_VALUE ->
          List.of(
              new Part(attention + "q_proj", queries, hidden),
              new Part(attention + "k_proj", keys, hidden),
              new Part(attention + "v_proj", keys, hidden));
      case ATTENTION_OUTPUT -> List.of(new Part(attention + "o_proj", hidden, queries));
      case GATE_UP ->
          List.of(
              new Part(mlp + "gate_proj", config.intermediate(), hidden),
              new Part(mlp + "up_proj", config.intermediate(), hidden));
      case DOWN -> List.of(new Part(mlp + "down_proj", hidden, config.intermediate()));
    };
  }

  static String prefix(int layer) {
    return "model.layers." + layer + ".";
  }
}
