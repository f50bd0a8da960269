"""A PostgreSQL installation that tests may write into."""

import asyncio
import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path

import rattler

from rankstats.harness.cache import cache_folder
from rankstats.harness.installation import Installation

from .commands import succeed


def link_all(source, target, but):
    target.mkdir(parents=True, exist_ok=True)
    for entry in source.iterdir():
        if not entry.name.startswith(but):
            (target / entry.name).symlink_to(entry)


def mirror(installation, root):
    """PostgreSQL finds its files relative to its programs, so most can be links."""
    libraries = Path(succeed(installation.pg_config, "--pkglibdir").strip())
    bindir, sharedir, libdir = (
        Path(f"{root}{path}") for path in (installation.bindir, installation.sharedir, libraries)
    )
    programs = ("postgres", "initdb", "pg_config")
    link_all(installation.bindir, bindir, but=programs)
    for program in programs:
        shutil.copy(installation.bindir / program, bindir)
    link_all(installation.sharedir, sharedir, but="extension")
    link_all(installation.sharedir / "extension", sharedir / "extension", but="rankstats")
    libdir.parent.mkdir(parents=True, exist_ok=True)
    libdir.symlink_to(libraries)
    return bindir / "pg_config"


def reinstall(manifests, root):
    """conda's programs have their folder written into them, so they are installed again."""
    records = [rattler.PrefixRecord.from_path(path) for path in manifests]
    packages = cache_folder() / "packages"
    asyncio.run(rattler.install(records, root, cache_dir=packages, show_progress=False))
    return root / "bin" / "pg_config"


@contextmanager
def private_copy(installation):
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder).resolve()
        root.chmod(0o755)
        manifests = list(installation.bindir.parent.glob("conda-meta/*.json"))
        pg_config = reinstall(manifests, root) if manifests else mirror(installation, root)
        assert Installation.at(pg_config).sharedir.is_relative_to(root)
        yield pg_config
