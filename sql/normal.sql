CREATE FUNCTION @schema@.norm_pdf(
  x float8, mean float8 DEFAULT 0, sd float8 DEFAULT 1
) RETURNS float8
IMMUTABLE PARALLEL SAFE @kernel(350, 250)@;
COMMENT ON FUNCTION @schema@.norm_pdf(float8, float8, float8) IS 'The normal density at x.';

CREATE FUNCTION @schema@.norm_cdf(
  x float8, mean float8 DEFAULT 0, sd float8 DEFAULT 1
) RETURNS float8
IMMUTABLE PARALLEL SAFE @kernel(300, 200)@;
COMMENT ON FUNCTION @schema@.norm_cdf(float8, float8, float8) IS
  'The share of a normal distribution at or below x.';

CREATE FUNCTION @schema@.norm_sf(
  x float8, mean float8 DEFAULT 0, sd float8 DEFAULT 1
) RETURNS float8
IMMUTABLE PARALLEL SAFE @kernel(300, 200)@;
COMMENT ON FUNCTION @schema@.norm_sf(float8, float8, float8) IS
  'The share of a normal distribution above x.';

CREATE FUNCTION @schema@.norm_ppf(
  q float8, mean float8 DEFAULT 0, sd float8 DEFAULT 1
) RETURNS float8
IMMUTABLE PARALLEL SAFE @kernel(300, 200)@;
COMMENT ON FUNCTION @schema@.norm_ppf(float8, float8, float8) IS
  'The point with a share q of a normal distribution below it.';
