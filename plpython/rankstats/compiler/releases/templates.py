"""The SQL of `sql/migration/`, with its `@blanks@` filled."""

import re
from collections.abc import Iterable, Sequence
from importlib.resources import files
from pathlib import Path

from rankstats.compiler.definitions import quote
from rankstats.compiler.editions import EDITIONS, OLDEST_MAJOR, Edition

from .history import Release

SQL_FOLDER = Path(str(files("rankstats.sql")))
LOCK_KEY = 0x72616E6B73746174  # "rankstat": the advisory lock that installers queue on


def fill(text: str, edition: Edition, **values: object) -> str:
    """A blank names one of `values`, a field of the edition, or else another template."""
    known = vars(edition) | {"lock_key": LOCK_KEY, "oldest_major": OLDEST_MAJOR} | values

    def filling(blank: re.Match[str]) -> str:
        return str(known[blank[1]]) if blank[1] in known else template(blank[1], edition, **values)

    return re.sub(r"@(\w+)@", filling, text.rstrip("\n"))


def template(name: str, edition: Edition, **values: object) -> str:
    path = SQL_FOLDER / "migration" / f"{name}.sql"
    return fill(path.read_text(encoding="utf-8"), edition, **values)


def text_array(items: Iterable[str], separator: str = ", ") -> str:
    return f"ARRAY[{separator.join(map(quote, items))}]::pg_catalog.text[]"


def block(edition: Edition, purpose: str, is_done: str, work: str) -> str:
    """One statement that reads `state`, locks unless `is_done`, refuses a foreign schema, works."""
    return template("block", edition, purpose=purpose, is_done=is_done, work=work) + "\n"


def affected_query(
    edition: Edition, releases: Sequence[Release], installed: str, evicted: str
) -> str:
    """`installed` and `evicted` are SQL expressions: a version, and an array of names."""
    changes = "".join(
        f",\n    ({release.version}, {quote(change.function)}, "
        f"{text_array(change.options) if change.options else 'NULL'})"
        for release in releases
        for change in release.changes
        if edition in change.editions
    )
    schemas = ", ".join(quote(each.schema) for each in EDITIONS.values())
    return template(
        "affected",
        edition,
        changes=changes,
        edition_schemas=schemas,
        installed=installed,
        evicted=evicted,
    )
