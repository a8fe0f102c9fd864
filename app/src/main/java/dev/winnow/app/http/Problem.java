package dev.winnow.app.http;

/** The body of every error. The message is for a person, and says what to do. */
public record Problem(Code code, String message) {
  /** One for each status. */
  public enum Code {
    BAD_INPUT(400),
    NOT_SIGNED_IN(401),
    FORBIDDEN(403),
    NOT_FOUND(404),
    STALE(409),
    TOO_LARGE(413),
    TOO_MANY(429),
    FAILED(500),
    UNAVAILABLE(503);

    private final int status;

    Code(int status) {
      this.status = status;
    }

    int status() {
      return status;
    }
  }
}
