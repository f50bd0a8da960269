-- rankstats, SQL edition, schema version 1.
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

IF current_setting('server_version_num')::integer < 16 * 10000 THEN
  RAISE 'the SQL edition of rankstats needs PostgreSQL 16 or later' USING ERRCODE = '0A000';
END IF;

installed := (
  -- 0 with no schema, NULL with someone else's. Read, not called: the function could be theirs.
  SELECT CASE WHEN count(*) = 0 THEN 0 ELSE min(
    substring(pg_get_function_sqlbody(p.oid) FROM '^RETURN ([0-9]{1,4})$')::integer
  ) FILTER (WHERE r.rolsuper OR NOT False) END
  FROM pg_namespace n
  JOIN pg_roles r ON r.oid = n.nspowner
  LEFT JOIN pg_proc p ON p.pronamespace = n.oid AND p.proname = '_schema_version'
  WHERE n.nspname = 'rankstats_sql'
);
IF installed IS NULL THEN
  RAISE 'schema rankstats_sql exists, and rankstats did not create it'
    USING ERRCODE = '42P06', HINT = 'Rename that schema or drop it.';
END IF;
-- CREATE EXTENSION and ALTER EXTENSION record the new version before they run its script.
IF EXISTS (SELECT FROM pg_extension WHERE extname = 'rankstats_sql' AND extversion <> '1') THEN
  RAISE 'rankstats_sql is installed as an extension, and a restore would undo a plain migration'
    USING ERRCODE = '55000', HINT = 'Run ALTER EXTENSION rankstats_sql UPDATE.';
END IF;
IF installed <> 1 - 1 THEN
  RAISE 'schema rankstats_sql is at version %, so migration 1 does not apply', installed
    USING ERRCODE = '55000', HINT = 'Apply each migration once, in order.';
END IF;

CREATE SCHEMA rankstats_sql;
COMMENT ON SCHEMA rankstats_sql IS 'Statistically sound ranking and scoring (SQL edition).';
GRANT USAGE ON SCHEMA rankstats_sql TO PUBLIC;

-- Definitions

CREATE TYPE rankstats_sql.true_score_estimate AS (
  observed float8, mean float8, sd float8, lower float8, upper float8
);
COMMENT ON TYPE rankstats_sql.true_score_estimate IS
  'An observed T-score, and the posterior mean, sd and interval of the true score.';

CREATE TYPE rankstats_sql.rate_interval AS (lower float8, upper float8);
COMMENT ON TYPE rankstats_sql.rate_interval IS 'A confidence interval for a rate.';

CREATE FUNCTION rankstats_sql._fail(function text, message text, hint text) RETURNS void
IMMUTABLE PARALLEL SAFE STRICT COST 100 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
  IF hint = '' THEN
    RAISE '%: %', function, message USING ERRCODE = '22023';
  END IF;
  RAISE '%: %', function, message USING ERRCODE = '22023', HINT = hint;
END
$$;
COMMENT ON FUNCTION rankstats_sql._fail(text, text, text) IS 'Internal.';

CREATE FUNCTION rankstats_sql._show(x float8) RETURNS text
IMMUTABLE PARALLEL SAFE STRICT COST 100 LANGUAGE sql SET extra_float_digits = 1
RETURN x::text;
COMMENT ON FUNCTION rankstats_sql._show(float8) IS 'Internal.';

CREATE FUNCTION rankstats_sql._fold_option(name text) RETURNS text
IMMUTABLE PARALLEL SAFE STRICT COST 10 LANGUAGE sql
RETURN replace(replace(lower(name COLLATE "C"), '-', '_'), ' ', '_');
COMMENT ON FUNCTION rankstats_sql._fold_option(text) IS 'Internal.';

CREATE FUNCTION rankstats_sql._is_flat(vals float8[]) RETURNS boolean
IMMUTABLE PARALLEL SAFE COST 1 LANGUAGE sql
RETURN array_length(vals, 2) IS NULL;
COMMENT ON FUNCTION rankstats_sql._is_flat(float8[]) IS 'Internal.';

CREATE FUNCTION rankstats_sql._check_levels(function pg_catalog.text, argument pg_catalog.text, levels float)
RETURNS pg_catalog.void
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  done pg_catalog.text;
BEGIN
  IF (NOT (('2.0'::float OPERATOR(pg_catalog.<=) levels) AND (levels OPERATOR(pg_catalog.<=) '1000.0'::float))) THEN
    done := rankstats_sql._reject_range(function, argument, levels, '2.0'::float, '1000.0'::float);
  END IF;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._check_levels(pg_catalog.text, pg_catalog.text, float) IS 'Internal.';

CREATE FUNCTION rankstats_sql._check_rating(rating float, levels float, earlier_levels float)
RETURNS pg_catalog.void
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  done pg_catalog.text;
  allowed pg_catalog.text;
BEGIN
  done := rankstats_sql._check_levels('rating_counts', 'levels', levels);
  IF (levels OPERATOR(pg_catalog.<>) earlier_levels) THEN
    allowed := (('the same in every row (' OPERATOR(pg_catalog.||) rankstats_sql._show(earlier_levels)) OPERATOR(pg_catalog.||) ')');
    done := rankstats_sql._reject('rating_counts', 'levels', levels, allowed, '');
  END IF;
  IF (NOT ((('1.0'::float OPERATOR(pg_catalog.<=) rating) AND (rating OPERATOR(pg_catalog.<=) levels)) AND (rating OPERATOR(pg_catalog.=) pg_catalog.floor(rating)))) THEN
    allowed := (('a whole number between 1 and levels (' OPERATOR(pg_catalog.||) rankstats_sql._show(levels)) OPERATOR(pg_catalog.||) ')');
    done := rankstats_sql._reject('rating_counts', 'rating', rating, allowed, '');
  END IF;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._check_rating(float, float, float) IS 'Internal.';

CREATE FUNCTION rankstats_sql._check_scoring(function pg_catalog.text, mean float, sd float, method pg_catalog.text)
RETURNS pg_catalog.text
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  done pg_catalog.text;
BEGIN
  IF (NOT ((('-1e+150'::float OPERATOR(pg_catalog.<=) mean) AND (mean OPERATOR(pg_catalog.<=) '1e+150'::float)) AND (('1e-150'::float OPERATOR(pg_catalog.<=) sd) AND (sd OPERATOR(pg_catalog.<=) '1e+150'::float)))) THEN
    IF (NOT (('-1e+150'::float OPERATOR(pg_catalog.<=) mean) AND (mean OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
      done := rankstats_sql._reject_range(function, 'mean', mean, '-1e+150'::float, '1e+150'::float);
    END IF;
    done := rankstats_sql._reject_range(function, 'sd', sd, '1e-150'::float, '1e+150'::float);
  END IF;
  RETURN (CASE WHEN (method OPERATOR(pg_catalog.=) ANY ('[0:8]={mode,approx,naive,blom,tukey,rankit,van_der_waerden,mean,median}'::pg_catalog.text[])) THEN method ELSE rankstats_sql._match_option(function, 'method', method, '[0:8]={mode,approx,naive,blom,tukey,rankit,van_der_waerden,mean,median}'::pg_catalog.text[]) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._check_scoring(pg_catalog.text, float, float, pg_catalog.text) IS 'Internal.';

CREATE FUNCTION rankstats_sql._check_size(function pg_catalog.text, argument pg_catalog.text, rows float)
RETURNS pg_catalog.void
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  done pg_catalog.text;
BEGIN
  IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) rows) AND (rows OPERATOR(pg_catalog.<=) '10000000.0'::float))) THEN
    done := rankstats_sql._reject_range(function, argument, rows, '0.0'::float, '10000000.0'::float);
  END IF;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._check_size(pg_catalog.text, pg_catalog.text, float) IS 'Internal.';

CREATE FUNCTION rankstats_sql._checked_average(average float, votes float, prior_mean float, prior_votes float)
RETURNS float
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  done pg_catalog.text;
  total float;
