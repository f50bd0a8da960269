IF NOT current_setting('is_superuser')::boolean THEN
  RAISE 'only a superuser can install PL/Python functions'
    USING ERRCODE = '42501',
      HINT = 'Connect as a superuser, or use the SQL edition: rankstats install --edition sql';
END IF;
IF NOT EXISTS (SELECT FROM pg_language WHERE lanname = 'plpython3u') THEN
  IF NOT EXISTS (SELECT FROM pg_available_extensions WHERE name = 'plpython3u') THEN
    RAISE 'this server has no plpython3u'
      USING ERRCODE = '0A000', HINT = format(
        'Install it on the server (postgresql-plpython3-%1$s, or postgresql%1$s-plpython3 as '
        'an RPM), or use the SQL edition: rankstats install --edition sql',
        current_setting('server_version_num')::integer / 10000);
  END IF;
  CREATE EXTENSION plpython3u;
END IF;
