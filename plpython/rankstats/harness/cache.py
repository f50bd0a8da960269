"""Fetching PostgreSQL for throwaway servers, once."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import click
import platformdirs

from rankstats.errors import RankstatsError

NEWEST_MAJOR = 18
COMPLETE = ".complete"


def cache_folder() -> Path:
    if chosen := os.environ.get("RANKSTATS_CACHE"):
        return Path(chosen).absolute()
    # Root's server runs as nobody, who cannot enter root's home.
    if os.geteuid() == 0:
        return platformdirs.site_cache_path("rankstats")
    return platformdirs.user_cache_path("rankstats")


def cached(name: str, fill: Callable[[Path], None]) -> Path:
    """The cache's folder of this name. One process fills it, and a half-filled one is redone."""
    folder = cache_folder() / name
    if (folder / COMPLETE).exists():
        return folder
    from filelock import FileLock

    umask = os.umask(0o022)
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.parent / f"{name}.lock"):
            if not (folder / COMPLETE).exists():
                shutil.rmtree(folder, ignore_errors=True)
                fill(folder)
                (folder / COMPLETE).touch()
    except OSError as error:
        raise RankstatsError(f"{error}. Set RANKSTATS_CACHE to a folder you can write.") from None
    finally:
        os.umask(umask)
    return folder


def fetched_pg_configs() -> list[str]:
    marks = cache_folder().glob(f"postgresql-*/{COMPLETE}")
    return [str(mark.parent / "bin" / "pg_config") for mark in marks]


def fetch_postgresql(major: int = NEWEST_MAJOR, bare_python: str | None = None) -> Path:
    """The pg_config of conda-forge's PostgreSQL with PL/Python.

    It has scipy, unless `bare_python` names a version of Python to have with nothing beside it.
    """
    name, beside = f"postgresql-{major}", "scipy"
    if bare_python:
        name, beside = f"python{bare_python}-{name}", f"python {bare_python}.*"

    def fill(folder: Path) -> None:
        click.echo(f"Fetching PostgreSQL {major} from conda-forge into {folder} ...", err=True)
        specs = [f"postgresql-plpython {major}.*", beside]
        command = [sys.executable, "-Pm", "rankstats.harness.download", str(folder), *specs]
        result = subprocess.run(command, stdout=subprocess.PIPE, text=True)
        if result.returncode:
            raise RankstatsError(
                f"could not fetch PostgreSQL {major} with PL/Python: {result.stdout.strip()}\n"
                "Install it from your system's packages instead, NN being a version from 15 on:\n"
                "  Debian, Ubuntu:  apt install postgresql-NN postgresql-plpython3-NN\n"
                "  Fedora, RHEL:    dnf install postgresql-server postgresql-plpython3 "
                "postgresql-server-devel"
            )

    return cached(name, fill) / "bin" / "pg_config"
