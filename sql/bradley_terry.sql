-- Numbers the players, and hands the games to the model. Ids are only grouped, never compared by
-- an operator, so that any type's own equality applies. That is also faster than a join.
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET jit = off AS $$
DECLARE
  ignored text;
  players firsts%TYPE;
  appearances record;
  total integer;
  occurrences float8[];
  numbers float8[];
  number float8 := 0;
  seat integer;
BEGIN
  ignored := @schema@._check_array('bradley_terry', 'seconds', coalesce(array_ndims(seconds), 1),
    cardinality(seconds), 'firsts', cardinality(firsts));
  results := @schema@._numbers(
    'bradley_terry', 'results', 'firsts', results, array_ndims(firsts), cardinality(firsts));

  IF cardinality(firsts) > 100000 THEN  -- grouping them all takes seconds if the ids are wrong
    ignored := @schema@._check_first_players('bradley_terry', (
      SELECT count(DISTINCT player)
      FROM (SELECT unnest(firsts), unnest(seconds), unnest(results) LIMIT 10000) AS input (a, b, result),
           LATERAL (VALUES (a), (b)) AS sides (player)
      WHERE a IS NOT NULL AND b IS NOT NULL AND result <> 'NaN'));
  END IF;

  -- A long list of games repeats itself, so what follows has far fewer to handle.
  SELECT array_agg(a), array_agg(b), array_agg(result), array_agg(repeats)
  INTO firsts, seconds, results, occurrences
  FROM (
    SELECT a, b, result, count(*)::float8 AS repeats
    FROM (SELECT unnest(firsts), unnest(seconds), unnest(results)) AS input (a, b, result)
    GROUP BY a, b, result
  ) AS games
  WHERE a IS NOT NULL AND b IS NOT NULL AND result <> 'NaN';
  total := cardinality(firsts);
  numbers := array_fill(0::float8, ARRAY[coalesce(2 * total, 0)]);
  FOR appearances IN
    SELECT player, array_agg(place) AS places
    FROM (SELECT unnest(firsts || seconds), generate_series(1, 2 * total)) AS sides (player, place)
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
    numbers[:total], numbers[total + 1:], results, occurrences, number::integer, prior_sd
  ) WITH ORDINALITY AS fit (strength, se, games, place);
  IF NOT FOUND THEN
    PERFORM @schema@._reject_self_play('bradley_terry', players[a + 1]::text)
    FROM (SELECT unnest(numbers[:total]), unnest(numbers[total + 1:])) AS pairs (a, b)
    WHERE a = b;
  END IF;
END
$$
