-- Opens a restore's transaction and removes the schema, unless it holds anything of value. What
-- "winnow up" leaves, which is the first admin's invitation, may go.
BEGIN;
SET LOCAL client_min_messages = error;
DO $$
DECLARE
  each_table text;
  used boolean;
BEGIN
  FOR each_table IN SELECT tablename FROM pg_tables WHERE schemaname = 'public' ORDER BY 1 LOOP
    EXECUTE format('LOCK TABLE public.%I', each_table);
    CONTINUE WHEN each_table IN ('flyway_schema_history', 'person', 'credential', 'login_attempts',
                                 'readable_stream', 'event', 'payload', 'seal', 'seal_mark');
    EXECUTE format('SELECT EXISTS (SELECT FROM public.%I WHERE %s)', each_table,
                   CASE each_table
                     WHEN 'account' THEN 'password_hash IS NOT NULL'
                     WHEN 'stream' THEN $s$kind NOT IN ('administration', 'copy')$s$
                     ELSE 'true' END)
    INTO used;
    IF used THEN
      RAISE 'not empty' USING ERRCODE = 'WN001';
    END IF;
  END LOOP;
  IF (SELECT count(*) FROM public.account) > 1
     OR EXISTS (SELECT FROM public.credential WHERE kind <> 'LINK') THEN
    RAISE 'not empty' USING ERRCODE = 'WN001';
  END IF;
END $$;
DROP SCHEMA public CASCADE;
CREATE SCHEMA public AUTHORIZATION pg_database_owner;
GRANT USAGE ON SCHEMA public TO PUBLIC;
