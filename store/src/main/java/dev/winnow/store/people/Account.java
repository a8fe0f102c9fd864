package dev.winnow.store.people;

import java.time.Instant;
import java.util.UUID;

/**
 * A person who may sign in.
 *
 * @param name also their name in the record, as an owner and an actor
 * @param joined whether they have chosen a password
 */
public record Account(
    UUID id, String name, boolean admin, boolean active, boolean joined, Instant createdAt) {}
