"""The generated files of `migrations/`, as they should be for today's definitions."""

from collections.abc import Callable, Sequence
from hashlib import sha256
from pathlib import Path

from rankstats.compiler.definitions import Definition
from rankstats.compiler.editions import EDITIONS, Edition
from rankstats.errors import RankstatsError

from .archive import Archive
from .manifests import Entry, format_manifest, manifest_of
from .migration import migration_text, version_function


def generated_files(
    archive: Archive, definitions_of: Callable[[Edition], Sequence[Definition]]
) -> dict[Path, str]:
    """The newest release's migrations and manifests, or none if it is frozen and still current."""
    release, frozen = archive.newest, archive.frozen_paths()
    files = {}
    for edition in EDITIONS.values():
        definitions = [*definitions_of(edition), version_function(edition, release.version)]
        digest = sha256("".join(each.create() for each in definitions).encode()).hexdigest()
        manifest = format_manifest(manifest_of(map(Entry.of, definitions)), digest)
        path = archive.manifest_path(edition, release)
        if path not in frozen:
            files[path] = manifest
            text = migration_text(edition, archive, definitions)
            files[archive.migration_path(edition, release)] = text
        elif path.read_text(encoding="utf-8") != manifest:
            raise RankstatsError(
                f"version {release.version} is released, and the {edition.title} has changed "
                f"since. Declare version {release.version + 1} in compiler/releases/history.py."
            )
    return files
