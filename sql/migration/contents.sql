SELECT 'pg_proc'::regclass AS classid, oid AS objid, 'ROUTINE' AS category, proname AS name,
       proowner AS owner, format('@schema@.%I(%s)', proname, oidvectortypes(proargtypes)) AS quoted,
       format('@schema@.%s(%s)', proname, oidvectortypes(proargtypes)) AS signature
FROM pg_proc WHERE pronamespace = to_regnamespace('@schema@')
UNION ALL
SELECT 'pg_type'::regclass, oid, 'TYPE', typname,
       typowner, format('@schema@.%I', typname), format('@schema@.%s', typname)
FROM pg_type WHERE typnamespace = to_regnamespace('@schema@') AND typcategory <> 'A'
