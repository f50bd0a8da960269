-- rankstats, @title@, schema version @version@.
-- Generated from plpython/ and sql/ by `make migrations`.
-- One statement, so that it applies whole or not at all, whatever runs it.
DO $migration$
DECLARE
  caller_path pg_catalog.text := pg_catalog.current_setting('search_path');
  installed integer;
BEGIN
-- Names below are bound now, and must not be captured by anything on the caller's path.
PERFORM pg_catalog.set_config('search_path', 'pg_catalog, pg_temp', true);
PERFORM pg_advisory_xact_lock(@lock_key@);

IF current_setting('server_version_num')::integer < @oldest_major@ * 10000 THEN
  RAISE 'the @title@ of rankstats needs PostgreSQL @oldest_major@ or later' USING ERRCODE = '0A000';
END IF;

installed := (
@installed_version@);
IF installed IS NULL THEN
  RAISE 'schema @schema@ exists, and rankstats did not create it'
    USING ERRCODE = '42P06', HINT = 'Rename that schema or drop it.';
END IF;
-- CREATE EXTENSION and ALTER EXTENSION record the new version before they run its script.
IF EXISTS (SELECT FROM pg_extension WHERE extname = '@schema@' AND extversion <> '@version@') THEN
  RAISE '@schema@ is installed as an extension, and a restore would undo a plain migration'
    USING ERRCODE = '55000', HINT = 'Run ALTER EXTENSION @schema@ UPDATE.';
END IF;
IF installed <> @version@ - 1 THEN
  RAISE 'schema @schema@ is at version %, so migration @version@ does not apply', installed
    USING ERRCODE = '55000', HINT = 'Apply each migration once, in order.';
END IF;

@setup@
-- Definitions

@definitions@

-- Privileges
@grants@@drops@
PERFORM set_config('search_path', caller_path, true);
END
$migration$;
