package dev.winnow.engine.serving;

import com.google.common.base.Throwables;
import dev.winnow.engine.tensor.Operators;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/**
 * Threads that each run passes of their own. Where there is work for all, that is faster than
 * splitting every operator between the cores, and does not collapse when another process wants one.
 */
public final class Lanes implements AutoCloseable {
  private static final int MOST = 8;

  private final int count;
  private final ExecutorService executor;

  public Lanes(int threads) {
    count = Operators.onGpu() ? 1 : Math.min(MOST, threads);
    executor =
        Executors.newFixedThreadPool(
            count,
            work ->
                Thread.ofPlatform()
                    .name("lane")
                    .daemon()
                    .unstarted(
                        () -> {
                          Operators.useThreads(threads / count);
                          work.run();
                        }));
  }

  public int count() {
    return count;
  }

  /** Waits for all, even if interrupted or if one fails: they use tensors that the caller frees. */
  public <T> void runAll(List<T> work, Consumer<T> action) {
    var results =
        work.stream().map(one -> CompletableFuture.runAsync(() -> action.accept(one), executor));
    try {
      CompletableFuture.allOf(results.toArray(CompletableFuture<?>[]::new)).join();
    } catch (CompletionException e) {
      Throwables.throwIfUnchecked(Objects.requireNonNull(e.getCause()));
      throw e;
    }
  }

  @Override
  public void close() {
    executor.close();
  }
}
