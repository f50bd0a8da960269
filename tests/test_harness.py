"""The throwaway server, `rankstats psql` and `rankstats demo`."""

import os
import signal
import socket
import stat
import subprocess
import tempfile
from pathlib import Path

import pytest

from rankstats.compiler.releases.templates import SQL_FOLDER
from rankstats.harness import throwaway_server
from rankstats.harness.installation import PG_CONFIG_VARIABLE
from support.commands import RANKSTATS, complaint, rankstats, wait_until
from support.database import connect


@pytest.fixture
def scratch(pg_config):
    """A TMPDIR for one command, which must leave no file in it and no process that names it."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        yield {"env": os.environ | {"TMPDIR": folder}}
        assert os.listdir(folder) == []
        assert folder not in subprocess.check_output(["ps", "-Aww", "-o", "args"], text=True)


def test_only_a_private_socket_leads_in(server):
    assert connect(server.dsn, "public").column("SHOW listen_addresses") == [""]
    assert stat.S_IMODE(server.cluster.folder.stat().st_mode) == 0o700
    assert server.cluster.folder.stat().st_uid != 0


@pytest.mark.once
def test_a_failing_block_leaves_nothing(pg_config):
    with pytest.raises(ZeroDivisionError), throwaway_server(pg_config) as server:  # noqa: PT012
        pid = server.cluster.server_pid
        raise ZeroDivisionError
    assert not server.cluster.folder.exists()
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)


@pytest.mark.once
def test_psql_reads_the_users_files(scratch, tmp_path):
    (tmp_path / "votes.csv").write_text("up,total\n1,2\n")
    (tmp_path / "rank.sql").write_text(
        "CREATE TABLE votes (up int, total int);\n\\copy votes FROM votes.csv CSV HEADER\n"
        "SELECT round(wilson_lower(up, total)::numeric, 11) FROM votes;"
    )
    scratch["env"] |= {"PGHOST": str(tmp_path), "PGDATABASE": "other", "PGOPTIONS": "-c bad=1"}
    result = rankstats("psql", "-XqAt", "-f", "rank.sql", cwd=tmp_path, **scratch)
    assert (result.returncode, result.stdout) == (0, "0.09453120573\n")


@pytest.mark.once
def test_psql_passes_on_its_exit_status(scratch):
    result = rankstats(
        "psql", "-v", "ON_ERROR_STOP=1", input="SELECT wilson_lower(2, 1)", **scratch
    )
    assert result.returncode == 3


@pytest.mark.once
@pytest.mark.parametrize("moment", ["initdb", "query"])
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_leaves_nothing(scratch, number, moment):
    command = [RANKSTATS, "psql", "-X", "-c", r"\warn ready", "-c", "SELECT pg_sleep(5)"]
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, start_new_session=True, **scratch
    ) as child:
        if moment == "initdb":
            wait_until(lambda: any(Path(scratch["env"]["TMPDIR"]).glob("*/data/PG_VERSION")))
        else:
            assert child.stderr.readline() == b"ready\n"
            (folder,) = Path(scratch["env"]["TMPDIR"]).iterdir()
            with connect(f"host={folder} port=5432 user=postgres", "public").connection as watcher:
                sleeping = "SELECT FROM pg_stat_activity WHERE wait_event = 'PgSleep'"
                wait_until(lambda: watcher.execute(sleeping).rowcount)
        # A terminal sends Ctrl-C to the whole group; the other signals go to one process.
        (os.killpg if number == signal.SIGINT else os.kill)(child.pid, number)
        assert b"Traceback" not in child.communicate()[1]
    assert child.returncode != 0


def test_demo(scratch):
    output = rankstats("demo", **scratch).stdout
    assert output.index("| C++") < output.index("| Pascal")
    assert "-- The chance of getting 60" in output
    assert "0.0284439668" in output


@pytest.mark.parametrize("path", sorted(SQL_FOLDER.glob("examples/*.sql")), ids=lambda p: p.name)
def test_the_examples_agree_between_editions(py, sql, path):
    assert py.rows(path.read_text()) == sql.rows(path.read_text()) != []


@pytest.mark.once
@pytest.mark.parametrize(("name", "problem"), [("x" * 80, "too long"), ("a,b", "comma")])
def test_a_temporary_folder_that_cannot_hold_a_socket(scratch, name, problem):
    with tempfile.TemporaryDirectory(prefix=name, dir=scratch["env"]["TMPDIR"]) as folder:
        message = complaint("demo", env=scratch["env"] | {"TMPDIR": folder})
        assert os.listdir(folder) == []
    assert message.count("\n") == 1
    assert problem in message
    assert "TMPDIR" in message


@pytest.mark.once
def test_a_wrong_pg_config(tmp_path):
    assert "not a working pg_config" in complaint("demo", "--pg-config", tmp_path / "pg_config")
    environment = os.environ | {PG_CONFIG_VARIABLE: "true"}
    assert "not a working pg_config" in complaint("demo", env=environment)


@pytest.mark.once
def test_with_nothing_to_fetch_the_error_names_os_packages(tmp_path):
    """Offline, as far as the download can tell: its proxy is a port of ours that never listens."""
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        proxy = f"http://127.0.0.1:{reserved.getsockname()[1]}"
        environment = {"RANKSTATS_CACHE": str(tmp_path), "HTTPS_PROXY": proxy}
        assert "apt install postgresql-NN postgresql-plpython3-NN" in complaint(
            "fetch", env=environment
        )
