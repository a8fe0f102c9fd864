package dev.winnow.store.chain;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;

/** Times at PostgreSQL's precision, so that what is read back hashes as what was written. */
public final class Times {
  private Times() {}

  public static Instant now() {
    return Instant.now().truncatedTo(ChronoUnit.MICROS);
  }

  public static Instant read(ResultSet row, String column) throws SQLException {
    return row.getObject(column, OffsetDateTime.class).toInstant();
  }

  public static long micros(Instant time) {
    return time.getEpochSecond() * 1_000_000 + time.getLong(ChronoField.MICRO_OF_SECOND);
  }
}
