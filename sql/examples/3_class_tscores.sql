-- A class's T-scores (mean 50, sd 10) from ranks alone. Seats 2 and 3 tie and share a score.
-- Seat 6 was absent: no rank, no score, and no part in n.
SELECT seat, points,
       midrank(points) OVER (ORDER BY points) AS rank,
       round(rank_to_score(midrank(points) OVER (ORDER BY points),
                           count(points) OVER (), 50, 10)::numeric, 1) AS tscore
FROM (VALUES (1, 94), (2, 78), (3, 78), (4, 65), (5, 51), (6, NULL)) AS exam (seat, points)
ORDER BY points DESC NULLS LAST, seat;
