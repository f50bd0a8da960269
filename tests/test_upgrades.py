"""Whole upgrades from the files of each earlier release, by every route."""

import pytest

from rankstats.compiler.releases.archive import PACKAGED
from support.commands import psql
from support.database import as_role
from support.releases import EARLIER, FIRST, NEWEST, attempt_upgrade, statements_in, upgrade
from support.sample_calls import QUERIES, SCALARS, create_sample, results
from support.snapshots import corrupt_indexes, definitions


def store_everything(database):
    """An index, a stored column, a view and a materialized view on each call that works here."""
    create_sample(database, 60)
    stored = []
    working = results(database)
    for number, key in enumerate(working):
        query = QUERIES.get(key) or f"SELECT id, {SCALARS[key]} AS result FROM sample"
        database.run(f"CREATE VIEW view_{number} AS {query}")
        database.run(f"CREATE MATERIALIZED VIEW kept_{number} AS {query}")
        stored.append((f"TABLE kept_{number}", f"TABLE view_{number}"))
        if key in SCALARS:
            kind = database.value(f"pg_typeof(result)::text FROM view_{number} LIMIT 1")
            generated = f"GENERATED ALWAYS AS ({SCALARS[key]}) STORED"
            database.run(f"ALTER TABLE sample ADD column_{number} {kind} {generated}")
            stored.append((f"SELECT id, column_{number} FROM sample", f"TABLE view_{number}"))
    for call in {SCALARS[key] for key in working if key in SCALARS}:
        database.run(f"CREATE INDEX ON sample (({call}))")
    return stored


def stale(database, stored):
    return [kept for kept, live in stored if database.rows(f"{kept} EXCEPT {live}")]


@pytest.mark.once
def test_the_sample_calls_every_released_function(edition):
    outlines = PACKAGED.manifest(edition, EARLIER[-1]).values()
    public = {each.name for each in outlines if each.is_public and each.kind != "TYPE"}
    assert public <= {function for function, _ in SCALARS | QUERIES}


def test_everything_survives_and_nothing_stays_stale(server, old, edition, earlier, route, db):
    stored = store_everything(old)

    output = upgrade(server, old, edition, route)
    assert definitions(old) == definitions(db)
    assert corrupt_indexes(as_role(old, "postgres")) == []
    if earlier == FIRST:
        assert stale(old, stored) != []
    result = psql(server, old.dsn, "-f-", input="\n".join(statements_in(output)))
    assert result.returncode == 0, result.stderr
    assert stale(old, stored) == []


@pytest.mark.once
def test_a_failing_upgrade_leaves_the_previous_version_whole(server, old, edition, route):
    """This looks like a stand-in, and those are dropped at the very end."""
    old.run(f"""
        CREATE FUNCTION {edition.schema}._v0_held() RETURNS int RETURN 1;
        CREATE VIEW holdout AS SELECT _v0_held()""")
    before = definitions(old)
    assert "holdout" in attempt_upgrade(server, old, edition, route).stderr
    assert definitions(old) == before


@pytest.mark.once
def test_a_users_function_in_our_schema_is_not_overwritten(server, old, edition, earlier, route):
    known, newest = (PACKAGED.manifest(edition, each) for each in (earlier, NEWEST))
    added = [x for x in newest.values() if x.is_public and x.signature not in known]
    signature = next(x.signature for x in added if x.returns == "double precision")
    old.run(f"CREATE FUNCTION {signature} RETURNS float8 RETURN 7")
    before = definitions(old)
    assert f"adds {signature}" in attempt_upgrade(server, old, edition, route).stderr
    assert definitions(old) == before


def test_views_that_keep_an_old_cast_are_named(server, old, edition, earlier, route):
    old.run("""
        CREATE TABLE t (small int, big bigint, day date, at timestamptz);
        CREATE VIEW of_bigint AS SELECT midrank(big) OVER (ORDER BY big) FROM t;
        CREATE VIEW of_numeric AS SELECT midrank(avg(small)) OVER (ORDER BY avg(small)) FROM t;
        CREATE VIEW of_date AS SELECT hot_score(big, small, day) FROM t;
        CREATE VIEW fine AS
          SELECT midrank(small) OVER (ORDER BY small), hot_score(big, small, at) FROM t""")
    output = upgrade(server, old, edition, route)
    named = [
        view for view in ("of_bigint", "of_numeric", "of_date", "fine") if f".{view} " in output
    ]
    assert named == (["of_bigint", "of_numeric", "of_date"] if earlier == FIRST else [])
