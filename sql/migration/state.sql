SELECT version, owner, extension_version, is_extension,
  CASE
    WHEN version IS NULL THEN 'schema @schema@ exists, and rankstats did not create it'
    WHEN is_untrusted THEN format(
      'schema @schema@ is owned by role %s, and the @title@ must be owned by a superuser', owner)
  END AS problem,
  CASE
    WHEN version IS NULL
      THEN 'Rename that schema. It is adopted only if it is empty and you are its owner.'
    WHEN is_untrusted THEN
      'That role can replace the functions. If you trust it not to have, run as a superuser: '
      'ALTER SCHEMA @schema@ OWNER TO CURRENT_USER;'
  END AS remedy
FROM (
  SELECT
    CASE
      WHEN n.oid IS NULL THEN 0
      WHEN r.rolname = current_user AND NOT EXISTS (
        SELECT FROM pg_depend
        WHERE (refclassid, refobjid, deptype) = ('pg_namespace'::regclass, n.oid, 'n')
      ) THEN 0
      -- Read, not called: the function could be anyone's.
      ELSE substring(pg_get_function_sqlbody(p.oid) FROM '^RETURN ([0-9]{1,4})$')::integer
    END AS version,
    n.nspowner::regrole AS owner,
    @needs_plpython@ AND NOT r.rolsuper AS is_untrusted,
    e.extversion AS extension_version,
    EXISTS (
      SELECT FROM pg_depend
      WHERE (classid, objid, refobjid, deptype) = ('pg_proc'::regclass, p.oid, e.oid, 'e')
    ) AS is_extension
  FROM (SELECT) AS always
  LEFT JOIN pg_namespace n ON n.nspname = '@schema@'
  LEFT JOIN pg_roles r ON r.oid = n.nspowner
  LEFT JOIN pg_proc p ON (p.pronamespace, p.proname, p.pronargs) = (n.oid, '_schema_version', 0)
  LEFT JOIN pg_extension e ON e.extname = '@schema@'
) AS facts
