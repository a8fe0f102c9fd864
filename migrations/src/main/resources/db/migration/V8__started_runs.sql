-- The workflows that were started and not paused, so that they can be started again if Temporal
-- loses them. Arguments are ids. A row stays for a while after its workflow has ended.
CREATE TABLE started_run (
  id text PRIMARY KEY,
  type text NOT NULL,
  priority text NOT NULL,
  arguments text NOT NULL,
  started_at timestamptz NOT NULL DEFAULT now()
);
