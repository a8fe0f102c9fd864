package dev.winnow.core.model;

/** One turn of a chat. Its pieces come through the chat template unchanged. */
public record Message(Role role, Prompt content) {
  /** Who speaks. */
  public enum Role {
    SYSTEM,
    USER,
    ASSISTANT
  }

  public static Message system(String... texts) {
    return new Message(Role.SYSTEM, Prompt.of(texts));
  }

  public static Message user(String... texts) {
    return new Message(Role.USER, Prompt.of(texts));
  }

  public static Message assistant(String... texts) {
    return new Message(Role.ASSISTANT, Prompt.of(texts));
  }
}
