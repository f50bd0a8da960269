-- rankstats, PL/Python edition, schema version 1.
-- Generated from plpython/ and sql/ by `make migrations`.
-- One statement, so that it applies whole or not at all, whatever runs it.
DO $migration$
DECLARE
  caller_path pg_catalog.text := pg_catalog.current_setting('search_path');
  installed integer;
BEGIN
-- Names below are bound now, and must not be captured by anything on the caller's path.
PERFORM pg_catalog.set_config('search_path', 'pg_catalog, pg_temp', true);
PERFORM pg_advisory_xact_lock(8241990200842281332);

IF current_setting('server_version_num')::integer < 15 * 10000 THEN
  RAISE 'the PL/Python edition of rankstats needs PostgreSQL 15 or later' USING ERRCODE = '0A000';
END IF;

installed := (
  -- 0 with no schema, NULL with someone else's. Read, not called: the function could be theirs.
  SELECT CASE WHEN count(*) = 0 THEN 0 ELSE min(
    substring(pg_get_function_sqlbody(p.oid) FROM '^RETURN ([0-9]{1,4})$')::integer
  ) FILTER (WHERE r.rolsuper OR NOT True) END
  FROM pg_namespace n
  JOIN pg_roles r ON r.oid = n.nspowner
  LEFT JOIN pg_proc p ON p.pronamespace = n.oid AND p.proname = '_schema_version'
  WHERE n.nspname = 'rankstats'
);
IF installed IS NULL THEN
  RAISE 'schema rankstats exists, and rankstats did not create it'
    USING ERRCODE = '42P06', HINT = 'Rename that schema or drop it.';
END IF;
-- CREATE EXTENSION and ALTER EXTENSION record the new version before they run its script.
IF EXISTS (SELECT FROM pg_extension WHERE extname = 'rankstats' AND extversion <> '1') THEN
  RAISE 'rankstats is installed as an extension, and a restore would undo a plain migration'
    USING ERRCODE = '55000', HINT = 'Run ALTER EXTENSION rankstats UPDATE.';
END IF;
IF installed <> 1 - 1 THEN
  RAISE 'schema rankstats is at version %, so migration 1 does not apply', installed
    USING ERRCODE = '55000', HINT = 'Apply each migration once, in order.';
END IF;

IF NOT current_setting('is_superuser')::boolean THEN
  RAISE 'only a superuser can install PL/Python functions'
    USING ERRCODE = '42501',
      HINT = 'Connect as a superuser, or use the SQL edition: rankstats install --edition sql';
END IF;
IF NOT EXISTS (SELECT FROM pg_language WHERE lanname = 'plpython3u') THEN
  IF NOT EXISTS (SELECT FROM pg_available_extensions WHERE name = 'plpython3u') THEN
    RAISE 'this server has no plpython3u'
      USING ERRCODE = '0A000', HINT = format(
        'Install it on the server (postgresql-plpython3-%1$s, or postgresql%1$s-plpython3 as '
        'an RPM), or use the SQL edition: rankstats install --edition sql',
        current_setting('server_version_num')::integer / 10000);
  END IF;
  CREATE EXTENSION plpython3u;
END IF;

CREATE SCHEMA rankstats;
COMMENT ON SCHEMA rankstats IS 'Statistically sound ranking and scoring (PL/Python edition).';
GRANT USAGE ON SCHEMA rankstats TO PUBLIC;

-- Definitions

CREATE TYPE rankstats.true_score_estimate AS (
  observed float8, mean float8, sd float8, lower float8, upper float8
);
COMMENT ON TYPE rankstats.true_score_estimate IS
  'An observed T-score, and the posterior mean, sd and interval of the true score.';

CREATE TYPE rankstats.rate_interval AS (lower float8, upper float8);
COMMENT ON TYPE rankstats.rate_interval IS 'A confidence interval for a rate.';

CREATE FUNCTION rankstats._fail(function text, message text, hint text) RETURNS void
IMMUTABLE PARALLEL SAFE STRICT COST 100 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
  IF hint = '' THEN
    RAISE '%: %', function, message USING ERRCODE = '22023';
  END IF;
  RAISE '%: %', function, message USING ERRCODE = '22023', HINT = hint;
END
$$;
COMMENT ON FUNCTION rankstats._fail(text, text, text) IS 'Internal.';

CREATE FUNCTION rankstats._show(x float8) RETURNS text
IMMUTABLE PARALLEL SAFE STRICT COST 100 LANGUAGE sql SET extra_float_digits = 1
RETURN x::text;
COMMENT ON FUNCTION rankstats._show(float8) IS 'Internal.';

CREATE FUNCTION rankstats._fold_option(name text) RETURNS text
IMMUTABLE PARALLEL SAFE STRICT COST 10 LANGUAGE sql
RETURN replace(replace(lower(name COLLATE "C"), '-', '_'), ' ', '_');
COMMENT ON FUNCTION rankstats._fold_option(text) IS 'Internal.';

CREATE FUNCTION rankstats._is_flat(vals float8[]) RETURNS boolean
IMMUTABLE PARALLEL SAFE COST 1 LANGUAGE sql
RETURN array_length(vals, 2) IS NULL;
COMMENT ON FUNCTION rankstats._is_flat(float8[]) IS 'Internal.';

CREATE FUNCTION rankstats._check_levels(function pg_catalog.text, argument pg_catalog.text, levels float)
RETURNS pg_catalog.void
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  done pg_catalog.text;
BEGIN
  IF (NOT (('2.0'::float OPERATOR(pg_catalog.<=) levels) AND (levels OPERATOR(pg_catalog.<=) '1000.0'::float))) THEN
    done := rankstats._reject_range(function, argument, levels, '2.0'::float, '1000.0'::float);
  END IF;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats._check_levels(pg_catalog.text, pg_catalog.text, float) IS 'Internal.';

CREATE FUNCTION rankstats._check_rating(rating float, levels float, earlier_levels float)
RETURNS pg_catalog.void
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  done pg_catalog.text;
  allowed pg_catalog.text;
BEGIN
  done := rankstats._check_levels('rating_counts', 'levels', levels);
  IF (levels OPERATOR(pg_catalog.<>) earlier_levels) THEN
    allowed := (('the same in every row (' OPERATOR(pg_catalog.||) rankstats._show(earlier_levels)) OPERATOR(pg_catalog.||) ')');
    done := rankstats._reject('rating_counts', 'levels', levels, allowed, '');
  END IF;
  IF (NOT ((('1.0'::float OPERATOR(pg_catalog.<=) rating) AND (rating OPERATOR(pg_catalog.<=) levels)) AND (rating OPERATOR(pg_catalog.=) pg_catalog.floor(rating)))) THEN
    allowed := (('a whole number between 1 and levels (' OPERATOR(pg_catalog.||) rankstats._show(levels)) OPERATOR(pg_catalog.||) ')');
    done := rankstats._reject('rating_counts', 'rating', rating, allowed, '');
  END IF;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats._check_rating(float, float, float) IS 'Internal.';

CREATE FUNCTION rankstats._check_scoring(function pg_catalog.text, mean float, sd float, method pg_catalog.text)
RETURNS pg_catalog.text
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  done pg_catalog.text;
BEGIN
  IF (NOT ((('-1e+150'::float OPERATOR(pg_catalog.<=) mean) AND (mean OPERATOR(pg_catalog.<=) '1e+150'::float)) AND (('1e-150'::float OPERATOR(pg_catalog.<=) sd) AND (sd OPERATOR(pg_catalog.<=) '1e+150'::float)))) THEN
    IF (NOT (('-1e+150'::float OPERATOR(pg_catalog.<=) mean) AND (mean OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
      done := rankstats._reject_range(function, 'mean', mean, '-1e+150'::float, '1e+150'::float);
    END IF;
    done := rankstats._reject_range(function, 'sd', sd, '1e-150'::float, '1e+150'::float);
  END IF;
  RETURN (CASE WHEN (method OPERATOR(pg_catalog.=) ANY ('[0:8]={mode,approx,naive,blom,tukey,rankit,van_der_waerden,mean,median}'::pg_catalog.text[])) THEN method ELSE rankstats._match_option(function, 'method', method, '[0:8]={mode,approx,naive,blom,tukey,rankit,van_der_waerden,mean,median}'::pg_catalog.text[]) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats._check_scoring(pg_catalog.text, float, float, pg_catalog.text) IS 'Internal.';

CREATE FUNCTION rankstats._check_size(function pg_catalog.text, argument pg_catalog.text, rows float)
RETURNS pg_catalog.void
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  done pg_catalog.text;
BEGIN
  IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) rows) AND (rows OPERATOR(pg_catalog.<=) '10000000.0'::float))) THEN
    done := rankstats._reject_range(function, argument, rows, '0.0'::float, '10000000.0'::float);
  END IF;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats._check_size(pg_catalog.text, pg_catalog.text, float) IS 'Internal.';

CREATE FUNCTION rankstats._checked_average(average float, votes float, prior_mean float, prior_votes float)
RETURNS float
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  done pg_catalog.text;
  total float;
BEGIN
  IF (NOT (('-1e+150'::float OPERATOR(pg_catalog.<=) average) AND (average OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
    done := rankstats._reject_range('bayesian_average', 'average', average, '-1e+150'::float, '1e+150'::float);
  END IF;
  IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) votes) AND (votes OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) THEN
    done := rankstats._reject_range('bayesian_average', 'votes', votes, '0.0'::float, '9007199254740992.0'::float);
  END IF;
  IF (NOT (('-1e+150'::float OPERATOR(pg_catalog.<=) prior_mean) AND (prior_mean OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
    done := rankstats._reject_range('bayesian_average', 'prior_mean', prior_mean, '-1e+150'::float, '1e+150'::float);
  END IF;
  IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) prior_votes) AND (prior_votes OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) THEN
    done := rankstats._reject_range('bayesian_average', 'prior_votes', prior_votes, '0.0'::float, '9007199254740992.0'::float);
  END IF;
  IF (votes OPERATOR(pg_catalog.=) '0.0'::float) THEN
    RETURN (prior_mean OPERATOR(pg_catalog.+) '0.0'::float);
  END IF;
  total := (votes OPERATOR(pg_catalog.+) prior_votes);
  RETURN ((rankstats._times((CASE WHEN ((('1e-150'::float OPERATOR(pg_catalog.<) pg_catalog.abs(votes)) AND (pg_catalog.abs(votes) OPERATOR(pg_catalog.<) '1e+150'::float)) AND (('1e-150'::float OPERATOR(pg_catalog.<) total) AND (total OPERATOR(pg_catalog.<) '1e+150'::float))) THEN (votes OPERATOR(pg_catalog./) total) ELSE rankstats._extreme_quotient(votes, total) END), average) OPERATOR(pg_catalog.+) rankstats._times((CASE WHEN ((('1e-150'::float OPERATOR(pg_catalog.<) pg_catalog.abs(prior_votes)) AND (pg_catalog.abs(prior_votes) OPERATOR(pg_catalog.<) '1e+150'::float)) AND (('1e-150'::float OPERATOR(pg_catalog.<) total) AND (total OPERATOR(pg_catalog.<) '1e+150'::float))) THEN (prior_votes OPERATOR(pg_catalog./) total) ELSE rankstats._extreme_quotient(prior_votes, total) END), prior_mean)) OPERATOR(pg_catalog.+) '0.0'::float);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats._checked_average(float, float, float, float) IS 'Internal.';

CREATE FUNCTION rankstats._extreme_quotient(a float, b float)
RETURNS float
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
BEGIN
  IF ((a OPERATOR(pg_catalog.=) '0.0'::float) OR ((pg_catalog.ln(pg_catalog.abs(a)) OPERATOR(pg_catalog.-) pg_catalog.ln(b)) OPERATOR(pg_catalog.<) '-745.13'::float)) THEN
    RETURN '0.0'::float;
  END IF;
  IF ((pg_catalog.ln(pg_catalog.abs(a)) OPERATOR(pg_catalog.-) pg_catalog.ln(b)) OPERATOR(pg_catalog.>) '709.78'::float) THEN
    RETURN (CASE WHEN (a OPERATOR(pg_catalog.>) '0.0'::float) THEN 'Infinity'::float ELSE (OPERATOR(pg_catalog.-) 'Infinity'::float) END);
  END IF;
  RETURN (a OPERATOR(pg_catalog./) b);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats._extreme_quotient(float, float) IS 'Internal.';

CREATE FUNCTION rankstats._match_option(function pg_catalog.text, argument pg_catalog.text, name pg_catalog.text, options pg_catalog.text[])
RETURNS pg_catalog.text
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  folded pg_catalog.text;
  valid pg_catalog.text;
  option pg_catalog.text;
  done pg_catalog.text;
BEGIN
  folded := rankstats._fold_option(name);
  valid := '';
  FOREACH option IN ARRAY options LOOP
    IF (rankstats._fold_option(option) OPERATOR(pg_catalog.=) folded) THEN
      RETURN option;
    END IF;
    valid := (CASE WHEN (valid OPERATOR(pg_catalog.=) '') THEN option ELSE ((valid OPERATOR(pg_catalog.||) ', ') OPERATOR(pg_catalog.||) option) END);
  END LOOP;
  done := rankstats._fail(function, ((((argument OPERATOR(pg_catalog.||) ' is "') OPERATOR(pg_catalog.||) name) OPERATOR(pg_catalog.||) '", but must be one of ') OPERATOR(pg_catalog.||) valid), '');
END
$plpgsql$;
COMMENT ON FUNCTION rankstats._match_option(pg_catalog.text, pg_catalog.text, pg_catalog.text, pg_catalog.text[]) IS 'Internal.';

CREATE FUNCTION rankstats._reject(function pg_catalog.text, argument pg_catalog.text, value float, allowed pg_catalog.text, hint pg_catalog.text)
RETURNS pg_catalog.void
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  done pg_catalog.text;
BEGIN
  done := rankstats._fail(function, ((((argument OPERATOR(pg_catalog.||) ' is ') OPERATOR(pg_catalog.||) rankstats._show(value)) OPERATOR(pg_catalog.||) ', but must be ') OPERATOR(pg_catalog.||) allowed), hint);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats._reject(pg_catalog.text, pg_catalog.text, float, pg_catalog.text, pg_catalog.text) IS 'Internal.';

CREATE FUNCTION rankstats._reject_hot_score(ups float, downs float, created_at float, period float)
RETURNS float
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  done pg_catalog.text;
BEGIN
  IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) ups) AND (ups OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) THEN
    done := rankstats._reject_range('hot_score', 'ups', ups, '0.0'::float, '9007199254740992.0'::float);
  END IF;
  IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) downs) AND (downs OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) THEN
    done := rankstats._reject_range('hot_score', 'downs', downs, '0.0'::float, '9007199254740992.0'::float);
  END IF;
  IF (NOT (pg_catalog.abs(created_at) OPERATOR(pg_catalog.<=) '1e+16'::float)) THEN
    done := rankstats._reject_not_finite('hot_score', 'created_at', created_at);
  END IF;
  done := rankstats._reject('hot_score', 'period', period, 'a positive, finite number of seconds', '');
END
$plpgsql$;
COMMENT ON FUNCTION rankstats._reject_hot_score(float, float, float, float) IS 'Internal.';

CREATE FUNCTION rankstats._reject_midrank(value float, previous float)
RETURNS float[]
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  done pg_catalog.text;
  allowed pg_catalog.text;
  hint pg_catalog.text;
BEGIN
  IF (NOT (pg_catalog.abs(value) OPERATOR(pg_catalog.<) 'Infinity'::float)) THEN
    done := rankstats._reject_not_finite('midrank', 'value', value);
  END IF;
  allowed := (('at least the one before it (' OPERATOR(pg_catalog.||) rankstats._show(previous)) OPERATOR(pg_catalog.||) ')');
  IF (value OPERATOR(pg_catalog.>=) previous) THEN
    allowed := 'next to the other values, with NULLs first or last';
  END IF;
  hint := 'Write midrank(x) OVER (ORDER BY x), ascending. If lower is better, use -x in both.';
  done := rankstats._reject('midrank', 'value', value, allowed, hint);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats._reject_midrank(float, float) IS 'Internal.';

CREATE FUNCTION rankstats._reject_not_finite(function pg_catalog.text, argument pg_catalog.text, value float)
RETURNS pg_catalog.void
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  done pg_catalog.text;
BEGIN
  done := rankstats._reject(function, argument, value, 'finite', '');
END
$plpgsql$;
COMMENT ON FUNCTION rankstats._reject_not_finite(pg_catalog.text, pg_catalog.text, float) IS 'Internal.';

CREATE FUNCTION rankstats._reject_range(function pg_catalog.text, argument pg_catalog.text, value float, low float, high float)
RETURNS pg_catalog.void
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  done pg_catalog.text;
BEGIN
  done := rankstats._reject(function, argument, value, ((('between ' OPERATOR(pg_catalog.||) rankstats._show(low)) OPERATOR(pg_catalog.||) ' and ') OPERATOR(pg_catalog.||) rankstats._show(high)), '');
END
$plpgsql$;
COMMENT ON FUNCTION rankstats._reject_range(pg_catalog.text, pg_catalog.text, float, float, float) IS 'Internal.';

