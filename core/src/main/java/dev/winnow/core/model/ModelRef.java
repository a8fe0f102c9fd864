package dev.winnow.core.model;

/**
 * A model, pinned.
 *
 * @param id a Hugging Face id, an absolute folder or a server's URL
 * @param revision the commit, a fingerprint of the folder, or the server's name for its model
 */
public record ModelRef(String id, String revision) {}
