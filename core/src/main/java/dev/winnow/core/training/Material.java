package dev.winnow.core.training;

import dev.winnow.core.session.Label;
import dev.winnow.core.session.Line;
import java.util.List;

/**
 * What is known of one text to train on.
 *
 * @param pool labeled items that histories are drawn from; among the BAD ones, those that a model
 *     is likeliest to suggest come first
 * @param history items in the order that they were really suggested and labeled; may be empty
 */
public record Material(String text, List<Line> pool, List<Line> history) {
  public Material {
    pool = List.copyOf(pool);
    history = List.copyOf(history);
  }

  public List<Line> labeled(Label label) {
    return pool.stream().filter(line -> line.label() == label).toList();
  }
}
