STRICT LANGUAGE sql SET search_path = pg_catalog, pg_temp AS $$
  SELECT @schema@._check_rating('rating_counts', 1, cardinality(theirs), cardinality(ours));
  SELECT ARRAY(SELECT a + b FROM unnest(ours, theirs) AS pair (a, b));
$$
