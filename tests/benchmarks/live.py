"""Live rankings, as the manual writes them, beside what an application would do instead."""

import random
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import glicko2
from openskill.models import PlackettLuce

from support.database import fresh_backend
from support.manual import sql_with

from .timing import EDITIONS, SETTINGS, times

PAGE = "recipes/live.md"
PLAYERS, POSTS, ROUNDS = 10_000, 100_000, 5
COUNTED = "heat + 1"
TRENDED = "trend_add(heat, now(), '6 hours')"
DECAYED = "sum(0.5 ^ least(date_part('epoch', now() - created_at) / 21600, 1000))"


@contextmanager
def application(bench, edition):
    """A connection that prepares its statements, as psycopg does by default, and its own schema."""
    with fresh_backend(bench.database) as database:
        database.connection.prepare_threshold = 5
        database.run(f"{SETTINGS}; CREATE SCHEMA live; SET search_path = live, public, {edition}")
        yield database
        database.run("DROP SCHEMA live CASCADE")


def microseconds(database, actions, calls, with_client=True):
    """CPU time for a call of each action, at its best. Taking turns spreads the machine's drift."""
    backend = Path(f"/proc/{database.connection.info.backend_pid}/schedstat")

    def clock():
        return int(backend.read_text().split()[0]) + with_client * time.process_time_ns()

    def once(action):
        start = clock()
        for _ in range(calls):
            action()
        return (clock() - start) / calls / 1e3

    return list(map(min, zip(*(map(once, actions) for _ in range(ROUNDS)), strict=True)))


def updates(database, rows_at_once):
    def update(table, value):
        first = rng.randrange(POSTS - rows_at_once)
        rows = "id = %s" if rows_at_once == 1 else f"id BETWEEN %s AND {first + rows_at_once - 1}"
        database.run(f"UPDATE {table} SET heat = {value} WHERE {rows}", [first])

    rng = random.Random(1)
    for table, start in (
        ("posts", "trend_add(NULL, now(), '6 hours', 1 + i % 97)"),
        ("counters", "i % 97"),
    ):
        database.run(f"""
            CREATE TABLE {table} (id int PRIMARY KEY, heat float8);
            INSERT INTO {table} SELECT i, {start} FROM generate_series(0, {POSTS}) AS i;
            CREATE INDEX ON {table} (heat DESC NULLS LAST, id DESC); ANALYZE {table}""")
    actions = partial(update, "posts", TRENDED), partial(update, "counters", COUNTED)
    return microseconds(database, actions, 500 if rows_at_once == 1 else 1, with_client=False)


def backfill(table, database):
    queries = (
        f"SELECT {x} FROM {table} GROUP BY stars" for x in ("trend(created_at, '6 hours')", DECAYED)
    )
    return microseconds(database, [partial(database.run, x) for x in queries], 1, with_client=False)


def duels(database):
    def insert(table):
        match = [*rng.sample(range(PLAYERS), 2), rng.choice([0.0, 1.0])]
        database.run(f"INSERT INTO {table} (first, second, result) VALUES (%s, %s, %s)", match)
        return match

    def in_python():
        with database.connection.transaction():
            first, second, result = insert("unrated")
            rows = database.rows(
                """SELECT player, rating, deviation, volatility FROM ratings
                   WHERE player IN (%s, %s) ORDER BY player FOR NO KEY UPDATE""",
                [first, second],
            )
            for (player, *own), (_, rating, deviation, _) in (rows, rows[::-1]):
                me = glicko2.Player(*own)
                me.update_player([rating], [deviation], [result if player == first else 1 - result])
                database.run(
                    """UPDATE ratings SET rating = %s, deviation = %s, volatility = %s,
                       played_at = now() WHERE player = %s""",
                    [me.rating, me.rd, me.vol, player],
                )

    rng = random.Random(1)
    database.run(sql_with(PAGE, "CREATE TABLE ratings"))
    database.run(f"""
        INSERT INTO ratings SELECT generate_series(0, {PLAYERS}); ANALYZE ratings;
        CREATE TABLE unrated (LIKE matches INCLUDING ALL,
          FOREIGN KEY (first) REFERENCES ratings, FOREIGN KEY (second) REFERENCES ratings)""")
    return microseconds(database, [partial(insert, "matches"), in_python], 200)


def team_matches(database, teams, size):
    def insert(table):
        players = rng.sample(range(PLAYERS), teams * size)
        database.run(
            f"""INSERT INTO {table} SELECT %s, player, i %% {teams}, 1 + i %% {teams}
                FROM unnest(%s::int[]) WITH ORDINALITY AS lineup (player, i)""",
            [rng.getrandbits(60), players],
        )
        return players

    def in_python():
        with database.connection.transaction():
            rows = database.rows(
                """SELECT mu, sigma, player::text FROM skills
                   WHERE player = ANY (%s::int[]) ORDER BY player FOR NO KEY UPDATE""",
                [insert("unrated")],
            )
            sides = [[model.rating(*row) for row in rows[team::teams]] for team in range(teams)]
            rated = [(int(x.name), x.mu, x.sigma) for side in model.rate(sides) for x in side]
            database.run(
                """UPDATE skills SET mu = new_mu, sigma = new_sigma
                   FROM unnest(%s::int[], %s::float8[], %s::float8[]) AS t (id, new_mu, new_sigma)
                   WHERE player = id""",
                list(map(list, zip(*rated, strict=True))),
            )

    rng, model = random.Random(1), PlackettLuce()
    database.run(sql_with(PAGE, "CREATE TABLE skills"))
    database.run(f"""
        INSERT INTO skills SELECT generate_series(0, {PLAYERS}); ANALYZE skills;
        CREATE TABLE unrated (LIKE lineups INCLUDING ALL,
          FOREIGN KEY (player) REFERENCES skills)""")
    return microseconds(database, [partial(insert, "lineups"), in_python], 400 // (teams * size))


def live_rows(bench):
    jobs = {
        "`trend_add` on one row, beside a counter": partial(updates, rows_at_once=1),
        "The same on 20,000 rows": partial(updates, rows_at_once=20_000),
        "`trend` of 100,000 events, beside a decayed `sum`": partial(backfill, bench.table(POSTS)),
        "A Glicko-2 match, beside the glicko2 package": duels,
        "Five against five, beside openskill.py": partial(team_matches, teams=2, size=5),
        "100 players, each alone": partial(team_matches, teams=100, size=1),
    }
    for label, job in jobs.items():
        cells = []
        for edition in EDITIONS:
            with application(bench, edition) as database:
                ours, theirs = job(database)
            cells.append(f"{ours:,.0f} ({times(ours / theirs)})")
        yield [label, *cells]
