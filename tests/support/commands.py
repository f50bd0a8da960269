"""Running programs as a user would."""

import shutil
import subprocess
import sys
import time
from functools import cache
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
RANKSTATS = Path(sys.executable).with_name("rankstats")


def run(*command, **options):
    options = {"capture_output": True, "text": True, "timeout": 600, **options}
    return subprocess.run(list(map(str, command)), **options)


def succeed(*command, **options):
    result = run(*command, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def rankstats(*arguments, **options):
    return run(RANKSTATS, *arguments, **options)


def complaint(*arguments, **options):
    """What a failing `rankstats` command says."""
    result = rankstats(*arguments, **options)
    assert result.returncode != 0
    assert "Traceback" not in result.stderr
    return result.stderr


@cache
def script(edition, *options):
    return succeed(RANKSTATS, "script", "--edition", edition.name, *options)


def psql(server, dsn, *arguments, **options):
    program = server.installation.bindir / "psql"
    return run(program, "-X", "-v", "ON_ERROR_STOP=1", "-d", dsn, *arguments, **options)


def environment(server, database):
    """libpq's variables, pointing at this database."""
    info = database.connection.info
    return server.environment() | {"PGDATABASE": info.dbname, "PGUSER": info.user}


def require_node(package):
    if not shutil.which("node") or run("node", "-e", f"require.resolve('{package}')").returncode:
        pytest.skip(f"Node.js cannot find {package}")


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)
