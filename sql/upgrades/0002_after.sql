-- Version 2 adds overloads, but a stored query keeps the function and the cast that it was made with.
FOR item IN
  SELECT DISTINCT r.ev_class::regclass AS relation, p.proname
  FROM pg_proc p
  JOIN pg_depend d ON (d.refclassid, d.refobjid) = (p.tableoid, p.oid)
  JOIN pg_rewrite r ON (r.tableoid, r.oid) = (d.classid, d.objid)
  WHERE p.pronamespace = '@schema@'::regnamespace AND r.ev_action::text ~ CASE p.proname
    WHEN 'midrank' THEN format(':winfnoid %s [^{]*[{]FUNCEXPR :funcid (%s|%s) ', p.oid,
      'float8(bigint)'::regprocedure::oid, 'float8(numeric)'::regprocedure::oid)
    WHEN 'hot_score' THEN format(':funcid %s ', 'timestamptz(date)'::regprocedure::oid)
  END
  ORDER BY 1, 2
LOOP
  RAISE WARNING 'view % calls % through a cast that version 2 does not need',
    item.relation, item.proname
    USING HINT = 'Create the view again from your own source, which has no cast.';
END LOOP;
