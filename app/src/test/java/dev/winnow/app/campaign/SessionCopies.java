package dev.winnow.app.campaign;

import com.google.common.base.Splitter;
import java.util.UUID;
import org.jdbi.v3.core.Jdbi;

/**
 * Makes a large record quickly. Each copy of a session has its own document, stream and chain of
 * hashes, and the original's words. As in real use, the rows lie in the order of the documents, and
 * not in that of the streams' ids.
 */
final class SessionCopies {
  /** The triggers are off, so it sets the streams' ends and the tallies itself. */
  private static final String SCRIPT =
      """
      SET session_replication_role = replica;
      SET work_mem = '256MB';
      CREATE FUNCTION pg_temp.fields(VARIADIC fields text[]) RETURNS text LANGUAGE sql AS $$
        SELECT string_agg(coalesce(octet_length(f) || ':' || f, '-'), '') FROM unnest(fields) f $$;
      CREATE TEMPORARY TABLE copy AS
        SELECT gen_random_uuid() AS id, campaign_id, number, source_id, s.hash AS source_hash
        FROM campaign_document d JOIN source s ON s.id = d.source_id WHERE state = 'WAITING' ORDER BY number;
      CREATE TEMPORARY TABLE original AS
        SELECT *, pg_temp.fields(sequence::text, parent::text, head::text, type, encode(actor, 'hex'),
          (extract(epoch FROM at) * 1000000)::bigint::text, key, facts::text,
          encode(text_hash, 'hex'), encode(prompt_hash, 'hex')) AS fields
        FROM event WHERE stream_id = '%1$s';
      ANALYZE copy, original;
      CREATE TEMPORARY TABLE link AS WITH RECURSIVE chain (number, id, sequence, previous, hash) AS (
        SELECT number, c.id, 0, NULL::bytea,
          sha256(convert_to(pg_temp.fields('stream', c.id::text, kind, encode(owner, 'hex'), c.source_id::text,
            encode(c.source_hash, 'hex'), (extract(epoch FROM created_at) * 1000000)::bigint::text), 'UTF8'))
        FROM copy c, stream s WHERE s.id = '%1$s'
        UNION ALL
        SELECT number, id, e.sequence, c.hash,
          sha256(convert_to('5:event64:' || encode(c.hash, 'hex') || '36:' || id || fields, 'UTF8'))
        FROM chain c JOIN original e ON e.sequence = c.sequence + 1)
        SELECT * FROM chain;
      ANALYZE link;
      INSERT INTO stream (id, kind, owner, source_id, source_hash, created_at, hash, length, head, last_hash)
        SELECT c.id, kind, owner, c.source_id, c.source_hash, created_at, first.hash, length, head, last.hash
        FROM stream s, copy c, link first, link last
        WHERE s.id = '%1$s' AND (first.id, first.sequence) = (c.id, 0) AND (last.id, last.sequence) = (c.id, length)
        ORDER BY c.number;
      INSERT INTO event
        SELECT id, sequence, parent, head, type, actor, at, key, facts, text_hash, prompt_hash, l.previous, l.hash
        FROM (SELECT * FROM link ORDER BY number, sequence) l JOIN original USING (sequence);
      INSERT INTO readable_stream SELECT id, source_id FROM copy;
      INSERT INTO campaign_part SELECT id, campaign_id FROM copy;
      INSERT INTO piece SELECT c.id, p.number, fingerprint, text FROM copy c, piece p
        WHERE stream_id = '%1$s' ORDER BY c.number, p.number;
      DROP INDEX payload_words_idx;
      INSERT INTO payload SELECT c.id, sequence, salt, text, prompt FROM copy c, payload
        WHERE stream_id = '%1$s' ORDER BY c.number, sequence;
      INSERT INTO campaign_item (session_id, step, campaign_id, document, position, item, span_start, span_end, origin, label, labeler, wanted)
        SELECT c.id, step, c.campaign_id, c.number, position, item, span_start, span_end, origin, label, labeler, 0
        FROM copy c, campaign_item WHERE session_id = '%1$s' ORDER BY c.number, step;
      UPDATE campaign_document d SET state = 'DONE', session_id = c.id
        FROM copy c WHERE (d.campaign_id, d.number) = (c.campaign_id, c.number);
      UPDATE campaign_tally SET labels = labels * n, good = good * n, accepted = accepted * n
        FROM (SELECT count(*) + 1 AS n FROM copy) sessions;
      VACUUM ANALYZE;
      """;

  private SessionCopies() {}

  /**
   * Gives each waiting document a copy of the stack's only session. It drops the index for searches
   * by word, which would take most of the time.
   */
  static void fill(UUID session) {
    Jdbi.create(Team.STACK.services().stack().owner()::connect)
        .useHandle(
            handle ->
                Splitter.on(";\n")
                    .omitEmptyStrings()
                    .split(SCRIPT.formatted(session))
                    .forEach(handle::execute));
  }
}
