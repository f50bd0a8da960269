"""Removing what the migrations created, and nothing else."""

from rankstats.build.editions import PACKAGED, Edition, Sources
from rankstats.build.migrations import objects_after, read_migrations
from rankstats.errors import RankstatsError

from .connection import Connection
from .installer import catalog_transaction, locked_version

DEPENDENTS = """
WITH types AS (
  SELECT oid, typarray FROM pg_type WHERE oid IN (SELECT to_regtype(unnest(%(TYPE)s::text[])))
), ours (classid, objid) AS (
  SELECT 'pg_namespace'::regclass, %(schema)s::regnamespace::oid
  UNION ALL SELECT 'pg_proc'::regclass, to_regprocedure(unnest(%(ROUTINE)s::text[]))::oid
  UNION ALL SELECT 'pg_type'::regclass, unnest(ARRAY[oid, typarray]) FROM types
)
SELECT DISTINCT pg_describe_object(d.classid, d.objid, d.objsubid)
FROM pg_depend d
JOIN ours ON (ours.classid, ours.objid) = (d.refclassid, d.refobjid)
WHERE d.deptype IN ('n', 'a')
  AND NOT EXISTS (SELECT FROM ours o WHERE (o.classid, o.objid) = (d.classid, d.objid))
ORDER BY 1
"""


def uninstall(connection: Connection, edition: Edition, sources: Sources = PACKAGED) -> bool:
    """Whether there was anything to remove. plpython3u stays, since others may use it."""
    migrations = read_migrations(edition, sources)
    with catalog_transaction(connection):
        version, is_extension = locked_version(connection, edition, migrations)
        if version == 0:
            return False
        objects = objects_after(migrations[:version]).values()
        ours = {
            category: [each.signature for each in objects if each.category == category]
            for category in ("ROUTINE", "TYPE")
        }
        dependents = connection.execute(DEPENDENTS, {"schema": edition.schema, **ours}).fetchall()
        if dependents:
            listed = "".join(f"\n  {description}" for (description,) in dependents)
            raise RankstatsError(
                f"nothing was removed. These objects depend on {edition.schema} or live in its "
                f"schema; drop or move them first:{listed}"
            )
        if is_extension:
            connection.execute(f"DROP EXTENSION {edition.schema}")
        else:
            for category, signatures in ours.items():
                connection.execute(f"DROP {category} IF EXISTS {', '.join(signatures)}")
            connection.execute(f"DROP SCHEMA {edition.schema}")
    return True
