package dev.winnow.store.chain;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The part of an event that is hashed and never erased.
 *
 * @param previous the hash of the event before, or of the stream for its first event
 * @param actor the salted hash of a name
 * @param at microseconds since 1970
 */
public record Link(
    String previous,
    UUID stream,
    int sequence,
    int parent,
    int head,
    String type,
    String actor,
    long at,
    @Nullable String key,
    String facts,
    @Nullable String textHash,
    @Nullable String promptHash) {}
