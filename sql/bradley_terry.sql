-- Numbers the players, and hands the games to the model. Ids are compared inside arrays, so that
-- any type's own equality applies, whatever schema its operators are in.
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET jit = off SET enable_nestloop = off
SET plan_cache_mode = force_generic_plan AS $$
DECLARE
  ignored text;
  players firsts%TYPE;
  numbered record;
BEGIN
  ignored := @schema@._check_array('bradley_terry', 'seconds', coalesce(array_ndims(seconds), 1),
    cardinality(seconds), 'firsts', cardinality(firsts));
  results := @schema@._numbers(
    'bradley_terry', 'results', 'firsts', results, array_ndims(firsts), cardinality(firsts));

  IF 'NaN' = ANY (results) OR array_position(firsts, NULL) IS NOT NULL
     OR array_position(seconds, NULL) IS NOT NULL THEN
    SELECT array_agg(a), array_agg(b), array_agg(result) INTO firsts, seconds, results
    FROM (SELECT unnest(firsts), unnest(seconds), unnest(results)) AS input (a, b, result)
    WHERE a IS NOT NULL AND b IS NOT NULL AND result <> 'NaN';
  END IF;
  players := ARRAY(
    SELECT player FROM (SELECT unnest(firsts) UNION SELECT unnest(seconds)) AS input (player)
    ORDER BY player);

  WITH numbers AS MATERIALIZED (
    SELECT ARRAY[unnest(players)] AS player, generate_series(0, cardinality(players) - 1)::float8 AS number
  )
  SELECT array_agg(first.number) AS firsts, array_agg(second.number) AS seconds,
         array_agg(result) AS results, min(first.number) FILTER (WHERE first.number = second.number) AS loner
  INTO numbered
  FROM (SELECT unnest(firsts), unnest(seconds), unnest(results)) AS input (a, b, result)
  LEFT JOIN numbers AS first ON first.player = ARRAY[a]
  LEFT JOIN numbers AS second ON second.player = ARRAY[b];
  ignored := @schema@._reject_self_play('bradley_terry', players[numbered.loner + 1]::text);

  RETURN QUERY
  SELECT players[fit.place], fit.strength, fit.se, fit.games
  FROM @schema@._numbered_strengths(
    numbered.firsts, numbered.seconds, numbered.results, cardinality(players), prior_sd
  ) WITH ORDINALITY AS fit (strength, se, games, place);
END
$$
