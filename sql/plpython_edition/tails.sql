CREATE FUNCTION @schema@.binom_cdf(k float8, n float8, p float8) RETURNS float8
IMMUTABLE PARALLEL SAFE @kernel(550)@;
COMMENT ON FUNCTION @schema@.binom_cdf(float8, float8, float8) IS
  'P(X <= k) for X ~ Binomial(n, p).';

CREATE FUNCTION @schema@.binom_sf(k float8, n float8, p float8) RETURNS float8
IMMUTABLE PARALLEL SAFE @kernel(550)@;
COMMENT ON FUNCTION @schema@.binom_sf(float8, float8, float8) IS
  'P(X > k) for X ~ Binomial(n, p).';

CREATE FUNCTION @schema@.binom_logcdf(k float8, n float8, p float8) RETURNS float8
IMMUTABLE PARALLEL SAFE @kernel(550)@;
COMMENT ON FUNCTION @schema@.binom_logcdf(float8, float8, float8) IS
  'ln P(X <= k) for X ~ Binomial(n, p).';

CREATE FUNCTION @schema@.binom_logsf(k float8, n float8, p float8) RETURNS float8
IMMUTABLE PARALLEL SAFE @kernel(550)@;
COMMENT ON FUNCTION @schema@.binom_logsf(float8, float8, float8) IS
  'ln P(X > k) for X ~ Binomial(n, p).';

CREATE FUNCTION @schema@.binom_ppf(q float8, n float8, p float8) RETURNS float8
IMMUTABLE PARALLEL SAFE @kernel(900)@;
COMMENT ON FUNCTION @schema@.binom_ppf(float8, float8, float8) IS
  'The least k in 0..n with P(X <= k) >= q, for X ~ Binomial(n, p).';

CREATE FUNCTION @schema@.binom_test(
  successes float8, trials float8, p float8 DEFAULT 0.5, alternative text DEFAULT 'two-sided'
) RETURNS float8
IMMUTABLE PARALLEL SAFE @kernel(1600)@;
COMMENT ON FUNCTION @schema@.binom_test(float8, float8, float8, text) IS
  'The p-value of the exact binomial test: two-sided, greater or less.';
