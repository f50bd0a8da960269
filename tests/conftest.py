import itertools
import os
from functools import cache

import pytest

from rankstats.compiler.editions import EDITIONS, PLPYTHON, SQL
from rankstats.harness import throwaway_server
from rankstats.harness.installation import PG_CONFIG_VARIABLE, find_installation
from rankstats.install.installer import install
from support.commands import rankstats
from support.database import connect
from support.installations import private_copy, server_with_modules
from support.releases import EARLIER, UPGRADE_ROUTES, install_release
from support.snapshots import ROUTES, populate

DATABASE_NUMBERS = itertools.count()


@pytest.fixture(scope="session")
def installation():
    """The PostgreSQL under test, which tests leave as it is."""
    return find_installation()


@pytest.fixture(scope="session")
def pg_config(installation):
    """A copy of it that has the extension's files. Commands use it too."""
    with private_copy(installation) as pg_config:
        os.environ[PG_CONFIG_VARIABLE] = str(pg_config)
        assert rankstats("extension").returncode == 0
        yield pg_config


@pytest.fixture(scope="session")
def server(pg_config):
    with throwaway_server(pg_config) as server, server.connect() as connection:
        connection.execute("CREATE ROLE tenant LOGIN; CREATE ROLE visitor LOGIN")
        yield server


def create_database(server, edition, template="template1"):
    """A database, as the role that installs this edition: for SQL, no superuser."""
    name = f"db{next(DATABASE_NUMBERS)}"
    owner = "postgres" if edition.needs_plpython else "tenant"
    with server.connect() as connection:
        connection.execute(
            f"CREATE DATABASE {name} OWNER {owner} TEMPLATE {template} STRATEGY file_copy"
        )
    return server.cluster.conninfo(name, owner)


def installed(server, edition):
    database = connect(create_database(server, edition), edition.schema)
    with database.connection:
        install(database.connection, edition)
        yield database


@pytest.fixture(scope="session")
def py(server):
    """The PL/Python edition."""
    yield from installed(server, PLPYTHON)


@pytest.fixture(scope="session")
def portable(pg_config):
    """The PL/Python edition on a server whose Python cannot import numpy."""
    missing = "raise ModuleNotFoundError(\"No module named 'numpy'\", name='numpy')"
    with server_with_modules(pg_config, numpy=missing) as server:
        yield from installed(server, PLPYTHON)


@pytest.fixture(scope="session")
def sql(server):
    """The SQL edition, as an ordinary role in a database without plpython3u."""
    yield from installed(server, SQL)


@pytest.fixture(params=list(EDITIONS))
def edition(request):
    return EDITIONS[request.param]


@pytest.fixture
def db(request, edition):
    """Each edition in turn."""
    return request.getfixturevalue("py" if edition.needs_plpython else "sql")


@pytest.fixture(params=["py", "portable", "sql"])
def any_form(request):
    """Each way in which a function on whole columns runs."""
    return request.getfixturevalue(request.param)


@pytest.fixture
def has_numpy(any_form):
    is_plpython = any_form.schema == PLPYTHON.schema
    return is_plpython and any_form.value("_numpy_status()").startswith("numpy")


@pytest.fixture
def new_database(server):
    """Makes empty databases for an edition, and returns a connection to each."""
    made = []

    def make(edition=PLPYTHON, template="template1"):
        made.append(connect(create_database(server, edition, template), edition.schema))
        return made[-1]

    yield make
    with server.connect() as connection:
        for database in made:
            name = database.connection.info.dbname
            database.connection.close()
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(scope="session")
def template(server):
    """The name of a database after `prepare`, which is cheaper to copy than to repeat."""

    @cache
    def make(prepare, edition, *arguments, **options):
        database = connect(create_database(server, edition), edition.schema)
        with database.connection:
            prepare(database, edition, *arguments, **options)
            return database.connection.info.dbname

    return make


@pytest.fixture
def released(new_database, template):
    """Makes databases that have a release of an edition, to be upgraded by a route."""

    def make(edition, release, route="command"):
        name = template(install_release, edition, release, as_extension=route == "extension")
        return new_database(edition, name)

    return make


@pytest.fixture(params=EARLIER, ids=lambda release: f"from{release.version}")
def earlier(request):
    """Each release before the newest."""
    return request.param


@pytest.fixture(params=UPGRADE_ROUTES)
def route(request):
    return request.param


@pytest.fixture
def old(released, edition, earlier, route):
    """Each edition at each earlier release, to be upgraded by each route."""
    return released(edition, earlier, route)


@pytest.fixture(params=ROUTES)
def populated(request, new_database, template, edition):
    """Each edition by each route, with a user's table, index, generated column and views."""
    return new_database(edition, template(populate, edition, request.param))
