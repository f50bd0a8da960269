"""The files of `migrations/`, and the ledger of hashes that freezes the released ones."""

from dataclasses import dataclass
from hashlib import sha256
from importlib.resources import files
from pathlib import Path

from rankstats.compiler.editions import EDITIONS, Edition
from rankstats.errors import RankstatsError

from .history import HISTORY, Release
from .manifests import Manifest, parse_manifest
from .templates import SQL_FOLDER


@dataclass(frozen=True)
class Archive:
    folder: Path
    steps: Path
    releases: tuple[Release, ...]

    @property
    def newest(self) -> Release:
        return self.releases[-1]

    @property
    def ledger(self) -> Path:
        return self.folder / "released.sha256"

    def migration_path(self, edition: Edition, release: Release) -> Path:
        return self.folder / edition.migrations_folder / f"{release.version:04}_{release.name}.sql"

    def manifest_path(self, edition: Edition, release: Release) -> Path:
        return self.migration_path(edition, release).with_suffix(".json")

    def listing_path(self) -> Path:
        return self.folder / "schema.txt"

    def migration(self, edition: Edition, release: Release) -> str:
        return self.migration_path(edition, release).read_text(encoding="utf-8")

    def manifest(self, edition: Edition, release: Release) -> Manifest:
        return parse_manifest(self.manifest_path(edition, release).read_text(encoding="utf-8"))

    def ledger_line(self, path: Path) -> str:
        """In the format of sha256sum."""
        return f"{sha256(path.read_bytes()).hexdigest()}  {path.relative_to(self.folder)}"

    def frozen_paths(self) -> set[Path]:
        """The released files, which are checked against their hashes."""
        paths = set()
        for line in self.ledger.read_text(encoding="utf-8").splitlines():
            name = line.split()[1]
            path = self.folder / name
            if not path.exists() or self.ledger_line(path) != line:
                raise RankstatsError(f"{name} is released, and has been changed or removed")
            paths.add(path)
        return paths

    def freeze(self) -> None:
        lines = [
            self.ledger_line(path_of(edition, release))
            for release in self.releases
            for path_of in (self.migration_path, self.manifest_path)
            for edition in EDITIONS.values()
        ]
        self.ledger.write_text("\n".join(lines) + "\n", encoding="utf-8")


PACKAGED = Archive(Path(str(files("rankstats.migrations"))), SQL_FOLDER / "upgrades", HISTORY)
