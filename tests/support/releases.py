"""A copy of the project in which version 1 is released and a version 2 follows."""

import shutil

from rankstats.build.editions import EDITIONS, PACKAGED, Sources
from rankstats.build.generate import release, write_migration

EXTRA_FUNCTION = """
CREATE FUNCTION @schema@.{name}(x float8) RETURNS float8
IMMUTABLE PARALLEL SAFE COST 1 LANGUAGE sql RETURN x;
COMMENT ON FUNCTION @schema@.{name}(float8) IS 'Only in some versions.';
"""


def copy_of_sources(folder):
    for name, source in vars(PACKAGED).items():
        shutil.copytree(source, folder / name)
    return Sources(**{name: folder / name for name in vars(PACKAGED)})


def edit(path, old, new):
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new))


def regenerate(sources):
    for edition in EDITIONS.values():
        write_migration(edition, sources, "second")


def start_afresh(sources):
    """Forgets all history, so that the first migration holds today's sources."""
    (sources.migrations / "released.sha256").write_text("")
    regenerate(sources)


def two_releases(folder):
    """Version 2 rewords an error that many functions share, adds a function and drops one."""
    sources = copy_of_sources(folder)
    (sources.sql / "extra.sql").write_text(EXTRA_FUNCTION.format(name="retired"))
    start_afresh(sources)
    release(sources)
    first = Sources(sources.kernels, sources.sql, folder / "first_release")
    shutil.copytree(sources.migrations, first.migrations)

    edit(sources.kernels / "checks.py", '"1 or 2"', '"one or two"')
    (sources.sql / "extra.sql").write_text(EXTRA_FUNCTION.format(name="added"))
    regenerate(sources)
    return first, sources
