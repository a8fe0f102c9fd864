package dev.winnow.core.session;

import dev.winnow.core.model.Prompt;
import dev.winnow.core.task.Task;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.text.WordUtils;

/** What the prompts about one item have in common. */
final class Asking {
  /** A line of an example, with its text. */
  record Shot(String text, Line line) {}

  private Asking() {}

  /** The text comes first, so that all requests about one text share a cached prefix. */
  static Prompt about(String text, String instruction, String heading, String subject) {
    return Prompt.of(
        "### Text:\n",
        Quoting.text(text).strip(),
        "\n\n" + instruction + "\n\n### " + WordUtils.capitalize(heading) + ": ",
        Quoting.inline(subject));
  }

  /** The first wanted line of each example. */
  static List<Shot> shots(Task task, Predicate<Line> wanted) {
    return task.examples().stream()
        .flatMap(
            example -> {
              Stream<Line> first = example.lines().stream().filter(wanted).limit(1);
              return first.map(line -> new Shot(example.text(), line));
            })
        .toList();
  }

  /** The first GOOD line with content of each example. */
  static List<Shot> shotsWithContent(Task task) {
    return shots(task, line -> line.label() == Label.GOOD && line.content() != null);
  }
}
