"""Whole jobs: window queries, aggregates, indexes, round trips, start-up, scale and memory."""

import re
import time
from pathlib import Path

import numpy as np
import psycopg
from scipy import stats

from support.commands import RANKSTATS, succeed
from support.database import connect

from .targets import LOGPMF, POSTERIOR, SCORE, WILSON
from .timing import LARGE, SMALL, seconds

WINDOW = "OVER (PARTITION BY stars ORDER BY x)"
NORMAL_SCORES = "score FROM normal_scores(ARRAY(SELECT %s FROM {table}))"
QUERIES = {
    "built-in `rank()` in five partitions": f"rank() {WINDOW} FROM {{table}}",
    "`midrank` in its place": f"midrank(x) {WINDOW} FROM {{table}}",
    "`rank_to_score` of `midrank` and `count`": (
        f"rank_to_score(midrank(x) {WINDOW}, count(x) OVER (PARTITION BY stars)) FROM {{table}}"
    ),
    "`normal_scores`, all values distinct": NORMAL_SCORES % "x",
    "`normal_scores`, 101 distinct values": NORMAL_SCORES % "round(x)",
    "`rating_counts`": "rating_counts(stars, 5) FROM {table}",
    "`beta_prior`": "beta_prior((k, n)) FROM {table}",
}


def ms(duration):
    return f"{duration * 1e3:,.{0 if duration > 0.1 else 1}f}"


def whole_query(bench, select, rows):
    return f"SELECT count(c) FROM (SELECT {select.format(table=bench.table(rows))}) AS q (c)"


def backend_megabytes(database, field):
    status = Path(f"/proc/{database.connection.info.backend_pid}/status").read_text()
    return int(re.search(rf"{field}:\s*(\d+)", status)[1]) / 1024


def query_rows(bench):
    for title, select in QUERIES.items():
        queries = [whole_query(bench, select, rows) for rows in (SMALL, 100_000, LARGE)]
        times = [ms(bench.time(query, repeats=2)) for query in queries]
        growth = []
        for query in queries[1:]:
            with (fresh := connect(bench.server.dsn, "rankstats")).connection:
                fresh.run(f"SET jit = off; SET max_parallel_workers_per_gather = 0; {queries[0]}")
                before = backend_megabytes(fresh, "VmHWM") - backend_megabytes(fresh, "RssShmem")
                fresh.run(query)
                after = backend_megabytes(fresh, "VmHWM") - backend_megabytes(fresh, "RssShmem")
                growth.append(f"{max(after - before, 0):.0f}")
        yield [title, *times, " / ".join(growth)]


def through_numpy(bench, table):
    cursor = bench.database.connection.cursor()
    rows = cursor.execute(f"SELECT id, k, n FROM {table}", binary=True).fetchall()
    ids, k, n = np.array(rows, float).T
    z = stats.norm.ppf(0.975)
    scores = (k + z * z / 2 - z * np.sqrt(k * (n - k) / n + z * z / 4)) / (n + z * z)
    with cursor.copy("COPY scores FROM STDIN (FORMAT binary)") as copy:
        copy.set_types(["int4", "float8"])
        for row in zip(ids.astype(int).tolist(), scores.tolist(), strict=True):
            copy.write_row(row)


