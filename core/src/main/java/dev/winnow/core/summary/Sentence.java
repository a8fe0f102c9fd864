package dev.winnow.core.summary;

import dev.winnow.core.summary.check.Verdict;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A sentence of a summary.
 *
 * @param turns the indexes of the turns that it cites
 * @param support from 0 to 1: how much of it those turns say
 * @param owner the speaker who has an action item, if the meeting says
 * @param edited whether a person wrote it
 */
public record Sentence(
    String text,
    List<Integer> turns,
    double support,
    Section section,
    @Nullable String owner,
    boolean edited) {
  /** The parts of minutes, in order. A plain summary has only the first. */
  public enum Section {
    SUMMARY,
    DECISION,
    ACTION
  }

  public Sentence {
    turns = List.copyOf(turns);
  }

  static Sentence of(Verdict verdict, Section section, @Nullable String owner) {
    return new Sentence(verdict.text(), verdict.turns(), verdict.support(), section, owner, false);
  }

  Sentence renamed(UnaryOperator<String> rename) {
    return new Sentence(
        rename.apply(text),
        turns,
        support,
        section,
        owner == null ? null : rename.apply(owner),
        edited);
  }
}
