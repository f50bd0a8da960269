-- Hands an aggregate's distinct rows to its model, a million at a time to bound the memory.
-- Sorting them makes the fit independent of their order. A custom plan would copy `counts`.
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
DECLARE
  total integer := cardinality(counts);
  complete float8 := 0;
  last_row integer;
  piece record;
  fitted @result@;
  ignored text;
  @columns@
BEGIN
  FOR first_row IN 1 .. total BY 1048576 LOOP
    last_row := least(first_row + 1048575, total);
    SELECT @arrays@, coalesce(sum(occurrences), 0) AS complete INTO piece
    FROM (
      SELECT @fields@, count(*)::float8 AS occurrences
      FROM (
        SELECT (counts[@first_subscript@ - 1 + place]).*
        FROM (SELECT generate_series(first_row, last_row)) AS places (place)
      ) AS input
      WHERE @is_complete@
      GROUP BY @fields@
      ORDER BY @fields@
    ) AS distinct_rows;
    complete := complete + piece.complete;
    ignored := @schema@._check_range('@name@', 'the number of rows', complete, 0, @max_rows@);
    @hand_over@
  END LOOP;
  RETURN fitted;
END
$$