CREATE FUNCTION rankstats._reject_tscore(value float, mean float, sd float)
RETURNS float
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  done pg_catalog.text;
BEGIN
  IF (NOT (('-1e+150'::float OPERATOR(pg_catalog.<=) value) AND (value OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
    done := rankstats._reject_range('tscore', 'value', value, '-1e+150'::float, '1e+150'::float);
  END IF;
  IF (NOT (('-1e+150'::float OPERATOR(pg_catalog.<=) mean) AND (mean OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
    done := rankstats._reject_range('tscore', 'mean', mean, '-1e+150'::float, '1e+150'::float);
  END IF;
  done := rankstats._reject('tscore', 'sd', sd, ((('0, or between ' OPERATOR(pg_catalog.||) rankstats._show('1e-150'::float)) OPERATOR(pg_catalog.||) ' and ') OPERATOR(pg_catalog.||) rankstats._show('1e+150'::float)), '');
END
$plpgsql$;
COMMENT ON FUNCTION rankstats._reject_tscore(float, float, float) IS 'Internal.';

CREATE FUNCTION rankstats._small_product(a float, b float)
RETURNS float
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
BEGIN
  IF ((a OPERATOR(pg_catalog.=) '0.0'::float) OR (b OPERATOR(pg_catalog.=) '0.0'::float) OR ((pg_catalog.ln(pg_catalog.abs(a)) OPERATOR(pg_catalog.+) pg_catalog.ln(pg_catalog.abs(b))) OPERATOR(pg_catalog.<) '-745.13'::float)) THEN
    RETURN '0.0'::float;
  END IF;
  RETURN (a OPERATOR(pg_catalog.*) b);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats._small_product(float, float) IS 'Internal.';

CREATE FUNCTION rankstats._times(a float, b float)
RETURNS float
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
BEGIN
  RETURN (CASE WHEN ((pg_catalog.abs(a) OPERATOR(pg_catalog.>) '1e-150'::float) AND (pg_catalog.abs(b) OPERATOR(pg_catalog.>) '1e-150'::float)) THEN (a OPERATOR(pg_catalog.*) b) ELSE rankstats._small_product(a, b) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats._times(float, float) IS 'Internal.';

CREATE FUNCTION rankstats.binom_logpmf(k float8, n float8, p float8) RETURNS float8
IMMUTABLE PARALLEL SAFE STRICT COST 450 LANGUAGE plpython3u AS $python$
if not SD:
    def load():
        from math import atanh
        from math import inf
        from math import log
        from math import log1p
        def binom_logpmf(k, n, p):
            if 0.0 < k < n <= 9007199254740992.0 and 0.0 < p < 1.0 and k.is_integer() and n.is_integer():
                rest = n - k
                k_mean = n * p
                rest_mean = n * (1.0 - p)
                if n < 67108864.0:
                    p_high = p + 67108864.0 - 67108864.0
                    excess = k - n * p_high - n * (p - p_high)
                else:
                    excess = k - k_mean - product_error(n, p)
                shortfall = -excess
                k_v = excess / (k + k_mean)
                k_u = k_v * k_v
                rest_v = shortfall / (rest + rest_mean)
                rest_u = rest_v * rest_v
                return (1.0 / 12.0 / (n + 1.0 / 30.0 / n) if n >= 300.0 else 1.0 / 12.0 / (n + 1.0 / 30.0 / (n + 53.0 / 210.0 / (n + 195.0 / 371.0 / n))) if n >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(n)] if n.is_integer() else stirling_recurrence(n)) - (1.0 / 12.0 / (k + 1.0 / 30.0 / k) if k >= 300.0 else 1.0 / 12.0 / (k + 1.0 / 30.0 / (k + 53.0 / 210.0 / (k + 195.0 / 371.0 / k))) if k >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(k)] if k.is_integer() else stirling_recurrence(k)) - (1.0 / 12.0 / (rest + 1.0 / 30.0 / rest) if rest >= 300.0 else 1.0 / 12.0 / (rest + 1.0 / 30.0 / (rest + 53.0 / 210.0 / (rest + 195.0 / 371.0 / rest))) if rest >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(rest)] if rest.is_integer() else stirling_recurrence(rest)) - (k_v * (excess + k * k_u * (0.6666666666666974 + k_u * (0.39999999984648377 + k_u * (0.2857144084154546 + k_u * (0.22218793500791942 + k_u * 0.18571915277631218))))) if k_u < 0.01 else 2.0 * k * atanh(k_v) - excess if k_u < 0.25 else k * (log(k / k_mean) if k_mean > 1e-280 else log(k) - log(k_mean)) - excess) - (rest_v * (shortfall + rest * rest_u * (0.6666666666666974 + rest_u * (0.39999999984648377 + rest_u * (0.2857144084154546 + rest_u * (0.22218793500791942 + rest_u * 0.18571915277631218))))) if rest_u < 0.01 else 2.0 * rest * atanh(rest_v) - shortfall if rest_u < 0.25 else rest * (log(rest / rest_mean) if rest_mean > 1e-280 else log(rest) - log(rest_mean)) - shortfall) - 0.5 * log(6.283185307179586 * k * rest / n)
            if not -inf <= k <= inf:
                reject('binom_logpmf', 'k', k, 'a number', '')
            if not 0.0 <= n <= 9007199254740992.0:
                reject_range('binom_logpmf', 'n', n, 0.0, 9007199254740992.0)
            if not n.is_integer():
                reject('binom_logpmf', 'n', n, 'a whole number', '')
            if not 0.0 <= p <= 1.0:
                reject_range('binom_logpmf', 'p', p, 0.0, 1.0)
            return log_pmf_at_edge(k, n, p)
        def fail(function, message, hint):
            raise_error(function, message, hint, '22023')
        def log_pmf_at_edge(k, n, p):
            if k == 0.0 and (n == 0.0 or p == 0.0):
                return 0.0
            if k == 0.0 and p < 1.0:
                return n * log1p(-p)
            if k == n and p > 0.0:
                return n * log(p)
            return -inf
        def product_error(a, b):
            a_high = 134217729.0 * a - (134217729.0 * a - a)
            b_high = 134217729.0 * b - (134217729.0 * b - b)
            a_low = a - a_high
            b_low = b - b_high
            return a_high * b_high - a * b + a_high * b_low + a_low * b_high + a_low * b_low
        def raise_error(function, message, hint, sqlstate):
            error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
            error.sqlstate = sqlstate
            error.hint = hint or None
            raise error
        def reject(function, argument, value, allowed, hint):
            fail(function, str(argument) + ' is ' + str(show(value)) + ', but must be ' + str(allowed), hint)
        def reject_range(function, argument, value, low, high):
            reject(function, argument, value, 'between ' + str(show(low)) + ' and ' + str(show(high)), '')
        def show(x):
            if 1000000000000000.0 <= abs(x) < 1e+16:
                return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
            text = repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity')
            return text[:-2] if text.endswith('.0') else text
        def stirling_recurrence(x):
            total = 0.0
            while x < 20.0:
                total += (x + 0.5) * log(1.0 + 1.0 / x) - 1.0
                x += 1.0
            return total + 1.0 / 12.0 / (x + 1.0 / 30.0 / (x + 53.0 / 210.0 / (x + 195.0 / 371.0 / x)))
        return binom_logpmf
    SD['kernel'] = load()
try:
    return SD['kernel'](k, n, p)
except plpy.Error as error:
    error.__traceback__ = None
    raise
$python$;
COMMENT ON FUNCTION rankstats.binom_logpmf(float8, float8, float8) IS
  'ln P(X = k) for X ~ Binomial(n, p).';

CREATE FUNCTION rankstats.binom_pmf(k float8, n float8, p float8) RETURNS float8
IMMUTABLE PARALLEL SAFE STRICT COST 450 LANGUAGE plpython3u AS $python$
if not SD:
    def load():
        from math import atanh
        from math import exp
        from math import inf
        from math import log
        from math import log1p
        def binom_pmf(k, n, p):
            if 0.0 < k < n <= 9007199254740992.0 and 0.0 < p < 1.0 and k.is_integer() and n.is_integer():
                rest = n - k
                k_mean = n * p
                rest_mean = n * (1.0 - p)
                if n < 67108864.0:
                    p_high = p + 67108864.0 - 67108864.0
                    excess = k - n * p_high - n * (p - p_high)
                else:
                    excess = k - k_mean - product_error(n, p)
                shortfall = -excess
                k_v = excess / (k + k_mean)
                k_u = k_v * k_v
                rest_v = shortfall / (rest + rest_mean)
                rest_u = rest_v * rest_v
                log_term = (1.0 / 12.0 / (n + 1.0 / 30.0 / n) if n >= 300.0 else 1.0 / 12.0 / (n + 1.0 / 30.0 / (n + 53.0 / 210.0 / (n + 195.0 / 371.0 / n))) if n >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(n)] if n.is_integer() else stirling_recurrence(n)) - (1.0 / 12.0 / (k + 1.0 / 30.0 / k) if k >= 300.0 else 1.0 / 12.0 / (k + 1.0 / 30.0 / (k + 53.0 / 210.0 / (k + 195.0 / 371.0 / k))) if k >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(k)] if k.is_integer() else stirling_recurrence(k)) - (1.0 / 12.0 / (rest + 1.0 / 30.0 / rest) if rest >= 300.0 else 1.0 / 12.0 / (rest + 1.0 / 30.0 / (rest + 53.0 / 210.0 / (rest + 195.0 / 371.0 / rest))) if rest >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(rest)] if rest.is_integer() else stirling_recurrence(rest)) - (k_v * (excess + k * k_u * (0.6666666666666974 + k_u * (0.39999999984648377 + k_u * (0.2857144084154546 + k_u * (0.22218793500791942 + k_u * 0.18571915277631218))))) if k_u < 0.01 else 2.0 * k * atanh(k_v) - excess if k_u < 0.25 else k * (log(k / k_mean) if k_mean > 1e-280 else log(k) - log(k_mean)) - excess) - (rest_v * (shortfall + rest * rest_u * (0.6666666666666974 + rest_u * (0.39999999984648377 + rest_u * (0.2857144084154546 + rest_u * (0.22218793500791942 + rest_u * 0.18571915277631218))))) if rest_u < 0.01 else 2.0 * rest * atanh(rest_v) - shortfall if rest_u < 0.25 else rest * (log(rest / rest_mean) if rest_mean > 1e-280 else log(rest) - log(rest_mean)) - shortfall) - 0.5 * log(6.283185307179586 * k * rest / n)
            else:
                if not -inf <= k <= inf:
                    reject('binom_pmf', 'k', k, 'a number', '')
                if not 0.0 <= n <= 9007199254740992.0:
                    reject_range('binom_pmf', 'n', n, 0.0, 9007199254740992.0)
                if not n.is_integer():
                    reject('binom_pmf', 'n', n, 'a whole number', '')
                if not 0.0 <= p <= 1.0:
                    reject_range('binom_pmf', 'p', p, 0.0, 1.0)
                log_term = log_pmf_at_edge(k, n, p)
            return exp(log_term)
        def fail(function, message, hint):
            raise_error(function, message, hint, '22023')
        def log_pmf_at_edge(k, n, p):
            if k == 0.0 and (n == 0.0 or p == 0.0):
                return 0.0
            if k == 0.0 and p < 1.0:
                return n * log1p(-p)
            if k == n and p > 0.0:
                return n * log(p)
            return -inf
        def product_error(a, b):
            a_high = 134217729.0 * a - (134217729.0 * a - a)
            b_high = 134217729.0 * b - (134217729.0 * b - b)
            a_low = a - a_high
            b_low = b - b_high
            return a_high * b_high - a * b + a_high * b_low + a_low * b_high + a_low * b_low
        def raise_error(function, message, hint, sqlstate):
            error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
            error.sqlstate = sqlstate
            error.hint = hint or None
            raise error
        def reject(function, argument, value, allowed, hint):
            fail(function, str(argument) + ' is ' + str(show(value)) + ', but must be ' + str(allowed), hint)
        def reject_range(function, argument, value, low, high):
            reject(function, argument, value, 'between ' + str(show(low)) + ' and ' + str(show(high)), '')
        def show(x):
            if 1000000000000000.0 <= abs(x) < 1e+16:
                return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
            text = repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity')
            return text[:-2] if text.endswith('.0') else text
        def stirling_recurrence(x):
            total = 0.0
            while x < 20.0:
                total += (x + 0.5) * log(1.0 + 1.0 / x) - 1.0
                x += 1.0
            return total + 1.0 / 12.0 / (x + 1.0 / 30.0 / (x + 53.0 / 210.0 / (x + 195.0 / 371.0 / x)))
        return binom_pmf
    SD['kernel'] = load()
try:
    return SD['kernel'](k, n, p)
except plpy.Error as error:
    error.__traceback__ = None
    raise
$python$;
COMMENT ON FUNCTION rankstats.binom_pmf(float8, float8, float8) IS
  'P(X = k) for X ~ Binomial(n, p).';

CREATE FUNCTION rankstats.tscore(value float8, mean float8, sd float8) RETURNS float8
IMMUTABLE PARALLEL SAFE COST 10 LANGUAGE sql
RETURN CASE
  WHEN float8abs(value) <= '1e150' AND float8abs(mean) <= '1e150'
   AND (sd BETWEEN '1e-150' AND '1e150' OR sd = 0)
  THEN CASE
    WHEN sd = 0 OR abs(float8mi(value, mean)) < '1e-170' THEN 50
    ELSE 50 + 10 * float8mi(value, mean) / sd
  END
  ELSE rankstats._reject_tscore(value, mean, sd)
END;
COMMENT ON FUNCTION rankstats.tscore(float8, float8, float8) IS
  'The T-score 50 + 10 (value - mean) / sd, or 50 when sd is 0.';

CREATE FUNCTION rankstats.bayesian_average(
  average float8, votes float8, prior_mean float8, prior_votes float8
) RETURNS float8
IMMUTABLE PARALLEL SAFE COST 15 LANGUAGE sql
RETURN CASE
  WHEN float8abs(average) BETWEEN '1e-50' AND '1e150'
   AND votes BETWEEN '1e-50' AND '9007199254740992'
   AND (float8abs(prior_mean) BETWEEN '1e-50' AND '1e150' OR prior_mean = 0)
   AND (prior_votes BETWEEN '1e-50' AND '9007199254740992' OR prior_votes = 0)
  THEN (float8mul(votes, average) + float8mul(prior_votes, prior_mean))
     / float8pl(votes, prior_votes)
  ELSE rankstats._checked_average(
    CASE WHEN average IS NULL AND (votes IS NULL OR votes = 0) THEN 0 ELSE average END,
    CASE WHEN votes IS NULL THEN 0 ELSE votes END,
    prior_mean, prior_votes)
END;
COMMENT ON FUNCTION rankstats.bayesian_average(float8, float8, float8, float8) IS
  'An average pulled towards prior_mean by prior_votes imaginary votes.';

CREATE FUNCTION rankstats.hot_score(
  ups float8, downs float8, created_at timestamptz, period interval DEFAULT '12.5 hours'
) RETURNS float8
IMMUTABLE PARALLEL SAFE COST 35 LANGUAGE sql
RETURN CASE
  WHEN ups BETWEEN 0 AND '9007199254740992' AND downs BETWEEN 0 AND '9007199254740992'
   AND isfinite(created_at) AND date_part('epoch', period) BETWEEN '1e-7' AND '1e16'
  THEN sign(float8mi(ups, downs)) * log(float8larger(abs(float8mi(ups, downs)), 1))
     + (date_part('epoch', created_at - '2000-01-01 00:00+00'::timestamptz) + 946684800)
     / date_part('epoch', period)
  ELSE rankstats._reject_hot_score(
    ups, downs, date_part('epoch', timezone('UTC', created_at)), date_part('epoch', period))
END;
COMMENT ON FUNCTION rankstats.hot_score(float8, float8, timestamptz, interval) IS
  'Votes on a log scale plus age: ten times the net votes is worth one period.';

CREATE FUNCTION rankstats.hot_score(
  ups float8, downs float8, created_at timestamp, period interval DEFAULT '12.5 hours'
) RETURNS float8
IMMUTABLE PARALLEL SAFE COST 35 LANGUAGE sql
RETURN rankstats.hot_score(ups, downs, timezone('0 hours'::interval, created_at), period);
COMMENT ON FUNCTION rankstats.hot_score(float8, float8, timestamp, interval) IS
  'hot_score for a timestamp without time zone, which is read as UTC.';

CREATE FUNCTION rankstats.wilson_lower(
  successes float8, trials float8, confidence float8 DEFAULT 0.95, sides integer DEFAULT 2
) RETURNS float8
IMMUTABLE PARALLEL SAFE STRICT COST 350 LANGUAGE plpython3u AS $python$
if not SD:
    def load():
        from _statistics import _normal_dist_inv_cdf
        from math import sqrt
        def checked_bound(upper, k, n, confidence, sides):
            function = 'wilson_upper' if upper else 'wilson_lower'
            if not 0.0 <= k <= n <= 9007199254740992.0:
                reject_counts(function, '', k, n, 9007199254740992.0)
            if not (0.5 <= confidence < 1.0 and 1 <= sides <= 2):
                reject_level(function, confidence, sides)
            z = 0.0 - _normal_dist_inv_cdf((1.0 - confidence) / sides, 0.0, 1.0)
            return upper_bound(k, n, z) if upper else lower_bound(k, n, z)
        def fail(function, message, hint):
            raise_error(function, message, hint, '22023')
        def lower_bound(k, n, z):
            if k >= 1e-100:
                return k / n / (1.0 + z * (0.5 * z + sqrt((1.0 - k / n) * k + 0.25 * z * z)) / k)
            return 0.0 if k == 0.0 else k / n * (k / (k + z * z))
        def raise_error(function, message, hint, sqlstate):
            error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
            error.sqlstate = sqlstate
            error.hint = hint or None
            raise error
        def reject(function, argument, value, allowed, hint):
            fail(function, str(argument) + ' is ' + str(show(value)) + ', but must be ' + str(allowed), hint)
        def reject_counts(function, suffix, k, n, largest):
            if not 0.0 <= n <= largest:
                reject_range(function, 'trials' + str(suffix), n, 0.0, largest)
            hint = 'For ups and downs, pass (ups, ups + downs).' if n < k <= largest else ''
            reject(function, 'successes' + str(suffix), k, 'between 0 and trials' + str(suffix) + ' (' + str(show(n)) + ')', hint)
        def reject_level(function, confidence, sides):
            if not 1 <= sides <= 2:
                reject(function, 'sides', sides, '1 or 2', '')
            hint = ''
            if 0.0 < confidence < 0.5:
                hint = 'Pass the confidence level, not alpha: 0.95 for an alpha of 0.05.'
            elif 1.0 <= confidence < 10.0:
                hint = 'Pass the confidence level, not a z value: 0.95 for a z of 1.96.'
            elif 10.0 <= confidence <= 100.0:
                hint = 'Pass a fraction, not a percentage: 0.95 for 95%.'
            reject(function, 'confidence', confidence, 'at least 0.5 and less than 1', hint)
        def reject_range(function, argument, value, low, high):
            reject(function, argument, value, 'between ' + str(show(low)) + ' and ' + str(show(high)), '')
        def show(x):
            if 1000000000000000.0 <= abs(x) < 1e+16:
                return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
            text = repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity')
            return text[:-2] if text.endswith('.0') else text
        def upper_bound(k, n, z):
            if k >= 1e-100:
                return min(max((k + z * (0.5 * z + sqrt((1.0 - k / n) * k + 0.25 * z * z))) / (n + z * z), k / n), 1.0)
            return 1.0 if k == n else (abs(k) + z * z) / (n + z * z)
        def wilson_lower(successes, trials, confidence, sides):
            if 0.5 <= confidence < 1.0 and 1 <= sides <= 2:
                if 1e-100 <= successes <= trials <= 9007199254740992.0:
                    z = 0.0 - _normal_dist_inv_cdf((1.0 - confidence) / sides, 0.0, 1.0)
                    return successes / trials / (1.0 + z * (0.5 * z + sqrt((1.0 - successes / trials) * successes + 0.25 * z * z)) / successes)
                if successes == 0.0 and 0.0 <= trials <= 9007199254740992.0:
                    return 0.0
            return checked_bound(False, successes, trials, confidence, sides)
        return wilson_lower
    SD['kernel'] = load()
try:
    return SD['kernel'](successes, trials, confidence, sides)
except plpy.Error as error:
    error.__traceback__ = None
    raise
$python$;
COMMENT ON FUNCTION rankstats.wilson_lower(float8, float8, float8, integer) IS
  'The lower Wilson bound on a rate. Sort by it to rank by votes.';

CREATE FUNCTION rankstats.wilson_upper(
  successes float8, trials float8, confidence float8 DEFAULT 0.95, sides integer DEFAULT 2
) RETURNS float8
IMMUTABLE PARALLEL SAFE STRICT COST 350 LANGUAGE plpython3u AS $python$
if not SD:
    def load():
        from _statistics import _normal_dist_inv_cdf
        from math import sqrt
        def checked_bound(upper, k, n, confidence, sides):
            function = 'wilson_upper' if upper else 'wilson_lower'
            if not 0.0 <= k <= n <= 9007199254740992.0:
                reject_counts(function, '', k, n, 9007199254740992.0)
            if not (0.5 <= confidence < 1.0 and 1 <= sides <= 2):
                reject_level(function, confidence, sides)
            z = 0.0 - _normal_dist_inv_cdf((1.0 - confidence) / sides, 0.0, 1.0)
            return upper_bound(k, n, z) if upper else lower_bound(k, n, z)
        def fail(function, message, hint):
            raise_error(function, message, hint, '22023')
        def lower_bound(k, n, z):
            if k >= 1e-100:
                return k / n / (1.0 + z * (0.5 * z + sqrt((1.0 - k / n) * k + 0.25 * z * z)) / k)
            return 0.0 if k == 0.0 else k / n * (k / (k + z * z))
        def raise_error(function, message, hint, sqlstate):
            error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
            error.sqlstate = sqlstate
            error.hint = hint or None
            raise error
        def reject(function, argument, value, allowed, hint):
            fail(function, str(argument) + ' is ' + str(show(value)) + ', but must be ' + str(allowed), hint)
        def reject_counts(function, suffix, k, n, largest):
            if not 0.0 <= n <= largest:
                reject_range(function, 'trials' + str(suffix), n, 0.0, largest)
            hint = 'For ups and downs, pass (ups, ups + downs).' if n < k <= largest else ''
            reject(function, 'successes' + str(suffix), k, 'between 0 and trials' + str(suffix) + ' (' + str(show(n)) + ')', hint)
        def reject_level(function, confidence, sides):
            if not 1 <= sides <= 2:
                reject(function, 'sides', sides, '1 or 2', '')
            hint = ''
            if 0.0 < confidence < 0.5:
                hint = 'Pass the confidence level, not alpha: 0.95 for an alpha of 0.05.'
            elif 1.0 <= confidence < 10.0:
                hint = 'Pass the confidence level, not a z value: 0.95 for a z of 1.96.'
            elif 10.0 <= confidence <= 100.0:
                hint = 'Pass a fraction, not a percentage: 0.95 for 95%.'
            reject(function, 'confidence', confidence, 'at least 0.5 and less than 1', hint)
        def reject_range(function, argument, value, low, high):
            reject(function, argument, value, 'between ' + str(show(low)) + ' and ' + str(show(high)), '')
        def show(x):
            if 1000000000000000.0 <= abs(x) < 1e+16:
                return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
            text = repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity')
            return text[:-2] if text.endswith('.0') else text
        def upper_bound(k, n, z):
            if k >= 1e-100:
                return min(max((k + z * (0.5 * z + sqrt((1.0 - k / n) * k + 0.25 * z * z))) / (n + z * z), k / n), 1.0)
            return 1.0 if k == n else (abs(k) + z * z) / (n + z * z)
        def wilson_upper(successes, trials, confidence, sides):
            if 0.5 <= confidence < 1.0 and 1 <= sides <= 2:
                if 1e-100 <= successes <= trials <= 9007199254740992.0 or (successes == 0.0 and 1e-100 <= trials <= 9007199254740992.0):
                    z = 0.0 - _normal_dist_inv_cdf((1.0 - confidence) / sides, 0.0, 1.0)
                    return min(max((successes + z * (0.5 * z + sqrt((1.0 - successes / trials) * successes + 0.25 * z * z))) / (trials + z * z), successes / trials), 1.0)
                if successes == 0.0 and trials == 0.0:
                    return 1.0
            return checked_bound(True, successes, trials, confidence, sides)
        return wilson_upper
    SD['kernel'] = load()
try:
    return SD['kernel'](successes, trials, confidence, sides)
except plpy.Error as error:
    error.__traceback__ = None
    raise
$python$;
COMMENT ON FUNCTION rankstats.wilson_upper(float8, float8, float8, integer) IS
  'The upper Wilson bound on a rate.';

CREATE FUNCTION rankstats.binom_interval(
  successes float8, trials float8, confidence float8 DEFAULT 0.95, sides integer DEFAULT 2,
  method text DEFAULT 'wilson'
) RETURNS rankstats.rate_interval
IMMUTABLE PARALLEL SAFE STRICT COST 650 LANGUAGE plpython3u AS $python$
if not SD:
    def load():
        from _statistics import _normal_dist_inv_cdf
        from math import copysign
        from math import exp
        from math import inf
        from math import log
        import os
        from math import sqrt
        import sys
        betainc = betaincc = brentq = None
        def import_deferred():
            nonlocal betainc, betaincc, brentq
            from scipy.special.cython_special import betainc
            from scipy.special.cython_special import betaincc
            from scipy.optimize import brentq
        def beta_bounds(a, b, tail):
            lower = beta_quantile(a, b, tail)
            return (lower, max(lower, beta_upper_quantile(a, b, tail)))
        def beta_interval(k, n, tail, method):
            if method == 'jeffreys':
                return beta_bounds(k + 0.5, n - k + 0.5, tail)
            lower = beta_quantile(k, n - k + 1.0, tail) if k > 0.0 else 0.0
            upper = beta_upper_quantile(k + 1.0, n - k, tail) if k < n else 1.0
            return (lower, upper)
        def beta_quantile(a, b, tail):
            return expit(log_odds_quantile(a, b, tail))
        def beta_upper_quantile(a, b, tail):
            return expit(-log_odds_quantile(b, a, tail))
        def binom_interval(successes, trials, confidence, sides, method):
            method = method if method in ('wilson', 'wilson_cc', 'agresti_coull', 'clopper_pearson', 'jeffreys') else match_option('binom_interval', 'method', method, ('wilson', 'wilson_cc', 'agresti_coull', 'clopper_pearson', 'jeffreys'))
            uses_scipy = method in ('clopper_pearson', 'jeffreys')
            largest = 1000000000000.0 if uses_scipy else 9007199254740992.0
            if not 0.0 <= successes <= trials <= largest:
                reject_counts('binom_interval', '', successes, trials, largest)
            if not (0.5 <= confidence < 1.0 and 1 <= sides <= 2):
                reject_level('binom_interval', confidence, sides)
            if method in ('wilson_cc', 'clopper_pearson'):
                if not successes.is_integer():
                    reject('binom_interval', 'successes', successes, 'a whole number', '')
                if not trials.is_integer():
                    reject('binom_interval', 'trials', trials, 'a whole number', '')
            z = 0.0 - _normal_dist_inv_cdf((1.0 - confidence) / sides, 0.0, 1.0)
            if uses_scipy:
                need_scipy('binom_interval', 'method "' + str(method) + '"')
                lower, upper = beta_interval(successes, trials, (1.0 - confidence) / sides, method)
            elif trials == 0.0:
                return (0.0, 1.0)
            elif method == 'agresti_coull':
                total = trials + z * z
                centre = (successes + 0.5 * z * z) / total
                complement = (trials - successes + 0.5 * z * z) / total
                margin = sqrt(centre * complement * (z * z / total))
                lower = max(centre - margin, 0.0)
                upper = min(centre + margin, 1.0)
            else:
                shift = 0.5 if method == 'wilson_cc' else 0.0
                lower = lower_bound(max(successes - shift, 0.0), trials, z)
                upper = upper_bound(min(successes + shift, trials), trials, z)
            return (0.0 if successes == 0.0 else lower, 1.0 if successes == trials else upper)
        def expit(t):
            return 1.0 / (1.0 + exp(-t)) if t > 0.0 else exp(t) / (1.0 + exp(t))
        def fail(function, message, hint):
            raise_error(function, message, hint, '22023')
        def fold_option(name):
            return name.encode().lower().decode().replace('-', '_').replace(' ', '_')
        def is_recent_scipy(version):
            return tuple(map(int, version.split('.')[:2])) >= (1, 17)
        def log_odds_quantile(a, b, tail):
            z = _normal_dist_inv_cdf(tail, 0.0, 1.0)
            def miss(t):
                """In normal deviates, where the cdf is close to a straight line."""
                cdf = betainc(a, b, 1.0 / (1.0 + exp(-t)) if t > 0.0 else exp(t) / (1.0 + exp(t))) if t < 5.0 else betaincc(b, a, expit(-t))
                return _normal_dist_inv_cdf(cdf, 0.0, 1.0) - z if 0.0 < cdf < 1.0 else 80.0 * (cdf - 0.5)
            spread = min(sqrt(1.0 / a + 1.0 / b), 10.0)
            skew = (z * z + 2.0) / 6.0 * (1.0 / b - 1.0 / a) if spread < 1.0 else 0.0
            return solve_log_odds(miss, log(a / b) + z * spread + skew, spread)
        def lower_bound(k, n, z):
            if k >= 1e-100:
                return k / n / (1.0 + z * (0.5 * z + sqrt((1.0 - k / n) * k + 0.25 * z * z)) / k)
            return 0.0 if k == 0.0 else k / n * (k / (k + z * z))
        def match_option(function, argument, name, options):
            folded = fold_option(name)
            valid = ''
            for option in options:
                if fold_option(option) == folded:
                    return option
                valid = option if valid == '' else str(valid) + ', ' + str(option)
            fail(function, str(argument) + ' is "' + str(name) + '", but must be one of ' + str(valid), '')
        def need_scipy(function, feature):
            if 'scipy' not in SD:
                problem = scipy_problem()
                if problem:
                    raise_error(function, str(feature) + ' needs scipy, but ' + str(problem), '', '0A000')
                import_deferred()
                SD['scipy'] = True
        def raise_error(function, message, hint, sqlstate):
            error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
            error.sqlstate = sqlstate
            error.hint = hint or None
            raise error
        def reject(function, argument, value, allowed, hint):
            fail(function, str(argument) + ' is ' + str(show(value)) + ', but must be ' + str(allowed), hint)
        def reject_counts(function, suffix, k, n, largest):
            if not 0.0 <= n <= largest:
                reject_range(function, 'trials' + str(suffix), n, 0.0, largest)
            hint = 'For ups and downs, pass (ups, ups + downs).' if n < k <= largest else ''
            reject(function, 'successes' + str(suffix), k, 'between 0 and trials' + str(suffix) + ' (' + str(show(n)) + ')', hint)
        def reject_level(function, confidence, sides):
            if not 1 <= sides <= 2:
                reject(function, 'sides', sides, '1 or 2', '')
            hint = ''
            if 0.0 < confidence < 0.5:
                hint = 'Pass the confidence level, not alpha: 0.95 for an alpha of 0.05.'
            elif 1.0 <= confidence < 10.0:
                hint = 'Pass the confidence level, not a z value: 0.95 for a z of 1.96.'
            elif 10.0 <= confidence <= 100.0:
                hint = 'Pass a fraction, not a percentage: 0.95 for 95%.'
            reject(function, 'confidence', confidence, 'at least 0.5 and less than 1', hint)
        def reject_range(function, argument, value, low, high):
            reject(function, argument, value, 'between ' + str(show(low)) + ' and ' + str(show(high)), '')
        def scipy_problem():
            for library in ('OPENBLAS', 'OMP', 'MKL'):
                os.environ[str(library) + '_NUM_THREADS'] = '1'
            try:
                import scipy
                if is_recent_scipy(scipy.__version__):
                    return None
                found = 'has scipy ' + str(scipy.__version__)
            except ImportError as error:
                found = 'cannot import scipy (' + str(error) + ')'
            python = os.path.join(sys.prefix, 'bin', 'python' + '.'.join(map(str, sys.version_info[:2])))
            oldest = '.'.join(map(str, (1, 17)))
            return "the server's Python, " + str(python) + ', ' + str(found) + '. On the server, run ' + str(python) + " -m pip install --target DIR 'scipy>=" + str(oldest) + "' and restart PostgreSQL with PYTHONPATH=DIR"
        def show(x):
            if 1000000000000000.0 <= abs(x) < 1e+16:
                return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
            text = repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity')
            return text[:-2] if text.endswith('.0') else text
        def solve_log_odds(rising, start, scale):
            known = {start: rising(start)}
            step = -copysign(1.25 * scale * abs(known[start]) + 1e-13, known[start])
            while abs(start) < 708.0:
                end = min(max(start + step, -708.0), 708.0)
                known[end] = rising(end)
                if known[start] * known[end] <= 0.0:
                    return brentq(lambda t: known[t] if t in known else rising(t), start, end, xtol=1e-13)
                start = end
                step *= 3.0
            return inf if start > 0.0 else -inf
        def upper_bound(k, n, z):
            if k >= 1e-100:
                return min(max((k + z * (0.5 * z + sqrt((1.0 - k / n) * k + 0.25 * z * z))) / (n + z * z), k / n), 1.0)
            return 1.0 if k == n else (abs(k) + z * z) / (n + z * z)
        return binom_interval
    SD['kernel'] = load()
try:
    return SD['kernel'](successes, trials, confidence, sides, method)
except plpy.Error as error:
    error.__traceback__ = None
    raise
$python$;
COMMENT ON FUNCTION rankstats.binom_interval(float8, float8, float8, integer, text) IS
  'An interval for a rate: wilson, wilson_cc, agresti_coull, clopper_pearson or jeffreys.';

CREATE FUNCTION rankstats._midrank_next(seen float8, tie_start float8, previous float8, value float8)
RETURNS float8[] IMMUTABLE PARALLEL SAFE COST 10 LANGUAGE sql
RETURN CASE
  WHEN value = previous AND tie_start IS NOT NULL THEN ARRAY[seen + 1, tie_start, value]
  WHEN value > previous AND value < 'Infinity' AND (tie_start IS NOT NULL OR seen = 0)
    THEN ARRAY[seen + 1, seen + 1, value]
  WHEN value IS NULL THEN ARRAY[seen, NULL, previous]
  ELSE rankstats._reject_midrank(value, previous)
END;
COMMENT ON FUNCTION rankstats._midrank_next(float8, float8, float8, float8) IS 'Internal.';

CREATE FUNCTION rankstats._midrank_step(state float8[], value float8) RETURNS float8[]
IMMUTABLE PARALLEL SAFE COST 130 LANGUAGE plpgsql AS $$
BEGIN
  RETURN rankstats._midrank_next(state[1], state[2], state[3], value);
END
$$;
COMMENT ON FUNCTION rankstats._midrank_step(float8[], float8) IS 'Internal.';

CREATE FUNCTION rankstats._midrank_final(state float8[]) RETURNS float8
IMMUTABLE PARALLEL SAFE COST 80 LANGUAGE plpgsql AS $$
BEGIN
  RETURN pg_catalog.float8div(pg_catalog.float8pl(state[1], state[2]), 2);
END
$$;
COMMENT ON FUNCTION rankstats._midrank_final(float8[]) IS 'Internal.';

CREATE AGGREGATE rankstats.midrank(value float8) (
  STYPE = float8[], INITCOND = '{0, NULL, -Infinity}', PARALLEL = SAFE,
  SFUNC = rankstats._midrank_step, FINALFUNC = rankstats._midrank_final
);
COMMENT ON AGGREGATE rankstats.midrank(float8) IS
  'Use as midrank(x) OVER (ORDER BY x): ties get their average rank, and NULL gets NULL.';

CREATE FUNCTION rankstats.norm_pdf(
  x float8, mean float8 DEFAULT 0, sd float8 DEFAULT 1
) RETURNS float8
IMMUTABLE PARALLEL SAFE STRICT COST 350 LANGUAGE plpython3u AS $python$
if not SD:
    def load():
        from math import exp
        from math import inf
        from math import log
        def fail(function, message, hint):
            raise_error(function, message, hint, '22023')
        def norm_pdf(x, mean, sd):
            z = standardize('norm_pdf', x, mean, sd)
            return weighted_density(z, sd, 0.0) if abs(z) < 50.0 else 0.0
        def raise_error(function, message, hint, sqlstate):
            error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
            error.sqlstate = sqlstate
            error.hint = hint or None
            raise error
        def reject(function, argument, value, allowed, hint):
            fail(function, str(argument) + ' is ' + str(show(value)) + ', but must be ' + str(allowed), hint)
        def reject_range(function, argument, value, low, high):
            reject(function, argument, value, 'between ' + str(show(low)) + ' and ' + str(show(high)), '')
        def show(x):
            if 1000000000000000.0 <= abs(x) < 1e+16:
                return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
            text = repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity')
            return text[:-2] if text.endswith('.0') else text
        def standardize(function, x, mean, sd):
            if not -inf <= x <= inf:
                reject(function, 'x', x, 'a number', '')
            if not (-1e+150 <= mean <= 1e+150 and 1e-150 <= sd <= 1e+150):
                if not -1e+150 <= mean <= 1e+150:
                    reject_range(function, 'mean', mean, -1e+150, 1e+150)
                reject_range(function, 'sd', sd, 1e-150, 1e+150)
            distance = x - mean
            return distance / sd
        def weighted_density(z, sd, log_weight):
            half = 0.5 * z
            exponent = log_weight - half * z - log(sd)
            height = exp(exponent)
            return height / 2.5066282746310007
        return norm_pdf
    SD['kernel'] = load()
try:
    return SD['kernel'](x, mean, sd)
except plpy.Error as error:
    error.__traceback__ = None
    raise
$python$;
COMMENT ON FUNCTION rankstats.norm_pdf(float8, float8, float8) IS 'The normal density at x.';

CREATE FUNCTION rankstats.norm_cdf(
  x float8, mean float8 DEFAULT 0, sd float8 DEFAULT 1
) RETURNS float8
IMMUTABLE PARALLEL SAFE STRICT COST 300 LANGUAGE plpython3u AS $python$
if not SD:
    def load():
        from math import erfc
        from math import inf
        def fail(function, message, hint):
            raise_error(function, message, hint, '22023')
        def norm_cdf(x, mean, sd):
            z = standardize('norm_cdf', x, mean, sd)
            return 0.5 * erfc(-0.7071067811865476 * z)
        def raise_error(function, message, hint, sqlstate):
            error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
            error.sqlstate = sqlstate
            error.hint = hint or None
            raise error
        def reject(function, argument, value, allowed, hint):
            fail(function, str(argument) + ' is ' + str(show(value)) + ', but must be ' + str(allowed), hint)
        def reject_range(function, argument, value, low, high):
            reject(function, argument, value, 'between ' + str(show(low)) + ' and ' + str(show(high)), '')
        def show(x):
            if 1000000000000000.0 <= abs(x) < 1e+16:
                return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
            text = repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity')
            return text[:-2] if text.endswith('.0') else text
        def standardize(function, x, mean, sd):
            if not -inf <= x <= inf:
                reject(function, 'x', x, 'a number', '')
            if not (-1e+150 <= mean <= 1e+150 and 1e-150 <= sd <= 1e+150):
                if not -1e+150 <= mean <= 1e+150:
                    reject_range(function, 'mean', mean, -1e+150, 1e+150)
                reject_range(function, 'sd', sd, 1e-150, 1e+150)
            distance = x - mean
            return distance / sd
        return norm_cdf
    SD['kernel'] = load()
try:
    return SD['kernel'](x, mean, sd)
except plpy.Error as error:
    error.__traceback__ = None
    raise
$python$;
COMMENT ON FUNCTION rankstats.norm_cdf(float8, float8, float8) IS
  'The share of a normal distribution at or below x.';

CREATE FUNCTION rankstats.norm_sf(
  x float8, mean float8 DEFAULT 0, sd float8 DEFAULT 1
) RETURNS float8
IMMUTABLE PARALLEL SAFE STRICT COST 300 LANGUAGE plpython3u AS $python$
if not SD:
    def load():
        from math import erfc
        from math import inf
        def fail(function, message, hint):
            raise_error(function, message, hint, '22023')
        def norm_sf(x, mean, sd):
            z = -standardize('norm_sf', x, mean, sd)
            return 0.5 * erfc(-0.7071067811865476 * z)
        def raise_error(function, message, hint, sqlstate):
            error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
            error.sqlstate = sqlstate
            error.hint = hint or None
            raise error
        def reject(function, argument, value, allowed, hint):
            fail(function, str(argument) + ' is ' + str(show(value)) + ', but must be ' + str(allowed), hint)
        def reject_range(function, argument, value, low, high):
            reject(function, argument, value, 'between ' + str(show(low)) + ' and ' + str(show(high)), '')
        def show(x):
            if 1000000000000000.0 <= abs(x) < 1e+16:
                return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
            text = repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity')
            return text[:-2] if text.endswith('.0') else text
        def standardize(function, x, mean, sd):
            if not -inf <= x <= inf:
                reject(function, 'x', x, 'a number', '')
            if not (-1e+150 <= mean <= 1e+150 and 1e-150 <= sd <= 1e+150):
                if not -1e+150 <= mean <= 1e+150:
                    reject_range(function, 'mean', mean, -1e+150, 1e+150)
                reject_range(function, 'sd', sd, 1e-150, 1e+150)
            distance = x - mean
            return distance / sd
        return norm_sf
    SD['kernel'] = load()
try:
    return SD['kernel'](x, mean, sd)
except plpy.Error as error:
    error.__traceback__ = None
    raise
$python$;
COMMENT ON FUNCTION rankstats.norm_sf(float8, float8, float8) IS
  'The share of a normal distribution above x.';

CREATE FUNCTION rankstats.norm_ppf(
  q float8, mean float8 DEFAULT 0, sd float8 DEFAULT 1
) RETURNS float8
IMMUTABLE PARALLEL SAFE STRICT COST 300 LANGUAGE plpython3u AS $python$
if not SD:
    def load():
        from _statistics import _normal_dist_inv_cdf
        from math import inf
        def fail(function, message, hint):
            raise_error(function, message, hint, '22023')
        def norm_ppf(q, mean, sd):
            if not 0.0 <= q <= 1.0:
                reject_range('norm_ppf', 'q', q, 0.0, 1.0)
            if not (-1e+150 <= mean <= 1e+150 and 1e-150 <= sd <= 1e+150):
                if not -1e+150 <= mean <= 1e+150:
                    reject_range('norm_ppf', 'mean', mean, -1e+150, 1e+150)
                reject_range('norm_ppf', 'sd', sd, 1e-150, 1e+150)
            if q == 0.0:
                return -inf
            if q == 1.0:
                return inf
            return mean + sd * _normal_dist_inv_cdf(q, 0.0, 1.0)
        def raise_error(function, message, hint, sqlstate):
            error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
            error.sqlstate = sqlstate
            error.hint = hint or None
            raise error
        def reject(function, argument, value, allowed, hint):
            fail(function, str(argument) + ' is ' + str(show(value)) + ', but must be ' + str(allowed), hint)
        def reject_range(function, argument, value, low, high):
            reject(function, argument, value, 'between ' + str(show(low)) + ' and ' + str(show(high)), '')
        def show(x):
            if 1000000000000000.0 <= abs(x) < 1e+16:
                return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
            text = repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity')
            return text[:-2] if text.endswith('.0') else text
        return norm_ppf
    SD['kernel'] = load()
try:
    return SD['kernel'](q, mean, sd)
except plpy.Error as error:
    error.__traceback__ = None
    raise
$python$;
COMMENT ON FUNCTION rankstats.norm_ppf(float8, float8, float8) IS
  'The point with a share q of a normal distribution below it.';

CREATE FUNCTION rankstats.rank_to_score(
  rank float8, n float8, mean float8 DEFAULT 0, sd float8 DEFAULT 1, method text DEFAULT 'mode'
) RETURNS float8
IMMUTABLE PARALLEL SAFE STRICT COST 500 LANGUAGE plpython3u AS $python$
if not SD:
    def load():
        from _statistics import _normal_dist_inv_cdf
        from math import copysign
        from math import erfc
        from math import exp
        from math import inf
        from math import log
        import os
        from math import sqrt
        import sys
        betainc = betaincc = brentq = log_ndtr = np = None
        def import_deferred():
            nonlocal betainc, betaincc, brentq, log_ndtr, np
            from scipy.special.cython_special import betainc
            from scipy.special.cython_special import betaincc
            from scipy.optimize import brentq
            from scipy.special import log_ndtr
            import numpy as np
        def beta_quantile(a, b, tail):
            return expit(log_odds_quantile(a, b, tail))
        def expected_score(below, above, mode):
            p = 0.5 * erfc(-0.7071067811865476 * mode)
            height = weighted_density(mode, 1.0, 0.0)
            width = 1.0 / sqrt(1.0 + below * (height / p) ** 2 + above * (height / (1.0 - p)) ** 2)
            width = min(width, 1.0 / (1.0 - mode))
            offsets = width * np.arange(-30.0, 12.0, 0.35)
            x = mode + offsets
            log_density = below * log_ndtr(x) + above * log_ndtr(-x) - 0.5 * x * x
            weights = np.exp(log_density - log_density.max())
            return mode + float((weights * offsets).sum() / weights.sum())
        def expit(t):
            return 1.0 / (1.0 + exp(-t)) if t > 0.0 else exp(t) / (1.0 + exp(t))
        def fail(function, message, hint):
            raise_error(function, message, hint, '22023')
        def fold_option(name):
            return name.encode().lower().decode().replace('-', '_').replace(' ', '_')
        def is_recent_scipy(version):
            return tuple(map(int, version.split('.')[:2])) >= (1, 17)
        def log_odds_quantile(a, b, tail):
            z = _normal_dist_inv_cdf(tail, 0.0, 1.0)
            def miss(t):
                """In normal deviates, where the cdf is close to a straight line."""
                cdf = betainc(a, b, 1.0 / (1.0 + exp(-t)) if t > 0.0 else exp(t) / (1.0 + exp(t))) if t < 5.0 else betaincc(b, a, expit(-t))
                return _normal_dist_inv_cdf(cdf, 0.0, 1.0) - z if 0.0 < cdf < 1.0 else 80.0 * (cdf - 0.5)
            spread = min(sqrt(1.0 / a + 1.0 / b), 10.0)
            skew = (z * z + 2.0) / 6.0 * (1.0 / b - 1.0 / a) if spread < 1.0 else 0.0
            return solve_log_odds(miss, log(a / b) + z * spread + skew, spread)
        def lower_score(below, n, method):
            above = n - 1.0 - below
            if method in ('mean', 'median'):
                if not 1.0 <= n <= 1000000000000.0:
                    reject_range('rank_to_score', 'n', n, 1.0, 1000000000000.0)
                need_scipy('rank_to_score', 'method "' + str(method) + '"')
                if below == above:
                    return 0.0
                if method == 'median':
                    return median_score(below, above)
                return expected_score(below, above, mode_score(below, n, 0.0, 1.0))
            if below == above:
                return 0.0
            if method == 'naive':
                return _normal_dist_inv_cdf(below / (n - 1.0), 0.0, 1.0) if below > 0.0 else -inf
            margin = 1.0 - 0.5 / log(n + 1.0) if method == 'approx' else 0.625 if method == 'blom' else 2.0 / 3.0 if method == 'tukey' else 0.5 if method == 'rankit' else 1.0
            return _normal_dist_inv_cdf((below + margin) / (n - 1.0 + 2.0 * margin), 0.0, 1.0)
        def match_option(function, argument, name, options):
            folded = fold_option(name)
            valid = ''
            for option in options:
                if fold_option(option) == folded:
                    return option
                valid = option if valid == '' else str(valid) + ', ' + str(option)
            fail(function, str(argument) + ' is "' + str(name) + '", but must be one of ' + str(valid), '')
        def median_score(below, above):
            return _normal_dist_inv_cdf(beta_quantile(below + 1.0, above + 1.0, 0.5), 0.0, 1.0)
        def mode_score(below, n, mean, sd):
            others = n - 1.0
            p = (below + 0.8) / (others + 2.0 * 0.8)
            depth = 6.614 - log(p - p * p)
            margin = 1.0 - 0.5 / (depth - 10.47 + 38.4 / depth)
            p = (below + margin) / (others + 2.0 * margin)
            x = _normal_dist_inv_cdf(p, 0.0, 1.0)
            while True:
                density = exp(-0.5 * x * x) / 2.5066282746310007
                spread = (p - p * p) / density
                tilt = 1.0 - 2.0 * p + x * spread
                slope = others * density + spread + x * tilt
                step = (others * p - below + x * spread) / slope
                x -= step * slope / (slope - step * (tilt + x * (0.5 * slope - n * density)))
                if not step * step > 1e-10:
                    return mean + sd * x
                p = 0.5 * erfc(-0.7071067811865476 * x)
        def need_scipy(function, feature):
            if 'scipy' not in SD:
                problem = scipy_problem()
                if problem:
                    raise_error(function, str(feature) + ' needs scipy, but ' + str(problem), '', '0A000')
                import_deferred()
                SD['scipy'] = True
        def raise_error(function, message, hint, sqlstate):
            error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
            error.sqlstate = sqlstate
            error.hint = hint or None
            raise error
        def rank_to_score(rank, n, mean, sd, method):
            if not (1.0 <= rank <= n <= 9007199254740992.0 and n.is_integer()):
                reject_rank('rank_to_score', rank, n)
            if not (-1e+150 <= mean <= 1e+150 and 1e-150 <= sd <= 1e+150):
                if not -1e+150 <= mean <= 1e+150:
                    reject_range('rank_to_score', 'mean', mean, -1e+150, 1e+150)
                reject_range('rank_to_score', 'sd', sd, 1e-150, 1e+150)
            if rank - 1.0 > n - rank:
                below = n - rank
                sd = -sd
            else:
                below = rank - 1.0
            if method != 'mode':
                method = method if method in ('mode', 'approx', 'naive', 'blom', 'tukey', 'rankit', 'van_der_waerden', 'mean', 'median') else match_option('rank_to_score', 'method', method, ('mode', 'approx', 'naive', 'blom', 'tukey', 'rankit', 'van_der_waerden', 'mean', 'median'))
                if method != 'mode':
                    return mean + sd * lower_score(below, n, method) + 0.0
            others = n - 1.0
            p = (below + 0.8) / (others + 2.0 * 0.8)
            depth = 6.614 - log(p - p * p)
            margin = 1.0 - 0.5 / (depth - 10.47 + 38.4 / depth)
            p = (below + margin) / (others + 2.0 * margin)
            x = _normal_dist_inv_cdf(p, 0.0, 1.0)
            while True:
                density = exp(-0.5 * x * x) / 2.5066282746310007
                spread = (p - p * p) / density
                tilt = 1.0 - 2.0 * p + x * spread
                slope = others * density + spread + x * tilt
                step = (others * p - below + x * spread) / slope
                x -= step * slope / (slope - step * (tilt + x * (0.5 * slope - n * density)))
                if not step * step > 1e-10:
                    return mean + sd * x
                p = 0.5 * erfc(-0.7071067811865476 * x)
        def reject(function, argument, value, allowed, hint):
            fail(function, str(argument) + ' is ' + str(show(value)) + ', but must be ' + str(allowed), hint)
        def reject_range(function, argument, value, low, high):
            reject(function, argument, value, 'between ' + str(show(low)) + ' and ' + str(show(high)), '')
        def reject_rank(function, rank, n):
            swapped = 1.0 <= n < rank <= 9007199254740992.0
            hint = 'Are rank and n swapped? The rank comes first.' if swapped else ''
            if not (1.0 <= n <= 9007199254740992.0 and n.is_integer()):
                reject(function, 'n', n, 'a whole number between 1 and ' + str(show(9007199254740992.0)), hint)
            reject(function, 'rank', rank, 'between 1 and n (' + str(show(n)) + ')', hint)
        def scipy_problem():
            for library in ('OPENBLAS', 'OMP', 'MKL'):
                os.environ[str(library) + '_NUM_THREADS'] = '1'
            try:
                import scipy
                if is_recent_scipy(scipy.__version__):
                    return None
                found = 'has scipy ' + str(scipy.__version__)
            except ImportError as error:
                found = 'cannot import scipy (' + str(error) + ')'
            python = os.path.join(sys.prefix, 'bin', 'python' + '.'.join(map(str, sys.version_info[:2])))
            oldest = '.'.join(map(str, (1, 17)))
            return "the server's Python, " + str(python) + ', ' + str(found) + '. On the server, run ' + str(python) + " -m pip install --target DIR 'scipy>=" + str(oldest) + "' and restart PostgreSQL with PYTHONPATH=DIR"
        def show(x):
            if 1000000000000000.0 <= abs(x) < 1e+16:
                return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
            text = repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity')
            return text[:-2] if text.endswith('.0') else text
        def solve_log_odds(rising, start, scale):
            known = {start: rising(start)}
            step = -copysign(1.25 * scale * abs(known[start]) + 1e-13, known[start])
            while abs(start) < 708.0:
                end = min(max(start + step, -708.0), 708.0)
                known[end] = rising(end)
                if known[start] * known[end] <= 0.0:
                    return brentq(lambda t: known[t] if t in known else rising(t), start, end, xtol=1e-13)
                start = end
                step *= 3.0
            return inf if start > 0.0 else -inf
        def weighted_density(z, sd, log_weight):
            half = 0.5 * z
            exponent = log_weight - half * z - log(sd)
            height = exp(exponent)
            return height / 2.5066282746310007
        return rank_to_score
    SD['kernel'] = load()
try:
    return SD['kernel'](rank, n, mean, sd, method)
except plpy.Error as error:
    error.__traceback__ = None
    raise
$python$;
COMMENT ON FUNCTION rankstats.rank_to_score(float8, float8, float8, float8, text) IS
  'The normal score of the item at rank among n, where rank 1 is the lowest.';

CREATE FUNCTION rankstats.rank_score_pdf(
  x float8, rank float8, n float8, mean float8 DEFAULT 0, sd float8 DEFAULT 1
) RETURNS float8
IMMUTABLE PARALLEL SAFE STRICT COST 600 LANGUAGE plpython3u AS $python$
if not SD:
    def load():
        from math import atanh
        from math import erfc
        from math import exp
        from math import inf
        from math import log
        from math import log1p
        def fail(function, message, hint):
            raise_error(function, message, hint, '22023')
        def log_binomial_term(k, rest, p, q):
            n = k + rest
            k_mean = n * p
            rest_mean = n * q
            excess = k * q - rest * p
            shortfall = -excess
            k_v = excess / (k + k_mean)
            k_u = k_v * k_v
            rest_v = shortfall / (rest + rest_mean)
            rest_u = rest_v * rest_v
            return (1.0 / 12.0 / (n + 1.0 / 30.0 / n) if n >= 300.0 else 1.0 / 12.0 / (n + 1.0 / 30.0 / (n + 53.0 / 210.0 / (n + 195.0 / 371.0 / n))) if n >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(n)] if n.is_integer() else stirling_recurrence(n)) - (1.0 / 12.0 / (k + 1.0 / 30.0 / k) if k >= 300.0 else 1.0 / 12.0 / (k + 1.0 / 30.0 / (k + 53.0 / 210.0 / (k + 195.0 / 371.0 / k))) if k >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(k)] if k.is_integer() else stirling_recurrence(k)) - (1.0 / 12.0 / (rest + 1.0 / 30.0 / rest) if rest >= 300.0 else 1.0 / 12.0 / (rest + 1.0 / 30.0 / (rest + 53.0 / 210.0 / (rest + 195.0 / 371.0 / rest))) if rest >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(rest)] if rest.is_integer() else stirling_recurrence(rest)) - (k_v * (excess + k * k_u * (0.6666666666666974 + k_u * (0.39999999984648377 + k_u * (0.2857144084154546 + k_u * (0.22218793500791942 + k_u * 0.18571915277631218))))) if k_u < 0.01 else 2.0 * k * atanh(k_v) - excess if k_u < 0.25 else k * (log(k / k_mean) if k_mean > 1e-280 else log(k) - log(k_mean)) - excess) - (rest_v * (shortfall + rest * rest_u * (0.6666666666666974 + rest_u * (0.39999999984648377 + rest_u * (0.2857144084154546 + rest_u * (0.22218793500791942 + rest_u * 0.18571915277631218))))) if rest_u < 0.01 else 2.0 * rest * atanh(rest_v) - shortfall if rest_u < 0.25 else rest * (log(rest / rest_mean) if rest_mean > 1e-280 else log(rest) - log(rest_mean)) - shortfall) - 0.5 * log(6.283185307179586 * k * rest / n)
        def raise_error(function, message, hint, sqlstate):
            error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
            error.sqlstate = sqlstate
            error.hint = hint or None
            raise error
        def rank_score_pdf(x, rank, n, mean, sd):
            if not (1.0 <= rank <= n <= 9007199254740992.0 and n.is_integer()):
                reject_rank('rank_score_pdf', rank, n)
            z = standardize('rank_score_pdf', x, mean, sd)
            if abs(z) >= 50.0:
                return 0.0
            beyond = rank - 1.0 if z < 0.0 else n - rank
            within = n - rank if z < 0.0 else rank - 1.0
            z = -abs(z)
            p = 0.5 * erfc(-0.7071067811865476 * z)
            if beyond == 0.0:
                log_term = within * log1p(-p)
            elif p == 0.0:
                return 0.0
            elif within == 0.0:
                log_term = beyond * log(p)
            else:
                log_term = log_binomial_term(beyond, within, p, 1.0 - p)
            return weighted_density(z, sd, log(n) + log_term)
        def reject(function, argument, value, allowed, hint):
            fail(function, str(argument) + ' is ' + str(show(value)) + ', but must be ' + str(allowed), hint)
        def reject_range(function, argument, value, low, high):
            reject(function, argument, value, 'between ' + str(show(low)) + ' and ' + str(show(high)), '')
        def reject_rank(function, rank, n):
            swapped = 1.0 <= n < rank <= 9007199254740992.0
            hint = 'Are rank and n swapped? The rank comes first.' if swapped else ''
            if not (1.0 <= n <= 9007199254740992.0 and n.is_integer()):
                reject(function, 'n', n, 'a whole number between 1 and ' + str(show(9007199254740992.0)), hint)
            reject(function, 'rank', rank, 'between 1 and n (' + str(show(n)) + ')', hint)
        def show(x):
            if 1000000000000000.0 <= abs(x) < 1e+16:
                return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
            text = repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity')
            return text[:-2] if text.endswith('.0') else text
        def standardize(function, x, mean, sd):
            if not -inf <= x <= inf:
                reject(function, 'x', x, 'a number', '')
            if not (-1e+150 <= mean <= 1e+150 and 1e-150 <= sd <= 1e+150):
                if not -1e+150 <= mean <= 1e+150:
                    reject_range(function, 'mean', mean, -1e+150, 1e+150)
                reject_range(function, 'sd', sd, 1e-150, 1e+150)
            distance = x - mean
            return distance / sd
        def stirling_recurrence(x):
            total = 0.0
            while x < 20.0:
                total += (x + 0.5) * log(1.0 + 1.0 / x) - 1.0
                x += 1.0
            return total + 1.0 / 12.0 / (x + 1.0 / 30.0 / (x + 53.0 / 210.0 / (x + 195.0 / 371.0 / x)))
        def weighted_density(z, sd, log_weight):
            half = 0.5 * z
            exponent = log_weight - half * z - log(sd)
            height = exp(exponent)
            return height / 2.5066282746310007
        return rank_score_pdf
    SD['kernel'] = load()
