package dev.winnow.formats.summary;

import dev.winnow.core.summary.Sentence;
import dev.winnow.core.summary.Sentence.Section;
import dev.winnow.core.summary.Summary;
import java.util.List;
import java.util.regex.Pattern;

/** A summary as Markdown that also reads well in a terminal: a sentence a line. */
final class Markdown {
  private static final Pattern SYNTAX =
      Pattern.compile(
          "[\\\\`*\\[\\]<>~|]|&(?=#?\\w+;)|(?<![\\p{L}\\p{N}])_|_(?![\\p{L}\\p{N}])|^[#=+-]"
              + "|(?<=^\\d{1,9})[.)](?= )");

  private Markdown() {}

  static String of(Summary summary) {
    StringBuilder page = new StringBuilder("# " + escape(Wording.title(summary)) + "\n\n");
    for (Section section : Wording.sections(summary)) {
      if (summary.settings().minutes()) {
        page.append("## ").append(Wording.heading(section)).append("\n\n");
      }
      List<Sentence> sentences = Wording.sentences(summary, section);
      sentences.forEach(sentence -> page.append(line(summary, sentence)));
      page.append(sentences.isEmpty() ? Wording.nothing(summary) + "\n\n" : "\n");
    }
    return page.append(Wording.footer(summary)).append('\n').toString();
  }

  private static String line(Summary summary, Sentence sentence) {
    return (sentence.section() == Section.SUMMARY ? "" : "- ")
        + (sentence.owner() == null ? "" : "**" + escape(sentence.owner()) + ":** ")
        + escape(sentence.text())
        + " ["
        + Wording.citation(summary, sentence)
        + "]\n";
  }

  private static String escape(String text) {
    return SYNTAX.matcher(Wording.printable(text)).replaceAll("\\\\$0");
  }
}
