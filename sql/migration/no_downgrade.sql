DO $$
BEGIN
  IF (SELECT version FROM (
@state@
  ) AS state) > @version@ THEN
    RAISE 'an extension cannot go back to version @extension_version@' USING ERRCODE = '55000';
  END IF;
END
$$;
