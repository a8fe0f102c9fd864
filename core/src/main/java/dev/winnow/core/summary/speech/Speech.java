package dev.winnow.core.summary.speech;

import com.google.common.base.CharMatcher;
import dev.winnow.core.text.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns what was said into the passages that go into prompts. The record keeps the original. */
public final class Speech {
  private static final int PASSAGE_CHARACTERS = 320;

  private static final Pattern MARK =
      Pattern.compile(
          "(?i)[{\\[(<] ?(?:(?:non)?vocalsound|disfmarker|gap|pause|comment|inaudible|unintelligible"
              + "|crosstalk|laugh(?:s|ter|ing)?|cough(?:s|ing)?|sighs?|music|applause|silence|noise"
              + "|blank_audio|interruption)[ .:\\d]{0,12}[}\\])>]");

  /** English only: "um" and "er" are words elsewhere. After a number, "mm" is a length. */
  private static final Pattern FILLER =
      Pattern.compile(
          "(?<![\\p{L}\\p{N}'-])(?:[MmUu][mh] ?- ?h(?:mm|uh)|[Uu]+[hm]+|[Ee]rm?|[Ee]h|[Aa]h|[Hh]m+"
              + "|Mm+|(?<=^|[,.?] )mm+)(?![\\p{L}\\p{N}'-])(?: ?,)?");

  /** A word broken off and begun again. Short words, units and a "plan b" only look like one. */
  private static final Pattern FALSE_START =
      Pattern.compile(
          "(?<![^ ])(?<!\\d |option |plan |type )(?:th|wh|(?!(?:a|[ai][nst]|[bhmw]e|[dgnst]o|o[fnr]) )"
              + "([a-z]{1,2})(?= \\1)) ");

  /** Up to four words said twice. In a number, such as "fifty fifty", that is meant. */
  private static final Pattern STUTTER =
      Pattern.compile(
          "(?i)(?<![^ ])((?:(?!(?:\\w+(?:ty|teen)|zero|oh|one|two|three|four|five|six|seven|eight|nine|ten) )"
              + "[a-z']++ ){1,4}?)\\1++");

  private static final Pattern NOD =
      Pattern.compile("(?i)(?:(?:yeah|yep|okay|ok|'kay|right|alright|oh|so|well|and)[ ,.]*+)++");
  private static final Pattern SPELLED = Pattern.compile("\\b(?:\\p{Lu}_)++");
  private static final Pattern LOOSE =
      Pattern.compile(" (?=[,.?!;](?: |$)|'(?:s|m|re|ve|ll|d)\\b)");
  private static final Pattern STRAY =
      Pattern.compile("^[,.; ]+(?!\\d)|(?<=[,.?!])[,;]|,(?=[.?!])");
  private static final Pattern WORDY = Pattern.compile("[\\p{L}\\p{N}]");
  private static final Pattern BARE_LABEL = Pattern.compile("\\p{Lu}|\\d+");

  private Speech() {}

  /** A turn of fillers alone has no passage, nor has a mere nod unless it answers a question. */
  public static List<Passage> passages(List<Turn> turns, Language language) {
    List<Passage> passages = new ArrayList<>();
    for (int turn = 0; turn < turns.size(); turn++) {
      String text = clean(turns.get(turn).text(), language);
      boolean asked = !passages.isEmpty() && passages.getLast().text().endsWith("?");
      if (WORDY.matcher(text).find() && (asked || !NOD.matcher(text).matches())) {
        split(new Passage(turn, label(turns.get(turn).speaker()), text), language, passages);
      }
    }
    return passages;
  }

  /** What a summary calls a speaker. "A" or "2" alone would read as an article or a number. */
  public static @Nullable String label(@Nullable String speaker) {
    if (speaker == null || speaker.isBlank()) {
      return null;
    }
    String name = oneLine(speaker);
    return BARE_LABEL.matcher(name).matches() ? "Speaker " + name : name;
  }

  public static String oneLine(String text) {
    return CharMatcher.whitespace().trimAndCollapseFrom(text, ' ');
  }

  /** The text without fillers, transcribers' marks and the blanks that tokenizing left. */
  public static String clean(String said, Language language) {
    String text = oneLine(MARK.matcher(said).replaceAll(" "));
    text = SPELLED.matcher(text).replaceAll(letters -> letters.group().replace("_", ""));
    if (language.isEnglish()) {
      text = FALSE_START.matcher(oneLine(FILLER.matcher(text).replaceAll(""))).replaceAll("");
      for (int pass = 0; pass < 2; pass++) {
        text = STUTTER.matcher(text + " ").replaceAll("$1").strip();
      }
    }
    return STRAY.matcher(LOOSE.matcher(text).replaceAll("")).replaceAll("").replace("..", ".");
  }

  private static void split(Passage whole, Language language, List<Passage> passages) {
    StringBuilder text = new StringBuilder();
    for (String sentence : language.sentences(whole.text())) {
      if (!text.isEmpty() && text.length() + sentence.length() > PASSAGE_CHARACTERS) {
        addShort(new Passage(whole.turn(), whole.speaker(), text.toString()), passages);
        text.setLength(0);
      }
      text.append(text.isEmpty() ? "" : " ").append(sentence);
    }
    addShort(new Passage(whole.turn(), whole.speaker(), text.toString()), passages);
  }

  /** Speech recognizers may write an hour with no full stop. */
  private static void addShort(Passage passage, List<Passage> passages) {
    if (passage.text().length() <= 2 * PASSAGE_CHARACTERS) {
      passages.add(passage);
    } else {
      passage.halves().forEach(half -> addShort(half, passages));
    }
  }
}
