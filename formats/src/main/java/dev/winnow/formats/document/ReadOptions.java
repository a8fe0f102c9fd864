package dev.winnow.formats.document;

import org.jspecify.annotations.Nullable;

/** The columns to read. One that is null is found by its usual names. */
public record ReadOptions(
    @Nullable String textColumn, @Nullable String idColumn, @Nullable String goldColumn) {
  public static final ReadOptions DEFAULT = new ReadOptions(null, null, null);
}
