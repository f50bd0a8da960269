CREATE TYPE @schema@.rate_estimate AS (mean float8, lower float8, upper float8);
COMMENT ON TYPE @schema@.rate_estimate IS 'The posterior mean and credible interval of a rate.';

CREATE FUNCTION @schema@.beta_posterior(
  successes float8, trials float8, prior_alpha float8, prior_beta float8,
  confidence float8 DEFAULT 0.95, sides integer DEFAULT 2
) RETURNS @schema@.rate_estimate
IMMUTABLE PARALLEL SAFE @kernel(4500)@;
COMMENT ON FUNCTION @schema@.beta_posterior(float8, float8, float8, float8, float8, integer) IS
  'The posterior mean and interval of a rate, under a beta prior.';

CREATE FUNCTION @schema@.prob_better(
  successes_a float8, trials_a float8, successes_b float8, trials_b float8, prior_alpha float8,
  prior_beta float8
) RETURNS float8
IMMUTABLE PARALLEL SAFE @kernel(11000)@;
COMMENT ON FUNCTION @schema@.prob_better(float8, float8, float8, float8, float8, float8) IS
  'The posterior probability that rate a exceeds rate b, under one beta prior.';
