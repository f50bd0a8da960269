-- The chance of getting 60 or more of 100 true-or-false questions right by guessing.
SELECT round(sum(exp(binom_logpmf(k, 100, 0.5)))::numeric, 10) AS chance
FROM generate_series(60, 100) AS k;
