<<uninstall>>
DECLARE
  ours pg_catalog.oid[];
  dependents pg_catalog.text;
  item pg_catalog.record;
BEGIN
EXIT uninstall WHEN state.version = 0;
IF state.version > @version@ THEN
  RAISE 'schema @schema@ is at version %, but this package knows versions up to @version@',
    state.version USING ERRCODE = '55000', HINT = 'Upgrade pg-rankstats.';
END IF;

ours := ARRAY(SELECT objid FROM (
@contents@
) AS contents WHERE name ~ '^_v[0-9]+_' OR signature = ANY (CASE state.version
@signatures@
END));

WITH targets (classid, objid) AS (
  SELECT tableoid, oid FROM pg_namespace WHERE nspname = '@schema@'
  UNION ALL SELECT tableoid, oid FROM pg_proc WHERE oid = ANY (ours)
  UNION ALL SELECT tableoid, unnest(ARRAY[oid, typarray]) FROM pg_type WHERE oid = ANY (ours)
)
SELECT string_agg(DISTINCT '  ' || pg_describe_object(d.classid, d.objid, d.objsubid), chr(10))
INTO dependents
FROM pg_depend d JOIN targets t ON (t.classid, t.objid) = (d.refclassid, d.refobjid)
WHERE d.deptype IN ('n', 'a') AND (d.classid, d.objid) NOT IN (TABLE targets);
IF dependents IS NOT NULL THEN
  RAISE 'nothing was removed. These objects depend on @schema@ or live in its schema; '
    'drop or move them first:' USING ERRCODE = '2BP01', DETAIL = dependents;
END IF;

-- plpython3u stays, since others may use it.
IF state.is_extension THEN
  DROP EXTENSION @schema@;
  EXIT uninstall;
END IF;
FOR item IN SELECT category, string_agg(quoted, ', ') AS listed FROM (
@contents@
) AS contents WHERE objid = ANY (ours) GROUP BY category ORDER BY category
LOOP
  EXECUTE format('DROP %s %s', item.category, item.listed);
END LOOP;
DROP SCHEMA @schema@;
END uninstall;
