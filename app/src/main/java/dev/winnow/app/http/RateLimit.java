package dev.winnow.app.http;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import java.time.Duration;

/** Limits the requests of each person, or of each address before a login. Thread-safe. */
final class RateLimit {
  private static final Duration BURST = Duration.ofSeconds(10);

  private final int perSecond;
  private final Cache<String, Bucket> buckets =
      Caffeine.newBuilder().expireAfterAccess(BURST).maximumSize(100_000).build();

  RateLimit(int perSecond) {
    this.perSecond = perSecond;
  }

  void count(String caller) {
    ConsumptionProbe probe = buckets.get(caller, _ -> bucket()).tryConsumeAndReturnRemaining(1);
    if (!probe.isConsumed()) {
      throw ApiException.tooMany(
          "That is over %d requests a second. Wait, then try again.".formatted(perSecond),
          Duration.ofNanos(probe.getNanosToWaitForRefill()));
    }
  }

  private Bucket bucket() {
    long burst = perSecond * BURST.toSeconds();
    return Bucket.builder()
        .addLimit(limit -> limit.capacity(burst).refillGreedy(burst, BURST))
        .build();
  }
}
