-- Who may sign in, and to what. Names are in "person" alone, so erasing one removes all of this.

CREATE TABLE account (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  person bytea NOT NULL UNIQUE REFERENCES person ON DELETE CASCADE,
  admin boolean NOT NULL,
  active boolean NOT NULL DEFAULT true,
  -- Argon2id; null until the invitation is accepted.
  password_hash text,
  created_at timestamptz NOT NULL DEFAULT now()
);

-- A browser's login, an API token or a one-time link. Only the secret's SHA-256 is kept.
CREATE TABLE credential (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  account_id uuid NOT NULL REFERENCES account ON DELETE CASCADE,
  kind text NOT NULL,
  digest bytea NOT NULL UNIQUE,
  name text NOT NULL,
  created_at timestamptz NOT NULL DEFAULT now(),
  expires_at timestamptz
);
CREATE INDEX ON credential (account_id);

CREATE TABLE login_attempts (
  name_digest bytea PRIMARY KEY,
  since timestamptz NOT NULL DEFAULT now(),
  count integer NOT NULL DEFAULT 1
);

CREATE TABLE membership (
  campaign_id uuid NOT NULL REFERENCES stream,
  account_id uuid NOT NULL REFERENCES account ON DELETE CASCADE,
  role text NOT NULL,
  PRIMARY KEY (campaign_id, account_id)
);
CREATE INDEX ON membership (account_id);

-- The streams that a campaign's roles govern. Any other stream is private to its owner.
CREATE TABLE campaign_part (
  stream_id uuid PRIMARY KEY REFERENCES stream,
  campaign_id uuid NOT NULL REFERENCES stream
);
CREATE INDEX ON campaign_part (campaign_id);

-- How each account stands to each stream. An admin governs all campaigns and the installation's own
-- streams, but not other people's lone sessions and summaries.
CREATE VIEW standing AS
SELECT a.id AS account_id, s.id AS stream_id, s.kind, c.id AS campaign,
       c.id IS NULL AND s.owner = a.person AS owner,
       CASE WHEN a.admin AND (c.id IS NOT NULL OR s.kind IN (
         'administration', 'erasure', 'copy', 'training', 'evaluation'))
       THEN 'ADMIN' ELSE m.role END AS role
FROM stream s CROSS JOIN account a
LEFT JOIN campaign_part part ON part.stream_id = s.id
CROSS JOIN LATERAL (SELECT CASE s.kind WHEN 'campaign' THEN s.id ELSE part.campaign_id END) c(id)
LEFT JOIN membership m ON m.campaign_id = c.id AND m.account_id = a.id;

CREATE INDEX ON stream (owner, kind, created_at);

-- For searches of the record. The words of a payload are its JSON without keys and escapes, and
-- without a step's rival candidates, which come last.
CREATE FUNCTION words(payload text) RETURNS tsvector LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
RETURN strip(to_tsvector('simple', translate(regexp_replace(
  left(split_part(payload, ',"candidates":[{"item":', 1), 100000),
  '\\(u....|.)|"\w+":(null|true|false)?', ' ', 'g'), '/<>', '   ')));

CREATE INDEX ON payload USING gin (words(text));
CREATE INDEX ON event (at);
CREATE INDEX ON event (actor, at);
CREATE INDEX ON event ((facts ->> 'label'), at) WHERE type = 'labeled';
