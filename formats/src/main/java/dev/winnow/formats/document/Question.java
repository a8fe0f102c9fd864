package dev.winnow.formats.document;

/** A question about a text, with its answer. Questions about one text share its id. */
public record Question(String documentId, String text, String question, String answer) {}
