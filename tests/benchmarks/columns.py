"""Jobs on whole columns, beside PostgreSQL's own functions and beside an export."""

from . import exports
from .timing import EDITIONS, LARGE, ms, seconds, times


def window(select):
    return f"SELECT count(c) FROM (SELECT {select} AS c FROM {{table}}) AS q"


def built_in(value, group):
    return window(f"rank() OVER (PARTITION BY {group} ORDER BY {value})")


def by_window(value, group):
    rank = f"{{schema}}.midrank({value}) OVER (PARTITION BY {group} ORDER BY {value})"
    return window(f"{{schema}}.rank_to_score({rank}, count({value}) OVER (PARTITION BY {group}))")


def on_arrays(function, columns, group="()", select="count(*)"):
    arrays = ", ".join(f"array_agg({each}) AS c{i}" for i, each in enumerate(columns))
    arguments = ", ".join(f"c{i}" for i in range(len(columns)))
    call = f"{{schema}}.{function.format(arguments)}"
    return (
        f"SELECT {select} FROM (SELECT {arrays} FROM {{table}} GROUP BY {group}) AS s, {call} AS r"
    )


def by_rows(value, group):
    every_column = "count(r.id), count(r.rank), count(r.n), count(r.score)"
    return on_arrays("score_rows({})", ["id", value], group, every_column)


def in_select_list(value, group):
    call = f"({{schema}}.score_rows(array_agg(id), array_agg({value}))).*"
    rows = f"SELECT {call} FROM {{table}} GROUP BY {group}"
    return f"SELECT count(id), count(rank), count(n), count(score) FROM ({rows}) AS r"


def by_values(value, group):
    return on_arrays("normal_scores({})", [value], group, "count(value), count(score)")


def by_midrank(value, group):
    return window(f"{{schema}}.midrank({value}) OVER (PARTITION BY {group} ORDER BY {value})")


DATA = {
    "distinct values, 5 groups": ("x", "stars"),
    "101 marks, 5 groups": ("mark", "stars"),
    "distinct values, groups of 33": ("x", "class"),
    "101 marks, groups of 33": ("mark", "class"),
}
SCORINGS = {
    "`score_rows` in the select list": in_select_list,
    "`score_rows` in `FROM`": by_rows,
    "`normal_scores`": by_values,
    "`rank_to_score` in a window": by_window,
    "`midrank` alone": by_midrank,
}
FITS = {
    "beta_prior": "SELECT {schema}.beta_prior((k, n)) FROM {table}",
    "gamma_prior": "SELECT {schema}.gamma_prior((k, n * p / 10 * stars)) FROM {table}",
    "normal_prior": "SELECT {schema}.normal_prior((x, 100 * p, 1 + n % 50)) FROM {table}",
    "bradley_terry": on_arrays("bradley_terry({})", ["home", "away", "result"]),
}
# Each job's query, and its usual size.
GROWTH = {
    "`score_rows`": (by_rows("x", "()"), 100_000),
    "`p_adjust`": (on_arrays("p_adjust({})", ["id", "p"], select="count(r.p)"), 100_000),
    "`rating_counts`": ("SELECT {schema}.rating_counts(stars, 5) FROM {table}", 100_000),
    "`cronbach_alpha`, 20 items": (
        on_arrays("cronbach_alpha({})", ["id / 20", "id % 20", "stars"]),
        20_000,
    ),
    **{f"`{name}`": (query, 10_000) for name, query in FITS.items()},
    "`rank_intervals`": (on_arrays("rank_intervals({})", ["id", "x", "4 * p"]), 200),
    "`rank_intervals`, simultaneous": (
        on_arrays("rank_intervals({}, 0.95, true)", ["id", "x", "4 * p"]),
        200,
    ),
    "`prob_best`": (on_arrays("prob_best({}, 1, 1)", ["id", "400 + mark / 2", "1000"]), 20),
}


