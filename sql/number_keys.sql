-- The distinct keys in order, and the rows of each, ended by -1. Keys are only grouped and sorted,
-- never compared by an operator, so that any type's own equality and collation apply.
LATERAL (
      WITH groups AS MATERIALIZED (
        SELECT key, array_agg(place) || -1 AS places
        FROM (SELECT unnest(@keys@) AS key, generate_series(0, @rows@ - 1) AS place) AS keys
        WHERE @is_counted@
        GROUP BY @groups@
      ), ordered AS (SELECT * FROM groups ORDER BY @groups@)
      SELECT array_agg(key) AS key_values, count(*)::integer AS key_count,
             json_agg(coalesce(key::text, 'NULL'))::text AS key_texts,
             @key_rows@ AS key_rows
      FROM ordered
    ) AS @space@
