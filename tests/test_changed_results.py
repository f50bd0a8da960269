"""Version 1 and today's give the same bits, but for the changes that releases declare."""

from rankstats.compiler.releases.archive import PACKAGED
from support.first_calls import (
    QUERIES,
    SCALARS,
    accepted_results,
    create_sample,
    extreme_row,
    results,
)
from support.releases import FIRST, upgrade

ROWS = 3000


def declared_changes(edition):
    changes = [change for release in PACKAGED.releases for change in release.changes]
    return [change for change in changes if edition in change.editions]


def is_declared(function, option, edition):
    return any(
        change.function == function and (not change.options or option in change.options)
        for change in declared_changes(edition)
    )


def test_the_sample_calls_every_function_and_every_declared_one_exists(edition):
    entries = PACKAGED.manifest(edition, FIRST).values()
    public = {entry.name for entry in entries if entry.is_public and entry.kind != "TYPE"}
    assert public <= {function for function, _ in SCALARS | QUERIES}
    assert {change.function for change in declared_changes(edition)} <= public


def test_only_declared_functions_change(server, first_version, edition):
    create_sample(first_version, ROWS)
    before = results(first_version)
    upgrade(server, first_version, edition, "command")
    after = results(first_version)
    assert after.keys() == (SCALARS | QUERIES).keys()
    changed = {key for key in before if before[key] != after[key]}
    assert ("tscore", None) in changed
    assert [key for key in changed if not is_declared(*key, edition)] == []


def test_only_declared_functions_change_at_the_extremes(server, first_version, edition):
    create_sample(first_version, ROWS // 2, extreme_row)
    before = accepted_results(first_version)
    upgrade(server, first_version, edition, "command")
    after = accepted_results(first_version)
    assert len(before["wilson_lower", None]) > 100
    changed = {key for key in before if not before[key] <= after[key]}
    assert [key for key in changed if not is_declared(*key, edition)] == []
