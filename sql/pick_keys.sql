-- From numbers back to keys. It joins, since a subscript walks an array of texts from its start.
unnest(ARRAY(
             SELECT key
             FROM (SELECT @cell@ AS number, row_number() OVER () AS place
                   FROM (SELECT @cells@) AS cells) AS picks
             JOIN (SELECT unnest(@space@.key_values) AS key,
                          generate_series(0, @space@.key_count - 1) AS number) AS keys USING (number)
             ORDER BY place))
