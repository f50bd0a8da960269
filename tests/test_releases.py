"""The generator, on a small made-up schema that goes through three releases."""

from dataclasses import replace

import pytest

from rankstats.compiler.definitions import Definition, Parameter
from rankstats.compiler.editions import SQL
from rankstats.compiler.releases import templates
from rankstats.compiler.releases.archive import Archive
from rankstats.compiler.releases.generate import generated_files
from rankstats.compiler.releases.history import Change, Release
from rankstats.errors import RankstatsError
from support.database import as_role
from support.snapshots import corrupt_indexes, definitions

SCHEMA = SQL.schema
X, Y = Parameter("x", "integer"), Parameter("y", "integer")


def function(name, parameters, expression, returns="integer"):
    body = f"IMMUTABLE LANGUAGE sql RETURN {expression}"
    return Definition("FUNCTION", SCHEMA, name, parameters, returns, body)


def total():
    body = f"(SFUNC = {SCHEMA}._step, STYPE = integer, INITCOND = 0, FINALFUNC = {SCHEMA}._final)"
    return Definition("AGGREGATE", SCHEMA, "total", (X,), "integer", body)


FIRST = {
    "pair": Definition("TYPE", SCHEMA, "pair", (X, Y)),
    "_box": Definition("TYPE", SCHEMA, "_box", (X,)),
    "_open": function("_open", (Parameter("box", f"{SCHEMA}._box"),), "(box).x"),
    "_twice": function("_twice", (X,), "2 * x"),
    "_step": function("_step", (X, Y), "x + y"),
    "_final": function("_final", (X,), "x"),
    "twice": function("twice", (X,), f"{SCHEMA}._open(ROW({SCHEMA}._twice(x)))"),
    "plus": function("plus", (X, replace(Y, default="1")), "x + y"),
    "total": total(),
}
REWORKED_INTERNALS = {
    "_box": Definition("TYPE", SCHEMA, "_box", (X, Y)),
    "_twice": function("_twice", (Y,), "2 * y", "smallint"),
    "_step": function("_step", (Y, X), "x + y"),
    "twice": function("twice", (X,), f"{SCHEMA}._open(ROW({SCHEMA}._twice(x), 0))"),
}
IMPOSSIBLE = {
    "renames a parameter": {"twice": function("twice", (Y,), "2 * y")},
    "changes its result": {"twice": function("twice", (X,), "2 * x", "bigint")},
    "defaulted argument": {"twice": function("twice", (X, replace(Y, default="2")), "y * x")},
    "makes a second function": {"new": function("twice", (X, replace(Y, default="2")), "y * x")},
    "is dropped": {"twice": None},
    "loses a default": {"plus": function("plus", (X, Y), "x + y")},
    "changes its fields": {"pair": Definition("TYPE", SCHEMA, "pair", (X,))},
    "from AGGREGATE to FUNCTION": {"total": function("total", (X,), "x")},
    "tools would mangle": {"new": function("asks", (X,), "length('why?')")},
}


def generate(archive, changes):
    objects = [each for each in (FIRST | changes).values() if each]
    files = generated_files(archive, lambda _edition: objects)
    for path, text in files.items():
        path.write_text(text)
    return files


def followed_by(archive, **declared):
    archive.freeze()
    release = Release(archive.newest.version + 1, "next", **declared)
    return replace(archive, releases=(*archive.releases, release))


def apply(database, archive):
    database.run(archive.migration(SQL, archive.newest))


@pytest.fixture
def first(tmp_path):
    archive = Archive(tmp_path, tmp_path / "steps", (Release(1, "initial"),))
    for folder in (archive.steps, tmp_path / SQL.migrations_folder):
        folder.mkdir()
    archive.ledger.touch()
    generate(archive, {})
    return archive


@pytest.mark.parametrize("reason", IMPOSSIBLE)
def test_an_upgrade_that_could_not_apply_is_refused(first, reason):
    with pytest.raises(RankstatsError, match=reason):
        generate(followed_by(first), IMPOSSIBLE[reason])


def test_a_hand_written_step_covers_it(first, new_database):
    second = followed_by(first, covered=("twice",))
    with pytest.raises(RankstatsError, match="no step"):
        generate(second, IMPOSSIBLE["renames a parameter"])
    (first.steps / "0002_before.sql").write_text("DROP FUNCTION @schema@.twice;")
    generate(second, IMPOSSIBLE["renames a parameter"])
    upgraded, fresh = new_database(SQL), new_database(SQL)
    apply(upgraded, first)
    for database in (upgraded, fresh):
        apply(database, second)
        assert database.value("twice(y => 4)") == 8


