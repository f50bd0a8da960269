CREATE FUNCTION @schema@.tscore_posterior(
  rank float8, n float8, reliability float8, prior text DEFAULT 'normal',
  confidence float8 DEFAULT 0.95
) RETURNS @schema@.true_score_estimate
IMMUTABLE PARALLEL SAFE @kernel(850, 550)@;
COMMENT ON FUNCTION @schema@.tscore_posterior(float8, float8, float8, text, float8) IS
  'What a rank on a test of this reliability says about the true T-score.';

CREATE FUNCTION @schema@.true_score(
  observed float8, reliability float8, prior text DEFAULT 'normal',
  confidence float8 DEFAULT 0.95
) RETURNS @schema@.true_score_estimate
IMMUTABLE PARALLEL SAFE @kernel(850, 400)@;
COMMENT ON FUNCTION @schema@.true_score(float8, float8, text, float8) IS
  'What a T-score on a test of this reliability says about the true T-score.';
