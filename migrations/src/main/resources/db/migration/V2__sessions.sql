-- A session's steps are events. These tables hold only what may change or must stay out of them.

-- Who may label a session now.
CREATE TABLE session_lease (
  session_id uuid PRIMARY KEY REFERENCES readable_stream ON DELETE CASCADE,
  lease uuid NOT NULL,
  holder bytea NOT NULL REFERENCES person ON DELETE CASCADE
);

-- A person's edit, as JSON, until its label commits. It waits here so as to stay out of Temporal.
CREATE TABLE session_edit (
  session_id uuid NOT NULL REFERENCES readable_stream ON DELETE CASCADE,
  key uuid NOT NULL,
  text bytea NOT NULL,
  PRIMARY KEY (session_id, key)
);

-- A labeler's URL may hold a secret, so the record has only its host and this digest.
CREATE TABLE webhook (
  digest text PRIMARY KEY,
  url text NOT NULL
);
