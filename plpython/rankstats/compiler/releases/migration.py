"""The newest release's migration: one statement that installs it, or upgrades from any version."""

from collections.abc import Sequence

from rankstats.compiler.definitions import Definition
from rankstats.compiler.editions import Edition
from rankstats.errors import RankstatsError

from .archive import Archive
from .compatibility import public_obstacles, retired_internals
from .history import Release
from .manifests import Entry, Manifest, manifest_of
from .templates import affected_query, block, fill, template, text_array

# knex and JDBC read ? as a parameter, Flyway and Liquibase read ${ as one, and the rest are our
# own and pg_tle's quotes.
FORBIDDEN = ("?", "${", "$migration$", "$script$", "$register$", "$_pgtle_")


def version_function(edition: Edition, version: int) -> Definition:
    """A function, not a table row, so that a schema-only dump keeps it."""
    body = f"IMMUTABLE PARALLEL SAFE COST 1 LANGUAGE sql RETURN {version}"
    comment = "The number of the last migration applied."
    return Definition("FUNCTION", edition.schema, "_schema_version", (), "integer", body, comment)


def creation(definition: Definition) -> str:
    text = definition.create()
    for forbidden in (*FORBIDDEN, *(character for character in text if not character.isascii())):
        if forbidden in text:
            raise RankstatsError(
                f"{definition.signature} has {forbidden}, which tools would mangle"
            )
    return text


def later_than(earlier: Release, archive: Archive) -> list[Release]:
    return [release for release in archive.releases if release.version > earlier.version]


def retired_name(entry: Entry, release: Release) -> str:
    return f"_v{release.version}{entry.name}"


def clearing(edition: Edition, archive: Archive, earlier: Release, new: Manifest) -> str:
    """Renames the internals that are in the way. Dependents move over as they are replaced."""
    old, pending = archive.manifest(edition, earlier), later_than(earlier, archive)
    covered = [name for release in pending for name in release.covered]
    if obstacles := list(public_obstacles(old, new, covered)):
        raise RankstatsError(
            f"PostgreSQL could not upgrade the {edition.title} from version {earlier.version}:\n  "
            + "\n  ".join(obstacles)
            + "\nUndo that, or write a step in sql/upgrades/ and list the name under `covered`."
        )
    renames = "".join(
        f"  ALTER {entry.category} {entry.signature} RENAME TO {retired_name(entry, earlier)};\n"
        for entry in retired_internals(old, new, also=pending[0].stand_ins)
    )
    added = [name for name, entry in new.items() if entry.is_public and name not in old]
    arrivals = text_array(added, ",\n    ")
    return f"IF installed = {earlier.version} THEN\n{renames}  arrivals := {arrivals};\nEND IF;"


def stand_ins(edition: Edition, archive: Archive, earlier: Release) -> dict[str, str]:
    """The statement for each, by its retired name."""
    expressions = later_than(earlier, archive)[0].stand_ins
    statements = {}
    for entry in archive.manifest(edition, earlier).values():
        if entry.name in expressions:
            name = retired_name(entry, earlier)
            listed = ", ".join(map('"{}" {}'.format, entry.parameters, entry.types))
            statements[name] = (
                f"IF installed = {earlier.version} THEN\n"
                f"CREATE OR REPLACE FUNCTION {edition.schema}.{name}({listed})\n"
                f"RETURNS {entry.returns} IMMUTABLE PARALLEL SAFE STRICT LANGUAGE sql\n"
                f"RETURN {expressions[entry.name].format(schema=edition.schema)};\nEND IF;"
            )
    return statements


def steps(edition: Edition, archive: Archive, moment: str) -> str:
    """The hand-written `NNNN_before.sql` or `NNNN_after.sql` of each release that is pending."""
    return "\n".join(
        f"IF installed BETWEEN 1 AND {release.version - 1} THEN\n"
        f"{fill(path.read_text(encoding='utf-8'), edition)}\nEND IF;"
        for release in archive.releases
        if (path := archive.steps / f"{release.version:04}_{moment}.sql").exists()
    )


def migration_text(edition: Edition, archive: Archive, definitions: Sequence[Definition]) -> str:
    *earlier, release = archive.releases
    for each in archive.releases:
        if each.covered and not any(archive.steps.glob(f"{each.version:04}_*.sql")):
            raise RankstatsError(f"version {each.version} covers {each.covered[0]} with no step")
    manifest = manifest_of(map(Entry.of, definitions))
    kept = {
        name: text for each in earlier for name, text in stand_ins(edition, archive, each).items()
    }
    work = template(
        "upgrade",
        edition,
        version=release.version,
        extension_version=release.extension_version,
        requirements=template("require_plpython", edition) if edition.needs_plpython else "",
        steps_before=steps(edition, archive, "before"),
        clearing="\n".join(clearing(edition, archive, each, manifest) for each in earlier),
        definitions="\n\n".join(map(creation, definitions)),
        affected=affected_query(edition, archive.releases, "installed", "inlined"),
        steps_after=steps(edition, archive, "after"),
        stand_ins="\n".join(kept.values()),
        stand_in_names=text_array(kept),
    )
    return block(edition, f"installs schema version {release.version}, or upgrades to it", work)
