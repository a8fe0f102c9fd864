package dev.winnow.engine.serving;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.primitives.Floats;
import com.google.common.primitives.Ints;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.winnow.core.model.Call;
import dev.winnow.engine.tensor.Operators;
import dev.winnow.engine.transformer.AdapterTensors;
import dev.winnow.engine.transformer.TokenTree;
import dev.winnow.engine.transformer.Transformer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Gathers the reads of concurrent requests into shared passes, which one thread runs. Thread-safe.
 */
public final class Scheduler implements AutoCloseable {
  /** How long a pass waits for requests that are busy choosing their next tokens. */
  private static final long LINGER_NANOS = TimeUnit.MILLISECONDS.toNanos(3);

  private final Duration keepIdle;
  private final Thread thread;
  private final BatchRunner runner;
  private final ReentrantLock lock = new ReentrantLock();
  private final Condition work = lock.newCondition();
  private final Condition room = lock.newCondition();
  private final PrefixCache cache;
  private final List<Read> waiting = new ArrayList<>();
  private int openRequests;
  private int openInteractive;
  private long passes;
  private long rows;
  private boolean closing;
  private boolean closed;

  /** The work done so far, and the memory that the cache holds. */
  public record Usage(long passes, long rows, long cacheBytes) {}

  public Scheduler(Transformer transformer, long cacheBytes, int threads) {
    this(transformer, cacheBytes, threads, Duration.ofMinutes(2));
  }

  /** The cache is freed after so long with no request, since training may want its memory. */
  Scheduler(Transformer transformer, long cacheBytes, int threads, Duration keepIdle) {
    this.keepIdle = keepIdle;
    cache = new PrefixCache(transformer, cacheBytes);
    runner = new BatchRunner(transformer, cacheBytes / 2, threads);
    thread = Thread.ofPlatform().name("model").daemon().start(() -> serve(threads));
  }

  /**
   * Waits until the cache has room.
   *
   * @param extra the most nodes that the request will add after its prompt
   */
  public Continuations open(
      @Nullable AdapterTensors adapter, int[] prompt, int extra, Call.Priority priority) {
    lock.lock();
    try {
      while (true) {
        checkState(!closing, "The model was unloaded");
        Optional<CachedTree> tree = cache.acquire(adapter, prompt, extra);
        if (tree.isPresent()) {
          return new Request(tree.get(), prompt, extra, priority);
        }
        room.await();
      }
    } catch (InterruptedException e) {
      throw cancelled();
    } finally {
      lock.unlock();
    }
  }

  public Usage usage() {
    return locked(() -> new Usage(passes, rows, cache.bytes()));
  }

  @Override
  public void close() {
    lock.lock();
    try {
      closing = true;
      room.signalAll();
      while (openRequests > 0) {
        room.awaitUninterruptibly();
      }
      closed = true;
      work.signal();
    } finally {
      lock.unlock();
    }
    Uninterruptibles.joinUninterruptibly(thread);
    runner.close();
  }

  private record Turn(List<Runnable> chores, Batch batch) {}

  private void serve(int threads) {
    Operators.useThreads(threads);
    for (Turn turn = nextTurn(); turn != null; turn = nextTurn()) {
      try {
        turn.chores().forEach(Runnable::run);
        runner.run(turn.batch());
      } catch (RuntimeException | OutOfMemoryError e) {
        // A cancellation is worth any number of retries, which a failure is not.
        boolean shrank = runner.shrinkAfter(e);
        fail(
            turn.batch().reads(),
            shrank
                ? new CancellationException(
                    "The pass ran out of memory, so batches are now smaller")
                : e);
      }
    }
    fail(List.of(), new IllegalStateException("The model was unloaded"));
    locked(cache::takeChores).forEach(Runnable::run);
  }

  private @Nullable Turn nextTurn() {
    lock.lock();
    try {
      while (waiting.isEmpty() && !closed) {
        if (work.awaitNanos(keepIdle.toNanos()) <= 0 && openRequests == 0) {
          cache.clear();
          break;
        }
      }
      long linger = LINGER_NANOS;
      while (waiting.size() < openRequests && linger > 0) {
        linger = work.awaitNanos(linger);
      }
      if (closed) {
        return null;
      }
      Batch batch = Batch.take(waiting, openInteractive > 0, runner.mostRows());
      batch.shares().forEach(share -> cache.grow(share.tree(), share.firstSlot()));
      passes += Integer.signum(batch.rows());
      rows += batch.rows();
      return new Turn(cache.takeChores(), batch);
    } catch (InterruptedException e) {
      closed = true;
      return null;
    } finally {
      lock.unlock();
    }
  }

  /** After a failure no slot can be trusted, so every open request fails, and is tried again. */
  private void fail(List<Read> taken, Throwable cause) {
    lock.lock();
    try {
      waiting.addAll(taken);
      waiting.forEach(read -> read.result.completeExceptionally(cause));
      waiting.clear();
      cache.clear();
      room.signalAll();
    } finally {
      lock.unlock();
    }
  }

  private <T> T locked(Supplier<T> action) {
    lock.lock();
    try {
      return action.get();
    } finally {
      lock.unlock();
    }
  }

  private static CancellationException cancelled() {
    Thread.currentThread().interrupt();
    return new CancellationException("The request to the model was interrupted");
  }

  private final class Request implements Continuations {
    private final CachedTree tree;
    private final Call.Priority priority;
    private final int prompt;
    private int allowance;
    private int lastNode;

    Request(CachedTree tree, int[] prompt, int extra, Call.Priority priority) {
      this.tree = tree;
      this.priority = priority;
      this.prompt = tree.tokens.add(TokenTree.START, prompt);
      allowance = extra;
      lastNode = this.prompt;
      count(1);
    }

    @Override
    public int prompt() {
      return prompt;
    }

    @Override
    public int add(int parent, int token) {
      return locked(
          () -> {
            checkState(allowance > 0, "The request adds more nodes than it asked room for");
            int before = tree.tokens.size();
            int node = tree.tokens.add(parent, token);
            allowance -= tree.tokens.size() - before;
            lastNode = Math.max(lastNode, node);
            return node;
          });
    }

    @Override
    public boolean alone() {
      return locked(() -> openRequests == 1);
    }

    @Override
    public float[][] next(int[] nodes) {
      return read(new Read(tree, priority, nodes, upTo(nodes), null));
    }

    @Override
    public float[] logProbs(int[] nodes, int[] tokens) {
      return Floats.concat(read(new Read(tree, priority, nodes, upTo(nodes), tokens)));
    }

    @Override
    public void close() {
      lock.lock();
      try {
        count(-1);
        cache.release(tree, allowance);
        work.signal();
        room.signalAll();
      } finally {
        lock.unlock();
      }
    }

    private int upTo(int[] nodes) {
      int last = Ints.max(nodes);
      return locked(() -> last < tree.computed) ? last : lastNode;
    }

    private void count(int change) {
      openRequests += change;
      openInteractive += priority == Call.Priority.INTERACTIVE ? change : 0;
    }

    private float[][] read(Read read) {
      lock.lock();
      try {
        if (closed || !cache.holds(tree)) {
          throw new CancellationException("The model failed on another request");
        }
        waiting.add(read);
        work.signal();
      } finally {
        lock.unlock();
      }
      try {
        return read.result.get();
      } catch (InterruptedException e) {
        locked(() -> waiting.remove(read));
        throw cancelled();
      } catch (ExecutionException e) {
        throw new IllegalStateException("The model failed: " + e.getCause(), e.getCause());
      }
    }
  }
}
