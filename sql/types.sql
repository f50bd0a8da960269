CREATE TYPE @schema@.true_score_estimate AS (
  observed float8, mean float8, sd float8, lower float8, upper float8
);
COMMENT ON TYPE @schema@.true_score_estimate IS
  'An observed T-score, and the posterior mean, sd and interval of the true score.';

CREATE TYPE @schema@.rate_interval AS (lower float8, upper float8);
COMMENT ON TYPE @schema@.rate_interval IS 'A confidence interval for a rate.';