def in_each_edition(bench, query, rows):
    return [bench.time(query.format(schema=x, table=bench.table(rows)), 2) for x in EDITIONS]


def scoring_rows(bench):
    floors = [
        bench.time(built_in(*each).format(table=bench.table(LARGE))) for each in DATA.values()
    ]
    yield ["built-in `rank()`", *(f"{ms(each)} ms" for each in floors)]
    for title, scoring in SCORINGS.items():
        durations = (in_each_edition(bench, scoring(*each), LARGE) for each in DATA.values())
        pairs = zip(durations, floors, strict=True)
        yield [title, *(" / ".join(times(x / floor) for x in both) for both, floor in pairs)]


def export_rows(bench):
    database, table = bench.database, bench.table(LARGE)
    database.run("CREATE UNLOGGED TABLE scores (id float8, score float8)")
    insert = "INSERT INTO scores "
    jobs = {
        "Store normal scores": (
            insert
            + on_arrays("score_rows({}, method => 'blom')", ["id", "x"], "stars", "r.id, score"),
            exports.normal_scores,
        ),
        "Store Wilson scores": (
            insert + "SELECT id, {schema}.wilson_lower(k, n) FROM {table}",
            exports.wilson_scores,
        ),
        **{f"`{name}`": (query, getattr(exports, name)) for name, query in FITS.items()},
    }
    for title, (query, export) in jobs.items():
        theirs = seconds(lambda export=export: export(database, table), 2)
        yield [title, *map(ms, in_each_edition(bench, query, LARGE)), ms(theirs)]
        database.run("TRUNCATE scores")


def growth_rows(bench):
    for title, (query, size) in GROWTH.items():
        cells = []
        for schema in EDITIONS:
            usual, tenfold = (
                query.format(schema=schema, table=bench.table(x)) for x in (size, 10 * size)
            )
            duration, megabytes = bench.time_and_megabytes(tenfold, warm_up=usual)
            cells.append(f"{ms(bench.time(usual, 2))} / {ms(duration)} ({megabytes:.0f})")
        yield [title, f"{size:,}", *cells]


def reviews_beside_aggregates(bench):
    """Ranking 10,000 products from a million reviews."""
    query = f"SELECT id % 10000 FROM {bench.table(LARGE)} GROUP BY 1 ORDER BY {{}} LIMIT 20"
    summary = "avg(stars), stddev(stars), count(stars)"
    floor = bench.time(query.format(summary), 5)
    durations = (bench.time(query.format(f"{x}.average_lower({summary})"), 5) for x in EDITIONS)
    return " / ".join(times(each / floor) for each in durations)


def storage_rows(bench):
    run, table = bench.database.run, bench.table(LARGE)
    results = {}
    for schema in EDITIONS:
        call = f"{schema}.wilson_lower(k, n)"
        top = f"SELECT * FROM {table} ORDER BY {call} DESC NULLS LAST LIMIT 20"
        score = f"score float8 GENERATED ALWAYS AS ({call}) STORED"
        run(f"CREATE UNLOGGED TABLE posts (k int, n int, {score})")
        in_parallel = "SET LOCAL max_parallel_workers_per_gather = 1"
        index = f"CREATE INDEX by_score ON {table} ({call} DESC NULLS LAST)"
        jobs = {
            "`INSERT` with a generated score": f"INSERT INTO posts SELECT k, n FROM {table}",
            "Top 20 with no index": top,
            "Top 20, parallel on two cores": f"{in_parallel}; {top}",
            "Build the expression index": index,
            "Top 20 from that index": top,
        }
        for title, query in jobs.items():
            repeats = 1 if query.startswith(("CREATE", "INSERT")) else 2
            results.setdefault(title, []).append(ms(bench.time(query, repeats)))
        run("DROP INDEX by_score; DROP TABLE posts")
    return [[title, *cells] for title, cells in results.items()]
