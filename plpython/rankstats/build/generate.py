"""Writes the migration that takes the last released schema to today's sources."""

from hashlib import sha256
from pathlib import Path

from rankstats.errors import RankstatsError

from .editions import EDITIONS, Edition, Sources
from .migrations import Migration, fragment, objects_after, read_migrations
from .objects import SchemaObject, parse_object
from .schema import schema_objects

LEDGER = "released.sha256"


def ledger_line(migration: Migration, sources: Sources) -> str:
    """In the format of sha256sum."""
    digest = sha256(migration.text.encode()).hexdigest()
    return f"{digest}  {migration.path.relative_to(sources.migrations).as_posix()}"


def ledger_lines(sources: Sources) -> list[str]:
    """For every migration on disk."""
    migrations = [m for edition in EDITIONS.values() for m in read_migrations(edition, sources)]
    return [ledger_line(migration, sources) for migration in migrations]


def released_migrations(edition: Edition, sources: Sources) -> list[Migration]:
    ledger = set((sources.migrations / LEDGER).read_text(encoding="utf-8").splitlines())
    if broken := ledger.difference(ledger_lines(sources)):
        name = min(broken).split()[1]
        raise RankstatsError(f"{name} is released, and has been changed or removed")
    return [m for m in read_migrations(edition, sources) if ledger_line(m, sources) in ledger]


def release(sources: Sources) -> None:
    text = "".join(f"{line}\n" for line in ledger_lines(sources))
    (sources.migrations / LEDGER).write_text(text, encoding="utf-8")


def version_function(edition: Edition, version: int) -> SchemaObject:
    """A function, not a table row, so that a schema-only dump keeps it."""
    name = f"{edition.schema}._schema_version()"
    return parse_object(
        f"CREATE FUNCTION {name} RETURNS integer\n"
        f"IMMUTABLE PARALLEL SAFE COST 1 LANGUAGE sql RETURN {version};\n"
        f"COMMENT ON FUNCTION {name} IS 'The number of the last migration applied.';"
    )


def definition(current: SchemaObject, previous: SchemaObject | None) -> str:
    if previous is None:
        return current.text
    if current.kind == "TYPE":
        raise RankstatsError(f"{current.name} is released, and users' columns may be of that type")
    # Replacing keeps the object's identity, and so all that depends on it.
    return current.text.replace("CREATE ", "CREATE OR REPLACE ", 1)


def grants(created: list[SchemaObject]) -> str:
    """Explicit, because a database's default privileges may withhold them."""
    statements = []
    for category, privilege in (("TYPE", "USAGE"), ("ROUTINE", "EXECUTE")):
        if listed := ",\n  ".join(each.signature for each in created if each.category == category):
            statements.append(f"GRANT {privilege} ON {category}\n  {listed}\nTO PUBLIC;\n")
    return "".join(statements)


def next_migration(edition: Edition, sources: Sources) -> str | None:
    released = released_migrations(edition, sources)
    version = len(released) + 1
    before = objects_after(released)
    today = {each.signature: each for each in schema_objects(edition, sources)}
    stamp = version_function(edition, version)
    changed = [each for each in today.values() if before.get(each.signature) != each]
    removed = [each for key, each in before.items() if key not in {*today, stamp.signature}]
    if not changed and not removed:
        return None
    changed.append(stamp)

    setup = ["require_plpython"] if edition.needs_plpython else []
    setup += ["create_schema"] if version == 1 else []
    return fragment(
        "frame",
        edition,
        version=str(version),
        installed_version=fragment("installed_version", edition),
        setup="\n".join(fragment(name, edition) for name in setup),
        definitions="\n\n".join(definition(each, before.get(each.signature)) for each in changed),
        grants=grants([each for each in changed if each.signature not in before]),
        drops="".join(f"DROP {each.category} {each.signature};\n" for each in reversed(removed)),
    )


def write_migration(edition: Edition, sources: Sources, name: str) -> Path | None:
    """Replaces the unreleased migration, if there is one."""
    text = next_migration(edition, sources)
    version = len(released_migrations(edition, sources)) + 1
    for stale in read_migrations(edition, sources)[version - 1 :]:
        stale.path.unlink()
    if text is None:
        return None
    filename = f"{version:04}_{name if version > 1 else 'initial'}.sql"
    path = sources.migrations / edition.migrations_folder / filename
    path.write_text(text, encoding="utf-8")
    return path
