package dev.winnow.store.record;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.winnow.core.Json;
import dev.winnow.core.model.Prompt;
import dev.winnow.store.chain.Digest;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jdbi.v3.core.Handle;

/**
 * The pieces of one stream's prompts, numbered as they first appear. A prompt is stored as ranges
 * of those numbers, so one that extends an earlier prompt costs its new pieces and a few integers.
 */
record Pieces(Handle handle, UUID stream) {
  /** Stores the pieces that are new and returns the prompt's ranges. The stream must be locked. */
  List<Integer> store(List<String> pieces) {
    return ranges(
        handle
            .createQuery(
                """
                WITH wanted AS MATERIALIZED (
                  SELECT w.position, w.text, decode(w.fingerprint, 'hex') AS fingerprint,
                         (SELECT number FROM piece WHERE stream_id = :stream
                            AND fingerprint = decode(w.fingerprint, 'hex')) AS number
                  FROM unnest(:fingerprints::text[], :texts::text[])
                    WITH ORDINALITY w (fingerprint, text, position)),
                added AS (
                  INSERT INTO piece (stream_id, number, fingerprint, text)
                  SELECT :stream,
                         (SELECT coalesce(max(number), 0) FROM piece WHERE stream_id = :stream)
                           + row_number() OVER (ORDER BY position),
                         fingerprint, text
                  FROM wanted WHERE number IS NULL
                  RETURNING number, fingerprint)
                SELECT coalesce(wanted.number, added.number)
                FROM wanted LEFT JOIN added USING (fingerprint) ORDER BY position
                """)
            .bind("stream", stream)
            .bindArray("fingerprints", String.class, fingerprints(pieces))
            .bindArray("texts", String.class, pieces)
            .mapTo(int.class)
            .list());
  }

  /** Has no pieces if the stream was erased. */
  Prompt rebuild(int sequence) {
    return new Prompt(
        handle
            .select(
                """
                SELECT part.text
                FROM payload t, generate_series(1, cardinality(t.prompt), 2) i,
                     generate_series(t.prompt[i], t.prompt[i + 1]) n,
                     LATERAL (SELECT text FROM piece
                              WHERE stream_id = t.stream_id AND number = n LIMIT 1) part
                WHERE t.stream_id = ? AND t.sequence = ? ORDER BY i, n
                """,
                stream,
                sequence)
            .map((row, _) -> Json.read(row.getString(1), Prompt.Piece.class))
            .list());
  }

  /** A piece's second use in a prompt counts as another piece, or every line would cut a range. */
  private static List<String> fingerprints(List<String> pieces) {
    Multiset<String> seen = HashMultiset.create();
    return pieces.stream().map(piece -> Digest.of(seen.add(piece, 1), piece)).toList();
  }

  private static List<Integer> ranges(List<Integer> numbers) {
    List<Integer> ranges = new ArrayList<>();
    for (int number : numbers) {
      if (!ranges.isEmpty() && ranges.getLast() == number - 1) {
        ranges.removeLast();
      } else {
        ranges.add(number);
      }
      ranges.add(number);
    }
    return ranges;
  }
}
