-- The record. docs/audit.md defines the hashes.
--
-- Columns named "text" hold JSON, whose escapes carry the NULs and lone surrogates that PostgreSQL
-- refuses. Erasure deletes a row of "source" or "person", and all that cascades from it. So a later
-- table that holds users' text must reference "source" or "readable_stream" ON DELETE CASCADE.

CREATE TABLE person (
  hash bytea PRIMARY KEY,
  salt bytea NOT NULL,
  name text NOT NULL UNIQUE,
  created_at timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE source (
  id uuid PRIMARY KEY,
  kind text NOT NULL,
  name text NOT NULL,
  created_at timestamptz NOT NULL DEFAULT now(),
  fingerprint bytea NOT NULL UNIQUE,
  -- Equal for the same words under another name.
  words_fingerprint bytea NOT NULL,
  hash bytea NOT NULL,
  salt bytea NOT NULL,
  text text NOT NULL
);

CREATE TABLE stream (
  id uuid PRIMARY KEY,
  kind text NOT NULL,
  owner bytea NOT NULL,
  source_id uuid,
  source_hash bytea,
  created_at timestamptz NOT NULL,
  hash bytea NOT NULL,
  run_key text UNIQUE,
  -- The rest is kept by extend_stream and erase.
  length integer NOT NULL DEFAULT 0,
  head integer NOT NULL DEFAULT 0,
  last_hash bytea,
  erased boolean NOT NULL DEFAULT false
) WITH (fillfactor = 80);
CREATE INDEX ON stream (source_id);
CREATE INDEX ON stream (created_at);

-- The streams whose text has not been erased.
CREATE TABLE readable_stream (
  id uuid PRIMARY KEY REFERENCES stream,
  source_id uuid REFERENCES source ON DELETE CASCADE
);
CREATE INDEX ON readable_stream (source_id);

CREATE TABLE event (
  stream_id uuid NOT NULL,
  sequence integer NOT NULL,
  parent integer NOT NULL,
  head integer NOT NULL,
  type text NOT NULL,
  actor bytea NOT NULL,
  at timestamptz NOT NULL,
  key text,
  -- Not jsonb, which would rewrite what was hashed.
  facts json NOT NULL,
  text_hash bytea,
  prompt_hash bytea,
  previous bytea NOT NULL,
  hash bytea NOT NULL,
  PRIMARY KEY (stream_id, sequence)
);
CREATE UNIQUE INDEX ON event (stream_id, key) WHERE key IS NOT NULL;
CREATE INDEX ON event (stream_id) WHERE type = 'erasure';

CREATE TABLE payload (
  stream_id uuid NOT NULL REFERENCES readable_stream ON DELETE CASCADE,
  sequence integer NOT NULL,
  salt bytea NOT NULL,
  text text,
  -- Ranges of piece numbers: first, last, first, last, and so on.
  prompt integer[] NOT NULL,
  PRIMARY KEY (stream_id, sequence)
);

CREATE TABLE piece (
  stream_id uuid NOT NULL REFERENCES readable_stream ON DELETE CASCADE,
  number integer NOT NULL,
  fingerprint bytea NOT NULL,
  text text NOT NULL,
  PRIMARY KEY (stream_id, number),
  UNIQUE (stream_id, fingerprint)
);

CREATE TABLE seal (
  number integer PRIMARY KEY,
  at timestamptz NOT NULL,
  digest bytea NOT NULL
);

-- Where a stream ended when a seal was made, if it had changed since the seal before.
CREATE TABLE seal_mark (
  stream_id uuid NOT NULL,
  seal integer NOT NULL,
  length integer NOT NULL,
  hash bytea NOT NULL,
  PRIMARY KEY (stream_id, seal)
);

CREATE FUNCTION extend_stream() RETURNS trigger
LANGUAGE plpgsql SECURITY DEFINER SET search_path = "${flyway:defaultSchema}", pg_temp AS $$
BEGIN
  UPDATE stream SET length = NEW.sequence, head = NEW.head, last_hash = NEW.hash
  WHERE id = NEW.stream_id AND NOT erased
    AND length = NEW.sequence - 1 AND coalesce(last_hash, hash) = NEW.previous;
  IF NOT FOUND THEN
    RAISE EXCEPTION 'Event % does not follow the end of stream %', NEW.sequence, NEW.stream_id;
  END IF;
  PERFORM pg_notify('stream_changed', NEW.stream_id::text);
  RETURN NEW;
END $$;

CREATE TRIGGER extend_stream BEFORE INSERT ON event FOR EACH ROW EXECUTE FUNCTION extend_stream();

-- The application's only way to delete from the record: append an event that says what goes.
CREATE FUNCTION erase() RETURNS trigger
LANGUAGE plpgsql SECURITY DEFINER SET search_path = "${flyway:defaultSchema}", pg_temp AS $$
DECLARE
  erased_source uuid := NEW.facts ->> 'source';
  erased_person bytea := decode(NEW.facts ->> 'person', 'hex');
BEGIN
  -- The lock keeps new streams out, and the update waits for those who are appending.
  PERFORM FROM source WHERE id = erased_source FOR UPDATE;
  -- A run key is an unsalted hash of the text and the owner, so it could confirm a guess.
  UPDATE stream SET erased = true, run_key = NULL WHERE source_id = erased_source;
  DELETE FROM source WHERE id = erased_source;
  IF erased_person IS NOT NULL THEN
    UPDATE stream SET run_key = NULL WHERE owner = erased_person;
    DELETE FROM person WHERE hash = erased_person;
  END IF;
  RETURN NULL;
END $$;

CREATE TRIGGER erase AFTER INSERT ON event
FOR EACH ROW WHEN (NEW.type = 'erasure') EXECUTE FUNCTION erase();

REVOKE ALL ON FUNCTION extend_stream, erase FROM PUBLIC;

GRANT SELECT ON flyway_schema_history TO ${application};
GRANT SELECT, INSERT ON person, source, readable_stream, event, payload, piece, seal, seal_mark
  TO ${application};
GRANT SELECT, INSERT (id, kind, owner, source_id, source_hash, created_at, hash, run_key),
  UPDATE (run_key) ON stream TO ${application};

-- Tables of later migrations are ordinary: the application may read and write them.
ALTER DEFAULT PRIVILEGES GRANT SELECT, INSERT, UPDATE, DELETE ON TABLES TO ${application};
ALTER DEFAULT PRIVILEGES GRANT USAGE ON SEQUENCES TO ${application};
