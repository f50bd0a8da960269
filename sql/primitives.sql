-- The SQL twins of kernels/host.py and of the text and array helpers in kernels/primitives.py.

CREATE FUNCTION @schema@._fail(function text, message text, hint text) RETURNS void
IMMUTABLE PARALLEL SAFE STRICT COST 100 LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
  IF hint = '' THEN
    RAISE '%: %', function, message USING ERRCODE = '22023';
  END IF;
  RAISE '%: %', function, message USING ERRCODE = '22023', HINT = hint;
END
$$;
COMMENT ON FUNCTION @schema@._fail(text, text, text) IS 'Internal.';

CREATE FUNCTION @schema@._show(x float8) RETURNS text
IMMUTABLE PARALLEL SAFE STRICT COST 100 LANGUAGE sql SET extra_float_digits = 1
RETURN x::text;
COMMENT ON FUNCTION @schema@._show(float8) IS 'Internal.';

CREATE FUNCTION @schema@._fold_option(name text) RETURNS text
IMMUTABLE PARALLEL SAFE STRICT COST 10 LANGUAGE sql
RETURN replace(replace(lower(name COLLATE "C"), '-', '_'), ' ', '_');
COMMENT ON FUNCTION @schema@._fold_option(text) IS 'Internal.';

CREATE FUNCTION @schema@._is_flat(vals float8[]) RETURNS boolean
IMMUTABLE PARALLEL SAFE COST 1 LANGUAGE sql
RETURN array_length(vals, 2) IS NULL;
COMMENT ON FUNCTION @schema@._is_flat(float8[]) IS 'Internal.';