try:
    return SD['kernel'](x, rank, n, mean, sd)
except plpy.Error as error:
    error.__traceback__ = None
    raise
$python$;
COMMENT ON FUNCTION rankstats.rank_score_pdf(float8, float8, float8, float8, float8) IS
  'The density at x of the score of the item at rank among n.';

CREATE FUNCTION rankstats.normal_scores(
  vals float8[], mean float8 DEFAULT 0, sd float8 DEFAULT 1, method text DEFAULT 'mode'
) RETURNS TABLE (value float8, rank float8, n bigint, score float8)
IMMUTABLE PARALLEL SAFE STRICT COST 750 LANGUAGE sql SET search_path = pg_catalog, pg_temp AS $$
  SELECT rankstats._check_size('normal_scores', 'the length of vals', cardinality(vals)),
         rankstats._check_scoring('normal_scores', mean, sd, method);

  SELECT rankstats._reject_not_finite('normal_scores', 'a value in vals', v)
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
  SELECT value, rank, n, rankstats.rank_to_score(rank, n, mean, sd, method) FROM ranked;
$$;
COMMENT ON FUNCTION rankstats.normal_scores(float8[], float8, float8, text) IS
  'The midrank and normal score of each distinct value. Join the result back on value.';

CREATE FUNCTION rankstats.rating_lower(
  counts float8[], confidence float8 DEFAULT 0.95, sides integer DEFAULT 2
) RETURNS float8
IMMUTABLE PARALLEL SAFE STRICT COST 700 LANGUAGE plpython3u AS $python$
if not SD:
    def load():
        from _statistics import _normal_dist_inv_cdf
        from math import sqrt
        def check_levels(function, argument, levels):
            if not 2.0 <= levels <= 1000.0:
                reject_range(function, argument, levels, 2.0, 1000.0)
        def fail(function, message, hint):
            raise_error(function, message, hint, '22023')
        def is_flat(values):
            return not (values and isinstance(values[0], list))
        def raise_error(function, message, hint, sqlstate):
            error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
            error.sqlstate = sqlstate
            error.hint = hint or None
            raise error
        def rating_lower(counts, confidence, sides):
            if not is_flat(counts):
                fail('rating_lower', 'counts has several dimensions, but must have one', '')
            check_levels('rating_lower', 'the length of counts', len(counts))
            if not (0.5 <= confidence < 1.0 and 1 <= sides <= 2):
                reject_level('rating_lower', confidence, sides)
            stars = 0.0
            votes = 0.0
            star_total = 0.0
            for entry in counts:
                count = entry or 0.0
                stars += 1.0
                if not 0.0 <= count <= 9007199254740992.0:
                    reject_range('rating_lower', 'counts[' + str(show(stars)) + ']', count, 0.0, 9007199254740992.0)
                votes += count + 1.0
                star_total += stars * (count + 1.0)
            mean = star_total / votes
            stars = 0.0
            squares = 0.0
            for entry in counts:
                stars += 1.0
                squares += (stars - mean) * (stars - mean) * ((entry or 0.0) + 1.0)
            return max(mean - (0.0 - _normal_dist_inv_cdf((1.0 - confidence) / sides, 0.0, 1.0)) * sqrt(squares / votes / (votes + 1.0)), 1.0)
        def reject(function, argument, value, allowed, hint):
            fail(function, str(argument) + ' is ' + str(show(value)) + ', but must be ' + str(allowed), hint)
        def reject_level(function, confidence, sides):
            if not 1 <= sides <= 2:
                reject(function, 'sides', sides, '1 or 2', '')
            hint = ''
            if 0.0 < confidence < 0.5:
                hint = 'Pass the confidence level, not alpha: 0.95 for an alpha of 0.05.'
            elif 1.0 <= confidence < 10.0:
                hint = 'Pass the confidence level, not a z value: 0.95 for a z of 1.96.'
            elif 10.0 <= confidence <= 100.0:
                hint = 'Pass a fraction, not a percentage: 0.95 for 95%.'
            reject(function, 'confidence', confidence, 'at least 0.5 and less than 1', hint)
        def reject_range(function, argument, value, low, high):
            reject(function, argument, value, 'between ' + str(show(low)) + ' and ' + str(show(high)), '')
        def show(x):
            if 1000000000000000.0 <= abs(x) < 1e+16:
                return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
            text = repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity')
            return text[:-2] if text.endswith('.0') else text
        return rating_lower
    SD['kernel'] = load()
