package dev.winnow.core.summary.check;

import dev.winnow.core.model.Completion;
import dev.winnow.core.summary.check.Attribution.Credit;
import dev.winnow.core.summary.check.PassageIndex.Stretch;
import dev.winnow.core.summary.speech.Language;
import dev.winnow.core.summary.speech.Passage;
import dev.winnow.core.summary.speech.Speakers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** The part of the sentence check that needs no model. It also finds the citations. Immutable. */
public final class Rules {
  /** A sentence draws on turns that lie within so many words. */
  private static final int STRETCH_WORDS = 200;

  private static final double LEAST_OVERLAP = 0.3;
  private static final int MOST_CITED = 5;

  private static final Pattern QUOTED = Pattern.compile("[\"“][^\"“”]*[\"”]");
  private static final Pattern CHATTER =
      Pattern.compile(
          "\\b(?:I|[Ww]e|[Yy]our?|[Oo]ur|[Mm]y|me|us|[Yy]eah|Okay|[Tt](?:he|his) (?:summary|text))\\b"
              + "|\\b[Tt](?:he|his) transcript\\b|^Here(?:'s| is| are)\\b|^The (?:meeting )?notes\\b");
  private static final Pattern NOT_A_STATEMENT = Pattern.compile("[?？:：]$|^[^ ]+(?: [^ ]+){0,2}: ");

  /** These seldom count anything, so the meeting need only have them somewhere. */
  private static final Pattern LOOSE_NUMBER =
      Pattern.compile(
          "(?i)(?<!ty[ -]|point |(?:dred|sand)(?: and)? )\\b(?:first|second|one)\\b(?![ -](?:hundred|thousand|\\w+illion|point|and a))");

  private static final Pattern FIRST =
      Pattern.compile("(?i)(?<!ty[ -])\\bfirst\\b|\\b(?:no one|one of)\\b");

  private final PassageIndex index;
  private final Speakers speakers;
  private final Names names;
  private final Currencies currencies;
  private final Attribution attribution;

  public Rules(List<Passage> passages, Language language) {
    index = new PassageIndex(passages, language);
    speakers = Speakers.of(passages);
    names = new Names(passages, speakers, language);
    currencies = new Currencies(passages);
    attribution = new Attribution(index, speakers);
  }

  public PassageIndex index() {
    return index;
  }

  public Speakers speakers() {
    return speakers;
  }

  /** What a sentence is about, apart from who said it. */
  public List<String> terms(String sentence) {
    return index.terms(LOOSE_NUMBER.matcher(speakers.without(sentence)).replaceAll(","));
  }

  public boolean hasFigure(String sentence) {
    return terms(sentence).stream().anyMatch(PassageIndex::isNumber);
  }

  /** The sentences that a model finished, less any currency sign that it made up for a figure. */
  public List<String> claims(Completion completion) {
    String text = currencies.withoutUnknownSigns(Claims.finished(completion, index.language()));
    return Claims.of(text, index.language(), speakers);
  }

  /** The verdict of the rules alone. */
  public Verdict verdict(String sentence) {
    Finding finding = inspect(sentence);
    return new Verdict(sentence, finding.turns(), finding.overlap(), finding.fault());
  }

  public Finding inspect(String sentence) {
    List<String> ordered = terms(sentence);
    Set<String> terms = Set.copyOf(ordered);
    List<Credit> credits = attribution.credits(sentence);
    List<Integer> own = credits.isEmpty() ? List.of() : credits.getFirst().own().hits();
    List<Integer> hits = index.hits(terms).stream().filter(hit -> isNear(hit, own)).toList();
    Stretch stretch = index.best(terms, hits, STRETCH_WORDS);
    List<Integer> numbered = new ArrayList<>();
    Fault fault = null;
    if (!isReport(sentence)) {
      fault = Fault.NOT_A_REPORT;
    } else if (!names.allKnown(sentence)) {
      fault = Fault.NAME;
    } else if (!numbersAreKnown(sentence) || !placeNumbers(ordered, stretch, numbered)) {
      fault = Fault.NUMBER;
    } else if (!credits.stream().allMatch(Credit::holds)) {
      fault = Fault.SPEAKER;
    } else if (stretch.overlap() < LEAST_OVERLAP) {
      fault = Fault.UNSUPPORTED;
    }
    return new Finding(cite(terms, stretch, own, numbered), stretch.overlap(), fault);
  }

  private boolean isNear(int hit, List<Integer> own) {
    return own.isEmpty()
        || Math.max(index.distance(hit, own.getFirst()), index.distance(hit, own.getLast()))
            <= STRETCH_WORDS;
  }

  private boolean isReport(String sentence) {
    String unquoted = QUOTED.matcher(sentence).replaceAll("…");
    return index.language().countWords(sentence) >= 3
        && !NOT_A_STATEMENT.matcher(unquoted).find()
        && !(index.language().isEnglish() && CHATTER.matcher(speakers.without(unquoted)).find());
  }

  private boolean numbersAreKnown(String sentence) {
    return currencies.allKnown(sentence)
        && index.terms(FIRST.matcher(speakers.without(sentence)).replaceAll(",")).stream()
            .noneMatch(term -> PassageIndex.isNumber(term) && index.frequency(term) == 0);
  }

  /** Adds the passage that gives each number, and fails at a number that has none. */
  private boolean placeNumbers(List<String> terms, Stretch stretch, List<Integer> places) {
    for (int i = 0; i < terms.size(); i++) {
      if (PassageIndex.isNumber(terms.get(i))) {
        Optional<Integer> source = new NumberCheck(index).source(terms, i, stretch);
        if (source.isEmpty()) {
          return false;
        }
        places.add(source.get());
      }
    }
    return true;
  }

  /** The fewest passages that hold the terms, those of the credited speaker first. */
  private List<Passage> cite(
      Set<String> terms, Stretch stretch, List<Integer> own, List<Integer> numbered) {
    Set<Integer> cited = new TreeSet<>(numbered);
    own.stream().max(byWeightOf(terms)).ifPresent(cited::add);
    Set<String> open = new HashSet<>(terms);
    cited.forEach(hit -> open.removeAll(index.termsOf(hit)));
    while (cited.size() < MOST_CITED && !stretch.hits().isEmpty()) {
      int next =
          stretch.hits().stream()
              .max(byWeightOf(open).thenComparing(byWeightOf(terms)))
              .orElseThrow();
      if (!open.removeAll(index.termsOf(next))) {
        break;
      }
      cited.add(next);
    }
    return cited.stream().map(index.passages()::get).toList();
  }

  private Comparator<Integer> byWeightOf(Set<String> terms) {
    return Comparator.comparingDouble(hit -> index.weight(index.shared(terms, hit)));
  }
}
