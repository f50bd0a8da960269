-- A window's default frame runs to the current row's last tie, so the state only has to follow
-- the latest tie: the values seen, the last of them, and its rank, which a NULL row sets to 0.
LANGUAGE plpgsql AS $$
BEGIN
  RETURN CASE
    WHEN value OPERATOR(pg_catalog.>) @previous@ AND pg_catalog.float8gt(@rank@, 0) AND @is_number@
      THEN @state(pg_catalog.float8pl(@seen@, 1); value; pg_catalog.float8pl(@seen@, 1))@
    WHEN value OPERATOR(pg_catalog.=) @previous@ AND pg_catalog.float8gt(@rank@, 0)
      THEN @state(pg_catalog.float8pl(@seen@, 1); value; pg_catalog.float8pl(@rank@, 0.5))@
    WHEN value IS NULL THEN @state(@seen@; @previous@; 0)@
    WHEN pg_catalog.float8eq(@seen@, 0) AND @is_number@ THEN @state(1; value; 1)@
    WHEN @schema@._reject_midrank('midrank', @text(value)@, coalesce(@text(@previous@)@, ''),
      (value OPERATOR(pg_catalog.<) @previous@) IS TRUE) IS NULL THEN NULL
  END;
END
$$
