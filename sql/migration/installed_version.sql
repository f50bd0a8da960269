  -- 0 with no schema, NULL with someone else's. Read, not called: the function could be theirs.
  SELECT CASE WHEN count(*) = 0 THEN 0 ELSE min(
    substring(pg_get_function_sqlbody(p.oid) FROM '^RETURN ([0-9]{1,4})$')::integer
  ) FILTER (WHERE r.rolsuper OR NOT @needs_plpython@) END
  FROM pg_namespace n
  JOIN pg_roles r ON r.oid = n.nspowner
  LEFT JOIN pg_proc p ON p.pronamespace = n.oid AND p.proname = '_schema_version'
  WHERE n.nspname = '@schema@'
