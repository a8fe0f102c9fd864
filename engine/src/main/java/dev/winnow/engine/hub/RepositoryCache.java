package dev.winnow.engine.hub;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import com.google.common.util.concurrent.Striped;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.locks.Lock;

/** One model's part of Hugging Face's standard cache. Safe for many threads and processes. */
final class RepositoryCache {
  /** A file lock belongs to the process, so its threads have to take turns first. */
  private static final Striped<Lock> THREAD_LOCKS = Striped.lazyWeakLock(1024);

  private final Path root;
  private final Path locks;

  /** Completes and checks a partial file. */
  @FunctionalInterface
  interface Download {
    void into(Path partial) throws IOException;
  }

  RepositoryCache(Path cache, String id) {
    String name = "models--" + id.replace("/", "--");
    this.root = cache.resolve(name);
    this.locks = cache.resolve(".locks").resolve(name);
  }

  Path snapshot(String commit) {
    return root.resolve("snapshots").resolve(commit);
  }

  Optional<String> commit(String revision) throws IOException {
    Path ref = root.resolve("refs").resolve(revision);
    return Files.isRegularFile(ref) ? Optional.of(Files.readString(ref).strip()) : Optional.empty();
  }

  void remember(String revision, String commit) throws IOException {
    Path ref = root.resolve("refs").resolve(revision);
    Files.createDirectories(ref.getParent());
    Files.move(Files.writeString(temporary(), commit), ref, ATOMIC_MOVE);
  }

  /** Puts a file into a snapshot, downloading it unless another snapshot or process has. */
  void add(String commit, HubFile file, Download download) throws IOException {
    Path blob = Files.createDirectories(root.resolve("blobs")).resolve(file.hash());
    Path lockFile = Files.createDirectories(locks).resolve(file.hash() + ".lock");
    Lock threadLock = THREAD_LOCKS.get(file.hash());
    threadLock.lock();
    try (FileChannel processLock = FileChannel.open(lockFile, CREATE, WRITE)) {
      processLock.lock();
      if (!Files.exists(blob)) {
        // Python takes flock, which Linux keeps apart from Java's lock: share no partial file.
        Path partial = blob.resolveSibling(file.hash() + ".winnow.incomplete");
        download.into(partial);
        Files.move(partial, blob, ATOMIC_MOVE);
      }
    } finally {
      threadLock.unlock();
    }
    Path snapshot = Files.createDirectories(snapshot(commit));
    Path link = Files.createSymbolicLink(temporary(), snapshot.relativize(blob));
    Files.move(link, snapshot.resolve(file.name()), ATOMIC_MOVE);
  }

  private Path temporary() {
    return root.resolve(UUID.randomUUID() + ".tmp");
  }
}
