package dev.winnow.core.task;

import static com.google.common.base.Preconditions.checkArgument;

import dev.winnow.core.session.Label;
import dev.winnow.core.session.Line;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A short worked session, which teaches the layout to a model that was not trained on it. */
public record Example(String text, List<Line> lines) {
  public Example {
    text = Task.required(text, "text");
    checkArgument(hasGood(lines), "add 'lines', with at least one GOOD item");
    lines = List.copyOf(lines);
  }

  private static boolean hasGood(@Nullable List<Line> lines) {
    return lines != null && lines.stream().anyMatch(line -> line.label() == Label.GOOD);
  }
}
