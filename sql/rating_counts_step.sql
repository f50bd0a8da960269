LANGUAGE plpgsql AS $$
BEGIN
  -- The first row, a NULL, or bad input.
  IF (pg_catalog.int4eq(pg_catalog.cardinality(state), levels)
      AND pg_catalog.float8ge(rating, 1) AND pg_catalog.float8le(rating, levels)
      AND pg_catalog.float8eq(rating, pg_catalog.floor(rating))) IS NOT TRUE THEN
    IF levels IS NULL THEN
      RETURN state;
    END IF;
    PERFORM @schema@._check_rating(
      'rating_counts', coalesce(rating, 1), levels, coalesce(pg_catalog.cardinality(state), levels));
    state := coalesce(state, pg_catalog.array_fill(0::float, ARRAY[levels]));
    IF rating IS NULL THEN
      RETURN state;
    END IF;
  END IF;
  state[rating] := pg_catalog.float8pl(state[rating], 1);
  RETURN state;
END
$$