try:
    return SD['kernel'](counts, confidence, sides)
except plpy.Error as error:
    error.__traceback__ = None
    raise
$python$;
COMMENT ON FUNCTION rankstats.rating_lower(float8[], float8, integer) IS
  'A lower bound on the mean stars, from the counts of 1 to K stars.';

CREATE FUNCTION rankstats._is_countable(counts float8[], rating float8, levels integer)
RETURNS boolean IMMUTABLE PARALLEL SAFE COST 5 LANGUAGE sql
RETURN cardinality(counts) = levels AND rating BETWEEN 1 AND levels AND rating = floor(rating);
COMMENT ON FUNCTION rankstats._is_countable(float8[], float8, integer) IS 'Internal.';

CREATE FUNCTION rankstats._rating_counts_step(counts float8[], rating float8, levels integer)
RETURNS float8[] IMMUTABLE PARALLEL SAFE COST 110 LANGUAGE plpgsql AS $$
BEGIN
  IF rankstats._is_countable(counts, rating, levels) IS NOT TRUE THEN
    IF levels IS NULL THEN
      RETURN counts;
    END IF;
    PERFORM rankstats._check_rating(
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
COMMENT ON FUNCTION rankstats._rating_counts_step(float8[], float8, integer) IS 'Internal.';

CREATE FUNCTION rankstats._rating_counts_combine(ours float8[], theirs float8[]) RETURNS float8[]
IMMUTABLE PARALLEL SAFE STRICT COST 1000 LANGUAGE sql SET search_path = pg_catalog, pg_temp AS $$
  SELECT rankstats._check_rating(1, cardinality(theirs), cardinality(ours));
  SELECT ARRAY(SELECT a + b FROM unnest(ours, theirs) AS pair (a, b));
$$;
COMMENT ON FUNCTION rankstats._rating_counts_combine(float8[], float8[]) IS 'Internal.';

CREATE AGGREGATE rankstats.rating_counts(rating float8, levels integer) (
  STYPE = float8[], PARALLEL = SAFE,
  SFUNC = rankstats._rating_counts_step, COMBINEFUNC = rankstats._rating_counts_combine
);
COMMENT ON AGGREGATE rankstats.rating_counts(float8, integer) IS
  'The counts of 1 to levels stars, from one row per review, as rating_lower takes them.';

CREATE FUNCTION rankstats.tscore_posterior(
  rank float8, n float8, reliability float8, prior text DEFAULT 'normal',
  confidence float8 DEFAULT 0.95
) RETURNS rankstats.true_score_estimate
IMMUTABLE PARALLEL SAFE STRICT COST 850 LANGUAGE plpython3u AS $python$
if not SD:
    def load():
        from _statistics import _normal_dist_inv_cdf
        from math import sqrt
        def fail(function, message, hint):
            raise_error(function, message, hint, '22023')
        def fold_option(name):
            return name.encode().lower().decode().replace('-', '_').replace(' ', '_')
        def match_option(function, argument, name, options):
            folded = fold_option(name)
            valid = ''
            for option in options:
                if fold_option(option) == folded:
                    return option
                valid = option if valid == '' else str(valid) + ', ' + str(option)
            fail(function, str(argument) + ' is "' + str(name) + '", but must be one of ' + str(valid), '')
        def raise_error(function, message, hint, sqlstate):
            error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
            error.sqlstate = sqlstate
            error.hint = hint or None
            raise error
        def reject(function, argument, value, allowed, hint):
            fail(function, str(argument) + ' is ' + str(show(value)) + ', but must be ' + str(allowed), hint)
        def reject_level(function, confidence, sides):
            if not 1 <= sides <= 2:
                reject(function, 'sides', sides, '1 or 2', '')
            hint = ''
            if 0.0 < confidence < 0.5:
                hint = 'Pass the confidence level, not alpha: 0.95 for an alpha of 0.05.'
            elif 1.0 <= confidence < 10.0:
                hint = 'Pass the confidence level, not a z value: 0.95 for a z of 1.96.'
            elif 10.0 <= confidence <= 100.0:
                hint = 'Pass a fraction, not a percentage: 0.95 for 95%.'
            reject(function, 'confidence', confidence, 'at least 0.5 and less than 1', hint)
        def reject_range(function, argument, value, low, high):
            reject(function, argument, value, 'between ' + str(show(low)) + ' and ' + str(show(high)), '')
        def reject_rank(function, rank, n):
            swapped = 1.0 <= n < rank <= 9007199254740992.0
            hint = 'Are rank and n swapped? The rank comes first.' if swapped else ''
            if not (1.0 <= n <= 9007199254740992.0 and n.is_integer()):
                reject(function, 'n', n, 'a whole number between 1 and ' + str(show(9007199254740992.0)), hint)
            reject(function, 'rank', rank, 'between 1 and n (' + str(show(n)) + ')', hint)
        def show(x):
            if 1000000000000000.0 <= abs(x) < 1e+16:
                return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
            text = repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity')
            return text[:-2] if text.endswith('.0') else text
        def tscore_posterior(rank, n, reliability, prior, confidence):
            if not (1.0 <= rank <= n <= 9007199254740992.0 and n.is_integer()):
                reject_rank('tscore_posterior', rank, n)
            if rank - 1.0 > n - rank:
                observed = 50.0 - 10.0 * _normal_dist_inv_cdf((n - rank + 0.5) / n, 0.0, 1.0)
            else:
                observed = 50.0 + 10.0 * _normal_dist_inv_cdf((rank - 0.5) / n, 0.0, 1.0)
            if not 0.0 <= reliability <= 1.0:
                reject_range('tscore_posterior', 'reliability', reliability, 0.0, 1.0)
            if not (0.5 <= confidence < 1.0 and 1 <= 2 <= 2):
                reject_level('tscore_posterior', confidence, 2)
            chosen = prior if prior in ('normal', 'uniform', 'kelley') else match_option('tscore_posterior', 'prior', prior, ('normal', 'uniform', 'kelley'))
            if chosen == 'uniform':
                share = 1.0
                mean = observed
            else:
                share = 1.0 / (2.0 - reliability) if chosen == 'normal' else abs(reliability)
                mean = 50.0 + share * (observed - 50.0)
            sd = 10.0 * sqrt(share * (1.0 - reliability))
            margin = sd * (0.0 - _normal_dist_inv_cdf((1.0 - confidence) / 2, 0.0, 1.0))
            return (observed, mean, sd, mean - margin, mean + margin)
        return tscore_posterior
    SD['kernel'] = load()
try:
    return SD['kernel'](rank, n, reliability, prior, confidence)
except plpy.Error as error:
    error.__traceback__ = None
    raise
$python$;
COMMENT ON FUNCTION rankstats.tscore_posterior(float8, float8, float8, text, float8) IS
  'What a rank on a test of this reliability says about the true T-score.';

CREATE FUNCTION rankstats.true_score(
  observed float8, reliability float8, prior text DEFAULT 'normal',
  confidence float8 DEFAULT 0.95
) RETURNS rankstats.true_score_estimate
IMMUTABLE PARALLEL SAFE STRICT COST 850 LANGUAGE plpython3u AS $python$
if not SD:
    def load():
        from _statistics import _normal_dist_inv_cdf
        from math import sqrt
        def fail(function, message, hint):
            raise_error(function, message, hint, '22023')
        def fold_option(name):
            return name.encode().lower().decode().replace('-', '_').replace(' ', '_')
        def match_option(function, argument, name, options):
            folded = fold_option(name)
            valid = ''
            for option in options:
                if fold_option(option) == folded:
                    return option
                valid = option if valid == '' else str(valid) + ', ' + str(option)
            fail(function, str(argument) + ' is "' + str(name) + '", but must be one of ' + str(valid), '')
        def raise_error(function, message, hint, sqlstate):
            error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
            error.sqlstate = sqlstate
            error.hint = hint or None
            raise error
        def reject(function, argument, value, allowed, hint):
            fail(function, str(argument) + ' is ' + str(show(value)) + ', but must be ' + str(allowed), hint)
        def reject_level(function, confidence, sides):
            if not 1 <= sides <= 2:
                reject(function, 'sides', sides, '1 or 2', '')
            hint = ''
            if 0.0 < confidence < 0.5:
                hint = 'Pass the confidence level, not alpha: 0.95 for an alpha of 0.05.'
            elif 1.0 <= confidence < 10.0:
                hint = 'Pass the confidence level, not a z value: 0.95 for a z of 1.96.'
            elif 10.0 <= confidence <= 100.0:
                hint = 'Pass a fraction, not a percentage: 0.95 for 95%.'
            reject(function, 'confidence', confidence, 'at least 0.5 and less than 1', hint)
        def reject_range(function, argument, value, low, high):
            reject(function, argument, value, 'between ' + str(show(low)) + ' and ' + str(show(high)), '')
        def show(x):
            if 1000000000000000.0 <= abs(x) < 1e+16:
                return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
            text = repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity')
            return text[:-2] if text.endswith('.0') else text
        def true_score(observed, reliability, prior, confidence):
            if not -1e+150 <= observed <= 1e+150:
                reject_range('true_score', 'observed', observed, -1e+150, 1e+150)
            observed += 0.0
            if not 0.0 <= reliability <= 1.0:
                reject_range('true_score', 'reliability', reliability, 0.0, 1.0)
            if not (0.5 <= confidence < 1.0 and 1 <= 2 <= 2):
                reject_level('true_score', confidence, 2)
            chosen = prior if prior in ('normal', 'uniform', 'kelley') else match_option('true_score', 'prior', prior, ('normal', 'uniform', 'kelley'))
            if chosen == 'uniform':
                share = 1.0
                mean = observed
            else:
                share = 1.0 / (2.0 - reliability) if chosen == 'normal' else abs(reliability)
                mean = 50.0 + share * (observed - 50.0)
            sd = 10.0 * sqrt(share * (1.0 - reliability))
            margin = sd * (0.0 - _normal_dist_inv_cdf((1.0 - confidence) / 2, 0.0, 1.0))
            return (observed, mean, sd, mean - margin, mean + margin)
        return true_score
    SD['kernel'] = load()
try:
    return SD['kernel'](observed, reliability, prior, confidence)
except plpy.Error as error:
    error.__traceback__ = None
    raise
$python$;
COMMENT ON FUNCTION rankstats.true_score(float8, float8, text, float8) IS
  'What a T-score on a test of this reliability says about the true T-score.';

CREATE TYPE rankstats.rate_estimate AS (mean float8, lower float8, upper float8);
COMMENT ON TYPE rankstats.rate_estimate IS 'The posterior mean and credible interval of a rate.';

CREATE FUNCTION rankstats.beta_posterior(
  successes float8, trials float8, prior_alpha float8, prior_beta float8,
  confidence float8 DEFAULT 0.95, sides integer DEFAULT 2
) RETURNS rankstats.rate_estimate
IMMUTABLE PARALLEL SAFE STRICT COST 4500 LANGUAGE plpython3u AS $python$
if not SD:
    def load():
        from _statistics import _normal_dist_inv_cdf
        from math import copysign
        from math import exp
        from math import inf
        from math import log
        import os
        from math import sqrt
        import sys
        betainc = betaincc = brentq = None
        def import_deferred():
            nonlocal betainc, betaincc, brentq
            from scipy.special.cython_special import betainc
            from scipy.special.cython_special import betaincc
            from scipy.optimize import brentq
        def beta_bounds(a, b, tail):
            lower = beta_quantile(a, b, tail)
            return (lower, max(lower, beta_upper_quantile(a, b, tail)))
        def beta_posterior(successes, trials, prior_alpha, prior_beta, confidence, sides):
            if not 0.0 <= successes <= trials <= 1000000000000.0:
                reject_counts('beta_posterior', '', successes, trials, 1000000000000.0)
            if not 1e-100 <= prior_alpha <= 1000000000000.0:
                reject_range('beta_posterior', 'prior_alpha', prior_alpha, 1e-100, 1000000000000.0)
            if not 1e-100 <= prior_beta <= 1000000000000.0:
                reject_range('beta_posterior', 'prior_beta', prior_beta, 1e-100, 1000000000000.0)
            if not (0.5 <= confidence < 1.0 and 1 <= sides <= 2):
                reject_level('beta_posterior', confidence, sides)
            need_scipy('beta_posterior', 'this function')
            a = prior_alpha + successes
            b = prior_beta + (trials - successes)
            lower, upper = beta_bounds(a, b, (1.0 - confidence) / sides)
            return (a / (a + b), lower, upper)
        def beta_quantile(a, b, tail):
            return expit(log_odds_quantile(a, b, tail))
        def beta_upper_quantile(a, b, tail):
            return expit(-log_odds_quantile(b, a, tail))
        def expit(t):
            return 1.0 / (1.0 + exp(-t)) if t > 0.0 else exp(t) / (1.0 + exp(t))
        def fail(function, message, hint):
            raise_error(function, message, hint, '22023')
        def is_recent_scipy(version):
            return tuple(map(int, version.split('.')[:2])) >= (1, 17)
        def log_odds_quantile(a, b, tail):
            z = _normal_dist_inv_cdf(tail, 0.0, 1.0)
            def miss(t):
                """In normal deviates, where the cdf is close to a straight line."""
                cdf = betainc(a, b, 1.0 / (1.0 + exp(-t)) if t > 0.0 else exp(t) / (1.0 + exp(t))) if t < 5.0 else betaincc(b, a, expit(-t))
                return _normal_dist_inv_cdf(cdf, 0.0, 1.0) - z if 0.0 < cdf < 1.0 else 80.0 * (cdf - 0.5)
            spread = min(sqrt(1.0 / a + 1.0 / b), 10.0)
            skew = (z * z + 2.0) / 6.0 * (1.0 / b - 1.0 / a) if spread < 1.0 else 0.0
            return solve_log_odds(miss, log(a / b) + z * spread + skew, spread)
        def need_scipy(function, feature):
            if 'scipy' not in SD:
                problem = scipy_problem()
                if problem:
                    raise_error(function, str(feature) + ' needs scipy, but ' + str(problem), '', '0A000')
                import_deferred()
                SD['scipy'] = True
        def raise_error(function, message, hint, sqlstate):
            error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
            error.sqlstate = sqlstate
            error.hint = hint or None
            raise error
        def reject(function, argument, value, allowed, hint):
            fail(function, str(argument) + ' is ' + str(show(value)) + ', but must be ' + str(allowed), hint)
        def reject_counts(function, suffix, k, n, largest):
            if not 0.0 <= n <= largest:
                reject_range(function, 'trials' + str(suffix), n, 0.0, largest)
            hint = 'For ups and downs, pass (ups, ups + downs).' if n < k <= largest else ''
            reject(function, 'successes' + str(suffix), k, 'between 0 and trials' + str(suffix) + ' (' + str(show(n)) + ')', hint)
        def reject_level(function, confidence, sides):
            if not 1 <= sides <= 2:
                reject(function, 'sides', sides, '1 or 2', '')
            hint = ''
            if 0.0 < confidence < 0.5:
                hint = 'Pass the confidence level, not alpha: 0.95 for an alpha of 0.05.'
            elif 1.0 <= confidence < 10.0:
                hint = 'Pass the confidence level, not a z value: 0.95 for a z of 1.96.'
            elif 10.0 <= confidence <= 100.0:
                hint = 'Pass a fraction, not a percentage: 0.95 for 95%.'
            reject(function, 'confidence', confidence, 'at least 0.5 and less than 1', hint)
        def reject_range(function, argument, value, low, high):
            reject(function, argument, value, 'between ' + str(show(low)) + ' and ' + str(show(high)), '')
        def scipy_problem():
            for library in ('OPENBLAS', 'OMP', 'MKL'):
                os.environ[str(library) + '_NUM_THREADS'] = '1'
            try:
                import scipy
                if is_recent_scipy(scipy.__version__):
                    return None
                found = 'has scipy ' + str(scipy.__version__)
            except ImportError as error:
                found = 'cannot import scipy (' + str(error) + ')'
            python = os.path.join(sys.prefix, 'bin', 'python' + '.'.join(map(str, sys.version_info[:2])))
            oldest = '.'.join(map(str, (1, 17)))
            return "the server's Python, " + str(python) + ', ' + str(found) + '. On the server, run ' + str(python) + " -m pip install --target DIR 'scipy>=" + str(oldest) + "' and restart PostgreSQL with PYTHONPATH=DIR"
        def show(x):
            if 1000000000000000.0 <= abs(x) < 1e+16:
                return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
            text = repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity')
            return text[:-2] if text.endswith('.0') else text
        def solve_log_odds(rising, start, scale):
            known = {start: rising(start)}
            step = -copysign(1.25 * scale * abs(known[start]) + 1e-13, known[start])
            while abs(start) < 708.0:
                end = min(max(start + step, -708.0), 708.0)
                known[end] = rising(end)
                if known[start] * known[end] <= 0.0:
                    return brentq(lambda t: known[t] if t in known else rising(t), start, end, xtol=1e-13)
                start = end
                step *= 3.0
            return inf if start > 0.0 else -inf
        return beta_posterior
    SD['kernel'] = load()
try:
    return SD['kernel'](successes, trials, prior_alpha, prior_beta, confidence, sides)
except plpy.Error as error:
    error.__traceback__ = None
    raise
$python$;
COMMENT ON FUNCTION rankstats.beta_posterior(float8, float8, float8, float8, float8, integer) IS
  'The posterior mean and interval of a rate, under a beta prior.';

CREATE FUNCTION rankstats.prob_better(
  successes_a float8, trials_a float8, successes_b float8, trials_b float8, prior_alpha float8,
  prior_beta float8
) RETURNS float8
IMMUTABLE PARALLEL SAFE STRICT COST 11000 LANGUAGE plpython3u AS $python$
if not SD:
    def load():
        from math import atanh
        from math import exp
        from math import log
        import os
        from math import sqrt
        import sys
        betainc = betaincc = None
        def import_deferred():
            nonlocal betainc, betaincc
            from scipy.special.cython_special import betainc
            from scipy.special.cython_special import betaincc
        def exceedance(a, b, c, d):
            x = (a + c) / (a + b + c + d)
            y = (b + d) / (a + b + c + d)
            h = exp(log_beta_kernel(a, b, x, y) + log_beta_kernel(c, d, x, y) - log_beta_kernel(a + c, b + d, x, y))
            shapes = [a, b, c, d]
            gained = 0.0
            for index, sign in enumerate((1.0, -1.0, -1.0, 1.0)):
                partner, rival, rest = (shapes[index ^ 1], shapes[index ^ 2], shapes[index ^ 3])
                shape = shapes[index]
                while shape < 40.0:
                    gained += sign * h / shape
                    h *= (shape + rival) / (shape + partner + rival + rest) * (shape + partner) / shape
                    shape += 1.0
                shapes[index] = shape
            return min(max(smooth_exceedance(*shapes) - gained, 0.0), 1.0)
        def expit(t):
            return 1.0 / (1.0 + exp(-t)) if t > 0.0 else exp(t) / (1.0 + exp(t))
        def fail(function, message, hint):
            raise_error(function, message, hint, '22023')
        def is_recent_scipy(version):
            return tuple(map(int, version.split('.')[:2])) >= (1, 17)
        def log_beta_kernel(a, b, x, y):
            return log_binomial_term(a, b, x, y) + log(a * b / (a + b))
        def log_binomial_term(k, rest, p, q):
            n = k + rest
            k_mean = n * p
            rest_mean = n * q
            excess = k * q - rest * p
            shortfall = -excess
            k_v = excess / (k + k_mean)
            k_u = k_v * k_v
            rest_v = shortfall / (rest + rest_mean)
            rest_u = rest_v * rest_v
            return (1.0 / 12.0 / (n + 1.0 / 30.0 / n) if n >= 300.0 else 1.0 / 12.0 / (n + 1.0 / 30.0 / (n + 53.0 / 210.0 / (n + 195.0 / 371.0 / n))) if n >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(n)] if n.is_integer() else stirling_recurrence(n)) - (1.0 / 12.0 / (k + 1.0 / 30.0 / k) if k >= 300.0 else 1.0 / 12.0 / (k + 1.0 / 30.0 / (k + 53.0 / 210.0 / (k + 195.0 / 371.0 / k))) if k >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(k)] if k.is_integer() else stirling_recurrence(k)) - (1.0 / 12.0 / (rest + 1.0 / 30.0 / rest) if rest >= 300.0 else 1.0 / 12.0 / (rest + 1.0 / 30.0 / (rest + 53.0 / 210.0 / (rest + 195.0 / 371.0 / rest))) if rest >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(rest)] if rest.is_integer() else stirling_recurrence(rest)) - (k_v * (excess + k * k_u * (0.6666666666666974 + k_u * (0.39999999984648377 + k_u * (0.2857144084154546 + k_u * (0.22218793500791942 + k_u * 0.18571915277631218))))) if k_u < 0.01 else 2.0 * k * atanh(k_v) - excess if k_u < 0.25 else k * (log(k / k_mean) if k_mean > 1e-280 else log(k) - log(k_mean)) - excess) - (rest_v * (shortfall + rest * rest_u * (0.6666666666666974 + rest_u * (0.39999999984648377 + rest_u * (0.2857144084154546 + rest_u * (0.22218793500791942 + rest_u * 0.18571915277631218))))) if rest_u < 0.01 else 2.0 * rest * atanh(rest_v) - shortfall if rest_u < 0.25 else rest * (log(rest / rest_mean) if rest_mean > 1e-280 else log(rest) - log(rest_mean)) - shortfall) - 0.5 * log(6.283185307179586 * k * rest / n)
        def need_scipy(function, feature):
            if 'scipy' not in SD:
                problem = scipy_problem()
                if problem:
                    raise_error(function, str(feature) + ' needs scipy, but ' + str(problem), '', '0A000')
                import_deferred()
                SD['scipy'] = True
        def prob_better(successes_a, trials_a, successes_b, trials_b, prior_alpha, prior_beta):
            if not 0.0 <= successes_a <= trials_a <= 1000000000000.0:
                reject_counts('prob_better', '_a', successes_a, trials_a, 1000000000000.0)
            if not 0.0 <= successes_b <= trials_b <= 1000000000000.0:
                reject_counts('prob_better', '_b', successes_b, trials_b, 1000000000000.0)
            if not 1e-100 <= prior_alpha <= 1000000000000.0:
                reject_range('prob_better', 'prior_alpha', prior_alpha, 1e-100, 1000000000000.0)
            if not 1e-100 <= prior_beta <= 1000000000000.0:
                reject_range('prob_better', 'prior_beta', prior_beta, 1e-100, 1000000000000.0)
            need_scipy('prob_better', 'this function')
            if successes_a == successes_b and trials_a == trials_b:
                return 0.5
            return exceedance(prior_alpha + successes_a, prior_beta + (trials_a - successes_a), prior_alpha + successes_b, prior_beta + (trials_b - successes_b))
        def raise_error(function, message, hint, sqlstate):
            error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
            error.sqlstate = sqlstate
            error.hint = hint or None
            raise error
        def reject(function, argument, value, allowed, hint):
            fail(function, str(argument) + ' is ' + str(show(value)) + ', but must be ' + str(allowed), hint)
        def reject_counts(function, suffix, k, n, largest):
            if not 0.0 <= n <= largest:
                reject_range(function, 'trials' + str(suffix), n, 0.0, largest)
            hint = 'For ups and downs, pass (ups, ups + downs).' if n < k <= largest else ''
            reject(function, 'successes' + str(suffix), k, 'between 0 and trials' + str(suffix) + ' (' + str(show(n)) + ')', hint)
        def reject_range(function, argument, value, low, high):
            reject(function, argument, value, 'between ' + str(show(low)) + ' and ' + str(show(high)), '')
        def scipy_problem():
            for library in ('OPENBLAS', 'OMP', 'MKL'):
                os.environ[str(library) + '_NUM_THREADS'] = '1'
            try:
                import scipy
                if is_recent_scipy(scipy.__version__):
                    return None
                found = 'has scipy ' + str(scipy.__version__)
            except ImportError as error:
                found = 'cannot import scipy (' + str(error) + ')'
            python = os.path.join(sys.prefix, 'bin', 'python' + '.'.join(map(str, sys.version_info[:2])))
            oldest = '.'.join(map(str, (1, 17)))
            return "the server's Python, " + str(python) + ', ' + str(found) + '. On the server, run ' + str(python) + " -m pip install --target DIR 'scipy>=" + str(oldest) + "' and restart PostgreSQL with PYTHONPATH=DIR"
        def show(x):
            if 1000000000000000.0 <= abs(x) < 1e+16:
                return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
            text = repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity')
            return text[:-2] if text.endswith('.0') else text
        def smooth_exceedance(a, b, c, d):
            spread = sqrt(1.0 / a + 1.0 / b)
            if spread > sqrt(1.0 / c + 1.0 / d):
                return smooth_exceedance(d, c, b, a)
            total = mass = 0.0
            for node in range(-15, 16):
                t = log(a / b) + 0.6 * node * spread
                weight = exp(log_binomial_term(a, b, 1.0 / (1.0 + exp(-t)) if t > 0.0 else exp(t) / (1.0 + exp(t)), expit(-t)))
                total += weight * (betainc(c, d, 1.0 / (1.0 + exp(-t)) if t > 0.0 else exp(t) / (1.0 + exp(t))) if t < 5.0 else betaincc(d, c, expit(-t)))
                mass += weight
            return total / mass
        def stirling_recurrence(x):
            total = 0.0
            while x < 20.0:
                total += (x + 0.5) * log(1.0 + 1.0 / x) - 1.0
                x += 1.0
            return total + 1.0 / 12.0 / (x + 1.0 / 30.0 / (x + 53.0 / 210.0 / (x + 195.0 / 371.0 / x)))
        return prob_better
    SD['kernel'] = load()
