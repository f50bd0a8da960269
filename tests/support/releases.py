"""Released versions: installing them as their users did, and reading them back."""

import re
from subprocess import CompletedProcess

import pytest
from click.testing import CliRunner
from psycopg.conninfo import make_conninfo

from rankstats.cli import main
from rankstats.compiler.editions import SQL
from rankstats.compiler.releases.archive import PACKAGED
from rankstats.compiler.releases.manifests import Outline, manifest_of
from rankstats.install.status import status_lines

from .commands import psql, script

# The command and psql send the same statement, so one of them is enough on most servers.
UPGRADE_ROUTES = ("command", pytest.param("psql", marks=pytest.mark.once), "extension")
FIRST = PACKAGED.releases[0]
*EARLIER, NEWEST = PACKAGED.releases
CATALOG = """
    SELECT format('%%s.%%s(%%s)', %(schema)s::text, proname, oidvectortypes(proargtypes)),
           CASE prokind WHEN 'a' THEN 'AGGREGATE' ELSE 'FUNCTION' END, proname::text,
           coalesce(proargnames[:pronargs], '{}'),
           ARRAY(SELECT format_type(unnest(proargtypes), NULL)),
           pronargdefaults, pg_get_function_result(oid)
    FROM pg_proc WHERE pronamespace = %(schema)s::text::regnamespace
    UNION ALL
    SELECT format_type(t.oid, NULL), 'TYPE', typname, array_agg(attname::text ORDER BY attnum),
           array_agg(format_type(atttypid, NULL) ORDER BY attnum), 0, ''
    FROM pg_type t JOIN pg_attribute ON attrelid = typrelid
    WHERE typnamespace = %(schema)s::text::regnamespace GROUP BY t.oid
"""


def install_release(database, edition, release, *, as_extension=False):
    if (edition, release) == (SQL, FIRST) and database.connection.info.server_version < 160000:
        pytest.skip("version 1 of the SQL edition needed PostgreSQL 16")
    if as_extension:
        version = release.extension_version
        database.run(f"CREATE EXTENSION {edition.schema} VERSION '{version}' CASCADE")
    else:
        database.run(PACKAGED.migration(edition, release))


def attempt_upgrade(server, database, edition, route, *, defer=False, lock_timeout=None):
    dsn = make_conninfo(database.dsn, options=lock_timeout and f"-c lock_timeout={lock_timeout}")
    if route == "command":
        # In this process, since starting Python would take longer than the upgrade.
        arguments = ["install", "--edition", edition.name, *["--defer-rebuilds"] * defer, dsn]
        result = CliRunner().invoke(main, arguments, catch_exceptions=False)
        return CompletedProcess(arguments, result.exit_code, result.stdout, result.stderr)
    text = script(edition) if route == "psql" else f"ALTER EXTENSION {edition.schema} UPDATE"
    setting = "SET rankstats.defer_rebuilds = on;\n" * defer
    return psql(server, dsn, "-f-", input=setting + text)


def upgrade(server, database, edition, route, *, defer=False):
    """What the user is shown."""
    result = attempt_upgrade(server, database, edition, route, defer=defer)
    assert result.returncode == 0, result.stderr
    return result.stdout + result.stderr


def changed_since(edition, earlier):
    changes = [x for release in PACKAGED.releases[earlier.version :] for x in release.changes]
    return {change.function for change in changes if edition in change.editions}


def to_be_locked(database):
    lines = status_lines(database.connection)
    return [line.split()[-1] for line in lines if "would lock public." in line]


def statements_in(output):
    starts = r"(?:REINDEX|UPDATE|REFRESH|ALTER TABLE|BEGIN;)"
    return re.findall(rf"^(?:DETAIL:  )?({starts} .*?;)$", output, re.M | re.S)


def manifest_in_catalog(database):
    with database.connection.transaction(force_rollback=True):
        database.run("SET LOCAL search_path = pg_catalog")
        rows = database.rows(CATALOG, {"schema": database.schema})
    return manifest_of(
        Outline(*(tuple(value) if isinstance(value, list) else value for value in row))
        for row in rows
    )
