package dev.winnow.core.summary;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;

/** What a person does to a finished summary. All but an approval make a new version. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "action")
@JsonSubTypes({
  @JsonSubTypes.Type(name = "mark", value = Review.Mark.class),
  @JsonSubTypes.Type(name = "leave-out", value = Review.LeaveOut.class),
  @JsonSubTypes.Type(name = "rename", value = Review.Rename.class),
  @JsonSubTypes.Type(name = "edit", value = Review.Edit.class),
  @JsonSubTypes.Type(name = "approve", value = Review.Approve.class)
})
public sealed interface Review {
  /** Whether the search and the refining run again. */
  default boolean rewrites() {
    return this instanceof Mark || this instanceof LeaveOut;
  }

  /** What the search may do with a candidate. */
  enum Standing {
    OPEN,
    REJECTED,
    PINNED
  }

  /** Rejects or pins candidates of a segment, or takes that back. */
  record Mark(int segment, List<Integer> candidates, Standing standing) implements Review {}

  /** Keeps the turns from {@code first} to {@code last} out of the summary. */
  record LeaveOut(int first, int last) implements Review {
    boolean holds(int turn) {
      return first <= turn && turn <= last;
    }
  }

  /** Gives a speaker another name. Giving that of another speaker joins the two. */
  record Rename(String speaker, String name) implements Review {}

  /** Replaces a sentence, or removes it if the text is blank. */
  record Edit(int sentence, String text) implements Review {}

  /** Approves the version that the person read. */
  record Approve(int version) implements Review {}

  /** A review as the record keeps it. */
  record Entry(Review review) {}
}
