ARRAY(
  SELECT p.oid FROM pg_proc p JOIN pg_language l ON l.oid = p.prolang
  WHERE pronamespace = '@schema@'::regnamespace AND lanname = 'sql' AND proconfig IS NULL)
