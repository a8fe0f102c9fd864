package dev.winnow.activities.session;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Scheduler;
import dev.winnow.core.model.Completion;
import dev.winnow.core.model.ForwardingModel;
import dev.winnow.core.model.LanguageModel;
import dev.winnow.core.model.ModelRef;
import dev.winnow.core.model.Models;
import dev.winnow.core.model.Prompt;
import dev.winnow.core.model.SampleRequest;
import dev.winnow.core.model.Sampling;
import dev.winnow.core.model.Score;
import dev.winnow.core.model.ScoreRequest;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Models that write an item's question, and score its answer, only once when several sessions meet
 * the item: the arms of an evaluation, or both answers that are prepared for a person. Thread-safe.
 */
final class RecentAnswers implements Models {
  private static final int MOST = 2048;

  /** Short, as the prompts hold text that may be erased. */
  private static final Duration KEPT = Duration.ofMinutes(5);

  private final Models models;
  private final Cache<Key, List<Completion>> written = cache();
  private final Cache<Key, List<Score>> scored = cache();

  /** All that decides an answer into which no chance goes. */
  private record Key(ModelRef model, @Nullable String adapter, Prompt prompt, List<?> settings) {}

  RecentAnswers(Models models) {
    this.models = models;
  }

  @Override
  public LanguageModel get(ModelRef ref) {
    return new Remembering(ref, models.get(ref));
  }

  private static <V> Cache<Key, V> cache() {
    return Caffeine.newBuilder()
        .initialCapacity(MOST)
        .maximumSize(MOST)
        .expireAfterWrite(KEPT)
        .scheduler(Scheduler.systemScheduler())
        .build();
  }

  private final class Remembering implements ForwardingModel {
    private final ModelRef ref;
    private final LanguageModel model;

    Remembering(ModelRef ref, LanguageModel model) {
      this.ref = ref;
      this.model = model;
    }

    @Override
    public LanguageModel model() {
      return model;
    }

    @Override
    public List<Completion> sample(SampleRequest request) {
      if (!request.sampling().equals(Sampling.GREEDY)) {
        return model.sample(request);
      }
      var settings = List.of(request.count(), request.maxTokens(), request.stops());
      var key = new Key(ref, request.call().adapter(), request.prompt(), settings);
      return written.get(key, _ -> model.sample(request));
    }

    @Override
    public List<Score> score(ScoreRequest request) {
      var key = new Key(ref, request.call().adapter(), request.prompt(), request.continuations());
      return scored.get(key, _ -> model.score(request));
    }

    @Override
    public List<Double> weigh(ScoreRequest request) {
      return model.weigh(request);
    }
  }
}
