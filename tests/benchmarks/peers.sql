-- What a user would call instead, and the floors. Each has the signature of the function beside it.

CREATE FUNCTION floor_wilson(k float8, n float8, confidence float8 = 0.95, sides int = 2)
RETURNS float8 IMMUTABLE STRICT LANGUAGE plpython3u AS 'return k / (n + 1.7)';
CREATE FUNCTION floor_score(r float8, n float8, mean float8 = 0, sd float8 = 1, m text = 'mode')
RETURNS float8 IMMUTABLE STRICT LANGUAGE plpython3u AS 'return r / (n + 1.7)';
CREATE FUNCTION floor_logpmf(k float8, n float8, p float8)
RETURNS float8 IMMUTABLE STRICT LANGUAGE plpython3u AS 'return n / p';
CREATE FUNCTION floor_posterior(r float8, n float8, rho float8, p text = 'normal', c float8 = 0.95)
RETURNS rankstats.true_score_estimate IMMUTABLE STRICT LANGUAGE plpython3u AS $$
x = r / (n + 1.7)
return x, x + 1, x + 2, x + 3, x + 4
$$;

CREATE FUNCTION scipy_wilson(k float8, n float8, confidence float8 = 0.95)
RETURNS float8 IMMUTABLE STRICT LANGUAGE plpython3u AS $$
from scipy import stats
z = stats.norm.ppf(0.5 + confidence / 2)
return float((k + z * z / 2 - z * (k * (n - k) / n + z * z / 4) ** 0.5) / (n + z * z))
$$;
-- With no steps this is the method approx. Three Newton steps reach the mode.
CREATE FUNCTION scipy_score(r float8, n float8, steps int)
RETURNS float8 IMMUTABLE STRICT LANGUAGE plpython3u AS $$
from math import log
from scipy import stats
e = 1 - 0.5 / log(n + 1)
x = stats.norm.ppf((r - 1 + e) / (n - 1 + 2 * e))
for _ in range(steps):
    p, d = stats.norm.cdf(x), stats.norm.pdf(x)
    s = p * (1 - p) / d
    x -= ((n - 1) * p + x * s - (r - 1)) / ((n - 1) * d + s + x * (1 - 2 * p + x * s))
return float(x)
$$;
CREATE FUNCTION scipy_logpmf(k float8, n float8, p float8)
RETURNS float8 IMMUTABLE STRICT LANGUAGE plpython3u AS $$
from scipy import stats
return float(stats.binom.logpmf(k, n, p))
$$;
CREATE FUNCTION scipy_posterior(r float8, n float8, rho float8, confidence float8 = 0.95)
RETURNS rankstats.true_score_estimate IMMUTABLE STRICT LANGUAGE plpython3u AS $$
from scipy import stats
x = 50 + 10 * float(stats.norm.ppf((r - 0.5) / n))
mean, sd = 50 + (x - 50) / (2 - rho), 10 * ((1 - rho) / (2 - rho)) ** 0.5
margin = sd * float(stats.norm.ppf(0.5 + confidence / 2))
return x, mean, sd, mean - margin, mean + margin
$$;
CREATE FUNCTION scipy_binom(method text, k float8, n float8, p float8)
RETURNS float8 IMMUTABLE STRICT LANGUAGE plpython3u AS $$
from scipy import stats
return float(getattr(stats.binom, method)(k, n, p))
$$;
CREATE FUNCTION scipy_test(k int, n int, p float8)
RETURNS float8 IMMUTABLE STRICT LANGUAGE plpython3u AS $$
from scipy import stats
return float(stats.binomtest(k, n, p).pvalue)
$$;
CREATE FUNCTION scipy_beta_bounds(a float8, b float8)
RETURNS rankstats.rate_interval IMMUTABLE STRICT LANGUAGE plpython3u AS $$
from scipy import stats
return stats.beta.ppf([0.025, 0.975], a, b).tolist()
$$;

DO $plr$ BEGIN
IF EXISTS (SELECT FROM pg_available_extensions WHERE name = 'plr') THEN
  CREATE EXTENSION plr;
  CREATE FUNCTION r_logpmf(k float8, n float8, p float8)
  RETURNS float8 IMMUTABLE STRICT LANGUAGE plr AS 'dbinom(k, n, p, log = TRUE)';
  CREATE FUNCTION r_wilson(k float8, n float8, confidence float8 = 0.95)
  RETURNS float8 IMMUTABLE STRICT LANGUAGE plr AS $$
    z <- qnorm(0.5 + confidence / 2)
    (k + z * z / 2 - z * sqrt(k * (n - k) / n + z * z / 4)) / (n + z * z)
  $$;
END IF;
END $plr$;

-- Trials are log-uniform from 1 to 100,000 and class sizes from 10 to a million. 300 teams play.
CREATE FUNCTION sample_rows(total int) RETURNS TABLE (
  id int, up int, down int, k int, n int, p float8, rank int, size int, x float8, stars int,
  created_at timestamptz, mark int, class int, home int, away int, result float8
) LANGUAGE sql AS $$
  SELECT setseed(0.25);
  SELECT id, k, n - k, k, n, p, ceil(random() * size), size, random() * 100,
         1 + floor(5 * sqrt(random())), timestamptz '2024-01-01' + random() * interval '700 days',
         round(100 * random()), floor(random() * total / 33), home, away,
         (random() < 1 / (1 + exp((away - home) / 100.0)))::int
  FROM (
    SELECT *, least(greatest(round(n * p + noise * sqrt(n * p * (1 - p))), 0), n)::int AS k,
           (home + 1 + floor(299 * random())::int) % 300 AS away
    FROM (
      SELECT id, round(1e5::float8 ^ random())::int AS n, 0.02 + 0.96 * random() AS p,
             round(10 * 1e5::float8 ^ random())::int AS size, floor(300 * random())::int AS home,
             sqrt(-2 * ln(1 - random())) * cos(2 * pi() * random()) AS noise
      FROM generate_series(1, total) AS id
    ) AS drawn
  ) AS counted;
$$;
