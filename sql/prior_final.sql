-- Hands an aggregate's distinct rows to its model, in pieces where memory is short.
-- Sorting them makes the fit independent of their order. A custom plan would copy `counts`.
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
DECLARE
  total integer := cardinality(counts);
  at_once integer := CASE WHEN total < 2 ^ 21 THEN 2 ^ 21 ELSE 2 ^ 17 END;
  is_counted boolean := @is_counted@;
  complete float8 := 0;
  last_row integer;
  piece record;
  fitted @result@;
  ignored text;
  @columns@
BEGIN
  FOR first_row IN 1 .. total BY at_once LOOP
    last_row := least(first_row + at_once - 1, total);
    IF is_counted THEN
      SELECT @arrays@, coalesce(array_agg(occurrences), '{}') AS occurrences,
             coalesce(sum(occurrences), 0) AS complete INTO piece
      FROM (
        SELECT @fields@, count(*)::float8 AS occurrences
        FROM @input@
        GROUP BY @fields@ ORDER BY @fields@
      ) AS distinct_rows;
    ELSE
      SELECT @arrays@, '{}'::float8[] AS occurrences, count(*)::float8 AS complete INTO piece
      FROM @input@;
    END IF;
    complete := complete + piece.complete;
    ignored := @schema@._check_range('@name@', 'the number of rows', complete, 0, @max_rows@);
    @hand_over@
  END LOOP;
  RETURN fitted;
END
$$
