-- A statement that computes the generated column `stored` of `relation` again, on this server.
SELECT CASE
  WHEN input IS NOT NULL AND NOT refuses_updates THEN assignment
  WHEN server >= 170000 THEN format('ALTER TABLE %s ALTER %I SET EXPRESSION AS (%s);',
                                    relation, stored.attname, pg_get_expr(adbin, adrelid))
  WHEN refuses_updates AND lists_columns THEN format(
    '-- Drop column %I of %s and add it again: a publication forbids an UPDATE.',
    stored.attname, relation)
  ELSE concat_ws(' ', 'BEGIN; SET CONSTRAINTS ALL IMMEDIATE;',
    CASE WHEN refuses_updates THEN format('ALTER TABLE %s REPLICA IDENTITY FULL;', relation) END,
    -- With a BEFORE trigger, an UPDATE computes every generated column, whatever it assigns.
    coalesce(assignment, format(
      'CREATE TRIGGER rankstats_recompute BEFORE UPDATE ON %1$s FOR EACH ROW WHEN (false) '
      'EXECUTE FUNCTION suppress_redundant_updates_trigger(); '
      'UPDATE ONLY %1$s SET %2$I = DEFAULT; DROP TRIGGER rankstats_recompute ON %1$s;',
      relation, stored.attname)),
    CASE WHEN refuses_updates THEN format('ALTER TABLE %s REPLICA IDENTITY %s;', relation,
      CASE relreplident WHEN 'd' THEN 'DEFAULT' ELSE coalesce(
        'USING INDEX ' || (SELECT quote_ident(relname) FROM pg_class WHERE oid = indexrelid),
        'NOTHING') END) END,
    'COMMIT;')
END
FROM pg_class own
CROSS JOIN CAST(current_setting('server_version_num') AS integer) AS server
LEFT JOIN pg_index identity ON indrelid = own.oid
  AND CASE relreplident WHEN 'd' THEN indisprimary AND indimmediate ELSE indisreplident END
-- An UPDATE computes the generated columns whose inputs it assigns.
LEFT JOIN LATERAL (
  SELECT attname, format('UPDATE ONLY %s SET %2$I = %2$I;', relation, attname)
  FROM pg_depend JOIN pg_attribute ON (attrelid, attnum) = (refobjid, refobjsubid)
  WHERE (classid, objid, refclassid) = (d.tableoid, d.oid, 'pg_class'::regclass)
    AND attnum > 0 AND attgenerated = '' AND attidentity <> 'a'
  ORDER BY attnum LIMIT 1
) AS inputs (input, assignment) ON true
-- A publication of updates needs a replica identity that goes with its columns and its filter.
CROSS JOIN LATERAL (
  SELECT coalesce(bool_or((CASE relreplident
      WHEN 'f' THEN prattrs IS NULL AND server < 180000
      ELSE indexrelid IS NOT NULL AND prqual IS NULL
        AND (prattrs IS NULL OR prrelid = own.oid AND indkey::int2[] <@ prattrs::int2[])
    END) IS NOT TRUE), false), bool_or(prattrs IS NOT NULL)
  FROM (SELECT own.oid UNION SELECT pg_partition_ancestors(own.oid)::oid) AS lineage
  JOIN pg_class member USING (oid)
  JOIN pg_publication p ON pubupdate
  LEFT JOIN pg_publication_rel ON (prpubid, prrelid) = (p.oid, member.oid)
  LEFT JOIN pg_publication_namespace ON (pnpubid, pnnspid) = (p.oid, member.relnamespace)
  WHERE puballtables OR prpubid IS NOT NULL OR pnpubid IS NOT NULL
) AS publications (refuses_updates, lists_columns)
WHERE own.oid = relation
