"""The generated files of `migrations/`, as they should be for today's definitions."""

from collections.abc import Callable, Sequence
from pathlib import Path

from rankstats.compiler.definitions import Definition
from rankstats.compiler.editions import EDITIONS, Edition
from rankstats.errors import RankstatsError

from .archive import Archive
from .manifests import Outline, format_manifest, manifest_of
from .migration import migration_text, version_function


def generated_files(
    archive: Archive, definitions_of: Callable[[Edition], Sequence[Definition]]
) -> dict[Path, str]:
    """The newest release's migrations and manifests, or none if it is frozen and still current."""
    release, frozen = archive.newest, archive.frozen_paths()
    files = {}
    for edition in EDITIONS.values():
        definitions = [*definitions_of(edition), version_function(edition, release.version)]
        manifest = manifest_of(map(Outline.of, definitions))
        files[archive.manifest_path(edition, release)] = format_manifest(manifest)
        text = migration_text(edition, archive, definitions)
        files[archive.migration_path(edition, release)] = text
    for path in frozen & files.keys():
        if path.read_text(encoding="utf-8") != files.pop(path):
            raise RankstatsError(
                f"version {release.version} is released, and {path.name} would now be different. "
                f"Declare version {release.version + 1} in compiler/releases/history.py."
            )
    return files
