package dev.winnow.core.summary.step;

import java.util.List;
import java.util.Optional;

/** The finished steps of one run. Keys hold no text of the meeting. Thread-safe. */
public interface StepLog {
  <T extends Record> Optional<T> find(String key, Class<T> type);

  /** Keeps a step, unless one with this key is there already. */
  void add(String key, Record result, List<Exchange> exchanges);
}
