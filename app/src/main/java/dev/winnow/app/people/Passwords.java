package dev.winnow.app.people;

import com.password4j.Argon2Function;
import com.password4j.Password;
import com.password4j.types.Argon2;
import dev.winnow.core.BadInputException;
import java.text.Normalizer;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/** Argon2id at OWASP's cost: 19 MiB, two passes, one lane. */
final class Passwords {
  private static final int SHORTEST = 10;
  private static final int LONGEST = 1000;
  private static final Argon2Function ARGON2 =
      Argon2Function.getInstance(19_456, 2, 1, 32, Argon2.ID);

  /** So that a flood of logins cannot take all the memory. */
  private static final Semaphore RUNNING = new Semaphore(4, true);

  private Passwords() {}

  static String hash(String password) {
    int length = password.codePointCount(0, password.length());
    if (length < SHORTEST || length > LONGEST) {
      throw new BadInputException(
          "A password has %d to %d characters. A few words make a good one."
              .formatted(SHORTEST, LONGEST));
    }
    return limited(
        () -> Password.hash(normal(password)).addRandomSalt(16).with(ARGON2).getResult());
  }

  static boolean matches(String password, String hash) {
    return limited(
        () ->
            Password.check(normal(password), hash).with(Argon2Function.getInstanceFromHash(hash)));
  }

  /** Keyboards differ in how they compose an accented letter. */
  private static String normal(String password) {
    return Normalizer.normalize(password, Normalizer.Form.NFKC);
  }

  private static <T> T limited(Supplier<T> work) {
    RUNNING.acquireUninterruptibly();
    try {
      return work.get();
    } finally {
      RUNNING.release();
    }
  }
}
