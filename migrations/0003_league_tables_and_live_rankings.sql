-- rankstats, PL/Python edition: installs schema version 3, or upgrades to it.
-- Generated. One statement, so that it applies whole or not at all, whatever runs it.
DO $migration$
DECLARE
  caller_path pg_catalog.text := pg_catalog.current_setting('search_path');
  caller_array_nulls pg_catalog.text := pg_catalog.current_setting('array_nulls');
  caller_jit pg_catalog.text := pg_catalog.current_setting('jit');
  caller_lock_timeout pg_catalog.text := pg_catalog.current_setting('lock_timeout');
  state pg_catalog.record;
BEGIN
-- Names below are bound now, and must not be captured by anything on the caller's path.
PERFORM pg_catalog.set_config('search_path', 'pg_catalog, pg_temp', true);
PERFORM set_config('array_nulls', 'on', true), set_config('jit', 'off', true);

IF current_setting('server_version_num')::integer < 15 * 10000 THEN
  RAISE 'rankstats needs PostgreSQL 15 or later' USING ERRCODE = '0A000';
END IF;

-- With work to do, wait for other installers and then look again. With none, take no lock.
FOR look IN 1..2 LOOP
  SELECT * INTO state FROM (
SELECT version, owner, extension_version, is_extension,
  CASE
    WHEN version IS NULL THEN 'schema rankstats exists, and rankstats did not create it'
    WHEN is_untrusted THEN format(
      'schema rankstats is owned by role %s, and the PL/Python edition must be owned by a superuser', owner)
  END AS problem,
  CASE
    WHEN version IS NULL
      THEN 'Rename that schema. It is adopted only if it is empty and you are its owner.'
    WHEN is_untrusted THEN
      'That role can replace the functions. If you trust it not to have, run as a superuser: '
      'ALTER SCHEMA rankstats OWNER TO CURRENT_USER;'
  END AS remedy
FROM (
  SELECT
    CASE
      WHEN n.oid IS NULL THEN 0
      WHEN r.rolname = current_user AND NOT EXISTS (
        SELECT FROM pg_depend
        WHERE (refclassid, refobjid, deptype) = ('pg_namespace'::regclass, n.oid, 'n')
      ) THEN 0
      -- Read, not called: the function could be anyone's.
      ELSE substring(pg_get_function_sqlbody(p.oid) FROM '^RETURN ([0-9]{1,4})$')::integer
    END AS version,
    n.nspowner::regrole AS owner,
    True AND NOT r.rolsuper AS is_untrusted,
    e.extversion AS extension_version,
    EXISTS (
      SELECT FROM pg_depend
      WHERE (classid, objid, refobjid, deptype) = ('pg_proc'::regclass, p.oid, e.oid, 'e')
    ) AS is_extension
  FROM (SELECT) AS always
  LEFT JOIN pg_namespace n ON n.nspname = 'rankstats'
  LEFT JOIN pg_roles r ON r.oid = n.nspowner
  LEFT JOIN pg_proc p ON (p.pronamespace, p.proname, p.pronargs) = (n.oid, '_schema_version', 0)
  LEFT JOIN pg_extension e ON e.extname = 'rankstats'
) AS facts
  ) AS only_row;
  EXIT WHEN state.version >= 3;
  PERFORM pg_advisory_xact_lock(8241990200842281332);
END LOOP;
IF state.problem IS NOT NULL THEN
  RAISE '%', state.problem USING ERRCODE = '42P06', HINT = state.remedy;
END IF;

<<upgrade>>
DECLARE
  installed integer := state.version;
  -- A database that came from PostgreSQL 15 keeps the bodies for it, and so its indexes' bits.
  server_version integer := coalesce((
    SELECT 150000 FROM pg_proc
    WHERE (pronamespace, proname) = (to_regnamespace('rankstats'), '_erfc')
      AND pg_get_function_sqlbody(oid) ~ 'by_series'
  ), current_setting('server_version_num')::integer);
  earlier_objects pg_catalog.oid[];
  arrivals pg_catalog.text[];
  evicted pg_catalog.text[];
  stand_ins pg_catalog.text[];
  set_aside pg_catalog.text[];
  old_code pg_catalog.text[];
  old_prefix pg_catalog.text := '_v' || installed;
  old_code_is_cached boolean := false;
  item pg_catalog.record;
BEGIN
-- CREATE EXTENSION and ALTER EXTENSION record the new version before they run its script.
IF installed > 0 AND state.extension_version IS NOT NULL AND NOT state.is_extension THEN
  RAISE 'rankstats is already installed, and not as an extension'
    USING ERRCODE = '55000', HINT = 'Keep to that route: upgrade with `rankstats install`.';
END IF;
EXIT upgrade WHEN installed >= 3;
IF state.extension_version <> '0.3.0' THEN
  RAISE 'rankstats is installed as an extension, and a restore would undo a plain migration'
    USING ERRCODE = '55000', HINT = 'Run ALTER EXTENSION rankstats UPDATE.';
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
IF NOT pg_has_role(state.owner::oid, 'USAGE') THEN
  RAISE 'schema rankstats is owned by role %, so only that role can upgrade it', state.owner
    USING ERRCODE = '42501';
END IF;

IF installed = 0 THEN
  IF state.owner IS NULL THEN
    CREATE SCHEMA rankstats;
  ELSIF state.extension_version IS NOT NULL THEN
    ALTER EXTENSION rankstats ADD SCHEMA rankstats;
  END IF;
  COMMENT ON SCHEMA rankstats IS 'Statistically sound ranking and scoring (PL/Python edition).';
  GRANT USAGE ON SCHEMA rankstats TO PUBLIC;
END IF;

earlier_objects := ARRAY(SELECT objid FROM (
SELECT 'pg_proc'::regclass AS classid, oid AS objid, 'ROUTINE' AS category, proname AS name,
       proowner AS owner, format('rankstats.%I(%s)', proname, oidvectortypes(proargtypes)) AS quoted,
       format('rankstats.%s(%s)', proname, oidvectortypes(proargtypes)) AS signature
FROM pg_proc WHERE pronamespace = to_regnamespace('rankstats')
UNION ALL
SELECT 'pg_type'::regclass, oid, 'TYPE', typname,
       typowner, format('rankstats.%I', typname), format('rankstats.%s', typname)
FROM pg_type WHERE typnamespace = to_regnamespace('rankstats') AND typcategory <> 'A'
) AS contents);

IF installed = 1 THEN
  arrivals := ARRAY['rankstats.average_lower(double precision, double precision, double precision, double precision, double precision, double precision, integer)',
    'rankstats.beta_cdf(double precision, double precision, double precision)',
    'rankstats.beta_ppf(double precision, double precision, double precision)',
    'rankstats.bradley_terry(anycompatiblearray, anycompatiblearray, double precision[], double precision)',
    'rankstats.compare_rates(double precision, double precision, double precision, double precision, double precision, double precision)',
    'rankstats.cronbach_alpha(anycompatiblearray, anyarray, double precision[])',
    'rankstats.elo_expected(double precision, double precision)',
    'rankstats.elo_ratings',
    'rankstats.elo_update(double precision, double precision, double precision, double precision)',
    'rankstats.event_counts',
    'rankstats.gamma_posterior(double precision, double precision, double precision, double precision, double precision, integer)',
    'rankstats.gamma_prior(rankstats.event_counts)',
    'rankstats.gamma_shape',
    'rankstats.glicko2_update(double precision, double precision, double precision, double precision[], double precision[], double precision[], double precision, double precision)',
    'rankstats.glicko_rating',
    'rankstats.group_summary',
    'rankstats.hot_score(double precision, double precision, date, interval)',
    'rankstats.mean_estimate',
    'rankstats.midrank(bigint)',
    'rankstats.midrank(date)',
    'rankstats.midrank(interval)',
    'rankstats.midrank(numeric)',
    'rankstats.midrank(time without time zone)',
    'rankstats.midrank(timestamp with time zone)',
    'rankstats.midrank(timestamp without time zone)',
    'rankstats.norm_logcdf(double precision, double precision, double precision)',
    'rankstats.norm_logsf(double precision, double precision, double precision)',
    'rankstats.normal_fit',
    'rankstats.normal_posterior(double precision, double precision, double precision, double precision, double precision, double precision, integer)',
    'rankstats.normal_prior(rankstats.group_summary)',
    'rankstats.p_adjust(anycompatiblearray, double precision[], text)',
    'rankstats.poisson_interval(double precision, double precision, double precision, integer)',
    'rankstats.prob_best(anycompatiblearray, double precision[], double precision[], double precision, double precision)',
    'rankstats.rank_intervals(anycompatiblearray, double precision[], double precision[], double precision, boolean)',
    'rankstats.rank_posterior(double precision, double precision, double precision, double precision)',
    'rankstats.rate_difference',
    'rankstats.reliability',
    'rankstats.score_rows(anycompatiblearray, double precision[], double precision, double precision, text)',
    'rankstats.trend(date, interval)',
    'rankstats.trend(date, interval, double precision)',
    'rankstats.trend(timestamp with time zone, interval)',
    'rankstats.trend(timestamp with time zone, interval, double precision)',
    'rankstats.trend(timestamp without time zone, interval)',
    'rankstats.trend(timestamp without time zone, interval, double precision)',
    'rankstats.trend_add(double precision, date, interval, double precision)',
    'rankstats.trend_add(double precision, timestamp with time zone, interval, double precision)',
    'rankstats.trend_add(double precision, timestamp without time zone, interval, double precision)',
    'rankstats.trend_count(double precision, date, interval)',
    'rankstats.trend_count(double precision, timestamp with time zone, interval)',
    'rankstats.trend_count(double precision, timestamp without time zone, interval)',
    'rankstats.true_score(double precision, double precision, double precision, double precision, text, double precision)']::pg_catalog.text[];
  evicted := ARRAY['tscore',
    'bayesian_average',
    'hot_score']::pg_catalog.text[];
  set_aside := ARRAY['rankstats._check_levels(text, text, double precision)',
    'rankstats._check_rating(double precision, double precision, double precision)',
    'rankstats._check_scoring(text, double precision, double precision, text)',
    'rankstats._check_size(text, text, double precision)',
    'rankstats._checked_average(double precision, double precision, double precision, double precision)',
    'rankstats._extreme_quotient(double precision, double precision)',
    'rankstats._fail(text, text, text)',
    'rankstats._fit_beta_prior(bytea)',
    'rankstats._fold_option(text)',
    'rankstats._is_countable(double precision[], double precision, integer)',
    'rankstats._is_flat(double precision[])',
    'rankstats._match_option(text, text, text, text[])',
    'rankstats._midrank_final(double precision[])',
    'rankstats._midrank_next(double precision, double precision, double precision, double precision)',
    'rankstats._midrank_step(double precision[], double precision)',
    'rankstats._rating_counts_step(double precision[], double precision, integer)',
    'rankstats._reject(text, text, double precision, text, text)',
    'rankstats._reject_hot_score(double precision, double precision, double precision, double precision)',
    'rankstats._reject_midrank(double precision, double precision)',
    'rankstats._reject_not_finite(text, text, double precision)',
    'rankstats._reject_range(text, text, double precision, double precision, double precision)',
    'rankstats._reject_tscore(double precision, double precision, double precision)',
    'rankstats._scipy_problem()',
    'rankstats._show(double precision)',
    'rankstats._small_product(double precision, double precision)',
    'rankstats._times(double precision, double precision)']::pg_catalog.text[];
  stand_ins := ARRAY['_fail',
    '_show',
    '_checked_average',
    '_extreme_quotient',
    '_reject',
    '_reject_hot_score',
    '_reject_not_finite',
    '_reject_range',
    '_reject_tscore',
    '_small_product',
    '_times']::pg_catalog.text[];
END IF;
IF installed = 2 THEN
  arrivals := ARRAY['rankstats.compare_rates(double precision, double precision, double precision, double precision, double precision, double precision)',
    'rankstats.elo_expected(double precision, double precision)',
    'rankstats.elo_ratings',
    'rankstats.elo_update(double precision, double precision, double precision, double precision)',
    'rankstats.glicko2_update(double precision, double precision, double precision, double precision[], double precision[], double precision[], double precision, double precision)',
    'rankstats.glicko_rating',
    'rankstats.rate_difference',
    'rankstats.trend(date, interval)',
    'rankstats.trend(date, interval, double precision)',
    'rankstats.trend(timestamp with time zone, interval)',
    'rankstats.trend(timestamp with time zone, interval, double precision)',
    'rankstats.trend(timestamp without time zone, interval)',
    'rankstats.trend(timestamp without time zone, interval, double precision)',
    'rankstats.trend_add(double precision, date, interval, double precision)',
    'rankstats.trend_add(double precision, timestamp with time zone, interval, double precision)',
    'rankstats.trend_add(double precision, timestamp without time zone, interval, double precision)',
    'rankstats.trend_count(double precision, date, interval)',
    'rankstats.trend_count(double precision, timestamp with time zone, interval)',
    'rankstats.trend_count(double precision, timestamp without time zone, interval)']::pg_catalog.text[];
  evicted := ARRAY[]::pg_catalog.text[];
  set_aside := ARRAY['rankstats._check_first_players(text, double precision)',
    'rankstats._normal_scores_model(bytea, double precision, double precision, text)',
    'rankstats._numbered_strengths(double precision[], double precision[], double precision[], double precision[], integer, double precision)',
    'rankstats._numbered_strengths_model(bytea, bytea, bytea, bytea, integer, double precision)',
    'rankstats._reject_self_play(text, text)',
    'rankstats._score_rows_model(bytea, double precision, double precision, text)']::pg_catalog.text[];
  stand_ins := ARRAY[]::pg_catalog.text[];
END IF;

-- The stand-ins as they are now, but calling one another by the names that they are set aside as.
old_code := ARRAY(
  SELECT regexp_replace(pg_get_functiondef(oid),
    format('[[:<:]](%s)[[:>:]]', array_to_string(stand_ins, '|')), old_prefix || chr(92) || '1', 'g')
  FROM pg_proc WHERE pronamespace = 'rankstats'::regnamespace AND proname = ANY (stand_ins)
  ORDER BY array_position(stand_ins, proname::text));



-- Their dependents move over as they are replaced. Routines first, as their signatures name types.
FOR item IN SELECT * FROM (
SELECT 'pg_proc'::regclass AS classid, oid AS objid, 'ROUTINE' AS category, proname AS name,
       proowner AS owner, format('rankstats.%I(%s)', proname, oidvectortypes(proargtypes)) AS quoted,
       format('rankstats.%s(%s)', proname, oidvectortypes(proargtypes)) AS signature
FROM pg_proc WHERE pronamespace = to_regnamespace('rankstats')
UNION ALL
SELECT 'pg_type'::regclass, oid, 'TYPE', typname,
       typowner, format('rankstats.%I', typname), format('rankstats.%s', typname)
FROM pg_type WHERE typnamespace = to_regnamespace('rankstats') AND typcategory <> 'A'
) AS contents WHERE signature = ANY (set_aside) ORDER BY category LOOP
  EXECUTE format('ALTER %s %s RENAME TO %I', item.category, item.quoted, old_prefix || item.name);
END LOOP;

FOR item IN SELECT quoted FROM (
SELECT 'pg_proc'::regclass AS classid, oid AS objid, 'ROUTINE' AS category, proname AS name,
       proowner AS owner, format('rankstats.%I(%s)', proname, oidvectortypes(proargtypes)) AS quoted,
       format('rankstats.%s(%s)', proname, oidvectortypes(proargtypes)) AS signature
FROM pg_proc WHERE pronamespace = to_regnamespace('rankstats')
UNION ALL
SELECT 'pg_type'::regclass, oid, 'TYPE', typname,
       typowner, format('rankstats.%I', typname), format('rankstats.%s', typname)
FROM pg_type WHERE typnamespace = to_regnamespace('rankstats') AND typcategory <> 'A'
) AS contents WHERE signature = ANY (arrivals) LOOP
  RAISE 'version 3 adds %, and you have an object of that name', item.quoted
    USING ERRCODE = '42710', HINT = 'Rename yours, or move it to another schema.';
END LOOP;

-- Definitions

IF to_regtype('rankstats.beta_shape') IS NULL THEN
CREATE TYPE rankstats.beta_shape AS ("alpha" double precision, "beta" double precision);
END IF;
COMMENT ON TYPE rankstats.beta_shape IS 'The parameters of a beta distribution.';

IF to_regtype('rankstats.elo_ratings') IS NULL THEN
CREATE TYPE rankstats.elo_ratings AS ("first" double precision, "second" double precision);
END IF;
COMMENT ON TYPE rankstats.elo_ratings IS 'Both players'' ratings after a game.';

IF to_regtype('rankstats.event_counts') IS NULL THEN
CREATE TYPE rankstats.event_counts AS ("events" double precision, "exposure" double precision);
END IF;
COMMENT ON TYPE rankstats.event_counts IS 'One row of input to gamma_prior.';

IF to_regtype('rankstats.gamma_shape') IS NULL THEN
CREATE TYPE rankstats.gamma_shape AS ("shape" double precision, "rate" double precision);
END IF;
COMMENT ON TYPE rankstats.gamma_shape IS 'The parameters of a gamma distribution.';

IF to_regtype('rankstats.glicko_rating') IS NULL THEN
CREATE TYPE rankstats.glicko_rating AS ("rating" double precision, "deviation" double precision, "volatility" double precision);
END IF;
COMMENT ON TYPE rankstats.glicko_rating IS 'A player''s Glicko-2 rating, with its uncertainty and how fast that grows.';

IF to_regtype('rankstats.group_summary') IS NULL THEN
CREATE TYPE rankstats.group_summary AS ("average" double precision, "sd" double precision, "n" double precision);
END IF;
COMMENT ON TYPE rankstats.group_summary IS 'One row of input to normal_prior.';

IF to_regtype('rankstats.mean_estimate') IS NULL THEN
CREATE TYPE rankstats.mean_estimate AS ("mean" double precision, "sd" double precision, "lower" double precision, "upper" double precision);
END IF;
COMMENT ON TYPE rankstats.mean_estimate IS 'The posterior mean, sd and interval of a group''s mean.';

IF to_regtype('rankstats.normal_fit') IS NULL THEN
CREATE TYPE rankstats.normal_fit AS ("mean" double precision, "between_sd" double precision, "within_sd" double precision, "prior_votes" double precision);
END IF;
COMMENT ON TYPE rankstats.normal_fit IS 'How group means spread, how values spread within a group, and the votes that is worth.';

IF to_regtype('rankstats.rate_difference') IS NULL THEN
CREATE TYPE rankstats.rate_difference AS ("difference" double precision, "lower" double precision, "upper" double precision, "p" double precision);
END IF;
COMMENT ON TYPE rankstats.rate_difference IS 'One rate less another, with an interval and a p-value that hold at every look.';

IF to_regtype('rankstats.rate_estimate') IS NULL THEN
CREATE TYPE rankstats.rate_estimate AS ("mean" double precision, "lower" double precision, "upper" double precision);
END IF;
COMMENT ON TYPE rankstats.rate_estimate IS 'The posterior mean and credible interval of a rate.';

IF to_regtype('rankstats.rate_interval') IS NULL THEN
CREATE TYPE rankstats.rate_interval AS ("lower" double precision, "upper" double precision);
END IF;
COMMENT ON TYPE rankstats.rate_interval IS 'A confidence interval for a rate.';

IF to_regtype('rankstats.reliability') IS NULL THEN
CREATE TYPE rankstats.reliability AS ("alpha" double precision, "sem" double precision, "people" bigint, "items" bigint, "dropped" bigint);
END IF;
COMMENT ON TYPE rankstats.reliability IS 'Cronbach''s alpha, the standard error of a total, and the answers that they rest on.';

IF to_regtype('rankstats.trial_counts') IS NULL THEN
CREATE TYPE rankstats.trial_counts AS ("successes" double precision, "trials" double precision);
END IF;
COMMENT ON TYPE rankstats.trial_counts IS 'One row of input to beta_prior.';

IF to_regtype('rankstats.true_score_estimate') IS NULL THEN
CREATE TYPE rankstats.true_score_estimate AS ("observed" double precision, "mean" double precision, "sd" double precision, "lower" double precision, "upper" double precision);
END IF;
COMMENT ON TYPE rankstats.true_score_estimate IS 'An observed score, and the posterior mean, sd and interval of the true score.';

CREATE OR REPLACE FUNCTION rankstats._alpha_of("items_" double precision, "item_variances_" double precision, "total_variance_" double precision, "total_size_" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  operand_ float;
BEGIN
  IF ((items_ OPERATOR(pg_catalog.<) '2.0'::float) OR ((pg_catalog.sqrt(total_variance_) OPERATOR(pg_catalog./) '5e-10'::float) OPERATOR(pg_catalog.<=) pg_catalog.abs(('0.0001'::float OPERATOR(pg_catalog.*) pg_catalog.float8larger('1e-150'::float, total_size_))))) THEN
    RETURN NULL;
  END IF;
  operand_ := pg_catalog.abs(item_variances_);
  RETURN pg_catalog.float8smaller('1.0'::float, ((items_ OPERATOR(pg_catalog./) (items_ OPERATOR(pg_catalog.-) '1.0'::float)) OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.-) (CASE WHEN ((('1e-150'::float OPERATOR(pg_catalog.<) operand_) AND (operand_ OPERATOR(pg_catalog.<) '1e+150'::float)) AND (('1e-150'::float OPERATOR(pg_catalog.<) total_variance_) AND (total_variance_ OPERATOR(pg_catalog.<) '1e+150'::float))) THEN (item_variances_ OPERATOR(pg_catalog./) total_variance_) ELSE rankstats._extreme_quotient(item_variances_, total_variance_) END))));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats._alpha_of(double precision, double precision, double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats._check_array("caller" text, "name_" text, "dimensions_" integer, "length_" integer, "first_name_" text, "first_length_" integer)
RETURNS void
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  ignored pg_catalog.text;
BEGIN
  IF (dimensions_ OPERATOR(pg_catalog.>) 1) THEN
    RAISE '%: %', caller, (name_ OPERATOR(pg_catalog.||) ' has several dimensions, but must have one'::pg_catalog.text) USING ERRCODE = '22023';
  END IF;
  ignored := rankstats._check_range(caller, ('the length of '::pg_catalog.text OPERATOR(pg_catalog.||) name_), length_::float, '0.0'::float, '10000000.0'::float);
  IF (length_ OPERATOR(pg_catalog.<>) first_length_) THEN
    RAISE '%: %', caller, (((((((('the length of '::pg_catalog.text OPERATOR(pg_catalog.||) name_) OPERATOR(pg_catalog.||) ' is '::pg_catalog.text) OPERATOR(pg_catalog.||) rankstats._format_number(length_::float)) OPERATOR(pg_catalog.||) ', but must be that of '::pg_catalog.text) OPERATOR(pg_catalog.||) first_name_) OPERATOR(pg_catalog.||) ' ('::pg_catalog.text) OPERATOR(pg_catalog.||) rankstats._format_number(first_length_::float)) OPERATOR(pg_catalog.||) ')'::pg_catalog.text) USING ERRCODE = '22023';
  END IF;
  RETURN;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats._check_array(text, text, integer, integer, text, integer) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats._check_first_keys("caller" text, "noun_" text, "size_" double precision, "with_numpy_" double precision, "without_" double precision, "hint_" text)
RETURNS void
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
BEGIN
  IF (size_ OPERATOR(pg_catalog.>) with_numpy_) THEN
    IF pg_catalog.texteq(hint_, '') THEN RAISE '%: %', caller, ((((('the first rows alone have '::pg_catalog.text OPERATOR(pg_catalog.||) rankstats._format_number(size_)) OPERATOR(pg_catalog.||) ' '::pg_catalog.text) OPERATOR(pg_catalog.||) noun_) OPERATOR(pg_catalog.||) ', but the limit is '::pg_catalog.text) OPERATOR(pg_catalog.||) (CASE WHEN (with_numpy_ OPERATOR(pg_catalog.=) without_) THEN rankstats._format_number(with_numpy_) ELSE (((rankstats._format_number(with_numpy_) OPERATOR(pg_catalog.||) ' with numpy and '::pg_catalog.text) OPERATOR(pg_catalog.||) rankstats._format_number(without_)) OPERATOR(pg_catalog.||) ' without'::pg_catalog.text) END)) USING ERRCODE = '22023'; END IF;
    RAISE '%: %', caller, ((((('the first rows alone have '::pg_catalog.text OPERATOR(pg_catalog.||) rankstats._format_number(size_)) OPERATOR(pg_catalog.||) ' '::pg_catalog.text) OPERATOR(pg_catalog.||) noun_) OPERATOR(pg_catalog.||) ', but the limit is '::pg_catalog.text) OPERATOR(pg_catalog.||) (CASE WHEN (with_numpy_ OPERATOR(pg_catalog.=) without_) THEN rankstats._format_number(with_numpy_) ELSE (((rankstats._format_number(with_numpy_) OPERATOR(pg_catalog.||) ' with numpy and '::pg_catalog.text) OPERATOR(pg_catalog.||) rankstats._format_number(without_)) OPERATOR(pg_catalog.||) ' without'::pg_catalog.text) END)) USING ERRCODE = '22023', HINT = hint_;
  END IF;
  RETURN;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats._check_first_keys(text, text, double precision, double precision, double precision, text) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats._check_range("caller" text, "name_" text, "value_" double precision, "low_" double precision, "high_" double precision)
RETURNS void
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  ignored pg_catalog.text;
BEGIN
  IF (NOT ((low_ OPERATOR(pg_catalog.<=) value_) AND (value_ OPERATOR(pg_catalog.<=) high_))) THEN
    ignored := rankstats._reject_range(caller, name_, value_, low_, high_);
  END IF;
  RETURN;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats._check_range(text, text, double precision, double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats._check_rating("caller" text, "rating_" double precision, "levels_" double precision, "earlier_levels_" double precision)
RETURNS void
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  ignored pg_catalog.text;
BEGIN
  ignored := rankstats._check_range(caller, 'levels'::pg_catalog.text, levels_, '2.0'::float, '1000.0'::float);
  IF (levels_ OPERATOR(pg_catalog.<>) earlier_levels_) THEN
    ignored := rankstats._reject(caller, 'levels'::pg_catalog.text, levels_, (('the same in every row ('::pg_catalog.text OPERATOR(pg_catalog.||) rankstats._format_number(earlier_levels_)) OPERATOR(pg_catalog.||) ')'::pg_catalog.text), ''::pg_catalog.text);
  END IF;
  IF (NOT ((('1.0'::float OPERATOR(pg_catalog.<=) rating_) AND (rating_ OPERATOR(pg_catalog.<=) levels_)) AND (rating_ OPERATOR(pg_catalog.=) pg_catalog.floor(rating_)))) THEN
    ignored := rankstats._reject(caller, 'rating'::pg_catalog.text, rating_, (('a whole number between 1 and levels ('::pg_catalog.text OPERATOR(pg_catalog.||) rankstats._format_number(levels_)) OPERATOR(pg_catalog.||) ')'::pg_catalog.text), 'For half stars and other scales, use average_lower.'::pg_catalog.text);
  END IF;
  RETURN;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats._check_rating(text, double precision, double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats._check_score("caller" text, "score_" double precision)
RETURNS void
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  ignored pg_catalog.text;
BEGIN
  ignored := rankstats._check_range(caller, 'scores'::pg_catalog.text, score_, '-1e+100'::float, '1e+100'::float);
  RETURN;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats._check_score(text, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats._extreme_quotient("a_" double precision, "b_" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
BEGIN
  RETURN (CASE WHEN ((a_ OPERATOR(pg_catalog.=) '0.0'::float) OR ((pg_catalog.ln(pg_catalog.abs(a_)) OPERATOR(pg_catalog.-) pg_catalog.ln(b_)) OPERATOR(pg_catalog.<) '-745.13'::float)) THEN '0.0'::float WHEN ((pg_catalog.ln(pg_catalog.abs(a_)) OPERATOR(pg_catalog.-) pg_catalog.ln(b_)) OPERATOR(pg_catalog.>) '709.78'::float) THEN (CASE WHEN (a_ OPERATOR(pg_catalog.>) '0.0'::float) THEN 'Infinity'::float ELSE '-Infinity'::float END) ELSE (a_ OPERATOR(pg_catalog./) b_) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats._extreme_quotient(double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats._reject("caller" text, "name_" text, "value_" double precision, "allowed_" text, "hint_" text)
RETURNS void
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
BEGIN
  IF pg_catalog.texteq(hint_, '') THEN RAISE '%: %', caller, ((((name_ OPERATOR(pg_catalog.||) ' is '::pg_catalog.text) OPERATOR(pg_catalog.||) rankstats._format_number(value_)) OPERATOR(pg_catalog.||) ', but must be '::pg_catalog.text) OPERATOR(pg_catalog.||) allowed_) USING ERRCODE = '22023'; END IF;
  RAISE '%: %', caller, ((((name_ OPERATOR(pg_catalog.||) ' is '::pg_catalog.text) OPERATOR(pg_catalog.||) rankstats._format_number(value_)) OPERATOR(pg_catalog.||) ', but must be '::pg_catalog.text) OPERATOR(pg_catalog.||) allowed_) USING ERRCODE = '22023', HINT = hint_;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats._reject(text, text, double precision, text, text) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats._reject_column_sd("caller" text, "name_" text, "sd_" double precision, "mean_" double precision)
RETURNS void
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  ignored pg_catalog.text;
BEGIN
  ignored := rankstats._reject(caller, name_, sd_, '0, or between 1e-150 and 1e+150'::pg_catalog.text, ''::pg_catalog.text);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats._reject_column_sd(text, text, double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats._reject_midrank("caller" text, "value_" text, "previous_" text, "is_lower_" boolean)
RETURNS void
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
BEGIN
  IF (value_ OPERATOR(pg_catalog.=) 'NaN'::pg_catalog.text) THEN
    RAISE '%: %', caller, 'value is NaN, but must be a number'::pg_catalog.text USING ERRCODE = '22023';
  END IF;
  IF is_lower_ THEN
    IF pg_catalog.texteq('Write midrank(x) OVER (ORDER BY x), ascending. If lower is better, use -x in both.'::pg_catalog.text, '') THEN RAISE '%: %', caller, (((('value is '::pg_catalog.text OPERATOR(pg_catalog.||) value_) OPERATOR(pg_catalog.||) ', but must be at least the one before it ('::pg_catalog.text) OPERATOR(pg_catalog.||) previous_) OPERATOR(pg_catalog.||) ')'::pg_catalog.text) USING ERRCODE = '22023'; END IF;
    RAISE '%: %', caller, (((('value is '::pg_catalog.text OPERATOR(pg_catalog.||) value_) OPERATOR(pg_catalog.||) ', but must be at least the one before it ('::pg_catalog.text) OPERATOR(pg_catalog.||) previous_) OPERATOR(pg_catalog.||) ')'::pg_catalog.text) USING ERRCODE = '22023', HINT = 'Write midrank(x) OVER (ORDER BY x), ascending. If lower is better, use -x in both.'::pg_catalog.text;
  END IF;
  IF pg_catalog.texteq('Write midrank(x) OVER (ORDER BY x), ascending. If lower is better, use -x in both.'::pg_catalog.text, '') THEN RAISE '%: %', caller, (('value is '::pg_catalog.text OPERATOR(pg_catalog.||) value_) OPERATOR(pg_catalog.||) ', but must be next to the other values, with NULLs first or last'::pg_catalog.text) USING ERRCODE = '22023'; END IF;
  RAISE '%: %', caller, (('value is '::pg_catalog.text OPERATOR(pg_catalog.||) value_) OPERATOR(pg_catalog.||) ', but must be next to the other values, with NULLs first or last'::pg_catalog.text) USING ERRCODE = '22023', HINT = 'Write midrank(x) OVER (ORDER BY x), ascending. If lower is better, use -x in both.'::pg_catalog.text;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats._reject_midrank(text, text, text, boolean) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats._reject_nan("caller" text, "name_" text, "value_" double precision)
RETURNS void
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  ignored pg_catalog.text;
BEGIN
  ignored := rankstats._reject(caller, name_, value_, 'a number'::pg_catalog.text, ''::pg_catalog.text);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats._reject_nan(text, text, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats._reject_nan_in("caller" text, "name_" text)
RETURNS void
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  ignored pg_catalog.text;
BEGIN
  ignored := rankstats._reject_nan(caller, name_, 'NaN'::float);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats._reject_nan_in(text, text) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats._reject_range("caller" text, "name_" text, "value_" double precision, "low_" double precision, "high_" double precision)
RETURNS void
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  ignored pg_catalog.text;
BEGIN
  ignored := rankstats._reject(caller, name_, value_, ((('between '::pg_catalog.text OPERATOR(pg_catalog.||) rankstats._format_number(low_)) OPERATOR(pg_catalog.||) ' and '::pg_catalog.text) OPERATOR(pg_catalog.||) rankstats._format_number(high_)), ''::pg_catalog.text);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats._reject_range(text, text, double precision, double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats._reject_repeat("caller" text, "person_" text, "item_" text)
RETURNS void
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
BEGIN
  RAISE '%: %', caller, (((('person "'::pg_catalog.text OPERATOR(pg_catalog.||) person_) OPERATOR(pg_catalog.||) '" has several rows for item "'::pg_catalog.text) OPERATOR(pg_catalog.||) item_) OPERATOR(pg_catalog.||) '", but must have one'::pg_catalog.text) USING ERRCODE = '22023';
END
$plpgsql$;
COMMENT ON FUNCTION rankstats._reject_repeat(text, text, text) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats._rescaled_mean("first_" double precision, "weight_" double precision, "second_" double precision, "other_weight_" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  most_ float;
  operand_ float;
  share_ float;
  operand__2 float;
  other_share_ float;
BEGIN
  most_ := pg_catalog.float8larger(other_weight_, weight_);
  operand_ := pg_catalog.abs(weight_);
  share_ := (CASE WHEN ((('1e-150'::float OPERATOR(pg_catalog.<) operand_) AND (operand_ OPERATOR(pg_catalog.<) '1e+150'::float)) AND (('1e-150'::float OPERATOR(pg_catalog.<) most_) AND (most_ OPERATOR(pg_catalog.<) '1e+150'::float))) THEN (weight_ OPERATOR(pg_catalog./) most_) ELSE rankstats._extreme_quotient(weight_, most_) END);
  operand__2 := pg_catalog.abs(other_weight_);
  other_share_ := (CASE WHEN ((('1e-150'::float OPERATOR(pg_catalog.<) operand__2) AND (operand__2 OPERATOR(pg_catalog.<) '1e+150'::float)) AND (('1e-150'::float OPERATOR(pg_catalog.<) most_) AND (most_ OPERATOR(pg_catalog.<) '1e+150'::float))) THEN (other_weight_ OPERATOR(pg_catalog./) most_) ELSE rankstats._extreme_quotient(other_weight_, most_) END);
  RETURN ((((share_ OPERATOR(pg_catalog.*) (CASE WHEN (pg_catalog.abs((CASE WHEN ((pg_catalog.abs(share_) OPERATOR(pg_catalog.>) '1e-150'::float) AND (pg_catalog.abs(first_) OPERATOR(pg_catalog.>) '1e-150'::float)) THEN (share_ OPERATOR(pg_catalog.*) first_) ELSE rankstats._small_product(share_, first_) END)) OPERATOR(pg_catalog.>) '1e-300'::float) THEN first_ ELSE '0.0'::float END)) OPERATOR(pg_catalog.+) (other_share_ OPERATOR(pg_catalog.*) (CASE WHEN (pg_catalog.abs((CASE WHEN ((pg_catalog.abs(other_share_) OPERATOR(pg_catalog.>) '1e-150'::float) AND (pg_catalog.abs(second_) OPERATOR(pg_catalog.>) '1e-150'::float)) THEN (other_share_ OPERATOR(pg_catalog.*) second_) ELSE rankstats._small_product(other_share_, second_) END)) OPERATOR(pg_catalog.>) '1e-300'::float) THEN second_ ELSE '0.0'::float END))) OPERATOR(pg_catalog./) (share_ OPERATOR(pg_catalog.+) other_share_)) OPERATOR(pg_catalog.+) '0.0'::float);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats._rescaled_mean(double precision, double precision, double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats._small_product("a_" double precision, "b_" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
BEGIN
  RETURN (CASE WHEN (((a_ OPERATOR(pg_catalog.=) '0.0'::float) OR (b_ OPERATOR(pg_catalog.=) '0.0'::float)) OR ((pg_catalog.ln(pg_catalog.abs(a_)) OPERATOR(pg_catalog.+) pg_catalog.ln(pg_catalog.abs(b_))) OPERATOR(pg_catalog.<) '-745.13'::float)) THEN '0.0'::float ELSE (a_ OPERATOR(pg_catalog.*) b_) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats._small_product(double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats._format_number("x" double precision)
RETURNS text
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE sql SET extra_float_digits = 1 RETURN x::text;
COMMENT ON FUNCTION rankstats._format_number(double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats._numbers("caller" text, "name" text, "first_name" text, "vals" double precision[], "first_dimensions" integer, "first_length" integer)
RETURNS double precision[]
IMMUTABLE PARALLEL SAFE COST 50 LANGUAGE plpgsql AS $$
DECLARE
  ignored pg_catalog.text;
BEGIN
  IF pg_catalog.int4eq(first_dimensions, 1) AND pg_catalog.int4le(first_length, 10000000)
     AND pg_catalog.int4eq(pg_catalog.array_ndims(vals), 1)
     AND pg_catalog.int4eq(pg_catalog.array_lower(vals, 1), 1)
     AND pg_catalog.int4eq(pg_catalog.cardinality(vals), first_length)
     AND 'NaN' OPERATOR(pg_catalog.<>) ALL (vals) THEN
    RETURN vals;
  ELSIF vals IS NULL OR first_length IS NULL THEN
    RETURN NULL;
  ELSIF pg_catalog.textne(name, first_name) THEN
    ignored := rankstats._check_array(
      caller, first_name, first_dimensions, first_length, '', first_length);
  ELSIF pg_catalog.int4gt(first_dimensions, 1) THEN
    vals := ARRAY(SELECT pg_catalog.unnest(vals));  -- on its own, it has no other to keep in step
  END IF;
  ignored := rankstats._check_array(caller, name, coalesce(pg_catalog.array_ndims(vals), 1),
    pg_catalog.cardinality(vals), first_name, first_length);
  IF 'NaN' OPERATOR(pg_catalog.=) ANY (vals) THEN
    ignored := rankstats._reject_nan_in(caller, name);
  END IF;
  RETURN pg_catalog.array_replace(vals[:], NULL, 'NaN');
END
$$;
COMMENT ON FUNCTION rankstats._numbers(text, text, text, double precision[], integer, integer) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats._numpy_status()
RETURNS text
IMMUTABLE PARALLEL SAFE COST 50 LANGUAGE plpython3u AS $python$
global FUNCTION, lru_cache, os, sys, OLDEST_SCIPY, hide_frames, numpy_problem, numpy_status, import_numpy
if not SD:
    FUNCTION = 'rankstats'
    from functools import lru_cache
    import os
    import sys
    OLDEST_SCIPY = (1, 10)
    def hide_frames(error):
        error.__traceback__ = None
    @lru_cache
    def numpy_problem():
        for library in ('OPENBLAS', 'OMP', 'MKL'):
            os.environ[library + '_NUM_THREADS'] = '1'
        try:
            import scipy
            if tuple(map(int, scipy.__version__.split('.')[:2])) < OLDEST_SCIPY:
                return 'has scipy ' + scipy.__version__ + ', which is older than 1.10'
            import_numpy()
        except Exception as error:
            return 'cannot import numpy and scipy (' + str(error).strip().partition('\n')[0] + ')'
        return ''
    def numpy_status():
        python = os.path.join(sys.prefix, 'bin', 'python' + '.'.join(map(str, sys.version_info[:2])))
        if numpy_problem():
            return "the portable form, since the server's Python, " + python + ', ' + numpy_problem()
        versions = [name + ' ' + sys.modules[name].__version__ for name in ('numpy', 'scipy')]
        return ' and '.join(versions) + ", in the server's Python, " + python
    def import_numpy():
        pass
    SD['loaded'] = True
try:
    return numpy_status()
except plpy.Error as error:
    hide_frames(error)
    raise
$python$;
COMMENT ON FUNCTION rankstats._numpy_status() IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats._trend_combine("ours" double precision, "theirs" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 80 LANGUAGE plpgsql AS $plpgsql$
BEGIN
  RETURN (pg_catalog.float8larger("theirs", "ours") OPERATOR(pg_catalog.+) (pg_catalog.ln(('1.0'::float OPERATOR(pg_catalog.+) pg_catalog.exp(('-0.6931471805599453'::float OPERATOR(pg_catalog.*) pg_catalog.float8smaller('64.0'::float, pg_catalog.abs(("ours" OPERATOR(pg_catalog.-) "theirs"))))))) OPERATOR(pg_catalog./) '0.6931471805599453'::float));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats._trend_combine(double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats._trend_step("trend" double precision, "happened_at" timestamp with time zone, "half_life" interval)
RETURNS double precision
IMMUTABLE PARALLEL SAFE COST 170 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  chosen_ boolean;
  operand_ float;
  chosen__2 boolean;
  operand__2 float;
  event_ float;
  ignored pg_catalog.text;
BEGIN
  IF ("half_life" IS NULL) THEN
    chosen_ := true;
  ELSE
    operand_ := pg_catalog.date_part('epoch', "half_life");
    chosen_ := (('1.0'::float OPERATOR(pg_catalog.<=) operand_) AND (operand_ OPERATOR(pg_catalog.<=) '1e+16'::float));
  END IF;
  IF (NOT ((("happened_at" IS NULL) OR pg_catalog.isfinite("happened_at")) AND chosen_)) THEN
    IF (NOT (("happened_at" IS NULL) OR pg_catalog.isfinite("happened_at"))) THEN
      ignored := rankstats._reject('trend', 'happened_at'::pg_catalog.text, pg_catalog.date_part('epoch', pg_catalog.timezone('0 hours'::interval, "happened_at")), 'finite'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
    IF ("half_life" IS NULL) THEN
      chosen__2 := true;
    ELSE
      operand__2 := pg_catalog.date_part('epoch', "half_life");
      chosen__2 := (('1.0'::float OPERATOR(pg_catalog.<=) operand__2) AND (operand__2 OPERATOR(pg_catalog.<=) '1e+16'::float));
    END IF;
    IF (NOT chosen__2) THEN
      ignored := rankstats._reject('trend', 'half_life'::pg_catalog.text, pg_catalog.date_part('epoch', "half_life"), 'a finite number of seconds, at least 1'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
  END IF;
  IF (((("happened_at" IS NULL) OR ("half_life" IS NULL)) OR false) OR false) THEN
    RETURN "trend";
  END IF;
  event_ := (((pg_catalog.date_part('epoch', ("happened_at" OPERATOR(pg_catalog.-) '2000-01-01 00:00+00'::timestamp with time zone)) OPERATOR(pg_catalog.+) '946684800.0'::float) OPERATOR(pg_catalog./) pg_catalog.date_part('epoch', "half_life")) OPERATOR(pg_catalog.+) (pg_catalog.ln('1.0'::float) OPERATOR(pg_catalog./) '0.6931471805599453'::float));
  RETURN (CASE WHEN ("trend" IS NULL) THEN event_ ELSE (pg_catalog.float8larger(event_, "trend") OPERATOR(pg_catalog.+) (pg_catalog.ln(('1.0'::float OPERATOR(pg_catalog.+) pg_catalog.exp(('-0.6931471805599453'::float OPERATOR(pg_catalog.*) pg_catalog.float8smaller('64.0'::float, pg_catalog.abs(("trend" OPERATOR(pg_catalog.-) event_))))))) OPERATOR(pg_catalog./) '0.6931471805599453'::float)) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats._trend_step(double precision, timestamp with time zone, interval) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats._trend_step("trend" double precision, "happened_at" timestamp without time zone, "half_life" interval)
RETURNS double precision
IMMUTABLE PARALLEL SAFE COST 170 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  chosen_ boolean;
  operand_ float;
  chosen__2 boolean;
  operand__2 float;
  event_ float;
  ignored pg_catalog.text;
BEGIN
  IF ("half_life" IS NULL) THEN
    chosen_ := true;
  ELSE
    operand_ := pg_catalog.date_part('epoch', "half_life");
    chosen_ := (('1.0'::float OPERATOR(pg_catalog.<=) operand_) AND (operand_ OPERATOR(pg_catalog.<=) '1e+16'::float));
  END IF;
  IF (NOT ((("happened_at" IS NULL) OR pg_catalog.isfinite(pg_catalog.timezone('0 hours'::interval, "happened_at"))) AND chosen_)) THEN
    IF (NOT (("happened_at" IS NULL) OR pg_catalog.isfinite(pg_catalog.timezone('0 hours'::interval, "happened_at")))) THEN
      ignored := rankstats._reject('trend', 'happened_at'::pg_catalog.text, pg_catalog.date_part('epoch', pg_catalog.timezone('0 hours'::interval, pg_catalog.timezone('0 hours'::interval, "happened_at"))), 'finite'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
    IF ("half_life" IS NULL) THEN
      chosen__2 := true;
    ELSE
      operand__2 := pg_catalog.date_part('epoch', "half_life");
      chosen__2 := (('1.0'::float OPERATOR(pg_catalog.<=) operand__2) AND (operand__2 OPERATOR(pg_catalog.<=) '1e+16'::float));
    END IF;
    IF (NOT chosen__2) THEN
      ignored := rankstats._reject('trend', 'half_life'::pg_catalog.text, pg_catalog.date_part('epoch', "half_life"), 'a finite number of seconds, at least 1'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
  END IF;
  IF (((("happened_at" IS NULL) OR ("half_life" IS NULL)) OR false) OR false) THEN
    RETURN "trend";
  END IF;
  event_ := (((pg_catalog.date_part('epoch', (pg_catalog.timezone('0 hours'::interval, "happened_at") OPERATOR(pg_catalog.-) '2000-01-01 00:00+00'::timestamp with time zone)) OPERATOR(pg_catalog.+) '946684800.0'::float) OPERATOR(pg_catalog./) pg_catalog.date_part('epoch', "half_life")) OPERATOR(pg_catalog.+) (pg_catalog.ln('1.0'::float) OPERATOR(pg_catalog./) '0.6931471805599453'::float));
  RETURN (CASE WHEN ("trend" IS NULL) THEN event_ ELSE (pg_catalog.float8larger(event_, "trend") OPERATOR(pg_catalog.+) (pg_catalog.ln(('1.0'::float OPERATOR(pg_catalog.+) pg_catalog.exp(('-0.6931471805599453'::float OPERATOR(pg_catalog.*) pg_catalog.float8smaller('64.0'::float, pg_catalog.abs(("trend" OPERATOR(pg_catalog.-) event_))))))) OPERATOR(pg_catalog./) '0.6931471805599453'::float)) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats._trend_step(double precision, timestamp without time zone, interval) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats._trend_step("trend" double precision, "happened_at" date, "half_life" interval)
RETURNS double precision
IMMUTABLE PARALLEL SAFE COST 170 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  chosen_ boolean;
  operand_ float;
  chosen__2 boolean;
  operand__2 float;
  event_ float;
  ignored pg_catalog.text;
BEGIN
  IF ("half_life" IS NULL) THEN
    chosen_ := true;
  ELSE
    operand_ := pg_catalog.date_part('epoch', "half_life");
    chosen_ := (('1.0'::float OPERATOR(pg_catalog.<=) operand_) AND (operand_ OPERATOR(pg_catalog.<=) '1e+16'::float));
  END IF;
  IF (NOT ((("happened_at" IS NULL) OR pg_catalog.isfinite(pg_catalog.timezone('0 hours'::interval, "happened_at"::timestamp))) AND chosen_)) THEN
    IF (NOT (("happened_at" IS NULL) OR pg_catalog.isfinite(pg_catalog.timezone('0 hours'::interval, "happened_at"::timestamp)))) THEN
      ignored := rankstats._reject('trend', 'happened_at'::pg_catalog.text, pg_catalog.date_part('epoch', pg_catalog.timezone('0 hours'::interval, pg_catalog.timezone('0 hours'::interval, "happened_at"::timestamp))), 'finite'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
    IF ("half_life" IS NULL) THEN
      chosen__2 := true;
    ELSE
      operand__2 := pg_catalog.date_part('epoch', "half_life");
      chosen__2 := (('1.0'::float OPERATOR(pg_catalog.<=) operand__2) AND (operand__2 OPERATOR(pg_catalog.<=) '1e+16'::float));
    END IF;
    IF (NOT chosen__2) THEN
      ignored := rankstats._reject('trend', 'half_life'::pg_catalog.text, pg_catalog.date_part('epoch', "half_life"), 'a finite number of seconds, at least 1'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
  END IF;
  IF (((("happened_at" IS NULL) OR ("half_life" IS NULL)) OR false) OR false) THEN
    RETURN "trend";
  END IF;
  event_ := (((pg_catalog.date_part('epoch', (pg_catalog.timezone('0 hours'::interval, "happened_at"::timestamp) OPERATOR(pg_catalog.-) '2000-01-01 00:00+00'::timestamp with time zone)) OPERATOR(pg_catalog.+) '946684800.0'::float) OPERATOR(pg_catalog./) pg_catalog.date_part('epoch', "half_life")) OPERATOR(pg_catalog.+) (pg_catalog.ln('1.0'::float) OPERATOR(pg_catalog./) '0.6931471805599453'::float));
  RETURN (CASE WHEN ("trend" IS NULL) THEN event_ ELSE (pg_catalog.float8larger(event_, "trend") OPERATOR(pg_catalog.+) (pg_catalog.ln(('1.0'::float OPERATOR(pg_catalog.+) pg_catalog.exp(('-0.6931471805599453'::float OPERATOR(pg_catalog.*) pg_catalog.float8smaller('64.0'::float, pg_catalog.abs(("trend" OPERATOR(pg_catalog.-) event_))))))) OPERATOR(pg_catalog./) '0.6931471805599453'::float)) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats._trend_step(double precision, date, interval) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats._trend_step("trend" double precision, "happened_at" timestamp with time zone, "half_life" interval, "weight" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE COST 170 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  chosen_ boolean;
  operand_ float;
  chosen__2 boolean;
  operand__2 float;
  event_ float;
  ignored pg_catalog.text;
BEGIN
  IF ("half_life" IS NULL) THEN
    chosen_ := true;
  ELSE
    operand_ := pg_catalog.date_part('epoch', "half_life");
    chosen_ := (('1.0'::float OPERATOR(pg_catalog.<=) operand_) AND (operand_ OPERATOR(pg_catalog.<=) '1e+16'::float));
  END IF;
  IF (NOT (((("happened_at" IS NULL) OR pg_catalog.isfinite("happened_at")) AND chosen_) AND (("weight" IS NULL) OR (('0.0'::float OPERATOR(pg_catalog.<=) "weight") AND ("weight" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))))) THEN
    IF (NOT (("happened_at" IS NULL) OR pg_catalog.isfinite("happened_at"))) THEN
      ignored := rankstats._reject('trend', 'happened_at'::pg_catalog.text, pg_catalog.date_part('epoch', pg_catalog.timezone('0 hours'::interval, "happened_at")), 'finite'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
    IF ("half_life" IS NULL) THEN
      chosen__2 := true;
    ELSE
      operand__2 := pg_catalog.date_part('epoch', "half_life");
      chosen__2 := (('1.0'::float OPERATOR(pg_catalog.<=) operand__2) AND (operand__2 OPERATOR(pg_catalog.<=) '1e+16'::float));
    END IF;
    IF (NOT chosen__2) THEN
      ignored := rankstats._reject('trend', 'half_life'::pg_catalog.text, pg_catalog.date_part('epoch', "half_life"), 'a finite number of seconds, at least 1'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
    IF (NOT (("weight" IS NULL) OR (('0.0'::float OPERATOR(pg_catalog.<=) "weight") AND ("weight" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)))) THEN
      ignored := rankstats._reject_range('trend', 'weight'::pg_catalog.text, "weight", '0.0'::float, '9007199254740992.0'::float);
    END IF;
  END IF;
  IF (((("happened_at" IS NULL) OR ("half_life" IS NULL)) OR ("weight" IS NULL)) OR ("weight" OPERATOR(pg_catalog.=) '0.0'::float)) THEN
    RETURN "trend";
  END IF;
  event_ := (((pg_catalog.date_part('epoch', ("happened_at" OPERATOR(pg_catalog.-) '2000-01-01 00:00+00'::timestamp with time zone)) OPERATOR(pg_catalog.+) '946684800.0'::float) OPERATOR(pg_catalog./) pg_catalog.date_part('epoch', "half_life")) OPERATOR(pg_catalog.+) (pg_catalog.ln("weight") OPERATOR(pg_catalog./) '0.6931471805599453'::float));
  RETURN (CASE WHEN ("trend" IS NULL) THEN event_ ELSE (pg_catalog.float8larger(event_, "trend") OPERATOR(pg_catalog.+) (pg_catalog.ln(('1.0'::float OPERATOR(pg_catalog.+) pg_catalog.exp(('-0.6931471805599453'::float OPERATOR(pg_catalog.*) pg_catalog.float8smaller('64.0'::float, pg_catalog.abs(("trend" OPERATOR(pg_catalog.-) event_))))))) OPERATOR(pg_catalog./) '0.6931471805599453'::float)) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats._trend_step(double precision, timestamp with time zone, interval, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats._trend_step("trend" double precision, "happened_at" timestamp without time zone, "half_life" interval, "weight" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE COST 170 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  chosen_ boolean;
  operand_ float;
  chosen__2 boolean;
  operand__2 float;
  event_ float;
  ignored pg_catalog.text;
BEGIN
  IF ("half_life" IS NULL) THEN
    chosen_ := true;
  ELSE
    operand_ := pg_catalog.date_part('epoch', "half_life");
    chosen_ := (('1.0'::float OPERATOR(pg_catalog.<=) operand_) AND (operand_ OPERATOR(pg_catalog.<=) '1e+16'::float));
  END IF;
  IF (NOT (((("happened_at" IS NULL) OR pg_catalog.isfinite(pg_catalog.timezone('0 hours'::interval, "happened_at"))) AND chosen_) AND (("weight" IS NULL) OR (('0.0'::float OPERATOR(pg_catalog.<=) "weight") AND ("weight" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))))) THEN
    IF (NOT (("happened_at" IS NULL) OR pg_catalog.isfinite(pg_catalog.timezone('0 hours'::interval, "happened_at")))) THEN
      ignored := rankstats._reject('trend', 'happened_at'::pg_catalog.text, pg_catalog.date_part('epoch', pg_catalog.timezone('0 hours'::interval, pg_catalog.timezone('0 hours'::interval, "happened_at"))), 'finite'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
    IF ("half_life" IS NULL) THEN
      chosen__2 := true;
    ELSE
      operand__2 := pg_catalog.date_part('epoch', "half_life");
      chosen__2 := (('1.0'::float OPERATOR(pg_catalog.<=) operand__2) AND (operand__2 OPERATOR(pg_catalog.<=) '1e+16'::float));
    END IF;
    IF (NOT chosen__2) THEN
      ignored := rankstats._reject('trend', 'half_life'::pg_catalog.text, pg_catalog.date_part('epoch', "half_life"), 'a finite number of seconds, at least 1'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
    IF (NOT (("weight" IS NULL) OR (('0.0'::float OPERATOR(pg_catalog.<=) "weight") AND ("weight" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)))) THEN
      ignored := rankstats._reject_range('trend', 'weight'::pg_catalog.text, "weight", '0.0'::float, '9007199254740992.0'::float);
    END IF;
  END IF;
  IF (((("happened_at" IS NULL) OR ("half_life" IS NULL)) OR ("weight" IS NULL)) OR ("weight" OPERATOR(pg_catalog.=) '0.0'::float)) THEN
    RETURN "trend";
  END IF;
  event_ := (((pg_catalog.date_part('epoch', (pg_catalog.timezone('0 hours'::interval, "happened_at") OPERATOR(pg_catalog.-) '2000-01-01 00:00+00'::timestamp with time zone)) OPERATOR(pg_catalog.+) '946684800.0'::float) OPERATOR(pg_catalog./) pg_catalog.date_part('epoch', "half_life")) OPERATOR(pg_catalog.+) (pg_catalog.ln("weight") OPERATOR(pg_catalog./) '0.6931471805599453'::float));
  RETURN (CASE WHEN ("trend" IS NULL) THEN event_ ELSE (pg_catalog.float8larger(event_, "trend") OPERATOR(pg_catalog.+) (pg_catalog.ln(('1.0'::float OPERATOR(pg_catalog.+) pg_catalog.exp(('-0.6931471805599453'::float OPERATOR(pg_catalog.*) pg_catalog.float8smaller('64.0'::float, pg_catalog.abs(("trend" OPERATOR(pg_catalog.-) event_))))))) OPERATOR(pg_catalog./) '0.6931471805599453'::float)) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats._trend_step(double precision, timestamp without time zone, interval, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats._trend_step("trend" double precision, "happened_at" date, "half_life" interval, "weight" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE COST 170 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  chosen_ boolean;
  operand_ float;
  chosen__2 boolean;
  operand__2 float;
  event_ float;
  ignored pg_catalog.text;
BEGIN
  IF ("half_life" IS NULL) THEN
    chosen_ := true;
  ELSE
    operand_ := pg_catalog.date_part('epoch', "half_life");
    chosen_ := (('1.0'::float OPERATOR(pg_catalog.<=) operand_) AND (operand_ OPERATOR(pg_catalog.<=) '1e+16'::float));
  END IF;
  IF (NOT (((("happened_at" IS NULL) OR pg_catalog.isfinite(pg_catalog.timezone('0 hours'::interval, "happened_at"::timestamp))) AND chosen_) AND (("weight" IS NULL) OR (('0.0'::float OPERATOR(pg_catalog.<=) "weight") AND ("weight" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))))) THEN
    IF (NOT (("happened_at" IS NULL) OR pg_catalog.isfinite(pg_catalog.timezone('0 hours'::interval, "happened_at"::timestamp)))) THEN
      ignored := rankstats._reject('trend', 'happened_at'::pg_catalog.text, pg_catalog.date_part('epoch', pg_catalog.timezone('0 hours'::interval, pg_catalog.timezone('0 hours'::interval, "happened_at"::timestamp))), 'finite'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
    IF ("half_life" IS NULL) THEN
      chosen__2 := true;
    ELSE
      operand__2 := pg_catalog.date_part('epoch', "half_life");
      chosen__2 := (('1.0'::float OPERATOR(pg_catalog.<=) operand__2) AND (operand__2 OPERATOR(pg_catalog.<=) '1e+16'::float));
    END IF;
    IF (NOT chosen__2) THEN
      ignored := rankstats._reject('trend', 'half_life'::pg_catalog.text, pg_catalog.date_part('epoch', "half_life"), 'a finite number of seconds, at least 1'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
    IF (NOT (("weight" IS NULL) OR (('0.0'::float OPERATOR(pg_catalog.<=) "weight") AND ("weight" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)))) THEN
      ignored := rankstats._reject_range('trend', 'weight'::pg_catalog.text, "weight", '0.0'::float, '9007199254740992.0'::float);
    END IF;
  END IF;
  IF (((("happened_at" IS NULL) OR ("half_life" IS NULL)) OR ("weight" IS NULL)) OR ("weight" OPERATOR(pg_catalog.=) '0.0'::float)) THEN
    RETURN "trend";
  END IF;
  event_ := (((pg_catalog.date_part('epoch', (pg_catalog.timezone('0 hours'::interval, "happened_at"::timestamp) OPERATOR(pg_catalog.-) '2000-01-01 00:00+00'::timestamp with time zone)) OPERATOR(pg_catalog.+) '946684800.0'::float) OPERATOR(pg_catalog./) pg_catalog.date_part('epoch', "half_life")) OPERATOR(pg_catalog.+) (pg_catalog.ln("weight") OPERATOR(pg_catalog./) '0.6931471805599453'::float));
  RETURN (CASE WHEN ("trend" IS NULL) THEN event_ ELSE (pg_catalog.float8larger(event_, "trend") OPERATOR(pg_catalog.+) (pg_catalog.ln(('1.0'::float OPERATOR(pg_catalog.+) pg_catalog.exp(('-0.6931471805599453'::float OPERATOR(pg_catalog.*) pg_catalog.float8smaller('64.0'::float, pg_catalog.abs(("trend" OPERATOR(pg_catalog.-) event_))))))) OPERATOR(pg_catalog./) '0.6931471805599453'::float)) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats._trend_step(double precision, date, interval, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats.average_lower("average" double precision, "sd" double precision, "votes" double precision, "lowest" double precision DEFAULT 1, "highest" double precision DEFAULT 5, "confidence" double precision DEFAULT 0.95, "sides" integer DEFAULT 2)
RETURNS double precision
IMMUTABLE PARALLEL SAFE COST 480 LANGUAGE plpython3u AS $python$
global FUNCTION, _normal_dist_inv_cdf, sqrt, raise_error, refuse, hide_frames, format_number, _reject_range, _reject, _reject_confidence, _reject_sides, _reject_top_of_scale, _check_range, _reject_spread, _is_rounding, _is_real
if not SD:
    FUNCTION = 'average_lower'
    from _statistics import _normal_dist_inv_cdf
    from math import sqrt
    def raise_error(function, message, hint, sqlstate):
        error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
        error.sqlstate = sqlstate
        error.hint = hint or None
        raise error
    def refuse(message, hint):
        raise_error(FUNCTION, message, hint, '22023')
    def hide_frames(error):
        error.__traceback__ = None
    def format_number(x):
        if 1000000000000000.0 <= abs(x) < 1e+16:
            return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
        return repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity').removesuffix('.0')
    def _reject_range(name_, value_, low_, high_):
        _reject(name_, value_, 'between ' + format_number(low_) + ' and ' + format_number(high_), '')
    def _reject(name_, value_, allowed_, hint_):
        refuse(name_ + ' is ' + format_number(value_) + ', but must be ' + allowed_, hint_)
    def _reject_confidence(name_, value_):
        hint_ = ''
        if 0.0 < value_ and value_ < 0.5:
            hint_ = 'Pass the confidence level, not alpha: 0.95 for an alpha of 0.05.'
        elif 1.0 <= value_ and value_ < 10.0:
            hint_ = 'Pass the confidence level, not a z value: 0.95 for a z of 1.96.'
        elif 10.0 <= value_ and value_ <= 100.0:
            hint_ = 'Pass a fraction, not a percentage: 0.95 for 95%.'
        _reject(name_, value_, 'at least 0.5 and less than 1', hint_)
    def _reject_sides(name_, value_):
        _reject(name_, value_ * 1.0, '1 or 2', '')
    def _reject_top_of_scale(name_, highest_, lowest_):
        _check_range(name_, highest_, -1e+150, 1e+150)
        _reject(name_, highest_, 'above lowest (' + format_number(lowest_) + '), by at least 1e-150', '')
    def _check_range(name_, value_, low_, high_):
        if not (low_ <= value_ and value_ <= high_):
            _reject_range(name_, value_, low_, high_)
        return None
    def _reject_spread(name_, sd_, lowest_, highest_):
        _reject(name_, sd_, 'between 0 and the length of the scale (' + format_number(highest_ - lowest_) + ')', '')
    def _is_rounding(value_, limit_, share_):
        excess_ = abs(value_ - limit_)
        if not excess_ <= 1e-05 * abs(limit_):
            return False
        return (excess_ <= share_ * abs(limit_) or _is_real(value_)) or _is_real(limit_)
    def _is_real(x_):
        scaled_ = 536870913.0 * x_
        return scaled_ - (scaled_ - x_) == x_
    SD['loaded'] = True
try:
    average_, sd_, votes_, lowest_, highest_, confidence_, sides_ = args
    if ((lowest_ is None or highest_ is None) or confidence_ is None) or sides_ is None:
        return None
    if not (((((((votes_ is None or (0.0 <= votes_ and votes_ <= 9007199254740992.0)) and (-1e+150 <= lowest_ and lowest_ <= 1e+150)) and (0.5 <= confidence_ and confidence_ < 1.0)) and (sides_ == 2 or sides_ == 1)) and ((-1e+150 <= highest_ and highest_ <= 1e+150) and highest_ - lowest_ >= 1e-150)) and (sd_ is None or (0.0 <= sd_ and sd_ <= highest_ - lowest_))) and (average_ is None or (lowest_ <= average_ and average_ <= highest_ or ((votes_ is None or votes_ == 0.0) and abs(average_) <= 1e+150)))):
        if not (votes_ is None or (0.0 <= votes_ and votes_ <= 9007199254740992.0)):
            _reject_range('votes', votes_, 0.0, 9007199254740992.0)
        if not (-1e+150 <= lowest_ and lowest_ <= 1e+150):
            _reject_range('lowest', lowest_, -1e+150, 1e+150)
        if not (0.5 <= confidence_ and confidence_ < 1.0):
            _reject_confidence('confidence', confidence_)
        if not (sides_ == 2 or sides_ == 1):
            _reject_sides('sides', sides_)
        if not ((-1e+150 <= highest_ and highest_ <= 1e+150) and highest_ - lowest_ >= 1e-150):
            _reject_top_of_scale('highest', highest_, lowest_)
        if not (sd_ is None or (0.0 <= sd_ and sd_ <= highest_ - lowest_)):
            _reject_spread('sd', sd_, lowest_, highest_)
        if not (average_ is None or (lowest_ <= average_ and average_ <= highest_ or ((votes_ is None or votes_ == 0.0) and abs(average_) <= 1e+150))):
            nearest_ = min(max(average_, lowest_), highest_)
            if not _is_rounding(average_, nearest_, 5e-10):
                _reject('average', average_, 'between lowest (' + format_number(lowest_) + ') and highest (' + format_number(highest_) + ')', '')
            checked_ = nearest_
        else:
            checked_ = average_
        average_ = checked_
    span_ = highest_ - lowest_
    z_ = 0.0 - _normal_dist_inv_cdf((1.0 - confidence_) / sides_, 0.0, 1.0)
    if votes_ is None or votes_ < 1e-30:
        return lowest_ + span_ * max(0.5 - z_ * sqrt(0.020833333333333332), 0.0)
    if average_ is None:
        return None
    share_ = max(average_ - lowest_, 1e-30 * span_) / span_
    if sd_ is None:
        squares_ = votes_ * share_ * (1.0 - share_) if votes_ > 1.0 else 0.0
    else:
        spread_ = max(sd_, 1e-30 * span_) / span_
        squares_ = max(votes_ - 1.0, 0.0) * spread_ * spread_
    total_ = votes_ + 5.0
    gap_ = share_ - 0.5
    return lowest_ + span_ * max(0.5 + votes_ / total_ * gap_ - z_ * sqrt((squares_ + 5.0 * (0.125 + votes_ / total_ * gap_ * gap_)) / total_ / (total_ + 1.0)), 0.0)
except plpy.Error as error:
    hide_frames(error)
    raise
$python$;
COMMENT ON FUNCTION rankstats.average_lower(double precision, double precision, double precision, double precision, double precision, double precision, integer) IS 'A lower bound on a mean rating on any scale, from avg, stddev and count.';

CREATE OR REPLACE FUNCTION rankstats._bayesian_average("average" double precision, "votes" double precision, "prior_mean" double precision, "prior_votes" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  x_ float;
  chosen_ boolean;
  x__2 float;
  chosen__2 boolean;
  x__3 float;
  chosen__3 boolean;
  x__4 float;
  chosen__4 boolean;
  ignored pg_catalog.text;
BEGIN
  IF (("prior_mean" IS NULL) OR ("prior_votes" IS NULL)) THEN
    RETURN NULL;
  END IF;
  IF ((((NOT ("votes" IS NULL)) AND (('1e-50'::float OPERATOR(pg_catalog.<=) "votes") AND ("votes" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) AND ((('1e-50'::float OPERATOR(pg_catalog.<=) "prior_votes") AND ("prior_votes" OPERATOR(pg_catalog.<=) '1e+30'::float)) OR ("prior_votes" OPERATOR(pg_catalog.=) '0.0'::float))) AND (NOT ("average" IS NULL))) THEN
    x_ := pg_catalog.abs("average");
    chosen_ := ((('1e-50'::float OPERATOR(pg_catalog.<=) x_) AND (x_ OPERATOR(pg_catalog.<=) '1e+150'::float)) OR (x_ OPERATOR(pg_catalog.=) '0.0'::float));
  ELSE
    chosen_ := false;
  END IF;
  IF chosen_ THEN
    x__2 := pg_catalog.abs("prior_mean");
    chosen__2 := ((('1e-50'::float OPERATOR(pg_catalog.<=) x__2) AND (x__2 OPERATOR(pg_catalog.<=) '1e+150'::float)) OR (x__2 OPERATOR(pg_catalog.=) '0.0'::float));
  ELSE
    chosen__2 := false;
  END IF;
  IF (NOT chosen__2) THEN
    IF (NOT (("average" IS NULL) OR (('-1e+150'::float OPERATOR(pg_catalog.<=) "average") AND ("average" OPERATOR(pg_catalog.<=) '1e+150'::float)))) THEN
      ignored := rankstats._reject_range('bayesian_average', 'average'::pg_catalog.text, "average", '-1e+150'::float, '1e+150'::float);
    END IF;
    IF (NOT (("votes" IS NULL) OR (('0.0'::float OPERATOR(pg_catalog.<=) "votes") AND ("votes" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)))) THEN
      ignored := rankstats._reject_range('bayesian_average', 'votes'::pg_catalog.text, "votes", '0.0'::float, '9007199254740992.0'::float);
    END IF;
    IF (NOT (('-1e+150'::float OPERATOR(pg_catalog.<=) "prior_mean") AND ("prior_mean" OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
      ignored := rankstats._reject_range('bayesian_average', 'prior_mean'::pg_catalog.text, "prior_mean", '-1e+150'::float, '1e+150'::float);
    END IF;
    IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) "prior_votes") AND ("prior_votes" OPERATOR(pg_catalog.<=) '1e+30'::float))) THEN
      ignored := rankstats._reject_range('bayesian_average', 'prior_votes'::pg_catalog.text, "prior_votes", '0.0'::float, '1e+30'::float);
    END IF;
  END IF;
  IF ((((NOT ("votes" IS NULL)) AND (('1e-50'::float OPERATOR(pg_catalog.<=) "votes") AND ("votes" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) AND ((('1e-50'::float OPERATOR(pg_catalog.<=) "prior_votes") AND ("prior_votes" OPERATOR(pg_catalog.<=) '1e+30'::float)) OR ("prior_votes" OPERATOR(pg_catalog.=) '0.0'::float))) AND (NOT ("average" IS NULL))) THEN
    x__3 := pg_catalog.abs("average");
    chosen__3 := ((('1e-50'::float OPERATOR(pg_catalog.<=) x__3) AND (x__3 OPERATOR(pg_catalog.<=) '1e+150'::float)) OR (x__3 OPERATOR(pg_catalog.=) '0.0'::float));
  ELSE
    chosen__3 := false;
  END IF;
  IF chosen__3 THEN
    x__4 := pg_catalog.abs("prior_mean");
    chosen__4 := ((('1e-50'::float OPERATOR(pg_catalog.<=) x__4) AND (x__4 OPERATOR(pg_catalog.<=) '1e+150'::float)) OR (x__4 OPERATOR(pg_catalog.=) '0.0'::float));
  ELSE
    chosen__4 := false;
  END IF;
  IF chosen__4 THEN
    RETURN (((("votes" OPERATOR(pg_catalog.*) "average") OPERATOR(pg_catalog.+) ("prior_votes" OPERATOR(pg_catalog.*) "prior_mean")) OPERATOR(pg_catalog./) ("votes" OPERATOR(pg_catalog.+) "prior_votes")) OPERATOR(pg_catalog.+) '0.0'::float);
  END IF;
  IF (("votes" IS NULL) OR ("votes" OPERATOR(pg_catalog.=) '0.0'::float)) THEN
    RETURN ("prior_mean" OPERATOR(pg_catalog.+) '0.0'::float);
  END IF;
  IF ("average" IS NULL) THEN
    RETURN NULL;
  END IF;
  RETURN rankstats._rescaled_mean("average", "votes", "prior_mean", "prior_votes");
END
$plpgsql$;
COMMENT ON FUNCTION rankstats._bayesian_average(double precision, double precision, double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats.bayesian_average("average" double precision, "votes" double precision, "prior_mean" double precision, "prior_votes" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE COST 20 LANGUAGE sql RETURN (CASE
  WHEN ((((((NOT ("votes" IS NULL)) AND (('1e-50'::float <= "votes") AND ("votes" <= '9007199254740992.0'::float))) AND ((('1e-50'::float <= "prior_votes") AND ("prior_votes" <= '1e+30'::float)) OR ("prior_votes" = '0.0'::float))) AND (NOT ("average" IS NULL))) AND ((('1e-50'::float <= float8abs("average")) AND (float8abs("average") <= '1e+150'::float)) OR (float8abs("average") = '0.0'::float))) AND ((('1e-50'::float <= float8abs("prior_mean")) AND (float8abs("prior_mean") <= '1e+150'::float)) OR (float8abs("prior_mean") = '0.0'::float))) THEN (((float8mul("votes", "average") + float8mul("prior_votes", "prior_mean")) / float8pl("votes", "prior_votes")) + '0.0'::float)
  WHEN ((((("average" IS NULL) OR (('-1e+150'::float <= "average") AND ("average" <= '1e+150'::float))) AND (("votes" IS NULL) OR (('0.0'::float <= "votes") AND ("votes" <= '9007199254740992.0'::float)))) AND (('-1e+150'::float <= "prior_mean") AND ("prior_mean" <= '1e+150'::float))) AND (('0.0'::float <= "prior_votes") AND ("prior_votes" <= '1e+30'::float))) THEN (CASE
  WHEN (("votes" IS NULL) OR ("votes" = '0.0'::float)) THEN ("prior_mean" + '0.0'::float)
  WHEN ("average" IS NULL) THEN rankstats._bayesian_average("average", "votes", "prior_mean", "prior_votes") ELSE rankstats._rescaled_mean("average", "votes", "prior_mean", "prior_votes") END) ELSE rankstats._bayesian_average("average", "votes", "prior_mean", "prior_votes") END);
COMMENT ON FUNCTION rankstats.bayesian_average(double precision, double precision, double precision, double precision) IS 'An average pulled towards prior_mean by prior_votes imaginary votes.';

CREATE OR REPLACE FUNCTION rankstats.beta_cdf("x" double precision, "a" double precision, "b" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 1100 LANGUAGE plpython3u AS $python$
global FUNCTION, atanh, erfc, exp, expm1, log, log1p, sqrt, raise_error, refuse, give_up, hide_frames, format_number, _reject_nan, _reject, _reject_range, _exact_excess, _product_error, _log_tail, _scaled_erfc, _log_tail_by_series, _log_gamma_rise, _log_tail_by_fraction, _log_binomial_term, _shifted_stirling_error
if not SD:
    FUNCTION = 'beta_cdf'
    from math import atanh
    from math import erfc
    from math import exp
    from math import expm1
    from math import log
    from math import log1p
    from math import sqrt
    def raise_error(function, message, hint, sqlstate):
        error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
        error.sqlstate = sqlstate
        error.hint = hint or None
        raise error
    def refuse(message, hint):
        raise_error(FUNCTION, message, hint, '22023')
    def give_up(message):
        raise_error('rankstats', message, '', 'XX000')
    def hide_frames(error):
        error.__traceback__ = None
    def format_number(x):
        if 1000000000000000.0 <= abs(x) < 1e+16:
            return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
        return repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity').removesuffix('.0')
    def _reject_nan(name_, value_):
        _reject(name_, value_, 'a number', '')
    def _reject(name_, value_, allowed_, hint_):
        refuse(name_ + ' is ' + format_number(value_) + ', but must be ' + allowed_, hint_)
    def _reject_range(name_, value_, low_, high_):
        _reject(name_, value_, 'between ' + format_number(low_) + ' and ' + format_number(high_), '')
    def _exact_excess(a_, b_, x_):
        n_ = a_ + b_
        return a_ - n_ * x_ - _product_error(n_, x_) - (min(a_, b_) - (n_ - max(a_, b_))) * x_
    def _product_error(a_, b_):
        a_high_ = 134217729.0 * a_ - (134217729.0 * a_ - a_)
        b_high_ = 134217729.0 * b_ - (134217729.0 * b_ - b_)
        a_low_ = a_ - a_high_
        b_low_ = b_ - b_high_
        return a_high_ * b_high_ - a_ * b_ + a_high_ * b_low_ + a_low_ * b_high_ + a_low_ * b_low_
    def _log_tail(a_, b_, x_, y_, excess_):
        if x_ < 1e-80:
            return _log_tail(a_, b_, 1e-80, 1.0, a_) + a_ * log(x_ / 1e-80)
        if a_ >= 30.0 and b_ >= 30.0:
            mean_ = (a_ + b_) * x_
            v_ = excess_ / (a_ + mean_)
            u_ = v_ * v_
            mean__2 = (a_ + b_) * y_
            excess__2 = -excess_
            v__2 = excess__2 / (b_ + mean__2)
            u__2 = v__2 * v__2
            total_ = (v_ * (excess_ + a_ * u_ * ((((0.18571915277631218 * u_ + 0.22218793500791942) * u_ + 0.2857144084154546) * u_ + 0.39999999984648377) * u_ + 0.6666666666666974)) if u_ < 0.01 else 2.0 * a_ * atanh(v_) - excess_ if u_ < 0.25 else a_ * (log(a_ / mean_) if mean_ > 1e-280 else log(a_) - log(mean_)) - excess_) + (v__2 * (excess__2 + b_ * u__2 * ((((0.18571915277631218 * u__2 + 0.22218793500791942) * u__2 + 0.2857144084154546) * u__2 + 0.39999999984648377) * u__2 + 0.6666666666666974)) if u__2 < 0.01 else 2.0 * b_ * atanh(v__2) - excess__2 if u__2 < 0.25 else b_ * (log(b_ / mean__2) if mean__2 > 1e-280 else log(b_) - log(mean__2)) - excess__2)
            if total_ <= 0.1 * min(a_, b_):
                n_ = a_ + b_
                h_ = 1.0 / a_ + 1.0 / b_
                rho_ = 1.0 / (h_ * n_)
                w_ = sqrt(2.0 * total_) if excess_ > 0.0 else -sqrt(2.0 * total_)
                reach_ = 2.0 * h_ * total_
                last_ = ((((((4.573849791118395e-10 * rho_ + 2.6632021840645688e-11) * rho_ + 9.675092836437443e-12) * rho_ + -7.281836167770802e-12) * rho_ + -2.153764786355969e-09) * rho_ + 7.2648956221081404e-09) * rho_ + -5.031234770230235e-09) * rho_ + 9.14769958223679e-10
                weight_ = (((((-5.130904892120154e-09 * rho_ + -1.2547642482103691e-09) * rho_ + 0.0) * rho_ + -1.3666121474890463e-09) * rho_ + 4.3668615532660644e-08) * rho_ + -4.6178144029081385e-08) * rho_ + 1.0261809784240309e-08 + 14.0 * h_ * last_
                weight__2 = ((((-8.832976368413039e-08 * rho_ + -3.3159612492031333e-09) * rho_ + -3.3159612492031333e-09) * rho_ + -3.466871322381153e-07) * rho_ + 6.183083457889128e-07) * rho_ + -1.7665952736826078e-07 + 12.0 * h_ * weight_
                weight__3 = (((9.2703110535758e-07 * rho_ + 3.2000717871774115e-07) * rho_ + -2.8701674792209774e-07) * rho_ + 4.6351555267879e-06) * rho_ + -1.85406221071516e-06 + 10.0 * h_ * weight__2
                weight__4 = ((1.959631589261219e-05 * rho_ + 0.0) * rho_ + -5.878894767783657e-05) * rho_ + 3.919263178522438e-05 + 8.0 * h_ * weight__3
                weight__5 = (-0.0001763668430335097 * rho_ + -0.0001763668430335097) * rho_ + 0.0003527336860670194 + 6.0 * h_ * weight__4
                weight__6 = -0.007407407407407408 * rho_ + -0.014814814814814815 + 4.0 * h_ * weight__5
                last__2 = ((((((4.382036018453353e-09 * rho_ + 4.2999061175650634e-11) * rho_ + -3.429626562767029e-11) * rho_ + 1.2029438797897155e-10) * rho_ + 3.0502255884470866e-08) * rho_ + -6.13055051971713e-08) * rho_ + 3.067425212917347e-08) * rho_ + -4.382036018453353e-09
                weight__7 = (((((6.707853543401498e-09 * rho_ + -6.285387379509914e-09) * rho_ + 2.072882626384141e-09) * rho_ + -3.227186922533274e-08) * rho_ + 6.66560692701234e-08) * rho_ + -4.024712126040899e-08) * rho_ + 6.707853543401498e-09 + 13.0 * h_ * last__2
                weight__8 = ((((-8.296711340953087e-07 * rho_ + -2.0235634358148075e-08) * rho_ + 4.047126871629615e-08) * rho_ + 4.128120036118395e-06) * rho_ + -4.148355670476543e-06) * rho_ + 8.296711340953087e-07 + 11.0 * h_ * weight__7
                weight__9 = (((-2.185448510679992e-06 * rho_ + 2.1280374289633547e-06) * rho_ + -6.4989344503233396e-06) * rho_ + 8.741794042719968e-06) * rho_ + -2.185448510679992e-06 + 9.0 * h_ * weight__8
                weight__10 = ((0.0001787551440329218 * rho_ + 1.9290123456790123e-05) * rho_ + 0.0005362654320987655) * rho_ + -0.0001787551440329218 + 7.0 * h_ * weight__9
                weight__11 = (0.0011574074074074073 * rho_ + -0.0023148148148148147) * rho_ + 0.0011574074074074073 + 5.0 * h_ * weight__10
                weight__12 = -0.08333333333333333 * rho_ + 0.08333333333333333 + 3.0 * h_ * weight__11
                correction_ = ((a_ - b_) / n_ * sqrt(h_) * (-0.3333333333333333 + 2.0 * h_ * weight__6 + reach_ * (weight__6 + reach_ * (weight__5 + reach_ * (weight__4 + reach_ * (weight__3 + reach_ * (weight__2 + reach_ * (weight_ + reach_ * last_))))))) + h_ * w_ * (weight__12 + reach_ * (weight__11 + reach_ * (weight__10 + reach_ * (weight__9 + reach_ * (weight__8 + reach_ * (weight__7 + reach_ * last__2))))))) / (2.5066282746310007 * (1.0 + h_ * weight__12))
                return log(0.5 * erfc(0.7071067811865476 * w_) + exp(-total_) * correction_) if w_ < 20.0 else log(0.5 * _scaled_erfc(0.7071067811865476 * w_) + correction_) - total_
        return _log_tail_by_series(a_, b_, x_) if a_ < 0.5 else _log_tail_by_fraction(a_, b_, x_, y_, excess_)
    def _scaled_erfc(x_):
        x__2 = (x_ - 4.0) / (x_ + 4.0)
        return ((((((((((((((((((((((1.6403183696752708e-09 * x__2 + -6.984021100158542e-09) * x__2 + -1.673812797437216e-08) * x__2 + 9.290772873032215e-08) * x__2 + 7.202517584836005e-08) * x__2 + -8.019174684327191e-07) * x__2 + 2.968409172531307e-07) * x__2 + 5.6894090899650724e-06) * x__2 + -1.1224122281497544e-05) * x__2 + -2.4387691264306046e-05) * x__2 + 0.00015062257137043143) * x__2 + -0.0001992610018544279) * x__2 + -0.0007577735257382458) * x__2 + 0.005031971017234254) * x__2 + -0.016197734020451597) * x__2 + 0.03716751538360477) * x__2 + -0.06633036581541651) * x__2 + 0.0937328350110569) * x__2 + -0.10103906603618064) * x__2 + 0.06809705425420673) * x__2 + 0.015379652102618402) * x__2 + -0.139621116840557) * x__2 + 1.2329951186255526) / (1.0 + 2.0 * x_)
    def _log_tail_by_series(a_, b_, x_):
        term_ = 1.0
        total_ = 0.0
        for i_ in range(1, 200):
            term_ = term_ * ((i_ - b_) * x_ / i_)
            total_ = total_ + term_ / (a_ + i_)
            if abs(term_) < 1e-17:
                return a_ * log(x_) + _log_gamma_rise(b_, a_) - _log_gamma_rise(1.0, a_) + log1p(a_ * total_)
        give_up('the incomplete beta series did not converge')
    def _log_gamma_rise(x_, rise_):
        total_ = 0.0
        for i_ in range(0, int(max(21.0 - x_, 0.0))):
            total_ = total_ - log1p(rise_ / x_)
            x_ = x_ + 1.0
        if rise_ > 0.0001:
            x__2 = x_ + rise_
            total_ = total_ + (0.08333333333333333 / (x__2 + 0.03333333333333333 / (x__2 + 0.2523809523809524 / (x__2 + 0.5256064690026954 / x__2))) - 0.08333333333333333 / (x_ + 0.03333333333333333 / (x_ + 0.2523809523809524 / (x_ + 0.5256064690026954 / x_))))
        else:
            x__3 = x_ + 0.5 * rise_
            inverse_square_ = 1.0 / (x__3 * x__3)
            total_ = total_ + rise_ * (inverse_square_ * (((((0.021092796092796094 * inverse_square_ + -0.007575757575757576) * inverse_square_ + 0.004166666666666667) * inverse_square_ + -0.003968253968253968) * inverse_square_ + 0.008333333333333333) * inverse_square_ + -0.08333333333333333))
        return total_ + ((x_ + rise_ - 0.5) * log1p(rise_ / x_) - rise_) + rise_ * log(x_)
    def _log_tail_by_fraction(a_, b_, x_, y_, excess_):
        value_ = a_ * max(excess_ + 1.0, 1e-30) / (a_ + 1.0)
        ahead_ = value_
        behind_ = 0.0
        j_ = 0.0
        for i_ in range(0, 400):
            j_ = j_ + 1.0
            middle_ = a_ + j_ + j_ - 1.0
            inner_ = j_ * (b_ - j_) * x_ / middle_
            numerator_ = inner_ * x_ * (a_ + j_ - 1.0) * (middle_ + b_ - j_) / middle_
            denominator_ = j_ + inner_ + (a_ + j_) / (middle_ + 2.0) * (excess_ + 1.0 + j_ + j_ * y_)
            behind_ = 1.0 / (denominator_ + numerator_ * behind_)
            ahead_ = denominator_ + numerator_ / ahead_
            value_ = value_ * (ahead_ * behind_)
            if abs(ahead_ * behind_ - 1.0) < 1e-15:
                return _log_binomial_term(a_, b_, x_, y_, excess_) + log(a_ * b_ / (a_ + b_)) - log(value_)
        give_up('the incomplete beta fraction did not converge')
    def _log_binomial_term(k_, rest_, p_, q_, excess_):
        n_ = k_ + rest_
        k_mean_ = n_ * p_
        rest_mean_ = n_ * q_
        v_ = excess_ / (k_ + k_mean_)
        u_ = v_ * v_
        excess__2 = -excess_
        v__2 = excess__2 / (rest_ + rest_mean_)
        u__2 = v__2 * v__2
        return (0.08333333333333333 / (n_ + 0.03333333333333333 / n_) if n_ >= 300.0 else 0.08333333333333333 / (n_ + 0.03333333333333333 / (n_ + 0.2523809523809524 / (n_ + 0.5256064690026954 / n_))) if n_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(n_)] if n_.is_integer() else _shifted_stirling_error(n_)) - (0.08333333333333333 / (k_ + 0.03333333333333333 / k_) if k_ >= 300.0 else 0.08333333333333333 / (k_ + 0.03333333333333333 / (k_ + 0.2523809523809524 / (k_ + 0.5256064690026954 / k_))) if k_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(k_)] if k_.is_integer() else _shifted_stirling_error(k_)) - (0.08333333333333333 / (rest_ + 0.03333333333333333 / rest_) if rest_ >= 300.0 else 0.08333333333333333 / (rest_ + 0.03333333333333333 / (rest_ + 0.2523809523809524 / (rest_ + 0.5256064690026954 / rest_))) if rest_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(rest_)] if rest_.is_integer() else _shifted_stirling_error(rest_)) - (v_ * (excess_ + k_ * u_ * ((((0.18571915277631218 * u_ + 0.22218793500791942) * u_ + 0.2857144084154546) * u_ + 0.39999999984648377) * u_ + 0.6666666666666974)) if u_ < 0.01 else 2.0 * k_ * atanh(v_) - excess_ if u_ < 0.25 else k_ * (log(k_ / k_mean_) if k_mean_ > 1e-280 else log(k_) - log(k_mean_)) - excess_) - (v__2 * (excess__2 + rest_ * u__2 * ((((0.18571915277631218 * u__2 + 0.22218793500791942) * u__2 + 0.2857144084154546) * u__2 + 0.39999999984648377) * u__2 + 0.6666666666666974)) if u__2 < 0.01 else 2.0 * rest_ * atanh(v__2) - excess__2 if u__2 < 0.25 else rest_ * (log(rest_ / rest_mean_) if rest_mean_ > 1e-280 else log(rest_) - log(rest_mean_)) - excess__2) - 0.5 * log(6.283185307179586 * k_ * rest_ / n_)
    def _shifted_stirling_error(x_):
        top_ = x_ + 20.0
        u_ = x_ * (x_ + 21.0)
        divisor_ = top_ * top_
        return 0.08333333333333333 / (top_ + 0.03333333333333333 / (top_ + 0.2523809523809524 / (top_ + 0.5256064690026954 / top_))) + (x_ + 0.5) * log(top_ / x_) - (20.0 + log((u_ + 20.0) / divisor_ * ((u_ + 38.0) / divisor_ * ((u_ + 54.0) / divisor_ * ((u_ + 68.0) / divisor_ * ((u_ + 80.0) / divisor_ * ((u_ + 90.0) / divisor_ * ((u_ + 98.0) / divisor_ * ((u_ + 104.0) / divisor_ * ((u_ + 108.0) / divisor_ * ((u_ + 110.0) / divisor_)))))))))))
    SD['loaded'] = True
try:
    x_, a_, b_ = args
    if not ((x_ <= 1e309 and (1e-100 <= a_ and a_ <= 1e+30)) and (1e-100 <= b_ and b_ <= 1e+30)):
        if not x_ <= 1e309:
            _reject_nan('x', x_)
        if not (1e-100 <= a_ and a_ <= 1e+30):
            _reject_range('a', a_, 1e-100, 1e+30)
        if not (1e-100 <= b_ and b_ <= 1e+30):
            _reject_range('b', b_, 1e-100, 1e+30)
    if not (0.0 < x_ and x_ < 1.0):
        return 1.0 if x_ > 0.0 else 0.0
    y_ = 1.0 - x_
    excess_at_ = a_ if x_ < 1e-80 else _exact_excess(a_, b_, x_) if a_ > 300.0 and b_ > 300.0 else a_ - (a_ + b_) * x_ if x_ < 0.5 else (a_ + b_) * (1.0 - x_) - b_
    if excess_at_ > x_ - y_:
        outer_tail_ = True
        outer_tail__2 = _log_tail(a_, b_, x_, y_, excess_at_)
        return exp(outer_tail__2) if outer_tail_ else 1.0 - exp(outer_tail__2) if outer_tail__2 < -0.1 else 0.0 - expm1(outer_tail__2)
    outer_tail_ = False
    outer_tail__2 = _log_tail(b_, a_, y_, x_, -excess_at_)
    return exp(outer_tail__2) if outer_tail_ else 1.0 - exp(outer_tail__2) if outer_tail__2 < -0.1 else 0.0 - expm1(outer_tail__2)
except plpy.Error as error:
    hide_frames(error)
    raise
$python$;
COMMENT ON FUNCTION rankstats.beta_cdf(double precision, double precision, double precision) IS 'The share of Beta(a, b) at or below x.';

CREATE OR REPLACE FUNCTION rankstats.beta_posterior("successes" double precision, "trials" double precision, "prior_alpha" double precision, "prior_beta" double precision, "confidence" double precision DEFAULT 0.95, "sides" integer DEFAULT 2)
RETURNS rankstats.rate_estimate
IMMUTABLE PARALLEL SAFE STRICT COST 4200 LANGUAGE plpython3u AS $python$
global FUNCTION, _normal_dist_inv_cdf, atanh, erfc, exp, expm1, log, log1p, sqrt, raise_error, refuse, give_up, hide_frames, format_number, _reject_range, _reject, _reject_confidence, _reject_sides, _settle_successes, _check_range, _is_rounding, _is_real, _log_odds_quantile, _log_binomial_term, _shifted_stirling_error, _log_tail, _scaled_erfc, _log_tail_by_series, _log_gamma_rise, _log_tail_by_fraction, _log_complement
if not SD:
    FUNCTION = 'beta_posterior'
    from _statistics import _normal_dist_inv_cdf
    from math import atanh
    from math import erfc
    from math import exp
    from math import expm1
    from math import log
    from math import log1p
    from math import sqrt
    def raise_error(function, message, hint, sqlstate):
        error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
        error.sqlstate = sqlstate
        error.hint = hint or None
        raise error
    def refuse(message, hint):
        raise_error(FUNCTION, message, hint, '22023')
    def give_up(message):
        raise_error('rankstats', message, '', 'XX000')
    def hide_frames(error):
        error.__traceback__ = None
    def format_number(x):
        if 1000000000000000.0 <= abs(x) < 1e+16:
            return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
        return repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity').removesuffix('.0')
    def _reject_range(name_, value_, low_, high_):
        _reject(name_, value_, 'between ' + format_number(low_) + ' and ' + format_number(high_), '')
    def _reject(name_, value_, allowed_, hint_):
        refuse(name_ + ' is ' + format_number(value_) + ', but must be ' + allowed_, hint_)
    def _reject_confidence(name_, value_):
        hint_ = ''
        if 0.0 < value_ and value_ < 0.5:
            hint_ = 'Pass the confidence level, not alpha: 0.95 for an alpha of 0.05.'
        elif 1.0 <= value_ and value_ < 10.0:
            hint_ = 'Pass the confidence level, not a z value: 0.95 for a z of 1.96.'
        elif 10.0 <= value_ and value_ <= 100.0:
            hint_ = 'Pass a fraction, not a percentage: 0.95 for 95%.'
        _reject(name_, value_, 'at least 0.5 and less than 1', hint_)
    def _reject_sides(name_, value_):
        _reject(name_, value_ * 1.0, '1 or 2', '')
    def _settle_successes(name_, successes_, trials_name_, trials_):
        _check_range(trials_name_, trials_, 0.0, 9007199254740992.0)
        is_over_ = trials_ < successes_ and successes_ <= 9007199254740992.0
        if (is_over_ and successes_ < trials_ + 1.0) and _is_rounding(successes_, trials_, 1e-12):
            return trials_
        _reject(name_, successes_, 'between 0 and ' + trials_name_ + ' (' + format_number(trials_) + ')', 'For ups and downs, pass (ups, ups + downs).' if is_over_ else '')
    def _check_range(name_, value_, low_, high_):
        if not (low_ <= value_ and value_ <= high_):
            _reject_range(name_, value_, low_, high_)
        return None
    def _is_rounding(value_, limit_, share_):
        excess_ = abs(value_ - limit_)
        if not excess_ <= 1e-05 * abs(limit_):
            return False
        return (excess_ <= share_ * abs(limit_) or _is_real(value_)) or _is_real(limit_)
    def _is_real(x_):
        scaled_ = 536870913.0 * x_
        return scaled_ - (scaled_ - x_) == x_
    def _log_odds_quantile(a_, b_, tail_):
        log_target_ = log(tail_)
        if a_ < 1.0 or b_ < 1.0:
            first_guess_ = log((a_ + 1.0) / (b_ + 1.0))
        else:
            z_ = _normal_dist_inv_cdf(tail_, 0.0, 1.0)
            bend_ = (z_ * z_ - 3.0) / 6.0
            left_ = 1.0 / (2.0 * a_ - 1.0)
            right_ = 1.0 / (2.0 * b_ - 1.0)
            h_ = 2.0 / (left_ + right_)
            first_guess_ = log(a_ / b_) + 2.0 * (z_ * sqrt(h_ + bend_) / h_ + (right_ - left_) * (bend_ + 0.8333333333333334 - 2.0 / (3.0 * h_)))
        reach_ = 1.0
        x_ = min(max(first_guess_, -1100.0), 1100.0)
        below_ = -1e309
        above_ = 1e309
        for i_ in range(0, 500):
            within_ = min(max(x_, -183.20680743952366), 183.20680743952366)
            odds_ = exp(within_)
            member_ = (a_ - b_ * odds_) / (1.0 + odds_)
            member__2 = x_ - within_
            y_ = 1.0 / (1.0 + odds_)
            x__2 = odds_ * y_
            fall_ = a_ * member__2 if member__2 < 0.0 else -b_ * member__2
            log_density_ = _log_binomial_term(a_, b_, x__2, y_, member_) + log(a_ * b_ / (a_ + b_)) + fall_
            if member_ > x__2 - y_:
                log_cdf_and_density_ = _log_tail(a_, b_, x__2, y_, member_) + fall_
                log_cdf_and_density__2 = log_density_
            else:
                log_cdf_and_density_ = _log_complement(_log_tail(b_, a_, y_, x__2, -member_) + fall_)
                log_cdf_and_density__2 = log_density_
            miss_ = log_target_ - log_cdf_and_density_
            if log_cdf_and_density_ < -1000000.0:
                advance_ = miss_ / member_
                advance__2 = False
            else:
                run_ = exp(min(log_cdf_and_density_ - log_cdf_and_density__2, 300.0))
                step_ = expm1(min(miss_, 1.0)) * run_
                y__2 = 1.0 / (1.0 + odds_)
                curvature_ = (a_ + b_) * odds_ * y__2 * y__2
                size_ = abs(step_) * (1.0 + abs(member_) + sqrt(curvature_))
                if abs(miss_) > 0.5 or size_ > 0.5:
                    advance_ = miss_ * run_
                    advance__2 = False
                else:
                    square_ = member_ * member_
                    advance_ = step_ * (1.0 - step_ * (0.5 * member_ - step_ * ((2.0 * square_ + curvature_) / 6.0 - step_ * (member_ * (6.0 * square_ + 7.0 * curvature_) - curvature_ * (2.0 * y__2 - 1.0)) / 24.0)))
                    advance__2 = size_ < 0.006
            following_ = min(max(x_ + min(max(advance_, -reach_), reach_), -1100.0), 1100.0)
            if advance__2 or following_ == x_:
                find_root_ = following_
                break
            if advance_ > 0.0:
                below_ = x_
            else:
                above_ = x_
            if above_ - below_ < 1e-15 * (1.0 + abs(x_)):
                find_root_ = x_
                break
            if abs(advance_) > reach_:
                reach_ = reach_ * 2.0
            x_ = following_ if below_ < following_ and following_ < above_ else 0.5 * (below_ + above_)
        else:
            give_up('a root was not found')
        return find_root_
    def _log_binomial_term(k_, rest_, p_, q_, excess_):
        n_ = k_ + rest_
        k_mean_ = n_ * p_
        rest_mean_ = n_ * q_
        v_ = excess_ / (k_ + k_mean_)
        u_ = v_ * v_
        excess__2 = -excess_
        v__2 = excess__2 / (rest_ + rest_mean_)
        u__2 = v__2 * v__2
        return (0.08333333333333333 / (n_ + 0.03333333333333333 / n_) if n_ >= 300.0 else 0.08333333333333333 / (n_ + 0.03333333333333333 / (n_ + 0.2523809523809524 / (n_ + 0.5256064690026954 / n_))) if n_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(n_)] if n_.is_integer() else _shifted_stirling_error(n_)) - (0.08333333333333333 / (k_ + 0.03333333333333333 / k_) if k_ >= 300.0 else 0.08333333333333333 / (k_ + 0.03333333333333333 / (k_ + 0.2523809523809524 / (k_ + 0.5256064690026954 / k_))) if k_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(k_)] if k_.is_integer() else _shifted_stirling_error(k_)) - (0.08333333333333333 / (rest_ + 0.03333333333333333 / rest_) if rest_ >= 300.0 else 0.08333333333333333 / (rest_ + 0.03333333333333333 / (rest_ + 0.2523809523809524 / (rest_ + 0.5256064690026954 / rest_))) if rest_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(rest_)] if rest_.is_integer() else _shifted_stirling_error(rest_)) - (v_ * (excess_ + k_ * u_ * ((((0.18571915277631218 * u_ + 0.22218793500791942) * u_ + 0.2857144084154546) * u_ + 0.39999999984648377) * u_ + 0.6666666666666974)) if u_ < 0.01 else 2.0 * k_ * atanh(v_) - excess_ if u_ < 0.25 else k_ * (log(k_ / k_mean_) if k_mean_ > 1e-280 else log(k_) - log(k_mean_)) - excess_) - (v__2 * (excess__2 + rest_ * u__2 * ((((0.18571915277631218 * u__2 + 0.22218793500791942) * u__2 + 0.2857144084154546) * u__2 + 0.39999999984648377) * u__2 + 0.6666666666666974)) if u__2 < 0.01 else 2.0 * rest_ * atanh(v__2) - excess__2 if u__2 < 0.25 else rest_ * (log(rest_ / rest_mean_) if rest_mean_ > 1e-280 else log(rest_) - log(rest_mean_)) - excess__2) - 0.5 * log(6.283185307179586 * k_ * rest_ / n_)
    def _shifted_stirling_error(x_):
        top_ = x_ + 20.0
        u_ = x_ * (x_ + 21.0)
        divisor_ = top_ * top_
        return 0.08333333333333333 / (top_ + 0.03333333333333333 / (top_ + 0.2523809523809524 / (top_ + 0.5256064690026954 / top_))) + (x_ + 0.5) * log(top_ / x_) - (20.0 + log((u_ + 20.0) / divisor_ * ((u_ + 38.0) / divisor_ * ((u_ + 54.0) / divisor_ * ((u_ + 68.0) / divisor_ * ((u_ + 80.0) / divisor_ * ((u_ + 90.0) / divisor_ * ((u_ + 98.0) / divisor_ * ((u_ + 104.0) / divisor_ * ((u_ + 108.0) / divisor_ * ((u_ + 110.0) / divisor_)))))))))))
    def _log_tail(a_, b_, x_, y_, excess_):
        if x_ < 1e-80:
            return _log_tail(a_, b_, 1e-80, 1.0, a_) + a_ * log(x_ / 1e-80)
        if a_ >= 30.0 and b_ >= 30.0:
            mean_ = (a_ + b_) * x_
            v_ = excess_ / (a_ + mean_)
            u_ = v_ * v_
            mean__2 = (a_ + b_) * y_
            excess__2 = -excess_
            v__2 = excess__2 / (b_ + mean__2)
            u__2 = v__2 * v__2
            total_ = (v_ * (excess_ + a_ * u_ * ((((0.18571915277631218 * u_ + 0.22218793500791942) * u_ + 0.2857144084154546) * u_ + 0.39999999984648377) * u_ + 0.6666666666666974)) if u_ < 0.01 else 2.0 * a_ * atanh(v_) - excess_ if u_ < 0.25 else a_ * (log(a_ / mean_) if mean_ > 1e-280 else log(a_) - log(mean_)) - excess_) + (v__2 * (excess__2 + b_ * u__2 * ((((0.18571915277631218 * u__2 + 0.22218793500791942) * u__2 + 0.2857144084154546) * u__2 + 0.39999999984648377) * u__2 + 0.6666666666666974)) if u__2 < 0.01 else 2.0 * b_ * atanh(v__2) - excess__2 if u__2 < 0.25 else b_ * (log(b_ / mean__2) if mean__2 > 1e-280 else log(b_) - log(mean__2)) - excess__2)
            if total_ <= 0.1 * min(a_, b_):
                n_ = a_ + b_
                h_ = 1.0 / a_ + 1.0 / b_
                rho_ = 1.0 / (h_ * n_)
                w_ = sqrt(2.0 * total_) if excess_ > 0.0 else -sqrt(2.0 * total_)
                reach_ = 2.0 * h_ * total_
                last_ = ((((((4.573849791118395e-10 * rho_ + 2.6632021840645688e-11) * rho_ + 9.675092836437443e-12) * rho_ + -7.281836167770802e-12) * rho_ + -2.153764786355969e-09) * rho_ + 7.2648956221081404e-09) * rho_ + -5.031234770230235e-09) * rho_ + 9.14769958223679e-10
                weight_ = (((((-5.130904892120154e-09 * rho_ + -1.2547642482103691e-09) * rho_ + 0.0) * rho_ + -1.3666121474890463e-09) * rho_ + 4.3668615532660644e-08) * rho_ + -4.6178144029081385e-08) * rho_ + 1.0261809784240309e-08 + 14.0 * h_ * last_
                weight__2 = ((((-8.832976368413039e-08 * rho_ + -3.3159612492031333e-09) * rho_ + -3.3159612492031333e-09) * rho_ + -3.466871322381153e-07) * rho_ + 6.183083457889128e-07) * rho_ + -1.7665952736826078e-07 + 12.0 * h_ * weight_
                weight__3 = (((9.2703110535758e-07 * rho_ + 3.2000717871774115e-07) * rho_ + -2.8701674792209774e-07) * rho_ + 4.6351555267879e-06) * rho_ + -1.85406221071516e-06 + 10.0 * h_ * weight__2
                weight__4 = ((1.959631589261219e-05 * rho_ + 0.0) * rho_ + -5.878894767783657e-05) * rho_ + 3.919263178522438e-05 + 8.0 * h_ * weight__3
                weight__5 = (-0.0001763668430335097 * rho_ + -0.0001763668430335097) * rho_ + 0.0003527336860670194 + 6.0 * h_ * weight__4
                weight__6 = -0.007407407407407408 * rho_ + -0.014814814814814815 + 4.0 * h_ * weight__5
                last__2 = ((((((4.382036018453353e-09 * rho_ + 4.2999061175650634e-11) * rho_ + -3.429626562767029e-11) * rho_ + 1.2029438797897155e-10) * rho_ + 3.0502255884470866e-08) * rho_ + -6.13055051971713e-08) * rho_ + 3.067425212917347e-08) * rho_ + -4.382036018453353e-09
                weight__7 = (((((6.707853543401498e-09 * rho_ + -6.285387379509914e-09) * rho_ + 2.072882626384141e-09) * rho_ + -3.227186922533274e-08) * rho_ + 6.66560692701234e-08) * rho_ + -4.024712126040899e-08) * rho_ + 6.707853543401498e-09 + 13.0 * h_ * last__2
                weight__8 = ((((-8.296711340953087e-07 * rho_ + -2.0235634358148075e-08) * rho_ + 4.047126871629615e-08) * rho_ + 4.128120036118395e-06) * rho_ + -4.148355670476543e-06) * rho_ + 8.296711340953087e-07 + 11.0 * h_ * weight__7
                weight__9 = (((-2.185448510679992e-06 * rho_ + 2.1280374289633547e-06) * rho_ + -6.4989344503233396e-06) * rho_ + 8.741794042719968e-06) * rho_ + -2.185448510679992e-06 + 9.0 * h_ * weight__8
                weight__10 = ((0.0001787551440329218 * rho_ + 1.9290123456790123e-05) * rho_ + 0.0005362654320987655) * rho_ + -0.0001787551440329218 + 7.0 * h_ * weight__9
                weight__11 = (0.0011574074074074073 * rho_ + -0.0023148148148148147) * rho_ + 0.0011574074074074073 + 5.0 * h_ * weight__10
                weight__12 = -0.08333333333333333 * rho_ + 0.08333333333333333 + 3.0 * h_ * weight__11
                correction_ = ((a_ - b_) / n_ * sqrt(h_) * (-0.3333333333333333 + 2.0 * h_ * weight__6 + reach_ * (weight__6 + reach_ * (weight__5 + reach_ * (weight__4 + reach_ * (weight__3 + reach_ * (weight__2 + reach_ * (weight_ + reach_ * last_))))))) + h_ * w_ * (weight__12 + reach_ * (weight__11 + reach_ * (weight__10 + reach_ * (weight__9 + reach_ * (weight__8 + reach_ * (weight__7 + reach_ * last__2))))))) / (2.5066282746310007 * (1.0 + h_ * weight__12))
                return log(0.5 * erfc(0.7071067811865476 * w_) + exp(-total_) * correction_) if w_ < 20.0 else log(0.5 * _scaled_erfc(0.7071067811865476 * w_) + correction_) - total_
        return _log_tail_by_series(a_, b_, x_) if a_ < 0.5 else _log_tail_by_fraction(a_, b_, x_, y_, excess_)
    def _scaled_erfc(x_):
        x__2 = (x_ - 4.0) / (x_ + 4.0)
        return ((((((((((((((((((((((1.6403183696752708e-09 * x__2 + -6.984021100158542e-09) * x__2 + -1.673812797437216e-08) * x__2 + 9.290772873032215e-08) * x__2 + 7.202517584836005e-08) * x__2 + -8.019174684327191e-07) * x__2 + 2.968409172531307e-07) * x__2 + 5.6894090899650724e-06) * x__2 + -1.1224122281497544e-05) * x__2 + -2.4387691264306046e-05) * x__2 + 0.00015062257137043143) * x__2 + -0.0001992610018544279) * x__2 + -0.0007577735257382458) * x__2 + 0.005031971017234254) * x__2 + -0.016197734020451597) * x__2 + 0.03716751538360477) * x__2 + -0.06633036581541651) * x__2 + 0.0937328350110569) * x__2 + -0.10103906603618064) * x__2 + 0.06809705425420673) * x__2 + 0.015379652102618402) * x__2 + -0.139621116840557) * x__2 + 1.2329951186255526) / (1.0 + 2.0 * x_)
    def _log_tail_by_series(a_, b_, x_):
        term_ = 1.0
        total_ = 0.0
        for i_ in range(1, 200):
            term_ = term_ * ((i_ - b_) * x_ / i_)
            total_ = total_ + term_ / (a_ + i_)
            if abs(term_) < 1e-17:
                return a_ * log(x_) + _log_gamma_rise(b_, a_) - _log_gamma_rise(1.0, a_) + log1p(a_ * total_)
        give_up('the incomplete beta series did not converge')
    def _log_gamma_rise(x_, rise_):
        total_ = 0.0
        for i_ in range(0, int(max(21.0 - x_, 0.0))):
            total_ = total_ - log1p(rise_ / x_)
            x_ = x_ + 1.0
        if rise_ > 0.0001:
            x__2 = x_ + rise_
            total_ = total_ + (0.08333333333333333 / (x__2 + 0.03333333333333333 / (x__2 + 0.2523809523809524 / (x__2 + 0.5256064690026954 / x__2))) - 0.08333333333333333 / (x_ + 0.03333333333333333 / (x_ + 0.2523809523809524 / (x_ + 0.5256064690026954 / x_))))
        else:
            x__3 = x_ + 0.5 * rise_
            inverse_square_ = 1.0 / (x__3 * x__3)
            total_ = total_ + rise_ * (inverse_square_ * (((((0.021092796092796094 * inverse_square_ + -0.007575757575757576) * inverse_square_ + 0.004166666666666667) * inverse_square_ + -0.003968253968253968) * inverse_square_ + 0.008333333333333333) * inverse_square_ + -0.08333333333333333))
        return total_ + ((x_ + rise_ - 0.5) * log1p(rise_ / x_) - rise_) + rise_ * log(x_)
    def _log_tail_by_fraction(a_, b_, x_, y_, excess_):
        value_ = a_ * max(excess_ + 1.0, 1e-30) / (a_ + 1.0)
        ahead_ = value_
        behind_ = 0.0
        j_ = 0.0
        for i_ in range(0, 400):
            j_ = j_ + 1.0
            middle_ = a_ + j_ + j_ - 1.0
            inner_ = j_ * (b_ - j_) * x_ / middle_
            numerator_ = inner_ * x_ * (a_ + j_ - 1.0) * (middle_ + b_ - j_) / middle_
            denominator_ = j_ + inner_ + (a_ + j_) / (middle_ + 2.0) * (excess_ + 1.0 + j_ + j_ * y_)
            behind_ = 1.0 / (denominator_ + numerator_ * behind_)
            ahead_ = denominator_ + numerator_ / ahead_
            value_ = value_ * (ahead_ * behind_)
            if abs(ahead_ * behind_ - 1.0) < 1e-15:
                return _log_binomial_term(a_, b_, x_, y_, excess_) + log(a_ * b_ / (a_ + b_)) - log(value_)
        give_up('the incomplete beta fraction did not converge')
    def _log_complement(log_p_):
        return log1p(-exp(log_p_)) + 0.0 if log_p_ < -0.7 else log(-expm1(log_p_))
    SD['loaded'] = True
try:
    successes_, trials_, prior_alpha_, prior_beta_, confidence_, sides_ = args
    if not (((((1e-100 <= prior_alpha_ and prior_alpha_ <= 1e+30) and (1e-100 <= prior_beta_ and prior_beta_ <= 1e+30)) and (0.5 <= confidence_ and confidence_ < 1.0)) and (sides_ == 2 or sides_ == 1)) and (0.0 <= successes_ and (successes_ <= trials_ and trials_ <= 9007199254740992.0))):
        if not (1e-100 <= prior_alpha_ and prior_alpha_ <= 1e+30):
            _reject_range('prior_alpha', prior_alpha_, 1e-100, 1e+30)
        if not (1e-100 <= prior_beta_ and prior_beta_ <= 1e+30):
            _reject_range('prior_beta', prior_beta_, 1e-100, 1e+30)
        if not (0.5 <= confidence_ and confidence_ < 1.0):
            _reject_confidence('confidence', confidence_)
        if not (sides_ == 2 or sides_ == 1):
            _reject_sides('sides', sides_)
        successes_ = _settle_successes('successes', successes_, 'trials', trials_) if not (0.0 <= successes_ and (successes_ <= trials_ and trials_ <= 9007199254740992.0)) else successes_
    a_ = prior_alpha_ + successes_
    b_ = prior_beta_ + (trials_ - successes_)
    tail_ = (1.0 - confidence_) / sides_
    t_ = _log_odds_quantile(a_, b_, tail_)
    lower_ = 1.0 / (1.0 + exp(-t_)) if t_ > 0.0 else exp(t_) / (1.0 + exp(t_))
    t__2 = -_log_odds_quantile(b_, a_, tail_)
    return (a_ / (a_ + b_), lower_, max(lower_, 1.0 / (1.0 + exp(-t__2)) if t__2 > 0.0 else exp(t__2) / (1.0 + exp(t__2))))
except plpy.Error as error:
    hide_frames(error)
    raise
$python$;
COMMENT ON FUNCTION rankstats.beta_posterior(double precision, double precision, double precision, double precision, double precision, integer) IS 'The posterior mean and interval of a rate, under a beta prior.';

CREATE OR REPLACE FUNCTION rankstats.beta_ppf("q" double precision, "a" double precision, "b" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 2100 LANGUAGE plpython3u AS $python$
global FUNCTION, _normal_dist_inv_cdf, atanh, erfc, exp, expm1, log, log1p, sqrt, raise_error, refuse, give_up, hide_frames, format_number, _reject_range, _reject, _log_odds_quantile, _log_binomial_term, _shifted_stirling_error, _log_tail, _scaled_erfc, _log_tail_by_series, _log_gamma_rise, _log_tail_by_fraction, _log_complement
if not SD:
    FUNCTION = 'beta_ppf'
    from _statistics import _normal_dist_inv_cdf
    from math import atanh
    from math import erfc
    from math import exp
    from math import expm1
    from math import log
    from math import log1p
    from math import sqrt
    def raise_error(function, message, hint, sqlstate):
        error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
        error.sqlstate = sqlstate
        error.hint = hint or None
        raise error
    def refuse(message, hint):
        raise_error(FUNCTION, message, hint, '22023')
    def give_up(message):
        raise_error('rankstats', message, '', 'XX000')
    def hide_frames(error):
        error.__traceback__ = None
    def format_number(x):
        if 1000000000000000.0 <= abs(x) < 1e+16:
            return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
        return repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity').removesuffix('.0')
    def _reject_range(name_, value_, low_, high_):
        _reject(name_, value_, 'between ' + format_number(low_) + ' and ' + format_number(high_), '')
    def _reject(name_, value_, allowed_, hint_):
        refuse(name_ + ' is ' + format_number(value_) + ', but must be ' + allowed_, hint_)
    def _log_odds_quantile(a_, b_, tail_):
        log_target_ = log(tail_)
        if a_ < 1.0 or b_ < 1.0:
            first_guess_ = log((a_ + 1.0) / (b_ + 1.0))
        else:
            z_ = _normal_dist_inv_cdf(tail_, 0.0, 1.0)
            bend_ = (z_ * z_ - 3.0) / 6.0
            left_ = 1.0 / (2.0 * a_ - 1.0)
            right_ = 1.0 / (2.0 * b_ - 1.0)
            h_ = 2.0 / (left_ + right_)
            first_guess_ = log(a_ / b_) + 2.0 * (z_ * sqrt(h_ + bend_) / h_ + (right_ - left_) * (bend_ + 0.8333333333333334 - 2.0 / (3.0 * h_)))
        reach_ = 1.0
        x_ = min(max(first_guess_, -1100.0), 1100.0)
        below_ = -1e309
        above_ = 1e309
        for i_ in range(0, 500):
            within_ = min(max(x_, -183.20680743952366), 183.20680743952366)
            odds_ = exp(within_)
            member_ = (a_ - b_ * odds_) / (1.0 + odds_)
            member__2 = x_ - within_
            y_ = 1.0 / (1.0 + odds_)
            x__2 = odds_ * y_
            fall_ = a_ * member__2 if member__2 < 0.0 else -b_ * member__2
            log_density_ = _log_binomial_term(a_, b_, x__2, y_, member_) + log(a_ * b_ / (a_ + b_)) + fall_
            if member_ > x__2 - y_:
                log_cdf_and_density_ = _log_tail(a_, b_, x__2, y_, member_) + fall_
                log_cdf_and_density__2 = log_density_
            else:
                log_cdf_and_density_ = _log_complement(_log_tail(b_, a_, y_, x__2, -member_) + fall_)
                log_cdf_and_density__2 = log_density_
            miss_ = log_target_ - log_cdf_and_density_
            if log_cdf_and_density_ < -1000000.0:
                advance_ = miss_ / member_
                advance__2 = False
            else:
                run_ = exp(min(log_cdf_and_density_ - log_cdf_and_density__2, 300.0))
                step_ = expm1(min(miss_, 1.0)) * run_
                y__2 = 1.0 / (1.0 + odds_)
                curvature_ = (a_ + b_) * odds_ * y__2 * y__2
                size_ = abs(step_) * (1.0 + abs(member_) + sqrt(curvature_))
                if abs(miss_) > 0.5 or size_ > 0.5:
                    advance_ = miss_ * run_
                    advance__2 = False
                else:
                    square_ = member_ * member_
                    advance_ = step_ * (1.0 - step_ * (0.5 * member_ - step_ * ((2.0 * square_ + curvature_) / 6.0 - step_ * (member_ * (6.0 * square_ + 7.0 * curvature_) - curvature_ * (2.0 * y__2 - 1.0)) / 24.0)))
                    advance__2 = size_ < 0.006
            following_ = min(max(x_ + min(max(advance_, -reach_), reach_), -1100.0), 1100.0)
            if advance__2 or following_ == x_:
                find_root_ = following_
                break
            if advance_ > 0.0:
                below_ = x_
            else:
                above_ = x_
            if above_ - below_ < 1e-15 * (1.0 + abs(x_)):
                find_root_ = x_
                break
            if abs(advance_) > reach_:
                reach_ = reach_ * 2.0
            x_ = following_ if below_ < following_ and following_ < above_ else 0.5 * (below_ + above_)
        else:
            give_up('a root was not found')
        return find_root_
    def _log_binomial_term(k_, rest_, p_, q_, excess_):
        n_ = k_ + rest_
        k_mean_ = n_ * p_
        rest_mean_ = n_ * q_
        v_ = excess_ / (k_ + k_mean_)
        u_ = v_ * v_
        excess__2 = -excess_
        v__2 = excess__2 / (rest_ + rest_mean_)
        u__2 = v__2 * v__2
        return (0.08333333333333333 / (n_ + 0.03333333333333333 / n_) if n_ >= 300.0 else 0.08333333333333333 / (n_ + 0.03333333333333333 / (n_ + 0.2523809523809524 / (n_ + 0.5256064690026954 / n_))) if n_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(n_)] if n_.is_integer() else _shifted_stirling_error(n_)) - (0.08333333333333333 / (k_ + 0.03333333333333333 / k_) if k_ >= 300.0 else 0.08333333333333333 / (k_ + 0.03333333333333333 / (k_ + 0.2523809523809524 / (k_ + 0.5256064690026954 / k_))) if k_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(k_)] if k_.is_integer() else _shifted_stirling_error(k_)) - (0.08333333333333333 / (rest_ + 0.03333333333333333 / rest_) if rest_ >= 300.0 else 0.08333333333333333 / (rest_ + 0.03333333333333333 / (rest_ + 0.2523809523809524 / (rest_ + 0.5256064690026954 / rest_))) if rest_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(rest_)] if rest_.is_integer() else _shifted_stirling_error(rest_)) - (v_ * (excess_ + k_ * u_ * ((((0.18571915277631218 * u_ + 0.22218793500791942) * u_ + 0.2857144084154546) * u_ + 0.39999999984648377) * u_ + 0.6666666666666974)) if u_ < 0.01 else 2.0 * k_ * atanh(v_) - excess_ if u_ < 0.25 else k_ * (log(k_ / k_mean_) if k_mean_ > 1e-280 else log(k_) - log(k_mean_)) - excess_) - (v__2 * (excess__2 + rest_ * u__2 * ((((0.18571915277631218 * u__2 + 0.22218793500791942) * u__2 + 0.2857144084154546) * u__2 + 0.39999999984648377) * u__2 + 0.6666666666666974)) if u__2 < 0.01 else 2.0 * rest_ * atanh(v__2) - excess__2 if u__2 < 0.25 else rest_ * (log(rest_ / rest_mean_) if rest_mean_ > 1e-280 else log(rest_) - log(rest_mean_)) - excess__2) - 0.5 * log(6.283185307179586 * k_ * rest_ / n_)
    def _shifted_stirling_error(x_):
        top_ = x_ + 20.0
        u_ = x_ * (x_ + 21.0)
        divisor_ = top_ * top_
        return 0.08333333333333333 / (top_ + 0.03333333333333333 / (top_ + 0.2523809523809524 / (top_ + 0.5256064690026954 / top_))) + (x_ + 0.5) * log(top_ / x_) - (20.0 + log((u_ + 20.0) / divisor_ * ((u_ + 38.0) / divisor_ * ((u_ + 54.0) / divisor_ * ((u_ + 68.0) / divisor_ * ((u_ + 80.0) / divisor_ * ((u_ + 90.0) / divisor_ * ((u_ + 98.0) / divisor_ * ((u_ + 104.0) / divisor_ * ((u_ + 108.0) / divisor_ * ((u_ + 110.0) / divisor_)))))))))))
    def _log_tail(a_, b_, x_, y_, excess_):
        if x_ < 1e-80:
            return _log_tail(a_, b_, 1e-80, 1.0, a_) + a_ * log(x_ / 1e-80)
        if a_ >= 30.0 and b_ >= 30.0:
            mean_ = (a_ + b_) * x_
            v_ = excess_ / (a_ + mean_)
            u_ = v_ * v_
            mean__2 = (a_ + b_) * y_
            excess__2 = -excess_
            v__2 = excess__2 / (b_ + mean__2)
            u__2 = v__2 * v__2
            total_ = (v_ * (excess_ + a_ * u_ * ((((0.18571915277631218 * u_ + 0.22218793500791942) * u_ + 0.2857144084154546) * u_ + 0.39999999984648377) * u_ + 0.6666666666666974)) if u_ < 0.01 else 2.0 * a_ * atanh(v_) - excess_ if u_ < 0.25 else a_ * (log(a_ / mean_) if mean_ > 1e-280 else log(a_) - log(mean_)) - excess_) + (v__2 * (excess__2 + b_ * u__2 * ((((0.18571915277631218 * u__2 + 0.22218793500791942) * u__2 + 0.2857144084154546) * u__2 + 0.39999999984648377) * u__2 + 0.6666666666666974)) if u__2 < 0.01 else 2.0 * b_ * atanh(v__2) - excess__2 if u__2 < 0.25 else b_ * (log(b_ / mean__2) if mean__2 > 1e-280 else log(b_) - log(mean__2)) - excess__2)
            if total_ <= 0.1 * min(a_, b_):
                n_ = a_ + b_
                h_ = 1.0 / a_ + 1.0 / b_
                rho_ = 1.0 / (h_ * n_)
                w_ = sqrt(2.0 * total_) if excess_ > 0.0 else -sqrt(2.0 * total_)
                reach_ = 2.0 * h_ * total_
                last_ = ((((((4.573849791118395e-10 * rho_ + 2.6632021840645688e-11) * rho_ + 9.675092836437443e-12) * rho_ + -7.281836167770802e-12) * rho_ + -2.153764786355969e-09) * rho_ + 7.2648956221081404e-09) * rho_ + -5.031234770230235e-09) * rho_ + 9.14769958223679e-10
                weight_ = (((((-5.130904892120154e-09 * rho_ + -1.2547642482103691e-09) * rho_ + 0.0) * rho_ + -1.3666121474890463e-09) * rho_ + 4.3668615532660644e-08) * rho_ + -4.6178144029081385e-08) * rho_ + 1.0261809784240309e-08 + 14.0 * h_ * last_
                weight__2 = ((((-8.832976368413039e-08 * rho_ + -3.3159612492031333e-09) * rho_ + -3.3159612492031333e-09) * rho_ + -3.466871322381153e-07) * rho_ + 6.183083457889128e-07) * rho_ + -1.7665952736826078e-07 + 12.0 * h_ * weight_
                weight__3 = (((9.2703110535758e-07 * rho_ + 3.2000717871774115e-07) * rho_ + -2.8701674792209774e-07) * rho_ + 4.6351555267879e-06) * rho_ + -1.85406221071516e-06 + 10.0 * h_ * weight__2
                weight__4 = ((1.959631589261219e-05 * rho_ + 0.0) * rho_ + -5.878894767783657e-05) * rho_ + 3.919263178522438e-05 + 8.0 * h_ * weight__3
                weight__5 = (-0.0001763668430335097 * rho_ + -0.0001763668430335097) * rho_ + 0.0003527336860670194 + 6.0 * h_ * weight__4
                weight__6 = -0.007407407407407408 * rho_ + -0.014814814814814815 + 4.0 * h_ * weight__5
                last__2 = ((((((4.382036018453353e-09 * rho_ + 4.2999061175650634e-11) * rho_ + -3.429626562767029e-11) * rho_ + 1.2029438797897155e-10) * rho_ + 3.0502255884470866e-08) * rho_ + -6.13055051971713e-08) * rho_ + 3.067425212917347e-08) * rho_ + -4.382036018453353e-09
                weight__7 = (((((6.707853543401498e-09 * rho_ + -6.285387379509914e-09) * rho_ + 2.072882626384141e-09) * rho_ + -3.227186922533274e-08) * rho_ + 6.66560692701234e-08) * rho_ + -4.024712126040899e-08) * rho_ + 6.707853543401498e-09 + 13.0 * h_ * last__2
                weight__8 = ((((-8.296711340953087e-07 * rho_ + -2.0235634358148075e-08) * rho_ + 4.047126871629615e-08) * rho_ + 4.128120036118395e-06) * rho_ + -4.148355670476543e-06) * rho_ + 8.296711340953087e-07 + 11.0 * h_ * weight__7
                weight__9 = (((-2.185448510679992e-06 * rho_ + 2.1280374289633547e-06) * rho_ + -6.4989344503233396e-06) * rho_ + 8.741794042719968e-06) * rho_ + -2.185448510679992e-06 + 9.0 * h_ * weight__8
                weight__10 = ((0.0001787551440329218 * rho_ + 1.9290123456790123e-05) * rho_ + 0.0005362654320987655) * rho_ + -0.0001787551440329218 + 7.0 * h_ * weight__9
                weight__11 = (0.0011574074074074073 * rho_ + -0.0023148148148148147) * rho_ + 0.0011574074074074073 + 5.0 * h_ * weight__10
                weight__12 = -0.08333333333333333 * rho_ + 0.08333333333333333 + 3.0 * h_ * weight__11
                correction_ = ((a_ - b_) / n_ * sqrt(h_) * (-0.3333333333333333 + 2.0 * h_ * weight__6 + reach_ * (weight__6 + reach_ * (weight__5 + reach_ * (weight__4 + reach_ * (weight__3 + reach_ * (weight__2 + reach_ * (weight_ + reach_ * last_))))))) + h_ * w_ * (weight__12 + reach_ * (weight__11 + reach_ * (weight__10 + reach_ * (weight__9 + reach_ * (weight__8 + reach_ * (weight__7 + reach_ * last__2))))))) / (2.5066282746310007 * (1.0 + h_ * weight__12))
                return log(0.5 * erfc(0.7071067811865476 * w_) + exp(-total_) * correction_) if w_ < 20.0 else log(0.5 * _scaled_erfc(0.7071067811865476 * w_) + correction_) - total_
        return _log_tail_by_series(a_, b_, x_) if a_ < 0.5 else _log_tail_by_fraction(a_, b_, x_, y_, excess_)
    def _scaled_erfc(x_):
        x__2 = (x_ - 4.0) / (x_ + 4.0)
        return ((((((((((((((((((((((1.6403183696752708e-09 * x__2 + -6.984021100158542e-09) * x__2 + -1.673812797437216e-08) * x__2 + 9.290772873032215e-08) * x__2 + 7.202517584836005e-08) * x__2 + -8.019174684327191e-07) * x__2 + 2.968409172531307e-07) * x__2 + 5.6894090899650724e-06) * x__2 + -1.1224122281497544e-05) * x__2 + -2.4387691264306046e-05) * x__2 + 0.00015062257137043143) * x__2 + -0.0001992610018544279) * x__2 + -0.0007577735257382458) * x__2 + 0.005031971017234254) * x__2 + -0.016197734020451597) * x__2 + 0.03716751538360477) * x__2 + -0.06633036581541651) * x__2 + 0.0937328350110569) * x__2 + -0.10103906603618064) * x__2 + 0.06809705425420673) * x__2 + 0.015379652102618402) * x__2 + -0.139621116840557) * x__2 + 1.2329951186255526) / (1.0 + 2.0 * x_)
    def _log_tail_by_series(a_, b_, x_):
        term_ = 1.0
        total_ = 0.0
        for i_ in range(1, 200):
            term_ = term_ * ((i_ - b_) * x_ / i_)
            total_ = total_ + term_ / (a_ + i_)
            if abs(term_) < 1e-17:
                return a_ * log(x_) + _log_gamma_rise(b_, a_) - _log_gamma_rise(1.0, a_) + log1p(a_ * total_)
        give_up('the incomplete beta series did not converge')
    def _log_gamma_rise(x_, rise_):
        total_ = 0.0
        for i_ in range(0, int(max(21.0 - x_, 0.0))):
            total_ = total_ - log1p(rise_ / x_)
            x_ = x_ + 1.0
        if rise_ > 0.0001:
            x__2 = x_ + rise_
            total_ = total_ + (0.08333333333333333 / (x__2 + 0.03333333333333333 / (x__2 + 0.2523809523809524 / (x__2 + 0.5256064690026954 / x__2))) - 0.08333333333333333 / (x_ + 0.03333333333333333 / (x_ + 0.2523809523809524 / (x_ + 0.5256064690026954 / x_))))
        else:
            x__3 = x_ + 0.5 * rise_
            inverse_square_ = 1.0 / (x__3 * x__3)
            total_ = total_ + rise_ * (inverse_square_ * (((((0.021092796092796094 * inverse_square_ + -0.007575757575757576) * inverse_square_ + 0.004166666666666667) * inverse_square_ + -0.003968253968253968) * inverse_square_ + 0.008333333333333333) * inverse_square_ + -0.08333333333333333))
        return total_ + ((x_ + rise_ - 0.5) * log1p(rise_ / x_) - rise_) + rise_ * log(x_)
    def _log_tail_by_fraction(a_, b_, x_, y_, excess_):
        value_ = a_ * max(excess_ + 1.0, 1e-30) / (a_ + 1.0)
        ahead_ = value_
        behind_ = 0.0
        j_ = 0.0
        for i_ in range(0, 400):
            j_ = j_ + 1.0
            middle_ = a_ + j_ + j_ - 1.0
            inner_ = j_ * (b_ - j_) * x_ / middle_
            numerator_ = inner_ * x_ * (a_ + j_ - 1.0) * (middle_ + b_ - j_) / middle_
            denominator_ = j_ + inner_ + (a_ + j_) / (middle_ + 2.0) * (excess_ + 1.0 + j_ + j_ * y_)
            behind_ = 1.0 / (denominator_ + numerator_ * behind_)
            ahead_ = denominator_ + numerator_ / ahead_
            value_ = value_ * (ahead_ * behind_)
            if abs(ahead_ * behind_ - 1.0) < 1e-15:
                return _log_binomial_term(a_, b_, x_, y_, excess_) + log(a_ * b_ / (a_ + b_)) - log(value_)
        give_up('the incomplete beta fraction did not converge')
    def _log_complement(log_p_):
        return log1p(-exp(log_p_)) + 0.0 if log_p_ < -0.7 else log(-expm1(log_p_))
    SD['loaded'] = True
try:
    q_, a_, b_ = args
    if not (((0.0 <= q_ and q_ <= 1.0) and (1e-100 <= a_ and a_ <= 1e+30)) and (1e-100 <= b_ and b_ <= 1e+30)):
        if not (0.0 <= q_ and q_ <= 1.0):
            _reject_range('q', q_, 0.0, 1.0)
        if not (1e-100 <= a_ and a_ <= 1e+30):
            _reject_range('a', a_, 1e-100, 1e+30)
        if not (1e-100 <= b_ and b_ <= 1e+30):
            _reject_range('b', b_, 1e-100, 1e+30)
    if not (0.0 < q_ and q_ < 1.0):
        return abs(q_)
    if q_ <= 0.5:
        t_ = _log_odds_quantile(a_, b_, q_)
        return 1.0 / (1.0 + exp(-t_)) if t_ > 0.0 else exp(t_) / (1.0 + exp(t_))
    t__2 = -_log_odds_quantile(b_, a_, 1.0 - q_)
    return 1.0 / (1.0 + exp(-t__2)) if t__2 > 0.0 else exp(t__2) / (1.0 + exp(t__2))
except plpy.Error as error:
    hide_frames(error)
    raise
$python$;
COMMENT ON FUNCTION rankstats.beta_ppf(double precision, double precision, double precision) IS 'The point with a share q of Beta(a, b) below it.';

CREATE OR REPLACE FUNCTION rankstats._beta_prior_model("successes" bytea, "trials" bytea, "occurrences" bytea, "is_first" boolean, "is_last" boolean)
RETURNS rankstats.beta_shape
IMMUTABLE PARALLEL SAFE STRICT COST 500000 LANGUAGE plpython3u AS $python$
global FUNCTION, merge, chain, islice, ROWS_BETWEEN_CANCELS, lru_cache, os, sys, exp, log, log1p, sqrt, OLDEST_SCIPY, array, HELD, FEWEST_ROWS_FOR_NUMPY, BLOCK_ROWS, SORTED_AT_ONCE, pieces_of, cancellable, sort_list, raise_error, refuse, give_up, hide_frames, server_flag, allow_cancel, numpy_problem, row_count, as_array, as_vector, suits_numpy, run_model, gathered, blocks, kept_rows, fill, appended, row_by_row, sort_vector, distinct_rows, format_number, _settle_successes, _check_range, _reject_range, _reject, _is_rounding, _is_real, _run_starts, _run_starts_on_arrays, _run_numbers, _run_numbers_on_arrays, _running_maximum, _sums_by_group, _total_rise, _total_rise_on_arrays, _beta_strength_score, _beta_strength_score_on_arrays, _model, _model_on_arrays, import_numpy
if not SD:
    FUNCTION = 'beta_prior'
    from heapq import merge
    from itertools import chain
    from itertools import islice
    ROWS_BETWEEN_CANCELS = 4096
    from functools import lru_cache
    import os
    import sys
    from math import exp
    from math import log
    from math import log1p
    from math import sqrt
    OLDEST_SCIPY = (1, 10)
    from array import array
    HELD = 'rankstats: columns'
    FEWEST_ROWS_FOR_NUMPY = 128
    BLOCK_ROWS = 8192
    SORTED_AT_ONCE = 2000000
    def pieces_of(items):
        remaining = iter(items)
        while (piece := list(islice(remaining, ROWS_BETWEEN_CANCELS))):
            allow_cancel()
            yield piece
    def cancellable(items):
        return items if len(items) < 64 else chain.from_iterable(pieces_of(items))
    def sort_list(column):
        key, size, run = (column.__getitem__, len(column), 256 * ROWS_BETWEEN_CANCELS)
        if size <= run:
            return sorted(range(size), key=key)
        starts = range(0, size, run)
        runs = [sorted(cancellable(range(i, min(i + run, size))), key=key) for i in starts]
        return list(chain.from_iterable(pieces_of(merge(*runs, key=key))))
    def raise_error(function, message, hint, sqlstate):
        error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
        error.sqlstate = sqlstate
        error.hint = hint or None
        raise error
    def refuse(message, hint):
        raise_error(FUNCTION, message, hint, '22023')
    def give_up(message):
        raise_error('rankstats', message, '', 'XX000')
    def hide_frames(error):
        error.__traceback__ = None
    @lru_cache
    def server_flag(name):
        try:
            import ctypes
            return ctypes.c_int.in_dll(ctypes.CDLL(None), name) if os.name == 'posix' else None
        except (ImportError, ValueError):
            return None
    def allow_cancel():
        if not server_flag('InterruptPending'):
            return
        if server_flag('QueryCancelPending') or server_flag('ProcDiePending'):
            plpy.info('rankstats: interrupted')
        elif server_flag('TransactionTimeoutPending') is not None:
            plpy.execute('SELECT')
    @lru_cache
    def numpy_problem():
        for library in ('OPENBLAS', 'OMP', 'MKL'):
            os.environ[library + '_NUM_THREADS'] = '1'
        try:
            import scipy
            if tuple(map(int, scipy.__version__.split('.')[:2])) < OLDEST_SCIPY:
                return 'has scipy ' + scipy.__version__ + ', which is older than 1.10'
            import_numpy()
        except Exception as error:
            return 'cannot import numpy and scipy (' + str(error).strip().partition('\n')[0] + ')'
        return ''
    def row_count(sent):
        return max(len(sent) - 20, 0) // 12
    def as_array(sent):
        words = array('I', sent[20:])
        del words[::3]
        column = array('d', words.tobytes())
        if sys.byteorder == 'little':
            column.byteswap()
        return column
    def as_vector(sent):
        return np.ndarray(row_count(sent), '>f8', sent, 24, (12,)).astype(float)
    def suits_numpy(rows):
        return rows >= FEWEST_ROWS_FOR_NUMPY and (not numpy_problem())
    def run_model(on_lists, on_arrays, columns, *scalars):
        if not suits_numpy(0 if columns[0] is None else len(columns[0])):
            return on_lists(*columns, *scalars)
        with np.errstate(all='ignore'):
            return on_arrays(*(x if x is None else np.asarray(x) for x in columns), *scalars)
    def gathered(pieces, is_first, is_last):
        if is_first:
            GD[HELD] = [array('d') for _ in pieces]
        columns = map(as_array, pieces)
        if row_count(pieces[0]) > row_count(pieces[-1]):
            numpy_problem()
            columns = distinct_rows(*map(as_vector, pieces[:-1]))
        for whole, column in zip(GD[HELD], columns):
            whole.frombytes(memoryview(column).cast('B'))
        return GD.pop(HELD) if is_last else None
    def blocks(start, stop, size=BLOCK_ROWS):
        for first in range(start, stop, size):
            allow_cancel()
            yield slice(first, min(first + size, stop))
    def kept_rows(values, rows, mask):
        column = values if np.ndim(values) else np.full(rows.stop - rows.start, values)
        return column if mask is True else column[mask]
    def fill(column, filled, values):
        column[filled:filled + len(values)] = values
        return filled + len(values)
    def appended(column, value):
        size, room = (len(column), column.base)
        if room is None or len(room) == size:
            room = np.resize(column, 2 * size + 8).copy()
        room[size] = value
        return room[:size + 1]
    def row_by_row(routine, fields, rows, mask, *arguments):
        size = rows.stop - rows.start
        results = np.zeros((fields, size) if fields else size)
        chosen = np.flatnonzero(np.broadcast_to(mask, size))
        if len(chosen):
            columns = [x * len(chosen) if isinstance(x, list) else np.broadcast_to(x, size)[chosen].tolist() for x in arguments]
            results.T[chosen] = list(map(routine, *columns))
        return results
    def sort_vector(column):
        allow_cancel()
        if len(column) <= SORTED_AT_ONCE:
            return np.argsort(column)
        halves = np.split(np.argpartition(column, len(column) // 2), [len(column) // 2])
        return np.concatenate([half[sort_vector(column[half])] for half in halves])
    def distinct_rows(*columns):
        fields = [np.where(np.isnan(each), -np.pi, each) for each in columns]
        with np.errstate(all='ignore'):
            order = np.argsort(sum((each * np.pi ** (-3 * place) for place, each in enumerate(fields))))
        differs = np.zeros(len(order), bool)
        for each in fields:
            ordered = each[order]
            differs[1:] |= ordered[1:] != ordered[:-1]
        differs[0] = True
        starts = np.flatnonzero(differs)
        firsts = order[starts]
        return [*(each[firsts] for each in columns), np.diff(starts, append=len(order)) * 1.0]
    def format_number(x):
        if 1000000000000000.0 <= abs(x) < 1e+16:
            return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
        return repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity').removesuffix('.0')
    def _settle_successes(name_, successes_, trials_name_, trials_):
        _check_range(trials_name_, trials_, 0.0, 9007199254740992.0)
        is_over_ = trials_ < successes_ and successes_ <= 9007199254740992.0
        if (is_over_ and successes_ < trials_ + 1.0) and _is_rounding(successes_, trials_, 1e-12):
            return trials_
        _reject(name_, successes_, 'between 0 and ' + trials_name_ + ' (' + format_number(trials_) + ')', 'For ups and downs, pass (ups, ups + downs).' if is_over_ else '')
    def _check_range(name_, value_, low_, high_):
        if not (low_ <= value_ and value_ <= high_):
            _reject_range(name_, value_, low_, high_)
        return None
    def _reject_range(name_, value_, low_, high_):
        _reject(name_, value_, 'between ' + format_number(low_) + ' and ' + format_number(high_), '')
    def _reject(name_, value_, allowed_, hint_):
        refuse(name_ + ' is ' + format_number(value_) + ', but must be ' + allowed_, hint_)
    def _is_rounding(value_, limit_, share_):
        excess_ = abs(value_ - limit_)
        if not excess_ <= 1e-05 * abs(limit_):
            return False
        return (excess_ <= share_ * abs(limit_) or _is_real(value_)) or _is_real(limit_)
    def _is_real(x_):
        scaled_ = 536870913.0 * x_
        return scaled_ - (scaled_ - x_) == x_
    def _run_starts(ordered_):
        items_ = []
        items_ = [i_ for i_ in cancellable(range(0, len(ordered_))) if i_ == 0 or ordered_[i_] != ordered_[i_ - 1]]
        return items_
    def _run_starts_on_arrays(ordered_):
        items_ = np.zeros(0, int)
        items_ = np.empty(max(len(ordered_) - 0, 0), items_.dtype)
        filled = 0
        for rows in blocks(0, len(ordered_)):
            i_ = np.arange(rows.start, rows.stop)
            holds1 = (i_ == 0) | (ordered_[rows] != np.take(ordered_, i_ - 1, mode='clip'))
            if np.count_nonzero(holds1):
                filled = fill(items_, filled, kept_rows(i_, rows, holds1))
        items_ = items_[:filled]
        return items_
    def _run_numbers(starts_, size_):
        items_ = []
        items_ = [i_ * 1.0 for i_ in cancellable(range(0, len(starts_)))]
        return _running_maximum(_sums_by_group(starts_, items_, size_))
    def _run_numbers_on_arrays(starts_, size_):
        items_ = np.zeros(0, float)
        items_ = np.empty(max(len(starts_) - 0, 0), items_.dtype)
        filled = 0
        for rows in blocks(0, len(starts_)):
            i_ = np.arange(rows.start, rows.stop)
            filled = fill(items_, filled, kept_rows(i_ * 1.0, rows, True))
        items_ = items_[:filled]
        return np.maximum.accumulate(np.bincount(starts_, items_, size_).astype(float, copy=False))
    def _running_maximum(column_):
        highest_ = -1e309
        maxima_ = []
        for item_ in cancellable(column_):
            highest_ = item_ if item_ > highest_ else highest_
            maxima_.append(highest_)
        return maxima_
    def _sums_by_group(groups_, column_, size_):
        sums_ = [0.0] * size_
        for i_ in cancellable(range(0, len(groups_))):
            member_ = groups_[i_]
            sums_[member_] = sums_[member_] + column_[i_]
        return sums_
    def _total_rise(counts_, weights_, shape_):
        if shape_ >= 10.0:
            inverse_square_ = 1.0 / (shape_ * shape_)
            digamma_remainder_ = inverse_square_ * (((((0.021092796092796094 * inverse_square_ + -0.007575757575757576) * inverse_square_ + 0.004166666666666667) * inverse_square_ + -0.003968253968253968) * inverse_square_ + 0.008333333333333333) * inverse_square_ + -0.08333333333333333) - 0.5 / shape_
        else:
            top_ = shape_ + 10.0
            u_ = shape_ * (shape_ + 9.0)
            inverse_square__2 = 1.0 / (top_ * top_)
            digamma_remainder_ = inverse_square__2 * (((((0.021092796092796094 * inverse_square__2 + -0.007575757575757576) * inverse_square__2 + 0.004166666666666667) * inverse_square__2 + -0.003968253968253968) * inverse_square__2 + 0.008333333333333333) * inverse_square__2 + -0.08333333333333333) - 0.5 / top_ + log(top_ / shape_) - (2.0 * shape_ + 9.0) * (1.0 / u_ + 1.0 / (u_ + 8.0) + 1.0 / (u_ + 14.0) + 1.0 / (u_ + 18.0) + 1.0 / (u_ + 20.0))
        total_ = 0.0
        for i_ in cancellable(range(0, len(counts_))):
            member_ = counts_[i_]
            x_ = shape_ + member_
            if x_ >= 10.0:
                inverse_square__3 = 1.0 / (x_ * x_)
                digamma_remainder__2 = inverse_square__3 * (((((0.021092796092796094 * inverse_square__3 + -0.007575757575757576) * inverse_square__3 + 0.004166666666666667) * inverse_square__3 + -0.003968253968253968) * inverse_square__3 + 0.008333333333333333) * inverse_square__3 + -0.08333333333333333) - 0.5 / x_
            else:
                top__2 = x_ + 10.0
                u__2 = x_ * (x_ + 9.0)
                inverse_square__4 = 1.0 / (top__2 * top__2)
                digamma_remainder__2 = inverse_square__4 * (((((0.021092796092796094 * inverse_square__4 + -0.007575757575757576) * inverse_square__4 + 0.004166666666666667) * inverse_square__4 + -0.003968253968253968) * inverse_square__4 + 0.008333333333333333) * inverse_square__4 + -0.08333333333333333) - 0.5 / top__2 + log(top__2 / x_) - (2.0 * x_ + 9.0) * (1.0 / u__2 + 1.0 / (u__2 + 8.0) + 1.0 / (u__2 + 14.0) + 1.0 / (u__2 + 18.0) + 1.0 / (u__2 + 20.0))
            total_ += weights_[i_] * (log1p(member_ / shape_) + (digamma_remainder__2 - digamma_remainder_))
        return total_
    def _total_rise_on_arrays(counts_, weights_, shape_):
        if shape_ >= 10.0:
            inverse_square_ = 1.0 / (shape_ * shape_)
            digamma_remainder_ = inverse_square_ * (((((0.021092796092796094 * inverse_square_ + -0.007575757575757576) * inverse_square_ + 0.004166666666666667) * inverse_square_ + -0.003968253968253968) * inverse_square_ + 0.008333333333333333) * inverse_square_ + -0.08333333333333333) - 0.5 / shape_
        else:
            top_ = shape_ + 10.0
            u_ = shape_ * (shape_ + 9.0)
            inverse_square__2 = 1.0 / (top_ * top_)
            digamma_remainder_ = inverse_square__2 * (((((0.021092796092796094 * inverse_square__2 + -0.007575757575757576) * inverse_square__2 + 0.004166666666666667) * inverse_square__2 + -0.003968253968253968) * inverse_square__2 + 0.008333333333333333) * inverse_square__2 + -0.08333333333333333) - 0.5 / top_ + log(top_ / shape_) - (2.0 * shape_ + 9.0) * (1.0 / u_ + 1.0 / (u_ + 8.0) + 1.0 / (u_ + 14.0) + 1.0 / (u_ + 18.0) + 1.0 / (u_ + 20.0))
        total_ = 0.0
        for rows in blocks(0, len(counts_)):
            member_ = counts_[rows]
            x_ = shape_ + member_
            inverse_square__3 = np.float64(0)
            digamma_remainder__2 = np.float64(0)
            top__2 = np.float64(0)
            u__2 = np.float64(0)
            inverse_square__4 = np.float64(0)
            holds1 = x_ >= 10.0
            fails1 = np.logical_not(holds1)
            if np.count_nonzero(holds1):
                inverse_square__3 = 1.0 / (x_ * x_)
                digamma_remainder__2 = inverse_square__3 * (((((0.021092796092796094 * inverse_square__3 + -0.007575757575757576) * inverse_square__3 + 0.004166666666666667) * inverse_square__3 + -0.003968253968253968) * inverse_square__3 + 0.008333333333333333) * inverse_square__3 + -0.08333333333333333) - 0.5 / x_
            if np.count_nonzero(fails1):
                top__2 = x_ + 10.0
                u__2 = x_ * (x_ + 9.0)
                inverse_square__4 = 1.0 / (top__2 * top__2)
                digamma_remainder__2 = np.where(fails1, inverse_square__4 * (((((0.021092796092796094 * inverse_square__4 + -0.007575757575757576) * inverse_square__4 + 0.004166666666666667) * inverse_square__4 + -0.003968253968253968) * inverse_square__4 + 0.008333333333333333) * inverse_square__4 + -0.08333333333333333) - 0.5 / top__2 + np.log(top__2 / x_) - (2.0 * x_ + 9.0) * (1.0 / u__2 + 1.0 / (u__2 + 8.0) + 1.0 / (u__2 + 14.0) + 1.0 / (u__2 + 18.0) + 1.0 / (u__2 + 20.0)), digamma_remainder__2)
            total_ += float(kept_rows(weights_[rows] * (np.log1p(member_ / shape_) + (digamma_remainder__2 - digamma_remainder_)), rows, True).sum())
        return total_
    def _beta_strength_score(k_, n_, weights_, strength_, log_odds_):
        alpha_ = strength_ * (1.0 / (1.0 + exp(-log_odds_)) if log_odds_ > 0.0 else exp(log_odds_) / (1.0 + exp(log_odds_)))
        t_ = -log_odds_
        beta_ = strength_ * (1.0 / (1.0 + exp(-t_)) if t_ > 0.0 else exp(t_) / (1.0 + exp(t_)))
        if alpha_ >= 10.0:
            inverse_square_ = 1.0 / (alpha_ * alpha_)
            digamma_remainder_ = inverse_square_ * (((((0.021092796092796094 * inverse_square_ + -0.007575757575757576) * inverse_square_ + 0.004166666666666667) * inverse_square_ + -0.003968253968253968) * inverse_square_ + 0.008333333333333333) * inverse_square_ + -0.08333333333333333) - 0.5 / alpha_
        else:
            top_ = alpha_ + 10.0
            u_ = alpha_ * (alpha_ + 9.0)
            inverse_square__2 = 1.0 / (top_ * top_)
            digamma_remainder_ = inverse_square__2 * (((((0.021092796092796094 * inverse_square__2 + -0.007575757575757576) * inverse_square__2 + 0.004166666666666667) * inverse_square__2 + -0.003968253968253968) * inverse_square__2 + 0.008333333333333333) * inverse_square__2 + -0.08333333333333333) - 0.5 / top_ + log(top_ / alpha_) - (2.0 * alpha_ + 9.0) * (1.0 / u_ + 1.0 / (u_ + 8.0) + 1.0 / (u_ + 14.0) + 1.0 / (u_ + 18.0) + 1.0 / (u_ + 20.0))
        if beta_ >= 10.0:
            inverse_square__3 = 1.0 / (beta_ * beta_)
            digamma_remainder__2 = inverse_square__3 * (((((0.021092796092796094 * inverse_square__3 + -0.007575757575757576) * inverse_square__3 + 0.004166666666666667) * inverse_square__3 + -0.003968253968253968) * inverse_square__3 + 0.008333333333333333) * inverse_square__3 + -0.08333333333333333) - 0.5 / beta_
        else:
            top__2 = beta_ + 10.0
            u__2 = beta_ * (beta_ + 9.0)
            inverse_square__4 = 1.0 / (top__2 * top__2)
            digamma_remainder__2 = inverse_square__4 * (((((0.021092796092796094 * inverse_square__4 + -0.007575757575757576) * inverse_square__4 + 0.004166666666666667) * inverse_square__4 + -0.003968253968253968) * inverse_square__4 + 0.008333333333333333) * inverse_square__4 + -0.08333333333333333) - 0.5 / top__2 + log(top__2 / beta_) - (2.0 * beta_ + 9.0) * (1.0 / u__2 + 1.0 / (u__2 + 8.0) + 1.0 / (u__2 + 14.0) + 1.0 / (u__2 + 18.0) + 1.0 / (u__2 + 20.0))
        if strength_ >= 10.0:
            inverse_square__5 = 1.0 / (strength_ * strength_)
            digamma_remainder__3 = inverse_square__5 * (((((0.021092796092796094 * inverse_square__5 + -0.007575757575757576) * inverse_square__5 + 0.004166666666666667) * inverse_square__5 + -0.003968253968253968) * inverse_square__5 + 0.008333333333333333) * inverse_square__5 + -0.08333333333333333) - 0.5 / strength_
        else:
            top__3 = strength_ + 10.0
            u__3 = strength_ * (strength_ + 9.0)
            inverse_square__6 = 1.0 / (top__3 * top__3)
            digamma_remainder__3 = inverse_square__6 * (((((0.021092796092796094 * inverse_square__6 + -0.007575757575757576) * inverse_square__6 + 0.004166666666666667) * inverse_square__6 + -0.003968253968253968) * inverse_square__6 + 0.008333333333333333) * inverse_square__6 + -0.08333333333333333) - 0.5 / top__3 + log(top__3 / strength_) - (2.0 * strength_ + 9.0) * (1.0 / u__3 + 1.0 / (u__3 + 8.0) + 1.0 / (u__3 + 14.0) + 1.0 / (u__3 + 18.0) + 1.0 / (u__3 + 20.0))
        total_ = 0.0
        for i_ in cancellable(range(0, len(k_))):
            wins_ = k_[i_]
            trials_ = n_[i_]
            losses_ = trials_ - wins_
            kept_ = strength_ / (trials_ + strength_)
            gap_ = (wins_ * beta_ - losses_ * alpha_) / (trials_ + strength_)
            shift_ = gap_ / alpha_
            x_ = wins_ + alpha_
            if x_ >= 10.0:
                inverse_square__7 = 1.0 / (x_ * x_)
                digamma_remainder__4 = inverse_square__7 * (((((0.021092796092796094 * inverse_square__7 + -0.007575757575757576) * inverse_square__7 + 0.004166666666666667) * inverse_square__7 + -0.003968253968253968) * inverse_square__7 + 0.008333333333333333) * inverse_square__7 + -0.08333333333333333) - 0.5 / x_
            else:
                top__4 = x_ + 10.0
                u__4 = x_ * (x_ + 9.0)
                inverse_square__8 = 1.0 / (top__4 * top__4)
                digamma_remainder__4 = inverse_square__8 * (((((0.021092796092796094 * inverse_square__8 + -0.007575757575757576) * inverse_square__8 + 0.004166666666666667) * inverse_square__8 + -0.003968253968253968) * inverse_square__8 + 0.008333333333333333) * inverse_square__8 + -0.08333333333333333) - 0.5 / top__4 + log(top__4 / x_) - (2.0 * x_ + 9.0) * (1.0 / u__4 + 1.0 / (u__4 + 8.0) + 1.0 / (u__4 + 14.0) + 1.0 / (u__4 + 18.0) + 1.0 / (u__4 + 20.0))
            shift__2 = -gap_ / beta_
            x__2 = losses_ + beta_
            if x__2 >= 10.0:
                inverse_square__9 = 1.0 / (x__2 * x__2)
                digamma_remainder__5 = inverse_square__9 * (((((0.021092796092796094 * inverse_square__9 + -0.007575757575757576) * inverse_square__9 + 0.004166666666666667) * inverse_square__9 + -0.003968253968253968) * inverse_square__9 + 0.008333333333333333) * inverse_square__9 + -0.08333333333333333) - 0.5 / x__2
            else:
                top__5 = x__2 + 10.0
                u__5 = x__2 * (x__2 + 9.0)
                inverse_square__10 = 1.0 / (top__5 * top__5)
                digamma_remainder__5 = inverse_square__10 * (((((0.021092796092796094 * inverse_square__10 + -0.007575757575757576) * inverse_square__10 + 0.004166666666666667) * inverse_square__10 + -0.003968253968253968) * inverse_square__10 + 0.008333333333333333) * inverse_square__10 + -0.08333333333333333) - 0.5 / top__5 + log(top__5 / x__2) - (2.0 * x__2 + 9.0) * (1.0 / u__5 + 1.0 / (u__5 + 8.0) + 1.0 / (u__5 + 14.0) + 1.0 / (u__5 + 18.0) + 1.0 / (u__5 + 20.0))
            x__3 = trials_ + strength_
            if x__3 >= 10.0:
                inverse_square__11 = 1.0 / (x__3 * x__3)
                digamma_remainder__6 = inverse_square__11 * (((((0.021092796092796094 * inverse_square__11 + -0.007575757575757576) * inverse_square__11 + 0.004166666666666667) * inverse_square__11 + -0.003968253968253968) * inverse_square__11 + 0.008333333333333333) * inverse_square__11 + -0.08333333333333333) - 0.5 / x__3
            else:
                top__6 = x__3 + 10.0
                u__6 = x__3 * (x__3 + 9.0)
                inverse_square__12 = 1.0 / (top__6 * top__6)
                digamma_remainder__6 = inverse_square__12 * (((((0.021092796092796094 * inverse_square__12 + -0.007575757575757576) * inverse_square__12 + 0.004166666666666667) * inverse_square__12 + -0.003968253968253968) * inverse_square__12 + 0.008333333333333333) * inverse_square__12 + -0.08333333333333333) - 0.5 / top__6 + log(top__6 / x__3) - (2.0 * x__3 + 9.0) * (1.0 / u__6 + 1.0 / (u__6 + 8.0) + 1.0 / (u__6 + 14.0) + 1.0 / (u__6 + 18.0) + 1.0 / (u__6 + 20.0))
            total_ += weights_[i_] * (alpha_ * ((log1p(shift_) if shift_ > -0.5 else log((wins_ + alpha_) / alpha_ * kept_)) - shift_ + (digamma_remainder__4 - digamma_remainder_)) + beta_ * ((log1p(shift__2) if shift__2 > -0.5 else log((losses_ + beta_) / beta_ * kept_)) - shift__2 + (digamma_remainder__5 - digamma_remainder__2)) - strength_ * (digamma_remainder__6 - digamma_remainder__3))
        return total_
    def _beta_strength_score_on_arrays(k_, n_, weights_, strength_, log_odds_):
        alpha_ = strength_ * (1.0 / (1.0 + exp(-log_odds_)) if log_odds_ > 0.0 else exp(log_odds_) / (1.0 + exp(log_odds_)))
        t_ = -log_odds_
        beta_ = strength_ * (1.0 / (1.0 + exp(-t_)) if t_ > 0.0 else exp(t_) / (1.0 + exp(t_)))
        if alpha_ >= 10.0:
            inverse_square_ = 1.0 / (alpha_ * alpha_)
            digamma_remainder_ = inverse_square_ * (((((0.021092796092796094 * inverse_square_ + -0.007575757575757576) * inverse_square_ + 0.004166666666666667) * inverse_square_ + -0.003968253968253968) * inverse_square_ + 0.008333333333333333) * inverse_square_ + -0.08333333333333333) - 0.5 / alpha_
        else:
            top_ = alpha_ + 10.0
            u_ = alpha_ * (alpha_ + 9.0)
            inverse_square__2 = 1.0 / (top_ * top_)
            digamma_remainder_ = inverse_square__2 * (((((0.021092796092796094 * inverse_square__2 + -0.007575757575757576) * inverse_square__2 + 0.004166666666666667) * inverse_square__2 + -0.003968253968253968) * inverse_square__2 + 0.008333333333333333) * inverse_square__2 + -0.08333333333333333) - 0.5 / top_ + log(top_ / alpha_) - (2.0 * alpha_ + 9.0) * (1.0 / u_ + 1.0 / (u_ + 8.0) + 1.0 / (u_ + 14.0) + 1.0 / (u_ + 18.0) + 1.0 / (u_ + 20.0))
        if beta_ >= 10.0:
            inverse_square__3 = 1.0 / (beta_ * beta_)
            digamma_remainder__2 = inverse_square__3 * (((((0.021092796092796094 * inverse_square__3 + -0.007575757575757576) * inverse_square__3 + 0.004166666666666667) * inverse_square__3 + -0.003968253968253968) * inverse_square__3 + 0.008333333333333333) * inverse_square__3 + -0.08333333333333333) - 0.5 / beta_
        else:
            top__2 = beta_ + 10.0
            u__2 = beta_ * (beta_ + 9.0)
            inverse_square__4 = 1.0 / (top__2 * top__2)
            digamma_remainder__2 = inverse_square__4 * (((((0.021092796092796094 * inverse_square__4 + -0.007575757575757576) * inverse_square__4 + 0.004166666666666667) * inverse_square__4 + -0.003968253968253968) * inverse_square__4 + 0.008333333333333333) * inverse_square__4 + -0.08333333333333333) - 0.5 / top__2 + log(top__2 / beta_) - (2.0 * beta_ + 9.0) * (1.0 / u__2 + 1.0 / (u__2 + 8.0) + 1.0 / (u__2 + 14.0) + 1.0 / (u__2 + 18.0) + 1.0 / (u__2 + 20.0))
        if strength_ >= 10.0:
            inverse_square__5 = 1.0 / (strength_ * strength_)
            digamma_remainder__3 = inverse_square__5 * (((((0.021092796092796094 * inverse_square__5 + -0.007575757575757576) * inverse_square__5 + 0.004166666666666667) * inverse_square__5 + -0.003968253968253968) * inverse_square__5 + 0.008333333333333333) * inverse_square__5 + -0.08333333333333333) - 0.5 / strength_
        else:
            top__3 = strength_ + 10.0
            u__3 = strength_ * (strength_ + 9.0)
            inverse_square__6 = 1.0 / (top__3 * top__3)
            digamma_remainder__3 = inverse_square__6 * (((((0.021092796092796094 * inverse_square__6 + -0.007575757575757576) * inverse_square__6 + 0.004166666666666667) * inverse_square__6 + -0.003968253968253968) * inverse_square__6 + 0.008333333333333333) * inverse_square__6 + -0.08333333333333333) - 0.5 / top__3 + log(top__3 / strength_) - (2.0 * strength_ + 9.0) * (1.0 / u__3 + 1.0 / (u__3 + 8.0) + 1.0 / (u__3 + 14.0) + 1.0 / (u__3 + 18.0) + 1.0 / (u__3 + 20.0))
        total_ = 0.0
        for rows in blocks(0, len(k_)):
            wins_ = k_[rows]
            trials_ = n_[rows]
            losses_ = trials_ - wins_
            kept_ = strength_ / (trials_ + strength_)
            gap_ = (wins_ * beta_ - losses_ * alpha_) / (trials_ + strength_)
            shift_ = gap_ / alpha_
            x_ = wins_ + alpha_
            inverse_square__7 = np.float64(0)
            digamma_remainder__4 = np.float64(0)
            top__4 = np.float64(0)
            u__4 = np.float64(0)
            inverse_square__8 = np.float64(0)
            holds1 = x_ >= 10.0
            fails1 = np.logical_not(holds1)
            if np.count_nonzero(holds1):
                inverse_square__7 = 1.0 / (x_ * x_)
                digamma_remainder__4 = inverse_square__7 * (((((0.021092796092796094 * inverse_square__7 + -0.007575757575757576) * inverse_square__7 + 0.004166666666666667) * inverse_square__7 + -0.003968253968253968) * inverse_square__7 + 0.008333333333333333) * inverse_square__7 + -0.08333333333333333) - 0.5 / x_
            if np.count_nonzero(fails1):
                top__4 = x_ + 10.0
                u__4 = x_ * (x_ + 9.0)
                inverse_square__8 = 1.0 / (top__4 * top__4)
                digamma_remainder__4 = np.where(fails1, inverse_square__8 * (((((0.021092796092796094 * inverse_square__8 + -0.007575757575757576) * inverse_square__8 + 0.004166666666666667) * inverse_square__8 + -0.003968253968253968) * inverse_square__8 + 0.008333333333333333) * inverse_square__8 + -0.08333333333333333) - 0.5 / top__4 + np.log(top__4 / x_) - (2.0 * x_ + 9.0) * (1.0 / u__4 + 1.0 / (u__4 + 8.0) + 1.0 / (u__4 + 14.0) + 1.0 / (u__4 + 18.0) + 1.0 / (u__4 + 20.0)), digamma_remainder__4)
            shift__2 = -gap_ / beta_
            x__2 = losses_ + beta_
            inverse_square__9 = np.float64(0)
            digamma_remainder__5 = np.float64(0)
            top__5 = np.float64(0)
            u__5 = np.float64(0)
            inverse_square__10 = np.float64(0)
            holds2 = x__2 >= 10.0
            fails2 = np.logical_not(holds2)
            if np.count_nonzero(holds2):
                inverse_square__9 = 1.0 / (x__2 * x__2)
                digamma_remainder__5 = inverse_square__9 * (((((0.021092796092796094 * inverse_square__9 + -0.007575757575757576) * inverse_square__9 + 0.004166666666666667) * inverse_square__9 + -0.003968253968253968) * inverse_square__9 + 0.008333333333333333) * inverse_square__9 + -0.08333333333333333) - 0.5 / x__2
            if np.count_nonzero(fails2):
                top__5 = x__2 + 10.0
                u__5 = x__2 * (x__2 + 9.0)
                inverse_square__10 = 1.0 / (top__5 * top__5)
                digamma_remainder__5 = np.where(fails2, inverse_square__10 * (((((0.021092796092796094 * inverse_square__10 + -0.007575757575757576) * inverse_square__10 + 0.004166666666666667) * inverse_square__10 + -0.003968253968253968) * inverse_square__10 + 0.008333333333333333) * inverse_square__10 + -0.08333333333333333) - 0.5 / top__5 + np.log(top__5 / x__2) - (2.0 * x__2 + 9.0) * (1.0 / u__5 + 1.0 / (u__5 + 8.0) + 1.0 / (u__5 + 14.0) + 1.0 / (u__5 + 18.0) + 1.0 / (u__5 + 20.0)), digamma_remainder__5)
            x__3 = trials_ + strength_
            inverse_square__11 = np.float64(0)
            digamma_remainder__6 = np.float64(0)
            top__6 = np.float64(0)
            u__6 = np.float64(0)
            inverse_square__12 = np.float64(0)
            holds3 = x__3 >= 10.0
            fails3 = np.logical_not(holds3)
            if np.count_nonzero(holds3):
                inverse_square__11 = 1.0 / (x__3 * x__3)
                digamma_remainder__6 = inverse_square__11 * (((((0.021092796092796094 * inverse_square__11 + -0.007575757575757576) * inverse_square__11 + 0.004166666666666667) * inverse_square__11 + -0.003968253968253968) * inverse_square__11 + 0.008333333333333333) * inverse_square__11 + -0.08333333333333333) - 0.5 / x__3
            if np.count_nonzero(fails3):
                top__6 = x__3 + 10.0
                u__6 = x__3 * (x__3 + 9.0)
                inverse_square__12 = 1.0 / (top__6 * top__6)
                digamma_remainder__6 = np.where(fails3, inverse_square__12 * (((((0.021092796092796094 * inverse_square__12 + -0.007575757575757576) * inverse_square__12 + 0.004166666666666667) * inverse_square__12 + -0.003968253968253968) * inverse_square__12 + 0.008333333333333333) * inverse_square__12 + -0.08333333333333333) - 0.5 / top__6 + np.log(top__6 / x__3) - (2.0 * x__3 + 9.0) * (1.0 / u__6 + 1.0 / (u__6 + 8.0) + 1.0 / (u__6 + 14.0) + 1.0 / (u__6 + 18.0) + 1.0 / (u__6 + 20.0)), digamma_remainder__6)
            total_ += float(kept_rows(weights_[rows] * (alpha_ * (np.where(shift_ > -0.5, np.log1p(shift_), np.log((wins_ + alpha_) / alpha_ * kept_)) - shift_ + (digamma_remainder__4 - digamma_remainder_)) + beta_ * (np.where(shift__2 > -0.5, np.log1p(shift__2), np.log((losses_ + beta_) / beta_ * kept_)) - shift__2 + (digamma_remainder__5 - digamma_remainder__2)) - strength_ * (digamma_remainder__6 - digamma_remainder__3)), rows, True).sum())
        return total_
    def _model(successes_, trials_, occurrences_):
        size_ = len(successes_)
        total_ = 0.0
        for i_ in cancellable(range(0, size_)):
            successes__2 = successes_[i_]
            trials__2 = trials_[i_]
            if not (0.0 <= successes__2 and (successes__2 <= trials__2 and trials__2 <= 9007199254740992.0)):
                total_ += 1.0
        if total_ == 0.0:
            checked_column_ = successes_
        else:
            items_ = []
            for i__2 in cancellable(range(0, size_)):
                value_ = successes_[i__2]
                others_ = trials_[i__2]
                checked_ = _settle_successes('successes', value_, 'trials', others_) if not (0.0 <= value_ and (value_ <= others_ and others_ <= 9007199254740992.0)) else value_
                items_.append(checked_)
            checked_column_ = items_
        successes_ = checked_column_
        size__2 = len(trials_)
        total__2 = 0.0
        for i__3 in cancellable(range(0, size__2)):
            if min(successes_[i__3], trials_[i__3] - successes_[i__3]) >= 1e-06:
                total__2 += 1.0
        if total__2 == 0.0:
            total__3 = 0.0
            for i__4 in cancellable(range(0, size__2)):
                operand_ = successes_[i__4]
                if 0.0 < operand_ and operand_ < trials_[i__4]:
                    total__3 += 1.0
            if total__3 == 0.0:
                return None
            refuse('in some row, successes and failures must both reach 1e-06', '')
        total__4 = 0.0
        for item_ in cancellable(successes_):
            if 0.0 < item_ and item_ < 1e-50:
                total__4 += 1.0
        if total__4 == 0.0:
            flushed_ = successes_
        else:
            items__2 = []
            items__2 = [item__2 if item__2 >= 1e-50 else 0.0 for item__2 in cancellable(successes_)]
            flushed_ = items__2
        total__5 = 0.0
        for item__3 in cancellable(trials_):
            if 0.0 < item__3 and item__3 < 1e-50:
                total__5 += 1.0
        if total__5 == 0.0:
            flushed__2 = trials_
        else:
            items__3 = []
            items__3 = [item__4 if item__4 >= 1e-50 else 0.0 for item__4 in cancellable(trials_)]
            flushed__2 = items__3
        total__6 = 0.0
        for i__5 in cancellable(range(0, len(flushed_))):
            total__6 += occurrences_[i__5] * flushed_[i__5]
        total__7 = 0.0
        for i__6 in cancellable(range(0, len(flushed_))):
            total__7 += occurrences_[i__6] * (flushed__2[i__6] - flushed_[i__6])
        centre_ = log(total__6 / total__7)
        size__3 = len(occurrences_)
        total__8 = 0.0
        for item__5 in cancellable(occurrences_):
            total__8 += item__5
        total__9 = 0.0
        for i__7 in cancellable(range(0, size__3)):
            if min(flushed_[i__7], flushed__2[i__7] - flushed_[i__7]) >= 1e-06:
                total__9 += 1.0
        items__4 = []
        items__4 = [i__8 for i__8 in cancellable(range(0, size__3)) if i__8 * 0.6180339887498949 - i__8 * 0.6180339887498949 // 1.0 < min(max(128.0, size__3 / 256.0) * (occurrences_[i__8] / total__8 + 1.0 / size__3 + (1.0 / max(total__9, 1.0) if min(flushed_[i__8], flushed__2[i__8] - flushed_[i__8]) >= 1e-06 else 0.0)), 1.0)]
        items__5 = []
        items__5 = [occurrences_[item__6] / min(max(128.0, size__3 / 256.0) * (occurrences_[item__6] / total__8 + 1.0 / size__3 + (1.0 / max(total__9, 1.0) if min(flushed_[item__6], flushed__2[item__6] - flushed_[item__6]) >= 1e-06 else 0.0)), 1.0) for item__6 in cancellable(items__4)]
        items__6 = []
        items__6 = [flushed_[item__7] for item__7 in cancellable(items__4)]
        items__7 = []
        items__7 = [flushed__2[item__8] for item__8 in cancellable(items__4)]
        if len(items__6) > 2000000:
            tally_ = items__6
            tally__2 = items__5
        else:
            order_ = sort_list(items__6)
            items__8 = []
            items__8 = [items__6[item__9] for item__9 in cancellable(order_)]
            starts_ = _run_starts(items__8)
            items__9 = []
            items__9 = [int(item__10) for item__10 in cancellable(_run_numbers(starts_, len(order_)))]
            items__10 = []
            items__10 = [items__5[item__11] for item__11 in cancellable(order_)]
            items__11 = []
            items__11 = [items__8[item__12] for item__12 in cancellable(starts_)]
            tally_ = items__11
            tally__2 = _sums_by_group(items__9, items__10, len(starts_))
        items__12 = []
        items__12 = [items__7[i__9] - items__6[i__9] for i__9 in cancellable(range(0, len(items__6)))]
        if len(items__12) > 2000000:
            tally__3 = items__12
            tally__4 = items__5
        else:
            order__2 = sort_list(items__12)
            items__13 = []
            items__13 = [items__12[item__13] for item__13 in cancellable(order__2)]
            starts__2 = _run_starts(items__13)
            items__14 = []
            items__14 = [int(item__14) for item__14 in cancellable(_run_numbers(starts__2, len(order__2)))]
            items__15 = []
            items__15 = [items__5[item__15] for item__15 in cancellable(order__2)]
            items__16 = []
            items__16 = [items__13[item__16] for item__16 in cancellable(starts__2)]
            tally__3 = items__16
            tally__4 = _sums_by_group(items__14, items__15, len(starts__2))
        if len(flushed_) > 2000000:
            tally__5 = flushed_
            tally__6 = occurrences_
        else:
            order__3 = sort_list(flushed_)
            items__17 = []
            items__17 = [flushed_[item__17] for item__17 in cancellable(order__3)]
            starts__3 = _run_starts(items__17)
            items__18 = []
            items__18 = [int(item__18) for item__18 in cancellable(_run_numbers(starts__3, len(order__3)))]
            items__19 = []
            items__19 = [occurrences_[item__19] for item__19 in cancellable(order__3)]
            items__20 = []
            items__20 = [items__17[item__20] for item__20 in cancellable(starts__3)]
            tally__5 = items__20
            tally__6 = _sums_by_group(items__18, items__19, len(starts__3))
        items__21 = []
        items__21 = [flushed__2[i__10] - flushed_[i__10] for i__10 in cancellable(range(0, len(flushed_)))]
        if len(items__21) > 2000000:
            tally__7 = items__21
            tally__8 = occurrences_
        else:
            order__4 = sort_list(items__21)
            items__22 = []
            items__22 = [items__21[item__21] for item__21 in cancellable(order__4)]
            starts__4 = _run_starts(items__22)
            items__23 = []
            items__23 = [int(item__22) for item__22 in cancellable(_run_numbers(starts__4, len(order__4)))]
            items__24 = []
            items__24 = [occurrences_[item__23] for item__23 in cancellable(order__4)]
            items__25 = []
            items__25 = [items__22[item__24] for item__24 in cancellable(starts__4)]
            tally__7 = items__25
            tally__8 = _sums_by_group(items__23, items__24, len(starts__4))
        rise_ = 0.75
        drift_ = 0.0
        last_ = 1e309
        total__10 = 0.0
        for i__11 in cancellable(range(0, len(flushed__2))):
            total__10 += occurrences_[i__11] * flushed__2[i__11]
        top_ = log(total__10)
        peaks_ = []
        falls_ = []
        above_ = 0.0
        for i__12 in range(0, 1000):
            x_ = max(top_ - 1.25 * i__12, -61.0)
            tolerance_ = max(0.01 * min(abs(x_ - last_), 1.0) / (1.0 + exp(0.5 * x_)), 1e-12)
            move_ = x_ - last_ if abs(x_ - last_) < 2.0 else 0.0
            before_ = centre_
            slope_ = rise_
            last_x_ = 1e309
            last_y_ = 0.0
            reach_ = 1.0
            x__2 = min(max(centre_ + drift_ * move_, -120.0), 120.0)
            below_ = -1e309
            above__2 = 1e309
            for i__13 in range(0, 500):
                strength_ = exp(x_)
                t_ = -x__2
                y_ = log(_total_rise(tally__3, tally__4, strength_ * (1.0 / (1.0 + exp(-t_)) if t_ > 0.0 else exp(t_) / (1.0 + exp(t_)))) / _total_rise(tally_, tally__2, strength_ * (1.0 / (1.0 + exp(-x__2)) if x__2 > 0.0 else exp(x__2) / (1.0 + exp(x__2)))))
                span_ = 1.0
                if last_x_ < 1e309:
                    span_ = abs(x__2 - last_x_)
                    secant_ = (y_ - last_y_) / (x__2 - last_x_)
                    if span_ > 1e-09:
                        slope_ = secant_ if secant_ > 0.0 else 0.5 * slope_
                last_x_ = x__2
                last_y_ = y_
                step_ = -y_ / slope_
                following_ = min(max(x__2 + min(max(step_, -reach_), reach_), -120.0), 120.0)
                if abs(step_) < min(tolerance_ / span_, sqrt(tolerance_)) or following_ == x__2:
                    find_root_ = following_
                    break
                if step_ > 0.0:
                    below_ = x__2
                else:
                    above__2 = x__2
                if above__2 - below_ < 1e-15 * (1.0 + abs(x__2)):
                    find_root_ = x__2
                    break
                if abs(step_) > reach_:
                    reach_ = reach_ * 2.0
                x__2 = following_ if below_ < following_ and following_ < above__2 else 0.5 * (below_ + above__2)
            else:
                give_up('a root was not found')
            centre_ = find_root_
            rise_ = slope_
            drift_ = (centre_ - before_) / move_ if abs(move_) > 1e-06 else drift_
            last_ = x_
            here_ = _beta_strength_score(items__6, items__7, items__5, exp(x_), centre_)
            if here_ > 0.0 and 0.0 >= above_:
                peaks_.append(min(x_ + 1.25 * here_ / (here_ - above_), top_))
                falls_.append((here_ - above_) / 1.25)
            elif here_ <= 0.0 and x_ == -61.0:
                peaks_.append(x_)
                falls_.append(1.0)
            if x_ == -61.0 or (here_ > 0.0 and x_ < -1.0):
                scan_ = peaks_
                scan__2 = falls_
                break
            above_ = here_
        else:
            give_up("the scan for a prior's strength did not end")
        best_ = top_
        for i__14 in cancellable(range(0, len(scan_))):
            slope__2 = scan__2[i__14]
            last_x__2 = 1e309
            last_y__2 = 0.0
            reach__2 = 1.0
            x__3 = min(max(scan_[i__14], -61.0), top_)
            below__2 = -1e309
            above__3 = 1e309
            for i__15 in range(0, 500):
                tolerance__2 = max(0.01 * min(abs(x__3 - last_), 1.0) / (1.0 + exp(0.5 * x__3)), 1e-12)
                move__2 = x__3 - last_ if abs(x__3 - last_) < 2.0 else 0.0
                before__2 = centre_
                slope__3 = rise_
                last_x__3 = 1e309
                last_y__3 = 0.0
                reach__3 = 1.0
                x__4 = min(max(centre_ + drift_ * move__2, -120.0), 120.0)
                below__3 = -1e309
                above__4 = 1e309
                for i__16 in range(0, 500):
                    strength__2 = exp(x__3)
                    t__2 = -x__4
                    y__2 = log(_total_rise(tally__3, tally__4, strength__2 * (1.0 / (1.0 + exp(-t__2)) if t__2 > 0.0 else exp(t__2) / (1.0 + exp(t__2)))) / _total_rise(tally_, tally__2, strength__2 * (1.0 / (1.0 + exp(-x__4)) if x__4 > 0.0 else exp(x__4) / (1.0 + exp(x__4)))))
                    span__2 = 1.0
                    if last_x__3 < 1e309:
                        span__2 = abs(x__4 - last_x__3)
                        secant__2 = (y__2 - last_y__3) / (x__4 - last_x__3)
                        if span__2 > 1e-09:
                            slope__3 = secant__2 if secant__2 > 0.0 else 0.5 * slope__3
                    last_x__3 = x__4
                    last_y__3 = y__2
                    step__2 = -y__2 / slope__3
                    following__2 = min(max(x__4 + min(max(step__2, -reach__3), reach__3), -120.0), 120.0)
                    if abs(step__2) < min(tolerance__2 / span__2, sqrt(tolerance__2)) or following__2 == x__4:
                        find_root__2 = following__2
                        break
                    if step__2 > 0.0:
                        below__3 = x__4
                    else:
                        above__4 = x__4
                    if above__4 - below__3 < 1e-15 * (1.0 + abs(x__4)):
                        find_root__2 = x__4
                        break
                    if abs(step__2) > reach__3:
                        reach__3 = reach__3 * 2.0
                    x__4 = following__2 if below__3 < following__2 and following__2 < above__4 else 0.5 * (below__3 + above__4)
                else:
                    give_up('a root was not found')
                centre_ = find_root__2
                rise_ = slope__3
                drift_ = (centre_ - before__2) / move__2 if abs(move__2) > 1e-06 else drift_
                last_ = x__3
                y__3 = -_beta_strength_score(items__6, items__7, items__5, exp(x__3), centre_)
                span__3 = 1.0
                if last_x__2 < 1e309:
                    span__3 = abs(x__3 - last_x__2)
                    secant__3 = (y__3 - last_y__2) / (x__3 - last_x__2)
                    if span__3 > 1e-09:
                        slope__2 = secant__3 if secant__3 > 0.0 else 0.5 * slope__2
                last_x__2 = x__3
                last_y__2 = y__3
                step__3 = -y__3 / slope__2
                following__3 = min(max(x__3 + min(max(step__3, -reach__2), reach__2), -61.0), top_)
                if abs(step__3) < min(0.001 / span__3, sqrt(0.001)) or following__3 == x__3:
                    find_root__3 = following__3
                    break
                if step__3 > 0.0:
                    below__2 = x__3
                else:
                    above__3 = x__3
                if above__3 - below__2 < 1e-15 * (1.0 + abs(x__3)):
                    find_root__3 = x__3
                    break
                if abs(step__3) > reach__2:
                    reach__2 = reach__2 * 2.0
                x__3 = following__3 if below__2 < following__3 and following__3 < above__3 else 0.5 * (below__2 + above__3)
            else:
                give_up('a root was not found')
            slope__4 = slope__2
            last_x__4 = 1e309
            last_y__4 = 0.0
            reach__4 = 1.0
            x__5 = min(max(find_root__3, -61.0), top_)
            below__4 = -1e309
            above__5 = 1e309
            for i__17 in range(0, 500):
                tolerance__3 = max(0.01 * min(abs(x__5 - last_), 1.0) / (1.0 + exp(0.5 * x__5)), 1e-12)
                move__3 = x__5 - last_ if abs(x__5 - last_) < 2.0 else 0.0
                before__3 = centre_
                slope__5 = rise_
                last_x__5 = 1e309
                last_y__5 = 0.0
                reach__5 = 1.0
                x__6 = min(max(centre_ + drift_ * move__3, -120.0), 120.0)
                below__5 = -1e309
                above__6 = 1e309
                for i__18 in range(0, 500):
                    strength__3 = exp(x__5)
                    t__3 = -x__6
                    y__4 = log(_total_rise(tally__7, tally__8, strength__3 * (1.0 / (1.0 + exp(-t__3)) if t__3 > 0.0 else exp(t__3) / (1.0 + exp(t__3)))) / _total_rise(tally__5, tally__6, strength__3 * (1.0 / (1.0 + exp(-x__6)) if x__6 > 0.0 else exp(x__6) / (1.0 + exp(x__6)))))
                    span__4 = 1.0
                    if last_x__5 < 1e309:
                        span__4 = abs(x__6 - last_x__5)
                        secant__4 = (y__4 - last_y__5) / (x__6 - last_x__5)
                        if span__4 > 1e-09:
                            slope__5 = secant__4 if secant__4 > 0.0 else 0.5 * slope__5
                    last_x__5 = x__6
                    last_y__5 = y__4
                    step__4 = -y__4 / slope__5
                    following__4 = min(max(x__6 + min(max(step__4, -reach__5), reach__5), -120.0), 120.0)
                    if abs(step__4) < min(tolerance__3 / span__4, sqrt(tolerance__3)) or following__4 == x__6:
                        find_root__4 = following__4
                        break
                    if step__4 > 0.0:
                        below__5 = x__6
                    else:
                        above__6 = x__6
                    if above__6 - below__5 < 1e-15 * (1.0 + abs(x__6)):
                        find_root__4 = x__6
                        break
                    if abs(step__4) > reach__5:
                        reach__5 = reach__5 * 2.0
                    x__6 = following__4 if below__5 < following__4 and following__4 < above__6 else 0.5 * (below__5 + above__6)
                else:
                    give_up('a root was not found')
                centre_ = find_root__4
                rise_ = slope__5
                drift_ = (centre_ - before__3) / move__3 if abs(move__3) > 1e-06 else drift_
                last_ = x__5
                y__5 = -_beta_strength_score(flushed_, flushed__2, occurrences_, exp(x__5), centre_)
                span__5 = 1.0
                if last_x__4 < 1e309:
                    span__5 = abs(x__5 - last_x__4)
                    secant__5 = (y__5 - last_y__4) / (x__5 - last_x__4)
                    if span__5 > 1e-09:
                        slope__4 = secant__5 if secant__5 > 0.0 else 0.5 * slope__4
                last_x__4 = x__5
                last_y__4 = y__5
                step__5 = -y__5 / slope__4
                following__5 = min(max(x__5 + min(max(step__5, -reach__4), reach__4), -61.0), top_)
                if abs(step__5) < min(1e-11 / span__5, sqrt(1e-11)) or following__5 == x__5:
                    find_root__5 = following__5
                    break
                if step__5 > 0.0:
                    below__4 = x__5
                else:
                    above__5 = x__5
                if above__5 - below__4 < 1e-15 * (1.0 + abs(x__5)):
                    find_root__5 = x__5
                    break
                if abs(step__5) > reach__4:
                    reach__4 = reach__4 * 2.0
                x__5 = following__5 if below__4 < following__5 and following__5 < above__5 else 0.5 * (below__4 + above__5)
            else:
                give_up('a root was not found')
            if i__14 == 0:
                chosen_ = True
            else:
                panels_ = 1 + int(abs(find_root__5 - best_) / 5.0)
                width_ = (find_root__5 - best_) / panels_
                rise__2 = 0.0
                for i__19 in cancellable(range(0, panels_)):
                    for i__20 in range(0, 10):
                        x__7 = best_ + width_ * (i__19 + (0.01304673574141414, 0.06746831665550775, 0.1602952158504878, 0.2833023029353764, 0.4255628305091844, 0.5744371694908156, 0.7166976970646236, 0.8397047841495122, 0.9325316833444922, 0.9869532642585859)[i__20])
                        tolerance__4 = max(0.01 * min(abs(x__7 - last_), 1.0) / (1.0 + exp(0.5 * x__7)), 1e-12)
                        move__4 = x__7 - last_ if abs(x__7 - last_) < 2.0 else 0.0
                        before__4 = centre_
                        slope__6 = rise_
                        last_x__6 = 1e309
                        last_y__6 = 0.0
                        reach__6 = 1.0
                        x__8 = min(max(centre_ + drift_ * move__4, -120.0), 120.0)
                        below__6 = -1e309
                        above__7 = 1e309
                        for i__21 in range(0, 500):
                            strength__4 = exp(x__7)
                            t__4 = -x__8
                            y__6 = log(_total_rise(tally__7, tally__8, strength__4 * (1.0 / (1.0 + exp(-t__4)) if t__4 > 0.0 else exp(t__4) / (1.0 + exp(t__4)))) / _total_rise(tally__5, tally__6, strength__4 * (1.0 / (1.0 + exp(-x__8)) if x__8 > 0.0 else exp(x__8) / (1.0 + exp(x__8)))))
                            span__6 = 1.0
                            if last_x__6 < 1e309:
                                span__6 = abs(x__8 - last_x__6)
                                secant__6 = (y__6 - last_y__6) / (x__8 - last_x__6)
                                if span__6 > 1e-09:
                                    slope__6 = secant__6 if secant__6 > 0.0 else 0.5 * slope__6
                            last_x__6 = x__8
                            last_y__6 = y__6
                            step__6 = -y__6 / slope__6
                            following__6 = min(max(x__8 + min(max(step__6, -reach__6), reach__6), -120.0), 120.0)
                            if abs(step__6) < min(tolerance__4 / span__6, sqrt(tolerance__4)) or following__6 == x__8:
                                find_root__6 = following__6
                                break
                            if step__6 > 0.0:
                                below__6 = x__8
                            else:
                                above__7 = x__8
                            if above__7 - below__6 < 1e-15 * (1.0 + abs(x__8)):
                                find_root__6 = x__8
                                break
                            if abs(step__6) > reach__6:
                                reach__6 = reach__6 * 2.0
                            x__8 = following__6 if below__6 < following__6 and following__6 < above__7 else 0.5 * (below__6 + above__7)
                        else:
                            give_up('a root was not found')
                        centre_ = find_root__6
                        rise_ = slope__6
                        drift_ = (centre_ - before__4) / move__4 if abs(move__4) > 1e-06 else drift_
                        last_ = x__7
                        rise__2 = rise__2 + (0.03333567215434407, 0.0747256745752903, 0.10954318125799102, 0.13463335965499817, 0.14776211235737644, 0.14776211235737644, 0.13463335965499817, 0.10954318125799102, 0.0747256745752903, 0.03333567215434407)[i__20] * _beta_strength_score(flushed_, flushed__2, occurrences_, exp(x__7), centre_)
                chosen_ = rise__2 * width_ > 0.0
            if chosen_:
                best_ = find_root__5
        move__5 = best_ - last_ if abs(best_ - last_) < 2.0 else 0.0
        before__5 = centre_
        slope__7 = rise_
        last_x__7 = 1e309
        last_y__7 = 0.0
        reach__7 = 1.0
        x__9 = min(max(centre_ + drift_ * move__5, -120.0), 120.0)
        below__7 = -1e309
        above__8 = 1e309
        for i__22 in range(0, 500):
            strength__5 = exp(best_)
            t__5 = -x__9
            y__7 = log(_total_rise(tally__7, tally__8, strength__5 * (1.0 / (1.0 + exp(-t__5)) if t__5 > 0.0 else exp(t__5) / (1.0 + exp(t__5)))) / _total_rise(tally__5, tally__6, strength__5 * (1.0 / (1.0 + exp(-x__9)) if x__9 > 0.0 else exp(x__9) / (1.0 + exp(x__9)))))
            span__7 = 1.0
            if last_x__7 < 1e309:
                span__7 = abs(x__9 - last_x__7)
                secant__7 = (y__7 - last_y__7) / (x__9 - last_x__7)
                if span__7 > 1e-09:
                    slope__7 = secant__7 if secant__7 > 0.0 else 0.5 * slope__7
            last_x__7 = x__9
            last_y__7 = y__7
            step__7 = -y__7 / slope__7
            following__7 = min(max(x__9 + min(max(step__7, -reach__7), reach__7), -120.0), 120.0)
            if abs(step__7) < min(1e-12 / span__7, sqrt(1e-12)) or following__7 == x__9:
                find_root__7 = following__7
                break
            if step__7 > 0.0:
                below__7 = x__9
            else:
                above__8 = x__9
            if above__8 - below__7 < 1e-15 * (1.0 + abs(x__9)):
                find_root__7 = x__9
                break
            if abs(step__7) > reach__7:
                reach__7 = reach__7 * 2.0
            x__9 = following__7 if below__7 < following__7 and following__7 < above__8 else 0.5 * (below__7 + above__8)
        else:
            give_up('a root was not found')
        centre_ = find_root__7
        rise_ = slope__7
        drift_ = (centre_ - before__5) / move__5 if abs(move__5) > 1e-06 else drift_
        last_ = best_
        member_ = total__10 if best_ == log(total__10) else exp(best_)
        t__6 = -centre_
        return (member_ * (1.0 / (1.0 + exp(-centre_)) if centre_ > 0.0 else exp(centre_) / (1.0 + exp(centre_))), member_ * (1.0 / (1.0 + exp(-t__6)) if t__6 > 0.0 else exp(t__6) / (1.0 + exp(t__6))))
    def _model_on_arrays(successes_, trials_, occurrences_):
        size_ = len(successes_)
        total_ = 0.0
        for rows in blocks(0, size_):
            successes__2 = successes_[rows]
            trials__2 = trials_[rows]
            holds1 = np.logical_not((0.0 <= successes__2) & ((successes__2 <= trials__2) & (trials__2 <= 9007199254740992.0)))
            if np.count_nonzero(holds1):
                total_ += float(kept_rows(1.0, rows, holds1).sum())
        if total_ == 0.0:
            checked_column_ = successes_
        else:
            items_ = np.zeros(0, float)
            items_ = np.empty(max(size_ - 0, 0), items_.dtype)
            filled = 0
            for rows in blocks(0, size_):
                value_ = successes_[rows]
                others_ = trials_[rows]
                checked_ = np.where(np.logical_not((0.0 <= value_) & ((value_ <= others_) & (others_ <= 9007199254740992.0))), row_by_row(_settle_successes, 0, rows, np.logical_not((0.0 <= value_) & ((value_ <= others_) & (others_ <= 9007199254740992.0))), ['successes'], value_, ['trials'], others_), value_)
                filled = fill(items_, filled, kept_rows(checked_, rows, True))
            items_ = items_[:filled]
            checked_column_ = items_
        successes_ = checked_column_
        size__2 = len(trials_)
        total__2 = 0.0
        for rows in blocks(0, size__2):
            holds1 = np.minimum(successes_[rows], trials_[rows] - successes_[rows]) >= 1e-06
            if np.count_nonzero(holds1):
                total__2 += float(kept_rows(1.0, rows, holds1).sum())
        if total__2 == 0.0:
            total__3 = 0.0
            for rows in blocks(0, size__2):
                operand_ = successes_[rows]
                holds1 = (0.0 < operand_) & (operand_ < trials_[rows])
                if np.count_nonzero(holds1):
                    total__3 += float(kept_rows(1.0, rows, holds1).sum())
            if total__3 == 0.0:
                return None
            refuse('in some row, successes and failures must both reach 1e-06', '')
        total__4 = 0.0
        column = successes_
        for rows in blocks(0, len(column)):
            item_ = column[rows]
            holds1 = (0.0 < item_) & (item_ < 1e-50)
            if np.count_nonzero(holds1):
                total__4 += float(kept_rows(1.0, rows, holds1).sum())
        if total__4 == 0.0:
            flushed_ = successes_
        else:
            items__2 = np.zeros(0, float)
            column = successes_
            items__2 = np.empty(max(len(column) - 0, 0), items__2.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__2 = column[rows]
                filled = fill(items__2, filled, kept_rows(np.where(item__2 >= 1e-50, item__2, 0.0), rows, True))
            items__2 = items__2[:filled]
            flushed_ = items__2
        total__5 = 0.0
        column = trials_
        for rows in blocks(0, len(column)):
            item__3 = column[rows]
            holds1 = (0.0 < item__3) & (item__3 < 1e-50)
            if np.count_nonzero(holds1):
                total__5 += float(kept_rows(1.0, rows, holds1).sum())
        if total__5 == 0.0:
            flushed__2 = trials_
        else:
            items__3 = np.zeros(0, float)
            column = trials_
            items__3 = np.empty(max(len(column) - 0, 0), items__3.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__4 = column[rows]
                filled = fill(items__3, filled, kept_rows(np.where(item__4 >= 1e-50, item__4, 0.0), rows, True))
            items__3 = items__3[:filled]
            flushed__2 = items__3
        total__6 = 0.0
        for rows in blocks(0, len(flushed_)):
            total__6 += float(kept_rows(occurrences_[rows] * flushed_[rows], rows, True).sum())
        total__7 = 0.0
        for rows in blocks(0, len(flushed_)):
            total__7 += float(kept_rows(occurrences_[rows] * (flushed__2[rows] - flushed_[rows]), rows, True).sum())
        centre_ = log(total__6 / total__7)
        size__3 = len(occurrences_)
        total__8 = 0.0
        column = occurrences_
        for rows in blocks(0, len(column)):
            item__5 = column[rows]
            total__8 += float(kept_rows(item__5, rows, True).sum())
        total__9 = 0.0
        for rows in blocks(0, size__3):
            holds1 = np.minimum(flushed_[rows], flushed__2[rows] - flushed_[rows]) >= 1e-06
            if np.count_nonzero(holds1):
                total__9 += float(kept_rows(1.0, rows, holds1).sum())
        items__4 = np.zeros(0, int)
        items__4 = np.empty(max(size__3 - 0, 0), items__4.dtype)
        filled = 0
        for rows in blocks(0, size__3):
            i__8 = np.arange(rows.start, rows.stop)
            holds1 = i__8 * 0.6180339887498949 - np.floor(i__8 * 0.6180339887498949) < np.minimum(max(128.0, size__3 / 256.0) * (occurrences_[rows] / total__8 + 1.0 / size__3 + np.where(np.minimum(flushed_[rows], flushed__2[rows] - flushed_[rows]) >= 1e-06, 1.0 / max(total__9, 1.0), 0.0)), 1.0)
            if np.count_nonzero(holds1):
                filled = fill(items__4, filled, kept_rows(i__8, rows, holds1))
        items__4 = items__4[:filled]
        items__5 = np.zeros(0, float)
        column = items__4
        items__5 = np.empty(max(len(column) - 0, 0), items__5.dtype)
        filled = 0
        for rows in blocks(0, len(column)):
            item__6 = column[rows]
            filled = fill(items__5, filled, kept_rows(np.take(occurrences_, item__6, mode='clip') / np.minimum(max(128.0, size__3 / 256.0) * (np.take(occurrences_, item__6, mode='clip') / total__8 + 1.0 / size__3 + np.where(np.minimum(np.take(flushed_, item__6, mode='clip'), np.take(flushed__2, item__6, mode='clip') - np.take(flushed_, item__6, mode='clip')) >= 1e-06, 1.0 / max(total__9, 1.0), 0.0)), 1.0), rows, True))
        items__5 = items__5[:filled]
        items__6 = np.zeros(0, float)
        column = items__4
        items__6 = np.empty(max(len(column) - 0, 0), items__6.dtype)
        filled = 0
        for rows in blocks(0, len(column)):
            item__7 = column[rows]
            filled = fill(items__6, filled, kept_rows(np.take(flushed_, item__7, mode='clip'), rows, True))
        items__6 = items__6[:filled]
        items__7 = np.zeros(0, float)
        column = items__4
        items__7 = np.empty(max(len(column) - 0, 0), items__7.dtype)
        filled = 0
        for rows in blocks(0, len(column)):
            item__8 = column[rows]
            filled = fill(items__7, filled, kept_rows(np.take(flushed__2, item__8, mode='clip'), rows, True))
        items__7 = items__7[:filled]
        if len(items__6) > 2000000:
            tally_ = items__6
            tally__2 = items__5
        else:
            order_ = sort_vector(items__6)
            items__8 = np.zeros(0, float)
            column = order_
            items__8 = np.empty(max(len(column) - 0, 0), items__8.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__9 = column[rows]
                filled = fill(items__8, filled, kept_rows(np.take(items__6, item__9, mode='clip'), rows, True))
            items__8 = items__8[:filled]
            starts_ = _run_starts_on_arrays(items__8)
            items__9 = np.zeros(0, int)
            column = _run_numbers_on_arrays(starts_, len(order_))
            items__9 = np.empty(max(len(column) - 0, 0), items__9.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__10 = column[rows]
                filled = fill(items__9, filled, kept_rows(np.int64(item__10), rows, True))
            items__9 = items__9[:filled]
            items__10 = np.zeros(0, float)
            column = order_
            items__10 = np.empty(max(len(column) - 0, 0), items__10.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__11 = column[rows]
                filled = fill(items__10, filled, kept_rows(np.take(items__5, item__11, mode='clip'), rows, True))
            items__10 = items__10[:filled]
            items__11 = np.zeros(0, float)
            column = starts_
            items__11 = np.empty(max(len(column) - 0, 0), items__11.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__12 = column[rows]
                filled = fill(items__11, filled, kept_rows(np.take(items__8, item__12, mode='clip'), rows, True))
            items__11 = items__11[:filled]
            tally_ = items__11
            tally__2 = np.bincount(items__9, items__10, len(starts_)).astype(float, copy=False)
        items__12 = np.zeros(0, float)
        items__12 = np.empty(max(len(items__6) - 0, 0), items__12.dtype)
        filled = 0
        for rows in blocks(0, len(items__6)):
            filled = fill(items__12, filled, kept_rows(items__7[rows] - items__6[rows], rows, True))
        items__12 = items__12[:filled]
        if len(items__12) > 2000000:
            tally__3 = items__12
            tally__4 = items__5
        else:
            order__2 = sort_vector(items__12)
            items__13 = np.zeros(0, float)
            column = order__2
            items__13 = np.empty(max(len(column) - 0, 0), items__13.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__13 = column[rows]
                filled = fill(items__13, filled, kept_rows(np.take(items__12, item__13, mode='clip'), rows, True))
            items__13 = items__13[:filled]
            starts__2 = _run_starts_on_arrays(items__13)
            items__14 = np.zeros(0, int)
            column = _run_numbers_on_arrays(starts__2, len(order__2))
            items__14 = np.empty(max(len(column) - 0, 0), items__14.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__14 = column[rows]
                filled = fill(items__14, filled, kept_rows(np.int64(item__14), rows, True))
            items__14 = items__14[:filled]
            items__15 = np.zeros(0, float)
            column = order__2
            items__15 = np.empty(max(len(column) - 0, 0), items__15.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__15 = column[rows]
                filled = fill(items__15, filled, kept_rows(np.take(items__5, item__15, mode='clip'), rows, True))
            items__15 = items__15[:filled]
            items__16 = np.zeros(0, float)
            column = starts__2
            items__16 = np.empty(max(len(column) - 0, 0), items__16.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__16 = column[rows]
                filled = fill(items__16, filled, kept_rows(np.take(items__13, item__16, mode='clip'), rows, True))
            items__16 = items__16[:filled]
            tally__3 = items__16
            tally__4 = np.bincount(items__14, items__15, len(starts__2)).astype(float, copy=False)
        if len(flushed_) > 2000000:
            tally__5 = flushed_
            tally__6 = occurrences_
        else:
            order__3 = sort_vector(flushed_)
            items__17 = np.zeros(0, float)
            column = order__3
            items__17 = np.empty(max(len(column) - 0, 0), items__17.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__17 = column[rows]
                filled = fill(items__17, filled, kept_rows(np.take(flushed_, item__17, mode='clip'), rows, True))
            items__17 = items__17[:filled]
            starts__3 = _run_starts_on_arrays(items__17)
            items__18 = np.zeros(0, int)
            column = _run_numbers_on_arrays(starts__3, len(order__3))
            items__18 = np.empty(max(len(column) - 0, 0), items__18.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__18 = column[rows]
                filled = fill(items__18, filled, kept_rows(np.int64(item__18), rows, True))
            items__18 = items__18[:filled]
            items__19 = np.zeros(0, float)
            column = order__3
            items__19 = np.empty(max(len(column) - 0, 0), items__19.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__19 = column[rows]
                filled = fill(items__19, filled, kept_rows(np.take(occurrences_, item__19, mode='clip'), rows, True))
            items__19 = items__19[:filled]
            items__20 = np.zeros(0, float)
            column = starts__3
            items__20 = np.empty(max(len(column) - 0, 0), items__20.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__20 = column[rows]
                filled = fill(items__20, filled, kept_rows(np.take(items__17, item__20, mode='clip'), rows, True))
            items__20 = items__20[:filled]
            tally__5 = items__20
            tally__6 = np.bincount(items__18, items__19, len(starts__3)).astype(float, copy=False)
        items__21 = np.zeros(0, float)
        items__21 = np.empty(max(len(flushed_) - 0, 0), items__21.dtype)
        filled = 0
        for rows in blocks(0, len(flushed_)):
            filled = fill(items__21, filled, kept_rows(flushed__2[rows] - flushed_[rows], rows, True))
        items__21 = items__21[:filled]
        if len(items__21) > 2000000:
            tally__7 = items__21
            tally__8 = occurrences_
        else:
            order__4 = sort_vector(items__21)
            items__22 = np.zeros(0, float)
            column = order__4
            items__22 = np.empty(max(len(column) - 0, 0), items__22.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__21 = column[rows]
                filled = fill(items__22, filled, kept_rows(np.take(items__21, item__21, mode='clip'), rows, True))
            items__22 = items__22[:filled]
            starts__4 = _run_starts_on_arrays(items__22)
            items__23 = np.zeros(0, int)
            column = _run_numbers_on_arrays(starts__4, len(order__4))
            items__23 = np.empty(max(len(column) - 0, 0), items__23.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__22 = column[rows]
                filled = fill(items__23, filled, kept_rows(np.int64(item__22), rows, True))
            items__23 = items__23[:filled]
            items__24 = np.zeros(0, float)
            column = order__4
            items__24 = np.empty(max(len(column) - 0, 0), items__24.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__23 = column[rows]
                filled = fill(items__24, filled, kept_rows(np.take(occurrences_, item__23, mode='clip'), rows, True))
            items__24 = items__24[:filled]
            items__25 = np.zeros(0, float)
            column = starts__4
            items__25 = np.empty(max(len(column) - 0, 0), items__25.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__24 = column[rows]
                filled = fill(items__25, filled, kept_rows(np.take(items__22, item__24, mode='clip'), rows, True))
            items__25 = items__25[:filled]
            tally__7 = items__25
            tally__8 = np.bincount(items__23, items__24, len(starts__4)).astype(float, copy=False)
        rise_ = 0.75
        drift_ = 0.0
        last_ = 1e309
        total__10 = 0.0
        for rows in blocks(0, len(flushed__2)):
            total__10 += float(kept_rows(occurrences_[rows] * flushed__2[rows], rows, True).sum())
        top_ = log(total__10)
        peaks_ = np.zeros(0, float)
        falls_ = np.zeros(0, float)
        above_ = 0.0
        for i__12 in range(0, 1000):
            x_ = max(top_ - 1.25 * i__12, -61.0)
            tolerance_ = max(0.01 * min(abs(x_ - last_), 1.0) / (1.0 + exp(0.5 * x_)), 1e-12)
            move_ = x_ - last_ if abs(x_ - last_) < 2.0 else 0.0
            before_ = centre_
            slope_ = rise_
            last_x_ = 1e309
            last_y_ = 0.0
            reach_ = 1.0
            x__2 = min(max(centre_ + drift_ * move_, -120.0), 120.0)
            below_ = -1e309
            above__2 = 1e309
            for i__13 in range(0, 500):
                strength_ = exp(x_)
                t_ = -x__2
                y_ = log(_total_rise_on_arrays(tally__3, tally__4, strength_ * (1.0 / (1.0 + exp(-t_)) if t_ > 0.0 else exp(t_) / (1.0 + exp(t_)))) / _total_rise_on_arrays(tally_, tally__2, strength_ * (1.0 / (1.0 + exp(-x__2)) if x__2 > 0.0 else exp(x__2) / (1.0 + exp(x__2)))))
                span_ = 1.0
                if last_x_ < 1e309:
                    span_ = abs(x__2 - last_x_)
                    secant_ = (y_ - last_y_) / (x__2 - last_x_)
                    if span_ > 1e-09:
                        slope_ = secant_ if secant_ > 0.0 else 0.5 * slope_
                last_x_ = x__2
                last_y_ = y_
                step_ = -y_ / slope_
                following_ = min(max(x__2 + min(max(step_, -reach_), reach_), -120.0), 120.0)
                if abs(step_) < min(tolerance_ / span_, sqrt(tolerance_)) or following_ == x__2:
                    find_root_ = following_
                    break
                if step_ > 0.0:
                    below_ = x__2
                else:
                    above__2 = x__2
                if above__2 - below_ < 1e-15 * (1.0 + abs(x__2)):
                    find_root_ = x__2
                    break
                if abs(step_) > reach_:
                    reach_ = reach_ * 2.0
                x__2 = following_ if below_ < following_ and following_ < above__2 else 0.5 * (below_ + above__2)
            else:
                give_up('a root was not found')
            centre_ = find_root_
            rise_ = slope_
            drift_ = (centre_ - before_) / move_ if abs(move_) > 1e-06 else drift_
            last_ = x_
            here_ = _beta_strength_score_on_arrays(items__6, items__7, items__5, exp(x_), centre_)
            if here_ > 0.0 and 0.0 >= above_:
                peaks_ = appended(peaks_, min(x_ + 1.25 * here_ / (here_ - above_), top_))
                falls_ = appended(falls_, (here_ - above_) / 1.25)
            elif here_ <= 0.0 and x_ == -61.0:
                peaks_ = appended(peaks_, x_)
                falls_ = appended(falls_, 1.0)
            if x_ == -61.0 or (here_ > 0.0 and x_ < -1.0):
                scan_ = peaks_
                scan__2 = falls_
                break
            above_ = here_
        else:
            give_up("the scan for a prior's strength did not end")
        best_ = top_
        for i__14 in cancellable(range(0, len(scan_))):
            slope__2 = float(scan__2[i__14])
            last_x__2 = 1e309
            last_y__2 = 0.0
            reach__2 = 1.0
            x__3 = min(max(float(scan_[i__14]), -61.0), top_)
            below__2 = -1e309
            above__3 = 1e309
            for i__15 in range(0, 500):
                tolerance__2 = max(0.01 * min(abs(x__3 - last_), 1.0) / (1.0 + exp(0.5 * x__3)), 1e-12)
                move__2 = x__3 - last_ if abs(x__3 - last_) < 2.0 else 0.0
                before__2 = centre_
                slope__3 = rise_
                last_x__3 = 1e309
                last_y__3 = 0.0
                reach__3 = 1.0
                x__4 = min(max(centre_ + drift_ * move__2, -120.0), 120.0)
                below__3 = -1e309
                above__4 = 1e309
                for i__16 in range(0, 500):
                    strength__2 = exp(x__3)
                    t__2 = -x__4
                    y__2 = log(_total_rise_on_arrays(tally__3, tally__4, strength__2 * (1.0 / (1.0 + exp(-t__2)) if t__2 > 0.0 else exp(t__2) / (1.0 + exp(t__2)))) / _total_rise_on_arrays(tally_, tally__2, strength__2 * (1.0 / (1.0 + exp(-x__4)) if x__4 > 0.0 else exp(x__4) / (1.0 + exp(x__4)))))
                    span__2 = 1.0
                    if last_x__3 < 1e309:
                        span__2 = abs(x__4 - last_x__3)
                        secant__2 = (y__2 - last_y__3) / (x__4 - last_x__3)
                        if span__2 > 1e-09:
                            slope__3 = secant__2 if secant__2 > 0.0 else 0.5 * slope__3
                    last_x__3 = x__4
                    last_y__3 = y__2
                    step__2 = -y__2 / slope__3
                    following__2 = min(max(x__4 + min(max(step__2, -reach__3), reach__3), -120.0), 120.0)
                    if abs(step__2) < min(tolerance__2 / span__2, sqrt(tolerance__2)) or following__2 == x__4:
                        find_root__2 = following__2
                        break
                    if step__2 > 0.0:
                        below__3 = x__4
                    else:
                        above__4 = x__4
                    if above__4 - below__3 < 1e-15 * (1.0 + abs(x__4)):
                        find_root__2 = x__4
                        break
                    if abs(step__2) > reach__3:
                        reach__3 = reach__3 * 2.0
                    x__4 = following__2 if below__3 < following__2 and following__2 < above__4 else 0.5 * (below__3 + above__4)
                else:
                    give_up('a root was not found')
                centre_ = find_root__2
                rise_ = slope__3
                drift_ = (centre_ - before__2) / move__2 if abs(move__2) > 1e-06 else drift_
                last_ = x__3
                y__3 = -_beta_strength_score_on_arrays(items__6, items__7, items__5, exp(x__3), centre_)
                span__3 = 1.0
                if last_x__2 < 1e309:
                    span__3 = abs(x__3 - last_x__2)
                    secant__3 = (y__3 - last_y__2) / (x__3 - last_x__2)
                    if span__3 > 1e-09:
                        slope__2 = secant__3 if secant__3 > 0.0 else 0.5 * slope__2
                last_x__2 = x__3
                last_y__2 = y__3
                step__3 = -y__3 / slope__2
                following__3 = min(max(x__3 + min(max(step__3, -reach__2), reach__2), -61.0), top_)
                if abs(step__3) < min(0.001 / span__3, sqrt(0.001)) or following__3 == x__3:
                    find_root__3 = following__3
                    break
                if step__3 > 0.0:
                    below__2 = x__3
                else:
                    above__3 = x__3
                if above__3 - below__2 < 1e-15 * (1.0 + abs(x__3)):
                    find_root__3 = x__3
                    break
                if abs(step__3) > reach__2:
                    reach__2 = reach__2 * 2.0
                x__3 = following__3 if below__2 < following__3 and following__3 < above__3 else 0.5 * (below__2 + above__3)
            else:
                give_up('a root was not found')
            slope__4 = slope__2
            last_x__4 = 1e309
            last_y__4 = 0.0
            reach__4 = 1.0
            x__5 = min(max(find_root__3, -61.0), top_)
            below__4 = -1e309
            above__5 = 1e309
            for i__17 in range(0, 500):
                tolerance__3 = max(0.01 * min(abs(x__5 - last_), 1.0) / (1.0 + exp(0.5 * x__5)), 1e-12)
                move__3 = x__5 - last_ if abs(x__5 - last_) < 2.0 else 0.0
                before__3 = centre_
                slope__5 = rise_
                last_x__5 = 1e309
                last_y__5 = 0.0
                reach__5 = 1.0
                x__6 = min(max(centre_ + drift_ * move__3, -120.0), 120.0)
                below__5 = -1e309
                above__6 = 1e309
                for i__18 in range(0, 500):
                    strength__3 = exp(x__5)
                    t__3 = -x__6
                    y__4 = log(_total_rise_on_arrays(tally__7, tally__8, strength__3 * (1.0 / (1.0 + exp(-t__3)) if t__3 > 0.0 else exp(t__3) / (1.0 + exp(t__3)))) / _total_rise_on_arrays(tally__5, tally__6, strength__3 * (1.0 / (1.0 + exp(-x__6)) if x__6 > 0.0 else exp(x__6) / (1.0 + exp(x__6)))))
                    span__4 = 1.0
                    if last_x__5 < 1e309:
                        span__4 = abs(x__6 - last_x__5)
                        secant__4 = (y__4 - last_y__5) / (x__6 - last_x__5)
                        if span__4 > 1e-09:
                            slope__5 = secant__4 if secant__4 > 0.0 else 0.5 * slope__5
                    last_x__5 = x__6
                    last_y__5 = y__4
                    step__4 = -y__4 / slope__5
                    following__4 = min(max(x__6 + min(max(step__4, -reach__5), reach__5), -120.0), 120.0)
                    if abs(step__4) < min(tolerance__3 / span__4, sqrt(tolerance__3)) or following__4 == x__6:
                        find_root__4 = following__4
                        break
                    if step__4 > 0.0:
                        below__5 = x__6
                    else:
                        above__6 = x__6
                    if above__6 - below__5 < 1e-15 * (1.0 + abs(x__6)):
                        find_root__4 = x__6
                        break
                    if abs(step__4) > reach__5:
                        reach__5 = reach__5 * 2.0
                    x__6 = following__4 if below__5 < following__4 and following__4 < above__6 else 0.5 * (below__5 + above__6)
                else:
                    give_up('a root was not found')
                centre_ = find_root__4
                rise_ = slope__5
                drift_ = (centre_ - before__3) / move__3 if abs(move__3) > 1e-06 else drift_
                last_ = x__5
                y__5 = -_beta_strength_score_on_arrays(flushed_, flushed__2, occurrences_, exp(x__5), centre_)
                span__5 = 1.0
                if last_x__4 < 1e309:
                    span__5 = abs(x__5 - last_x__4)
                    secant__5 = (y__5 - last_y__4) / (x__5 - last_x__4)
                    if span__5 > 1e-09:
                        slope__4 = secant__5 if secant__5 > 0.0 else 0.5 * slope__4
                last_x__4 = x__5
                last_y__4 = y__5
                step__5 = -y__5 / slope__4
                following__5 = min(max(x__5 + min(max(step__5, -reach__4), reach__4), -61.0), top_)
                if abs(step__5) < min(1e-11 / span__5, sqrt(1e-11)) or following__5 == x__5:
                    find_root__5 = following__5
                    break
                if step__5 > 0.0:
                    below__4 = x__5
                else:
                    above__5 = x__5
                if above__5 - below__4 < 1e-15 * (1.0 + abs(x__5)):
                    find_root__5 = x__5
                    break
                if abs(step__5) > reach__4:
                    reach__4 = reach__4 * 2.0
                x__5 = following__5 if below__4 < following__5 and following__5 < above__5 else 0.5 * (below__4 + above__5)
            else:
                give_up('a root was not found')
            if i__14 == 0:
                chosen_ = True
            else:
                panels_ = 1 + int(abs(find_root__5 - best_) / 5.0)
                width_ = (find_root__5 - best_) / panels_
                rise__2 = 0.0
                for i__19 in cancellable(range(0, panels_)):
                    for i__20 in range(0, 10):
                        x__7 = best_ + width_ * (i__19 + float((0.01304673574141414, 0.06746831665550775, 0.1602952158504878, 0.2833023029353764, 0.4255628305091844, 0.5744371694908156, 0.7166976970646236, 0.8397047841495122, 0.9325316833444922, 0.9869532642585859)[i__20]))
                        tolerance__4 = max(0.01 * min(abs(x__7 - last_), 1.0) / (1.0 + exp(0.5 * x__7)), 1e-12)
                        move__4 = x__7 - last_ if abs(x__7 - last_) < 2.0 else 0.0
                        before__4 = centre_
                        slope__6 = rise_
                        last_x__6 = 1e309
                        last_y__6 = 0.0
                        reach__6 = 1.0
                        x__8 = min(max(centre_ + drift_ * move__4, -120.0), 120.0)
                        below__6 = -1e309
                        above__7 = 1e309
                        for i__21 in range(0, 500):
                            strength__4 = exp(x__7)
                            t__4 = -x__8
                            y__6 = log(_total_rise_on_arrays(tally__7, tally__8, strength__4 * (1.0 / (1.0 + exp(-t__4)) if t__4 > 0.0 else exp(t__4) / (1.0 + exp(t__4)))) / _total_rise_on_arrays(tally__5, tally__6, strength__4 * (1.0 / (1.0 + exp(-x__8)) if x__8 > 0.0 else exp(x__8) / (1.0 + exp(x__8)))))
                            span__6 = 1.0
                            if last_x__6 < 1e309:
                                span__6 = abs(x__8 - last_x__6)
                                secant__6 = (y__6 - last_y__6) / (x__8 - last_x__6)
                                if span__6 > 1e-09:
                                    slope__6 = secant__6 if secant__6 > 0.0 else 0.5 * slope__6
                            last_x__6 = x__8
                            last_y__6 = y__6
                            step__6 = -y__6 / slope__6
                            following__6 = min(max(x__8 + min(max(step__6, -reach__6), reach__6), -120.0), 120.0)
                            if abs(step__6) < min(tolerance__4 / span__6, sqrt(tolerance__4)) or following__6 == x__8:
                                find_root__6 = following__6
                                break
                            if step__6 > 0.0:
                                below__6 = x__8
                            else:
                                above__7 = x__8
                            if above__7 - below__6 < 1e-15 * (1.0 + abs(x__8)):
                                find_root__6 = x__8
                                break
                            if abs(step__6) > reach__6:
                                reach__6 = reach__6 * 2.0
                            x__8 = following__6 if below__6 < following__6 and following__6 < above__7 else 0.5 * (below__6 + above__7)
                        else:
                            give_up('a root was not found')
                        centre_ = find_root__6
                        rise_ = slope__6
                        drift_ = (centre_ - before__4) / move__4 if abs(move__4) > 1e-06 else drift_
                        last_ = x__7
                        rise__2 = rise__2 + float((0.03333567215434407, 0.0747256745752903, 0.10954318125799102, 0.13463335965499817, 0.14776211235737644, 0.14776211235737644, 0.13463335965499817, 0.10954318125799102, 0.0747256745752903, 0.03333567215434407)[i__20]) * _beta_strength_score_on_arrays(flushed_, flushed__2, occurrences_, exp(x__7), centre_)
                chosen_ = rise__2 * width_ > 0.0
            if chosen_:
                best_ = find_root__5
        move__5 = best_ - last_ if abs(best_ - last_) < 2.0 else 0.0
        before__5 = centre_
        slope__7 = rise_
        last_x__7 = 1e309
        last_y__7 = 0.0
        reach__7 = 1.0
        x__9 = min(max(centre_ + drift_ * move__5, -120.0), 120.0)
        below__7 = -1e309
        above__8 = 1e309
        for i__22 in range(0, 500):
            strength__5 = exp(best_)
            t__5 = -x__9
            y__7 = log(_total_rise_on_arrays(tally__7, tally__8, strength__5 * (1.0 / (1.0 + exp(-t__5)) if t__5 > 0.0 else exp(t__5) / (1.0 + exp(t__5)))) / _total_rise_on_arrays(tally__5, tally__6, strength__5 * (1.0 / (1.0 + exp(-x__9)) if x__9 > 0.0 else exp(x__9) / (1.0 + exp(x__9)))))
            span__7 = 1.0
            if last_x__7 < 1e309:
                span__7 = abs(x__9 - last_x__7)
                secant__7 = (y__7 - last_y__7) / (x__9 - last_x__7)
                if span__7 > 1e-09:
                    slope__7 = secant__7 if secant__7 > 0.0 else 0.5 * slope__7
            last_x__7 = x__9
            last_y__7 = y__7
            step__7 = -y__7 / slope__7
            following__7 = min(max(x__9 + min(max(step__7, -reach__7), reach__7), -120.0), 120.0)
            if abs(step__7) < min(1e-12 / span__7, sqrt(1e-12)) or following__7 == x__9:
                find_root__7 = following__7
                break
            if step__7 > 0.0:
                below__7 = x__9
            else:
                above__8 = x__9
            if above__8 - below__7 < 1e-15 * (1.0 + abs(x__9)):
                find_root__7 = x__9
                break
            if abs(step__7) > reach__7:
                reach__7 = reach__7 * 2.0
            x__9 = following__7 if below__7 < following__7 and following__7 < above__8 else 0.5 * (below__7 + above__8)
        else:
            give_up('a root was not found')
        centre_ = find_root__7
        rise_ = slope__7
        drift_ = (centre_ - before__5) / move__5 if abs(move__5) > 1e-06 else drift_
        last_ = best_
        member_ = total__10 if best_ == log(total__10) else exp(best_)
        t__6 = -centre_
        return (member_ * (1.0 / (1.0 + exp(-centre_)) if centre_ > 0.0 else exp(centre_) / (1.0 + exp(centre_))), member_ * (1.0 / (1.0 + exp(-t__6)) if t__6 > 0.0 else exp(t__6) / (1.0 + exp(t__6))))
    def import_numpy():
        global np
        import numpy as np
    SD['loaded'] = True
try:
    columns = gathered([successes, trials, occurrences], is_first, is_last)
    return columns and run_model(_model, _model_on_arrays, columns)
except plpy.Error as error:
    hide_frames(error)
    raise
$python$;
COMMENT ON FUNCTION rankstats._beta_prior_model(bytea, bytea, bytea, boolean, boolean) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats._beta_prior_final("counts" rankstats.trial_counts[])
RETURNS rankstats.beta_shape
IMMUTABLE PARALLEL SAFE STRICT COST 500000 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
DECLARE
  total integer := cardinality(counts);
  at_once integer := CASE WHEN total < 2 ^ 21 THEN 2 ^ 21 ELSE 2 ^ 17 END;
  complete float8 := 0;
  last_row integer;
  piece record;
  fitted rankstats.beta_shape;
  ignored text;
  
BEGIN
  FOR first_row IN 1 .. total BY at_once LOOP
    last_row := least(first_row + at_once - 1, total);
    IF total > 4096 AND starts_with(rankstats._numpy_status(), 'numpy') THEN
      SELECT coalesce(array_agg(successes), '{}') AS successes, coalesce(array_agg(trials), '{}') AS trials, '{}'::float8[] AS occurrences, count(*)::float8 AS complete INTO piece
      FROM (
        SELECT (one).* FROM (
          SELECT counts[2132483646 - 1 + generate_series(first_row, last_row)] AS one
        ) AS elements
      ) AS input WHERE successes IS NOT NULL AND trials IS NOT NULL;
    ELSE
      SELECT coalesce(array_agg(successes), '{}') AS successes, coalesce(array_agg(trials), '{}') AS trials, coalesce(array_agg(occurrences), '{}') AS occurrences,
             coalesce(sum(occurrences), 0) AS complete INTO piece
      FROM (
        SELECT successes, trials, count(*)::float8 AS occurrences FROM (
        SELECT (one).* FROM (
          SELECT counts[2132483646 - 1 + generate_series(first_row, last_row)] AS one
        ) AS elements
      ) AS input WHERE successes IS NOT NULL AND trials IS NOT NULL
        GROUP BY successes, trials ORDER BY successes, trials
      ) AS distinct_rows;
    END IF;
    complete := complete + piece.complete;
    ignored := rankstats._check_range('beta_prior', 'the number of rows', complete, 0, 10000000);
    fitted := rankstats._beta_prior_model(
      pg_catalog.array_send(rankstats._numbers('beta_prior', 'successes', 'successes', piece.successes, pg_catalog.array_ndims(piece.successes), pg_catalog.cardinality(piece.successes))),
      pg_catalog.array_send(rankstats._numbers('beta_prior', 'trials', 'trials', piece.trials, pg_catalog.array_ndims(piece.trials), pg_catalog.cardinality(piece.trials))),
      pg_catalog.array_send(rankstats._numbers('beta_prior', 'occurrences', 'occurrences', piece.occurrences, pg_catalog.array_ndims(piece.occurrences), pg_catalog.cardinality(piece.occurrences))),
      first_row = 1, last_row = total);
  END LOOP;
  RETURN fitted;
END
$$;
COMMENT ON FUNCTION rankstats._beta_prior_final(rankstats.trial_counts[]) IS 'Internal.';

CREATE OR REPLACE AGGREGATE rankstats.beta_prior("counts" rankstats.trial_counts) (STYPE = rankstats.trial_counts[], INITCOND = '[2132483646:2132483646]={"(,)"}', PARALLEL = SAFE,
  SFUNC = array_append, FINALFUNC = rankstats._beta_prior_final);
COMMENT ON AGGREGATE rankstats.beta_prior(rankstats.trial_counts) IS 'Use as beta_prior((successes, trials)): the beta prior that fits these rows best.';

CREATE OR REPLACE FUNCTION rankstats.binom_cdf("k" double precision, "n" double precision, "p" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 1100 LANGUAGE plpython3u AS $python$
global FUNCTION, atanh, erfc, exp, expm1, log, log1p, sqrt, raise_error, refuse, give_up, hide_frames, format_number, _reject_nan, _reject, _reject_whole_count, _check_range, _reject_range, _tail_of, _exact_excess, _product_error, _log_tail, _scaled_erfc, _log_tail_by_series, _log_gamma_rise, _log_tail_by_fraction, _log_binomial_term, _shifted_stirling_error, _log_complement
if not SD:
    FUNCTION = 'binom_cdf'
    from math import atanh
    from math import erfc
    from math import exp
    from math import expm1
    from math import log
    from math import log1p
    from math import sqrt
    def raise_error(function, message, hint, sqlstate):
        error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
        error.sqlstate = sqlstate
        error.hint = hint or None
        raise error
    def refuse(message, hint):
        raise_error(FUNCTION, message, hint, '22023')
    def give_up(message):
        raise_error('rankstats', message, '', 'XX000')
    def hide_frames(error):
        error.__traceback__ = None
    def format_number(x):
        if 1000000000000000.0 <= abs(x) < 1e+16:
            return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
        return repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity').removesuffix('.0')
    def _reject_nan(name_, value_):
        _reject(name_, value_, 'a number', '')
    def _reject(name_, value_, allowed_, hint_):
        refuse(name_ + ' is ' + format_number(value_) + ', but must be ' + allowed_, hint_)
    def _reject_whole_count(name_, value_):
        _check_range(name_, value_, 0.0, 9007199254740992.0)
        _reject(name_, value_, 'a whole number', '')
    def _check_range(name_, value_, low_, high_):
        if not (low_ <= value_ and value_ <= high_):
            _reject_range(name_, value_, low_, high_)
        return None
    def _reject_range(name_, value_, low_, high_):
        _reject(name_, value_, 'between ' + format_number(low_) + ' and ' + format_number(high_), '')
    def _tail_of(k_, n_, p_, wants_upper_, in_logs_):
        if not ((0.0 <= k_ and k_ < n_) and (0.0 < p_ and p_ < 1.0)):
            outer_tail_ = k_ < 0.0 or (k_ < n_ and p_ > 0.0)
            outer_tail__2 = -1e309
        else:
            count_ = k_ // 1.0
            if p_ == 0.5 and count_ + 1.0 == n_ - count_:
                outer_tail_ = False
                outer_tail__2 = log(0.5)
            else:
                a_ = count_ + 1.0
                b_ = n_ - count_
                y_ = 1.0 - p_
                excess_at_ = a_ if p_ < 1e-80 else _exact_excess(a_, b_, p_) if a_ > 300.0 and b_ > 300.0 else a_ - (a_ + b_) * p_ if p_ < 0.5 else (a_ + b_) * (1.0 - p_) - b_
                if excess_at_ > p_ - y_:
                    outer_tail__3 = True
                    outer_tail__4 = _log_tail(a_, b_, p_, y_, excess_at_)
                else:
                    outer_tail__3 = False
                    outer_tail__4 = _log_tail(b_, a_, y_, p_, -excess_at_)
                outer_tail_ = not outer_tail__3
                outer_tail__2 = outer_tail__4
        if not outer_tail_ if wants_upper_ else outer_tail_:
            return outer_tail__2 if in_logs_ else exp(outer_tail__2)
        return _log_complement(outer_tail__2) if in_logs_ else 1.0 - exp(outer_tail__2) if outer_tail__2 < -0.1 else 0.0 - expm1(outer_tail__2)
    def _exact_excess(a_, b_, x_):
        n_ = a_ + b_
        return a_ - n_ * x_ - _product_error(n_, x_) - (min(a_, b_) - (n_ - max(a_, b_))) * x_
    def _product_error(a_, b_):
        a_high_ = 134217729.0 * a_ - (134217729.0 * a_ - a_)
        b_high_ = 134217729.0 * b_ - (134217729.0 * b_ - b_)
        a_low_ = a_ - a_high_
        b_low_ = b_ - b_high_
        return a_high_ * b_high_ - a_ * b_ + a_high_ * b_low_ + a_low_ * b_high_ + a_low_ * b_low_
    def _log_tail(a_, b_, x_, y_, excess_):
        if x_ < 1e-80:
            return _log_tail(a_, b_, 1e-80, 1.0, a_) + a_ * log(x_ / 1e-80)
        if a_ >= 30.0 and b_ >= 30.0:
            mean_ = (a_ + b_) * x_
            v_ = excess_ / (a_ + mean_)
            u_ = v_ * v_
            mean__2 = (a_ + b_) * y_
            excess__2 = -excess_
            v__2 = excess__2 / (b_ + mean__2)
            u__2 = v__2 * v__2
            total_ = (v_ * (excess_ + a_ * u_ * ((((0.18571915277631218 * u_ + 0.22218793500791942) * u_ + 0.2857144084154546) * u_ + 0.39999999984648377) * u_ + 0.6666666666666974)) if u_ < 0.01 else 2.0 * a_ * atanh(v_) - excess_ if u_ < 0.25 else a_ * (log(a_ / mean_) if mean_ > 1e-280 else log(a_) - log(mean_)) - excess_) + (v__2 * (excess__2 + b_ * u__2 * ((((0.18571915277631218 * u__2 + 0.22218793500791942) * u__2 + 0.2857144084154546) * u__2 + 0.39999999984648377) * u__2 + 0.6666666666666974)) if u__2 < 0.01 else 2.0 * b_ * atanh(v__2) - excess__2 if u__2 < 0.25 else b_ * (log(b_ / mean__2) if mean__2 > 1e-280 else log(b_) - log(mean__2)) - excess__2)
            if total_ <= 0.1 * min(a_, b_):
                n_ = a_ + b_
                h_ = 1.0 / a_ + 1.0 / b_
                rho_ = 1.0 / (h_ * n_)
                w_ = sqrt(2.0 * total_) if excess_ > 0.0 else -sqrt(2.0 * total_)
                reach_ = 2.0 * h_ * total_
                last_ = ((((((4.573849791118395e-10 * rho_ + 2.6632021840645688e-11) * rho_ + 9.675092836437443e-12) * rho_ + -7.281836167770802e-12) * rho_ + -2.153764786355969e-09) * rho_ + 7.2648956221081404e-09) * rho_ + -5.031234770230235e-09) * rho_ + 9.14769958223679e-10
                weight_ = (((((-5.130904892120154e-09 * rho_ + -1.2547642482103691e-09) * rho_ + 0.0) * rho_ + -1.3666121474890463e-09) * rho_ + 4.3668615532660644e-08) * rho_ + -4.6178144029081385e-08) * rho_ + 1.0261809784240309e-08 + 14.0 * h_ * last_
                weight__2 = ((((-8.832976368413039e-08 * rho_ + -3.3159612492031333e-09) * rho_ + -3.3159612492031333e-09) * rho_ + -3.466871322381153e-07) * rho_ + 6.183083457889128e-07) * rho_ + -1.7665952736826078e-07 + 12.0 * h_ * weight_
                weight__3 = (((9.2703110535758e-07 * rho_ + 3.2000717871774115e-07) * rho_ + -2.8701674792209774e-07) * rho_ + 4.6351555267879e-06) * rho_ + -1.85406221071516e-06 + 10.0 * h_ * weight__2
                weight__4 = ((1.959631589261219e-05 * rho_ + 0.0) * rho_ + -5.878894767783657e-05) * rho_ + 3.919263178522438e-05 + 8.0 * h_ * weight__3
                weight__5 = (-0.0001763668430335097 * rho_ + -0.0001763668430335097) * rho_ + 0.0003527336860670194 + 6.0 * h_ * weight__4
                weight__6 = -0.007407407407407408 * rho_ + -0.014814814814814815 + 4.0 * h_ * weight__5
                last__2 = ((((((4.382036018453353e-09 * rho_ + 4.2999061175650634e-11) * rho_ + -3.429626562767029e-11) * rho_ + 1.2029438797897155e-10) * rho_ + 3.0502255884470866e-08) * rho_ + -6.13055051971713e-08) * rho_ + 3.067425212917347e-08) * rho_ + -4.382036018453353e-09
                weight__7 = (((((6.707853543401498e-09 * rho_ + -6.285387379509914e-09) * rho_ + 2.072882626384141e-09) * rho_ + -3.227186922533274e-08) * rho_ + 6.66560692701234e-08) * rho_ + -4.024712126040899e-08) * rho_ + 6.707853543401498e-09 + 13.0 * h_ * last__2
                weight__8 = ((((-8.296711340953087e-07 * rho_ + -2.0235634358148075e-08) * rho_ + 4.047126871629615e-08) * rho_ + 4.128120036118395e-06) * rho_ + -4.148355670476543e-06) * rho_ + 8.296711340953087e-07 + 11.0 * h_ * weight__7
                weight__9 = (((-2.185448510679992e-06 * rho_ + 2.1280374289633547e-06) * rho_ + -6.4989344503233396e-06) * rho_ + 8.741794042719968e-06) * rho_ + -2.185448510679992e-06 + 9.0 * h_ * weight__8
                weight__10 = ((0.0001787551440329218 * rho_ + 1.9290123456790123e-05) * rho_ + 0.0005362654320987655) * rho_ + -0.0001787551440329218 + 7.0 * h_ * weight__9
                weight__11 = (0.0011574074074074073 * rho_ + -0.0023148148148148147) * rho_ + 0.0011574074074074073 + 5.0 * h_ * weight__10
                weight__12 = -0.08333333333333333 * rho_ + 0.08333333333333333 + 3.0 * h_ * weight__11
                correction_ = ((a_ - b_) / n_ * sqrt(h_) * (-0.3333333333333333 + 2.0 * h_ * weight__6 + reach_ * (weight__6 + reach_ * (weight__5 + reach_ * (weight__4 + reach_ * (weight__3 + reach_ * (weight__2 + reach_ * (weight_ + reach_ * last_))))))) + h_ * w_ * (weight__12 + reach_ * (weight__11 + reach_ * (weight__10 + reach_ * (weight__9 + reach_ * (weight__8 + reach_ * (weight__7 + reach_ * last__2))))))) / (2.5066282746310007 * (1.0 + h_ * weight__12))
                return log(0.5 * erfc(0.7071067811865476 * w_) + exp(-total_) * correction_) if w_ < 20.0 else log(0.5 * _scaled_erfc(0.7071067811865476 * w_) + correction_) - total_
        return _log_tail_by_series(a_, b_, x_) if a_ < 0.5 else _log_tail_by_fraction(a_, b_, x_, y_, excess_)
    def _scaled_erfc(x_):
        x__2 = (x_ - 4.0) / (x_ + 4.0)
        return ((((((((((((((((((((((1.6403183696752708e-09 * x__2 + -6.984021100158542e-09) * x__2 + -1.673812797437216e-08) * x__2 + 9.290772873032215e-08) * x__2 + 7.202517584836005e-08) * x__2 + -8.019174684327191e-07) * x__2 + 2.968409172531307e-07) * x__2 + 5.6894090899650724e-06) * x__2 + -1.1224122281497544e-05) * x__2 + -2.4387691264306046e-05) * x__2 + 0.00015062257137043143) * x__2 + -0.0001992610018544279) * x__2 + -0.0007577735257382458) * x__2 + 0.005031971017234254) * x__2 + -0.016197734020451597) * x__2 + 0.03716751538360477) * x__2 + -0.06633036581541651) * x__2 + 0.0937328350110569) * x__2 + -0.10103906603618064) * x__2 + 0.06809705425420673) * x__2 + 0.015379652102618402) * x__2 + -0.139621116840557) * x__2 + 1.2329951186255526) / (1.0 + 2.0 * x_)
    def _log_tail_by_series(a_, b_, x_):
        term_ = 1.0
        total_ = 0.0
        for i_ in range(1, 200):
            term_ = term_ * ((i_ - b_) * x_ / i_)
            total_ = total_ + term_ / (a_ + i_)
            if abs(term_) < 1e-17:
                return a_ * log(x_) + _log_gamma_rise(b_, a_) - _log_gamma_rise(1.0, a_) + log1p(a_ * total_)
        give_up('the incomplete beta series did not converge')
    def _log_gamma_rise(x_, rise_):
        total_ = 0.0
        for i_ in range(0, int(max(21.0 - x_, 0.0))):
            total_ = total_ - log1p(rise_ / x_)
            x_ = x_ + 1.0
        if rise_ > 0.0001:
            x__2 = x_ + rise_
            total_ = total_ + (0.08333333333333333 / (x__2 + 0.03333333333333333 / (x__2 + 0.2523809523809524 / (x__2 + 0.5256064690026954 / x__2))) - 0.08333333333333333 / (x_ + 0.03333333333333333 / (x_ + 0.2523809523809524 / (x_ + 0.5256064690026954 / x_))))
        else:
            x__3 = x_ + 0.5 * rise_
            inverse_square_ = 1.0 / (x__3 * x__3)
            total_ = total_ + rise_ * (inverse_square_ * (((((0.021092796092796094 * inverse_square_ + -0.007575757575757576) * inverse_square_ + 0.004166666666666667) * inverse_square_ + -0.003968253968253968) * inverse_square_ + 0.008333333333333333) * inverse_square_ + -0.08333333333333333))
        return total_ + ((x_ + rise_ - 0.5) * log1p(rise_ / x_) - rise_) + rise_ * log(x_)
    def _log_tail_by_fraction(a_, b_, x_, y_, excess_):
        value_ = a_ * max(excess_ + 1.0, 1e-30) / (a_ + 1.0)
        ahead_ = value_
        behind_ = 0.0
        j_ = 0.0
        for i_ in range(0, 400):
            j_ = j_ + 1.0
            middle_ = a_ + j_ + j_ - 1.0
            inner_ = j_ * (b_ - j_) * x_ / middle_
            numerator_ = inner_ * x_ * (a_ + j_ - 1.0) * (middle_ + b_ - j_) / middle_
            denominator_ = j_ + inner_ + (a_ + j_) / (middle_ + 2.0) * (excess_ + 1.0 + j_ + j_ * y_)
            behind_ = 1.0 / (denominator_ + numerator_ * behind_)
            ahead_ = denominator_ + numerator_ / ahead_
            value_ = value_ * (ahead_ * behind_)
            if abs(ahead_ * behind_ - 1.0) < 1e-15:
                return _log_binomial_term(a_, b_, x_, y_, excess_) + log(a_ * b_ / (a_ + b_)) - log(value_)
        give_up('the incomplete beta fraction did not converge')
    def _log_binomial_term(k_, rest_, p_, q_, excess_):
        n_ = k_ + rest_
        k_mean_ = n_ * p_
        rest_mean_ = n_ * q_
        v_ = excess_ / (k_ + k_mean_)
        u_ = v_ * v_
        excess__2 = -excess_
        v__2 = excess__2 / (rest_ + rest_mean_)
        u__2 = v__2 * v__2
        return (0.08333333333333333 / (n_ + 0.03333333333333333 / n_) if n_ >= 300.0 else 0.08333333333333333 / (n_ + 0.03333333333333333 / (n_ + 0.2523809523809524 / (n_ + 0.5256064690026954 / n_))) if n_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(n_)] if n_.is_integer() else _shifted_stirling_error(n_)) - (0.08333333333333333 / (k_ + 0.03333333333333333 / k_) if k_ >= 300.0 else 0.08333333333333333 / (k_ + 0.03333333333333333 / (k_ + 0.2523809523809524 / (k_ + 0.5256064690026954 / k_))) if k_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(k_)] if k_.is_integer() else _shifted_stirling_error(k_)) - (0.08333333333333333 / (rest_ + 0.03333333333333333 / rest_) if rest_ >= 300.0 else 0.08333333333333333 / (rest_ + 0.03333333333333333 / (rest_ + 0.2523809523809524 / (rest_ + 0.5256064690026954 / rest_))) if rest_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(rest_)] if rest_.is_integer() else _shifted_stirling_error(rest_)) - (v_ * (excess_ + k_ * u_ * ((((0.18571915277631218 * u_ + 0.22218793500791942) * u_ + 0.2857144084154546) * u_ + 0.39999999984648377) * u_ + 0.6666666666666974)) if u_ < 0.01 else 2.0 * k_ * atanh(v_) - excess_ if u_ < 0.25 else k_ * (log(k_ / k_mean_) if k_mean_ > 1e-280 else log(k_) - log(k_mean_)) - excess_) - (v__2 * (excess__2 + rest_ * u__2 * ((((0.18571915277631218 * u__2 + 0.22218793500791942) * u__2 + 0.2857144084154546) * u__2 + 0.39999999984648377) * u__2 + 0.6666666666666974)) if u__2 < 0.01 else 2.0 * rest_ * atanh(v__2) - excess__2 if u__2 < 0.25 else rest_ * (log(rest_ / rest_mean_) if rest_mean_ > 1e-280 else log(rest_) - log(rest_mean_)) - excess__2) - 0.5 * log(6.283185307179586 * k_ * rest_ / n_)
    def _shifted_stirling_error(x_):
        top_ = x_ + 20.0
        u_ = x_ * (x_ + 21.0)
        divisor_ = top_ * top_
        return 0.08333333333333333 / (top_ + 0.03333333333333333 / (top_ + 0.2523809523809524 / (top_ + 0.5256064690026954 / top_))) + (x_ + 0.5) * log(top_ / x_) - (20.0 + log((u_ + 20.0) / divisor_ * ((u_ + 38.0) / divisor_ * ((u_ + 54.0) / divisor_ * ((u_ + 68.0) / divisor_ * ((u_ + 80.0) / divisor_ * ((u_ + 90.0) / divisor_ * ((u_ + 98.0) / divisor_ * ((u_ + 104.0) / divisor_ * ((u_ + 108.0) / divisor_ * ((u_ + 110.0) / divisor_)))))))))))
    def _log_complement(log_p_):
        return log1p(-exp(log_p_)) + 0.0 if log_p_ < -0.7 else log(-expm1(log_p_))
    SD['loaded'] = True
try:
    k_, n_, p_ = args
    if not ((k_ <= 1e309 and ((0.0 <= n_ and n_ <= 9007199254740992.0) and n_.is_integer())) and (0.0 <= p_ and p_ <= 1.0)):
        if not k_ <= 1e309:
            _reject_nan('k', k_)
        if not ((0.0 <= n_ and n_ <= 9007199254740992.0) and n_.is_integer()):
            _reject_whole_count('n', n_)
        if not (0.0 <= p_ and p_ <= 1.0):
            _reject_range('p', p_, 0.0, 1.0)
        return _tail_of(k_, n_, p_, False, False)
    return _tail_of(k_, n_, p_, False, False)
except plpy.Error as error:
    hide_frames(error)
    raise
$python$;
COMMENT ON FUNCTION rankstats.binom_cdf(double precision, double precision, double precision) IS 'P(X <= k) for X ~ Binomial(n, p).';

CREATE OR REPLACE FUNCTION rankstats.binom_interval("successes" double precision, "trials" double precision, "confidence" double precision DEFAULT 0.95, "sides" integer DEFAULT 2, "method" text DEFAULT 'wilson')
RETURNS rankstats.rate_interval
IMMUTABLE PARALLEL SAFE STRICT COST 600 LANGUAGE plpython3u AS $python$
global FUNCTION, _normal_dist_inv_cdf, atanh, erfc, exp, expm1, log, log1p, sqrt, raise_error, refuse, give_up, hide_frames, format_number, fold_option, _reject_confidence, _reject, _reject_sides, _matching_option, _settle_successes, _check_range, _reject_range, _is_rounding, _is_real, _check_whole, _log_odds_quantile, _log_binomial_term, _shifted_stirling_error, _log_tail, _scaled_erfc, _log_tail_by_series, _log_gamma_rise, _log_tail_by_fraction, _log_complement, _faint_lower_bound, _faint_upper_bound
if not SD:
    FUNCTION = 'binom_interval'
    from _statistics import _normal_dist_inv_cdf
    from math import atanh
    from math import erfc
    from math import exp
    from math import expm1
    from math import log
    from math import log1p
    from math import sqrt
    def raise_error(function, message, hint, sqlstate):
        error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
        error.sqlstate = sqlstate
        error.hint = hint or None
        raise error
    def refuse(message, hint):
        raise_error(FUNCTION, message, hint, '22023')
    def give_up(message):
        raise_error('rankstats', message, '', 'XX000')
    def hide_frames(error):
        error.__traceback__ = None
    def format_number(x):
        if 1000000000000000.0 <= abs(x) < 1e+16:
            return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
        return repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity').removesuffix('.0')
    def fold_option(name):
        return name.encode().lower().decode().replace('-', '_').replace(' ', '_')
    def _reject_confidence(name_, value_):
        hint_ = ''
        if 0.0 < value_ and value_ < 0.5:
            hint_ = 'Pass the confidence level, not alpha: 0.95 for an alpha of 0.05.'
        elif 1.0 <= value_ and value_ < 10.0:
            hint_ = 'Pass the confidence level, not a z value: 0.95 for a z of 1.96.'
        elif 10.0 <= value_ and value_ <= 100.0:
            hint_ = 'Pass a fraction, not a percentage: 0.95 for 95%.'
        _reject(name_, value_, 'at least 0.5 and less than 1', hint_)
    def _reject(name_, value_, allowed_, hint_):
        refuse(name_ + ' is ' + format_number(value_) + ', but must be ' + allowed_, hint_)
    def _reject_sides(name_, value_):
        _reject(name_, value_ * 1.0, '1 or 2', '')
    def _matching_option(name_, spelling_, options_):
        folded_ = fold_option(spelling_)
        listed_ = ''
        for item_ in options_:
            if fold_option(item_) == folded_:
                return item_
            listed_ = item_ if listed_ == '' else listed_ + ', ' + item_
        refuse(name_ + ' is "' + spelling_ + '", but must be one of ' + listed_, '')
    def _settle_successes(name_, successes_, trials_name_, trials_):
        _check_range(trials_name_, trials_, 0.0, 9007199254740992.0)
        is_over_ = trials_ < successes_ and successes_ <= 9007199254740992.0
        if (is_over_ and successes_ < trials_ + 1.0) and _is_rounding(successes_, trials_, 1e-12):
            return trials_
        _reject(name_, successes_, 'between 0 and ' + trials_name_ + ' (' + format_number(trials_) + ')', 'For ups and downs, pass (ups, ups + downs).' if is_over_ else '')
    def _check_range(name_, value_, low_, high_):
        if not (low_ <= value_ and value_ <= high_):
            _reject_range(name_, value_, low_, high_)
        return None
    def _reject_range(name_, value_, low_, high_):
        _reject(name_, value_, 'between ' + format_number(low_) + ' and ' + format_number(high_), '')
    def _is_rounding(value_, limit_, share_):
        excess_ = abs(value_ - limit_)
        if not excess_ <= 1e-05 * abs(limit_):
            return False
        return (excess_ <= share_ * abs(limit_) or _is_real(value_)) or _is_real(limit_)
    def _is_real(x_):
        scaled_ = 536870913.0 * x_
        return scaled_ - (scaled_ - x_) == x_
    def _check_whole(name_, value_):
        if not value_.is_integer():
            _reject(name_, value_, 'a whole number', '')
        return None
    def _log_odds_quantile(a_, b_, tail_):
        log_target_ = log(tail_)
        if a_ < 1.0 or b_ < 1.0:
            first_guess_ = log((a_ + 1.0) / (b_ + 1.0))
        else:
            z_ = _normal_dist_inv_cdf(tail_, 0.0, 1.0)
            bend_ = (z_ * z_ - 3.0) / 6.0
            left_ = 1.0 / (2.0 * a_ - 1.0)
            right_ = 1.0 / (2.0 * b_ - 1.0)
            h_ = 2.0 / (left_ + right_)
            first_guess_ = log(a_ / b_) + 2.0 * (z_ * sqrt(h_ + bend_) / h_ + (right_ - left_) * (bend_ + 0.8333333333333334 - 2.0 / (3.0 * h_)))
        reach_ = 1.0
        x_ = min(max(first_guess_, -1100.0), 1100.0)
        below_ = -1e309
        above_ = 1e309
        for i_ in range(0, 500):
            within_ = min(max(x_, -183.20680743952366), 183.20680743952366)
            odds_ = exp(within_)
            member_ = (a_ - b_ * odds_) / (1.0 + odds_)
            member__2 = x_ - within_
            y_ = 1.0 / (1.0 + odds_)
            x__2 = odds_ * y_
            fall_ = a_ * member__2 if member__2 < 0.0 else -b_ * member__2
            log_density_ = _log_binomial_term(a_, b_, x__2, y_, member_) + log(a_ * b_ / (a_ + b_)) + fall_
            if member_ > x__2 - y_:
                log_cdf_and_density_ = _log_tail(a_, b_, x__2, y_, member_) + fall_
                log_cdf_and_density__2 = log_density_
            else:
                log_cdf_and_density_ = _log_complement(_log_tail(b_, a_, y_, x__2, -member_) + fall_)
                log_cdf_and_density__2 = log_density_
            miss_ = log_target_ - log_cdf_and_density_
            if log_cdf_and_density_ < -1000000.0:
                advance_ = miss_ / member_
                advance__2 = False
            else:
                run_ = exp(min(log_cdf_and_density_ - log_cdf_and_density__2, 300.0))
                step_ = expm1(min(miss_, 1.0)) * run_
                y__2 = 1.0 / (1.0 + odds_)
                curvature_ = (a_ + b_) * odds_ * y__2 * y__2
                size_ = abs(step_) * (1.0 + abs(member_) + sqrt(curvature_))
                if abs(miss_) > 0.5 or size_ > 0.5:
                    advance_ = miss_ * run_
                    advance__2 = False
                else:
                    square_ = member_ * member_
                    advance_ = step_ * (1.0 - step_ * (0.5 * member_ - step_ * ((2.0 * square_ + curvature_) / 6.0 - step_ * (member_ * (6.0 * square_ + 7.0 * curvature_) - curvature_ * (2.0 * y__2 - 1.0)) / 24.0)))
                    advance__2 = size_ < 0.006
            following_ = min(max(x_ + min(max(advance_, -reach_), reach_), -1100.0), 1100.0)
            if advance__2 or following_ == x_:
                find_root_ = following_
                break
            if advance_ > 0.0:
                below_ = x_
            else:
                above_ = x_
            if above_ - below_ < 1e-15 * (1.0 + abs(x_)):
                find_root_ = x_
                break
            if abs(advance_) > reach_:
                reach_ = reach_ * 2.0
            x_ = following_ if below_ < following_ and following_ < above_ else 0.5 * (below_ + above_)
        else:
            give_up('a root was not found')
        return find_root_
    def _log_binomial_term(k_, rest_, p_, q_, excess_):
        n_ = k_ + rest_
        k_mean_ = n_ * p_
        rest_mean_ = n_ * q_
        v_ = excess_ / (k_ + k_mean_)
        u_ = v_ * v_
        excess__2 = -excess_
        v__2 = excess__2 / (rest_ + rest_mean_)
        u__2 = v__2 * v__2
        return (0.08333333333333333 / (n_ + 0.03333333333333333 / n_) if n_ >= 300.0 else 0.08333333333333333 / (n_ + 0.03333333333333333 / (n_ + 0.2523809523809524 / (n_ + 0.5256064690026954 / n_))) if n_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(n_)] if n_.is_integer() else _shifted_stirling_error(n_)) - (0.08333333333333333 / (k_ + 0.03333333333333333 / k_) if k_ >= 300.0 else 0.08333333333333333 / (k_ + 0.03333333333333333 / (k_ + 0.2523809523809524 / (k_ + 0.5256064690026954 / k_))) if k_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(k_)] if k_.is_integer() else _shifted_stirling_error(k_)) - (0.08333333333333333 / (rest_ + 0.03333333333333333 / rest_) if rest_ >= 300.0 else 0.08333333333333333 / (rest_ + 0.03333333333333333 / (rest_ + 0.2523809523809524 / (rest_ + 0.5256064690026954 / rest_))) if rest_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(rest_)] if rest_.is_integer() else _shifted_stirling_error(rest_)) - (v_ * (excess_ + k_ * u_ * ((((0.18571915277631218 * u_ + 0.22218793500791942) * u_ + 0.2857144084154546) * u_ + 0.39999999984648377) * u_ + 0.6666666666666974)) if u_ < 0.01 else 2.0 * k_ * atanh(v_) - excess_ if u_ < 0.25 else k_ * (log(k_ / k_mean_) if k_mean_ > 1e-280 else log(k_) - log(k_mean_)) - excess_) - (v__2 * (excess__2 + rest_ * u__2 * ((((0.18571915277631218 * u__2 + 0.22218793500791942) * u__2 + 0.2857144084154546) * u__2 + 0.39999999984648377) * u__2 + 0.6666666666666974)) if u__2 < 0.01 else 2.0 * rest_ * atanh(v__2) - excess__2 if u__2 < 0.25 else rest_ * (log(rest_ / rest_mean_) if rest_mean_ > 1e-280 else log(rest_) - log(rest_mean_)) - excess__2) - 0.5 * log(6.283185307179586 * k_ * rest_ / n_)
    def _shifted_stirling_error(x_):
        top_ = x_ + 20.0
        u_ = x_ * (x_ + 21.0)
        divisor_ = top_ * top_
        return 0.08333333333333333 / (top_ + 0.03333333333333333 / (top_ + 0.2523809523809524 / (top_ + 0.5256064690026954 / top_))) + (x_ + 0.5) * log(top_ / x_) - (20.0 + log((u_ + 20.0) / divisor_ * ((u_ + 38.0) / divisor_ * ((u_ + 54.0) / divisor_ * ((u_ + 68.0) / divisor_ * ((u_ + 80.0) / divisor_ * ((u_ + 90.0) / divisor_ * ((u_ + 98.0) / divisor_ * ((u_ + 104.0) / divisor_ * ((u_ + 108.0) / divisor_ * ((u_ + 110.0) / divisor_)))))))))))
    def _log_tail(a_, b_, x_, y_, excess_):
        if x_ < 1e-80:
            return _log_tail(a_, b_, 1e-80, 1.0, a_) + a_ * log(x_ / 1e-80)
        if a_ >= 30.0 and b_ >= 30.0:
            mean_ = (a_ + b_) * x_
            v_ = excess_ / (a_ + mean_)
            u_ = v_ * v_
            mean__2 = (a_ + b_) * y_
            excess__2 = -excess_
            v__2 = excess__2 / (b_ + mean__2)
            u__2 = v__2 * v__2
            total_ = (v_ * (excess_ + a_ * u_ * ((((0.18571915277631218 * u_ + 0.22218793500791942) * u_ + 0.2857144084154546) * u_ + 0.39999999984648377) * u_ + 0.6666666666666974)) if u_ < 0.01 else 2.0 * a_ * atanh(v_) - excess_ if u_ < 0.25 else a_ * (log(a_ / mean_) if mean_ > 1e-280 else log(a_) - log(mean_)) - excess_) + (v__2 * (excess__2 + b_ * u__2 * ((((0.18571915277631218 * u__2 + 0.22218793500791942) * u__2 + 0.2857144084154546) * u__2 + 0.39999999984648377) * u__2 + 0.6666666666666974)) if u__2 < 0.01 else 2.0 * b_ * atanh(v__2) - excess__2 if u__2 < 0.25 else b_ * (log(b_ / mean__2) if mean__2 > 1e-280 else log(b_) - log(mean__2)) - excess__2)
            if total_ <= 0.1 * min(a_, b_):
                n_ = a_ + b_
                h_ = 1.0 / a_ + 1.0 / b_
                rho_ = 1.0 / (h_ * n_)
                w_ = sqrt(2.0 * total_) if excess_ > 0.0 else -sqrt(2.0 * total_)
                reach_ = 2.0 * h_ * total_
                last_ = ((((((4.573849791118395e-10 * rho_ + 2.6632021840645688e-11) * rho_ + 9.675092836437443e-12) * rho_ + -7.281836167770802e-12) * rho_ + -2.153764786355969e-09) * rho_ + 7.2648956221081404e-09) * rho_ + -5.031234770230235e-09) * rho_ + 9.14769958223679e-10
                weight_ = (((((-5.130904892120154e-09 * rho_ + -1.2547642482103691e-09) * rho_ + 0.0) * rho_ + -1.3666121474890463e-09) * rho_ + 4.3668615532660644e-08) * rho_ + -4.6178144029081385e-08) * rho_ + 1.0261809784240309e-08 + 14.0 * h_ * last_
                weight__2 = ((((-8.832976368413039e-08 * rho_ + -3.3159612492031333e-09) * rho_ + -3.3159612492031333e-09) * rho_ + -3.466871322381153e-07) * rho_ + 6.183083457889128e-07) * rho_ + -1.7665952736826078e-07 + 12.0 * h_ * weight_
                weight__3 = (((9.2703110535758e-07 * rho_ + 3.2000717871774115e-07) * rho_ + -2.8701674792209774e-07) * rho_ + 4.6351555267879e-06) * rho_ + -1.85406221071516e-06 + 10.0 * h_ * weight__2
                weight__4 = ((1.959631589261219e-05 * rho_ + 0.0) * rho_ + -5.878894767783657e-05) * rho_ + 3.919263178522438e-05 + 8.0 * h_ * weight__3
                weight__5 = (-0.0001763668430335097 * rho_ + -0.0001763668430335097) * rho_ + 0.0003527336860670194 + 6.0 * h_ * weight__4
                weight__6 = -0.007407407407407408 * rho_ + -0.014814814814814815 + 4.0 * h_ * weight__5
                last__2 = ((((((4.382036018453353e-09 * rho_ + 4.2999061175650634e-11) * rho_ + -3.429626562767029e-11) * rho_ + 1.2029438797897155e-10) * rho_ + 3.0502255884470866e-08) * rho_ + -6.13055051971713e-08) * rho_ + 3.067425212917347e-08) * rho_ + -4.382036018453353e-09
                weight__7 = (((((6.707853543401498e-09 * rho_ + -6.285387379509914e-09) * rho_ + 2.072882626384141e-09) * rho_ + -3.227186922533274e-08) * rho_ + 6.66560692701234e-08) * rho_ + -4.024712126040899e-08) * rho_ + 6.707853543401498e-09 + 13.0 * h_ * last__2
                weight__8 = ((((-8.296711340953087e-07 * rho_ + -2.0235634358148075e-08) * rho_ + 4.047126871629615e-08) * rho_ + 4.128120036118395e-06) * rho_ + -4.148355670476543e-06) * rho_ + 8.296711340953087e-07 + 11.0 * h_ * weight__7
                weight__9 = (((-2.185448510679992e-06 * rho_ + 2.1280374289633547e-06) * rho_ + -6.4989344503233396e-06) * rho_ + 8.741794042719968e-06) * rho_ + -2.185448510679992e-06 + 9.0 * h_ * weight__8
                weight__10 = ((0.0001787551440329218 * rho_ + 1.9290123456790123e-05) * rho_ + 0.0005362654320987655) * rho_ + -0.0001787551440329218 + 7.0 * h_ * weight__9
                weight__11 = (0.0011574074074074073 * rho_ + -0.0023148148148148147) * rho_ + 0.0011574074074074073 + 5.0 * h_ * weight__10
                weight__12 = -0.08333333333333333 * rho_ + 0.08333333333333333 + 3.0 * h_ * weight__11
                correction_ = ((a_ - b_) / n_ * sqrt(h_) * (-0.3333333333333333 + 2.0 * h_ * weight__6 + reach_ * (weight__6 + reach_ * (weight__5 + reach_ * (weight__4 + reach_ * (weight__3 + reach_ * (weight__2 + reach_ * (weight_ + reach_ * last_))))))) + h_ * w_ * (weight__12 + reach_ * (weight__11 + reach_ * (weight__10 + reach_ * (weight__9 + reach_ * (weight__8 + reach_ * (weight__7 + reach_ * last__2))))))) / (2.5066282746310007 * (1.0 + h_ * weight__12))
                return log(0.5 * erfc(0.7071067811865476 * w_) + exp(-total_) * correction_) if w_ < 20.0 else log(0.5 * _scaled_erfc(0.7071067811865476 * w_) + correction_) - total_
        return _log_tail_by_series(a_, b_, x_) if a_ < 0.5 else _log_tail_by_fraction(a_, b_, x_, y_, excess_)
    def _scaled_erfc(x_):
        x__2 = (x_ - 4.0) / (x_ + 4.0)
        return ((((((((((((((((((((((1.6403183696752708e-09 * x__2 + -6.984021100158542e-09) * x__2 + -1.673812797437216e-08) * x__2 + 9.290772873032215e-08) * x__2 + 7.202517584836005e-08) * x__2 + -8.019174684327191e-07) * x__2 + 2.968409172531307e-07) * x__2 + 5.6894090899650724e-06) * x__2 + -1.1224122281497544e-05) * x__2 + -2.4387691264306046e-05) * x__2 + 0.00015062257137043143) * x__2 + -0.0001992610018544279) * x__2 + -0.0007577735257382458) * x__2 + 0.005031971017234254) * x__2 + -0.016197734020451597) * x__2 + 0.03716751538360477) * x__2 + -0.06633036581541651) * x__2 + 0.0937328350110569) * x__2 + -0.10103906603618064) * x__2 + 0.06809705425420673) * x__2 + 0.015379652102618402) * x__2 + -0.139621116840557) * x__2 + 1.2329951186255526) / (1.0 + 2.0 * x_)
    def _log_tail_by_series(a_, b_, x_):
        term_ = 1.0
        total_ = 0.0
        for i_ in range(1, 200):
            term_ = term_ * ((i_ - b_) * x_ / i_)
            total_ = total_ + term_ / (a_ + i_)
            if abs(term_) < 1e-17:
                return a_ * log(x_) + _log_gamma_rise(b_, a_) - _log_gamma_rise(1.0, a_) + log1p(a_ * total_)
        give_up('the incomplete beta series did not converge')
    def _log_gamma_rise(x_, rise_):
        total_ = 0.0
        for i_ in range(0, int(max(21.0 - x_, 0.0))):
            total_ = total_ - log1p(rise_ / x_)
            x_ = x_ + 1.0
        if rise_ > 0.0001:
            x__2 = x_ + rise_
            total_ = total_ + (0.08333333333333333 / (x__2 + 0.03333333333333333 / (x__2 + 0.2523809523809524 / (x__2 + 0.5256064690026954 / x__2))) - 0.08333333333333333 / (x_ + 0.03333333333333333 / (x_ + 0.2523809523809524 / (x_ + 0.5256064690026954 / x_))))
        else:
            x__3 = x_ + 0.5 * rise_
            inverse_square_ = 1.0 / (x__3 * x__3)
            total_ = total_ + rise_ * (inverse_square_ * (((((0.021092796092796094 * inverse_square_ + -0.007575757575757576) * inverse_square_ + 0.004166666666666667) * inverse_square_ + -0.003968253968253968) * inverse_square_ + 0.008333333333333333) * inverse_square_ + -0.08333333333333333))
        return total_ + ((x_ + rise_ - 0.5) * log1p(rise_ / x_) - rise_) + rise_ * log(x_)
    def _log_tail_by_fraction(a_, b_, x_, y_, excess_):
        value_ = a_ * max(excess_ + 1.0, 1e-30) / (a_ + 1.0)
        ahead_ = value_
        behind_ = 0.0
        j_ = 0.0
        for i_ in range(0, 400):
            j_ = j_ + 1.0
            middle_ = a_ + j_ + j_ - 1.0
            inner_ = j_ * (b_ - j_) * x_ / middle_
            numerator_ = inner_ * x_ * (a_ + j_ - 1.0) * (middle_ + b_ - j_) / middle_
            denominator_ = j_ + inner_ + (a_ + j_) / (middle_ + 2.0) * (excess_ + 1.0 + j_ + j_ * y_)
            behind_ = 1.0 / (denominator_ + numerator_ * behind_)
            ahead_ = denominator_ + numerator_ / ahead_
            value_ = value_ * (ahead_ * behind_)
            if abs(ahead_ * behind_ - 1.0) < 1e-15:
                return _log_binomial_term(a_, b_, x_, y_, excess_) + log(a_ * b_ / (a_ + b_)) - log(value_)
        give_up('the incomplete beta fraction did not converge')
    def _log_complement(log_p_):
        return log1p(-exp(log_p_)) + 0.0 if log_p_ < -0.7 else log(-expm1(log_p_))
    def _faint_lower_bound(k_, n_, z_):
        return k_ / n_ * (k_ / (k_ + z_ * z_))
    def _faint_upper_bound(k_, n_, z_):
        return (abs(k_) + z_ * z_) / (n_ + z_ * z_)
    SD['loaded'] = True
try:
    successes_, trials_, confidence_, sides_, method_ = args
    if not ((((0.5 <= confidence_ and confidence_ < 1.0) and (sides_ == 2 or sides_ == 1)) and (method_ == 'wilson' or method_ in ('wilson', 'wilson_cc', 'agresti_coull', 'clopper_pearson', 'jeffreys'))) and (0.0 <= successes_ and (successes_ <= trials_ and trials_ <= 9007199254740992.0))):
        if not (0.5 <= confidence_ and confidence_ < 1.0):
            _reject_confidence('confidence', confidence_)
        if not (sides_ == 2 or sides_ == 1):
            _reject_sides('sides', sides_)
        method_ = _matching_option('method', method_, ('wilson', 'wilson_cc', 'agresti_coull', 'clopper_pearson', 'jeffreys')) if not (method_ == 'wilson' or method_ in ('wilson', 'wilson_cc', 'agresti_coull', 'clopper_pearson', 'jeffreys')) else method_
        successes_ = _settle_successes('successes', successes_, 'trials', trials_) if not (0.0 <= successes_ and (successes_ <= trials_ and trials_ <= 9007199254740992.0)) else successes_
    if method_ == 'wilson_cc':
        _check_whole('successes', successes_)
        _check_whole('trials', trials_)
    if trials_ == 0.0:
        return (0.0, 1.0)
    tail_ = (1.0 - confidence_) / sides_
    if method_ == 'jeffreys':
        a_ = successes_ + 0.5
        b_ = trials_ - successes_ + 0.5
        t_ = _log_odds_quantile(a_, b_, tail_)
        lower_ = 1.0 / (1.0 + exp(-t_)) if t_ > 0.0 else exp(t_) / (1.0 + exp(t_))
        t__2 = -_log_odds_quantile(b_, a_, tail_)
        interval_by_ = lower_
        interval_by__2 = max(lower_, 1.0 / (1.0 + exp(-t__2)) if t__2 > 0.0 else exp(t__2) / (1.0 + exp(t__2)))
    elif method_ == 'clopper_pearson':
        if successes_ >= 1e-100:
            t__3 = _log_odds_quantile(successes_, trials_ - successes_ + 1.0, tail_)
            chosen_ = 1.0 / (1.0 + exp(-t__3)) if t__3 > 0.0 else exp(t__3) / (1.0 + exp(t__3))
        else:
            chosen_ = 0.0
        if trials_ - successes_ >= 1e-100:
            t__4 = -_log_odds_quantile(trials_ - successes_, successes_ + 1.0, tail_)
            chosen__2 = 1.0 / (1.0 + exp(-t__4)) if t__4 > 0.0 else exp(t__4) / (1.0 + exp(t__4))
        else:
            chosen__2 = 1.0
        interval_by_ = chosen_
        interval_by__2 = max(chosen_, chosen__2)
    else:
        z_ = 0.0 - _normal_dist_inv_cdf((1.0 - confidence_) / sides_, 0.0, 1.0)
        if method_ == 'agresti_coull':
            total_ = trials_ + z_ * z_
            centre_ = (successes_ + 0.5 * z_ * z_) / total_
            margin_ = sqrt(centre_ * ((trials_ - successes_ + 0.5 * z_ * z_) / total_) * (z_ * z_ / total_))
            interval_by_ = max(centre_ - margin_, 0.0)
            interval_by__2 = min(centre_ + margin_, 1.0)
        else:
            shift_ = 0.5 if method_ == 'wilson_cc' else 0.0
            k_ = max(successes_ - shift_, 0.0)
            k__2 = min(successes_ + shift_, trials_)
            interval_by_ = k_ / trials_ / (1.0 + z_ * (0.5 * z_ + sqrt((1.0 - k_ / trials_) * k_ + 0.25 * z_ * z_)) / k_) if k_ >= 1e-100 else 0.0 if k_ == 0.0 else _faint_lower_bound(k_, trials_, z_)
            interval_by__2 = min(max((k__2 + z_ * (0.5 * z_ + sqrt((1.0 - k__2 / trials_) * k__2 + 0.25 * z_ * z_))) / (trials_ + z_ * z_), k__2 / trials_), 1.0) if k__2 >= 1e-100 or (k__2 == 0.0 and trials_ >= 1e-100) else 1.0 if k__2 == trials_ else _faint_upper_bound(k__2, trials_, z_)
    return (0.0 if successes_ == 0.0 else interval_by_, 1.0 if successes_ == trials_ else interval_by__2)
except plpy.Error as error:
    hide_frames(error)
    raise
$python$;
COMMENT ON FUNCTION rankstats.binom_interval(double precision, double precision, double precision, integer, text) IS 'An interval for a rate: wilson, wilson_cc, agresti_coull, clopper_pearson or jeffreys.';

CREATE OR REPLACE FUNCTION rankstats.binom_logcdf("k" double precision, "n" double precision, "p" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 1100 LANGUAGE plpython3u AS $python$
global FUNCTION, atanh, erfc, exp, expm1, log, log1p, sqrt, raise_error, refuse, give_up, hide_frames, format_number, _reject_nan, _reject, _reject_whole_count, _check_range, _reject_range, _tail_of, _exact_excess, _product_error, _log_tail, _scaled_erfc, _log_tail_by_series, _log_gamma_rise, _log_tail_by_fraction, _log_binomial_term, _shifted_stirling_error, _log_complement
if not SD:
    FUNCTION = 'binom_logcdf'
    from math import atanh
    from math import erfc
    from math import exp
    from math import expm1
    from math import log
    from math import log1p
    from math import sqrt
    def raise_error(function, message, hint, sqlstate):
        error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
        error.sqlstate = sqlstate
        error.hint = hint or None
        raise error
    def refuse(message, hint):
        raise_error(FUNCTION, message, hint, '22023')
    def give_up(message):
        raise_error('rankstats', message, '', 'XX000')
    def hide_frames(error):
        error.__traceback__ = None
    def format_number(x):
        if 1000000000000000.0 <= abs(x) < 1e+16:
            return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
        return repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity').removesuffix('.0')
    def _reject_nan(name_, value_):
        _reject(name_, value_, 'a number', '')
    def _reject(name_, value_, allowed_, hint_):
        refuse(name_ + ' is ' + format_number(value_) + ', but must be ' + allowed_, hint_)
    def _reject_whole_count(name_, value_):
        _check_range(name_, value_, 0.0, 9007199254740992.0)
        _reject(name_, value_, 'a whole number', '')
    def _check_range(name_, value_, low_, high_):
        if not (low_ <= value_ and value_ <= high_):
            _reject_range(name_, value_, low_, high_)
        return None
    def _reject_range(name_, value_, low_, high_):
        _reject(name_, value_, 'between ' + format_number(low_) + ' and ' + format_number(high_), '')
    def _tail_of(k_, n_, p_, wants_upper_, in_logs_):
        if not ((0.0 <= k_ and k_ < n_) and (0.0 < p_ and p_ < 1.0)):
            outer_tail_ = k_ < 0.0 or (k_ < n_ and p_ > 0.0)
            outer_tail__2 = -1e309
        else:
            count_ = k_ // 1.0
            if p_ == 0.5 and count_ + 1.0 == n_ - count_:
                outer_tail_ = False
                outer_tail__2 = log(0.5)
            else:
                a_ = count_ + 1.0
                b_ = n_ - count_
                y_ = 1.0 - p_
                excess_at_ = a_ if p_ < 1e-80 else _exact_excess(a_, b_, p_) if a_ > 300.0 and b_ > 300.0 else a_ - (a_ + b_) * p_ if p_ < 0.5 else (a_ + b_) * (1.0 - p_) - b_
                if excess_at_ > p_ - y_:
                    outer_tail__3 = True
                    outer_tail__4 = _log_tail(a_, b_, p_, y_, excess_at_)
                else:
                    outer_tail__3 = False
                    outer_tail__4 = _log_tail(b_, a_, y_, p_, -excess_at_)
                outer_tail_ = not outer_tail__3
                outer_tail__2 = outer_tail__4
        if not outer_tail_ if wants_upper_ else outer_tail_:
            return outer_tail__2 if in_logs_ else exp(outer_tail__2)
        return _log_complement(outer_tail__2) if in_logs_ else 1.0 - exp(outer_tail__2) if outer_tail__2 < -0.1 else 0.0 - expm1(outer_tail__2)
    def _exact_excess(a_, b_, x_):
        n_ = a_ + b_
        return a_ - n_ * x_ - _product_error(n_, x_) - (min(a_, b_) - (n_ - max(a_, b_))) * x_
    def _product_error(a_, b_):
        a_high_ = 134217729.0 * a_ - (134217729.0 * a_ - a_)
        b_high_ = 134217729.0 * b_ - (134217729.0 * b_ - b_)
        a_low_ = a_ - a_high_
        b_low_ = b_ - b_high_
        return a_high_ * b_high_ - a_ * b_ + a_high_ * b_low_ + a_low_ * b_high_ + a_low_ * b_low_
    def _log_tail(a_, b_, x_, y_, excess_):
        if x_ < 1e-80:
            return _log_tail(a_, b_, 1e-80, 1.0, a_) + a_ * log(x_ / 1e-80)
        if a_ >= 30.0 and b_ >= 30.0:
            mean_ = (a_ + b_) * x_
            v_ = excess_ / (a_ + mean_)
            u_ = v_ * v_
            mean__2 = (a_ + b_) * y_
            excess__2 = -excess_
            v__2 = excess__2 / (b_ + mean__2)
            u__2 = v__2 * v__2
            total_ = (v_ * (excess_ + a_ * u_ * ((((0.18571915277631218 * u_ + 0.22218793500791942) * u_ + 0.2857144084154546) * u_ + 0.39999999984648377) * u_ + 0.6666666666666974)) if u_ < 0.01 else 2.0 * a_ * atanh(v_) - excess_ if u_ < 0.25 else a_ * (log(a_ / mean_) if mean_ > 1e-280 else log(a_) - log(mean_)) - excess_) + (v__2 * (excess__2 + b_ * u__2 * ((((0.18571915277631218 * u__2 + 0.22218793500791942) * u__2 + 0.2857144084154546) * u__2 + 0.39999999984648377) * u__2 + 0.6666666666666974)) if u__2 < 0.01 else 2.0 * b_ * atanh(v__2) - excess__2 if u__2 < 0.25 else b_ * (log(b_ / mean__2) if mean__2 > 1e-280 else log(b_) - log(mean__2)) - excess__2)
            if total_ <= 0.1 * min(a_, b_):
                n_ = a_ + b_
                h_ = 1.0 / a_ + 1.0 / b_
                rho_ = 1.0 / (h_ * n_)
                w_ = sqrt(2.0 * total_) if excess_ > 0.0 else -sqrt(2.0 * total_)
                reach_ = 2.0 * h_ * total_
                last_ = ((((((4.573849791118395e-10 * rho_ + 2.6632021840645688e-11) * rho_ + 9.675092836437443e-12) * rho_ + -7.281836167770802e-12) * rho_ + -2.153764786355969e-09) * rho_ + 7.2648956221081404e-09) * rho_ + -5.031234770230235e-09) * rho_ + 9.14769958223679e-10
                weight_ = (((((-5.130904892120154e-09 * rho_ + -1.2547642482103691e-09) * rho_ + 0.0) * rho_ + -1.3666121474890463e-09) * rho_ + 4.3668615532660644e-08) * rho_ + -4.6178144029081385e-08) * rho_ + 1.0261809784240309e-08 + 14.0 * h_ * last_
                weight__2 = ((((-8.832976368413039e-08 * rho_ + -3.3159612492031333e-09) * rho_ + -3.3159612492031333e-09) * rho_ + -3.466871322381153e-07) * rho_ + 6.183083457889128e-07) * rho_ + -1.7665952736826078e-07 + 12.0 * h_ * weight_
                weight__3 = (((9.2703110535758e-07 * rho_ + 3.2000717871774115e-07) * rho_ + -2.8701674792209774e-07) * rho_ + 4.6351555267879e-06) * rho_ + -1.85406221071516e-06 + 10.0 * h_ * weight__2
                weight__4 = ((1.959631589261219e-05 * rho_ + 0.0) * rho_ + -5.878894767783657e-05) * rho_ + 3.919263178522438e-05 + 8.0 * h_ * weight__3
                weight__5 = (-0.0001763668430335097 * rho_ + -0.0001763668430335097) * rho_ + 0.0003527336860670194 + 6.0 * h_ * weight__4
                weight__6 = -0.007407407407407408 * rho_ + -0.014814814814814815 + 4.0 * h_ * weight__5
                last__2 = ((((((4.382036018453353e-09 * rho_ + 4.2999061175650634e-11) * rho_ + -3.429626562767029e-11) * rho_ + 1.2029438797897155e-10) * rho_ + 3.0502255884470866e-08) * rho_ + -6.13055051971713e-08) * rho_ + 3.067425212917347e-08) * rho_ + -4.382036018453353e-09
                weight__7 = (((((6.707853543401498e-09 * rho_ + -6.285387379509914e-09) * rho_ + 2.072882626384141e-09) * rho_ + -3.227186922533274e-08) * rho_ + 6.66560692701234e-08) * rho_ + -4.024712126040899e-08) * rho_ + 6.707853543401498e-09 + 13.0 * h_ * last__2
                weight__8 = ((((-8.296711340953087e-07 * rho_ + -2.0235634358148075e-08) * rho_ + 4.047126871629615e-08) * rho_ + 4.128120036118395e-06) * rho_ + -4.148355670476543e-06) * rho_ + 8.296711340953087e-07 + 11.0 * h_ * weight__7
                weight__9 = (((-2.185448510679992e-06 * rho_ + 2.1280374289633547e-06) * rho_ + -6.4989344503233396e-06) * rho_ + 8.741794042719968e-06) * rho_ + -2.185448510679992e-06 + 9.0 * h_ * weight__8
                weight__10 = ((0.0001787551440329218 * rho_ + 1.9290123456790123e-05) * rho_ + 0.0005362654320987655) * rho_ + -0.0001787551440329218 + 7.0 * h_ * weight__9
                weight__11 = (0.0011574074074074073 * rho_ + -0.0023148148148148147) * rho_ + 0.0011574074074074073 + 5.0 * h_ * weight__10
                weight__12 = -0.08333333333333333 * rho_ + 0.08333333333333333 + 3.0 * h_ * weight__11
                correction_ = ((a_ - b_) / n_ * sqrt(h_) * (-0.3333333333333333 + 2.0 * h_ * weight__6 + reach_ * (weight__6 + reach_ * (weight__5 + reach_ * (weight__4 + reach_ * (weight__3 + reach_ * (weight__2 + reach_ * (weight_ + reach_ * last_))))))) + h_ * w_ * (weight__12 + reach_ * (weight__11 + reach_ * (weight__10 + reach_ * (weight__9 + reach_ * (weight__8 + reach_ * (weight__7 + reach_ * last__2))))))) / (2.5066282746310007 * (1.0 + h_ * weight__12))
                return log(0.5 * erfc(0.7071067811865476 * w_) + exp(-total_) * correction_) if w_ < 20.0 else log(0.5 * _scaled_erfc(0.7071067811865476 * w_) + correction_) - total_
        return _log_tail_by_series(a_, b_, x_) if a_ < 0.5 else _log_tail_by_fraction(a_, b_, x_, y_, excess_)
    def _scaled_erfc(x_):
        x__2 = (x_ - 4.0) / (x_ + 4.0)
        return ((((((((((((((((((((((1.6403183696752708e-09 * x__2 + -6.984021100158542e-09) * x__2 + -1.673812797437216e-08) * x__2 + 9.290772873032215e-08) * x__2 + 7.202517584836005e-08) * x__2 + -8.019174684327191e-07) * x__2 + 2.968409172531307e-07) * x__2 + 5.6894090899650724e-06) * x__2 + -1.1224122281497544e-05) * x__2 + -2.4387691264306046e-05) * x__2 + 0.00015062257137043143) * x__2 + -0.0001992610018544279) * x__2 + -0.0007577735257382458) * x__2 + 0.005031971017234254) * x__2 + -0.016197734020451597) * x__2 + 0.03716751538360477) * x__2 + -0.06633036581541651) * x__2 + 0.0937328350110569) * x__2 + -0.10103906603618064) * x__2 + 0.06809705425420673) * x__2 + 0.015379652102618402) * x__2 + -0.139621116840557) * x__2 + 1.2329951186255526) / (1.0 + 2.0 * x_)
    def _log_tail_by_series(a_, b_, x_):
        term_ = 1.0
        total_ = 0.0
        for i_ in range(1, 200):
            term_ = term_ * ((i_ - b_) * x_ / i_)
            total_ = total_ + term_ / (a_ + i_)
            if abs(term_) < 1e-17:
                return a_ * log(x_) + _log_gamma_rise(b_, a_) - _log_gamma_rise(1.0, a_) + log1p(a_ * total_)
        give_up('the incomplete beta series did not converge')
    def _log_gamma_rise(x_, rise_):
        total_ = 0.0
        for i_ in range(0, int(max(21.0 - x_, 0.0))):
            total_ = total_ - log1p(rise_ / x_)
            x_ = x_ + 1.0
        if rise_ > 0.0001:
            x__2 = x_ + rise_
            total_ = total_ + (0.08333333333333333 / (x__2 + 0.03333333333333333 / (x__2 + 0.2523809523809524 / (x__2 + 0.5256064690026954 / x__2))) - 0.08333333333333333 / (x_ + 0.03333333333333333 / (x_ + 0.2523809523809524 / (x_ + 0.5256064690026954 / x_))))
        else:
            x__3 = x_ + 0.5 * rise_
            inverse_square_ = 1.0 / (x__3 * x__3)
            total_ = total_ + rise_ * (inverse_square_ * (((((0.021092796092796094 * inverse_square_ + -0.007575757575757576) * inverse_square_ + 0.004166666666666667) * inverse_square_ + -0.003968253968253968) * inverse_square_ + 0.008333333333333333) * inverse_square_ + -0.08333333333333333))
        return total_ + ((x_ + rise_ - 0.5) * log1p(rise_ / x_) - rise_) + rise_ * log(x_)
    def _log_tail_by_fraction(a_, b_, x_, y_, excess_):
        value_ = a_ * max(excess_ + 1.0, 1e-30) / (a_ + 1.0)
        ahead_ = value_
        behind_ = 0.0
        j_ = 0.0
        for i_ in range(0, 400):
            j_ = j_ + 1.0
            middle_ = a_ + j_ + j_ - 1.0
            inner_ = j_ * (b_ - j_) * x_ / middle_
            numerator_ = inner_ * x_ * (a_ + j_ - 1.0) * (middle_ + b_ - j_) / middle_
            denominator_ = j_ + inner_ + (a_ + j_) / (middle_ + 2.0) * (excess_ + 1.0 + j_ + j_ * y_)
            behind_ = 1.0 / (denominator_ + numerator_ * behind_)
            ahead_ = denominator_ + numerator_ / ahead_
            value_ = value_ * (ahead_ * behind_)
            if abs(ahead_ * behind_ - 1.0) < 1e-15:
                return _log_binomial_term(a_, b_, x_, y_, excess_) + log(a_ * b_ / (a_ + b_)) - log(value_)
        give_up('the incomplete beta fraction did not converge')
    def _log_binomial_term(k_, rest_, p_, q_, excess_):
        n_ = k_ + rest_
        k_mean_ = n_ * p_
        rest_mean_ = n_ * q_
        v_ = excess_ / (k_ + k_mean_)
        u_ = v_ * v_
        excess__2 = -excess_
        v__2 = excess__2 / (rest_ + rest_mean_)
        u__2 = v__2 * v__2
        return (0.08333333333333333 / (n_ + 0.03333333333333333 / n_) if n_ >= 300.0 else 0.08333333333333333 / (n_ + 0.03333333333333333 / (n_ + 0.2523809523809524 / (n_ + 0.5256064690026954 / n_))) if n_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(n_)] if n_.is_integer() else _shifted_stirling_error(n_)) - (0.08333333333333333 / (k_ + 0.03333333333333333 / k_) if k_ >= 300.0 else 0.08333333333333333 / (k_ + 0.03333333333333333 / (k_ + 0.2523809523809524 / (k_ + 0.5256064690026954 / k_))) if k_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(k_)] if k_.is_integer() else _shifted_stirling_error(k_)) - (0.08333333333333333 / (rest_ + 0.03333333333333333 / rest_) if rest_ >= 300.0 else 0.08333333333333333 / (rest_ + 0.03333333333333333 / (rest_ + 0.2523809523809524 / (rest_ + 0.5256064690026954 / rest_))) if rest_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(rest_)] if rest_.is_integer() else _shifted_stirling_error(rest_)) - (v_ * (excess_ + k_ * u_ * ((((0.18571915277631218 * u_ + 0.22218793500791942) * u_ + 0.2857144084154546) * u_ + 0.39999999984648377) * u_ + 0.6666666666666974)) if u_ < 0.01 else 2.0 * k_ * atanh(v_) - excess_ if u_ < 0.25 else k_ * (log(k_ / k_mean_) if k_mean_ > 1e-280 else log(k_) - log(k_mean_)) - excess_) - (v__2 * (excess__2 + rest_ * u__2 * ((((0.18571915277631218 * u__2 + 0.22218793500791942) * u__2 + 0.2857144084154546) * u__2 + 0.39999999984648377) * u__2 + 0.6666666666666974)) if u__2 < 0.01 else 2.0 * rest_ * atanh(v__2) - excess__2 if u__2 < 0.25 else rest_ * (log(rest_ / rest_mean_) if rest_mean_ > 1e-280 else log(rest_) - log(rest_mean_)) - excess__2) - 0.5 * log(6.283185307179586 * k_ * rest_ / n_)
    def _shifted_stirling_error(x_):
        top_ = x_ + 20.0
        u_ = x_ * (x_ + 21.0)
        divisor_ = top_ * top_
        return 0.08333333333333333 / (top_ + 0.03333333333333333 / (top_ + 0.2523809523809524 / (top_ + 0.5256064690026954 / top_))) + (x_ + 0.5) * log(top_ / x_) - (20.0 + log((u_ + 20.0) / divisor_ * ((u_ + 38.0) / divisor_ * ((u_ + 54.0) / divisor_ * ((u_ + 68.0) / divisor_ * ((u_ + 80.0) / divisor_ * ((u_ + 90.0) / divisor_ * ((u_ + 98.0) / divisor_ * ((u_ + 104.0) / divisor_ * ((u_ + 108.0) / divisor_ * ((u_ + 110.0) / divisor_)))))))))))
    def _log_complement(log_p_):
        return log1p(-exp(log_p_)) + 0.0 if log_p_ < -0.7 else log(-expm1(log_p_))
    SD['loaded'] = True
try:
    k_, n_, p_ = args
    if not ((k_ <= 1e309 and ((0.0 <= n_ and n_ <= 9007199254740992.0) and n_.is_integer())) and (0.0 <= p_ and p_ <= 1.0)):
        if not k_ <= 1e309:
            _reject_nan('k', k_)
        if not ((0.0 <= n_ and n_ <= 9007199254740992.0) and n_.is_integer()):
            _reject_whole_count('n', n_)
        if not (0.0 <= p_ and p_ <= 1.0):
            _reject_range('p', p_, 0.0, 1.0)
        return _tail_of(k_, n_, p_, False, True)
    return _tail_of(k_, n_, p_, False, True)
except plpy.Error as error:
    hide_frames(error)
    raise
$python$;
COMMENT ON FUNCTION rankstats.binom_logcdf(double precision, double precision, double precision) IS 'ln P(X <= k) for X ~ Binomial(n, p).';

CREATE OR REPLACE FUNCTION rankstats.binom_logpmf("k" double precision, "n" double precision, "p" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 410 LANGUAGE plpython3u AS $python$
global FUNCTION, atanh, log, log1p, raise_error, refuse, hide_frames, format_number, _reject_nan, _reject, _reject_whole_count, _check_range, _reject_range, _log_pmf_at_edge, _product_error, _shifted_stirling_error
if not SD:
    FUNCTION = 'binom_logpmf'
    from math import atanh
    from math import log
    from math import log1p
    def raise_error(function, message, hint, sqlstate):
        error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
        error.sqlstate = sqlstate
        error.hint = hint or None
        raise error
    def refuse(message, hint):
        raise_error(FUNCTION, message, hint, '22023')
    def hide_frames(error):
        error.__traceback__ = None
    def format_number(x):
        if 1000000000000000.0 <= abs(x) < 1e+16:
            return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
        return repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity').removesuffix('.0')
    def _reject_nan(name_, value_):
        _reject(name_, value_, 'a number', '')
    def _reject(name_, value_, allowed_, hint_):
        refuse(name_ + ' is ' + format_number(value_) + ', but must be ' + allowed_, hint_)
    def _reject_whole_count(name_, value_):
        _check_range(name_, value_, 0.0, 9007199254740992.0)
        _reject(name_, value_, 'a whole number', '')
    def _check_range(name_, value_, low_, high_):
        if not (low_ <= value_ and value_ <= high_):
            _reject_range(name_, value_, low_, high_)
        return None
    def _reject_range(name_, value_, low_, high_):
        _reject(name_, value_, 'between ' + format_number(low_) + ' and ' + format_number(high_), '')
    def _log_pmf_at_edge(k_, n_, p_):
        if k_ == 0.0 and (n_ == 0.0 or p_ == 0.0):
            return 0.0
        if k_ == 0.0 and p_ < 1.0:
            return n_ * log1p(-p_)
        if k_ == n_ and p_ > 0.0:
            return n_ * log(p_)
        return -1e309
    def _product_error(a_, b_):
        a_high_ = 134217729.0 * a_ - (134217729.0 * a_ - a_)
        b_high_ = 134217729.0 * b_ - (134217729.0 * b_ - b_)
        a_low_ = a_ - a_high_
        b_low_ = b_ - b_high_
        return a_high_ * b_high_ - a_ * b_ + a_high_ * b_low_ + a_low_ * b_high_ + a_low_ * b_low_
    def _shifted_stirling_error(x_):
        top_ = x_ + 20.0
        u_ = x_ * (x_ + 21.0)
        divisor_ = top_ * top_
        return 0.08333333333333333 / (top_ + 0.03333333333333333 / (top_ + 0.2523809523809524 / (top_ + 0.5256064690026954 / top_))) + (x_ + 0.5) * log(top_ / x_) - (20.0 + log((u_ + 20.0) / divisor_ * ((u_ + 38.0) / divisor_ * ((u_ + 54.0) / divisor_ * ((u_ + 68.0) / divisor_ * ((u_ + 80.0) / divisor_ * ((u_ + 90.0) / divisor_ * ((u_ + 98.0) / divisor_ * ((u_ + 104.0) / divisor_ * ((u_ + 108.0) / divisor_ * ((u_ + 110.0) / divisor_)))))))))))
    SD['loaded'] = True
try:
    k_, n_, p_ = args
    if not ((((0.0 < k_ and (k_ < n_ and n_ <= 9007199254740992.0)) and (0.0 < p_ and p_ < 1.0)) and k_.is_integer()) and n_.is_integer()):
        if not k_ <= 1e309:
            _reject_nan('k', k_)
        if not ((0.0 <= n_ and n_ <= 9007199254740992.0) and n_.is_integer()):
            _reject_whole_count('n', n_)
        if not (0.0 <= p_ and p_ <= 1.0):
            _reject_range('p', p_, 0.0, 1.0)
        return _log_pmf_at_edge(k_, n_, p_)
    p_high_ = p_ + 67108864.0 - 67108864.0
    excess_ = k_ - n_ * p_high_ - n_ * (p_ - p_high_) if n_ < 67108864.0 else k_ - n_ * p_ - _product_error(n_, p_)
    rest_ = n_ - k_
    k_mean_ = n_ * p_
    rest_mean_ = n_ * (1.0 - p_)
    v_ = excess_ / (k_ + k_mean_)
    u_ = v_ * v_
    excess__2 = -excess_
    v__2 = excess__2 / (rest_ + rest_mean_)
    u__2 = v__2 * v__2
    return (0.08333333333333333 / (n_ + 0.03333333333333333 / n_) if n_ >= 300.0 else 0.08333333333333333 / (n_ + 0.03333333333333333 / (n_ + 0.2523809523809524 / (n_ + 0.5256064690026954 / n_))) if n_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(n_)] if n_.is_integer() else _shifted_stirling_error(n_)) - (0.08333333333333333 / (k_ + 0.03333333333333333 / k_) if k_ >= 300.0 else 0.08333333333333333 / (k_ + 0.03333333333333333 / (k_ + 0.2523809523809524 / (k_ + 0.5256064690026954 / k_))) if k_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(k_)] if k_.is_integer() else _shifted_stirling_error(k_)) - (0.08333333333333333 / (rest_ + 0.03333333333333333 / rest_) if rest_ >= 300.0 else 0.08333333333333333 / (rest_ + 0.03333333333333333 / (rest_ + 0.2523809523809524 / (rest_ + 0.5256064690026954 / rest_))) if rest_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(rest_)] if rest_.is_integer() else _shifted_stirling_error(rest_)) - (v_ * (excess_ + k_ * u_ * ((((0.18571915277631218 * u_ + 0.22218793500791942) * u_ + 0.2857144084154546) * u_ + 0.39999999984648377) * u_ + 0.6666666666666974)) if u_ < 0.01 else 2.0 * k_ * atanh(v_) - excess_ if u_ < 0.25 else k_ * (log(k_ / k_mean_) if k_mean_ > 1e-280 else log(k_) - log(k_mean_)) - excess_) - (v__2 * (excess__2 + rest_ * u__2 * ((((0.18571915277631218 * u__2 + 0.22218793500791942) * u__2 + 0.2857144084154546) * u__2 + 0.39999999984648377) * u__2 + 0.6666666666666974)) if u__2 < 0.01 else 2.0 * rest_ * atanh(v__2) - excess__2 if u__2 < 0.25 else rest_ * (log(rest_ / rest_mean_) if rest_mean_ > 1e-280 else log(rest_) - log(rest_mean_)) - excess__2) - 0.5 * log(6.283185307179586 * k_ * rest_ / n_)
except plpy.Error as error:
    hide_frames(error)
    raise
$python$;
COMMENT ON FUNCTION rankstats.binom_logpmf(double precision, double precision, double precision) IS 'ln P(X = k) for X ~ Binomial(n, p).';

CREATE OR REPLACE FUNCTION rankstats.binom_logsf("k" double precision, "n" double precision, "p" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 1100 LANGUAGE plpython3u AS $python$
global FUNCTION, atanh, erfc, exp, expm1, log, log1p, sqrt, raise_error, refuse, give_up, hide_frames, format_number, _reject_nan, _reject, _reject_whole_count, _check_range, _reject_range, _tail_of, _exact_excess, _product_error, _log_tail, _scaled_erfc, _log_tail_by_series, _log_gamma_rise, _log_tail_by_fraction, _log_binomial_term, _shifted_stirling_error, _log_complement
if not SD:
    FUNCTION = 'binom_logsf'
    from math import atanh
    from math import erfc
    from math import exp
    from math import expm1
    from math import log
    from math import log1p
    from math import sqrt
    def raise_error(function, message, hint, sqlstate):
        error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
        error.sqlstate = sqlstate
        error.hint = hint or None
        raise error
    def refuse(message, hint):
        raise_error(FUNCTION, message, hint, '22023')
    def give_up(message):
        raise_error('rankstats', message, '', 'XX000')
    def hide_frames(error):
        error.__traceback__ = None
    def format_number(x):
        if 1000000000000000.0 <= abs(x) < 1e+16:
            return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
        return repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity').removesuffix('.0')
    def _reject_nan(name_, value_):
        _reject(name_, value_, 'a number', '')
    def _reject(name_, value_, allowed_, hint_):
        refuse(name_ + ' is ' + format_number(value_) + ', but must be ' + allowed_, hint_)
    def _reject_whole_count(name_, value_):
        _check_range(name_, value_, 0.0, 9007199254740992.0)
        _reject(name_, value_, 'a whole number', '')
    def _check_range(name_, value_, low_, high_):
        if not (low_ <= value_ and value_ <= high_):
            _reject_range(name_, value_, low_, high_)
        return None
    def _reject_range(name_, value_, low_, high_):
        _reject(name_, value_, 'between ' + format_number(low_) + ' and ' + format_number(high_), '')
    def _tail_of(k_, n_, p_, wants_upper_, in_logs_):
        if not ((0.0 <= k_ and k_ < n_) and (0.0 < p_ and p_ < 1.0)):
            outer_tail_ = k_ < 0.0 or (k_ < n_ and p_ > 0.0)
            outer_tail__2 = -1e309
        else:
            count_ = k_ // 1.0
            if p_ == 0.5 and count_ + 1.0 == n_ - count_:
                outer_tail_ = False
                outer_tail__2 = log(0.5)
            else:
                a_ = count_ + 1.0
                b_ = n_ - count_
                y_ = 1.0 - p_
                excess_at_ = a_ if p_ < 1e-80 else _exact_excess(a_, b_, p_) if a_ > 300.0 and b_ > 300.0 else a_ - (a_ + b_) * p_ if p_ < 0.5 else (a_ + b_) * (1.0 - p_) - b_
                if excess_at_ > p_ - y_:
                    outer_tail__3 = True
                    outer_tail__4 = _log_tail(a_, b_, p_, y_, excess_at_)
                else:
                    outer_tail__3 = False
                    outer_tail__4 = _log_tail(b_, a_, y_, p_, -excess_at_)
                outer_tail_ = not outer_tail__3
                outer_tail__2 = outer_tail__4
        if not outer_tail_ if wants_upper_ else outer_tail_:
            return outer_tail__2 if in_logs_ else exp(outer_tail__2)
        return _log_complement(outer_tail__2) if in_logs_ else 1.0 - exp(outer_tail__2) if outer_tail__2 < -0.1 else 0.0 - expm1(outer_tail__2)
    def _exact_excess(a_, b_, x_):
        n_ = a_ + b_
        return a_ - n_ * x_ - _product_error(n_, x_) - (min(a_, b_) - (n_ - max(a_, b_))) * x_
    def _product_error(a_, b_):
        a_high_ = 134217729.0 * a_ - (134217729.0 * a_ - a_)
        b_high_ = 134217729.0 * b_ - (134217729.0 * b_ - b_)
        a_low_ = a_ - a_high_
        b_low_ = b_ - b_high_
        return a_high_ * b_high_ - a_ * b_ + a_high_ * b_low_ + a_low_ * b_high_ + a_low_ * b_low_
    def _log_tail(a_, b_, x_, y_, excess_):
        if x_ < 1e-80:
            return _log_tail(a_, b_, 1e-80, 1.0, a_) + a_ * log(x_ / 1e-80)
        if a_ >= 30.0 and b_ >= 30.0:
            mean_ = (a_ + b_) * x_
            v_ = excess_ / (a_ + mean_)
            u_ = v_ * v_
            mean__2 = (a_ + b_) * y_
            excess__2 = -excess_
            v__2 = excess__2 / (b_ + mean__2)
            u__2 = v__2 * v__2
            total_ = (v_ * (excess_ + a_ * u_ * ((((0.18571915277631218 * u_ + 0.22218793500791942) * u_ + 0.2857144084154546) * u_ + 0.39999999984648377) * u_ + 0.6666666666666974)) if u_ < 0.01 else 2.0 * a_ * atanh(v_) - excess_ if u_ < 0.25 else a_ * (log(a_ / mean_) if mean_ > 1e-280 else log(a_) - log(mean_)) - excess_) + (v__2 * (excess__2 + b_ * u__2 * ((((0.18571915277631218 * u__2 + 0.22218793500791942) * u__2 + 0.2857144084154546) * u__2 + 0.39999999984648377) * u__2 + 0.6666666666666974)) if u__2 < 0.01 else 2.0 * b_ * atanh(v__2) - excess__2 if u__2 < 0.25 else b_ * (log(b_ / mean__2) if mean__2 > 1e-280 else log(b_) - log(mean__2)) - excess__2)
            if total_ <= 0.1 * min(a_, b_):
                n_ = a_ + b_
                h_ = 1.0 / a_ + 1.0 / b_
                rho_ = 1.0 / (h_ * n_)
                w_ = sqrt(2.0 * total_) if excess_ > 0.0 else -sqrt(2.0 * total_)
                reach_ = 2.0 * h_ * total_
                last_ = ((((((4.573849791118395e-10 * rho_ + 2.6632021840645688e-11) * rho_ + 9.675092836437443e-12) * rho_ + -7.281836167770802e-12) * rho_ + -2.153764786355969e-09) * rho_ + 7.2648956221081404e-09) * rho_ + -5.031234770230235e-09) * rho_ + 9.14769958223679e-10
                weight_ = (((((-5.130904892120154e-09 * rho_ + -1.2547642482103691e-09) * rho_ + 0.0) * rho_ + -1.3666121474890463e-09) * rho_ + 4.3668615532660644e-08) * rho_ + -4.6178144029081385e-08) * rho_ + 1.0261809784240309e-08 + 14.0 * h_ * last_
                weight__2 = ((((-8.832976368413039e-08 * rho_ + -3.3159612492031333e-09) * rho_ + -3.3159612492031333e-09) * rho_ + -3.466871322381153e-07) * rho_ + 6.183083457889128e-07) * rho_ + -1.7665952736826078e-07 + 12.0 * h_ * weight_
                weight__3 = (((9.2703110535758e-07 * rho_ + 3.2000717871774115e-07) * rho_ + -2.8701674792209774e-07) * rho_ + 4.6351555267879e-06) * rho_ + -1.85406221071516e-06 + 10.0 * h_ * weight__2
                weight__4 = ((1.959631589261219e-05 * rho_ + 0.0) * rho_ + -5.878894767783657e-05) * rho_ + 3.919263178522438e-05 + 8.0 * h_ * weight__3
                weight__5 = (-0.0001763668430335097 * rho_ + -0.0001763668430335097) * rho_ + 0.0003527336860670194 + 6.0 * h_ * weight__4
                weight__6 = -0.007407407407407408 * rho_ + -0.014814814814814815 + 4.0 * h_ * weight__5
                last__2 = ((((((4.382036018453353e-09 * rho_ + 4.2999061175650634e-11) * rho_ + -3.429626562767029e-11) * rho_ + 1.2029438797897155e-10) * rho_ + 3.0502255884470866e-08) * rho_ + -6.13055051971713e-08) * rho_ + 3.067425212917347e-08) * rho_ + -4.382036018453353e-09
                weight__7 = (((((6.707853543401498e-09 * rho_ + -6.285387379509914e-09) * rho_ + 2.072882626384141e-09) * rho_ + -3.227186922533274e-08) * rho_ + 6.66560692701234e-08) * rho_ + -4.024712126040899e-08) * rho_ + 6.707853543401498e-09 + 13.0 * h_ * last__2
                weight__8 = ((((-8.296711340953087e-07 * rho_ + -2.0235634358148075e-08) * rho_ + 4.047126871629615e-08) * rho_ + 4.128120036118395e-06) * rho_ + -4.148355670476543e-06) * rho_ + 8.296711340953087e-07 + 11.0 * h_ * weight__7
                weight__9 = (((-2.185448510679992e-06 * rho_ + 2.1280374289633547e-06) * rho_ + -6.4989344503233396e-06) * rho_ + 8.741794042719968e-06) * rho_ + -2.185448510679992e-06 + 9.0 * h_ * weight__8
                weight__10 = ((0.0001787551440329218 * rho_ + 1.9290123456790123e-05) * rho_ + 0.0005362654320987655) * rho_ + -0.0001787551440329218 + 7.0 * h_ * weight__9
                weight__11 = (0.0011574074074074073 * rho_ + -0.0023148148148148147) * rho_ + 0.0011574074074074073 + 5.0 * h_ * weight__10
                weight__12 = -0.08333333333333333 * rho_ + 0.08333333333333333 + 3.0 * h_ * weight__11
                correction_ = ((a_ - b_) / n_ * sqrt(h_) * (-0.3333333333333333 + 2.0 * h_ * weight__6 + reach_ * (weight__6 + reach_ * (weight__5 + reach_ * (weight__4 + reach_ * (weight__3 + reach_ * (weight__2 + reach_ * (weight_ + reach_ * last_))))))) + h_ * w_ * (weight__12 + reach_ * (weight__11 + reach_ * (weight__10 + reach_ * (weight__9 + reach_ * (weight__8 + reach_ * (weight__7 + reach_ * last__2))))))) / (2.5066282746310007 * (1.0 + h_ * weight__12))
                return log(0.5 * erfc(0.7071067811865476 * w_) + exp(-total_) * correction_) if w_ < 20.0 else log(0.5 * _scaled_erfc(0.7071067811865476 * w_) + correction_) - total_
        return _log_tail_by_series(a_, b_, x_) if a_ < 0.5 else _log_tail_by_fraction(a_, b_, x_, y_, excess_)
    def _scaled_erfc(x_):
        x__2 = (x_ - 4.0) / (x_ + 4.0)
        return ((((((((((((((((((((((1.6403183696752708e-09 * x__2 + -6.984021100158542e-09) * x__2 + -1.673812797437216e-08) * x__2 + 9.290772873032215e-08) * x__2 + 7.202517584836005e-08) * x__2 + -8.019174684327191e-07) * x__2 + 2.968409172531307e-07) * x__2 + 5.6894090899650724e-06) * x__2 + -1.1224122281497544e-05) * x__2 + -2.4387691264306046e-05) * x__2 + 0.00015062257137043143) * x__2 + -0.0001992610018544279) * x__2 + -0.0007577735257382458) * x__2 + 0.005031971017234254) * x__2 + -0.016197734020451597) * x__2 + 0.03716751538360477) * x__2 + -0.06633036581541651) * x__2 + 0.0937328350110569) * x__2 + -0.10103906603618064) * x__2 + 0.06809705425420673) * x__2 + 0.015379652102618402) * x__2 + -0.139621116840557) * x__2 + 1.2329951186255526) / (1.0 + 2.0 * x_)
    def _log_tail_by_series(a_, b_, x_):
        term_ = 1.0
        total_ = 0.0
        for i_ in range(1, 200):
            term_ = term_ * ((i_ - b_) * x_ / i_)
            total_ = total_ + term_ / (a_ + i_)
            if abs(term_) < 1e-17:
                return a_ * log(x_) + _log_gamma_rise(b_, a_) - _log_gamma_rise(1.0, a_) + log1p(a_ * total_)
        give_up('the incomplete beta series did not converge')
    def _log_gamma_rise(x_, rise_):
        total_ = 0.0
        for i_ in range(0, int(max(21.0 - x_, 0.0))):
            total_ = total_ - log1p(rise_ / x_)
            x_ = x_ + 1.0
        if rise_ > 0.0001:
            x__2 = x_ + rise_
            total_ = total_ + (0.08333333333333333 / (x__2 + 0.03333333333333333 / (x__2 + 0.2523809523809524 / (x__2 + 0.5256064690026954 / x__2))) - 0.08333333333333333 / (x_ + 0.03333333333333333 / (x_ + 0.2523809523809524 / (x_ + 0.5256064690026954 / x_))))
        else:
            x__3 = x_ + 0.5 * rise_
            inverse_square_ = 1.0 / (x__3 * x__3)
            total_ = total_ + rise_ * (inverse_square_ * (((((0.021092796092796094 * inverse_square_ + -0.007575757575757576) * inverse_square_ + 0.004166666666666667) * inverse_square_ + -0.003968253968253968) * inverse_square_ + 0.008333333333333333) * inverse_square_ + -0.08333333333333333))
        return total_ + ((x_ + rise_ - 0.5) * log1p(rise_ / x_) - rise_) + rise_ * log(x_)
    def _log_tail_by_fraction(a_, b_, x_, y_, excess_):
        value_ = a_ * max(excess_ + 1.0, 1e-30) / (a_ + 1.0)
        ahead_ = value_
        behind_ = 0.0
        j_ = 0.0
        for i_ in range(0, 400):
            j_ = j_ + 1.0
            middle_ = a_ + j_ + j_ - 1.0
            inner_ = j_ * (b_ - j_) * x_ / middle_
            numerator_ = inner_ * x_ * (a_ + j_ - 1.0) * (middle_ + b_ - j_) / middle_
            denominator_ = j_ + inner_ + (a_ + j_) / (middle_ + 2.0) * (excess_ + 1.0 + j_ + j_ * y_)
            behind_ = 1.0 / (denominator_ + numerator_ * behind_)
            ahead_ = denominator_ + numerator_ / ahead_
            value_ = value_ * (ahead_ * behind_)
            if abs(ahead_ * behind_ - 1.0) < 1e-15:
                return _log_binomial_term(a_, b_, x_, y_, excess_) + log(a_ * b_ / (a_ + b_)) - log(value_)
        give_up('the incomplete beta fraction did not converge')
    def _log_binomial_term(k_, rest_, p_, q_, excess_):
        n_ = k_ + rest_
        k_mean_ = n_ * p_
        rest_mean_ = n_ * q_
        v_ = excess_ / (k_ + k_mean_)
        u_ = v_ * v_
        excess__2 = -excess_
        v__2 = excess__2 / (rest_ + rest_mean_)
        u__2 = v__2 * v__2
        return (0.08333333333333333 / (n_ + 0.03333333333333333 / n_) if n_ >= 300.0 else 0.08333333333333333 / (n_ + 0.03333333333333333 / (n_ + 0.2523809523809524 / (n_ + 0.5256064690026954 / n_))) if n_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(n_)] if n_.is_integer() else _shifted_stirling_error(n_)) - (0.08333333333333333 / (k_ + 0.03333333333333333 / k_) if k_ >= 300.0 else 0.08333333333333333 / (k_ + 0.03333333333333333 / (k_ + 0.2523809523809524 / (k_ + 0.5256064690026954 / k_))) if k_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(k_)] if k_.is_integer() else _shifted_stirling_error(k_)) - (0.08333333333333333 / (rest_ + 0.03333333333333333 / rest_) if rest_ >= 300.0 else 0.08333333333333333 / (rest_ + 0.03333333333333333 / (rest_ + 0.2523809523809524 / (rest_ + 0.5256064690026954 / rest_))) if rest_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(rest_)] if rest_.is_integer() else _shifted_stirling_error(rest_)) - (v_ * (excess_ + k_ * u_ * ((((0.18571915277631218 * u_ + 0.22218793500791942) * u_ + 0.2857144084154546) * u_ + 0.39999999984648377) * u_ + 0.6666666666666974)) if u_ < 0.01 else 2.0 * k_ * atanh(v_) - excess_ if u_ < 0.25 else k_ * (log(k_ / k_mean_) if k_mean_ > 1e-280 else log(k_) - log(k_mean_)) - excess_) - (v__2 * (excess__2 + rest_ * u__2 * ((((0.18571915277631218 * u__2 + 0.22218793500791942) * u__2 + 0.2857144084154546) * u__2 + 0.39999999984648377) * u__2 + 0.6666666666666974)) if u__2 < 0.01 else 2.0 * rest_ * atanh(v__2) - excess__2 if u__2 < 0.25 else rest_ * (log(rest_ / rest_mean_) if rest_mean_ > 1e-280 else log(rest_) - log(rest_mean_)) - excess__2) - 0.5 * log(6.283185307179586 * k_ * rest_ / n_)
    def _shifted_stirling_error(x_):
        top_ = x_ + 20.0
        u_ = x_ * (x_ + 21.0)
        divisor_ = top_ * top_
        return 0.08333333333333333 / (top_ + 0.03333333333333333 / (top_ + 0.2523809523809524 / (top_ + 0.5256064690026954 / top_))) + (x_ + 0.5) * log(top_ / x_) - (20.0 + log((u_ + 20.0) / divisor_ * ((u_ + 38.0) / divisor_ * ((u_ + 54.0) / divisor_ * ((u_ + 68.0) / divisor_ * ((u_ + 80.0) / divisor_ * ((u_ + 90.0) / divisor_ * ((u_ + 98.0) / divisor_ * ((u_ + 104.0) / divisor_ * ((u_ + 108.0) / divisor_ * ((u_ + 110.0) / divisor_)))))))))))
    def _log_complement(log_p_):
        return log1p(-exp(log_p_)) + 0.0 if log_p_ < -0.7 else log(-expm1(log_p_))
    SD['loaded'] = True
try:
    k_, n_, p_ = args
    if not ((k_ <= 1e309 and ((0.0 <= n_ and n_ <= 9007199254740992.0) and n_.is_integer())) and (0.0 <= p_ and p_ <= 1.0)):
        if not k_ <= 1e309:
            _reject_nan('k', k_)
        if not ((0.0 <= n_ and n_ <= 9007199254740992.0) and n_.is_integer()):
            _reject_whole_count('n', n_)
        if not (0.0 <= p_ and p_ <= 1.0):
            _reject_range('p', p_, 0.0, 1.0)
        return _tail_of(k_, n_, p_, True, True)
    return _tail_of(k_, n_, p_, True, True)
except plpy.Error as error:
    hide_frames(error)
    raise
$python$;
COMMENT ON FUNCTION rankstats.binom_logsf(double precision, double precision, double precision) IS 'ln P(X > k) for X ~ Binomial(n, p).';

CREATE OR REPLACE FUNCTION rankstats.binom_pmf("k" double precision, "n" double precision, "p" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 430 LANGUAGE plpython3u AS $python$
global FUNCTION, atanh, exp, log, log1p, raise_error, refuse, hide_frames, format_number, _reject_nan, _reject, _reject_whole_count, _check_range, _reject_range, _log_pmf_at_edge, _product_error, _shifted_stirling_error
if not SD:
    FUNCTION = 'binom_pmf'
    from math import atanh
    from math import exp
    from math import log
    from math import log1p
    def raise_error(function, message, hint, sqlstate):
        error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
        error.sqlstate = sqlstate
        error.hint = hint or None
        raise error
    def refuse(message, hint):
        raise_error(FUNCTION, message, hint, '22023')
    def hide_frames(error):
        error.__traceback__ = None
    def format_number(x):
        if 1000000000000000.0 <= abs(x) < 1e+16:
            return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
        return repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity').removesuffix('.0')
    def _reject_nan(name_, value_):
        _reject(name_, value_, 'a number', '')
    def _reject(name_, value_, allowed_, hint_):
        refuse(name_ + ' is ' + format_number(value_) + ', but must be ' + allowed_, hint_)
    def _reject_whole_count(name_, value_):
        _check_range(name_, value_, 0.0, 9007199254740992.0)
        _reject(name_, value_, 'a whole number', '')
    def _check_range(name_, value_, low_, high_):
        if not (low_ <= value_ and value_ <= high_):
            _reject_range(name_, value_, low_, high_)
        return None
    def _reject_range(name_, value_, low_, high_):
        _reject(name_, value_, 'between ' + format_number(low_) + ' and ' + format_number(high_), '')
    def _log_pmf_at_edge(k_, n_, p_):
        if k_ == 0.0 and (n_ == 0.0 or p_ == 0.0):
            return 0.0
        if k_ == 0.0 and p_ < 1.0:
            return n_ * log1p(-p_)
        if k_ == n_ and p_ > 0.0:
            return n_ * log(p_)
        return -1e309
    def _product_error(a_, b_):
        a_high_ = 134217729.0 * a_ - (134217729.0 * a_ - a_)
        b_high_ = 134217729.0 * b_ - (134217729.0 * b_ - b_)
        a_low_ = a_ - a_high_
        b_low_ = b_ - b_high_
        return a_high_ * b_high_ - a_ * b_ + a_high_ * b_low_ + a_low_ * b_high_ + a_low_ * b_low_
    def _shifted_stirling_error(x_):
        top_ = x_ + 20.0
        u_ = x_ * (x_ + 21.0)
        divisor_ = top_ * top_
        return 0.08333333333333333 / (top_ + 0.03333333333333333 / (top_ + 0.2523809523809524 / (top_ + 0.5256064690026954 / top_))) + (x_ + 0.5) * log(top_ / x_) - (20.0 + log((u_ + 20.0) / divisor_ * ((u_ + 38.0) / divisor_ * ((u_ + 54.0) / divisor_ * ((u_ + 68.0) / divisor_ * ((u_ + 80.0) / divisor_ * ((u_ + 90.0) / divisor_ * ((u_ + 98.0) / divisor_ * ((u_ + 104.0) / divisor_ * ((u_ + 108.0) / divisor_ * ((u_ + 110.0) / divisor_)))))))))))
    SD['loaded'] = True
try:
    k_, n_, p_ = args
    if not ((((0.0 < k_ and (k_ < n_ and n_ <= 9007199254740992.0)) and (0.0 < p_ and p_ < 1.0)) and k_.is_integer()) and n_.is_integer()):
        if not k_ <= 1e309:
            _reject_nan('k', k_)
        if not ((0.0 <= n_ and n_ <= 9007199254740992.0) and n_.is_integer()):
            _reject_whole_count('n', n_)
        if not (0.0 <= p_ and p_ <= 1.0):
            _reject_range('p', p_, 0.0, 1.0)
        return exp(_log_pmf_at_edge(k_, n_, p_))
    p_high_ = p_ + 67108864.0 - 67108864.0
    excess_ = k_ - n_ * p_high_ - n_ * (p_ - p_high_) if n_ < 67108864.0 else k_ - n_ * p_ - _product_error(n_, p_)
    rest_ = n_ - k_
    k_mean_ = n_ * p_
    rest_mean_ = n_ * (1.0 - p_)
    v_ = excess_ / (k_ + k_mean_)
    u_ = v_ * v_
    excess__2 = -excess_
    v__2 = excess__2 / (rest_ + rest_mean_)
    u__2 = v__2 * v__2
    return exp((0.08333333333333333 / (n_ + 0.03333333333333333 / n_) if n_ >= 300.0 else 0.08333333333333333 / (n_ + 0.03333333333333333 / (n_ + 0.2523809523809524 / (n_ + 0.5256064690026954 / n_))) if n_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(n_)] if n_.is_integer() else _shifted_stirling_error(n_)) - (0.08333333333333333 / (k_ + 0.03333333333333333 / k_) if k_ >= 300.0 else 0.08333333333333333 / (k_ + 0.03333333333333333 / (k_ + 0.2523809523809524 / (k_ + 0.5256064690026954 / k_))) if k_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(k_)] if k_.is_integer() else _shifted_stirling_error(k_)) - (0.08333333333333333 / (rest_ + 0.03333333333333333 / rest_) if rest_ >= 300.0 else 0.08333333333333333 / (rest_ + 0.03333333333333333 / (rest_ + 0.2523809523809524 / (rest_ + 0.5256064690026954 / rest_))) if rest_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(rest_)] if rest_.is_integer() else _shifted_stirling_error(rest_)) - (v_ * (excess_ + k_ * u_ * ((((0.18571915277631218 * u_ + 0.22218793500791942) * u_ + 0.2857144084154546) * u_ + 0.39999999984648377) * u_ + 0.6666666666666974)) if u_ < 0.01 else 2.0 * k_ * atanh(v_) - excess_ if u_ < 0.25 else k_ * (log(k_ / k_mean_) if k_mean_ > 1e-280 else log(k_) - log(k_mean_)) - excess_) - (v__2 * (excess__2 + rest_ * u__2 * ((((0.18571915277631218 * u__2 + 0.22218793500791942) * u__2 + 0.2857144084154546) * u__2 + 0.39999999984648377) * u__2 + 0.6666666666666974)) if u__2 < 0.01 else 2.0 * rest_ * atanh(v__2) - excess__2 if u__2 < 0.25 else rest_ * (log(rest_ / rest_mean_) if rest_mean_ > 1e-280 else log(rest_) - log(rest_mean_)) - excess__2) - 0.5 * log(6.283185307179586 * k_ * rest_ / n_))
except plpy.Error as error:
    hide_frames(error)
    raise
$python$;
COMMENT ON FUNCTION rankstats.binom_pmf(double precision, double precision, double precision) IS 'P(X = k) for X ~ Binomial(n, p).';

CREATE OR REPLACE FUNCTION rankstats.binom_ppf("q" double precision, "n" double precision, "p" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 2100 LANGUAGE plpython3u AS $python$
global FUNCTION, _normal_dist_inv_cdf, atanh, erfc, exp, expm1, log, log1p, sqrt, raise_error, refuse, give_up, hide_frames, format_number, _reject_range, _reject, _reject_whole_count, _check_range, _tail_of, _exact_excess, _product_error, _log_tail, _scaled_erfc, _log_tail_by_series, _log_gamma_rise, _log_tail_by_fraction, _log_binomial_term, _shifted_stirling_error, _log_complement
if not SD:
    FUNCTION = 'binom_ppf'
    from _statistics import _normal_dist_inv_cdf
    from math import atanh
    from math import erfc
    from math import exp
    from math import expm1
    from math import log
    from math import log1p
    from math import sqrt
    def raise_error(function, message, hint, sqlstate):
        error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
        error.sqlstate = sqlstate
        error.hint = hint or None
        raise error
    def refuse(message, hint):
        raise_error(FUNCTION, message, hint, '22023')
    def give_up(message):
        raise_error('rankstats', message, '', 'XX000')
    def hide_frames(error):
        error.__traceback__ = None
    def format_number(x):
        if 1000000000000000.0 <= abs(x) < 1e+16:
            return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
        return repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity').removesuffix('.0')
    def _reject_range(name_, value_, low_, high_):
        _reject(name_, value_, 'between ' + format_number(low_) + ' and ' + format_number(high_), '')
    def _reject(name_, value_, allowed_, hint_):
        refuse(name_ + ' is ' + format_number(value_) + ', but must be ' + allowed_, hint_)
    def _reject_whole_count(name_, value_):
        _check_range(name_, value_, 0.0, 9007199254740992.0)
        _reject(name_, value_, 'a whole number', '')
    def _check_range(name_, value_, low_, high_):
        if not (low_ <= value_ and value_ <= high_):
            _reject_range(name_, value_, low_, high_)
        return None
    def _tail_of(k_, n_, p_, wants_upper_, in_logs_):
        if not ((0.0 <= k_ and k_ < n_) and (0.0 < p_ and p_ < 1.0)):
            outer_tail_ = k_ < 0.0 or (k_ < n_ and p_ > 0.0)
            outer_tail__2 = -1e309
        else:
            count_ = k_ // 1.0
            if p_ == 0.5 and count_ + 1.0 == n_ - count_:
                outer_tail_ = False
                outer_tail__2 = log(0.5)
            else:
                a_ = count_ + 1.0
                b_ = n_ - count_
                y_ = 1.0 - p_
                excess_at_ = a_ if p_ < 1e-80 else _exact_excess(a_, b_, p_) if a_ > 300.0 and b_ > 300.0 else a_ - (a_ + b_) * p_ if p_ < 0.5 else (a_ + b_) * (1.0 - p_) - b_
                if excess_at_ > p_ - y_:
                    outer_tail__3 = True
                    outer_tail__4 = _log_tail(a_, b_, p_, y_, excess_at_)
                else:
                    outer_tail__3 = False
                    outer_tail__4 = _log_tail(b_, a_, y_, p_, -excess_at_)
                outer_tail_ = not outer_tail__3
                outer_tail__2 = outer_tail__4
        if not outer_tail_ if wants_upper_ else outer_tail_:
            return outer_tail__2 if in_logs_ else exp(outer_tail__2)
        return _log_complement(outer_tail__2) if in_logs_ else 1.0 - exp(outer_tail__2) if outer_tail__2 < -0.1 else 0.0 - expm1(outer_tail__2)
    def _exact_excess(a_, b_, x_):
        n_ = a_ + b_
        return a_ - n_ * x_ - _product_error(n_, x_) - (min(a_, b_) - (n_ - max(a_, b_))) * x_
    def _product_error(a_, b_):
        a_high_ = 134217729.0 * a_ - (134217729.0 * a_ - a_)
        b_high_ = 134217729.0 * b_ - (134217729.0 * b_ - b_)
        a_low_ = a_ - a_high_
        b_low_ = b_ - b_high_
        return a_high_ * b_high_ - a_ * b_ + a_high_ * b_low_ + a_low_ * b_high_ + a_low_ * b_low_
    def _log_tail(a_, b_, x_, y_, excess_):
        if x_ < 1e-80:
            return _log_tail(a_, b_, 1e-80, 1.0, a_) + a_ * log(x_ / 1e-80)
        if a_ >= 30.0 and b_ >= 30.0:
            mean_ = (a_ + b_) * x_
            v_ = excess_ / (a_ + mean_)
            u_ = v_ * v_
            mean__2 = (a_ + b_) * y_
            excess__2 = -excess_
            v__2 = excess__2 / (b_ + mean__2)
            u__2 = v__2 * v__2
            total_ = (v_ * (excess_ + a_ * u_ * ((((0.18571915277631218 * u_ + 0.22218793500791942) * u_ + 0.2857144084154546) * u_ + 0.39999999984648377) * u_ + 0.6666666666666974)) if u_ < 0.01 else 2.0 * a_ * atanh(v_) - excess_ if u_ < 0.25 else a_ * (log(a_ / mean_) if mean_ > 1e-280 else log(a_) - log(mean_)) - excess_) + (v__2 * (excess__2 + b_ * u__2 * ((((0.18571915277631218 * u__2 + 0.22218793500791942) * u__2 + 0.2857144084154546) * u__2 + 0.39999999984648377) * u__2 + 0.6666666666666974)) if u__2 < 0.01 else 2.0 * b_ * atanh(v__2) - excess__2 if u__2 < 0.25 else b_ * (log(b_ / mean__2) if mean__2 > 1e-280 else log(b_) - log(mean__2)) - excess__2)
            if total_ <= 0.1 * min(a_, b_):
                n_ = a_ + b_
                h_ = 1.0 / a_ + 1.0 / b_
                rho_ = 1.0 / (h_ * n_)
                w_ = sqrt(2.0 * total_) if excess_ > 0.0 else -sqrt(2.0 * total_)
                reach_ = 2.0 * h_ * total_
                last_ = ((((((4.573849791118395e-10 * rho_ + 2.6632021840645688e-11) * rho_ + 9.675092836437443e-12) * rho_ + -7.281836167770802e-12) * rho_ + -2.153764786355969e-09) * rho_ + 7.2648956221081404e-09) * rho_ + -5.031234770230235e-09) * rho_ + 9.14769958223679e-10
                weight_ = (((((-5.130904892120154e-09 * rho_ + -1.2547642482103691e-09) * rho_ + 0.0) * rho_ + -1.3666121474890463e-09) * rho_ + 4.3668615532660644e-08) * rho_ + -4.6178144029081385e-08) * rho_ + 1.0261809784240309e-08 + 14.0 * h_ * last_
                weight__2 = ((((-8.832976368413039e-08 * rho_ + -3.3159612492031333e-09) * rho_ + -3.3159612492031333e-09) * rho_ + -3.466871322381153e-07) * rho_ + 6.183083457889128e-07) * rho_ + -1.7665952736826078e-07 + 12.0 * h_ * weight_
                weight__3 = (((9.2703110535758e-07 * rho_ + 3.2000717871774115e-07) * rho_ + -2.8701674792209774e-07) * rho_ + 4.6351555267879e-06) * rho_ + -1.85406221071516e-06 + 10.0 * h_ * weight__2
                weight__4 = ((1.959631589261219e-05 * rho_ + 0.0) * rho_ + -5.878894767783657e-05) * rho_ + 3.919263178522438e-05 + 8.0 * h_ * weight__3
                weight__5 = (-0.0001763668430335097 * rho_ + -0.0001763668430335097) * rho_ + 0.0003527336860670194 + 6.0 * h_ * weight__4
                weight__6 = -0.007407407407407408 * rho_ + -0.014814814814814815 + 4.0 * h_ * weight__5
                last__2 = ((((((4.382036018453353e-09 * rho_ + 4.2999061175650634e-11) * rho_ + -3.429626562767029e-11) * rho_ + 1.2029438797897155e-10) * rho_ + 3.0502255884470866e-08) * rho_ + -6.13055051971713e-08) * rho_ + 3.067425212917347e-08) * rho_ + -4.382036018453353e-09
                weight__7 = (((((6.707853543401498e-09 * rho_ + -6.285387379509914e-09) * rho_ + 2.072882626384141e-09) * rho_ + -3.227186922533274e-08) * rho_ + 6.66560692701234e-08) * rho_ + -4.024712126040899e-08) * rho_ + 6.707853543401498e-09 + 13.0 * h_ * last__2
                weight__8 = ((((-8.296711340953087e-07 * rho_ + -2.0235634358148075e-08) * rho_ + 4.047126871629615e-08) * rho_ + 4.128120036118395e-06) * rho_ + -4.148355670476543e-06) * rho_ + 8.296711340953087e-07 + 11.0 * h_ * weight__7
                weight__9 = (((-2.185448510679992e-06 * rho_ + 2.1280374289633547e-06) * rho_ + -6.4989344503233396e-06) * rho_ + 8.741794042719968e-06) * rho_ + -2.185448510679992e-06 + 9.0 * h_ * weight__8
                weight__10 = ((0.0001787551440329218 * rho_ + 1.9290123456790123e-05) * rho_ + 0.0005362654320987655) * rho_ + -0.0001787551440329218 + 7.0 * h_ * weight__9
                weight__11 = (0.0011574074074074073 * rho_ + -0.0023148148148148147) * rho_ + 0.0011574074074074073 + 5.0 * h_ * weight__10
                weight__12 = -0.08333333333333333 * rho_ + 0.08333333333333333 + 3.0 * h_ * weight__11
                correction_ = ((a_ - b_) / n_ * sqrt(h_) * (-0.3333333333333333 + 2.0 * h_ * weight__6 + reach_ * (weight__6 + reach_ * (weight__5 + reach_ * (weight__4 + reach_ * (weight__3 + reach_ * (weight__2 + reach_ * (weight_ + reach_ * last_))))))) + h_ * w_ * (weight__12 + reach_ * (weight__11 + reach_ * (weight__10 + reach_ * (weight__9 + reach_ * (weight__8 + reach_ * (weight__7 + reach_ * last__2))))))) / (2.5066282746310007 * (1.0 + h_ * weight__12))
                return log(0.5 * erfc(0.7071067811865476 * w_) + exp(-total_) * correction_) if w_ < 20.0 else log(0.5 * _scaled_erfc(0.7071067811865476 * w_) + correction_) - total_
        return _log_tail_by_series(a_, b_, x_) if a_ < 0.5 else _log_tail_by_fraction(a_, b_, x_, y_, excess_)
    def _scaled_erfc(x_):
        x__2 = (x_ - 4.0) / (x_ + 4.0)
        return ((((((((((((((((((((((1.6403183696752708e-09 * x__2 + -6.984021100158542e-09) * x__2 + -1.673812797437216e-08) * x__2 + 9.290772873032215e-08) * x__2 + 7.202517584836005e-08) * x__2 + -8.019174684327191e-07) * x__2 + 2.968409172531307e-07) * x__2 + 5.6894090899650724e-06) * x__2 + -1.1224122281497544e-05) * x__2 + -2.4387691264306046e-05) * x__2 + 0.00015062257137043143) * x__2 + -0.0001992610018544279) * x__2 + -0.0007577735257382458) * x__2 + 0.005031971017234254) * x__2 + -0.016197734020451597) * x__2 + 0.03716751538360477) * x__2 + -0.06633036581541651) * x__2 + 0.0937328350110569) * x__2 + -0.10103906603618064) * x__2 + 0.06809705425420673) * x__2 + 0.015379652102618402) * x__2 + -0.139621116840557) * x__2 + 1.2329951186255526) / (1.0 + 2.0 * x_)
    def _log_tail_by_series(a_, b_, x_):
        term_ = 1.0
        total_ = 0.0
        for i_ in range(1, 200):
            term_ = term_ * ((i_ - b_) * x_ / i_)
            total_ = total_ + term_ / (a_ + i_)
            if abs(term_) < 1e-17:
                return a_ * log(x_) + _log_gamma_rise(b_, a_) - _log_gamma_rise(1.0, a_) + log1p(a_ * total_)
        give_up('the incomplete beta series did not converge')
    def _log_gamma_rise(x_, rise_):
        total_ = 0.0
        for i_ in range(0, int(max(21.0 - x_, 0.0))):
            total_ = total_ - log1p(rise_ / x_)
            x_ = x_ + 1.0
        if rise_ > 0.0001:
            x__2 = x_ + rise_
            total_ = total_ + (0.08333333333333333 / (x__2 + 0.03333333333333333 / (x__2 + 0.2523809523809524 / (x__2 + 0.5256064690026954 / x__2))) - 0.08333333333333333 / (x_ + 0.03333333333333333 / (x_ + 0.2523809523809524 / (x_ + 0.5256064690026954 / x_))))
        else:
            x__3 = x_ + 0.5 * rise_
            inverse_square_ = 1.0 / (x__3 * x__3)
            total_ = total_ + rise_ * (inverse_square_ * (((((0.021092796092796094 * inverse_square_ + -0.007575757575757576) * inverse_square_ + 0.004166666666666667) * inverse_square_ + -0.003968253968253968) * inverse_square_ + 0.008333333333333333) * inverse_square_ + -0.08333333333333333))
        return total_ + ((x_ + rise_ - 0.5) * log1p(rise_ / x_) - rise_) + rise_ * log(x_)
    def _log_tail_by_fraction(a_, b_, x_, y_, excess_):
        value_ = a_ * max(excess_ + 1.0, 1e-30) / (a_ + 1.0)
        ahead_ = value_
        behind_ = 0.0
        j_ = 0.0
        for i_ in range(0, 400):
            j_ = j_ + 1.0
            middle_ = a_ + j_ + j_ - 1.0
            inner_ = j_ * (b_ - j_) * x_ / middle_
            numerator_ = inner_ * x_ * (a_ + j_ - 1.0) * (middle_ + b_ - j_) / middle_
            denominator_ = j_ + inner_ + (a_ + j_) / (middle_ + 2.0) * (excess_ + 1.0 + j_ + j_ * y_)
            behind_ = 1.0 / (denominator_ + numerator_ * behind_)
            ahead_ = denominator_ + numerator_ / ahead_
            value_ = value_ * (ahead_ * behind_)
            if abs(ahead_ * behind_ - 1.0) < 1e-15:
                return _log_binomial_term(a_, b_, x_, y_, excess_) + log(a_ * b_ / (a_ + b_)) - log(value_)
        give_up('the incomplete beta fraction did not converge')
    def _log_binomial_term(k_, rest_, p_, q_, excess_):
        n_ = k_ + rest_
        k_mean_ = n_ * p_
        rest_mean_ = n_ * q_
        v_ = excess_ / (k_ + k_mean_)
        u_ = v_ * v_
        excess__2 = -excess_
        v__2 = excess__2 / (rest_ + rest_mean_)
        u__2 = v__2 * v__2
        return (0.08333333333333333 / (n_ + 0.03333333333333333 / n_) if n_ >= 300.0 else 0.08333333333333333 / (n_ + 0.03333333333333333 / (n_ + 0.2523809523809524 / (n_ + 0.5256064690026954 / n_))) if n_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(n_)] if n_.is_integer() else _shifted_stirling_error(n_)) - (0.08333333333333333 / (k_ + 0.03333333333333333 / k_) if k_ >= 300.0 else 0.08333333333333333 / (k_ + 0.03333333333333333 / (k_ + 0.2523809523809524 / (k_ + 0.5256064690026954 / k_))) if k_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(k_)] if k_.is_integer() else _shifted_stirling_error(k_)) - (0.08333333333333333 / (rest_ + 0.03333333333333333 / rest_) if rest_ >= 300.0 else 0.08333333333333333 / (rest_ + 0.03333333333333333 / (rest_ + 0.2523809523809524 / (rest_ + 0.5256064690026954 / rest_))) if rest_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(rest_)] if rest_.is_integer() else _shifted_stirling_error(rest_)) - (v_ * (excess_ + k_ * u_ * ((((0.18571915277631218 * u_ + 0.22218793500791942) * u_ + 0.2857144084154546) * u_ + 0.39999999984648377) * u_ + 0.6666666666666974)) if u_ < 0.01 else 2.0 * k_ * atanh(v_) - excess_ if u_ < 0.25 else k_ * (log(k_ / k_mean_) if k_mean_ > 1e-280 else log(k_) - log(k_mean_)) - excess_) - (v__2 * (excess__2 + rest_ * u__2 * ((((0.18571915277631218 * u__2 + 0.22218793500791942) * u__2 + 0.2857144084154546) * u__2 + 0.39999999984648377) * u__2 + 0.6666666666666974)) if u__2 < 0.01 else 2.0 * rest_ * atanh(v__2) - excess__2 if u__2 < 0.25 else rest_ * (log(rest_ / rest_mean_) if rest_mean_ > 1e-280 else log(rest_) - log(rest_mean_)) - excess__2) - 0.5 * log(6.283185307179586 * k_ * rest_ / n_)
    def _shifted_stirling_error(x_):
        top_ = x_ + 20.0
        u_ = x_ * (x_ + 21.0)
        divisor_ = top_ * top_
        return 0.08333333333333333 / (top_ + 0.03333333333333333 / (top_ + 0.2523809523809524 / (top_ + 0.5256064690026954 / top_))) + (x_ + 0.5) * log(top_ / x_) - (20.0 + log((u_ + 20.0) / divisor_ * ((u_ + 38.0) / divisor_ * ((u_ + 54.0) / divisor_ * ((u_ + 68.0) / divisor_ * ((u_ + 80.0) / divisor_ * ((u_ + 90.0) / divisor_ * ((u_ + 98.0) / divisor_ * ((u_ + 104.0) / divisor_ * ((u_ + 108.0) / divisor_ * ((u_ + 110.0) / divisor_)))))))))))
    def _log_complement(log_p_):
        return log1p(-exp(log_p_)) + 0.0 if log_p_ < -0.7 else log(-expm1(log_p_))
    SD['loaded'] = True
try:
    q_, n_, p_ = args
    if not (((0.0 <= q_ and q_ <= 1.0) and ((0.0 <= n_ and n_ <= 9007199254740992.0) and n_.is_integer())) and (0.0 <= p_ and p_ <= 1.0)):
        if not (0.0 <= q_ and q_ <= 1.0):
            _reject_range('q', q_, 0.0, 1.0)
        if not ((0.0 <= n_ and n_ <= 9007199254740992.0) and n_.is_integer()):
            _reject_whole_count('n', n_)
        if not (0.0 <= p_ and p_ <= 1.0):
            _reject_range('p', p_, 0.0, 1.0)
    if q_ == 0.0 or p_ == 0.0:
        return 0.0
    if q_ == 1.0:
        return abs(n_)
    z_ = _normal_dist_inv_cdf(q_, 0.0, 1.0)
    is_high_ = q_ > 0.5
    log_target_ = log(1.0 - q_ if is_high_ else q_)
    slack_ = 4e-15 * (4.0 - log_target_) + (min(5.551115123125783e-17 / (1.0 - q_), 1e-07) if is_high_ else 0.0)
    low_ = 0.0
    high_ = n_
    probe_ = min(max((n_ * p_ + z_ * sqrt(n_ * p_ * (1.0 - p_)) + (1.0 - 2.0 * p_) * (z_ * z_ - 1.0) / 6.0 + 0.5) // 1.0, low_), high_ - 1.0)
    stride_ = 1.0
    for i_ in range(0, 200):
        if low_ >= high_:
            least_count_ = low_
            break
        if not (low_ <= probe_ and probe_ < high_):
            probe_ = low_ + 0.5 * (high_ - low_) // 1.0
        gap_ = _tail_of(probe_, n_, p_, is_high_, True) - log_target_
        if gap_ <= slack_ if is_high_ else gap_ >= -slack_:
            high_ = probe_
            probe_ = probe_ - stride_
        else:
            low_ = probe_ + 1.0
            probe_ = probe_ + stride_
        stride_ = stride_ * 2.0
    else:
        give_up('a search along the binomial did not end')
    return least_count_
except plpy.Error as error:
    hide_frames(error)
    raise
$python$;
COMMENT ON FUNCTION rankstats.binom_ppf(double precision, double precision, double precision) IS 'The least k in 0..n with P(X <= k) >= q, for X ~ Binomial(n, p).';

CREATE OR REPLACE FUNCTION rankstats.binom_sf("k" double precision, "n" double precision, "p" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 1100 LANGUAGE plpython3u AS $python$
global FUNCTION, atanh, erfc, exp, expm1, log, log1p, sqrt, raise_error, refuse, give_up, hide_frames, format_number, _reject_nan, _reject, _reject_whole_count, _check_range, _reject_range, _tail_of, _exact_excess, _product_error, _log_tail, _scaled_erfc, _log_tail_by_series, _log_gamma_rise, _log_tail_by_fraction, _log_binomial_term, _shifted_stirling_error, _log_complement
if not SD:
    FUNCTION = 'binom_sf'
    from math import atanh
    from math import erfc
    from math import exp
    from math import expm1
    from math import log
    from math import log1p
    from math import sqrt
    def raise_error(function, message, hint, sqlstate):
        error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
        error.sqlstate = sqlstate
        error.hint = hint or None
        raise error
    def refuse(message, hint):
        raise_error(FUNCTION, message, hint, '22023')
    def give_up(message):
        raise_error('rankstats', message, '', 'XX000')
    def hide_frames(error):
        error.__traceback__ = None
    def format_number(x):
        if 1000000000000000.0 <= abs(x) < 1e+16:
            return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
        return repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity').removesuffix('.0')
    def _reject_nan(name_, value_):
        _reject(name_, value_, 'a number', '')
    def _reject(name_, value_, allowed_, hint_):
        refuse(name_ + ' is ' + format_number(value_) + ', but must be ' + allowed_, hint_)
    def _reject_whole_count(name_, value_):
        _check_range(name_, value_, 0.0, 9007199254740992.0)
        _reject(name_, value_, 'a whole number', '')
    def _check_range(name_, value_, low_, high_):
        if not (low_ <= value_ and value_ <= high_):
            _reject_range(name_, value_, low_, high_)
        return None
    def _reject_range(name_, value_, low_, high_):
        _reject(name_, value_, 'between ' + format_number(low_) + ' and ' + format_number(high_), '')
    def _tail_of(k_, n_, p_, wants_upper_, in_logs_):
        if not ((0.0 <= k_ and k_ < n_) and (0.0 < p_ and p_ < 1.0)):
            outer_tail_ = k_ < 0.0 or (k_ < n_ and p_ > 0.0)
            outer_tail__2 = -1e309
        else:
            count_ = k_ // 1.0
            if p_ == 0.5 and count_ + 1.0 == n_ - count_:
                outer_tail_ = False
                outer_tail__2 = log(0.5)
            else:
                a_ = count_ + 1.0
                b_ = n_ - count_
                y_ = 1.0 - p_
                excess_at_ = a_ if p_ < 1e-80 else _exact_excess(a_, b_, p_) if a_ > 300.0 and b_ > 300.0 else a_ - (a_ + b_) * p_ if p_ < 0.5 else (a_ + b_) * (1.0 - p_) - b_
                if excess_at_ > p_ - y_:
                    outer_tail__3 = True
                    outer_tail__4 = _log_tail(a_, b_, p_, y_, excess_at_)
                else:
                    outer_tail__3 = False
                    outer_tail__4 = _log_tail(b_, a_, y_, p_, -excess_at_)
                outer_tail_ = not outer_tail__3
                outer_tail__2 = outer_tail__4
        if not outer_tail_ if wants_upper_ else outer_tail_:
            return outer_tail__2 if in_logs_ else exp(outer_tail__2)
        return _log_complement(outer_tail__2) if in_logs_ else 1.0 - exp(outer_tail__2) if outer_tail__2 < -0.1 else 0.0 - expm1(outer_tail__2)
    def _exact_excess(a_, b_, x_):
        n_ = a_ + b_
        return a_ - n_ * x_ - _product_error(n_, x_) - (min(a_, b_) - (n_ - max(a_, b_))) * x_
    def _product_error(a_, b_):
        a_high_ = 134217729.0 * a_ - (134217729.0 * a_ - a_)
        b_high_ = 134217729.0 * b_ - (134217729.0 * b_ - b_)
        a_low_ = a_ - a_high_
        b_low_ = b_ - b_high_
        return a_high_ * b_high_ - a_ * b_ + a_high_ * b_low_ + a_low_ * b_high_ + a_low_ * b_low_
    def _log_tail(a_, b_, x_, y_, excess_):
        if x_ < 1e-80:
            return _log_tail(a_, b_, 1e-80, 1.0, a_) + a_ * log(x_ / 1e-80)
        if a_ >= 30.0 and b_ >= 30.0:
            mean_ = (a_ + b_) * x_
            v_ = excess_ / (a_ + mean_)
            u_ = v_ * v_
            mean__2 = (a_ + b_) * y_
            excess__2 = -excess_
            v__2 = excess__2 / (b_ + mean__2)
            u__2 = v__2 * v__2
            total_ = (v_ * (excess_ + a_ * u_ * ((((0.18571915277631218 * u_ + 0.22218793500791942) * u_ + 0.2857144084154546) * u_ + 0.39999999984648377) * u_ + 0.6666666666666974)) if u_ < 0.01 else 2.0 * a_ * atanh(v_) - excess_ if u_ < 0.25 else a_ * (log(a_ / mean_) if mean_ > 1e-280 else log(a_) - log(mean_)) - excess_) + (v__2 * (excess__2 + b_ * u__2 * ((((0.18571915277631218 * u__2 + 0.22218793500791942) * u__2 + 0.2857144084154546) * u__2 + 0.39999999984648377) * u__2 + 0.6666666666666974)) if u__2 < 0.01 else 2.0 * b_ * atanh(v__2) - excess__2 if u__2 < 0.25 else b_ * (log(b_ / mean__2) if mean__2 > 1e-280 else log(b_) - log(mean__2)) - excess__2)
            if total_ <= 0.1 * min(a_, b_):
                n_ = a_ + b_
                h_ = 1.0 / a_ + 1.0 / b_
                rho_ = 1.0 / (h_ * n_)
                w_ = sqrt(2.0 * total_) if excess_ > 0.0 else -sqrt(2.0 * total_)
                reach_ = 2.0 * h_ * total_
                last_ = ((((((4.573849791118395e-10 * rho_ + 2.6632021840645688e-11) * rho_ + 9.675092836437443e-12) * rho_ + -7.281836167770802e-12) * rho_ + -2.153764786355969e-09) * rho_ + 7.2648956221081404e-09) * rho_ + -5.031234770230235e-09) * rho_ + 9.14769958223679e-10
                weight_ = (((((-5.130904892120154e-09 * rho_ + -1.2547642482103691e-09) * rho_ + 0.0) * rho_ + -1.3666121474890463e-09) * rho_ + 4.3668615532660644e-08) * rho_ + -4.6178144029081385e-08) * rho_ + 1.0261809784240309e-08 + 14.0 * h_ * last_
                weight__2 = ((((-8.832976368413039e-08 * rho_ + -3.3159612492031333e-09) * rho_ + -3.3159612492031333e-09) * rho_ + -3.466871322381153e-07) * rho_ + 6.183083457889128e-07) * rho_ + -1.7665952736826078e-07 + 12.0 * h_ * weight_
                weight__3 = (((9.2703110535758e-07 * rho_ + 3.2000717871774115e-07) * rho_ + -2.8701674792209774e-07) * rho_ + 4.6351555267879e-06) * rho_ + -1.85406221071516e-06 + 10.0 * h_ * weight__2
                weight__4 = ((1.959631589261219e-05 * rho_ + 0.0) * rho_ + -5.878894767783657e-05) * rho_ + 3.919263178522438e-05 + 8.0 * h_ * weight__3
                weight__5 = (-0.0001763668430335097 * rho_ + -0.0001763668430335097) * rho_ + 0.0003527336860670194 + 6.0 * h_ * weight__4
                weight__6 = -0.007407407407407408 * rho_ + -0.014814814814814815 + 4.0 * h_ * weight__5
                last__2 = ((((((4.382036018453353e-09 * rho_ + 4.2999061175650634e-11) * rho_ + -3.429626562767029e-11) * rho_ + 1.2029438797897155e-10) * rho_ + 3.0502255884470866e-08) * rho_ + -6.13055051971713e-08) * rho_ + 3.067425212917347e-08) * rho_ + -4.382036018453353e-09
                weight__7 = (((((6.707853543401498e-09 * rho_ + -6.285387379509914e-09) * rho_ + 2.072882626384141e-09) * rho_ + -3.227186922533274e-08) * rho_ + 6.66560692701234e-08) * rho_ + -4.024712126040899e-08) * rho_ + 6.707853543401498e-09 + 13.0 * h_ * last__2
                weight__8 = ((((-8.296711340953087e-07 * rho_ + -2.0235634358148075e-08) * rho_ + 4.047126871629615e-08) * rho_ + 4.128120036118395e-06) * rho_ + -4.148355670476543e-06) * rho_ + 8.296711340953087e-07 + 11.0 * h_ * weight__7
                weight__9 = (((-2.185448510679992e-06 * rho_ + 2.1280374289633547e-06) * rho_ + -6.4989344503233396e-06) * rho_ + 8.741794042719968e-06) * rho_ + -2.185448510679992e-06 + 9.0 * h_ * weight__8
                weight__10 = ((0.0001787551440329218 * rho_ + 1.9290123456790123e-05) * rho_ + 0.0005362654320987655) * rho_ + -0.0001787551440329218 + 7.0 * h_ * weight__9
                weight__11 = (0.0011574074074074073 * rho_ + -0.0023148148148148147) * rho_ + 0.0011574074074074073 + 5.0 * h_ * weight__10
                weight__12 = -0.08333333333333333 * rho_ + 0.08333333333333333 + 3.0 * h_ * weight__11
                correction_ = ((a_ - b_) / n_ * sqrt(h_) * (-0.3333333333333333 + 2.0 * h_ * weight__6 + reach_ * (weight__6 + reach_ * (weight__5 + reach_ * (weight__4 + reach_ * (weight__3 + reach_ * (weight__2 + reach_ * (weight_ + reach_ * last_))))))) + h_ * w_ * (weight__12 + reach_ * (weight__11 + reach_ * (weight__10 + reach_ * (weight__9 + reach_ * (weight__8 + reach_ * (weight__7 + reach_ * last__2))))))) / (2.5066282746310007 * (1.0 + h_ * weight__12))
                return log(0.5 * erfc(0.7071067811865476 * w_) + exp(-total_) * correction_) if w_ < 20.0 else log(0.5 * _scaled_erfc(0.7071067811865476 * w_) + correction_) - total_
        return _log_tail_by_series(a_, b_, x_) if a_ < 0.5 else _log_tail_by_fraction(a_, b_, x_, y_, excess_)
    def _scaled_erfc(x_):
        x__2 = (x_ - 4.0) / (x_ + 4.0)
        return ((((((((((((((((((((((1.6403183696752708e-09 * x__2 + -6.984021100158542e-09) * x__2 + -1.673812797437216e-08) * x__2 + 9.290772873032215e-08) * x__2 + 7.202517584836005e-08) * x__2 + -8.019174684327191e-07) * x__2 + 2.968409172531307e-07) * x__2 + 5.6894090899650724e-06) * x__2 + -1.1224122281497544e-05) * x__2 + -2.4387691264306046e-05) * x__2 + 0.00015062257137043143) * x__2 + -0.0001992610018544279) * x__2 + -0.0007577735257382458) * x__2 + 0.005031971017234254) * x__2 + -0.016197734020451597) * x__2 + 0.03716751538360477) * x__2 + -0.06633036581541651) * x__2 + 0.0937328350110569) * x__2 + -0.10103906603618064) * x__2 + 0.06809705425420673) * x__2 + 0.015379652102618402) * x__2 + -0.139621116840557) * x__2 + 1.2329951186255526) / (1.0 + 2.0 * x_)
    def _log_tail_by_series(a_, b_, x_):
        term_ = 1.0
        total_ = 0.0
        for i_ in range(1, 200):
            term_ = term_ * ((i_ - b_) * x_ / i_)
            total_ = total_ + term_ / (a_ + i_)
            if abs(term_) < 1e-17:
                return a_ * log(x_) + _log_gamma_rise(b_, a_) - _log_gamma_rise(1.0, a_) + log1p(a_ * total_)
        give_up('the incomplete beta series did not converge')
    def _log_gamma_rise(x_, rise_):
        total_ = 0.0
        for i_ in range(0, int(max(21.0 - x_, 0.0))):
            total_ = total_ - log1p(rise_ / x_)
            x_ = x_ + 1.0
        if rise_ > 0.0001:
            x__2 = x_ + rise_
            total_ = total_ + (0.08333333333333333 / (x__2 + 0.03333333333333333 / (x__2 + 0.2523809523809524 / (x__2 + 0.5256064690026954 / x__2))) - 0.08333333333333333 / (x_ + 0.03333333333333333 / (x_ + 0.2523809523809524 / (x_ + 0.5256064690026954 / x_))))
        else:
            x__3 = x_ + 0.5 * rise_
            inverse_square_ = 1.0 / (x__3 * x__3)
            total_ = total_ + rise_ * (inverse_square_ * (((((0.021092796092796094 * inverse_square_ + -0.007575757575757576) * inverse_square_ + 0.004166666666666667) * inverse_square_ + -0.003968253968253968) * inverse_square_ + 0.008333333333333333) * inverse_square_ + -0.08333333333333333))
        return total_ + ((x_ + rise_ - 0.5) * log1p(rise_ / x_) - rise_) + rise_ * log(x_)
    def _log_tail_by_fraction(a_, b_, x_, y_, excess_):
        value_ = a_ * max(excess_ + 1.0, 1e-30) / (a_ + 1.0)
        ahead_ = value_
        behind_ = 0.0
        j_ = 0.0
        for i_ in range(0, 400):
            j_ = j_ + 1.0
            middle_ = a_ + j_ + j_ - 1.0
            inner_ = j_ * (b_ - j_) * x_ / middle_
            numerator_ = inner_ * x_ * (a_ + j_ - 1.0) * (middle_ + b_ - j_) / middle_
            denominator_ = j_ + inner_ + (a_ + j_) / (middle_ + 2.0) * (excess_ + 1.0 + j_ + j_ * y_)
            behind_ = 1.0 / (denominator_ + numerator_ * behind_)
            ahead_ = denominator_ + numerator_ / ahead_
            value_ = value_ * (ahead_ * behind_)
            if abs(ahead_ * behind_ - 1.0) < 1e-15:
                return _log_binomial_term(a_, b_, x_, y_, excess_) + log(a_ * b_ / (a_ + b_)) - log(value_)
        give_up('the incomplete beta fraction did not converge')
    def _log_binomial_term(k_, rest_, p_, q_, excess_):
        n_ = k_ + rest_
        k_mean_ = n_ * p_
        rest_mean_ = n_ * q_
        v_ = excess_ / (k_ + k_mean_)
        u_ = v_ * v_
        excess__2 = -excess_
        v__2 = excess__2 / (rest_ + rest_mean_)
        u__2 = v__2 * v__2
        return (0.08333333333333333 / (n_ + 0.03333333333333333 / n_) if n_ >= 300.0 else 0.08333333333333333 / (n_ + 0.03333333333333333 / (n_ + 0.2523809523809524 / (n_ + 0.5256064690026954 / n_))) if n_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(n_)] if n_.is_integer() else _shifted_stirling_error(n_)) - (0.08333333333333333 / (k_ + 0.03333333333333333 / k_) if k_ >= 300.0 else 0.08333333333333333 / (k_ + 0.03333333333333333 / (k_ + 0.2523809523809524 / (k_ + 0.5256064690026954 / k_))) if k_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(k_)] if k_.is_integer() else _shifted_stirling_error(k_)) - (0.08333333333333333 / (rest_ + 0.03333333333333333 / rest_) if rest_ >= 300.0 else 0.08333333333333333 / (rest_ + 0.03333333333333333 / (rest_ + 0.2523809523809524 / (rest_ + 0.5256064690026954 / rest_))) if rest_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(rest_)] if rest_.is_integer() else _shifted_stirling_error(rest_)) - (v_ * (excess_ + k_ * u_ * ((((0.18571915277631218 * u_ + 0.22218793500791942) * u_ + 0.2857144084154546) * u_ + 0.39999999984648377) * u_ + 0.6666666666666974)) if u_ < 0.01 else 2.0 * k_ * atanh(v_) - excess_ if u_ < 0.25 else k_ * (log(k_ / k_mean_) if k_mean_ > 1e-280 else log(k_) - log(k_mean_)) - excess_) - (v__2 * (excess__2 + rest_ * u__2 * ((((0.18571915277631218 * u__2 + 0.22218793500791942) * u__2 + 0.2857144084154546) * u__2 + 0.39999999984648377) * u__2 + 0.6666666666666974)) if u__2 < 0.01 else 2.0 * rest_ * atanh(v__2) - excess__2 if u__2 < 0.25 else rest_ * (log(rest_ / rest_mean_) if rest_mean_ > 1e-280 else log(rest_) - log(rest_mean_)) - excess__2) - 0.5 * log(6.283185307179586 * k_ * rest_ / n_)
    def _shifted_stirling_error(x_):
        top_ = x_ + 20.0
        u_ = x_ * (x_ + 21.0)
        divisor_ = top_ * top_
        return 0.08333333333333333 / (top_ + 0.03333333333333333 / (top_ + 0.2523809523809524 / (top_ + 0.5256064690026954 / top_))) + (x_ + 0.5) * log(top_ / x_) - (20.0 + log((u_ + 20.0) / divisor_ * ((u_ + 38.0) / divisor_ * ((u_ + 54.0) / divisor_ * ((u_ + 68.0) / divisor_ * ((u_ + 80.0) / divisor_ * ((u_ + 90.0) / divisor_ * ((u_ + 98.0) / divisor_ * ((u_ + 104.0) / divisor_ * ((u_ + 108.0) / divisor_ * ((u_ + 110.0) / divisor_)))))))))))
    def _log_complement(log_p_):
        return log1p(-exp(log_p_)) + 0.0 if log_p_ < -0.7 else log(-expm1(log_p_))
    SD['loaded'] = True
try:
    k_, n_, p_ = args
    if not ((k_ <= 1e309 and ((0.0 <= n_ and n_ <= 9007199254740992.0) and n_.is_integer())) and (0.0 <= p_ and p_ <= 1.0)):
        if not k_ <= 1e309:
            _reject_nan('k', k_)
        if not ((0.0 <= n_ and n_ <= 9007199254740992.0) and n_.is_integer()):
            _reject_whole_count('n', n_)
        if not (0.0 <= p_ and p_ <= 1.0):
            _reject_range('p', p_, 0.0, 1.0)
        return _tail_of(k_, n_, p_, True, False)
    return _tail_of(k_, n_, p_, True, False)
except plpy.Error as error:
    hide_frames(error)
    raise
$python$;
COMMENT ON FUNCTION rankstats.binom_sf(double precision, double precision, double precision) IS 'P(X > k) for X ~ Binomial(n, p).';

CREATE OR REPLACE FUNCTION rankstats.binom_test("successes" double precision, "trials" double precision, "p" double precision DEFAULT 0.5, "alternative" text DEFAULT 'two-sided')
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 2900 LANGUAGE plpython3u AS $python$
global FUNCTION, atanh, erfc, exp, expm1, log, log1p, sqrt, raise_error, refuse, give_up, hide_frames, format_number, fold_option, _reject_range, _reject, _matching_option, _settle_successes, _check_range, _is_rounding, _is_real, _check_whole, _tail_of, _exact_excess, _product_error, _log_tail, _scaled_erfc, _log_tail_by_series, _log_gamma_rise, _log_tail_by_fraction, _log_binomial_term, _shifted_stirling_error, _log_complement, _two_sided_p_value, _log_probability, _log_pmf_at_edge
if not SD:
    FUNCTION = 'binom_test'
    from math import atanh
    from math import erfc
    from math import exp
    from math import expm1
    from math import log
    from math import log1p
    from math import sqrt
    def raise_error(function, message, hint, sqlstate):
        error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
        error.sqlstate = sqlstate
        error.hint = hint or None
        raise error
    def refuse(message, hint):
        raise_error(FUNCTION, message, hint, '22023')
    def give_up(message):
        raise_error('rankstats', message, '', 'XX000')
    def hide_frames(error):
        error.__traceback__ = None
    def format_number(x):
        if 1000000000000000.0 <= abs(x) < 1e+16:
            return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
        return repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity').removesuffix('.0')
    def fold_option(name):
        return name.encode().lower().decode().replace('-', '_').replace(' ', '_')
    def _reject_range(name_, value_, low_, high_):
        _reject(name_, value_, 'between ' + format_number(low_) + ' and ' + format_number(high_), '')
    def _reject(name_, value_, allowed_, hint_):
        refuse(name_ + ' is ' + format_number(value_) + ', but must be ' + allowed_, hint_)
    def _matching_option(name_, spelling_, options_):
        folded_ = fold_option(spelling_)
        listed_ = ''
        for item_ in options_:
            if fold_option(item_) == folded_:
                return item_
            listed_ = item_ if listed_ == '' else listed_ + ', ' + item_
        refuse(name_ + ' is "' + spelling_ + '", but must be one of ' + listed_, '')
    def _settle_successes(name_, successes_, trials_name_, trials_):
        _check_range(trials_name_, trials_, 0.0, 9007199254740992.0)
        is_over_ = trials_ < successes_ and successes_ <= 9007199254740992.0
        if (is_over_ and successes_ < trials_ + 1.0) and _is_rounding(successes_, trials_, 1e-12):
            return trials_
        _reject(name_, successes_, 'between 0 and ' + trials_name_ + ' (' + format_number(trials_) + ')', 'For ups and downs, pass (ups, ups + downs).' if is_over_ else '')
    def _check_range(name_, value_, low_, high_):
        if not (low_ <= value_ and value_ <= high_):
            _reject_range(name_, value_, low_, high_)
        return None
    def _is_rounding(value_, limit_, share_):
        excess_ = abs(value_ - limit_)
        if not excess_ <= 1e-05 * abs(limit_):
            return False
        return (excess_ <= share_ * abs(limit_) or _is_real(value_)) or _is_real(limit_)
    def _is_real(x_):
        scaled_ = 536870913.0 * x_
        return scaled_ - (scaled_ - x_) == x_
    def _check_whole(name_, value_):
        if not value_.is_integer():
            _reject(name_, value_, 'a whole number', '')
        return None
    def _tail_of(k_, n_, p_, wants_upper_, in_logs_):
        if not ((0.0 <= k_ and k_ < n_) and (0.0 < p_ and p_ < 1.0)):
            outer_tail_ = k_ < 0.0 or (k_ < n_ and p_ > 0.0)
            outer_tail__2 = -1e309
        else:
            count_ = k_ // 1.0
            if p_ == 0.5 and count_ + 1.0 == n_ - count_:
                outer_tail_ = False
                outer_tail__2 = log(0.5)
            else:
                a_ = count_ + 1.0
                b_ = n_ - count_
                y_ = 1.0 - p_
                excess_at_ = a_ if p_ < 1e-80 else _exact_excess(a_, b_, p_) if a_ > 300.0 and b_ > 300.0 else a_ - (a_ + b_) * p_ if p_ < 0.5 else (a_ + b_) * (1.0 - p_) - b_
                if excess_at_ > p_ - y_:
                    outer_tail__3 = True
                    outer_tail__4 = _log_tail(a_, b_, p_, y_, excess_at_)
                else:
                    outer_tail__3 = False
                    outer_tail__4 = _log_tail(b_, a_, y_, p_, -excess_at_)
                outer_tail_ = not outer_tail__3
                outer_tail__2 = outer_tail__4
        if not outer_tail_ if wants_upper_ else outer_tail_:
            return outer_tail__2 if in_logs_ else exp(outer_tail__2)
        return _log_complement(outer_tail__2) if in_logs_ else 1.0 - exp(outer_tail__2) if outer_tail__2 < -0.1 else 0.0 - expm1(outer_tail__2)
    def _exact_excess(a_, b_, x_):
        n_ = a_ + b_
        return a_ - n_ * x_ - _product_error(n_, x_) - (min(a_, b_) - (n_ - max(a_, b_))) * x_
    def _product_error(a_, b_):
        a_high_ = 134217729.0 * a_ - (134217729.0 * a_ - a_)
        b_high_ = 134217729.0 * b_ - (134217729.0 * b_ - b_)
        a_low_ = a_ - a_high_
        b_low_ = b_ - b_high_
        return a_high_ * b_high_ - a_ * b_ + a_high_ * b_low_ + a_low_ * b_high_ + a_low_ * b_low_
    def _log_tail(a_, b_, x_, y_, excess_):
        if x_ < 1e-80:
            return _log_tail(a_, b_, 1e-80, 1.0, a_) + a_ * log(x_ / 1e-80)
        if a_ >= 30.0 and b_ >= 30.0:
            mean_ = (a_ + b_) * x_
            v_ = excess_ / (a_ + mean_)
            u_ = v_ * v_
            mean__2 = (a_ + b_) * y_
            excess__2 = -excess_
            v__2 = excess__2 / (b_ + mean__2)
            u__2 = v__2 * v__2
            total_ = (v_ * (excess_ + a_ * u_ * ((((0.18571915277631218 * u_ + 0.22218793500791942) * u_ + 0.2857144084154546) * u_ + 0.39999999984648377) * u_ + 0.6666666666666974)) if u_ < 0.01 else 2.0 * a_ * atanh(v_) - excess_ if u_ < 0.25 else a_ * (log(a_ / mean_) if mean_ > 1e-280 else log(a_) - log(mean_)) - excess_) + (v__2 * (excess__2 + b_ * u__2 * ((((0.18571915277631218 * u__2 + 0.22218793500791942) * u__2 + 0.2857144084154546) * u__2 + 0.39999999984648377) * u__2 + 0.6666666666666974)) if u__2 < 0.01 else 2.0 * b_ * atanh(v__2) - excess__2 if u__2 < 0.25 else b_ * (log(b_ / mean__2) if mean__2 > 1e-280 else log(b_) - log(mean__2)) - excess__2)
            if total_ <= 0.1 * min(a_, b_):
                n_ = a_ + b_
                h_ = 1.0 / a_ + 1.0 / b_
                rho_ = 1.0 / (h_ * n_)
                w_ = sqrt(2.0 * total_) if excess_ > 0.0 else -sqrt(2.0 * total_)
                reach_ = 2.0 * h_ * total_
                last_ = ((((((4.573849791118395e-10 * rho_ + 2.6632021840645688e-11) * rho_ + 9.675092836437443e-12) * rho_ + -7.281836167770802e-12) * rho_ + -2.153764786355969e-09) * rho_ + 7.2648956221081404e-09) * rho_ + -5.031234770230235e-09) * rho_ + 9.14769958223679e-10
                weight_ = (((((-5.130904892120154e-09 * rho_ + -1.2547642482103691e-09) * rho_ + 0.0) * rho_ + -1.3666121474890463e-09) * rho_ + 4.3668615532660644e-08) * rho_ + -4.6178144029081385e-08) * rho_ + 1.0261809784240309e-08 + 14.0 * h_ * last_
                weight__2 = ((((-8.832976368413039e-08 * rho_ + -3.3159612492031333e-09) * rho_ + -3.3159612492031333e-09) * rho_ + -3.466871322381153e-07) * rho_ + 6.183083457889128e-07) * rho_ + -1.7665952736826078e-07 + 12.0 * h_ * weight_
                weight__3 = (((9.2703110535758e-07 * rho_ + 3.2000717871774115e-07) * rho_ + -2.8701674792209774e-07) * rho_ + 4.6351555267879e-06) * rho_ + -1.85406221071516e-06 + 10.0 * h_ * weight__2
                weight__4 = ((1.959631589261219e-05 * rho_ + 0.0) * rho_ + -5.878894767783657e-05) * rho_ + 3.919263178522438e-05 + 8.0 * h_ * weight__3
                weight__5 = (-0.0001763668430335097 * rho_ + -0.0001763668430335097) * rho_ + 0.0003527336860670194 + 6.0 * h_ * weight__4
                weight__6 = -0.007407407407407408 * rho_ + -0.014814814814814815 + 4.0 * h_ * weight__5
                last__2 = ((((((4.382036018453353e-09 * rho_ + 4.2999061175650634e-11) * rho_ + -3.429626562767029e-11) * rho_ + 1.2029438797897155e-10) * rho_ + 3.0502255884470866e-08) * rho_ + -6.13055051971713e-08) * rho_ + 3.067425212917347e-08) * rho_ + -4.382036018453353e-09
                weight__7 = (((((6.707853543401498e-09 * rho_ + -6.285387379509914e-09) * rho_ + 2.072882626384141e-09) * rho_ + -3.227186922533274e-08) * rho_ + 6.66560692701234e-08) * rho_ + -4.024712126040899e-08) * rho_ + 6.707853543401498e-09 + 13.0 * h_ * last__2
                weight__8 = ((((-8.296711340953087e-07 * rho_ + -2.0235634358148075e-08) * rho_ + 4.047126871629615e-08) * rho_ + 4.128120036118395e-06) * rho_ + -4.148355670476543e-06) * rho_ + 8.296711340953087e-07 + 11.0 * h_ * weight__7
                weight__9 = (((-2.185448510679992e-06 * rho_ + 2.1280374289633547e-06) * rho_ + -6.4989344503233396e-06) * rho_ + 8.741794042719968e-06) * rho_ + -2.185448510679992e-06 + 9.0 * h_ * weight__8
                weight__10 = ((0.0001787551440329218 * rho_ + 1.9290123456790123e-05) * rho_ + 0.0005362654320987655) * rho_ + -0.0001787551440329218 + 7.0 * h_ * weight__9
                weight__11 = (0.0011574074074074073 * rho_ + -0.0023148148148148147) * rho_ + 0.0011574074074074073 + 5.0 * h_ * weight__10
                weight__12 = -0.08333333333333333 * rho_ + 0.08333333333333333 + 3.0 * h_ * weight__11
                correction_ = ((a_ - b_) / n_ * sqrt(h_) * (-0.3333333333333333 + 2.0 * h_ * weight__6 + reach_ * (weight__6 + reach_ * (weight__5 + reach_ * (weight__4 + reach_ * (weight__3 + reach_ * (weight__2 + reach_ * (weight_ + reach_ * last_))))))) + h_ * w_ * (weight__12 + reach_ * (weight__11 + reach_ * (weight__10 + reach_ * (weight__9 + reach_ * (weight__8 + reach_ * (weight__7 + reach_ * last__2))))))) / (2.5066282746310007 * (1.0 + h_ * weight__12))
                return log(0.5 * erfc(0.7071067811865476 * w_) + exp(-total_) * correction_) if w_ < 20.0 else log(0.5 * _scaled_erfc(0.7071067811865476 * w_) + correction_) - total_
        return _log_tail_by_series(a_, b_, x_) if a_ < 0.5 else _log_tail_by_fraction(a_, b_, x_, y_, excess_)
    def _scaled_erfc(x_):
        x__2 = (x_ - 4.0) / (x_ + 4.0)
        return ((((((((((((((((((((((1.6403183696752708e-09 * x__2 + -6.984021100158542e-09) * x__2 + -1.673812797437216e-08) * x__2 + 9.290772873032215e-08) * x__2 + 7.202517584836005e-08) * x__2 + -8.019174684327191e-07) * x__2 + 2.968409172531307e-07) * x__2 + 5.6894090899650724e-06) * x__2 + -1.1224122281497544e-05) * x__2 + -2.4387691264306046e-05) * x__2 + 0.00015062257137043143) * x__2 + -0.0001992610018544279) * x__2 + -0.0007577735257382458) * x__2 + 0.005031971017234254) * x__2 + -0.016197734020451597) * x__2 + 0.03716751538360477) * x__2 + -0.06633036581541651) * x__2 + 0.0937328350110569) * x__2 + -0.10103906603618064) * x__2 + 0.06809705425420673) * x__2 + 0.015379652102618402) * x__2 + -0.139621116840557) * x__2 + 1.2329951186255526) / (1.0 + 2.0 * x_)
    def _log_tail_by_series(a_, b_, x_):
        term_ = 1.0
        total_ = 0.0
        for i_ in range(1, 200):
            term_ = term_ * ((i_ - b_) * x_ / i_)
            total_ = total_ + term_ / (a_ + i_)
            if abs(term_) < 1e-17:
                return a_ * log(x_) + _log_gamma_rise(b_, a_) - _log_gamma_rise(1.0, a_) + log1p(a_ * total_)
        give_up('the incomplete beta series did not converge')
    def _log_gamma_rise(x_, rise_):
        total_ = 0.0
        for i_ in range(0, int(max(21.0 - x_, 0.0))):
            total_ = total_ - log1p(rise_ / x_)
            x_ = x_ + 1.0
        if rise_ > 0.0001:
            x__2 = x_ + rise_
            total_ = total_ + (0.08333333333333333 / (x__2 + 0.03333333333333333 / (x__2 + 0.2523809523809524 / (x__2 + 0.5256064690026954 / x__2))) - 0.08333333333333333 / (x_ + 0.03333333333333333 / (x_ + 0.2523809523809524 / (x_ + 0.5256064690026954 / x_))))
        else:
            x__3 = x_ + 0.5 * rise_
            inverse_square_ = 1.0 / (x__3 * x__3)
            total_ = total_ + rise_ * (inverse_square_ * (((((0.021092796092796094 * inverse_square_ + -0.007575757575757576) * inverse_square_ + 0.004166666666666667) * inverse_square_ + -0.003968253968253968) * inverse_square_ + 0.008333333333333333) * inverse_square_ + -0.08333333333333333))
        return total_ + ((x_ + rise_ - 0.5) * log1p(rise_ / x_) - rise_) + rise_ * log(x_)
    def _log_tail_by_fraction(a_, b_, x_, y_, excess_):
        value_ = a_ * max(excess_ + 1.0, 1e-30) / (a_ + 1.0)
        ahead_ = value_
        behind_ = 0.0
        j_ = 0.0
        for i_ in range(0, 400):
            j_ = j_ + 1.0
            middle_ = a_ + j_ + j_ - 1.0
            inner_ = j_ * (b_ - j_) * x_ / middle_
            numerator_ = inner_ * x_ * (a_ + j_ - 1.0) * (middle_ + b_ - j_) / middle_
            denominator_ = j_ + inner_ + (a_ + j_) / (middle_ + 2.0) * (excess_ + 1.0 + j_ + j_ * y_)
            behind_ = 1.0 / (denominator_ + numerator_ * behind_)
            ahead_ = denominator_ + numerator_ / ahead_
            value_ = value_ * (ahead_ * behind_)
            if abs(ahead_ * behind_ - 1.0) < 1e-15:
                return _log_binomial_term(a_, b_, x_, y_, excess_) + log(a_ * b_ / (a_ + b_)) - log(value_)
        give_up('the incomplete beta fraction did not converge')
    def _log_binomial_term(k_, rest_, p_, q_, excess_):
        n_ = k_ + rest_
        k_mean_ = n_ * p_
        rest_mean_ = n_ * q_
        v_ = excess_ / (k_ + k_mean_)
        u_ = v_ * v_
        excess__2 = -excess_
        v__2 = excess__2 / (rest_ + rest_mean_)
        u__2 = v__2 * v__2
        return (0.08333333333333333 / (n_ + 0.03333333333333333 / n_) if n_ >= 300.0 else 0.08333333333333333 / (n_ + 0.03333333333333333 / (n_ + 0.2523809523809524 / (n_ + 0.5256064690026954 / n_))) if n_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(n_)] if n_.is_integer() else _shifted_stirling_error(n_)) - (0.08333333333333333 / (k_ + 0.03333333333333333 / k_) if k_ >= 300.0 else 0.08333333333333333 / (k_ + 0.03333333333333333 / (k_ + 0.2523809523809524 / (k_ + 0.5256064690026954 / k_))) if k_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(k_)] if k_.is_integer() else _shifted_stirling_error(k_)) - (0.08333333333333333 / (rest_ + 0.03333333333333333 / rest_) if rest_ >= 300.0 else 0.08333333333333333 / (rest_ + 0.03333333333333333 / (rest_ + 0.2523809523809524 / (rest_ + 0.5256064690026954 / rest_))) if rest_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(rest_)] if rest_.is_integer() else _shifted_stirling_error(rest_)) - (v_ * (excess_ + k_ * u_ * ((((0.18571915277631218 * u_ + 0.22218793500791942) * u_ + 0.2857144084154546) * u_ + 0.39999999984648377) * u_ + 0.6666666666666974)) if u_ < 0.01 else 2.0 * k_ * atanh(v_) - excess_ if u_ < 0.25 else k_ * (log(k_ / k_mean_) if k_mean_ > 1e-280 else log(k_) - log(k_mean_)) - excess_) - (v__2 * (excess__2 + rest_ * u__2 * ((((0.18571915277631218 * u__2 + 0.22218793500791942) * u__2 + 0.2857144084154546) * u__2 + 0.39999999984648377) * u__2 + 0.6666666666666974)) if u__2 < 0.01 else 2.0 * rest_ * atanh(v__2) - excess__2 if u__2 < 0.25 else rest_ * (log(rest_ / rest_mean_) if rest_mean_ > 1e-280 else log(rest_) - log(rest_mean_)) - excess__2) - 0.5 * log(6.283185307179586 * k_ * rest_ / n_)
    def _shifted_stirling_error(x_):
        top_ = x_ + 20.0
        u_ = x_ * (x_ + 21.0)
        divisor_ = top_ * top_
        return 0.08333333333333333 / (top_ + 0.03333333333333333 / (top_ + 0.2523809523809524 / (top_ + 0.5256064690026954 / top_))) + (x_ + 0.5) * log(top_ / x_) - (20.0 + log((u_ + 20.0) / divisor_ * ((u_ + 38.0) / divisor_ * ((u_ + 54.0) / divisor_ * ((u_ + 68.0) / divisor_ * ((u_ + 80.0) / divisor_ * ((u_ + 90.0) / divisor_ * ((u_ + 98.0) / divisor_ * ((u_ + 104.0) / divisor_ * ((u_ + 108.0) / divisor_ * ((u_ + 110.0) / divisor_)))))))))))
    def _log_complement(log_p_):
        return log1p(-exp(log_p_)) + 0.0 if log_p_ < -0.7 else log(-expm1(log_p_))
    def _two_sided_p_value(k_, n_, p_):
        mean_ = n_ * p_
        if k_ == mean_:
            return 1.0
        level_ = _log_probability(k_, n_, p_) + 1e-07
        mirror_ = 2.0 * mean_ - k_
        if k_ < mean_:
            first_ = k_ + 1.0
            low_ = max(k_, -(-mean_ // 1.0) - 1.0)
            high_ = n_
            probe_ = min(max((mirror_ - 1.0 + 0.5) // 1.0, low_), high_ - 1.0)
            stride_ = 1.0
            for i_ in range(0, 200):
                if low_ >= high_:
                    least_count_ = low_
                    break
                if not (low_ <= probe_ and probe_ < high_):
                    probe_ = low_ + 0.5 * (high_ - low_) // 1.0
                if _log_probability(probe_ + 1.0, n_, p_) <= level_:
                    high_ = probe_
                    probe_ = probe_ - stride_
                else:
                    low_ = probe_ + 1.0
                    probe_ = probe_ + stride_
                stride_ = stride_ * 2.0
            else:
                give_up('a search along the binomial did not end')
            last_ = least_count_
        else:
            low__2 = 0.0
            high__2 = min(k_, mean_ // 1.0 + 1.0)
            probe__2 = min(max((mirror_ + 0.5) // 1.0, low__2), high__2 - 1.0)
            stride__2 = 1.0
            for i__2 in range(0, 200):
                if low__2 >= high__2:
                    least_count__2 = low__2
                    break
                if not (low__2 <= probe__2 and probe__2 < high__2):
                    probe__2 = low__2 + 0.5 * (high__2 - low__2) // 1.0
                if _log_probability(probe__2, n_, p_) > level_:
                    high__2 = probe__2
                    probe__2 = probe__2 - stride__2
                else:
                    low__2 = probe__2 + 1.0
                    probe__2 = probe__2 + stride__2
                stride__2 = stride__2 * 2.0
            else:
                give_up('a search along the binomial did not end')
            first_ = least_count__2
            last_ = k_ - 1.0
        return min(_tail_of(first_ - 1.0, n_, p_, False, False) + _tail_of(last_, n_, p_, True, False), 1.0)
    def _log_probability(k_, n_, p_):
        if not ((((0.0 < k_ and (k_ < n_ and n_ <= 9007199254740992.0)) and (0.0 < p_ and p_ < 1.0)) and k_.is_integer()) and n_.is_integer()):
            return _log_pmf_at_edge(k_, n_, p_)
        p_high_ = p_ + 67108864.0 - 67108864.0
        excess_ = k_ - n_ * p_high_ - n_ * (p_ - p_high_) if n_ < 67108864.0 else k_ - n_ * p_ - _product_error(n_, p_)
        rest_ = n_ - k_
        k_mean_ = n_ * p_
        rest_mean_ = n_ * (1.0 - p_)
        v_ = excess_ / (k_ + k_mean_)
        u_ = v_ * v_
        excess__2 = -excess_
        v__2 = excess__2 / (rest_ + rest_mean_)
        u__2 = v__2 * v__2
        return (0.08333333333333333 / (n_ + 0.03333333333333333 / n_) if n_ >= 300.0 else 0.08333333333333333 / (n_ + 0.03333333333333333 / (n_ + 0.2523809523809524 / (n_ + 0.5256064690026954 / n_))) if n_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(n_)] if n_.is_integer() else _shifted_stirling_error(n_)) - (0.08333333333333333 / (k_ + 0.03333333333333333 / k_) if k_ >= 300.0 else 0.08333333333333333 / (k_ + 0.03333333333333333 / (k_ + 0.2523809523809524 / (k_ + 0.5256064690026954 / k_))) if k_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(k_)] if k_.is_integer() else _shifted_stirling_error(k_)) - (0.08333333333333333 / (rest_ + 0.03333333333333333 / rest_) if rest_ >= 300.0 else 0.08333333333333333 / (rest_ + 0.03333333333333333 / (rest_ + 0.2523809523809524 / (rest_ + 0.5256064690026954 / rest_))) if rest_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(rest_)] if rest_.is_integer() else _shifted_stirling_error(rest_)) - (v_ * (excess_ + k_ * u_ * ((((0.18571915277631218 * u_ + 0.22218793500791942) * u_ + 0.2857144084154546) * u_ + 0.39999999984648377) * u_ + 0.6666666666666974)) if u_ < 0.01 else 2.0 * k_ * atanh(v_) - excess_ if u_ < 0.25 else k_ * (log(k_ / k_mean_) if k_mean_ > 1e-280 else log(k_) - log(k_mean_)) - excess_) - (v__2 * (excess__2 + rest_ * u__2 * ((((0.18571915277631218 * u__2 + 0.22218793500791942) * u__2 + 0.2857144084154546) * u__2 + 0.39999999984648377) * u__2 + 0.6666666666666974)) if u__2 < 0.01 else 2.0 * rest_ * atanh(v__2) - excess__2 if u__2 < 0.25 else rest_ * (log(rest_ / rest_mean_) if rest_mean_ > 1e-280 else log(rest_) - log(rest_mean_)) - excess__2) - 0.5 * log(6.283185307179586 * k_ * rest_ / n_)
    def _log_pmf_at_edge(k_, n_, p_):
        if k_ == 0.0 and (n_ == 0.0 or p_ == 0.0):
            return 0.0
        if k_ == 0.0 and p_ < 1.0:
            return n_ * log1p(-p_)
        if k_ == n_ and p_ > 0.0:
            return n_ * log(p_)
        return -1e309
    SD['loaded'] = True
try:
    successes_, trials_, p_, alternative_ = args
    if not (((0.0 <= p_ and p_ <= 1.0) and (alternative_ == 'two-sided' or alternative_ in ('two-sided', 'greater', 'less'))) and (0.0 <= successes_ and (successes_ <= trials_ and trials_ <= 9007199254740992.0))):
        if not (0.0 <= p_ and p_ <= 1.0):
            _reject_range('p', p_, 0.0, 1.0)
        alternative_ = _matching_option('alternative', alternative_, ('two-sided', 'greater', 'less')) if not (alternative_ == 'two-sided' or alternative_ in ('two-sided', 'greater', 'less')) else alternative_
        successes_ = _settle_successes('successes', successes_, 'trials', trials_) if not (0.0 <= successes_ and (successes_ <= trials_ and trials_ <= 9007199254740992.0)) else successes_
    _check_whole('successes', successes_)
    _check_whole('trials', trials_)
    if alternative_ == 'greater':
        return _tail_of(successes_ - 1.0, trials_, p_, True, False)
    if alternative_ == 'less':
        return _tail_of(successes_, trials_, p_, False, False)
    return _two_sided_p_value(successes_, trials_, p_)
except plpy.Error as error:
    hide_frames(error)
    raise
$python$;
COMMENT ON FUNCTION rankstats.binom_test(double precision, double precision, double precision, text) IS 'The p-value of the exact binomial test: two-sided, greater or less.';

CREATE OR REPLACE FUNCTION rankstats._bradley_terry_model("results" bytea, "occurrences" bytea, "firsts_key_rows" bytea, "prior_sd" double precision, "firsts_key_count" integer, "firsts_key_texts" text)
RETURNS TABLE(first_row integer, last_row integer, column0 text, column1 text, column2 text, column3 text)
IMMUTABLE PARALLEL SAFE STRICT COST 500000 LANGUAGE plpython3u AS $python$
global FUNCTION, chain, islice, ROWS_BETWEEN_CANCELS, lru_cache, floor, log10, Memo, os, sys, exp, isnan, log1p, sqrt, OLDEST_SCIPY, array, unpack_from, FEWEST_ROWS_FOR_NUMPY, INTEGER_OID, ROWS_RETURNED_AT_ONCE, BLOCK_ROWS, PANEL, pieces_of, cancellable, spellings, list_literal, as_words, words_of, last_digits, decimal_scale, decimal_words, doubled_words, vector_literal, raise_error, refuse, give_up, hide_frames, server_flag, allow_cancel, numpy_problem, row_count, as_array, as_vector, suits_numpy, as_list, as_integers, unpacked, run_model, result_blocks, blocks, kept_rows, fill, number_rows, row_by_row, cholesky_by_blocks, solve_factored, inverse_diagonal_by_blocks, format_number, text_at, _reject_range, _reject, _key_numbers, _part, _part_on_arrays, _sums_by_group, _renumbered, _renumbered_on_arrays, _reject_result, _cholesky, _solve, _forward_solve, _forward_solve_on_arrays, _running_maximum, _inverse_diagonal, _model, _model_on_arrays, import_numpy
if not SD:
    FUNCTION = 'bradley_terry'
    from itertools import chain
    from itertools import islice
    ROWS_BETWEEN_CANCELS = 4096
    from functools import lru_cache
    from math import floor
    from math import log10
    class Memo(dict[float, str]):
        """Small groups return the same few numbers over and over. lru_cache is slower at this."""

        def __init__(self, spell):
            self.spell = spell

        def __missing__(self, x):
            if len(self) >= 16384:
                self.clear()
            self[x] = text = self.spell(x + 0.0)
            return text
    import os
    import sys
    from math import exp
    from math import isnan
    from math import log1p
    from math import sqrt
    OLDEST_SCIPY = (1, 10)
    from array import array
    from struct import unpack_from
    FEWEST_ROWS_FOR_NUMPY = 128
    INTEGER_OID = 23
    ROWS_RETURNED_AT_ONCE = 65536
    BLOCK_ROWS = 8192
    PANEL = 64
    def pieces_of(items):
        remaining = iter(items)
        while (piece := list(islice(remaining, ROWS_BETWEEN_CANCELS))):
            allow_cancel()
            yield piece
    def cancellable(items):
        return items if len(items) < 64 else chain.from_iterable(pieces_of(items))
    @lru_cache
    def spellings(in_halves):
        return Memo((lambda x: str(int(x + x)) if x == x else '-1') if in_halves else repr)
    def list_literal(column, in_halves):
        texts = spellings(in_halves)
        return '{' + ','.join([texts[x] for x in column]) + '}'
    def as_words(texts):
        return np.frombuffer(''.join(texts).encode(), np.uint32)
    @lru_cache
    def words_of(pattern, start, stop):
        return as_words((pattern % each for each in range(start, stop)))
    def last_digits(numbers, words):
        found = []
        for _ in range(words):
            rest = numbers // 10000
            found.insert(0, words_of('%04d', 0, 10000).take(numbers - rest * 10000))
            numbers = rest
        return [numbers, *found]
    @lru_cache(None)
    def decimal_scale(exponent):
        power = floor(exponent * log10(2)) - 1
        above = 2 ** max(exponent, 0) * 10 ** max(-power, 0)
        below = 2 ** max(-exponent, 0) * 10 ** max(power, 0)
        return (above // below, above % below / below, power)
    def decimal_words(column):
        fractions, exponents = np.frexp(column)
        lowest = int(exponents.min())
        scales = (decimal_scale(each - 53) for each in range(lowest, int(exponents.max()) + 1))
        wholes, parts, powers = zip(*scales)
        scale, mantissas = (exponents - lowest, np.abs(fractions) * 2.0 ** 53)
        numbers = mantissas.astype(np.int64) * np.take(wholes, scale)
        first, *others = last_digits(numbers + (mantissas * np.take(parts, scale)).astype(np.int64), 4)
        signed = np.concatenate([words_of(',+%02d', 0, 100), words_of(',-%02d', 0, 100)])
        pattern = 'e%+03d' if max(map(abs, powers)) < 100 else 'e%+07d'
        endings = as_words((pattern % each for each in powers)).reshape(len(powers), -1)
        return [signed.take(first + 100 * (fractions < 0.0)), *others, endings.take(scale, axis=0)]
    def doubled_words(column):
        numbers = (column + column).astype(np.int32)
        first, *others = last_digits(numbers, 1 if numbers.max() < 10 ** 7 else 2)
        return [words_of(',%03d', 0, 1000).take(first), *others]
    def vector_literal(column, in_halves):
        is_finite = np.isfinite(column)
        plain = column if is_finite.all() else np.where(is_finite, column, 0.0)
        cells = np.column_stack(doubled_words(plain) if in_halves else decimal_words(plain))
        if plain is not column:
            odd = {',-1' if in_halves else ',nan': np.isnan(column), ',inf': column == np.inf, ',-inf': column == -np.inf}
            for text, rows in odd.items():
                cells[rows] = as_words(text.ljust(cells[0].nbytes))
        return '{' + str(cells.data.cast('B')[1:], 'ascii') + '}'
    def raise_error(function, message, hint, sqlstate):
        error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
        error.sqlstate = sqlstate
        error.hint = hint or None
        raise error
    def refuse(message, hint):
        raise_error(FUNCTION, message, hint, '22023')
    def give_up(message):
        raise_error('rankstats', message, '', 'XX000')
    def hide_frames(error):
        error.__traceback__ = None
    @lru_cache
    def server_flag(name):
        try:
            import ctypes
            return ctypes.c_int.in_dll(ctypes.CDLL(None), name) if os.name == 'posix' else None
        except (ImportError, ValueError):
            return None
    def allow_cancel():
        if not server_flag('InterruptPending'):
            return
        if server_flag('QueryCancelPending') or server_flag('ProcDiePending'):
            plpy.info('rankstats: interrupted')
        elif server_flag('TransactionTimeoutPending') is not None:
            plpy.execute('SELECT')
    @lru_cache
    def numpy_problem():
        for library in ('OPENBLAS', 'OMP', 'MKL'):
            os.environ[library + '_NUM_THREADS'] = '1'
        try:
            import scipy
            if tuple(map(int, scipy.__version__.split('.')[:2])) < OLDEST_SCIPY:
                return 'has scipy ' + scipy.__version__ + ', which is older than 1.10'
            import_numpy()
        except Exception as error:
            return 'cannot import numpy and scipy (' + str(error).strip().partition('\n')[0] + ')'
        return ''
    def row_count(sent):
        return max(len(sent) - 20, 0) // 12
    def as_array(sent):
        words = array('I', sent[20:])
        del words[::3]
        column = array('d', words.tobytes())
        if sys.byteorder == 'little':
            column.byteswap()
        return column
    def as_vector(sent):
        return np.ndarray(row_count(sent), '>f8', sent, 24, (12,)).astype(float)
    def suits_numpy(rows):
        return rows >= FEWEST_ROWS_FOR_NUMPY and (not numpy_problem())
    def as_list(sent):
        rows = row_count(sent)
        return list(unpack_from('>' + '4xd' * rows, sent, 20)) if rows else []
    def as_integers(sent):
        column = array('i', sent[20:])[1::2]
        if sys.byteorder == 'little':
            column.byteswap()
        return column
    def unpacked(arrays):
        rows = row_count(arrays[0] or b'')
        as_doubles = as_list if rows < FEWEST_ROWS_FOR_NUMPY else as_vector if suits_numpy(rows) else as_array
        return [sent and (as_integers if sent[11] == INTEGER_OID else as_doubles)(sent) for sent in arrays]
    def run_model(on_lists, on_arrays, columns, *scalars):
        if not suits_numpy(0 if columns[0] is None else len(columns[0])):
            return on_lists(*columns, *scalars)
        with np.errstate(all='ignore'):
            return on_arrays(*(x if x is None else np.asarray(x) for x in columns), *scalars)
    def result_blocks(results, in_halves):
        if results is None:
            return
        columns = results if isinstance(results, tuple) else (results,)
        size = next((len(each) for each in columns if hasattr(each, '__len__')), 1)
        for first in range(0, size, ROWS_RETURNED_AT_ONCE):
            stop = min(first + ROWS_RETURNED_AT_ONCE, size)
            row = [first, stop - 1]
            for each, halves in zip(columns, in_halves):
                if isinstance(each, (float, int)):
                    row.append(each)
                else:
                    as_text = vector_literal if hasattr(each, 'dtype') else list_literal
                    row.append(as_text(each[first:stop], halves))
            yield row
    def blocks(start, stop, size=BLOCK_ROWS):
        for first in range(start, stop, size):
            allow_cancel()
            yield slice(first, min(first + size, stop))
    def kept_rows(values, rows, mask):
        column = values if np.ndim(values) else np.full(rows.stop - rows.start, values)
        return column if mask is True else column[mask]
    def fill(column, filled, values):
        column[filled:filled + len(values)] = values
        return filled + len(values)
    def number_rows(rows_by_key, length):
        numbers = np.full(length + 1, -1)
        numbers[rows_by_key] = np.cumsum(rows_by_key < 0)
        return numbers[:length]
    def row_by_row(routine, fields, rows, mask, *arguments):
        size = rows.stop - rows.start
        results = np.zeros((fields, size) if fields else size)
        chosen = np.flatnonzero(np.broadcast_to(mask, size))
        if len(chosen):
            columns = [x * len(chosen) if isinstance(x, list) else np.broadcast_to(x, size)[chosen].tolist() for x in arguments]
            results.T[chosen] = list(map(routine, *columns))
        return results
    def cholesky_by_blocks(matrix, size):
        factor = matrix.reshape(size, size).copy()
        for panel in blocks(0, size, PANEL):
            done, rest = (slice(0, panel.start), slice(panel.stop, size))
            factor[panel.start:, panel] -= factor[panel.start:, done] @ factor[panel, done].T
            factor[panel, panel] = corner = np.linalg.cholesky(factor[panel, panel])
            if panel.stop < size:
                factor[rest, panel] = linalg.solve_triangular(corner, factor[rest, panel].T, lower=True).T
        return factor.ravel()
    def solve_factored(factor, targets):
        upper = factor.reshape(len(targets), -1).T
        return linalg.cho_solve((upper, False), targets, check_finite=False)
    def inverse_diagonal_by_blocks(factor, size):
        lower, diagonal = (factor.reshape(size, size), np.zeros(size))
        for panel in blocks(0, size, PANEL):
            corner = lower[panel.start:, panel.start:]
            units = np.eye(len(corner), panel.stop - panel.start)
            inverse = linalg.solve_triangular(corner, units, lower=True, check_finite=False)
            diagonal[panel] = (inverse * inverse).sum(axis=0)
        return diagonal
    def format_number(x):
        if 1000000000000000.0 <= abs(x) < 1e+16:
            return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
        return repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity').removesuffix('.0')
    def text_at(texts, place):
        import json
        return str(json.loads(texts)[place])
    def _reject_range(name_, value_, low_, high_):
        _reject(name_, value_, 'between ' + format_number(low_) + ' and ' + format_number(high_), '')
    def _reject(name_, value_, allowed_, hint_):
        refuse(name_ + ' is ' + format_number(value_) + ', but must be ' + allowed_, hint_)
    def _key_numbers(rows_by_key_, sides_, length_):
        numbers_ = [-1] * (sides_ * length_)
        key_ = 0
        for item_ in cancellable(rows_by_key_):
            if item_ < 0:
                key_ = key_ + 1
            else:
                numbers_[item_] = key_
        return numbers_
    def _part(numbers_, place_, length_):
        items_ = []
        items_ = [numbers_[i_] for i_ in cancellable(range(place_ * length_, (place_ + 1) * length_))]
        return items_
    def _part_on_arrays(numbers_, place_, length_):
        items_ = np.zeros(0, int)
        items_ = np.empty(max((place_ + 1) * length_ - place_ * length_, 0), items_.dtype)
        filled = 0
        for rows in blocks(place_ * length_, (place_ + 1) * length_):
            filled = fill(items_, filled, kept_rows(numbers_[rows], rows, True))
        items_ = items_[:filled]
        return items_
    def _sums_by_group(groups_, column_, size_):
        sums_ = [0.0] * size_
        for i_ in cancellable(range(0, len(groups_))):
            member_ = groups_[i_]
            sums_[member_] = sums_[member_] + column_[i_]
        return sums_
    def _renumbered(numbers_, kept_, size_):
        if len(kept_) == size_:
            return numbers_
        items_ = []
        items_ = [i_ * 1.0 for i_ in cancellable(range(0, len(kept_)))]
        places_ = _sums_by_group(kept_, items_, size_)
        items__2 = []
        items__2 = [int(places_[item_]) for item_ in cancellable(numbers_)]
        return items__2
    def _renumbered_on_arrays(numbers_, kept_, size_):
        if len(kept_) == size_:
            return numbers_
        items_ = np.zeros(0, float)
        items_ = np.empty(max(len(kept_) - 0, 0), items_.dtype)
        filled = 0
        for rows in blocks(0, len(kept_)):
            i_ = np.arange(rows.start, rows.stop)
            filled = fill(items_, filled, kept_rows(i_ * 1.0, rows, True))
        items_ = items_[:filled]
        places_ = np.bincount(kept_, items_, size_).astype(float, copy=False)
        items__2 = np.zeros(0, int)
        column = numbers_
        items__2 = np.empty(max(len(column) - 0, 0), items__2.dtype)
        filled = 0
        for rows in blocks(0, len(column)):
            item_ = column[rows]
            filled = fill(items__2, filled, kept_rows(np.int64(np.take(places_, item_, mode='clip')), rows, True))
        items__2 = items__2[:filled]
        return items__2
    def _reject_result(name_, result_):
        _reject(name_, result_, '1 if the first won, 0 if the second won, or 0.5 for a draw', '')
    def _cholesky(matrix_, size_):
        factor_ = [0.0] * (size_ * size_)
        for i_ in cancellable(range(0, size_)):
            row_ = i_ * size_
            for i__2 in cancellable(range(0, i_ + 1)):
                allow_cancel()
                shift_ = i__2 * size_ - row_
                total_ = 0.0
                for i__3 in cancellable(range(row_, row_ + i__2)):
                    total_ += factor_[i__3] * factor_[i__3 + shift_]
                rest_ = matrix_[row_ + i__2] - total_
                entry_ = sqrt(rest_) if i_ == i__2 else rest_ / factor_[i__2 * size_ + i__2]
                factor_[row_ + i__2] = entry_ if abs(entry_) > 1e-100 else 0.0
        return factor_
    def _solve(factor_, targets_):
        size_ = len(targets_)
        halfway_ = _forward_solve(factor_, targets_, 0)
        x_ = [0.0] * size_
        for i_ in cancellable(range(0, size_)):
            allow_cancel()
            i__2 = size_ - 1 - i_
            total_ = 0.0
            for i__3 in cancellable(range(i__2 + 1, size_)):
                total_ += factor_[i__3 * size_ + i__2] * x_[i__3]
            entry_ = (halfway_[i__2] - total_) / factor_[i__2 * size_ + i__2]
            x_[i__2] = entry_ if abs(entry_) > 1e-100 else 0.0
        return x_
    def _forward_solve(factor_, targets_, first_):
        size_ = len(targets_)
        x_ = [0.0] * size_
        for i_ in cancellable(range(first_, size_)):
            allow_cancel()
            row_ = i_ * size_
            total_ = 0.0
            for i__2 in cancellable(range(first_, i_)):
                total_ += factor_[row_ + i__2] * x_[i__2]
            entry_ = (targets_[i_] - total_) / factor_[row_ + i_]
            x_[i_] = entry_ if abs(entry_) > 1e-100 else 0.0
        return x_
    def _forward_solve_on_arrays(factor_, targets_, first_):
        size_ = len(targets_)
        x_ = np.full(size_, 0.0)
        for i_ in cancellable(range(first_, size_)):
            allow_cancel()
            row_ = i_ * size_
            total_ = 0.0
            for rows in blocks(first_, i_):
                i__2 = np.arange(rows.start, rows.stop)
                total_ += float(kept_rows(np.take(factor_, row_ + i__2, mode='clip') * x_[rows], rows, True).sum())
            entry_ = (float(targets_[i_]) - total_) / float(factor_[row_ + i_])
            x_[i_] = entry_ if abs(entry_) > 1e-100 else 0.0
        return x_
    def _running_maximum(column_):
        highest_ = -1e309
        maxima_ = []
        for item_ in cancellable(column_):
            highest_ = item_ if item_ > highest_ else highest_
            maxima_.append(highest_)
        return maxima_
    def _inverse_diagonal(factor_, size_):
        diagonal_ = [0.0] * size_
        for i_ in cancellable(range(0, size_)):
            allow_cancel()
            items_ = []
            items_ = [1.0 if i__2 == i_ else 0.0 for i__2 in cancellable(range(0, size_))]
            total_ = 0.0
            for item_ in cancellable(_forward_solve(factor_, items_, i_)):
                total_ += item_ * item_
            diagonal_[i_] = total_
        return diagonal_
    def _model(results_, occurrences_, firsts_key_rows_, prior_sd_, firsts_key_count_, firsts_key_texts_):
        if not (0.001 <= prior_sd_ and prior_sd_ <= 1000.0):
            if not (0.001 <= prior_sd_ and prior_sd_ <= 1000.0):
                _reject_range('prior_sd', prior_sd_, 0.001, 1000.0)
        len_ = len(results_)
        key_numbers_ = _key_numbers(firsts_key_rows_, 2, len_)
        part_ = _part(key_numbers_, 0, len_)
        part__2 = _part(key_numbers_, 1, len_)
        or_lacks_number_ = (-1 in part_ or -1 in part__2) or isnan(sum(results_))
        items_ = []
        items_ = [i_ for i_ in cancellable(range(0, len_ if or_lacks_number_ else 0))]
        items__2 = []
        items__2 = [item_ for item_ in cancellable(items_) if part_[item_] >= 0]
        items__3 = []
        items__3 = [item__2 for item__2 in cancellable(items__2) if part__2[item__2] >= 0]
        items__4 = []
        items__4 = [item__3 for item__3 in cancellable(items__3) if not isnan(results_[item__3])]
        if or_lacks_number_:
            items__5 = []
            items__5 = [part_[item__4] for item__4 in cancellable(items__4)]
            chosen_ = items__5
        else:
            chosen_ = part_
        if or_lacks_number_:
            items__6 = []
            items__6 = [part__2[item__5] for item__5 in cancellable(items__4)]
            chosen__2 = items__6
        else:
            chosen__2 = part__2
        if or_lacks_number_:
            items__7 = []
            items__7 = [results_[item__6] for item__6 in cancellable(items__4)]
            chosen__3 = items__7
        else:
            chosen__3 = results_
        if or_lacks_number_:
            items__8 = []
            items__8 = [occurrences_[item__7] for item__7 in cancellable(items__4)]
            chosen__4 = items__8
        else:
            chosen__4 = occurrences_
        if or_lacks_number_:
            uses_ = _sums_by_group(chosen_, [1.0] * len(chosen_), firsts_key_count_)
            uses__2 = _sums_by_group(chosen__2, [1.0] * len(chosen__2), firsts_key_count_)
            items__9 = []
            items__9 = [uses_[i__2] + uses__2[i__2] for i__2 in cancellable(range(0, len(uses_)))]
            chosen__5 = items__9
        else:
            chosen__5 = [1.0] * firsts_key_count_
        items__10 = []
        items__10 = [i__3 for i__3 in cancellable(range(0, firsts_key_count_)) if chosen__5[i__3] > 0.0]
        len__2 = len(items__10)
        limit_ = 3000.0 if False else 300.0
        if len__2 > limit_:
            _reject('the number of players', len__2 * 1.0, 'between 0 and ' + format_number(limit_), '')
        renumbered_ = _renumbered(chosen__2, items__10, firsts_key_count_)
        size_ = len(chosen__3)
        total_ = 0.0
        for i__4 in cancellable(range(0, size_)):
            result_ = chosen__3[i__4]
            if not ((result_ == 1.0 or result_ == 0.0) or result_ == 0.5):
                total_ += 1.0
        if total_ == 0.0:
            checked_column_ = chosen__3
        else:
            items__11 = []
            for i__5 in cancellable(range(0, size_)):
                value_ = chosen__3[i__5]
                if not ((value_ == 1.0 or value_ == 0.0) or value_ == 0.5):
                    _reject_result('results', value_)
                items__11.append(value_)
            checked_column_ = items__11
        if len__2 == 0:
            return None
        firsts_ = _renumbered(chosen_, items__10, firsts_key_count_)
        member_ = len(checked_column_)
        items__12 = []
        items__12 = [firsts_[i__6] for i__6 in cancellable(range(0, member_)) if firsts_[i__6] == renumbered_[i__6]]
        for item__8 in cancellable(items__12):
            refuse('"' + text_at(firsts_key_texts_, items__10[item__8]) + '" is on both sides of a game, but must play someone else', '')
        items__13 = []
        items__13 = [max(firsts_[i__7], renumbered_[i__7]) * len__2 + min(firsts_[i__7], renumbered_[i__7]) for i__7 in cancellable(range(0, member_))]
        items__14 = []
        items__14 = [chosen__4[i__8] * (checked_column_[i__8] if firsts_[i__8] > renumbered_[i__8] else 1.0 - checked_column_[i__8]) for i__8 in cancellable(range(0, member_))]
        wins_ = _sums_by_group(items__13, items__14, len__2 * len__2)
        games_ = _sums_by_group(items__13, chosen__4, len__2 * len__2)
        items__15 = []
        items__15 = [i__9 for i__9 in cancellable(range(0, len__2 * len__2)) if games_[i__9] > 0.0]
        precision_ = 1.0 / (prior_sd_ * prior_sd_)
        items__16 = []
        items__16 = [i__10 for i__10 in cancellable(range(0, len__2))]
        items__17 = []
        items__17 = [wins_[item__9] for item__9 in cancellable(items__15)]
        items__18 = []
        items__18 = [games_[item__10] for item__10 in cancellable(items__15)]
        size__2 = len(items__15)
        items__19 = []
        items__19 = [item__11 // len__2 for item__11 in cancellable(items__15)]
        items__20 = []
        items__20 = [items__15[i__11] - items__19[i__11] * len__2 for i__11 in cancellable(range(0, size__2))]
        strengths_ = [0.0] * len__2
        for i__12 in range(0, 1000):
            allow_cancel()
            items__21 = []
            items__21 = [strengths_[items__19[i__13]] - strengths_[items__20[i__13]] for i__13 in cancellable(range(0, size__2))]
            items__22 = []
            items__22 = [1.0 / (1.0 + exp(min(-item__12, 200.0))) for item__12 in cancellable(items__21)]
            items__23 = []
            items__23 = [1.0 / (1.0 + exp(min(item__13, 200.0))) for item__13 in cancellable(items__21)]
            items__24 = []
            items__24 = [items__17[i__14] * items__23[i__14] - (items__18[i__14] - items__17[i__14]) * items__22[i__14] for i__14 in cancellable(range(0, size__2))]
            firsts__2 = _sums_by_group(items__19, items__24, len__2)
            seconds_ = _sums_by_group(items__20, items__24, len__2)
            items__25 = []
            items__25 = [firsts__2[i__15] + -1.0 * seconds_[i__15] for i__15 in cancellable(range(0, len(firsts__2)))]
            items__26 = []
            items__26 = [items__18[i__16] * items__22[i__16] * items__23[i__16] for i__16 in cancellable(range(0, size__2))]
            firsts__3 = _sums_by_group(items__19, items__26, len__2)
            seconds__2 = _sums_by_group(items__20, items__26, len__2)
            items__27 = []
            items__27 = [firsts__3[i__17] + 1.0 * seconds__2[i__17] for i__17 in cancellable(range(0, len(firsts__3)))]
            items__28 = []
            items__28 = [item__14 + precision_ for item__14 in cancellable(items__27)]
            total__2 = 0.0
            for item__15 in cancellable(items__28):
                total__2 += 1.0 / item__15
            pin_ = 1.0 / total__2
            items__29 = []
            items__29 = [pin_ - item__16 for item__16 in cancellable(_sums_by_group(items__15, items__26, len__2 * len__2))]
            hessian_ = items__29
            for i__18 in cancellable(range(0, len__2)):
                hessian_[i__18 * len__2 + i__18] = hessian_[i__18 * len__2 + i__18] + items__28[i__18]
            factor_ = _cholesky(hessian_, len__2)
            items__30 = []
            items__30 = [items__25[i__19] - precision_ * strengths_[i__19] for i__19 in cancellable(range(0, len__2))]
            steps_ = _solve(factor_, items__30)
            items__31 = []
            items__31 = [abs(steps_[items__19[i__20]] - steps_[items__20[i__20]]) for i__20 in cancellable(range(0, size__2))]
            reach_ = max(_running_maximum(items__31)[len(items__31) - 1], 1e-20)
            share_ = log1p(reach_) / reach_
            items__32 = []
            items__32 = [strengths_[i__21] + share_ * steps_[i__21] for i__21 in cancellable(range(0, len__2))]
            strengths_ = items__32
            if reach_ < 1e-07:
                total__3 = 0.0
                for item__17 in cancellable(strengths_):
                    total__3 += item__17
                centre_ = total__3 / len__2
                pinned_ = 1.0 / (len__2 * (precision_ + pin_ * len__2))
                items__33 = []
                items__33 = [item__18 - centre_ + 0.0 for item__18 in cancellable(strengths_)]
                items__34 = []
                items__34 = [sqrt(item__19 - pinned_) for item__19 in cancellable(_inverse_diagonal(factor_, len__2))]
                firsts__4 = _sums_by_group(items__19, items__18, len__2)
                seconds__3 = _sums_by_group(items__20, items__18, len__2)
                items__35 = []
                items__35 = [firsts__4[i__22] + 1.0 * seconds__3[i__22] for i__22 in cancellable(range(0, len(firsts__4)))]
                fit_strengths_ = items__33
                fit_strengths__2 = items__34
                fit_strengths__3 = items__35
                break
        else:
            give_up('the strengths did not converge')
        items__36 = []
        items__36 = [items__10[item__20] for item__20 in cancellable(items__16)]
        return (items__36, fit_strengths_, fit_strengths__2, fit_strengths__3)
    def _model_on_arrays(results_, occurrences_, firsts_key_rows_, prior_sd_, firsts_key_count_, firsts_key_texts_):
        if not (0.001 <= prior_sd_ and prior_sd_ <= 1000.0):
            if not (0.001 <= prior_sd_ and prior_sd_ <= 1000.0):
                _reject_range('prior_sd', prior_sd_, 0.001, 1000.0)
        len_ = len(results_)
        key_numbers_ = number_rows(firsts_key_rows_, 2 * len_)
        part_ = _part_on_arrays(key_numbers_, 0, len_)
        part__2 = _part_on_arrays(key_numbers_, 1, len_)
        or_lacks_number_ = (-1 in part_ or -1 in part__2) or isnan(results_.sum())
        items_ = np.zeros(0, int)
        items_ = np.empty(max((len_ if or_lacks_number_ else 0) - 0, 0), items_.dtype)
        filled = 0
        for rows in blocks(0, len_ if or_lacks_number_ else 0):
            i_ = np.arange(rows.start, rows.stop)
            filled = fill(items_, filled, kept_rows(i_, rows, True))
        items_ = items_[:filled]
        items__2 = np.zeros(0, int)
        column = items_
        items__2 = np.empty(max(len(column) - 0, 0), items__2.dtype)
        filled = 0
        for rows in blocks(0, len(column)):
            item_ = column[rows]
            holds1 = np.take(part_, item_, mode='clip') >= 0
            if np.count_nonzero(holds1):
                filled = fill(items__2, filled, kept_rows(item_, rows, holds1))
        items__2 = items__2[:filled]
        items__3 = np.zeros(0, int)
        column = items__2
        items__3 = np.empty(max(len(column) - 0, 0), items__3.dtype)
        filled = 0
        for rows in blocks(0, len(column)):
            item__2 = column[rows]
            holds1 = np.take(part__2, item__2, mode='clip') >= 0
            if np.count_nonzero(holds1):
                filled = fill(items__3, filled, kept_rows(item__2, rows, holds1))
        items__3 = items__3[:filled]
        items__4 = np.zeros(0, int)
        column = items__3
        items__4 = np.empty(max(len(column) - 0, 0), items__4.dtype)
        filled = 0
        for rows in blocks(0, len(column)):
            item__3 = column[rows]
            holds1 = np.logical_not(np.isnan(np.take(results_, item__3, mode='clip')))
            if np.count_nonzero(holds1):
                filled = fill(items__4, filled, kept_rows(item__3, rows, holds1))
        items__4 = items__4[:filled]
        if or_lacks_number_:
            items__5 = np.zeros(0, int)
            column = items__4
            items__5 = np.empty(max(len(column) - 0, 0), items__5.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__4 = column[rows]
                filled = fill(items__5, filled, kept_rows(np.take(part_, item__4, mode='clip'), rows, True))
            items__5 = items__5[:filled]
            chosen_ = items__5
        else:
            chosen_ = part_
        if or_lacks_number_:
            items__6 = np.zeros(0, int)
            column = items__4
            items__6 = np.empty(max(len(column) - 0, 0), items__6.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__5 = column[rows]
                filled = fill(items__6, filled, kept_rows(np.take(part__2, item__5, mode='clip'), rows, True))
            items__6 = items__6[:filled]
            chosen__2 = items__6
        else:
            chosen__2 = part__2
        if or_lacks_number_:
            items__7 = np.zeros(0, float)
            column = items__4
            items__7 = np.empty(max(len(column) - 0, 0), items__7.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__6 = column[rows]
                filled = fill(items__7, filled, kept_rows(np.take(results_, item__6, mode='clip'), rows, True))
            items__7 = items__7[:filled]
            chosen__3 = items__7
        else:
            chosen__3 = results_
        if or_lacks_number_:
            items__8 = np.zeros(0, float)
            column = items__4
            items__8 = np.empty(max(len(column) - 0, 0), items__8.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__7 = column[rows]
                filled = fill(items__8, filled, kept_rows(np.take(occurrences_, item__7, mode='clip'), rows, True))
            items__8 = items__8[:filled]
            chosen__4 = items__8
        else:
            chosen__4 = occurrences_
        if or_lacks_number_:
            uses_ = np.bincount(chosen_, np.full(len(chosen_), 1.0), firsts_key_count_).astype(float, copy=False)
            uses__2 = np.bincount(chosen__2, np.full(len(chosen__2), 1.0), firsts_key_count_).astype(float, copy=False)
            items__9 = np.zeros(0, float)
            items__9 = np.empty(max(len(uses_) - 0, 0), items__9.dtype)
            filled = 0
            for rows in blocks(0, len(uses_)):
                filled = fill(items__9, filled, kept_rows(uses_[rows] + uses__2[rows], rows, True))
            items__9 = items__9[:filled]
            chosen__5 = items__9
        else:
            chosen__5 = np.full(firsts_key_count_, 1.0)
        items__10 = np.zeros(0, int)
        items__10 = np.empty(max(firsts_key_count_ - 0, 0), items__10.dtype)
        filled = 0
        for rows in blocks(0, firsts_key_count_):
            i__3 = np.arange(rows.start, rows.stop)
            holds1 = chosen__5[rows] > 0.0
            if np.count_nonzero(holds1):
                filled = fill(items__10, filled, kept_rows(i__3, rows, holds1))
        items__10 = items__10[:filled]
        len__2 = len(items__10)
        limit_ = 3000.0 if True else 300.0
        if len__2 > limit_:
            _reject('the number of players', len__2 * 1.0, 'between 0 and ' + format_number(limit_), '')
        renumbered_ = _renumbered_on_arrays(chosen__2, items__10, firsts_key_count_)
        size_ = len(chosen__3)
        total_ = 0.0
        for rows in blocks(0, size_):
            result_ = chosen__3[rows]
            holds1 = np.logical_not((result_ == 1.0) | (result_ == 0.0) | (result_ == 0.5))
            if np.count_nonzero(holds1):
                total_ += float(kept_rows(1.0, rows, holds1).sum())
        if total_ == 0.0:
            checked_column_ = chosen__3
        else:
            items__11 = np.zeros(0, float)
            items__11 = np.empty(max(size_ - 0, 0), items__11.dtype)
            filled = 0
            for rows in blocks(0, size_):
                value_ = chosen__3[rows]
                holds1 = np.logical_not((value_ == 1.0) | (value_ == 0.0) | (value_ == 0.5))
                if np.count_nonzero(holds1):
                    row_by_row(_reject_result, 0, rows, holds1, ['results'], value_)
                filled = fill(items__11, filled, kept_rows(value_, rows, True))
            items__11 = items__11[:filled]
            checked_column_ = items__11
        if len__2 == 0:
            return None
        firsts_ = _renumbered_on_arrays(chosen_, items__10, firsts_key_count_)
        member_ = len(checked_column_)
        items__12 = np.zeros(0, int)
        items__12 = np.empty(max(member_ - 0, 0), items__12.dtype)
        filled = 0
        for rows in blocks(0, member_):
            holds1 = firsts_[rows] == renumbered_[rows]
            if np.count_nonzero(holds1):
                filled = fill(items__12, filled, kept_rows(firsts_[rows], rows, holds1))
        items__12 = items__12[:filled]
        for item__8 in cancellable(items__12):
            refuse('"' + text_at(firsts_key_texts_, int(items__10[item__8])) + '" is on both sides of a game, but must play someone else', '')
        items__13 = np.zeros(0, int)
        items__13 = np.empty(max(member_ - 0, 0), items__13.dtype)
        filled = 0
        for rows in blocks(0, member_):
            filled = fill(items__13, filled, kept_rows(np.maximum(firsts_[rows], renumbered_[rows]) * len__2 + np.minimum(firsts_[rows], renumbered_[rows]), rows, True))
        items__13 = items__13[:filled]
        items__14 = np.zeros(0, float)
        items__14 = np.empty(max(member_ - 0, 0), items__14.dtype)
        filled = 0
        for rows in blocks(0, member_):
            filled = fill(items__14, filled, kept_rows(chosen__4[rows] * np.where(firsts_[rows] > renumbered_[rows], checked_column_[rows], 1.0 - checked_column_[rows]), rows, True))
        items__14 = items__14[:filled]
        wins_ = np.bincount(items__13, items__14, len__2 * len__2).astype(float, copy=False)
        games_ = np.bincount(items__13, chosen__4, len__2 * len__2).astype(float, copy=False)
        items__15 = np.zeros(0, int)
        items__15 = np.empty(max(len__2 * len__2 - 0, 0), items__15.dtype)
        filled = 0
        for rows in blocks(0, len__2 * len__2):
            i__9 = np.arange(rows.start, rows.stop)
            holds1 = games_[rows] > 0.0
            if np.count_nonzero(holds1):
                filled = fill(items__15, filled, kept_rows(i__9, rows, holds1))
        items__15 = items__15[:filled]
        precision_ = 1.0 / (prior_sd_ * prior_sd_)
        items__16 = np.zeros(0, int)
        items__16 = np.empty(max(len__2 - 0, 0), items__16.dtype)
        filled = 0
        for rows in blocks(0, len__2):
            i__10 = np.arange(rows.start, rows.stop)
            filled = fill(items__16, filled, kept_rows(i__10, rows, True))
        items__16 = items__16[:filled]
        items__17 = np.zeros(0, float)
        column = items__15
        items__17 = np.empty(max(len(column) - 0, 0), items__17.dtype)
        filled = 0
        for rows in blocks(0, len(column)):
            item__9 = column[rows]
            filled = fill(items__17, filled, kept_rows(np.take(wins_, item__9, mode='clip'), rows, True))
        items__17 = items__17[:filled]
        items__18 = np.zeros(0, float)
        column = items__15
        items__18 = np.empty(max(len(column) - 0, 0), items__18.dtype)
        filled = 0
        for rows in blocks(0, len(column)):
            item__10 = column[rows]
            filled = fill(items__18, filled, kept_rows(np.take(games_, item__10, mode='clip'), rows, True))
        items__18 = items__18[:filled]
        size__2 = len(items__15)
        items__19 = np.zeros(0, int)
        column = items__15
        items__19 = np.empty(max(len(column) - 0, 0), items__19.dtype)
        filled = 0
        for rows in blocks(0, len(column)):
            item__11 = column[rows]
            filled = fill(items__19, filled, kept_rows(item__11 // len__2, rows, True))
        items__19 = items__19[:filled]
        items__20 = np.zeros(0, int)
        items__20 = np.empty(max(size__2 - 0, 0), items__20.dtype)
        filled = 0
        for rows in blocks(0, size__2):
            filled = fill(items__20, filled, kept_rows(items__15[rows] - items__19[rows] * len__2, rows, True))
        items__20 = items__20[:filled]
        strengths_ = np.full(len__2, 0.0)
        for i__12 in range(0, 1000):
            allow_cancel()
            items__21 = np.zeros(0, float)
            items__21 = np.empty(max(size__2 - 0, 0), items__21.dtype)
            filled = 0
            for rows in blocks(0, size__2):
                filled = fill(items__21, filled, kept_rows(np.take(strengths_, items__19[rows], mode='clip') - np.take(strengths_, items__20[rows], mode='clip'), rows, True))
            items__21 = items__21[:filled]
            items__22 = np.zeros(0, float)
            column = items__21
            items__22 = np.empty(max(len(column) - 0, 0), items__22.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__12 = column[rows]
                filled = fill(items__22, filled, kept_rows(1.0 / (1.0 + np.exp(np.minimum(-item__12, 200.0))), rows, True))
            items__22 = items__22[:filled]
            items__23 = np.zeros(0, float)
            column = items__21
            items__23 = np.empty(max(len(column) - 0, 0), items__23.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__13 = column[rows]
                filled = fill(items__23, filled, kept_rows(1.0 / (1.0 + np.exp(np.minimum(item__13, 200.0))), rows, True))
            items__23 = items__23[:filled]
            items__24 = np.zeros(0, float)
            items__24 = np.empty(max(size__2 - 0, 0), items__24.dtype)
            filled = 0
            for rows in blocks(0, size__2):
                filled = fill(items__24, filled, kept_rows(items__17[rows] * items__23[rows] - (items__18[rows] - items__17[rows]) * items__22[rows], rows, True))
            items__24 = items__24[:filled]
            firsts__2 = np.bincount(items__19, items__24, len__2).astype(float, copy=False)
            seconds_ = np.bincount(items__20, items__24, len__2).astype(float, copy=False)
            items__25 = np.zeros(0, float)
            items__25 = np.empty(max(len(firsts__2) - 0, 0), items__25.dtype)
            filled = 0
            for rows in blocks(0, len(firsts__2)):
                filled = fill(items__25, filled, kept_rows(firsts__2[rows] + -1.0 * seconds_[rows], rows, True))
            items__25 = items__25[:filled]
            items__26 = np.zeros(0, float)
            items__26 = np.empty(max(size__2 - 0, 0), items__26.dtype)
            filled = 0
            for rows in blocks(0, size__2):
                filled = fill(items__26, filled, kept_rows(items__18[rows] * items__22[rows] * items__23[rows], rows, True))
            items__26 = items__26[:filled]
            firsts__3 = np.bincount(items__19, items__26, len__2).astype(float, copy=False)
            seconds__2 = np.bincount(items__20, items__26, len__2).astype(float, copy=False)
            items__27 = np.zeros(0, float)
            items__27 = np.empty(max(len(firsts__3) - 0, 0), items__27.dtype)
            filled = 0
            for rows in blocks(0, len(firsts__3)):
                filled = fill(items__27, filled, kept_rows(firsts__3[rows] + 1.0 * seconds__2[rows], rows, True))
            items__27 = items__27[:filled]
            items__28 = np.zeros(0, float)
            column = items__27
            items__28 = np.empty(max(len(column) - 0, 0), items__28.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__14 = column[rows]
                filled = fill(items__28, filled, kept_rows(item__14 + precision_, rows, True))
            items__28 = items__28[:filled]
            total__2 = 0.0
            column = items__28
            for rows in blocks(0, len(column)):
                item__15 = column[rows]
                total__2 += float(kept_rows(1.0 / item__15, rows, True).sum())
            pin_ = 1.0 / total__2
            items__29 = np.zeros(0, float)
            column = np.bincount(items__15, items__26, len__2 * len__2).astype(float, copy=False)
            items__29 = np.empty(max(len(column) - 0, 0), items__29.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__16 = column[rows]
                filled = fill(items__29, filled, kept_rows(pin_ - item__16, rows, True))
            items__29 = items__29[:filled]
            hessian_ = items__29
            for i__18 in cancellable(range(0, len__2)):
                hessian_[i__18 * len__2 + i__18] = float(hessian_[i__18 * len__2 + i__18]) + float(items__28[i__18])
            factor_ = cholesky_by_blocks(hessian_, len__2)
            items__30 = np.zeros(0, float)
            items__30 = np.empty(max(len__2 - 0, 0), items__30.dtype)
            filled = 0
            for rows in blocks(0, len__2):
                filled = fill(items__30, filled, kept_rows(items__25[rows] - precision_ * strengths_[rows], rows, True))
            items__30 = items__30[:filled]
            steps_ = solve_factored(factor_, items__30)
            items__31 = np.zeros(0, float)
            items__31 = np.empty(max(size__2 - 0, 0), items__31.dtype)
            filled = 0
            for rows in blocks(0, size__2):
                filled = fill(items__31, filled, kept_rows(np.abs(np.take(steps_, items__19[rows], mode='clip') - np.take(steps_, items__20[rows], mode='clip')), rows, True))
            items__31 = items__31[:filled]
            reach_ = max(float(np.maximum.accumulate(items__31)[len(items__31) - 1]), 1e-20)
            share_ = log1p(reach_) / reach_
            items__32 = np.zeros(0, float)
            items__32 = np.empty(max(len__2 - 0, 0), items__32.dtype)
            filled = 0
            for rows in blocks(0, len__2):
                filled = fill(items__32, filled, kept_rows(strengths_[rows] + share_ * steps_[rows], rows, True))
            items__32 = items__32[:filled]
            strengths_ = items__32
            if reach_ < 1e-07:
                total__3 = 0.0
                column = strengths_
                for rows in blocks(0, len(column)):
                    item__17 = column[rows]
                    total__3 += float(kept_rows(item__17, rows, True).sum())
                centre_ = total__3 / len__2
                pinned_ = 1.0 / (len__2 * (precision_ + pin_ * len__2))
                items__33 = np.zeros(0, float)
                column = strengths_
                items__33 = np.empty(max(len(column) - 0, 0), items__33.dtype)
                filled = 0
                for rows in blocks(0, len(column)):
                    item__18 = column[rows]
                    filled = fill(items__33, filled, kept_rows(item__18 - centre_ + 0.0, rows, True))
                items__33 = items__33[:filled]
                items__34 = np.zeros(0, float)
                column = inverse_diagonal_by_blocks(factor_, len__2)
                items__34 = np.empty(max(len(column) - 0, 0), items__34.dtype)
                filled = 0
                for rows in blocks(0, len(column)):
                    item__19 = column[rows]
                    filled = fill(items__34, filled, kept_rows(np.sqrt(item__19 - pinned_), rows, True))
                items__34 = items__34[:filled]
                firsts__4 = np.bincount(items__19, items__18, len__2).astype(float, copy=False)
                seconds__3 = np.bincount(items__20, items__18, len__2).astype(float, copy=False)
                items__35 = np.zeros(0, float)
                items__35 = np.empty(max(len(firsts__4) - 0, 0), items__35.dtype)
                filled = 0
                for rows in blocks(0, len(firsts__4)):
                    filled = fill(items__35, filled, kept_rows(firsts__4[rows] + 1.0 * seconds__3[rows], rows, True))
                items__35 = items__35[:filled]
                fit_strengths_ = items__33
                fit_strengths__2 = items__34
                fit_strengths__3 = items__35
                break
        else:
            give_up('the strengths did not converge')
        items__36 = np.zeros(0, int)
        column = items__16
        items__36 = np.empty(max(len(column) - 0, 0), items__36.dtype)
        filled = 0
        for rows in blocks(0, len(column)):
            item__20 = column[rows]
            filled = fill(items__36, filled, kept_rows(np.take(items__10, item__20, mode='clip'), rows, True))
        items__36 = items__36[:filled]
        return (items__36, fit_strengths_, fit_strengths__2, fit_strengths__3)
    def import_numpy():
        global np, linalg
        import numpy as np
        from scipy import linalg
    SD['loaded'] = True
try:
    columns = unpacked([results, occurrences, firsts_key_rows])
    return result_blocks(run_model(_model, _model_on_arrays, columns, prior_sd, firsts_key_count, firsts_key_texts), (True, False, False, True))
except plpy.Error as error:
    hide_frames(error)
    raise
$python$;
COMMENT ON FUNCTION rankstats._bradley_terry_model(bytea, bytea, bytea, double precision, integer, text) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats.bradley_terry("firsts" anycompatiblearray, "seconds" anycompatiblearray, "results" double precision[], "prior_sd" double precision DEFAULT 2)
RETURNS TABLE(id anycompatible, strength double precision, se double precision, games bigint)
IMMUTABLE PARALLEL SAFE COST 500000 LANGUAGE sql
SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan SET jit = off
SET enable_sort = off SET enable_nestloop = off SET work_mem = '64MB' AS $$
  SELECT column0,
         CASE WHEN pg_catalog.float8ne(column1, 'NaN') THEN column1::double precision END,
         CASE WHEN pg_catalog.float8ne(column2, 'NaN') THEN column2::double precision END,
         CASE WHEN pg_catalog.int4ge(column3, 0) THEN pg_catalog.float8mul(column3, 0.5)::bigint END
  FROM (
    SELECT unnest(ARRAY(
             SELECT key
             FROM (SELECT pg_catalog.float8mul(column0, 0.5)::integer AS number, row_number() OVER () AS place
                   FROM (SELECT pg_catalog.unnest(column0::integer[]) AS column0) AS cells) AS picks
             JOIN (SELECT unnest(firsts_space.key_values) AS key,
                          generate_series(0, firsts_space.key_count - 1) AS number) AS keys USING (number)
             ORDER BY place)) AS column0,
           pg_catalog.unnest(column1::float[]) AS column1,
           pg_catalog.unnest(column2::float[]) AS column2,
           pg_catalog.unnest(column3::integer[]) AS column3
    FROM (
      SELECT array_agg("firsts") AS "firsts", array_agg("seconds") AS "seconds", array_agg("results") AS "results", array_agg(merged) AS "occurrences"
      FROM (
        SELECT "firsts", "seconds", "results", count(*)::float AS merged
        FROM (SELECT unnest("firsts") AS "firsts", unnest("seconds") AS "seconds", unnest("results") AS "results" FROM (
      SELECT "firsts" AS "firsts",
        "seconds" AS "seconds",
        rankstats._numbers('bradley_terry', 'results', 'firsts', "results", pg_catalog.array_ndims("firsts"), pg_catalog.cardinality("firsts")) AS "results"
      WHERE "results" IS NOT NULL
        AND rankstats._check_array('bradley_terry', 'firsts', coalesce(array_ndims("firsts"), 1), cardinality("firsts"), 'firsts', cardinality("firsts")) IS NOT NULL
        AND rankstats._check_array('bradley_terry', 'seconds', coalesce(array_ndims("seconds"), 1), cardinality("seconds"), 'firsts', cardinality("firsts")) IS NOT NULL
        AND CASE WHEN cardinality("firsts") < 10 * 3000 THEN true ELSE rankstats._check_first_keys('bradley_terry', 'players', (
          SELECT count(*) FROM (
            SELECT FROM (SELECT unnest("firsts") AS "firsts", unnest("seconds") AS "seconds", unnest("results") AS "results" LIMIT 3 * 3000) AS cells (key)
            WHERE num_nulls(key, "seconds", "results") = 0 GROUP BY key) AS keys), 3000.0, 300.0, '') IS NOT NULL END
      OFFSET 0) AS arrays) AS cells
        GROUP BY "firsts", "seconds", "results"
      ) AS groups
    ) AS input,
    LATERAL (
      WITH groups AS MATERIALIZED (
        SELECT key, array_agg(place) AS places
        FROM (SELECT unnest(input."firsts" || input."seconds") AS key, generate_series(0, 2 * cardinality(input."firsts") - 1) AS place) AS keys
        WHERE key IS DISTINCT FROM NULL
        GROUP BY key
      ), ordered AS MATERIALIZED (SELECT * FROM groups ORDER BY key)
      SELECT array_agg(key) AS key_values, count(*)::integer AS key_count,
             json_agg(coalesce(key::text, 'NULL'))::text AS key_texts,
             ARRAY(SELECT unnest(places || -1) FROM ordered) AS key_rows
      FROM ordered
    ) AS firsts_space,
    LATERAL (SELECT (block).* FROM (SELECT rankstats._bradley_terry_model(
      pg_catalog.array_send("results"),
      pg_catalog.array_send("occurrences"),
      pg_catalog.array_send(firsts_space.key_rows),
      "prior_sd",
      firsts_space.key_count,
      firsts_space.key_texts) AS block) AS blocks) AS results
  ) AS cells
$$;
COMMENT ON FUNCTION rankstats.bradley_terry(anycompatiblearray, anycompatiblearray, double precision[], double precision) IS 'Each player''s strength and its standard error, from head-to-head results.';

CREATE OR REPLACE FUNCTION rankstats.compare_rates("successes_a" double precision, "trials_a" double precision, "successes_b" double precision, "trials_b" double precision, "confidence" double precision DEFAULT 0.95, "lift" double precision DEFAULT 0.1)
RETURNS rankstats.rate_difference
IMMUTABLE PARALLEL SAFE STRICT COST 1300 LANGUAGE plpython3u AS $python$
global FUNCTION, exp, log, sqrt, raise_error, refuse, hide_frames, format_number, _reject_confidence, _reject, _reject_range, _settle_successes, _check_range, _is_rounding, _is_real
if not SD:
    FUNCTION = 'compare_rates'
    from math import exp
    from math import log
    from math import sqrt
    def raise_error(function, message, hint, sqlstate):
        error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
        error.sqlstate = sqlstate
        error.hint = hint or None
        raise error
    def refuse(message, hint):
        raise_error(FUNCTION, message, hint, '22023')
    def hide_frames(error):
        error.__traceback__ = None
    def format_number(x):
        if 1000000000000000.0 <= abs(x) < 1e+16:
            return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
        return repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity').removesuffix('.0')
    def _reject_confidence(name_, value_):
        hint_ = ''
        if 0.0 < value_ and value_ < 0.5:
            hint_ = 'Pass the confidence level, not alpha: 0.95 for an alpha of 0.05.'
        elif 1.0 <= value_ and value_ < 10.0:
            hint_ = 'Pass the confidence level, not a z value: 0.95 for a z of 1.96.'
        elif 10.0 <= value_ and value_ <= 100.0:
            hint_ = 'Pass a fraction, not a percentage: 0.95 for 95%.'
        _reject(name_, value_, 'at least 0.5 and less than 1', hint_)
    def _reject(name_, value_, allowed_, hint_):
        refuse(name_ + ' is ' + format_number(value_) + ', but must be ' + allowed_, hint_)
    def _reject_range(name_, value_, low_, high_):
        _reject(name_, value_, 'between ' + format_number(low_) + ' and ' + format_number(high_), '')
    def _settle_successes(name_, successes_, trials_name_, trials_):
        _check_range(trials_name_, trials_, 0.0, 9007199254740992.0)
        is_over_ = trials_ < successes_ and successes_ <= 9007199254740992.0
        if (is_over_ and successes_ < trials_ + 1.0) and _is_rounding(successes_, trials_, 1e-12):
            return trials_
        _reject(name_, successes_, 'between 0 and ' + trials_name_ + ' (' + format_number(trials_) + ')', 'For ups and downs, pass (ups, ups + downs).' if is_over_ else '')
    def _check_range(name_, value_, low_, high_):
        if not (low_ <= value_ and value_ <= high_):
            _reject_range(name_, value_, low_, high_)
        return None
    def _is_rounding(value_, limit_, share_):
        excess_ = abs(value_ - limit_)
        if not excess_ <= 1e-05 * abs(limit_):
            return False
        return (excess_ <= share_ * abs(limit_) or _is_real(value_)) or _is_real(limit_)
    def _is_real(x_):
        scaled_ = 536870913.0 * x_
        return scaled_ - (scaled_ - x_) == x_
    SD['loaded'] = True
try:
    successes_a_, trials_a_, successes_b_, trials_b_, confidence_, lift_ = args
    if not ((((0.5 <= confidence_ and confidence_ < 1.0) and (1e-06 <= lift_ and lift_ <= 1000000.0)) and (0.0 <= successes_a_ and (successes_a_ <= trials_a_ and trials_a_ <= 9007199254740992.0))) and (0.0 <= successes_b_ and (successes_b_ <= trials_b_ and trials_b_ <= 9007199254740992.0))):
        if not (0.5 <= confidence_ and confidence_ < 1.0):
            _reject_confidence('confidence', confidence_)
        if not (1e-06 <= lift_ and lift_ <= 1000000.0):
            _reject_range('lift', lift_, 1e-06, 1000000.0)
        successes_a_ = _settle_successes('successes_a', successes_a_, 'trials_a', trials_a_) if not (0.0 <= successes_a_ and (successes_a_ <= trials_a_ and trials_a_ <= 9007199254740992.0)) else successes_a_
        successes_b_ = _settle_successes('successes_b', successes_b_, 'trials_b', trials_b_) if not (0.0 <= successes_b_ and (successes_b_ <= trials_b_ and trials_b_ <= 9007199254740992.0)) else successes_b_
    if trials_a_ == 0.0 or trials_b_ == 0.0:
        return (0.0, -1.0, 1.0, 1.0)
    difference_ = successes_a_ / trials_a_ - successes_b_ / trials_b_ + 0.0
    size_a_ = max(trials_a_, 1e-30)
    size_b_ = max(trials_b_, 1e-30)
    variance_ = (successes_a_ + 1.0) * (trials_a_ - successes_a_ + 1.0) / ((trials_a_ + 2.0) * (trials_a_ + 2.0)) / size_a_ + (successes_b_ + 1.0) * (trials_b_ - successes_b_ + 1.0) / ((trials_b_ + 2.0) * (trials_b_ + 2.0)) / size_b_
    trials_ = trials_a_ + trials_b_
    rarer_ = min(successes_a_ + successes_b_, trials_a_ - successes_a_ + (trials_b_ - successes_b_))
    if lift_ > 0.1:
        variance_ = max(variance_, (rarer_ + 1.0) * (trials_ - rarer_ + 1.0) / ((trials_ + 2.0) * (trials_ + 2.0)) * (1.0 / size_a_ + 1.0 / size_b_))
    sought_ = min(lift_, 0.5) * (rarer_ + 1.0) / (trials_ + 2.0)
    ratio_ = sought_ * sought_ / variance_
    spread_ = variance_ * (1.0 + 1.0 / ratio_)
    penalty_ = log(1.0 + ratio_)
    half_width_ = sqrt(spread_ * (penalty_ - 2.0 * log(1.0 - confidence_)))
    gap_ = max(abs(difference_), 1e-30)
    return (difference_, max(difference_ - half_width_, -1.0), min(difference_ + half_width_, 1.0), exp(-0.5 * max(gap_ * gap_ / spread_ - penalty_, 0.0)))
except plpy.Error as error:
    hide_frames(error)
    raise
$python$;
COMMENT ON FUNCTION rankstats.compare_rates(double precision, double precision, double precision, double precision, double precision, double precision) IS 'Rate a less rate b, with an interval and a p-value that hold however often one looks.';

CREATE OR REPLACE FUNCTION rankstats.cronbach_alpha("people" anycompatiblearray, "items" anyarray, "scores" double precision[])
RETURNS rankstats.reliability
IMMUTABLE PARALLEL SAFE STRICT COST 5000 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET jit = off AS $$
DECLARE
  ignored text;
  test record;
  alpha float8;
BEGIN
  ignored := rankstats._check_array('cronbach_alpha', 'items', coalesce(array_ndims(items), 1),
    cardinality(items), 'people', cardinality(people));
  scores := rankstats._numbers(
    'cronbach_alpha', 'scores', 'people', scores, array_ndims(people), cardinality(people));

  WITH answers AS (
    SELECT person, item, nullif(min(score), 'NaN') AS score, count(*) AS repeats
    FROM (SELECT unnest(people), unnest(items), unnest(scores)) AS input (person, item, score)
    WHERE person IS NOT NULL AND item IS NOT NULL
    GROUP BY person, item
  ), marked AS (
    -- Adding in the order of the items makes each total independent of the order of the rows.
    SELECT *, count(score) OVER paper AS answered, sum(score) OVER paper AS total,
           row_number() OVER paper = 1 AS is_first
    FROM answers
    WHERE CASE
      WHEN repeats > 1
        THEN rankstats._reject_repeat('cronbach_alpha', person::text, item::text) IS NULL
      WHEN abs(score) > '1e100' THEN rankstats._check_score('cronbach_alpha', score) IS NULL
      ELSE true
    END
    WINDOW paper AS (PARTITION BY person ORDER BY item
                     ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING)
  ), asked AS (
    SELECT count(*) AS item_count FROM (SELECT FROM answers WHERE score IS NOT NULL GROUP BY item) AS i
  ), by_item AS (
    SELECT var_samp(score) AS variance, max(abs(score)) AS size
    FROM marked, asked WHERE answered = item_count GROUP BY item
  )
  SELECT count(*) AS everyone,
         count(*) FILTER (WHERE answered = item_count AND answered > 0) AS complete,
         min(item_count) AS item_count,
         var_samp(total) FILTER (WHERE answered = item_count) AS variance,
         (SELECT sum(variance) FROM by_item) AS item_variances,
         (SELECT sum(size) FROM by_item) AS size
  INTO test
  FROM marked, asked
  WHERE is_first;

  IF test.everyone = 0 THEN
    RETURN NULL;
  END IF;
  alpha := rankstats._alpha_of(test.item_count, test.item_variances, test.variance, test.size);
  RETURN ROW(alpha, sqrt(test.variance) * sqrt(1 - alpha), test.complete, test.item_count,
             test.everyone - test.complete)::rankstats.reliability;
END
$$;
COMMENT ON FUNCTION rankstats.cronbach_alpha(anycompatiblearray, anyarray, double precision[]) IS 'A test''s reliability, from one row per answer.';

CREATE OR REPLACE FUNCTION rankstats.elo_expected("rating" double precision, "opponent" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 90 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  t_ float;
  ignored pg_catalog.text;
BEGIN
  IF (NOT ((('-1e+150'::float OPERATOR(pg_catalog.<=) "rating") AND ("rating" OPERATOR(pg_catalog.<=) '1e+150'::float)) AND (('-1e+150'::float OPERATOR(pg_catalog.<=) "opponent") AND ("opponent" OPERATOR(pg_catalog.<=) '1e+150'::float)))) THEN
    IF (NOT (('-1e+150'::float OPERATOR(pg_catalog.<=) "rating") AND ("rating" OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
      ignored := rankstats._reject_range('elo_expected', 'rating'::pg_catalog.text, "rating", '-1e+150'::float, '1e+150'::float);
    END IF;
    IF (NOT (('-1e+150'::float OPERATOR(pg_catalog.<=) "opponent") AND ("opponent" OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
      ignored := rankstats._reject_range('elo_expected', 'opponent'::pg_catalog.text, "opponent", '-1e+150'::float, '1e+150'::float);
    END IF;
  END IF;
  t_ := (CASE WHEN ((pg_catalog.abs(("rating" OPERATOR(pg_catalog.-) "opponent")) OPERATOR(pg_catalog.>) '1e-150'::float) AND (pg_catalog.abs('0.005756462732485115'::float) OPERATOR(pg_catalog.>) '1e-150'::float)) THEN (("rating" OPERATOR(pg_catalog.-) "opponent") OPERATOR(pg_catalog.*) '0.005756462732485115'::float) ELSE rankstats._small_product(("rating" OPERATOR(pg_catalog.-) "opponent"), '0.005756462732485115'::float) END);
  RETURN (CASE WHEN (t_ OPERATOR(pg_catalog.>) '0.0'::float) THEN ('1.0'::float OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) (CASE WHEN ((OPERATOR(pg_catalog.-) t_) OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp((OPERATOR(pg_catalog.-) t_)) ELSE '0.0'::float END))) ELSE ((CASE WHEN (t_ OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(t_) ELSE '0.0'::float END) OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) (CASE WHEN (t_ OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(t_) ELSE '0.0'::float END))) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats.elo_expected(double precision, double precision) IS 'The share of the points that a player is expected to take from this opponent.';

CREATE OR REPLACE FUNCTION rankstats.elo_update("first" double precision, "second" double precision, "result" double precision, "k" double precision DEFAULT 32)
RETURNS rankstats.elo_ratings
IMMUTABLE PARALLEL SAFE STRICT COST 200 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  t_ float;
  chosen_ float;
  gain_ float;
  ignored pg_catalog.text;
BEGIN
  IF (NOT ((((('-1e+150'::float OPERATOR(pg_catalog.<=) "first") AND ("first" OPERATOR(pg_catalog.<=) '1e+150'::float)) AND (('-1e+150'::float OPERATOR(pg_catalog.<=) "second") AND ("second" OPERATOR(pg_catalog.<=) '1e+150'::float))) AND (('0.0'::float OPERATOR(pg_catalog.<=) "result") AND ("result" OPERATOR(pg_catalog.<=) '1.0'::float))) AND (('0.0'::float OPERATOR(pg_catalog.<=) "k") AND ("k" OPERATOR(pg_catalog.<=) '1000000.0'::float)))) THEN
    IF (NOT (('-1e+150'::float OPERATOR(pg_catalog.<=) "first") AND ("first" OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
      ignored := rankstats._reject_range('elo_update', 'first'::pg_catalog.text, "first", '-1e+150'::float, '1e+150'::float);
    END IF;
    IF (NOT (('-1e+150'::float OPERATOR(pg_catalog.<=) "second") AND ("second" OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
      ignored := rankstats._reject_range('elo_update', 'second'::pg_catalog.text, "second", '-1e+150'::float, '1e+150'::float);
    END IF;
    IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) "result") AND ("result" OPERATOR(pg_catalog.<=) '1.0'::float))) THEN
      ignored := rankstats._reject_range('elo_update', 'result'::pg_catalog.text, "result", '0.0'::float, '1.0'::float);
    END IF;
    IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) "k") AND ("k" OPERATOR(pg_catalog.<=) '1000000.0'::float))) THEN
      ignored := rankstats._reject_range('elo_update', 'k'::pg_catalog.text, "k", '0.0'::float, '1000000.0'::float);
    END IF;
  END IF;
  t_ := (CASE WHEN ((pg_catalog.abs(("first" OPERATOR(pg_catalog.-) "second")) OPERATOR(pg_catalog.>) '1e-150'::float) AND (pg_catalog.abs('0.005756462732485115'::float) OPERATOR(pg_catalog.>) '1e-150'::float)) THEN (("first" OPERATOR(pg_catalog.-) "second") OPERATOR(pg_catalog.*) '0.005756462732485115'::float) ELSE rankstats._small_product(("first" OPERATOR(pg_catalog.-) "second"), '0.005756462732485115'::float) END);
  chosen_ := (CASE WHEN (t_ OPERATOR(pg_catalog.>) '0.0'::float) THEN ('1.0'::float OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) (CASE WHEN ((OPERATOR(pg_catalog.-) t_) OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp((OPERATOR(pg_catalog.-) t_)) ELSE '0.0'::float END))) ELSE ((CASE WHEN (t_ OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(t_) ELSE '0.0'::float END) OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) (CASE WHEN (t_ OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(t_) ELSE '0.0'::float END))) END);
  gain_ := (CASE WHEN ((pg_catalog.abs("k") OPERATOR(pg_catalog.>) '1e-150'::float) AND (pg_catalog.abs(("result" OPERATOR(pg_catalog.-) chosen_)) OPERATOR(pg_catalog.>) '1e-150'::float)) THEN ("k" OPERATOR(pg_catalog.*) ("result" OPERATOR(pg_catalog.-) chosen_)) ELSE rankstats._small_product("k", ("result" OPERATOR(pg_catalog.-) chosen_)) END);
  RETURN ROW((("first" OPERATOR(pg_catalog.+) gain_) OPERATOR(pg_catalog.+) '0.0'::float), (("second" OPERATOR(pg_catalog.-) gain_) OPERATOR(pg_catalog.+) '0.0'::float))::rankstats.elo_ratings;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats.elo_update(double precision, double precision, double precision, double precision) IS 'Both players'' Elo ratings after a game. The result is the first''s share, from 0 to 1.';

CREATE OR REPLACE FUNCTION rankstats.gamma_posterior("events" double precision, "exposure" double precision, "prior_shape" double precision, "prior_rate" double precision, "confidence" double precision DEFAULT 0.95, "sides" integer DEFAULT 2)
RETURNS rankstats.rate_estimate
IMMUTABLE PARALLEL SAFE STRICT COST 4400 LANGUAGE plpython3u AS $python$
global FUNCTION, _normal_dist_inv_cdf, atanh, erfc, exp, expm1, log, log1p, sqrt, raise_error, refuse, give_up, hide_frames, format_number, _reject, _reject_range, _reject_confidence, _reject_sides, _reject_events, _check_range, _log_odds_quantile, _log_binomial_term, _shifted_stirling_error, _log_tail, _scaled_erfc, _log_tail_by_series, _log_gamma_rise, _log_tail_by_fraction, _log_complement
if not SD:
    FUNCTION = 'gamma_posterior'
    from _statistics import _normal_dist_inv_cdf
    from math import atanh
    from math import erfc
    from math import exp
    from math import expm1
    from math import log
    from math import log1p
    from math import sqrt
    def raise_error(function, message, hint, sqlstate):
        error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
        error.sqlstate = sqlstate
        error.hint = hint or None
        raise error
    def refuse(message, hint):
        raise_error(FUNCTION, message, hint, '22023')
    def give_up(message):
        raise_error('rankstats', message, '', 'XX000')
    def hide_frames(error):
        error.__traceback__ = None
    def format_number(x):
        if 1000000000000000.0 <= abs(x) < 1e+16:
            return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
        return repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity').removesuffix('.0')
    def _reject(name_, value_, allowed_, hint_):
        refuse(name_ + ' is ' + format_number(value_) + ', but must be ' + allowed_, hint_)
    def _reject_range(name_, value_, low_, high_):
        _reject(name_, value_, 'between ' + format_number(low_) + ' and ' + format_number(high_), '')
    def _reject_confidence(name_, value_):
        hint_ = ''
        if 0.0 < value_ and value_ < 0.5:
            hint_ = 'Pass the confidence level, not alpha: 0.95 for an alpha of 0.05.'
        elif 1.0 <= value_ and value_ < 10.0:
            hint_ = 'Pass the confidence level, not a z value: 0.95 for a z of 1.96.'
        elif 10.0 <= value_ and value_ <= 100.0:
            hint_ = 'Pass a fraction, not a percentage: 0.95 for 95%.'
        _reject(name_, value_, 'at least 0.5 and less than 1', hint_)
    def _reject_sides(name_, value_):
        _reject(name_, value_ * 1.0, '1 or 2', '')
    def _reject_events(name_, events_, exposure_):
        _check_range(name_, events_, 0.0, 9007199254740992.0)
        _reject(name_, events_, '0 when exposure is 0', '')
    def _check_range(name_, value_, low_, high_):
        if not (low_ <= value_ and value_ <= high_):
            _reject_range(name_, value_, low_, high_)
        return None
    def _log_odds_quantile(a_, b_, tail_):
        log_target_ = log(tail_)
        if a_ < 1.0 or b_ < 1.0:
            first_guess_ = log((a_ + 1.0) / (b_ + 1.0))
        else:
            z_ = _normal_dist_inv_cdf(tail_, 0.0, 1.0)
            bend_ = (z_ * z_ - 3.0) / 6.0
            left_ = 1.0 / (2.0 * a_ - 1.0)
            right_ = 1.0 / (2.0 * b_ - 1.0)
            h_ = 2.0 / (left_ + right_)
            first_guess_ = log(a_ / b_) + 2.0 * (z_ * sqrt(h_ + bend_) / h_ + (right_ - left_) * (bend_ + 0.8333333333333334 - 2.0 / (3.0 * h_)))
        reach_ = 1.0
        x_ = min(max(first_guess_, -1100.0), 1100.0)
        below_ = -1e309
        above_ = 1e309
        for i_ in range(0, 500):
            within_ = min(max(x_, -183.20680743952366), 183.20680743952366)
            odds_ = exp(within_)
            member_ = (a_ - b_ * odds_) / (1.0 + odds_)
            member__2 = x_ - within_
            y_ = 1.0 / (1.0 + odds_)
            x__2 = odds_ * y_
            fall_ = a_ * member__2 if member__2 < 0.0 else -b_ * member__2
            log_density_ = _log_binomial_term(a_, b_, x__2, y_, member_) + log(a_ * b_ / (a_ + b_)) + fall_
            if member_ > x__2 - y_:
                log_cdf_and_density_ = _log_tail(a_, b_, x__2, y_, member_) + fall_
                log_cdf_and_density__2 = log_density_
            else:
                log_cdf_and_density_ = _log_complement(_log_tail(b_, a_, y_, x__2, -member_) + fall_)
                log_cdf_and_density__2 = log_density_
            miss_ = log_target_ - log_cdf_and_density_
            if log_cdf_and_density_ < -1000000.0:
                advance_ = miss_ / member_
                advance__2 = False
            else:
                run_ = exp(min(log_cdf_and_density_ - log_cdf_and_density__2, 300.0))
                step_ = expm1(min(miss_, 1.0)) * run_
                y__2 = 1.0 / (1.0 + odds_)
                curvature_ = (a_ + b_) * odds_ * y__2 * y__2
                size_ = abs(step_) * (1.0 + abs(member_) + sqrt(curvature_))
                if abs(miss_) > 0.5 or size_ > 0.5:
                    advance_ = miss_ * run_
                    advance__2 = False
                else:
                    square_ = member_ * member_
                    advance_ = step_ * (1.0 - step_ * (0.5 * member_ - step_ * ((2.0 * square_ + curvature_) / 6.0 - step_ * (member_ * (6.0 * square_ + 7.0 * curvature_) - curvature_ * (2.0 * y__2 - 1.0)) / 24.0)))
                    advance__2 = size_ < 0.006
            following_ = min(max(x_ + min(max(advance_, -reach_), reach_), -1100.0), 1100.0)
            if advance__2 or following_ == x_:
                find_root_ = following_
                break
            if advance_ > 0.0:
                below_ = x_
            else:
                above_ = x_
            if above_ - below_ < 1e-15 * (1.0 + abs(x_)):
                find_root_ = x_
                break
            if abs(advance_) > reach_:
                reach_ = reach_ * 2.0
            x_ = following_ if below_ < following_ and following_ < above_ else 0.5 * (below_ + above_)
        else:
            give_up('a root was not found')
        return find_root_
    def _log_binomial_term(k_, rest_, p_, q_, excess_):
        n_ = k_ + rest_
        k_mean_ = n_ * p_
        rest_mean_ = n_ * q_
        v_ = excess_ / (k_ + k_mean_)
        u_ = v_ * v_
        excess__2 = -excess_
        v__2 = excess__2 / (rest_ + rest_mean_)
        u__2 = v__2 * v__2
        return (0.08333333333333333 / (n_ + 0.03333333333333333 / n_) if n_ >= 300.0 else 0.08333333333333333 / (n_ + 0.03333333333333333 / (n_ + 0.2523809523809524 / (n_ + 0.5256064690026954 / n_))) if n_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(n_)] if n_.is_integer() else _shifted_stirling_error(n_)) - (0.08333333333333333 / (k_ + 0.03333333333333333 / k_) if k_ >= 300.0 else 0.08333333333333333 / (k_ + 0.03333333333333333 / (k_ + 0.2523809523809524 / (k_ + 0.5256064690026954 / k_))) if k_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(k_)] if k_.is_integer() else _shifted_stirling_error(k_)) - (0.08333333333333333 / (rest_ + 0.03333333333333333 / rest_) if rest_ >= 300.0 else 0.08333333333333333 / (rest_ + 0.03333333333333333 / (rest_ + 0.2523809523809524 / (rest_ + 0.5256064690026954 / rest_))) if rest_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(rest_)] if rest_.is_integer() else _shifted_stirling_error(rest_)) - (v_ * (excess_ + k_ * u_ * ((((0.18571915277631218 * u_ + 0.22218793500791942) * u_ + 0.2857144084154546) * u_ + 0.39999999984648377) * u_ + 0.6666666666666974)) if u_ < 0.01 else 2.0 * k_ * atanh(v_) - excess_ if u_ < 0.25 else k_ * (log(k_ / k_mean_) if k_mean_ > 1e-280 else log(k_) - log(k_mean_)) - excess_) - (v__2 * (excess__2 + rest_ * u__2 * ((((0.18571915277631218 * u__2 + 0.22218793500791942) * u__2 + 0.2857144084154546) * u__2 + 0.39999999984648377) * u__2 + 0.6666666666666974)) if u__2 < 0.01 else 2.0 * rest_ * atanh(v__2) - excess__2 if u__2 < 0.25 else rest_ * (log(rest_ / rest_mean_) if rest_mean_ > 1e-280 else log(rest_) - log(rest_mean_)) - excess__2) - 0.5 * log(6.283185307179586 * k_ * rest_ / n_)
    def _shifted_stirling_error(x_):
        top_ = x_ + 20.0
        u_ = x_ * (x_ + 21.0)
        divisor_ = top_ * top_
        return 0.08333333333333333 / (top_ + 0.03333333333333333 / (top_ + 0.2523809523809524 / (top_ + 0.5256064690026954 / top_))) + (x_ + 0.5) * log(top_ / x_) - (20.0 + log((u_ + 20.0) / divisor_ * ((u_ + 38.0) / divisor_ * ((u_ + 54.0) / divisor_ * ((u_ + 68.0) / divisor_ * ((u_ + 80.0) / divisor_ * ((u_ + 90.0) / divisor_ * ((u_ + 98.0) / divisor_ * ((u_ + 104.0) / divisor_ * ((u_ + 108.0) / divisor_ * ((u_ + 110.0) / divisor_)))))))))))
    def _log_tail(a_, b_, x_, y_, excess_):
        if x_ < 1e-80:
            return _log_tail(a_, b_, 1e-80, 1.0, a_) + a_ * log(x_ / 1e-80)
        if a_ >= 30.0 and b_ >= 30.0:
            mean_ = (a_ + b_) * x_
            v_ = excess_ / (a_ + mean_)
            u_ = v_ * v_
            mean__2 = (a_ + b_) * y_
            excess__2 = -excess_
            v__2 = excess__2 / (b_ + mean__2)
            u__2 = v__2 * v__2
            total_ = (v_ * (excess_ + a_ * u_ * ((((0.18571915277631218 * u_ + 0.22218793500791942) * u_ + 0.2857144084154546) * u_ + 0.39999999984648377) * u_ + 0.6666666666666974)) if u_ < 0.01 else 2.0 * a_ * atanh(v_) - excess_ if u_ < 0.25 else a_ * (log(a_ / mean_) if mean_ > 1e-280 else log(a_) - log(mean_)) - excess_) + (v__2 * (excess__2 + b_ * u__2 * ((((0.18571915277631218 * u__2 + 0.22218793500791942) * u__2 + 0.2857144084154546) * u__2 + 0.39999999984648377) * u__2 + 0.6666666666666974)) if u__2 < 0.01 else 2.0 * b_ * atanh(v__2) - excess__2 if u__2 < 0.25 else b_ * (log(b_ / mean__2) if mean__2 > 1e-280 else log(b_) - log(mean__2)) - excess__2)
            if total_ <= 0.1 * min(a_, b_):
                n_ = a_ + b_
                h_ = 1.0 / a_ + 1.0 / b_
                rho_ = 1.0 / (h_ * n_)
                w_ = sqrt(2.0 * total_) if excess_ > 0.0 else -sqrt(2.0 * total_)
                reach_ = 2.0 * h_ * total_
                last_ = ((((((4.573849791118395e-10 * rho_ + 2.6632021840645688e-11) * rho_ + 9.675092836437443e-12) * rho_ + -7.281836167770802e-12) * rho_ + -2.153764786355969e-09) * rho_ + 7.2648956221081404e-09) * rho_ + -5.031234770230235e-09) * rho_ + 9.14769958223679e-10
                weight_ = (((((-5.130904892120154e-09 * rho_ + -1.2547642482103691e-09) * rho_ + 0.0) * rho_ + -1.3666121474890463e-09) * rho_ + 4.3668615532660644e-08) * rho_ + -4.6178144029081385e-08) * rho_ + 1.0261809784240309e-08 + 14.0 * h_ * last_
                weight__2 = ((((-8.832976368413039e-08 * rho_ + -3.3159612492031333e-09) * rho_ + -3.3159612492031333e-09) * rho_ + -3.466871322381153e-07) * rho_ + 6.183083457889128e-07) * rho_ + -1.7665952736826078e-07 + 12.0 * h_ * weight_
                weight__3 = (((9.2703110535758e-07 * rho_ + 3.2000717871774115e-07) * rho_ + -2.8701674792209774e-07) * rho_ + 4.6351555267879e-06) * rho_ + -1.85406221071516e-06 + 10.0 * h_ * weight__2
                weight__4 = ((1.959631589261219e-05 * rho_ + 0.0) * rho_ + -5.878894767783657e-05) * rho_ + 3.919263178522438e-05 + 8.0 * h_ * weight__3
                weight__5 = (-0.0001763668430335097 * rho_ + -0.0001763668430335097) * rho_ + 0.0003527336860670194 + 6.0 * h_ * weight__4
                weight__6 = -0.007407407407407408 * rho_ + -0.014814814814814815 + 4.0 * h_ * weight__5
                last__2 = ((((((4.382036018453353e-09 * rho_ + 4.2999061175650634e-11) * rho_ + -3.429626562767029e-11) * rho_ + 1.2029438797897155e-10) * rho_ + 3.0502255884470866e-08) * rho_ + -6.13055051971713e-08) * rho_ + 3.067425212917347e-08) * rho_ + -4.382036018453353e-09
                weight__7 = (((((6.707853543401498e-09 * rho_ + -6.285387379509914e-09) * rho_ + 2.072882626384141e-09) * rho_ + -3.227186922533274e-08) * rho_ + 6.66560692701234e-08) * rho_ + -4.024712126040899e-08) * rho_ + 6.707853543401498e-09 + 13.0 * h_ * last__2
                weight__8 = ((((-8.296711340953087e-07 * rho_ + -2.0235634358148075e-08) * rho_ + 4.047126871629615e-08) * rho_ + 4.128120036118395e-06) * rho_ + -4.148355670476543e-06) * rho_ + 8.296711340953087e-07 + 11.0 * h_ * weight__7
                weight__9 = (((-2.185448510679992e-06 * rho_ + 2.1280374289633547e-06) * rho_ + -6.4989344503233396e-06) * rho_ + 8.741794042719968e-06) * rho_ + -2.185448510679992e-06 + 9.0 * h_ * weight__8
                weight__10 = ((0.0001787551440329218 * rho_ + 1.9290123456790123e-05) * rho_ + 0.0005362654320987655) * rho_ + -0.0001787551440329218 + 7.0 * h_ * weight__9
                weight__11 = (0.0011574074074074073 * rho_ + -0.0023148148148148147) * rho_ + 0.0011574074074074073 + 5.0 * h_ * weight__10
                weight__12 = -0.08333333333333333 * rho_ + 0.08333333333333333 + 3.0 * h_ * weight__11
                correction_ = ((a_ - b_) / n_ * sqrt(h_) * (-0.3333333333333333 + 2.0 * h_ * weight__6 + reach_ * (weight__6 + reach_ * (weight__5 + reach_ * (weight__4 + reach_ * (weight__3 + reach_ * (weight__2 + reach_ * (weight_ + reach_ * last_))))))) + h_ * w_ * (weight__12 + reach_ * (weight__11 + reach_ * (weight__10 + reach_ * (weight__9 + reach_ * (weight__8 + reach_ * (weight__7 + reach_ * last__2))))))) / (2.5066282746310007 * (1.0 + h_ * weight__12))
                return log(0.5 * erfc(0.7071067811865476 * w_) + exp(-total_) * correction_) if w_ < 20.0 else log(0.5 * _scaled_erfc(0.7071067811865476 * w_) + correction_) - total_
        return _log_tail_by_series(a_, b_, x_) if a_ < 0.5 else _log_tail_by_fraction(a_, b_, x_, y_, excess_)
    def _scaled_erfc(x_):
        x__2 = (x_ - 4.0) / (x_ + 4.0)
        return ((((((((((((((((((((((1.6403183696752708e-09 * x__2 + -6.984021100158542e-09) * x__2 + -1.673812797437216e-08) * x__2 + 9.290772873032215e-08) * x__2 + 7.202517584836005e-08) * x__2 + -8.019174684327191e-07) * x__2 + 2.968409172531307e-07) * x__2 + 5.6894090899650724e-06) * x__2 + -1.1224122281497544e-05) * x__2 + -2.4387691264306046e-05) * x__2 + 0.00015062257137043143) * x__2 + -0.0001992610018544279) * x__2 + -0.0007577735257382458) * x__2 + 0.005031971017234254) * x__2 + -0.016197734020451597) * x__2 + 0.03716751538360477) * x__2 + -0.06633036581541651) * x__2 + 0.0937328350110569) * x__2 + -0.10103906603618064) * x__2 + 0.06809705425420673) * x__2 + 0.015379652102618402) * x__2 + -0.139621116840557) * x__2 + 1.2329951186255526) / (1.0 + 2.0 * x_)
    def _log_tail_by_series(a_, b_, x_):
        term_ = 1.0
        total_ = 0.0
        for i_ in range(1, 200):
            term_ = term_ * ((i_ - b_) * x_ / i_)
            total_ = total_ + term_ / (a_ + i_)
            if abs(term_) < 1e-17:
                return a_ * log(x_) + _log_gamma_rise(b_, a_) - _log_gamma_rise(1.0, a_) + log1p(a_ * total_)
        give_up('the incomplete beta series did not converge')
    def _log_gamma_rise(x_, rise_):
        total_ = 0.0
        for i_ in range(0, int(max(21.0 - x_, 0.0))):
            total_ = total_ - log1p(rise_ / x_)
            x_ = x_ + 1.0
        if rise_ > 0.0001:
            x__2 = x_ + rise_
            total_ = total_ + (0.08333333333333333 / (x__2 + 0.03333333333333333 / (x__2 + 0.2523809523809524 / (x__2 + 0.5256064690026954 / x__2))) - 0.08333333333333333 / (x_ + 0.03333333333333333 / (x_ + 0.2523809523809524 / (x_ + 0.5256064690026954 / x_))))
        else:
            x__3 = x_ + 0.5 * rise_
            inverse_square_ = 1.0 / (x__3 * x__3)
            total_ = total_ + rise_ * (inverse_square_ * (((((0.021092796092796094 * inverse_square_ + -0.007575757575757576) * inverse_square_ + 0.004166666666666667) * inverse_square_ + -0.003968253968253968) * inverse_square_ + 0.008333333333333333) * inverse_square_ + -0.08333333333333333))
        return total_ + ((x_ + rise_ - 0.5) * log1p(rise_ / x_) - rise_) + rise_ * log(x_)
    def _log_tail_by_fraction(a_, b_, x_, y_, excess_):
        value_ = a_ * max(excess_ + 1.0, 1e-30) / (a_ + 1.0)
        ahead_ = value_
        behind_ = 0.0
        j_ = 0.0
        for i_ in range(0, 400):
            j_ = j_ + 1.0
            middle_ = a_ + j_ + j_ - 1.0
            inner_ = j_ * (b_ - j_) * x_ / middle_
            numerator_ = inner_ * x_ * (a_ + j_ - 1.0) * (middle_ + b_ - j_) / middle_
            denominator_ = j_ + inner_ + (a_ + j_) / (middle_ + 2.0) * (excess_ + 1.0 + j_ + j_ * y_)
            behind_ = 1.0 / (denominator_ + numerator_ * behind_)
            ahead_ = denominator_ + numerator_ / ahead_
            value_ = value_ * (ahead_ * behind_)
            if abs(ahead_ * behind_ - 1.0) < 1e-15:
                return _log_binomial_term(a_, b_, x_, y_, excess_) + log(a_ * b_ / (a_ + b_)) - log(value_)
        give_up('the incomplete beta fraction did not converge')
    def _log_complement(log_p_):
        return log1p(-exp(log_p_)) + 0.0 if log_p_ < -0.7 else log(-expm1(log_p_))
    SD['loaded'] = True
try:
    events_, exposure_, prior_shape_, prior_rate_, confidence_, sides_ = args
    if not ((((((1e-30 <= exposure_ and exposure_ <= 1e+30 or exposure_ == 0.0) and (1e-100 <= prior_shape_ and prior_shape_ <= 1e+30)) and (1e-100 <= prior_rate_ and prior_rate_ <= 1e+40)) and (0.5 <= confidence_ and confidence_ < 1.0)) and (sides_ == 2 or sides_ == 1)) and ((0.0 <= events_ and events_ <= 9007199254740992.0) and (exposure_ > 0.0 or events_ == 0.0))):
        if not (1e-30 <= exposure_ and exposure_ <= 1e+30 or exposure_ == 0.0):
            _reject('exposure', exposure_, '0, or between ' + format_number(1e-30) + ' and ' + format_number(1e+30), '')
        if not (1e-100 <= prior_shape_ and prior_shape_ <= 1e+30):
            _reject_range('prior_shape', prior_shape_, 1e-100, 1e+30)
        if not (1e-100 <= prior_rate_ and prior_rate_ <= 1e+40):
            _reject_range('prior_rate', prior_rate_, 1e-100, 1e+40)
        if not (0.5 <= confidence_ and confidence_ < 1.0):
            _reject_confidence('confidence', confidence_)
        if not (sides_ == 2 or sides_ == 1):
            _reject_sides('sides', sides_)
        if not ((0.0 <= events_ and events_ <= 9007199254740992.0) and (exposure_ > 0.0 or events_ == 0.0)):
            _reject_events('events', events_, exposure_)
    shape_ = prior_shape_ + events_
    rate_ = prior_rate_ + exposure_
    tail_ = (1.0 - confidence_) / sides_
    lower_ = exp(_log_odds_quantile(shape_, 1.329227995784916e+36, tail_) + log(1.329227995784916e+36 / rate_))
    return (shape_ / rate_, lower_, max(lower_, exp(-_log_odds_quantile(1.329227995784916e+36, shape_, tail_) + log(1.329227995784916e+36 / rate_))))
except plpy.Error as error:
    hide_frames(error)
    raise
$python$;
COMMENT ON FUNCTION rankstats.gamma_posterior(double precision, double precision, double precision, double precision, double precision, integer) IS 'The posterior mean and interval of a rate of events, under a gamma prior.';

CREATE OR REPLACE FUNCTION rankstats._gamma_prior_model("events" bytea, "exposure" bytea, "occurrences" bytea, "is_first" boolean, "is_last" boolean)
RETURNS rankstats.gamma_shape
IMMUTABLE PARALLEL SAFE STRICT COST 500000 LANGUAGE plpython3u AS $python$
global FUNCTION, merge, chain, islice, ROWS_BETWEEN_CANCELS, lru_cache, os, sys, exp, log, log1p, sqrt, OLDEST_SCIPY, array, HELD, FEWEST_ROWS_FOR_NUMPY, BLOCK_ROWS, SORTED_AT_ONCE, pieces_of, cancellable, sort_list, raise_error, refuse, give_up, hide_frames, server_flag, allow_cancel, numpy_problem, row_count, as_array, as_vector, suits_numpy, run_model, gathered, blocks, kept_rows, fill, appended, row_by_row, sort_vector, distinct_rows, format_number, _reject, _reject_events, _check_range, _reject_range, _run_starts, _run_starts_on_arrays, _run_numbers, _run_numbers_on_arrays, _running_maximum, _sums_by_group, _total_rise, _total_rise_on_arrays, _gamma_strength_score, _gamma_strength_score_on_arrays, _model, _model_on_arrays, import_numpy
if not SD:
    FUNCTION = 'gamma_prior'
    from heapq import merge
    from itertools import chain
    from itertools import islice
    ROWS_BETWEEN_CANCELS = 4096
    from functools import lru_cache
    import os
    import sys
    from math import exp
    from math import log
    from math import log1p
    from math import sqrt
    OLDEST_SCIPY = (1, 10)
    from array import array
    HELD = 'rankstats: columns'
    FEWEST_ROWS_FOR_NUMPY = 128
    BLOCK_ROWS = 8192
    SORTED_AT_ONCE = 2000000
    def pieces_of(items):
        remaining = iter(items)
        while (piece := list(islice(remaining, ROWS_BETWEEN_CANCELS))):
            allow_cancel()
            yield piece
    def cancellable(items):
        return items if len(items) < 64 else chain.from_iterable(pieces_of(items))
    def sort_list(column):
        key, size, run = (column.__getitem__, len(column), 256 * ROWS_BETWEEN_CANCELS)
        if size <= run:
            return sorted(range(size), key=key)
        starts = range(0, size, run)
        runs = [sorted(cancellable(range(i, min(i + run, size))), key=key) for i in starts]
        return list(chain.from_iterable(pieces_of(merge(*runs, key=key))))
    def raise_error(function, message, hint, sqlstate):
        error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
        error.sqlstate = sqlstate
        error.hint = hint or None
        raise error
    def refuse(message, hint):
        raise_error(FUNCTION, message, hint, '22023')
    def give_up(message):
        raise_error('rankstats', message, '', 'XX000')
    def hide_frames(error):
        error.__traceback__ = None
    @lru_cache
    def server_flag(name):
        try:
            import ctypes
            return ctypes.c_int.in_dll(ctypes.CDLL(None), name) if os.name == 'posix' else None
        except (ImportError, ValueError):
            return None
    def allow_cancel():
        if not server_flag('InterruptPending'):
            return
        if server_flag('QueryCancelPending') or server_flag('ProcDiePending'):
            plpy.info('rankstats: interrupted')
        elif server_flag('TransactionTimeoutPending') is not None:
            plpy.execute('SELECT')
    @lru_cache
    def numpy_problem():
        for library in ('OPENBLAS', 'OMP', 'MKL'):
            os.environ[library + '_NUM_THREADS'] = '1'
        try:
            import scipy
            if tuple(map(int, scipy.__version__.split('.')[:2])) < OLDEST_SCIPY:
                return 'has scipy ' + scipy.__version__ + ', which is older than 1.10'
            import_numpy()
        except Exception as error:
            return 'cannot import numpy and scipy (' + str(error).strip().partition('\n')[0] + ')'
        return ''
    def row_count(sent):
        return max(len(sent) - 20, 0) // 12
    def as_array(sent):
        words = array('I', sent[20:])
        del words[::3]
        column = array('d', words.tobytes())
        if sys.byteorder == 'little':
            column.byteswap()
        return column
    def as_vector(sent):
        return np.ndarray(row_count(sent), '>f8', sent, 24, (12,)).astype(float)
    def suits_numpy(rows):
        return rows >= FEWEST_ROWS_FOR_NUMPY and (not numpy_problem())
    def run_model(on_lists, on_arrays, columns, *scalars):
        if not suits_numpy(0 if columns[0] is None else len(columns[0])):
            return on_lists(*columns, *scalars)
        with np.errstate(all='ignore'):
            return on_arrays(*(x if x is None else np.asarray(x) for x in columns), *scalars)
    def gathered(pieces, is_first, is_last):
        if is_first:
            GD[HELD] = [array('d') for _ in pieces]
        columns = map(as_array, pieces)
        if row_count(pieces[0]) > row_count(pieces[-1]):
            numpy_problem()
            columns = distinct_rows(*map(as_vector, pieces[:-1]))
        for whole, column in zip(GD[HELD], columns):
            whole.frombytes(memoryview(column).cast('B'))
        return GD.pop(HELD) if is_last else None
    def blocks(start, stop, size=BLOCK_ROWS):
        for first in range(start, stop, size):
            allow_cancel()
            yield slice(first, min(first + size, stop))
    def kept_rows(values, rows, mask):
        column = values if np.ndim(values) else np.full(rows.stop - rows.start, values)
        return column if mask is True else column[mask]
    def fill(column, filled, values):
        column[filled:filled + len(values)] = values
        return filled + len(values)
    def appended(column, value):
        size, room = (len(column), column.base)
        if room is None or len(room) == size:
            room = np.resize(column, 2 * size + 8).copy()
        room[size] = value
        return room[:size + 1]
    def row_by_row(routine, fields, rows, mask, *arguments):
        size = rows.stop - rows.start
        results = np.zeros((fields, size) if fields else size)
        chosen = np.flatnonzero(np.broadcast_to(mask, size))
        if len(chosen):
            columns = [x * len(chosen) if isinstance(x, list) else np.broadcast_to(x, size)[chosen].tolist() for x in arguments]
            results.T[chosen] = list(map(routine, *columns))
        return results
    def sort_vector(column):
        allow_cancel()
        if len(column) <= SORTED_AT_ONCE:
            return np.argsort(column)
        halves = np.split(np.argpartition(column, len(column) // 2), [len(column) // 2])
        return np.concatenate([half[sort_vector(column[half])] for half in halves])
    def distinct_rows(*columns):
        fields = [np.where(np.isnan(each), -np.pi, each) for each in columns]
        with np.errstate(all='ignore'):
            order = np.argsort(sum((each * np.pi ** (-3 * place) for place, each in enumerate(fields))))
        differs = np.zeros(len(order), bool)
        for each in fields:
            ordered = each[order]
            differs[1:] |= ordered[1:] != ordered[:-1]
        differs[0] = True
        starts = np.flatnonzero(differs)
        firsts = order[starts]
        return [*(each[firsts] for each in columns), np.diff(starts, append=len(order)) * 1.0]
    def format_number(x):
        if 1000000000000000.0 <= abs(x) < 1e+16:
            return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
        return repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity').removesuffix('.0')
    def _reject(name_, value_, allowed_, hint_):
        refuse(name_ + ' is ' + format_number(value_) + ', but must be ' + allowed_, hint_)
    def _reject_events(name_, events_, exposure_):
        _check_range(name_, events_, 0.0, 9007199254740992.0)
        _reject(name_, events_, '0 when exposure is 0', '')
    def _check_range(name_, value_, low_, high_):
        if not (low_ <= value_ and value_ <= high_):
            _reject_range(name_, value_, low_, high_)
        return None
    def _reject_range(name_, value_, low_, high_):
        _reject(name_, value_, 'between ' + format_number(low_) + ' and ' + format_number(high_), '')
    def _run_starts(ordered_):
        items_ = []
        items_ = [i_ for i_ in cancellable(range(0, len(ordered_))) if i_ == 0 or ordered_[i_] != ordered_[i_ - 1]]
        return items_
    def _run_starts_on_arrays(ordered_):
        items_ = np.zeros(0, int)
        items_ = np.empty(max(len(ordered_) - 0, 0), items_.dtype)
        filled = 0
        for rows in blocks(0, len(ordered_)):
            i_ = np.arange(rows.start, rows.stop)
            holds1 = (i_ == 0) | (ordered_[rows] != np.take(ordered_, i_ - 1, mode='clip'))
            if np.count_nonzero(holds1):
                filled = fill(items_, filled, kept_rows(i_, rows, holds1))
        items_ = items_[:filled]
        return items_
    def _run_numbers(starts_, size_):
        items_ = []
        items_ = [i_ * 1.0 for i_ in cancellable(range(0, len(starts_)))]
        return _running_maximum(_sums_by_group(starts_, items_, size_))
    def _run_numbers_on_arrays(starts_, size_):
        items_ = np.zeros(0, float)
        items_ = np.empty(max(len(starts_) - 0, 0), items_.dtype)
        filled = 0
        for rows in blocks(0, len(starts_)):
            i_ = np.arange(rows.start, rows.stop)
            filled = fill(items_, filled, kept_rows(i_ * 1.0, rows, True))
        items_ = items_[:filled]
        return np.maximum.accumulate(np.bincount(starts_, items_, size_).astype(float, copy=False))
    def _running_maximum(column_):
        highest_ = -1e309
        maxima_ = []
        for item_ in cancellable(column_):
            highest_ = item_ if item_ > highest_ else highest_
            maxima_.append(highest_)
        return maxima_
    def _sums_by_group(groups_, column_, size_):
        sums_ = [0.0] * size_
        for i_ in cancellable(range(0, len(groups_))):
            member_ = groups_[i_]
            sums_[member_] = sums_[member_] + column_[i_]
        return sums_
    def _total_rise(counts_, weights_, shape_):
        if shape_ >= 10.0:
            inverse_square_ = 1.0 / (shape_ * shape_)
            digamma_remainder_ = inverse_square_ * (((((0.021092796092796094 * inverse_square_ + -0.007575757575757576) * inverse_square_ + 0.004166666666666667) * inverse_square_ + -0.003968253968253968) * inverse_square_ + 0.008333333333333333) * inverse_square_ + -0.08333333333333333) - 0.5 / shape_
        else:
            top_ = shape_ + 10.0
            u_ = shape_ * (shape_ + 9.0)
            inverse_square__2 = 1.0 / (top_ * top_)
            digamma_remainder_ = inverse_square__2 * (((((0.021092796092796094 * inverse_square__2 + -0.007575757575757576) * inverse_square__2 + 0.004166666666666667) * inverse_square__2 + -0.003968253968253968) * inverse_square__2 + 0.008333333333333333) * inverse_square__2 + -0.08333333333333333) - 0.5 / top_ + log(top_ / shape_) - (2.0 * shape_ + 9.0) * (1.0 / u_ + 1.0 / (u_ + 8.0) + 1.0 / (u_ + 14.0) + 1.0 / (u_ + 18.0) + 1.0 / (u_ + 20.0))
        total_ = 0.0
        for i_ in cancellable(range(0, len(counts_))):
            member_ = counts_[i_]
            x_ = shape_ + member_
            if x_ >= 10.0:
                inverse_square__3 = 1.0 / (x_ * x_)
                digamma_remainder__2 = inverse_square__3 * (((((0.021092796092796094 * inverse_square__3 + -0.007575757575757576) * inverse_square__3 + 0.004166666666666667) * inverse_square__3 + -0.003968253968253968) * inverse_square__3 + 0.008333333333333333) * inverse_square__3 + -0.08333333333333333) - 0.5 / x_
            else:
                top__2 = x_ + 10.0
                u__2 = x_ * (x_ + 9.0)
                inverse_square__4 = 1.0 / (top__2 * top__2)
                digamma_remainder__2 = inverse_square__4 * (((((0.021092796092796094 * inverse_square__4 + -0.007575757575757576) * inverse_square__4 + 0.004166666666666667) * inverse_square__4 + -0.003968253968253968) * inverse_square__4 + 0.008333333333333333) * inverse_square__4 + -0.08333333333333333) - 0.5 / top__2 + log(top__2 / x_) - (2.0 * x_ + 9.0) * (1.0 / u__2 + 1.0 / (u__2 + 8.0) + 1.0 / (u__2 + 14.0) + 1.0 / (u__2 + 18.0) + 1.0 / (u__2 + 20.0))
            total_ += weights_[i_] * (log1p(member_ / shape_) + (digamma_remainder__2 - digamma_remainder_))
        return total_
    def _total_rise_on_arrays(counts_, weights_, shape_):
        if shape_ >= 10.0:
            inverse_square_ = 1.0 / (shape_ * shape_)
            digamma_remainder_ = inverse_square_ * (((((0.021092796092796094 * inverse_square_ + -0.007575757575757576) * inverse_square_ + 0.004166666666666667) * inverse_square_ + -0.003968253968253968) * inverse_square_ + 0.008333333333333333) * inverse_square_ + -0.08333333333333333) - 0.5 / shape_
        else:
            top_ = shape_ + 10.0
            u_ = shape_ * (shape_ + 9.0)
            inverse_square__2 = 1.0 / (top_ * top_)
            digamma_remainder_ = inverse_square__2 * (((((0.021092796092796094 * inverse_square__2 + -0.007575757575757576) * inverse_square__2 + 0.004166666666666667) * inverse_square__2 + -0.003968253968253968) * inverse_square__2 + 0.008333333333333333) * inverse_square__2 + -0.08333333333333333) - 0.5 / top_ + log(top_ / shape_) - (2.0 * shape_ + 9.0) * (1.0 / u_ + 1.0 / (u_ + 8.0) + 1.0 / (u_ + 14.0) + 1.0 / (u_ + 18.0) + 1.0 / (u_ + 20.0))
        total_ = 0.0
        for rows in blocks(0, len(counts_)):
            member_ = counts_[rows]
            x_ = shape_ + member_
            inverse_square__3 = np.float64(0)
            digamma_remainder__2 = np.float64(0)
            top__2 = np.float64(0)
            u__2 = np.float64(0)
            inverse_square__4 = np.float64(0)
            holds1 = x_ >= 10.0
            fails1 = np.logical_not(holds1)
            if np.count_nonzero(holds1):
                inverse_square__3 = 1.0 / (x_ * x_)
                digamma_remainder__2 = inverse_square__3 * (((((0.021092796092796094 * inverse_square__3 + -0.007575757575757576) * inverse_square__3 + 0.004166666666666667) * inverse_square__3 + -0.003968253968253968) * inverse_square__3 + 0.008333333333333333) * inverse_square__3 + -0.08333333333333333) - 0.5 / x_
            if np.count_nonzero(fails1):
                top__2 = x_ + 10.0
                u__2 = x_ * (x_ + 9.0)
                inverse_square__4 = 1.0 / (top__2 * top__2)
                digamma_remainder__2 = np.where(fails1, inverse_square__4 * (((((0.021092796092796094 * inverse_square__4 + -0.007575757575757576) * inverse_square__4 + 0.004166666666666667) * inverse_square__4 + -0.003968253968253968) * inverse_square__4 + 0.008333333333333333) * inverse_square__4 + -0.08333333333333333) - 0.5 / top__2 + np.log(top__2 / x_) - (2.0 * x_ + 9.0) * (1.0 / u__2 + 1.0 / (u__2 + 8.0) + 1.0 / (u__2 + 14.0) + 1.0 / (u__2 + 18.0) + 1.0 / (u__2 + 20.0)), digamma_remainder__2)
            total_ += float(kept_rows(weights_[rows] * (np.log1p(member_ / shape_) + (digamma_remainder__2 - digamma_remainder_)), rows, True).sum())
        return total_
    def _gamma_strength_score(k_, exposure_, weights_, strength_, log_rate_):
        shape_ = strength_ * exp(log_rate_)
        if shape_ >= 10.0:
            inverse_square_ = 1.0 / (shape_ * shape_)
            digamma_remainder_ = inverse_square_ * (((((0.021092796092796094 * inverse_square_ + -0.007575757575757576) * inverse_square_ + 0.004166666666666667) * inverse_square_ + -0.003968253968253968) * inverse_square_ + 0.008333333333333333) * inverse_square_ + -0.08333333333333333) - 0.5 / shape_
        else:
            top_ = shape_ + 10.0
            u_ = shape_ * (shape_ + 9.0)
            inverse_square__2 = 1.0 / (top_ * top_)
            digamma_remainder_ = inverse_square__2 * (((((0.021092796092796094 * inverse_square__2 + -0.007575757575757576) * inverse_square__2 + 0.004166666666666667) * inverse_square__2 + -0.003968253968253968) * inverse_square__2 + 0.008333333333333333) * inverse_square__2 + -0.08333333333333333) - 0.5 / top_ + log(top_ / shape_) - (2.0 * shape_ + 9.0) * (1.0 / u_ + 1.0 / (u_ + 8.0) + 1.0 / (u_ + 14.0) + 1.0 / (u_ + 18.0) + 1.0 / (u_ + 20.0))
        total_ = 0.0
        for i_ in cancellable(range(0, len(k_))):
            events_ = k_[i_]
            length_ = exposure_[i_]
            shift_ = (events_ * strength_ - shape_ * length_) / (length_ + strength_) / shape_
            x_ = events_ + shape_
            if x_ >= 10.0:
                inverse_square__3 = 1.0 / (x_ * x_)
                digamma_remainder__2 = inverse_square__3 * (((((0.021092796092796094 * inverse_square__3 + -0.007575757575757576) * inverse_square__3 + 0.004166666666666667) * inverse_square__3 + -0.003968253968253968) * inverse_square__3 + 0.008333333333333333) * inverse_square__3 + -0.08333333333333333) - 0.5 / x_
            else:
                top__2 = x_ + 10.0
                u__2 = x_ * (x_ + 9.0)
                inverse_square__4 = 1.0 / (top__2 * top__2)
                digamma_remainder__2 = inverse_square__4 * (((((0.021092796092796094 * inverse_square__4 + -0.007575757575757576) * inverse_square__4 + 0.004166666666666667) * inverse_square__4 + -0.003968253968253968) * inverse_square__4 + 0.008333333333333333) * inverse_square__4 + -0.08333333333333333) - 0.5 / top__2 + log(top__2 / x_) - (2.0 * x_ + 9.0) * (1.0 / u__2 + 1.0 / (u__2 + 8.0) + 1.0 / (u__2 + 14.0) + 1.0 / (u__2 + 18.0) + 1.0 / (u__2 + 20.0))
            total_ += weights_[i_] * (shape_ * ((log1p(shift_) if shift_ > -0.5 else log((events_ + shape_) / shape_ * (strength_ / (length_ + strength_)))) - shift_ + (digamma_remainder__2 - digamma_remainder_)))
        return total_
    def _gamma_strength_score_on_arrays(k_, exposure_, weights_, strength_, log_rate_):
        shape_ = strength_ * exp(log_rate_)
        if shape_ >= 10.0:
            inverse_square_ = 1.0 / (shape_ * shape_)
            digamma_remainder_ = inverse_square_ * (((((0.021092796092796094 * inverse_square_ + -0.007575757575757576) * inverse_square_ + 0.004166666666666667) * inverse_square_ + -0.003968253968253968) * inverse_square_ + 0.008333333333333333) * inverse_square_ + -0.08333333333333333) - 0.5 / shape_
        else:
            top_ = shape_ + 10.0
            u_ = shape_ * (shape_ + 9.0)
            inverse_square__2 = 1.0 / (top_ * top_)
            digamma_remainder_ = inverse_square__2 * (((((0.021092796092796094 * inverse_square__2 + -0.007575757575757576) * inverse_square__2 + 0.004166666666666667) * inverse_square__2 + -0.003968253968253968) * inverse_square__2 + 0.008333333333333333) * inverse_square__2 + -0.08333333333333333) - 0.5 / top_ + log(top_ / shape_) - (2.0 * shape_ + 9.0) * (1.0 / u_ + 1.0 / (u_ + 8.0) + 1.0 / (u_ + 14.0) + 1.0 / (u_ + 18.0) + 1.0 / (u_ + 20.0))
        total_ = 0.0
        for rows in blocks(0, len(k_)):
            events_ = k_[rows]
            length_ = exposure_[rows]
            shift_ = (events_ * strength_ - shape_ * length_) / (length_ + strength_) / shape_
            x_ = events_ + shape_
            inverse_square__3 = np.float64(0)
            digamma_remainder__2 = np.float64(0)
            top__2 = np.float64(0)
            u__2 = np.float64(0)
            inverse_square__4 = np.float64(0)
            holds1 = x_ >= 10.0
            fails1 = np.logical_not(holds1)
            if np.count_nonzero(holds1):
                inverse_square__3 = 1.0 / (x_ * x_)
                digamma_remainder__2 = inverse_square__3 * (((((0.021092796092796094 * inverse_square__3 + -0.007575757575757576) * inverse_square__3 + 0.004166666666666667) * inverse_square__3 + -0.003968253968253968) * inverse_square__3 + 0.008333333333333333) * inverse_square__3 + -0.08333333333333333) - 0.5 / x_
            if np.count_nonzero(fails1):
                top__2 = x_ + 10.0
                u__2 = x_ * (x_ + 9.0)
                inverse_square__4 = 1.0 / (top__2 * top__2)
                digamma_remainder__2 = np.where(fails1, inverse_square__4 * (((((0.021092796092796094 * inverse_square__4 + -0.007575757575757576) * inverse_square__4 + 0.004166666666666667) * inverse_square__4 + -0.003968253968253968) * inverse_square__4 + 0.008333333333333333) * inverse_square__4 + -0.08333333333333333) - 0.5 / top__2 + np.log(top__2 / x_) - (2.0 * x_ + 9.0) * (1.0 / u__2 + 1.0 / (u__2 + 8.0) + 1.0 / (u__2 + 14.0) + 1.0 / (u__2 + 18.0) + 1.0 / (u__2 + 20.0)), digamma_remainder__2)
            total_ += float(kept_rows(weights_[rows] * (shape_ * (np.where(shift_ > -0.5, np.log1p(shift_), np.log((events_ + shape_) / shape_ * (strength_ / (length_ + strength_)))) - shift_ + (digamma_remainder__2 - digamma_remainder_))), rows, True).sum())
        return total_
    def _model(events_, exposure_, occurrences_):
        size_ = len(exposure_)
        total_ = 0.0
        for i_ in cancellable(range(0, size_)):
            value_ = exposure_[i_]
            if not (1e-30 <= value_ and value_ <= 1e+30 or value_ == 0.0):
                total_ += 1.0
        if total_ == 0.0:
            checked_column_ = exposure_
        else:
            items_ = []
            for i__2 in cancellable(range(0, size_)):
                value__2 = exposure_[i__2]
                if not (1e-30 <= value__2 and value__2 <= 1e+30 or value__2 == 0.0):
                    _reject('exposure', value__2, '0, or between ' + format_number(1e-30) + ' and ' + format_number(1e+30), '')
                items_.append(value__2)
            checked_column_ = items_
        exposure_ = checked_column_
        size__2 = len(events_)
        total__2 = 0.0
        for i__3 in cancellable(range(0, size__2)):
            events__2 = events_[i__3]
            if not ((0.0 <= events__2 and events__2 <= 9007199254740992.0) and (exposure_[i__3] > 0.0 or events__2 == 0.0)):
                total__2 += 1.0
        if total__2 == 0.0:
            checked_column__2 = events_
        else:
            items__2 = []
            for i__4 in cancellable(range(0, size__2)):
                value__3 = events_[i__4]
                others_ = exposure_[i__4]
                if not ((0.0 <= value__3 and value__3 <= 9007199254740992.0) and (others_ > 0.0 or value__3 == 0.0)):
                    _reject_events('events', value__3, others_)
                items__2.append(value__3)
            checked_column__2 = items__2
        events_ = checked_column__2
        total__3 = 0.0
        for item_ in cancellable(events_):
            if item_ >= 1e-06:
                total__3 += 1.0
        if total__3 == 0.0:
            total__4 = 0.0
            for item__2 in cancellable(events_):
                total__4 += item__2
            if total__4 == 0.0:
                return None
            refuse('in some row, events must reach 1e-06', '')
        total__5 = 0.0
        for item__3 in cancellable(events_):
            if 0.0 < item__3 and item__3 < 1e-50:
                total__5 += 1.0
        if total__5 == 0.0:
            flushed_ = events_
        else:
            items__3 = []
            items__3 = [item__4 if item__4 >= 1e-50 else 0.0 for item__4 in cancellable(events_)]
            flushed_ = items__3
        size__3 = len(flushed_)
        total__6 = 0.0
        for i__5 in cancellable(range(0, size__3)):
            total__6 += occurrences_[i__5] * flushed_[i__5]
        total__7 = 0.0
        for i__6 in cancellable(range(0, size__3)):
            total__7 += occurrences_[i__6] * exposure_[i__6]
        total__8 = 0.0
        for i__7 in cancellable(range(0, size__3)):
            if exposure_[i__7] > 0.0:
                total__8 += (flushed_[i__7] + 1.0) / exposure_[i__7]
        centre_ = log(total__6 / total__7)
        settled_ = log(size__3 / total__8) - 1.0
        size__4 = len(occurrences_)
        total__9 = 0.0
        for item__5 in cancellable(occurrences_):
            total__9 += item__5
        total__10 = 0.0
        for i__8 in cancellable(range(0, size__4)):
            if flushed_[i__8] >= 1e-06:
                total__10 += 1.0
        items__4 = []
        items__4 = [i__9 for i__9 in cancellable(range(0, size__4)) if i__9 * 0.6180339887498949 - i__9 * 0.6180339887498949 // 1.0 < min(max(128.0, size__4 / 256.0) * (occurrences_[i__9] / total__9 + 1.0 / size__4 + (1.0 / max(total__10, 1.0) if flushed_[i__9] >= 1e-06 else 0.0)), 1.0)]
        items__5 = []
        items__5 = [occurrences_[item__6] / min(max(128.0, size__4 / 256.0) * (occurrences_[item__6] / total__9 + 1.0 / size__4 + (1.0 / max(total__10, 1.0) if flushed_[item__6] >= 1e-06 else 0.0)), 1.0) for item__6 in cancellable(items__4)]
        items__6 = []
        items__6 = [flushed_[item__7] for item__7 in cancellable(items__4)]
        items__7 = []
        items__7 = [exposure_[item__8] for item__8 in cancellable(items__4)]
        if len(items__6) > 2000000:
            tally_ = items__6
            tally__2 = items__5
        else:
            order_ = sort_list(items__6)
            items__8 = []
            items__8 = [items__6[item__9] for item__9 in cancellable(order_)]
            starts_ = _run_starts(items__8)
            items__9 = []
            items__9 = [int(item__10) for item__10 in cancellable(_run_numbers(starts_, len(order_)))]
            items__10 = []
            items__10 = [items__5[item__11] for item__11 in cancellable(order_)]
            items__11 = []
            items__11 = [items__8[item__12] for item__12 in cancellable(starts_)]
            tally_ = items__11
            tally__2 = _sums_by_group(items__9, items__10, len(starts_))
        if len(flushed_) > 2000000:
            tally__3 = flushed_
            tally__4 = occurrences_
        else:
            order__2 = sort_list(flushed_)
            items__12 = []
            items__12 = [flushed_[item__13] for item__13 in cancellable(order__2)]
            starts__2 = _run_starts(items__12)
            items__13 = []
            items__13 = [int(item__14) for item__14 in cancellable(_run_numbers(starts__2, len(order__2)))]
            items__14 = []
            items__14 = [occurrences_[item__15] for item__15 in cancellable(order__2)]
            items__15 = []
            items__15 = [items__12[item__16] for item__16 in cancellable(starts__2)]
            tally__3 = items__15
            tally__4 = _sums_by_group(items__13, items__14, len(starts__2))
        rise_ = 0.75
        drift_ = 0.0
        last_ = 1e309
        total__11 = 0.0
        for i__10 in cancellable(range(0, len(exposure_))):
            total__11 += occurrences_[i__10] * exposure_[i__10]
        lowest_ = settled_ - 60.0
        top_ = log(total__11)
        peaks_ = []
        falls_ = []
        above_ = 0.0
        for i__11 in range(0, 1000):
            allow_cancel()
            x_ = max(top_ - 1.25 * i__11, lowest_)
            tolerance_ = max(0.01 * min(abs(x_ - last_), 1.0) / (1.0 + exp(0.5 * x_)), 1e-12)
            move_ = x_ - last_ if abs(x_ - last_) < 2.0 else 0.0
            before_ = centre_
            strength_ = exp(x_)
            total__12 = 0.0
            for i__12 in cancellable(range(0, len(items__7))):
                total__12 += items__5[i__12] * log1p(items__7[i__12] / strength_)
            slope_ = rise_
            last_x_ = 1e309
            last_y_ = 0.0
            reach_ = 1.0
            x__2 = min(max(centre_ + drift_ * move_, -120.0), 120.0)
            below_ = -1e309
            above__2 = 1e309
            for i__13 in range(0, 500):
                y_ = log(total__12 / _total_rise(tally_, tally__2, exp(x_) * exp(x__2)))
                span_ = 1.0
                if last_x_ < 1e309:
                    span_ = abs(x__2 - last_x_)
                    secant_ = (y_ - last_y_) / (x__2 - last_x_)
                    if span_ > 1e-09:
                        slope_ = secant_ if secant_ > 0.0 else 0.5 * slope_
                last_x_ = x__2
                last_y_ = y_
                step_ = -y_ / slope_
                following_ = min(max(x__2 + min(max(step_, -reach_), reach_), -120.0), 120.0)
                if abs(step_) < min(tolerance_ / span_, sqrt(tolerance_)) or following_ == x__2:
                    find_root_ = following_
                    break
                if step_ > 0.0:
                    below_ = x__2
                else:
                    above__2 = x__2
                if above__2 - below_ < 1e-15 * (1.0 + abs(x__2)):
                    find_root_ = x__2
                    break
                if abs(step_) > reach_:
                    reach_ = reach_ * 2.0
                x__2 = following_ if below_ < following_ and following_ < above__2 else 0.5 * (below_ + above__2)
            else:
                give_up('a root was not found')
            centre_ = find_root_
            rise_ = slope_
            drift_ = (centre_ - before_) / move_ if abs(move_) > 1e-06 else drift_
            last_ = x_
            here_ = _gamma_strength_score(items__6, items__7, items__5, exp(x_), centre_)
            if here_ > 0.0 and 0.0 >= above_:
                peaks_.append(min(x_ + 1.25 * here_ / (here_ - above_), top_))
                falls_.append((here_ - above_) / 1.25)
            elif here_ <= 0.0 and x_ == lowest_:
                peaks_.append(x_)
                falls_.append(1.0)
            if x_ == lowest_ or (here_ > 0.0 and x_ < settled_):
                scan_ = peaks_
                scan__2 = falls_
                break
            above_ = here_
        else:
            give_up("the scan for a prior's strength did not end")
        best_ = top_
        for i__14 in cancellable(range(0, len(scan_))):
            slope__2 = scan__2[i__14]
            last_x__2 = 1e309
            last_y__2 = 0.0
            reach__2 = 1.0
            x__3 = min(max(scan_[i__14], lowest_), top_)
            below__2 = -1e309
            above__3 = 1e309
            for i__15 in range(0, 500):
                allow_cancel()
                tolerance__2 = max(0.01 * min(abs(x__3 - last_), 1.0) / (1.0 + exp(0.5 * x__3)), 1e-12)
                move__2 = x__3 - last_ if abs(x__3 - last_) < 2.0 else 0.0
                before__2 = centre_
                strength__2 = exp(x__3)
                total__13 = 0.0
                for i__16 in cancellable(range(0, len(items__7))):
                    total__13 += items__5[i__16] * log1p(items__7[i__16] / strength__2)
                slope__3 = rise_
                last_x__3 = 1e309
                last_y__3 = 0.0
                reach__3 = 1.0
                x__4 = min(max(centre_ + drift_ * move__2, -120.0), 120.0)
                below__3 = -1e309
                above__4 = 1e309
                for i__17 in range(0, 500):
                    y__2 = log(total__13 / _total_rise(tally_, tally__2, exp(x__3) * exp(x__4)))
                    span__2 = 1.0
                    if last_x__3 < 1e309:
                        span__2 = abs(x__4 - last_x__3)
                        secant__2 = (y__2 - last_y__3) / (x__4 - last_x__3)
                        if span__2 > 1e-09:
                            slope__3 = secant__2 if secant__2 > 0.0 else 0.5 * slope__3
                    last_x__3 = x__4
                    last_y__3 = y__2
                    step__2 = -y__2 / slope__3
                    following__2 = min(max(x__4 + min(max(step__2, -reach__3), reach__3), -120.0), 120.0)
                    if abs(step__2) < min(tolerance__2 / span__2, sqrt(tolerance__2)) or following__2 == x__4:
                        find_root__2 = following__2
                        break
                    if step__2 > 0.0:
                        below__3 = x__4
                    else:
                        above__4 = x__4
                    if above__4 - below__3 < 1e-15 * (1.0 + abs(x__4)):
                        find_root__2 = x__4
                        break
                    if abs(step__2) > reach__3:
                        reach__3 = reach__3 * 2.0
                    x__4 = following__2 if below__3 < following__2 and following__2 < above__4 else 0.5 * (below__3 + above__4)
                else:
                    give_up('a root was not found')
                centre_ = find_root__2
                rise_ = slope__3
                drift_ = (centre_ - before__2) / move__2 if abs(move__2) > 1e-06 else drift_
                last_ = x__3
                y__3 = -_gamma_strength_score(items__6, items__7, items__5, exp(x__3), centre_)
                span__3 = 1.0
                if last_x__2 < 1e309:
                    span__3 = abs(x__3 - last_x__2)
                    secant__3 = (y__3 - last_y__2) / (x__3 - last_x__2)
                    if span__3 > 1e-09:
                        slope__2 = secant__3 if secant__3 > 0.0 else 0.5 * slope__2
                last_x__2 = x__3
                last_y__2 = y__3
                step__3 = -y__3 / slope__2
                following__3 = min(max(x__3 + min(max(step__3, -reach__2), reach__2), lowest_), top_)
                if abs(step__3) < min(0.001 / span__3, sqrt(0.001)) or following__3 == x__3:
                    find_root__3 = following__3
                    break
                if step__3 > 0.0:
                    below__2 = x__3
                else:
                    above__3 = x__3
                if above__3 - below__2 < 1e-15 * (1.0 + abs(x__3)):
                    find_root__3 = x__3
                    break
                if abs(step__3) > reach__2:
                    reach__2 = reach__2 * 2.0
                x__3 = following__3 if below__2 < following__3 and following__3 < above__3 else 0.5 * (below__2 + above__3)
            else:
                give_up('a root was not found')
            slope__4 = slope__2
            last_x__4 = 1e309
            last_y__4 = 0.0
            reach__4 = 1.0
            x__5 = min(max(find_root__3, lowest_), top_)
            below__4 = -1e309
            above__5 = 1e309
            for i__18 in range(0, 500):
                allow_cancel()
                tolerance__3 = max(0.01 * min(abs(x__5 - last_), 1.0) / (1.0 + exp(0.5 * x__5)), 1e-12)
                move__3 = x__5 - last_ if abs(x__5 - last_) < 2.0 else 0.0
                before__3 = centre_
                strength__3 = exp(x__5)
                total__14 = 0.0
                for i__19 in cancellable(range(0, len(exposure_))):
                    total__14 += occurrences_[i__19] * log1p(exposure_[i__19] / strength__3)
                slope__5 = rise_
                last_x__5 = 1e309
                last_y__5 = 0.0
                reach__5 = 1.0
                x__6 = min(max(centre_ + drift_ * move__3, -120.0), 120.0)
                below__5 = -1e309
                above__6 = 1e309
                for i__20 in range(0, 500):
                    y__4 = log(total__14 / _total_rise(tally__3, tally__4, exp(x__5) * exp(x__6)))
                    span__4 = 1.0
                    if last_x__5 < 1e309:
                        span__4 = abs(x__6 - last_x__5)
                        secant__4 = (y__4 - last_y__5) / (x__6 - last_x__5)
                        if span__4 > 1e-09:
                            slope__5 = secant__4 if secant__4 > 0.0 else 0.5 * slope__5
                    last_x__5 = x__6
                    last_y__5 = y__4
                    step__4 = -y__4 / slope__5
                    following__4 = min(max(x__6 + min(max(step__4, -reach__5), reach__5), -120.0), 120.0)
                    if abs(step__4) < min(tolerance__3 / span__4, sqrt(tolerance__3)) or following__4 == x__6:
                        find_root__4 = following__4
                        break
                    if step__4 > 0.0:
                        below__5 = x__6
                    else:
                        above__6 = x__6
                    if above__6 - below__5 < 1e-15 * (1.0 + abs(x__6)):
                        find_root__4 = x__6
                        break
                    if abs(step__4) > reach__5:
                        reach__5 = reach__5 * 2.0
                    x__6 = following__4 if below__5 < following__4 and following__4 < above__6 else 0.5 * (below__5 + above__6)
                else:
                    give_up('a root was not found')
                centre_ = find_root__4
                rise_ = slope__5
                drift_ = (centre_ - before__3) / move__3 if abs(move__3) > 1e-06 else drift_
                last_ = x__5
                y__5 = -_gamma_strength_score(flushed_, exposure_, occurrences_, exp(x__5), centre_)
                span__5 = 1.0
                if last_x__4 < 1e309:
                    span__5 = abs(x__5 - last_x__4)
                    secant__5 = (y__5 - last_y__4) / (x__5 - last_x__4)
                    if span__5 > 1e-09:
                        slope__4 = secant__5 if secant__5 > 0.0 else 0.5 * slope__4
                last_x__4 = x__5
                last_y__4 = y__5
                step__5 = -y__5 / slope__4
                following__5 = min(max(x__5 + min(max(step__5, -reach__4), reach__4), lowest_), top_)
                if abs(step__5) < min(1e-11 / span__5, sqrt(1e-11)) or following__5 == x__5:
                    find_root__5 = following__5
                    break
                if step__5 > 0.0:
                    below__4 = x__5
                else:
                    above__5 = x__5
                if above__5 - below__4 < 1e-15 * (1.0 + abs(x__5)):
                    find_root__5 = x__5
                    break
                if abs(step__5) > reach__4:
                    reach__4 = reach__4 * 2.0
                x__5 = following__5 if below__4 < following__5 and following__5 < above__5 else 0.5 * (below__4 + above__5)
            else:
                give_up('a root was not found')
            if i__14 == 0:
                chosen_ = True
            else:
                panels_ = 1 + int(abs(find_root__5 - best_) / 5.0)
                width_ = (find_root__5 - best_) / panels_
                rise__2 = 0.0
                for i__21 in cancellable(range(0, panels_)):
                    for i__22 in range(0, 10):
                        allow_cancel()
                        x__7 = best_ + width_ * (i__21 + (0.01304673574141414, 0.06746831665550775, 0.1602952158504878, 0.2833023029353764, 0.4255628305091844, 0.5744371694908156, 0.7166976970646236, 0.8397047841495122, 0.9325316833444922, 0.9869532642585859)[i__22])
                        tolerance__4 = max(0.01 * min(abs(x__7 - last_), 1.0) / (1.0 + exp(0.5 * x__7)), 1e-12)
                        move__4 = x__7 - last_ if abs(x__7 - last_) < 2.0 else 0.0
                        before__4 = centre_
                        strength__4 = exp(x__7)
                        total__15 = 0.0
                        for i__23 in cancellable(range(0, len(exposure_))):
                            total__15 += occurrences_[i__23] * log1p(exposure_[i__23] / strength__4)
                        slope__6 = rise_
                        last_x__6 = 1e309
                        last_y__6 = 0.0
                        reach__6 = 1.0
                        x__8 = min(max(centre_ + drift_ * move__4, -120.0), 120.0)
                        below__6 = -1e309
                        above__7 = 1e309
                        for i__24 in range(0, 500):
                            y__6 = log(total__15 / _total_rise(tally__3, tally__4, exp(x__7) * exp(x__8)))
                            span__6 = 1.0
                            if last_x__6 < 1e309:
                                span__6 = abs(x__8 - last_x__6)
                                secant__6 = (y__6 - last_y__6) / (x__8 - last_x__6)
                                if span__6 > 1e-09:
                                    slope__6 = secant__6 if secant__6 > 0.0 else 0.5 * slope__6
                            last_x__6 = x__8
                            last_y__6 = y__6
                            step__6 = -y__6 / slope__6
                            following__6 = min(max(x__8 + min(max(step__6, -reach__6), reach__6), -120.0), 120.0)
                            if abs(step__6) < min(tolerance__4 / span__6, sqrt(tolerance__4)) or following__6 == x__8:
                                find_root__6 = following__6
                                break
                            if step__6 > 0.0:
                                below__6 = x__8
                            else:
                                above__7 = x__8
                            if above__7 - below__6 < 1e-15 * (1.0 + abs(x__8)):
                                find_root__6 = x__8
                                break
                            if abs(step__6) > reach__6:
                                reach__6 = reach__6 * 2.0
                            x__8 = following__6 if below__6 < following__6 and following__6 < above__7 else 0.5 * (below__6 + above__7)
                        else:
                            give_up('a root was not found')
                        centre_ = find_root__6
                        rise_ = slope__6
                        drift_ = (centre_ - before__4) / move__4 if abs(move__4) > 1e-06 else drift_
                        last_ = x__7
                        rise__2 = rise__2 + (0.03333567215434407, 0.0747256745752903, 0.10954318125799102, 0.13463335965499817, 0.14776211235737644, 0.14776211235737644, 0.13463335965499817, 0.10954318125799102, 0.0747256745752903, 0.03333567215434407)[i__22] * _gamma_strength_score(flushed_, exposure_, occurrences_, exp(x__7), centre_)
                chosen_ = rise__2 * width_ > 0.0
            if chosen_:
                best_ = find_root__5
        move__5 = best_ - last_ if abs(best_ - last_) < 2.0 else 0.0
        before__5 = centre_
        strength__5 = exp(best_)
        total__16 = 0.0
        for i__25 in cancellable(range(0, len(exposure_))):
            total__16 += occurrences_[i__25] * log1p(exposure_[i__25] / strength__5)
        slope__7 = rise_
        last_x__7 = 1e309
        last_y__7 = 0.0
        reach__7 = 1.0
        x__9 = min(max(centre_ + drift_ * move__5, -120.0), 120.0)
        below__7 = -1e309
        above__8 = 1e309
        for i__26 in range(0, 500):
            y__7 = log(total__16 / _total_rise(tally__3, tally__4, exp(best_) * exp(x__9)))
            span__7 = 1.0
            if last_x__7 < 1e309:
                span__7 = abs(x__9 - last_x__7)
                secant__7 = (y__7 - last_y__7) / (x__9 - last_x__7)
                if span__7 > 1e-09:
                    slope__7 = secant__7 if secant__7 > 0.0 else 0.5 * slope__7
            last_x__7 = x__9
            last_y__7 = y__7
            step__7 = -y__7 / slope__7
            following__7 = min(max(x__9 + min(max(step__7, -reach__7), reach__7), -120.0), 120.0)
            if abs(step__7) < min(1e-12 / span__7, sqrt(1e-12)) or following__7 == x__9:
                find_root__7 = following__7
                break
            if step__7 > 0.0:
                below__7 = x__9
            else:
                above__8 = x__9
            if above__8 - below__7 < 1e-15 * (1.0 + abs(x__9)):
                find_root__7 = x__9
                break
            if abs(step__7) > reach__7:
                reach__7 = reach__7 * 2.0
            x__9 = following__7 if below__7 < following__7 and following__7 < above__8 else 0.5 * (below__7 + above__8)
        else:
            give_up('a root was not found')
        centre_ = find_root__7
        rise_ = slope__7
        drift_ = (centre_ - before__5) / move__5 if abs(move__5) > 1e-06 else drift_
        last_ = best_
        member_ = total__11 if best_ == log(total__11) else exp(best_)
        return (member_ * exp(centre_), member_)
    def _model_on_arrays(events_, exposure_, occurrences_):
        size_ = len(exposure_)
        total_ = 0.0
        for rows in blocks(0, size_):
            value_ = exposure_[rows]
            holds1 = np.logical_not((1e-30 <= value_) & (value_ <= 1e+30) | (value_ == 0.0))
            if np.count_nonzero(holds1):
                total_ += float(kept_rows(1.0, rows, holds1).sum())
        if total_ == 0.0:
            checked_column_ = exposure_
        else:
            items_ = np.zeros(0, float)
            items_ = np.empty(max(size_ - 0, 0), items_.dtype)
            filled = 0
            for rows in blocks(0, size_):
                value__2 = exposure_[rows]
                holds1 = np.logical_not((1e-30 <= value__2) & (value__2 <= 1e+30) | (value__2 == 0.0))
                if np.count_nonzero(holds1):
                    row_by_row(_reject, 0, rows, holds1, ['exposure'], value__2, ['0, or between ' + format_number(1e-30) + ' and ' + format_number(1e+30)], [''])
                filled = fill(items_, filled, kept_rows(value__2, rows, True))
            items_ = items_[:filled]
            checked_column_ = items_
        exposure_ = checked_column_
        size__2 = len(events_)
        total__2 = 0.0
        for rows in blocks(0, size__2):
            events__2 = events_[rows]
            holds1 = np.logical_not((0.0 <= events__2) & (events__2 <= 9007199254740992.0) & ((exposure_[rows] > 0.0) | (events__2 == 0.0)))
            if np.count_nonzero(holds1):
                total__2 += float(kept_rows(1.0, rows, holds1).sum())
        if total__2 == 0.0:
            checked_column__2 = events_
        else:
            items__2 = np.zeros(0, float)
            items__2 = np.empty(max(size__2 - 0, 0), items__2.dtype)
            filled = 0
            for rows in blocks(0, size__2):
                value__3 = events_[rows]
                others_ = exposure_[rows]
                holds1 = np.logical_not((0.0 <= value__3) & (value__3 <= 9007199254740992.0) & ((others_ > 0.0) | (value__3 == 0.0)))
                if np.count_nonzero(holds1):
                    row_by_row(_reject_events, 0, rows, holds1, ['events'], value__3, others_)
                filled = fill(items__2, filled, kept_rows(value__3, rows, True))
            items__2 = items__2[:filled]
            checked_column__2 = items__2
        events_ = checked_column__2
        total__3 = 0.0
        column = events_
        for rows in blocks(0, len(column)):
            item_ = column[rows]
            holds1 = item_ >= 1e-06
            if np.count_nonzero(holds1):
                total__3 += float(kept_rows(1.0, rows, holds1).sum())
        if total__3 == 0.0:
            total__4 = 0.0
            column = events_
            for rows in blocks(0, len(column)):
                item__2 = column[rows]
                total__4 += float(kept_rows(item__2, rows, True).sum())
            if total__4 == 0.0:
                return None
            refuse('in some row, events must reach 1e-06', '')
        total__5 = 0.0
        column = events_
        for rows in blocks(0, len(column)):
            item__3 = column[rows]
            holds1 = (0.0 < item__3) & (item__3 < 1e-50)
            if np.count_nonzero(holds1):
                total__5 += float(kept_rows(1.0, rows, holds1).sum())
        if total__5 == 0.0:
            flushed_ = events_
        else:
            items__3 = np.zeros(0, float)
            column = events_
            items__3 = np.empty(max(len(column) - 0, 0), items__3.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__4 = column[rows]
                filled = fill(items__3, filled, kept_rows(np.where(item__4 >= 1e-50, item__4, 0.0), rows, True))
            items__3 = items__3[:filled]
            flushed_ = items__3
        size__3 = len(flushed_)
        total__6 = 0.0
        for rows in blocks(0, size__3):
            total__6 += float(kept_rows(occurrences_[rows] * flushed_[rows], rows, True).sum())
        total__7 = 0.0
        for rows in blocks(0, size__3):
            total__7 += float(kept_rows(occurrences_[rows] * exposure_[rows], rows, True).sum())
        total__8 = 0.0
        for rows in blocks(0, size__3):
            holds1 = exposure_[rows] > 0.0
            if np.count_nonzero(holds1):
                total__8 += float(kept_rows((flushed_[rows] + 1.0) / exposure_[rows], rows, holds1).sum())
        centre_ = log(total__6 / total__7)
        settled_ = log(size__3 / total__8) - 1.0
        size__4 = len(occurrences_)
        total__9 = 0.0
        column = occurrences_
        for rows in blocks(0, len(column)):
            item__5 = column[rows]
            total__9 += float(kept_rows(item__5, rows, True).sum())
        total__10 = 0.0
        for rows in blocks(0, size__4):
            holds1 = flushed_[rows] >= 1e-06
            if np.count_nonzero(holds1):
                total__10 += float(kept_rows(1.0, rows, holds1).sum())
        items__4 = np.zeros(0, int)
        items__4 = np.empty(max(size__4 - 0, 0), items__4.dtype)
        filled = 0
        for rows in blocks(0, size__4):
            i__9 = np.arange(rows.start, rows.stop)
            holds1 = i__9 * 0.6180339887498949 - np.floor(i__9 * 0.6180339887498949) < np.minimum(max(128.0, size__4 / 256.0) * (occurrences_[rows] / total__9 + 1.0 / size__4 + np.where(flushed_[rows] >= 1e-06, 1.0 / max(total__10, 1.0), 0.0)), 1.0)
            if np.count_nonzero(holds1):
                filled = fill(items__4, filled, kept_rows(i__9, rows, holds1))
        items__4 = items__4[:filled]
        items__5 = np.zeros(0, float)
        column = items__4
        items__5 = np.empty(max(len(column) - 0, 0), items__5.dtype)
        filled = 0
        for rows in blocks(0, len(column)):
            item__6 = column[rows]
            filled = fill(items__5, filled, kept_rows(np.take(occurrences_, item__6, mode='clip') / np.minimum(max(128.0, size__4 / 256.0) * (np.take(occurrences_, item__6, mode='clip') / total__9 + 1.0 / size__4 + np.where(np.take(flushed_, item__6, mode='clip') >= 1e-06, 1.0 / max(total__10, 1.0), 0.0)), 1.0), rows, True))
        items__5 = items__5[:filled]
        items__6 = np.zeros(0, float)
        column = items__4
        items__6 = np.empty(max(len(column) - 0, 0), items__6.dtype)
        filled = 0
        for rows in blocks(0, len(column)):
            item__7 = column[rows]
            filled = fill(items__6, filled, kept_rows(np.take(flushed_, item__7, mode='clip'), rows, True))
        items__6 = items__6[:filled]
        items__7 = np.zeros(0, float)
        column = items__4
        items__7 = np.empty(max(len(column) - 0, 0), items__7.dtype)
        filled = 0
        for rows in blocks(0, len(column)):
            item__8 = column[rows]
            filled = fill(items__7, filled, kept_rows(np.take(exposure_, item__8, mode='clip'), rows, True))
        items__7 = items__7[:filled]
        if len(items__6) > 2000000:
            tally_ = items__6
            tally__2 = items__5
        else:
            order_ = sort_vector(items__6)
            items__8 = np.zeros(0, float)
            column = order_
            items__8 = np.empty(max(len(column) - 0, 0), items__8.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__9 = column[rows]
                filled = fill(items__8, filled, kept_rows(np.take(items__6, item__9, mode='clip'), rows, True))
            items__8 = items__8[:filled]
            starts_ = _run_starts_on_arrays(items__8)
            items__9 = np.zeros(0, int)
            column = _run_numbers_on_arrays(starts_, len(order_))
            items__9 = np.empty(max(len(column) - 0, 0), items__9.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__10 = column[rows]
                filled = fill(items__9, filled, kept_rows(np.int64(item__10), rows, True))
            items__9 = items__9[:filled]
            items__10 = np.zeros(0, float)
            column = order_
            items__10 = np.empty(max(len(column) - 0, 0), items__10.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__11 = column[rows]
                filled = fill(items__10, filled, kept_rows(np.take(items__5, item__11, mode='clip'), rows, True))
            items__10 = items__10[:filled]
            items__11 = np.zeros(0, float)
            column = starts_
            items__11 = np.empty(max(len(column) - 0, 0), items__11.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__12 = column[rows]
                filled = fill(items__11, filled, kept_rows(np.take(items__8, item__12, mode='clip'), rows, True))
            items__11 = items__11[:filled]
            tally_ = items__11
            tally__2 = np.bincount(items__9, items__10, len(starts_)).astype(float, copy=False)
        if len(flushed_) > 2000000:
            tally__3 = flushed_
            tally__4 = occurrences_
        else:
            order__2 = sort_vector(flushed_)
            items__12 = np.zeros(0, float)
            column = order__2
            items__12 = np.empty(max(len(column) - 0, 0), items__12.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__13 = column[rows]
                filled = fill(items__12, filled, kept_rows(np.take(flushed_, item__13, mode='clip'), rows, True))
            items__12 = items__12[:filled]
            starts__2 = _run_starts_on_arrays(items__12)
            items__13 = np.zeros(0, int)
            column = _run_numbers_on_arrays(starts__2, len(order__2))
            items__13 = np.empty(max(len(column) - 0, 0), items__13.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__14 = column[rows]
                filled = fill(items__13, filled, kept_rows(np.int64(item__14), rows, True))
            items__13 = items__13[:filled]
            items__14 = np.zeros(0, float)
            column = order__2
            items__14 = np.empty(max(len(column) - 0, 0), items__14.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__15 = column[rows]
                filled = fill(items__14, filled, kept_rows(np.take(occurrences_, item__15, mode='clip'), rows, True))
            items__14 = items__14[:filled]
            items__15 = np.zeros(0, float)
            column = starts__2
            items__15 = np.empty(max(len(column) - 0, 0), items__15.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__16 = column[rows]
                filled = fill(items__15, filled, kept_rows(np.take(items__12, item__16, mode='clip'), rows, True))
            items__15 = items__15[:filled]
            tally__3 = items__15
            tally__4 = np.bincount(items__13, items__14, len(starts__2)).astype(float, copy=False)
        rise_ = 0.75
        drift_ = 0.0
        last_ = 1e309
        total__11 = 0.0
        for rows in blocks(0, len(exposure_)):
            total__11 += float(kept_rows(occurrences_[rows] * exposure_[rows], rows, True).sum())
        lowest_ = settled_ - 60.0
        top_ = log(total__11)
        peaks_ = np.zeros(0, float)
        falls_ = np.zeros(0, float)
        above_ = 0.0
        for i__11 in range(0, 1000):
            allow_cancel()
            x_ = max(top_ - 1.25 * i__11, lowest_)
            tolerance_ = max(0.01 * min(abs(x_ - last_), 1.0) / (1.0 + exp(0.5 * x_)), 1e-12)
            move_ = x_ - last_ if abs(x_ - last_) < 2.0 else 0.0
            before_ = centre_
            strength_ = exp(x_)
            total__12 = 0.0
            for rows in blocks(0, len(items__7)):
                total__12 += float(kept_rows(items__5[rows] * np.log1p(items__7[rows] / strength_), rows, True).sum())
            slope_ = rise_
            last_x_ = 1e309
            last_y_ = 0.0
            reach_ = 1.0
            x__2 = min(max(centre_ + drift_ * move_, -120.0), 120.0)
            below_ = -1e309
            above__2 = 1e309
            for i__13 in range(0, 500):
                y_ = log(total__12 / _total_rise_on_arrays(tally_, tally__2, exp(x_) * exp(x__2)))
                span_ = 1.0
                if last_x_ < 1e309:
                    span_ = abs(x__2 - last_x_)
                    secant_ = (y_ - last_y_) / (x__2 - last_x_)
                    if span_ > 1e-09:
                        slope_ = secant_ if secant_ > 0.0 else 0.5 * slope_
                last_x_ = x__2
                last_y_ = y_
                step_ = -y_ / slope_
                following_ = min(max(x__2 + min(max(step_, -reach_), reach_), -120.0), 120.0)
                if abs(step_) < min(tolerance_ / span_, sqrt(tolerance_)) or following_ == x__2:
                    find_root_ = following_
                    break
                if step_ > 0.0:
                    below_ = x__2
                else:
                    above__2 = x__2
                if above__2 - below_ < 1e-15 * (1.0 + abs(x__2)):
                    find_root_ = x__2
                    break
                if abs(step_) > reach_:
                    reach_ = reach_ * 2.0
                x__2 = following_ if below_ < following_ and following_ < above__2 else 0.5 * (below_ + above__2)
            else:
                give_up('a root was not found')
            centre_ = find_root_
            rise_ = slope_
            drift_ = (centre_ - before_) / move_ if abs(move_) > 1e-06 else drift_
            last_ = x_
            here_ = _gamma_strength_score_on_arrays(items__6, items__7, items__5, exp(x_), centre_)
            if here_ > 0.0 and 0.0 >= above_:
                peaks_ = appended(peaks_, min(x_ + 1.25 * here_ / (here_ - above_), top_))
                falls_ = appended(falls_, (here_ - above_) / 1.25)
            elif here_ <= 0.0 and x_ == lowest_:
                peaks_ = appended(peaks_, x_)
                falls_ = appended(falls_, 1.0)
            if x_ == lowest_ or (here_ > 0.0 and x_ < settled_):
                scan_ = peaks_
                scan__2 = falls_
                break
            above_ = here_
        else:
            give_up("the scan for a prior's strength did not end")
        best_ = top_
        for i__14 in cancellable(range(0, len(scan_))):
            slope__2 = float(scan__2[i__14])
            last_x__2 = 1e309
            last_y__2 = 0.0
            reach__2 = 1.0
            x__3 = min(max(float(scan_[i__14]), lowest_), top_)
            below__2 = -1e309
            above__3 = 1e309
            for i__15 in range(0, 500):
                allow_cancel()
                tolerance__2 = max(0.01 * min(abs(x__3 - last_), 1.0) / (1.0 + exp(0.5 * x__3)), 1e-12)
                move__2 = x__3 - last_ if abs(x__3 - last_) < 2.0 else 0.0
                before__2 = centre_
                strength__2 = exp(x__3)
                total__13 = 0.0
                for rows in blocks(0, len(items__7)):
                    total__13 += float(kept_rows(items__5[rows] * np.log1p(items__7[rows] / strength__2), rows, True).sum())
                slope__3 = rise_
                last_x__3 = 1e309
                last_y__3 = 0.0
                reach__3 = 1.0
                x__4 = min(max(centre_ + drift_ * move__2, -120.0), 120.0)
                below__3 = -1e309
                above__4 = 1e309
                for i__17 in range(0, 500):
                    y__2 = log(total__13 / _total_rise_on_arrays(tally_, tally__2, exp(x__3) * exp(x__4)))
                    span__2 = 1.0
                    if last_x__3 < 1e309:
                        span__2 = abs(x__4 - last_x__3)
                        secant__2 = (y__2 - last_y__3) / (x__4 - last_x__3)
                        if span__2 > 1e-09:
                            slope__3 = secant__2 if secant__2 > 0.0 else 0.5 * slope__3
                    last_x__3 = x__4
                    last_y__3 = y__2
                    step__2 = -y__2 / slope__3
                    following__2 = min(max(x__4 + min(max(step__2, -reach__3), reach__3), -120.0), 120.0)
                    if abs(step__2) < min(tolerance__2 / span__2, sqrt(tolerance__2)) or following__2 == x__4:
                        find_root__2 = following__2
                        break
                    if step__2 > 0.0:
                        below__3 = x__4
                    else:
                        above__4 = x__4
                    if above__4 - below__3 < 1e-15 * (1.0 + abs(x__4)):
                        find_root__2 = x__4
                        break
                    if abs(step__2) > reach__3:
                        reach__3 = reach__3 * 2.0
                    x__4 = following__2 if below__3 < following__2 and following__2 < above__4 else 0.5 * (below__3 + above__4)
                else:
                    give_up('a root was not found')
                centre_ = find_root__2
                rise_ = slope__3
                drift_ = (centre_ - before__2) / move__2 if abs(move__2) > 1e-06 else drift_
                last_ = x__3
                y__3 = -_gamma_strength_score_on_arrays(items__6, items__7, items__5, exp(x__3), centre_)
                span__3 = 1.0
                if last_x__2 < 1e309:
                    span__3 = abs(x__3 - last_x__2)
                    secant__3 = (y__3 - last_y__2) / (x__3 - last_x__2)
                    if span__3 > 1e-09:
                        slope__2 = secant__3 if secant__3 > 0.0 else 0.5 * slope__2
                last_x__2 = x__3
                last_y__2 = y__3
                step__3 = -y__3 / slope__2
                following__3 = min(max(x__3 + min(max(step__3, -reach__2), reach__2), lowest_), top_)
                if abs(step__3) < min(0.001 / span__3, sqrt(0.001)) or following__3 == x__3:
                    find_root__3 = following__3
                    break
                if step__3 > 0.0:
                    below__2 = x__3
                else:
                    above__3 = x__3
                if above__3 - below__2 < 1e-15 * (1.0 + abs(x__3)):
                    find_root__3 = x__3
                    break
                if abs(step__3) > reach__2:
                    reach__2 = reach__2 * 2.0
                x__3 = following__3 if below__2 < following__3 and following__3 < above__3 else 0.5 * (below__2 + above__3)
            else:
                give_up('a root was not found')
            slope__4 = slope__2
            last_x__4 = 1e309
            last_y__4 = 0.0
            reach__4 = 1.0
            x__5 = min(max(find_root__3, lowest_), top_)
            below__4 = -1e309
            above__5 = 1e309
            for i__18 in range(0, 500):
                allow_cancel()
                tolerance__3 = max(0.01 * min(abs(x__5 - last_), 1.0) / (1.0 + exp(0.5 * x__5)), 1e-12)
                move__3 = x__5 - last_ if abs(x__5 - last_) < 2.0 else 0.0
                before__3 = centre_
                strength__3 = exp(x__5)
                total__14 = 0.0
                for rows in blocks(0, len(exposure_)):
                    total__14 += float(kept_rows(occurrences_[rows] * np.log1p(exposure_[rows] / strength__3), rows, True).sum())
                slope__5 = rise_
                last_x__5 = 1e309
                last_y__5 = 0.0
                reach__5 = 1.0
                x__6 = min(max(centre_ + drift_ * move__3, -120.0), 120.0)
                below__5 = -1e309
                above__6 = 1e309
                for i__20 in range(0, 500):
                    y__4 = log(total__14 / _total_rise_on_arrays(tally__3, tally__4, exp(x__5) * exp(x__6)))
                    span__4 = 1.0
                    if last_x__5 < 1e309:
                        span__4 = abs(x__6 - last_x__5)
                        secant__4 = (y__4 - last_y__5) / (x__6 - last_x__5)
                        if span__4 > 1e-09:
                            slope__5 = secant__4 if secant__4 > 0.0 else 0.5 * slope__5
                    last_x__5 = x__6
                    last_y__5 = y__4
                    step__4 = -y__4 / slope__5
                    following__4 = min(max(x__6 + min(max(step__4, -reach__5), reach__5), -120.0), 120.0)
                    if abs(step__4) < min(tolerance__3 / span__4, sqrt(tolerance__3)) or following__4 == x__6:
                        find_root__4 = following__4
                        break
                    if step__4 > 0.0:
                        below__5 = x__6
                    else:
                        above__6 = x__6
                    if above__6 - below__5 < 1e-15 * (1.0 + abs(x__6)):
                        find_root__4 = x__6
                        break
                    if abs(step__4) > reach__5:
                        reach__5 = reach__5 * 2.0
                    x__6 = following__4 if below__5 < following__4 and following__4 < above__6 else 0.5 * (below__5 + above__6)
                else:
                    give_up('a root was not found')
                centre_ = find_root__4
                rise_ = slope__5
                drift_ = (centre_ - before__3) / move__3 if abs(move__3) > 1e-06 else drift_
                last_ = x__5
                y__5 = -_gamma_strength_score_on_arrays(flushed_, exposure_, occurrences_, exp(x__5), centre_)
                span__5 = 1.0
                if last_x__4 < 1e309:
                    span__5 = abs(x__5 - last_x__4)
                    secant__5 = (y__5 - last_y__4) / (x__5 - last_x__4)
                    if span__5 > 1e-09:
                        slope__4 = secant__5 if secant__5 > 0.0 else 0.5 * slope__4
                last_x__4 = x__5
                last_y__4 = y__5
                step__5 = -y__5 / slope__4
                following__5 = min(max(x__5 + min(max(step__5, -reach__4), reach__4), lowest_), top_)
                if abs(step__5) < min(1e-11 / span__5, sqrt(1e-11)) or following__5 == x__5:
                    find_root__5 = following__5
                    break
                if step__5 > 0.0:
                    below__4 = x__5
                else:
                    above__5 = x__5
                if above__5 - below__4 < 1e-15 * (1.0 + abs(x__5)):
                    find_root__5 = x__5
                    break
                if abs(step__5) > reach__4:
                    reach__4 = reach__4 * 2.0
                x__5 = following__5 if below__4 < following__5 and following__5 < above__5 else 0.5 * (below__4 + above__5)
            else:
                give_up('a root was not found')
            if i__14 == 0:
                chosen_ = True
            else:
                panels_ = 1 + int(abs(find_root__5 - best_) / 5.0)
                width_ = (find_root__5 - best_) / panels_
                rise__2 = 0.0
                for i__21 in cancellable(range(0, panels_)):
                    for i__22 in range(0, 10):
                        allow_cancel()
                        x__7 = best_ + width_ * (i__21 + float((0.01304673574141414, 0.06746831665550775, 0.1602952158504878, 0.2833023029353764, 0.4255628305091844, 0.5744371694908156, 0.7166976970646236, 0.8397047841495122, 0.9325316833444922, 0.9869532642585859)[i__22]))
                        tolerance__4 = max(0.01 * min(abs(x__7 - last_), 1.0) / (1.0 + exp(0.5 * x__7)), 1e-12)
                        move__4 = x__7 - last_ if abs(x__7 - last_) < 2.0 else 0.0
                        before__4 = centre_
                        strength__4 = exp(x__7)
                        total__15 = 0.0
                        for rows in blocks(0, len(exposure_)):
                            total__15 += float(kept_rows(occurrences_[rows] * np.log1p(exposure_[rows] / strength__4), rows, True).sum())
                        slope__6 = rise_
                        last_x__6 = 1e309
                        last_y__6 = 0.0
                        reach__6 = 1.0
                        x__8 = min(max(centre_ + drift_ * move__4, -120.0), 120.0)
                        below__6 = -1e309
                        above__7 = 1e309
                        for i__24 in range(0, 500):
                            y__6 = log(total__15 / _total_rise_on_arrays(tally__3, tally__4, exp(x__7) * exp(x__8)))
                            span__6 = 1.0
                            if last_x__6 < 1e309:
                                span__6 = abs(x__8 - last_x__6)
                                secant__6 = (y__6 - last_y__6) / (x__8 - last_x__6)
                                if span__6 > 1e-09:
                                    slope__6 = secant__6 if secant__6 > 0.0 else 0.5 * slope__6
                            last_x__6 = x__8
                            last_y__6 = y__6
                            step__6 = -y__6 / slope__6
                            following__6 = min(max(x__8 + min(max(step__6, -reach__6), reach__6), -120.0), 120.0)
                            if abs(step__6) < min(tolerance__4 / span__6, sqrt(tolerance__4)) or following__6 == x__8:
                                find_root__6 = following__6
                                break
                            if step__6 > 0.0:
                                below__6 = x__8
                            else:
                                above__7 = x__8
                            if above__7 - below__6 < 1e-15 * (1.0 + abs(x__8)):
                                find_root__6 = x__8
                                break
                            if abs(step__6) > reach__6:
                                reach__6 = reach__6 * 2.0
                            x__8 = following__6 if below__6 < following__6 and following__6 < above__7 else 0.5 * (below__6 + above__7)
                        else:
                            give_up('a root was not found')
                        centre_ = find_root__6
                        rise_ = slope__6
                        drift_ = (centre_ - before__4) / move__4 if abs(move__4) > 1e-06 else drift_
                        last_ = x__7
                        rise__2 = rise__2 + float((0.03333567215434407, 0.0747256745752903, 0.10954318125799102, 0.13463335965499817, 0.14776211235737644, 0.14776211235737644, 0.13463335965499817, 0.10954318125799102, 0.0747256745752903, 0.03333567215434407)[i__22]) * _gamma_strength_score_on_arrays(flushed_, exposure_, occurrences_, exp(x__7), centre_)
                chosen_ = rise__2 * width_ > 0.0
            if chosen_:
                best_ = find_root__5
        move__5 = best_ - last_ if abs(best_ - last_) < 2.0 else 0.0
        before__5 = centre_
        strength__5 = exp(best_)
        total__16 = 0.0
        for rows in blocks(0, len(exposure_)):
            total__16 += float(kept_rows(occurrences_[rows] * np.log1p(exposure_[rows] / strength__5), rows, True).sum())
        slope__7 = rise_
        last_x__7 = 1e309
        last_y__7 = 0.0
        reach__7 = 1.0
        x__9 = min(max(centre_ + drift_ * move__5, -120.0), 120.0)
        below__7 = -1e309
        above__8 = 1e309
        for i__26 in range(0, 500):
            y__7 = log(total__16 / _total_rise_on_arrays(tally__3, tally__4, exp(best_) * exp(x__9)))
            span__7 = 1.0
            if last_x__7 < 1e309:
                span__7 = abs(x__9 - last_x__7)
                secant__7 = (y__7 - last_y__7) / (x__9 - last_x__7)
                if span__7 > 1e-09:
                    slope__7 = secant__7 if secant__7 > 0.0 else 0.5 * slope__7
            last_x__7 = x__9
            last_y__7 = y__7
            step__7 = -y__7 / slope__7
            following__7 = min(max(x__9 + min(max(step__7, -reach__7), reach__7), -120.0), 120.0)
            if abs(step__7) < min(1e-12 / span__7, sqrt(1e-12)) or following__7 == x__9:
                find_root__7 = following__7
                break
            if step__7 > 0.0:
                below__7 = x__9
            else:
                above__8 = x__9
            if above__8 - below__7 < 1e-15 * (1.0 + abs(x__9)):
                find_root__7 = x__9
                break
            if abs(step__7) > reach__7:
                reach__7 = reach__7 * 2.0
            x__9 = following__7 if below__7 < following__7 and following__7 < above__8 else 0.5 * (below__7 + above__8)
        else:
            give_up('a root was not found')
        centre_ = find_root__7
        rise_ = slope__7
        drift_ = (centre_ - before__5) / move__5 if abs(move__5) > 1e-06 else drift_
        last_ = best_
        member_ = total__11 if best_ == log(total__11) else exp(best_)
        return (member_ * exp(centre_), member_)
    def import_numpy():
        global np
        import numpy as np
    SD['loaded'] = True
try:
    columns = gathered([events, exposure, occurrences], is_first, is_last)
    return columns and run_model(_model, _model_on_arrays, columns)
except plpy.Error as error:
    hide_frames(error)
    raise
$python$;
COMMENT ON FUNCTION rankstats._gamma_prior_model(bytea, bytea, bytea, boolean, boolean) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats._gamma_prior_final("counts" rankstats.event_counts[])
RETURNS rankstats.gamma_shape
IMMUTABLE PARALLEL SAFE STRICT COST 500000 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
DECLARE
  total integer := cardinality(counts);
  at_once integer := CASE WHEN total < 2 ^ 21 THEN 2 ^ 21 ELSE 2 ^ 17 END;
  complete float8 := 0;
  last_row integer;
  piece record;
  fitted rankstats.gamma_shape;
  ignored text;
  
BEGIN
  FOR first_row IN 1 .. total BY at_once LOOP
    last_row := least(first_row + at_once - 1, total);
    IF total > 4096 AND starts_with(rankstats._numpy_status(), 'numpy') THEN
      SELECT coalesce(array_agg(events), '{}') AS events, coalesce(array_agg(exposure), '{}') AS exposure, '{}'::float8[] AS occurrences, count(*)::float8 AS complete INTO piece
      FROM (
        SELECT (one).* FROM (
          SELECT counts[2132483646 - 1 + generate_series(first_row, last_row)] AS one
        ) AS elements
      ) AS input WHERE events IS NOT NULL AND exposure IS NOT NULL;
    ELSE
      SELECT coalesce(array_agg(events), '{}') AS events, coalesce(array_agg(exposure), '{}') AS exposure, coalesce(array_agg(occurrences), '{}') AS occurrences,
             coalesce(sum(occurrences), 0) AS complete INTO piece
      FROM (
        SELECT events, exposure, count(*)::float8 AS occurrences FROM (
        SELECT (one).* FROM (
          SELECT counts[2132483646 - 1 + generate_series(first_row, last_row)] AS one
        ) AS elements
      ) AS input WHERE events IS NOT NULL AND exposure IS NOT NULL
        GROUP BY events, exposure ORDER BY events, exposure
      ) AS distinct_rows;
    END IF;
    complete := complete + piece.complete;
    ignored := rankstats._check_range('gamma_prior', 'the number of rows', complete, 0, 10000000);
    fitted := rankstats._gamma_prior_model(
      pg_catalog.array_send(rankstats._numbers('gamma_prior', 'events', 'events', piece.events, pg_catalog.array_ndims(piece.events), pg_catalog.cardinality(piece.events))),
      pg_catalog.array_send(rankstats._numbers('gamma_prior', 'exposure', 'exposure', piece.exposure, pg_catalog.array_ndims(piece.exposure), pg_catalog.cardinality(piece.exposure))),
      pg_catalog.array_send(rankstats._numbers('gamma_prior', 'occurrences', 'occurrences', piece.occurrences, pg_catalog.array_ndims(piece.occurrences), pg_catalog.cardinality(piece.occurrences))),
      first_row = 1, last_row = total);
  END LOOP;
  RETURN fitted;
END
$$;
COMMENT ON FUNCTION rankstats._gamma_prior_final(rankstats.event_counts[]) IS 'Internal.';

CREATE OR REPLACE AGGREGATE rankstats.gamma_prior("counts" rankstats.event_counts) (STYPE = rankstats.event_counts[], INITCOND = '[2132483646:2132483646]={"(,)"}', PARALLEL = SAFE,
  SFUNC = array_append, FINALFUNC = rankstats._gamma_prior_final);
COMMENT ON AGGREGATE rankstats.gamma_prior(rankstats.event_counts) IS 'Use as gamma_prior((events, exposure)): the gamma prior that fits these rows best.';

CREATE OR REPLACE FUNCTION rankstats.glicko2_update("rating" double precision, "deviation" double precision, "volatility" double precision, "opponents" double precision[], "opponent_deviations" double precision[], "results" double precision[], "periods" double precision DEFAULT 1, "tau" double precision DEFAULT 0.5)
RETURNS rankstats.glicko_rating
IMMUTABLE PARALLEL SAFE COST 2500 LANGUAGE plpython3u AS $python$
global FUNCTION, exp, log, sqrt, raise_error, refuse, give_up, hide_frames, format_number, has_rows, _reject_range, _reject, _checked_games, _check_range, _check_array, _next_volatility
if not SD:
    FUNCTION = 'glicko2_update'
    from math import exp
    from math import log
    from math import sqrt
    def raise_error(function, message, hint, sqlstate):
        error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
        error.sqlstate = sqlstate
        error.hint = hint or None
        raise error
    def refuse(message, hint):
        raise_error(FUNCTION, message, hint, '22023')
    def give_up(message):
        raise_error('rankstats', message, '', 'XX000')
    def hide_frames(error):
        error.__traceback__ = None
    def format_number(x):
        if 1000000000000000.0 <= abs(x) < 1e+16:
            return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
        return repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity').removesuffix('.0')
    def has_rows(values):
        return bool(values) and isinstance(values[0], list)
    def _reject_range(name_, value_, low_, high_):
        _reject(name_, value_, 'between ' + format_number(low_) + ' and ' + format_number(high_), '')
    def _reject(name_, value_, allowed_, hint_):
        refuse(name_ + ' is ' + format_number(value_) + ', but must be ' + allowed_, hint_)
    def _checked_games(name_, values_, low_, high_):
        if has_rows(values_):
            refuse(name_ + ' has several dimensions, but must have one', '')
        for item_ in values_:
            if not item_ is None and (not (low_ <= item_ and item_ <= high_)):
                _check_range(name_, item_, low_, high_)
        items_ = []
        items_ = [-2e+150 if item__2 is None else item__2 for item__2 in values_]
        return items_
    def _check_range(name_, value_, low_, high_):
        if not (low_ <= value_ and value_ <= high_):
            _reject_range(name_, value_, low_, high_)
        return None
    def _check_array(name_, dimensions_, length_, first_name_, first_length_):
        if dimensions_ > 1:
            refuse(name_ + ' has several dimensions, but must have one', '')
        _check_range('the length of ' + name_, length_ * 1.0, 0.0, 10000000.0)
        if length_ != first_length_:
            refuse('the length of ' + name_ + ' is ' + format_number(length_ * 1.0) + ', but must be that of ' + first_name_ + ' (' + format_number(first_length_ * 1.0) + ')', '')
        return None
    def _next_volatility(volatility_, variance_, information_, surprise_, tau_):
        start_ = 2.0 * log(volatility_)
        stiffness_ = 1.0 / (tau_ * tau_)
        reach_ = 1.0
        lowest_ = 2.0 * log(1e-09)
        highest_ = 2.0 * log(1000.0)
        x_ = min(max(start_, lowest_), highest_)
        below_ = -1e309
        above_ = 1e309
        for i_ in range(0, 500):
            drift_ = exp(x_)
            scale_ = 1.0 + information_ * (variance_ + drift_)
            seen_ = drift_ * (surprise_ / scale_) * (surprise_ / scale_)
            expected_ = drift_ * information_ / scale_
            pull_ = 0.5 * (seen_ - expected_)
            step_ = (pull_ - stiffness_ * (x_ - start_)) / max(stiffness_ - pull_ + expected_ * (seen_ - 0.5 * expected_), 1e-30)
            following_ = min(max(x_ + min(max(step_, -reach_), reach_), lowest_), highest_)
            if abs(step_) < 1e-08 or following_ == x_:
                find_root_ = following_
                break
            if step_ > 0.0:
                below_ = x_
            else:
                above_ = x_
            if above_ - below_ < 1e-15 * (1.0 + abs(x_)):
                find_root_ = x_
                break
            if abs(step_) > reach_:
                reach_ = reach_ * 2.0
            x_ = following_ if below_ < following_ and following_ < above_ else 0.5 * (below_ + above_)
        else:
            give_up('a root was not found')
        return min(max(exp(0.5 * find_root_), 1e-09), 1000.0)
    SD['loaded'] = True
try:
    rating_, deviation_, volatility_, opponents_, opponent_deviations_, results_, periods_, tau_ = args
    if (((rating_ is None or deviation_ is None) or volatility_ is None) or periods_ is None) or tau_ is None:
        return None
    if not (((((-1e+150 <= rating_ and rating_ <= 1e+150) and (0.0 <= deviation_ and deviation_ <= 1000000.0)) and (1e-09 <= volatility_ and volatility_ <= 1000.0)) and (0.0 <= periods_ and periods_ <= 1000000000.0)) and (1e-06 <= tau_ and tau_ <= 10.0)):
        if not (-1e+150 <= rating_ and rating_ <= 1e+150):
            _reject_range('rating', rating_, -1e+150, 1e+150)
        if not (0.0 <= deviation_ and deviation_ <= 1000000.0):
            _reject_range('deviation', deviation_, 0.0, 1000000.0)
        if not (1e-09 <= volatility_ and volatility_ <= 1000.0):
            _reject_range('volatility', volatility_, 1e-09, 1000.0)
        if not (0.0 <= periods_ and periods_ <= 1000000000.0):
            _reject_range('periods', periods_, 0.0, 1000000000.0)
        if not (1e-06 <= tau_ and tau_ <= 10.0):
            _reject_range('tau', tau_, 1e-06, 10.0)
    information_ = 0.0
    surprise_ = 0.0
    if (not opponents_ is None and (not opponent_deviations_ is None)) and (not results_ is None):
        theirs_ = _checked_games('opponents', opponents_, -1e+150, 1e+150)
        doubts_ = _checked_games('opponent_deviations', opponent_deviations_, 0.0, 1000000.0)
        shares_ = _checked_games('results', results_, 0.0, 1.0)
        _check_array('opponent_deviations', 1, len(doubts_), 'opponents', len(theirs_))
        _check_array('results', 1, len(shares_), 'opponents', len(theirs_))
        for i_ in range(0, len(theirs_)):
            member_ = theirs_[i_]
            member__2 = doubts_[i_]
            member__3 = shares_[i_]
            if min(member_, min(member__2, member__3)) > -2e+150:
                blur_ = max(member__2, 1e-30) / 545.750564277781
                weight_ = 1.0 / sqrt(1.0 + 3.0 * blur_ * blur_)
                odds_ = exp(min(max(weight_ / 173.7178 * (rating_ - member_), -100.0), 100.0))
                information_ = information_ + weight_ * weight_ * odds_ / ((1.0 + odds_) * (1.0 + odds_))
                surprise_ = surprise_ + weight_ * (member__3 - odds_ / (1.0 + odds_))
    elif (not opponents_ is None or not opponent_deviations_ is None) or not results_ is None:
        return None
    spread_ = max(deviation_, 1e-30) / 173.7178
    variance_ = spread_ * spread_
    if information_ > 0.0:
        volatility_ = _next_volatility(volatility_, variance_, information_, surprise_, tau_)
    variance_ = variance_ + max(periods_, 1e-30) * volatility_ * volatility_
    if information_ == 0.0:
        return (rating_ + 0.0, max(deviation_, min(173.7178 * sqrt(variance_), 350.0)), volatility_)
    variance_ = variance_ / (1.0 + information_ * variance_)
    return (rating_ + 173.7178 * variance_ * surprise_, min(173.7178 * sqrt(variance_), 1000000.0), volatility_)
except plpy.Error as error:
    hide_frames(error)
    raise
$python$;
COMMENT ON FUNCTION rankstats.glicko2_update(double precision, double precision, double precision, double precision[], double precision[], double precision[], double precision, double precision) IS 'A player''s Glicko-2 rating after one period''s games, which are given as arrays.';

CREATE OR REPLACE FUNCTION rankstats._hot_score("ups" double precision, "downs" double precision, "created_at" timestamp with time zone, "period" interval)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  operand_ float;
  operand__2 float;
  ignored pg_catalog.text;
BEGIN
  operand_ := pg_catalog.date_part('epoch', "period");
  IF (NOT ((((('0.0'::float OPERATOR(pg_catalog.<=) "ups") AND ("ups" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)) AND (('0.0'::float OPERATOR(pg_catalog.<=) "downs") AND ("downs" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) AND pg_catalog.isfinite("created_at")) AND (('1e-07'::float OPERATOR(pg_catalog.<=) operand_) AND (operand_ OPERATOR(pg_catalog.<=) '1e+16'::float)))) THEN
    IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) "ups") AND ("ups" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) THEN
      ignored := rankstats._reject_range('hot_score', 'ups'::pg_catalog.text, "ups", '0.0'::float, '9007199254740992.0'::float);
    END IF;
    IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) "downs") AND ("downs" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) THEN
      ignored := rankstats._reject_range('hot_score', 'downs'::pg_catalog.text, "downs", '0.0'::float, '9007199254740992.0'::float);
    END IF;
    IF (NOT pg_catalog.isfinite("created_at")) THEN
      ignored := rankstats._reject('hot_score', 'created_at'::pg_catalog.text, pg_catalog.date_part('epoch', pg_catalog.timezone('0 hours'::interval, "created_at")), 'finite'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
    operand__2 := pg_catalog.date_part('epoch', "period");
    IF (NOT (('1e-07'::float OPERATOR(pg_catalog.<=) operand__2) AND (operand__2 OPERATOR(pg_catalog.<=) '1e+16'::float))) THEN
      ignored := rankstats._reject('hot_score', 'period'::pg_catalog.text, pg_catalog.date_part('epoch', "period"), 'a positive, finite number of seconds'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
  END IF;
  RETURN ((CASE WHEN ("ups" OPERATOR(pg_catalog.>=) "downs") THEN pg_catalog.log10(pg_catalog.float8larger('1.0'::float, ("ups" OPERATOR(pg_catalog.-) "downs"))) ELSE (OPERATOR(pg_catalog.-) pg_catalog.log10(pg_catalog.float8larger('1.0'::float, (OPERATOR(pg_catalog.-) ("ups" OPERATOR(pg_catalog.-) "downs"))))) END) OPERATOR(pg_catalog.+) ((pg_catalog.date_part('epoch', ("created_at" OPERATOR(pg_catalog.-) '2000-01-01 00:00+00'::timestamp with time zone)) OPERATOR(pg_catalog.+) '946684800.0'::float) OPERATOR(pg_catalog./) pg_catalog.date_part('epoch', "period")));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats._hot_score(double precision, double precision, timestamp with time zone, interval) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats.hot_score("ups" double precision, "downs" double precision, "created_at" timestamp with time zone, "period" interval DEFAULT '45000 seconds')
RETURNS double precision
IMMUTABLE PARALLEL SAFE COST 39 LANGUAGE sql RETURN (CASE
  WHEN ((((('0.0'::float <= "ups") AND ("ups" <= '9007199254740992.0'::float)) AND (('0.0'::float <= "downs") AND ("downs" <= '9007199254740992.0'::float))) AND pg_catalog.isfinite("created_at")) AND (('1e-07'::float <= pg_catalog.date_part('epoch', "period")) AND (pg_catalog.date_part('epoch', "period") <= '1e+16'::float))) THEN ((CASE
  WHEN float8ge("ups", "downs") THEN pg_catalog.log10(pg_catalog.float8larger('1.0'::float, float8mi("ups", "downs"))) ELSE (- pg_catalog.log10(pg_catalog.float8larger('1.0'::float, (- float8mi("ups", "downs"))))) END) + ((pg_catalog.date_part('epoch', ("created_at" - '2000-01-01 00:00+00'::timestamp with time zone)) + '946684800.0'::float) / pg_catalog.date_part('epoch', "period"))) ELSE rankstats._hot_score("ups", "downs", "created_at", "period") END);
COMMENT ON FUNCTION rankstats.hot_score(double precision, double precision, timestamp with time zone, interval) IS 'Votes on a log scale plus age: ten times the net votes is worth one period. A time without a zone is read as UTC.';

CREATE OR REPLACE FUNCTION rankstats._hot_score("ups" double precision, "downs" double precision, "created_at" timestamp without time zone, "period" interval)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  operand_ float;
  operand__2 float;
  ignored pg_catalog.text;
BEGIN
  operand_ := pg_catalog.date_part('epoch', "period");
  IF (NOT ((((('0.0'::float OPERATOR(pg_catalog.<=) "ups") AND ("ups" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)) AND (('0.0'::float OPERATOR(pg_catalog.<=) "downs") AND ("downs" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) AND pg_catalog.isfinite(pg_catalog.timezone('0 hours'::interval, "created_at"))) AND (('1e-07'::float OPERATOR(pg_catalog.<=) operand_) AND (operand_ OPERATOR(pg_catalog.<=) '1e+16'::float)))) THEN
    IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) "ups") AND ("ups" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) THEN
      ignored := rankstats._reject_range('hot_score', 'ups'::pg_catalog.text, "ups", '0.0'::float, '9007199254740992.0'::float);
    END IF;
    IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) "downs") AND ("downs" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) THEN
      ignored := rankstats._reject_range('hot_score', 'downs'::pg_catalog.text, "downs", '0.0'::float, '9007199254740992.0'::float);
    END IF;
    IF (NOT pg_catalog.isfinite(pg_catalog.timezone('0 hours'::interval, "created_at"))) THEN
      ignored := rankstats._reject('hot_score', 'created_at'::pg_catalog.text, pg_catalog.date_part('epoch', pg_catalog.timezone('0 hours'::interval, pg_catalog.timezone('0 hours'::interval, "created_at"))), 'finite'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
    operand__2 := pg_catalog.date_part('epoch', "period");
    IF (NOT (('1e-07'::float OPERATOR(pg_catalog.<=) operand__2) AND (operand__2 OPERATOR(pg_catalog.<=) '1e+16'::float))) THEN
      ignored := rankstats._reject('hot_score', 'period'::pg_catalog.text, pg_catalog.date_part('epoch', "period"), 'a positive, finite number of seconds'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
  END IF;
  RETURN ((CASE WHEN ("ups" OPERATOR(pg_catalog.>=) "downs") THEN pg_catalog.log10(pg_catalog.float8larger('1.0'::float, ("ups" OPERATOR(pg_catalog.-) "downs"))) ELSE (OPERATOR(pg_catalog.-) pg_catalog.log10(pg_catalog.float8larger('1.0'::float, (OPERATOR(pg_catalog.-) ("ups" OPERATOR(pg_catalog.-) "downs"))))) END) OPERATOR(pg_catalog.+) ((pg_catalog.date_part('epoch', (pg_catalog.timezone('0 hours'::interval, "created_at") OPERATOR(pg_catalog.-) '2000-01-01 00:00+00'::timestamp with time zone)) OPERATOR(pg_catalog.+) '946684800.0'::float) OPERATOR(pg_catalog./) pg_catalog.date_part('epoch', "period")));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats._hot_score(double precision, double precision, timestamp without time zone, interval) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats.hot_score("ups" double precision, "downs" double precision, "created_at" timestamp without time zone, "period" interval DEFAULT '45000 seconds')
RETURNS double precision
IMMUTABLE PARALLEL SAFE COST 39 LANGUAGE sql RETURN (CASE
  WHEN ((((('0.0'::float <= "ups") AND ("ups" <= '9007199254740992.0'::float)) AND (('0.0'::float <= "downs") AND ("downs" <= '9007199254740992.0'::float))) AND pg_catalog.isfinite(pg_catalog.timezone('0 hours'::interval, "created_at"))) AND (('1e-07'::float <= pg_catalog.date_part('epoch', "period")) AND (pg_catalog.date_part('epoch', "period") <= '1e+16'::float))) THEN ((CASE
  WHEN float8ge("ups", "downs") THEN pg_catalog.log10(pg_catalog.float8larger('1.0'::float, float8mi("ups", "downs"))) ELSE (- pg_catalog.log10(pg_catalog.float8larger('1.0'::float, (- float8mi("ups", "downs"))))) END) + ((pg_catalog.date_part('epoch', (pg_catalog.timezone('0 hours'::interval, "created_at") - '2000-01-01 00:00+00'::timestamp with time zone)) + '946684800.0'::float) / pg_catalog.date_part('epoch', "period"))) ELSE rankstats._hot_score("ups", "downs", "created_at", "period") END);
COMMENT ON FUNCTION rankstats.hot_score(double precision, double precision, timestamp without time zone, interval) IS 'Votes on a log scale plus age: ten times the net votes is worth one period. A time without a zone is read as UTC.';

CREATE OR REPLACE FUNCTION rankstats._hot_score("ups" double precision, "downs" double precision, "created_at" date, "period" interval)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  operand_ float;
  operand__2 float;
  ignored pg_catalog.text;
BEGIN
  operand_ := pg_catalog.date_part('epoch', "period");
  IF (NOT ((((('0.0'::float OPERATOR(pg_catalog.<=) "ups") AND ("ups" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)) AND (('0.0'::float OPERATOR(pg_catalog.<=) "downs") AND ("downs" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) AND pg_catalog.isfinite(pg_catalog.timezone('0 hours'::interval, "created_at"::timestamp))) AND (('1e-07'::float OPERATOR(pg_catalog.<=) operand_) AND (operand_ OPERATOR(pg_catalog.<=) '1e+16'::float)))) THEN
    IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) "ups") AND ("ups" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) THEN
      ignored := rankstats._reject_range('hot_score', 'ups'::pg_catalog.text, "ups", '0.0'::float, '9007199254740992.0'::float);
    END IF;
    IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) "downs") AND ("downs" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) THEN
      ignored := rankstats._reject_range('hot_score', 'downs'::pg_catalog.text, "downs", '0.0'::float, '9007199254740992.0'::float);
    END IF;
    IF (NOT pg_catalog.isfinite(pg_catalog.timezone('0 hours'::interval, "created_at"::timestamp))) THEN
      ignored := rankstats._reject('hot_score', 'created_at'::pg_catalog.text, pg_catalog.date_part('epoch', pg_catalog.timezone('0 hours'::interval, pg_catalog.timezone('0 hours'::interval, "created_at"::timestamp))), 'finite'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
    operand__2 := pg_catalog.date_part('epoch', "period");
    IF (NOT (('1e-07'::float OPERATOR(pg_catalog.<=) operand__2) AND (operand__2 OPERATOR(pg_catalog.<=) '1e+16'::float))) THEN
      ignored := rankstats._reject('hot_score', 'period'::pg_catalog.text, pg_catalog.date_part('epoch', "period"), 'a positive, finite number of seconds'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
  END IF;
  RETURN ((CASE WHEN ("ups" OPERATOR(pg_catalog.>=) "downs") THEN pg_catalog.log10(pg_catalog.float8larger('1.0'::float, ("ups" OPERATOR(pg_catalog.-) "downs"))) ELSE (OPERATOR(pg_catalog.-) pg_catalog.log10(pg_catalog.float8larger('1.0'::float, (OPERATOR(pg_catalog.-) ("ups" OPERATOR(pg_catalog.-) "downs"))))) END) OPERATOR(pg_catalog.+) ((pg_catalog.date_part('epoch', (pg_catalog.timezone('0 hours'::interval, "created_at"::timestamp) OPERATOR(pg_catalog.-) '2000-01-01 00:00+00'::timestamp with time zone)) OPERATOR(pg_catalog.+) '946684800.0'::float) OPERATOR(pg_catalog./) pg_catalog.date_part('epoch', "period")));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats._hot_score(double precision, double precision, date, interval) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats.hot_score("ups" double precision, "downs" double precision, "created_at" date, "period" interval DEFAULT '45000 seconds')
RETURNS double precision
IMMUTABLE PARALLEL SAFE COST 39 LANGUAGE sql RETURN (CASE
  WHEN ((((('0.0'::float <= "ups") AND ("ups" <= '9007199254740992.0'::float)) AND (('0.0'::float <= "downs") AND ("downs" <= '9007199254740992.0'::float))) AND pg_catalog.isfinite(pg_catalog.timezone('0 hours'::interval, "created_at"::timestamp))) AND (('1e-07'::float <= pg_catalog.date_part('epoch', "period")) AND (pg_catalog.date_part('epoch', "period") <= '1e+16'::float))) THEN ((CASE
  WHEN float8ge("ups", "downs") THEN pg_catalog.log10(pg_catalog.float8larger('1.0'::float, float8mi("ups", "downs"))) ELSE (- pg_catalog.log10(pg_catalog.float8larger('1.0'::float, (- float8mi("ups", "downs"))))) END) + ((pg_catalog.date_part('epoch', (pg_catalog.timezone('0 hours'::interval, "created_at"::timestamp) - '2000-01-01 00:00+00'::timestamp with time zone)) + '946684800.0'::float) / pg_catalog.date_part('epoch', "period"))) ELSE rankstats._hot_score("ups", "downs", "created_at", "period") END);
COMMENT ON FUNCTION rankstats.hot_score(double precision, double precision, date, interval) IS 'Votes on a log scale plus age: ten times the net votes is worth one period. A time without a zone is read as UTC.';

CREATE OR REPLACE FUNCTION rankstats._midrank_step("state" circle, "value" double precision)
RETURNS circle
IMMUTABLE PARALLEL SAFE COST 85 LANGUAGE plpgsql AS $$
BEGIN
  RETURN CASE
    WHEN value OPERATOR(pg_catalog.>) (pg_catalog.center(state))[1] AND pg_catalog.float8gt(pg_catalog.radius(state), 0) AND value OPERATOR(pg_catalog.<>) 'NaN'
      THEN pg_catalog.circle(pg_catalog.point(pg_catalog.float8pl((pg_catalog.center(state))[0], 1), value), pg_catalog.float8pl((pg_catalog.center(state))[0], 1))
    WHEN value OPERATOR(pg_catalog.=) (pg_catalog.center(state))[1] AND pg_catalog.float8gt(pg_catalog.radius(state), 0)
      THEN pg_catalog.circle(pg_catalog.point(pg_catalog.float8pl((pg_catalog.center(state))[0], 1), value), pg_catalog.float8pl(pg_catalog.radius(state), 0.5))
    WHEN value IS NULL THEN pg_catalog.circle(pg_catalog.point((pg_catalog.center(state))[0], (pg_catalog.center(state))[1]), 0)
    WHEN pg_catalog.float8eq((pg_catalog.center(state))[0], 0) AND value OPERATOR(pg_catalog.<>) 'NaN' THEN pg_catalog.circle(pg_catalog.point(1, value), 1)
    WHEN rankstats._reject_midrank('midrank', rankstats._format_number(value), coalesce(rankstats._format_number((pg_catalog.center(state))[1]), ''),
      (value OPERATOR(pg_catalog.<) (pg_catalog.center(state))[1]) IS TRUE) IS NULL THEN NULL
  END;
END
$$;
COMMENT ON FUNCTION rankstats._midrank_step(circle, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats._midrank_final("state" circle)
RETURNS double precision
IMMUTABLE PARALLEL SAFE COST 45 LANGUAGE plpgsql AS $$
BEGIN
  RETURN CASE WHEN pg_catalog.float8gt(pg_catalog.radius(state), 0) THEN pg_catalog.radius(state) END;
END
$$;
COMMENT ON FUNCTION rankstats._midrank_final(circle) IS 'Internal.';

CREATE OR REPLACE AGGREGATE rankstats.midrank("value" double precision) (STYPE = circle, PARALLEL = SAFE, INITCOND = '<(0,0),0>', SFUNC = rankstats._midrank_step, FINALFUNC = rankstats._midrank_final);
COMMENT ON AGGREGATE rankstats.midrank(double precision) IS 'Use as midrank(x) OVER (ORDER BY x): ties get their average rank, and NULL gets NULL.';

IF to_regtype('rankstats._midrank_of_bigint') IS NULL THEN
CREATE TYPE rankstats._midrank_of_bigint AS ("seen" double precision, "previous" bigint, "rank" double precision);
END IF;
COMMENT ON TYPE rankstats._midrank_of_bigint IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats._midrank_step("state" rankstats._midrank_of_bigint, "value" bigint)
RETURNS rankstats._midrank_of_bigint
IMMUTABLE PARALLEL SAFE COST 85 LANGUAGE plpgsql AS $$
BEGIN
  RETURN CASE
    WHEN value OPERATOR(pg_catalog.>) state.previous AND pg_catalog.float8gt(state.rank, 0) AND true
      THEN ROW(pg_catalog.float8pl(state.seen, 1), value, pg_catalog.float8pl(state.seen, 1))::rankstats._midrank_of_bigint
    WHEN value OPERATOR(pg_catalog.=) state.previous AND pg_catalog.float8gt(state.rank, 0)
      THEN ROW(pg_catalog.float8pl(state.seen, 1), value, pg_catalog.float8pl(state.rank, 0.5))::rankstats._midrank_of_bigint
    WHEN value IS NULL THEN ROW(state.seen, state.previous, 0)::rankstats._midrank_of_bigint
    WHEN pg_catalog.float8eq(state.seen, 0) AND true THEN ROW(1, value, 1)::rankstats._midrank_of_bigint
    WHEN rankstats._reject_midrank('midrank', value::pg_catalog.text, coalesce(state.previous::pg_catalog.text, ''),
      (value OPERATOR(pg_catalog.<) state.previous) IS TRUE) IS NULL THEN NULL
  END;
END
$$;
COMMENT ON FUNCTION rankstats._midrank_step(rankstats._midrank_of_bigint, bigint) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats._midrank_final("state" rankstats._midrank_of_bigint)
RETURNS double precision
IMMUTABLE PARALLEL SAFE COST 45 LANGUAGE plpgsql AS $$
BEGIN
  RETURN CASE WHEN pg_catalog.float8gt(state.rank, 0) THEN state.rank END;
END
$$;
COMMENT ON FUNCTION rankstats._midrank_final(rankstats._midrank_of_bigint) IS 'Internal.';

CREATE OR REPLACE AGGREGATE rankstats.midrank("value" bigint) (STYPE = rankstats._midrank_of_bigint, PARALLEL = SAFE, INITCOND = '(0,,0)', SFUNC = rankstats._midrank_step, FINALFUNC = rankstats._midrank_final);
COMMENT ON AGGREGATE rankstats.midrank(bigint) IS 'Use as midrank(x) OVER (ORDER BY x): ties get their average rank, and NULL gets NULL.';

IF to_regtype('rankstats._midrank_of_numeric') IS NULL THEN
CREATE TYPE rankstats._midrank_of_numeric AS ("seen" double precision, "previous" numeric, "rank" double precision);
END IF;
COMMENT ON TYPE rankstats._midrank_of_numeric IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats._midrank_step("state" rankstats._midrank_of_numeric, "value" numeric)
RETURNS rankstats._midrank_of_numeric
IMMUTABLE PARALLEL SAFE COST 85 LANGUAGE plpgsql AS $$
BEGIN
  RETURN CASE
    WHEN value OPERATOR(pg_catalog.>) state.previous AND pg_catalog.float8gt(state.rank, 0) AND value OPERATOR(pg_catalog.<>) 'NaN'
      THEN ROW(pg_catalog.float8pl(state.seen, 1), value, pg_catalog.float8pl(state.seen, 1))::rankstats._midrank_of_numeric
    WHEN value OPERATOR(pg_catalog.=) state.previous AND pg_catalog.float8gt(state.rank, 0)
      THEN ROW(pg_catalog.float8pl(state.seen, 1), value, pg_catalog.float8pl(state.rank, 0.5))::rankstats._midrank_of_numeric
    WHEN value IS NULL THEN ROW(state.seen, state.previous, 0)::rankstats._midrank_of_numeric
    WHEN pg_catalog.float8eq(state.seen, 0) AND value OPERATOR(pg_catalog.<>) 'NaN' THEN ROW(1, value, 1)::rankstats._midrank_of_numeric
    WHEN rankstats._reject_midrank('midrank', value::pg_catalog.text, coalesce(state.previous::pg_catalog.text, ''),
      (value OPERATOR(pg_catalog.<) state.previous) IS TRUE) IS NULL THEN NULL
  END;
END
$$;
COMMENT ON FUNCTION rankstats._midrank_step(rankstats._midrank_of_numeric, numeric) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats._midrank_final("state" rankstats._midrank_of_numeric)
RETURNS double precision
IMMUTABLE PARALLEL SAFE COST 45 LANGUAGE plpgsql AS $$
BEGIN
  RETURN CASE WHEN pg_catalog.float8gt(state.rank, 0) THEN state.rank END;
END
$$;
COMMENT ON FUNCTION rankstats._midrank_final(rankstats._midrank_of_numeric) IS 'Internal.';

CREATE OR REPLACE AGGREGATE rankstats.midrank("value" numeric) (STYPE = rankstats._midrank_of_numeric, PARALLEL = SAFE, INITCOND = '(0,,0)', SFUNC = rankstats._midrank_step, FINALFUNC = rankstats._midrank_final);
COMMENT ON AGGREGATE rankstats.midrank(numeric) IS 'Use as midrank(x) OVER (ORDER BY x): ties get their average rank, and NULL gets NULL.';

IF to_regtype('rankstats._midrank_of_date') IS NULL THEN
CREATE TYPE rankstats._midrank_of_date AS ("seen" double precision, "previous" date, "rank" double precision);
END IF;
COMMENT ON TYPE rankstats._midrank_of_date IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats._midrank_step("state" rankstats._midrank_of_date, "value" date)
RETURNS rankstats._midrank_of_date
IMMUTABLE PARALLEL SAFE COST 85 LANGUAGE plpgsql AS $$
BEGIN
  RETURN CASE
    WHEN value OPERATOR(pg_catalog.>) state.previous AND pg_catalog.float8gt(state.rank, 0) AND true
      THEN ROW(pg_catalog.float8pl(state.seen, 1), value, pg_catalog.float8pl(state.seen, 1))::rankstats._midrank_of_date
    WHEN value OPERATOR(pg_catalog.=) state.previous AND pg_catalog.float8gt(state.rank, 0)
      THEN ROW(pg_catalog.float8pl(state.seen, 1), value, pg_catalog.float8pl(state.rank, 0.5))::rankstats._midrank_of_date
    WHEN value IS NULL THEN ROW(state.seen, state.previous, 0)::rankstats._midrank_of_date
    WHEN pg_catalog.float8eq(state.seen, 0) AND true THEN ROW(1, value, 1)::rankstats._midrank_of_date
    WHEN rankstats._reject_midrank('midrank', value::pg_catalog.text, coalesce(state.previous::pg_catalog.text, ''),
      (value OPERATOR(pg_catalog.<) state.previous) IS TRUE) IS NULL THEN NULL
  END;
END
$$;
COMMENT ON FUNCTION rankstats._midrank_step(rankstats._midrank_of_date, date) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats._midrank_final("state" rankstats._midrank_of_date)
RETURNS double precision
IMMUTABLE PARALLEL SAFE COST 45 LANGUAGE plpgsql AS $$
BEGIN
  RETURN CASE WHEN pg_catalog.float8gt(state.rank, 0) THEN state.rank END;
END
$$;
COMMENT ON FUNCTION rankstats._midrank_final(rankstats._midrank_of_date) IS 'Internal.';

CREATE OR REPLACE AGGREGATE rankstats.midrank("value" date) (STYPE = rankstats._midrank_of_date, PARALLEL = SAFE, INITCOND = '(0,,0)', SFUNC = rankstats._midrank_step, FINALFUNC = rankstats._midrank_final);
COMMENT ON AGGREGATE rankstats.midrank(date) IS 'Use as midrank(x) OVER (ORDER BY x): ties get their average rank, and NULL gets NULL.';

IF to_regtype('rankstats._midrank_of_time_without_time_zone') IS NULL THEN
CREATE TYPE rankstats._midrank_of_time_without_time_zone AS ("seen" double precision, "previous" time without time zone, "rank" double precision);
END IF;
COMMENT ON TYPE rankstats._midrank_of_time_without_time_zone IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats._midrank_step("state" rankstats._midrank_of_time_without_time_zone, "value" time without time zone)
RETURNS rankstats._midrank_of_time_without_time_zone
IMMUTABLE PARALLEL SAFE COST 85 LANGUAGE plpgsql AS $$
BEGIN
  RETURN CASE
    WHEN value OPERATOR(pg_catalog.>) state.previous AND pg_catalog.float8gt(state.rank, 0) AND true
      THEN ROW(pg_catalog.float8pl(state.seen, 1), value, pg_catalog.float8pl(state.seen, 1))::rankstats._midrank_of_time_without_time_zone
    WHEN value OPERATOR(pg_catalog.=) state.previous AND pg_catalog.float8gt(state.rank, 0)
      THEN ROW(pg_catalog.float8pl(state.seen, 1), value, pg_catalog.float8pl(state.rank, 0.5))::rankstats._midrank_of_time_without_time_zone
    WHEN value IS NULL THEN ROW(state.seen, state.previous, 0)::rankstats._midrank_of_time_without_time_zone
    WHEN pg_catalog.float8eq(state.seen, 0) AND true THEN ROW(1, value, 1)::rankstats._midrank_of_time_without_time_zone
    WHEN rankstats._reject_midrank('midrank', value::pg_catalog.text, coalesce(state.previous::pg_catalog.text, ''),
      (value OPERATOR(pg_catalog.<) state.previous) IS TRUE) IS NULL THEN NULL
  END;
END
$$;
COMMENT ON FUNCTION rankstats._midrank_step(rankstats._midrank_of_time_without_time_zone, time without time zone) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats._midrank_final("state" rankstats._midrank_of_time_without_time_zone)
RETURNS double precision
IMMUTABLE PARALLEL SAFE COST 45 LANGUAGE plpgsql AS $$
BEGIN
  RETURN CASE WHEN pg_catalog.float8gt(state.rank, 0) THEN state.rank END;
END
$$;
COMMENT ON FUNCTION rankstats._midrank_final(rankstats._midrank_of_time_without_time_zone) IS 'Internal.';

CREATE OR REPLACE AGGREGATE rankstats.midrank("value" time without time zone) (STYPE = rankstats._midrank_of_time_without_time_zone, PARALLEL = SAFE, INITCOND = '(0,,0)', SFUNC = rankstats._midrank_step, FINALFUNC = rankstats._midrank_final);
COMMENT ON AGGREGATE rankstats.midrank(time without time zone) IS 'Use as midrank(x) OVER (ORDER BY x): ties get their average rank, and NULL gets NULL.';

IF to_regtype('rankstats._midrank_of_timestamp_without_time_zone') IS NULL THEN
CREATE TYPE rankstats._midrank_of_timestamp_without_time_zone AS ("seen" double precision, "previous" timestamp without time zone, "rank" double precision);
END IF;
COMMENT ON TYPE rankstats._midrank_of_timestamp_without_time_zone IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats._midrank_step("state" rankstats._midrank_of_timestamp_without_time_zone, "value" timestamp without time zone)
RETURNS rankstats._midrank_of_timestamp_without_time_zone
IMMUTABLE PARALLEL SAFE COST 85 LANGUAGE plpgsql AS $$
BEGIN
  RETURN CASE
    WHEN value OPERATOR(pg_catalog.>) state.previous AND pg_catalog.float8gt(state.rank, 0) AND true
      THEN ROW(pg_catalog.float8pl(state.seen, 1), value, pg_catalog.float8pl(state.seen, 1))::rankstats._midrank_of_timestamp_without_time_zone
    WHEN value OPERATOR(pg_catalog.=) state.previous AND pg_catalog.float8gt(state.rank, 0)
      THEN ROW(pg_catalog.float8pl(state.seen, 1), value, pg_catalog.float8pl(state.rank, 0.5))::rankstats._midrank_of_timestamp_without_time_zone
    WHEN value IS NULL THEN ROW(state.seen, state.previous, 0)::rankstats._midrank_of_timestamp_without_time_zone
    WHEN pg_catalog.float8eq(state.seen, 0) AND true THEN ROW(1, value, 1)::rankstats._midrank_of_timestamp_without_time_zone
    WHEN rankstats._reject_midrank('midrank', value::pg_catalog.text, coalesce(state.previous::pg_catalog.text, ''),
      (value OPERATOR(pg_catalog.<) state.previous) IS TRUE) IS NULL THEN NULL
  END;
END
$$;
COMMENT ON FUNCTION rankstats._midrank_step(rankstats._midrank_of_timestamp_without_time_zone, timestamp without time zone) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats._midrank_final("state" rankstats._midrank_of_timestamp_without_time_zone)
RETURNS double precision
IMMUTABLE PARALLEL SAFE COST 45 LANGUAGE plpgsql AS $$
BEGIN
  RETURN CASE WHEN pg_catalog.float8gt(state.rank, 0) THEN state.rank END;
END
$$;
COMMENT ON FUNCTION rankstats._midrank_final(rankstats._midrank_of_timestamp_without_time_zone) IS 'Internal.';

CREATE OR REPLACE AGGREGATE rankstats.midrank("value" timestamp without time zone) (STYPE = rankstats._midrank_of_timestamp_without_time_zone, PARALLEL = SAFE, INITCOND = '(0,,0)', SFUNC = rankstats._midrank_step, FINALFUNC = rankstats._midrank_final);
COMMENT ON AGGREGATE rankstats.midrank(timestamp without time zone) IS 'Use as midrank(x) OVER (ORDER BY x): ties get their average rank, and NULL gets NULL.';

IF to_regtype('rankstats._midrank_of_timestamp_with_time_zone') IS NULL THEN
CREATE TYPE rankstats._midrank_of_timestamp_with_time_zone AS ("seen" double precision, "previous" timestamp with time zone, "rank" double precision);
END IF;
COMMENT ON TYPE rankstats._midrank_of_timestamp_with_time_zone IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats._midrank_step("state" rankstats._midrank_of_timestamp_with_time_zone, "value" timestamp with time zone)
RETURNS rankstats._midrank_of_timestamp_with_time_zone
IMMUTABLE PARALLEL SAFE COST 85 LANGUAGE plpgsql AS $$
BEGIN
  RETURN CASE
    WHEN value OPERATOR(pg_catalog.>) state.previous AND pg_catalog.float8gt(state.rank, 0) AND true
      THEN ROW(pg_catalog.float8pl(state.seen, 1), value, pg_catalog.float8pl(state.seen, 1))::rankstats._midrank_of_timestamp_with_time_zone
    WHEN value OPERATOR(pg_catalog.=) state.previous AND pg_catalog.float8gt(state.rank, 0)
      THEN ROW(pg_catalog.float8pl(state.seen, 1), value, pg_catalog.float8pl(state.rank, 0.5))::rankstats._midrank_of_timestamp_with_time_zone
    WHEN value IS NULL THEN ROW(state.seen, state.previous, 0)::rankstats._midrank_of_timestamp_with_time_zone
    WHEN pg_catalog.float8eq(state.seen, 0) AND true THEN ROW(1, value, 1)::rankstats._midrank_of_timestamp_with_time_zone
    WHEN rankstats._reject_midrank('midrank', value::pg_catalog.text, coalesce(state.previous::pg_catalog.text, ''),
      (value OPERATOR(pg_catalog.<) state.previous) IS TRUE) IS NULL THEN NULL
  END;
END
$$;
COMMENT ON FUNCTION rankstats._midrank_step(rankstats._midrank_of_timestamp_with_time_zone, timestamp with time zone) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats._midrank_final("state" rankstats._midrank_of_timestamp_with_time_zone)
RETURNS double precision
IMMUTABLE PARALLEL SAFE COST 45 LANGUAGE plpgsql AS $$
BEGIN
  RETURN CASE WHEN pg_catalog.float8gt(state.rank, 0) THEN state.rank END;
END
$$;
COMMENT ON FUNCTION rankstats._midrank_final(rankstats._midrank_of_timestamp_with_time_zone) IS 'Internal.';

CREATE OR REPLACE AGGREGATE rankstats.midrank("value" timestamp with time zone) (STYPE = rankstats._midrank_of_timestamp_with_time_zone, PARALLEL = SAFE, INITCOND = '(0,,0)', SFUNC = rankstats._midrank_step, FINALFUNC = rankstats._midrank_final);
COMMENT ON AGGREGATE rankstats.midrank(timestamp with time zone) IS 'Use as midrank(x) OVER (ORDER BY x): ties get their average rank, and NULL gets NULL.';

IF to_regtype('rankstats._midrank_of_interval') IS NULL THEN
CREATE TYPE rankstats._midrank_of_interval AS ("seen" double precision, "previous" interval, "rank" double precision);
END IF;
COMMENT ON TYPE rankstats._midrank_of_interval IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats._midrank_step("state" rankstats._midrank_of_interval, "value" interval)
RETURNS rankstats._midrank_of_interval
IMMUTABLE PARALLEL SAFE COST 85 LANGUAGE plpgsql AS $$
BEGIN
  RETURN CASE
    WHEN value OPERATOR(pg_catalog.>) state.previous AND pg_catalog.float8gt(state.rank, 0) AND true
      THEN ROW(pg_catalog.float8pl(state.seen, 1), value, pg_catalog.float8pl(state.seen, 1))::rankstats._midrank_of_interval
    WHEN value OPERATOR(pg_catalog.=) state.previous AND pg_catalog.float8gt(state.rank, 0)
      THEN ROW(pg_catalog.float8pl(state.seen, 1), value, pg_catalog.float8pl(state.rank, 0.5))::rankstats._midrank_of_interval
    WHEN value IS NULL THEN ROW(state.seen, state.previous, 0)::rankstats._midrank_of_interval
    WHEN pg_catalog.float8eq(state.seen, 0) AND true THEN ROW(1, value, 1)::rankstats._midrank_of_interval
    WHEN rankstats._reject_midrank('midrank', value::pg_catalog.text, coalesce(state.previous::pg_catalog.text, ''),
      (value OPERATOR(pg_catalog.<) state.previous) IS TRUE) IS NULL THEN NULL
  END;
END
$$;
COMMENT ON FUNCTION rankstats._midrank_step(rankstats._midrank_of_interval, interval) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats._midrank_final("state" rankstats._midrank_of_interval)
RETURNS double precision
IMMUTABLE PARALLEL SAFE COST 45 LANGUAGE plpgsql AS $$
BEGIN
  RETURN CASE WHEN pg_catalog.float8gt(state.rank, 0) THEN state.rank END;
END
$$;
COMMENT ON FUNCTION rankstats._midrank_final(rankstats._midrank_of_interval) IS 'Internal.';

CREATE OR REPLACE AGGREGATE rankstats.midrank("value" interval) (STYPE = rankstats._midrank_of_interval, PARALLEL = SAFE, INITCOND = '(0,,0)', SFUNC = rankstats._midrank_step, FINALFUNC = rankstats._midrank_final);
COMMENT ON AGGREGATE rankstats.midrank(interval) IS 'Use as midrank(x) OVER (ORDER BY x): ties get their average rank, and NULL gets NULL.';

CREATE OR REPLACE FUNCTION rankstats.norm_cdf("x" double precision, "mean" double precision DEFAULT 0, "sd" double precision DEFAULT 1)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 280 LANGUAGE plpython3u AS $python$
global FUNCTION, erfc, raise_error, refuse, hide_frames, format_number, _reject_nan, _reject, _reject_range
if not SD:
    FUNCTION = 'norm_cdf'
    from math import erfc
    def raise_error(function, message, hint, sqlstate):
        error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
        error.sqlstate = sqlstate
        error.hint = hint or None
        raise error
    def refuse(message, hint):
        raise_error(FUNCTION, message, hint, '22023')
    def hide_frames(error):
        error.__traceback__ = None
    def format_number(x):
        if 1000000000000000.0 <= abs(x) < 1e+16:
            return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
        return repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity').removesuffix('.0')
    def _reject_nan(name_, value_):
        _reject(name_, value_, 'a number', '')
    def _reject(name_, value_, allowed_, hint_):
        refuse(name_ + ' is ' + format_number(value_) + ', but must be ' + allowed_, hint_)
    def _reject_range(name_, value_, low_, high_):
        _reject(name_, value_, 'between ' + format_number(low_) + ' and ' + format_number(high_), '')
    SD['loaded'] = True
try:
    x_, mean_, sd_ = args
    if not ((x_ <= 1e309 and (-1e+150 <= mean_ and mean_ <= 1e+150)) and (1e-150 <= sd_ and sd_ <= 1e+150)):
        if not x_ <= 1e309:
            _reject_nan('x', x_)
        if not (-1e+150 <= mean_ and mean_ <= 1e+150):
            _reject_range('mean', mean_, -1e+150, 1e+150)
        if not (1e-150 <= sd_ and sd_ <= 1e+150):
            _reject_range('sd', sd_, 1e-150, 1e+150)
        return 0.5 * erfc(-0.7071067811865476 * ((x_ - mean_) / sd_))
    return 0.5 * erfc(-0.7071067811865476 * ((x_ - mean_) / sd_))
except plpy.Error as error:
    hide_frames(error)
    raise
$python$;
COMMENT ON FUNCTION rankstats.norm_cdf(double precision, double precision, double precision) IS 'The share of a normal distribution at or below x.';

CREATE OR REPLACE FUNCTION rankstats.norm_logcdf("x" double precision, "mean" double precision DEFAULT 0, "sd" double precision DEFAULT 1)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 310 LANGUAGE plpython3u AS $python$
global FUNCTION, erfc, log, log1p, raise_error, refuse, hide_frames, format_number, _reject_nan, _reject, _reject_range, _log_standard_cdf, _scaled_erfc
if not SD:
    FUNCTION = 'norm_logcdf'
    from math import erfc
    from math import log
    from math import log1p
    def raise_error(function, message, hint, sqlstate):
        error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
        error.sqlstate = sqlstate
        error.hint = hint or None
        raise error
    def refuse(message, hint):
        raise_error(FUNCTION, message, hint, '22023')
    def hide_frames(error):
        error.__traceback__ = None
    def format_number(x):
        if 1000000000000000.0 <= abs(x) < 1e+16:
            return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
        return repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity').removesuffix('.0')
    def _reject_nan(name_, value_):
        _reject(name_, value_, 'a number', '')
    def _reject(name_, value_, allowed_, hint_):
        refuse(name_ + ' is ' + format_number(value_) + ', but must be ' + allowed_, hint_)
    def _reject_range(name_, value_, low_, high_):
        _reject(name_, value_, 'between ' + format_number(low_) + ' and ' + format_number(high_), '')
    def _log_standard_cdf(z_):
        if z_ > 0.0:
            return log1p(-(0.5 * erfc(-0.7071067811865476 * -z_))) + 0.0
        if z_ > -30.0:
            return log(0.5 * erfc(-0.7071067811865476 * z_))
        if z_ < -1.8e+154:
            return -1e309
        return log(0.5 * _scaled_erfc(-0.7071067811865476 * z_)) - 0.5 * z_ * z_
    def _scaled_erfc(x_):
        x__2 = (x_ - 4.0) / (x_ + 4.0)
        return ((((((((((((((((((((((1.6403183696752708e-09 * x__2 + -6.984021100158542e-09) * x__2 + -1.673812797437216e-08) * x__2 + 9.290772873032215e-08) * x__2 + 7.202517584836005e-08) * x__2 + -8.019174684327191e-07) * x__2 + 2.968409172531307e-07) * x__2 + 5.6894090899650724e-06) * x__2 + -1.1224122281497544e-05) * x__2 + -2.4387691264306046e-05) * x__2 + 0.00015062257137043143) * x__2 + -0.0001992610018544279) * x__2 + -0.0007577735257382458) * x__2 + 0.005031971017234254) * x__2 + -0.016197734020451597) * x__2 + 0.03716751538360477) * x__2 + -0.06633036581541651) * x__2 + 0.0937328350110569) * x__2 + -0.10103906603618064) * x__2 + 0.06809705425420673) * x__2 + 0.015379652102618402) * x__2 + -0.139621116840557) * x__2 + 1.2329951186255526) / (1.0 + 2.0 * x_)
    SD['loaded'] = True
try:
    x_, mean_, sd_ = args
    if not ((x_ <= 1e309 and (-1e+150 <= mean_ and mean_ <= 1e+150)) and (1e-150 <= sd_ and sd_ <= 1e+150)):
        if not x_ <= 1e309:
            _reject_nan('x', x_)
        if not (-1e+150 <= mean_ and mean_ <= 1e+150):
            _reject_range('mean', mean_, -1e+150, 1e+150)
        if not (1e-150 <= sd_ and sd_ <= 1e+150):
            _reject_range('sd', sd_, 1e-150, 1e+150)
        return _log_standard_cdf((x_ - mean_) / sd_)
    return _log_standard_cdf((x_ - mean_) / sd_)
except plpy.Error as error:
    hide_frames(error)
    raise
$python$;
COMMENT ON FUNCTION rankstats.norm_logcdf(double precision, double precision, double precision) IS 'ln of the share of a normal distribution at or below x, also where that underflows.';

CREATE OR REPLACE FUNCTION rankstats.norm_logsf("x" double precision, "mean" double precision DEFAULT 0, "sd" double precision DEFAULT 1)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 320 LANGUAGE plpython3u AS $python$
global FUNCTION, erfc, log, log1p, raise_error, refuse, hide_frames, format_number, _reject_nan, _reject, _reject_range, _log_standard_cdf, _scaled_erfc
if not SD:
    FUNCTION = 'norm_logsf'
    from math import erfc
    from math import log
    from math import log1p
    def raise_error(function, message, hint, sqlstate):
        error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
        error.sqlstate = sqlstate
        error.hint = hint or None
        raise error
    def refuse(message, hint):
        raise_error(FUNCTION, message, hint, '22023')
    def hide_frames(error):
        error.__traceback__ = None
    def format_number(x):
        if 1000000000000000.0 <= abs(x) < 1e+16:
            return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
        return repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity').removesuffix('.0')
    def _reject_nan(name_, value_):
        _reject(name_, value_, 'a number', '')
    def _reject(name_, value_, allowed_, hint_):
        refuse(name_ + ' is ' + format_number(value_) + ', but must be ' + allowed_, hint_)
    def _reject_range(name_, value_, low_, high_):
        _reject(name_, value_, 'between ' + format_number(low_) + ' and ' + format_number(high_), '')
    def _log_standard_cdf(z_):
        if z_ > 0.0:
            return log1p(-(0.5 * erfc(-0.7071067811865476 * -z_))) + 0.0
        if z_ > -30.0:
            return log(0.5 * erfc(-0.7071067811865476 * z_))
        if z_ < -1.8e+154:
            return -1e309
        return log(0.5 * _scaled_erfc(-0.7071067811865476 * z_)) - 0.5 * z_ * z_
    def _scaled_erfc(x_):
        x__2 = (x_ - 4.0) / (x_ + 4.0)
        return ((((((((((((((((((((((1.6403183696752708e-09 * x__2 + -6.984021100158542e-09) * x__2 + -1.673812797437216e-08) * x__2 + 9.290772873032215e-08) * x__2 + 7.202517584836005e-08) * x__2 + -8.019174684327191e-07) * x__2 + 2.968409172531307e-07) * x__2 + 5.6894090899650724e-06) * x__2 + -1.1224122281497544e-05) * x__2 + -2.4387691264306046e-05) * x__2 + 0.00015062257137043143) * x__2 + -0.0001992610018544279) * x__2 + -0.0007577735257382458) * x__2 + 0.005031971017234254) * x__2 + -0.016197734020451597) * x__2 + 0.03716751538360477) * x__2 + -0.06633036581541651) * x__2 + 0.0937328350110569) * x__2 + -0.10103906603618064) * x__2 + 0.06809705425420673) * x__2 + 0.015379652102618402) * x__2 + -0.139621116840557) * x__2 + 1.2329951186255526) / (1.0 + 2.0 * x_)
    SD['loaded'] = True
try:
    x_, mean_, sd_ = args
    if not ((x_ <= 1e309 and (-1e+150 <= mean_ and mean_ <= 1e+150)) and (1e-150 <= sd_ and sd_ <= 1e+150)):
        if not x_ <= 1e309:
            _reject_nan('x', x_)
        if not (-1e+150 <= mean_ and mean_ <= 1e+150):
            _reject_range('mean', mean_, -1e+150, 1e+150)
        if not (1e-150 <= sd_ and sd_ <= 1e+150):
            _reject_range('sd', sd_, 1e-150, 1e+150)
        return _log_standard_cdf(-((x_ - mean_) / sd_))
    return _log_standard_cdf(-((x_ - mean_) / sd_))
except plpy.Error as error:
    hide_frames(error)
    raise
$python$;
COMMENT ON FUNCTION rankstats.norm_logsf(double precision, double precision, double precision) IS 'ln of the share of a normal distribution above x, also where that underflows.';

CREATE OR REPLACE FUNCTION rankstats.norm_pdf("x" double precision, "mean" double precision DEFAULT 0, "sd" double precision DEFAULT 1)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 320 LANGUAGE plpython3u AS $python$
global FUNCTION, exp, log, raise_error, refuse, hide_frames, format_number, _reject_nan, _reject, _reject_range
if not SD:
    FUNCTION = 'norm_pdf'
    from math import exp
    from math import log
    def raise_error(function, message, hint, sqlstate):
        error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
        error.sqlstate = sqlstate
        error.hint = hint or None
        raise error
    def refuse(message, hint):
        raise_error(FUNCTION, message, hint, '22023')
    def hide_frames(error):
        error.__traceback__ = None
    def format_number(x):
        if 1000000000000000.0 <= abs(x) < 1e+16:
            return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
        return repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity').removesuffix('.0')
    def _reject_nan(name_, value_):
        _reject(name_, value_, 'a number', '')
    def _reject(name_, value_, allowed_, hint_):
        refuse(name_ + ' is ' + format_number(value_) + ', but must be ' + allowed_, hint_)
    def _reject_range(name_, value_, low_, high_):
        _reject(name_, value_, 'between ' + format_number(low_) + ' and ' + format_number(high_), '')
    SD['loaded'] = True
try:
    x_, mean_, sd_ = args
    if not ((x_ <= 1e309 and (-1e+150 <= mean_ and mean_ <= 1e+150)) and (1e-150 <= sd_ and sd_ <= 1e+150)):
        if not x_ <= 1e309:
            _reject_nan('x', x_)
        if not (-1e+150 <= mean_ and mean_ <= 1e+150):
            _reject_range('mean', mean_, -1e+150, 1e+150)
        if not (1e-150 <= sd_ and sd_ <= 1e+150):
            _reject_range('sd', sd_, 1e-150, 1e+150)
    z_ = (x_ - mean_) / sd_
    return exp(0.0 - (0.5 * z_ * z_ if abs(z_) > 1e-150 else 0.0) - log(sd_)) / 2.5066282746310007 if abs(z_) < 50.0 else 0.0
except plpy.Error as error:
    hide_frames(error)
    raise
$python$;
COMMENT ON FUNCTION rankstats.norm_pdf(double precision, double precision, double precision) IS 'The normal density at x.';

CREATE OR REPLACE FUNCTION rankstats.norm_ppf("q" double precision, "mean" double precision DEFAULT 0, "sd" double precision DEFAULT 1)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 270 LANGUAGE plpython3u AS $python$
global FUNCTION, _normal_dist_inv_cdf, raise_error, refuse, hide_frames, format_number, _reject_range, _reject
if not SD:
    FUNCTION = 'norm_ppf'
    from _statistics import _normal_dist_inv_cdf
    def raise_error(function, message, hint, sqlstate):
        error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
        error.sqlstate = sqlstate
        error.hint = hint or None
        raise error
    def refuse(message, hint):
        raise_error(FUNCTION, message, hint, '22023')
    def hide_frames(error):
        error.__traceback__ = None
    def format_number(x):
        if 1000000000000000.0 <= abs(x) < 1e+16:
            return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
        return repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity').removesuffix('.0')
    def _reject_range(name_, value_, low_, high_):
        _reject(name_, value_, 'between ' + format_number(low_) + ' and ' + format_number(high_), '')
    def _reject(name_, value_, allowed_, hint_):
        refuse(name_ + ' is ' + format_number(value_) + ', but must be ' + allowed_, hint_)
    SD['loaded'] = True
try:
    q_, mean_, sd_ = args
    if not (((0.0 < q_ and q_ < 1.0) and abs(mean_) <= 1e+150) and (1e-150 <= sd_ and sd_ <= 1e+150)):
        if not (0.0 <= q_ and q_ <= 1.0):
            _reject_range('q', q_, 0.0, 1.0)
        if not (-1e+150 <= mean_ and mean_ <= 1e+150):
            _reject_range('mean', mean_, -1e+150, 1e+150)
        if not (1e-150 <= sd_ and sd_ <= 1e+150):
            _reject_range('sd', sd_, 1e-150, 1e+150)
        return 1e309 if q_ == 1.0 else -1e309
    return mean_ + sd_ * _normal_dist_inv_cdf(q_, 0.0, 1.0)
except plpy.Error as error:
    hide_frames(error)
    raise
$python$;
COMMENT ON FUNCTION rankstats.norm_ppf(double precision, double precision, double precision) IS 'The point with a share q of a normal distribution below it.';

CREATE OR REPLACE FUNCTION rankstats.norm_sf("x" double precision, "mean" double precision DEFAULT 0, "sd" double precision DEFAULT 1)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 290 LANGUAGE plpython3u AS $python$
global FUNCTION, erfc, raise_error, refuse, hide_frames, format_number, _reject_nan, _reject, _reject_range
if not SD:
    FUNCTION = 'norm_sf'
    from math import erfc
    def raise_error(function, message, hint, sqlstate):
        error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
        error.sqlstate = sqlstate
        error.hint = hint or None
        raise error
    def refuse(message, hint):
        raise_error(FUNCTION, message, hint, '22023')
    def hide_frames(error):
        error.__traceback__ = None
    def format_number(x):
        if 1000000000000000.0 <= abs(x) < 1e+16:
            return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
        return repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity').removesuffix('.0')
    def _reject_nan(name_, value_):
        _reject(name_, value_, 'a number', '')
    def _reject(name_, value_, allowed_, hint_):
        refuse(name_ + ' is ' + format_number(value_) + ', but must be ' + allowed_, hint_)
    def _reject_range(name_, value_, low_, high_):
        _reject(name_, value_, 'between ' + format_number(low_) + ' and ' + format_number(high_), '')
    SD['loaded'] = True
try:
    x_, mean_, sd_ = args
    if not ((x_ <= 1e309 and (-1e+150 <= mean_ and mean_ <= 1e+150)) and (1e-150 <= sd_ and sd_ <= 1e+150)):
        if not x_ <= 1e309:
            _reject_nan('x', x_)
        if not (-1e+150 <= mean_ and mean_ <= 1e+150):
            _reject_range('mean', mean_, -1e+150, 1e+150)
        if not (1e-150 <= sd_ and sd_ <= 1e+150):
            _reject_range('sd', sd_, 1e-150, 1e+150)
        return 0.5 * erfc(-0.7071067811865476 * -((x_ - mean_) / sd_))
    return 0.5 * erfc(-0.7071067811865476 * -((x_ - mean_) / sd_))
except plpy.Error as error:
    hide_frames(error)
    raise
$python$;
COMMENT ON FUNCTION rankstats.norm_sf(double precision, double precision, double precision) IS 'The share of a normal distribution above x.';

CREATE OR REPLACE FUNCTION rankstats.normal_posterior("average" double precision, "n" double precision, "prior_mean" double precision, "between_sd" double precision, "within_sd" double precision, "confidence" double precision DEFAULT 0.95, "sides" integer DEFAULT 2)
RETURNS rankstats.mean_estimate
IMMUTABLE PARALLEL SAFE COST 800 LANGUAGE plpython3u AS $python$
global FUNCTION, _normal_dist_inv_cdf, sqrt, raise_error, refuse, hide_frames, format_number, _reject_range, _reject, _reject_confidence, _reject_sides
if not SD:
    FUNCTION = 'normal_posterior'
    from _statistics import _normal_dist_inv_cdf
    from math import sqrt
    def raise_error(function, message, hint, sqlstate):
        error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
        error.sqlstate = sqlstate
        error.hint = hint or None
        raise error
    def refuse(message, hint):
        raise_error(FUNCTION, message, hint, '22023')
    def hide_frames(error):
        error.__traceback__ = None
    def format_number(x):
        if 1000000000000000.0 <= abs(x) < 1e+16:
            return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
        return repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity').removesuffix('.0')
    def _reject_range(name_, value_, low_, high_):
        _reject(name_, value_, 'between ' + format_number(low_) + ' and ' + format_number(high_), '')
    def _reject(name_, value_, allowed_, hint_):
        refuse(name_ + ' is ' + format_number(value_) + ', but must be ' + allowed_, hint_)
    def _reject_confidence(name_, value_):
        hint_ = ''
        if 0.0 < value_ and value_ < 0.5:
            hint_ = 'Pass the confidence level, not alpha: 0.95 for an alpha of 0.05.'
        elif 1.0 <= value_ and value_ < 10.0:
            hint_ = 'Pass the confidence level, not a z value: 0.95 for a z of 1.96.'
        elif 10.0 <= value_ and value_ <= 100.0:
            hint_ = 'Pass a fraction, not a percentage: 0.95 for 95%.'
        _reject(name_, value_, 'at least 0.5 and less than 1', hint_)
    def _reject_sides(name_, value_):
        _reject(name_, value_ * 1.0, '1 or 2', '')
    SD['loaded'] = True
try:
    average_, n_, prior_mean_, between_sd_, within_sd_, confidence_, sides_ = args
    if (((prior_mean_ is None or between_sd_ is None) or within_sd_ is None) or confidence_ is None) or sides_ is None:
        return None
    if not (((((((average_ is None or (-1e+150 <= average_ and average_ <= 1e+150)) and (n_ is None or (0.0 <= n_ and n_ <= 9007199254740992.0))) and (-1e+150 <= prior_mean_ and prior_mean_ <= 1e+150)) and (0.0 <= between_sd_ and between_sd_ <= 1e+170)) and (0.0 <= within_sd_ and within_sd_ <= 1e+170)) and (0.5 <= confidence_ and confidence_ < 1.0)) and (sides_ == 2 or sides_ == 1)):
        if not (average_ is None or (-1e+150 <= average_ and average_ <= 1e+150)):
            _reject_range('average', average_, -1e+150, 1e+150)
        if not (n_ is None or (0.0 <= n_ and n_ <= 9007199254740992.0)):
            _reject_range('n', n_, 0.0, 9007199254740992.0)
        if not (-1e+150 <= prior_mean_ and prior_mean_ <= 1e+150):
            _reject_range('prior_mean', prior_mean_, -1e+150, 1e+150)
        if not (0.0 <= between_sd_ and between_sd_ <= 1e+170):
            _reject_range('between_sd', between_sd_, 0.0, 1e+170)
        if not (0.0 <= within_sd_ and within_sd_ <= 1e+170):
            _reject_range('within_sd', within_sd_, 0.0, 1e+170)
        if not (0.5 <= confidence_ and confidence_ < 1.0):
            _reject_confidence('confidence', confidence_)
        if not (sides_ == 2 or sides_ == 1):
            _reject_sides('sides', sides_)
    mean_ = prior_mean_
    sd_ = between_sd_
    if not n_ is None and n_ > 0.0:
        if average_ is None:
            return None
        se_ = within_sd_ / sqrt(n_)
        chosen_ = min(se_, between_sd_) / max(se_, between_sd_) if between_sd_ > 0.0 else 0.0
        weight_ = chosen_ * chosen_
        firmer_ = average_ if se_ < between_sd_ else prior_mean_
        mean_ = firmer_ + weight_ / (1.0 + weight_) * ((prior_mean_ if se_ < between_sd_ else average_) - firmer_)
        sd_ = min(se_, between_sd_) / sqrt(1.0 + weight_)
    margin_ = (0.0 - _normal_dist_inv_cdf((1.0 - confidence_) / sides_, 0.0, 1.0)) * sd_
    return (mean_ + 0.0, sd_ + 0.0, mean_ - margin_ + 0.0, mean_ + margin_ + 0.0)
except plpy.Error as error:
    hide_frames(error)
    raise
$python$;
COMMENT ON FUNCTION rankstats.normal_posterior(double precision, double precision, double precision, double precision, double precision, double precision, integer) IS 'The posterior mean and interval of a group''s mean, under a normal prior.';

CREATE OR REPLACE FUNCTION rankstats._normal_prior_model("average" bytea, "sd" bytea, "n" bytea, "occurrences" bytea, "is_first" boolean, "is_last" boolean)
RETURNS rankstats.normal_fit
IMMUTABLE PARALLEL SAFE STRICT COST 500000 LANGUAGE plpython3u AS $python$
global FUNCTION, chain, islice, ROWS_BETWEEN_CANCELS, lru_cache, os, sys, exp, isnan, log, sqrt, OLDEST_SCIPY, array, HELD, FEWEST_ROWS_FOR_NUMPY, BLOCK_ROWS, pieces_of, cancellable, raise_error, refuse, give_up, hide_frames, server_flag, allow_cancel, numpy_problem, row_count, as_array, as_vector, suits_numpy, run_model, gathered, blocks, kept_rows, fill, appended, row_by_row, distinct_rows, format_number, _reject_range, _reject, _reject_group_sd, _reml_slope, _reml_slope_on_arrays, _mean_at, _mean_at_on_arrays, _squares_at, _squares_at_on_arrays, _model, _model_on_arrays, import_numpy
if not SD:
    FUNCTION = 'normal_prior'
    from itertools import chain
    from itertools import islice
    ROWS_BETWEEN_CANCELS = 4096
    from functools import lru_cache
    import os
    import sys
    from math import exp
    from math import isnan
    from math import log
    from math import sqrt
    OLDEST_SCIPY = (1, 10)
    from array import array
    HELD = 'rankstats: columns'
    FEWEST_ROWS_FOR_NUMPY = 128
    BLOCK_ROWS = 8192
    def pieces_of(items):
        remaining = iter(items)
        while (piece := list(islice(remaining, ROWS_BETWEEN_CANCELS))):
            allow_cancel()
            yield piece
    def cancellable(items):
        return items if len(items) < 64 else chain.from_iterable(pieces_of(items))
    def raise_error(function, message, hint, sqlstate):
        error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
        error.sqlstate = sqlstate
        error.hint = hint or None
        raise error
    def refuse(message, hint):
        raise_error(FUNCTION, message, hint, '22023')
    def give_up(message):
        raise_error('rankstats', message, '', 'XX000')
    def hide_frames(error):
        error.__traceback__ = None
    @lru_cache
    def server_flag(name):
        try:
            import ctypes
            return ctypes.c_int.in_dll(ctypes.CDLL(None), name) if os.name == 'posix' else None
        except (ImportError, ValueError):
            return None
    def allow_cancel():
        if not server_flag('InterruptPending'):
            return
        if server_flag('QueryCancelPending') or server_flag('ProcDiePending'):
            plpy.info('rankstats: interrupted')
        elif server_flag('TransactionTimeoutPending') is not None:
            plpy.execute('SELECT')
    @lru_cache
    def numpy_problem():
        for library in ('OPENBLAS', 'OMP', 'MKL'):
            os.environ[library + '_NUM_THREADS'] = '1'
        try:
            import scipy
            if tuple(map(int, scipy.__version__.split('.')[:2])) < OLDEST_SCIPY:
                return 'has scipy ' + scipy.__version__ + ', which is older than 1.10'
            import_numpy()
        except Exception as error:
            return 'cannot import numpy and scipy (' + str(error).strip().partition('\n')[0] + ')'
        return ''
    def row_count(sent):
        return max(len(sent) - 20, 0) // 12
    def as_array(sent):
        words = array('I', sent[20:])
        del words[::3]
        column = array('d', words.tobytes())
        if sys.byteorder == 'little':
            column.byteswap()
        return column
    def as_vector(sent):
        return np.ndarray(row_count(sent), '>f8', sent, 24, (12,)).astype(float)
    def suits_numpy(rows):
        return rows >= FEWEST_ROWS_FOR_NUMPY and (not numpy_problem())
    def run_model(on_lists, on_arrays, columns, *scalars):
        if not suits_numpy(0 if columns[0] is None else len(columns[0])):
            return on_lists(*columns, *scalars)
        with np.errstate(all='ignore'):
            return on_arrays(*(x if x is None else np.asarray(x) for x in columns), *scalars)
    def gathered(pieces, is_first, is_last):
        if is_first:
            GD[HELD] = [array('d') for _ in pieces]
        columns = map(as_array, pieces)
        if row_count(pieces[0]) > row_count(pieces[-1]):
            numpy_problem()
            columns = distinct_rows(*map(as_vector, pieces[:-1]))
        for whole, column in zip(GD[HELD], columns):
            whole.frombytes(memoryview(column).cast('B'))
        return GD.pop(HELD) if is_last else None
    def blocks(start, stop, size=BLOCK_ROWS):
        for first in range(start, stop, size):
            allow_cancel()
            yield slice(first, min(first + size, stop))
    def kept_rows(values, rows, mask):
        column = values if np.ndim(values) else np.full(rows.stop - rows.start, values)
        return column if mask is True else column[mask]
    def fill(column, filled, values):
        column[filled:filled + len(values)] = values
        return filled + len(values)
    def appended(column, value):
        size, room = (len(column), column.base)
        if room is None or len(room) == size:
            room = np.resize(column, 2 * size + 8).copy()
        room[size] = value
        return room[:size + 1]
    def row_by_row(routine, fields, rows, mask, *arguments):
        size = rows.stop - rows.start
        results = np.zeros((fields, size) if fields else size)
        chosen = np.flatnonzero(np.broadcast_to(mask, size))
        if len(chosen):
            columns = [x * len(chosen) if isinstance(x, list) else np.broadcast_to(x, size)[chosen].tolist() for x in arguments]
            results.T[chosen] = list(map(routine, *columns))
        return results
    def distinct_rows(*columns):
        fields = [np.where(np.isnan(each), -np.pi, each) for each in columns]
        with np.errstate(all='ignore'):
            order = np.argsort(sum((each * np.pi ** (-3 * place) for place, each in enumerate(fields))))
        differs = np.zeros(len(order), bool)
        for each in fields:
            ordered = each[order]
            differs[1:] |= ordered[1:] != ordered[:-1]
        differs[0] = True
        starts = np.flatnonzero(differs)
        firsts = order[starts]
        return [*(each[firsts] for each in columns), np.diff(starts, append=len(order)) * 1.0]
    def format_number(x):
        if 1000000000000000.0 <= abs(x) < 1e+16:
            return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
        return repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity').removesuffix('.0')
    def _reject_range(name_, value_, low_, high_):
        _reject(name_, value_, 'between ' + format_number(low_) + ' and ' + format_number(high_), '')
    def _reject(name_, value_, allowed_, hint_):
        refuse(name_ + ' is ' + format_number(value_) + ', but must be ' + allowed_, hint_)
    def _reject_group_sd(name_, sd_):
        _reject_range(name_, sd_, 0.0, 1e+150)
    def _reml_slope(averages_, n_, weights_, squares_, freedom_, s_):
        size_ = len(n_)
        mean_ = _mean_at(averages_, n_, weights_, s_)
        total_ = 0.0
        for i_ in cancellable(range(0, size_)):
            total_ += weights_[i_] * (n_[i_] / (n_[i_] + s_))
        total__2 = 0.0
        for i__2 in cancellable(range(0, size_)):
            share_ = n_[i__2] / (n_[i__2] + s_)
            total__2 += weights_[i__2] * (share_ * share_)
        total__3 = 0.0
        for i__3 in cancellable(range(0, size_)):
            share__2 = n_[i__3] / (n_[i__3] + s_)
            total__3 += weights_[i__3] * (share__2 * share__2) * (averages_[i__3] - mean_) * (averages_[i__3] - mean_)
        return total_ - total__2 / total_ - freedom_ * (total__3 / (squares_ / s_ + _squares_at(averages_, n_, weights_, s_, mean_)))
    def _reml_slope_on_arrays(averages_, n_, weights_, squares_, freedom_, s_):
        size_ = len(n_)
        mean_ = _mean_at_on_arrays(averages_, n_, weights_, s_)
        total_ = 0.0
        for rows in blocks(0, size_):
            total_ += float(kept_rows(weights_[rows] * (n_[rows] / (n_[rows] + s_)), rows, True).sum())
        total__2 = 0.0
        for rows in blocks(0, size_):
            share_ = n_[rows] / (n_[rows] + s_)
            total__2 += float(kept_rows(weights_[rows] * (share_ * share_), rows, True).sum())
        total__3 = 0.0
        for rows in blocks(0, size_):
            share__2 = n_[rows] / (n_[rows] + s_)
            total__3 += float(kept_rows(weights_[rows] * (share__2 * share__2) * (averages_[rows] - mean_) * (averages_[rows] - mean_), rows, True).sum())
        return total_ - total__2 / total_ - freedom_ * (total__3 / (squares_ / s_ + _squares_at_on_arrays(averages_, n_, weights_, s_, mean_)))
    def _mean_at(averages_, n_, weights_, s_):
        size_ = len(n_)
        total_ = 0.0
        for i_ in cancellable(range(0, size_)):
            total_ += weights_[i_] * n_[i_] / (n_[i_] + s_) * averages_[i_]
        total__2 = 0.0
        for i__2 in cancellable(range(0, size_)):
            total__2 += weights_[i__2] * n_[i__2] / (n_[i__2] + s_)
        return total_ / total__2
    def _mean_at_on_arrays(averages_, n_, weights_, s_):
        size_ = len(n_)
        total_ = 0.0
        for rows in blocks(0, size_):
            total_ += float(kept_rows(weights_[rows] * n_[rows] / (n_[rows] + s_) * averages_[rows], rows, True).sum())
        total__2 = 0.0
        for rows in blocks(0, size_):
            total__2 += float(kept_rows(weights_[rows] * n_[rows] / (n_[rows] + s_), rows, True).sum())
        return total_ / total__2
    def _squares_at(averages_, n_, weights_, s_, mean_):
        total_ = 0.0
        for i_ in cancellable(range(0, len(n_))):
            total_ += weights_[i_] * n_[i_] / (n_[i_] + s_) * (averages_[i_] - mean_) * (averages_[i_] - mean_)
        return total_
    def _squares_at_on_arrays(averages_, n_, weights_, s_, mean_):
        total_ = 0.0
        for rows in blocks(0, len(n_)):
            total_ += float(kept_rows(weights_[rows] * n_[rows] / (n_[rows] + s_) * (averages_[rows] - mean_) * (averages_[rows] - mean_), rows, True).sum())
        return total_
    def _model(average_, sd_, n_, occurrences_):
        size_ = len(average_)
        total_ = 0.0
        for i_ in cancellable(range(0, size_)):
            value_ = average_[i_]
            if not (-1e+150 <= value_ and value_ <= 1e+150):
                total_ += 1.0
        if total_ == 0.0:
            checked_column_ = average_
        else:
            items_ = []
            for i__2 in cancellable(range(0, size_)):
                value__2 = average_[i__2]
                if not (-1e+150 <= value__2 and value__2 <= 1e+150):
                    _reject_range('average', value__2, -1e+150, 1e+150)
                items_.append(value__2)
            checked_column_ = items_
        average_ = checked_column_
        size__2 = len(sd_)
        total__2 = 0.0
        for i__3 in cancellable(range(0, size__2)):
            sd__2 = sd_[i__3]
            if not (isnan(sd__2) or (0.0 <= sd__2 and sd__2 <= 1e+150)):
                total__2 += 1.0
        if total__2 == 0.0:
            checked_column__2 = sd_
        else:
            items__2 = []
            for i__4 in cancellable(range(0, size__2)):
                value__3 = sd_[i__4]
                if not (isnan(value__3) or (0.0 <= value__3 and value__3 <= 1e+150)):
                    _reject_group_sd('sd', value__3)
                items__2.append(value__3)
            checked_column__2 = items__2
        sd_ = checked_column__2
        size__3 = len(n_)
        total__3 = 0.0
        for i__5 in cancellable(range(0, size__3)):
            value__4 = n_[i__5]
            if not (0.0 <= value__4 and value__4 <= 9007199254740992.0):
                total__3 += 1.0
        if total__3 == 0.0:
            checked_column__3 = n_
        else:
            items__3 = []
            for i__6 in cancellable(range(0, size__3)):
                value__5 = n_[i__6]
                if not (0.0 <= value__5 and value__5 <= 9007199254740992.0):
                    _reject_range('n', value__5, 0.0, 9007199254740992.0)
                items__3.append(value__5)
            checked_column__3 = items__3
        n_ = checked_column__3
        means_ = average_
        sds_ = sd_
        sizes_ = n_
        weights_ = occurrences_
        total__4 = 0.0
        for item_ in cancellable(n_):
            if item_ < 1e-30:
                total__4 += 1.0
        if total__4 > 0.0:
            items__4 = []
            items__4 = [i__7 for i__7 in cancellable(range(0, len(n_))) if n_[i__7] >= 1e-30]
            items__5 = []
            items__5 = [average_[item__2] for item__2 in cancellable(items__4)]
            items__6 = []
            items__6 = [sd_[item__3] for item__3 in cancellable(items__4)]
            means_ = items__5
            sds_ = items__6
            items__7 = []
            items__7 = [n_[item__4] for item__4 in cancellable(items__4)]
            items__8 = []
            items__8 = [occurrences_[item__5] for item__5 in cancellable(items__4)]
            sizes_ = items__7
            weights_ = items__8
        size__4 = len(sizes_)
        total__5 = 0.0
        for item__6 in cancellable(weights_):
            total__5 += item__6
        total__6 = 0.0
        for i__8 in cancellable(range(0, size__4)):
            total__6 += 0.0 if isnan(sds_[i__8]) else weights_[i__8] * max(sizes_[i__8] - 1.0, 0.0)
        if total__5 > 2.0:
            total__7 = 0.0
            for item__7 in cancellable(sizes_):
                if item__7 != sizes_[0]:
                    total__7 += 1.0
            chosen_ = total__7 > 0.0
        else:
            chosen_ = False
        if total__5 < 2.0 or (total__6 == 0.0 and (not chosen_)):
            return None
        total__8 = 0.0
        for i__9 in cancellable(range(0, size__4)):
            total__8 += weights_[i__9] * (means_[i__9] - means_[0])
        centre_ = means_[0] + total__8 / total__5
        total__9 = 0.0
        for item__8 in cancellable(means_):
            if not abs(item__8 - centre_) / 5e-10 <= abs(centre_):
                total__9 += 1.0
        varies_ = 0.0 if total__9 == 0.0 else 1.0
        total__10 = 0.0
        for i__10 in cancellable(range(0, size__4)):
            total__10 += varies_ * abs(means_[i__10] - centre_) + (sds_[i__10] if (0.0 if isnan(sds_[i__10]) else weights_[i__10] * max(sizes_[i__10] - 1.0, 0.0)) > 0.0 and (not sds_[i__10] / 5e-10 <= abs(means_[i__10])) else 0.0)
        if total__10 == 0.0:
            return (centre_ + 0.0, 0.0, 0.0, 0.0)
        total__11 = 0.0
        for i__11 in cancellable(range(0, size__4)):
            x_ = sds_[i__11] if (0.0 if isnan(sds_[i__11]) else weights_[i__11] * max(sizes_[i__11] - 1.0, 0.0)) > 0.0 and (not sds_[i__11] / 5e-10 <= abs(means_[i__11])) else 0.0
            x__2 = sds_[i__11] if (0.0 if isnan(sds_[i__11]) else weights_[i__11] * max(sizes_[i__11] - 1.0, 0.0)) > 0.0 and (not sds_[i__11] / 5e-10 <= abs(means_[i__11])) else 0.0
            total__11 += (0.0 if isnan(sds_[i__11]) else weights_[i__11] * max(sizes_[i__11] - 1.0, 0.0)) * (x_ / total__10 if abs(x_) / 1e-50 > total__10 else 0.0) * (x__2 / total__10 if abs(x__2) / 1e-50 > total__10 else 0.0)
        items__9 = []
        for item__9 in cancellable(means_):
            x__3 = item__9 - centre_
            items__9.append(varies_ * (x__3 / total__10 if abs(x__3) / 1e-50 > total__10 else 0.0))
        size__5 = len(sizes_)
        total__12 = 0.0
        for item__10 in cancellable(weights_):
            total__12 += item__10
        if total__6 > 0.0 and total__11 == 0.0:
            s_ = 0.0
            freedom_ = total__12 - 1.0
        else:
            freedom_ = total__6 + total__12 - 1.0
            size__6 = len(weights_)
            total__13 = 0.0
            for item__11 in cancellable(weights_):
                total__13 += item__11
            total__14 = 0.0
            for i__12 in cancellable(range(0, size__6)):
                if items__9[i__12] != 0.0:
                    total__14 += 1.0
            items__10 = []
            items__10 = [i__13 for i__13 in cancellable(range(0, size__6)) if i__13 * 0.6180339887498949 - i__13 * 0.6180339887498949 // 1.0 < min(max(128.0, size__6 / 256.0) * (weights_[i__13] / total__13 + 1.0 / size__6 + (1.0 / max(total__14, 1.0) if items__9[i__13] != 0.0 else 0.0)), 1.0)]
            items__11 = []
            items__11 = [weights_[item__12] / min(max(128.0, size__6 / 256.0) * (weights_[item__12] / total__13 + 1.0 / size__6 + (1.0 / max(total__14, 1.0) if items__9[item__12] != 0.0 else 0.0)), 1.0) for item__12 in cancellable(items__10)]
            items__12 = []
            items__12 = [items__9[item__13] for item__13 in cancellable(items__10)]
            items__13 = []
            items__13 = [sizes_[item__14] for item__14 in cancellable(items__10)]
            total__15 = 0.0
            for i__14 in cancellable(range(0, size__5)):
                total__15 += weights_[i__14] * sizes_[i__14]
            total__16 = 0.0
            for item__15 in cancellable(sizes_):
                total__16 += 1.0 / item__15
            settled_ = log(size__5 / total__16) - 2.0
            lowest_ = settled_ - 16.0 + (min(log(total__11 / freedom_) - 32.0, 0.0) if total__11 > 0.0 else 0.0)
            top_ = log(total__15)
            peaks_ = []
            falls_ = []
            above_ = 0.0
            for i__15 in range(0, 1000):
                x__4 = max(top_ - 1.25 * i__15, lowest_)
                here_ = _reml_slope(items__12, items__13, items__11, total__11, freedom_, exp(x__4))
                if here_ > 0.0 and 0.0 >= above_:
                    peaks_.append(min(x__4 + 1.25 * here_ / (here_ - above_), top_))
                    falls_.append((here_ - above_) / 1.25)
                elif here_ <= 0.0 and x__4 == lowest_:
                    peaks_.append(x__4)
                    falls_.append(1.0)
                if x__4 == lowest_ or (here_ > 0.0 and x__4 < settled_):
                    scan_ = peaks_
                    scan__2 = falls_
                    break
                above_ = here_
            else:
                give_up("the scan for a prior's strength did not end")
            best_ = top_
            for i__16 in cancellable(range(0, len(scan_))):
                slope_ = scan__2[i__16]
                last_x_ = 1e309
                last_y_ = 0.0
                reach_ = 1.0
                x__5 = min(max(scan_[i__16], lowest_), top_)
                below_ = -1e309
                above__2 = 1e309
                for i__17 in range(0, 500):
                    y_ = -_reml_slope(items__12, items__13, items__11, total__11, freedom_, exp(x__5))
                    span_ = 1.0
                    if last_x_ < 1e309:
                        span_ = abs(x__5 - last_x_)
                        secant_ = (y_ - last_y_) / (x__5 - last_x_)
                        if span_ > 1e-09:
                            slope_ = secant_ if secant_ > 0.0 else 0.5 * slope_
                    last_x_ = x__5
                    last_y_ = y_
                    step_ = -y_ / slope_
                    following_ = min(max(x__5 + min(max(step_, -reach_), reach_), lowest_), top_)
                    if abs(step_) < min(0.001 / span_, sqrt(0.001)) or following_ == x__5:
                        find_root_ = following_
                        break
                    if step_ > 0.0:
                        below_ = x__5
                    else:
                        above__2 = x__5
                    if above__2 - below_ < 1e-15 * (1.0 + abs(x__5)):
                        find_root_ = x__5
                        break
                    if abs(step_) > reach_:
                        reach_ = reach_ * 2.0
                    x__5 = following_ if below_ < following_ and following_ < above__2 else 0.5 * (below_ + above__2)
                else:
                    give_up('a root was not found')
                slope__2 = slope_
                last_x__2 = 1e309
                last_y__2 = 0.0
                reach__2 = 1.0
                x__6 = min(max(find_root_, lowest_), top_)
                below__2 = -1e309
                above__3 = 1e309
                for i__18 in range(0, 500):
                    y__2 = -_reml_slope(items__9, sizes_, weights_, total__11, freedom_, exp(x__6))
                    span__2 = 1.0
                    if last_x__2 < 1e309:
                        span__2 = abs(x__6 - last_x__2)
                        secant__2 = (y__2 - last_y__2) / (x__6 - last_x__2)
                        if span__2 > 1e-09:
                            slope__2 = secant__2 if secant__2 > 0.0 else 0.5 * slope__2
                    last_x__2 = x__6
                    last_y__2 = y__2
                    step__2 = -y__2 / slope__2
                    following__2 = min(max(x__6 + min(max(step__2, -reach__2), reach__2), lowest_), top_)
                    if abs(step__2) < min(1e-11 / span__2, sqrt(1e-11)) or following__2 == x__6:
                        find_root__2 = following__2
                        break
                    if step__2 > 0.0:
                        below__2 = x__6
                    else:
                        above__3 = x__6
                    if above__3 - below__2 < 1e-15 * (1.0 + abs(x__6)):
                        find_root__2 = x__6
                        break
                    if abs(step__2) > reach__2:
                        reach__2 = reach__2 * 2.0
                    x__6 = following__2 if below__2 < following__2 and following__2 < above__3 else 0.5 * (below__2 + above__3)
                else:
                    give_up('a root was not found')
                if i__16 == 0:
                    chosen__2 = True
                else:
                    panels_ = 1 + int(abs(find_root__2 - best_) / 5.0)
                    width_ = (find_root__2 - best_) / panels_
                    rise_ = 0.0
                    for i__19 in cancellable(range(0, panels_)):
                        for i__20 in range(0, 10):
                            rise_ = rise_ + (0.03333567215434407, 0.0747256745752903, 0.10954318125799102, 0.13463335965499817, 0.14776211235737644, 0.14776211235737644, 0.13463335965499817, 0.10954318125799102, 0.0747256745752903, 0.03333567215434407)[i__20] * _reml_slope(items__9, sizes_, weights_, total__11, freedom_, exp(best_ + width_ * (i__19 + (0.01304673574141414, 0.06746831665550775, 0.1602952158504878, 0.2833023029353764, 0.4255628305091844, 0.5744371694908156, 0.7166976970646236, 0.8397047841495122, 0.9325316833444922, 0.9869532642585859)[i__20])))
                    chosen__2 = rise_ * width_ > 0.0
                if chosen__2:
                    best_ = find_root__2
            s_ = total__15 if best_ == log(total__15) else 0.0 if best_ == lowest_ else exp(best_)
        mean_ = _mean_at(items__9, sizes_, weights_, s_)
        member_ = sqrt((_squares_at(items__9, sizes_, weights_, s_, mean_) + (total__11 / s_ if s_ > 0.0 else 0.0)) / freedom_)
        return (centre_ + mean_ * total__10 + 0.0, member_ * total__10, member_ * sqrt(s_) * total__10, s_)
    def _model_on_arrays(average_, sd_, n_, occurrences_):
        size_ = len(average_)
        total_ = 0.0
        for rows in blocks(0, size_):
            value_ = average_[rows]
            holds1 = np.logical_not((-1e+150 <= value_) & (value_ <= 1e+150))
            if np.count_nonzero(holds1):
                total_ += float(kept_rows(1.0, rows, holds1).sum())
        if total_ == 0.0:
            checked_column_ = average_
        else:
            items_ = np.zeros(0, float)
            items_ = np.empty(max(size_ - 0, 0), items_.dtype)
            filled = 0
            for rows in blocks(0, size_):
                value__2 = average_[rows]
                holds1 = np.logical_not((-1e+150 <= value__2) & (value__2 <= 1e+150))
                if np.count_nonzero(holds1):
                    row_by_row(_reject_range, 0, rows, holds1, ['average'], value__2, [-1e+150], [1e+150])
                filled = fill(items_, filled, kept_rows(value__2, rows, True))
            items_ = items_[:filled]
            checked_column_ = items_
        average_ = checked_column_
        size__2 = len(sd_)
        total__2 = 0.0
        for rows in blocks(0, size__2):
            sd__2 = sd_[rows]
            holds1 = np.logical_not(np.isnan(sd__2) | (0.0 <= sd__2) & (sd__2 <= 1e+150))
            if np.count_nonzero(holds1):
                total__2 += float(kept_rows(1.0, rows, holds1).sum())
        if total__2 == 0.0:
            checked_column__2 = sd_
        else:
            items__2 = np.zeros(0, float)
            items__2 = np.empty(max(size__2 - 0, 0), items__2.dtype)
            filled = 0
            for rows in blocks(0, size__2):
                value__3 = sd_[rows]
                holds1 = np.logical_not(np.isnan(value__3) | (0.0 <= value__3) & (value__3 <= 1e+150))
                if np.count_nonzero(holds1):
                    row_by_row(_reject_group_sd, 0, rows, holds1, ['sd'], value__3)
                filled = fill(items__2, filled, kept_rows(value__3, rows, True))
            items__2 = items__2[:filled]
            checked_column__2 = items__2
        sd_ = checked_column__2
        size__3 = len(n_)
        total__3 = 0.0
        for rows in blocks(0, size__3):
            value__4 = n_[rows]
            holds1 = np.logical_not((0.0 <= value__4) & (value__4 <= 9007199254740992.0))
            if np.count_nonzero(holds1):
                total__3 += float(kept_rows(1.0, rows, holds1).sum())
        if total__3 == 0.0:
            checked_column__3 = n_
        else:
            items__3 = np.zeros(0, float)
            items__3 = np.empty(max(size__3 - 0, 0), items__3.dtype)
            filled = 0
            for rows in blocks(0, size__3):
                value__5 = n_[rows]
                holds1 = np.logical_not((0.0 <= value__5) & (value__5 <= 9007199254740992.0))
                if np.count_nonzero(holds1):
                    row_by_row(_reject_range, 0, rows, holds1, ['n'], value__5, [0.0], [9007199254740992.0])
                filled = fill(items__3, filled, kept_rows(value__5, rows, True))
            items__3 = items__3[:filled]
            checked_column__3 = items__3
        n_ = checked_column__3
        means_ = average_
        sds_ = sd_
        sizes_ = n_
        weights_ = occurrences_
        total__4 = 0.0
        column = n_
        for rows in blocks(0, len(column)):
            item_ = column[rows]
            holds1 = item_ < 1e-30
            if np.count_nonzero(holds1):
                total__4 += float(kept_rows(1.0, rows, holds1).sum())
        if total__4 > 0.0:
            items__4 = np.zeros(0, int)
            items__4 = np.empty(max(len(n_) - 0, 0), items__4.dtype)
            filled = 0
            for rows in blocks(0, len(n_)):
                i__7 = np.arange(rows.start, rows.stop)
                holds1 = n_[rows] >= 1e-30
                if np.count_nonzero(holds1):
                    filled = fill(items__4, filled, kept_rows(i__7, rows, holds1))
            items__4 = items__4[:filled]
            items__5 = np.zeros(0, float)
            column = items__4
            items__5 = np.empty(max(len(column) - 0, 0), items__5.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__2 = column[rows]
                filled = fill(items__5, filled, kept_rows(np.take(average_, item__2, mode='clip'), rows, True))
            items__5 = items__5[:filled]
            items__6 = np.zeros(0, float)
            column = items__4
            items__6 = np.empty(max(len(column) - 0, 0), items__6.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__3 = column[rows]
                filled = fill(items__6, filled, kept_rows(np.take(sd_, item__3, mode='clip'), rows, True))
            items__6 = items__6[:filled]
            means_ = items__5
            sds_ = items__6
            items__7 = np.zeros(0, float)
            column = items__4
            items__7 = np.empty(max(len(column) - 0, 0), items__7.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__4 = column[rows]
                filled = fill(items__7, filled, kept_rows(np.take(n_, item__4, mode='clip'), rows, True))
            items__7 = items__7[:filled]
            items__8 = np.zeros(0, float)
            column = items__4
            items__8 = np.empty(max(len(column) - 0, 0), items__8.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__5 = column[rows]
                filled = fill(items__8, filled, kept_rows(np.take(occurrences_, item__5, mode='clip'), rows, True))
            items__8 = items__8[:filled]
            sizes_ = items__7
            weights_ = items__8
        size__4 = len(sizes_)
        total__5 = 0.0
        column = weights_
        for rows in blocks(0, len(column)):
            item__6 = column[rows]
            total__5 += float(kept_rows(item__6, rows, True).sum())
        total__6 = 0.0
        for rows in blocks(0, size__4):
            total__6 += float(kept_rows(np.where(np.isnan(sds_[rows]), 0.0, weights_[rows] * np.maximum(sizes_[rows] - 1.0, 0.0)), rows, True).sum())
        if total__5 > 2.0:
            total__7 = 0.0
            column = sizes_
            for rows in blocks(0, len(column)):
                item__7 = column[rows]
                holds1 = item__7 != float(sizes_[0])
                if np.count_nonzero(holds1):
                    total__7 += float(kept_rows(1.0, rows, holds1).sum())
            chosen_ = total__7 > 0.0
        else:
            chosen_ = False
        if total__5 < 2.0 or (total__6 == 0.0 and (not chosen_)):
            return None
        total__8 = 0.0
        for rows in blocks(0, size__4):
            total__8 += float(kept_rows(weights_[rows] * (means_[rows] - float(means_[0])), rows, True).sum())
        centre_ = float(means_[0]) + total__8 / total__5
        total__9 = 0.0
        column = means_
        for rows in blocks(0, len(column)):
            item__8 = column[rows]
            holds1 = np.logical_not(np.abs(item__8 - centre_) / 5e-10 <= abs(centre_))
            if np.count_nonzero(holds1):
                total__9 += float(kept_rows(1.0, rows, holds1).sum())
        varies_ = 0.0 if total__9 == 0.0 else 1.0
        total__10 = 0.0
        for rows in blocks(0, size__4):
            total__10 += float(kept_rows(varies_ * np.abs(means_[rows] - centre_) + np.where((np.where(np.isnan(sds_[rows]), 0.0, weights_[rows] * np.maximum(sizes_[rows] - 1.0, 0.0)) > 0.0) & np.logical_not(sds_[rows] / 5e-10 <= np.abs(means_[rows])), sds_[rows], 0.0), rows, True).sum())
        if total__10 == 0.0:
            return (centre_ + 0.0, 0.0, 0.0, 0.0)
        total__11 = 0.0
        for rows in blocks(0, size__4):
            x_ = np.where((np.where(np.isnan(sds_[rows]), 0.0, weights_[rows] * np.maximum(sizes_[rows] - 1.0, 0.0)) > 0.0) & np.logical_not(sds_[rows] / 5e-10 <= np.abs(means_[rows])), sds_[rows], 0.0)
            x__2 = np.where((np.where(np.isnan(sds_[rows]), 0.0, weights_[rows] * np.maximum(sizes_[rows] - 1.0, 0.0)) > 0.0) & np.logical_not(sds_[rows] / 5e-10 <= np.abs(means_[rows])), sds_[rows], 0.0)
            total__11 += float(kept_rows(np.where(np.isnan(sds_[rows]), 0.0, weights_[rows] * np.maximum(sizes_[rows] - 1.0, 0.0)) * np.where(np.abs(x_) / 1e-50 > total__10, x_ / total__10, 0.0) * np.where(np.abs(x__2) / 1e-50 > total__10, x__2 / total__10, 0.0), rows, True).sum())
        items__9 = np.zeros(0, float)
        column = means_
        items__9 = np.empty(max(len(column) - 0, 0), items__9.dtype)
        filled = 0
        for rows in blocks(0, len(column)):
            item__9 = column[rows]
            x__3 = item__9 - centre_
            filled = fill(items__9, filled, kept_rows(varies_ * np.where(np.abs(x__3) / 1e-50 > total__10, x__3 / total__10, 0.0), rows, True))
        items__9 = items__9[:filled]
        size__5 = len(sizes_)
        total__12 = 0.0
        column = weights_
        for rows in blocks(0, len(column)):
            item__10 = column[rows]
            total__12 += float(kept_rows(item__10, rows, True).sum())
        if total__6 > 0.0 and total__11 == 0.0:
            s_ = 0.0
            freedom_ = total__12 - 1.0
        else:
            freedom_ = total__6 + total__12 - 1.0
            size__6 = len(weights_)
            total__13 = 0.0
            column = weights_
            for rows in blocks(0, len(column)):
                item__11 = column[rows]
                total__13 += float(kept_rows(item__11, rows, True).sum())
            total__14 = 0.0
            for rows in blocks(0, size__6):
                holds1 = items__9[rows] != 0.0
                if np.count_nonzero(holds1):
                    total__14 += float(kept_rows(1.0, rows, holds1).sum())
            items__10 = np.zeros(0, int)
            items__10 = np.empty(max(size__6 - 0, 0), items__10.dtype)
            filled = 0
            for rows in blocks(0, size__6):
                i__13 = np.arange(rows.start, rows.stop)
                holds1 = i__13 * 0.6180339887498949 - np.floor(i__13 * 0.6180339887498949) < np.minimum(max(128.0, size__6 / 256.0) * (weights_[rows] / total__13 + 1.0 / size__6 + np.where(items__9[rows] != 0.0, 1.0 / max(total__14, 1.0), 0.0)), 1.0)
                if np.count_nonzero(holds1):
                    filled = fill(items__10, filled, kept_rows(i__13, rows, holds1))
            items__10 = items__10[:filled]
            items__11 = np.zeros(0, float)
            column = items__10
            items__11 = np.empty(max(len(column) - 0, 0), items__11.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__12 = column[rows]
                filled = fill(items__11, filled, kept_rows(np.take(weights_, item__12, mode='clip') / np.minimum(max(128.0, size__6 / 256.0) * (np.take(weights_, item__12, mode='clip') / total__13 + 1.0 / size__6 + np.where(np.take(items__9, item__12, mode='clip') != 0.0, 1.0 / max(total__14, 1.0), 0.0)), 1.0), rows, True))
            items__11 = items__11[:filled]
            items__12 = np.zeros(0, float)
            column = items__10
            items__12 = np.empty(max(len(column) - 0, 0), items__12.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__13 = column[rows]
                filled = fill(items__12, filled, kept_rows(np.take(items__9, item__13, mode='clip'), rows, True))
            items__12 = items__12[:filled]
            items__13 = np.zeros(0, float)
            column = items__10
            items__13 = np.empty(max(len(column) - 0, 0), items__13.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__14 = column[rows]
                filled = fill(items__13, filled, kept_rows(np.take(sizes_, item__14, mode='clip'), rows, True))
            items__13 = items__13[:filled]
            total__15 = 0.0
            for rows in blocks(0, size__5):
                total__15 += float(kept_rows(weights_[rows] * sizes_[rows], rows, True).sum())
            total__16 = 0.0
            column = sizes_
            for rows in blocks(0, len(column)):
                item__15 = column[rows]
                total__16 += float(kept_rows(1.0 / item__15, rows, True).sum())
            settled_ = log(size__5 / total__16) - 2.0
            lowest_ = settled_ - 16.0 + (min(log(total__11 / freedom_) - 32.0, 0.0) if total__11 > 0.0 else 0.0)
            top_ = log(total__15)
            peaks_ = np.zeros(0, float)
            falls_ = np.zeros(0, float)
            above_ = 0.0
            for i__15 in range(0, 1000):
                x__4 = max(top_ - 1.25 * i__15, lowest_)
                here_ = _reml_slope_on_arrays(items__12, items__13, items__11, total__11, freedom_, exp(x__4))
                if here_ > 0.0 and 0.0 >= above_:
                    peaks_ = appended(peaks_, min(x__4 + 1.25 * here_ / (here_ - above_), top_))
                    falls_ = appended(falls_, (here_ - above_) / 1.25)
                elif here_ <= 0.0 and x__4 == lowest_:
                    peaks_ = appended(peaks_, x__4)
                    falls_ = appended(falls_, 1.0)
                if x__4 == lowest_ or (here_ > 0.0 and x__4 < settled_):
                    scan_ = peaks_
                    scan__2 = falls_
                    break
                above_ = here_
            else:
                give_up("the scan for a prior's strength did not end")
            best_ = top_
            for i__16 in cancellable(range(0, len(scan_))):
                slope_ = float(scan__2[i__16])
                last_x_ = 1e309
                last_y_ = 0.0
                reach_ = 1.0
                x__5 = min(max(float(scan_[i__16]), lowest_), top_)
                below_ = -1e309
                above__2 = 1e309
                for i__17 in range(0, 500):
                    y_ = -_reml_slope_on_arrays(items__12, items__13, items__11, total__11, freedom_, exp(x__5))
                    span_ = 1.0
                    if last_x_ < 1e309:
                        span_ = abs(x__5 - last_x_)
                        secant_ = (y_ - last_y_) / (x__5 - last_x_)
                        if span_ > 1e-09:
                            slope_ = secant_ if secant_ > 0.0 else 0.5 * slope_
                    last_x_ = x__5
                    last_y_ = y_
                    step_ = -y_ / slope_
                    following_ = min(max(x__5 + min(max(step_, -reach_), reach_), lowest_), top_)
                    if abs(step_) < min(0.001 / span_, sqrt(0.001)) or following_ == x__5:
                        find_root_ = following_
                        break
                    if step_ > 0.0:
                        below_ = x__5
                    else:
                        above__2 = x__5
                    if above__2 - below_ < 1e-15 * (1.0 + abs(x__5)):
                        find_root_ = x__5
                        break
                    if abs(step_) > reach_:
                        reach_ = reach_ * 2.0
                    x__5 = following_ if below_ < following_ and following_ < above__2 else 0.5 * (below_ + above__2)
                else:
                    give_up('a root was not found')
                slope__2 = slope_
                last_x__2 = 1e309
                last_y__2 = 0.0
                reach__2 = 1.0
                x__6 = min(max(find_root_, lowest_), top_)
                below__2 = -1e309
                above__3 = 1e309
                for i__18 in range(0, 500):
                    y__2 = -_reml_slope_on_arrays(items__9, sizes_, weights_, total__11, freedom_, exp(x__6))
                    span__2 = 1.0
                    if last_x__2 < 1e309:
                        span__2 = abs(x__6 - last_x__2)
                        secant__2 = (y__2 - last_y__2) / (x__6 - last_x__2)
                        if span__2 > 1e-09:
                            slope__2 = secant__2 if secant__2 > 0.0 else 0.5 * slope__2
                    last_x__2 = x__6
                    last_y__2 = y__2
                    step__2 = -y__2 / slope__2
                    following__2 = min(max(x__6 + min(max(step__2, -reach__2), reach__2), lowest_), top_)
                    if abs(step__2) < min(1e-11 / span__2, sqrt(1e-11)) or following__2 == x__6:
                        find_root__2 = following__2
                        break
                    if step__2 > 0.0:
                        below__2 = x__6
                    else:
                        above__3 = x__6
                    if above__3 - below__2 < 1e-15 * (1.0 + abs(x__6)):
                        find_root__2 = x__6
                        break
                    if abs(step__2) > reach__2:
                        reach__2 = reach__2 * 2.0
                    x__6 = following__2 if below__2 < following__2 and following__2 < above__3 else 0.5 * (below__2 + above__3)
                else:
                    give_up('a root was not found')
                if i__16 == 0:
                    chosen__2 = True
                else:
                    panels_ = 1 + int(abs(find_root__2 - best_) / 5.0)
                    width_ = (find_root__2 - best_) / panels_
                    rise_ = 0.0
                    for i__19 in cancellable(range(0, panels_)):
                        for i__20 in range(0, 10):
                            rise_ = rise_ + float((0.03333567215434407, 0.0747256745752903, 0.10954318125799102, 0.13463335965499817, 0.14776211235737644, 0.14776211235737644, 0.13463335965499817, 0.10954318125799102, 0.0747256745752903, 0.03333567215434407)[i__20]) * _reml_slope_on_arrays(items__9, sizes_, weights_, total__11, freedom_, exp(best_ + width_ * (i__19 + float((0.01304673574141414, 0.06746831665550775, 0.1602952158504878, 0.2833023029353764, 0.4255628305091844, 0.5744371694908156, 0.7166976970646236, 0.8397047841495122, 0.9325316833444922, 0.9869532642585859)[i__20]))))
                    chosen__2 = rise_ * width_ > 0.0
                if chosen__2:
                    best_ = find_root__2
            s_ = total__15 if best_ == log(total__15) else 0.0 if best_ == lowest_ else exp(best_)
        mean_ = _mean_at_on_arrays(items__9, sizes_, weights_, s_)
        member_ = sqrt((_squares_at_on_arrays(items__9, sizes_, weights_, s_, mean_) + (total__11 / s_ if s_ > 0.0 else 0.0)) / freedom_)
        return (centre_ + mean_ * total__10 + 0.0, member_ * total__10, member_ * sqrt(s_) * total__10, s_)
    def import_numpy():
        global np
        import numpy as np
    SD['loaded'] = True
try:
    columns = gathered([average, sd, n, occurrences], is_first, is_last)
    return columns and run_model(_model, _model_on_arrays, columns)
except plpy.Error as error:
    hide_frames(error)
    raise
$python$;
COMMENT ON FUNCTION rankstats._normal_prior_model(bytea, bytea, bytea, bytea, boolean, boolean) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats._normal_prior_final("counts" rankstats.group_summary[])
RETURNS rankstats.normal_fit
IMMUTABLE PARALLEL SAFE STRICT COST 500000 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
DECLARE
  total integer := cardinality(counts);
  at_once integer := CASE WHEN total < 2 ^ 21 THEN 2 ^ 21 ELSE 2 ^ 17 END;
  complete float8 := 0;
  last_row integer;
  piece record;
  fitted rankstats.normal_fit;
  ignored text;
  
BEGIN
  FOR first_row IN 1 .. total BY at_once LOOP
    last_row := least(first_row + at_once - 1, total);
    IF total > 4096 AND starts_with(rankstats._numpy_status(), 'numpy') THEN
      SELECT coalesce(array_agg(average), '{}') AS average, coalesce(array_agg(sd), '{}') AS sd, coalesce(array_agg(n), '{}') AS n, '{}'::float8[] AS occurrences, count(*)::float8 AS complete INTO piece
      FROM (
        SELECT (one).* FROM (
          SELECT counts[2132483646 - 1 + generate_series(first_row, last_row)] AS one
        ) AS elements
      ) AS input WHERE average IS NOT NULL AND n IS NOT NULL;
    ELSE
      SELECT coalesce(array_agg(average), '{}') AS average, coalesce(array_agg(sd), '{}') AS sd, coalesce(array_agg(n), '{}') AS n, coalesce(array_agg(occurrences), '{}') AS occurrences,
             coalesce(sum(occurrences), 0) AS complete INTO piece
      FROM (
        SELECT average, sd, n, count(*)::float8 AS occurrences FROM (
        SELECT (one).* FROM (
          SELECT counts[2132483646 - 1 + generate_series(first_row, last_row)] AS one
        ) AS elements
      ) AS input WHERE average IS NOT NULL AND n IS NOT NULL
        GROUP BY average, sd, n ORDER BY average, sd, n
      ) AS distinct_rows;
    END IF;
    complete := complete + piece.complete;
    ignored := rankstats._check_range('normal_prior', 'the number of rows', complete, 0, 10000000);
    fitted := rankstats._normal_prior_model(
      pg_catalog.array_send(rankstats._numbers('normal_prior', 'average', 'average', piece.average, pg_catalog.array_ndims(piece.average), pg_catalog.cardinality(piece.average))),
      pg_catalog.array_send(rankstats._numbers('normal_prior', 'sd', 'sd', piece.sd, pg_catalog.array_ndims(piece.sd), pg_catalog.cardinality(piece.sd))),
      pg_catalog.array_send(rankstats._numbers('normal_prior', 'n', 'n', piece.n, pg_catalog.array_ndims(piece.n), pg_catalog.cardinality(piece.n))),
      pg_catalog.array_send(rankstats._numbers('normal_prior', 'occurrences', 'occurrences', piece.occurrences, pg_catalog.array_ndims(piece.occurrences), pg_catalog.cardinality(piece.occurrences))),
      first_row = 1, last_row = total);
  END LOOP;
  RETURN fitted;
END
$$;
COMMENT ON FUNCTION rankstats._normal_prior_final(rankstats.group_summary[]) IS 'Internal.';

CREATE OR REPLACE AGGREGATE rankstats.normal_prior("groups" rankstats.group_summary) (STYPE = rankstats.group_summary[], INITCOND = '[2132483646:2132483646]={"(,,)"}', PARALLEL = SAFE,
  SFUNC = array_append, FINALFUNC = rankstats._normal_prior_final);
COMMENT ON AGGREGATE rankstats.normal_prior(rankstats.group_summary) IS 'Use as normal_prior((average, sd, n)): how the groups'' means spread, fitted by REML.';

CREATE OR REPLACE FUNCTION rankstats._normal_scores_model("vals" bytea, "mean" double precision, "sd" double precision, "method" text)
RETURNS TABLE(first_row integer, last_row integer, column0 text, column1 text, column2 double precision, column3 text)
IMMUTABLE PARALLEL SAFE STRICT COST 5000 LANGUAGE plpython3u AS $python$
global FUNCTION, merge, chain, islice, ROWS_BETWEEN_CANCELS, lru_cache, floor, log10, Memo, os, sys, _normal_dist_inv_cdf, atanh, erfc, exp, expm1, isnan, log, log1p, sqrt, OLDEST_SCIPY, array, unpack_from, FEWEST_ROWS_FOR_NUMPY, INTEGER_OID, ROWS_RETURNED_AT_ONCE, BLOCK_ROWS, SORTED_AT_ONCE, pieces_of, cancellable, sort_list, spellings, list_literal, as_words, words_of, last_digits, decimal_scale, decimal_words, doubled_words, vector_literal, raise_error, refuse, give_up, hide_frames, server_flag, allow_cancel, numpy_problem, row_count, as_array, as_vector, suits_numpy, as_list, as_integers, unpacked, run_model, result_blocks, blocks, kept_rows, fill, row_by_row, sort_vector, format_number, fold_option, _reject_range, _reject, _matching_option, _run_starts, _run_starts_on_arrays, _scores_of, _scores_of_on_arrays, _refined_mode, _irregular_score, _mean_score, _median_score, _log_odds_quantile, _log_binomial_term, _shifted_stirling_error, _log_tail, _scaled_erfc, _log_tail_by_series, _log_gamma_rise, _log_tail_by_fraction, _log_complement, _familiar_score, _model, _model_on_arrays, import_numpy
if not SD:
    FUNCTION = 'normal_scores'
    from heapq import merge
    from itertools import chain
    from itertools import islice
    ROWS_BETWEEN_CANCELS = 4096
    from functools import lru_cache
    from math import floor
    from math import log10
    class Memo(dict[float, str]):
        """Small groups return the same few numbers over and over. lru_cache is slower at this."""

        def __init__(self, spell):
            self.spell = spell

        def __missing__(self, x):
            if len(self) >= 16384:
                self.clear()
            self[x] = text = self.spell(x + 0.0)
            return text
    import os
    import sys
    from _statistics import _normal_dist_inv_cdf
    from math import atanh
    from math import erfc
    from math import exp
    from math import expm1
    from math import isnan
    from math import log
    from math import log1p
    from math import sqrt
    OLDEST_SCIPY = (1, 10)
    from array import array
    from struct import unpack_from
    FEWEST_ROWS_FOR_NUMPY = 128
    INTEGER_OID = 23
    ROWS_RETURNED_AT_ONCE = 65536
    BLOCK_ROWS = 8192
    SORTED_AT_ONCE = 2000000
    def pieces_of(items):
        remaining = iter(items)
        while (piece := list(islice(remaining, ROWS_BETWEEN_CANCELS))):
            allow_cancel()
            yield piece
    def cancellable(items):
        return items if len(items) < 64 else chain.from_iterable(pieces_of(items))
    def sort_list(column):
        key, size, run = (column.__getitem__, len(column), 256 * ROWS_BETWEEN_CANCELS)
        if size <= run:
            return sorted(range(size), key=key)
        starts = range(0, size, run)
        runs = [sorted(cancellable(range(i, min(i + run, size))), key=key) for i in starts]
        return list(chain.from_iterable(pieces_of(merge(*runs, key=key))))
    @lru_cache
    def spellings(in_halves):
        return Memo((lambda x: str(int(x + x)) if x == x else '-1') if in_halves else repr)
    def list_literal(column, in_halves):
        texts = spellings(in_halves)
        return '{' + ','.join([texts[x] for x in column]) + '}'
    def as_words(texts):
        return np.frombuffer(''.join(texts).encode(), np.uint32)
    @lru_cache
    def words_of(pattern, start, stop):
        return as_words((pattern % each for each in range(start, stop)))
    def last_digits(numbers, words):
        found = []
        for _ in range(words):
            rest = numbers // 10000
            found.insert(0, words_of('%04d', 0, 10000).take(numbers - rest * 10000))
            numbers = rest
        return [numbers, *found]
    @lru_cache(None)
    def decimal_scale(exponent):
        power = floor(exponent * log10(2)) - 1
        above = 2 ** max(exponent, 0) * 10 ** max(-power, 0)
        below = 2 ** max(-exponent, 0) * 10 ** max(power, 0)
        return (above // below, above % below / below, power)
    def decimal_words(column):
        fractions, exponents = np.frexp(column)
        lowest = int(exponents.min())
        scales = (decimal_scale(each - 53) for each in range(lowest, int(exponents.max()) + 1))
        wholes, parts, powers = zip(*scales)
        scale, mantissas = (exponents - lowest, np.abs(fractions) * 2.0 ** 53)
        numbers = mantissas.astype(np.int64) * np.take(wholes, scale)
        first, *others = last_digits(numbers + (mantissas * np.take(parts, scale)).astype(np.int64), 4)
        signed = np.concatenate([words_of(',+%02d', 0, 100), words_of(',-%02d', 0, 100)])
        pattern = 'e%+03d' if max(map(abs, powers)) < 100 else 'e%+07d'
        endings = as_words((pattern % each for each in powers)).reshape(len(powers), -1)
        return [signed.take(first + 100 * (fractions < 0.0)), *others, endings.take(scale, axis=0)]
    def doubled_words(column):
        numbers = (column + column).astype(np.int32)
        first, *others = last_digits(numbers, 1 if numbers.max() < 10 ** 7 else 2)
        return [words_of(',%03d', 0, 1000).take(first), *others]
    def vector_literal(column, in_halves):
        is_finite = np.isfinite(column)
        plain = column if is_finite.all() else np.where(is_finite, column, 0.0)
        cells = np.column_stack(doubled_words(plain) if in_halves else decimal_words(plain))
        if plain is not column:
            odd = {',-1' if in_halves else ',nan': np.isnan(column), ',inf': column == np.inf, ',-inf': column == -np.inf}
            for text, rows in odd.items():
                cells[rows] = as_words(text.ljust(cells[0].nbytes))
        return '{' + str(cells.data.cast('B')[1:], 'ascii') + '}'
    def raise_error(function, message, hint, sqlstate):
        error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
        error.sqlstate = sqlstate
        error.hint = hint or None
        raise error
    def refuse(message, hint):
        raise_error(FUNCTION, message, hint, '22023')
    def give_up(message):
        raise_error('rankstats', message, '', 'XX000')
    def hide_frames(error):
        error.__traceback__ = None
    @lru_cache
    def server_flag(name):
        try:
            import ctypes
            return ctypes.c_int.in_dll(ctypes.CDLL(None), name) if os.name == 'posix' else None
        except (ImportError, ValueError):
            return None
    def allow_cancel():
        if not server_flag('InterruptPending'):
            return
        if server_flag('QueryCancelPending') or server_flag('ProcDiePending'):
            plpy.info('rankstats: interrupted')
        elif server_flag('TransactionTimeoutPending') is not None:
            plpy.execute('SELECT')
    @lru_cache
    def numpy_problem():
        for library in ('OPENBLAS', 'OMP', 'MKL'):
            os.environ[library + '_NUM_THREADS'] = '1'
        try:
            import scipy
            if tuple(map(int, scipy.__version__.split('.')[:2])) < OLDEST_SCIPY:
                return 'has scipy ' + scipy.__version__ + ', which is older than 1.10'
            import_numpy()
        except Exception as error:
            return 'cannot import numpy and scipy (' + str(error).strip().partition('\n')[0] + ')'
        return ''
    def row_count(sent):
        return max(len(sent) - 20, 0) // 12
    def as_array(sent):
        words = array('I', sent[20:])
        del words[::3]
        column = array('d', words.tobytes())
        if sys.byteorder == 'little':
            column.byteswap()
        return column
    def as_vector(sent):
        return np.ndarray(row_count(sent), '>f8', sent, 24, (12,)).astype(float)
    def suits_numpy(rows):
        return rows >= FEWEST_ROWS_FOR_NUMPY and (not numpy_problem())
    def as_list(sent):
        rows = row_count(sent)
        return list(unpack_from('>' + '4xd' * rows, sent, 20)) if rows else []
    def as_integers(sent):
        column = array('i', sent[20:])[1::2]
        if sys.byteorder == 'little':
            column.byteswap()
        return column
    def unpacked(arrays):
        rows = row_count(arrays[0] or b'')
        as_doubles = as_list if rows < FEWEST_ROWS_FOR_NUMPY else as_vector if suits_numpy(rows) else as_array
        return [sent and (as_integers if sent[11] == INTEGER_OID else as_doubles)(sent) for sent in arrays]
    def run_model(on_lists, on_arrays, columns, *scalars):
        if not suits_numpy(0 if columns[0] is None else len(columns[0])):
            return on_lists(*columns, *scalars)
        with np.errstate(all='ignore'):
            return on_arrays(*(x if x is None else np.asarray(x) for x in columns), *scalars)
    def result_blocks(results, in_halves):
        if results is None:
            return
        columns = results if isinstance(results, tuple) else (results,)
        size = next((len(each) for each in columns if hasattr(each, '__len__')), 1)
        for first in range(0, size, ROWS_RETURNED_AT_ONCE):
            stop = min(first + ROWS_RETURNED_AT_ONCE, size)
            row = [first, stop - 1]
            for each, halves in zip(columns, in_halves):
                if isinstance(each, (float, int)):
                    row.append(each)
                else:
                    as_text = vector_literal if hasattr(each, 'dtype') else list_literal
                    row.append(as_text(each[first:stop], halves))
            yield row
    def blocks(start, stop, size=BLOCK_ROWS):
        for first in range(start, stop, size):
            allow_cancel()
            yield slice(first, min(first + size, stop))
    def kept_rows(values, rows, mask):
        column = values if np.ndim(values) else np.full(rows.stop - rows.start, values)
        return column if mask is True else column[mask]
    def fill(column, filled, values):
        column[filled:filled + len(values)] = values
        return filled + len(values)
    def row_by_row(routine, fields, rows, mask, *arguments):
        size = rows.stop - rows.start
        results = np.zeros((fields, size) if fields else size)
        chosen = np.flatnonzero(np.broadcast_to(mask, size))
        if len(chosen):
            columns = [x * len(chosen) if isinstance(x, list) else np.broadcast_to(x, size)[chosen].tolist() for x in arguments]
            results.T[chosen] = list(map(routine, *columns))
        return results
    def sort_vector(column):
        allow_cancel()
        if len(column) <= SORTED_AT_ONCE:
            return np.argsort(column)
        halves = np.split(np.argpartition(column, len(column) // 2), [len(column) // 2])
        return np.concatenate([half[sort_vector(column[half])] for half in halves])
    def format_number(x):
        if 1000000000000000.0 <= abs(x) < 1e+16:
            return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
        return repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity').removesuffix('.0')
    def fold_option(name):
        return name.encode().lower().decode().replace('-', '_').replace(' ', '_')
    def _reject_range(name_, value_, low_, high_):
        _reject(name_, value_, 'between ' + format_number(low_) + ' and ' + format_number(high_), '')
    def _reject(name_, value_, allowed_, hint_):
        refuse(name_ + ' is ' + format_number(value_) + ', but must be ' + allowed_, hint_)
    def _matching_option(name_, spelling_, options_):
        folded_ = fold_option(spelling_)
        listed_ = ''
        for item_ in cancellable(options_):
            if fold_option(item_) == folded_:
                return item_
            listed_ = item_ if listed_ == '' else listed_ + ', ' + item_
        refuse(name_ + ' is "' + spelling_ + '", but must be one of ' + listed_, '')
    def _run_starts(ordered_):
        items_ = []
        items_ = [i_ for i_ in cancellable(range(0, len(ordered_))) if i_ == 0 or ordered_[i_] != ordered_[i_ - 1]]
        return items_
    def _run_starts_on_arrays(ordered_):
        items_ = np.zeros(0, int)
        items_ = np.empty(max(len(ordered_) - 0, 0), items_.dtype)
        filled = 0
        for rows in blocks(0, len(ordered_)):
            i_ = np.arange(rows.start, rows.stop)
            holds1 = (i_ == 0) | (ordered_[rows] != np.take(ordered_, i_ - 1, mode='clip'))
            if np.count_nonzero(holds1):
                filled = fill(items_, filled, kept_rows(i_, rows, holds1))
        items_ = items_[:filled]
        return items_
    def _scores_of(ranks_, n_, mean_, sd_, method_):
        if False:
            items_ = []
            for item_ in cancellable(ranks_):
                below_ = min(item_ - 1.0, n_ - item_)
                if method_ == 'mode':
                    others_ = n_ - 1.0
                    rough_ = (below_ + 0.8) / (others_ + 1.6)
                    depth_ = 6.614 - log(rough_ - rough_ * rough_)
                    margin_ = 1.0 - 0.5 / (depth_ - 10.47 + 38.4 / depth_)
                    p_ = (below_ + margin_) / (others_ + 2.0 * margin_)
                    x_ = _normal_dist_inv_cdf(p_, 0.0, 1.0)
                    density_ = exp(-0.5 * x_ * x_) / 2.5066282746310007
                    spread_ = (p_ - p_ * p_) / density_
                    tilt_ = 1.0 - 2.0 * p_ + x_ * spread_
                    slope_ = others_ * density_ + spread_ + x_ * tilt_
                    step_ = (others_ * p_ - below_ + x_ * spread_) / slope_
                    closer_ = x_ - step_ * slope_ / (slope_ - step_ * (tilt_ + x_ * (0.5 * slope_ - n_ * density_)))
                    x__2 = closer_ if step_ * step_ <= 1e-10 else _refined_mode(below_, n_, closer_)
                elif method_ in ('naive', 'mean', 'median'):
                    x__2 = _irregular_score(below_, n_, method_)
                else:
                    margin_of_ = 0.625 if method_ == 'blom' else 0.5 if method_ == 'rankit' else 1.0 - 0.5 / log(max(n_ + 1.0, 2.0)) if method_ == 'approx' else 0.6666666666666666 if method_ == 'tukey' else 1.0
                    x__2 = _normal_dist_inv_cdf((below_ + margin_of_) / (n_ - 1.0 + 2.0 * margin_of_), 0.0, 1.0)
                items_.append(mean_ + (-sd_ if item_ - 1.0 > n_ - item_ else sd_) * x__2)
            return items_
        items__2 = []
        items__2 = [_familiar_score(item__2, n_, mean_, sd_, method_) for item__2 in cancellable(ranks_)]
        return items__2
    def _scores_of_on_arrays(ranks_, n_, mean_, sd_, method_):
        if True:
            items_ = np.zeros(0, float)
            column = ranks_
            items_ = np.empty(max(len(column) - 0, 0), items_.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item_ = column[rows]
                below_ = np.minimum(item_ - 1.0, n_ - item_)
                others_ = np.float64(0)
                rough_ = np.float64(0)
                depth_ = np.float64(0)
                margin_ = np.float64(0)
                p_ = np.float64(0)
                x_ = np.float64(0)
                density_ = np.float64(0)
                spread_ = np.float64(0)
                tilt_ = np.float64(0)
                slope_ = np.float64(0)
                step_ = np.float64(0)
                closer_ = np.float64(0)
                x__2 = np.float64(0)
                margin_of_ = np.float64(0)
                if method_ == 'mode':
                    others_ = n_ - 1.0
                    rough_ = (below_ + 0.8) / (others_ + 1.6)
                    depth_ = 6.614 - np.log(rough_ - rough_ * rough_)
                    margin_ = 1.0 - 0.5 / (depth_ - 10.47 + 38.4 / depth_)
                    p_ = (below_ + margin_) / (others_ + 2.0 * margin_)
                    x_ = special.ndtri(p_)
                    density_ = np.exp(-0.5 * x_ * x_) / 2.5066282746310007
                    spread_ = (p_ - p_ * p_) / density_
                    tilt_ = 1.0 - 2.0 * p_ + x_ * spread_
                    slope_ = others_ * density_ + spread_ + x_ * tilt_
                    step_ = (others_ * p_ - below_ + x_ * spread_) / slope_
                    closer_ = x_ - step_ * slope_ / (slope_ - step_ * (tilt_ + x_ * (0.5 * slope_ - n_ * density_)))
                    x__2 = np.where(step_ * step_ <= 1e-10, closer_, row_by_row(_refined_mode, 0, rows, np.logical_not(step_ * step_ <= 1e-10), below_, [n_], closer_))
                else:
                    margin_of_ = np.float64(0)
                    if method_ in ('naive', 'mean', 'median'):
                        x__2 = row_by_row(_irregular_score, 0, rows, True, below_, [n_], [method_])
                    else:
                        margin_of_ = 0.625 if method_ == 'blom' else 0.5 if method_ == 'rankit' else 1.0 - 0.5 / log(max(n_ + 1.0, 2.0)) if method_ == 'approx' else 0.6666666666666666 if method_ == 'tukey' else 1.0
                        x__2 = special.ndtri((below_ + margin_of_) / (n_ - 1.0 + 2.0 * margin_of_))
                filled = fill(items_, filled, kept_rows(mean_ + np.where(item_ - 1.0 > n_ - item_, -sd_, sd_) * x__2, rows, True))
            items_ = items_[:filled]
            return items_
        items__2 = np.zeros(0, float)
        column = ranks_
        items__2 = np.empty(max(len(column) - 0, 0), items__2.dtype)
        filled = 0
        for rows in blocks(0, len(column)):
            item__2 = column[rows]
            filled = fill(items__2, filled, kept_rows(row_by_row(_familiar_score, 0, rows, True, item__2, [n_], [mean_], [sd_], [method_]), rows, True))
        items__2 = items__2[:filled]
        return items__2
    def _refined_mode(below_, n_, x_):
        for i_ in range(0, 20):
            others_ = n_ - 1.0
            p_ = 0.5 * erfc(-0.7071067811865476 * x_)
            density_ = exp(-0.5 * x_ * x_) / 2.5066282746310007
            spread_ = (p_ - p_ * p_) / density_
            tilt_ = 1.0 - 2.0 * p_ + x_ * spread_
            slope_ = others_ * density_ + spread_ + x_ * tilt_
            step_ = (others_ * p_ - below_ + x_ * spread_) / slope_
            x_ = x_ - step_ * slope_ / (slope_ - step_ * (tilt_ + x_ * (0.5 * slope_ - n_ * density_)))
            if step_ * step_ <= 1e-10:
                return x_
        give_up("the mode of a rank's score was not found")
    def _irregular_score(below_, n_, method_):
        if below_ == n_ - 1.0 - below_:
            return 0.0
        if method_ == 'naive':
            return _normal_dist_inv_cdf(below_ / (n_ - 1.0), 0.0, 1.0) if below_ > 0.0 else -1e309
        return _mean_score(below_, n_) if method_ == 'mean' else _median_score(below_, n_)
    def _mean_score(below_, n_):
        a_ = below_ + 1.0
        p_ = a_ / (n_ + 1.0)
        centre_ = _normal_dist_inv_cdf(p_, 0.0, 1.0)
        if a_ > 1000000.0:
            density_ = exp(-0.5 * centre_ * centre_) / 2.5066282746310007
            first_ = p_ * (1.0 - p_) / (n_ + 2.0) / density_ / density_
            return centre_ + first_ * (0.5 * centre_ + (1.0 - 2.0 * p_) / (n_ + 2.0) / density_ * (1.0 + 2.0 * centre_ * centre_) / 3.0 + first_ * centre_ * (7.0 + 6.0 * centre_ * centre_) / 8.0)
        spacing_ = 0.7 / sqrt(a_ * (1.0 - p_) + 6.0)
        mass_ = 1.0
        first__2 = 0.0
        second_ = 0.0
        offset_ = 0.0
        for i_ in range(0, 500):
            offset_ = offset_ + spacing_
            weight_ = exp(a_ * offset_ - (n_ + 1.0) * log1p(p_ * expm1(offset_)))
            if weight_ > 1e-16:
                odds_ = p_ * exp(offset_) / (1.0 - p_)
                size_ = _normal_dist_inv_cdf(min(odds_, 1.0) / (1.0 + odds_), 0.0, 1.0)
                distance_ = (size_ if odds_ < 1.0 else -size_) - centre_
                mass_ = mass_ + weight_
                first__2 = first__2 + weight_ * distance_
                second_ = second_ + weight_ * distance_ * distance_
            elif spacing_ > 0.0:
                spacing_ = -spacing_
                offset_ = 0.0
            else:
                score_moments_ = centre_ + (first__2 / mass_ if a_ < n_ - below_ else 0.0)
                break
        else:
            give_up("the moments of a rank's score were not found")
        return score_moments_
    def _median_score(below_, n_):
        t_ = _log_odds_quantile(below_ + 1.0, n_ - below_, 0.5)
        return _normal_dist_inv_cdf(1.0 / (1.0 + exp(-t_)) if t_ > 0.0 else exp(t_) / (1.0 + exp(t_)), 0.0, 1.0)
    def _log_odds_quantile(a_, b_, tail_):
        log_target_ = log(tail_)
        if a_ < 1.0 or b_ < 1.0:
            first_guess_ = log((a_ + 1.0) / (b_ + 1.0))
        else:
            z_ = _normal_dist_inv_cdf(tail_, 0.0, 1.0)
            bend_ = (z_ * z_ - 3.0) / 6.0
            left_ = 1.0 / (2.0 * a_ - 1.0)
            right_ = 1.0 / (2.0 * b_ - 1.0)
            h_ = 2.0 / (left_ + right_)
            first_guess_ = log(a_ / b_) + 2.0 * (z_ * sqrt(h_ + bend_) / h_ + (right_ - left_) * (bend_ + 0.8333333333333334 - 2.0 / (3.0 * h_)))
        reach_ = 1.0
        x_ = min(max(first_guess_, -1100.0), 1100.0)
        below_ = -1e309
        above_ = 1e309
        for i_ in range(0, 500):
            within_ = min(max(x_, -183.20680743952366), 183.20680743952366)
            odds_ = exp(within_)
            member_ = (a_ - b_ * odds_) / (1.0 + odds_)
            member__2 = x_ - within_
            y_ = 1.0 / (1.0 + odds_)
            x__2 = odds_ * y_
            fall_ = a_ * member__2 if member__2 < 0.0 else -b_ * member__2
            log_density_ = _log_binomial_term(a_, b_, x__2, y_, member_) + log(a_ * b_ / (a_ + b_)) + fall_
            if member_ > x__2 - y_:
                log_cdf_and_density_ = _log_tail(a_, b_, x__2, y_, member_) + fall_
                log_cdf_and_density__2 = log_density_
            else:
                log_cdf_and_density_ = _log_complement(_log_tail(b_, a_, y_, x__2, -member_) + fall_)
                log_cdf_and_density__2 = log_density_
            miss_ = log_target_ - log_cdf_and_density_
            if log_cdf_and_density_ < -1000000.0:
                advance_ = miss_ / member_
                advance__2 = False
            else:
                run_ = exp(min(log_cdf_and_density_ - log_cdf_and_density__2, 300.0))
                step_ = expm1(min(miss_, 1.0)) * run_
                y__2 = 1.0 / (1.0 + odds_)
                curvature_ = (a_ + b_) * odds_ * y__2 * y__2
                size_ = abs(step_) * (1.0 + abs(member_) + sqrt(curvature_))
                if abs(miss_) > 0.5 or size_ > 0.5:
                    advance_ = miss_ * run_
                    advance__2 = False
                else:
                    square_ = member_ * member_
                    advance_ = step_ * (1.0 - step_ * (0.5 * member_ - step_ * ((2.0 * square_ + curvature_) / 6.0 - step_ * (member_ * (6.0 * square_ + 7.0 * curvature_) - curvature_ * (2.0 * y__2 - 1.0)) / 24.0)))
                    advance__2 = size_ < 0.006
            following_ = min(max(x_ + min(max(advance_, -reach_), reach_), -1100.0), 1100.0)
            if advance__2 or following_ == x_:
                find_root_ = following_
                break
            if advance_ > 0.0:
                below_ = x_
            else:
                above_ = x_
            if above_ - below_ < 1e-15 * (1.0 + abs(x_)):
                find_root_ = x_
                break
            if abs(advance_) > reach_:
                reach_ = reach_ * 2.0
            x_ = following_ if below_ < following_ and following_ < above_ else 0.5 * (below_ + above_)
        else:
            give_up('a root was not found')
        return find_root_
    def _log_binomial_term(k_, rest_, p_, q_, excess_):
        n_ = k_ + rest_
        k_mean_ = n_ * p_
        rest_mean_ = n_ * q_
        v_ = excess_ / (k_ + k_mean_)
        u_ = v_ * v_
        excess__2 = -excess_
        v__2 = excess__2 / (rest_ + rest_mean_)
        u__2 = v__2 * v__2
        return (0.08333333333333333 / (n_ + 0.03333333333333333 / n_) if n_ >= 300.0 else 0.08333333333333333 / (n_ + 0.03333333333333333 / (n_ + 0.2523809523809524 / (n_ + 0.5256064690026954 / n_))) if n_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(n_)] if n_.is_integer() else _shifted_stirling_error(n_)) - (0.08333333333333333 / (k_ + 0.03333333333333333 / k_) if k_ >= 300.0 else 0.08333333333333333 / (k_ + 0.03333333333333333 / (k_ + 0.2523809523809524 / (k_ + 0.5256064690026954 / k_))) if k_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(k_)] if k_.is_integer() else _shifted_stirling_error(k_)) - (0.08333333333333333 / (rest_ + 0.03333333333333333 / rest_) if rest_ >= 300.0 else 0.08333333333333333 / (rest_ + 0.03333333333333333 / (rest_ + 0.2523809523809524 / (rest_ + 0.5256064690026954 / rest_))) if rest_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(rest_)] if rest_.is_integer() else _shifted_stirling_error(rest_)) - (v_ * (excess_ + k_ * u_ * ((((0.18571915277631218 * u_ + 0.22218793500791942) * u_ + 0.2857144084154546) * u_ + 0.39999999984648377) * u_ + 0.6666666666666974)) if u_ < 0.01 else 2.0 * k_ * atanh(v_) - excess_ if u_ < 0.25 else k_ * (log(k_ / k_mean_) if k_mean_ > 1e-280 else log(k_) - log(k_mean_)) - excess_) - (v__2 * (excess__2 + rest_ * u__2 * ((((0.18571915277631218 * u__2 + 0.22218793500791942) * u__2 + 0.2857144084154546) * u__2 + 0.39999999984648377) * u__2 + 0.6666666666666974)) if u__2 < 0.01 else 2.0 * rest_ * atanh(v__2) - excess__2 if u__2 < 0.25 else rest_ * (log(rest_ / rest_mean_) if rest_mean_ > 1e-280 else log(rest_) - log(rest_mean_)) - excess__2) - 0.5 * log(6.283185307179586 * k_ * rest_ / n_)
    def _shifted_stirling_error(x_):
        top_ = x_ + 20.0
        u_ = x_ * (x_ + 21.0)
        divisor_ = top_ * top_
        return 0.08333333333333333 / (top_ + 0.03333333333333333 / (top_ + 0.2523809523809524 / (top_ + 0.5256064690026954 / top_))) + (x_ + 0.5) * log(top_ / x_) - (20.0 + log((u_ + 20.0) / divisor_ * ((u_ + 38.0) / divisor_ * ((u_ + 54.0) / divisor_ * ((u_ + 68.0) / divisor_ * ((u_ + 80.0) / divisor_ * ((u_ + 90.0) / divisor_ * ((u_ + 98.0) / divisor_ * ((u_ + 104.0) / divisor_ * ((u_ + 108.0) / divisor_ * ((u_ + 110.0) / divisor_)))))))))))
    def _log_tail(a_, b_, x_, y_, excess_):
        if x_ < 1e-80:
            return _log_tail(a_, b_, 1e-80, 1.0, a_) + a_ * log(x_ / 1e-80)
        if a_ >= 30.0 and b_ >= 30.0:
            mean_ = (a_ + b_) * x_
            v_ = excess_ / (a_ + mean_)
            u_ = v_ * v_
            mean__2 = (a_ + b_) * y_
            excess__2 = -excess_
            v__2 = excess__2 / (b_ + mean__2)
            u__2 = v__2 * v__2
            total_ = (v_ * (excess_ + a_ * u_ * ((((0.18571915277631218 * u_ + 0.22218793500791942) * u_ + 0.2857144084154546) * u_ + 0.39999999984648377) * u_ + 0.6666666666666974)) if u_ < 0.01 else 2.0 * a_ * atanh(v_) - excess_ if u_ < 0.25 else a_ * (log(a_ / mean_) if mean_ > 1e-280 else log(a_) - log(mean_)) - excess_) + (v__2 * (excess__2 + b_ * u__2 * ((((0.18571915277631218 * u__2 + 0.22218793500791942) * u__2 + 0.2857144084154546) * u__2 + 0.39999999984648377) * u__2 + 0.6666666666666974)) if u__2 < 0.01 else 2.0 * b_ * atanh(v__2) - excess__2 if u__2 < 0.25 else b_ * (log(b_ / mean__2) if mean__2 > 1e-280 else log(b_) - log(mean__2)) - excess__2)
            if total_ <= 0.1 * min(a_, b_):
                n_ = a_ + b_
                h_ = 1.0 / a_ + 1.0 / b_
                rho_ = 1.0 / (h_ * n_)
                w_ = sqrt(2.0 * total_) if excess_ > 0.0 else -sqrt(2.0 * total_)
                reach_ = 2.0 * h_ * total_
                last_ = ((((((4.573849791118395e-10 * rho_ + 2.6632021840645688e-11) * rho_ + 9.675092836437443e-12) * rho_ + -7.281836167770802e-12) * rho_ + -2.153764786355969e-09) * rho_ + 7.2648956221081404e-09) * rho_ + -5.031234770230235e-09) * rho_ + 9.14769958223679e-10
                weight_ = (((((-5.130904892120154e-09 * rho_ + -1.2547642482103691e-09) * rho_ + 0.0) * rho_ + -1.3666121474890463e-09) * rho_ + 4.3668615532660644e-08) * rho_ + -4.6178144029081385e-08) * rho_ + 1.0261809784240309e-08 + 14.0 * h_ * last_
                weight__2 = ((((-8.832976368413039e-08 * rho_ + -3.3159612492031333e-09) * rho_ + -3.3159612492031333e-09) * rho_ + -3.466871322381153e-07) * rho_ + 6.183083457889128e-07) * rho_ + -1.7665952736826078e-07 + 12.0 * h_ * weight_
                weight__3 = (((9.2703110535758e-07 * rho_ + 3.2000717871774115e-07) * rho_ + -2.8701674792209774e-07) * rho_ + 4.6351555267879e-06) * rho_ + -1.85406221071516e-06 + 10.0 * h_ * weight__2
                weight__4 = ((1.959631589261219e-05 * rho_ + 0.0) * rho_ + -5.878894767783657e-05) * rho_ + 3.919263178522438e-05 + 8.0 * h_ * weight__3
                weight__5 = (-0.0001763668430335097 * rho_ + -0.0001763668430335097) * rho_ + 0.0003527336860670194 + 6.0 * h_ * weight__4
                weight__6 = -0.007407407407407408 * rho_ + -0.014814814814814815 + 4.0 * h_ * weight__5
                last__2 = ((((((4.382036018453353e-09 * rho_ + 4.2999061175650634e-11) * rho_ + -3.429626562767029e-11) * rho_ + 1.2029438797897155e-10) * rho_ + 3.0502255884470866e-08) * rho_ + -6.13055051971713e-08) * rho_ + 3.067425212917347e-08) * rho_ + -4.382036018453353e-09
                weight__7 = (((((6.707853543401498e-09 * rho_ + -6.285387379509914e-09) * rho_ + 2.072882626384141e-09) * rho_ + -3.227186922533274e-08) * rho_ + 6.66560692701234e-08) * rho_ + -4.024712126040899e-08) * rho_ + 6.707853543401498e-09 + 13.0 * h_ * last__2
                weight__8 = ((((-8.296711340953087e-07 * rho_ + -2.0235634358148075e-08) * rho_ + 4.047126871629615e-08) * rho_ + 4.128120036118395e-06) * rho_ + -4.148355670476543e-06) * rho_ + 8.296711340953087e-07 + 11.0 * h_ * weight__7
                weight__9 = (((-2.185448510679992e-06 * rho_ + 2.1280374289633547e-06) * rho_ + -6.4989344503233396e-06) * rho_ + 8.741794042719968e-06) * rho_ + -2.185448510679992e-06 + 9.0 * h_ * weight__8
                weight__10 = ((0.0001787551440329218 * rho_ + 1.9290123456790123e-05) * rho_ + 0.0005362654320987655) * rho_ + -0.0001787551440329218 + 7.0 * h_ * weight__9
                weight__11 = (0.0011574074074074073 * rho_ + -0.0023148148148148147) * rho_ + 0.0011574074074074073 + 5.0 * h_ * weight__10
                weight__12 = -0.08333333333333333 * rho_ + 0.08333333333333333 + 3.0 * h_ * weight__11
                correction_ = ((a_ - b_) / n_ * sqrt(h_) * (-0.3333333333333333 + 2.0 * h_ * weight__6 + reach_ * (weight__6 + reach_ * (weight__5 + reach_ * (weight__4 + reach_ * (weight__3 + reach_ * (weight__2 + reach_ * (weight_ + reach_ * last_))))))) + h_ * w_ * (weight__12 + reach_ * (weight__11 + reach_ * (weight__10 + reach_ * (weight__9 + reach_ * (weight__8 + reach_ * (weight__7 + reach_ * last__2))))))) / (2.5066282746310007 * (1.0 + h_ * weight__12))
                return log(0.5 * erfc(0.7071067811865476 * w_) + exp(-total_) * correction_) if w_ < 20.0 else log(0.5 * _scaled_erfc(0.7071067811865476 * w_) + correction_) - total_
        return _log_tail_by_series(a_, b_, x_) if a_ < 0.5 else _log_tail_by_fraction(a_, b_, x_, y_, excess_)
    def _scaled_erfc(x_):
        x__2 = (x_ - 4.0) / (x_ + 4.0)
        return ((((((((((((((((((((((1.6403183696752708e-09 * x__2 + -6.984021100158542e-09) * x__2 + -1.673812797437216e-08) * x__2 + 9.290772873032215e-08) * x__2 + 7.202517584836005e-08) * x__2 + -8.019174684327191e-07) * x__2 + 2.968409172531307e-07) * x__2 + 5.6894090899650724e-06) * x__2 + -1.1224122281497544e-05) * x__2 + -2.4387691264306046e-05) * x__2 + 0.00015062257137043143) * x__2 + -0.0001992610018544279) * x__2 + -0.0007577735257382458) * x__2 + 0.005031971017234254) * x__2 + -0.016197734020451597) * x__2 + 0.03716751538360477) * x__2 + -0.06633036581541651) * x__2 + 0.0937328350110569) * x__2 + -0.10103906603618064) * x__2 + 0.06809705425420673) * x__2 + 0.015379652102618402) * x__2 + -0.139621116840557) * x__2 + 1.2329951186255526) / (1.0 + 2.0 * x_)
    def _log_tail_by_series(a_, b_, x_):
        term_ = 1.0
        total_ = 0.0
        for i_ in range(1, 200):
            term_ = term_ * ((i_ - b_) * x_ / i_)
            total_ = total_ + term_ / (a_ + i_)
            if abs(term_) < 1e-17:
                return a_ * log(x_) + _log_gamma_rise(b_, a_) - _log_gamma_rise(1.0, a_) + log1p(a_ * total_)
        give_up('the incomplete beta series did not converge')
    def _log_gamma_rise(x_, rise_):
        total_ = 0.0
        for i_ in cancellable(range(0, int(max(21.0 - x_, 0.0)))):
            total_ = total_ - log1p(rise_ / x_)
            x_ = x_ + 1.0
        if rise_ > 0.0001:
            x__2 = x_ + rise_
            total_ = total_ + (0.08333333333333333 / (x__2 + 0.03333333333333333 / (x__2 + 0.2523809523809524 / (x__2 + 0.5256064690026954 / x__2))) - 0.08333333333333333 / (x_ + 0.03333333333333333 / (x_ + 0.2523809523809524 / (x_ + 0.5256064690026954 / x_))))
        else:
            x__3 = x_ + 0.5 * rise_
            inverse_square_ = 1.0 / (x__3 * x__3)
            total_ = total_ + rise_ * (inverse_square_ * (((((0.021092796092796094 * inverse_square_ + -0.007575757575757576) * inverse_square_ + 0.004166666666666667) * inverse_square_ + -0.003968253968253968) * inverse_square_ + 0.008333333333333333) * inverse_square_ + -0.08333333333333333))
        return total_ + ((x_ + rise_ - 0.5) * log1p(rise_ / x_) - rise_) + rise_ * log(x_)
    def _log_tail_by_fraction(a_, b_, x_, y_, excess_):
        value_ = a_ * max(excess_ + 1.0, 1e-30) / (a_ + 1.0)
        ahead_ = value_
        behind_ = 0.0
        j_ = 0.0
        for i_ in range(0, 400):
            j_ = j_ + 1.0
            middle_ = a_ + j_ + j_ - 1.0
            inner_ = j_ * (b_ - j_) * x_ / middle_
            numerator_ = inner_ * x_ * (a_ + j_ - 1.0) * (middle_ + b_ - j_) / middle_
            denominator_ = j_ + inner_ + (a_ + j_) / (middle_ + 2.0) * (excess_ + 1.0 + j_ + j_ * y_)
            behind_ = 1.0 / (denominator_ + numerator_ * behind_)
            ahead_ = denominator_ + numerator_ / ahead_
            value_ = value_ * (ahead_ * behind_)
            if abs(ahead_ * behind_ - 1.0) < 1e-15:
                return _log_binomial_term(a_, b_, x_, y_, excess_) + log(a_ * b_ / (a_ + b_)) - log(value_)
        give_up('the incomplete beta fraction did not converge')
    def _log_complement(log_p_):
        return log1p(-exp(log_p_)) + 0.0 if log_p_ < -0.7 else log(-expm1(log_p_))
    @lru_cache(4096)
    def _familiar_score(rank_, n_, mean_, sd_, method_):
        below_ = min(rank_ - 1.0, n_ - rank_)
        if method_ == 'mode':
            others_ = n_ - 1.0
            rough_ = (below_ + 0.8) / (others_ + 1.6)
            depth_ = 6.614 - log(rough_ - rough_ * rough_)
            margin_ = 1.0 - 0.5 / (depth_ - 10.47 + 38.4 / depth_)
            p_ = (below_ + margin_) / (others_ + 2.0 * margin_)
            x_ = _normal_dist_inv_cdf(p_, 0.0, 1.0)
            density_ = exp(-0.5 * x_ * x_) / 2.5066282746310007
            spread_ = (p_ - p_ * p_) / density_
            tilt_ = 1.0 - 2.0 * p_ + x_ * spread_
            slope_ = others_ * density_ + spread_ + x_ * tilt_
            step_ = (others_ * p_ - below_ + x_ * spread_) / slope_
            closer_ = x_ - step_ * slope_ / (slope_ - step_ * (tilt_ + x_ * (0.5 * slope_ - n_ * density_)))
            return mean_ + (-sd_ if rank_ - 1.0 > n_ - rank_ else sd_) * (closer_ if step_ * step_ <= 1e-10 else _refined_mode(below_, n_, closer_))
        if method_ in ('naive', 'mean', 'median'):
            return mean_ + (-sd_ if rank_ - 1.0 > n_ - rank_ else sd_) * _irregular_score(below_, n_, method_)
        margin_of_ = 0.625 if method_ == 'blom' else 0.5 if method_ == 'rankit' else 1.0 - 0.5 / log(max(n_ + 1.0, 2.0)) if method_ == 'approx' else 0.6666666666666666 if method_ == 'tukey' else 1.0
        return mean_ + (-sd_ if rank_ - 1.0 > n_ - rank_ else sd_) * _normal_dist_inv_cdf((below_ + margin_of_) / (n_ - 1.0 + 2.0 * margin_of_), 0.0, 1.0)
    def _model(vals_, mean_, sd_, method_):
        if not (((-1e+150 <= mean_ and mean_ <= 1e+150) and (1e-150 <= sd_ and sd_ <= 1e+150)) and (method_ == 'mode' or method_ in ('mode', 'approx', 'naive', 'blom', 'tukey', 'rankit', 'van_der_waerden', 'mean', 'median'))):
            if not (-1e+150 <= mean_ and mean_ <= 1e+150):
                _reject_range('mean', mean_, -1e+150, 1e+150)
            if not (1e-150 <= sd_ and sd_ <= 1e+150):
                _reject_range('sd', sd_, 1e-150, 1e+150)
            method_ = _matching_option('method', method_, ('mode', 'approx', 'naive', 'blom', 'tukey', 'rankit', 'van_der_waerden', 'mean', 'median')) if not (method_ == 'mode' or method_ in ('mode', 'approx', 'naive', 'blom', 'tukey', 'rankit', 'van_der_waerden', 'mean', 'median')) else method_
        or_lacks_number_ = isnan(sum(vals_))
        items_ = []
        items_ = [i_ for i_ in cancellable(range(0, len(vals_) if or_lacks_number_ else 0))]
        items__2 = []
        items__2 = [item_ for item_ in cancellable(items_) if not isnan(vals_[item_])]
        if or_lacks_number_:
            items__3 = []
            items__3 = [vals_[item__2] for item__2 in cancellable(items__2)]
            chosen_ = items__3
        else:
            chosen_ = vals_
        items__4 = []
        items__4 = [chosen_[item__3] for item__3 in cancellable(sort_list(chosen_))]
        starts_ = _run_starts(items__4)
        size_ = len(chosen_)
        last_ = len(starts_) - 1
        items__5 = []
        items__5 = [0.5 * (starts_[i__2] + 1 + (starts_[i__2 + 1] if i__2 < last_ else size_)) for i__2 in cancellable(range(0, last_ + 1))]
        n_ = len(chosen_) * 1.0
        items__6 = []
        items__6 = [items__4[item__4] + 0.0 for item__4 in cancellable(starts_)]
        return (items__6, items__5, n_, _scores_of(items__5, n_, mean_, sd_, method_))
    def _model_on_arrays(vals_, mean_, sd_, method_):
        if not (((-1e+150 <= mean_ and mean_ <= 1e+150) and (1e-150 <= sd_ and sd_ <= 1e+150)) and (method_ == 'mode' or method_ in ('mode', 'approx', 'naive', 'blom', 'tukey', 'rankit', 'van_der_waerden', 'mean', 'median'))):
            if not (-1e+150 <= mean_ and mean_ <= 1e+150):
                _reject_range('mean', mean_, -1e+150, 1e+150)
            if not (1e-150 <= sd_ and sd_ <= 1e+150):
                _reject_range('sd', sd_, 1e-150, 1e+150)
            method_ = _matching_option('method', method_, ('mode', 'approx', 'naive', 'blom', 'tukey', 'rankit', 'van_der_waerden', 'mean', 'median')) if not (method_ == 'mode' or method_ in ('mode', 'approx', 'naive', 'blom', 'tukey', 'rankit', 'van_der_waerden', 'mean', 'median')) else method_
        or_lacks_number_ = isnan(vals_.sum())
        items_ = np.zeros(0, int)
        items_ = np.empty(max((len(vals_) if or_lacks_number_ else 0) - 0, 0), items_.dtype)
        filled = 0
        for rows in blocks(0, len(vals_) if or_lacks_number_ else 0):
            i_ = np.arange(rows.start, rows.stop)
            filled = fill(items_, filled, kept_rows(i_, rows, True))
        items_ = items_[:filled]
        items__2 = np.zeros(0, int)
        column = items_
        items__2 = np.empty(max(len(column) - 0, 0), items__2.dtype)
        filled = 0
        for rows in blocks(0, len(column)):
            item_ = column[rows]
            holds1 = np.logical_not(np.isnan(np.take(vals_, item_, mode='clip')))
            if np.count_nonzero(holds1):
                filled = fill(items__2, filled, kept_rows(item_, rows, holds1))
        items__2 = items__2[:filled]
        if or_lacks_number_:
            items__3 = np.zeros(0, float)
            column = items__2
            items__3 = np.empty(max(len(column) - 0, 0), items__3.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__2 = column[rows]
                filled = fill(items__3, filled, kept_rows(np.take(vals_, item__2, mode='clip'), rows, True))
            items__3 = items__3[:filled]
            chosen_ = items__3
        else:
            chosen_ = vals_
        items__4 = np.zeros(0, float)
        column = sort_vector(chosen_)
        items__4 = np.empty(max(len(column) - 0, 0), items__4.dtype)
        filled = 0
        for rows in blocks(0, len(column)):
            item__3 = column[rows]
            filled = fill(items__4, filled, kept_rows(np.take(chosen_, item__3, mode='clip'), rows, True))
        items__4 = items__4[:filled]
        starts_ = _run_starts_on_arrays(items__4)
        size_ = len(chosen_)
        last_ = len(starts_) - 1
        items__5 = np.zeros(0, float)
        items__5 = np.empty(max(last_ + 1 - 0, 0), items__5.dtype)
        filled = 0
        for rows in blocks(0, last_ + 1):
            i__2 = np.arange(rows.start, rows.stop)
            filled = fill(items__5, filled, kept_rows(0.5 * (starts_[rows] + 1 + np.where(i__2 < last_, np.take(starts_, i__2 + 1, mode='clip'), size_)), rows, True))
        items__5 = items__5[:filled]
        n_ = len(chosen_) * 1.0
        items__6 = np.zeros(0, float)
        column = starts_
        items__6 = np.empty(max(len(column) - 0, 0), items__6.dtype)
        filled = 0
        for rows in blocks(0, len(column)):
            item__4 = column[rows]
            filled = fill(items__6, filled, kept_rows(np.take(items__4, item__4, mode='clip') + 0.0, rows, True))
        items__6 = items__6[:filled]
        return (items__6, items__5, n_, _scores_of_on_arrays(items__5, n_, mean_, sd_, method_))
    def import_numpy():
        global np, special
        import numpy as np
        from scipy import special
    SD['loaded'] = True
try:
    columns = unpacked([vals])
    return result_blocks(run_model(_model, _model_on_arrays, columns, mean, sd, method), (False, True, False, False))
except plpy.Error as error:
    hide_frames(error)
    raise
$python$;
COMMENT ON FUNCTION rankstats._normal_scores_model(bytea, double precision, double precision, text) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats.normal_scores("vals" double precision[], "mean" double precision DEFAULT 0, "sd" double precision DEFAULT 1, "method" text DEFAULT 'mode')
RETURNS TABLE(value double precision, rank double precision, n bigint, score double precision)
IMMUTABLE PARALLEL SAFE COST 5000 LANGUAGE sql AS $$
  SELECT CASE WHEN pg_catalog.float8ne(column0, 'NaN') THEN column0::double precision END,
         CASE WHEN pg_catalog.int4ge(column1, 0) THEN pg_catalog.float8mul(column1, 0.5)::double precision END,
         CASE WHEN pg_catalog.float8ne(column2, 'NaN') THEN column2::bigint END,
         CASE WHEN pg_catalog.float8ne(column3, 'NaN') THEN column3::double precision END
  FROM (
    SELECT pg_catalog.unnest(column0::float[]) AS column0,
           pg_catalog.unnest(column1::integer[]) AS column1,
           column2,
           pg_catalog.unnest(column3::float[]) AS column3
    FROM LATERAL (SELECT (block).* FROM (SELECT rankstats._normal_scores_model(
      pg_catalog.array_send(rankstats._numbers('normal_scores', 'vals', 'vals', "vals", pg_catalog.array_ndims("vals"), pg_catalog.cardinality("vals"))),
      "mean",
      "sd",
      "method") AS block) AS blocks) AS results
  ) AS cells
$$;
COMMENT ON FUNCTION rankstats.normal_scores(double precision[], double precision, double precision, text) IS 'The midrank and normal score of each distinct value. Join the result back on value.';

CREATE OR REPLACE FUNCTION rankstats._p_adjust_model("p_values" bytea, "method" text)
RETURNS TABLE(first_row integer, last_row integer, column0 text)
IMMUTABLE PARALLEL SAFE STRICT COST 5000 LANGUAGE plpython3u AS $python$
global FUNCTION, merge, chain, islice, ROWS_BETWEEN_CANCELS, lru_cache, floor, log10, Memo, os, sys, isnan, nan, OLDEST_SCIPY, array, unpack_from, FEWEST_ROWS_FOR_NUMPY, INTEGER_OID, ROWS_RETURNED_AT_ONCE, BLOCK_ROWS, SORTED_AT_ONCE, pieces_of, cancellable, sort_list, spellings, list_literal, as_words, words_of, last_digits, decimal_scale, decimal_words, doubled_words, vector_literal, raise_error, refuse, hide_frames, server_flag, allow_cancel, numpy_problem, row_count, as_array, as_vector, suits_numpy, as_list, as_integers, unpacked, run_model, result_blocks, blocks, kept_rows, fill, row_by_row, sort_vector, format_number, fold_option, _matching_option, _reject_range, _reject, _with_nulls, _with_nulls_on_arrays, _sums_by_group, _running_maximum, _model, _model_on_arrays, import_numpy
if not SD:
    FUNCTION = 'p_adjust'
    from heapq import merge
    from itertools import chain
    from itertools import islice
    ROWS_BETWEEN_CANCELS = 4096
    from functools import lru_cache
    from math import floor
    from math import log10
    class Memo(dict[float, str]):
        """Small groups return the same few numbers over and over. lru_cache is slower at this."""

        def __init__(self, spell):
            self.spell = spell

        def __missing__(self, x):
            if len(self) >= 16384:
                self.clear()
            self[x] = text = self.spell(x + 0.0)
            return text
    import os
    import sys
    from math import isnan
    from math import nan
    OLDEST_SCIPY = (1, 10)
    from array import array
    from struct import unpack_from
    FEWEST_ROWS_FOR_NUMPY = 128
    INTEGER_OID = 23
    ROWS_RETURNED_AT_ONCE = 65536
    BLOCK_ROWS = 8192
    SORTED_AT_ONCE = 2000000
    def pieces_of(items):
        remaining = iter(items)
        while (piece := list(islice(remaining, ROWS_BETWEEN_CANCELS))):
            allow_cancel()
            yield piece
    def cancellable(items):
        return items if len(items) < 64 else chain.from_iterable(pieces_of(items))
    def sort_list(column):
        key, size, run = (column.__getitem__, len(column), 256 * ROWS_BETWEEN_CANCELS)
        if size <= run:
            return sorted(range(size), key=key)
        starts = range(0, size, run)
        runs = [sorted(cancellable(range(i, min(i + run, size))), key=key) for i in starts]
        return list(chain.from_iterable(pieces_of(merge(*runs, key=key))))
    @lru_cache
    def spellings(in_halves):
        return Memo((lambda x: str(int(x + x)) if x == x else '-1') if in_halves else repr)
    def list_literal(column, in_halves):
        texts = spellings(in_halves)
        return '{' + ','.join([texts[x] for x in column]) + '}'
    def as_words(texts):
        return np.frombuffer(''.join(texts).encode(), np.uint32)
    @lru_cache
    def words_of(pattern, start, stop):
        return as_words((pattern % each for each in range(start, stop)))
    def last_digits(numbers, words):
        found = []
        for _ in range(words):
            rest = numbers // 10000
            found.insert(0, words_of('%04d', 0, 10000).take(numbers - rest * 10000))
            numbers = rest
        return [numbers, *found]
    @lru_cache(None)
    def decimal_scale(exponent):
        power = floor(exponent * log10(2)) - 1
        above = 2 ** max(exponent, 0) * 10 ** max(-power, 0)
        below = 2 ** max(-exponent, 0) * 10 ** max(power, 0)
        return (above // below, above % below / below, power)
    def decimal_words(column):
        fractions, exponents = np.frexp(column)
        lowest = int(exponents.min())
        scales = (decimal_scale(each - 53) for each in range(lowest, int(exponents.max()) + 1))
        wholes, parts, powers = zip(*scales)
        scale, mantissas = (exponents - lowest, np.abs(fractions) * 2.0 ** 53)
        numbers = mantissas.astype(np.int64) * np.take(wholes, scale)
        first, *others = last_digits(numbers + (mantissas * np.take(parts, scale)).astype(np.int64), 4)
        signed = np.concatenate([words_of(',+%02d', 0, 100), words_of(',-%02d', 0, 100)])
        pattern = 'e%+03d' if max(map(abs, powers)) < 100 else 'e%+07d'
        endings = as_words((pattern % each for each in powers)).reshape(len(powers), -1)
        return [signed.take(first + 100 * (fractions < 0.0)), *others, endings.take(scale, axis=0)]
    def doubled_words(column):
        numbers = (column + column).astype(np.int32)
        first, *others = last_digits(numbers, 1 if numbers.max() < 10 ** 7 else 2)
        return [words_of(',%03d', 0, 1000).take(first), *others]
    def vector_literal(column, in_halves):
        is_finite = np.isfinite(column)
        plain = column if is_finite.all() else np.where(is_finite, column, 0.0)
        cells = np.column_stack(doubled_words(plain) if in_halves else decimal_words(plain))
        if plain is not column:
            odd = {',-1' if in_halves else ',nan': np.isnan(column), ',inf': column == np.inf, ',-inf': column == -np.inf}
            for text, rows in odd.items():
                cells[rows] = as_words(text.ljust(cells[0].nbytes))
        return '{' + str(cells.data.cast('B')[1:], 'ascii') + '}'
    def raise_error(function, message, hint, sqlstate):
        error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
        error.sqlstate = sqlstate
        error.hint = hint or None
        raise error
    def refuse(message, hint):
        raise_error(FUNCTION, message, hint, '22023')
    def hide_frames(error):
        error.__traceback__ = None
    @lru_cache
    def server_flag(name):
        try:
            import ctypes
            return ctypes.c_int.in_dll(ctypes.CDLL(None), name) if os.name == 'posix' else None
        except (ImportError, ValueError):
            return None
    def allow_cancel():
        if not server_flag('InterruptPending'):
            return
        if server_flag('QueryCancelPending') or server_flag('ProcDiePending'):
            plpy.info('rankstats: interrupted')
        elif server_flag('TransactionTimeoutPending') is not None:
            plpy.execute('SELECT')
    @lru_cache
    def numpy_problem():
        for library in ('OPENBLAS', 'OMP', 'MKL'):
            os.environ[library + '_NUM_THREADS'] = '1'
        try:
            import scipy
            if tuple(map(int, scipy.__version__.split('.')[:2])) < OLDEST_SCIPY:
                return 'has scipy ' + scipy.__version__ + ', which is older than 1.10'
            import_numpy()
        except Exception as error:
            return 'cannot import numpy and scipy (' + str(error).strip().partition('\n')[0] + ')'
        return ''
    def row_count(sent):
        return max(len(sent) - 20, 0) // 12
    def as_array(sent):
        words = array('I', sent[20:])
        del words[::3]
        column = array('d', words.tobytes())
        if sys.byteorder == 'little':
            column.byteswap()
        return column
    def as_vector(sent):
        return np.ndarray(row_count(sent), '>f8', sent, 24, (12,)).astype(float)
    def suits_numpy(rows):
        return rows >= FEWEST_ROWS_FOR_NUMPY and (not numpy_problem())
    def as_list(sent):
        rows = row_count(sent)
        return list(unpack_from('>' + '4xd' * rows, sent, 20)) if rows else []
    def as_integers(sent):
        column = array('i', sent[20:])[1::2]
        if sys.byteorder == 'little':
            column.byteswap()
        return column
    def unpacked(arrays):
        rows = row_count(arrays[0] or b'')
        as_doubles = as_list if rows < FEWEST_ROWS_FOR_NUMPY else as_vector if suits_numpy(rows) else as_array
        return [sent and (as_integers if sent[11] == INTEGER_OID else as_doubles)(sent) for sent in arrays]
    def run_model(on_lists, on_arrays, columns, *scalars):
        if not suits_numpy(0 if columns[0] is None else len(columns[0])):
            return on_lists(*columns, *scalars)
        with np.errstate(all='ignore'):
            return on_arrays(*(x if x is None else np.asarray(x) for x in columns), *scalars)
    def result_blocks(results, in_halves):
        if results is None:
            return
        columns = results if isinstance(results, tuple) else (results,)
        size = next((len(each) for each in columns if hasattr(each, '__len__')), 1)
        for first in range(0, size, ROWS_RETURNED_AT_ONCE):
            stop = min(first + ROWS_RETURNED_AT_ONCE, size)
            row = [first, stop - 1]
            for each, halves in zip(columns, in_halves):
                if isinstance(each, (float, int)):
                    row.append(each)
                else:
                    as_text = vector_literal if hasattr(each, 'dtype') else list_literal
                    row.append(as_text(each[first:stop], halves))
            yield row
    def blocks(start, stop, size=BLOCK_ROWS):
        for first in range(start, stop, size):
            allow_cancel()
            yield slice(first, min(first + size, stop))
    def kept_rows(values, rows, mask):
        column = values if np.ndim(values) else np.full(rows.stop - rows.start, values)
        return column if mask is True else column[mask]
    def fill(column, filled, values):
        column[filled:filled + len(values)] = values
        return filled + len(values)
    def row_by_row(routine, fields, rows, mask, *arguments):
        size = rows.stop - rows.start
        results = np.zeros((fields, size) if fields else size)
        chosen = np.flatnonzero(np.broadcast_to(mask, size))
        if len(chosen):
            columns = [x * len(chosen) if isinstance(x, list) else np.broadcast_to(x, size)[chosen].tolist() for x in arguments]
            results.T[chosen] = list(map(routine, *columns))
        return results
    def sort_vector(column):
        allow_cancel()
        if len(column) <= SORTED_AT_ONCE:
            return np.argsort(column)
        halves = np.split(np.argpartition(column, len(column) // 2), [len(column) // 2])
        return np.concatenate([half[sort_vector(column[half])] for half in halves])
    def format_number(x):
        if 1000000000000000.0 <= abs(x) < 1e+16:
            return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
        return repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity').removesuffix('.0')
    def fold_option(name):
        return name.encode().lower().decode().replace('-', '_').replace(' ', '_')
    def _matching_option(name_, spelling_, options_):
        folded_ = fold_option(spelling_)
        listed_ = ''
        for item_ in cancellable(options_):
            if fold_option(item_) == folded_:
                return item_
            listed_ = item_ if listed_ == '' else listed_ + ', ' + item_
        refuse(name_ + ' is "' + spelling_ + '", but must be one of ' + listed_, '')
    def _reject_range(name_, value_, low_, high_):
        _reject(name_, value_, 'between ' + format_number(low_) + ' and ' + format_number(high_), '')
    def _reject(name_, value_, allowed_, hint_):
        refuse(name_ + ' is ' + format_number(value_) + ', but must be ' + allowed_, hint_)
    def _with_nulls(column_, rows_, length_):
        if len(column_) == length_:
            return column_
        values_ = _sums_by_group(rows_, column_, length_)
        counts_ = _sums_by_group(rows_, [1.0] * len(rows_), length_)
        items_ = []
        items_ = [values_[i_] if counts_[i_] > 0.0 else nan for i_ in cancellable(range(0, len(values_)))]
        return items_
    def _with_nulls_on_arrays(column_, rows_, length_):
        if len(column_) == length_:
            return column_
        values_ = np.bincount(rows_, column_, length_).astype(float, copy=False)
        counts_ = np.bincount(rows_, np.full(len(rows_), 1.0), length_).astype(float, copy=False)
        items_ = np.zeros(0, float)
        items_ = np.empty(max(len(values_) - 0, 0), items_.dtype)
        filled = 0
        for rows in blocks(0, len(values_)):
            filled = fill(items_, filled, kept_rows(np.where(counts_[rows] > 0.0, values_[rows], nan), rows, True))
        items_ = items_[:filled]
        return items_
    def _sums_by_group(groups_, column_, size_):
        sums_ = [0.0] * size_
        for i_ in cancellable(range(0, len(groups_))):
            member_ = groups_[i_]
            sums_[member_] = sums_[member_] + column_[i_]
        return sums_
    def _running_maximum(column_):
        highest_ = -1e309
        maxima_ = []
        for item_ in cancellable(column_):
            highest_ = item_ if item_ > highest_ else highest_
            maxima_.append(highest_)
        return maxima_
    def _model(p_values_, method_):
        if not (method_ == 'holm' or method_ in ('holm', 'bonferroni', 'bh')):
            method_ = _matching_option('method', method_, ('holm', 'bonferroni', 'bh')) if not (method_ == 'holm' or method_ in ('holm', 'bonferroni', 'bh')) else method_
        len_ = len(p_values_)
        or_lacks_number_ = isnan(sum(p_values_))
        items_ = []
        items_ = [i_ for i_ in cancellable(range(0, len_ if or_lacks_number_ else 0))]
        items__2 = []
        items__2 = [item_ for item_ in cancellable(items_) if not isnan(p_values_[item_])]
        if or_lacks_number_:
            items__3 = []
            items__3 = [p_values_[item__2] for item__2 in cancellable(items__2)]
            chosen_ = items__3
        else:
            chosen_ = p_values_
        size_ = len(chosen_)
        total_ = 0.0
        for i__2 in cancellable(range(0, size_)):
            value_ = chosen_[i__2]
            if not (0.0 <= value_ and value_ <= 1.0):
                total_ += 1.0
        if total_ == 0.0:
            checked_column_ = chosen_
        else:
            items__4 = []
            for i__3 in cancellable(range(0, size_)):
                value__2 = chosen_[i__3]
                if not (0.0 <= value__2 and value__2 <= 1.0):
                    _reject_range('p_values', value__2, 0.0, 1.0)
                items__4.append(value__2)
            checked_column_ = items__4
        size__2 = len(checked_column_)
        if method_ == 'bonferroni':
            items__5 = []
            items__5 = [min(size__2 * item__3, 1.0) + 0.0 for item__3 in cancellable(checked_column_)]
            return _with_nulls(items__5, items__2, len_)
        sign_ = 1.0 if method_ == 'holm' else -1.0
        items__6 = []
        items__6 = [sign_ * item__4 for item__4 in cancellable(checked_column_)]
        order_ = sort_list(items__6)
        items__7 = []
        items__7 = [sign_ * ((size__2 - i__4) * 1.0 if method_ == 'holm' else size__2 / (size__2 - i__4)) * checked_column_[order_[i__4]] for i__4 in cancellable(range(0, size__2))]
        items__8 = []
        items__8 = [min(sign_ * item__5, 1.0) for item__5 in cancellable(_running_maximum(items__7))]
        return _with_nulls(_sums_by_group(order_, items__8, size__2), items__2, len_)
    def _model_on_arrays(p_values_, method_):
        if not (method_ == 'holm' or method_ in ('holm', 'bonferroni', 'bh')):
            method_ = _matching_option('method', method_, ('holm', 'bonferroni', 'bh')) if not (method_ == 'holm' or method_ in ('holm', 'bonferroni', 'bh')) else method_
        len_ = len(p_values_)
        or_lacks_number_ = isnan(p_values_.sum())
        items_ = np.zeros(0, int)
        items_ = np.empty(max((len_ if or_lacks_number_ else 0) - 0, 0), items_.dtype)
        filled = 0
        for rows in blocks(0, len_ if or_lacks_number_ else 0):
            i_ = np.arange(rows.start, rows.stop)
            filled = fill(items_, filled, kept_rows(i_, rows, True))
        items_ = items_[:filled]
        items__2 = np.zeros(0, int)
        column = items_
        items__2 = np.empty(max(len(column) - 0, 0), items__2.dtype)
        filled = 0
        for rows in blocks(0, len(column)):
            item_ = column[rows]
            holds1 = np.logical_not(np.isnan(np.take(p_values_, item_, mode='clip')))
            if np.count_nonzero(holds1):
                filled = fill(items__2, filled, kept_rows(item_, rows, holds1))
        items__2 = items__2[:filled]
        if or_lacks_number_:
            items__3 = np.zeros(0, float)
            column = items__2
            items__3 = np.empty(max(len(column) - 0, 0), items__3.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__2 = column[rows]
                filled = fill(items__3, filled, kept_rows(np.take(p_values_, item__2, mode='clip'), rows, True))
            items__3 = items__3[:filled]
            chosen_ = items__3
        else:
            chosen_ = p_values_
        size_ = len(chosen_)
        total_ = 0.0
        for rows in blocks(0, size_):
            value_ = chosen_[rows]
            holds1 = np.logical_not((0.0 <= value_) & (value_ <= 1.0))
            if np.count_nonzero(holds1):
                total_ += float(kept_rows(1.0, rows, holds1).sum())
        if total_ == 0.0:
            checked_column_ = chosen_
        else:
            items__4 = np.zeros(0, float)
            items__4 = np.empty(max(size_ - 0, 0), items__4.dtype)
            filled = 0
            for rows in blocks(0, size_):
                value__2 = chosen_[rows]
                holds1 = np.logical_not((0.0 <= value__2) & (value__2 <= 1.0))
                if np.count_nonzero(holds1):
                    row_by_row(_reject_range, 0, rows, holds1, ['p_values'], value__2, [0.0], [1.0])
                filled = fill(items__4, filled, kept_rows(value__2, rows, True))
            items__4 = items__4[:filled]
            checked_column_ = items__4
        size__2 = len(checked_column_)
        if method_ == 'bonferroni':
            items__5 = np.zeros(0, float)
            column = checked_column_
            items__5 = np.empty(max(len(column) - 0, 0), items__5.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__3 = column[rows]
                filled = fill(items__5, filled, kept_rows(np.minimum(size__2 * item__3, 1.0) + 0.0, rows, True))
            items__5 = items__5[:filled]
            return _with_nulls_on_arrays(items__5, items__2, len_)
        sign_ = 1.0 if method_ == 'holm' else -1.0
        items__6 = np.zeros(0, float)
        column = checked_column_
        items__6 = np.empty(max(len(column) - 0, 0), items__6.dtype)
        filled = 0
        for rows in blocks(0, len(column)):
            item__4 = column[rows]
            filled = fill(items__6, filled, kept_rows(sign_ * item__4, rows, True))
        items__6 = items__6[:filled]
        order_ = sort_vector(items__6)
        items__7 = np.zeros(0, float)
        items__7 = np.empty(max(size__2 - 0, 0), items__7.dtype)
        filled = 0
        for rows in blocks(0, size__2):
            i__4 = np.arange(rows.start, rows.stop)
            filled = fill(items__7, filled, kept_rows(sign_ * ((size__2 - i__4) * 1.0 if method_ == 'holm' else size__2 / (size__2 - i__4)) * np.take(checked_column_, order_[rows], mode='clip'), rows, True))
        items__7 = items__7[:filled]
        items__8 = np.zeros(0, float)
        column = np.maximum.accumulate(items__7)
        items__8 = np.empty(max(len(column) - 0, 0), items__8.dtype)
        filled = 0
        for rows in blocks(0, len(column)):
            item__5 = column[rows]
            filled = fill(items__8, filled, kept_rows(np.minimum(sign_ * item__5, 1.0), rows, True))
        items__8 = items__8[:filled]
        return _with_nulls_on_arrays(np.bincount(order_, items__8, size__2).astype(float, copy=False), items__2, len_)
    def import_numpy():
        global np
        import numpy as np
    SD['loaded'] = True
try:
    columns = unpacked([p_values])
    return result_blocks(run_model(_model, _model_on_arrays, columns, method), (False,))
except plpy.Error as error:
    hide_frames(error)
    raise
$python$;
COMMENT ON FUNCTION rankstats._p_adjust_model(bytea, text) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats.p_adjust("ids" anycompatiblearray, "p_values" double precision[], "method" text DEFAULT 'holm')
RETURNS TABLE(id anycompatible, p double precision)
IMMUTABLE PARALLEL SAFE COST 5000 LANGUAGE sql AS $$
  SELECT id,
         CASE WHEN pg_catalog.float8ne(column0, 'NaN') THEN column0::double precision END
  FROM (
    SELECT pg_catalog.unnest("ids"[pg_catalog.int4pl(first_row, 1) : pg_catalog.int4pl(last_row, 1)]) AS id,
           pg_catalog.unnest(column0::float[]) AS column0
    FROM (SELECT "ids"[:] AS "ids" OFFSET 0) AS input,
    LATERAL (SELECT (block).* FROM (SELECT rankstats._p_adjust_model(
      pg_catalog.array_send(rankstats._numbers('p_adjust', 'p_values', 'ids', "p_values", pg_catalog.array_ndims("ids"), pg_catalog.cardinality("ids"))),
      "method") AS block) AS blocks) AS results
  ) AS cells
$$;
COMMENT ON FUNCTION rankstats.p_adjust(anycompatiblearray, double precision[], text) IS 'p-values that allow for how many there are: holm, bonferroni or bh.';

CREATE OR REPLACE FUNCTION rankstats.poisson_interval("events" double precision, "exposure" double precision, "confidence" double precision DEFAULT 0.95, "sides" integer DEFAULT 2)
RETURNS rankstats.rate_interval
IMMUTABLE PARALLEL SAFE STRICT COST 4100 LANGUAGE plpython3u AS $python$
global FUNCTION, _normal_dist_inv_cdf, atanh, erfc, exp, expm1, log, log1p, sqrt, raise_error, refuse, give_up, hide_frames, format_number, _reject, _reject_confidence, _reject_sides, _reject_events, _check_range, _reject_range, _log_odds_quantile, _log_binomial_term, _shifted_stirling_error, _log_tail, _scaled_erfc, _log_tail_by_series, _log_gamma_rise, _log_tail_by_fraction, _log_complement
if not SD:
    FUNCTION = 'poisson_interval'
    from _statistics import _normal_dist_inv_cdf
    from math import atanh
    from math import erfc
    from math import exp
    from math import expm1
    from math import log
    from math import log1p
    from math import sqrt
    def raise_error(function, message, hint, sqlstate):
        error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
        error.sqlstate = sqlstate
        error.hint = hint or None
        raise error
    def refuse(message, hint):
        raise_error(FUNCTION, message, hint, '22023')
    def give_up(message):
        raise_error('rankstats', message, '', 'XX000')
    def hide_frames(error):
        error.__traceback__ = None
    def format_number(x):
        if 1000000000000000.0 <= abs(x) < 1e+16:
            return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
        return repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity').removesuffix('.0')
    def _reject(name_, value_, allowed_, hint_):
        refuse(name_ + ' is ' + format_number(value_) + ', but must be ' + allowed_, hint_)
    def _reject_confidence(name_, value_):
        hint_ = ''
        if 0.0 < value_ and value_ < 0.5:
            hint_ = 'Pass the confidence level, not alpha: 0.95 for an alpha of 0.05.'
        elif 1.0 <= value_ and value_ < 10.0:
            hint_ = 'Pass the confidence level, not a z value: 0.95 for a z of 1.96.'
        elif 10.0 <= value_ and value_ <= 100.0:
            hint_ = 'Pass a fraction, not a percentage: 0.95 for 95%.'
        _reject(name_, value_, 'at least 0.5 and less than 1', hint_)
    def _reject_sides(name_, value_):
        _reject(name_, value_ * 1.0, '1 or 2', '')
    def _reject_events(name_, events_, exposure_):
        _check_range(name_, events_, 0.0, 9007199254740992.0)
        _reject(name_, events_, '0 when exposure is 0', '')
    def _check_range(name_, value_, low_, high_):
        if not (low_ <= value_ and value_ <= high_):
            _reject_range(name_, value_, low_, high_)
        return None
    def _reject_range(name_, value_, low_, high_):
        _reject(name_, value_, 'between ' + format_number(low_) + ' and ' + format_number(high_), '')
    def _log_odds_quantile(a_, b_, tail_):
        log_target_ = log(tail_)
        if a_ < 1.0 or b_ < 1.0:
            first_guess_ = log((a_ + 1.0) / (b_ + 1.0))
        else:
            z_ = _normal_dist_inv_cdf(tail_, 0.0, 1.0)
            bend_ = (z_ * z_ - 3.0) / 6.0
            left_ = 1.0 / (2.0 * a_ - 1.0)
            right_ = 1.0 / (2.0 * b_ - 1.0)
            h_ = 2.0 / (left_ + right_)
            first_guess_ = log(a_ / b_) + 2.0 * (z_ * sqrt(h_ + bend_) / h_ + (right_ - left_) * (bend_ + 0.8333333333333334 - 2.0 / (3.0 * h_)))
        reach_ = 1.0
        x_ = min(max(first_guess_, -1100.0), 1100.0)
        below_ = -1e309
        above_ = 1e309
        for i_ in range(0, 500):
            within_ = min(max(x_, -183.20680743952366), 183.20680743952366)
            odds_ = exp(within_)
            member_ = (a_ - b_ * odds_) / (1.0 + odds_)
            member__2 = x_ - within_
            y_ = 1.0 / (1.0 + odds_)
            x__2 = odds_ * y_
            fall_ = a_ * member__2 if member__2 < 0.0 else -b_ * member__2
            log_density_ = _log_binomial_term(a_, b_, x__2, y_, member_) + log(a_ * b_ / (a_ + b_)) + fall_
            if member_ > x__2 - y_:
                log_cdf_and_density_ = _log_tail(a_, b_, x__2, y_, member_) + fall_
                log_cdf_and_density__2 = log_density_
            else:
                log_cdf_and_density_ = _log_complement(_log_tail(b_, a_, y_, x__2, -member_) + fall_)
                log_cdf_and_density__2 = log_density_
            miss_ = log_target_ - log_cdf_and_density_
            if log_cdf_and_density_ < -1000000.0:
                advance_ = miss_ / member_
                advance__2 = False
            else:
                run_ = exp(min(log_cdf_and_density_ - log_cdf_and_density__2, 300.0))
                step_ = expm1(min(miss_, 1.0)) * run_
                y__2 = 1.0 / (1.0 + odds_)
                curvature_ = (a_ + b_) * odds_ * y__2 * y__2
                size_ = abs(step_) * (1.0 + abs(member_) + sqrt(curvature_))
                if abs(miss_) > 0.5 or size_ > 0.5:
                    advance_ = miss_ * run_
                    advance__2 = False
                else:
                    square_ = member_ * member_
                    advance_ = step_ * (1.0 - step_ * (0.5 * member_ - step_ * ((2.0 * square_ + curvature_) / 6.0 - step_ * (member_ * (6.0 * square_ + 7.0 * curvature_) - curvature_ * (2.0 * y__2 - 1.0)) / 24.0)))
                    advance__2 = size_ < 0.006
            following_ = min(max(x_ + min(max(advance_, -reach_), reach_), -1100.0), 1100.0)
            if advance__2 or following_ == x_:
                find_root_ = following_
                break
            if advance_ > 0.0:
                below_ = x_
            else:
                above_ = x_
            if above_ - below_ < 1e-15 * (1.0 + abs(x_)):
                find_root_ = x_
                break
            if abs(advance_) > reach_:
                reach_ = reach_ * 2.0
            x_ = following_ if below_ < following_ and following_ < above_ else 0.5 * (below_ + above_)
        else:
            give_up('a root was not found')
        return find_root_
    def _log_binomial_term(k_, rest_, p_, q_, excess_):
        n_ = k_ + rest_
        k_mean_ = n_ * p_
        rest_mean_ = n_ * q_
        v_ = excess_ / (k_ + k_mean_)
        u_ = v_ * v_
        excess__2 = -excess_
        v__2 = excess__2 / (rest_ + rest_mean_)
        u__2 = v__2 * v__2
        return (0.08333333333333333 / (n_ + 0.03333333333333333 / n_) if n_ >= 300.0 else 0.08333333333333333 / (n_ + 0.03333333333333333 / (n_ + 0.2523809523809524 / (n_ + 0.5256064690026954 / n_))) if n_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(n_)] if n_.is_integer() else _shifted_stirling_error(n_)) - (0.08333333333333333 / (k_ + 0.03333333333333333 / k_) if k_ >= 300.0 else 0.08333333333333333 / (k_ + 0.03333333333333333 / (k_ + 0.2523809523809524 / (k_ + 0.5256064690026954 / k_))) if k_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(k_)] if k_.is_integer() else _shifted_stirling_error(k_)) - (0.08333333333333333 / (rest_ + 0.03333333333333333 / rest_) if rest_ >= 300.0 else 0.08333333333333333 / (rest_ + 0.03333333333333333 / (rest_ + 0.2523809523809524 / (rest_ + 0.5256064690026954 / rest_))) if rest_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(rest_)] if rest_.is_integer() else _shifted_stirling_error(rest_)) - (v_ * (excess_ + k_ * u_ * ((((0.18571915277631218 * u_ + 0.22218793500791942) * u_ + 0.2857144084154546) * u_ + 0.39999999984648377) * u_ + 0.6666666666666974)) if u_ < 0.01 else 2.0 * k_ * atanh(v_) - excess_ if u_ < 0.25 else k_ * (log(k_ / k_mean_) if k_mean_ > 1e-280 else log(k_) - log(k_mean_)) - excess_) - (v__2 * (excess__2 + rest_ * u__2 * ((((0.18571915277631218 * u__2 + 0.22218793500791942) * u__2 + 0.2857144084154546) * u__2 + 0.39999999984648377) * u__2 + 0.6666666666666974)) if u__2 < 0.01 else 2.0 * rest_ * atanh(v__2) - excess__2 if u__2 < 0.25 else rest_ * (log(rest_ / rest_mean_) if rest_mean_ > 1e-280 else log(rest_) - log(rest_mean_)) - excess__2) - 0.5 * log(6.283185307179586 * k_ * rest_ / n_)
    def _shifted_stirling_error(x_):
        top_ = x_ + 20.0
        u_ = x_ * (x_ + 21.0)
        divisor_ = top_ * top_
        return 0.08333333333333333 / (top_ + 0.03333333333333333 / (top_ + 0.2523809523809524 / (top_ + 0.5256064690026954 / top_))) + (x_ + 0.5) * log(top_ / x_) - (20.0 + log((u_ + 20.0) / divisor_ * ((u_ + 38.0) / divisor_ * ((u_ + 54.0) / divisor_ * ((u_ + 68.0) / divisor_ * ((u_ + 80.0) / divisor_ * ((u_ + 90.0) / divisor_ * ((u_ + 98.0) / divisor_ * ((u_ + 104.0) / divisor_ * ((u_ + 108.0) / divisor_ * ((u_ + 110.0) / divisor_)))))))))))
    def _log_tail(a_, b_, x_, y_, excess_):
        if x_ < 1e-80:
            return _log_tail(a_, b_, 1e-80, 1.0, a_) + a_ * log(x_ / 1e-80)
        if a_ >= 30.0 and b_ >= 30.0:
            mean_ = (a_ + b_) * x_
            v_ = excess_ / (a_ + mean_)
            u_ = v_ * v_
            mean__2 = (a_ + b_) * y_
            excess__2 = -excess_
            v__2 = excess__2 / (b_ + mean__2)
            u__2 = v__2 * v__2
            total_ = (v_ * (excess_ + a_ * u_ * ((((0.18571915277631218 * u_ + 0.22218793500791942) * u_ + 0.2857144084154546) * u_ + 0.39999999984648377) * u_ + 0.6666666666666974)) if u_ < 0.01 else 2.0 * a_ * atanh(v_) - excess_ if u_ < 0.25 else a_ * (log(a_ / mean_) if mean_ > 1e-280 else log(a_) - log(mean_)) - excess_) + (v__2 * (excess__2 + b_ * u__2 * ((((0.18571915277631218 * u__2 + 0.22218793500791942) * u__2 + 0.2857144084154546) * u__2 + 0.39999999984648377) * u__2 + 0.6666666666666974)) if u__2 < 0.01 else 2.0 * b_ * atanh(v__2) - excess__2 if u__2 < 0.25 else b_ * (log(b_ / mean__2) if mean__2 > 1e-280 else log(b_) - log(mean__2)) - excess__2)
            if total_ <= 0.1 * min(a_, b_):
                n_ = a_ + b_
                h_ = 1.0 / a_ + 1.0 / b_
                rho_ = 1.0 / (h_ * n_)
                w_ = sqrt(2.0 * total_) if excess_ > 0.0 else -sqrt(2.0 * total_)
                reach_ = 2.0 * h_ * total_
                last_ = ((((((4.573849791118395e-10 * rho_ + 2.6632021840645688e-11) * rho_ + 9.675092836437443e-12) * rho_ + -7.281836167770802e-12) * rho_ + -2.153764786355969e-09) * rho_ + 7.2648956221081404e-09) * rho_ + -5.031234770230235e-09) * rho_ + 9.14769958223679e-10
                weight_ = (((((-5.130904892120154e-09 * rho_ + -1.2547642482103691e-09) * rho_ + 0.0) * rho_ + -1.3666121474890463e-09) * rho_ + 4.3668615532660644e-08) * rho_ + -4.6178144029081385e-08) * rho_ + 1.0261809784240309e-08 + 14.0 * h_ * last_
                weight__2 = ((((-8.832976368413039e-08 * rho_ + -3.3159612492031333e-09) * rho_ + -3.3159612492031333e-09) * rho_ + -3.466871322381153e-07) * rho_ + 6.183083457889128e-07) * rho_ + -1.7665952736826078e-07 + 12.0 * h_ * weight_
                weight__3 = (((9.2703110535758e-07 * rho_ + 3.2000717871774115e-07) * rho_ + -2.8701674792209774e-07) * rho_ + 4.6351555267879e-06) * rho_ + -1.85406221071516e-06 + 10.0 * h_ * weight__2
                weight__4 = ((1.959631589261219e-05 * rho_ + 0.0) * rho_ + -5.878894767783657e-05) * rho_ + 3.919263178522438e-05 + 8.0 * h_ * weight__3
                weight__5 = (-0.0001763668430335097 * rho_ + -0.0001763668430335097) * rho_ + 0.0003527336860670194 + 6.0 * h_ * weight__4
                weight__6 = -0.007407407407407408 * rho_ + -0.014814814814814815 + 4.0 * h_ * weight__5
                last__2 = ((((((4.382036018453353e-09 * rho_ + 4.2999061175650634e-11) * rho_ + -3.429626562767029e-11) * rho_ + 1.2029438797897155e-10) * rho_ + 3.0502255884470866e-08) * rho_ + -6.13055051971713e-08) * rho_ + 3.067425212917347e-08) * rho_ + -4.382036018453353e-09
                weight__7 = (((((6.707853543401498e-09 * rho_ + -6.285387379509914e-09) * rho_ + 2.072882626384141e-09) * rho_ + -3.227186922533274e-08) * rho_ + 6.66560692701234e-08) * rho_ + -4.024712126040899e-08) * rho_ + 6.707853543401498e-09 + 13.0 * h_ * last__2
                weight__8 = ((((-8.296711340953087e-07 * rho_ + -2.0235634358148075e-08) * rho_ + 4.047126871629615e-08) * rho_ + 4.128120036118395e-06) * rho_ + -4.148355670476543e-06) * rho_ + 8.296711340953087e-07 + 11.0 * h_ * weight__7
                weight__9 = (((-2.185448510679992e-06 * rho_ + 2.1280374289633547e-06) * rho_ + -6.4989344503233396e-06) * rho_ + 8.741794042719968e-06) * rho_ + -2.185448510679992e-06 + 9.0 * h_ * weight__8
                weight__10 = ((0.0001787551440329218 * rho_ + 1.9290123456790123e-05) * rho_ + 0.0005362654320987655) * rho_ + -0.0001787551440329218 + 7.0 * h_ * weight__9
                weight__11 = (0.0011574074074074073 * rho_ + -0.0023148148148148147) * rho_ + 0.0011574074074074073 + 5.0 * h_ * weight__10
                weight__12 = -0.08333333333333333 * rho_ + 0.08333333333333333 + 3.0 * h_ * weight__11
                correction_ = ((a_ - b_) / n_ * sqrt(h_) * (-0.3333333333333333 + 2.0 * h_ * weight__6 + reach_ * (weight__6 + reach_ * (weight__5 + reach_ * (weight__4 + reach_ * (weight__3 + reach_ * (weight__2 + reach_ * (weight_ + reach_ * last_))))))) + h_ * w_ * (weight__12 + reach_ * (weight__11 + reach_ * (weight__10 + reach_ * (weight__9 + reach_ * (weight__8 + reach_ * (weight__7 + reach_ * last__2))))))) / (2.5066282746310007 * (1.0 + h_ * weight__12))
                return log(0.5 * erfc(0.7071067811865476 * w_) + exp(-total_) * correction_) if w_ < 20.0 else log(0.5 * _scaled_erfc(0.7071067811865476 * w_) + correction_) - total_
        return _log_tail_by_series(a_, b_, x_) if a_ < 0.5 else _log_tail_by_fraction(a_, b_, x_, y_, excess_)
    def _scaled_erfc(x_):
        x__2 = (x_ - 4.0) / (x_ + 4.0)
        return ((((((((((((((((((((((1.6403183696752708e-09 * x__2 + -6.984021100158542e-09) * x__2 + -1.673812797437216e-08) * x__2 + 9.290772873032215e-08) * x__2 + 7.202517584836005e-08) * x__2 + -8.019174684327191e-07) * x__2 + 2.968409172531307e-07) * x__2 + 5.6894090899650724e-06) * x__2 + -1.1224122281497544e-05) * x__2 + -2.4387691264306046e-05) * x__2 + 0.00015062257137043143) * x__2 + -0.0001992610018544279) * x__2 + -0.0007577735257382458) * x__2 + 0.005031971017234254) * x__2 + -0.016197734020451597) * x__2 + 0.03716751538360477) * x__2 + -0.06633036581541651) * x__2 + 0.0937328350110569) * x__2 + -0.10103906603618064) * x__2 + 0.06809705425420673) * x__2 + 0.015379652102618402) * x__2 + -0.139621116840557) * x__2 + 1.2329951186255526) / (1.0 + 2.0 * x_)
    def _log_tail_by_series(a_, b_, x_):
        term_ = 1.0
        total_ = 0.0
        for i_ in range(1, 200):
            term_ = term_ * ((i_ - b_) * x_ / i_)
            total_ = total_ + term_ / (a_ + i_)
            if abs(term_) < 1e-17:
                return a_ * log(x_) + _log_gamma_rise(b_, a_) - _log_gamma_rise(1.0, a_) + log1p(a_ * total_)
        give_up('the incomplete beta series did not converge')
    def _log_gamma_rise(x_, rise_):
        total_ = 0.0
        for i_ in range(0, int(max(21.0 - x_, 0.0))):
            total_ = total_ - log1p(rise_ / x_)
            x_ = x_ + 1.0
        if rise_ > 0.0001:
            x__2 = x_ + rise_
            total_ = total_ + (0.08333333333333333 / (x__2 + 0.03333333333333333 / (x__2 + 0.2523809523809524 / (x__2 + 0.5256064690026954 / x__2))) - 0.08333333333333333 / (x_ + 0.03333333333333333 / (x_ + 0.2523809523809524 / (x_ + 0.5256064690026954 / x_))))
        else:
            x__3 = x_ + 0.5 * rise_
            inverse_square_ = 1.0 / (x__3 * x__3)
            total_ = total_ + rise_ * (inverse_square_ * (((((0.021092796092796094 * inverse_square_ + -0.007575757575757576) * inverse_square_ + 0.004166666666666667) * inverse_square_ + -0.003968253968253968) * inverse_square_ + 0.008333333333333333) * inverse_square_ + -0.08333333333333333))
        return total_ + ((x_ + rise_ - 0.5) * log1p(rise_ / x_) - rise_) + rise_ * log(x_)
    def _log_tail_by_fraction(a_, b_, x_, y_, excess_):
        value_ = a_ * max(excess_ + 1.0, 1e-30) / (a_ + 1.0)
        ahead_ = value_
        behind_ = 0.0
        j_ = 0.0
        for i_ in range(0, 400):
            j_ = j_ + 1.0
            middle_ = a_ + j_ + j_ - 1.0
            inner_ = j_ * (b_ - j_) * x_ / middle_
            numerator_ = inner_ * x_ * (a_ + j_ - 1.0) * (middle_ + b_ - j_) / middle_
            denominator_ = j_ + inner_ + (a_ + j_) / (middle_ + 2.0) * (excess_ + 1.0 + j_ + j_ * y_)
            behind_ = 1.0 / (denominator_ + numerator_ * behind_)
            ahead_ = denominator_ + numerator_ / ahead_
            value_ = value_ * (ahead_ * behind_)
            if abs(ahead_ * behind_ - 1.0) < 1e-15:
                return _log_binomial_term(a_, b_, x_, y_, excess_) + log(a_ * b_ / (a_ + b_)) - log(value_)
        give_up('the incomplete beta fraction did not converge')
    def _log_complement(log_p_):
        return log1p(-exp(log_p_)) + 0.0 if log_p_ < -0.7 else log(-expm1(log_p_))
    SD['loaded'] = True
try:
    events_, exposure_, confidence_, sides_ = args
    if not ((((1e-30 <= exposure_ and exposure_ <= 1e+30 or exposure_ == 0.0) and (0.5 <= confidence_ and confidence_ < 1.0)) and (sides_ == 2 or sides_ == 1)) and ((0.0 <= events_ and events_ <= 9007199254740992.0) and (exposure_ > 0.0 or events_ == 0.0))):
        if not (1e-30 <= exposure_ and exposure_ <= 1e+30 or exposure_ == 0.0):
            _reject('exposure', exposure_, '0, or between ' + format_number(1e-30) + ' and ' + format_number(1e+30), '')
        if not (0.5 <= confidence_ and confidence_ < 1.0):
            _reject_confidence('confidence', confidence_)
        if not (sides_ == 2 or sides_ == 1):
            _reject_sides('sides', sides_)
        if not ((0.0 <= events_ and events_ <= 9007199254740992.0) and (exposure_ > 0.0 or events_ == 0.0)):
            _reject_events('events', events_, exposure_)
    if exposure_ == 0.0:
        return (0.0, 1e309)
    tail_ = (1.0 - confidence_) / sides_
    chosen_ = exp(_log_odds_quantile(events_, 1.329227995784916e+36, tail_) + log(1.329227995784916e+36 / exposure_)) if events_ >= 1e-100 else 0.0
    return (chosen_, max(chosen_, exp(-_log_odds_quantile(1.329227995784916e+36, events_ + 1.0, tail_) + log(1.329227995784916e+36 / exposure_))))
except plpy.Error as error:
    hide_frames(error)
    raise
$python$;
COMMENT ON FUNCTION rankstats.poisson_interval(double precision, double precision, double precision, integer) IS 'Garwood''s exact interval for a rate of events per exposure.';

CREATE OR REPLACE FUNCTION rankstats._prob_best_model("successes" bytea, "trials" bytea, "prior_alpha" double precision, "prior_beta" double precision)
RETURNS TABLE(first_row integer, last_row integer, column0 text)
IMMUTABLE PARALLEL SAFE STRICT COST 500000 LANGUAGE plpython3u AS $python$
global FUNCTION, chain, islice, ROWS_BETWEEN_CANCELS, lru_cache, floor, log10, Memo, os, sys, _normal_dist_inv_cdf, atanh, erfc, exp, expm1, isnan, log, log1p, nan, sqrt, OLDEST_SCIPY, array, unpack_from, FEWEST_ROWS_FOR_NUMPY, INTEGER_OID, ROWS_RETURNED_AT_ONCE, BLOCK_ROWS, pieces_of, cancellable, spellings, list_literal, as_words, words_of, last_digits, decimal_scale, decimal_words, doubled_words, vector_literal, raise_error, refuse, give_up, hide_frames, server_flag, allow_cancel, numpy_problem, row_count, as_array, as_vector, suits_numpy, as_list, as_integers, unpacked, run_model, result_blocks, blocks, kept_rows, fill, row_by_row, format_number, _reject_range, _reject, _settle_successes, _check_range, _is_rounding, _is_real, _with_nulls, _with_nulls_on_arrays, _sums_by_group, _chances_of_best, _chances_of_best_on_arrays, _log_odds_quantile, _log_binomial_term, _shifted_stirling_error, _log_tail, _scaled_erfc, _log_tail_by_series, _log_gamma_rise, _log_tail_by_fraction, _log_complement, _running_maximum, _lead_at, _product_error, _log_cdf_near, _log_density_near, _model, _model_on_arrays, import_numpy
if not SD:
    FUNCTION = 'prob_best'
    from itertools import chain
    from itertools import islice
    ROWS_BETWEEN_CANCELS = 4096
    from functools import lru_cache
    from math import floor
    from math import log10
    class Memo(dict[float, str]):
        """Small groups return the same few numbers over and over. lru_cache is slower at this."""

        def __init__(self, spell):
            self.spell = spell

        def __missing__(self, x):
            if len(self) >= 16384:
                self.clear()
            self[x] = text = self.spell(x + 0.0)
            return text
    import os
    import sys
    from _statistics import _normal_dist_inv_cdf
    from math import atanh
    from math import erfc
    from math import exp
    from math import expm1
    from math import isnan
    from math import log
    from math import log1p
    from math import nan
    from math import sqrt
    OLDEST_SCIPY = (1, 10)
    from array import array
    from struct import unpack_from
    FEWEST_ROWS_FOR_NUMPY = 128
    INTEGER_OID = 23
    ROWS_RETURNED_AT_ONCE = 65536
    BLOCK_ROWS = 8192
    def pieces_of(items):
        remaining = iter(items)
        while (piece := list(islice(remaining, ROWS_BETWEEN_CANCELS))):
            allow_cancel()
            yield piece
    def cancellable(items):
        return items if len(items) < 64 else chain.from_iterable(pieces_of(items))
    @lru_cache
    def spellings(in_halves):
        return Memo((lambda x: str(int(x + x)) if x == x else '-1') if in_halves else repr)
    def list_literal(column, in_halves):
        texts = spellings(in_halves)
        return '{' + ','.join([texts[x] for x in column]) + '}'
    def as_words(texts):
        return np.frombuffer(''.join(texts).encode(), np.uint32)
    @lru_cache
    def words_of(pattern, start, stop):
        return as_words((pattern % each for each in range(start, stop)))
    def last_digits(numbers, words):
        found = []
        for _ in range(words):
            rest = numbers // 10000
            found.insert(0, words_of('%04d', 0, 10000).take(numbers - rest * 10000))
            numbers = rest
        return [numbers, *found]
    @lru_cache(None)
    def decimal_scale(exponent):
        power = floor(exponent * log10(2)) - 1
        above = 2 ** max(exponent, 0) * 10 ** max(-power, 0)
        below = 2 ** max(-exponent, 0) * 10 ** max(power, 0)
        return (above // below, above % below / below, power)
    def decimal_words(column):
        fractions, exponents = np.frexp(column)
        lowest = int(exponents.min())
        scales = (decimal_scale(each - 53) for each in range(lowest, int(exponents.max()) + 1))
        wholes, parts, powers = zip(*scales)
        scale, mantissas = (exponents - lowest, np.abs(fractions) * 2.0 ** 53)
        numbers = mantissas.astype(np.int64) * np.take(wholes, scale)
        first, *others = last_digits(numbers + (mantissas * np.take(parts, scale)).astype(np.int64), 4)
        signed = np.concatenate([words_of(',+%02d', 0, 100), words_of(',-%02d', 0, 100)])
        pattern = 'e%+03d' if max(map(abs, powers)) < 100 else 'e%+07d'
        endings = as_words((pattern % each for each in powers)).reshape(len(powers), -1)
        return [signed.take(first + 100 * (fractions < 0.0)), *others, endings.take(scale, axis=0)]
    def doubled_words(column):
        numbers = (column + column).astype(np.int32)
        first, *others = last_digits(numbers, 1 if numbers.max() < 10 ** 7 else 2)
        return [words_of(',%03d', 0, 1000).take(first), *others]
    def vector_literal(column, in_halves):
        is_finite = np.isfinite(column)
        plain = column if is_finite.all() else np.where(is_finite, column, 0.0)
        cells = np.column_stack(doubled_words(plain) if in_halves else decimal_words(plain))
        if plain is not column:
            odd = {',-1' if in_halves else ',nan': np.isnan(column), ',inf': column == np.inf, ',-inf': column == -np.inf}
            for text, rows in odd.items():
                cells[rows] = as_words(text.ljust(cells[0].nbytes))
        return '{' + str(cells.data.cast('B')[1:], 'ascii') + '}'
    def raise_error(function, message, hint, sqlstate):
        error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
        error.sqlstate = sqlstate
        error.hint = hint or None
        raise error
    def refuse(message, hint):
        raise_error(FUNCTION, message, hint, '22023')
    def give_up(message):
        raise_error('rankstats', message, '', 'XX000')
    def hide_frames(error):
        error.__traceback__ = None
    @lru_cache
    def server_flag(name):
        try:
            import ctypes
            return ctypes.c_int.in_dll(ctypes.CDLL(None), name) if os.name == 'posix' else None
        except (ImportError, ValueError):
            return None
    def allow_cancel():
        if not server_flag('InterruptPending'):
            return
        if server_flag('QueryCancelPending') or server_flag('ProcDiePending'):
            plpy.info('rankstats: interrupted')
        elif server_flag('TransactionTimeoutPending') is not None:
            plpy.execute('SELECT')
    @lru_cache
    def numpy_problem():
        for library in ('OPENBLAS', 'OMP', 'MKL'):
            os.environ[library + '_NUM_THREADS'] = '1'
        try:
            import scipy
            if tuple(map(int, scipy.__version__.split('.')[:2])) < OLDEST_SCIPY:
                return 'has scipy ' + scipy.__version__ + ', which is older than 1.10'
            import_numpy()
        except Exception as error:
            return 'cannot import numpy and scipy (' + str(error).strip().partition('\n')[0] + ')'
        return ''
    def row_count(sent):
        return max(len(sent) - 20, 0) // 12
    def as_array(sent):
        words = array('I', sent[20:])
        del words[::3]
        column = array('d', words.tobytes())
        if sys.byteorder == 'little':
            column.byteswap()
        return column
    def as_vector(sent):
        return np.ndarray(row_count(sent), '>f8', sent, 24, (12,)).astype(float)
    def suits_numpy(rows):
        return rows >= FEWEST_ROWS_FOR_NUMPY and (not numpy_problem())
    def as_list(sent):
        rows = row_count(sent)
        return list(unpack_from('>' + '4xd' * rows, sent, 20)) if rows else []
    def as_integers(sent):
        column = array('i', sent[20:])[1::2]
        if sys.byteorder == 'little':
            column.byteswap()
        return column
    def unpacked(arrays):
        rows = row_count(arrays[0] or b'')
        as_doubles = as_list if rows < FEWEST_ROWS_FOR_NUMPY else as_vector if suits_numpy(rows) else as_array
        return [sent and (as_integers if sent[11] == INTEGER_OID else as_doubles)(sent) for sent in arrays]
    def run_model(on_lists, on_arrays, columns, *scalars):
        if not suits_numpy(0 if columns[0] is None else len(columns[0])):
            return on_lists(*columns, *scalars)
        with np.errstate(all='ignore'):
            return on_arrays(*(x if x is None else np.asarray(x) for x in columns), *scalars)
    def result_blocks(results, in_halves):
        if results is None:
            return
        columns = results if isinstance(results, tuple) else (results,)
        size = next((len(each) for each in columns if hasattr(each, '__len__')), 1)
        for first in range(0, size, ROWS_RETURNED_AT_ONCE):
            stop = min(first + ROWS_RETURNED_AT_ONCE, size)
            row = [first, stop - 1]
            for each, halves in zip(columns, in_halves):
                if isinstance(each, (float, int)):
                    row.append(each)
                else:
                    as_text = vector_literal if hasattr(each, 'dtype') else list_literal
                    row.append(as_text(each[first:stop], halves))
            yield row
    def blocks(start, stop, size=BLOCK_ROWS):
        for first in range(start, stop, size):
            allow_cancel()
            yield slice(first, min(first + size, stop))
    def kept_rows(values, rows, mask):
        column = values if np.ndim(values) else np.full(rows.stop - rows.start, values)
        return column if mask is True else column[mask]
    def fill(column, filled, values):
        column[filled:filled + len(values)] = values
        return filled + len(values)
    def row_by_row(routine, fields, rows, mask, *arguments):
        size = rows.stop - rows.start
        results = np.zeros((fields, size) if fields else size)
        chosen = np.flatnonzero(np.broadcast_to(mask, size))
        if len(chosen):
            columns = [x * len(chosen) if isinstance(x, list) else np.broadcast_to(x, size)[chosen].tolist() for x in arguments]
            results.T[chosen] = list(map(routine, *columns))
        return results
    def format_number(x):
        if 1000000000000000.0 <= abs(x) < 1e+16:
            return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
        return repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity').removesuffix('.0')
    def _reject_range(name_, value_, low_, high_):
        _reject(name_, value_, 'between ' + format_number(low_) + ' and ' + format_number(high_), '')
    def _reject(name_, value_, allowed_, hint_):
        refuse(name_ + ' is ' + format_number(value_) + ', but must be ' + allowed_, hint_)
    def _settle_successes(name_, successes_, trials_name_, trials_):
        _check_range(trials_name_, trials_, 0.0, 9007199254740992.0)
        is_over_ = trials_ < successes_ and successes_ <= 9007199254740992.0
        if (is_over_ and successes_ < trials_ + 1.0) and _is_rounding(successes_, trials_, 1e-12):
            return trials_
        _reject(name_, successes_, 'between 0 and ' + trials_name_ + ' (' + format_number(trials_) + ')', 'For ups and downs, pass (ups, ups + downs).' if is_over_ else '')
    def _check_range(name_, value_, low_, high_):
        if not (low_ <= value_ and value_ <= high_):
            _reject_range(name_, value_, low_, high_)
        return None
    def _is_rounding(value_, limit_, share_):
        excess_ = abs(value_ - limit_)
        if not excess_ <= 1e-05 * abs(limit_):
            return False
        return (excess_ <= share_ * abs(limit_) or _is_real(value_)) or _is_real(limit_)
    def _is_real(x_):
        scaled_ = 536870913.0 * x_
        return scaled_ - (scaled_ - x_) == x_
    def _with_nulls(column_, rows_, length_):
        if len(column_) == length_:
            return column_
        values_ = _sums_by_group(rows_, column_, length_)
        counts_ = _sums_by_group(rows_, [1.0] * len(rows_), length_)
        items_ = []
        items_ = [values_[i_] if counts_[i_] > 0.0 else nan for i_ in cancellable(range(0, len(values_)))]
        return items_
    def _with_nulls_on_arrays(column_, rows_, length_):
        if len(column_) == length_:
            return column_
        values_ = np.bincount(rows_, column_, length_).astype(float, copy=False)
        counts_ = np.bincount(rows_, np.full(len(rows_), 1.0), length_).astype(float, copy=False)
        items_ = np.zeros(0, float)
        items_ = np.empty(max(len(values_) - 0, 0), items_.dtype)
        filled = 0
        for rows in blocks(0, len(values_)):
            filled = fill(items_, filled, kept_rows(np.where(counts_[rows] > 0.0, values_[rows], nan), rows, True))
        items_ = items_[:filled]
        return items_
    def _sums_by_group(groups_, column_, size_):
        sums_ = [0.0] * size_
        for i_ in cancellable(range(0, len(groups_))):
            member_ = groups_[i_]
            sums_[member_] = sums_[member_] + column_[i_]
        return sums_
    def _chances_of_best(successes_, failures_, alpha_, beta_):
        size_ = len(successes_)
        items_ = []
        items_ = [alpha_ + item_ for item_ in cancellable(successes_)]
        items__2 = []
        items__2 = [beta_ + item__2 for item__2 in cancellable(failures_)]
        items__3 = []
        items__3 = [_log_odds_quantile(items_[i_], items__2[i_], 1e-12) for i_ in cancellable(range(0, size_))]
        start_ = _running_maximum(items__3)[len(items__3) - 1]
        anchor_ = exp(min(max(start_, -182.20680743952366), 182.20680743952366))
        prior_lead_ = _lead_at(alpha_, beta_, anchor_)
        items__4 = []
        items__4 = [_lead_at(successes_[i__2], failures_[i__2], anchor_) + prior_lead_ for i__2 in cancellable(range(0, size_))]
        low_ = start_ - log(anchor_)
        items__5 = []
        items__5 = [_log_cdf_near(items_[i__3], items__2[i__3], anchor_, items__4[i__3], low_) for i__3 in cancellable(range(0, size_))]
        total_ = 0.0
        for item__3 in cancellable(items__5):
            total_ += item__3
        reached_ = exp(total_)
        total__2 = 0.0
        for item__4 in cancellable(items_):
            total__2 += item__4
        share_ = reached_ / total__2
        items__6 = []
        items__6 = [share_ * item__5 for item__5 in cancellable(items_)]
        chances_ = items__6
        items__7 = []
        items__7 = [items_[i__4] * items__2[i__4] / (items_[i__4] + items__2[i__4]) for i__4 in cancellable(range(0, size_))]
        width_ = 4.0 / sqrt(1.0 + _running_maximum(items__7)[len(items__7) - 1])
        for i__5 in range(0, 10000):
            allow_cancel()
            if reached_ > 0.999999999999:
                total__3 = 0.0
                for item__6 in cancellable(chances_):
                    total__3 += item__6
                items__8 = []
                items__8 = [item__7 / total__3 for item__7 in cancellable(chances_)]
                return items__8
            panel_ = [0.0] * size_
            for i__6 in range(0, 10):
                allow_cancel()
                offset_ = low_ + width_ * (0.01304673574141414, 0.06746831665550775, 0.1602952158504878, 0.2833023029353764, 0.4255628305091844, 0.5744371694908156, 0.7166976970646236, 0.8397047841495122, 0.9325316833444922, 0.9869532642585859)[i__6]
                items__9 = []
                items__9 = [_log_cdf_near(items_[i__7], items__2[i__7], anchor_, items__4[i__7], offset_) for i__7 in cancellable(range(0, size_))]
                total__4 = 0.0
                for item__8 in cancellable(items__9):
                    total__4 += item__8
                log_weight_ = total__4 + log(width_ * (0.03333567215434407, 0.0747256745752903, 0.10954318125799102, 0.13463335965499817, 0.14776211235737644, 0.14776211235737644, 0.13463335965499817, 0.10954318125799102, 0.0747256745752903, 0.03333567215434407)[i__6])
                items__10 = []
                items__10 = [panel_[i__8] + exp(log_weight_ - items__9[i__8] + _log_density_near(items_[i__8], items__2[i__8], anchor_, items__4[i__8], offset_)) for i__8 in cancellable(range(0, size_))]
                panel_ = items__10
            offset__2 = low_ + width_
            items__11 = []
            items__11 = [_log_cdf_near(items_[i__9], items__2[i__9], anchor_, items__4[i__9], offset__2) for i__9 in cancellable(range(0, size_))]
            total__5 = 0.0
            for item__9 in cancellable(items__11):
                total__5 += item__9
            following_ = exp(total__5)
            total__6 = 0.0
            for item__10 in cancellable(panel_):
                total__6 += item__10
            error_ = abs(total__6 - (following_ - reached_))
            if error_ < 1e-11:
                items__12 = []
                items__12 = [chances_[i__10] + panel_[i__10] for i__10 in cancellable(range(0, size_))]
                chances_ = items__12
                low_ = low_ + width_
                reached_ = following_
            width_ = width_ * (2.0 if error_ < 1e-14 else 1.0 if error_ < 1e-11 else 0.5)
        give_up('the chances of being best did not converge')
    def _chances_of_best_on_arrays(successes_, failures_, alpha_, beta_):
        size_ = len(successes_)
        items_ = np.zeros(0, float)
        column = successes_
        items_ = np.empty(max(len(column) - 0, 0), items_.dtype)
        filled = 0
        for rows in blocks(0, len(column)):
            item_ = column[rows]
            filled = fill(items_, filled, kept_rows(alpha_ + item_, rows, True))
        items_ = items_[:filled]
        items__2 = np.zeros(0, float)
        column = failures_
        items__2 = np.empty(max(len(column) - 0, 0), items__2.dtype)
        filled = 0
        for rows in blocks(0, len(column)):
            item__2 = column[rows]
            filled = fill(items__2, filled, kept_rows(beta_ + item__2, rows, True))
        items__2 = items__2[:filled]
        items__3 = np.zeros(0, float)
        items__3 = np.empty(max(size_ - 0, 0), items__3.dtype)
        filled = 0
        for rows in blocks(0, size_):
            filled = fill(items__3, filled, kept_rows(row_by_row(_log_odds_quantile, 0, rows, True, items_[rows], items__2[rows], [1e-12]), rows, True))
        items__3 = items__3[:filled]
        start_ = float(np.maximum.accumulate(items__3)[len(items__3) - 1])
        anchor_ = exp(min(max(start_, -182.20680743952366), 182.20680743952366))
        prior_lead_ = _lead_at(alpha_, beta_, anchor_)
        items__4 = np.zeros(0, float)
        items__4 = np.empty(max(size_ - 0, 0), items__4.dtype)
        filled = 0
        for rows in blocks(0, size_):
            filled = fill(items__4, filled, kept_rows(row_by_row(_lead_at, 0, rows, True, successes_[rows], failures_[rows], [anchor_]) + prior_lead_, rows, True))
        items__4 = items__4[:filled]
        low_ = start_ - log(anchor_)
        items__5 = np.zeros(0, float)
        items__5 = np.empty(max(size_ - 0, 0), items__5.dtype)
        filled = 0
        for rows in blocks(0, size_):
            filled = fill(items__5, filled, kept_rows(row_by_row(_log_cdf_near, 0, rows, True, items_[rows], items__2[rows], [anchor_], items__4[rows], [low_]), rows, True))
        items__5 = items__5[:filled]
        total_ = 0.0
        column = items__5
        for rows in blocks(0, len(column)):
            item__3 = column[rows]
            total_ += float(kept_rows(item__3, rows, True).sum())
        reached_ = exp(total_)
        total__2 = 0.0
        column = items_
        for rows in blocks(0, len(column)):
            item__4 = column[rows]
            total__2 += float(kept_rows(item__4, rows, True).sum())
        share_ = reached_ / total__2
        items__6 = np.zeros(0, float)
        column = items_
        items__6 = np.empty(max(len(column) - 0, 0), items__6.dtype)
        filled = 0
        for rows in blocks(0, len(column)):
            item__5 = column[rows]
            filled = fill(items__6, filled, kept_rows(share_ * item__5, rows, True))
        items__6 = items__6[:filled]
        chances_ = items__6
        items__7 = np.zeros(0, float)
        items__7 = np.empty(max(size_ - 0, 0), items__7.dtype)
        filled = 0
        for rows in blocks(0, size_):
            filled = fill(items__7, filled, kept_rows(items_[rows] * items__2[rows] / (items_[rows] + items__2[rows]), rows, True))
        items__7 = items__7[:filled]
        width_ = 4.0 / sqrt(1.0 + float(np.maximum.accumulate(items__7)[len(items__7) - 1]))
        for i__5 in range(0, 10000):
            allow_cancel()
            if reached_ > 0.999999999999:
                total__3 = 0.0
                column = chances_
                for rows in blocks(0, len(column)):
                    item__6 = column[rows]
                    total__3 += float(kept_rows(item__6, rows, True).sum())
                items__8 = np.zeros(0, float)
                column = chances_
                items__8 = np.empty(max(len(column) - 0, 0), items__8.dtype)
                filled = 0
                for rows in blocks(0, len(column)):
                    item__7 = column[rows]
                    filled = fill(items__8, filled, kept_rows(item__7 / total__3, rows, True))
                items__8 = items__8[:filled]
                return items__8
            panel_ = np.full(size_, 0.0)
            for i__6 in range(0, 10):
                allow_cancel()
                offset_ = low_ + width_ * float((0.01304673574141414, 0.06746831665550775, 0.1602952158504878, 0.2833023029353764, 0.4255628305091844, 0.5744371694908156, 0.7166976970646236, 0.8397047841495122, 0.9325316833444922, 0.9869532642585859)[i__6])
                items__9 = np.zeros(0, float)
                items__9 = np.empty(max(size_ - 0, 0), items__9.dtype)
                filled = 0
                for rows in blocks(0, size_):
                    filled = fill(items__9, filled, kept_rows(row_by_row(_log_cdf_near, 0, rows, True, items_[rows], items__2[rows], [anchor_], items__4[rows], [offset_]), rows, True))
                items__9 = items__9[:filled]
                total__4 = 0.0
                column = items__9
                for rows in blocks(0, len(column)):
                    item__8 = column[rows]
                    total__4 += float(kept_rows(item__8, rows, True).sum())
                log_weight_ = total__4 + log(width_ * float((0.03333567215434407, 0.0747256745752903, 0.10954318125799102, 0.13463335965499817, 0.14776211235737644, 0.14776211235737644, 0.13463335965499817, 0.10954318125799102, 0.0747256745752903, 0.03333567215434407)[i__6]))
                items__10 = np.zeros(0, float)
                items__10 = np.empty(max(size_ - 0, 0), items__10.dtype)
                filled = 0
                for rows in blocks(0, size_):
                    filled = fill(items__10, filled, kept_rows(panel_[rows] + np.exp(log_weight_ - items__9[rows] + row_by_row(_log_density_near, 0, rows, True, items_[rows], items__2[rows], [anchor_], items__4[rows], [offset_])), rows, True))
                items__10 = items__10[:filled]
                panel_ = items__10
            offset__2 = low_ + width_
            items__11 = np.zeros(0, float)
            items__11 = np.empty(max(size_ - 0, 0), items__11.dtype)
            filled = 0
            for rows in blocks(0, size_):
                filled = fill(items__11, filled, kept_rows(row_by_row(_log_cdf_near, 0, rows, True, items_[rows], items__2[rows], [anchor_], items__4[rows], [offset__2]), rows, True))
            items__11 = items__11[:filled]
            total__5 = 0.0
            column = items__11
            for rows in blocks(0, len(column)):
                item__9 = column[rows]
                total__5 += float(kept_rows(item__9, rows, True).sum())
            following_ = exp(total__5)
            total__6 = 0.0
            column = panel_
            for rows in blocks(0, len(column)):
                item__10 = column[rows]
                total__6 += float(kept_rows(item__10, rows, True).sum())
            error_ = abs(total__6 - (following_ - reached_))
            if error_ < 1e-11:
                items__12 = np.zeros(0, float)
                items__12 = np.empty(max(size_ - 0, 0), items__12.dtype)
                filled = 0
                for rows in blocks(0, size_):
                    filled = fill(items__12, filled, kept_rows(chances_[rows] + panel_[rows], rows, True))
                items__12 = items__12[:filled]
                chances_ = items__12
                low_ = low_ + width_
                reached_ = following_
            width_ = width_ * (2.0 if error_ < 1e-14 else 1.0 if error_ < 1e-11 else 0.5)
        give_up('the chances of being best did not converge')
    def _log_odds_quantile(a_, b_, tail_):
        log_target_ = log(tail_)
        if a_ < 1.0 or b_ < 1.0:
            first_guess_ = log((a_ + 1.0) / (b_ + 1.0))
        else:
            z_ = _normal_dist_inv_cdf(tail_, 0.0, 1.0)
            bend_ = (z_ * z_ - 3.0) / 6.0
            left_ = 1.0 / (2.0 * a_ - 1.0)
            right_ = 1.0 / (2.0 * b_ - 1.0)
            h_ = 2.0 / (left_ + right_)
            first_guess_ = log(a_ / b_) + 2.0 * (z_ * sqrt(h_ + bend_) / h_ + (right_ - left_) * (bend_ + 0.8333333333333334 - 2.0 / (3.0 * h_)))
        reach_ = 1.0
        x_ = min(max(first_guess_, -1100.0), 1100.0)
        below_ = -1e309
        above_ = 1e309
        for i_ in range(0, 500):
            within_ = min(max(x_, -183.20680743952366), 183.20680743952366)
            odds_ = exp(within_)
            member_ = (a_ - b_ * odds_) / (1.0 + odds_)
            member__2 = x_ - within_
            y_ = 1.0 / (1.0 + odds_)
            x__2 = odds_ * y_
            fall_ = a_ * member__2 if member__2 < 0.0 else -b_ * member__2
            log_density_ = _log_binomial_term(a_, b_, x__2, y_, member_) + log(a_ * b_ / (a_ + b_)) + fall_
            if member_ > x__2 - y_:
                log_cdf_and_density_ = _log_tail(a_, b_, x__2, y_, member_) + fall_
                log_cdf_and_density__2 = log_density_
            else:
                log_cdf_and_density_ = _log_complement(_log_tail(b_, a_, y_, x__2, -member_) + fall_)
                log_cdf_and_density__2 = log_density_
            miss_ = log_target_ - log_cdf_and_density_
            if log_cdf_and_density_ < -1000000.0:
                advance_ = miss_ / member_
                advance__2 = False
            else:
                run_ = exp(min(log_cdf_and_density_ - log_cdf_and_density__2, 300.0))
                step_ = expm1(min(miss_, 1.0)) * run_
                y__2 = 1.0 / (1.0 + odds_)
                curvature_ = (a_ + b_) * odds_ * y__2 * y__2
                size_ = abs(step_) * (1.0 + abs(member_) + sqrt(curvature_))
                if abs(miss_) > 0.5 or size_ > 0.5:
                    advance_ = miss_ * run_
                    advance__2 = False
                else:
                    square_ = member_ * member_
                    advance_ = step_ * (1.0 - step_ * (0.5 * member_ - step_ * ((2.0 * square_ + curvature_) / 6.0 - step_ * (member_ * (6.0 * square_ + 7.0 * curvature_) - curvature_ * (2.0 * y__2 - 1.0)) / 24.0)))
                    advance__2 = size_ < 0.006
            following_ = min(max(x_ + min(max(advance_, -reach_), reach_), -1100.0), 1100.0)
            if advance__2 or following_ == x_:
                find_root_ = following_
                break
            if advance_ > 0.0:
                below_ = x_
            else:
                above_ = x_
            if above_ - below_ < 1e-15 * (1.0 + abs(x_)):
                find_root_ = x_
                break
            if abs(advance_) > reach_:
                reach_ = reach_ * 2.0
            x_ = following_ if below_ < following_ and following_ < above_ else 0.5 * (below_ + above_)
        else:
            give_up('a root was not found')
        return find_root_
    def _log_binomial_term(k_, rest_, p_, q_, excess_):
        n_ = k_ + rest_
        k_mean_ = n_ * p_
        rest_mean_ = n_ * q_
        v_ = excess_ / (k_ + k_mean_)
        u_ = v_ * v_
        excess__2 = -excess_
        v__2 = excess__2 / (rest_ + rest_mean_)
        u__2 = v__2 * v__2
        return (0.08333333333333333 / (n_ + 0.03333333333333333 / n_) if n_ >= 300.0 else 0.08333333333333333 / (n_ + 0.03333333333333333 / (n_ + 0.2523809523809524 / (n_ + 0.5256064690026954 / n_))) if n_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(n_)] if n_.is_integer() else _shifted_stirling_error(n_)) - (0.08333333333333333 / (k_ + 0.03333333333333333 / k_) if k_ >= 300.0 else 0.08333333333333333 / (k_ + 0.03333333333333333 / (k_ + 0.2523809523809524 / (k_ + 0.5256064690026954 / k_))) if k_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(k_)] if k_.is_integer() else _shifted_stirling_error(k_)) - (0.08333333333333333 / (rest_ + 0.03333333333333333 / rest_) if rest_ >= 300.0 else 0.08333333333333333 / (rest_ + 0.03333333333333333 / (rest_ + 0.2523809523809524 / (rest_ + 0.5256064690026954 / rest_))) if rest_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(rest_)] if rest_.is_integer() else _shifted_stirling_error(rest_)) - (v_ * (excess_ + k_ * u_ * ((((0.18571915277631218 * u_ + 0.22218793500791942) * u_ + 0.2857144084154546) * u_ + 0.39999999984648377) * u_ + 0.6666666666666974)) if u_ < 0.01 else 2.0 * k_ * atanh(v_) - excess_ if u_ < 0.25 else k_ * (log(k_ / k_mean_) if k_mean_ > 1e-280 else log(k_) - log(k_mean_)) - excess_) - (v__2 * (excess__2 + rest_ * u__2 * ((((0.18571915277631218 * u__2 + 0.22218793500791942) * u__2 + 0.2857144084154546) * u__2 + 0.39999999984648377) * u__2 + 0.6666666666666974)) if u__2 < 0.01 else 2.0 * rest_ * atanh(v__2) - excess__2 if u__2 < 0.25 else rest_ * (log(rest_ / rest_mean_) if rest_mean_ > 1e-280 else log(rest_) - log(rest_mean_)) - excess__2) - 0.5 * log(6.283185307179586 * k_ * rest_ / n_)
    def _shifted_stirling_error(x_):
        top_ = x_ + 20.0
        u_ = x_ * (x_ + 21.0)
        divisor_ = top_ * top_
        return 0.08333333333333333 / (top_ + 0.03333333333333333 / (top_ + 0.2523809523809524 / (top_ + 0.5256064690026954 / top_))) + (x_ + 0.5) * log(top_ / x_) - (20.0 + log((u_ + 20.0) / divisor_ * ((u_ + 38.0) / divisor_ * ((u_ + 54.0) / divisor_ * ((u_ + 68.0) / divisor_ * ((u_ + 80.0) / divisor_ * ((u_ + 90.0) / divisor_ * ((u_ + 98.0) / divisor_ * ((u_ + 104.0) / divisor_ * ((u_ + 108.0) / divisor_ * ((u_ + 110.0) / divisor_)))))))))))
    def _log_tail(a_, b_, x_, y_, excess_):
        if x_ < 1e-80:
            return _log_tail(a_, b_, 1e-80, 1.0, a_) + a_ * log(x_ / 1e-80)
        if a_ >= 30.0 and b_ >= 30.0:
            mean_ = (a_ + b_) * x_
            v_ = excess_ / (a_ + mean_)
            u_ = v_ * v_
            mean__2 = (a_ + b_) * y_
            excess__2 = -excess_
            v__2 = excess__2 / (b_ + mean__2)
            u__2 = v__2 * v__2
            total_ = (v_ * (excess_ + a_ * u_ * ((((0.18571915277631218 * u_ + 0.22218793500791942) * u_ + 0.2857144084154546) * u_ + 0.39999999984648377) * u_ + 0.6666666666666974)) if u_ < 0.01 else 2.0 * a_ * atanh(v_) - excess_ if u_ < 0.25 else a_ * (log(a_ / mean_) if mean_ > 1e-280 else log(a_) - log(mean_)) - excess_) + (v__2 * (excess__2 + b_ * u__2 * ((((0.18571915277631218 * u__2 + 0.22218793500791942) * u__2 + 0.2857144084154546) * u__2 + 0.39999999984648377) * u__2 + 0.6666666666666974)) if u__2 < 0.01 else 2.0 * b_ * atanh(v__2) - excess__2 if u__2 < 0.25 else b_ * (log(b_ / mean__2) if mean__2 > 1e-280 else log(b_) - log(mean__2)) - excess__2)
            if total_ <= 0.1 * min(a_, b_):
                n_ = a_ + b_
                h_ = 1.0 / a_ + 1.0 / b_
                rho_ = 1.0 / (h_ * n_)
                w_ = sqrt(2.0 * total_) if excess_ > 0.0 else -sqrt(2.0 * total_)
                reach_ = 2.0 * h_ * total_
                last_ = ((((((4.573849791118395e-10 * rho_ + 2.6632021840645688e-11) * rho_ + 9.675092836437443e-12) * rho_ + -7.281836167770802e-12) * rho_ + -2.153764786355969e-09) * rho_ + 7.2648956221081404e-09) * rho_ + -5.031234770230235e-09) * rho_ + 9.14769958223679e-10
                weight_ = (((((-5.130904892120154e-09 * rho_ + -1.2547642482103691e-09) * rho_ + 0.0) * rho_ + -1.3666121474890463e-09) * rho_ + 4.3668615532660644e-08) * rho_ + -4.6178144029081385e-08) * rho_ + 1.0261809784240309e-08 + 14.0 * h_ * last_
                weight__2 = ((((-8.832976368413039e-08 * rho_ + -3.3159612492031333e-09) * rho_ + -3.3159612492031333e-09) * rho_ + -3.466871322381153e-07) * rho_ + 6.183083457889128e-07) * rho_ + -1.7665952736826078e-07 + 12.0 * h_ * weight_
                weight__3 = (((9.2703110535758e-07 * rho_ + 3.2000717871774115e-07) * rho_ + -2.8701674792209774e-07) * rho_ + 4.6351555267879e-06) * rho_ + -1.85406221071516e-06 + 10.0 * h_ * weight__2
                weight__4 = ((1.959631589261219e-05 * rho_ + 0.0) * rho_ + -5.878894767783657e-05) * rho_ + 3.919263178522438e-05 + 8.0 * h_ * weight__3
                weight__5 = (-0.0001763668430335097 * rho_ + -0.0001763668430335097) * rho_ + 0.0003527336860670194 + 6.0 * h_ * weight__4
                weight__6 = -0.007407407407407408 * rho_ + -0.014814814814814815 + 4.0 * h_ * weight__5
                last__2 = ((((((4.382036018453353e-09 * rho_ + 4.2999061175650634e-11) * rho_ + -3.429626562767029e-11) * rho_ + 1.2029438797897155e-10) * rho_ + 3.0502255884470866e-08) * rho_ + -6.13055051971713e-08) * rho_ + 3.067425212917347e-08) * rho_ + -4.382036018453353e-09
                weight__7 = (((((6.707853543401498e-09 * rho_ + -6.285387379509914e-09) * rho_ + 2.072882626384141e-09) * rho_ + -3.227186922533274e-08) * rho_ + 6.66560692701234e-08) * rho_ + -4.024712126040899e-08) * rho_ + 6.707853543401498e-09 + 13.0 * h_ * last__2
                weight__8 = ((((-8.296711340953087e-07 * rho_ + -2.0235634358148075e-08) * rho_ + 4.047126871629615e-08) * rho_ + 4.128120036118395e-06) * rho_ + -4.148355670476543e-06) * rho_ + 8.296711340953087e-07 + 11.0 * h_ * weight__7
                weight__9 = (((-2.185448510679992e-06 * rho_ + 2.1280374289633547e-06) * rho_ + -6.4989344503233396e-06) * rho_ + 8.741794042719968e-06) * rho_ + -2.185448510679992e-06 + 9.0 * h_ * weight__8
                weight__10 = ((0.0001787551440329218 * rho_ + 1.9290123456790123e-05) * rho_ + 0.0005362654320987655) * rho_ + -0.0001787551440329218 + 7.0 * h_ * weight__9
                weight__11 = (0.0011574074074074073 * rho_ + -0.0023148148148148147) * rho_ + 0.0011574074074074073 + 5.0 * h_ * weight__10
                weight__12 = -0.08333333333333333 * rho_ + 0.08333333333333333 + 3.0 * h_ * weight__11
                correction_ = ((a_ - b_) / n_ * sqrt(h_) * (-0.3333333333333333 + 2.0 * h_ * weight__6 + reach_ * (weight__6 + reach_ * (weight__5 + reach_ * (weight__4 + reach_ * (weight__3 + reach_ * (weight__2 + reach_ * (weight_ + reach_ * last_))))))) + h_ * w_ * (weight__12 + reach_ * (weight__11 + reach_ * (weight__10 + reach_ * (weight__9 + reach_ * (weight__8 + reach_ * (weight__7 + reach_ * last__2))))))) / (2.5066282746310007 * (1.0 + h_ * weight__12))
                return log(0.5 * erfc(0.7071067811865476 * w_) + exp(-total_) * correction_) if w_ < 20.0 else log(0.5 * _scaled_erfc(0.7071067811865476 * w_) + correction_) - total_
        return _log_tail_by_series(a_, b_, x_) if a_ < 0.5 else _log_tail_by_fraction(a_, b_, x_, y_, excess_)
    def _scaled_erfc(x_):
        x__2 = (x_ - 4.0) / (x_ + 4.0)
        return ((((((((((((((((((((((1.6403183696752708e-09 * x__2 + -6.984021100158542e-09) * x__2 + -1.673812797437216e-08) * x__2 + 9.290772873032215e-08) * x__2 + 7.202517584836005e-08) * x__2 + -8.019174684327191e-07) * x__2 + 2.968409172531307e-07) * x__2 + 5.6894090899650724e-06) * x__2 + -1.1224122281497544e-05) * x__2 + -2.4387691264306046e-05) * x__2 + 0.00015062257137043143) * x__2 + -0.0001992610018544279) * x__2 + -0.0007577735257382458) * x__2 + 0.005031971017234254) * x__2 + -0.016197734020451597) * x__2 + 0.03716751538360477) * x__2 + -0.06633036581541651) * x__2 + 0.0937328350110569) * x__2 + -0.10103906603618064) * x__2 + 0.06809705425420673) * x__2 + 0.015379652102618402) * x__2 + -0.139621116840557) * x__2 + 1.2329951186255526) / (1.0 + 2.0 * x_)
    def _log_tail_by_series(a_, b_, x_):
        term_ = 1.0
        total_ = 0.0
        for i_ in range(1, 200):
            term_ = term_ * ((i_ - b_) * x_ / i_)
            total_ = total_ + term_ / (a_ + i_)
            if abs(term_) < 1e-17:
                return a_ * log(x_) + _log_gamma_rise(b_, a_) - _log_gamma_rise(1.0, a_) + log1p(a_ * total_)
        give_up('the incomplete beta series did not converge')
    def _log_gamma_rise(x_, rise_):
        total_ = 0.0
        for i_ in cancellable(range(0, int(max(21.0 - x_, 0.0)))):
            total_ = total_ - log1p(rise_ / x_)
            x_ = x_ + 1.0
        if rise_ > 0.0001:
            x__2 = x_ + rise_
            total_ = total_ + (0.08333333333333333 / (x__2 + 0.03333333333333333 / (x__2 + 0.2523809523809524 / (x__2 + 0.5256064690026954 / x__2))) - 0.08333333333333333 / (x_ + 0.03333333333333333 / (x_ + 0.2523809523809524 / (x_ + 0.5256064690026954 / x_))))
        else:
            x__3 = x_ + 0.5 * rise_
            inverse_square_ = 1.0 / (x__3 * x__3)
            total_ = total_ + rise_ * (inverse_square_ * (((((0.021092796092796094 * inverse_square_ + -0.007575757575757576) * inverse_square_ + 0.004166666666666667) * inverse_square_ + -0.003968253968253968) * inverse_square_ + 0.008333333333333333) * inverse_square_ + -0.08333333333333333))
        return total_ + ((x_ + rise_ - 0.5) * log1p(rise_ / x_) - rise_) + rise_ * log(x_)
    def _log_tail_by_fraction(a_, b_, x_, y_, excess_):
        value_ = a_ * max(excess_ + 1.0, 1e-30) / (a_ + 1.0)
        ahead_ = value_
        behind_ = 0.0
        j_ = 0.0
        for i_ in range(0, 400):
            j_ = j_ + 1.0
            middle_ = a_ + j_ + j_ - 1.0
            inner_ = j_ * (b_ - j_) * x_ / middle_
            numerator_ = inner_ * x_ * (a_ + j_ - 1.0) * (middle_ + b_ - j_) / middle_
            denominator_ = j_ + inner_ + (a_ + j_) / (middle_ + 2.0) * (excess_ + 1.0 + j_ + j_ * y_)
            behind_ = 1.0 / (denominator_ + numerator_ * behind_)
            ahead_ = denominator_ + numerator_ / ahead_
            value_ = value_ * (ahead_ * behind_)
            if abs(ahead_ * behind_ - 1.0) < 1e-15:
                return _log_binomial_term(a_, b_, x_, y_, excess_) + log(a_ * b_ / (a_ + b_)) - log(value_)
        give_up('the incomplete beta fraction did not converge')
    def _log_complement(log_p_):
        return log1p(-exp(log_p_)) + 0.0 if log_p_ < -0.7 else log(-expm1(log_p_))
    def _running_maximum(column_):
        highest_ = -1e309
        maxima_ = []
        for item_ in cancellable(column_):
            highest_ = item_ if item_ > highest_ else highest_
            maxima_.append(highest_)
        return maxima_
    def _lead_at(a_, b_, odds_):
        lead_ = a_ - b_ * odds_ - (_product_error(b_, odds_) if b_ > 1.0 else 0.0)
        return lead_ if abs(lead_) > 1e-120 else 0.0
    def _product_error(a_, b_):
        a_high_ = 134217729.0 * a_ - (134217729.0 * a_ - a_)
        b_high_ = 134217729.0 * b_ - (134217729.0 * b_ - b_)
        a_low_ = a_ - a_high_
        b_low_ = b_ - b_high_
        return a_high_ * b_high_ - a_ * b_ + a_high_ * b_low_ + a_low_ * b_high_ + a_low_ * b_low_
    def _log_cdf_near(a_, b_, anchor_, lead_, offset_):
        if abs(offset_) > 0.5:
            log_odds_ = log(anchor_) + offset_
            within_ = min(max(log_odds_, -183.20680743952366), 183.20680743952366)
            odds_ = exp(within_)
            point_near_ = odds_
            point_near__2 = (a_ - b_ * odds_) / (1.0 + odds_)
            point_near__3 = log_odds_ - within_
        else:
            odds__2 = anchor_ * exp(offset_)
            point_near_ = odds__2
            point_near__2 = (lead_ - b_ * anchor_ * expm1(offset_)) / (1.0 + odds__2)
            point_near__3 = 0.0
        y_ = 1.0 / (1.0 + point_near_)
        x_ = point_near_ * y_
        fall_ = a_ * point_near__3 if point_near__3 < 0.0 else -b_ * point_near__3
        return _log_tail(a_, b_, x_, y_, point_near__2) + fall_ if point_near__2 > x_ - y_ else _log_complement(_log_tail(b_, a_, y_, x_, -point_near__2) + fall_)
    def _log_density_near(a_, b_, anchor_, lead_, offset_):
        if abs(offset_) > 0.5:
            log_odds_ = log(anchor_) + offset_
            within_ = min(max(log_odds_, -183.20680743952366), 183.20680743952366)
            odds_ = exp(within_)
            point_near_ = odds_
            point_near__2 = (a_ - b_ * odds_) / (1.0 + odds_)
            point_near__3 = log_odds_ - within_
        else:
            odds__2 = anchor_ * exp(offset_)
            point_near_ = odds__2
            point_near__2 = (lead_ - b_ * anchor_ * expm1(offset_)) / (1.0 + odds__2)
            point_near__3 = 0.0
        y_ = 1.0 / (1.0 + point_near_)
        x_ = point_near_ * y_
        log_density_ = _log_binomial_term(a_, b_, x_, y_, point_near__2) + log(a_ * b_ / (a_ + b_)) + (a_ * point_near__3 if point_near__3 < 0.0 else -b_ * point_near__3)
        return log_density_ if point_near__2 > x_ - y_ else log_density_
    def _model(successes_, trials_, prior_alpha_, prior_beta_):
        if not ((1e-100 <= prior_alpha_ and prior_alpha_ <= 1e+30) and (1e-100 <= prior_beta_ and prior_beta_ <= 1e+30)):
            if not (1e-100 <= prior_alpha_ and prior_alpha_ <= 1e+30):
                _reject_range('prior_alpha', prior_alpha_, 1e-100, 1e+30)
            if not (1e-100 <= prior_beta_ and prior_beta_ <= 1e+30):
                _reject_range('prior_beta', prior_beta_, 1e-100, 1e+30)
        len_ = len(successes_)
        or_lacks_number_ = isnan(sum(successes_)) or isnan(sum(trials_))
        items_ = []
        items_ = [i_ for i_ in cancellable(range(0, len_ if or_lacks_number_ else 0))]
        items__2 = []
        items__2 = [item_ for item_ in cancellable(items_) if not isnan(successes_[item_])]
        items__3 = []
        items__3 = [item__2 for item__2 in cancellable(items__2) if not isnan(trials_[item__2])]
        if or_lacks_number_:
            items__4 = []
            items__4 = [successes_[item__3] for item__3 in cancellable(items__3)]
            chosen_ = items__4
        else:
            chosen_ = successes_
        if or_lacks_number_:
            items__5 = []
            items__5 = [trials_[item__4] for item__4 in cancellable(items__3)]
            chosen__2 = items__5
        else:
            chosen__2 = trials_
        size_ = len(chosen_)
        total_ = 0.0
        for i__2 in cancellable(range(0, size_)):
            successes__2 = chosen_[i__2]
            trials__2 = chosen__2[i__2]
            if not (0.0 <= successes__2 and (successes__2 <= trials__2 and trials__2 <= 9007199254740992.0)):
                total_ += 1.0
        if total_ == 0.0:
            checked_column_ = chosen_
        else:
            items__6 = []
            for i__3 in cancellable(range(0, size_)):
                value_ = chosen_[i__3]
                others_ = chosen__2[i__3]
                checked_ = _settle_successes('successes', value_, 'trials', others_) if not (0.0 <= value_ and (value_ <= others_ and others_ <= 9007199254740992.0)) else value_
                items__6.append(checked_)
            checked_column_ = items__6
        _check_range('the number of rows', len(chosen__2) * 1.0, 0.0, 1000.0)
        if len(chosen__2) == 0:
            return _with_nulls([], items__3, len_)
        items__7 = []
        items__7 = [chosen__2[i__4] - checked_column_[i__4] for i__4 in cancellable(range(0, len(checked_column_)))]
        return _with_nulls(_chances_of_best(checked_column_, items__7, prior_alpha_, prior_beta_), items__3, len_)
    def _model_on_arrays(successes_, trials_, prior_alpha_, prior_beta_):
        if not ((1e-100 <= prior_alpha_ and prior_alpha_ <= 1e+30) and (1e-100 <= prior_beta_ and prior_beta_ <= 1e+30)):
            if not (1e-100 <= prior_alpha_ and prior_alpha_ <= 1e+30):
                _reject_range('prior_alpha', prior_alpha_, 1e-100, 1e+30)
            if not (1e-100 <= prior_beta_ and prior_beta_ <= 1e+30):
                _reject_range('prior_beta', prior_beta_, 1e-100, 1e+30)
        len_ = len(successes_)
        or_lacks_number_ = isnan(successes_.sum()) or isnan(trials_.sum())
        items_ = np.zeros(0, int)
        items_ = np.empty(max((len_ if or_lacks_number_ else 0) - 0, 0), items_.dtype)
        filled = 0
        for rows in blocks(0, len_ if or_lacks_number_ else 0):
            i_ = np.arange(rows.start, rows.stop)
            filled = fill(items_, filled, kept_rows(i_, rows, True))
        items_ = items_[:filled]
        items__2 = np.zeros(0, int)
        column = items_
        items__2 = np.empty(max(len(column) - 0, 0), items__2.dtype)
        filled = 0
        for rows in blocks(0, len(column)):
            item_ = column[rows]
            holds1 = np.logical_not(np.isnan(np.take(successes_, item_, mode='clip')))
            if np.count_nonzero(holds1):
                filled = fill(items__2, filled, kept_rows(item_, rows, holds1))
        items__2 = items__2[:filled]
        items__3 = np.zeros(0, int)
        column = items__2
        items__3 = np.empty(max(len(column) - 0, 0), items__3.dtype)
        filled = 0
        for rows in blocks(0, len(column)):
            item__2 = column[rows]
            holds1 = np.logical_not(np.isnan(np.take(trials_, item__2, mode='clip')))
            if np.count_nonzero(holds1):
                filled = fill(items__3, filled, kept_rows(item__2, rows, holds1))
        items__3 = items__3[:filled]
        if or_lacks_number_:
            items__4 = np.zeros(0, float)
            column = items__3
            items__4 = np.empty(max(len(column) - 0, 0), items__4.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__3 = column[rows]
                filled = fill(items__4, filled, kept_rows(np.take(successes_, item__3, mode='clip'), rows, True))
            items__4 = items__4[:filled]
            chosen_ = items__4
        else:
            chosen_ = successes_
        if or_lacks_number_:
            items__5 = np.zeros(0, float)
            column = items__3
            items__5 = np.empty(max(len(column) - 0, 0), items__5.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__4 = column[rows]
                filled = fill(items__5, filled, kept_rows(np.take(trials_, item__4, mode='clip'), rows, True))
            items__5 = items__5[:filled]
            chosen__2 = items__5
        else:
            chosen__2 = trials_
        size_ = len(chosen_)
        total_ = 0.0
        for rows in blocks(0, size_):
            successes__2 = chosen_[rows]
            trials__2 = chosen__2[rows]
            holds1 = np.logical_not((0.0 <= successes__2) & ((successes__2 <= trials__2) & (trials__2 <= 9007199254740992.0)))
            if np.count_nonzero(holds1):
                total_ += float(kept_rows(1.0, rows, holds1).sum())
        if total_ == 0.0:
            checked_column_ = chosen_
        else:
            items__6 = np.zeros(0, float)
            items__6 = np.empty(max(size_ - 0, 0), items__6.dtype)
            filled = 0
            for rows in blocks(0, size_):
                value_ = chosen_[rows]
                others_ = chosen__2[rows]
                checked_ = np.where(np.logical_not((0.0 <= value_) & ((value_ <= others_) & (others_ <= 9007199254740992.0))), row_by_row(_settle_successes, 0, rows, np.logical_not((0.0 <= value_) & ((value_ <= others_) & (others_ <= 9007199254740992.0))), ['successes'], value_, ['trials'], others_), value_)
                filled = fill(items__6, filled, kept_rows(checked_, rows, True))
            items__6 = items__6[:filled]
            checked_column_ = items__6
        _check_range('the number of rows', len(chosen__2) * 1.0, 0.0, 1000.0)
        if len(chosen__2) == 0:
            return _with_nulls_on_arrays(np.zeros(0, float), items__3, len_)
        items__7 = np.zeros(0, float)
        items__7 = np.empty(max(len(checked_column_) - 0, 0), items__7.dtype)
        filled = 0
        for rows in blocks(0, len(checked_column_)):
            filled = fill(items__7, filled, kept_rows(chosen__2[rows] - checked_column_[rows], rows, True))
        items__7 = items__7[:filled]
        return _with_nulls_on_arrays(_chances_of_best_on_arrays(checked_column_, items__7, prior_alpha_, prior_beta_), items__3, len_)
    def import_numpy():
        global np
        import numpy as np
    SD['loaded'] = True
try:
    columns = unpacked([successes, trials])
    return result_blocks(run_model(_model, _model_on_arrays, columns, prior_alpha, prior_beta), (False,))
except plpy.Error as error:
    hide_frames(error)
    raise
$python$;
COMMENT ON FUNCTION rankstats._prob_best_model(bytea, bytea, double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats.prob_best("ids" anycompatiblearray, "successes" double precision[], "trials" double precision[], "prior_alpha" double precision, "prior_beta" double precision)
RETURNS TABLE(id anycompatible, probability double precision)
IMMUTABLE PARALLEL SAFE COST 500000 LANGUAGE sql AS $$
  SELECT id,
         CASE WHEN pg_catalog.float8ne(column0, 'NaN') THEN column0::double precision END
  FROM (
    SELECT pg_catalog.unnest("ids"[pg_catalog.int4pl(first_row, 1) : pg_catalog.int4pl(last_row, 1)]) AS id,
           pg_catalog.unnest(column0::float[]) AS column0
    FROM (SELECT "ids"[:] AS "ids" OFFSET 0) AS input,
    LATERAL (SELECT (block).* FROM (SELECT rankstats._prob_best_model(
      pg_catalog.array_send(rankstats._numbers('prob_best', 'successes', 'ids', "successes", pg_catalog.array_ndims("ids"), pg_catalog.cardinality("ids"))),
      pg_catalog.array_send(rankstats._numbers('prob_best', 'trials', 'ids', "trials", pg_catalog.array_ndims("ids"), pg_catalog.cardinality("ids"))),
      "prior_alpha",
      "prior_beta") AS block) AS blocks) AS results
  ) AS cells
$$;
COMMENT ON FUNCTION rankstats.prob_best(anycompatiblearray, double precision[], double precision[], double precision, double precision) IS 'The posterior probability that each rate is the highest, under one beta prior.';

CREATE OR REPLACE FUNCTION rankstats.prob_better("successes_a" double precision, "trials_a" double precision, "successes_b" double precision, "trials_b" double precision, "prior_alpha" double precision, "prior_beta" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 28000 LANGUAGE plpython3u AS $python$
global FUNCTION, atanh, erfc, exp, expm1, log, log1p, sqrt, raise_error, refuse, give_up, hide_frames, format_number, _reject_range, _reject, _settle_successes, _check_range, _is_rounding, _is_real, _log_density_at, _log_binomial_term, _shifted_stirling_error, _lead_at, _product_error, _log_density_near, _log_cdf_near, _log_tail, _scaled_erfc, _log_tail_by_series, _log_gamma_rise, _log_tail_by_fraction, _log_complement
if not SD:
    FUNCTION = 'prob_better'
    from math import atanh
    from math import erfc
    from math import exp
    from math import expm1
    from math import log
    from math import log1p
    from math import sqrt
    def raise_error(function, message, hint, sqlstate):
        error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
        error.sqlstate = sqlstate
        error.hint = hint or None
        raise error
    def refuse(message, hint):
        raise_error(FUNCTION, message, hint, '22023')
    def give_up(message):
        raise_error('rankstats', message, '', 'XX000')
    def hide_frames(error):
        error.__traceback__ = None
    def format_number(x):
        if 1000000000000000.0 <= abs(x) < 1e+16:
            return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
        return repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity').removesuffix('.0')
    def _reject_range(name_, value_, low_, high_):
        _reject(name_, value_, 'between ' + format_number(low_) + ' and ' + format_number(high_), '')
    def _reject(name_, value_, allowed_, hint_):
        refuse(name_ + ' is ' + format_number(value_) + ', but must be ' + allowed_, hint_)
    def _settle_successes(name_, successes_, trials_name_, trials_):
        _check_range(trials_name_, trials_, 0.0, 9007199254740992.0)
        is_over_ = trials_ < successes_ and successes_ <= 9007199254740992.0
        if (is_over_ and successes_ < trials_ + 1.0) and _is_rounding(successes_, trials_, 1e-12):
            return trials_
        _reject(name_, successes_, 'between 0 and ' + trials_name_ + ' (' + format_number(trials_) + ')', 'For ups and downs, pass (ups, ups + downs).' if is_over_ else '')
    def _check_range(name_, value_, low_, high_):
        if not (low_ <= value_ and value_ <= high_):
            _reject_range(name_, value_, low_, high_)
        return None
    def _is_rounding(value_, limit_, share_):
        excess_ = abs(value_ - limit_)
        if not excess_ <= 1e-05 * abs(limit_):
            return False
        return (excess_ <= share_ * abs(limit_) or _is_real(value_)) or _is_real(limit_)
    def _is_real(x_):
        scaled_ = 536870913.0 * x_
        return scaled_ - (scaled_ - x_) == x_
    def _log_density_at(a_, b_, log_odds_):
        within_ = min(max(log_odds_, -183.20680743952366), 183.20680743952366)
        odds_ = exp(within_)
        beyond_ = log_odds_ - within_
        excess_ = (a_ - b_ * odds_) / (1.0 + odds_)
        y_ = 1.0 / (1.0 + odds_)
        x_ = odds_ * y_
        log_density_ = _log_binomial_term(a_, b_, x_, y_, excess_) + log(a_ * b_ / (a_ + b_)) + (a_ * beyond_ if beyond_ < 0.0 else -b_ * beyond_)
        return log_density_ if excess_ > x_ - y_ else log_density_
    def _log_binomial_term(k_, rest_, p_, q_, excess_):
        n_ = k_ + rest_
        k_mean_ = n_ * p_
        rest_mean_ = n_ * q_
        v_ = excess_ / (k_ + k_mean_)
        u_ = v_ * v_
        excess__2 = -excess_
        v__2 = excess__2 / (rest_ + rest_mean_)
        u__2 = v__2 * v__2
        return (0.08333333333333333 / (n_ + 0.03333333333333333 / n_) if n_ >= 300.0 else 0.08333333333333333 / (n_ + 0.03333333333333333 / (n_ + 0.2523809523809524 / (n_ + 0.5256064690026954 / n_))) if n_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(n_)] if n_.is_integer() else _shifted_stirling_error(n_)) - (0.08333333333333333 / (k_ + 0.03333333333333333 / k_) if k_ >= 300.0 else 0.08333333333333333 / (k_ + 0.03333333333333333 / (k_ + 0.2523809523809524 / (k_ + 0.5256064690026954 / k_))) if k_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(k_)] if k_.is_integer() else _shifted_stirling_error(k_)) - (0.08333333333333333 / (rest_ + 0.03333333333333333 / rest_) if rest_ >= 300.0 else 0.08333333333333333 / (rest_ + 0.03333333333333333 / (rest_ + 0.2523809523809524 / (rest_ + 0.5256064690026954 / rest_))) if rest_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(rest_)] if rest_.is_integer() else _shifted_stirling_error(rest_)) - (v_ * (excess_ + k_ * u_ * ((((0.18571915277631218 * u_ + 0.22218793500791942) * u_ + 0.2857144084154546) * u_ + 0.39999999984648377) * u_ + 0.6666666666666974)) if u_ < 0.01 else 2.0 * k_ * atanh(v_) - excess_ if u_ < 0.25 else k_ * (log(k_ / k_mean_) if k_mean_ > 1e-280 else log(k_) - log(k_mean_)) - excess_) - (v__2 * (excess__2 + rest_ * u__2 * ((((0.18571915277631218 * u__2 + 0.22218793500791942) * u__2 + 0.2857144084154546) * u__2 + 0.39999999984648377) * u__2 + 0.6666666666666974)) if u__2 < 0.01 else 2.0 * rest_ * atanh(v__2) - excess__2 if u__2 < 0.25 else rest_ * (log(rest_ / rest_mean_) if rest_mean_ > 1e-280 else log(rest_) - log(rest_mean_)) - excess__2) - 0.5 * log(6.283185307179586 * k_ * rest_ / n_)
    def _shifted_stirling_error(x_):
        top_ = x_ + 20.0
        u_ = x_ * (x_ + 21.0)
        divisor_ = top_ * top_
        return 0.08333333333333333 / (top_ + 0.03333333333333333 / (top_ + 0.2523809523809524 / (top_ + 0.5256064690026954 / top_))) + (x_ + 0.5) * log(top_ / x_) - (20.0 + log((u_ + 20.0) / divisor_ * ((u_ + 38.0) / divisor_ * ((u_ + 54.0) / divisor_ * ((u_ + 68.0) / divisor_ * ((u_ + 80.0) / divisor_ * ((u_ + 90.0) / divisor_ * ((u_ + 98.0) / divisor_ * ((u_ + 104.0) / divisor_ * ((u_ + 108.0) / divisor_ * ((u_ + 110.0) / divisor_)))))))))))
    def _lead_at(a_, b_, odds_):
        lead_ = a_ - b_ * odds_ - (_product_error(b_, odds_) if b_ > 1.0 else 0.0)
        return lead_ if abs(lead_) > 1e-120 else 0.0
    def _product_error(a_, b_):
        a_high_ = 134217729.0 * a_ - (134217729.0 * a_ - a_)
        b_high_ = 134217729.0 * b_ - (134217729.0 * b_ - b_)
        a_low_ = a_ - a_high_
        b_low_ = b_ - b_high_
        return a_high_ * b_high_ - a_ * b_ + a_high_ * b_low_ + a_low_ * b_high_ + a_low_ * b_low_
    def _log_density_near(a_, b_, anchor_, lead_, offset_):
        if abs(offset_) > 0.5:
            log_odds_ = log(anchor_) + offset_
            within_ = min(max(log_odds_, -183.20680743952366), 183.20680743952366)
            odds_ = exp(within_)
            point_near_ = odds_
            point_near__2 = (a_ - b_ * odds_) / (1.0 + odds_)
            point_near__3 = log_odds_ - within_
        else:
            odds__2 = anchor_ * exp(offset_)
            point_near_ = odds__2
            point_near__2 = (lead_ - b_ * anchor_ * expm1(offset_)) / (1.0 + odds__2)
            point_near__3 = 0.0
        y_ = 1.0 / (1.0 + point_near_)
        x_ = point_near_ * y_
        log_density_ = _log_binomial_term(a_, b_, x_, y_, point_near__2) + log(a_ * b_ / (a_ + b_)) + (a_ * point_near__3 if point_near__3 < 0.0 else -b_ * point_near__3)
        return log_density_ if point_near__2 > x_ - y_ else log_density_
    def _log_cdf_near(a_, b_, anchor_, lead_, offset_):
        if abs(offset_) > 0.5:
            log_odds_ = log(anchor_) + offset_
            within_ = min(max(log_odds_, -183.20680743952366), 183.20680743952366)
            odds_ = exp(within_)
            point_near_ = odds_
            point_near__2 = (a_ - b_ * odds_) / (1.0 + odds_)
            point_near__3 = log_odds_ - within_
        else:
            odds__2 = anchor_ * exp(offset_)
            point_near_ = odds__2
            point_near__2 = (lead_ - b_ * anchor_ * expm1(offset_)) / (1.0 + odds__2)
            point_near__3 = 0.0
        y_ = 1.0 / (1.0 + point_near_)
        x_ = point_near_ * y_
        fall_ = a_ * point_near__3 if point_near__3 < 0.0 else -b_ * point_near__3
        return _log_tail(a_, b_, x_, y_, point_near__2) + fall_ if point_near__2 > x_ - y_ else _log_complement(_log_tail(b_, a_, y_, x_, -point_near__2) + fall_)
    def _log_tail(a_, b_, x_, y_, excess_):
        if x_ < 1e-80:
            return _log_tail(a_, b_, 1e-80, 1.0, a_) + a_ * log(x_ / 1e-80)
        if a_ >= 30.0 and b_ >= 30.0:
            mean_ = (a_ + b_) * x_
            v_ = excess_ / (a_ + mean_)
            u_ = v_ * v_
            mean__2 = (a_ + b_) * y_
            excess__2 = -excess_
            v__2 = excess__2 / (b_ + mean__2)
            u__2 = v__2 * v__2
            total_ = (v_ * (excess_ + a_ * u_ * ((((0.18571915277631218 * u_ + 0.22218793500791942) * u_ + 0.2857144084154546) * u_ + 0.39999999984648377) * u_ + 0.6666666666666974)) if u_ < 0.01 else 2.0 * a_ * atanh(v_) - excess_ if u_ < 0.25 else a_ * (log(a_ / mean_) if mean_ > 1e-280 else log(a_) - log(mean_)) - excess_) + (v__2 * (excess__2 + b_ * u__2 * ((((0.18571915277631218 * u__2 + 0.22218793500791942) * u__2 + 0.2857144084154546) * u__2 + 0.39999999984648377) * u__2 + 0.6666666666666974)) if u__2 < 0.01 else 2.0 * b_ * atanh(v__2) - excess__2 if u__2 < 0.25 else b_ * (log(b_ / mean__2) if mean__2 > 1e-280 else log(b_) - log(mean__2)) - excess__2)
            if total_ <= 0.1 * min(a_, b_):
                n_ = a_ + b_
                h_ = 1.0 / a_ + 1.0 / b_
                rho_ = 1.0 / (h_ * n_)
                w_ = sqrt(2.0 * total_) if excess_ > 0.0 else -sqrt(2.0 * total_)
                reach_ = 2.0 * h_ * total_
                last_ = ((((((4.573849791118395e-10 * rho_ + 2.6632021840645688e-11) * rho_ + 9.675092836437443e-12) * rho_ + -7.281836167770802e-12) * rho_ + -2.153764786355969e-09) * rho_ + 7.2648956221081404e-09) * rho_ + -5.031234770230235e-09) * rho_ + 9.14769958223679e-10
                weight_ = (((((-5.130904892120154e-09 * rho_ + -1.2547642482103691e-09) * rho_ + 0.0) * rho_ + -1.3666121474890463e-09) * rho_ + 4.3668615532660644e-08) * rho_ + -4.6178144029081385e-08) * rho_ + 1.0261809784240309e-08 + 14.0 * h_ * last_
                weight__2 = ((((-8.832976368413039e-08 * rho_ + -3.3159612492031333e-09) * rho_ + -3.3159612492031333e-09) * rho_ + -3.466871322381153e-07) * rho_ + 6.183083457889128e-07) * rho_ + -1.7665952736826078e-07 + 12.0 * h_ * weight_
                weight__3 = (((9.2703110535758e-07 * rho_ + 3.2000717871774115e-07) * rho_ + -2.8701674792209774e-07) * rho_ + 4.6351555267879e-06) * rho_ + -1.85406221071516e-06 + 10.0 * h_ * weight__2
                weight__4 = ((1.959631589261219e-05 * rho_ + 0.0) * rho_ + -5.878894767783657e-05) * rho_ + 3.919263178522438e-05 + 8.0 * h_ * weight__3
                weight__5 = (-0.0001763668430335097 * rho_ + -0.0001763668430335097) * rho_ + 0.0003527336860670194 + 6.0 * h_ * weight__4
                weight__6 = -0.007407407407407408 * rho_ + -0.014814814814814815 + 4.0 * h_ * weight__5
                last__2 = ((((((4.382036018453353e-09 * rho_ + 4.2999061175650634e-11) * rho_ + -3.429626562767029e-11) * rho_ + 1.2029438797897155e-10) * rho_ + 3.0502255884470866e-08) * rho_ + -6.13055051971713e-08) * rho_ + 3.067425212917347e-08) * rho_ + -4.382036018453353e-09
                weight__7 = (((((6.707853543401498e-09 * rho_ + -6.285387379509914e-09) * rho_ + 2.072882626384141e-09) * rho_ + -3.227186922533274e-08) * rho_ + 6.66560692701234e-08) * rho_ + -4.024712126040899e-08) * rho_ + 6.707853543401498e-09 + 13.0 * h_ * last__2
                weight__8 = ((((-8.296711340953087e-07 * rho_ + -2.0235634358148075e-08) * rho_ + 4.047126871629615e-08) * rho_ + 4.128120036118395e-06) * rho_ + -4.148355670476543e-06) * rho_ + 8.296711340953087e-07 + 11.0 * h_ * weight__7
                weight__9 = (((-2.185448510679992e-06 * rho_ + 2.1280374289633547e-06) * rho_ + -6.4989344503233396e-06) * rho_ + 8.741794042719968e-06) * rho_ + -2.185448510679992e-06 + 9.0 * h_ * weight__8
                weight__10 = ((0.0001787551440329218 * rho_ + 1.9290123456790123e-05) * rho_ + 0.0005362654320987655) * rho_ + -0.0001787551440329218 + 7.0 * h_ * weight__9
                weight__11 = (0.0011574074074074073 * rho_ + -0.0023148148148148147) * rho_ + 0.0011574074074074073 + 5.0 * h_ * weight__10
                weight__12 = -0.08333333333333333 * rho_ + 0.08333333333333333 + 3.0 * h_ * weight__11
                correction_ = ((a_ - b_) / n_ * sqrt(h_) * (-0.3333333333333333 + 2.0 * h_ * weight__6 + reach_ * (weight__6 + reach_ * (weight__5 + reach_ * (weight__4 + reach_ * (weight__3 + reach_ * (weight__2 + reach_ * (weight_ + reach_ * last_))))))) + h_ * w_ * (weight__12 + reach_ * (weight__11 + reach_ * (weight__10 + reach_ * (weight__9 + reach_ * (weight__8 + reach_ * (weight__7 + reach_ * last__2))))))) / (2.5066282746310007 * (1.0 + h_ * weight__12))
                return log(0.5 * erfc(0.7071067811865476 * w_) + exp(-total_) * correction_) if w_ < 20.0 else log(0.5 * _scaled_erfc(0.7071067811865476 * w_) + correction_) - total_
        return _log_tail_by_series(a_, b_, x_) if a_ < 0.5 else _log_tail_by_fraction(a_, b_, x_, y_, excess_)
    def _scaled_erfc(x_):
        x__2 = (x_ - 4.0) / (x_ + 4.0)
        return ((((((((((((((((((((((1.6403183696752708e-09 * x__2 + -6.984021100158542e-09) * x__2 + -1.673812797437216e-08) * x__2 + 9.290772873032215e-08) * x__2 + 7.202517584836005e-08) * x__2 + -8.019174684327191e-07) * x__2 + 2.968409172531307e-07) * x__2 + 5.6894090899650724e-06) * x__2 + -1.1224122281497544e-05) * x__2 + -2.4387691264306046e-05) * x__2 + 0.00015062257137043143) * x__2 + -0.0001992610018544279) * x__2 + -0.0007577735257382458) * x__2 + 0.005031971017234254) * x__2 + -0.016197734020451597) * x__2 + 0.03716751538360477) * x__2 + -0.06633036581541651) * x__2 + 0.0937328350110569) * x__2 + -0.10103906603618064) * x__2 + 0.06809705425420673) * x__2 + 0.015379652102618402) * x__2 + -0.139621116840557) * x__2 + 1.2329951186255526) / (1.0 + 2.0 * x_)
    def _log_tail_by_series(a_, b_, x_):
        term_ = 1.0
        total_ = 0.0
        for i_ in range(1, 200):
            term_ = term_ * ((i_ - b_) * x_ / i_)
            total_ = total_ + term_ / (a_ + i_)
            if abs(term_) < 1e-17:
                return a_ * log(x_) + _log_gamma_rise(b_, a_) - _log_gamma_rise(1.0, a_) + log1p(a_ * total_)
        give_up('the incomplete beta series did not converge')
    def _log_gamma_rise(x_, rise_):
        total_ = 0.0
        for i_ in range(0, int(max(21.0 - x_, 0.0))):
            total_ = total_ - log1p(rise_ / x_)
            x_ = x_ + 1.0
        if rise_ > 0.0001:
            x__2 = x_ + rise_
            total_ = total_ + (0.08333333333333333 / (x__2 + 0.03333333333333333 / (x__2 + 0.2523809523809524 / (x__2 + 0.5256064690026954 / x__2))) - 0.08333333333333333 / (x_ + 0.03333333333333333 / (x_ + 0.2523809523809524 / (x_ + 0.5256064690026954 / x_))))
        else:
            x__3 = x_ + 0.5 * rise_
            inverse_square_ = 1.0 / (x__3 * x__3)
            total_ = total_ + rise_ * (inverse_square_ * (((((0.021092796092796094 * inverse_square_ + -0.007575757575757576) * inverse_square_ + 0.004166666666666667) * inverse_square_ + -0.003968253968253968) * inverse_square_ + 0.008333333333333333) * inverse_square_ + -0.08333333333333333))
        return total_ + ((x_ + rise_ - 0.5) * log1p(rise_ / x_) - rise_) + rise_ * log(x_)
    def _log_tail_by_fraction(a_, b_, x_, y_, excess_):
        value_ = a_ * max(excess_ + 1.0, 1e-30) / (a_ + 1.0)
        ahead_ = value_
        behind_ = 0.0
        j_ = 0.0
        for i_ in range(0, 400):
            j_ = j_ + 1.0
            middle_ = a_ + j_ + j_ - 1.0
            inner_ = j_ * (b_ - j_) * x_ / middle_
            numerator_ = inner_ * x_ * (a_ + j_ - 1.0) * (middle_ + b_ - j_) / middle_
            denominator_ = j_ + inner_ + (a_ + j_) / (middle_ + 2.0) * (excess_ + 1.0 + j_ + j_ * y_)
            behind_ = 1.0 / (denominator_ + numerator_ * behind_)
            ahead_ = denominator_ + numerator_ / ahead_
            value_ = value_ * (ahead_ * behind_)
            if abs(ahead_ * behind_ - 1.0) < 1e-15:
                return _log_binomial_term(a_, b_, x_, y_, excess_) + log(a_ * b_ / (a_ + b_)) - log(value_)
        give_up('the incomplete beta fraction did not converge')
    def _log_complement(log_p_):
        return log1p(-exp(log_p_)) + 0.0 if log_p_ < -0.7 else log(-expm1(log_p_))
    SD['loaded'] = True
try:
    successes_a_, trials_a_, successes_b_, trials_b_, prior_alpha_, prior_beta_ = args
    if not ((((1e-100 <= prior_alpha_ and prior_alpha_ <= 1e+30) and (1e-100 <= prior_beta_ and prior_beta_ <= 1e+30)) and (0.0 <= successes_a_ and (successes_a_ <= trials_a_ and trials_a_ <= 9007199254740992.0))) and (0.0 <= successes_b_ and (successes_b_ <= trials_b_ and trials_b_ <= 9007199254740992.0))):
        if not (1e-100 <= prior_alpha_ and prior_alpha_ <= 1e+30):
            _reject_range('prior_alpha', prior_alpha_, 1e-100, 1e+30)
        if not (1e-100 <= prior_beta_ and prior_beta_ <= 1e+30):
            _reject_range('prior_beta', prior_beta_, 1e-100, 1e+30)
        successes_a_ = _settle_successes('successes_a', successes_a_, 'trials_a', trials_a_) if not (0.0 <= successes_a_ and (successes_a_ <= trials_a_ and trials_a_ <= 9007199254740992.0)) else successes_a_
        successes_b_ = _settle_successes('successes_b', successes_b_, 'trials_b', trials_b_) if not (0.0 <= successes_b_ and (successes_b_ <= trials_b_ and trials_b_ <= 9007199254740992.0)) else successes_b_
    if successes_a_ == successes_b_ and trials_a_ == trials_b_:
        return 0.5
    first_ = trials_a_ - successes_a_
    second_ = trials_b_ - successes_b_
    member_ = prior_alpha_ + successes_a_
    member__2 = prior_beta_ + first_
    member__3 = prior_alpha_ + successes_b_
    member__4 = prior_beta_ + second_
    t_ = log((member_ + member__3) / (member__2 + member__4))
    shape_ = member_
    overlap_ = exp(_log_density_at(member_, member__2, t_) + _log_density_at(member__3, member__4, t_) - _log_density_at(member_ + member__3, member__2 + member__4, t_))
    steps_ = int(max(41.0 - shape_, 0.0))
    gained_ = 0.0
    for i_ in range(0, steps_):
        gained_ = gained_ + overlap_ / shape_
        overlap_ = overlap_ * ((shape_ + member__3) / (shape_ + member__2 + member__3 + member__4) * (shape_ + member__2) / shape_)
        shape_ = shape_ + 1.0
    member__5 = steps_ * 1.0
    overlap__2 = overlap_
    shape__2 = member__2
    partner_ = member_ + member__5
    overlap__3 = overlap__2
    steps__2 = int(max(41.0 - shape__2, 0.0))
    gained__2 = 0.0
    for i__2 in range(0, steps__2):
        gained__2 = gained__2 + overlap__3 / shape__2
        overlap__3 = overlap__3 * ((shape__2 + member__4) / (shape__2 + partner_ + member__4 + member__3) * (shape__2 + partner_) / shape__2)
        shape__2 = shape__2 + 1.0
    member__6 = steps__2 * 1.0
    overlap__2 = overlap__3
    shape__3 = member__3
    rival_ = member_ + member__5
    other_ = member__2 + member__6
    overlap__4 = overlap__2
    steps__3 = int(max(41.0 - shape__3, 0.0))
    gained__3 = 0.0
    for i__3 in range(0, steps__3):
        gained__3 = gained__3 + overlap__4 / shape__3
        overlap__4 = overlap__4 * ((shape__3 + rival_) / (shape__3 + member__4 + rival_ + other_) * (shape__3 + member__4) / shape__3)
        shape__3 = shape__3 + 1.0
    member__7 = steps__3 * 1.0
    overlap__2 = overlap__4
    shape__4 = member__4
    partner__2 = member__3 + member__7
    rival__2 = member__2 + member__6
    other__2 = member_ + member__5
    overlap__5 = overlap__2
    steps__4 = int(max(41.0 - shape__4, 0.0))
    gained__4 = 0.0
    for i__4 in range(0, steps__4):
        gained__4 = gained__4 + overlap__5 / shape__4
        overlap__5 = overlap__5 * ((shape__4 + rival__2) / (shape__4 + partner__2 + rival__2 + other__2) * (shape__4 + partner__2) / shape__4)
        shape__4 = shape__4 + 1.0
    member__8 = steps__4 * 1.0
    overlap__2 = overlap__5
    narrow_ = successes_a_
    narrow__2 = first_
    narrow__3 = prior_alpha_ + member__5
    narrow__4 = prior_beta_ + member__6
    wide_ = successes_b_
    wide__2 = second_
    wide__3 = prior_alpha_ + member__7
    wide__4 = prior_beta_ + member__8
    is_swapped_ = 1.0 / (member_ + member__5) + 1.0 / (member__2 + member__6) > 1.0 / (member__3 + member__7) + 1.0 / (member__4 + member__8)
    if is_swapped_:
        member__9 = narrow_
        member__10 = narrow__2
        member__11 = narrow__3
        member__12 = narrow__4
        narrow_ = wide_
        narrow__2 = wide__2
        narrow__3 = wide__3
        narrow__4 = wide__4
        wide_ = member__9
        wide__2 = member__10
        wide__3 = member__11
        wide__4 = member__12
    member__13 = narrow__3 + narrow_
    member__14 = narrow__4 + narrow__2
    member__15 = wide__3 + wide_
    member__16 = wide__4 + wide__2
    anchor_ = member__13 / member__14
    spread_ = sqrt(1.0 / member__13 + 1.0 / member__14)
    narrow_lead_ = _lead_at(narrow_, narrow__2, anchor_) + _lead_at(narrow__3, narrow__4, anchor_)
    wide_lead_ = _lead_at(wide_, wide__2, anchor_) + _lead_at(wide__3, wide__4, anchor_)
    total_ = 0.0
    mass_ = 0.0
    for i__5 in range(-15, 16):
        offset_ = 0.6 * i__5 * spread_
        log_weight_ = _log_density_near(member__13, member__14, anchor_, narrow_lead_, offset_)
        if log_weight_ + log(spread_) > -26.0:
            total_ = total_ + exp(log_weight_ + _log_cdf_near(member__15, member__16, anchor_, wide_lead_, offset_))
            mass_ = mass_ + exp(log_weight_)
    smooth_ = total_ / mass_
    return min(max((1.0 - smooth_ if is_swapped_ else smooth_) - gained_ + gained__2 + gained__3 - gained__4, 0.0), 1.0)
except plpy.Error as error:
    hide_frames(error)
    raise
$python$;
COMMENT ON FUNCTION rankstats.prob_better(double precision, double precision, double precision, double precision, double precision, double precision) IS 'The posterior probability that rate a exceeds rate b, under one beta prior.';

CREATE OR REPLACE FUNCTION rankstats._rank_intervals_model("estimates" bytea, "ses" bytea, "confidence" double precision, "simultaneous" boolean)
RETURNS TABLE(first_row integer, last_row integer, column0 text, column1 text, column2 text)
IMMUTABLE PARALLEL SAFE STRICT COST 500000 LANGUAGE plpython3u AS $python$
global FUNCTION, merge, chain, islice, ROWS_BETWEEN_CANCELS, lru_cache, floor, log10, Memo, os, sys, _normal_dist_inv_cdf, isnan, nan, sqrt, OLDEST_SCIPY, array, unpack_from, FEWEST_ROWS_FOR_NUMPY, INTEGER_OID, ROWS_RETURNED_AT_ONCE, BLOCK_ROWS, SORTED_AT_ONCE, pieces_of, cancellable, sort_list, spellings, list_literal, as_words, words_of, last_digits, decimal_scale, decimal_words, doubled_words, vector_literal, raise_error, refuse, give_up, hide_frames, server_flag, allow_cancel, numpy_problem, row_count, as_array, as_vector, suits_numpy, as_list, as_integers, unpacked, run_model, result_blocks, blocks, kept_rows, fill, row_by_row, sort_vector, format_number, _reject_confidence, _reject, _reject_range, _check_range, _pairs_beyond, _pairs_beyond_on_arrays, _run_starts, _run_starts_on_arrays, _run_numbers, _run_numbers_on_arrays, _running_maximum, _sums_by_group, _with_nulls, _with_nulls_on_arrays, _model, _model_on_arrays, import_numpy
if not SD:
    FUNCTION = 'rank_intervals'
    from heapq import merge
    from itertools import chain
    from itertools import islice
    ROWS_BETWEEN_CANCELS = 4096
    from functools import lru_cache
    from math import floor
    from math import log10
    class Memo(dict[float, str]):
        """Small groups return the same few numbers over and over. lru_cache is slower at this."""

        def __init__(self, spell):
            self.spell = spell

        def __missing__(self, x):
            if len(self) >= 16384:
                self.clear()
            self[x] = text = self.spell(x + 0.0)
            return text
    import os
    import sys
    from _statistics import _normal_dist_inv_cdf
    from math import isnan
    from math import nan
    from math import sqrt
    OLDEST_SCIPY = (1, 10)
    from array import array
    from struct import unpack_from
    FEWEST_ROWS_FOR_NUMPY = 128
    INTEGER_OID = 23
    ROWS_RETURNED_AT_ONCE = 65536
    BLOCK_ROWS = 8192
    SORTED_AT_ONCE = 2000000
    def pieces_of(items):
        remaining = iter(items)
        while (piece := list(islice(remaining, ROWS_BETWEEN_CANCELS))):
            allow_cancel()
            yield piece
    def cancellable(items):
        return items if len(items) < 64 else chain.from_iterable(pieces_of(items))
    def sort_list(column):
        key, size, run = (column.__getitem__, len(column), 256 * ROWS_BETWEEN_CANCELS)
        if size <= run:
            return sorted(range(size), key=key)
        starts = range(0, size, run)
        runs = [sorted(cancellable(range(i, min(i + run, size))), key=key) for i in starts]
        return list(chain.from_iterable(pieces_of(merge(*runs, key=key))))
    @lru_cache
    def spellings(in_halves):
        return Memo((lambda x: str(int(x + x)) if x == x else '-1') if in_halves else repr)
    def list_literal(column, in_halves):
        texts = spellings(in_halves)
        return '{' + ','.join([texts[x] for x in column]) + '}'
    def as_words(texts):
        return np.frombuffer(''.join(texts).encode(), np.uint32)
    @lru_cache
    def words_of(pattern, start, stop):
        return as_words((pattern % each for each in range(start, stop)))
    def last_digits(numbers, words):
        found = []
        for _ in range(words):
            rest = numbers // 10000
            found.insert(0, words_of('%04d', 0, 10000).take(numbers - rest * 10000))
            numbers = rest
        return [numbers, *found]
    @lru_cache(None)
    def decimal_scale(exponent):
        power = floor(exponent * log10(2)) - 1
        above = 2 ** max(exponent, 0) * 10 ** max(-power, 0)
        below = 2 ** max(-exponent, 0) * 10 ** max(power, 0)
        return (above // below, above % below / below, power)
    def decimal_words(column):
        fractions, exponents = np.frexp(column)
        lowest = int(exponents.min())
        scales = (decimal_scale(each - 53) for each in range(lowest, int(exponents.max()) + 1))
        wholes, parts, powers = zip(*scales)
        scale, mantissas = (exponents - lowest, np.abs(fractions) * 2.0 ** 53)
        numbers = mantissas.astype(np.int64) * np.take(wholes, scale)
        first, *others = last_digits(numbers + (mantissas * np.take(parts, scale)).astype(np.int64), 4)
        signed = np.concatenate([words_of(',+%02d', 0, 100), words_of(',-%02d', 0, 100)])
        pattern = 'e%+03d' if max(map(abs, powers)) < 100 else 'e%+07d'
        endings = as_words((pattern % each for each in powers)).reshape(len(powers), -1)
        return [signed.take(first + 100 * (fractions < 0.0)), *others, endings.take(scale, axis=0)]
    def doubled_words(column):
        numbers = (column + column).astype(np.int32)
        first, *others = last_digits(numbers, 1 if numbers.max() < 10 ** 7 else 2)
        return [words_of(',%03d', 0, 1000).take(first), *others]
    def vector_literal(column, in_halves):
        is_finite = np.isfinite(column)
        plain = column if is_finite.all() else np.where(is_finite, column, 0.0)
        cells = np.column_stack(doubled_words(plain) if in_halves else decimal_words(plain))
        if plain is not column:
            odd = {',-1' if in_halves else ',nan': np.isnan(column), ',inf': column == np.inf, ',-inf': column == -np.inf}
            for text, rows in odd.items():
                cells[rows] = as_words(text.ljust(cells[0].nbytes))
        return '{' + str(cells.data.cast('B')[1:], 'ascii') + '}'
    def raise_error(function, message, hint, sqlstate):
        error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
        error.sqlstate = sqlstate
        error.hint = hint or None
        raise error
    def refuse(message, hint):
        raise_error(FUNCTION, message, hint, '22023')
    def give_up(message):
        raise_error('rankstats', message, '', 'XX000')
    def hide_frames(error):
        error.__traceback__ = None
    @lru_cache
    def server_flag(name):
        try:
            import ctypes
            return ctypes.c_int.in_dll(ctypes.CDLL(None), name) if os.name == 'posix' else None
        except (ImportError, ValueError):
            return None
    def allow_cancel():
        if not server_flag('InterruptPending'):
            return
        if server_flag('QueryCancelPending') or server_flag('ProcDiePending'):
            plpy.info('rankstats: interrupted')
        elif server_flag('TransactionTimeoutPending') is not None:
            plpy.execute('SELECT')
    @lru_cache
    def numpy_problem():
        for library in ('OPENBLAS', 'OMP', 'MKL'):
            os.environ[library + '_NUM_THREADS'] = '1'
        try:
            import scipy
            if tuple(map(int, scipy.__version__.split('.')[:2])) < OLDEST_SCIPY:
                return 'has scipy ' + scipy.__version__ + ', which is older than 1.10'
            import_numpy()
        except Exception as error:
            return 'cannot import numpy and scipy (' + str(error).strip().partition('\n')[0] + ')'
        return ''
    def row_count(sent):
        return max(len(sent) - 20, 0) // 12
    def as_array(sent):
        words = array('I', sent[20:])
        del words[::3]
        column = array('d', words.tobytes())
        if sys.byteorder == 'little':
            column.byteswap()
        return column
    def as_vector(sent):
        return np.ndarray(row_count(sent), '>f8', sent, 24, (12,)).astype(float)
    def suits_numpy(rows):
        return rows >= FEWEST_ROWS_FOR_NUMPY and (not numpy_problem())
    def as_list(sent):
        rows = row_count(sent)
        return list(unpack_from('>' + '4xd' * rows, sent, 20)) if rows else []
    def as_integers(sent):
        column = array('i', sent[20:])[1::2]
        if sys.byteorder == 'little':
            column.byteswap()
        return column
    def unpacked(arrays):
        rows = row_count(arrays[0] or b'')
        as_doubles = as_list if rows < FEWEST_ROWS_FOR_NUMPY else as_vector if suits_numpy(rows) else as_array
        return [sent and (as_integers if sent[11] == INTEGER_OID else as_doubles)(sent) for sent in arrays]
    def run_model(on_lists, on_arrays, columns, *scalars):
        if not suits_numpy(0 if columns[0] is None else len(columns[0])):
            return on_lists(*columns, *scalars)
        with np.errstate(all='ignore'):
            return on_arrays(*(x if x is None else np.asarray(x) for x in columns), *scalars)
    def result_blocks(results, in_halves):
        if results is None:
            return
        columns = results if isinstance(results, tuple) else (results,)
        size = next((len(each) for each in columns if hasattr(each, '__len__')), 1)
        for first in range(0, size, ROWS_RETURNED_AT_ONCE):
            stop = min(first + ROWS_RETURNED_AT_ONCE, size)
            row = [first, stop - 1]
            for each, halves in zip(columns, in_halves):
                if isinstance(each, (float, int)):
                    row.append(each)
                else:
                    as_text = vector_literal if hasattr(each, 'dtype') else list_literal
                    row.append(as_text(each[first:stop], halves))
            yield row
    def blocks(start, stop, size=BLOCK_ROWS):
        for first in range(start, stop, size):
            allow_cancel()
            yield slice(first, min(first + size, stop))
    def kept_rows(values, rows, mask):
        column = values if np.ndim(values) else np.full(rows.stop - rows.start, values)
        return column if mask is True else column[mask]
    def fill(column, filled, values):
        column[filled:filled + len(values)] = values
        return filled + len(values)
    def row_by_row(routine, fields, rows, mask, *arguments):
        size = rows.stop - rows.start
        results = np.zeros((fields, size) if fields else size)
        chosen = np.flatnonzero(np.broadcast_to(mask, size))
        if len(chosen):
            columns = [x * len(chosen) if isinstance(x, list) else np.broadcast_to(x, size)[chosen].tolist() for x in arguments]
            results.T[chosen] = list(map(routine, *columns))
        return results
    def sort_vector(column):
        allow_cancel()
        if len(column) <= SORTED_AT_ONCE:
            return np.argsort(column)
        halves = np.split(np.argpartition(column, len(column) // 2), [len(column) // 2])
        return np.concatenate([half[sort_vector(column[half])] for half in halves])
    def format_number(x):
        if 1000000000000000.0 <= abs(x) < 1e+16:
            return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
        return repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity').removesuffix('.0')
    def _reject_confidence(name_, value_):
        hint_ = ''
        if 0.0 < value_ and value_ < 0.5:
            hint_ = 'Pass the confidence level, not alpha: 0.95 for an alpha of 0.05.'
        elif 1.0 <= value_ and value_ < 10.0:
            hint_ = 'Pass the confidence level, not a z value: 0.95 for a z of 1.96.'
        elif 10.0 <= value_ and value_ <= 100.0:
            hint_ = 'Pass a fraction, not a percentage: 0.95 for 95%.'
        _reject(name_, value_, 'at least 0.5 and less than 1', hint_)
    def _reject(name_, value_, allowed_, hint_):
        refuse(name_ + ' is ' + format_number(value_) + ', but must be ' + allowed_, hint_)
    def _reject_range(name_, value_, low_, high_):
        _reject(name_, value_, 'between ' + format_number(low_) + ' and ' + format_number(high_), '')
    def _check_range(name_, value_, low_, high_):
        if not (low_ <= value_ and value_ <= high_):
            _reject_range(name_, value_, low_, high_)
        return None
    def _pairs_beyond(estimates_, variances_, z_):
        found_ = 0.0
        for i_ in cancellable(range(0, len(estimates_))):
            allow_cancel()
            estimate_ = estimates_[i_]
            variance_ = variances_[i_]
            total_ = 0.0
            for i__2 in cancellable(range(0, i_)):
                if abs(estimates_[i__2] - estimate_) > z_ * sqrt(variances_[i__2] + variance_):
                    total_ += 1.0
            found_ = found_ + total_
        return found_
    def _pairs_beyond_on_arrays(estimates_, variances_, z_):
        found_ = 0.0
        for i_ in cancellable(range(0, len(estimates_))):
            allow_cancel()
            estimate_ = float(estimates_[i_])
            variance_ = float(variances_[i_])
            total_ = 0.0
            for rows in blocks(0, i_):
                holds1 = np.abs(estimates_[rows] - estimate_) > z_ * np.sqrt(variances_[rows] + variance_)
                if np.count_nonzero(holds1):
                    total_ += float(kept_rows(1.0, rows, holds1).sum())
            found_ = found_ + total_
        return found_
    def _run_starts(ordered_):
        items_ = []
        items_ = [i_ for i_ in cancellable(range(0, len(ordered_))) if i_ == 0 or ordered_[i_] != ordered_[i_ - 1]]
        return items_
    def _run_starts_on_arrays(ordered_):
        items_ = np.zeros(0, int)
        items_ = np.empty(max(len(ordered_) - 0, 0), items_.dtype)
        filled = 0
        for rows in blocks(0, len(ordered_)):
            i_ = np.arange(rows.start, rows.stop)
            holds1 = (i_ == 0) | (ordered_[rows] != np.take(ordered_, i_ - 1, mode='clip'))
            if np.count_nonzero(holds1):
                filled = fill(items_, filled, kept_rows(i_, rows, holds1))
        items_ = items_[:filled]
        return items_
    def _run_numbers(starts_, size_):
        items_ = []
        items_ = [i_ * 1.0 for i_ in cancellable(range(0, len(starts_)))]
        return _running_maximum(_sums_by_group(starts_, items_, size_))
    def _run_numbers_on_arrays(starts_, size_):
        items_ = np.zeros(0, float)
        items_ = np.empty(max(len(starts_) - 0, 0), items_.dtype)
        filled = 0
        for rows in blocks(0, len(starts_)):
            i_ = np.arange(rows.start, rows.stop)
            filled = fill(items_, filled, kept_rows(i_ * 1.0, rows, True))
        items_ = items_[:filled]
        return np.maximum.accumulate(np.bincount(starts_, items_, size_).astype(float, copy=False))
    def _running_maximum(column_):
        highest_ = -1e309
        maxima_ = []
        for item_ in cancellable(column_):
            highest_ = item_ if item_ > highest_ else highest_
            maxima_.append(highest_)
        return maxima_
    def _sums_by_group(groups_, column_, size_):
        sums_ = [0.0] * size_
        for i_ in cancellable(range(0, len(groups_))):
            member_ = groups_[i_]
            sums_[member_] = sums_[member_] + column_[i_]
        return sums_
    def _with_nulls(column_, rows_, length_):
        if len(column_) == length_:
            return column_
        values_ = _sums_by_group(rows_, column_, length_)
        counts_ = _sums_by_group(rows_, [1.0] * len(rows_), length_)
        items_ = []
        items_ = [values_[i_] if counts_[i_] > 0.0 else nan for i_ in cancellable(range(0, len(values_)))]
        return items_
    def _with_nulls_on_arrays(column_, rows_, length_):
        if len(column_) == length_:
            return column_
        values_ = np.bincount(rows_, column_, length_).astype(float, copy=False)
        counts_ = np.bincount(rows_, np.full(len(rows_), 1.0), length_).astype(float, copy=False)
        items_ = np.zeros(0, float)
        items_ = np.empty(max(len(values_) - 0, 0), items_.dtype)
        filled = 0
        for rows in blocks(0, len(values_)):
            filled = fill(items_, filled, kept_rows(np.where(counts_[rows] > 0.0, values_[rows], nan), rows, True))
        items_ = items_[:filled]
        return items_
    def _model(estimates_, ses_, confidence_, simultaneous_):
        if not (0.5 <= confidence_ and confidence_ < 1.0):
            if not (0.5 <= confidence_ and confidence_ < 1.0):
                _reject_confidence('confidence', confidence_)
        len_ = len(estimates_)
        or_lacks_number_ = isnan(sum(estimates_)) or isnan(sum(ses_))
        items_ = []
        items_ = [i_ for i_ in cancellable(range(0, len_ if or_lacks_number_ else 0))]
        items__2 = []
        items__2 = [item_ for item_ in cancellable(items_) if not isnan(estimates_[item_])]
        items__3 = []
        items__3 = [item__2 for item__2 in cancellable(items__2) if not isnan(ses_[item__2])]
        if or_lacks_number_:
            items__4 = []
            items__4 = [estimates_[item__3] for item__3 in cancellable(items__3)]
            chosen_ = items__4
        else:
            chosen_ = estimates_
        if or_lacks_number_:
            items__5 = []
            items__5 = [ses_[item__4] for item__4 in cancellable(items__3)]
            chosen__2 = items__5
        else:
            chosen__2 = ses_
        size_ = len(chosen_)
        total_ = 0.0
        for i__2 in cancellable(range(0, size_)):
            value_ = chosen_[i__2]
            if not (-1e+150 <= value_ and value_ <= 1e+150):
                total_ += 1.0
        if total_ == 0.0:
            checked_column_ = chosen_
        else:
            items__6 = []
            for i__3 in cancellable(range(0, size_)):
                value__2 = chosen_[i__3]
                if not (-1e+150 <= value__2 and value__2 <= 1e+150):
                    _reject_range('estimates', value__2, -1e+150, 1e+150)
                items__6.append(value__2)
            checked_column_ = items__6
        size__2 = len(chosen__2)
        total__2 = 0.0
        for i__4 in cancellable(range(0, size__2)):
            value__3 = chosen__2[i__4]
            if not (1e-150 <= value__3 and value__3 <= 1e+150 or value__3 == 0.0):
                total__2 += 1.0
        if total__2 == 0.0:
            checked_column__2 = chosen__2
        else:
            items__7 = []
            for i__5 in cancellable(range(0, size__2)):
                value__4 = chosen__2[i__5]
                if not (1e-150 <= value__4 and value__4 <= 1e+150 or value__4 == 0.0):
                    _reject('ses', value__4, '0, or between ' + format_number(1e-150) + ' and ' + format_number(1e+150), '')
                items__7.append(value__4)
            checked_column__2 = items__7
        size__3 = len(checked_column_)
        _check_range('the number of rows', size__3 * 1.0, 0.0, 10000.0 if False else 2000.0)
        alpha_ = 1.0 - confidence_
        items__8 = []
        items__8 = [item__5 * item__5 for item__5 in cancellable(checked_column__2)]
        joint_z_ = 0.0
        if simultaneous_:
            tests_ = size__3 * (size__3 - 1.0)
            rejected_ = 0.0
            for i__6 in cancellable(range(0, int(tests_) + 1)):
                z_ = -_normal_dist_inv_cdf(alpha_ / max(tests_ - rejected_, 1.0), 0.0, 1.0)
                found_ = _pairs_beyond(checked_column_, items__8, z_)
                if found_ <= rejected_:
                    holm_z_ = z_
                    break
                rejected_ = found_
            else:
                give_up("Holm's procedure did not end")
            joint_z_ = holm_z_
        best_ = [0.0] * size__3
        worst_ = [0.0] * size__3
        for i__7 in cancellable(range(0, size__3)):
            allow_cancel()
            size__4 = len(checked_column_)
            estimate_ = checked_column_[i__7]
            variance_ = items__8[i__7]
            items__9 = []
            items__9 = [sqrt(variance_ + item__6) for item__6 in cancellable(items__8)]
            if joint_z_ > 0.0:
                total__3 = 0.0
                for i__8 in cancellable(range(0, size__4)):
                    if abs(checked_column_[i__8] - estimate_) > joint_z_ * items__9[i__8]:
                        total__3 += 1.0
                z__2 = joint_z_
                apart_ = total__3
            else:
                tests__2 = 2.0 * (size__4 - 1.0)
                rejected__2 = 0.0
                for i__9 in cancellable(range(0, int(tests__2) + 1)):
                    allow_cancel()
                    z__3 = -_normal_dist_inv_cdf(alpha_ / max(tests__2 - rejected__2, 1.0), 0.0, 1.0)
                    total__4 = 0.0
                    for i__10 in cancellable(range(0, size__4)):
                        if abs(checked_column_[i__10] - estimate_) > z__3 * items__9[i__10]:
                            total__4 += 1.0
                    if total__4 <= rejected__2:
                        holm_z__2 = z__3
                        holm_z__3 = total__4
                        break
                    rejected__2 = total__4
                else:
                    give_up("Holm's procedure did not end")
                z__2 = holm_z__2
                apart_ = holm_z__3
            total__5 = 0.0
            for i__11 in cancellable(range(0, size__4)):
                if checked_column_[i__11] - estimate_ > z__2 * items__9[i__11]:
                    total__5 += 1.0
            best_[i__7] = 1.0 + total__5
            worst_[i__7] = size__3 - (apart_ - total__5)
        items__10 = []
        items__10 = [-item__7 for item__7 in cancellable(checked_column_)]
        order_ = sort_list(items__10)
        items__11 = []
        items__11 = [checked_column_[item__8] for item__8 in cancellable(order_)]
        starts_ = _run_starts(items__11)
        items__12 = []
        items__12 = [starts_[int(item__9)] + 1.0 for item__9 in cancellable(_run_numbers(starts_, size__3))]
        return (_with_nulls(_sums_by_group(order_, items__12, size__3), items__3, len_), _with_nulls(best_, items__3, len_), _with_nulls(worst_, items__3, len_))
    def _model_on_arrays(estimates_, ses_, confidence_, simultaneous_):
        if not (0.5 <= confidence_ and confidence_ < 1.0):
            if not (0.5 <= confidence_ and confidence_ < 1.0):
                _reject_confidence('confidence', confidence_)
        len_ = len(estimates_)
        or_lacks_number_ = isnan(estimates_.sum()) or isnan(ses_.sum())
        items_ = np.zeros(0, int)
        items_ = np.empty(max((len_ if or_lacks_number_ else 0) - 0, 0), items_.dtype)
        filled = 0
        for rows in blocks(0, len_ if or_lacks_number_ else 0):
            i_ = np.arange(rows.start, rows.stop)
            filled = fill(items_, filled, kept_rows(i_, rows, True))
        items_ = items_[:filled]
        items__2 = np.zeros(0, int)
        column = items_
        items__2 = np.empty(max(len(column) - 0, 0), items__2.dtype)
        filled = 0
        for rows in blocks(0, len(column)):
            item_ = column[rows]
            holds1 = np.logical_not(np.isnan(np.take(estimates_, item_, mode='clip')))
            if np.count_nonzero(holds1):
                filled = fill(items__2, filled, kept_rows(item_, rows, holds1))
        items__2 = items__2[:filled]
        items__3 = np.zeros(0, int)
        column = items__2
        items__3 = np.empty(max(len(column) - 0, 0), items__3.dtype)
        filled = 0
        for rows in blocks(0, len(column)):
            item__2 = column[rows]
            holds1 = np.logical_not(np.isnan(np.take(ses_, item__2, mode='clip')))
            if np.count_nonzero(holds1):
                filled = fill(items__3, filled, kept_rows(item__2, rows, holds1))
        items__3 = items__3[:filled]
        if or_lacks_number_:
            items__4 = np.zeros(0, float)
            column = items__3
            items__4 = np.empty(max(len(column) - 0, 0), items__4.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__3 = column[rows]
                filled = fill(items__4, filled, kept_rows(np.take(estimates_, item__3, mode='clip'), rows, True))
            items__4 = items__4[:filled]
            chosen_ = items__4
        else:
            chosen_ = estimates_
        if or_lacks_number_:
            items__5 = np.zeros(0, float)
            column = items__3
            items__5 = np.empty(max(len(column) - 0, 0), items__5.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__4 = column[rows]
                filled = fill(items__5, filled, kept_rows(np.take(ses_, item__4, mode='clip'), rows, True))
            items__5 = items__5[:filled]
            chosen__2 = items__5
        else:
            chosen__2 = ses_
        size_ = len(chosen_)
        total_ = 0.0
        for rows in blocks(0, size_):
            value_ = chosen_[rows]
            holds1 = np.logical_not((-1e+150 <= value_) & (value_ <= 1e+150))
            if np.count_nonzero(holds1):
                total_ += float(kept_rows(1.0, rows, holds1).sum())
        if total_ == 0.0:
            checked_column_ = chosen_
        else:
            items__6 = np.zeros(0, float)
            items__6 = np.empty(max(size_ - 0, 0), items__6.dtype)
            filled = 0
            for rows in blocks(0, size_):
                value__2 = chosen_[rows]
                holds1 = np.logical_not((-1e+150 <= value__2) & (value__2 <= 1e+150))
                if np.count_nonzero(holds1):
                    row_by_row(_reject_range, 0, rows, holds1, ['estimates'], value__2, [-1e+150], [1e+150])
                filled = fill(items__6, filled, kept_rows(value__2, rows, True))
            items__6 = items__6[:filled]
            checked_column_ = items__6
        size__2 = len(chosen__2)
        total__2 = 0.0
        for rows in blocks(0, size__2):
            value__3 = chosen__2[rows]
            holds1 = np.logical_not((1e-150 <= value__3) & (value__3 <= 1e+150) | (value__3 == 0.0))
            if np.count_nonzero(holds1):
                total__2 += float(kept_rows(1.0, rows, holds1).sum())
        if total__2 == 0.0:
            checked_column__2 = chosen__2
        else:
            items__7 = np.zeros(0, float)
            items__7 = np.empty(max(size__2 - 0, 0), items__7.dtype)
            filled = 0
            for rows in blocks(0, size__2):
                value__4 = chosen__2[rows]
                holds1 = np.logical_not((1e-150 <= value__4) & (value__4 <= 1e+150) | (value__4 == 0.0))
                if np.count_nonzero(holds1):
                    row_by_row(_reject, 0, rows, holds1, ['ses'], value__4, ['0, or between ' + format_number(1e-150) + ' and ' + format_number(1e+150)], [''])
                filled = fill(items__7, filled, kept_rows(value__4, rows, True))
            items__7 = items__7[:filled]
            checked_column__2 = items__7
        size__3 = len(checked_column_)
        _check_range('the number of rows', size__3 * 1.0, 0.0, 10000.0 if True else 2000.0)
        alpha_ = 1.0 - confidence_
        items__8 = np.zeros(0, float)
        column = checked_column__2
        items__8 = np.empty(max(len(column) - 0, 0), items__8.dtype)
        filled = 0
        for rows in blocks(0, len(column)):
            item__5 = column[rows]
            filled = fill(items__8, filled, kept_rows(item__5 * item__5, rows, True))
        items__8 = items__8[:filled]
        joint_z_ = 0.0
        if simultaneous_:
            tests_ = size__3 * (size__3 - 1.0)
            rejected_ = 0.0
            for i__6 in cancellable(range(0, int(tests_) + 1)):
                z_ = -_normal_dist_inv_cdf(alpha_ / max(tests_ - rejected_, 1.0), 0.0, 1.0)
                found_ = _pairs_beyond_on_arrays(checked_column_, items__8, z_)
                if found_ <= rejected_:
                    holm_z_ = z_
                    break
                rejected_ = found_
            else:
                give_up("Holm's procedure did not end")
            joint_z_ = holm_z_
        best_ = np.full(size__3, 0.0)
        worst_ = np.full(size__3, 0.0)
        for i__7 in cancellable(range(0, size__3)):
            allow_cancel()
            size__4 = len(checked_column_)
            estimate_ = float(checked_column_[i__7])
            variance_ = float(items__8[i__7])
            items__9 = np.zeros(0, float)
            column = items__8
            items__9 = np.empty(max(len(column) - 0, 0), items__9.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__6 = column[rows]
                filled = fill(items__9, filled, kept_rows(np.sqrt(variance_ + item__6), rows, True))
            items__9 = items__9[:filled]
            if joint_z_ > 0.0:
                total__3 = 0.0
                for rows in blocks(0, size__4):
                    holds1 = np.abs(checked_column_[rows] - estimate_) > joint_z_ * items__9[rows]
                    if np.count_nonzero(holds1):
                        total__3 += float(kept_rows(1.0, rows, holds1).sum())
                z__2 = joint_z_
                apart_ = total__3
            else:
                tests__2 = 2.0 * (size__4 - 1.0)
                rejected__2 = 0.0
                for i__9 in cancellable(range(0, int(tests__2) + 1)):
                    allow_cancel()
                    z__3 = -_normal_dist_inv_cdf(alpha_ / max(tests__2 - rejected__2, 1.0), 0.0, 1.0)
                    total__4 = 0.0
                    for rows in blocks(0, size__4):
                        holds1 = np.abs(checked_column_[rows] - estimate_) > z__3 * items__9[rows]
                        if np.count_nonzero(holds1):
                            total__4 += float(kept_rows(1.0, rows, holds1).sum())
                    if total__4 <= rejected__2:
                        holm_z__2 = z__3
                        holm_z__3 = total__4
                        break
                    rejected__2 = total__4
                else:
                    give_up("Holm's procedure did not end")
                z__2 = holm_z__2
                apart_ = holm_z__3
            total__5 = 0.0
            for rows in blocks(0, size__4):
                holds1 = checked_column_[rows] - estimate_ > z__2 * items__9[rows]
                if np.count_nonzero(holds1):
                    total__5 += float(kept_rows(1.0, rows, holds1).sum())
            best_[i__7] = 1.0 + total__5
            worst_[i__7] = size__3 - (apart_ - total__5)
        items__10 = np.zeros(0, float)
        column = checked_column_
        items__10 = np.empty(max(len(column) - 0, 0), items__10.dtype)
        filled = 0
        for rows in blocks(0, len(column)):
            item__7 = column[rows]
            filled = fill(items__10, filled, kept_rows(-item__7, rows, True))
        items__10 = items__10[:filled]
        order_ = sort_vector(items__10)
        items__11 = np.zeros(0, float)
        column = order_
        items__11 = np.empty(max(len(column) - 0, 0), items__11.dtype)
        filled = 0
        for rows in blocks(0, len(column)):
            item__8 = column[rows]
            filled = fill(items__11, filled, kept_rows(np.take(checked_column_, item__8, mode='clip'), rows, True))
        items__11 = items__11[:filled]
        starts_ = _run_starts_on_arrays(items__11)
        items__12 = np.zeros(0, float)
        column = _run_numbers_on_arrays(starts_, size__3)
        items__12 = np.empty(max(len(column) - 0, 0), items__12.dtype)
        filled = 0
        for rows in blocks(0, len(column)):
            item__9 = column[rows]
            filled = fill(items__12, filled, kept_rows(np.take(starts_, np.int64(item__9), mode='clip') + 1.0, rows, True))
        items__12 = items__12[:filled]
        return (_with_nulls_on_arrays(np.bincount(order_, items__12, size__3).astype(float, copy=False), items__3, len_), _with_nulls_on_arrays(best_, items__3, len_), _with_nulls_on_arrays(worst_, items__3, len_))
    def import_numpy():
        global np
        import numpy as np
    SD['loaded'] = True
try:
    columns = unpacked([estimates, ses])
    return result_blocks(run_model(_model, _model_on_arrays, columns, confidence, simultaneous), (True, True, True))
except plpy.Error as error:
    hide_frames(error)
    raise
$python$;
COMMENT ON FUNCTION rankstats._rank_intervals_model(bytea, bytea, double precision, boolean) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats.rank_intervals("ids" anycompatiblearray, "estimates" double precision[], "ses" double precision[], "confidence" double precision DEFAULT 0.95, "simultaneous" boolean DEFAULT false)
RETURNS TABLE(id anycompatible, place bigint, best bigint, worst bigint)
IMMUTABLE PARALLEL SAFE COST 500000 LANGUAGE sql AS $$
  SELECT id,
         CASE WHEN pg_catalog.int4ge(column0, 0) THEN pg_catalog.float8mul(column0, 0.5)::bigint END,
         CASE WHEN pg_catalog.int4ge(column1, 0) THEN pg_catalog.float8mul(column1, 0.5)::bigint END,
         CASE WHEN pg_catalog.int4ge(column2, 0) THEN pg_catalog.float8mul(column2, 0.5)::bigint END
  FROM (
    SELECT pg_catalog.unnest("ids"[pg_catalog.int4pl(first_row, 1) : pg_catalog.int4pl(last_row, 1)]) AS id,
           pg_catalog.unnest(column0::integer[]) AS column0,
           pg_catalog.unnest(column1::integer[]) AS column1,
           pg_catalog.unnest(column2::integer[]) AS column2
    FROM (SELECT "ids"[:] AS "ids" OFFSET 0) AS input,
    LATERAL (SELECT (block).* FROM (SELECT rankstats._rank_intervals_model(
      pg_catalog.array_send(rankstats._numbers('rank_intervals', 'estimates', 'ids', "estimates", pg_catalog.array_ndims("ids"), pg_catalog.cardinality("ids"))),
      pg_catalog.array_send(rankstats._numbers('rank_intervals', 'ses', 'ids', "ses", pg_catalog.array_ndims("ids"), pg_catalog.cardinality("ids"))),
      "confidence",
      "simultaneous") AS block) AS blocks) AS results
  ) AS cells
$$;
COMMENT ON FUNCTION rankstats.rank_intervals(anycompatiblearray, double precision[], double precision[], double precision, boolean) IS 'Each row''s place, and the best and worst place that the standard errors allow.';

CREATE OR REPLACE FUNCTION rankstats.rank_posterior("rank" double precision, "n" double precision, "reliability" double precision, "confidence" double precision DEFAULT 0.95)
RETURNS rankstats.true_score_estimate
IMMUTABLE PARALLEL SAFE STRICT COST 3700 LANGUAGE plpython3u AS $python$
global FUNCTION, _normal_dist_inv_cdf, exp, expm1, log1p, sqrt, raise_error, refuse, give_up, hide_frames, format_number, _reject_range, _reject, _reject_confidence, _reject_rank
if not SD:
    FUNCTION = 'rank_posterior'
    from _statistics import _normal_dist_inv_cdf
    from math import exp
    from math import expm1
    from math import log1p
    from math import sqrt
    def raise_error(function, message, hint, sqlstate):
        error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
        error.sqlstate = sqlstate
        error.hint = hint or None
        raise error
    def refuse(message, hint):
        raise_error(FUNCTION, message, hint, '22023')
    def give_up(message):
        raise_error('rankstats', message, '', 'XX000')
    def hide_frames(error):
        error.__traceback__ = None
    def format_number(x):
        if 1000000000000000.0 <= abs(x) < 1e+16:
            return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
        return repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity').removesuffix('.0')
    def _reject_range(name_, value_, low_, high_):
        _reject(name_, value_, 'between ' + format_number(low_) + ' and ' + format_number(high_), '')
    def _reject(name_, value_, allowed_, hint_):
        refuse(name_ + ' is ' + format_number(value_) + ', but must be ' + allowed_, hint_)
    def _reject_confidence(name_, value_):
        hint_ = ''
        if 0.0 < value_ and value_ < 0.5:
            hint_ = 'Pass the confidence level, not alpha: 0.95 for an alpha of 0.05.'
        elif 1.0 <= value_ and value_ < 10.0:
            hint_ = 'Pass the confidence level, not a z value: 0.95 for a z of 1.96.'
        elif 10.0 <= value_ and value_ <= 100.0:
            hint_ = 'Pass a fraction, not a percentage: 0.95 for 95%.'
        _reject(name_, value_, 'at least 0.5 and less than 1', hint_)
    def _reject_rank(name_, rank_, n_):
        hint_ = 'The rank comes first, so rank and n look swapped.' if 1.0 <= n_ and (n_ < rank_ and rank_ <= 9007199254740992.0) else ''
        if not ((1.0 <= n_ and n_ <= 9007199254740992.0) and n_.is_integer()):
            _reject('n', n_, 'a whole number between 1 and ' + format_number(9007199254740992.0), hint_)
        _reject(name_, rank_, 'between 1 and n (' + format_number(n_) + ')', hint_)
    SD['loaded'] = True
try:
    rank_, n_, reliability_, confidence_ = args
    if not (((0.0 <= reliability_ and reliability_ <= 1.0) and (0.5 <= confidence_ and confidence_ < 1.0)) and ((1.0 <= rank_ and (rank_ <= n_ and n_ <= 9007199254740992.0)) and n_.is_integer())):
        if not (0.0 <= reliability_ and reliability_ <= 1.0):
            _reject_range('reliability', reliability_, 0.0, 1.0)
        if not (0.5 <= confidence_ and confidence_ < 1.0):
            _reject_confidence('confidence', confidence_)
        if not ((1.0 <= rank_ and (rank_ <= n_ and n_ <= 9007199254740992.0)) and n_.is_integer()):
            _reject_rank('rank', rank_, n_)
    below_ = min(rank_ - 1.0, n_ - rank_)
    a_ = below_ + 1.0
    p_ = a_ / (n_ + 1.0)
    centre_ = _normal_dist_inv_cdf(p_, 0.0, 1.0)
    if a_ > 1000000.0:
        density_ = exp(-0.5 * centre_ * centre_) / 2.5066282746310007
        first_ = p_ * (1.0 - p_) / (n_ + 2.0) / density_ / density_
        skew_ = (1.0 - 2.0 * p_) / (n_ + 2.0) / density_
        score_moments_ = centre_ + first_ * (0.5 * centre_ + skew_ * (1.0 + 2.0 * centre_ * centre_) / 3.0 + first_ * centre_ * (7.0 + 6.0 * centre_ * centre_) / 8.0)
        score_moments__2 = first_ * (1.0 + 2.0 * skew_ * centre_ + first_ * (1.0 + 2.5 * centre_ * centre_))
    else:
        spacing_ = 0.7 / sqrt(a_ * (1.0 - p_) + 6.0)
        mass_ = 1.0
        first__2 = 0.0
        second_ = 0.0
        offset_ = 0.0
        for i_ in range(0, 500):
            offset_ = offset_ + spacing_
            weight_ = exp(a_ * offset_ - (n_ + 1.0) * log1p(p_ * expm1(offset_)))
            if weight_ > 1e-16:
                odds_ = p_ * exp(offset_) / (1.0 - p_)
                size_ = _normal_dist_inv_cdf(min(odds_, 1.0) / (1.0 + odds_), 0.0, 1.0)
                distance_ = (size_ if odds_ < 1.0 else -size_) - centre_
                mass_ = mass_ + weight_
                first__2 = first__2 + weight_ * distance_
                second_ = second_ + weight_ * distance_ * distance_
            elif spacing_ > 0.0:
                spacing_ = -spacing_
                offset_ = 0.0
            else:
                shift_ = first__2 / mass_ if a_ < n_ - below_ else 0.0
                score_moments_ = centre_ + shift_
                score_moments__2 = second_ / mass_ - shift_ * shift_
                break
        else:
            give_up("the moments of a rank's score were not found")
    expected_ = -score_moments_ if rank_ - 1.0 > n_ - rank_ else score_moments_
    mean_ = 50.0 + 10.0 * (reliability_ * expected_)
    sd_ = 10.0 * sqrt(abs(reliability_) * (reliability_ * score_moments__2 + (1.0 - reliability_)))
    margin_ = sd_ * (0.0 - _normal_dist_inv_cdf((1.0 - confidence_) / 2.0, 0.0, 1.0))
    return (50.0 + 10.0 * expected_, mean_, sd_, mean_ - margin_, mean_ + margin_)
except plpy.Error as error:
    hide_frames(error)
    raise
$python$;
COMMENT ON FUNCTION rankstats.rank_posterior(double precision, double precision, double precision, double precision) IS 'The true T-score behind a rank, allowing for the doubt in the rank itself.';

CREATE OR REPLACE FUNCTION rankstats.rank_score_pdf("x" double precision, "rank" double precision, "n" double precision, "mean" double precision DEFAULT 0, "sd" double precision DEFAULT 1)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 540 LANGUAGE plpython3u AS $python$
global FUNCTION, atanh, erfc, exp, log, log1p, raise_error, refuse, hide_frames, format_number, _reject_nan, _reject, _reject_range, _reject_rank, _log_binomial_term, _shifted_stirling_error
if not SD:
    FUNCTION = 'rank_score_pdf'
    from math import atanh
    from math import erfc
    from math import exp
    from math import log
    from math import log1p
    def raise_error(function, message, hint, sqlstate):
        error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
        error.sqlstate = sqlstate
        error.hint = hint or None
        raise error
    def refuse(message, hint):
        raise_error(FUNCTION, message, hint, '22023')
    def hide_frames(error):
        error.__traceback__ = None
    def format_number(x):
        if 1000000000000000.0 <= abs(x) < 1e+16:
            return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
        return repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity').removesuffix('.0')
    def _reject_nan(name_, value_):
        _reject(name_, value_, 'a number', '')
    def _reject(name_, value_, allowed_, hint_):
        refuse(name_ + ' is ' + format_number(value_) + ', but must be ' + allowed_, hint_)
    def _reject_range(name_, value_, low_, high_):
        _reject(name_, value_, 'between ' + format_number(low_) + ' and ' + format_number(high_), '')
    def _reject_rank(name_, rank_, n_):
        hint_ = 'The rank comes first, so rank and n look swapped.' if 1.0 <= n_ and (n_ < rank_ and rank_ <= 9007199254740992.0) else ''
        if not ((1.0 <= n_ and n_ <= 9007199254740992.0) and n_.is_integer()):
            _reject('n', n_, 'a whole number between 1 and ' + format_number(9007199254740992.0), hint_)
        _reject(name_, rank_, 'between 1 and n (' + format_number(n_) + ')', hint_)
    def _log_binomial_term(k_, rest_, p_, q_, excess_):
        n_ = k_ + rest_
        k_mean_ = n_ * p_
        rest_mean_ = n_ * q_
        v_ = excess_ / (k_ + k_mean_)
        u_ = v_ * v_
        excess__2 = -excess_
        v__2 = excess__2 / (rest_ + rest_mean_)
        u__2 = v__2 * v__2
        return (0.08333333333333333 / (n_ + 0.03333333333333333 / n_) if n_ >= 300.0 else 0.08333333333333333 / (n_ + 0.03333333333333333 / (n_ + 0.2523809523809524 / (n_ + 0.5256064690026954 / n_))) if n_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(n_)] if n_.is_integer() else _shifted_stirling_error(n_)) - (0.08333333333333333 / (k_ + 0.03333333333333333 / k_) if k_ >= 300.0 else 0.08333333333333333 / (k_ + 0.03333333333333333 / (k_ + 0.2523809523809524 / (k_ + 0.5256064690026954 / k_))) if k_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(k_)] if k_.is_integer() else _shifted_stirling_error(k_)) - (0.08333333333333333 / (rest_ + 0.03333333333333333 / rest_) if rest_ >= 300.0 else 0.08333333333333333 / (rest_ + 0.03333333333333333 / (rest_ + 0.2523809523809524 / (rest_ + 0.5256064690026954 / rest_))) if rest_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(rest_)] if rest_.is_integer() else _shifted_stirling_error(rest_)) - (v_ * (excess_ + k_ * u_ * ((((0.18571915277631218 * u_ + 0.22218793500791942) * u_ + 0.2857144084154546) * u_ + 0.39999999984648377) * u_ + 0.6666666666666974)) if u_ < 0.01 else 2.0 * k_ * atanh(v_) - excess_ if u_ < 0.25 else k_ * (log(k_ / k_mean_) if k_mean_ > 1e-280 else log(k_) - log(k_mean_)) - excess_) - (v__2 * (excess__2 + rest_ * u__2 * ((((0.18571915277631218 * u__2 + 0.22218793500791942) * u__2 + 0.2857144084154546) * u__2 + 0.39999999984648377) * u__2 + 0.6666666666666974)) if u__2 < 0.01 else 2.0 * rest_ * atanh(v__2) - excess__2 if u__2 < 0.25 else rest_ * (log(rest_ / rest_mean_) if rest_mean_ > 1e-280 else log(rest_) - log(rest_mean_)) - excess__2) - 0.5 * log(6.283185307179586 * k_ * rest_ / n_)
    def _shifted_stirling_error(x_):
        top_ = x_ + 20.0
        u_ = x_ * (x_ + 21.0)
        divisor_ = top_ * top_
        return 0.08333333333333333 / (top_ + 0.03333333333333333 / (top_ + 0.2523809523809524 / (top_ + 0.5256064690026954 / top_))) + (x_ + 0.5) * log(top_ / x_) - (20.0 + log((u_ + 20.0) / divisor_ * ((u_ + 38.0) / divisor_ * ((u_ + 54.0) / divisor_ * ((u_ + 68.0) / divisor_ * ((u_ + 80.0) / divisor_ * ((u_ + 90.0) / divisor_ * ((u_ + 98.0) / divisor_ * ((u_ + 104.0) / divisor_ * ((u_ + 108.0) / divisor_ * ((u_ + 110.0) / divisor_)))))))))))
    SD['loaded'] = True
try:
    x_, rank_, n_, mean_, sd_ = args
    if not (((x_ <= 1e309 and (-1e+150 <= mean_ and mean_ <= 1e+150)) and (1e-150 <= sd_ and sd_ <= 1e+150)) and ((1.0 <= rank_ and (rank_ <= n_ and n_ <= 9007199254740992.0)) and n_.is_integer())):
        if not x_ <= 1e309:
            _reject_nan('x', x_)
        if not (-1e+150 <= mean_ and mean_ <= 1e+150):
            _reject_range('mean', mean_, -1e+150, 1e+150)
        if not (1e-150 <= sd_ and sd_ <= 1e+150):
            _reject_range('sd', sd_, 1e-150, 1e+150)
        if not ((1.0 <= rank_ and (rank_ <= n_ and n_ <= 9007199254740992.0)) and n_.is_integer()):
            _reject_rank('rank', rank_, n_)
    z_ = (x_ - mean_) / sd_
    if abs(z_) >= 50.0:
        return 0.0
    beyond_ = rank_ - 1.0 if z_ < 0.0 else n_ - rank_
    within_ = n_ - rank_ if z_ < 0.0 else rank_ - 1.0
    p_ = 0.5 * erfc(-0.7071067811865476 * -abs(z_))
    if beyond_ == 0.0:
        log_term_ = within_ * log1p(-p_)
    else:
        if p_ == 0.0:
            return 0.0
        log_term_ = beyond_ * log(p_) if within_ == 0.0 else _log_binomial_term(beyond_, within_, p_, 1.0 - p_, beyond_ * (1.0 - p_) - within_ * p_)
    return exp(log(n_) + log_term_ - (0.5 * z_ * z_ if abs(z_) > 1e-150 else 0.0) - log(sd_)) / 2.5066282746310007
except plpy.Error as error:
    hide_frames(error)
    raise
$python$;
COMMENT ON FUNCTION rankstats.rank_score_pdf(double precision, double precision, double precision, double precision, double precision) IS 'The density at x of the score of the item at rank among n.';

CREATE OR REPLACE FUNCTION rankstats.rank_to_score("rank" double precision, "n" double precision, "mean" double precision DEFAULT 0, "sd" double precision DEFAULT 1, "method" text DEFAULT 'mode')
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 510 LANGUAGE plpython3u AS $python$
global FUNCTION, _normal_dist_inv_cdf, atanh, erfc, exp, expm1, log, log1p, sqrt, raise_error, refuse, give_up, hide_frames, format_number, fold_option, _reject_range, _reject, _matching_option, _reject_rank, _refined_mode, _irregular_score, _mean_score, _median_score, _log_odds_quantile, _log_binomial_term, _shifted_stirling_error, _log_tail, _scaled_erfc, _log_tail_by_series, _log_gamma_rise, _log_tail_by_fraction, _log_complement, last_arguments, last_text
if not SD:
    FUNCTION = 'rank_to_score'
    from _statistics import _normal_dist_inv_cdf
    from math import atanh
    from math import erfc
    from math import exp
    from math import expm1
    from math import log
    from math import log1p
    from math import sqrt
    def raise_error(function, message, hint, sqlstate):
        error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
        error.sqlstate = sqlstate
        error.hint = hint or None
        raise error
    def refuse(message, hint):
        raise_error(FUNCTION, message, hint, '22023')
    def give_up(message):
        raise_error('rankstats', message, '', 'XX000')
    def hide_frames(error):
        error.__traceback__ = None
    def format_number(x):
        if 1000000000000000.0 <= abs(x) < 1e+16:
            return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
        return repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity').removesuffix('.0')
    def fold_option(name):
        return name.encode().lower().decode().replace('-', '_').replace(' ', '_')
    def _reject_range(name_, value_, low_, high_):
        _reject(name_, value_, 'between ' + format_number(low_) + ' and ' + format_number(high_), '')
    def _reject(name_, value_, allowed_, hint_):
        refuse(name_ + ' is ' + format_number(value_) + ', but must be ' + allowed_, hint_)
    def _matching_option(name_, spelling_, options_):
        folded_ = fold_option(spelling_)
        listed_ = ''
        for item_ in options_:
            if fold_option(item_) == folded_:
                return item_
            listed_ = item_ if listed_ == '' else listed_ + ', ' + item_
        refuse(name_ + ' is "' + spelling_ + '", but must be one of ' + listed_, '')
    def _reject_rank(name_, rank_, n_):
        hint_ = 'The rank comes first, so rank and n look swapped.' if 1.0 <= n_ and (n_ < rank_ and rank_ <= 9007199254740992.0) else ''
        if not ((1.0 <= n_ and n_ <= 9007199254740992.0) and n_.is_integer()):
            _reject('n', n_, 'a whole number between 1 and ' + format_number(9007199254740992.0), hint_)
        _reject(name_, rank_, 'between 1 and n (' + format_number(n_) + ')', hint_)
    def _refined_mode(below_, n_, x_):
        for i_ in range(0, 20):
            others_ = n_ - 1.0
            p_ = 0.5 * erfc(-0.7071067811865476 * x_)
            density_ = exp(-0.5 * x_ * x_) / 2.5066282746310007
            spread_ = (p_ - p_ * p_) / density_
            tilt_ = 1.0 - 2.0 * p_ + x_ * spread_
            slope_ = others_ * density_ + spread_ + x_ * tilt_
            step_ = (others_ * p_ - below_ + x_ * spread_) / slope_
            x_ = x_ - step_ * slope_ / (slope_ - step_ * (tilt_ + x_ * (0.5 * slope_ - n_ * density_)))
            if step_ * step_ <= 1e-10:
                return x_
        give_up("the mode of a rank's score was not found")
    def _irregular_score(below_, n_, method_):
        if below_ == n_ - 1.0 - below_:
            return 0.0
        if method_ == 'naive':
            return _normal_dist_inv_cdf(below_ / (n_ - 1.0), 0.0, 1.0) if below_ > 0.0 else -1e309
        return _mean_score(below_, n_) if method_ == 'mean' else _median_score(below_, n_)
    def _mean_score(below_, n_):
        a_ = below_ + 1.0
        p_ = a_ / (n_ + 1.0)
        centre_ = _normal_dist_inv_cdf(p_, 0.0, 1.0)
        if a_ > 1000000.0:
            density_ = exp(-0.5 * centre_ * centre_) / 2.5066282746310007
            first_ = p_ * (1.0 - p_) / (n_ + 2.0) / density_ / density_
            return centre_ + first_ * (0.5 * centre_ + (1.0 - 2.0 * p_) / (n_ + 2.0) / density_ * (1.0 + 2.0 * centre_ * centre_) / 3.0 + first_ * centre_ * (7.0 + 6.0 * centre_ * centre_) / 8.0)
        spacing_ = 0.7 / sqrt(a_ * (1.0 - p_) + 6.0)
        mass_ = 1.0
        first__2 = 0.0
        second_ = 0.0
        offset_ = 0.0
        for i_ in range(0, 500):
            offset_ = offset_ + spacing_
            weight_ = exp(a_ * offset_ - (n_ + 1.0) * log1p(p_ * expm1(offset_)))
            if weight_ > 1e-16:
                odds_ = p_ * exp(offset_) / (1.0 - p_)
                size_ = _normal_dist_inv_cdf(min(odds_, 1.0) / (1.0 + odds_), 0.0, 1.0)
                distance_ = (size_ if odds_ < 1.0 else -size_) - centre_
                mass_ = mass_ + weight_
                first__2 = first__2 + weight_ * distance_
                second_ = second_ + weight_ * distance_ * distance_
            elif spacing_ > 0.0:
                spacing_ = -spacing_
                offset_ = 0.0
            else:
                score_moments_ = centre_ + (first__2 / mass_ if a_ < n_ - below_ else 0.0)
                break
        else:
            give_up("the moments of a rank's score were not found")
        return score_moments_
    def _median_score(below_, n_):
        t_ = _log_odds_quantile(below_ + 1.0, n_ - below_, 0.5)
        return _normal_dist_inv_cdf(1.0 / (1.0 + exp(-t_)) if t_ > 0.0 else exp(t_) / (1.0 + exp(t_)), 0.0, 1.0)
    def _log_odds_quantile(a_, b_, tail_):
        log_target_ = log(tail_)
        if a_ < 1.0 or b_ < 1.0:
            first_guess_ = log((a_ + 1.0) / (b_ + 1.0))
        else:
            z_ = _normal_dist_inv_cdf(tail_, 0.0, 1.0)
            bend_ = (z_ * z_ - 3.0) / 6.0
            left_ = 1.0 / (2.0 * a_ - 1.0)
            right_ = 1.0 / (2.0 * b_ - 1.0)
            h_ = 2.0 / (left_ + right_)
            first_guess_ = log(a_ / b_) + 2.0 * (z_ * sqrt(h_ + bend_) / h_ + (right_ - left_) * (bend_ + 0.8333333333333334 - 2.0 / (3.0 * h_)))
        reach_ = 1.0
        x_ = min(max(first_guess_, -1100.0), 1100.0)
        below_ = -1e309
        above_ = 1e309
        for i_ in range(0, 500):
            within_ = min(max(x_, -183.20680743952366), 183.20680743952366)
            odds_ = exp(within_)
            member_ = (a_ - b_ * odds_) / (1.0 + odds_)
            member__2 = x_ - within_
            y_ = 1.0 / (1.0 + odds_)
            x__2 = odds_ * y_
            fall_ = a_ * member__2 if member__2 < 0.0 else -b_ * member__2
            log_density_ = _log_binomial_term(a_, b_, x__2, y_, member_) + log(a_ * b_ / (a_ + b_)) + fall_
            if member_ > x__2 - y_:
                log_cdf_and_density_ = _log_tail(a_, b_, x__2, y_, member_) + fall_
                log_cdf_and_density__2 = log_density_
            else:
                log_cdf_and_density_ = _log_complement(_log_tail(b_, a_, y_, x__2, -member_) + fall_)
                log_cdf_and_density__2 = log_density_
            miss_ = log_target_ - log_cdf_and_density_
            if log_cdf_and_density_ < -1000000.0:
                advance_ = miss_ / member_
                advance__2 = False
            else:
                run_ = exp(min(log_cdf_and_density_ - log_cdf_and_density__2, 300.0))
                step_ = expm1(min(miss_, 1.0)) * run_
                y__2 = 1.0 / (1.0 + odds_)
                curvature_ = (a_ + b_) * odds_ * y__2 * y__2
                size_ = abs(step_) * (1.0 + abs(member_) + sqrt(curvature_))
                if abs(miss_) > 0.5 or size_ > 0.5:
                    advance_ = miss_ * run_
                    advance__2 = False
                else:
                    square_ = member_ * member_
                    advance_ = step_ * (1.0 - step_ * (0.5 * member_ - step_ * ((2.0 * square_ + curvature_) / 6.0 - step_ * (member_ * (6.0 * square_ + 7.0 * curvature_) - curvature_ * (2.0 * y__2 - 1.0)) / 24.0)))
                    advance__2 = size_ < 0.006
            following_ = min(max(x_ + min(max(advance_, -reach_), reach_), -1100.0), 1100.0)
            if advance__2 or following_ == x_:
                find_root_ = following_
                break
            if advance_ > 0.0:
                below_ = x_
            else:
                above_ = x_
            if above_ - below_ < 1e-15 * (1.0 + abs(x_)):
                find_root_ = x_
                break
            if abs(advance_) > reach_:
                reach_ = reach_ * 2.0
            x_ = following_ if below_ < following_ and following_ < above_ else 0.5 * (below_ + above_)
        else:
            give_up('a root was not found')
        return find_root_
    def _log_binomial_term(k_, rest_, p_, q_, excess_):
        n_ = k_ + rest_
        k_mean_ = n_ * p_
        rest_mean_ = n_ * q_
        v_ = excess_ / (k_ + k_mean_)
        u_ = v_ * v_
        excess__2 = -excess_
        v__2 = excess__2 / (rest_ + rest_mean_)
        u__2 = v__2 * v__2
        return (0.08333333333333333 / (n_ + 0.03333333333333333 / n_) if n_ >= 300.0 else 0.08333333333333333 / (n_ + 0.03333333333333333 / (n_ + 0.2523809523809524 / (n_ + 0.5256064690026954 / n_))) if n_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(n_)] if n_.is_integer() else _shifted_stirling_error(n_)) - (0.08333333333333333 / (k_ + 0.03333333333333333 / k_) if k_ >= 300.0 else 0.08333333333333333 / (k_ + 0.03333333333333333 / (k_ + 0.2523809523809524 / (k_ + 0.5256064690026954 / k_))) if k_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(k_)] if k_.is_integer() else _shifted_stirling_error(k_)) - (0.08333333333333333 / (rest_ + 0.03333333333333333 / rest_) if rest_ >= 300.0 else 0.08333333333333333 / (rest_ + 0.03333333333333333 / (rest_ + 0.2523809523809524 / (rest_ + 0.5256064690026954 / rest_))) if rest_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(rest_)] if rest_.is_integer() else _shifted_stirling_error(rest_)) - (v_ * (excess_ + k_ * u_ * ((((0.18571915277631218 * u_ + 0.22218793500791942) * u_ + 0.2857144084154546) * u_ + 0.39999999984648377) * u_ + 0.6666666666666974)) if u_ < 0.01 else 2.0 * k_ * atanh(v_) - excess_ if u_ < 0.25 else k_ * (log(k_ / k_mean_) if k_mean_ > 1e-280 else log(k_) - log(k_mean_)) - excess_) - (v__2 * (excess__2 + rest_ * u__2 * ((((0.18571915277631218 * u__2 + 0.22218793500791942) * u__2 + 0.2857144084154546) * u__2 + 0.39999999984648377) * u__2 + 0.6666666666666974)) if u__2 < 0.01 else 2.0 * rest_ * atanh(v__2) - excess__2 if u__2 < 0.25 else rest_ * (log(rest_ / rest_mean_) if rest_mean_ > 1e-280 else log(rest_) - log(rest_mean_)) - excess__2) - 0.5 * log(6.283185307179586 * k_ * rest_ / n_)
    def _shifted_stirling_error(x_):
        top_ = x_ + 20.0
        u_ = x_ * (x_ + 21.0)
        divisor_ = top_ * top_
        return 0.08333333333333333 / (top_ + 0.03333333333333333 / (top_ + 0.2523809523809524 / (top_ + 0.5256064690026954 / top_))) + (x_ + 0.5) * log(top_ / x_) - (20.0 + log((u_ + 20.0) / divisor_ * ((u_ + 38.0) / divisor_ * ((u_ + 54.0) / divisor_ * ((u_ + 68.0) / divisor_ * ((u_ + 80.0) / divisor_ * ((u_ + 90.0) / divisor_ * ((u_ + 98.0) / divisor_ * ((u_ + 104.0) / divisor_ * ((u_ + 108.0) / divisor_ * ((u_ + 110.0) / divisor_)))))))))))
    def _log_tail(a_, b_, x_, y_, excess_):
        if x_ < 1e-80:
            return _log_tail(a_, b_, 1e-80, 1.0, a_) + a_ * log(x_ / 1e-80)
        if a_ >= 30.0 and b_ >= 30.0:
            mean_ = (a_ + b_) * x_
            v_ = excess_ / (a_ + mean_)
            u_ = v_ * v_
            mean__2 = (a_ + b_) * y_
            excess__2 = -excess_
            v__2 = excess__2 / (b_ + mean__2)
            u__2 = v__2 * v__2
            total_ = (v_ * (excess_ + a_ * u_ * ((((0.18571915277631218 * u_ + 0.22218793500791942) * u_ + 0.2857144084154546) * u_ + 0.39999999984648377) * u_ + 0.6666666666666974)) if u_ < 0.01 else 2.0 * a_ * atanh(v_) - excess_ if u_ < 0.25 else a_ * (log(a_ / mean_) if mean_ > 1e-280 else log(a_) - log(mean_)) - excess_) + (v__2 * (excess__2 + b_ * u__2 * ((((0.18571915277631218 * u__2 + 0.22218793500791942) * u__2 + 0.2857144084154546) * u__2 + 0.39999999984648377) * u__2 + 0.6666666666666974)) if u__2 < 0.01 else 2.0 * b_ * atanh(v__2) - excess__2 if u__2 < 0.25 else b_ * (log(b_ / mean__2) if mean__2 > 1e-280 else log(b_) - log(mean__2)) - excess__2)
            if total_ <= 0.1 * min(a_, b_):
                n_ = a_ + b_
                h_ = 1.0 / a_ + 1.0 / b_
                rho_ = 1.0 / (h_ * n_)
                w_ = sqrt(2.0 * total_) if excess_ > 0.0 else -sqrt(2.0 * total_)
                reach_ = 2.0 * h_ * total_
                last_ = ((((((4.573849791118395e-10 * rho_ + 2.6632021840645688e-11) * rho_ + 9.675092836437443e-12) * rho_ + -7.281836167770802e-12) * rho_ + -2.153764786355969e-09) * rho_ + 7.2648956221081404e-09) * rho_ + -5.031234770230235e-09) * rho_ + 9.14769958223679e-10
                weight_ = (((((-5.130904892120154e-09 * rho_ + -1.2547642482103691e-09) * rho_ + 0.0) * rho_ + -1.3666121474890463e-09) * rho_ + 4.3668615532660644e-08) * rho_ + -4.6178144029081385e-08) * rho_ + 1.0261809784240309e-08 + 14.0 * h_ * last_
                weight__2 = ((((-8.832976368413039e-08 * rho_ + -3.3159612492031333e-09) * rho_ + -3.3159612492031333e-09) * rho_ + -3.466871322381153e-07) * rho_ + 6.183083457889128e-07) * rho_ + -1.7665952736826078e-07 + 12.0 * h_ * weight_
                weight__3 = (((9.2703110535758e-07 * rho_ + 3.2000717871774115e-07) * rho_ + -2.8701674792209774e-07) * rho_ + 4.6351555267879e-06) * rho_ + -1.85406221071516e-06 + 10.0 * h_ * weight__2
                weight__4 = ((1.959631589261219e-05 * rho_ + 0.0) * rho_ + -5.878894767783657e-05) * rho_ + 3.919263178522438e-05 + 8.0 * h_ * weight__3
                weight__5 = (-0.0001763668430335097 * rho_ + -0.0001763668430335097) * rho_ + 0.0003527336860670194 + 6.0 * h_ * weight__4
                weight__6 = -0.007407407407407408 * rho_ + -0.014814814814814815 + 4.0 * h_ * weight__5
                last__2 = ((((((4.382036018453353e-09 * rho_ + 4.2999061175650634e-11) * rho_ + -3.429626562767029e-11) * rho_ + 1.2029438797897155e-10) * rho_ + 3.0502255884470866e-08) * rho_ + -6.13055051971713e-08) * rho_ + 3.067425212917347e-08) * rho_ + -4.382036018453353e-09
                weight__7 = (((((6.707853543401498e-09 * rho_ + -6.285387379509914e-09) * rho_ + 2.072882626384141e-09) * rho_ + -3.227186922533274e-08) * rho_ + 6.66560692701234e-08) * rho_ + -4.024712126040899e-08) * rho_ + 6.707853543401498e-09 + 13.0 * h_ * last__2
                weight__8 = ((((-8.296711340953087e-07 * rho_ + -2.0235634358148075e-08) * rho_ + 4.047126871629615e-08) * rho_ + 4.128120036118395e-06) * rho_ + -4.148355670476543e-06) * rho_ + 8.296711340953087e-07 + 11.0 * h_ * weight__7
                weight__9 = (((-2.185448510679992e-06 * rho_ + 2.1280374289633547e-06) * rho_ + -6.4989344503233396e-06) * rho_ + 8.741794042719968e-06) * rho_ + -2.185448510679992e-06 + 9.0 * h_ * weight__8
                weight__10 = ((0.0001787551440329218 * rho_ + 1.9290123456790123e-05) * rho_ + 0.0005362654320987655) * rho_ + -0.0001787551440329218 + 7.0 * h_ * weight__9
                weight__11 = (0.0011574074074074073 * rho_ + -0.0023148148148148147) * rho_ + 0.0011574074074074073 + 5.0 * h_ * weight__10
                weight__12 = -0.08333333333333333 * rho_ + 0.08333333333333333 + 3.0 * h_ * weight__11
                correction_ = ((a_ - b_) / n_ * sqrt(h_) * (-0.3333333333333333 + 2.0 * h_ * weight__6 + reach_ * (weight__6 + reach_ * (weight__5 + reach_ * (weight__4 + reach_ * (weight__3 + reach_ * (weight__2 + reach_ * (weight_ + reach_ * last_))))))) + h_ * w_ * (weight__12 + reach_ * (weight__11 + reach_ * (weight__10 + reach_ * (weight__9 + reach_ * (weight__8 + reach_ * (weight__7 + reach_ * last__2))))))) / (2.5066282746310007 * (1.0 + h_ * weight__12))
                return log(0.5 * erfc(0.7071067811865476 * w_) + exp(-total_) * correction_) if w_ < 20.0 else log(0.5 * _scaled_erfc(0.7071067811865476 * w_) + correction_) - total_
        return _log_tail_by_series(a_, b_, x_) if a_ < 0.5 else _log_tail_by_fraction(a_, b_, x_, y_, excess_)
    def _scaled_erfc(x_):
        x__2 = (x_ - 4.0) / (x_ + 4.0)
        return ((((((((((((((((((((((1.6403183696752708e-09 * x__2 + -6.984021100158542e-09) * x__2 + -1.673812797437216e-08) * x__2 + 9.290772873032215e-08) * x__2 + 7.202517584836005e-08) * x__2 + -8.019174684327191e-07) * x__2 + 2.968409172531307e-07) * x__2 + 5.6894090899650724e-06) * x__2 + -1.1224122281497544e-05) * x__2 + -2.4387691264306046e-05) * x__2 + 0.00015062257137043143) * x__2 + -0.0001992610018544279) * x__2 + -0.0007577735257382458) * x__2 + 0.005031971017234254) * x__2 + -0.016197734020451597) * x__2 + 0.03716751538360477) * x__2 + -0.06633036581541651) * x__2 + 0.0937328350110569) * x__2 + -0.10103906603618064) * x__2 + 0.06809705425420673) * x__2 + 0.015379652102618402) * x__2 + -0.139621116840557) * x__2 + 1.2329951186255526) / (1.0 + 2.0 * x_)
    def _log_tail_by_series(a_, b_, x_):
        term_ = 1.0
        total_ = 0.0
        for i_ in range(1, 200):
            term_ = term_ * ((i_ - b_) * x_ / i_)
            total_ = total_ + term_ / (a_ + i_)
            if abs(term_) < 1e-17:
                return a_ * log(x_) + _log_gamma_rise(b_, a_) - _log_gamma_rise(1.0, a_) + log1p(a_ * total_)
        give_up('the incomplete beta series did not converge')
    def _log_gamma_rise(x_, rise_):
        total_ = 0.0
        for i_ in range(0, int(max(21.0 - x_, 0.0))):
            total_ = total_ - log1p(rise_ / x_)
            x_ = x_ + 1.0
        if rise_ > 0.0001:
            x__2 = x_ + rise_
            total_ = total_ + (0.08333333333333333 / (x__2 + 0.03333333333333333 / (x__2 + 0.2523809523809524 / (x__2 + 0.5256064690026954 / x__2))) - 0.08333333333333333 / (x_ + 0.03333333333333333 / (x_ + 0.2523809523809524 / (x_ + 0.5256064690026954 / x_))))
        else:
            x__3 = x_ + 0.5 * rise_
            inverse_square_ = 1.0 / (x__3 * x__3)
            total_ = total_ + rise_ * (inverse_square_ * (((((0.021092796092796094 * inverse_square_ + -0.007575757575757576) * inverse_square_ + 0.004166666666666667) * inverse_square_ + -0.003968253968253968) * inverse_square_ + 0.008333333333333333) * inverse_square_ + -0.08333333333333333))
        return total_ + ((x_ + rise_ - 0.5) * log1p(rise_ / x_) - rise_) + rise_ * log(x_)
    def _log_tail_by_fraction(a_, b_, x_, y_, excess_):
        value_ = a_ * max(excess_ + 1.0, 1e-30) / (a_ + 1.0)
        ahead_ = value_
        behind_ = 0.0
        j_ = 0.0
        for i_ in range(0, 400):
            j_ = j_ + 1.0
            middle_ = a_ + j_ + j_ - 1.0
            inner_ = j_ * (b_ - j_) * x_ / middle_
            numerator_ = inner_ * x_ * (a_ + j_ - 1.0) * (middle_ + b_ - j_) / middle_
            denominator_ = j_ + inner_ + (a_ + j_) / (middle_ + 2.0) * (excess_ + 1.0 + j_ + j_ * y_)
            behind_ = 1.0 / (denominator_ + numerator_ * behind_)
            ahead_ = denominator_ + numerator_ / ahead_
            value_ = value_ * (ahead_ * behind_)
            if abs(ahead_ * behind_ - 1.0) < 1e-15:
                return _log_binomial_term(a_, b_, x_, y_, excess_) + log(a_ * b_ / (a_ + b_)) - log(value_)
        give_up('the incomplete beta fraction did not converge')
    def _log_complement(log_p_):
        return log1p(-exp(log_p_)) + 0.0 if log_p_ < -0.7 else log(-expm1(log_p_))
    last_arguments = None
    last_text = None
    SD['loaded'] = True
try:
    if args == last_arguments:
        return last_text
    rank_, n_, mean_, sd_, method_ = args
    if not ((((-1e+150 <= mean_ and mean_ <= 1e+150) and (1e-150 <= sd_ and sd_ <= 1e+150)) and (method_ == 'mode' or method_ in ('mode', 'approx', 'naive', 'blom', 'tukey', 'rankit', 'van_der_waerden', 'mean', 'median'))) and ((1.0 <= rank_ and (rank_ <= n_ and n_ <= 9007199254740992.0)) and n_.is_integer())):
        if not (-1e+150 <= mean_ and mean_ <= 1e+150):
            _reject_range('mean', mean_, -1e+150, 1e+150)
        if not (1e-150 <= sd_ and sd_ <= 1e+150):
            _reject_range('sd', sd_, 1e-150, 1e+150)
        method_ = _matching_option('method', method_, ('mode', 'approx', 'naive', 'blom', 'tukey', 'rankit', 'van_der_waerden', 'mean', 'median')) if not (method_ == 'mode' or method_ in ('mode', 'approx', 'naive', 'blom', 'tukey', 'rankit', 'van_der_waerden', 'mean', 'median')) else method_
        if not ((1.0 <= rank_ and (rank_ <= n_ and n_ <= 9007199254740992.0)) and n_.is_integer()):
            _reject_rank('rank', rank_, n_)
    below_ = min(rank_ - 1.0, n_ - rank_)
    if method_ == 'mode':
        others_ = n_ - 1.0
        rough_ = (below_ + 0.8) / (others_ + 1.6)
        depth_ = 6.614 - log(rough_ - rough_ * rough_)
        margin_ = 1.0 - 0.5 / (depth_ - 10.47 + 38.4 / depth_)
        p_ = (below_ + margin_) / (others_ + 2.0 * margin_)
        x_ = _normal_dist_inv_cdf(p_, 0.0, 1.0)
        density_ = exp(-0.5 * x_ * x_) / 2.5066282746310007
        spread_ = (p_ - p_ * p_) / density_
        tilt_ = 1.0 - 2.0 * p_ + x_ * spread_
        slope_ = others_ * density_ + spread_ + x_ * tilt_
        step_ = (others_ * p_ - below_ + x_ * spread_) / slope_
        closer_ = x_ - step_ * slope_ / (slope_ - step_ * (tilt_ + x_ * (0.5 * slope_ - n_ * density_)))
        last = mean_ + (-sd_ if rank_ - 1.0 > n_ - rank_ else sd_) * (closer_ if step_ * step_ <= 1e-10 else _refined_mode(below_, n_, closer_))
        last_text = f'{last!r}'
        last_arguments = args
        return last_text
    if method_ in ('naive', 'mean', 'median'):
        last = mean_ + (-sd_ if rank_ - 1.0 > n_ - rank_ else sd_) * _irregular_score(below_, n_, method_)
        last_text = f'{last!r}'
        last_arguments = args
        return last_text
    margin_of_ = 0.625 if method_ == 'blom' else 0.5 if method_ == 'rankit' else 1.0 - 0.5 / log(max(n_ + 1.0, 2.0)) if method_ == 'approx' else 0.6666666666666666 if method_ == 'tukey' else 1.0
    last = mean_ + (-sd_ if rank_ - 1.0 > n_ - rank_ else sd_) * _normal_dist_inv_cdf((below_ + margin_of_) / (n_ - 1.0 + 2.0 * margin_of_), 0.0, 1.0)
    last_text = f'{last!r}'
    last_arguments = args
    return last_text
except plpy.Error as error:
    hide_frames(error)
    raise
$python$;
COMMENT ON FUNCTION rankstats.rank_to_score(double precision, double precision, double precision, double precision, text) IS 'The normal score of the item at rank among n, where rank 1 is the lowest.';

CREATE OR REPLACE FUNCTION rankstats._rating_counts_step("state" double precision[], "rating" double precision, "levels" integer)
RETURNS double precision[]
IMMUTABLE PARALLEL SAFE COST 120 LANGUAGE plpgsql AS $$
BEGIN
  -- The first row, a NULL, or bad input.
  IF (pg_catalog.int4eq(pg_catalog.cardinality(state), levels)
      AND pg_catalog.float8ge(rating, 1) AND pg_catalog.float8le(rating, levels)
      AND pg_catalog.float8eq(rating, pg_catalog.floor(rating))) IS NOT TRUE THEN
    IF levels IS NULL THEN
      RETURN state;
    END IF;
    PERFORM rankstats._check_rating(
      'rating_counts', coalesce(rating, 1), levels, coalesce(pg_catalog.cardinality(state), levels));
    state := coalesce(state, pg_catalog.array_fill(0::float, ARRAY[levels]));
    IF rating IS NULL THEN
      RETURN state;
    END IF;
  END IF;
  state[rating] := pg_catalog.float8pl(state[rating], 1);
  RETURN state;
END
$$;
COMMENT ON FUNCTION rankstats._rating_counts_step(double precision[], double precision, integer) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats._rating_counts_combine("ours" double precision[], "theirs" double precision[])
RETURNS double precision[]
IMMUTABLE PARALLEL SAFE COST 1000 STRICT LANGUAGE sql SET search_path = pg_catalog, pg_temp AS $$
  SELECT rankstats._check_rating('rating_counts', 1, cardinality(theirs), cardinality(ours));
  SELECT ARRAY(SELECT a + b FROM unnest(ours, theirs) AS pair (a, b));
$$;
COMMENT ON FUNCTION rankstats._rating_counts_combine(double precision[], double precision[]) IS 'Internal.';

CREATE OR REPLACE AGGREGATE rankstats.rating_counts("rating" double precision, "levels" integer) (STYPE = double precision[], PARALLEL = SAFE, SFUNC = rankstats._rating_counts_step, COMBINEFUNC = rankstats._rating_counts_combine);
COMMENT ON AGGREGATE rankstats.rating_counts(double precision, integer) IS 'The counts of 1 to levels stars, from one row per review, as rating_lower takes them.';

CREATE OR REPLACE FUNCTION rankstats.rating_lower("counts" double precision[], "confidence" double precision DEFAULT 0.95, "sides" integer DEFAULT 2)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 670 LANGUAGE plpython3u AS $python$
global FUNCTION, _normal_dist_inv_cdf, sqrt, raise_error, refuse, hide_frames, format_number, has_rows, _reject_confidence, _reject, _reject_sides, _reject_range
if not SD:
    FUNCTION = 'rating_lower'
    from _statistics import _normal_dist_inv_cdf
    from math import sqrt
    def raise_error(function, message, hint, sqlstate):
        error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
        error.sqlstate = sqlstate
        error.hint = hint or None
        raise error
    def refuse(message, hint):
        raise_error(FUNCTION, message, hint, '22023')
    def hide_frames(error):
        error.__traceback__ = None
    def format_number(x):
        if 1000000000000000.0 <= abs(x) < 1e+16:
            return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
        return repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity').removesuffix('.0')
    def has_rows(values):
        return bool(values) and isinstance(values[0], list)
    def _reject_confidence(name_, value_):
        hint_ = ''
        if 0.0 < value_ and value_ < 0.5:
            hint_ = 'Pass the confidence level, not alpha: 0.95 for an alpha of 0.05.'
        elif 1.0 <= value_ and value_ < 10.0:
            hint_ = 'Pass the confidence level, not a z value: 0.95 for a z of 1.96.'
        elif 10.0 <= value_ and value_ <= 100.0:
            hint_ = 'Pass a fraction, not a percentage: 0.95 for 95%.'
        _reject(name_, value_, 'at least 0.5 and less than 1', hint_)
    def _reject(name_, value_, allowed_, hint_):
        refuse(name_ + ' is ' + format_number(value_) + ', but must be ' + allowed_, hint_)
    def _reject_sides(name_, value_):
        _reject(name_, value_ * 1.0, '1 or 2', '')
    def _reject_range(name_, value_, low_, high_):
        _reject(name_, value_, 'between ' + format_number(low_) + ' and ' + format_number(high_), '')
    SD['loaded'] = True
try:
    counts_, confidence_, sides_ = args
    if not ((0.5 <= confidence_ and confidence_ < 1.0) and (sides_ == 2 or sides_ == 1)):
        if not (0.5 <= confidence_ and confidence_ < 1.0):
            _reject_confidence('confidence', confidence_)
        if not (sides_ == 2 or sides_ == 1):
            _reject_sides('sides', sides_)
    if has_rows(counts_):
        refuse('counts has several dimensions, but must have one', '')
    levels_ = len(counts_) * 1.0
    if not (2.0 <= levels_ and levels_ <= 1000.0):
        _reject_range('the length of counts', levels_, 2.0, 1000.0)
    on_each_ = 1.0 if levels_ <= 5.0 else 0.0
    spaced_ = 5.0 * (1.0 - on_each_)
    middle_ = 0.5 * (levels_ + 1.0)
    stars_ = 0.0
    votes_ = spaced_
    star_total_ = spaced_ * middle_
    for item_ in counts_:
        entry_ = item_
        count_ = 0.0 if entry_ is None else entry_
        stars_ = stars_ + 1.0
        if not (0.0 <= count_ and count_ <= 9007199254740992.0):
            _reject_range('counts[' + format_number(stars_) + ']', count_, 0.0, 9007199254740992.0)
        votes_ = votes_ + (count_ + on_each_)
        star_total_ = star_total_ + stars_ * (count_ + on_each_)
    mean_ = star_total_ / votes_
    span_ = levels_ - 1.0
    squares_ = spaced_ * ((middle_ - mean_) * (middle_ - mean_) + 0.125 * span_ * span_)
    stars_ = 0.0
    for item__2 in counts_:
        entry_ = item__2
        stars_ = stars_ + 1.0
        squares_ = squares_ + (stars_ - mean_) * (stars_ - mean_) * max((0.0 if entry_ is None else entry_) + on_each_, 1e-30)
    return max(mean_ - (0.0 - _normal_dist_inv_cdf((1.0 - confidence_) / sides_, 0.0, 1.0)) * sqrt(squares_ / votes_ / (votes_ + 1.0)), 1.0)
except plpy.Error as error:
    hide_frames(error)
    raise
$python$;
COMMENT ON FUNCTION rankstats.rating_lower(double precision[], double precision, integer) IS 'A lower bound on the mean stars, from the counts of 1 to K stars.';

CREATE OR REPLACE FUNCTION rankstats._score_rows_model("vals" bytea, "mean" double precision, "sd" double precision, "method" text)
RETURNS TABLE(first_row integer, last_row integer, column0 text, column1 double precision, column2 text)
IMMUTABLE PARALLEL SAFE STRICT COST 5000 LANGUAGE plpython3u AS $python$
global FUNCTION, merge, chain, islice, ROWS_BETWEEN_CANCELS, lru_cache, floor, log10, Memo, os, sys, _normal_dist_inv_cdf, atanh, erfc, exp, expm1, isnan, log, log1p, nan, sqrt, OLDEST_SCIPY, array, unpack_from, FEWEST_ROWS_FOR_NUMPY, INTEGER_OID, ROWS_RETURNED_AT_ONCE, BLOCK_ROWS, SORTED_AT_ONCE, pieces_of, cancellable, sort_list, spellings, list_literal, as_words, words_of, last_digits, decimal_scale, decimal_words, doubled_words, vector_literal, raise_error, refuse, give_up, hide_frames, server_flag, allow_cancel, numpy_problem, row_count, as_array, as_vector, suits_numpy, as_list, as_integers, unpacked, run_model, result_blocks, blocks, kept_rows, fill, row_by_row, sort_vector, format_number, fold_option, _reject_range, _reject, _matching_option, _run_starts, _run_starts_on_arrays, _familiar_places, _familiar_places_on_arrays, _untied_scores, _untied_scores_on_arrays, _scores_of, _scores_of_on_arrays, _refined_mode, _irregular_score, _mean_score, _median_score, _log_odds_quantile, _log_binomial_term, _shifted_stirling_error, _log_tail, _scaled_erfc, _log_tail_by_series, _log_gamma_rise, _log_tail_by_fraction, _log_complement, _familiar_score, _sums_by_group, _run_numbers, _run_numbers_on_arrays, _running_maximum, _with_nulls, _with_nulls_on_arrays, _model, _model_on_arrays, import_numpy
if not SD:
    FUNCTION = 'score_rows'
    from heapq import merge
    from itertools import chain
    from itertools import islice
    ROWS_BETWEEN_CANCELS = 4096
    from functools import lru_cache
    from math import floor
    from math import log10
    class Memo(dict[float, str]):
        """Small groups return the same few numbers over and over. lru_cache is slower at this."""

        def __init__(self, spell):
            self.spell = spell

        def __missing__(self, x):
            if len(self) >= 16384:
                self.clear()
            self[x] = text = self.spell(x + 0.0)
            return text
    import os
    import sys
    from _statistics import _normal_dist_inv_cdf
    from math import atanh
    from math import erfc
    from math import exp
    from math import expm1
    from math import isnan
    from math import log
    from math import log1p
    from math import nan
    from math import sqrt
    OLDEST_SCIPY = (1, 10)
    from array import array
    from struct import unpack_from
    FEWEST_ROWS_FOR_NUMPY = 128
    INTEGER_OID = 23
    ROWS_RETURNED_AT_ONCE = 65536
    BLOCK_ROWS = 8192
    SORTED_AT_ONCE = 2000000
    def pieces_of(items):
        remaining = iter(items)
        while (piece := list(islice(remaining, ROWS_BETWEEN_CANCELS))):
            allow_cancel()
            yield piece
    def cancellable(items):
        return items if len(items) < 64 else chain.from_iterable(pieces_of(items))
    def sort_list(column):
        key, size, run = (column.__getitem__, len(column), 256 * ROWS_BETWEEN_CANCELS)
        if size <= run:
            return sorted(range(size), key=key)
        starts = range(0, size, run)
        runs = [sorted(cancellable(range(i, min(i + run, size))), key=key) for i in starts]
        return list(chain.from_iterable(pieces_of(merge(*runs, key=key))))
    @lru_cache
    def spellings(in_halves):
        return Memo((lambda x: str(int(x + x)) if x == x else '-1') if in_halves else repr)
    def list_literal(column, in_halves):
        texts = spellings(in_halves)
        return '{' + ','.join([texts[x] for x in column]) + '}'
    def as_words(texts):
        return np.frombuffer(''.join(texts).encode(), np.uint32)
    @lru_cache
    def words_of(pattern, start, stop):
        return as_words((pattern % each for each in range(start, stop)))
    def last_digits(numbers, words):
        found = []
        for _ in range(words):
            rest = numbers // 10000
            found.insert(0, words_of('%04d', 0, 10000).take(numbers - rest * 10000))
            numbers = rest
        return [numbers, *found]
    @lru_cache(None)
    def decimal_scale(exponent):
        power = floor(exponent * log10(2)) - 1
        above = 2 ** max(exponent, 0) * 10 ** max(-power, 0)
        below = 2 ** max(-exponent, 0) * 10 ** max(power, 0)
        return (above // below, above % below / below, power)
    def decimal_words(column):
        fractions, exponents = np.frexp(column)
        lowest = int(exponents.min())
        scales = (decimal_scale(each - 53) for each in range(lowest, int(exponents.max()) + 1))
        wholes, parts, powers = zip(*scales)
        scale, mantissas = (exponents - lowest, np.abs(fractions) * 2.0 ** 53)
        numbers = mantissas.astype(np.int64) * np.take(wholes, scale)
        first, *others = last_digits(numbers + (mantissas * np.take(parts, scale)).astype(np.int64), 4)
        signed = np.concatenate([words_of(',+%02d', 0, 100), words_of(',-%02d', 0, 100)])
        pattern = 'e%+03d' if max(map(abs, powers)) < 100 else 'e%+07d'
        endings = as_words((pattern % each for each in powers)).reshape(len(powers), -1)
        return [signed.take(first + 100 * (fractions < 0.0)), *others, endings.take(scale, axis=0)]
    def doubled_words(column):
        numbers = (column + column).astype(np.int32)
        first, *others = last_digits(numbers, 1 if numbers.max() < 10 ** 7 else 2)
        return [words_of(',%03d', 0, 1000).take(first), *others]
    def vector_literal(column, in_halves):
        is_finite = np.isfinite(column)
        plain = column if is_finite.all() else np.where(is_finite, column, 0.0)
        cells = np.column_stack(doubled_words(plain) if in_halves else decimal_words(plain))
        if plain is not column:
            odd = {',-1' if in_halves else ',nan': np.isnan(column), ',inf': column == np.inf, ',-inf': column == -np.inf}
            for text, rows in odd.items():
                cells[rows] = as_words(text.ljust(cells[0].nbytes))
        return '{' + str(cells.data.cast('B')[1:], 'ascii') + '}'
    def raise_error(function, message, hint, sqlstate):
        error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
        error.sqlstate = sqlstate
        error.hint = hint or None
        raise error
    def refuse(message, hint):
        raise_error(FUNCTION, message, hint, '22023')
    def give_up(message):
        raise_error('rankstats', message, '', 'XX000')
    def hide_frames(error):
        error.__traceback__ = None
    @lru_cache
    def server_flag(name):
        try:
            import ctypes
            return ctypes.c_int.in_dll(ctypes.CDLL(None), name) if os.name == 'posix' else None
        except (ImportError, ValueError):
            return None
    def allow_cancel():
        if not server_flag('InterruptPending'):
            return
        if server_flag('QueryCancelPending') or server_flag('ProcDiePending'):
            plpy.info('rankstats: interrupted')
        elif server_flag('TransactionTimeoutPending') is not None:
            plpy.execute('SELECT')
    @lru_cache
    def numpy_problem():
        for library in ('OPENBLAS', 'OMP', 'MKL'):
            os.environ[library + '_NUM_THREADS'] = '1'
        try:
            import scipy
            if tuple(map(int, scipy.__version__.split('.')[:2])) < OLDEST_SCIPY:
                return 'has scipy ' + scipy.__version__ + ', which is older than 1.10'
            import_numpy()
        except Exception as error:
            return 'cannot import numpy and scipy (' + str(error).strip().partition('\n')[0] + ')'
        return ''
    def row_count(sent):
        return max(len(sent) - 20, 0) // 12
    def as_array(sent):
        words = array('I', sent[20:])
        del words[::3]
        column = array('d', words.tobytes())
        if sys.byteorder == 'little':
            column.byteswap()
        return column
    def as_vector(sent):
        return np.ndarray(row_count(sent), '>f8', sent, 24, (12,)).astype(float)
    def suits_numpy(rows):
        return rows >= FEWEST_ROWS_FOR_NUMPY and (not numpy_problem())
    def as_list(sent):
        rows = row_count(sent)
        return list(unpack_from('>' + '4xd' * rows, sent, 20)) if rows else []
    def as_integers(sent):
        column = array('i', sent[20:])[1::2]
        if sys.byteorder == 'little':
            column.byteswap()
        return column
    def unpacked(arrays):
        rows = row_count(arrays[0] or b'')
        as_doubles = as_list if rows < FEWEST_ROWS_FOR_NUMPY else as_vector if suits_numpy(rows) else as_array
        return [sent and (as_integers if sent[11] == INTEGER_OID else as_doubles)(sent) for sent in arrays]
    def run_model(on_lists, on_arrays, columns, *scalars):
        if not suits_numpy(0 if columns[0] is None else len(columns[0])):
            return on_lists(*columns, *scalars)
        with np.errstate(all='ignore'):
            return on_arrays(*(x if x is None else np.asarray(x) for x in columns), *scalars)
    def result_blocks(results, in_halves):
        if results is None:
            return
        columns = results if isinstance(results, tuple) else (results,)
        size = next((len(each) for each in columns if hasattr(each, '__len__')), 1)
        for first in range(0, size, ROWS_RETURNED_AT_ONCE):
            stop = min(first + ROWS_RETURNED_AT_ONCE, size)
            row = [first, stop - 1]
            for each, halves in zip(columns, in_halves):
                if isinstance(each, (float, int)):
                    row.append(each)
                else:
                    as_text = vector_literal if hasattr(each, 'dtype') else list_literal
                    row.append(as_text(each[first:stop], halves))
            yield row
    def blocks(start, stop, size=BLOCK_ROWS):
        for first in range(start, stop, size):
            allow_cancel()
            yield slice(first, min(first + size, stop))
    def kept_rows(values, rows, mask):
        column = values if np.ndim(values) else np.full(rows.stop - rows.start, values)
        return column if mask is True else column[mask]
    def fill(column, filled, values):
        column[filled:filled + len(values)] = values
        return filled + len(values)
    def row_by_row(routine, fields, rows, mask, *arguments):
        size = rows.stop - rows.start
        results = np.zeros((fields, size) if fields else size)
        chosen = np.flatnonzero(np.broadcast_to(mask, size))
        if len(chosen):
            columns = [x * len(chosen) if isinstance(x, list) else np.broadcast_to(x, size)[chosen].tolist() for x in arguments]
            results.T[chosen] = list(map(routine, *columns))
        return results
    def sort_vector(column):
        allow_cancel()
        if len(column) <= SORTED_AT_ONCE:
            return np.argsort(column)
        halves = np.split(np.argpartition(column, len(column) // 2), [len(column) // 2])
        return np.concatenate([half[sort_vector(column[half])] for half in halves])
    def format_number(x):
        if 1000000000000000.0 <= abs(x) < 1e+16:
            return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
        return repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity').removesuffix('.0')
    def fold_option(name):
        return name.encode().lower().decode().replace('-', '_').replace(' ', '_')
    def _reject_range(name_, value_, low_, high_):
        _reject(name_, value_, 'between ' + format_number(low_) + ' and ' + format_number(high_), '')
    def _reject(name_, value_, allowed_, hint_):
        refuse(name_ + ' is ' + format_number(value_) + ', but must be ' + allowed_, hint_)
    def _matching_option(name_, spelling_, options_):
        folded_ = fold_option(spelling_)
        listed_ = ''
        for item_ in cancellable(options_):
            if fold_option(item_) == folded_:
                return item_
            listed_ = item_ if listed_ == '' else listed_ + ', ' + item_
        refuse(name_ + ' is "' + spelling_ + '", but must be one of ' + listed_, '')
    def _run_starts(ordered_):
        items_ = []
        items_ = [i_ for i_ in cancellable(range(0, len(ordered_))) if i_ == 0 or ordered_[i_] != ordered_[i_ - 1]]
        return items_
    def _run_starts_on_arrays(ordered_):
        items_ = np.zeros(0, int)
        items_ = np.empty(max(len(ordered_) - 0, 0), items_.dtype)
        filled = 0
        for rows in blocks(0, len(ordered_)):
            i_ = np.arange(rows.start, rows.stop)
            holds1 = (i_ == 0) | (ordered_[rows] != np.take(ordered_, i_ - 1, mode='clip'))
            if np.count_nonzero(holds1):
                filled = fill(items_, filled, kept_rows(i_, rows, holds1))
        items_ = items_[:filled]
        return items_
    @lru_cache(4096)
    def _familiar_places(n_):
        items_ = []
        items_ = [i_ + 1.0 for i_ in cancellable(range(0, n_))]
        return items_
    @lru_cache(4096)
    def _familiar_places_on_arrays(n_):
        items_ = np.zeros(0, float)
        items_ = np.empty(max(n_ - 0, 0), items_.dtype)
        filled = 0
        for rows in blocks(0, n_):
            i_ = np.arange(rows.start, rows.stop)
            filled = fill(items_, filled, kept_rows(i_ + 1.0, rows, True))
        items_ = items_[:filled]
        return items_
    @lru_cache(4096)
    def _untied_scores(n_, mean_, sd_, method_):
        return _scores_of(_familiar_places(n_), n_ * 1.0, mean_, sd_, method_)
    @lru_cache(4096)
    def _untied_scores_on_arrays(n_, mean_, sd_, method_):
        return _scores_of_on_arrays(_familiar_places_on_arrays(n_), n_ * 1.0, mean_, sd_, method_)
    def _scores_of(ranks_, n_, mean_, sd_, method_):
        if False:
            items_ = []
            for item_ in cancellable(ranks_):
                below_ = min(item_ - 1.0, n_ - item_)
                if method_ == 'mode':
                    others_ = n_ - 1.0
                    rough_ = (below_ + 0.8) / (others_ + 1.6)
                    depth_ = 6.614 - log(rough_ - rough_ * rough_)
                    margin_ = 1.0 - 0.5 / (depth_ - 10.47 + 38.4 / depth_)
                    p_ = (below_ + margin_) / (others_ + 2.0 * margin_)
                    x_ = _normal_dist_inv_cdf(p_, 0.0, 1.0)
                    density_ = exp(-0.5 * x_ * x_) / 2.5066282746310007
                    spread_ = (p_ - p_ * p_) / density_
                    tilt_ = 1.0 - 2.0 * p_ + x_ * spread_
                    slope_ = others_ * density_ + spread_ + x_ * tilt_
                    step_ = (others_ * p_ - below_ + x_ * spread_) / slope_
                    closer_ = x_ - step_ * slope_ / (slope_ - step_ * (tilt_ + x_ * (0.5 * slope_ - n_ * density_)))
                    x__2 = closer_ if step_ * step_ <= 1e-10 else _refined_mode(below_, n_, closer_)
                elif method_ in ('naive', 'mean', 'median'):
                    x__2 = _irregular_score(below_, n_, method_)
                else:
                    margin_of_ = 0.625 if method_ == 'blom' else 0.5 if method_ == 'rankit' else 1.0 - 0.5 / log(max(n_ + 1.0, 2.0)) if method_ == 'approx' else 0.6666666666666666 if method_ == 'tukey' else 1.0
                    x__2 = _normal_dist_inv_cdf((below_ + margin_of_) / (n_ - 1.0 + 2.0 * margin_of_), 0.0, 1.0)
                items_.append(mean_ + (-sd_ if item_ - 1.0 > n_ - item_ else sd_) * x__2)
            return items_
        items__2 = []
        items__2 = [_familiar_score(item__2, n_, mean_, sd_, method_) for item__2 in cancellable(ranks_)]
        return items__2
    def _scores_of_on_arrays(ranks_, n_, mean_, sd_, method_):
        if True:
            items_ = np.zeros(0, float)
            column = ranks_
            items_ = np.empty(max(len(column) - 0, 0), items_.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item_ = column[rows]
                below_ = np.minimum(item_ - 1.0, n_ - item_)
                others_ = np.float64(0)
                rough_ = np.float64(0)
                depth_ = np.float64(0)
                margin_ = np.float64(0)
                p_ = np.float64(0)
                x_ = np.float64(0)
                density_ = np.float64(0)
                spread_ = np.float64(0)
                tilt_ = np.float64(0)
                slope_ = np.float64(0)
                step_ = np.float64(0)
                closer_ = np.float64(0)
                x__2 = np.float64(0)
                margin_of_ = np.float64(0)
                if method_ == 'mode':
                    others_ = n_ - 1.0
                    rough_ = (below_ + 0.8) / (others_ + 1.6)
                    depth_ = 6.614 - np.log(rough_ - rough_ * rough_)
                    margin_ = 1.0 - 0.5 / (depth_ - 10.47 + 38.4 / depth_)
                    p_ = (below_ + margin_) / (others_ + 2.0 * margin_)
                    x_ = special.ndtri(p_)
                    density_ = np.exp(-0.5 * x_ * x_) / 2.5066282746310007
                    spread_ = (p_ - p_ * p_) / density_
                    tilt_ = 1.0 - 2.0 * p_ + x_ * spread_
                    slope_ = others_ * density_ + spread_ + x_ * tilt_
                    step_ = (others_ * p_ - below_ + x_ * spread_) / slope_
                    closer_ = x_ - step_ * slope_ / (slope_ - step_ * (tilt_ + x_ * (0.5 * slope_ - n_ * density_)))
                    x__2 = np.where(step_ * step_ <= 1e-10, closer_, row_by_row(_refined_mode, 0, rows, np.logical_not(step_ * step_ <= 1e-10), below_, [n_], closer_))
                else:
                    margin_of_ = np.float64(0)
                    if method_ in ('naive', 'mean', 'median'):
                        x__2 = row_by_row(_irregular_score, 0, rows, True, below_, [n_], [method_])
                    else:
                        margin_of_ = 0.625 if method_ == 'blom' else 0.5 if method_ == 'rankit' else 1.0 - 0.5 / log(max(n_ + 1.0, 2.0)) if method_ == 'approx' else 0.6666666666666666 if method_ == 'tukey' else 1.0
                        x__2 = special.ndtri((below_ + margin_of_) / (n_ - 1.0 + 2.0 * margin_of_))
                filled = fill(items_, filled, kept_rows(mean_ + np.where(item_ - 1.0 > n_ - item_, -sd_, sd_) * x__2, rows, True))
            items_ = items_[:filled]
            return items_
        items__2 = np.zeros(0, float)
        column = ranks_
        items__2 = np.empty(max(len(column) - 0, 0), items__2.dtype)
        filled = 0
        for rows in blocks(0, len(column)):
            item__2 = column[rows]
            filled = fill(items__2, filled, kept_rows(row_by_row(_familiar_score, 0, rows, True, item__2, [n_], [mean_], [sd_], [method_]), rows, True))
        items__2 = items__2[:filled]
        return items__2
    def _refined_mode(below_, n_, x_):
        for i_ in range(0, 20):
            others_ = n_ - 1.0
            p_ = 0.5 * erfc(-0.7071067811865476 * x_)
            density_ = exp(-0.5 * x_ * x_) / 2.5066282746310007
            spread_ = (p_ - p_ * p_) / density_
            tilt_ = 1.0 - 2.0 * p_ + x_ * spread_
            slope_ = others_ * density_ + spread_ + x_ * tilt_
            step_ = (others_ * p_ - below_ + x_ * spread_) / slope_
            x_ = x_ - step_ * slope_ / (slope_ - step_ * (tilt_ + x_ * (0.5 * slope_ - n_ * density_)))
            if step_ * step_ <= 1e-10:
                return x_
        give_up("the mode of a rank's score was not found")
    def _irregular_score(below_, n_, method_):
        if below_ == n_ - 1.0 - below_:
            return 0.0
        if method_ == 'naive':
            return _normal_dist_inv_cdf(below_ / (n_ - 1.0), 0.0, 1.0) if below_ > 0.0 else -1e309
        return _mean_score(below_, n_) if method_ == 'mean' else _median_score(below_, n_)
    def _mean_score(below_, n_):
        a_ = below_ + 1.0
        p_ = a_ / (n_ + 1.0)
        centre_ = _normal_dist_inv_cdf(p_, 0.0, 1.0)
        if a_ > 1000000.0:
            density_ = exp(-0.5 * centre_ * centre_) / 2.5066282746310007
            first_ = p_ * (1.0 - p_) / (n_ + 2.0) / density_ / density_
            return centre_ + first_ * (0.5 * centre_ + (1.0 - 2.0 * p_) / (n_ + 2.0) / density_ * (1.0 + 2.0 * centre_ * centre_) / 3.0 + first_ * centre_ * (7.0 + 6.0 * centre_ * centre_) / 8.0)
        spacing_ = 0.7 / sqrt(a_ * (1.0 - p_) + 6.0)
        mass_ = 1.0
        first__2 = 0.0
        second_ = 0.0
        offset_ = 0.0
        for i_ in range(0, 500):
            offset_ = offset_ + spacing_
            weight_ = exp(a_ * offset_ - (n_ + 1.0) * log1p(p_ * expm1(offset_)))
            if weight_ > 1e-16:
                odds_ = p_ * exp(offset_) / (1.0 - p_)
                size_ = _normal_dist_inv_cdf(min(odds_, 1.0) / (1.0 + odds_), 0.0, 1.0)
                distance_ = (size_ if odds_ < 1.0 else -size_) - centre_
                mass_ = mass_ + weight_
                first__2 = first__2 + weight_ * distance_
                second_ = second_ + weight_ * distance_ * distance_
            elif spacing_ > 0.0:
                spacing_ = -spacing_
                offset_ = 0.0
            else:
                score_moments_ = centre_ + (first__2 / mass_ if a_ < n_ - below_ else 0.0)
                break
        else:
            give_up("the moments of a rank's score were not found")
        return score_moments_
    def _median_score(below_, n_):
        t_ = _log_odds_quantile(below_ + 1.0, n_ - below_, 0.5)
        return _normal_dist_inv_cdf(1.0 / (1.0 + exp(-t_)) if t_ > 0.0 else exp(t_) / (1.0 + exp(t_)), 0.0, 1.0)
    def _log_odds_quantile(a_, b_, tail_):
        log_target_ = log(tail_)
        if a_ < 1.0 or b_ < 1.0:
            first_guess_ = log((a_ + 1.0) / (b_ + 1.0))
        else:
            z_ = _normal_dist_inv_cdf(tail_, 0.0, 1.0)
            bend_ = (z_ * z_ - 3.0) / 6.0
            left_ = 1.0 / (2.0 * a_ - 1.0)
            right_ = 1.0 / (2.0 * b_ - 1.0)
            h_ = 2.0 / (left_ + right_)
            first_guess_ = log(a_ / b_) + 2.0 * (z_ * sqrt(h_ + bend_) / h_ + (right_ - left_) * (bend_ + 0.8333333333333334 - 2.0 / (3.0 * h_)))
        reach_ = 1.0
        x_ = min(max(first_guess_, -1100.0), 1100.0)
        below_ = -1e309
        above_ = 1e309
        for i_ in range(0, 500):
            within_ = min(max(x_, -183.20680743952366), 183.20680743952366)
            odds_ = exp(within_)
            member_ = (a_ - b_ * odds_) / (1.0 + odds_)
            member__2 = x_ - within_
            y_ = 1.0 / (1.0 + odds_)
            x__2 = odds_ * y_
            fall_ = a_ * member__2 if member__2 < 0.0 else -b_ * member__2
            log_density_ = _log_binomial_term(a_, b_, x__2, y_, member_) + log(a_ * b_ / (a_ + b_)) + fall_
            if member_ > x__2 - y_:
                log_cdf_and_density_ = _log_tail(a_, b_, x__2, y_, member_) + fall_
                log_cdf_and_density__2 = log_density_
            else:
                log_cdf_and_density_ = _log_complement(_log_tail(b_, a_, y_, x__2, -member_) + fall_)
                log_cdf_and_density__2 = log_density_
            miss_ = log_target_ - log_cdf_and_density_
            if log_cdf_and_density_ < -1000000.0:
                advance_ = miss_ / member_
                advance__2 = False
            else:
                run_ = exp(min(log_cdf_and_density_ - log_cdf_and_density__2, 300.0))
                step_ = expm1(min(miss_, 1.0)) * run_
                y__2 = 1.0 / (1.0 + odds_)
                curvature_ = (a_ + b_) * odds_ * y__2 * y__2
                size_ = abs(step_) * (1.0 + abs(member_) + sqrt(curvature_))
                if abs(miss_) > 0.5 or size_ > 0.5:
                    advance_ = miss_ * run_
                    advance__2 = False
                else:
                    square_ = member_ * member_
                    advance_ = step_ * (1.0 - step_ * (0.5 * member_ - step_ * ((2.0 * square_ + curvature_) / 6.0 - step_ * (member_ * (6.0 * square_ + 7.0 * curvature_) - curvature_ * (2.0 * y__2 - 1.0)) / 24.0)))
                    advance__2 = size_ < 0.006
            following_ = min(max(x_ + min(max(advance_, -reach_), reach_), -1100.0), 1100.0)
            if advance__2 or following_ == x_:
                find_root_ = following_
                break
            if advance_ > 0.0:
                below_ = x_
            else:
                above_ = x_
            if above_ - below_ < 1e-15 * (1.0 + abs(x_)):
                find_root_ = x_
                break
            if abs(advance_) > reach_:
                reach_ = reach_ * 2.0
            x_ = following_ if below_ < following_ and following_ < above_ else 0.5 * (below_ + above_)
        else:
            give_up('a root was not found')
        return find_root_
    def _log_binomial_term(k_, rest_, p_, q_, excess_):
        n_ = k_ + rest_
        k_mean_ = n_ * p_
        rest_mean_ = n_ * q_
        v_ = excess_ / (k_ + k_mean_)
        u_ = v_ * v_
        excess__2 = -excess_
        v__2 = excess__2 / (rest_ + rest_mean_)
        u__2 = v__2 * v__2
        return (0.08333333333333333 / (n_ + 0.03333333333333333 / n_) if n_ >= 300.0 else 0.08333333333333333 / (n_ + 0.03333333333333333 / (n_ + 0.2523809523809524 / (n_ + 0.5256064690026954 / n_))) if n_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(n_)] if n_.is_integer() else _shifted_stirling_error(n_)) - (0.08333333333333333 / (k_ + 0.03333333333333333 / k_) if k_ >= 300.0 else 0.08333333333333333 / (k_ + 0.03333333333333333 / (k_ + 0.2523809523809524 / (k_ + 0.5256064690026954 / k_))) if k_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(k_)] if k_.is_integer() else _shifted_stirling_error(k_)) - (0.08333333333333333 / (rest_ + 0.03333333333333333 / rest_) if rest_ >= 300.0 else 0.08333333333333333 / (rest_ + 0.03333333333333333 / (rest_ + 0.2523809523809524 / (rest_ + 0.5256064690026954 / rest_))) if rest_ >= 20.0 else (0.0, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834, 0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177, 0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841, 0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801, 0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324)[int(rest_)] if rest_.is_integer() else _shifted_stirling_error(rest_)) - (v_ * (excess_ + k_ * u_ * ((((0.18571915277631218 * u_ + 0.22218793500791942) * u_ + 0.2857144084154546) * u_ + 0.39999999984648377) * u_ + 0.6666666666666974)) if u_ < 0.01 else 2.0 * k_ * atanh(v_) - excess_ if u_ < 0.25 else k_ * (log(k_ / k_mean_) if k_mean_ > 1e-280 else log(k_) - log(k_mean_)) - excess_) - (v__2 * (excess__2 + rest_ * u__2 * ((((0.18571915277631218 * u__2 + 0.22218793500791942) * u__2 + 0.2857144084154546) * u__2 + 0.39999999984648377) * u__2 + 0.6666666666666974)) if u__2 < 0.01 else 2.0 * rest_ * atanh(v__2) - excess__2 if u__2 < 0.25 else rest_ * (log(rest_ / rest_mean_) if rest_mean_ > 1e-280 else log(rest_) - log(rest_mean_)) - excess__2) - 0.5 * log(6.283185307179586 * k_ * rest_ / n_)
    def _shifted_stirling_error(x_):
        top_ = x_ + 20.0
        u_ = x_ * (x_ + 21.0)
        divisor_ = top_ * top_
        return 0.08333333333333333 / (top_ + 0.03333333333333333 / (top_ + 0.2523809523809524 / (top_ + 0.5256064690026954 / top_))) + (x_ + 0.5) * log(top_ / x_) - (20.0 + log((u_ + 20.0) / divisor_ * ((u_ + 38.0) / divisor_ * ((u_ + 54.0) / divisor_ * ((u_ + 68.0) / divisor_ * ((u_ + 80.0) / divisor_ * ((u_ + 90.0) / divisor_ * ((u_ + 98.0) / divisor_ * ((u_ + 104.0) / divisor_ * ((u_ + 108.0) / divisor_ * ((u_ + 110.0) / divisor_)))))))))))
    def _log_tail(a_, b_, x_, y_, excess_):
        if x_ < 1e-80:
            return _log_tail(a_, b_, 1e-80, 1.0, a_) + a_ * log(x_ / 1e-80)
        if a_ >= 30.0 and b_ >= 30.0:
            mean_ = (a_ + b_) * x_
            v_ = excess_ / (a_ + mean_)
            u_ = v_ * v_
            mean__2 = (a_ + b_) * y_
            excess__2 = -excess_
            v__2 = excess__2 / (b_ + mean__2)
            u__2 = v__2 * v__2
            total_ = (v_ * (excess_ + a_ * u_ * ((((0.18571915277631218 * u_ + 0.22218793500791942) * u_ + 0.2857144084154546) * u_ + 0.39999999984648377) * u_ + 0.6666666666666974)) if u_ < 0.01 else 2.0 * a_ * atanh(v_) - excess_ if u_ < 0.25 else a_ * (log(a_ / mean_) if mean_ > 1e-280 else log(a_) - log(mean_)) - excess_) + (v__2 * (excess__2 + b_ * u__2 * ((((0.18571915277631218 * u__2 + 0.22218793500791942) * u__2 + 0.2857144084154546) * u__2 + 0.39999999984648377) * u__2 + 0.6666666666666974)) if u__2 < 0.01 else 2.0 * b_ * atanh(v__2) - excess__2 if u__2 < 0.25 else b_ * (log(b_ / mean__2) if mean__2 > 1e-280 else log(b_) - log(mean__2)) - excess__2)
            if total_ <= 0.1 * min(a_, b_):
                n_ = a_ + b_
                h_ = 1.0 / a_ + 1.0 / b_
                rho_ = 1.0 / (h_ * n_)
                w_ = sqrt(2.0 * total_) if excess_ > 0.0 else -sqrt(2.0 * total_)
                reach_ = 2.0 * h_ * total_
                last_ = ((((((4.573849791118395e-10 * rho_ + 2.6632021840645688e-11) * rho_ + 9.675092836437443e-12) * rho_ + -7.281836167770802e-12) * rho_ + -2.153764786355969e-09) * rho_ + 7.2648956221081404e-09) * rho_ + -5.031234770230235e-09) * rho_ + 9.14769958223679e-10
                weight_ = (((((-5.130904892120154e-09 * rho_ + -1.2547642482103691e-09) * rho_ + 0.0) * rho_ + -1.3666121474890463e-09) * rho_ + 4.3668615532660644e-08) * rho_ + -4.6178144029081385e-08) * rho_ + 1.0261809784240309e-08 + 14.0 * h_ * last_
                weight__2 = ((((-8.832976368413039e-08 * rho_ + -3.3159612492031333e-09) * rho_ + -3.3159612492031333e-09) * rho_ + -3.466871322381153e-07) * rho_ + 6.183083457889128e-07) * rho_ + -1.7665952736826078e-07 + 12.0 * h_ * weight_
                weight__3 = (((9.2703110535758e-07 * rho_ + 3.2000717871774115e-07) * rho_ + -2.8701674792209774e-07) * rho_ + 4.6351555267879e-06) * rho_ + -1.85406221071516e-06 + 10.0 * h_ * weight__2
                weight__4 = ((1.959631589261219e-05 * rho_ + 0.0) * rho_ + -5.878894767783657e-05) * rho_ + 3.919263178522438e-05 + 8.0 * h_ * weight__3
                weight__5 = (-0.0001763668430335097 * rho_ + -0.0001763668430335097) * rho_ + 0.0003527336860670194 + 6.0 * h_ * weight__4
                weight__6 = -0.007407407407407408 * rho_ + -0.014814814814814815 + 4.0 * h_ * weight__5
                last__2 = ((((((4.382036018453353e-09 * rho_ + 4.2999061175650634e-11) * rho_ + -3.429626562767029e-11) * rho_ + 1.2029438797897155e-10) * rho_ + 3.0502255884470866e-08) * rho_ + -6.13055051971713e-08) * rho_ + 3.067425212917347e-08) * rho_ + -4.382036018453353e-09
                weight__7 = (((((6.707853543401498e-09 * rho_ + -6.285387379509914e-09) * rho_ + 2.072882626384141e-09) * rho_ + -3.227186922533274e-08) * rho_ + 6.66560692701234e-08) * rho_ + -4.024712126040899e-08) * rho_ + 6.707853543401498e-09 + 13.0 * h_ * last__2
                weight__8 = ((((-8.296711340953087e-07 * rho_ + -2.0235634358148075e-08) * rho_ + 4.047126871629615e-08) * rho_ + 4.128120036118395e-06) * rho_ + -4.148355670476543e-06) * rho_ + 8.296711340953087e-07 + 11.0 * h_ * weight__7
                weight__9 = (((-2.185448510679992e-06 * rho_ + 2.1280374289633547e-06) * rho_ + -6.4989344503233396e-06) * rho_ + 8.741794042719968e-06) * rho_ + -2.185448510679992e-06 + 9.0 * h_ * weight__8
                weight__10 = ((0.0001787551440329218 * rho_ + 1.9290123456790123e-05) * rho_ + 0.0005362654320987655) * rho_ + -0.0001787551440329218 + 7.0 * h_ * weight__9
                weight__11 = (0.0011574074074074073 * rho_ + -0.0023148148148148147) * rho_ + 0.0011574074074074073 + 5.0 * h_ * weight__10
                weight__12 = -0.08333333333333333 * rho_ + 0.08333333333333333 + 3.0 * h_ * weight__11
                correction_ = ((a_ - b_) / n_ * sqrt(h_) * (-0.3333333333333333 + 2.0 * h_ * weight__6 + reach_ * (weight__6 + reach_ * (weight__5 + reach_ * (weight__4 + reach_ * (weight__3 + reach_ * (weight__2 + reach_ * (weight_ + reach_ * last_))))))) + h_ * w_ * (weight__12 + reach_ * (weight__11 + reach_ * (weight__10 + reach_ * (weight__9 + reach_ * (weight__8 + reach_ * (weight__7 + reach_ * last__2))))))) / (2.5066282746310007 * (1.0 + h_ * weight__12))
                return log(0.5 * erfc(0.7071067811865476 * w_) + exp(-total_) * correction_) if w_ < 20.0 else log(0.5 * _scaled_erfc(0.7071067811865476 * w_) + correction_) - total_
        return _log_tail_by_series(a_, b_, x_) if a_ < 0.5 else _log_tail_by_fraction(a_, b_, x_, y_, excess_)
    def _scaled_erfc(x_):
        x__2 = (x_ - 4.0) / (x_ + 4.0)
        return ((((((((((((((((((((((1.6403183696752708e-09 * x__2 + -6.984021100158542e-09) * x__2 + -1.673812797437216e-08) * x__2 + 9.290772873032215e-08) * x__2 + 7.202517584836005e-08) * x__2 + -8.019174684327191e-07) * x__2 + 2.968409172531307e-07) * x__2 + 5.6894090899650724e-06) * x__2 + -1.1224122281497544e-05) * x__2 + -2.4387691264306046e-05) * x__2 + 0.00015062257137043143) * x__2 + -0.0001992610018544279) * x__2 + -0.0007577735257382458) * x__2 + 0.005031971017234254) * x__2 + -0.016197734020451597) * x__2 + 0.03716751538360477) * x__2 + -0.06633036581541651) * x__2 + 0.0937328350110569) * x__2 + -0.10103906603618064) * x__2 + 0.06809705425420673) * x__2 + 0.015379652102618402) * x__2 + -0.139621116840557) * x__2 + 1.2329951186255526) / (1.0 + 2.0 * x_)
    def _log_tail_by_series(a_, b_, x_):
        term_ = 1.0
        total_ = 0.0
        for i_ in range(1, 200):
            term_ = term_ * ((i_ - b_) * x_ / i_)
            total_ = total_ + term_ / (a_ + i_)
            if abs(term_) < 1e-17:
                return a_ * log(x_) + _log_gamma_rise(b_, a_) - _log_gamma_rise(1.0, a_) + log1p(a_ * total_)
        give_up('the incomplete beta series did not converge')
    def _log_gamma_rise(x_, rise_):
        total_ = 0.0
        for i_ in cancellable(range(0, int(max(21.0 - x_, 0.0)))):
            total_ = total_ - log1p(rise_ / x_)
            x_ = x_ + 1.0
        if rise_ > 0.0001:
            x__2 = x_ + rise_
            total_ = total_ + (0.08333333333333333 / (x__2 + 0.03333333333333333 / (x__2 + 0.2523809523809524 / (x__2 + 0.5256064690026954 / x__2))) - 0.08333333333333333 / (x_ + 0.03333333333333333 / (x_ + 0.2523809523809524 / (x_ + 0.5256064690026954 / x_))))
        else:
            x__3 = x_ + 0.5 * rise_
            inverse_square_ = 1.0 / (x__3 * x__3)
            total_ = total_ + rise_ * (inverse_square_ * (((((0.021092796092796094 * inverse_square_ + -0.007575757575757576) * inverse_square_ + 0.004166666666666667) * inverse_square_ + -0.003968253968253968) * inverse_square_ + 0.008333333333333333) * inverse_square_ + -0.08333333333333333))
        return total_ + ((x_ + rise_ - 0.5) * log1p(rise_ / x_) - rise_) + rise_ * log(x_)
    def _log_tail_by_fraction(a_, b_, x_, y_, excess_):
        value_ = a_ * max(excess_ + 1.0, 1e-30) / (a_ + 1.0)
        ahead_ = value_
        behind_ = 0.0
        j_ = 0.0
        for i_ in range(0, 400):
            j_ = j_ + 1.0
            middle_ = a_ + j_ + j_ - 1.0
            inner_ = j_ * (b_ - j_) * x_ / middle_
            numerator_ = inner_ * x_ * (a_ + j_ - 1.0) * (middle_ + b_ - j_) / middle_
            denominator_ = j_ + inner_ + (a_ + j_) / (middle_ + 2.0) * (excess_ + 1.0 + j_ + j_ * y_)
            behind_ = 1.0 / (denominator_ + numerator_ * behind_)
            ahead_ = denominator_ + numerator_ / ahead_
            value_ = value_ * (ahead_ * behind_)
            if abs(ahead_ * behind_ - 1.0) < 1e-15:
                return _log_binomial_term(a_, b_, x_, y_, excess_) + log(a_ * b_ / (a_ + b_)) - log(value_)
        give_up('the incomplete beta fraction did not converge')
    def _log_complement(log_p_):
        return log1p(-exp(log_p_)) + 0.0 if log_p_ < -0.7 else log(-expm1(log_p_))
    @lru_cache(4096)
    def _familiar_score(rank_, n_, mean_, sd_, method_):
        below_ = min(rank_ - 1.0, n_ - rank_)
        if method_ == 'mode':
            others_ = n_ - 1.0
            rough_ = (below_ + 0.8) / (others_ + 1.6)
            depth_ = 6.614 - log(rough_ - rough_ * rough_)
            margin_ = 1.0 - 0.5 / (depth_ - 10.47 + 38.4 / depth_)
            p_ = (below_ + margin_) / (others_ + 2.0 * margin_)
            x_ = _normal_dist_inv_cdf(p_, 0.0, 1.0)
            density_ = exp(-0.5 * x_ * x_) / 2.5066282746310007
            spread_ = (p_ - p_ * p_) / density_
            tilt_ = 1.0 - 2.0 * p_ + x_ * spread_
            slope_ = others_ * density_ + spread_ + x_ * tilt_
            step_ = (others_ * p_ - below_ + x_ * spread_) / slope_
            closer_ = x_ - step_ * slope_ / (slope_ - step_ * (tilt_ + x_ * (0.5 * slope_ - n_ * density_)))
            return mean_ + (-sd_ if rank_ - 1.0 > n_ - rank_ else sd_) * (closer_ if step_ * step_ <= 1e-10 else _refined_mode(below_, n_, closer_))
        if method_ in ('naive', 'mean', 'median'):
            return mean_ + (-sd_ if rank_ - 1.0 > n_ - rank_ else sd_) * _irregular_score(below_, n_, method_)
        margin_of_ = 0.625 if method_ == 'blom' else 0.5 if method_ == 'rankit' else 1.0 - 0.5 / log(max(n_ + 1.0, 2.0)) if method_ == 'approx' else 0.6666666666666666 if method_ == 'tukey' else 1.0
        return mean_ + (-sd_ if rank_ - 1.0 > n_ - rank_ else sd_) * _normal_dist_inv_cdf((below_ + margin_of_) / (n_ - 1.0 + 2.0 * margin_of_), 0.0, 1.0)
    def _sums_by_group(groups_, column_, size_):
        sums_ = [0.0] * size_
        for i_ in cancellable(range(0, len(groups_))):
            member_ = groups_[i_]
            sums_[member_] = sums_[member_] + column_[i_]
        return sums_
    def _run_numbers(starts_, size_):
        items_ = []
        items_ = [i_ * 1.0 for i_ in cancellable(range(0, len(starts_)))]
        return _running_maximum(_sums_by_group(starts_, items_, size_))
    def _run_numbers_on_arrays(starts_, size_):
        items_ = np.zeros(0, float)
        items_ = np.empty(max(len(starts_) - 0, 0), items_.dtype)
        filled = 0
        for rows in blocks(0, len(starts_)):
            i_ = np.arange(rows.start, rows.stop)
            filled = fill(items_, filled, kept_rows(i_ * 1.0, rows, True))
        items_ = items_[:filled]
        return np.maximum.accumulate(np.bincount(starts_, items_, size_).astype(float, copy=False))
    def _running_maximum(column_):
        highest_ = -1e309
        maxima_ = []
        for item_ in cancellable(column_):
            highest_ = item_ if item_ > highest_ else highest_
            maxima_.append(highest_)
        return maxima_
    def _with_nulls(column_, rows_, length_):
        if len(column_) == length_:
            return column_
        values_ = _sums_by_group(rows_, column_, length_)
        counts_ = _sums_by_group(rows_, [1.0] * len(rows_), length_)
        items_ = []
        items_ = [values_[i_] if counts_[i_] > 0.0 else nan for i_ in cancellable(range(0, len(values_)))]
        return items_
    def _with_nulls_on_arrays(column_, rows_, length_):
        if len(column_) == length_:
            return column_
        values_ = np.bincount(rows_, column_, length_).astype(float, copy=False)
        counts_ = np.bincount(rows_, np.full(len(rows_), 1.0), length_).astype(float, copy=False)
        items_ = np.zeros(0, float)
        items_ = np.empty(max(len(values_) - 0, 0), items_.dtype)
        filled = 0
        for rows in blocks(0, len(values_)):
            filled = fill(items_, filled, kept_rows(np.where(counts_[rows] > 0.0, values_[rows], nan), rows, True))
        items_ = items_[:filled]
        return items_
    def _model(vals_, mean_, sd_, method_):
        if not (((-1e+150 <= mean_ and mean_ <= 1e+150) and (1e-150 <= sd_ and sd_ <= 1e+150)) and (method_ == 'mode' or method_ in ('mode', 'approx', 'naive', 'blom', 'tukey', 'rankit', 'van_der_waerden', 'mean', 'median'))):
            if not (-1e+150 <= mean_ and mean_ <= 1e+150):
                _reject_range('mean', mean_, -1e+150, 1e+150)
            if not (1e-150 <= sd_ and sd_ <= 1e+150):
                _reject_range('sd', sd_, 1e-150, 1e+150)
            method_ = _matching_option('method', method_, ('mode', 'approx', 'naive', 'blom', 'tukey', 'rankit', 'van_der_waerden', 'mean', 'median')) if not (method_ == 'mode' or method_ in ('mode', 'approx', 'naive', 'blom', 'tukey', 'rankit', 'van_der_waerden', 'mean', 'median')) else method_
        len_ = len(vals_)
        or_lacks_number_ = isnan(sum(vals_))
        items_ = []
        items_ = [i_ for i_ in cancellable(range(0, len_ if or_lacks_number_ else 0))]
        items__2 = []
        items__2 = [item_ for item_ in cancellable(items_) if not isnan(vals_[item_])]
        if or_lacks_number_:
            items__3 = []
            items__3 = [vals_[item__2] for item__2 in cancellable(items__2)]
            chosen_ = items__3
        else:
            chosen_ = vals_
        size_ = len(chosen_)
        order_ = sort_list(chosen_)
        items__4 = []
        items__4 = [chosen_[item__3] for item__3 in cancellable(order_)]
        starts_ = _run_starts(items__4)
        if len(starts_) == size_:
            if size_ <= 100:
                places_ = _familiar_places(size_)
                by_place_ = _untied_scores(size_, mean_, sd_, method_)
            else:
                items__5 = []
                items__5 = [i__2 + 1.0 for i__2 in cancellable(range(0, size_))]
                places_ = items__5
                by_place_ = _scores_of(places_, size_ * 1.0, mean_, sd_, method_)
            score_rows_ = _sums_by_group(order_, places_, size_)
            score_rows__2 = size_ * 1.0
            score_rows__3 = _sums_by_group(order_, by_place_, size_)
        else:
            last_ = len(starts_) - 1
            items__6 = []
            items__6 = [0.5 * (starts_[i__3] + 1 + (starts_[i__3 + 1] if i__3 < last_ else size_)) for i__3 in cancellable(range(0, last_ + 1))]
            scores_ = _scores_of(items__6, size_ * 1.0, mean_, sd_, method_)
            items__7 = []
            items__7 = [int(item__4) for item__4 in cancellable(_sums_by_group(order_, _run_numbers(starts_, size_), size_))]
            items__8 = []
            items__8 = [items__6[item__5] for item__5 in cancellable(items__7)]
            items__9 = []
            items__9 = [scores_[item__6] for item__6 in cancellable(items__7)]
            score_rows_ = items__8
            score_rows__2 = size_ * 1.0
            score_rows__3 = items__9
        return (_with_nulls(score_rows_, items__2, len_), score_rows__2, _with_nulls(score_rows__3, items__2, len_))
    def _model_on_arrays(vals_, mean_, sd_, method_):
        if not (((-1e+150 <= mean_ and mean_ <= 1e+150) and (1e-150 <= sd_ and sd_ <= 1e+150)) and (method_ == 'mode' or method_ in ('mode', 'approx', 'naive', 'blom', 'tukey', 'rankit', 'van_der_waerden', 'mean', 'median'))):
            if not (-1e+150 <= mean_ and mean_ <= 1e+150):
                _reject_range('mean', mean_, -1e+150, 1e+150)
            if not (1e-150 <= sd_ and sd_ <= 1e+150):
                _reject_range('sd', sd_, 1e-150, 1e+150)
            method_ = _matching_option('method', method_, ('mode', 'approx', 'naive', 'blom', 'tukey', 'rankit', 'van_der_waerden', 'mean', 'median')) if not (method_ == 'mode' or method_ in ('mode', 'approx', 'naive', 'blom', 'tukey', 'rankit', 'van_der_waerden', 'mean', 'median')) else method_
        len_ = len(vals_)
        or_lacks_number_ = isnan(vals_.sum())
        items_ = np.zeros(0, int)
        items_ = np.empty(max((len_ if or_lacks_number_ else 0) - 0, 0), items_.dtype)
        filled = 0
        for rows in blocks(0, len_ if or_lacks_number_ else 0):
            i_ = np.arange(rows.start, rows.stop)
            filled = fill(items_, filled, kept_rows(i_, rows, True))
        items_ = items_[:filled]
        items__2 = np.zeros(0, int)
        column = items_
        items__2 = np.empty(max(len(column) - 0, 0), items__2.dtype)
        filled = 0
        for rows in blocks(0, len(column)):
            item_ = column[rows]
            holds1 = np.logical_not(np.isnan(np.take(vals_, item_, mode='clip')))
            if np.count_nonzero(holds1):
                filled = fill(items__2, filled, kept_rows(item_, rows, holds1))
        items__2 = items__2[:filled]
        if or_lacks_number_:
            items__3 = np.zeros(0, float)
            column = items__2
            items__3 = np.empty(max(len(column) - 0, 0), items__3.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__2 = column[rows]
                filled = fill(items__3, filled, kept_rows(np.take(vals_, item__2, mode='clip'), rows, True))
            items__3 = items__3[:filled]
            chosen_ = items__3
        else:
            chosen_ = vals_
        size_ = len(chosen_)
        order_ = sort_vector(chosen_)
        items__4 = np.zeros(0, float)
        column = order_
        items__4 = np.empty(max(len(column) - 0, 0), items__4.dtype)
        filled = 0
        for rows in blocks(0, len(column)):
            item__3 = column[rows]
            filled = fill(items__4, filled, kept_rows(np.take(chosen_, item__3, mode='clip'), rows, True))
        items__4 = items__4[:filled]
        starts_ = _run_starts_on_arrays(items__4)
        if len(starts_) == size_:
            if size_ <= 100:
                places_ = _familiar_places_on_arrays(size_)
                by_place_ = _untied_scores_on_arrays(size_, mean_, sd_, method_)
            else:
                items__5 = np.zeros(0, float)
                items__5 = np.empty(max(size_ - 0, 0), items__5.dtype)
                filled = 0
                for rows in blocks(0, size_):
                    i__2 = np.arange(rows.start, rows.stop)
                    filled = fill(items__5, filled, kept_rows(i__2 + 1.0, rows, True))
                items__5 = items__5[:filled]
                places_ = items__5
                by_place_ = _scores_of_on_arrays(places_, size_ * 1.0, mean_, sd_, method_)
            score_rows_ = np.bincount(order_, places_, size_).astype(float, copy=False)
            score_rows__2 = size_ * 1.0
            score_rows__3 = np.bincount(order_, by_place_, size_).astype(float, copy=False)
        else:
            last_ = len(starts_) - 1
            items__6 = np.zeros(0, float)
            items__6 = np.empty(max(last_ + 1 - 0, 0), items__6.dtype)
            filled = 0
            for rows in blocks(0, last_ + 1):
                i__3 = np.arange(rows.start, rows.stop)
                filled = fill(items__6, filled, kept_rows(0.5 * (starts_[rows] + 1 + np.where(i__3 < last_, np.take(starts_, i__3 + 1, mode='clip'), size_)), rows, True))
            items__6 = items__6[:filled]
            scores_ = _scores_of_on_arrays(items__6, size_ * 1.0, mean_, sd_, method_)
            items__7 = np.zeros(0, int)
            column = np.bincount(order_, _run_numbers_on_arrays(starts_, size_), size_).astype(float, copy=False)
            items__7 = np.empty(max(len(column) - 0, 0), items__7.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__4 = column[rows]
                filled = fill(items__7, filled, kept_rows(np.int64(item__4), rows, True))
            items__7 = items__7[:filled]
            items__8 = np.zeros(0, float)
            column = items__7
            items__8 = np.empty(max(len(column) - 0, 0), items__8.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__5 = column[rows]
                filled = fill(items__8, filled, kept_rows(np.take(items__6, item__5, mode='clip'), rows, True))
            items__8 = items__8[:filled]
            items__9 = np.zeros(0, float)
            column = items__7
            items__9 = np.empty(max(len(column) - 0, 0), items__9.dtype)
            filled = 0
            for rows in blocks(0, len(column)):
                item__6 = column[rows]
                filled = fill(items__9, filled, kept_rows(np.take(scores_, item__6, mode='clip'), rows, True))
            items__9 = items__9[:filled]
            score_rows_ = items__8
            score_rows__2 = size_ * 1.0
            score_rows__3 = items__9
        return (_with_nulls_on_arrays(score_rows_, items__2, len_), score_rows__2, _with_nulls_on_arrays(score_rows__3, items__2, len_))
    def import_numpy():
        global np, special
        import numpy as np
        from scipy import special
    SD['loaded'] = True
try:
    columns = unpacked([vals])
    return result_blocks(run_model(_model, _model_on_arrays, columns, mean, sd, method), (True, False, False))
except plpy.Error as error:
    hide_frames(error)
    raise
$python$;
COMMENT ON FUNCTION rankstats._score_rows_model(bytea, double precision, double precision, text) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats.score_rows("ids" anycompatiblearray, "vals" double precision[], "mean" double precision DEFAULT 0, "sd" double precision DEFAULT 1, "method" text DEFAULT 'mode')
RETURNS TABLE(id anycompatible, rank double precision, n bigint, score double precision)
IMMUTABLE PARALLEL SAFE COST 5000 LANGUAGE sql AS $$
  SELECT id,
         CASE WHEN pg_catalog.int4ge(column0, 0) THEN pg_catalog.float8mul(column0, 0.5)::double precision END,
         CASE WHEN pg_catalog.int4ge(column0, 0) AND pg_catalog.float8ne(column1, 'NaN') THEN column1::bigint END,
         CASE WHEN pg_catalog.float8ne(column2, 'NaN') THEN column2::double precision END
  FROM (
    SELECT pg_catalog.unnest("ids"[pg_catalog.int4pl(first_row, 1) : pg_catalog.int4pl(last_row, 1)]) AS id,
           pg_catalog.unnest(column0::integer[]) AS column0,
           column1,
           pg_catalog.unnest(column2::float[]) AS column2
    FROM (SELECT "ids"[:] AS "ids" OFFSET 0) AS input,
    LATERAL (SELECT (block).* FROM (SELECT rankstats._score_rows_model(
      pg_catalog.array_send(rankstats._numbers('score_rows', 'vals', 'ids', "vals", pg_catalog.array_ndims("ids"), pg_catalog.cardinality("ids"))),
      "mean",
      "sd",
      "method") AS block) AS blocks) AS results
  ) AS cells
$$;
COMMENT ON FUNCTION rankstats.score_rows(anycompatiblearray, double precision[], double precision, double precision, text) IS 'Each row''s midrank, the number of values, and its normal score, with no window to write.';

CREATE OR REPLACE AGGREGATE rankstats.trend("happened_at" timestamp with time zone, "half_life" interval) (STYPE = double precision, PARALLEL = SAFE, SFUNC = rankstats._trend_step, COMBINEFUNC = rankstats._trend_combine);
COMMENT ON AGGREGATE rankstats.trend(timestamp with time zone, interval) IS 'The trend of these events, as trend_add would build it one at a time.';

CREATE OR REPLACE AGGREGATE rankstats.trend("happened_at" timestamp with time zone, "half_life" interval, "weight" double precision) (STYPE = double precision, PARALLEL = SAFE, SFUNC = rankstats._trend_step, COMBINEFUNC = rankstats._trend_combine);
COMMENT ON AGGREGATE rankstats.trend(timestamp with time zone, interval, double precision) IS 'The trend of these events, as trend_add would build it one at a time.';

CREATE OR REPLACE AGGREGATE rankstats.trend("happened_at" timestamp without time zone, "half_life" interval) (STYPE = double precision, PARALLEL = SAFE, SFUNC = rankstats._trend_step, COMBINEFUNC = rankstats._trend_combine);
COMMENT ON AGGREGATE rankstats.trend(timestamp without time zone, interval) IS 'The trend of these events, as trend_add would build it one at a time.';

CREATE OR REPLACE AGGREGATE rankstats.trend("happened_at" timestamp without time zone, "half_life" interval, "weight" double precision) (STYPE = double precision, PARALLEL = SAFE, SFUNC = rankstats._trend_step, COMBINEFUNC = rankstats._trend_combine);
COMMENT ON AGGREGATE rankstats.trend(timestamp without time zone, interval, double precision) IS 'The trend of these events, as trend_add would build it one at a time.';

CREATE OR REPLACE AGGREGATE rankstats.trend("happened_at" date, "half_life" interval) (STYPE = double precision, PARALLEL = SAFE, SFUNC = rankstats._trend_step, COMBINEFUNC = rankstats._trend_combine);
COMMENT ON AGGREGATE rankstats.trend(date, interval) IS 'The trend of these events, as trend_add would build it one at a time.';

CREATE OR REPLACE AGGREGATE rankstats.trend("happened_at" date, "half_life" interval, "weight" double precision) (STYPE = double precision, PARALLEL = SAFE, SFUNC = rankstats._trend_step, COMBINEFUNC = rankstats._trend_combine);
COMMENT ON AGGREGATE rankstats.trend(date, interval, double precision) IS 'The trend of these events, as trend_add would build it one at a time.';

CREATE OR REPLACE FUNCTION rankstats.trend_add("trend" double precision, "happened_at" timestamp with time zone, "half_life" interval, "weight" double precision DEFAULT 1)
RETURNS double precision
IMMUTABLE PARALLEL SAFE COST 170 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  chosen_ boolean;
  operand_ float;
  chosen__2 boolean;
  operand__2 float;
  event_ float;
  ignored pg_catalog.text;
BEGIN
  IF ("half_life" IS NULL) THEN
    chosen_ := true;
  ELSE
    operand_ := pg_catalog.date_part('epoch', "half_life");
    chosen_ := (('1.0'::float OPERATOR(pg_catalog.<=) operand_) AND (operand_ OPERATOR(pg_catalog.<=) '1e+16'::float));
  END IF;
  IF (NOT ((((("trend" IS NULL) OR (('-1e+150'::float OPERATOR(pg_catalog.<=) "trend") AND ("trend" OPERATOR(pg_catalog.<=) '1e+150'::float))) AND (("happened_at" IS NULL) OR pg_catalog.isfinite("happened_at"))) AND chosen_) AND (("weight" IS NULL) OR (('0.0'::float OPERATOR(pg_catalog.<=) "weight") AND ("weight" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))))) THEN
    IF (NOT (("trend" IS NULL) OR (('-1e+150'::float OPERATOR(pg_catalog.<=) "trend") AND ("trend" OPERATOR(pg_catalog.<=) '1e+150'::float)))) THEN
      ignored := rankstats._reject_range('trend_add', 'trend'::pg_catalog.text, "trend", '-1e+150'::float, '1e+150'::float);
    END IF;
    IF (NOT (("happened_at" IS NULL) OR pg_catalog.isfinite("happened_at"))) THEN
      ignored := rankstats._reject('trend_add', 'happened_at'::pg_catalog.text, pg_catalog.date_part('epoch', pg_catalog.timezone('0 hours'::interval, "happened_at")), 'finite'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
    IF ("half_life" IS NULL) THEN
      chosen__2 := true;
    ELSE
      operand__2 := pg_catalog.date_part('epoch', "half_life");
      chosen__2 := (('1.0'::float OPERATOR(pg_catalog.<=) operand__2) AND (operand__2 OPERATOR(pg_catalog.<=) '1e+16'::float));
    END IF;
    IF (NOT chosen__2) THEN
      ignored := rankstats._reject('trend_add', 'half_life'::pg_catalog.text, pg_catalog.date_part('epoch', "half_life"), 'a finite number of seconds, at least 1'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
    IF (NOT (("weight" IS NULL) OR (('0.0'::float OPERATOR(pg_catalog.<=) "weight") AND ("weight" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)))) THEN
      ignored := rankstats._reject_range('trend_add', 'weight'::pg_catalog.text, "weight", '0.0'::float, '9007199254740992.0'::float);
    END IF;
  END IF;
  IF (((("happened_at" IS NULL) OR ("half_life" IS NULL)) OR ("weight" IS NULL)) OR ("weight" OPERATOR(pg_catalog.=) '0.0'::float)) THEN
    RETURN "trend";
  END IF;
  event_ := (((pg_catalog.date_part('epoch', ("happened_at" OPERATOR(pg_catalog.-) '2000-01-01 00:00+00'::timestamp with time zone)) OPERATOR(pg_catalog.+) '946684800.0'::float) OPERATOR(pg_catalog./) pg_catalog.date_part('epoch', "half_life")) OPERATOR(pg_catalog.+) (pg_catalog.ln("weight") OPERATOR(pg_catalog./) '0.6931471805599453'::float));
  RETURN (CASE WHEN ("trend" IS NULL) THEN event_ ELSE (pg_catalog.float8larger(event_, "trend") OPERATOR(pg_catalog.+) (pg_catalog.ln(('1.0'::float OPERATOR(pg_catalog.+) pg_catalog.exp(('-0.6931471805599453'::float OPERATOR(pg_catalog.*) pg_catalog.float8smaller('64.0'::float, pg_catalog.abs(("trend" OPERATOR(pg_catalog.-) event_))))))) OPERATOR(pg_catalog./) '0.6931471805599453'::float)) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats.trend_add(double precision, timestamp with time zone, interval, double precision) IS 'The trend with one more event. A NULL trend has no events yet.';

CREATE OR REPLACE FUNCTION rankstats.trend_add("trend" double precision, "happened_at" timestamp without time zone, "half_life" interval, "weight" double precision DEFAULT 1)
RETURNS double precision
IMMUTABLE PARALLEL SAFE COST 170 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  chosen_ boolean;
  operand_ float;
  chosen__2 boolean;
  operand__2 float;
  event_ float;
  ignored pg_catalog.text;
BEGIN
  IF ("half_life" IS NULL) THEN
    chosen_ := true;
  ELSE
    operand_ := pg_catalog.date_part('epoch', "half_life");
    chosen_ := (('1.0'::float OPERATOR(pg_catalog.<=) operand_) AND (operand_ OPERATOR(pg_catalog.<=) '1e+16'::float));
  END IF;
  IF (NOT ((((("trend" IS NULL) OR (('-1e+150'::float OPERATOR(pg_catalog.<=) "trend") AND ("trend" OPERATOR(pg_catalog.<=) '1e+150'::float))) AND (("happened_at" IS NULL) OR pg_catalog.isfinite(pg_catalog.timezone('0 hours'::interval, "happened_at")))) AND chosen_) AND (("weight" IS NULL) OR (('0.0'::float OPERATOR(pg_catalog.<=) "weight") AND ("weight" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))))) THEN
    IF (NOT (("trend" IS NULL) OR (('-1e+150'::float OPERATOR(pg_catalog.<=) "trend") AND ("trend" OPERATOR(pg_catalog.<=) '1e+150'::float)))) THEN
      ignored := rankstats._reject_range('trend_add', 'trend'::pg_catalog.text, "trend", '-1e+150'::float, '1e+150'::float);
    END IF;
    IF (NOT (("happened_at" IS NULL) OR pg_catalog.isfinite(pg_catalog.timezone('0 hours'::interval, "happened_at")))) THEN
      ignored := rankstats._reject('trend_add', 'happened_at'::pg_catalog.text, pg_catalog.date_part('epoch', pg_catalog.timezone('0 hours'::interval, pg_catalog.timezone('0 hours'::interval, "happened_at"))), 'finite'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
    IF ("half_life" IS NULL) THEN
      chosen__2 := true;
    ELSE
      operand__2 := pg_catalog.date_part('epoch', "half_life");
      chosen__2 := (('1.0'::float OPERATOR(pg_catalog.<=) operand__2) AND (operand__2 OPERATOR(pg_catalog.<=) '1e+16'::float));
    END IF;
    IF (NOT chosen__2) THEN
      ignored := rankstats._reject('trend_add', 'half_life'::pg_catalog.text, pg_catalog.date_part('epoch', "half_life"), 'a finite number of seconds, at least 1'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
    IF (NOT (("weight" IS NULL) OR (('0.0'::float OPERATOR(pg_catalog.<=) "weight") AND ("weight" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)))) THEN
      ignored := rankstats._reject_range('trend_add', 'weight'::pg_catalog.text, "weight", '0.0'::float, '9007199254740992.0'::float);
    END IF;
  END IF;
  IF (((("happened_at" IS NULL) OR ("half_life" IS NULL)) OR ("weight" IS NULL)) OR ("weight" OPERATOR(pg_catalog.=) '0.0'::float)) THEN
    RETURN "trend";
  END IF;
  event_ := (((pg_catalog.date_part('epoch', (pg_catalog.timezone('0 hours'::interval, "happened_at") OPERATOR(pg_catalog.-) '2000-01-01 00:00+00'::timestamp with time zone)) OPERATOR(pg_catalog.+) '946684800.0'::float) OPERATOR(pg_catalog./) pg_catalog.date_part('epoch', "half_life")) OPERATOR(pg_catalog.+) (pg_catalog.ln("weight") OPERATOR(pg_catalog./) '0.6931471805599453'::float));
  RETURN (CASE WHEN ("trend" IS NULL) THEN event_ ELSE (pg_catalog.float8larger(event_, "trend") OPERATOR(pg_catalog.+) (pg_catalog.ln(('1.0'::float OPERATOR(pg_catalog.+) pg_catalog.exp(('-0.6931471805599453'::float OPERATOR(pg_catalog.*) pg_catalog.float8smaller('64.0'::float, pg_catalog.abs(("trend" OPERATOR(pg_catalog.-) event_))))))) OPERATOR(pg_catalog./) '0.6931471805599453'::float)) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats.trend_add(double precision, timestamp without time zone, interval, double precision) IS 'The trend with one more event. A NULL trend has no events yet.';

CREATE OR REPLACE FUNCTION rankstats.trend_add("trend" double precision, "happened_at" date, "half_life" interval, "weight" double precision DEFAULT 1)
RETURNS double precision
IMMUTABLE PARALLEL SAFE COST 170 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  chosen_ boolean;
  operand_ float;
  chosen__2 boolean;
  operand__2 float;
  event_ float;
  ignored pg_catalog.text;
BEGIN
  IF ("half_life" IS NULL) THEN
    chosen_ := true;
  ELSE
    operand_ := pg_catalog.date_part('epoch', "half_life");
    chosen_ := (('1.0'::float OPERATOR(pg_catalog.<=) operand_) AND (operand_ OPERATOR(pg_catalog.<=) '1e+16'::float));
  END IF;
  IF (NOT ((((("trend" IS NULL) OR (('-1e+150'::float OPERATOR(pg_catalog.<=) "trend") AND ("trend" OPERATOR(pg_catalog.<=) '1e+150'::float))) AND (("happened_at" IS NULL) OR pg_catalog.isfinite(pg_catalog.timezone('0 hours'::interval, "happened_at"::timestamp)))) AND chosen_) AND (("weight" IS NULL) OR (('0.0'::float OPERATOR(pg_catalog.<=) "weight") AND ("weight" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))))) THEN
    IF (NOT (("trend" IS NULL) OR (('-1e+150'::float OPERATOR(pg_catalog.<=) "trend") AND ("trend" OPERATOR(pg_catalog.<=) '1e+150'::float)))) THEN
      ignored := rankstats._reject_range('trend_add', 'trend'::pg_catalog.text, "trend", '-1e+150'::float, '1e+150'::float);
    END IF;
    IF (NOT (("happened_at" IS NULL) OR pg_catalog.isfinite(pg_catalog.timezone('0 hours'::interval, "happened_at"::timestamp)))) THEN
      ignored := rankstats._reject('trend_add', 'happened_at'::pg_catalog.text, pg_catalog.date_part('epoch', pg_catalog.timezone('0 hours'::interval, pg_catalog.timezone('0 hours'::interval, "happened_at"::timestamp))), 'finite'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
    IF ("half_life" IS NULL) THEN
      chosen__2 := true;
    ELSE
      operand__2 := pg_catalog.date_part('epoch', "half_life");
      chosen__2 := (('1.0'::float OPERATOR(pg_catalog.<=) operand__2) AND (operand__2 OPERATOR(pg_catalog.<=) '1e+16'::float));
    END IF;
    IF (NOT chosen__2) THEN
      ignored := rankstats._reject('trend_add', 'half_life'::pg_catalog.text, pg_catalog.date_part('epoch', "half_life"), 'a finite number of seconds, at least 1'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
    IF (NOT (("weight" IS NULL) OR (('0.0'::float OPERATOR(pg_catalog.<=) "weight") AND ("weight" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)))) THEN
      ignored := rankstats._reject_range('trend_add', 'weight'::pg_catalog.text, "weight", '0.0'::float, '9007199254740992.0'::float);
    END IF;
  END IF;
  IF (((("happened_at" IS NULL) OR ("half_life" IS NULL)) OR ("weight" IS NULL)) OR ("weight" OPERATOR(pg_catalog.=) '0.0'::float)) THEN
    RETURN "trend";
  END IF;
  event_ := (((pg_catalog.date_part('epoch', (pg_catalog.timezone('0 hours'::interval, "happened_at"::timestamp) OPERATOR(pg_catalog.-) '2000-01-01 00:00+00'::timestamp with time zone)) OPERATOR(pg_catalog.+) '946684800.0'::float) OPERATOR(pg_catalog./) pg_catalog.date_part('epoch', "half_life")) OPERATOR(pg_catalog.+) (pg_catalog.ln("weight") OPERATOR(pg_catalog./) '0.6931471805599453'::float));
  RETURN (CASE WHEN ("trend" IS NULL) THEN event_ ELSE (pg_catalog.float8larger(event_, "trend") OPERATOR(pg_catalog.+) (pg_catalog.ln(('1.0'::float OPERATOR(pg_catalog.+) pg_catalog.exp(('-0.6931471805599453'::float OPERATOR(pg_catalog.*) pg_catalog.float8smaller('64.0'::float, pg_catalog.abs(("trend" OPERATOR(pg_catalog.-) event_))))))) OPERATOR(pg_catalog./) '0.6931471805599453'::float)) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats.trend_add(double precision, date, interval, double precision) IS 'The trend with one more event. A NULL trend has no events yet.';

CREATE OR REPLACE FUNCTION rankstats.trend_count("trend" double precision, "as_of" timestamp with time zone, "half_life" interval)
RETURNS double precision
IMMUTABLE PARALLEL SAFE COST 170 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  operand_ float;
  operand__2 float;
  doublings_ float;
  ignored pg_catalog.text;
BEGIN
  IF (("as_of" IS NULL) OR ("half_life" IS NULL)) THEN
    RETURN NULL;
  END IF;
  operand_ := pg_catalog.date_part('epoch', "half_life");
  IF (NOT (((("trend" IS NULL) OR (('-1e+150'::float OPERATOR(pg_catalog.<=) "trend") AND ("trend" OPERATOR(pg_catalog.<=) '1e+150'::float))) AND pg_catalog.isfinite("as_of")) AND (('1.0'::float OPERATOR(pg_catalog.<=) operand_) AND (operand_ OPERATOR(pg_catalog.<=) '1e+16'::float)))) THEN
    IF (NOT (("trend" IS NULL) OR (('-1e+150'::float OPERATOR(pg_catalog.<=) "trend") AND ("trend" OPERATOR(pg_catalog.<=) '1e+150'::float)))) THEN
      ignored := rankstats._reject_range('trend_count', 'trend'::pg_catalog.text, "trend", '-1e+150'::float, '1e+150'::float);
    END IF;
    IF (NOT pg_catalog.isfinite("as_of")) THEN
      ignored := rankstats._reject('trend_count', 'as_of'::pg_catalog.text, pg_catalog.date_part('epoch', pg_catalog.timezone('0 hours'::interval, "as_of")), 'finite'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
    operand__2 := pg_catalog.date_part('epoch', "half_life");
    IF (NOT (('1.0'::float OPERATOR(pg_catalog.<=) operand__2) AND (operand__2 OPERATOR(pg_catalog.<=) '1e+16'::float))) THEN
      ignored := rankstats._reject('trend_count', 'half_life'::pg_catalog.text, pg_catalog.date_part('epoch', "half_life"), 'a finite number of seconds, at least 1'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
  END IF;
  IF ("trend" IS NULL) THEN
    RETURN '0.0'::float;
  END IF;
  doublings_ := ("trend" OPERATOR(pg_catalog.-) ((pg_catalog.date_part('epoch', ("as_of" OPERATOR(pg_catalog.-) '2000-01-01 00:00+00'::timestamp with time zone)) OPERATOR(pg_catalog.+) '946684800.0'::float) OPERATOR(pg_catalog./) pg_catalog.date_part('epoch', "half_life")));
  IF (doublings_ OPERATOR(pg_catalog.>) '1000.0'::float) THEN
    IF pg_catalog.texteq('Pass the half_life that the trend was built with.'::pg_catalog.text, '') THEN RAISE '%: %', 'trend_count', (((('as_of is '::pg_catalog.text OPERATOR(pg_catalog.||) rankstats._format_number(doublings_)) OPERATOR(pg_catalog.||) ' half-lives before the trend, but must be at most '::pg_catalog.text) OPERATOR(pg_catalog.||) rankstats._format_number('1000.0'::float)) OPERATOR(pg_catalog.||) ' before it'::pg_catalog.text) USING ERRCODE = '22023'; END IF;
    RAISE '%: %', 'trend_count', (((('as_of is '::pg_catalog.text OPERATOR(pg_catalog.||) rankstats._format_number(doublings_)) OPERATOR(pg_catalog.||) ' half-lives before the trend, but must be at most '::pg_catalog.text) OPERATOR(pg_catalog.||) rankstats._format_number('1000.0'::float)) OPERATOR(pg_catalog.||) ' before it'::pg_catalog.text) USING ERRCODE = '22023', HINT = 'Pass the half_life that the trend was built with.'::pg_catalog.text;
  END IF;
  RETURN (CASE WHEN (('0.6931471805599453'::float OPERATOR(pg_catalog.*) doublings_) OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(('0.6931471805599453'::float OPERATOR(pg_catalog.*) doublings_)) ELSE '0.0'::float END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats.trend_count(double precision, timestamp with time zone, interval) IS 'The decayed count of a trend''s events at that time, or 0 for a NULL trend.';

CREATE OR REPLACE FUNCTION rankstats.trend_count("trend" double precision, "as_of" timestamp without time zone, "half_life" interval)
RETURNS double precision
IMMUTABLE PARALLEL SAFE COST 170 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  operand_ float;
  operand__2 float;
  doublings_ float;
  ignored pg_catalog.text;
BEGIN
  IF (("as_of" IS NULL) OR ("half_life" IS NULL)) THEN
    RETURN NULL;
  END IF;
  operand_ := pg_catalog.date_part('epoch', "half_life");
  IF (NOT (((("trend" IS NULL) OR (('-1e+150'::float OPERATOR(pg_catalog.<=) "trend") AND ("trend" OPERATOR(pg_catalog.<=) '1e+150'::float))) AND pg_catalog.isfinite(pg_catalog.timezone('0 hours'::interval, "as_of"))) AND (('1.0'::float OPERATOR(pg_catalog.<=) operand_) AND (operand_ OPERATOR(pg_catalog.<=) '1e+16'::float)))) THEN
    IF (NOT (("trend" IS NULL) OR (('-1e+150'::float OPERATOR(pg_catalog.<=) "trend") AND ("trend" OPERATOR(pg_catalog.<=) '1e+150'::float)))) THEN
      ignored := rankstats._reject_range('trend_count', 'trend'::pg_catalog.text, "trend", '-1e+150'::float, '1e+150'::float);
    END IF;
    IF (NOT pg_catalog.isfinite(pg_catalog.timezone('0 hours'::interval, "as_of"))) THEN
      ignored := rankstats._reject('trend_count', 'as_of'::pg_catalog.text, pg_catalog.date_part('epoch', pg_catalog.timezone('0 hours'::interval, pg_catalog.timezone('0 hours'::interval, "as_of"))), 'finite'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
    operand__2 := pg_catalog.date_part('epoch', "half_life");
    IF (NOT (('1.0'::float OPERATOR(pg_catalog.<=) operand__2) AND (operand__2 OPERATOR(pg_catalog.<=) '1e+16'::float))) THEN
      ignored := rankstats._reject('trend_count', 'half_life'::pg_catalog.text, pg_catalog.date_part('epoch', "half_life"), 'a finite number of seconds, at least 1'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
  END IF;
  IF ("trend" IS NULL) THEN
    RETURN '0.0'::float;
  END IF;
  doublings_ := ("trend" OPERATOR(pg_catalog.-) ((pg_catalog.date_part('epoch', (pg_catalog.timezone('0 hours'::interval, "as_of") OPERATOR(pg_catalog.-) '2000-01-01 00:00+00'::timestamp with time zone)) OPERATOR(pg_catalog.+) '946684800.0'::float) OPERATOR(pg_catalog./) pg_catalog.date_part('epoch', "half_life")));
  IF (doublings_ OPERATOR(pg_catalog.>) '1000.0'::float) THEN
    IF pg_catalog.texteq('Pass the half_life that the trend was built with.'::pg_catalog.text, '') THEN RAISE '%: %', 'trend_count', (((('as_of is '::pg_catalog.text OPERATOR(pg_catalog.||) rankstats._format_number(doublings_)) OPERATOR(pg_catalog.||) ' half-lives before the trend, but must be at most '::pg_catalog.text) OPERATOR(pg_catalog.||) rankstats._format_number('1000.0'::float)) OPERATOR(pg_catalog.||) ' before it'::pg_catalog.text) USING ERRCODE = '22023'; END IF;
    RAISE '%: %', 'trend_count', (((('as_of is '::pg_catalog.text OPERATOR(pg_catalog.||) rankstats._format_number(doublings_)) OPERATOR(pg_catalog.||) ' half-lives before the trend, but must be at most '::pg_catalog.text) OPERATOR(pg_catalog.||) rankstats._format_number('1000.0'::float)) OPERATOR(pg_catalog.||) ' before it'::pg_catalog.text) USING ERRCODE = '22023', HINT = 'Pass the half_life that the trend was built with.'::pg_catalog.text;
  END IF;
  RETURN (CASE WHEN (('0.6931471805599453'::float OPERATOR(pg_catalog.*) doublings_) OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(('0.6931471805599453'::float OPERATOR(pg_catalog.*) doublings_)) ELSE '0.0'::float END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats.trend_count(double precision, timestamp without time zone, interval) IS 'The decayed count of a trend''s events at that time, or 0 for a NULL trend.';

CREATE OR REPLACE FUNCTION rankstats.trend_count("trend" double precision, "as_of" date, "half_life" interval)
RETURNS double precision
IMMUTABLE PARALLEL SAFE COST 170 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  operand_ float;
  operand__2 float;
  doublings_ float;
  ignored pg_catalog.text;
BEGIN
  IF (("as_of" IS NULL) OR ("half_life" IS NULL)) THEN
    RETURN NULL;
  END IF;
  operand_ := pg_catalog.date_part('epoch', "half_life");
  IF (NOT (((("trend" IS NULL) OR (('-1e+150'::float OPERATOR(pg_catalog.<=) "trend") AND ("trend" OPERATOR(pg_catalog.<=) '1e+150'::float))) AND pg_catalog.isfinite(pg_catalog.timezone('0 hours'::interval, "as_of"::timestamp))) AND (('1.0'::float OPERATOR(pg_catalog.<=) operand_) AND (operand_ OPERATOR(pg_catalog.<=) '1e+16'::float)))) THEN
    IF (NOT (("trend" IS NULL) OR (('-1e+150'::float OPERATOR(pg_catalog.<=) "trend") AND ("trend" OPERATOR(pg_catalog.<=) '1e+150'::float)))) THEN
      ignored := rankstats._reject_range('trend_count', 'trend'::pg_catalog.text, "trend", '-1e+150'::float, '1e+150'::float);
    END IF;
    IF (NOT pg_catalog.isfinite(pg_catalog.timezone('0 hours'::interval, "as_of"::timestamp))) THEN
      ignored := rankstats._reject('trend_count', 'as_of'::pg_catalog.text, pg_catalog.date_part('epoch', pg_catalog.timezone('0 hours'::interval, pg_catalog.timezone('0 hours'::interval, "as_of"::timestamp))), 'finite'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
    operand__2 := pg_catalog.date_part('epoch', "half_life");
    IF (NOT (('1.0'::float OPERATOR(pg_catalog.<=) operand__2) AND (operand__2 OPERATOR(pg_catalog.<=) '1e+16'::float))) THEN
      ignored := rankstats._reject('trend_count', 'half_life'::pg_catalog.text, pg_catalog.date_part('epoch', "half_life"), 'a finite number of seconds, at least 1'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
  END IF;
  IF ("trend" IS NULL) THEN
    RETURN '0.0'::float;
  END IF;
  doublings_ := ("trend" OPERATOR(pg_catalog.-) ((pg_catalog.date_part('epoch', (pg_catalog.timezone('0 hours'::interval, "as_of"::timestamp) OPERATOR(pg_catalog.-) '2000-01-01 00:00+00'::timestamp with time zone)) OPERATOR(pg_catalog.+) '946684800.0'::float) OPERATOR(pg_catalog./) pg_catalog.date_part('epoch', "half_life")));
  IF (doublings_ OPERATOR(pg_catalog.>) '1000.0'::float) THEN
    IF pg_catalog.texteq('Pass the half_life that the trend was built with.'::pg_catalog.text, '') THEN RAISE '%: %', 'trend_count', (((('as_of is '::pg_catalog.text OPERATOR(pg_catalog.||) rankstats._format_number(doublings_)) OPERATOR(pg_catalog.||) ' half-lives before the trend, but must be at most '::pg_catalog.text) OPERATOR(pg_catalog.||) rankstats._format_number('1000.0'::float)) OPERATOR(pg_catalog.||) ' before it'::pg_catalog.text) USING ERRCODE = '22023'; END IF;
    RAISE '%: %', 'trend_count', (((('as_of is '::pg_catalog.text OPERATOR(pg_catalog.||) rankstats._format_number(doublings_)) OPERATOR(pg_catalog.||) ' half-lives before the trend, but must be at most '::pg_catalog.text) OPERATOR(pg_catalog.||) rankstats._format_number('1000.0'::float)) OPERATOR(pg_catalog.||) ' before it'::pg_catalog.text) USING ERRCODE = '22023', HINT = 'Pass the half_life that the trend was built with.'::pg_catalog.text;
  END IF;
  RETURN (CASE WHEN (('0.6931471805599453'::float OPERATOR(pg_catalog.*) doublings_) OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(('0.6931471805599453'::float OPERATOR(pg_catalog.*) doublings_)) ELSE '0.0'::float END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats.trend_count(double precision, date, interval) IS 'The decayed count of a trend''s events at that time, or 0 for a NULL trend.';

CREATE OR REPLACE FUNCTION rankstats.true_score("observed" double precision, "reliability" double precision, "prior" text DEFAULT 'normal', "confidence" double precision DEFAULT 0.95)
RETURNS rankstats.true_score_estimate
IMMUTABLE PARALLEL SAFE STRICT COST 830 LANGUAGE plpython3u AS $python$
global FUNCTION, _normal_dist_inv_cdf, sqrt, raise_error, refuse, hide_frames, format_number, fold_option, _reject_range, _reject, _matching_option, _reject_confidence
if not SD:
    FUNCTION = 'true_score'
    from _statistics import _normal_dist_inv_cdf
    from math import sqrt
    def raise_error(function, message, hint, sqlstate):
        error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
        error.sqlstate = sqlstate
        error.hint = hint or None
        raise error
    def refuse(message, hint):
        raise_error(FUNCTION, message, hint, '22023')
    def hide_frames(error):
        error.__traceback__ = None
    def format_number(x):
        if 1000000000000000.0 <= abs(x) < 1e+16:
            return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
        return repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity').removesuffix('.0')
    def fold_option(name):
        return name.encode().lower().decode().replace('-', '_').replace(' ', '_')
    def _reject_range(name_, value_, low_, high_):
        _reject(name_, value_, 'between ' + format_number(low_) + ' and ' + format_number(high_), '')
    def _reject(name_, value_, allowed_, hint_):
        refuse(name_ + ' is ' + format_number(value_) + ', but must be ' + allowed_, hint_)
    def _matching_option(name_, spelling_, options_):
        folded_ = fold_option(spelling_)
        listed_ = ''
        for item_ in options_:
            if fold_option(item_) == folded_:
                return item_
            listed_ = item_ if listed_ == '' else listed_ + ', ' + item_
        refuse(name_ + ' is "' + spelling_ + '", but must be one of ' + listed_, '')
    def _reject_confidence(name_, value_):
        hint_ = ''
        if 0.0 < value_ and value_ < 0.5:
            hint_ = 'Pass the confidence level, not alpha: 0.95 for an alpha of 0.05.'
        elif 1.0 <= value_ and value_ < 10.0:
            hint_ = 'Pass the confidence level, not a z value: 0.95 for a z of 1.96.'
        elif 10.0 <= value_ and value_ <= 100.0:
            hint_ = 'Pass a fraction, not a percentage: 0.95 for 95%.'
        _reject(name_, value_, 'at least 0.5 and less than 1', hint_)
    SD['loaded'] = True
try:
    observed_, reliability_, prior_, confidence_ = args
    if not ((((-1e+150 <= observed_ and observed_ <= 1e+150) and (0.0 <= reliability_ and reliability_ <= 1.0)) and (prior_ == 'normal' or prior_ in ('normal', 'uniform', 'kelley'))) and (0.5 <= confidence_ and confidence_ < 1.0)):
        if not (-1e+150 <= observed_ and observed_ <= 1e+150):
            _reject_range('observed', observed_, -1e+150, 1e+150)
        if not (0.0 <= reliability_ and reliability_ <= 1.0):
            _reject_range('reliability', reliability_, 0.0, 1.0)
        prior_ = _matching_option('prior', prior_, ('normal', 'uniform', 'kelley')) if not (prior_ == 'normal' or prior_ in ('normal', 'uniform', 'kelley')) else prior_
        if not (0.5 <= confidence_ and confidence_ < 1.0):
            _reject_confidence('confidence', confidence_)
    observed__2 = observed_ + 0.0
    if prior_ == 'uniform':
        share_ = 1.0
        centre_ = observed__2
    else:
        share_ = 1.0 / (2.0 - reliability_) if prior_ == 'normal' else abs(reliability_)
        centre_ = 50.0 + share_ * (observed__2 - 50.0)
    sd_ = 10.0 * sqrt(share_ * (1.0 - reliability_))
    margin_ = sd_ * (0.0 - _normal_dist_inv_cdf((1.0 - confidence_) / 2.0, 0.0, 1.0))
    return (observed__2, centre_, sd_, centre_ - margin_, centre_ + margin_)
except plpy.Error as error:
    hide_frames(error)
    raise
$python$;
COMMENT ON FUNCTION rankstats.true_score(double precision, double precision, text, double precision) IS 'What a T-score on a test of this reliability says about the true T-score.';

CREATE OR REPLACE FUNCTION rankstats.true_score("observed" double precision, "reliability" double precision, "mean" double precision, "sd" double precision, "prior" text DEFAULT 'normal', "confidence" double precision DEFAULT 0.95)
RETURNS rankstats.true_score_estimate
IMMUTABLE PARALLEL SAFE STRICT COST 830 LANGUAGE plpython3u AS $python$
global FUNCTION, _normal_dist_inv_cdf, sqrt, raise_error, refuse, hide_frames, format_number, fold_option, _reject_range, _reject, _matching_option, _reject_confidence, _reject_column_sd
if not SD:
    FUNCTION = 'true_score'
    from _statistics import _normal_dist_inv_cdf
    from math import sqrt
    def raise_error(function, message, hint, sqlstate):
        error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
        error.sqlstate = sqlstate
        error.hint = hint or None
        raise error
    def refuse(message, hint):
        raise_error(FUNCTION, message, hint, '22023')
    def hide_frames(error):
        error.__traceback__ = None
    def format_number(x):
        if 1000000000000000.0 <= abs(x) < 1e+16:
            return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
        return repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity').removesuffix('.0')
    def fold_option(name):
        return name.encode().lower().decode().replace('-', '_').replace(' ', '_')
    def _reject_range(name_, value_, low_, high_):
        _reject(name_, value_, 'between ' + format_number(low_) + ' and ' + format_number(high_), '')
    def _reject(name_, value_, allowed_, hint_):
        refuse(name_ + ' is ' + format_number(value_) + ', but must be ' + allowed_, hint_)
    def _matching_option(name_, spelling_, options_):
        folded_ = fold_option(spelling_)
        listed_ = ''
        for item_ in options_:
            if fold_option(item_) == folded_:
                return item_
            listed_ = item_ if listed_ == '' else listed_ + ', ' + item_
        refuse(name_ + ' is "' + spelling_ + '", but must be one of ' + listed_, '')
    def _reject_confidence(name_, value_):
        hint_ = ''
        if 0.0 < value_ and value_ < 0.5:
            hint_ = 'Pass the confidence level, not alpha: 0.95 for an alpha of 0.05.'
        elif 1.0 <= value_ and value_ < 10.0:
            hint_ = 'Pass the confidence level, not a z value: 0.95 for a z of 1.96.'
        elif 10.0 <= value_ and value_ <= 100.0:
            hint_ = 'Pass a fraction, not a percentage: 0.95 for 95%.'
        _reject(name_, value_, 'at least 0.5 and less than 1', hint_)
    def _reject_column_sd(name_, sd_, mean_):
        _reject(name_, sd_, '0, or between 1e-150 and 1e+150', '')
    SD['loaded'] = True
try:
    observed_, reliability_, mean_, sd_, prior_, confidence_ = args
    if not ((((((-1e+150 <= observed_ and observed_ <= 1e+150) and (0.0 <= reliability_ and reliability_ <= 1.0)) and (-1e+150 <= mean_ and mean_ <= 1e+150)) and (prior_ == 'normal' or prior_ in ('normal', 'uniform', 'kelley'))) and (0.5 <= confidence_ and confidence_ < 1.0)) and ((0.0 <= sd_ and sd_ <= 1e+150) and (sd_ >= 1e-150 or sd_ / 5e-10 <= abs(mean_)))):
        if not (-1e+150 <= observed_ and observed_ <= 1e+150):
            _reject_range('observed', observed_, -1e+150, 1e+150)
        if not (0.0 <= reliability_ and reliability_ <= 1.0):
            _reject_range('reliability', reliability_, 0.0, 1.0)
        if not (-1e+150 <= mean_ and mean_ <= 1e+150):
            _reject_range('mean', mean_, -1e+150, 1e+150)
        prior_ = _matching_option('prior', prior_, ('normal', 'uniform', 'kelley')) if not (prior_ == 'normal' or prior_ in ('normal', 'uniform', 'kelley')) else prior_
        if not (0.5 <= confidence_ and confidence_ < 1.0):
            _reject_confidence('confidence', confidence_)
        if not ((0.0 <= sd_ and sd_ <= 1e+150) and (sd_ >= 1e-150 or sd_ / 5e-10 <= abs(mean_))):
            _reject_column_sd('sd', sd_, mean_)
    observed__2 = observed_ + 0.0
    mean__2 = mean_ + 0.0
    if prior_ == 'uniform':
        share_ = 1.0
        centre_ = observed__2
    else:
        share_ = 1.0 / (2.0 - reliability_) if prior_ == 'normal' else abs(reliability_)
        centre_ = mean__2 + share_ * (observed__2 - mean__2)
    sd__2 = (0.0 if sd_ / 5e-10 <= abs(mean_) else sd_) * sqrt(share_ * (1.0 - reliability_))
    margin_ = sd__2 * (0.0 - _normal_dist_inv_cdf((1.0 - confidence_) / 2.0, 0.0, 1.0))
    return (observed__2, centre_, sd__2, centre_ - margin_, centre_ + margin_)
except plpy.Error as error:
    hide_frames(error)
    raise
$python$;
COMMENT ON FUNCTION rankstats.true_score(double precision, double precision, double precision, double precision, text, double precision) IS 'What a score on a test of this reliability, mean and sd says about the true score.';

CREATE OR REPLACE FUNCTION rankstats._tscore("value" double precision, "mean" double precision, "sd" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  ignored pg_catalog.text;
BEGIN
  IF (NOT (((('-1e+150'::float OPERATOR(pg_catalog.<=) "value") AND ("value" OPERATOR(pg_catalog.<=) '1e+150'::float)) AND (('-1e+150'::float OPERATOR(pg_catalog.<=) "mean") AND ("mean" OPERATOR(pg_catalog.<=) '1e+150'::float))) AND ((('0.0'::float OPERATOR(pg_catalog.<=) "sd") AND ("sd" OPERATOR(pg_catalog.<=) '1e+150'::float)) AND (("sd" OPERATOR(pg_catalog.>=) '1e-150'::float) OR (("sd" OPERATOR(pg_catalog./) '5e-10'::float) OPERATOR(pg_catalog.<=) pg_catalog.abs("mean")))))) THEN
    IF (NOT (('-1e+150'::float OPERATOR(pg_catalog.<=) "value") AND ("value" OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
      ignored := rankstats._reject_range('tscore', 'value'::pg_catalog.text, "value", '-1e+150'::float, '1e+150'::float);
    END IF;
    IF (NOT (('-1e+150'::float OPERATOR(pg_catalog.<=) "mean") AND ("mean" OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
      ignored := rankstats._reject_range('tscore', 'mean'::pg_catalog.text, "mean", '-1e+150'::float, '1e+150'::float);
    END IF;
    IF (NOT ((('0.0'::float OPERATOR(pg_catalog.<=) "sd") AND ("sd" OPERATOR(pg_catalog.<=) '1e+150'::float)) AND (("sd" OPERATOR(pg_catalog.>=) '1e-150'::float) OR (("sd" OPERATOR(pg_catalog./) '5e-10'::float) OPERATOR(pg_catalog.<=) pg_catalog.abs("mean"))))) THEN
      ignored := rankstats._reject_column_sd('tscore', 'sd'::pg_catalog.text, "sd", "mean");
    END IF;
  END IF;
  RETURN (CASE WHEN ((("sd" OPERATOR(pg_catalog./) '5e-10'::float) OPERATOR(pg_catalog.<=) pg_catalog.abs("mean")) OR (pg_catalog.abs(("value" OPERATOR(pg_catalog.-) "mean")) OPERATOR(pg_catalog.<) '1e-170'::float)) THEN '50.0'::float ELSE ('50.0'::float OPERATOR(pg_catalog.+) (('10.0'::float OPERATOR(pg_catalog.*) ("value" OPERATOR(pg_catalog.-) "mean")) OPERATOR(pg_catalog./) "sd")) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats._tscore(double precision, double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats.tscore("value" double precision, "mean" double precision, "sd" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE COST 12 LANGUAGE sql RETURN (CASE
  WHEN (((('-1e+150'::float <= "value") AND ("value" <= '1e+150'::float)) AND (('-1e+150'::float <= "mean") AND ("mean" <= '1e+150'::float))) AND ((('0.0'::float <= "sd") AND ("sd" <= '1e+150'::float)) AND (("sd" >= '1e-150'::float) OR (("sd" / '5e-10'::float) <= float8abs("mean"))))) THEN (CASE
  WHEN ((("sd" / '5e-10'::float) <= float8abs("mean")) OR (pg_catalog.abs(float8mi("value", "mean")) < '1e-170'::float)) THEN '50.0'::float ELSE ('50.0'::float + (('10.0'::float * float8mi("value", "mean")) / "sd")) END) ELSE rankstats._tscore("value", "mean", "sd") END);
COMMENT ON FUNCTION rankstats.tscore(double precision, double precision, double precision) IS 'The T-score 50 + 10 (value - mean) / sd, or 50 for a constant column.';

CREATE OR REPLACE FUNCTION rankstats.tscore_posterior("rank" double precision, "n" double precision, "reliability" double precision, "prior" text DEFAULT 'normal', "confidence" double precision DEFAULT 0.95)
RETURNS rankstats.true_score_estimate
IMMUTABLE PARALLEL SAFE STRICT COST 870 LANGUAGE plpython3u AS $python$
global FUNCTION, _normal_dist_inv_cdf, sqrt, raise_error, refuse, hide_frames, format_number, fold_option, _reject_range, _reject, _matching_option, _reject_confidence, _reject_rank
if not SD:
    FUNCTION = 'tscore_posterior'
    from _statistics import _normal_dist_inv_cdf
    from math import sqrt
    def raise_error(function, message, hint, sqlstate):
        error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
        error.sqlstate = sqlstate
        error.hint = hint or None
        raise error
    def refuse(message, hint):
        raise_error(FUNCTION, message, hint, '22023')
    def hide_frames(error):
        error.__traceback__ = None
    def format_number(x):
        if 1000000000000000.0 <= abs(x) < 1e+16:
            return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
        return repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity').removesuffix('.0')
    def fold_option(name):
        return name.encode().lower().decode().replace('-', '_').replace(' ', '_')
    def _reject_range(name_, value_, low_, high_):
        _reject(name_, value_, 'between ' + format_number(low_) + ' and ' + format_number(high_), '')
    def _reject(name_, value_, allowed_, hint_):
        refuse(name_ + ' is ' + format_number(value_) + ', but must be ' + allowed_, hint_)
    def _matching_option(name_, spelling_, options_):
        folded_ = fold_option(spelling_)
        listed_ = ''
        for item_ in options_:
            if fold_option(item_) == folded_:
                return item_
            listed_ = item_ if listed_ == '' else listed_ + ', ' + item_
        refuse(name_ + ' is "' + spelling_ + '", but must be one of ' + listed_, '')
    def _reject_confidence(name_, value_):
        hint_ = ''
        if 0.0 < value_ and value_ < 0.5:
            hint_ = 'Pass the confidence level, not alpha: 0.95 for an alpha of 0.05.'
        elif 1.0 <= value_ and value_ < 10.0:
            hint_ = 'Pass the confidence level, not a z value: 0.95 for a z of 1.96.'
        elif 10.0 <= value_ and value_ <= 100.0:
            hint_ = 'Pass a fraction, not a percentage: 0.95 for 95%.'
        _reject(name_, value_, 'at least 0.5 and less than 1', hint_)
    def _reject_rank(name_, rank_, n_):
        hint_ = 'The rank comes first, so rank and n look swapped.' if 1.0 <= n_ and (n_ < rank_ and rank_ <= 9007199254740992.0) else ''
        if not ((1.0 <= n_ and n_ <= 9007199254740992.0) and n_.is_integer()):
            _reject('n', n_, 'a whole number between 1 and ' + format_number(9007199254740992.0), hint_)
        _reject(name_, rank_, 'between 1 and n (' + format_number(n_) + ')', hint_)
    SD['loaded'] = True
try:
    rank_, n_, reliability_, prior_, confidence_ = args
    if not ((((0.0 <= reliability_ and reliability_ <= 1.0) and (prior_ == 'normal' or prior_ in ('normal', 'uniform', 'kelley'))) and (0.5 <= confidence_ and confidence_ < 1.0)) and ((1.0 <= rank_ and (rank_ <= n_ and n_ <= 9007199254740992.0)) and n_.is_integer())):
        if not (0.0 <= reliability_ and reliability_ <= 1.0):
            _reject_range('reliability', reliability_, 0.0, 1.0)
        prior_ = _matching_option('prior', prior_, ('normal', 'uniform', 'kelley')) if not (prior_ == 'normal' or prior_ in ('normal', 'uniform', 'kelley')) else prior_
        if not (0.5 <= confidence_ and confidence_ < 1.0):
            _reject_confidence('confidence', confidence_)
        if not ((1.0 <= rank_ and (rank_ <= n_ and n_ <= 9007199254740992.0)) and n_.is_integer()):
            _reject_rank('rank', rank_, n_)
    is_upper_ = rank_ - 1.0 > n_ - rank_
    x_ = _normal_dist_inv_cdf((n_ - rank_ + 0.5 if is_upper_ else rank_ - 0.5) / n_, 0.0, 1.0)
    observed_ = 50.0 - 10.0 * x_ if is_upper_ else 50.0 + 10.0 * x_
    if prior_ == 'uniform':
        share_ = 1.0
        centre_ = observed_
    else:
        share_ = 1.0 / (2.0 - reliability_) if prior_ == 'normal' else abs(reliability_)
        centre_ = 50.0 + share_ * (observed_ - 50.0)
    sd_ = 10.0 * sqrt(share_ * (1.0 - reliability_))
    margin_ = sd_ * (0.0 - _normal_dist_inv_cdf((1.0 - confidence_) / 2.0, 0.0, 1.0))
    return (observed_, centre_, sd_, centre_ - margin_, centre_ + margin_)
except plpy.Error as error:
    hide_frames(error)
    raise
$python$;
COMMENT ON FUNCTION rankstats.tscore_posterior(double precision, double precision, double precision, text, double precision) IS 'What a rank on a test of this reliability says about the true T-score.';

CREATE OR REPLACE FUNCTION rankstats.wilson_lower("successes" double precision, "trials" double precision, "confidence" double precision DEFAULT 0.95, "sides" integer DEFAULT 2)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 330 LANGUAGE plpython3u AS $python$
global FUNCTION, _normal_dist_inv_cdf, sqrt, raise_error, refuse, hide_frames, format_number, _reject_confidence, _reject, _reject_sides, _settle_successes, _check_range, _reject_range, _is_rounding, _is_real, _lower_at_level, _faint_lower_bound
if not SD:
    FUNCTION = 'wilson_lower'
    from _statistics import _normal_dist_inv_cdf
    from math import sqrt
    def raise_error(function, message, hint, sqlstate):
        error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
        error.sqlstate = sqlstate
        error.hint = hint or None
        raise error
    def refuse(message, hint):
        raise_error(FUNCTION, message, hint, '22023')
    def hide_frames(error):
        error.__traceback__ = None
    def format_number(x):
        if 1000000000000000.0 <= abs(x) < 1e+16:
            return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
        return repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity').removesuffix('.0')
    def _reject_confidence(name_, value_):
        hint_ = ''
        if 0.0 < value_ and value_ < 0.5:
            hint_ = 'Pass the confidence level, not alpha: 0.95 for an alpha of 0.05.'
        elif 1.0 <= value_ and value_ < 10.0:
            hint_ = 'Pass the confidence level, not a z value: 0.95 for a z of 1.96.'
        elif 10.0 <= value_ and value_ <= 100.0:
            hint_ = 'Pass a fraction, not a percentage: 0.95 for 95%.'
        _reject(name_, value_, 'at least 0.5 and less than 1', hint_)
    def _reject(name_, value_, allowed_, hint_):
        refuse(name_ + ' is ' + format_number(value_) + ', but must be ' + allowed_, hint_)
    def _reject_sides(name_, value_):
        _reject(name_, value_ * 1.0, '1 or 2', '')
    def _settle_successes(name_, successes_, trials_name_, trials_):
        _check_range(trials_name_, trials_, 0.0, 9007199254740992.0)
        is_over_ = trials_ < successes_ and successes_ <= 9007199254740992.0
        if (is_over_ and successes_ < trials_ + 1.0) and _is_rounding(successes_, trials_, 1e-12):
            return trials_
        _reject(name_, successes_, 'between 0 and ' + trials_name_ + ' (' + format_number(trials_) + ')', 'For ups and downs, pass (ups, ups + downs).' if is_over_ else '')
    def _check_range(name_, value_, low_, high_):
        if not (low_ <= value_ and value_ <= high_):
            _reject_range(name_, value_, low_, high_)
        return None
    def _reject_range(name_, value_, low_, high_):
        _reject(name_, value_, 'between ' + format_number(low_) + ' and ' + format_number(high_), '')
    def _is_rounding(value_, limit_, share_):
        excess_ = abs(value_ - limit_)
        if not excess_ <= 1e-05 * abs(limit_):
            return False
        return (excess_ <= share_ * abs(limit_) or _is_real(value_)) or _is_real(limit_)
    def _is_real(x_):
        scaled_ = 536870913.0 * x_
        return scaled_ - (scaled_ - x_) == x_
    def _lower_at_level(k_, n_, confidence_, sides_):
        z_ = 0.0 - _normal_dist_inv_cdf((1.0 - confidence_) / sides_, 0.0, 1.0)
        return k_ / n_ / (1.0 + z_ * (0.5 * z_ + sqrt((1.0 - k_ / n_) * k_ + 0.25 * z_ * z_)) / k_) if k_ >= 1e-100 else 0.0 if k_ == 0.0 else _faint_lower_bound(k_, n_, z_)
    def _faint_lower_bound(k_, n_, z_):
        return k_ / n_ * (k_ / (k_ + z_ * z_))
    SD['loaded'] = True
try:
    successes_, trials_, confidence_, sides_ = args
    if not (((0.5 <= confidence_ and confidence_ < 1.0) and (sides_ == 2 or sides_ == 1)) and (1e-100 <= successes_ and (successes_ <= trials_ and trials_ <= 9007199254740992.0))):
        if not (0.5 <= confidence_ and confidence_ < 1.0):
            _reject_confidence('confidence', confidence_)
        if not (sides_ == 2 or sides_ == 1):
            _reject_sides('sides', sides_)
        successes_ = _settle_successes('successes', successes_, 'trials', trials_) if not (0.0 <= successes_ and (successes_ <= trials_ and trials_ <= 9007199254740992.0)) else successes_
    if ((0.5 <= confidence_ and confidence_ < 1.0) and (sides_ == 2 or sides_ == 1)) and (1e-100 <= successes_ and (successes_ <= trials_ and trials_ <= 9007199254740992.0)):
        z_ = 0.0 - _normal_dist_inv_cdf((1.0 - confidence_) / sides_, 0.0, 1.0)
        return successes_ / trials_ / (1.0 + z_ * (0.5 * z_ + sqrt((1.0 - successes_ / trials_) * successes_ + 0.25 * z_ * z_)) / successes_)
    return 0.0 if successes_ == 0.0 else _lower_at_level(successes_, trials_, confidence_, sides_)
except plpy.Error as error:
    hide_frames(error)
    raise
$python$;
COMMENT ON FUNCTION rankstats.wilson_lower(double precision, double precision, double precision, integer) IS 'The lower Wilson bound on a rate. Sort by it to rank by votes.';

CREATE OR REPLACE FUNCTION rankstats.wilson_upper("successes" double precision, "trials" double precision, "confidence" double precision DEFAULT 0.95, "sides" integer DEFAULT 2)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 350 LANGUAGE plpython3u AS $python$
global FUNCTION, _normal_dist_inv_cdf, sqrt, raise_error, refuse, hide_frames, format_number, _reject_confidence, _reject, _reject_sides, _settle_successes, _check_range, _reject_range, _is_rounding, _is_real, _faint_upper_bound
if not SD:
    FUNCTION = 'wilson_upper'
    from _statistics import _normal_dist_inv_cdf
    from math import sqrt
    def raise_error(function, message, hint, sqlstate):
        error = type(function, (plpy.Error,), {'__module__': 'builtins'})(message)
        error.sqlstate = sqlstate
        error.hint = hint or None
        raise error
    def refuse(message, hint):
        raise_error(FUNCTION, message, hint, '22023')
    def hide_frames(error):
        error.__traceback__ = None
    def format_number(x):
        if 1000000000000000.0 <= abs(x) < 1e+16:
            return format(x, '.15e').partition('e')[0].rstrip('0').rstrip('.') + 'e+15'
        return repr(float(x)).replace('nan', 'NaN').replace('inf', 'Infinity').removesuffix('.0')
    def _reject_confidence(name_, value_):
        hint_ = ''
        if 0.0 < value_ and value_ < 0.5:
            hint_ = 'Pass the confidence level, not alpha: 0.95 for an alpha of 0.05.'
        elif 1.0 <= value_ and value_ < 10.0:
            hint_ = 'Pass the confidence level, not a z value: 0.95 for a z of 1.96.'
        elif 10.0 <= value_ and value_ <= 100.0:
            hint_ = 'Pass a fraction, not a percentage: 0.95 for 95%.'
        _reject(name_, value_, 'at least 0.5 and less than 1', hint_)
    def _reject(name_, value_, allowed_, hint_):
        refuse(name_ + ' is ' + format_number(value_) + ', but must be ' + allowed_, hint_)
    def _reject_sides(name_, value_):
        _reject(name_, value_ * 1.0, '1 or 2', '')
    def _settle_successes(name_, successes_, trials_name_, trials_):
        _check_range(trials_name_, trials_, 0.0, 9007199254740992.0)
        is_over_ = trials_ < successes_ and successes_ <= 9007199254740992.0
        if (is_over_ and successes_ < trials_ + 1.0) and _is_rounding(successes_, trials_, 1e-12):
            return trials_
        _reject(name_, successes_, 'between 0 and ' + trials_name_ + ' (' + format_number(trials_) + ')', 'For ups and downs, pass (ups, ups + downs).' if is_over_ else '')
    def _check_range(name_, value_, low_, high_):
        if not (low_ <= value_ and value_ <= high_):
            _reject_range(name_, value_, low_, high_)
        return None
    def _reject_range(name_, value_, low_, high_):
        _reject(name_, value_, 'between ' + format_number(low_) + ' and ' + format_number(high_), '')
    def _is_rounding(value_, limit_, share_):
        excess_ = abs(value_ - limit_)
        if not excess_ <= 1e-05 * abs(limit_):
            return False
        return (excess_ <= share_ * abs(limit_) or _is_real(value_)) or _is_real(limit_)
    def _is_real(x_):
        scaled_ = 536870913.0 * x_
        return scaled_ - (scaled_ - x_) == x_
    def _faint_upper_bound(k_, n_, z_):
        return (abs(k_) + z_ * z_) / (n_ + z_ * z_)
    SD['loaded'] = True
try:
    successes_, trials_, confidence_, sides_ = args
    if not (((0.5 <= confidence_ and confidence_ < 1.0) and (sides_ == 2 or sides_ == 1)) and (0.0 <= successes_ and (successes_ <= trials_ and trials_ <= 9007199254740992.0))):
        if not (0.5 <= confidence_ and confidence_ < 1.0):
            _reject_confidence('confidence', confidence_)
        if not (sides_ == 2 or sides_ == 1):
            _reject_sides('sides', sides_)
        successes_ = _settle_successes('successes', successes_, 'trials', trials_) if not (0.0 <= successes_ and (successes_ <= trials_ and trials_ <= 9007199254740992.0)) else successes_
    z_ = 0.0 - _normal_dist_inv_cdf((1.0 - confidence_) / sides_, 0.0, 1.0)
    return min(max((successes_ + z_ * (0.5 * z_ + sqrt((1.0 - successes_ / trials_) * successes_ + 0.25 * z_ * z_))) / (trials_ + z_ * z_), successes_ / trials_), 1.0) if successes_ >= 1e-100 or (successes_ == 0.0 and trials_ >= 1e-100) else 1.0 if successes_ == trials_ else _faint_upper_bound(successes_, trials_, z_)
except plpy.Error as error:
    hide_frames(error)
    raise
$python$;
COMMENT ON FUNCTION rankstats.wilson_upper(double precision, double precision, double precision, integer) IS 'The upper Wilson bound on a rate.';

CREATE OR REPLACE FUNCTION rankstats._schema_version()
RETURNS integer
IMMUTABLE PARALLEL SAFE COST 1 LANGUAGE sql RETURN 3;
COMMENT ON FUNCTION rankstats._schema_version() IS 'The number of the last migration applied.';

IF installed > 0 THEN
DECLARE
  is_deferred boolean :=
    coalesce(nullif(current_setting('rankstats.defer_rebuilds', true), ''), 'off');
  patience interval := coalesce(nullif(caller_lock_timeout, '0'), '1 min');
  giving_up timestamptz := clock_timestamp() + patience;
  deadlock_check interval := current_setting('deadlock_timeout');
  turn interval := least('0.5 s', deadlock_check / 2, patience);
  deadline timestamptz;
  spare_ms integer;
  wanted regclass;
  older_transactions text[];
  holders text[];
  obstacle text;
  work jsonb;
  refusals jsonb;
  remaining text[];
BEGIN
-- Locks the tables, and evicts their indexes' expressions from every connection's cache.
-- Queries queue behind a wait for a lock, so an attempt that takes too long lets go of all.
LOOP
  BEGIN
    wanted := NULL;
    refusals := '{}';
    PERFORM set_config('lock_timeout', ceil(1000 * extract(epoch FROM turn))::text, true);
    SELECT jsonb_agg(affected) INTO work FROM (
-- What stores the result of a changed function, or caches inlined text that has changed.
WITH RECURSIVE changes (version, name, options) AS (
  VALUES (0, '', NULL::text[]),
    (2, 'tscore', NULL),
    (2, 'bayesian_average', NULL),
    (2, 'rating_lower', NULL),
    (2, 'rank_score_pdf', NULL),
    (2, 'binom_cdf', NULL),
    (2, 'binom_sf', NULL),
    (2, 'binom_logcdf', NULL),
    (2, 'binom_logsf', NULL),
    (2, 'binom_ppf', NULL),
    (2, 'binom_test', NULL),
    (2, 'beta_posterior', NULL),
    (2, 'prob_better', NULL),
    (2, 'beta_prior', NULL),
    (2, 'normal_scores', NULL),
    (2, 'binom_interval', ARRAY['clopper_pearson', 'jeffreys']::pg_catalog.text[]),
    (2, 'rank_to_score', ARRAY['mean', 'median']::pg_catalog.text[])
), their_functions AS (
  SELECT p.oid, p.prosrc, l.lanname, l.lanname = 'sql' AND p.proconfig IS NULL AS is_inlinable
  FROM pg_proc p JOIN pg_language l ON l.oid = p.prolang
  WHERE p.oid >= 16384 AND p.pronamespace::regnamespace::text NOT IN ('rankstats', 'rankstats_sql')
), links (refclassid, refobjid, classid, objid, objsubid) AS (
  SELECT refclassid, refobjid, classid, objid, objsubid FROM pg_depend
  WHERE deptype = 'n' AND refobjid >= 16384
    AND (classid <> 'pg_proc'::regclass OR objid IN (SELECT oid FROM their_functions))
    -- Only a query passes on what a table holds. Its indexes follow an UPDATE by themselves.
    AND (refclassid <> 'pg_class'::regclass
      OR classid IN ('pg_rewrite'::regclass, 'pg_proc'::regclass))
  UNION ALL
  SELECT tableoid, oid, 'pg_class'::regclass, ev_class, 0 FROM pg_rewrite WHERE ev_type = '1'
  UNION ALL
  SELECT d.tableoid, d.oid, 'pg_class'::regclass, adrelid, adnum
  FROM pg_attrdef d JOIN pg_attribute ON (attrelid, attnum) = (adrelid, adnum)
  WHERE attgenerated = 's'
  UNION
  -- PostgreSQL records no calls from a body that is a string, so a mention counts as one.
  SELECT callee.tableoid, callee.oid, callee.tableoid, caller.oid, 0
  FROM their_functions caller
  CROSS JOIN regexp_split_to_table(lower(caller.prosrc), '[^[:alnum:]_]+') AS word
  JOIN pg_proc callee ON lower(callee.proname) = word COLLATE "C"
  WHERE caller.lanname NOT IN ('c', 'internal') AND callee.oid >= 16384
), calls (classid, objid, objsubid, is_evicted, is_stale) AS (
  SELECT l.classid, l.objid, l.objsubid, p.proname = ANY (evicted),
         c.name IS NOT NULL AND (c.options IS NULL OR coalesce((
    -- Where only some options changed, a caller is spared if all its text is other constants.
    SELECT bool_or(tree ~ ':(vartype|[a-z]*(resulttype|restype|typid)|casetype|coalescetype'
                          '|minmaxtype|paramtype|aggtype|wintype|type) 25 '
      OR regexp_replace(lower(source COLLATE "C"), '[^a-z'']', '', 'g') LIKE ANY (
        SELECT '%''' || replace(option, '_', '') || '''%' FROM unnest(c.options) AS option))
    FROM (
      SELECT part::text, pg_get_expr(part, indrelid)
      FROM pg_index, LATERAL (VALUES (indexprs), (indpred)) AS parts (part)
      WHERE (l.classid, l.objid) = ('pg_class'::regclass, indexrelid)
      UNION ALL SELECT adbin::text, pg_get_expr(adbin, adrelid)
      FROM pg_attrdef WHERE (l.classid, l.objid) = (tableoid, oid)
      UNION ALL SELECT conbin::text, pg_get_constraintdef(oid)
      FROM pg_constraint WHERE (l.classid, l.objid) = (tableoid, oid)
      UNION ALL SELECT ev_action::text, pg_get_ruledef(oid)
      FROM pg_rewrite WHERE (l.classid, l.objid) = (tableoid, oid)
      UNION ALL SELECT prosqlbody::text, pg_get_function_sqlbody(oid)
      FROM pg_proc WHERE (l.classid, l.objid) = (tableoid, oid)
    ) AS callers (tree, source)
    WHERE strpos(tree, format(':funcid %s ', p.oid)) > 0
  ), true))
  FROM pg_proc p
  JOIN links l ON (l.refclassid, l.refobjid) = (p.tableoid, p.oid)
  LEFT JOIN changes c ON c.name = p.proname AND c.version > installed
  WHERE p.pronamespace = 'rankstats'::regnamespace
), reached (classid, objid, objsubid, is_stale) AS (
  SELECT classid, objid, objsubid, is_stale FROM calls WHERE is_stale OR is_evicted
  UNION
  SELECT l.classid, l.objid, l.objsubid, r.is_stale
  FROM reached r JOIN links l ON (l.refclassid, l.refobjid) = (r.classid, r.objid)
  WHERE r.is_stale OR r.classid = 'pg_operator'::regclass
    OR r.classid = 'pg_proc'::regclass AND r.objid IN (
      SELECT oid FROM their_functions WHERE is_inlinable)
), relations AS (
  SELECT c.oid::regclass AS relation, c.relkind, c.relispopulated, r.objsubid AS column_number,
         bool_or(r.is_stale) AS is_stale
  FROM reached r JOIN pg_class c ON (r.classid, r.objid) = (c.tableoid, c.oid)
  GROUP BY c.oid, r.objsubid
), readers (relation, classid, objid) AS (
  SELECT relation, 'pg_class'::regclass::oid, relation::oid FROM relations WHERE relkind = 'm'
  UNION
  SELECT r.relation, l.classid, l.objid
  FROM readers r JOIN links l ON (l.refclassid, l.refobjid) = (r.classid, r.objid)
), caches (stage, place, action, relation, parent, statement) AS (
  SELECT 1, level::bigint, 'reload', relid, relid::oid, NULL::text
  FROM relations, pg_partition_tree(relation) WHERE relkind = 'p' AND column_number = 0
  UNION
  SELECT 2, 0, CASE WHEN needs_rebuild THEN 'rebuild' ELSE 'reload' END, relation, indrelid,
    CASE WHEN needs_rebuild THEN format(
      'REINDEX INDEX %s%s;', CASE WHEN NOT indisexclusion THEN 'CONCURRENTLY ' END, relation) END
  FROM relations JOIN pg_index ON indexrelid = relation,
       LATERAL (SELECT is_stale AND relkind = 'i' AND indisvalid) AS test (needs_rebuild)
), work (stage, place, action, relation, parent, statement) AS (
  -- Parents before their partitions, and tables before their indexes, as queries lock them.
  SELECT 0, (SELECT count(*) FROM pg_partition_ancestors(parent)), 'lock', parent::regclass,
         parent, NULL
  FROM caches
  UNION
  TABLE caches
  UNION
  SELECT 3, 0, 'update', relation, NULL, (
-- A statement that computes the generated column `stored` of `relation` again, on this server.
SELECT CASE
  WHEN input IS NOT NULL AND NOT refuses_updates THEN assignment
  WHEN server >= 170000 THEN format('ALTER TABLE %s ALTER %I SET EXPRESSION AS (%s);',
                                    relation, stored.attname, pg_get_expr(adbin, adrelid))
  WHEN refuses_updates AND lists_columns THEN format(
    '-- Drop column %I of %s and add it again: a publication forbids an UPDATE.',
    stored.attname, relation)
  ELSE concat_ws(' ', 'BEGIN; SET CONSTRAINTS ALL IMMEDIATE;',
    CASE WHEN refuses_updates THEN format('ALTER TABLE %s REPLICA IDENTITY FULL;', relation) END,
    -- With a BEFORE trigger, an UPDATE computes every generated column, whatever it assigns.
    coalesce(assignment, format(
      'CREATE TRIGGER rankstats_recompute BEFORE UPDATE ON %1$s FOR EACH ROW WHEN (false) '
      'EXECUTE FUNCTION suppress_redundant_updates_trigger(); '
      'UPDATE ONLY %1$s SET %2$I = DEFAULT; DROP TRIGGER rankstats_recompute ON %1$s;',
      relation, stored.attname)),
    CASE WHEN refuses_updates THEN format('ALTER TABLE %s REPLICA IDENTITY %s;', relation,
      CASE relreplident WHEN 'd' THEN 'DEFAULT' ELSE coalesce(
        'USING INDEX ' || (SELECT quote_ident(relname) FROM pg_class WHERE oid = indexrelid),
        'NOTHING') END) END,
    'COMMIT;')
END
FROM pg_class own
CROSS JOIN CAST(current_setting('server_version_num') AS integer) AS server
LEFT JOIN pg_index identity ON indrelid = own.oid
  AND CASE relreplident WHEN 'd' THEN indisprimary AND indimmediate ELSE indisreplident END
-- An UPDATE computes the generated columns whose inputs it assigns.
LEFT JOIN LATERAL (
  SELECT attname, format('UPDATE ONLY %s SET %2$I = %2$I;', relation, attname)
  FROM pg_depend JOIN pg_attribute ON (attrelid, attnum) = (refobjid, refobjsubid)
  WHERE (classid, objid, refclassid) = (d.tableoid, d.oid, 'pg_class'::regclass)
    AND attnum > 0 AND attgenerated = '' AND attidentity <> 'a'
  ORDER BY attnum LIMIT 1
) AS inputs (input, assignment) ON true
-- A publication of updates needs a replica identity that goes with its columns and its filter.
CROSS JOIN LATERAL (
  SELECT coalesce(bool_or((CASE relreplident
      WHEN 'f' THEN prattrs IS NULL AND server < 180000
      ELSE indexrelid IS NOT NULL AND prqual IS NULL
        AND (prattrs IS NULL OR prrelid = own.oid AND indkey::int2[] <@ prattrs::int2[])
    END) IS NOT TRUE), false), bool_or(prattrs IS NOT NULL)
  FROM (SELECT own.oid UNION SELECT pg_partition_ancestors(own.oid)::oid) AS lineage
  JOIN pg_class member USING (oid)
  JOIN pg_publication p ON pubupdate
  LEFT JOIN pg_publication_rel ON (prpubid, prrelid) = (p.oid, member.oid)
  LEFT JOIN pg_publication_namespace ON (pnpubid, pnnspid) = (p.oid, member.relnamespace)
  WHERE puballtables OR prpubid IS NOT NULL OR pnpubid IS NOT NULL
) AS publications (refuses_updates, lists_columns)
WHERE own.oid = relation)
  FROM relations
  JOIN pg_attrdef d ON (adrelid, adnum) = (relation, column_number)
  JOIN pg_attribute stored ON (attrelid, attnum) = (adrelid, adnum)
  WHERE is_stale AND relkind = 'r'
  UNION
  -- A view has more readers than any view that reads it.
  SELECT 4, (SELECT -count(*) FROM readers r WHERE r.relation = relations.relation),
         'refresh', relation, NULL, format('REFRESH MATERIALIZED VIEW %s;', relation)
  FROM relations WHERE is_stale AND relkind = 'm' AND relispopulated
  UNION
  SELECT 5, 0, 'review', NULL, NULL, format('-- Check that the rows still satisfy %s.',
    pg_describe_object(classid, objid, 0))
  FROM reached JOIN pg_constraint c ON (classid, objid) = (c.tableoid, c.oid)
  WHERE is_stale AND contype = 'c'
  UNION
  SELECT 5, 0, 'review', relation, NULL,
    format('-- Check that no row of %s changes partition.', relation)
  FROM relations WHERE is_stale AND relkind = 'p' AND column_number = 0
)
SELECT action, relation, own.oid AS id, own.relname AS name, own.relkind AS kind,
       own.relowner AS owner, parent,
       -- A line break in a name must not end a comment.
       CASE WHEN note IS NULL THEN statement
         ELSE regexp_replace(note, '[[:cntrl:]]', ' ', 'g') END AS statement
FROM work
LEFT JOIN pg_class own ON own.oid = work.relation
CROSS JOIN LATERAL (
  SELECT CASE WHEN starts_with(statement, '--') THEN statement
    WHEN own.relpersistence = 't' THEN '-- In the session that has this table: ' || statement END
) AS notes (note)
ORDER BY stage, place, parent, relation, statement
    ) AS affected;

    -- Whoever finds a deadlock dies of it, and each looks once, deadlock_timeout into its wait.
    -- So we must stop waiting before anyone looks, and that includes those who wait already.
    SELECT least(clock_timestamp(), min(waitstart) FILTER (
             WHERE waitstart > clock_timestamp() - 1.1 * deadlock_check)) + turn,
           array_agg(DISTINCT virtualtransaction)
    INTO deadline, older_transactions FROM pg_locks;

    FOR item IN SELECT * FROM jsonb_to_recordset(work)
      AS (action text, id oid, name name, kind "char", owner oid, parent oid)
      WHERE action IN ('rebuild', 'reload') OR action = 'lock' AND pg_has_role(owner, 'USAGE')
    LOOP
      wanted := item.parent;
      spare_ms := floor(1000 * extract(epoch FROM deadline - clock_timestamp()));
      PERFORM set_config('lock_timeout', greatest(spare_ms, 1)::text, true);
      BEGIN
        IF item.action = 'lock' AND item.kind IN ('r', 'p') THEN
          EXECUTE format('LOCK TABLE ONLY %s %s', wanted, CASE WHEN spare_ms < 1 THEN 'NOWAIT' END);
        ELSE
          -- A rename evicts, and it locks the kinds of relation that LOCK does not take.
          EXECUTE format('ALTER TABLE %s RENAME TO rankstats_%s', item.id::regclass, item.id);
          EXECUTE format('ALTER TABLE %s RENAME TO %I', item.id::regclass, item.name);
        END IF;
      EXCEPTION WHEN syntax_error_or_access_rule_violation OR feature_not_supported THEN
        refusals := refusals || jsonb_build_object(item.id, SQLERRM);
      END;
    END LOOP;
    PERFORM set_config('lock_timeout', ceil(1000 * extract(epoch FROM turn))::text, true);
    EXIT;
  EXCEPTION WHEN lock_not_available OR deadlock_detected THEN
    PERFORM pg_stat_clear_snapshot();
  END;

  SELECT array_agg(virtualtransaction), format('%s is in use by %s',
    coalesce(wanted::text, 'a table'), coalesce(string_agg(DISTINCT CASE
      WHEN pid IS NULL THEN 'a prepared transaction'
      ELSE format('process %s (%s)', pid,
                  concat_ws(', ', coalesce(usename, 'autovacuum'), nullif(application_name, '')))
    END, ', '), 'other transactions'))
  INTO holders, obstacle
  FROM pg_locks LEFT JOIN pg_stat_activity USING (pid)
  WHERE relation = wanted AND granted AND virtualtransaction = ANY (older_transactions)
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database());
  -- A notice would not get out of an extension's script.
  RAISE WARNING 'waiting to upgrade: %', obstacle USING ERRCODE = '55P03';

  -- Asking again while they are there would only hold others up again.
  LOOP
    IF clock_timestamp() >= giving_up THEN
      RAISE 'nothing was changed, because %', obstacle USING ERRCODE = '55P03',
        HINT = 'Try again when that has ended, or set lock_timeout to keep trying for longer.';
    END IF;
    PERFORM pg_sleep_for(turn);
    EXIT WHEN NOT EXISTS (
      SELECT FROM pg_locks WHERE relation = wanted AND virtualtransaction = ANY (holders));
  END LOOP;
END LOOP;

  FOR item IN
    SELECT *, id::regclass AS relation, refusals ->> id::text AS refusal
    FROM jsonb_to_recordset(work) AS (action text, id oid, statement text) WHERE action <> 'lock'
  LOOP
    IF item.action IN ('rebuild', 'reload') AND item.refusal IS NOT NULL THEN
      old_code_is_cached := true;
      RAISE WARNING 'could not % %: %', item.action, item.relation, item.refusal
        USING DETAIL = 'Connections that are open now may not use it until they reconnect.';
    ELSIF item.action = 'rebuild' AND NOT is_deferred THEN
      BEGIN
        EXECUTE format('REINDEX INDEX %s', item.relation);
        RAISE NOTICE 'Rebuilt index %', item.relation;
        CONTINUE;
      EXCEPTION WHEN syntax_error_or_access_rule_violation OR feature_not_supported THEN
        RAISE WARNING 'could not rebuild %: %', item.relation, SQLERRM;
      END;
    END IF;
    IF item.statement IS NOT NULL THEN
      remaining := remaining || item.statement;
    END IF;
  END LOOP;

  -- Domains' checks are cached too, and a change to any constraint evicts them all.
  IF EXISTS (SELECT FROM pg_constraint WHERE contypid <> 0 AND oid >= 16384) THEN
    CREATE DOMAIN rankstats._eviction AS integer CHECK (true);
    DROP DOMAIN rankstats._eviction;
  END IF;

  IF remaining IS NOT NULL THEN
    RAISE WARNING 'Stored results are stale until you run these, in order, as their owners:'
      USING DETAIL = array_to_string(remaining, chr(10));
  END IF;
END;

IF installed BETWEEN 1 AND 1 THEN
-- Version 2 adds overloads, but a stored query keeps the function and the cast that it was made with.
FOR item IN
  SELECT DISTINCT r.ev_class::regclass AS relation, p.proname
  FROM pg_proc p
  JOIN pg_depend d ON (d.refclassid, d.refobjid) = (p.tableoid, p.oid)
  JOIN pg_rewrite r ON (r.tableoid, r.oid) = (d.classid, d.objid)
  WHERE p.pronamespace = 'rankstats'::regnamespace AND r.ev_action::text ~ CASE p.proname
    WHEN 'midrank' THEN format(':winfnoid %s [^{]*[{]FUNCEXPR :funcid (%s|%s) ', p.oid,
      'float8(bigint)'::regprocedure::oid, 'float8(numeric)'::regprocedure::oid)
    WHEN 'hot_score' THEN format(':funcid %s ', 'timestamptz(date)'::regprocedure::oid)
  END
  ORDER BY 1, 2
LOOP
  RAISE WARNING 'view % calls % through a cast that version 2 does not need',
    item.relation, item.proname
    USING HINT = 'Create the view again from your own source, which has no cast.';
END LOOP;
END IF;
END IF;

-- An index that this role may not touch still calls the old internals, in open connections.
IF old_code_is_cached THEN
  FOR item IN SELECT unnest(old_code) AS statement LOOP
    EXECUTE item.statement;
  END LOOP;
END IF;
FOR item IN SELECT category, string_agg(quoted, ', ') AS listed FROM (
SELECT 'pg_proc'::regclass AS classid, oid AS objid, 'ROUTINE' AS category, proname AS name,
       proowner AS owner, format('rankstats.%I(%s)', proname, oidvectortypes(proargtypes)) AS quoted,
       format('rankstats.%s(%s)', proname, oidvectortypes(proargtypes)) AS signature
FROM pg_proc WHERE pronamespace = to_regnamespace('rankstats')
UNION ALL
SELECT 'pg_type'::regclass, oid, 'TYPE', typname,
       typowner, format('rankstats.%I', typname), format('rankstats.%s', typname)
FROM pg_type WHERE typnamespace = to_regnamespace('rankstats') AND typcategory <> 'A'
) AS contents
  WHERE name ~ '^_v[0-9]+_'
    AND NOT (old_code_is_cached AND name IN (SELECT old_prefix || unnest(stand_ins)))
  GROUP BY category ORDER BY category
LOOP
  EXECUTE format('DROP %s %s', item.category, item.listed);
END LOOP;

-- Explicit grants, because default privileges may withhold them. What was revoked stays revoked.
FOR item IN SELECT * FROM (
SELECT 'pg_proc'::regclass AS classid, oid AS objid, 'ROUTINE' AS category, proname AS name,
       proowner AS owner, format('rankstats.%I(%s)', proname, oidvectortypes(proargtypes)) AS quoted,
       format('rankstats.%s(%s)', proname, oidvectortypes(proargtypes)) AS signature
FROM pg_proc WHERE pronamespace = to_regnamespace('rankstats')
UNION ALL
SELECT 'pg_type'::regclass, oid, 'TYPE', typname,
       typowner, format('rankstats.%I', typname), format('rankstats.%s', typname)
FROM pg_type WHERE typnamespace = to_regnamespace('rankstats') AND typcategory <> 'A'
) AS contents WHERE objid <> ALL (earlier_objects) LOOP
  EXECUTE format('GRANT ALL ON %s %s TO PUBLIC', item.category, item.quoted);
  -- Or an upgrade by a superuser would lock the owner out of the next one.
  IF item.owner <> state.owner::oid THEN
    EXECUTE format('ALTER %s %s OWNER TO %s', item.category, item.quoted, state.owner);
  END IF;
END LOOP;
END upgrade;

PERFORM set_config('array_nulls', caller_array_nulls, true), set_config('jit', caller_jit, true);
PERFORM set_config('lock_timeout', caller_lock_timeout, true);
PERFORM set_config('search_path', caller_path, true);
END
$migration$;
