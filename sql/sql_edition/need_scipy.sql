CREATE FUNCTION @schema@._need_scipy(function text, feature text) RETURNS void
IMMUTABLE PARALLEL SAFE STRICT COST 100 LANGUAGE plpgsql AS $$
BEGIN
  RAISE '%: % needs scipy, which the SQL edition cannot use', function, feature
    USING ERRCODE = '0A000', HINT = 'Choose another method, or use the PL/Python edition.';
END
$$;
COMMENT ON FUNCTION @schema@._need_scipy(text, text) IS 'Internal.';
