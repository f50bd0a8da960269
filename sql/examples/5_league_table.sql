-- How sure is a league table? A true place lies from best to worst, with 95% confidence.
-- Harbour comes first, but its rating is so unsure that it could as well be fifth.
WITH survey (branch, rating, se) AS (
  VALUES ('Harbour', 8.6, 0.45), ('Station', 8.4, 0.08), ('Market', 7.9, 0.10),
         ('Airport', 7.8, 0.15), ('Old Town', 7.6, 0.12), ('Ring Road', 6.5, 0.20)
)
SELECT place, branch, rating, se, best, worst
FROM (SELECT array_agg(branch) AS ids, array_agg(rating) AS ratings, array_agg(se) AS ses
      FROM survey) AS columns
CROSS JOIN LATERAL rank_intervals(ids, ratings, ses) AS places
JOIN survey ON branch = places.id
ORDER BY place;
