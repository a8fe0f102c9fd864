package dev.winnow.core.summary.step;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import dev.winnow.core.model.LanguageModel;
import dev.winnow.core.model.Prompt;
import java.util.function.Function;

/** Does each step of a run once, however often it is asked for. Thread-safe. */
public final class StepRunner {
  private final LanguageModel model;
  private final StepLog log;
  private final long seed;

  public StepRunner(LanguageModel model, StepLog log, long seed) {
    this.model = model;
    this.log = log;
    this.seed = seed;
  }

  /** The stored result, after doing the work if there is none. Of two attempts the first counts. */
  public <T extends Record> T once(String key, Class<T> type, Function<ModelCalls, T> work) {
    return log.find(key, type)
        .orElseGet(
            () -> {
              ModelCalls calls = new ModelCalls(model, seed(key));
              T result = work.apply(calls);
              log.add(key, result, calls.exchanges());
              return log.find(key, type).orElseThrow();
            });
  }

  /** Depends on the run's seed and the key alone, so methods that share a step share its draws. */
  public long seed(String key) {
    return Hashing.farmHashFingerprint64().hashString(seed + "/" + key, UTF_8).asLong();
  }

  public int countTokens(String text) {
    return model.countTokens(Prompt.of(text));
  }
}