try:
    return SD['kernel'](successes_a, trials_a, successes_b, trials_b, prior_alpha, prior_beta)
except plpy.Error as error:
    error.__traceback__ = None
    raise
$python$;
COMMENT ON FUNCTION rankstats.prob_better(float8, float8, float8, float8, float8, float8) IS
  'The posterior probability that rate a exceeds rate b, under one beta prior.';

CREATE TYPE rankstats.trial_counts AS (successes float8, trials float8);
COMMENT ON TYPE rankstats.trial_counts IS 'One row of input to beta_prior.';

CREATE TYPE rankstats.beta_shape AS (alpha float8, beta float8);
COMMENT ON TYPE rankstats.beta_shape IS 'The parameters of a beta distribution.';

CREATE FUNCTION rankstats._fit_beta_prior(packed bytea) RETURNS rankstats.beta_shape
IMMUTABLE PARALLEL SAFE STRICT COST 500000 LANGUAGE plpython3u AS $python$
if not SD:
    def load():
        from functools import cache
        from math import copysign
        from math import exp
        from math import inf
        from math import log
        import os
        from itertools import pairwise
        import sys
        brentq = digamma = np = None
        def import_deferred():
            nonlocal brentq, digamma, np
            from scipy.optimize import brentq
            from scipy.special import digamma
            import numpy as np
        def allow_cancel():
            import ctypes
            for flag in ('QueryCancelPending', 'ProcDiePending'):
                if os.name == 'posix' and ctypes.c_int.in_dll(ctypes.CDLL(None), flag).value:
                    plpy.info('rankstats: interrupted')
        def blocks(rows):
            for start in range(0, rows, 16384):
                if rows > 16384:
                    allow_cancel()
                yield slice(start, start + 16384)
        def digamma_remainder(x):
            u = 1.0 / np.maximum(x, 50.0)
            v = u * u
            remainder = -0.5 * u - v * (1.0 / 12.0 - v * (1.0 / 120.0 - v * (1.0 / 252.0 - v / 240.0)))
            small = x < 50.0
            remainder[small] = digamma(x[small]) - np.log(x[small])
            return remainder
        def digamma_rise(counts, weights):
            distinct = np.unique(counts)
            totals = np.zeros(len(distinct))
            for block in blocks(len(counts)):
                np.add.at(totals, np.searchsorted(distinct, counts[block]), weights[block])
            def rise(shape):
                def term(count):
                    raised = shape + count
                    if shape < 1000.0:
                        return np.asarray(digamma(raised) - digamma(shape))
                    series = count / (shape * raised) * (0.5 + (1.0 / shape + 1.0 / raised) / 12.0)
                    return np.log1p(count / shape) + series
                return weighted_sum(term, totals, distinct)
            return rise
        def expit(t):
            return 1.0 / (1.0 + exp(-t)) if t > 0.0 else exp(t) / (1.0 + exp(t))
        def fail(function, message, hint):
            raise_error(function, message, hint, '22023')
        def fit_beta_prior(packed):
            need_scipy('beta_prior', 'this aggregate')
            k, n, weights = np.frombuffer(packed, '>f8').reshape(-1, 3).T.astype(float, order='C')
            valid = (k >= 0.0) & (k <= n) & (n <= 1000000000000.0)
            if not valid.all():
                row = valid.argmin()
                reject_counts('beta_prior', '', float(k[row]), float(n[row]), 1000000000000.0)
            evidence = np.minimum(k, n - k).max()
            if evidence == 0.0:
                return None
            if evidence < 1e-06:
                fail('beta_prior', 'in some row, successes and failures must both reach 1e-06', '')
            return fit_shapes(k, n, weights)
        def fit_shapes(k, n, weights):
            wins = digamma_rise(k, weights)
            losses = digamma_rise(n - k, weights)
            total = float((weights * n).sum())
            log_odds = log((weights * k).sum() / (weights * (n - k)).sum())
            def shapes_at(strength):
                nonlocal log_odds
                log_odds = solve_log_odds(lambda t: log(losses(strength * expit(-t)) / wins(strength * (1.0 / (1.0 + exp(-t)) if t > 0.0 else exp(t) / (1.0 + exp(t))))), log_odds, 2.0)
                return (strength * (1.0 / (1.0 + exp(-log_odds)) if log_odds > 0.0 else exp(log_odds) / (1.0 + exp(log_odds))), strength * expit(-log_odds))
            @cache
            def slope(log_strength):
                return strength_score(k, n, weights, *shapes_at(exp(log_strength)))
            peak = highest_peak(slope, log(total))
            return shapes_at(total if peak == log(total) else exp(peak))
        def highest_peak(slope, top):
            grid = [top]
            while slope(grid[-1]) <= 0.0 or grid[-1] > -1.0:
                grid.append(grid[-1] - 1.25)
            peaks = [top] if slope(top) > 0.0 else []
            for high, low in pairwise(grid):
                if slope(low) > 0.0 >= slope(high):
                    peaks.append(brentq(slope, low, high, xtol=1e-11))
            best = peaks[0]
            for peak in peaks[1:]:
                nodes, node_weights = np.polynomial.legendre.leggauss(8 + 2 * int(best - peak))
                heights = [slope(peak + (best - peak) * (node + 1.0) / 2.0) for node in nodes.tolist()]
                if np.dot(node_weights, heights) < 0.0:
                    best = peak
            return best
        def is_recent_scipy(version):
            return tuple(map(int, version.split('.')[:2])) >= (1, 17)
        def need_scipy(function, feature):
            if 'scipy' not in SD:
                problem = scipy_problem()
                if problem:
                    raise_error(function, str(feature) + ' needs scipy, but ' + str(problem), '', '0A000')
                import_deferred()
                SD['scipy'] = True
        def raise_error(function, message, hint, sqlstate):
            error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
            error.sqlstate = sqlstate
            error.hint = hint or None
            raise error
        def reject(function, argument, value, allowed, hint):
            fail(function, str(argument) + ' is ' + str(show(value)) + ', but must be ' + str(allowed), hint)
        def reject_counts(function, suffix, k, n, largest):
            if not 0.0 <= n <= largest:
                reject_range(function, 'trials' + str(suffix), n, 0.0, largest)
            hint = 'For ups and downs, pass (ups, ups + downs).' if n < k <= largest else ''
            reject(function, 'successes' + str(suffix), k, 'between 0 and trials' + str(suffix) + ' (' + str(show(n)) + ')', hint)
        def reject_range(function, argument, value, low, high):
            reject(function, argument, value, 'between ' + str(show(low)) + ' and ' + str(show(high)), '')
        def scipy_problem():
            for library in ('OPENBLAS', 'OMP', 'MKL'):
                os.environ[str(library) + '_NUM_THREADS'] = '1'
            try:
                import scipy
                if is_recent_scipy(scipy.__version__):
                    return None
                found = 'has scipy ' + str(scipy.__version__)
            except ImportError as error:
                found = 'cannot import scipy (' + str(error) + ')'
            python = os.path.join(sys.prefix, 'bin', 'python' + '.'.join(map(str, sys.version_info[:2])))
            oldest = '.'.join(map(str, (1, 17)))
            return "the server's Python, " + str(python) + ', ' + str(found) + '. On the server, run ' + str(python) + " -m pip install --target DIR 'scipy>=" + str(oldest) + "' and restart PostgreSQL with PYTHONPATH=DIR"
        def show(x):
            if 1000000000000000.0 <= abs(x) < 1e+16:
                return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
            text = repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity')
            return text[:-2] if text.endswith('.0') else text
        def solve_log_odds(rising, start, scale):
            known = {start: rising(start)}
            step = -copysign(1.25 * scale * abs(known[start]) + 1e-13, known[start])
            while abs(start) < 708.0:
                end = min(max(start + step, -708.0), 708.0)
                known[end] = rising(end)
                if known[start] * known[end] <= 0.0:
                    return brentq(lambda t: known[t] if t in known else rising(t), start, end, xtol=1e-13)
                start = end
                step *= 3.0
            return inf if start > 0.0 else -inf
        def strength_score(k, n, weights, alpha, beta):
            strength = alpha + beta
            at_alpha, at_beta, at_strength = digamma_remainder(np.array([alpha, beta, strength]))
            def log_ratio(count, size, shape, shift):
                """ln of the posterior rate over the prior rate."""
                direct = np.log((count + shape) / shape * (strength / (size + strength)))
                return np.where(shift > -0.5, np.log1p(np.maximum(shift, -0.5)), direct)
            def term(k, n):
                rest = n - k
                shift = (k * beta - rest * alpha) / (n + strength)
                wins = log_ratio(k, n, alpha, shift / alpha) + (digamma_remainder(k + alpha) - at_alpha)
                losses = log_ratio(rest, n, beta, -shift / beta) + (digamma_remainder(rest + beta) - at_beta)
                trials = digamma_remainder(n + strength) - at_strength
                return np.asarray(alpha * wins + beta * losses - strength * trials)
            return weighted_sum(term, weights, k, n)
        def weighted_sum(term, weights, *columns):
            total = 0.0
            for block in blocks(len(weights)):
                total += float((weights[block] * term(*(column[block] for column in columns))).sum())
            return total
        return fit_beta_prior
    SD['kernel'] = load()
