package dev.winnow.core.summary.speech;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the speakers of a meeting in a text: by their label, or by a name that only one has. */
public final class Speakers {
  private static final Splitter PARTS = Splitter.on(Pattern.compile("[ _]+")).omitEmptyStrings();
  private static final Pattern REMARK = Pattern.compile(" ?\\([^()]*\\)");
  private static final Pattern NAME = Pattern.compile("\\p{Lu}[\\p{Ll}'’-][\\p{L}'’-]*");

  /** After these a one-word label is a speaker in any letter case, as in "the marketing person". */
  private static final String HOLDER = " (?:person|expert|specialist|team|guy)";

  /** Words of a label that name a role, and alone would mean something else. */
  private static final Set<String> ROLES =
      Set.of(
          "Project",
          "User",
          "Interface",
          "Industrial",
          "Product",
          "Room",
          "Hon",
          "Mr",
          "Mrs",
          "Ms",
          "Dr",
          "Grad",
          "Guest");

  /** Where a text names a speaker. */
  public record Mention(String speaker, int start, int end) {}

  private record Alias(String speaker, Pattern pattern) {}

  private final List<Alias> aliases = new ArrayList<>();

  public Speakers(Collection<String> labels) {
    SetMultimap<String, String> bearers = LinkedHashMultimap.create();
    for (String label : labels) {
      List<String> parts = PARTS.splitToList(REMARK.matcher(label).replaceAll(""));
      if (!parts.isEmpty()) {
        String whole = parts.stream().map(Pattern::quote).collect(joining("[ _]"));
        add(label, parts.size() > 1 ? "(?iu:" + whole + ")" : whole);
        if (parts.size() == 1) {
          add(label, "(?iu:" + whole + HOLDER + ")");
        }
      }
      parts.stream()
          .filter(part -> NAME.matcher(part).matches() && !ROLES.contains(part))
          .filter(part -> !Language.ENGLISH.isCommon(Language.fold(part)))
          .forEach(part -> bearers.put(part, label));
    }
    bearers.entries().stream()
        .filter(entry -> bearers.get(entry.getKey()).size() == 1)
        .forEach(entry -> add(entry.getValue(), Pattern.quote(entry.getKey())));
  }

  public static Speakers of(List<Passage> passages) {
    return new Speakers(
        passages.stream().map(Passage::speaker).filter(Objects::nonNull).distinct().toList());
  }

  private void add(String speaker, String regex) {
    String letter = "[\\p{L}\\p{N}&&[^\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}]]";
    aliases.add(
        new Alias(speaker, Pattern.compile("(?<!%s)%s(?!%s)".formatted(letter, regex, letter))));
  }

  /** In order. Of two that overlap, the earlier or else the longer counts. */
  public List<Mention> in(String text) {
    List<Mention> found = new ArrayList<>();
    for (Alias alias : aliases) {
      for (Matcher match = alias.pattern.matcher(text); match.find(); ) {
        found.add(new Mention(alias.speaker, match.start(), match.end()));
      }
    }
    found.sort(Comparator.comparingInt(Mention::start).thenComparingInt(mention -> -mention.end));
    List<Mention> mentions = new ArrayList<>();
    for (Mention mention : found) {
      if (mentions.isEmpty() || mentions.getLast().end <= mention.start) {
        mentions.add(mention);
      }
    }
    return mentions;
  }

  /** The speaker with whom a sentence begins. */
  public Optional<Mention> subject(String sentence) {
    return in(sentence).stream().findFirst().filter(first -> first.start <= "The ".length());
  }

  public String replace(String text, String speaker, String name) {
    StringBuilder replaced = new StringBuilder(text);
    in(text).reversed().stream()
        .filter(mention -> mention.speaker.equals(speaker))
        .forEach(mention -> replaced.replace(mention.start, mention.end, name));
    return replaced.toString();
  }

  /** The text with a comma where it named a speaker. */
  public String without(String text) {
    StringBuilder rest = new StringBuilder(text);
    in(text).reversed().forEach(mention -> rest.replace(mention.start, mention.end, ","));
    return rest.toString();
  }
}
