-- rankstats, @title@: @purpose@.
-- Generated. One statement, so that it applies whole or not at all, whatever runs it.
DO $migration$
DECLARE
  caller_path pg_catalog.text := pg_catalog.current_setting('search_path');
  caller_array_nulls pg_catalog.text := pg_catalog.current_setting('array_nulls');
  caller_jit pg_catalog.text := pg_catalog.current_setting('jit');
  caller_lock_timeout pg_catalog.text := pg_catalog.current_setting('lock_timeout');
  state pg_catalog.record;
BEGIN
-- Names below are bound now, and must not be captured by anything on the caller's path.
PERFORM pg_catalog.set_config('search_path', 'pg_catalog, pg_temp', true);
PERFORM set_config('array_nulls', 'on', true), set_config('jit', 'off', true);

IF current_setting('server_version_num')::integer < @oldest_major@ * 10000 THEN
  RAISE 'rankstats needs PostgreSQL @oldest_major@ or later' USING ERRCODE = '0A000';
END IF;

-- With work to do, wait for other installers and then look again. With none, take no lock.
FOR look IN 1..2 LOOP
  SELECT * INTO state FROM (
@state@
  ) AS only_row;
  EXIT WHEN @is_done@;
  PERFORM pg_advisory_xact_lock(@lock_key@);
END LOOP;
IF state.problem IS NOT NULL THEN
  RAISE '%', state.problem USING ERRCODE = '42P06', HINT = state.remedy;
END IF;

@work@

PERFORM set_config('array_nulls', caller_array_nulls, true), set_config('jit', caller_jit, true);
PERFORM set_config('lock_timeout', caller_lock_timeout, true);
PERFORM set_config('search_path', caller_path, true);
END
$migration$;