BEGIN
  IF (NOT (('-1e+150'::float OPERATOR(pg_catalog.<=) average) AND (average OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
    done := rankstats_sql._reject_range('bayesian_average', 'average', average, '-1e+150'::float, '1e+150'::float);
  END IF;
  IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) votes) AND (votes OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) THEN
    done := rankstats_sql._reject_range('bayesian_average', 'votes', votes, '0.0'::float, '9007199254740992.0'::float);
  END IF;
  IF (NOT (('-1e+150'::float OPERATOR(pg_catalog.<=) prior_mean) AND (prior_mean OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
    done := rankstats_sql._reject_range('bayesian_average', 'prior_mean', prior_mean, '-1e+150'::float, '1e+150'::float);
  END IF;
  IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) prior_votes) AND (prior_votes OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) THEN
    done := rankstats_sql._reject_range('bayesian_average', 'prior_votes', prior_votes, '0.0'::float, '9007199254740992.0'::float);
  END IF;
  IF (votes OPERATOR(pg_catalog.=) '0.0'::float) THEN
    RETURN (prior_mean OPERATOR(pg_catalog.+) '0.0'::float);
  END IF;
  total := (votes OPERATOR(pg_catalog.+) prior_votes);
  RETURN ((rankstats_sql._times((CASE WHEN ((('1e-150'::float OPERATOR(pg_catalog.<) pg_catalog.abs(votes)) AND (pg_catalog.abs(votes) OPERATOR(pg_catalog.<) '1e+150'::float)) AND (('1e-150'::float OPERATOR(pg_catalog.<) total) AND (total OPERATOR(pg_catalog.<) '1e+150'::float))) THEN (votes OPERATOR(pg_catalog./) total) ELSE rankstats_sql._extreme_quotient(votes, total) END), average) OPERATOR(pg_catalog.+) rankstats_sql._times((CASE WHEN ((('1e-150'::float OPERATOR(pg_catalog.<) pg_catalog.abs(prior_votes)) AND (pg_catalog.abs(prior_votes) OPERATOR(pg_catalog.<) '1e+150'::float)) AND (('1e-150'::float OPERATOR(pg_catalog.<) total) AND (total OPERATOR(pg_catalog.<) '1e+150'::float))) THEN (prior_votes OPERATOR(pg_catalog./) total) ELSE rankstats_sql._extreme_quotient(prior_votes, total) END), prior_mean)) OPERATOR(pg_catalog.+) '0.0'::float);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._checked_average(float, float, float, float) IS 'Internal.';

CREATE FUNCTION rankstats_sql._checked_bound(upper boolean, k float, n float, confidence float, sides float)
RETURNS float
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  function pg_catalog.text;
  done pg_catalog.text;
  z float;
BEGIN
  function := (CASE WHEN upper THEN 'wilson_upper' ELSE 'wilson_lower' END);
  IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) k) AND (k OPERATOR(pg_catalog.<=) n) AND (n OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) THEN
    done := rankstats_sql._reject_counts(function, '', k, n, '9007199254740992.0'::float);
  END IF;
  IF (NOT ((('0.5'::float OPERATOR(pg_catalog.<=) confidence) AND (confidence OPERATOR(pg_catalog.<) '1.0'::float)) AND (('1'::float OPERATOR(pg_catalog.<=) sides) AND (sides OPERATOR(pg_catalog.<=) '2'::float)))) THEN
    done := rankstats_sql._reject_level(function, confidence, sides);
  END IF;
  z := ('0.0'::float OPERATOR(pg_catalog.-) rankstats_sql._normal_quantile((('1.0'::float OPERATOR(pg_catalog.-) confidence) OPERATOR(pg_catalog./) sides)));
  RETURN (CASE WHEN upper THEN rankstats_sql._upper_bound(k, n, z) ELSE rankstats_sql._lower_bound(k, n, z) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._checked_bound(boolean, float, float, float, float) IS 'Internal.';

CREATE FUNCTION rankstats_sql._extreme_quotient(a float, b float)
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
COMMENT ON FUNCTION rankstats_sql._extreme_quotient(float, float) IS 'Internal.';

CREATE FUNCTION rankstats_sql._log1p(x float)
RETURNS float
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
BEGIN
  IF (pg_catalog.abs(x) OPERATOR(pg_catalog.<) '1e-17'::float) THEN
    RETURN x;
  END IF;
  RETURN (CASE WHEN (x OPERATOR(pg_catalog.>) '-0.5'::float) THEN ('2.0'::float OPERATOR(pg_catalog.*) pg_catalog.atanh((x OPERATOR(pg_catalog./) ('2.0'::float OPERATOR(pg_catalog.+) x)))) ELSE pg_catalog.ln(('1.0'::float OPERATOR(pg_catalog.+) x)) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._log1p(float) IS 'Internal.';

CREATE FUNCTION rankstats_sql._log_binomial_term(k float, rest float, p float, q float)
RETURNS float
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  n float;
  k_mean float;
  rest_mean float;
  excess float;
  shortfall float;
  k_v float;
  k_u float;
  rest_v float;
  rest_u float;
BEGIN
  n := (k OPERATOR(pg_catalog.+) rest);
  k_mean := (n OPERATOR(pg_catalog.*) p);
  rest_mean := (n OPERATOR(pg_catalog.*) q);
  excess := ((CASE WHEN ((pg_catalog.abs(k) OPERATOR(pg_catalog.>) '1e-150'::float) AND (pg_catalog.abs(q) OPERATOR(pg_catalog.>) '1e-150'::float)) THEN (k OPERATOR(pg_catalog.*) q) ELSE rankstats_sql._small_product(k, q) END) OPERATOR(pg_catalog.-) (CASE WHEN ((pg_catalog.abs(rest) OPERATOR(pg_catalog.>) '1e-150'::float) AND (pg_catalog.abs(p) OPERATOR(pg_catalog.>) '1e-150'::float)) THEN (rest OPERATOR(pg_catalog.*) p) ELSE rankstats_sql._small_product(rest, p) END));
  shortfall := (OPERATOR(pg_catalog.-) excess);
  k_v := (excess OPERATOR(pg_catalog./) (k OPERATOR(pg_catalog.+) k_mean));
  k_u := (k_v OPERATOR(pg_catalog.*) k_v);
  rest_v := (shortfall OPERATOR(pg_catalog./) (rest OPERATOR(pg_catalog.+) rest_mean));
  rest_u := (rest_v OPERATOR(pg_catalog.*) rest_v);
  RETURN ((((((CASE WHEN (n OPERATOR(pg_catalog.>=) '300.0'::float) THEN (('1.0'::float OPERATOR(pg_catalog./) '12.0'::float) OPERATOR(pg_catalog./) (n OPERATOR(pg_catalog.+) (('1.0'::float OPERATOR(pg_catalog./) '30.0'::float) OPERATOR(pg_catalog./) n))) WHEN (n OPERATOR(pg_catalog.>=) '20.0'::float) THEN (('1.0'::float OPERATOR(pg_catalog./) '12.0'::float) OPERATOR(pg_catalog./) (n OPERATOR(pg_catalog.+) (('1.0'::float OPERATOR(pg_catalog./) '30.0'::float) OPERATOR(pg_catalog./) (n OPERATOR(pg_catalog.+) (('53.0'::float OPERATOR(pg_catalog./) '210.0'::float) OPERATOR(pg_catalog./) (n OPERATOR(pg_catalog.+) (('195.0'::float OPERATOR(pg_catalog./) '371.0'::float) OPERATOR(pg_catalog./) n))))))) WHEN (n OPERATOR(pg_catalog.=) pg_catalog.floor(n)) THEN ('[0:19]={0.0,0.08106146679532726,0.0413406959554093,0.02767792568499834,0.020790672103765093,0.016644691189821193,0.013876128823070748,0.01189670994589177,0.010411265261972096,0.009255462182712733,0.00833056343336287,0.007573675487951841,0.00694284010720953,0.006408994188004207,0.0059513701127588475,0.005554733551962801,0.0052076559196096404,0.004901395948434738,0.004629153749334028,0.004385560249232324}'::float[])[pg_catalog.trunc(n)::integer] ELSE rankstats_sql._stirling_recurrence(n) END) OPERATOR(pg_catalog.-) (CASE WHEN (k OPERATOR(pg_catalog.>=) '300.0'::float) THEN (('1.0'::float OPERATOR(pg_catalog./) '12.0'::float) OPERATOR(pg_catalog./) (k OPERATOR(pg_catalog.+) (('1.0'::float OPERATOR(pg_catalog./) '30.0'::float) OPERATOR(pg_catalog./) k))) WHEN (k OPERATOR(pg_catalog.>=) '20.0'::float) THEN (('1.0'::float OPERATOR(pg_catalog./) '12.0'::float) OPERATOR(pg_catalog./) (k OPERATOR(pg_catalog.+) (('1.0'::float OPERATOR(pg_catalog./) '30.0'::float) OPERATOR(pg_catalog./) (k OPERATOR(pg_catalog.+) (('53.0'::float OPERATOR(pg_catalog./) '210.0'::float) OPERATOR(pg_catalog./) (k OPERATOR(pg_catalog.+) (('195.0'::float OPERATOR(pg_catalog./) '371.0'::float) OPERATOR(pg_catalog./) k))))))) WHEN (k OPERATOR(pg_catalog.=) pg_catalog.floor(k)) THEN ('[0:19]={0.0,0.08106146679532726,0.0413406959554093,0.02767792568499834,0.020790672103765093,0.016644691189821193,0.013876128823070748,0.01189670994589177,0.010411265261972096,0.009255462182712733,0.00833056343336287,0.007573675487951841,0.00694284010720953,0.006408994188004207,0.0059513701127588475,0.005554733551962801,0.0052076559196096404,0.004901395948434738,0.004629153749334028,0.004385560249232324}'::float[])[pg_catalog.trunc(k)::integer] ELSE rankstats_sql._stirling_recurrence(k) END)) OPERATOR(pg_catalog.-) (CASE WHEN (rest OPERATOR(pg_catalog.>=) '300.0'::float) THEN (('1.0'::float OPERATOR(pg_catalog./) '12.0'::float) OPERATOR(pg_catalog./) (rest OPERATOR(pg_catalog.+) (('1.0'::float OPERATOR(pg_catalog./) '30.0'::float) OPERATOR(pg_catalog./) rest))) WHEN (rest OPERATOR(pg_catalog.>=) '20.0'::float) THEN (('1.0'::float OPERATOR(pg_catalog./) '12.0'::float) OPERATOR(pg_catalog./) (rest OPERATOR(pg_catalog.+) (('1.0'::float OPERATOR(pg_catalog./) '30.0'::float) OPERATOR(pg_catalog./) (rest OPERATOR(pg_catalog.+) (('53.0'::float OPERATOR(pg_catalog./) '210.0'::float) OPERATOR(pg_catalog./) (rest OPERATOR(pg_catalog.+) (('195.0'::float OPERATOR(pg_catalog./) '371.0'::float) OPERATOR(pg_catalog./) rest))))))) WHEN (rest OPERATOR(pg_catalog.=) pg_catalog.floor(rest)) THEN ('[0:19]={0.0,0.08106146679532726,0.0413406959554093,0.02767792568499834,0.020790672103765093,0.016644691189821193,0.013876128823070748,0.01189670994589177,0.010411265261972096,0.009255462182712733,0.00833056343336287,0.007573675487951841,0.00694284010720953,0.006408994188004207,0.0059513701127588475,0.005554733551962801,0.0052076559196096404,0.004901395948434738,0.004629153749334028,0.004385560249232324}'::float[])[pg_catalog.trunc(rest)::integer] ELSE rankstats_sql._stirling_recurrence(rest) END)) OPERATOR(pg_catalog.-) (CASE WHEN (k_u OPERATOR(pg_catalog.<) '0.01'::float) THEN (k_v OPERATOR(pg_catalog.*) (excess OPERATOR(pg_catalog.+) ((k OPERATOR(pg_catalog.*) k_u) OPERATOR(pg_catalog.*) ('0.6666666666666974'::float OPERATOR(pg_catalog.+) (k_u OPERATOR(pg_catalog.*) ('0.39999999984648377'::float OPERATOR(pg_catalog.+) (k_u OPERATOR(pg_catalog.*) ('0.2857144084154546'::float OPERATOR(pg_catalog.+) (k_u OPERATOR(pg_catalog.*) ('0.22218793500791942'::float OPERATOR(pg_catalog.+) (k_u OPERATOR(pg_catalog.*) '0.18571915277631218'::float))))))))))) WHEN (k_u OPERATOR(pg_catalog.<) '0.25'::float) THEN ((('2.0'::float OPERATOR(pg_catalog.*) k) OPERATOR(pg_catalog.*) pg_catalog.atanh(k_v)) OPERATOR(pg_catalog.-) excess) ELSE ((k OPERATOR(pg_catalog.*) (CASE WHEN (k_mean OPERATOR(pg_catalog.>) '1e-280'::float) THEN pg_catalog.ln((k OPERATOR(pg_catalog./) k_mean)) ELSE (pg_catalog.ln(k) OPERATOR(pg_catalog.-) pg_catalog.ln(k_mean)) END)) OPERATOR(pg_catalog.-) excess) END)) OPERATOR(pg_catalog.-) (CASE WHEN (rest_u OPERATOR(pg_catalog.<) '0.01'::float) THEN (rest_v OPERATOR(pg_catalog.*) (shortfall OPERATOR(pg_catalog.+) ((rest OPERATOR(pg_catalog.*) rest_u) OPERATOR(pg_catalog.*) ('0.6666666666666974'::float OPERATOR(pg_catalog.+) (rest_u OPERATOR(pg_catalog.*) ('0.39999999984648377'::float OPERATOR(pg_catalog.+) (rest_u OPERATOR(pg_catalog.*) ('0.2857144084154546'::float OPERATOR(pg_catalog.+) (rest_u OPERATOR(pg_catalog.*) ('0.22218793500791942'::float OPERATOR(pg_catalog.+) (rest_u OPERATOR(pg_catalog.*) '0.18571915277631218'::float))))))))))) WHEN (rest_u OPERATOR(pg_catalog.<) '0.25'::float) THEN ((('2.0'::float OPERATOR(pg_catalog.*) rest) OPERATOR(pg_catalog.*) pg_catalog.atanh(rest_v)) OPERATOR(pg_catalog.-) shortfall) ELSE ((rest OPERATOR(pg_catalog.*) (CASE WHEN (rest_mean OPERATOR(pg_catalog.>) '1e-280'::float) THEN pg_catalog.ln((rest OPERATOR(pg_catalog./) rest_mean)) ELSE (pg_catalog.ln(rest) OPERATOR(pg_catalog.-) pg_catalog.ln(rest_mean)) END)) OPERATOR(pg_catalog.-) shortfall) END)) OPERATOR(pg_catalog.-) ('0.5'::float OPERATOR(pg_catalog.*) pg_catalog.ln(((('6.283185307179586'::float OPERATOR(pg_catalog.*) k) OPERATOR(pg_catalog.*) rest) OPERATOR(pg_catalog./) n))));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._log_binomial_term(float, float, float, float) IS 'Internal.';

CREATE FUNCTION rankstats_sql._log_pmf_at_edge(k float, n float, p float)
RETURNS float
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
BEGIN
  IF ((k OPERATOR(pg_catalog.=) '0.0'::float) AND ((n OPERATOR(pg_catalog.=) '0.0'::float) OR (p OPERATOR(pg_catalog.=) '0.0'::float))) THEN
    RETURN '0.0'::float;
  END IF;
  IF ((k OPERATOR(pg_catalog.=) '0.0'::float) AND (p OPERATOR(pg_catalog.<) '1.0'::float)) THEN
    RETURN (n OPERATOR(pg_catalog.*) rankstats_sql._log1p((OPERATOR(pg_catalog.-) p)));
  END IF;
  IF ((k OPERATOR(pg_catalog.=) n) AND (p OPERATOR(pg_catalog.>) '0.0'::float)) THEN
    RETURN (n OPERATOR(pg_catalog.*) pg_catalog.ln(p));
  END IF;
  RETURN (OPERATOR(pg_catalog.-) 'Infinity'::float);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._log_pmf_at_edge(float, float, float) IS 'Internal.';

CREATE FUNCTION rankstats_sql._lower_bound(k float, n float, z float)
RETURNS float
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
BEGIN
  IF (k OPERATOR(pg_catalog.>=) '1e-100'::float) THEN
    RETURN ((k OPERATOR(pg_catalog./) n) OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) ((z OPERATOR(pg_catalog.*) (('0.5'::float OPERATOR(pg_catalog.*) z) OPERATOR(pg_catalog.+) pg_catalog.sqrt(((('1.0'::float OPERATOR(pg_catalog.-) (k OPERATOR(pg_catalog./) n)) OPERATOR(pg_catalog.*) k) OPERATOR(pg_catalog.+) (('0.25'::float OPERATOR(pg_catalog.*) z) OPERATOR(pg_catalog.*) z))))) OPERATOR(pg_catalog./) k)));
  END IF;
  RETURN (CASE WHEN (k OPERATOR(pg_catalog.=) '0.0'::float) THEN '0.0'::float ELSE rankstats_sql._times((CASE WHEN ((('1e-150'::float OPERATOR(pg_catalog.<) pg_catalog.abs(k)) AND (pg_catalog.abs(k) OPERATOR(pg_catalog.<) '1e+150'::float)) AND (('1e-150'::float OPERATOR(pg_catalog.<) n) AND (n OPERATOR(pg_catalog.<) '1e+150'::float))) THEN (k OPERATOR(pg_catalog./) n) ELSE rankstats_sql._extreme_quotient(k, n) END), rankstats_sql._over(k, (k OPERATOR(pg_catalog.+) (z OPERATOR(pg_catalog.*) z)))) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._lower_bound(float, float, float) IS 'Internal.';

CREATE FUNCTION rankstats_sql._lower_score(below float, n float, method pg_catalog.text)
RETURNS float
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  above float;
  done pg_catalog.text;
  margin float;
BEGIN
  above := ((n OPERATOR(pg_catalog.-) '1.0'::float) OPERATOR(pg_catalog.-) below);
  IF (method OPERATOR(pg_catalog.=) ANY ('[0:1]={mean,median}'::pg_catalog.text[])) THEN
    IF (NOT (('1.0'::float OPERATOR(pg_catalog.<=) n) AND (n OPERATOR(pg_catalog.<=) '1000000000000.0'::float))) THEN
      done := rankstats_sql._reject_range('rank_to_score', 'n', n, '1.0'::float, '1000000000000.0'::float);
    END IF;
    done := rankstats_sql._need_scipy('rank_to_score', (('method "' OPERATOR(pg_catalog.||) method) OPERATOR(pg_catalog.||) '"'));
  END IF;
  IF (below OPERATOR(pg_catalog.=) above) THEN
    RETURN '0.0'::float;
  END IF;
  IF (method OPERATOR(pg_catalog.=) 'naive') THEN
    RETURN (CASE WHEN (below OPERATOR(pg_catalog.>) '0.0'::float) THEN rankstats_sql._normal_quantile((below OPERATOR(pg_catalog./) (n OPERATOR(pg_catalog.-) '1.0'::float))) ELSE (OPERATOR(pg_catalog.-) 'Infinity'::float) END);
  END IF;
  margin := (CASE WHEN (method OPERATOR(pg_catalog.=) 'approx') THEN ('1.0'::float OPERATOR(pg_catalog.-) ('0.5'::float OPERATOR(pg_catalog./) pg_catalog.ln((n OPERATOR(pg_catalog.+) '1.0'::float)))) WHEN (method OPERATOR(pg_catalog.=) 'blom') THEN '0.625'::float WHEN (method OPERATOR(pg_catalog.=) 'tukey') THEN ('2.0'::float OPERATOR(pg_catalog./) '3.0'::float) WHEN (method OPERATOR(pg_catalog.=) 'rankit') THEN '0.5'::float ELSE '1.0'::float END);
  RETURN rankstats_sql._normal_quantile(((below OPERATOR(pg_catalog.+) margin) OPERATOR(pg_catalog./) ((n OPERATOR(pg_catalog.-) '1.0'::float) OPERATOR(pg_catalog.+) ('2.0'::float OPERATOR(pg_catalog.*) margin))));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._lower_score(float, float, pg_catalog.text) IS 'Internal.';

CREATE FUNCTION rankstats_sql._match_option(function pg_catalog.text, argument pg_catalog.text, name pg_catalog.text, options pg_catalog.text[])
RETURNS pg_catalog.text
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  folded pg_catalog.text;
  valid pg_catalog.text;
  option pg_catalog.text;
  done pg_catalog.text;
BEGIN
  folded := rankstats_sql._fold_option(name);
  valid := '';
  FOREACH option IN ARRAY options LOOP
    IF (rankstats_sql._fold_option(option) OPERATOR(pg_catalog.=) folded) THEN
      RETURN option;
    END IF;
    valid := (CASE WHEN (valid OPERATOR(pg_catalog.=) '') THEN option ELSE ((valid OPERATOR(pg_catalog.||) ', ') OPERATOR(pg_catalog.||) option) END);
  END LOOP;
  done := rankstats_sql._fail(function, ((((argument OPERATOR(pg_catalog.||) ' is "') OPERATOR(pg_catalog.||) name) OPERATOR(pg_catalog.||) '", but must be one of ') OPERATOR(pg_catalog.||) valid), '');
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._match_option(pg_catalog.text, pg_catalog.text, pg_catalog.text, pg_catalog.text[]) IS 'Internal.';

CREATE FUNCTION rankstats_sql._normal_quantile(p float)
RETURNS float
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  q float;
  r float;
  size float;
BEGIN
  q := (p OPERATOR(pg_catalog.-) '0.5'::float);
  IF (pg_catalog.abs(q) OPERATOR(pg_catalog.<=) '0.425'::float) THEN
    r := ('0.180625'::float OPERATOR(pg_catalog.-) (q OPERATOR(pg_catalog.*) q));
    RETURN (((((((((((((((('2509.0809287301227'::float OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '33430.57558358813'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '67265.7709270087'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '45921.95393154987'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '13731.69376550946'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '1971.5909503065513'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '133.14166789178438'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '3.3871328727963665'::float) OPERATOR(pg_catalog.*) q) OPERATOR(pg_catalog./) (((((((((((((('5226.495278852854'::float OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '28729.085735721943'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '39307.89580009271'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '21213.794301586597'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '5394.196021424751'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '687.1870074920579'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '42.31333070160091'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '1.0'::float));
  END IF;
  r := pg_catalog.sqrt((OPERATOR(pg_catalog.-) pg_catalog.ln(pg_catalog.float8smaller(p, ('1.0'::float OPERATOR(pg_catalog.-) p)))));
  IF (r OPERATOR(pg_catalog.<=) '5.0'::float) THEN
    r := (r OPERATOR(pg_catalog.-) '1.6'::float);
    size := ((((((((((((((('0.0007745450142783414'::float OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '0.022723844989269184'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '0.2417807251774506'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '1.2704582524523684'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '3.6478483247632045'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '5.769497221460691'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '4.630337846156546'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '1.4234371107496835'::float) OPERATOR(pg_catalog./) (((((((((((((('1.0507500716444169e-09'::float OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '0.0005475938084995345'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '0.015198666563616457'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '0.14810397642748008'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '0.6897673349851'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '1.6763848301838038'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '2.053191626637759'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '1.0'::float));
  ELSE
    r := (r OPERATOR(pg_catalog.-) '5.0'::float);
    size := ((((((((((((((('2.0103343992922881e-07'::float OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '2.7115555687434876e-05'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '0.0012426609473880784'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '0.026532189526576124'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '0.29656057182850487'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '1.7848265399172913'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '5.463784911164114'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '6.657904643501103'::float) OPERATOR(pg_catalog./) (((((((((((((('2.0442631033899397e-15'::float OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '1.421511758316446e-07'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '1.8463183175100548e-05'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '0.0007868691311456133'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '0.014875361290850615'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '0.1369298809227358'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '0.599832206555888'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '1.0'::float));
  END IF;
  RETURN (CASE WHEN (q OPERATOR(pg_catalog.<) '0.0'::float) THEN (OPERATOR(pg_catalog.-) size) ELSE size END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._normal_quantile(float) IS 'Internal.';

CREATE FUNCTION rankstats_sql._over(a float, b float)
RETURNS float
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
BEGIN
  RETURN (CASE WHEN ((('1e-150'::float OPERATOR(pg_catalog.<) pg_catalog.abs(a)) AND (pg_catalog.abs(a) OPERATOR(pg_catalog.<) '1e+150'::float)) AND (('1e-150'::float OPERATOR(pg_catalog.<) b) AND (b OPERATOR(pg_catalog.<) '1e+150'::float))) THEN (a OPERATOR(pg_catalog./) b) ELSE rankstats_sql._extreme_quotient(a, b) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._over(float, float) IS 'Internal.';

CREATE FUNCTION rankstats_sql._product_error(a float, b float)
RETURNS float
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  a_high float;
  b_high float;
  a_low float;
  b_low float;
BEGIN
  a_high := (('134217729.0'::float OPERATOR(pg_catalog.*) a) OPERATOR(pg_catalog.-) (('134217729.0'::float OPERATOR(pg_catalog.*) a) OPERATOR(pg_catalog.-) a));
  b_high := (('134217729.0'::float OPERATOR(pg_catalog.*) b) OPERATOR(pg_catalog.-) (('134217729.0'::float OPERATOR(pg_catalog.*) b) OPERATOR(pg_catalog.-) b));
  a_low := (a OPERATOR(pg_catalog.-) a_high);
  b_low := (b OPERATOR(pg_catalog.-) b_high);
  RETURN (((((a_high OPERATOR(pg_catalog.*) b_high) OPERATOR(pg_catalog.-) (a OPERATOR(pg_catalog.*) b)) OPERATOR(pg_catalog.+) (a_high OPERATOR(pg_catalog.*) b_low)) OPERATOR(pg_catalog.+) (a_low OPERATOR(pg_catalog.*) b_high)) OPERATOR(pg_catalog.+) (a_low OPERATOR(pg_catalog.*) b_low));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._product_error(float, float) IS 'Internal.';

CREATE FUNCTION rankstats_sql._reject(function pg_catalog.text, argument pg_catalog.text, value float, allowed pg_catalog.text, hint pg_catalog.text)
RETURNS pg_catalog.void
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  done pg_catalog.text;
BEGIN
  done := rankstats_sql._fail(function, ((((argument OPERATOR(pg_catalog.||) ' is ') OPERATOR(pg_catalog.||) rankstats_sql._show(value)) OPERATOR(pg_catalog.||) ', but must be ') OPERATOR(pg_catalog.||) allowed), hint);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._reject(pg_catalog.text, pg_catalog.text, float, pg_catalog.text, pg_catalog.text) IS 'Internal.';

CREATE FUNCTION rankstats_sql._reject_counts(function pg_catalog.text, suffix pg_catalog.text, k float, n float, largest float)
RETURNS pg_catalog.void
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  done pg_catalog.text;
  hint pg_catalog.text;
BEGIN
  IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) n) AND (n OPERATOR(pg_catalog.<=) largest))) THEN
    done := rankstats_sql._reject_range(function, ('trials' OPERATOR(pg_catalog.||) suffix), n, '0.0'::float, largest);
  END IF;
  hint := (CASE WHEN ((n OPERATOR(pg_catalog.<) k) AND (k OPERATOR(pg_catalog.<=) largest)) THEN 'For ups and downs, pass (ups, ups + downs).' ELSE '' END);
  done := rankstats_sql._reject(function, ('successes' OPERATOR(pg_catalog.||) suffix), k, (((('between 0 and trials' OPERATOR(pg_catalog.||) suffix) OPERATOR(pg_catalog.||) ' (') OPERATOR(pg_catalog.||) rankstats_sql._show(n)) OPERATOR(pg_catalog.||) ')'), hint);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._reject_counts(pg_catalog.text, pg_catalog.text, float, float, float) IS 'Internal.';

CREATE FUNCTION rankstats_sql._reject_hot_score(ups float, downs float, created_at float, period float)
RETURNS float
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  done pg_catalog.text;
BEGIN
  IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) ups) AND (ups OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) THEN
    done := rankstats_sql._reject_range('hot_score', 'ups', ups, '0.0'::float, '9007199254740992.0'::float);
  END IF;
  IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) downs) AND (downs OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) THEN
    done := rankstats_sql._reject_range('hot_score', 'downs', downs, '0.0'::float, '9007199254740992.0'::float);
  END IF;
  IF (NOT (pg_catalog.abs(created_at) OPERATOR(pg_catalog.<=) '1e+16'::float)) THEN
    done := rankstats_sql._reject_not_finite('hot_score', 'created_at', created_at);
  END IF;
  done := rankstats_sql._reject('hot_score', 'period', period, 'a positive, finite number of seconds', '');
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._reject_hot_score(float, float, float, float) IS 'Internal.';

CREATE FUNCTION rankstats_sql._reject_level(function pg_catalog.text, confidence float, sides float)
RETURNS pg_catalog.void
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  done pg_catalog.text;
  hint pg_catalog.text;
BEGIN
  IF (NOT (('1'::float OPERATOR(pg_catalog.<=) sides) AND (sides OPERATOR(pg_catalog.<=) '2'::float))) THEN
    done := rankstats_sql._reject(function, 'sides', sides, '1 or 2', '');
  END IF;
  hint := '';
  IF (('0.0'::float OPERATOR(pg_catalog.<) confidence) AND (confidence OPERATOR(pg_catalog.<) '0.5'::float)) THEN
    hint := 'Pass the confidence level, not alpha: 0.95 for an alpha of 0.05.';
  ELSIF (('1.0'::float OPERATOR(pg_catalog.<=) confidence) AND (confidence OPERATOR(pg_catalog.<) '10.0'::float)) THEN
    hint := 'Pass the confidence level, not a z value: 0.95 for a z of 1.96.';
  ELSIF (('10.0'::float OPERATOR(pg_catalog.<=) confidence) AND (confidence OPERATOR(pg_catalog.<=) '100.0'::float)) THEN
    hint := 'Pass a fraction, not a percentage: 0.95 for 95%.';
  END IF;
  done := rankstats_sql._reject(function, 'confidence', confidence, 'at least 0.5 and less than 1', hint);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._reject_level(pg_catalog.text, float, float) IS 'Internal.';

CREATE FUNCTION rankstats_sql._reject_midrank(value float, previous float)
RETURNS float[]
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  done pg_catalog.text;
  allowed pg_catalog.text;
  hint pg_catalog.text;
BEGIN
  IF (NOT (pg_catalog.abs(value) OPERATOR(pg_catalog.<) 'Infinity'::float)) THEN
    done := rankstats_sql._reject_not_finite('midrank', 'value', value);
  END IF;
  allowed := (('at least the one before it (' OPERATOR(pg_catalog.||) rankstats_sql._show(previous)) OPERATOR(pg_catalog.||) ')');
  IF (value OPERATOR(pg_catalog.>=) previous) THEN
    allowed := 'next to the other values, with NULLs first or last';
  END IF;
  hint := 'Write midrank(x) OVER (ORDER BY x), ascending. If lower is better, use -x in both.';
  done := rankstats_sql._reject('midrank', 'value', value, allowed, hint);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._reject_midrank(float, float) IS 'Internal.';

CREATE FUNCTION rankstats_sql._reject_not_finite(function pg_catalog.text, argument pg_catalog.text, value float)
RETURNS pg_catalog.void
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  done pg_catalog.text;
BEGIN
  done := rankstats_sql._reject(function, argument, value, 'finite', '');
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._reject_not_finite(pg_catalog.text, pg_catalog.text, float) IS 'Internal.';

CREATE FUNCTION rankstats_sql._reject_range(function pg_catalog.text, argument pg_catalog.text, value float, low float, high float)
RETURNS pg_catalog.void
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  done pg_catalog.text;
BEGIN
  done := rankstats_sql._reject(function, argument, value, ((('between ' OPERATOR(pg_catalog.||) rankstats_sql._show(low)) OPERATOR(pg_catalog.||) ' and ') OPERATOR(pg_catalog.||) rankstats_sql._show(high)), '');
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._reject_range(pg_catalog.text, pg_catalog.text, float, float, float) IS 'Internal.';

CREATE FUNCTION rankstats_sql._reject_rank(function pg_catalog.text, rank float, n float)
RETURNS pg_catalog.void
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  swapped boolean;
  hint pg_catalog.text;
  done pg_catalog.text;
BEGIN
  swapped := (('1.0'::float OPERATOR(pg_catalog.<=) n) AND (n OPERATOR(pg_catalog.<) rank) AND (rank OPERATOR(pg_catalog.<=) '9007199254740992.0'::float));
  hint := (CASE WHEN swapped THEN 'Are rank and n swapped? The rank comes first.' ELSE '' END);
  IF (NOT ((('1.0'::float OPERATOR(pg_catalog.<=) n) AND (n OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)) AND (n OPERATOR(pg_catalog.=) pg_catalog.floor(n)))) THEN
    done := rankstats_sql._reject(function, 'n', n, ('a whole number between 1 and ' OPERATOR(pg_catalog.||) rankstats_sql._show('9007199254740992.0'::float)), hint);
  END IF;
  done := rankstats_sql._reject(function, 'rank', rank, (('between 1 and n (' OPERATOR(pg_catalog.||) rankstats_sql._show(n)) OPERATOR(pg_catalog.||) ')'), hint);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._reject_rank(pg_catalog.text, float, float) IS 'Internal.';

CREATE FUNCTION rankstats_sql._reject_tscore(value float, mean float, sd float)
RETURNS float
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  done pg_catalog.text;
BEGIN
  IF (NOT (('-1e+150'::float OPERATOR(pg_catalog.<=) value) AND (value OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
    done := rankstats_sql._reject_range('tscore', 'value', value, '-1e+150'::float, '1e+150'::float);
  END IF;
  IF (NOT (('-1e+150'::float OPERATOR(pg_catalog.<=) mean) AND (mean OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
    done := rankstats_sql._reject_range('tscore', 'mean', mean, '-1e+150'::float, '1e+150'::float);
  END IF;
  done := rankstats_sql._reject('tscore', 'sd', sd, ((('0, or between ' OPERATOR(pg_catalog.||) rankstats_sql._show('1e-150'::float)) OPERATOR(pg_catalog.||) ' and ') OPERATOR(pg_catalog.||) rankstats_sql._show('1e+150'::float)), '');
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._reject_tscore(float, float, float) IS 'Internal.';

CREATE FUNCTION rankstats_sql._small_product(a float, b float)
RETURNS float
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
BEGIN
  IF ((a OPERATOR(pg_catalog.=) '0.0'::float) OR (b OPERATOR(pg_catalog.=) '0.0'::float) OR ((pg_catalog.ln(pg_catalog.abs(a)) OPERATOR(pg_catalog.+) pg_catalog.ln(pg_catalog.abs(b))) OPERATOR(pg_catalog.<) '-745.13'::float)) THEN
    RETURN '0.0'::float;
  END IF;
  RETURN (a OPERATOR(pg_catalog.*) b);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._small_product(float, float) IS 'Internal.';

CREATE FUNCTION rankstats_sql._standardize(function pg_catalog.text, x float, mean float, sd float)
RETURNS float
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  done pg_catalog.text;
  distance float;
BEGIN
  IF (NOT (((OPERATOR(pg_catalog.-) 'Infinity'::float) OPERATOR(pg_catalog.<=) x) AND (x OPERATOR(pg_catalog.<=) 'Infinity'::float))) THEN
    done := rankstats_sql._reject(function, 'x', x, 'a number', '');
  END IF;
  IF (NOT ((('-1e+150'::float OPERATOR(pg_catalog.<=) mean) AND (mean OPERATOR(pg_catalog.<=) '1e+150'::float)) AND (('1e-150'::float OPERATOR(pg_catalog.<=) sd) AND (sd OPERATOR(pg_catalog.<=) '1e+150'::float)))) THEN
    IF (NOT (('-1e+150'::float OPERATOR(pg_catalog.<=) mean) AND (mean OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
      done := rankstats_sql._reject_range(function, 'mean', mean, '-1e+150'::float, '1e+150'::float);
    END IF;
    done := rankstats_sql._reject_range(function, 'sd', sd, '1e-150'::float, '1e+150'::float);
  END IF;
  distance := (x OPERATOR(pg_catalog.-) mean);
  RETURN (CASE WHEN ((('1e-150'::float OPERATOR(pg_catalog.<) pg_catalog.abs(distance)) AND (pg_catalog.abs(distance) OPERATOR(pg_catalog.<) '1e+150'::float)) AND (('1e-150'::float OPERATOR(pg_catalog.<) sd) AND (sd OPERATOR(pg_catalog.<) '1e+150'::float))) THEN (distance OPERATOR(pg_catalog./) sd) ELSE rankstats_sql._extreme_quotient(distance, sd) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._standardize(pg_catalog.text, float, float, float) IS 'Internal.';

CREATE FUNCTION rankstats_sql._stirling_recurrence(x float)
RETURNS float
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  total float;
BEGIN
  total := '0.0'::float;
  WHILE (x OPERATOR(pg_catalog.<) '20.0'::float) LOOP
    total := (total OPERATOR(pg_catalog.+) (((x OPERATOR(pg_catalog.+) '0.5'::float) OPERATOR(pg_catalog.*) pg_catalog.ln(('1.0'::float OPERATOR(pg_catalog.+) ('1.0'::float OPERATOR(pg_catalog./) x)))) OPERATOR(pg_catalog.-) '1.0'::float));
    x := (x OPERATOR(pg_catalog.+) '1.0'::float);
  END LOOP;
  RETURN (total OPERATOR(pg_catalog.+) (('1.0'::float OPERATOR(pg_catalog./) '12.0'::float) OPERATOR(pg_catalog./) (x OPERATOR(pg_catalog.+) (('1.0'::float OPERATOR(pg_catalog./) '30.0'::float) OPERATOR(pg_catalog./) (x OPERATOR(pg_catalog.+) (('53.0'::float OPERATOR(pg_catalog./) '210.0'::float) OPERATOR(pg_catalog./) (x OPERATOR(pg_catalog.+) (('195.0'::float OPERATOR(pg_catalog./) '371.0'::float) OPERATOR(pg_catalog./) x))))))));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._stirling_recurrence(float) IS 'Internal.';

CREATE FUNCTION rankstats_sql._times(a float, b float)
RETURNS float
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
BEGIN
  RETURN (CASE WHEN ((pg_catalog.abs(a) OPERATOR(pg_catalog.>) '1e-150'::float) AND (pg_catalog.abs(b) OPERATOR(pg_catalog.>) '1e-150'::float)) THEN (a OPERATOR(pg_catalog.*) b) ELSE rankstats_sql._small_product(a, b) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._times(float, float) IS 'Internal.';

CREATE FUNCTION rankstats_sql._upper_bound(k float, n float, z float)
RETURNS float
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
BEGIN
  IF (k OPERATOR(pg_catalog.>=) '1e-100'::float) THEN
    RETURN pg_catalog.float8smaller(pg_catalog.float8larger(((k OPERATOR(pg_catalog.+) (z OPERATOR(pg_catalog.*) (('0.5'::float OPERATOR(pg_catalog.*) z) OPERATOR(pg_catalog.+) pg_catalog.sqrt(((('1.0'::float OPERATOR(pg_catalog.-) (k OPERATOR(pg_catalog./) n)) OPERATOR(pg_catalog.*) k) OPERATOR(pg_catalog.+) (('0.25'::float OPERATOR(pg_catalog.*) z) OPERATOR(pg_catalog.*) z)))))) OPERATOR(pg_catalog./) (n OPERATOR(pg_catalog.+) (z OPERATOR(pg_catalog.*) z))), (k OPERATOR(pg_catalog./) n)), '1.0'::float);
  END IF;
  RETURN (CASE WHEN (k OPERATOR(pg_catalog.=) n) THEN '1.0'::float ELSE rankstats_sql._over((pg_catalog.abs(k) OPERATOR(pg_catalog.+) (z OPERATOR(pg_catalog.*) z)), (n OPERATOR(pg_catalog.+) (z OPERATOR(pg_catalog.*) z))) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._upper_bound(float, float, float) IS 'Internal.';

CREATE FUNCTION rankstats_sql._weighted_density(z float, sd float, log_weight float)
RETURNS float
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  half float;
  exponent float;
  height float;
BEGIN
  half := (CASE WHEN ((pg_catalog.abs('0.5'::float) OPERATOR(pg_catalog.>) '1e-150'::float) AND (pg_catalog.abs(z) OPERATOR(pg_catalog.>) '1e-150'::float)) THEN ('0.5'::float OPERATOR(pg_catalog.*) z) ELSE rankstats_sql._small_product('0.5'::float, z) END);
  exponent := ((log_weight OPERATOR(pg_catalog.-) (CASE WHEN ((pg_catalog.abs(half) OPERATOR(pg_catalog.>) '1e-150'::float) AND (pg_catalog.abs(z) OPERATOR(pg_catalog.>) '1e-150'::float)) THEN (half OPERATOR(pg_catalog.*) z) ELSE rankstats_sql._small_product(half, z) END)) OPERATOR(pg_catalog.-) pg_catalog.ln(sd));
  height := (CASE WHEN (exponent OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(exponent) ELSE '0.0'::float END);
  RETURN (CASE WHEN ((('1e-150'::float OPERATOR(pg_catalog.<) pg_catalog.abs(height)) AND (pg_catalog.abs(height) OPERATOR(pg_catalog.<) '1e+150'::float)) AND (('1e-150'::float OPERATOR(pg_catalog.<) '2.5066282746310007'::float) AND ('2.5066282746310007'::float OPERATOR(pg_catalog.<) '1e+150'::float))) THEN (height OPERATOR(pg_catalog./) '2.5066282746310007'::float) ELSE rankstats_sql._extreme_quotient(height, '2.5066282746310007'::float) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._weighted_density(float, float, float) IS 'Internal.';

CREATE FUNCTION rankstats_sql.binom_logpmf(k float8, n float8, p float8) RETURNS float8
IMMUTABLE PARALLEL SAFE STRICT COST 300 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  rest float;
  k_mean float;
  rest_mean float;
  p_high float;
  excess float;
  shortfall float;
  k_v float;
  k_u float;
  rest_v float;
  rest_u float;
  done pg_catalog.text;
BEGIN
  IF ((('0.0'::float OPERATOR(pg_catalog.<) k) AND (k OPERATOR(pg_catalog.<) n) AND (n OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)) AND (('0.0'::float OPERATOR(pg_catalog.<) p) AND (p OPERATOR(pg_catalog.<) '1.0'::float)) AND (k OPERATOR(pg_catalog.=) pg_catalog.floor(k)) AND (n OPERATOR(pg_catalog.=) pg_catalog.floor(n))) THEN
    rest := (n OPERATOR(pg_catalog.-) k);
    k_mean := (n OPERATOR(pg_catalog.*) p);
    rest_mean := (n OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.-) p));
    IF (n OPERATOR(pg_catalog.<) '67108864.0'::float) THEN
      p_high := ((p OPERATOR(pg_catalog.+) '67108864.0'::float) OPERATOR(pg_catalog.-) '67108864.0'::float);
      excess := ((k OPERATOR(pg_catalog.-) (n OPERATOR(pg_catalog.*) p_high)) OPERATOR(pg_catalog.-) (n OPERATOR(pg_catalog.*) (p OPERATOR(pg_catalog.-) p_high)));
    ELSE
      excess := ((k OPERATOR(pg_catalog.-) k_mean) OPERATOR(pg_catalog.-) rankstats_sql._product_error(n, p));
    END IF;
    shortfall := (OPERATOR(pg_catalog.-) excess);
    k_v := (excess OPERATOR(pg_catalog./) (k OPERATOR(pg_catalog.+) k_mean));
    k_u := (k_v OPERATOR(pg_catalog.*) k_v);
    rest_v := (shortfall OPERATOR(pg_catalog./) (rest OPERATOR(pg_catalog.+) rest_mean));
    rest_u := (rest_v OPERATOR(pg_catalog.*) rest_v);
    RETURN ((((((CASE WHEN (n OPERATOR(pg_catalog.>=) '300.0'::float) THEN (('1.0'::float OPERATOR(pg_catalog./) '12.0'::float) OPERATOR(pg_catalog./) (n OPERATOR(pg_catalog.+) (('1.0'::float OPERATOR(pg_catalog./) '30.0'::float) OPERATOR(pg_catalog./) n))) WHEN (n OPERATOR(pg_catalog.>=) '20.0'::float) THEN (('1.0'::float OPERATOR(pg_catalog./) '12.0'::float) OPERATOR(pg_catalog./) (n OPERATOR(pg_catalog.+) (('1.0'::float OPERATOR(pg_catalog./) '30.0'::float) OPERATOR(pg_catalog./) (n OPERATOR(pg_catalog.+) (('53.0'::float OPERATOR(pg_catalog./) '210.0'::float) OPERATOR(pg_catalog./) (n OPERATOR(pg_catalog.+) (('195.0'::float OPERATOR(pg_catalog./) '371.0'::float) OPERATOR(pg_catalog./) n))))))) WHEN (n OPERATOR(pg_catalog.=) pg_catalog.floor(n)) THEN ('[0:19]={0.0,0.08106146679532726,0.0413406959554093,0.02767792568499834,0.020790672103765093,0.016644691189821193,0.013876128823070748,0.01189670994589177,0.010411265261972096,0.009255462182712733,0.00833056343336287,0.007573675487951841,0.00694284010720953,0.006408994188004207,0.0059513701127588475,0.005554733551962801,0.0052076559196096404,0.004901395948434738,0.004629153749334028,0.004385560249232324}'::float[])[pg_catalog.trunc(n)::integer] ELSE rankstats_sql._stirling_recurrence(n) END) OPERATOR(pg_catalog.-) (CASE WHEN (k OPERATOR(pg_catalog.>=) '300.0'::float) THEN (('1.0'::float OPERATOR(pg_catalog./) '12.0'::float) OPERATOR(pg_catalog./) (k OPERATOR(pg_catalog.+) (('1.0'::float OPERATOR(pg_catalog./) '30.0'::float) OPERATOR(pg_catalog./) k))) WHEN (k OPERATOR(pg_catalog.>=) '20.0'::float) THEN (('1.0'::float OPERATOR(pg_catalog./) '12.0'::float) OPERATOR(pg_catalog./) (k OPERATOR(pg_catalog.+) (('1.0'::float OPERATOR(pg_catalog./) '30.0'::float) OPERATOR(pg_catalog./) (k OPERATOR(pg_catalog.+) (('53.0'::float OPERATOR(pg_catalog./) '210.0'::float) OPERATOR(pg_catalog./) (k OPERATOR(pg_catalog.+) (('195.0'::float OPERATOR(pg_catalog./) '371.0'::float) OPERATOR(pg_catalog./) k))))))) WHEN (k OPERATOR(pg_catalog.=) pg_catalog.floor(k)) THEN ('[0:19]={0.0,0.08106146679532726,0.0413406959554093,0.02767792568499834,0.020790672103765093,0.016644691189821193,0.013876128823070748,0.01189670994589177,0.010411265261972096,0.009255462182712733,0.00833056343336287,0.007573675487951841,0.00694284010720953,0.006408994188004207,0.0059513701127588475,0.005554733551962801,0.0052076559196096404,0.004901395948434738,0.004629153749334028,0.004385560249232324}'::float[])[pg_catalog.trunc(k)::integer] ELSE rankstats_sql._stirling_recurrence(k) END)) OPERATOR(pg_catalog.-) (CASE WHEN (rest OPERATOR(pg_catalog.>=) '300.0'::float) THEN (('1.0'::float OPERATOR(pg_catalog./) '12.0'::float) OPERATOR(pg_catalog./) (rest OPERATOR(pg_catalog.+) (('1.0'::float OPERATOR(pg_catalog./) '30.0'::float) OPERATOR(pg_catalog./) rest))) WHEN (rest OPERATOR(pg_catalog.>=) '20.0'::float) THEN (('1.0'::float OPERATOR(pg_catalog./) '12.0'::float) OPERATOR(pg_catalog./) (rest OPERATOR(pg_catalog.+) (('1.0'::float OPERATOR(pg_catalog./) '30.0'::float) OPERATOR(pg_catalog./) (rest OPERATOR(pg_catalog.+) (('53.0'::float OPERATOR(pg_catalog./) '210.0'::float) OPERATOR(pg_catalog./) (rest OPERATOR(pg_catalog.+) (('195.0'::float OPERATOR(pg_catalog./) '371.0'::float) OPERATOR(pg_catalog./) rest))))))) WHEN (rest OPERATOR(pg_catalog.=) pg_catalog.floor(rest)) THEN ('[0:19]={0.0,0.08106146679532726,0.0413406959554093,0.02767792568499834,0.020790672103765093,0.016644691189821193,0.013876128823070748,0.01189670994589177,0.010411265261972096,0.009255462182712733,0.00833056343336287,0.007573675487951841,0.00694284010720953,0.006408994188004207,0.0059513701127588475,0.005554733551962801,0.0052076559196096404,0.004901395948434738,0.004629153749334028,0.004385560249232324}'::float[])[pg_catalog.trunc(rest)::integer] ELSE rankstats_sql._stirling_recurrence(rest) END)) OPERATOR(pg_catalog.-) (CASE WHEN (k_u OPERATOR(pg_catalog.<) '0.01'::float) THEN (k_v OPERATOR(pg_catalog.*) (excess OPERATOR(pg_catalog.+) ((k OPERATOR(pg_catalog.*) k_u) OPERATOR(pg_catalog.*) ('0.6666666666666974'::float OPERATOR(pg_catalog.+) (k_u OPERATOR(pg_catalog.*) ('0.39999999984648377'::float OPERATOR(pg_catalog.+) (k_u OPERATOR(pg_catalog.*) ('0.2857144084154546'::float OPERATOR(pg_catalog.+) (k_u OPERATOR(pg_catalog.*) ('0.22218793500791942'::float OPERATOR(pg_catalog.+) (k_u OPERATOR(pg_catalog.*) '0.18571915277631218'::float))))))))))) WHEN (k_u OPERATOR(pg_catalog.<) '0.25'::float) THEN ((('2.0'::float OPERATOR(pg_catalog.*) k) OPERATOR(pg_catalog.*) pg_catalog.atanh(k_v)) OPERATOR(pg_catalog.-) excess) ELSE ((k OPERATOR(pg_catalog.*) (CASE WHEN (k_mean OPERATOR(pg_catalog.>) '1e-280'::float) THEN pg_catalog.ln((k OPERATOR(pg_catalog./) k_mean)) ELSE (pg_catalog.ln(k) OPERATOR(pg_catalog.-) pg_catalog.ln(k_mean)) END)) OPERATOR(pg_catalog.-) excess) END)) OPERATOR(pg_catalog.-) (CASE WHEN (rest_u OPERATOR(pg_catalog.<) '0.01'::float) THEN (rest_v OPERATOR(pg_catalog.*) (shortfall OPERATOR(pg_catalog.+) ((rest OPERATOR(pg_catalog.*) rest_u) OPERATOR(pg_catalog.*) ('0.6666666666666974'::float OPERATOR(pg_catalog.+) (rest_u OPERATOR(pg_catalog.*) ('0.39999999984648377'::float OPERATOR(pg_catalog.+) (rest_u OPERATOR(pg_catalog.*) ('0.2857144084154546'::float OPERATOR(pg_catalog.+) (rest_u OPERATOR(pg_catalog.*) ('0.22218793500791942'::float OPERATOR(pg_catalog.+) (rest_u OPERATOR(pg_catalog.*) '0.18571915277631218'::float))))))))))) WHEN (rest_u OPERATOR(pg_catalog.<) '0.25'::float) THEN ((('2.0'::float OPERATOR(pg_catalog.*) rest) OPERATOR(pg_catalog.*) pg_catalog.atanh(rest_v)) OPERATOR(pg_catalog.-) shortfall) ELSE ((rest OPERATOR(pg_catalog.*) (CASE WHEN (rest_mean OPERATOR(pg_catalog.>) '1e-280'::float) THEN pg_catalog.ln((rest OPERATOR(pg_catalog./) rest_mean)) ELSE (pg_catalog.ln(rest) OPERATOR(pg_catalog.-) pg_catalog.ln(rest_mean)) END)) OPERATOR(pg_catalog.-) shortfall) END)) OPERATOR(pg_catalog.-) ('0.5'::float OPERATOR(pg_catalog.*) pg_catalog.ln(((('6.283185307179586'::float OPERATOR(pg_catalog.*) k) OPERATOR(pg_catalog.*) rest) OPERATOR(pg_catalog./) n))));
  END IF;
  IF (NOT (((OPERATOR(pg_catalog.-) 'Infinity'::float) OPERATOR(pg_catalog.<=) k) AND (k OPERATOR(pg_catalog.<=) 'Infinity'::float))) THEN
    done := rankstats_sql._reject('binom_logpmf', 'k', k, 'a number', '');
  END IF;
  IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) n) AND (n OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) THEN
    done := rankstats_sql._reject_range('binom_logpmf', 'n', n, '0.0'::float, '9007199254740992.0'::float);
  END IF;
  IF (NOT (n OPERATOR(pg_catalog.=) pg_catalog.floor(n))) THEN
    done := rankstats_sql._reject('binom_logpmf', 'n', n, 'a whole number', '');
  END IF;
  IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) p) AND (p OPERATOR(pg_catalog.<=) '1.0'::float))) THEN
    done := rankstats_sql._reject_range('binom_logpmf', 'p', p, '0.0'::float, '1.0'::float);
  END IF;
  RETURN rankstats_sql._log_pmf_at_edge(k, n, p);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.binom_logpmf(float8, float8, float8) IS
  'ln P(X = k) for X ~ Binomial(n, p).';

CREATE FUNCTION rankstats_sql.binom_pmf(k float8, n float8, p float8) RETURNS float8
IMMUTABLE PARALLEL SAFE STRICT COST 350 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  rest float;
  k_mean float;
  rest_mean float;
  p_high float;
  excess float;
  shortfall float;
  k_v float;
  k_u float;
  rest_v float;
  rest_u float;
  log_term float;
  done pg_catalog.text;
BEGIN
  IF ((('0.0'::float OPERATOR(pg_catalog.<) k) AND (k OPERATOR(pg_catalog.<) n) AND (n OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)) AND (('0.0'::float OPERATOR(pg_catalog.<) p) AND (p OPERATOR(pg_catalog.<) '1.0'::float)) AND (k OPERATOR(pg_catalog.=) pg_catalog.floor(k)) AND (n OPERATOR(pg_catalog.=) pg_catalog.floor(n))) THEN
    rest := (n OPERATOR(pg_catalog.-) k);
    k_mean := (n OPERATOR(pg_catalog.*) p);
    rest_mean := (n OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.-) p));
    IF (n OPERATOR(pg_catalog.<) '67108864.0'::float) THEN
      p_high := ((p OPERATOR(pg_catalog.+) '67108864.0'::float) OPERATOR(pg_catalog.-) '67108864.0'::float);
      excess := ((k OPERATOR(pg_catalog.-) (n OPERATOR(pg_catalog.*) p_high)) OPERATOR(pg_catalog.-) (n OPERATOR(pg_catalog.*) (p OPERATOR(pg_catalog.-) p_high)));
    ELSE
      excess := ((k OPERATOR(pg_catalog.-) k_mean) OPERATOR(pg_catalog.-) rankstats_sql._product_error(n, p));
    END IF;
    shortfall := (OPERATOR(pg_catalog.-) excess);
    k_v := (excess OPERATOR(pg_catalog./) (k OPERATOR(pg_catalog.+) k_mean));
    k_u := (k_v OPERATOR(pg_catalog.*) k_v);
    rest_v := (shortfall OPERATOR(pg_catalog./) (rest OPERATOR(pg_catalog.+) rest_mean));
    rest_u := (rest_v OPERATOR(pg_catalog.*) rest_v);
    log_term := ((((((CASE WHEN (n OPERATOR(pg_catalog.>=) '300.0'::float) THEN (('1.0'::float OPERATOR(pg_catalog./) '12.0'::float) OPERATOR(pg_catalog./) (n OPERATOR(pg_catalog.+) (('1.0'::float OPERATOR(pg_catalog./) '30.0'::float) OPERATOR(pg_catalog./) n))) WHEN (n OPERATOR(pg_catalog.>=) '20.0'::float) THEN (('1.0'::float OPERATOR(pg_catalog./) '12.0'::float) OPERATOR(pg_catalog./) (n OPERATOR(pg_catalog.+) (('1.0'::float OPERATOR(pg_catalog./) '30.0'::float) OPERATOR(pg_catalog./) (n OPERATOR(pg_catalog.+) (('53.0'::float OPERATOR(pg_catalog./) '210.0'::float) OPERATOR(pg_catalog./) (n OPERATOR(pg_catalog.+) (('195.0'::float OPERATOR(pg_catalog./) '371.0'::float) OPERATOR(pg_catalog./) n))))))) WHEN (n OPERATOR(pg_catalog.=) pg_catalog.floor(n)) THEN ('[0:19]={0.0,0.08106146679532726,0.0413406959554093,0.02767792568499834,0.020790672103765093,0.016644691189821193,0.013876128823070748,0.01189670994589177,0.010411265261972096,0.009255462182712733,0.00833056343336287,0.007573675487951841,0.00694284010720953,0.006408994188004207,0.0059513701127588475,0.005554733551962801,0.0052076559196096404,0.004901395948434738,0.004629153749334028,0.004385560249232324}'::float[])[pg_catalog.trunc(n)::integer] ELSE rankstats_sql._stirling_recurrence(n) END) OPERATOR(pg_catalog.-) (CASE WHEN (k OPERATOR(pg_catalog.>=) '300.0'::float) THEN (('1.0'::float OPERATOR(pg_catalog./) '12.0'::float) OPERATOR(pg_catalog./) (k OPERATOR(pg_catalog.+) (('1.0'::float OPERATOR(pg_catalog./) '30.0'::float) OPERATOR(pg_catalog./) k))) WHEN (k OPERATOR(pg_catalog.>=) '20.0'::float) THEN (('1.0'::float OPERATOR(pg_catalog./) '12.0'::float) OPERATOR(pg_catalog./) (k OPERATOR(pg_catalog.+) (('1.0'::float OPERATOR(pg_catalog./) '30.0'::float) OPERATOR(pg_catalog./) (k OPERATOR(pg_catalog.+) (('53.0'::float OPERATOR(pg_catalog./) '210.0'::float) OPERATOR(pg_catalog./) (k OPERATOR(pg_catalog.+) (('195.0'::float OPERATOR(pg_catalog./) '371.0'::float) OPERATOR(pg_catalog./) k))))))) WHEN (k OPERATOR(pg_catalog.=) pg_catalog.floor(k)) THEN ('[0:19]={0.0,0.08106146679532726,0.0413406959554093,0.02767792568499834,0.020790672103765093,0.016644691189821193,0.013876128823070748,0.01189670994589177,0.010411265261972096,0.009255462182712733,0.00833056343336287,0.007573675487951841,0.00694284010720953,0.006408994188004207,0.0059513701127588475,0.005554733551962801,0.0052076559196096404,0.004901395948434738,0.004629153749334028,0.004385560249232324}'::float[])[pg_catalog.trunc(k)::integer] ELSE rankstats_sql._stirling_recurrence(k) END)) OPERATOR(pg_catalog.-) (CASE WHEN (rest OPERATOR(pg_catalog.>=) '300.0'::float) THEN (('1.0'::float OPERATOR(pg_catalog./) '12.0'::float) OPERATOR(pg_catalog./) (rest OPERATOR(pg_catalog.+) (('1.0'::float OPERATOR(pg_catalog./) '30.0'::float) OPERATOR(pg_catalog./) rest))) WHEN (rest OPERATOR(pg_catalog.>=) '20.0'::float) THEN (('1.0'::float OPERATOR(pg_catalog./) '12.0'::float) OPERATOR(pg_catalog./) (rest OPERATOR(pg_catalog.+) (('1.0'::float OPERATOR(pg_catalog./) '30.0'::float) OPERATOR(pg_catalog./) (rest OPERATOR(pg_catalog.+) (('53.0'::float OPERATOR(pg_catalog./) '210.0'::float) OPERATOR(pg_catalog./) (rest OPERATOR(pg_catalog.+) (('195.0'::float OPERATOR(pg_catalog./) '371.0'::float) OPERATOR(pg_catalog./) rest))))))) WHEN (rest OPERATOR(pg_catalog.=) pg_catalog.floor(rest)) THEN ('[0:19]={0.0,0.08106146679532726,0.0413406959554093,0.02767792568499834,0.020790672103765093,0.016644691189821193,0.013876128823070748,0.01189670994589177,0.010411265261972096,0.009255462182712733,0.00833056343336287,0.007573675487951841,0.00694284010720953,0.006408994188004207,0.0059513701127588475,0.005554733551962801,0.0052076559196096404,0.004901395948434738,0.004629153749334028,0.004385560249232324}'::float[])[pg_catalog.trunc(rest)::integer] ELSE rankstats_sql._stirling_recurrence(rest) END)) OPERATOR(pg_catalog.-) (CASE WHEN (k_u OPERATOR(pg_catalog.<) '0.01'::float) THEN (k_v OPERATOR(pg_catalog.*) (excess OPERATOR(pg_catalog.+) ((k OPERATOR(pg_catalog.*) k_u) OPERATOR(pg_catalog.*) ('0.6666666666666974'::float OPERATOR(pg_catalog.+) (k_u OPERATOR(pg_catalog.*) ('0.39999999984648377'::float OPERATOR(pg_catalog.+) (k_u OPERATOR(pg_catalog.*) ('0.2857144084154546'::float OPERATOR(pg_catalog.+) (k_u OPERATOR(pg_catalog.*) ('0.22218793500791942'::float OPERATOR(pg_catalog.+) (k_u OPERATOR(pg_catalog.*) '0.18571915277631218'::float))))))))))) WHEN (k_u OPERATOR(pg_catalog.<) '0.25'::float) THEN ((('2.0'::float OPERATOR(pg_catalog.*) k) OPERATOR(pg_catalog.*) pg_catalog.atanh(k_v)) OPERATOR(pg_catalog.-) excess) ELSE ((k OPERATOR(pg_catalog.*) (CASE WHEN (k_mean OPERATOR(pg_catalog.>) '1e-280'::float) THEN pg_catalog.ln((k OPERATOR(pg_catalog./) k_mean)) ELSE (pg_catalog.ln(k) OPERATOR(pg_catalog.-) pg_catalog.ln(k_mean)) END)) OPERATOR(pg_catalog.-) excess) END)) OPERATOR(pg_catalog.-) (CASE WHEN (rest_u OPERATOR(pg_catalog.<) '0.01'::float) THEN (rest_v OPERATOR(pg_catalog.*) (shortfall OPERATOR(pg_catalog.+) ((rest OPERATOR(pg_catalog.*) rest_u) OPERATOR(pg_catalog.*) ('0.6666666666666974'::float OPERATOR(pg_catalog.+) (rest_u OPERATOR(pg_catalog.*) ('0.39999999984648377'::float OPERATOR(pg_catalog.+) (rest_u OPERATOR(pg_catalog.*) ('0.2857144084154546'::float OPERATOR(pg_catalog.+) (rest_u OPERATOR(pg_catalog.*) ('0.22218793500791942'::float OPERATOR(pg_catalog.+) (rest_u OPERATOR(pg_catalog.*) '0.18571915277631218'::float))))))))))) WHEN (rest_u OPERATOR(pg_catalog.<) '0.25'::float) THEN ((('2.0'::float OPERATOR(pg_catalog.*) rest) OPERATOR(pg_catalog.*) pg_catalog.atanh(rest_v)) OPERATOR(pg_catalog.-) shortfall) ELSE ((rest OPERATOR(pg_catalog.*) (CASE WHEN (rest_mean OPERATOR(pg_catalog.>) '1e-280'::float) THEN pg_catalog.ln((rest OPERATOR(pg_catalog./) rest_mean)) ELSE (pg_catalog.ln(rest) OPERATOR(pg_catalog.-) pg_catalog.ln(rest_mean)) END)) OPERATOR(pg_catalog.-) shortfall) END)) OPERATOR(pg_catalog.-) ('0.5'::float OPERATOR(pg_catalog.*) pg_catalog.ln(((('6.283185307179586'::float OPERATOR(pg_catalog.*) k) OPERATOR(pg_catalog.*) rest) OPERATOR(pg_catalog./) n))));
  ELSE
    IF (NOT (((OPERATOR(pg_catalog.-) 'Infinity'::float) OPERATOR(pg_catalog.<=) k) AND (k OPERATOR(pg_catalog.<=) 'Infinity'::float))) THEN
      done := rankstats_sql._reject('binom_pmf', 'k', k, 'a number', '');
    END IF;
    IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) n) AND (n OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) THEN
      done := rankstats_sql._reject_range('binom_pmf', 'n', n, '0.0'::float, '9007199254740992.0'::float);
    END IF;
    IF (NOT (n OPERATOR(pg_catalog.=) pg_catalog.floor(n))) THEN
      done := rankstats_sql._reject('binom_pmf', 'n', n, 'a whole number', '');
    END IF;
    IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) p) AND (p OPERATOR(pg_catalog.<=) '1.0'::float))) THEN
      done := rankstats_sql._reject_range('binom_pmf', 'p', p, '0.0'::float, '1.0'::float);
    END IF;
    log_term := rankstats_sql._log_pmf_at_edge(k, n, p);
  END IF;
  RETURN (CASE WHEN (log_term OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(log_term) ELSE '0.0'::float END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.binom_pmf(float8, float8, float8) IS
  'P(X = k) for X ~ Binomial(n, p).';

CREATE FUNCTION rankstats_sql.tscore(value float8, mean float8, sd float8) RETURNS float8
IMMUTABLE PARALLEL SAFE COST 10 LANGUAGE sql
RETURN CASE
  WHEN float8abs(value) <= '1e150' AND float8abs(mean) <= '1e150'
   AND (sd BETWEEN '1e-150' AND '1e150' OR sd = 0)
  THEN CASE
    WHEN sd = 0 OR abs(float8mi(value, mean)) < '1e-170' THEN 50
    ELSE 50 + 10 * float8mi(value, mean) / sd
  END
  ELSE rankstats_sql._reject_tscore(value, mean, sd)
END;
COMMENT ON FUNCTION rankstats_sql.tscore(float8, float8, float8) IS
  'The T-score 50 + 10 (value - mean) / sd, or 50 when sd is 0.';

CREATE FUNCTION rankstats_sql.bayesian_average(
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
  ELSE rankstats_sql._checked_average(
    CASE WHEN average IS NULL AND (votes IS NULL OR votes = 0) THEN 0 ELSE average END,
    CASE WHEN votes IS NULL THEN 0 ELSE votes END,
    prior_mean, prior_votes)
END;
COMMENT ON FUNCTION rankstats_sql.bayesian_average(float8, float8, float8, float8) IS
  'An average pulled towards prior_mean by prior_votes imaginary votes.';

CREATE FUNCTION rankstats_sql.hot_score(
  ups float8, downs float8, created_at timestamptz, period interval DEFAULT '12.5 hours'
) RETURNS float8
IMMUTABLE PARALLEL SAFE COST 35 LANGUAGE sql
RETURN CASE
  WHEN ups BETWEEN 0 AND '9007199254740992' AND downs BETWEEN 0 AND '9007199254740992'
   AND isfinite(created_at) AND date_part('epoch', period) BETWEEN '1e-7' AND '1e16'
  THEN sign(float8mi(ups, downs)) * log(float8larger(abs(float8mi(ups, downs)), 1))
     + (date_part('epoch', created_at - '2000-01-01 00:00+00'::timestamptz) + 946684800)
     / date_part('epoch', period)
  ELSE rankstats_sql._reject_hot_score(
    ups, downs, date_part('epoch', timezone('UTC', created_at)), date_part('epoch', period))
END;
COMMENT ON FUNCTION rankstats_sql.hot_score(float8, float8, timestamptz, interval) IS
  'Votes on a log scale plus age: ten times the net votes is worth one period.';

CREATE FUNCTION rankstats_sql.hot_score(
  ups float8, downs float8, created_at timestamp, period interval DEFAULT '12.5 hours'
) RETURNS float8
IMMUTABLE PARALLEL SAFE COST 35 LANGUAGE sql
RETURN rankstats_sql.hot_score(ups, downs, timezone('0 hours'::interval, created_at), period);
COMMENT ON FUNCTION rankstats_sql.hot_score(float8, float8, timestamp, interval) IS
  'hot_score for a timestamp without time zone, which is read as UTC.';

CREATE FUNCTION rankstats_sql.wilson_lower(
  successes float8, trials float8, confidence float8 DEFAULT 0.95, sides integer DEFAULT 2
) RETURNS float8
IMMUTABLE PARALLEL SAFE COST 25 LANGUAGE sql RETURN (CASE
  WHEN ((('0.5'::float <= confidence) AND (confidence < '1.0'::float)) AND (('1'::float <= sides::float) AND (sides::float <= '2'::float))) THEN (CASE
  WHEN (('1e-100'::float <= successes) AND float8le(successes, trials) AND (trials <= '9007199254740992.0'::float)) THEN (float8div(successes, trials) / ('1.0'::float + ((('0.0'::float - rankstats_sql._normal_quantile((('1.0'::float - confidence) / sides::float))) * (('0.5'::float * ('0.0'::float - rankstats_sql._normal_quantile((('1.0'::float - confidence) / sides::float)))) + pg_catalog.sqrt(((('1.0'::float - float8div(successes, trials)) * successes) + (('0.25'::float * ('0.0'::float - rankstats_sql._normal_quantile((('1.0'::float - confidence) / sides::float)))) * ('0.0'::float - rankstats_sql._normal_quantile((('1.0'::float - confidence) / sides::float)))))))) / successes)))
  WHEN ((successes = '0.0'::float) AND (('0.0'::float <= trials) AND (trials <= '9007199254740992.0'::float))) THEN '0.0'::float ELSE rankstats_sql._checked_bound(false, successes, trials, confidence, sides::float) END) ELSE rankstats_sql._checked_bound(false, successes, trials, confidence, sides::float) END);
COMMENT ON FUNCTION rankstats_sql.wilson_lower(float8, float8, float8, integer) IS
  'The lower Wilson bound on a rate. Sort by it to rank by votes.';

CREATE FUNCTION rankstats_sql.wilson_upper(
  successes float8, trials float8, confidence float8 DEFAULT 0.95, sides integer DEFAULT 2
) RETURNS float8
IMMUTABLE PARALLEL SAFE COST 30 LANGUAGE sql RETURN (CASE
  WHEN ((('0.5'::float <= confidence) AND (confidence < '1.0'::float)) AND (('1'::float <= sides::float) AND (sides::float <= '2'::float))) THEN (CASE
  WHEN ((('1e-100'::float <= successes) AND float8le(successes, trials) AND (trials <= '9007199254740992.0'::float)) OR ((successes = '0.0'::float) AND (('1e-100'::float <= trials) AND (trials <= '9007199254740992.0'::float)))) THEN pg_catalog.float8smaller(pg_catalog.float8larger(((successes + (('0.0'::float - rankstats_sql._normal_quantile((('1.0'::float - confidence) / sides::float))) * (('0.5'::float * ('0.0'::float - rankstats_sql._normal_quantile((('1.0'::float - confidence) / sides::float)))) + pg_catalog.sqrt(((('1.0'::float - float8div(successes, trials)) * successes) + (('0.25'::float * ('0.0'::float - rankstats_sql._normal_quantile((('1.0'::float - confidence) / sides::float)))) * ('0.0'::float - rankstats_sql._normal_quantile((('1.0'::float - confidence) / sides::float))))))))) / (trials + (('0.0'::float - rankstats_sql._normal_quantile((('1.0'::float - confidence) / sides::float))) * ('0.0'::float - rankstats_sql._normal_quantile((('1.0'::float - confidence) / sides::float)))))), float8div(successes, trials)), '1.0'::float)
  WHEN ((successes = '0.0'::float) AND (trials = '0.0'::float)) THEN '1.0'::float ELSE rankstats_sql._checked_bound(true, successes, trials, confidence, sides::float) END) ELSE rankstats_sql._checked_bound(true, successes, trials, confidence, sides::float) END);
COMMENT ON FUNCTION rankstats_sql.wilson_upper(float8, float8, float8, integer) IS
  'The upper Wilson bound on a rate.';

CREATE FUNCTION rankstats_sql.binom_interval(
  successes float8, trials float8, confidence float8 DEFAULT 0.95, sides integer DEFAULT 2,
  method text DEFAULT 'wilson'
) RETURNS rankstats_sql.rate_interval
IMMUTABLE PARALLEL SAFE STRICT COST 500 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  uses_scipy boolean;
  largest float;
  done pg_catalog.text;
  z float;
  total float;
  centre float;
  complement float;
  margin float;
  lower float;
  upper float;
  shift float;
BEGIN
  method := (CASE WHEN (method OPERATOR(pg_catalog.=) ANY ('[0:4]={wilson,wilson_cc,agresti_coull,clopper_pearson,jeffreys}'::pg_catalog.text[])) THEN method ELSE rankstats_sql._match_option('binom_interval', 'method', method, '[0:4]={wilson,wilson_cc,agresti_coull,clopper_pearson,jeffreys}'::pg_catalog.text[]) END);
  uses_scipy := (method OPERATOR(pg_catalog.=) ANY ('[0:1]={clopper_pearson,jeffreys}'::pg_catalog.text[]));
  largest := (CASE WHEN uses_scipy THEN '1000000000000.0'::float ELSE '9007199254740992.0'::float END);
  IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) successes) AND (successes OPERATOR(pg_catalog.<=) trials) AND (trials OPERATOR(pg_catalog.<=) largest))) THEN
    done := rankstats_sql._reject_counts('binom_interval', '', successes, trials, largest);
  END IF;
  IF (NOT ((('0.5'::float OPERATOR(pg_catalog.<=) confidence) AND (confidence OPERATOR(pg_catalog.<) '1.0'::float)) AND (('1'::float OPERATOR(pg_catalog.<=) sides::float) AND (sides::float OPERATOR(pg_catalog.<=) '2'::float)))) THEN
    done := rankstats_sql._reject_level('binom_interval', confidence, sides::float);
  END IF;
  IF (method OPERATOR(pg_catalog.=) ANY ('[0:1]={wilson_cc,clopper_pearson}'::pg_catalog.text[])) THEN
    IF (NOT (successes OPERATOR(pg_catalog.=) pg_catalog.floor(successes))) THEN
      done := rankstats_sql._reject('binom_interval', 'successes', successes, 'a whole number', '');
    END IF;
    IF (NOT (trials OPERATOR(pg_catalog.=) pg_catalog.floor(trials))) THEN
      done := rankstats_sql._reject('binom_interval', 'trials', trials, 'a whole number', '');
    END IF;
  END IF;
  z := ('0.0'::float OPERATOR(pg_catalog.-) rankstats_sql._normal_quantile((('1.0'::float OPERATOR(pg_catalog.-) confidence) OPERATOR(pg_catalog./) sides::float)));
  IF uses_scipy THEN
    done := rankstats_sql._need_scipy('binom_interval', (('method "' OPERATOR(pg_catalog.||) method) OPERATOR(pg_catalog.||) '"'));
  ELSIF (trials OPERATOR(pg_catalog.=) '0.0'::float) THEN
    RETURN ROW('0.0'::float, '1.0'::float)::rankstats_sql.rate_interval;
  ELSIF (method OPERATOR(pg_catalog.=) 'agresti_coull') THEN
    total := (trials OPERATOR(pg_catalog.+) (z OPERATOR(pg_catalog.*) z));
    centre := rankstats_sql._over((successes OPERATOR(pg_catalog.+) (('0.5'::float OPERATOR(pg_catalog.*) z) OPERATOR(pg_catalog.*) z)), total);
    complement := rankstats_sql._over(((trials OPERATOR(pg_catalog.-) successes) OPERATOR(pg_catalog.+) (('0.5'::float OPERATOR(pg_catalog.*) z) OPERATOR(pg_catalog.*) z)), total);
    margin := pg_catalog.sqrt(rankstats_sql._times((CASE WHEN ((pg_catalog.abs(centre) OPERATOR(pg_catalog.>) '1e-150'::float) AND (pg_catalog.abs(complement) OPERATOR(pg_catalog.>) '1e-150'::float)) THEN (centre OPERATOR(pg_catalog.*) complement) ELSE rankstats_sql._small_product(centre, complement) END), ((z OPERATOR(pg_catalog.*) z) OPERATOR(pg_catalog./) total)));
    lower := pg_catalog.float8larger((centre OPERATOR(pg_catalog.-) margin), '0.0'::float);
    upper := pg_catalog.float8smaller((centre OPERATOR(pg_catalog.+) margin), '1.0'::float);
  ELSE
    shift := (CASE WHEN (method OPERATOR(pg_catalog.=) 'wilson_cc') THEN '0.5'::float ELSE '0.0'::float END);
    lower := rankstats_sql._lower_bound(pg_catalog.float8larger((successes OPERATOR(pg_catalog.-) shift), '0.0'::float), trials, z);
    upper := rankstats_sql._upper_bound(pg_catalog.float8smaller((successes OPERATOR(pg_catalog.+) shift), trials), trials, z);
  END IF;
  RETURN ROW((CASE WHEN (successes OPERATOR(pg_catalog.=) '0.0'::float) THEN '0.0'::float ELSE lower END), (CASE WHEN (successes OPERATOR(pg_catalog.=) trials) THEN '1.0'::float ELSE upper END))::rankstats_sql.rate_interval;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.binom_interval(float8, float8, float8, integer, text) IS
  'An interval for a rate: wilson, wilson_cc, agresti_coull, clopper_pearson or jeffreys.';

CREATE FUNCTION rankstats_sql._midrank_next(seen float8, tie_start float8, previous float8, value float8)
RETURNS float8[] IMMUTABLE PARALLEL SAFE COST 10 LANGUAGE sql
RETURN CASE
  WHEN value = previous AND tie_start IS NOT NULL THEN ARRAY[seen + 1, tie_start, value]
  WHEN value > previous AND value < 'Infinity' AND (tie_start IS NOT NULL OR seen = 0)
    THEN ARRAY[seen + 1, seen + 1, value]
  WHEN value IS NULL THEN ARRAY[seen, NULL, previous]
  ELSE rankstats_sql._reject_midrank(value, previous)
END;
COMMENT ON FUNCTION rankstats_sql._midrank_next(float8, float8, float8, float8) IS 'Internal.';

CREATE FUNCTION rankstats_sql._midrank_step(state float8[], value float8) RETURNS float8[]
IMMUTABLE PARALLEL SAFE COST 130 LANGUAGE plpgsql AS $$
BEGIN
  RETURN rankstats_sql._midrank_next(state[1], state[2], state[3], value);
END
$$;
COMMENT ON FUNCTION rankstats_sql._midrank_step(float8[], float8) IS 'Internal.';

CREATE FUNCTION rankstats_sql._midrank_final(state float8[]) RETURNS float8
IMMUTABLE PARALLEL SAFE COST 80 LANGUAGE plpgsql AS $$
BEGIN
  RETURN pg_catalog.float8div(pg_catalog.float8pl(state[1], state[2]), 2);
END
$$;
COMMENT ON FUNCTION rankstats_sql._midrank_final(float8[]) IS 'Internal.';

CREATE AGGREGATE rankstats_sql.midrank(value float8) (
  STYPE = float8[], INITCOND = '{0, NULL, -Infinity}', PARALLEL = SAFE,
  SFUNC = rankstats_sql._midrank_step, FINALFUNC = rankstats_sql._midrank_final
);
COMMENT ON AGGREGATE rankstats_sql.midrank(float8) IS
  'Use as midrank(x) OVER (ORDER BY x): ties get their average rank, and NULL gets NULL.';

CREATE FUNCTION rankstats_sql.norm_pdf(
  x float8, mean float8 DEFAULT 0, sd float8 DEFAULT 1
) RETURNS float8
IMMUTABLE PARALLEL SAFE STRICT COST 250 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  z float;
BEGIN
  z := rankstats_sql._standardize('norm_pdf', x, mean, sd);
  RETURN (CASE WHEN (pg_catalog.abs(z) OPERATOR(pg_catalog.<) '50.0'::float) THEN rankstats_sql._weighted_density(z, sd, '0.0'::float) ELSE '0.0'::float END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.norm_pdf(float8, float8, float8) IS 'The normal density at x.';

CREATE FUNCTION rankstats_sql.norm_cdf(
  x float8, mean float8 DEFAULT 0, sd float8 DEFAULT 1
) RETURNS float8
IMMUTABLE PARALLEL SAFE STRICT COST 200 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  z float;
BEGIN
  z := rankstats_sql._standardize('norm_cdf', x, mean, sd);
  RETURN rankstats_sql._times('0.5'::float, pg_catalog.erfc(('-0.7071067811865476'::float OPERATOR(pg_catalog.*) z)));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.norm_cdf(float8, float8, float8) IS
  'The share of a normal distribution at or below x.';

CREATE FUNCTION rankstats_sql.norm_sf(
  x float8, mean float8 DEFAULT 0, sd float8 DEFAULT 1
) RETURNS float8
IMMUTABLE PARALLEL SAFE STRICT COST 200 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  z float;
BEGIN
  z := (OPERATOR(pg_catalog.-) rankstats_sql._standardize('norm_sf', x, mean, sd));
  RETURN rankstats_sql._times('0.5'::float, pg_catalog.erfc(('-0.7071067811865476'::float OPERATOR(pg_catalog.*) z)));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.norm_sf(float8, float8, float8) IS
  'The share of a normal distribution above x.';

CREATE FUNCTION rankstats_sql.norm_ppf(
  q float8, mean float8 DEFAULT 0, sd float8 DEFAULT 1
) RETURNS float8
IMMUTABLE PARALLEL SAFE STRICT COST 200 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  done pg_catalog.text;
BEGIN
  IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) q) AND (q OPERATOR(pg_catalog.<=) '1.0'::float))) THEN
    done := rankstats_sql._reject_range('norm_ppf', 'q', q, '0.0'::float, '1.0'::float);
  END IF;
  IF (NOT ((('-1e+150'::float OPERATOR(pg_catalog.<=) mean) AND (mean OPERATOR(pg_catalog.<=) '1e+150'::float)) AND (('1e-150'::float OPERATOR(pg_catalog.<=) sd) AND (sd OPERATOR(pg_catalog.<=) '1e+150'::float)))) THEN
    IF (NOT (('-1e+150'::float OPERATOR(pg_catalog.<=) mean) AND (mean OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
      done := rankstats_sql._reject_range('norm_ppf', 'mean', mean, '-1e+150'::float, '1e+150'::float);
    END IF;
    done := rankstats_sql._reject_range('norm_ppf', 'sd', sd, '1e-150'::float, '1e+150'::float);
  END IF;
  IF (q OPERATOR(pg_catalog.=) '0.0'::float) THEN
    RETURN (OPERATOR(pg_catalog.-) 'Infinity'::float);
  END IF;
  IF (q OPERATOR(pg_catalog.=) '1.0'::float) THEN
    RETURN 'Infinity'::float;
  END IF;
  RETURN (mean OPERATOR(pg_catalog.+) (sd OPERATOR(pg_catalog.*) rankstats_sql._normal_quantile(q)));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.norm_ppf(float8, float8, float8) IS
  'The point with a share q of a normal distribution below it.';

CREATE FUNCTION rankstats_sql.rank_to_score(
  rank float8, n float8, mean float8 DEFAULT 0, sd float8 DEFAULT 1, method text DEFAULT 'mode'
) RETURNS float8
IMMUTABLE PARALLEL SAFE STRICT COST 400 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  done pg_catalog.text;
  below float;
  others float;
  p float;
  depth float;
  margin float;
  q float;
  r float;
  x float;
  size float;
  density float;
  spread float;
  tilt float;
  slope float;
  step float;
BEGIN
  IF (NOT ((('1.0'::float OPERATOR(pg_catalog.<=) rank) AND (rank OPERATOR(pg_catalog.<=) n) AND (n OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)) AND (n OPERATOR(pg_catalog.=) pg_catalog.floor(n)))) THEN
    done := rankstats_sql._reject_rank('rank_to_score', rank, n);
  END IF;
  IF (NOT ((('-1e+150'::float OPERATOR(pg_catalog.<=) mean) AND (mean OPERATOR(pg_catalog.<=) '1e+150'::float)) AND (('1e-150'::float OPERATOR(pg_catalog.<=) sd) AND (sd OPERATOR(pg_catalog.<=) '1e+150'::float)))) THEN
    IF (NOT (('-1e+150'::float OPERATOR(pg_catalog.<=) mean) AND (mean OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
      done := rankstats_sql._reject_range('rank_to_score', 'mean', mean, '-1e+150'::float, '1e+150'::float);
    END IF;
    done := rankstats_sql._reject_range('rank_to_score', 'sd', sd, '1e-150'::float, '1e+150'::float);
  END IF;
  IF ((rank OPERATOR(pg_catalog.-) '1.0'::float) OPERATOR(pg_catalog.>) (n OPERATOR(pg_catalog.-) rank)) THEN
    below := (n OPERATOR(pg_catalog.-) rank);
    sd := (OPERATOR(pg_catalog.-) sd);
  ELSE
    below := (rank OPERATOR(pg_catalog.-) '1.0'::float);
  END IF;
  IF (method OPERATOR(pg_catalog.<>) 'mode') THEN
    method := (CASE WHEN (method OPERATOR(pg_catalog.=) ANY ('[0:8]={mode,approx,naive,blom,tukey,rankit,van_der_waerden,mean,median}'::pg_catalog.text[])) THEN method ELSE rankstats_sql._match_option('rank_to_score', 'method', method, '[0:8]={mode,approx,naive,blom,tukey,rankit,van_der_waerden,mean,median}'::pg_catalog.text[]) END);
    IF (method OPERATOR(pg_catalog.<>) 'mode') THEN
      RETURN ((mean OPERATOR(pg_catalog.+) (sd OPERATOR(pg_catalog.*) rankstats_sql._lower_score(below, n, method))) OPERATOR(pg_catalog.+) '0.0'::float);
    END IF;
  END IF;
  others := (n OPERATOR(pg_catalog.-) '1.0'::float);
  p := ((below OPERATOR(pg_catalog.+) '0.8'::float) OPERATOR(pg_catalog./) (others OPERATOR(pg_catalog.+) ('2.0'::float OPERATOR(pg_catalog.*) '0.8'::float)));
  depth := ('6.614'::float OPERATOR(pg_catalog.-) pg_catalog.ln((p OPERATOR(pg_catalog.-) (p OPERATOR(pg_catalog.*) p))));
  margin := ('1.0'::float OPERATOR(pg_catalog.-) ('0.5'::float OPERATOR(pg_catalog./) ((depth OPERATOR(pg_catalog.-) '10.47'::float) OPERATOR(pg_catalog.+) ('38.4'::float OPERATOR(pg_catalog./) depth))));
  p := ((below OPERATOR(pg_catalog.+) margin) OPERATOR(pg_catalog./) (others OPERATOR(pg_catalog.+) ('2.0'::float OPERATOR(pg_catalog.*) margin)));
  q := (p OPERATOR(pg_catalog.-) '0.5'::float);
  IF (pg_catalog.abs(q) OPERATOR(pg_catalog.<=) '0.425'::float) THEN
    r := ('0.180625'::float OPERATOR(pg_catalog.-) (q OPERATOR(pg_catalog.*) q));
    x := (((((((((((((((('2509.0809287301227'::float OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '33430.57558358813'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '67265.7709270087'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '45921.95393154987'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '13731.69376550946'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '1971.5909503065513'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '133.14166789178438'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '3.3871328727963665'::float) OPERATOR(pg_catalog.*) q) OPERATOR(pg_catalog./) (((((((((((((('5226.495278852854'::float OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '28729.085735721943'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '39307.89580009271'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '21213.794301586597'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '5394.196021424751'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '687.1870074920579'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '42.31333070160091'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '1.0'::float));
  ELSE
    r := pg_catalog.sqrt((OPERATOR(pg_catalog.-) pg_catalog.ln(pg_catalog.float8smaller(p, ('1.0'::float OPERATOR(pg_catalog.-) p)))));
    IF (r OPERATOR(pg_catalog.<=) '5.0'::float) THEN
      r := (r OPERATOR(pg_catalog.-) '1.6'::float);
      size := ((((((((((((((('0.0007745450142783414'::float OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '0.022723844989269184'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '0.2417807251774506'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '1.2704582524523684'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '3.6478483247632045'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '5.769497221460691'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '4.630337846156546'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '1.4234371107496835'::float) OPERATOR(pg_catalog./) (((((((((((((('1.0507500716444169e-09'::float OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '0.0005475938084995345'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '0.015198666563616457'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '0.14810397642748008'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '0.6897673349851'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '1.6763848301838038'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '2.053191626637759'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '1.0'::float));
    ELSE
      r := (r OPERATOR(pg_catalog.-) '5.0'::float);
      size := ((((((((((((((('2.0103343992922881e-07'::float OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '2.7115555687434876e-05'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '0.0012426609473880784'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '0.026532189526576124'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '0.29656057182850487'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '1.7848265399172913'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '5.463784911164114'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '6.657904643501103'::float) OPERATOR(pg_catalog./) (((((((((((((('2.0442631033899397e-15'::float OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '1.421511758316446e-07'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '1.8463183175100548e-05'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '0.0007868691311456133'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '0.014875361290850615'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '0.1369298809227358'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '0.599832206555888'::float) OPERATOR(pg_catalog.*) r) OPERATOR(pg_catalog.+) '1.0'::float));
    END IF;
    x := (CASE WHEN (q OPERATOR(pg_catalog.<) '0.0'::float) THEN (OPERATOR(pg_catalog.-) size) ELSE size END);
  END IF;
  WHILE true LOOP
    density := (pg_catalog.exp((('-0.5'::float OPERATOR(pg_catalog.*) x) OPERATOR(pg_catalog.*) x)) OPERATOR(pg_catalog./) '2.5066282746310007'::float);
    spread := ((p OPERATOR(pg_catalog.-) (p OPERATOR(pg_catalog.*) p)) OPERATOR(pg_catalog./) density);
    tilt := (('1.0'::float OPERATOR(pg_catalog.-) ('2.0'::float OPERATOR(pg_catalog.*) p)) OPERATOR(pg_catalog.+) (x OPERATOR(pg_catalog.*) spread));
    slope := (((others OPERATOR(pg_catalog.*) density) OPERATOR(pg_catalog.+) spread) OPERATOR(pg_catalog.+) (x OPERATOR(pg_catalog.*) tilt));
    step := ((((others OPERATOR(pg_catalog.*) p) OPERATOR(pg_catalog.-) below) OPERATOR(pg_catalog.+) (x OPERATOR(pg_catalog.*) spread)) OPERATOR(pg_catalog./) slope);
    x := (x OPERATOR(pg_catalog.-) ((step OPERATOR(pg_catalog.*) slope) OPERATOR(pg_catalog./) (slope OPERATOR(pg_catalog.-) (step OPERATOR(pg_catalog.*) (tilt OPERATOR(pg_catalog.+) (x OPERATOR(pg_catalog.*) (('0.5'::float OPERATOR(pg_catalog.*) slope) OPERATOR(pg_catalog.-) (n OPERATOR(pg_catalog.*) density))))))));
    IF (NOT ((step OPERATOR(pg_catalog.*) step) OPERATOR(pg_catalog.>) '1e-10'::float)) THEN
      RETURN (mean OPERATOR(pg_catalog.+) (sd OPERATOR(pg_catalog.*) x));
    END IF;
    p := rankstats_sql._times('0.5'::float, pg_catalog.erfc(('-0.7071067811865476'::float OPERATOR(pg_catalog.*) x)));
  END LOOP;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.rank_to_score(float8, float8, float8, float8, text) IS
  'The normal score of the item at rank among n, where rank 1 is the lowest.';

CREATE FUNCTION rankstats_sql.rank_score_pdf(
  x float8, rank float8, n float8, mean float8 DEFAULT 0, sd float8 DEFAULT 1
) RETURNS float8
IMMUTABLE PARALLEL SAFE STRICT COST 700 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  done pg_catalog.text;
  z float;
  beyond float;
  within float;
  p float;
  log_term float;
BEGIN
  IF (NOT ((('1.0'::float OPERATOR(pg_catalog.<=) rank) AND (rank OPERATOR(pg_catalog.<=) n) AND (n OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)) AND (n OPERATOR(pg_catalog.=) pg_catalog.floor(n)))) THEN
    done := rankstats_sql._reject_rank('rank_score_pdf', rank, n);
  END IF;
  z := rankstats_sql._standardize('rank_score_pdf', x, mean, sd);
  IF (pg_catalog.abs(z) OPERATOR(pg_catalog.>=) '50.0'::float) THEN
    RETURN '0.0'::float;
  END IF;
  beyond := (CASE WHEN (z OPERATOR(pg_catalog.<) '0.0'::float) THEN (rank OPERATOR(pg_catalog.-) '1.0'::float) ELSE (n OPERATOR(pg_catalog.-) rank) END);
  within := (CASE WHEN (z OPERATOR(pg_catalog.<) '0.0'::float) THEN (n OPERATOR(pg_catalog.-) rank) ELSE (rank OPERATOR(pg_catalog.-) '1.0'::float) END);
  z := (OPERATOR(pg_catalog.-) pg_catalog.abs(z));
  p := rankstats_sql._times('0.5'::float, pg_catalog.erfc(('-0.7071067811865476'::float OPERATOR(pg_catalog.*) z)));
  IF (beyond OPERATOR(pg_catalog.=) '0.0'::float) THEN
    log_term := rankstats_sql._times(within, rankstats_sql._log1p((OPERATOR(pg_catalog.-) p)));
  ELSIF (p OPERATOR(pg_catalog.=) '0.0'::float) THEN
    RETURN '0.0'::float;
  ELSIF (within OPERATOR(pg_catalog.=) '0.0'::float) THEN
    log_term := (beyond OPERATOR(pg_catalog.*) pg_catalog.ln(p));
  ELSE
    log_term := rankstats_sql._log_binomial_term(beyond, within, p, ('1.0'::float OPERATOR(pg_catalog.-) p));
  END IF;
  RETURN rankstats_sql._weighted_density(z, sd, (pg_catalog.ln(n) OPERATOR(pg_catalog.+) log_term));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.rank_score_pdf(float8, float8, float8, float8, float8) IS
  'The density at x of the score of the item at rank among n.';

CREATE FUNCTION rankstats_sql.normal_scores(
  vals float8[], mean float8 DEFAULT 0, sd float8 DEFAULT 1, method text DEFAULT 'mode'
) RETURNS TABLE (value float8, rank float8, n bigint, score float8)
IMMUTABLE PARALLEL SAFE STRICT COST 750 LANGUAGE sql SET search_path = pg_catalog, pg_temp AS $$
  SELECT rankstats_sql._check_size('normal_scores', 'the length of vals', cardinality(vals)),
         rankstats_sql._check_scoring('normal_scores', mean, sd, method);

  SELECT rankstats_sql._reject_not_finite('normal_scores', 'a value in vals', v)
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
  SELECT value, rank, n, rankstats_sql.rank_to_score(rank, n, mean, sd, method) FROM ranked;
$$;
COMMENT ON FUNCTION rankstats_sql.normal_scores(float8[], float8, float8, text) IS
  'The midrank and normal score of each distinct value. Join the result back on value.';

CREATE FUNCTION rankstats_sql.rating_lower(
  counts float8[], confidence float8 DEFAULT 0.95, sides integer DEFAULT 2
) RETURNS float8
IMMUTABLE PARALLEL SAFE STRICT COST 800 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  done pg_catalog.text;
  stars float;
  votes float;
  star_total float;
  entry float;
  count float;
  mean float;
  squares float;
BEGIN
  IF (NOT rankstats_sql._is_flat(counts)) THEN
    done := rankstats_sql._fail('rating_lower', 'counts has several dimensions, but must have one', '');
  END IF;
  done := rankstats_sql._check_levels('rating_lower', 'the length of counts', pg_catalog.cardinality(counts)::float);
  IF (NOT ((('0.5'::float OPERATOR(pg_catalog.<=) confidence) AND (confidence OPERATOR(pg_catalog.<) '1.0'::float)) AND (('1'::float OPERATOR(pg_catalog.<=) sides::float) AND (sides::float OPERATOR(pg_catalog.<=) '2'::float)))) THEN
    done := rankstats_sql._reject_level('rating_lower', confidence, sides::float);
  END IF;
  stars := '0.0'::float;
  votes := '0.0'::float;
  star_total := '0.0'::float;
  FOREACH entry IN ARRAY counts LOOP
    count := coalesce(entry, '0.0'::float);
    stars := (stars OPERATOR(pg_catalog.+) '1.0'::float);
    IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) count) AND (count OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) THEN
      done := rankstats_sql._reject_range('rating_lower', (('counts[' OPERATOR(pg_catalog.||) rankstats_sql._show(stars)) OPERATOR(pg_catalog.||) ']'), count, '0.0'::float, '9007199254740992.0'::float);
    END IF;
    votes := (votes OPERATOR(pg_catalog.+) (count OPERATOR(pg_catalog.+) '1.0'::float));
    star_total := (star_total OPERATOR(pg_catalog.+) (stars OPERATOR(pg_catalog.*) (count OPERATOR(pg_catalog.+) '1.0'::float)));
  END LOOP;
  mean := (star_total OPERATOR(pg_catalog./) votes);
  stars := '0.0'::float;
  squares := '0.0'::float;
  FOREACH entry IN ARRAY counts LOOP
    stars := (stars OPERATOR(pg_catalog.+) '1.0'::float);
    squares := (squares OPERATOR(pg_catalog.+) (((stars OPERATOR(pg_catalog.-) mean) OPERATOR(pg_catalog.*) (stars OPERATOR(pg_catalog.-) mean)) OPERATOR(pg_catalog.*) (coalesce(entry, '0.0'::float) OPERATOR(pg_catalog.+) '1.0'::float)));
  END LOOP;
  RETURN pg_catalog.float8larger((mean OPERATOR(pg_catalog.-) (('0.0'::float OPERATOR(pg_catalog.-) rankstats_sql._normal_quantile((('1.0'::float OPERATOR(pg_catalog.-) confidence) OPERATOR(pg_catalog./) sides::float))) OPERATOR(pg_catalog.*) pg_catalog.sqrt(((squares OPERATOR(pg_catalog./) votes) OPERATOR(pg_catalog./) (votes OPERATOR(pg_catalog.+) '1.0'::float))))), '1.0'::float);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.rating_lower(float8[], float8, integer) IS
  'A lower bound on the mean stars, from the counts of 1 to K stars.';

CREATE FUNCTION rankstats_sql._is_countable(counts float8[], rating float8, levels integer)
RETURNS boolean IMMUTABLE PARALLEL SAFE COST 5 LANGUAGE sql
RETURN cardinality(counts) = levels AND rating BETWEEN 1 AND levels AND rating = floor(rating);
COMMENT ON FUNCTION rankstats_sql._is_countable(float8[], float8, integer) IS 'Internal.';

CREATE FUNCTION rankstats_sql._rating_counts_step(counts float8[], rating float8, levels integer)
RETURNS float8[] IMMUTABLE PARALLEL SAFE COST 110 LANGUAGE plpgsql AS $$
BEGIN
  IF rankstats_sql._is_countable(counts, rating, levels) IS NOT TRUE THEN
    IF levels IS NULL THEN
      RETURN counts;
    END IF;
    PERFORM rankstats_sql._check_rating(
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
COMMENT ON FUNCTION rankstats_sql._rating_counts_step(float8[], float8, integer) IS 'Internal.';

CREATE FUNCTION rankstats_sql._rating_counts_combine(ours float8[], theirs float8[]) RETURNS float8[]
IMMUTABLE PARALLEL SAFE STRICT COST 1000 LANGUAGE sql SET search_path = pg_catalog, pg_temp AS $$
  SELECT rankstats_sql._check_rating(1, cardinality(theirs), cardinality(ours));
  SELECT ARRAY(SELECT a + b FROM unnest(ours, theirs) AS pair (a, b));
$$;
COMMENT ON FUNCTION rankstats_sql._rating_counts_combine(float8[], float8[]) IS 'Internal.';

CREATE AGGREGATE rankstats_sql.rating_counts(rating float8, levels integer) (
  STYPE = float8[], PARALLEL = SAFE,
  SFUNC = rankstats_sql._rating_counts_step, COMBINEFUNC = rankstats_sql._rating_counts_combine
);
COMMENT ON AGGREGATE rankstats_sql.rating_counts(float8, integer) IS
  'The counts of 1 to levels stars, from one row per review, as rating_lower takes them.';

CREATE FUNCTION rankstats_sql.tscore_posterior(
  rank float8, n float8, reliability float8, prior text DEFAULT 'normal',
  confidence float8 DEFAULT 0.95
) RETURNS rankstats_sql.true_score_estimate
IMMUTABLE PARALLEL SAFE STRICT COST 550 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  done pg_catalog.text;
  observed float;
  chosen pg_catalog.text;
  share float;
  mean float;
  sd float;
  margin float;
BEGIN
  IF (NOT ((('1.0'::float OPERATOR(pg_catalog.<=) rank) AND (rank OPERATOR(pg_catalog.<=) n) AND (n OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)) AND (n OPERATOR(pg_catalog.=) pg_catalog.floor(n)))) THEN
    done := rankstats_sql._reject_rank('tscore_posterior', rank, n);
  END IF;
  IF ((rank OPERATOR(pg_catalog.-) '1.0'::float) OPERATOR(pg_catalog.>) (n OPERATOR(pg_catalog.-) rank)) THEN
    observed := ('50.0'::float OPERATOR(pg_catalog.-) ('10.0'::float OPERATOR(pg_catalog.*) rankstats_sql._normal_quantile((((n OPERATOR(pg_catalog.-) rank) OPERATOR(pg_catalog.+) '0.5'::float) OPERATOR(pg_catalog./) n))));
  ELSE
    observed := ('50.0'::float OPERATOR(pg_catalog.+) ('10.0'::float OPERATOR(pg_catalog.*) rankstats_sql._normal_quantile(((rank OPERATOR(pg_catalog.-) '0.5'::float) OPERATOR(pg_catalog./) n))));
  END IF;
  IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) reliability) AND (reliability OPERATOR(pg_catalog.<=) '1.0'::float))) THEN
    done := rankstats_sql._reject_range('tscore_posterior', 'reliability', reliability, '0.0'::float, '1.0'::float);
  END IF;
  IF (NOT ((('0.5'::float OPERATOR(pg_catalog.<=) confidence) AND (confidence OPERATOR(pg_catalog.<) '1.0'::float)) AND (('1'::float OPERATOR(pg_catalog.<=) '2'::float) AND ('2'::float OPERATOR(pg_catalog.<=) '2'::float)))) THEN
    done := rankstats_sql._reject_level('tscore_posterior', confidence, '2'::float);
  END IF;
  chosen := (CASE WHEN (prior OPERATOR(pg_catalog.=) ANY ('[0:2]={normal,uniform,kelley}'::pg_catalog.text[])) THEN prior ELSE rankstats_sql._match_option('tscore_posterior', 'prior', prior, '[0:2]={normal,uniform,kelley}'::pg_catalog.text[]) END);
  IF (chosen OPERATOR(pg_catalog.=) 'uniform') THEN
    share := '1.0'::float;
    mean := observed;
  ELSE
    share := (CASE WHEN (chosen OPERATOR(pg_catalog.=) 'normal') THEN ('1.0'::float OPERATOR(pg_catalog./) ('2.0'::float OPERATOR(pg_catalog.-) reliability)) ELSE pg_catalog.abs(reliability) END);
    mean := ('50.0'::float OPERATOR(pg_catalog.+) rankstats_sql._times(share, (observed OPERATOR(pg_catalog.-) '50.0'::float)));
  END IF;
  sd := ('10.0'::float OPERATOR(pg_catalog.*) pg_catalog.sqrt((share OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.-) reliability))));
  margin := (sd OPERATOR(pg_catalog.*) ('0.0'::float OPERATOR(pg_catalog.-) rankstats_sql._normal_quantile((('1.0'::float OPERATOR(pg_catalog.-) confidence) OPERATOR(pg_catalog./) '2'::float))));
  RETURN ROW(observed, mean, sd, (mean OPERATOR(pg_catalog.-) margin), (mean OPERATOR(pg_catalog.+) margin))::rankstats_sql.true_score_estimate;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.tscore_posterior(float8, float8, float8, text, float8) IS
  'What a rank on a test of this reliability says about the true T-score.';

CREATE FUNCTION rankstats_sql.true_score(
  observed float8, reliability float8, prior text DEFAULT 'normal',
  confidence float8 DEFAULT 0.95
) RETURNS rankstats_sql.true_score_estimate
IMMUTABLE PARALLEL SAFE STRICT COST 400 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  done pg_catalog.text;
  chosen pg_catalog.text;
  share float;
  mean float;
  sd float;
  margin float;
BEGIN
  IF (NOT (('-1e+150'::float OPERATOR(pg_catalog.<=) observed) AND (observed OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
    done := rankstats_sql._reject_range('true_score', 'observed', observed, '-1e+150'::float, '1e+150'::float);
  END IF;
  observed := (observed OPERATOR(pg_catalog.+) '0.0'::float);
  IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) reliability) AND (reliability OPERATOR(pg_catalog.<=) '1.0'::float))) THEN
    done := rankstats_sql._reject_range('true_score', 'reliability', reliability, '0.0'::float, '1.0'::float);
  END IF;
  IF (NOT ((('0.5'::float OPERATOR(pg_catalog.<=) confidence) AND (confidence OPERATOR(pg_catalog.<) '1.0'::float)) AND (('1'::float OPERATOR(pg_catalog.<=) '2'::float) AND ('2'::float OPERATOR(pg_catalog.<=) '2'::float)))) THEN
    done := rankstats_sql._reject_level('true_score', confidence, '2'::float);
  END IF;
  chosen := (CASE WHEN (prior OPERATOR(pg_catalog.=) ANY ('[0:2]={normal,uniform,kelley}'::pg_catalog.text[])) THEN prior ELSE rankstats_sql._match_option('true_score', 'prior', prior, '[0:2]={normal,uniform,kelley}'::pg_catalog.text[]) END);
  IF (chosen OPERATOR(pg_catalog.=) 'uniform') THEN
    share := '1.0'::float;
    mean := observed;
  ELSE
    share := (CASE WHEN (chosen OPERATOR(pg_catalog.=) 'normal') THEN ('1.0'::float OPERATOR(pg_catalog./) ('2.0'::float OPERATOR(pg_catalog.-) reliability)) ELSE pg_catalog.abs(reliability) END);
    mean := ('50.0'::float OPERATOR(pg_catalog.+) rankstats_sql._times(share, (observed OPERATOR(pg_catalog.-) '50.0'::float)));
  END IF;
  sd := ('10.0'::float OPERATOR(pg_catalog.*) pg_catalog.sqrt((share OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.-) reliability))));
  margin := (sd OPERATOR(pg_catalog.*) ('0.0'::float OPERATOR(pg_catalog.-) rankstats_sql._normal_quantile((('1.0'::float OPERATOR(pg_catalog.-) confidence) OPERATOR(pg_catalog./) '2'::float))));
  RETURN ROW(observed, mean, sd, (mean OPERATOR(pg_catalog.-) margin), (mean OPERATOR(pg_catalog.+) margin))::rankstats_sql.true_score_estimate;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.true_score(float8, float8, text, float8) IS
  'What a T-score on a test of this reliability says about the true T-score.';

CREATE FUNCTION rankstats_sql._need_scipy(function text, feature text) RETURNS void
IMMUTABLE PARALLEL SAFE STRICT COST 100 LANGUAGE plpgsql AS $$
BEGIN
  RAISE '%: % needs scipy, which the SQL edition cannot use', function, feature
    USING ERRCODE = '0A000', HINT = 'Choose another method, or use the PL/Python edition.';
END
$$;
COMMENT ON FUNCTION rankstats_sql._need_scipy(text, text) IS 'Internal.';

CREATE FUNCTION rankstats_sql._schema_version() RETURNS integer
IMMUTABLE PARALLEL SAFE COST 1 LANGUAGE sql RETURN 1;
COMMENT ON FUNCTION rankstats_sql._schema_version() IS 'The number of the last migration applied.';

-- Privileges
GRANT USAGE ON TYPE
  rankstats_sql.true_score_estimate,
  rankstats_sql.rate_interval
TO PUBLIC;
GRANT EXECUTE ON ROUTINE
  rankstats_sql._fail(text, text, text),
  rankstats_sql._show(float8),
  rankstats_sql._fold_option(text),
  rankstats_sql._is_flat(float8[]),
  rankstats_sql._check_levels(pg_catalog.text, pg_catalog.text, float),
  rankstats_sql._check_rating(float, float, float),
  rankstats_sql._check_scoring(pg_catalog.text, float, float, pg_catalog.text),
  rankstats_sql._check_size(pg_catalog.text, pg_catalog.text, float),
  rankstats_sql._checked_average(float, float, float, float),
  rankstats_sql._checked_bound(boolean, float, float, float, float),
  rankstats_sql._extreme_quotient(float, float),
  rankstats_sql._log1p(float),
  rankstats_sql._log_binomial_term(float, float, float, float),
  rankstats_sql._log_pmf_at_edge(float, float, float),
  rankstats_sql._lower_bound(float, float, float),
  rankstats_sql._lower_score(float, float, pg_catalog.text),
  rankstats_sql._match_option(pg_catalog.text, pg_catalog.text, pg_catalog.text, pg_catalog.text[]),
  rankstats_sql._normal_quantile(float),
  rankstats_sql._over(float, float),
  rankstats_sql._product_error(float, float),
  rankstats_sql._reject(pg_catalog.text, pg_catalog.text, float, pg_catalog.text, pg_catalog.text),
  rankstats_sql._reject_counts(pg_catalog.text, pg_catalog.text, float, float, float),
  rankstats_sql._reject_hot_score(float, float, float, float),
  rankstats_sql._reject_level(pg_catalog.text, float, float),
  rankstats_sql._reject_midrank(float, float),
  rankstats_sql._reject_not_finite(pg_catalog.text, pg_catalog.text, float),
  rankstats_sql._reject_range(pg_catalog.text, pg_catalog.text, float, float, float),
  rankstats_sql._reject_rank(pg_catalog.text, float, float),
  rankstats_sql._reject_tscore(float, float, float),
  rankstats_sql._small_product(float, float),
  rankstats_sql._standardize(pg_catalog.text, float, float, float),
  rankstats_sql._stirling_recurrence(float),
  rankstats_sql._times(float, float),
  rankstats_sql._upper_bound(float, float, float),
  rankstats_sql._weighted_density(float, float, float),
  rankstats_sql.binom_logpmf(float8, float8, float8),
  rankstats_sql.binom_pmf(float8, float8, float8),
  rankstats_sql.tscore(float8, float8, float8),
  rankstats_sql.bayesian_average(float8, float8, float8, float8),
  rankstats_sql.hot_score(float8, float8, timestamptz, interval),
  rankstats_sql.hot_score(float8, float8, timestamp, interval),
  rankstats_sql.wilson_lower(float8, float8, float8, integer),
  rankstats_sql.wilson_upper(float8, float8, float8, integer),
  rankstats_sql.binom_interval(float8, float8, float8, integer, text),
  rankstats_sql._midrank_next(float8, float8, float8, float8),
  rankstats_sql._midrank_step(float8[], float8),
  rankstats_sql._midrank_final(float8[]),
  rankstats_sql.midrank(float8),
  rankstats_sql.norm_pdf(float8, float8, float8),
  rankstats_sql.norm_cdf(float8, float8, float8),
  rankstats_sql.norm_sf(float8, float8, float8),
  rankstats_sql.norm_ppf(float8, float8, float8),
  rankstats_sql.rank_to_score(float8, float8, float8, float8, text),
  rankstats_sql.rank_score_pdf(float8, float8, float8, float8, float8),
  rankstats_sql.normal_scores(float8[], float8, float8, text),
  rankstats_sql.rating_lower(float8[], float8, integer),
  rankstats_sql._is_countable(float8[], float8, integer),
  rankstats_sql._rating_counts_step(float8[], float8, integer),
  rankstats_sql._rating_counts_combine(float8[], float8[]),
  rankstats_sql.rating_counts(float8, integer),
  rankstats_sql.tscore_posterior(float8, float8, float8, text, float8),
  rankstats_sql.true_score(float8, float8, text, float8),
  rankstats_sql._need_scipy(text, text),
  rankstats_sql._schema_version()
TO PUBLIC;

PERFORM set_config('search_path', caller_path, true);
END
$migration$;
