package dev.winnow.store.record;

import dev.winnow.store.chain.Digest;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What makes two commands the same run. */
public record RunKey(String hash) {
  /**
   * Hashes the parts as JSON: the user, the input, the task version, the model, the adapter and the
   * options. Sets have no fixed order, so pass lists.
   */
  public static RunKey of(@Nullable Object... parts) {
    return new RunKey(Digest.of("run", Stored.json(Arrays.asList(parts))));
  }
}
