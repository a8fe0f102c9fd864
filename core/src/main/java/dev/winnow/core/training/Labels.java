package dev.winnow.core.training;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.winnow.core.BadInputException;
import dev.winnow.core.session.Pinned;

/** Where the labeled items of a training text come from. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
@JsonSubTypes({
  @JsonSubTypes.Type(value = Labels.Given.class, name = "given"),
  @JsonSubTypes.Type(value = Labels.Gold.class, name = "gold"),
  @JsonSubTypes.Type(value = Labels.Questions.class, name = "questions")
})
public sealed interface Labels {
  /** The file has them all. */
  record Given() implements Labels {}

  /** The file has the GOOD ones. */
  record Gold(Negatives negatives) implements Labels {}

  /**
   * The text's phrases, labeled by whether a model gives each back for a question written for it.
   *
   * @param candidates how many phrases of a text are labeled
   */
  record Questions(Pinned writer, Pinned answerer, int candidates) implements Labels {
    public Questions {
      if (candidates < 1) {
        throw new BadInputException("--candidates must be at least 1.");
      }
    }
  }

  /** Where BAD items come from when only GOOD ones are known. */
  enum Negatives {
    /** The text's own noun phrases that match no gold item. */
    PHRASES,
    /** Other documents' gold items that are nearest in meaning, as in the paper. */
    EMBEDDING
  }
}
