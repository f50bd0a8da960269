"""What an upgrade must do about the code that open connections have cached.

A connection keeps an index's expression with our SQL functions inlined. That text goes stale if a
release words it differently, and it calls internals by OID, so they must outlive it.
"""

import re
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass

from rankstats.compiler.editions import Edition

NEVER_INLINED = re.compile(r"LANGUAGE pl|LANGUAGE sql SET |RETURNS (TABLE|SETOF)")


class Code:
    """The functions that a migration creates, by name, in its order. Overloads count as one."""

    def __init__(self, edition: Edition, migration: str) -> None:
        self.mention = re.compile(rf"\b{edition.schema}\.(\w+)")
        self.texts: dict[str, list[str]] = {}
        creation = rf"^CREATE (?:OR REPLACE )?FUNCTION {edition.schema}\.(\w+)(.*?)^COMMENT ON "
        for name, text in re.findall(creation, migration, re.MULTILINE | re.DOTALL):
            self.texts.setdefault(name, []).append(re.sub(r" COST \d+", "", text))

    def inlinable(self, name: str) -> list[str]:
        return [text for text in self.texts.get(name, []) if not NEVER_INLINED.search(text)]

    def whole(self, name: str) -> list[str]:
        return self.texts.get(name, [])

    def reached(self, names: Iterable[str], texts_of: Callable[[str], list[str]]) -> set[str]:
        found, pending = set(), set(names)
        while pending:
            found |= pending
            texts = [text for name in pending for text in texts_of(name)]
            pending = set(self.mention.findall("\n".join(texts))) - found
        return found

    def cached(self, name: str) -> dict[str, list[str]]:
        """All that a call becomes. What it calls and does not inline has no text."""
        return {each: self.inlinable(each) for each in self.reached([name], self.inlinable)}


@dataclass(frozen=True)
class Turnover:
    evicted: list[str]  # public functions whose cached text goes stale
    set_aside: set[str]  # internals that only stale text holds, and whose meaning may thus change
    stand_ins: list[str]  # those and all that they call, in an order in which they can be created


def turnover(old: Code, new: Code, retired: Collection[str]) -> Turnover:
    """`retired` names the internals that cannot be replaced in place."""
    cached = {name: old.cached(name) for name in old.texts if not name.startswith("_")}
    evicted = [
        name
        for name, parts in cached.items()
        if parts != new.cached(name) or any(part in retired for part in parts)
    ]
    held_by_stale = {part for name in evicted for part in cached[name] if part.startswith("_")}
    held_by_current = {part for name in cached.keys() - evicted for part in cached[name]}
    set_aside = (held_by_stale - held_by_current) & old.texts.keys()
    needed = old.reached(set_aside, lambda name: old.whole(name) if name.startswith("_") else [])
    stand_ins = [name for name in old.texts if name in needed and name.startswith("_")]
    return Turnover(evicted, set_aside, stand_ins)
