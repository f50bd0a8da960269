"""A prepared server, and a stopwatch."""

import math
import re
import time
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from rankstats.harness import throwaway_server
from support.database import Database, connect, fresh_backend

SMALL, LARGE = 1_000, 1_000_000
SETTINGS = "SET jit = off; SET max_parallel_workers_per_gather = 0; SET work_mem = '256MB'"
EDITIONS = ("rankstats", "rankstats_sql")


def seconds(action, repeats=3):
    """The best of several runs: the others were disturbed. A long run is not repeated."""
    best = math.inf
    for _ in range(repeats):
        start = time.perf_counter()
        action()
        best = min(best, time.perf_counter() - start)
        if best > 4:
            break
    return best


def ms(duration):
    return f"{duration * 1e3:,.{0 if duration > 0.01 else 1}f}"


def times(ratio):
    return f"{ratio:.{2 if ratio < 2 else 1 if ratio < 10 else 0}f}×"


@dataclass
class Bench:
    database: Database
    tables: set = field(default_factory=set)

    def table(self, rows):
        name = f"rows_{rows}"
        if name not in self.tables:
            self.database.run(f"CREATE UNLOGGED TABLE {name} AS SELECT * FROM sample_rows({rows})")
            self.database.run(f"VACUUM (FREEZE, ANALYZE) {name}")
            self.tables.add(name)
        return name

    def time(self, query, repeats=3):
        return seconds(lambda: self.database.run(query), repeats)

    def per_row(self, expression, rows, repeats=1):
        query = f"SELECT count({expression}) FROM {self.table(rows)}"
        return self.time(query, repeats) / rows * 1e9

    def compare(self, expressions, rounds=3):
        """ns per row on 1,000 rows and on many. Taking turns spreads the machine's drift."""
        small = {each: self.per_row(each, SMALL, repeats=3) for each in expressions}
        large = dict.fromkeys(small, math.inf)
        for _ in range(rounds):
            for each, cost in small.items():
                rows = (
                    LARGE
                    if cost < 600
                    else 100_000
                    if cost < 6_000
                    else 10_000
                    if cost < 60_000
                    else SMALL
                )
                large[each] = min(large[each], self.per_row(each, rows))
        return {each: (small[each], large[each]) for each in small}

    def time_and_megabytes(self, query, warm_up):
        """On a new connection with the default work_mem: how far the peak of its memory rises."""

        def peak():
            status = Path(f"/proc/{database.connection.info.backend_pid}/status").read_text()
            high, shared = (
                int(re.search(rf"{x}:\s*(\d+)", status)[1]) for x in ("VmHWM", "RssShmem")
            )
            return (high - shared) / 1024

        with fresh_backend(self.database) as database:
            database.run(f"{SETTINGS}; RESET work_mem; {warm_up}")
            before = peak()
            return seconds(lambda: database.run(query), repeats=1), max(peak() - before, 0)


@contextmanager
def bench_on(installation):
    with throwaway_server(installation.pg_config) as server:
        database = connect(server.dsn, "rankstats")
        database.run(SETTINGS)
        database.run((Path(__file__).parent / "peers.sql").read_text())
        yield Bench(database)
