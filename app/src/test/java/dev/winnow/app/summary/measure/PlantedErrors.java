package dev.winnow.app.summary.measure;

import dev.winnow.app.summary.measure.Corpora.AnnotatedMeeting;
import dev.winnow.core.summary.check.Claims;
import dev.winnow.core.summary.check.Rules;
import dev.winnow.core.summary.speech.Language;
import dev.winnow.core.summary.speech.Passage;
import dev.winnow.core.summary.speech.Speakers;
import dev.winnow.core.summary.speech.Speech;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The sentences of a meeting's reference summaries, and copies of them with one error each. */
final class PlantedErrors {
  private static final List<String> SMALL =
      List.of("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten");
  private static final Pattern NUMBER =
      Pattern.compile(
          "(?<![\\w.,-])(?:(\\d{1,6})(?![\\w-]|,\\d)|(" + String.join("|", SMALL) + ")\\b)");

  enum Kind {
    TRUE,
    CHANGED_NUMBER,
    SWAPPED_SPEAKER,
    OTHER_MEETING,
    /** From a meeting of the same series, with the same roles and subject. It may be true. */
    SIMILAR_MEETING
  }

  record Case(Kind kind, String sentence) {}

  private PlantedErrors() {}

  static Rules rules(AnnotatedMeeting meeting) {
    return new Rules(
        Speech.passages(meeting.transcript().turns(), Language.ENGLISH), Language.ENGLISH);
  }

  static List<Case> cases(List<AnnotatedMeeting> meetings, int index, Rules rules) {
    Random random = new Random(index);
    AnnotatedMeeting meeting = meetings.get(index);
    List<AnnotatedMeeting> others = meetings.stream().filter(m -> !m.equals(meeting)).toList();
    List<AnnotatedMeeting> similar =
        others.stream().filter(m -> series(m) == series(meeting)).toList();
    List<String> labels =
        rules.index().passages().stream().map(Passage::speaker).distinct().toList();
    List<Case> cases = new ArrayList<>();
    for (String sentence : sentences(meeting, rules.speakers())) {
      cases.add(new Case(Kind.TRUE, sentence));
      Matcher number = NUMBER.matcher(sentence);
      if (number.find()) {
        cases.add(new Case(Kind.CHANGED_NUMBER, number.replaceFirst(changed(number, random))));
      }
      rules
          .speakers()
          .subject(sentence)
          .ifPresent(
              subject -> {
                String other =
                    any(labels.stream().filter(l -> !l.equals(subject.speaker())).toList(), random);
                cases.add(
                    new Case(Kind.SWAPPED_SPEAKER, other + sentence.substring(subject.end())));
              });
      cases.add(
          new Case(
              Kind.OTHER_MEETING, any(sentences(any(others, random), rules.speakers()), random)));
      cases.add(
          new Case(
              Kind.SIMILAR_MEETING,
              any(sentences(any(similar, random), rules.speakers()), random)));
    }
    return cases;
  }

  private static List<String> sentences(AnnotatedMeeting meeting, Speakers speakers) {
    return meeting.references().stream()
        .flatMap(text -> Claims.of(text, Language.ENGLISH, speakers).stream())
        .toList();
  }

  /** A number close to the true one, written the same way. */
  private static String changed(Matcher number, Random random) {
    if (number.group(1) == null) {
      return any(SMALL.stream().filter(word -> !word.equals(number.group())).toList(), random);
    }
    int value = Integer.parseInt(number.group(1));
    return String.valueOf(value + random.nextInt(1, 4 + value / 4));
  }

  /** QMSum's ids begin with B for ICSI, with another capital for AMI, and else for a committee. */
  private static char series(AnnotatedMeeting meeting) {
    char first = meeting.transcript().id().charAt(0);
    return first == 'B' || Character.isLowerCase(first) ? first : 'A';
  }

  private static <T> T any(List<T> options, Random random) {
    return options.get(random.nextInt(options.size()));
  }
}
