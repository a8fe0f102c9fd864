package dev.winnow.core.evaluation;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.UUID;

/** What a trial does. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
@JsonSubTypes(@JsonSubTypes.Type(value = Job.Suggest.class, name = "suggest"))
public sealed interface Job {
  /** An ordinary session, which other evaluations and commands may share. */
  record Suggest(UUID session) implements Job {}
}
