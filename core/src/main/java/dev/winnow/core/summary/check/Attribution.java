package dev.winnow.core.summary.check;

import static java.util.stream.Collectors.groupingBy;

import dev.winnow.core.summary.check.PassageIndex.Stretch;
import dev.winnow.core.summary.speech.Passage;
import dev.winnow.core.summary.speech.Speakers;
import dev.winnow.core.summary.speech.Speakers.Mention;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Checks that the speaker whom a sentence credits said it, and nobody else said it better. */
final class Attribution {
  private static final int WORDS = 80;
  private static final double LEAST_SHARE_OF_RIVAL = 0.9;

  private static final Pattern BEFORE_SUBJECT =
      Pattern.compile(
          "(?i)(?:^|[,;]|\\b(?:and|but|while|whereas|then|so|that|when|as|according to)) ?(?:the )?$");
  private static final Pattern JOINED = Pattern.compile("(?i),? ?(?:and |& )?(?:the )?");

  /** A clause about someone rather than by them, so whoever names them may have said it. */
  private static final Pattern ABOUT =
      Pattern.compile(" (?:will|would|shall|should|must|is|was|were|has|had|needs?|to)\\b");

  /**
   * What a sentence credits to some speakers.
   *
   * @param own where they come closest to saying it
   */
  record Credit(Set<String> speakers, Stretch own, boolean holds) {}

  private final PassageIndex index;
  private final Speakers speakers;

  Attribution(PassageIndex index, Speakers speakers) {
    this.index = index;
    this.speakers = speakers;
  }

  List<Credit> credits(String sentence) {
    List<Mention> subjects =
        speakers.in(sentence).stream()
            .filter(mention -> BEFORE_SUBJECT.matcher(sentence).region(0, mention.start()).find())
            .toList();
    List<Credit> credits = new ArrayList<>();
    Set<String> credited = new LinkedHashSet<>();
    for (int i = 0; i < subjects.size(); i++) {
      credited.add(subjects.get(i).speaker());
      int end = i + 1 < subjects.size() ? subjects.get(i + 1).start() : sentence.length();
      String clause = sentence.substring(subjects.get(i).end(), end);
      if (!JOINED.matcher(clause).matches()) {
        Set<String> terms = new HashSet<>(index.terms(speakers.without(clause)));
        if (!terms.isEmpty()) {
          credits.add(credit(credited, terms, isAbout(clause)));
        }
        credited = new LinkedHashSet<>();
      }
    }
    return credits;
  }

  private boolean isAbout(String clause) {
    return !index.language().isEnglish() || ABOUT.matcher(clause).lookingAt();
  }

  private Credit credit(Set<String> credited, Set<String> terms, boolean about) {
    List<Integer> hits = index.hits(terms);
    List<Integer> theirs = hits.stream().filter(hit -> isOf(credited, hit, about)).toList();
    Stretch own = index.best(terms, theirs, WORDS);
    double rival =
        hits.stream()
            .collect(groupingBy(hit -> String.valueOf(index.passages().get(hit).speaker())))
            .values()
            .stream()
            .mapToDouble(others -> index.best(terms, others, WORDS).overlap())
            .max()
            .orElse(0);
    return new Credit(credited, own, own.overlap() >= LEAST_SHARE_OF_RIVAL * rival);
  }

  private boolean isOf(Set<String> credited, int hit, boolean about) {
    Passage passage = index.passages().get(hit);
    return credited.contains(passage.speaker())
        || (about
            && speakers.in(passage.text()).stream().anyMatch(m -> credited.contains(m.speaker())));
  }
}
