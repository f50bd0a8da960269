-- Grouping every row takes seconds if nearly all the keys differ, so the first rows are tried alone.
CASE WHEN cardinality(@first@) < 5 * @limit@ THEN true ELSE @schema@._check_first_keys(@names@, (
          SELECT count(*) FROM (
            SELECT FROM (SELECT @cells@ LIMIT 1.1 * @limit@) AS cells (key)
            WHERE @is_counted@ GROUP BY key) AS keys), @limits@) IS NOT NULL END
