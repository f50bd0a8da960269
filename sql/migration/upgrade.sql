<<upgrade>>
DECLARE
  installed integer := state.version;
  -- A database that came from PostgreSQL 15 keeps the bodies for it, and so its indexes' bits.
  server_version integer := coalesce((
    SELECT 150000 FROM pg_proc
    WHERE (pronamespace, proname) = (to_regnamespace('@schema@'), '_erfc')
      AND pg_get_function_sqlbody(oid) ~ 'by_series'
  ), current_setting('server_version_num')::integer);
  earlier_objects pg_catalog.oid[];
  arrivals pg_catalog.text[];
  evicted pg_catalog.text[];
  stand_ins pg_catalog.text[];
  set_aside pg_catalog.text[];
  old_code pg_catalog.text[];
  old_prefix pg_catalog.text := '_v' || installed;
  old_code_is_cached boolean := false;
  item pg_catalog.record;
BEGIN
-- CREATE EXTENSION and ALTER EXTENSION record the new version before they run its script.
IF installed > 0 AND state.extension_version IS NOT NULL AND NOT state.is_extension THEN
  RAISE '@schema@ is already installed, and not as an extension'
    USING ERRCODE = '55000', HINT = 'Keep to that route: upgrade with `rankstats install`.';
END IF;
EXIT upgrade WHEN installed >= @version@;
IF state.extension_version <> '@extension_version@' THEN
  RAISE '@schema@ is installed as an extension, and a restore would undo a plain migration'
    USING ERRCODE = '55000', HINT = 'Run ALTER EXTENSION @schema@ UPDATE.';
END IF;
@requirements@
IF NOT pg_has_role(state.owner::oid, 'USAGE') THEN
  RAISE 'schema @schema@ is owned by role %, so only that role can upgrade it', state.owner
    USING ERRCODE = '42501';
END IF;

IF installed = 0 THEN
  IF state.owner IS NULL THEN
    CREATE SCHEMA @schema@;
  ELSIF state.extension_version IS NOT NULL THEN
    ALTER EXTENSION @schema@ ADD SCHEMA @schema@;
  END IF;
  COMMENT ON SCHEMA @schema@ IS 'Statistically sound ranking and scoring (@title@).';
  GRANT USAGE ON SCHEMA @schema@ TO PUBLIC;
END IF;

earlier_objects := ARRAY(SELECT objid FROM (
@contents@
) AS contents);

@plans@

-- The stand-ins as they are now, but calling one another by the names that they are set aside as.
old_code := ARRAY(
  SELECT regexp_replace(pg_get_functiondef(oid),
    format('[[:<:]](%s)[[:>:]]', array_to_string(stand_ins, '|')), old_prefix || chr(92) || '1', 'g')
  FROM pg_proc WHERE pronamespace = '@schema@'::regnamespace AND proname = ANY (stand_ins)
  ORDER BY array_position(stand_ins, proname::text));

@steps_before@

-- Their dependents move over as they are replaced. Routines first, as their signatures name types.
FOR item IN SELECT * FROM (
@contents@
) AS contents WHERE signature = ANY (set_aside) ORDER BY category LOOP
  EXECUTE format('ALTER %s %s RENAME TO %I', item.category, item.quoted, old_prefix || item.name);
END LOOP;

FOR item IN SELECT quoted FROM (
@contents@
) AS contents WHERE signature = ANY (arrivals) LOOP
  RAISE 'version @version@ adds %, and you have an object of that name', item.quoted
    USING ERRCODE = '42710', HINT = 'Rename yours, or move it to another schema.';
END LOOP;

-- Definitions

@definitions@

IF installed > 0 THEN
@rebuild@

@steps_after@
END IF;

-- An index that this role may not touch still calls the old internals, in open connections.
IF old_code_is_cached THEN
  FOR item IN SELECT unnest(old_code) AS statement LOOP
    EXECUTE item.statement;
  END LOOP;
END IF;
FOR item IN SELECT category, string_agg(quoted, ', ') AS listed FROM (
@contents@
) AS contents
  WHERE name ~ '^_v[0-9]+_'
    AND NOT (old_code_is_cached AND name IN (SELECT old_prefix || unnest(stand_ins)))
  GROUP BY category ORDER BY category
LOOP
  EXECUTE format('DROP %s %s', item.category, item.listed);
END LOOP;

-- Explicit grants, because default privileges may withhold them. What was revoked stays revoked.
FOR item IN SELECT * FROM (
@contents@
) AS contents WHERE objid <> ALL (earlier_objects) LOOP
  EXECUTE format('GRANT ALL ON %s %s TO PUBLIC', item.category, item.quoted);
  -- Or an upgrade by a superuser would lock the owner out of the next one.
  IF item.owner <> state.owner::oid THEN
    EXECUTE format('ALTER %s %s OWNER TO %s', item.category, item.quoted, state.owner);
  END IF;
END LOOP;
END upgrade;
