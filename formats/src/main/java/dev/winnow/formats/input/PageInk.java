package dev.winnow.formats.input;

import java.util.Set;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.util.Matrix;

/** What one page of a PDF draws, to tell a blank page from one whose words cannot be read. */
final class PageInk {
  /** A logo is smaller than this share of the page. */
  private static final double LEAST_PICTURE = 0.1;

  /** Frames and rules take fewer strokes. A line of text that was turned into shapes takes more. */
  private static final int LEAST_STROKES = 200;

  /** A page's number and its dashes take fewer characters. */
  private static final int LEAST_CHARACTERS = 10;

  private static final Set<String> STROKES = Set.of("l", "c", "v", "y");

  private double pictureArea;
  private int strokes;
  private int namelessGlyphs;
  private int characters;
  private boolean letters;

  /** A picture fills the unit square of its matrix. */
  void picture(Matrix place) {
    pictureArea += Math.abs(place.createAffineTransform().getDeterminant());
  }

  void operator(String name) {
    strokes += STROKES.contains(name) ? 1 : 0;
  }

  /** A glyph whose font does not say which character it is. */
  void namelessGlyph() {
    namelessGlyphs++;
  }

  void text(String text) {
    characters += Cells.trim(text).length();
    letters |= text.codePoints().anyMatch(Character::isLetter);
  }

  /** Whether the page has no word to read, and yet shows something that could be words. */
  boolean isUnreadable(PDRectangle page) {
    return !letters
        && characters < LEAST_CHARACTERS
        && (pictureArea > LEAST_PICTURE * page.getWidth() * page.getHeight()
            || strokes > LEAST_STROKES
            || namelessGlyphs > LEAST_CHARACTERS);
  }
}
