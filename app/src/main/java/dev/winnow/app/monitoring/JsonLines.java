package dev.winnow.app.monitoring;

import com.google.common.base.Throwables;
import dev.winnow.activities.runtime.Failures;
import dev.winnow.core.Json;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.logging.Formatter;
import java.util.logging.LogRecord;
import java.util.stream.Stream;
import org.slf4j.MDC;

/**
 * A log record as a line of JSON. Libraries' exceptions can quote text, so they lose their words.
 */
public final class JsonLines extends Formatter {
  private static final int FRAMES = 20;

  @Override
  public String format(LogRecord record) {
    Map<String, Object> line = new LinkedHashMap<>();
    line.put("time", record.getInstant().toString());
    line.put("level", record.getLevel().getName());
    line.put("logger", Objects.toString(record.getLoggerName(), ""));
    line.put("message", Objects.toString(formatMessage(record), ""));
    // Temporal puts the ids of the workflow and the activity there.
    line.putAll(Objects.requireNonNullElse(MDC.getCopyOfContextMap(), Map.of()));
    Throwable failure = record.getThrown();
    if (failure != null) {
      line.put("error", Failures.describeChain(failure));
      line.put(
          "stack",
          Stream.of(Throwables.getRootCause(failure).getStackTrace())
              .limit(FRAMES)
              .map(Object::toString)
              .toList());
    }
    return Json.write(line) + "\n";
  }
}