def test_a_release_is_frozen(first):
    first.freeze()
    assert generate(first, {}) == {}
    with pytest.raises(RankstatsError, match="Declare version 2"):
        generate(first, {"_final": function("_final", (X,), "x + 0")})
    first.migration_path(SQL, first.newest).write_text("")
    with pytest.raises(RankstatsError, match=r"0001_initial\.sql is released"):
        generate(first, {})


def test_its_declarations_are_frozen_with_it(first):
    second = followed_by(first)
    generate(second, {})
    for archive in (followed_by(second), second):
        releases = list(archive.releases)
        releases[1] = replace(releases[1], changes=(Change("plus"),))
        with pytest.raises(RankstatsError, match="version 2 is released, and its declarations"):
            generate(replace(archive, releases=tuple(releases)), {})
    (first.steps / "0002_after.sql").write_text("NULL;")
    with pytest.raises(RankstatsError, match="version 2 is released, and its declarations"):
        generate(second, {})


def test_its_frame_is_frozen_with_it(first, monkeypatch):
    first.freeze()
    monkeypatch.setattr(templates, "LOCK_KEY", 1)
    with pytest.raises(RankstatsError, match="Declare version 2"):
        generate(first, {})


def test_only_a_table_whose_inlined_text_changes_is_locked(first, new_database):
    database, second = new_database(SQL), followed_by(first)
    generate(second, {"_twice": function("_twice", (X,), "x + x")})
    apply(database, first)
    database.run("""
        CREATE TABLE reworded (x int); CREATE INDEX ON reworded (twice(x));
        CREATE TABLE same (x int); CREATE INDEX ON same (plus(x))""")
    with database.connection.transaction():
        apply(database, second)
        locked = "SELECT relation::regclass::text FROM pg_locks WHERE pid = pg_backend_pid()"
        assert {"reworded", "same"} & set(database.column(locked)) == {"reworded"}


def test_each_overload_stands_in_with_what_it_calls(first, new_database):
    """The next release gives `_half` another meaning, and drops `_divide`."""

    def called(name, parameters, expression):
        body = f"IMMUTABLE LANGUAGE plpgsql AS 'BEGIN RETURN {expression}; END'"
        return replace(function(name, parameters, ""), body=body)

    big = Parameter("x", "bigint")
    generate(first, {
        "_divide": called("_divide", (big,), "x / 2"),
        "_half": called("_half", (X,), f"{SCHEMA}._divide(x)"),
        "_half of bigint": called("_half", (big,), f"{SCHEMA}._divide(x)"),
        "half": function("half", (X,), f"{SCHEMA}._half(x)"),
        "half of bigint": function("half", (big,), f"{SCHEMA}._half(x)"),
    })  # fmt: skip
    second = followed_by(first)
    generate(second, {
        "_half": called("_half", (X,), "-x / 2"),
        "half": function("half", (X,), f"-{SCHEMA}._half(x)"),
        "half of bigint": function("half", (big,), "x / 2"),
    })  # fmt: skip
    database = new_database(SQL)
    apply(database, first)
    owner = as_role(database, "postgres")
    owner.run("CREATE TABLE t (x int); CREATE INDEX ON t (half(x), half(x::bigint))")
    owner.run("INSERT INTO t VALUES (4)")
    apply(database, second)
    owner.run("INSERT INTO t VALUES (6)")
    assert corrupt_indexes(as_role(database, "postgres")) == []


def test_internals_change_under_users_objects_and_a_version_can_be_skipped(first, new_database):
    second = followed_by(first, changes=(Change("plus"),))
    changes = REWORKED_INTERNALS | {
        "plus": replace(FIRST["plus"], body="IMMUTABLE RETURN x + y + 9")
    }
    generate(second, changes)
    third = followed_by(second)
    generate(third, changes | {"_twice": None, "twice": function("twice", (X,), "x + x")})

    fresh = new_database(SQL)
    apply(fresh, third)
    for path in ([second, third], [third], [third, second]):
        database = new_database(SQL)
        apply(database, first)
        database.run("""
            CREATE TABLE t AS SELECT 5 AS x; CREATE INDEX ON t (plus(x));
            CREATE VIEW v AS SELECT total(twice(x)) FROM t; SET enable_seqscan = off""")
        for archive in path:
            apply(database, archive)
            assert database.column("TABLE v") == [10]
            assert database.column("SELECT x FROM t WHERE plus(x) = 15") == [5]
        assert definitions(database) == definitions(fresh)
