"""Tables from games, beside an export to evalica."""

from . import exports
from .timing import EDITIONS, ms, seconds

SEASONS = [(20, 380), (280, 7_000), (1_000, 10_000), (300, 1_000_000)]  # players and games
SEASON = """
    SELECT setseed(0.25);
    CREATE UNLOGGED TABLE season AS
    SELECT home, away, (random() < 1 / (1 + exp(3.0 * (away - home) / {players})))::int AS result
    FROM (SELECT i % {players} AS home,
                 (i + 1 + floor(({players} - 1) * random())::int) % {players} AS away
          FROM generate_series(1, {games}) AS i) AS pairs;
    ANALYZE season
"""
CALL = "SELECT ({}.rank_games(array_agg(home), array_agg(away), array_agg(result))).* FROM season"


def season_rows(bench):
    database = bench.database
    for players, games in SEASONS:
        database.run(SEASON.format(players=players, games=games))
        ours = [bench.time(CALL.format(schema)) for schema in EDITIONS]
        theirs = seconds(lambda: exports.bradley_terry(database, "season"))
        yield [f"{games:,} games among {players:,}", *map(ms, ours), ms(theirs)]
        database.run("DROP TABLE season")
