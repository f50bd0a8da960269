LANGUAGE plpgsql AS $$
BEGIN
  RETURN CASE WHEN pg_catalog.float8gt(@rank@, 0) THEN @rank@ END;
END
$$
