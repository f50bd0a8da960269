CREATE FUNCTION @schema@.binom_logpmf(k float8, n float8, p float8) RETURNS float8
IMMUTABLE PARALLEL SAFE @kernel(450, 300)@;
COMMENT ON FUNCTION @schema@.binom_logpmf(float8, float8, float8) IS
  'ln P(X = k) for X ~ Binomial(n, p).';

CREATE FUNCTION @schema@.binom_pmf(k float8, n float8, p float8) RETURNS float8
IMMUTABLE PARALLEL SAFE @kernel(450, 350)@;
COMMENT ON FUNCTION @schema@.binom_pmf(float8, float8, float8) IS
  'P(X = k) for X ~ Binomial(n, p).';
