"""The SQL edition through pg_tle, wherever the server has it, as a role that is no superuser."""

import pytest

from rankstats.compiler.editions import SQL
from rankstats.compiler.releases.archive import PACKAGED
from support.commands import complaint, rankstats, script
from support.database import as_role, connect, fresh_backend
from support.installations import server_preloading
from support.releases import install_release, to_be_locked
from support.snapshots import USER_OBJECTS, corrupt_indexes, definitions, user_data


@pytest.fixture
def managed(installation):
    """pg_tle gives way to files of the same name, so this is not the copy that has ours."""
    with server_preloading(installation, "pg_tle") as server:
        superuser = connect(server.dsn, SQL.schema)
        superuser.run("""
            CREATE EXTENSION pg_tle; CREATE ROLE tenant LOGIN IN ROLE pgtle_admin;
            ALTER DATABASE postgres OWNER TO tenant""")
        yield as_role(superuser, "tenant")


def test_install_replay_and_uninstall(managed, sql):
    for _ in range(2):
        managed.run(script(SQL, "--pg-tle"))
        managed.run(script(SQL, "--pg-tle"))
        assert definitions(managed) == definitions(sql)
        assert "as an extension" in rankstats("status", managed.dsn).stdout
        managed.run(script(SQL, "--down"))
        assert definitions(managed) == []


def test_an_upgrade(managed, sql, earlier):
    registration = "SELECT pgtle.install_extension('rankstats_sql', %s, 'rankstats', %s)"
    managed.run(registration, [earlier.extension_version, PACKAGED.migration(SQL, earlier)])
    install_release(managed, SQL, earlier, as_extension=True)
    managed.run(USER_OBJECTS)
    managed.run("CREATE INDEX ON posts (rating_lower(ARRAY[up, 1, 2, 3, 4, 5, total]))")
    data = user_data(managed)
    managed.run("CREATE INDEX ON posts (tscore(up, total, 1))")
    for table in to_be_locked(managed):
        with fresh_backend(managed) as reader, reader.connection.transaction():
            reader.run(f"TABLE {table}")
            refusal = managed.error(f"SET lock_timeout = '50ms'; {script(SQL, '--pg-tle')}")
        assert f"{table} is in use" in refusal.message_primary
    managed.run(script(SQL, "--pg-tle"))
    assert definitions(managed) == definitions(sql)
    assert user_data(managed) == data
    assert corrupt_indexes(as_role(managed, "postgres")) == []


def test_the_other_edition_is_refused():
    assert "--edition sql" in complaint("script", "--pg-tle")
