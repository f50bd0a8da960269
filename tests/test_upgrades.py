"""Whole upgrades from the released files of version 1, by every route."""

import pytest

from support.commands import complaint, psql, script
from support.database import as_role
from support.first_calls import QUERIES, SCALARS, create_sample, results
from support.releases import UPGRADE_ROUTES, install_first, statements_in, upgrade
from support.snapshots import corrupt_indexes, definitions


def store_everything(database):
    """An index, a stored column, a view and a materialized view on each call that works here."""
    create_sample(database, 60)
    stored = []
    for number, key in enumerate(results(database)):
        query = QUERIES.get(key) or f"SELECT id, {SCALARS[key]} AS result FROM sample"
        database.run(f"CREATE VIEW view_{number} AS {query}")
        database.run(f"CREATE MATERIALIZED VIEW kept_{number} AS {query}")
        stored.append((f"TABLE kept_{number}", f"TABLE view_{number}"))
        if key in SCALARS:
            kind = database.value(f"pg_typeof(result)::text FROM view_{number}")
            generated = f"GENERATED ALWAYS AS ({SCALARS[key]}) STORED"
            database.run(f"ALTER TABLE sample ADD column_{number} {kind} {generated}")
            stored.append((f"SELECT id, column_{number} FROM sample", f"TABLE view_{number}"))
    for call in {SCALARS[key] for key in results(database) if key in SCALARS}:
        database.run(f"CREATE INDEX ON sample (({call}))")
    return stored


def stale(database, stored):
    return [kept for kept, live in stored if database.rows(f"{kept} EXCEPT {live}")]


@pytest.mark.parametrize("route", UPGRADE_ROUTES)
def test_everything_survives_and_nothing_stays_stale(server, new_database, edition, db, route):
    database = new_database(edition)
    install_first(database, edition, as_extension=route == "extension")
    stored = store_everything(database)

    output = upgrade(server, database, edition, route)
    assert definitions(database) == definitions(db)
    assert corrupt_indexes(as_role(database, "postgres")) == []
    assert stale(database, stored) != []
    result = psql(server, database.dsn, "-f-", input="\n".join(statements_in(output)))
    assert result.returncode == 0, result.stderr
    assert stale(database, stored) == []


def test_a_failing_upgrade_leaves_the_previous_version_whole(first_version, edition):
    first_version.run("CREATE VIEW holdout AS SELECT _reject_tscore(1, 2, 3)")  # fails at the end
    before = definitions(first_version)
    assert "view public.holdout" in complaint(
        "install", "--edition", edition.name, first_version.dsn
    )
    assert definitions(first_version) == before


def test_a_users_function_in_our_schema_is_not_overwritten(first_version, edition):
    first_version.run(
        f"CREATE FUNCTION {edition.schema}.beta_cdf(x float8, a float8, b float8) "
        "RETURNS float8 RETURN 7"
    )
    assert "beta_cdf" in first_version.error(script(edition)).message_primary
    assert first_version.value("beta_cdf(1, 1, 1)") == 7


@pytest.mark.parametrize("route", UPGRADE_ROUTES)
def test_views_that_keep_an_old_cast_are_named(server, new_database, edition, route):
    database = new_database(edition)
    install_first(database, edition, as_extension=route == "extension")
    database.run("""
        CREATE TABLE t (small int, big bigint, day date, at timestamptz);
        CREATE VIEW of_bigint AS SELECT midrank(big) OVER (ORDER BY big) FROM t;
        CREATE VIEW of_numeric AS SELECT midrank(avg(small)) OVER (ORDER BY avg(small)) FROM t;
        CREATE VIEW of_date AS SELECT hot_score(big, small, day) FROM t;
        CREATE VIEW fine AS
          SELECT midrank(small) OVER (ORDER BY small), hot_score(big, small, at) FROM t""")
    output = upgrade(server, database, edition, route)
    named = [
        view for view in ("of_bigint", "of_numeric", "of_date", "fine") if f".{view} " in output
    ]
    assert named == ["of_bigint", "of_numeric", "of_date"]
