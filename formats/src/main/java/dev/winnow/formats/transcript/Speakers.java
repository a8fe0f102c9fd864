package dev.winnow.formats.transcript;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.winnow.formats.input.Cells;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Tells "Ana Ruiz: ..." from "One concern: ...", by the form of the words before the colon and by
 * how the rest of the transcript is written.
 */
final class Speakers {
  /** A line split at its speaker. */
  record Label(String speaker, String speech) {}

  private static final Pattern LABEL =
      Pattern.compile(
          "([^:：]{1,200}+)(?::(?:\\*\\*)?(?:\\h++|$|(?=\\p{Lu}))|：)"
              + "|\\[((?i:speaker)[ _]?\\w{1,3})]\\h++");
  private static final Pattern SHOUTED = Pattern.compile("[\\p{Lu} ]{2,40}+:");
  private static final Pattern ASIDE = Pattern.compile("\\(.*\\)");
  private static final Pattern SENTENCE_MARK = Pattern.compile("[!?\"“”。，、]|\\p{Ll}{5}\\. ");
  private static final CharMatcher DECORATION = CharMatcher.anyOf("*[] \t");
  private static final Splitter WORDS = Splitter.on(CharMatcher.whitespace()).omitEmptyStrings();
  private static final int MAX_WORDS = 8;
  private static final Set<String> PARTICLES =
      words("al and bin da das de del della den der di do dos du el la le of ten ter van von y");
  private static final Set<String> NOT_NAMES =
      words(
          """
          action actions actually again agenda also anyway attendees basically budget but
          conclusion correction cost date deadline decision decisions duration example fact finally
          first firstly fyi goal however idea important issue item items lastly listen location look
          meeting next no note notes now ok okay one option participants plan please point present
          price problem ps question quote reason remember reminder result second secondly so
          source status step steps subject summary then third three time title todo topic total two update
          warning well yes
          """);

  private final Multiset<String> uses = HashMultiset.create();
  private final int lines;
  private final boolean found;
  private final boolean lowerCase;
  private final int labeled;

  private Speakers(List<String> starts) {
    starts.stream()
        .map(Speakers::split)
        .filter(Objects::nonNull)
        .forEach(label -> uses.add(label.speaker()));
    lines = starts.size();
    lowerCase = uses.stream().filter(Speakers::isLowerCase).count() * 2 > Math.max(lines, 2);
    labeled = (int) uses.stream().filter(this::isSpeaker).count();
    long distinct = uses.elementSet().stream().filter(this::isSpeaker).count();
    boolean opens = !starts.isEmpty() && speakerLabel(starts.getFirst()) != null;
    found =
        labeled * 2 > lines
            || starts.stream().anyMatch(this::isShoutedName)
            || (opens && labeled > 1)
            || (labeled > distinct && labeled * 20 >= lines)
            || (distinct > 1 && labeled * 4 >= lines);
  }

  /** Learns from all the lines at which a turn could start. */
  static Speakers among(List<String> starts) {
    return new Speakers(starts);
  }

  /** A name on some lines marks each change of speaker. One on nearly all, or on one, does not. */
  boolean markOnlyChanges() {
    return found && labeled > 1 && labeled * 10L < lines * 9L;
  }

  int labeledLines() {
    return found ? labeled : 0;
  }

  /** Whether this speaker starts one of the lines that were learned from. */
  boolean isKnown(Label label) {
    return uses.contains(label.speaker());
  }

  /** Null when the line does not start with a speaker. */
  @Nullable Label label(String line) {
    return found ? speakerLabel(line) : null;
  }

  private @Nullable Label speakerLabel(String line) {
    Label label = split(line);
    return label != null && isSpeaker(label.speaker()) ? label : null;
  }

  /** "MAN:" on a line of its own, as in subtitles and scripts. */
  private boolean isShoutedName(String line) {
    return SHOUTED.matcher(line).matches() && speakerLabel(line) != null;
  }

  private boolean isSpeaker(String name) {
    int count = uses.count(name);
    if (isCommonWord(name)) {
      return count > 2 && count * 4 >= lines;
    }
    if (isLowerCase(name)) {
      return lowerCase || count > 1;
    }
    return isName(name) || count > 2 || (count > 1 && uses.size() == lines);
  }

  /** Every word has a capital, a digit or no case, or is a particle such as "van". */
  static boolean isName(String text) {
    List<String> words = nameWords(text);
    return !words.isEmpty()
        && words.size() <= MAX_WORDS
        && !isCommonWord(text)
        && !SENTENCE_MARK.matcher(String.join(" ", words)).find()
        && !isLowerCase(words.getLast())
        && (text.codePoints().anyMatch(Character::isLetter) || text.startsWith("+"))
        && words.stream().allMatch(word -> !isLowerCase(word) || PARTICLES.contains(word));
  }

  /** "Note", "Action Item" and "Step 2", but not "Action Jackson". */
  private static boolean isCommonWord(String text) {
    return WORDS
        .splitToStream(text.toLowerCase(Locale.ROOT))
        .allMatch(
            word -> NOT_NAMES.contains(word) || CharMatcher.inRange('0', '9').matchesAllOf(word));
  }

  private static boolean isLowerCase(String text) {
    return text.codePoints().anyMatch(Character::isLowerCase)
        && text.codePoints()
            .noneMatch(c -> Character.isUpperCase(c) || Character.isDigit(c) || c == '@');
  }

  private static @Nullable Label split(String line) {
    Matcher label = LABEL.matcher(line);
    if (!label.lookingAt()) {
      return null;
    }
    String name = undecorated(Objects.requireNonNullElse(label.group(1), label.group(2)));
    boolean plausible =
        !name.isEmpty()
            && !name.startsWith("- ")
            && !name.startsWith("#")
            && nameWords(name).size() <= (isLowerCase(name) ? 3 : MAX_WORDS);
    return plausible ? new Label(name, Cells.trim(line.substring(label.end()))) : null;
  }

  /** A name without the bold marks or the brackets around it. */
  static String undecorated(String name) {
    String bare = DECORATION.trimFrom(name);
    return bare.contains("[") && !bare.contains("]") ? bare + "]" : bare;
  }

  /** The words of a name, less a role or pronouns in parentheses. */
  private static List<String> nameWords(String name) {
    return WORDS.splitToList(ASIDE.matcher(name).replaceAll(""));
  }

  private static Set<String> words(String list) {
    return Set.copyOf(WORDS.splitToList(list));
  }
}
