"""Calls as the manual writes them, with JIT on as PostgreSQL ships it."""

from .timing import EDITIONS, times

SIZES = (100, 30_000)


def on_columns(function, columns, group="()"):
    arrays = ", ".join(f"array_agg({each})" for each in columns.split(", "))
    return f"({{0}}.{function}({arrays})).* FROM {{1}} GROUP BY {group}"


QUERIES = {
    "`score_rows`": on_columns("score_rows", "id, x", "stars"),
    "`rank_rates`": on_columns("rank_rates", "id % 30, k, n"),
    "`rank_averages`": on_columns("rank_averages", "id % 7, x", "stars"),
    "`rank_games`": on_columns("rank_games", "id % 10, 10 + id % 7, result"),
    "`item_analysis`": on_columns("item_analysis", "id / 20, id % 20, x"),
    "`beta_prior`": "({0}.beta_prior((k, n))).* FROM {1}",
    "`wilson_lower`": "id FROM {1} ORDER BY {0}.wilson_lower(k, n) DESC LIMIT 20",
    "`beta_posterior`": "count({0}.beta_posterior(k, n, 2, 3)) FROM {1} WHERE id % 10 = 0",
}


def jit_rows(bench):
    def ratio(query):
        bench.database.run(query)
        on, off = (bench.time(f"SET LOCAL jit = {x}; {query}", 2) for x in ("on", "off"))
        return times(on / off)

    for title, query in QUERIES.items():
        tables = map(bench.table, SIZES)
        queries = ([f"SELECT {query.format(x, table)}" for x in EDITIONS] for table in tables)
        yield [title, *(" / ".join(map(ratio, both)) for both in queries)]
