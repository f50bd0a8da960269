"""The SQL of `sql/migration/`, with its `@marks@` filled."""

from collections.abc import Iterable, Sequence
from importlib.resources import files
from pathlib import Path

from rankstats.compiler.definitions import quote
from rankstats.compiler.editions import EDITIONS, OLDEST_MAJOR, Edition
from rankstats.compiler.templates import fill, sql_file

from .history import Release

SQL_FOLDER = Path(str(files("rankstats.sql")))
LOCK_KEY = 0x72616E6B73746174  # "rankstat": the advisory lock that installers queue on


def for_edition(text: str, edition: Edition, **values: object) -> str:
    """A mark names one of `values`, a field of the edition, or else another part."""
    known = vars(edition) | {"lock_key": LOCK_KEY, "oldest_major": OLDEST_MAJOR} | values

    def spelling(mark: str) -> object:
        return known[mark] if mark in known else migration_part(mark, edition, **values)

    return fill(text, spelling)


def migration_part(name: str, edition: Edition, **values: object) -> str:
    return for_edition(sql_file(f"migration/{name}"), edition, **values)


def text_array(items: Iterable[str], separator: str = ", ") -> str:
    return f"ARRAY[{separator.join(map(quote, items))}]::pg_catalog.text[]"


def block(edition: Edition, purpose: str, is_done: str, work: str) -> str:
    """One statement that reads `state`, locks unless `is_done`, refuses a foreign schema, works."""
    return migration_part("block", edition, purpose=purpose, is_done=is_done, work=work) + "\n"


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
    return migration_part(
        "affected",
        edition,
        changes=changes,
        edition_schemas=schemas,
        installed=installed,
        evicted=evicted,
    )
