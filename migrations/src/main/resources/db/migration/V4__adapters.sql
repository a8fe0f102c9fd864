-- Adapters live here so that workers need share no disk. They never change: runs are pinned to them.
CREATE TABLE adapter (
  hash text PRIMARY KEY,
  config text NOT NULL,
  weights bytea NOT NULL,
  card json NOT NULL,
  created_at timestamptz NOT NULL DEFAULT now()
);
ALTER TABLE adapter ALTER weights SET STORAGE EXTERNAL;

CREATE TABLE adapter_name (
  name text PRIMARY KEY,
  hash text NOT NULL REFERENCES adapter
);

-- The texts of a training run with their labeled items, as JSON.
CREATE TABLE training_document (
  run_id uuid NOT NULL REFERENCES readable_stream ON DELETE CASCADE,
  position integer NOT NULL,
  source_id uuid NOT NULL REFERENCES source ON DELETE CASCADE,
  prepared boolean NOT NULL,
  material text NOT NULL,
  PRIMARY KEY (run_id, position)
);
CREATE INDEX ON training_document (source_id);

-- The latest state of a training run that has not ended.
CREATE TABLE training_checkpoint (
  run_id uuid PRIMARY KEY REFERENCES readable_stream ON DELETE CASCADE,
  step integer NOT NULL,
  state bytea NOT NULL
);
ALTER TABLE training_checkpoint ALTER state SET STORAGE EXTERNAL;
