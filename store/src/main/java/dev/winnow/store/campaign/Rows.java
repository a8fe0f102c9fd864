package dev.winnow.store.campaign;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Splitter;
import dev.winnow.core.BadInputException;
import dev.winnow.core.Json;
import dev.winnow.core.session.Label;
import dev.winnow.core.session.Span;
import dev.winnow.store.Database;
import dev.winnow.store.record.Event;
import dev.winnow.store.record.Storable;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** What the queries of campaigns have in common. */
final class Rows {
  private static final int PAGE = 50;
  private static final int LONGEST_PAGE = 1000;
  private static final TypeReference<Map<String, String>> METADATA = new TypeReference<>() {};

  private Rows() {}

  static Map<String, String> metadata(ResultSet row) throws SQLException {
    return Json.MAPPER.convertValue(Json.read(row.getString("metadata"), JsonNode.class), METADATA);
  }

  static @Nullable Span span(ResultSet row) throws SQLException {
    Integer start = row.getObject("span_start", Integer.class);
    return start == null ? null : new Span(start, row.getInt("span_end"));
  }

  static @Nullable Label label(ResultSet row, String column) throws SQLException {
    String label = row.getString(column);
    return label == null ? null : Label.valueOf(label);
  }

  /** SQL for the name behind a person's hash. */
  static String name(String column) {
    return "coalesce((SELECT name FROM person WHERE hash = %s), '%s')"
        .formatted(column, Event.ERASED_NAME);
  }

  static int limit(@Nullable Integer asked) {
    if (asked != null && (asked < 1 || asked > LONGEST_PAGE)) {
      throw new BadInputException("The limit must be from 1 to %d.".formatted(LONGEST_PAGE));
    }
    return requireNonNullElse(asked, PAGE);
  }

  /** Reads filters written as {@code column=value}, and gives them as JSON. */
  static String where(@Nullable List<String> filters) {
    Map<String, String> values = new HashMap<>();
    for (String filter : requireNonNullElse(filters, List.<String>of())) {
      List<String> parts = Splitter.on('=').limit(2).trimResults().splitToList(filter);
      if (parts.size() != 2 || values.put(parts.getFirst(), parts.getLast()) != null) {
        throw new BadInputException("Write a filter as column=value, with each column once.");
      }
    }
    return Storable.json(values);
  }

  /** Runs a query whose best plan depends on its values, such as a filter that few rows match. */
  static <T> T planned(Database database, Function<Handle, T> query) {
    return database
        .jdbi()
        .inTransaction(
            handle -> {
              handle.execute(
                  "SELECT set_config('plan_cache_mode', 'force_custom_plan', true), set_config('jit', 'off', true)");
              return query.apply(handle);
            });
  }
}
