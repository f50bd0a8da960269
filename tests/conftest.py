import itertools
import os

import pytest

from rankstats.build.editions import EDITIONS, PLPYTHON, SQL
from rankstats.errors import RankstatsError
from rankstats.harness import throwaway_server
from rankstats.harness.installation import PG_CONFIG_VARIABLE, find_installation
from rankstats.harness.installer import install
from support.commands import rankstats
from support.database import connect
from support.installations import private_copy
from support.snapshots import ROUTES, populate

DATABASE_NUMBERS = itertools.count()


@pytest.fixture(scope="session")
def pg_config():
    """A PostgreSQL new enough for both editions, where one can be had. Commands use it too."""
    try:
        installation = find_installation(oldest_major=SQL.oldest_major)
    except RankstatsError:
        installation = find_installation()
    with private_copy(installation) as pg_config:
        os.environ[PG_CONFIG_VARIABLE] = str(pg_config)
        assert rankstats("extension").returncode == 0
        yield pg_config


@pytest.fixture(scope="session")
def server(pg_config):
    with throwaway_server(pg_config) as server, server.connect() as connection:
        connection.execute("CREATE ROLE tenant LOGIN; CREATE ROLE visitor LOGIN")
        yield server


def require(server, edition):
    if server.installation.major < edition.oldest_major:
        pytest.skip(f"the {edition.title} needs PostgreSQL {edition.oldest_major}")


def create_database(server, edition):
    """An empty database, as the role that installs this edition: for SQL, no superuser."""
    name = f"db{next(DATABASE_NUMBERS)}"
    owner = "postgres" if edition.needs_plpython else "tenant"
    with server.connect() as connection:
        connection.execute(f"CREATE DATABASE {name} OWNER {owner} STRATEGY file_copy")
    return server.cluster.conninfo(name, owner)


def installed(server, edition):
    require(server, edition)
    database = connect(create_database(server, edition), edition.schema)
    with database.connection:
        install(database.connection, edition)
        yield database


@pytest.fixture(scope="session")
def py(server):
    """The PL/Python edition."""
    yield from installed(server, PLPYTHON)


@pytest.fixture(scope="session")
def sql(server):
    """The SQL edition, as an ordinary role in a database without plpython3u."""
    yield from installed(server, SQL)


@pytest.fixture(params=list(EDITIONS))
def edition(request, server):
    require(server, EDITIONS[request.param])
    return EDITIONS[request.param]


@pytest.fixture
def db(request, edition):
    """Each edition in turn."""
    return request.getfixturevalue("py" if edition.needs_plpython else "sql")


@pytest.fixture
def new_database(server):
    """Makes empty databases for an edition, and returns a connection to each."""
    made = []

    def make(edition=PLPYTHON):
        made.append(connect(create_database(server, edition), edition.schema))
        return made[-1]

    yield make
    with server.connect() as connection:
        for database in made:
            name = database.connection.info.dbname
            database.connection.close()
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(params=ROUTES)
def populated(request, new_database, edition):
    """Each edition by each route, with a user's table, index, generated column and views."""
    database = new_database(edition)
    populate(database, edition, request.param)
    return database
