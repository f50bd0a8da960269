CREATE FUNCTION @schema@.rating_lower(
  counts float8[], confidence float8 DEFAULT 0.95, sides integer DEFAULT 2
) RETURNS float8
IMMUTABLE PARALLEL SAFE @kernel(700, 800)@;
COMMENT ON FUNCTION @schema@.rating_lower(float8[], float8, integer) IS
  'A lower bound on the mean stars, from the counts of 1 to K stars.';

CREATE FUNCTION @schema@._is_countable(counts float8[], rating float8, levels integer)
RETURNS boolean IMMUTABLE PARALLEL SAFE COST 5 LANGUAGE sql
RETURN cardinality(counts) = levels AND rating BETWEEN 1 AND levels AND rating = floor(rating);
COMMENT ON FUNCTION @schema@._is_countable(float8[], float8, integer) IS 'Internal.';

CREATE FUNCTION @schema@._rating_counts_step(counts float8[], rating float8, levels integer)
RETURNS float8[] IMMUTABLE PARALLEL SAFE COST 110 LANGUAGE plpgsql AS $$
BEGIN
  -- The first row, a NULL, or bad input.
  IF @schema@._is_countable(counts, rating, levels) IS NOT TRUE THEN
    IF levels IS NULL THEN
      RETURN counts;
    END IF;
    PERFORM @schema@._check_rating(
      coalesce(rating, 1), levels, coalesce(pg_catalog.cardinality(counts), levels));
    counts := coalesce(counts, pg_catalog.array_fill(0::float, ARRAY[levels]));
    IF rating IS NULL THEN
      RETURN counts;
    END IF;
  END IF;
  counts[rating] := pg_catalog.float8pl(counts[rating], 1);
  RETURN counts;
END
$$;
COMMENT ON FUNCTION @schema@._rating_counts_step(float8[], float8, integer) IS 'Internal.';

CREATE FUNCTION @schema@._rating_counts_combine(ours float8[], theirs float8[]) RETURNS float8[]
IMMUTABLE PARALLEL SAFE STRICT COST 1000 LANGUAGE sql SET search_path = pg_catalog, pg_temp AS $$
  SELECT @schema@._check_rating(1, cardinality(theirs), cardinality(ours));
  SELECT ARRAY(SELECT a + b FROM unnest(ours, theirs) AS pair (a, b));
$$;
COMMENT ON FUNCTION @schema@._rating_counts_combine(float8[], float8[]) IS 'Internal.';

CREATE AGGREGATE @schema@.rating_counts(rating float8, levels integer) (
  STYPE = float8[], PARALLEL = SAFE,
  SFUNC = @schema@._rating_counts_step, COMBINEFUNC = @schema@._rating_counts_combine
);
COMMENT ON AGGREGATE @schema@.rating_counts(float8, integer) IS
  'The counts of 1 to levels stars, from one row per review, as rating_lower takes them.';
