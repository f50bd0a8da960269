"""What `rankstats status` reports."""

from collections.abc import Iterable, Iterator

from rankstats.compiler.editions import EDITIONS, Edition
from rankstats.compiler.releases.archive import PACKAGED
from rankstats.compiler.releases.migration import turnover_from
from rankstats.compiler.releases.templates import affected_query, text_array

from .connection import Connection
from .grants import missing_grants
from .state import State, catalog_transaction, read_state

# Only a superuser can write PL/Python, so this never runs a function that another role planted.
CAN_ASK_NUMPY = """
SELECT FROM pg_proc p JOIN pg_language l ON l.oid = p.prolang
WHERE (pronamespace, proname, pronargs) = (%s::regnamespace, '_numpy_status', 0)
  AND lanname = 'plpython3u'
  AND has_schema_privilege(pronamespace, 'USAGE') AND has_function_privilege(p.oid, 'EXECUTE')
"""


def headline(edition: Edition, state: State) -> str:
    installed = "not installed"
    if state.version:
        installed = f"version {state.version} installed" + " as an extension" * state.is_extension
    available = f"version {PACKAGED.newest.version} available"
    return f"{edition.title} (schema {edition.schema}): {installed}, {available}"


def affected(
    connection: Connection, edition: Edition, since: int, evicted: Iterable[str] = ()
) -> list[tuple[str, str, str | None]]:
    """(action, relation, statement) for what stores or caches something changed after `since`."""
    query = affected_query(edition, PACKAGED.releases, str(since), text_array(evicted))
    return connection.execute(f"SELECT action, relation, statement FROM ({query}) a").fetchall()


def upgrade_preview(connection: Connection, edition: Edition, version: int) -> Iterator[str]:
    earlier, newest = PACKAGED.releases[version - 1], PACKAGED.newest
    new = PACKAGED.manifest(edition, newest), PACKAGED.migration(edition, newest)
    evicted = turnover_from(edition, PACKAGED, earlier, *new).evicted
    work = affected(connection, edition, version, evicted)
    for action, relation, statement in work:
        if action == "lock":
            yield f"an upgrade would lock {relation}"
        elif action == "rebuild":
            yield f"an upgrade would rebuild index {relation}"
        elif statement:
            yield f"an upgrade would leave to you: {statement}"
    if not work:
        yield "an upgrade would lock no table and rebuild nothing"


def details(
    connection: Connection, edition: Edition, state: State, since: int | None
) -> Iterator[str]:
    if state.problem:
        yield state.problem
    if state.problem or not 0 < state.version <= PACKAGED.newest.version:
        return
    if connection.execute(CAN_ASK_NUMPY, [edition.schema]).rowcount:
        ((line,),) = connection.execute(f"SELECT {edition.schema}._numpy_status()")
        yield line
    if missing := missing_grants(connection, edition, state.version):
        more = f" and {len(missing) - 1} more" * (len(missing) > 1)
        yield (
            f"PUBLIC lacks {missing[0]}{more}. If that is not intended, run: "
            f"rankstats install --edition {edition.name} --restore-grants"
        )
    if state.version < PACKAGED.newest.version:
        yield from upgrade_preview(connection, edition, state.version)
    elif since is not None:
        yield f"-- What stores a result that has changed since version {since}:"
        yield from (
            statement for *_, statement in affected(connection, edition, since) if statement
        )


def status_lines(connection: Connection, since: int | None = None) -> list[str]:
    lines = []
    with catalog_transaction(connection):
        for edition in EDITIONS.values():
            state = read_state(connection, edition)
            lines.append(headline(edition, state))
            lines += [f"  {line}" for line in details(connection, edition, state, since)]
    return lines
