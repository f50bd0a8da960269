-- rankstats, @title@: registers version @extension_version@ with pg_tle, then installs or upgrades.
DO $register$
DECLARE
  script pg_catalog.text := $script$
@script@$script$;
  installed pg_catalog.text;
BEGIN
CREATE EXTENSION IF NOT EXISTS pg_tle;
SELECT extversion INTO installed FROM pg_catalog.pg_extension WHERE extname = '@schema@';
IF installed <> ALL (@earlier_versions@) THEN
  RETURN;
END IF;

IF NOT EXISTS (SELECT FROM pgtle.available_extensions() WHERE name = '@schema@') THEN
  PERFORM pgtle.install_extension('@schema@', '@extension_version@', '@description@', script);
ELSIF NOT EXISTS (
  SELECT FROM pgtle.available_extension_versions()
  WHERE name = '@schema@' AND version = '@extension_version@'
) THEN
  PERFORM pgtle.install_extension_version_sql('@schema@', '@extension_version@', script);
  PERFORM pgtle.set_default_version('@schema@', '@extension_version@');
END IF;

IF installed IS NULL THEN
  -- The script creates the real schema, which then belongs to the extension.
  CREATE EXTENSION @schema@ SCHEMA pg_catalog VERSION '@extension_version@';
ELSE
  -- Each path holds a copy of the script, so only the one that is needed is registered.
  PERFORM pgtle.uninstall_update_path_if_exists('@schema@', installed, '@extension_version@');
  PERFORM pgtle.install_update_path('@schema@', installed, '@extension_version@', script);
  ALTER EXTENSION @schema@ UPDATE TO '@extension_version@';
END IF;
END
$register$;
