-- The rows of an aggregate's state from first_row to last_row that have what the model needs.
(
        SELECT (one).* FROM (
          SELECT counts[@first_subscript@ - 1 + generate_series(first_row, last_row)] AS one
        ) AS elements
      ) AS input WHERE @is_complete@