try:
    return SD['kernel'](packed)
except plpy.Error as error:
    error.__traceback__ = None
    raise
$python$;
COMMENT ON FUNCTION rankstats._fit_beta_prior(bytea) IS 'Internal.';

CREATE FUNCTION rankstats._beta_prior_final(counts rankstats.trial_counts[])
RETURNS rankstats.beta_shape
IMMUTABLE PARALLEL SAFE STRICT COST 500000 LANGUAGE sql SET search_path = pg_catalog, pg_temp AS $$
  SELECT rankstats._check_size('beta_prior', 'the number of rows', cardinality(counts));

  SELECT rankstats._fit_beta_prior(
    string_agg(float8send(successes) || float8send(trials) || float8send(occurrences), ''))
  FROM (
    SELECT successes, trials, count(*) AS occurrences
    FROM unnest(counts)
    WHERE successes IS NOT NULL AND trials IS NOT NULL
    GROUP BY successes, trials
    ORDER BY successes, trials
  ) AS distinct_rows;
$$;
COMMENT ON FUNCTION rankstats._beta_prior_final(rankstats.trial_counts[]) IS 'Internal.';

CREATE AGGREGATE rankstats.beta_prior(counts rankstats.trial_counts) (
  STYPE = rankstats.trial_counts[], PARALLEL = SAFE,
  SFUNC = array_append, FINALFUNC = rankstats._beta_prior_final
);
COMMENT ON AGGREGATE rankstats.beta_prior(rankstats.trial_counts) IS
  'Use as beta_prior((successes, trials)): the beta prior that fits these rows best.';

CREATE FUNCTION rankstats._scipy_problem() RETURNS text
IMMUTABLE PARALLEL SAFE STRICT COST 300 LANGUAGE plpython3u AS $python$
if not SD:
    def load():
        import os
        import sys
        def is_recent_scipy(version):
            return tuple(map(int, version.split('.')[:2])) >= (1, 17)
        def scipy_problem():
            for library in ('OPENBLAS', 'OMP', 'MKL'):
                os.environ[str(library) + '_NUM_THREADS'] = '1'
            try:
                import scipy
                if is_recent_scipy(scipy.__version__):
                    return None
                found = 'has scipy ' + str(scipy.__version__)
            except ImportError as error:
                found = 'cannot import scipy (' + str(error) + ')'
            python = os.path.join(sys.prefix, 'bin', 'python' + '.'.join(map(str, sys.version_info[:2])))
            oldest = '.'.join(map(str, (1, 17)))
            return "the server's Python, " + str(python) + ', ' + str(found) + '. On the server, run ' + str(python) + " -m pip install --target DIR 'scipy>=" + str(oldest) + "' and restart PostgreSQL with PYTHONPATH=DIR"
        return scipy_problem
    SD['kernel'] = load()
try:
    return SD['kernel']()
except plpy.Error as error:
    error.__traceback__ = None
    raise
$python$;
COMMENT ON FUNCTION rankstats._scipy_problem() IS
  'Why this server cannot use scipy, or NULL if it can.';

CREATE FUNCTION rankstats.binom_cdf(k float8, n float8, p float8) RETURNS float8
IMMUTABLE PARALLEL SAFE STRICT COST 550 LANGUAGE plpython3u AS $python$
if not SD:
    def load():
        from math import atanh
        from math import exp
        from math import floor
        from math import inf
        from math import log
        from math import log1p
        import os
        import sys
        betainc = betaincc = None
        def import_deferred():
            nonlocal betainc, betaincc
            from scipy.special.cython_special import betainc
            from scipy.special.cython_special import betaincc
        def at_most(k, n, p):
            is_lower, tail, _ = outer_tail(k, n, p)
            return tail if is_lower else 1.0 - tail
        def binom_cdf(k, n, p):
            if not -inf <= k <= inf:
                reject('binom_cdf', 'k', k, 'a number', '')
            if not 0.0 <= n <= 1000000000000.0:
                reject_range('binom_cdf', 'n', n, 0.0, 1000000000000.0)
            if not n.is_integer():
                reject('binom_cdf', 'n', n, 'a whole number', '')
            if not 0.0 <= p <= 1.0:
                reject_range('binom_cdf', 'p', p, 0.0, 1.0)
            need_scipy('binom_cdf', 'this function')
            return at_most(k, n, p)
        def binom_logpmf(k, n, p):
            if 0.0 < k < n <= 9007199254740992.0 and 0.0 < p < 1.0 and k.is_integer() and n.is_integer():
                rest = n - k
                k_mean = n * p
                rest_mean = n * (1.0 - p)
                if n < 67108864.0:
                    p_high = p + 67108864.0 - 67108864.0
                    excess = k - n * p_high - n * (p - p_high)
                else:
                    excess = k - k_mean - product_error(n, p)
                shortfall = -excess
                k_v = excess / (k + k_mean)
                k_u = k_v * k_v
                rest_v = shortfall / (rest + rest_mean)
                rest_u = rest_v * rest_v
                return (1.0 / 12.0 / (n + 1.0 / 30.0 / n) if n >= 300.0 else 1.0 / 12.0 / (n + 1.0 / 30.0 / (n + 53.0 / 210.0 / (n + 195.0 / 371.0 / n))) if n >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(n)] if n.is_integer() else stirling_recurrence(n)) - (1.0 / 12.0 / (k + 1.0 / 30.0 / k) if k >= 300.0 else 1.0 / 12.0 / (k + 1.0 / 30.0 / (k + 53.0 / 210.0 / (k + 195.0 / 371.0 / k))) if k >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(k)] if k.is_integer() else stirling_recurrence(k)) - (1.0 / 12.0 / (rest + 1.0 / 30.0 / rest) if rest >= 300.0 else 1.0 / 12.0 / (rest + 1.0 / 30.0 / (rest + 53.0 / 210.0 / (rest + 195.0 / 371.0 / rest))) if rest >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(rest)] if rest.is_integer() else stirling_recurrence(rest)) - (k_v * (excess + k * k_u * (0.6666666666666974 + k_u * (0.39999999984648377 + k_u * (0.2857144084154546 + k_u * (0.22218793500791942 + k_u * 0.18571915277631218))))) if k_u < 0.01 else 2.0 * k * atanh(k_v) - excess if k_u < 0.25 else k * (log(k / k_mean) if k_mean > 1e-280 else log(k) - log(k_mean)) - excess) - (rest_v * (shortfall + rest * rest_u * (0.6666666666666974 + rest_u * (0.39999999984648377 + rest_u * (0.2857144084154546 + rest_u * (0.22218793500791942 + rest_u * 0.18571915277631218))))) if rest_u < 0.01 else 2.0 * rest * atanh(rest_v) - shortfall if rest_u < 0.25 else rest * (log(rest / rest_mean) if rest_mean > 1e-280 else log(rest) - log(rest_mean)) - shortfall) - 0.5 * log(6.283185307179586 * k * rest / n)
            if not -inf <= k <= inf:
                reject('binom_logpmf', 'k', k, 'a number', '')
            if not 0.0 <= n <= 9007199254740992.0:
                reject_range('binom_logpmf', 'n', n, 0.0, 9007199254740992.0)
            if not n.is_integer():
                reject('binom_logpmf', 'n', n, 'a whole number', '')
            if not 0.0 <= p <= 1.0:
                reject_range('binom_logpmf', 'p', p, 0.0, 1.0)
            return log_pmf_at_edge(k, n, p)
        def fail(function, message, hint):
            raise_error(function, message, hint, '22023')
        def is_recent_scipy(version):
            return tuple(map(int, version.split('.')[:2])) >= (1, 17)
        def log_pmf_at_edge(k, n, p):
            if k == 0.0 and (n == 0.0 or p == 0.0):
                return 0.0
            if k == 0.0 and p < 1.0:
                return n * log1p(-p)
            if k == n and p > 0.0:
                return n * log(p)
            return -inf
        def need_scipy(function, feature):
            if 'scipy' not in SD:
                problem = scipy_problem()
                if problem:
                    raise_error(function, str(feature) + ' needs scipy, but ' + str(problem), '', '0A000')
                import_deferred()
                SD['scipy'] = True
        def outer_tail(k, n, p):
            if k < 0.0 or (p == 1.0 and k < n):
                return (True, 0.0, -inf)
            if k >= n or p == 0.0:
                return (False, 0.0, -inf)
            k = float(floor(k))
            if p == 0.5 and k + 1.0 == n - k:
                return (True, 0.5, log(0.5))
            is_lower = k + 1.0 < (n + 1.0) * p
            tail = betaincc(k + 1.0, n - k, p) if is_lower else betainc(k + 1.0, n - k, p)
            if tail > 1e-200:
                return (is_lower, tail, log(tail))
            if is_lower:
                log_tail = binom_logpmf(k, n, p) + log(tail_over_term(n - k, n, (1.0 - p) / p))
            else:
                log_tail = binom_logpmf(k + 1.0, n, p) + log(tail_over_term(k + 1.0, n, p / (1.0 - p)))
            return (is_lower, exp(log_tail), log_tail)
        def product_error(a, b):
            a_high = 134217729.0 * a - (134217729.0 * a - a)
            b_high = 134217729.0 * b - (134217729.0 * b - b)
            a_low = a - a_high
            b_low = b - b_high
            return a_high * b_high - a * b + a_high * b_low + a_low * b_high + a_low * b_low
        def raise_error(function, message, hint, sqlstate):
            error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
            error.sqlstate = sqlstate
            error.hint = hint or None
            raise error
        def reject(function, argument, value, allowed, hint):
            fail(function, str(argument) + ' is ' + str(show(value)) + ', but must be ' + str(allowed), hint)
        def reject_range(function, argument, value, low, high):
            reject(function, argument, value, 'between ' + str(show(low)) + ' and ' + str(show(high)), '')
        def scipy_problem():
            for library in ('OPENBLAS', 'OMP', 'MKL'):
                os.environ[str(library) + '_NUM_THREADS'] = '1'
            try:
                import scipy
                if is_recent_scipy(scipy.__version__):
                    return None
                found = 'has scipy ' + str(scipy.__version__)
            except ImportError as error:
                found = 'cannot import scipy (' + str(error) + ')'
            python = os.path.join(sys.prefix, 'bin', 'python' + '.'.join(map(str, sys.version_info[:2])))
            oldest = '.'.join(map(str, (1, 17)))
            return "the server's Python, " + str(python) + ', ' + str(found) + '. On the server, run ' + str(python) + " -m pip install --target DIR 'scipy>=" + str(oldest) + "' and restart PostgreSQL with PYTHONPATH=DIR"
        def show(x):
            if 1000000000000000.0 <= abs(x) < 1e+16:
                return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
            text = repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity')
            return text[:-2] if text.endswith('.0') else text
        def stirling_recurrence(x):
            total = 0.0
            while x < 20.0:
                total += (x + 0.5) * log(1.0 + 1.0 / x) - 1.0
                x += 1.0
            return total + 1.0 / 12.0 / (x + 1.0 / 30.0 / (x + 53.0 / 210.0 / (x + 195.0 / 371.0 / x)))
        def tail_over_term(first, n, odds):
            ratio = d = 1.0
            c = inf
            for j in range(200):
                base = first + 2.0 * j
                for term in (-odds * (n - first - j) * (first + j) / (base * (base + 1.0)), odds * (j + 1.0) * (n + 1.0 + j) / ((base + 1.0) * (base + 2.0))):
                    d = 1.0 / (1.0 + term * d)
                    c = 1.0 + term / c
                    ratio *= c * d
                if abs(c * d - 1.0) < 1e-15:
                    break
            return ratio
        return binom_cdf
    SD['kernel'] = load()
try:
    return SD['kernel'](k, n, p)
except plpy.Error as error:
    error.__traceback__ = None
    raise
$python$;
COMMENT ON FUNCTION rankstats.binom_cdf(float8, float8, float8) IS
  'P(X <= k) for X ~ Binomial(n, p).';

CREATE FUNCTION rankstats.binom_sf(k float8, n float8, p float8) RETURNS float8
IMMUTABLE PARALLEL SAFE STRICT COST 550 LANGUAGE plpython3u AS $python$
if not SD:
    def load():
        from math import atanh
        from math import exp
        from math import floor
        from math import inf
        from math import log
        from math import log1p
        import os
        import sys
        betainc = betaincc = None
        def import_deferred():
            nonlocal betainc, betaincc
            from scipy.special.cython_special import betainc
            from scipy.special.cython_special import betaincc
        def binom_logpmf(k, n, p):
            if 0.0 < k < n <= 9007199254740992.0 and 0.0 < p < 1.0 and k.is_integer() and n.is_integer():
                rest = n - k
                k_mean = n * p
                rest_mean = n * (1.0 - p)
                if n < 67108864.0:
                    p_high = p + 67108864.0 - 67108864.0
                    excess = k - n * p_high - n * (p - p_high)
                else:
                    excess = k - k_mean - product_error(n, p)
                shortfall = -excess
                k_v = excess / (k + k_mean)
                k_u = k_v * k_v
                rest_v = shortfall / (rest + rest_mean)
                rest_u = rest_v * rest_v
                return (1.0 / 12.0 / (n + 1.0 / 30.0 / n) if n >= 300.0 else 1.0 / 12.0 / (n + 1.0 / 30.0 / (n + 53.0 / 210.0 / (n + 195.0 / 371.0 / n))) if n >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(n)] if n.is_integer() else stirling_recurrence(n)) - (1.0 / 12.0 / (k + 1.0 / 30.0 / k) if k >= 300.0 else 1.0 / 12.0 / (k + 1.0 / 30.0 / (k + 53.0 / 210.0 / (k + 195.0 / 371.0 / k))) if k >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(k)] if k.is_integer() else stirling_recurrence(k)) - (1.0 / 12.0 / (rest + 1.0 / 30.0 / rest) if rest >= 300.0 else 1.0 / 12.0 / (rest + 1.0 / 30.0 / (rest + 53.0 / 210.0 / (rest + 195.0 / 371.0 / rest))) if rest >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(rest)] if rest.is_integer() else stirling_recurrence(rest)) - (k_v * (excess + k * k_u * (0.6666666666666974 + k_u * (0.39999999984648377 + k_u * (0.2857144084154546 + k_u * (0.22218793500791942 + k_u * 0.18571915277631218))))) if k_u < 0.01 else 2.0 * k * atanh(k_v) - excess if k_u < 0.25 else k * (log(k / k_mean) if k_mean > 1e-280 else log(k) - log(k_mean)) - excess) - (rest_v * (shortfall + rest * rest_u * (0.6666666666666974 + rest_u * (0.39999999984648377 + rest_u * (0.2857144084154546 + rest_u * (0.22218793500791942 + rest_u * 0.18571915277631218))))) if rest_u < 0.01 else 2.0 * rest * atanh(rest_v) - shortfall if rest_u < 0.25 else rest * (log(rest / rest_mean) if rest_mean > 1e-280 else log(rest) - log(rest_mean)) - shortfall) - 0.5 * log(6.283185307179586 * k * rest / n)
            if not -inf <= k <= inf:
                reject('binom_logpmf', 'k', k, 'a number', '')
            if not 0.0 <= n <= 9007199254740992.0:
                reject_range('binom_logpmf', 'n', n, 0.0, 9007199254740992.0)
            if not n.is_integer():
                reject('binom_logpmf', 'n', n, 'a whole number', '')
            if not 0.0 <= p <= 1.0:
                reject_range('binom_logpmf', 'p', p, 0.0, 1.0)
            return log_pmf_at_edge(k, n, p)
        def binom_sf(k, n, p):
            if not -inf <= k <= inf:
                reject('binom_sf', 'k', k, 'a number', '')
            if not 0.0 <= n <= 1000000000000.0:
                reject_range('binom_sf', 'n', n, 0.0, 1000000000000.0)
            if not n.is_integer():
                reject('binom_sf', 'n', n, 'a whole number', '')
            if not 0.0 <= p <= 1.0:
                reject_range('binom_sf', 'p', p, 0.0, 1.0)
            need_scipy('binom_sf', 'this function')
            return more_than(k, n, p)
        def fail(function, message, hint):
            raise_error(function, message, hint, '22023')
        def is_recent_scipy(version):
            return tuple(map(int, version.split('.')[:2])) >= (1, 17)
        def log_pmf_at_edge(k, n, p):
            if k == 0.0 and (n == 0.0 or p == 0.0):
                return 0.0
            if k == 0.0 and p < 1.0:
                return n * log1p(-p)
            if k == n and p > 0.0:
                return n * log(p)
            return -inf
        def more_than(k, n, p):
            is_lower, tail, _ = outer_tail(k, n, p)
            return 1.0 - tail if is_lower else tail
        def need_scipy(function, feature):
            if 'scipy' not in SD:
                problem = scipy_problem()
                if problem:
                    raise_error(function, str(feature) + ' needs scipy, but ' + str(problem), '', '0A000')
                import_deferred()
                SD['scipy'] = True
        def outer_tail(k, n, p):
            if k < 0.0 or (p == 1.0 and k < n):
                return (True, 0.0, -inf)
            if k >= n or p == 0.0:
                return (False, 0.0, -inf)
            k = float(floor(k))
            if p == 0.5 and k + 1.0 == n - k:
                return (True, 0.5, log(0.5))
            is_lower = k + 1.0 < (n + 1.0) * p
            tail = betaincc(k + 1.0, n - k, p) if is_lower else betainc(k + 1.0, n - k, p)
            if tail > 1e-200:
                return (is_lower, tail, log(tail))
            if is_lower:
                log_tail = binom_logpmf(k, n, p) + log(tail_over_term(n - k, n, (1.0 - p) / p))
            else:
                log_tail = binom_logpmf(k + 1.0, n, p) + log(tail_over_term(k + 1.0, n, p / (1.0 - p)))
            return (is_lower, exp(log_tail), log_tail)
        def product_error(a, b):
            a_high = 134217729.0 * a - (134217729.0 * a - a)
            b_high = 134217729.0 * b - (134217729.0 * b - b)
            a_low = a - a_high
            b_low = b - b_high
            return a_high * b_high - a * b + a_high * b_low + a_low * b_high + a_low * b_low
        def raise_error(function, message, hint, sqlstate):
            error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
            error.sqlstate = sqlstate
            error.hint = hint or None
            raise error
        def reject(function, argument, value, allowed, hint):
            fail(function, str(argument) + ' is ' + str(show(value)) + ', but must be ' + str(allowed), hint)
        def reject_range(function, argument, value, low, high):
            reject(function, argument, value, 'between ' + str(show(low)) + ' and ' + str(show(high)), '')
        def scipy_problem():
            for library in ('OPENBLAS', 'OMP', 'MKL'):
                os.environ[str(library) + '_NUM_THREADS'] = '1'
            try:
                import scipy
                if is_recent_scipy(scipy.__version__):
                    return None
                found = 'has scipy ' + str(scipy.__version__)
            except ImportError as error:
                found = 'cannot import scipy (' + str(error) + ')'
            python = os.path.join(sys.prefix, 'bin', 'python' + '.'.join(map(str, sys.version_info[:2])))
            oldest = '.'.join(map(str, (1, 17)))
            return "the server's Python, " + str(python) + ', ' + str(found) + '. On the server, run ' + str(python) + " -m pip install --target DIR 'scipy>=" + str(oldest) + "' and restart PostgreSQL with PYTHONPATH=DIR"
        def show(x):
            if 1000000000000000.0 <= abs(x) < 1e+16:
                return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
            text = repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity')
            return text[:-2] if text.endswith('.0') else text
        def stirling_recurrence(x):
            total = 0.0
            while x < 20.0:
                total += (x + 0.5) * log(1.0 + 1.0 / x) - 1.0
                x += 1.0
            return total + 1.0 / 12.0 / (x + 1.0 / 30.0 / (x + 53.0 / 210.0 / (x + 195.0 / 371.0 / x)))
        def tail_over_term(first, n, odds):
            ratio = d = 1.0
            c = inf
            for j in range(200):
                base = first + 2.0 * j
                for term in (-odds * (n - first - j) * (first + j) / (base * (base + 1.0)), odds * (j + 1.0) * (n + 1.0 + j) / ((base + 1.0) * (base + 2.0))):
                    d = 1.0 / (1.0 + term * d)
                    c = 1.0 + term / c
                    ratio *= c * d
                if abs(c * d - 1.0) < 1e-15:
                    break
            return ratio
        return binom_sf
    SD['kernel'] = load()
