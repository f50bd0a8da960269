"""The committed migrations: reading them, and what they add up to."""

import re
from dataclasses import dataclass
from pathlib import Path

from .editions import PACKAGED, Edition, Sources
from .objects import SchemaObject, parse_objects

DEFINITIONS = re.compile(r"^-- Definitions\n(.*)^-- Privileges\n", re.DOTALL | re.MULTILINE)
DROP = re.compile(r"^DROP (?:ROUTINE|TYPE) (.*);$", re.MULTILINE)


@dataclass(frozen=True)
class Migration:
    version: int
    path: Path
    text: str


def read_migrations(edition: Edition, sources: Sources = PACKAGED) -> list[Migration]:
    paths = sorted((sources.migrations / edition.migrations_folder).glob("[0-9]*.sql"))
    return [Migration(int(p.name[:4]), p, p.read_text(encoding="utf-8")) for p in paths]


def objects_after(migrations: list[Migration]) -> dict[str, SchemaObject]:
    """What a database holds once these have run, by signature."""
    objects: dict[str, SchemaObject] = {}
    for migration in migrations:
        (definitions,) = DEFINITIONS.findall(migration.text)
        objects |= {each.signature: each for each in parse_objects(definitions)}
        for signature in DROP.findall(migration.text):
            del objects[signature]
    return objects


def fragment(name: str, edition: Edition, **values: str) -> str:
    """A file from `sql/migration/`, with each `@field@` taken from the edition or `values`."""
    fields = vars(edition) | values
    text = (PACKAGED.sql / "migration" / f"{name}.sql").read_text(encoding="utf-8")
    return re.sub(r"@(\w+)@", lambda mark: str(fields[mark[1]]), text)
