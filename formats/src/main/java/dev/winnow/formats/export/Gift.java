package dev.winnow.formats.export;

import com.google.common.base.CharMatcher;
import dev.winnow.core.campaign.LabeledText;
import dev.winnow.core.session.Label;
import java.io.IOException;
import java.io.Writer;
import java.util.regex.Pattern;

/** Moodle's GIFT: a short-answer question for each item that has one, named by the item's id. */
final class Gift implements Export.Layout {
  private static final Pattern SPECIAL = Pattern.compile("[~=#{}:\\\\]");
  private static final CharMatcher BREAKS =
      CharMatcher.whitespace().or(CharMatcher.javaIsoControl());

  private final Writer out;

  Gift(Writer out, String campaign) throws IOException {
    this.out = out;
    // In a category, one slash would start a subcategory.
    out.write("$CATEGORY: " + campaign.replace("/", "//") + "\n\n");
  }

  @Override
  public int write(LabeledText text) throws IOException {
    int questions = 0;
    for (LabeledText.Outcome item : text.labeled(Label.GOOD)) {
      if (item.content() != null) {
        out.write(
            "::"
                + item.id()
                + "::[plain]"
                + escaped(item.content())
                + " {=%100%"
                + answer(item.item())
                + "}\n\n");
        questions++;
      }
    }
    return questions;
  }

  /** An arrow would make it a matching question, and an asterisk would match any letters. */
  private static String answer(String item) {
    return escaped(item.replace("->", "→").replace("*", "\\*"));
  }

  private static String escaped(String text) {
    return SPECIAL.matcher(BREAKS.trimAndCollapseFrom(text, ' ')).replaceAll("\\\\$0");
  }
}
