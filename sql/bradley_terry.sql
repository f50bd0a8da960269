-- Numbers the players, and hands the games to the model. Ids are only grouped, never compared by
-- an operator, so that any type's own equality applies. That is also faster than a join.
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET jit = off AS $$
DECLARE
  ignored text;
  players firsts%TYPE;
  appearances record;
  total integer;
  numbers float8[];
  number float8 := 0;
  seat integer;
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
  total := cardinality(firsts);
  numbers := array_fill(0::float8, ARRAY[coalesce(2 * total, 0)]);
  FOR appearances IN
    SELECT player, array_agg(place) AS places
    FROM (SELECT unnest(firsts[:] || seconds), generate_series(1, 2 * total)) AS sides (player, place)
    GROUP BY player ORDER BY player
  LOOP
    FOREACH seat IN ARRAY appearances.places LOOP
      numbers[seat] := number;
    END LOOP;
    players := array_append(players, appearances.player);
    number := number + 1;
  END LOOP;

  RETURN QUERY
  SELECT players[fit.place], fit.strength, fit.se, fit.games
  FROM @schema@._numbered_strengths(
    numbers[:total], numbers[total + 1:], results, number::integer, prior_sd
  ) WITH ORDINALITY AS fit (strength, se, games, place);
  IF NOT FOUND THEN
    PERFORM @schema@._reject_self_play('bradley_terry', players[a + 1]::text)
    FROM (SELECT unnest(numbers[:total]), unnest(numbers[total + 1:])) AS pairs (a, b)
    WHERE a = b;
  END IF;
END
$$
