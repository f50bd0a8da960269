-- A window's default frame runs to the current row's last tie, so the state only has to know
-- where the latest tie began. It is {values so far, first rank of that tie, its value}, and a NULL
-- row blanks the second.

CREATE FUNCTION @schema@._midrank_next(seen float8, tie_start float8, previous float8, value float8)
RETURNS float8[] IMMUTABLE PARALLEL SAFE COST 10 LANGUAGE sql
RETURN CASE
  WHEN value = previous AND tie_start IS NOT NULL THEN ARRAY[seen + 1, tie_start, value]
  WHEN value > previous AND value < 'Infinity' AND (tie_start IS NOT NULL OR seen = 0)
    THEN ARRAY[seen + 1, seen + 1, value]
  WHEN value IS NULL THEN ARRAY[seen, NULL, previous]
  ELSE @schema@._reject_midrank(value, previous)
END;
COMMENT ON FUNCTION @schema@._midrank_next(float8, float8, float8, float8) IS 'Internal.';

-- PL/pgSQL inlines the function above, and is cheaper to enter than SQL.
CREATE FUNCTION @schema@._midrank_step(state float8[], value float8) RETURNS float8[]
IMMUTABLE PARALLEL SAFE COST 130 LANGUAGE plpgsql AS $$
BEGIN
  RETURN @schema@._midrank_next(state[1], state[2], state[3], value);
END
$$;
COMMENT ON FUNCTION @schema@._midrank_step(float8[], float8) IS 'Internal.';

CREATE FUNCTION @schema@._midrank_final(state float8[]) RETURNS float8
IMMUTABLE PARALLEL SAFE COST 80 LANGUAGE plpgsql AS $$
BEGIN
  RETURN pg_catalog.float8div(pg_catalog.float8pl(state[1], state[2]), 2);
END
$$;
COMMENT ON FUNCTION @schema@._midrank_final(float8[]) IS 'Internal.';

CREATE AGGREGATE @schema@.midrank(value float8) (
  STYPE = float8[], INITCOND = '{0, NULL, -Infinity}', PARALLEL = SAFE,
  SFUNC = @schema@._midrank_step, FINALFUNC = @schema@._midrank_final
);
COMMENT ON AGGREGATE @schema@.midrank(float8) IS
  'Use as midrank(x) OVER (ORDER BY x): ties get their average rank, and NULL gets NULL.';
