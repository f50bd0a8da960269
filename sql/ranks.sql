CREATE FUNCTION @schema@.rank_to_score(
  rank float8, n float8, mean float8 DEFAULT 0, sd float8 DEFAULT 1, method text DEFAULT 'mode'
) RETURNS float8
IMMUTABLE PARALLEL SAFE @kernel(500, 400)@;
COMMENT ON FUNCTION @schema@.rank_to_score(float8, float8, float8, float8, text) IS
  'The normal score of the item at rank among n, where rank 1 is the lowest.';

CREATE FUNCTION @schema@.rank_score_pdf(
  x float8, rank float8, n float8, mean float8 DEFAULT 0, sd float8 DEFAULT 1
) RETURNS float8
IMMUTABLE PARALLEL SAFE @kernel(600, 700)@;
COMMENT ON FUNCTION @schema@.rank_score_pdf(float8, float8, float8, float8, float8) IS
  'The density at x of the score of the item at rank among n.';

CREATE FUNCTION @schema@.normal_scores(
  vals float8[], mean float8 DEFAULT 0, sd float8 DEFAULT 1, method text DEFAULT 'mode'
) RETURNS TABLE (value float8, rank float8, n bigint, score float8)
IMMUTABLE PARALLEL SAFE STRICT COST 750 LANGUAGE sql SET search_path = pg_catalog, pg_temp AS $$
  SELECT @schema@._check_size('normal_scores', 'the length of vals', cardinality(vals)),
         @schema@._check_scoring('normal_scores', mean, sd, method);

  SELECT @schema@._reject_not_finite('normal_scores', 'a value in vals', v)
  FROM (SELECT unnest(vals)) AS input (v)
  WHERE abs(v) >= 'Infinity';

  WITH tied AS (
    SELECT v + 0 AS value, count(*)::float8 AS ties  -- adding 0 turns -0 into 0
    FROM (SELECT unnest(vals)) AS input (v)
    WHERE v IS NOT NULL
    GROUP BY 1
  ), ranked AS (
    SELECT value,
           sum(ties) OVER (ORDER BY value ROWS UNBOUNDED PRECEDING) - (ties - 1) / 2 AS rank,
           (SELECT count(v) FROM (SELECT unnest(vals)) AS input (v)) AS n
    FROM tied
  )
  SELECT value, rank, n, @schema@.rank_to_score(rank, n, mean, sd, method) FROM ranked;
$$;
COMMENT ON FUNCTION @schema@.normal_scores(float8[], float8, float8, text) IS
  'The midrank and normal score of each distinct value. Join the result back on value.';
