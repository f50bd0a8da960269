"""Downloads that a throwaway server may need: PostgreSQL itself, and scipy for its Python."""

import asyncio
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import click
import platformdirs

from rankstats.build.runtime.plpython import OLDEST_SCIPY
from rankstats.errors import RankstatsError

NEWEST_MAJOR = 18
SCIPY_REQUIREMENT = "scipy>=" + ".".join(map(str, OLDEST_SCIPY))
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


def fetch_postgresql(major: int = NEWEST_MAJOR) -> Path:
    """The pg_config of conda-forge's PostgreSQL, with PL/Python and scipy beside it."""

    async def download(folder: Path) -> None:
        import rattler

        records = await rattler.solve(
            ["conda-forge"],
            [f"postgresql-plpython {major}.*", SCIPY_REQUIREMENT],
            gateway=rattler.Gateway(cache_dir=folder.parent / "index"),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        await rattler.install(records, folder, cache_dir=folder.parent / "packages")

    def fill(folder: Path) -> None:
        click.echo(f"Fetching PostgreSQL {major} from conda-forge into {folder} ...", err=True)
        try:
            asyncio.run(download(folder))
        except Exception as error:  # rattler's exceptions share no other base
            raise RankstatsError(
                f"could not fetch PostgreSQL {major} with PL/Python: {str(error).strip()}\n"
                "Install it from your system's packages instead, NN being a version from 15 on:\n"
                "  Debian, Ubuntu:  apt install postgresql-NN postgresql-plpython3-NN\n"
                "  Fedora, RHEL:    dnf install postgresql-server postgresql-plpython3 "
                "postgresql-server-devel"
            ) from None

    return cached(f"postgresql-{major}", fill) / "bin" / "pg_config"


def fetch_scipy(python_version: str) -> Path:
    """A folder for PYTHONPATH, with scipy built for that Python, which need not be this one."""

    def fill(folder: Path) -> None:
        click.echo(f"Fetching scipy for Python {python_version} into {folder} ...", err=True)
        command = [sys.executable, "-m", "pip", "install", "--disable-pip-version-check"]
        command += ["--target", str(folder), "--python-version", python_version]
        command += ["--only-binary=:all:", SCIPY_REQUIREMENT]
        result = subprocess.run(command, capture_output=True, text=True)
        if result.returncode:
            reason = result.stderr.strip().rpartition("\n")[2]
            raise RankstatsError(f"could not fetch scipy for Python {python_version}: {reason}")

    return cached(f"scipy-python{python_version}", fill)
