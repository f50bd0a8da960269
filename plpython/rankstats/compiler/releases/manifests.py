"""A release's objects as data: all that a later upgrade, or an uninstall, must know of them."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass

from rankstats.compiler.definitions import Definition


@dataclass(frozen=True)
class Outline:
    """A definition without its body."""

    signature: str
    kind: str
    name: str
    parameters: tuple[str, ...]  # a type's fields
    types: tuple[str, ...]
    defaults: int  # how many of the last parameters have one
    returns: str

    @classmethod
    def of(cls, definition: Definition) -> "Outline":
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


Manifest = dict[str, Outline]  # by signature


def manifest_of(outlines: Iterable[Outline]) -> Manifest:
    return {
        outline.signature: outline for outline in sorted(outlines, key=lambda each: each.signature)
    }


def format_manifest(manifest: Manifest) -> str:
    """One object a line."""
    lines = ",\n".join(json.dumps(asdict(outline)) for outline in manifest.values())
    return f'{{"objects": [\n{lines}\n]}}\n'


def parse_manifest(text: str) -> Manifest:
    return manifest_of(
        Outline(**row | {"parameters": tuple(row["parameters"]), "types": tuple(row["types"])})
        for row in json.loads(text)["objects"]
    )