try:
    return SD['kernel'](k, n, p)
except plpy.Error as error:
    error.__traceback__ = None
    raise
$python$;
COMMENT ON FUNCTION rankstats.binom_sf(float8, float8, float8) IS
  'P(X > k) for X ~ Binomial(n, p).';

CREATE FUNCTION rankstats.binom_logcdf(k float8, n float8, p float8) RETURNS float8
IMMUTABLE PARALLEL SAFE STRICT COST 550 LANGUAGE plpython3u AS $python$
if not SD:
    def load():
        from math import atanh
        from math import exp
        from math import floor
        from math import inf
        from math import log
        from math import log1p
        import os
        import sys
        betainc = betaincc = None
        def import_deferred():
            nonlocal betainc, betaincc
            from scipy.special.cython_special import betainc
            from scipy.special.cython_special import betaincc
        def binom_logcdf(k, n, p):
            if not -inf <= k <= inf:
                reject('binom_logcdf', 'k', k, 'a number', '')
            if not 0.0 <= n <= 1000000000000.0:
                reject_range('binom_logcdf', 'n', n, 0.0, 1000000000000.0)
            if not n.is_integer():
                reject('binom_logcdf', 'n', n, 'a whole number', '')
            if not 0.0 <= p <= 1.0:
                reject_range('binom_logcdf', 'p', p, 0.0, 1.0)
            need_scipy('binom_logcdf', 'this function')
            is_lower, tail, log_tail = outer_tail(k, n, p)
            return log_tail if is_lower else log1p(-tail) + 0.0
        def binom_logpmf(k, n, p):
            if 0.0 < k < n <= 9007199254740992.0 and 0.0 < p < 1.0 and k.is_integer() and n.is_integer():
                rest = n - k
                k_mean = n * p
                rest_mean = n * (1.0 - p)
                if n < 67108864.0:
                    p_high = p + 67108864.0 - 67108864.0
                    excess = k - n * p_high - n * (p - p_high)
                else:
                    excess = k - k_mean - product_error(n, p)
                shortfall = -excess
                k_v = excess / (k + k_mean)
                k_u = k_v * k_v
                rest_v = shortfall / (rest + rest_mean)
                rest_u = rest_v * rest_v
                return (1.0 / 12.0 / (n + 1.0 / 30.0 / n) if n >= 300.0 else 1.0 / 12.0 / (n + 1.0 / 30.0 / (n + 53.0 / 210.0 / (n + 195.0 / 371.0 / n))) if n >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(n)] if n.is_integer() else stirling_recurrence(n)) - (1.0 / 12.0 / (k + 1.0 / 30.0 / k) if k >= 300.0 else 1.0 / 12.0 / (k + 1.0 / 30.0 / (k + 53.0 / 210.0 / (k + 195.0 / 371.0 / k))) if k >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(k)] if k.is_integer() else stirling_recurrence(k)) - (1.0 / 12.0 / (rest + 1.0 / 30.0 / rest) if rest >= 300.0 else 1.0 / 12.0 / (rest + 1.0 / 30.0 / (rest + 53.0 / 210.0 / (rest + 195.0 / 371.0 / rest))) if rest >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(rest)] if rest.is_integer() else stirling_recurrence(rest)) - (k_v * (excess + k * k_u * (0.6666666666666974 + k_u * (0.39999999984648377 + k_u * (0.2857144084154546 + k_u * (0.22218793500791942 + k_u * 0.18571915277631218))))) if k_u < 0.01 else 2.0 * k * atanh(k_v) - excess if k_u < 0.25 else k * (log(k / k_mean) if k_mean > 1e-280 else log(k) - log(k_mean)) - excess) - (rest_v * (shortfall + rest * rest_u * (0.6666666666666974 + rest_u * (0.39999999984648377 + rest_u * (0.2857144084154546 + rest_u * (0.22218793500791942 + rest_u * 0.18571915277631218))))) if rest_u < 0.01 else 2.0 * rest * atanh(rest_v) - shortfall if rest_u < 0.25 else rest * (log(rest / rest_mean) if rest_mean > 1e-280 else log(rest) - log(rest_mean)) - shortfall) - 0.5 * log(6.283185307179586 * k * rest / n)
            if not -inf <= k <= inf:
                reject('binom_logpmf', 'k', k, 'a number', '')
            if not 0.0 <= n <= 9007199254740992.0:
                reject_range('binom_logpmf', 'n', n, 0.0, 9007199254740992.0)
            if not n.is_integer():
                reject('binom_logpmf', 'n', n, 'a whole number', '')
            if not 0.0 <= p <= 1.0:
                reject_range('binom_logpmf', 'p', p, 0.0, 1.0)
            return log_pmf_at_edge(k, n, p)
        def fail(function, message, hint):
            raise_error(function, message, hint, '22023')
        def is_recent_scipy(version):
            return tuple(map(int, version.split('.')[:2])) >= (1, 17)
        def log_pmf_at_edge(k, n, p):
            if k == 0.0 and (n == 0.0 or p == 0.0):
                return 0.0
            if k == 0.0 and p < 1.0:
                return n * log1p(-p)
            if k == n and p > 0.0:
                return n * log(p)
            return -inf
        def need_scipy(function, feature):
            if 'scipy' not in SD:
                problem = scipy_problem()
                if problem:
                    raise_error(function, str(feature) + ' needs scipy, but ' + str(problem), '', '0A000')
                import_deferred()
                SD['scipy'] = True
        def outer_tail(k, n, p):
            if k < 0.0 or (p == 1.0 and k < n):
                return (True, 0.0, -inf)
            if k >= n or p == 0.0:
                return (False, 0.0, -inf)
            k = float(floor(k))
            if p == 0.5 and k + 1.0 == n - k:
                return (True, 0.5, log(0.5))
            is_lower = k + 1.0 < (n + 1.0) * p
            tail = betaincc(k + 1.0, n - k, p) if is_lower else betainc(k + 1.0, n - k, p)
            if tail > 1e-200:
                return (is_lower, tail, log(tail))
            if is_lower:
                log_tail = binom_logpmf(k, n, p) + log(tail_over_term(n - k, n, (1.0 - p) / p))
            else:
                log_tail = binom_logpmf(k + 1.0, n, p) + log(tail_over_term(k + 1.0, n, p / (1.0 - p)))
            return (is_lower, exp(log_tail), log_tail)
        def product_error(a, b):
            a_high = 134217729.0 * a - (134217729.0 * a - a)
            b_high = 134217729.0 * b - (134217729.0 * b - b)
            a_low = a - a_high
            b_low = b - b_high
            return a_high * b_high - a * b + a_high * b_low + a_low * b_high + a_low * b_low
        def raise_error(function, message, hint, sqlstate):
            error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
            error.sqlstate = sqlstate
            error.hint = hint or None
            raise error
        def reject(function, argument, value, allowed, hint):
            fail(function, str(argument) + ' is ' + str(show(value)) + ', but must be ' + str(allowed), hint)
        def reject_range(function, argument, value, low, high):
            reject(function, argument, value, 'between ' + str(show(low)) + ' and ' + str(show(high)), '')
        def scipy_problem():
            for library in ('OPENBLAS', 'OMP', 'MKL'):
                os.environ[str(library) + '_NUM_THREADS'] = '1'
            try:
                import scipy
                if is_recent_scipy(scipy.__version__):
                    return None
                found = 'has scipy ' + str(scipy.__version__)
            except ImportError as error:
                found = 'cannot import scipy (' + str(error) + ')'
            python = os.path.join(sys.prefix, 'bin', 'python' + '.'.join(map(str, sys.version_info[:2])))
            oldest = '.'.join(map(str, (1, 17)))
            return "the server's Python, " + str(python) + ', ' + str(found) + '. On the server, run ' + str(python) + " -m pip install --target DIR 'scipy>=" + str(oldest) + "' and restart PostgreSQL with PYTHONPATH=DIR"
        def show(x):
            if 1000000000000000.0 <= abs(x) < 1e+16:
                return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
            text = repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity')
            return text[:-2] if text.endswith('.0') else text
        def stirling_recurrence(x):
            total = 0.0
            while x < 20.0:
                total += (x + 0.5) * log(1.0 + 1.0 / x) - 1.0
                x += 1.0
            return total + 1.0 / 12.0 / (x + 1.0 / 30.0 / (x + 53.0 / 210.0 / (x + 195.0 / 371.0 / x)))
        def tail_over_term(first, n, odds):
            ratio = d = 1.0
            c = inf
            for j in range(200):
                base = first + 2.0 * j
                for term in (-odds * (n - first - j) * (first + j) / (base * (base + 1.0)), odds * (j + 1.0) * (n + 1.0 + j) / ((base + 1.0) * (base + 2.0))):
                    d = 1.0 / (1.0 + term * d)
                    c = 1.0 + term / c
                    ratio *= c * d
                if abs(c * d - 1.0) < 1e-15:
                    break
            return ratio
        return binom_logcdf
    SD['kernel'] = load()
try:
    return SD['kernel'](k, n, p)
except plpy.Error as error:
    error.__traceback__ = None
    raise
$python$;
COMMENT ON FUNCTION rankstats.binom_logcdf(float8, float8, float8) IS
  'ln P(X <= k) for X ~ Binomial(n, p).';

CREATE FUNCTION rankstats.binom_logsf(k float8, n float8, p float8) RETURNS float8
IMMUTABLE PARALLEL SAFE STRICT COST 550 LANGUAGE plpython3u AS $python$
if not SD:
    def load():
        from math import atanh
        from math import exp
        from math import floor
        from math import inf
        from math import log
        from math import log1p
        import os
        import sys
        betainc = betaincc = None
        def import_deferred():
            nonlocal betainc, betaincc
            from scipy.special.cython_special import betainc
            from scipy.special.cython_special import betaincc
        def binom_logpmf(k, n, p):
            if 0.0 < k < n <= 9007199254740992.0 and 0.0 < p < 1.0 and k.is_integer() and n.is_integer():
                rest = n - k
                k_mean = n * p
                rest_mean = n * (1.0 - p)
                if n < 67108864.0:
                    p_high = p + 67108864.0 - 67108864.0
                    excess = k - n * p_high - n * (p - p_high)
                else:
                    excess = k - k_mean - product_error(n, p)
                shortfall = -excess
                k_v = excess / (k + k_mean)
                k_u = k_v * k_v
                rest_v = shortfall / (rest + rest_mean)
                rest_u = rest_v * rest_v
                return (1.0 / 12.0 / (n + 1.0 / 30.0 / n) if n >= 300.0 else 1.0 / 12.0 / (n + 1.0 / 30.0 / (n + 53.0 / 210.0 / (n + 195.0 / 371.0 / n))) if n >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(n)] if n.is_integer() else stirling_recurrence(n)) - (1.0 / 12.0 / (k + 1.0 / 30.0 / k) if k >= 300.0 else 1.0 / 12.0 / (k + 1.0 / 30.0 / (k + 53.0 / 210.0 / (k + 195.0 / 371.0 / k))) if k >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(k)] if k.is_integer() else stirling_recurrence(k)) - (1.0 / 12.0 / (rest + 1.0 / 30.0 / rest) if rest >= 300.0 else 1.0 / 12.0 / (rest + 1.0 / 30.0 / (rest + 53.0 / 210.0 / (rest + 195.0 / 371.0 / rest))) if rest >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(rest)] if rest.is_integer() else stirling_recurrence(rest)) - (k_v * (excess + k * k_u * (0.6666666666666974 + k_u * (0.39999999984648377 + k_u * (0.2857144084154546 + k_u * (0.22218793500791942 + k_u * 0.18571915277631218))))) if k_u < 0.01 else 2.0 * k * atanh(k_v) - excess if k_u < 0.25 else k * (log(k / k_mean) if k_mean > 1e-280 else log(k) - log(k_mean)) - excess) - (rest_v * (shortfall + rest * rest_u * (0.6666666666666974 + rest_u * (0.39999999984648377 + rest_u * (0.2857144084154546 + rest_u * (0.22218793500791942 + rest_u * 0.18571915277631218))))) if rest_u < 0.01 else 2.0 * rest * atanh(rest_v) - shortfall if rest_u < 0.25 else rest * (log(rest / rest_mean) if rest_mean > 1e-280 else log(rest) - log(rest_mean)) - shortfall) - 0.5 * log(6.283185307179586 * k * rest / n)
            if not -inf <= k <= inf:
                reject('binom_logpmf', 'k', k, 'a number', '')
            if not 0.0 <= n <= 9007199254740992.0:
                reject_range('binom_logpmf', 'n', n, 0.0, 9007199254740992.0)
            if not n.is_integer():
                reject('binom_logpmf', 'n', n, 'a whole number', '')
            if not 0.0 <= p <= 1.0:
                reject_range('binom_logpmf', 'p', p, 0.0, 1.0)
            return log_pmf_at_edge(k, n, p)
        def binom_logsf(k, n, p):
            if not -inf <= k <= inf:
                reject('binom_logsf', 'k', k, 'a number', '')
            if not 0.0 <= n <= 1000000000000.0:
                reject_range('binom_logsf', 'n', n, 0.0, 1000000000000.0)
            if not n.is_integer():
                reject('binom_logsf', 'n', n, 'a whole number', '')
            if not 0.0 <= p <= 1.0:
                reject_range('binom_logsf', 'p', p, 0.0, 1.0)
            need_scipy('binom_logsf', 'this function')
            is_lower, tail, log_tail = outer_tail(k, n, p)
            return log1p(-tail) + 0.0 if is_lower else log_tail
        def fail(function, message, hint):
            raise_error(function, message, hint, '22023')
        def is_recent_scipy(version):
            return tuple(map(int, version.split('.')[:2])) >= (1, 17)
        def log_pmf_at_edge(k, n, p):
            if k == 0.0 and (n == 0.0 or p == 0.0):
                return 0.0
            if k == 0.0 and p < 1.0:
                return n * log1p(-p)
            if k == n and p > 0.0:
                return n * log(p)
            return -inf
        def need_scipy(function, feature):
            if 'scipy' not in SD:
                problem = scipy_problem()
                if problem:
                    raise_error(function, str(feature) + ' needs scipy, but ' + str(problem), '', '0A000')
                import_deferred()
                SD['scipy'] = True
        def outer_tail(k, n, p):
            if k < 0.0 or (p == 1.0 and k < n):
                return (True, 0.0, -inf)
            if k >= n or p == 0.0:
                return (False, 0.0, -inf)
            k = float(floor(k))
            if p == 0.5 and k + 1.0 == n - k:
                return (True, 0.5, log(0.5))
            is_lower = k + 1.0 < (n + 1.0) * p
            tail = betaincc(k + 1.0, n - k, p) if is_lower else betainc(k + 1.0, n - k, p)
            if tail > 1e-200:
                return (is_lower, tail, log(tail))
            if is_lower:
                log_tail = binom_logpmf(k, n, p) + log(tail_over_term(n - k, n, (1.0 - p) / p))
            else:
                log_tail = binom_logpmf(k + 1.0, n, p) + log(tail_over_term(k + 1.0, n, p / (1.0 - p)))
            return (is_lower, exp(log_tail), log_tail)
        def product_error(a, b):
            a_high = 134217729.0 * a - (134217729.0 * a - a)
            b_high = 134217729.0 * b - (134217729.0 * b - b)
            a_low = a - a_high
            b_low = b - b_high
            return a_high * b_high - a * b + a_high * b_low + a_low * b_high + a_low * b_low
        def raise_error(function, message, hint, sqlstate):
            error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
            error.sqlstate = sqlstate
            error.hint = hint or None
            raise error
        def reject(function, argument, value, allowed, hint):
            fail(function, str(argument) + ' is ' + str(show(value)) + ', but must be ' + str(allowed), hint)
        def reject_range(function, argument, value, low, high):
            reject(function, argument, value, 'between ' + str(show(low)) + ' and ' + str(show(high)), '')
        def scipy_problem():
            for library in ('OPENBLAS', 'OMP', 'MKL'):
                os.environ[str(library) + '_NUM_THREADS'] = '1'
            try:
                import scipy
                if is_recent_scipy(scipy.__version__):
                    return None
                found = 'has scipy ' + str(scipy.__version__)
            except ImportError as error:
                found = 'cannot import scipy (' + str(error) + ')'
            python = os.path.join(sys.prefix, 'bin', 'python' + '.'.join(map(str, sys.version_info[:2])))
            oldest = '.'.join(map(str, (1, 17)))
            return "the server's Python, " + str(python) + ', ' + str(found) + '. On the server, run ' + str(python) + " -m pip install --target DIR 'scipy>=" + str(oldest) + "' and restart PostgreSQL with PYTHONPATH=DIR"
        def show(x):
            if 1000000000000000.0 <= abs(x) < 1e+16:
                return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
            text = repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity')
            return text[:-2] if text.endswith('.0') else text
        def stirling_recurrence(x):
            total = 0.0
            while x < 20.0:
                total += (x + 0.5) * log(1.0 + 1.0 / x) - 1.0
                x += 1.0
            return total + 1.0 / 12.0 / (x + 1.0 / 30.0 / (x + 53.0 / 210.0 / (x + 195.0 / 371.0 / x)))
        def tail_over_term(first, n, odds):
            ratio = d = 1.0
            c = inf
            for j in range(200):
                base = first + 2.0 * j
                for term in (-odds * (n - first - j) * (first + j) / (base * (base + 1.0)), odds * (j + 1.0) * (n + 1.0 + j) / ((base + 1.0) * (base + 2.0))):
                    d = 1.0 / (1.0 + term * d)
                    c = 1.0 + term / c
                    ratio *= c * d
                if abs(c * d - 1.0) < 1e-15:
                    break
            return ratio
        return binom_logsf
    SD['kernel'] = load()
try:
    return SD['kernel'](k, n, p)
except plpy.Error as error:
    error.__traceback__ = None
    raise
$python$;
COMMENT ON FUNCTION rankstats.binom_logsf(float8, float8, float8) IS
  'ln P(X > k) for X ~ Binomial(n, p).';

