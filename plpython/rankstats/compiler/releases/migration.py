"""The newest release's migration: one statement that installs it, or upgrades from any version."""

from collections.abc import Sequence

from rankstats.compiler.definitions import Definition
from rankstats.compiler.editions import Edition
from rankstats.errors import RankstatsError

from .archive import Archive
from .cached_code import Code, Turnover, turnover
from .compatibility import public_obstacles, retired_internals
from .history import Release
from .manifests import Manifest, Outline, manifest_of
from .templates import affected_query, block, for_edition, migration_part, text_array

# knex and JDBC read ? as a parameter, Flyway and Liquibase read ${ as one, and the rest are our
# own and pg_tle's quotes.
FORBIDDEN = ("?", "${", "$migration$", "$script$", "$register$", "$_pgtle_")


def version_function(edition: Edition, version: int) -> Definition:
    """A function, not a table row, so that a schema-only dump keeps it."""
    body = f"IMMUTABLE PARALLEL SAFE COST 1 LANGUAGE sql RETURN {version}"
    comment = "The number of the last migration applied."
    return Definition("FUNCTION", edition.schema, "_schema_version", (), "integer", body, comment)


def creation(definition: Definition) -> str:
    text = definition.create(server_version="server_version")
    for forbidden in (*FORBIDDEN, *(character for character in text if not character.isascii())):
        if forbidden in text:
            raise RankstatsError(
                f"{definition.signature} has {forbidden}, which tools would mangle"
            )
    return text


def turnover_from(
    edition: Edition, archive: Archive, earlier: Release, new: Manifest, code: str
) -> Turnover:
    """`code` is a text that creates the functions of `new`."""
    retired = retired_internals(archive.manifest(edition, earlier), new)
    old_code = Code(edition, archive.migration(edition, earlier))
    return turnover(old_code, Code(edition, code), {outline.name for outline in retired})


def plan(edition: Edition, archive: Archive, earlier: Release, new: Manifest, code: str) -> str:
    """Sets the variables that tell upgrade.sql what is particular to this starting version."""
    old = archive.manifest(edition, earlier)
    covered = [name for release in archive.releases[earlier.version :] for name in release.covered]
    if obstacles := list(public_obstacles(old, new, covered)):
        raise RankstatsError(
            f"PostgreSQL could not upgrade the {edition.title} from version {earlier.version}:\n  "
            + "\n  ".join(obstacles)
            + "\nUndo that, or write a step in sql/upgrades/ and list the name under `covered`."
        )
    retired, cached = (
        retired_internals(old, new),
        turnover_from(edition, archive, earlier, new, code),
    )
    variables = {
        "arrivals": [x.signature for x in new.values() if x.is_public and x.signature not in old],
        "evicted": cached.evicted,
        "set_aside": [
            x.signature for x in old.values() if x in retired or x.name in cached.set_aside
        ],
        "stand_ins": cached.stand_ins + sorted(x.name for x in retired if x.kind == "TYPE"),
    }
    separator = ",\n    "
    lines = [f"  {name} := {text_array(items, separator)};\n" for name, items in variables.items()]
    return f"IF installed = {earlier.version} THEN\n{''.join(lines)}END IF;"


def steps(edition: Edition, archive: Archive, moment: str) -> str:
    """The hand-written `NNNN_before.sql` or `NNNN_after.sql` of each release that is pending."""
    return "\n".join(
        f"IF installed BETWEEN 1 AND {release.version - 1} THEN\n"
        f"{for_edition(path.read_text(encoding='utf-8').rstrip(), edition)}\nEND IF;"
        for release in archive.releases
        if (path := archive.steps / f"{release.version:04}_{moment}.sql").exists()
    )


def migration_text(edition: Edition, archive: Archive, definitions: Sequence[Definition]) -> str:
    *earlier, release = archive.releases
    for each in archive.releases:
        if each.covered and not archive.step_paths(each):
            raise RankstatsError(f"version {each.version} covers {each.covered[0]} with no step")
    manifest = manifest_of(map(Outline.of, definitions))
    code = "\n\n".join(map(creation, definitions))
    work = migration_part(
        "upgrade",
        edition,
        version=release.version,
        extension_version=release.extension_version,
        requirements=migration_part("require_plpython", edition) if edition.needs_plpython else "",
        steps_before=steps(edition, archive, "before"),
        plans="\n".join(plan(edition, archive, each, manifest, code) for each in earlier),
        definitions=code,
        affected=affected_query(edition, archive.releases, "installed", "evicted"),
        steps_after=steps(edition, archive, "after"),
    )
    purpose = f"installs schema version {release.version}, or upgrades to it"
    return block(edition, purpose, f"state.version >= {release.version}", work)
