"""Which stored results an upgrade rebuilds, which it prints, and which it leaves alone."""

import pytest

from rankstats.compiler.editions import PLPYTHON, SQL
from support.commands import rankstats
from support.database import as_role
from support.releases import UPGRADE_ROUTES, install_first, statements_in, upgrade
from support.snapshots import corrupt_indexes

# rating_lower changed for more than five levels. Indexes that must be rebuilt start with "stale".
TABLES = """
CREATE TABLE films AS
  SELECT i AS id, 'film' AS kind, ARRAY[i, 1, 2, 3, 4, 5, i % 7]::float8[] AS counts
  FROM generate_series(1, 200) AS i;
ALTER TABLE films ADD score float8 GENERATED ALWAYS AS (rating_lower(counts)) STORED;
CREATE FUNCTION recorded(c float8[]) RETURNS float8 IMMUTABLE RETURN rating_lower(c);
CREATE FUNCTION nested(c float8[]) RETURNS float8 IMMUTABLE RETURN -recorded(c);
CREATE FUNCTION unrecorded(c float8[]) RETURNS float8 IMMUTABLE LANGUAGE plpgsql
  AS 'BEGIN RETURN public.NESTED(c); END';
CREATE OPERATOR ### (FUNCTION = recorded, RIGHTARG = float8[]);

CREATE INDEX stale_plain ON films (rating_lower(counts));
CREATE INDEX stale_partial ON films (id) WHERE rating_lower(counts) < 2;
CREATE INDEX stale_nested ON films (nested(counts));
CREATE INDEX stale_unrecorded ON films (unrecorded(counts));
CREATE INDEX stale_operator ON films ((### counts));
CREATE INDEX "stale ""%s""; DROP TABLE films; --" ON films (rating_lower(counts, 0.9));
ALTER TABLE films ADD CONSTRAINT stale_exclusion EXCLUDE (rating_lower(counts, 0.8) WITH =);
CREATE INDEX on_stored_column ON films (score);
CREATE INDEX unchanged ON films (wilson_lower(id, 500));
CREATE INDEX default_method ON films (rank_to_score(id, 500)) WHERE kind = 'mean';
CREATE INDEX other_method ON films (rank_to_score(id, 500, mean => 50, method => 'Blom'));

CREATE TABLE parts (LIKE films INCLUDING GENERATED) PARTITION BY RANGE (id);
CREATE TABLE part PARTITION OF parts DEFAULT;
INSERT INTO parts SELECT id, kind, counts FROM films;
CREATE INDEX stale_leaf ON part (rating_lower(counts));
CREATE INDEX partitioned ON parts (rating_lower(counts));

CREATE MATERIALIZED VIEW z_first AS SELECT id, score FROM parts;
CREATE VIEW in_between AS TABLE z_first;
CREATE MATERIALIZED VIEW a_second AS
  SELECT sum(score), sum(rating_lower('{1,1}')) AS x FROM in_between;
CREATE MATERIALIZED VIEW unaffected AS SELECT wilson_lower(1, 2), rank_to_score(1, 2);
"""
FILES = "SELECT relname, relfilenode FROM pg_class WHERE relkind = 'i' AND oid >= 16384"
LEFT_TO_THE_USER = [
    "UPDATE ONLY public.films SET counts = counts;",
    "UPDATE ONLY public.part SET counts = counts;",
    "REFRESH MATERIALIZED VIEW public.z_first;",
    "REFRESH MATERIALIZED VIEW public.a_second;",
]


def rebuilt_since(database, before):
    return {name for name, _ in set(database.rows(FILES)) - set(before)}


def expected_in(before):
    return {name for name, _ in before if name.startswith("stale")}


@pytest.fixture(params=UPGRADE_ROUTES)
def route(request):
    return request.param


@pytest.fixture
def films(new_database, edition, route):
    database = new_database(edition)
    install_first(database, edition, as_extension=route == "extension")
    database.run(TABLES)
    return database


def test_exactly_the_stale_indexes_are_rebuilt(server, films, edition, route):
    before = films.rows(FILES)
    preview = rankstats("status", films.dsn).stdout
    assert preview.count("would rebuild index") == len(expected_in(before)) == 8
    assert all(statement in preview for statement in LEFT_TO_THE_USER)

    output = upgrade(server, films, edition, route)
    assert rebuilt_since(films, before) == expected_in(before)
    assert corrupt_indexes(as_role(films, "postgres")) == []
    assert statements_in(output) == LEFT_TO_THE_USER
    for statement in LEFT_TO_THE_USER:
        films.run(statement)
    expected = films.value("sum(rating_lower(counts)) FROM films")
    assert films.value("sum FROM a_second") == pytest.approx(expected, rel=1e-12)
    assert "would" not in rankstats("status", films.dsn).stdout


def test_deferred_rebuilds_are_printed(server, films, edition, route):
    before, superuser = films.rows(FILES), as_role(films, "postgres")
    output = upgrade(server, films, edition, route, defer=True)
    assert rebuilt_since(films, before) == set()
    assert len(corrupt_indexes(superuser)) == len(expected_in(before))
    reminder = rankstats("status", "--since", "1", films.dsn).stdout
    assert statements_in(reminder.replace("\n  ", "\n")) == statements_in(output)
    for statement in statements_in(output):
        films.run(statement)
    assert rebuilt_since(films, before) == expected_in(before)
    assert corrupt_indexes(superuser) == []


def test_an_index_that_the_role_may_not_rebuild_is_printed(server, new_database, route):
    database = new_database(SQL)
    install_first(database, SQL, as_extension=route == "extension")
    superuser = as_role(database, "postgres")
    superuser.run(TABLES)
    output = upgrade(server, database, SQL, route)
    assert "stale_plain" in corrupt_indexes(superuser)
    for statement in statements_in(output):
        superuser.run(statement)
    assert corrupt_indexes(superuser) == []


def test_an_option_that_may_have_changed_is_rebuilt(server, new_database):
    database = new_database()
    install_first(database, PLPYTHON)
    database.run("""
        CREATE TABLE t (k int, method text, short varchar);
        CREATE INDEX stale_constant ON t (rank_to_score(k, 9, 0, 1, 'MEDIAN'));
        CREATE INDEX stale_spelling ON t (binom_interval(k, 9, method => 'Clopper-Pearson'));
        CREATE INDEX stale_column ON t (rank_to_score(k, 9, 0, 1, method));
        CREATE INDEX stale_cast ON t (rank_to_score(k, 9, 0, 1, short));
        CREATE INDEX stale_computed ON t (rank_to_score(k, 9, 0, 1, 'me' || 'an'));
        CREATE INDEX stale_element ON t (rank_to_score(k, 9, 0, 1, ('{mode,mean}'::text[])[k]));
        CREATE INDEX stale_predicate ON t (k) WHERE rank_to_score(k, 9, 0, 1, 'mean') > 0;
        CREATE INDEX kept ON t (binom_interval(k, 9, method => 'wilson_cc'))""")
    before = database.rows(FILES)
    upgrade(server, database, PLPYTHON, "command")
    assert rebuilt_since(database, before) == expected_in(before)


def test_checks_and_partition_keys_are_pointed_out(server, first_version, edition):
    first_version.run("""
        CREATE TABLE t (x float8 CONSTRAINT "high\nDROP" CHECK (tscore(x, 0, 1) > 0))
        PARTITION BY RANGE (tscore(x, 0, 1))""")
    lines = upgrade(server, first_version, edition, "command").splitlines()
    assert "-- Check that no row of public.t changes partition." in lines
    assert "-- Check that the rows still satisfy constraint high DROP on table public.t." in lines
