"""Size limits and memory."""

import pytest

from rankstats.compiler.editions import PLPYTHON, SQL
from rankstats.harness.installation import Installation
from rankstats.install.installer import install
from support.columns import (
    BRADLEY_TERRY,
    CRONBACH_ALPHA,
    ITEM_ANALYSIS,
    LONG_COLUMNS,
    PRIOR_ROWS,
    TEN_MILLION,
    counter,
    short_columns,
)
from support.database import connect, fresh_backend
from support.installations import ClusterWithModules

MEMORY_CAP = 1_500_000_000

each_prior = pytest.mark.parametrize("prior", PRIOR_ROWS)


class CappedCluster(ClusterWithModules):
    def get_server_commandline(self):
        return ["prlimit", f"--data={MEMORY_CAP}", *super().get_server_commandline()]


@pytest.fixture(scope="module", params=["py", "portable", "sql"])
def capped_database(request, pg_config):
    """Each form, on a server whose backends cannot allocate more than MEMORY_CAP."""
    edition = SQL if request.param == "sql" else PLPYTHON
    with CappedCluster(Installation.at(pg_config)) as cluster:
        if request.param == "portable":
            (cluster.folder / "numpy.py").write_text("raise ModuleNotFoundError(name='numpy')")
        cluster.setup()
        cluster.start()
        database = connect(cluster.conninfo(), edition.schema)
        with database.connection:
            install(database.connection, edition)
            assert str(MEMORY_CAP) in database.value("pg_read_file('/proc/self/limits', 0, 9999)")
            yield database


@pytest.fixture
def capped(capped_database):
    with fresh_backend(capped_database) as database:
        yield database


def check_refusal(error, limit):
    assert error.sqlstate == "22023"
    assert str(limit) in error.message_primary.replace(",", "").replace(str(limit + 1), "")


def test_one_row_over_a_low_limit_is_refused(any_form, has_numpy):
    for limit, query in short_columns(has_numpy, excess=1):
        check_refusal(any_form.error(query), limit)


def test_far_too_many_players_are_refused_from_the_first_games(db):
    games = "SELECT array_agg(i), array_agg(-i), array_agg(1) FROM generate_series(1, 1000000) i"
    error = db.refusal(f"bradley_terry(a, b, c) FROM ({games}) AS games (a, b, c)")
    assert "first rows alone have 110000 players" in error.message_primary


@pytest.mark.slow
def test_a_low_limit_can_be_reached(any_form, has_numpy):
    for limit, query in short_columns(has_numpy):
        assert len(any_form.rows(query)) == limit


@pytest.mark.once
@pytest.mark.parametrize("function", LONG_COLUMNS, ids=str)
def test_the_length_is_checked_before_any_row(db, function):
    """Every row here is bad as well, or is a repeat."""
    members = ["true"] * len(function.keys) + ["'NaN'::float8"]
    arrays = ", ".join(f"array_fill({each}, '{{{TEN_MILLION + 1}}}')" for each in members)
    check_refusal(db.error(f"SELECT * FROM {function}({arrays})"), TEN_MILLION)


@pytest.mark.once
def test_normal_scores_refuses_too_many_values(db):
    values = f"array_fill(1::float8, '{{{TEN_MILLION + 1}}}')"
    check_refusal(db.error(f"SELECT normal_scores({values})"), TEN_MILLION)


@pytest.mark.slow
@pytest.mark.parametrize("function", LONG_COLUMNS, ids=str)
def test_ten_million_rows_can_be_reached(py, function):
    query = function.query(
        function.arrays(TEN_MILLION, order=None), select="count(*) FILTER (WHERE r IS NOT NULL)"
    )
    expected = {BRADLEY_TERRY: 5, CRONBACH_ALPHA: 1, ITEM_ANALYSIS: 4}.get(function, TEN_MILLION)
    assert py.column(query) == [expected]


@pytest.mark.slow
def test_the_highest_ranks_come_back(py):
    arrays = f"(SELECT array_agg(i) AS a FROM generate_series(1, {TEN_MILLION}) i) AS input"
    query = f"SELECT count(*) FILTER (WHERE rank = id) FROM {arrays}, score_rows(a, a)"
    assert py.column(query) == [TEN_MILLION]


@pytest.mark.slow
@each_prior
def test_a_prior_takes_ten_million_rows_and_skips_nulls(request, capped, prior):
    has_numpy = request.node.callspec.params["capped_database"] == "py"
    # Without numpy, ten million distinct rows would take the fit many minutes.
    source = counter(TEN_MILLION + 9, kinds=None if has_numpy else 1000)
    source = source.replace(" AS j ", " + CASE WHEN i > 9 THEN 0 END AS j ")
    (fitted,) = capped.rows(f"SELECT ({prior}({PRIOR_ROWS[prior]})).* FROM {source}")
    assert min(fitted) > 0


@pytest.mark.slow
@each_prior
@pytest.mark.parametrize("capped_database", ["py"], indirect=True)  # the same SQL in every form
def test_a_prior_refuses_more(capped, prior):
    call = f"SELECT {prior}({PRIOR_ROWS[prior]}) FROM "
    check_refusal(capped.error(call + counter(TEN_MILLION + 1, kinds=1000)), TEN_MILLION)
    assert capped.error(call + counter(10 * TEN_MILLION, kinds=1000)).sqlstate == "54000"
