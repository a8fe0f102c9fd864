package dev.winnow.core.model;

import com.google.common.base.Throwables;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;

/**
 * Makes independent model calls at once, so that they share forward passes. Unlike {@code
 * Gatherers.mapConcurrent} it passes an interrupt on to them.
 */
public final class Together {
  private static final int AT_ONCE = 8;

  private Together() {}

  public static <T, R> List<R> map(List<T> inputs, Function<T, R> work) {
    List<Callable<R>> tasks =
        inputs.stream().<Callable<R>>map(input -> () -> work.apply(input)).toList();
    try (ExecutorService threads = Executors.newFixedThreadPool(AT_ONCE)) {
      List<R> results = new ArrayList<>();
      for (Future<R> result : threads.invokeAll(tasks)) {
        results.add(result.get());
      }
      return results;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } catch (ExecutionException e) {
      Throwable cause = e.getCause() == null ? e : e.getCause();
      Throwables.throwIfUnchecked(cause);
      throw new IllegalStateException(cause);
    }
  }
}
