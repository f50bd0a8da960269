"""Ratings after a match: beside openskill.py, at their extremes, and as the manual's triggers."""

import math
import random
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from openskill.models import PlackettLuce

from rankstats.compiler.editions import SQL
from rankstats.functions.elo import elo_update
from rankstats.functions.glicko import glicko2_update
from rankstats.install.installer import install
from specs.ratings import match
from support.commands import ROOT
from support.database import fresh_backend
from support.manual import sql_with
from support.regions import close_to, flat

PAGE = "recipes/live.md"
PLAYERS = range(1, 7)


def by_the_package(players, teams, places, mus, sigmas, beta=25 / 6, tau=25 / 300):
    model, sides = PlackettLuce(beta=beta, tau=tau), {}
    for player, team, place, mu, sigma in zip(players, teams, places, mus, sigmas, strict=True):
        sides.setdefault((place, team), []).append(model.rating(mu, sigma, str(player)))
    rated = model.rate(list(sides.values()), ranks=[place for place, _ in sides])
    return sorted((int(each.name), each.mu, each.sigma) for side in rated for each in side)


@pytest.mark.once
def test_openskill_agrees_with_the_python_package(db):
    rng = random.Random(1)
    for _ in range(40):
        drawn = match(rng)
        rows = db.rows(
            "SELECT * FROM openskill_update(%s::int[], %s::int[], %s, %s, %s, %s, %s)", drawn
        )
        assert flat(rows) == close_to(by_the_package(*drawn), rel=1e-9, abs=1e-9)


@pytest.mark.parametrize(
    ("teams", "message"),
    [
        ("{a,b,b}", 'team "b" has the places 2 and 3, but must have one'),
        ("{a,a,NULL}", "the number of teams is 1, but must be at least 2"),
    ],
)
def test_a_match_that_makes_no_sense_is_refused(db, teams, message):
    call = f"openskill_update(ARRAY[1, 2, 3], '{teams}'::text[], '{{1,2,3}}', x, x)"
    error = db.refusal(f"{call} FROM (VALUES (ARRAY[5, 5, 5])) AS t (x)")
    assert error.message_primary == f"openskill_update: {message}"


def test_games_of_different_lengths_are_refused(db):
    error = db.refusal("glicko2_update(1500, 200, 0.06, '{1400,1500}', '{30,30}', '{1}')")
    assert "the length of results is 1, but must be that of opponents (2)" in error.message_primary


@pytest.mark.parametrize("gap", [1e4, 1e6, 1e149])
def test_an_upset_across_any_gap_moves_a_rating_by_its_limit(db, gap):
    """As the gap grows, the game tells nothing but its surprise, which tends to 1."""
    rating, deviation, volatility = db.rows(
        f"SELECT * FROM glicko2_update(0, 100, 0.06, '{{{gap}}}', '{{0}}', '{{1}}', 0)"
    )[0]
    assert (rating, deviation) == pytest.approx((100**2 / 173.7178, 100))
    assert 2 * math.log(volatility / 0.06) == pytest.approx(0.5**2 * volatility**2 / 2)
    call = f"openskill_update(ARRAY[1, 2], ARRAY[1, 2], '{{1,2}}', '{{0,{gap}}}', '{{4,4}}', 4, 0)"
    assert db.rows(f"SELECT mu, sigma FROM {call} WHERE id = 1") == [pytest.approx((2, 4))]


# The next (a, b, c, d) of a run in which the first player always wins.
RUNS = {
    "elo": ("1500, 1500, 0, 0", "SELECT *, c, d FROM elo_update(a, b, 1, 1e6)"),
    "glicko": (
        "1500, 350, 0.06, 0",
        "SELECT *, d FROM glicko2_update(a, b, c, '{1500}', '{30}', '{1}', 1000)",
    ),
    # Each period brings 50 upsets, on which the volatility of Glicko-2 runs away.
    "glicko upsets": (
        "1500, 350, 0.06, 0",
        """SELECT *, d FROM glicko2_update(a, b, c, array_fill(a + 1e5, '{50}'),
                                           array_fill(30, '{50}'), array_fill(1, '{50}'))""",
    ),
    "openskill": (
        "25, 8, 25, 8",
        """SELECT max(mu), max(sigma), min(mu), min(sigma)
           FROM openskill_update(ARRAY[1, 2], ARRAY[1, 2], '{1,2}',
                                 ARRAY[a, c], ARRAY[b, d], 1, 99)""",
    ),
}


@pytest.mark.once
@pytest.mark.parametrize("run", RUNS)
def test_a_long_run_of_wins_stays_finite(sql, run):
    start, step = RUNS[run]
    rows = sql.rows(f"""
        WITH RECURSIVE run (a, b, c, d) AS (
          SELECT a::float8, b::float8, c::float8, d::float8 FROM (VALUES ({start})) t (a, b, c, d)
          UNION ALL SELECT next.* FROM run, LATERAL ({step}) AS next)
        SELECT * FROM run LIMIT 1000""")
    ratings = [row[0] for row in rows]
    assert all(map(math.isfinite, flat(rows)))
    assert ratings == sorted(ratings)
    assert ratings[0] < ratings[-1]


