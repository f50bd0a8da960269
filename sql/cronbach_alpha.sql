-- Ids are only grouped, never compared by an operator, so that any type's own equality applies.
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET jit = off AS $$
DECLARE
  ignored text;
  test record;
  alpha float8;
BEGIN
  ignored := @schema@._check_array('cronbach_alpha', 'items', coalesce(array_ndims(items), 1),
    cardinality(items), 'people', cardinality(people));
  scores := @schema@._numbers(
    'cronbach_alpha', 'scores', 'people', scores, array_ndims(people), cardinality(people));

  WITH answers AS (
    SELECT person, item, nullif(min(score), 'NaN') AS score, count(*) AS repeats
    FROM (SELECT unnest(people), unnest(items), unnest(scores)) AS input (person, item, score)
    WHERE person IS NOT NULL AND item IS NOT NULL
    GROUP BY person, item
  ), marked AS (
    -- Adding in the order of the items makes each total independent of the order of the rows.
    SELECT *, count(score) OVER paper AS answered, sum(score) OVER paper AS total,
           row_number() OVER paper = 1 AS is_first
    FROM answers
    WHERE CASE
      WHEN repeats > 1
        THEN @schema@._reject_repeat('cronbach_alpha', person::text, item::text) IS NULL
      WHEN abs(score) > '1e100' THEN @schema@._check_score('cronbach_alpha', score) IS NULL
      ELSE true
    END
    WINDOW paper AS (PARTITION BY person ORDER BY item
                     ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING)
  ), asked AS (
    SELECT count(*) AS item_count FROM (SELECT FROM answers WHERE score IS NOT NULL GROUP BY item) AS i
  ), by_item AS (
    SELECT var_samp(score) AS variance, max(abs(score)) AS size
    FROM marked, asked WHERE answered = item_count GROUP BY item
  )
  SELECT count(*) AS everyone,
         count(*) FILTER (WHERE answered = item_count AND answered > 0) AS complete,
         min(item_count) AS item_count,
         var_samp(total) FILTER (WHERE answered = item_count) AS variance,
         (SELECT sum(variance) FROM by_item) AS item_variances,
         (SELECT sum(size) FROM by_item) AS size
  INTO test
  FROM marked, asked
  WHERE is_first;

  IF test.everyone = 0 THEN
    RETURN NULL;
  END IF;
  alpha := @schema@._alpha_of(test.item_count, test.item_variances, test.variance, test.size);
  RETURN ROW(alpha, sqrt(test.variance) * sqrt(1 - alpha), test.complete, test.item_count,
             test.everyone - test.complete)::@schema@.reliability;
END
$$
