-- Campaigns. The record holds what happened; these tables are its index, written in the same
-- transactions. A person is their hash, which outlives the erasure of their name.

ALTER TABLE session_lease ADD seen_at timestamptz NOT NULL DEFAULT now();
CREATE INDEX ON session_lease (holder);

-- A session's next item, as JSON, for a history that a label may bring about.
CREATE TABLE session_draft (
  session_id uuid NOT NULL REFERENCES readable_stream ON DELETE CASCADE,
  history text NOT NULL,
  draft bytea NOT NULL,
  PRIMARY KEY (session_id, history)
);

CREATE TABLE campaign (
  id uuid PRIMARY KEY REFERENCES stream,
  name text NOT NULL UNIQUE,
  created_at timestamptz NOT NULL DEFAULT now(),
  state text NOT NULL DEFAULT 'RUNNING',
  settings json NOT NULL,
  rules jsonb NOT NULL,
  -- The latest version; 0 for none.
  guidelines integer NOT NULL DEFAULT 0,
  -- What new sessions use.
  adapter text,
  documents bigint NOT NULL DEFAULT 0
);

-- Here and below no foreign key names the campaign: none is ever deleted, and a check on each row
-- would slow an import.
CREATE TABLE campaign_document (
  campaign_id uuid NOT NULL,
  number bigint NOT NULL,
  source_id uuid NOT NULL REFERENCES source ON DELETE CASCADE,
  words bytea NOT NULL,
  metadata jsonb NOT NULL,
  state text NOT NULL DEFAULT 'WAITING',
  session_id uuid,
  error text,
  PRIMARY KEY (campaign_id, number)
);
CREATE UNIQUE INDEX ON campaign_document (words, campaign_id);
CREATE INDEX ON campaign_document (source_id);
CREATE INDEX ON campaign_document (campaign_id, state, number);
CREATE UNIQUE INDEX ON campaign_document (session_id) WHERE session_id IS NOT NULL;
CREATE INDEX ON campaign_document USING gin (metadata jsonb_path_ops);

CREATE FUNCTION uncount_document() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE campaign SET documents = documents - 1 WHERE id = OLD.campaign_id;
  RETURN NULL;
END $$;
CREATE TRIGGER uncount_document AFTER DELETE ON campaign_document
FOR EACH ROW EXECUTE FUNCTION uncount_document();

-- Only a table's owner may analyze it, and after an import the planner must know its size at once.
CREATE FUNCTION analyze_documents() RETURNS void
LANGUAGE sql SECURITY DEFINER SET search_path = "${flyway:defaultSchema}", pg_temp AS $$
  ANALYZE campaign_document, source (id, fingerprint);
$$;
REVOKE ALL ON FUNCTION analyze_documents FROM PUBLIC;
GRANT EXECUTE ON FUNCTION analyze_documents TO ${application};

-- A person with an assignment gets only the documents whose metadata has these values.
CREATE TABLE campaign_assignment (
  campaign_id uuid NOT NULL,
  person bytea NOT NULL REFERENCES person ON DELETE CASCADE,
  metadata jsonb NOT NULL,
  PRIMARY KEY (campaign_id, person)
);

-- Who has held a session, and so has seen its labels.
CREATE TABLE campaign_visit (
  session_id uuid NOT NULL REFERENCES readable_stream ON DELETE CASCADE,
  person bytea NOT NULL,
  passed boolean NOT NULL DEFAULT false,
  PRIMARY KEY (session_id, person)
);

-- A labeled item. An undo keeps its row, so that a ruling holds when the item is labeled again.
CREATE TABLE campaign_item (
  session_id uuid NOT NULL REFERENCES readable_stream ON DELETE CASCADE,
  step integer NOT NULL,
  campaign_id uuid NOT NULL,
  number bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
  document bigint NOT NULL,
  -- Among its session's suggestions, from 1.
  position integer NOT NULL,
  adapter text,
  -- As the export has them: after an edit or a correction. The span is in code points.
  item text NOT NULL,
  content text,
  span_start integer,
  span_end integer,
  content_key bigint,
  -- The number of an accepted item that it nearly repeats.
  twin bigint,
  origin text NOT NULL,
  label text NOT NULL,
  reason text,
  labeler bytea NOT NULL,
  at timestamptz NOT NULL DEFAULT now(),
  undone boolean NOT NULL DEFAULT false,
  -- The second opinions that nobody has taken on yet.
  wanted smallint NOT NULL CHECK (wanted >= 0),
  disputed boolean NOT NULL DEFAULT false,
  ruling text,
  ruled_by bytea,
  gold boolean NOT NULL DEFAULT false,
  accepted boolean GENERATED ALWAYS AS (NOT undone AND coalesce(ruling, label) = 'GOOD') STORED,
  PRIMARY KEY (session_id, step)
);
CREATE INDEX ON campaign_item (campaign_id, number);
CREATE INDEX ON campaign_item (campaign_id, labeler, number);
CREATE INDEX ON campaign_item (campaign_id, number) WHERE wanted > 0;
CREATE INDEX ON campaign_item (campaign_id, number) WHERE disputed;
CREATE INDEX ON campaign_item (campaign_id, number) WHERE gold;
CREATE INDEX ON campaign_item (campaign_id, number) WHERE ruling IS NOT NULL;
CREATE INDEX ON campaign_item (campaign_id, number) WHERE twin IS NOT NULL;
CREATE INDEX ON campaign_item (campaign_id, content_key) WHERE content_key IS NOT NULL;

