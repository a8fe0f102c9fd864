package dev.winnow.engine.hub;

/** Hears how far the download of a file is, last with {@code doneBytes == totalBytes}. */
@FunctionalInterface
public interface DownloadProgress {
  DownloadProgress NONE = (file, doneBytes, totalBytes) -> {};

  void update(String file, long doneBytes, long totalBytes);
}
