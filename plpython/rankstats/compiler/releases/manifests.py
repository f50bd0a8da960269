"""A release's objects as data: all that a later upgrade, or an uninstall, must know of them."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass

from rankstats.compiler.definitions import Definition


@dataclass(frozen=True)
class Entry:
    signature: str
    kind: str
    name: str
    parameters: tuple[str, ...]  # a type's fields
    types: tuple[str, ...]
    defaults: int  # how many of the last parameters have one
    returns: str

    @classmethod
    def of(cls, definition: Definition) -> "Entry":
        return cls(
            definition.signature,
            definition.kind,
            definition.name,
            tuple(parameter.name for parameter in definition.parameters),
            tuple(parameter.type for parameter in definition.parameters),
            sum(parameter.default is not None for parameter in definition.parameters),
            definition.returns,
        )

    @property
    def is_public(self) -> bool:
        return not self.name.startswith("_")

    @property
    def category(self) -> str:
        return "TYPE" if self.kind == "TYPE" else "ROUTINE"


Manifest = dict[str, Entry]  # by signature


def manifest_of(entries: Iterable[Entry]) -> Manifest:
    return {entry.signature: entry for entry in sorted(entries, key=lambda each: each.signature)}


def format_manifest(manifest: Manifest, digest: str | None) -> str:
    """One object a line. `digest` covers the bodies, which the entries leave out."""
    lines = ",\n".join(json.dumps(asdict(entry)) for entry in manifest.values())
    return f'{{"digest": {json.dumps(digest)}, "objects": [\n{lines}\n]}}\n'


def parse_manifest(text: str) -> Manifest:
    return manifest_of(
        Entry(**row | {"parameters": tuple(row["parameters"]), "types": tuple(row["types"])})
        for row in json.loads(text)["objects"]
    )
