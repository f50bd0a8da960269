-- rankstats, SQL edition: installs schema version 3, or upgrades to it.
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
    WHEN version IS NULL THEN 'schema rankstats_sql exists, and rankstats did not create it'
    WHEN is_untrusted THEN format(
      'schema rankstats_sql is owned by role %s, and the SQL edition must be owned by a superuser', owner)
  END AS problem,
  CASE
    WHEN version IS NULL
      THEN 'Rename that schema. It is adopted only if it is empty and you are its owner.'
    WHEN is_untrusted THEN
      'That role can replace the functions. If you trust it not to have, run as a superuser: '
      'ALTER SCHEMA rankstats_sql OWNER TO CURRENT_USER;'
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
    False AND NOT r.rolsuper AS is_untrusted,
    e.extversion AS extension_version,
    EXISTS (
      SELECT FROM pg_depend
      WHERE (classid, objid, refobjid, deptype) = ('pg_proc'::regclass, p.oid, e.oid, 'e')
    ) AS is_extension
  FROM (SELECT) AS always
  LEFT JOIN pg_namespace n ON n.nspname = 'rankstats_sql'
  LEFT JOIN pg_roles r ON r.oid = n.nspowner
  LEFT JOIN pg_proc p ON (p.pronamespace, p.proname, p.pronargs) = (n.oid, '_schema_version', 0)
  LEFT JOIN pg_extension e ON e.extname = 'rankstats_sql'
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
    WHERE (pronamespace, proname) = (to_regnamespace('rankstats_sql'), '_erfc')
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
  RAISE 'rankstats_sql is already installed, and not as an extension'
    USING ERRCODE = '55000', HINT = 'Keep to that route: upgrade with `rankstats install`.';
END IF;
EXIT upgrade WHEN installed >= 3;
IF state.extension_version <> '0.3.0' THEN
  RAISE 'rankstats_sql is installed as an extension, and a restore would undo a plain migration'
    USING ERRCODE = '55000', HINT = 'Run ALTER EXTENSION rankstats_sql UPDATE.';
END IF;

IF NOT pg_has_role(state.owner::oid, 'USAGE') THEN
  RAISE 'schema rankstats_sql is owned by role %, so only that role can upgrade it', state.owner
    USING ERRCODE = '42501';
END IF;

IF installed = 0 THEN
  IF state.owner IS NULL THEN
    CREATE SCHEMA rankstats_sql;
  ELSIF state.extension_version IS NOT NULL THEN
    ALTER EXTENSION rankstats_sql ADD SCHEMA rankstats_sql;
  END IF;
  COMMENT ON SCHEMA rankstats_sql IS 'Statistically sound ranking and scoring (SQL edition).';
  GRANT USAGE ON SCHEMA rankstats_sql TO PUBLIC;
END IF;

earlier_objects := ARRAY(SELECT objid FROM (
SELECT 'pg_proc'::regclass AS classid, oid AS objid, 'ROUTINE' AS category, proname AS name,
       proowner AS owner, format('rankstats_sql.%I(%s)', proname, oidvectortypes(proargtypes)) AS quoted,
       format('rankstats_sql.%s(%s)', proname, oidvectortypes(proargtypes)) AS signature
FROM pg_proc WHERE pronamespace = to_regnamespace('rankstats_sql')
UNION ALL
SELECT 'pg_type'::regclass, oid, 'TYPE', typname,
       typowner, format('rankstats_sql.%I', typname), format('rankstats_sql.%s', typname)
FROM pg_type WHERE typnamespace = to_regnamespace('rankstats_sql') AND typcategory <> 'A'
) AS contents);

IF installed = 1 THEN
  arrivals := ARRAY['rankstats_sql.average_lower(double precision, double precision, double precision, double precision, double precision, double precision, integer)',
    'rankstats_sql.beta_cdf(double precision, double precision, double precision)',
    'rankstats_sql.beta_posterior(double precision, double precision, double precision, double precision, double precision, integer)',
    'rankstats_sql.beta_ppf(double precision, double precision, double precision)',
    'rankstats_sql.beta_prior(rankstats_sql.trial_counts)',
    'rankstats_sql.beta_shape',
    'rankstats_sql.binom_cdf(double precision, double precision, double precision)',
    'rankstats_sql.binom_logcdf(double precision, double precision, double precision)',
    'rankstats_sql.binom_logsf(double precision, double precision, double precision)',
    'rankstats_sql.binom_ppf(double precision, double precision, double precision)',
    'rankstats_sql.binom_sf(double precision, double precision, double precision)',
    'rankstats_sql.binom_test(double precision, double precision, double precision, text)',
    'rankstats_sql.bradley_terry(anycompatiblearray, anycompatiblearray, double precision[], double precision)',
    'rankstats_sql.compare_rates(double precision, double precision, double precision, double precision, double precision, double precision)',
    'rankstats_sql.cronbach_alpha(anycompatiblearray, anyarray, double precision[])',
    'rankstats_sql.elo_expected(double precision, double precision)',
    'rankstats_sql.elo_ratings',
    'rankstats_sql.elo_update(double precision, double precision, double precision, double precision)',
    'rankstats_sql.event_counts',
    'rankstats_sql.gamma_posterior(double precision, double precision, double precision, double precision, double precision, integer)',
    'rankstats_sql.gamma_prior(rankstats_sql.event_counts)',
    'rankstats_sql.gamma_shape',
    'rankstats_sql.glicko2_update(double precision, double precision, double precision, double precision[], double precision[], double precision[], double precision, double precision)',
    'rankstats_sql.glicko_rating',
    'rankstats_sql.group_summary',
    'rankstats_sql.hot_score(double precision, double precision, date, interval)',
    'rankstats_sql.mean_estimate',
    'rankstats_sql.midrank(bigint)',
    'rankstats_sql.midrank(date)',
    'rankstats_sql.midrank(interval)',
    'rankstats_sql.midrank(numeric)',
    'rankstats_sql.midrank(time without time zone)',
    'rankstats_sql.midrank(timestamp with time zone)',
    'rankstats_sql.midrank(timestamp without time zone)',
    'rankstats_sql.norm_logcdf(double precision, double precision, double precision)',
    'rankstats_sql.norm_logsf(double precision, double precision, double precision)',
    'rankstats_sql.normal_fit',
    'rankstats_sql.normal_posterior(double precision, double precision, double precision, double precision, double precision, double precision, integer)',
    'rankstats_sql.normal_prior(rankstats_sql.group_summary)',
    'rankstats_sql.openskill_update(anycompatiblearray, anyarray, double precision[], double precision[], double precision[], double precision, double precision)',
    'rankstats_sql.p_adjust(anycompatiblearray, double precision[], text)',
    'rankstats_sql.poisson_interval(double precision, double precision, double precision, integer)',
    'rankstats_sql.prob_best(anycompatiblearray, double precision[], double precision[], double precision, double precision)',
    'rankstats_sql.prob_better(double precision, double precision, double precision, double precision, double precision, double precision)',
    'rankstats_sql.rank_averages(anycompatiblearray, double precision[], double precision, boolean)',
    'rankstats_sql.rank_averages(anycompatiblearray, double precision[], double precision[], double precision[], double precision, boolean)',
    'rankstats_sql.rank_estimates(anycompatiblearray, double precision[], double precision[], double precision, boolean)',
    'rankstats_sql.rank_events(anycompatiblearray, double precision[], double precision[], double precision, boolean)',
    'rankstats_sql.rank_intervals(anycompatiblearray, double precision[], double precision[], double precision, boolean)',
    'rankstats_sql.rank_posterior(double precision, double precision, double precision, double precision)',
    'rankstats_sql.rank_rates(anycompatiblearray, double precision[], double precision[], double precision, boolean)',
    'rankstats_sql.rate_difference',
    'rankstats_sql.rate_estimate',
    'rankstats_sql.reliability',
    'rankstats_sql.score_rows(anycompatiblearray, double precision[], double precision, double precision, text)',
    'rankstats_sql.trend(date, interval)',
    'rankstats_sql.trend(date, interval, double precision)',
    'rankstats_sql.trend(timestamp with time zone, interval)',
    'rankstats_sql.trend(timestamp with time zone, interval, double precision)',
    'rankstats_sql.trend(timestamp without time zone, interval)',
    'rankstats_sql.trend(timestamp without time zone, interval, double precision)',
    'rankstats_sql.trend_add(double precision, date, interval, double precision)',
    'rankstats_sql.trend_add(double precision, timestamp with time zone, interval, double precision)',
    'rankstats_sql.trend_add(double precision, timestamp without time zone, interval, double precision)',
    'rankstats_sql.trend_count(double precision, date, interval)',
    'rankstats_sql.trend_count(double precision, timestamp with time zone, interval)',
    'rankstats_sql.trend_count(double precision, timestamp without time zone, interval)',
    'rankstats_sql.trial_counts',
    'rankstats_sql.true_score(double precision, double precision, double precision, double precision, text, double precision)']::pg_catalog.text[];
  evicted := ARRAY['tscore',
    'bayesian_average',
    'hot_score',
    'wilson_lower',
    'wilson_upper',
    'rank_to_score']::pg_catalog.text[];
  set_aside := ARRAY['rankstats_sql._check_levels(text, text, double precision)',
    'rankstats_sql._check_rating(double precision, double precision, double precision)',
    'rankstats_sql._check_scoring(text, double precision, double precision, text)',
    'rankstats_sql._check_size(text, text, double precision)',
    'rankstats_sql._checked_average(double precision, double precision, double precision, double precision)',
    'rankstats_sql._checked_bound(boolean, double precision, double precision, double precision, double precision)',
    'rankstats_sql._extreme_quotient(double precision, double precision)',
    'rankstats_sql._fail(text, text, text)',
    'rankstats_sql._fold_option(text)',
    'rankstats_sql._is_countable(double precision[], double precision, integer)',
    'rankstats_sql._is_flat(double precision[])',
    'rankstats_sql._log1p(double precision)',
    'rankstats_sql._log_binomial_term(double precision, double precision, double precision, double precision)',
    'rankstats_sql._log_pmf_at_edge(double precision, double precision, double precision)',
    'rankstats_sql._lower_bound(double precision, double precision, double precision)',
    'rankstats_sql._lower_score(double precision, double precision, text)',
    'rankstats_sql._match_option(text, text, text, text[])',
    'rankstats_sql._midrank_final(double precision[])',
    'rankstats_sql._midrank_next(double precision, double precision, double precision, double precision)',
    'rankstats_sql._midrank_step(double precision[], double precision)',
    'rankstats_sql._need_scipy(text, text)',
    'rankstats_sql._normal_quantile(double precision)',
    'rankstats_sql._over(double precision, double precision)',
    'rankstats_sql._product_error(double precision, double precision)',
    'rankstats_sql._rating_counts_step(double precision[], double precision, integer)',
    'rankstats_sql._reject(text, text, double precision, text, text)',
    'rankstats_sql._reject_counts(text, text, double precision, double precision, double precision)',
    'rankstats_sql._reject_hot_score(double precision, double precision, double precision, double precision)',
    'rankstats_sql._reject_level(text, double precision, double precision)',
    'rankstats_sql._reject_midrank(double precision, double precision)',
    'rankstats_sql._reject_not_finite(text, text, double precision)',
    'rankstats_sql._reject_range(text, text, double precision, double precision, double precision)',
    'rankstats_sql._reject_rank(text, double precision, double precision)',
    'rankstats_sql._reject_tscore(double precision, double precision, double precision)',
    'rankstats_sql._show(double precision)',
    'rankstats_sql._small_product(double precision, double precision)',
    'rankstats_sql._standardize(text, double precision, double precision, double precision)',
    'rankstats_sql._stirling_recurrence(double precision)',
    'rankstats_sql._times(double precision, double precision)',
    'rankstats_sql._upper_bound(double precision, double precision, double precision)',
    'rankstats_sql._weighted_density(double precision, double precision, double precision)']::pg_catalog.text[];
  stand_ins := ARRAY['_fail',
    '_show',
    '_checked_average',
    '_checked_bound',
    '_extreme_quotient',
    '_lower_bound',
    '_normal_quantile',
    '_over',
    '_reject',
    '_reject_counts',
    '_reject_hot_score',
    '_reject_level',
    '_reject_not_finite',
    '_reject_range',
    '_reject_tscore',
    '_small_product',
    '_times',
    '_upper_bound']::pg_catalog.text[];
END IF;
IF installed = 2 THEN
  arrivals := ARRAY['rankstats_sql.compare_rates(double precision, double precision, double precision, double precision, double precision, double precision)',
    'rankstats_sql.elo_expected(double precision, double precision)',
    'rankstats_sql.elo_ratings',
    'rankstats_sql.elo_update(double precision, double precision, double precision, double precision)',
    'rankstats_sql.glicko2_update(double precision, double precision, double precision, double precision[], double precision[], double precision[], double precision, double precision)',
    'rankstats_sql.glicko_rating',
    'rankstats_sql.openskill_update(anycompatiblearray, anyarray, double precision[], double precision[], double precision[], double precision, double precision)',
    'rankstats_sql.rank_averages(anycompatiblearray, double precision[], double precision, boolean)',
    'rankstats_sql.rank_averages(anycompatiblearray, double precision[], double precision[], double precision[], double precision, boolean)',
    'rankstats_sql.rank_estimates(anycompatiblearray, double precision[], double precision[], double precision, boolean)',
    'rankstats_sql.rank_events(anycompatiblearray, double precision[], double precision[], double precision, boolean)',
    'rankstats_sql.rank_rates(anycompatiblearray, double precision[], double precision[], double precision, boolean)',
    'rankstats_sql.rate_difference',
    'rankstats_sql.trend(date, interval)',
    'rankstats_sql.trend(date, interval, double precision)',
    'rankstats_sql.trend(timestamp with time zone, interval)',
    'rankstats_sql.trend(timestamp with time zone, interval, double precision)',
    'rankstats_sql.trend(timestamp without time zone, interval)',
    'rankstats_sql.trend(timestamp without time zone, interval, double precision)',
    'rankstats_sql.trend_add(double precision, date, interval, double precision)',
    'rankstats_sql.trend_add(double precision, timestamp with time zone, interval, double precision)',
    'rankstats_sql.trend_add(double precision, timestamp without time zone, interval, double precision)',
    'rankstats_sql.trend_count(double precision, date, interval)',
    'rankstats_sql.trend_count(double precision, timestamp with time zone, interval)',
    'rankstats_sql.trend_count(double precision, timestamp without time zone, interval)']::pg_catalog.text[];
  evicted := ARRAY['average_lower',
    'bayesian_average',
    'hot_score',
    'rank_to_score',
    'tscore',
    'wilson_lower',
    'wilson_upper']::pg_catalog.text[];
  set_aside := ARRAY['rankstats_sql._average_lower(double precision, double precision, double precision, double precision, double precision, double precision, integer)',
    'rankstats_sql._bayesian_average(double precision, double precision, double precision, double precision)',
    'rankstats_sql._check_first_players(text, double precision)',
    'rankstats_sql._cholesky(double precision[], integer)',
    'rankstats_sql._faint_lower_bound(double precision, double precision, double precision)',
    'rankstats_sql._faint_upper_bound(double precision, double precision, double precision)',
    'rankstats_sql._forward_solve(double precision[], double precision[], integer)',
    'rankstats_sql._hot_score(double precision, double precision, date, interval)',
    'rankstats_sql._hot_score(double precision, double precision, timestamp with time zone, interval)',
    'rankstats_sql._hot_score(double precision, double precision, timestamp without time zone, interval)',
    'rankstats_sql._inverse_diagonal(double precision[], integer)',
    'rankstats_sql._irregular_score(double precision, double precision, text)',
    'rankstats_sql._lower_at_level(double precision, double precision, double precision, integer)',
    'rankstats_sql._mode_score(double precision, double precision)',
    'rankstats_sql._normal_quantile(double precision)',
    'rankstats_sql._numbered_strengths(double precision[], double precision[], double precision[], double precision[], integer, double precision)',
    'rankstats_sql._numbered_strengths_model(double precision[], double precision[], double precision[], double precision[], integer, double precision)',
    'rankstats_sql._rank_to_score(double precision, double precision, double precision, double precision, text)',
    'rankstats_sql._reject_result(text, text, double precision)',
    'rankstats_sql._reject_self_play(text, text)',
    'rankstats_sql._rescaled_mean(double precision, double precision, double precision, double precision)',
    'rankstats_sql._solve(double precision[], double precision[])',
    'rankstats_sql._tabled_z(double precision, integer)',
    'rankstats_sql._tscore(double precision, double precision, double precision)',
    'rankstats_sql._upper_at_level(double precision, double precision, double precision, integer)',
    'rankstats_sql._upper_quantile(double precision)',
    'rankstats_sql._wilson_lower(double precision, double precision, double precision, integer)',
    'rankstats_sql._wilson_upper(double precision, double precision, double precision, integer)']::pg_catalog.text[];
  stand_ins := ARRAY['_check_range',
    '_erfc_by_series',
    '_expm1',
    '_extreme_quotient',
    '_faint_lower_bound',
    '_faint_upper_bound',
    '_far_tail_size',
    '_irregular_score',
    '_log_binomial_term',
    '_log_complement',
    '_log_gamma_rise',
    '_log_odds_quantile',
    '_log_tail',
    '_log_tail_by_fraction',
    '_log_tail_by_series',
    '_lower_at_level',
    '_matching_option',
    '_mean_score',
    '_median_score',
    '_mode_score',
    '_normal_quantile',
    '_refined_mode',
    '_reject',
    '_reject_column_sd',
    '_reject_confidence',
    '_reject_range',
    '_reject_rank',
    '_reject_sides',
    '_reject_spread',
    '_reject_top_of_scale',
    '_rescaled_mean',
    '_scaled_erfc',
    '_settle_successes',
    '_shifted_stirling_error',
    '_small_product',
    '_upper_at_level',
    '_upper_quantile',
    '_tabled_z',
    '_format_number',
    '_erfc',
    '_average_lower',
    '_bayesian_average',
    '_hot_score',
    '_rank_to_score',
    '_tscore',
    '_wilson_lower',
    '_wilson_upper']::pg_catalog.text[];
END IF;

-- The stand-ins as they are now, but calling one another by the names that they are set aside as.
old_code := ARRAY(
  SELECT regexp_replace(pg_get_functiondef(oid),
    format('[[:<:]](%s)[[:>:]]', array_to_string(stand_ins, '|')), old_prefix || chr(92) || '1', 'g')
  FROM pg_proc WHERE pronamespace = 'rankstats_sql'::regnamespace AND proname = ANY (stand_ins)
  ORDER BY array_position(stand_ins, proname::text));



-- Their dependents move over as they are replaced. Routines first, as their signatures name types.
FOR item IN SELECT * FROM (
SELECT 'pg_proc'::regclass AS classid, oid AS objid, 'ROUTINE' AS category, proname AS name,
       proowner AS owner, format('rankstats_sql.%I(%s)', proname, oidvectortypes(proargtypes)) AS quoted,
       format('rankstats_sql.%s(%s)', proname, oidvectortypes(proargtypes)) AS signature
FROM pg_proc WHERE pronamespace = to_regnamespace('rankstats_sql')
UNION ALL
SELECT 'pg_type'::regclass, oid, 'TYPE', typname,
       typowner, format('rankstats_sql.%I', typname), format('rankstats_sql.%s', typname)
FROM pg_type WHERE typnamespace = to_regnamespace('rankstats_sql') AND typcategory <> 'A'
) AS contents WHERE signature = ANY (set_aside) ORDER BY category LOOP
  EXECUTE format('ALTER %s %s RENAME TO %I', item.category, item.quoted, old_prefix || item.name);
END LOOP;

FOR item IN SELECT quoted FROM (
SELECT 'pg_proc'::regclass AS classid, oid AS objid, 'ROUTINE' AS category, proname AS name,
       proowner AS owner, format('rankstats_sql.%I(%s)', proname, oidvectortypes(proargtypes)) AS quoted,
       format('rankstats_sql.%s(%s)', proname, oidvectortypes(proargtypes)) AS signature
FROM pg_proc WHERE pronamespace = to_regnamespace('rankstats_sql')
UNION ALL
SELECT 'pg_type'::regclass, oid, 'TYPE', typname,
       typowner, format('rankstats_sql.%I', typname), format('rankstats_sql.%s', typname)
FROM pg_type WHERE typnamespace = to_regnamespace('rankstats_sql') AND typcategory <> 'A'
) AS contents WHERE signature = ANY (arrivals) LOOP
  RAISE 'version 3 adds %, and you have an object of that name', item.quoted
    USING ERRCODE = '42710', HINT = 'Rename yours, or move it to another schema.';
END LOOP;

-- Definitions

IF to_regtype('rankstats_sql.beta_shape') IS NULL THEN
CREATE TYPE rankstats_sql.beta_shape AS ("alpha" double precision, "beta" double precision);
END IF;
COMMENT ON TYPE rankstats_sql.beta_shape IS 'The parameters of a beta distribution.';

IF to_regtype('rankstats_sql.elo_ratings') IS NULL THEN
CREATE TYPE rankstats_sql.elo_ratings AS ("first" double precision, "second" double precision);
END IF;
COMMENT ON TYPE rankstats_sql.elo_ratings IS 'Both players'' ratings after a game.';

IF to_regtype('rankstats_sql.event_counts') IS NULL THEN
CREATE TYPE rankstats_sql.event_counts AS ("events" double precision, "exposure" double precision);
END IF;
COMMENT ON TYPE rankstats_sql.event_counts IS 'One row of input to gamma_prior.';

IF to_regtype('rankstats_sql.gamma_shape') IS NULL THEN
CREATE TYPE rankstats_sql.gamma_shape AS ("shape" double precision, "rate" double precision);
END IF;
COMMENT ON TYPE rankstats_sql.gamma_shape IS 'The parameters of a gamma distribution.';

IF to_regtype('rankstats_sql.glicko_rating') IS NULL THEN
CREATE TYPE rankstats_sql.glicko_rating AS ("rating" double precision, "deviation" double precision, "volatility" double precision);
END IF;
COMMENT ON TYPE rankstats_sql.glicko_rating IS 'A player''s Glicko-2 rating, with its uncertainty and how fast that grows.';

IF to_regtype('rankstats_sql.group_summary') IS NULL THEN
CREATE TYPE rankstats_sql.group_summary AS ("average" double precision, "sd" double precision, "n" double precision);
END IF;
COMMENT ON TYPE rankstats_sql.group_summary IS 'One row of input to normal_prior.';

IF to_regtype('rankstats_sql.mean_estimate') IS NULL THEN
CREATE TYPE rankstats_sql.mean_estimate AS ("mean" double precision, "sd" double precision, "lower" double precision, "upper" double precision);
END IF;
COMMENT ON TYPE rankstats_sql.mean_estimate IS 'The posterior mean, sd and interval of a group''s mean.';

IF to_regtype('rankstats_sql.normal_fit') IS NULL THEN
CREATE TYPE rankstats_sql.normal_fit AS ("mean" double precision, "between_sd" double precision, "within_sd" double precision, "prior_votes" double precision);
END IF;
COMMENT ON TYPE rankstats_sql.normal_fit IS 'How group means spread, how values spread within a group, and the votes that is worth.';

IF to_regtype('rankstats_sql.rate_difference') IS NULL THEN
CREATE TYPE rankstats_sql.rate_difference AS ("difference" double precision, "lower" double precision, "upper" double precision, "p" double precision);
END IF;
COMMENT ON TYPE rankstats_sql.rate_difference IS 'One rate less another, with an interval and a p-value that hold at every look.';

IF to_regtype('rankstats_sql.rate_estimate') IS NULL THEN
CREATE TYPE rankstats_sql.rate_estimate AS ("mean" double precision, "lower" double precision, "upper" double precision);
END IF;
COMMENT ON TYPE rankstats_sql.rate_estimate IS 'The posterior mean and credible interval of a rate.';

IF to_regtype('rankstats_sql.rate_interval') IS NULL THEN
CREATE TYPE rankstats_sql.rate_interval AS ("lower" double precision, "upper" double precision);
END IF;
COMMENT ON TYPE rankstats_sql.rate_interval IS 'A confidence interval for a rate.';

IF to_regtype('rankstats_sql.reliability') IS NULL THEN
CREATE TYPE rankstats_sql.reliability AS ("alpha" double precision, "sem" double precision, "people" bigint, "items" bigint, "dropped" bigint);
END IF;
COMMENT ON TYPE rankstats_sql.reliability IS 'Cronbach''s alpha, the standard error of a total, and the answers that they rest on.';

IF to_regtype('rankstats_sql.trial_counts') IS NULL THEN
CREATE TYPE rankstats_sql.trial_counts AS ("successes" double precision, "trials" double precision);
END IF;
COMMENT ON TYPE rankstats_sql.trial_counts IS 'One row of input to beta_prior.';

IF to_regtype('rankstats_sql.true_score_estimate') IS NULL THEN
CREATE TYPE rankstats_sql.true_score_estimate AS ("observed" double precision, "mean" double precision, "sd" double precision, "lower" double precision, "upper" double precision);
END IF;
COMMENT ON TYPE rankstats_sql.true_score_estimate IS 'An observed score, and the posterior mean, sd and interval of the true score.';

CREATE OR REPLACE FUNCTION rankstats_sql._alpha_of("items_" double precision, "item_variances_" double precision, "total_variance_" double precision, "total_size_" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
BEGIN
  IF ((items_ OPERATOR(pg_catalog.<) '2.0'::float) OR ((pg_catalog.sqrt(total_variance_) OPERATOR(pg_catalog./) '5e-10'::float) OPERATOR(pg_catalog.<=) pg_catalog.abs(('0.0001'::float OPERATOR(pg_catalog.*) pg_catalog.float8larger('1e-150'::float, total_size_))))) THEN
    RETURN NULL;
  END IF;
  RETURN pg_catalog.float8smaller('1.0'::float, ((items_ OPERATOR(pg_catalog./) (items_ OPERATOR(pg_catalog.-) '1.0'::float)) OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.-) (CASE WHEN ((('1e-150'::float OPERATOR(pg_catalog.<) pg_catalog.abs(item_variances_)) AND (pg_catalog.abs(item_variances_) OPERATOR(pg_catalog.<) '1e+150'::float)) AND (('1e-150'::float OPERATOR(pg_catalog.<) total_variance_) AND (total_variance_ OPERATOR(pg_catalog.<) '1e+150'::float))) THEN (item_variances_ OPERATOR(pg_catalog./) total_variance_) ELSE rankstats_sql._extreme_quotient(item_variances_, total_variance_) END))));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._alpha_of(double precision, double precision, double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._averaged_moments("sample_family_" integer, "sample_values_" double precision[], "sample_sizes_" double precision[], "levels_strengths_" double precision[], "levels_log_weights_" double precision[], "levels_modes_" double precision[], "levels_sds_" double precision[])
RETURNS record
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  size_ integer;
  middle_ integer;
  strength_ float;
  location_ float;
  population_at_ float;
  population_at__2 float;
  items_ float[];
  i_ integer;
  size__2 float;
  mass_ float;
  firsts_ float[];
  seconds_ float[];
  i__2 integer;
  strength__2 float;
  step_ float;
  own_ float[];
  wider_ float[];
  items__2 float[];
  i__3 integer;
  offset_ float;
  highest_ float;
  i__4 integer;
  location__2 float;
  population_at__3 float;
  population_at__4 float;
  population_at__5 float;
  kernels_ float[];
  total_ float;
  item_ float;
  log_jeffreys_ float;
  chances_ float[];
  x_ float;
  weight_ float;
  member_ float;
  items__3 float[];
  i__5 integer;
  size__3 float;
  origin_ float;
  size__4 float;
  origin__2 float;
  chance_ float;
  items__4 float[];
  i__6 integer;
  size__5 float;
  origin__3 float;
  shift_ float;
  value_ float;
  size__6 float;
  size__7 float;
  origin__4 float;
  shift__2 float;
  value__2 float;
  size__8 float;
  chance__2 float;
  items__5 float[];
  item__2 float;
  items__6 float[];
  i__7 integer;
  items__7 float[];
  i__8 integer;
BEGIN
  size_ := pg_catalog.cardinality(sample_sizes_);
  middle_ := pg_catalog.floor(pg_catalog.cardinality(levels_modes_)::float / 2::float)::integer;
  strength_ := (levels_strengths_)[middle_ + 1];
  location_ := (levels_modes_)[middle_ + 1];
  IF (sample_family_ = 0) THEN
    population_at_ := strength_;
    population_at__2 := (CASE WHEN (location_ > '0.0'::float) THEN ('1.0'::float / ('1.0'::float + (CASE WHEN ((- location_) > '-745.13'::float) THEN pg_catalog.exp((- location_)) ELSE '0.0'::float END))) ELSE ((CASE WHEN (location_ > '-745.13'::float) THEN pg_catalog.exp(location_) ELSE '0.0'::float END) / ('1.0'::float + (CASE WHEN (location_ > '-745.13'::float) THEN pg_catalog.exp(location_) ELSE '0.0'::float END))) END);
  ELSE
    population_at_ := strength_;
    population_at__2 := (CASE WHEN (sample_family_ = 1) THEN (CASE WHEN (location_ > '-745.13'::float) THEN pg_catalog.exp(location_) ELSE '0.0'::float END) ELSE location_ END);
  END IF;
  items_ := '{}'::float[];
  FOR i_ IN 0 .. (size_ - 1) LOOP
    size__2 := (sample_sizes_)[i_ + 1];
    items_ := pg_catalog.array_append(items_, (((CASE WHEN (sample_family_ = 2) THEN (size__2 * ((sample_values_)[i_ + 1] - '0.0'::float)) ELSE ((sample_values_)[i_ + 1] - (size__2 * '0.0'::float)) END) + (population_at_ * (population_at__2 - '0.0'::float))) / (population_at_ + size__2)));
  END LOOP;
  mass_ := '0.0'::float;
  firsts_ := pg_catalog.array_fill('0.0'::float, ARRAY[size_]);
  seconds_ := pg_catalog.array_fill('0.0'::float, ARRAY[size_]);
  FOR i__2 IN 0 .. (pg_catalog.cardinality(levels_modes_) - 1) LOOP
    strength__2 := (levels_strengths_)[i__2 + 1];
    step_ := pg_catalog.float8smaller((CASE WHEN (sample_family_ = 2) THEN 'Infinity'::float ELSE '0.9'::float END), ('1.5'::float * (levels_sds_)[i__2 + 1]));
    own_ := rankstats_sql._log_normalisers(sample_family_, sample_values_, sample_sizes_, strength__2);
    wider_ := rankstats_sql._log_normalisers(sample_family_, sample_values_, sample_sizes_, ('0.1'::float * strength__2));
    items__2 := '{}'::float[];
    FOR i__3 IN 0 .. (size_ - 1) LOOP
      items__2 := pg_catalog.array_append(items__2, ((own_)[i__3 + 1] - (wider_)[i__3 + 1]));
    END LOOP;
    offset_ := '0.0'::float;
    highest_ := '-Infinity'::float;
    FOR i__4 IN 0 .. (200 - 1) LOOP
      IF (step_ <> '0.0'::float) THEN
        location__2 := ((levels_modes_)[i__2 + 1] + offset_);
        IF (sample_family_ = 0) THEN
          population_at__3 := strength__2;
          population_at__4 := (CASE WHEN (location__2 > '0.0'::float) THEN ('1.0'::float / ('1.0'::float + (CASE WHEN ((- location__2) > '-745.13'::float) THEN pg_catalog.exp((- location__2)) ELSE '0.0'::float END))) ELSE ((CASE WHEN (location__2 > '-745.13'::float) THEN pg_catalog.exp(location__2) ELSE '0.0'::float END) / ('1.0'::float + (CASE WHEN (location__2 > '-745.13'::float) THEN pg_catalog.exp(location__2) ELSE '0.0'::float END))) END);
          population_at__5 := (CASE WHEN ((- location__2) > '0.0'::float) THEN ('1.0'::float / ('1.0'::float + (CASE WHEN ((- (- location__2)) > '-745.13'::float) THEN pg_catalog.exp((- (- location__2))) ELSE '0.0'::float END))) ELSE ((CASE WHEN ((- location__2) > '-745.13'::float) THEN pg_catalog.exp((- location__2)) ELSE '0.0'::float END) / ('1.0'::float + (CASE WHEN ((- location__2) > '-745.13'::float) THEN pg_catalog.exp((- location__2)) ELSE '0.0'::float END))) END);
        ELSE
          population_at__3 := strength__2;
          population_at__4 := (CASE WHEN (sample_family_ = 1) THEN (CASE WHEN (location__2 > '-745.13'::float) THEN pg_catalog.exp(location__2) ELSE '0.0'::float END) ELSE location__2 END);
          population_at__5 := '0.0'::float;
        END IF;
        kernels_ := rankstats_sql._log_kernels(sample_family_, sample_values_, sample_sizes_, population_at__3, population_at__4, population_at__5);
        total_ := '0.0'::float;
        FOREACH item_ IN ARRAY kernels_ LOOP
          total_ := total_ + item_;
        END LOOP;
        log_jeffreys_ := (CASE WHEN (sample_family_ = 2) THEN '0.0'::float ELSE ('0.5'::float * pg_catalog.ln((population_at__4 * (CASE WHEN (sample_family_ = 0) THEN population_at__5 ELSE '1.0'::float END)))) END);
        chances_ := rankstats_sql._outlier_chances(sample_family_, sample_values_, sample_sizes_, population_at__3, population_at__4, population_at__5, kernels_, items__2);
        x_ := pg_catalog.float8smaller('40.0'::float, pg_catalog.float8larger('-40.0'::float, (((total_ + log_jeffreys_) + (levels_log_weights_)[i__2 + 1]) + pg_catalog.ln(pg_catalog.abs(step_)))));
        weight_ := (CASE WHEN (x_ > '-745.13'::float) THEN pg_catalog.exp(x_) ELSE '0.0'::float END);
        member_ := ('0.1'::float * population_at__3);
        mass_ := (mass_ + weight_);
        items__3 := '{}'::float[];
        FOR i__5 IN 0 .. (size_ - 1) LOOP
          size__3 := (sample_sizes_)[i__5 + 1];
          origin_ := (items_)[i__5 + 1];
          size__4 := (sample_sizes_)[i__5 + 1];
          origin__2 := (items_)[i__5 + 1];
          chance_ := (chances_)[i__5 + 1];
          items__3 := pg_catalog.array_append(items__3, ((firsts_)[i__5 + 1] + (weight_ * ((('1.0'::float - chance_) * (((CASE WHEN (sample_family_ = 2) THEN (size__3 * ((sample_values_)[i__5 + 1] - origin_)) ELSE ((sample_values_)[i__5 + 1] - (size__3 * origin_)) END) + (population_at__3 * (population_at__4 - origin_))) / (population_at__3 + size__3))) + (chance_ * (((CASE WHEN (sample_family_ = 2) THEN (size__4 * ((sample_values_)[i__5 + 1] - origin__2)) ELSE ((sample_values_)[i__5 + 1] - (size__4 * origin__2)) END) + (member_ * (population_at__4 - origin__2))) / (member_ + size__4)))))));
        END LOOP;
        firsts_ := items__3;
        items__4 := '{}'::float[];
        FOR i__6 IN 0 .. (size_ - 1) LOOP
          size__5 := (sample_sizes_)[i__6 + 1];
          origin__3 := (items_)[i__6 + 1];
          shift_ := (((CASE WHEN (sample_family_ = 2) THEN (size__5 * ((sample_values_)[i__6 + 1] - origin__3)) ELSE ((sample_values_)[i__6 + 1] - (size__5 * origin__3)) END) + (population_at__3 * (population_at__4 - origin__3))) / (population_at__3 + size__5));
          value_ := (sample_values_)[i__6 + 1];
          size__6 := (sample_sizes_)[i__6 + 1];
          size__7 := (sample_sizes_)[i__6 + 1];
          origin__4 := (items_)[i__6 + 1];
          shift__2 := (((CASE WHEN (sample_family_ = 2) THEN (size__7 * ((sample_values_)[i__6 + 1] - origin__4)) ELSE ((sample_values_)[i__6 + 1] - (size__7 * origin__4)) END) + (member_ * (population_at__4 - origin__4))) / (member_ + size__7));
          value__2 := (sample_values_)[i__6 + 1];
          size__8 := (sample_sizes_)[i__6 + 1];
          chance__2 := (chances_)[i__6 + 1];
          items__4 := pg_catalog.array_append(items__4, ((seconds_)[i__6 + 1] + (weight_ * ((('1.0'::float - chance__2) * ((shift_ * shift_) + (CASE WHEN (sample_family_ = 2) THEN ('1.0'::float / (population_at__3 + size__6)) WHEN (sample_family_ = 1) THEN (((value_ + (population_at__3 * population_at__4)) / (population_at__3 + size__6)) / (population_at__3 + size__6)) ELSE (((((value_ + (population_at__3 * population_at__4)) / (population_at__3 + size__6)) / (population_at__3 + size__6)) * ((size__6 - value_) + (population_at__3 * population_at__5))) / ((population_at__3 + size__6) + '1.0'::float)) END))) + (chance__2 * ((shift__2 * shift__2) + (CASE WHEN (sample_family_ = 2) THEN ('1.0'::float / (member_ + size__8)) WHEN (sample_family_ = 1) THEN (((value__2 + (member_ * population_at__4)) / (member_ + size__8)) / (member_ + size__8)) ELSE (((((value__2 + (member_ * population_at__4)) / (member_ + size__8)) / (member_ + size__8)) * ((size__8 - value__2) + (member_ * population_at__5))) / ((member_ + size__8) + '1.0'::float)) END)))))));
        END LOOP;
        seconds_ := items__4;
        highest_ := pg_catalog.float8larger((total_ + log_jeffreys_), highest_);
        IF ((total_ + log_jeffreys_) < (highest_ + '-3.912023005428146'::float)) THEN
          step_ := (CASE WHEN (step_ > '0.0'::float) THEN (- step_) ELSE '0.0'::float END);
          offset_ := '0.0'::float;
        END IF;
        offset_ := (offset_ + step_);
      END IF;
    END LOOP;
  END LOOP;
  items__5 := '{}'::float[];
  FOREACH item__2 IN ARRAY firsts_ LOOP
    items__5 := pg_catalog.array_append(items__5, (item__2 / mass_));
  END LOOP;
  items__6 := '{}'::float[];
  FOR i__7 IN 0 .. (size_ - 1) LOOP
    items__6 := pg_catalog.array_append(items__6, ((items_)[i__7 + 1] + (items__5)[i__7 + 1]));
  END LOOP;
  items__7 := '{}'::float[];
  FOR i__8 IN 0 .. (size_ - 1) LOOP
    items__7 := pg_catalog.array_append(items__7, (((seconds_)[i__8 + 1] / mass_) - ((items__5)[i__8 + 1] * (items__5)[i__8 + 1])));
  END LOOP;
  RETURN ROW(items__6, items__7);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._averaged_moments(integer, double precision[], double precision[], double precision[], double precision[], double precision[], double precision[]) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._beta_strength_score("k_" double precision[], "n_" double precision[], "weights_" double precision[], "strength_" double precision, "log_odds_" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  alpha_ float;
  beta_ float;
  inverse_square_ float;
  digamma_remainder_ float;
  u_ float;
  inverse_square__2 float;
  inverse_square__3 float;
  digamma_remainder__2 float;
  u__2 float;
  inverse_square__4 float;
  inverse_square__5 float;
  digamma_remainder__3 float;
  u__3 float;
  inverse_square__6 float;
  total_ float;
  i_ integer;
  wins_ float;
  trials_ float;
  gap_ float;
  shift_ float;
  x_ float;
  inverse_square__7 float;
  digamma_remainder__4 float;
  u__4 float;
  inverse_square__8 float;
  shift__2 float;
  x__2 float;
  inverse_square__9 float;
  digamma_remainder__5 float;
  u__5 float;
  inverse_square__10 float;
  x__3 float;
  inverse_square__11 float;
  digamma_remainder__6 float;
  u__6 float;
  inverse_square__12 float;
BEGIN
  alpha_ := (strength_ * (CASE WHEN (log_odds_ > '0.0'::float) THEN ('1.0'::float / ('1.0'::float + (CASE WHEN ((- log_odds_) > '-745.13'::float) THEN pg_catalog.exp((- log_odds_)) ELSE '0.0'::float END))) ELSE ((CASE WHEN (log_odds_ > '-745.13'::float) THEN pg_catalog.exp(log_odds_) ELSE '0.0'::float END) / ('1.0'::float + (CASE WHEN (log_odds_ > '-745.13'::float) THEN pg_catalog.exp(log_odds_) ELSE '0.0'::float END))) END));
  beta_ := (strength_ * (CASE WHEN ((- log_odds_) > '0.0'::float) THEN ('1.0'::float / ('1.0'::float + (CASE WHEN ((- (- log_odds_)) > '-745.13'::float) THEN pg_catalog.exp((- (- log_odds_))) ELSE '0.0'::float END))) ELSE ((CASE WHEN ((- log_odds_) > '-745.13'::float) THEN pg_catalog.exp((- log_odds_)) ELSE '0.0'::float END) / ('1.0'::float + (CASE WHEN ((- log_odds_) > '-745.13'::float) THEN pg_catalog.exp((- log_odds_)) ELSE '0.0'::float END))) END));
  IF (alpha_ >= '10.0'::float) THEN
    inverse_square_ := ('1.0'::float / (alpha_ * alpha_));
    digamma_remainder_ := ((inverse_square_ * (((((((((('0.021092796092796094'::float * inverse_square_) + '-0.007575757575757576'::float) * inverse_square_) + '0.004166666666666667'::float) * inverse_square_) + '-0.003968253968253968'::float) * inverse_square_) + '0.008333333333333333'::float) * inverse_square_) + '-0.08333333333333333'::float)) - ('0.5'::float / alpha_));
  ELSE
    u_ := (alpha_ * (alpha_ + '9.0'::float));
    inverse_square__2 := ('1.0'::float / ((alpha_ + '10.0'::float) * (alpha_ + '10.0'::float)));
    digamma_remainder_ := ((((inverse_square__2 * (((((((((('0.021092796092796094'::float * inverse_square__2) + '-0.007575757575757576'::float) * inverse_square__2) + '0.004166666666666667'::float) * inverse_square__2) + '-0.003968253968253968'::float) * inverse_square__2) + '0.008333333333333333'::float) * inverse_square__2) + '-0.08333333333333333'::float)) - ('0.5'::float / (alpha_ + '10.0'::float))) + pg_catalog.ln(((alpha_ + '10.0'::float) / alpha_))) - ((('2.0'::float * alpha_) + '9.0'::float) * ((((('1.0'::float / u_) + ('1.0'::float / (u_ + '8.0'::float))) + ('1.0'::float / (u_ + '14.0'::float))) + ('1.0'::float / (u_ + '18.0'::float))) + ('1.0'::float / (u_ + '20.0'::float)))));
  END IF;
  IF (beta_ >= '10.0'::float) THEN
    inverse_square__3 := ('1.0'::float / (beta_ * beta_));
    digamma_remainder__2 := ((inverse_square__3 * (((((((((('0.021092796092796094'::float * inverse_square__3) + '-0.007575757575757576'::float) * inverse_square__3) + '0.004166666666666667'::float) * inverse_square__3) + '-0.003968253968253968'::float) * inverse_square__3) + '0.008333333333333333'::float) * inverse_square__3) + '-0.08333333333333333'::float)) - ('0.5'::float / beta_));
  ELSE
    u__2 := (beta_ * (beta_ + '9.0'::float));
    inverse_square__4 := ('1.0'::float / ((beta_ + '10.0'::float) * (beta_ + '10.0'::float)));
    digamma_remainder__2 := ((((inverse_square__4 * (((((((((('0.021092796092796094'::float * inverse_square__4) + '-0.007575757575757576'::float) * inverse_square__4) + '0.004166666666666667'::float) * inverse_square__4) + '-0.003968253968253968'::float) * inverse_square__4) + '0.008333333333333333'::float) * inverse_square__4) + '-0.08333333333333333'::float)) - ('0.5'::float / (beta_ + '10.0'::float))) + pg_catalog.ln(((beta_ + '10.0'::float) / beta_))) - ((('2.0'::float * beta_) + '9.0'::float) * ((((('1.0'::float / u__2) + ('1.0'::float / (u__2 + '8.0'::float))) + ('1.0'::float / (u__2 + '14.0'::float))) + ('1.0'::float / (u__2 + '18.0'::float))) + ('1.0'::float / (u__2 + '20.0'::float)))));
  END IF;
  IF (strength_ >= '10.0'::float) THEN
    inverse_square__5 := ('1.0'::float / (strength_ * strength_));
    digamma_remainder__3 := ((inverse_square__5 * (((((((((('0.021092796092796094'::float * inverse_square__5) + '-0.007575757575757576'::float) * inverse_square__5) + '0.004166666666666667'::float) * inverse_square__5) + '-0.003968253968253968'::float) * inverse_square__5) + '0.008333333333333333'::float) * inverse_square__5) + '-0.08333333333333333'::float)) - ('0.5'::float / strength_));
  ELSE
    u__3 := (strength_ * (strength_ + '9.0'::float));
    inverse_square__6 := ('1.0'::float / ((strength_ + '10.0'::float) * (strength_ + '10.0'::float)));
    digamma_remainder__3 := ((((inverse_square__6 * (((((((((('0.021092796092796094'::float * inverse_square__6) + '-0.007575757575757576'::float) * inverse_square__6) + '0.004166666666666667'::float) * inverse_square__6) + '-0.003968253968253968'::float) * inverse_square__6) + '0.008333333333333333'::float) * inverse_square__6) + '-0.08333333333333333'::float)) - ('0.5'::float / (strength_ + '10.0'::float))) + pg_catalog.ln(((strength_ + '10.0'::float) / strength_))) - ((('2.0'::float * strength_) + '9.0'::float) * ((((('1.0'::float / u__3) + ('1.0'::float / (u__3 + '8.0'::float))) + ('1.0'::float / (u__3 + '14.0'::float))) + ('1.0'::float / (u__3 + '18.0'::float))) + ('1.0'::float / (u__3 + '20.0'::float)))));
  END IF;
  total_ := '0.0'::float;
  FOR i_ IN 0 .. (pg_catalog.cardinality(k_) - 1) LOOP
    wins_ := (k_)[i_ + 1];
    trials_ := (n_)[i_ + 1];
    gap_ := (((wins_ * beta_) - ((trials_ - wins_) * alpha_)) / (trials_ + strength_));
    shift_ := (gap_ / alpha_);
    x_ := (wins_ + alpha_);
    IF (x_ >= '10.0'::float) THEN
      inverse_square__7 := ('1.0'::float / (x_ * x_));
      digamma_remainder__4 := ((inverse_square__7 * (((((((((('0.021092796092796094'::float * inverse_square__7) + '-0.007575757575757576'::float) * inverse_square__7) + '0.004166666666666667'::float) * inverse_square__7) + '-0.003968253968253968'::float) * inverse_square__7) + '0.008333333333333333'::float) * inverse_square__7) + '-0.08333333333333333'::float)) - ('0.5'::float / x_));
    ELSE
      u__4 := (x_ * (x_ + '9.0'::float));
      inverse_square__8 := ('1.0'::float / ((x_ + '10.0'::float) * (x_ + '10.0'::float)));
      digamma_remainder__4 := ((((inverse_square__8 * (((((((((('0.021092796092796094'::float * inverse_square__8) + '-0.007575757575757576'::float) * inverse_square__8) + '0.004166666666666667'::float) * inverse_square__8) + '-0.003968253968253968'::float) * inverse_square__8) + '0.008333333333333333'::float) * inverse_square__8) + '-0.08333333333333333'::float)) - ('0.5'::float / (x_ + '10.0'::float))) + pg_catalog.ln(((x_ + '10.0'::float) / x_))) - ((('2.0'::float * x_) + '9.0'::float) * ((((('1.0'::float / u__4) + ('1.0'::float / (u__4 + '8.0'::float))) + ('1.0'::float / (u__4 + '14.0'::float))) + ('1.0'::float / (u__4 + '18.0'::float))) + ('1.0'::float / (u__4 + '20.0'::float)))));
    END IF;
    shift__2 := ((- gap_) / beta_);
    x__2 := ((trials_ - wins_) + beta_);
    IF (x__2 >= '10.0'::float) THEN
      inverse_square__9 := ('1.0'::float / (x__2 * x__2));
      digamma_remainder__5 := ((inverse_square__9 * (((((((((('0.021092796092796094'::float * inverse_square__9) + '-0.007575757575757576'::float) * inverse_square__9) + '0.004166666666666667'::float) * inverse_square__9) + '-0.003968253968253968'::float) * inverse_square__9) + '0.008333333333333333'::float) * inverse_square__9) + '-0.08333333333333333'::float)) - ('0.5'::float / x__2));
    ELSE
      u__5 := (x__2 * (x__2 + '9.0'::float));
      inverse_square__10 := ('1.0'::float / ((x__2 + '10.0'::float) * (x__2 + '10.0'::float)));
      digamma_remainder__5 := ((((inverse_square__10 * (((((((((('0.021092796092796094'::float * inverse_square__10) + '-0.007575757575757576'::float) * inverse_square__10) + '0.004166666666666667'::float) * inverse_square__10) + '-0.003968253968253968'::float) * inverse_square__10) + '0.008333333333333333'::float) * inverse_square__10) + '-0.08333333333333333'::float)) - ('0.5'::float / (x__2 + '10.0'::float))) + pg_catalog.ln(((x__2 + '10.0'::float) / x__2))) - ((('2.0'::float * x__2) + '9.0'::float) * ((((('1.0'::float / u__5) + ('1.0'::float / (u__5 + '8.0'::float))) + ('1.0'::float / (u__5 + '14.0'::float))) + ('1.0'::float / (u__5 + '18.0'::float))) + ('1.0'::float / (u__5 + '20.0'::float)))));
    END IF;
    x__3 := (trials_ + strength_);
    IF (x__3 >= '10.0'::float) THEN
      inverse_square__11 := ('1.0'::float / (x__3 * x__3));
      digamma_remainder__6 := ((inverse_square__11 * (((((((((('0.021092796092796094'::float * inverse_square__11) + '-0.007575757575757576'::float) * inverse_square__11) + '0.004166666666666667'::float) * inverse_square__11) + '-0.003968253968253968'::float) * inverse_square__11) + '0.008333333333333333'::float) * inverse_square__11) + '-0.08333333333333333'::float)) - ('0.5'::float / x__3));
    ELSE
      u__6 := (x__3 * (x__3 + '9.0'::float));
      inverse_square__12 := ('1.0'::float / ((x__3 + '10.0'::float) * (x__3 + '10.0'::float)));
      digamma_remainder__6 := ((((inverse_square__12 * (((((((((('0.021092796092796094'::float * inverse_square__12) + '-0.007575757575757576'::float) * inverse_square__12) + '0.004166666666666667'::float) * inverse_square__12) + '-0.003968253968253968'::float) * inverse_square__12) + '0.008333333333333333'::float) * inverse_square__12) + '-0.08333333333333333'::float)) - ('0.5'::float / (x__3 + '10.0'::float))) + pg_catalog.ln(((x__3 + '10.0'::float) / x__3))) - ((('2.0'::float * x__3) + '9.0'::float) * ((((('1.0'::float / u__6) + ('1.0'::float / (u__6 + '8.0'::float))) + ('1.0'::float / (u__6 + '14.0'::float))) + ('1.0'::float / (u__6 + '18.0'::float))) + ('1.0'::float / (u__6 + '20.0'::float)))));
    END IF;
    total_ := total_ + ((weights_)[i_ + 1] * (((alpha_ * (((CASE WHEN (shift_ > '-0.5'::float) THEN (CASE WHEN (pg_catalog.abs(shift_) < '1e-17'::float) THEN shift_ WHEN (('-0.5'::float < shift_) AND (shift_ < '1.0'::float)) THEN ('2.0'::float * pg_catalog.atanh((shift_ / ('2.0'::float + shift_)))) ELSE pg_catalog.ln(('1.0'::float + shift_)) END) ELSE pg_catalog.ln((((wins_ + alpha_) / alpha_) * (strength_ / (trials_ + strength_)))) END) - shift_) + (digamma_remainder__4 - digamma_remainder_))) + (beta_ * (((CASE WHEN (shift__2 > '-0.5'::float) THEN (CASE WHEN (pg_catalog.abs(shift__2) < '1e-17'::float) THEN shift__2 WHEN (('-0.5'::float < shift__2) AND (shift__2 < '1.0'::float)) THEN ('2.0'::float * pg_catalog.atanh((shift__2 / ('2.0'::float + shift__2)))) ELSE pg_catalog.ln(('1.0'::float + shift__2)) END) ELSE pg_catalog.ln(((((trials_ - wins_) + beta_) / beta_) * (strength_ / (trials_ + strength_)))) END) - shift__2) + (digamma_remainder__5 - digamma_remainder__2)))) - (strength_ * (digamma_remainder__6 - digamma_remainder__3))));
  END LOOP;
  RETURN total_;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._beta_strength_score(double precision[], double precision[], double precision[], double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._by_mode("rank_" double precision, "n_" double precision, "sd_" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  below_ float;
  rough_ float;
  depth_ float;
  margin_ float;
  p_ float;
  r_ float;
  normal_quantile_ float;
  depth__2 float;
  r__2 float;
  density_ float;
  spread_ float;
  slope_ float;
  step_ float;
BEGIN
  below_ := pg_catalog.float8smaller((n_ OPERATOR(pg_catalog.-) rank_), (rank_ OPERATOR(pg_catalog.-) '1.0'::float));
  rough_ := ((below_ OPERATOR(pg_catalog.+) '0.8'::float) OPERATOR(pg_catalog./) ((n_ OPERATOR(pg_catalog.-) '1.0'::float) OPERATOR(pg_catalog.+) '1.6'::float));
  depth_ := ('6.614'::float OPERATOR(pg_catalog.-) pg_catalog.ln((rough_ OPERATOR(pg_catalog.-) (rough_ OPERATOR(pg_catalog.*) rough_))));
  margin_ := ('1.0'::float OPERATOR(pg_catalog.-) ('0.5'::float OPERATOR(pg_catalog./) ((depth_ OPERATOR(pg_catalog.-) '10.47'::float) OPERATOR(pg_catalog.+) ('38.4'::float OPERATOR(pg_catalog./) depth_))));
  p_ := ((below_ OPERATOR(pg_catalog.+) margin_) OPERATOR(pg_catalog./) ((n_ OPERATOR(pg_catalog.-) '1.0'::float) OPERATOR(pg_catalog.+) ('2.0'::float OPERATOR(pg_catalog.*) margin_)));
  IF (pg_catalog.abs((p_ OPERATOR(pg_catalog.-) '0.5'::float)) OPERATOR(pg_catalog.<=) '0.425'::float) THEN
    r_ := ('0.180625'::float OPERATOR(pg_catalog.-) ((p_ OPERATOR(pg_catalog.-) '0.5'::float) OPERATOR(pg_catalog.*) (p_ OPERATOR(pg_catalog.-) '0.5'::float)));
    normal_quantile_ := (((((((((((((((('2509.0809287301227'::float OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '33430.57558358813'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '67265.7709270087'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '45921.95393154987'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '13731.69376550946'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '1971.5909503065513'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '133.14166789178438'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '3.3871328727963665'::float) OPERATOR(pg_catalog.*) (p_ OPERATOR(pg_catalog.-) '0.5'::float)) OPERATOR(pg_catalog./) (((((((((((((('5226.495278852854'::float OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '28729.085735721943'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '39307.89580009271'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '21213.794301586597'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '5394.196021424751'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '687.1870074920579'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '42.31333070160091'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '1.0'::float));
  ELSE
    depth__2 := pg_catalog.sqrt((OPERATOR(pg_catalog.-) pg_catalog.ln(pg_catalog.float8smaller(('1.0'::float OPERATOR(pg_catalog.-) p_), p_))));
    r__2 := (depth__2 OPERATOR(pg_catalog.-) '1.6'::float);
    normal_quantile_ := ((CASE WHEN (p_ OPERATOR(pg_catalog.<) '0.5'::float) THEN '-1.0'::float ELSE '1.0'::float END) OPERATOR(pg_catalog.*) (CASE WHEN (depth__2 OPERATOR(pg_catalog.<=) '5.0'::float) THEN ((((((((((((((('0.0007745450142783414'::float OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.022723844989269184'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.2417807251774506'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.2704582524523684'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '3.6478483247632045'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '5.769497221460691'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '4.630337846156546'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.4234371107496835'::float) OPERATOR(pg_catalog./) (((((((((((((('1.0507500716444169e-09'::float OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.0005475938084995345'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.015198666563616457'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.14810397642748008'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.6897673349851'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.6763848301838038'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '2.053191626637759'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.0'::float)) ELSE rankstats_sql._far_tail_size((depth__2 OPERATOR(pg_catalog.-) '5.0'::float)) END));
  END IF;
  density_ := (pg_catalog.exp((('-0.5'::float OPERATOR(pg_catalog.*) normal_quantile_) OPERATOR(pg_catalog.*) normal_quantile_)) OPERATOR(pg_catalog./) '2.5066282746310007'::float);
  spread_ := ((p_ OPERATOR(pg_catalog.-) (p_ OPERATOR(pg_catalog.*) p_)) OPERATOR(pg_catalog./) density_);
  slope_ := ((((n_ OPERATOR(pg_catalog.-) '1.0'::float) OPERATOR(pg_catalog.*) density_) OPERATOR(pg_catalog.+) spread_) OPERATOR(pg_catalog.+) (normal_quantile_ OPERATOR(pg_catalog.*) (('1.0'::float OPERATOR(pg_catalog.-) ('2.0'::float OPERATOR(pg_catalog.*) p_)) OPERATOR(pg_catalog.+) (normal_quantile_ OPERATOR(pg_catalog.*) spread_))));
  step_ := (((((n_ OPERATOR(pg_catalog.-) '1.0'::float) OPERATOR(pg_catalog.*) p_) OPERATOR(pg_catalog.-) below_) OPERATOR(pg_catalog.+) (normal_quantile_ OPERATOR(pg_catalog.*) spread_)) OPERATOR(pg_catalog./) slope_);
  RETURN ((CASE WHEN ((rank_ OPERATOR(pg_catalog.-) '1.0'::float) OPERATOR(pg_catalog.>) (n_ OPERATOR(pg_catalog.-) rank_)) THEN (OPERATOR(pg_catalog.-) sd_) ELSE sd_ END) OPERATOR(pg_catalog.*) (CASE WHEN ((step_ OPERATOR(pg_catalog.*) step_) OPERATOR(pg_catalog.<=) '1e-10'::float) THEN (normal_quantile_ OPERATOR(pg_catalog.-) ((step_ OPERATOR(pg_catalog.*) slope_) OPERATOR(pg_catalog./) (slope_ OPERATOR(pg_catalog.-) (step_ OPERATOR(pg_catalog.*) ((('1.0'::float OPERATOR(pg_catalog.-) ('2.0'::float OPERATOR(pg_catalog.*) p_)) OPERATOR(pg_catalog.+) (normal_quantile_ OPERATOR(pg_catalog.*) spread_)) OPERATOR(pg_catalog.+) (normal_quantile_ OPERATOR(pg_catalog.*) (('0.5'::float OPERATOR(pg_catalog.*) slope_) OPERATOR(pg_catalog.-) (n_ OPERATOR(pg_catalog.*) density_)))))))) ELSE rankstats_sql._refined_mode(below_, n_, (normal_quantile_ OPERATOR(pg_catalog.-) ((step_ OPERATOR(pg_catalog.*) slope_) OPERATOR(pg_catalog./) (slope_ OPERATOR(pg_catalog.-) (step_ OPERATOR(pg_catalog.*) ((('1.0'::float OPERATOR(pg_catalog.-) ('2.0'::float OPERATOR(pg_catalog.*) p_)) OPERATOR(pg_catalog.+) (normal_quantile_ OPERATOR(pg_catalog.*) spread_)) OPERATOR(pg_catalog.+) (normal_quantile_ OPERATOR(pg_catalog.*) (('0.5'::float OPERATOR(pg_catalog.*) slope_) OPERATOR(pg_catalog.-) (n_ OPERATOR(pg_catalog.*) density_))))))))) END));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._by_mode(double precision, double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._by_other("rank_" double precision, "n_" double precision, "sd_" double precision, "method_" text)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  below_ float;
  p_ float;
  r_ float;
  depth_ float;
  r__2 float;
BEGIN
  below_ := pg_catalog.float8smaller((n_ OPERATOR(pg_catalog.-) rank_), (rank_ OPERATOR(pg_catalog.-) '1.0'::float));
  IF (below_ OPERATOR(pg_catalog.=) ((n_ OPERATOR(pg_catalog.-) '1.0'::float) OPERATOR(pg_catalog.-) below_)) THEN
    RETURN ((CASE WHEN ((rank_ OPERATOR(pg_catalog.-) '1.0'::float) OPERATOR(pg_catalog.>) (n_ OPERATOR(pg_catalog.-) rank_)) THEN (OPERATOR(pg_catalog.-) sd_) ELSE sd_ END) OPERATOR(pg_catalog.*) '0.0'::float);
  END IF;
  IF (method_ OPERATOR(pg_catalog.=) 'naive'::pg_catalog.text) THEN
    IF (below_ OPERATOR(pg_catalog.>) '0.0'::float) THEN
      p_ := (below_ OPERATOR(pg_catalog./) (n_ OPERATOR(pg_catalog.-) '1.0'::float));
      IF (pg_catalog.abs((p_ OPERATOR(pg_catalog.-) '0.5'::float)) OPERATOR(pg_catalog.<=) '0.425'::float) THEN
        r_ := ('0.180625'::float OPERATOR(pg_catalog.-) ((p_ OPERATOR(pg_catalog.-) '0.5'::float) OPERATOR(pg_catalog.*) (p_ OPERATOR(pg_catalog.-) '0.5'::float)));
        RETURN ((CASE WHEN ((rank_ OPERATOR(pg_catalog.-) '1.0'::float) OPERATOR(pg_catalog.>) (n_ OPERATOR(pg_catalog.-) rank_)) THEN (OPERATOR(pg_catalog.-) sd_) ELSE sd_ END) OPERATOR(pg_catalog.*) (((((((((((((((('2509.0809287301227'::float OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '33430.57558358813'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '67265.7709270087'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '45921.95393154987'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '13731.69376550946'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '1971.5909503065513'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '133.14166789178438'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '3.3871328727963665'::float) OPERATOR(pg_catalog.*) (p_ OPERATOR(pg_catalog.-) '0.5'::float)) OPERATOR(pg_catalog./) (((((((((((((('5226.495278852854'::float OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '28729.085735721943'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '39307.89580009271'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '21213.794301586597'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '5394.196021424751'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '687.1870074920579'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '42.31333070160091'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '1.0'::float)));
      END IF;
      depth_ := pg_catalog.sqrt((OPERATOR(pg_catalog.-) pg_catalog.ln(pg_catalog.float8smaller(('1.0'::float OPERATOR(pg_catalog.-) p_), p_))));
      r__2 := (depth_ OPERATOR(pg_catalog.-) '1.6'::float);
      RETURN ((CASE WHEN ((rank_ OPERATOR(pg_catalog.-) '1.0'::float) OPERATOR(pg_catalog.>) (n_ OPERATOR(pg_catalog.-) rank_)) THEN (OPERATOR(pg_catalog.-) sd_) ELSE sd_ END) OPERATOR(pg_catalog.*) ((CASE WHEN (p_ OPERATOR(pg_catalog.<) '0.5'::float) THEN '-1.0'::float ELSE '1.0'::float END) OPERATOR(pg_catalog.*) (CASE WHEN (depth_ OPERATOR(pg_catalog.<=) '5.0'::float) THEN ((((((((((((((('0.0007745450142783414'::float OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.022723844989269184'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.2417807251774506'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.2704582524523684'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '3.6478483247632045'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '5.769497221460691'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '4.630337846156546'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.4234371107496835'::float) OPERATOR(pg_catalog./) (((((((((((((('1.0507500716444169e-09'::float OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.0005475938084995345'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.015198666563616457'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.14810397642748008'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.6897673349851'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.6763848301838038'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '2.053191626637759'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.0'::float)) ELSE rankstats_sql._far_tail_size((depth_ OPERATOR(pg_catalog.-) '5.0'::float)) END)));
    END IF;
    RETURN ((CASE WHEN ((rank_ OPERATOR(pg_catalog.-) '1.0'::float) OPERATOR(pg_catalog.>) (n_ OPERATOR(pg_catalog.-) rank_)) THEN (OPERATOR(pg_catalog.-) sd_) ELSE sd_ END) OPERATOR(pg_catalog.*) '-Infinity'::float);
  END IF;
  RETURN ((CASE WHEN ((rank_ OPERATOR(pg_catalog.-) '1.0'::float) OPERATOR(pg_catalog.>) (n_ OPERATOR(pg_catalog.-) rank_)) THEN (OPERATOR(pg_catalog.-) sd_) ELSE sd_ END) OPERATOR(pg_catalog.*) (CASE WHEN (method_ OPERATOR(pg_catalog.=) 'mean'::pg_catalog.text) THEN rankstats_sql._mean_score(below_, n_) ELSE rankstats_sql._median_score(below_, n_) END));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._by_other(double precision, double precision, double precision, text) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._by_player("first_" integer[], "second_" integer[], "column_" double precision[], "size_" integer)
RETURNS double precision[]
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  member_ float[];
  member__2 float[];
  items_ float[];
  i_ integer;
BEGIN
  member_ := rankstats_sql._sums_by_group(first_, column_, size_);
  member__2 := rankstats_sql._sums_by_group(second_, column_, size_);
  items_ := '{}'::float[];
  FOR i_ IN 0 .. (pg_catalog.cardinality(member_) - 1) LOOP
    items_ := pg_catalog.array_append(items_, ((member_)[i_ + 1] + (member__2)[i_ + 1]));
  END LOOP;
  RETURN items_;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._by_player(integer[], integer[], double precision[], integer) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._by_position("rank_" double precision, "n_" double precision, "sd_" double precision, "margin_" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  p_ float;
  r_ float;
  depth_ float;
  r__2 float;
BEGIN
  p_ := ((pg_catalog.float8smaller((n_ OPERATOR(pg_catalog.-) rank_), (rank_ OPERATOR(pg_catalog.-) '1.0'::float)) OPERATOR(pg_catalog.+) margin_) OPERATOR(pg_catalog./) ((n_ OPERATOR(pg_catalog.-) '1.0'::float) OPERATOR(pg_catalog.+) ('2.0'::float OPERATOR(pg_catalog.*) margin_)));
  IF (pg_catalog.abs((p_ OPERATOR(pg_catalog.-) '0.5'::float)) OPERATOR(pg_catalog.<=) '0.425'::float) THEN
    r_ := ('0.180625'::float OPERATOR(pg_catalog.-) ((p_ OPERATOR(pg_catalog.-) '0.5'::float) OPERATOR(pg_catalog.*) (p_ OPERATOR(pg_catalog.-) '0.5'::float)));
    RETURN ((CASE WHEN ((rank_ OPERATOR(pg_catalog.-) '1.0'::float) OPERATOR(pg_catalog.>) (n_ OPERATOR(pg_catalog.-) rank_)) THEN (OPERATOR(pg_catalog.-) sd_) ELSE sd_ END) OPERATOR(pg_catalog.*) (((((((((((((((('2509.0809287301227'::float OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '33430.57558358813'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '67265.7709270087'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '45921.95393154987'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '13731.69376550946'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '1971.5909503065513'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '133.14166789178438'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '3.3871328727963665'::float) OPERATOR(pg_catalog.*) (p_ OPERATOR(pg_catalog.-) '0.5'::float)) OPERATOR(pg_catalog./) (((((((((((((('5226.495278852854'::float OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '28729.085735721943'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '39307.89580009271'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '21213.794301586597'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '5394.196021424751'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '687.1870074920579'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '42.31333070160091'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '1.0'::float)));
  END IF;
  depth_ := pg_catalog.sqrt((OPERATOR(pg_catalog.-) pg_catalog.ln(pg_catalog.float8smaller(('1.0'::float OPERATOR(pg_catalog.-) p_), p_))));
  r__2 := (depth_ OPERATOR(pg_catalog.-) '1.6'::float);
  RETURN ((CASE WHEN ((rank_ OPERATOR(pg_catalog.-) '1.0'::float) OPERATOR(pg_catalog.>) (n_ OPERATOR(pg_catalog.-) rank_)) THEN (OPERATOR(pg_catalog.-) sd_) ELSE sd_ END) OPERATOR(pg_catalog.*) ((CASE WHEN (p_ OPERATOR(pg_catalog.<) '0.5'::float) THEN '-1.0'::float ELSE '1.0'::float END) OPERATOR(pg_catalog.*) (CASE WHEN (depth_ OPERATOR(pg_catalog.<=) '5.0'::float) THEN ((((((((((((((('0.0007745450142783414'::float OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.022723844989269184'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.2417807251774506'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.2704582524523684'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '3.6478483247632045'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '5.769497221460691'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '4.630337846156546'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.4234371107496835'::float) OPERATOR(pg_catalog./) (((((((((((((('1.0507500716444169e-09'::float OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.0005475938084995345'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.015198666563616457'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.14810397642748008'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.6897673349851'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.6763848301838038'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '2.053191626637759'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.0'::float)) ELSE rankstats_sql._far_tail_size((depth_ OPERATOR(pg_catalog.-) '5.0'::float)) END)));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._by_position(double precision, double precision, double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._centred("column_" double precision[], "weights_" double precision[], "league_" integer[])
RETURNS double precision[]
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  size_ integer;
  items_ float[];
  i_ integer;
  x_ float;
  totals_ float[];
  masses_ float[];
  items__2 float[];
  i__2 integer;
  x__2 float;
  chosen_ float;
BEGIN
  size_ := pg_catalog.cardinality(league_);
  items_ := '{}'::float[];
  FOR i_ IN 0 .. (size_ - 1) LOOP
    x_ := (column_)[i_ + 1];
    items_ := pg_catalog.array_append(items_, ((weights_)[i_ + 1] * (CASE WHEN (pg_catalog.abs(x_) > '1e-60'::float) THEN x_ ELSE '0.0'::float END)));
  END LOOP;
  totals_ := rankstats_sql._sums_by_group(league_, items_, size_);
  masses_ := rankstats_sql._sums_by_group(league_, weights_, size_);
  items__2 := '{}'::float[];
  FOR i__2 IN 0 .. (size_ - 1) LOOP
    IF ((weights_)[i__2 + 1] > '0.0'::float) THEN
      x__2 := ((column_)[i__2 + 1] - ((totals_)[(league_)[i__2 + 1] + 1] / (masses_)[(league_)[i__2 + 1] + 1]));
      chosen_ := (CASE WHEN (pg_catalog.abs(x__2) > '1e-60'::float) THEN x__2 ELSE '0.0'::float END);
    ELSE
      chosen_ := '0.0'::float;
    END IF;
    items__2 := pg_catalog.array_append(items__2, chosen_);
  END LOOP;
  RETURN items__2;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._centred(double precision[], double precision[], integer[]) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._chances_of_best("successes_" double precision[], "failures_" double precision[], "alpha_" double precision, "beta_" double precision)
RETURNS double precision[]
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  size_ integer;
  items_ float[];
  item_ float;
  items__2 float[];
  item__2 float;
  items__3 float[];
  i_ integer;
  start_ float;
  x_ float;
  anchor_ float;
  prior_lead_ float;
  items__4 float[];
  i__2 integer;
  low_ float;
  items__5 float[];
  i__3 integer;
  total_ float;
  item__3 float;
  reached_ float;
  total__2 float;
  item__4 float;
  share_ float;
  items__6 float[];
  item__5 float;
  chances_ float[];
  items__7 float[];
  i__4 integer;
  width_ float;
  i__5 integer;
  total__3 float;
  item__6 float;
  items__8 float[];
  item__7 float;
  panel_ float[];
  i__6 integer;
  offset_ float;
  items__9 float[];
  i__7 integer;
  total__4 float;
  item__8 float;
  log_weight_ float;
  items__10 float[];
  i__8 integer;
  x__2 float;
  offset__2 float;
  items__11 float[];
  i__9 integer;
  total__5 float;
  item__9 float;
  following_ float;
  total__6 float;
  item__10 float;
  error_ float;
  items__12 float[];
  i__10 integer;
BEGIN
  size_ := pg_catalog.cardinality(successes_);
  items_ := '{}'::float[];
  FOREACH item_ IN ARRAY successes_ LOOP
    items_ := pg_catalog.array_append(items_, (alpha_ + item_));
  END LOOP;
  items__2 := '{}'::float[];
  FOREACH item__2 IN ARRAY failures_ LOOP
    items__2 := pg_catalog.array_append(items__2, (beta_ + item__2));
  END LOOP;
  items__3 := '{}'::float[];
  FOR i_ IN 0 .. (size_ - 1) LOOP
    items__3 := pg_catalog.array_append(items__3, rankstats_sql._log_odds_quantile((items_)[i_ + 1], (items__2)[i_ + 1], '1e-12'::float));
  END LOOP;
  start_ := (rankstats_sql._running_maximum(items__3))[(pg_catalog.cardinality(items__3) - 1) + 1];
  x_ := pg_catalog.float8smaller('182.20680743952366'::float, pg_catalog.float8larger('-182.20680743952366'::float, start_));
  anchor_ := (CASE WHEN (x_ > '-745.13'::float) THEN pg_catalog.exp(x_) ELSE '0.0'::float END);
  prior_lead_ := rankstats_sql._lead_at(alpha_, beta_, anchor_);
  items__4 := '{}'::float[];
  FOR i__2 IN 0 .. (size_ - 1) LOOP
    items__4 := pg_catalog.array_append(items__4, (rankstats_sql._lead_at((successes_)[i__2 + 1], (failures_)[i__2 + 1], anchor_) + prior_lead_));
  END LOOP;
  low_ := (start_ - pg_catalog.ln(anchor_));
  items__5 := '{}'::float[];
  FOR i__3 IN 0 .. (size_ - 1) LOOP
    items__5 := pg_catalog.array_append(items__5, rankstats_sql._log_cdf_near((items_)[i__3 + 1], (items__2)[i__3 + 1], anchor_, (items__4)[i__3 + 1], low_));
  END LOOP;
  total_ := '0.0'::float;
  FOREACH item__3 IN ARRAY items__5 LOOP
    total_ := total_ + item__3;
  END LOOP;
  reached_ := (CASE WHEN (total_ > '-745.13'::float) THEN pg_catalog.exp(total_) ELSE '0.0'::float END);
  total__2 := '0.0'::float;
  FOREACH item__4 IN ARRAY items_ LOOP
    total__2 := total__2 + item__4;
  END LOOP;
  share_ := (CASE WHEN ((('1e-150'::float < pg_catalog.abs(reached_)) AND (pg_catalog.abs(reached_) < '1e+150'::float)) AND (('1e-150'::float < total__2) AND (total__2 < '1e+150'::float))) THEN (reached_ / total__2) ELSE rankstats_sql._extreme_quotient(reached_, total__2) END);
  items__6 := '{}'::float[];
  FOREACH item__5 IN ARRAY items_ LOOP
    items__6 := pg_catalog.array_append(items__6, (CASE WHEN ((pg_catalog.abs(share_) > '1e-150'::float) AND (pg_catalog.abs(item__5) > '1e-150'::float)) THEN (share_ * item__5) ELSE rankstats_sql._small_product(share_, item__5) END));
  END LOOP;
  chances_ := items__6;
  items__7 := '{}'::float[];
  FOR i__4 IN 0 .. (size_ - 1) LOOP
    items__7 := pg_catalog.array_append(items__7, (((items_)[i__4 + 1] * (items__2)[i__4 + 1]) / ((items_)[i__4 + 1] + (items__2)[i__4 + 1])));
  END LOOP;
  width_ := ('4.0'::float / pg_catalog.sqrt(('1.0'::float + (rankstats_sql._running_maximum(items__7))[(pg_catalog.cardinality(items__7) - 1) + 1])));
  FOR i__5 IN 0 .. (10000 - 1) LOOP
    IF (reached_ > '0.999999999999'::float) THEN
      total__3 := '0.0'::float;
      FOREACH item__6 IN ARRAY chances_ LOOP
        total__3 := total__3 + item__6;
      END LOOP;
      items__8 := '{}'::float[];
      FOREACH item__7 IN ARRAY chances_ LOOP
        items__8 := pg_catalog.array_append(items__8, (CASE WHEN ((('1e-150'::float < pg_catalog.abs(item__7)) AND (pg_catalog.abs(item__7) < '1e+150'::float)) AND (('1e-150'::float < total__3) AND (total__3 < '1e+150'::float))) THEN (item__7 / total__3) ELSE rankstats_sql._extreme_quotient(item__7, total__3) END));
      END LOOP;
      RETURN items__8;
    END IF;
    panel_ := pg_catalog.array_fill('0.0'::float, ARRAY[size_]);
    FOR i__6 IN 0 .. (10 - 1) LOOP
      offset_ := (low_ + (width_ * ('{"0.01304673574141414","0.06746831665550775","0.1602952158504878","0.2833023029353764","0.4255628305091844","0.5744371694908156","0.7166976970646236","0.8397047841495122","0.9325316833444922","0.9869532642585859"}'::float[])[i__6 + 1]));
      items__9 := '{}'::float[];
      FOR i__7 IN 0 .. (size_ - 1) LOOP
        items__9 := pg_catalog.array_append(items__9, rankstats_sql._log_cdf_near((items_)[i__7 + 1], (items__2)[i__7 + 1], anchor_, (items__4)[i__7 + 1], offset_));
      END LOOP;
      total__4 := '0.0'::float;
      FOREACH item__8 IN ARRAY items__9 LOOP
        total__4 := total__4 + item__8;
      END LOOP;
      log_weight_ := (total__4 + pg_catalog.ln((width_ * ('{"0.03333567215434407","0.0747256745752903","0.10954318125799102","0.13463335965499817","0.14776211235737644","0.14776211235737644","0.13463335965499817","0.10954318125799102","0.0747256745752903","0.03333567215434407"}'::float[])[i__6 + 1])));
      items__10 := '{}'::float[];
      FOR i__8 IN 0 .. (size_ - 1) LOOP
        x__2 := ((log_weight_ - (items__9)[i__8 + 1]) + rankstats_sql._log_density_near((items_)[i__8 + 1], (items__2)[i__8 + 1], anchor_, (items__4)[i__8 + 1], offset_));
        items__10 := pg_catalog.array_append(items__10, ((panel_)[i__8 + 1] + (CASE WHEN (x__2 > '-745.13'::float) THEN pg_catalog.exp(x__2) ELSE '0.0'::float END)));
      END LOOP;
      panel_ := items__10;
    END LOOP;
    offset__2 := (low_ + width_);
    items__11 := '{}'::float[];
    FOR i__9 IN 0 .. (size_ - 1) LOOP
      items__11 := pg_catalog.array_append(items__11, rankstats_sql._log_cdf_near((items_)[i__9 + 1], (items__2)[i__9 + 1], anchor_, (items__4)[i__9 + 1], offset__2));
    END LOOP;
    total__5 := '0.0'::float;
    FOREACH item__9 IN ARRAY items__11 LOOP
      total__5 := total__5 + item__9;
    END LOOP;
    following_ := (CASE WHEN (total__5 > '-745.13'::float) THEN pg_catalog.exp(total__5) ELSE '0.0'::float END);
    total__6 := '0.0'::float;
    FOREACH item__10 IN ARRAY panel_ LOOP
      total__6 := total__6 + item__10;
    END LOOP;
    error_ := pg_catalog.abs((total__6 - (following_ - reached_)));
    IF (error_ < '1e-11'::float) THEN
      items__12 := '{}'::float[];
      FOR i__10 IN 0 .. (size_ - 1) LOOP
        items__12 := pg_catalog.array_append(items__12, ((chances_)[i__10 + 1] + (panel_)[i__10 + 1]));
      END LOOP;
      chances_ := items__12;
      low_ := (low_ + width_);
      reached_ := following_;
    END IF;
    width_ := (width_ * (CASE WHEN (error_ < '1e-14'::float) THEN '2.0'::float WHEN (error_ < '1e-11'::float) THEN '1.0'::float ELSE '0.5'::float END));
  END LOOP;
  RAISE 'rankstats: %', 'the chances of being best did not converge'::pg_catalog.text USING ERRCODE = 'XX000';
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._chances_of_best(double precision[], double precision[], double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._check_array("caller" text, "name_" text, "dimensions_" integer, "length_" integer, "first_name_" text, "first_length_" integer)
RETURNS void
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  ignored pg_catalog.text;
BEGIN
  IF (dimensions_ OPERATOR(pg_catalog.>) 1) THEN
    RAISE '%: %', caller, (name_ OPERATOR(pg_catalog.||) ' has several dimensions, but must have one'::pg_catalog.text) USING ERRCODE = '22023';
  END IF;
  ignored := rankstats_sql._check_range(caller, ('the length of '::pg_catalog.text OPERATOR(pg_catalog.||) name_), length_::float, '0.0'::float, '10000000.0'::float);
  IF (length_ OPERATOR(pg_catalog.<>) first_length_) THEN
    RAISE '%: %', caller, (((((((('the length of '::pg_catalog.text OPERATOR(pg_catalog.||) name_) OPERATOR(pg_catalog.||) ' is '::pg_catalog.text) OPERATOR(pg_catalog.||) rankstats_sql._format_number(length_::float)) OPERATOR(pg_catalog.||) ', but must be that of '::pg_catalog.text) OPERATOR(pg_catalog.||) first_name_) OPERATOR(pg_catalog.||) ' ('::pg_catalog.text) OPERATOR(pg_catalog.||) rankstats_sql._format_number(first_length_::float)) OPERATOR(pg_catalog.||) ')'::pg_catalog.text) USING ERRCODE = '22023';
  END IF;
  RETURN;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._check_array(text, text, integer, integer, text, integer) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._check_first_keys("caller" text, "noun_" text, "size_" double precision, "with_numpy_" double precision, "without_" double precision, "hint_" text)
RETURNS void
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
BEGIN
  IF (size_ OPERATOR(pg_catalog.>) with_numpy_) THEN
    IF pg_catalog.texteq(hint_, '') THEN RAISE '%: %', caller, ((((('the first rows alone have '::pg_catalog.text OPERATOR(pg_catalog.||) rankstats_sql._format_number(size_)) OPERATOR(pg_catalog.||) ' '::pg_catalog.text) OPERATOR(pg_catalog.||) noun_) OPERATOR(pg_catalog.||) ', but the limit is '::pg_catalog.text) OPERATOR(pg_catalog.||) (CASE WHEN (with_numpy_ OPERATOR(pg_catalog.=) without_) THEN rankstats_sql._format_number(with_numpy_) ELSE (((rankstats_sql._format_number(with_numpy_) OPERATOR(pg_catalog.||) ' with numpy and '::pg_catalog.text) OPERATOR(pg_catalog.||) rankstats_sql._format_number(without_)) OPERATOR(pg_catalog.||) ' without'::pg_catalog.text) END)) USING ERRCODE = '22023'; END IF;
    RAISE '%: %', caller, ((((('the first rows alone have '::pg_catalog.text OPERATOR(pg_catalog.||) rankstats_sql._format_number(size_)) OPERATOR(pg_catalog.||) ' '::pg_catalog.text) OPERATOR(pg_catalog.||) noun_) OPERATOR(pg_catalog.||) ', but the limit is '::pg_catalog.text) OPERATOR(pg_catalog.||) (CASE WHEN (with_numpy_ OPERATOR(pg_catalog.=) without_) THEN rankstats_sql._format_number(with_numpy_) ELSE (((rankstats_sql._format_number(with_numpy_) OPERATOR(pg_catalog.||) ' with numpy and '::pg_catalog.text) OPERATOR(pg_catalog.||) rankstats_sql._format_number(without_)) OPERATOR(pg_catalog.||) ' without'::pg_catalog.text) END)) USING ERRCODE = '22023', HINT = hint_;
  END IF;
  RETURN;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._check_first_keys(text, text, double precision, double precision, double precision, text) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._check_range("caller" text, "name_" text, "value_" double precision, "low_" double precision, "high_" double precision)
RETURNS void
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  ignored pg_catalog.text;
BEGIN
  IF (NOT ((low_ OPERATOR(pg_catalog.<=) value_) AND (value_ OPERATOR(pg_catalog.<=) high_))) THEN
    ignored := rankstats_sql._reject_range(caller, name_, value_, low_, high_);
  END IF;
  RETURN;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._check_range(text, text, double precision, double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._check_rating("caller" text, "rating_" double precision, "levels_" double precision, "earlier_levels_" double precision)
RETURNS void
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  ignored pg_catalog.text;
BEGIN
  ignored := rankstats_sql._check_range(caller, 'levels'::pg_catalog.text, levels_, '2.0'::float, '1000.0'::float);
  IF (levels_ OPERATOR(pg_catalog.<>) earlier_levels_) THEN
    ignored := rankstats_sql._reject(caller, 'levels'::pg_catalog.text, levels_, (('the same in every row ('::pg_catalog.text OPERATOR(pg_catalog.||) rankstats_sql._format_number(earlier_levels_)) OPERATOR(pg_catalog.||) ')'::pg_catalog.text), ''::pg_catalog.text);
  END IF;
  IF (NOT ((('1.0'::float OPERATOR(pg_catalog.<=) rating_) AND (rating_ OPERATOR(pg_catalog.<=) levels_)) AND (rating_ OPERATOR(pg_catalog.=) pg_catalog.floor(rating_)))) THEN
    ignored := rankstats_sql._reject(caller, 'rating'::pg_catalog.text, rating_, (('a whole number between 1 and levels ('::pg_catalog.text OPERATOR(pg_catalog.||) rankstats_sql._format_number(levels_)) OPERATOR(pg_catalog.||) ')'::pg_catalog.text), 'For half stars and other scales, use average_lower.'::pg_catalog.text);
  END IF;
  RETURN;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._check_rating(text, double precision, double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._check_score("caller" text, "score_" double precision)
RETURNS void
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  ignored pg_catalog.text;
BEGIN
  ignored := rankstats_sql._check_range(caller, 'scores'::pg_catalog.text, score_, '-1e+100'::float, '1e+100'::float);
  RETURN;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._check_score(text, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._check_whole("caller" text, "name_" text, "value_" double precision)
RETURNS void
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  ignored pg_catalog.text;
BEGIN
  IF (NOT (value_ OPERATOR(pg_catalog.=) pg_catalog.floor(value_))) THEN
    ignored := rankstats_sql._reject(caller, name_, value_, 'a whole number'::pg_catalog.text, ''::pg_catalog.text);
  END IF;
  RETURN;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._check_whole(text, text, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._checked_games("caller" text, "name_" text, "values_" double precision[], "low_" double precision, "high_" double precision)
RETURNS double precision[]
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  item_ float;
  items_ float[];
  item__2 float;
  ignored pg_catalog.text;
BEGIN
  IF (pg_catalog.array_length(values_, 2) IS NOT NULL) THEN
    RAISE '%: %', caller, (name_ || ' has several dimensions, but must have one'::pg_catalog.text) USING ERRCODE = '22023';
  END IF;
  FOREACH item_ IN ARRAY values_ LOOP
    IF ((NOT (item_ IS NULL)) AND (NOT ((low_ <= item_) AND (item_ <= high_)))) THEN
      ignored := rankstats_sql._check_range(caller, name_, item_, low_, high_);
    END IF;
  END LOOP;
  items_ := '{}'::float[];
  FOREACH item__2 IN ARRAY values_ LOOP
    items_ := pg_catalog.array_append(items_, (CASE WHEN (item__2 IS NULL) THEN '-2e+150'::float ELSE item__2 END));
  END LOOP;
  RETURN items_;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._checked_games(text, text, double precision[], double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._checked_schedule("caller" text, "firsts_numbers_" integer[], "firsts_size_" integer, "firsts_texts_" text, "firsts_originals_" integer[], "seconds_numbers_" integer[], "seconds_size_" integer, "seconds_texts_" text, "seconds_originals_" integer[], "results_" double precision[], "weights_" double precision[], "at_home_" double precision[])
RETURNS record
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  items_ integer[];
  i_ integer;
  member_ integer;
  total_ float;
  item_ float;
  meetings_of_ record;
  member__2 integer[];
  member__3 integer[];
  member__4 integer;
  member__5 float[];
  member__6 float[];
  member__7 float[];
  leagues_of_ record;
  member__8 integer[];
  member__9 integer[];
  ignored pg_catalog.text;
BEGIN
  items_ := '{}'::integer[];
  FOR i_ IN 0 .. (pg_catalog.cardinality(firsts_numbers_) - 1) LOOP
    member_ := (firsts_numbers_)[i_ + 1];
    IF (member_ = (seconds_numbers_)[i_ + 1]) THEN
      items_ := pg_catalog.array_append(items_, member_);
    END IF;
  END LOOP;
  IF (pg_catalog.cardinality(items_) > 0) THEN
    RAISE '%: %', caller, (('"'::pg_catalog.text || pg_catalog.json_array_element_text(firsts_texts_::json, (firsts_originals_)[(items_)[0 + 1] + 1])) || '" is on both sides of a game, but must play someone else'::pg_catalog.text) USING ERRCODE = '22023';
  END IF;
  total_ := '0.0'::float;
  FOREACH item_ IN ARRAY weights_ LOOP
    total_ := total_ + item_;
  END LOOP;
  ignored := rankstats_sql._check_range(caller, 'the sum of the weights'::pg_catalog.text, total_, '0.0'::float, '1000000000000.0'::float);
  meetings_of_ := rankstats_sql._meetings_of(firsts_numbers_, seconds_numbers_, results_, weights_, at_home_, firsts_size_);
  member__2 := meetings_of_.f1;
  member__3 := meetings_of_.f2;
  member__4 := meetings_of_.f3;
  member__5 := meetings_of_.f4;
  member__6 := meetings_of_.f5;
  member__7 := meetings_of_.f6;
  leagues_of_ := rankstats_sql._leagues_of(member__2, member__3, member__4, member__5, member__6, member__7, firsts_size_);
  member__8 := leagues_of_.f1;
  member__9 := leagues_of_.f2;
  IF (pg_catalog.cardinality(member__8) > 0) THEN
    ignored := rankstats_sql._check_range(caller, 'the number of players in a league'::pg_catalog.text, (member__9)[1 + 1]::float, '0.0'::float, '1000.0'::float);
  END IF;
  RETURN ROW(member__2, member__3, member__4, member__5, member__6, member__7, member__8, member__9, leagues_of_.f3, leagues_of_.f4, leagues_of_.f5);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._checked_schedule(text, integer[], integer, text, integer[], integer[], integer, text, integer[], double precision[], double precision[], double precision[]) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._critical_z("confidence_" double precision, "sides_" integer)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  tail_ float;
  r_ float;
  depth_ float;
  r__2 float;
BEGIN
  IF ((confidence_ OPERATOR(pg_catalog.=) '0.95'::float) AND (sides_ OPERATOR(pg_catalog.=) 2)) THEN
    RETURN '1.9599639845400536'::float;
  END IF;
  tail_ := (('1.0'::float OPERATOR(pg_catalog.-) confidence_) OPERATOR(pg_catalog./) sides_::float);
  IF (('0.5'::float OPERATOR(pg_catalog.-) tail_) OPERATOR(pg_catalog.<=) '0.425'::float) THEN
    r_ := ('0.180625'::float OPERATOR(pg_catalog.-) (('0.5'::float OPERATOR(pg_catalog.-) tail_) OPERATOR(pg_catalog.*) ('0.5'::float OPERATOR(pg_catalog.-) tail_)));
    RETURN (((((((((((((((('2509.0809287301227'::float OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '33430.57558358813'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '67265.7709270087'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '45921.95393154987'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '13731.69376550946'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '1971.5909503065513'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '133.14166789178438'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '3.3871328727963665'::float) OPERATOR(pg_catalog.*) ('0.5'::float OPERATOR(pg_catalog.-) tail_)) OPERATOR(pg_catalog./) (((((((((((((('5226.495278852854'::float OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '28729.085735721943'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '39307.89580009271'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '21213.794301586597'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '5394.196021424751'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '687.1870074920579'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '42.31333070160091'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '1.0'::float));
  END IF;
  depth_ := pg_catalog.sqrt((OPERATOR(pg_catalog.-) pg_catalog.ln(tail_)));
  r__2 := (depth_ OPERATOR(pg_catalog.-) '1.6'::float);
  RETURN (CASE WHEN (depth_ OPERATOR(pg_catalog.<=) '5.0'::float) THEN ((((((((((((((('0.0007745450142783414'::float OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.022723844989269184'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.2417807251774506'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.2704582524523684'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '3.6478483247632045'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '5.769497221460691'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '4.630337846156546'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.4234371107496835'::float) OPERATOR(pg_catalog./) (((((((((((((('1.0507500716444169e-09'::float OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.0005475938084995345'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.015198666563616457'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.14810397642748008'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.6897673349851'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.6763848301838038'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '2.053191626637759'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.0'::float)) ELSE rankstats_sql._far_tail_size((depth_ OPERATOR(pg_catalog.-) '5.0'::float)) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._critical_z(double precision, integer) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._entrants_in("numbers_" integer[], "size_" integer)
RETURNS record
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  rows_ float[];
  items_ integer[];
  i_ integer;
  items__2 float[];
  i__2 integer;
  seats_ float[];
  items__3 integer[];
  item_ integer;
BEGIN
  rows_ := rankstats_sql._sums_by_group(numbers_, pg_catalog.array_fill('1.0'::float, ARRAY[pg_catalog.cardinality(numbers_)]), size_);
  items_ := '{}'::integer[];
  FOR i_ IN 0 .. (size_ - 1) LOOP
    IF ((rows_)[i_ + 1] > '0.0'::float) THEN
      items_ := pg_catalog.array_append(items_, i_);
    END IF;
  END LOOP;
  IF (pg_catalog.cardinality(items_) = size_) THEN
    RETURN ROW(items_, numbers_);
  END IF;
  items__2 := '{}'::float[];
  FOR i__2 IN 0 .. (pg_catalog.cardinality(items_) - 1) LOOP
    items__2 := pg_catalog.array_append(items__2, i__2::float);
  END LOOP;
  seats_ := rankstats_sql._sums_by_group(items_, items__2, size_);
  items__3 := '{}'::integer[];
  FOREACH item_ IN ARRAY numbers_ LOOP
    items__3 := pg_catalog.array_append(items__3, pg_catalog.trunc((seats_)[item_ + 1])::integer);
  END LOOP;
  RETURN ROW(items_, items__3);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._entrants_in(integer[], integer) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._erfc_by_series("x_" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  size_ float;
  head_ float;
  scaled_ float;
  b_ float;
BEGIN
  size_ := pg_catalog.float8smaller('28.0'::float, pg_catalog.abs(x_));
  IF (size_ OPERATOR(pg_catalog.<) '1e-17'::float) THEN
    RETURN '1.0'::float;
  END IF;
  head_ := (pg_catalog.floor(('64.0'::float OPERATOR(pg_catalog.*) size_)) OPERATOR(pg_catalog./) '64.0'::float);
  scaled_ := (rankstats_sql._scaled_erfc(size_) OPERATOR(pg_catalog.*) (CASE WHEN (((head_ OPERATOR(pg_catalog.-) size_) OPERATOR(pg_catalog.*) (head_ OPERATOR(pg_catalog.+) size_)) OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(((head_ OPERATOR(pg_catalog.-) size_) OPERATOR(pg_catalog.*) (head_ OPERATOR(pg_catalog.+) size_))) ELSE '0.0'::float END));
  b_ := (CASE WHEN (((OPERATOR(pg_catalog.-) head_) OPERATOR(pg_catalog.*) head_) OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(((OPERATOR(pg_catalog.-) head_) OPERATOR(pg_catalog.*) head_)) ELSE '0.0'::float END);
  RETURN (CASE WHEN (x_ OPERATOR(pg_catalog.>) '0.0'::float) THEN (CASE WHEN ((pg_catalog.abs(scaled_) OPERATOR(pg_catalog.>) '1e-150'::float) AND (pg_catalog.abs(b_) OPERATOR(pg_catalog.>) '1e-150'::float)) THEN (scaled_ OPERATOR(pg_catalog.*) b_) ELSE rankstats_sql._small_product(scaled_, b_) END) ELSE ('2.0'::float OPERATOR(pg_catalog.-) (CASE WHEN ((pg_catalog.abs(scaled_) OPERATOR(pg_catalog.>) '1e-150'::float) AND (pg_catalog.abs(b_) OPERATOR(pg_catalog.>) '1e-150'::float)) THEN (scaled_ OPERATOR(pg_catalog.*) b_) ELSE rankstats_sql._small_product(scaled_, b_) END)) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._erfc_by_series(double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._exact_excess("a_" double precision, "b_" double precision, "x_" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
BEGIN
  RETURN (((a_ OPERATOR(pg_catalog.-) ((a_ OPERATOR(pg_catalog.+) b_) OPERATOR(pg_catalog.*) x_)) OPERATOR(pg_catalog.-) rankstats_sql._product_error((a_ OPERATOR(pg_catalog.+) b_), x_)) OPERATOR(pg_catalog.-) ((pg_catalog.float8smaller(b_, a_) OPERATOR(pg_catalog.-) ((a_ OPERATOR(pg_catalog.+) b_) OPERATOR(pg_catalog.-) pg_catalog.float8larger(b_, a_))) OPERATOR(pg_catalog.*) x_));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._exact_excess(double precision, double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._expm1("x_" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
BEGIN
  RETURN (CASE WHEN (pg_catalog.abs(x_) OPERATOR(pg_catalog.<) '1e-17'::float) THEN x_ ELSE (pg_catalog.tanh(('0.5'::float OPERATOR(pg_catalog.*) x_)) OPERATOR(pg_catalog.*) ((CASE WHEN (x_ OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(x_) ELSE '0.0'::float END) OPERATOR(pg_catalog.+) '1.0'::float)) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._expm1(double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._extreme_quotient("a_" double precision, "b_" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
BEGIN
  RETURN (CASE WHEN ((a_ OPERATOR(pg_catalog.=) '0.0'::float) OR ((pg_catalog.ln(pg_catalog.abs(a_)) OPERATOR(pg_catalog.-) pg_catalog.ln(b_)) OPERATOR(pg_catalog.<) '-745.13'::float)) THEN '0.0'::float WHEN ((pg_catalog.ln(pg_catalog.abs(a_)) OPERATOR(pg_catalog.-) pg_catalog.ln(b_)) OPERATOR(pg_catalog.>) '709.78'::float) THEN (CASE WHEN (a_ OPERATOR(pg_catalog.>) '0.0'::float) THEN 'Infinity'::float ELSE '-Infinity'::float END) ELSE (a_ OPERATOR(pg_catalog./) b_) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._extreme_quotient(double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._faint_lower_bound("k_" double precision, "n_" double precision, "z_squared_" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  a_ float;
  b_ float;
BEGIN
  a_ := (CASE WHEN ((('1e-150'::float OPERATOR(pg_catalog.<) pg_catalog.abs(k_)) AND (pg_catalog.abs(k_) OPERATOR(pg_catalog.<) '1e+150'::float)) AND (('1e-150'::float OPERATOR(pg_catalog.<) n_) AND (n_ OPERATOR(pg_catalog.<) '1e+150'::float))) THEN (k_ OPERATOR(pg_catalog./) n_) ELSE rankstats_sql._extreme_quotient(k_, n_) END);
  b_ := (CASE WHEN ((('1e-150'::float OPERATOR(pg_catalog.<) pg_catalog.abs(k_)) AND (pg_catalog.abs(k_) OPERATOR(pg_catalog.<) '1e+150'::float)) AND (('1e-150'::float OPERATOR(pg_catalog.<) (k_ OPERATOR(pg_catalog.+) z_squared_)) AND ((k_ OPERATOR(pg_catalog.+) z_squared_) OPERATOR(pg_catalog.<) '1e+150'::float))) THEN (k_ OPERATOR(pg_catalog./) (k_ OPERATOR(pg_catalog.+) z_squared_)) ELSE rankstats_sql._extreme_quotient(k_, (k_ OPERATOR(pg_catalog.+) z_squared_)) END);
  RETURN (CASE WHEN ((pg_catalog.abs(a_) OPERATOR(pg_catalog.>) '1e-150'::float) AND (pg_catalog.abs(b_) OPERATOR(pg_catalog.>) '1e-150'::float)) THEN (a_ OPERATOR(pg_catalog.*) b_) ELSE rankstats_sql._small_product(a_, b_) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._faint_lower_bound(double precision, double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._faint_upper_bound("k_" double precision, "n_" double precision, "z_squared_" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
BEGIN
  RETURN (CASE WHEN ((('1e-150'::float OPERATOR(pg_catalog.<) pg_catalog.abs((pg_catalog.abs(k_) OPERATOR(pg_catalog.+) z_squared_))) AND (pg_catalog.abs((pg_catalog.abs(k_) OPERATOR(pg_catalog.+) z_squared_)) OPERATOR(pg_catalog.<) '1e+150'::float)) AND (('1e-150'::float OPERATOR(pg_catalog.<) (n_ OPERATOR(pg_catalog.+) z_squared_)) AND ((n_ OPERATOR(pg_catalog.+) z_squared_) OPERATOR(pg_catalog.<) '1e+150'::float))) THEN ((pg_catalog.abs(k_) OPERATOR(pg_catalog.+) z_squared_) OPERATOR(pg_catalog./) (n_ OPERATOR(pg_catalog.+) z_squared_)) ELSE rankstats_sql._extreme_quotient((pg_catalog.abs(k_) OPERATOR(pg_catalog.+) z_squared_), (n_ OPERATOR(pg_catalog.+) z_squared_)) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._faint_upper_bound(double precision, double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._familiar_places("n_" integer)
RETURNS double precision[]
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  items_ float[];
  i_ integer;
BEGIN
  items_ := '{}'::float[];
  FOR i_ IN 0 .. (n_ - 1) LOOP
    items_ := pg_catalog.array_append(items_, (i_::float + '1.0'::float));
  END LOOP;
  RETURN items_;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._familiar_places(integer) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._familiar_score("rank_" double precision, "n_" double precision, "mean_" double precision, "sd_" double precision, "method_" text)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  below_ float;
  rough_ float;
  depth_ float;
  margin_ float;
  p_ float;
  r_ float;
  normal_quantile_ float;
  depth__2 float;
  r__2 float;
  density_ float;
  spread_ float;
  slope_ float;
  step_ float;
  chosen_ float;
  p__2 float;
  r__3 float;
  depth__3 float;
  r__4 float;
BEGIN
  IF (method_ OPERATOR(pg_catalog.=) 'mode'::pg_catalog.text) THEN
    below_ := pg_catalog.float8smaller((n_ OPERATOR(pg_catalog.-) rank_), (rank_ OPERATOR(pg_catalog.-) '1.0'::float));
    rough_ := ((below_ OPERATOR(pg_catalog.+) '0.8'::float) OPERATOR(pg_catalog./) ((n_ OPERATOR(pg_catalog.-) '1.0'::float) OPERATOR(pg_catalog.+) '1.6'::float));
    depth_ := ('6.614'::float OPERATOR(pg_catalog.-) pg_catalog.ln((rough_ OPERATOR(pg_catalog.-) (rough_ OPERATOR(pg_catalog.*) rough_))));
    margin_ := ('1.0'::float OPERATOR(pg_catalog.-) ('0.5'::float OPERATOR(pg_catalog./) ((depth_ OPERATOR(pg_catalog.-) '10.47'::float) OPERATOR(pg_catalog.+) ('38.4'::float OPERATOR(pg_catalog./) depth_))));
    p_ := ((below_ OPERATOR(pg_catalog.+) margin_) OPERATOR(pg_catalog./) ((n_ OPERATOR(pg_catalog.-) '1.0'::float) OPERATOR(pg_catalog.+) ('2.0'::float OPERATOR(pg_catalog.*) margin_)));
    IF (pg_catalog.abs((p_ OPERATOR(pg_catalog.-) '0.5'::float)) OPERATOR(pg_catalog.<=) '0.425'::float) THEN
      r_ := ('0.180625'::float OPERATOR(pg_catalog.-) ((p_ OPERATOR(pg_catalog.-) '0.5'::float) OPERATOR(pg_catalog.*) (p_ OPERATOR(pg_catalog.-) '0.5'::float)));
      normal_quantile_ := (((((((((((((((('2509.0809287301227'::float OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '33430.57558358813'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '67265.7709270087'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '45921.95393154987'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '13731.69376550946'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '1971.5909503065513'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '133.14166789178438'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '3.3871328727963665'::float) OPERATOR(pg_catalog.*) (p_ OPERATOR(pg_catalog.-) '0.5'::float)) OPERATOR(pg_catalog./) (((((((((((((('5226.495278852854'::float OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '28729.085735721943'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '39307.89580009271'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '21213.794301586597'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '5394.196021424751'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '687.1870074920579'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '42.31333070160091'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '1.0'::float));
    ELSE
      depth__2 := pg_catalog.sqrt((OPERATOR(pg_catalog.-) pg_catalog.ln(pg_catalog.float8smaller(('1.0'::float OPERATOR(pg_catalog.-) p_), p_))));
      r__2 := (depth__2 OPERATOR(pg_catalog.-) '1.6'::float);
      normal_quantile_ := ((CASE WHEN (p_ OPERATOR(pg_catalog.<) '0.5'::float) THEN '-1.0'::float ELSE '1.0'::float END) OPERATOR(pg_catalog.*) (CASE WHEN (depth__2 OPERATOR(pg_catalog.<=) '5.0'::float) THEN ((((((((((((((('0.0007745450142783414'::float OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.022723844989269184'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.2417807251774506'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.2704582524523684'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '3.6478483247632045'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '5.769497221460691'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '4.630337846156546'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.4234371107496835'::float) OPERATOR(pg_catalog./) (((((((((((((('1.0507500716444169e-09'::float OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.0005475938084995345'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.015198666563616457'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.14810397642748008'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.6897673349851'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.6763848301838038'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '2.053191626637759'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.0'::float)) ELSE rankstats_sql._far_tail_size((depth__2 OPERATOR(pg_catalog.-) '5.0'::float)) END));
    END IF;
    density_ := (pg_catalog.exp((('-0.5'::float OPERATOR(pg_catalog.*) normal_quantile_) OPERATOR(pg_catalog.*) normal_quantile_)) OPERATOR(pg_catalog./) '2.5066282746310007'::float);
    spread_ := ((p_ OPERATOR(pg_catalog.-) (p_ OPERATOR(pg_catalog.*) p_)) OPERATOR(pg_catalog./) density_);
    slope_ := ((((n_ OPERATOR(pg_catalog.-) '1.0'::float) OPERATOR(pg_catalog.*) density_) OPERATOR(pg_catalog.+) spread_) OPERATOR(pg_catalog.+) (normal_quantile_ OPERATOR(pg_catalog.*) (('1.0'::float OPERATOR(pg_catalog.-) ('2.0'::float OPERATOR(pg_catalog.*) p_)) OPERATOR(pg_catalog.+) (normal_quantile_ OPERATOR(pg_catalog.*) spread_))));
    step_ := (((((n_ OPERATOR(pg_catalog.-) '1.0'::float) OPERATOR(pg_catalog.*) p_) OPERATOR(pg_catalog.-) below_) OPERATOR(pg_catalog.+) (normal_quantile_ OPERATOR(pg_catalog.*) spread_)) OPERATOR(pg_catalog./) slope_);
    RETURN (mean_ OPERATOR(pg_catalog.+) ((CASE WHEN ((rank_ OPERATOR(pg_catalog.-) '1.0'::float) OPERATOR(pg_catalog.>) (n_ OPERATOR(pg_catalog.-) rank_)) THEN (OPERATOR(pg_catalog.-) sd_) ELSE sd_ END) OPERATOR(pg_catalog.*) (CASE WHEN ((step_ OPERATOR(pg_catalog.*) step_) OPERATOR(pg_catalog.<=) '1e-10'::float) THEN (normal_quantile_ OPERATOR(pg_catalog.-) ((step_ OPERATOR(pg_catalog.*) slope_) OPERATOR(pg_catalog./) (slope_ OPERATOR(pg_catalog.-) (step_ OPERATOR(pg_catalog.*) ((('1.0'::float OPERATOR(pg_catalog.-) ('2.0'::float OPERATOR(pg_catalog.*) p_)) OPERATOR(pg_catalog.+) (normal_quantile_ OPERATOR(pg_catalog.*) spread_)) OPERATOR(pg_catalog.+) (normal_quantile_ OPERATOR(pg_catalog.*) (('0.5'::float OPERATOR(pg_catalog.*) slope_) OPERATOR(pg_catalog.-) (n_ OPERATOR(pg_catalog.*) density_)))))))) ELSE rankstats_sql._refined_mode(below_, n_, (normal_quantile_ OPERATOR(pg_catalog.-) ((step_ OPERATOR(pg_catalog.*) slope_) OPERATOR(pg_catalog./) (slope_ OPERATOR(pg_catalog.-) (step_ OPERATOR(pg_catalog.*) ((('1.0'::float OPERATOR(pg_catalog.-) ('2.0'::float OPERATOR(pg_catalog.*) p_)) OPERATOR(pg_catalog.+) (normal_quantile_ OPERATOR(pg_catalog.*) spread_)) OPERATOR(pg_catalog.+) (normal_quantile_ OPERATOR(pg_catalog.*) (('0.5'::float OPERATOR(pg_catalog.*) slope_) OPERATOR(pg_catalog.-) (n_ OPERATOR(pg_catalog.*) density_))))))))) END)));
  END IF;
  IF (method_ OPERATOR(pg_catalog.=) ANY ('{"naive","mean","median"}'::pg_catalog.text[])) THEN
    RETURN (mean_ OPERATOR(pg_catalog.+) rankstats_sql._by_other(rank_, n_, sd_, method_));
  END IF;
  chosen_ := (CASE WHEN (method_ OPERATOR(pg_catalog.=) 'approx'::pg_catalog.text) THEN ('1.0'::float OPERATOR(pg_catalog.-) ('0.5'::float OPERATOR(pg_catalog./) pg_catalog.ln(pg_catalog.float8larger('2.0'::float, (n_ OPERATOR(pg_catalog.+) '1.0'::float))))) WHEN (method_ OPERATOR(pg_catalog.=) 'blom'::pg_catalog.text) THEN '0.625'::float WHEN (method_ OPERATOR(pg_catalog.=) 'rankit'::pg_catalog.text) THEN '0.5'::float WHEN (method_ OPERATOR(pg_catalog.=) 'tukey'::pg_catalog.text) THEN '0.6666666666666666'::float ELSE '1.0'::float END);
  p__2 := ((pg_catalog.float8smaller((n_ OPERATOR(pg_catalog.-) rank_), (rank_ OPERATOR(pg_catalog.-) '1.0'::float)) OPERATOR(pg_catalog.+) chosen_) OPERATOR(pg_catalog./) ((n_ OPERATOR(pg_catalog.-) '1.0'::float) OPERATOR(pg_catalog.+) ('2.0'::float OPERATOR(pg_catalog.*) chosen_)));
  IF (pg_catalog.abs((p__2 OPERATOR(pg_catalog.-) '0.5'::float)) OPERATOR(pg_catalog.<=) '0.425'::float) THEN
    r__3 := ('0.180625'::float OPERATOR(pg_catalog.-) ((p__2 OPERATOR(pg_catalog.-) '0.5'::float) OPERATOR(pg_catalog.*) (p__2 OPERATOR(pg_catalog.-) '0.5'::float)));
    RETURN (mean_ OPERATOR(pg_catalog.+) ((CASE WHEN ((rank_ OPERATOR(pg_catalog.-) '1.0'::float) OPERATOR(pg_catalog.>) (n_ OPERATOR(pg_catalog.-) rank_)) THEN (OPERATOR(pg_catalog.-) sd_) ELSE sd_ END) OPERATOR(pg_catalog.*) (((((((((((((((('2509.0809287301227'::float OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '33430.57558358813'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '67265.7709270087'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '45921.95393154987'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '13731.69376550946'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '1971.5909503065513'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '133.14166789178438'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '3.3871328727963665'::float) OPERATOR(pg_catalog.*) (p__2 OPERATOR(pg_catalog.-) '0.5'::float)) OPERATOR(pg_catalog./) (((((((((((((('5226.495278852854'::float OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '28729.085735721943'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '39307.89580009271'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '21213.794301586597'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '5394.196021424751'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '687.1870074920579'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '42.31333070160091'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '1.0'::float))));
  END IF;
  depth__3 := pg_catalog.sqrt((OPERATOR(pg_catalog.-) pg_catalog.ln(pg_catalog.float8smaller(('1.0'::float OPERATOR(pg_catalog.-) p__2), p__2))));
  r__4 := (depth__3 OPERATOR(pg_catalog.-) '1.6'::float);
  RETURN (mean_ OPERATOR(pg_catalog.+) ((CASE WHEN ((rank_ OPERATOR(pg_catalog.-) '1.0'::float) OPERATOR(pg_catalog.>) (n_ OPERATOR(pg_catalog.-) rank_)) THEN (OPERATOR(pg_catalog.-) sd_) ELSE sd_ END) OPERATOR(pg_catalog.*) ((CASE WHEN (p__2 OPERATOR(pg_catalog.<) '0.5'::float) THEN '-1.0'::float ELSE '1.0'::float END) OPERATOR(pg_catalog.*) (CASE WHEN (depth__3 OPERATOR(pg_catalog.<=) '5.0'::float) THEN ((((((((((((((('0.0007745450142783414'::float OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '0.022723844989269184'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '0.2417807251774506'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '1.2704582524523684'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '3.6478483247632045'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '5.769497221460691'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '4.630337846156546'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '1.4234371107496835'::float) OPERATOR(pg_catalog./) (((((((((((((('1.0507500716444169e-09'::float OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '0.0005475938084995345'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '0.015198666563616457'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '0.14810397642748008'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '0.6897673349851'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '1.6763848301838038'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '2.053191626637759'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '1.0'::float)) ELSE rankstats_sql._far_tail_size((depth__3 OPERATOR(pg_catalog.-) '5.0'::float)) END))));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._familiar_score(double precision, double precision, double precision, double precision, text) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._far_tail_size("r_" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
BEGIN
  RETURN ((((((((((((((('2.0103343992922881e-07'::float OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '2.7115555687434876e-05'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '0.0012426609473880784'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '0.026532189526576124'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '0.29656057182850487'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '1.7848265399172913'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '5.463784911164114'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '6.657904643501103'::float) OPERATOR(pg_catalog./) (((((((((((((('2.0442631033899397e-15'::float OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '1.421511758316446e-07'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '1.8463183175100548e-05'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '0.0007868691311456133'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '0.014875361290850615'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '0.1369298809227358'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '0.599832206555888'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '1.0'::float));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._far_tail_size(double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._fixed_margin("method_" text)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
BEGIN
  RETURN (CASE WHEN (method_ OPERATOR(pg_catalog.=) 'blom'::pg_catalog.text) THEN '0.625'::float WHEN (method_ OPERATOR(pg_catalog.=) 'rankit'::pg_catalog.text) THEN '0.5'::float WHEN (method_ OPERATOR(pg_catalog.=) 'tukey'::pg_catalog.text) THEN '0.6666666666666666'::float ELSE '1.0'::float END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._fixed_margin(text) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._gamma_strength_score("k_" double precision[], "exposure_" double precision[], "weights_" double precision[], "strength_" double precision, "log_rate_" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  shape_ float;
  inverse_square_ float;
  digamma_remainder_ float;
  u_ float;
  inverse_square__2 float;
  total_ float;
  i_ integer;
  events_ float;
  length_ float;
  shift_ float;
  x_ float;
  inverse_square__3 float;
  digamma_remainder__2 float;
  u__2 float;
  inverse_square__4 float;
BEGIN
  shape_ := (strength_ * (CASE WHEN (log_rate_ > '-745.13'::float) THEN pg_catalog.exp(log_rate_) ELSE '0.0'::float END));
  IF (shape_ >= '10.0'::float) THEN
    inverse_square_ := ('1.0'::float / (shape_ * shape_));
    digamma_remainder_ := ((inverse_square_ * (((((((((('0.021092796092796094'::float * inverse_square_) + '-0.007575757575757576'::float) * inverse_square_) + '0.004166666666666667'::float) * inverse_square_) + '-0.003968253968253968'::float) * inverse_square_) + '0.008333333333333333'::float) * inverse_square_) + '-0.08333333333333333'::float)) - ('0.5'::float / shape_));
  ELSE
    u_ := (shape_ * (shape_ + '9.0'::float));
    inverse_square__2 := ('1.0'::float / ((shape_ + '10.0'::float) * (shape_ + '10.0'::float)));
    digamma_remainder_ := ((((inverse_square__2 * (((((((((('0.021092796092796094'::float * inverse_square__2) + '-0.007575757575757576'::float) * inverse_square__2) + '0.004166666666666667'::float) * inverse_square__2) + '-0.003968253968253968'::float) * inverse_square__2) + '0.008333333333333333'::float) * inverse_square__2) + '-0.08333333333333333'::float)) - ('0.5'::float / (shape_ + '10.0'::float))) + pg_catalog.ln(((shape_ + '10.0'::float) / shape_))) - ((('2.0'::float * shape_) + '9.0'::float) * ((((('1.0'::float / u_) + ('1.0'::float / (u_ + '8.0'::float))) + ('1.0'::float / (u_ + '14.0'::float))) + ('1.0'::float / (u_ + '18.0'::float))) + ('1.0'::float / (u_ + '20.0'::float)))));
  END IF;
  total_ := '0.0'::float;
  FOR i_ IN 0 .. (pg_catalog.cardinality(k_) - 1) LOOP
    events_ := (k_)[i_ + 1];
    length_ := (exposure_)[i_ + 1];
    shift_ := ((((events_ * strength_) - (shape_ * length_)) / (length_ + strength_)) / shape_);
    x_ := (events_ + shape_);
    IF (x_ >= '10.0'::float) THEN
      inverse_square__3 := ('1.0'::float / (x_ * x_));
      digamma_remainder__2 := ((inverse_square__3 * (((((((((('0.021092796092796094'::float * inverse_square__3) + '-0.007575757575757576'::float) * inverse_square__3) + '0.004166666666666667'::float) * inverse_square__3) + '-0.003968253968253968'::float) * inverse_square__3) + '0.008333333333333333'::float) * inverse_square__3) + '-0.08333333333333333'::float)) - ('0.5'::float / x_));
    ELSE
      u__2 := (x_ * (x_ + '9.0'::float));
      inverse_square__4 := ('1.0'::float / ((x_ + '10.0'::float) * (x_ + '10.0'::float)));
      digamma_remainder__2 := ((((inverse_square__4 * (((((((((('0.021092796092796094'::float * inverse_square__4) + '-0.007575757575757576'::float) * inverse_square__4) + '0.004166666666666667'::float) * inverse_square__4) + '-0.003968253968253968'::float) * inverse_square__4) + '0.008333333333333333'::float) * inverse_square__4) + '-0.08333333333333333'::float)) - ('0.5'::float / (x_ + '10.0'::float))) + pg_catalog.ln(((x_ + '10.0'::float) / x_))) - ((('2.0'::float * x_) + '9.0'::float) * ((((('1.0'::float / u__2) + ('1.0'::float / (u__2 + '8.0'::float))) + ('1.0'::float / (u__2 + '14.0'::float))) + ('1.0'::float / (u__2 + '18.0'::float))) + ('1.0'::float / (u__2 + '20.0'::float)))));
    END IF;
    total_ := total_ + ((weights_)[i_ + 1] * (shape_ * (((CASE WHEN (shift_ > '-0.5'::float) THEN (CASE WHEN (pg_catalog.abs(shift_) < '1e-17'::float) THEN shift_ WHEN (('-0.5'::float < shift_) AND (shift_ < '1.0'::float)) THEN ('2.0'::float * pg_catalog.atanh((shift_ / ('2.0'::float + shift_)))) ELSE pg_catalog.ln(('1.0'::float + shift_)) END) ELSE pg_catalog.ln((((events_ + shape_) / shape_) * (strength_ / (length_ + strength_)))) END) - shift_) + (digamma_remainder__2 - digamma_remainder_))));
  END LOOP;
  RETURN total_;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._gamma_strength_score(double precision[], double precision[], double precision[], double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._groups_of_summaries("groups_" integer[], "averages_" double precision[], "sds_" double precision[], "n_" double precision[], "size_" integer)
RETURNS record
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  rows_ integer;
  counts_ float[];
  items_ float[];
  i_ integer;
  a_ float;
  b_ float;
  means_ float[];
  items__2 float[];
  i__2 integer;
  items__3 float[];
  i__3 integer;
  total_ float;
  i__4 integer;
  unit_ float;
  items__4 float[];
  i__5 integer;
  x_ float;
  x__2 float;
  items__5 float[];
  item_ float;
  items__6 float[];
  item__2 float;
BEGIN
  rows_ := pg_catalog.cardinality(n_);
  counts_ := rankstats_sql._sums_by_group(groups_, n_, size_);
  items_ := '{}'::float[];
  FOR i_ IN 0 .. (rows_ - 1) LOOP
    a_ := ((n_)[i_ + 1] / (counts_)[(groups_)[i_ + 1] + 1]);
    b_ := (averages_)[i_ + 1];
    items_ := pg_catalog.array_append(items_, (CASE WHEN ((pg_catalog.abs(a_) > '1e-150'::float) AND (pg_catalog.abs(b_) > '1e-150'::float)) THEN (a_ * b_) ELSE rankstats_sql._small_product(a_, b_) END));
  END LOOP;
  means_ := rankstats_sql._sums_by_group(groups_, items_, size_);
  items__2 := '{}'::float[];
  FOR i__2 IN 0 .. (rows_ - 1) LOOP
    items__2 := pg_catalog.array_append(items__2, (CASE WHEN ((sds_)[i__2 + 1] = 'NaN'::float) THEN '0.0'::float ELSE pg_catalog.float8larger('0.0'::float, ((n_)[i__2 + 1] - '1.0'::float)) END));
  END LOOP;
  items__3 := '{}'::float[];
  FOR i__3 IN 0 .. (rows_ - 1) LOOP
    items__3 := pg_catalog.array_append(items__3, (CASE WHEN ((items__2)[i__3 + 1] > '0.0'::float) THEN (sds_)[i__3 + 1] ELSE '0.0'::float END));
  END LOOP;
  total_ := '0.0'::float;
  FOR i__4 IN 0 .. (rows_ - 1) LOOP
    total_ := total_ + (pg_catalog.abs((averages_)[i__4 + 1]) + (items__3)[i__4 + 1]);
  END LOOP;
  unit_ := pg_catalog.float8larger('1e-150'::float, total_);
  items__4 := '{}'::float[];
  FOR i__5 IN 0 .. (rows_ - 1) LOOP
    x_ := (items__3)[i__5 + 1];
    x__2 := ((averages_)[i__5 + 1] - (means_)[(groups_)[i__5 + 1] + 1]);
    items__4 := pg_catalog.array_append(items__4, (((items__2)[i__5 + 1] * (CASE WHEN (pg_catalog.abs(x_) > ('1e-50'::float * unit_)) THEN ((x_ / unit_) * (x_ / unit_)) ELSE '0.0'::float END)) + ((n_)[i__5 + 1] * (CASE WHEN (pg_catalog.abs(x__2) > ('1e-50'::float * unit_)) THEN ((x__2 / unit_) * (x__2 / unit_)) ELSE '0.0'::float END))));
  END LOOP;
  items__5 := '{}'::float[];
  FOREACH item_ IN ARRAY items__2 LOOP
    items__5 := pg_catalog.array_append(items__5, (item_ + '1.0'::float));
  END LOOP;
  items__6 := '{}'::float[];
  FOREACH item__2 IN ARRAY rankstats_sql._sums_by_group(groups_, items__5, size_) LOOP
    items__6 := pg_catalog.array_append(items__6, pg_catalog.float8larger('0.0'::float, (item__2 - '1.0'::float)));
  END LOOP;
  RETURN ROW(counts_, means_, items__6, rankstats_sql._sums_by_group(groups_, items__4, size_), unit_);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._groups_of_summaries(integer[], double precision[], double precision[], double precision[], integer) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._groups_of_values("groups_" integer[], "values_" double precision[], "size_" integer)
RETURNS record
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  counts_ float[];
  totals_ float[];
  items_ float[];
  i_ integer;
  a_ float;
  b_ float;
  total_ float;
  item_ float;
  unit_ float;
  items__2 float[];
  i__2 integer;
  x_ float;
  items__3 float[];
  item__2 float;
BEGIN
  counts_ := rankstats_sql._sums_by_group(groups_, pg_catalog.array_fill('1.0'::float, ARRAY[pg_catalog.cardinality(values_)]), size_);
  totals_ := rankstats_sql._sums_by_group(groups_, values_, size_);
  items_ := '{}'::float[];
  FOR i_ IN 0 .. (size_ - 1) LOOP
    a_ := (totals_)[i_ + 1];
    b_ := pg_catalog.float8larger('1.0'::float, (counts_)[i_ + 1]);
    items_ := pg_catalog.array_append(items_, (CASE WHEN ((('1e-150'::float < pg_catalog.abs(a_)) AND (pg_catalog.abs(a_) < '1e+150'::float)) AND (('1e-150'::float < b_) AND (b_ < '1e+150'::float))) THEN (a_ / b_) ELSE rankstats_sql._extreme_quotient(a_, b_) END));
  END LOOP;
  total_ := '0.0'::float;
  FOREACH item_ IN ARRAY values_ LOOP
    total_ := total_ + pg_catalog.abs(item_);
  END LOOP;
  unit_ := pg_catalog.float8larger('1e-150'::float, total_);
  items__2 := '{}'::float[];
  FOR i__2 IN 0 .. (pg_catalog.cardinality(values_) - 1) LOOP
    x_ := ((values_)[i__2 + 1] - (items_)[(groups_)[i__2 + 1] + 1]);
    items__2 := pg_catalog.array_append(items__2, (CASE WHEN (pg_catalog.abs(x_) > ('1e-50'::float * unit_)) THEN ((x_ / unit_) * (x_ / unit_)) ELSE '0.0'::float END));
  END LOOP;
  items__3 := '{}'::float[];
  FOREACH item__2 IN ARRAY counts_ LOOP
    items__3 := pg_catalog.array_append(items__3, pg_catalog.float8larger('0.0'::float, (item__2 - '1.0'::float)));
  END LOOP;
  RETURN ROW(counts_, items_, items__3, rankstats_sql._sums_by_group(groups_, items__2, size_), unit_);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._groups_of_values(integer[], double precision[], integer) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._in_order("standings_place_" double precision[], "standings_best_" double precision[], "standings_worst_" double precision[], "standings_estimate_" double precision[], "standings_lower_" double precision[], "standings_upper_" double precision[], "entrants_" integer[], "size_" integer)
RETURNS record
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  count_ integer;
  items_ float[];
  i_ integer;
  seats_ float[];
  places_ float[];
  items__2 float[];
  i__2 integer;
  ids_ integer[];
  items__3 integer[];
  i__3 integer;
  items__4 integer[];
  item_ integer;
  items__5 float[];
  item__2 integer;
  items__6 float[];
  item__3 integer;
  items__7 float[];
  item__4 integer;
  items__8 float[];
  item__5 integer;
  items__9 float[];
  item__6 integer;
  items__10 float[];
  item__7 integer;
BEGIN
  count_ := pg_catalog.cardinality(entrants_);
  items_ := '{}'::float[];
  FOR i_ IN 0 .. (count_ - 1) LOOP
    items_ := pg_catalog.array_append(items_, (i_::float + '1.0'::float));
  END LOOP;
  seats_ := rankstats_sql._sums_by_group(entrants_, items_, size_);
  places_ := rankstats_sql._sums_by_group(entrants_, standings_place_, size_);
  items__2 := '{}'::float[];
  FOR i__2 IN 0 .. (size_ - 1) LOOP
    items__2 := pg_catalog.array_append(items__2, (((CASE WHEN ((seats_)[i__2 + 1] > '0.0'::float) THEN (places_)[i__2 + 1] ELSE (size_::float + '1.0'::float) END) * size_::float) + i__2::float));
  END LOOP;
  ids_ := ARRAY(SELECT place FROM (SELECT unnest(items__2) AS value, generate_series(0, cardinality(items__2) - 1) AS place) AS input ORDER BY value);
  items__3 := '{}'::integer[];
  FOR i__3 IN 0 .. (count_ - 1) LOOP
    items__3 := pg_catalog.array_append(items__3, i__3);
  END LOOP;
  items__4 := '{}'::integer[];
  FOREACH item_ IN ARRAY items__3 LOOP
    items__4 := pg_catalog.array_append(items__4, (pg_catalog.trunc((seats_)[(ids_)[item_ + 1] + 1])::integer - 1));
  END LOOP;
  items__5 := '{}'::float[];
  FOREACH item__2 IN ARRAY items__4 LOOP
    items__5 := pg_catalog.array_append(items__5, (standings_place_)[item__2 + 1]);
  END LOOP;
  items__6 := '{}'::float[];
  FOREACH item__3 IN ARRAY items__4 LOOP
    items__6 := pg_catalog.array_append(items__6, (standings_best_)[item__3 + 1]);
  END LOOP;
  items__7 := '{}'::float[];
  FOREACH item__4 IN ARRAY items__4 LOOP
    items__7 := pg_catalog.array_append(items__7, (standings_worst_)[item__4 + 1]);
  END LOOP;
  items__8 := '{}'::float[];
  FOREACH item__5 IN ARRAY items__4 LOOP
    items__8 := pg_catalog.array_append(items__8, (standings_estimate_)[item__5 + 1]);
  END LOOP;
  items__9 := '{}'::float[];
  FOREACH item__6 IN ARRAY items__4 LOOP
    items__9 := pg_catalog.array_append(items__9, (standings_lower_)[item__6 + 1]);
  END LOOP;
  items__10 := '{}'::float[];
  FOREACH item__7 IN ARRAY items__4 LOOP
    items__10 := pg_catalog.array_append(items__10, (standings_upper_)[item__7 + 1]);
  END LOOP;
  RETURN ROW(ids_, rankstats_sql._with_nulls(items__5, items__3, size_), rankstats_sql._with_nulls(items__6, items__3, size_), rankstats_sql._with_nulls(items__7, items__3, size_), rankstats_sql._with_nulls(items__8, items__3, size_), rankstats_sql._with_nulls(items__9, items__3, size_), rankstats_sql._with_nulls(items__10, items__3, size_));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._in_order(double precision[], double precision[], double precision[], double precision[], double precision[], double precision[], integer[], integer) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._interleaved("knots_" double precision[], "points_" double precision[], "z_" double precision)
RETURNS record
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  size_ integer;
  slots_ integer;
  items_ float[];
  i_ integer;
  items__2 float[];
  item_ float;
  items__3 integer[];
  item__2 float;
  items__4 float[];
  i__2 integer;
  slot_ integer;
  knot_ integer;
  start_ float;
  order_ integer[];
  items__5 integer[];
  i__3 integer;
  own_steps_ integer[];
  i__4 integer;
  total_ float;
  item__3 float;
  items__6 integer[];
  item__4 integer;
  items__7 integer[];
  item__5 integer;
BEGIN
  size_ := pg_catalog.floor(pg_catalog.cardinality(knots_)::float / 5::float)::integer;
  slots_ := (6 + pg_catalog.cardinality(points_));
  items_ := '{}'::float[];
  FOR i_ IN 0 .. (slots_ - 1) LOOP
    items_ := pg_catalog.array_append(items_, (CASE WHEN (i_ < 6) THEN (z_ * ('{"-0.984807753012208","-0.7071067811865476","-0.17364817766693041","0.984807753012208","0.7071067811865476","0.17364817766693041"}'::float[])[i_ + 1]) ELSE (points_)[(i_ - 6) + 1] END));
  END LOOP;
  items__2 := '{}'::float[];
  FOREACH item_ IN ARRAY items_ LOOP
    items__2 := pg_catalog.array_append(items__2, ('2.0'::float * ((item_ / z_) + '1.0'::float)));
  END LOOP;
  items__3 := '{}'::integer[];
  FOREACH item__2 IN ARRAY items__2 LOOP
    items__3 := pg_catalog.array_append(items__3, pg_catalog.trunc(pg_catalog.float8smaller('3.0'::float, pg_catalog.float8larger('0.0'::float, item__2)))::integer);
  END LOOP;
  items__4 := '{}'::float[];
  FOR i__2 IN 0 .. ((slots_ * size_) - 1) LOOP
    slot_ := pg_catalog.floor(i__2::float / size_::float)::integer;
    knot_ := (i__2 + (((items__3)[slot_ + 1] - slot_) * size_));
    start_ := (knots_)[knot_ + 1];
    items__4 := pg_catalog.array_append(items__4, ((start_ + (((items__2)[slot_ + 1] - (items__3)[slot_ + 1]::float) * ((knots_)[(knot_ + size_) + 1] - start_))) + (('1e-14'::float * pg_catalog.float8larger('1e-270'::float, pg_catalog.abs(start_))) * (items_)[slot_ + 1])));
  END LOOP;
  order_ := ARRAY(SELECT place FROM (SELECT unnest(items__4) AS value, generate_series(0, cardinality(items__4) - 1) AS place) AS input ORDER BY value);
  items__5 := '{}'::integer[];
  FOR i__3 IN 0 .. (pg_catalog.cardinality(order_) - 1) LOOP
    IF ((order_)[i__3 + 1] < (6 * size_)) THEN
      items__5 := pg_catalog.array_append(items__5, i__3);
    END IF;
  END LOOP;
  own_steps_ := pg_catalog.array_fill(0, ARRAY[6]);
  FOR i__4 IN 0 .. (6 - 1) LOOP
    total_ := '0.0'::float;
    FOREACH item__3 IN ARRAY points_ LOOP
      IF (item__3 < (items_)[i__4 + 1]) THEN
        total_ := total_ + '1.0'::float;
      END IF;
    END LOOP;
    own_steps_[i__4 + 1] := pg_catalog.trunc(total_)::integer;
  END LOOP;
  items__6 := '{}'::integer[];
  FOREACH item__4 IN ARRAY order_ LOOP
    items__6 := pg_catalog.array_append(items__6, pg_catalog.floor(item__4::float / size_::float)::integer);
  END LOOP;
  items__7 := '{}'::integer[];
  FOREACH item__5 IN ARRAY items__5 LOOP
    items__7 := pg_catalog.array_append(items__7, (order_)[item__5 + 1]);
  END LOOP;
  RETURN ROW(items__6, items__5, items__7, own_steps_);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._interleaved(double precision[], double precision[], double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._is_real("x_" double precision)
RETURNS boolean
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
BEGIN
  RETURN ((('536870913.0'::float OPERATOR(pg_catalog.*) x_) OPERATOR(pg_catalog.-) (('536870913.0'::float OPERATOR(pg_catalog.*) x_) OPERATOR(pg_catalog.-) x_)) OPERATOR(pg_catalog.=) x_);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._is_real(double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._is_rounding("value_" double precision, "limit_" double precision, "share_" double precision)
RETURNS boolean
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
BEGIN
  RETURN (CASE WHEN (NOT (pg_catalog.abs((value_ OPERATOR(pg_catalog.-) limit_)) OPERATOR(pg_catalog.<=) (CASE WHEN (pg_catalog.abs(pg_catalog.abs(limit_)) OPERATOR(pg_catalog.>) '1e-150'::float) THEN ('1e-05'::float OPERATOR(pg_catalog.*) pg_catalog.abs(limit_)) ELSE rankstats_sql._small_product('1e-05'::float, pg_catalog.abs(limit_)) END))) THEN false ELSE (((pg_catalog.abs((value_ OPERATOR(pg_catalog.-) limit_)) OPERATOR(pg_catalog.<=) (CASE WHEN ((pg_catalog.abs(share_) OPERATOR(pg_catalog.>) '1e-150'::float) AND (pg_catalog.abs(pg_catalog.abs(limit_)) OPERATOR(pg_catalog.>) '1e-150'::float)) THEN (share_ OPERATOR(pg_catalog.*) pg_catalog.abs(limit_)) ELSE rankstats_sql._small_product(share_, pg_catalog.abs(limit_)) END)) OR rankstats_sql._is_real(value_)) OR rankstats_sql._is_real(limit_)) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._is_rounding(double precision, double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._key_numbers("rows_by_key_" integer[], "sides_" integer, "length_" integer)
RETURNS integer[]
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  numbers_ integer[];
  key_ integer;
  item_ integer;
BEGIN
  numbers_ := pg_catalog.array_fill('-1'::integer, ARRAY[(sides_ * length_)]);
  key_ := 0;
  FOREACH item_ IN ARRAY rows_by_key_ LOOP
    IF (item_ < 0) THEN
      key_ := (key_ + 1);
    ELSE
      numbers_[item_ + 1] := key_;
    END IF;
  END LOOP;
  RETURN numbers_;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._key_numbers(integer[], integer, integer) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._lead_at("a_" double precision, "b_" double precision, "odds_" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  lead_ float;
BEGIN
  lead_ := ((a_ OPERATOR(pg_catalog.-) (CASE WHEN ((pg_catalog.abs(b_) OPERATOR(pg_catalog.>) '1e-150'::float) AND (pg_catalog.abs(odds_) OPERATOR(pg_catalog.>) '1e-150'::float)) THEN (b_ OPERATOR(pg_catalog.*) odds_) ELSE rankstats_sql._small_product(b_, odds_) END)) OPERATOR(pg_catalog.-) (CASE WHEN (b_ OPERATOR(pg_catalog.>) '1.0'::float) THEN rankstats_sql._product_error(b_, odds_) ELSE '0.0'::float END));
  RETURN (CASE WHEN (pg_catalog.abs(lead_) OPERATOR(pg_catalog.>) '1e-120'::float) THEN lead_ ELSE '0.0'::float END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._lead_at(double precision, double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._league_of_estimates("estimates_" double precision[], "ses_" double precision[], "confidence_" double precision, "lowest_first_" boolean)
RETURNS record
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  size_ integer;
  unsure_standings_ record;
  chosen_ float;
  tail_ float;
  r_ float;
  chosen__2 float;
  depth_ float;
  r__2 float;
  normal_intervals_ record;
  member_ float[];
  member__2 float[];
  items_ float[];
  i_ integer;
  j_ integer;
  standings_ record;
BEGIN
  size_ := pg_catalog.cardinality(ses_);
  IF (size_ = 0) THEN
    unsure_standings_ := rankstats_sql._unsure_standings(pg_catalog.array_fill('NaN'::float, ARRAY[0]), pg_catalog.array_fill('1.0'::float, ARRAY[0]));
    RETURN ROW(unsure_standings_.f1, unsure_standings_.f2, unsure_standings_.f3, unsure_standings_.f4, unsure_standings_.f5, unsure_standings_.f6);
  END IF;
  IF ((confidence_ = '0.95'::float) AND true) THEN
    chosen_ := '1.9599639845400536'::float;
  ELSE
    tail_ := (('1.0'::float - confidence_) / '2.0'::float);
    IF (('0.5'::float - tail_) <= '0.425'::float) THEN
      r_ := ('0.180625'::float - (('0.5'::float - tail_) * ('0.5'::float - tail_)));
      chosen__2 := (((((((((((((((('2509.0809287301227'::float * r_) + '33430.57558358813'::float) * r_) + '67265.7709270087'::float) * r_) + '45921.95393154987'::float) * r_) + '13731.69376550946'::float) * r_) + '1971.5909503065513'::float) * r_) + '133.14166789178438'::float) * r_) + '3.3871328727963665'::float) * ('0.5'::float - tail_)) / (((((((((((((('5226.495278852854'::float * r_) + '28729.085735721943'::float) * r_) + '39307.89580009271'::float) * r_) + '21213.794301586597'::float) * r_) + '5394.196021424751'::float) * r_) + '687.1870074920579'::float) * r_) + '42.31333070160091'::float) * r_) + '1.0'::float));
    ELSE
      depth_ := pg_catalog.sqrt((- pg_catalog.ln(tail_)));
      r__2 := (depth_ - '1.6'::float);
      chosen__2 := (CASE WHEN (depth_ <= '5.0'::float) THEN ((((((((((((((('0.0007745450142783414'::float * r__2) + '0.022723844989269184'::float) * r__2) + '0.2417807251774506'::float) * r__2) + '1.2704582524523684'::float) * r__2) + '3.6478483247632045'::float) * r__2) + '5.769497221460691'::float) * r__2) + '4.630337846156546'::float) * r__2) + '1.4234371107496835'::float) / (((((((((((((('1.0507500716444169e-09'::float * r__2) + '0.0005475938084995345'::float) * r__2) + '0.015198666563616457'::float) * r__2) + '0.14810397642748008'::float) * r__2) + '0.6897673349851'::float) * r__2) + '1.6763848301838038'::float) * r__2) + '2.053191626637759'::float) * r__2) + '1.0'::float)) ELSE rankstats_sql._far_tail_size((depth_ - '5.0'::float)) END);
    END IF;
    chosen_ := chosen__2;
  END IF;
  normal_intervals_ := rankstats_sql._normal_intervals(estimates_, ses_, chosen_);
  member_ := normal_intervals_.f1;
  member__2 := normal_intervals_.f3;
  items_ := '{}'::float[];
  FOR i_ IN 0 .. ((5 * size_) - 1) LOOP
    j_ := pg_catalog.floor(i_::float / size_::float)::integer;
    items_ := pg_catalog.array_append(items_, ((member_)[(i_ - (j_ * size_)) + 1] + (((('2.0'::float * j_::float) / '4.0'::float) - '1.0'::float) * ((member__2)[(i_ - (j_ * size_)) + 1] - (member_)[(i_ - (j_ * size_)) + 1]))));
  END LOOP;
  standings_ := rankstats_sql._standings(member_, normal_intervals_.f2, member__2, items_, chosen_, lowest_first_);
  RETURN ROW(standings_.f1, standings_.f2, standings_.f3, standings_.f4, standings_.f5, standings_.f6);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._league_of_estimates(double precision[], double precision[], double precision, boolean) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._league_of_events("events_" double precision[], "exposures_" double precision[], "confidence_" double precision, "lowest_first_" boolean)
RETURNS record
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  size_ integer;
  items_ float[];
  item_ float;
  total_ float;
  item__2 float;
  unsure_standings_ record;
  total__2 float;
  item__3 float;
  member_ float;
  items__2 float[];
  i_ integer;
  levels_of_ record;
  averaged_moments_ record;
  member__2 float[];
  member__3 float[];
  tail_ float;
  items__3 float[];
  i__2 integer;
  log_odds_ float[];
  items__4 float[];
  i__3 integer;
  items__5 float[];
  i__4 integer;
  items__6 float[];
  i__5 integer;
  x_ float;
  items__7 float[];
  i__6 integer;
  x__2 float;
  chosen_ float;
  tail__2 float;
  r_ float;
  chosen__2 float;
  depth_ float;
  r__2 float;
  standings_ record;
BEGIN
  size_ := pg_catalog.cardinality(exposures_);
  items_ := '{}'::float[];
  FOREACH item_ IN ARRAY events_ LOOP
    items_ := pg_catalog.array_append(items_, (CASE WHEN (item_ >= '1e-30'::float) THEN item_ ELSE '0.0'::float END));
  END LOOP;
  total_ := '0.0'::float;
  FOREACH item__2 IN ARRAY exposures_ LOOP
    total_ := total_ + item__2;
  END LOOP;
  IF (total_ = '0.0'::float) THEN
    unsure_standings_ := rankstats_sql._unsure_standings(pg_catalog.array_fill('NaN'::float, ARRAY[size_]), pg_catalog.array_fill('1.0'::float, ARRAY[size_]));
    RETURN ROW(unsure_standings_.f1, unsure_standings_.f2, unsure_standings_.f3, unsure_standings_.f4, unsure_standings_.f5, unsure_standings_.f6);
  END IF;
  total__2 := '0.0'::float;
  FOREACH item__3 IN ARRAY items_ LOOP
    total__2 := total__2 + item__3;
  END LOOP;
  member_ := rankstats_sql._median_size(exposures_);
  items__2 := '{}'::float[];
  FOR i_ IN 0 .. (size_ - 1) LOOP
    items__2 := pg_catalog.array_append(items__2, ((items_)[i_ + 1] / pg_catalog.float8larger('1e-30'::float, (exposures_)[i_ + 1])));
  END LOOP;
  levels_of_ := rankstats_sql._levels_of(1, items_, exposures_, member_, total_, ('1.0'::float / pg_catalog.float8larger(('1.0'::float / member_), (rankstats_sql._running_maximum(items__2))[(pg_catalog.cardinality(items__2) - 1) + 1])), pg_catalog.ln((('0.5'::float + total__2) / total_)), pg_catalog.sqrt(('1.0'::float / ('0.5'::float + total__2))));
  averaged_moments_ := rankstats_sql._averaged_moments(1, items_, exposures_, levels_of_.f1, levels_of_.f2, levels_of_.f3, levels_of_.f4);
  member__2 := averaged_moments_.f1;
  member__3 := averaged_moments_.f2;
  tail_ := ('0.5'::float * ('1.0'::float - confidence_));
  items__3 := '{}'::float[];
  FOR i__2 IN 0 .. (size_ - 1) LOOP
    items__3 := pg_catalog.array_append(items__3, (((member__2)[i__2 + 1] * (member__2)[i__2 + 1]) / (member__3)[i__2 + 1]));
  END LOOP;
  log_odds_ := rankstats_sql._log_odds_knots(items__3, pg_catalog.array_fill('1.329227995784916e+36'::float, ARRAY[size_]), confidence_);
  items__4 := '{}'::float[];
  FOR i__3 IN 0 .. (size_ - 1) LOOP
    items__4 := pg_catalog.array_append(items__4, pg_catalog.ln((('1.329227995784916e+36'::float * (member__2)[i__3 + 1]) / (items__3)[i__3 + 1])));
  END LOOP;
  items__5 := '{}'::float[];
  FOR i__4 IN 0 .. ((5 * size_) - 1) LOOP
    items__5 := pg_catalog.array_append(items__5, ((log_odds_)[i__4 + 1] + (items__4)[(i__4 - (pg_catalog.floor(i__4::float / size_::float)::integer * size_)) + 1]));
  END LOOP;
  items__6 := '{}'::float[];
  FOR i__5 IN 0 .. (size_ - 1) LOOP
    x_ := (items__5)[i__5 + 1];
    items__6 := pg_catalog.array_append(items__6, pg_catalog.float8smaller((member__2)[i__5 + 1], (CASE WHEN (x_ > '-745.13'::float) THEN pg_catalog.exp(x_) ELSE '0.0'::float END)));
  END LOOP;
  items__7 := '{}'::float[];
  FOR i__6 IN 0 .. (size_ - 1) LOOP
    x__2 := (items__5)[((4 * size_) + i__6) + 1];
    items__7 := pg_catalog.array_append(items__7, pg_catalog.float8larger(pg_catalog.float8larger((member__2)[i__6 + 1], (CASE WHEN ((items__3)[i__6 + 1] < '1.0'::float) THEN ((- pg_catalog.ln(tail_)) * pg_catalog.float8larger(('1.0'::float / total_), (member__2)[i__6 + 1])) ELSE '0.0'::float END)), (CASE WHEN (x__2 > '-745.13'::float) THEN pg_catalog.exp(x__2) ELSE '0.0'::float END)));
  END LOOP;
  IF ((confidence_ = '0.95'::float) AND true) THEN
    chosen_ := '1.9599639845400536'::float;
  ELSE
    tail__2 := (('1.0'::float - confidence_) / '2.0'::float);
    IF (('0.5'::float - tail__2) <= '0.425'::float) THEN
      r_ := ('0.180625'::float - (('0.5'::float - tail__2) * ('0.5'::float - tail__2)));
      chosen__2 := (((((((((((((((('2509.0809287301227'::float * r_) + '33430.57558358813'::float) * r_) + '67265.7709270087'::float) * r_) + '45921.95393154987'::float) * r_) + '13731.69376550946'::float) * r_) + '1971.5909503065513'::float) * r_) + '133.14166789178438'::float) * r_) + '3.3871328727963665'::float) * ('0.5'::float - tail__2)) / (((((((((((((('5226.495278852854'::float * r_) + '28729.085735721943'::float) * r_) + '39307.89580009271'::float) * r_) + '21213.794301586597'::float) * r_) + '5394.196021424751'::float) * r_) + '687.1870074920579'::float) * r_) + '42.31333070160091'::float) * r_) + '1.0'::float));
    ELSE
      depth_ := pg_catalog.sqrt((- pg_catalog.ln(tail__2)));
      r__2 := (depth_ - '1.6'::float);
      chosen__2 := (CASE WHEN (depth_ <= '5.0'::float) THEN ((((((((((((((('0.0007745450142783414'::float * r__2) + '0.022723844989269184'::float) * r__2) + '0.2417807251774506'::float) * r__2) + '1.2704582524523684'::float) * r__2) + '3.6478483247632045'::float) * r__2) + '5.769497221460691'::float) * r__2) + '4.630337846156546'::float) * r__2) + '1.4234371107496835'::float) / (((((((((((((('1.0507500716444169e-09'::float * r__2) + '0.0005475938084995345'::float) * r__2) + '0.015198666563616457'::float) * r__2) + '0.14810397642748008'::float) * r__2) + '0.6897673349851'::float) * r__2) + '1.6763848301838038'::float) * r__2) + '2.053191626637759'::float) * r__2) + '1.0'::float)) ELSE rankstats_sql._far_tail_size((depth_ - '5.0'::float)) END);
    END IF;
    chosen_ := chosen__2;
  END IF;
  standings_ := rankstats_sql._standings(member__2, items__6, items__7, items__5, chosen_, lowest_first_);
  RETURN ROW(standings_.f1, standings_.f2, standings_.f3, standings_.f4, standings_.f5, standings_.f6);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._league_of_events(double precision[], double precision[], double precision, boolean) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._league_of_groups("groups_counts_" double precision[], "groups_means_" double precision[], "groups_freedoms_" double precision[], "groups_squares_" double precision[], "groups_unit_" double precision, "noise_" double precision, "confidence_" double precision, "lowest_first_" boolean)
RETURNS record
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  size_ integer;
  total_ float;
  item_ float;
  unsure_standings_ record;
  items_ float[];
  i_ integer;
  x_ float;
  total__2 float;
  item__2 float;
  total__3 float;
  item__3 float;
  variance_ float;
  items__2 float[];
  i__2 integer;
  highest_ float;
  items__3 float[];
  i__3 integer;
  lowest_ float;
  total__4 float;
  item__4 float;
  total__5 float;
  item__5 float;
  typical_ float;
  items__4 float[];
  i__4 integer;
  items__5 float[];
  item__6 float;
  unsure_standings__2 record;
  chosen_ float;
  tail_ float;
  r_ float;
  chosen__2 float;
  depth_ float;
  r__2 float;
  items__6 float[];
  i__5 integer;
  own_ float;
  chosen__3 float;
  league_of_estimates_ record;
BEGIN
  size_ := pg_catalog.cardinality(groups_counts_);
  total_ := '0.0'::float;
  FOREACH item_ IN ARRAY groups_counts_ LOOP
    total_ := total_ + item_;
  END LOOP;
  IF (total_ = '0.0'::float) THEN
    unsure_standings_ := rankstats_sql._unsure_standings(pg_catalog.array_fill('NaN'::float, ARRAY[size_]), pg_catalog.array_fill('1.0'::float, ARRAY[size_]));
    RETURN ROW(unsure_standings_.f1, unsure_standings_.f2, unsure_standings_.f3, unsure_standings_.f4, unsure_standings_.f5, unsure_standings_.f6);
  END IF;
  items_ := '{}'::float[];
  FOR i_ IN 0 .. (size_ - 1) LOOP
    x_ := (groups_means_)[i_ + 1];
    items_ := pg_catalog.array_append(items_, (CASE WHEN ((groups_squares_)[i_ + 1] > ((((groups_counts_)[i_ + 1] * noise_) * noise_) * (CASE WHEN (pg_catalog.abs(x_) > ('1e-50'::float * groups_unit_)) THEN ((x_ / groups_unit_) * (x_ / groups_unit_)) ELSE '0.0'::float END))) THEN (groups_squares_)[i_ + 1] ELSE '0.0'::float END));
  END LOOP;
  total__2 := '0.0'::float;
  FOREACH item__2 IN ARRAY groups_freedoms_ LOOP
    total__2 := total__2 + item__2;
  END LOOP;
  total__3 := '0.0'::float;
  FOREACH item__3 IN ARRAY items_ LOOP
    total__3 := total__3 + item__3;
  END LOOP;
  variance_ := (total__3 / pg_catalog.float8larger('1.0'::float, total__2));
  items__2 := '{}'::float[];
  FOR i__2 IN 0 .. (size_ - 1) LOOP
    items__2 := pg_catalog.array_append(items__2, (CASE WHEN ((groups_counts_)[i__2 + 1] > '0.0'::float) THEN (groups_means_)[i__2 + 1] ELSE '-Infinity'::float END));
  END LOOP;
  highest_ := (rankstats_sql._running_maximum(items__2))[(pg_catalog.cardinality(items__2) - 1) + 1];
  items__3 := '{}'::float[];
  FOR i__3 IN 0 .. (size_ - 1) LOOP
    items__3 := pg_catalog.array_append(items__3, (CASE WHEN ((groups_counts_)[i__3 + 1] > '0.0'::float) THEN (- (groups_means_)[i__3 + 1]) ELSE '-Infinity'::float END));
  END LOOP;
  lowest_ := (- (rankstats_sql._running_maximum(items__3))[(pg_catalog.cardinality(items__3) - 1) + 1]);
  IF ((variance_ = '0.0'::float) AND (((highest_ - lowest_) / noise_) > pg_catalog.abs(highest_))) THEN
    variance_ := (('0.25'::float * (CASE WHEN (pg_catalog.abs((highest_ - lowest_)) > ('1e-50'::float * groups_unit_)) THEN (((highest_ - lowest_) / groups_unit_) * ((highest_ - lowest_) / groups_unit_)) ELSE '0.0'::float END)) / (total__2 + '1.0'::float));
  END IF;
  IF ((total__2 < '1.0'::float) OR (variance_ = '0.0'::float)) THEN
    total__4 := '0.0'::float;
    FOREACH item__4 IN ARRAY groups_means_ LOOP
      total__4 := total__4 + item__4;
    END LOOP;
    total__5 := '0.0'::float;
    FOREACH item__5 IN ARRAY groups_counts_ LOOP
      IF (item__5 > '0.0'::float) THEN
        total__5 := total__5 + '1.0'::float;
      END IF;
    END LOOP;
    typical_ := (CASE WHEN ((('1e-150'::float < pg_catalog.abs(total__4)) AND (pg_catalog.abs(total__4) < '1e+150'::float)) AND (('1e-150'::float < total__5) AND (total__5 < '1e+150'::float))) THEN (total__4 / total__5) ELSE rankstats_sql._extreme_quotient(total__4, total__5) END);
    items__4 := '{}'::float[];
    FOR i__4 IN 0 .. (size_ - 1) LOOP
      items__4 := pg_catalog.array_append(items__4, ((CASE WHEN ((groups_counts_)[i__4 + 1] > '0.0'::float) THEN (groups_means_)[i__4 + 1] ELSE typical_ END) + '0.0'::float));
    END LOOP;
    items__5 := '{}'::float[];
    FOREACH item__6 IN ARRAY items__4 LOOP
      items__5 := pg_catalog.array_append(items__5, pg_catalog.abs(item__6));
    END LOOP;
    unsure_standings__2 := rankstats_sql._unsure_standings(items__4, rankstats_sql._places_of(items__4, items__5, lowest_first_));
    RETURN ROW(unsure_standings__2.f1, unsure_standings__2.f2, unsure_standings__2.f3, unsure_standings__2.f4, unsure_standings__2.f5, unsure_standings__2.f6);
  END IF;
  IF ((confidence_ = '0.95'::float) AND true) THEN
    chosen_ := '1.9599639845400536'::float;
  ELSE
    tail_ := (('1.0'::float - confidence_) / '2.0'::float);
    IF (('0.5'::float - tail_) <= '0.425'::float) THEN
      r_ := ('0.180625'::float - (('0.5'::float - tail_) * ('0.5'::float - tail_)));
      chosen__2 := (((((((((((((((('2509.0809287301227'::float * r_) + '33430.57558358813'::float) * r_) + '67265.7709270087'::float) * r_) + '45921.95393154987'::float) * r_) + '13731.69376550946'::float) * r_) + '1971.5909503065513'::float) * r_) + '133.14166789178438'::float) * r_) + '3.3871328727963665'::float) * ('0.5'::float - tail_)) / (((((((((((((('5226.495278852854'::float * r_) + '28729.085735721943'::float) * r_) + '39307.89580009271'::float) * r_) + '21213.794301586597'::float) * r_) + '5394.196021424751'::float) * r_) + '687.1870074920579'::float) * r_) + '42.31333070160091'::float) * r_) + '1.0'::float));
    ELSE
      depth_ := pg_catalog.sqrt((- pg_catalog.ln(tail_)));
      r__2 := (depth_ - '1.6'::float);
      chosen__2 := (CASE WHEN (depth_ <= '5.0'::float) THEN ((((((((((((((('0.0007745450142783414'::float * r__2) + '0.022723844989269184'::float) * r__2) + '0.2417807251774506'::float) * r__2) + '1.2704582524523684'::float) * r__2) + '3.6478483247632045'::float) * r__2) + '5.769497221460691'::float) * r__2) + '4.630337846156546'::float) * r__2) + '1.4234371107496835'::float) / (((((((((((((('1.0507500716444169e-09'::float * r__2) + '0.0005475938084995345'::float) * r__2) + '0.015198666563616457'::float) * r__2) + '0.14810397642748008'::float) * r__2) + '0.6897673349851'::float) * r__2) + '1.6763848301838038'::float) * r__2) + '2.053191626637759'::float) * r__2) + '1.0'::float)) ELSE rankstats_sql._far_tail_size((depth_ - '5.0'::float)) END);
    END IF;
    chosen_ := chosen__2;
  END IF;
  items__6 := '{}'::float[];
  FOR i__5 IN 0 .. (size_ - 1) LOOP
    IF ((groups_counts_)[i__5 + 1] > '0.0'::float) THEN
      own_ := ((groups_freedoms_)[i__5 + 1] + '8.0'::float);
      chosen__3 := pg_catalog.float8larger('1e-150'::float, (((groups_unit_ * pg_catalog.sqrt(((((items_)[i__5 + 1] + ('8.0'::float * variance_)) / own_) / (groups_counts_)[i__5 + 1]))) * rankstats_sql._student_quantile(pg_catalog.float8smaller(total__2, own_), confidence_)) / chosen_));
    ELSE
      chosen__3 := 'Infinity'::float;
    END IF;
    items__6 := pg_catalog.array_append(items__6, chosen__3);
  END LOOP;
  league_of_estimates_ := rankstats_sql._league_of_estimates(groups_means_, items__6, confidence_, lowest_first_);
  RETURN ROW(league_of_estimates_.f1, league_of_estimates_.f2, league_of_estimates_.f3, league_of_estimates_.f4, league_of_estimates_.f5, league_of_estimates_.f6);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._league_of_groups(double precision[], double precision[], double precision[], double precision[], double precision, double precision, double precision, boolean) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._league_of_rates("successes_" double precision[], "trials_" double precision[], "confidence_" double precision, "lowest_first_" boolean)
RETURNS record
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  size_ integer;
  items_ float[];
  item_ float;
  items__2 float[];
  i_ integer;
  total_ float;
  item__2 float;
  unsure_standings_ record;
  total__2 float;
  item__3 float;
  total__3 float;
  i__2 integer;
  member_ float;
  levels_of_ record;
  averaged_moments_ record;
  member__2 float[];
  member__3 float[];
  tail_ float;
  items__3 float[];
  item__4 float;
  items__4 float[];
  item__5 float;
  items__5 float[];
  i__3 integer;
  items__6 float[];
  i__4 integer;
  items__7 float[];
  i__5 integer;
  knots_ float[];
  items__8 float[];
  i__6 integer;
  x_ float;
  t_ float;
  items__9 float[];
  i__7 integer;
  t__2 float;
  chosen_ float;
  tail__2 float;
  r_ float;
  chosen__2 float;
  depth_ float;
  r__2 float;
  standings_ record;
BEGIN
  size_ := pg_catalog.cardinality(trials_);
  items_ := '{}'::float[];
  FOREACH item_ IN ARRAY trials_ LOOP
    items_ := pg_catalog.array_append(items_, (CASE WHEN (item_ >= '1e-30'::float) THEN item_ ELSE '0.0'::float END));
  END LOOP;
  items__2 := '{}'::float[];
  FOR i_ IN 0 .. (size_ - 1) LOOP
    items__2 := pg_catalog.array_append(items__2, (CASE WHEN ((successes_)[i_ + 1] >= '1e-30'::float) THEN pg_catalog.float8smaller((items_)[i_ + 1], (successes_)[i_ + 1]) ELSE '0.0'::float END));
  END LOOP;
  total_ := '0.0'::float;
  FOREACH item__2 IN ARRAY items_ LOOP
    total_ := total_ + item__2;
  END LOOP;
  IF (total_ = '0.0'::float) THEN
    unsure_standings_ := rankstats_sql._unsure_standings(pg_catalog.array_fill('NaN'::float, ARRAY[size_]), pg_catalog.array_fill('1.0'::float, ARRAY[size_]));
    RETURN ROW(unsure_standings_.f1, unsure_standings_.f2, unsure_standings_.f3, unsure_standings_.f4, unsure_standings_.f5, unsure_standings_.f6);
  END IF;
  total__2 := '0.0'::float;
  FOREACH item__3 IN ARRAY items__2 LOOP
    total__2 := total__2 + item__3;
  END LOOP;
  total__3 := '0.0'::float;
  FOR i__2 IN 0 .. (size_ - 1) LOOP
    total__3 := total__3 + ((items_)[i__2 + 1] - (items__2)[i__2 + 1]);
  END LOOP;
  member_ := rankstats_sql._median_size(items_);
  levels_of_ := rankstats_sql._levels_of(0, items__2, items_, member_, total_, (pg_catalog.float8smaller('1.0'::float, member_) / '10.0'::float), pg_catalog.ln((('0.5'::float + total__2) / ('0.5'::float + total__3))), pg_catalog.sqrt((('1.0'::float / ('0.5'::float + total__2)) + ('1.0'::float / ('0.5'::float + total__3)))));
  averaged_moments_ := rankstats_sql._averaged_moments(0, items__2, items_, levels_of_.f1, levels_of_.f2, levels_of_.f3, levels_of_.f4);
  member__2 := averaged_moments_.f1;
  member__3 := averaged_moments_.f2;
  tail_ := ('0.5'::float * ('1.0'::float - confidence_));
  items__3 := '{}'::float[];
  FOREACH item__4 IN ARRAY member__2 LOOP
    items__3 := pg_catalog.array_append(items__3, pg_catalog.float8smaller('1.0'::float, item__4));
  END LOOP;
  items__4 := '{}'::float[];
  FOREACH item__5 IN ARRAY member__2 LOOP
    items__4 := pg_catalog.array_append(items__4, pg_catalog.float8larger('1e-16'::float, ('1.0'::float - item__5)));
  END LOOP;
  items__5 := '{}'::float[];
  FOR i__3 IN 0 .. (size_ - 1) LOOP
    items__5 := pg_catalog.array_append(items__5, pg_catalog.float8smaller('1e+30'::float, pg_catalog.float8larger('1e-09'::float, ((((items__3)[i__3 + 1] * (items__4)[i__3 + 1]) / (member__3)[i__3 + 1]) - '1.0'::float))));
  END LOOP;
  items__6 := '{}'::float[];
  FOR i__4 IN 0 .. (size_ - 1) LOOP
    items__6 := pg_catalog.array_append(items__6, ((items__5)[i__4 + 1] * (items__3)[i__4 + 1]));
  END LOOP;
  items__7 := '{}'::float[];
  FOR i__5 IN 0 .. (size_ - 1) LOOP
    items__7 := pg_catalog.array_append(items__7, ((items__5)[i__5 + 1] * (items__4)[i__5 + 1]));
  END LOOP;
  knots_ := rankstats_sql._log_odds_knots(items__6, items__7, confidence_);
  items__8 := '{}'::float[];
  FOR i__6 IN 0 .. (size_ - 1) LOOP
    x_ := (- ((- pg_catalog.ln(tail_)) * pg_catalog.float8larger(('1.0'::float / total_), ((items__4)[i__6 + 1] / (items__3)[i__6 + 1]))));
    t_ := (knots_)[i__6 + 1];
    items__8 := pg_catalog.array_append(items__8, pg_catalog.float8smaller(pg_catalog.float8smaller((items__3)[i__6 + 1], (CASE WHEN ((items__7)[i__6 + 1] < '1.0'::float) THEN (CASE WHEN (x_ > '-745.13'::float) THEN pg_catalog.exp(x_) ELSE '0.0'::float END) ELSE '1.0'::float END)), (CASE WHEN (t_ > '0.0'::float) THEN ('1.0'::float / ('1.0'::float + (CASE WHEN ((- t_) > '-745.13'::float) THEN pg_catalog.exp((- t_)) ELSE '0.0'::float END))) ELSE ((CASE WHEN (t_ > '-745.13'::float) THEN pg_catalog.exp(t_) ELSE '0.0'::float END) / ('1.0'::float + (CASE WHEN (t_ > '-745.13'::float) THEN pg_catalog.exp(t_) ELSE '0.0'::float END))) END)));
  END LOOP;
  items__9 := '{}'::float[];
  FOR i__7 IN 0 .. (size_ - 1) LOOP
    t__2 := (knots_)[((4 * size_) + i__7) + 1];
    items__9 := pg_catalog.array_append(items__9, (CASE WHEN ((items__6)[i__7 + 1] >= '1.0'::float) THEN pg_catalog.float8larger((items__3)[i__7 + 1], (CASE WHEN (t__2 > '0.0'::float) THEN ('1.0'::float / ('1.0'::float + (CASE WHEN ((- t__2) > '-745.13'::float) THEN pg_catalog.exp((- t__2)) ELSE '0.0'::float END))) ELSE ((CASE WHEN (t__2 > '-745.13'::float) THEN pg_catalog.exp(t__2) ELSE '0.0'::float END) / ('1.0'::float + (CASE WHEN (t__2 > '-745.13'::float) THEN pg_catalog.exp(t__2) ELSE '0.0'::float END))) END)) ELSE pg_catalog.float8larger((- rankstats_sql._expm1((- ((- pg_catalog.ln(tail_)) * pg_catalog.float8larger(('1.0'::float / total_), ((items__3)[i__7 + 1] / (items__4)[i__7 + 1])))))), pg_catalog.float8larger((items__3)[i__7 + 1], (CASE WHEN (t__2 > '0.0'::float) THEN ('1.0'::float / ('1.0'::float + (CASE WHEN ((- t__2) > '-745.13'::float) THEN pg_catalog.exp((- t__2)) ELSE '0.0'::float END))) ELSE ((CASE WHEN (t__2 > '-745.13'::float) THEN pg_catalog.exp(t__2) ELSE '0.0'::float END) / ('1.0'::float + (CASE WHEN (t__2 > '-745.13'::float) THEN pg_catalog.exp(t__2) ELSE '0.0'::float END))) END))) END));
  END LOOP;
  IF ((confidence_ = '0.95'::float) AND true) THEN
    chosen_ := '1.9599639845400536'::float;
  ELSE
    tail__2 := (('1.0'::float - confidence_) / '2.0'::float);
    IF (('0.5'::float - tail__2) <= '0.425'::float) THEN
      r_ := ('0.180625'::float - (('0.5'::float - tail__2) * ('0.5'::float - tail__2)));
      chosen__2 := (((((((((((((((('2509.0809287301227'::float * r_) + '33430.57558358813'::float) * r_) + '67265.7709270087'::float) * r_) + '45921.95393154987'::float) * r_) + '13731.69376550946'::float) * r_) + '1971.5909503065513'::float) * r_) + '133.14166789178438'::float) * r_) + '3.3871328727963665'::float) * ('0.5'::float - tail__2)) / (((((((((((((('5226.495278852854'::float * r_) + '28729.085735721943'::float) * r_) + '39307.89580009271'::float) * r_) + '21213.794301586597'::float) * r_) + '5394.196021424751'::float) * r_) + '687.1870074920579'::float) * r_) + '42.31333070160091'::float) * r_) + '1.0'::float));
    ELSE
      depth_ := pg_catalog.sqrt((- pg_catalog.ln(tail__2)));
      r__2 := (depth_ - '1.6'::float);
      chosen__2 := (CASE WHEN (depth_ <= '5.0'::float) THEN ((((((((((((((('0.0007745450142783414'::float * r__2) + '0.022723844989269184'::float) * r__2) + '0.2417807251774506'::float) * r__2) + '1.2704582524523684'::float) * r__2) + '3.6478483247632045'::float) * r__2) + '5.769497221460691'::float) * r__2) + '4.630337846156546'::float) * r__2) + '1.4234371107496835'::float) / (((((((((((((('1.0507500716444169e-09'::float * r__2) + '0.0005475938084995345'::float) * r__2) + '0.015198666563616457'::float) * r__2) + '0.14810397642748008'::float) * r__2) + '0.6897673349851'::float) * r__2) + '1.6763848301838038'::float) * r__2) + '2.053191626637759'::float) * r__2) + '1.0'::float)) ELSE rankstats_sql._far_tail_size((depth_ - '5.0'::float)) END);
    END IF;
    chosen_ := chosen__2;
  END IF;
  standings_ := rankstats_sql._standings(items__3, items__8, items__9, knots_, chosen_, lowest_first_);
  RETURN ROW(standings_.f1, standings_.f2, standings_.f3, standings_.f4, standings_.f5, standings_.f6);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._league_of_rates(double precision[], double precision[], double precision, boolean) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._leagues_of("met_first_" integer[], "met_second_" integer[], "met_homes_" integer, "met_games_" double precision[], "met_wins_" double precision[], "met_losses_" double precision[], "players_" integer)
RETURNS record
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  league_ integer[];
  sizes_ float[];
  meetings_ float[];
  items_ float[];
  i_ integer;
  items__2 float[];
  i__2 integer;
  items__3 integer[];
  item_ integer;
  items__4 float[];
  item__2 integer;
  firsts_ integer[];
  items__5 integer[];
  i__3 integer;
  games_ float[];
  totals_ float[];
  items__6 float[];
  i__4 integer;
BEGIN
  league_ := rankstats_sql._lowest_connected(met_first_, met_second_, players_);
  sizes_ := rankstats_sql._sums_by_group(league_, pg_catalog.array_fill('1.0'::float, ARRAY[players_]), players_);
  meetings_ := rankstats_sql._by_player(met_first_, met_second_, pg_catalog.array_fill('1.0'::float, ARRAY[pg_catalog.cardinality(met_first_)]), players_);
  items_ := '{}'::float[];
  FOR i_ IN 0 .. (players_ - 1) LOOP
    items_ := pg_catalog.array_append(items_, ((league_)[i_ + 1]::float - ((sizes_)[(league_)[i_ + 1] + 1] * players_::float)));
  END LOOP;
  items__2 := '{}'::float[];
  FOR i__2 IN 0 .. (players_ - 1) LOOP
    items__2 := pg_catalog.array_append(items__2, ((items_)[i__2 + 1] - ('1.0'::float / ((meetings_)[i__2 + 1] + '2.0'::float))));
  END LOOP;
  items__3 := '{}'::integer[];
  FOREACH item_ IN ARRAY ARRAY(SELECT place FROM (SELECT unnest(items__2) AS value, generate_series(0, cardinality(items__2) - 1) AS place) AS input ORDER BY value) LOOP
    IF ((meetings_)[item_ + 1] > '0.0'::float) THEN
      items__3 := pg_catalog.array_append(items__3, item_);
    END IF;
  END LOOP;
  items__4 := '{}'::float[];
  FOREACH item__2 IN ARRAY items__3 LOOP
    items__4 := pg_catalog.array_append(items__4, (items_)[item__2 + 1]);
  END LOOP;
  firsts_ := rankstats_sql._run_starts(items__4);
  items__5 := '{}'::integer[];
  FOR i__3 IN 0 .. ((pg_catalog.cardinality(firsts_) + 1) - 1) LOOP
    items__5 := pg_catalog.array_append(items__5, (CASE WHEN (i__3 < pg_catalog.cardinality(firsts_)) THEN (firsts_)[i__3 + 1] ELSE pg_catalog.cardinality(items__3) END));
  END LOOP;
  games_ := rankstats_sql._by_player(met_first_, met_second_, met_games_, players_);
  totals_ := rankstats_sql._sums_by_group(league_, games_, players_);
  items__6 := '{}'::float[];
  FOR i__4 IN 0 .. (players_ - 1) LOOP
    items__6 := pg_catalog.array_append(items__6, (CASE WHEN ((games_)[i__4 + 1] > '0.0'::float) THEN ((games_)[i__4 + 1] / (totals_)[(league_)[i__4 + 1] + 1]) ELSE '0.0'::float END));
  END LOOP;
  RETURN ROW(items__3, items__5, league_, games_, items__6);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._leagues_of(integer[], integer[], integer, double precision[], double precision[], double precision[], integer) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._least_by_group("groups_" integer[], "column_" double precision[], "size_" integer)
RETURNS double precision[]
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  least_ float[];
  i_ integer;
  member_ integer;
BEGIN
  least_ := pg_catalog.array_fill('Infinity'::float, ARRAY[size_]);
  FOR i_ IN 0 .. (pg_catalog.cardinality(groups_) - 1) LOOP
    member_ := (groups_)[i_ + 1];
    least_[member_ + 1] := pg_catalog.float8smaller((column_)[i_ + 1], (least_)[member_ + 1]);
  END LOOP;
  RETURN least_;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._least_by_group(integer[], double precision[], integer) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._level_at("sample_family_" integer, "sample_values_" double precision[], "sample_sizes_" double precision[], "prior_typical_size_" double precision, "prior_total_size_" double precision, "prior_weakest_" double precision, "log_strength_" double precision, "near_log_strength_" double precision, "near_height_" double precision, "near_fixed_part_" double precision, "near_mode_" double precision, "near_sd_" double precision)
RETURNS record
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  strength_ float;
  longest_ float;
  total_ float;
  item_ float;
  fixed_part_ float;
  sd_ float;
  height_ float;
  reach_ float;
  x_ float;
  below_ float;
  above_ float;
  i_ integer;
  middle_ float;
  span_ float;
  left_ float;
  right_ float;
  slope_ float;
  earlier_ float;
  bend_ float;
  operand_ float;
  following_ float;
  find_root_ float;
BEGIN
  strength_ := (CASE WHEN (log_strength_ > '-745.13'::float) THEN pg_catalog.exp(log_strength_) ELSE '0.0'::float END);
  longest_ := (CASE WHEN (sample_family_ = 2) THEN 'Infinity'::float ELSE '0.9'::float END);
  total_ := '0.0'::float;
  FOREACH item_ IN ARRAY rankstats_sql._log_normalisers(sample_family_, sample_values_, sample_sizes_, strength_) LOOP
    total_ := total_ + item_;
  END LOOP;
  fixed_part_ := (((('0.5'::float * pg_catalog.ln(strength_)) - ('1.5'::float * pg_catalog.ln((strength_ + prior_typical_size_)))) - ((prior_weakest_ * pg_catalog.exp('-7.0'::float)) / strength_)) + total_);
  sd_ := near_sd_;
  height_ := near_height_;
  reach_ := longest_;
  x_ := pg_catalog.float8smaller('Infinity'::float, pg_catalog.float8larger('-Infinity'::float, near_mode_));
  below_ := '-Infinity'::float;
  above_ := 'Infinity'::float;
  <<loop2>> BEGIN
  FOR i_ IN 0 .. (500 - 1) LOOP
    middle_ := rankstats_sql._log_location_density(sample_family_, sample_values_, sample_sizes_, strength_, x_);
    span_ := pg_catalog.float8smaller(longest_, (sd_ * pg_catalog.sqrt(('1.0'::float + ('1e-10'::float * pg_catalog.abs(middle_))))));
    left_ := rankstats_sql._log_location_density(sample_family_, sample_values_, sample_sizes_, strength_, (x_ - span_));
    right_ := rankstats_sql._log_location_density(sample_family_, sample_values_, sample_sizes_, strength_, (x_ + span_));
    slope_ := (('0.5'::float * (right_ - left_)) / span_);
    earlier_ := sd_;
    bend_ := ((('2.0'::float * middle_) - left_) - right_);
    operand_ := (('0.001'::float * (span_ / sd_)) * (span_ / sd_));
    sd_ := pg_catalog.float8smaller(('3.0'::float * longest_), (CASE WHEN (bend_ > operand_) THEN (span_ / pg_catalog.sqrt(bend_)) ELSE ('30.0'::float * sd_) END));
    height_ := (((fixed_part_ + middle_) + (('0.5'::float * (slope_ * sd_)) * (slope_ * sd_))) + pg_catalog.ln(sd_));
    following_ := pg_catalog.float8smaller('Infinity'::float, pg_catalog.float8larger('-Infinity'::float, (x_ + pg_catalog.float8smaller(reach_, pg_catalog.float8larger((- reach_), ((slope_ * sd_) * sd_))))));
    IF ((((bend_ > operand_) AND ((('0.5'::float * (slope_ * sd_)) * (slope_ * sd_)) < (('1.0'::float + ('1e-10'::float * pg_catalog.abs(middle_))) + ('0.02'::float * pg_catalog.abs(((middle_ + fixed_part_) - near_height_)))))) AND ((('0.3'::float * earlier_) < sd_) AND (sd_ < ('3.0'::float * earlier_)))) OR (following_ = x_)) THEN
      find_root_ := following_;
      EXIT loop2;
    END IF;
    IF (((slope_ * sd_) * sd_) > '0.0'::float) THEN
      below_ := x_;
    ELSE
      above_ := x_;
    END IF;
    IF ((above_ - below_) < ('1e-15'::float * ('1.0'::float + pg_catalog.abs(x_)))) THEN
      find_root_ := x_;
      EXIT loop2;
    END IF;
    IF (pg_catalog.abs(((slope_ * sd_) * sd_)) > reach_) THEN
      reach_ := (reach_ * '2.0'::float);
    END IF;
    x_ := (CASE WHEN ((below_ < following_) AND (following_ < above_)) THEN following_ ELSE ('0.5'::float * (below_ + above_)) END);
  END LOOP;
    RAISE 'rankstats: %', 'a root was not found'::pg_catalog.text USING ERRCODE = 'XX000';
  END;
  RETURN ROW(log_strength_, height_, fixed_part_, find_root_, sd_);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._level_at(integer, double precision[], double precision[], double precision, double precision, double precision, double precision, double precision, double precision, double precision, double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._levels_of("sample_family_" integer, "sample_values_" double precision[], "sample_sizes_" double precision[], "prior_typical_size_" double precision, "prior_total_size_" double precision, "prior_weakest_" double precision, "mode_" double precision, "sd_" double precision)
RETURNS record
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  xs_ float[];
  heights_ float[];
  fixed_parts_ float[];
  modes_ float[];
  sds_ float[];
  highest_ float;
  top_ float;
  level_ float;
  level__2 float;
  level__3 float;
  level__4 float;
  level__5 float;
  i_ integer;
  log_strength_ float;
  level_at_ record;
  member_ float;
  member__2 float;
  member__3 float;
  member__4 float;
  i__2 integer;
  items_ float[];
  i__3 integer;
  order_ integer[];
  items__2 float[];
  item_ integer;
  last_ integer;
  items__3 float[];
  i__4 integer;
  items__4 float[];
  i__5 integer;
  items__5 integer[];
  i__6 integer;
  items__6 float[];
  item__2 integer;
  items__7 integer[];
  item__3 integer;
  items__8 float[];
  item__4 integer;
  x_ float;
  items__9 float[];
  i__7 integer;
  items__10 float[];
  item__5 integer;
  items__11 float[];
  item__6 integer;
  i__8 integer;
  i__9 integer;
  j_ integer;
  log_strength__2 float;
  level_at__2 record;
  member__5 float;
BEGIN
  xs_ := '{}'::float[];
  heights_ := '{}'::float[];
  fixed_parts_ := '{}'::float[];
  modes_ := '{}'::float[];
  sds_ := '{}'::float[];
  highest_ := '-Infinity'::float;
  top_ := (pg_catalog.ln(pg_catalog.float8larger(prior_weakest_, prior_total_size_)) + '5.0'::float);
  level_ := top_;
  level__2 := '0.0'::float;
  level__3 := '0.0'::float;
  level__4 := mode_;
  level__5 := sd_;
  FOR i_ IN 0 .. (1000 - 1) LOOP
    IF ((level_ > pg_catalog.ln(prior_weakest_)) OR (level__2 > (highest_ - '9.0'::float))) THEN
      log_strength_ := (top_ - ('1.25'::float * i_::float));
      level_at_ := rankstats_sql._level_at(sample_family_, sample_values_, sample_sizes_, prior_typical_size_, prior_total_size_, prior_weakest_, log_strength_, level_, level__2, level__3, level__4, level__5);
      member_ := level_at_.f2;
      member__2 := level_at_.f3;
      member__3 := level_at_.f4;
      member__4 := level_at_.f5;
      xs_ := pg_catalog.array_append(xs_, log_strength_);
      heights_ := pg_catalog.array_append(heights_, member_);
      fixed_parts_ := pg_catalog.array_append(fixed_parts_, member__2);
      modes_ := pg_catalog.array_append(modes_, member__3);
      sds_ := pg_catalog.array_append(sds_, member__4);
      highest_ := pg_catalog.float8larger(member_, highest_);
      level_ := level_at_.f1;
      level__2 := member_;
      level__3 := member__2;
      level__4 := member__3;
      level__5 := member__4;
    END IF;
  END LOOP;
  FOR i__2 IN 0 .. (60 - 1) LOOP
    items_ := '{}'::float[];
    FOR i__3 IN 0 .. (pg_catalog.cardinality(xs_) - 1) LOOP
      items_ := pg_catalog.array_append(items_, (- (xs_)[i__3 + 1]));
    END LOOP;
    order_ := ARRAY(SELECT place FROM (SELECT unnest(items_) AS value, generate_series(0, cardinality(items_) - 1) AS place) AS input ORDER BY value);
    items__2 := '{}'::float[];
    FOREACH item_ IN ARRAY order_ LOOP
      items__2 := pg_catalog.array_append(items__2, (heights_)[item_ + 1]);
    END LOOP;
    last_ := (pg_catalog.cardinality(order_) - 1);
    items__3 := '{}'::float[];
    FOR i__4 IN 0 .. ((last_ + 1) - 1) LOOP
      items__3 := pg_catalog.array_append(items__3, (highest_ - rankstats_sql._potential(items__2, i__4)));
    END LOOP;
    items__4 := '{}'::float[];
    FOR i__5 IN 0 .. ((last_ + 1) - 1) LOOP
      items__4 := pg_catalog.array_append(items__4, (CASE WHEN ((items__3)[i__5 + 1] < '2.0'::float) THEN rankstats_sql._sharpness(items__2, i__5) ELSE '0.0'::float END));
    END LOOP;
    IF ((rankstats_sql._running_maximum(items__4))[(pg_catalog.cardinality(items__4) - 1) + 1] <= '2.25'::float) THEN
      items__5 := '{}'::integer[];
      FOR i__6 IN 0 .. ((last_ + 1) - 1) LOOP
        IF ((items__2)[i__6 + 1] > (highest_ - '9.0'::float)) THEN
          items__5 := pg_catalog.array_append(items__5, i__6);
        END IF;
      END LOOP;
      items__6 := '{}'::float[];
      FOREACH item__2 IN ARRAY items__5 LOOP
        items__6 := pg_catalog.array_append(items__6, ((xs_)[(order_)[pg_catalog.int4larger(0, (item__2 - 1)) + 1] + 1] - (xs_)[(order_)[pg_catalog.int4smaller(last_, (item__2 + 1)) + 1] + 1]));
      END LOOP;
      items__7 := '{}'::integer[];
      FOREACH item__3 IN ARRAY items__5 LOOP
        items__7 := pg_catalog.array_append(items__7, (order_)[item__3 + 1]);
      END LOOP;
      items__8 := '{}'::float[];
      FOREACH item__4 IN ARRAY items__7 LOOP
        x_ := (xs_)[item__4 + 1];
        items__8 := pg_catalog.array_append(items__8, (CASE WHEN (x_ > '-745.13'::float) THEN pg_catalog.exp(x_) ELSE '0.0'::float END));
      END LOOP;
      items__9 := '{}'::float[];
      FOR i__7 IN 0 .. (pg_catalog.cardinality(items__7) - 1) LOOP
        items__9 := pg_catalog.array_append(items__9, (((fixed_parts_)[(items__7)[i__7 + 1] + 1] + pg_catalog.ln((items__6)[i__7 + 1])) - highest_));
      END LOOP;
      items__10 := '{}'::float[];
      FOREACH item__5 IN ARRAY items__7 LOOP
        items__10 := pg_catalog.array_append(items__10, (modes_)[item__5 + 1]);
      END LOOP;
      items__11 := '{}'::float[];
      FOREACH item__6 IN ARRAY items__7 LOOP
        items__11 := pg_catalog.array_append(items__11, (sds_)[item__6 + 1]);
      END LOOP;
      RETURN ROW(items__8, items__9, items__10, items__11);
    END IF;
    FOR i__8 IN 0 .. (last_ - 1) LOOP
      IF (pg_catalog.float8smaller((items__3)[(i__8 + 1) + 1], (items__3)[i__8 + 1]) < '9.0'::float) THEN
        i__9 := (order_)[i__8 + 1];
        j_ := (order_)[(i__8 + 1) + 1];
        log_strength__2 := ('0.5'::float * ((xs_)[i__9 + 1] + (xs_)[j_ + 1]));
        level_at__2 := rankstats_sql._level_at(sample_family_, sample_values_, sample_sizes_, prior_typical_size_, prior_total_size_, prior_weakest_, log_strength__2, '0.0'::float, highest_, '0.0'::float, ('0.5'::float * ((modes_)[i__9 + 1] + (modes_)[j_ + 1])), ('0.5'::float * ((sds_)[i__9 + 1] + (sds_)[j_ + 1])));
        member__5 := level_at__2.f2;
        xs_ := pg_catalog.array_append(xs_, log_strength__2);
        heights_ := pg_catalog.array_append(heights_, member__5);
        fixed_parts_ := pg_catalog.array_append(fixed_parts_, level_at__2.f3);
        modes_ := pg_catalog.array_append(modes_, level_at__2.f4);
        sds_ := pg_catalog.array_append(sds_, level_at__2.f5);
        highest_ := pg_catalog.float8larger(member__5, highest_);
      END IF;
    END LOOP;
  END LOOP;
  RAISE 'rankstats: %', 'a league''s populations were not resolved'::pg_catalog.text USING ERRCODE = 'XX000';
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._levels_of(integer, double precision[], double precision[], double precision, double precision, double precision, double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._log_binomial_term("k_" double precision, "rest_" double precision, "p_" double precision, "q_" double precision, "excess_" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  n_ float;
  v_ float;
  u_ float;
  v__2 float;
  u__2 float;
BEGIN
  n_ := (k_ OPERATOR(pg_catalog.+) rest_);
  v_ := (excess_ OPERATOR(pg_catalog./) (k_ OPERATOR(pg_catalog.+) (n_ OPERATOR(pg_catalog.*) p_)));
  u_ := (v_ OPERATOR(pg_catalog.*) v_);
  v__2 := ((OPERATOR(pg_catalog.-) excess_) OPERATOR(pg_catalog./) (rest_ OPERATOR(pg_catalog.+) (n_ OPERATOR(pg_catalog.*) q_)));
  u__2 := (v__2 OPERATOR(pg_catalog.*) v__2);
  RETURN ((((((CASE WHEN (n_ OPERATOR(pg_catalog.>=) '300.0'::float) THEN ('0.08333333333333333'::float OPERATOR(pg_catalog./) (n_ OPERATOR(pg_catalog.+) ('0.03333333333333333'::float OPERATOR(pg_catalog./) n_))) WHEN (n_ OPERATOR(pg_catalog.>=) '20.0'::float) THEN ('0.08333333333333333'::float OPERATOR(pg_catalog./) (n_ OPERATOR(pg_catalog.+) ('0.03333333333333333'::float OPERATOR(pg_catalog./) (n_ OPERATOR(pg_catalog.+) ('0.2523809523809524'::float OPERATOR(pg_catalog./) (n_ OPERATOR(pg_catalog.+) ('0.5256064690026954'::float OPERATOR(pg_catalog./) n_))))))) WHEN (n_ OPERATOR(pg_catalog.=) pg_catalog.floor(n_)) THEN ('{"0.0","0.08106146679532726","0.0413406959554093","0.02767792568499834","0.020790672103765093","0.016644691189821193","0.013876128823070748","0.01189670994589177","0.010411265261972096","0.009255462182712733","0.00833056343336287","0.007573675487951841","0.00694284010720953","0.006408994188004207","0.0059513701127588475","0.005554733551962801","0.0052076559196096404","0.004901395948434738","0.004629153749334028","0.004385560249232324"}'::float[])[pg_catalog.trunc(n_)::integer OPERATOR(pg_catalog.+) 1] ELSE rankstats_sql._shifted_stirling_error(n_) END) OPERATOR(pg_catalog.-) (CASE WHEN (k_ OPERATOR(pg_catalog.>=) '300.0'::float) THEN ('0.08333333333333333'::float OPERATOR(pg_catalog./) (k_ OPERATOR(pg_catalog.+) ('0.03333333333333333'::float OPERATOR(pg_catalog./) k_))) WHEN (k_ OPERATOR(pg_catalog.>=) '20.0'::float) THEN ('0.08333333333333333'::float OPERATOR(pg_catalog./) (k_ OPERATOR(pg_catalog.+) ('0.03333333333333333'::float OPERATOR(pg_catalog./) (k_ OPERATOR(pg_catalog.+) ('0.2523809523809524'::float OPERATOR(pg_catalog./) (k_ OPERATOR(pg_catalog.+) ('0.5256064690026954'::float OPERATOR(pg_catalog./) k_))))))) WHEN (k_ OPERATOR(pg_catalog.=) pg_catalog.floor(k_)) THEN ('{"0.0","0.08106146679532726","0.0413406959554093","0.02767792568499834","0.020790672103765093","0.016644691189821193","0.013876128823070748","0.01189670994589177","0.010411265261972096","0.009255462182712733","0.00833056343336287","0.007573675487951841","0.00694284010720953","0.006408994188004207","0.0059513701127588475","0.005554733551962801","0.0052076559196096404","0.004901395948434738","0.004629153749334028","0.004385560249232324"}'::float[])[pg_catalog.trunc(k_)::integer OPERATOR(pg_catalog.+) 1] ELSE rankstats_sql._shifted_stirling_error(k_) END)) OPERATOR(pg_catalog.-) (CASE WHEN (rest_ OPERATOR(pg_catalog.>=) '300.0'::float) THEN ('0.08333333333333333'::float OPERATOR(pg_catalog./) (rest_ OPERATOR(pg_catalog.+) ('0.03333333333333333'::float OPERATOR(pg_catalog./) rest_))) WHEN (rest_ OPERATOR(pg_catalog.>=) '20.0'::float) THEN ('0.08333333333333333'::float OPERATOR(pg_catalog./) (rest_ OPERATOR(pg_catalog.+) ('0.03333333333333333'::float OPERATOR(pg_catalog./) (rest_ OPERATOR(pg_catalog.+) ('0.2523809523809524'::float OPERATOR(pg_catalog./) (rest_ OPERATOR(pg_catalog.+) ('0.5256064690026954'::float OPERATOR(pg_catalog./) rest_))))))) WHEN (rest_ OPERATOR(pg_catalog.=) pg_catalog.floor(rest_)) THEN ('{"0.0","0.08106146679532726","0.0413406959554093","0.02767792568499834","0.020790672103765093","0.016644691189821193","0.013876128823070748","0.01189670994589177","0.010411265261972096","0.009255462182712733","0.00833056343336287","0.007573675487951841","0.00694284010720953","0.006408994188004207","0.0059513701127588475","0.005554733551962801","0.0052076559196096404","0.004901395948434738","0.004629153749334028","0.004385560249232324"}'::float[])[pg_catalog.trunc(rest_)::integer OPERATOR(pg_catalog.+) 1] ELSE rankstats_sql._shifted_stirling_error(rest_) END)) OPERATOR(pg_catalog.-) (CASE WHEN (u_ OPERATOR(pg_catalog.<) '0.01'::float) THEN (v_ OPERATOR(pg_catalog.*) (excess_ OPERATOR(pg_catalog.+) ((k_ OPERATOR(pg_catalog.*) u_) OPERATOR(pg_catalog.*) (((((((('0.18571915277631218'::float OPERATOR(pg_catalog.*) u_) OPERATOR(pg_catalog.+) '0.22218793500791942'::float) OPERATOR(pg_catalog.*) u_) OPERATOR(pg_catalog.+) '0.2857144084154546'::float) OPERATOR(pg_catalog.*) u_) OPERATOR(pg_catalog.+) '0.39999999984648377'::float) OPERATOR(pg_catalog.*) u_) OPERATOR(pg_catalog.+) '0.6666666666666974'::float)))) WHEN (u_ OPERATOR(pg_catalog.<) '0.25'::float) THEN ((('2.0'::float OPERATOR(pg_catalog.*) k_) OPERATOR(pg_catalog.*) pg_catalog.atanh(v_)) OPERATOR(pg_catalog.-) excess_) ELSE ((k_ OPERATOR(pg_catalog.*) (CASE WHEN ((n_ OPERATOR(pg_catalog.*) p_) OPERATOR(pg_catalog.>) '1e-280'::float) THEN pg_catalog.ln((k_ OPERATOR(pg_catalog./) (n_ OPERATOR(pg_catalog.*) p_))) ELSE (pg_catalog.ln(k_) OPERATOR(pg_catalog.-) pg_catalog.ln((n_ OPERATOR(pg_catalog.*) p_))) END)) OPERATOR(pg_catalog.-) excess_) END)) OPERATOR(pg_catalog.-) (CASE WHEN (u__2 OPERATOR(pg_catalog.<) '0.01'::float) THEN (v__2 OPERATOR(pg_catalog.*) ((OPERATOR(pg_catalog.-) excess_) OPERATOR(pg_catalog.+) ((rest_ OPERATOR(pg_catalog.*) u__2) OPERATOR(pg_catalog.*) (((((((('0.18571915277631218'::float OPERATOR(pg_catalog.*) u__2) OPERATOR(pg_catalog.+) '0.22218793500791942'::float) OPERATOR(pg_catalog.*) u__2) OPERATOR(pg_catalog.+) '0.2857144084154546'::float) OPERATOR(pg_catalog.*) u__2) OPERATOR(pg_catalog.+) '0.39999999984648377'::float) OPERATOR(pg_catalog.*) u__2) OPERATOR(pg_catalog.+) '0.6666666666666974'::float)))) WHEN (u__2 OPERATOR(pg_catalog.<) '0.25'::float) THEN ((('2.0'::float OPERATOR(pg_catalog.*) rest_) OPERATOR(pg_catalog.*) pg_catalog.atanh(v__2)) OPERATOR(pg_catalog.-) (OPERATOR(pg_catalog.-) excess_)) ELSE ((rest_ OPERATOR(pg_catalog.*) (CASE WHEN ((n_ OPERATOR(pg_catalog.*) q_) OPERATOR(pg_catalog.>) '1e-280'::float) THEN pg_catalog.ln((rest_ OPERATOR(pg_catalog./) (n_ OPERATOR(pg_catalog.*) q_))) ELSE (pg_catalog.ln(rest_) OPERATOR(pg_catalog.-) pg_catalog.ln((n_ OPERATOR(pg_catalog.*) q_))) END)) OPERATOR(pg_catalog.-) (OPERATOR(pg_catalog.-) excess_)) END)) OPERATOR(pg_catalog.-) ('0.5'::float OPERATOR(pg_catalog.*) pg_catalog.ln(((('6.283185307179586'::float OPERATOR(pg_catalog.*) k_) OPERATOR(pg_catalog.*) rest_) OPERATOR(pg_catalog./) n_))));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._log_binomial_term(double precision, double precision, double precision, double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._log_cdf_near("a_" double precision, "b_" double precision, "anchor_" double precision, "lead_" double precision, "offset_" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  log_odds_ float;
  within_ float;
  odds_ float;
  point_near_ float;
  point_near__2 float;
  point_near__3 float;
  odds__2 float;
  y_ float;
BEGIN
  IF (pg_catalog.abs(offset_) OPERATOR(pg_catalog.>) '0.5'::float) THEN
    log_odds_ := (pg_catalog.ln(anchor_) OPERATOR(pg_catalog.+) offset_);
    within_ := pg_catalog.float8smaller('183.20680743952366'::float, pg_catalog.float8larger('-183.20680743952366'::float, log_odds_));
    odds_ := (CASE WHEN (within_ OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(within_) ELSE '0.0'::float END);
    point_near_ := odds_;
    point_near__2 := ((a_ OPERATOR(pg_catalog.-) (b_ OPERATOR(pg_catalog.*) odds_)) OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) odds_));
    point_near__3 := (log_odds_ OPERATOR(pg_catalog.-) within_);
  ELSE
    odds__2 := (anchor_ OPERATOR(pg_catalog.*) (CASE WHEN (offset_ OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(offset_) ELSE '0.0'::float END));
    point_near_ := odds__2;
    point_near__2 := ((lead_ OPERATOR(pg_catalog.-) ((b_ OPERATOR(pg_catalog.*) anchor_) OPERATOR(pg_catalog.*) rankstats_sql._expm1(offset_))) OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) odds__2));
    point_near__3 := '0.0'::float;
  END IF;
  y_ := ('1.0'::float OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) point_near_));
  RETURN (CASE WHEN (point_near__2 OPERATOR(pg_catalog.>) ((point_near_ OPERATOR(pg_catalog.*) y_) OPERATOR(pg_catalog.-) y_)) THEN (rankstats_sql._log_tail(a_, b_, (point_near_ OPERATOR(pg_catalog.*) y_), y_, point_near__2) OPERATOR(pg_catalog.+) (CASE WHEN (point_near__3 OPERATOR(pg_catalog.<) '0.0'::float) THEN (a_ OPERATOR(pg_catalog.*) point_near__3) ELSE ((OPERATOR(pg_catalog.-) b_) OPERATOR(pg_catalog.*) point_near__3) END)) ELSE rankstats_sql._log_complement((rankstats_sql._log_tail(b_, a_, y_, (point_near_ OPERATOR(pg_catalog.*) y_), (OPERATOR(pg_catalog.-) point_near__2)) OPERATOR(pg_catalog.+) (CASE WHEN (point_near__3 OPERATOR(pg_catalog.<) '0.0'::float) THEN (a_ OPERATOR(pg_catalog.*) point_near__3) ELSE ((OPERATOR(pg_catalog.-) b_) OPERATOR(pg_catalog.*) point_near__3) END))) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._log_cdf_near(double precision, double precision, double precision, double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._log_complement("log_p_" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  x_ float;
BEGIN
  IF (log_p_ OPERATOR(pg_catalog.<) '-0.7'::float) THEN
    x_ := (OPERATOR(pg_catalog.-) (CASE WHEN (log_p_ OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(log_p_) ELSE '0.0'::float END));
    RETURN ((CASE WHEN (pg_catalog.abs(x_) OPERATOR(pg_catalog.<) '1e-17'::float) THEN x_ WHEN (('-0.5'::float OPERATOR(pg_catalog.<) x_) AND (x_ OPERATOR(pg_catalog.<) '1.0'::float)) THEN ('2.0'::float OPERATOR(pg_catalog.*) pg_catalog.atanh((x_ OPERATOR(pg_catalog./) ('2.0'::float OPERATOR(pg_catalog.+) x_)))) ELSE pg_catalog.ln(('1.0'::float OPERATOR(pg_catalog.+) x_)) END) OPERATOR(pg_catalog.+) '0.0'::float);
  END IF;
  RETURN pg_catalog.ln((OPERATOR(pg_catalog.-) rankstats_sql._expm1(log_p_)));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._log_complement(double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._log_density_at("a_" double precision, "b_" double precision, "log_odds_" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  within_ float;
  odds_ float;
  y_ float;
BEGIN
  within_ := pg_catalog.float8smaller('183.20680743952366'::float, pg_catalog.float8larger('-183.20680743952366'::float, log_odds_));
  odds_ := (CASE WHEN (within_ OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(within_) ELSE '0.0'::float END);
  y_ := ('1.0'::float OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) odds_));
  RETURN (CASE WHEN (((a_ OPERATOR(pg_catalog.-) (b_ OPERATOR(pg_catalog.*) odds_)) OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) odds_)) OPERATOR(pg_catalog.>) ((odds_ OPERATOR(pg_catalog.*) y_) OPERATOR(pg_catalog.-) y_)) THEN ((rankstats_sql._log_binomial_term(a_, b_, (odds_ OPERATOR(pg_catalog.*) y_), y_, ((a_ OPERATOR(pg_catalog.-) (b_ OPERATOR(pg_catalog.*) odds_)) OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) odds_))) OPERATOR(pg_catalog.+) pg_catalog.ln(((a_ OPERATOR(pg_catalog.*) b_) OPERATOR(pg_catalog./) (a_ OPERATOR(pg_catalog.+) b_)))) OPERATOR(pg_catalog.+) (CASE WHEN ((log_odds_ OPERATOR(pg_catalog.-) within_) OPERATOR(pg_catalog.<) '0.0'::float) THEN (a_ OPERATOR(pg_catalog.*) (log_odds_ OPERATOR(pg_catalog.-) within_)) ELSE ((OPERATOR(pg_catalog.-) b_) OPERATOR(pg_catalog.*) (log_odds_ OPERATOR(pg_catalog.-) within_)) END)) ELSE ((rankstats_sql._log_binomial_term(a_, b_, (odds_ OPERATOR(pg_catalog.*) y_), y_, ((a_ OPERATOR(pg_catalog.-) (b_ OPERATOR(pg_catalog.*) odds_)) OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) odds_))) OPERATOR(pg_catalog.+) pg_catalog.ln(((a_ OPERATOR(pg_catalog.*) b_) OPERATOR(pg_catalog./) (a_ OPERATOR(pg_catalog.+) b_)))) OPERATOR(pg_catalog.+) (CASE WHEN ((log_odds_ OPERATOR(pg_catalog.-) within_) OPERATOR(pg_catalog.<) '0.0'::float) THEN (a_ OPERATOR(pg_catalog.*) (log_odds_ OPERATOR(pg_catalog.-) within_)) ELSE ((OPERATOR(pg_catalog.-) b_) OPERATOR(pg_catalog.*) (log_odds_ OPERATOR(pg_catalog.-) within_)) END)) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._log_density_at(double precision, double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._log_density_near("a_" double precision, "b_" double precision, "anchor_" double precision, "lead_" double precision, "offset_" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  log_odds_ float;
  within_ float;
  odds_ float;
  point_near_ float;
  point_near__2 float;
  point_near__3 float;
  odds__2 float;
  y_ float;
BEGIN
  IF (pg_catalog.abs(offset_) OPERATOR(pg_catalog.>) '0.5'::float) THEN
    log_odds_ := (pg_catalog.ln(anchor_) OPERATOR(pg_catalog.+) offset_);
    within_ := pg_catalog.float8smaller('183.20680743952366'::float, pg_catalog.float8larger('-183.20680743952366'::float, log_odds_));
    odds_ := (CASE WHEN (within_ OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(within_) ELSE '0.0'::float END);
    point_near_ := odds_;
    point_near__2 := ((a_ OPERATOR(pg_catalog.-) (b_ OPERATOR(pg_catalog.*) odds_)) OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) odds_));
    point_near__3 := (log_odds_ OPERATOR(pg_catalog.-) within_);
  ELSE
    odds__2 := (anchor_ OPERATOR(pg_catalog.*) (CASE WHEN (offset_ OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(offset_) ELSE '0.0'::float END));
    point_near_ := odds__2;
    point_near__2 := ((lead_ OPERATOR(pg_catalog.-) ((b_ OPERATOR(pg_catalog.*) anchor_) OPERATOR(pg_catalog.*) rankstats_sql._expm1(offset_))) OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) odds__2));
    point_near__3 := '0.0'::float;
  END IF;
  y_ := ('1.0'::float OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) point_near_));
  RETURN (CASE WHEN (point_near__2 OPERATOR(pg_catalog.>) ((point_near_ OPERATOR(pg_catalog.*) y_) OPERATOR(pg_catalog.-) y_)) THEN ((rankstats_sql._log_binomial_term(a_, b_, (point_near_ OPERATOR(pg_catalog.*) y_), y_, point_near__2) OPERATOR(pg_catalog.+) pg_catalog.ln(((a_ OPERATOR(pg_catalog.*) b_) OPERATOR(pg_catalog./) (a_ OPERATOR(pg_catalog.+) b_)))) OPERATOR(pg_catalog.+) (CASE WHEN (point_near__3 OPERATOR(pg_catalog.<) '0.0'::float) THEN (a_ OPERATOR(pg_catalog.*) point_near__3) ELSE ((OPERATOR(pg_catalog.-) b_) OPERATOR(pg_catalog.*) point_near__3) END)) ELSE ((rankstats_sql._log_binomial_term(a_, b_, (point_near_ OPERATOR(pg_catalog.*) y_), y_, point_near__2) OPERATOR(pg_catalog.+) pg_catalog.ln(((a_ OPERATOR(pg_catalog.*) b_) OPERATOR(pg_catalog./) (a_ OPERATOR(pg_catalog.+) b_)))) OPERATOR(pg_catalog.+) (CASE WHEN (point_near__3 OPERATOR(pg_catalog.<) '0.0'::float) THEN (a_ OPERATOR(pg_catalog.*) point_near__3) ELSE ((OPERATOR(pg_catalog.-) b_) OPERATOR(pg_catalog.*) point_near__3) END)) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._log_density_near(double precision, double precision, double precision, double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._log_gamma_rise("x_" double precision, "rise_" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  total_ float;
  i_ integer;
  inverse_square_ float;
BEGIN
  total_ := '0.0'::float;
  FOR i_ IN 0 .. (pg_catalog.trunc(pg_catalog.float8larger('0.0'::float, ('21.0'::float OPERATOR(pg_catalog.-) x_)))::integer OPERATOR(pg_catalog.-) 1) LOOP
    total_ := (total_ OPERATOR(pg_catalog.-) (CASE WHEN (pg_catalog.abs((rise_ OPERATOR(pg_catalog./) x_)) OPERATOR(pg_catalog.<) '1e-17'::float) THEN (rise_ OPERATOR(pg_catalog./) x_) WHEN (('-0.5'::float OPERATOR(pg_catalog.<) (rise_ OPERATOR(pg_catalog./) x_)) AND ((rise_ OPERATOR(pg_catalog./) x_) OPERATOR(pg_catalog.<) '1.0'::float)) THEN ('2.0'::float OPERATOR(pg_catalog.*) pg_catalog.atanh(((rise_ OPERATOR(pg_catalog./) x_) OPERATOR(pg_catalog./) ('2.0'::float OPERATOR(pg_catalog.+) (rise_ OPERATOR(pg_catalog./) x_))))) ELSE pg_catalog.ln(('1.0'::float OPERATOR(pg_catalog.+) (rise_ OPERATOR(pg_catalog./) x_))) END));
    x_ := (x_ OPERATOR(pg_catalog.+) '1.0'::float);
  END LOOP;
  IF (rise_ OPERATOR(pg_catalog.>) '0.0001'::float) THEN
    total_ := (total_ OPERATOR(pg_catalog.+) (('0.08333333333333333'::float OPERATOR(pg_catalog./) ((x_ OPERATOR(pg_catalog.+) rise_) OPERATOR(pg_catalog.+) ('0.03333333333333333'::float OPERATOR(pg_catalog./) ((x_ OPERATOR(pg_catalog.+) rise_) OPERATOR(pg_catalog.+) ('0.2523809523809524'::float OPERATOR(pg_catalog./) ((x_ OPERATOR(pg_catalog.+) rise_) OPERATOR(pg_catalog.+) ('0.5256064690026954'::float OPERATOR(pg_catalog./) (x_ OPERATOR(pg_catalog.+) rise_)))))))) OPERATOR(pg_catalog.-) ('0.08333333333333333'::float OPERATOR(pg_catalog./) (x_ OPERATOR(pg_catalog.+) ('0.03333333333333333'::float OPERATOR(pg_catalog./) (x_ OPERATOR(pg_catalog.+) ('0.2523809523809524'::float OPERATOR(pg_catalog./) (x_ OPERATOR(pg_catalog.+) ('0.5256064690026954'::float OPERATOR(pg_catalog./) x_)))))))));
  ELSE
    inverse_square_ := ('1.0'::float OPERATOR(pg_catalog./) ((x_ OPERATOR(pg_catalog.+) ('0.5'::float OPERATOR(pg_catalog.*) rise_)) OPERATOR(pg_catalog.*) (x_ OPERATOR(pg_catalog.+) ('0.5'::float OPERATOR(pg_catalog.*) rise_))));
    total_ := (total_ OPERATOR(pg_catalog.+) (rise_ OPERATOR(pg_catalog.*) (inverse_square_ OPERATOR(pg_catalog.*) (((((((((('0.021092796092796094'::float OPERATOR(pg_catalog.*) inverse_square_) OPERATOR(pg_catalog.+) '-0.007575757575757576'::float) OPERATOR(pg_catalog.*) inverse_square_) OPERATOR(pg_catalog.+) '0.004166666666666667'::float) OPERATOR(pg_catalog.*) inverse_square_) OPERATOR(pg_catalog.+) '-0.003968253968253968'::float) OPERATOR(pg_catalog.*) inverse_square_) OPERATOR(pg_catalog.+) '0.008333333333333333'::float) OPERATOR(pg_catalog.*) inverse_square_) OPERATOR(pg_catalog.+) '-0.08333333333333333'::float))));
  END IF;
  RETURN ((total_ OPERATOR(pg_catalog.+) ((((x_ OPERATOR(pg_catalog.+) rise_) OPERATOR(pg_catalog.-) '0.5'::float) OPERATOR(pg_catalog.*) (CASE WHEN (pg_catalog.abs((rise_ OPERATOR(pg_catalog./) x_)) OPERATOR(pg_catalog.<) '1e-17'::float) THEN (rise_ OPERATOR(pg_catalog./) x_) WHEN (('-0.5'::float OPERATOR(pg_catalog.<) (rise_ OPERATOR(pg_catalog./) x_)) AND ((rise_ OPERATOR(pg_catalog./) x_) OPERATOR(pg_catalog.<) '1.0'::float)) THEN ('2.0'::float OPERATOR(pg_catalog.*) pg_catalog.atanh(((rise_ OPERATOR(pg_catalog./) x_) OPERATOR(pg_catalog./) ('2.0'::float OPERATOR(pg_catalog.+) (rise_ OPERATOR(pg_catalog./) x_))))) ELSE pg_catalog.ln(('1.0'::float OPERATOR(pg_catalog.+) (rise_ OPERATOR(pg_catalog./) x_))) END)) OPERATOR(pg_catalog.-) rise_)) OPERATOR(pg_catalog.+) (rise_ OPERATOR(pg_catalog.*) pg_catalog.ln(x_)));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._log_gamma_rise(double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._log_kernels("sample_family_" integer, "sample_values_" double precision[], "sample_sizes_" double precision[], "population_strength_" double precision, "population_mean_" double precision, "population_complement_" double precision)
RETURNS double precision[]
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  items_ float[];
  i_ integer;
  value_ float;
  size_ float;
  log_kernel_of_ float;
  kept_ float;
  raised_ float;
  whole_ float;
  excess_ float;
  x_ float;
  x__2 float;
  hits_ float;
  kept__2 float;
  raised__2 float;
  whole__2 float;
  excess__2 float;
  x__3 float;
  x__4 float;
BEGIN
  items_ := '{}'::float[];
  FOR i_ IN 0 .. (pg_catalog.cardinality(sample_sizes_) - 1) LOOP
    value_ := (sample_values_)[i_ + 1];
    size_ := (sample_sizes_)[i_ + 1];
    IF (sample_family_ = 2) THEN
      log_kernel_of_ := ((((('-0.5'::float * population_strength_) / (population_strength_ + size_)) * size_) * (value_ - population_mean_)) * (value_ - population_mean_));
    ELSE
      kept_ := (population_strength_ / (population_strength_ + size_));
      raised_ := ((population_strength_ * population_mean_) + '2.0'::float);
      whole_ := (raised_ + value_);
      excess_ := ((value_ * kept_) - (raised_ * (size_ / (population_strength_ + size_))));
      x_ := (pg_catalog.abs(excess_) / pg_catalog.float8smaller((whole_ * kept_), raised_));
      x__2 := (pg_catalog.abs(excess_) / (pg_catalog.float8smaller((whole_ * (size_ / (population_strength_ + size_))), value_) + '1e-150'::float));
      hits_ := (((CASE WHEN (excess_ > '0.0'::float) THEN ((raised_ * (CASE WHEN (pg_catalog.abs(x_) < '1e-17'::float) THEN x_ WHEN (('-0.5'::float < x_) AND (x_ < '1.0'::float)) THEN ('2.0'::float * pg_catalog.atanh((x_ / ('2.0'::float + x_)))) ELSE pg_catalog.ln(('1.0'::float + x_)) END)) - (value_ * (CASE WHEN (pg_catalog.abs(x__2) < '1e-17'::float) THEN x__2 WHEN (('-0.5'::float < x__2) AND (x__2 < '1.0'::float)) THEN ('2.0'::float * pg_catalog.atanh((x__2 / ('2.0'::float + x__2)))) ELSE pg_catalog.ln(('1.0'::float + x__2)) END))) ELSE (- ((raised_ * (CASE WHEN (pg_catalog.abs(x_) < '1e-17'::float) THEN x_ WHEN (('-0.5'::float < x_) AND (x_ < '1.0'::float)) THEN ('2.0'::float * pg_catalog.atanh((x_ / ('2.0'::float + x_)))) ELSE pg_catalog.ln(('1.0'::float + x_)) END)) - (value_ * (CASE WHEN (pg_catalog.abs(x__2) < '1e-17'::float) THEN x__2 WHEN (('-0.5'::float < x__2) AND (x__2 < '1.0'::float)) THEN ('2.0'::float * pg_catalog.atanh((x__2 / ('2.0'::float + x__2)))) ELSE pg_catalog.ln(('1.0'::float + x__2)) END)))) END) + pg_catalog.ln((((((((population_strength_ * population_mean_) / ((population_strength_ * population_mean_) + value_)) * ((population_strength_ * population_mean_) + '1.0'::float)) / (whole_ - '1.0'::float)) / kept_) / kept_) * pg_catalog.sqrt((raised_ / whole_))))) + (('0.08333333333333333'::float / (whole_ + ('0.03333333333333333'::float / (whole_ + ('0.2523809523809524'::float / (whole_ + ('0.5256064690026954'::float / whole_))))))) - ('0.08333333333333333'::float / (raised_ + ('0.03333333333333333'::float / (raised_ + ('0.2523809523809524'::float / (raised_ + ('0.5256064690026954'::float / raised_)))))))));
      IF (sample_family_ = 1) THEN
        log_kernel_of_ := hits_;
      ELSE
        kept__2 := (population_strength_ / (population_strength_ + size_));
        raised__2 := ((population_strength_ * population_complement_) + '2.0'::float);
        whole__2 := (raised__2 + (size_ - value_));
        excess__2 := (((size_ - value_) * kept__2) - (raised__2 * (size_ / (population_strength_ + size_))));
        x__3 := (pg_catalog.abs(excess__2) / pg_catalog.float8smaller((whole__2 * kept__2), raised__2));
        x__4 := (pg_catalog.abs(excess__2) / (pg_catalog.float8smaller((whole__2 * (size_ / (population_strength_ + size_))), (size_ - value_)) + '1e-150'::float));
        log_kernel_of_ := (hits_ + (((CASE WHEN (excess__2 > '0.0'::float) THEN ((raised__2 * (CASE WHEN (pg_catalog.abs(x__3) < '1e-17'::float) THEN x__3 WHEN (('-0.5'::float < x__3) AND (x__3 < '1.0'::float)) THEN ('2.0'::float * pg_catalog.atanh((x__3 / ('2.0'::float + x__3)))) ELSE pg_catalog.ln(('1.0'::float + x__3)) END)) - ((size_ - value_) * (CASE WHEN (pg_catalog.abs(x__4) < '1e-17'::float) THEN x__4 WHEN (('-0.5'::float < x__4) AND (x__4 < '1.0'::float)) THEN ('2.0'::float * pg_catalog.atanh((x__4 / ('2.0'::float + x__4)))) ELSE pg_catalog.ln(('1.0'::float + x__4)) END))) ELSE (- ((raised__2 * (CASE WHEN (pg_catalog.abs(x__3) < '1e-17'::float) THEN x__3 WHEN (('-0.5'::float < x__3) AND (x__3 < '1.0'::float)) THEN ('2.0'::float * pg_catalog.atanh((x__3 / ('2.0'::float + x__3)))) ELSE pg_catalog.ln(('1.0'::float + x__3)) END)) - ((size_ - value_) * (CASE WHEN (pg_catalog.abs(x__4) < '1e-17'::float) THEN x__4 WHEN (('-0.5'::float < x__4) AND (x__4 < '1.0'::float)) THEN ('2.0'::float * pg_catalog.atanh((x__4 / ('2.0'::float + x__4)))) ELSE pg_catalog.ln(('1.0'::float + x__4)) END)))) END) + pg_catalog.ln((((((((population_strength_ * population_complement_) / ((population_strength_ * population_complement_) + (size_ - value_))) * ((population_strength_ * population_complement_) + '1.0'::float)) / (whole__2 - '1.0'::float)) / kept__2) / kept__2) * pg_catalog.sqrt((raised__2 / whole__2))))) + (('0.08333333333333333'::float / (whole__2 + ('0.03333333333333333'::float / (whole__2 + ('0.2523809523809524'::float / (whole__2 + ('0.5256064690026954'::float / whole__2))))))) - ('0.08333333333333333'::float / (raised__2 + ('0.03333333333333333'::float / (raised__2 + ('0.2523809523809524'::float / (raised__2 + ('0.5256064690026954'::float / raised__2))))))))));
      END IF;
    END IF;
    items_ := pg_catalog.array_append(items_, log_kernel_of_);
  END LOOP;
  RETURN items_;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._log_kernels(integer, double precision[], double precision[], double precision, double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._log_location_density("sample_family_" integer, "sample_values_" double precision[], "sample_sizes_" double precision[], "strength_" double precision, "location_" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  population_at_ float;
  population_at__2 float;
  population_at__3 float;
BEGIN
  IF (sample_family_ OPERATOR(pg_catalog.=) 0) THEN
    population_at_ := strength_;
    population_at__2 := (CASE WHEN (location_ OPERATOR(pg_catalog.>) '0.0'::float) THEN ('1.0'::float OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) (CASE WHEN ((OPERATOR(pg_catalog.-) location_) OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp((OPERATOR(pg_catalog.-) location_)) ELSE '0.0'::float END))) ELSE ((CASE WHEN (location_ OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(location_) ELSE '0.0'::float END) OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) (CASE WHEN (location_ OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(location_) ELSE '0.0'::float END))) END);
    population_at__3 := (CASE WHEN ((OPERATOR(pg_catalog.-) location_) OPERATOR(pg_catalog.>) '0.0'::float) THEN ('1.0'::float OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) (CASE WHEN ((OPERATOR(pg_catalog.-) (OPERATOR(pg_catalog.-) location_)) OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp((OPERATOR(pg_catalog.-) (OPERATOR(pg_catalog.-) location_))) ELSE '0.0'::float END))) ELSE ((CASE WHEN ((OPERATOR(pg_catalog.-) location_) OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp((OPERATOR(pg_catalog.-) location_)) ELSE '0.0'::float END) OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) (CASE WHEN ((OPERATOR(pg_catalog.-) location_) OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp((OPERATOR(pg_catalog.-) location_)) ELSE '0.0'::float END))) END);
  ELSE
    population_at_ := strength_;
    population_at__2 := (CASE WHEN (sample_family_ OPERATOR(pg_catalog.=) 1) THEN (CASE WHEN (location_ OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(location_) ELSE '0.0'::float END) ELSE location_ END);
    population_at__3 := '0.0'::float;
  END IF;
  RETURN (rankstats_sql._total_log_kernel(sample_family_, sample_values_, sample_sizes_, population_at_, population_at__2, population_at__3) OPERATOR(pg_catalog.+) (CASE WHEN (sample_family_ OPERATOR(pg_catalog.=) 2) THEN '0.0'::float ELSE ('0.5'::float OPERATOR(pg_catalog.*) pg_catalog.ln((population_at__2 OPERATOR(pg_catalog.*) (CASE WHEN (sample_family_ OPERATOR(pg_catalog.=) 0) THEN population_at__3 ELSE '1.0'::float END)))) END));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._log_location_density(integer, double precision[], double precision[], double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._log_normalisers("sample_family_" integer, "sample_values_" double precision[], "sample_sizes_" double precision[], "strength_" double precision)
RETURNS double precision[]
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  items_ float[];
  item_ float;
  kept_ float;
  raised_ float;
  whole_ float;
  excess_ float;
  x_ float;
  x__2 float;
  items__2 float[];
  item__2 float;
BEGIN
  IF (sample_family_ = 0) THEN
    items_ := '{}'::float[];
    FOREACH item_ IN ARRAY sample_sizes_ LOOP
      kept_ := (strength_ / (strength_ + item_));
      raised_ := (strength_ + '2.0'::float);
      whole_ := (raised_ + item_);
      excess_ := ((item_ * kept_) - (raised_ * (item_ / (strength_ + item_))));
      x_ := (pg_catalog.abs(excess_) / pg_catalog.float8smaller((whole_ * kept_), raised_));
      x__2 := (pg_catalog.abs(excess_) / (pg_catalog.float8smaller((whole_ * (item_ / (strength_ + item_))), item_) + '1e-150'::float));
      items_ := pg_catalog.array_append(items_, (- (((CASE WHEN (excess_ > '0.0'::float) THEN ((raised_ * (CASE WHEN (pg_catalog.abs(x_) < '1e-17'::float) THEN x_ WHEN (('-0.5'::float < x_) AND (x_ < '1.0'::float)) THEN ('2.0'::float * pg_catalog.atanh((x_ / ('2.0'::float + x_)))) ELSE pg_catalog.ln(('1.0'::float + x_)) END)) - (item_ * (CASE WHEN (pg_catalog.abs(x__2) < '1e-17'::float) THEN x__2 WHEN (('-0.5'::float < x__2) AND (x__2 < '1.0'::float)) THEN ('2.0'::float * pg_catalog.atanh((x__2 / ('2.0'::float + x__2)))) ELSE pg_catalog.ln(('1.0'::float + x__2)) END))) ELSE (- ((raised_ * (CASE WHEN (pg_catalog.abs(x_) < '1e-17'::float) THEN x_ WHEN (('-0.5'::float < x_) AND (x_ < '1.0'::float)) THEN ('2.0'::float * pg_catalog.atanh((x_ / ('2.0'::float + x_)))) ELSE pg_catalog.ln(('1.0'::float + x_)) END)) - (item_ * (CASE WHEN (pg_catalog.abs(x__2) < '1e-17'::float) THEN x__2 WHEN (('-0.5'::float < x__2) AND (x__2 < '1.0'::float)) THEN ('2.0'::float * pg_catalog.atanh((x__2 / ('2.0'::float + x__2)))) ELSE pg_catalog.ln(('1.0'::float + x__2)) END)))) END) + pg_catalog.ln(((((((strength_ / (strength_ + item_)) * (strength_ + '1.0'::float)) / (whole_ - '1.0'::float)) / kept_) / kept_) * pg_catalog.sqrt((raised_ / whole_))))) + (('0.08333333333333333'::float / (whole_ + ('0.03333333333333333'::float / (whole_ + ('0.2523809523809524'::float / (whole_ + ('0.5256064690026954'::float / whole_))))))) - ('0.08333333333333333'::float / (raised_ + ('0.03333333333333333'::float / (raised_ + ('0.2523809523809524'::float / (raised_ + ('0.5256064690026954'::float / raised_)))))))))));
    END LOOP;
    RETURN items_;
  END IF;
  IF (sample_family_ = 2) THEN
    items__2 := '{}'::float[];
    FOREACH item__2 IN ARRAY sample_sizes_ LOOP
      items__2 := pg_catalog.array_append(items__2, ('0.5'::float * pg_catalog.ln((strength_ / (strength_ + item__2)))));
    END LOOP;
    RETURN items__2;
  END IF;
  RETURN pg_catalog.array_fill('0.0'::float, ARRAY[pg_catalog.cardinality(sample_sizes_)]);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._log_normalisers(integer, double precision[], double precision[], double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._log_odds_knots("a_" double precision[], "b_" double precision[], "confidence_" double precision)
RETURNS double precision[]
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  size_ integer;
  middle_ integer;
  chosen_ float;
  tail_ float;
  r_ float;
  chosen__2 float;
  depth_ float;
  r__2 float;
  items_ float[];
  i_ integer;
  b__2 float;
  items__2 float[];
  i__2 integer;
  j_ integer;
  depth__2 integer;
  near_ float;
  far_ float;
  tail__2 float;
  first_guess_ float;
  r__3 float;
  normal_quantile_ float;
  depth__3 float;
  r__4 float;
  left_ float;
  right_ float;
  log_odds_ float;
BEGIN
  size_ := pg_catalog.cardinality(a_);
  middle_ := pg_catalog.floor(5::float / 2::float)::integer;
  IF ((confidence_ = '0.95'::float) AND true) THEN
    chosen_ := '1.9599639845400536'::float;
  ELSE
    tail_ := (('1.0'::float - confidence_) / '2.0'::float);
    IF (('0.5'::float - tail_) <= '0.425'::float) THEN
      r_ := ('0.180625'::float - (('0.5'::float - tail_) * ('0.5'::float - tail_)));
      chosen__2 := (((((((((((((((('2509.0809287301227'::float * r_) + '33430.57558358813'::float) * r_) + '67265.7709270087'::float) * r_) + '45921.95393154987'::float) * r_) + '13731.69376550946'::float) * r_) + '1971.5909503065513'::float) * r_) + '133.14166789178438'::float) * r_) + '3.3871328727963665'::float) * ('0.5'::float - tail_)) / (((((((((((((('5226.495278852854'::float * r_) + '28729.085735721943'::float) * r_) + '39307.89580009271'::float) * r_) + '21213.794301586597'::float) * r_) + '5394.196021424751'::float) * r_) + '687.1870074920579'::float) * r_) + '42.31333070160091'::float) * r_) + '1.0'::float));
    ELSE
      depth_ := pg_catalog.sqrt((- pg_catalog.ln(tail_)));
      r__2 := (depth_ - '1.6'::float);
      chosen__2 := (CASE WHEN (depth_ <= '5.0'::float) THEN ((((((((((((((('0.0007745450142783414'::float * r__2) + '0.022723844989269184'::float) * r__2) + '0.2417807251774506'::float) * r__2) + '1.2704582524523684'::float) * r__2) + '3.6478483247632045'::float) * r__2) + '5.769497221460691'::float) * r__2) + '4.630337846156546'::float) * r__2) + '1.4234371107496835'::float) / (((((((((((((('1.0507500716444169e-09'::float * r__2) + '0.0005475938084995345'::float) * r__2) + '0.015198666563616457'::float) * r__2) + '0.14810397642748008'::float) * r__2) + '0.6897673349851'::float) * r__2) + '1.6763848301838038'::float) * r__2) + '2.053191626637759'::float) * r__2) + '1.0'::float)) ELSE rankstats_sql._far_tail_size((depth_ - '5.0'::float)) END);
    END IF;
    chosen_ := chosen__2;
  END IF;
  items_ := '{}'::float[];
  FOR i_ IN 0 .. ((middle_ + 1) - 1) LOOP
    b__2 := rankstats_sql._erfc(('-0.7071067811865476'::float * ((chosen_ * (i_ - middle_)::float) / middle_::float)));
    items_ := pg_catalog.array_append(items_, (CASE WHEN (pg_catalog.abs(b__2) > '1e-150'::float) THEN ('0.5'::float * b__2) ELSE rankstats_sql._small_product('0.5'::float, b__2) END));
  END LOOP;
  items__2 := '{}'::float[];
  FOR i__2 IN 0 .. ((5 * size_) - 1) LOOP
    j_ := pg_catalog.floor(i__2::float / size_::float)::integer;
    depth__2 := pg_catalog.int4smaller((4 - j_), j_);
    near_ := (CASE WHEN (j_ <= middle_) THEN (a_)[(i__2 - (j_ * size_)) + 1] ELSE (b_)[(i__2 - (j_ * size_)) + 1] END);
    far_ := (CASE WHEN (j_ <= middle_) THEN (b_)[(i__2 - (j_ * size_)) + 1] ELSE (a_)[(i__2 - (j_ * size_)) + 1] END);
    IF ((depth__2 > 0) AND (pg_catalog.float8smaller(far_, near_) >= '1.0'::float)) THEN
      tail__2 := (items_)[depth__2 + 1];
      IF ((near_ < '1.0'::float) OR (far_ < '1.0'::float)) THEN
        first_guess_ := pg_catalog.ln(((near_ + '1.0'::float) / (far_ + '1.0'::float)));
      ELSE
        IF (pg_catalog.abs((tail__2 - '0.5'::float)) <= '0.425'::float) THEN
          r__3 := ('0.180625'::float - ((tail__2 - '0.5'::float) * (tail__2 - '0.5'::float)));
          normal_quantile_ := (((((((((((((((('2509.0809287301227'::float * r__3) + '33430.57558358813'::float) * r__3) + '67265.7709270087'::float) * r__3) + '45921.95393154987'::float) * r__3) + '13731.69376550946'::float) * r__3) + '1971.5909503065513'::float) * r__3) + '133.14166789178438'::float) * r__3) + '3.3871328727963665'::float) * (tail__2 - '0.5'::float)) / (((((((((((((('5226.495278852854'::float * r__3) + '28729.085735721943'::float) * r__3) + '39307.89580009271'::float) * r__3) + '21213.794301586597'::float) * r__3) + '5394.196021424751'::float) * r__3) + '687.1870074920579'::float) * r__3) + '42.31333070160091'::float) * r__3) + '1.0'::float));
        ELSE
          depth__3 := pg_catalog.sqrt((- pg_catalog.ln(pg_catalog.float8smaller(('1.0'::float - tail__2), tail__2))));
          r__4 := (depth__3 - '1.6'::float);
          normal_quantile_ := ((CASE WHEN (tail__2 < '0.5'::float) THEN '-1.0'::float ELSE '1.0'::float END) * (CASE WHEN (depth__3 <= '5.0'::float) THEN ((((((((((((((('0.0007745450142783414'::float * r__4) + '0.022723844989269184'::float) * r__4) + '0.2417807251774506'::float) * r__4) + '1.2704582524523684'::float) * r__4) + '3.6478483247632045'::float) * r__4) + '5.769497221460691'::float) * r__4) + '4.630337846156546'::float) * r__4) + '1.4234371107496835'::float) / (((((((((((((('1.0507500716444169e-09'::float * r__4) + '0.0005475938084995345'::float) * r__4) + '0.015198666563616457'::float) * r__4) + '0.14810397642748008'::float) * r__4) + '0.6897673349851'::float) * r__4) + '1.6763848301838038'::float) * r__4) + '2.053191626637759'::float) * r__4) + '1.0'::float)) ELSE rankstats_sql._far_tail_size((depth__3 - '5.0'::float)) END));
        END IF;
        left_ := ('1.0'::float / (('2.0'::float * near_) - '1.0'::float));
        right_ := ('1.0'::float / (('2.0'::float * far_) - '1.0'::float));
        first_guess_ := (pg_catalog.ln((near_ / far_)) + ('2.0'::float * (((normal_quantile_ * pg_catalog.sqrt((('2.0'::float / (left_ + right_)) + (((normal_quantile_ * normal_quantile_) - '3.0'::float) / '6.0'::float)))) / ('2.0'::float / (left_ + right_))) + ((right_ - left_) * (((((normal_quantile_ * normal_quantile_) - '3.0'::float) / '6.0'::float) + '0.8333333333333334'::float) - ('2.0'::float / ('3.0'::float * ('2.0'::float / (left_ + right_)))))))));
      END IF;
      log_odds_ := first_guess_;
    ELSE
      log_odds_ := rankstats_sql._log_odds_quantile(near_, far_, (items_)[depth__2 + 1]);
    END IF;
    items__2 := pg_catalog.array_append(items__2, (CASE WHEN (j_ <= middle_) THEN log_odds_ ELSE (- log_odds_) END));
  END LOOP;
  RETURN items__2;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._log_odds_knots(double precision[], double precision[], double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._log_odds_quantile("a_" double precision, "b_" double precision, "tail_" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  log_target_ float;
  first_guess_ float;
  r_ float;
  normal_quantile_ float;
  depth_ float;
  r__2 float;
  left_ float;
  right_ float;
  reach_ float;
  x_ float;
  below_ float;
  above_ float;
  i_ integer;
  within_ float;
  odds_ float;
  member_ float;
  y_ float;
  fall_ float;
  log_density_ float;
  log_cdf_and_density_ float;
  log_cdf_and_density__2 float;
  advance_ float;
  advance__2 boolean;
  x__2 float;
  run_ float;
  step_ float;
  curvature_ float;
  size_ float;
  following_ float;
  find_root_ float;
BEGIN
  log_target_ := pg_catalog.ln(tail_);
  IF ((a_ OPERATOR(pg_catalog.<) '1.0'::float) OR (b_ OPERATOR(pg_catalog.<) '1.0'::float)) THEN
    first_guess_ := pg_catalog.ln(((a_ OPERATOR(pg_catalog.+) '1.0'::float) OPERATOR(pg_catalog./) (b_ OPERATOR(pg_catalog.+) '1.0'::float)));
  ELSE
    IF (pg_catalog.abs((tail_ OPERATOR(pg_catalog.-) '0.5'::float)) OPERATOR(pg_catalog.<=) '0.425'::float) THEN
      r_ := ('0.180625'::float OPERATOR(pg_catalog.-) ((tail_ OPERATOR(pg_catalog.-) '0.5'::float) OPERATOR(pg_catalog.*) (tail_ OPERATOR(pg_catalog.-) '0.5'::float)));
      normal_quantile_ := (((((((((((((((('2509.0809287301227'::float OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '33430.57558358813'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '67265.7709270087'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '45921.95393154987'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '13731.69376550946'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '1971.5909503065513'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '133.14166789178438'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '3.3871328727963665'::float) OPERATOR(pg_catalog.*) (tail_ OPERATOR(pg_catalog.-) '0.5'::float)) OPERATOR(pg_catalog./) (((((((((((((('5226.495278852854'::float OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '28729.085735721943'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '39307.89580009271'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '21213.794301586597'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '5394.196021424751'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '687.1870074920579'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '42.31333070160091'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '1.0'::float));
    ELSE
      depth_ := pg_catalog.sqrt((OPERATOR(pg_catalog.-) pg_catalog.ln(pg_catalog.float8smaller(('1.0'::float OPERATOR(pg_catalog.-) tail_), tail_))));
      r__2 := (depth_ OPERATOR(pg_catalog.-) '1.6'::float);
      normal_quantile_ := ((CASE WHEN (tail_ OPERATOR(pg_catalog.<) '0.5'::float) THEN '-1.0'::float ELSE '1.0'::float END) OPERATOR(pg_catalog.*) (CASE WHEN (depth_ OPERATOR(pg_catalog.<=) '5.0'::float) THEN ((((((((((((((('0.0007745450142783414'::float OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.022723844989269184'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.2417807251774506'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.2704582524523684'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '3.6478483247632045'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '5.769497221460691'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '4.630337846156546'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.4234371107496835'::float) OPERATOR(pg_catalog./) (((((((((((((('1.0507500716444169e-09'::float OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.0005475938084995345'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.015198666563616457'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.14810397642748008'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.6897673349851'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.6763848301838038'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '2.053191626637759'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.0'::float)) ELSE rankstats_sql._far_tail_size((depth_ OPERATOR(pg_catalog.-) '5.0'::float)) END));
    END IF;
    left_ := ('1.0'::float OPERATOR(pg_catalog./) (('2.0'::float OPERATOR(pg_catalog.*) a_) OPERATOR(pg_catalog.-) '1.0'::float));
    right_ := ('1.0'::float OPERATOR(pg_catalog./) (('2.0'::float OPERATOR(pg_catalog.*) b_) OPERATOR(pg_catalog.-) '1.0'::float));
    first_guess_ := (pg_catalog.ln((a_ OPERATOR(pg_catalog./) b_)) OPERATOR(pg_catalog.+) ('2.0'::float OPERATOR(pg_catalog.*) (((normal_quantile_ OPERATOR(pg_catalog.*) pg_catalog.sqrt((('2.0'::float OPERATOR(pg_catalog./) (left_ OPERATOR(pg_catalog.+) right_)) OPERATOR(pg_catalog.+) (((normal_quantile_ OPERATOR(pg_catalog.*) normal_quantile_) OPERATOR(pg_catalog.-) '3.0'::float) OPERATOR(pg_catalog./) '6.0'::float)))) OPERATOR(pg_catalog./) ('2.0'::float OPERATOR(pg_catalog./) (left_ OPERATOR(pg_catalog.+) right_))) OPERATOR(pg_catalog.+) ((right_ OPERATOR(pg_catalog.-) left_) OPERATOR(pg_catalog.*) (((((normal_quantile_ OPERATOR(pg_catalog.*) normal_quantile_) OPERATOR(pg_catalog.-) '3.0'::float) OPERATOR(pg_catalog./) '6.0'::float) OPERATOR(pg_catalog.+) '0.8333333333333334'::float) OPERATOR(pg_catalog.-) ('2.0'::float OPERATOR(pg_catalog./) ('3.0'::float OPERATOR(pg_catalog.*) ('2.0'::float OPERATOR(pg_catalog./) (left_ OPERATOR(pg_catalog.+) right_)))))))));
  END IF;
  reach_ := '1.0'::float;
  x_ := pg_catalog.float8smaller('1100.0'::float, pg_catalog.float8larger('-1100.0'::float, first_guess_));
  below_ := '-Infinity'::float;
  above_ := 'Infinity'::float;
  <<loop1>> BEGIN
  FOR i_ IN 0 .. (500 OPERATOR(pg_catalog.-) 1) LOOP
    within_ := pg_catalog.float8smaller('183.20680743952366'::float, pg_catalog.float8larger('-183.20680743952366'::float, x_));
    odds_ := (CASE WHEN (within_ OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(within_) ELSE '0.0'::float END);
    member_ := ((a_ OPERATOR(pg_catalog.-) (b_ OPERATOR(pg_catalog.*) odds_)) OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) odds_));
    y_ := ('1.0'::float OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) odds_));
    fall_ := (CASE WHEN ((x_ OPERATOR(pg_catalog.-) within_) OPERATOR(pg_catalog.<) '0.0'::float) THEN (a_ OPERATOR(pg_catalog.*) (x_ OPERATOR(pg_catalog.-) within_)) ELSE ((OPERATOR(pg_catalog.-) b_) OPERATOR(pg_catalog.*) (x_ OPERATOR(pg_catalog.-) within_)) END);
    log_density_ := ((rankstats_sql._log_binomial_term(a_, b_, (odds_ OPERATOR(pg_catalog.*) y_), y_, member_) OPERATOR(pg_catalog.+) pg_catalog.ln(((a_ OPERATOR(pg_catalog.*) b_) OPERATOR(pg_catalog./) (a_ OPERATOR(pg_catalog.+) b_)))) OPERATOR(pg_catalog.+) fall_);
    IF (member_ OPERATOR(pg_catalog.>) ((odds_ OPERATOR(pg_catalog.*) y_) OPERATOR(pg_catalog.-) y_)) THEN
      log_cdf_and_density_ := (rankstats_sql._log_tail(a_, b_, (odds_ OPERATOR(pg_catalog.*) y_), y_, member_) OPERATOR(pg_catalog.+) fall_);
      log_cdf_and_density__2 := log_density_;
    ELSE
      log_cdf_and_density_ := rankstats_sql._log_complement((rankstats_sql._log_tail(b_, a_, y_, (odds_ OPERATOR(pg_catalog.*) y_), (OPERATOR(pg_catalog.-) member_)) OPERATOR(pg_catalog.+) fall_));
      log_cdf_and_density__2 := log_density_;
    END IF;
    IF (log_cdf_and_density_ OPERATOR(pg_catalog.<) '-1000000.0'::float) THEN
      advance_ := ((log_target_ OPERATOR(pg_catalog.-) log_cdf_and_density_) OPERATOR(pg_catalog./) member_);
      advance__2 := false;
    ELSE
      x__2 := pg_catalog.float8smaller('300.0'::float, (log_cdf_and_density_ OPERATOR(pg_catalog.-) log_cdf_and_density__2));
      run_ := (CASE WHEN (x__2 OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(x__2) ELSE '0.0'::float END);
      step_ := (rankstats_sql._expm1(pg_catalog.float8smaller('1.0'::float, (log_target_ OPERATOR(pg_catalog.-) log_cdf_and_density_))) OPERATOR(pg_catalog.*) run_);
      curvature_ := ((((a_ OPERATOR(pg_catalog.+) b_) OPERATOR(pg_catalog.*) odds_) OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) odds_))) OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) odds_)));
      size_ := (pg_catalog.abs(step_) OPERATOR(pg_catalog.*) (('1.0'::float OPERATOR(pg_catalog.+) pg_catalog.abs(member_)) OPERATOR(pg_catalog.+) pg_catalog.sqrt(curvature_)));
      IF ((pg_catalog.abs((log_target_ OPERATOR(pg_catalog.-) log_cdf_and_density_)) OPERATOR(pg_catalog.>) '0.5'::float) OR (size_ OPERATOR(pg_catalog.>) '0.5'::float)) THEN
        advance_ := ((log_target_ OPERATOR(pg_catalog.-) log_cdf_and_density_) OPERATOR(pg_catalog.*) run_);
        advance__2 := false;
      ELSE
        advance_ := (step_ OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.-) (step_ OPERATOR(pg_catalog.*) (('0.5'::float OPERATOR(pg_catalog.*) member_) OPERATOR(pg_catalog.-) (step_ OPERATOR(pg_catalog.*) (((('2.0'::float OPERATOR(pg_catalog.*) (member_ OPERATOR(pg_catalog.*) member_)) OPERATOR(pg_catalog.+) curvature_) OPERATOR(pg_catalog./) '6.0'::float) OPERATOR(pg_catalog.-) ((step_ OPERATOR(pg_catalog.*) ((member_ OPERATOR(pg_catalog.*) (('6.0'::float OPERATOR(pg_catalog.*) (member_ OPERATOR(pg_catalog.*) member_)) OPERATOR(pg_catalog.+) ('7.0'::float OPERATOR(pg_catalog.*) curvature_))) OPERATOR(pg_catalog.-) (curvature_ OPERATOR(pg_catalog.*) (('2.0'::float OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) odds_))) OPERATOR(pg_catalog.-) '1.0'::float)))) OPERATOR(pg_catalog./) '24.0'::float)))))));
        advance__2 := (size_ OPERATOR(pg_catalog.<) '0.006'::float);
      END IF;
    END IF;
    following_ := pg_catalog.float8smaller('1100.0'::float, pg_catalog.float8larger('-1100.0'::float, (x_ OPERATOR(pg_catalog.+) pg_catalog.float8smaller(reach_, pg_catalog.float8larger((OPERATOR(pg_catalog.-) reach_), advance_)))));
    IF (advance__2 OR (following_ OPERATOR(pg_catalog.=) x_)) THEN
      find_root_ := following_;
      EXIT loop1;
    END IF;
    IF (advance_ OPERATOR(pg_catalog.>) '0.0'::float) THEN
      below_ := x_;
    ELSE
      above_ := x_;
    END IF;
    IF ((above_ OPERATOR(pg_catalog.-) below_) OPERATOR(pg_catalog.<) ('1e-15'::float OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.+) pg_catalog.abs(x_)))) THEN
      find_root_ := x_;
      EXIT loop1;
    END IF;
    IF (pg_catalog.abs(advance_) OPERATOR(pg_catalog.>) reach_) THEN
      reach_ := (reach_ OPERATOR(pg_catalog.*) '2.0'::float);
    END IF;
    x_ := (CASE WHEN ((below_ OPERATOR(pg_catalog.<) following_) AND (following_ OPERATOR(pg_catalog.<) above_)) THEN following_ ELSE ('0.5'::float OPERATOR(pg_catalog.*) (below_ OPERATOR(pg_catalog.+) above_)) END);
  END LOOP;
    RAISE 'rankstats: %', 'a root was not found'::pg_catalog.text USING ERRCODE = 'XX000';
  END;
  RETURN find_root_;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._log_odds_quantile(double precision, double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._log_pmf_at_edge("k_" double precision, "n_" double precision, "p_" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
BEGIN
  RETURN (CASE WHEN ((k_ OPERATOR(pg_catalog.=) '0.0'::float) AND ((n_ OPERATOR(pg_catalog.=) '0.0'::float) OR (p_ OPERATOR(pg_catalog.=) '0.0'::float))) THEN '0.0'::float WHEN ((k_ OPERATOR(pg_catalog.=) '0.0'::float) AND (p_ OPERATOR(pg_catalog.<) '1.0'::float)) THEN (n_ OPERATOR(pg_catalog.*) (CASE WHEN (pg_catalog.abs((OPERATOR(pg_catalog.-) p_)) OPERATOR(pg_catalog.<) '1e-17'::float) THEN (OPERATOR(pg_catalog.-) p_) WHEN (('-0.5'::float OPERATOR(pg_catalog.<) (OPERATOR(pg_catalog.-) p_)) AND ((OPERATOR(pg_catalog.-) p_) OPERATOR(pg_catalog.<) '1.0'::float)) THEN ('2.0'::float OPERATOR(pg_catalog.*) pg_catalog.atanh(((OPERATOR(pg_catalog.-) p_) OPERATOR(pg_catalog./) ('2.0'::float OPERATOR(pg_catalog.+) (OPERATOR(pg_catalog.-) p_))))) ELSE pg_catalog.ln(('1.0'::float OPERATOR(pg_catalog.+) (OPERATOR(pg_catalog.-) p_))) END)) WHEN ((k_ OPERATOR(pg_catalog.=) n_) AND (p_ OPERATOR(pg_catalog.>) '0.0'::float)) THEN (n_ OPERATOR(pg_catalog.*) pg_catalog.ln(p_)) ELSE '-Infinity'::float END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._log_pmf_at_edge(double precision, double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._log_probability("k_" double precision, "n_" double precision, "p_" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  excess_ float;
  rest_ float;
  v_ float;
  u_ float;
  v__2 float;
  u__2 float;
BEGIN
  IF (NOT ((((('0.0'::float OPERATOR(pg_catalog.<) k_) AND ((k_ OPERATOR(pg_catalog.<) n_) AND (n_ OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) AND (('0.0'::float OPERATOR(pg_catalog.<) p_) AND (p_ OPERATOR(pg_catalog.<) '1.0'::float))) AND (k_ OPERATOR(pg_catalog.=) pg_catalog.floor(k_))) AND (n_ OPERATOR(pg_catalog.=) pg_catalog.floor(n_)))) THEN
    RETURN rankstats_sql._log_pmf_at_edge(k_, n_, p_);
  END IF;
  excess_ := (CASE WHEN (n_ OPERATOR(pg_catalog.<) '67108864.0'::float) THEN ((k_ OPERATOR(pg_catalog.-) (n_ OPERATOR(pg_catalog.*) ((p_ OPERATOR(pg_catalog.+) '67108864.0'::float) OPERATOR(pg_catalog.-) '67108864.0'::float))) OPERATOR(pg_catalog.-) (n_ OPERATOR(pg_catalog.*) (p_ OPERATOR(pg_catalog.-) ((p_ OPERATOR(pg_catalog.+) '67108864.0'::float) OPERATOR(pg_catalog.-) '67108864.0'::float)))) ELSE ((k_ OPERATOR(pg_catalog.-) (n_ OPERATOR(pg_catalog.*) p_)) OPERATOR(pg_catalog.-) rankstats_sql._product_error(n_, p_)) END);
  rest_ := (n_ OPERATOR(pg_catalog.-) k_);
  v_ := (excess_ OPERATOR(pg_catalog./) (k_ OPERATOR(pg_catalog.+) (n_ OPERATOR(pg_catalog.*) p_)));
  u_ := (v_ OPERATOR(pg_catalog.*) v_);
  v__2 := ((OPERATOR(pg_catalog.-) excess_) OPERATOR(pg_catalog./) (rest_ OPERATOR(pg_catalog.+) (n_ OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.-) p_))));
  u__2 := (v__2 OPERATOR(pg_catalog.*) v__2);
  RETURN ((((((CASE WHEN (n_ OPERATOR(pg_catalog.>=) '300.0'::float) THEN ('0.08333333333333333'::float OPERATOR(pg_catalog./) (n_ OPERATOR(pg_catalog.+) ('0.03333333333333333'::float OPERATOR(pg_catalog./) n_))) WHEN (n_ OPERATOR(pg_catalog.>=) '20.0'::float) THEN ('0.08333333333333333'::float OPERATOR(pg_catalog./) (n_ OPERATOR(pg_catalog.+) ('0.03333333333333333'::float OPERATOR(pg_catalog./) (n_ OPERATOR(pg_catalog.+) ('0.2523809523809524'::float OPERATOR(pg_catalog./) (n_ OPERATOR(pg_catalog.+) ('0.5256064690026954'::float OPERATOR(pg_catalog./) n_))))))) WHEN (n_ OPERATOR(pg_catalog.=) pg_catalog.floor(n_)) THEN ('{"0.0","0.08106146679532726","0.0413406959554093","0.02767792568499834","0.020790672103765093","0.016644691189821193","0.013876128823070748","0.01189670994589177","0.010411265261972096","0.009255462182712733","0.00833056343336287","0.007573675487951841","0.00694284010720953","0.006408994188004207","0.0059513701127588475","0.005554733551962801","0.0052076559196096404","0.004901395948434738","0.004629153749334028","0.004385560249232324"}'::float[])[pg_catalog.trunc(n_)::integer OPERATOR(pg_catalog.+) 1] ELSE rankstats_sql._shifted_stirling_error(n_) END) OPERATOR(pg_catalog.-) (CASE WHEN (k_ OPERATOR(pg_catalog.>=) '300.0'::float) THEN ('0.08333333333333333'::float OPERATOR(pg_catalog./) (k_ OPERATOR(pg_catalog.+) ('0.03333333333333333'::float OPERATOR(pg_catalog./) k_))) WHEN (k_ OPERATOR(pg_catalog.>=) '20.0'::float) THEN ('0.08333333333333333'::float OPERATOR(pg_catalog./) (k_ OPERATOR(pg_catalog.+) ('0.03333333333333333'::float OPERATOR(pg_catalog./) (k_ OPERATOR(pg_catalog.+) ('0.2523809523809524'::float OPERATOR(pg_catalog./) (k_ OPERATOR(pg_catalog.+) ('0.5256064690026954'::float OPERATOR(pg_catalog./) k_))))))) WHEN (k_ OPERATOR(pg_catalog.=) pg_catalog.floor(k_)) THEN ('{"0.0","0.08106146679532726","0.0413406959554093","0.02767792568499834","0.020790672103765093","0.016644691189821193","0.013876128823070748","0.01189670994589177","0.010411265261972096","0.009255462182712733","0.00833056343336287","0.007573675487951841","0.00694284010720953","0.006408994188004207","0.0059513701127588475","0.005554733551962801","0.0052076559196096404","0.004901395948434738","0.004629153749334028","0.004385560249232324"}'::float[])[pg_catalog.trunc(k_)::integer OPERATOR(pg_catalog.+) 1] ELSE rankstats_sql._shifted_stirling_error(k_) END)) OPERATOR(pg_catalog.-) (CASE WHEN (rest_ OPERATOR(pg_catalog.>=) '300.0'::float) THEN ('0.08333333333333333'::float OPERATOR(pg_catalog./) (rest_ OPERATOR(pg_catalog.+) ('0.03333333333333333'::float OPERATOR(pg_catalog./) rest_))) WHEN (rest_ OPERATOR(pg_catalog.>=) '20.0'::float) THEN ('0.08333333333333333'::float OPERATOR(pg_catalog./) (rest_ OPERATOR(pg_catalog.+) ('0.03333333333333333'::float OPERATOR(pg_catalog./) (rest_ OPERATOR(pg_catalog.+) ('0.2523809523809524'::float OPERATOR(pg_catalog./) (rest_ OPERATOR(pg_catalog.+) ('0.5256064690026954'::float OPERATOR(pg_catalog./) rest_))))))) WHEN (rest_ OPERATOR(pg_catalog.=) pg_catalog.floor(rest_)) THEN ('{"0.0","0.08106146679532726","0.0413406959554093","0.02767792568499834","0.020790672103765093","0.016644691189821193","0.013876128823070748","0.01189670994589177","0.010411265261972096","0.009255462182712733","0.00833056343336287","0.007573675487951841","0.00694284010720953","0.006408994188004207","0.0059513701127588475","0.005554733551962801","0.0052076559196096404","0.004901395948434738","0.004629153749334028","0.004385560249232324"}'::float[])[pg_catalog.trunc(rest_)::integer OPERATOR(pg_catalog.+) 1] ELSE rankstats_sql._shifted_stirling_error(rest_) END)) OPERATOR(pg_catalog.-) (CASE WHEN (u_ OPERATOR(pg_catalog.<) '0.01'::float) THEN (v_ OPERATOR(pg_catalog.*) (excess_ OPERATOR(pg_catalog.+) ((k_ OPERATOR(pg_catalog.*) u_) OPERATOR(pg_catalog.*) (((((((('0.18571915277631218'::float OPERATOR(pg_catalog.*) u_) OPERATOR(pg_catalog.+) '0.22218793500791942'::float) OPERATOR(pg_catalog.*) u_) OPERATOR(pg_catalog.+) '0.2857144084154546'::float) OPERATOR(pg_catalog.*) u_) OPERATOR(pg_catalog.+) '0.39999999984648377'::float) OPERATOR(pg_catalog.*) u_) OPERATOR(pg_catalog.+) '0.6666666666666974'::float)))) WHEN (u_ OPERATOR(pg_catalog.<) '0.25'::float) THEN ((('2.0'::float OPERATOR(pg_catalog.*) k_) OPERATOR(pg_catalog.*) pg_catalog.atanh(v_)) OPERATOR(pg_catalog.-) excess_) ELSE ((k_ OPERATOR(pg_catalog.*) (CASE WHEN ((n_ OPERATOR(pg_catalog.*) p_) OPERATOR(pg_catalog.>) '1e-280'::float) THEN pg_catalog.ln((k_ OPERATOR(pg_catalog./) (n_ OPERATOR(pg_catalog.*) p_))) ELSE (pg_catalog.ln(k_) OPERATOR(pg_catalog.-) pg_catalog.ln((n_ OPERATOR(pg_catalog.*) p_))) END)) OPERATOR(pg_catalog.-) excess_) END)) OPERATOR(pg_catalog.-) (CASE WHEN (u__2 OPERATOR(pg_catalog.<) '0.01'::float) THEN (v__2 OPERATOR(pg_catalog.*) ((OPERATOR(pg_catalog.-) excess_) OPERATOR(pg_catalog.+) ((rest_ OPERATOR(pg_catalog.*) u__2) OPERATOR(pg_catalog.*) (((((((('0.18571915277631218'::float OPERATOR(pg_catalog.*) u__2) OPERATOR(pg_catalog.+) '0.22218793500791942'::float) OPERATOR(pg_catalog.*) u__2) OPERATOR(pg_catalog.+) '0.2857144084154546'::float) OPERATOR(pg_catalog.*) u__2) OPERATOR(pg_catalog.+) '0.39999999984648377'::float) OPERATOR(pg_catalog.*) u__2) OPERATOR(pg_catalog.+) '0.6666666666666974'::float)))) WHEN (u__2 OPERATOR(pg_catalog.<) '0.25'::float) THEN ((('2.0'::float OPERATOR(pg_catalog.*) rest_) OPERATOR(pg_catalog.*) pg_catalog.atanh(v__2)) OPERATOR(pg_catalog.-) (OPERATOR(pg_catalog.-) excess_)) ELSE ((rest_ OPERATOR(pg_catalog.*) (CASE WHEN ((n_ OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.-) p_)) OPERATOR(pg_catalog.>) '1e-280'::float) THEN pg_catalog.ln((rest_ OPERATOR(pg_catalog./) (n_ OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.-) p_)))) ELSE (pg_catalog.ln(rest_) OPERATOR(pg_catalog.-) pg_catalog.ln((n_ OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.-) p_)))) END)) OPERATOR(pg_catalog.-) (OPERATOR(pg_catalog.-) excess_)) END)) OPERATOR(pg_catalog.-) ('0.5'::float OPERATOR(pg_catalog.*) pg_catalog.ln(((('6.283185307179586'::float OPERATOR(pg_catalog.*) k_) OPERATOR(pg_catalog.*) rest_) OPERATOR(pg_catalog./) n_))));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._log_probability(double precision, double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._log_standard_cdf("z_" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  b_ float;
  x_ float;
  b__2 float;
BEGIN
  IF (z_ OPERATOR(pg_catalog.>) '0.0'::float) THEN
    b_ := rankstats_sql._erfc(('-0.7071067811865476'::float OPERATOR(pg_catalog.*) (OPERATOR(pg_catalog.-) z_)));
    x_ := (OPERATOR(pg_catalog.-) (CASE WHEN (pg_catalog.abs(b_) OPERATOR(pg_catalog.>) '1e-150'::float) THEN ('0.5'::float OPERATOR(pg_catalog.*) b_) ELSE rankstats_sql._small_product('0.5'::float, b_) END));
    RETURN ((CASE WHEN (pg_catalog.abs(x_) OPERATOR(pg_catalog.<) '1e-17'::float) THEN x_ WHEN (('-0.5'::float OPERATOR(pg_catalog.<) x_) AND (x_ OPERATOR(pg_catalog.<) '1.0'::float)) THEN ('2.0'::float OPERATOR(pg_catalog.*) pg_catalog.atanh((x_ OPERATOR(pg_catalog./) ('2.0'::float OPERATOR(pg_catalog.+) x_)))) ELSE pg_catalog.ln(('1.0'::float OPERATOR(pg_catalog.+) x_)) END) OPERATOR(pg_catalog.+) '0.0'::float);
  END IF;
  IF (z_ OPERATOR(pg_catalog.>) '-30.0'::float) THEN
    b__2 := rankstats_sql._erfc(('-0.7071067811865476'::float OPERATOR(pg_catalog.*) z_));
    RETURN pg_catalog.ln((CASE WHEN (pg_catalog.abs(b__2) OPERATOR(pg_catalog.>) '1e-150'::float) THEN ('0.5'::float OPERATOR(pg_catalog.*) b__2) ELSE rankstats_sql._small_product('0.5'::float, b__2) END));
  END IF;
  RETURN (CASE WHEN (z_ OPERATOR(pg_catalog.<) '-1.8e+154'::float) THEN '-Infinity'::float ELSE (pg_catalog.ln(('0.5'::float OPERATOR(pg_catalog.*) rankstats_sql._scaled_erfc(('-0.7071067811865476'::float OPERATOR(pg_catalog.*) z_)))) OPERATOR(pg_catalog.-) (('0.5'::float OPERATOR(pg_catalog.*) z_) OPERATOR(pg_catalog.*) z_)) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._log_standard_cdf(double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._log_tail("a_" double precision, "b_" double precision, "x_" double precision, "y_" double precision, "excess_" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  v_ float;
  u_ float;
  deviance_ float;
  v__2 float;
  u__2 float;
  deviance__2 float;
  h_ float;
  rho_ float;
  w_ float;
  reach_ float;
  last_ float;
  weight_ float;
  weight__2 float;
  weight__3 float;
  weight__4 float;
  weight__5 float;
  weight__6 float;
  last__2 float;
  weight__7 float;
  weight__8 float;
  weight__9 float;
  weight__10 float;
  weight__11 float;
  weight__12 float;
BEGIN
  IF (x_ OPERATOR(pg_catalog.<) '1e-80'::float) THEN
    RETURN (rankstats_sql._log_tail(a_, b_, '1e-80'::float, '1.0'::float, a_) OPERATOR(pg_catalog.+) (a_ OPERATOR(pg_catalog.*) pg_catalog.ln((x_ OPERATOR(pg_catalog./) '1e-80'::float))));
  END IF;
  IF ((a_ OPERATOR(pg_catalog.>=) '30.0'::float) AND (b_ OPERATOR(pg_catalog.>=) '30.0'::float)) THEN
    v_ := (excess_ OPERATOR(pg_catalog./) (a_ OPERATOR(pg_catalog.+) ((a_ OPERATOR(pg_catalog.+) b_) OPERATOR(pg_catalog.*) x_)));
    u_ := (v_ OPERATOR(pg_catalog.*) v_);
    deviance_ := (CASE WHEN (u_ OPERATOR(pg_catalog.<) '0.01'::float) THEN (v_ OPERATOR(pg_catalog.*) (excess_ OPERATOR(pg_catalog.+) ((a_ OPERATOR(pg_catalog.*) u_) OPERATOR(pg_catalog.*) (((((((('0.18571915277631218'::float OPERATOR(pg_catalog.*) u_) OPERATOR(pg_catalog.+) '0.22218793500791942'::float) OPERATOR(pg_catalog.*) u_) OPERATOR(pg_catalog.+) '0.2857144084154546'::float) OPERATOR(pg_catalog.*) u_) OPERATOR(pg_catalog.+) '0.39999999984648377'::float) OPERATOR(pg_catalog.*) u_) OPERATOR(pg_catalog.+) '0.6666666666666974'::float)))) WHEN (u_ OPERATOR(pg_catalog.<) '0.25'::float) THEN ((('2.0'::float OPERATOR(pg_catalog.*) a_) OPERATOR(pg_catalog.*) pg_catalog.atanh(v_)) OPERATOR(pg_catalog.-) excess_) ELSE ((a_ OPERATOR(pg_catalog.*) (CASE WHEN (((a_ OPERATOR(pg_catalog.+) b_) OPERATOR(pg_catalog.*) x_) OPERATOR(pg_catalog.>) '1e-280'::float) THEN pg_catalog.ln((a_ OPERATOR(pg_catalog./) ((a_ OPERATOR(pg_catalog.+) b_) OPERATOR(pg_catalog.*) x_))) ELSE (pg_catalog.ln(a_) OPERATOR(pg_catalog.-) pg_catalog.ln(((a_ OPERATOR(pg_catalog.+) b_) OPERATOR(pg_catalog.*) x_))) END)) OPERATOR(pg_catalog.-) excess_) END);
    v__2 := ((OPERATOR(pg_catalog.-) excess_) OPERATOR(pg_catalog./) (b_ OPERATOR(pg_catalog.+) ((a_ OPERATOR(pg_catalog.+) b_) OPERATOR(pg_catalog.*) y_)));
    u__2 := (v__2 OPERATOR(pg_catalog.*) v__2);
    deviance__2 := (CASE WHEN (u__2 OPERATOR(pg_catalog.<) '0.01'::float) THEN (v__2 OPERATOR(pg_catalog.*) ((OPERATOR(pg_catalog.-) excess_) OPERATOR(pg_catalog.+) ((b_ OPERATOR(pg_catalog.*) u__2) OPERATOR(pg_catalog.*) (((((((('0.18571915277631218'::float OPERATOR(pg_catalog.*) u__2) OPERATOR(pg_catalog.+) '0.22218793500791942'::float) OPERATOR(pg_catalog.*) u__2) OPERATOR(pg_catalog.+) '0.2857144084154546'::float) OPERATOR(pg_catalog.*) u__2) OPERATOR(pg_catalog.+) '0.39999999984648377'::float) OPERATOR(pg_catalog.*) u__2) OPERATOR(pg_catalog.+) '0.6666666666666974'::float)))) WHEN (u__2 OPERATOR(pg_catalog.<) '0.25'::float) THEN ((('2.0'::float OPERATOR(pg_catalog.*) b_) OPERATOR(pg_catalog.*) pg_catalog.atanh(v__2)) OPERATOR(pg_catalog.-) (OPERATOR(pg_catalog.-) excess_)) ELSE ((b_ OPERATOR(pg_catalog.*) (CASE WHEN (((a_ OPERATOR(pg_catalog.+) b_) OPERATOR(pg_catalog.*) y_) OPERATOR(pg_catalog.>) '1e-280'::float) THEN pg_catalog.ln((b_ OPERATOR(pg_catalog./) ((a_ OPERATOR(pg_catalog.+) b_) OPERATOR(pg_catalog.*) y_))) ELSE (pg_catalog.ln(b_) OPERATOR(pg_catalog.-) pg_catalog.ln(((a_ OPERATOR(pg_catalog.+) b_) OPERATOR(pg_catalog.*) y_))) END)) OPERATOR(pg_catalog.-) (OPERATOR(pg_catalog.-) excess_)) END);
    IF ((deviance_ OPERATOR(pg_catalog.+) deviance__2) OPERATOR(pg_catalog.<=) ('0.1'::float OPERATOR(pg_catalog.*) pg_catalog.float8smaller(b_, a_))) THEN
      h_ := (('1.0'::float OPERATOR(pg_catalog./) a_) OPERATOR(pg_catalog.+) ('1.0'::float OPERATOR(pg_catalog./) b_));
      rho_ := ('1.0'::float OPERATOR(pg_catalog./) (h_ OPERATOR(pg_catalog.*) (a_ OPERATOR(pg_catalog.+) b_)));
      w_ := (CASE WHEN (excess_ OPERATOR(pg_catalog.>) '0.0'::float) THEN pg_catalog.sqrt(('2.0'::float OPERATOR(pg_catalog.*) (deviance_ OPERATOR(pg_catalog.+) deviance__2))) ELSE (OPERATOR(pg_catalog.-) pg_catalog.sqrt(('2.0'::float OPERATOR(pg_catalog.*) (deviance_ OPERATOR(pg_catalog.+) deviance__2)))) END);
      reach_ := (('2.0'::float OPERATOR(pg_catalog.*) h_) OPERATOR(pg_catalog.*) (deviance_ OPERATOR(pg_catalog.+) deviance__2));
      last_ := (((((((((((((('4.573849791118395e-10'::float OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '2.6632021840645688e-11'::float) OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '9.675092836437443e-12'::float) OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '-7.281836167770802e-12'::float) OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '-2.153764786355969e-09'::float) OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '7.2648956221081404e-09'::float) OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '-5.031234770230235e-09'::float) OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '9.14769958223679e-10'::float);
      weight_ := ((((((((((((('-5.130904892120154e-09'::float OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '-1.2547642482103691e-09'::float) OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '0.0'::float) OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '-1.3666121474890463e-09'::float) OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '4.3668615532660644e-08'::float) OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '-4.6178144029081385e-08'::float) OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '1.0261809784240309e-08'::float) OPERATOR(pg_catalog.+) (('14.0'::float OPERATOR(pg_catalog.*) h_) OPERATOR(pg_catalog.*) last_));
      weight__2 := ((((((((((('-8.832976368413039e-08'::float OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '-3.3159612492031333e-09'::float) OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '-3.3159612492031333e-09'::float) OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '-3.466871322381153e-07'::float) OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '6.183083457889128e-07'::float) OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '-1.7665952736826078e-07'::float) OPERATOR(pg_catalog.+) (('12.0'::float OPERATOR(pg_catalog.*) h_) OPERATOR(pg_catalog.*) weight_));
      weight__3 := ((((((((('9.2703110535758e-07'::float OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '3.2000717871774115e-07'::float) OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '-2.8701674792209774e-07'::float) OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '4.6351555267879e-06'::float) OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '-1.85406221071516e-06'::float) OPERATOR(pg_catalog.+) (('10.0'::float OPERATOR(pg_catalog.*) h_) OPERATOR(pg_catalog.*) weight__2));
      weight__4 := ((((((('1.959631589261219e-05'::float OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '0.0'::float) OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '-5.878894767783657e-05'::float) OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '3.919263178522438e-05'::float) OPERATOR(pg_catalog.+) (('8.0'::float OPERATOR(pg_catalog.*) h_) OPERATOR(pg_catalog.*) weight__3));
      weight__5 := ((((('-0.0001763668430335097'::float OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '-0.0001763668430335097'::float) OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '0.0003527336860670194'::float) OPERATOR(pg_catalog.+) (('6.0'::float OPERATOR(pg_catalog.*) h_) OPERATOR(pg_catalog.*) weight__4));
      weight__6 := ((('-0.007407407407407408'::float OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '-0.014814814814814815'::float) OPERATOR(pg_catalog.+) (('4.0'::float OPERATOR(pg_catalog.*) h_) OPERATOR(pg_catalog.*) weight__5));
      last__2 := (((((((((((((('4.382036018453353e-09'::float OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '4.2999061175650634e-11'::float) OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '-3.429626562767029e-11'::float) OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '1.2029438797897155e-10'::float) OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '3.0502255884470866e-08'::float) OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '-6.13055051971713e-08'::float) OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '3.067425212917347e-08'::float) OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '-4.382036018453353e-09'::float);
      weight__7 := ((((((((((((('6.707853543401498e-09'::float OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '-6.285387379509914e-09'::float) OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '2.072882626384141e-09'::float) OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '-3.227186922533274e-08'::float) OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '6.66560692701234e-08'::float) OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '-4.024712126040899e-08'::float) OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '6.707853543401498e-09'::float) OPERATOR(pg_catalog.+) (('13.0'::float OPERATOR(pg_catalog.*) h_) OPERATOR(pg_catalog.*) last__2));
      weight__8 := ((((((((((('-8.296711340953087e-07'::float OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '-2.0235634358148075e-08'::float) OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '4.047126871629615e-08'::float) OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '4.128120036118395e-06'::float) OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '-4.148355670476543e-06'::float) OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '8.296711340953087e-07'::float) OPERATOR(pg_catalog.+) (('11.0'::float OPERATOR(pg_catalog.*) h_) OPERATOR(pg_catalog.*) weight__7));
      weight__9 := ((((((((('-2.185448510679992e-06'::float OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '2.1280374289633547e-06'::float) OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '-6.4989344503233396e-06'::float) OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '8.741794042719968e-06'::float) OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '-2.185448510679992e-06'::float) OPERATOR(pg_catalog.+) (('9.0'::float OPERATOR(pg_catalog.*) h_) OPERATOR(pg_catalog.*) weight__8));
      weight__10 := ((((((('0.0001787551440329218'::float OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '1.9290123456790123e-05'::float) OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '0.0005362654320987655'::float) OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '-0.0001787551440329218'::float) OPERATOR(pg_catalog.+) (('7.0'::float OPERATOR(pg_catalog.*) h_) OPERATOR(pg_catalog.*) weight__9));
      weight__11 := ((((('0.0011574074074074073'::float OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '-0.0023148148148148147'::float) OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '0.0011574074074074073'::float) OPERATOR(pg_catalog.+) (('5.0'::float OPERATOR(pg_catalog.*) h_) OPERATOR(pg_catalog.*) weight__10));
      weight__12 := ((('-0.08333333333333333'::float OPERATOR(pg_catalog.*) rho_) OPERATOR(pg_catalog.+) '0.08333333333333333'::float) OPERATOR(pg_catalog.+) (('3.0'::float OPERATOR(pg_catalog.*) h_) OPERATOR(pg_catalog.*) weight__11));
      RETURN (CASE WHEN (w_ OPERATOR(pg_catalog.<) '20.0'::float) THEN pg_catalog.ln((('0.5'::float OPERATOR(pg_catalog.*) rankstats_sql._erfc(('0.7071067811865476'::float OPERATOR(pg_catalog.*) w_))) OPERATOR(pg_catalog.+) ((CASE WHEN ((OPERATOR(pg_catalog.-) (deviance_ OPERATOR(pg_catalog.+) deviance__2)) OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp((OPERATOR(pg_catalog.-) (deviance_ OPERATOR(pg_catalog.+) deviance__2))) ELSE '0.0'::float END) OPERATOR(pg_catalog.*) ((((((a_ OPERATOR(pg_catalog.-) b_) OPERATOR(pg_catalog./) (a_ OPERATOR(pg_catalog.+) b_)) OPERATOR(pg_catalog.*) pg_catalog.sqrt(h_)) OPERATOR(pg_catalog.*) (('-0.3333333333333333'::float OPERATOR(pg_catalog.+) (('2.0'::float OPERATOR(pg_catalog.*) h_) OPERATOR(pg_catalog.*) weight__6)) OPERATOR(pg_catalog.+) (reach_ OPERATOR(pg_catalog.*) (weight__6 OPERATOR(pg_catalog.+) (reach_ OPERATOR(pg_catalog.*) (weight__5 OPERATOR(pg_catalog.+) (reach_ OPERATOR(pg_catalog.*) (weight__4 OPERATOR(pg_catalog.+) (reach_ OPERATOR(pg_catalog.*) (weight__3 OPERATOR(pg_catalog.+) (reach_ OPERATOR(pg_catalog.*) (weight__2 OPERATOR(pg_catalog.+) (reach_ OPERATOR(pg_catalog.*) (weight_ OPERATOR(pg_catalog.+) (reach_ OPERATOR(pg_catalog.*) last_))))))))))))))) OPERATOR(pg_catalog.+) ((h_ OPERATOR(pg_catalog.*) w_) OPERATOR(pg_catalog.*) (weight__12 OPERATOR(pg_catalog.+) (reach_ OPERATOR(pg_catalog.*) (weight__11 OPERATOR(pg_catalog.+) (reach_ OPERATOR(pg_catalog.*) (weight__10 OPERATOR(pg_catalog.+) (reach_ OPERATOR(pg_catalog.*) (weight__9 OPERATOR(pg_catalog.+) (reach_ OPERATOR(pg_catalog.*) (weight__8 OPERATOR(pg_catalog.+) (reach_ OPERATOR(pg_catalog.*) (weight__7 OPERATOR(pg_catalog.+) (reach_ OPERATOR(pg_catalog.*) last__2)))))))))))))) OPERATOR(pg_catalog./) ('2.5066282746310007'::float OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.+) (h_ OPERATOR(pg_catalog.*) weight__12))))))) ELSE (pg_catalog.ln((('0.5'::float OPERATOR(pg_catalog.*) rankstats_sql._scaled_erfc(('0.7071067811865476'::float OPERATOR(pg_catalog.*) w_))) OPERATOR(pg_catalog.+) ((((((a_ OPERATOR(pg_catalog.-) b_) OPERATOR(pg_catalog./) (a_ OPERATOR(pg_catalog.+) b_)) OPERATOR(pg_catalog.*) pg_catalog.sqrt(h_)) OPERATOR(pg_catalog.*) (('-0.3333333333333333'::float OPERATOR(pg_catalog.+) (('2.0'::float OPERATOR(pg_catalog.*) h_) OPERATOR(pg_catalog.*) weight__6)) OPERATOR(pg_catalog.+) (reach_ OPERATOR(pg_catalog.*) (weight__6 OPERATOR(pg_catalog.+) (reach_ OPERATOR(pg_catalog.*) (weight__5 OPERATOR(pg_catalog.+) (reach_ OPERATOR(pg_catalog.*) (weight__4 OPERATOR(pg_catalog.+) (reach_ OPERATOR(pg_catalog.*) (weight__3 OPERATOR(pg_catalog.+) (reach_ OPERATOR(pg_catalog.*) (weight__2 OPERATOR(pg_catalog.+) (reach_ OPERATOR(pg_catalog.*) (weight_ OPERATOR(pg_catalog.+) (reach_ OPERATOR(pg_catalog.*) last_))))))))))))))) OPERATOR(pg_catalog.+) ((h_ OPERATOR(pg_catalog.*) w_) OPERATOR(pg_catalog.*) (weight__12 OPERATOR(pg_catalog.+) (reach_ OPERATOR(pg_catalog.*) (weight__11 OPERATOR(pg_catalog.+) (reach_ OPERATOR(pg_catalog.*) (weight__10 OPERATOR(pg_catalog.+) (reach_ OPERATOR(pg_catalog.*) (weight__9 OPERATOR(pg_catalog.+) (reach_ OPERATOR(pg_catalog.*) (weight__8 OPERATOR(pg_catalog.+) (reach_ OPERATOR(pg_catalog.*) (weight__7 OPERATOR(pg_catalog.+) (reach_ OPERATOR(pg_catalog.*) last__2)))))))))))))) OPERATOR(pg_catalog./) ('2.5066282746310007'::float OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.+) (h_ OPERATOR(pg_catalog.*) weight__12)))))) OPERATOR(pg_catalog.-) (deviance_ OPERATOR(pg_catalog.+) deviance__2)) END);
    END IF;
  END IF;
  RETURN (CASE WHEN (a_ OPERATOR(pg_catalog.<) '0.5'::float) THEN rankstats_sql._log_tail_by_series(a_, b_, x_) ELSE rankstats_sql._log_tail_by_fraction(a_, b_, x_, y_, excess_) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._log_tail(double precision, double precision, double precision, double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._log_tail_by_fraction("a_" double precision, "b_" double precision, "x_" double precision, "y_" double precision, "excess_" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  value_ float;
  ahead_ float;
  behind_ float;
  j_ float;
  i_ integer;
  middle_ float;
  numerator_ float;
  denominator_ float;
BEGIN
  value_ := ((a_ OPERATOR(pg_catalog.*) pg_catalog.float8larger('1e-30'::float, (excess_ OPERATOR(pg_catalog.+) '1.0'::float))) OPERATOR(pg_catalog./) (a_ OPERATOR(pg_catalog.+) '1.0'::float));
  ahead_ := value_;
  behind_ := '0.0'::float;
  j_ := '0.0'::float;
  FOR i_ IN 0 .. (400 OPERATOR(pg_catalog.-) 1) LOOP
    j_ := (j_ OPERATOR(pg_catalog.+) '1.0'::float);
    middle_ := (((a_ OPERATOR(pg_catalog.+) j_) OPERATOR(pg_catalog.+) j_) OPERATOR(pg_catalog.-) '1.0'::float);
    numerator_ := (((((((j_ OPERATOR(pg_catalog.*) (b_ OPERATOR(pg_catalog.-) j_)) OPERATOR(pg_catalog.*) x_) OPERATOR(pg_catalog./) middle_) OPERATOR(pg_catalog.*) x_) OPERATOR(pg_catalog.*) ((a_ OPERATOR(pg_catalog.+) j_) OPERATOR(pg_catalog.-) '1.0'::float)) OPERATOR(pg_catalog.*) ((middle_ OPERATOR(pg_catalog.+) b_) OPERATOR(pg_catalog.-) j_)) OPERATOR(pg_catalog./) middle_);
    denominator_ := ((j_ OPERATOR(pg_catalog.+) (((j_ OPERATOR(pg_catalog.*) (b_ OPERATOR(pg_catalog.-) j_)) OPERATOR(pg_catalog.*) x_) OPERATOR(pg_catalog./) middle_)) OPERATOR(pg_catalog.+) (((a_ OPERATOR(pg_catalog.+) j_) OPERATOR(pg_catalog./) (middle_ OPERATOR(pg_catalog.+) '2.0'::float)) OPERATOR(pg_catalog.*) (((excess_ OPERATOR(pg_catalog.+) '1.0'::float) OPERATOR(pg_catalog.+) j_) OPERATOR(pg_catalog.+) (j_ OPERATOR(pg_catalog.*) y_))));
    behind_ := ('1.0'::float OPERATOR(pg_catalog./) (denominator_ OPERATOR(pg_catalog.+) (numerator_ OPERATOR(pg_catalog.*) behind_)));
    ahead_ := (denominator_ OPERATOR(pg_catalog.+) (numerator_ OPERATOR(pg_catalog./) ahead_));
    value_ := (value_ OPERATOR(pg_catalog.*) (ahead_ OPERATOR(pg_catalog.*) behind_));
    IF (pg_catalog.abs(((ahead_ OPERATOR(pg_catalog.*) behind_) OPERATOR(pg_catalog.-) '1.0'::float)) OPERATOR(pg_catalog.<) '1e-15'::float) THEN
      RETURN ((rankstats_sql._log_binomial_term(a_, b_, x_, y_, excess_) OPERATOR(pg_catalog.+) pg_catalog.ln(((a_ OPERATOR(pg_catalog.*) b_) OPERATOR(pg_catalog./) (a_ OPERATOR(pg_catalog.+) b_)))) OPERATOR(pg_catalog.-) pg_catalog.ln(value_));
    END IF;
  END LOOP;
  RAISE 'rankstats: %', 'the incomplete beta fraction did not converge'::pg_catalog.text USING ERRCODE = 'XX000';
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._log_tail_by_fraction(double precision, double precision, double precision, double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._log_tail_by_series("a_" double precision, "b_" double precision, "x_" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  term_ float;
  total_ float;
  i_ integer;
BEGIN
  term_ := '1.0'::float;
  total_ := '0.0'::float;
  FOR i_ IN 1 .. (200 OPERATOR(pg_catalog.-) 1) LOOP
    term_ := (term_ OPERATOR(pg_catalog.*) (((i_::float OPERATOR(pg_catalog.-) b_) OPERATOR(pg_catalog.*) x_) OPERATOR(pg_catalog./) i_::float));
    total_ := (total_ OPERATOR(pg_catalog.+) (term_ OPERATOR(pg_catalog./) (a_ OPERATOR(pg_catalog.+) i_::float)));
    IF (pg_catalog.abs(term_) OPERATOR(pg_catalog.<) '1e-17'::float) THEN
      RETURN ((((a_ OPERATOR(pg_catalog.*) pg_catalog.ln(x_)) OPERATOR(pg_catalog.+) rankstats_sql._log_gamma_rise(b_, a_)) OPERATOR(pg_catalog.-) rankstats_sql._log_gamma_rise('1.0'::float, a_)) OPERATOR(pg_catalog.+) (CASE WHEN (pg_catalog.abs((a_ OPERATOR(pg_catalog.*) total_)) OPERATOR(pg_catalog.<) '1e-17'::float) THEN (a_ OPERATOR(pg_catalog.*) total_) WHEN (('-0.5'::float OPERATOR(pg_catalog.<) (a_ OPERATOR(pg_catalog.*) total_)) AND ((a_ OPERATOR(pg_catalog.*) total_) OPERATOR(pg_catalog.<) '1.0'::float)) THEN ('2.0'::float OPERATOR(pg_catalog.*) pg_catalog.atanh(((a_ OPERATOR(pg_catalog.*) total_) OPERATOR(pg_catalog./) ('2.0'::float OPERATOR(pg_catalog.+) (a_ OPERATOR(pg_catalog.*) total_))))) ELSE pg_catalog.ln(('1.0'::float OPERATOR(pg_catalog.+) (a_ OPERATOR(pg_catalog.*) total_))) END));
    END IF;
  END LOOP;
  RAISE 'rankstats: %', 'the incomplete beta series did not converge'::pg_catalog.text USING ERRCODE = 'XX000';
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._log_tail_by_series(double precision, double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._lowest_connected("first_" integer[], "second_" integer[], "players_" integer)
RETURNS integer[]
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  items_ integer[];
  i_ integer;
  groups_ integer[];
  i__2 integer;
  items__2 integer[];
  i__3 integer;
  items__3 integer[];
  item_ integer;
  items__4 integer[];
  item__2 integer;
  items__5 float[];
  item__3 integer;
  joins_ float[];
  ends_ float[];
  i__4 integer;
  items__6 integer[];
  item__4 integer;
BEGIN
  items_ := '{}'::integer[];
  FOR i_ IN 0 .. (players_ - 1) LOOP
    items_ := pg_catalog.array_append(items_, i_);
  END LOOP;
  groups_ := items_;
  FOR i__2 IN 0 .. (players_ - 1) LOOP
    items__2 := '{}'::integer[];
    FOR i__3 IN 0 .. (pg_catalog.cardinality(first_) - 1) LOOP
      IF ((groups_)[(first_)[i__3 + 1] + 1] <> (groups_)[(second_)[i__3 + 1] + 1]) THEN
        items__2 := pg_catalog.array_append(items__2, i__3);
      END IF;
    END LOOP;
    IF (pg_catalog.cardinality(items__2) = 0) THEN
      RETURN groups_;
    END IF;
    items__3 := '{}'::integer[];
    FOREACH item_ IN ARRAY items__2 LOOP
      items__3 := pg_catalog.array_append(items__3, pg_catalog.int4larger((groups_)[(second_)[item_ + 1] + 1], (groups_)[(first_)[item_ + 1] + 1]));
    END LOOP;
    items__4 := '{}'::integer[];
    FOREACH item__2 IN ARRAY items__2 LOOP
      items__4 := pg_catalog.array_append(items__4, pg_catalog.int4smaller((groups_)[(second_)[item__2 + 1] + 1], (groups_)[(first_)[item__2 + 1] + 1]));
    END LOOP;
    items__5 := '{}'::float[];
    FOREACH item__3 IN ARRAY items__4 LOOP
      items__5 := pg_catalog.array_append(items__5, item__3::float);
    END LOOP;
    joins_ := rankstats_sql._least_by_group(items__3, items__5, players_);
    ends_ := pg_catalog.array_fill('0.0'::float, ARRAY[players_]);
    FOR i__4 IN 0 .. (players_ - 1) LOOP
      ends_[i__4 + 1] := (CASE WHEN ((joins_)[i__4 + 1] < i__4::float) THEN (ends_)[pg_catalog.trunc((joins_)[i__4 + 1])::integer + 1] ELSE i__4::float END);
    END LOOP;
    items__6 := '{}'::integer[];
    FOREACH item__4 IN ARRAY groups_ LOOP
      items__6 := pg_catalog.array_append(items__6, pg_catalog.trunc((ends_)[item__4 + 1])::integer);
    END LOOP;
    groups_ := items__6;
  END LOOP;
  RETURN groups_;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._lowest_connected(integer[], integer[], integer) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._matching_option("caller" text, "name_" text, "spelling_" text, "options_" text[])
RETURNS text
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  folded_ pg_catalog.text;
  listed_ pg_catalog.text;
  item_ pg_catalog.text;
BEGIN
  folded_ := pg_catalog.translate(pg_catalog.lower(spelling_ COLLATE pg_catalog."C"), '- ', '__');
  listed_ := ''::pg_catalog.text;
  FOREACH item_ IN ARRAY options_ LOOP
    IF (pg_catalog.translate(pg_catalog.lower(item_ COLLATE pg_catalog."C"), '- ', '__') OPERATOR(pg_catalog.=) folded_) THEN
      RETURN item_;
    END IF;
    listed_ := (CASE WHEN (listed_ OPERATOR(pg_catalog.=) ''::pg_catalog.text) THEN item_ ELSE ((listed_ OPERATOR(pg_catalog.||) ', '::pg_catalog.text) OPERATOR(pg_catalog.||) item_) END);
  END LOOP;
  RAISE '%: %', caller, ((((name_ OPERATOR(pg_catalog.||) ' is "'::pg_catalog.text) OPERATOR(pg_catalog.||) spelling_) OPERATOR(pg_catalog.||) '", but must be one of '::pg_catalog.text) OPERATOR(pg_catalog.||) listed_) USING ERRCODE = '22023';
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._matching_option(text, text, text, text[]) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._mean_at("averages_" double precision[], "n_" double precision[], "weights_" double precision[], "s_" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  size_ integer;
  total_ float;
  i_ integer;
  total__2 float;
  i__2 integer;
BEGIN
  size_ := pg_catalog.cardinality(n_);
  total_ := '0.0'::float;
  FOR i_ IN 0 .. (size_ - 1) LOOP
    total_ := total_ + ((((weights_)[i_ + 1] * (n_)[i_ + 1]) / ((n_)[i_ + 1] + s_)) * (averages_)[i_ + 1]);
  END LOOP;
  total__2 := '0.0'::float;
  FOR i__2 IN 0 .. (size_ - 1) LOOP
    total__2 := total__2 + (((weights_)[i__2 + 1] * (n_)[i__2 + 1]) / ((n_)[i__2 + 1] + s_));
  END LOOP;
  RETURN (total_ / total__2);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._mean_at(double precision[], double precision[], double precision[], double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._mean_score("below_" double precision, "n_" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  a_ float;
  p_ float;
  r_ float;
  normal_quantile_ float;
  depth_ float;
  r__2 float;
  density_ float;
  first_ float;
  spacing_ float;
  mass_ float;
  first__2 float;
  second_ float;
  offset_ float;
  i_ integer;
  growth_ float;
  log1p_ float;
  weight_ float;
  odds_ float;
  p__2 float;
  r__3 float;
  normal_quantile__2 float;
  depth__2 float;
  r__4 float;
  distance_ float;
  score_moments_ float;
BEGIN
  a_ := (below_ OPERATOR(pg_catalog.+) '1.0'::float);
  p_ := (a_ OPERATOR(pg_catalog./) (n_ OPERATOR(pg_catalog.+) '1.0'::float));
  IF (pg_catalog.abs((p_ OPERATOR(pg_catalog.-) '0.5'::float)) OPERATOR(pg_catalog.<=) '0.425'::float) THEN
    r_ := ('0.180625'::float OPERATOR(pg_catalog.-) ((p_ OPERATOR(pg_catalog.-) '0.5'::float) OPERATOR(pg_catalog.*) (p_ OPERATOR(pg_catalog.-) '0.5'::float)));
    normal_quantile_ := (((((((((((((((('2509.0809287301227'::float OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '33430.57558358813'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '67265.7709270087'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '45921.95393154987'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '13731.69376550946'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '1971.5909503065513'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '133.14166789178438'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '3.3871328727963665'::float) OPERATOR(pg_catalog.*) (p_ OPERATOR(pg_catalog.-) '0.5'::float)) OPERATOR(pg_catalog./) (((((((((((((('5226.495278852854'::float OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '28729.085735721943'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '39307.89580009271'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '21213.794301586597'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '5394.196021424751'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '687.1870074920579'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '42.31333070160091'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '1.0'::float));
  ELSE
    depth_ := pg_catalog.sqrt((OPERATOR(pg_catalog.-) pg_catalog.ln(pg_catalog.float8smaller(('1.0'::float OPERATOR(pg_catalog.-) p_), p_))));
    r__2 := (depth_ OPERATOR(pg_catalog.-) '1.6'::float);
    normal_quantile_ := ((CASE WHEN (p_ OPERATOR(pg_catalog.<) '0.5'::float) THEN '-1.0'::float ELSE '1.0'::float END) OPERATOR(pg_catalog.*) (CASE WHEN (depth_ OPERATOR(pg_catalog.<=) '5.0'::float) THEN ((((((((((((((('0.0007745450142783414'::float OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.022723844989269184'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.2417807251774506'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.2704582524523684'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '3.6478483247632045'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '5.769497221460691'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '4.630337846156546'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.4234371107496835'::float) OPERATOR(pg_catalog./) (((((((((((((('1.0507500716444169e-09'::float OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.0005475938084995345'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.015198666563616457'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.14810397642748008'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.6897673349851'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.6763848301838038'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '2.053191626637759'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.0'::float)) ELSE rankstats_sql._far_tail_size((depth_ OPERATOR(pg_catalog.-) '5.0'::float)) END));
  END IF;
  IF (a_ OPERATOR(pg_catalog.>) '1000000.0'::float) THEN
    density_ := ((CASE WHEN ((('-0.5'::float OPERATOR(pg_catalog.*) normal_quantile_) OPERATOR(pg_catalog.*) normal_quantile_) OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp((('-0.5'::float OPERATOR(pg_catalog.*) normal_quantile_) OPERATOR(pg_catalog.*) normal_quantile_)) ELSE '0.0'::float END) OPERATOR(pg_catalog./) '2.5066282746310007'::float);
    first_ := ((((p_ OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.-) p_)) OPERATOR(pg_catalog./) (n_ OPERATOR(pg_catalog.+) '2.0'::float)) OPERATOR(pg_catalog./) density_) OPERATOR(pg_catalog./) density_);
    RETURN (normal_quantile_ OPERATOR(pg_catalog.+) (first_ OPERATOR(pg_catalog.*) ((('0.5'::float OPERATOR(pg_catalog.*) normal_quantile_) OPERATOR(pg_catalog.+) ((((('1.0'::float OPERATOR(pg_catalog.-) ('2.0'::float OPERATOR(pg_catalog.*) p_)) OPERATOR(pg_catalog./) (n_ OPERATOR(pg_catalog.+) '2.0'::float)) OPERATOR(pg_catalog./) density_) OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.+) (('2.0'::float OPERATOR(pg_catalog.*) normal_quantile_) OPERATOR(pg_catalog.*) normal_quantile_))) OPERATOR(pg_catalog./) '3.0'::float)) OPERATOR(pg_catalog.+) (((first_ OPERATOR(pg_catalog.*) normal_quantile_) OPERATOR(pg_catalog.*) ('7.0'::float OPERATOR(pg_catalog.+) (('6.0'::float OPERATOR(pg_catalog.*) normal_quantile_) OPERATOR(pg_catalog.*) normal_quantile_))) OPERATOR(pg_catalog./) '8.0'::float))));
  END IF;
  spacing_ := ('0.7'::float OPERATOR(pg_catalog./) pg_catalog.sqrt(((a_ OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.-) p_)) OPERATOR(pg_catalog.+) '6.0'::float)));
  mass_ := '1.0'::float;
  first__2 := '0.0'::float;
  second_ := '0.0'::float;
  offset_ := '0.0'::float;
  <<loop1>> BEGIN
  FOR i_ IN 0 .. (500 OPERATOR(pg_catalog.-) 1) LOOP
    offset_ := (offset_ OPERATOR(pg_catalog.+) spacing_);
    growth_ := rankstats_sql._expm1(offset_);
    log1p_ := (CASE WHEN (pg_catalog.abs((p_ OPERATOR(pg_catalog.*) growth_)) OPERATOR(pg_catalog.<) '1e-17'::float) THEN (p_ OPERATOR(pg_catalog.*) growth_) WHEN (('-0.5'::float OPERATOR(pg_catalog.<) (p_ OPERATOR(pg_catalog.*) growth_)) AND ((p_ OPERATOR(pg_catalog.*) growth_) OPERATOR(pg_catalog.<) '1.0'::float)) THEN ('2.0'::float OPERATOR(pg_catalog.*) pg_catalog.atanh(((p_ OPERATOR(pg_catalog.*) growth_) OPERATOR(pg_catalog./) ('2.0'::float OPERATOR(pg_catalog.+) (p_ OPERATOR(pg_catalog.*) growth_))))) ELSE pg_catalog.ln(('1.0'::float OPERATOR(pg_catalog.+) (p_ OPERATOR(pg_catalog.*) growth_))) END);
    weight_ := (CASE WHEN (((a_ OPERATOR(pg_catalog.*) offset_) OPERATOR(pg_catalog.-) ((n_ OPERATOR(pg_catalog.+) '1.0'::float) OPERATOR(pg_catalog.*) log1p_)) OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(((a_ OPERATOR(pg_catalog.*) offset_) OPERATOR(pg_catalog.-) ((n_ OPERATOR(pg_catalog.+) '1.0'::float) OPERATOR(pg_catalog.*) log1p_))) ELSE '0.0'::float END);
    IF (weight_ OPERATOR(pg_catalog.>) '1e-16'::float) THEN
      odds_ := ((p_ OPERATOR(pg_catalog.*) (CASE WHEN (offset_ OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(offset_) ELSE '0.0'::float END)) OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.-) p_));
      p__2 := (pg_catalog.float8smaller('1.0'::float, odds_) OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) odds_));
      IF (pg_catalog.abs((p__2 OPERATOR(pg_catalog.-) '0.5'::float)) OPERATOR(pg_catalog.<=) '0.425'::float) THEN
        r__3 := ('0.180625'::float OPERATOR(pg_catalog.-) ((p__2 OPERATOR(pg_catalog.-) '0.5'::float) OPERATOR(pg_catalog.*) (p__2 OPERATOR(pg_catalog.-) '0.5'::float)));
        normal_quantile__2 := (((((((((((((((('2509.0809287301227'::float OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '33430.57558358813'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '67265.7709270087'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '45921.95393154987'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '13731.69376550946'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '1971.5909503065513'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '133.14166789178438'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '3.3871328727963665'::float) OPERATOR(pg_catalog.*) (p__2 OPERATOR(pg_catalog.-) '0.5'::float)) OPERATOR(pg_catalog./) (((((((((((((('5226.495278852854'::float OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '28729.085735721943'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '39307.89580009271'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '21213.794301586597'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '5394.196021424751'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '687.1870074920579'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '42.31333070160091'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '1.0'::float));
      ELSE
        depth__2 := pg_catalog.sqrt((OPERATOR(pg_catalog.-) pg_catalog.ln(pg_catalog.float8smaller(('1.0'::float OPERATOR(pg_catalog.-) p__2), p__2))));
        r__4 := (depth__2 OPERATOR(pg_catalog.-) '1.6'::float);
        normal_quantile__2 := ((CASE WHEN (p__2 OPERATOR(pg_catalog.<) '0.5'::float) THEN '-1.0'::float ELSE '1.0'::float END) OPERATOR(pg_catalog.*) (CASE WHEN (depth__2 OPERATOR(pg_catalog.<=) '5.0'::float) THEN ((((((((((((((('0.0007745450142783414'::float OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '0.022723844989269184'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '0.2417807251774506'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '1.2704582524523684'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '3.6478483247632045'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '5.769497221460691'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '4.630337846156546'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '1.4234371107496835'::float) OPERATOR(pg_catalog./) (((((((((((((('1.0507500716444169e-09'::float OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '0.0005475938084995345'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '0.015198666563616457'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '0.14810397642748008'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '0.6897673349851'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '1.6763848301838038'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '2.053191626637759'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '1.0'::float)) ELSE rankstats_sql._far_tail_size((depth__2 OPERATOR(pg_catalog.-) '5.0'::float)) END));
      END IF;
      distance_ := ((CASE WHEN (odds_ OPERATOR(pg_catalog.<) '1.0'::float) THEN normal_quantile__2 ELSE (OPERATOR(pg_catalog.-) normal_quantile__2) END) OPERATOR(pg_catalog.-) normal_quantile_);
      mass_ := (mass_ OPERATOR(pg_catalog.+) weight_);
      first__2 := (first__2 OPERATOR(pg_catalog.+) (weight_ OPERATOR(pg_catalog.*) distance_));
      second_ := (second_ OPERATOR(pg_catalog.+) ((weight_ OPERATOR(pg_catalog.*) distance_) OPERATOR(pg_catalog.*) distance_));
    ELSIF (spacing_ OPERATOR(pg_catalog.>) '0.0'::float) THEN
      spacing_ := (OPERATOR(pg_catalog.-) spacing_);
      offset_ := '0.0'::float;
    ELSE
      score_moments_ := (normal_quantile_ OPERATOR(pg_catalog.+) (CASE WHEN (a_ OPERATOR(pg_catalog.<) (n_ OPERATOR(pg_catalog.-) below_)) THEN (first__2 OPERATOR(pg_catalog./) mass_) ELSE '0.0'::float END));
      EXIT loop1;
    END IF;
  END LOOP;
    RAISE 'rankstats: %', 'the moments of a rank''s score were not found'::pg_catalog.text USING ERRCODE = 'XX000';
  END;
  RETURN score_moments_;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._mean_score(double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._median_score("below_" double precision, "n_" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  t_ float;
  chosen_ float;
  r_ float;
  depth_ float;
  r__2 float;
BEGIN
  t_ := rankstats_sql._log_odds_quantile((below_ OPERATOR(pg_catalog.+) '1.0'::float), (n_ OPERATOR(pg_catalog.-) below_), '0.5'::float);
  chosen_ := (CASE WHEN (t_ OPERATOR(pg_catalog.>) '0.0'::float) THEN ('1.0'::float OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) (CASE WHEN ((OPERATOR(pg_catalog.-) t_) OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp((OPERATOR(pg_catalog.-) t_)) ELSE '0.0'::float END))) ELSE ((CASE WHEN (t_ OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(t_) ELSE '0.0'::float END) OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) (CASE WHEN (t_ OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(t_) ELSE '0.0'::float END))) END);
  IF (pg_catalog.abs((chosen_ OPERATOR(pg_catalog.-) '0.5'::float)) OPERATOR(pg_catalog.<=) '0.425'::float) THEN
    r_ := ('0.180625'::float OPERATOR(pg_catalog.-) ((chosen_ OPERATOR(pg_catalog.-) '0.5'::float) OPERATOR(pg_catalog.*) (chosen_ OPERATOR(pg_catalog.-) '0.5'::float)));
    RETURN (((((((((((((((('2509.0809287301227'::float OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '33430.57558358813'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '67265.7709270087'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '45921.95393154987'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '13731.69376550946'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '1971.5909503065513'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '133.14166789178438'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '3.3871328727963665'::float) OPERATOR(pg_catalog.*) (chosen_ OPERATOR(pg_catalog.-) '0.5'::float)) OPERATOR(pg_catalog./) (((((((((((((('5226.495278852854'::float OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '28729.085735721943'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '39307.89580009271'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '21213.794301586597'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '5394.196021424751'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '687.1870074920579'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '42.31333070160091'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '1.0'::float));
  END IF;
  depth_ := pg_catalog.sqrt((OPERATOR(pg_catalog.-) pg_catalog.ln(pg_catalog.float8smaller(('1.0'::float OPERATOR(pg_catalog.-) chosen_), chosen_))));
  r__2 := (depth_ OPERATOR(pg_catalog.-) '1.6'::float);
  RETURN ((CASE WHEN (chosen_ OPERATOR(pg_catalog.<) '0.5'::float) THEN '-1.0'::float ELSE '1.0'::float END) OPERATOR(pg_catalog.*) (CASE WHEN (depth_ OPERATOR(pg_catalog.<=) '5.0'::float) THEN ((((((((((((((('0.0007745450142783414'::float OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.022723844989269184'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.2417807251774506'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.2704582524523684'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '3.6478483247632045'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '5.769497221460691'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '4.630337846156546'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.4234371107496835'::float) OPERATOR(pg_catalog./) (((((((((((((('1.0507500716444169e-09'::float OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.0005475938084995345'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.015198666563616457'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.14810397642748008'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.6897673349851'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.6763848301838038'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '2.053191626637759'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.0'::float)) ELSE rankstats_sql._far_tail_size((depth_ OPERATOR(pg_catalog.-) '5.0'::float)) END));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._median_score(double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._median_size("sizes_" double precision[])
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  items_ float[];
  item_ float;
  count_ integer;
  order_ integer[];
BEGIN
  items_ := '{}'::float[];
  FOREACH item_ IN ARRAY sizes_ LOOP
    IF (item_ > '0.0'::float) THEN
      items_ := pg_catalog.array_append(items_, item_);
    END IF;
  END LOOP;
  count_ := pg_catalog.cardinality(items_);
  IF (count_ = 0) THEN
    RETURN '0.0'::float;
  END IF;
  order_ := ARRAY(SELECT place FROM (SELECT unnest(items_) AS value, generate_series(0, cardinality(items_) - 1) AS place) AS input ORDER BY value);
  RETURN (('0.5'::float * (items_)[(order_)[pg_catalog.floor(count_::float / 2::float)::integer + 1] + 1]) + ('0.5'::float * (items_)[(order_)[pg_catalog.floor((count_ - 1)::float / 2::float)::integer + 1] + 1]));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._median_size(double precision[]) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._meetings_of("firsts_" integer[], "seconds_" integer[], "results_" double precision[], "weights_" double precision[], "at_home_" double precision[], "players_" integer)
RETURNS record
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  items_ float[];
  i_ integer;
  items__2 integer[];
  item_ integer;
  items__3 float[];
  item__2 integer;
  starts_ integer[];
  items__4 integer[];
  item__3 float;
  items__5 integer[];
  item__4 integer;
  items__6 integer[];
  item__5 integer;
  items__7 integer[];
  item__6 integer;
  total_ float;
  item__7 integer;
  items__8 float[];
  item__8 integer;
  items__9 float[];
  item__9 integer;
  share_ float;
  items__10 float[];
  item__10 integer;
  share__2 float;
BEGIN
  items_ := '{}'::float[];
  FOR i_ IN 0 .. (pg_catalog.cardinality(results_) - 1) LOOP
    items_ := pg_catalog.array_append(items_, ((((CASE WHEN (((at_home_)[i_ + 1] > '0.0'::float) OR ((firsts_)[i_ + 1] < (seconds_)[i_ + 1])) THEN (firsts_)[i_ + 1] ELSE (seconds_)[i_ + 1] END)::float - ((at_home_)[i_ + 1] * players_::float)) * players_::float) + (CASE WHEN (((at_home_)[i_ + 1] > '0.0'::float) OR ((firsts_)[i_ + 1] < (seconds_)[i_ + 1])) THEN (seconds_)[i_ + 1] ELSE (firsts_)[i_ + 1] END)::float));
  END LOOP;
  items__2 := '{}'::integer[];
  FOREACH item_ IN ARRAY ARRAY(SELECT place FROM (SELECT unnest(items_) AS value, generate_series(0, cardinality(items_) - 1) AS place) AS input ORDER BY value) LOOP
    IF ((weights_)[item_ + 1] > '0.0'::float) THEN
      items__2 := pg_catalog.array_append(items__2, item_);
    END IF;
  END LOOP;
  items__3 := '{}'::float[];
  FOREACH item__2 IN ARRAY items__2 LOOP
    items__3 := pg_catalog.array_append(items__3, (items_)[item__2 + 1]);
  END LOOP;
  starts_ := rankstats_sql._run_starts(items__3);
  items__4 := '{}'::integer[];
  FOREACH item__3 IN ARRAY rankstats_sql._run_numbers(starts_, pg_catalog.cardinality(items__2)) LOOP
    items__4 := pg_catalog.array_append(items__4, pg_catalog.trunc(item__3)::integer);
  END LOOP;
  items__5 := '{}'::integer[];
  FOREACH item__4 IN ARRAY starts_ LOOP
    items__5 := pg_catalog.array_append(items__5, (items__2)[item__4 + 1]);
  END LOOP;
  items__6 := '{}'::integer[];
  FOREACH item__5 IN ARRAY items__5 LOOP
    items__6 := pg_catalog.array_append(items__6, (CASE WHEN (((at_home_)[item__5 + 1] > '0.0'::float) OR ((firsts_)[item__5 + 1] < (seconds_)[item__5 + 1])) THEN (firsts_)[item__5 + 1] ELSE (seconds_)[item__5 + 1] END));
  END LOOP;
  items__7 := '{}'::integer[];
  FOREACH item__6 IN ARRAY items__5 LOOP
    items__7 := pg_catalog.array_append(items__7, (CASE WHEN (((at_home_)[item__6 + 1] > '0.0'::float) OR ((firsts_)[item__6 + 1] < (seconds_)[item__6 + 1])) THEN (seconds_)[item__6 + 1] ELSE (firsts_)[item__6 + 1] END));
  END LOOP;
  total_ := '0.0'::float;
  FOREACH item__7 IN ARRAY items__5 LOOP
    total_ := total_ + (at_home_)[item__7 + 1];
  END LOOP;
  items__8 := '{}'::float[];
  FOREACH item__8 IN ARRAY items__2 LOOP
    items__8 := pg_catalog.array_append(items__8, pg_catalog.float8larger('1e-30'::float, (weights_)[item__8 + 1]));
  END LOOP;
  items__9 := '{}'::float[];
  FOREACH item__9 IN ARRAY items__2 LOOP
    share_ := (CASE WHEN (((at_home_)[item__9 + 1] > '0.0'::float) OR ((firsts_)[item__9 + 1] < (seconds_)[item__9 + 1])) THEN (results_)[item__9 + 1] ELSE ('1.0'::float - (results_)[item__9 + 1]) END);
    items__9 := pg_catalog.array_append(items__9, (CASE WHEN (share_ > '1e-30'::float) THEN (pg_catalog.float8larger('1e-30'::float, (weights_)[item__9 + 1]) * share_) ELSE '0.0'::float END));
  END LOOP;
  items__10 := '{}'::float[];
  FOREACH item__10 IN ARRAY items__2 LOOP
    share__2 := (CASE WHEN (NOT (((at_home_)[item__10 + 1] > '0.0'::float) OR ((firsts_)[item__10 + 1] < (seconds_)[item__10 + 1]))) THEN (results_)[item__10 + 1] ELSE ('1.0'::float - (results_)[item__10 + 1]) END);
    items__10 := pg_catalog.array_append(items__10, (CASE WHEN (share__2 > '1e-30'::float) THEN (pg_catalog.float8larger('1e-30'::float, (weights_)[item__10 + 1]) * share__2) ELSE '0.0'::float END));
  END LOOP;
  RETURN ROW(items__6, items__7, pg_catalog.trunc(total_)::integer, rankstats_sql._sums_by_group(items__4, items__8, pg_catalog.cardinality(starts_)), rankstats_sql._sums_by_group(items__4, items__9, pg_catalog.cardinality(starts_)), rankstats_sql._sums_by_group(items__4, items__10, pg_catalog.cardinality(starts_)));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._meetings_of(integer[], integer[], double precision[], double precision[], double precision[], integer) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._next_volatility("volatility_" double precision, "variance_" double precision, "information_" double precision, "surprise_" double precision, "tau_" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  start_ float;
  stiffness_ float;
  reach_ float;
  lowest_ float;
  highest_ float;
  x_ float;
  below_ float;
  above_ float;
  i_ integer;
  drift_ float;
  scale_ float;
  seen_ float;
  expected_ float;
  step_ float;
  following_ float;
  find_root_ float;
BEGIN
  start_ := ('2.0'::float OPERATOR(pg_catalog.*) pg_catalog.ln(volatility_));
  stiffness_ := ('1.0'::float OPERATOR(pg_catalog./) (tau_ OPERATOR(pg_catalog.*) tau_));
  reach_ := '1.0'::float;
  lowest_ := ('2.0'::float OPERATOR(pg_catalog.*) pg_catalog.ln('1e-09'::float));
  highest_ := ('2.0'::float OPERATOR(pg_catalog.*) pg_catalog.ln('1000.0'::float));
  x_ := pg_catalog.float8smaller(highest_, pg_catalog.float8larger(lowest_, start_));
  below_ := '-Infinity'::float;
  above_ := 'Infinity'::float;
  <<loop1>> BEGIN
  FOR i_ IN 0 .. (500 OPERATOR(pg_catalog.-) 1) LOOP
    drift_ := pg_catalog.exp(x_);
    scale_ := ('1.0'::float OPERATOR(pg_catalog.+) (information_ OPERATOR(pg_catalog.*) (variance_ OPERATOR(pg_catalog.+) drift_)));
    seen_ := ((drift_ OPERATOR(pg_catalog.*) (surprise_ OPERATOR(pg_catalog./) scale_)) OPERATOR(pg_catalog.*) (surprise_ OPERATOR(pg_catalog./) scale_));
    expected_ := ((drift_ OPERATOR(pg_catalog.*) information_) OPERATOR(pg_catalog./) scale_);
    step_ := ((('0.5'::float OPERATOR(pg_catalog.*) (seen_ OPERATOR(pg_catalog.-) expected_)) OPERATOR(pg_catalog.-) (stiffness_ OPERATOR(pg_catalog.*) (x_ OPERATOR(pg_catalog.-) start_))) OPERATOR(pg_catalog./) pg_catalog.float8larger('1e-30'::float, ((stiffness_ OPERATOR(pg_catalog.-) ('0.5'::float OPERATOR(pg_catalog.*) (seen_ OPERATOR(pg_catalog.-) expected_))) OPERATOR(pg_catalog.+) (expected_ OPERATOR(pg_catalog.*) (seen_ OPERATOR(pg_catalog.-) ('0.5'::float OPERATOR(pg_catalog.*) expected_))))));
    following_ := pg_catalog.float8smaller(highest_, pg_catalog.float8larger(lowest_, (x_ OPERATOR(pg_catalog.+) pg_catalog.float8smaller(reach_, pg_catalog.float8larger((OPERATOR(pg_catalog.-) reach_), step_)))));
    IF ((pg_catalog.abs(step_) OPERATOR(pg_catalog.<) '1e-08'::float) OR (following_ OPERATOR(pg_catalog.=) x_)) THEN
      find_root_ := following_;
      EXIT loop1;
    END IF;
    IF (step_ OPERATOR(pg_catalog.>) '0.0'::float) THEN
      below_ := x_;
    ELSE
      above_ := x_;
    END IF;
    IF ((above_ OPERATOR(pg_catalog.-) below_) OPERATOR(pg_catalog.<) ('1e-15'::float OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.+) pg_catalog.abs(x_)))) THEN
      find_root_ := x_;
      EXIT loop1;
    END IF;
    IF (pg_catalog.abs(step_) OPERATOR(pg_catalog.>) reach_) THEN
      reach_ := (reach_ OPERATOR(pg_catalog.*) '2.0'::float);
    END IF;
    x_ := (CASE WHEN ((below_ OPERATOR(pg_catalog.<) following_) AND (following_ OPERATOR(pg_catalog.<) above_)) THEN following_ ELSE ('0.5'::float OPERATOR(pg_catalog.*) (below_ OPERATOR(pg_catalog.+) above_)) END);
  END LOOP;
    RAISE 'rankstats: %', 'a root was not found'::pg_catalog.text USING ERRCODE = 'XX000';
  END;
  RETURN pg_catalog.float8smaller('1000.0'::float, pg_catalog.float8larger('1e-09'::float, (CASE WHEN (('0.5'::float OPERATOR(pg_catalog.*) find_root_) OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(('0.5'::float OPERATOR(pg_catalog.*) find_root_)) ELSE '0.0'::float END)));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._next_volatility(double precision, double precision, double precision, double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._normal_intervals("estimates_" double precision[], "ses_" double precision[], "z_" double precision)
RETURNS record
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  size_ integer;
  items_ float[];
  item_ float;
  usual_se_ float;
  items__2 float[];
  item__2 float;
  centre_ float;
  items__3 float[];
  i_ integer;
  items__4 float[];
  item__3 float;
  reach_ float;
  unit_ float;
  items__5 float[];
  item__4 float;
  relative_ float;
  items__6 float[];
  i__2 integer;
  total_ float;
  item__5 float;
  member_ float;
  span_ float;
  items__7 float[];
  item__6 float;
  levels_of_ record;
  averaged_moments_ record;
  member__2 float[];
  member__3 float[];
  items__8 float[];
  i__3 integer;
  chosen_ float;
  a_ float;
  items__9 float[];
  i__4 integer;
  items__10 float[];
  i__5 integer;
  items__11 float[];
  i__6 integer;
BEGIN
  size_ := pg_catalog.cardinality(ses_);
  items_ := '{}'::float[];
  FOREACH item_ IN ARRAY ses_ LOOP
    items_ := pg_catalog.array_append(items_, (CASE WHEN (item_ < 'Infinity'::float) THEN item_ ELSE '0.0'::float END));
  END LOOP;
  usual_se_ := rankstats_sql._median_size(items_);
  IF (usual_se_ = '0.0'::float) THEN
    items__2 := '{}'::float[];
    FOREACH item__2 IN ARRAY estimates_ LOOP
      items__2 := pg_catalog.array_append(items__2, (item__2 + '0.0'::float));
    END LOOP;
    RETURN ROW(items__2, items__2, items__2);
  END IF;
  centre_ := (estimates_)[(ARRAY(SELECT place FROM (SELECT unnest(ses_) AS value, generate_series(0, cardinality(ses_) - 1) AS place) AS input ORDER BY value))[0 + 1] + 1];
  items__3 := '{}'::float[];
  FOR i_ IN 0 .. (size_ - 1) LOOP
    items__3 := pg_catalog.array_append(items__3, (CASE WHEN ((ses_)[i_ + 1] < 'Infinity'::float) THEN ((estimates_)[i_ + 1] - centre_) ELSE '0.0'::float END));
  END LOOP;
  items__4 := '{}'::float[];
  FOREACH item__3 IN ARRAY items__3 LOOP
    items__4 := pg_catalog.array_append(items__4, pg_catalog.abs(item__3));
  END LOOP;
  reach_ := (rankstats_sql._running_maximum(items__4))[(pg_catalog.cardinality(items__4) - 1) + 1];
  unit_ := pg_catalog.float8larger((CASE WHEN ((('1e-150'::float < pg_catalog.abs(reach_)) AND (pg_catalog.abs(reach_) < '1e+150'::float)) AND true) THEN (reach_ / '1000000000000000.0'::float) ELSE rankstats_sql._extreme_quotient(reach_, '1000000000000000.0'::float) END), usual_se_);
  items__5 := '{}'::float[];
  FOREACH item__4 IN ARRAY ses_ LOOP
    relative_ := (pg_catalog.float8smaller((unit_ / '1e-20'::float), pg_catalog.float8larger(('1e-20'::float * unit_), item__4)) / unit_);
    items__5 := pg_catalog.array_append(items__5, (CASE WHEN (item__4 < 'Infinity'::float) THEN ('1.0'::float / (relative_ * relative_)) ELSE '0.0'::float END));
  END LOOP;
  items__6 := '{}'::float[];
  FOR i__2 IN 0 .. (size_ - 1) LOOP
    items__6 := pg_catalog.array_append(items__6, (CASE WHEN ((ses_)[i__2 + 1] > '0.0'::float) THEN (items__5)[i__2 + 1] ELSE '0.0'::float END));
  END LOOP;
  total_ := '0.0'::float;
  FOREACH item__5 IN ARRAY items__6 LOOP
    total_ := total_ + item__5;
  END LOOP;
  member_ := rankstats_sql._median_size(items__6);
  span_ := pg_catalog.float8larger('1e-20'::float, (CASE WHEN (pg_catalog.abs(reach_) > ('1e-40'::float * unit_)) THEN (reach_ / unit_) ELSE '0.0'::float END));
  items__7 := '{}'::float[];
  FOREACH item__6 IN ARRAY items__3 LOOP
    items__7 := pg_catalog.array_append(items__7, (CASE WHEN (pg_catalog.abs(item__6) > ('1e-40'::float * unit_)) THEN (item__6 / unit_) ELSE '0.0'::float END));
  END LOOP;
  levels_of_ := rankstats_sql._levels_of(2, items__7, items__5, member_, total_, ('1.0'::float / ((span_ * span_) + ('1.0'::float / member_))), '0.0'::float, pg_catalog.sqrt(('1.0'::float / total_)));
  averaged_moments_ := rankstats_sql._averaged_moments(2, items__7, items__5, levels_of_.f1, levels_of_.f2, levels_of_.f3, levels_of_.f4);
  member__2 := averaged_moments_.f1;
  member__3 := averaged_moments_.f2;
  items__8 := '{}'::float[];
  FOR i__3 IN 0 .. (size_ - 1) LOOP
    IF (((ses_)[i__3 + 1] <= ('1e-20'::float * unit_)) OR (('1000000000.0'::float * (ses_)[i__3 + 1]) <= pg_catalog.abs((items__3)[i__3 + 1]))) THEN
      chosen_ := (estimates_)[i__3 + 1];
    ELSE
      a_ := (member__2)[i__3 + 1];
      chosen_ := (centre_ + (CASE WHEN ((pg_catalog.abs(a_) > '1e-150'::float) AND (pg_catalog.abs(unit_) > '1e-150'::float)) THEN (a_ * unit_) ELSE rankstats_sql._small_product(a_, unit_) END));
    END IF;
    items__8 := pg_catalog.array_append(items__8, (chosen_ + '0.0'::float));
  END LOOP;
  items__9 := '{}'::float[];
  FOR i__4 IN 0 .. (size_ - 1) LOOP
    items__9 := pg_catalog.array_append(items__9, (z_ * (CASE WHEN (((ses_)[i__4 + 1] <= ('1e-20'::float * unit_)) OR (('1000000000.0'::float * (ses_)[i__4 + 1]) <= pg_catalog.abs((items__3)[i__4 + 1]))) THEN (ses_)[i__4 + 1] ELSE (unit_ * pg_catalog.sqrt((member__3)[i__4 + 1])) END)));
  END LOOP;
  items__10 := '{}'::float[];
  FOR i__5 IN 0 .. (size_ - 1) LOOP
    items__10 := pg_catalog.array_append(items__10, ((items__8)[i__5 + 1] - (items__9)[i__5 + 1]));
  END LOOP;
  items__11 := '{}'::float[];
  FOR i__6 IN 0 .. (size_ - 1) LOOP
    items__11 := pg_catalog.array_append(items__11, ((items__8)[i__6 + 1] + (items__9)[i__6 + 1]));
  END LOOP;
  RETURN ROW(items__8, items__10, items__11);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._normal_intervals(double precision[], double precision[], double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._outlier_chances("sample_family_" integer, "sample_values_" double precision[], "sample_sizes_" double precision[], "usual_strength_" double precision, "usual_mean_" double precision, "usual_complement_" double precision, "kernels_" double precision[], "normaliser_gaps_" double precision[])
RETURNS double precision[]
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  items_ float[];
  i_ integer;
  value_ float;
  size_ float;
  population_ float;
  log_kernel_of_ float;
  kept_ float;
  raised_ float;
  whole_ float;
  excess_ float;
  x_ float;
  x__2 float;
  hits_ float;
  kept__2 float;
  raised__2 float;
  whole__2 float;
  excess__2 float;
  x__3 float;
  x__4 float;
  log_ratio_ float;
BEGIN
  items_ := '{}'::float[];
  FOR i_ IN 0 .. (pg_catalog.cardinality(sample_sizes_) - 1) LOOP
    value_ := (sample_values_)[i_ + 1];
    size_ := (sample_sizes_)[i_ + 1];
    population_ := ('0.1'::float * usual_strength_);
    IF (sample_family_ = 2) THEN
      log_kernel_of_ := ((((('-0.5'::float * population_) / (population_ + size_)) * size_) * (value_ - usual_mean_)) * (value_ - usual_mean_));
    ELSE
      kept_ := (population_ / (population_ + size_));
      raised_ := ((population_ * usual_mean_) + '2.0'::float);
      whole_ := (raised_ + value_);
      excess_ := ((value_ * kept_) - (raised_ * (size_ / (population_ + size_))));
      x_ := (pg_catalog.abs(excess_) / pg_catalog.float8smaller((whole_ * kept_), raised_));
      x__2 := (pg_catalog.abs(excess_) / (pg_catalog.float8smaller((whole_ * (size_ / (population_ + size_))), value_) + '1e-150'::float));
      hits_ := (((CASE WHEN (excess_ > '0.0'::float) THEN ((raised_ * (CASE WHEN (pg_catalog.abs(x_) < '1e-17'::float) THEN x_ WHEN (('-0.5'::float < x_) AND (x_ < '1.0'::float)) THEN ('2.0'::float * pg_catalog.atanh((x_ / ('2.0'::float + x_)))) ELSE pg_catalog.ln(('1.0'::float + x_)) END)) - (value_ * (CASE WHEN (pg_catalog.abs(x__2) < '1e-17'::float) THEN x__2 WHEN (('-0.5'::float < x__2) AND (x__2 < '1.0'::float)) THEN ('2.0'::float * pg_catalog.atanh((x__2 / ('2.0'::float + x__2)))) ELSE pg_catalog.ln(('1.0'::float + x__2)) END))) ELSE (- ((raised_ * (CASE WHEN (pg_catalog.abs(x_) < '1e-17'::float) THEN x_ WHEN (('-0.5'::float < x_) AND (x_ < '1.0'::float)) THEN ('2.0'::float * pg_catalog.atanh((x_ / ('2.0'::float + x_)))) ELSE pg_catalog.ln(('1.0'::float + x_)) END)) - (value_ * (CASE WHEN (pg_catalog.abs(x__2) < '1e-17'::float) THEN x__2 WHEN (('-0.5'::float < x__2) AND (x__2 < '1.0'::float)) THEN ('2.0'::float * pg_catalog.atanh((x__2 / ('2.0'::float + x__2)))) ELSE pg_catalog.ln(('1.0'::float + x__2)) END)))) END) + pg_catalog.ln((((((((population_ * usual_mean_) / ((population_ * usual_mean_) + value_)) * ((population_ * usual_mean_) + '1.0'::float)) / (whole_ - '1.0'::float)) / kept_) / kept_) * pg_catalog.sqrt((raised_ / whole_))))) + (('0.08333333333333333'::float / (whole_ + ('0.03333333333333333'::float / (whole_ + ('0.2523809523809524'::float / (whole_ + ('0.5256064690026954'::float / whole_))))))) - ('0.08333333333333333'::float / (raised_ + ('0.03333333333333333'::float / (raised_ + ('0.2523809523809524'::float / (raised_ + ('0.5256064690026954'::float / raised_)))))))));
      IF (sample_family_ = 1) THEN
        log_kernel_of_ := hits_;
      ELSE
        kept__2 := (population_ / (population_ + size_));
        raised__2 := ((population_ * usual_complement_) + '2.0'::float);
        whole__2 := (raised__2 + (size_ - value_));
        excess__2 := (((size_ - value_) * kept__2) - (raised__2 * (size_ / (population_ + size_))));
        x__3 := (pg_catalog.abs(excess__2) / pg_catalog.float8smaller((whole__2 * kept__2), raised__2));
        x__4 := (pg_catalog.abs(excess__2) / (pg_catalog.float8smaller((whole__2 * (size_ / (population_ + size_))), (size_ - value_)) + '1e-150'::float));
        log_kernel_of_ := (hits_ + (((CASE WHEN (excess__2 > '0.0'::float) THEN ((raised__2 * (CASE WHEN (pg_catalog.abs(x__3) < '1e-17'::float) THEN x__3 WHEN (('-0.5'::float < x__3) AND (x__3 < '1.0'::float)) THEN ('2.0'::float * pg_catalog.atanh((x__3 / ('2.0'::float + x__3)))) ELSE pg_catalog.ln(('1.0'::float + x__3)) END)) - ((size_ - value_) * (CASE WHEN (pg_catalog.abs(x__4) < '1e-17'::float) THEN x__4 WHEN (('-0.5'::float < x__4) AND (x__4 < '1.0'::float)) THEN ('2.0'::float * pg_catalog.atanh((x__4 / ('2.0'::float + x__4)))) ELSE pg_catalog.ln(('1.0'::float + x__4)) END))) ELSE (- ((raised__2 * (CASE WHEN (pg_catalog.abs(x__3) < '1e-17'::float) THEN x__3 WHEN (('-0.5'::float < x__3) AND (x__3 < '1.0'::float)) THEN ('2.0'::float * pg_catalog.atanh((x__3 / ('2.0'::float + x__3)))) ELSE pg_catalog.ln(('1.0'::float + x__3)) END)) - ((size_ - value_) * (CASE WHEN (pg_catalog.abs(x__4) < '1e-17'::float) THEN x__4 WHEN (('-0.5'::float < x__4) AND (x__4 < '1.0'::float)) THEN ('2.0'::float * pg_catalog.atanh((x__4 / ('2.0'::float + x__4)))) ELSE pg_catalog.ln(('1.0'::float + x__4)) END)))) END) + pg_catalog.ln((((((((population_ * usual_complement_) / ((population_ * usual_complement_) + (size_ - value_))) * ((population_ * usual_complement_) + '1.0'::float)) / (whole__2 - '1.0'::float)) / kept__2) / kept__2) * pg_catalog.sqrt((raised__2 / whole__2))))) + (('0.08333333333333333'::float / (whole__2 + ('0.03333333333333333'::float / (whole__2 + ('0.2523809523809524'::float / (whole__2 + ('0.5256064690026954'::float / whole__2))))))) - ('0.08333333333333333'::float / (raised__2 + ('0.03333333333333333'::float / (raised__2 + ('0.2523809523809524'::float / (raised__2 + ('0.5256064690026954'::float / raised__2))))))))));
      END IF;
    END IF;
    log_ratio_ := pg_catalog.float8smaller('40.0'::float, pg_catalog.float8larger('-40.0'::float, (((kernels_)[i_ + 1] - log_kernel_of_) + (normaliser_gaps_)[i_ + 1])));
    items_ := pg_catalog.array_append(items_, ('1.0'::float / ('1.0'::float + ('19.0'::float * (CASE WHEN (log_ratio_ > '-745.13'::float) THEN pg_catalog.exp(log_ratio_) ELSE '0.0'::float END)))));
  END LOOP;
  RETURN items_;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._outlier_chances(integer, double precision[], double precision[], double precision, double precision, double precision, double precision[], double precision[]) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._pairs_beyond("estimates_" double precision[], "variances_" double precision[], "z_" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  found_ float;
  i_ integer;
  estimate_ float;
  variance_ float;
  total_ float;
  i__2 integer;
BEGIN
  found_ := '0.0'::float;
  FOR i_ IN 0 .. (pg_catalog.cardinality(estimates_) - 1) LOOP
    estimate_ := (estimates_)[i_ + 1];
    variance_ := (variances_)[i_ + 1];
    total_ := '0.0'::float;
    FOR i__2 IN 0 .. (i_ - 1) LOOP
      IF (pg_catalog.abs(((estimates_)[i__2 + 1] - estimate_)) > (z_ * pg_catalog.sqrt(((variances_)[i__2 + 1] + variance_)))) THEN
        total_ := total_ + '1.0'::float;
      END IF;
    END LOOP;
    found_ := (found_ + total_);
  END LOOP;
  RETURN found_;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._pairs_beyond(double precision[], double precision[], double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._part("numbers_" integer[], "place_" integer, "length_" integer)
RETURNS integer[]
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  items_ integer[];
  i_ integer;
BEGIN
  items_ := '{}'::integer[];
  FOR i_ IN (place_ * length_) .. (((place_ + 1) * length_) - 1) LOOP
    items_ := pg_catalog.array_append(items_, (numbers_)[i_ + 1]);
  END LOOP;
  RETURN items_;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._part(integer[], integer, integer) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._place_range("knots_" double precision[], "z_" double precision)
RETURNS record
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  size_ integer;
  stairs_of_normal_ record;
  member_ float[];
  interleaved_ record;
  member__2 integer[];
  member__3 integer[];
  member__4 integer[];
  member__5 integer[];
  items_ float[];
  item_ float;
  above_ float[];
  items__2 float[];
  item__2 float;
  variances_ float[];
  b_ float;
  tail_ float;
  items__3 float[];
  item__3 float;
  most_above_ float[];
  items__4 float[];
  item__4 float;
  most_below_ float[];
  outward_ float;
  items__5 float[];
  i_ integer;
  items__6 float[];
  i__2 integer;
BEGIN
  size_ := pg_catalog.floor(pg_catalog.cardinality(knots_)::float / 5::float)::integer;
  stairs_of_normal_ := rankstats_sql._stairs_of_normal(pg_catalog.int4larger(pg_catalog.floor(600::float / size_::float)::integer, 48), (pg_catalog.sqrt(((z_ * z_) + ('2.0'::float * pg_catalog.ln(size_::float)))) + '0.5'::float));
  member_ := stairs_of_normal_.f2;
  interleaved_ := rankstats_sql._interleaved(knots_, stairs_of_normal_.f1, z_);
  member__2 := interleaved_.f1;
  member__3 := interleaved_.f2;
  member__4 := interleaved_.f3;
  member__5 := interleaved_.f4;
  items_ := '{}'::float[];
  FOREACH item_ IN ARRAY member_ LOOP
    items_ := pg_catalog.array_append(items_, ('1.0'::float - item_));
  END LOOP;
  above_ := rankstats_sql._sum_over_others(member__2, member__3, member__4, member__5, items_);
  items__2 := '{}'::float[];
  FOREACH item__2 IN ARRAY member_ LOOP
    items__2 := pg_catalog.array_append(items__2, (item__2 * ('1.0'::float - item__2)));
  END LOOP;
  variances_ := rankstats_sql._sum_over_others(member__2, member__3, member__4, member__5, items__2);
  b_ := rankstats_sql._erfc(('-0.7071067811865476'::float * (- z_)));
  tail_ := (CASE WHEN (pg_catalog.abs(b_) > '1e-150'::float) THEN ('0.5'::float * b_) ELSE rankstats_sql._small_product('0.5'::float, b_) END);
  items__3 := '{}'::float[];
  FOREACH item__3 IN ARRAY member_ LOOP
    items__3 := pg_catalog.array_append(items__3, pg_catalog.float8smaller('1.0'::float, (('1.0'::float - item__3) / tail_)));
  END LOOP;
  most_above_ := rankstats_sql._sum_over_others(member__2, member__3, member__4, member__5, items__3);
  items__4 := '{}'::float[];
  FOREACH item__4 IN ARRAY member_ LOOP
    items__4 := pg_catalog.array_append(items__4, pg_catalog.float8smaller('1.0'::float, (item__4 / tail_)));
  END LOOP;
  most_below_ := rankstats_sql._sum_over_others(member__2, member__3, member__4, member__5, items__4);
  outward_ := ('1.0'::float - pg_catalog.float8smaller('0.5'::float, ('0.77'::float / z_)));
  items__5 := '{}'::float[];
  FOR i_ IN 0 .. (size_ - 1) LOOP
    items__5 := pg_catalog.array_append(items__5, pg_catalog.float8smaller((size_::float - pg_catalog.floor(pg_catalog.float8smaller(((most_below_)[((5 * size_) + i_) + 1] + '0.0001'::float), (((size_::float - '1.0'::float) - ((above_)[((5 * size_) + i_) + 1] + ((z_ * '-0.984807753012208'::float) * pg_catalog.sqrt(pg_catalog.float8larger('0.0'::float, (variances_)[((5 * size_) + i_) + 1]))))) + outward_)))), pg_catalog.float8smaller((size_::float - pg_catalog.floor(pg_catalog.float8smaller(((most_below_)[((4 * size_) + i_) + 1] + '0.0001'::float), (((size_::float - '1.0'::float) - ((above_)[((4 * size_) + i_) + 1] + ((z_ * '-0.7071067811865475'::float) * pg_catalog.sqrt(pg_catalog.float8larger('0.0'::float, (variances_)[((4 * size_) + i_) + 1]))))) + outward_)))), (size_::float - pg_catalog.floor(pg_catalog.float8smaller(((most_below_)[((3 * size_) + i_) + 1] + '0.0001'::float), (((size_::float - '1.0'::float) - ((above_)[((3 * size_) + i_) + 1] + ((z_ * '-0.17364817766693033'::float) * pg_catalog.sqrt(pg_catalog.float8larger('0.0'::float, (variances_)[((3 * size_) + i_) + 1]))))) + outward_)))))));
  END LOOP;
  items__6 := '{}'::float[];
  FOR i__2 IN 0 .. (size_ - 1) LOOP
    items__6 := pg_catalog.array_append(items__6, pg_catalog.float8larger(('1.0'::float + pg_catalog.floor(pg_catalog.float8smaller(((most_above_)[((2 * size_) + i__2) + 1] + '0.0001'::float), (((above_)[((2 * size_) + i__2) + 1] + ((z_ * '0.984807753012208'::float) * pg_catalog.sqrt(pg_catalog.float8larger('0.0'::float, (variances_)[((2 * size_) + i__2) + 1])))) + outward_)))), pg_catalog.float8larger(('1.0'::float + pg_catalog.floor(pg_catalog.float8smaller(((most_above_)[((1 * size_) + i__2) + 1] + '0.0001'::float), (((above_)[((1 * size_) + i__2) + 1] + ((z_ * '0.7071067811865475'::float) * pg_catalog.sqrt(pg_catalog.float8larger('0.0'::float, (variances_)[((1 * size_) + i__2) + 1])))) + outward_)))), ('1.0'::float + pg_catalog.floor(pg_catalog.float8smaller(((most_above_)[((0 * size_) + i__2) + 1] + '0.0001'::float), (((above_)[((0 * size_) + i__2) + 1] + ((z_ * '0.17364817766693033'::float) * pg_catalog.sqrt(pg_catalog.float8larger('0.0'::float, (variances_)[((0 * size_) + i__2) + 1])))) + outward_)))))));
  END LOOP;
  RETURN ROW(items__5, items__6);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._place_range(double precision[], double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._places_of("estimates_" double precision[], "widths_" double precision[], "lowest_first_" boolean)
RETURNS double precision[]
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  size_ integer;
  items_ float[];
  item_ float;
  order_ integer[];
  items__2 float[];
  i_ integer;
  i__2 integer;
  j_ integer;
  chosen_ boolean;
BEGIN
  size_ := pg_catalog.cardinality(estimates_);
  items_ := '{}'::float[];
  FOREACH item_ IN ARRAY estimates_ LOOP
    items_ := pg_catalog.array_append(items_, (CASE WHEN lowest_first_ THEN item_ ELSE (- item_) END));
  END LOOP;
  order_ := ARRAY(SELECT place FROM (SELECT unnest(items_) AS value, generate_series(0, cardinality(items_) - 1) AS place) AS input ORDER BY value);
  items__2 := '{}'::float[];
  FOR i_ IN 0 .. (size_ - 1) LOOP
    IF (i_ > 0) THEN
      i__2 := (order_)[i_ + 1];
      j_ := (order_)[(i_ - 1) + 1];
      chosen_ := ((pg_catalog.abs(((estimates_)[i__2 + 1] - (estimates_)[j_ + 1])) / '1e-09'::float) <= pg_catalog.float8smaller((widths_)[j_ + 1], (widths_)[i__2 + 1]));
    ELSE
      chosen_ := false;
    END IF;
    items__2 := pg_catalog.array_append(items__2, (CASE WHEN chosen_ THEN '0.0'::float ELSE (i_::float + '1.0'::float) END));
  END LOOP;
  RETURN rankstats_sql._sums_by_group(order_, rankstats_sql._running_maximum(items__2), size_);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._places_of(double precision[], double precision[], boolean) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._posterior_mode("met_first_" integer[], "met_second_" integer[], "met_homes_" integer, "met_games_" double precision[], "met_wins_" double precision[], "met_losses_" double precision[], "priors_" double precision[])
RETURNS record
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  size_ integer;
  unknowns_ float[];
  reach_ float;
  is_settled_ boolean;
  i_ integer;
  slopes_at_ record;
  member_ float[];
  member__2 float[];
  firsts_ float[];
  seconds_ float[];
  total_ float;
  i__2 integer;
  items_ float[];
  i__3 integer;
  items__2 float[];
  i__4 integer;
  tolerance_ float;
  steps_ float[];
  items__3 float[];
  i__5 integer;
  share_ float;
  items__4 float[];
  i__6 integer;
  x_ float;
  total__2 float;
  item_ float;
BEGIN
  size_ := pg_catalog.cardinality(priors_);
  unknowns_ := pg_catalog.array_fill('0.0'::float, ARRAY[size_]);
  reach_ := '1.0'::float;
  is_settled_ := (pg_catalog.cardinality(met_first_) = 0);
  FOR i_ IN 0 .. (1000 - 1) LOOP
    slopes_at_ := rankstats_sql._slopes_at(met_first_, met_second_, met_homes_, met_games_, met_wins_, met_losses_, unknowns_);
    member_ := slopes_at_.f1;
    member__2 := slopes_at_.f2;
    IF is_settled_ THEN
      RETURN ROW(unknowns_, member__2);
    END IF;
    firsts_ := rankstats_sql._sums_by_group(met_first_, member_, size_);
    seconds_ := rankstats_sql._sums_by_group(met_second_, member_, size_);
    total_ := '0.0'::float;
    FOR i__2 IN 0 .. (met_homes_ - 1) LOOP
      total_ := total_ + (member_)[i__2 + 1];
    END LOOP;
    items_ := '{}'::float[];
    FOR i__3 IN 0 .. (size_ - 1) LOOP
      items_ := pg_catalog.array_append(items_, (CASE WHEN (i__3 < (size_ - 1)) THEN ((firsts_)[i__3 + 1] + ('-1.0'::float * (seconds_)[i__3 + 1])) ELSE total_ END));
    END LOOP;
    items__2 := '{}'::float[];
    FOR i__4 IN 0 .. (size_ - 1) LOOP
      items__2 := pg_catalog.array_append(items__2, ((items_)[i__4 + 1] - ((priors_)[i__4 + 1] * (unknowns_)[i__4 + 1])));
    END LOOP;
    tolerance_ := pg_catalog.float8smaller('0.1'::float, pg_catalog.float8larger('1e-08'::float, (reach_ * reach_)));
    steps_ := rankstats_sql._solve_hessian(met_first_, met_second_, met_homes_, met_games_, met_wins_, met_losses_, member__2, priors_, items__2, tolerance_);
    items__3 := '{}'::float[];
    FOR i__5 IN 0 .. (pg_catalog.cardinality(member_) - 1) LOOP
      items__3 := pg_catalog.array_append(items__3, pg_catalog.abs((((steps_)[(met_first_)[i__5 + 1] + 1] - (steps_)[(met_second_)[i__5 + 1] + 1]) + (CASE WHEN (i__5 < met_homes_) THEN (steps_)[(pg_catalog.cardinality(steps_) - 1) + 1] ELSE '0.0'::float END))));
    END LOOP;
    reach_ := pg_catalog.float8larger('1e-20'::float, (rankstats_sql._running_maximum(items__3))[(pg_catalog.cardinality(items__3) - 1) + 1]);
    share_ := ((CASE WHEN (pg_catalog.abs(reach_) < '1e-17'::float) THEN reach_ WHEN (('-0.5'::float < reach_) AND (reach_ < '1.0'::float)) THEN ('2.0'::float * pg_catalog.atanh((reach_ / ('2.0'::float + reach_)))) ELSE pg_catalog.ln(('1.0'::float + reach_)) END) / reach_);
    items__4 := '{}'::float[];
    FOR i__6 IN 0 .. (size_ - 1) LOOP
      x_ := ((unknowns_)[i__6 + 1] + (share_ * (steps_)[i__6 + 1]));
      items__4 := pg_catalog.array_append(items__4, (CASE WHEN (pg_catalog.abs(x_) > '1e-60'::float) THEN x_ ELSE '0.0'::float END));
    END LOOP;
    unknowns_ := items__4;
    total__2 := '0.0'::float;
    FOREACH item_ IN ARRAY member_ LOOP
      total__2 := total__2 + pg_catalog.abs(item_);
    END LOOP;
    is_settled_ := ((tolerance_ <= '1e-06'::float) AND (reach_ < ('1e-07'::float + (('1e-16'::float * total__2) / (priors_)[0 + 1]))));
  END LOOP;
  RAISE 'rankstats: %', 'the strengths did not converge'::pg_catalog.text USING ERRCODE = 'XX000';
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._posterior_mode(integer[], integer[], integer, double precision[], double precision[], double precision[], double precision[]) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._potential("heights_" double precision[], "place_" integer)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
BEGIN
  RETURN ((heights_)[place_ OPERATOR(pg_catalog.+) 1] OPERATOR(pg_catalog.+) (CASE WHEN ((heights_)[place_ OPERATOR(pg_catalog.+) 1] OPERATOR(pg_catalog.>=) pg_catalog.float8larger((heights_)[pg_catalog.int4smaller((pg_catalog.cardinality(heights_) OPERATOR(pg_catalog.-) 1), (place_ OPERATOR(pg_catalog.+) 1)) OPERATOR(pg_catalog.+) 1], (heights_)[pg_catalog.int4larger(0, (place_ OPERATOR(pg_catalog.-) 1)) OPERATOR(pg_catalog.+) 1])) THEN ('0.25'::float OPERATOR(pg_catalog.*) rankstats_sql._sharpness(heights_, place_)) ELSE '0.0'::float END));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._potential(double precision[], integer) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._product_error("a_" double precision, "b_" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  a_high_ float;
  b_high_ float;
BEGIN
  a_high_ := (('134217729.0'::float OPERATOR(pg_catalog.*) a_) OPERATOR(pg_catalog.-) (('134217729.0'::float OPERATOR(pg_catalog.*) a_) OPERATOR(pg_catalog.-) a_));
  b_high_ := (('134217729.0'::float OPERATOR(pg_catalog.*) b_) OPERATOR(pg_catalog.-) (('134217729.0'::float OPERATOR(pg_catalog.*) b_) OPERATOR(pg_catalog.-) b_));
  RETURN (((((a_high_ OPERATOR(pg_catalog.*) b_high_) OPERATOR(pg_catalog.-) (a_ OPERATOR(pg_catalog.*) b_)) OPERATOR(pg_catalog.+) (a_high_ OPERATOR(pg_catalog.*) (b_ OPERATOR(pg_catalog.-) b_high_))) OPERATOR(pg_catalog.+) ((a_ OPERATOR(pg_catalog.-) a_high_) OPERATOR(pg_catalog.*) b_high_)) OPERATOR(pg_catalog.+) ((a_ OPERATOR(pg_catalog.-) a_high_) OPERATOR(pg_catalog.*) (b_ OPERATOR(pg_catalog.-) b_high_)));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._product_error(double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._quasi_ses("met_first_" integer[], "met_second_" integer[], "met_homes_" integer, "met_games_" double precision[], "met_wins_" double precision[], "met_losses_" double precision[], "leagues_members_" integer[], "leagues_starts_" integer[], "leagues_of_player_" integer[], "leagues_games_" double precision[], "leagues_shares_" double precision[], "information_" double precision[], "priors_" double precision[])
RETURNS double precision[]
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  players_ integer;
  variances_ float[];
  items_ float[];
  i_ integer;
  covariances_ float[];
  shifts_ float[];
  items__2 float[];
  i__2 integer;
BEGIN
  players_ := pg_catalog.cardinality(leagues_shares_);
  variances_ := rankstats_sql._variances_in_leagues(met_first_, met_second_, met_homes_, met_games_, met_wins_, met_losses_, leagues_members_, leagues_starts_, leagues_of_player_, leagues_games_, leagues_shares_, information_, priors_);
  items_ := '{}'::float[];
  FOR i_ IN 0 .. ((players_ + 1) - 1) LOOP
    items_ := pg_catalog.array_append(items_, (CASE WHEN (i_ = players_) THEN '1.0'::float ELSE '0.0'::float END));
  END LOOP;
  covariances_ := rankstats_sql._solve_hessian(met_first_, met_second_, met_homes_, met_games_, met_wins_, met_losses_, information_, priors_, items_, '1e-13'::float);
  shifts_ := rankstats_sql._centred(covariances_, leagues_shares_, leagues_of_player_);
  items__2 := '{}'::float[];
  FOR i__2 IN 0 .. (players_ - 1) LOOP
    items__2 := pg_catalog.array_append(items__2, pg_catalog.sqrt((((variances_)[i__2 + 1] + (((shifts_)[i__2 + 1] * (shifts_)[i__2 + 1]) / (covariances_)[players_ + 1])) / ('1.0'::float - (leagues_shares_)[i__2 + 1]))));
  END LOOP;
  RETURN items__2;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._quasi_ses(integer[], integer[], integer, double precision[], double precision[], double precision[], integer[], integer[], integer[], double precision[], double precision[], double precision[], double precision[]) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._refined_mode("below_" double precision, "n_" double precision, "x_" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  i_ integer;
  b_ float;
  p_ float;
  density_ float;
  spread_ float;
  slope_ float;
  step_ float;
BEGIN
  FOR i_ IN 0 .. (20 OPERATOR(pg_catalog.-) 1) LOOP
    b_ := rankstats_sql._erfc(('-0.7071067811865476'::float OPERATOR(pg_catalog.*) x_));
    p_ := (CASE WHEN (pg_catalog.abs(b_) OPERATOR(pg_catalog.>) '1e-150'::float) THEN ('0.5'::float OPERATOR(pg_catalog.*) b_) ELSE rankstats_sql._small_product('0.5'::float, b_) END);
    density_ := (pg_catalog.exp((('-0.5'::float OPERATOR(pg_catalog.*) x_) OPERATOR(pg_catalog.*) x_)) OPERATOR(pg_catalog./) '2.5066282746310007'::float);
    spread_ := ((p_ OPERATOR(pg_catalog.-) (p_ OPERATOR(pg_catalog.*) p_)) OPERATOR(pg_catalog./) density_);
    slope_ := ((((n_ OPERATOR(pg_catalog.-) '1.0'::float) OPERATOR(pg_catalog.*) density_) OPERATOR(pg_catalog.+) spread_) OPERATOR(pg_catalog.+) (x_ OPERATOR(pg_catalog.*) (('1.0'::float OPERATOR(pg_catalog.-) ('2.0'::float OPERATOR(pg_catalog.*) p_)) OPERATOR(pg_catalog.+) (x_ OPERATOR(pg_catalog.*) spread_))));
    step_ := (((((n_ OPERATOR(pg_catalog.-) '1.0'::float) OPERATOR(pg_catalog.*) p_) OPERATOR(pg_catalog.-) below_) OPERATOR(pg_catalog.+) (x_ OPERATOR(pg_catalog.*) spread_)) OPERATOR(pg_catalog./) slope_);
    x_ := (x_ OPERATOR(pg_catalog.-) ((step_ OPERATOR(pg_catalog.*) slope_) OPERATOR(pg_catalog./) (slope_ OPERATOR(pg_catalog.-) (step_ OPERATOR(pg_catalog.*) ((('1.0'::float OPERATOR(pg_catalog.-) ('2.0'::float OPERATOR(pg_catalog.*) p_)) OPERATOR(pg_catalog.+) (x_ OPERATOR(pg_catalog.*) spread_)) OPERATOR(pg_catalog.+) (x_ OPERATOR(pg_catalog.*) (('0.5'::float OPERATOR(pg_catalog.*) slope_) OPERATOR(pg_catalog.-) (n_ OPERATOR(pg_catalog.*) density_))))))));
    IF ((step_ OPERATOR(pg_catalog.*) step_) OPERATOR(pg_catalog.<=) '1e-10'::float) THEN
      RETURN x_;
    END IF;
  END LOOP;
  RAISE 'rankstats: %', 'the mode of a rank''s score was not found'::pg_catalog.text USING ERRCODE = 'XX000';
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._refined_mode(double precision, double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._reject("caller" text, "name_" text, "value_" double precision, "allowed_" text, "hint_" text)
RETURNS void
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
BEGIN
  IF pg_catalog.texteq(hint_, '') THEN RAISE '%: %', caller, ((((name_ OPERATOR(pg_catalog.||) ' is '::pg_catalog.text) OPERATOR(pg_catalog.||) rankstats_sql._format_number(value_)) OPERATOR(pg_catalog.||) ', but must be '::pg_catalog.text) OPERATOR(pg_catalog.||) allowed_) USING ERRCODE = '22023'; END IF;
  RAISE '%: %', caller, ((((name_ OPERATOR(pg_catalog.||) ' is '::pg_catalog.text) OPERATOR(pg_catalog.||) rankstats_sql._format_number(value_)) OPERATOR(pg_catalog.||) ', but must be '::pg_catalog.text) OPERATOR(pg_catalog.||) allowed_) USING ERRCODE = '22023', HINT = hint_;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._reject(text, text, double precision, text, text) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._reject_column_sd("caller" text, "name_" text, "sd_" double precision, "mean_" double precision)
RETURNS void
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  ignored pg_catalog.text;
BEGIN
  ignored := rankstats_sql._reject(caller, name_, sd_, '0, or between 1e-150 and 1e+150'::pg_catalog.text, ''::pg_catalog.text);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._reject_column_sd(text, text, double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._reject_confidence("caller" text, "name_" text, "value_" double precision)
RETURNS void
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  hint_ pg_catalog.text;
  ignored pg_catalog.text;
BEGIN
  hint_ := ''::pg_catalog.text;
  IF (('0.0'::float OPERATOR(pg_catalog.<) value_) AND (value_ OPERATOR(pg_catalog.<) '0.5'::float)) THEN
    hint_ := 'Pass the confidence level, not alpha: 0.95 for an alpha of 0.05.'::pg_catalog.text;
  ELSIF (('1.0'::float OPERATOR(pg_catalog.<=) value_) AND (value_ OPERATOR(pg_catalog.<) '10.0'::float)) THEN
    hint_ := 'Pass the confidence level, not a z value: 0.95 for a z of 1.96.'::pg_catalog.text;
  ELSIF (('10.0'::float OPERATOR(pg_catalog.<=) value_) AND (value_ OPERATOR(pg_catalog.<=) '100.0'::float)) THEN
    hint_ := 'Pass a fraction, not a percentage: 0.95 for 95%.'::pg_catalog.text;
  END IF;
  ignored := rankstats_sql._reject(caller, name_, value_, 'at least 0.5 and less than 1'::pg_catalog.text, hint_);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._reject_confidence(text, text, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._reject_events("caller" text, "name_" text, "events_" double precision, "exposure_" double precision)
RETURNS void
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  ignored pg_catalog.text;
BEGIN
  ignored := rankstats_sql._check_range(caller, name_, events_, '0.0'::float, '9007199254740992.0'::float);
  ignored := rankstats_sql._reject(caller, name_, events_, '0 when exposure is 0'::pg_catalog.text, ''::pg_catalog.text);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._reject_events(text, text, double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._reject_group_sd("caller" text, "name_" text, "sd_" double precision)
RETURNS void
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  ignored pg_catalog.text;
BEGIN
  ignored := rankstats_sql._reject_range(caller, name_, sd_, '0.0'::float, '1e+150'::float);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._reject_group_sd(text, text, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._reject_midrank("caller" text, "value_" text, "previous_" text, "is_lower_" boolean)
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
COMMENT ON FUNCTION rankstats_sql._reject_midrank(text, text, text, boolean) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._reject_nan("caller" text, "name_" text, "value_" double precision)
RETURNS void
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  ignored pg_catalog.text;
BEGIN
  ignored := rankstats_sql._reject(caller, name_, value_, 'a number'::pg_catalog.text, ''::pg_catalog.text);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._reject_nan(text, text, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._reject_nan_in("caller" text, "name_" text)
RETURNS void
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  ignored pg_catalog.text;
BEGIN
  ignored := rankstats_sql._reject_nan(caller, name_, 'NaN'::float);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._reject_nan_in(text, text) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._reject_range("caller" text, "name_" text, "value_" double precision, "low_" double precision, "high_" double precision)
RETURNS void
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  ignored pg_catalog.text;
BEGIN
  ignored := rankstats_sql._reject(caller, name_, value_, ((('between '::pg_catalog.text OPERATOR(pg_catalog.||) rankstats_sql._format_number(low_)) OPERATOR(pg_catalog.||) ' and '::pg_catalog.text) OPERATOR(pg_catalog.||) rankstats_sql._format_number(high_)), ''::pg_catalog.text);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._reject_range(text, text, double precision, double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._reject_rank("caller" text, "name_" text, "rank_" double precision, "n_" double precision)
RETURNS void
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  hint_ pg_catalog.text;
  ignored pg_catalog.text;
BEGIN
  hint_ := (CASE WHEN (('1.0'::float OPERATOR(pg_catalog.<=) n_) AND ((n_ OPERATOR(pg_catalog.<) rank_) AND (rank_ OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) THEN 'The rank comes first, so rank and n look swapped.'::pg_catalog.text ELSE ''::pg_catalog.text END);
  IF (NOT ((('1.0'::float OPERATOR(pg_catalog.<=) n_) AND (n_ OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)) AND (n_ OPERATOR(pg_catalog.=) pg_catalog.floor(n_)))) THEN
    ignored := rankstats_sql._reject(caller, 'n'::pg_catalog.text, n_, ('a whole number between 1 and '::pg_catalog.text OPERATOR(pg_catalog.||) rankstats_sql._format_number('9007199254740992.0'::float)), hint_);
  END IF;
  ignored := rankstats_sql._reject(caller, name_, rank_, (('between 1 and n ('::pg_catalog.text OPERATOR(pg_catalog.||) rankstats_sql._format_number(n_)) OPERATOR(pg_catalog.||) ')'::pg_catalog.text), hint_);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._reject_rank(text, text, double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._reject_repeat("caller" text, "person_" text, "item_" text)
RETURNS void
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
BEGIN
  RAISE '%: %', caller, (((('person "'::pg_catalog.text OPERATOR(pg_catalog.||) person_) OPERATOR(pg_catalog.||) '" has several rows for item "'::pg_catalog.text) OPERATOR(pg_catalog.||) item_) OPERATOR(pg_catalog.||) '", but must have one'::pg_catalog.text) USING ERRCODE = '22023';
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._reject_repeat(text, text, text) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._reject_sides("caller" text, "name_" text, "value_" integer)
RETURNS void
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  ignored pg_catalog.text;
BEGIN
  ignored := rankstats_sql._reject(caller, name_, value_::float, '1 or 2'::pg_catalog.text, ''::pg_catalog.text);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._reject_sides(text, text, integer) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._reject_spread("caller" text, "name_" text, "sd_" double precision, "lowest_" double precision, "highest_" double precision)
RETURNS void
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  ignored pg_catalog.text;
BEGIN
  ignored := rankstats_sql._reject(caller, name_, sd_, (('between 0 and the length of the scale ('::pg_catalog.text OPERATOR(pg_catalog.||) rankstats_sql._format_number((highest_ OPERATOR(pg_catalog.-) lowest_))) OPERATOR(pg_catalog.||) ')'::pg_catalog.text), ''::pg_catalog.text);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._reject_spread(text, text, double precision, double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._reject_top_of_scale("caller" text, "name_" text, "highest_" double precision, "lowest_" double precision)
RETURNS void
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  ignored pg_catalog.text;
BEGIN
  ignored := rankstats_sql._check_range(caller, name_, highest_, '-1e+150'::float, '1e+150'::float);
  ignored := rankstats_sql._reject(caller, name_, highest_, (('above lowest ('::pg_catalog.text OPERATOR(pg_catalog.||) rankstats_sql._format_number(lowest_)) OPERATOR(pg_catalog.||) '), by at least 1e-150'::pg_catalog.text), ''::pg_catalog.text);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._reject_top_of_scale(text, text, double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._reject_whole_count("caller" text, "name_" text, "value_" double precision)
RETURNS void
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  ignored pg_catalog.text;
BEGIN
  ignored := rankstats_sql._check_range(caller, name_, value_, '0.0'::float, '9007199254740992.0'::float);
  ignored := rankstats_sql._reject(caller, name_, value_, 'a whole number'::pg_catalog.text, ''::pg_catalog.text);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._reject_whole_count(text, text, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._reml_slope("averages_" double precision[], "n_" double precision[], "weights_" double precision[], "squares_" double precision, "freedom_" double precision, "s_" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  size_ integer;
  mean_ float;
  total_ float;
  i_ integer;
  total__2 float;
  i__2 integer;
  share_ float;
  total__3 float;
  i__3 integer;
  share__2 float;
BEGIN
  size_ := pg_catalog.cardinality(n_);
  mean_ := rankstats_sql._mean_at(averages_, n_, weights_, s_);
  total_ := '0.0'::float;
  FOR i_ IN 0 .. (size_ - 1) LOOP
    total_ := total_ + ((weights_)[i_ + 1] * ((n_)[i_ + 1] / ((n_)[i_ + 1] + s_)));
  END LOOP;
  total__2 := '0.0'::float;
  FOR i__2 IN 0 .. (size_ - 1) LOOP
    share_ := ((n_)[i__2 + 1] / ((n_)[i__2 + 1] + s_));
    total__2 := total__2 + ((weights_)[i__2 + 1] * (share_ * share_));
  END LOOP;
  total__3 := '0.0'::float;
  FOR i__3 IN 0 .. (size_ - 1) LOOP
    share__2 := ((n_)[i__3 + 1] / ((n_)[i__3 + 1] + s_));
    total__3 := total__3 + ((((weights_)[i__3 + 1] * (share__2 * share__2)) * ((averages_)[i__3 + 1] - mean_)) * ((averages_)[i__3 + 1] - mean_));
  END LOOP;
  RETURN ((total_ - (total__2 / total_)) - (freedom_ * (total__3 / ((squares_ / s_) + rankstats_sql._squares_at(averages_, n_, weights_, s_, mean_)))));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._reml_slope(double precision[], double precision[], double precision[], double precision, double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._renumbered("numbers_" integer[], "kept_" integer[], "size_" integer)
RETURNS integer[]
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  items_ float[];
  i_ integer;
  places_ float[];
  items__2 integer[];
  item_ integer;
BEGIN
  IF (pg_catalog.cardinality(kept_) = size_) THEN
    RETURN numbers_;
  END IF;
  items_ := '{}'::float[];
  FOR i_ IN 0 .. (pg_catalog.cardinality(kept_) - 1) LOOP
    items_ := pg_catalog.array_append(items_, i_::float);
  END LOOP;
  places_ := rankstats_sql._sums_by_group(kept_, items_, size_);
  items__2 := '{}'::integer[];
  FOREACH item_ IN ARRAY numbers_ LOOP
    items__2 := pg_catalog.array_append(items__2, pg_catalog.trunc((places_)[item_ + 1])::integer);
  END LOOP;
  RETURN items__2;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._renumbered(integer[], integer[], integer) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._rescaled_mean("first_" double precision, "weight_" double precision, "second_" double precision, "other_weight_" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  most_ float;
  share_ float;
  other_share_ float;
BEGIN
  most_ := pg_catalog.float8larger(other_weight_, weight_);
  share_ := (CASE WHEN ((('1e-150'::float OPERATOR(pg_catalog.<) pg_catalog.abs(weight_)) AND (pg_catalog.abs(weight_) OPERATOR(pg_catalog.<) '1e+150'::float)) AND (('1e-150'::float OPERATOR(pg_catalog.<) most_) AND (most_ OPERATOR(pg_catalog.<) '1e+150'::float))) THEN (weight_ OPERATOR(pg_catalog./) most_) ELSE rankstats_sql._extreme_quotient(weight_, most_) END);
  other_share_ := (CASE WHEN ((('1e-150'::float OPERATOR(pg_catalog.<) pg_catalog.abs(other_weight_)) AND (pg_catalog.abs(other_weight_) OPERATOR(pg_catalog.<) '1e+150'::float)) AND (('1e-150'::float OPERATOR(pg_catalog.<) most_) AND (most_ OPERATOR(pg_catalog.<) '1e+150'::float))) THEN (other_weight_ OPERATOR(pg_catalog./) most_) ELSE rankstats_sql._extreme_quotient(other_weight_, most_) END);
  RETURN ((((share_ OPERATOR(pg_catalog.*) (CASE WHEN (pg_catalog.abs((CASE WHEN ((pg_catalog.abs(share_) OPERATOR(pg_catalog.>) '1e-150'::float) AND (pg_catalog.abs(first_) OPERATOR(pg_catalog.>) '1e-150'::float)) THEN (share_ OPERATOR(pg_catalog.*) first_) ELSE rankstats_sql._small_product(share_, first_) END)) OPERATOR(pg_catalog.>) '1e-300'::float) THEN first_ ELSE '0.0'::float END)) OPERATOR(pg_catalog.+) (other_share_ OPERATOR(pg_catalog.*) (CASE WHEN (pg_catalog.abs((CASE WHEN ((pg_catalog.abs(other_share_) OPERATOR(pg_catalog.>) '1e-150'::float) AND (pg_catalog.abs(second_) OPERATOR(pg_catalog.>) '1e-150'::float)) THEN (other_share_ OPERATOR(pg_catalog.*) second_) ELSE rankstats_sql._small_product(other_share_, second_) END)) OPERATOR(pg_catalog.>) '1e-300'::float) THEN second_ ELSE '0.0'::float END))) OPERATOR(pg_catalog./) (share_ OPERATOR(pg_catalog.+) other_share_)) OPERATOR(pg_catalog.+) '0.0'::float);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._rescaled_mean(double precision, double precision, double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._run_numbers("starts_" integer[], "size_" integer)
RETURNS double precision[]
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  items_ float[];
  i_ integer;
BEGIN
  items_ := '{}'::float[];
  FOR i_ IN 0 .. (pg_catalog.cardinality(starts_) - 1) LOOP
    items_ := pg_catalog.array_append(items_, i_::float);
  END LOOP;
  RETURN rankstats_sql._running_maximum(rankstats_sql._sums_by_group(starts_, items_, size_));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._run_numbers(integer[], integer) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._run_starts("ordered_" double precision[])
RETURNS integer[]
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  items_ integer[];
  i_ integer;
BEGIN
  items_ := '{}'::integer[];
  FOR i_ IN 0 .. (pg_catalog.cardinality(ordered_) - 1) LOOP
    IF ((i_ = 0) OR ((ordered_)[i_ + 1] <> (ordered_)[(i_ - 1) + 1])) THEN
      items_ := pg_catalog.array_append(items_, i_);
    END IF;
  END LOOP;
  RETURN items_;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._run_starts(double precision[]) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._running_maximum("column_" double precision[])
RETURNS double precision[]
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  highest_ float;
  maxima_ float[];
  item_ float;
BEGIN
  highest_ := '-Infinity'::float;
  maxima_ := '{}'::float[];
  FOREACH item_ IN ARRAY column_ LOOP
    highest_ := (CASE WHEN (item_ > highest_) THEN item_ ELSE highest_ END);
    maxima_ := pg_catalog.array_append(maxima_, highest_);
  END LOOP;
  RETURN maxima_;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._running_maximum(double precision[]) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._running_sum("column_" double precision[])
RETURNS double precision[]
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  total_ float;
  sums_ float[];
  item_ float;
BEGIN
  total_ := '0.0'::float;
  sums_ := '{}'::float[];
  FOREACH item_ IN ARRAY column_ LOOP
    total_ := (total_ + item_);
    sums_ := pg_catalog.array_append(sums_, total_);
  END LOOP;
  RETURN sums_;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._running_sum(double precision[]) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._scaled_erfc("x_" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  x__2 float;
BEGIN
  x__2 := ((x_ OPERATOR(pg_catalog.-) '4.0'::float) OPERATOR(pg_catalog./) (x_ OPERATOR(pg_catalog.+) '4.0'::float));
  RETURN ((((((((((((((((((((((((((((((((((((((((((((('1.6403183696752708e-09'::float OPERATOR(pg_catalog.*) x__2) OPERATOR(pg_catalog.+) '-6.984021100158542e-09'::float) OPERATOR(pg_catalog.*) x__2) OPERATOR(pg_catalog.+) '-1.673812797437216e-08'::float) OPERATOR(pg_catalog.*) x__2) OPERATOR(pg_catalog.+) '9.290772873032215e-08'::float) OPERATOR(pg_catalog.*) x__2) OPERATOR(pg_catalog.+) '7.202517584836005e-08'::float) OPERATOR(pg_catalog.*) x__2) OPERATOR(pg_catalog.+) '-8.019174684327191e-07'::float) OPERATOR(pg_catalog.*) x__2) OPERATOR(pg_catalog.+) '2.968409172531307e-07'::float) OPERATOR(pg_catalog.*) x__2) OPERATOR(pg_catalog.+) '5.6894090899650724e-06'::float) OPERATOR(pg_catalog.*) x__2) OPERATOR(pg_catalog.+) '-1.1224122281497544e-05'::float) OPERATOR(pg_catalog.*) x__2) OPERATOR(pg_catalog.+) '-2.4387691264306046e-05'::float) OPERATOR(pg_catalog.*) x__2) OPERATOR(pg_catalog.+) '0.00015062257137043143'::float) OPERATOR(pg_catalog.*) x__2) OPERATOR(pg_catalog.+) '-0.0001992610018544279'::float) OPERATOR(pg_catalog.*) x__2) OPERATOR(pg_catalog.+) '-0.0007577735257382458'::float) OPERATOR(pg_catalog.*) x__2) OPERATOR(pg_catalog.+) '0.005031971017234254'::float) OPERATOR(pg_catalog.*) x__2) OPERATOR(pg_catalog.+) '-0.016197734020451597'::float) OPERATOR(pg_catalog.*) x__2) OPERATOR(pg_catalog.+) '0.03716751538360477'::float) OPERATOR(pg_catalog.*) x__2) OPERATOR(pg_catalog.+) '-0.06633036581541651'::float) OPERATOR(pg_catalog.*) x__2) OPERATOR(pg_catalog.+) '0.0937328350110569'::float) OPERATOR(pg_catalog.*) x__2) OPERATOR(pg_catalog.+) '-0.10103906603618064'::float) OPERATOR(pg_catalog.*) x__2) OPERATOR(pg_catalog.+) '0.06809705425420673'::float) OPERATOR(pg_catalog.*) x__2) OPERATOR(pg_catalog.+) '0.015379652102618402'::float) OPERATOR(pg_catalog.*) x__2) OPERATOR(pg_catalog.+) '-0.139621116840557'::float) OPERATOR(pg_catalog.*) x__2) OPERATOR(pg_catalog.+) '1.2329951186255526'::float) OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) ('2.0'::float OPERATOR(pg_catalog.*) x_)));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._scaled_erfc(double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._scores_of("ranks_" double precision[], "n_" double precision, "mean_" double precision, "sd_" double precision, "method_" text)
RETURNS double precision[]
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  items_ float[];
  item_ float;
BEGIN
  items_ := '{}'::float[];
  FOREACH item_ IN ARRAY ranks_ LOOP
    items_ := pg_catalog.array_append(items_, rankstats_sql._familiar_score(item_, n_, mean_, sd_, method_));
  END LOOP;
  RETURN items_;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._scores_of(double precision[], double precision, double precision, double precision, text) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._settle_successes("caller" text, "name_" text, "successes_" double precision, "trials_name_" text, "trials_" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  ignored pg_catalog.text;
BEGIN
  ignored := rankstats_sql._check_range(caller, trials_name_, trials_, '0.0'::float, '9007199254740992.0'::float);
  IF ((((trials_ OPERATOR(pg_catalog.<) successes_) AND (successes_ OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)) AND (successes_ OPERATOR(pg_catalog.<) (trials_ OPERATOR(pg_catalog.+) '1.0'::float))) AND rankstats_sql._is_rounding(successes_, trials_, '1e-12'::float)) THEN
    RETURN trials_;
  END IF;
  ignored := rankstats_sql._reject(caller, name_, successes_, (((('between 0 and '::pg_catalog.text OPERATOR(pg_catalog.||) trials_name_) OPERATOR(pg_catalog.||) ' ('::pg_catalog.text) OPERATOR(pg_catalog.||) rankstats_sql._format_number(trials_)) OPERATOR(pg_catalog.||) ')'::pg_catalog.text), (CASE WHEN ((trials_ OPERATOR(pg_catalog.<) successes_) AND (successes_ OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)) THEN 'For ups and downs, pass (ups, ups + downs).'::pg_catalog.text ELSE ''::pg_catalog.text END));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._settle_successes(text, text, double precision, text, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._sharpness("heights_" double precision[], "place_" integer)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
BEGIN
  RETURN (CASE WHEN ((place_ OPERATOR(pg_catalog.=) 0) OR (place_ OPERATOR(pg_catalog.=) (pg_catalog.cardinality(heights_) OPERATOR(pg_catalog.-) 1))) THEN '0.0'::float ELSE ((('2.0'::float OPERATOR(pg_catalog.*) (heights_)[place_ OPERATOR(pg_catalog.+) 1]) OPERATOR(pg_catalog.-) (heights_)[(place_ OPERATOR(pg_catalog.-) 1) OPERATOR(pg_catalog.+) 1]) OPERATOR(pg_catalog.-) (heights_)[(place_ OPERATOR(pg_catalog.+) 1) OPERATOR(pg_catalog.+) 1]) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._sharpness(double precision[], integer) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._shifted_stirling_error("x_" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  top_ float;
  u_ float;
  divisor_ float;
BEGIN
  top_ := (x_ OPERATOR(pg_catalog.+) '20.0'::float);
  u_ := (x_ OPERATOR(pg_catalog.*) (x_ OPERATOR(pg_catalog.+) '21.0'::float));
  divisor_ := (top_ OPERATOR(pg_catalog.*) top_);
  RETURN ((('0.08333333333333333'::float OPERATOR(pg_catalog./) (top_ OPERATOR(pg_catalog.+) ('0.03333333333333333'::float OPERATOR(pg_catalog./) (top_ OPERATOR(pg_catalog.+) ('0.2523809523809524'::float OPERATOR(pg_catalog./) (top_ OPERATOR(pg_catalog.+) ('0.5256064690026954'::float OPERATOR(pg_catalog./) top_))))))) OPERATOR(pg_catalog.+) ((x_ OPERATOR(pg_catalog.+) '0.5'::float) OPERATOR(pg_catalog.*) pg_catalog.ln((top_ OPERATOR(pg_catalog./) x_)))) OPERATOR(pg_catalog.-) ('20.0'::float OPERATOR(pg_catalog.+) pg_catalog.ln((((u_ OPERATOR(pg_catalog.+) '20.0'::float) OPERATOR(pg_catalog./) divisor_) OPERATOR(pg_catalog.*) (((u_ OPERATOR(pg_catalog.+) '38.0'::float) OPERATOR(pg_catalog./) divisor_) OPERATOR(pg_catalog.*) (((u_ OPERATOR(pg_catalog.+) '54.0'::float) OPERATOR(pg_catalog./) divisor_) OPERATOR(pg_catalog.*) (((u_ OPERATOR(pg_catalog.+) '68.0'::float) OPERATOR(pg_catalog./) divisor_) OPERATOR(pg_catalog.*) (((u_ OPERATOR(pg_catalog.+) '80.0'::float) OPERATOR(pg_catalog./) divisor_) OPERATOR(pg_catalog.*) (((u_ OPERATOR(pg_catalog.+) '90.0'::float) OPERATOR(pg_catalog./) divisor_) OPERATOR(pg_catalog.*) (((u_ OPERATOR(pg_catalog.+) '98.0'::float) OPERATOR(pg_catalog./) divisor_) OPERATOR(pg_catalog.*) (((u_ OPERATOR(pg_catalog.+) '104.0'::float) OPERATOR(pg_catalog./) divisor_) OPERATOR(pg_catalog.*) (((u_ OPERATOR(pg_catalog.+) '108.0'::float) OPERATOR(pg_catalog./) divisor_) OPERATOR(pg_catalog.*) ((u_ OPERATOR(pg_catalog.+) '110.0'::float) OPERATOR(pg_catalog./) divisor_)))))))))))));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._shifted_stirling_error(double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._slopes_at("met_first_" integer[], "met_second_" integer[], "met_homes_" integer, "met_games_" double precision[], "met_wins_" double precision[], "met_losses_" double precision[], "unknowns_" double precision[])
RETURNS record
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  size_ integer;
  items_ float[];
  i_ integer;
  items__2 float[];
  item_ float;
  items__3 float[];
  item__2 float;
  items__4 float[];
  i__2 integer;
  items__5 float[];
  i__3 integer;
BEGIN
  size_ := pg_catalog.cardinality(met_first_);
  items_ := '{}'::float[];
  FOR i_ IN 0 .. (size_ - 1) LOOP
    items_ := pg_catalog.array_append(items_, pg_catalog.float8larger('-100.0'::float, pg_catalog.float8smaller('100.0'::float, (((unknowns_)[(met_first_)[i_ + 1] + 1] - (unknowns_)[(met_second_)[i_ + 1] + 1]) + (CASE WHEN (i_ < met_homes_) THEN (unknowns_)[(pg_catalog.cardinality(unknowns_) - 1) + 1] ELSE '0.0'::float END)))));
  END LOOP;
  items__2 := '{}'::float[];
  FOREACH item_ IN ARRAY items_ LOOP
    items__2 := pg_catalog.array_append(items__2, (CASE WHEN (item_ > '0.0'::float) THEN ('1.0'::float / ('1.0'::float + (CASE WHEN ((- item_) > '-745.13'::float) THEN pg_catalog.exp((- item_)) ELSE '0.0'::float END))) ELSE ((CASE WHEN (item_ > '-745.13'::float) THEN pg_catalog.exp(item_) ELSE '0.0'::float END) / ('1.0'::float + (CASE WHEN (item_ > '-745.13'::float) THEN pg_catalog.exp(item_) ELSE '0.0'::float END))) END));
  END LOOP;
  items__3 := '{}'::float[];
  FOREACH item__2 IN ARRAY items_ LOOP
    items__3 := pg_catalog.array_append(items__3, (CASE WHEN ((- item__2) > '0.0'::float) THEN ('1.0'::float / ('1.0'::float + (CASE WHEN ((- (- item__2)) > '-745.13'::float) THEN pg_catalog.exp((- (- item__2))) ELSE '0.0'::float END))) ELSE ((CASE WHEN ((- item__2) > '-745.13'::float) THEN pg_catalog.exp((- item__2)) ELSE '0.0'::float END) / ('1.0'::float + (CASE WHEN ((- item__2) > '-745.13'::float) THEN pg_catalog.exp((- item__2)) ELSE '0.0'::float END))) END));
  END LOOP;
  items__4 := '{}'::float[];
  FOR i__2 IN 0 .. (size_ - 1) LOOP
    items__4 := pg_catalog.array_append(items__4, (((met_wins_)[i__2 + 1] * (items__3)[i__2 + 1]) - ((met_losses_)[i__2 + 1] * (items__2)[i__2 + 1])));
  END LOOP;
  items__5 := '{}'::float[];
  FOR i__3 IN 0 .. (size_ - 1) LOOP
    items__5 := pg_catalog.array_append(items__5, (((met_games_)[i__3 + 1] * (items__2)[i__3 + 1]) * (items__3)[i__3 + 1]));
  END LOOP;
  RETURN ROW(items__4, items__5);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._slopes_at(integer[], integer[], integer, double precision[], double precision[], double precision[], double precision[]) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._small_product("a_" double precision, "b_" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
BEGIN
  RETURN (CASE WHEN (((a_ OPERATOR(pg_catalog.=) '0.0'::float) OR (b_ OPERATOR(pg_catalog.=) '0.0'::float)) OR ((pg_catalog.ln(pg_catalog.abs(a_)) OPERATOR(pg_catalog.+) pg_catalog.ln(pg_catalog.abs(b_))) OPERATOR(pg_catalog.<) '-745.13'::float)) THEN '0.0'::float ELSE (a_ OPERATOR(pg_catalog.*) b_) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._small_product(double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._solve_hessian("met_first_" integer[], "met_second_" integer[], "met_homes_" integer, "met_games_" double precision[], "met_wins_" double precision[], "met_losses_" double precision[], "information_" double precision[], "priors_" double precision[], "targets_" double precision[], "tolerance_" double precision)
RETURNS double precision[]
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  size_ integer;
  firsts_ float[];
  seconds_ float[];
  total_ float;
  i_ integer;
  items_ float[];
  i__2 integer;
  items__2 float[];
  i__3 integer;
  size__2 integer;
  x_ float[];
  direction_ float[];
  items__3 float[];
  item_ float;
  residuals_ float[];
  total__2 float;
  i__4 integer;
  member_ float;
  goal_ float;
  last_error_ float;
  i__5 integer;
  total__3 float;
  i__6 integer;
  member__2 float;
  conjugate_gradients_ float[];
  carried_ float;
  items__4 float[];
  i__7 integer;
  x__2 float;
  items__5 float[];
  i__8 integer;
  firsts__2 float[];
  seconds__2 float[];
  total__4 float;
  i__9 integer;
  items__6 float[];
  i__10 integer;
  items__7 float[];
  i__11 integer;
  total__5 float;
  i__12 integer;
  stride_ float;
  items__8 float[];
  i__13 integer;
  items__9 float[];
  i__14 integer;
  x__3 float;
BEGIN
  size_ := pg_catalog.cardinality(priors_);
  firsts_ := rankstats_sql._sums_by_group(met_first_, information_, size_);
  seconds_ := rankstats_sql._sums_by_group(met_second_, information_, size_);
  total_ := '0.0'::float;
  FOR i_ IN 0 .. (met_homes_ - 1) LOOP
    total_ := total_ + (information_)[i_ + 1];
  END LOOP;
  items_ := '{}'::float[];
  FOR i__2 IN 0 .. (size_ - 1) LOOP
    items_ := pg_catalog.array_append(items_, (CASE WHEN (i__2 < (size_ - 1)) THEN ((firsts_)[i__2 + 1] + ('1.0'::float * (seconds_)[i__2 + 1])) ELSE total_ END));
  END LOOP;
  items__2 := '{}'::float[];
  FOR i__3 IN 0 .. (size_ - 1) LOOP
    items__2 := pg_catalog.array_append(items__2, ((items_)[i__3 + 1] + (priors_)[i__3 + 1]));
  END LOOP;
  size__2 := pg_catalog.cardinality(targets_);
  x_ := pg_catalog.array_fill('0.0'::float, ARRAY[size__2]);
  direction_ := pg_catalog.array_fill('0.0'::float, ARRAY[size__2]);
  items__3 := '{}'::float[];
  FOREACH item_ IN ARRAY targets_ LOOP
    items__3 := pg_catalog.array_append(items__3, (CASE WHEN (pg_catalog.abs(item_) > '1e-60'::float) THEN item_ ELSE '0.0'::float END));
  END LOOP;
  residuals_ := items__3;
  total__2 := '0.0'::float;
  FOR i__4 IN 0 .. (pg_catalog.cardinality(residuals_) - 1) LOOP
    member_ := (residuals_)[i__4 + 1];
    total__2 := total__2 + ((member_ * member_) / (items__2)[i__4 + 1]);
  END LOOP;
  goal_ := ((tolerance_ * tolerance_) * total__2);
  last_error_ := '1.0'::float;
  <<loop6>> BEGIN
  FOR i__5 IN 0 .. (100000 - 1) LOOP
    total__3 := '0.0'::float;
    FOR i__6 IN 0 .. (pg_catalog.cardinality(residuals_) - 1) LOOP
      member__2 := (residuals_)[i__6 + 1];
      total__3 := total__3 + ((member__2 * member__2) / (items__2)[i__6 + 1]);
    END LOOP;
    IF (total__3 <= goal_) THEN
      conjugate_gradients_ := x_;
      EXIT loop6;
    END IF;
    carried_ := (total__3 / last_error_);
    items__4 := '{}'::float[];
    FOR i__7 IN 0 .. (size__2 - 1) LOOP
      x__2 := (((residuals_)[i__7 + 1] / (items__2)[i__7 + 1]) + (carried_ * (direction_)[i__7 + 1]));
      items__4 := pg_catalog.array_append(items__4, (CASE WHEN (pg_catalog.abs(x__2) > '1e-60'::float) THEN x__2 ELSE '0.0'::float END));
    END LOOP;
    direction_ := items__4;
    items__5 := '{}'::float[];
    FOR i__8 IN 0 .. (pg_catalog.cardinality(information_) - 1) LOOP
      items__5 := pg_catalog.array_append(items__5, ((information_)[i__8 + 1] * (((direction_)[(met_first_)[i__8 + 1] + 1] - (direction_)[(met_second_)[i__8 + 1] + 1]) + (CASE WHEN (i__8 < met_homes_) THEN (direction_)[(pg_catalog.cardinality(direction_) - 1) + 1] ELSE '0.0'::float END))));
    END LOOP;
    firsts__2 := rankstats_sql._sums_by_group(met_first_, items__5, size_);
    seconds__2 := rankstats_sql._sums_by_group(met_second_, items__5, size_);
    total__4 := '0.0'::float;
    FOR i__9 IN 0 .. (met_homes_ - 1) LOOP
      total__4 := total__4 + (items__5)[i__9 + 1];
    END LOOP;
    items__6 := '{}'::float[];
    FOR i__10 IN 0 .. (size_ - 1) LOOP
      items__6 := pg_catalog.array_append(items__6, (CASE WHEN (i__10 < (size_ - 1)) THEN ((firsts__2)[i__10 + 1] + ('-1.0'::float * (seconds__2)[i__10 + 1])) ELSE total__4 END));
    END LOOP;
    items__7 := '{}'::float[];
    FOR i__11 IN 0 .. (size_ - 1) LOOP
      items__7 := pg_catalog.array_append(items__7, ((items__6)[i__11 + 1] + ((priors_)[i__11 + 1] * (direction_)[i__11 + 1])));
    END LOOP;
    total__5 := '0.0'::float;
    FOR i__12 IN 0 .. (pg_catalog.cardinality(direction_) - 1) LOOP
      total__5 := total__5 + ((direction_)[i__12 + 1] * (items__7)[i__12 + 1]);
    END LOOP;
    IF (total__5 <= '0.0'::float) THEN
      conjugate_gradients_ := x_;
      EXIT loop6;
    END IF;
    stride_ := (total__3 / total__5);
    items__8 := '{}'::float[];
    FOR i__13 IN 0 .. (size__2 - 1) LOOP
      items__8 := pg_catalog.array_append(items__8, ((x_)[i__13 + 1] + (stride_ * (direction_)[i__13 + 1])));
    END LOOP;
    x_ := items__8;
    items__9 := '{}'::float[];
    FOR i__14 IN 0 .. (size__2 - 1) LOOP
      x__3 := ((residuals_)[i__14 + 1] - (stride_ * (items__7)[i__14 + 1]));
      items__9 := pg_catalog.array_append(items__9, (CASE WHEN (pg_catalog.abs(x__3) > '1e-60'::float) THEN x__3 ELSE '0.0'::float END));
    END LOOP;
    residuals_ := items__9;
    last_error_ := total__3;
  END LOOP;
    RAISE 'rankstats: %', 'conjugate gradients did not converge'::pg_catalog.text USING ERRCODE = 'XX000';
  END;
  RETURN conjugate_gradients_;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._solve_hessian(integer[], integer[], integer, double precision[], double precision[], double precision[], double precision[], double precision[], double precision[], double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._squared_z("confidence_" double precision, "sides_" integer)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  tail_ float;
  r_ float;
  chosen_ float;
  depth_ float;
  r__2 float;
BEGIN
  IF ((confidence_ OPERATOR(pg_catalog.=) '0.95'::float) AND (sides_ OPERATOR(pg_catalog.=) 2)) THEN
    RETURN ('1.9599639845400536'::float OPERATOR(pg_catalog.*) '1.9599639845400536'::float);
  END IF;
  tail_ := (('1.0'::float OPERATOR(pg_catalog.-) confidence_) OPERATOR(pg_catalog./) sides_::float);
  IF (('0.5'::float OPERATOR(pg_catalog.-) tail_) OPERATOR(pg_catalog.<=) '0.425'::float) THEN
    r_ := ('0.180625'::float OPERATOR(pg_catalog.-) (('0.5'::float OPERATOR(pg_catalog.-) tail_) OPERATOR(pg_catalog.*) ('0.5'::float OPERATOR(pg_catalog.-) tail_)));
    chosen_ := (((((((((((((((('2509.0809287301227'::float OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '33430.57558358813'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '67265.7709270087'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '45921.95393154987'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '13731.69376550946'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '1971.5909503065513'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '133.14166789178438'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '3.3871328727963665'::float) OPERATOR(pg_catalog.*) ('0.5'::float OPERATOR(pg_catalog.-) tail_)) OPERATOR(pg_catalog./) (((((((((((((('5226.495278852854'::float OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '28729.085735721943'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '39307.89580009271'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '21213.794301586597'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '5394.196021424751'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '687.1870074920579'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '42.31333070160091'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '1.0'::float));
    RETURN (chosen_ OPERATOR(pg_catalog.*) chosen_);
  END IF;
  depth_ := pg_catalog.sqrt((OPERATOR(pg_catalog.-) pg_catalog.ln(tail_)));
  r__2 := (depth_ OPERATOR(pg_catalog.-) '1.6'::float);
  chosen_ := (CASE WHEN (depth_ OPERATOR(pg_catalog.<=) '5.0'::float) THEN ((((((((((((((('0.0007745450142783414'::float OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.022723844989269184'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.2417807251774506'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.2704582524523684'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '3.6478483247632045'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '5.769497221460691'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '4.630337846156546'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.4234371107496835'::float) OPERATOR(pg_catalog./) (((((((((((((('1.0507500716444169e-09'::float OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.0005475938084995345'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.015198666563616457'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.14810397642748008'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.6897673349851'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.6763848301838038'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '2.053191626637759'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.0'::float)) ELSE rankstats_sql._far_tail_size((depth_ OPERATOR(pg_catalog.-) '5.0'::float)) END);
  RETURN (chosen_ OPERATOR(pg_catalog.*) chosen_);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._squared_z(double precision, integer) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._squares_at("averages_" double precision[], "n_" double precision[], "weights_" double precision[], "s_" double precision, "mean_" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  total_ float;
  i_ integer;
BEGIN
  total_ := '0.0'::float;
  FOR i_ IN 0 .. (pg_catalog.cardinality(n_) - 1) LOOP
    total_ := total_ + (((((weights_)[i_ + 1] * (n_)[i_ + 1]) / ((n_)[i_ + 1] + s_)) * ((averages_)[i_ + 1] - mean_)) * ((averages_)[i_ + 1] - mean_));
  END LOOP;
  RETURN total_;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._squares_at(double precision[], double precision[], double precision[], double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._stairs_of_normal("steps_" integer, "reach_" double precision)
RETURNS record
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  items_ float[];
  i_ integer;
  chosen_ float;
  chosen__2 float;
  v_ float;
  b_ float;
  items__2 float[];
  i__2 integer;
  v__2 float;
BEGIN
  items_ := '{}'::float[];
  FOR i_ IN 0 .. ((steps_ + 1) - 1) LOOP
    IF (i_ = 0) THEN
      chosen_ := '0.0'::float;
    ELSE
      IF (i_ = steps_) THEN
        chosen__2 := '1.0'::float;
      ELSE
        v_ := ((('2.0'::float * i_::float) / steps_::float) - '1.0'::float);
        b_ := rankstats_sql._erfc(('-0.7071067811865476'::float * ((reach_ * v_) * ('0.6'::float + (('0.4'::float * v_) * v_)))));
        chosen__2 := (CASE WHEN (pg_catalog.abs(b_) > '1e-150'::float) THEN ('0.5'::float * b_) ELSE rankstats_sql._small_product('0.5'::float, b_) END);
      END IF;
      chosen_ := chosen__2;
    END IF;
    items_ := pg_catalog.array_append(items_, chosen_);
  END LOOP;
  items__2 := '{}'::float[];
  FOR i__2 IN 0 .. (steps_ - 1) LOOP
    v__2 := ((('2.0'::float * (i__2::float + '0.5'::float)) / steps_::float) - '1.0'::float);
    items__2 := pg_catalog.array_append(items__2, ((reach_ * v__2) * ('0.6'::float + (('0.4'::float * v__2) * v__2))));
  END LOOP;
  RETURN ROW(items__2, items_);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._stairs_of_normal(integer, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._standings("intervals_estimate_" double precision[], "intervals_lower_" double precision[], "intervals_upper_" double precision[], "knots_" double precision[], "z_" double precision, "lowest_first_" boolean)
RETURNS record
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  size_ integer;
  items_ float[];
  i_ integer;
  place_ float[];
  place_range_ record;
  member_ float[];
  member__2 float[];
  items__2 float[];
  i__2 integer;
  items__3 float[];
  i__3 integer;
BEGIN
  size_ := pg_catalog.cardinality(intervals_estimate_);
  items_ := '{}'::float[];
  FOR i_ IN 0 .. (size_ - 1) LOOP
    items_ := pg_catalog.array_append(items_, ((intervals_upper_)[i_ + 1] - (intervals_lower_)[i_ + 1]));
  END LOOP;
  place_ := rankstats_sql._places_of(intervals_estimate_, items_, lowest_first_);
  place_range_ := rankstats_sql._place_range(knots_, z_);
  member_ := place_range_.f1;
  member__2 := place_range_.f2;
  items__2 := '{}'::float[];
  FOR i__2 IN 0 .. (size_ - 1) LOOP
    items__2 := pg_catalog.array_append(items__2, pg_catalog.float8smaller((place_)[i__2 + 1], (CASE WHEN lowest_first_ THEN ((size_::float + '1.0'::float) - (member__2)[i__2 + 1]) ELSE (member_)[i__2 + 1] END)));
  END LOOP;
  items__3 := '{}'::float[];
  FOR i__3 IN 0 .. (size_ - 1) LOOP
    items__3 := pg_catalog.array_append(items__3, pg_catalog.float8larger((place_)[i__3 + 1], (CASE WHEN lowest_first_ THEN ((size_::float + '1.0'::float) - (member_)[i__3 + 1]) ELSE (member__2)[i__3 + 1] END)));
  END LOOP;
  RETURN ROW(place_, items__2, items__3, intervals_estimate_, intervals_lower_, intervals_upper_);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._standings(double precision[], double precision[], double precision[], double precision[], double precision, boolean) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._student_quantile("freedom_" double precision, "confidence_" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  x_ float;
BEGIN
  x_ := (OPERATOR(pg_catalog.-) rankstats_sql._log_odds_quantile(('0.5'::float OPERATOR(pg_catalog.*) freedom_), '0.5'::float, ('1.0'::float OPERATOR(pg_catalog.-) confidence_)));
  RETURN pg_catalog.sqrt((freedom_ OPERATOR(pg_catalog.*) (CASE WHEN (x_ OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(x_) ELSE '0.0'::float END)));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._student_quantile(double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._sum_of_rows("upper_" double precision[], "multiples_" double precision[], "first_column_" integer)
RETURNS double precision[]
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  size_ integer;
  items_ integer[];
  i_ integer;
  total_ float[];
  i__2 integer;
  row_ integer;
  member_ float;
  member__2 integer;
  first_ integer;
  row__2 integer;
  member__3 float;
  member__4 integer;
  row__3 integer;
  member__5 float;
  member__6 integer;
  row__4 integer;
  member__7 float;
  member__8 integer;
  first__2 integer;
  row__5 integer;
  member__9 float;
  member__10 integer;
  row__6 integer;
  member__11 float;
  member__12 integer;
  row__7 integer;
  member__13 float;
  member__14 integer;
  row__8 integer;
  member__15 float;
  member__16 integer;
  i__3 integer;
BEGIN
  size_ := pg_catalog.cardinality(multiples_);
  items_ := '{}'::integer[];
  FOR i_ IN 0 .. (size_ - 1) LOOP
    IF ((multiples_)[i_ + 1] <> '0.0'::float) THEN
      items_ := pg_catalog.array_append(items_, i_);
    END IF;
  END LOOP;
  total_ := pg_catalog.array_fill('0.0'::float, ARRAY[size_]);
  FOR i__2 IN 0 .. (pg_catalog.floor(((pg_catalog.cardinality(items_) + 8) - 1)::float / 8::float)::integer - 1) LOOP
    row_ := (items_)[pg_catalog.int4smaller((pg_catalog.cardinality(items_) - 1), (i__2 * 8)) + 1];
    member_ := (CASE WHEN ((i__2 * 8) < pg_catalog.cardinality(items_)) THEN (multiples_)[row_ + 1] ELSE '0.0'::float END);
    member__2 := (row_ * pg_catalog.cardinality(multiples_));
    first_ := ((i__2 * 8) + 1);
    row__2 := (items_)[pg_catalog.int4smaller((pg_catalog.cardinality(items_) - 1), first_) + 1];
    member__3 := (CASE WHEN (first_ < pg_catalog.cardinality(items_)) THEN (multiples_)[row__2 + 1] ELSE '0.0'::float END);
    member__4 := (row__2 * pg_catalog.cardinality(multiples_));
    row__3 := (items_)[pg_catalog.int4smaller((pg_catalog.cardinality(items_) - 1), (first_ + 1)) + 1];
    member__5 := (CASE WHEN ((first_ + 1) < pg_catalog.cardinality(items_)) THEN (multiples_)[row__3 + 1] ELSE '0.0'::float END);
    member__6 := (row__3 * pg_catalog.cardinality(multiples_));
    row__4 := (items_)[pg_catalog.int4smaller((pg_catalog.cardinality(items_) - 1), ((first_ + 1) + 1)) + 1];
    member__7 := (CASE WHEN (((first_ + 1) + 1) < pg_catalog.cardinality(items_)) THEN (multiples_)[row__4 + 1] ELSE '0.0'::float END);
    member__8 := (row__4 * pg_catalog.cardinality(multiples_));
    first__2 := (((first_ + 1) + 1) + 1);
    row__5 := (items_)[pg_catalog.int4smaller((pg_catalog.cardinality(items_) - 1), first__2) + 1];
    member__9 := (CASE WHEN (first__2 < pg_catalog.cardinality(items_)) THEN (multiples_)[row__5 + 1] ELSE '0.0'::float END);
    member__10 := (row__5 * pg_catalog.cardinality(multiples_));
    row__6 := (items_)[pg_catalog.int4smaller((pg_catalog.cardinality(items_) - 1), (first__2 + 1)) + 1];
    member__11 := (CASE WHEN ((first__2 + 1) < pg_catalog.cardinality(items_)) THEN (multiples_)[row__6 + 1] ELSE '0.0'::float END);
    member__12 := (row__6 * pg_catalog.cardinality(multiples_));
    row__7 := (items_)[pg_catalog.int4smaller((pg_catalog.cardinality(items_) - 1), ((first__2 + 1) + 1)) + 1];
    member__13 := (CASE WHEN (((first__2 + 1) + 1) < pg_catalog.cardinality(items_)) THEN (multiples_)[row__7 + 1] ELSE '0.0'::float END);
    member__14 := (row__7 * pg_catalog.cardinality(multiples_));
    row__8 := (items_)[pg_catalog.int4smaller((pg_catalog.cardinality(items_) - 1), (((first__2 + 1) + 1) + 1)) + 1];
    member__15 := (CASE WHEN ((((first__2 + 1) + 1) + 1) < pg_catalog.cardinality(items_)) THEN (multiples_)[row__8 + 1] ELSE '0.0'::float END);
    member__16 := (row__8 * pg_catalog.cardinality(multiples_));
    FOR i__3 IN pg_catalog.int4larger((items_)[(i__2 * 8) + 1], first_column_) .. (size_ - 1) LOOP
      total_[i__3 + 1] := ((total_)[i__3 + 1] + ((member_ * (upper_)[(member__2 + i__3) + 1]) + ((member__3 * (upper_)[(member__4 + i__3) + 1]) + ((member__5 * (upper_)[(member__6 + i__3) + 1]) + ((member__7 * (upper_)[(member__8 + i__3) + 1]) + ((member__9 * (upper_)[(member__10 + i__3) + 1]) + ((member__11 * (upper_)[(member__12 + i__3) + 1]) + ((member__13 * (upper_)[(member__14 + i__3) + 1]) + (member__15 * (upper_)[(member__16 + i__3) + 1])))))))));
    END LOOP;
  END LOOP;
  RETURN total_;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._sum_of_rows(double precision[], double precision[], integer) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._sum_over_others("sweep_slots_" integer[], "sweep_seats_" integer[], "sweep_cells_" integer[], "sweep_own_steps_" integer[], "terms_" double precision[])
RETURNS double precision[]
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  size_ integer;
  items_ float[];
  i_ integer;
  items__2 float[];
  item_ integer;
  sums_ float[];
  items__3 float[];
  item__2 integer;
BEGIN
  size_ := pg_catalog.floor(pg_catalog.cardinality(sweep_cells_)::float / 6::float)::integer;
  items_ := '{}'::float[];
  FOR i_ IN 0 .. (((6 + pg_catalog.cardinality(terms_)) - 1) - 1) LOOP
    items_ := pg_catalog.array_append(items_, ((terms_)[pg_catalog.int4larger(0, ((i_ + 1) - 6)) + 1] - (terms_)[pg_catalog.int4larger(0, (i_ - 6)) + 1]));
  END LOOP;
  items__2 := '{}'::float[];
  FOREACH item_ IN ARRAY sweep_slots_ LOOP
    items__2 := pg_catalog.array_append(items__2, (items_)[item_ + 1]);
  END LOOP;
  sums_ := rankstats_sql._running_sum(items__2);
  items__3 := '{}'::float[];
  FOREACH item__2 IN ARRAY sweep_seats_ LOOP
    items__3 := pg_catalog.array_append(items__3, (((size_::float * (terms_)[0 + 1]) + (sums_)[item__2 + 1]) - (terms_)[(sweep_own_steps_)[(sweep_slots_)[item__2 + 1] + 1] + 1]));
  END LOOP;
  RETURN rankstats_sql._sums_by_group(sweep_cells_, items__3, pg_catalog.cardinality(sweep_cells_));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._sum_over_others(integer[], integer[], integer[], integer[], double precision[]) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._sums_by_group("groups_" integer[], "column_" double precision[], "size_" integer)
RETURNS double precision[]
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  sums_ float[];
  i_ integer;
  member_ integer;
BEGIN
  sums_ := pg_catalog.array_fill('0.0'::float, ARRAY[size_]);
  FOR i_ IN 0 .. (pg_catalog.cardinality(groups_) - 1) LOOP
    member_ := (groups_)[i_ + 1];
    sums_[member_ + 1] := ((sums_)[member_ + 1] + (column_)[i_ + 1]);
  END LOOP;
  RETURN sums_;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._sums_by_group(integer[], double precision[], integer) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._tail_of("k_" double precision, "n_" double precision, "p_" double precision, "wants_upper_" boolean, "in_logs_" boolean)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  outer_tail_ boolean;
  outer_tail__2 float;
  count_ float;
  excess_at_ float;
  outer_tail__3 boolean;
  outer_tail__4 float;
BEGIN
  IF (NOT ((('0.0'::float OPERATOR(pg_catalog.<=) k_) AND (k_ OPERATOR(pg_catalog.<) n_)) AND (('0.0'::float OPERATOR(pg_catalog.<) p_) AND (p_ OPERATOR(pg_catalog.<) '1.0'::float)))) THEN
    outer_tail_ := ((k_ OPERATOR(pg_catalog.<) '0.0'::float) OR ((k_ OPERATOR(pg_catalog.<) n_) AND (p_ OPERATOR(pg_catalog.>) '0.0'::float)));
    outer_tail__2 := '-Infinity'::float;
  ELSE
    count_ := pg_catalog.floor(k_);
    IF ((p_ OPERATOR(pg_catalog.=) '0.5'::float) AND ((count_ OPERATOR(pg_catalog.+) '1.0'::float) OPERATOR(pg_catalog.=) (n_ OPERATOR(pg_catalog.-) count_))) THEN
      outer_tail_ := false;
      outer_tail__2 := pg_catalog.ln('0.5'::float);
    ELSE
      excess_at_ := (CASE WHEN (p_ OPERATOR(pg_catalog.<) '1e-80'::float) THEN (count_ OPERATOR(pg_catalog.+) '1.0'::float) WHEN (((count_ OPERATOR(pg_catalog.+) '1.0'::float) OPERATOR(pg_catalog.>) '300.0'::float) AND ((n_ OPERATOR(pg_catalog.-) count_) OPERATOR(pg_catalog.>) '300.0'::float)) THEN rankstats_sql._exact_excess((count_ OPERATOR(pg_catalog.+) '1.0'::float), (n_ OPERATOR(pg_catalog.-) count_), p_) WHEN (p_ OPERATOR(pg_catalog.<) '0.5'::float) THEN ((count_ OPERATOR(pg_catalog.+) '1.0'::float) OPERATOR(pg_catalog.-) (((count_ OPERATOR(pg_catalog.+) '1.0'::float) OPERATOR(pg_catalog.+) (n_ OPERATOR(pg_catalog.-) count_)) OPERATOR(pg_catalog.*) p_)) ELSE ((((count_ OPERATOR(pg_catalog.+) '1.0'::float) OPERATOR(pg_catalog.+) (n_ OPERATOR(pg_catalog.-) count_)) OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.-) p_)) OPERATOR(pg_catalog.-) (n_ OPERATOR(pg_catalog.-) count_)) END);
      IF (excess_at_ OPERATOR(pg_catalog.>) (p_ OPERATOR(pg_catalog.-) ('1.0'::float OPERATOR(pg_catalog.-) p_))) THEN
        outer_tail__3 := true;
        outer_tail__4 := rankstats_sql._log_tail((count_ OPERATOR(pg_catalog.+) '1.0'::float), (n_ OPERATOR(pg_catalog.-) count_), p_, ('1.0'::float OPERATOR(pg_catalog.-) p_), excess_at_);
      ELSE
        outer_tail__3 := false;
        outer_tail__4 := rankstats_sql._log_tail((n_ OPERATOR(pg_catalog.-) count_), (count_ OPERATOR(pg_catalog.+) '1.0'::float), ('1.0'::float OPERATOR(pg_catalog.-) p_), p_, (OPERATOR(pg_catalog.-) excess_at_));
      END IF;
      outer_tail_ := (NOT outer_tail__3);
      outer_tail__2 := outer_tail__4;
    END IF;
  END IF;
  RETURN (CASE WHEN (CASE WHEN wants_upper_ THEN (NOT outer_tail_) ELSE outer_tail_ END) THEN (CASE WHEN in_logs_ THEN outer_tail__2 WHEN (outer_tail__2 OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(outer_tail__2) ELSE '0.0'::float END) WHEN in_logs_ THEN rankstats_sql._log_complement(outer_tail__2) WHEN (outer_tail__2 OPERATOR(pg_catalog.<) '-0.1'::float) THEN ('1.0'::float OPERATOR(pg_catalog.-) (CASE WHEN (outer_tail__2 OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(outer_tail__2) ELSE '0.0'::float END)) ELSE ('0.0'::float OPERATOR(pg_catalog.-) rankstats_sql._expm1(outer_tail__2)) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._tail_of(double precision, double precision, double precision, boolean, boolean) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._total_log_kernel("sample_family_" integer, "sample_values_" double precision[], "sample_sizes_" double precision[], "population_strength_" double precision, "population_mean_" double precision, "population_complement_" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  total_ float;
  i_ integer;
  value_ float;
  size_ float;
  log_kernel_of_ float;
  kept_ float;
  raised_ float;
  whole_ float;
  excess_ float;
  x_ float;
  x__2 float;
  hits_ float;
  kept__2 float;
  raised__2 float;
  whole__2 float;
  excess__2 float;
  x__3 float;
  x__4 float;
BEGIN
  total_ := '0.0'::float;
  FOR i_ IN 0 .. (pg_catalog.cardinality(sample_sizes_) - 1) LOOP
    value_ := (sample_values_)[i_ + 1];
    size_ := (sample_sizes_)[i_ + 1];
    IF (sample_family_ = 2) THEN
      log_kernel_of_ := ((((('-0.5'::float * population_strength_) / (population_strength_ + size_)) * size_) * (value_ - population_mean_)) * (value_ - population_mean_));
    ELSE
      kept_ := (population_strength_ / (population_strength_ + size_));
      raised_ := ((population_strength_ * population_mean_) + '2.0'::float);
      whole_ := (raised_ + value_);
      excess_ := ((value_ * kept_) - (raised_ * (size_ / (population_strength_ + size_))));
      x_ := (pg_catalog.abs(excess_) / pg_catalog.float8smaller((whole_ * kept_), raised_));
      x__2 := (pg_catalog.abs(excess_) / (pg_catalog.float8smaller((whole_ * (size_ / (population_strength_ + size_))), value_) + '1e-150'::float));
      hits_ := (((CASE WHEN (excess_ > '0.0'::float) THEN ((raised_ * (CASE WHEN (pg_catalog.abs(x_) < '1e-17'::float) THEN x_ WHEN (('-0.5'::float < x_) AND (x_ < '1.0'::float)) THEN ('2.0'::float * pg_catalog.atanh((x_ / ('2.0'::float + x_)))) ELSE pg_catalog.ln(('1.0'::float + x_)) END)) - (value_ * (CASE WHEN (pg_catalog.abs(x__2) < '1e-17'::float) THEN x__2 WHEN (('-0.5'::float < x__2) AND (x__2 < '1.0'::float)) THEN ('2.0'::float * pg_catalog.atanh((x__2 / ('2.0'::float + x__2)))) ELSE pg_catalog.ln(('1.0'::float + x__2)) END))) ELSE (- ((raised_ * (CASE WHEN (pg_catalog.abs(x_) < '1e-17'::float) THEN x_ WHEN (('-0.5'::float < x_) AND (x_ < '1.0'::float)) THEN ('2.0'::float * pg_catalog.atanh((x_ / ('2.0'::float + x_)))) ELSE pg_catalog.ln(('1.0'::float + x_)) END)) - (value_ * (CASE WHEN (pg_catalog.abs(x__2) < '1e-17'::float) THEN x__2 WHEN (('-0.5'::float < x__2) AND (x__2 < '1.0'::float)) THEN ('2.0'::float * pg_catalog.atanh((x__2 / ('2.0'::float + x__2)))) ELSE pg_catalog.ln(('1.0'::float + x__2)) END)))) END) + pg_catalog.ln((((((((population_strength_ * population_mean_) / ((population_strength_ * population_mean_) + value_)) * ((population_strength_ * population_mean_) + '1.0'::float)) / (whole_ - '1.0'::float)) / kept_) / kept_) * pg_catalog.sqrt((raised_ / whole_))))) + (('0.08333333333333333'::float / (whole_ + ('0.03333333333333333'::float / (whole_ + ('0.2523809523809524'::float / (whole_ + ('0.5256064690026954'::float / whole_))))))) - ('0.08333333333333333'::float / (raised_ + ('0.03333333333333333'::float / (raised_ + ('0.2523809523809524'::float / (raised_ + ('0.5256064690026954'::float / raised_)))))))));
      IF (sample_family_ = 1) THEN
        log_kernel_of_ := hits_;
      ELSE
        kept__2 := (population_strength_ / (population_strength_ + size_));
        raised__2 := ((population_strength_ * population_complement_) + '2.0'::float);
        whole__2 := (raised__2 + (size_ - value_));
        excess__2 := (((size_ - value_) * kept__2) - (raised__2 * (size_ / (population_strength_ + size_))));
        x__3 := (pg_catalog.abs(excess__2) / pg_catalog.float8smaller((whole__2 * kept__2), raised__2));
        x__4 := (pg_catalog.abs(excess__2) / (pg_catalog.float8smaller((whole__2 * (size_ / (population_strength_ + size_))), (size_ - value_)) + '1e-150'::float));
        log_kernel_of_ := (hits_ + (((CASE WHEN (excess__2 > '0.0'::float) THEN ((raised__2 * (CASE WHEN (pg_catalog.abs(x__3) < '1e-17'::float) THEN x__3 WHEN (('-0.5'::float < x__3) AND (x__3 < '1.0'::float)) THEN ('2.0'::float * pg_catalog.atanh((x__3 / ('2.0'::float + x__3)))) ELSE pg_catalog.ln(('1.0'::float + x__3)) END)) - ((size_ - value_) * (CASE WHEN (pg_catalog.abs(x__4) < '1e-17'::float) THEN x__4 WHEN (('-0.5'::float < x__4) AND (x__4 < '1.0'::float)) THEN ('2.0'::float * pg_catalog.atanh((x__4 / ('2.0'::float + x__4)))) ELSE pg_catalog.ln(('1.0'::float + x__4)) END))) ELSE (- ((raised__2 * (CASE WHEN (pg_catalog.abs(x__3) < '1e-17'::float) THEN x__3 WHEN (('-0.5'::float < x__3) AND (x__3 < '1.0'::float)) THEN ('2.0'::float * pg_catalog.atanh((x__3 / ('2.0'::float + x__3)))) ELSE pg_catalog.ln(('1.0'::float + x__3)) END)) - ((size_ - value_) * (CASE WHEN (pg_catalog.abs(x__4) < '1e-17'::float) THEN x__4 WHEN (('-0.5'::float < x__4) AND (x__4 < '1.0'::float)) THEN ('2.0'::float * pg_catalog.atanh((x__4 / ('2.0'::float + x__4)))) ELSE pg_catalog.ln(('1.0'::float + x__4)) END)))) END) + pg_catalog.ln((((((((population_strength_ * population_complement_) / ((population_strength_ * population_complement_) + (size_ - value_))) * ((population_strength_ * population_complement_) + '1.0'::float)) / (whole__2 - '1.0'::float)) / kept__2) / kept__2) * pg_catalog.sqrt((raised__2 / whole__2))))) + (('0.08333333333333333'::float / (whole__2 + ('0.03333333333333333'::float / (whole__2 + ('0.2523809523809524'::float / (whole__2 + ('0.5256064690026954'::float / whole__2))))))) - ('0.08333333333333333'::float / (raised__2 + ('0.03333333333333333'::float / (raised__2 + ('0.2523809523809524'::float / (raised__2 + ('0.5256064690026954'::float / raised__2))))))))));
      END IF;
    END IF;
    total_ := total_ + log_kernel_of_;
  END LOOP;
  RETURN total_;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._total_log_kernel(integer, double precision[], double precision[], double precision, double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._total_rise("counts_" double precision[], "weights_" double precision[], "shape_" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  inverse_square_ float;
  digamma_remainder_ float;
  u_ float;
  inverse_square__2 float;
  total_ float;
  i_ integer;
  member_ float;
  x_ float;
  inverse_square__3 float;
  digamma_remainder__2 float;
  u__2 float;
  inverse_square__4 float;
BEGIN
  IF (shape_ >= '10.0'::float) THEN
    inverse_square_ := ('1.0'::float / (shape_ * shape_));
    digamma_remainder_ := ((inverse_square_ * (((((((((('0.021092796092796094'::float * inverse_square_) + '-0.007575757575757576'::float) * inverse_square_) + '0.004166666666666667'::float) * inverse_square_) + '-0.003968253968253968'::float) * inverse_square_) + '0.008333333333333333'::float) * inverse_square_) + '-0.08333333333333333'::float)) - ('0.5'::float / shape_));
  ELSE
    u_ := (shape_ * (shape_ + '9.0'::float));
    inverse_square__2 := ('1.0'::float / ((shape_ + '10.0'::float) * (shape_ + '10.0'::float)));
    digamma_remainder_ := ((((inverse_square__2 * (((((((((('0.021092796092796094'::float * inverse_square__2) + '-0.007575757575757576'::float) * inverse_square__2) + '0.004166666666666667'::float) * inverse_square__2) + '-0.003968253968253968'::float) * inverse_square__2) + '0.008333333333333333'::float) * inverse_square__2) + '-0.08333333333333333'::float)) - ('0.5'::float / (shape_ + '10.0'::float))) + pg_catalog.ln(((shape_ + '10.0'::float) / shape_))) - ((('2.0'::float * shape_) + '9.0'::float) * ((((('1.0'::float / u_) + ('1.0'::float / (u_ + '8.0'::float))) + ('1.0'::float / (u_ + '14.0'::float))) + ('1.0'::float / (u_ + '18.0'::float))) + ('1.0'::float / (u_ + '20.0'::float)))));
  END IF;
  total_ := '0.0'::float;
  FOR i_ IN 0 .. (pg_catalog.cardinality(counts_) - 1) LOOP
    member_ := (counts_)[i_ + 1];
    x_ := (shape_ + member_);
    IF (x_ >= '10.0'::float) THEN
      inverse_square__3 := ('1.0'::float / (x_ * x_));
      digamma_remainder__2 := ((inverse_square__3 * (((((((((('0.021092796092796094'::float * inverse_square__3) + '-0.007575757575757576'::float) * inverse_square__3) + '0.004166666666666667'::float) * inverse_square__3) + '-0.003968253968253968'::float) * inverse_square__3) + '0.008333333333333333'::float) * inverse_square__3) + '-0.08333333333333333'::float)) - ('0.5'::float / x_));
    ELSE
      u__2 := (x_ * (x_ + '9.0'::float));
      inverse_square__4 := ('1.0'::float / ((x_ + '10.0'::float) * (x_ + '10.0'::float)));
      digamma_remainder__2 := ((((inverse_square__4 * (((((((((('0.021092796092796094'::float * inverse_square__4) + '-0.007575757575757576'::float) * inverse_square__4) + '0.004166666666666667'::float) * inverse_square__4) + '-0.003968253968253968'::float) * inverse_square__4) + '0.008333333333333333'::float) * inverse_square__4) + '-0.08333333333333333'::float)) - ('0.5'::float / (x_ + '10.0'::float))) + pg_catalog.ln(((x_ + '10.0'::float) / x_))) - ((('2.0'::float * x_) + '9.0'::float) * ((((('1.0'::float / u__2) + ('1.0'::float / (u__2 + '8.0'::float))) + ('1.0'::float / (u__2 + '14.0'::float))) + ('1.0'::float / (u__2 + '18.0'::float))) + ('1.0'::float / (u__2 + '20.0'::float)))));
    END IF;
    total_ := total_ + ((weights_)[i_ + 1] * ((CASE WHEN (pg_catalog.abs((member_ / shape_)) < '1e-17'::float) THEN (member_ / shape_) WHEN (('-0.5'::float < (member_ / shape_)) AND ((member_ / shape_) < '1.0'::float)) THEN ('2.0'::float * pg_catalog.atanh(((member_ / shape_) / ('2.0'::float + (member_ / shape_))))) ELSE pg_catalog.ln(('1.0'::float + (member_ / shape_))) END) + (digamma_remainder__2 - digamma_remainder_)));
  END LOOP;
  RETURN total_;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._total_rise(double precision[], double precision[], double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._two_sided_p_value("k_" double precision, "n_" double precision, "p_" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  mean_ float;
  level_ float;
  first_ float;
  low_ float;
  high_ float;
  probe_ float;
  stride_ float;
  i_ integer;
  least_count_ float;
  last_ float;
  low__2 float;
  high__2 float;
  probe__2 float;
  stride__2 float;
  i__2 integer;
  least_count__2 float;
BEGIN
  mean_ := (n_ OPERATOR(pg_catalog.*) p_);
  IF (k_ OPERATOR(pg_catalog.=) mean_) THEN
    RETURN '1.0'::float;
  END IF;
  level_ := (rankstats_sql._log_probability(k_, n_, p_) OPERATOR(pg_catalog.+) '1e-07'::float);
  IF (k_ OPERATOR(pg_catalog.<) mean_) THEN
    first_ := (k_ OPERATOR(pg_catalog.+) '1.0'::float);
    low_ := pg_catalog.float8larger(((OPERATOR(pg_catalog.-) pg_catalog.floor((OPERATOR(pg_catalog.-) mean_))) OPERATOR(pg_catalog.-) '1.0'::float), k_);
    high_ := n_;
    probe_ := pg_catalog.float8smaller((high_ OPERATOR(pg_catalog.-) '1.0'::float), pg_catalog.float8larger(low_, pg_catalog.floor((((('2.0'::float OPERATOR(pg_catalog.*) mean_) OPERATOR(pg_catalog.-) k_) OPERATOR(pg_catalog.-) '1.0'::float) OPERATOR(pg_catalog.+) '0.5'::float))));
    stride_ := '1.0'::float;
    <<loop1>> BEGIN
    FOR i_ IN 0 .. (200 OPERATOR(pg_catalog.-) 1) LOOP
      IF (low_ OPERATOR(pg_catalog.>=) high_) THEN
        least_count_ := low_;
        EXIT loop1;
      END IF;
      IF (NOT ((low_ OPERATOR(pg_catalog.<=) probe_) AND (probe_ OPERATOR(pg_catalog.<) high_))) THEN
        probe_ := (low_ OPERATOR(pg_catalog.+) pg_catalog.floor(('0.5'::float OPERATOR(pg_catalog.*) (high_ OPERATOR(pg_catalog.-) low_))));
      END IF;
      IF (rankstats_sql._log_probability((probe_ OPERATOR(pg_catalog.+) '1.0'::float), n_, p_) OPERATOR(pg_catalog.<=) level_) THEN
        high_ := probe_;
        probe_ := (probe_ OPERATOR(pg_catalog.-) stride_);
      ELSE
        low_ := (probe_ OPERATOR(pg_catalog.+) '1.0'::float);
        probe_ := (probe_ OPERATOR(pg_catalog.+) stride_);
      END IF;
      stride_ := (stride_ OPERATOR(pg_catalog.*) '2.0'::float);
    END LOOP;
      RAISE 'rankstats: %', 'a search along the binomial did not end'::pg_catalog.text USING ERRCODE = 'XX000';
    END;
    last_ := least_count_;
  ELSE
    low__2 := '0.0'::float;
    high__2 := pg_catalog.float8smaller((pg_catalog.floor(mean_) OPERATOR(pg_catalog.+) '1.0'::float), k_);
    probe__2 := pg_catalog.float8smaller((high__2 OPERATOR(pg_catalog.-) '1.0'::float), pg_catalog.float8larger(low__2, pg_catalog.floor(((('2.0'::float OPERATOR(pg_catalog.*) mean_) OPERATOR(pg_catalog.-) k_) OPERATOR(pg_catalog.+) '0.5'::float))));
    stride__2 := '1.0'::float;
    <<loop2>> BEGIN
    FOR i__2 IN 0 .. (200 OPERATOR(pg_catalog.-) 1) LOOP
      IF (low__2 OPERATOR(pg_catalog.>=) high__2) THEN
        least_count__2 := low__2;
        EXIT loop2;
      END IF;
      IF (NOT ((low__2 OPERATOR(pg_catalog.<=) probe__2) AND (probe__2 OPERATOR(pg_catalog.<) high__2))) THEN
        probe__2 := (low__2 OPERATOR(pg_catalog.+) pg_catalog.floor(('0.5'::float OPERATOR(pg_catalog.*) (high__2 OPERATOR(pg_catalog.-) low__2))));
      END IF;
      IF (rankstats_sql._log_probability(probe__2, n_, p_) OPERATOR(pg_catalog.>) level_) THEN
        high__2 := probe__2;
        probe__2 := (probe__2 OPERATOR(pg_catalog.-) stride__2);
      ELSE
        low__2 := (probe__2 OPERATOR(pg_catalog.+) '1.0'::float);
        probe__2 := (probe__2 OPERATOR(pg_catalog.+) stride__2);
      END IF;
      stride__2 := (stride__2 OPERATOR(pg_catalog.*) '2.0'::float);
    END LOOP;
      RAISE 'rankstats: %', 'a search along the binomial did not end'::pg_catalog.text USING ERRCODE = 'XX000';
    END;
    first_ := least_count__2;
    last_ := (k_ OPERATOR(pg_catalog.-) '1.0'::float);
  END IF;
  RETURN pg_catalog.float8smaller('1.0'::float, (rankstats_sql._tail_of((first_ OPERATOR(pg_catalog.-) '1.0'::float), n_, p_, false, false) OPERATOR(pg_catalog.+) rankstats_sql._tail_of(last_, n_, p_, true, false)));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._two_sided_p_value(double precision, double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._unsure_standings("estimates_" double precision[], "place_" double precision[])
RETURNS record
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  size_ integer;
BEGIN
  size_ := pg_catalog.cardinality(place_);
  RETURN ROW(place_, pg_catalog.array_fill('1.0'::float, ARRAY[size_]), pg_catalog.array_fill(size_::float, ARRAY[size_]), estimates_, pg_catalog.array_fill('NaN'::float, ARRAY[size_]), pg_catalog.array_fill('NaN'::float, ARRAY[size_]));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._unsure_standings(double precision[], double precision[]) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._untied_scores("n_" integer, "mean_" double precision, "sd_" double precision, "method_" text)
RETURNS double precision[]
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
BEGIN
  RETURN rankstats_sql._scores_of(rankstats_sql._familiar_places(n_), n_::float, mean_, sd_, method_);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._untied_scores(integer, double precision, double precision, text) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._variances_about_mean("diagonal_" double precision[], "above_" double precision[], "shares_" double precision[])
RETURNS double precision[]
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  size_ integer;
  upper_ float[];
  i_ integer;
  i__2 integer;
  row_ integer;
  items_ float[];
  i__3 integer;
  known_ float[];
  pivot_ float;
  i__4 integer;
  j_ integer;
  x_ float;
  i__5 integer;
  items__2 float[];
  i__6 integer;
  i__7 integer;
  x__2 float;
  mean_ float[];
  variances_ float[];
  i__8 integer;
  items__3 float[];
  i__9 integer;
  total_ float;
  i__10 integer;
BEGIN
  size_ := pg_catalog.cardinality(shares_);
  upper_ := pg_catalog.array_fill('0.0'::float, ARRAY[(size_ * size_)]);
  FOR i_ IN 0 .. (size_ - 1) LOOP
    i__2 := i_;
    row_ := (i__2 * size_);
    items_ := '{}'::float[];
    FOR i__3 IN 0 .. (size_ - 1) LOOP
      items_ := pg_catalog.array_append(items_, (upper_)[((i__3 * size_) + i__2) + 1]);
    END LOOP;
    known_ := rankstats_sql._sum_of_rows(upper_, items_, i__2);
    pivot_ := pg_catalog.sqrt(((diagonal_)[i__2 + 1] - (known_)[i__2 + 1]));
    upper_[(row_ + i__2) + 1] := pivot_;
    FOR i__4 IN (i__2 + 1) .. (size_ - 1) LOOP
      j_ := i__4;
      x_ := (((above_)[(row_ + j_) + 1] - (known_)[j_ + 1]) / pivot_);
      upper_[(row_ + j_) + 1] := (CASE WHEN (pg_catalog.abs(x_) > '1e-60'::float) THEN x_ ELSE '0.0'::float END);
    END LOOP;
  END LOOP;
  FOR i__5 IN 0 .. (size_ - 1) LOOP
    i__2 := ((size_ - 1) - i__5);
    row_ := (i__2 * size_);
    pivot_ := (upper_)[(row_ + i__2) + 1];
    items__2 := '{}'::float[];
    FOR i__6 IN 0 .. (size_ - 1) LOOP
      items__2 := pg_catalog.array_append(items__2, (CASE WHEN (i__6 > i__2) THEN (upper_)[(row_ + i__6) + 1] ELSE '0.0'::float END));
    END LOOP;
    known_ := rankstats_sql._sum_of_rows(upper_, items__2, i__2);
    upper_[(row_ + i__2) + 1] := ('1.0'::float / pivot_);
    FOR i__7 IN (i__2 + 1) .. (size_ - 1) LOOP
      j_ := i__7;
      x__2 := ((- (known_)[j_ + 1]) / pivot_);
      upper_[(row_ + j_) + 1] := (CASE WHEN (pg_catalog.abs(x__2) > '1e-60'::float) THEN x__2 ELSE '0.0'::float END);
    END LOOP;
  END LOOP;
  mean_ := rankstats_sql._sum_of_rows(upper_, shares_, 0);
  variances_ := pg_catalog.array_fill('0.0'::float, ARRAY[size_]);
  FOR i__8 IN 0 .. (size_ - 1) LOOP
    i__2 := i__8;
    items__3 := '{}'::float[];
    FOR i__9 IN 0 .. (size_ - 1) LOOP
      items__3 := pg_catalog.array_append(items__3, ((upper_)[((i__2 * size_) + i__9) + 1] - (mean_)[i__9 + 1]));
    END LOOP;
    total_ := '0.0'::float;
    FOR i__10 IN 0 .. (pg_catalog.cardinality(items__3) - 1) LOOP
      total_ := total_ + ((items__3)[i__10 + 1] * (items__3)[i__10 + 1]);
    END LOOP;
    variances_[i__2 + 1] := total_;
  END LOOP;
  RETURN variances_;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._variances_about_mean(double precision[], double precision[], double precision[]) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._variances_in_leagues("met_first_" integer[], "met_second_" integer[], "met_homes_" integer, "met_games_" double precision[], "met_wins_" double precision[], "met_losses_" double precision[], "leagues_members_" integer[], "leagues_starts_" integer[], "leagues_of_player_" integer[], "leagues_games_" double precision[], "leagues_shares_" double precision[], "information_" double precision[], "priors_" double precision[])
RETURNS double precision[]
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  players_ integer;
  totals_ float[];
  items_ float[];
  i_ integer;
  seats_ float[];
  items__2 float[];
  i__2 integer;
  items__3 float[];
  i__3 integer;
  order_ integer[];
  items__4 integer[];
  item_ float;
  counts_ float[];
  variances_ float[];
  done_ integer;
  i__4 integer;
  member_ integer;
  member__2 integer;
  total_ float;
  i__5 integer;
  member__3 integer;
  member__4 integer;
  items__5 integer[];
  i__6 integer;
  items__6 integer[];
  item__2 integer;
  items__7 float[];
  i__7 integer;
  items__8 float[];
  item__3 integer;
  items__9 float[];
  i__8 integer;
  found_ float[];
  i__9 integer;
BEGIN
  players_ := pg_catalog.cardinality(leagues_shares_);
  totals_ := rankstats_sql._by_player(met_first_, met_second_, information_, players_);
  items_ := '{}'::float[];
  FOR i_ IN 0 .. (pg_catalog.cardinality(leagues_members_) - 1) LOOP
    items_ := pg_catalog.array_append(items_, i_::float);
  END LOOP;
  seats_ := rankstats_sql._sums_by_group(leagues_members_, items_, players_);
  items__2 := '{}'::float[];
  FOR i__2 IN 0 .. (pg_catalog.cardinality(met_first_) - 1) LOOP
    items__2 := pg_catalog.array_append(items__2, pg_catalog.float8smaller((seats_)[(met_second_)[i__2 + 1] + 1], (seats_)[(met_first_)[i__2 + 1] + 1]));
  END LOOP;
  items__3 := '{}'::float[];
  FOR i__3 IN 0 .. (pg_catalog.cardinality(met_first_) - 1) LOOP
    items__3 := pg_catalog.array_append(items__3, pg_catalog.float8larger((seats_)[(met_second_)[i__3 + 1] + 1], (seats_)[(met_first_)[i__3 + 1] + 1]));
  END LOOP;
  order_ := ARRAY(SELECT place FROM (SELECT unnest(items__2) AS value, generate_series(0, cardinality(items__2) - 1) AS place) AS input ORDER BY value);
  items__4 := '{}'::integer[];
  FOREACH item_ IN ARRAY items__2 LOOP
    items__4 := pg_catalog.array_append(items__4, pg_catalog.trunc(item_)::integer);
  END LOOP;
  counts_ := rankstats_sql._sums_by_group(items__4, pg_catalog.array_fill('1.0'::float, ARRAY[pg_catalog.cardinality(items__2)]), players_);
  variances_ := pg_catalog.array_fill('0.0'::float, ARRAY[players_]);
  done_ := 0;
  FOR i__4 IN 0 .. ((pg_catalog.cardinality(leagues_starts_) - 1) - 1) LOOP
    member_ := (leagues_starts_)[i__4 + 1];
    member__2 := (leagues_starts_)[(i__4 + 1) + 1];
    total_ := '0.0'::float;
    FOR i__5 IN member_ .. (member__2 - 1) LOOP
      total_ := total_ + (counts_)[i__5 + 1];
    END LOOP;
    member__3 := (member__2 - member_);
    member__4 := pg_catalog.trunc(total_)::integer;
    items__5 := '{}'::integer[];
    FOR i__6 IN done_ .. ((done_ + member__4) - 1) LOOP
      items__5 := pg_catalog.array_append(items__5, (order_)[i__6 + 1]);
    END LOOP;
    items__6 := '{}'::integer[];
    FOREACH item__2 IN ARRAY items__5 LOOP
      items__6 := pg_catalog.array_append(items__6, pg_catalog.trunc((((((items__2)[item__2 + 1] - member_::float) * member__3::float) + (items__3)[item__2 + 1]) - member_::float))::integer);
    END LOOP;
    items__7 := '{}'::float[];
    FOR i__7 IN member_ .. (member__2 - 1) LOOP
      items__7 := pg_catalog.array_append(items__7, ((totals_)[(leagues_members_)[i__7 + 1] + 1] + (priors_)[(leagues_members_)[i__7 + 1] + 1]));
    END LOOP;
    items__8 := '{}'::float[];
    FOREACH item__3 IN ARRAY items__5 LOOP
      items__8 := pg_catalog.array_append(items__8, (- (information_)[item__3 + 1]));
    END LOOP;
    items__9 := '{}'::float[];
    FOR i__8 IN member_ .. (member__2 - 1) LOOP
      items__9 := pg_catalog.array_append(items__9, (leagues_shares_)[(leagues_members_)[i__8 + 1] + 1]);
    END LOOP;
    found_ := rankstats_sql._variances_about_mean(items__7, rankstats_sql._sums_by_group(items__6, items__8, (member__3 * member__3)), items__9);
    FOR i__9 IN 0 .. (member__3 - 1) LOOP
      variances_[(leagues_members_)[(member_ + i__9) + 1] + 1] := (found_)[i__9 + 1];
    END LOOP;
    done_ := (done_ + member__4);
  END LOOP;
  RETURN variances_;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._variances_in_leagues(integer[], integer[], integer, double precision[], double precision[], double precision[], integer[], integer[], integer[], double precision[], double precision[], double precision[], double precision[]) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._with_nulls("column_" double precision[], "rows_" integer[], "length_" integer)
RETURNS double precision[]
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  values_ float[];
  counts_ float[];
  items_ float[];
  i_ integer;
BEGIN
  IF (pg_catalog.cardinality(column_) = length_) THEN
    RETURN column_;
  END IF;
  values_ := rankstats_sql._sums_by_group(rows_, column_, length_);
  counts_ := rankstats_sql._sums_by_group(rows_, pg_catalog.array_fill('1.0'::float, ARRAY[pg_catalog.cardinality(rows_)]), length_);
  items_ := '{}'::float[];
  FOR i_ IN 0 .. (pg_catalog.cardinality(values_) - 1) LOOP
    items_ := pg_catalog.array_append(items_, (CASE WHEN ((counts_)[i_ + 1] > '0.0'::float) THEN (values_)[i_ + 1] ELSE 'NaN'::float END));
  END LOOP;
  RETURN items_;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._with_nulls(double precision[], integer[], integer) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._format_number("x" double precision)
RETURNS text
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE sql SET extra_float_digits = 1 RETURN x::text;
COMMENT ON FUNCTION rankstats_sql._format_number(double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._numbers("caller" text, "name" text, "first_name" text, "vals" double precision[], "first_dimensions" integer, "first_length" integer)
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
    ignored := rankstats_sql._check_array(
      caller, first_name, first_dimensions, first_length, '', first_length);
  ELSIF pg_catalog.int4gt(first_dimensions, 1) THEN
    vals := ARRAY(SELECT pg_catalog.unnest(vals));  -- on its own, it has no other to keep in step
  END IF;
  ignored := rankstats_sql._check_array(caller, name, coalesce(pg_catalog.array_ndims(vals), 1),
    pg_catalog.cardinality(vals), first_name, first_length);
  IF 'NaN' OPERATOR(pg_catalog.=) ANY (vals) THEN
    ignored := rankstats_sql._reject_nan_in(caller, name);
  END IF;
  RETURN pg_catalog.array_replace(vals[:], NULL, 'NaN');
END
$$;
COMMENT ON FUNCTION rankstats_sql._numbers(text, text, text, double precision[], integer, integer) IS 'Internal.';

IF server_version < 160000 THEN
CREATE OR REPLACE FUNCTION rankstats_sql._erfc("x" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE COST 1 LANGUAGE sql RETURN rankstats_sql._erfc_by_series(x);
ELSE
CREATE OR REPLACE FUNCTION rankstats_sql._erfc("x" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE COST 1 LANGUAGE sql RETURN erfc(x);
END IF;
COMMENT ON FUNCTION rankstats_sql._erfc(double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._trend_combine("ours" double precision, "theirs" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 80 LANGUAGE plpgsql AS $plpgsql$
BEGIN
  RETURN (pg_catalog.float8larger("theirs", "ours") OPERATOR(pg_catalog.+) (pg_catalog.ln(('1.0'::float OPERATOR(pg_catalog.+) pg_catalog.exp(('0.6931471805599453'::float OPERATOR(pg_catalog.*) pg_catalog.float8larger('-64.0'::float, (OPERATOR(pg_catalog.-) pg_catalog.abs(("ours" OPERATOR(pg_catalog.-) "theirs")))))))) OPERATOR(pg_catalog./) '0.6931471805599453'::float));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._trend_combine(double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._trend_step("trend" double precision, "happened_at" timestamp with time zone, "half_life" interval)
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
      ignored := rankstats_sql._reject('trend', 'happened_at'::pg_catalog.text, pg_catalog.date_part('epoch', pg_catalog.timezone('0 hours'::interval, "happened_at")), 'finite'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
    IF ("half_life" IS NULL) THEN
      chosen__2 := true;
    ELSE
      operand__2 := pg_catalog.date_part('epoch', "half_life");
      chosen__2 := (('1.0'::float OPERATOR(pg_catalog.<=) operand__2) AND (operand__2 OPERATOR(pg_catalog.<=) '1e+16'::float));
    END IF;
    IF (NOT chosen__2) THEN
      ignored := rankstats_sql._reject('trend', 'half_life'::pg_catalog.text, pg_catalog.date_part('epoch', "half_life"), 'a finite number of seconds, at least 1'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
  END IF;
  IF (((("happened_at" IS NULL) OR ("half_life" IS NULL)) OR false) OR false) THEN
    RETURN "trend";
  END IF;
  event_ := (((pg_catalog.date_part('epoch', ("happened_at" OPERATOR(pg_catalog.-) '2000-01-01 00:00+00'::timestamp with time zone)) OPERATOR(pg_catalog.+) '946684800.0'::float) OPERATOR(pg_catalog./) pg_catalog.date_part('epoch', "half_life")) OPERATOR(pg_catalog.+) (pg_catalog.ln('1.0'::float) OPERATOR(pg_catalog./) '0.6931471805599453'::float));
  RETURN (CASE WHEN ("trend" IS NULL) THEN event_ ELSE (pg_catalog.float8larger(event_, "trend") OPERATOR(pg_catalog.+) (pg_catalog.ln(('1.0'::float OPERATOR(pg_catalog.+) pg_catalog.exp(('0.6931471805599453'::float OPERATOR(pg_catalog.*) pg_catalog.float8larger('-64.0'::float, (OPERATOR(pg_catalog.-) pg_catalog.abs(("trend" OPERATOR(pg_catalog.-) event_)))))))) OPERATOR(pg_catalog./) '0.6931471805599453'::float)) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._trend_step(double precision, timestamp with time zone, interval) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._trend_step("trend" double precision, "happened_at" timestamp without time zone, "half_life" interval)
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
      ignored := rankstats_sql._reject('trend', 'happened_at'::pg_catalog.text, pg_catalog.date_part('epoch', pg_catalog.timezone('0 hours'::interval, pg_catalog.timezone('0 hours'::interval, "happened_at"))), 'finite'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
    IF ("half_life" IS NULL) THEN
      chosen__2 := true;
    ELSE
      operand__2 := pg_catalog.date_part('epoch', "half_life");
      chosen__2 := (('1.0'::float OPERATOR(pg_catalog.<=) operand__2) AND (operand__2 OPERATOR(pg_catalog.<=) '1e+16'::float));
    END IF;
    IF (NOT chosen__2) THEN
      ignored := rankstats_sql._reject('trend', 'half_life'::pg_catalog.text, pg_catalog.date_part('epoch', "half_life"), 'a finite number of seconds, at least 1'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
  END IF;
  IF (((("happened_at" IS NULL) OR ("half_life" IS NULL)) OR false) OR false) THEN
    RETURN "trend";
  END IF;
  event_ := (((pg_catalog.date_part('epoch', (pg_catalog.timezone('0 hours'::interval, "happened_at") OPERATOR(pg_catalog.-) '2000-01-01 00:00+00'::timestamp with time zone)) OPERATOR(pg_catalog.+) '946684800.0'::float) OPERATOR(pg_catalog./) pg_catalog.date_part('epoch', "half_life")) OPERATOR(pg_catalog.+) (pg_catalog.ln('1.0'::float) OPERATOR(pg_catalog./) '0.6931471805599453'::float));
  RETURN (CASE WHEN ("trend" IS NULL) THEN event_ ELSE (pg_catalog.float8larger(event_, "trend") OPERATOR(pg_catalog.+) (pg_catalog.ln(('1.0'::float OPERATOR(pg_catalog.+) pg_catalog.exp(('0.6931471805599453'::float OPERATOR(pg_catalog.*) pg_catalog.float8larger('-64.0'::float, (OPERATOR(pg_catalog.-) pg_catalog.abs(("trend" OPERATOR(pg_catalog.-) event_)))))))) OPERATOR(pg_catalog./) '0.6931471805599453'::float)) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._trend_step(double precision, timestamp without time zone, interval) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._trend_step("trend" double precision, "happened_at" date, "half_life" interval)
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
      ignored := rankstats_sql._reject('trend', 'happened_at'::pg_catalog.text, pg_catalog.date_part('epoch', pg_catalog.timezone('0 hours'::interval, pg_catalog.timezone('0 hours'::interval, "happened_at"::timestamp))), 'finite'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
    IF ("half_life" IS NULL) THEN
      chosen__2 := true;
    ELSE
      operand__2 := pg_catalog.date_part('epoch', "half_life");
      chosen__2 := (('1.0'::float OPERATOR(pg_catalog.<=) operand__2) AND (operand__2 OPERATOR(pg_catalog.<=) '1e+16'::float));
    END IF;
    IF (NOT chosen__2) THEN
      ignored := rankstats_sql._reject('trend', 'half_life'::pg_catalog.text, pg_catalog.date_part('epoch', "half_life"), 'a finite number of seconds, at least 1'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
  END IF;
  IF (((("happened_at" IS NULL) OR ("half_life" IS NULL)) OR false) OR false) THEN
    RETURN "trend";
  END IF;
  event_ := (((pg_catalog.date_part('epoch', (pg_catalog.timezone('0 hours'::interval, "happened_at"::timestamp) OPERATOR(pg_catalog.-) '2000-01-01 00:00+00'::timestamp with time zone)) OPERATOR(pg_catalog.+) '946684800.0'::float) OPERATOR(pg_catalog./) pg_catalog.date_part('epoch', "half_life")) OPERATOR(pg_catalog.+) (pg_catalog.ln('1.0'::float) OPERATOR(pg_catalog./) '0.6931471805599453'::float));
  RETURN (CASE WHEN ("trend" IS NULL) THEN event_ ELSE (pg_catalog.float8larger(event_, "trend") OPERATOR(pg_catalog.+) (pg_catalog.ln(('1.0'::float OPERATOR(pg_catalog.+) pg_catalog.exp(('0.6931471805599453'::float OPERATOR(pg_catalog.*) pg_catalog.float8larger('-64.0'::float, (OPERATOR(pg_catalog.-) pg_catalog.abs(("trend" OPERATOR(pg_catalog.-) event_)))))))) OPERATOR(pg_catalog./) '0.6931471805599453'::float)) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._trend_step(double precision, date, interval) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._trend_step("trend" double precision, "happened_at" timestamp with time zone, "half_life" interval, "weight" double precision)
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
      ignored := rankstats_sql._reject('trend', 'happened_at'::pg_catalog.text, pg_catalog.date_part('epoch', pg_catalog.timezone('0 hours'::interval, "happened_at")), 'finite'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
    IF ("half_life" IS NULL) THEN
      chosen__2 := true;
    ELSE
      operand__2 := pg_catalog.date_part('epoch', "half_life");
      chosen__2 := (('1.0'::float OPERATOR(pg_catalog.<=) operand__2) AND (operand__2 OPERATOR(pg_catalog.<=) '1e+16'::float));
    END IF;
    IF (NOT chosen__2) THEN
      ignored := rankstats_sql._reject('trend', 'half_life'::pg_catalog.text, pg_catalog.date_part('epoch', "half_life"), 'a finite number of seconds, at least 1'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
    IF (NOT (("weight" IS NULL) OR (('0.0'::float OPERATOR(pg_catalog.<=) "weight") AND ("weight" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)))) THEN
      ignored := rankstats_sql._reject_range('trend', 'weight'::pg_catalog.text, "weight", '0.0'::float, '9007199254740992.0'::float);
    END IF;
  END IF;
  IF (((("happened_at" IS NULL) OR ("half_life" IS NULL)) OR ("weight" IS NULL)) OR ("weight" OPERATOR(pg_catalog.=) '0.0'::float)) THEN
    RETURN "trend";
  END IF;
  event_ := (((pg_catalog.date_part('epoch', ("happened_at" OPERATOR(pg_catalog.-) '2000-01-01 00:00+00'::timestamp with time zone)) OPERATOR(pg_catalog.+) '946684800.0'::float) OPERATOR(pg_catalog./) pg_catalog.date_part('epoch', "half_life")) OPERATOR(pg_catalog.+) (pg_catalog.ln("weight") OPERATOR(pg_catalog./) '0.6931471805599453'::float));
  RETURN (CASE WHEN ("trend" IS NULL) THEN event_ ELSE (pg_catalog.float8larger(event_, "trend") OPERATOR(pg_catalog.+) (pg_catalog.ln(('1.0'::float OPERATOR(pg_catalog.+) pg_catalog.exp(('0.6931471805599453'::float OPERATOR(pg_catalog.*) pg_catalog.float8larger('-64.0'::float, (OPERATOR(pg_catalog.-) pg_catalog.abs(("trend" OPERATOR(pg_catalog.-) event_)))))))) OPERATOR(pg_catalog./) '0.6931471805599453'::float)) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._trend_step(double precision, timestamp with time zone, interval, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._trend_step("trend" double precision, "happened_at" timestamp without time zone, "half_life" interval, "weight" double precision)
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
      ignored := rankstats_sql._reject('trend', 'happened_at'::pg_catalog.text, pg_catalog.date_part('epoch', pg_catalog.timezone('0 hours'::interval, pg_catalog.timezone('0 hours'::interval, "happened_at"))), 'finite'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
    IF ("half_life" IS NULL) THEN
      chosen__2 := true;
    ELSE
      operand__2 := pg_catalog.date_part('epoch', "half_life");
      chosen__2 := (('1.0'::float OPERATOR(pg_catalog.<=) operand__2) AND (operand__2 OPERATOR(pg_catalog.<=) '1e+16'::float));
    END IF;
    IF (NOT chosen__2) THEN
      ignored := rankstats_sql._reject('trend', 'half_life'::pg_catalog.text, pg_catalog.date_part('epoch', "half_life"), 'a finite number of seconds, at least 1'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
    IF (NOT (("weight" IS NULL) OR (('0.0'::float OPERATOR(pg_catalog.<=) "weight") AND ("weight" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)))) THEN
      ignored := rankstats_sql._reject_range('trend', 'weight'::pg_catalog.text, "weight", '0.0'::float, '9007199254740992.0'::float);
    END IF;
  END IF;
  IF (((("happened_at" IS NULL) OR ("half_life" IS NULL)) OR ("weight" IS NULL)) OR ("weight" OPERATOR(pg_catalog.=) '0.0'::float)) THEN
    RETURN "trend";
  END IF;
  event_ := (((pg_catalog.date_part('epoch', (pg_catalog.timezone('0 hours'::interval, "happened_at") OPERATOR(pg_catalog.-) '2000-01-01 00:00+00'::timestamp with time zone)) OPERATOR(pg_catalog.+) '946684800.0'::float) OPERATOR(pg_catalog./) pg_catalog.date_part('epoch', "half_life")) OPERATOR(pg_catalog.+) (pg_catalog.ln("weight") OPERATOR(pg_catalog./) '0.6931471805599453'::float));
  RETURN (CASE WHEN ("trend" IS NULL) THEN event_ ELSE (pg_catalog.float8larger(event_, "trend") OPERATOR(pg_catalog.+) (pg_catalog.ln(('1.0'::float OPERATOR(pg_catalog.+) pg_catalog.exp(('0.6931471805599453'::float OPERATOR(pg_catalog.*) pg_catalog.float8larger('-64.0'::float, (OPERATOR(pg_catalog.-) pg_catalog.abs(("trend" OPERATOR(pg_catalog.-) event_)))))))) OPERATOR(pg_catalog./) '0.6931471805599453'::float)) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._trend_step(double precision, timestamp without time zone, interval, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._trend_step("trend" double precision, "happened_at" date, "half_life" interval, "weight" double precision)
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
      ignored := rankstats_sql._reject('trend', 'happened_at'::pg_catalog.text, pg_catalog.date_part('epoch', pg_catalog.timezone('0 hours'::interval, pg_catalog.timezone('0 hours'::interval, "happened_at"::timestamp))), 'finite'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
    IF ("half_life" IS NULL) THEN
      chosen__2 := true;
    ELSE
      operand__2 := pg_catalog.date_part('epoch', "half_life");
      chosen__2 := (('1.0'::float OPERATOR(pg_catalog.<=) operand__2) AND (operand__2 OPERATOR(pg_catalog.<=) '1e+16'::float));
    END IF;
    IF (NOT chosen__2) THEN
      ignored := rankstats_sql._reject('trend', 'half_life'::pg_catalog.text, pg_catalog.date_part('epoch', "half_life"), 'a finite number of seconds, at least 1'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
    IF (NOT (("weight" IS NULL) OR (('0.0'::float OPERATOR(pg_catalog.<=) "weight") AND ("weight" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)))) THEN
      ignored := rankstats_sql._reject_range('trend', 'weight'::pg_catalog.text, "weight", '0.0'::float, '9007199254740992.0'::float);
    END IF;
  END IF;
  IF (((("happened_at" IS NULL) OR ("half_life" IS NULL)) OR ("weight" IS NULL)) OR ("weight" OPERATOR(pg_catalog.=) '0.0'::float)) THEN
    RETURN "trend";
  END IF;
  event_ := (((pg_catalog.date_part('epoch', (pg_catalog.timezone('0 hours'::interval, "happened_at"::timestamp) OPERATOR(pg_catalog.-) '2000-01-01 00:00+00'::timestamp with time zone)) OPERATOR(pg_catalog.+) '946684800.0'::float) OPERATOR(pg_catalog./) pg_catalog.date_part('epoch', "half_life")) OPERATOR(pg_catalog.+) (pg_catalog.ln("weight") OPERATOR(pg_catalog./) '0.6931471805599453'::float));
  RETURN (CASE WHEN ("trend" IS NULL) THEN event_ ELSE (pg_catalog.float8larger(event_, "trend") OPERATOR(pg_catalog.+) (pg_catalog.ln(('1.0'::float OPERATOR(pg_catalog.+) pg_catalog.exp(('0.6931471805599453'::float OPERATOR(pg_catalog.*) pg_catalog.float8larger('-64.0'::float, (OPERATOR(pg_catalog.-) pg_catalog.abs(("trend" OPERATOR(pg_catalog.-) event_)))))))) OPERATOR(pg_catalog./) '0.6931471805599453'::float)) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._trend_step(double precision, date, interval, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql.average_lower("average" double precision, "sd" double precision, "votes" double precision, "lowest" double precision DEFAULT 1, "highest" double precision DEFAULT 5, "confidence" double precision DEFAULT 0.95, "sides" integer DEFAULT 2)
RETURNS double precision
IMMUTABLE PARALLEL SAFE COST 220 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  nearest_ float;
  checked_ float;
  span_ float;
  chosen_ float;
  tail_ float;
  r_ float;
  chosen__2 float;
  depth_ float;
  r__2 float;
  share_ float;
  squares_ float;
  spread_ float;
  ignored pg_catalog.text;
BEGIN
  IF (((("lowest" IS NULL) OR ("highest" IS NULL)) OR ("confidence" IS NULL)) OR ("sides" IS NULL)) THEN
    RETURN NULL;
  END IF;
  IF (NOT (((((((("votes" IS NULL) OR (('0.0'::float OPERATOR(pg_catalog.<=) "votes") AND ("votes" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) AND (('-1e+150'::float OPERATOR(pg_catalog.<=) "lowest") AND ("lowest" OPERATOR(pg_catalog.<=) '1e+150'::float))) AND (('0.5'::float OPERATOR(pg_catalog.<=) "confidence") AND ("confidence" OPERATOR(pg_catalog.<) '1.0'::float))) AND (("sides" OPERATOR(pg_catalog.=) 2) OR ("sides" OPERATOR(pg_catalog.=) 1))) AND ((('-1e+150'::float OPERATOR(pg_catalog.<=) "highest") AND ("highest" OPERATOR(pg_catalog.<=) '1e+150'::float)) AND (("highest" OPERATOR(pg_catalog.-) "lowest") OPERATOR(pg_catalog.>=) '1e-150'::float))) AND (("sd" IS NULL) OR (('0.0'::float OPERATOR(pg_catalog.<=) "sd") AND ("sd" OPERATOR(pg_catalog.<=) ("highest" OPERATOR(pg_catalog.-) "lowest"))))) AND (("average" IS NULL) OR ((("lowest" OPERATOR(pg_catalog.<=) "average") AND ("average" OPERATOR(pg_catalog.<=) "highest")) OR ((("votes" IS NULL) OR ("votes" OPERATOR(pg_catalog.=) '0.0'::float)) AND (pg_catalog.abs("average") OPERATOR(pg_catalog.<=) '1e+150'::float)))))) THEN
    IF (NOT (("votes" IS NULL) OR (('0.0'::float OPERATOR(pg_catalog.<=) "votes") AND ("votes" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)))) THEN
      ignored := rankstats_sql._reject_range('average_lower', 'votes'::pg_catalog.text, "votes", '0.0'::float, '9007199254740992.0'::float);
    END IF;
    IF (NOT (('-1e+150'::float OPERATOR(pg_catalog.<=) "lowest") AND ("lowest" OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
      ignored := rankstats_sql._reject_range('average_lower', 'lowest'::pg_catalog.text, "lowest", '-1e+150'::float, '1e+150'::float);
    END IF;
    IF (NOT (('0.5'::float OPERATOR(pg_catalog.<=) "confidence") AND ("confidence" OPERATOR(pg_catalog.<) '1.0'::float))) THEN
      ignored := rankstats_sql._reject_confidence('average_lower', 'confidence'::pg_catalog.text, "confidence");
    END IF;
    IF (NOT (("sides" OPERATOR(pg_catalog.=) 2) OR ("sides" OPERATOR(pg_catalog.=) 1))) THEN
      ignored := rankstats_sql._reject_sides('average_lower', 'sides'::pg_catalog.text, "sides");
    END IF;
    IF (NOT ((('-1e+150'::float OPERATOR(pg_catalog.<=) "highest") AND ("highest" OPERATOR(pg_catalog.<=) '1e+150'::float)) AND (("highest" OPERATOR(pg_catalog.-) "lowest") OPERATOR(pg_catalog.>=) '1e-150'::float))) THEN
      ignored := rankstats_sql._reject_top_of_scale('average_lower', 'highest'::pg_catalog.text, "highest", "lowest");
    END IF;
    IF (NOT (("sd" IS NULL) OR (('0.0'::float OPERATOR(pg_catalog.<=) "sd") AND ("sd" OPERATOR(pg_catalog.<=) ("highest" OPERATOR(pg_catalog.-) "lowest"))))) THEN
      ignored := rankstats_sql._reject_spread('average_lower', 'sd'::pg_catalog.text, "sd", "lowest", "highest");
    END IF;
    IF (NOT (("average" IS NULL) OR ((("lowest" OPERATOR(pg_catalog.<=) "average") AND ("average" OPERATOR(pg_catalog.<=) "highest")) OR ((("votes" IS NULL) OR ("votes" OPERATOR(pg_catalog.=) '0.0'::float)) AND (pg_catalog.abs("average") OPERATOR(pg_catalog.<=) '1e+150'::float))))) THEN
      nearest_ := pg_catalog.float8smaller("highest", pg_catalog.float8larger("lowest", "average"));
      IF (NOT rankstats_sql._is_rounding("average", nearest_, '5e-10'::float)) THEN
        ignored := rankstats_sql._reject('average_lower', 'average'::pg_catalog.text, "average", (((('between lowest ('::pg_catalog.text OPERATOR(pg_catalog.||) rankstats_sql._format_number("lowest")) OPERATOR(pg_catalog.||) ') and highest ('::pg_catalog.text) OPERATOR(pg_catalog.||) rankstats_sql._format_number("highest")) OPERATOR(pg_catalog.||) ')'::pg_catalog.text), ''::pg_catalog.text);
      END IF;
      checked_ := nearest_;
    ELSE
      checked_ := "average";
    END IF;
    "average" := checked_;
  END IF;
  span_ := ("highest" OPERATOR(pg_catalog.-) "lowest");
  IF (("confidence" OPERATOR(pg_catalog.=) '0.95'::float) AND ("sides" OPERATOR(pg_catalog.=) 2)) THEN
    chosen_ := '1.9599639845400536'::float;
  ELSE
    tail_ := (('1.0'::float OPERATOR(pg_catalog.-) "confidence") OPERATOR(pg_catalog./) "sides"::float);
    IF (('0.5'::float OPERATOR(pg_catalog.-) tail_) OPERATOR(pg_catalog.<=) '0.425'::float) THEN
      r_ := ('0.180625'::float OPERATOR(pg_catalog.-) (('0.5'::float OPERATOR(pg_catalog.-) tail_) OPERATOR(pg_catalog.*) ('0.5'::float OPERATOR(pg_catalog.-) tail_)));
      chosen__2 := (((((((((((((((('2509.0809287301227'::float OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '33430.57558358813'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '67265.7709270087'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '45921.95393154987'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '13731.69376550946'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '1971.5909503065513'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '133.14166789178438'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '3.3871328727963665'::float) OPERATOR(pg_catalog.*) ('0.5'::float OPERATOR(pg_catalog.-) tail_)) OPERATOR(pg_catalog./) (((((((((((((('5226.495278852854'::float OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '28729.085735721943'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '39307.89580009271'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '21213.794301586597'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '5394.196021424751'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '687.1870074920579'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '42.31333070160091'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '1.0'::float));
    ELSE
      depth_ := pg_catalog.sqrt((OPERATOR(pg_catalog.-) pg_catalog.ln(tail_)));
      r__2 := (depth_ OPERATOR(pg_catalog.-) '1.6'::float);
      chosen__2 := (CASE WHEN (depth_ OPERATOR(pg_catalog.<=) '5.0'::float) THEN ((((((((((((((('0.0007745450142783414'::float OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.022723844989269184'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.2417807251774506'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.2704582524523684'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '3.6478483247632045'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '5.769497221460691'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '4.630337846156546'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.4234371107496835'::float) OPERATOR(pg_catalog./) (((((((((((((('1.0507500716444169e-09'::float OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.0005475938084995345'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.015198666563616457'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.14810397642748008'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.6897673349851'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.6763848301838038'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '2.053191626637759'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.0'::float)) ELSE rankstats_sql._far_tail_size((depth_ OPERATOR(pg_catalog.-) '5.0'::float)) END);
    END IF;
    chosen_ := chosen__2;
  END IF;
  IF (("votes" IS NULL) OR ("votes" OPERATOR(pg_catalog.<) '1e-30'::float)) THEN
    RETURN ("lowest" OPERATOR(pg_catalog.+) (span_ OPERATOR(pg_catalog.*) pg_catalog.float8larger('0.0'::float, ('0.5'::float OPERATOR(pg_catalog.-) (chosen_ OPERATOR(pg_catalog.*) pg_catalog.sqrt('0.020833333333333332'::float))))));
  END IF;
  IF ("average" IS NULL) THEN
    RETURN NULL;
  END IF;
  share_ := (pg_catalog.float8larger(('1e-30'::float OPERATOR(pg_catalog.*) span_), ("average" OPERATOR(pg_catalog.-) "lowest")) OPERATOR(pg_catalog./) span_);
  IF ("sd" IS NULL) THEN
    squares_ := (CASE WHEN ("votes" OPERATOR(pg_catalog.>) '1.0'::float) THEN (("votes" OPERATOR(pg_catalog.*) share_) OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.-) share_)) ELSE '0.0'::float END);
  ELSE
    spread_ := (pg_catalog.float8larger(('1e-30'::float OPERATOR(pg_catalog.*) span_), "sd") OPERATOR(pg_catalog./) span_);
    squares_ := ((pg_catalog.float8larger('0.0'::float, ("votes" OPERATOR(pg_catalog.-) '1.0'::float)) OPERATOR(pg_catalog.*) spread_) OPERATOR(pg_catalog.*) spread_);
  END IF;
  RETURN ("lowest" OPERATOR(pg_catalog.+) (span_ OPERATOR(pg_catalog.*) pg_catalog.float8larger('0.0'::float, (('0.5'::float OPERATOR(pg_catalog.+) (("votes" OPERATOR(pg_catalog./) ("votes" OPERATOR(pg_catalog.+) '5.0'::float)) OPERATOR(pg_catalog.*) (share_ OPERATOR(pg_catalog.-) '0.5'::float))) OPERATOR(pg_catalog.-) (chosen_ OPERATOR(pg_catalog.*) pg_catalog.sqrt((((squares_ OPERATOR(pg_catalog.+) ('5.0'::float OPERATOR(pg_catalog.*) ('0.125'::float OPERATOR(pg_catalog.+) ((("votes" OPERATOR(pg_catalog./) ("votes" OPERATOR(pg_catalog.+) '5.0'::float)) OPERATOR(pg_catalog.*) (share_ OPERATOR(pg_catalog.-) '0.5'::float)) OPERATOR(pg_catalog.*) (share_ OPERATOR(pg_catalog.-) '0.5'::float))))) OPERATOR(pg_catalog./) ("votes" OPERATOR(pg_catalog.+) '5.0'::float)) OPERATOR(pg_catalog./) (("votes" OPERATOR(pg_catalog.+) '5.0'::float) OPERATOR(pg_catalog.+) '1.0'::float))))))));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.average_lower(double precision, double precision, double precision, double precision, double precision, double precision, integer) IS 'A lower bound on a mean rating on any scale, from avg, stddev and count.';

CREATE OR REPLACE FUNCTION rankstats_sql.bayesian_average("average" double precision, "votes" double precision, "prior_mean" double precision, "prior_votes" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE COST 90 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  ignored pg_catalog.text;
BEGIN
  IF (("prior_mean" IS NULL) OR ("prior_votes" IS NULL)) THEN
    RETURN NULL;
  END IF;
  IF ((((((NOT ("votes" IS NULL)) AND (('1e-50'::float OPERATOR(pg_catalog.<=) "votes") AND ("votes" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) AND ((('1e-50'::float OPERATOR(pg_catalog.<=) "prior_votes") AND ("prior_votes" OPERATOR(pg_catalog.<=) '1e+30'::float)) OR ("prior_votes" OPERATOR(pg_catalog.=) '0.0'::float))) AND (NOT ("average" IS NULL))) AND ((('1e-50'::float OPERATOR(pg_catalog.<=) pg_catalog.abs("average")) AND (pg_catalog.abs("average") OPERATOR(pg_catalog.<=) '1e+150'::float)) OR (pg_catalog.abs("average") OPERATOR(pg_catalog.=) '0.0'::float))) AND ((('1e-50'::float OPERATOR(pg_catalog.<=) pg_catalog.abs("prior_mean")) AND (pg_catalog.abs("prior_mean") OPERATOR(pg_catalog.<=) '1e+150'::float)) OR (pg_catalog.abs("prior_mean") OPERATOR(pg_catalog.=) '0.0'::float))) THEN
    RETURN (((("votes" OPERATOR(pg_catalog.*) "average") OPERATOR(pg_catalog.+) ("prior_votes" OPERATOR(pg_catalog.*) "prior_mean")) OPERATOR(pg_catalog./) ("votes" OPERATOR(pg_catalog.+) "prior_votes")) OPERATOR(pg_catalog.+) '0.0'::float);
  END IF;
  IF (NOT ((((("average" IS NULL) OR (('-1e+150'::float OPERATOR(pg_catalog.<=) "average") AND ("average" OPERATOR(pg_catalog.<=) '1e+150'::float))) AND (("votes" IS NULL) OR (('0.0'::float OPERATOR(pg_catalog.<=) "votes") AND ("votes" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)))) AND (('-1e+150'::float OPERATOR(pg_catalog.<=) "prior_mean") AND ("prior_mean" OPERATOR(pg_catalog.<=) '1e+150'::float))) AND (('0.0'::float OPERATOR(pg_catalog.<=) "prior_votes") AND ("prior_votes" OPERATOR(pg_catalog.<=) '1e+30'::float)))) THEN
    IF (NOT (("average" IS NULL) OR (('-1e+150'::float OPERATOR(pg_catalog.<=) "average") AND ("average" OPERATOR(pg_catalog.<=) '1e+150'::float)))) THEN
      ignored := rankstats_sql._reject_range('bayesian_average', 'average'::pg_catalog.text, "average", '-1e+150'::float, '1e+150'::float);
    END IF;
    IF (NOT (("votes" IS NULL) OR (('0.0'::float OPERATOR(pg_catalog.<=) "votes") AND ("votes" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)))) THEN
      ignored := rankstats_sql._reject_range('bayesian_average', 'votes'::pg_catalog.text, "votes", '0.0'::float, '9007199254740992.0'::float);
    END IF;
    IF (NOT (('-1e+150'::float OPERATOR(pg_catalog.<=) "prior_mean") AND ("prior_mean" OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
      ignored := rankstats_sql._reject_range('bayesian_average', 'prior_mean'::pg_catalog.text, "prior_mean", '-1e+150'::float, '1e+150'::float);
    END IF;
    IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) "prior_votes") AND ("prior_votes" OPERATOR(pg_catalog.<=) '1e+30'::float))) THEN
      ignored := rankstats_sql._reject_range('bayesian_average', 'prior_votes'::pg_catalog.text, "prior_votes", '0.0'::float, '1e+30'::float);
    END IF;
  END IF;
  IF ((((((NOT ("votes" IS NULL)) AND (('1e-50'::float OPERATOR(pg_catalog.<=) "votes") AND ("votes" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) AND ((('1e-50'::float OPERATOR(pg_catalog.<=) "prior_votes") AND ("prior_votes" OPERATOR(pg_catalog.<=) '1e+30'::float)) OR ("prior_votes" OPERATOR(pg_catalog.=) '0.0'::float))) AND (NOT ("average" IS NULL))) AND ((('1e-50'::float OPERATOR(pg_catalog.<=) pg_catalog.abs("average")) AND (pg_catalog.abs("average") OPERATOR(pg_catalog.<=) '1e+150'::float)) OR (pg_catalog.abs("average") OPERATOR(pg_catalog.=) '0.0'::float))) AND ((('1e-50'::float OPERATOR(pg_catalog.<=) pg_catalog.abs("prior_mean")) AND (pg_catalog.abs("prior_mean") OPERATOR(pg_catalog.<=) '1e+150'::float)) OR (pg_catalog.abs("prior_mean") OPERATOR(pg_catalog.=) '0.0'::float))) THEN
    RETURN (((("votes" OPERATOR(pg_catalog.*) "average") OPERATOR(pg_catalog.+) ("prior_votes" OPERATOR(pg_catalog.*) "prior_mean")) OPERATOR(pg_catalog./) ("votes" OPERATOR(pg_catalog.+) "prior_votes")) OPERATOR(pg_catalog.+) '0.0'::float);
  END IF;
  IF (("votes" IS NULL) OR ("votes" OPERATOR(pg_catalog.=) '0.0'::float)) THEN
    RETURN ("prior_mean" OPERATOR(pg_catalog.+) '0.0'::float);
  END IF;
  IF ("average" IS NULL) THEN
    RETURN NULL;
  END IF;
  RETURN rankstats_sql._rescaled_mean("average", "votes", "prior_mean", "prior_votes");
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.bayesian_average(double precision, double precision, double precision, double precision) IS 'An average pulled towards prior_mean by prior_votes imaginary votes.';

CREATE OR REPLACE FUNCTION rankstats_sql.beta_cdf("x" double precision, "a" double precision, "b" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 1200 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  excess_at_ float;
  outer_tail_ boolean;
  outer_tail__2 float;
  ignored pg_catalog.text;
BEGIN
  IF (NOT ((("x" OPERATOR(pg_catalog.<=) 'Infinity'::float) AND (('1e-100'::float OPERATOR(pg_catalog.<=) "a") AND ("a" OPERATOR(pg_catalog.<=) '1e+30'::float))) AND (('1e-100'::float OPERATOR(pg_catalog.<=) "b") AND ("b" OPERATOR(pg_catalog.<=) '1e+30'::float)))) THEN
    IF (NOT ("x" OPERATOR(pg_catalog.<=) 'Infinity'::float)) THEN
      ignored := rankstats_sql._reject_nan('beta_cdf', 'x'::pg_catalog.text, "x");
    END IF;
    IF (NOT (('1e-100'::float OPERATOR(pg_catalog.<=) "a") AND ("a" OPERATOR(pg_catalog.<=) '1e+30'::float))) THEN
      ignored := rankstats_sql._reject_range('beta_cdf', 'a'::pg_catalog.text, "a", '1e-100'::float, '1e+30'::float);
    END IF;
    IF (NOT (('1e-100'::float OPERATOR(pg_catalog.<=) "b") AND ("b" OPERATOR(pg_catalog.<=) '1e+30'::float))) THEN
      ignored := rankstats_sql._reject_range('beta_cdf', 'b'::pg_catalog.text, "b", '1e-100'::float, '1e+30'::float);
    END IF;
  END IF;
  IF (NOT (('0.0'::float OPERATOR(pg_catalog.<) "x") AND ("x" OPERATOR(pg_catalog.<) '1.0'::float))) THEN
    RETURN (CASE WHEN ("x" OPERATOR(pg_catalog.>) '0.0'::float) THEN '1.0'::float ELSE '0.0'::float END);
  END IF;
  excess_at_ := (CASE WHEN ("x" OPERATOR(pg_catalog.<) '1e-80'::float) THEN "a" WHEN (("a" OPERATOR(pg_catalog.>) '300.0'::float) AND ("b" OPERATOR(pg_catalog.>) '300.0'::float)) THEN rankstats_sql._exact_excess("a", "b", "x") WHEN ("x" OPERATOR(pg_catalog.<) '0.5'::float) THEN ("a" OPERATOR(pg_catalog.-) (("a" OPERATOR(pg_catalog.+) "b") OPERATOR(pg_catalog.*) "x")) ELSE ((("a" OPERATOR(pg_catalog.+) "b") OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.-) "x")) OPERATOR(pg_catalog.-) "b") END);
  IF (excess_at_ OPERATOR(pg_catalog.>) ("x" OPERATOR(pg_catalog.-) ('1.0'::float OPERATOR(pg_catalog.-) "x"))) THEN
    outer_tail_ := true;
    outer_tail__2 := rankstats_sql._log_tail("a", "b", "x", ('1.0'::float OPERATOR(pg_catalog.-) "x"), excess_at_);
  ELSE
    outer_tail_ := false;
    outer_tail__2 := rankstats_sql._log_tail("b", "a", ('1.0'::float OPERATOR(pg_catalog.-) "x"), "x", (OPERATOR(pg_catalog.-) excess_at_));
  END IF;
  RETURN (CASE WHEN outer_tail_ THEN (CASE WHEN (outer_tail__2 OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(outer_tail__2) ELSE '0.0'::float END) WHEN (outer_tail__2 OPERATOR(pg_catalog.<) '-0.1'::float) THEN ('1.0'::float OPERATOR(pg_catalog.-) (CASE WHEN (outer_tail__2 OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(outer_tail__2) ELSE '0.0'::float END)) ELSE ('0.0'::float OPERATOR(pg_catalog.-) rankstats_sql._expm1(outer_tail__2)) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.beta_cdf(double precision, double precision, double precision) IS 'The share of Beta(a, b) at or below x.';

CREATE OR REPLACE FUNCTION rankstats_sql.beta_posterior("successes" double precision, "trials" double precision, "prior_alpha" double precision, "prior_beta" double precision, "confidence" double precision DEFAULT 0.95, "sides" integer DEFAULT 2)
RETURNS rankstats_sql.rate_estimate
IMMUTABLE PARALLEL SAFE STRICT COST 5300 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  tail_ float;
  t_ float;
  chosen_ float;
  t__2 float;
  ignored pg_catalog.text;
BEGIN
  IF (NOT (((((('1e-100'::float OPERATOR(pg_catalog.<=) "prior_alpha") AND ("prior_alpha" OPERATOR(pg_catalog.<=) '1e+30'::float)) AND (('1e-100'::float OPERATOR(pg_catalog.<=) "prior_beta") AND ("prior_beta" OPERATOR(pg_catalog.<=) '1e+30'::float))) AND (('0.5'::float OPERATOR(pg_catalog.<=) "confidence") AND ("confidence" OPERATOR(pg_catalog.<) '1.0'::float))) AND (("sides" OPERATOR(pg_catalog.=) 2) OR ("sides" OPERATOR(pg_catalog.=) 1))) AND (('0.0'::float OPERATOR(pg_catalog.<=) "successes") AND (("successes" OPERATOR(pg_catalog.<=) "trials") AND ("trials" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))))) THEN
    IF (NOT (('1e-100'::float OPERATOR(pg_catalog.<=) "prior_alpha") AND ("prior_alpha" OPERATOR(pg_catalog.<=) '1e+30'::float))) THEN
      ignored := rankstats_sql._reject_range('beta_posterior', 'prior_alpha'::pg_catalog.text, "prior_alpha", '1e-100'::float, '1e+30'::float);
    END IF;
    IF (NOT (('1e-100'::float OPERATOR(pg_catalog.<=) "prior_beta") AND ("prior_beta" OPERATOR(pg_catalog.<=) '1e+30'::float))) THEN
      ignored := rankstats_sql._reject_range('beta_posterior', 'prior_beta'::pg_catalog.text, "prior_beta", '1e-100'::float, '1e+30'::float);
    END IF;
    IF (NOT (('0.5'::float OPERATOR(pg_catalog.<=) "confidence") AND ("confidence" OPERATOR(pg_catalog.<) '1.0'::float))) THEN
      ignored := rankstats_sql._reject_confidence('beta_posterior', 'confidence'::pg_catalog.text, "confidence");
    END IF;
    IF (NOT (("sides" OPERATOR(pg_catalog.=) 2) OR ("sides" OPERATOR(pg_catalog.=) 1))) THEN
      ignored := rankstats_sql._reject_sides('beta_posterior', 'sides'::pg_catalog.text, "sides");
    END IF;
    "successes" := (CASE WHEN (NOT (('0.0'::float OPERATOR(pg_catalog.<=) "successes") AND (("successes" OPERATOR(pg_catalog.<=) "trials") AND ("trials" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)))) THEN rankstats_sql._settle_successes('beta_posterior', 'successes'::pg_catalog.text, "successes", 'trials'::pg_catalog.text, "trials") ELSE "successes" END);
  END IF;
  tail_ := (('1.0'::float OPERATOR(pg_catalog.-) "confidence") OPERATOR(pg_catalog./) "sides"::float);
  t_ := rankstats_sql._log_odds_quantile(("prior_alpha" OPERATOR(pg_catalog.+) "successes"), ("prior_beta" OPERATOR(pg_catalog.+) ("trials" OPERATOR(pg_catalog.-) "successes")), tail_);
  chosen_ := (CASE WHEN (t_ OPERATOR(pg_catalog.>) '0.0'::float) THEN ('1.0'::float OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) (CASE WHEN ((OPERATOR(pg_catalog.-) t_) OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp((OPERATOR(pg_catalog.-) t_)) ELSE '0.0'::float END))) ELSE ((CASE WHEN (t_ OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(t_) ELSE '0.0'::float END) OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) (CASE WHEN (t_ OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(t_) ELSE '0.0'::float END))) END);
  t__2 := (OPERATOR(pg_catalog.-) rankstats_sql._log_odds_quantile(("prior_beta" OPERATOR(pg_catalog.+) ("trials" OPERATOR(pg_catalog.-) "successes")), ("prior_alpha" OPERATOR(pg_catalog.+) "successes"), tail_));
  RETURN ROW((("prior_alpha" OPERATOR(pg_catalog.+) "successes") OPERATOR(pg_catalog./) (("prior_alpha" OPERATOR(pg_catalog.+) "successes") OPERATOR(pg_catalog.+) ("prior_beta" OPERATOR(pg_catalog.+) ("trials" OPERATOR(pg_catalog.-) "successes")))), chosen_, pg_catalog.float8larger((CASE WHEN (t__2 OPERATOR(pg_catalog.>) '0.0'::float) THEN ('1.0'::float OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) (CASE WHEN ((OPERATOR(pg_catalog.-) t__2) OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp((OPERATOR(pg_catalog.-) t__2)) ELSE '0.0'::float END))) ELSE ((CASE WHEN (t__2 OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(t__2) ELSE '0.0'::float END) OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) (CASE WHEN (t__2 OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(t__2) ELSE '0.0'::float END))) END), chosen_))::rankstats_sql.rate_estimate;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.beta_posterior(double precision, double precision, double precision, double precision, double precision, integer) IS 'The posterior mean and interval of a rate, under a beta prior.';

CREATE OR REPLACE FUNCTION rankstats_sql.beta_ppf("q" double precision, "a" double precision, "b" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 2700 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  t_ float;
  t__2 float;
  ignored pg_catalog.text;
BEGIN
  IF (NOT (((('0.0'::float OPERATOR(pg_catalog.<=) "q") AND ("q" OPERATOR(pg_catalog.<=) '1.0'::float)) AND (('1e-100'::float OPERATOR(pg_catalog.<=) "a") AND ("a" OPERATOR(pg_catalog.<=) '1e+30'::float))) AND (('1e-100'::float OPERATOR(pg_catalog.<=) "b") AND ("b" OPERATOR(pg_catalog.<=) '1e+30'::float)))) THEN
    IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) "q") AND ("q" OPERATOR(pg_catalog.<=) '1.0'::float))) THEN
      ignored := rankstats_sql._reject_range('beta_ppf', 'q'::pg_catalog.text, "q", '0.0'::float, '1.0'::float);
    END IF;
    IF (NOT (('1e-100'::float OPERATOR(pg_catalog.<=) "a") AND ("a" OPERATOR(pg_catalog.<=) '1e+30'::float))) THEN
      ignored := rankstats_sql._reject_range('beta_ppf', 'a'::pg_catalog.text, "a", '1e-100'::float, '1e+30'::float);
    END IF;
    IF (NOT (('1e-100'::float OPERATOR(pg_catalog.<=) "b") AND ("b" OPERATOR(pg_catalog.<=) '1e+30'::float))) THEN
      ignored := rankstats_sql._reject_range('beta_ppf', 'b'::pg_catalog.text, "b", '1e-100'::float, '1e+30'::float);
    END IF;
  END IF;
  IF (NOT (('0.0'::float OPERATOR(pg_catalog.<) "q") AND ("q" OPERATOR(pg_catalog.<) '1.0'::float))) THEN
    RETURN pg_catalog.abs("q");
  END IF;
  IF ("q" OPERATOR(pg_catalog.<=) '0.5'::float) THEN
    t_ := rankstats_sql._log_odds_quantile("a", "b", "q");
    RETURN (CASE WHEN (t_ OPERATOR(pg_catalog.>) '0.0'::float) THEN ('1.0'::float OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) (CASE WHEN ((OPERATOR(pg_catalog.-) t_) OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp((OPERATOR(pg_catalog.-) t_)) ELSE '0.0'::float END))) ELSE ((CASE WHEN (t_ OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(t_) ELSE '0.0'::float END) OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) (CASE WHEN (t_ OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(t_) ELSE '0.0'::float END))) END);
  END IF;
  t__2 := (OPERATOR(pg_catalog.-) rankstats_sql._log_odds_quantile("b", "a", ('1.0'::float OPERATOR(pg_catalog.-) "q")));
  RETURN (CASE WHEN (t__2 OPERATOR(pg_catalog.>) '0.0'::float) THEN ('1.0'::float OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) (CASE WHEN ((OPERATOR(pg_catalog.-) t__2) OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp((OPERATOR(pg_catalog.-) t__2)) ELSE '0.0'::float END))) ELSE ((CASE WHEN (t__2 OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(t__2) ELSE '0.0'::float END) OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) (CASE WHEN (t__2 OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(t__2) ELSE '0.0'::float END))) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.beta_ppf(double precision, double precision, double precision) IS 'The point with a share q of Beta(a, b) below it.';

CREATE OR REPLACE FUNCTION rankstats_sql._beta_prior_model("successes" double precision[], "trials" double precision[], "occurrences" double precision[])
RETURNS rankstats_sql.beta_shape
IMMUTABLE PARALLEL SAFE STRICT COST 5000000 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  size_ integer;
  total_ float;
  i_ integer;
  successes_ float;
  trials_ float;
  checked_column_ float[];
  items_ float[];
  i__2 integer;
  value_ float;
  others_ float;
  checked_ float;
  size__2 integer;
  total__2 float;
  i__3 integer;
  total__3 float;
  i__4 integer;
  operand_ float;
  total__4 float;
  item_ float;
  flushed_ float[];
  items__2 float[];
  item__2 float;
  total__5 float;
  item__3 float;
  flushed__2 float[];
  items__3 float[];
  item__4 float;
  total__6 float;
  i__5 integer;
  total__7 float;
  i__6 integer;
  centre_ float;
  size__3 integer;
  total__8 float;
  item__5 float;
  total__9 float;
  i__7 integer;
  items__4 integer[];
  i__8 integer;
  items__5 float[];
  item__6 integer;
  items__6 float[];
  item__7 integer;
  items__7 float[];
  item__8 integer;
  tally_ float[];
  tally__2 float[];
  order_ integer[];
  items__8 float[];
  item__9 integer;
  starts_ integer[];
  items__9 integer[];
  item__10 float;
  items__10 float[];
  item__11 integer;
  items__11 float[];
  item__12 integer;
  items__12 float[];
  i__9 integer;
  tally__3 float[];
  tally__4 float[];
  order__2 integer[];
  items__13 float[];
  item__13 integer;
  starts__2 integer[];
  items__14 integer[];
  item__14 float;
  items__15 float[];
  item__15 integer;
  items__16 float[];
  item__16 integer;
  tally__5 float[];
  tally__6 float[];
  order__3 integer[];
  items__17 float[];
  item__17 integer;
  starts__3 integer[];
  items__18 integer[];
  item__18 float;
  items__19 float[];
  item__19 integer;
  items__20 float[];
  item__20 integer;
  items__21 float[];
  i__10 integer;
  tally__7 float[];
  tally__8 float[];
  order__4 integer[];
  items__22 float[];
  item__21 integer;
  starts__4 integer[];
  items__23 integer[];
  item__22 float;
  items__24 float[];
  item__23 integer;
  items__25 float[];
  item__24 integer;
  rise_ float;
  drift_ float;
  last_ float;
  total__10 float;
  i__11 integer;
  top_ float;
  peaks_ float[];
  falls_ float[];
  above_ float;
  i__12 integer;
  x_ float;
  tolerance_ float;
  move_ float;
  before_ float;
  slope_ float;
  last_x_ float;
  last_y_ float;
  reach_ float;
  x__2 float;
  below_ float;
  above__2 float;
  i__13 integer;
  strength_ float;
  y_ float;
  span_ float;
  step_ float;
  following_ float;
  find_root_ float;
  here_ float;
  scan_ float[];
  scan__2 float[];
  best_ float;
  i__14 integer;
  slope__2 float;
  last_x__2 float;
  last_y__2 float;
  reach__2 float;
  x__3 float;
  below__2 float;
  above__3 float;
  i__15 integer;
  tolerance__2 float;
  move__2 float;
  before__2 float;
  slope__3 float;
  last_x__3 float;
  last_y__3 float;
  reach__3 float;
  x__4 float;
  below__3 float;
  above__4 float;
  i__16 integer;
  strength__2 float;
  y__2 float;
  span__2 float;
  step__2 float;
  following__2 float;
  find_root__2 float;
  y__3 float;
  span__3 float;
  step__3 float;
  following__3 float;
  find_root__3 float;
  slope__4 float;
  last_x__4 float;
  last_y__4 float;
  reach__4 float;
  x__5 float;
  below__4 float;
  above__5 float;
  i__17 integer;
  tolerance__3 float;
  move__3 float;
  before__3 float;
  slope__5 float;
  last_x__5 float;
  last_y__5 float;
  reach__5 float;
  x__6 float;
  below__5 float;
  above__6 float;
  i__18 integer;
  strength__3 float;
  y__4 float;
  span__4 float;
  step__4 float;
  following__4 float;
  find_root__4 float;
  y__5 float;
  span__5 float;
  step__5 float;
  following__5 float;
  find_root__5 float;
  chosen_ boolean;
  panels_ integer;
  width_ float;
  rise__2 float;
  i__19 integer;
  i__20 integer;
  x__7 float;
  tolerance__4 float;
  move__4 float;
  before__4 float;
  slope__6 float;
  last_x__6 float;
  last_y__6 float;
  reach__6 float;
  x__8 float;
  below__6 float;
  above__7 float;
  i__21 integer;
  strength__4 float;
  y__6 float;
  span__6 float;
  step__6 float;
  following__6 float;
  find_root__6 float;
  move__5 float;
  before__5 float;
  slope__7 float;
  last_x__7 float;
  last_y__7 float;
  reach__7 float;
  x__9 float;
  below__7 float;
  above__8 float;
  i__22 integer;
  strength__5 float;
  y__7 float;
  span__7 float;
  step__7 float;
  following__7 float;
  find_root__7 float;
  chosen__2 float;
BEGIN
  size_ := pg_catalog.cardinality("successes");
  total_ := '0.0'::float;
  FOR i_ IN 0 .. (size_ - 1) LOOP
    successes_ := ("successes")[i_ + 1];
    trials_ := ("trials")[i_ + 1];
    IF (NOT (('0.0'::float <= successes_) AND ((successes_ <= trials_) AND (trials_ <= '9007199254740992.0'::float)))) THEN
      total_ := total_ + '1.0'::float;
    END IF;
  END LOOP;
  IF (total_ = '0.0'::float) THEN
    checked_column_ := "successes";
  ELSE
    items_ := '{}'::float[];
    FOR i__2 IN 0 .. (size_ - 1) LOOP
      value_ := ("successes")[i__2 + 1];
      others_ := ("trials")[i__2 + 1];
      checked_ := (CASE WHEN (NOT (('0.0'::float <= value_) AND ((value_ <= others_) AND (others_ <= '9007199254740992.0'::float)))) THEN rankstats_sql._settle_successes('beta_prior', 'successes'::pg_catalog.text, value_, 'trials'::pg_catalog.text, others_) ELSE value_ END);
      items_ := pg_catalog.array_append(items_, checked_);
    END LOOP;
    checked_column_ := items_;
  END IF;
  "successes" := checked_column_;
  size__2 := pg_catalog.cardinality("trials");
  total__2 := '0.0'::float;
  FOR i__3 IN 0 .. (size__2 - 1) LOOP
    IF (pg_catalog.float8smaller((("trials")[i__3 + 1] - ("successes")[i__3 + 1]), ("successes")[i__3 + 1]) >= '1e-06'::float) THEN
      total__2 := total__2 + '1.0'::float;
    END IF;
  END LOOP;
  IF (total__2 = '0.0'::float) THEN
    total__3 := '0.0'::float;
    FOR i__4 IN 0 .. (size__2 - 1) LOOP
      operand_ := ("successes")[i__4 + 1];
      IF (('0.0'::float < operand_) AND (operand_ < ("trials")[i__4 + 1])) THEN
        total__3 := total__3 + '1.0'::float;
      END IF;
    END LOOP;
    IF (total__3 = '0.0'::float) THEN
      RETURN NULL;
    END IF;
    RAISE '%: %', 'beta_prior', 'in some row, successes and failures must both reach 1e-06'::pg_catalog.text USING ERRCODE = '22023';
  END IF;
  total__4 := '0.0'::float;
  FOREACH item_ IN ARRAY "successes" LOOP
    IF (('0.0'::float < item_) AND (item_ < '1e-50'::float)) THEN
      total__4 := total__4 + '1.0'::float;
    END IF;
  END LOOP;
  IF (total__4 = '0.0'::float) THEN
    flushed_ := "successes";
  ELSE
    items__2 := '{}'::float[];
    FOREACH item__2 IN ARRAY "successes" LOOP
      items__2 := pg_catalog.array_append(items__2, (CASE WHEN (item__2 >= '1e-50'::float) THEN item__2 ELSE '0.0'::float END));
    END LOOP;
    flushed_ := items__2;
  END IF;
  total__5 := '0.0'::float;
  FOREACH item__3 IN ARRAY "trials" LOOP
    IF (('0.0'::float < item__3) AND (item__3 < '1e-50'::float)) THEN
      total__5 := total__5 + '1.0'::float;
    END IF;
  END LOOP;
  IF (total__5 = '0.0'::float) THEN
    flushed__2 := "trials";
  ELSE
    items__3 := '{}'::float[];
    FOREACH item__4 IN ARRAY "trials" LOOP
      items__3 := pg_catalog.array_append(items__3, (CASE WHEN (item__4 >= '1e-50'::float) THEN item__4 ELSE '0.0'::float END));
    END LOOP;
    flushed__2 := items__3;
  END IF;
  total__6 := '0.0'::float;
  FOR i__5 IN 0 .. (pg_catalog.cardinality(flushed_) - 1) LOOP
    total__6 := total__6 + (("occurrences")[i__5 + 1] * (flushed_)[i__5 + 1]);
  END LOOP;
  total__7 := '0.0'::float;
  FOR i__6 IN 0 .. (pg_catalog.cardinality(flushed_) - 1) LOOP
    total__7 := total__7 + (("occurrences")[i__6 + 1] * ((flushed__2)[i__6 + 1] - (flushed_)[i__6 + 1]));
  END LOOP;
  centre_ := pg_catalog.ln((total__6 / total__7));
  size__3 := pg_catalog.cardinality("occurrences");
  total__8 := '0.0'::float;
  FOREACH item__5 IN ARRAY "occurrences" LOOP
    total__8 := total__8 + item__5;
  END LOOP;
  total__9 := '0.0'::float;
  FOR i__7 IN 0 .. (size__3 - 1) LOOP
    IF (pg_catalog.float8smaller(((flushed__2)[i__7 + 1] - (flushed_)[i__7 + 1]), (flushed_)[i__7 + 1]) >= '1e-06'::float) THEN
      total__9 := total__9 + '1.0'::float;
    END IF;
  END LOOP;
  items__4 := '{}'::integer[];
  FOR i__8 IN 0 .. (size__3 - 1) LOOP
    IF (((i__8::float * '0.6180339887498949'::float) - pg_catalog.floor((i__8::float * '0.6180339887498949'::float))) < pg_catalog.float8smaller('1.0'::float, (pg_catalog.float8larger((size__3::float / '256.0'::float), '128.0'::float) * (((("occurrences")[i__8 + 1] / total__8) + ('1.0'::float / size__3::float)) + (CASE WHEN (pg_catalog.float8smaller(((flushed__2)[i__8 + 1] - (flushed_)[i__8 + 1]), (flushed_)[i__8 + 1]) >= '1e-06'::float) THEN ('1.0'::float / pg_catalog.float8larger('1.0'::float, total__9)) ELSE '0.0'::float END))))) THEN
      items__4 := pg_catalog.array_append(items__4, i__8);
    END IF;
  END LOOP;
  items__5 := '{}'::float[];
  FOREACH item__6 IN ARRAY items__4 LOOP
    items__5 := pg_catalog.array_append(items__5, (("occurrences")[item__6 + 1] / pg_catalog.float8smaller('1.0'::float, (pg_catalog.float8larger((size__3::float / '256.0'::float), '128.0'::float) * (((("occurrences")[item__6 + 1] / total__8) + ('1.0'::float / size__3::float)) + (CASE WHEN (pg_catalog.float8smaller(((flushed__2)[item__6 + 1] - (flushed_)[item__6 + 1]), (flushed_)[item__6 + 1]) >= '1e-06'::float) THEN ('1.0'::float / pg_catalog.float8larger('1.0'::float, total__9)) ELSE '0.0'::float END))))));
  END LOOP;
  items__6 := '{}'::float[];
  FOREACH item__7 IN ARRAY items__4 LOOP
    items__6 := pg_catalog.array_append(items__6, (flushed_)[item__7 + 1]);
  END LOOP;
  items__7 := '{}'::float[];
  FOREACH item__8 IN ARRAY items__4 LOOP
    items__7 := pg_catalog.array_append(items__7, (flushed__2)[item__8 + 1]);
  END LOOP;
  IF (pg_catalog.cardinality(items__6) > 2000000) THEN
    tally_ := items__6;
    tally__2 := items__5;
  ELSE
    order_ := ARRAY(SELECT place FROM (SELECT unnest(items__6) AS value, generate_series(0, cardinality(items__6) - 1) AS place) AS input ORDER BY value);
    items__8 := '{}'::float[];
    FOREACH item__9 IN ARRAY order_ LOOP
      items__8 := pg_catalog.array_append(items__8, (items__6)[item__9 + 1]);
    END LOOP;
    starts_ := rankstats_sql._run_starts(items__8);
    items__9 := '{}'::integer[];
    FOREACH item__10 IN ARRAY rankstats_sql._run_numbers(starts_, pg_catalog.cardinality(order_)) LOOP
      items__9 := pg_catalog.array_append(items__9, pg_catalog.trunc(item__10)::integer);
    END LOOP;
    items__10 := '{}'::float[];
    FOREACH item__11 IN ARRAY order_ LOOP
      items__10 := pg_catalog.array_append(items__10, (items__5)[item__11 + 1]);
    END LOOP;
    items__11 := '{}'::float[];
    FOREACH item__12 IN ARRAY starts_ LOOP
      items__11 := pg_catalog.array_append(items__11, (items__8)[item__12 + 1]);
    END LOOP;
    tally_ := items__11;
    tally__2 := rankstats_sql._sums_by_group(items__9, items__10, pg_catalog.cardinality(starts_));
  END IF;
  items__12 := '{}'::float[];
  FOR i__9 IN 0 .. (pg_catalog.cardinality(items__6) - 1) LOOP
    items__12 := pg_catalog.array_append(items__12, ((items__7)[i__9 + 1] - (items__6)[i__9 + 1]));
  END LOOP;
  IF (pg_catalog.cardinality(items__12) > 2000000) THEN
    tally__3 := items__12;
    tally__4 := items__5;
  ELSE
    order__2 := ARRAY(SELECT place FROM (SELECT unnest(items__12) AS value, generate_series(0, cardinality(items__12) - 1) AS place) AS input ORDER BY value);
    items__13 := '{}'::float[];
    FOREACH item__13 IN ARRAY order__2 LOOP
      items__13 := pg_catalog.array_append(items__13, (items__12)[item__13 + 1]);
    END LOOP;
    starts__2 := rankstats_sql._run_starts(items__13);
    items__14 := '{}'::integer[];
    FOREACH item__14 IN ARRAY rankstats_sql._run_numbers(starts__2, pg_catalog.cardinality(order__2)) LOOP
      items__14 := pg_catalog.array_append(items__14, pg_catalog.trunc(item__14)::integer);
    END LOOP;
    items__15 := '{}'::float[];
    FOREACH item__15 IN ARRAY order__2 LOOP
      items__15 := pg_catalog.array_append(items__15, (items__5)[item__15 + 1]);
    END LOOP;
    items__16 := '{}'::float[];
    FOREACH item__16 IN ARRAY starts__2 LOOP
      items__16 := pg_catalog.array_append(items__16, (items__13)[item__16 + 1]);
    END LOOP;
    tally__3 := items__16;
    tally__4 := rankstats_sql._sums_by_group(items__14, items__15, pg_catalog.cardinality(starts__2));
  END IF;
  IF (pg_catalog.cardinality(flushed_) > 2000000) THEN
    tally__5 := flushed_;
    tally__6 := "occurrences";
  ELSE
    order__3 := ARRAY(SELECT place FROM (SELECT unnest(flushed_) AS value, generate_series(0, cardinality(flushed_) - 1) AS place) AS input ORDER BY value);
    items__17 := '{}'::float[];
    FOREACH item__17 IN ARRAY order__3 LOOP
      items__17 := pg_catalog.array_append(items__17, (flushed_)[item__17 + 1]);
    END LOOP;
    starts__3 := rankstats_sql._run_starts(items__17);
    items__18 := '{}'::integer[];
    FOREACH item__18 IN ARRAY rankstats_sql._run_numbers(starts__3, pg_catalog.cardinality(order__3)) LOOP
      items__18 := pg_catalog.array_append(items__18, pg_catalog.trunc(item__18)::integer);
    END LOOP;
    items__19 := '{}'::float[];
    FOREACH item__19 IN ARRAY order__3 LOOP
      items__19 := pg_catalog.array_append(items__19, ("occurrences")[item__19 + 1]);
    END LOOP;
    items__20 := '{}'::float[];
    FOREACH item__20 IN ARRAY starts__3 LOOP
      items__20 := pg_catalog.array_append(items__20, (items__17)[item__20 + 1]);
    END LOOP;
    tally__5 := items__20;
    tally__6 := rankstats_sql._sums_by_group(items__18, items__19, pg_catalog.cardinality(starts__3));
  END IF;
  items__21 := '{}'::float[];
  FOR i__10 IN 0 .. (pg_catalog.cardinality(flushed_) - 1) LOOP
    items__21 := pg_catalog.array_append(items__21, ((flushed__2)[i__10 + 1] - (flushed_)[i__10 + 1]));
  END LOOP;
  IF (pg_catalog.cardinality(items__21) > 2000000) THEN
    tally__7 := items__21;
    tally__8 := "occurrences";
  ELSE
    order__4 := ARRAY(SELECT place FROM (SELECT unnest(items__21) AS value, generate_series(0, cardinality(items__21) - 1) AS place) AS input ORDER BY value);
    items__22 := '{}'::float[];
    FOREACH item__21 IN ARRAY order__4 LOOP
      items__22 := pg_catalog.array_append(items__22, (items__21)[item__21 + 1]);
    END LOOP;
    starts__4 := rankstats_sql._run_starts(items__22);
    items__23 := '{}'::integer[];
    FOREACH item__22 IN ARRAY rankstats_sql._run_numbers(starts__4, pg_catalog.cardinality(order__4)) LOOP
      items__23 := pg_catalog.array_append(items__23, pg_catalog.trunc(item__22)::integer);
    END LOOP;
    items__24 := '{}'::float[];
    FOREACH item__23 IN ARRAY order__4 LOOP
      items__24 := pg_catalog.array_append(items__24, ("occurrences")[item__23 + 1]);
    END LOOP;
    items__25 := '{}'::float[];
    FOREACH item__24 IN ARRAY starts__4 LOOP
      items__25 := pg_catalog.array_append(items__25, (items__22)[item__24 + 1]);
    END LOOP;
    tally__7 := items__25;
    tally__8 := rankstats_sql._sums_by_group(items__23, items__24, pg_catalog.cardinality(starts__4));
  END IF;
  rise_ := '0.75'::float;
  drift_ := '0.0'::float;
  last_ := 'Infinity'::float;
  total__10 := '0.0'::float;
  FOR i__11 IN 0 .. (pg_catalog.cardinality(flushed__2) - 1) LOOP
    total__10 := total__10 + (("occurrences")[i__11 + 1] * (flushed__2)[i__11 + 1]);
  END LOOP;
  top_ := pg_catalog.ln(total__10);
  peaks_ := '{}'::float[];
  falls_ := '{}'::float[];
  above_ := '0.0'::float;
  <<loop36>> BEGIN
  FOR i__12 IN 0 .. (1000 - 1) LOOP
    x_ := pg_catalog.float8larger('-61.0'::float, (top_ - ('1.25'::float * i__12::float)));
    tolerance_ := pg_catalog.float8larger('1e-12'::float, (('0.01'::float * pg_catalog.float8smaller('1.0'::float, pg_catalog.abs((x_ - last_)))) / ('1.0'::float + (CASE WHEN (('0.5'::float * x_) > '-745.13'::float) THEN pg_catalog.exp(('0.5'::float * x_)) ELSE '0.0'::float END))));
    move_ := (CASE WHEN (pg_catalog.abs((x_ - last_)) < '2.0'::float) THEN (x_ - last_) ELSE '0.0'::float END);
    before_ := centre_;
    slope_ := rise_;
    last_x_ := 'Infinity'::float;
    last_y_ := '0.0'::float;
    reach_ := '1.0'::float;
    x__2 := pg_catalog.float8smaller('120.0'::float, pg_catalog.float8larger('-120.0'::float, (centre_ + (drift_ * move_))));
    below_ := '-Infinity'::float;
    above__2 := 'Infinity'::float;
    <<loop37>> BEGIN
    FOR i__13 IN 0 .. (500 - 1) LOOP
      strength_ := (CASE WHEN (x_ > '-745.13'::float) THEN pg_catalog.exp(x_) ELSE '0.0'::float END);
      y_ := pg_catalog.ln((rankstats_sql._total_rise(tally__3, tally__4, (strength_ * (CASE WHEN ((- x__2) > '0.0'::float) THEN ('1.0'::float / ('1.0'::float + (CASE WHEN ((- (- x__2)) > '-745.13'::float) THEN pg_catalog.exp((- (- x__2))) ELSE '0.0'::float END))) ELSE ((CASE WHEN ((- x__2) > '-745.13'::float) THEN pg_catalog.exp((- x__2)) ELSE '0.0'::float END) / ('1.0'::float + (CASE WHEN ((- x__2) > '-745.13'::float) THEN pg_catalog.exp((- x__2)) ELSE '0.0'::float END))) END))) / rankstats_sql._total_rise(tally_, tally__2, (strength_ * (CASE WHEN (x__2 > '0.0'::float) THEN ('1.0'::float / ('1.0'::float + (CASE WHEN ((- x__2) > '-745.13'::float) THEN pg_catalog.exp((- x__2)) ELSE '0.0'::float END))) ELSE ((CASE WHEN (x__2 > '-745.13'::float) THEN pg_catalog.exp(x__2) ELSE '0.0'::float END) / ('1.0'::float + (CASE WHEN (x__2 > '-745.13'::float) THEN pg_catalog.exp(x__2) ELSE '0.0'::float END))) END)))));
      span_ := '1.0'::float;
      IF (last_x_ < 'Infinity'::float) THEN
        span_ := pg_catalog.abs((x__2 - last_x_));
        IF (span_ > '1e-09'::float) THEN
          slope_ := (CASE WHEN (((y_ - last_y_) / (x__2 - last_x_)) > '0.0'::float) THEN ((y_ - last_y_) / (x__2 - last_x_)) ELSE ('0.5'::float * slope_) END);
        END IF;
      END IF;
      last_x_ := x__2;
      last_y_ := y_;
      step_ := ((- y_) / slope_);
      following_ := pg_catalog.float8smaller('120.0'::float, pg_catalog.float8larger('-120.0'::float, (x__2 + pg_catalog.float8smaller(reach_, pg_catalog.float8larger((- reach_), step_)))));
      IF ((pg_catalog.abs(step_) < pg_catalog.float8smaller(pg_catalog.sqrt(tolerance_), (tolerance_ / span_))) OR (following_ = x__2)) THEN
        find_root_ := following_;
        EXIT loop37;
      END IF;
      IF (step_ > '0.0'::float) THEN
        below_ := x__2;
      ELSE
        above__2 := x__2;
      END IF;
      IF ((above__2 - below_) < ('1e-15'::float * ('1.0'::float + pg_catalog.abs(x__2)))) THEN
        find_root_ := x__2;
        EXIT loop37;
      END IF;
      IF (pg_catalog.abs(step_) > reach_) THEN
        reach_ := (reach_ * '2.0'::float);
      END IF;
      x__2 := (CASE WHEN ((below_ < following_) AND (following_ < above__2)) THEN following_ ELSE ('0.5'::float * (below_ + above__2)) END);
    END LOOP;
      RAISE 'rankstats: %', 'a root was not found'::pg_catalog.text USING ERRCODE = 'XX000';
    END;
    centre_ := find_root_;
    rise_ := slope_;
    drift_ := (CASE WHEN (pg_catalog.abs(move_) > '1e-06'::float) THEN ((centre_ - before_) / move_) ELSE drift_ END);
    last_ := x_;
    here_ := rankstats_sql._beta_strength_score(items__6, items__7, items__5, (CASE WHEN (x_ > '-745.13'::float) THEN pg_catalog.exp(x_) ELSE '0.0'::float END), centre_);
    IF ((here_ > '0.0'::float) AND ('0.0'::float >= above_)) THEN
      peaks_ := pg_catalog.array_append(peaks_, pg_catalog.float8smaller(top_, (x_ + (('1.25'::float * here_) / (here_ - above_)))));
      falls_ := pg_catalog.array_append(falls_, ((here_ - above_) / '1.25'::float));
    ELSIF ((here_ <= '0.0'::float) AND (x_ = '-61.0'::float)) THEN
      peaks_ := pg_catalog.array_append(peaks_, x_);
      falls_ := pg_catalog.array_append(falls_, '1.0'::float);
    END IF;
    IF ((x_ = '-61.0'::float) OR ((here_ > '0.0'::float) AND (x_ < '-1.0'::float))) THEN
      scan_ := peaks_;
      scan__2 := falls_;
      EXIT loop36;
    END IF;
    above_ := here_;
  END LOOP;
    RAISE 'rankstats: %', 'the scan for a prior''s strength did not end'::pg_catalog.text USING ERRCODE = 'XX000';
  END;
  best_ := top_;
  <<loop38>> BEGIN
  FOR i__14 IN 0 .. (pg_catalog.cardinality(scan_) - 1) LOOP
    slope__2 := (scan__2)[i__14 + 1];
    last_x__2 := 'Infinity'::float;
    last_y__2 := '0.0'::float;
    reach__2 := '1.0'::float;
    x__3 := pg_catalog.float8smaller(top_, pg_catalog.float8larger('-61.0'::float, (scan_)[i__14 + 1]));
    below__2 := '-Infinity'::float;
    above__3 := 'Infinity'::float;
    <<loop39>> BEGIN
    FOR i__15 IN 0 .. (500 - 1) LOOP
      tolerance__2 := pg_catalog.float8larger('1e-12'::float, (('0.01'::float * pg_catalog.float8smaller('1.0'::float, pg_catalog.abs((x__3 - last_)))) / ('1.0'::float + (CASE WHEN (('0.5'::float * x__3) > '-745.13'::float) THEN pg_catalog.exp(('0.5'::float * x__3)) ELSE '0.0'::float END))));
      move__2 := (CASE WHEN (pg_catalog.abs((x__3 - last_)) < '2.0'::float) THEN (x__3 - last_) ELSE '0.0'::float END);
      before__2 := centre_;
      slope__3 := rise_;
      last_x__3 := 'Infinity'::float;
      last_y__3 := '0.0'::float;
      reach__3 := '1.0'::float;
      x__4 := pg_catalog.float8smaller('120.0'::float, pg_catalog.float8larger('-120.0'::float, (centre_ + (drift_ * move__2))));
      below__3 := '-Infinity'::float;
      above__4 := 'Infinity'::float;
      <<loop40>> BEGIN
      FOR i__16 IN 0 .. (500 - 1) LOOP
        strength__2 := (CASE WHEN (x__3 > '-745.13'::float) THEN pg_catalog.exp(x__3) ELSE '0.0'::float END);
        y__2 := pg_catalog.ln((rankstats_sql._total_rise(tally__3, tally__4, (strength__2 * (CASE WHEN ((- x__4) > '0.0'::float) THEN ('1.0'::float / ('1.0'::float + (CASE WHEN ((- (- x__4)) > '-745.13'::float) THEN pg_catalog.exp((- (- x__4))) ELSE '0.0'::float END))) ELSE ((CASE WHEN ((- x__4) > '-745.13'::float) THEN pg_catalog.exp((- x__4)) ELSE '0.0'::float END) / ('1.0'::float + (CASE WHEN ((- x__4) > '-745.13'::float) THEN pg_catalog.exp((- x__4)) ELSE '0.0'::float END))) END))) / rankstats_sql._total_rise(tally_, tally__2, (strength__2 * (CASE WHEN (x__4 > '0.0'::float) THEN ('1.0'::float / ('1.0'::float + (CASE WHEN ((- x__4) > '-745.13'::float) THEN pg_catalog.exp((- x__4)) ELSE '0.0'::float END))) ELSE ((CASE WHEN (x__4 > '-745.13'::float) THEN pg_catalog.exp(x__4) ELSE '0.0'::float END) / ('1.0'::float + (CASE WHEN (x__4 > '-745.13'::float) THEN pg_catalog.exp(x__4) ELSE '0.0'::float END))) END)))));
        span__2 := '1.0'::float;
        IF (last_x__3 < 'Infinity'::float) THEN
          span__2 := pg_catalog.abs((x__4 - last_x__3));
          IF (span__2 > '1e-09'::float) THEN
            slope__3 := (CASE WHEN (((y__2 - last_y__3) / (x__4 - last_x__3)) > '0.0'::float) THEN ((y__2 - last_y__3) / (x__4 - last_x__3)) ELSE ('0.5'::float * slope__3) END);
          END IF;
        END IF;
        last_x__3 := x__4;
        last_y__3 := y__2;
        step__2 := ((- y__2) / slope__3);
        following__2 := pg_catalog.float8smaller('120.0'::float, pg_catalog.float8larger('-120.0'::float, (x__4 + pg_catalog.float8smaller(reach__3, pg_catalog.float8larger((- reach__3), step__2)))));
        IF ((pg_catalog.abs(step__2) < pg_catalog.float8smaller(pg_catalog.sqrt(tolerance__2), (tolerance__2 / span__2))) OR (following__2 = x__4)) THEN
          find_root__2 := following__2;
          EXIT loop40;
        END IF;
        IF (step__2 > '0.0'::float) THEN
          below__3 := x__4;
        ELSE
          above__4 := x__4;
        END IF;
        IF ((above__4 - below__3) < ('1e-15'::float * ('1.0'::float + pg_catalog.abs(x__4)))) THEN
          find_root__2 := x__4;
          EXIT loop40;
        END IF;
        IF (pg_catalog.abs(step__2) > reach__3) THEN
          reach__3 := (reach__3 * '2.0'::float);
        END IF;
        x__4 := (CASE WHEN ((below__3 < following__2) AND (following__2 < above__4)) THEN following__2 ELSE ('0.5'::float * (below__3 + above__4)) END);
      END LOOP;
        RAISE 'rankstats: %', 'a root was not found'::pg_catalog.text USING ERRCODE = 'XX000';
      END;
      centre_ := find_root__2;
      rise_ := slope__3;
      drift_ := (CASE WHEN (pg_catalog.abs(move__2) > '1e-06'::float) THEN ((centre_ - before__2) / move__2) ELSE drift_ END);
      last_ := x__3;
      y__3 := (- rankstats_sql._beta_strength_score(items__6, items__7, items__5, (CASE WHEN (x__3 > '-745.13'::float) THEN pg_catalog.exp(x__3) ELSE '0.0'::float END), centre_));
      span__3 := '1.0'::float;
      IF (last_x__2 < 'Infinity'::float) THEN
        span__3 := pg_catalog.abs((x__3 - last_x__2));
        IF (span__3 > '1e-09'::float) THEN
          slope__2 := (CASE WHEN (((y__3 - last_y__2) / (x__3 - last_x__2)) > '0.0'::float) THEN ((y__3 - last_y__2) / (x__3 - last_x__2)) ELSE ('0.5'::float * slope__2) END);
        END IF;
      END IF;
      last_x__2 := x__3;
      last_y__2 := y__3;
      step__3 := ((- y__3) / slope__2);
      following__3 := pg_catalog.float8smaller(top_, pg_catalog.float8larger('-61.0'::float, (x__3 + pg_catalog.float8smaller(reach__2, pg_catalog.float8larger((- reach__2), step__3)))));
      IF ((pg_catalog.abs(step__3) < pg_catalog.float8smaller(pg_catalog.sqrt('0.001'::float), ('0.001'::float / span__3))) OR (following__3 = x__3)) THEN
        find_root__3 := following__3;
        EXIT loop39;
      END IF;
      IF (step__3 > '0.0'::float) THEN
        below__2 := x__3;
      ELSE
        above__3 := x__3;
      END IF;
      IF ((above__3 - below__2) < ('1e-15'::float * ('1.0'::float + pg_catalog.abs(x__3)))) THEN
        find_root__3 := x__3;
        EXIT loop39;
      END IF;
      IF (pg_catalog.abs(step__3) > reach__2) THEN
        reach__2 := (reach__2 * '2.0'::float);
      END IF;
      x__3 := (CASE WHEN ((below__2 < following__3) AND (following__3 < above__3)) THEN following__3 ELSE ('0.5'::float * (below__2 + above__3)) END);
    END LOOP;
      RAISE 'rankstats: %', 'a root was not found'::pg_catalog.text USING ERRCODE = 'XX000';
    END;
    slope__4 := slope__2;
    last_x__4 := 'Infinity'::float;
    last_y__4 := '0.0'::float;
    reach__4 := '1.0'::float;
    x__5 := pg_catalog.float8smaller(top_, pg_catalog.float8larger('-61.0'::float, find_root__3));
    below__4 := '-Infinity'::float;
    above__5 := 'Infinity'::float;
    <<loop41>> BEGIN
    FOR i__17 IN 0 .. (500 - 1) LOOP
      tolerance__3 := pg_catalog.float8larger('1e-12'::float, (('0.01'::float * pg_catalog.float8smaller('1.0'::float, pg_catalog.abs((x__5 - last_)))) / ('1.0'::float + (CASE WHEN (('0.5'::float * x__5) > '-745.13'::float) THEN pg_catalog.exp(('0.5'::float * x__5)) ELSE '0.0'::float END))));
      move__3 := (CASE WHEN (pg_catalog.abs((x__5 - last_)) < '2.0'::float) THEN (x__5 - last_) ELSE '0.0'::float END);
      before__3 := centre_;
      slope__5 := rise_;
      last_x__5 := 'Infinity'::float;
      last_y__5 := '0.0'::float;
      reach__5 := '1.0'::float;
      x__6 := pg_catalog.float8smaller('120.0'::float, pg_catalog.float8larger('-120.0'::float, (centre_ + (drift_ * move__3))));
      below__5 := '-Infinity'::float;
      above__6 := 'Infinity'::float;
      <<loop42>> BEGIN
      FOR i__18 IN 0 .. (500 - 1) LOOP
        strength__3 := (CASE WHEN (x__5 > '-745.13'::float) THEN pg_catalog.exp(x__5) ELSE '0.0'::float END);
        y__4 := pg_catalog.ln((rankstats_sql._total_rise(tally__7, tally__8, (strength__3 * (CASE WHEN ((- x__6) > '0.0'::float) THEN ('1.0'::float / ('1.0'::float + (CASE WHEN ((- (- x__6)) > '-745.13'::float) THEN pg_catalog.exp((- (- x__6))) ELSE '0.0'::float END))) ELSE ((CASE WHEN ((- x__6) > '-745.13'::float) THEN pg_catalog.exp((- x__6)) ELSE '0.0'::float END) / ('1.0'::float + (CASE WHEN ((- x__6) > '-745.13'::float) THEN pg_catalog.exp((- x__6)) ELSE '0.0'::float END))) END))) / rankstats_sql._total_rise(tally__5, tally__6, (strength__3 * (CASE WHEN (x__6 > '0.0'::float) THEN ('1.0'::float / ('1.0'::float + (CASE WHEN ((- x__6) > '-745.13'::float) THEN pg_catalog.exp((- x__6)) ELSE '0.0'::float END))) ELSE ((CASE WHEN (x__6 > '-745.13'::float) THEN pg_catalog.exp(x__6) ELSE '0.0'::float END) / ('1.0'::float + (CASE WHEN (x__6 > '-745.13'::float) THEN pg_catalog.exp(x__6) ELSE '0.0'::float END))) END)))));
        span__4 := '1.0'::float;
        IF (last_x__5 < 'Infinity'::float) THEN
          span__4 := pg_catalog.abs((x__6 - last_x__5));
          IF (span__4 > '1e-09'::float) THEN
            slope__5 := (CASE WHEN (((y__4 - last_y__5) / (x__6 - last_x__5)) > '0.0'::float) THEN ((y__4 - last_y__5) / (x__6 - last_x__5)) ELSE ('0.5'::float * slope__5) END);
          END IF;
        END IF;
        last_x__5 := x__6;
        last_y__5 := y__4;
        step__4 := ((- y__4) / slope__5);
        following__4 := pg_catalog.float8smaller('120.0'::float, pg_catalog.float8larger('-120.0'::float, (x__6 + pg_catalog.float8smaller(reach__5, pg_catalog.float8larger((- reach__5), step__4)))));
        IF ((pg_catalog.abs(step__4) < pg_catalog.float8smaller(pg_catalog.sqrt(tolerance__3), (tolerance__3 / span__4))) OR (following__4 = x__6)) THEN
          find_root__4 := following__4;
          EXIT loop42;
        END IF;
        IF (step__4 > '0.0'::float) THEN
          below__5 := x__6;
        ELSE
          above__6 := x__6;
        END IF;
        IF ((above__6 - below__5) < ('1e-15'::float * ('1.0'::float + pg_catalog.abs(x__6)))) THEN
          find_root__4 := x__6;
          EXIT loop42;
        END IF;
        IF (pg_catalog.abs(step__4) > reach__5) THEN
          reach__5 := (reach__5 * '2.0'::float);
        END IF;
        x__6 := (CASE WHEN ((below__5 < following__4) AND (following__4 < above__6)) THEN following__4 ELSE ('0.5'::float * (below__5 + above__6)) END);
      END LOOP;
        RAISE 'rankstats: %', 'a root was not found'::pg_catalog.text USING ERRCODE = 'XX000';
      END;
      centre_ := find_root__4;
      rise_ := slope__5;
      drift_ := (CASE WHEN (pg_catalog.abs(move__3) > '1e-06'::float) THEN ((centre_ - before__3) / move__3) ELSE drift_ END);
      last_ := x__5;
      y__5 := (- rankstats_sql._beta_strength_score(flushed_, flushed__2, "occurrences", (CASE WHEN (x__5 > '-745.13'::float) THEN pg_catalog.exp(x__5) ELSE '0.0'::float END), centre_));
      span__5 := '1.0'::float;
      IF (last_x__4 < 'Infinity'::float) THEN
        span__5 := pg_catalog.abs((x__5 - last_x__4));
        IF (span__5 > '1e-09'::float) THEN
          slope__4 := (CASE WHEN (((y__5 - last_y__4) / (x__5 - last_x__4)) > '0.0'::float) THEN ((y__5 - last_y__4) / (x__5 - last_x__4)) ELSE ('0.5'::float * slope__4) END);
        END IF;
      END IF;
      last_x__4 := x__5;
      last_y__4 := y__5;
      step__5 := ((- y__5) / slope__4);
      following__5 := pg_catalog.float8smaller(top_, pg_catalog.float8larger('-61.0'::float, (x__5 + pg_catalog.float8smaller(reach__4, pg_catalog.float8larger((- reach__4), step__5)))));
      IF ((pg_catalog.abs(step__5) < pg_catalog.float8smaller(pg_catalog.sqrt('1e-11'::float), ('1e-11'::float / span__5))) OR (following__5 = x__5)) THEN
        find_root__5 := following__5;
        EXIT loop41;
      END IF;
      IF (step__5 > '0.0'::float) THEN
        below__4 := x__5;
      ELSE
        above__5 := x__5;
      END IF;
      IF ((above__5 - below__4) < ('1e-15'::float * ('1.0'::float + pg_catalog.abs(x__5)))) THEN
        find_root__5 := x__5;
        EXIT loop41;
      END IF;
      IF (pg_catalog.abs(step__5) > reach__4) THEN
        reach__4 := (reach__4 * '2.0'::float);
      END IF;
      x__5 := (CASE WHEN ((below__4 < following__5) AND (following__5 < above__5)) THEN following__5 ELSE ('0.5'::float * (below__4 + above__5)) END);
    END LOOP;
      RAISE 'rankstats: %', 'a root was not found'::pg_catalog.text USING ERRCODE = 'XX000';
    END;
    IF (i__14 = 0) THEN
      chosen_ := true;
    ELSE
      panels_ := (1 + pg_catalog.trunc((pg_catalog.abs((find_root__5 - best_)) / '5.0'::float))::integer);
      width_ := ((find_root__5 - best_) / panels_::float);
      rise__2 := '0.0'::float;
      <<loop43>> BEGIN
      FOR i__19 IN 0 .. (panels_ - 1) LOOP
        <<loop44>> BEGIN
        FOR i__20 IN 0 .. (10 - 1) LOOP
          x__7 := (best_ + (width_ * (i__19::float + ('{"0.01304673574141414","0.06746831665550775","0.1602952158504878","0.2833023029353764","0.4255628305091844","0.5744371694908156","0.7166976970646236","0.8397047841495122","0.9325316833444922","0.9869532642585859"}'::float[])[i__20 + 1])));
          tolerance__4 := pg_catalog.float8larger('1e-12'::float, (('0.01'::float * pg_catalog.float8smaller('1.0'::float, pg_catalog.abs((x__7 - last_)))) / ('1.0'::float + (CASE WHEN (('0.5'::float * x__7) > '-745.13'::float) THEN pg_catalog.exp(('0.5'::float * x__7)) ELSE '0.0'::float END))));
          move__4 := (CASE WHEN (pg_catalog.abs((x__7 - last_)) < '2.0'::float) THEN (x__7 - last_) ELSE '0.0'::float END);
          before__4 := centre_;
          slope__6 := rise_;
          last_x__6 := 'Infinity'::float;
          last_y__6 := '0.0'::float;
          reach__6 := '1.0'::float;
          x__8 := pg_catalog.float8smaller('120.0'::float, pg_catalog.float8larger('-120.0'::float, (centre_ + (drift_ * move__4))));
          below__6 := '-Infinity'::float;
          above__7 := 'Infinity'::float;
          <<loop45>> BEGIN
          FOR i__21 IN 0 .. (500 - 1) LOOP
            strength__4 := (CASE WHEN (x__7 > '-745.13'::float) THEN pg_catalog.exp(x__7) ELSE '0.0'::float END);
            y__6 := pg_catalog.ln((rankstats_sql._total_rise(tally__7, tally__8, (strength__4 * (CASE WHEN ((- x__8) > '0.0'::float) THEN ('1.0'::float / ('1.0'::float + (CASE WHEN ((- (- x__8)) > '-745.13'::float) THEN pg_catalog.exp((- (- x__8))) ELSE '0.0'::float END))) ELSE ((CASE WHEN ((- x__8) > '-745.13'::float) THEN pg_catalog.exp((- x__8)) ELSE '0.0'::float END) / ('1.0'::float + (CASE WHEN ((- x__8) > '-745.13'::float) THEN pg_catalog.exp((- x__8)) ELSE '0.0'::float END))) END))) / rankstats_sql._total_rise(tally__5, tally__6, (strength__4 * (CASE WHEN (x__8 > '0.0'::float) THEN ('1.0'::float / ('1.0'::float + (CASE WHEN ((- x__8) > '-745.13'::float) THEN pg_catalog.exp((- x__8)) ELSE '0.0'::float END))) ELSE ((CASE WHEN (x__8 > '-745.13'::float) THEN pg_catalog.exp(x__8) ELSE '0.0'::float END) / ('1.0'::float + (CASE WHEN (x__8 > '-745.13'::float) THEN pg_catalog.exp(x__8) ELSE '0.0'::float END))) END)))));
            span__6 := '1.0'::float;
            IF (last_x__6 < 'Infinity'::float) THEN
              span__6 := pg_catalog.abs((x__8 - last_x__6));
              IF (span__6 > '1e-09'::float) THEN
                slope__6 := (CASE WHEN (((y__6 - last_y__6) / (x__8 - last_x__6)) > '0.0'::float) THEN ((y__6 - last_y__6) / (x__8 - last_x__6)) ELSE ('0.5'::float * slope__6) END);
              END IF;
            END IF;
            last_x__6 := x__8;
            last_y__6 := y__6;
            step__6 := ((- y__6) / slope__6);
            following__6 := pg_catalog.float8smaller('120.0'::float, pg_catalog.float8larger('-120.0'::float, (x__8 + pg_catalog.float8smaller(reach__6, pg_catalog.float8larger((- reach__6), step__6)))));
            IF ((pg_catalog.abs(step__6) < pg_catalog.float8smaller(pg_catalog.sqrt(tolerance__4), (tolerance__4 / span__6))) OR (following__6 = x__8)) THEN
              find_root__6 := following__6;
              EXIT loop45;
            END IF;
            IF (step__6 > '0.0'::float) THEN
              below__6 := x__8;
            ELSE
              above__7 := x__8;
            END IF;
            IF ((above__7 - below__6) < ('1e-15'::float * ('1.0'::float + pg_catalog.abs(x__8)))) THEN
              find_root__6 := x__8;
              EXIT loop45;
            END IF;
            IF (pg_catalog.abs(step__6) > reach__6) THEN
              reach__6 := (reach__6 * '2.0'::float);
            END IF;
            x__8 := (CASE WHEN ((below__6 < following__6) AND (following__6 < above__7)) THEN following__6 ELSE ('0.5'::float * (below__6 + above__7)) END);
          END LOOP;
            RAISE 'rankstats: %', 'a root was not found'::pg_catalog.text USING ERRCODE = 'XX000';
          END;
          centre_ := find_root__6;
          rise_ := slope__6;
          drift_ := (CASE WHEN (pg_catalog.abs(move__4) > '1e-06'::float) THEN ((centre_ - before__4) / move__4) ELSE drift_ END);
          last_ := x__7;
          rise__2 := (rise__2 + (('{"0.03333567215434407","0.0747256745752903","0.10954318125799102","0.13463335965499817","0.14776211235737644","0.14776211235737644","0.13463335965499817","0.10954318125799102","0.0747256745752903","0.03333567215434407"}'::float[])[i__20 + 1] * rankstats_sql._beta_strength_score(flushed_, flushed__2, "occurrences", (CASE WHEN (x__7 > '-745.13'::float) THEN pg_catalog.exp(x__7) ELSE '0.0'::float END), centre_)));
        END LOOP;
        END;
      END LOOP;
      END;
      chosen_ := ((rise__2 * width_) > '0.0'::float);
    END IF;
    IF chosen_ THEN
      best_ := find_root__5;
    END IF;
  END LOOP;
  END;
  move__5 := (CASE WHEN (pg_catalog.abs((best_ - last_)) < '2.0'::float) THEN (best_ - last_) ELSE '0.0'::float END);
  before__5 := centre_;
  slope__7 := rise_;
  last_x__7 := 'Infinity'::float;
  last_y__7 := '0.0'::float;
  reach__7 := '1.0'::float;
  x__9 := pg_catalog.float8smaller('120.0'::float, pg_catalog.float8larger('-120.0'::float, (centre_ + (drift_ * move__5))));
  below__7 := '-Infinity'::float;
  above__8 := 'Infinity'::float;
  <<loop46>> BEGIN
  FOR i__22 IN 0 .. (500 - 1) LOOP
    strength__5 := (CASE WHEN (best_ > '-745.13'::float) THEN pg_catalog.exp(best_) ELSE '0.0'::float END);
    y__7 := pg_catalog.ln((rankstats_sql._total_rise(tally__7, tally__8, (strength__5 * (CASE WHEN ((- x__9) > '0.0'::float) THEN ('1.0'::float / ('1.0'::float + (CASE WHEN ((- (- x__9)) > '-745.13'::float) THEN pg_catalog.exp((- (- x__9))) ELSE '0.0'::float END))) ELSE ((CASE WHEN ((- x__9) > '-745.13'::float) THEN pg_catalog.exp((- x__9)) ELSE '0.0'::float END) / ('1.0'::float + (CASE WHEN ((- x__9) > '-745.13'::float) THEN pg_catalog.exp((- x__9)) ELSE '0.0'::float END))) END))) / rankstats_sql._total_rise(tally__5, tally__6, (strength__5 * (CASE WHEN (x__9 > '0.0'::float) THEN ('1.0'::float / ('1.0'::float + (CASE WHEN ((- x__9) > '-745.13'::float) THEN pg_catalog.exp((- x__9)) ELSE '0.0'::float END))) ELSE ((CASE WHEN (x__9 > '-745.13'::float) THEN pg_catalog.exp(x__9) ELSE '0.0'::float END) / ('1.0'::float + (CASE WHEN (x__9 > '-745.13'::float) THEN pg_catalog.exp(x__9) ELSE '0.0'::float END))) END)))));
    span__7 := '1.0'::float;
    IF (last_x__7 < 'Infinity'::float) THEN
      span__7 := pg_catalog.abs((x__9 - last_x__7));
      IF (span__7 > '1e-09'::float) THEN
        slope__7 := (CASE WHEN (((y__7 - last_y__7) / (x__9 - last_x__7)) > '0.0'::float) THEN ((y__7 - last_y__7) / (x__9 - last_x__7)) ELSE ('0.5'::float * slope__7) END);
      END IF;
    END IF;
    last_x__7 := x__9;
    last_y__7 := y__7;
    step__7 := ((- y__7) / slope__7);
    following__7 := pg_catalog.float8smaller('120.0'::float, pg_catalog.float8larger('-120.0'::float, (x__9 + pg_catalog.float8smaller(reach__7, pg_catalog.float8larger((- reach__7), step__7)))));
    IF ((pg_catalog.abs(step__7) < pg_catalog.float8smaller(pg_catalog.sqrt('1e-12'::float), ('1e-12'::float / span__7))) OR (following__7 = x__9)) THEN
      find_root__7 := following__7;
      EXIT loop46;
    END IF;
    IF (step__7 > '0.0'::float) THEN
      below__7 := x__9;
    ELSE
      above__8 := x__9;
    END IF;
    IF ((above__8 - below__7) < ('1e-15'::float * ('1.0'::float + pg_catalog.abs(x__9)))) THEN
      find_root__7 := x__9;
      EXIT loop46;
    END IF;
    IF (pg_catalog.abs(step__7) > reach__7) THEN
      reach__7 := (reach__7 * '2.0'::float);
    END IF;
    x__9 := (CASE WHEN ((below__7 < following__7) AND (following__7 < above__8)) THEN following__7 ELSE ('0.5'::float * (below__7 + above__8)) END);
  END LOOP;
    RAISE 'rankstats: %', 'a root was not found'::pg_catalog.text USING ERRCODE = 'XX000';
  END;
  centre_ := find_root__7;
  rise_ := slope__7;
  drift_ := (CASE WHEN (pg_catalog.abs(move__5) > '1e-06'::float) THEN ((centre_ - before__5) / move__5) ELSE drift_ END);
  last_ := best_;
  chosen__2 := (CASE WHEN (best_ = pg_catalog.ln(total__10)) THEN total__10 WHEN (best_ > '-745.13'::float) THEN pg_catalog.exp(best_) ELSE '0.0'::float END);
  RETURN ROW((chosen__2 * (CASE WHEN (centre_ > '0.0'::float) THEN ('1.0'::float / ('1.0'::float + (CASE WHEN ((- centre_) > '-745.13'::float) THEN pg_catalog.exp((- centre_)) ELSE '0.0'::float END))) ELSE ((CASE WHEN (centre_ > '-745.13'::float) THEN pg_catalog.exp(centre_) ELSE '0.0'::float END) / ('1.0'::float + (CASE WHEN (centre_ > '-745.13'::float) THEN pg_catalog.exp(centre_) ELSE '0.0'::float END))) END)), (chosen__2 * (CASE WHEN ((- centre_) > '0.0'::float) THEN ('1.0'::float / ('1.0'::float + (CASE WHEN ((- (- centre_)) > '-745.13'::float) THEN pg_catalog.exp((- (- centre_))) ELSE '0.0'::float END))) ELSE ((CASE WHEN ((- centre_) > '-745.13'::float) THEN pg_catalog.exp((- centre_)) ELSE '0.0'::float END) / ('1.0'::float + (CASE WHEN ((- centre_) > '-745.13'::float) THEN pg_catalog.exp((- centre_)) ELSE '0.0'::float END))) END)))::rankstats_sql.beta_shape;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._beta_prior_model(double precision[], double precision[], double precision[]) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._beta_prior_final("counts" rankstats_sql.trial_counts[])
RETURNS rankstats_sql.beta_shape
IMMUTABLE PARALLEL SAFE STRICT COST 5000000 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
DECLARE
  total integer := cardinality(counts);
  at_once integer := CASE WHEN total < 2 ^ 21 THEN 2 ^ 21 ELSE 2 ^ 17 END;
  complete float8 := 0;
  last_row integer;
  piece record;
  fitted rankstats_sql.beta_shape;
  ignored text;
  all_successes float8[]; all_trials float8[]; all_occurrences float8[];
BEGIN
  FOR first_row IN 1 .. total BY at_once LOOP
    last_row := least(first_row + at_once - 1, total);
    IF false THEN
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
    ignored := rankstats_sql._check_range('beta_prior', 'the number of rows', complete, 0, 10000000);
    all_successes := all_successes || rankstats_sql._numbers('beta_prior', 'successes', 'successes', piece.successes, pg_catalog.array_ndims(piece.successes), pg_catalog.cardinality(piece.successes));
    all_trials := all_trials || rankstats_sql._numbers('beta_prior', 'trials', 'trials', piece.trials, pg_catalog.array_ndims(piece.trials), pg_catalog.cardinality(piece.trials));
    all_occurrences := all_occurrences || rankstats_sql._numbers('beta_prior', 'occurrences', 'occurrences', piece.occurrences, pg_catalog.array_ndims(piece.occurrences), pg_catalog.cardinality(piece.occurrences));
    IF last_row = total THEN fitted := rankstats_sql._beta_prior_model(all_successes, all_trials, all_occurrences); END IF;
  END LOOP;
  RETURN fitted;
END
$$;
COMMENT ON FUNCTION rankstats_sql._beta_prior_final(rankstats_sql.trial_counts[]) IS 'Internal.';

CREATE OR REPLACE AGGREGATE rankstats_sql.beta_prior("counts" rankstats_sql.trial_counts) (STYPE = rankstats_sql.trial_counts[], INITCOND = '[2132483646:2132483646]={"(,)"}', PARALLEL = SAFE,
  SFUNC = array_append, FINALFUNC = rankstats_sql._beta_prior_final);
COMMENT ON AGGREGATE rankstats_sql.beta_prior(rankstats_sql.trial_counts) IS 'Use as beta_prior((successes, trials)): the beta prior that fits these rows best.';

CREATE OR REPLACE FUNCTION rankstats_sql.binom_cdf("k" double precision, "n" double precision, "p" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 1200 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  ignored pg_catalog.text;
BEGIN
  IF (NOT ((("k" OPERATOR(pg_catalog.<=) 'Infinity'::float) AND ((('0.0'::float OPERATOR(pg_catalog.<=) "n") AND ("n" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)) AND ("n" OPERATOR(pg_catalog.=) pg_catalog.floor("n")))) AND (('0.0'::float OPERATOR(pg_catalog.<=) "p") AND ("p" OPERATOR(pg_catalog.<=) '1.0'::float)))) THEN
    IF (NOT ("k" OPERATOR(pg_catalog.<=) 'Infinity'::float)) THEN
      ignored := rankstats_sql._reject_nan('binom_cdf', 'k'::pg_catalog.text, "k");
    END IF;
    IF (NOT ((('0.0'::float OPERATOR(pg_catalog.<=) "n") AND ("n" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)) AND ("n" OPERATOR(pg_catalog.=) pg_catalog.floor("n")))) THEN
      ignored := rankstats_sql._reject_whole_count('binom_cdf', 'n'::pg_catalog.text, "n");
    END IF;
    IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) "p") AND ("p" OPERATOR(pg_catalog.<=) '1.0'::float))) THEN
      ignored := rankstats_sql._reject_range('binom_cdf', 'p'::pg_catalog.text, "p", '0.0'::float, '1.0'::float);
    END IF;
    RETURN rankstats_sql._tail_of("k", "n", "p", false, false);
  END IF;
  RETURN rankstats_sql._tail_of("k", "n", "p", false, false);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.binom_cdf(double precision, double precision, double precision) IS 'P(X <= k) for X ~ Binomial(n, p).';

CREATE OR REPLACE FUNCTION rankstats_sql.binom_interval("successes" double precision, "trials" double precision, "confidence" double precision DEFAULT 0.95, "sides" integer DEFAULT 2, "method" text DEFAULT 'wilson')
RETURNS rankstats_sql.rate_interval
IMMUTABLE PARALLEL SAFE STRICT COST 280 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  tail_ float;
  t_ float;
  chosen_ float;
  t__2 float;
  interval_by_ float;
  interval_by__2 float;
  t__3 float;
  chosen__2 float;
  t__4 float;
  chosen__3 float;
  chosen__4 float;
  tail__2 float;
  r_ float;
  chosen__5 float;
  depth_ float;
  r__2 float;
  total_ float;
  a_ float;
  centre_ float;
  a__2 float;
  complement_ float;
  a__3 float;
  margin_ float;
  shift_ float;
  k_ float;
  k__2 float;
  ignored pg_catalog.text;
BEGIN
  IF (NOT ((((('0.5'::float OPERATOR(pg_catalog.<=) "confidence") AND ("confidence" OPERATOR(pg_catalog.<) '1.0'::float)) AND (("sides" OPERATOR(pg_catalog.=) 2) OR ("sides" OPERATOR(pg_catalog.=) 1))) AND (("method" OPERATOR(pg_catalog.=) 'wilson'::pg_catalog.text) OR ("method" OPERATOR(pg_catalog.=) ANY ('{"wilson","wilson_cc","agresti_coull","clopper_pearson","jeffreys"}'::pg_catalog.text[])))) AND (('0.0'::float OPERATOR(pg_catalog.<=) "successes") AND (("successes" OPERATOR(pg_catalog.<=) "trials") AND ("trials" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))))) THEN
    IF (NOT (('0.5'::float OPERATOR(pg_catalog.<=) "confidence") AND ("confidence" OPERATOR(pg_catalog.<) '1.0'::float))) THEN
      ignored := rankstats_sql._reject_confidence('binom_interval', 'confidence'::pg_catalog.text, "confidence");
    END IF;
    IF (NOT (("sides" OPERATOR(pg_catalog.=) 2) OR ("sides" OPERATOR(pg_catalog.=) 1))) THEN
      ignored := rankstats_sql._reject_sides('binom_interval', 'sides'::pg_catalog.text, "sides");
    END IF;
    "method" := (CASE WHEN (NOT (("method" OPERATOR(pg_catalog.=) 'wilson'::pg_catalog.text) OR ("method" OPERATOR(pg_catalog.=) ANY ('{"wilson","wilson_cc","agresti_coull","clopper_pearson","jeffreys"}'::pg_catalog.text[])))) THEN rankstats_sql._matching_option('binom_interval', 'method'::pg_catalog.text, "method", '{"wilson","wilson_cc","agresti_coull","clopper_pearson","jeffreys"}'::pg_catalog.text[]) ELSE "method" END);
    "successes" := (CASE WHEN (NOT (('0.0'::float OPERATOR(pg_catalog.<=) "successes") AND (("successes" OPERATOR(pg_catalog.<=) "trials") AND ("trials" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)))) THEN rankstats_sql._settle_successes('binom_interval', 'successes'::pg_catalog.text, "successes", 'trials'::pg_catalog.text, "trials") ELSE "successes" END);
  END IF;
  IF ("method" OPERATOR(pg_catalog.=) 'wilson_cc'::pg_catalog.text) THEN
    ignored := rankstats_sql._check_whole('binom_interval', 'successes'::pg_catalog.text, "successes");
    ignored := rankstats_sql._check_whole('binom_interval', 'trials'::pg_catalog.text, "trials");
  END IF;
  IF ("trials" OPERATOR(pg_catalog.=) '0.0'::float) THEN
    RETURN ROW('0.0'::float, '1.0'::float)::rankstats_sql.rate_interval;
  END IF;
  tail_ := (('1.0'::float OPERATOR(pg_catalog.-) "confidence") OPERATOR(pg_catalog./) "sides"::float);
  IF ("method" OPERATOR(pg_catalog.=) 'jeffreys'::pg_catalog.text) THEN
    t_ := rankstats_sql._log_odds_quantile(("successes" OPERATOR(pg_catalog.+) '0.5'::float), (("trials" OPERATOR(pg_catalog.-) "successes") OPERATOR(pg_catalog.+) '0.5'::float), tail_);
    chosen_ := (CASE WHEN (t_ OPERATOR(pg_catalog.>) '0.0'::float) THEN ('1.0'::float OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) (CASE WHEN ((OPERATOR(pg_catalog.-) t_) OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp((OPERATOR(pg_catalog.-) t_)) ELSE '0.0'::float END))) ELSE ((CASE WHEN (t_ OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(t_) ELSE '0.0'::float END) OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) (CASE WHEN (t_ OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(t_) ELSE '0.0'::float END))) END);
    t__2 := (OPERATOR(pg_catalog.-) rankstats_sql._log_odds_quantile((("trials" OPERATOR(pg_catalog.-) "successes") OPERATOR(pg_catalog.+) '0.5'::float), ("successes" OPERATOR(pg_catalog.+) '0.5'::float), tail_));
    interval_by_ := chosen_;
    interval_by__2 := pg_catalog.float8larger((CASE WHEN (t__2 OPERATOR(pg_catalog.>) '0.0'::float) THEN ('1.0'::float OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) (CASE WHEN ((OPERATOR(pg_catalog.-) t__2) OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp((OPERATOR(pg_catalog.-) t__2)) ELSE '0.0'::float END))) ELSE ((CASE WHEN (t__2 OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(t__2) ELSE '0.0'::float END) OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) (CASE WHEN (t__2 OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(t__2) ELSE '0.0'::float END))) END), chosen_);
  ELSIF ("method" OPERATOR(pg_catalog.=) 'clopper_pearson'::pg_catalog.text) THEN
    IF ("successes" OPERATOR(pg_catalog.>=) '1e-100'::float) THEN
      t__3 := rankstats_sql._log_odds_quantile("successes", (("trials" OPERATOR(pg_catalog.-) "successes") OPERATOR(pg_catalog.+) '1.0'::float), tail_);
      chosen__2 := (CASE WHEN (t__3 OPERATOR(pg_catalog.>) '0.0'::float) THEN ('1.0'::float OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) (CASE WHEN ((OPERATOR(pg_catalog.-) t__3) OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp((OPERATOR(pg_catalog.-) t__3)) ELSE '0.0'::float END))) ELSE ((CASE WHEN (t__3 OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(t__3) ELSE '0.0'::float END) OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) (CASE WHEN (t__3 OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(t__3) ELSE '0.0'::float END))) END);
    ELSE
      chosen__2 := '0.0'::float;
    END IF;
    IF (("trials" OPERATOR(pg_catalog.-) "successes") OPERATOR(pg_catalog.>=) '1e-100'::float) THEN
      t__4 := (OPERATOR(pg_catalog.-) rankstats_sql._log_odds_quantile(("trials" OPERATOR(pg_catalog.-) "successes"), ("successes" OPERATOR(pg_catalog.+) '1.0'::float), tail_));
      chosen__3 := (CASE WHEN (t__4 OPERATOR(pg_catalog.>) '0.0'::float) THEN ('1.0'::float OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) (CASE WHEN ((OPERATOR(pg_catalog.-) t__4) OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp((OPERATOR(pg_catalog.-) t__4)) ELSE '0.0'::float END))) ELSE ((CASE WHEN (t__4 OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(t__4) ELSE '0.0'::float END) OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) (CASE WHEN (t__4 OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(t__4) ELSE '0.0'::float END))) END);
    ELSE
      chosen__3 := '1.0'::float;
    END IF;
    interval_by_ := chosen__2;
    interval_by__2 := pg_catalog.float8larger(chosen__3, chosen__2);
  ELSE
    IF (("confidence" OPERATOR(pg_catalog.=) '0.95'::float) AND ("sides" OPERATOR(pg_catalog.=) 2)) THEN
      chosen__4 := '1.9599639845400536'::float;
    ELSE
      tail__2 := (('1.0'::float OPERATOR(pg_catalog.-) "confidence") OPERATOR(pg_catalog./) "sides"::float);
      IF (('0.5'::float OPERATOR(pg_catalog.-) tail__2) OPERATOR(pg_catalog.<=) '0.425'::float) THEN
        r_ := ('0.180625'::float OPERATOR(pg_catalog.-) (('0.5'::float OPERATOR(pg_catalog.-) tail__2) OPERATOR(pg_catalog.*) ('0.5'::float OPERATOR(pg_catalog.-) tail__2)));
        chosen__5 := (((((((((((((((('2509.0809287301227'::float OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '33430.57558358813'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '67265.7709270087'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '45921.95393154987'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '13731.69376550946'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '1971.5909503065513'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '133.14166789178438'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '3.3871328727963665'::float) OPERATOR(pg_catalog.*) ('0.5'::float OPERATOR(pg_catalog.-) tail__2)) OPERATOR(pg_catalog./) (((((((((((((('5226.495278852854'::float OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '28729.085735721943'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '39307.89580009271'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '21213.794301586597'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '5394.196021424751'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '687.1870074920579'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '42.31333070160091'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '1.0'::float));
      ELSE
        depth_ := pg_catalog.sqrt((OPERATOR(pg_catalog.-) pg_catalog.ln(tail__2)));
        r__2 := (depth_ OPERATOR(pg_catalog.-) '1.6'::float);
        chosen__5 := (CASE WHEN (depth_ OPERATOR(pg_catalog.<=) '5.0'::float) THEN ((((((((((((((('0.0007745450142783414'::float OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.022723844989269184'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.2417807251774506'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.2704582524523684'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '3.6478483247632045'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '5.769497221460691'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '4.630337846156546'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.4234371107496835'::float) OPERATOR(pg_catalog./) (((((((((((((('1.0507500716444169e-09'::float OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.0005475938084995345'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.015198666563616457'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.14810397642748008'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.6897673349851'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.6763848301838038'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '2.053191626637759'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.0'::float)) ELSE rankstats_sql._far_tail_size((depth_ OPERATOR(pg_catalog.-) '5.0'::float)) END);
      END IF;
      chosen__4 := chosen__5;
    END IF;
    IF ("method" OPERATOR(pg_catalog.=) 'agresti_coull'::pg_catalog.text) THEN
      total_ := ("trials" OPERATOR(pg_catalog.+) (chosen__4 OPERATOR(pg_catalog.*) chosen__4));
      a_ := ("successes" OPERATOR(pg_catalog.+) (('0.5'::float OPERATOR(pg_catalog.*) chosen__4) OPERATOR(pg_catalog.*) chosen__4));
      centre_ := (CASE WHEN ((('1e-150'::float OPERATOR(pg_catalog.<) pg_catalog.abs(a_)) AND (pg_catalog.abs(a_) OPERATOR(pg_catalog.<) '1e+150'::float)) AND (('1e-150'::float OPERATOR(pg_catalog.<) total_) AND (total_ OPERATOR(pg_catalog.<) '1e+150'::float))) THEN (a_ OPERATOR(pg_catalog./) total_) ELSE rankstats_sql._extreme_quotient(a_, total_) END);
      a__2 := (("trials" OPERATOR(pg_catalog.-) "successes") OPERATOR(pg_catalog.+) (('0.5'::float OPERATOR(pg_catalog.*) chosen__4) OPERATOR(pg_catalog.*) chosen__4));
      complement_ := (CASE WHEN ((('1e-150'::float OPERATOR(pg_catalog.<) pg_catalog.abs(a__2)) AND (pg_catalog.abs(a__2) OPERATOR(pg_catalog.<) '1e+150'::float)) AND (('1e-150'::float OPERATOR(pg_catalog.<) total_) AND (total_ OPERATOR(pg_catalog.<) '1e+150'::float))) THEN (a__2 OPERATOR(pg_catalog./) total_) ELSE rankstats_sql._extreme_quotient(a__2, total_) END);
      a__3 := (CASE WHEN ((pg_catalog.abs(centre_) OPERATOR(pg_catalog.>) '1e-150'::float) AND (pg_catalog.abs(complement_) OPERATOR(pg_catalog.>) '1e-150'::float)) THEN (centre_ OPERATOR(pg_catalog.*) complement_) ELSE rankstats_sql._small_product(centre_, complement_) END);
      margin_ := pg_catalog.sqrt((CASE WHEN ((pg_catalog.abs(a__3) OPERATOR(pg_catalog.>) '1e-150'::float) AND (pg_catalog.abs(((chosen__4 OPERATOR(pg_catalog.*) chosen__4) OPERATOR(pg_catalog./) total_)) OPERATOR(pg_catalog.>) '1e-150'::float)) THEN (a__3 OPERATOR(pg_catalog.*) ((chosen__4 OPERATOR(pg_catalog.*) chosen__4) OPERATOR(pg_catalog./) total_)) ELSE rankstats_sql._small_product(a__3, ((chosen__4 OPERATOR(pg_catalog.*) chosen__4) OPERATOR(pg_catalog./) total_)) END));
      interval_by_ := pg_catalog.float8larger('0.0'::float, (centre_ OPERATOR(pg_catalog.-) margin_));
      interval_by__2 := pg_catalog.float8smaller('1.0'::float, (centre_ OPERATOR(pg_catalog.+) margin_));
    ELSE
      shift_ := (CASE WHEN ("method" OPERATOR(pg_catalog.=) 'wilson_cc'::pg_catalog.text) THEN '0.5'::float ELSE '0.0'::float END);
      k_ := pg_catalog.float8larger('0.0'::float, ("successes" OPERATOR(pg_catalog.-) shift_));
      k__2 := pg_catalog.float8smaller("trials", ("successes" OPERATOR(pg_catalog.+) shift_));
      interval_by_ := (CASE WHEN (k_ OPERATOR(pg_catalog.>=) '1e-100'::float) THEN ((k_ OPERATOR(pg_catalog./) "trials") OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) ((chosen__4 OPERATOR(pg_catalog.*) (('0.5'::float OPERATOR(pg_catalog.*) chosen__4) OPERATOR(pg_catalog.+) pg_catalog.sqrt(((('1.0'::float OPERATOR(pg_catalog.-) (k_ OPERATOR(pg_catalog./) "trials")) OPERATOR(pg_catalog.*) k_) OPERATOR(pg_catalog.+) ('0.25'::float OPERATOR(pg_catalog.*) (chosen__4 OPERATOR(pg_catalog.*) chosen__4)))))) OPERATOR(pg_catalog./) k_))) WHEN (k_ OPERATOR(pg_catalog.=) '0.0'::float) THEN '0.0'::float ELSE rankstats_sql._faint_lower_bound(k_, "trials", (chosen__4 OPERATOR(pg_catalog.*) chosen__4)) END);
      interval_by__2 := (CASE WHEN ((k__2 OPERATOR(pg_catalog.>=) '1e-100'::float) OR ((k__2 OPERATOR(pg_catalog.=) '0.0'::float) AND ("trials" OPERATOR(pg_catalog.>=) '1e-100'::float))) THEN pg_catalog.float8smaller('1.0'::float, pg_catalog.float8larger((k__2 OPERATOR(pg_catalog./) "trials"), ((k__2 OPERATOR(pg_catalog.+) (chosen__4 OPERATOR(pg_catalog.*) (('0.5'::float OPERATOR(pg_catalog.*) chosen__4) OPERATOR(pg_catalog.+) pg_catalog.sqrt(((('1.0'::float OPERATOR(pg_catalog.-) (k__2 OPERATOR(pg_catalog./) "trials")) OPERATOR(pg_catalog.*) k__2) OPERATOR(pg_catalog.+) ('0.25'::float OPERATOR(pg_catalog.*) (chosen__4 OPERATOR(pg_catalog.*) chosen__4))))))) OPERATOR(pg_catalog./) ("trials" OPERATOR(pg_catalog.+) (chosen__4 OPERATOR(pg_catalog.*) chosen__4))))) WHEN (k__2 OPERATOR(pg_catalog.=) "trials") THEN '1.0'::float ELSE rankstats_sql._faint_upper_bound(k__2, "trials", (chosen__4 OPERATOR(pg_catalog.*) chosen__4)) END);
    END IF;
  END IF;
  RETURN ROW((CASE WHEN ("successes" OPERATOR(pg_catalog.=) '0.0'::float) THEN '0.0'::float ELSE interval_by_ END), (CASE WHEN ("successes" OPERATOR(pg_catalog.=) "trials") THEN '1.0'::float ELSE interval_by__2 END))::rankstats_sql.rate_interval;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.binom_interval(double precision, double precision, double precision, integer, text) IS 'An interval for a rate: wilson, wilson_cc, agresti_coull, clopper_pearson or jeffreys.';

CREATE OR REPLACE FUNCTION rankstats_sql.binom_logcdf("k" double precision, "n" double precision, "p" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 1300 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  ignored pg_catalog.text;
BEGIN
  IF (NOT ((("k" OPERATOR(pg_catalog.<=) 'Infinity'::float) AND ((('0.0'::float OPERATOR(pg_catalog.<=) "n") AND ("n" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)) AND ("n" OPERATOR(pg_catalog.=) pg_catalog.floor("n")))) AND (('0.0'::float OPERATOR(pg_catalog.<=) "p") AND ("p" OPERATOR(pg_catalog.<=) '1.0'::float)))) THEN
    IF (NOT ("k" OPERATOR(pg_catalog.<=) 'Infinity'::float)) THEN
      ignored := rankstats_sql._reject_nan('binom_logcdf', 'k'::pg_catalog.text, "k");
    END IF;
    IF (NOT ((('0.0'::float OPERATOR(pg_catalog.<=) "n") AND ("n" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)) AND ("n" OPERATOR(pg_catalog.=) pg_catalog.floor("n")))) THEN
      ignored := rankstats_sql._reject_whole_count('binom_logcdf', 'n'::pg_catalog.text, "n");
    END IF;
    IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) "p") AND ("p" OPERATOR(pg_catalog.<=) '1.0'::float))) THEN
      ignored := rankstats_sql._reject_range('binom_logcdf', 'p'::pg_catalog.text, "p", '0.0'::float, '1.0'::float);
    END IF;
    RETURN rankstats_sql._tail_of("k", "n", "p", false, true);
  END IF;
  RETURN rankstats_sql._tail_of("k", "n", "p", false, true);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.binom_logcdf(double precision, double precision, double precision) IS 'ln P(X <= k) for X ~ Binomial(n, p).';

CREATE OR REPLACE FUNCTION rankstats_sql.binom_logpmf("k" double precision, "n" double precision, "p" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 240 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  excess_ float;
  rest_ float;
  v_ float;
  u_ float;
  v__2 float;
  u__2 float;
  excess__2 float;
  rest__2 float;
  v__3 float;
  u__3 float;
  v__4 float;
  u__4 float;
  ignored pg_catalog.text;
BEGIN
  IF ((((('0.0'::float OPERATOR(pg_catalog.<) "k") AND (("k" OPERATOR(pg_catalog.<) "n") AND ("n" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) AND (('0.0'::float OPERATOR(pg_catalog.<) "p") AND ("p" OPERATOR(pg_catalog.<) '1.0'::float))) AND ("k" OPERATOR(pg_catalog.=) pg_catalog.floor("k"))) AND ("n" OPERATOR(pg_catalog.=) pg_catalog.floor("n"))) THEN
    excess_ := (CASE WHEN ("n" OPERATOR(pg_catalog.<) '67108864.0'::float) THEN (("k" OPERATOR(pg_catalog.-) ("n" OPERATOR(pg_catalog.*) (("p" OPERATOR(pg_catalog.+) '67108864.0'::float) OPERATOR(pg_catalog.-) '67108864.0'::float))) OPERATOR(pg_catalog.-) ("n" OPERATOR(pg_catalog.*) ("p" OPERATOR(pg_catalog.-) (("p" OPERATOR(pg_catalog.+) '67108864.0'::float) OPERATOR(pg_catalog.-) '67108864.0'::float)))) ELSE (("k" OPERATOR(pg_catalog.-) ("n" OPERATOR(pg_catalog.*) "p")) OPERATOR(pg_catalog.-) rankstats_sql._product_error("n", "p")) END);
    rest_ := ("n" OPERATOR(pg_catalog.-) "k");
    v_ := (excess_ OPERATOR(pg_catalog./) ("k" OPERATOR(pg_catalog.+) ("n" OPERATOR(pg_catalog.*) "p")));
    u_ := (v_ OPERATOR(pg_catalog.*) v_);
    v__2 := ((OPERATOR(pg_catalog.-) excess_) OPERATOR(pg_catalog./) (rest_ OPERATOR(pg_catalog.+) ("n" OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.-) "p"))));
    u__2 := (v__2 OPERATOR(pg_catalog.*) v__2);
    RETURN ((((((CASE WHEN ("n" OPERATOR(pg_catalog.>=) '300.0'::float) THEN ('0.08333333333333333'::float OPERATOR(pg_catalog./) ("n" OPERATOR(pg_catalog.+) ('0.03333333333333333'::float OPERATOR(pg_catalog./) "n"))) WHEN ("n" OPERATOR(pg_catalog.>=) '20.0'::float) THEN ('0.08333333333333333'::float OPERATOR(pg_catalog./) ("n" OPERATOR(pg_catalog.+) ('0.03333333333333333'::float OPERATOR(pg_catalog./) ("n" OPERATOR(pg_catalog.+) ('0.2523809523809524'::float OPERATOR(pg_catalog./) ("n" OPERATOR(pg_catalog.+) ('0.5256064690026954'::float OPERATOR(pg_catalog./) "n"))))))) WHEN ("n" OPERATOR(pg_catalog.=) pg_catalog.floor("n")) THEN ('{"0.0","0.08106146679532726","0.0413406959554093","0.02767792568499834","0.020790672103765093","0.016644691189821193","0.013876128823070748","0.01189670994589177","0.010411265261972096","0.009255462182712733","0.00833056343336287","0.007573675487951841","0.00694284010720953","0.006408994188004207","0.0059513701127588475","0.005554733551962801","0.0052076559196096404","0.004901395948434738","0.004629153749334028","0.004385560249232324"}'::float[])[pg_catalog.trunc("n")::integer OPERATOR(pg_catalog.+) 1] ELSE rankstats_sql._shifted_stirling_error("n") END) OPERATOR(pg_catalog.-) (CASE WHEN ("k" OPERATOR(pg_catalog.>=) '300.0'::float) THEN ('0.08333333333333333'::float OPERATOR(pg_catalog./) ("k" OPERATOR(pg_catalog.+) ('0.03333333333333333'::float OPERATOR(pg_catalog./) "k"))) WHEN ("k" OPERATOR(pg_catalog.>=) '20.0'::float) THEN ('0.08333333333333333'::float OPERATOR(pg_catalog./) ("k" OPERATOR(pg_catalog.+) ('0.03333333333333333'::float OPERATOR(pg_catalog./) ("k" OPERATOR(pg_catalog.+) ('0.2523809523809524'::float OPERATOR(pg_catalog./) ("k" OPERATOR(pg_catalog.+) ('0.5256064690026954'::float OPERATOR(pg_catalog./) "k"))))))) WHEN ("k" OPERATOR(pg_catalog.=) pg_catalog.floor("k")) THEN ('{"0.0","0.08106146679532726","0.0413406959554093","0.02767792568499834","0.020790672103765093","0.016644691189821193","0.013876128823070748","0.01189670994589177","0.010411265261972096","0.009255462182712733","0.00833056343336287","0.007573675487951841","0.00694284010720953","0.006408994188004207","0.0059513701127588475","0.005554733551962801","0.0052076559196096404","0.004901395948434738","0.004629153749334028","0.004385560249232324"}'::float[])[pg_catalog.trunc("k")::integer OPERATOR(pg_catalog.+) 1] ELSE rankstats_sql._shifted_stirling_error("k") END)) OPERATOR(pg_catalog.-) (CASE WHEN (rest_ OPERATOR(pg_catalog.>=) '300.0'::float) THEN ('0.08333333333333333'::float OPERATOR(pg_catalog./) (rest_ OPERATOR(pg_catalog.+) ('0.03333333333333333'::float OPERATOR(pg_catalog./) rest_))) WHEN (rest_ OPERATOR(pg_catalog.>=) '20.0'::float) THEN ('0.08333333333333333'::float OPERATOR(pg_catalog./) (rest_ OPERATOR(pg_catalog.+) ('0.03333333333333333'::float OPERATOR(pg_catalog./) (rest_ OPERATOR(pg_catalog.+) ('0.2523809523809524'::float OPERATOR(pg_catalog./) (rest_ OPERATOR(pg_catalog.+) ('0.5256064690026954'::float OPERATOR(pg_catalog./) rest_))))))) WHEN (rest_ OPERATOR(pg_catalog.=) pg_catalog.floor(rest_)) THEN ('{"0.0","0.08106146679532726","0.0413406959554093","0.02767792568499834","0.020790672103765093","0.016644691189821193","0.013876128823070748","0.01189670994589177","0.010411265261972096","0.009255462182712733","0.00833056343336287","0.007573675487951841","0.00694284010720953","0.006408994188004207","0.0059513701127588475","0.005554733551962801","0.0052076559196096404","0.004901395948434738","0.004629153749334028","0.004385560249232324"}'::float[])[pg_catalog.trunc(rest_)::integer OPERATOR(pg_catalog.+) 1] ELSE rankstats_sql._shifted_stirling_error(rest_) END)) OPERATOR(pg_catalog.-) (CASE WHEN (u_ OPERATOR(pg_catalog.<) '0.01'::float) THEN (v_ OPERATOR(pg_catalog.*) (excess_ OPERATOR(pg_catalog.+) (("k" OPERATOR(pg_catalog.*) u_) OPERATOR(pg_catalog.*) (((((((('0.18571915277631218'::float OPERATOR(pg_catalog.*) u_) OPERATOR(pg_catalog.+) '0.22218793500791942'::float) OPERATOR(pg_catalog.*) u_) OPERATOR(pg_catalog.+) '0.2857144084154546'::float) OPERATOR(pg_catalog.*) u_) OPERATOR(pg_catalog.+) '0.39999999984648377'::float) OPERATOR(pg_catalog.*) u_) OPERATOR(pg_catalog.+) '0.6666666666666974'::float)))) WHEN (u_ OPERATOR(pg_catalog.<) '0.25'::float) THEN ((('2.0'::float OPERATOR(pg_catalog.*) "k") OPERATOR(pg_catalog.*) pg_catalog.atanh(v_)) OPERATOR(pg_catalog.-) excess_) ELSE (("k" OPERATOR(pg_catalog.*) (CASE WHEN (("n" OPERATOR(pg_catalog.*) "p") OPERATOR(pg_catalog.>) '1e-280'::float) THEN pg_catalog.ln(("k" OPERATOR(pg_catalog./) ("n" OPERATOR(pg_catalog.*) "p"))) ELSE (pg_catalog.ln("k") OPERATOR(pg_catalog.-) pg_catalog.ln(("n" OPERATOR(pg_catalog.*) "p"))) END)) OPERATOR(pg_catalog.-) excess_) END)) OPERATOR(pg_catalog.-) (CASE WHEN (u__2 OPERATOR(pg_catalog.<) '0.01'::float) THEN (v__2 OPERATOR(pg_catalog.*) ((OPERATOR(pg_catalog.-) excess_) OPERATOR(pg_catalog.+) ((rest_ OPERATOR(pg_catalog.*) u__2) OPERATOR(pg_catalog.*) (((((((('0.18571915277631218'::float OPERATOR(pg_catalog.*) u__2) OPERATOR(pg_catalog.+) '0.22218793500791942'::float) OPERATOR(pg_catalog.*) u__2) OPERATOR(pg_catalog.+) '0.2857144084154546'::float) OPERATOR(pg_catalog.*) u__2) OPERATOR(pg_catalog.+) '0.39999999984648377'::float) OPERATOR(pg_catalog.*) u__2) OPERATOR(pg_catalog.+) '0.6666666666666974'::float)))) WHEN (u__2 OPERATOR(pg_catalog.<) '0.25'::float) THEN ((('2.0'::float OPERATOR(pg_catalog.*) rest_) OPERATOR(pg_catalog.*) pg_catalog.atanh(v__2)) OPERATOR(pg_catalog.-) (OPERATOR(pg_catalog.-) excess_)) ELSE ((rest_ OPERATOR(pg_catalog.*) (CASE WHEN (("n" OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.-) "p")) OPERATOR(pg_catalog.>) '1e-280'::float) THEN pg_catalog.ln((rest_ OPERATOR(pg_catalog./) ("n" OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.-) "p")))) ELSE (pg_catalog.ln(rest_) OPERATOR(pg_catalog.-) pg_catalog.ln(("n" OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.-) "p")))) END)) OPERATOR(pg_catalog.-) (OPERATOR(pg_catalog.-) excess_)) END)) OPERATOR(pg_catalog.-) ('0.5'::float OPERATOR(pg_catalog.*) pg_catalog.ln(((('6.283185307179586'::float OPERATOR(pg_catalog.*) "k") OPERATOR(pg_catalog.*) rest_) OPERATOR(pg_catalog./) "n"))));
  END IF;
  IF (NOT ((("k" OPERATOR(pg_catalog.<=) 'Infinity'::float) AND ((('0.0'::float OPERATOR(pg_catalog.<=) "n") AND ("n" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)) AND ("n" OPERATOR(pg_catalog.=) pg_catalog.floor("n")))) AND (('0.0'::float OPERATOR(pg_catalog.<=) "p") AND ("p" OPERATOR(pg_catalog.<=) '1.0'::float)))) THEN
    IF (NOT ("k" OPERATOR(pg_catalog.<=) 'Infinity'::float)) THEN
      ignored := rankstats_sql._reject_nan('binom_logpmf', 'k'::pg_catalog.text, "k");
    END IF;
    IF (NOT ((('0.0'::float OPERATOR(pg_catalog.<=) "n") AND ("n" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)) AND ("n" OPERATOR(pg_catalog.=) pg_catalog.floor("n")))) THEN
      ignored := rankstats_sql._reject_whole_count('binom_logpmf', 'n'::pg_catalog.text, "n");
    END IF;
    IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) "p") AND ("p" OPERATOR(pg_catalog.<=) '1.0'::float))) THEN
      ignored := rankstats_sql._reject_range('binom_logpmf', 'p'::pg_catalog.text, "p", '0.0'::float, '1.0'::float);
    END IF;
  END IF;
  IF (NOT ((((('0.0'::float OPERATOR(pg_catalog.<) "k") AND (("k" OPERATOR(pg_catalog.<) "n") AND ("n" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) AND (('0.0'::float OPERATOR(pg_catalog.<) "p") AND ("p" OPERATOR(pg_catalog.<) '1.0'::float))) AND ("k" OPERATOR(pg_catalog.=) pg_catalog.floor("k"))) AND ("n" OPERATOR(pg_catalog.=) pg_catalog.floor("n")))) THEN
    RETURN rankstats_sql._log_pmf_at_edge("k", "n", "p");
  END IF;
  excess__2 := (CASE WHEN ("n" OPERATOR(pg_catalog.<) '67108864.0'::float) THEN (("k" OPERATOR(pg_catalog.-) ("n" OPERATOR(pg_catalog.*) (("p" OPERATOR(pg_catalog.+) '67108864.0'::float) OPERATOR(pg_catalog.-) '67108864.0'::float))) OPERATOR(pg_catalog.-) ("n" OPERATOR(pg_catalog.*) ("p" OPERATOR(pg_catalog.-) (("p" OPERATOR(pg_catalog.+) '67108864.0'::float) OPERATOR(pg_catalog.-) '67108864.0'::float)))) ELSE (("k" OPERATOR(pg_catalog.-) ("n" OPERATOR(pg_catalog.*) "p")) OPERATOR(pg_catalog.-) rankstats_sql._product_error("n", "p")) END);
  rest__2 := ("n" OPERATOR(pg_catalog.-) "k");
  v__3 := (excess__2 OPERATOR(pg_catalog./) ("k" OPERATOR(pg_catalog.+) ("n" OPERATOR(pg_catalog.*) "p")));
  u__3 := (v__3 OPERATOR(pg_catalog.*) v__3);
  v__4 := ((OPERATOR(pg_catalog.-) excess__2) OPERATOR(pg_catalog./) (rest__2 OPERATOR(pg_catalog.+) ("n" OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.-) "p"))));
  u__4 := (v__4 OPERATOR(pg_catalog.*) v__4);
  RETURN ((((((CASE WHEN ("n" OPERATOR(pg_catalog.>=) '300.0'::float) THEN ('0.08333333333333333'::float OPERATOR(pg_catalog./) ("n" OPERATOR(pg_catalog.+) ('0.03333333333333333'::float OPERATOR(pg_catalog./) "n"))) WHEN ("n" OPERATOR(pg_catalog.>=) '20.0'::float) THEN ('0.08333333333333333'::float OPERATOR(pg_catalog./) ("n" OPERATOR(pg_catalog.+) ('0.03333333333333333'::float OPERATOR(pg_catalog./) ("n" OPERATOR(pg_catalog.+) ('0.2523809523809524'::float OPERATOR(pg_catalog./) ("n" OPERATOR(pg_catalog.+) ('0.5256064690026954'::float OPERATOR(pg_catalog./) "n"))))))) WHEN ("n" OPERATOR(pg_catalog.=) pg_catalog.floor("n")) THEN ('{"0.0","0.08106146679532726","0.0413406959554093","0.02767792568499834","0.020790672103765093","0.016644691189821193","0.013876128823070748","0.01189670994589177","0.010411265261972096","0.009255462182712733","0.00833056343336287","0.007573675487951841","0.00694284010720953","0.006408994188004207","0.0059513701127588475","0.005554733551962801","0.0052076559196096404","0.004901395948434738","0.004629153749334028","0.004385560249232324"}'::float[])[pg_catalog.trunc("n")::integer OPERATOR(pg_catalog.+) 1] ELSE rankstats_sql._shifted_stirling_error("n") END) OPERATOR(pg_catalog.-) (CASE WHEN ("k" OPERATOR(pg_catalog.>=) '300.0'::float) THEN ('0.08333333333333333'::float OPERATOR(pg_catalog./) ("k" OPERATOR(pg_catalog.+) ('0.03333333333333333'::float OPERATOR(pg_catalog./) "k"))) WHEN ("k" OPERATOR(pg_catalog.>=) '20.0'::float) THEN ('0.08333333333333333'::float OPERATOR(pg_catalog./) ("k" OPERATOR(pg_catalog.+) ('0.03333333333333333'::float OPERATOR(pg_catalog./) ("k" OPERATOR(pg_catalog.+) ('0.2523809523809524'::float OPERATOR(pg_catalog./) ("k" OPERATOR(pg_catalog.+) ('0.5256064690026954'::float OPERATOR(pg_catalog./) "k"))))))) WHEN ("k" OPERATOR(pg_catalog.=) pg_catalog.floor("k")) THEN ('{"0.0","0.08106146679532726","0.0413406959554093","0.02767792568499834","0.020790672103765093","0.016644691189821193","0.013876128823070748","0.01189670994589177","0.010411265261972096","0.009255462182712733","0.00833056343336287","0.007573675487951841","0.00694284010720953","0.006408994188004207","0.0059513701127588475","0.005554733551962801","0.0052076559196096404","0.004901395948434738","0.004629153749334028","0.004385560249232324"}'::float[])[pg_catalog.trunc("k")::integer OPERATOR(pg_catalog.+) 1] ELSE rankstats_sql._shifted_stirling_error("k") END)) OPERATOR(pg_catalog.-) (CASE WHEN (rest__2 OPERATOR(pg_catalog.>=) '300.0'::float) THEN ('0.08333333333333333'::float OPERATOR(pg_catalog./) (rest__2 OPERATOR(pg_catalog.+) ('0.03333333333333333'::float OPERATOR(pg_catalog./) rest__2))) WHEN (rest__2 OPERATOR(pg_catalog.>=) '20.0'::float) THEN ('0.08333333333333333'::float OPERATOR(pg_catalog./) (rest__2 OPERATOR(pg_catalog.+) ('0.03333333333333333'::float OPERATOR(pg_catalog./) (rest__2 OPERATOR(pg_catalog.+) ('0.2523809523809524'::float OPERATOR(pg_catalog./) (rest__2 OPERATOR(pg_catalog.+) ('0.5256064690026954'::float OPERATOR(pg_catalog./) rest__2))))))) WHEN (rest__2 OPERATOR(pg_catalog.=) pg_catalog.floor(rest__2)) THEN ('{"0.0","0.08106146679532726","0.0413406959554093","0.02767792568499834","0.020790672103765093","0.016644691189821193","0.013876128823070748","0.01189670994589177","0.010411265261972096","0.009255462182712733","0.00833056343336287","0.007573675487951841","0.00694284010720953","0.006408994188004207","0.0059513701127588475","0.005554733551962801","0.0052076559196096404","0.004901395948434738","0.004629153749334028","0.004385560249232324"}'::float[])[pg_catalog.trunc(rest__2)::integer OPERATOR(pg_catalog.+) 1] ELSE rankstats_sql._shifted_stirling_error(rest__2) END)) OPERATOR(pg_catalog.-) (CASE WHEN (u__3 OPERATOR(pg_catalog.<) '0.01'::float) THEN (v__3 OPERATOR(pg_catalog.*) (excess__2 OPERATOR(pg_catalog.+) (("k" OPERATOR(pg_catalog.*) u__3) OPERATOR(pg_catalog.*) (((((((('0.18571915277631218'::float OPERATOR(pg_catalog.*) u__3) OPERATOR(pg_catalog.+) '0.22218793500791942'::float) OPERATOR(pg_catalog.*) u__3) OPERATOR(pg_catalog.+) '0.2857144084154546'::float) OPERATOR(pg_catalog.*) u__3) OPERATOR(pg_catalog.+) '0.39999999984648377'::float) OPERATOR(pg_catalog.*) u__3) OPERATOR(pg_catalog.+) '0.6666666666666974'::float)))) WHEN (u__3 OPERATOR(pg_catalog.<) '0.25'::float) THEN ((('2.0'::float OPERATOR(pg_catalog.*) "k") OPERATOR(pg_catalog.*) pg_catalog.atanh(v__3)) OPERATOR(pg_catalog.-) excess__2) ELSE (("k" OPERATOR(pg_catalog.*) (CASE WHEN (("n" OPERATOR(pg_catalog.*) "p") OPERATOR(pg_catalog.>) '1e-280'::float) THEN pg_catalog.ln(("k" OPERATOR(pg_catalog./) ("n" OPERATOR(pg_catalog.*) "p"))) ELSE (pg_catalog.ln("k") OPERATOR(pg_catalog.-) pg_catalog.ln(("n" OPERATOR(pg_catalog.*) "p"))) END)) OPERATOR(pg_catalog.-) excess__2) END)) OPERATOR(pg_catalog.-) (CASE WHEN (u__4 OPERATOR(pg_catalog.<) '0.01'::float) THEN (v__4 OPERATOR(pg_catalog.*) ((OPERATOR(pg_catalog.-) excess__2) OPERATOR(pg_catalog.+) ((rest__2 OPERATOR(pg_catalog.*) u__4) OPERATOR(pg_catalog.*) (((((((('0.18571915277631218'::float OPERATOR(pg_catalog.*) u__4) OPERATOR(pg_catalog.+) '0.22218793500791942'::float) OPERATOR(pg_catalog.*) u__4) OPERATOR(pg_catalog.+) '0.2857144084154546'::float) OPERATOR(pg_catalog.*) u__4) OPERATOR(pg_catalog.+) '0.39999999984648377'::float) OPERATOR(pg_catalog.*) u__4) OPERATOR(pg_catalog.+) '0.6666666666666974'::float)))) WHEN (u__4 OPERATOR(pg_catalog.<) '0.25'::float) THEN ((('2.0'::float OPERATOR(pg_catalog.*) rest__2) OPERATOR(pg_catalog.*) pg_catalog.atanh(v__4)) OPERATOR(pg_catalog.-) (OPERATOR(pg_catalog.-) excess__2)) ELSE ((rest__2 OPERATOR(pg_catalog.*) (CASE WHEN (("n" OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.-) "p")) OPERATOR(pg_catalog.>) '1e-280'::float) THEN pg_catalog.ln((rest__2 OPERATOR(pg_catalog./) ("n" OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.-) "p")))) ELSE (pg_catalog.ln(rest__2) OPERATOR(pg_catalog.-) pg_catalog.ln(("n" OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.-) "p")))) END)) OPERATOR(pg_catalog.-) (OPERATOR(pg_catalog.-) excess__2)) END)) OPERATOR(pg_catalog.-) ('0.5'::float OPERATOR(pg_catalog.*) pg_catalog.ln(((('6.283185307179586'::float OPERATOR(pg_catalog.*) "k") OPERATOR(pg_catalog.*) rest__2) OPERATOR(pg_catalog./) "n"))));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.binom_logpmf(double precision, double precision, double precision) IS 'ln P(X = k) for X ~ Binomial(n, p).';

CREATE OR REPLACE FUNCTION rankstats_sql.binom_logsf("k" double precision, "n" double precision, "p" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 1300 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  ignored pg_catalog.text;
BEGIN
  IF (NOT ((("k" OPERATOR(pg_catalog.<=) 'Infinity'::float) AND ((('0.0'::float OPERATOR(pg_catalog.<=) "n") AND ("n" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)) AND ("n" OPERATOR(pg_catalog.=) pg_catalog.floor("n")))) AND (('0.0'::float OPERATOR(pg_catalog.<=) "p") AND ("p" OPERATOR(pg_catalog.<=) '1.0'::float)))) THEN
    IF (NOT ("k" OPERATOR(pg_catalog.<=) 'Infinity'::float)) THEN
      ignored := rankstats_sql._reject_nan('binom_logsf', 'k'::pg_catalog.text, "k");
    END IF;
    IF (NOT ((('0.0'::float OPERATOR(pg_catalog.<=) "n") AND ("n" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)) AND ("n" OPERATOR(pg_catalog.=) pg_catalog.floor("n")))) THEN
      ignored := rankstats_sql._reject_whole_count('binom_logsf', 'n'::pg_catalog.text, "n");
    END IF;
    IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) "p") AND ("p" OPERATOR(pg_catalog.<=) '1.0'::float))) THEN
      ignored := rankstats_sql._reject_range('binom_logsf', 'p'::pg_catalog.text, "p", '0.0'::float, '1.0'::float);
    END IF;
    RETURN rankstats_sql._tail_of("k", "n", "p", true, true);
  END IF;
  RETURN rankstats_sql._tail_of("k", "n", "p", true, true);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.binom_logsf(double precision, double precision, double precision) IS 'ln P(X > k) for X ~ Binomial(n, p).';

CREATE OR REPLACE FUNCTION rankstats_sql.binom_pmf("k" double precision, "n" double precision, "p" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 260 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  excess_ float;
  rest_ float;
  v_ float;
  u_ float;
  v__2 float;
  u__2 float;
  x_ float;
  log_pmf_ float;
  excess__2 float;
  rest__2 float;
  v__3 float;
  u__3 float;
  v__4 float;
  u__4 float;
  ignored pg_catalog.text;
BEGIN
  IF ((((('0.0'::float OPERATOR(pg_catalog.<) "k") AND (("k" OPERATOR(pg_catalog.<) "n") AND ("n" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) AND (('0.0'::float OPERATOR(pg_catalog.<) "p") AND ("p" OPERATOR(pg_catalog.<) '1.0'::float))) AND ("k" OPERATOR(pg_catalog.=) pg_catalog.floor("k"))) AND ("n" OPERATOR(pg_catalog.=) pg_catalog.floor("n"))) THEN
    excess_ := (CASE WHEN ("n" OPERATOR(pg_catalog.<) '67108864.0'::float) THEN (("k" OPERATOR(pg_catalog.-) ("n" OPERATOR(pg_catalog.*) (("p" OPERATOR(pg_catalog.+) '67108864.0'::float) OPERATOR(pg_catalog.-) '67108864.0'::float))) OPERATOR(pg_catalog.-) ("n" OPERATOR(pg_catalog.*) ("p" OPERATOR(pg_catalog.-) (("p" OPERATOR(pg_catalog.+) '67108864.0'::float) OPERATOR(pg_catalog.-) '67108864.0'::float)))) ELSE (("k" OPERATOR(pg_catalog.-) ("n" OPERATOR(pg_catalog.*) "p")) OPERATOR(pg_catalog.-) rankstats_sql._product_error("n", "p")) END);
    rest_ := ("n" OPERATOR(pg_catalog.-) "k");
    v_ := (excess_ OPERATOR(pg_catalog./) ("k" OPERATOR(pg_catalog.+) ("n" OPERATOR(pg_catalog.*) "p")));
    u_ := (v_ OPERATOR(pg_catalog.*) v_);
    v__2 := ((OPERATOR(pg_catalog.-) excess_) OPERATOR(pg_catalog./) (rest_ OPERATOR(pg_catalog.+) ("n" OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.-) "p"))));
    u__2 := (v__2 OPERATOR(pg_catalog.*) v__2);
    x_ := ((((((CASE WHEN ("n" OPERATOR(pg_catalog.>=) '300.0'::float) THEN ('0.08333333333333333'::float OPERATOR(pg_catalog./) ("n" OPERATOR(pg_catalog.+) ('0.03333333333333333'::float OPERATOR(pg_catalog./) "n"))) WHEN ("n" OPERATOR(pg_catalog.>=) '20.0'::float) THEN ('0.08333333333333333'::float OPERATOR(pg_catalog./) ("n" OPERATOR(pg_catalog.+) ('0.03333333333333333'::float OPERATOR(pg_catalog./) ("n" OPERATOR(pg_catalog.+) ('0.2523809523809524'::float OPERATOR(pg_catalog./) ("n" OPERATOR(pg_catalog.+) ('0.5256064690026954'::float OPERATOR(pg_catalog./) "n"))))))) WHEN ("n" OPERATOR(pg_catalog.=) pg_catalog.floor("n")) THEN ('{"0.0","0.08106146679532726","0.0413406959554093","0.02767792568499834","0.020790672103765093","0.016644691189821193","0.013876128823070748","0.01189670994589177","0.010411265261972096","0.009255462182712733","0.00833056343336287","0.007573675487951841","0.00694284010720953","0.006408994188004207","0.0059513701127588475","0.005554733551962801","0.0052076559196096404","0.004901395948434738","0.004629153749334028","0.004385560249232324"}'::float[])[pg_catalog.trunc("n")::integer OPERATOR(pg_catalog.+) 1] ELSE rankstats_sql._shifted_stirling_error("n") END) OPERATOR(pg_catalog.-) (CASE WHEN ("k" OPERATOR(pg_catalog.>=) '300.0'::float) THEN ('0.08333333333333333'::float OPERATOR(pg_catalog./) ("k" OPERATOR(pg_catalog.+) ('0.03333333333333333'::float OPERATOR(pg_catalog./) "k"))) WHEN ("k" OPERATOR(pg_catalog.>=) '20.0'::float) THEN ('0.08333333333333333'::float OPERATOR(pg_catalog./) ("k" OPERATOR(pg_catalog.+) ('0.03333333333333333'::float OPERATOR(pg_catalog./) ("k" OPERATOR(pg_catalog.+) ('0.2523809523809524'::float OPERATOR(pg_catalog./) ("k" OPERATOR(pg_catalog.+) ('0.5256064690026954'::float OPERATOR(pg_catalog./) "k"))))))) WHEN ("k" OPERATOR(pg_catalog.=) pg_catalog.floor("k")) THEN ('{"0.0","0.08106146679532726","0.0413406959554093","0.02767792568499834","0.020790672103765093","0.016644691189821193","0.013876128823070748","0.01189670994589177","0.010411265261972096","0.009255462182712733","0.00833056343336287","0.007573675487951841","0.00694284010720953","0.006408994188004207","0.0059513701127588475","0.005554733551962801","0.0052076559196096404","0.004901395948434738","0.004629153749334028","0.004385560249232324"}'::float[])[pg_catalog.trunc("k")::integer OPERATOR(pg_catalog.+) 1] ELSE rankstats_sql._shifted_stirling_error("k") END)) OPERATOR(pg_catalog.-) (CASE WHEN (rest_ OPERATOR(pg_catalog.>=) '300.0'::float) THEN ('0.08333333333333333'::float OPERATOR(pg_catalog./) (rest_ OPERATOR(pg_catalog.+) ('0.03333333333333333'::float OPERATOR(pg_catalog./) rest_))) WHEN (rest_ OPERATOR(pg_catalog.>=) '20.0'::float) THEN ('0.08333333333333333'::float OPERATOR(pg_catalog./) (rest_ OPERATOR(pg_catalog.+) ('0.03333333333333333'::float OPERATOR(pg_catalog./) (rest_ OPERATOR(pg_catalog.+) ('0.2523809523809524'::float OPERATOR(pg_catalog./) (rest_ OPERATOR(pg_catalog.+) ('0.5256064690026954'::float OPERATOR(pg_catalog./) rest_))))))) WHEN (rest_ OPERATOR(pg_catalog.=) pg_catalog.floor(rest_)) THEN ('{"0.0","0.08106146679532726","0.0413406959554093","0.02767792568499834","0.020790672103765093","0.016644691189821193","0.013876128823070748","0.01189670994589177","0.010411265261972096","0.009255462182712733","0.00833056343336287","0.007573675487951841","0.00694284010720953","0.006408994188004207","0.0059513701127588475","0.005554733551962801","0.0052076559196096404","0.004901395948434738","0.004629153749334028","0.004385560249232324"}'::float[])[pg_catalog.trunc(rest_)::integer OPERATOR(pg_catalog.+) 1] ELSE rankstats_sql._shifted_stirling_error(rest_) END)) OPERATOR(pg_catalog.-) (CASE WHEN (u_ OPERATOR(pg_catalog.<) '0.01'::float) THEN (v_ OPERATOR(pg_catalog.*) (excess_ OPERATOR(pg_catalog.+) (("k" OPERATOR(pg_catalog.*) u_) OPERATOR(pg_catalog.*) (((((((('0.18571915277631218'::float OPERATOR(pg_catalog.*) u_) OPERATOR(pg_catalog.+) '0.22218793500791942'::float) OPERATOR(pg_catalog.*) u_) OPERATOR(pg_catalog.+) '0.2857144084154546'::float) OPERATOR(pg_catalog.*) u_) OPERATOR(pg_catalog.+) '0.39999999984648377'::float) OPERATOR(pg_catalog.*) u_) OPERATOR(pg_catalog.+) '0.6666666666666974'::float)))) WHEN (u_ OPERATOR(pg_catalog.<) '0.25'::float) THEN ((('2.0'::float OPERATOR(pg_catalog.*) "k") OPERATOR(pg_catalog.*) pg_catalog.atanh(v_)) OPERATOR(pg_catalog.-) excess_) ELSE (("k" OPERATOR(pg_catalog.*) (CASE WHEN (("n" OPERATOR(pg_catalog.*) "p") OPERATOR(pg_catalog.>) '1e-280'::float) THEN pg_catalog.ln(("k" OPERATOR(pg_catalog./) ("n" OPERATOR(pg_catalog.*) "p"))) ELSE (pg_catalog.ln("k") OPERATOR(pg_catalog.-) pg_catalog.ln(("n" OPERATOR(pg_catalog.*) "p"))) END)) OPERATOR(pg_catalog.-) excess_) END)) OPERATOR(pg_catalog.-) (CASE WHEN (u__2 OPERATOR(pg_catalog.<) '0.01'::float) THEN (v__2 OPERATOR(pg_catalog.*) ((OPERATOR(pg_catalog.-) excess_) OPERATOR(pg_catalog.+) ((rest_ OPERATOR(pg_catalog.*) u__2) OPERATOR(pg_catalog.*) (((((((('0.18571915277631218'::float OPERATOR(pg_catalog.*) u__2) OPERATOR(pg_catalog.+) '0.22218793500791942'::float) OPERATOR(pg_catalog.*) u__2) OPERATOR(pg_catalog.+) '0.2857144084154546'::float) OPERATOR(pg_catalog.*) u__2) OPERATOR(pg_catalog.+) '0.39999999984648377'::float) OPERATOR(pg_catalog.*) u__2) OPERATOR(pg_catalog.+) '0.6666666666666974'::float)))) WHEN (u__2 OPERATOR(pg_catalog.<) '0.25'::float) THEN ((('2.0'::float OPERATOR(pg_catalog.*) rest_) OPERATOR(pg_catalog.*) pg_catalog.atanh(v__2)) OPERATOR(pg_catalog.-) (OPERATOR(pg_catalog.-) excess_)) ELSE ((rest_ OPERATOR(pg_catalog.*) (CASE WHEN (("n" OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.-) "p")) OPERATOR(pg_catalog.>) '1e-280'::float) THEN pg_catalog.ln((rest_ OPERATOR(pg_catalog./) ("n" OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.-) "p")))) ELSE (pg_catalog.ln(rest_) OPERATOR(pg_catalog.-) pg_catalog.ln(("n" OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.-) "p")))) END)) OPERATOR(pg_catalog.-) (OPERATOR(pg_catalog.-) excess_)) END)) OPERATOR(pg_catalog.-) ('0.5'::float OPERATOR(pg_catalog.*) pg_catalog.ln(((('6.283185307179586'::float OPERATOR(pg_catalog.*) "k") OPERATOR(pg_catalog.*) rest_) OPERATOR(pg_catalog./) "n"))));
    RETURN (CASE WHEN (x_ OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(x_) ELSE '0.0'::float END);
  END IF;
  IF (NOT ((("k" OPERATOR(pg_catalog.<=) 'Infinity'::float) AND ((('0.0'::float OPERATOR(pg_catalog.<=) "n") AND ("n" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)) AND ("n" OPERATOR(pg_catalog.=) pg_catalog.floor("n")))) AND (('0.0'::float OPERATOR(pg_catalog.<=) "p") AND ("p" OPERATOR(pg_catalog.<=) '1.0'::float)))) THEN
    IF (NOT ("k" OPERATOR(pg_catalog.<=) 'Infinity'::float)) THEN
      ignored := rankstats_sql._reject_nan('binom_pmf', 'k'::pg_catalog.text, "k");
    END IF;
    IF (NOT ((('0.0'::float OPERATOR(pg_catalog.<=) "n") AND ("n" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)) AND ("n" OPERATOR(pg_catalog.=) pg_catalog.floor("n")))) THEN
      ignored := rankstats_sql._reject_whole_count('binom_pmf', 'n'::pg_catalog.text, "n");
    END IF;
    IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) "p") AND ("p" OPERATOR(pg_catalog.<=) '1.0'::float))) THEN
      ignored := rankstats_sql._reject_range('binom_pmf', 'p'::pg_catalog.text, "p", '0.0'::float, '1.0'::float);
    END IF;
  END IF;
  IF (NOT ((((('0.0'::float OPERATOR(pg_catalog.<) "k") AND (("k" OPERATOR(pg_catalog.<) "n") AND ("n" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) AND (('0.0'::float OPERATOR(pg_catalog.<) "p") AND ("p" OPERATOR(pg_catalog.<) '1.0'::float))) AND ("k" OPERATOR(pg_catalog.=) pg_catalog.floor("k"))) AND ("n" OPERATOR(pg_catalog.=) pg_catalog.floor("n")))) THEN
    log_pmf_ := rankstats_sql._log_pmf_at_edge("k", "n", "p");
    RETURN (CASE WHEN (log_pmf_ OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(log_pmf_) ELSE '0.0'::float END);
  END IF;
  excess__2 := (CASE WHEN ("n" OPERATOR(pg_catalog.<) '67108864.0'::float) THEN (("k" OPERATOR(pg_catalog.-) ("n" OPERATOR(pg_catalog.*) (("p" OPERATOR(pg_catalog.+) '67108864.0'::float) OPERATOR(pg_catalog.-) '67108864.0'::float))) OPERATOR(pg_catalog.-) ("n" OPERATOR(pg_catalog.*) ("p" OPERATOR(pg_catalog.-) (("p" OPERATOR(pg_catalog.+) '67108864.0'::float) OPERATOR(pg_catalog.-) '67108864.0'::float)))) ELSE (("k" OPERATOR(pg_catalog.-) ("n" OPERATOR(pg_catalog.*) "p")) OPERATOR(pg_catalog.-) rankstats_sql._product_error("n", "p")) END);
  rest__2 := ("n" OPERATOR(pg_catalog.-) "k");
  v__3 := (excess__2 OPERATOR(pg_catalog./) ("k" OPERATOR(pg_catalog.+) ("n" OPERATOR(pg_catalog.*) "p")));
  u__3 := (v__3 OPERATOR(pg_catalog.*) v__3);
  v__4 := ((OPERATOR(pg_catalog.-) excess__2) OPERATOR(pg_catalog./) (rest__2 OPERATOR(pg_catalog.+) ("n" OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.-) "p"))));
  u__4 := (v__4 OPERATOR(pg_catalog.*) v__4);
  log_pmf_ := ((((((CASE WHEN ("n" OPERATOR(pg_catalog.>=) '300.0'::float) THEN ('0.08333333333333333'::float OPERATOR(pg_catalog./) ("n" OPERATOR(pg_catalog.+) ('0.03333333333333333'::float OPERATOR(pg_catalog./) "n"))) WHEN ("n" OPERATOR(pg_catalog.>=) '20.0'::float) THEN ('0.08333333333333333'::float OPERATOR(pg_catalog./) ("n" OPERATOR(pg_catalog.+) ('0.03333333333333333'::float OPERATOR(pg_catalog./) ("n" OPERATOR(pg_catalog.+) ('0.2523809523809524'::float OPERATOR(pg_catalog./) ("n" OPERATOR(pg_catalog.+) ('0.5256064690026954'::float OPERATOR(pg_catalog./) "n"))))))) WHEN ("n" OPERATOR(pg_catalog.=) pg_catalog.floor("n")) THEN ('{"0.0","0.08106146679532726","0.0413406959554093","0.02767792568499834","0.020790672103765093","0.016644691189821193","0.013876128823070748","0.01189670994589177","0.010411265261972096","0.009255462182712733","0.00833056343336287","0.007573675487951841","0.00694284010720953","0.006408994188004207","0.0059513701127588475","0.005554733551962801","0.0052076559196096404","0.004901395948434738","0.004629153749334028","0.004385560249232324"}'::float[])[pg_catalog.trunc("n")::integer OPERATOR(pg_catalog.+) 1] ELSE rankstats_sql._shifted_stirling_error("n") END) OPERATOR(pg_catalog.-) (CASE WHEN ("k" OPERATOR(pg_catalog.>=) '300.0'::float) THEN ('0.08333333333333333'::float OPERATOR(pg_catalog./) ("k" OPERATOR(pg_catalog.+) ('0.03333333333333333'::float OPERATOR(pg_catalog./) "k"))) WHEN ("k" OPERATOR(pg_catalog.>=) '20.0'::float) THEN ('0.08333333333333333'::float OPERATOR(pg_catalog./) ("k" OPERATOR(pg_catalog.+) ('0.03333333333333333'::float OPERATOR(pg_catalog./) ("k" OPERATOR(pg_catalog.+) ('0.2523809523809524'::float OPERATOR(pg_catalog./) ("k" OPERATOR(pg_catalog.+) ('0.5256064690026954'::float OPERATOR(pg_catalog./) "k"))))))) WHEN ("k" OPERATOR(pg_catalog.=) pg_catalog.floor("k")) THEN ('{"0.0","0.08106146679532726","0.0413406959554093","0.02767792568499834","0.020790672103765093","0.016644691189821193","0.013876128823070748","0.01189670994589177","0.010411265261972096","0.009255462182712733","0.00833056343336287","0.007573675487951841","0.00694284010720953","0.006408994188004207","0.0059513701127588475","0.005554733551962801","0.0052076559196096404","0.004901395948434738","0.004629153749334028","0.004385560249232324"}'::float[])[pg_catalog.trunc("k")::integer OPERATOR(pg_catalog.+) 1] ELSE rankstats_sql._shifted_stirling_error("k") END)) OPERATOR(pg_catalog.-) (CASE WHEN (rest__2 OPERATOR(pg_catalog.>=) '300.0'::float) THEN ('0.08333333333333333'::float OPERATOR(pg_catalog./) (rest__2 OPERATOR(pg_catalog.+) ('0.03333333333333333'::float OPERATOR(pg_catalog./) rest__2))) WHEN (rest__2 OPERATOR(pg_catalog.>=) '20.0'::float) THEN ('0.08333333333333333'::float OPERATOR(pg_catalog./) (rest__2 OPERATOR(pg_catalog.+) ('0.03333333333333333'::float OPERATOR(pg_catalog./) (rest__2 OPERATOR(pg_catalog.+) ('0.2523809523809524'::float OPERATOR(pg_catalog./) (rest__2 OPERATOR(pg_catalog.+) ('0.5256064690026954'::float OPERATOR(pg_catalog./) rest__2))))))) WHEN (rest__2 OPERATOR(pg_catalog.=) pg_catalog.floor(rest__2)) THEN ('{"0.0","0.08106146679532726","0.0413406959554093","0.02767792568499834","0.020790672103765093","0.016644691189821193","0.013876128823070748","0.01189670994589177","0.010411265261972096","0.009255462182712733","0.00833056343336287","0.007573675487951841","0.00694284010720953","0.006408994188004207","0.0059513701127588475","0.005554733551962801","0.0052076559196096404","0.004901395948434738","0.004629153749334028","0.004385560249232324"}'::float[])[pg_catalog.trunc(rest__2)::integer OPERATOR(pg_catalog.+) 1] ELSE rankstats_sql._shifted_stirling_error(rest__2) END)) OPERATOR(pg_catalog.-) (CASE WHEN (u__3 OPERATOR(pg_catalog.<) '0.01'::float) THEN (v__3 OPERATOR(pg_catalog.*) (excess__2 OPERATOR(pg_catalog.+) (("k" OPERATOR(pg_catalog.*) u__3) OPERATOR(pg_catalog.*) (((((((('0.18571915277631218'::float OPERATOR(pg_catalog.*) u__3) OPERATOR(pg_catalog.+) '0.22218793500791942'::float) OPERATOR(pg_catalog.*) u__3) OPERATOR(pg_catalog.+) '0.2857144084154546'::float) OPERATOR(pg_catalog.*) u__3) OPERATOR(pg_catalog.+) '0.39999999984648377'::float) OPERATOR(pg_catalog.*) u__3) OPERATOR(pg_catalog.+) '0.6666666666666974'::float)))) WHEN (u__3 OPERATOR(pg_catalog.<) '0.25'::float) THEN ((('2.0'::float OPERATOR(pg_catalog.*) "k") OPERATOR(pg_catalog.*) pg_catalog.atanh(v__3)) OPERATOR(pg_catalog.-) excess__2) ELSE (("k" OPERATOR(pg_catalog.*) (CASE WHEN (("n" OPERATOR(pg_catalog.*) "p") OPERATOR(pg_catalog.>) '1e-280'::float) THEN pg_catalog.ln(("k" OPERATOR(pg_catalog./) ("n" OPERATOR(pg_catalog.*) "p"))) ELSE (pg_catalog.ln("k") OPERATOR(pg_catalog.-) pg_catalog.ln(("n" OPERATOR(pg_catalog.*) "p"))) END)) OPERATOR(pg_catalog.-) excess__2) END)) OPERATOR(pg_catalog.-) (CASE WHEN (u__4 OPERATOR(pg_catalog.<) '0.01'::float) THEN (v__4 OPERATOR(pg_catalog.*) ((OPERATOR(pg_catalog.-) excess__2) OPERATOR(pg_catalog.+) ((rest__2 OPERATOR(pg_catalog.*) u__4) OPERATOR(pg_catalog.*) (((((((('0.18571915277631218'::float OPERATOR(pg_catalog.*) u__4) OPERATOR(pg_catalog.+) '0.22218793500791942'::float) OPERATOR(pg_catalog.*) u__4) OPERATOR(pg_catalog.+) '0.2857144084154546'::float) OPERATOR(pg_catalog.*) u__4) OPERATOR(pg_catalog.+) '0.39999999984648377'::float) OPERATOR(pg_catalog.*) u__4) OPERATOR(pg_catalog.+) '0.6666666666666974'::float)))) WHEN (u__4 OPERATOR(pg_catalog.<) '0.25'::float) THEN ((('2.0'::float OPERATOR(pg_catalog.*) rest__2) OPERATOR(pg_catalog.*) pg_catalog.atanh(v__4)) OPERATOR(pg_catalog.-) (OPERATOR(pg_catalog.-) excess__2)) ELSE ((rest__2 OPERATOR(pg_catalog.*) (CASE WHEN (("n" OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.-) "p")) OPERATOR(pg_catalog.>) '1e-280'::float) THEN pg_catalog.ln((rest__2 OPERATOR(pg_catalog./) ("n" OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.-) "p")))) ELSE (pg_catalog.ln(rest__2) OPERATOR(pg_catalog.-) pg_catalog.ln(("n" OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.-) "p")))) END)) OPERATOR(pg_catalog.-) (OPERATOR(pg_catalog.-) excess__2)) END)) OPERATOR(pg_catalog.-) ('0.5'::float OPERATOR(pg_catalog.*) pg_catalog.ln(((('6.283185307179586'::float OPERATOR(pg_catalog.*) "k") OPERATOR(pg_catalog.*) rest__2) OPERATOR(pg_catalog./) "n"))));
  RETURN (CASE WHEN (log_pmf_ OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(log_pmf_) ELSE '0.0'::float END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.binom_pmf(double precision, double precision, double precision) IS 'P(X = k) for X ~ Binomial(n, p).';

CREATE OR REPLACE FUNCTION rankstats_sql.binom_ppf("q" double precision, "n" double precision, "p" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 2900 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  r_ float;
  normal_quantile_ float;
  depth_ float;
  r__2 float;
  sd_ float;
  is_high_ boolean;
  log_target_ float;
  slack_ float;
  low_ float;
  high_ float;
  probe_ float;
  stride_ float;
  i_ integer;
  least_count_ float;
  ignored pg_catalog.text;
BEGIN
  IF (NOT (((('0.0'::float OPERATOR(pg_catalog.<=) "q") AND ("q" OPERATOR(pg_catalog.<=) '1.0'::float)) AND ((('0.0'::float OPERATOR(pg_catalog.<=) "n") AND ("n" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)) AND ("n" OPERATOR(pg_catalog.=) pg_catalog.floor("n")))) AND (('0.0'::float OPERATOR(pg_catalog.<=) "p") AND ("p" OPERATOR(pg_catalog.<=) '1.0'::float)))) THEN
    IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) "q") AND ("q" OPERATOR(pg_catalog.<=) '1.0'::float))) THEN
      ignored := rankstats_sql._reject_range('binom_ppf', 'q'::pg_catalog.text, "q", '0.0'::float, '1.0'::float);
    END IF;
    IF (NOT ((('0.0'::float OPERATOR(pg_catalog.<=) "n") AND ("n" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)) AND ("n" OPERATOR(pg_catalog.=) pg_catalog.floor("n")))) THEN
      ignored := rankstats_sql._reject_whole_count('binom_ppf', 'n'::pg_catalog.text, "n");
    END IF;
    IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) "p") AND ("p" OPERATOR(pg_catalog.<=) '1.0'::float))) THEN
      ignored := rankstats_sql._reject_range('binom_ppf', 'p'::pg_catalog.text, "p", '0.0'::float, '1.0'::float);
    END IF;
  END IF;
  IF (("q" OPERATOR(pg_catalog.=) '0.0'::float) OR ("p" OPERATOR(pg_catalog.=) '0.0'::float)) THEN
    RETURN '0.0'::float;
  END IF;
  IF ("q" OPERATOR(pg_catalog.=) '1.0'::float) THEN
    RETURN pg_catalog.abs("n");
  END IF;
  IF (pg_catalog.abs(("q" OPERATOR(pg_catalog.-) '0.5'::float)) OPERATOR(pg_catalog.<=) '0.425'::float) THEN
    r_ := ('0.180625'::float OPERATOR(pg_catalog.-) (("q" OPERATOR(pg_catalog.-) '0.5'::float) OPERATOR(pg_catalog.*) ("q" OPERATOR(pg_catalog.-) '0.5'::float)));
    normal_quantile_ := (((((((((((((((('2509.0809287301227'::float OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '33430.57558358813'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '67265.7709270087'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '45921.95393154987'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '13731.69376550946'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '1971.5909503065513'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '133.14166789178438'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '3.3871328727963665'::float) OPERATOR(pg_catalog.*) ("q" OPERATOR(pg_catalog.-) '0.5'::float)) OPERATOR(pg_catalog./) (((((((((((((('5226.495278852854'::float OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '28729.085735721943'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '39307.89580009271'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '21213.794301586597'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '5394.196021424751'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '687.1870074920579'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '42.31333070160091'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '1.0'::float));
  ELSE
    depth_ := pg_catalog.sqrt((OPERATOR(pg_catalog.-) pg_catalog.ln(pg_catalog.float8smaller(('1.0'::float OPERATOR(pg_catalog.-) "q"), "q"))));
    r__2 := (depth_ OPERATOR(pg_catalog.-) '1.6'::float);
    normal_quantile_ := ((CASE WHEN ("q" OPERATOR(pg_catalog.<) '0.5'::float) THEN '-1.0'::float ELSE '1.0'::float END) OPERATOR(pg_catalog.*) (CASE WHEN (depth_ OPERATOR(pg_catalog.<=) '5.0'::float) THEN ((((((((((((((('0.0007745450142783414'::float OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.022723844989269184'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.2417807251774506'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.2704582524523684'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '3.6478483247632045'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '5.769497221460691'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '4.630337846156546'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.4234371107496835'::float) OPERATOR(pg_catalog./) (((((((((((((('1.0507500716444169e-09'::float OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.0005475938084995345'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.015198666563616457'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.14810397642748008'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.6897673349851'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.6763848301838038'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '2.053191626637759'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.0'::float)) ELSE rankstats_sql._far_tail_size((depth_ OPERATOR(pg_catalog.-) '5.0'::float)) END));
  END IF;
  sd_ := pg_catalog.sqrt((CASE WHEN ((pg_catalog.abs(("n" OPERATOR(pg_catalog.*) "p")) OPERATOR(pg_catalog.>) '1e-150'::float) AND (pg_catalog.abs(('1.0'::float OPERATOR(pg_catalog.-) "p")) OPERATOR(pg_catalog.>) '1e-150'::float)) THEN (("n" OPERATOR(pg_catalog.*) "p") OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.-) "p")) ELSE rankstats_sql._small_product(("n" OPERATOR(pg_catalog.*) "p"), ('1.0'::float OPERATOR(pg_catalog.-) "p")) END));
  is_high_ := ("q" OPERATOR(pg_catalog.>) '0.5'::float);
  log_target_ := pg_catalog.ln((CASE WHEN is_high_ THEN ('1.0'::float OPERATOR(pg_catalog.-) "q") ELSE "q" END));
  slack_ := (('4e-15'::float OPERATOR(pg_catalog.*) ('4.0'::float OPERATOR(pg_catalog.-) log_target_)) OPERATOR(pg_catalog.+) (CASE WHEN is_high_ THEN pg_catalog.float8smaller('1e-07'::float, ('5.551115123125783e-17'::float OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.-) "q"))) ELSE '0.0'::float END));
  low_ := '0.0'::float;
  high_ := "n";
  probe_ := pg_catalog.float8smaller((high_ OPERATOR(pg_catalog.-) '1.0'::float), pg_catalog.float8larger(low_, pg_catalog.floor((((("n" OPERATOR(pg_catalog.*) "p") OPERATOR(pg_catalog.+) (CASE WHEN ((pg_catalog.abs(normal_quantile_) OPERATOR(pg_catalog.>) '1e-150'::float) AND (pg_catalog.abs(sd_) OPERATOR(pg_catalog.>) '1e-150'::float)) THEN (normal_quantile_ OPERATOR(pg_catalog.*) sd_) ELSE rankstats_sql._small_product(normal_quantile_, sd_) END)) OPERATOR(pg_catalog.+) ((('1.0'::float OPERATOR(pg_catalog.-) ('2.0'::float OPERATOR(pg_catalog.*) "p")) OPERATOR(pg_catalog.*) ((normal_quantile_ OPERATOR(pg_catalog.*) normal_quantile_) OPERATOR(pg_catalog.-) '1.0'::float)) OPERATOR(pg_catalog./) '6.0'::float)) OPERATOR(pg_catalog.+) '0.5'::float))));
  stride_ := '1.0'::float;
  <<loop1>> BEGIN
  FOR i_ IN 0 .. (200 OPERATOR(pg_catalog.-) 1) LOOP
    IF (low_ OPERATOR(pg_catalog.>=) high_) THEN
      least_count_ := low_;
      EXIT loop1;
    END IF;
    IF (NOT ((low_ OPERATOR(pg_catalog.<=) probe_) AND (probe_ OPERATOR(pg_catalog.<) high_))) THEN
      probe_ := (low_ OPERATOR(pg_catalog.+) pg_catalog.floor(('0.5'::float OPERATOR(pg_catalog.*) (high_ OPERATOR(pg_catalog.-) low_))));
    END IF;
    IF (CASE WHEN is_high_ THEN ((rankstats_sql._tail_of(probe_, "n", "p", is_high_, true) OPERATOR(pg_catalog.-) log_target_) OPERATOR(pg_catalog.<=) slack_) ELSE ((rankstats_sql._tail_of(probe_, "n", "p", is_high_, true) OPERATOR(pg_catalog.-) log_target_) OPERATOR(pg_catalog.>=) (OPERATOR(pg_catalog.-) slack_)) END) THEN
      high_ := probe_;
      probe_ := (probe_ OPERATOR(pg_catalog.-) stride_);
    ELSE
      low_ := (probe_ OPERATOR(pg_catalog.+) '1.0'::float);
      probe_ := (probe_ OPERATOR(pg_catalog.+) stride_);
    END IF;
    stride_ := (stride_ OPERATOR(pg_catalog.*) '2.0'::float);
  END LOOP;
    RAISE 'rankstats: %', 'a search along the binomial did not end'::pg_catalog.text USING ERRCODE = 'XX000';
  END;
  RETURN least_count_;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.binom_ppf(double precision, double precision, double precision) IS 'The least k in 0..n with P(X <= k) >= q, for X ~ Binomial(n, p).';

CREATE OR REPLACE FUNCTION rankstats_sql.binom_sf("k" double precision, "n" double precision, "p" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 1300 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  ignored pg_catalog.text;
BEGIN
  IF (NOT ((("k" OPERATOR(pg_catalog.<=) 'Infinity'::float) AND ((('0.0'::float OPERATOR(pg_catalog.<=) "n") AND ("n" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)) AND ("n" OPERATOR(pg_catalog.=) pg_catalog.floor("n")))) AND (('0.0'::float OPERATOR(pg_catalog.<=) "p") AND ("p" OPERATOR(pg_catalog.<=) '1.0'::float)))) THEN
    IF (NOT ("k" OPERATOR(pg_catalog.<=) 'Infinity'::float)) THEN
      ignored := rankstats_sql._reject_nan('binom_sf', 'k'::pg_catalog.text, "k");
    END IF;
    IF (NOT ((('0.0'::float OPERATOR(pg_catalog.<=) "n") AND ("n" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)) AND ("n" OPERATOR(pg_catalog.=) pg_catalog.floor("n")))) THEN
      ignored := rankstats_sql._reject_whole_count('binom_sf', 'n'::pg_catalog.text, "n");
    END IF;
    IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) "p") AND ("p" OPERATOR(pg_catalog.<=) '1.0'::float))) THEN
      ignored := rankstats_sql._reject_range('binom_sf', 'p'::pg_catalog.text, "p", '0.0'::float, '1.0'::float);
    END IF;
    RETURN rankstats_sql._tail_of("k", "n", "p", true, false);
  END IF;
  RETURN rankstats_sql._tail_of("k", "n", "p", true, false);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.binom_sf(double precision, double precision, double precision) IS 'P(X > k) for X ~ Binomial(n, p).';

CREATE OR REPLACE FUNCTION rankstats_sql.binom_test("successes" double precision, "trials" double precision, "p" double precision DEFAULT 0.5, "alternative" text DEFAULT 'two-sided')
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 4000 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  ignored pg_catalog.text;
BEGIN
  IF (NOT (((('0.0'::float OPERATOR(pg_catalog.<=) "p") AND ("p" OPERATOR(pg_catalog.<=) '1.0'::float)) AND (("alternative" OPERATOR(pg_catalog.=) 'two-sided'::pg_catalog.text) OR ("alternative" OPERATOR(pg_catalog.=) ANY ('{"two-sided","greater","less"}'::pg_catalog.text[])))) AND (('0.0'::float OPERATOR(pg_catalog.<=) "successes") AND (("successes" OPERATOR(pg_catalog.<=) "trials") AND ("trials" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))))) THEN
    IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) "p") AND ("p" OPERATOR(pg_catalog.<=) '1.0'::float))) THEN
      ignored := rankstats_sql._reject_range('binom_test', 'p'::pg_catalog.text, "p", '0.0'::float, '1.0'::float);
    END IF;
    "alternative" := (CASE WHEN (NOT (("alternative" OPERATOR(pg_catalog.=) 'two-sided'::pg_catalog.text) OR ("alternative" OPERATOR(pg_catalog.=) ANY ('{"two-sided","greater","less"}'::pg_catalog.text[])))) THEN rankstats_sql._matching_option('binom_test', 'alternative'::pg_catalog.text, "alternative", '{"two-sided","greater","less"}'::pg_catalog.text[]) ELSE "alternative" END);
    "successes" := (CASE WHEN (NOT (('0.0'::float OPERATOR(pg_catalog.<=) "successes") AND (("successes" OPERATOR(pg_catalog.<=) "trials") AND ("trials" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)))) THEN rankstats_sql._settle_successes('binom_test', 'successes'::pg_catalog.text, "successes", 'trials'::pg_catalog.text, "trials") ELSE "successes" END);
  END IF;
  ignored := rankstats_sql._check_whole('binom_test', 'successes'::pg_catalog.text, "successes");
  ignored := rankstats_sql._check_whole('binom_test', 'trials'::pg_catalog.text, "trials");
  RETURN (CASE WHEN ("alternative" OPERATOR(pg_catalog.=) 'greater'::pg_catalog.text) THEN rankstats_sql._tail_of(("successes" OPERATOR(pg_catalog.-) '1.0'::float), "trials", "p", true, false) WHEN ("alternative" OPERATOR(pg_catalog.=) 'less'::pg_catalog.text) THEN rankstats_sql._tail_of("successes", "trials", "p", false, false) ELSE rankstats_sql._two_sided_p_value("successes", "trials", "p") END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.binom_test(double precision, double precision, double precision, text) IS 'The p-value of the exact binomial test: two-sided, greater or less.';

CREATE OR REPLACE FUNCTION rankstats_sql._bradley_terry_model("results" double precision[], "repeats" double precision[], "firsts_key_rows" integer[], "prior_sd" double precision, "firsts_key_count" integer, "firsts_key_texts" text)
RETURNS TABLE(column0 integer[], column1 double precision[], column2 double precision[], column3 double precision[])
IMMUTABLE PARALLEL SAFE STRICT COST 500000 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  len_ integer;
  key_numbers_ integer[];
  part_ integer[];
  part__2 integer[];
  or_lacks_number_ boolean;
  items_ integer[];
  i_ integer;
  items__2 integer[];
  item_ integer;
  items__3 integer[];
  item__2 integer;
  items__4 integer[];
  item__3 integer;
  items__5 integer[];
  item__4 integer;
  chosen_ integer[];
  items__6 integer[];
  item__5 integer;
  chosen__2 integer[];
  items__7 float[];
  item__6 integer;
  chosen__3 float[];
  items__8 float[];
  item__7 integer;
  chosen__4 float[];
  uses_ float[];
  uses__2 float[];
  items__9 float[];
  i__2 integer;
  chosen__5 float[];
  items__10 integer[];
  i__3 integer;
  len__2 integer;
  size_ integer;
  total_ float;
  i__4 integer;
  value_ float;
  checked_column_ float[];
  items__11 float[];
  i__5 integer;
  value__2 float;
  checked_schedule_ record;
  member_ integer[];
  member__2 integer[];
  member__3 integer;
  member__4 float[];
  member__5 float[];
  member__6 float[];
  member__7 integer[];
  member__8 float[];
  priors_ float[];
  posterior_mode_ record;
  items__12 integer[];
  i__6 integer;
  items__13 integer[];
  item__8 integer;
  ignored pg_catalog.text;
BEGIN
  IF (NOT (('0.001'::float <= "prior_sd") AND ("prior_sd" <= '1000.0'::float))) THEN
    IF (NOT (('0.001'::float <= "prior_sd") AND ("prior_sd" <= '1000.0'::float))) THEN
      ignored := rankstats_sql._reject_range('bradley_terry', 'prior_sd'::pg_catalog.text, "prior_sd", '0.001'::float, '1000.0'::float);
    END IF;
  END IF;
  len_ := pg_catalog.cardinality("results");
  key_numbers_ := rankstats_sql._key_numbers("firsts_key_rows", 2, len_);
  part_ := rankstats_sql._part(key_numbers_, 0, len_);
  part__2 := rankstats_sql._part(key_numbers_, 1, len_);
  or_lacks_number_ := ((('-1'::integer = ANY (part_)) OR ('-1'::integer = ANY (part__2))) OR ('NaN' = ANY ("results")));
  items_ := '{}'::integer[];
  FOR i_ IN 0 .. ((CASE WHEN or_lacks_number_ THEN len_ ELSE 0 END) - 1) LOOP
    items_ := pg_catalog.array_append(items_, i_);
  END LOOP;
  items__2 := '{}'::integer[];
  FOREACH item_ IN ARRAY items_ LOOP
    IF ((part_)[item_ + 1] >= 0) THEN
      items__2 := pg_catalog.array_append(items__2, item_);
    END IF;
  END LOOP;
  items__3 := '{}'::integer[];
  FOREACH item__2 IN ARRAY items__2 LOOP
    IF ((part__2)[item__2 + 1] >= 0) THEN
      items__3 := pg_catalog.array_append(items__3, item__2);
    END IF;
  END LOOP;
  items__4 := '{}'::integer[];
  FOREACH item__3 IN ARRAY items__3 LOOP
    IF (NOT (("results")[item__3 + 1] = 'NaN'::float)) THEN
      items__4 := pg_catalog.array_append(items__4, item__3);
    END IF;
  END LOOP;
  IF or_lacks_number_ THEN
    items__5 := '{}'::integer[];
    FOREACH item__4 IN ARRAY items__4 LOOP
      items__5 := pg_catalog.array_append(items__5, (part_)[item__4 + 1]);
    END LOOP;
    chosen_ := items__5;
  ELSE
    chosen_ := part_;
  END IF;
  IF or_lacks_number_ THEN
    items__6 := '{}'::integer[];
    FOREACH item__5 IN ARRAY items__4 LOOP
      items__6 := pg_catalog.array_append(items__6, (part__2)[item__5 + 1]);
    END LOOP;
    chosen__2 := items__6;
  ELSE
    chosen__2 := part__2;
  END IF;
  IF or_lacks_number_ THEN
    items__7 := '{}'::float[];
    FOREACH item__6 IN ARRAY items__4 LOOP
      items__7 := pg_catalog.array_append(items__7, ("results")[item__6 + 1]);
    END LOOP;
    chosen__3 := items__7;
  ELSE
    chosen__3 := "results";
  END IF;
  IF or_lacks_number_ THEN
    items__8 := '{}'::float[];
    FOREACH item__7 IN ARRAY items__4 LOOP
      items__8 := pg_catalog.array_append(items__8, ("repeats")[item__7 + 1]);
    END LOOP;
    chosen__4 := items__8;
  ELSE
    chosen__4 := "repeats";
  END IF;
  IF or_lacks_number_ THEN
    uses_ := rankstats_sql._sums_by_group(chosen_, pg_catalog.array_fill('1.0'::float, ARRAY[pg_catalog.cardinality(chosen_)]), "firsts_key_count");
    uses__2 := rankstats_sql._sums_by_group(chosen__2, pg_catalog.array_fill('1.0'::float, ARRAY[pg_catalog.cardinality(chosen__2)]), "firsts_key_count");
    items__9 := '{}'::float[];
    FOR i__2 IN 0 .. (pg_catalog.cardinality(uses_) - 1) LOOP
      items__9 := pg_catalog.array_append(items__9, ((uses_)[i__2 + 1] + (uses__2)[i__2 + 1]));
    END LOOP;
    chosen__5 := items__9;
  ELSE
    chosen__5 := pg_catalog.array_fill('1.0'::float, ARRAY["firsts_key_count"]);
  END IF;
  items__10 := '{}'::integer[];
  FOR i__3 IN 0 .. ("firsts_key_count" - 1) LOOP
    IF ((chosen__5)[i__3 + 1] > '0.0'::float) THEN
      items__10 := pg_catalog.array_append(items__10, i__3);
    END IF;
  END LOOP;
  len__2 := pg_catalog.cardinality(items__10);
  IF (len__2::float > '10000.0'::float) THEN
    ignored := rankstats_sql._reject('bradley_terry', 'the number of players'::pg_catalog.text, len__2::float, ('between 0 and '::pg_catalog.text || rankstats_sql._format_number('10000.0'::float)), ''::pg_catalog.text);
  END IF;
  size_ := pg_catalog.cardinality(chosen__3);
  total_ := '0.0'::float;
  FOR i__4 IN 0 .. (size_ - 1) LOOP
    value_ := (chosen__3)[i__4 + 1];
    IF (NOT (('0.0'::float <= value_) AND (value_ <= '1.0'::float))) THEN
      total_ := total_ + '1.0'::float;
    END IF;
  END LOOP;
  IF (total_ = '0.0'::float) THEN
    checked_column_ := chosen__3;
  ELSE
    items__11 := '{}'::float[];
    FOR i__5 IN 0 .. (size_ - 1) LOOP
      value__2 := (chosen__3)[i__5 + 1];
      IF (NOT (('0.0'::float <= value__2) AND (value__2 <= '1.0'::float))) THEN
        ignored := rankstats_sql._reject_range('bradley_terry', 'results'::pg_catalog.text, value__2, '0.0'::float, '1.0'::float);
      END IF;
      items__11 := pg_catalog.array_append(items__11, value__2);
    END LOOP;
    checked_column_ := items__11;
  END IF;
  IF (len__2 = 0) THEN
    RETURN;
  END IF;
  checked_schedule_ := rankstats_sql._checked_schedule('bradley_terry', rankstats_sql._renumbered(chosen_, items__10, "firsts_key_count"), len__2, "firsts_key_texts", items__10, rankstats_sql._renumbered(chosen__2, items__10, "firsts_key_count"), len__2, "firsts_key_texts", items__10, checked_column_, chosen__4, pg_catalog.array_fill('0.0'::float, ARRAY[pg_catalog.cardinality(checked_column_)]));
  member_ := checked_schedule_.f1;
  member__2 := checked_schedule_.f2;
  member__3 := checked_schedule_.f3;
  member__4 := checked_schedule_.f4;
  member__5 := checked_schedule_.f5;
  member__6 := checked_schedule_.f6;
  member__7 := checked_schedule_.f9;
  member__8 := checked_schedule_.f10;
  priors_ := pg_catalog.array_fill(('1.0'::float / ("prior_sd" * "prior_sd")), ARRAY[(len__2 + 1)]);
  posterior_mode_ := rankstats_sql._posterior_mode(member_, member__2, member__3, member__4, member__5, member__6, priors_);
  items__12 := '{}'::integer[];
  FOR i__6 IN 0 .. (len__2 - 1) LOOP
    items__12 := pg_catalog.array_append(items__12, i__6);
  END LOOP;
  items__13 := '{}'::integer[];
  FOREACH item__8 IN ARRAY items__12 LOOP
    items__13 := pg_catalog.array_append(items__13, (items__10)[item__8 + 1]);
  END LOOP;
  column0 := items__13;
  column1 := rankstats_sql._centred(posterior_mode_.f1, pg_catalog.array_fill('1.0'::float, ARRAY[len__2]), member__7);
  column2 := rankstats_sql._quasi_ses(member_, member__2, member__3, member__4, member__5, member__6, checked_schedule_.f7, checked_schedule_.f8, member__7, member__8, checked_schedule_.f11, posterior_mode_.f2, priors_);
  column3 := member__8;
  RETURN NEXT;
  RETURN;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._bradley_terry_model(double precision[], double precision[], integer[], double precision, integer, text) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql.bradley_terry("firsts" anycompatiblearray, "seconds" anycompatiblearray, "results" double precision[], "prior_sd" double precision DEFAULT 2)
RETURNS TABLE(id anycompatible, strength double precision, se double precision, games bigint)
IMMUTABLE PARALLEL SAFE COST 500000 LANGUAGE sql
SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan SET jit = off
SET enable_sort = off SET enable_nestloop = off SET work_mem = '64MB' AS $$
  SELECT column0,
         CASE WHEN pg_catalog.float8ne(column1, 'NaN') THEN column1::double precision END,
         CASE WHEN pg_catalog.float8ne(column2, 'NaN') THEN column2::double precision END,
         CASE WHEN pg_catalog.float8ne(column3, 'NaN') THEN column3::bigint END
  FROM (
    SELECT unnest(ARRAY(
             SELECT key
             FROM (SELECT column0::integer AS number, row_number() OVER () AS place
                   FROM (SELECT pg_catalog.unnest(column0) AS column0) AS cells) AS picks
             JOIN (SELECT unnest(firsts_space.key_values) AS key,
                          generate_series(0, firsts_space.key_count - 1) AS number) AS keys USING (number)
             ORDER BY place)) AS column0,
           pg_catalog.unnest(column1) AS column1,
           pg_catalog.unnest(column2) AS column2,
           pg_catalog.unnest(column3) AS column3
    FROM (
      SELECT array_agg("firsts") AS "firsts", array_agg("seconds") AS "seconds", array_agg("results") AS "results", array_agg(merged) AS "repeats"
      FROM (
        SELECT "firsts", "seconds", "results", count(*)::float AS merged
        FROM (SELECT unnest("firsts") AS "firsts", unnest("seconds") AS "seconds", unnest("results") AS "results" FROM (
      SELECT "firsts" AS "firsts",
        "seconds" AS "seconds",
        rankstats_sql._numbers('bradley_terry', 'results', 'firsts', "results", pg_catalog.array_ndims("firsts"), pg_catalog.cardinality("firsts")) AS "results"
      WHERE "results" IS NOT NULL
        AND rankstats_sql._check_array('bradley_terry', 'firsts', coalesce(array_ndims("firsts"), 1), cardinality("firsts"), 'firsts', cardinality("firsts")) IS NOT NULL
        AND rankstats_sql._check_array('bradley_terry', 'seconds', coalesce(array_ndims("seconds"), 1), cardinality("seconds"), 'firsts', cardinality("firsts")) IS NOT NULL
        AND CASE WHEN cardinality("firsts") < 10 * 100000 THEN true ELSE rankstats_sql._check_first_keys('bradley_terry', 'players', (
          SELECT count(*) FROM (
            SELECT FROM (SELECT unnest("firsts") AS "firsts", unnest("seconds") AS "seconds", unnest("results") AS "results" LIMIT 3 * 100000) AS cells (key)
            WHERE num_nulls(key, "seconds", "results") = 0 GROUP BY key) AS keys), 100000, 10000, '') IS NOT NULL END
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
    rankstats_sql._bradley_terry_model(
      "results",
      "repeats",
      firsts_space.key_rows,
      "prior_sd",
      firsts_space.key_count,
      firsts_space.key_texts) AS results (column0, column1, column2, column3)
  ) AS cells
$$;
COMMENT ON FUNCTION rankstats_sql.bradley_terry(anycompatiblearray, anycompatiblearray, double precision[], double precision) IS 'Each player''s strength and its quasi standard error, from head-to-head results.';

CREATE OR REPLACE FUNCTION rankstats_sql.compare_rates("successes_a" double precision, "trials_a" double precision, "successes_b" double precision, "trials_b" double precision, "confidence" double precision DEFAULT 0.95, "lift" double precision DEFAULT 0.1)
RETURNS rankstats_sql.rate_difference
IMMUTABLE PARALLEL SAFE STRICT COST 450 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  difference_ float;
  size_a_ float;
  size_b_ float;
  variance_ float;
  rarer_ float;
  sought_ float;
  penalty_ float;
  half_width_ float;
  gap_ float;
  x_ float;
  ignored pg_catalog.text;
BEGIN
  IF (NOT ((((('0.5'::float OPERATOR(pg_catalog.<=) "confidence") AND ("confidence" OPERATOR(pg_catalog.<) '1.0'::float)) AND (('1e-06'::float OPERATOR(pg_catalog.<=) "lift") AND ("lift" OPERATOR(pg_catalog.<=) '1000000.0'::float))) AND (('0.0'::float OPERATOR(pg_catalog.<=) "successes_a") AND (("successes_a" OPERATOR(pg_catalog.<=) "trials_a") AND ("trials_a" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)))) AND (('0.0'::float OPERATOR(pg_catalog.<=) "successes_b") AND (("successes_b" OPERATOR(pg_catalog.<=) "trials_b") AND ("trials_b" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))))) THEN
    IF (NOT (('0.5'::float OPERATOR(pg_catalog.<=) "confidence") AND ("confidence" OPERATOR(pg_catalog.<) '1.0'::float))) THEN
      ignored := rankstats_sql._reject_confidence('compare_rates', 'confidence'::pg_catalog.text, "confidence");
    END IF;
    IF (NOT (('1e-06'::float OPERATOR(pg_catalog.<=) "lift") AND ("lift" OPERATOR(pg_catalog.<=) '1000000.0'::float))) THEN
      ignored := rankstats_sql._reject_range('compare_rates', 'lift'::pg_catalog.text, "lift", '1e-06'::float, '1000000.0'::float);
    END IF;
    "successes_a" := (CASE WHEN (NOT (('0.0'::float OPERATOR(pg_catalog.<=) "successes_a") AND (("successes_a" OPERATOR(pg_catalog.<=) "trials_a") AND ("trials_a" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)))) THEN rankstats_sql._settle_successes('compare_rates', 'successes_a'::pg_catalog.text, "successes_a", 'trials_a'::pg_catalog.text, "trials_a") ELSE "successes_a" END);
    "successes_b" := (CASE WHEN (NOT (('0.0'::float OPERATOR(pg_catalog.<=) "successes_b") AND (("successes_b" OPERATOR(pg_catalog.<=) "trials_b") AND ("trials_b" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)))) THEN rankstats_sql._settle_successes('compare_rates', 'successes_b'::pg_catalog.text, "successes_b", 'trials_b'::pg_catalog.text, "trials_b") ELSE "successes_b" END);
  END IF;
  IF (("trials_a" OPERATOR(pg_catalog.=) '0.0'::float) OR ("trials_b" OPERATOR(pg_catalog.=) '0.0'::float)) THEN
    RETURN ROW('0.0'::float, '-1.0'::float, '1.0'::float, '1.0'::float)::rankstats_sql.rate_difference;
  END IF;
  difference_ := (((CASE WHEN ((('1e-150'::float OPERATOR(pg_catalog.<) pg_catalog.abs("successes_a")) AND (pg_catalog.abs("successes_a") OPERATOR(pg_catalog.<) '1e+150'::float)) AND (('1e-150'::float OPERATOR(pg_catalog.<) "trials_a") AND ("trials_a" OPERATOR(pg_catalog.<) '1e+150'::float))) THEN ("successes_a" OPERATOR(pg_catalog./) "trials_a") ELSE rankstats_sql._extreme_quotient("successes_a", "trials_a") END) OPERATOR(pg_catalog.-) (CASE WHEN ((('1e-150'::float OPERATOR(pg_catalog.<) pg_catalog.abs("successes_b")) AND (pg_catalog.abs("successes_b") OPERATOR(pg_catalog.<) '1e+150'::float)) AND (('1e-150'::float OPERATOR(pg_catalog.<) "trials_b") AND ("trials_b" OPERATOR(pg_catalog.<) '1e+150'::float))) THEN ("successes_b" OPERATOR(pg_catalog./) "trials_b") ELSE rankstats_sql._extreme_quotient("successes_b", "trials_b") END)) OPERATOR(pg_catalog.+) '0.0'::float);
  size_a_ := pg_catalog.float8larger('1e-30'::float, "trials_a");
  size_b_ := pg_catalog.float8larger('1e-30'::float, "trials_b");
  variance_ := ((((("successes_a" OPERATOR(pg_catalog.+) '1.0'::float) OPERATOR(pg_catalog.*) (("trials_a" OPERATOR(pg_catalog.-) "successes_a") OPERATOR(pg_catalog.+) '1.0'::float)) OPERATOR(pg_catalog./) (("trials_a" OPERATOR(pg_catalog.+) '2.0'::float) OPERATOR(pg_catalog.*) ("trials_a" OPERATOR(pg_catalog.+) '2.0'::float))) OPERATOR(pg_catalog./) size_a_) OPERATOR(pg_catalog.+) (((("successes_b" OPERATOR(pg_catalog.+) '1.0'::float) OPERATOR(pg_catalog.*) (("trials_b" OPERATOR(pg_catalog.-) "successes_b") OPERATOR(pg_catalog.+) '1.0'::float)) OPERATOR(pg_catalog./) (("trials_b" OPERATOR(pg_catalog.+) '2.0'::float) OPERATOR(pg_catalog.*) ("trials_b" OPERATOR(pg_catalog.+) '2.0'::float))) OPERATOR(pg_catalog./) size_b_));
  rarer_ := pg_catalog.float8smaller((("trials_a" OPERATOR(pg_catalog.-) "successes_a") OPERATOR(pg_catalog.+) ("trials_b" OPERATOR(pg_catalog.-) "successes_b")), ("successes_a" OPERATOR(pg_catalog.+) "successes_b"));
  IF ("lift" OPERATOR(pg_catalog.>) '0.1'::float) THEN
    variance_ := pg_catalog.float8larger(((((rarer_ OPERATOR(pg_catalog.+) '1.0'::float) OPERATOR(pg_catalog.*) ((("trials_a" OPERATOR(pg_catalog.+) "trials_b") OPERATOR(pg_catalog.-) rarer_) OPERATOR(pg_catalog.+) '1.0'::float)) OPERATOR(pg_catalog./) ((("trials_a" OPERATOR(pg_catalog.+) "trials_b") OPERATOR(pg_catalog.+) '2.0'::float) OPERATOR(pg_catalog.*) (("trials_a" OPERATOR(pg_catalog.+) "trials_b") OPERATOR(pg_catalog.+) '2.0'::float))) OPERATOR(pg_catalog.*) (('1.0'::float OPERATOR(pg_catalog./) size_a_) OPERATOR(pg_catalog.+) ('1.0'::float OPERATOR(pg_catalog./) size_b_))), variance_);
  END IF;
  sought_ := ((pg_catalog.float8smaller('0.5'::float, "lift") OPERATOR(pg_catalog.*) (rarer_ OPERATOR(pg_catalog.+) '1.0'::float)) OPERATOR(pg_catalog./) (("trials_a" OPERATOR(pg_catalog.+) "trials_b") OPERATOR(pg_catalog.+) '2.0'::float));
  penalty_ := pg_catalog.ln(('1.0'::float OPERATOR(pg_catalog.+) ((sought_ OPERATOR(pg_catalog.*) sought_) OPERATOR(pg_catalog./) variance_)));
  half_width_ := pg_catalog.sqrt(((variance_ OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.+) ('1.0'::float OPERATOR(pg_catalog./) ((sought_ OPERATOR(pg_catalog.*) sought_) OPERATOR(pg_catalog./) variance_)))) OPERATOR(pg_catalog.*) (penalty_ OPERATOR(pg_catalog.-) ('2.0'::float OPERATOR(pg_catalog.*) pg_catalog.ln(('1.0'::float OPERATOR(pg_catalog.-) "confidence"))))));
  gap_ := pg_catalog.float8larger('1e-30'::float, pg_catalog.abs(difference_));
  x_ := ('-0.5'::float OPERATOR(pg_catalog.*) pg_catalog.float8larger('0.0'::float, (((gap_ OPERATOR(pg_catalog.*) gap_) OPERATOR(pg_catalog./) (variance_ OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.+) ('1.0'::float OPERATOR(pg_catalog./) ((sought_ OPERATOR(pg_catalog.*) sought_) OPERATOR(pg_catalog./) variance_))))) OPERATOR(pg_catalog.-) penalty_)));
  RETURN ROW(difference_, pg_catalog.float8larger('-1.0'::float, (difference_ OPERATOR(pg_catalog.-) half_width_)), pg_catalog.float8smaller('1.0'::float, (difference_ OPERATOR(pg_catalog.+) half_width_)), (CASE WHEN (x_ OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(x_) ELSE '0.0'::float END))::rankstats_sql.rate_difference;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.compare_rates(double precision, double precision, double precision, double precision, double precision, double precision) IS 'Rate a less rate b, with an interval and a p-value that hold however often one looks.';

CREATE OR REPLACE FUNCTION rankstats_sql.cronbach_alpha("people" anycompatiblearray, "items" anyarray, "scores" double precision[])
RETURNS rankstats_sql.reliability
IMMUTABLE PARALLEL SAFE STRICT COST 5000 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET jit = off AS $$
DECLARE
  ignored text;
  test record;
  alpha float8;
BEGIN
  ignored := rankstats_sql._check_array('cronbach_alpha', 'items', coalesce(array_ndims(items), 1),
    cardinality(items), 'people', cardinality(people));
  scores := rankstats_sql._numbers(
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
        THEN rankstats_sql._reject_repeat('cronbach_alpha', person::text, item::text) IS NULL
      WHEN abs(score) > '1e100' THEN rankstats_sql._check_score('cronbach_alpha', score) IS NULL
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
  alpha := rankstats_sql._alpha_of(test.item_count, test.item_variances, test.variance, test.size);
  RETURN ROW(alpha, sqrt(test.variance) * sqrt(1 - alpha), test.complete, test.item_count,
             test.everyone - test.complete)::rankstats_sql.reliability;
END
$$;
COMMENT ON FUNCTION rankstats_sql.cronbach_alpha(anycompatiblearray, anyarray, double precision[]) IS 'A test''s reliability, from one row per answer.';

CREATE OR REPLACE FUNCTION rankstats_sql.elo_expected("rating" double precision, "opponent" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 90 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  t_ float;
  ignored pg_catalog.text;
BEGIN
  IF (NOT ((('-1e+150'::float OPERATOR(pg_catalog.<=) "rating") AND ("rating" OPERATOR(pg_catalog.<=) '1e+150'::float)) AND (('-1e+150'::float OPERATOR(pg_catalog.<=) "opponent") AND ("opponent" OPERATOR(pg_catalog.<=) '1e+150'::float)))) THEN
    IF (NOT (('-1e+150'::float OPERATOR(pg_catalog.<=) "rating") AND ("rating" OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
      ignored := rankstats_sql._reject_range('elo_expected', 'rating'::pg_catalog.text, "rating", '-1e+150'::float, '1e+150'::float);
    END IF;
    IF (NOT (('-1e+150'::float OPERATOR(pg_catalog.<=) "opponent") AND ("opponent" OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
      ignored := rankstats_sql._reject_range('elo_expected', 'opponent'::pg_catalog.text, "opponent", '-1e+150'::float, '1e+150'::float);
    END IF;
  END IF;
  t_ := (CASE WHEN ((pg_catalog.abs(("rating" OPERATOR(pg_catalog.-) "opponent")) OPERATOR(pg_catalog.>) '1e-150'::float) AND true) THEN (("rating" OPERATOR(pg_catalog.-) "opponent") OPERATOR(pg_catalog.*) '0.005756462732485115'::float) ELSE rankstats_sql._small_product(("rating" OPERATOR(pg_catalog.-) "opponent"), '0.005756462732485115'::float) END);
  RETURN (CASE WHEN (t_ OPERATOR(pg_catalog.>) '0.0'::float) THEN ('1.0'::float OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) (CASE WHEN ((OPERATOR(pg_catalog.-) t_) OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp((OPERATOR(pg_catalog.-) t_)) ELSE '0.0'::float END))) ELSE ((CASE WHEN (t_ OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(t_) ELSE '0.0'::float END) OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) (CASE WHEN (t_ OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(t_) ELSE '0.0'::float END))) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.elo_expected(double precision, double precision) IS 'The share of the points that a player is expected to take from this opponent.';

CREATE OR REPLACE FUNCTION rankstats_sql.elo_update("first" double precision, "second" double precision, "result" double precision, "k" double precision DEFAULT 32)
RETURNS rankstats_sql.elo_ratings
IMMUTABLE PARALLEL SAFE STRICT COST 200 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  t_ float;
  chosen_ float;
  gain_ float;
  ignored pg_catalog.text;
BEGIN
  IF (NOT ((((('-1e+150'::float OPERATOR(pg_catalog.<=) "first") AND ("first" OPERATOR(pg_catalog.<=) '1e+150'::float)) AND (('-1e+150'::float OPERATOR(pg_catalog.<=) "second") AND ("second" OPERATOR(pg_catalog.<=) '1e+150'::float))) AND (('0.0'::float OPERATOR(pg_catalog.<=) "result") AND ("result" OPERATOR(pg_catalog.<=) '1.0'::float))) AND (('0.0'::float OPERATOR(pg_catalog.<=) "k") AND ("k" OPERATOR(pg_catalog.<=) '1000000.0'::float)))) THEN
    IF (NOT (('-1e+150'::float OPERATOR(pg_catalog.<=) "first") AND ("first" OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
      ignored := rankstats_sql._reject_range('elo_update', 'first'::pg_catalog.text, "first", '-1e+150'::float, '1e+150'::float);
    END IF;
    IF (NOT (('-1e+150'::float OPERATOR(pg_catalog.<=) "second") AND ("second" OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
      ignored := rankstats_sql._reject_range('elo_update', 'second'::pg_catalog.text, "second", '-1e+150'::float, '1e+150'::float);
    END IF;
    IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) "result") AND ("result" OPERATOR(pg_catalog.<=) '1.0'::float))) THEN
      ignored := rankstats_sql._reject_range('elo_update', 'result'::pg_catalog.text, "result", '0.0'::float, '1.0'::float);
    END IF;
    IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) "k") AND ("k" OPERATOR(pg_catalog.<=) '1000000.0'::float))) THEN
      ignored := rankstats_sql._reject_range('elo_update', 'k'::pg_catalog.text, "k", '0.0'::float, '1000000.0'::float);
    END IF;
  END IF;
  t_ := (CASE WHEN ((pg_catalog.abs(("first" OPERATOR(pg_catalog.-) "second")) OPERATOR(pg_catalog.>) '1e-150'::float) AND true) THEN (("first" OPERATOR(pg_catalog.-) "second") OPERATOR(pg_catalog.*) '0.005756462732485115'::float) ELSE rankstats_sql._small_product(("first" OPERATOR(pg_catalog.-) "second"), '0.005756462732485115'::float) END);
  chosen_ := (CASE WHEN (t_ OPERATOR(pg_catalog.>) '0.0'::float) THEN ('1.0'::float OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) (CASE WHEN ((OPERATOR(pg_catalog.-) t_) OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp((OPERATOR(pg_catalog.-) t_)) ELSE '0.0'::float END))) ELSE ((CASE WHEN (t_ OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(t_) ELSE '0.0'::float END) OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) (CASE WHEN (t_ OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(t_) ELSE '0.0'::float END))) END);
  gain_ := (CASE WHEN ((pg_catalog.abs("k") OPERATOR(pg_catalog.>) '1e-150'::float) AND (pg_catalog.abs(("result" OPERATOR(pg_catalog.-) chosen_)) OPERATOR(pg_catalog.>) '1e-150'::float)) THEN ("k" OPERATOR(pg_catalog.*) ("result" OPERATOR(pg_catalog.-) chosen_)) ELSE rankstats_sql._small_product("k", ("result" OPERATOR(pg_catalog.-) chosen_)) END);
  RETURN ROW((("first" OPERATOR(pg_catalog.+) gain_) OPERATOR(pg_catalog.+) '0.0'::float), (("second" OPERATOR(pg_catalog.-) gain_) OPERATOR(pg_catalog.+) '0.0'::float))::rankstats_sql.elo_ratings;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.elo_update(double precision, double precision, double precision, double precision) IS 'Both players'' Elo ratings after a game. The result is the first''s share, from 0 to 1.';

CREATE OR REPLACE FUNCTION rankstats_sql.gamma_posterior("events" double precision, "exposure" double precision, "prior_shape" double precision, "prior_rate" double precision, "confidence" double precision DEFAULT 0.95, "sides" integer DEFAULT 2)
RETURNS rankstats_sql.rate_estimate
IMMUTABLE PARALLEL SAFE STRICT COST 5600 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  tail_ float;
  x_ float;
  lower_ float;
  x__2 float;
  ignored pg_catalog.text;
BEGIN
  IF (NOT (((((((('1e-30'::float OPERATOR(pg_catalog.<=) "exposure") AND ("exposure" OPERATOR(pg_catalog.<=) '1e+30'::float)) OR ("exposure" OPERATOR(pg_catalog.=) '0.0'::float)) AND (('1e-100'::float OPERATOR(pg_catalog.<=) "prior_shape") AND ("prior_shape" OPERATOR(pg_catalog.<=) '1e+30'::float))) AND (('1e-100'::float OPERATOR(pg_catalog.<=) "prior_rate") AND ("prior_rate" OPERATOR(pg_catalog.<=) '1e+40'::float))) AND (('0.5'::float OPERATOR(pg_catalog.<=) "confidence") AND ("confidence" OPERATOR(pg_catalog.<) '1.0'::float))) AND (("sides" OPERATOR(pg_catalog.=) 2) OR ("sides" OPERATOR(pg_catalog.=) 1))) AND ((('0.0'::float OPERATOR(pg_catalog.<=) "events") AND ("events" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)) AND (("exposure" OPERATOR(pg_catalog.>) '0.0'::float) OR ("events" OPERATOR(pg_catalog.=) '0.0'::float))))) THEN
    IF (NOT ((('1e-30'::float OPERATOR(pg_catalog.<=) "exposure") AND ("exposure" OPERATOR(pg_catalog.<=) '1e+30'::float)) OR ("exposure" OPERATOR(pg_catalog.=) '0.0'::float))) THEN
      ignored := rankstats_sql._reject('gamma_posterior', 'exposure'::pg_catalog.text, "exposure", ((('0, or between '::pg_catalog.text OPERATOR(pg_catalog.||) rankstats_sql._format_number('1e-30'::float)) OPERATOR(pg_catalog.||) ' and '::pg_catalog.text) OPERATOR(pg_catalog.||) rankstats_sql._format_number('1e+30'::float)), ''::pg_catalog.text);
    END IF;
    IF (NOT (('1e-100'::float OPERATOR(pg_catalog.<=) "prior_shape") AND ("prior_shape" OPERATOR(pg_catalog.<=) '1e+30'::float))) THEN
      ignored := rankstats_sql._reject_range('gamma_posterior', 'prior_shape'::pg_catalog.text, "prior_shape", '1e-100'::float, '1e+30'::float);
    END IF;
    IF (NOT (('1e-100'::float OPERATOR(pg_catalog.<=) "prior_rate") AND ("prior_rate" OPERATOR(pg_catalog.<=) '1e+40'::float))) THEN
      ignored := rankstats_sql._reject_range('gamma_posterior', 'prior_rate'::pg_catalog.text, "prior_rate", '1e-100'::float, '1e+40'::float);
    END IF;
    IF (NOT (('0.5'::float OPERATOR(pg_catalog.<=) "confidence") AND ("confidence" OPERATOR(pg_catalog.<) '1.0'::float))) THEN
      ignored := rankstats_sql._reject_confidence('gamma_posterior', 'confidence'::pg_catalog.text, "confidence");
    END IF;
    IF (NOT (("sides" OPERATOR(pg_catalog.=) 2) OR ("sides" OPERATOR(pg_catalog.=) 1))) THEN
      ignored := rankstats_sql._reject_sides('gamma_posterior', 'sides'::pg_catalog.text, "sides");
    END IF;
    IF (NOT ((('0.0'::float OPERATOR(pg_catalog.<=) "events") AND ("events" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)) AND (("exposure" OPERATOR(pg_catalog.>) '0.0'::float) OR ("events" OPERATOR(pg_catalog.=) '0.0'::float)))) THEN
      ignored := rankstats_sql._reject_events('gamma_posterior', 'events'::pg_catalog.text, "events", "exposure");
    END IF;
  END IF;
  tail_ := (('1.0'::float OPERATOR(pg_catalog.-) "confidence") OPERATOR(pg_catalog./) "sides"::float);
  x_ := (rankstats_sql._log_odds_quantile(("prior_shape" OPERATOR(pg_catalog.+) "events"), '1.329227995784916e+36'::float, tail_) OPERATOR(pg_catalog.+) pg_catalog.ln(('1.329227995784916e+36'::float OPERATOR(pg_catalog./) ("prior_rate" OPERATOR(pg_catalog.+) "exposure"))));
  lower_ := (CASE WHEN (x_ OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(x_) ELSE '0.0'::float END);
  x__2 := ((OPERATOR(pg_catalog.-) rankstats_sql._log_odds_quantile('1.329227995784916e+36'::float, ("prior_shape" OPERATOR(pg_catalog.+) "events"), tail_)) OPERATOR(pg_catalog.+) pg_catalog.ln(('1.329227995784916e+36'::float OPERATOR(pg_catalog./) ("prior_rate" OPERATOR(pg_catalog.+) "exposure"))));
  RETURN ROW((("prior_shape" OPERATOR(pg_catalog.+) "events") OPERATOR(pg_catalog./) ("prior_rate" OPERATOR(pg_catalog.+) "exposure")), lower_, pg_catalog.float8larger((CASE WHEN (x__2 OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(x__2) ELSE '0.0'::float END), lower_))::rankstats_sql.rate_estimate;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.gamma_posterior(double precision, double precision, double precision, double precision, double precision, integer) IS 'The posterior mean and interval of a rate of events, under a gamma prior.';

CREATE OR REPLACE FUNCTION rankstats_sql._gamma_prior_model("events" double precision[], "exposure" double precision[], "occurrences" double precision[])
RETURNS rankstats_sql.gamma_shape
IMMUTABLE PARALLEL SAFE STRICT COST 5000000 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  size_ integer;
  total_ float;
  i_ integer;
  value_ float;
  checked_column_ float[];
  items_ float[];
  i__2 integer;
  value__2 float;
  size__2 integer;
  total__2 float;
  i__3 integer;
  events_ float;
  checked_column__2 float[];
  items__2 float[];
  i__4 integer;
  value__3 float;
  others_ float;
  total__3 float;
  item_ float;
  total__4 float;
  item__2 float;
  total__5 float;
  item__3 float;
  flushed_ float[];
  items__3 float[];
  item__4 float;
  size__3 integer;
  total__6 float;
  i__5 integer;
  total__7 float;
  i__6 integer;
  total__8 float;
  i__7 integer;
  centre_ float;
  settled_ float;
  size__4 integer;
  total__9 float;
  item__5 float;
  total__10 float;
  i__8 integer;
  items__4 integer[];
  i__9 integer;
  items__5 float[];
  item__6 integer;
  items__6 float[];
  item__7 integer;
  items__7 float[];
  item__8 integer;
  tally_ float[];
  tally__2 float[];
  order_ integer[];
  items__8 float[];
  item__9 integer;
  starts_ integer[];
  items__9 integer[];
  item__10 float;
  items__10 float[];
  item__11 integer;
  items__11 float[];
  item__12 integer;
  tally__3 float[];
  tally__4 float[];
  order__2 integer[];
  items__12 float[];
  item__13 integer;
  starts__2 integer[];
  items__13 integer[];
  item__14 float;
  items__14 float[];
  item__15 integer;
  items__15 float[];
  item__16 integer;
  rise_ float;
  drift_ float;
  last_ float;
  total__11 float;
  i__10 integer;
  lowest_ float;
  top_ float;
  peaks_ float[];
  falls_ float[];
  above_ float;
  i__11 integer;
  x_ float;
  tolerance_ float;
  move_ float;
  before_ float;
  strength_ float;
  total__12 float;
  i__12 integer;
  x__2 float;
  slope_ float;
  last_x_ float;
  last_y_ float;
  reach_ float;
  x__3 float;
  below_ float;
  above__2 float;
  i__13 integer;
  y_ float;
  span_ float;
  step_ float;
  following_ float;
  find_root_ float;
  here_ float;
  scan_ float[];
  scan__2 float[];
  best_ float;
  i__14 integer;
  slope__2 float;
  last_x__2 float;
  last_y__2 float;
  reach__2 float;
  x__4 float;
  below__2 float;
  above__3 float;
  i__15 integer;
  tolerance__2 float;
  move__2 float;
  before__2 float;
  strength__2 float;
  total__13 float;
  i__16 integer;
  x__5 float;
  slope__3 float;
  last_x__3 float;
  last_y__3 float;
  reach__3 float;
  x__6 float;
  below__3 float;
  above__4 float;
  i__17 integer;
  y__2 float;
  span__2 float;
  step__2 float;
  following__2 float;
  find_root__2 float;
  y__3 float;
  span__3 float;
  step__3 float;
  following__3 float;
  find_root__3 float;
  slope__4 float;
  last_x__4 float;
  last_y__4 float;
  reach__4 float;
  x__7 float;
  below__4 float;
  above__5 float;
  i__18 integer;
  tolerance__3 float;
  move__3 float;
  before__3 float;
  strength__3 float;
  total__14 float;
  i__19 integer;
  x__8 float;
  slope__5 float;
  last_x__5 float;
  last_y__5 float;
  reach__5 float;
  x__9 float;
  below__5 float;
  above__6 float;
  i__20 integer;
  y__4 float;
  span__4 float;
  step__4 float;
  following__4 float;
  find_root__4 float;
  y__5 float;
  span__5 float;
  step__5 float;
  following__5 float;
  find_root__5 float;
  chosen_ boolean;
  panels_ integer;
  width_ float;
  rise__2 float;
  i__21 integer;
  i__22 integer;
  x__10 float;
  tolerance__4 float;
  move__4 float;
  before__4 float;
  strength__4 float;
  total__15 float;
  i__23 integer;
  x__11 float;
  slope__6 float;
  last_x__6 float;
  last_y__6 float;
  reach__6 float;
  x__12 float;
  below__6 float;
  above__7 float;
  i__24 integer;
  y__6 float;
  span__6 float;
  step__6 float;
  following__6 float;
  find_root__6 float;
  move__5 float;
  before__5 float;
  strength__5 float;
  total__16 float;
  i__25 integer;
  x__13 float;
  slope__7 float;
  last_x__7 float;
  last_y__7 float;
  reach__7 float;
  x__14 float;
  below__7 float;
  above__8 float;
  i__26 integer;
  y__7 float;
  span__7 float;
  step__7 float;
  following__7 float;
  find_root__7 float;
  chosen__2 float;
  ignored pg_catalog.text;
BEGIN
  size_ := pg_catalog.cardinality("exposure");
  total_ := '0.0'::float;
  FOR i_ IN 0 .. (size_ - 1) LOOP
    value_ := ("exposure")[i_ + 1];
    IF (NOT ((('1e-30'::float <= value_) AND (value_ <= '1e+30'::float)) OR (value_ = '0.0'::float))) THEN
      total_ := total_ + '1.0'::float;
    END IF;
  END LOOP;
  IF (total_ = '0.0'::float) THEN
    checked_column_ := "exposure";
  ELSE
    items_ := '{}'::float[];
    FOR i__2 IN 0 .. (size_ - 1) LOOP
      value__2 := ("exposure")[i__2 + 1];
      IF (NOT ((('1e-30'::float <= value__2) AND (value__2 <= '1e+30'::float)) OR (value__2 = '0.0'::float))) THEN
        ignored := rankstats_sql._reject('gamma_prior', 'exposure'::pg_catalog.text, value__2, ((('0, or between '::pg_catalog.text || rankstats_sql._format_number('1e-30'::float)) || ' and '::pg_catalog.text) || rankstats_sql._format_number('1e+30'::float)), ''::pg_catalog.text);
      END IF;
      items_ := pg_catalog.array_append(items_, value__2);
    END LOOP;
    checked_column_ := items_;
  END IF;
  "exposure" := checked_column_;
  size__2 := pg_catalog.cardinality("events");
  total__2 := '0.0'::float;
  FOR i__3 IN 0 .. (size__2 - 1) LOOP
    events_ := ("events")[i__3 + 1];
    IF (NOT ((('0.0'::float <= events_) AND (events_ <= '9007199254740992.0'::float)) AND ((("exposure")[i__3 + 1] > '0.0'::float) OR (events_ = '0.0'::float)))) THEN
      total__2 := total__2 + '1.0'::float;
    END IF;
  END LOOP;
  IF (total__2 = '0.0'::float) THEN
    checked_column__2 := "events";
  ELSE
    items__2 := '{}'::float[];
    FOR i__4 IN 0 .. (size__2 - 1) LOOP
      value__3 := ("events")[i__4 + 1];
      others_ := ("exposure")[i__4 + 1];
      IF (NOT ((('0.0'::float <= value__3) AND (value__3 <= '9007199254740992.0'::float)) AND ((others_ > '0.0'::float) OR (value__3 = '0.0'::float)))) THEN
        ignored := rankstats_sql._reject_events('gamma_prior', 'events'::pg_catalog.text, value__3, others_);
      END IF;
      items__2 := pg_catalog.array_append(items__2, value__3);
    END LOOP;
    checked_column__2 := items__2;
  END IF;
  "events" := checked_column__2;
  total__3 := '0.0'::float;
  FOREACH item_ IN ARRAY "events" LOOP
    IF (item_ >= '1e-06'::float) THEN
      total__3 := total__3 + '1.0'::float;
    END IF;
  END LOOP;
  IF (total__3 = '0.0'::float) THEN
    total__4 := '0.0'::float;
    FOREACH item__2 IN ARRAY "events" LOOP
      total__4 := total__4 + item__2;
    END LOOP;
    IF (total__4 = '0.0'::float) THEN
      RETURN NULL;
    END IF;
    RAISE '%: %', 'gamma_prior', 'in some row, events must reach 1e-06'::pg_catalog.text USING ERRCODE = '22023';
  END IF;
  total__5 := '0.0'::float;
  FOREACH item__3 IN ARRAY "events" LOOP
    IF (('0.0'::float < item__3) AND (item__3 < '1e-50'::float)) THEN
      total__5 := total__5 + '1.0'::float;
    END IF;
  END LOOP;
  IF (total__5 = '0.0'::float) THEN
    flushed_ := "events";
  ELSE
    items__3 := '{}'::float[];
    FOREACH item__4 IN ARRAY "events" LOOP
      items__3 := pg_catalog.array_append(items__3, (CASE WHEN (item__4 >= '1e-50'::float) THEN item__4 ELSE '0.0'::float END));
    END LOOP;
    flushed_ := items__3;
  END IF;
  size__3 := pg_catalog.cardinality(flushed_);
  total__6 := '0.0'::float;
  FOR i__5 IN 0 .. (size__3 - 1) LOOP
    total__6 := total__6 + (("occurrences")[i__5 + 1] * (flushed_)[i__5 + 1]);
  END LOOP;
  total__7 := '0.0'::float;
  FOR i__6 IN 0 .. (size__3 - 1) LOOP
    total__7 := total__7 + (("occurrences")[i__6 + 1] * ("exposure")[i__6 + 1]);
  END LOOP;
  total__8 := '0.0'::float;
  FOR i__7 IN 0 .. (size__3 - 1) LOOP
    IF (("exposure")[i__7 + 1] > '0.0'::float) THEN
      total__8 := total__8 + (((flushed_)[i__7 + 1] + '1.0'::float) / ("exposure")[i__7 + 1]);
    END IF;
  END LOOP;
  centre_ := pg_catalog.ln((total__6 / total__7));
  settled_ := (pg_catalog.ln((size__3::float / total__8)) - '1.0'::float);
  size__4 := pg_catalog.cardinality("occurrences");
  total__9 := '0.0'::float;
  FOREACH item__5 IN ARRAY "occurrences" LOOP
    total__9 := total__9 + item__5;
  END LOOP;
  total__10 := '0.0'::float;
  FOR i__8 IN 0 .. (size__4 - 1) LOOP
    IF ((flushed_)[i__8 + 1] >= '1e-06'::float) THEN
      total__10 := total__10 + '1.0'::float;
    END IF;
  END LOOP;
  items__4 := '{}'::integer[];
  FOR i__9 IN 0 .. (size__4 - 1) LOOP
    IF (((i__9::float * '0.6180339887498949'::float) - pg_catalog.floor((i__9::float * '0.6180339887498949'::float))) < pg_catalog.float8smaller('1.0'::float, (pg_catalog.float8larger((size__4::float / '256.0'::float), '128.0'::float) * (((("occurrences")[i__9 + 1] / total__9) + ('1.0'::float / size__4::float)) + (CASE WHEN ((flushed_)[i__9 + 1] >= '1e-06'::float) THEN ('1.0'::float / pg_catalog.float8larger('1.0'::float, total__10)) ELSE '0.0'::float END))))) THEN
      items__4 := pg_catalog.array_append(items__4, i__9);
    END IF;
  END LOOP;
  items__5 := '{}'::float[];
  FOREACH item__6 IN ARRAY items__4 LOOP
    items__5 := pg_catalog.array_append(items__5, (("occurrences")[item__6 + 1] / pg_catalog.float8smaller('1.0'::float, (pg_catalog.float8larger((size__4::float / '256.0'::float), '128.0'::float) * (((("occurrences")[item__6 + 1] / total__9) + ('1.0'::float / size__4::float)) + (CASE WHEN ((flushed_)[item__6 + 1] >= '1e-06'::float) THEN ('1.0'::float / pg_catalog.float8larger('1.0'::float, total__10)) ELSE '0.0'::float END))))));
  END LOOP;
  items__6 := '{}'::float[];
  FOREACH item__7 IN ARRAY items__4 LOOP
    items__6 := pg_catalog.array_append(items__6, (flushed_)[item__7 + 1]);
  END LOOP;
  items__7 := '{}'::float[];
  FOREACH item__8 IN ARRAY items__4 LOOP
    items__7 := pg_catalog.array_append(items__7, ("exposure")[item__8 + 1]);
  END LOOP;
  IF (pg_catalog.cardinality(items__6) > 2000000) THEN
    tally_ := items__6;
    tally__2 := items__5;
  ELSE
    order_ := ARRAY(SELECT place FROM (SELECT unnest(items__6) AS value, generate_series(0, cardinality(items__6) - 1) AS place) AS input ORDER BY value);
    items__8 := '{}'::float[];
    FOREACH item__9 IN ARRAY order_ LOOP
      items__8 := pg_catalog.array_append(items__8, (items__6)[item__9 + 1]);
    END LOOP;
    starts_ := rankstats_sql._run_starts(items__8);
    items__9 := '{}'::integer[];
    FOREACH item__10 IN ARRAY rankstats_sql._run_numbers(starts_, pg_catalog.cardinality(order_)) LOOP
      items__9 := pg_catalog.array_append(items__9, pg_catalog.trunc(item__10)::integer);
    END LOOP;
    items__10 := '{}'::float[];
    FOREACH item__11 IN ARRAY order_ LOOP
      items__10 := pg_catalog.array_append(items__10, (items__5)[item__11 + 1]);
    END LOOP;
    items__11 := '{}'::float[];
    FOREACH item__12 IN ARRAY starts_ LOOP
      items__11 := pg_catalog.array_append(items__11, (items__8)[item__12 + 1]);
    END LOOP;
    tally_ := items__11;
    tally__2 := rankstats_sql._sums_by_group(items__9, items__10, pg_catalog.cardinality(starts_));
  END IF;
  IF (pg_catalog.cardinality(flushed_) > 2000000) THEN
    tally__3 := flushed_;
    tally__4 := "occurrences";
  ELSE
    order__2 := ARRAY(SELECT place FROM (SELECT unnest(flushed_) AS value, generate_series(0, cardinality(flushed_) - 1) AS place) AS input ORDER BY value);
    items__12 := '{}'::float[];
    FOREACH item__13 IN ARRAY order__2 LOOP
      items__12 := pg_catalog.array_append(items__12, (flushed_)[item__13 + 1]);
    END LOOP;
    starts__2 := rankstats_sql._run_starts(items__12);
    items__13 := '{}'::integer[];
    FOREACH item__14 IN ARRAY rankstats_sql._run_numbers(starts__2, pg_catalog.cardinality(order__2)) LOOP
      items__13 := pg_catalog.array_append(items__13, pg_catalog.trunc(item__14)::integer);
    END LOOP;
    items__14 := '{}'::float[];
    FOREACH item__15 IN ARRAY order__2 LOOP
      items__14 := pg_catalog.array_append(items__14, ("occurrences")[item__15 + 1]);
    END LOOP;
    items__15 := '{}'::float[];
    FOREACH item__16 IN ARRAY starts__2 LOOP
      items__15 := pg_catalog.array_append(items__15, (items__12)[item__16 + 1]);
    END LOOP;
    tally__3 := items__15;
    tally__4 := rankstats_sql._sums_by_group(items__13, items__14, pg_catalog.cardinality(starts__2));
  END IF;
  rise_ := '0.75'::float;
  drift_ := '0.0'::float;
  last_ := 'Infinity'::float;
  total__11 := '0.0'::float;
  FOR i__10 IN 0 .. (pg_catalog.cardinality("exposure") - 1) LOOP
    total__11 := total__11 + (("occurrences")[i__10 + 1] * ("exposure")[i__10 + 1]);
  END LOOP;
  lowest_ := (settled_ - '60.0'::float);
  top_ := pg_catalog.ln(total__11);
  peaks_ := '{}'::float[];
  falls_ := '{}'::float[];
  above_ := '0.0'::float;
  <<loop27>> BEGIN
  FOR i__11 IN 0 .. (1000 - 1) LOOP
    x_ := pg_catalog.float8larger(lowest_, (top_ - ('1.25'::float * i__11::float)));
    tolerance_ := pg_catalog.float8larger('1e-12'::float, (('0.01'::float * pg_catalog.float8smaller('1.0'::float, pg_catalog.abs((x_ - last_)))) / ('1.0'::float + (CASE WHEN (('0.5'::float * x_) > '-745.13'::float) THEN pg_catalog.exp(('0.5'::float * x_)) ELSE '0.0'::float END))));
    move_ := (CASE WHEN (pg_catalog.abs((x_ - last_)) < '2.0'::float) THEN (x_ - last_) ELSE '0.0'::float END);
    before_ := centre_;
    strength_ := (CASE WHEN (x_ > '-745.13'::float) THEN pg_catalog.exp(x_) ELSE '0.0'::float END);
    total__12 := '0.0'::float;
    FOR i__12 IN 0 .. (pg_catalog.cardinality(items__7) - 1) LOOP
      x__2 := ((items__7)[i__12 + 1] / strength_);
      total__12 := total__12 + ((items__5)[i__12 + 1] * (CASE WHEN (pg_catalog.abs(x__2) < '1e-17'::float) THEN x__2 WHEN (('-0.5'::float < x__2) AND (x__2 < '1.0'::float)) THEN ('2.0'::float * pg_catalog.atanh((x__2 / ('2.0'::float + x__2)))) ELSE pg_catalog.ln(('1.0'::float + x__2)) END));
    END LOOP;
    slope_ := rise_;
    last_x_ := 'Infinity'::float;
    last_y_ := '0.0'::float;
    reach_ := '1.0'::float;
    x__3 := pg_catalog.float8smaller('120.0'::float, pg_catalog.float8larger('-120.0'::float, (centre_ + (drift_ * move_))));
    below_ := '-Infinity'::float;
    above__2 := 'Infinity'::float;
    <<loop29>> BEGIN
    FOR i__13 IN 0 .. (500 - 1) LOOP
      y_ := pg_catalog.ln((total__12 / rankstats_sql._total_rise(tally_, tally__2, ((CASE WHEN (x_ > '-745.13'::float) THEN pg_catalog.exp(x_) ELSE '0.0'::float END) * (CASE WHEN (x__3 > '-745.13'::float) THEN pg_catalog.exp(x__3) ELSE '0.0'::float END)))));
      span_ := '1.0'::float;
      IF (last_x_ < 'Infinity'::float) THEN
        span_ := pg_catalog.abs((x__3 - last_x_));
        IF (span_ > '1e-09'::float) THEN
          slope_ := (CASE WHEN (((y_ - last_y_) / (x__3 - last_x_)) > '0.0'::float) THEN ((y_ - last_y_) / (x__3 - last_x_)) ELSE ('0.5'::float * slope_) END);
        END IF;
      END IF;
      last_x_ := x__3;
      last_y_ := y_;
      step_ := ((- y_) / slope_);
      following_ := pg_catalog.float8smaller('120.0'::float, pg_catalog.float8larger('-120.0'::float, (x__3 + pg_catalog.float8smaller(reach_, pg_catalog.float8larger((- reach_), step_)))));
      IF ((pg_catalog.abs(step_) < pg_catalog.float8smaller(pg_catalog.sqrt(tolerance_), (tolerance_ / span_))) OR (following_ = x__3)) THEN
        find_root_ := following_;
        EXIT loop29;
      END IF;
      IF (step_ > '0.0'::float) THEN
        below_ := x__3;
      ELSE
        above__2 := x__3;
      END IF;
      IF ((above__2 - below_) < ('1e-15'::float * ('1.0'::float + pg_catalog.abs(x__3)))) THEN
        find_root_ := x__3;
        EXIT loop29;
      END IF;
      IF (pg_catalog.abs(step_) > reach_) THEN
        reach_ := (reach_ * '2.0'::float);
      END IF;
      x__3 := (CASE WHEN ((below_ < following_) AND (following_ < above__2)) THEN following_ ELSE ('0.5'::float * (below_ + above__2)) END);
    END LOOP;
      RAISE 'rankstats: %', 'a root was not found'::pg_catalog.text USING ERRCODE = 'XX000';
    END;
    centre_ := find_root_;
    rise_ := slope_;
    drift_ := (CASE WHEN (pg_catalog.abs(move_) > '1e-06'::float) THEN ((centre_ - before_) / move_) ELSE drift_ END);
    last_ := x_;
    here_ := rankstats_sql._gamma_strength_score(items__6, items__7, items__5, (CASE WHEN (x_ > '-745.13'::float) THEN pg_catalog.exp(x_) ELSE '0.0'::float END), centre_);
    IF ((here_ > '0.0'::float) AND ('0.0'::float >= above_)) THEN
      peaks_ := pg_catalog.array_append(peaks_, pg_catalog.float8smaller(top_, (x_ + (('1.25'::float * here_) / (here_ - above_)))));
      falls_ := pg_catalog.array_append(falls_, ((here_ - above_) / '1.25'::float));
    ELSIF ((here_ <= '0.0'::float) AND (x_ = lowest_)) THEN
      peaks_ := pg_catalog.array_append(peaks_, x_);
      falls_ := pg_catalog.array_append(falls_, '1.0'::float);
    END IF;
    IF ((x_ = lowest_) OR ((here_ > '0.0'::float) AND (x_ < settled_))) THEN
      scan_ := peaks_;
      scan__2 := falls_;
      EXIT loop27;
    END IF;
    above_ := here_;
  END LOOP;
    RAISE 'rankstats: %', 'the scan for a prior''s strength did not end'::pg_catalog.text USING ERRCODE = 'XX000';
  END;
  best_ := top_;
  <<loop30>> BEGIN
  FOR i__14 IN 0 .. (pg_catalog.cardinality(scan_) - 1) LOOP
    slope__2 := (scan__2)[i__14 + 1];
    last_x__2 := 'Infinity'::float;
    last_y__2 := '0.0'::float;
    reach__2 := '1.0'::float;
    x__4 := pg_catalog.float8smaller(top_, pg_catalog.float8larger(lowest_, (scan_)[i__14 + 1]));
    below__2 := '-Infinity'::float;
    above__3 := 'Infinity'::float;
    <<loop31>> BEGIN
    FOR i__15 IN 0 .. (500 - 1) LOOP
      tolerance__2 := pg_catalog.float8larger('1e-12'::float, (('0.01'::float * pg_catalog.float8smaller('1.0'::float, pg_catalog.abs((x__4 - last_)))) / ('1.0'::float + (CASE WHEN (('0.5'::float * x__4) > '-745.13'::float) THEN pg_catalog.exp(('0.5'::float * x__4)) ELSE '0.0'::float END))));
      move__2 := (CASE WHEN (pg_catalog.abs((x__4 - last_)) < '2.0'::float) THEN (x__4 - last_) ELSE '0.0'::float END);
      before__2 := centre_;
      strength__2 := (CASE WHEN (x__4 > '-745.13'::float) THEN pg_catalog.exp(x__4) ELSE '0.0'::float END);
      total__13 := '0.0'::float;
      FOR i__16 IN 0 .. (pg_catalog.cardinality(items__7) - 1) LOOP
        x__5 := ((items__7)[i__16 + 1] / strength__2);
        total__13 := total__13 + ((items__5)[i__16 + 1] * (CASE WHEN (pg_catalog.abs(x__5) < '1e-17'::float) THEN x__5 WHEN (('-0.5'::float < x__5) AND (x__5 < '1.0'::float)) THEN ('2.0'::float * pg_catalog.atanh((x__5 / ('2.0'::float + x__5)))) ELSE pg_catalog.ln(('1.0'::float + x__5)) END));
      END LOOP;
      slope__3 := rise_;
      last_x__3 := 'Infinity'::float;
      last_y__3 := '0.0'::float;
      reach__3 := '1.0'::float;
      x__6 := pg_catalog.float8smaller('120.0'::float, pg_catalog.float8larger('-120.0'::float, (centre_ + (drift_ * move__2))));
      below__3 := '-Infinity'::float;
      above__4 := 'Infinity'::float;
      <<loop33>> BEGIN
      FOR i__17 IN 0 .. (500 - 1) LOOP
        y__2 := pg_catalog.ln((total__13 / rankstats_sql._total_rise(tally_, tally__2, ((CASE WHEN (x__4 > '-745.13'::float) THEN pg_catalog.exp(x__4) ELSE '0.0'::float END) * (CASE WHEN (x__6 > '-745.13'::float) THEN pg_catalog.exp(x__6) ELSE '0.0'::float END)))));
        span__2 := '1.0'::float;
        IF (last_x__3 < 'Infinity'::float) THEN
          span__2 := pg_catalog.abs((x__6 - last_x__3));
          IF (span__2 > '1e-09'::float) THEN
            slope__3 := (CASE WHEN (((y__2 - last_y__3) / (x__6 - last_x__3)) > '0.0'::float) THEN ((y__2 - last_y__3) / (x__6 - last_x__3)) ELSE ('0.5'::float * slope__3) END);
          END IF;
        END IF;
        last_x__3 := x__6;
        last_y__3 := y__2;
        step__2 := ((- y__2) / slope__3);
        following__2 := pg_catalog.float8smaller('120.0'::float, pg_catalog.float8larger('-120.0'::float, (x__6 + pg_catalog.float8smaller(reach__3, pg_catalog.float8larger((- reach__3), step__2)))));
        IF ((pg_catalog.abs(step__2) < pg_catalog.float8smaller(pg_catalog.sqrt(tolerance__2), (tolerance__2 / span__2))) OR (following__2 = x__6)) THEN
          find_root__2 := following__2;
          EXIT loop33;
        END IF;
        IF (step__2 > '0.0'::float) THEN
          below__3 := x__6;
        ELSE
          above__4 := x__6;
        END IF;
        IF ((above__4 - below__3) < ('1e-15'::float * ('1.0'::float + pg_catalog.abs(x__6)))) THEN
          find_root__2 := x__6;
          EXIT loop33;
        END IF;
        IF (pg_catalog.abs(step__2) > reach__3) THEN
          reach__3 := (reach__3 * '2.0'::float);
        END IF;
        x__6 := (CASE WHEN ((below__3 < following__2) AND (following__2 < above__4)) THEN following__2 ELSE ('0.5'::float * (below__3 + above__4)) END);
      END LOOP;
        RAISE 'rankstats: %', 'a root was not found'::pg_catalog.text USING ERRCODE = 'XX000';
      END;
      centre_ := find_root__2;
      rise_ := slope__3;
      drift_ := (CASE WHEN (pg_catalog.abs(move__2) > '1e-06'::float) THEN ((centre_ - before__2) / move__2) ELSE drift_ END);
      last_ := x__4;
      y__3 := (- rankstats_sql._gamma_strength_score(items__6, items__7, items__5, (CASE WHEN (x__4 > '-745.13'::float) THEN pg_catalog.exp(x__4) ELSE '0.0'::float END), centre_));
      span__3 := '1.0'::float;
      IF (last_x__2 < 'Infinity'::float) THEN
        span__3 := pg_catalog.abs((x__4 - last_x__2));
        IF (span__3 > '1e-09'::float) THEN
          slope__2 := (CASE WHEN (((y__3 - last_y__2) / (x__4 - last_x__2)) > '0.0'::float) THEN ((y__3 - last_y__2) / (x__4 - last_x__2)) ELSE ('0.5'::float * slope__2) END);
        END IF;
      END IF;
      last_x__2 := x__4;
      last_y__2 := y__3;
      step__3 := ((- y__3) / slope__2);
      following__3 := pg_catalog.float8smaller(top_, pg_catalog.float8larger(lowest_, (x__4 + pg_catalog.float8smaller(reach__2, pg_catalog.float8larger((- reach__2), step__3)))));
      IF ((pg_catalog.abs(step__3) < pg_catalog.float8smaller(pg_catalog.sqrt('0.001'::float), ('0.001'::float / span__3))) OR (following__3 = x__4)) THEN
        find_root__3 := following__3;
        EXIT loop31;
      END IF;
      IF (step__3 > '0.0'::float) THEN
        below__2 := x__4;
      ELSE
        above__3 := x__4;
      END IF;
      IF ((above__3 - below__2) < ('1e-15'::float * ('1.0'::float + pg_catalog.abs(x__4)))) THEN
        find_root__3 := x__4;
        EXIT loop31;
      END IF;
      IF (pg_catalog.abs(step__3) > reach__2) THEN
        reach__2 := (reach__2 * '2.0'::float);
      END IF;
      x__4 := (CASE WHEN ((below__2 < following__3) AND (following__3 < above__3)) THEN following__3 ELSE ('0.5'::float * (below__2 + above__3)) END);
    END LOOP;
      RAISE 'rankstats: %', 'a root was not found'::pg_catalog.text USING ERRCODE = 'XX000';
    END;
    slope__4 := slope__2;
    last_x__4 := 'Infinity'::float;
    last_y__4 := '0.0'::float;
    reach__4 := '1.0'::float;
    x__7 := pg_catalog.float8smaller(top_, pg_catalog.float8larger(lowest_, find_root__3));
    below__4 := '-Infinity'::float;
    above__5 := 'Infinity'::float;
    <<loop34>> BEGIN
    FOR i__18 IN 0 .. (500 - 1) LOOP
      tolerance__3 := pg_catalog.float8larger('1e-12'::float, (('0.01'::float * pg_catalog.float8smaller('1.0'::float, pg_catalog.abs((x__7 - last_)))) / ('1.0'::float + (CASE WHEN (('0.5'::float * x__7) > '-745.13'::float) THEN pg_catalog.exp(('0.5'::float * x__7)) ELSE '0.0'::float END))));
      move__3 := (CASE WHEN (pg_catalog.abs((x__7 - last_)) < '2.0'::float) THEN (x__7 - last_) ELSE '0.0'::float END);
      before__3 := centre_;
      strength__3 := (CASE WHEN (x__7 > '-745.13'::float) THEN pg_catalog.exp(x__7) ELSE '0.0'::float END);
      total__14 := '0.0'::float;
      FOR i__19 IN 0 .. (pg_catalog.cardinality("exposure") - 1) LOOP
        x__8 := (("exposure")[i__19 + 1] / strength__3);
        total__14 := total__14 + (("occurrences")[i__19 + 1] * (CASE WHEN (pg_catalog.abs(x__8) < '1e-17'::float) THEN x__8 WHEN (('-0.5'::float < x__8) AND (x__8 < '1.0'::float)) THEN ('2.0'::float * pg_catalog.atanh((x__8 / ('2.0'::float + x__8)))) ELSE pg_catalog.ln(('1.0'::float + x__8)) END));
      END LOOP;
      slope__5 := rise_;
      last_x__5 := 'Infinity'::float;
      last_y__5 := '0.0'::float;
      reach__5 := '1.0'::float;
      x__9 := pg_catalog.float8smaller('120.0'::float, pg_catalog.float8larger('-120.0'::float, (centre_ + (drift_ * move__3))));
      below__5 := '-Infinity'::float;
      above__6 := 'Infinity'::float;
      <<loop36>> BEGIN
      FOR i__20 IN 0 .. (500 - 1) LOOP
        y__4 := pg_catalog.ln((total__14 / rankstats_sql._total_rise(tally__3, tally__4, ((CASE WHEN (x__7 > '-745.13'::float) THEN pg_catalog.exp(x__7) ELSE '0.0'::float END) * (CASE WHEN (x__9 > '-745.13'::float) THEN pg_catalog.exp(x__9) ELSE '0.0'::float END)))));
        span__4 := '1.0'::float;
        IF (last_x__5 < 'Infinity'::float) THEN
          span__4 := pg_catalog.abs((x__9 - last_x__5));
          IF (span__4 > '1e-09'::float) THEN
            slope__5 := (CASE WHEN (((y__4 - last_y__5) / (x__9 - last_x__5)) > '0.0'::float) THEN ((y__4 - last_y__5) / (x__9 - last_x__5)) ELSE ('0.5'::float * slope__5) END);
          END IF;
        END IF;
        last_x__5 := x__9;
        last_y__5 := y__4;
        step__4 := ((- y__4) / slope__5);
        following__4 := pg_catalog.float8smaller('120.0'::float, pg_catalog.float8larger('-120.0'::float, (x__9 + pg_catalog.float8smaller(reach__5, pg_catalog.float8larger((- reach__5), step__4)))));
        IF ((pg_catalog.abs(step__4) < pg_catalog.float8smaller(pg_catalog.sqrt(tolerance__3), (tolerance__3 / span__4))) OR (following__4 = x__9)) THEN
          find_root__4 := following__4;
          EXIT loop36;
        END IF;
        IF (step__4 > '0.0'::float) THEN
          below__5 := x__9;
        ELSE
          above__6 := x__9;
        END IF;
        IF ((above__6 - below__5) < ('1e-15'::float * ('1.0'::float + pg_catalog.abs(x__9)))) THEN
          find_root__4 := x__9;
          EXIT loop36;
        END IF;
        IF (pg_catalog.abs(step__4) > reach__5) THEN
          reach__5 := (reach__5 * '2.0'::float);
        END IF;
        x__9 := (CASE WHEN ((below__5 < following__4) AND (following__4 < above__6)) THEN following__4 ELSE ('0.5'::float * (below__5 + above__6)) END);
      END LOOP;
        RAISE 'rankstats: %', 'a root was not found'::pg_catalog.text USING ERRCODE = 'XX000';
      END;
      centre_ := find_root__4;
      rise_ := slope__5;
      drift_ := (CASE WHEN (pg_catalog.abs(move__3) > '1e-06'::float) THEN ((centre_ - before__3) / move__3) ELSE drift_ END);
      last_ := x__7;
      y__5 := (- rankstats_sql._gamma_strength_score(flushed_, "exposure", "occurrences", (CASE WHEN (x__7 > '-745.13'::float) THEN pg_catalog.exp(x__7) ELSE '0.0'::float END), centre_));
      span__5 := '1.0'::float;
      IF (last_x__4 < 'Infinity'::float) THEN
        span__5 := pg_catalog.abs((x__7 - last_x__4));
        IF (span__5 > '1e-09'::float) THEN
          slope__4 := (CASE WHEN (((y__5 - last_y__4) / (x__7 - last_x__4)) > '0.0'::float) THEN ((y__5 - last_y__4) / (x__7 - last_x__4)) ELSE ('0.5'::float * slope__4) END);
        END IF;
      END IF;
      last_x__4 := x__7;
      last_y__4 := y__5;
      step__5 := ((- y__5) / slope__4);
      following__5 := pg_catalog.float8smaller(top_, pg_catalog.float8larger(lowest_, (x__7 + pg_catalog.float8smaller(reach__4, pg_catalog.float8larger((- reach__4), step__5)))));
      IF ((pg_catalog.abs(step__5) < pg_catalog.float8smaller(pg_catalog.sqrt('1e-11'::float), ('1e-11'::float / span__5))) OR (following__5 = x__7)) THEN
        find_root__5 := following__5;
        EXIT loop34;
      END IF;
      IF (step__5 > '0.0'::float) THEN
        below__4 := x__7;
      ELSE
        above__5 := x__7;
      END IF;
      IF ((above__5 - below__4) < ('1e-15'::float * ('1.0'::float + pg_catalog.abs(x__7)))) THEN
        find_root__5 := x__7;
        EXIT loop34;
      END IF;
      IF (pg_catalog.abs(step__5) > reach__4) THEN
        reach__4 := (reach__4 * '2.0'::float);
      END IF;
      x__7 := (CASE WHEN ((below__4 < following__5) AND (following__5 < above__5)) THEN following__5 ELSE ('0.5'::float * (below__4 + above__5)) END);
    END LOOP;
      RAISE 'rankstats: %', 'a root was not found'::pg_catalog.text USING ERRCODE = 'XX000';
    END;
    IF (i__14 = 0) THEN
      chosen_ := true;
    ELSE
      panels_ := (1 + pg_catalog.trunc((pg_catalog.abs((find_root__5 - best_)) / '5.0'::float))::integer);
      width_ := ((find_root__5 - best_) / panels_::float);
      rise__2 := '0.0'::float;
      <<loop37>> BEGIN
      FOR i__21 IN 0 .. (panels_ - 1) LOOP
        <<loop38>> BEGIN
        FOR i__22 IN 0 .. (10 - 1) LOOP
          x__10 := (best_ + (width_ * (i__21::float + ('{"0.01304673574141414","0.06746831665550775","0.1602952158504878","0.2833023029353764","0.4255628305091844","0.5744371694908156","0.7166976970646236","0.8397047841495122","0.9325316833444922","0.9869532642585859"}'::float[])[i__22 + 1])));
          tolerance__4 := pg_catalog.float8larger('1e-12'::float, (('0.01'::float * pg_catalog.float8smaller('1.0'::float, pg_catalog.abs((x__10 - last_)))) / ('1.0'::float + (CASE WHEN (('0.5'::float * x__10) > '-745.13'::float) THEN pg_catalog.exp(('0.5'::float * x__10)) ELSE '0.0'::float END))));
          move__4 := (CASE WHEN (pg_catalog.abs((x__10 - last_)) < '2.0'::float) THEN (x__10 - last_) ELSE '0.0'::float END);
          before__4 := centre_;
          strength__4 := (CASE WHEN (x__10 > '-745.13'::float) THEN pg_catalog.exp(x__10) ELSE '0.0'::float END);
          total__15 := '0.0'::float;
          FOR i__23 IN 0 .. (pg_catalog.cardinality("exposure") - 1) LOOP
            x__11 := (("exposure")[i__23 + 1] / strength__4);
            total__15 := total__15 + (("occurrences")[i__23 + 1] * (CASE WHEN (pg_catalog.abs(x__11) < '1e-17'::float) THEN x__11 WHEN (('-0.5'::float < x__11) AND (x__11 < '1.0'::float)) THEN ('2.0'::float * pg_catalog.atanh((x__11 / ('2.0'::float + x__11)))) ELSE pg_catalog.ln(('1.0'::float + x__11)) END));
          END LOOP;
          slope__6 := rise_;
          last_x__6 := 'Infinity'::float;
          last_y__6 := '0.0'::float;
          reach__6 := '1.0'::float;
          x__12 := pg_catalog.float8smaller('120.0'::float, pg_catalog.float8larger('-120.0'::float, (centre_ + (drift_ * move__4))));
          below__6 := '-Infinity'::float;
          above__7 := 'Infinity'::float;
          <<loop40>> BEGIN
          FOR i__24 IN 0 .. (500 - 1) LOOP
            y__6 := pg_catalog.ln((total__15 / rankstats_sql._total_rise(tally__3, tally__4, ((CASE WHEN (x__10 > '-745.13'::float) THEN pg_catalog.exp(x__10) ELSE '0.0'::float END) * (CASE WHEN (x__12 > '-745.13'::float) THEN pg_catalog.exp(x__12) ELSE '0.0'::float END)))));
            span__6 := '1.0'::float;
            IF (last_x__6 < 'Infinity'::float) THEN
              span__6 := pg_catalog.abs((x__12 - last_x__6));
              IF (span__6 > '1e-09'::float) THEN
                slope__6 := (CASE WHEN (((y__6 - last_y__6) / (x__12 - last_x__6)) > '0.0'::float) THEN ((y__6 - last_y__6) / (x__12 - last_x__6)) ELSE ('0.5'::float * slope__6) END);
              END IF;
            END IF;
            last_x__6 := x__12;
            last_y__6 := y__6;
            step__6 := ((- y__6) / slope__6);
            following__6 := pg_catalog.float8smaller('120.0'::float, pg_catalog.float8larger('-120.0'::float, (x__12 + pg_catalog.float8smaller(reach__6, pg_catalog.float8larger((- reach__6), step__6)))));
            IF ((pg_catalog.abs(step__6) < pg_catalog.float8smaller(pg_catalog.sqrt(tolerance__4), (tolerance__4 / span__6))) OR (following__6 = x__12)) THEN
              find_root__6 := following__6;
              EXIT loop40;
            END IF;
            IF (step__6 > '0.0'::float) THEN
              below__6 := x__12;
            ELSE
              above__7 := x__12;
            END IF;
            IF ((above__7 - below__6) < ('1e-15'::float * ('1.0'::float + pg_catalog.abs(x__12)))) THEN
              find_root__6 := x__12;
              EXIT loop40;
            END IF;
            IF (pg_catalog.abs(step__6) > reach__6) THEN
              reach__6 := (reach__6 * '2.0'::float);
            END IF;
            x__12 := (CASE WHEN ((below__6 < following__6) AND (following__6 < above__7)) THEN following__6 ELSE ('0.5'::float * (below__6 + above__7)) END);
          END LOOP;
            RAISE 'rankstats: %', 'a root was not found'::pg_catalog.text USING ERRCODE = 'XX000';
          END;
          centre_ := find_root__6;
          rise_ := slope__6;
          drift_ := (CASE WHEN (pg_catalog.abs(move__4) > '1e-06'::float) THEN ((centre_ - before__4) / move__4) ELSE drift_ END);
          last_ := x__10;
          rise__2 := (rise__2 + (('{"0.03333567215434407","0.0747256745752903","0.10954318125799102","0.13463335965499817","0.14776211235737644","0.14776211235737644","0.13463335965499817","0.10954318125799102","0.0747256745752903","0.03333567215434407"}'::float[])[i__22 + 1] * rankstats_sql._gamma_strength_score(flushed_, "exposure", "occurrences", (CASE WHEN (x__10 > '-745.13'::float) THEN pg_catalog.exp(x__10) ELSE '0.0'::float END), centre_)));
        END LOOP;
        END;
      END LOOP;
      END;
      chosen_ := ((rise__2 * width_) > '0.0'::float);
    END IF;
    IF chosen_ THEN
      best_ := find_root__5;
    END IF;
  END LOOP;
  END;
  move__5 := (CASE WHEN (pg_catalog.abs((best_ - last_)) < '2.0'::float) THEN (best_ - last_) ELSE '0.0'::float END);
  before__5 := centre_;
  strength__5 := (CASE WHEN (best_ > '-745.13'::float) THEN pg_catalog.exp(best_) ELSE '0.0'::float END);
  total__16 := '0.0'::float;
  FOR i__25 IN 0 .. (pg_catalog.cardinality("exposure") - 1) LOOP
    x__13 := (("exposure")[i__25 + 1] / strength__5);
    total__16 := total__16 + (("occurrences")[i__25 + 1] * (CASE WHEN (pg_catalog.abs(x__13) < '1e-17'::float) THEN x__13 WHEN (('-0.5'::float < x__13) AND (x__13 < '1.0'::float)) THEN ('2.0'::float * pg_catalog.atanh((x__13 / ('2.0'::float + x__13)))) ELSE pg_catalog.ln(('1.0'::float + x__13)) END));
  END LOOP;
  slope__7 := rise_;
  last_x__7 := 'Infinity'::float;
  last_y__7 := '0.0'::float;
  reach__7 := '1.0'::float;
  x__14 := pg_catalog.float8smaller('120.0'::float, pg_catalog.float8larger('-120.0'::float, (centre_ + (drift_ * move__5))));
  below__7 := '-Infinity'::float;
  above__8 := 'Infinity'::float;
  <<loop42>> BEGIN
  FOR i__26 IN 0 .. (500 - 1) LOOP
    y__7 := pg_catalog.ln((total__16 / rankstats_sql._total_rise(tally__3, tally__4, ((CASE WHEN (best_ > '-745.13'::float) THEN pg_catalog.exp(best_) ELSE '0.0'::float END) * (CASE WHEN (x__14 > '-745.13'::float) THEN pg_catalog.exp(x__14) ELSE '0.0'::float END)))));
    span__7 := '1.0'::float;
    IF (last_x__7 < 'Infinity'::float) THEN
      span__7 := pg_catalog.abs((x__14 - last_x__7));
      IF (span__7 > '1e-09'::float) THEN
        slope__7 := (CASE WHEN (((y__7 - last_y__7) / (x__14 - last_x__7)) > '0.0'::float) THEN ((y__7 - last_y__7) / (x__14 - last_x__7)) ELSE ('0.5'::float * slope__7) END);
      END IF;
    END IF;
    last_x__7 := x__14;
    last_y__7 := y__7;
    step__7 := ((- y__7) / slope__7);
    following__7 := pg_catalog.float8smaller('120.0'::float, pg_catalog.float8larger('-120.0'::float, (x__14 + pg_catalog.float8smaller(reach__7, pg_catalog.float8larger((- reach__7), step__7)))));
    IF ((pg_catalog.abs(step__7) < pg_catalog.float8smaller(pg_catalog.sqrt('1e-12'::float), ('1e-12'::float / span__7))) OR (following__7 = x__14)) THEN
      find_root__7 := following__7;
      EXIT loop42;
    END IF;
    IF (step__7 > '0.0'::float) THEN
      below__7 := x__14;
    ELSE
      above__8 := x__14;
    END IF;
    IF ((above__8 - below__7) < ('1e-15'::float * ('1.0'::float + pg_catalog.abs(x__14)))) THEN
      find_root__7 := x__14;
      EXIT loop42;
    END IF;
    IF (pg_catalog.abs(step__7) > reach__7) THEN
      reach__7 := (reach__7 * '2.0'::float);
    END IF;
    x__14 := (CASE WHEN ((below__7 < following__7) AND (following__7 < above__8)) THEN following__7 ELSE ('0.5'::float * (below__7 + above__8)) END);
  END LOOP;
    RAISE 'rankstats: %', 'a root was not found'::pg_catalog.text USING ERRCODE = 'XX000';
  END;
  centre_ := find_root__7;
  rise_ := slope__7;
  drift_ := (CASE WHEN (pg_catalog.abs(move__5) > '1e-06'::float) THEN ((centre_ - before__5) / move__5) ELSE drift_ END);
  last_ := best_;
  chosen__2 := (CASE WHEN (best_ = pg_catalog.ln(total__11)) THEN total__11 WHEN (best_ > '-745.13'::float) THEN pg_catalog.exp(best_) ELSE '0.0'::float END);
  RETURN ROW((chosen__2 * (CASE WHEN (centre_ > '-745.13'::float) THEN pg_catalog.exp(centre_) ELSE '0.0'::float END)), chosen__2)::rankstats_sql.gamma_shape;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._gamma_prior_model(double precision[], double precision[], double precision[]) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._gamma_prior_final("counts" rankstats_sql.event_counts[])
RETURNS rankstats_sql.gamma_shape
IMMUTABLE PARALLEL SAFE STRICT COST 5000000 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
DECLARE
  total integer := cardinality(counts);
  at_once integer := CASE WHEN total < 2 ^ 21 THEN 2 ^ 21 ELSE 2 ^ 17 END;
  complete float8 := 0;
  last_row integer;
  piece record;
  fitted rankstats_sql.gamma_shape;
  ignored text;
  all_events float8[]; all_exposure float8[]; all_occurrences float8[];
BEGIN
  FOR first_row IN 1 .. total BY at_once LOOP
    last_row := least(first_row + at_once - 1, total);
    IF false THEN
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
    ignored := rankstats_sql._check_range('gamma_prior', 'the number of rows', complete, 0, 10000000);
    all_events := all_events || rankstats_sql._numbers('gamma_prior', 'events', 'events', piece.events, pg_catalog.array_ndims(piece.events), pg_catalog.cardinality(piece.events));
    all_exposure := all_exposure || rankstats_sql._numbers('gamma_prior', 'exposure', 'exposure', piece.exposure, pg_catalog.array_ndims(piece.exposure), pg_catalog.cardinality(piece.exposure));
    all_occurrences := all_occurrences || rankstats_sql._numbers('gamma_prior', 'occurrences', 'occurrences', piece.occurrences, pg_catalog.array_ndims(piece.occurrences), pg_catalog.cardinality(piece.occurrences));
    IF last_row = total THEN fitted := rankstats_sql._gamma_prior_model(all_events, all_exposure, all_occurrences); END IF;
  END LOOP;
  RETURN fitted;
END
$$;
COMMENT ON FUNCTION rankstats_sql._gamma_prior_final(rankstats_sql.event_counts[]) IS 'Internal.';

CREATE OR REPLACE AGGREGATE rankstats_sql.gamma_prior("counts" rankstats_sql.event_counts) (STYPE = rankstats_sql.event_counts[], INITCOND = '[2132483646:2132483646]={"(,)"}', PARALLEL = SAFE,
  SFUNC = array_append, FINALFUNC = rankstats_sql._gamma_prior_final);
COMMENT ON AGGREGATE rankstats_sql.gamma_prior(rankstats_sql.event_counts) IS 'Use as gamma_prior((events, exposure)): the gamma prior that fits these rows best.';

CREATE OR REPLACE FUNCTION rankstats_sql.glicko2_update("rating" double precision, "deviation" double precision, "volatility" double precision, "opponents" double precision[], "opponent_deviations" double precision[], "results" double precision[], "periods" double precision DEFAULT 1, "tau" double precision DEFAULT 0.5)
RETURNS rankstats_sql.glicko_rating
IMMUTABLE PARALLEL SAFE COST 2500 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  information_ float;
  surprise_ float;
  theirs_ float[];
  doubts_ float[];
  shares_ float[];
  i_ integer;
  member_ float;
  member__2 float;
  member__3 float;
  blur_ float;
  weight_ float;
  odds_ float;
  spread_ float;
  variance_ float;
  ignored pg_catalog.text;
BEGIN
  IF ((((("rating" IS NULL) OR ("deviation" IS NULL)) OR ("volatility" IS NULL)) OR ("periods" IS NULL)) OR ("tau" IS NULL)) THEN
    RETURN NULL;
  END IF;
  IF (NOT (((((('-1e+150'::float <= "rating") AND ("rating" <= '1e+150'::float)) AND (('0.0'::float <= "deviation") AND ("deviation" <= '1000000.0'::float))) AND (('1e-09'::float <= "volatility") AND ("volatility" <= '1000.0'::float))) AND (('0.0'::float <= "periods") AND ("periods" <= '1000000000.0'::float))) AND (('1e-06'::float <= "tau") AND ("tau" <= '10.0'::float)))) THEN
    IF (NOT (('-1e+150'::float <= "rating") AND ("rating" <= '1e+150'::float))) THEN
      ignored := rankstats_sql._reject_range('glicko2_update', 'rating'::pg_catalog.text, "rating", '-1e+150'::float, '1e+150'::float);
    END IF;
    IF (NOT (('0.0'::float <= "deviation") AND ("deviation" <= '1000000.0'::float))) THEN
      ignored := rankstats_sql._reject_range('glicko2_update', 'deviation'::pg_catalog.text, "deviation", '0.0'::float, '1000000.0'::float);
    END IF;
    IF (NOT (('1e-09'::float <= "volatility") AND ("volatility" <= '1000.0'::float))) THEN
      ignored := rankstats_sql._reject_range('glicko2_update', 'volatility'::pg_catalog.text, "volatility", '1e-09'::float, '1000.0'::float);
    END IF;
    IF (NOT (('0.0'::float <= "periods") AND ("periods" <= '1000000000.0'::float))) THEN
      ignored := rankstats_sql._reject_range('glicko2_update', 'periods'::pg_catalog.text, "periods", '0.0'::float, '1000000000.0'::float);
    END IF;
    IF (NOT (('1e-06'::float <= "tau") AND ("tau" <= '10.0'::float))) THEN
      ignored := rankstats_sql._reject_range('glicko2_update', 'tau'::pg_catalog.text, "tau", '1e-06'::float, '10.0'::float);
    END IF;
  END IF;
  information_ := '0.0'::float;
  surprise_ := '0.0'::float;
  IF (((NOT ("opponents" IS NULL)) AND (NOT ("opponent_deviations" IS NULL))) AND (NOT ("results" IS NULL))) THEN
    theirs_ := rankstats_sql._checked_games('glicko2_update', 'opponents'::pg_catalog.text, "opponents", '-1e+150'::float, '1e+150'::float);
    doubts_ := rankstats_sql._checked_games('glicko2_update', 'opponent_deviations'::pg_catalog.text, "opponent_deviations", '0.0'::float, '1000000.0'::float);
    shares_ := rankstats_sql._checked_games('glicko2_update', 'results'::pg_catalog.text, "results", '0.0'::float, '1.0'::float);
    ignored := rankstats_sql._check_array('glicko2_update', 'opponent_deviations'::pg_catalog.text, 1, pg_catalog.cardinality(doubts_), 'opponents'::pg_catalog.text, pg_catalog.cardinality(theirs_));
    ignored := rankstats_sql._check_array('glicko2_update', 'results'::pg_catalog.text, 1, pg_catalog.cardinality(shares_), 'opponents'::pg_catalog.text, pg_catalog.cardinality(theirs_));
    FOR i_ IN 0 .. (pg_catalog.cardinality(theirs_) - 1) LOOP
      member_ := (theirs_)[i_ + 1];
      member__2 := (doubts_)[i_ + 1];
      member__3 := (shares_)[i_ + 1];
      IF (pg_catalog.float8smaller(pg_catalog.float8smaller(member__3, member__2), member_) > '-2e+150'::float) THEN
        blur_ := (pg_catalog.float8larger('1e-30'::float, member__2) / '545.750564277781'::float);
        weight_ := ('1.0'::float / pg_catalog.sqrt(('1.0'::float + (('3.0'::float * blur_) * blur_))));
        odds_ := pg_catalog.exp(pg_catalog.float8smaller('100.0'::float, pg_catalog.float8larger('-100.0'::float, (CASE WHEN ((pg_catalog.abs((weight_ / '173.7178'::float)) > '1e-150'::float) AND (pg_catalog.abs(("rating" - member_)) > '1e-150'::float)) THEN ((weight_ / '173.7178'::float) * ("rating" - member_)) ELSE rankstats_sql._small_product((weight_ / '173.7178'::float), ("rating" - member_)) END))));
        information_ := (information_ + (((weight_ * weight_) * odds_) / (('1.0'::float + odds_) * ('1.0'::float + odds_))));
        surprise_ := (surprise_ + (weight_ * (member__3 - (odds_ / ('1.0'::float + odds_)))));
      END IF;
    END LOOP;
  ELSIF (((NOT ("opponents" IS NULL)) OR (NOT ("opponent_deviations" IS NULL))) OR (NOT ("results" IS NULL))) THEN
    RETURN NULL;
  END IF;
  spread_ := (pg_catalog.float8larger('1e-30'::float, "deviation") / '173.7178'::float);
  variance_ := (spread_ * spread_);
  IF (information_ > '0.0'::float) THEN
    "volatility" := rankstats_sql._next_volatility("volatility", variance_, information_, surprise_, "tau");
  END IF;
  variance_ := (variance_ + ((pg_catalog.float8larger('1e-30'::float, "periods") * "volatility") * "volatility"));
  IF (information_ = '0.0'::float) THEN
    RETURN ROW(("rating" + '0.0'::float), pg_catalog.float8larger(pg_catalog.float8smaller('350.0'::float, ('173.7178'::float * pg_catalog.sqrt(variance_))), "deviation"), "volatility")::rankstats_sql.glicko_rating;
  END IF;
  RETURN ROW(("rating" + (('173.7178'::float * (variance_ / ('1.0'::float + (information_ * variance_)))) * surprise_)), pg_catalog.float8smaller('1000000.0'::float, ('173.7178'::float * pg_catalog.sqrt((variance_ / ('1.0'::float + (information_ * variance_)))))), "volatility")::rankstats_sql.glicko_rating;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.glicko2_update(double precision, double precision, double precision, double precision[], double precision[], double precision[], double precision, double precision) IS 'A player''s Glicko-2 rating after one period''s games, which are given as arrays.';

CREATE OR REPLACE FUNCTION rankstats_sql.hot_score("ups" double precision, "downs" double precision, "created_at" timestamp with time zone, "period" interval DEFAULT '45000 seconds')
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 120 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  operand_ float;
  operand__2 float;
  ignored pg_catalog.text;
BEGIN
  operand_ := pg_catalog.date_part('epoch', "period");
  IF (NOT ((((('0.0'::float OPERATOR(pg_catalog.<=) "ups") AND ("ups" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)) AND (('0.0'::float OPERATOR(pg_catalog.<=) "downs") AND ("downs" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) AND pg_catalog.isfinite("created_at")) AND (('1e-07'::float OPERATOR(pg_catalog.<=) operand_) AND (operand_ OPERATOR(pg_catalog.<=) '1e+16'::float)))) THEN
    IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) "ups") AND ("ups" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) THEN
      ignored := rankstats_sql._reject_range('hot_score', 'ups'::pg_catalog.text, "ups", '0.0'::float, '9007199254740992.0'::float);
    END IF;
    IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) "downs") AND ("downs" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) THEN
      ignored := rankstats_sql._reject_range('hot_score', 'downs'::pg_catalog.text, "downs", '0.0'::float, '9007199254740992.0'::float);
    END IF;
    IF (NOT pg_catalog.isfinite("created_at")) THEN
      ignored := rankstats_sql._reject('hot_score', 'created_at'::pg_catalog.text, pg_catalog.date_part('epoch', pg_catalog.timezone('0 hours'::interval, "created_at")), 'finite'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
    operand__2 := pg_catalog.date_part('epoch', "period");
    IF (NOT (('1e-07'::float OPERATOR(pg_catalog.<=) operand__2) AND (operand__2 OPERATOR(pg_catalog.<=) '1e+16'::float))) THEN
      ignored := rankstats_sql._reject('hot_score', 'period'::pg_catalog.text, pg_catalog.date_part('epoch', "period"), 'a positive, finite number of seconds'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
  END IF;
  RETURN ((CASE WHEN ("ups" OPERATOR(pg_catalog.>=) "downs") THEN pg_catalog.log10(pg_catalog.float8larger('1.0'::float, ("ups" OPERATOR(pg_catalog.-) "downs"))) ELSE (OPERATOR(pg_catalog.-) pg_catalog.log10(pg_catalog.float8larger('1.0'::float, (OPERATOR(pg_catalog.-) ("ups" OPERATOR(pg_catalog.-) "downs"))))) END) OPERATOR(pg_catalog.+) ((pg_catalog.date_part('epoch', ("created_at" OPERATOR(pg_catalog.-) '2000-01-01 00:00+00'::timestamp with time zone)) OPERATOR(pg_catalog.+) '946684800.0'::float) OPERATOR(pg_catalog./) pg_catalog.date_part('epoch', "period")));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.hot_score(double precision, double precision, timestamp with time zone, interval) IS 'Votes on a log scale plus age: ten times the net votes is worth one period. A time without a zone is read as UTC.';

CREATE OR REPLACE FUNCTION rankstats_sql.hot_score("ups" double precision, "downs" double precision, "created_at" timestamp without time zone, "period" interval DEFAULT '45000 seconds')
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 120 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  operand_ float;
  operand__2 float;
  ignored pg_catalog.text;
BEGIN
  operand_ := pg_catalog.date_part('epoch', "period");
  IF (NOT ((((('0.0'::float OPERATOR(pg_catalog.<=) "ups") AND ("ups" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)) AND (('0.0'::float OPERATOR(pg_catalog.<=) "downs") AND ("downs" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) AND pg_catalog.isfinite(pg_catalog.timezone('0 hours'::interval, "created_at"))) AND (('1e-07'::float OPERATOR(pg_catalog.<=) operand_) AND (operand_ OPERATOR(pg_catalog.<=) '1e+16'::float)))) THEN
    IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) "ups") AND ("ups" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) THEN
      ignored := rankstats_sql._reject_range('hot_score', 'ups'::pg_catalog.text, "ups", '0.0'::float, '9007199254740992.0'::float);
    END IF;
    IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) "downs") AND ("downs" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) THEN
      ignored := rankstats_sql._reject_range('hot_score', 'downs'::pg_catalog.text, "downs", '0.0'::float, '9007199254740992.0'::float);
    END IF;
    IF (NOT pg_catalog.isfinite(pg_catalog.timezone('0 hours'::interval, "created_at"))) THEN
      ignored := rankstats_sql._reject('hot_score', 'created_at'::pg_catalog.text, pg_catalog.date_part('epoch', pg_catalog.timezone('0 hours'::interval, pg_catalog.timezone('0 hours'::interval, "created_at"))), 'finite'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
    operand__2 := pg_catalog.date_part('epoch', "period");
    IF (NOT (('1e-07'::float OPERATOR(pg_catalog.<=) operand__2) AND (operand__2 OPERATOR(pg_catalog.<=) '1e+16'::float))) THEN
      ignored := rankstats_sql._reject('hot_score', 'period'::pg_catalog.text, pg_catalog.date_part('epoch', "period"), 'a positive, finite number of seconds'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
  END IF;
  RETURN ((CASE WHEN ("ups" OPERATOR(pg_catalog.>=) "downs") THEN pg_catalog.log10(pg_catalog.float8larger('1.0'::float, ("ups" OPERATOR(pg_catalog.-) "downs"))) ELSE (OPERATOR(pg_catalog.-) pg_catalog.log10(pg_catalog.float8larger('1.0'::float, (OPERATOR(pg_catalog.-) ("ups" OPERATOR(pg_catalog.-) "downs"))))) END) OPERATOR(pg_catalog.+) ((pg_catalog.date_part('epoch', (pg_catalog.timezone('0 hours'::interval, "created_at") OPERATOR(pg_catalog.-) '2000-01-01 00:00+00'::timestamp with time zone)) OPERATOR(pg_catalog.+) '946684800.0'::float) OPERATOR(pg_catalog./) pg_catalog.date_part('epoch', "period")));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.hot_score(double precision, double precision, timestamp without time zone, interval) IS 'Votes on a log scale plus age: ten times the net votes is worth one period. A time without a zone is read as UTC.';

CREATE OR REPLACE FUNCTION rankstats_sql.hot_score("ups" double precision, "downs" double precision, "created_at" date, "period" interval DEFAULT '45000 seconds')
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 120 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  operand_ float;
  operand__2 float;
  ignored pg_catalog.text;
BEGIN
  operand_ := pg_catalog.date_part('epoch', "period");
  IF (NOT ((((('0.0'::float OPERATOR(pg_catalog.<=) "ups") AND ("ups" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)) AND (('0.0'::float OPERATOR(pg_catalog.<=) "downs") AND ("downs" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) AND pg_catalog.isfinite(pg_catalog.timezone('0 hours'::interval, "created_at"::timestamp))) AND (('1e-07'::float OPERATOR(pg_catalog.<=) operand_) AND (operand_ OPERATOR(pg_catalog.<=) '1e+16'::float)))) THEN
    IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) "ups") AND ("ups" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) THEN
      ignored := rankstats_sql._reject_range('hot_score', 'ups'::pg_catalog.text, "ups", '0.0'::float, '9007199254740992.0'::float);
    END IF;
    IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) "downs") AND ("downs" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) THEN
      ignored := rankstats_sql._reject_range('hot_score', 'downs'::pg_catalog.text, "downs", '0.0'::float, '9007199254740992.0'::float);
    END IF;
    IF (NOT pg_catalog.isfinite(pg_catalog.timezone('0 hours'::interval, "created_at"::timestamp))) THEN
      ignored := rankstats_sql._reject('hot_score', 'created_at'::pg_catalog.text, pg_catalog.date_part('epoch', pg_catalog.timezone('0 hours'::interval, pg_catalog.timezone('0 hours'::interval, "created_at"::timestamp))), 'finite'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
    operand__2 := pg_catalog.date_part('epoch', "period");
    IF (NOT (('1e-07'::float OPERATOR(pg_catalog.<=) operand__2) AND (operand__2 OPERATOR(pg_catalog.<=) '1e+16'::float))) THEN
      ignored := rankstats_sql._reject('hot_score', 'period'::pg_catalog.text, pg_catalog.date_part('epoch', "period"), 'a positive, finite number of seconds'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
  END IF;
  RETURN ((CASE WHEN ("ups" OPERATOR(pg_catalog.>=) "downs") THEN pg_catalog.log10(pg_catalog.float8larger('1.0'::float, ("ups" OPERATOR(pg_catalog.-) "downs"))) ELSE (OPERATOR(pg_catalog.-) pg_catalog.log10(pg_catalog.float8larger('1.0'::float, (OPERATOR(pg_catalog.-) ("ups" OPERATOR(pg_catalog.-) "downs"))))) END) OPERATOR(pg_catalog.+) ((pg_catalog.date_part('epoch', (pg_catalog.timezone('0 hours'::interval, "created_at"::timestamp) OPERATOR(pg_catalog.-) '2000-01-01 00:00+00'::timestamp with time zone)) OPERATOR(pg_catalog.+) '946684800.0'::float) OPERATOR(pg_catalog./) pg_catalog.date_part('epoch', "period")));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.hot_score(double precision, double precision, date, interval) IS 'Votes on a log scale plus age: ten times the net votes is worth one period. A time without a zone is read as UTC.';

CREATE OR REPLACE FUNCTION rankstats_sql._midrank_step("state" circle, "value" double precision)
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
    WHEN rankstats_sql._reject_midrank('midrank', rankstats_sql._format_number(value), coalesce(rankstats_sql._format_number((pg_catalog.center(state))[1]), ''),
      (value OPERATOR(pg_catalog.<) (pg_catalog.center(state))[1]) IS TRUE) IS NULL THEN NULL
  END;
END
$$;
COMMENT ON FUNCTION rankstats_sql._midrank_step(circle, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._midrank_final("state" circle)
RETURNS double precision
IMMUTABLE PARALLEL SAFE COST 45 LANGUAGE plpgsql AS $$
BEGIN
  RETURN CASE WHEN pg_catalog.float8gt(pg_catalog.radius(state), 0) THEN pg_catalog.radius(state) END;
END
$$;
COMMENT ON FUNCTION rankstats_sql._midrank_final(circle) IS 'Internal.';

CREATE OR REPLACE AGGREGATE rankstats_sql.midrank("value" double precision) (STYPE = circle, PARALLEL = SAFE, INITCOND = '<(0,0),0>', SFUNC = rankstats_sql._midrank_step, FINALFUNC = rankstats_sql._midrank_final);
COMMENT ON AGGREGATE rankstats_sql.midrank(double precision) IS 'Use as midrank(x) OVER (ORDER BY x): ties get their average rank, and NULL gets NULL.';

IF to_regtype('rankstats_sql._midrank_of_bigint') IS NULL THEN
CREATE TYPE rankstats_sql._midrank_of_bigint AS ("seen" double precision, "previous" bigint, "rank" double precision);
END IF;
COMMENT ON TYPE rankstats_sql._midrank_of_bigint IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._midrank_step("state" rankstats_sql._midrank_of_bigint, "value" bigint)
RETURNS rankstats_sql._midrank_of_bigint
IMMUTABLE PARALLEL SAFE COST 85 LANGUAGE plpgsql AS $$
BEGIN
  RETURN CASE
    WHEN value OPERATOR(pg_catalog.>) state.previous AND pg_catalog.float8gt(state.rank, 0) AND true
      THEN ROW(pg_catalog.float8pl(state.seen, 1), value, pg_catalog.float8pl(state.seen, 1))::rankstats_sql._midrank_of_bigint
    WHEN value OPERATOR(pg_catalog.=) state.previous AND pg_catalog.float8gt(state.rank, 0)
      THEN ROW(pg_catalog.float8pl(state.seen, 1), value, pg_catalog.float8pl(state.rank, 0.5))::rankstats_sql._midrank_of_bigint
    WHEN value IS NULL THEN ROW(state.seen, state.previous, 0)::rankstats_sql._midrank_of_bigint
    WHEN pg_catalog.float8eq(state.seen, 0) AND true THEN ROW(1, value, 1)::rankstats_sql._midrank_of_bigint
    WHEN rankstats_sql._reject_midrank('midrank', value::pg_catalog.text, coalesce(state.previous::pg_catalog.text, ''),
      (value OPERATOR(pg_catalog.<) state.previous) IS TRUE) IS NULL THEN NULL
  END;
END
$$;
COMMENT ON FUNCTION rankstats_sql._midrank_step(rankstats_sql._midrank_of_bigint, bigint) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._midrank_final("state" rankstats_sql._midrank_of_bigint)
RETURNS double precision
IMMUTABLE PARALLEL SAFE COST 45 LANGUAGE plpgsql AS $$
BEGIN
  RETURN CASE WHEN pg_catalog.float8gt(state.rank, 0) THEN state.rank END;
END
$$;
COMMENT ON FUNCTION rankstats_sql._midrank_final(rankstats_sql._midrank_of_bigint) IS 'Internal.';

CREATE OR REPLACE AGGREGATE rankstats_sql.midrank("value" bigint) (STYPE = rankstats_sql._midrank_of_bigint, PARALLEL = SAFE, INITCOND = '(0,,0)', SFUNC = rankstats_sql._midrank_step, FINALFUNC = rankstats_sql._midrank_final);
COMMENT ON AGGREGATE rankstats_sql.midrank(bigint) IS 'Use as midrank(x) OVER (ORDER BY x): ties get their average rank, and NULL gets NULL.';

IF to_regtype('rankstats_sql._midrank_of_numeric') IS NULL THEN
CREATE TYPE rankstats_sql._midrank_of_numeric AS ("seen" double precision, "previous" numeric, "rank" double precision);
END IF;
COMMENT ON TYPE rankstats_sql._midrank_of_numeric IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._midrank_step("state" rankstats_sql._midrank_of_numeric, "value" numeric)
RETURNS rankstats_sql._midrank_of_numeric
IMMUTABLE PARALLEL SAFE COST 85 LANGUAGE plpgsql AS $$
BEGIN
  RETURN CASE
    WHEN value OPERATOR(pg_catalog.>) state.previous AND pg_catalog.float8gt(state.rank, 0) AND value OPERATOR(pg_catalog.<>) 'NaN'
      THEN ROW(pg_catalog.float8pl(state.seen, 1), value, pg_catalog.float8pl(state.seen, 1))::rankstats_sql._midrank_of_numeric
    WHEN value OPERATOR(pg_catalog.=) state.previous AND pg_catalog.float8gt(state.rank, 0)
      THEN ROW(pg_catalog.float8pl(state.seen, 1), value, pg_catalog.float8pl(state.rank, 0.5))::rankstats_sql._midrank_of_numeric
    WHEN value IS NULL THEN ROW(state.seen, state.previous, 0)::rankstats_sql._midrank_of_numeric
    WHEN pg_catalog.float8eq(state.seen, 0) AND value OPERATOR(pg_catalog.<>) 'NaN' THEN ROW(1, value, 1)::rankstats_sql._midrank_of_numeric
    WHEN rankstats_sql._reject_midrank('midrank', value::pg_catalog.text, coalesce(state.previous::pg_catalog.text, ''),
      (value OPERATOR(pg_catalog.<) state.previous) IS TRUE) IS NULL THEN NULL
  END;
END
$$;
COMMENT ON FUNCTION rankstats_sql._midrank_step(rankstats_sql._midrank_of_numeric, numeric) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._midrank_final("state" rankstats_sql._midrank_of_numeric)
RETURNS double precision
IMMUTABLE PARALLEL SAFE COST 45 LANGUAGE plpgsql AS $$
BEGIN
  RETURN CASE WHEN pg_catalog.float8gt(state.rank, 0) THEN state.rank END;
END
$$;
COMMENT ON FUNCTION rankstats_sql._midrank_final(rankstats_sql._midrank_of_numeric) IS 'Internal.';

CREATE OR REPLACE AGGREGATE rankstats_sql.midrank("value" numeric) (STYPE = rankstats_sql._midrank_of_numeric, PARALLEL = SAFE, INITCOND = '(0,,0)', SFUNC = rankstats_sql._midrank_step, FINALFUNC = rankstats_sql._midrank_final);
COMMENT ON AGGREGATE rankstats_sql.midrank(numeric) IS 'Use as midrank(x) OVER (ORDER BY x): ties get their average rank, and NULL gets NULL.';

IF to_regtype('rankstats_sql._midrank_of_date') IS NULL THEN
CREATE TYPE rankstats_sql._midrank_of_date AS ("seen" double precision, "previous" date, "rank" double precision);
END IF;
COMMENT ON TYPE rankstats_sql._midrank_of_date IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._midrank_step("state" rankstats_sql._midrank_of_date, "value" date)
RETURNS rankstats_sql._midrank_of_date
IMMUTABLE PARALLEL SAFE COST 85 LANGUAGE plpgsql AS $$
BEGIN
  RETURN CASE
    WHEN value OPERATOR(pg_catalog.>) state.previous AND pg_catalog.float8gt(state.rank, 0) AND true
      THEN ROW(pg_catalog.float8pl(state.seen, 1), value, pg_catalog.float8pl(state.seen, 1))::rankstats_sql._midrank_of_date
    WHEN value OPERATOR(pg_catalog.=) state.previous AND pg_catalog.float8gt(state.rank, 0)
      THEN ROW(pg_catalog.float8pl(state.seen, 1), value, pg_catalog.float8pl(state.rank, 0.5))::rankstats_sql._midrank_of_date
    WHEN value IS NULL THEN ROW(state.seen, state.previous, 0)::rankstats_sql._midrank_of_date
    WHEN pg_catalog.float8eq(state.seen, 0) AND true THEN ROW(1, value, 1)::rankstats_sql._midrank_of_date
    WHEN rankstats_sql._reject_midrank('midrank', value::pg_catalog.text, coalesce(state.previous::pg_catalog.text, ''),
      (value OPERATOR(pg_catalog.<) state.previous) IS TRUE) IS NULL THEN NULL
  END;
END
$$;
COMMENT ON FUNCTION rankstats_sql._midrank_step(rankstats_sql._midrank_of_date, date) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._midrank_final("state" rankstats_sql._midrank_of_date)
RETURNS double precision
IMMUTABLE PARALLEL SAFE COST 45 LANGUAGE plpgsql AS $$
BEGIN
  RETURN CASE WHEN pg_catalog.float8gt(state.rank, 0) THEN state.rank END;
END
$$;
COMMENT ON FUNCTION rankstats_sql._midrank_final(rankstats_sql._midrank_of_date) IS 'Internal.';

CREATE OR REPLACE AGGREGATE rankstats_sql.midrank("value" date) (STYPE = rankstats_sql._midrank_of_date, PARALLEL = SAFE, INITCOND = '(0,,0)', SFUNC = rankstats_sql._midrank_step, FINALFUNC = rankstats_sql._midrank_final);
COMMENT ON AGGREGATE rankstats_sql.midrank(date) IS 'Use as midrank(x) OVER (ORDER BY x): ties get their average rank, and NULL gets NULL.';

IF to_regtype('rankstats_sql._midrank_of_time_without_time_zone') IS NULL THEN
CREATE TYPE rankstats_sql._midrank_of_time_without_time_zone AS ("seen" double precision, "previous" time without time zone, "rank" double precision);
END IF;
COMMENT ON TYPE rankstats_sql._midrank_of_time_without_time_zone IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._midrank_step("state" rankstats_sql._midrank_of_time_without_time_zone, "value" time without time zone)
RETURNS rankstats_sql._midrank_of_time_without_time_zone
IMMUTABLE PARALLEL SAFE COST 85 LANGUAGE plpgsql AS $$
BEGIN
  RETURN CASE
    WHEN value OPERATOR(pg_catalog.>) state.previous AND pg_catalog.float8gt(state.rank, 0) AND true
      THEN ROW(pg_catalog.float8pl(state.seen, 1), value, pg_catalog.float8pl(state.seen, 1))::rankstats_sql._midrank_of_time_without_time_zone
    WHEN value OPERATOR(pg_catalog.=) state.previous AND pg_catalog.float8gt(state.rank, 0)
      THEN ROW(pg_catalog.float8pl(state.seen, 1), value, pg_catalog.float8pl(state.rank, 0.5))::rankstats_sql._midrank_of_time_without_time_zone
    WHEN value IS NULL THEN ROW(state.seen, state.previous, 0)::rankstats_sql._midrank_of_time_without_time_zone
    WHEN pg_catalog.float8eq(state.seen, 0) AND true THEN ROW(1, value, 1)::rankstats_sql._midrank_of_time_without_time_zone
    WHEN rankstats_sql._reject_midrank('midrank', value::pg_catalog.text, coalesce(state.previous::pg_catalog.text, ''),
      (value OPERATOR(pg_catalog.<) state.previous) IS TRUE) IS NULL THEN NULL
  END;
END
$$;
COMMENT ON FUNCTION rankstats_sql._midrank_step(rankstats_sql._midrank_of_time_without_time_zone, time without time zone) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._midrank_final("state" rankstats_sql._midrank_of_time_without_time_zone)
RETURNS double precision
IMMUTABLE PARALLEL SAFE COST 45 LANGUAGE plpgsql AS $$
BEGIN
  RETURN CASE WHEN pg_catalog.float8gt(state.rank, 0) THEN state.rank END;
END
$$;
COMMENT ON FUNCTION rankstats_sql._midrank_final(rankstats_sql._midrank_of_time_without_time_zone) IS 'Internal.';

CREATE OR REPLACE AGGREGATE rankstats_sql.midrank("value" time without time zone) (STYPE = rankstats_sql._midrank_of_time_without_time_zone, PARALLEL = SAFE, INITCOND = '(0,,0)', SFUNC = rankstats_sql._midrank_step, FINALFUNC = rankstats_sql._midrank_final);
COMMENT ON AGGREGATE rankstats_sql.midrank(time without time zone) IS 'Use as midrank(x) OVER (ORDER BY x): ties get their average rank, and NULL gets NULL.';

IF to_regtype('rankstats_sql._midrank_of_timestamp_without_time_zone') IS NULL THEN
CREATE TYPE rankstats_sql._midrank_of_timestamp_without_time_zone AS ("seen" double precision, "previous" timestamp without time zone, "rank" double precision);
END IF;
COMMENT ON TYPE rankstats_sql._midrank_of_timestamp_without_time_zone IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._midrank_step("state" rankstats_sql._midrank_of_timestamp_without_time_zone, "value" timestamp without time zone)
RETURNS rankstats_sql._midrank_of_timestamp_without_time_zone
IMMUTABLE PARALLEL SAFE COST 85 LANGUAGE plpgsql AS $$
BEGIN
  RETURN CASE
    WHEN value OPERATOR(pg_catalog.>) state.previous AND pg_catalog.float8gt(state.rank, 0) AND true
      THEN ROW(pg_catalog.float8pl(state.seen, 1), value, pg_catalog.float8pl(state.seen, 1))::rankstats_sql._midrank_of_timestamp_without_time_zone
    WHEN value OPERATOR(pg_catalog.=) state.previous AND pg_catalog.float8gt(state.rank, 0)
      THEN ROW(pg_catalog.float8pl(state.seen, 1), value, pg_catalog.float8pl(state.rank, 0.5))::rankstats_sql._midrank_of_timestamp_without_time_zone
    WHEN value IS NULL THEN ROW(state.seen, state.previous, 0)::rankstats_sql._midrank_of_timestamp_without_time_zone
    WHEN pg_catalog.float8eq(state.seen, 0) AND true THEN ROW(1, value, 1)::rankstats_sql._midrank_of_timestamp_without_time_zone
    WHEN rankstats_sql._reject_midrank('midrank', value::pg_catalog.text, coalesce(state.previous::pg_catalog.text, ''),
      (value OPERATOR(pg_catalog.<) state.previous) IS TRUE) IS NULL THEN NULL
  END;
END
$$;
COMMENT ON FUNCTION rankstats_sql._midrank_step(rankstats_sql._midrank_of_timestamp_without_time_zone, timestamp without time zone) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._midrank_final("state" rankstats_sql._midrank_of_timestamp_without_time_zone)
RETURNS double precision
IMMUTABLE PARALLEL SAFE COST 45 LANGUAGE plpgsql AS $$
BEGIN
  RETURN CASE WHEN pg_catalog.float8gt(state.rank, 0) THEN state.rank END;
END
$$;
COMMENT ON FUNCTION rankstats_sql._midrank_final(rankstats_sql._midrank_of_timestamp_without_time_zone) IS 'Internal.';

CREATE OR REPLACE AGGREGATE rankstats_sql.midrank("value" timestamp without time zone) (STYPE = rankstats_sql._midrank_of_timestamp_without_time_zone, PARALLEL = SAFE, INITCOND = '(0,,0)', SFUNC = rankstats_sql._midrank_step, FINALFUNC = rankstats_sql._midrank_final);
COMMENT ON AGGREGATE rankstats_sql.midrank(timestamp without time zone) IS 'Use as midrank(x) OVER (ORDER BY x): ties get their average rank, and NULL gets NULL.';

IF to_regtype('rankstats_sql._midrank_of_timestamp_with_time_zone') IS NULL THEN
CREATE TYPE rankstats_sql._midrank_of_timestamp_with_time_zone AS ("seen" double precision, "previous" timestamp with time zone, "rank" double precision);
END IF;
COMMENT ON TYPE rankstats_sql._midrank_of_timestamp_with_time_zone IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._midrank_step("state" rankstats_sql._midrank_of_timestamp_with_time_zone, "value" timestamp with time zone)
RETURNS rankstats_sql._midrank_of_timestamp_with_time_zone
IMMUTABLE PARALLEL SAFE COST 85 LANGUAGE plpgsql AS $$
BEGIN
  RETURN CASE
    WHEN value OPERATOR(pg_catalog.>) state.previous AND pg_catalog.float8gt(state.rank, 0) AND true
      THEN ROW(pg_catalog.float8pl(state.seen, 1), value, pg_catalog.float8pl(state.seen, 1))::rankstats_sql._midrank_of_timestamp_with_time_zone
    WHEN value OPERATOR(pg_catalog.=) state.previous AND pg_catalog.float8gt(state.rank, 0)
      THEN ROW(pg_catalog.float8pl(state.seen, 1), value, pg_catalog.float8pl(state.rank, 0.5))::rankstats_sql._midrank_of_timestamp_with_time_zone
    WHEN value IS NULL THEN ROW(state.seen, state.previous, 0)::rankstats_sql._midrank_of_timestamp_with_time_zone
    WHEN pg_catalog.float8eq(state.seen, 0) AND true THEN ROW(1, value, 1)::rankstats_sql._midrank_of_timestamp_with_time_zone
    WHEN rankstats_sql._reject_midrank('midrank', value::pg_catalog.text, coalesce(state.previous::pg_catalog.text, ''),
      (value OPERATOR(pg_catalog.<) state.previous) IS TRUE) IS NULL THEN NULL
  END;
END
$$;
COMMENT ON FUNCTION rankstats_sql._midrank_step(rankstats_sql._midrank_of_timestamp_with_time_zone, timestamp with time zone) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._midrank_final("state" rankstats_sql._midrank_of_timestamp_with_time_zone)
RETURNS double precision
IMMUTABLE PARALLEL SAFE COST 45 LANGUAGE plpgsql AS $$
BEGIN
  RETURN CASE WHEN pg_catalog.float8gt(state.rank, 0) THEN state.rank END;
END
$$;
COMMENT ON FUNCTION rankstats_sql._midrank_final(rankstats_sql._midrank_of_timestamp_with_time_zone) IS 'Internal.';

CREATE OR REPLACE AGGREGATE rankstats_sql.midrank("value" timestamp with time zone) (STYPE = rankstats_sql._midrank_of_timestamp_with_time_zone, PARALLEL = SAFE, INITCOND = '(0,,0)', SFUNC = rankstats_sql._midrank_step, FINALFUNC = rankstats_sql._midrank_final);
COMMENT ON AGGREGATE rankstats_sql.midrank(timestamp with time zone) IS 'Use as midrank(x) OVER (ORDER BY x): ties get their average rank, and NULL gets NULL.';

IF to_regtype('rankstats_sql._midrank_of_interval') IS NULL THEN
CREATE TYPE rankstats_sql._midrank_of_interval AS ("seen" double precision, "previous" interval, "rank" double precision);
END IF;
COMMENT ON TYPE rankstats_sql._midrank_of_interval IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._midrank_step("state" rankstats_sql._midrank_of_interval, "value" interval)
RETURNS rankstats_sql._midrank_of_interval
IMMUTABLE PARALLEL SAFE COST 85 LANGUAGE plpgsql AS $$
BEGIN
  RETURN CASE
    WHEN value OPERATOR(pg_catalog.>) state.previous AND pg_catalog.float8gt(state.rank, 0) AND true
      THEN ROW(pg_catalog.float8pl(state.seen, 1), value, pg_catalog.float8pl(state.seen, 1))::rankstats_sql._midrank_of_interval
    WHEN value OPERATOR(pg_catalog.=) state.previous AND pg_catalog.float8gt(state.rank, 0)
      THEN ROW(pg_catalog.float8pl(state.seen, 1), value, pg_catalog.float8pl(state.rank, 0.5))::rankstats_sql._midrank_of_interval
    WHEN value IS NULL THEN ROW(state.seen, state.previous, 0)::rankstats_sql._midrank_of_interval
    WHEN pg_catalog.float8eq(state.seen, 0) AND true THEN ROW(1, value, 1)::rankstats_sql._midrank_of_interval
    WHEN rankstats_sql._reject_midrank('midrank', value::pg_catalog.text, coalesce(state.previous::pg_catalog.text, ''),
      (value OPERATOR(pg_catalog.<) state.previous) IS TRUE) IS NULL THEN NULL
  END;
END
$$;
COMMENT ON FUNCTION rankstats_sql._midrank_step(rankstats_sql._midrank_of_interval, interval) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._midrank_final("state" rankstats_sql._midrank_of_interval)
RETURNS double precision
IMMUTABLE PARALLEL SAFE COST 45 LANGUAGE plpgsql AS $$
BEGIN
  RETURN CASE WHEN pg_catalog.float8gt(state.rank, 0) THEN state.rank END;
END
$$;
COMMENT ON FUNCTION rankstats_sql._midrank_final(rankstats_sql._midrank_of_interval) IS 'Internal.';

CREATE OR REPLACE AGGREGATE rankstats_sql.midrank("value" interval) (STYPE = rankstats_sql._midrank_of_interval, PARALLEL = SAFE, INITCOND = '(0,,0)', SFUNC = rankstats_sql._midrank_step, FINALFUNC = rankstats_sql._midrank_final);
COMMENT ON AGGREGATE rankstats_sql.midrank(interval) IS 'Use as midrank(x) OVER (ORDER BY x): ties get their average rank, and NULL gets NULL.';

CREATE OR REPLACE FUNCTION rankstats_sql.norm_cdf("x" double precision, "mean" double precision DEFAULT 0, "sd" double precision DEFAULT 1)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 97 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  b_ float;
  ignored pg_catalog.text;
BEGIN
  IF (NOT ((("x" OPERATOR(pg_catalog.<=) 'Infinity'::float) AND (('-1e+150'::float OPERATOR(pg_catalog.<=) "mean") AND ("mean" OPERATOR(pg_catalog.<=) '1e+150'::float))) AND (('1e-150'::float OPERATOR(pg_catalog.<=) "sd") AND ("sd" OPERATOR(pg_catalog.<=) '1e+150'::float)))) THEN
    IF (NOT ("x" OPERATOR(pg_catalog.<=) 'Infinity'::float)) THEN
      ignored := rankstats_sql._reject_nan('norm_cdf', 'x'::pg_catalog.text, "x");
    END IF;
    IF (NOT (('-1e+150'::float OPERATOR(pg_catalog.<=) "mean") AND ("mean" OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
      ignored := rankstats_sql._reject_range('norm_cdf', 'mean'::pg_catalog.text, "mean", '-1e+150'::float, '1e+150'::float);
    END IF;
    IF (NOT (('1e-150'::float OPERATOR(pg_catalog.<=) "sd") AND ("sd" OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
      ignored := rankstats_sql._reject_range('norm_cdf', 'sd'::pg_catalog.text, "sd", '1e-150'::float, '1e+150'::float);
    END IF;
  END IF;
  b_ := rankstats_sql._erfc(('-0.7071067811865476'::float OPERATOR(pg_catalog.*) (CASE WHEN ((('1e-150'::float OPERATOR(pg_catalog.<) pg_catalog.abs(("x" OPERATOR(pg_catalog.-) "mean"))) AND (pg_catalog.abs(("x" OPERATOR(pg_catalog.-) "mean")) OPERATOR(pg_catalog.<) '1e+150'::float)) AND (('1e-150'::float OPERATOR(pg_catalog.<) "sd") AND ("sd" OPERATOR(pg_catalog.<) '1e+150'::float))) THEN (("x" OPERATOR(pg_catalog.-) "mean") OPERATOR(pg_catalog./) "sd") ELSE rankstats_sql._extreme_quotient(("x" OPERATOR(pg_catalog.-) "mean"), "sd") END)));
  RETURN (CASE WHEN (pg_catalog.abs(b_) OPERATOR(pg_catalog.>) '1e-150'::float) THEN ('0.5'::float OPERATOR(pg_catalog.*) b_) ELSE rankstats_sql._small_product('0.5'::float, b_) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.norm_cdf(double precision, double precision, double precision) IS 'The share of a normal distribution at or below x.';

CREATE OR REPLACE FUNCTION rankstats_sql.norm_logcdf("x" double precision, "mean" double precision DEFAULT 0, "sd" double precision DEFAULT 1)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 170 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  ignored pg_catalog.text;
BEGIN
  IF (NOT ((("x" OPERATOR(pg_catalog.<=) 'Infinity'::float) AND (('-1e+150'::float OPERATOR(pg_catalog.<=) "mean") AND ("mean" OPERATOR(pg_catalog.<=) '1e+150'::float))) AND (('1e-150'::float OPERATOR(pg_catalog.<=) "sd") AND ("sd" OPERATOR(pg_catalog.<=) '1e+150'::float)))) THEN
    IF (NOT ("x" OPERATOR(pg_catalog.<=) 'Infinity'::float)) THEN
      ignored := rankstats_sql._reject_nan('norm_logcdf', 'x'::pg_catalog.text, "x");
    END IF;
    IF (NOT (('-1e+150'::float OPERATOR(pg_catalog.<=) "mean") AND ("mean" OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
      ignored := rankstats_sql._reject_range('norm_logcdf', 'mean'::pg_catalog.text, "mean", '-1e+150'::float, '1e+150'::float);
    END IF;
    IF (NOT (('1e-150'::float OPERATOR(pg_catalog.<=) "sd") AND ("sd" OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
      ignored := rankstats_sql._reject_range('norm_logcdf', 'sd'::pg_catalog.text, "sd", '1e-150'::float, '1e+150'::float);
    END IF;
  END IF;
  RETURN rankstats_sql._log_standard_cdf((CASE WHEN ((('1e-150'::float OPERATOR(pg_catalog.<) pg_catalog.abs(("x" OPERATOR(pg_catalog.-) "mean"))) AND (pg_catalog.abs(("x" OPERATOR(pg_catalog.-) "mean")) OPERATOR(pg_catalog.<) '1e+150'::float)) AND (('1e-150'::float OPERATOR(pg_catalog.<) "sd") AND ("sd" OPERATOR(pg_catalog.<) '1e+150'::float))) THEN (("x" OPERATOR(pg_catalog.-) "mean") OPERATOR(pg_catalog./) "sd") ELSE rankstats_sql._extreme_quotient(("x" OPERATOR(pg_catalog.-) "mean"), "sd") END));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.norm_logcdf(double precision, double precision, double precision) IS 'ln of the share of a normal distribution at or below x, also where that underflows.';

CREATE OR REPLACE FUNCTION rankstats_sql.norm_logsf("x" double precision, "mean" double precision DEFAULT 0, "sd" double precision DEFAULT 1)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 180 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  ignored pg_catalog.text;
BEGIN
  IF (NOT ((("x" OPERATOR(pg_catalog.<=) 'Infinity'::float) AND (('-1e+150'::float OPERATOR(pg_catalog.<=) "mean") AND ("mean" OPERATOR(pg_catalog.<=) '1e+150'::float))) AND (('1e-150'::float OPERATOR(pg_catalog.<=) "sd") AND ("sd" OPERATOR(pg_catalog.<=) '1e+150'::float)))) THEN
    IF (NOT ("x" OPERATOR(pg_catalog.<=) 'Infinity'::float)) THEN
      ignored := rankstats_sql._reject_nan('norm_logsf', 'x'::pg_catalog.text, "x");
    END IF;
    IF (NOT (('-1e+150'::float OPERATOR(pg_catalog.<=) "mean") AND ("mean" OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
      ignored := rankstats_sql._reject_range('norm_logsf', 'mean'::pg_catalog.text, "mean", '-1e+150'::float, '1e+150'::float);
    END IF;
    IF (NOT (('1e-150'::float OPERATOR(pg_catalog.<=) "sd") AND ("sd" OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
      ignored := rankstats_sql._reject_range('norm_logsf', 'sd'::pg_catalog.text, "sd", '1e-150'::float, '1e+150'::float);
    END IF;
  END IF;
  RETURN rankstats_sql._log_standard_cdf((OPERATOR(pg_catalog.-) (CASE WHEN ((('1e-150'::float OPERATOR(pg_catalog.<) pg_catalog.abs(("x" OPERATOR(pg_catalog.-) "mean"))) AND (pg_catalog.abs(("x" OPERATOR(pg_catalog.-) "mean")) OPERATOR(pg_catalog.<) '1e+150'::float)) AND (('1e-150'::float OPERATOR(pg_catalog.<) "sd") AND ("sd" OPERATOR(pg_catalog.<) '1e+150'::float))) THEN (("x" OPERATOR(pg_catalog.-) "mean") OPERATOR(pg_catalog./) "sd") ELSE rankstats_sql._extreme_quotient(("x" OPERATOR(pg_catalog.-) "mean"), "sd") END)));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.norm_logsf(double precision, double precision, double precision) IS 'ln of the share of a normal distribution above x, also where that underflows.';

CREATE OR REPLACE FUNCTION rankstats_sql.norm_pdf("x" double precision, "mean" double precision DEFAULT 0, "sd" double precision DEFAULT 1)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 150 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  z_ float;
  x_ float;
  a_ float;
  ignored pg_catalog.text;
BEGIN
  IF (NOT ((("x" OPERATOR(pg_catalog.<=) 'Infinity'::float) AND (('-1e+150'::float OPERATOR(pg_catalog.<=) "mean") AND ("mean" OPERATOR(pg_catalog.<=) '1e+150'::float))) AND (('1e-150'::float OPERATOR(pg_catalog.<=) "sd") AND ("sd" OPERATOR(pg_catalog.<=) '1e+150'::float)))) THEN
    IF (NOT ("x" OPERATOR(pg_catalog.<=) 'Infinity'::float)) THEN
      ignored := rankstats_sql._reject_nan('norm_pdf', 'x'::pg_catalog.text, "x");
    END IF;
    IF (NOT (('-1e+150'::float OPERATOR(pg_catalog.<=) "mean") AND ("mean" OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
      ignored := rankstats_sql._reject_range('norm_pdf', 'mean'::pg_catalog.text, "mean", '-1e+150'::float, '1e+150'::float);
    END IF;
    IF (NOT (('1e-150'::float OPERATOR(pg_catalog.<=) "sd") AND ("sd" OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
      ignored := rankstats_sql._reject_range('norm_pdf', 'sd'::pg_catalog.text, "sd", '1e-150'::float, '1e+150'::float);
    END IF;
  END IF;
  z_ := (CASE WHEN ((('1e-150'::float OPERATOR(pg_catalog.<) pg_catalog.abs(("x" OPERATOR(pg_catalog.-) "mean"))) AND (pg_catalog.abs(("x" OPERATOR(pg_catalog.-) "mean")) OPERATOR(pg_catalog.<) '1e+150'::float)) AND (('1e-150'::float OPERATOR(pg_catalog.<) "sd") AND ("sd" OPERATOR(pg_catalog.<) '1e+150'::float))) THEN (("x" OPERATOR(pg_catalog.-) "mean") OPERATOR(pg_catalog./) "sd") ELSE rankstats_sql._extreme_quotient(("x" OPERATOR(pg_catalog.-) "mean"), "sd") END);
  IF (pg_catalog.abs(z_) OPERATOR(pg_catalog.<) '50.0'::float) THEN
    x_ := (('0.0'::float OPERATOR(pg_catalog.-) (CASE WHEN (pg_catalog.abs(z_) OPERATOR(pg_catalog.>) '1e-150'::float) THEN (('0.5'::float OPERATOR(pg_catalog.*) z_) OPERATOR(pg_catalog.*) z_) ELSE '0.0'::float END)) OPERATOR(pg_catalog.-) pg_catalog.ln("sd"));
    a_ := (CASE WHEN (x_ OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(x_) ELSE '0.0'::float END);
    RETURN (CASE WHEN ((('1e-150'::float OPERATOR(pg_catalog.<) pg_catalog.abs(a_)) AND (pg_catalog.abs(a_) OPERATOR(pg_catalog.<) '1e+150'::float)) AND true) THEN (a_ OPERATOR(pg_catalog./) '2.5066282746310007'::float) ELSE rankstats_sql._extreme_quotient(a_, '2.5066282746310007'::float) END);
  END IF;
  RETURN '0.0'::float;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.norm_pdf(double precision, double precision, double precision) IS 'The normal density at x.';

CREATE OR REPLACE FUNCTION rankstats_sql.norm_ppf("q" double precision, "mean" double precision DEFAULT 0, "sd" double precision DEFAULT 1)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 130 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  r_ float;
  depth_ float;
  r__2 float;
  r__3 float;
  depth__2 float;
  r__4 float;
  ignored pg_catalog.text;
BEGIN
  IF (((('0.0'::float OPERATOR(pg_catalog.<) "q") AND ("q" OPERATOR(pg_catalog.<) '1.0'::float)) AND (pg_catalog.abs("mean") OPERATOR(pg_catalog.<=) '1e+150'::float)) AND (('1e-150'::float OPERATOR(pg_catalog.<=) "sd") AND ("sd" OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
    IF (pg_catalog.abs(("q" OPERATOR(pg_catalog.-) '0.5'::float)) OPERATOR(pg_catalog.<=) '0.425'::float) THEN
      r_ := ('0.180625'::float OPERATOR(pg_catalog.-) (("q" OPERATOR(pg_catalog.-) '0.5'::float) OPERATOR(pg_catalog.*) ("q" OPERATOR(pg_catalog.-) '0.5'::float)));
      RETURN ("mean" OPERATOR(pg_catalog.+) ("sd" OPERATOR(pg_catalog.*) (((((((((((((((('2509.0809287301227'::float OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '33430.57558358813'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '67265.7709270087'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '45921.95393154987'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '13731.69376550946'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '1971.5909503065513'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '133.14166789178438'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '3.3871328727963665'::float) OPERATOR(pg_catalog.*) ("q" OPERATOR(pg_catalog.-) '0.5'::float)) OPERATOR(pg_catalog./) (((((((((((((('5226.495278852854'::float OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '28729.085735721943'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '39307.89580009271'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '21213.794301586597'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '5394.196021424751'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '687.1870074920579'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '42.31333070160091'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '1.0'::float))));
    END IF;
    depth_ := pg_catalog.sqrt((OPERATOR(pg_catalog.-) pg_catalog.ln(pg_catalog.float8smaller(('1.0'::float OPERATOR(pg_catalog.-) "q"), "q"))));
    r__2 := (depth_ OPERATOR(pg_catalog.-) '1.6'::float);
    RETURN ("mean" OPERATOR(pg_catalog.+) ("sd" OPERATOR(pg_catalog.*) ((CASE WHEN ("q" OPERATOR(pg_catalog.<) '0.5'::float) THEN '-1.0'::float ELSE '1.0'::float END) OPERATOR(pg_catalog.*) (CASE WHEN (depth_ OPERATOR(pg_catalog.<=) '5.0'::float) THEN ((((((((((((((('0.0007745450142783414'::float OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.022723844989269184'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.2417807251774506'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.2704582524523684'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '3.6478483247632045'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '5.769497221460691'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '4.630337846156546'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.4234371107496835'::float) OPERATOR(pg_catalog./) (((((((((((((('1.0507500716444169e-09'::float OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.0005475938084995345'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.015198666563616457'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.14810397642748008'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.6897673349851'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.6763848301838038'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '2.053191626637759'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.0'::float)) ELSE rankstats_sql._far_tail_size((depth_ OPERATOR(pg_catalog.-) '5.0'::float)) END))));
  END IF;
  IF (NOT (((('0.0'::float OPERATOR(pg_catalog.<=) "q") AND ("q" OPERATOR(pg_catalog.<=) '1.0'::float)) AND (('-1e+150'::float OPERATOR(pg_catalog.<=) "mean") AND ("mean" OPERATOR(pg_catalog.<=) '1e+150'::float))) AND (('1e-150'::float OPERATOR(pg_catalog.<=) "sd") AND ("sd" OPERATOR(pg_catalog.<=) '1e+150'::float)))) THEN
    IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) "q") AND ("q" OPERATOR(pg_catalog.<=) '1.0'::float))) THEN
      ignored := rankstats_sql._reject_range('norm_ppf', 'q'::pg_catalog.text, "q", '0.0'::float, '1.0'::float);
    END IF;
    IF (NOT (('-1e+150'::float OPERATOR(pg_catalog.<=) "mean") AND ("mean" OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
      ignored := rankstats_sql._reject_range('norm_ppf', 'mean'::pg_catalog.text, "mean", '-1e+150'::float, '1e+150'::float);
    END IF;
    IF (NOT (('1e-150'::float OPERATOR(pg_catalog.<=) "sd") AND ("sd" OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
      ignored := rankstats_sql._reject_range('norm_ppf', 'sd'::pg_catalog.text, "sd", '1e-150'::float, '1e+150'::float);
    END IF;
  END IF;
  IF (NOT (((('0.0'::float OPERATOR(pg_catalog.<) "q") AND ("q" OPERATOR(pg_catalog.<) '1.0'::float)) AND (pg_catalog.abs("mean") OPERATOR(pg_catalog.<=) '1e+150'::float)) AND (('1e-150'::float OPERATOR(pg_catalog.<=) "sd") AND ("sd" OPERATOR(pg_catalog.<=) '1e+150'::float)))) THEN
    RETURN (CASE WHEN ("q" OPERATOR(pg_catalog.=) '1.0'::float) THEN 'Infinity'::float ELSE '-Infinity'::float END);
  END IF;
  IF (pg_catalog.abs(("q" OPERATOR(pg_catalog.-) '0.5'::float)) OPERATOR(pg_catalog.<=) '0.425'::float) THEN
    r__3 := ('0.180625'::float OPERATOR(pg_catalog.-) (("q" OPERATOR(pg_catalog.-) '0.5'::float) OPERATOR(pg_catalog.*) ("q" OPERATOR(pg_catalog.-) '0.5'::float)));
    RETURN ("mean" OPERATOR(pg_catalog.+) ("sd" OPERATOR(pg_catalog.*) (((((((((((((((('2509.0809287301227'::float OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '33430.57558358813'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '67265.7709270087'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '45921.95393154987'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '13731.69376550946'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '1971.5909503065513'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '133.14166789178438'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '3.3871328727963665'::float) OPERATOR(pg_catalog.*) ("q" OPERATOR(pg_catalog.-) '0.5'::float)) OPERATOR(pg_catalog./) (((((((((((((('5226.495278852854'::float OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '28729.085735721943'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '39307.89580009271'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '21213.794301586597'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '5394.196021424751'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '687.1870074920579'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '42.31333070160091'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '1.0'::float))));
  END IF;
  depth__2 := pg_catalog.sqrt((OPERATOR(pg_catalog.-) pg_catalog.ln(pg_catalog.float8smaller(('1.0'::float OPERATOR(pg_catalog.-) "q"), "q"))));
  r__4 := (depth__2 OPERATOR(pg_catalog.-) '1.6'::float);
  RETURN ("mean" OPERATOR(pg_catalog.+) ("sd" OPERATOR(pg_catalog.*) ((CASE WHEN ("q" OPERATOR(pg_catalog.<) '0.5'::float) THEN '-1.0'::float ELSE '1.0'::float END) OPERATOR(pg_catalog.*) (CASE WHEN (depth__2 OPERATOR(pg_catalog.<=) '5.0'::float) THEN ((((((((((((((('0.0007745450142783414'::float OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '0.022723844989269184'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '0.2417807251774506'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '1.2704582524523684'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '3.6478483247632045'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '5.769497221460691'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '4.630337846156546'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '1.4234371107496835'::float) OPERATOR(pg_catalog./) (((((((((((((('1.0507500716444169e-09'::float OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '0.0005475938084995345'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '0.015198666563616457'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '0.14810397642748008'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '0.6897673349851'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '1.6763848301838038'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '2.053191626637759'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '1.0'::float)) ELSE rankstats_sql._far_tail_size((depth__2 OPERATOR(pg_catalog.-) '5.0'::float)) END))));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.norm_ppf(double precision, double precision, double precision) IS 'The point with a share q of a normal distribution below it.';

CREATE OR REPLACE FUNCTION rankstats_sql.norm_sf("x" double precision, "mean" double precision DEFAULT 0, "sd" double precision DEFAULT 1)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 98 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  b_ float;
  ignored pg_catalog.text;
BEGIN
  IF (NOT ((("x" OPERATOR(pg_catalog.<=) 'Infinity'::float) AND (('-1e+150'::float OPERATOR(pg_catalog.<=) "mean") AND ("mean" OPERATOR(pg_catalog.<=) '1e+150'::float))) AND (('1e-150'::float OPERATOR(pg_catalog.<=) "sd") AND ("sd" OPERATOR(pg_catalog.<=) '1e+150'::float)))) THEN
    IF (NOT ("x" OPERATOR(pg_catalog.<=) 'Infinity'::float)) THEN
      ignored := rankstats_sql._reject_nan('norm_sf', 'x'::pg_catalog.text, "x");
    END IF;
    IF (NOT (('-1e+150'::float OPERATOR(pg_catalog.<=) "mean") AND ("mean" OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
      ignored := rankstats_sql._reject_range('norm_sf', 'mean'::pg_catalog.text, "mean", '-1e+150'::float, '1e+150'::float);
    END IF;
    IF (NOT (('1e-150'::float OPERATOR(pg_catalog.<=) "sd") AND ("sd" OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
      ignored := rankstats_sql._reject_range('norm_sf', 'sd'::pg_catalog.text, "sd", '1e-150'::float, '1e+150'::float);
    END IF;
  END IF;
  b_ := rankstats_sql._erfc(('-0.7071067811865476'::float OPERATOR(pg_catalog.*) (OPERATOR(pg_catalog.-) (CASE WHEN ((('1e-150'::float OPERATOR(pg_catalog.<) pg_catalog.abs(("x" OPERATOR(pg_catalog.-) "mean"))) AND (pg_catalog.abs(("x" OPERATOR(pg_catalog.-) "mean")) OPERATOR(pg_catalog.<) '1e+150'::float)) AND (('1e-150'::float OPERATOR(pg_catalog.<) "sd") AND ("sd" OPERATOR(pg_catalog.<) '1e+150'::float))) THEN (("x" OPERATOR(pg_catalog.-) "mean") OPERATOR(pg_catalog./) "sd") ELSE rankstats_sql._extreme_quotient(("x" OPERATOR(pg_catalog.-) "mean"), "sd") END))));
  RETURN (CASE WHEN (pg_catalog.abs(b_) OPERATOR(pg_catalog.>) '1e-150'::float) THEN ('0.5'::float OPERATOR(pg_catalog.*) b_) ELSE rankstats_sql._small_product('0.5'::float, b_) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.norm_sf(double precision, double precision, double precision) IS 'The share of a normal distribution above x.';

CREATE OR REPLACE FUNCTION rankstats_sql.normal_posterior("average" double precision, "n" double precision, "prior_mean" double precision, "between_sd" double precision, "within_sd" double precision, "confidence" double precision DEFAULT 0.95, "sides" integer DEFAULT 2)
RETURNS rankstats_sql.mean_estimate
IMMUTABLE PARALLEL SAFE COST 350 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  mean_ float;
  sd_ float;
  b_ float;
  se_ float;
  a_ float;
  b__2 float;
  chosen_ float;
  weight_ float;
  firmer_ float;
  looser_ float;
  chosen__2 float;
  tail_ float;
  r_ float;
  chosen__3 float;
  depth_ float;
  r__2 float;
  margin_ float;
  ignored pg_catalog.text;
BEGIN
  IF ((((("prior_mean" IS NULL) OR ("between_sd" IS NULL)) OR ("within_sd" IS NULL)) OR ("confidence" IS NULL)) OR ("sides" IS NULL)) THEN
    RETURN NULL;
  END IF;
  IF (NOT (((((((("average" IS NULL) OR (('-1e+150'::float OPERATOR(pg_catalog.<=) "average") AND ("average" OPERATOR(pg_catalog.<=) '1e+150'::float))) AND (("n" IS NULL) OR (('0.0'::float OPERATOR(pg_catalog.<=) "n") AND ("n" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)))) AND (('-1e+150'::float OPERATOR(pg_catalog.<=) "prior_mean") AND ("prior_mean" OPERATOR(pg_catalog.<=) '1e+150'::float))) AND (('0.0'::float OPERATOR(pg_catalog.<=) "between_sd") AND ("between_sd" OPERATOR(pg_catalog.<=) '1e+170'::float))) AND (('0.0'::float OPERATOR(pg_catalog.<=) "within_sd") AND ("within_sd" OPERATOR(pg_catalog.<=) '1e+170'::float))) AND (('0.5'::float OPERATOR(pg_catalog.<=) "confidence") AND ("confidence" OPERATOR(pg_catalog.<) '1.0'::float))) AND (("sides" OPERATOR(pg_catalog.=) 2) OR ("sides" OPERATOR(pg_catalog.=) 1)))) THEN
    IF (NOT (("average" IS NULL) OR (('-1e+150'::float OPERATOR(pg_catalog.<=) "average") AND ("average" OPERATOR(pg_catalog.<=) '1e+150'::float)))) THEN
      ignored := rankstats_sql._reject_range('normal_posterior', 'average'::pg_catalog.text, "average", '-1e+150'::float, '1e+150'::float);
    END IF;
    IF (NOT (("n" IS NULL) OR (('0.0'::float OPERATOR(pg_catalog.<=) "n") AND ("n" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)))) THEN
      ignored := rankstats_sql._reject_range('normal_posterior', 'n'::pg_catalog.text, "n", '0.0'::float, '9007199254740992.0'::float);
    END IF;
    IF (NOT (('-1e+150'::float OPERATOR(pg_catalog.<=) "prior_mean") AND ("prior_mean" OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
      ignored := rankstats_sql._reject_range('normal_posterior', 'prior_mean'::pg_catalog.text, "prior_mean", '-1e+150'::float, '1e+150'::float);
    END IF;
    IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) "between_sd") AND ("between_sd" OPERATOR(pg_catalog.<=) '1e+170'::float))) THEN
      ignored := rankstats_sql._reject_range('normal_posterior', 'between_sd'::pg_catalog.text, "between_sd", '0.0'::float, '1e+170'::float);
    END IF;
    IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) "within_sd") AND ("within_sd" OPERATOR(pg_catalog.<=) '1e+170'::float))) THEN
      ignored := rankstats_sql._reject_range('normal_posterior', 'within_sd'::pg_catalog.text, "within_sd", '0.0'::float, '1e+170'::float);
    END IF;
    IF (NOT (('0.5'::float OPERATOR(pg_catalog.<=) "confidence") AND ("confidence" OPERATOR(pg_catalog.<) '1.0'::float))) THEN
      ignored := rankstats_sql._reject_confidence('normal_posterior', 'confidence'::pg_catalog.text, "confidence");
    END IF;
    IF (NOT (("sides" OPERATOR(pg_catalog.=) 2) OR ("sides" OPERATOR(pg_catalog.=) 1))) THEN
      ignored := rankstats_sql._reject_sides('normal_posterior', 'sides'::pg_catalog.text, "sides");
    END IF;
  END IF;
  mean_ := "prior_mean";
  sd_ := "between_sd";
  IF ((NOT ("n" IS NULL)) AND ("n" OPERATOR(pg_catalog.>) '0.0'::float)) THEN
    IF ("average" IS NULL) THEN
      RETURN NULL;
    END IF;
    b_ := pg_catalog.sqrt("n");
    se_ := (CASE WHEN ((('1e-150'::float OPERATOR(pg_catalog.<) pg_catalog.abs("within_sd")) AND (pg_catalog.abs("within_sd") OPERATOR(pg_catalog.<) '1e+150'::float)) AND (('1e-150'::float OPERATOR(pg_catalog.<) b_) AND (b_ OPERATOR(pg_catalog.<) '1e+150'::float))) THEN ("within_sd" OPERATOR(pg_catalog./) b_) ELSE rankstats_sql._extreme_quotient("within_sd", b_) END);
    IF ("between_sd" OPERATOR(pg_catalog.>) '0.0'::float) THEN
      a_ := pg_catalog.float8smaller("between_sd", se_);
      b__2 := pg_catalog.float8larger("between_sd", se_);
      chosen_ := (CASE WHEN ((('1e-150'::float OPERATOR(pg_catalog.<) pg_catalog.abs(a_)) AND (pg_catalog.abs(a_) OPERATOR(pg_catalog.<) '1e+150'::float)) AND (('1e-150'::float OPERATOR(pg_catalog.<) b__2) AND (b__2 OPERATOR(pg_catalog.<) '1e+150'::float))) THEN (a_ OPERATOR(pg_catalog./) b__2) ELSE rankstats_sql._extreme_quotient(a_, b__2) END);
    ELSE
      chosen_ := '0.0'::float;
    END IF;
    weight_ := (CASE WHEN ((pg_catalog.abs(chosen_) OPERATOR(pg_catalog.>) '1e-150'::float) AND (pg_catalog.abs(chosen_) OPERATOR(pg_catalog.>) '1e-150'::float)) THEN (chosen_ OPERATOR(pg_catalog.*) chosen_) ELSE rankstats_sql._small_product(chosen_, chosen_) END);
    firmer_ := (CASE WHEN (se_ OPERATOR(pg_catalog.<) "between_sd") THEN "average" ELSE "prior_mean" END);
    looser_ := (CASE WHEN (se_ OPERATOR(pg_catalog.<) "between_sd") THEN "prior_mean" ELSE "average" END);
    mean_ := (firmer_ OPERATOR(pg_catalog.+) (CASE WHEN ((pg_catalog.abs((weight_ OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) weight_))) OPERATOR(pg_catalog.>) '1e-150'::float) AND (pg_catalog.abs((looser_ OPERATOR(pg_catalog.-) firmer_)) OPERATOR(pg_catalog.>) '1e-150'::float)) THEN ((weight_ OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) weight_)) OPERATOR(pg_catalog.*) (looser_ OPERATOR(pg_catalog.-) firmer_)) ELSE rankstats_sql._small_product((weight_ OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) weight_)), (looser_ OPERATOR(pg_catalog.-) firmer_)) END));
    sd_ := (pg_catalog.float8smaller("between_sd", se_) OPERATOR(pg_catalog./) pg_catalog.sqrt(('1.0'::float OPERATOR(pg_catalog.+) weight_)));
  END IF;
  IF (("confidence" OPERATOR(pg_catalog.=) '0.95'::float) AND ("sides" OPERATOR(pg_catalog.=) 2)) THEN
    chosen__2 := '1.9599639845400536'::float;
  ELSE
    tail_ := (('1.0'::float OPERATOR(pg_catalog.-) "confidence") OPERATOR(pg_catalog./) "sides"::float);
    IF (('0.5'::float OPERATOR(pg_catalog.-) tail_) OPERATOR(pg_catalog.<=) '0.425'::float) THEN
      r_ := ('0.180625'::float OPERATOR(pg_catalog.-) (('0.5'::float OPERATOR(pg_catalog.-) tail_) OPERATOR(pg_catalog.*) ('0.5'::float OPERATOR(pg_catalog.-) tail_)));
      chosen__3 := (((((((((((((((('2509.0809287301227'::float OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '33430.57558358813'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '67265.7709270087'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '45921.95393154987'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '13731.69376550946'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '1971.5909503065513'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '133.14166789178438'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '3.3871328727963665'::float) OPERATOR(pg_catalog.*) ('0.5'::float OPERATOR(pg_catalog.-) tail_)) OPERATOR(pg_catalog./) (((((((((((((('5226.495278852854'::float OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '28729.085735721943'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '39307.89580009271'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '21213.794301586597'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '5394.196021424751'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '687.1870074920579'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '42.31333070160091'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '1.0'::float));
    ELSE
      depth_ := pg_catalog.sqrt((OPERATOR(pg_catalog.-) pg_catalog.ln(tail_)));
      r__2 := (depth_ OPERATOR(pg_catalog.-) '1.6'::float);
      chosen__3 := (CASE WHEN (depth_ OPERATOR(pg_catalog.<=) '5.0'::float) THEN ((((((((((((((('0.0007745450142783414'::float OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.022723844989269184'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.2417807251774506'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.2704582524523684'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '3.6478483247632045'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '5.769497221460691'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '4.630337846156546'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.4234371107496835'::float) OPERATOR(pg_catalog./) (((((((((((((('1.0507500716444169e-09'::float OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.0005475938084995345'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.015198666563616457'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.14810397642748008'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.6897673349851'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.6763848301838038'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '2.053191626637759'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.0'::float)) ELSE rankstats_sql._far_tail_size((depth_ OPERATOR(pg_catalog.-) '5.0'::float)) END);
    END IF;
    chosen__2 := chosen__3;
  END IF;
  margin_ := (CASE WHEN ((pg_catalog.abs(chosen__2) OPERATOR(pg_catalog.>) '1e-150'::float) AND (pg_catalog.abs(sd_) OPERATOR(pg_catalog.>) '1e-150'::float)) THEN (chosen__2 OPERATOR(pg_catalog.*) sd_) ELSE rankstats_sql._small_product(chosen__2, sd_) END);
  RETURN ROW((mean_ OPERATOR(pg_catalog.+) '0.0'::float), (sd_ OPERATOR(pg_catalog.+) '0.0'::float), ((mean_ OPERATOR(pg_catalog.-) margin_) OPERATOR(pg_catalog.+) '0.0'::float), ((mean_ OPERATOR(pg_catalog.+) margin_) OPERATOR(pg_catalog.+) '0.0'::float))::rankstats_sql.mean_estimate;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.normal_posterior(double precision, double precision, double precision, double precision, double precision, double precision, integer) IS 'The posterior mean and interval of a group''s mean, under a normal prior.';

CREATE OR REPLACE FUNCTION rankstats_sql._normal_prior_model("average" double precision[], "sd" double precision[], "n" double precision[], "occurrences" double precision[])
RETURNS rankstats_sql.normal_fit
IMMUTABLE PARALLEL SAFE STRICT COST 5000000 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  size_ integer;
  total_ float;
  i_ integer;
  value_ float;
  checked_column_ float[];
  items_ float[];
  i__2 integer;
  value__2 float;
  size__2 integer;
  total__2 float;
  i__3 integer;
  sd_ float;
  checked_column__2 float[];
  items__2 float[];
  i__4 integer;
  value__3 float;
  size__3 integer;
  total__3 float;
  i__5 integer;
  value__4 float;
  checked_column__3 float[];
  items__3 float[];
  i__6 integer;
  value__5 float;
  means_ float[];
  sds_ float[];
  sizes_ float[];
  weights_ float[];
  total__4 float;
  item_ float;
  items__4 integer[];
  i__7 integer;
  items__5 float[];
  item__2 integer;
  items__6 float[];
  item__3 integer;
  items__7 float[];
  item__4 integer;
  items__8 float[];
  item__5 integer;
  size__4 integer;
  total__5 float;
  item__6 float;
  total__6 float;
  i__8 integer;
  total__7 float;
  item__7 float;
  chosen_ boolean;
  total__8 float;
  i__9 integer;
  centre_ float;
  total__9 float;
  item__8 float;
  varies_ float;
  total__10 float;
  i__10 integer;
  total__11 float;
  i__11 integer;
  x_ float;
  x__2 float;
  items__9 float[];
  item__9 float;
  size__5 integer;
  total__12 float;
  item__10 float;
  s_ float;
  freedom_ float;
  size__6 integer;
  total__13 float;
  item__11 float;
  total__14 float;
  i__12 integer;
  items__10 integer[];
  i__13 integer;
  items__11 float[];
  item__12 integer;
  items__12 float[];
  item__13 integer;
  items__13 float[];
  item__14 integer;
  total__15 float;
  i__14 integer;
  total__16 float;
  item__15 float;
  settled_ float;
  lowest_ float;
  top_ float;
  peaks_ float[];
  falls_ float[];
  above_ float;
  i__15 integer;
  x__3 float;
  here_ float;
  scan_ float[];
  scan__2 float[];
  best_ float;
  i__16 integer;
  slope_ float;
  last_x_ float;
  last_y_ float;
  reach_ float;
  x__4 float;
  below_ float;
  above__2 float;
  i__17 integer;
  y_ float;
  span_ float;
  step_ float;
  following_ float;
  find_root_ float;
  slope__2 float;
  last_x__2 float;
  last_y__2 float;
  reach__2 float;
  x__5 float;
  below__2 float;
  above__3 float;
  i__18 integer;
  y__2 float;
  span__2 float;
  step__2 float;
  following__2 float;
  find_root__2 float;
  chosen__2 boolean;
  panels_ integer;
  width_ float;
  rise_ float;
  i__19 integer;
  i__20 integer;
  x__6 float;
  mean_ float;
  member_ float;
  a_ float;
  ignored pg_catalog.text;
BEGIN
  size_ := pg_catalog.cardinality("average");
  total_ := '0.0'::float;
  FOR i_ IN 0 .. (size_ - 1) LOOP
    value_ := ("average")[i_ + 1];
    IF (NOT (('-1e+150'::float <= value_) AND (value_ <= '1e+150'::float))) THEN
      total_ := total_ + '1.0'::float;
    END IF;
  END LOOP;
  IF (total_ = '0.0'::float) THEN
    checked_column_ := "average";
  ELSE
    items_ := '{}'::float[];
    FOR i__2 IN 0 .. (size_ - 1) LOOP
      value__2 := ("average")[i__2 + 1];
      IF (NOT (('-1e+150'::float <= value__2) AND (value__2 <= '1e+150'::float))) THEN
        ignored := rankstats_sql._reject_range('normal_prior', 'average'::pg_catalog.text, value__2, '-1e+150'::float, '1e+150'::float);
      END IF;
      items_ := pg_catalog.array_append(items_, value__2);
    END LOOP;
    checked_column_ := items_;
  END IF;
  "average" := checked_column_;
  size__2 := pg_catalog.cardinality("sd");
  total__2 := '0.0'::float;
  FOR i__3 IN 0 .. (size__2 - 1) LOOP
    sd_ := ("sd")[i__3 + 1];
    IF (NOT ((sd_ = 'NaN'::float) OR (('0.0'::float <= sd_) AND (sd_ <= '1e+150'::float)))) THEN
      total__2 := total__2 + '1.0'::float;
    END IF;
  END LOOP;
  IF (total__2 = '0.0'::float) THEN
    checked_column__2 := "sd";
  ELSE
    items__2 := '{}'::float[];
    FOR i__4 IN 0 .. (size__2 - 1) LOOP
      value__3 := ("sd")[i__4 + 1];
      IF (NOT ((value__3 = 'NaN'::float) OR (('0.0'::float <= value__3) AND (value__3 <= '1e+150'::float)))) THEN
        ignored := rankstats_sql._reject_group_sd('normal_prior', 'sd'::pg_catalog.text, value__3);
      END IF;
      items__2 := pg_catalog.array_append(items__2, value__3);
    END LOOP;
    checked_column__2 := items__2;
  END IF;
  "sd" := checked_column__2;
  size__3 := pg_catalog.cardinality("n");
  total__3 := '0.0'::float;
  FOR i__5 IN 0 .. (size__3 - 1) LOOP
    value__4 := ("n")[i__5 + 1];
    IF (NOT (('0.0'::float <= value__4) AND (value__4 <= '9007199254740992.0'::float))) THEN
      total__3 := total__3 + '1.0'::float;
    END IF;
  END LOOP;
  IF (total__3 = '0.0'::float) THEN
    checked_column__3 := "n";
  ELSE
    items__3 := '{}'::float[];
    FOR i__6 IN 0 .. (size__3 - 1) LOOP
      value__5 := ("n")[i__6 + 1];
      IF (NOT (('0.0'::float <= value__5) AND (value__5 <= '9007199254740992.0'::float))) THEN
        ignored := rankstats_sql._reject_range('normal_prior', 'n'::pg_catalog.text, value__5, '0.0'::float, '9007199254740992.0'::float);
      END IF;
      items__3 := pg_catalog.array_append(items__3, value__5);
    END LOOP;
    checked_column__3 := items__3;
  END IF;
  "n" := checked_column__3;
  means_ := "average";
  sds_ := "sd";
  sizes_ := "n";
  weights_ := "occurrences";
  total__4 := '0.0'::float;
  FOREACH item_ IN ARRAY "n" LOOP
    IF (item_ < '1e-30'::float) THEN
      total__4 := total__4 + '1.0'::float;
    END IF;
  END LOOP;
  IF (total__4 > '0.0'::float) THEN
    items__4 := '{}'::integer[];
    FOR i__7 IN 0 .. (pg_catalog.cardinality("n") - 1) LOOP
      IF (("n")[i__7 + 1] >= '1e-30'::float) THEN
        items__4 := pg_catalog.array_append(items__4, i__7);
      END IF;
    END LOOP;
    items__5 := '{}'::float[];
    FOREACH item__2 IN ARRAY items__4 LOOP
      items__5 := pg_catalog.array_append(items__5, ("average")[item__2 + 1]);
    END LOOP;
    items__6 := '{}'::float[];
    FOREACH item__3 IN ARRAY items__4 LOOP
      items__6 := pg_catalog.array_append(items__6, ("sd")[item__3 + 1]);
    END LOOP;
    means_ := items__5;
    sds_ := items__6;
    items__7 := '{}'::float[];
    FOREACH item__4 IN ARRAY items__4 LOOP
      items__7 := pg_catalog.array_append(items__7, ("n")[item__4 + 1]);
    END LOOP;
    items__8 := '{}'::float[];
    FOREACH item__5 IN ARRAY items__4 LOOP
      items__8 := pg_catalog.array_append(items__8, ("occurrences")[item__5 + 1]);
    END LOOP;
    sizes_ := items__7;
    weights_ := items__8;
  END IF;
  size__4 := pg_catalog.cardinality(sizes_);
  total__5 := '0.0'::float;
  FOREACH item__6 IN ARRAY weights_ LOOP
    total__5 := total__5 + item__6;
  END LOOP;
  total__6 := '0.0'::float;
  FOR i__8 IN 0 .. (size__4 - 1) LOOP
    total__6 := total__6 + (CASE WHEN ((sds_)[i__8 + 1] = 'NaN'::float) THEN '0.0'::float ELSE ((weights_)[i__8 + 1] * pg_catalog.float8larger('0.0'::float, ((sizes_)[i__8 + 1] - '1.0'::float))) END);
  END LOOP;
  IF (total__5 > '2.0'::float) THEN
    total__7 := '0.0'::float;
    FOREACH item__7 IN ARRAY sizes_ LOOP
      IF (item__7 <> (sizes_)[0 + 1]) THEN
        total__7 := total__7 + '1.0'::float;
      END IF;
    END LOOP;
    chosen_ := (total__7 > '0.0'::float);
  ELSE
    chosen_ := false;
  END IF;
  IF ((total__5 < '2.0'::float) OR ((total__6 = '0.0'::float) AND (NOT chosen_))) THEN
    RETURN NULL;
  END IF;
  total__8 := '0.0'::float;
  FOR i__9 IN 0 .. (size__4 - 1) LOOP
    total__8 := total__8 + ((weights_)[i__9 + 1] * ((means_)[i__9 + 1] - (means_)[0 + 1]));
  END LOOP;
  centre_ := ((means_)[0 + 1] + (CASE WHEN ((('1e-150'::float < pg_catalog.abs(total__8)) AND (pg_catalog.abs(total__8) < '1e+150'::float)) AND (('1e-150'::float < total__5) AND (total__5 < '1e+150'::float))) THEN (total__8 / total__5) ELSE rankstats_sql._extreme_quotient(total__8, total__5) END));
  total__9 := '0.0'::float;
  FOREACH item__8 IN ARRAY means_ LOOP
    IF (NOT ((pg_catalog.abs((item__8 - centre_)) / '5e-10'::float) <= pg_catalog.abs(centre_))) THEN
      total__9 := total__9 + '1.0'::float;
    END IF;
  END LOOP;
  varies_ := (CASE WHEN (total__9 = '0.0'::float) THEN '0.0'::float ELSE '1.0'::float END);
  total__10 := '0.0'::float;
  FOR i__10 IN 0 .. (size__4 - 1) LOOP
    total__10 := total__10 + ((varies_ * pg_catalog.abs(((means_)[i__10 + 1] - centre_))) + (CASE WHEN (((CASE WHEN ((sds_)[i__10 + 1] = 'NaN'::float) THEN '0.0'::float ELSE ((weights_)[i__10 + 1] * pg_catalog.float8larger('0.0'::float, ((sizes_)[i__10 + 1] - '1.0'::float))) END) > '0.0'::float) AND (NOT (((sds_)[i__10 + 1] / '5e-10'::float) <= pg_catalog.abs((means_)[i__10 + 1])))) THEN (sds_)[i__10 + 1] ELSE '0.0'::float END));
  END LOOP;
  IF (total__10 = '0.0'::float) THEN
    RETURN ROW((centre_ + '0.0'::float), '0.0'::float, '0.0'::float, '0.0'::float)::rankstats_sql.normal_fit;
  END IF;
  total__11 := '0.0'::float;
  FOR i__11 IN 0 .. (size__4 - 1) LOOP
    x_ := (CASE WHEN (((CASE WHEN ((sds_)[i__11 + 1] = 'NaN'::float) THEN '0.0'::float ELSE ((weights_)[i__11 + 1] * pg_catalog.float8larger('0.0'::float, ((sizes_)[i__11 + 1] - '1.0'::float))) END) > '0.0'::float) AND (NOT (((sds_)[i__11 + 1] / '5e-10'::float) <= pg_catalog.abs((means_)[i__11 + 1])))) THEN (sds_)[i__11 + 1] ELSE '0.0'::float END);
    x__2 := (CASE WHEN (((CASE WHEN ((sds_)[i__11 + 1] = 'NaN'::float) THEN '0.0'::float ELSE ((weights_)[i__11 + 1] * pg_catalog.float8larger('0.0'::float, ((sizes_)[i__11 + 1] - '1.0'::float))) END) > '0.0'::float) AND (NOT (((sds_)[i__11 + 1] / '5e-10'::float) <= pg_catalog.abs((means_)[i__11 + 1])))) THEN (sds_)[i__11 + 1] ELSE '0.0'::float END);
    total__11 := total__11 + (((CASE WHEN ((sds_)[i__11 + 1] = 'NaN'::float) THEN '0.0'::float ELSE ((weights_)[i__11 + 1] * pg_catalog.float8larger('0.0'::float, ((sizes_)[i__11 + 1] - '1.0'::float))) END) * (CASE WHEN ((pg_catalog.abs(x_) / '1e-50'::float) > total__10) THEN (x_ / total__10) ELSE '0.0'::float END)) * (CASE WHEN ((pg_catalog.abs(x__2) / '1e-50'::float) > total__10) THEN (x__2 / total__10) ELSE '0.0'::float END));
  END LOOP;
  items__9 := '{}'::float[];
  FOREACH item__9 IN ARRAY means_ LOOP
    items__9 := pg_catalog.array_append(items__9, (varies_ * (CASE WHEN ((pg_catalog.abs((item__9 - centre_)) / '1e-50'::float) > total__10) THEN ((item__9 - centre_) / total__10) ELSE '0.0'::float END)));
  END LOOP;
  size__5 := pg_catalog.cardinality(sizes_);
  total__12 := '0.0'::float;
  FOREACH item__10 IN ARRAY weights_ LOOP
    total__12 := total__12 + item__10;
  END LOOP;
  IF ((total__6 > '0.0'::float) AND (total__11 = '0.0'::float)) THEN
    s_ := '0.0'::float;
    freedom_ := (total__12 - '1.0'::float);
  ELSE
    freedom_ := ((total__6 + total__12) - '1.0'::float);
    size__6 := pg_catalog.cardinality(weights_);
    total__13 := '0.0'::float;
    FOREACH item__11 IN ARRAY weights_ LOOP
      total__13 := total__13 + item__11;
    END LOOP;
    total__14 := '0.0'::float;
    FOR i__12 IN 0 .. (size__6 - 1) LOOP
      IF ((items__9)[i__12 + 1] <> '0.0'::float) THEN
        total__14 := total__14 + '1.0'::float;
      END IF;
    END LOOP;
    items__10 := '{}'::integer[];
    FOR i__13 IN 0 .. (size__6 - 1) LOOP
      IF (((i__13::float * '0.6180339887498949'::float) - pg_catalog.floor((i__13::float * '0.6180339887498949'::float))) < pg_catalog.float8smaller('1.0'::float, (pg_catalog.float8larger((size__6::float / '256.0'::float), '128.0'::float) * ((((weights_)[i__13 + 1] / total__13) + ('1.0'::float / size__6::float)) + (CASE WHEN ((items__9)[i__13 + 1] <> '0.0'::float) THEN ('1.0'::float / pg_catalog.float8larger('1.0'::float, total__14)) ELSE '0.0'::float END))))) THEN
        items__10 := pg_catalog.array_append(items__10, i__13);
      END IF;
    END LOOP;
    items__11 := '{}'::float[];
    FOREACH item__12 IN ARRAY items__10 LOOP
      items__11 := pg_catalog.array_append(items__11, ((weights_)[item__12 + 1] / pg_catalog.float8smaller('1.0'::float, (pg_catalog.float8larger((size__6::float / '256.0'::float), '128.0'::float) * ((((weights_)[item__12 + 1] / total__13) + ('1.0'::float / size__6::float)) + (CASE WHEN ((items__9)[item__12 + 1] <> '0.0'::float) THEN ('1.0'::float / pg_catalog.float8larger('1.0'::float, total__14)) ELSE '0.0'::float END))))));
    END LOOP;
    items__12 := '{}'::float[];
    FOREACH item__13 IN ARRAY items__10 LOOP
      items__12 := pg_catalog.array_append(items__12, (items__9)[item__13 + 1]);
    END LOOP;
    items__13 := '{}'::float[];
    FOREACH item__14 IN ARRAY items__10 LOOP
      items__13 := pg_catalog.array_append(items__13, (sizes_)[item__14 + 1]);
    END LOOP;
    total__15 := '0.0'::float;
    FOR i__14 IN 0 .. (size__5 - 1) LOOP
      total__15 := total__15 + ((weights_)[i__14 + 1] * (sizes_)[i__14 + 1]);
    END LOOP;
    total__16 := '0.0'::float;
    FOREACH item__15 IN ARRAY sizes_ LOOP
      total__16 := total__16 + ('1.0'::float / item__15);
    END LOOP;
    settled_ := (pg_catalog.ln((size__5::float / total__16)) - '2.0'::float);
    lowest_ := ((settled_ - '16.0'::float) + (CASE WHEN (total__11 > '0.0'::float) THEN pg_catalog.float8smaller('0.0'::float, (pg_catalog.ln((total__11 / freedom_)) - '32.0'::float)) ELSE '0.0'::float END));
    top_ := pg_catalog.ln(total__15);
    peaks_ := '{}'::float[];
    falls_ := '{}'::float[];
    above_ := '0.0'::float;
    <<loop30>> BEGIN
    FOR i__15 IN 0 .. (1000 - 1) LOOP
      x__3 := pg_catalog.float8larger(lowest_, (top_ - ('1.25'::float * i__15::float)));
      here_ := rankstats_sql._reml_slope(items__12, items__13, items__11, total__11, freedom_, (CASE WHEN (x__3 > '-745.13'::float) THEN pg_catalog.exp(x__3) ELSE '0.0'::float END));
      IF ((here_ > '0.0'::float) AND ('0.0'::float >= above_)) THEN
        peaks_ := pg_catalog.array_append(peaks_, pg_catalog.float8smaller(top_, (x__3 + (('1.25'::float * here_) / (here_ - above_)))));
        falls_ := pg_catalog.array_append(falls_, ((here_ - above_) / '1.25'::float));
      ELSIF ((here_ <= '0.0'::float) AND (x__3 = lowest_)) THEN
        peaks_ := pg_catalog.array_append(peaks_, x__3);
        falls_ := pg_catalog.array_append(falls_, '1.0'::float);
      END IF;
      IF ((x__3 = lowest_) OR ((here_ > '0.0'::float) AND (x__3 < settled_))) THEN
        scan_ := peaks_;
        scan__2 := falls_;
        EXIT loop30;
      END IF;
      above_ := here_;
    END LOOP;
      RAISE 'rankstats: %', 'the scan for a prior''s strength did not end'::pg_catalog.text USING ERRCODE = 'XX000';
    END;
    best_ := top_;
    <<loop31>> BEGIN
    FOR i__16 IN 0 .. (pg_catalog.cardinality(scan_) - 1) LOOP
      slope_ := (scan__2)[i__16 + 1];
      last_x_ := 'Infinity'::float;
      last_y_ := '0.0'::float;
      reach_ := '1.0'::float;
      x__4 := pg_catalog.float8smaller(top_, pg_catalog.float8larger(lowest_, (scan_)[i__16 + 1]));
      below_ := '-Infinity'::float;
      above__2 := 'Infinity'::float;
      <<loop32>> BEGIN
      FOR i__17 IN 0 .. (500 - 1) LOOP
        y_ := (- rankstats_sql._reml_slope(items__12, items__13, items__11, total__11, freedom_, (CASE WHEN (x__4 > '-745.13'::float) THEN pg_catalog.exp(x__4) ELSE '0.0'::float END)));
        span_ := '1.0'::float;
        IF (last_x_ < 'Infinity'::float) THEN
          span_ := pg_catalog.abs((x__4 - last_x_));
          IF (span_ > '1e-09'::float) THEN
            slope_ := (CASE WHEN (((y_ - last_y_) / (x__4 - last_x_)) > '0.0'::float) THEN ((y_ - last_y_) / (x__4 - last_x_)) ELSE ('0.5'::float * slope_) END);
          END IF;
        END IF;
        last_x_ := x__4;
        last_y_ := y_;
        step_ := ((- y_) / slope_);
        following_ := pg_catalog.float8smaller(top_, pg_catalog.float8larger(lowest_, (x__4 + pg_catalog.float8smaller(reach_, pg_catalog.float8larger((- reach_), step_)))));
        IF ((pg_catalog.abs(step_) < pg_catalog.float8smaller(pg_catalog.sqrt('0.001'::float), ('0.001'::float / span_))) OR (following_ = x__4)) THEN
          find_root_ := following_;
          EXIT loop32;
        END IF;
        IF (step_ > '0.0'::float) THEN
          below_ := x__4;
        ELSE
          above__2 := x__4;
        END IF;
        IF ((above__2 - below_) < ('1e-15'::float * ('1.0'::float + pg_catalog.abs(x__4)))) THEN
          find_root_ := x__4;
          EXIT loop32;
        END IF;
        IF (pg_catalog.abs(step_) > reach_) THEN
          reach_ := (reach_ * '2.0'::float);
        END IF;
        x__4 := (CASE WHEN ((below_ < following_) AND (following_ < above__2)) THEN following_ ELSE ('0.5'::float * (below_ + above__2)) END);
      END LOOP;
        RAISE 'rankstats: %', 'a root was not found'::pg_catalog.text USING ERRCODE = 'XX000';
      END;
      slope__2 := slope_;
      last_x__2 := 'Infinity'::float;
      last_y__2 := '0.0'::float;
      reach__2 := '1.0'::float;
      x__5 := pg_catalog.float8smaller(top_, pg_catalog.float8larger(lowest_, find_root_));
      below__2 := '-Infinity'::float;
      above__3 := 'Infinity'::float;
      <<loop33>> BEGIN
      FOR i__18 IN 0 .. (500 - 1) LOOP
        y__2 := (- rankstats_sql._reml_slope(items__9, sizes_, weights_, total__11, freedom_, (CASE WHEN (x__5 > '-745.13'::float) THEN pg_catalog.exp(x__5) ELSE '0.0'::float END)));
        span__2 := '1.0'::float;
        IF (last_x__2 < 'Infinity'::float) THEN
          span__2 := pg_catalog.abs((x__5 - last_x__2));
          IF (span__2 > '1e-09'::float) THEN
            slope__2 := (CASE WHEN (((y__2 - last_y__2) / (x__5 - last_x__2)) > '0.0'::float) THEN ((y__2 - last_y__2) / (x__5 - last_x__2)) ELSE ('0.5'::float * slope__2) END);
          END IF;
        END IF;
        last_x__2 := x__5;
        last_y__2 := y__2;
        step__2 := ((- y__2) / slope__2);
        following__2 := pg_catalog.float8smaller(top_, pg_catalog.float8larger(lowest_, (x__5 + pg_catalog.float8smaller(reach__2, pg_catalog.float8larger((- reach__2), step__2)))));
        IF ((pg_catalog.abs(step__2) < pg_catalog.float8smaller(pg_catalog.sqrt('1e-11'::float), ('1e-11'::float / span__2))) OR (following__2 = x__5)) THEN
          find_root__2 := following__2;
          EXIT loop33;
        END IF;
        IF (step__2 > '0.0'::float) THEN
          below__2 := x__5;
        ELSE
          above__3 := x__5;
        END IF;
        IF ((above__3 - below__2) < ('1e-15'::float * ('1.0'::float + pg_catalog.abs(x__5)))) THEN
          find_root__2 := x__5;
          EXIT loop33;
        END IF;
        IF (pg_catalog.abs(step__2) > reach__2) THEN
          reach__2 := (reach__2 * '2.0'::float);
        END IF;
        x__5 := (CASE WHEN ((below__2 < following__2) AND (following__2 < above__3)) THEN following__2 ELSE ('0.5'::float * (below__2 + above__3)) END);
      END LOOP;
        RAISE 'rankstats: %', 'a root was not found'::pg_catalog.text USING ERRCODE = 'XX000';
      END;
      IF (i__16 = 0) THEN
        chosen__2 := true;
      ELSE
        panels_ := (1 + pg_catalog.trunc((pg_catalog.abs((find_root__2 - best_)) / '5.0'::float))::integer);
        width_ := ((find_root__2 - best_) / panels_::float);
        rise_ := '0.0'::float;
        FOR i__19 IN 0 .. (panels_ - 1) LOOP
          FOR i__20 IN 0 .. (10 - 1) LOOP
            x__6 := (best_ + (width_ * (i__19::float + ('{"0.01304673574141414","0.06746831665550775","0.1602952158504878","0.2833023029353764","0.4255628305091844","0.5744371694908156","0.7166976970646236","0.8397047841495122","0.9325316833444922","0.9869532642585859"}'::float[])[i__20 + 1])));
            rise_ := (rise_ + (('{"0.03333567215434407","0.0747256745752903","0.10954318125799102","0.13463335965499817","0.14776211235737644","0.14776211235737644","0.13463335965499817","0.10954318125799102","0.0747256745752903","0.03333567215434407"}'::float[])[i__20 + 1] * rankstats_sql._reml_slope(items__9, sizes_, weights_, total__11, freedom_, (CASE WHEN (x__6 > '-745.13'::float) THEN pg_catalog.exp(x__6) ELSE '0.0'::float END))));
          END LOOP;
        END LOOP;
        chosen__2 := ((rise_ * width_) > '0.0'::float);
      END IF;
      IF chosen__2 THEN
        best_ := find_root__2;
      END IF;
    END LOOP;
    END;
    s_ := (CASE WHEN (best_ = pg_catalog.ln(total__15)) THEN total__15 WHEN (best_ = lowest_) THEN '0.0'::float WHEN (best_ > '-745.13'::float) THEN pg_catalog.exp(best_) ELSE '0.0'::float END);
  END IF;
  mean_ := rankstats_sql._mean_at(items__9, sizes_, weights_, s_);
  member_ := pg_catalog.sqrt(((rankstats_sql._squares_at(items__9, sizes_, weights_, s_, mean_) + (CASE WHEN (s_ > '0.0'::float) THEN (total__11 / s_) ELSE '0.0'::float END)) / freedom_));
  a_ := (member_ * pg_catalog.sqrt(s_));
  RETURN ROW(((centre_ + (CASE WHEN ((pg_catalog.abs(mean_) > '1e-150'::float) AND (pg_catalog.abs(total__10) > '1e-150'::float)) THEN (mean_ * total__10) ELSE rankstats_sql._small_product(mean_, total__10) END)) + '0.0'::float), (CASE WHEN ((pg_catalog.abs(member_) > '1e-150'::float) AND (pg_catalog.abs(total__10) > '1e-150'::float)) THEN (member_ * total__10) ELSE rankstats_sql._small_product(member_, total__10) END), (CASE WHEN ((pg_catalog.abs(a_) > '1e-150'::float) AND (pg_catalog.abs(total__10) > '1e-150'::float)) THEN (a_ * total__10) ELSE rankstats_sql._small_product(a_, total__10) END), s_)::rankstats_sql.normal_fit;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._normal_prior_model(double precision[], double precision[], double precision[], double precision[]) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._normal_prior_final("counts" rankstats_sql.group_summary[])
RETURNS rankstats_sql.normal_fit
IMMUTABLE PARALLEL SAFE STRICT COST 5000000 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
DECLARE
  total integer := cardinality(counts);
  at_once integer := CASE WHEN total < 2 ^ 21 THEN 2 ^ 21 ELSE 2 ^ 17 END;
  complete float8 := 0;
  last_row integer;
  piece record;
  fitted rankstats_sql.normal_fit;
  ignored text;
  all_average float8[]; all_sd float8[]; all_n float8[]; all_occurrences float8[];
BEGIN
  FOR first_row IN 1 .. total BY at_once LOOP
    last_row := least(first_row + at_once - 1, total);
    IF false THEN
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
    ignored := rankstats_sql._check_range('normal_prior', 'the number of rows', complete, 0, 10000000);
    all_average := all_average || rankstats_sql._numbers('normal_prior', 'average', 'average', piece.average, pg_catalog.array_ndims(piece.average), pg_catalog.cardinality(piece.average));
    all_sd := all_sd || rankstats_sql._numbers('normal_prior', 'sd', 'sd', piece.sd, pg_catalog.array_ndims(piece.sd), pg_catalog.cardinality(piece.sd));
    all_n := all_n || rankstats_sql._numbers('normal_prior', 'n', 'n', piece.n, pg_catalog.array_ndims(piece.n), pg_catalog.cardinality(piece.n));
    all_occurrences := all_occurrences || rankstats_sql._numbers('normal_prior', 'occurrences', 'occurrences', piece.occurrences, pg_catalog.array_ndims(piece.occurrences), pg_catalog.cardinality(piece.occurrences));
    IF last_row = total THEN fitted := rankstats_sql._normal_prior_model(all_average, all_sd, all_n, all_occurrences); END IF;
  END LOOP;
  RETURN fitted;
END
$$;
COMMENT ON FUNCTION rankstats_sql._normal_prior_final(rankstats_sql.group_summary[]) IS 'Internal.';

CREATE OR REPLACE AGGREGATE rankstats_sql.normal_prior("groups" rankstats_sql.group_summary) (STYPE = rankstats_sql.group_summary[], INITCOND = '[2132483646:2132483646]={"(,,)"}', PARALLEL = SAFE,
  SFUNC = array_append, FINALFUNC = rankstats_sql._normal_prior_final);
COMMENT ON AGGREGATE rankstats_sql.normal_prior(rankstats_sql.group_summary) IS 'Use as normal_prior((average, sd, n)): how the groups'' means spread, fitted by REML.';

CREATE OR REPLACE FUNCTION rankstats_sql._normal_scores_model("vals" double precision[], "mean" double precision, "sd" double precision, "method" text)
RETURNS TABLE(column0 double precision[], column1 double precision[], column2 double precision, column3 double precision[])
IMMUTABLE PARALLEL SAFE STRICT COST 5000 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  or_lacks_number_ boolean;
  items_ integer[];
  i_ integer;
  items__2 integer[];
  item_ integer;
  items__3 float[];
  item__2 integer;
  chosen_ float[];
  items__4 float[];
  item__3 integer;
  starts_ integer[];
  size_ integer;
  last_ integer;
  items__5 float[];
  i__2 integer;
  n_ float;
  items__6 float[];
  item__4 integer;
  ignored pg_catalog.text;
BEGIN
  IF (NOT (((('-1e+150'::float <= "mean") AND ("mean" <= '1e+150'::float)) AND (('1e-150'::float <= "sd") AND ("sd" <= '1e+150'::float))) AND (("method" = 'mode'::pg_catalog.text) OR ("method" = ANY ('{"mode","approx","naive","blom","tukey","rankit","van_der_waerden","mean","median"}'::pg_catalog.text[]))))) THEN
    IF (NOT (('-1e+150'::float <= "mean") AND ("mean" <= '1e+150'::float))) THEN
      ignored := rankstats_sql._reject_range('normal_scores', 'mean'::pg_catalog.text, "mean", '-1e+150'::float, '1e+150'::float);
    END IF;
    IF (NOT (('1e-150'::float <= "sd") AND ("sd" <= '1e+150'::float))) THEN
      ignored := rankstats_sql._reject_range('normal_scores', 'sd'::pg_catalog.text, "sd", '1e-150'::float, '1e+150'::float);
    END IF;
    "method" := (CASE WHEN (NOT (("method" = 'mode'::pg_catalog.text) OR ("method" = ANY ('{"mode","approx","naive","blom","tukey","rankit","van_der_waerden","mean","median"}'::pg_catalog.text[])))) THEN rankstats_sql._matching_option('normal_scores', 'method'::pg_catalog.text, "method", '{"mode","approx","naive","blom","tukey","rankit","van_der_waerden","mean","median"}'::pg_catalog.text[]) ELSE "method" END);
  END IF;
  or_lacks_number_ := ('NaN' = ANY ("vals"));
  items_ := '{}'::integer[];
  FOR i_ IN 0 .. ((CASE WHEN or_lacks_number_ THEN pg_catalog.cardinality("vals") ELSE 0 END) - 1) LOOP
    items_ := pg_catalog.array_append(items_, i_);
  END LOOP;
  items__2 := '{}'::integer[];
  FOREACH item_ IN ARRAY items_ LOOP
    IF (NOT (("vals")[item_ + 1] = 'NaN'::float)) THEN
      items__2 := pg_catalog.array_append(items__2, item_);
    END IF;
  END LOOP;
  IF or_lacks_number_ THEN
    items__3 := '{}'::float[];
    FOREACH item__2 IN ARRAY items__2 LOOP
      items__3 := pg_catalog.array_append(items__3, ("vals")[item__2 + 1]);
    END LOOP;
    chosen_ := items__3;
  ELSE
    chosen_ := "vals";
  END IF;
  items__4 := '{}'::float[];
  FOREACH item__3 IN ARRAY ARRAY(SELECT place FROM (SELECT unnest(chosen_) AS value, generate_series(0, cardinality(chosen_) - 1) AS place) AS input ORDER BY value) LOOP
    items__4 := pg_catalog.array_append(items__4, (chosen_)[item__3 + 1]);
  END LOOP;
  starts_ := rankstats_sql._run_starts(items__4);
  size_ := pg_catalog.cardinality(chosen_);
  last_ := (pg_catalog.cardinality(starts_) - 1);
  items__5 := '{}'::float[];
  FOR i__2 IN 0 .. ((last_ + 1) - 1) LOOP
    items__5 := pg_catalog.array_append(items__5, ('0.5'::float * (((starts_)[i__2 + 1] + 1) + (CASE WHEN (i__2 < last_) THEN (starts_)[(i__2 + 1) + 1] ELSE size_ END))::float));
  END LOOP;
  n_ := pg_catalog.cardinality(chosen_)::float;
  items__6 := '{}'::float[];
  FOREACH item__4 IN ARRAY starts_ LOOP
    items__6 := pg_catalog.array_append(items__6, ((items__4)[item__4 + 1] + '0.0'::float));
  END LOOP;
  column0 := items__6;
  column1 := items__5;
  column2 := n_;
  column3 := rankstats_sql._scores_of(items__5, n_, "mean", "sd", "method");
  RETURN NEXT;
  RETURN;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._normal_scores_model(double precision[], double precision, double precision, text) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql.normal_scores("vals" double precision[], "mean" double precision DEFAULT 0, "sd" double precision DEFAULT 1, "method" text DEFAULT 'mode')
RETURNS TABLE(value double precision, rank double precision, n bigint, score double precision)
IMMUTABLE PARALLEL SAFE COST 5000 LANGUAGE sql AS $$
  SELECT CASE WHEN pg_catalog.float8ne(column0, 'NaN') THEN column0::double precision END,
         CASE WHEN pg_catalog.float8ne(column1, 'NaN') THEN column1::double precision END,
         CASE WHEN pg_catalog.float8ne(column2, 'NaN') THEN column2::bigint END,
         CASE WHEN pg_catalog.float8ne(column3, 'NaN') THEN column3::double precision END
  FROM (
    SELECT pg_catalog.unnest(column0) AS column0,
           pg_catalog.unnest(column1) AS column1,
           column2,
           pg_catalog.unnest(column3) AS column3
    FROM rankstats_sql._normal_scores_model(
      rankstats_sql._numbers('normal_scores', 'vals', 'vals', "vals", pg_catalog.array_ndims("vals"), pg_catalog.cardinality("vals")),
      "mean",
      "sd",
      "method") AS results (column0, column1, column2, column3)
  ) AS cells
$$;
COMMENT ON FUNCTION rankstats_sql.normal_scores(double precision[], double precision, double precision, text) IS 'The midrank and normal score of each distinct value. Join the result back on value.';

CREATE OR REPLACE FUNCTION rankstats_sql._openskill_update_model("places" double precision[], "mus" double precision[], "sigmas" double precision[], "teams_key_rows" integer[], "beta" double precision, "tau" double precision, "teams_key_count" integer, "teams_key_texts" text)
RETURNS TABLE(column0 double precision[], column1 double precision[])
IMMUTABLE PARALLEL SAFE STRICT COST 5000 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  len_ integer;
  key_numbers_ integer[];
  or_lacks_number_ boolean;
  items_ integer[];
  i_ integer;
  items__2 integer[];
  item_ integer;
  items__3 integer[];
  item__2 integer;
  items__4 integer[];
  item__3 integer;
  items__5 integer[];
  item__4 integer;
  items__6 integer[];
  item__5 integer;
  chosen_ integer[];
  items__7 float[];
  item__6 integer;
  chosen__2 float[];
  items__8 float[];
  item__7 integer;
  chosen__3 float[];
  items__9 float[];
  item__8 integer;
  chosen__4 float[];
  chosen__5 float[];
  items__10 integer[];
  i__2 integer;
  len__2 integer;
  renumbered_ integer[];
  size_ integer;
  total_ float;
  i__3 integer;
  value_ float;
  checked_column_ float[];
  items__11 float[];
  i__4 integer;
  value__2 float;
  size__2 integer;
  total__2 float;
  i__5 integer;
  value__3 float;
  checked_column__2 float[];
  items__12 float[];
  i__6 integer;
  value__4 float;
  size__3 integer;
  total__3 float;
  i__7 integer;
  value__5 float;
  checked_column__3 float[];
  items__13 float[];
  i__8 integer;
  value__6 float;
  drift_ float;
  items__14 float[];
  item__9 float;
  team_variances_ float[];
  total__4 float;
  item__10 float;
  c_ float;
  items__15 float[];
  item__11 float;
  agreed_ float[];
  i__9 integer;
  member_ integer;
  member__2 float;
  size__4 integer;
  order_ integer[];
  fields_ float[];
  field_ float;
  i__10 integer;
  b_ float;
  surprises_ float[];
  informations_ float[];
  chances_ float;
  squares_ float;
  items__16 float[];
  item__12 integer;
  starts_ integer[];
  i__11 integer;
  start_ integer;
  end_ integer;
  remaining_ float;
  i__12 integer;
  p_ float;
  rows_ integer;
  items__17 float[];
  i__13 integer;
  items__18 float[];
  i__14 integer;
  variance_ float;
  team_ integer;
  ignored pg_catalog.text;
BEGIN
  IF (NOT ((('1e-09'::float <= "beta") AND ("beta" <= '1000000000.0'::float)) AND (('0.0'::float <= "tau") AND ("tau" <= '1000000000.0'::float)))) THEN
    IF (NOT (('1e-09'::float <= "beta") AND ("beta" <= '1000000000.0'::float))) THEN
      ignored := rankstats_sql._reject_range('openskill_update', 'beta'::pg_catalog.text, "beta", '1e-09'::float, '1000000000.0'::float);
    END IF;
    IF (NOT (('0.0'::float <= "tau") AND ("tau" <= '1000000000.0'::float))) THEN
      ignored := rankstats_sql._reject_range('openskill_update', 'tau'::pg_catalog.text, "tau", '0.0'::float, '1000000000.0'::float);
    END IF;
  END IF;
  len_ := pg_catalog.cardinality("places");
  key_numbers_ := rankstats_sql._key_numbers("teams_key_rows", 1, len_);
  or_lacks_number_ := (((('-1'::integer = ANY (key_numbers_)) OR ('NaN' = ANY ("places"))) OR ('NaN' = ANY ("mus"))) OR ('NaN' = ANY ("sigmas")));
  items_ := '{}'::integer[];
  FOR i_ IN 0 .. ((CASE WHEN or_lacks_number_ THEN len_ ELSE 0 END) - 1) LOOP
    items_ := pg_catalog.array_append(items_, i_);
  END LOOP;
  items__2 := '{}'::integer[];
  FOREACH item_ IN ARRAY items_ LOOP
    IF ((key_numbers_)[item_ + 1] >= 0) THEN
      items__2 := pg_catalog.array_append(items__2, item_);
    END IF;
  END LOOP;
  items__3 := '{}'::integer[];
  FOREACH item__2 IN ARRAY items__2 LOOP
    IF (NOT (("places")[item__2 + 1] = 'NaN'::float)) THEN
      items__3 := pg_catalog.array_append(items__3, item__2);
    END IF;
  END LOOP;
  items__4 := '{}'::integer[];
  FOREACH item__3 IN ARRAY items__3 LOOP
    IF (NOT (("mus")[item__3 + 1] = 'NaN'::float)) THEN
      items__4 := pg_catalog.array_append(items__4, item__3);
    END IF;
  END LOOP;
  items__5 := '{}'::integer[];
  FOREACH item__4 IN ARRAY items__4 LOOP
    IF (NOT (("sigmas")[item__4 + 1] = 'NaN'::float)) THEN
      items__5 := pg_catalog.array_append(items__5, item__4);
    END IF;
  END LOOP;
  IF or_lacks_number_ THEN
    items__6 := '{}'::integer[];
    FOREACH item__5 IN ARRAY items__5 LOOP
      items__6 := pg_catalog.array_append(items__6, (key_numbers_)[item__5 + 1]);
    END LOOP;
    chosen_ := items__6;
  ELSE
    chosen_ := key_numbers_;
  END IF;
  IF or_lacks_number_ THEN
    items__7 := '{}'::float[];
    FOREACH item__6 IN ARRAY items__5 LOOP
      items__7 := pg_catalog.array_append(items__7, ("places")[item__6 + 1]);
    END LOOP;
    chosen__2 := items__7;
  ELSE
    chosen__2 := "places";
  END IF;
  IF or_lacks_number_ THEN
    items__8 := '{}'::float[];
    FOREACH item__7 IN ARRAY items__5 LOOP
      items__8 := pg_catalog.array_append(items__8, ("mus")[item__7 + 1]);
    END LOOP;
    chosen__3 := items__8;
  ELSE
    chosen__3 := "mus";
  END IF;
  IF or_lacks_number_ THEN
    items__9 := '{}'::float[];
    FOREACH item__8 IN ARRAY items__5 LOOP
      items__9 := pg_catalog.array_append(items__9, ("sigmas")[item__8 + 1]);
    END LOOP;
    chosen__4 := items__9;
  ELSE
    chosen__4 := "sigmas";
  END IF;
  chosen__5 := (CASE WHEN or_lacks_number_ THEN rankstats_sql._sums_by_group(chosen_, pg_catalog.array_fill('1.0'::float, ARRAY[pg_catalog.cardinality(chosen_)]), "teams_key_count") ELSE pg_catalog.array_fill('1.0'::float, ARRAY["teams_key_count"]) END);
  items__10 := '{}'::integer[];
  FOR i__2 IN 0 .. ("teams_key_count" - 1) LOOP
    IF ((chosen__5)[i__2 + 1] > '0.0'::float) THEN
      items__10 := pg_catalog.array_append(items__10, i__2);
    END IF;
  END LOOP;
  len__2 := pg_catalog.cardinality(items__10);
  IF (len__2::float > '100000.0'::float) THEN
    ignored := rankstats_sql._reject('openskill_update', 'the number of teams'::pg_catalog.text, len__2::float, ('between 0 and '::pg_catalog.text || rankstats_sql._format_number('100000.0'::float)), ''::pg_catalog.text);
  END IF;
  renumbered_ := rankstats_sql._renumbered(chosen_, items__10, "teams_key_count");
  size_ := pg_catalog.cardinality(chosen__2);
  total_ := '0.0'::float;
  FOR i__3 IN 0 .. (size_ - 1) LOOP
    value_ := (chosen__2)[i__3 + 1];
    IF (NOT (('-1e+150'::float <= value_) AND (value_ <= '1e+150'::float))) THEN
      total_ := total_ + '1.0'::float;
    END IF;
  END LOOP;
  IF (total_ = '0.0'::float) THEN
    checked_column_ := chosen__2;
  ELSE
    items__11 := '{}'::float[];
    FOR i__4 IN 0 .. (size_ - 1) LOOP
      value__2 := (chosen__2)[i__4 + 1];
      IF (NOT (('-1e+150'::float <= value__2) AND (value__2 <= '1e+150'::float))) THEN
        ignored := rankstats_sql._reject_range('openskill_update', 'places'::pg_catalog.text, value__2, '-1e+150'::float, '1e+150'::float);
      END IF;
      items__11 := pg_catalog.array_append(items__11, value__2);
    END LOOP;
    checked_column_ := items__11;
  END IF;
  size__2 := pg_catalog.cardinality(chosen__3);
  total__2 := '0.0'::float;
  FOR i__5 IN 0 .. (size__2 - 1) LOOP
    value__3 := (chosen__3)[i__5 + 1];
    IF (NOT (('-1e+150'::float <= value__3) AND (value__3 <= '1e+150'::float))) THEN
      total__2 := total__2 + '1.0'::float;
    END IF;
  END LOOP;
  IF (total__2 = '0.0'::float) THEN
    checked_column__2 := chosen__3;
  ELSE
    items__12 := '{}'::float[];
    FOR i__6 IN 0 .. (size__2 - 1) LOOP
      value__4 := (chosen__3)[i__6 + 1];
      IF (NOT (('-1e+150'::float <= value__4) AND (value__4 <= '1e+150'::float))) THEN
        ignored := rankstats_sql._reject_range('openskill_update', 'mus'::pg_catalog.text, value__4, '-1e+150'::float, '1e+150'::float);
      END IF;
      items__12 := pg_catalog.array_append(items__12, value__4);
    END LOOP;
    checked_column__2 := items__12;
  END IF;
  size__3 := pg_catalog.cardinality(chosen__4);
  total__3 := '0.0'::float;
  FOR i__7 IN 0 .. (size__3 - 1) LOOP
    value__5 := (chosen__4)[i__7 + 1];
    IF (NOT (('0.0'::float <= value__5) AND (value__5 <= '1000000000.0'::float))) THEN
      total__3 := total__3 + '1.0'::float;
    END IF;
  END LOOP;
  IF (total__3 = '0.0'::float) THEN
    checked_column__3 := chosen__4;
  ELSE
    items__13 := '{}'::float[];
    FOR i__8 IN 0 .. (size__3 - 1) LOOP
      value__6 := (chosen__4)[i__8 + 1];
      IF (NOT (('0.0'::float <= value__6) AND (value__6 <= '1000000000.0'::float))) THEN
        ignored := rankstats_sql._reject_range('openskill_update', 'sigmas'::pg_catalog.text, value__6, '0.0'::float, '1000000000.0'::float);
      END IF;
      items__13 := pg_catalog.array_append(items__13, value__6);
    END LOOP;
    checked_column__3 := items__13;
  END IF;
  IF (len__2 = 0) THEN
    RETURN;
  END IF;
  IF (len__2 < 2) THEN
    ignored := rankstats_sql._reject('openskill_update', 'the number of teams'::pg_catalog.text, len__2::float, 'at least 2'::pg_catalog.text, 'Pass all of a match in one call.'::pg_catalog.text);
  END IF;
  drift_ := pg_catalog.float8larger('1e-30'::float, "tau");
  items__14 := '{}'::float[];
  FOREACH item__9 IN ARRAY checked_column__3 LOOP
    items__14 := pg_catalog.array_append(items__14, ((pg_catalog.float8larger('1e-30'::float, item__9) * pg_catalog.float8larger('1e-30'::float, item__9)) + (drift_ * drift_)));
  END LOOP;
  team_variances_ := rankstats_sql._sums_by_group(renumbered_, items__14, len__2);
  total__4 := '0.0'::float;
  FOREACH item__10 IN ARRAY team_variances_ LOOP
    total__4 := total__4 + (item__10 + ("beta" * "beta"));
  END LOOP;
  c_ := pg_catalog.sqrt(total__4);
  items__15 := '{}'::float[];
  FOREACH item__11 IN ARRAY rankstats_sql._sums_by_group(renumbered_, checked_column__2, len__2) LOOP
    items__15 := pg_catalog.array_append(items__15, (CASE WHEN ((('1e-150'::float < pg_catalog.abs(item__11)) AND (pg_catalog.abs(item__11) < '1e+150'::float)) AND (('1e-150'::float < (c_ * '0.6931471805599453'::float)) AND ((c_ * '0.6931471805599453'::float) < '1e+150'::float))) THEN (item__11 / (c_ * '0.6931471805599453'::float)) ELSE rankstats_sql._extreme_quotient(item__11, (c_ * '0.6931471805599453'::float)) END));
  END LOOP;
  agreed_ := pg_catalog.array_fill('Infinity'::float, ARRAY[len__2]);
  FOR i__9 IN 0 .. (pg_catalog.cardinality(renumbered_) - 1) LOOP
    member_ := (renumbered_)[i__9 + 1];
    member__2 := (checked_column_)[i__9 + 1];
    IF (((agreed_)[member_ + 1] <> member__2) AND ((agreed_)[member_ + 1] < 'Infinity'::float)) THEN
      RAISE '%: %', 'openskill_update', (((((('team "'::pg_catalog.text || pg_catalog.json_array_element_text("teams_key_texts"::json, (items__10)[member_ + 1])) || '" has the places '::pg_catalog.text) || rankstats_sql._format_number((agreed_)[member_ + 1])) || ' and '::pg_catalog.text) || rankstats_sql._format_number(member__2)) || ', but must have one'::pg_catalog.text) USING ERRCODE = '22023';
    END IF;
    agreed_[member_ + 1] := member__2;
  END LOOP;
  size__4 := pg_catalog.cardinality(agreed_);
  order_ := ARRAY(SELECT place FROM (SELECT unnest(agreed_) AS value, generate_series(0, cardinality(agreed_) - 1) AS place) AS input ORDER BY value);
  fields_ := pg_catalog.array_fill('0.0'::float, ARRAY[size__4]);
  field_ := '-Infinity'::float;
  FOR i__10 IN 0 .. (size__4 - 1) LOOP
    b_ := (items__15)[(order_)[((size__4 - 1) - i__10) + 1] + 1];
    field_ := (pg_catalog.float8larger(b_, field_) + (pg_catalog.ln(('1.0'::float + pg_catalog.exp(('0.6931471805599453'::float * pg_catalog.float8larger('-64.0'::float, (- pg_catalog.abs((field_ - b_)))))))) / '0.6931471805599453'::float));
    fields_[((size__4 - 1) - i__10) + 1] := field_;
  END LOOP;
  surprises_ := pg_catalog.array_fill('0.0'::float, ARRAY[size__4]);
  informations_ := pg_catalog.array_fill('0.0'::float, ARRAY[size__4]);
  chances_ := '0.0'::float;
  squares_ := '0.0'::float;
  items__16 := '{}'::float[];
  FOREACH item__12 IN ARRAY order_ LOOP
    items__16 := pg_catalog.array_append(items__16, (agreed_)[item__12 + 1]);
  END LOOP;
  starts_ := rankstats_sql._run_starts(items__16);
  FOR i__11 IN 0 .. (pg_catalog.cardinality(starts_) - 1) LOOP
    start_ := (starts_)[i__11 + 1];
    end_ := (CASE WHEN ((i__11 + 1) < pg_catalog.cardinality(starts_)) THEN (starts_)[(i__11 + 1) + 1] ELSE size__4 END);
    remaining_ := pg_catalog.exp(('0.6931471805599453'::float * pg_catalog.float8larger('-64.0'::float, ((fields_)[start_ + 1] - field_))));
    field_ := (fields_)[start_ + 1];
    chances_ := ('1.0'::float + (remaining_ * chances_));
    squares_ := ('1.0'::float + ((remaining_ * remaining_) * squares_));
    FOR i__12 IN start_ .. (end_ - 1) LOOP
      p_ := pg_catalog.exp(('0.6931471805599453'::float * pg_catalog.float8larger('-64.0'::float, ((items__15)[(order_)[i__12 + 1] + 1] - field_))));
      surprises_[(order_)[i__12 + 1] + 1] := (('1.0'::float / (end_ - start_)::float) - (p_ * chances_));
      informations_[(order_)[i__12 + 1] + 1] := (p_ * (chances_ - (p_ * squares_)));
    END LOOP;
  END LOOP;
  rows_ := pg_catalog.cardinality(checked_column__2);
  items__17 := '{}'::float[];
  FOR i__13 IN 0 .. (rows_ - 1) LOOP
    items__17 := pg_catalog.array_append(items__17, ((checked_column__2)[i__13 + 1] + (((items__14)[i__13 + 1] / c_) * (surprises_)[(renumbered_)[i__13 + 1] + 1])));
  END LOOP;
  items__18 := '{}'::float[];
  FOR i__14 IN 0 .. (rows_ - 1) LOOP
    variance_ := (items__14)[i__14 + 1];
    team_ := (renumbered_)[i__14 + 1];
    items__18 := pg_catalog.array_append(items__18, pg_catalog.sqrt((variance_ * pg_catalog.float8larger('0.0001'::float, ('1.0'::float - ((((variance_ / (c_ * c_)) * pg_catalog.sqrt((team_variances_)[team_ + 1])) / c_) * (informations_)[team_ + 1]))))));
  END LOOP;
  column0 := rankstats_sql._with_nulls(items__17, items__5, len_);
  column1 := rankstats_sql._with_nulls(items__18, items__5, len_);
  RETURN NEXT;
  RETURN;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._openskill_update_model(double precision[], double precision[], double precision[], integer[], double precision, double precision, integer, text) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql.openskill_update("ids" anycompatiblearray, "teams" anyarray, "places" double precision[], "mus" double precision[], "sigmas" double precision[], "beta" double precision DEFAULT 4.16666666666667, "tau" double precision DEFAULT 0.0833333333333333)
RETURNS TABLE(id anycompatible, mu double precision, sigma double precision)
IMMUTABLE PARALLEL SAFE COST 5000 LANGUAGE sql
SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan SET jit = off
SET enable_sort = off SET enable_nestloop = off SET work_mem = '64MB' AS $$
  SELECT id,
         CASE WHEN pg_catalog.float8ne(column0, 'NaN') THEN column0::double precision END,
         CASE WHEN pg_catalog.float8ne(column1, 'NaN') THEN column1::double precision END
  FROM (
    SELECT pg_catalog.unnest("ids") AS id,
           pg_catalog.unnest(column0) AS column0,
           pg_catalog.unnest(column1) AS column1
    FROM (
      SELECT "ids"[:] AS "ids",
        "teams" AS "teams",
        rankstats_sql._numbers('openskill_update', 'places', 'ids', "places", pg_catalog.array_ndims("ids"), pg_catalog.cardinality("ids")) AS "places",
        rankstats_sql._numbers('openskill_update', 'mus', 'ids', "mus", pg_catalog.array_ndims("ids"), pg_catalog.cardinality("ids")) AS "mus",
        rankstats_sql._numbers('openskill_update', 'sigmas', 'ids', "sigmas", pg_catalog.array_ndims("ids"), pg_catalog.cardinality("ids")) AS "sigmas"
      WHERE "places" IS NOT NULL
        AND "mus" IS NOT NULL
        AND "sigmas" IS NOT NULL
        AND rankstats_sql._check_array('openskill_update', 'ids', coalesce(array_ndims("ids"), 1), cardinality("ids"), 'ids', cardinality("ids")) IS NOT NULL
        AND rankstats_sql._check_array('openskill_update', 'teams', coalesce(array_ndims("teams"), 1), cardinality("teams"), 'ids', cardinality("ids")) IS NOT NULL
        AND CASE WHEN cardinality("teams") < 10 * 100000 THEN true ELSE rankstats_sql._check_first_keys('openskill_update', 'teams', (
          SELECT count(*) FROM (
            SELECT FROM (SELECT unnest("teams") AS "teams", unnest("places") AS "places", unnest("mus") AS "mus", unnest("sigmas") AS "sigmas" LIMIT 3 * 100000) AS cells (key)
            WHERE num_nulls(key, "places", "mus", "sigmas") = 0 GROUP BY key) AS keys), 100000, 100000, '') IS NOT NULL END
      OFFSET 0
    ) AS input,
    LATERAL (
      WITH groups AS MATERIALIZED (
        SELECT key, array_agg(place) AS places
        FROM (SELECT unnest(input."teams") AS key, generate_series(0, 1 * cardinality(input."teams") - 1) AS place) AS keys
        WHERE key IS DISTINCT FROM NULL
        GROUP BY key
      ), ordered AS MATERIALIZED (SELECT * FROM groups ORDER BY key)
      SELECT array_agg(key) AS key_values, count(*)::integer AS key_count,
             json_agg(coalesce(key::text, 'NULL'))::text AS key_texts,
             ARRAY(SELECT unnest(places || -1) FROM ordered) AS key_rows
      FROM ordered
    ) AS teams_space,
    rankstats_sql._openskill_update_model(
      "places",
      "mus",
      "sigmas",
      teams_space.key_rows,
      "beta",
      "tau",
      teams_space.key_count,
      teams_space.key_texts) AS results (column0, column1)
  ) AS cells
$$;
COMMENT ON FUNCTION rankstats_sql.openskill_update(anycompatiblearray, anyarray, double precision[], double precision[], double precision[], double precision, double precision) IS 'Each player''s OpenSkill rating after one match between teams. The lowest place wins.';

CREATE OR REPLACE FUNCTION rankstats_sql._p_adjust_model("p_values" double precision[], "method" text)
RETURNS TABLE(column0 double precision[])
IMMUTABLE PARALLEL SAFE STRICT COST 5000 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  len_ integer;
  or_lacks_number_ boolean;
  items_ integer[];
  i_ integer;
  items__2 integer[];
  item_ integer;
  items__3 float[];
  item__2 integer;
  chosen_ float[];
  size_ integer;
  total_ float;
  i__2 integer;
  value_ float;
  checked_column_ float[];
  items__4 float[];
  i__3 integer;
  value__2 float;
  size__2 integer;
  items__5 float[];
  item__3 float;
  sign_ float;
  items__6 float[];
  item__4 float;
  order_ integer[];
  items__7 float[];
  i__4 integer;
  items__8 float[];
  item__5 float;
  ignored pg_catalog.text;
BEGIN
  IF (NOT (("method" = 'holm'::pg_catalog.text) OR ("method" = ANY ('{"holm","bonferroni","bh"}'::pg_catalog.text[])))) THEN
    "method" := (CASE WHEN (NOT (("method" = 'holm'::pg_catalog.text) OR ("method" = ANY ('{"holm","bonferroni","bh"}'::pg_catalog.text[])))) THEN rankstats_sql._matching_option('p_adjust', 'method'::pg_catalog.text, "method", '{"holm","bonferroni","bh"}'::pg_catalog.text[]) ELSE "method" END);
  END IF;
  len_ := pg_catalog.cardinality("p_values");
  or_lacks_number_ := ('NaN' = ANY ("p_values"));
  items_ := '{}'::integer[];
  FOR i_ IN 0 .. ((CASE WHEN or_lacks_number_ THEN len_ ELSE 0 END) - 1) LOOP
    items_ := pg_catalog.array_append(items_, i_);
  END LOOP;
  items__2 := '{}'::integer[];
  FOREACH item_ IN ARRAY items_ LOOP
    IF (NOT (("p_values")[item_ + 1] = 'NaN'::float)) THEN
      items__2 := pg_catalog.array_append(items__2, item_);
    END IF;
  END LOOP;
  IF or_lacks_number_ THEN
    items__3 := '{}'::float[];
    FOREACH item__2 IN ARRAY items__2 LOOP
      items__3 := pg_catalog.array_append(items__3, ("p_values")[item__2 + 1]);
    END LOOP;
    chosen_ := items__3;
  ELSE
    chosen_ := "p_values";
  END IF;
  size_ := pg_catalog.cardinality(chosen_);
  total_ := '0.0'::float;
  FOR i__2 IN 0 .. (size_ - 1) LOOP
    value_ := (chosen_)[i__2 + 1];
    IF (NOT (('0.0'::float <= value_) AND (value_ <= '1.0'::float))) THEN
      total_ := total_ + '1.0'::float;
    END IF;
  END LOOP;
  IF (total_ = '0.0'::float) THEN
    checked_column_ := chosen_;
  ELSE
    items__4 := '{}'::float[];
    FOR i__3 IN 0 .. (size_ - 1) LOOP
      value__2 := (chosen_)[i__3 + 1];
      IF (NOT (('0.0'::float <= value__2) AND (value__2 <= '1.0'::float))) THEN
        ignored := rankstats_sql._reject_range('p_adjust', 'p_values'::pg_catalog.text, value__2, '0.0'::float, '1.0'::float);
      END IF;
      items__4 := pg_catalog.array_append(items__4, value__2);
    END LOOP;
    checked_column_ := items__4;
  END IF;
  size__2 := pg_catalog.cardinality(checked_column_);
  IF ("method" = 'bonferroni'::pg_catalog.text) THEN
    items__5 := '{}'::float[];
    FOREACH item__3 IN ARRAY checked_column_ LOOP
      items__5 := pg_catalog.array_append(items__5, (pg_catalog.float8smaller('1.0'::float, (size__2::float * item__3)) + '0.0'::float));
    END LOOP;
    column0 := rankstats_sql._with_nulls(items__5, items__2, len_);
    RETURN NEXT;
    RETURN;
  END IF;
  sign_ := (CASE WHEN ("method" = 'holm'::pg_catalog.text) THEN '1.0'::float ELSE '-1.0'::float END);
  items__6 := '{}'::float[];
  FOREACH item__4 IN ARRAY checked_column_ LOOP
    items__6 := pg_catalog.array_append(items__6, (sign_ * item__4));
  END LOOP;
  order_ := ARRAY(SELECT place FROM (SELECT unnest(items__6) AS value, generate_series(0, cardinality(items__6) - 1) AS place) AS input ORDER BY value);
  items__7 := '{}'::float[];
  FOR i__4 IN 0 .. (size__2 - 1) LOOP
    items__7 := pg_catalog.array_append(items__7, ((sign_ * (CASE WHEN ("method" = 'holm'::pg_catalog.text) THEN (size__2 - i__4)::float ELSE (size__2::float / (size__2 - i__4)::float) END)) * (checked_column_)[(order_)[i__4 + 1] + 1]));
  END LOOP;
  items__8 := '{}'::float[];
  FOREACH item__5 IN ARRAY rankstats_sql._running_maximum(items__7) LOOP
    items__8 := pg_catalog.array_append(items__8, pg_catalog.float8smaller('1.0'::float, (sign_ * item__5)));
  END LOOP;
  column0 := rankstats_sql._with_nulls(rankstats_sql._sums_by_group(order_, items__8, size__2), items__2, len_);
  RETURN NEXT;
  RETURN;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._p_adjust_model(double precision[], text) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql.p_adjust("ids" anycompatiblearray, "p_values" double precision[], "method" text DEFAULT 'holm')
RETURNS TABLE(id anycompatible, p double precision)
IMMUTABLE PARALLEL SAFE COST 5000 LANGUAGE sql AS $$
  SELECT id,
         CASE WHEN pg_catalog.float8ne(column0, 'NaN') THEN column0::double precision END
  FROM (
    SELECT pg_catalog.unnest("ids") AS id,
           pg_catalog.unnest(column0) AS column0
    FROM rankstats_sql._p_adjust_model(
      rankstats_sql._numbers('p_adjust', 'p_values', 'ids', "p_values", pg_catalog.array_ndims("ids"), pg_catalog.cardinality("ids")),
      "method") AS results (column0)
  ) AS cells
$$;
COMMENT ON FUNCTION rankstats_sql.p_adjust(anycompatiblearray, double precision[], text) IS 'p-values that allow for how many there are: holm, bonferroni or bh.';

CREATE OR REPLACE FUNCTION rankstats_sql.poisson_interval("events" double precision, "exposure" double precision, "confidence" double precision DEFAULT 0.95, "sides" integer DEFAULT 2)
RETURNS rankstats_sql.rate_interval
IMMUTABLE PARALLEL SAFE STRICT COST 5400 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  tail_ float;
  x_ float;
  chosen_ float;
  x__2 float;
  ignored pg_catalog.text;
BEGIN
  IF (NOT (((((('1e-30'::float OPERATOR(pg_catalog.<=) "exposure") AND ("exposure" OPERATOR(pg_catalog.<=) '1e+30'::float)) OR ("exposure" OPERATOR(pg_catalog.=) '0.0'::float)) AND (('0.5'::float OPERATOR(pg_catalog.<=) "confidence") AND ("confidence" OPERATOR(pg_catalog.<) '1.0'::float))) AND (("sides" OPERATOR(pg_catalog.=) 2) OR ("sides" OPERATOR(pg_catalog.=) 1))) AND ((('0.0'::float OPERATOR(pg_catalog.<=) "events") AND ("events" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)) AND (("exposure" OPERATOR(pg_catalog.>) '0.0'::float) OR ("events" OPERATOR(pg_catalog.=) '0.0'::float))))) THEN
    IF (NOT ((('1e-30'::float OPERATOR(pg_catalog.<=) "exposure") AND ("exposure" OPERATOR(pg_catalog.<=) '1e+30'::float)) OR ("exposure" OPERATOR(pg_catalog.=) '0.0'::float))) THEN
      ignored := rankstats_sql._reject('poisson_interval', 'exposure'::pg_catalog.text, "exposure", ((('0, or between '::pg_catalog.text OPERATOR(pg_catalog.||) rankstats_sql._format_number('1e-30'::float)) OPERATOR(pg_catalog.||) ' and '::pg_catalog.text) OPERATOR(pg_catalog.||) rankstats_sql._format_number('1e+30'::float)), ''::pg_catalog.text);
    END IF;
    IF (NOT (('0.5'::float OPERATOR(pg_catalog.<=) "confidence") AND ("confidence" OPERATOR(pg_catalog.<) '1.0'::float))) THEN
      ignored := rankstats_sql._reject_confidence('poisson_interval', 'confidence'::pg_catalog.text, "confidence");
    END IF;
    IF (NOT (("sides" OPERATOR(pg_catalog.=) 2) OR ("sides" OPERATOR(pg_catalog.=) 1))) THEN
      ignored := rankstats_sql._reject_sides('poisson_interval', 'sides'::pg_catalog.text, "sides");
    END IF;
    IF (NOT ((('0.0'::float OPERATOR(pg_catalog.<=) "events") AND ("events" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)) AND (("exposure" OPERATOR(pg_catalog.>) '0.0'::float) OR ("events" OPERATOR(pg_catalog.=) '0.0'::float)))) THEN
      ignored := rankstats_sql._reject_events('poisson_interval', 'events'::pg_catalog.text, "events", "exposure");
    END IF;
  END IF;
  IF ("exposure" OPERATOR(pg_catalog.=) '0.0'::float) THEN
    RETURN ROW('0.0'::float, 'Infinity'::float)::rankstats_sql.rate_interval;
  END IF;
  tail_ := (('1.0'::float OPERATOR(pg_catalog.-) "confidence") OPERATOR(pg_catalog./) "sides"::float);
  IF ("events" OPERATOR(pg_catalog.>=) '1e-100'::float) THEN
    x_ := (rankstats_sql._log_odds_quantile("events", '1.329227995784916e+36'::float, tail_) OPERATOR(pg_catalog.+) pg_catalog.ln(('1.329227995784916e+36'::float OPERATOR(pg_catalog./) "exposure")));
    chosen_ := (CASE WHEN (x_ OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(x_) ELSE '0.0'::float END);
  ELSE
    chosen_ := '0.0'::float;
  END IF;
  x__2 := ((OPERATOR(pg_catalog.-) rankstats_sql._log_odds_quantile('1.329227995784916e+36'::float, ("events" OPERATOR(pg_catalog.+) '1.0'::float), tail_)) OPERATOR(pg_catalog.+) pg_catalog.ln(('1.329227995784916e+36'::float OPERATOR(pg_catalog./) "exposure")));
  RETURN ROW(chosen_, pg_catalog.float8larger((CASE WHEN (x__2 OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(x__2) ELSE '0.0'::float END), chosen_))::rankstats_sql.rate_interval;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.poisson_interval(double precision, double precision, double precision, integer) IS 'Garwood''s exact interval for a rate of events per exposure.';

CREATE OR REPLACE FUNCTION rankstats_sql._prob_best_model("successes" double precision[], "trials" double precision[], "prior_alpha" double precision, "prior_beta" double precision)
RETURNS TABLE(column0 double precision[])
IMMUTABLE PARALLEL SAFE STRICT COST 500000 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  len_ integer;
  or_lacks_number_ boolean;
  items_ integer[];
  i_ integer;
  items__2 integer[];
  item_ integer;
  items__3 integer[];
  item__2 integer;
  items__4 float[];
  item__3 integer;
  chosen_ float[];
  items__5 float[];
  item__4 integer;
  chosen__2 float[];
  size_ integer;
  total_ float;
  i__2 integer;
  successes_ float;
  trials_ float;
  checked_column_ float[];
  items__6 float[];
  i__3 integer;
  value_ float;
  others_ float;
  checked_ float;
  items__7 float[];
  i__4 integer;
  ignored pg_catalog.text;
BEGIN
  IF (NOT ((('1e-100'::float <= "prior_alpha") AND ("prior_alpha" <= '1e+30'::float)) AND (('1e-100'::float <= "prior_beta") AND ("prior_beta" <= '1e+30'::float)))) THEN
    IF (NOT (('1e-100'::float <= "prior_alpha") AND ("prior_alpha" <= '1e+30'::float))) THEN
      ignored := rankstats_sql._reject_range('prob_best', 'prior_alpha'::pg_catalog.text, "prior_alpha", '1e-100'::float, '1e+30'::float);
    END IF;
    IF (NOT (('1e-100'::float <= "prior_beta") AND ("prior_beta" <= '1e+30'::float))) THEN
      ignored := rankstats_sql._reject_range('prob_best', 'prior_beta'::pg_catalog.text, "prior_beta", '1e-100'::float, '1e+30'::float);
    END IF;
  END IF;
  len_ := pg_catalog.cardinality("successes");
  or_lacks_number_ := (('NaN' = ANY ("successes")) OR ('NaN' = ANY ("trials")));
  items_ := '{}'::integer[];
  FOR i_ IN 0 .. ((CASE WHEN or_lacks_number_ THEN len_ ELSE 0 END) - 1) LOOP
    items_ := pg_catalog.array_append(items_, i_);
  END LOOP;
  items__2 := '{}'::integer[];
  FOREACH item_ IN ARRAY items_ LOOP
    IF (NOT (("successes")[item_ + 1] = 'NaN'::float)) THEN
      items__2 := pg_catalog.array_append(items__2, item_);
    END IF;
  END LOOP;
  items__3 := '{}'::integer[];
  FOREACH item__2 IN ARRAY items__2 LOOP
    IF (NOT (("trials")[item__2 + 1] = 'NaN'::float)) THEN
      items__3 := pg_catalog.array_append(items__3, item__2);
    END IF;
  END LOOP;
  IF or_lacks_number_ THEN
    items__4 := '{}'::float[];
    FOREACH item__3 IN ARRAY items__3 LOOP
      items__4 := pg_catalog.array_append(items__4, ("successes")[item__3 + 1]);
    END LOOP;
    chosen_ := items__4;
  ELSE
    chosen_ := "successes";
  END IF;
  IF or_lacks_number_ THEN
    items__5 := '{}'::float[];
    FOREACH item__4 IN ARRAY items__3 LOOP
      items__5 := pg_catalog.array_append(items__5, ("trials")[item__4 + 1]);
    END LOOP;
    chosen__2 := items__5;
  ELSE
    chosen__2 := "trials";
  END IF;
  size_ := pg_catalog.cardinality(chosen_);
  total_ := '0.0'::float;
  FOR i__2 IN 0 .. (size_ - 1) LOOP
    successes_ := (chosen_)[i__2 + 1];
    trials_ := (chosen__2)[i__2 + 1];
    IF (NOT (('0.0'::float <= successes_) AND ((successes_ <= trials_) AND (trials_ <= '9007199254740992.0'::float)))) THEN
      total_ := total_ + '1.0'::float;
    END IF;
  END LOOP;
  IF (total_ = '0.0'::float) THEN
    checked_column_ := chosen_;
  ELSE
    items__6 := '{}'::float[];
    FOR i__3 IN 0 .. (size_ - 1) LOOP
      value_ := (chosen_)[i__3 + 1];
      others_ := (chosen__2)[i__3 + 1];
      checked_ := (CASE WHEN (NOT (('0.0'::float <= value_) AND ((value_ <= others_) AND (others_ <= '9007199254740992.0'::float)))) THEN rankstats_sql._settle_successes('prob_best', 'successes'::pg_catalog.text, value_, 'trials'::pg_catalog.text, others_) ELSE value_ END);
      items__6 := pg_catalog.array_append(items__6, checked_);
    END LOOP;
    checked_column_ := items__6;
  END IF;
  ignored := rankstats_sql._check_range('prob_best', 'the number of rows'::pg_catalog.text, pg_catalog.cardinality(chosen__2)::float, '0.0'::float, '1000.0'::float);
  IF (pg_catalog.cardinality(chosen__2) = 0) THEN
    column0 := rankstats_sql._with_nulls('{}'::float[], items__3, len_);
    RETURN NEXT;
    RETURN;
  END IF;
  items__7 := '{}'::float[];
  FOR i__4 IN 0 .. (pg_catalog.cardinality(checked_column_) - 1) LOOP
    items__7 := pg_catalog.array_append(items__7, ((chosen__2)[i__4 + 1] - (checked_column_)[i__4 + 1]));
  END LOOP;
  column0 := rankstats_sql._with_nulls(rankstats_sql._chances_of_best(checked_column_, items__7, "prior_alpha", "prior_beta"), items__3, len_);
  RETURN NEXT;
  RETURN;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._prob_best_model(double precision[], double precision[], double precision, double precision) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql.prob_best("ids" anycompatiblearray, "successes" double precision[], "trials" double precision[], "prior_alpha" double precision, "prior_beta" double precision)
RETURNS TABLE(id anycompatible, probability double precision)
IMMUTABLE PARALLEL SAFE COST 500000 LANGUAGE sql AS $$
  SELECT id,
         CASE WHEN pg_catalog.float8ne(column0, 'NaN') THEN column0::double precision END
  FROM (
    SELECT pg_catalog.unnest("ids") AS id,
           pg_catalog.unnest(column0) AS column0
    FROM rankstats_sql._prob_best_model(
      rankstats_sql._numbers('prob_best', 'successes', 'ids', "successes", pg_catalog.array_ndims("ids"), pg_catalog.cardinality("ids")),
      rankstats_sql._numbers('prob_best', 'trials', 'ids', "trials", pg_catalog.array_ndims("ids"), pg_catalog.cardinality("ids")),
      "prior_alpha",
      "prior_beta") AS results (column0)
  ) AS cells
$$;
COMMENT ON FUNCTION rankstats_sql.prob_best(anycompatiblearray, double precision[], double precision[], double precision, double precision) IS 'The posterior probability that each rate is the highest, under one beta prior.';

CREATE OR REPLACE FUNCTION rankstats_sql.prob_better("successes_a" double precision, "trials_a" double precision, "successes_b" double precision, "trials_b" double precision, "prior_alpha" double precision, "prior_beta" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 41000 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  member_ float;
  member__2 float;
  member__3 float;
  member__4 float;
  t_ float;
  log_overlap_ float;
  shape_ float;
  overlap_ float;
  steps_ integer;
  gained_ float;
  i_ integer;
  share_ float;
  overlap__2 float;
  shape__2 float;
  partner_ float;
  overlap__3 float;
  steps__2 integer;
  gained__2 float;
  i__2 integer;
  share__2 float;
  shape__3 float;
  rival_ float;
  other_ float;
  overlap__4 float;
  steps__3 integer;
  gained__3 float;
  i__3 integer;
  share__3 float;
  shape__4 float;
  partner__2 float;
  rival__2 float;
  other__2 float;
  overlap__5 float;
  steps__4 integer;
  gained__4 float;
  i__4 integer;
  share__4 float;
  narrow_ float;
  narrow__2 float;
  narrow__3 float;
  narrow__4 float;
  wide_ float;
  wide__2 float;
  wide__3 float;
  wide__4 float;
  operand_ float;
  operand__2 float;
  member__5 float;
  member__6 float;
  member__7 float;
  member__8 float;
  member__9 float;
  member__10 float;
  member__11 float;
  member__12 float;
  anchor_ float;
  spread_ float;
  narrow_lead_ float;
  wide_lead_ float;
  total_ float;
  mass_ float;
  i__5 integer;
  offset_ float;
  log_weight_ float;
  x_ float;
  ignored pg_catalog.text;
BEGIN
  IF (NOT ((((('1e-100'::float OPERATOR(pg_catalog.<=) "prior_alpha") AND ("prior_alpha" OPERATOR(pg_catalog.<=) '1e+30'::float)) AND (('1e-100'::float OPERATOR(pg_catalog.<=) "prior_beta") AND ("prior_beta" OPERATOR(pg_catalog.<=) '1e+30'::float))) AND (('0.0'::float OPERATOR(pg_catalog.<=) "successes_a") AND (("successes_a" OPERATOR(pg_catalog.<=) "trials_a") AND ("trials_a" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)))) AND (('0.0'::float OPERATOR(pg_catalog.<=) "successes_b") AND (("successes_b" OPERATOR(pg_catalog.<=) "trials_b") AND ("trials_b" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))))) THEN
    IF (NOT (('1e-100'::float OPERATOR(pg_catalog.<=) "prior_alpha") AND ("prior_alpha" OPERATOR(pg_catalog.<=) '1e+30'::float))) THEN
      ignored := rankstats_sql._reject_range('prob_better', 'prior_alpha'::pg_catalog.text, "prior_alpha", '1e-100'::float, '1e+30'::float);
    END IF;
    IF (NOT (('1e-100'::float OPERATOR(pg_catalog.<=) "prior_beta") AND ("prior_beta" OPERATOR(pg_catalog.<=) '1e+30'::float))) THEN
      ignored := rankstats_sql._reject_range('prob_better', 'prior_beta'::pg_catalog.text, "prior_beta", '1e-100'::float, '1e+30'::float);
    END IF;
    "successes_a" := (CASE WHEN (NOT (('0.0'::float OPERATOR(pg_catalog.<=) "successes_a") AND (("successes_a" OPERATOR(pg_catalog.<=) "trials_a") AND ("trials_a" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)))) THEN rankstats_sql._settle_successes('prob_better', 'successes_a'::pg_catalog.text, "successes_a", 'trials_a'::pg_catalog.text, "trials_a") ELSE "successes_a" END);
    "successes_b" := (CASE WHEN (NOT (('0.0'::float OPERATOR(pg_catalog.<=) "successes_b") AND (("successes_b" OPERATOR(pg_catalog.<=) "trials_b") AND ("trials_b" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)))) THEN rankstats_sql._settle_successes('prob_better', 'successes_b'::pg_catalog.text, "successes_b", 'trials_b'::pg_catalog.text, "trials_b") ELSE "successes_b" END);
  END IF;
  IF (("successes_a" OPERATOR(pg_catalog.=) "successes_b") AND ("trials_a" OPERATOR(pg_catalog.=) "trials_b")) THEN
    RETURN '0.5'::float;
  END IF;
  member_ := ("prior_alpha" OPERATOR(pg_catalog.+) "successes_a");
  member__2 := ("prior_beta" OPERATOR(pg_catalog.+) ("trials_a" OPERATOR(pg_catalog.-) "successes_a"));
  member__3 := ("prior_alpha" OPERATOR(pg_catalog.+) "successes_b");
  member__4 := ("prior_beta" OPERATOR(pg_catalog.+) ("trials_b" OPERATOR(pg_catalog.-) "successes_b"));
  t_ := pg_catalog.ln(((member_ OPERATOR(pg_catalog.+) member__3) OPERATOR(pg_catalog./) (member__2 OPERATOR(pg_catalog.+) member__4)));
  log_overlap_ := ((rankstats_sql._log_density_at(member_, member__2, t_) OPERATOR(pg_catalog.+) rankstats_sql._log_density_at(member__3, member__4, t_)) OPERATOR(pg_catalog.-) rankstats_sql._log_density_at((member_ OPERATOR(pg_catalog.+) member__3), (member__2 OPERATOR(pg_catalog.+) member__4), t_));
  shape_ := member_;
  overlap_ := (CASE WHEN (log_overlap_ OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(log_overlap_) ELSE '0.0'::float END);
  steps_ := pg_catalog.trunc(pg_catalog.float8larger('0.0'::float, ('41.0'::float OPERATOR(pg_catalog.-) shape_)))::integer;
  gained_ := '0.0'::float;
  FOR i_ IN 0 .. (steps_ OPERATOR(pg_catalog.-) 1) LOOP
    gained_ := (gained_ OPERATOR(pg_catalog.+) (CASE WHEN ((('1e-150'::float OPERATOR(pg_catalog.<) pg_catalog.abs(overlap_)) AND (pg_catalog.abs(overlap_) OPERATOR(pg_catalog.<) '1e+150'::float)) AND (('1e-150'::float OPERATOR(pg_catalog.<) shape_) AND (shape_ OPERATOR(pg_catalog.<) '1e+150'::float))) THEN (overlap_ OPERATOR(pg_catalog./) shape_) ELSE rankstats_sql._extreme_quotient(overlap_, shape_) END));
    share_ := ((shape_ OPERATOR(pg_catalog.+) member__3) OPERATOR(pg_catalog./) (((shape_ OPERATOR(pg_catalog.+) member__2) OPERATOR(pg_catalog.+) member__3) OPERATOR(pg_catalog.+) member__4));
    overlap_ := (CASE WHEN ((pg_catalog.abs(overlap_) OPERATOR(pg_catalog.>) '1e-150'::float) AND (pg_catalog.abs(((share_ OPERATOR(pg_catalog.*) (shape_ OPERATOR(pg_catalog.+) member__2)) OPERATOR(pg_catalog./) shape_)) OPERATOR(pg_catalog.>) '1e-150'::float)) THEN (overlap_ OPERATOR(pg_catalog.*) ((share_ OPERATOR(pg_catalog.*) (shape_ OPERATOR(pg_catalog.+) member__2)) OPERATOR(pg_catalog./) shape_)) ELSE rankstats_sql._small_product(overlap_, ((share_ OPERATOR(pg_catalog.*) (shape_ OPERATOR(pg_catalog.+) member__2)) OPERATOR(pg_catalog./) shape_)) END);
    shape_ := (shape_ OPERATOR(pg_catalog.+) '1.0'::float);
  END LOOP;
  overlap__2 := overlap_;
  shape__2 := member__2;
  partner_ := (member_ OPERATOR(pg_catalog.+) steps_::float);
  overlap__3 := overlap__2;
  steps__2 := pg_catalog.trunc(pg_catalog.float8larger('0.0'::float, ('41.0'::float OPERATOR(pg_catalog.-) shape__2)))::integer;
  gained__2 := '0.0'::float;
  FOR i__2 IN 0 .. (steps__2 OPERATOR(pg_catalog.-) 1) LOOP
    gained__2 := (gained__2 OPERATOR(pg_catalog.+) (CASE WHEN ((('1e-150'::float OPERATOR(pg_catalog.<) pg_catalog.abs(overlap__3)) AND (pg_catalog.abs(overlap__3) OPERATOR(pg_catalog.<) '1e+150'::float)) AND (('1e-150'::float OPERATOR(pg_catalog.<) shape__2) AND (shape__2 OPERATOR(pg_catalog.<) '1e+150'::float))) THEN (overlap__3 OPERATOR(pg_catalog./) shape__2) ELSE rankstats_sql._extreme_quotient(overlap__3, shape__2) END));
    share__2 := ((shape__2 OPERATOR(pg_catalog.+) member__4) OPERATOR(pg_catalog./) (((shape__2 OPERATOR(pg_catalog.+) partner_) OPERATOR(pg_catalog.+) member__4) OPERATOR(pg_catalog.+) member__3));
    overlap__3 := (CASE WHEN ((pg_catalog.abs(overlap__3) OPERATOR(pg_catalog.>) '1e-150'::float) AND (pg_catalog.abs(((share__2 OPERATOR(pg_catalog.*) (shape__2 OPERATOR(pg_catalog.+) partner_)) OPERATOR(pg_catalog./) shape__2)) OPERATOR(pg_catalog.>) '1e-150'::float)) THEN (overlap__3 OPERATOR(pg_catalog.*) ((share__2 OPERATOR(pg_catalog.*) (shape__2 OPERATOR(pg_catalog.+) partner_)) OPERATOR(pg_catalog./) shape__2)) ELSE rankstats_sql._small_product(overlap__3, ((share__2 OPERATOR(pg_catalog.*) (shape__2 OPERATOR(pg_catalog.+) partner_)) OPERATOR(pg_catalog./) shape__2)) END);
    shape__2 := (shape__2 OPERATOR(pg_catalog.+) '1.0'::float);
  END LOOP;
  overlap__2 := overlap__3;
  shape__3 := member__3;
  rival_ := (member_ OPERATOR(pg_catalog.+) steps_::float);
  other_ := (member__2 OPERATOR(pg_catalog.+) steps__2::float);
  overlap__4 := overlap__2;
  steps__3 := pg_catalog.trunc(pg_catalog.float8larger('0.0'::float, ('41.0'::float OPERATOR(pg_catalog.-) shape__3)))::integer;
  gained__3 := '0.0'::float;
  FOR i__3 IN 0 .. (steps__3 OPERATOR(pg_catalog.-) 1) LOOP
    gained__3 := (gained__3 OPERATOR(pg_catalog.+) (CASE WHEN ((('1e-150'::float OPERATOR(pg_catalog.<) pg_catalog.abs(overlap__4)) AND (pg_catalog.abs(overlap__4) OPERATOR(pg_catalog.<) '1e+150'::float)) AND (('1e-150'::float OPERATOR(pg_catalog.<) shape__3) AND (shape__3 OPERATOR(pg_catalog.<) '1e+150'::float))) THEN (overlap__4 OPERATOR(pg_catalog./) shape__3) ELSE rankstats_sql._extreme_quotient(overlap__4, shape__3) END));
    share__3 := ((shape__3 OPERATOR(pg_catalog.+) rival_) OPERATOR(pg_catalog./) (((shape__3 OPERATOR(pg_catalog.+) member__4) OPERATOR(pg_catalog.+) rival_) OPERATOR(pg_catalog.+) other_));
    overlap__4 := (CASE WHEN ((pg_catalog.abs(overlap__4) OPERATOR(pg_catalog.>) '1e-150'::float) AND (pg_catalog.abs(((share__3 OPERATOR(pg_catalog.*) (shape__3 OPERATOR(pg_catalog.+) member__4)) OPERATOR(pg_catalog./) shape__3)) OPERATOR(pg_catalog.>) '1e-150'::float)) THEN (overlap__4 OPERATOR(pg_catalog.*) ((share__3 OPERATOR(pg_catalog.*) (shape__3 OPERATOR(pg_catalog.+) member__4)) OPERATOR(pg_catalog./) shape__3)) ELSE rankstats_sql._small_product(overlap__4, ((share__3 OPERATOR(pg_catalog.*) (shape__3 OPERATOR(pg_catalog.+) member__4)) OPERATOR(pg_catalog./) shape__3)) END);
    shape__3 := (shape__3 OPERATOR(pg_catalog.+) '1.0'::float);
  END LOOP;
  overlap__2 := overlap__4;
  shape__4 := member__4;
  partner__2 := (member__3 OPERATOR(pg_catalog.+) steps__3::float);
  rival__2 := (member__2 OPERATOR(pg_catalog.+) steps__2::float);
  other__2 := (member_ OPERATOR(pg_catalog.+) steps_::float);
  overlap__5 := overlap__2;
  steps__4 := pg_catalog.trunc(pg_catalog.float8larger('0.0'::float, ('41.0'::float OPERATOR(pg_catalog.-) shape__4)))::integer;
  gained__4 := '0.0'::float;
  FOR i__4 IN 0 .. (steps__4 OPERATOR(pg_catalog.-) 1) LOOP
    gained__4 := (gained__4 OPERATOR(pg_catalog.+) (CASE WHEN ((('1e-150'::float OPERATOR(pg_catalog.<) pg_catalog.abs(overlap__5)) AND (pg_catalog.abs(overlap__5) OPERATOR(pg_catalog.<) '1e+150'::float)) AND (('1e-150'::float OPERATOR(pg_catalog.<) shape__4) AND (shape__4 OPERATOR(pg_catalog.<) '1e+150'::float))) THEN (overlap__5 OPERATOR(pg_catalog./) shape__4) ELSE rankstats_sql._extreme_quotient(overlap__5, shape__4) END));
    share__4 := ((shape__4 OPERATOR(pg_catalog.+) rival__2) OPERATOR(pg_catalog./) (((shape__4 OPERATOR(pg_catalog.+) partner__2) OPERATOR(pg_catalog.+) rival__2) OPERATOR(pg_catalog.+) other__2));
    overlap__5 := (CASE WHEN ((pg_catalog.abs(overlap__5) OPERATOR(pg_catalog.>) '1e-150'::float) AND (pg_catalog.abs(((share__4 OPERATOR(pg_catalog.*) (shape__4 OPERATOR(pg_catalog.+) partner__2)) OPERATOR(pg_catalog./) shape__4)) OPERATOR(pg_catalog.>) '1e-150'::float)) THEN (overlap__5 OPERATOR(pg_catalog.*) ((share__4 OPERATOR(pg_catalog.*) (shape__4 OPERATOR(pg_catalog.+) partner__2)) OPERATOR(pg_catalog./) shape__4)) ELSE rankstats_sql._small_product(overlap__5, ((share__4 OPERATOR(pg_catalog.*) (shape__4 OPERATOR(pg_catalog.+) partner__2)) OPERATOR(pg_catalog./) shape__4)) END);
    shape__4 := (shape__4 OPERATOR(pg_catalog.+) '1.0'::float);
  END LOOP;
  overlap__2 := overlap__5;
  narrow_ := "successes_a";
  narrow__2 := ("trials_a" OPERATOR(pg_catalog.-) "successes_a");
  narrow__3 := ("prior_alpha" OPERATOR(pg_catalog.+) steps_::float);
  narrow__4 := ("prior_beta" OPERATOR(pg_catalog.+) steps__2::float);
  wide_ := "successes_b";
  wide__2 := ("trials_b" OPERATOR(pg_catalog.-) "successes_b");
  wide__3 := ("prior_alpha" OPERATOR(pg_catalog.+) steps__3::float);
  wide__4 := ("prior_beta" OPERATOR(pg_catalog.+) steps__4::float);
  operand_ := (('1.0'::float OPERATOR(pg_catalog./) (member_ OPERATOR(pg_catalog.+) steps_::float)) OPERATOR(pg_catalog.+) ('1.0'::float OPERATOR(pg_catalog./) (member__2 OPERATOR(pg_catalog.+) steps__2::float)));
  operand__2 := (('1.0'::float OPERATOR(pg_catalog./) (member__3 OPERATOR(pg_catalog.+) steps__3::float)) OPERATOR(pg_catalog.+) ('1.0'::float OPERATOR(pg_catalog./) (member__4 OPERATOR(pg_catalog.+) steps__4::float)));
  IF (operand_ OPERATOR(pg_catalog.>) operand__2) THEN
    member__5 := narrow_;
    member__6 := narrow__2;
    member__7 := narrow__3;
    member__8 := narrow__4;
    narrow_ := wide_;
    narrow__2 := wide__2;
    narrow__3 := wide__3;
    narrow__4 := wide__4;
    wide_ := member__5;
    wide__2 := member__6;
    wide__3 := member__7;
    wide__4 := member__8;
  END IF;
  member__9 := (narrow__3 OPERATOR(pg_catalog.+) narrow_);
  member__10 := (narrow__4 OPERATOR(pg_catalog.+) narrow__2);
  member__11 := (wide__3 OPERATOR(pg_catalog.+) wide_);
  member__12 := (wide__4 OPERATOR(pg_catalog.+) wide__2);
  anchor_ := (member__9 OPERATOR(pg_catalog./) member__10);
  spread_ := pg_catalog.sqrt((('1.0'::float OPERATOR(pg_catalog./) member__9) OPERATOR(pg_catalog.+) ('1.0'::float OPERATOR(pg_catalog./) member__10)));
  narrow_lead_ := (rankstats_sql._lead_at(narrow_, narrow__2, anchor_) OPERATOR(pg_catalog.+) rankstats_sql._lead_at(narrow__3, narrow__4, anchor_));
  wide_lead_ := (rankstats_sql._lead_at(wide_, wide__2, anchor_) OPERATOR(pg_catalog.+) rankstats_sql._lead_at(wide__3, wide__4, anchor_));
  total_ := '0.0'::float;
  mass_ := '0.0'::float;
  FOR i__5 IN '-15'::integer .. (16 OPERATOR(pg_catalog.-) 1) LOOP
    offset_ := (('0.6'::float OPERATOR(pg_catalog.*) i__5::float) OPERATOR(pg_catalog.*) spread_);
    log_weight_ := rankstats_sql._log_density_near(member__9, member__10, anchor_, narrow_lead_, offset_);
    IF ((log_weight_ OPERATOR(pg_catalog.+) pg_catalog.ln(spread_)) OPERATOR(pg_catalog.>) '-26.0'::float) THEN
      x_ := (log_weight_ OPERATOR(pg_catalog.+) rankstats_sql._log_cdf_near(member__11, member__12, anchor_, wide_lead_, offset_));
      total_ := (total_ OPERATOR(pg_catalog.+) (CASE WHEN (x_ OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(x_) ELSE '0.0'::float END));
      mass_ := (mass_ OPERATOR(pg_catalog.+) (CASE WHEN (log_weight_ OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(log_weight_) ELSE '0.0'::float END));
    END IF;
  END LOOP;
  RETURN pg_catalog.float8smaller('1.0'::float, pg_catalog.float8larger('0.0'::float, (((((CASE WHEN (operand_ OPERATOR(pg_catalog.>) operand__2) THEN ('1.0'::float OPERATOR(pg_catalog.-) (CASE WHEN ((('1e-150'::float OPERATOR(pg_catalog.<) pg_catalog.abs(total_)) AND (pg_catalog.abs(total_) OPERATOR(pg_catalog.<) '1e+150'::float)) AND (('1e-150'::float OPERATOR(pg_catalog.<) mass_) AND (mass_ OPERATOR(pg_catalog.<) '1e+150'::float))) THEN (total_ OPERATOR(pg_catalog./) mass_) ELSE rankstats_sql._extreme_quotient(total_, mass_) END)) WHEN ((('1e-150'::float OPERATOR(pg_catalog.<) pg_catalog.abs(total_)) AND (pg_catalog.abs(total_) OPERATOR(pg_catalog.<) '1e+150'::float)) AND (('1e-150'::float OPERATOR(pg_catalog.<) mass_) AND (mass_ OPERATOR(pg_catalog.<) '1e+150'::float))) THEN (total_ OPERATOR(pg_catalog./) mass_) ELSE rankstats_sql._extreme_quotient(total_, mass_) END) OPERATOR(pg_catalog.-) gained_) OPERATOR(pg_catalog.+) gained__2) OPERATOR(pg_catalog.+) gained__3) OPERATOR(pg_catalog.-) gained__4)));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.prob_better(double precision, double precision, double precision, double precision, double precision, double precision) IS 'The posterior probability that rate a exceeds rate b, under one beta prior.';

CREATE OR REPLACE FUNCTION rankstats_sql._rank_averages_model("vals" double precision[], "ids_key_rows" integer[], "confidence" double precision, "lowest_first" boolean, "ids_key_count" integer, "ids_key_texts" text)
RETURNS TABLE(column0 integer[], column1 double precision[], column2 double precision[], column3 double precision[], column4 double precision[], column5 double precision[], column6 double precision[])
IMMUTABLE PARALLEL SAFE STRICT COST 5000 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  len_ integer;
  key_numbers_ integer[];
  or_lacks_number_ boolean;
  items_ integer[];
  i_ integer;
  items__2 integer[];
  item_ integer;
  items__3 integer[];
  item__2 integer;
  chosen_ integer[];
  items__4 float[];
  item__3 integer;
  chosen__2 float[];
  uses_ float[];
  items__5 integer[];
  i__2 integer;
  len__2 integer;
  size_ integer;
  total_ float;
  i__3 integer;
  value_ float;
  checked_column_ float[];
  items__6 float[];
  i__4 integer;
  value__2 float;
  entrants_in_ record;
  member_ integer[];
  groups_of_values_ record;
  league_of_groups_ record;
  in_order_ record;
  items__7 integer[];
  item__4 integer;
  ignored pg_catalog.text;
BEGIN
  IF (NOT (('0.5'::float <= "confidence") AND ("confidence" < '1.0'::float))) THEN
    IF (NOT (('0.5'::float <= "confidence") AND ("confidence" < '1.0'::float))) THEN
      ignored := rankstats_sql._reject_confidence('rank_averages', 'confidence'::pg_catalog.text, "confidence");
    END IF;
  END IF;
  len_ := pg_catalog.cardinality("vals");
  key_numbers_ := rankstats_sql._key_numbers("ids_key_rows", 1, len_);
  or_lacks_number_ := ('NaN' = ANY ("vals"));
  items_ := '{}'::integer[];
  FOR i_ IN 0 .. ((CASE WHEN or_lacks_number_ THEN len_ ELSE 0 END) - 1) LOOP
    items_ := pg_catalog.array_append(items_, i_);
  END LOOP;
  items__2 := '{}'::integer[];
  FOREACH item_ IN ARRAY items_ LOOP
    IF (NOT (("vals")[item_ + 1] = 'NaN'::float)) THEN
      items__2 := pg_catalog.array_append(items__2, item_);
    END IF;
  END LOOP;
  IF or_lacks_number_ THEN
    items__3 := '{}'::integer[];
    FOREACH item__2 IN ARRAY items__2 LOOP
      items__3 := pg_catalog.array_append(items__3, (key_numbers_)[item__2 + 1]);
    END LOOP;
    chosen_ := items__3;
  ELSE
    chosen_ := key_numbers_;
  END IF;
  IF or_lacks_number_ THEN
    items__4 := '{}'::float[];
    FOREACH item__3 IN ARRAY items__2 LOOP
      items__4 := pg_catalog.array_append(items__4, ("vals")[item__3 + 1]);
    END LOOP;
    chosen__2 := items__4;
  ELSE
    chosen__2 := "vals";
  END IF;
  uses_ := pg_catalog.array_fill('1.0'::float, ARRAY["ids_key_count"]);
  items__5 := '{}'::integer[];
  FOR i__2 IN 0 .. ("ids_key_count" - 1) LOOP
    IF ((uses_)[i__2 + 1] > '0.0'::float) THEN
      items__5 := pg_catalog.array_append(items__5, i__2);
    END IF;
  END LOOP;
  len__2 := pg_catalog.cardinality(items__5);
  IF (len__2::float > '10000.0'::float) THEN
    ignored := rankstats_sql._reject('rank_averages', 'the number of ids'::pg_catalog.text, len__2::float, ('between 0 and '::pg_catalog.text || rankstats_sql._format_number('10000.0'::float)), 'With so many, a prior is as good as known: use normal_prior and normal_posterior.'::pg_catalog.text);
  END IF;
  size_ := pg_catalog.cardinality(chosen__2);
  total_ := '0.0'::float;
  FOR i__3 IN 0 .. (size_ - 1) LOOP
    value_ := (chosen__2)[i__3 + 1];
    IF (NOT (('-1e+150'::float <= value_) AND (value_ <= '1e+150'::float))) THEN
      total_ := total_ + '1.0'::float;
    END IF;
  END LOOP;
  IF (total_ = '0.0'::float) THEN
    checked_column_ := chosen__2;
  ELSE
    items__6 := '{}'::float[];
    FOR i__4 IN 0 .. (size_ - 1) LOOP
      value__2 := (chosen__2)[i__4 + 1];
      IF (NOT (('-1e+150'::float <= value__2) AND (value__2 <= '1e+150'::float))) THEN
        ignored := rankstats_sql._reject_range('rank_averages', 'vals'::pg_catalog.text, value__2, '-1e+150'::float, '1e+150'::float);
      END IF;
      items__6 := pg_catalog.array_append(items__6, value__2);
    END LOOP;
    checked_column_ := items__6;
  END IF;
  IF (len__2 = 0) THEN
    RETURN;
  END IF;
  entrants_in_ := rankstats_sql._entrants_in(chosen_, len__2);
  member_ := entrants_in_.f1;
  groups_of_values_ := rankstats_sql._groups_of_values(entrants_in_.f2, checked_column_, pg_catalog.cardinality(member_));
  league_of_groups_ := rankstats_sql._league_of_groups(groups_of_values_.f1, groups_of_values_.f2, groups_of_values_.f3, groups_of_values_.f4, groups_of_values_.f5, '5e-10'::float, "confidence", "lowest_first");
  in_order_ := rankstats_sql._in_order(league_of_groups_.f1, league_of_groups_.f2, league_of_groups_.f3, league_of_groups_.f4, league_of_groups_.f5, league_of_groups_.f6, member_, len__2);
  items__7 := '{}'::integer[];
  FOREACH item__4 IN ARRAY in_order_.f1 LOOP
    items__7 := pg_catalog.array_append(items__7, (items__5)[item__4 + 1]);
  END LOOP;
  column0 := items__7;
  column1 := in_order_.f2;
  column2 := in_order_.f3;
  column3 := in_order_.f4;
  column4 := in_order_.f5;
  column5 := in_order_.f6;
  column6 := in_order_.f7;
  RETURN NEXT;
  RETURN;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._rank_averages_model(double precision[], integer[], double precision, boolean, integer, text) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql.rank_averages("ids" anycompatiblearray, "vals" double precision[], "confidence" double precision DEFAULT 0.95, "lowest_first" boolean DEFAULT false)
RETURNS TABLE(id anycompatible, place bigint, best bigint, worst bigint, estimate double precision, lower double precision, upper double precision)
IMMUTABLE PARALLEL SAFE COST 5000 LANGUAGE sql
SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan SET jit = off
SET enable_sort = off SET enable_nestloop = off SET work_mem = '64MB' AS $$
  SELECT column0,
         CASE WHEN pg_catalog.float8ne(column1, 'NaN') THEN column1::bigint END,
         CASE WHEN pg_catalog.float8ne(column2, 'NaN') THEN column2::bigint END,
         CASE WHEN pg_catalog.float8ne(column3, 'NaN') THEN column3::bigint END,
         CASE WHEN pg_catalog.float8ne(column4, 'NaN') THEN column4::double precision END,
         CASE WHEN pg_catalog.float8ne(column5, 'NaN') THEN column5::double precision END,
         CASE WHEN pg_catalog.float8ne(column6, 'NaN') THEN column6::double precision END
  FROM (
    SELECT unnest(ARRAY(
             SELECT key
             FROM (SELECT column0::integer AS number, row_number() OVER () AS place
                   FROM (SELECT pg_catalog.unnest(column0) AS column0) AS cells) AS picks
             JOIN (SELECT unnest(ids_space.key_values) AS key,
                          generate_series(0, ids_space.key_count - 1) AS number) AS keys USING (number)
             ORDER BY place)) AS column0,
           pg_catalog.unnest(column1) AS column1,
           pg_catalog.unnest(column2) AS column2,
           pg_catalog.unnest(column3) AS column3,
           pg_catalog.unnest(column4) AS column4,
           pg_catalog.unnest(column5) AS column5,
           pg_catalog.unnest(column6) AS column6
    FROM (
      SELECT "ids" AS "ids",
        rankstats_sql._numbers('rank_averages', 'vals', 'ids', "vals", pg_catalog.array_ndims("ids"), pg_catalog.cardinality("ids")) AS "vals"
      WHERE "vals" IS NOT NULL
        AND rankstats_sql._check_array('rank_averages', 'ids', coalesce(array_ndims("ids"), 1), cardinality("ids"), 'ids', cardinality("ids")) IS NOT NULL
        AND CASE WHEN cardinality("ids") < 10 * 100000 THEN true ELSE rankstats_sql._check_first_keys('rank_averages', 'ids', (
          SELECT count(*) FROM (
            SELECT FROM (SELECT unnest("ids") AS "ids", unnest("vals") AS "vals" LIMIT 3 * 100000) AS cells (key)
            WHERE true GROUP BY key) AS keys), 100000, 10000, 'With so many, a prior is as good as known: use normal_prior and normal_posterior.') IS NOT NULL END
      OFFSET 0
    ) AS input,
    LATERAL (
      WITH groups AS MATERIALIZED (
        SELECT key, array_agg(place) AS places
        FROM (SELECT unnest(input."ids") AS key, generate_series(0, 1 * cardinality(input."ids") - 1) AS place) AS keys
        WHERE true
        GROUP BY key
      ), ordered AS MATERIALIZED (SELECT * FROM groups ORDER BY key)
      SELECT array_agg(key) AS key_values, count(*)::integer AS key_count,
             json_agg(coalesce(key::text, 'NULL'))::text AS key_texts,
             ARRAY(SELECT unnest(places || -1) FROM ordered) AS key_rows
      FROM ordered
    ) AS ids_space,
    rankstats_sql._rank_averages_model(
      "vals",
      ids_space.key_rows,
      "confidence",
      "lowest_first",
      ids_space.key_count,
      ids_space.key_texts) AS results (column0, column1, column2, column3, column4, column5, column6)
  ) AS cells
$$;
COMMENT ON FUNCTION rankstats_sql.rank_averages(anycompatiblearray, double precision[], double precision, boolean) IS 'A league table of averages, from raw values: each id''s places, and its mean with bounds.';

CREATE OR REPLACE FUNCTION rankstats_sql._rank_summaries_model("averages" double precision[], "sds" double precision[], "counts" double precision[], "ids_key_rows" integer[], "confidence" double precision, "lowest_first" boolean, "ids_key_count" integer, "ids_key_texts" text)
RETURNS TABLE(column0 integer[], column1 double precision[], column2 double precision[], column3 double precision[], column4 double precision[], column5 double precision[], column6 double precision[])
IMMUTABLE PARALLEL SAFE STRICT COST 5000 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  len_ integer;
  key_numbers_ integer[];
  or_lacks_number_ boolean;
  items_ integer[];
  i_ integer;
  items__2 integer[];
  item_ integer;
  items__3 integer[];
  item__2 integer;
  chosen_ integer[];
  items__4 float[];
  item__3 integer;
  chosen__2 float[];
  items__5 float[];
  item__4 integer;
  chosen__3 float[];
  items__6 float[];
  item__5 integer;
  chosen__4 float[];
  uses_ float[];
  items__7 integer[];
  i__2 integer;
  len__2 integer;
  size_ integer;
  total_ float;
  i__3 integer;
  value_ float;
  checked_column_ float[];
  items__8 float[];
  i__4 integer;
  value__2 float;
  size__2 integer;
  total__2 float;
  i__5 integer;
  value__3 float;
  checked_column__2 float[];
  items__9 float[];
  i__6 integer;
  value__4 float;
  size__3 integer;
  total__3 float;
  i__7 integer;
  value__5 float;
  checked_column__3 float[];
  items__10 float[];
  i__8 integer;
  value__6 float;
  items__11 integer[];
  i__9 integer;
  items__12 integer[];
  item__6 integer;
  entrants_in_ record;
  member_ integer[];
  member__2 integer[];
  items__13 integer[];
  i__10 integer;
  items__14 integer[];
  item__7 integer;
  items__15 integer[];
  item__8 integer;
  items__16 float[];
  item__9 integer;
  items__17 float[];
  item__10 integer;
  items__18 float[];
  item__11 integer;
  groups_of_summaries_ record;
  league_of_groups_ record;
  in_order_ record;
  items__19 integer[];
  item__12 integer;
  ignored pg_catalog.text;
BEGIN
  IF (NOT (('0.5'::float <= "confidence") AND ("confidence" < '1.0'::float))) THEN
    IF (NOT (('0.5'::float <= "confidence") AND ("confidence" < '1.0'::float))) THEN
      ignored := rankstats_sql._reject_confidence('rank_averages', 'confidence'::pg_catalog.text, "confidence");
    END IF;
  END IF;
  len_ := pg_catalog.cardinality("averages");
  key_numbers_ := rankstats_sql._key_numbers("ids_key_rows", 1, len_);
  or_lacks_number_ := ('NaN' = ANY ("counts"));
  items_ := '{}'::integer[];
  FOR i_ IN 0 .. ((CASE WHEN or_lacks_number_ THEN len_ ELSE 0 END) - 1) LOOP
    items_ := pg_catalog.array_append(items_, i_);
  END LOOP;
  items__2 := '{}'::integer[];
  FOREACH item_ IN ARRAY items_ LOOP
    IF (NOT (("counts")[item_ + 1] = 'NaN'::float)) THEN
      items__2 := pg_catalog.array_append(items__2, item_);
    END IF;
  END LOOP;
  IF or_lacks_number_ THEN
    items__3 := '{}'::integer[];
    FOREACH item__2 IN ARRAY items__2 LOOP
      items__3 := pg_catalog.array_append(items__3, (key_numbers_)[item__2 + 1]);
    END LOOP;
    chosen_ := items__3;
  ELSE
    chosen_ := key_numbers_;
  END IF;
  IF or_lacks_number_ THEN
    items__4 := '{}'::float[];
    FOREACH item__3 IN ARRAY items__2 LOOP
      items__4 := pg_catalog.array_append(items__4, ("averages")[item__3 + 1]);
    END LOOP;
    chosen__2 := items__4;
  ELSE
    chosen__2 := "averages";
  END IF;
  IF or_lacks_number_ THEN
    items__5 := '{}'::float[];
    FOREACH item__4 IN ARRAY items__2 LOOP
      items__5 := pg_catalog.array_append(items__5, ("sds")[item__4 + 1]);
    END LOOP;
    chosen__3 := items__5;
  ELSE
    chosen__3 := "sds";
  END IF;
  IF or_lacks_number_ THEN
    items__6 := '{}'::float[];
    FOREACH item__5 IN ARRAY items__2 LOOP
      items__6 := pg_catalog.array_append(items__6, ("counts")[item__5 + 1]);
    END LOOP;
    chosen__4 := items__6;
  ELSE
    chosen__4 := "counts";
  END IF;
  uses_ := pg_catalog.array_fill('1.0'::float, ARRAY["ids_key_count"]);
  items__7 := '{}'::integer[];
  FOR i__2 IN 0 .. ("ids_key_count" - 1) LOOP
    IF ((uses_)[i__2 + 1] > '0.0'::float) THEN
      items__7 := pg_catalog.array_append(items__7, i__2);
    END IF;
  END LOOP;
  len__2 := pg_catalog.cardinality(items__7);
  IF (len__2::float > '10000.0'::float) THEN
    ignored := rankstats_sql._reject('rank_averages', 'the number of ids'::pg_catalog.text, len__2::float, ('between 0 and '::pg_catalog.text || rankstats_sql._format_number('10000.0'::float)), 'With so many, a prior is as good as known: use normal_prior and normal_posterior.'::pg_catalog.text);
  END IF;
  size_ := pg_catalog.cardinality(chosen__2);
  total_ := '0.0'::float;
  FOR i__3 IN 0 .. (size_ - 1) LOOP
    value_ := (chosen__2)[i__3 + 1];
    IF (NOT ((value_ = 'NaN'::float) OR (('-1e+150'::float <= value_) AND (value_ <= '1e+150'::float)))) THEN
      total_ := total_ + '1.0'::float;
    END IF;
  END LOOP;
  IF (total_ = '0.0'::float) THEN
    checked_column_ := chosen__2;
  ELSE
    items__8 := '{}'::float[];
    FOR i__4 IN 0 .. (size_ - 1) LOOP
      value__2 := (chosen__2)[i__4 + 1];
      IF (NOT ((value__2 = 'NaN'::float) OR (('-1e+150'::float <= value__2) AND (value__2 <= '1e+150'::float)))) THEN
        ignored := rankstats_sql._reject_range('rank_averages', 'averages'::pg_catalog.text, value__2, '-1e+150'::float, '1e+150'::float);
      END IF;
      items__8 := pg_catalog.array_append(items__8, value__2);
    END LOOP;
    checked_column_ := items__8;
  END IF;
  size__2 := pg_catalog.cardinality(chosen__3);
  total__2 := '0.0'::float;
  FOR i__5 IN 0 .. (size__2 - 1) LOOP
    value__3 := (chosen__3)[i__5 + 1];
    IF (NOT ((value__3 = 'NaN'::float) OR (('0.0'::float <= value__3) AND (value__3 <= '1e+150'::float)))) THEN
      total__2 := total__2 + '1.0'::float;
    END IF;
  END LOOP;
  IF (total__2 = '0.0'::float) THEN
    checked_column__2 := chosen__3;
  ELSE
    items__9 := '{}'::float[];
    FOR i__6 IN 0 .. (size__2 - 1) LOOP
      value__4 := (chosen__3)[i__6 + 1];
      IF (NOT ((value__4 = 'NaN'::float) OR (('0.0'::float <= value__4) AND (value__4 <= '1e+150'::float)))) THEN
        ignored := rankstats_sql._reject_range('rank_averages', 'sds'::pg_catalog.text, value__4, '0.0'::float, '1e+150'::float);
      END IF;
      items__9 := pg_catalog.array_append(items__9, value__4);
    END LOOP;
    checked_column__2 := items__9;
  END IF;
  size__3 := pg_catalog.cardinality(chosen__4);
  total__3 := '0.0'::float;
  FOR i__7 IN 0 .. (size__3 - 1) LOOP
    value__5 := (chosen__4)[i__7 + 1];
    IF (NOT (('0.0'::float <= value__5) AND (value__5 <= '9007199254740992.0'::float))) THEN
      total__3 := total__3 + '1.0'::float;
    END IF;
  END LOOP;
  IF (total__3 = '0.0'::float) THEN
    checked_column__3 := chosen__4;
  ELSE
    items__10 := '{}'::float[];
    FOR i__8 IN 0 .. (size__3 - 1) LOOP
      value__6 := (chosen__4)[i__8 + 1];
      IF (NOT (('0.0'::float <= value__6) AND (value__6 <= '9007199254740992.0'::float))) THEN
        ignored := rankstats_sql._reject_range('rank_averages', 'counts'::pg_catalog.text, value__6, '0.0'::float, '9007199254740992.0'::float);
      END IF;
      items__10 := pg_catalog.array_append(items__10, value__6);
    END LOOP;
    checked_column__3 := items__10;
  END IF;
  IF (len__2 = 0) THEN
    RETURN;
  END IF;
  items__11 := '{}'::integer[];
  FOR i__9 IN 0 .. (pg_catalog.cardinality(checked_column__3) - 1) LOOP
    IF (((checked_column__3)[i__9 + 1] = '0.0'::float) OR (NOT ((checked_column_)[i__9 + 1] = 'NaN'::float))) THEN
      items__11 := pg_catalog.array_append(items__11, i__9);
    END IF;
  END LOOP;
  items__12 := '{}'::integer[];
  FOREACH item__6 IN ARRAY items__11 LOOP
    items__12 := pg_catalog.array_append(items__12, (chosen_)[item__6 + 1]);
  END LOOP;
  entrants_in_ := rankstats_sql._entrants_in(items__12, len__2);
  member_ := entrants_in_.f1;
  member__2 := entrants_in_.f2;
  items__13 := '{}'::integer[];
  FOR i__10 IN 0 .. (pg_catalog.cardinality(items__11) - 1) LOOP
    IF ((checked_column__3)[(items__11)[i__10 + 1] + 1] >= '1e-30'::float) THEN
      items__13 := pg_catalog.array_append(items__13, i__10);
    END IF;
  END LOOP;
  items__14 := '{}'::integer[];
  FOREACH item__7 IN ARRAY items__13 LOOP
    items__14 := pg_catalog.array_append(items__14, (items__11)[item__7 + 1]);
  END LOOP;
  items__15 := '{}'::integer[];
  FOREACH item__8 IN ARRAY items__13 LOOP
    items__15 := pg_catalog.array_append(items__15, (member__2)[item__8 + 1]);
  END LOOP;
  items__16 := '{}'::float[];
  FOREACH item__9 IN ARRAY items__14 LOOP
    items__16 := pg_catalog.array_append(items__16, (checked_column_)[item__9 + 1]);
  END LOOP;
  items__17 := '{}'::float[];
  FOREACH item__10 IN ARRAY items__14 LOOP
    items__17 := pg_catalog.array_append(items__17, (checked_column__2)[item__10 + 1]);
  END LOOP;
  items__18 := '{}'::float[];
  FOREACH item__11 IN ARRAY items__14 LOOP
    items__18 := pg_catalog.array_append(items__18, (checked_column__3)[item__11 + 1]);
  END LOOP;
  groups_of_summaries_ := rankstats_sql._groups_of_summaries(items__15, items__16, items__17, items__18, pg_catalog.cardinality(member_));
  league_of_groups_ := rankstats_sql._league_of_groups(groups_of_summaries_.f1, groups_of_summaries_.f2, groups_of_summaries_.f3, groups_of_summaries_.f4, groups_of_summaries_.f5, '5e-10'::float, "confidence", "lowest_first");
  in_order_ := rankstats_sql._in_order(league_of_groups_.f1, league_of_groups_.f2, league_of_groups_.f3, league_of_groups_.f4, league_of_groups_.f5, league_of_groups_.f6, member_, len__2);
  items__19 := '{}'::integer[];
  FOREACH item__12 IN ARRAY in_order_.f1 LOOP
    items__19 := pg_catalog.array_append(items__19, (items__7)[item__12 + 1]);
  END LOOP;
  column0 := items__19;
  column1 := in_order_.f2;
  column2 := in_order_.f3;
  column3 := in_order_.f4;
  column4 := in_order_.f5;
  column5 := in_order_.f6;
  column6 := in_order_.f7;
  RETURN NEXT;
  RETURN;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._rank_summaries_model(double precision[], double precision[], double precision[], integer[], double precision, boolean, integer, text) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql.rank_averages("ids" anycompatiblearray, "averages" double precision[], "sds" double precision[], "counts" double precision[], "confidence" double precision DEFAULT 0.95, "lowest_first" boolean DEFAULT false)
RETURNS TABLE(id anycompatible, place bigint, best bigint, worst bigint, estimate double precision, lower double precision, upper double precision)
IMMUTABLE PARALLEL SAFE COST 5000 LANGUAGE sql
SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan SET jit = off
SET enable_sort = off SET enable_nestloop = off SET work_mem = '64MB' AS $$
  SELECT column0,
         CASE WHEN pg_catalog.float8ne(column1, 'NaN') THEN column1::bigint END,
         CASE WHEN pg_catalog.float8ne(column2, 'NaN') THEN column2::bigint END,
         CASE WHEN pg_catalog.float8ne(column3, 'NaN') THEN column3::bigint END,
         CASE WHEN pg_catalog.float8ne(column4, 'NaN') THEN column4::double precision END,
         CASE WHEN pg_catalog.float8ne(column5, 'NaN') THEN column5::double precision END,
         CASE WHEN pg_catalog.float8ne(column6, 'NaN') THEN column6::double precision END
  FROM (
    SELECT unnest(ARRAY(
             SELECT key
             FROM (SELECT column0::integer AS number, row_number() OVER () AS place
                   FROM (SELECT pg_catalog.unnest(column0) AS column0) AS cells) AS picks
             JOIN (SELECT unnest(ids_space.key_values) AS key,
                          generate_series(0, ids_space.key_count - 1) AS number) AS keys USING (number)
             ORDER BY place)) AS column0,
           pg_catalog.unnest(column1) AS column1,
           pg_catalog.unnest(column2) AS column2,
           pg_catalog.unnest(column3) AS column3,
           pg_catalog.unnest(column4) AS column4,
           pg_catalog.unnest(column5) AS column5,
           pg_catalog.unnest(column6) AS column6
    FROM (
      SELECT "ids" AS "ids",
        rankstats_sql._numbers('rank_averages', 'averages', 'ids', "averages", pg_catalog.array_ndims("ids"), pg_catalog.cardinality("ids")) AS "averages",
        rankstats_sql._numbers('rank_averages', 'sds', 'ids', "sds", pg_catalog.array_ndims("ids"), pg_catalog.cardinality("ids")) AS "sds",
        rankstats_sql._numbers('rank_averages', 'counts', 'ids', "counts", pg_catalog.array_ndims("ids"), pg_catalog.cardinality("ids")) AS "counts"
      WHERE "averages" IS NOT NULL
        AND "sds" IS NOT NULL
        AND "counts" IS NOT NULL
        AND rankstats_sql._check_array('rank_averages', 'ids', coalesce(array_ndims("ids"), 1), cardinality("ids"), 'ids', cardinality("ids")) IS NOT NULL
        AND CASE WHEN cardinality("ids") < 10 * 100000 THEN true ELSE rankstats_sql._check_first_keys('rank_averages', 'ids', (
          SELECT count(*) FROM (
            SELECT FROM (SELECT unnest("ids") AS "ids", unnest("counts") AS "counts" LIMIT 3 * 100000) AS cells (key)
            WHERE true GROUP BY key) AS keys), 100000, 10000, 'With so many, a prior is as good as known: use normal_prior and normal_posterior.') IS NOT NULL END
      OFFSET 0
    ) AS input,
    LATERAL (
      WITH groups AS MATERIALIZED (
        SELECT key, array_agg(place) AS places
        FROM (SELECT unnest(input."ids") AS key, generate_series(0, 1 * cardinality(input."ids") - 1) AS place) AS keys
        WHERE true
        GROUP BY key
      ), ordered AS MATERIALIZED (SELECT * FROM groups ORDER BY key)
      SELECT array_agg(key) AS key_values, count(*)::integer AS key_count,
             json_agg(coalesce(key::text, 'NULL'))::text AS key_texts,
             ARRAY(SELECT unnest(places || -1) FROM ordered) AS key_rows
      FROM ordered
    ) AS ids_space,
    rankstats_sql._rank_summaries_model(
      "averages",
      "sds",
      "counts",
      ids_space.key_rows,
      "confidence",
      "lowest_first",
      ids_space.key_count,
      ids_space.key_texts) AS results (column0, column1, column2, column3, column4, column5, column6)
  ) AS cells
$$;
COMMENT ON FUNCTION rankstats_sql.rank_averages(anycompatiblearray, double precision[], double precision[], double precision[], double precision, boolean) IS 'A league table of averages, from avg, stddev and count.';

CREATE OR REPLACE FUNCTION rankstats_sql._rank_estimates_model("estimates" double precision[], "ses" double precision[], "ids_key_rows" integer[], "confidence" double precision, "lowest_first" boolean, "ids_key_count" integer, "ids_key_texts" text)
RETURNS TABLE(column0 integer[], column1 double precision[], column2 double precision[], column3 double precision[], column4 double precision[], column5 double precision[], column6 double precision[])
IMMUTABLE PARALLEL SAFE STRICT COST 5000 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  len_ integer;
  key_numbers_ integer[];
  or_lacks_number_ boolean;
  items_ integer[];
  i_ integer;
  items__2 integer[];
  item_ integer;
  items__3 integer[];
  item__2 integer;
  items__4 integer[];
  item__3 integer;
  chosen_ integer[];
  items__5 float[];
  item__4 integer;
  chosen__2 float[];
  items__6 float[];
  item__5 integer;
  chosen__3 float[];
  uses_ float[];
  items__7 integer[];
  i__2 integer;
  len__2 integer;
  size_ integer;
  total_ float;
  i__3 integer;
  value_ float;
  checked_column_ float[];
  items__8 float[];
  i__4 integer;
  value__2 float;
  size__2 integer;
  total__2 float;
  i__5 integer;
  value__3 float;
  checked_column__2 float[];
  items__9 float[];
  i__6 integer;
  value__4 float;
  entrants_in_ record;
  member_ integer[];
  member__2 integer[];
  items__10 float[];
  item__6 float;
  league_of_estimates_ record;
  in_order_ record;
  items__11 integer[];
  item__7 integer;
  ignored pg_catalog.text;
BEGIN
  IF (NOT (('0.5'::float <= "confidence") AND ("confidence" < '1.0'::float))) THEN
    IF (NOT (('0.5'::float <= "confidence") AND ("confidence" < '1.0'::float))) THEN
      ignored := rankstats_sql._reject_confidence('rank_estimates', 'confidence'::pg_catalog.text, "confidence");
    END IF;
  END IF;
  len_ := pg_catalog.cardinality("estimates");
  key_numbers_ := rankstats_sql._key_numbers("ids_key_rows", 1, len_);
  or_lacks_number_ := (('NaN' = ANY ("estimates")) OR ('NaN' = ANY ("ses")));
  items_ := '{}'::integer[];
  FOR i_ IN 0 .. ((CASE WHEN or_lacks_number_ THEN len_ ELSE 0 END) - 1) LOOP
    items_ := pg_catalog.array_append(items_, i_);
  END LOOP;
  items__2 := '{}'::integer[];
  FOREACH item_ IN ARRAY items_ LOOP
    IF (NOT (("estimates")[item_ + 1] = 'NaN'::float)) THEN
      items__2 := pg_catalog.array_append(items__2, item_);
    END IF;
  END LOOP;
  items__3 := '{}'::integer[];
  FOREACH item__2 IN ARRAY items__2 LOOP
    IF (NOT (("ses")[item__2 + 1] = 'NaN'::float)) THEN
      items__3 := pg_catalog.array_append(items__3, item__2);
    END IF;
  END LOOP;
  IF or_lacks_number_ THEN
    items__4 := '{}'::integer[];
    FOREACH item__3 IN ARRAY items__3 LOOP
      items__4 := pg_catalog.array_append(items__4, (key_numbers_)[item__3 + 1]);
    END LOOP;
    chosen_ := items__4;
  ELSE
    chosen_ := key_numbers_;
  END IF;
  IF or_lacks_number_ THEN
    items__5 := '{}'::float[];
    FOREACH item__4 IN ARRAY items__3 LOOP
      items__5 := pg_catalog.array_append(items__5, ("estimates")[item__4 + 1]);
    END LOOP;
    chosen__2 := items__5;
  ELSE
    chosen__2 := "estimates";
  END IF;
  IF or_lacks_number_ THEN
    items__6 := '{}'::float[];
    FOREACH item__5 IN ARRAY items__3 LOOP
      items__6 := pg_catalog.array_append(items__6, ("ses")[item__5 + 1]);
    END LOOP;
    chosen__3 := items__6;
  ELSE
    chosen__3 := "ses";
  END IF;
  uses_ := pg_catalog.array_fill('1.0'::float, ARRAY["ids_key_count"]);
  items__7 := '{}'::integer[];
  FOR i__2 IN 0 .. ("ids_key_count" - 1) LOOP
    IF ((uses_)[i__2 + 1] > '0.0'::float) THEN
      items__7 := pg_catalog.array_append(items__7, i__2);
    END IF;
  END LOOP;
  len__2 := pg_catalog.cardinality(items__7);
  IF (len__2::float > '10000.0'::float) THEN
    ignored := rankstats_sql._reject('rank_estimates', 'the number of ids'::pg_catalog.text, len__2::float, ('between 0 and '::pg_catalog.text || rankstats_sql._format_number('10000.0'::float)), 'With so many, a prior is as good as known: use normal_prior and normal_posterior.'::pg_catalog.text);
  END IF;
  size_ := pg_catalog.cardinality(chosen__2);
  total_ := '0.0'::float;
  FOR i__3 IN 0 .. (size_ - 1) LOOP
    value_ := (chosen__2)[i__3 + 1];
    IF (NOT (('-1e+150'::float <= value_) AND (value_ <= '1e+150'::float))) THEN
      total_ := total_ + '1.0'::float;
    END IF;
  END LOOP;
  IF (total_ = '0.0'::float) THEN
    checked_column_ := chosen__2;
  ELSE
    items__8 := '{}'::float[];
    FOR i__4 IN 0 .. (size_ - 1) LOOP
      value__2 := (chosen__2)[i__4 + 1];
      IF (NOT (('-1e+150'::float <= value__2) AND (value__2 <= '1e+150'::float))) THEN
        ignored := rankstats_sql._reject_range('rank_estimates', 'estimates'::pg_catalog.text, value__2, '-1e+150'::float, '1e+150'::float);
      END IF;
      items__8 := pg_catalog.array_append(items__8, value__2);
    END LOOP;
    checked_column_ := items__8;
  END IF;
  size__2 := pg_catalog.cardinality(chosen__3);
  total__2 := '0.0'::float;
  FOR i__5 IN 0 .. (size__2 - 1) LOOP
    value__3 := (chosen__3)[i__5 + 1];
    IF (NOT ((('1e-150'::float <= value__3) AND (value__3 <= '1e+150'::float)) OR (value__3 = '0.0'::float))) THEN
      total__2 := total__2 + '1.0'::float;
    END IF;
  END LOOP;
  IF (total__2 = '0.0'::float) THEN
    checked_column__2 := chosen__3;
  ELSE
    items__9 := '{}'::float[];
    FOR i__6 IN 0 .. (size__2 - 1) LOOP
      value__4 := (chosen__3)[i__6 + 1];
      IF (NOT ((('1e-150'::float <= value__4) AND (value__4 <= '1e+150'::float)) OR (value__4 = '0.0'::float))) THEN
        ignored := rankstats_sql._reject('rank_estimates', 'ses'::pg_catalog.text, value__4, ((('0, or between '::pg_catalog.text || rankstats_sql._format_number('1e-150'::float)) || ' and '::pg_catalog.text) || rankstats_sql._format_number('1e+150'::float)), ''::pg_catalog.text);
      END IF;
      items__9 := pg_catalog.array_append(items__9, value__4);
    END LOOP;
    checked_column__2 := items__9;
  END IF;
  IF (len__2 = 0) THEN
    RETURN;
  END IF;
  entrants_in_ := rankstats_sql._entrants_in(chosen_, len__2);
  member_ := entrants_in_.f1;
  member__2 := entrants_in_.f2;
  IF (pg_catalog.cardinality(member_) < pg_catalog.cardinality(checked_column_)) THEN
    items__10 := '{}'::float[];
    FOREACH item__6 IN ARRAY rankstats_sql._sums_by_group(chosen_, pg_catalog.array_fill('1.0'::float, ARRAY[pg_catalog.cardinality(checked_column_)]), len__2) LOOP
      items__10 := pg_catalog.array_append(items__10, (- item__6));
    END LOOP;
    IF pg_catalog.texteq('For raw values, use rank_averages.'::pg_catalog.text, '') THEN RAISE '%: %', 'rank_estimates', (('id "'::pg_catalog.text || pg_catalog.json_array_element_text("ids_key_texts"::json, (items__7)[(ARRAY(SELECT place FROM (SELECT unnest(items__10) AS value, generate_series(0, cardinality(items__10) - 1) AS place) AS input ORDER BY value))[0 + 1] + 1])) || '" has several estimates, but must have one'::pg_catalog.text) USING ERRCODE = '22023'; END IF;
    RAISE '%: %', 'rank_estimates', (('id "'::pg_catalog.text || pg_catalog.json_array_element_text("ids_key_texts"::json, (items__7)[(ARRAY(SELECT place FROM (SELECT unnest(items__10) AS value, generate_series(0, cardinality(items__10) - 1) AS place) AS input ORDER BY value))[0 + 1] + 1])) || '" has several estimates, but must have one'::pg_catalog.text) USING ERRCODE = '22023', HINT = 'For raw values, use rank_averages.'::pg_catalog.text;
  END IF;
  league_of_estimates_ := rankstats_sql._league_of_estimates(rankstats_sql._sums_by_group(member__2, checked_column_, pg_catalog.cardinality(member_)), rankstats_sql._sums_by_group(member__2, checked_column__2, pg_catalog.cardinality(member_)), "confidence", "lowest_first");
  in_order_ := rankstats_sql._in_order(league_of_estimates_.f1, league_of_estimates_.f2, league_of_estimates_.f3, league_of_estimates_.f4, league_of_estimates_.f5, league_of_estimates_.f6, member_, len__2);
  items__11 := '{}'::integer[];
  FOREACH item__7 IN ARRAY in_order_.f1 LOOP
    items__11 := pg_catalog.array_append(items__11, (items__7)[item__7 + 1]);
  END LOOP;
  column0 := items__11;
  column1 := in_order_.f2;
  column2 := in_order_.f3;
  column3 := in_order_.f4;
  column4 := in_order_.f5;
  column5 := in_order_.f6;
  column6 := in_order_.f7;
  RETURN NEXT;
  RETURN;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._rank_estimates_model(double precision[], double precision[], integer[], double precision, boolean, integer, text) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql.rank_estimates("ids" anycompatiblearray, "estimates" double precision[], "ses" double precision[], "confidence" double precision DEFAULT 0.95, "lowest_first" boolean DEFAULT false)
RETURNS TABLE(id anycompatible, place bigint, best bigint, worst bigint, estimate double precision, lower double precision, upper double precision)
IMMUTABLE PARALLEL SAFE COST 5000 LANGUAGE sql
SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan SET jit = off
SET enable_sort = off SET enable_nestloop = off SET work_mem = '64MB' AS $$
  SELECT column0,
         CASE WHEN pg_catalog.float8ne(column1, 'NaN') THEN column1::bigint END,
         CASE WHEN pg_catalog.float8ne(column2, 'NaN') THEN column2::bigint END,
         CASE WHEN pg_catalog.float8ne(column3, 'NaN') THEN column3::bigint END,
         CASE WHEN pg_catalog.float8ne(column4, 'NaN') THEN column4::double precision END,
         CASE WHEN pg_catalog.float8ne(column5, 'NaN') THEN column5::double precision END,
         CASE WHEN pg_catalog.float8ne(column6, 'NaN') THEN column6::double precision END
  FROM (
    SELECT unnest(ARRAY(
             SELECT key
             FROM (SELECT column0::integer AS number, row_number() OVER () AS place
                   FROM (SELECT pg_catalog.unnest(column0) AS column0) AS cells) AS picks
             JOIN (SELECT unnest(ids_space.key_values) AS key,
                          generate_series(0, ids_space.key_count - 1) AS number) AS keys USING (number)
             ORDER BY place)) AS column0,
           pg_catalog.unnest(column1) AS column1,
           pg_catalog.unnest(column2) AS column2,
           pg_catalog.unnest(column3) AS column3,
           pg_catalog.unnest(column4) AS column4,
           pg_catalog.unnest(column5) AS column5,
           pg_catalog.unnest(column6) AS column6
    FROM (
      SELECT "ids" AS "ids",
        rankstats_sql._numbers('rank_estimates', 'estimates', 'ids', "estimates", pg_catalog.array_ndims("ids"), pg_catalog.cardinality("ids")) AS "estimates",
        rankstats_sql._numbers('rank_estimates', 'ses', 'ids', "ses", pg_catalog.array_ndims("ids"), pg_catalog.cardinality("ids")) AS "ses"
      WHERE "estimates" IS NOT NULL
        AND "ses" IS NOT NULL
        AND rankstats_sql._check_array('rank_estimates', 'ids', coalesce(array_ndims("ids"), 1), cardinality("ids"), 'ids', cardinality("ids")) IS NOT NULL
        AND CASE WHEN cardinality("ids") < 10 * 100000 THEN true ELSE rankstats_sql._check_first_keys('rank_estimates', 'ids', (
          SELECT count(*) FROM (
            SELECT FROM (SELECT unnest("ids") AS "ids", unnest("estimates") AS "estimates", unnest("ses") AS "ses" LIMIT 3 * 100000) AS cells (key)
            WHERE true GROUP BY key) AS keys), 100000, 10000, 'With so many, a prior is as good as known: use normal_prior and normal_posterior.') IS NOT NULL END
      OFFSET 0
    ) AS input,
    LATERAL (
      WITH groups AS MATERIALIZED (
        SELECT key, array_agg(place) AS places
        FROM (SELECT unnest(input."ids") AS key, generate_series(0, 1 * cardinality(input."ids") - 1) AS place) AS keys
        WHERE true
        GROUP BY key
      ), ordered AS MATERIALIZED (SELECT * FROM groups ORDER BY key)
      SELECT array_agg(key) AS key_values, count(*)::integer AS key_count,
             json_agg(coalesce(key::text, 'NULL'))::text AS key_texts,
             ARRAY(SELECT unnest(places || -1) FROM ordered) AS key_rows
      FROM ordered
    ) AS ids_space,
    rankstats_sql._rank_estimates_model(
      "estimates",
      "ses",
      ids_space.key_rows,
      "confidence",
      "lowest_first",
      ids_space.key_count,
      ids_space.key_texts) AS results (column0, column1, column2, column3, column4, column5, column6)
  ) AS cells
$$;
COMMENT ON FUNCTION rankstats_sql.rank_estimates(anycompatiblearray, double precision[], double precision[], double precision, boolean) IS 'A league table of estimates with standard errors: each id''s places, and its bounds.';

CREATE OR REPLACE FUNCTION rankstats_sql._rank_events_model("events" double precision[], "exposures" double precision[], "ids_key_rows" integer[], "confidence" double precision, "lowest_first" boolean, "ids_key_count" integer, "ids_key_texts" text)
RETURNS TABLE(column0 integer[], column1 double precision[], column2 double precision[], column3 double precision[], column4 double precision[], column5 double precision[], column6 double precision[])
IMMUTABLE PARALLEL SAFE STRICT COST 5000 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  len_ integer;
  key_numbers_ integer[];
  or_lacks_number_ boolean;
  items_ integer[];
  i_ integer;
  items__2 integer[];
  item_ integer;
  items__3 integer[];
  item__2 integer;
  items__4 integer[];
  item__3 integer;
  chosen_ integer[];
  items__5 float[];
  item__4 integer;
  chosen__2 float[];
  items__6 float[];
  item__5 integer;
  chosen__3 float[];
  uses_ float[];
  items__7 integer[];
  i__2 integer;
  len__2 integer;
  size_ integer;
  total_ float;
  i__3 integer;
  value_ float;
  checked_column_ float[];
  items__8 float[];
  i__4 integer;
  value__2 float;
  size__2 integer;
  total__2 float;
  i__5 integer;
  events_ float;
  checked_column__2 float[];
  items__9 float[];
  i__6 integer;
  value__3 float;
  others_ float;
  entrants_in_ record;
  member_ integer[];
  member__2 integer[];
  league_of_events_ record;
  in_order_ record;
  items__10 integer[];
  item__6 integer;
  ignored pg_catalog.text;
BEGIN
  IF (NOT (('0.5'::float <= "confidence") AND ("confidence" < '1.0'::float))) THEN
    IF (NOT (('0.5'::float <= "confidence") AND ("confidence" < '1.0'::float))) THEN
      ignored := rankstats_sql._reject_confidence('rank_events', 'confidence'::pg_catalog.text, "confidence");
    END IF;
  END IF;
  len_ := pg_catalog.cardinality("events");
  key_numbers_ := rankstats_sql._key_numbers("ids_key_rows", 1, len_);
  or_lacks_number_ := (('NaN' = ANY ("events")) OR ('NaN' = ANY ("exposures")));
  items_ := '{}'::integer[];
  FOR i_ IN 0 .. ((CASE WHEN or_lacks_number_ THEN len_ ELSE 0 END) - 1) LOOP
    items_ := pg_catalog.array_append(items_, i_);
  END LOOP;
  items__2 := '{}'::integer[];
  FOREACH item_ IN ARRAY items_ LOOP
    IF (NOT (("events")[item_ + 1] = 'NaN'::float)) THEN
      items__2 := pg_catalog.array_append(items__2, item_);
    END IF;
  END LOOP;
  items__3 := '{}'::integer[];
  FOREACH item__2 IN ARRAY items__2 LOOP
    IF (NOT (("exposures")[item__2 + 1] = 'NaN'::float)) THEN
      items__3 := pg_catalog.array_append(items__3, item__2);
    END IF;
  END LOOP;
  IF or_lacks_number_ THEN
    items__4 := '{}'::integer[];
    FOREACH item__3 IN ARRAY items__3 LOOP
      items__4 := pg_catalog.array_append(items__4, (key_numbers_)[item__3 + 1]);
    END LOOP;
    chosen_ := items__4;
  ELSE
    chosen_ := key_numbers_;
  END IF;
  IF or_lacks_number_ THEN
    items__5 := '{}'::float[];
    FOREACH item__4 IN ARRAY items__3 LOOP
      items__5 := pg_catalog.array_append(items__5, ("events")[item__4 + 1]);
    END LOOP;
    chosen__2 := items__5;
  ELSE
    chosen__2 := "events";
  END IF;
  IF or_lacks_number_ THEN
    items__6 := '{}'::float[];
    FOREACH item__5 IN ARRAY items__3 LOOP
      items__6 := pg_catalog.array_append(items__6, ("exposures")[item__5 + 1]);
    END LOOP;
    chosen__3 := items__6;
  ELSE
    chosen__3 := "exposures";
  END IF;
  uses_ := pg_catalog.array_fill('1.0'::float, ARRAY["ids_key_count"]);
  items__7 := '{}'::integer[];
  FOR i__2 IN 0 .. ("ids_key_count" - 1) LOOP
    IF ((uses_)[i__2 + 1] > '0.0'::float) THEN
      items__7 := pg_catalog.array_append(items__7, i__2);
    END IF;
  END LOOP;
  len__2 := pg_catalog.cardinality(items__7);
  IF (len__2::float > '10000.0'::float) THEN
    ignored := rankstats_sql._reject('rank_events', 'the number of ids'::pg_catalog.text, len__2::float, ('between 0 and '::pg_catalog.text || rankstats_sql._format_number('10000.0'::float)), 'With so many, a prior is as good as known: use gamma_prior and gamma_posterior.'::pg_catalog.text);
  END IF;
  size_ := pg_catalog.cardinality(chosen__3);
  total_ := '0.0'::float;
  FOR i__3 IN 0 .. (size_ - 1) LOOP
    value_ := (chosen__3)[i__3 + 1];
    IF (NOT ((('1e-30'::float <= value_) AND (value_ <= '1e+30'::float)) OR (value_ = '0.0'::float))) THEN
      total_ := total_ + '1.0'::float;
    END IF;
  END LOOP;
  IF (total_ = '0.0'::float) THEN
    checked_column_ := chosen__3;
  ELSE
    items__8 := '{}'::float[];
    FOR i__4 IN 0 .. (size_ - 1) LOOP
      value__2 := (chosen__3)[i__4 + 1];
      IF (NOT ((('1e-30'::float <= value__2) AND (value__2 <= '1e+30'::float)) OR (value__2 = '0.0'::float))) THEN
        ignored := rankstats_sql._reject('rank_events', 'exposures'::pg_catalog.text, value__2, ((('0, or between '::pg_catalog.text || rankstats_sql._format_number('1e-30'::float)) || ' and '::pg_catalog.text) || rankstats_sql._format_number('1e+30'::float)), ''::pg_catalog.text);
      END IF;
      items__8 := pg_catalog.array_append(items__8, value__2);
    END LOOP;
    checked_column_ := items__8;
  END IF;
  size__2 := pg_catalog.cardinality(chosen__2);
  total__2 := '0.0'::float;
  FOR i__5 IN 0 .. (size__2 - 1) LOOP
    events_ := (chosen__2)[i__5 + 1];
    IF (NOT ((('0.0'::float <= events_) AND (events_ <= '9007199254740992.0'::float)) AND (((checked_column_)[i__5 + 1] > '0.0'::float) OR (events_ = '0.0'::float)))) THEN
      total__2 := total__2 + '1.0'::float;
    END IF;
  END LOOP;
  IF (total__2 = '0.0'::float) THEN
    checked_column__2 := chosen__2;
  ELSE
    items__9 := '{}'::float[];
    FOR i__6 IN 0 .. (size__2 - 1) LOOP
      value__3 := (chosen__2)[i__6 + 1];
      others_ := (checked_column_)[i__6 + 1];
      IF (NOT ((('0.0'::float <= value__3) AND (value__3 <= '9007199254740992.0'::float)) AND ((others_ > '0.0'::float) OR (value__3 = '0.0'::float)))) THEN
        ignored := rankstats_sql._reject_events('rank_events', 'events'::pg_catalog.text, value__3, others_);
      END IF;
      items__9 := pg_catalog.array_append(items__9, value__3);
    END LOOP;
    checked_column__2 := items__9;
  END IF;
  IF (len__2 = 0) THEN
    RETURN;
  END IF;
  entrants_in_ := rankstats_sql._entrants_in(chosen_, len__2);
  member_ := entrants_in_.f1;
  member__2 := entrants_in_.f2;
  league_of_events_ := rankstats_sql._league_of_events(rankstats_sql._sums_by_group(member__2, checked_column__2, pg_catalog.cardinality(member_)), rankstats_sql._sums_by_group(member__2, checked_column_, pg_catalog.cardinality(member_)), "confidence", "lowest_first");
  in_order_ := rankstats_sql._in_order(league_of_events_.f1, league_of_events_.f2, league_of_events_.f3, league_of_events_.f4, league_of_events_.f5, league_of_events_.f6, member_, len__2);
  items__10 := '{}'::integer[];
  FOREACH item__6 IN ARRAY in_order_.f1 LOOP
    items__10 := pg_catalog.array_append(items__10, (items__7)[item__6 + 1]);
  END LOOP;
  column0 := items__10;
  column1 := in_order_.f2;
  column2 := in_order_.f3;
  column3 := in_order_.f4;
  column4 := in_order_.f5;
  column5 := in_order_.f6;
  column6 := in_order_.f7;
  RETURN NEXT;
  RETURN;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._rank_events_model(double precision[], double precision[], integer[], double precision, boolean, integer, text) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql.rank_events("ids" anycompatiblearray, "events" double precision[], "exposures" double precision[], "confidence" double precision DEFAULT 0.95, "lowest_first" boolean DEFAULT false)
RETURNS TABLE(id anycompatible, place bigint, best bigint, worst bigint, estimate double precision, lower double precision, upper double precision)
IMMUTABLE PARALLEL SAFE COST 5000 LANGUAGE sql
SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan SET jit = off
SET enable_sort = off SET enable_nestloop = off SET work_mem = '64MB' AS $$
  SELECT column0,
         CASE WHEN pg_catalog.float8ne(column1, 'NaN') THEN column1::bigint END,
         CASE WHEN pg_catalog.float8ne(column2, 'NaN') THEN column2::bigint END,
         CASE WHEN pg_catalog.float8ne(column3, 'NaN') THEN column3::bigint END,
         CASE WHEN pg_catalog.float8ne(column4, 'NaN') THEN column4::double precision END,
         CASE WHEN pg_catalog.float8ne(column5, 'NaN') THEN column5::double precision END,
         CASE WHEN pg_catalog.float8ne(column6, 'NaN') THEN column6::double precision END
  FROM (
    SELECT unnest(ARRAY(
             SELECT key
             FROM (SELECT column0::integer AS number, row_number() OVER () AS place
                   FROM (SELECT pg_catalog.unnest(column0) AS column0) AS cells) AS picks
             JOIN (SELECT unnest(ids_space.key_values) AS key,
                          generate_series(0, ids_space.key_count - 1) AS number) AS keys USING (number)
             ORDER BY place)) AS column0,
           pg_catalog.unnest(column1) AS column1,
           pg_catalog.unnest(column2) AS column2,
           pg_catalog.unnest(column3) AS column3,
           pg_catalog.unnest(column4) AS column4,
           pg_catalog.unnest(column5) AS column5,
           pg_catalog.unnest(column6) AS column6
    FROM (
      SELECT "ids" AS "ids",
        rankstats_sql._numbers('rank_events', 'events', 'ids', "events", pg_catalog.array_ndims("ids"), pg_catalog.cardinality("ids")) AS "events",
        rankstats_sql._numbers('rank_events', 'exposures', 'ids', "exposures", pg_catalog.array_ndims("ids"), pg_catalog.cardinality("ids")) AS "exposures"
      WHERE "events" IS NOT NULL
        AND "exposures" IS NOT NULL
        AND rankstats_sql._check_array('rank_events', 'ids', coalesce(array_ndims("ids"), 1), cardinality("ids"), 'ids', cardinality("ids")) IS NOT NULL
        AND CASE WHEN cardinality("ids") < 10 * 100000 THEN true ELSE rankstats_sql._check_first_keys('rank_events', 'ids', (
          SELECT count(*) FROM (
            SELECT FROM (SELECT unnest("ids") AS "ids", unnest("events") AS "events", unnest("exposures") AS "exposures" LIMIT 3 * 100000) AS cells (key)
            WHERE true GROUP BY key) AS keys), 100000, 10000, 'With so many, a prior is as good as known: use gamma_prior and gamma_posterior.') IS NOT NULL END
      OFFSET 0
    ) AS input,
    LATERAL (
      WITH groups AS MATERIALIZED (
        SELECT key, array_agg(place) AS places
        FROM (SELECT unnest(input."ids") AS key, generate_series(0, 1 * cardinality(input."ids") - 1) AS place) AS keys
        WHERE true
        GROUP BY key
      ), ordered AS MATERIALIZED (SELECT * FROM groups ORDER BY key)
      SELECT array_agg(key) AS key_values, count(*)::integer AS key_count,
             json_agg(coalesce(key::text, 'NULL'))::text AS key_texts,
             ARRAY(SELECT unnest(places || -1) FROM ordered) AS key_rows
      FROM ordered
    ) AS ids_space,
    rankstats_sql._rank_events_model(
      "events",
      "exposures",
      ids_space.key_rows,
      "confidence",
      "lowest_first",
      ids_space.key_count,
      ids_space.key_texts) AS results (column0, column1, column2, column3, column4, column5, column6)
  ) AS cells
$$;
COMMENT ON FUNCTION rankstats_sql.rank_events(anycompatiblearray, double precision[], double precision[], double precision, boolean) IS 'A league table of events per exposure: each id''s places, and its rate with bounds.';

CREATE OR REPLACE FUNCTION rankstats_sql._rank_intervals_model("estimates" double precision[], "ses" double precision[], "confidence" double precision, "simultaneous" boolean)
RETURNS TABLE(column0 double precision[], column1 double precision[], column2 double precision[])
IMMUTABLE PARALLEL SAFE STRICT COST 500000 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  len_ integer;
  or_lacks_number_ boolean;
  items_ integer[];
  i_ integer;
  items__2 integer[];
  item_ integer;
  items__3 integer[];
  item__2 integer;
  items__4 float[];
  item__3 integer;
  chosen_ float[];
  items__5 float[];
  item__4 integer;
  chosen__2 float[];
  size_ integer;
  total_ float;
  i__2 integer;
  value_ float;
  checked_column_ float[];
  items__6 float[];
  i__3 integer;
  value__2 float;
  size__2 integer;
  total__2 float;
  i__4 integer;
  value__3 float;
  checked_column__2 float[];
  items__7 float[];
  i__5 integer;
  value__4 float;
  size__3 integer;
  alpha_ float;
  items__8 float[];
  item__5 float;
  joint_z_ float;
  tests_ float;
  rejected_ float;
  i__6 integer;
  p_ float;
  r_ float;
  normal_quantile_ float;
  depth_ float;
  r__2 float;
  found_ float;
  holm_z_ float;
  best_ float[];
  worst_ float[];
  i__7 integer;
  size__4 integer;
  estimate_ float;
  variance_ float;
  items__9 float[];
  item__6 float;
  total__3 float;
  i__8 integer;
  z_ float;
  apart_ float;
  tests__2 float;
  rejected__2 float;
  i__9 integer;
  p__2 float;
  r__3 float;
  normal_quantile__2 float;
  depth__2 float;
  r__4 float;
  z__2 float;
  total__4 float;
  i__10 integer;
  holm_z__2 float;
  holm_z__3 float;
  total__5 float;
  i__11 integer;
  items__10 float[];
  item__7 float;
  order_ integer[];
  items__11 float[];
  item__8 integer;
  starts_ integer[];
  items__12 float[];
  item__9 float;
  ignored pg_catalog.text;
BEGIN
  IF (NOT (('0.5'::float <= "confidence") AND ("confidence" < '1.0'::float))) THEN
    IF (NOT (('0.5'::float <= "confidence") AND ("confidence" < '1.0'::float))) THEN
      ignored := rankstats_sql._reject_confidence('rank_intervals', 'confidence'::pg_catalog.text, "confidence");
    END IF;
  END IF;
  len_ := pg_catalog.cardinality("estimates");
  or_lacks_number_ := (('NaN' = ANY ("estimates")) OR ('NaN' = ANY ("ses")));
  items_ := '{}'::integer[];
  FOR i_ IN 0 .. ((CASE WHEN or_lacks_number_ THEN len_ ELSE 0 END) - 1) LOOP
    items_ := pg_catalog.array_append(items_, i_);
  END LOOP;
  items__2 := '{}'::integer[];
  FOREACH item_ IN ARRAY items_ LOOP
    IF (NOT (("estimates")[item_ + 1] = 'NaN'::float)) THEN
      items__2 := pg_catalog.array_append(items__2, item_);
    END IF;
  END LOOP;
  items__3 := '{}'::integer[];
  FOREACH item__2 IN ARRAY items__2 LOOP
    IF (NOT (("ses")[item__2 + 1] = 'NaN'::float)) THEN
      items__3 := pg_catalog.array_append(items__3, item__2);
    END IF;
  END LOOP;
  IF or_lacks_number_ THEN
    items__4 := '{}'::float[];
    FOREACH item__3 IN ARRAY items__3 LOOP
      items__4 := pg_catalog.array_append(items__4, ("estimates")[item__3 + 1]);
    END LOOP;
    chosen_ := items__4;
  ELSE
    chosen_ := "estimates";
  END IF;
  IF or_lacks_number_ THEN
    items__5 := '{}'::float[];
    FOREACH item__4 IN ARRAY items__3 LOOP
      items__5 := pg_catalog.array_append(items__5, ("ses")[item__4 + 1]);
    END LOOP;
    chosen__2 := items__5;
  ELSE
    chosen__2 := "ses";
  END IF;
  size_ := pg_catalog.cardinality(chosen_);
  total_ := '0.0'::float;
  FOR i__2 IN 0 .. (size_ - 1) LOOP
    value_ := (chosen_)[i__2 + 1];
    IF (NOT (('-1e+150'::float <= value_) AND (value_ <= '1e+150'::float))) THEN
      total_ := total_ + '1.0'::float;
    END IF;
  END LOOP;
  IF (total_ = '0.0'::float) THEN
    checked_column_ := chosen_;
  ELSE
    items__6 := '{}'::float[];
    FOR i__3 IN 0 .. (size_ - 1) LOOP
      value__2 := (chosen_)[i__3 + 1];
      IF (NOT (('-1e+150'::float <= value__2) AND (value__2 <= '1e+150'::float))) THEN
        ignored := rankstats_sql._reject_range('rank_intervals', 'estimates'::pg_catalog.text, value__2, '-1e+150'::float, '1e+150'::float);
      END IF;
      items__6 := pg_catalog.array_append(items__6, value__2);
    END LOOP;
    checked_column_ := items__6;
  END IF;
  size__2 := pg_catalog.cardinality(chosen__2);
  total__2 := '0.0'::float;
  FOR i__4 IN 0 .. (size__2 - 1) LOOP
    value__3 := (chosen__2)[i__4 + 1];
    IF (NOT ((('1e-150'::float <= value__3) AND (value__3 <= '1e+150'::float)) OR (value__3 = '0.0'::float))) THEN
      total__2 := total__2 + '1.0'::float;
    END IF;
  END LOOP;
  IF (total__2 = '0.0'::float) THEN
    checked_column__2 := chosen__2;
  ELSE
    items__7 := '{}'::float[];
    FOR i__5 IN 0 .. (size__2 - 1) LOOP
      value__4 := (chosen__2)[i__5 + 1];
      IF (NOT ((('1e-150'::float <= value__4) AND (value__4 <= '1e+150'::float)) OR (value__4 = '0.0'::float))) THEN
        ignored := rankstats_sql._reject('rank_intervals', 'ses'::pg_catalog.text, value__4, ((('0, or between '::pg_catalog.text || rankstats_sql._format_number('1e-150'::float)) || ' and '::pg_catalog.text) || rankstats_sql._format_number('1e+150'::float)), ''::pg_catalog.text);
      END IF;
      items__7 := pg_catalog.array_append(items__7, value__4);
    END LOOP;
    checked_column__2 := items__7;
  END IF;
  size__3 := pg_catalog.cardinality(checked_column_);
  ignored := rankstats_sql._check_range('rank_intervals', 'the number of rows'::pg_catalog.text, size__3::float, '0.0'::float, '2000.0'::float);
  alpha_ := ('1.0'::float - "confidence");
  items__8 := '{}'::float[];
  FOREACH item__5 IN ARRAY checked_column__2 LOOP
    items__8 := pg_catalog.array_append(items__8, (item__5 * item__5));
  END LOOP;
  joint_z_ := '0.0'::float;
  IF "simultaneous" THEN
    tests_ := (size__3::float * (size__3::float - '1.0'::float));
    rejected_ := '0.0'::float;
    <<loop11>> BEGIN
    FOR i__6 IN 0 .. ((pg_catalog.trunc(tests_)::integer + 1) - 1) LOOP
      p_ := (alpha_ / pg_catalog.float8larger('1.0'::float, (tests_ - rejected_)));
      IF (pg_catalog.abs((p_ - '0.5'::float)) <= '0.425'::float) THEN
        r_ := ('0.180625'::float - ((p_ - '0.5'::float) * (p_ - '0.5'::float)));
        normal_quantile_ := (((((((((((((((('2509.0809287301227'::float * r_) + '33430.57558358813'::float) * r_) + '67265.7709270087'::float) * r_) + '45921.95393154987'::float) * r_) + '13731.69376550946'::float) * r_) + '1971.5909503065513'::float) * r_) + '133.14166789178438'::float) * r_) + '3.3871328727963665'::float) * (p_ - '0.5'::float)) / (((((((((((((('5226.495278852854'::float * r_) + '28729.085735721943'::float) * r_) + '39307.89580009271'::float) * r_) + '21213.794301586597'::float) * r_) + '5394.196021424751'::float) * r_) + '687.1870074920579'::float) * r_) + '42.31333070160091'::float) * r_) + '1.0'::float));
      ELSE
        depth_ := pg_catalog.sqrt((- pg_catalog.ln(pg_catalog.float8smaller(('1.0'::float - p_), p_))));
        r__2 := (depth_ - '1.6'::float);
        normal_quantile_ := ((CASE WHEN (p_ < '0.5'::float) THEN '-1.0'::float ELSE '1.0'::float END) * (CASE WHEN (depth_ <= '5.0'::float) THEN ((((((((((((((('0.0007745450142783414'::float * r__2) + '0.022723844989269184'::float) * r__2) + '0.2417807251774506'::float) * r__2) + '1.2704582524523684'::float) * r__2) + '3.6478483247632045'::float) * r__2) + '5.769497221460691'::float) * r__2) + '4.630337846156546'::float) * r__2) + '1.4234371107496835'::float) / (((((((((((((('1.0507500716444169e-09'::float * r__2) + '0.0005475938084995345'::float) * r__2) + '0.015198666563616457'::float) * r__2) + '0.14810397642748008'::float) * r__2) + '0.6897673349851'::float) * r__2) + '1.6763848301838038'::float) * r__2) + '2.053191626637759'::float) * r__2) + '1.0'::float)) ELSE rankstats_sql._far_tail_size((depth_ - '5.0'::float)) END));
      END IF;
      found_ := rankstats_sql._pairs_beyond(checked_column_, items__8, (- normal_quantile_));
      IF (found_ <= rejected_) THEN
        holm_z_ := (- normal_quantile_);
        EXIT loop11;
      END IF;
      rejected_ := found_;
    END LOOP;
      RAISE 'rankstats: %', 'Holm''s procedure did not end'::pg_catalog.text USING ERRCODE = 'XX000';
    END;
    joint_z_ := holm_z_;
  END IF;
  best_ := pg_catalog.array_fill('0.0'::float, ARRAY[size__3]);
  worst_ := pg_catalog.array_fill('0.0'::float, ARRAY[size__3]);
  <<loop12>> BEGIN
  FOR i__7 IN 0 .. (size__3 - 1) LOOP
    size__4 := pg_catalog.cardinality(checked_column_);
    estimate_ := (checked_column_)[i__7 + 1];
    variance_ := (items__8)[i__7 + 1];
    items__9 := '{}'::float[];
    FOREACH item__6 IN ARRAY items__8 LOOP
      items__9 := pg_catalog.array_append(items__9, pg_catalog.sqrt((variance_ + item__6)));
    END LOOP;
    IF (joint_z_ > '0.0'::float) THEN
      total__3 := '0.0'::float;
      FOR i__8 IN 0 .. (size__4 - 1) LOOP
        IF (pg_catalog.abs(((checked_column_)[i__8 + 1] - estimate_)) > (joint_z_ * (items__9)[i__8 + 1])) THEN
          total__3 := total__3 + '1.0'::float;
        END IF;
      END LOOP;
      z_ := joint_z_;
      apart_ := total__3;
    ELSE
      tests__2 := ('2.0'::float * (size__4::float - '1.0'::float));
      rejected__2 := '0.0'::float;
      <<loop15>> BEGIN
      FOR i__9 IN 0 .. ((pg_catalog.trunc(tests__2)::integer + 1) - 1) LOOP
        p__2 := (alpha_ / pg_catalog.float8larger('1.0'::float, (tests__2 - rejected__2)));
        IF (pg_catalog.abs((p__2 - '0.5'::float)) <= '0.425'::float) THEN
          r__3 := ('0.180625'::float - ((p__2 - '0.5'::float) * (p__2 - '0.5'::float)));
          normal_quantile__2 := (((((((((((((((('2509.0809287301227'::float * r__3) + '33430.57558358813'::float) * r__3) + '67265.7709270087'::float) * r__3) + '45921.95393154987'::float) * r__3) + '13731.69376550946'::float) * r__3) + '1971.5909503065513'::float) * r__3) + '133.14166789178438'::float) * r__3) + '3.3871328727963665'::float) * (p__2 - '0.5'::float)) / (((((((((((((('5226.495278852854'::float * r__3) + '28729.085735721943'::float) * r__3) + '39307.89580009271'::float) * r__3) + '21213.794301586597'::float) * r__3) + '5394.196021424751'::float) * r__3) + '687.1870074920579'::float) * r__3) + '42.31333070160091'::float) * r__3) + '1.0'::float));
        ELSE
          depth__2 := pg_catalog.sqrt((- pg_catalog.ln(pg_catalog.float8smaller(('1.0'::float - p__2), p__2))));
          r__4 := (depth__2 - '1.6'::float);
          normal_quantile__2 := ((CASE WHEN (p__2 < '0.5'::float) THEN '-1.0'::float ELSE '1.0'::float END) * (CASE WHEN (depth__2 <= '5.0'::float) THEN ((((((((((((((('0.0007745450142783414'::float * r__4) + '0.022723844989269184'::float) * r__4) + '0.2417807251774506'::float) * r__4) + '1.2704582524523684'::float) * r__4) + '3.6478483247632045'::float) * r__4) + '5.769497221460691'::float) * r__4) + '4.630337846156546'::float) * r__4) + '1.4234371107496835'::float) / (((((((((((((('1.0507500716444169e-09'::float * r__4) + '0.0005475938084995345'::float) * r__4) + '0.015198666563616457'::float) * r__4) + '0.14810397642748008'::float) * r__4) + '0.6897673349851'::float) * r__4) + '1.6763848301838038'::float) * r__4) + '2.053191626637759'::float) * r__4) + '1.0'::float)) ELSE rankstats_sql._far_tail_size((depth__2 - '5.0'::float)) END));
        END IF;
        z__2 := (- normal_quantile__2);
        total__4 := '0.0'::float;
        FOR i__10 IN 0 .. (size__4 - 1) LOOP
          IF (pg_catalog.abs(((checked_column_)[i__10 + 1] - estimate_)) > (z__2 * (items__9)[i__10 + 1])) THEN
            total__4 := total__4 + '1.0'::float;
          END IF;
        END LOOP;
        IF (total__4 <= rejected__2) THEN
          holm_z__2 := z__2;
          holm_z__3 := total__4;
          EXIT loop15;
        END IF;
        rejected__2 := total__4;
      END LOOP;
        RAISE 'rankstats: %', 'Holm''s procedure did not end'::pg_catalog.text USING ERRCODE = 'XX000';
      END;
      z_ := holm_z__2;
      apart_ := holm_z__3;
    END IF;
    total__5 := '0.0'::float;
    FOR i__11 IN 0 .. (size__4 - 1) LOOP
      IF (((checked_column_)[i__11 + 1] - estimate_) > (z_ * (items__9)[i__11 + 1])) THEN
        total__5 := total__5 + '1.0'::float;
      END IF;
    END LOOP;
    best_[i__7 + 1] := ('1.0'::float + total__5);
    worst_[i__7 + 1] := (size__3::float - (apart_ - total__5));
  END LOOP;
  END;
  items__10 := '{}'::float[];
  FOREACH item__7 IN ARRAY checked_column_ LOOP
    items__10 := pg_catalog.array_append(items__10, (- item__7));
  END LOOP;
  order_ := ARRAY(SELECT place FROM (SELECT unnest(items__10) AS value, generate_series(0, cardinality(items__10) - 1) AS place) AS input ORDER BY value);
  items__11 := '{}'::float[];
  FOREACH item__8 IN ARRAY order_ LOOP
    items__11 := pg_catalog.array_append(items__11, (checked_column_)[item__8 + 1]);
  END LOOP;
  starts_ := rankstats_sql._run_starts(items__11);
  items__12 := '{}'::float[];
  FOREACH item__9 IN ARRAY rankstats_sql._run_numbers(starts_, size__3) LOOP
    items__12 := pg_catalog.array_append(items__12, ((starts_)[pg_catalog.trunc(item__9)::integer + 1]::float + '1.0'::float));
  END LOOP;
  column0 := rankstats_sql._with_nulls(rankstats_sql._sums_by_group(order_, items__12, size__3), items__3, len_);
  column1 := rankstats_sql._with_nulls(best_, items__3, len_);
  column2 := rankstats_sql._with_nulls(worst_, items__3, len_);
  RETURN NEXT;
  RETURN;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._rank_intervals_model(double precision[], double precision[], double precision, boolean) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql.rank_intervals("ids" anycompatiblearray, "estimates" double precision[], "ses" double precision[], "confidence" double precision DEFAULT 0.95, "simultaneous" boolean DEFAULT false)
RETURNS TABLE(id anycompatible, place bigint, best bigint, worst bigint)
IMMUTABLE PARALLEL SAFE COST 500000 LANGUAGE sql AS $$
  SELECT id,
         CASE WHEN pg_catalog.float8ne(column0, 'NaN') THEN column0::bigint END,
         CASE WHEN pg_catalog.float8ne(column1, 'NaN') THEN column1::bigint END,
         CASE WHEN pg_catalog.float8ne(column2, 'NaN') THEN column2::bigint END
  FROM (
    SELECT pg_catalog.unnest("ids") AS id,
           pg_catalog.unnest(column0) AS column0,
           pg_catalog.unnest(column1) AS column1,
           pg_catalog.unnest(column2) AS column2
    FROM rankstats_sql._rank_intervals_model(
      rankstats_sql._numbers('rank_intervals', 'estimates', 'ids', "estimates", pg_catalog.array_ndims("ids"), pg_catalog.cardinality("ids")),
      rankstats_sql._numbers('rank_intervals', 'ses', 'ids', "ses", pg_catalog.array_ndims("ids"), pg_catalog.cardinality("ids")),
      "confidence",
      "simultaneous") AS results (column0, column1, column2)
  ) AS cells
$$;
COMMENT ON FUNCTION rankstats_sql.rank_intervals(anycompatiblearray, double precision[], double precision[], double precision, boolean) IS 'Each row''s place, and the best and worst place that the standard errors allow.';

CREATE OR REPLACE FUNCTION rankstats_sql.rank_posterior("rank" double precision, "n" double precision, "reliability" double precision, "confidence" double precision DEFAULT 0.95)
RETURNS rankstats_sql.true_score_estimate
IMMUTABLE PARALLEL SAFE STRICT COST 9400 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  below_ float;
  a_ float;
  p_ float;
  r_ float;
  normal_quantile_ float;
  depth_ float;
  r__2 float;
  density_ float;
  first_ float;
  skew_ float;
  score_moments_ float;
  score_moments__2 float;
  spacing_ float;
  mass_ float;
  first__2 float;
  second_ float;
  offset_ float;
  i_ integer;
  growth_ float;
  log1p_ float;
  weight_ float;
  odds_ float;
  p__2 float;
  r__3 float;
  normal_quantile__2 float;
  depth__2 float;
  r__4 float;
  distance_ float;
  shift_ float;
  expected_ float;
  mean_ float;
  sd_ float;
  chosen_ float;
  tail_ float;
  r__5 float;
  chosen__2 float;
  depth__3 float;
  r__6 float;
  ignored pg_catalog.text;
BEGIN
  IF (NOT (((('0.0'::float OPERATOR(pg_catalog.<=) "reliability") AND ("reliability" OPERATOR(pg_catalog.<=) '1.0'::float)) AND (('0.5'::float OPERATOR(pg_catalog.<=) "confidence") AND ("confidence" OPERATOR(pg_catalog.<) '1.0'::float))) AND ((('1.0'::float OPERATOR(pg_catalog.<=) "rank") AND (("rank" OPERATOR(pg_catalog.<=) "n") AND ("n" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) AND ("n" OPERATOR(pg_catalog.=) pg_catalog.floor("n"))))) THEN
    IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) "reliability") AND ("reliability" OPERATOR(pg_catalog.<=) '1.0'::float))) THEN
      ignored := rankstats_sql._reject_range('rank_posterior', 'reliability'::pg_catalog.text, "reliability", '0.0'::float, '1.0'::float);
    END IF;
    IF (NOT (('0.5'::float OPERATOR(pg_catalog.<=) "confidence") AND ("confidence" OPERATOR(pg_catalog.<) '1.0'::float))) THEN
      ignored := rankstats_sql._reject_confidence('rank_posterior', 'confidence'::pg_catalog.text, "confidence");
    END IF;
    IF (NOT ((('1.0'::float OPERATOR(pg_catalog.<=) "rank") AND (("rank" OPERATOR(pg_catalog.<=) "n") AND ("n" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) AND ("n" OPERATOR(pg_catalog.=) pg_catalog.floor("n")))) THEN
      ignored := rankstats_sql._reject_rank('rank_posterior', 'rank'::pg_catalog.text, "rank", "n");
    END IF;
  END IF;
  below_ := pg_catalog.float8smaller(("n" OPERATOR(pg_catalog.-) "rank"), ("rank" OPERATOR(pg_catalog.-) '1.0'::float));
  a_ := (below_ OPERATOR(pg_catalog.+) '1.0'::float);
  p_ := (a_ OPERATOR(pg_catalog./) ("n" OPERATOR(pg_catalog.+) '1.0'::float));
  IF (pg_catalog.abs((p_ OPERATOR(pg_catalog.-) '0.5'::float)) OPERATOR(pg_catalog.<=) '0.425'::float) THEN
    r_ := ('0.180625'::float OPERATOR(pg_catalog.-) ((p_ OPERATOR(pg_catalog.-) '0.5'::float) OPERATOR(pg_catalog.*) (p_ OPERATOR(pg_catalog.-) '0.5'::float)));
    normal_quantile_ := (((((((((((((((('2509.0809287301227'::float OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '33430.57558358813'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '67265.7709270087'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '45921.95393154987'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '13731.69376550946'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '1971.5909503065513'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '133.14166789178438'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '3.3871328727963665'::float) OPERATOR(pg_catalog.*) (p_ OPERATOR(pg_catalog.-) '0.5'::float)) OPERATOR(pg_catalog./) (((((((((((((('5226.495278852854'::float OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '28729.085735721943'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '39307.89580009271'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '21213.794301586597'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '5394.196021424751'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '687.1870074920579'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '42.31333070160091'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '1.0'::float));
  ELSE
    depth_ := pg_catalog.sqrt((OPERATOR(pg_catalog.-) pg_catalog.ln(pg_catalog.float8smaller(('1.0'::float OPERATOR(pg_catalog.-) p_), p_))));
    r__2 := (depth_ OPERATOR(pg_catalog.-) '1.6'::float);
    normal_quantile_ := ((CASE WHEN (p_ OPERATOR(pg_catalog.<) '0.5'::float) THEN '-1.0'::float ELSE '1.0'::float END) OPERATOR(pg_catalog.*) (CASE WHEN (depth_ OPERATOR(pg_catalog.<=) '5.0'::float) THEN ((((((((((((((('0.0007745450142783414'::float OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.022723844989269184'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.2417807251774506'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.2704582524523684'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '3.6478483247632045'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '5.769497221460691'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '4.630337846156546'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.4234371107496835'::float) OPERATOR(pg_catalog./) (((((((((((((('1.0507500716444169e-09'::float OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.0005475938084995345'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.015198666563616457'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.14810397642748008'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.6897673349851'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.6763848301838038'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '2.053191626637759'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.0'::float)) ELSE rankstats_sql._far_tail_size((depth_ OPERATOR(pg_catalog.-) '5.0'::float)) END));
  END IF;
  IF (a_ OPERATOR(pg_catalog.>) '1000000.0'::float) THEN
    density_ := ((CASE WHEN ((('-0.5'::float OPERATOR(pg_catalog.*) normal_quantile_) OPERATOR(pg_catalog.*) normal_quantile_) OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp((('-0.5'::float OPERATOR(pg_catalog.*) normal_quantile_) OPERATOR(pg_catalog.*) normal_quantile_)) ELSE '0.0'::float END) OPERATOR(pg_catalog./) '2.5066282746310007'::float);
    first_ := ((((p_ OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.-) p_)) OPERATOR(pg_catalog./) ("n" OPERATOR(pg_catalog.+) '2.0'::float)) OPERATOR(pg_catalog./) density_) OPERATOR(pg_catalog./) density_);
    skew_ := ((('1.0'::float OPERATOR(pg_catalog.-) ('2.0'::float OPERATOR(pg_catalog.*) p_)) OPERATOR(pg_catalog./) ("n" OPERATOR(pg_catalog.+) '2.0'::float)) OPERATOR(pg_catalog./) density_);
    score_moments_ := (normal_quantile_ OPERATOR(pg_catalog.+) (first_ OPERATOR(pg_catalog.*) ((('0.5'::float OPERATOR(pg_catalog.*) normal_quantile_) OPERATOR(pg_catalog.+) ((skew_ OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.+) (('2.0'::float OPERATOR(pg_catalog.*) normal_quantile_) OPERATOR(pg_catalog.*) normal_quantile_))) OPERATOR(pg_catalog./) '3.0'::float)) OPERATOR(pg_catalog.+) (((first_ OPERATOR(pg_catalog.*) normal_quantile_) OPERATOR(pg_catalog.*) ('7.0'::float OPERATOR(pg_catalog.+) (('6.0'::float OPERATOR(pg_catalog.*) normal_quantile_) OPERATOR(pg_catalog.*) normal_quantile_))) OPERATOR(pg_catalog./) '8.0'::float))));
    score_moments__2 := (first_ OPERATOR(pg_catalog.*) (('1.0'::float OPERATOR(pg_catalog.+) (('2.0'::float OPERATOR(pg_catalog.*) skew_) OPERATOR(pg_catalog.*) normal_quantile_)) OPERATOR(pg_catalog.+) (first_ OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.+) (('2.5'::float OPERATOR(pg_catalog.*) normal_quantile_) OPERATOR(pg_catalog.*) normal_quantile_)))));
  ELSE
    spacing_ := ('0.7'::float OPERATOR(pg_catalog./) pg_catalog.sqrt(((a_ OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.-) p_)) OPERATOR(pg_catalog.+) '6.0'::float)));
    mass_ := '1.0'::float;
    first__2 := '0.0'::float;
    second_ := '0.0'::float;
    offset_ := '0.0'::float;
    <<loop1>> BEGIN
    FOR i_ IN 0 .. (500 OPERATOR(pg_catalog.-) 1) LOOP
      offset_ := (offset_ OPERATOR(pg_catalog.+) spacing_);
      growth_ := rankstats_sql._expm1(offset_);
      log1p_ := (CASE WHEN (pg_catalog.abs((p_ OPERATOR(pg_catalog.*) growth_)) OPERATOR(pg_catalog.<) '1e-17'::float) THEN (p_ OPERATOR(pg_catalog.*) growth_) WHEN (('-0.5'::float OPERATOR(pg_catalog.<) (p_ OPERATOR(pg_catalog.*) growth_)) AND ((p_ OPERATOR(pg_catalog.*) growth_) OPERATOR(pg_catalog.<) '1.0'::float)) THEN ('2.0'::float OPERATOR(pg_catalog.*) pg_catalog.atanh(((p_ OPERATOR(pg_catalog.*) growth_) OPERATOR(pg_catalog./) ('2.0'::float OPERATOR(pg_catalog.+) (p_ OPERATOR(pg_catalog.*) growth_))))) ELSE pg_catalog.ln(('1.0'::float OPERATOR(pg_catalog.+) (p_ OPERATOR(pg_catalog.*) growth_))) END);
      weight_ := (CASE WHEN (((a_ OPERATOR(pg_catalog.*) offset_) OPERATOR(pg_catalog.-) (("n" OPERATOR(pg_catalog.+) '1.0'::float) OPERATOR(pg_catalog.*) log1p_)) OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(((a_ OPERATOR(pg_catalog.*) offset_) OPERATOR(pg_catalog.-) (("n" OPERATOR(pg_catalog.+) '1.0'::float) OPERATOR(pg_catalog.*) log1p_))) ELSE '0.0'::float END);
      IF (weight_ OPERATOR(pg_catalog.>) '1e-16'::float) THEN
        odds_ := ((p_ OPERATOR(pg_catalog.*) (CASE WHEN (offset_ OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(offset_) ELSE '0.0'::float END)) OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.-) p_));
        p__2 := (pg_catalog.float8smaller('1.0'::float, odds_) OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) odds_));
        IF (pg_catalog.abs((p__2 OPERATOR(pg_catalog.-) '0.5'::float)) OPERATOR(pg_catalog.<=) '0.425'::float) THEN
          r__3 := ('0.180625'::float OPERATOR(pg_catalog.-) ((p__2 OPERATOR(pg_catalog.-) '0.5'::float) OPERATOR(pg_catalog.*) (p__2 OPERATOR(pg_catalog.-) '0.5'::float)));
          normal_quantile__2 := (((((((((((((((('2509.0809287301227'::float OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '33430.57558358813'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '67265.7709270087'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '45921.95393154987'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '13731.69376550946'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '1971.5909503065513'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '133.14166789178438'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '3.3871328727963665'::float) OPERATOR(pg_catalog.*) (p__2 OPERATOR(pg_catalog.-) '0.5'::float)) OPERATOR(pg_catalog./) (((((((((((((('5226.495278852854'::float OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '28729.085735721943'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '39307.89580009271'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '21213.794301586597'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '5394.196021424751'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '687.1870074920579'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '42.31333070160091'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '1.0'::float));
        ELSE
          depth__2 := pg_catalog.sqrt((OPERATOR(pg_catalog.-) pg_catalog.ln(pg_catalog.float8smaller(('1.0'::float OPERATOR(pg_catalog.-) p__2), p__2))));
          r__4 := (depth__2 OPERATOR(pg_catalog.-) '1.6'::float);
          normal_quantile__2 := ((CASE WHEN (p__2 OPERATOR(pg_catalog.<) '0.5'::float) THEN '-1.0'::float ELSE '1.0'::float END) OPERATOR(pg_catalog.*) (CASE WHEN (depth__2 OPERATOR(pg_catalog.<=) '5.0'::float) THEN ((((((((((((((('0.0007745450142783414'::float OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '0.022723844989269184'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '0.2417807251774506'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '1.2704582524523684'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '3.6478483247632045'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '5.769497221460691'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '4.630337846156546'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '1.4234371107496835'::float) OPERATOR(pg_catalog./) (((((((((((((('1.0507500716444169e-09'::float OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '0.0005475938084995345'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '0.015198666563616457'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '0.14810397642748008'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '0.6897673349851'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '1.6763848301838038'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '2.053191626637759'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '1.0'::float)) ELSE rankstats_sql._far_tail_size((depth__2 OPERATOR(pg_catalog.-) '5.0'::float)) END));
        END IF;
        distance_ := ((CASE WHEN (odds_ OPERATOR(pg_catalog.<) '1.0'::float) THEN normal_quantile__2 ELSE (OPERATOR(pg_catalog.-) normal_quantile__2) END) OPERATOR(pg_catalog.-) normal_quantile_);
        mass_ := (mass_ OPERATOR(pg_catalog.+) weight_);
        first__2 := (first__2 OPERATOR(pg_catalog.+) (weight_ OPERATOR(pg_catalog.*) distance_));
        second_ := (second_ OPERATOR(pg_catalog.+) ((weight_ OPERATOR(pg_catalog.*) distance_) OPERATOR(pg_catalog.*) distance_));
      ELSIF (spacing_ OPERATOR(pg_catalog.>) '0.0'::float) THEN
        spacing_ := (OPERATOR(pg_catalog.-) spacing_);
        offset_ := '0.0'::float;
      ELSE
        shift_ := (CASE WHEN (a_ OPERATOR(pg_catalog.<) ("n" OPERATOR(pg_catalog.-) below_)) THEN (first__2 OPERATOR(pg_catalog./) mass_) ELSE '0.0'::float END);
        score_moments_ := (normal_quantile_ OPERATOR(pg_catalog.+) shift_);
        score_moments__2 := ((second_ OPERATOR(pg_catalog./) mass_) OPERATOR(pg_catalog.-) (shift_ OPERATOR(pg_catalog.*) shift_));
        EXIT loop1;
      END IF;
    END LOOP;
      RAISE 'rankstats: %', 'the moments of a rank''s score were not found'::pg_catalog.text USING ERRCODE = 'XX000';
    END;
  END IF;
  expected_ := (CASE WHEN (("rank" OPERATOR(pg_catalog.-) '1.0'::float) OPERATOR(pg_catalog.>) ("n" OPERATOR(pg_catalog.-) "rank")) THEN (OPERATOR(pg_catalog.-) score_moments_) ELSE score_moments_ END);
  mean_ := ('50.0'::float OPERATOR(pg_catalog.+) ('10.0'::float OPERATOR(pg_catalog.*) (CASE WHEN ((pg_catalog.abs("reliability") OPERATOR(pg_catalog.>) '1e-150'::float) AND (pg_catalog.abs(expected_) OPERATOR(pg_catalog.>) '1e-150'::float)) THEN ("reliability" OPERATOR(pg_catalog.*) expected_) ELSE rankstats_sql._small_product("reliability", expected_) END)));
  sd_ := ('10.0'::float OPERATOR(pg_catalog.*) pg_catalog.sqrt((pg_catalog.abs("reliability") OPERATOR(pg_catalog.*) ((CASE WHEN ((pg_catalog.abs("reliability") OPERATOR(pg_catalog.>) '1e-150'::float) AND (pg_catalog.abs(score_moments__2) OPERATOR(pg_catalog.>) '1e-150'::float)) THEN ("reliability" OPERATOR(pg_catalog.*) score_moments__2) ELSE rankstats_sql._small_product("reliability", score_moments__2) END) OPERATOR(pg_catalog.+) ('1.0'::float OPERATOR(pg_catalog.-) "reliability")))));
  IF (("confidence" OPERATOR(pg_catalog.=) '0.95'::float) AND true) THEN
    chosen_ := '1.9599639845400536'::float;
  ELSE
    tail_ := (('1.0'::float OPERATOR(pg_catalog.-) "confidence") OPERATOR(pg_catalog./) '2.0'::float);
    IF (('0.5'::float OPERATOR(pg_catalog.-) tail_) OPERATOR(pg_catalog.<=) '0.425'::float) THEN
      r__5 := ('0.180625'::float OPERATOR(pg_catalog.-) (('0.5'::float OPERATOR(pg_catalog.-) tail_) OPERATOR(pg_catalog.*) ('0.5'::float OPERATOR(pg_catalog.-) tail_)));
      chosen__2 := (((((((((((((((('2509.0809287301227'::float OPERATOR(pg_catalog.*) r__5) OPERATOR(pg_catalog.+) '33430.57558358813'::float) OPERATOR(pg_catalog.*) r__5) OPERATOR(pg_catalog.+) '67265.7709270087'::float) OPERATOR(pg_catalog.*) r__5) OPERATOR(pg_catalog.+) '45921.95393154987'::float) OPERATOR(pg_catalog.*) r__5) OPERATOR(pg_catalog.+) '13731.69376550946'::float) OPERATOR(pg_catalog.*) r__5) OPERATOR(pg_catalog.+) '1971.5909503065513'::float) OPERATOR(pg_catalog.*) r__5) OPERATOR(pg_catalog.+) '133.14166789178438'::float) OPERATOR(pg_catalog.*) r__5) OPERATOR(pg_catalog.+) '3.3871328727963665'::float) OPERATOR(pg_catalog.*) ('0.5'::float OPERATOR(pg_catalog.-) tail_)) OPERATOR(pg_catalog./) (((((((((((((('5226.495278852854'::float OPERATOR(pg_catalog.*) r__5) OPERATOR(pg_catalog.+) '28729.085735721943'::float) OPERATOR(pg_catalog.*) r__5) OPERATOR(pg_catalog.+) '39307.89580009271'::float) OPERATOR(pg_catalog.*) r__5) OPERATOR(pg_catalog.+) '21213.794301586597'::float) OPERATOR(pg_catalog.*) r__5) OPERATOR(pg_catalog.+) '5394.196021424751'::float) OPERATOR(pg_catalog.*) r__5) OPERATOR(pg_catalog.+) '687.1870074920579'::float) OPERATOR(pg_catalog.*) r__5) OPERATOR(pg_catalog.+) '42.31333070160091'::float) OPERATOR(pg_catalog.*) r__5) OPERATOR(pg_catalog.+) '1.0'::float));
    ELSE
      depth__3 := pg_catalog.sqrt((OPERATOR(pg_catalog.-) pg_catalog.ln(tail_)));
      r__6 := (depth__3 OPERATOR(pg_catalog.-) '1.6'::float);
      chosen__2 := (CASE WHEN (depth__3 OPERATOR(pg_catalog.<=) '5.0'::float) THEN ((((((((((((((('0.0007745450142783414'::float OPERATOR(pg_catalog.*) r__6) OPERATOR(pg_catalog.+) '0.022723844989269184'::float) OPERATOR(pg_catalog.*) r__6) OPERATOR(pg_catalog.+) '0.2417807251774506'::float) OPERATOR(pg_catalog.*) r__6) OPERATOR(pg_catalog.+) '1.2704582524523684'::float) OPERATOR(pg_catalog.*) r__6) OPERATOR(pg_catalog.+) '3.6478483247632045'::float) OPERATOR(pg_catalog.*) r__6) OPERATOR(pg_catalog.+) '5.769497221460691'::float) OPERATOR(pg_catalog.*) r__6) OPERATOR(pg_catalog.+) '4.630337846156546'::float) OPERATOR(pg_catalog.*) r__6) OPERATOR(pg_catalog.+) '1.4234371107496835'::float) OPERATOR(pg_catalog./) (((((((((((((('1.0507500716444169e-09'::float OPERATOR(pg_catalog.*) r__6) OPERATOR(pg_catalog.+) '0.0005475938084995345'::float) OPERATOR(pg_catalog.*) r__6) OPERATOR(pg_catalog.+) '0.015198666563616457'::float) OPERATOR(pg_catalog.*) r__6) OPERATOR(pg_catalog.+) '0.14810397642748008'::float) OPERATOR(pg_catalog.*) r__6) OPERATOR(pg_catalog.+) '0.6897673349851'::float) OPERATOR(pg_catalog.*) r__6) OPERATOR(pg_catalog.+) '1.6763848301838038'::float) OPERATOR(pg_catalog.*) r__6) OPERATOR(pg_catalog.+) '2.053191626637759'::float) OPERATOR(pg_catalog.*) r__6) OPERATOR(pg_catalog.+) '1.0'::float)) ELSE rankstats_sql._far_tail_size((depth__3 OPERATOR(pg_catalog.-) '5.0'::float)) END);
    END IF;
    chosen_ := chosen__2;
  END IF;
  RETURN ROW(('50.0'::float OPERATOR(pg_catalog.+) ('10.0'::float OPERATOR(pg_catalog.*) expected_)), mean_, sd_, (mean_ OPERATOR(pg_catalog.-) (sd_ OPERATOR(pg_catalog.*) chosen_)), (mean_ OPERATOR(pg_catalog.+) (sd_ OPERATOR(pg_catalog.*) chosen_)))::rankstats_sql.true_score_estimate;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.rank_posterior(double precision, double precision, double precision, double precision) IS 'The true T-score behind a rank, allowing for the doubt in the rank itself.';

CREATE OR REPLACE FUNCTION rankstats_sql._rank_rates_model("successes" double precision[], "trials" double precision[], "ids_key_rows" integer[], "confidence" double precision, "lowest_first" boolean, "ids_key_count" integer, "ids_key_texts" text)
RETURNS TABLE(column0 integer[], column1 double precision[], column2 double precision[], column3 double precision[], column4 double precision[], column5 double precision[], column6 double precision[])
IMMUTABLE PARALLEL SAFE STRICT COST 5000 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  len_ integer;
  key_numbers_ integer[];
  or_lacks_number_ boolean;
  items_ integer[];
  i_ integer;
  items__2 integer[];
  item_ integer;
  items__3 integer[];
  item__2 integer;
  items__4 integer[];
  item__3 integer;
  chosen_ integer[];
  items__5 float[];
  item__4 integer;
  chosen__2 float[];
  items__6 float[];
  item__5 integer;
  chosen__3 float[];
  uses_ float[];
  items__7 integer[];
  i__2 integer;
  len__2 integer;
  size_ integer;
  total_ float;
  i__3 integer;
  successes_ float;
  trials_ float;
  checked_column_ float[];
  items__8 float[];
  i__4 integer;
  value_ float;
  others_ float;
  checked_ float;
  entrants_in_ record;
  member_ integer[];
  member__2 integer[];
  league_of_rates_ record;
  in_order_ record;
  items__9 integer[];
  item__6 integer;
  ignored pg_catalog.text;
BEGIN
  IF (NOT (('0.5'::float <= "confidence") AND ("confidence" < '1.0'::float))) THEN
    IF (NOT (('0.5'::float <= "confidence") AND ("confidence" < '1.0'::float))) THEN
      ignored := rankstats_sql._reject_confidence('rank_rates', 'confidence'::pg_catalog.text, "confidence");
    END IF;
  END IF;
  len_ := pg_catalog.cardinality("successes");
  key_numbers_ := rankstats_sql._key_numbers("ids_key_rows", 1, len_);
  or_lacks_number_ := (('NaN' = ANY ("successes")) OR ('NaN' = ANY ("trials")));
  items_ := '{}'::integer[];
  FOR i_ IN 0 .. ((CASE WHEN or_lacks_number_ THEN len_ ELSE 0 END) - 1) LOOP
    items_ := pg_catalog.array_append(items_, i_);
  END LOOP;
  items__2 := '{}'::integer[];
  FOREACH item_ IN ARRAY items_ LOOP
    IF (NOT (("successes")[item_ + 1] = 'NaN'::float)) THEN
      items__2 := pg_catalog.array_append(items__2, item_);
    END IF;
  END LOOP;
  items__3 := '{}'::integer[];
  FOREACH item__2 IN ARRAY items__2 LOOP
    IF (NOT (("trials")[item__2 + 1] = 'NaN'::float)) THEN
      items__3 := pg_catalog.array_append(items__3, item__2);
    END IF;
  END LOOP;
  IF or_lacks_number_ THEN
    items__4 := '{}'::integer[];
    FOREACH item__3 IN ARRAY items__3 LOOP
      items__4 := pg_catalog.array_append(items__4, (key_numbers_)[item__3 + 1]);
    END LOOP;
    chosen_ := items__4;
  ELSE
    chosen_ := key_numbers_;
  END IF;
  IF or_lacks_number_ THEN
    items__5 := '{}'::float[];
    FOREACH item__4 IN ARRAY items__3 LOOP
      items__5 := pg_catalog.array_append(items__5, ("successes")[item__4 + 1]);
    END LOOP;
    chosen__2 := items__5;
  ELSE
    chosen__2 := "successes";
  END IF;
  IF or_lacks_number_ THEN
    items__6 := '{}'::float[];
    FOREACH item__5 IN ARRAY items__3 LOOP
      items__6 := pg_catalog.array_append(items__6, ("trials")[item__5 + 1]);
    END LOOP;
    chosen__3 := items__6;
  ELSE
    chosen__3 := "trials";
  END IF;
  uses_ := pg_catalog.array_fill('1.0'::float, ARRAY["ids_key_count"]);
  items__7 := '{}'::integer[];
  FOR i__2 IN 0 .. ("ids_key_count" - 1) LOOP
    IF ((uses_)[i__2 + 1] > '0.0'::float) THEN
      items__7 := pg_catalog.array_append(items__7, i__2);
    END IF;
  END LOOP;
  len__2 := pg_catalog.cardinality(items__7);
  IF (len__2::float > '10000.0'::float) THEN
    ignored := rankstats_sql._reject('rank_rates', 'the number of ids'::pg_catalog.text, len__2::float, ('between 0 and '::pg_catalog.text || rankstats_sql._format_number('10000.0'::float)), 'With so many, a prior is as good as known: use beta_prior and beta_posterior.'::pg_catalog.text);
  END IF;
  size_ := pg_catalog.cardinality(chosen__2);
  total_ := '0.0'::float;
  FOR i__3 IN 0 .. (size_ - 1) LOOP
    successes_ := (chosen__2)[i__3 + 1];
    trials_ := (chosen__3)[i__3 + 1];
    IF (NOT (('0.0'::float <= successes_) AND ((successes_ <= trials_) AND (trials_ <= '9007199254740992.0'::float)))) THEN
      total_ := total_ + '1.0'::float;
    END IF;
  END LOOP;
  IF (total_ = '0.0'::float) THEN
    checked_column_ := chosen__2;
  ELSE
    items__8 := '{}'::float[];
    FOR i__4 IN 0 .. (size_ - 1) LOOP
      value_ := (chosen__2)[i__4 + 1];
      others_ := (chosen__3)[i__4 + 1];
      checked_ := (CASE WHEN (NOT (('0.0'::float <= value_) AND ((value_ <= others_) AND (others_ <= '9007199254740992.0'::float)))) THEN rankstats_sql._settle_successes('rank_rates', 'successes'::pg_catalog.text, value_, 'trials'::pg_catalog.text, others_) ELSE value_ END);
      items__8 := pg_catalog.array_append(items__8, checked_);
    END LOOP;
    checked_column_ := items__8;
  END IF;
  IF (len__2 = 0) THEN
    RETURN;
  END IF;
  entrants_in_ := rankstats_sql._entrants_in(chosen_, len__2);
  member_ := entrants_in_.f1;
  member__2 := entrants_in_.f2;
  league_of_rates_ := rankstats_sql._league_of_rates(rankstats_sql._sums_by_group(member__2, checked_column_, pg_catalog.cardinality(member_)), rankstats_sql._sums_by_group(member__2, chosen__3, pg_catalog.cardinality(member_)), "confidence", "lowest_first");
  in_order_ := rankstats_sql._in_order(league_of_rates_.f1, league_of_rates_.f2, league_of_rates_.f3, league_of_rates_.f4, league_of_rates_.f5, league_of_rates_.f6, member_, len__2);
  items__9 := '{}'::integer[];
  FOREACH item__6 IN ARRAY in_order_.f1 LOOP
    items__9 := pg_catalog.array_append(items__9, (items__7)[item__6 + 1]);
  END LOOP;
  column0 := items__9;
  column1 := in_order_.f2;
  column2 := in_order_.f3;
  column3 := in_order_.f4;
  column4 := in_order_.f5;
  column5 := in_order_.f6;
  column6 := in_order_.f7;
  RETURN NEXT;
  RETURN;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._rank_rates_model(double precision[], double precision[], integer[], double precision, boolean, integer, text) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql.rank_rates("ids" anycompatiblearray, "successes" double precision[], "trials" double precision[], "confidence" double precision DEFAULT 0.95, "lowest_first" boolean DEFAULT false)
RETURNS TABLE(id anycompatible, place bigint, best bigint, worst bigint, estimate double precision, lower double precision, upper double precision)
IMMUTABLE PARALLEL SAFE COST 5000 LANGUAGE sql
SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan SET jit = off
SET enable_sort = off SET enable_nestloop = off SET work_mem = '64MB' AS $$
  SELECT column0,
         CASE WHEN pg_catalog.float8ne(column1, 'NaN') THEN column1::bigint END,
         CASE WHEN pg_catalog.float8ne(column2, 'NaN') THEN column2::bigint END,
         CASE WHEN pg_catalog.float8ne(column3, 'NaN') THEN column3::bigint END,
         CASE WHEN pg_catalog.float8ne(column4, 'NaN') THEN column4::double precision END,
         CASE WHEN pg_catalog.float8ne(column5, 'NaN') THEN column5::double precision END,
         CASE WHEN pg_catalog.float8ne(column6, 'NaN') THEN column6::double precision END
  FROM (
    SELECT unnest(ARRAY(
             SELECT key
             FROM (SELECT column0::integer AS number, row_number() OVER () AS place
                   FROM (SELECT pg_catalog.unnest(column0) AS column0) AS cells) AS picks
             JOIN (SELECT unnest(ids_space.key_values) AS key,
                          generate_series(0, ids_space.key_count - 1) AS number) AS keys USING (number)
             ORDER BY place)) AS column0,
           pg_catalog.unnest(column1) AS column1,
           pg_catalog.unnest(column2) AS column2,
           pg_catalog.unnest(column3) AS column3,
           pg_catalog.unnest(column4) AS column4,
           pg_catalog.unnest(column5) AS column5,
           pg_catalog.unnest(column6) AS column6
    FROM (
      SELECT "ids" AS "ids",
        rankstats_sql._numbers('rank_rates', 'successes', 'ids', "successes", pg_catalog.array_ndims("ids"), pg_catalog.cardinality("ids")) AS "successes",
        rankstats_sql._numbers('rank_rates', 'trials', 'ids', "trials", pg_catalog.array_ndims("ids"), pg_catalog.cardinality("ids")) AS "trials"
      WHERE "successes" IS NOT NULL
        AND "trials" IS NOT NULL
        AND rankstats_sql._check_array('rank_rates', 'ids', coalesce(array_ndims("ids"), 1), cardinality("ids"), 'ids', cardinality("ids")) IS NOT NULL
        AND CASE WHEN cardinality("ids") < 10 * 100000 THEN true ELSE rankstats_sql._check_first_keys('rank_rates', 'ids', (
          SELECT count(*) FROM (
            SELECT FROM (SELECT unnest("ids") AS "ids", unnest("successes") AS "successes", unnest("trials") AS "trials" LIMIT 3 * 100000) AS cells (key)
            WHERE true GROUP BY key) AS keys), 100000, 10000, 'With so many, a prior is as good as known: use beta_prior and beta_posterior.') IS NOT NULL END
      OFFSET 0
    ) AS input,
    LATERAL (
      WITH groups AS MATERIALIZED (
        SELECT key, array_agg(place) AS places
        FROM (SELECT unnest(input."ids") AS key, generate_series(0, 1 * cardinality(input."ids") - 1) AS place) AS keys
        WHERE true
        GROUP BY key
      ), ordered AS MATERIALIZED (SELECT * FROM groups ORDER BY key)
      SELECT array_agg(key) AS key_values, count(*)::integer AS key_count,
             json_agg(coalesce(key::text, 'NULL'))::text AS key_texts,
             ARRAY(SELECT unnest(places || -1) FROM ordered) AS key_rows
      FROM ordered
    ) AS ids_space,
    rankstats_sql._rank_rates_model(
      "successes",
      "trials",
      ids_space.key_rows,
      "confidence",
      "lowest_first",
      ids_space.key_count,
      ids_space.key_texts) AS results (column0, column1, column2, column3, column4, column5, column6)
  ) AS cells
$$;
COMMENT ON FUNCTION rankstats_sql.rank_rates(anycompatiblearray, double precision[], double precision[], double precision, boolean) IS 'A league table of rates: each id''s place, its best and worst, and its rate with bounds.';

CREATE OR REPLACE FUNCTION rankstats_sql.rank_score_pdf("x" double precision, "rank" double precision, "n" double precision, "mean" double precision DEFAULT 0, "sd" double precision DEFAULT 1)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 470 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  z_ float;
  beyond_ float;
  within_ float;
  b_ float;
  p_ float;
  log1p_ float;
  log_term_ float;
  x_ float;
  a_ float;
  ignored pg_catalog.text;
BEGIN
  IF (NOT (((("x" OPERATOR(pg_catalog.<=) 'Infinity'::float) AND (('-1e+150'::float OPERATOR(pg_catalog.<=) "mean") AND ("mean" OPERATOR(pg_catalog.<=) '1e+150'::float))) AND (('1e-150'::float OPERATOR(pg_catalog.<=) "sd") AND ("sd" OPERATOR(pg_catalog.<=) '1e+150'::float))) AND ((('1.0'::float OPERATOR(pg_catalog.<=) "rank") AND (("rank" OPERATOR(pg_catalog.<=) "n") AND ("n" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) AND ("n" OPERATOR(pg_catalog.=) pg_catalog.floor("n"))))) THEN
    IF (NOT ("x" OPERATOR(pg_catalog.<=) 'Infinity'::float)) THEN
      ignored := rankstats_sql._reject_nan('rank_score_pdf', 'x'::pg_catalog.text, "x");
    END IF;
    IF (NOT (('-1e+150'::float OPERATOR(pg_catalog.<=) "mean") AND ("mean" OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
      ignored := rankstats_sql._reject_range('rank_score_pdf', 'mean'::pg_catalog.text, "mean", '-1e+150'::float, '1e+150'::float);
    END IF;
    IF (NOT (('1e-150'::float OPERATOR(pg_catalog.<=) "sd") AND ("sd" OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
      ignored := rankstats_sql._reject_range('rank_score_pdf', 'sd'::pg_catalog.text, "sd", '1e-150'::float, '1e+150'::float);
    END IF;
    IF (NOT ((('1.0'::float OPERATOR(pg_catalog.<=) "rank") AND (("rank" OPERATOR(pg_catalog.<=) "n") AND ("n" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) AND ("n" OPERATOR(pg_catalog.=) pg_catalog.floor("n")))) THEN
      ignored := rankstats_sql._reject_rank('rank_score_pdf', 'rank'::pg_catalog.text, "rank", "n");
    END IF;
  END IF;
  z_ := (CASE WHEN ((('1e-150'::float OPERATOR(pg_catalog.<) pg_catalog.abs(("x" OPERATOR(pg_catalog.-) "mean"))) AND (pg_catalog.abs(("x" OPERATOR(pg_catalog.-) "mean")) OPERATOR(pg_catalog.<) '1e+150'::float)) AND (('1e-150'::float OPERATOR(pg_catalog.<) "sd") AND ("sd" OPERATOR(pg_catalog.<) '1e+150'::float))) THEN (("x" OPERATOR(pg_catalog.-) "mean") OPERATOR(pg_catalog./) "sd") ELSE rankstats_sql._extreme_quotient(("x" OPERATOR(pg_catalog.-) "mean"), "sd") END);
  IF (pg_catalog.abs(z_) OPERATOR(pg_catalog.>=) '50.0'::float) THEN
    RETURN '0.0'::float;
  END IF;
  beyond_ := (CASE WHEN (z_ OPERATOR(pg_catalog.<) '0.0'::float) THEN ("rank" OPERATOR(pg_catalog.-) '1.0'::float) ELSE ("n" OPERATOR(pg_catalog.-) "rank") END);
  within_ := (CASE WHEN (z_ OPERATOR(pg_catalog.<) '0.0'::float) THEN ("n" OPERATOR(pg_catalog.-) "rank") ELSE ("rank" OPERATOR(pg_catalog.-) '1.0'::float) END);
  b_ := rankstats_sql._erfc(('-0.7071067811865476'::float OPERATOR(pg_catalog.*) (OPERATOR(pg_catalog.-) pg_catalog.abs(z_))));
  p_ := (CASE WHEN (pg_catalog.abs(b_) OPERATOR(pg_catalog.>) '1e-150'::float) THEN ('0.5'::float OPERATOR(pg_catalog.*) b_) ELSE rankstats_sql._small_product('0.5'::float, b_) END);
  IF (beyond_ OPERATOR(pg_catalog.=) '0.0'::float) THEN
    log1p_ := (CASE WHEN (pg_catalog.abs((OPERATOR(pg_catalog.-) p_)) OPERATOR(pg_catalog.<) '1e-17'::float) THEN (OPERATOR(pg_catalog.-) p_) WHEN (('-0.5'::float OPERATOR(pg_catalog.<) (OPERATOR(pg_catalog.-) p_)) AND ((OPERATOR(pg_catalog.-) p_) OPERATOR(pg_catalog.<) '1.0'::float)) THEN ('2.0'::float OPERATOR(pg_catalog.*) pg_catalog.atanh(((OPERATOR(pg_catalog.-) p_) OPERATOR(pg_catalog./) ('2.0'::float OPERATOR(pg_catalog.+) (OPERATOR(pg_catalog.-) p_))))) ELSE pg_catalog.ln(('1.0'::float OPERATOR(pg_catalog.+) (OPERATOR(pg_catalog.-) p_))) END);
    log_term_ := (CASE WHEN ((pg_catalog.abs(within_) OPERATOR(pg_catalog.>) '1e-150'::float) AND (pg_catalog.abs(log1p_) OPERATOR(pg_catalog.>) '1e-150'::float)) THEN (within_ OPERATOR(pg_catalog.*) log1p_) ELSE rankstats_sql._small_product(within_, log1p_) END);
  ELSE
    IF (p_ OPERATOR(pg_catalog.=) '0.0'::float) THEN
      RETURN '0.0'::float;
    END IF;
    log_term_ := (CASE WHEN (within_ OPERATOR(pg_catalog.=) '0.0'::float) THEN (beyond_ OPERATOR(pg_catalog.*) pg_catalog.ln(p_)) ELSE rankstats_sql._log_binomial_term(beyond_, within_, p_, ('1.0'::float OPERATOR(pg_catalog.-) p_), ((beyond_ OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.-) p_)) OPERATOR(pg_catalog.-) (CASE WHEN ((pg_catalog.abs(within_) OPERATOR(pg_catalog.>) '1e-150'::float) AND (pg_catalog.abs(p_) OPERATOR(pg_catalog.>) '1e-150'::float)) THEN (within_ OPERATOR(pg_catalog.*) p_) ELSE rankstats_sql._small_product(within_, p_) END))) END);
  END IF;
  x_ := (((pg_catalog.ln("n") OPERATOR(pg_catalog.+) log_term_) OPERATOR(pg_catalog.-) (CASE WHEN (pg_catalog.abs(z_) OPERATOR(pg_catalog.>) '1e-150'::float) THEN (('0.5'::float OPERATOR(pg_catalog.*) z_) OPERATOR(pg_catalog.*) z_) ELSE '0.0'::float END)) OPERATOR(pg_catalog.-) pg_catalog.ln("sd"));
  a_ := (CASE WHEN (x_ OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(x_) ELSE '0.0'::float END);
  RETURN (CASE WHEN ((('1e-150'::float OPERATOR(pg_catalog.<) pg_catalog.abs(a_)) AND (pg_catalog.abs(a_) OPERATOR(pg_catalog.<) '1e+150'::float)) AND true) THEN (a_ OPERATOR(pg_catalog./) '2.5066282746310007'::float) ELSE rankstats_sql._extreme_quotient(a_, '2.5066282746310007'::float) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.rank_score_pdf(double precision, double precision, double precision, double precision, double precision) IS 'The density at x of the score of the item at rank among n.';

CREATE OR REPLACE FUNCTION rankstats_sql._rank_to_score("rank" double precision, "n" double precision, "mean" double precision, "sd" double precision, "method" text)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  below_ float;
  rough_ float;
  depth_ float;
  margin_ float;
  p_ float;
  r_ float;
  normal_quantile_ float;
  depth__2 float;
  r__2 float;
  density_ float;
  spread_ float;
  slope_ float;
  step_ float;
  chosen_ float;
  p__2 float;
  r__3 float;
  depth__3 float;
  r__4 float;
  ignored pg_catalog.text;
BEGIN
  IF (NOT ((((('-1e+150'::float OPERATOR(pg_catalog.<=) "mean") AND ("mean" OPERATOR(pg_catalog.<=) '1e+150'::float)) AND (('1e-150'::float OPERATOR(pg_catalog.<=) "sd") AND ("sd" OPERATOR(pg_catalog.<=) '1e+150'::float))) AND (("method" OPERATOR(pg_catalog.=) 'mode'::pg_catalog.text) OR ("method" OPERATOR(pg_catalog.=) ANY ('{"mode","approx","naive","blom","tukey","rankit","van_der_waerden","mean","median"}'::pg_catalog.text[])))) AND ((('1.0'::float OPERATOR(pg_catalog.<=) "rank") AND (("rank" OPERATOR(pg_catalog.<=) "n") AND ("n" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) AND ("n" OPERATOR(pg_catalog.=) pg_catalog.floor("n"))))) THEN
    IF (NOT (('-1e+150'::float OPERATOR(pg_catalog.<=) "mean") AND ("mean" OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
      ignored := rankstats_sql._reject_range('rank_to_score', 'mean'::pg_catalog.text, "mean", '-1e+150'::float, '1e+150'::float);
    END IF;
    IF (NOT (('1e-150'::float OPERATOR(pg_catalog.<=) "sd") AND ("sd" OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
      ignored := rankstats_sql._reject_range('rank_to_score', 'sd'::pg_catalog.text, "sd", '1e-150'::float, '1e+150'::float);
    END IF;
    "method" := (CASE WHEN (NOT (("method" OPERATOR(pg_catalog.=) 'mode'::pg_catalog.text) OR ("method" OPERATOR(pg_catalog.=) ANY ('{"mode","approx","naive","blom","tukey","rankit","van_der_waerden","mean","median"}'::pg_catalog.text[])))) THEN rankstats_sql._matching_option('rank_to_score', 'method'::pg_catalog.text, "method", '{"mode","approx","naive","blom","tukey","rankit","van_der_waerden","mean","median"}'::pg_catalog.text[]) ELSE "method" END);
    IF (NOT ((('1.0'::float OPERATOR(pg_catalog.<=) "rank") AND (("rank" OPERATOR(pg_catalog.<=) "n") AND ("n" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) AND ("n" OPERATOR(pg_catalog.=) pg_catalog.floor("n")))) THEN
      ignored := rankstats_sql._reject_rank('rank_to_score', 'rank'::pg_catalog.text, "rank", "n");
    END IF;
  END IF;
  IF ("method" OPERATOR(pg_catalog.=) 'mode'::pg_catalog.text) THEN
    below_ := pg_catalog.float8smaller(("n" OPERATOR(pg_catalog.-) "rank"), ("rank" OPERATOR(pg_catalog.-) '1.0'::float));
    rough_ := ((below_ OPERATOR(pg_catalog.+) '0.8'::float) OPERATOR(pg_catalog./) (("n" OPERATOR(pg_catalog.-) '1.0'::float) OPERATOR(pg_catalog.+) '1.6'::float));
    depth_ := ('6.614'::float OPERATOR(pg_catalog.-) pg_catalog.ln((rough_ OPERATOR(pg_catalog.-) (rough_ OPERATOR(pg_catalog.*) rough_))));
    margin_ := ('1.0'::float OPERATOR(pg_catalog.-) ('0.5'::float OPERATOR(pg_catalog./) ((depth_ OPERATOR(pg_catalog.-) '10.47'::float) OPERATOR(pg_catalog.+) ('38.4'::float OPERATOR(pg_catalog./) depth_))));
    p_ := ((below_ OPERATOR(pg_catalog.+) margin_) OPERATOR(pg_catalog./) (("n" OPERATOR(pg_catalog.-) '1.0'::float) OPERATOR(pg_catalog.+) ('2.0'::float OPERATOR(pg_catalog.*) margin_)));
    IF (pg_catalog.abs((p_ OPERATOR(pg_catalog.-) '0.5'::float)) OPERATOR(pg_catalog.<=) '0.425'::float) THEN
      r_ := ('0.180625'::float OPERATOR(pg_catalog.-) ((p_ OPERATOR(pg_catalog.-) '0.5'::float) OPERATOR(pg_catalog.*) (p_ OPERATOR(pg_catalog.-) '0.5'::float)));
      normal_quantile_ := (((((((((((((((('2509.0809287301227'::float OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '33430.57558358813'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '67265.7709270087'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '45921.95393154987'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '13731.69376550946'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '1971.5909503065513'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '133.14166789178438'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '3.3871328727963665'::float) OPERATOR(pg_catalog.*) (p_ OPERATOR(pg_catalog.-) '0.5'::float)) OPERATOR(pg_catalog./) (((((((((((((('5226.495278852854'::float OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '28729.085735721943'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '39307.89580009271'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '21213.794301586597'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '5394.196021424751'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '687.1870074920579'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '42.31333070160091'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '1.0'::float));
    ELSE
      depth__2 := pg_catalog.sqrt((OPERATOR(pg_catalog.-) pg_catalog.ln(pg_catalog.float8smaller(('1.0'::float OPERATOR(pg_catalog.-) p_), p_))));
      r__2 := (depth__2 OPERATOR(pg_catalog.-) '1.6'::float);
      normal_quantile_ := ((CASE WHEN (p_ OPERATOR(pg_catalog.<) '0.5'::float) THEN '-1.0'::float ELSE '1.0'::float END) OPERATOR(pg_catalog.*) (CASE WHEN (depth__2 OPERATOR(pg_catalog.<=) '5.0'::float) THEN ((((((((((((((('0.0007745450142783414'::float OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.022723844989269184'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.2417807251774506'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.2704582524523684'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '3.6478483247632045'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '5.769497221460691'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '4.630337846156546'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.4234371107496835'::float) OPERATOR(pg_catalog./) (((((((((((((('1.0507500716444169e-09'::float OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.0005475938084995345'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.015198666563616457'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.14810397642748008'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.6897673349851'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.6763848301838038'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '2.053191626637759'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.0'::float)) ELSE rankstats_sql._far_tail_size((depth__2 OPERATOR(pg_catalog.-) '5.0'::float)) END));
    END IF;
    density_ := (pg_catalog.exp((('-0.5'::float OPERATOR(pg_catalog.*) normal_quantile_) OPERATOR(pg_catalog.*) normal_quantile_)) OPERATOR(pg_catalog./) '2.5066282746310007'::float);
    spread_ := ((p_ OPERATOR(pg_catalog.-) (p_ OPERATOR(pg_catalog.*) p_)) OPERATOR(pg_catalog./) density_);
    slope_ := (((("n" OPERATOR(pg_catalog.-) '1.0'::float) OPERATOR(pg_catalog.*) density_) OPERATOR(pg_catalog.+) spread_) OPERATOR(pg_catalog.+) (normal_quantile_ OPERATOR(pg_catalog.*) (('1.0'::float OPERATOR(pg_catalog.-) ('2.0'::float OPERATOR(pg_catalog.*) p_)) OPERATOR(pg_catalog.+) (normal_quantile_ OPERATOR(pg_catalog.*) spread_))));
    step_ := ((((("n" OPERATOR(pg_catalog.-) '1.0'::float) OPERATOR(pg_catalog.*) p_) OPERATOR(pg_catalog.-) below_) OPERATOR(pg_catalog.+) (normal_quantile_ OPERATOR(pg_catalog.*) spread_)) OPERATOR(pg_catalog./) slope_);
    RETURN ("mean" OPERATOR(pg_catalog.+) ((CASE WHEN (("rank" OPERATOR(pg_catalog.-) '1.0'::float) OPERATOR(pg_catalog.>) ("n" OPERATOR(pg_catalog.-) "rank")) THEN (OPERATOR(pg_catalog.-) "sd") ELSE "sd" END) OPERATOR(pg_catalog.*) (CASE WHEN ((step_ OPERATOR(pg_catalog.*) step_) OPERATOR(pg_catalog.<=) '1e-10'::float) THEN (normal_quantile_ OPERATOR(pg_catalog.-) ((step_ OPERATOR(pg_catalog.*) slope_) OPERATOR(pg_catalog./) (slope_ OPERATOR(pg_catalog.-) (step_ OPERATOR(pg_catalog.*) ((('1.0'::float OPERATOR(pg_catalog.-) ('2.0'::float OPERATOR(pg_catalog.*) p_)) OPERATOR(pg_catalog.+) (normal_quantile_ OPERATOR(pg_catalog.*) spread_)) OPERATOR(pg_catalog.+) (normal_quantile_ OPERATOR(pg_catalog.*) (('0.5'::float OPERATOR(pg_catalog.*) slope_) OPERATOR(pg_catalog.-) ("n" OPERATOR(pg_catalog.*) density_)))))))) ELSE rankstats_sql._refined_mode(below_, "n", (normal_quantile_ OPERATOR(pg_catalog.-) ((step_ OPERATOR(pg_catalog.*) slope_) OPERATOR(pg_catalog./) (slope_ OPERATOR(pg_catalog.-) (step_ OPERATOR(pg_catalog.*) ((('1.0'::float OPERATOR(pg_catalog.-) ('2.0'::float OPERATOR(pg_catalog.*) p_)) OPERATOR(pg_catalog.+) (normal_quantile_ OPERATOR(pg_catalog.*) spread_)) OPERATOR(pg_catalog.+) (normal_quantile_ OPERATOR(pg_catalog.*) (('0.5'::float OPERATOR(pg_catalog.*) slope_) OPERATOR(pg_catalog.-) ("n" OPERATOR(pg_catalog.*) density_))))))))) END)));
  END IF;
  IF ("method" OPERATOR(pg_catalog.=) ANY ('{"naive","mean","median"}'::pg_catalog.text[])) THEN
    RETURN ("mean" OPERATOR(pg_catalog.+) rankstats_sql._by_other("rank", "n", "sd", "method"));
  END IF;
  chosen_ := (CASE WHEN ("method" OPERATOR(pg_catalog.=) 'approx'::pg_catalog.text) THEN ('1.0'::float OPERATOR(pg_catalog.-) ('0.5'::float OPERATOR(pg_catalog./) pg_catalog.ln(pg_catalog.float8larger('2.0'::float, ("n" OPERATOR(pg_catalog.+) '1.0'::float))))) WHEN ("method" OPERATOR(pg_catalog.=) 'blom'::pg_catalog.text) THEN '0.625'::float WHEN ("method" OPERATOR(pg_catalog.=) 'rankit'::pg_catalog.text) THEN '0.5'::float WHEN ("method" OPERATOR(pg_catalog.=) 'tukey'::pg_catalog.text) THEN '0.6666666666666666'::float ELSE '1.0'::float END);
  p__2 := ((pg_catalog.float8smaller(("n" OPERATOR(pg_catalog.-) "rank"), ("rank" OPERATOR(pg_catalog.-) '1.0'::float)) OPERATOR(pg_catalog.+) chosen_) OPERATOR(pg_catalog./) (("n" OPERATOR(pg_catalog.-) '1.0'::float) OPERATOR(pg_catalog.+) ('2.0'::float OPERATOR(pg_catalog.*) chosen_)));
  IF (pg_catalog.abs((p__2 OPERATOR(pg_catalog.-) '0.5'::float)) OPERATOR(pg_catalog.<=) '0.425'::float) THEN
    r__3 := ('0.180625'::float OPERATOR(pg_catalog.-) ((p__2 OPERATOR(pg_catalog.-) '0.5'::float) OPERATOR(pg_catalog.*) (p__2 OPERATOR(pg_catalog.-) '0.5'::float)));
    RETURN ("mean" OPERATOR(pg_catalog.+) ((CASE WHEN (("rank" OPERATOR(pg_catalog.-) '1.0'::float) OPERATOR(pg_catalog.>) ("n" OPERATOR(pg_catalog.-) "rank")) THEN (OPERATOR(pg_catalog.-) "sd") ELSE "sd" END) OPERATOR(pg_catalog.*) (((((((((((((((('2509.0809287301227'::float OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '33430.57558358813'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '67265.7709270087'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '45921.95393154987'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '13731.69376550946'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '1971.5909503065513'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '133.14166789178438'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '3.3871328727963665'::float) OPERATOR(pg_catalog.*) (p__2 OPERATOR(pg_catalog.-) '0.5'::float)) OPERATOR(pg_catalog./) (((((((((((((('5226.495278852854'::float OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '28729.085735721943'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '39307.89580009271'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '21213.794301586597'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '5394.196021424751'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '687.1870074920579'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '42.31333070160091'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '1.0'::float))));
  END IF;
  depth__3 := pg_catalog.sqrt((OPERATOR(pg_catalog.-) pg_catalog.ln(pg_catalog.float8smaller(('1.0'::float OPERATOR(pg_catalog.-) p__2), p__2))));
  r__4 := (depth__3 OPERATOR(pg_catalog.-) '1.6'::float);
  RETURN ("mean" OPERATOR(pg_catalog.+) ((CASE WHEN (("rank" OPERATOR(pg_catalog.-) '1.0'::float) OPERATOR(pg_catalog.>) ("n" OPERATOR(pg_catalog.-) "rank")) THEN (OPERATOR(pg_catalog.-) "sd") ELSE "sd" END) OPERATOR(pg_catalog.*) ((CASE WHEN (p__2 OPERATOR(pg_catalog.<) '0.5'::float) THEN '-1.0'::float ELSE '1.0'::float END) OPERATOR(pg_catalog.*) (CASE WHEN (depth__3 OPERATOR(pg_catalog.<=) '5.0'::float) THEN ((((((((((((((('0.0007745450142783414'::float OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '0.022723844989269184'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '0.2417807251774506'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '1.2704582524523684'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '3.6478483247632045'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '5.769497221460691'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '4.630337846156546'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '1.4234371107496835'::float) OPERATOR(pg_catalog./) (((((((((((((('1.0507500716444169e-09'::float OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '0.0005475938084995345'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '0.015198666563616457'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '0.14810397642748008'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '0.6897673349851'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '1.6763848301838038'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '2.053191626637759'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '1.0'::float)) ELSE rankstats_sql._far_tail_size((depth__3 OPERATOR(pg_catalog.-) '5.0'::float)) END))));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._rank_to_score(double precision, double precision, double precision, double precision, text) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql.rank_to_score("rank" double precision, "n" double precision, "mean" double precision DEFAULT 0, "sd" double precision DEFAULT 1, "method" text DEFAULT 'mode')
RETURNS double precision
IMMUTABLE PARALLEL SAFE COST 330 LANGUAGE sql RETURN (CASE
  WHEN ((((('-1e+150'::float <= "mean") AND ("mean" <= '1e+150'::float)) AND (('1e-150'::float <= "sd") AND ("sd" <= '1e+150'::float))) AND (("method" = 'mode'::pg_catalog.text) OR ("method" = ANY ('{"mode","approx","naive","blom","tukey","rankit","van_der_waerden","mean","median"}'::pg_catalog.text[])))) AND ((('1.0'::float <= "rank") AND (float8le("rank", "n") AND ("n" <= '9007199254740992.0'::float))) AND ("n" = pg_catalog.floor("n")))) THEN (CASE
  WHEN ("method" = 'mode'::pg_catalog.text) THEN ("mean" + rankstats_sql._by_mode("rank", "n", "sd"))
  WHEN ("method" = ANY ('{"naive","mean","median"}'::pg_catalog.text[])) THEN ("mean" + rankstats_sql._by_other("rank", "n", "sd", "method")) ELSE ("mean" + rankstats_sql._by_position("rank", "n", "sd", (CASE
  WHEN ("method" = 'approx'::pg_catalog.text) THEN ('1.0'::float - ('0.5'::float / pg_catalog.ln(pg_catalog.float8larger('2.0'::float, ("n" + '1.0'::float))))) ELSE rankstats_sql._fixed_margin("method") END))) END) ELSE rankstats_sql._rank_to_score("rank", "n", "mean", "sd", "method") END);
COMMENT ON FUNCTION rankstats_sql.rank_to_score(double precision, double precision, double precision, double precision, text) IS 'The normal score of the item at rank among n, where rank 1 is the lowest.';

CREATE OR REPLACE FUNCTION rankstats_sql._rating_counts_step("state" double precision[], "rating" double precision, "levels" integer)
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
    PERFORM rankstats_sql._check_rating(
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
COMMENT ON FUNCTION rankstats_sql._rating_counts_step(double precision[], double precision, integer) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql._rating_counts_combine("ours" double precision[], "theirs" double precision[])
RETURNS double precision[]
IMMUTABLE PARALLEL SAFE COST 1000 STRICT LANGUAGE sql SET search_path = pg_catalog, pg_temp AS $$
  SELECT rankstats_sql._check_rating('rating_counts', 1, cardinality(theirs), cardinality(ours));
  SELECT ARRAY(SELECT a + b FROM unnest(ours, theirs) AS pair (a, b));
$$;
COMMENT ON FUNCTION rankstats_sql._rating_counts_combine(double precision[], double precision[]) IS 'Internal.';

CREATE OR REPLACE AGGREGATE rankstats_sql.rating_counts("rating" double precision, "levels" integer) (STYPE = double precision[], PARALLEL = SAFE, SFUNC = rankstats_sql._rating_counts_step, COMBINEFUNC = rankstats_sql._rating_counts_combine);
COMMENT ON AGGREGATE rankstats_sql.rating_counts(double precision, integer) IS 'The counts of 1 to levels stars, from one row per review, as rating_lower takes them.';

CREATE OR REPLACE FUNCTION rankstats_sql.rating_lower("counts" double precision[], "confidence" double precision DEFAULT 0.95, "sides" integer DEFAULT 2)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 700 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  levels_ float;
  on_each_ float;
  stars_ float;
  votes_ float;
  star_total_ float;
  item_ float;
  entry_ float;
  count_ float;
  mean_ float;
  squares_ float;
  item__2 float;
  tail_ float;
  r_ float;
  depth_ float;
  r__2 float;
  ignored pg_catalog.text;
BEGIN
  IF (NOT ((('0.5'::float OPERATOR(pg_catalog.<=) "confidence") AND ("confidence" OPERATOR(pg_catalog.<) '1.0'::float)) AND (("sides" OPERATOR(pg_catalog.=) 2) OR ("sides" OPERATOR(pg_catalog.=) 1)))) THEN
    IF (NOT (('0.5'::float OPERATOR(pg_catalog.<=) "confidence") AND ("confidence" OPERATOR(pg_catalog.<) '1.0'::float))) THEN
      ignored := rankstats_sql._reject_confidence('rating_lower', 'confidence'::pg_catalog.text, "confidence");
    END IF;
    IF (NOT (("sides" OPERATOR(pg_catalog.=) 2) OR ("sides" OPERATOR(pg_catalog.=) 1))) THEN
      ignored := rankstats_sql._reject_sides('rating_lower', 'sides'::pg_catalog.text, "sides");
    END IF;
  END IF;
  IF (pg_catalog.array_length("counts", 2) IS NOT NULL) THEN
    RAISE '%: %', 'rating_lower', 'counts has several dimensions, but must have one'::pg_catalog.text USING ERRCODE = '22023';
  END IF;
  levels_ := pg_catalog.cardinality("counts")::float;
  IF (NOT (('2.0'::float OPERATOR(pg_catalog.<=) levels_) AND (levels_ OPERATOR(pg_catalog.<=) '1000.0'::float))) THEN
    ignored := rankstats_sql._reject_range('rating_lower', 'the length of counts'::pg_catalog.text, levels_, '2.0'::float, '1000.0'::float);
  END IF;
  on_each_ := (CASE WHEN (levels_ OPERATOR(pg_catalog.<=) '5.0'::float) THEN '1.0'::float ELSE '0.0'::float END);
  stars_ := '0.0'::float;
  votes_ := ('5.0'::float OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.-) on_each_));
  star_total_ := (('5.0'::float OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.-) on_each_)) OPERATOR(pg_catalog.*) ('0.5'::float OPERATOR(pg_catalog.*) (levels_ OPERATOR(pg_catalog.+) '1.0'::float)));
  FOREACH item_ IN ARRAY "counts" LOOP
    entry_ := item_;
    count_ := (CASE WHEN (entry_ IS NULL) THEN '0.0'::float ELSE entry_ END);
    stars_ := (stars_ OPERATOR(pg_catalog.+) '1.0'::float);
    IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) count_) AND (count_ OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) THEN
      ignored := rankstats_sql._reject_range('rating_lower', (('counts['::pg_catalog.text OPERATOR(pg_catalog.||) rankstats_sql._format_number(stars_)) OPERATOR(pg_catalog.||) ']'::pg_catalog.text), count_, '0.0'::float, '9007199254740992.0'::float);
    END IF;
    votes_ := (votes_ OPERATOR(pg_catalog.+) (count_ OPERATOR(pg_catalog.+) on_each_));
    star_total_ := (star_total_ OPERATOR(pg_catalog.+) (stars_ OPERATOR(pg_catalog.*) (count_ OPERATOR(pg_catalog.+) on_each_)));
  END LOOP;
  mean_ := (star_total_ OPERATOR(pg_catalog./) votes_);
  squares_ := (('5.0'::float OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.-) on_each_)) OPERATOR(pg_catalog.*) (((('0.5'::float OPERATOR(pg_catalog.*) (levels_ OPERATOR(pg_catalog.+) '1.0'::float)) OPERATOR(pg_catalog.-) mean_) OPERATOR(pg_catalog.*) (('0.5'::float OPERATOR(pg_catalog.*) (levels_ OPERATOR(pg_catalog.+) '1.0'::float)) OPERATOR(pg_catalog.-) mean_)) OPERATOR(pg_catalog.+) (('0.125'::float OPERATOR(pg_catalog.*) (levels_ OPERATOR(pg_catalog.-) '1.0'::float)) OPERATOR(pg_catalog.*) (levels_ OPERATOR(pg_catalog.-) '1.0'::float))));
  stars_ := '0.0'::float;
  FOREACH item__2 IN ARRAY "counts" LOOP
    entry_ := item__2;
    stars_ := (stars_ OPERATOR(pg_catalog.+) '1.0'::float);
    squares_ := (squares_ OPERATOR(pg_catalog.+) (((stars_ OPERATOR(pg_catalog.-) mean_) OPERATOR(pg_catalog.*) (stars_ OPERATOR(pg_catalog.-) mean_)) OPERATOR(pg_catalog.*) pg_catalog.float8larger('1e-30'::float, ((CASE WHEN (entry_ IS NULL) THEN '0.0'::float ELSE entry_ END) OPERATOR(pg_catalog.+) on_each_))));
  END LOOP;
  IF (("confidence" OPERATOR(pg_catalog.=) '0.95'::float) AND ("sides" OPERATOR(pg_catalog.=) 2)) THEN
    RETURN pg_catalog.float8larger('1.0'::float, (mean_ OPERATOR(pg_catalog.-) ('1.9599639845400536'::float OPERATOR(pg_catalog.*) pg_catalog.sqrt(((squares_ OPERATOR(pg_catalog./) votes_) OPERATOR(pg_catalog./) (votes_ OPERATOR(pg_catalog.+) '1.0'::float))))));
  END IF;
  tail_ := (('1.0'::float OPERATOR(pg_catalog.-) "confidence") OPERATOR(pg_catalog./) "sides"::float);
  IF (('0.5'::float OPERATOR(pg_catalog.-) tail_) OPERATOR(pg_catalog.<=) '0.425'::float) THEN
    r_ := ('0.180625'::float OPERATOR(pg_catalog.-) (('0.5'::float OPERATOR(pg_catalog.-) tail_) OPERATOR(pg_catalog.*) ('0.5'::float OPERATOR(pg_catalog.-) tail_)));
    RETURN pg_catalog.float8larger('1.0'::float, (mean_ OPERATOR(pg_catalog.-) ((((((((((((((((('2509.0809287301227'::float OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '33430.57558358813'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '67265.7709270087'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '45921.95393154987'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '13731.69376550946'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '1971.5909503065513'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '133.14166789178438'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '3.3871328727963665'::float) OPERATOR(pg_catalog.*) ('0.5'::float OPERATOR(pg_catalog.-) tail_)) OPERATOR(pg_catalog./) (((((((((((((('5226.495278852854'::float OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '28729.085735721943'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '39307.89580009271'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '21213.794301586597'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '5394.196021424751'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '687.1870074920579'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '42.31333070160091'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '1.0'::float)) OPERATOR(pg_catalog.*) pg_catalog.sqrt(((squares_ OPERATOR(pg_catalog./) votes_) OPERATOR(pg_catalog./) (votes_ OPERATOR(pg_catalog.+) '1.0'::float))))));
  END IF;
  depth_ := pg_catalog.sqrt((OPERATOR(pg_catalog.-) pg_catalog.ln(tail_)));
  r__2 := (depth_ OPERATOR(pg_catalog.-) '1.6'::float);
  RETURN pg_catalog.float8larger('1.0'::float, (mean_ OPERATOR(pg_catalog.-) ((CASE WHEN (depth_ OPERATOR(pg_catalog.<=) '5.0'::float) THEN ((((((((((((((('0.0007745450142783414'::float OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.022723844989269184'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.2417807251774506'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.2704582524523684'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '3.6478483247632045'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '5.769497221460691'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '4.630337846156546'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.4234371107496835'::float) OPERATOR(pg_catalog./) (((((((((((((('1.0507500716444169e-09'::float OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.0005475938084995345'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.015198666563616457'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.14810397642748008'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.6897673349851'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.6763848301838038'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '2.053191626637759'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.0'::float)) ELSE rankstats_sql._far_tail_size((depth_ OPERATOR(pg_catalog.-) '5.0'::float)) END) OPERATOR(pg_catalog.*) pg_catalog.sqrt(((squares_ OPERATOR(pg_catalog./) votes_) OPERATOR(pg_catalog./) (votes_ OPERATOR(pg_catalog.+) '1.0'::float))))));
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.rating_lower(double precision[], double precision, integer) IS 'A lower bound on the mean stars, from the counts of 1 to K stars.';

CREATE OR REPLACE FUNCTION rankstats_sql._score_rows_model("vals" double precision[], "mean" double precision, "sd" double precision, "method" text)
RETURNS TABLE(column0 double precision[], column1 double precision, column2 double precision[])
IMMUTABLE PARALLEL SAFE STRICT COST 5000 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $plpgsql$
DECLARE
  len_ integer;
  or_lacks_number_ boolean;
  items_ integer[];
  i_ integer;
  items__2 integer[];
  item_ integer;
  items__3 float[];
  item__2 integer;
  chosen_ float[];
  size_ integer;
  order_ integer[];
  items__4 float[];
  item__3 integer;
  starts_ integer[];
  places_ float[];
  by_place_ float[];
  items__5 float[];
  i__2 integer;
  score_rows_ float[];
  score_rows__2 float;
  score_rows__3 float[];
  last_ integer;
  items__6 float[];
  i__3 integer;
  scores_ float[];
  items__7 integer[];
  item__4 float;
  items__8 float[];
  item__5 integer;
  items__9 float[];
  item__6 integer;
  ignored pg_catalog.text;
BEGIN
  IF (NOT (((('-1e+150'::float <= "mean") AND ("mean" <= '1e+150'::float)) AND (('1e-150'::float <= "sd") AND ("sd" <= '1e+150'::float))) AND (("method" = 'mode'::pg_catalog.text) OR ("method" = ANY ('{"mode","approx","naive","blom","tukey","rankit","van_der_waerden","mean","median"}'::pg_catalog.text[]))))) THEN
    IF (NOT (('-1e+150'::float <= "mean") AND ("mean" <= '1e+150'::float))) THEN
      ignored := rankstats_sql._reject_range('score_rows', 'mean'::pg_catalog.text, "mean", '-1e+150'::float, '1e+150'::float);
    END IF;
    IF (NOT (('1e-150'::float <= "sd") AND ("sd" <= '1e+150'::float))) THEN
      ignored := rankstats_sql._reject_range('score_rows', 'sd'::pg_catalog.text, "sd", '1e-150'::float, '1e+150'::float);
    END IF;
    "method" := (CASE WHEN (NOT (("method" = 'mode'::pg_catalog.text) OR ("method" = ANY ('{"mode","approx","naive","blom","tukey","rankit","van_der_waerden","mean","median"}'::pg_catalog.text[])))) THEN rankstats_sql._matching_option('score_rows', 'method'::pg_catalog.text, "method", '{"mode","approx","naive","blom","tukey","rankit","van_der_waerden","mean","median"}'::pg_catalog.text[]) ELSE "method" END);
  END IF;
  len_ := pg_catalog.cardinality("vals");
  or_lacks_number_ := ('NaN' = ANY ("vals"));
  items_ := '{}'::integer[];
  FOR i_ IN 0 .. ((CASE WHEN or_lacks_number_ THEN len_ ELSE 0 END) - 1) LOOP
    items_ := pg_catalog.array_append(items_, i_);
  END LOOP;
  items__2 := '{}'::integer[];
  FOREACH item_ IN ARRAY items_ LOOP
    IF (NOT (("vals")[item_ + 1] = 'NaN'::float)) THEN
      items__2 := pg_catalog.array_append(items__2, item_);
    END IF;
  END LOOP;
  IF or_lacks_number_ THEN
    items__3 := '{}'::float[];
    FOREACH item__2 IN ARRAY items__2 LOOP
      items__3 := pg_catalog.array_append(items__3, ("vals")[item__2 + 1]);
    END LOOP;
    chosen_ := items__3;
  ELSE
    chosen_ := "vals";
  END IF;
  size_ := pg_catalog.cardinality(chosen_);
  order_ := ARRAY(SELECT place FROM (SELECT unnest(chosen_) AS value, generate_series(0, cardinality(chosen_) - 1) AS place) AS input ORDER BY value);
  items__4 := '{}'::float[];
  FOREACH item__3 IN ARRAY order_ LOOP
    items__4 := pg_catalog.array_append(items__4, (chosen_)[item__3 + 1]);
  END LOOP;
  starts_ := rankstats_sql._run_starts(items__4);
  IF (pg_catalog.cardinality(starts_) = size_) THEN
    IF (size_ <= 100) THEN
      places_ := rankstats_sql._familiar_places(size_);
      by_place_ := rankstats_sql._untied_scores(size_, "mean", "sd", "method");
    ELSE
      items__5 := '{}'::float[];
      FOR i__2 IN 0 .. (size_ - 1) LOOP
        items__5 := pg_catalog.array_append(items__5, (i__2::float + '1.0'::float));
      END LOOP;
      places_ := items__5;
      by_place_ := rankstats_sql._scores_of(places_, size_::float, "mean", "sd", "method");
    END IF;
    score_rows_ := rankstats_sql._sums_by_group(order_, places_, size_);
    score_rows__2 := size_::float;
    score_rows__3 := rankstats_sql._sums_by_group(order_, by_place_, size_);
  ELSE
    last_ := (pg_catalog.cardinality(starts_) - 1);
    items__6 := '{}'::float[];
    FOR i__3 IN 0 .. ((last_ + 1) - 1) LOOP
      items__6 := pg_catalog.array_append(items__6, ('0.5'::float * (((starts_)[i__3 + 1] + 1) + (CASE WHEN (i__3 < last_) THEN (starts_)[(i__3 + 1) + 1] ELSE size_ END))::float));
    END LOOP;
    scores_ := rankstats_sql._scores_of(items__6, size_::float, "mean", "sd", "method");
    items__7 := '{}'::integer[];
    FOREACH item__4 IN ARRAY rankstats_sql._sums_by_group(order_, rankstats_sql._run_numbers(starts_, size_), size_) LOOP
      items__7 := pg_catalog.array_append(items__7, pg_catalog.trunc(item__4)::integer);
    END LOOP;
    items__8 := '{}'::float[];
    FOREACH item__5 IN ARRAY items__7 LOOP
      items__8 := pg_catalog.array_append(items__8, (items__6)[item__5 + 1]);
    END LOOP;
    items__9 := '{}'::float[];
    FOREACH item__6 IN ARRAY items__7 LOOP
      items__9 := pg_catalog.array_append(items__9, (scores_)[item__6 + 1]);
    END LOOP;
    score_rows_ := items__8;
    score_rows__2 := size_::float;
    score_rows__3 := items__9;
  END IF;
  column0 := rankstats_sql._with_nulls(score_rows_, items__2, len_);
  column1 := score_rows__2;
  column2 := rankstats_sql._with_nulls(score_rows__3, items__2, len_);
  RETURN NEXT;
  RETURN;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._score_rows_model(double precision[], double precision, double precision, text) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql.score_rows("ids" anycompatiblearray, "vals" double precision[], "mean" double precision DEFAULT 0, "sd" double precision DEFAULT 1, "method" text DEFAULT 'mode')
RETURNS TABLE(id anycompatible, rank double precision, n bigint, score double precision)
IMMUTABLE PARALLEL SAFE COST 5000 LANGUAGE sql AS $$
  SELECT id,
         CASE WHEN pg_catalog.float8ne(column0, 'NaN') THEN column0::double precision END,
         CASE WHEN pg_catalog.float8ne(column0, 'NaN') AND pg_catalog.float8ne(column1, 'NaN') THEN column1::bigint END,
         CASE WHEN pg_catalog.float8ne(column2, 'NaN') THEN column2::double precision END
  FROM (
    SELECT pg_catalog.unnest("ids") AS id,
           pg_catalog.unnest(column0) AS column0,
           column1,
           pg_catalog.unnest(column2) AS column2
    FROM rankstats_sql._score_rows_model(
      rankstats_sql._numbers('score_rows', 'vals', 'ids', "vals", pg_catalog.array_ndims("ids"), pg_catalog.cardinality("ids")),
      "mean",
      "sd",
      "method") AS results (column0, column1, column2)
  ) AS cells
$$;
COMMENT ON FUNCTION rankstats_sql.score_rows(anycompatiblearray, double precision[], double precision, double precision, text) IS 'Each row''s midrank, the number of values, and its normal score, with no window to write.';

CREATE OR REPLACE AGGREGATE rankstats_sql.trend("happened_at" timestamp with time zone, "half_life" interval) (STYPE = double precision, PARALLEL = SAFE, SFUNC = rankstats_sql._trend_step, COMBINEFUNC = rankstats_sql._trend_combine);
COMMENT ON AGGREGATE rankstats_sql.trend(timestamp with time zone, interval) IS 'The trend of these events, as trend_add would build it one at a time.';

CREATE OR REPLACE AGGREGATE rankstats_sql.trend("happened_at" timestamp with time zone, "half_life" interval, "weight" double precision) (STYPE = double precision, PARALLEL = SAFE, SFUNC = rankstats_sql._trend_step, COMBINEFUNC = rankstats_sql._trend_combine);
COMMENT ON AGGREGATE rankstats_sql.trend(timestamp with time zone, interval, double precision) IS 'The trend of these events, as trend_add would build it one at a time.';

CREATE OR REPLACE AGGREGATE rankstats_sql.trend("happened_at" timestamp without time zone, "half_life" interval) (STYPE = double precision, PARALLEL = SAFE, SFUNC = rankstats_sql._trend_step, COMBINEFUNC = rankstats_sql._trend_combine);
COMMENT ON AGGREGATE rankstats_sql.trend(timestamp without time zone, interval) IS 'The trend of these events, as trend_add would build it one at a time.';

CREATE OR REPLACE AGGREGATE rankstats_sql.trend("happened_at" timestamp without time zone, "half_life" interval, "weight" double precision) (STYPE = double precision, PARALLEL = SAFE, SFUNC = rankstats_sql._trend_step, COMBINEFUNC = rankstats_sql._trend_combine);
COMMENT ON AGGREGATE rankstats_sql.trend(timestamp without time zone, interval, double precision) IS 'The trend of these events, as trend_add would build it one at a time.';

CREATE OR REPLACE AGGREGATE rankstats_sql.trend("happened_at" date, "half_life" interval) (STYPE = double precision, PARALLEL = SAFE, SFUNC = rankstats_sql._trend_step, COMBINEFUNC = rankstats_sql._trend_combine);
COMMENT ON AGGREGATE rankstats_sql.trend(date, interval) IS 'The trend of these events, as trend_add would build it one at a time.';

CREATE OR REPLACE AGGREGATE rankstats_sql.trend("happened_at" date, "half_life" interval, "weight" double precision) (STYPE = double precision, PARALLEL = SAFE, SFUNC = rankstats_sql._trend_step, COMBINEFUNC = rankstats_sql._trend_combine);
COMMENT ON AGGREGATE rankstats_sql.trend(date, interval, double precision) IS 'The trend of these events, as trend_add would build it one at a time.';

CREATE OR REPLACE FUNCTION rankstats_sql.trend_add("trend" double precision, "happened_at" timestamp with time zone, "half_life" interval, "weight" double precision DEFAULT 1)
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
      ignored := rankstats_sql._reject_range('trend_add', 'trend'::pg_catalog.text, "trend", '-1e+150'::float, '1e+150'::float);
    END IF;
    IF (NOT (("happened_at" IS NULL) OR pg_catalog.isfinite("happened_at"))) THEN
      ignored := rankstats_sql._reject('trend_add', 'happened_at'::pg_catalog.text, pg_catalog.date_part('epoch', pg_catalog.timezone('0 hours'::interval, "happened_at")), 'finite'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
    IF ("half_life" IS NULL) THEN
      chosen__2 := true;
    ELSE
      operand__2 := pg_catalog.date_part('epoch', "half_life");
      chosen__2 := (('1.0'::float OPERATOR(pg_catalog.<=) operand__2) AND (operand__2 OPERATOR(pg_catalog.<=) '1e+16'::float));
    END IF;
    IF (NOT chosen__2) THEN
      ignored := rankstats_sql._reject('trend_add', 'half_life'::pg_catalog.text, pg_catalog.date_part('epoch', "half_life"), 'a finite number of seconds, at least 1'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
    IF (NOT (("weight" IS NULL) OR (('0.0'::float OPERATOR(pg_catalog.<=) "weight") AND ("weight" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)))) THEN
      ignored := rankstats_sql._reject_range('trend_add', 'weight'::pg_catalog.text, "weight", '0.0'::float, '9007199254740992.0'::float);
    END IF;
  END IF;
  IF (((("happened_at" IS NULL) OR ("half_life" IS NULL)) OR ("weight" IS NULL)) OR ("weight" OPERATOR(pg_catalog.=) '0.0'::float)) THEN
    RETURN "trend";
  END IF;
  event_ := (((pg_catalog.date_part('epoch', ("happened_at" OPERATOR(pg_catalog.-) '2000-01-01 00:00+00'::timestamp with time zone)) OPERATOR(pg_catalog.+) '946684800.0'::float) OPERATOR(pg_catalog./) pg_catalog.date_part('epoch', "half_life")) OPERATOR(pg_catalog.+) (pg_catalog.ln("weight") OPERATOR(pg_catalog./) '0.6931471805599453'::float));
  RETURN (CASE WHEN ("trend" IS NULL) THEN event_ ELSE (pg_catalog.float8larger(event_, "trend") OPERATOR(pg_catalog.+) (pg_catalog.ln(('1.0'::float OPERATOR(pg_catalog.+) pg_catalog.exp(('0.6931471805599453'::float OPERATOR(pg_catalog.*) pg_catalog.float8larger('-64.0'::float, (OPERATOR(pg_catalog.-) pg_catalog.abs(("trend" OPERATOR(pg_catalog.-) event_)))))))) OPERATOR(pg_catalog./) '0.6931471805599453'::float)) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.trend_add(double precision, timestamp with time zone, interval, double precision) IS 'The trend with one more event. A NULL trend has no events yet.';

CREATE OR REPLACE FUNCTION rankstats_sql.trend_add("trend" double precision, "happened_at" timestamp without time zone, "half_life" interval, "weight" double precision DEFAULT 1)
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
      ignored := rankstats_sql._reject_range('trend_add', 'trend'::pg_catalog.text, "trend", '-1e+150'::float, '1e+150'::float);
    END IF;
    IF (NOT (("happened_at" IS NULL) OR pg_catalog.isfinite(pg_catalog.timezone('0 hours'::interval, "happened_at")))) THEN
      ignored := rankstats_sql._reject('trend_add', 'happened_at'::pg_catalog.text, pg_catalog.date_part('epoch', pg_catalog.timezone('0 hours'::interval, pg_catalog.timezone('0 hours'::interval, "happened_at"))), 'finite'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
    IF ("half_life" IS NULL) THEN
      chosen__2 := true;
    ELSE
      operand__2 := pg_catalog.date_part('epoch', "half_life");
      chosen__2 := (('1.0'::float OPERATOR(pg_catalog.<=) operand__2) AND (operand__2 OPERATOR(pg_catalog.<=) '1e+16'::float));
    END IF;
    IF (NOT chosen__2) THEN
      ignored := rankstats_sql._reject('trend_add', 'half_life'::pg_catalog.text, pg_catalog.date_part('epoch', "half_life"), 'a finite number of seconds, at least 1'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
    IF (NOT (("weight" IS NULL) OR (('0.0'::float OPERATOR(pg_catalog.<=) "weight") AND ("weight" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)))) THEN
      ignored := rankstats_sql._reject_range('trend_add', 'weight'::pg_catalog.text, "weight", '0.0'::float, '9007199254740992.0'::float);
    END IF;
  END IF;
  IF (((("happened_at" IS NULL) OR ("half_life" IS NULL)) OR ("weight" IS NULL)) OR ("weight" OPERATOR(pg_catalog.=) '0.0'::float)) THEN
    RETURN "trend";
  END IF;
  event_ := (((pg_catalog.date_part('epoch', (pg_catalog.timezone('0 hours'::interval, "happened_at") OPERATOR(pg_catalog.-) '2000-01-01 00:00+00'::timestamp with time zone)) OPERATOR(pg_catalog.+) '946684800.0'::float) OPERATOR(pg_catalog./) pg_catalog.date_part('epoch', "half_life")) OPERATOR(pg_catalog.+) (pg_catalog.ln("weight") OPERATOR(pg_catalog./) '0.6931471805599453'::float));
  RETURN (CASE WHEN ("trend" IS NULL) THEN event_ ELSE (pg_catalog.float8larger(event_, "trend") OPERATOR(pg_catalog.+) (pg_catalog.ln(('1.0'::float OPERATOR(pg_catalog.+) pg_catalog.exp(('0.6931471805599453'::float OPERATOR(pg_catalog.*) pg_catalog.float8larger('-64.0'::float, (OPERATOR(pg_catalog.-) pg_catalog.abs(("trend" OPERATOR(pg_catalog.-) event_)))))))) OPERATOR(pg_catalog./) '0.6931471805599453'::float)) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.trend_add(double precision, timestamp without time zone, interval, double precision) IS 'The trend with one more event. A NULL trend has no events yet.';

CREATE OR REPLACE FUNCTION rankstats_sql.trend_add("trend" double precision, "happened_at" date, "half_life" interval, "weight" double precision DEFAULT 1)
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
      ignored := rankstats_sql._reject_range('trend_add', 'trend'::pg_catalog.text, "trend", '-1e+150'::float, '1e+150'::float);
    END IF;
    IF (NOT (("happened_at" IS NULL) OR pg_catalog.isfinite(pg_catalog.timezone('0 hours'::interval, "happened_at"::timestamp)))) THEN
      ignored := rankstats_sql._reject('trend_add', 'happened_at'::pg_catalog.text, pg_catalog.date_part('epoch', pg_catalog.timezone('0 hours'::interval, pg_catalog.timezone('0 hours'::interval, "happened_at"::timestamp))), 'finite'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
    IF ("half_life" IS NULL) THEN
      chosen__2 := true;
    ELSE
      operand__2 := pg_catalog.date_part('epoch', "half_life");
      chosen__2 := (('1.0'::float OPERATOR(pg_catalog.<=) operand__2) AND (operand__2 OPERATOR(pg_catalog.<=) '1e+16'::float));
    END IF;
    IF (NOT chosen__2) THEN
      ignored := rankstats_sql._reject('trend_add', 'half_life'::pg_catalog.text, pg_catalog.date_part('epoch', "half_life"), 'a finite number of seconds, at least 1'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
    IF (NOT (("weight" IS NULL) OR (('0.0'::float OPERATOR(pg_catalog.<=) "weight") AND ("weight" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)))) THEN
      ignored := rankstats_sql._reject_range('trend_add', 'weight'::pg_catalog.text, "weight", '0.0'::float, '9007199254740992.0'::float);
    END IF;
  END IF;
  IF (((("happened_at" IS NULL) OR ("half_life" IS NULL)) OR ("weight" IS NULL)) OR ("weight" OPERATOR(pg_catalog.=) '0.0'::float)) THEN
    RETURN "trend";
  END IF;
  event_ := (((pg_catalog.date_part('epoch', (pg_catalog.timezone('0 hours'::interval, "happened_at"::timestamp) OPERATOR(pg_catalog.-) '2000-01-01 00:00+00'::timestamp with time zone)) OPERATOR(pg_catalog.+) '946684800.0'::float) OPERATOR(pg_catalog./) pg_catalog.date_part('epoch', "half_life")) OPERATOR(pg_catalog.+) (pg_catalog.ln("weight") OPERATOR(pg_catalog./) '0.6931471805599453'::float));
  RETURN (CASE WHEN ("trend" IS NULL) THEN event_ ELSE (pg_catalog.float8larger(event_, "trend") OPERATOR(pg_catalog.+) (pg_catalog.ln(('1.0'::float OPERATOR(pg_catalog.+) pg_catalog.exp(('0.6931471805599453'::float OPERATOR(pg_catalog.*) pg_catalog.float8larger('-64.0'::float, (OPERATOR(pg_catalog.-) pg_catalog.abs(("trend" OPERATOR(pg_catalog.-) event_)))))))) OPERATOR(pg_catalog./) '0.6931471805599453'::float)) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.trend_add(double precision, date, interval, double precision) IS 'The trend with one more event. A NULL trend has no events yet.';

CREATE OR REPLACE FUNCTION rankstats_sql.trend_count("trend" double precision, "as_of" timestamp with time zone, "half_life" interval)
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
      ignored := rankstats_sql._reject_range('trend_count', 'trend'::pg_catalog.text, "trend", '-1e+150'::float, '1e+150'::float);
    END IF;
    IF (NOT pg_catalog.isfinite("as_of")) THEN
      ignored := rankstats_sql._reject('trend_count', 'as_of'::pg_catalog.text, pg_catalog.date_part('epoch', pg_catalog.timezone('0 hours'::interval, "as_of")), 'finite'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
    operand__2 := pg_catalog.date_part('epoch', "half_life");
    IF (NOT (('1.0'::float OPERATOR(pg_catalog.<=) operand__2) AND (operand__2 OPERATOR(pg_catalog.<=) '1e+16'::float))) THEN
      ignored := rankstats_sql._reject('trend_count', 'half_life'::pg_catalog.text, pg_catalog.date_part('epoch', "half_life"), 'a finite number of seconds, at least 1'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
  END IF;
  IF ("trend" IS NULL) THEN
    RETURN '0.0'::float;
  END IF;
  doublings_ := ("trend" OPERATOR(pg_catalog.-) ((pg_catalog.date_part('epoch', ("as_of" OPERATOR(pg_catalog.-) '2000-01-01 00:00+00'::timestamp with time zone)) OPERATOR(pg_catalog.+) '946684800.0'::float) OPERATOR(pg_catalog./) pg_catalog.date_part('epoch', "half_life")));
  IF (doublings_ OPERATOR(pg_catalog.>) '1000.0'::float) THEN
    IF pg_catalog.texteq('Pass the half_life that the trend was built with.'::pg_catalog.text, '') THEN RAISE '%: %', 'trend_count', (((('as_of is '::pg_catalog.text OPERATOR(pg_catalog.||) rankstats_sql._format_number(doublings_)) OPERATOR(pg_catalog.||) ' half-lives before the trend, but must be at most '::pg_catalog.text) OPERATOR(pg_catalog.||) rankstats_sql._format_number('1000.0'::float)) OPERATOR(pg_catalog.||) ' before it'::pg_catalog.text) USING ERRCODE = '22023'; END IF;
    RAISE '%: %', 'trend_count', (((('as_of is '::pg_catalog.text OPERATOR(pg_catalog.||) rankstats_sql._format_number(doublings_)) OPERATOR(pg_catalog.||) ' half-lives before the trend, but must be at most '::pg_catalog.text) OPERATOR(pg_catalog.||) rankstats_sql._format_number('1000.0'::float)) OPERATOR(pg_catalog.||) ' before it'::pg_catalog.text) USING ERRCODE = '22023', HINT = 'Pass the half_life that the trend was built with.'::pg_catalog.text;
  END IF;
  RETURN (CASE WHEN (('0.6931471805599453'::float OPERATOR(pg_catalog.*) doublings_) OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(('0.6931471805599453'::float OPERATOR(pg_catalog.*) doublings_)) ELSE '0.0'::float END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.trend_count(double precision, timestamp with time zone, interval) IS 'The decayed count of a trend''s events at that time, or 0 for a NULL trend.';

CREATE OR REPLACE FUNCTION rankstats_sql.trend_count("trend" double precision, "as_of" timestamp without time zone, "half_life" interval)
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
      ignored := rankstats_sql._reject_range('trend_count', 'trend'::pg_catalog.text, "trend", '-1e+150'::float, '1e+150'::float);
    END IF;
    IF (NOT pg_catalog.isfinite(pg_catalog.timezone('0 hours'::interval, "as_of"))) THEN
      ignored := rankstats_sql._reject('trend_count', 'as_of'::pg_catalog.text, pg_catalog.date_part('epoch', pg_catalog.timezone('0 hours'::interval, pg_catalog.timezone('0 hours'::interval, "as_of"))), 'finite'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
    operand__2 := pg_catalog.date_part('epoch', "half_life");
    IF (NOT (('1.0'::float OPERATOR(pg_catalog.<=) operand__2) AND (operand__2 OPERATOR(pg_catalog.<=) '1e+16'::float))) THEN
      ignored := rankstats_sql._reject('trend_count', 'half_life'::pg_catalog.text, pg_catalog.date_part('epoch', "half_life"), 'a finite number of seconds, at least 1'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
  END IF;
  IF ("trend" IS NULL) THEN
    RETURN '0.0'::float;
  END IF;
  doublings_ := ("trend" OPERATOR(pg_catalog.-) ((pg_catalog.date_part('epoch', (pg_catalog.timezone('0 hours'::interval, "as_of") OPERATOR(pg_catalog.-) '2000-01-01 00:00+00'::timestamp with time zone)) OPERATOR(pg_catalog.+) '946684800.0'::float) OPERATOR(pg_catalog./) pg_catalog.date_part('epoch', "half_life")));
  IF (doublings_ OPERATOR(pg_catalog.>) '1000.0'::float) THEN
    IF pg_catalog.texteq('Pass the half_life that the trend was built with.'::pg_catalog.text, '') THEN RAISE '%: %', 'trend_count', (((('as_of is '::pg_catalog.text OPERATOR(pg_catalog.||) rankstats_sql._format_number(doublings_)) OPERATOR(pg_catalog.||) ' half-lives before the trend, but must be at most '::pg_catalog.text) OPERATOR(pg_catalog.||) rankstats_sql._format_number('1000.0'::float)) OPERATOR(pg_catalog.||) ' before it'::pg_catalog.text) USING ERRCODE = '22023'; END IF;
    RAISE '%: %', 'trend_count', (((('as_of is '::pg_catalog.text OPERATOR(pg_catalog.||) rankstats_sql._format_number(doublings_)) OPERATOR(pg_catalog.||) ' half-lives before the trend, but must be at most '::pg_catalog.text) OPERATOR(pg_catalog.||) rankstats_sql._format_number('1000.0'::float)) OPERATOR(pg_catalog.||) ' before it'::pg_catalog.text) USING ERRCODE = '22023', HINT = 'Pass the half_life that the trend was built with.'::pg_catalog.text;
  END IF;
  RETURN (CASE WHEN (('0.6931471805599453'::float OPERATOR(pg_catalog.*) doublings_) OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(('0.6931471805599453'::float OPERATOR(pg_catalog.*) doublings_)) ELSE '0.0'::float END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.trend_count(double precision, timestamp without time zone, interval) IS 'The decayed count of a trend''s events at that time, or 0 for a NULL trend.';

CREATE OR REPLACE FUNCTION rankstats_sql.trend_count("trend" double precision, "as_of" date, "half_life" interval)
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
      ignored := rankstats_sql._reject_range('trend_count', 'trend'::pg_catalog.text, "trend", '-1e+150'::float, '1e+150'::float);
    END IF;
    IF (NOT pg_catalog.isfinite(pg_catalog.timezone('0 hours'::interval, "as_of"::timestamp))) THEN
      ignored := rankstats_sql._reject('trend_count', 'as_of'::pg_catalog.text, pg_catalog.date_part('epoch', pg_catalog.timezone('0 hours'::interval, pg_catalog.timezone('0 hours'::interval, "as_of"::timestamp))), 'finite'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
    operand__2 := pg_catalog.date_part('epoch', "half_life");
    IF (NOT (('1.0'::float OPERATOR(pg_catalog.<=) operand__2) AND (operand__2 OPERATOR(pg_catalog.<=) '1e+16'::float))) THEN
      ignored := rankstats_sql._reject('trend_count', 'half_life'::pg_catalog.text, pg_catalog.date_part('epoch', "half_life"), 'a finite number of seconds, at least 1'::pg_catalog.text, ''::pg_catalog.text);
    END IF;
  END IF;
  IF ("trend" IS NULL) THEN
    RETURN '0.0'::float;
  END IF;
  doublings_ := ("trend" OPERATOR(pg_catalog.-) ((pg_catalog.date_part('epoch', (pg_catalog.timezone('0 hours'::interval, "as_of"::timestamp) OPERATOR(pg_catalog.-) '2000-01-01 00:00+00'::timestamp with time zone)) OPERATOR(pg_catalog.+) '946684800.0'::float) OPERATOR(pg_catalog./) pg_catalog.date_part('epoch', "half_life")));
  IF (doublings_ OPERATOR(pg_catalog.>) '1000.0'::float) THEN
    IF pg_catalog.texteq('Pass the half_life that the trend was built with.'::pg_catalog.text, '') THEN RAISE '%: %', 'trend_count', (((('as_of is '::pg_catalog.text OPERATOR(pg_catalog.||) rankstats_sql._format_number(doublings_)) OPERATOR(pg_catalog.||) ' half-lives before the trend, but must be at most '::pg_catalog.text) OPERATOR(pg_catalog.||) rankstats_sql._format_number('1000.0'::float)) OPERATOR(pg_catalog.||) ' before it'::pg_catalog.text) USING ERRCODE = '22023'; END IF;
    RAISE '%: %', 'trend_count', (((('as_of is '::pg_catalog.text OPERATOR(pg_catalog.||) rankstats_sql._format_number(doublings_)) OPERATOR(pg_catalog.||) ' half-lives before the trend, but must be at most '::pg_catalog.text) OPERATOR(pg_catalog.||) rankstats_sql._format_number('1000.0'::float)) OPERATOR(pg_catalog.||) ' before it'::pg_catalog.text) USING ERRCODE = '22023', HINT = 'Pass the half_life that the trend was built with.'::pg_catalog.text;
  END IF;
  RETURN (CASE WHEN (('0.6931471805599453'::float OPERATOR(pg_catalog.*) doublings_) OPERATOR(pg_catalog.>) '-745.13'::float) THEN pg_catalog.exp(('0.6931471805599453'::float OPERATOR(pg_catalog.*) doublings_)) ELSE '0.0'::float END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.trend_count(double precision, date, interval) IS 'The decayed count of a trend''s events at that time, or 0 for a NULL trend.';

CREATE OR REPLACE FUNCTION rankstats_sql.true_score("observed" double precision, "reliability" double precision, "prior" text DEFAULT 'normal', "confidence" double precision DEFAULT 0.95)
RETURNS rankstats_sql.true_score_estimate
IMMUTABLE PARALLEL SAFE STRICT COST 180 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  share_ float;
  centre_ float;
  sd_ float;
  chosen_ float;
  tail_ float;
  r_ float;
  chosen__2 float;
  depth_ float;
  r__2 float;
  ignored pg_catalog.text;
BEGIN
  IF (NOT ((((('-1e+150'::float OPERATOR(pg_catalog.<=) "observed") AND ("observed" OPERATOR(pg_catalog.<=) '1e+150'::float)) AND (('0.0'::float OPERATOR(pg_catalog.<=) "reliability") AND ("reliability" OPERATOR(pg_catalog.<=) '1.0'::float))) AND (("prior" OPERATOR(pg_catalog.=) 'normal'::pg_catalog.text) OR ("prior" OPERATOR(pg_catalog.=) ANY ('{"normal","uniform","kelley"}'::pg_catalog.text[])))) AND (('0.5'::float OPERATOR(pg_catalog.<=) "confidence") AND ("confidence" OPERATOR(pg_catalog.<) '1.0'::float)))) THEN
    IF (NOT (('-1e+150'::float OPERATOR(pg_catalog.<=) "observed") AND ("observed" OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
      ignored := rankstats_sql._reject_range('true_score', 'observed'::pg_catalog.text, "observed", '-1e+150'::float, '1e+150'::float);
    END IF;
    IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) "reliability") AND ("reliability" OPERATOR(pg_catalog.<=) '1.0'::float))) THEN
      ignored := rankstats_sql._reject_range('true_score', 'reliability'::pg_catalog.text, "reliability", '0.0'::float, '1.0'::float);
    END IF;
    "prior" := (CASE WHEN (NOT (("prior" OPERATOR(pg_catalog.=) 'normal'::pg_catalog.text) OR ("prior" OPERATOR(pg_catalog.=) ANY ('{"normal","uniform","kelley"}'::pg_catalog.text[])))) THEN rankstats_sql._matching_option('true_score', 'prior'::pg_catalog.text, "prior", '{"normal","uniform","kelley"}'::pg_catalog.text[]) ELSE "prior" END);
    IF (NOT (('0.5'::float OPERATOR(pg_catalog.<=) "confidence") AND ("confidence" OPERATOR(pg_catalog.<) '1.0'::float))) THEN
      ignored := rankstats_sql._reject_confidence('true_score', 'confidence'::pg_catalog.text, "confidence");
    END IF;
  END IF;
  IF ("prior" OPERATOR(pg_catalog.=) 'uniform'::pg_catalog.text) THEN
    share_ := '1.0'::float;
    centre_ := ("observed" OPERATOR(pg_catalog.+) '0.0'::float);
  ELSE
    share_ := (CASE WHEN ("prior" OPERATOR(pg_catalog.=) 'normal'::pg_catalog.text) THEN ('1.0'::float OPERATOR(pg_catalog./) ('2.0'::float OPERATOR(pg_catalog.-) "reliability")) ELSE pg_catalog.abs("reliability") END);
    centre_ := ('50.0'::float OPERATOR(pg_catalog.+) (CASE WHEN ((pg_catalog.abs(share_) OPERATOR(pg_catalog.>) '1e-150'::float) AND (pg_catalog.abs((("observed" OPERATOR(pg_catalog.+) '0.0'::float) OPERATOR(pg_catalog.-) '50.0'::float)) OPERATOR(pg_catalog.>) '1e-150'::float)) THEN (share_ OPERATOR(pg_catalog.*) (("observed" OPERATOR(pg_catalog.+) '0.0'::float) OPERATOR(pg_catalog.-) '50.0'::float)) ELSE rankstats_sql._small_product(share_, (("observed" OPERATOR(pg_catalog.+) '0.0'::float) OPERATOR(pg_catalog.-) '50.0'::float)) END));
  END IF;
  sd_ := ('10.0'::float OPERATOR(pg_catalog.*) pg_catalog.sqrt((share_ OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.-) "reliability"))));
  IF (("confidence" OPERATOR(pg_catalog.=) '0.95'::float) AND true) THEN
    chosen_ := '1.9599639845400536'::float;
  ELSE
    tail_ := (('1.0'::float OPERATOR(pg_catalog.-) "confidence") OPERATOR(pg_catalog./) '2.0'::float);
    IF (('0.5'::float OPERATOR(pg_catalog.-) tail_) OPERATOR(pg_catalog.<=) '0.425'::float) THEN
      r_ := ('0.180625'::float OPERATOR(pg_catalog.-) (('0.5'::float OPERATOR(pg_catalog.-) tail_) OPERATOR(pg_catalog.*) ('0.5'::float OPERATOR(pg_catalog.-) tail_)));
      chosen__2 := (((((((((((((((('2509.0809287301227'::float OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '33430.57558358813'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '67265.7709270087'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '45921.95393154987'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '13731.69376550946'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '1971.5909503065513'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '133.14166789178438'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '3.3871328727963665'::float) OPERATOR(pg_catalog.*) ('0.5'::float OPERATOR(pg_catalog.-) tail_)) OPERATOR(pg_catalog./) (((((((((((((('5226.495278852854'::float OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '28729.085735721943'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '39307.89580009271'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '21213.794301586597'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '5394.196021424751'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '687.1870074920579'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '42.31333070160091'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '1.0'::float));
    ELSE
      depth_ := pg_catalog.sqrt((OPERATOR(pg_catalog.-) pg_catalog.ln(tail_)));
      r__2 := (depth_ OPERATOR(pg_catalog.-) '1.6'::float);
      chosen__2 := (CASE WHEN (depth_ OPERATOR(pg_catalog.<=) '5.0'::float) THEN ((((((((((((((('0.0007745450142783414'::float OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.022723844989269184'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.2417807251774506'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.2704582524523684'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '3.6478483247632045'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '5.769497221460691'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '4.630337846156546'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.4234371107496835'::float) OPERATOR(pg_catalog./) (((((((((((((('1.0507500716444169e-09'::float OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.0005475938084995345'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.015198666563616457'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.14810397642748008'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.6897673349851'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.6763848301838038'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '2.053191626637759'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.0'::float)) ELSE rankstats_sql._far_tail_size((depth_ OPERATOR(pg_catalog.-) '5.0'::float)) END);
    END IF;
    chosen_ := chosen__2;
  END IF;
  RETURN ROW(("observed" OPERATOR(pg_catalog.+) '0.0'::float), centre_, sd_, (centre_ OPERATOR(pg_catalog.-) (sd_ OPERATOR(pg_catalog.*) chosen_)), (centre_ OPERATOR(pg_catalog.+) (sd_ OPERATOR(pg_catalog.*) chosen_)))::rankstats_sql.true_score_estimate;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.true_score(double precision, double precision, text, double precision) IS 'What a T-score on a test of this reliability says about the true T-score.';

CREATE OR REPLACE FUNCTION rankstats_sql.true_score("observed" double precision, "reliability" double precision, "mean" double precision, "sd" double precision, "prior" text DEFAULT 'normal', "confidence" double precision DEFAULT 0.95)
RETURNS rankstats_sql.true_score_estimate
IMMUTABLE PARALLEL SAFE STRICT COST 180 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  share_ float;
  centre_ float;
  sd_ float;
  chosen_ float;
  tail_ float;
  r_ float;
  chosen__2 float;
  depth_ float;
  r__2 float;
  ignored pg_catalog.text;
BEGIN
  IF (NOT ((((((('-1e+150'::float OPERATOR(pg_catalog.<=) "observed") AND ("observed" OPERATOR(pg_catalog.<=) '1e+150'::float)) AND (('0.0'::float OPERATOR(pg_catalog.<=) "reliability") AND ("reliability" OPERATOR(pg_catalog.<=) '1.0'::float))) AND (('-1e+150'::float OPERATOR(pg_catalog.<=) "mean") AND ("mean" OPERATOR(pg_catalog.<=) '1e+150'::float))) AND (("prior" OPERATOR(pg_catalog.=) 'normal'::pg_catalog.text) OR ("prior" OPERATOR(pg_catalog.=) ANY ('{"normal","uniform","kelley"}'::pg_catalog.text[])))) AND (('0.5'::float OPERATOR(pg_catalog.<=) "confidence") AND ("confidence" OPERATOR(pg_catalog.<) '1.0'::float))) AND ((('0.0'::float OPERATOR(pg_catalog.<=) "sd") AND ("sd" OPERATOR(pg_catalog.<=) '1e+150'::float)) AND (("sd" OPERATOR(pg_catalog.>=) '1e-150'::float) OR (("sd" OPERATOR(pg_catalog./) '5e-10'::float) OPERATOR(pg_catalog.<=) pg_catalog.abs("mean")))))) THEN
    IF (NOT (('-1e+150'::float OPERATOR(pg_catalog.<=) "observed") AND ("observed" OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
      ignored := rankstats_sql._reject_range('true_score', 'observed'::pg_catalog.text, "observed", '-1e+150'::float, '1e+150'::float);
    END IF;
    IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) "reliability") AND ("reliability" OPERATOR(pg_catalog.<=) '1.0'::float))) THEN
      ignored := rankstats_sql._reject_range('true_score', 'reliability'::pg_catalog.text, "reliability", '0.0'::float, '1.0'::float);
    END IF;
    IF (NOT (('-1e+150'::float OPERATOR(pg_catalog.<=) "mean") AND ("mean" OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
      ignored := rankstats_sql._reject_range('true_score', 'mean'::pg_catalog.text, "mean", '-1e+150'::float, '1e+150'::float);
    END IF;
    "prior" := (CASE WHEN (NOT (("prior" OPERATOR(pg_catalog.=) 'normal'::pg_catalog.text) OR ("prior" OPERATOR(pg_catalog.=) ANY ('{"normal","uniform","kelley"}'::pg_catalog.text[])))) THEN rankstats_sql._matching_option('true_score', 'prior'::pg_catalog.text, "prior", '{"normal","uniform","kelley"}'::pg_catalog.text[]) ELSE "prior" END);
    IF (NOT (('0.5'::float OPERATOR(pg_catalog.<=) "confidence") AND ("confidence" OPERATOR(pg_catalog.<) '1.0'::float))) THEN
      ignored := rankstats_sql._reject_confidence('true_score', 'confidence'::pg_catalog.text, "confidence");
    END IF;
    IF (NOT ((('0.0'::float OPERATOR(pg_catalog.<=) "sd") AND ("sd" OPERATOR(pg_catalog.<=) '1e+150'::float)) AND (("sd" OPERATOR(pg_catalog.>=) '1e-150'::float) OR (("sd" OPERATOR(pg_catalog./) '5e-10'::float) OPERATOR(pg_catalog.<=) pg_catalog.abs("mean"))))) THEN
      ignored := rankstats_sql._reject_column_sd('true_score', 'sd'::pg_catalog.text, "sd", "mean");
    END IF;
  END IF;
  IF ("prior" OPERATOR(pg_catalog.=) 'uniform'::pg_catalog.text) THEN
    share_ := '1.0'::float;
    centre_ := ("observed" OPERATOR(pg_catalog.+) '0.0'::float);
  ELSE
    share_ := (CASE WHEN ("prior" OPERATOR(pg_catalog.=) 'normal'::pg_catalog.text) THEN ('1.0'::float OPERATOR(pg_catalog./) ('2.0'::float OPERATOR(pg_catalog.-) "reliability")) ELSE pg_catalog.abs("reliability") END);
    centre_ := (("mean" OPERATOR(pg_catalog.+) '0.0'::float) OPERATOR(pg_catalog.+) (CASE WHEN ((pg_catalog.abs(share_) OPERATOR(pg_catalog.>) '1e-150'::float) AND (pg_catalog.abs((("observed" OPERATOR(pg_catalog.+) '0.0'::float) OPERATOR(pg_catalog.-) ("mean" OPERATOR(pg_catalog.+) '0.0'::float))) OPERATOR(pg_catalog.>) '1e-150'::float)) THEN (share_ OPERATOR(pg_catalog.*) (("observed" OPERATOR(pg_catalog.+) '0.0'::float) OPERATOR(pg_catalog.-) ("mean" OPERATOR(pg_catalog.+) '0.0'::float))) ELSE rankstats_sql._small_product(share_, (("observed" OPERATOR(pg_catalog.+) '0.0'::float) OPERATOR(pg_catalog.-) ("mean" OPERATOR(pg_catalog.+) '0.0'::float))) END));
  END IF;
  sd_ := ((CASE WHEN (("sd" OPERATOR(pg_catalog./) '5e-10'::float) OPERATOR(pg_catalog.<=) pg_catalog.abs("mean")) THEN '0.0'::float ELSE "sd" END) OPERATOR(pg_catalog.*) pg_catalog.sqrt((share_ OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.-) "reliability"))));
  IF (("confidence" OPERATOR(pg_catalog.=) '0.95'::float) AND true) THEN
    chosen_ := '1.9599639845400536'::float;
  ELSE
    tail_ := (('1.0'::float OPERATOR(pg_catalog.-) "confidence") OPERATOR(pg_catalog./) '2.0'::float);
    IF (('0.5'::float OPERATOR(pg_catalog.-) tail_) OPERATOR(pg_catalog.<=) '0.425'::float) THEN
      r_ := ('0.180625'::float OPERATOR(pg_catalog.-) (('0.5'::float OPERATOR(pg_catalog.-) tail_) OPERATOR(pg_catalog.*) ('0.5'::float OPERATOR(pg_catalog.-) tail_)));
      chosen__2 := (((((((((((((((('2509.0809287301227'::float OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '33430.57558358813'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '67265.7709270087'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '45921.95393154987'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '13731.69376550946'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '1971.5909503065513'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '133.14166789178438'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '3.3871328727963665'::float) OPERATOR(pg_catalog.*) ('0.5'::float OPERATOR(pg_catalog.-) tail_)) OPERATOR(pg_catalog./) (((((((((((((('5226.495278852854'::float OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '28729.085735721943'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '39307.89580009271'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '21213.794301586597'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '5394.196021424751'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '687.1870074920579'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '42.31333070160091'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '1.0'::float));
    ELSE
      depth_ := pg_catalog.sqrt((OPERATOR(pg_catalog.-) pg_catalog.ln(tail_)));
      r__2 := (depth_ OPERATOR(pg_catalog.-) '1.6'::float);
      chosen__2 := (CASE WHEN (depth_ OPERATOR(pg_catalog.<=) '5.0'::float) THEN ((((((((((((((('0.0007745450142783414'::float OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.022723844989269184'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.2417807251774506'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.2704582524523684'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '3.6478483247632045'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '5.769497221460691'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '4.630337846156546'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.4234371107496835'::float) OPERATOR(pg_catalog./) (((((((((((((('1.0507500716444169e-09'::float OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.0005475938084995345'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.015198666563616457'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.14810397642748008'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.6897673349851'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.6763848301838038'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '2.053191626637759'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.0'::float)) ELSE rankstats_sql._far_tail_size((depth_ OPERATOR(pg_catalog.-) '5.0'::float)) END);
    END IF;
    chosen_ := chosen__2;
  END IF;
  RETURN ROW(("observed" OPERATOR(pg_catalog.+) '0.0'::float), centre_, sd_, (centre_ OPERATOR(pg_catalog.-) (sd_ OPERATOR(pg_catalog.*) chosen_)), (centre_ OPERATOR(pg_catalog.+) (sd_ OPERATOR(pg_catalog.*) chosen_)))::rankstats_sql.true_score_estimate;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.true_score(double precision, double precision, double precision, double precision, text, double precision) IS 'What a score on a test of this reliability, mean and sd says about the true score.';

CREATE OR REPLACE FUNCTION rankstats_sql.tscore("value" double precision, "mean" double precision, "sd" double precision)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 78 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  ignored pg_catalog.text;
BEGIN
  IF (NOT (((('-1e+150'::float OPERATOR(pg_catalog.<=) "value") AND ("value" OPERATOR(pg_catalog.<=) '1e+150'::float)) AND (('-1e+150'::float OPERATOR(pg_catalog.<=) "mean") AND ("mean" OPERATOR(pg_catalog.<=) '1e+150'::float))) AND ((('0.0'::float OPERATOR(pg_catalog.<=) "sd") AND ("sd" OPERATOR(pg_catalog.<=) '1e+150'::float)) AND (("sd" OPERATOR(pg_catalog.>=) '1e-150'::float) OR (("sd" OPERATOR(pg_catalog./) '5e-10'::float) OPERATOR(pg_catalog.<=) pg_catalog.abs("mean")))))) THEN
    IF (NOT (('-1e+150'::float OPERATOR(pg_catalog.<=) "value") AND ("value" OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
      ignored := rankstats_sql._reject_range('tscore', 'value'::pg_catalog.text, "value", '-1e+150'::float, '1e+150'::float);
    END IF;
    IF (NOT (('-1e+150'::float OPERATOR(pg_catalog.<=) "mean") AND ("mean" OPERATOR(pg_catalog.<=) '1e+150'::float))) THEN
      ignored := rankstats_sql._reject_range('tscore', 'mean'::pg_catalog.text, "mean", '-1e+150'::float, '1e+150'::float);
    END IF;
    IF (NOT ((('0.0'::float OPERATOR(pg_catalog.<=) "sd") AND ("sd" OPERATOR(pg_catalog.<=) '1e+150'::float)) AND (("sd" OPERATOR(pg_catalog.>=) '1e-150'::float) OR (("sd" OPERATOR(pg_catalog./) '5e-10'::float) OPERATOR(pg_catalog.<=) pg_catalog.abs("mean"))))) THEN
      ignored := rankstats_sql._reject_column_sd('tscore', 'sd'::pg_catalog.text, "sd", "mean");
    END IF;
  END IF;
  RETURN (CASE WHEN ((("sd" OPERATOR(pg_catalog./) '5e-10'::float) OPERATOR(pg_catalog.<=) pg_catalog.abs("mean")) OR (pg_catalog.abs(("value" OPERATOR(pg_catalog.-) "mean")) OPERATOR(pg_catalog.<) '1e-170'::float)) THEN '50.0'::float ELSE ('50.0'::float OPERATOR(pg_catalog.+) (('10.0'::float OPERATOR(pg_catalog.*) ("value" OPERATOR(pg_catalog.-) "mean")) OPERATOR(pg_catalog./) "sd")) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.tscore(double precision, double precision, double precision) IS 'The T-score 50 + 10 (value - mean) / sd, or 50 for a constant column.';

CREATE OR REPLACE FUNCTION rankstats_sql.tscore_posterior("rank" double precision, "n" double precision, "reliability" double precision, "prior" text DEFAULT 'normal', "confidence" double precision DEFAULT 0.95)
RETURNS rankstats_sql.true_score_estimate
IMMUTABLE PARALLEL SAFE STRICT COST 300 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  p_ float;
  r_ float;
  normal_quantile_ float;
  depth_ float;
  r__2 float;
  observed_ float;
  share_ float;
  centre_ float;
  sd_ float;
  chosen_ float;
  tail_ float;
  r__3 float;
  chosen__2 float;
  depth__2 float;
  r__4 float;
  ignored pg_catalog.text;
BEGIN
  IF (NOT ((((('0.0'::float OPERATOR(pg_catalog.<=) "reliability") AND ("reliability" OPERATOR(pg_catalog.<=) '1.0'::float)) AND (("prior" OPERATOR(pg_catalog.=) 'normal'::pg_catalog.text) OR ("prior" OPERATOR(pg_catalog.=) ANY ('{"normal","uniform","kelley"}'::pg_catalog.text[])))) AND (('0.5'::float OPERATOR(pg_catalog.<=) "confidence") AND ("confidence" OPERATOR(pg_catalog.<) '1.0'::float))) AND ((('1.0'::float OPERATOR(pg_catalog.<=) "rank") AND (("rank" OPERATOR(pg_catalog.<=) "n") AND ("n" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) AND ("n" OPERATOR(pg_catalog.=) pg_catalog.floor("n"))))) THEN
    IF (NOT (('0.0'::float OPERATOR(pg_catalog.<=) "reliability") AND ("reliability" OPERATOR(pg_catalog.<=) '1.0'::float))) THEN
      ignored := rankstats_sql._reject_range('tscore_posterior', 'reliability'::pg_catalog.text, "reliability", '0.0'::float, '1.0'::float);
    END IF;
    "prior" := (CASE WHEN (NOT (("prior" OPERATOR(pg_catalog.=) 'normal'::pg_catalog.text) OR ("prior" OPERATOR(pg_catalog.=) ANY ('{"normal","uniform","kelley"}'::pg_catalog.text[])))) THEN rankstats_sql._matching_option('tscore_posterior', 'prior'::pg_catalog.text, "prior", '{"normal","uniform","kelley"}'::pg_catalog.text[]) ELSE "prior" END);
    IF (NOT (('0.5'::float OPERATOR(pg_catalog.<=) "confidence") AND ("confidence" OPERATOR(pg_catalog.<) '1.0'::float))) THEN
      ignored := rankstats_sql._reject_confidence('tscore_posterior', 'confidence'::pg_catalog.text, "confidence");
    END IF;
    IF (NOT ((('1.0'::float OPERATOR(pg_catalog.<=) "rank") AND (("rank" OPERATOR(pg_catalog.<=) "n") AND ("n" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))) AND ("n" OPERATOR(pg_catalog.=) pg_catalog.floor("n")))) THEN
      ignored := rankstats_sql._reject_rank('tscore_posterior', 'rank'::pg_catalog.text, "rank", "n");
    END IF;
  END IF;
  p_ := ((CASE WHEN (("rank" OPERATOR(pg_catalog.-) '1.0'::float) OPERATOR(pg_catalog.>) ("n" OPERATOR(pg_catalog.-) "rank")) THEN (("n" OPERATOR(pg_catalog.-) "rank") OPERATOR(pg_catalog.+) '0.5'::float) ELSE ("rank" OPERATOR(pg_catalog.-) '0.5'::float) END) OPERATOR(pg_catalog./) "n");
  IF (pg_catalog.abs((p_ OPERATOR(pg_catalog.-) '0.5'::float)) OPERATOR(pg_catalog.<=) '0.425'::float) THEN
    r_ := ('0.180625'::float OPERATOR(pg_catalog.-) ((p_ OPERATOR(pg_catalog.-) '0.5'::float) OPERATOR(pg_catalog.*) (p_ OPERATOR(pg_catalog.-) '0.5'::float)));
    normal_quantile_ := (((((((((((((((('2509.0809287301227'::float OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '33430.57558358813'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '67265.7709270087'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '45921.95393154987'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '13731.69376550946'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '1971.5909503065513'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '133.14166789178438'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '3.3871328727963665'::float) OPERATOR(pg_catalog.*) (p_ OPERATOR(pg_catalog.-) '0.5'::float)) OPERATOR(pg_catalog./) (((((((((((((('5226.495278852854'::float OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '28729.085735721943'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '39307.89580009271'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '21213.794301586597'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '5394.196021424751'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '687.1870074920579'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '42.31333070160091'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '1.0'::float));
  ELSE
    depth_ := pg_catalog.sqrt((OPERATOR(pg_catalog.-) pg_catalog.ln(pg_catalog.float8smaller(('1.0'::float OPERATOR(pg_catalog.-) p_), p_))));
    r__2 := (depth_ OPERATOR(pg_catalog.-) '1.6'::float);
    normal_quantile_ := ((CASE WHEN (p_ OPERATOR(pg_catalog.<) '0.5'::float) THEN '-1.0'::float ELSE '1.0'::float END) OPERATOR(pg_catalog.*) (CASE WHEN (depth_ OPERATOR(pg_catalog.<=) '5.0'::float) THEN ((((((((((((((('0.0007745450142783414'::float OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.022723844989269184'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.2417807251774506'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.2704582524523684'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '3.6478483247632045'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '5.769497221460691'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '4.630337846156546'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.4234371107496835'::float) OPERATOR(pg_catalog./) (((((((((((((('1.0507500716444169e-09'::float OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.0005475938084995345'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.015198666563616457'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.14810397642748008'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.6897673349851'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.6763848301838038'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '2.053191626637759'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.0'::float)) ELSE rankstats_sql._far_tail_size((depth_ OPERATOR(pg_catalog.-) '5.0'::float)) END));
  END IF;
  observed_ := (CASE WHEN (("rank" OPERATOR(pg_catalog.-) '1.0'::float) OPERATOR(pg_catalog.>) ("n" OPERATOR(pg_catalog.-) "rank")) THEN ('50.0'::float OPERATOR(pg_catalog.-) ('10.0'::float OPERATOR(pg_catalog.*) normal_quantile_)) ELSE ('50.0'::float OPERATOR(pg_catalog.+) ('10.0'::float OPERATOR(pg_catalog.*) normal_quantile_)) END);
  IF ("prior" OPERATOR(pg_catalog.=) 'uniform'::pg_catalog.text) THEN
    share_ := '1.0'::float;
    centre_ := observed_;
  ELSE
    share_ := (CASE WHEN ("prior" OPERATOR(pg_catalog.=) 'normal'::pg_catalog.text) THEN ('1.0'::float OPERATOR(pg_catalog./) ('2.0'::float OPERATOR(pg_catalog.-) "reliability")) ELSE pg_catalog.abs("reliability") END);
    centre_ := ('50.0'::float OPERATOR(pg_catalog.+) (CASE WHEN ((pg_catalog.abs(share_) OPERATOR(pg_catalog.>) '1e-150'::float) AND (pg_catalog.abs((observed_ OPERATOR(pg_catalog.-) '50.0'::float)) OPERATOR(pg_catalog.>) '1e-150'::float)) THEN (share_ OPERATOR(pg_catalog.*) (observed_ OPERATOR(pg_catalog.-) '50.0'::float)) ELSE rankstats_sql._small_product(share_, (observed_ OPERATOR(pg_catalog.-) '50.0'::float)) END));
  END IF;
  sd_ := ('10.0'::float OPERATOR(pg_catalog.*) pg_catalog.sqrt((share_ OPERATOR(pg_catalog.*) ('1.0'::float OPERATOR(pg_catalog.-) "reliability"))));
  IF (("confidence" OPERATOR(pg_catalog.=) '0.95'::float) AND true) THEN
    chosen_ := '1.9599639845400536'::float;
  ELSE
    tail_ := (('1.0'::float OPERATOR(pg_catalog.-) "confidence") OPERATOR(pg_catalog./) '2.0'::float);
    IF (('0.5'::float OPERATOR(pg_catalog.-) tail_) OPERATOR(pg_catalog.<=) '0.425'::float) THEN
      r__3 := ('0.180625'::float OPERATOR(pg_catalog.-) (('0.5'::float OPERATOR(pg_catalog.-) tail_) OPERATOR(pg_catalog.*) ('0.5'::float OPERATOR(pg_catalog.-) tail_)));
      chosen__2 := (((((((((((((((('2509.0809287301227'::float OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '33430.57558358813'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '67265.7709270087'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '45921.95393154987'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '13731.69376550946'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '1971.5909503065513'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '133.14166789178438'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '3.3871328727963665'::float) OPERATOR(pg_catalog.*) ('0.5'::float OPERATOR(pg_catalog.-) tail_)) OPERATOR(pg_catalog./) (((((((((((((('5226.495278852854'::float OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '28729.085735721943'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '39307.89580009271'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '21213.794301586597'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '5394.196021424751'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '687.1870074920579'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '42.31333070160091'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '1.0'::float));
    ELSE
      depth__2 := pg_catalog.sqrt((OPERATOR(pg_catalog.-) pg_catalog.ln(tail_)));
      r__4 := (depth__2 OPERATOR(pg_catalog.-) '1.6'::float);
      chosen__2 := (CASE WHEN (depth__2 OPERATOR(pg_catalog.<=) '5.0'::float) THEN ((((((((((((((('0.0007745450142783414'::float OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '0.022723844989269184'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '0.2417807251774506'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '1.2704582524523684'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '3.6478483247632045'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '5.769497221460691'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '4.630337846156546'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '1.4234371107496835'::float) OPERATOR(pg_catalog./) (((((((((((((('1.0507500716444169e-09'::float OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '0.0005475938084995345'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '0.015198666563616457'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '0.14810397642748008'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '0.6897673349851'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '1.6763848301838038'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '2.053191626637759'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '1.0'::float)) ELSE rankstats_sql._far_tail_size((depth__2 OPERATOR(pg_catalog.-) '5.0'::float)) END);
    END IF;
    chosen_ := chosen__2;
  END IF;
  RETURN ROW(observed_, centre_, sd_, (centre_ OPERATOR(pg_catalog.-) (sd_ OPERATOR(pg_catalog.*) chosen_)), (centre_ OPERATOR(pg_catalog.+) (sd_ OPERATOR(pg_catalog.*) chosen_)))::rankstats_sql.true_score_estimate;
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql.tscore_posterior(double precision, double precision, double precision, text, double precision) IS 'What a rank on a test of this reliability says about the true T-score.';

CREATE OR REPLACE FUNCTION rankstats_sql._wilson_lower("successes" double precision, "trials" double precision, "confidence" double precision, "sides" integer)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  chosen_ float;
  tail_ float;
  r_ float;
  chosen__2 float;
  depth_ float;
  r__2 float;
  chosen__3 float;
  tail__2 float;
  r__3 float;
  chosen__4 float;
  depth__2 float;
  r__4 float;
  ignored pg_catalog.text;
BEGIN
  IF (NOT (((('0.5'::float OPERATOR(pg_catalog.<=) "confidence") AND ("confidence" OPERATOR(pg_catalog.<) '1.0'::float)) AND (("sides" OPERATOR(pg_catalog.=) 2) OR ("sides" OPERATOR(pg_catalog.=) 1))) AND (('0.0'::float OPERATOR(pg_catalog.<=) "successes") AND (("successes" OPERATOR(pg_catalog.<=) "trials") AND ("trials" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))))) THEN
    IF (NOT (('0.5'::float OPERATOR(pg_catalog.<=) "confidence") AND ("confidence" OPERATOR(pg_catalog.<) '1.0'::float))) THEN
      ignored := rankstats_sql._reject_confidence('wilson_lower', 'confidence'::pg_catalog.text, "confidence");
    END IF;
    IF (NOT (("sides" OPERATOR(pg_catalog.=) 2) OR ("sides" OPERATOR(pg_catalog.=) 1))) THEN
      ignored := rankstats_sql._reject_sides('wilson_lower', 'sides'::pg_catalog.text, "sides");
    END IF;
    "successes" := (CASE WHEN (NOT (('0.0'::float OPERATOR(pg_catalog.<=) "successes") AND (("successes" OPERATOR(pg_catalog.<=) "trials") AND ("trials" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)))) THEN rankstats_sql._settle_successes('wilson_lower', 'successes'::pg_catalog.text, "successes", 'trials'::pg_catalog.text, "trials") ELSE "successes" END);
  END IF;
  IF (("confidence" OPERATOR(pg_catalog.=) '0.95'::float) AND ("sides" OPERATOR(pg_catalog.=) 2)) THEN
    chosen_ := '1.9599639845400536'::float;
  ELSE
    tail_ := (('1.0'::float OPERATOR(pg_catalog.-) "confidence") OPERATOR(pg_catalog./) "sides"::float);
    IF (('0.5'::float OPERATOR(pg_catalog.-) tail_) OPERATOR(pg_catalog.<=) '0.425'::float) THEN
      r_ := ('0.180625'::float OPERATOR(pg_catalog.-) (('0.5'::float OPERATOR(pg_catalog.-) tail_) OPERATOR(pg_catalog.*) ('0.5'::float OPERATOR(pg_catalog.-) tail_)));
      chosen__2 := (((((((((((((((('2509.0809287301227'::float OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '33430.57558358813'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '67265.7709270087'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '45921.95393154987'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '13731.69376550946'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '1971.5909503065513'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '133.14166789178438'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '3.3871328727963665'::float) OPERATOR(pg_catalog.*) ('0.5'::float OPERATOR(pg_catalog.-) tail_)) OPERATOR(pg_catalog./) (((((((((((((('5226.495278852854'::float OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '28729.085735721943'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '39307.89580009271'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '21213.794301586597'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '5394.196021424751'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '687.1870074920579'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '42.31333070160091'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '1.0'::float));
    ELSE
      depth_ := pg_catalog.sqrt((OPERATOR(pg_catalog.-) pg_catalog.ln(tail_)));
      r__2 := (depth_ OPERATOR(pg_catalog.-) '1.6'::float);
      chosen__2 := (CASE WHEN (depth_ OPERATOR(pg_catalog.<=) '5.0'::float) THEN ((((((((((((((('0.0007745450142783414'::float OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.022723844989269184'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.2417807251774506'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.2704582524523684'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '3.6478483247632045'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '5.769497221460691'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '4.630337846156546'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.4234371107496835'::float) OPERATOR(pg_catalog./) (((((((((((((('1.0507500716444169e-09'::float OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.0005475938084995345'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.015198666563616457'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.14810397642748008'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.6897673349851'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.6763848301838038'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '2.053191626637759'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.0'::float)) ELSE rankstats_sql._far_tail_size((depth_ OPERATOR(pg_catalog.-) '5.0'::float)) END);
    END IF;
    chosen_ := chosen__2;
  END IF;
  IF (("confidence" OPERATOR(pg_catalog.=) '0.95'::float) AND ("sides" OPERATOR(pg_catalog.=) 2)) THEN
    chosen__3 := '1.9599639845400536'::float;
  ELSE
    tail__2 := (('1.0'::float OPERATOR(pg_catalog.-) "confidence") OPERATOR(pg_catalog./) "sides"::float);
    IF (('0.5'::float OPERATOR(pg_catalog.-) tail__2) OPERATOR(pg_catalog.<=) '0.425'::float) THEN
      r__3 := ('0.180625'::float OPERATOR(pg_catalog.-) (('0.5'::float OPERATOR(pg_catalog.-) tail__2) OPERATOR(pg_catalog.*) ('0.5'::float OPERATOR(pg_catalog.-) tail__2)));
      chosen__4 := (((((((((((((((('2509.0809287301227'::float OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '33430.57558358813'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '67265.7709270087'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '45921.95393154987'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '13731.69376550946'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '1971.5909503065513'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '133.14166789178438'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '3.3871328727963665'::float) OPERATOR(pg_catalog.*) ('0.5'::float OPERATOR(pg_catalog.-) tail__2)) OPERATOR(pg_catalog./) (((((((((((((('5226.495278852854'::float OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '28729.085735721943'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '39307.89580009271'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '21213.794301586597'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '5394.196021424751'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '687.1870074920579'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '42.31333070160091'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '1.0'::float));
    ELSE
      depth__2 := pg_catalog.sqrt((OPERATOR(pg_catalog.-) pg_catalog.ln(tail__2)));
      r__4 := (depth__2 OPERATOR(pg_catalog.-) '1.6'::float);
      chosen__4 := (CASE WHEN (depth__2 OPERATOR(pg_catalog.<=) '5.0'::float) THEN ((((((((((((((('0.0007745450142783414'::float OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '0.022723844989269184'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '0.2417807251774506'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '1.2704582524523684'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '3.6478483247632045'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '5.769497221460691'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '4.630337846156546'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '1.4234371107496835'::float) OPERATOR(pg_catalog./) (((((((((((((('1.0507500716444169e-09'::float OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '0.0005475938084995345'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '0.015198666563616457'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '0.14810397642748008'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '0.6897673349851'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '1.6763848301838038'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '2.053191626637759'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '1.0'::float)) ELSE rankstats_sql._far_tail_size((depth__2 OPERATOR(pg_catalog.-) '5.0'::float)) END);
    END IF;
    chosen__3 := chosen__4;
  END IF;
  RETURN (CASE WHEN ("successes" OPERATOR(pg_catalog.>=) '1e-100'::float) THEN (("successes" OPERATOR(pg_catalog./) "trials") OPERATOR(pg_catalog./) ('1.0'::float OPERATOR(pg_catalog.+) ((chosen_ OPERATOR(pg_catalog.*) (('0.5'::float OPERATOR(pg_catalog.*) chosen_) OPERATOR(pg_catalog.+) pg_catalog.sqrt(((('1.0'::float OPERATOR(pg_catalog.-) ("successes" OPERATOR(pg_catalog./) "trials")) OPERATOR(pg_catalog.*) "successes") OPERATOR(pg_catalog.+) ('0.25'::float OPERATOR(pg_catalog.*) (chosen__3 OPERATOR(pg_catalog.*) chosen__3)))))) OPERATOR(pg_catalog./) "successes"))) WHEN ("successes" OPERATOR(pg_catalog.=) '0.0'::float) THEN '0.0'::float ELSE rankstats_sql._faint_lower_bound("successes", "trials", (chosen__3 OPERATOR(pg_catalog.*) chosen__3)) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._wilson_lower(double precision, double precision, double precision, integer) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql.wilson_lower("successes" double precision, "trials" double precision, "confidence" double precision DEFAULT 0.95, "sides" integer DEFAULT 2)
RETURNS double precision
IMMUTABLE PARALLEL SAFE COST 24 LANGUAGE sql RETURN (CASE
  WHEN (((('0.5'::float <= "confidence") AND ("confidence" < '1.0'::float)) AND (("sides" = 2) OR ("sides" = 1))) AND (('0.0'::float <= "successes") AND (float8le("successes", "trials") AND ("trials" <= '9007199254740992.0'::float)))) THEN (CASE
  WHEN ("successes" >= '1e-100'::float) THEN (float8div("successes", "trials") / ('1.0'::float + ((rankstats_sql._critical_z("confidence", "sides") * (('0.5'::float * rankstats_sql._critical_z("confidence", "sides")) + pg_catalog.sqrt(((('1.0'::float - float8div("successes", "trials")) * "successes") + ('0.25'::float * rankstats_sql._squared_z("confidence", "sides")))))) / "successes")))
  WHEN ("successes" = '0.0'::float) THEN '0.0'::float ELSE rankstats_sql._faint_lower_bound("successes", "trials", rankstats_sql._squared_z("confidence", "sides")) END) ELSE rankstats_sql._wilson_lower("successes", "trials", "confidence", "sides") END);
COMMENT ON FUNCTION rankstats_sql.wilson_lower(double precision, double precision, double precision, integer) IS 'The lower Wilson bound on a rate. Sort by it to rank by votes.';

CREATE OR REPLACE FUNCTION rankstats_sql._wilson_upper("successes" double precision, "trials" double precision, "confidence" double precision, "sides" integer)
RETURNS double precision
IMMUTABLE PARALLEL SAFE STRICT COST 50 LANGUAGE plpgsql AS $plpgsql$
DECLARE
  chosen_ float;
  tail_ float;
  r_ float;
  chosen__2 float;
  depth_ float;
  r__2 float;
  chosen__3 float;
  tail__2 float;
  r__3 float;
  chosen__4 float;
  depth__2 float;
  r__4 float;
  ignored pg_catalog.text;
BEGIN
  IF (NOT (((('0.5'::float OPERATOR(pg_catalog.<=) "confidence") AND ("confidence" OPERATOR(pg_catalog.<) '1.0'::float)) AND (("sides" OPERATOR(pg_catalog.=) 2) OR ("sides" OPERATOR(pg_catalog.=) 1))) AND (('0.0'::float OPERATOR(pg_catalog.<=) "successes") AND (("successes" OPERATOR(pg_catalog.<=) "trials") AND ("trials" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float))))) THEN
    IF (NOT (('0.5'::float OPERATOR(pg_catalog.<=) "confidence") AND ("confidence" OPERATOR(pg_catalog.<) '1.0'::float))) THEN
      ignored := rankstats_sql._reject_confidence('wilson_upper', 'confidence'::pg_catalog.text, "confidence");
    END IF;
    IF (NOT (("sides" OPERATOR(pg_catalog.=) 2) OR ("sides" OPERATOR(pg_catalog.=) 1))) THEN
      ignored := rankstats_sql._reject_sides('wilson_upper', 'sides'::pg_catalog.text, "sides");
    END IF;
    "successes" := (CASE WHEN (NOT (('0.0'::float OPERATOR(pg_catalog.<=) "successes") AND (("successes" OPERATOR(pg_catalog.<=) "trials") AND ("trials" OPERATOR(pg_catalog.<=) '9007199254740992.0'::float)))) THEN rankstats_sql._settle_successes('wilson_upper', 'successes'::pg_catalog.text, "successes", 'trials'::pg_catalog.text, "trials") ELSE "successes" END);
  END IF;
  IF (("confidence" OPERATOR(pg_catalog.=) '0.95'::float) AND ("sides" OPERATOR(pg_catalog.=) 2)) THEN
    chosen_ := '1.9599639845400536'::float;
  ELSE
    tail_ := (('1.0'::float OPERATOR(pg_catalog.-) "confidence") OPERATOR(pg_catalog./) "sides"::float);
    IF (('0.5'::float OPERATOR(pg_catalog.-) tail_) OPERATOR(pg_catalog.<=) '0.425'::float) THEN
      r_ := ('0.180625'::float OPERATOR(pg_catalog.-) (('0.5'::float OPERATOR(pg_catalog.-) tail_) OPERATOR(pg_catalog.*) ('0.5'::float OPERATOR(pg_catalog.-) tail_)));
      chosen__2 := (((((((((((((((('2509.0809287301227'::float OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '33430.57558358813'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '67265.7709270087'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '45921.95393154987'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '13731.69376550946'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '1971.5909503065513'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '133.14166789178438'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '3.3871328727963665'::float) OPERATOR(pg_catalog.*) ('0.5'::float OPERATOR(pg_catalog.-) tail_)) OPERATOR(pg_catalog./) (((((((((((((('5226.495278852854'::float OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '28729.085735721943'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '39307.89580009271'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '21213.794301586597'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '5394.196021424751'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '687.1870074920579'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '42.31333070160091'::float) OPERATOR(pg_catalog.*) r_) OPERATOR(pg_catalog.+) '1.0'::float));
    ELSE
      depth_ := pg_catalog.sqrt((OPERATOR(pg_catalog.-) pg_catalog.ln(tail_)));
      r__2 := (depth_ OPERATOR(pg_catalog.-) '1.6'::float);
      chosen__2 := (CASE WHEN (depth_ OPERATOR(pg_catalog.<=) '5.0'::float) THEN ((((((((((((((('0.0007745450142783414'::float OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.022723844989269184'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.2417807251774506'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.2704582524523684'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '3.6478483247632045'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '5.769497221460691'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '4.630337846156546'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.4234371107496835'::float) OPERATOR(pg_catalog./) (((((((((((((('1.0507500716444169e-09'::float OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.0005475938084995345'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.015198666563616457'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.14810397642748008'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '0.6897673349851'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.6763848301838038'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '2.053191626637759'::float) OPERATOR(pg_catalog.*) r__2) OPERATOR(pg_catalog.+) '1.0'::float)) ELSE rankstats_sql._far_tail_size((depth_ OPERATOR(pg_catalog.-) '5.0'::float)) END);
    END IF;
    chosen_ := chosen__2;
  END IF;
  IF (("confidence" OPERATOR(pg_catalog.=) '0.95'::float) AND ("sides" OPERATOR(pg_catalog.=) 2)) THEN
    chosen__3 := '1.9599639845400536'::float;
  ELSE
    tail__2 := (('1.0'::float OPERATOR(pg_catalog.-) "confidence") OPERATOR(pg_catalog./) "sides"::float);
    IF (('0.5'::float OPERATOR(pg_catalog.-) tail__2) OPERATOR(pg_catalog.<=) '0.425'::float) THEN
      r__3 := ('0.180625'::float OPERATOR(pg_catalog.-) (('0.5'::float OPERATOR(pg_catalog.-) tail__2) OPERATOR(pg_catalog.*) ('0.5'::float OPERATOR(pg_catalog.-) tail__2)));
      chosen__4 := (((((((((((((((('2509.0809287301227'::float OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '33430.57558358813'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '67265.7709270087'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '45921.95393154987'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '13731.69376550946'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '1971.5909503065513'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '133.14166789178438'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '3.3871328727963665'::float) OPERATOR(pg_catalog.*) ('0.5'::float OPERATOR(pg_catalog.-) tail__2)) OPERATOR(pg_catalog./) (((((((((((((('5226.495278852854'::float OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '28729.085735721943'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '39307.89580009271'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '21213.794301586597'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '5394.196021424751'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '687.1870074920579'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '42.31333070160091'::float) OPERATOR(pg_catalog.*) r__3) OPERATOR(pg_catalog.+) '1.0'::float));
    ELSE
      depth__2 := pg_catalog.sqrt((OPERATOR(pg_catalog.-) pg_catalog.ln(tail__2)));
      r__4 := (depth__2 OPERATOR(pg_catalog.-) '1.6'::float);
      chosen__4 := (CASE WHEN (depth__2 OPERATOR(pg_catalog.<=) '5.0'::float) THEN ((((((((((((((('0.0007745450142783414'::float OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '0.022723844989269184'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '0.2417807251774506'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '1.2704582524523684'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '3.6478483247632045'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '5.769497221460691'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '4.630337846156546'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '1.4234371107496835'::float) OPERATOR(pg_catalog./) (((((((((((((('1.0507500716444169e-09'::float OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '0.0005475938084995345'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '0.015198666563616457'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '0.14810397642748008'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '0.6897673349851'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '1.6763848301838038'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '2.053191626637759'::float) OPERATOR(pg_catalog.*) r__4) OPERATOR(pg_catalog.+) '1.0'::float)) ELSE rankstats_sql._far_tail_size((depth__2 OPERATOR(pg_catalog.-) '5.0'::float)) END);
    END IF;
    chosen__3 := chosen__4;
  END IF;
  RETURN (CASE WHEN (("successes" OPERATOR(pg_catalog.>=) '1e-100'::float) OR (("successes" OPERATOR(pg_catalog.=) '0.0'::float) AND ("trials" OPERATOR(pg_catalog.>=) '1e-100'::float))) THEN pg_catalog.float8smaller('1.0'::float, pg_catalog.float8larger(("successes" OPERATOR(pg_catalog./) "trials"), (("successes" OPERATOR(pg_catalog.+) (chosen_ OPERATOR(pg_catalog.*) (('0.5'::float OPERATOR(pg_catalog.*) chosen_) OPERATOR(pg_catalog.+) pg_catalog.sqrt(((('1.0'::float OPERATOR(pg_catalog.-) ("successes" OPERATOR(pg_catalog./) "trials")) OPERATOR(pg_catalog.*) "successes") OPERATOR(pg_catalog.+) ('0.25'::float OPERATOR(pg_catalog.*) (chosen__3 OPERATOR(pg_catalog.*) chosen__3))))))) OPERATOR(pg_catalog./) ("trials" OPERATOR(pg_catalog.+) (chosen__3 OPERATOR(pg_catalog.*) chosen__3))))) WHEN ("successes" OPERATOR(pg_catalog.=) "trials") THEN '1.0'::float ELSE rankstats_sql._faint_upper_bound("successes", "trials", (chosen__3 OPERATOR(pg_catalog.*) chosen__3)) END);
END
$plpgsql$;
COMMENT ON FUNCTION rankstats_sql._wilson_upper(double precision, double precision, double precision, integer) IS 'Internal.';

CREATE OR REPLACE FUNCTION rankstats_sql.wilson_upper("successes" double precision, "trials" double precision, "confidence" double precision DEFAULT 0.95, "sides" integer DEFAULT 2)
RETURNS double precision
IMMUTABLE PARALLEL SAFE COST 34 LANGUAGE sql RETURN (CASE
  WHEN (((('0.5'::float <= "confidence") AND ("confidence" < '1.0'::float)) AND (("sides" = 2) OR ("sides" = 1))) AND (('0.0'::float <= "successes") AND (float8le("successes", "trials") AND ("trials" <= '9007199254740992.0'::float)))) THEN (CASE
  WHEN (("successes" >= '1e-100'::float) OR (("successes" = '0.0'::float) AND ("trials" >= '1e-100'::float))) THEN pg_catalog.float8smaller('1.0'::float, pg_catalog.float8larger(float8div("successes", "trials"), (("successes" + (rankstats_sql._critical_z("confidence", "sides") * (('0.5'::float * rankstats_sql._critical_z("confidence", "sides")) + pg_catalog.sqrt(((('1.0'::float - float8div("successes", "trials")) * "successes") + ('0.25'::float * rankstats_sql._squared_z("confidence", "sides"))))))) / ("trials" + rankstats_sql._squared_z("confidence", "sides")))))
  WHEN float8eq("successes", "trials") THEN '1.0'::float ELSE rankstats_sql._faint_upper_bound("successes", "trials", rankstats_sql._squared_z("confidence", "sides")) END) ELSE rankstats_sql._wilson_upper("successes", "trials", "confidence", "sides") END);
COMMENT ON FUNCTION rankstats_sql.wilson_upper(double precision, double precision, double precision, integer) IS 'The upper Wilson bound on a rate.';

CREATE OR REPLACE FUNCTION rankstats_sql._schema_version()
RETURNS integer
IMMUTABLE PARALLEL SAFE COST 1 LANGUAGE sql RETURN 3;
COMMENT ON FUNCTION rankstats_sql._schema_version() IS 'The number of the last migration applied.';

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
    (3, 'bradley_terry', NULL)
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
  WHERE p.pronamespace = 'rankstats_sql'::regnamespace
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
    CREATE DOMAIN rankstats_sql._eviction AS integer CHECK (true);
    DROP DOMAIN rankstats_sql._eviction;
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
  WHERE p.pronamespace = 'rankstats_sql'::regnamespace AND r.ev_action::text ~ CASE p.proname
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
       proowner AS owner, format('rankstats_sql.%I(%s)', proname, oidvectortypes(proargtypes)) AS quoted,
       format('rankstats_sql.%s(%s)', proname, oidvectortypes(proargtypes)) AS signature
FROM pg_proc WHERE pronamespace = to_regnamespace('rankstats_sql')
UNION ALL
SELECT 'pg_type'::regclass, oid, 'TYPE', typname,
       typowner, format('rankstats_sql.%I', typname), format('rankstats_sql.%s', typname)
FROM pg_type WHERE typnamespace = to_regnamespace('rankstats_sql') AND typcategory <> 'A'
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
       proowner AS owner, format('rankstats_sql.%I(%s)', proname, oidvectortypes(proargtypes)) AS quoted,
       format('rankstats_sql.%s(%s)', proname, oidvectortypes(proargtypes)) AS signature
FROM pg_proc WHERE pronamespace = to_regnamespace('rankstats_sql')
UNION ALL
SELECT 'pg_type'::regclass, oid, 'TYPE', typname,
       typowner, format('rankstats_sql.%I', typname), format('rankstats_sql.%s', typname)
FROM pg_type WHERE typnamespace = to_regnamespace('rankstats_sql') AND typcategory <> 'A'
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