-- A second opinion or an answer to a gold item. Until it has a label, it is a claim.
CREATE TABLE campaign_opinion (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  campaign_id uuid NOT NULL,
  session_id uuid NOT NULL,
  step integer NOT NULL,
  person bytea NOT NULL,
  gold boolean NOT NULL,
  label text,
  at timestamptz NOT NULL DEFAULT now(),
  UNIQUE (session_id, step, person),
  FOREIGN KEY (session_id, step) REFERENCES campaign_item ON DELETE CASCADE
);
CREATE INDEX ON campaign_opinion (campaign_id, person, gold);
CREATE INDEX ON campaign_opinion (campaign_id, person) WHERE label IS NULL;

CREATE TABLE campaign_comment (
  session_id uuid NOT NULL REFERENCES readable_stream ON DELETE CASCADE,
  sequence integer NOT NULL,
  campaign_id uuid NOT NULL,
  number bigint GENERATED ALWAYS AS IDENTITY,
  PRIMARY KEY (session_id, sequence)
);
CREATE INDEX ON campaign_comment (campaign_id, number);

-- Counts of items, so that statistics never read them all. A row is one labeler's, so those who
-- label at once do not wait for each other.
CREATE TABLE campaign_tally (
  campaign_id uuid NOT NULL,
  labeler bytea NOT NULL,
  day date NOT NULL,
  position integer NOT NULL,
  adapter text NOT NULL,
  labels integer NOT NULL,
  good integer NOT NULL,
  added integer NOT NULL,
  accepted integer NOT NULL,
  PRIMARY KEY (campaign_id, labeler, day, position, adapter)
);

CREATE FUNCTION count_item(i campaign_item, sign integer) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO campaign_tally AS t
  SELECT i.campaign_id, i.labeler, (i.at AT TIME ZONE 'UTC')::date, least(i.position, 50),
         coalesce(i.adapter, ''),
         sign * (i.origin <> 'ADDED' AND i.label <> 'SKIPPED')::integer,
         sign * (i.origin <> 'ADDED' AND i.label = 'GOOD')::integer,
         sign * (i.origin = 'ADDED')::integer, sign * i.accepted::integer
  WHERE NOT i.undone
  ON CONFLICT (campaign_id, labeler, day, position, adapter) DO UPDATE
  SET labels = t.labels + excluded.labels, good = t.good + excluded.good,
      added = t.added + excluded.added, accepted = t.accepted + excluded.accepted;
END $$;

CREATE FUNCTION tally_item() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP <> 'INSERT' THEN PERFORM count_item(OLD, -1); END IF;
  IF TG_OP <> 'DELETE' THEN PERFORM count_item(NEW, 1); END IF;
  RETURN NULL;
END $$;
CREATE TRIGGER tally_item AFTER INSERT OR DELETE OR UPDATE OF label, undone, ruling
ON campaign_item FOR EACH ROW EXECUTE FUNCTION tally_item();

-- One try at a better adapter.
CREATE TABLE campaign_round (
  campaign_id uuid NOT NULL,
  number integer NOT NULL,
  state text NOT NULL DEFAULT 'TRAINING',
  started_at timestamptz NOT NULL DEFAULT now(),
  -- The campaign's labels when it started.
  labels bigint NOT NULL,
  training uuid,
  baseline text,
  candidate text,
  trial json,
  error text,
  PRIMARY KEY (campaign_id, number)
);
CREATE UNIQUE INDEX ON campaign_round (campaign_id) WHERE state = 'TRAINING';
