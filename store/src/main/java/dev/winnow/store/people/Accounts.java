package dev.winnow.store.people;

import dev.winnow.store.record.People;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.RowMapper;

/** The accounts, on one connection. Names match in any letter case. */
public record Accounts(Handle handle) {
  static final String SELECT =
      """
      SELECT a.id, p.name, a.admin, a.active, a.password_hash IS NOT NULL AS joined, a.created_at
      FROM account a JOIN person p ON p.hash = a.person
      """;

  static final RowMapper<Account> MAPPER =
      (row, _) ->
          new Account(
              row.getObject("id", UUID.class),
              row.getString("name"),
              row.getBoolean("admin"),
              row.getBoolean("active"),
              row.getBoolean("joined"),
              row.getTimestamp("created_at").toInstant());

  public List<Account> all() {
    return handle.select(SELECT + "ORDER BY lower(p.name)").map(MAPPER).list();
  }

  public Optional<Account> named(String name) {
    return handle
        .select(SELECT + "WHERE lower(p.name) = lower(?)", name.strip().replace('\0', '\uFFFD'))
        .map(MAPPER)
        .findOne();
  }

  public Optional<Account> withId(UUID id) {
    return handle.select(SELECT + "WHERE a.id = ?", id).map(MAPPER).findOne();
  }

  public Account add(String name, boolean admin) {
    handle.execute(
        "INSERT INTO account (person, admin) VALUES (decode(?, 'hex'), ?)",
        People.findOrAdd(handle, name),
        admin);
    return named(name).orElseThrow();
  }

  public void update(UUID id, boolean admin, boolean active) {
    handle.execute("UPDATE account SET admin = ?, active = ? WHERE id = ?", admin, active, id);
  }

  public Optional<String> passwordHash(UUID id) {
    return handle
        .select("SELECT password_hash FROM account WHERE id = ? AND password_hash IS NOT NULL", id)
        .mapTo(String.class)
        .findOne();
  }

  public void setPasswordHash(UUID id, String hash) {
    handle.execute("UPDATE account SET password_hash = ? WHERE id = ?", hash, id);
  }
}
