"""The grants that let every role call the functions, which `pg_restore --no-acl` leaves out."""

from rankstats.compiler.editions import Edition
from rankstats.compiler.releases.archive import PACKAGED
from rankstats.compiler.releases.templates import migration_part
from rankstats.errors import RankstatsError

from .connection import Connection
from .state import catalog_transaction, locked_state

WITHHELD = """
SELECT 'USAGE ON SCHEMA {schema}', NULL
WHERE NOT has_schema_privilege('public', '{schema}', 'USAGE')
UNION ALL
SELECT concat_ws(' ', CASE category WHEN 'TYPE' THEN 'USAGE' ELSE 'EXECUTE' END,
                 'ON', category, quoted), signature
FROM ({contents}) AS contents
WHERE NOT CASE category
  WHEN 'TYPE' THEN has_type_privilege('public', objid, 'USAGE')
  ELSE has_function_privilege('public', objid, 'EXECUTE')
END
"""


def missing_grants(connection: Connection, edition: Edition, version: int) -> list[str]:
    """Each as it stands between GRANT and TO PUBLIC."""
    ours = PACKAGED.manifest(edition, PACKAGED.releases[version - 1])
    query = WITHHELD.format(schema=edition.schema, contents=migration_part("contents", edition))
    return [grant for grant, name in connection.execute(query) if name is None or name in ours]


def restore_grants(connection: Connection, edition: Edition) -> int:
    """How many were missing."""
    with catalog_transaction(connection):
        version = locked_state(connection, edition).version
        if version == 0:
            return 0
        missing = missing_grants(connection, edition, version)
        for grant in missing:
            connection.execute(f"GRANT {grant} TO PUBLIC")
        # PostgreSQL only warns of a grant that the role may not make.
        if missing_grants(connection, edition, version):
            raise RankstatsError(f"only the owner of {edition.schema} can restore its grants.")
    return len(missing)
