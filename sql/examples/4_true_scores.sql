-- No test is exact. At a reliability of 0.8, where do the same pupils' true T-scores lie?
-- LATERAL calls the function once a row; (f(x)).* would call it once a field.
SELECT seat, round(t.observed::numeric, 1) AS observed, round(t.mean::numeric, 1) AS true_mean,
       round(t.lower::numeric, 1) AS lower, round(t.upper::numeric, 1) AS upper
FROM (
  SELECT seat, midrank(points) OVER (ORDER BY points) AS rank, count(points) OVER () AS n
  FROM (VALUES (1, 94), (2, 78), (3, 78), (4, 65), (5, 51), (6, NULL)) AS exam (seat, points)
) AS ranked
CROSS JOIN LATERAL tscore_posterior(rank, n, reliability => 0.8) AS t
ORDER BY seat;
