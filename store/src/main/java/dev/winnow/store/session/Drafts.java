package dev.winnow.store.session;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.winnow.core.Json;
import dev.winnow.core.session.Generator;
import dev.winnow.core.session.Session;
import dev.winnow.store.chain.Digest;
import java.util.Optional;
import java.util.UUID;
import org.jdbi.v3.core.Handle;

/**
 * Items that were prepared for a label that may come. They are only cache: the record gets one when
 * it is shown.
 */
public record Drafts(Handle handle, UUID session) {
  public boolean has(Session state) {
    String query = "SELECT EXISTS (SELECT FROM session_draft WHERE session_id = ? AND history = ?)";
    return handle.select(query, session, history(state)).mapTo(boolean.class).one();
  }

  public void put(Session state, Generator.Draft draft) {
    handle.execute(
        "INSERT INTO session_draft VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
        session,
        history(state),
        Json.write(draft).getBytes(UTF_8));
  }

  /** Takes the draft for this state, and drops the others. */
  Optional<Generator.Draft> take(Session state) {
    return handle
        .select(
            """
            WITH dropped AS (DELETE FROM session_draft WHERE session_id = ? RETURNING *)
            SELECT draft FROM dropped WHERE history = ?
            """,
            session,
            history(state))
        .mapTo(byte[].class)
        .findOne()
        .map(draft -> Json.read(new String(draft, UTF_8), Generator.Draft.class));
  }

  /** With the session's document and settings, this is all that decides the next item. */
  private static String history(Session state) {
    var digest = new Digest("history");
    state.steps().forEach(step -> digest.add(step.generated().item()).add(step.line()));
    return digest.finish();
  }
}
