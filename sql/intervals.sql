CREATE FUNCTION @schema@.wilson_lower(
  successes float8, trials float8, confidence float8 DEFAULT 0.95, sides integer DEFAULT 2
) RETURNS float8
IMMUTABLE PARALLEL SAFE @kernel(350, 25)@;
COMMENT ON FUNCTION @schema@.wilson_lower(float8, float8, float8, integer) IS
  'The lower Wilson bound on a rate. Sort by it to rank by votes.';

CREATE FUNCTION @schema@.wilson_upper(
  successes float8, trials float8, confidence float8 DEFAULT 0.95, sides integer DEFAULT 2
) RETURNS float8
IMMUTABLE PARALLEL SAFE @kernel(350, 30)@;
COMMENT ON FUNCTION @schema@.wilson_upper(float8, float8, float8, integer) IS
  'The upper Wilson bound on a rate.';

CREATE FUNCTION @schema@.binom_interval(
  successes float8, trials float8, confidence float8 DEFAULT 0.95, sides integer DEFAULT 2,
  method text DEFAULT 'wilson'
) RETURNS @schema@.rate_interval
IMMUTABLE PARALLEL SAFE @kernel(650, 500)@;
COMMENT ON FUNCTION @schema@.binom_interval(float8, float8, float8, integer, text) IS
  'An interval for a rate: wilson, wilson_cc, agresti_coull, clopper_pearson or jeffreys.';
