"""Cheap functions on the arguments that the planner cannot fold, or must cast."""

from .timing import EDITIONS, seconds, times

ROWS = 10_000
CALLS = {
    "bayesian_average(x, n, ?, 10)": 50,
    "tscore(x, ?, 10)": 50,
    "hot_score(up, ?, created_at)": 3,
    "wilson_lower(k, ?)": 1_000_000,
    "wilson_lower(k, n, ?)": 0.9,
    "wilson_upper(k, n, ?)": 0.9,
    "average_lower(1 + 4 * p, p, n, 1, ?)": 5,
    "rank_to_score(rank, ?)": 1_000_000,
}
KINDS = {
    "Constant": "{}",
    "Parameter": "$1",
    "Joined": "joined.as_float",
    "`numeric`": "joined.as_numeric",
    "Subquery": "(SELECT {}::float8)",
}


def duration(bench, call, value):
    """A generic plan, in which a parameter stays one."""
    joined = f"(SELECT {value}::float8, {value}::numeric OFFSET 0) AS joined (as_float, as_numeric)"
    run = bench.database.run
    run(f"PREPARE timed (float8) AS SELECT count({call}) FROM {bench.table(ROWS)}, {joined}")
    run("SET plan_cache_mode = force_generic_plan")
    try:
        return seconds(lambda: run(f"EXECUTE timed({value})"), 2)
    finally:
        run("DEALLOCATE timed; RESET plan_cache_mode")


def cliff_rows(bench):
    for call, value in CALLS.items():
        floor = duration(bench, "floor_wilson(k, n)", value)
        calls = (call.replace("?", each.format(value)) for each in KINDS.values())
        pairs = ([duration(bench, f"{x}.{each}", value) for x in EDITIONS] for each in calls)
        yield [f"`{call}`", *(" / ".join(times(x / floor) for x in pair) for pair in pairs)]
