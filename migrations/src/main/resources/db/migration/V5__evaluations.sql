-- One arm of an evaluation on one input. Erasing the input takes it out of the evaluation.
CREATE TABLE evaluation_trial (
  evaluation_id uuid NOT NULL REFERENCES readable_stream ON DELETE CASCADE,
  input integer NOT NULL,
  arm integer NOT NULL,
  source_id uuid NOT NULL REFERENCES source ON DELETE CASCADE,
  -- Both are JSON: what is to be done, and what came of it once it is done.
  job text NOT NULL,
  outcome text,
  PRIMARY KEY (evaluation_id, input, arm)
);
CREATE INDEX ON evaluation_trial (source_id);