CREATE FUNCTION rankstats.binom_ppf(q float8, n float8, p float8) RETURNS float8
IMMUTABLE PARALLEL SAFE STRICT COST 900 LANGUAGE plpython3u AS $python$
if not SD:
    def load():
        from _statistics import _normal_dist_inv_cdf
        from math import atanh
        from math import exp
        from math import floor
        from math import inf
        from math import log
        from math import log1p
        import os
        from math import sqrt
        import sys
        betainc = betaincc = None
        def import_deferred():
            nonlocal betainc, betaincc
            from scipy.special.cython_special import betainc
            from scipy.special.cython_special import betaincc
        def at_most(k, n, p):
            is_lower, tail, _ = outer_tail(k, n, p)
            return tail if is_lower else 1.0 - tail
        def binom_logpmf(k, n, p):
            if 0.0 < k < n <= 9007199254740992.0 and 0.0 < p < 1.0 and k.is_integer() and n.is_integer():
                rest = n - k
                k_mean = n * p
                rest_mean = n * (1.0 - p)
                if n < 67108864.0:
                    p_high = p + 67108864.0 - 67108864.0
                    excess = k - n * p_high - n * (p - p_high)
                else:
                    excess = k - k_mean - product_error(n, p)
                shortfall = -excess
                k_v = excess / (k + k_mean)
                k_u = k_v * k_v
                rest_v = shortfall / (rest + rest_mean)
                rest_u = rest_v * rest_v
                return (1.0 / 12.0 / (n + 1.0 / 30.0 / n) if n >= 300.0 else 1.0 / 12.0 / (n + 1.0 / 30.0 / (n + 53.0 / 210.0 / (n + 195.0 / 371.0 / n))) if n >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(n)] if n.is_integer() else stirling_recurrence(n)) - (1.0 / 12.0 / (k + 1.0 / 30.0 / k) if k >= 300.0 else 1.0 / 12.0 / (k + 1.0 / 30.0 / (k + 53.0 / 210.0 / (k + 195.0 / 371.0 / k))) if k >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(k)] if k.is_integer() else stirling_recurrence(k)) - (1.0 / 12.0 / (rest + 1.0 / 30.0 / rest) if rest >= 300.0 else 1.0 / 12.0 / (rest + 1.0 / 30.0 / (rest + 53.0 / 210.0 / (rest + 195.0 / 371.0 / rest))) if rest >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(rest)] if rest.is_integer() else stirling_recurrence(rest)) - (k_v * (excess + k * k_u * (0.6666666666666974 + k_u * (0.39999999984648377 + k_u * (0.2857144084154546 + k_u * (0.22218793500791942 + k_u * 0.18571915277631218))))) if k_u < 0.01 else 2.0 * k * atanh(k_v) - excess if k_u < 0.25 else k * (log(k / k_mean) if k_mean > 1e-280 else log(k) - log(k_mean)) - excess) - (rest_v * (shortfall + rest * rest_u * (0.6666666666666974 + rest_u * (0.39999999984648377 + rest_u * (0.2857144084154546 + rest_u * (0.22218793500791942 + rest_u * 0.18571915277631218))))) if rest_u < 0.01 else 2.0 * rest * atanh(rest_v) - shortfall if rest_u < 0.25 else rest * (log(rest / rest_mean) if rest_mean > 1e-280 else log(rest) - log(rest_mean)) - shortfall) - 0.5 * log(6.283185307179586 * k * rest / n)
            if not -inf <= k <= inf:
                reject('binom_logpmf', 'k', k, 'a number', '')
            if not 0.0 <= n <= 9007199254740992.0:
                reject_range('binom_logpmf', 'n', n, 0.0, 9007199254740992.0)
            if not n.is_integer():
                reject('binom_logpmf', 'n', n, 'a whole number', '')
            if not 0.0 <= p <= 1.0:
                reject_range('binom_logpmf', 'p', p, 0.0, 1.0)
            return log_pmf_at_edge(k, n, p)
        def binom_ppf(q, n, p):
            if not 0.0 <= q <= 1.0:
                reject_range('binom_ppf', 'q', q, 0.0, 1.0)
            if not 0.0 <= n <= 1000000000000.0:
                reject_range('binom_ppf', 'n', n, 0.0, 1000000000000.0)
            if not n.is_integer():
                reject('binom_ppf', 'n', n, 'a whole number', '')
            if not 0.0 <= p <= 1.0:
                reject_range('binom_ppf', 'p', p, 0.0, 1.0)
            need_scipy('binom_ppf', 'this function')
            if q == 0.0 or p == 0.0:
                return 0.0
            if q == 1.0:
                return abs(n)
            z = _normal_dist_inv_cdf(q, 0.0, 1.0)
            cornish_fisher = n * p + z * sqrt(n * p * (1.0 - p)) + (1.0 - 2.0 * p) * (z * z - 1.0) / 6.0
            target = q - 1e-14 * min(q, 1.0 - q)
            return least_count(lambda k: at_most(k, n, p) >= target, cornish_fisher, 0, int(n))
        def fail(function, message, hint):
            raise_error(function, message, hint, '22023')
        def is_recent_scipy(version):
            return tuple(map(int, version.split('.')[:2])) >= (1, 17)
        def least_count(holds, guess, low, high):
            probe = min(max(round(guess), low), high - 1)
            stride = 1
            while low < high:
                if not low <= probe < high:
                    probe = (low + high) // 2
                if holds(float(probe)):
                    high = probe
                    probe -= stride
                else:
                    low = probe + 1
                    probe += stride
                stride *= 2
            return float(low)
        def log_pmf_at_edge(k, n, p):
            if k == 0.0 and (n == 0.0 or p == 0.0):
                return 0.0
            if k == 0.0 and p < 1.0:
                return n * log1p(-p)
            if k == n and p > 0.0:
                return n * log(p)
            return -inf
        def need_scipy(function, feature):
            if 'scipy' not in SD:
                problem = scipy_problem()
                if problem:
                    raise_error(function, str(feature) + ' needs scipy, but ' + str(problem), '', '0A000')
                import_deferred()
                SD['scipy'] = True
        def outer_tail(k, n, p):
            if k < 0.0 or (p == 1.0 and k < n):
                return (True, 0.0, -inf)
            if k >= n or p == 0.0:
                return (False, 0.0, -inf)
            k = float(floor(k))
            if p == 0.5 and k + 1.0 == n - k:
                return (True, 0.5, log(0.5))
            is_lower = k + 1.0 < (n + 1.0) * p
            tail = betaincc(k + 1.0, n - k, p) if is_lower else betainc(k + 1.0, n - k, p)
            if tail > 1e-200:
                return (is_lower, tail, log(tail))
            if is_lower:
                log_tail = binom_logpmf(k, n, p) + log(tail_over_term(n - k, n, (1.0 - p) / p))
            else:
                log_tail = binom_logpmf(k + 1.0, n, p) + log(tail_over_term(k + 1.0, n, p / (1.0 - p)))
            return (is_lower, exp(log_tail), log_tail)
        def product_error(a, b):
            a_high = 134217729.0 * a - (134217729.0 * a - a)
            b_high = 134217729.0 * b - (134217729.0 * b - b)
            a_low = a - a_high
            b_low = b - b_high
            return a_high * b_high - a * b + a_high * b_low + a_low * b_high + a_low * b_low
        def raise_error(function, message, hint, sqlstate):
            error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
            error.sqlstate = sqlstate
            error.hint = hint or None
            raise error
        def reject(function, argument, value, allowed, hint):
            fail(function, str(argument) + ' is ' + str(show(value)) + ', but must be ' + str(allowed), hint)
        def reject_range(function, argument, value, low, high):
            reject(function, argument, value, 'between ' + str(show(low)) + ' and ' + str(show(high)), '')
        def scipy_problem():
            for library in ('OPENBLAS', 'OMP', 'MKL'):
                os.environ[str(library) + '_NUM_THREADS'] = '1'
            try:
                import scipy
                if is_recent_scipy(scipy.__version__):
                    return None
                found = 'has scipy ' + str(scipy.__version__)
            except ImportError as error:
                found = 'cannot import scipy (' + str(error) + ')'
            python = os.path.join(sys.prefix, 'bin', 'python' + '.'.join(map(str, sys.version_info[:2])))
            oldest = '.'.join(map(str, (1, 17)))
            return "the server's Python, " + str(python) + ', ' + str(found) + '. On the server, run ' + str(python) + " -m pip install --target DIR 'scipy>=" + str(oldest) + "' and restart PostgreSQL with PYTHONPATH=DIR"
        def show(x):
            if 1000000000000000.0 <= abs(x) < 1e+16:
                return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
            text = repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity')
            return text[:-2] if text.endswith('.0') else text
        def stirling_recurrence(x):
            total = 0.0
            while x < 20.0:
                total += (x + 0.5) * log(1.0 + 1.0 / x) - 1.0
                x += 1.0
            return total + 1.0 / 12.0 / (x + 1.0 / 30.0 / (x + 53.0 / 210.0 / (x + 195.0 / 371.0 / x)))
        def tail_over_term(first, n, odds):
            ratio = d = 1.0
            c = inf
            for j in range(200):
                base = first + 2.0 * j
                for term in (-odds * (n - first - j) * (first + j) / (base * (base + 1.0)), odds * (j + 1.0) * (n + 1.0 + j) / ((base + 1.0) * (base + 2.0))):
                    d = 1.0 / (1.0 + term * d)
                    c = 1.0 + term / c
                    ratio *= c * d
                if abs(c * d - 1.0) < 1e-15:
                    break
            return ratio
        return binom_ppf
    SD['kernel'] = load()
try:
    return SD['kernel'](q, n, p)
except plpy.Error as error:
    error.__traceback__ = None
    raise
$python$;
COMMENT ON FUNCTION rankstats.binom_ppf(float8, float8, float8) IS
  'The least k in 0..n with P(X <= k) >= q, for X ~ Binomial(n, p).';

CREATE FUNCTION rankstats.binom_test(
  successes float8, trials float8, p float8 DEFAULT 0.5, alternative text DEFAULT 'two-sided'
) RETURNS float8
IMMUTABLE PARALLEL SAFE STRICT COST 1600 LANGUAGE plpython3u AS $python$
if not SD:
    def load():
        from math import atanh
        from math import ceil
        from math import exp
        from math import floor
        from math import inf
        from math import log
        from math import log1p
        import os
        import sys
        betainc = betaincc = None
        def import_deferred():
            nonlocal betainc, betaincc
            from scipy.special.cython_special import betainc
            from scipy.special.cython_special import betaincc
        def at_most(k, n, p):
            is_lower, tail, _ = outer_tail(k, n, p)
            return tail if is_lower else 1.0 - tail
        def binom_logpmf(k, n, p):
            if 0.0 < k < n <= 9007199254740992.0 and 0.0 < p < 1.0 and k.is_integer() and n.is_integer():
                rest = n - k
                k_mean = n * p
                rest_mean = n * (1.0 - p)
                if n < 67108864.0:
                    p_high = p + 67108864.0 - 67108864.0
                    excess = k - n * p_high - n * (p - p_high)
                else:
                    excess = k - k_mean - product_error(n, p)
                shortfall = -excess
                k_v = excess / (k + k_mean)
                k_u = k_v * k_v
                rest_v = shortfall / (rest + rest_mean)
                rest_u = rest_v * rest_v
                return (1.0 / 12.0 / (n + 1.0 / 30.0 / n) if n >= 300.0 else 1.0 / 12.0 / (n + 1.0 / 30.0 / (n + 53.0 / 210.0 / (n + 195.0 / 371.0 / n))) if n >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(n)] if n.is_integer() else stirling_recurrence(n)) - (1.0 / 12.0 / (k + 1.0 / 30.0 / k) if k >= 300.0 else 1.0 / 12.0 / (k + 1.0 / 30.0 / (k + 53.0 / 210.0 / (k + 195.0 / 371.0 / k))) if k >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(k)] if k.is_integer() else stirling_recurrence(k)) - (1.0 / 12.0 / (rest + 1.0 / 30.0 / rest) if rest >= 300.0 else 1.0 / 12.0 / (rest + 1.0 / 30.0 / (rest + 53.0 / 210.0 / (rest + 195.0 / 371.0 / rest))) if rest >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(rest)] if rest.is_integer() else stirling_recurrence(rest)) - (k_v * (excess + k * k_u * (0.6666666666666974 + k_u * (0.39999999984648377 + k_u * (0.2857144084154546 + k_u * (0.22218793500791942 + k_u * 0.18571915277631218))))) if k_u < 0.01 else 2.0 * k * atanh(k_v) - excess if k_u < 0.25 else k * (log(k / k_mean) if k_mean > 1e-280 else log(k) - log(k_mean)) - excess) - (rest_v * (shortfall + rest * rest_u * (0.6666666666666974 + rest_u * (0.39999999984648377 + rest_u * (0.2857144084154546 + rest_u * (0.22218793500791942 + rest_u * 0.18571915277631218))))) if rest_u < 0.01 else 2.0 * rest * atanh(rest_v) - shortfall if rest_u < 0.25 else rest * (log(rest / rest_mean) if rest_mean > 1e-280 else log(rest) - log(rest_mean)) - shortfall) - 0.5 * log(6.283185307179586 * k * rest / n)
            if not -inf <= k <= inf:
                reject('binom_logpmf', 'k', k, 'a number', '')
            if not 0.0 <= n <= 9007199254740992.0:
                reject_range('binom_logpmf', 'n', n, 0.0, 9007199254740992.0)
            if not n.is_integer():
                reject('binom_logpmf', 'n', n, 'a whole number', '')
            if not 0.0 <= p <= 1.0:
                reject_range('binom_logpmf', 'p', p, 0.0, 1.0)
            return log_pmf_at_edge(k, n, p)
        def binom_test(successes, trials, p, alternative):
            if not 0.0 <= successes <= trials <= 1000000000000.0:
                reject_counts('binom_test', '', successes, trials, 1000000000000.0)
            if not successes.is_integer():
                reject('binom_test', 'successes', successes, 'a whole number', '')
            if not trials.is_integer():
                reject('binom_test', 'trials', trials, 'a whole number', '')
            if not 0.0 <= p <= 1.0:
                reject_range('binom_test', 'p', p, 0.0, 1.0)
            alternative = alternative if alternative in ('two-sided', 'greater', 'less') else match_option('binom_test', 'alternative', alternative, ('two-sided', 'greater', 'less'))
            need_scipy('binom_test', 'this function')
            if alternative == 'greater':
                return more_than(successes - 1.0, trials, p)
            if alternative == 'less':
                return at_most(successes, trials, p)
            return two_sided_p_value(successes, trials, p)
        def fail(function, message, hint):
            raise_error(function, message, hint, '22023')
        def fold_option(name):
            return name.encode().lower().decode().replace('-', '_').replace(' ', '_')
        def is_recent_scipy(version):
            return tuple(map(int, version.split('.')[:2])) >= (1, 17)
        def least_count(holds, guess, low, high):
            probe = min(max(round(guess), low), high - 1)
            stride = 1
            while low < high:
                if not low <= probe < high:
                    probe = (low + high) // 2
                if holds(float(probe)):
                    high = probe
                    probe -= stride
                else:
                    low = probe + 1
                    probe += stride
                stride *= 2
            return float(low)
        def log_pmf_at_edge(k, n, p):
            if k == 0.0 and (n == 0.0 or p == 0.0):
                return 0.0
            if k == 0.0 and p < 1.0:
                return n * log1p(-p)
            if k == n and p > 0.0:
                return n * log(p)
            return -inf
        def match_option(function, argument, name, options):
            folded = fold_option(name)
            valid = ''
            for option in options:
                if fold_option(option) == folded:
                    return option
                valid = option if valid == '' else str(valid) + ', ' + str(option)
            fail(function, str(argument) + ' is "' + str(name) + '", but must be one of ' + str(valid), '')
        def more_than(k, n, p):
            is_lower, tail, _ = outer_tail(k, n, p)
            return 1.0 - tail if is_lower else tail
        def need_scipy(function, feature):
            if 'scipy' not in SD:
                problem = scipy_problem()
                if problem:
                    raise_error(function, str(feature) + ' needs scipy, but ' + str(problem), '', '0A000')
                import_deferred()
                SD['scipy'] = True
        def outer_tail(k, n, p):
            if k < 0.0 or (p == 1.0 and k < n):
                return (True, 0.0, -inf)
            if k >= n or p == 0.0:
                return (False, 0.0, -inf)
            k = float(floor(k))
            if p == 0.5 and k + 1.0 == n - k:
                return (True, 0.5, log(0.5))
            is_lower = k + 1.0 < (n + 1.0) * p
            tail = betaincc(k + 1.0, n - k, p) if is_lower else betainc(k + 1.0, n - k, p)
            if tail > 1e-200:
                return (is_lower, tail, log(tail))
            if is_lower:
                log_tail = binom_logpmf(k, n, p) + log(tail_over_term(n - k, n, (1.0 - p) / p))
            else:
                log_tail = binom_logpmf(k + 1.0, n, p) + log(tail_over_term(k + 1.0, n, p / (1.0 - p)))
            return (is_lower, exp(log_tail), log_tail)
        def product_error(a, b):
            a_high = 134217729.0 * a - (134217729.0 * a - a)
            b_high = 134217729.0 * b - (134217729.0 * b - b)
            a_low = a - a_high
            b_low = b - b_high
            return a_high * b_high - a * b + a_high * b_low + a_low * b_high + a_low * b_low
        def raise_error(function, message, hint, sqlstate):
            error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
            error.sqlstate = sqlstate
            error.hint = hint or None
            raise error
        def reject(function, argument, value, allowed, hint):
            fail(function, str(argument) + ' is ' + str(show(value)) + ', but must be ' + str(allowed), hint)
        def reject_counts(function, suffix, k, n, largest):
            if not 0.0 <= n <= largest:
                reject_range(function, 'trials' + str(suffix), n, 0.0, largest)
            hint = 'For ups and downs, pass (ups, ups + downs).' if n < k <= largest else ''
            reject(function, 'successes' + str(suffix), k, 'between 0 and trials' + str(suffix) + ' (' + str(show(n)) + ')', hint)
        def reject_range(function, argument, value, low, high):
            reject(function, argument, value, 'between ' + str(show(low)) + ' and ' + str(show(high)), '')
        def scipy_problem():
            for library in ('OPENBLAS', 'OMP', 'MKL'):
                os.environ[str(library) + '_NUM_THREADS'] = '1'
            try:
                import scipy
                if is_recent_scipy(scipy.__version__):
                    return None
                found = 'has scipy ' + str(scipy.__version__)
            except ImportError as error:
                found = 'cannot import scipy (' + str(error) + ')'
            python = os.path.join(sys.prefix, 'bin', 'python' + '.'.join(map(str, sys.version_info[:2])))
            oldest = '.'.join(map(str, (1, 17)))
            return "the server's Python, " + str(python) + ', ' + str(found) + '. On the server, run ' + str(python) + " -m pip install --target DIR 'scipy>=" + str(oldest) + "' and restart PostgreSQL with PYTHONPATH=DIR"
        def show(x):
            if 1000000000000000.0 <= abs(x) < 1e+16:
                return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
            text = repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity')
            return text[:-2] if text.endswith('.0') else text
        def stirling_recurrence(x):
            total = 0.0
            while x < 20.0:
                total += (x + 0.5) * log(1.0 + 1.0 / x) - 1.0
                x += 1.0
            return total + 1.0 / 12.0 / (x + 1.0 / 30.0 / (x + 53.0 / 210.0 / (x + 195.0 / 371.0 / x)))
        def tail_over_term(first, n, odds):
            ratio = d = 1.0
            c = inf
            for j in range(200):
                base = first + 2.0 * j
                for term in (-odds * (n - first - j) * (first + j) / (base * (base + 1.0)), odds * (j + 1.0) * (n + 1.0 + j) / ((base + 1.0) * (base + 2.0))):
                    d = 1.0 / (1.0 + term * d)
                    c = 1.0 + term / c
                    ratio *= c * d
                if abs(c * d - 1.0) < 1e-15:
                    break
            return ratio
        def two_sided_p_value(k, n, p):
            mean = n * p
            if k == mean:
                return 1.0
            level = binom_logpmf(k, n, p) + 1e-07
            mirror = 2.0 * mean - k
            if k < mean:
                first = least_count(lambda j: binom_logpmf(j, n, p) <= level, mirror, ceil(mean), int(n) + 1)
                return min(at_most(k, n, p) + more_than(first - 1.0, n, p), 1.0)
            first = least_count(lambda j: binom_logpmf(j, n, p) > level, mirror, 0, floor(mean) + 1)
            return min(at_most(first - 1.0, n, p) + more_than(k - 1.0, n, p), 1.0)
        return binom_test
    SD['kernel'] = load()
try:
    return SD['kernel'](successes, trials, p, alternative)
except plpy.Error as error:
    error.__traceback__ = None
    raise
$python$;
COMMENT ON FUNCTION rankstats.binom_test(float8, float8, float8, text) IS
  'The p-value of the exact binomial test: two-sided, greater or less.';

CREATE FUNCTION rankstats._schema_version() RETURNS integer
IMMUTABLE PARALLEL SAFE COST 1 LANGUAGE sql RETURN 1;
COMMENT ON FUNCTION rankstats._schema_version() IS 'The number of the last migration applied.';

-- Privileges
GRANT USAGE ON TYPE
  rankstats.true_score_estimate,
  rankstats.rate_interval,
  rankstats.rate_estimate,
  rankstats.trial_counts,
  rankstats.beta_shape
TO PUBLIC;
GRANT EXECUTE ON ROUTINE
  rankstats._fail(text, text, text),
  rankstats._show(float8),
  rankstats._fold_option(text),
  rankstats._is_flat(float8[]),
  rankstats._check_levels(pg_catalog.text, pg_catalog.text, float),
  rankstats._check_rating(float, float, float),
  rankstats._check_scoring(pg_catalog.text, float, float, pg_catalog.text),
  rankstats._check_size(pg_catalog.text, pg_catalog.text, float),
  rankstats._checked_average(float, float, float, float),
  rankstats._extreme_quotient(float, float),
  rankstats._match_option(pg_catalog.text, pg_catalog.text, pg_catalog.text, pg_catalog.text[]),
  rankstats._reject(pg_catalog.text, pg_catalog.text, float, pg_catalog.text, pg_catalog.text),
  rankstats._reject_hot_score(float, float, float, float),
  rankstats._reject_midrank(float, float),
  rankstats._reject_not_finite(pg_catalog.text, pg_catalog.text, float),
  rankstats._reject_range(pg_catalog.text, pg_catalog.text, float, float, float),
  rankstats._reject_tscore(float, float, float),
  rankstats._small_product(float, float),
  rankstats._times(float, float),
  rankstats.binom_logpmf(float8, float8, float8),
  rankstats.binom_pmf(float8, float8, float8),
  rankstats.tscore(float8, float8, float8),
  rankstats.bayesian_average(float8, float8, float8, float8),
  rankstats.hot_score(float8, float8, timestamptz, interval),
  rankstats.hot_score(float8, float8, timestamp, interval),
  rankstats.wilson_lower(float8, float8, float8, integer),
  rankstats.wilson_upper(float8, float8, float8, integer),
  rankstats.binom_interval(float8, float8, float8, integer, text),
  rankstats._midrank_next(float8, float8, float8, float8),
  rankstats._midrank_step(float8[], float8),
  rankstats._midrank_final(float8[]),
  rankstats.midrank(float8),
  rankstats.norm_pdf(float8, float8, float8),
  rankstats.norm_cdf(float8, float8, float8),
  rankstats.norm_sf(float8, float8, float8),
  rankstats.norm_ppf(float8, float8, float8),
  rankstats.rank_to_score(float8, float8, float8, float8, text),
  rankstats.rank_score_pdf(float8, float8, float8, float8, float8),
  rankstats.normal_scores(float8[], float8, float8, text),
  rankstats.rating_lower(float8[], float8, integer),
  rankstats._is_countable(float8[], float8, integer),
  rankstats._rating_counts_step(float8[], float8, integer),
  rankstats._rating_counts_combine(float8[], float8[]),
  rankstats.rating_counts(float8, integer),
  rankstats.tscore_posterior(float8, float8, float8, text, float8),
  rankstats.true_score(float8, float8, text, float8),
  rankstats.beta_posterior(float8, float8, float8, float8, float8, integer),
  rankstats.prob_better(float8, float8, float8, float8, float8, float8),
  rankstats._fit_beta_prior(bytea),
  rankstats._beta_prior_final(rankstats.trial_counts[]),
  rankstats.beta_prior(rankstats.trial_counts),
  rankstats._scipy_problem(),
  rankstats.binom_cdf(float8, float8, float8),
  rankstats.binom_sf(float8, float8, float8),
  rankstats.binom_logcdf(float8, float8, float8),
  rankstats.binom_logsf(float8, float8, float8),
  rankstats.binom_ppf(float8, float8, float8),
  rankstats.binom_test(float8, float8, float8, text),
  rankstats._schema_version()
TO PUBLIC;

PERFORM set_config('search_path', caller_path, true);
END
$migration$;
