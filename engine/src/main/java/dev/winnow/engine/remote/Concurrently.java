package dev.winnow.engine.remote;

import com.google.common.base.Throwables;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;

/** Runs requests on virtual threads, where an interrupt also ends a blocked read. */
final class Concurrently {
  private Concurrently() {}

  /** The results in order. A failure or an interrupt ends the requests that are left. */
  static <T, R> List<R> map(List<T> inputs, Function<T, R> request) {
    ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
    try {
      List<R> results = new ArrayList<>();
      for (Future<R> result :
          inputs.stream().map(input -> threads.submit(() -> request.apply(input))).toList()) {
        results.add(result.get());
      }
      return results;
    } catch (ExecutionException e) {
      Throwables.throwIfUnchecked(e.getCause() == null ? e : e.getCause());
      throw new IllegalStateException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("Interrupted while waiting for a model server");
    } finally {
      threads.shutdownNow();
    }
  }
}
