package dev.winnow.formats.summary;

import static java.util.stream.Collectors.joining;

import com.google.common.html.HtmlEscapers;
import dev.winnow.core.summary.Sentence;
import dev.winnow.core.summary.Sentence.Section;
import dev.winnow.core.summary.Summary;
import dev.winnow.core.text.Turn;
import java.util.List;

/**
 * Summaries as one page that loads nothing and runs no script. A sentence opens to the turns that
 * it cites; the rest of the transcript is not in the page.
 */
final class Html {
  private static final String PAGE =
      """
      <!doctype html>
      <html lang="en">
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
      <title>%s</title>
      <style>
      :root { color-scheme: light dark; }
      body { font: 1rem/1.55 system-ui, sans-serif; max-width: 46rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; }
      details { margin: .5rem 0; }
      summary { cursor: pointer; }
      small, footer { opacity: .7; font-size: .85rem; }
      blockquote { margin: .4rem 0 .4rem 1rem; padding-left: .8rem; border-left: 3px solid #8886; }
      footer { margin: 1.5rem 0 3rem; }
      </style>
      %s</html>
      """;

  private Html() {}

  static String of(List<Summary> summaries) {
    return PAGE.formatted(
        summaries.size() == 1 ? escape(Wording.title(summaries.getFirst())) : "Summaries",
        summaries.stream().map(Html::article).collect(joining()));
  }

  private static String article(Summary summary) {
    StringBuilder article = new StringBuilder("<article>\n");
    article.append("<h1>%s</h1>\n".formatted(escape(Wording.title(summary))));
    for (Section section : Wording.sections(summary)) {
      if (summary.settings().minutes()) {
        article.append("<h2>%s</h2>\n".formatted(Wording.heading(section)));
      }
      List<Sentence> sentences = Wording.sentences(summary, section);
      sentences.forEach(sentence -> article.append(sentence(summary, sentence)));
      article.append(sentences.isEmpty() ? "<p>" + Wording.nothing(summary) + "</p>\n" : "");
    }
    return article + "<footer>%s</footer>\n</article>\n".formatted(Wording.footer(summary));
  }

  private static String sentence(Summary summary, Sentence sentence) {
    return "<details lang=\"%s\" dir=\"auto\"><summary>%s%s <small>%s</small></summary>\n%s</details>\n"
        .formatted(
            escape(summary.language()),
            sentence.owner() == null ? "" : "<b>" + escape(sentence.owner()) + ":</b> ",
            escape(sentence.text()),
            Wording.citation(summary, sentence),
            summary.cited().entrySet().stream()
                .filter(cited -> sentence.turns().contains(cited.getKey()))
                .map(cited -> quotation(cited.getKey(), cited.getValue()))
                .collect(joining()));
  }

  private static String quotation(int index, Turn turn) {
    return "<blockquote><small>%d%s</small> %s%s</blockquote>\n"
        .formatted(
            index,
            turn.start() == null ? "" : " at " + Wording.time(turn.start()),
            turn.speaker() == null ? "" : "<b>" + escape(turn.speaker()) + ":</b> ",
            escape(turn.text()));
  }

  private static String escape(String text) {
    return HtmlEscapers.htmlEscaper().escape(Wording.printable(text));
  }
}
