"""numpy and scipy are optional on the server, and only whole columns load them."""

from pathlib import Path

import pytest

from support.columns import SCORE_ROWS
from support.commands import rankstats
from support.database import connect
from support.installations import server_with_modules

SCALARS = (
    "wilson_lower(1, 2), binom_cdf(1, 2, 0.5), rank_to_score(1, 9, 0, 1, 'mean'), "
    "beta_posterior(1, 3, 2, 2), prob_better(1, 3, 2, 3, 1, 1)"
)
FIT = "SELECT (beta_prior((i % 17, 20 + i % 50))).* FROM generate_series(1, 5000) AS i"
SCORES = SCORE_ROWS.query(SCORE_ROWS.arrays(5000), select="stddev(score)")
BROKEN_MODULES = {
    "no scipy": {"scipy": "raise ModuleNotFoundError(\"No module named 'scipy'\", name='scipy')"},
    "scipy for another numpy": {"scipy": "raise ValueError('numpy.dtype size changed')"},
    "scipy too old": {"scipy": "__version__ = '1.9.3'"},
    "numpy for a newer CPU": {"numpy": "raise RuntimeError('built with baseline optimizations')"},
    "no ctypes": {"ctypes": "raise ModuleNotFoundError(\"No module named '_ctypes'\")"},
}
PROBES = """
CREATE FUNCTION pg_temp.loaded(name text) RETURNS boolean LANGUAGE plpython3u
  AS 'import sys; return name in sys.modules';
CREATE FUNCTION pg_temp.installed(name text) RETURNS boolean LANGUAGE plpython3u
  AS 'import importlib.util; return bool(importlib.util.find_spec(name))'
"""


def test_numpy_loads_on_first_need_and_starts_no_threads(py, portable):
    database = connect(py.dsn, py.schema)
    database.run(PROBES)
    if not database.value("pg_temp.installed('scipy')"):
        pytest.skip("this server has no scipy")
    database.run(f"SELECT {SCALARS}")
    assert not database.value("pg_temp.loaded('numpy')")
    database.run(FIT)
    assert database.value("pg_temp.loaded('numpy')")
    assert py.value("_numpy_status()") != portable.value("_numpy_status()")
    threads = Path(f"/proc/{database.connection.info.backend_pid}/task")
    if not threads.exists():
        pytest.skip("counting threads needs /proc")
    assert len(list(threads.iterdir())) == 1


def test_status_says_which_form_runs(py, portable):
    for database in (py, portable):
        assert (
            f"  {database.value('_numpy_status()')}\n" in rankstats("status", database.dsn).stdout
        )
    assert "portable" in portable.value("_numpy_status()")


@pytest.mark.once
@pytest.mark.parametrize("problem", BROKEN_MODULES)
def test_everything_works_without_a_good_scipy(pg_config, py, problem):
    with server_with_modules(pg_config, **BROKEN_MODULES[problem]) as server:
        assert rankstats("install", server.dsn).returncode == 0
        database = connect(server.dsn, py.schema)
        assert database.rows(f"SELECT {SCALARS}") == py.rows(f"SELECT {SCALARS}")
        for query in (FIT, SCORES):
            assert database.rows(query)[0] == pytest.approx(py.rows(query)[0], rel=1e-6)
        assert "portable" in rankstats("status", server.dsn).stdout
