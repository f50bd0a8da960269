-- Single expressions that the planner inlines. In each, the first branch admits only input on
-- which the formula cannot raise, so folding constants is safe, and a STRICT function from
-- kernels/guards.py takes the rest, NULLs included.
--
-- Arithmetic on two bare arguments is spelled float8mi(a, b) and so on. postgres_fdw drops implicit
-- casts, so a shard would otherwise compute in the columns' own types.

CREATE FUNCTION @schema@.tscore(value float8, mean float8, sd float8) RETURNS float8
IMMUTABLE PARALLEL SAFE COST 10 LANGUAGE sql
RETURN CASE
  WHEN float8abs(value) <= '1e150' AND float8abs(mean) <= '1e150'
   AND (sd BETWEEN '1e-150' AND '1e150' OR sd = 0)
  THEN CASE
    -- So small a distance cannot show beside 50, and dividing it could underflow.
    WHEN sd = 0 OR abs(float8mi(value, mean)) < '1e-170' THEN 50
    ELSE 50 + 10 * float8mi(value, mean) / sd
  END
  ELSE @schema@._reject_tscore(value, mean, sd)
END;
COMMENT ON FUNCTION @schema@.tscore(float8, float8, float8) IS
  'The T-score 50 + 10 (value - mean) / sd, or 50 when sd is 0.';

CREATE FUNCTION @schema@.bayesian_average(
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
  ELSE @schema@._checked_average(
    CASE WHEN average IS NULL AND (votes IS NULL OR votes = 0) THEN 0 ELSE average END,
    CASE WHEN votes IS NULL THEN 0 ELSE votes END,
    prior_mean, prior_votes)
END;
COMMENT ON FUNCTION @schema@.bayesian_average(float8, float8, float8, float8) IS
  'An average pulled towards prior_mean by prior_votes imaginary votes.';

CREATE FUNCTION @schema@.hot_score(
  ups float8, downs float8, created_at timestamptz, period interval DEFAULT '12.5 hours'
) RETURNS float8
IMMUTABLE PARALLEL SAFE COST 35 LANGUAGE sql
RETURN CASE
  WHEN ups BETWEEN 0 AND '9007199254740992' AND downs BETWEEN 0 AND '9007199254740992'
   AND isfinite(created_at) AND date_part('epoch', period) BETWEEN '1e-7' AND '1e16'
  THEN sign(float8mi(ups, downs)) * log(float8larger(abs(float8mi(ups, downs)), 1))
     -- The epoch of a timestamptz is only STABLE; that of an interval is IMMUTABLE.
     + (date_part('epoch', created_at - '2000-01-01 00:00+00'::timestamptz) + 946684800)
     / date_part('epoch', period)
  ELSE @schema@._reject_hot_score(
    ups, downs, date_part('epoch', timezone('UTC', created_at)), date_part('epoch', period))
END;
COMMENT ON FUNCTION @schema@.hot_score(float8, float8, timestamptz, interval) IS
  'Votes on a log scale plus age: ten times the net votes is worth one period.';

CREATE FUNCTION @schema@.hot_score(
  ups float8, downs float8, created_at timestamp, period interval DEFAULT '12.5 hours'
) RETURNS float8
IMMUTABLE PARALLEL SAFE COST 35 LANGUAGE sql
RETURN @schema@.hot_score(ups, downs, timezone('0 hours'::interval, created_at), period);
COMMENT ON FUNCTION @schema@.hot_score(float8, float8, timestamp, interval) IS
  'hot_score for a timestamp without time zone, which is read as UTC.';
