from pathlib import Path

import pytest

from rankstats.harness import throwaway_server
from support.commands import rankstats
from support.database import connect

CORE = "wilson_lower(1, 2), rank_to_score(1, 2), binom_logpmf(1, 2, 0.5), tscore_posterior(1, 2, 1)"
STAND_INS = {
    "cannot import scipy": "raise ModuleNotFoundError(\"No module named 'scipy'\")",
    "has scipy 1.10.1": "__version__ = '1.10.1'",
}


def test_scipy_loads_on_first_need_and_starts_no_threads(server):
    database = connect(server.dsn, "rankstats")
    database.run("""
        CREATE FUNCTION pg_temp.loaded(name text) RETURNS boolean LANGUAGE plpython3u
        AS 'import sys; return name in sys.modules'""")
    database.value(f"ROW({CORE})")
    assert not database.value("pg_temp.loaded('numpy')")
    database.value(
        "ROW(binom_cdf(1, 2, 0.5), rank_to_score(1, 9, 0, 1, 'mean'), beta_prior((1, 3)))"
    )
    assert database.value("pg_temp.loaded('scipy.optimize')")
    threads = Path(f"/proc/{database.connection.info.backend_pid}/task")
    if not threads.exists():
        pytest.skip("counting threads needs /proc")
    assert len(list(threads.iterdir())) == 1


@pytest.mark.parametrize("problem", STAND_INS)
def test_without_a_good_scipy(pg_config, problem):
    with throwaway_server(pg_config, empty=True) as server:
        # First on the server's PYTHONPATH, so it hides whatever scipy is installed.
        folder = server.cluster.python_path
        folder.unlink(missing_ok=True)
        folder.mkdir()
        (folder / "scipy.py").write_text(STAND_INS[problem])

        assert rankstats("install", server.dsn).returncode == 0
        database = connect(server.dsn, "rankstats")
        assert None not in database.rows(f"SELECT {CORE}")[0]
        error = database.error("SELECT binom_cdf(1, 2, 0.5)")
        explanation = error.message_primary.removeprefix(
            "binom_cdf: this function needs scipy, but "
        )
        assert error.sqlstate == "0A000"
        assert problem in explanation
        assert "pip install" in explanation
        assert Path(explanation.split(", ")[1]).exists()
        assert explanation in rankstats("status", server.dsn).stdout
