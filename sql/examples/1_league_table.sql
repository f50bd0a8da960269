-- Which depot is most often on time, and how sure is that? A true place lies from best to worst,
-- and a true rate from lower to upper, at 95%. The island's 8 of 8 could hold any place.
SELECT id AS depot, place, best, worst,
       estimate::numeric(4, 3), lower::numeric(4, 3), upper::numeric(4, 3)
FROM (
  SELECT (rank_rates(array_agg(depot), array_agg(on_time), array_agg(parcels))).*
  FROM (VALUES ('north', 1880, 2000), ('south', 2730, 3000), ('island', 8, 8), ('hills', 246, 300))
    AS deliveries (depot, on_time, parcels)
) AS league;
