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
