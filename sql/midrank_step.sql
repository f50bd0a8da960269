-- A window's default frame runs to the current row's last tie, so the state only has to follow
-- the latest tie. A NULL row blanks its rank.
LANGUAGE plpgsql AS $$
BEGIN
  RETURN CASE
    WHEN value OPERATOR(pg_catalog.>) state.previous AND state.rank IS NOT NULL AND @is_number@
      OR state.previous IS NULL AND value IS NOT NULL AND @is_number@
      THEN ROW(pg_catalog.float8pl(state.seen, 1), pg_catalog.float8pl(state.seen, 1), value)::@state@
    WHEN value OPERATOR(pg_catalog.=) state.previous AND state.rank IS NOT NULL
      THEN ROW(pg_catalog.float8pl(state.seen, 1), pg_catalog.float8pl(state.rank, 0.5), value)::@state@
    WHEN value IS NULL THEN ROW(state.seen, NULL, state.previous)::@state@
    WHEN @schema@._reject_midrank('midrank', value::pg_catalog.text, coalesce(state.previous::pg_catalog.text, ''),
      (value OPERATOR(pg_catalog.<) state.previous) IS TRUE) IS NULL THEN NULL
  END;
END
$$