@pytest.fixture
def game(new_database):
    """The manual's tables and triggers, which note the order in which they rate."""
    database = new_database(SQL)
    install(database.connection, SQL)
    database.run(sql_with(PAGE, "CREATE TABLE ratings") + sql_with(PAGE, "CREATE TABLE skills"))
    database.run(f"""
        INSERT INTO ratings SELECT generate_series(1, {len(PLAYERS)});
        INSERT INTO skills SELECT player FROM ratings;
        CREATE TABLE turns (turn serial, match bigint);
        CREATE FUNCTION note_turn() RETURNS trigger LANGUAGE plpgsql AS $$
        BEGIN INSERT INTO turns (match) VALUES (NEW.id); RETURN NULL; END $$;
        CREATE TRIGGER then_note AFTER INSERT ON matches
        FOR EACH ROW EXECUTE FUNCTION note_turn()""")
    return database


def at_once(database, record_match, matches_at_a_time):
    """Six writers, among so few players that they always meet. A deadlock would raise here."""

    def write(seed):
        rng = random.Random(seed)
        with fresh_backend(database) as writer:
            for _ in range(24 // matches_at_a_time):
                with writer.connection.transaction():
                    for _ in range(matches_at_a_time):
                        record_match(writer, rng)

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(write, range(6)))


def record_duel(writer, rng):
    writer.run(
        "INSERT INTO matches (first, second, result, played_at) VALUES (%s, %s, %s, 'epoch')",
        [*rng.sample(PLAYERS, 2), rng.choice([0, 0.5, 1])],
    )


def by_glicko(first, second, result):
    sides = (first, second, result), (second, first, 1 - result)
    return [glicko2_update(*me, [rival[0]], [rival[1]], [share], 0.0) for me, rival, share in sides]


def by_elo(first, second, result):
    return [(rating, *first[1:]) for rating in elo_update(first[0], second[0], result)]


def locking_only_the_players():
    (lock,) = re.findall("PERFORM FROM .*", (ROOT / "docs" / PAGE).read_text(encoding="utf-8"))
    function = re.search(r"FUNCTION .*END \$\$", sql_with(PAGE, "CREATE TABLE ratings"), re.S)[0]
    return "CREATE OR REPLACE " + re.sub("PERFORM .*", lock, function)


@pytest.mark.parametrize(
    ("change", "rate", "matches_at_a_time"),
    [
        ("", by_glicko, 3),
        (locking_only_the_players(), by_glicko, 1),
        (sql_with(PAGE, "elo_update"), by_elo, 3),
    ],
    ids=["glicko", "row locks", "elo"],
)
def test_concurrent_duels_equal_a_replay_in_turn(game, change, rate, matches_at_a_time):
    game.run(change)
    at_once(game, record_duel, matches_at_a_time)
    played = game.rows(
        "SELECT first, second, result FROM matches JOIN turns ON id = match ORDER BY turn"
    )
    ratings = dict.fromkeys(PLAYERS, (1500.0, 350.0, 0.06))
    for first, second, result in played:
        ratings[first], ratings[second] = rate(ratings[first], ratings[second], result)
    assert len(played) == 6 * 24
    stored = game.rows("SELECT rating, deviation, volatility FROM ratings ORDER BY player")
    assert flat(stored) == close_to(list(ratings.values()), rel=1e-11)


def test_concurrent_team_matches_equal_a_replay_in_turn(game):
    def record_match(writer, rng):
        places = [rng.randint(1, 3) for _ in range(3)]
        number = rng.getrandbits(60)
        writer.run(
            """INSERT INTO lineups
               SELECT %s, player, i %% 3, (%s::int[])[i %% 3 + 1]
               FROM unnest(%s::int[]) WITH ORDINALITY AS lineup (player, i)""",
            [number, places, rng.sample(PLAYERS, 5)],
        )
        writer.run("INSERT INTO turns (match) VALUES (%s)", [number])

    at_once(game, record_match, 3)
    played = game.rows("""SELECT array_agg(player), array_agg(team), array_agg(place)
                          FROM lineups JOIN turns USING (match) GROUP BY turn ORDER BY turn""")
    skills = dict.fromkeys(PLAYERS, (25, 25 / 3))
    for players, teams, places in played:
        before = zip(*map(skills.get, players), strict=True)
        skills |= {
            player: after for player, *after in by_the_package(players, teams, places, *before)
        }
    assert len(played) == 6 * 24
    stored = game.rows("SELECT mu, sigma FROM skills ORDER BY player")
    assert flat(stored) == close_to(list(skills.values()), rel=1e-11)


def test_the_leaderboards_are_read_from_their_indexes(game):
    game.run("SET enable_sort = off")
    for mark, index in [("2 * ratings.deviation", "leaderboard"), ("AS skill", "team_leaderboard")]:
        plan = game.plan(re.search("SELECT player.*", sql_with(PAGE, mark), re.S)[0])
        assert f"Index Scan using {index}" in plan
        assert "Sort" not in plan


@pytest.mark.parametrize(
    "call", ["elo_update(1500, 1500, 2)", "glicko2_update(1500, 200, 0.06, '{0}', '{0}', '{2}')"]
)
def test_a_result_is_a_share(db, call):
    assert "is 2, but must be between 0 and 1" in db.refusal(call).message_primary
