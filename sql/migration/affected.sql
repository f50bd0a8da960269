-- What stores the result of a changed function, or caches inlined text that has changed.
WITH RECURSIVE changes (version, name, options) AS (
  VALUES (0, '', NULL::text[])@changes@
), their_functions AS (
  SELECT p.oid, p.prosrc, l.lanname, l.lanname = 'sql' AND p.proconfig IS NULL AS is_inlinable
  FROM pg_proc p JOIN pg_language l ON l.oid = p.prolang
  WHERE p.oid >= 16384 AND p.pronamespace::regnamespace::text NOT IN (@edition_schemas@)
), links (refclassid, refobjid, classid, objid, objsubid) AS (
  SELECT refclassid, refobjid, classid, objid, objsubid FROM pg_depend
  WHERE deptype = 'n' AND refobjid >= 16384
    AND (classid <> 'pg_proc'::regclass OR objid IN (SELECT oid FROM their_functions))
    -- Only a query passes on what a table holds. Its indexes follow an UPDATE by themselves.
    AND (refclassid <> 'pg_class'::regclass
      OR classid IN ('pg_rewrite'::regclass, 'pg_proc'::regclass))
  UNION ALL
  SELECT tableoid, oid, 'pg_class'::regclass, ev_class, 0 FROM pg_rewrite WHERE ev_type = '1'
  UNION ALL
  SELECT d.tableoid, d.oid, 'pg_class'::regclass, adrelid, adnum
  FROM pg_attrdef d JOIN pg_attribute ON (attrelid, attnum) = (adrelid, adnum)
  WHERE attgenerated = 's'
  UNION
  -- PostgreSQL records no calls from a body that is a string, so a mention counts as one.
  SELECT callee.tableoid, callee.oid, callee.tableoid, caller.oid, 0
  FROM their_functions caller
  CROSS JOIN regexp_split_to_table(lower(caller.prosrc), '[^[:alnum:]_]+') AS word
  JOIN pg_proc callee ON lower(callee.proname) = word COLLATE "C"
  WHERE caller.lanname NOT IN ('c', 'internal') AND callee.oid >= 16384
), calls (classid, objid, objsubid, is_evicted, is_stale) AS (
  SELECT l.classid, l.objid, l.objsubid, p.proname = ANY (@evicted@),
         c.name IS NOT NULL AND (c.options IS NULL OR coalesce((
    -- Where only some options changed, a caller is spared if all its text is other constants.
    SELECT bool_or(tree ~ ':(vartype|[a-z]*(resulttype|restype|typid)|casetype|coalescetype'
                          '|minmaxtype|paramtype|aggtype|wintype|type) 25 '
      OR regexp_replace(lower(source COLLATE "C"), '[^a-z'']', '', 'g') LIKE ANY (
        SELECT '%''' || replace(option, '_', '') || '''%' FROM unnest(c.options) AS option))
    FROM (
      SELECT part::text, pg_get_expr(part, indrelid)
      FROM pg_index, LATERAL (VALUES (indexprs), (indpred)) AS parts (part)
      WHERE (l.classid, l.objid) = ('pg_class'::regclass, indexrelid)
      UNION ALL SELECT adbin::text, pg_get_expr(adbin, adrelid)
      FROM pg_attrdef WHERE (l.classid, l.objid) = (tableoid, oid)
      UNION ALL SELECT conbin::text, pg_get_constraintdef(oid)
      FROM pg_constraint WHERE (l.classid, l.objid) = (tableoid, oid)
      UNION ALL SELECT ev_action::text, pg_get_ruledef(oid)
      FROM pg_rewrite WHERE (l.classid, l.objid) = (tableoid, oid)
      UNION ALL SELECT prosqlbody::text, pg_get_function_sqlbody(oid)
      FROM pg_proc WHERE (l.classid, l.objid) = (tableoid, oid)
    ) AS callers (tree, source)
    WHERE strpos(tree, format(':funcid %s ', p.oid)) > 0
  ), true))
  FROM pg_proc p
  JOIN links l ON (l.refclassid, l.refobjid) = (p.tableoid, p.oid)
  LEFT JOIN changes c ON c.name = p.proname AND c.version > @installed@
  WHERE p.pronamespace = '@schema@'::regnamespace
), reached (classid, objid, objsubid, is_stale) AS (
  SELECT classid, objid, objsubid, is_stale FROM calls WHERE is_stale OR is_evicted
  UNION
  SELECT l.classid, l.objid, l.objsubid, r.is_stale
  FROM reached r JOIN links l ON (l.refclassid, l.refobjid) = (r.classid, r.objid)
  WHERE r.is_stale OR r.classid = 'pg_operator'::regclass
    OR r.classid = 'pg_proc'::regclass AND r.objid IN (
      SELECT oid FROM their_functions WHERE is_inlinable)
), relations AS (
  SELECT c.oid::regclass AS relation, c.relkind, c.relispopulated, r.objsubid AS column_number,
         bool_or(r.is_stale) AS is_stale
  FROM reached r JOIN pg_class c ON (r.classid, r.objid) = (c.tableoid, c.oid)
  GROUP BY c.oid, r.objsubid
), readers (relation, classid, objid) AS (
  SELECT relation, 'pg_class'::regclass::oid, relation::oid FROM relations WHERE relkind = 'm'
  UNION
  SELECT r.relation, l.classid, l.objid
  FROM readers r JOIN links l ON (l.refclassid, l.refobjid) = (r.classid, r.objid)
), caches (stage, place, action, relation, parent, statement) AS (
  SELECT 1, level::bigint, 'reload', relid, relid::oid, NULL::text
  FROM relations, pg_partition_tree(relation) WHERE relkind = 'p' AND column_number = 0
  UNION
  SELECT 2, 0, CASE WHEN needs_rebuild THEN 'rebuild' ELSE 'reload' END, relation, indrelid,
    CASE WHEN needs_rebuild THEN format(
      'REINDEX INDEX %s%s;', CASE WHEN NOT indisexclusion THEN 'CONCURRENTLY ' END, relation) END
  FROM relations JOIN pg_index ON indexrelid = relation,
       LATERAL (SELECT is_stale AND relkind = 'i' AND indisvalid) AS test (needs_rebuild)
), work (stage, place, action, relation, parent, statement) AS (
  -- Parents before their partitions, and tables before their indexes, as queries lock them.
  SELECT 0, (SELECT count(*) FROM pg_partition_ancestors(parent)), 'lock', parent::regclass,
         parent, NULL
  FROM caches
  UNION
  TABLE caches
  UNION
  SELECT 3, 0, 'update', relation, NULL, (
@recompute@)
  FROM relations
  JOIN pg_attrdef d ON (adrelid, adnum) = (relation, column_number)
  JOIN pg_attribute stored ON (attrelid, attnum) = (adrelid, adnum)
  WHERE is_stale AND relkind = 'r'
  UNION
  -- A view has more readers than any view that reads it.
  SELECT 4, (SELECT -count(*) FROM readers r WHERE r.relation = relations.relation),
         'refresh', relation, NULL, format('REFRESH MATERIALIZED VIEW %s;', relation)
  FROM relations WHERE is_stale AND relkind = 'm' AND relispopulated
  UNION
  SELECT 5, 0, 'review', NULL, NULL, format('-- Check that the rows still satisfy %s.',
    pg_describe_object(classid, objid, 0))
  FROM reached JOIN pg_constraint c ON (classid, objid) = (c.tableoid, c.oid)
  WHERE is_stale AND contype = 'c'
  UNION
  SELECT 5, 0, 'review', relation, NULL,
    format('-- Check that no row of %s changes partition.', relation)
  FROM relations WHERE is_stale AND relkind = 'p' AND column_number = 0
)
SELECT action, relation, own.oid AS id, own.relname AS name, own.relkind AS kind,
       own.relowner AS owner, parent,
       -- A line break in a name must not end a comment.
       CASE WHEN note IS NULL THEN statement
         ELSE regexp_replace(note, '[[:cntrl:]]', ' ', 'g') END AS statement
FROM work
LEFT JOIN pg_class own ON own.oid = work.relation
CROSS JOIN LATERAL (
  SELECT CASE WHEN starts_with(statement, '--') THEN statement
    WHEN own.relpersistence = 't' THEN '-- In the session that has this table: ' || statement END
) AS notes (note)
ORDER BY stage, place, parent, relation, statement