def storage_rows(bench):
    """Each action's time on the small and on the large table."""
    run = bench.database.run
    results = {}
    for rows in (SMALL, LARGE):
        table = bench.table(rows)

        def record(title, action, repeats=2):
            action = action if callable(action) else lambda sql=action: run(sql)
            results.setdefault(title, []).append(ms(seconds(action, repeats)))

        run("CREATE UNLOGGED TABLE scores (id int, score float8)")
        record("Fetch to numpy, score, `COPY` back", lambda t=table: through_numpy(bench, t))
        run(f"CREATE UNLOGGED TABLE posts AS SELECT k, n, 0::float8 AS score FROM {table}")
        record("`UPDATE` every row, no score", "UPDATE posts SET n = n + 1")
        for schema, edition in (("rankstats", "PL/Python"), ("rankstats_sql", "SQL edition")):
            call = f"{schema}.wilson_lower(k, n)"
            record(
                f"`INSERT` the scores, {edition}",
                f"INSERT INTO scores SELECT id, {call} FROM {table}",
            )
            run(
                "ALTER TABLE posts DROP score, "
                f"ADD score float8 GENERATED ALWAYS AS ({call}) STORED"
            )
            record(f"`UPDATE` with a generated score, {edition}", "UPDATE posts SET n = n + 1")
            top = f"SELECT * FROM {table} ORDER BY {call} DESC NULLS LAST LIMIT 20"
            record(f"Top 20 with no index, {edition}", top)
            run("SET max_parallel_workers_per_gather = 1")
            record(f"Top 20, parallel on two cores, {edition}", top)
            run("SET max_parallel_workers_per_gather = 0")
            index = f"CREATE INDEX by_score ON {table} ({call} DESC NULLS LAST)"
            record(f"Build the expression index, {edition}", index, repeats=1)
            record(f"Top 20 from that index, {edition}", top, repeats=9)
            run("DROP INDEX by_score")
        run("DROP TABLE scores, posts")
    return [[title, *times] for title, times in results.items()]


def first_call(bench, call):
    def once():
        with (fresh := connect(bench.server.dsn, "rankstats")).connection:
            return seconds(lambda: fresh.run(f"SELECT {call}"), repeats=1)

    return min(once() for _ in range(15))


def start_up_rows(bench):
    floor = first_call(bench, "floor_wilson(1, 2)")
    yield ["First do-nothing PL/Python call on a connection", ms(floor), ""]
    for call in (
        "wilson_lower(1, 2)",
        "rank_to_score(1, 9)",
        "binom_logpmf(1, 9, 0.5)",
        "tscore_posterior(1, 9, 0.8)",
        "binom_cdf(1, 9, 0.5)",
        "beta_posterior(1, 9, 1, 1)",
    ):
        duration = first_call(bench, call)
        yield [f"First `{call.partition('(')[0]}`", ms(duration), f"{duration / floor:.1f}×"]
    bench.database.run("CREATE DATABASE target")
    install = [RANKSTATS, "install", bench.server.cluster.conninfo("target")]
    yield ["`rankstats install`", ms(seconds(lambda: succeed(*install), repeats=1)), ""]
    psql = [RANKSTATS, "psql", "--pg-config", bench.server.installation.pg_config]
    yield ["`rankstats psql -c 'SELECT 1'`", ms(seconds(lambda: succeed(*psql, "-cSELECT 1"))), ""]


def scale_rows(bench):
    varying = "wilson_lower(k, n, 0.5 + p / 2)"
    for call in (varying, SCORE, LOGPMF, POSTERIOR, f"rankstats_sql.{WILSON}"):
        bench.table(10 * LARGE)
        at_1m = bench.per_row(call, LARGE)
        before = backend_megabytes(bench.database, "RssAnon")
        at_10m = bench.per_row(call, 10 * LARGE)
        growth = backend_megabytes(bench.database, "RssAnon") - before
        yield [f"`{call}`", f"{at_1m:,.0f}", f"{at_10m:,.0f}", f"{growth:+.1f}"]


def worst_timeout_overrun(bench):
    """In seconds, at the size limit, over timeouts spread through each job."""
    worst = 0
    for title in ("`beta_prior`", "`normal_scores`, all values distinct"):
        query = whole_query(bench, QUERIES[title], 10 * LARGE)
        for timeout in (0.5, 1.5, 3, 5, 7, 9, 11, 14):
            start = time.perf_counter()
            try:
                bench.database.run(f"SET statement_timeout = '{timeout}s'")
                bench.database.run(query)
            except psycopg.errors.QueryCanceled:
                worst = max(worst, time.perf_counter() - start - timeout)
    bench.database.run("RESET statement_timeout")
    return worst
