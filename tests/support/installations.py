"""PostgreSQL installations and servers that tests may alter."""

import asyncio
import os
import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest
import rattler

from rankstats.harness import Server
from rankstats.harness.cache import cache_folder
from rankstats.harness.cluster import Cluster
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


def reinstall(installation, manifests, root):
    """conda's programs have their folder written into them, so they are installed again."""
    records = [rattler.PrefixRecord.from_path(path) for path in manifests]
    packages = cache_folder() / "packages"
    asyncio.run(rattler.install(records, root, cache_dir=packages, show_progress=False))
    # Extensions that were built from source belong to no package.
    for folder in ("lib", "share/extension"):
        for entry in (installation.bindir.parent / folder).glob("*"):
            target = root / folder / entry.name
            if not (entry.name.startswith("rankstats") or os.path.lexists(target)):
                target.symlink_to(entry)
    return root / "bin" / "pg_config"


@contextmanager
def private_copy(installation):
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder).resolve()
        root.chmod(0o755)
        manifests = list(installation.bindir.parent.glob("conda-meta/*.json"))
        pg_config = (
            reinstall(installation, manifests, root) if manifests else mirror(installation, root)
        )
        assert Installation.at(pg_config).sharedir.is_relative_to(root)
        yield pg_config


class ClusterWithModules(Cluster):
    def environment(self):
        return super().environment() | {"PYTHONPATH": str(self.folder)}


@contextmanager
def server_preloading(installation, library):
    """An empty server with an extension that few have. Skips the test if this one does not."""
    if not (installation.sharedir / "extension" / f"{library}.control").exists():
        pytest.skip(f"this PostgreSQL has no {library}")
    with Cluster(installation) as cluster:
        cluster.setup()
        settings = Path(cluster.get_data_directory()) / "postgresql.auto.conf"
        settings.write_text(f"shared_preload_libraries = {library}")
        cluster.start()
        yield Server(cluster)


@contextmanager
def server_with_modules(pg_config, **sources):
    """An empty server whose Python finds these modules before any that are installed."""
    with ClusterWithModules(Installation.at(pg_config)) as cluster:
        for name, source in sources.items():
            (cluster.folder / f"{name}.py").write_text(source)
        cluster.setup()
        cluster.start()
        yield Server(cluster)
