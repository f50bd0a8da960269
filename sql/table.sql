-- From a model's columns to rows. With no SET and no STRICT, the planner inlines this, and so the
-- rows stream. unnest is cheaper in a select list than in FROM.
LANGUAGE sql@settings@ AS $$
  SELECT @selected@
  FROM (
    SELECT @unnested@
    FROM @sources@
  ) AS cells
$$
