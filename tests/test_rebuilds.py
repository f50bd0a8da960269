"""Which stored results an upgrade rebuilds, which it prints, and which it leaves alone."""

import re

import pytest

from rankstats.compiler.editions import PLPYTHON, SQL
from rankstats.install.status import status_lines
from support.commands import psql, rankstats
from support.database import as_role
from support.releases import FIRST, changed_since, statements_in, upgrade
from support.snapshots import corrupt_indexes

# rating_lower changed in version 2 for over five levels. Indexes to rebuild start with "stale".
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


@pytest.fixture
def is_stale(edition, earlier):
    """From a release that has the change already, nothing is to be rebuilt or printed."""
    return "rating_lower" in changed_since(edition, earlier)


@pytest.fixture
def films(old):
    old.run(TABLES)
    return old


def test_exactly_the_stale_indexes_are_rebuilt(server, films, edition, route, is_stale):
    before, statements = films.rows(FILES), LEFT_TO_THE_USER * is_stale
    preview = "\n".join(status_lines(films.connection))
    assert preview.count("would rebuild index") == 8 * is_stale
    assert re.findall("leave to you: (.*)", preview) == statements

    output = upgrade(server, films, edition, route)
    assert rebuilt_since(films, before) == (expected_in(before) if is_stale else set())
    assert corrupt_indexes(as_role(films, "postgres")) == []
    assert statements_in(output) == statements
    for statement in statements:
        films.run(statement)
    expected = films.value("sum(rating_lower(counts)) FROM films")
    assert films.value("sum FROM a_second") == pytest.approx(expected, rel=1e-12)
    assert "would" not in "".join(status_lines(films.connection))


def test_deferred_rebuilds_are_printed(server, films, edition, earlier, route, is_stale):
    before, superuser = films.rows(FILES), as_role(films, "postgres")
    expected = expected_in(before) if is_stale else set()
    output = upgrade(server, films, edition, route, defer=True)
    assert rebuilt_since(films, before) == set()
    assert len(corrupt_indexes(superuser)) == len(expected)
    reminder = rankstats("status", "--since", earlier.version, films.dsn).stdout
    assert statements_in(reminder.replace("\n  ", "\n")) == statements_in(output)
    for statement in statements_in(output):
        films.run(statement)
    assert rebuilt_since(films, before) == expected
    assert corrupt_indexes(superuser) == []


@pytest.mark.parametrize("edition", [SQL], ids=["sql"])
def test_an_index_that_the_role_may_not_rebuild_is_printed(server, old, edition, route, is_stale):
    superuser = as_role(old, "postgres")
    superuser.run(TABLES)
    output = upgrade(server, old, edition, route)
    assert ("stale_plain" in corrupt_indexes(superuser)) == is_stale
    for statement in statements_in(output):
        superuser.run(statement)
    assert corrupt_indexes(superuser) == []


def test_an_option_that_may_have_changed_is_rebuilt(server, released):
    database = released(PLPYTHON, FIRST)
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


def test_checks_and_partition_keys_are_pointed_out(server, released, edition):
    database = released(edition, FIRST)
    database.run("""
        CREATE TABLE t (x float8 CONSTRAINT "high\nDROP" CHECK (tscore(x, 0, 1) > 0))
        PARTITION BY RANGE (tscore(x, 0, 1))""")
    lines = upgrade(server, database, edition, "command").splitlines()
    assert "-- Check that no row of public.t changes partition." in lines
    assert "-- Check that the rows still satisfy constraint high DROP on table public.t." in lines


STARS = "rating_lower(ARRAY[id, 1, 2, 3, 4, 5, id % 7])"
SCORE = f"score float8 GENERATED ALWAYS AS ({STARS}) STORED"
IDENTITY = "id int GENERATED ALWAYS AS IDENTITY"
# Each table's columns, and what else is done to it.
AWKWARD = {
    "only_identity": (IDENTITY, ""),
    "unkeyed": ("id int", "CREATE PUBLICATION {0} FOR TABLE {0}"),
    "both_at_once": (IDENTITY, "CREATE PUBLICATION {0} FOR TABLE {0}"),
    "keyed": ("id int PRIMARY KEY", "CREATE PUBLICATION {0} FOR TABLE {0} (id)"),
    "inserts_only": ("id int", "CREATE PUBLICATION {0} FOR TABLE {0} WITH (publish = 'insert')"),
    "whole_rows": (
        "id int",
        "ALTER TABLE {0} REPLICA IDENTITY FULL; CREATE PUBLICATION {0} FOR TABLE {0}",
    ),
    "filtered": (
        "id int NOT NULL UNIQUE",
        """ALTER TABLE {0} REPLICA IDENTITY USING INDEX {0}_id_key;
           CREATE PUBLICATION {0} FOR TABLE {0} WHERE (other IS NULL)""",
    ),
    "through_its_parent": (
        "id int",
        """CREATE TABLE parent (LIKE {0} INCLUDING GENERATED) PARTITION BY LIST (id);
           ALTER TABLE parent ATTACH PARTITION {0} DEFAULT;
           CREATE PUBLICATION {0} FOR TABLE parent""",
    ),
    "listed": ("id int", "CREATE PUBLICATION {0} FOR TABLE {0} (id)"),
}
TABLE_SETTINGS = """
    SELECT relname, relreplident, ARRAY(SELECT tgname FROM pg_trigger WHERE tgrelid = c.oid)
    FROM pg_class c WHERE relnamespace = 'public'::regnamespace ORDER BY 1"""


def test_every_printed_statement_runs_and_mends_its_table(server, released):
    database = released(PLPYTHON, FIRST)
    for name, (columns, alteration) in AWKWARD.items():
        database.run(f"""
            CREATE TABLE {name} ({columns}, {SCORE}, other int);
            INSERT INTO {name} (id) OVERRIDING SYSTEM VALUE SELECT generate_series(1, 50);
            {alteration.format(name)}""")
    database.run(f"CREATE TEMP TABLE passing (id int, {SCORE}); CREATE INDEX ON passing ({STARS})")
    settings = database.rows(TABLE_SETTINGS)

    def stale():
        return [x for x in AWKWARD if database.rows(f"SELECT FROM {x} WHERE score <> {STARS}")]

    printed = upgrade(server, database, PLPYTHON, "command").partition("as their owners:")[2]
    assert stale() == list(AWKWARD)
    for name in ("keyed", "inserts_only"):
        assert f"\nUPDATE ONLY public.{name} SET id = id;\n" in printed
    assert printed.count("\n-- In the session that has this table: ") == 2
    result = psql(server, database.dsn, "-f-", input=printed)
    assert result.returncode == 0, result.stderr
    assert database.rows(TABLE_SETTINGS) == settings
    is_left = server.installation.major < 17
    assert ("-- Drop column score of public.listed" in printed) == is_left
    assert stale() == ["listed"] * is_left
