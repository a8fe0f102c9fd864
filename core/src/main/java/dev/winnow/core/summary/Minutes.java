package dev.winnow.core.summary;

import dev.winnow.core.model.Together;
import dev.winnow.core.summary.Sentence.Section;
import dev.winnow.core.summary.check.Claims;
import dev.winnow.core.summary.check.Fault;
import dev.winnow.core.summary.check.Rules;
import dev.winnow.core.summary.check.SentenceCheck;
import dev.winnow.core.summary.check.SentenceCheck.Outcome;
import dev.winnow.core.summary.check.Verdict;
import dev.winnow.core.summary.speech.Passage;
import dev.winnow.core.summary.speech.Speakers;
import dev.winnow.core.summary.speech.Speakers.Mention;
import dev.winnow.core.summary.step.ModelCalls;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the decisions and action items of a segment. Asked for a list, a small model calls anything
 * a decision, so in English a cited turn must also sound like one.
 */
final class Minutes {
  private static final int WORDS = 60;
  private static final Pattern DECIDING =
      Pattern.compile(
          "(?i)\\b(?:decid|decision|agreed|approved|settled|resolved|carried|(?:go|going|stick) (?:with|for)"
              + "|let's|then we|so we|we(?:'ll| will| won't| shall|'re (?:not )?going to|'re (?:not )?gonna))");

  /** Not "we'll", which mostly announces the next item of the agenda. */
  private static final Pattern PROMISING =
      Pattern.compile(
          "(?i)\\b(?:(?<!\\b(?:we|it|that|they|this) )(?:will|shall|(?:have|has|needs?|is going) to|is gonna)"
              + "|(?:i|you|he|she)['’](?:ll|(?:m|re|s) (?:going to|gonna))|(?:can|could|would) you"
              + "|(?:so|and) you (?:do|look|take)|you (?:can|could)|please|let me|i can|responsible|in charge|your (?:part|job|task))\\b");

  /** What follows an owner's name in "Ana: Order the sensors". */
  private static final Pattern ORDER = Pattern.compile("^: (?:(?:[Ww]ill|[Tt]o) )?(\\p{L})");

  private static final Pattern OWNER_WILL = Pattern.compile("^([^:]{1,40}): [Ww]ill ");
  private static final Pattern TASK = Pattern.compile("^ will (?!be\\b)");

  /** A small model makes reasons up from words nearby, which the check cannot tell. */
  private static final Pattern REASON =
      Pattern.compile(", (?:as(?! well)|because|since|due to) .*(?=\\.$)");

  /** The items that stand, and those that do not. */
  record Items(List<Sentence> kept, List<Outcome> failed) {
    static final Items NONE = new Items(List.of(), List.of());
  }

  private record Item(Section section, Verdict verdict) {}

  private final Plan plan;
  private final Rules rules;
  private final ModelCalls calls;
  private final SentenceCheck check;

  Minutes(Plan plan, Rules rules, ModelCalls calls) {
    this.plan = plan;
    this.rules = rules;
    this.calls = calls;
    this.check = new SentenceCheck(rules, plan.prompts(), plan.scores() && plan.settings().check());
  }

  Items items(String transcript) {
    Items items = new Items(new ArrayList<>(), new ArrayList<>());
    for (List<Item> list :
        Together.map(List.of(Section.DECISION, Section.ACTION), s -> list(s, transcript))) {
      for (Item item : list) {
        if (item.verdict.stands() || !plan.settings().check()) {
          items.kept.add(
              Sentence.of(
                  item.verdict,
                  item.section,
                  owner(item.verdict.text(), item.section, rules.speakers())));
        } else {
          items.failed.add(new Outcome(item.verdict, null));
        }
      }
    }
    return items;
  }

  private List<Item> list(Section section, String transcript) {
    var ask =
        section == Section.DECISION
            ? plan.prompts().decisions(transcript)
            : plan.prompts().actions(transcript);
    return rules.claims(calls.write(ask, plan.answerTokens(WORDS))).stream()
        .map(claim -> section == Section.ACTION ? asSentence(claim) : claim)
        .map(claim -> REASON.matcher(claim).replaceFirst(""))
        .distinct()
        .filter(claim -> !claim.equals("None.") && !Claims.isProcedure(claim))
        .map(claim -> item(isTask(claim) ? Section.ACTION : section, claim))
        .toList();
  }

  private String asSentence(String claim) {
    int name = endOfSubject(claim);
    return name == 0 || !plan.language().isEnglish()
        ? OWNER_WILL.matcher(claim).replaceFirst("$1 will ")
        : claim.substring(0, name)
            + ORDER
                .matcher(claim.substring(name))
                .replaceFirst(order -> " will " + order.group(1).toLowerCase(Locale.ROOT));
  }

  /** What one person will do is no decision, wherever the model lists it. */
  private boolean isTask(String claim) {
    return TASK.matcher(claim.substring(endOfSubject(claim))).find();
  }

  private int endOfSubject(String claim) {
    return rules.speakers().subject(claim).map(Mention::end).orElse(0);
  }

  private Item item(Section section, String claim) {
    return new Item(section, cued(section, check.check(claim, calls)));
  }

  private Verdict cued(Section section, Verdict verdict) {
    boolean cued =
        rules.inspect(verdict.text()).cited().stream()
            .flatMap(passage -> near(verdict.text(), passage))
            .anyMatch((section == Section.DECISION ? DECIDING : PROMISING).asPredicate());
    return cued || !verdict.stands() || !plan.language().isEnglish()
        ? verdict
        : new Verdict(verdict.text(), verdict.turns(), verdict.support(), Fault.UNSUPPORTED);
  }

  /**
   * A long turn has a cue somewhere, so only its sentence on the item and the two beside it count.
   */
  private Stream<String> near(String item, Passage passage) {
    List<String> terms = rules.terms(item);
    List<String> said = plan.language().sentences(passage.text());
    int closest =
        IntStream.range(0, said.size())
            .boxed()
            .max(
                Comparator.comparingLong(
                    i -> terms.stream().filter(rules.terms(said.get(i))::contains).count()))
            .orElse(0);
    return said.stream().limit(closest + 2L).skip(Math.max(0, closest - 1));
  }

  /** The speaker with whom an action item begins. */
  static @Nullable String owner(String text, Section section, Speakers speakers) {
    return speakers
        .subject(text)
        .filter(_ -> section == Section.ACTION)
        .map(Mention::speaker)
        .orElse(null);
  }
}
