package dev.winnow.store.summary;

import dev.winnow.core.summary.step.Exchange;
import dev.winnow.core.summary.step.StepLog;
import dev.winnow.store.record.Appender;
import dev.winnow.store.record.Event;
import dev.winnow.store.record.EventType;
import dev.winnow.store.record.Events;
import dev.winnow.store.record.NewEvent;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;

/**
 * A run's steps as events. A step's type is "summary." and the first part of its key. Its calls to
 * the model hang on it, each with its prompt, and commit with it.
 */
record RecordedSteps(Events events, UUID run) implements StepLog {
  private static final String ACTOR = "summarizer";

  static String typeName(String key) {
    return "summary." + key.replaceFirst("/.*", "");
  }

  static <T extends Record> EventType<T> type(String key, Class<T> body) {
    return EventType.of(typeName(key), body);
  }

  @Override
  public <T extends Record> Optional<T> find(String key, Class<T> type) {
    return events.find(run, key).map(event -> event.body(type(key, type)));
  }

  @Override
  public void add(String key, Record result, List<Exchange> exchanges) {
    events.locked(
        run,
        appender -> appender.find(key).orElseGet(() -> append(appender, key, result, exchanges)));
  }

  private static Event append(
      Appender appender, String key, Record result, List<Exchange> exchanges) {
    Event step = appender.append(event(key, result.getClass(), result).withKey(key));
    for (Exchange exchange : exchanges) {
      Record reply = (Record) exchange.reply();
      String kind = reply.getClass().getSimpleName().toLowerCase(Locale.ROOT);
      appender.append(
          event(kind, reply.getClass(), reply)
              .withPrompt(exchange.prompt())
              .asideOf(step.sequence()));
    }
    return step;
  }

  private static <T extends Record> NewEvent event(String key, Class<T> type, Record body) {
    return type(key, type).by(ACTOR, type.cast(body));
  }
}
