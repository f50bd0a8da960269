CREATE TYPE @schema@.trial_counts AS (successes float8, trials float8);
COMMENT ON TYPE @schema@.trial_counts IS 'One row of input to beta_prior.';

CREATE TYPE @schema@.beta_shape AS (alpha float8, beta float8);
COMMENT ON TYPE @schema@.beta_shape IS 'The parameters of a beta distribution.';

CREATE FUNCTION @schema@._fit_beta_prior(packed bytea) RETURNS @schema@.beta_shape
IMMUTABLE PARALLEL SAFE @kernel(500000)@;
COMMENT ON FUNCTION @schema@._fit_beta_prior(bytea) IS 'Internal.';

-- Rows cross into Python as bytes: an array would be unpacked slowly, deaf to a cancel. Sorting
-- them makes the result independent of their order.
CREATE FUNCTION @schema@._beta_prior_final(counts @schema@.trial_counts[])
RETURNS @schema@.beta_shape
IMMUTABLE PARALLEL SAFE STRICT COST 500000 LANGUAGE sql SET search_path = pg_catalog, pg_temp AS $$
  SELECT @schema@._check_size('beta_prior', 'the number of rows', cardinality(counts));

  SELECT @schema@._fit_beta_prior(
    string_agg(float8send(successes) || float8send(trials) || float8send(occurrences), ''))
  FROM (
    SELECT successes, trials, count(*) AS occurrences
    FROM unnest(counts)
    WHERE successes IS NOT NULL AND trials IS NOT NULL
    GROUP BY successes, trials
    ORDER BY successes, trials
  ) AS distinct_rows;
$$;
COMMENT ON FUNCTION @schema@._beta_prior_final(@schema@.trial_counts[]) IS 'Internal.';

-- The argument is one composite so that array_append can be the transition function. One written
-- in SQL or PL/pgSQL would copy the array for every row.
CREATE AGGREGATE @schema@.beta_prior(counts @schema@.trial_counts) (
  STYPE = @schema@.trial_counts[], PARALLEL = SAFE,
  SFUNC = array_append, FINALFUNC = @schema@._beta_prior_final
);
COMMENT ON AGGREGATE @schema@.beta_prior(@schema@.trial_counts) IS
  'Use as beta_prior((successes, trials)): the beta prior that fits these rows best.';
