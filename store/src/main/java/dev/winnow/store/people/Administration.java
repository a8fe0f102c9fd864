package dev.winnow.store.people;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.winnow.store.Database;
import dev.winnow.store.record.Appender;
import dev.winnow.store.record.EventType;
import dev.winnow.store.record.Events;
import dev.winnow.store.record.NewStream;
import dev.winnow.store.record.RunKey;
import dev.winnow.store.record.Streams;
import java.util.UUID;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** One change to who may do what, in a transaction that also appends it to the record. */
public final class Administration {
  /** The kind of the one stream that holds all such changes. */
  public static final String KIND = "administration";

  private final Appender appender;
  private final String actor;

  /** The facts of an event: ids and fixed words, never a name or a secret. */
  record Change(UUID account, @Nullable UUID subject, @Nullable String value) {}

  private Administration(Appender appender, String actor) {
    this.appender = appender;
    this.actor = actor;
  }

  /** Changes run one at a time, so what one has read stays true until it commits. */
  @CanIgnoreReturnValue
  public static <T> T change(Database database, String actor, Function<Administration, T> work) {
    return new Events(database)
        .locked(stream(database), appender -> work.apply(new Administration(appender, actor)));
  }

  public static UUID stream(Database database) {
    var stream = new NewStream(KIND, "(winnow)", null, RunKey.of(KIND));
    return new Streams(database).open(stream, _ -> {}).stream().id();
  }

  public Handle handle() {
    return appender.handle();
  }

  /** Records what happened to an account, and to which campaign or token of it, if any. */
  public void record(String type, Account account, @Nullable UUID subject, @Nullable String value) {
    appender.append(
        EventType.of(type, Change.class, "account", "subject", "value")
            .by(actor, new Change(account.id(), subject, value)));
  }
}
