package dev.winnow.app.training;

import dev.winnow.core.session.Line;
import dev.winnow.core.session.Spans;
import dev.winnow.core.session.Window;
import dev.winnow.core.text.Document;
import dev.winnow.core.training.Material;
import java.util.List;

/**
 * A document with what is known of its items.
 *
 * @param ordered whether the lines are a history: the order in which they were labeled
 */
public record TrainingText(Document document, List<Line> lines, boolean ordered) {
  /** Cut into the windows that a session would use. An item goes to each window that holds it. */
  List<Material> windows(int bytes) {
    String whole = document.text();
    List<Window> windows = Window.split(whole, bytes);
    return windows.stream()
        .map(
            window -> {
              String text = window.of(whole);
              List<Line> here =
                  lines.stream()
                      .filter(
                          line ->
                              windows.size() == 1
                                  || Spans.find(text, line.item()).isPresent()
                                  || (window.equals(windows.getFirst())
                                      && Spans.find(whole, line.item()).isEmpty()))
                      .toList();
              return new Material(text, here, ordered ? here : List.of());
            })
        .toList();
  }
}
