"""The files of `migrations/`, and the ledger of hashes that freezes the released ones."""

import json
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

    def step_paths(self, release: Release) -> list[Path]:
        return sorted(self.steps.glob(f"{release.version:04}_*.sql"))

    def declarations_line(self, release: Release) -> str:
        """Every later migration is built on them too. To sha256sum this line is a comment."""
        changes = [
            (each.function, each.options, [edition.name for edition in each.editions])
            for each in release.changes
        ]
        steps = {path.name: path.read_text(encoding="utf-8") for path in self.step_paths(release)}
        digest = sha256(json.dumps([changes, release.covered, steps]).encode()).hexdigest()
        return f"# {digest}  the declarations of version {release.version}"

    def frozen_paths(self) -> set[Path]:
        """The released files. They and their releases' declarations are checked by their hashes."""
        lines = self.ledger.read_text(encoding="utf-8").splitlines()
        files = {self.folder / line.split()[1]: line for line in lines if line[0] != "#"}
        for path, line in files.items():
            if not path.exists() or self.ledger_line(path) != line:
                name = path.relative_to(self.folder)
                raise RankstatsError(f"{name} is released, and has been changed or removed")
        for release in self.releases:
            is_frozen = any(self.migration_path(x, release) in files for x in EDITIONS.values())
            if is_frozen and self.declarations_line(release) not in lines:
                raise RankstatsError(
                    f"version {release.version} is released, and its declarations or steps have "
                    "changed since. Databases that have it would never hear of that, so put it "
                    "in a new Release."
                )
        return set(files)

    def freeze(self) -> None:
        lines = []
        for release in self.releases:
            lines += [
                self.ledger_line(path_of(edition, release))
                for path_of in (self.migration_path, self.manifest_path)
                for edition in EDITIONS.values()
            ]
            lines.append(self.declarations_line(release))
        self.ledger.write_text("\n".join(lines) + "\n", encoding="utf-8")


PACKAGED = Archive(Path(str(files("rankstats.migrations"))), SQL_FOLDER / "upgrades", HISTORY)
