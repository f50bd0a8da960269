"""A prepared server, and a stopwatch."""

import math
import time
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from rankstats.harness import Server, throwaway_server
from support.database import Database, connect

SMALL, MEDIUM, LARGE = 1_000, 20_000, 1_000_000
SLOW_NS = 8_000  # anything dearer per row gets the medium table in place of the large
SETTINGS = {"jit": "off", "max_parallel_workers_per_gather": 0, "work_mem": "256MB"}


def seconds(action, repeats=3):
    """The best of several runs: the others were disturbed."""
    best = math.inf
    for _ in range(repeats):
        start = time.perf_counter()
        action()
        best = min(best, time.perf_counter() - start)
    return best


@dataclass
class Bench:
    server: Server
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

    def compare(self, expressions, rounds=5):
        """ns per row on the small and the large table. Taking turns spreads the machine's drift."""
        self.table(SMALL)
        small = dict.fromkeys(expressions, math.inf)
        large = dict(small)
        for _ in range(rounds):
            for each in small:
                small[each] = min(small[each], self.per_row(each, SMALL, repeats=3))
                rows = LARGE if small[each] < SLOW_NS else MEDIUM
                large[each] = min(large[each], self.per_row(each, rows))
        return {each: (small[each], large[each]) for each in small}

    def has(self, name):
        return self.database.value("to_regproc(%s) IS NOT NULL", [name])


@contextmanager
def bench_on(installation):
    with throwaway_server(installation.pg_config) as server:
        database = connect(server.dsn, "rankstats")
        for name, value in SETTINGS.items():
            database.run(f"SET {name} = '{value}'")
        database.run((Path(__file__).parent / "peers.sql").read_text())
        yield Bench(server, database)
