"""Decayed counts, from the sum that a trend is the logarithm of."""

import mpmath as mp

from support import samples
from support.regions import Region, TableRegion

NOW = 1_800_000_000


def trend(seconds, weights, half_life):
    terms = (w * 2 ** (mp.mpf(t) / half_life) for t, w in zip(seconds, weights, strict=True))
    return mp.log(mp.fsum(terms), 2)


def trend_add(before, seconds, half_life, weight):
    return trend([mp.mpf(before) * half_life, seconds], [1, weight], half_life)


def trend_count(value, seconds, half_life):
    return 2 ** (value - mp.mpf(seconds) / half_life)


def near_a_trend(shortest):
    def sample(rng):
        seconds, half_life = rng.randrange(NOW, 2 * NOW), samples.whole(rng, shortest, 1e8)
        return seconds / half_life + rng.gauss(0, 30), seconds, half_life

    return sample


def events(rng):
    half_life = samples.whole(rng, 60, 1e7)
    seconds = [NOW - rng.randrange(int(20 * half_life)) for _ in range(50)]
    weights = [rng.choice([1.0, samples.log_uniform(rng, 1e-6, 1e6)]) for _ in seconds]
    return seconds, weights, half_life


REGIONS = [
    Region(
        "trend_add",
        "half-lives from a second",
        "trend_add(a, to_timestamp(b), c * interval '1 s', d)",
        lambda rng: (*near_a_trend(1)(rng), samples.log_uniform(rng, 1e-9, 1e9)),
        trend_add,
        1e-14,
        floor=10,
    ),
    *(
        Region(
            "trend_count",
            f"half-lives from {name}",
            "trend_count(a, to_timestamp(b), c * interval '1 s')",
            near_a_trend(shortest),
            trend_count,
            limit,
        )
        for name, shortest, limit in [("an hour", 3600, 1e-10), ("a second", 1, 2e-7)]
    ),
    TableRegion(
        "trend",
        "50 events",
        """WITH events AS (SELECT * FROM unnest(%s::int[], %s::float8[]) AS e (seconds, weight))
           SELECT trend(to_timestamp(seconds), %s * interval '1 s', weight) FROM events""",
        events,
        trend,
        1e-14,
        size=30,
    ),
]

DAY_2 = "date '1970-01-03', '1 day'"
VALUES = [
    (f"trend_add(NULL, {DAY_2})", 2, 0),
    (f"trend_add(2, {DAY_2}, 3)", 4, 1e-15),
    (f"trend_add(NULL, {DAY_2}, 0)", None, 0),
    (f"trend_add(7, {DAY_2}, 0)", 7, 0),
    (f"trend_add(7, {DAY_2}, NULL)", 7, 0),
    ("trend_add(7, NULL, '1 day')", 7, 0),
    ("trend_add(7, now(), NULL)", 7, 0),
    ("trend_add(NULL, '1970-01-01 09:00+09', '1 minute')", 0, 0),
    (f"trend_count(5, {DAY_2})", 8, 1e-14),
    (f"trend_count(NULL, {DAY_2})", 0, 0),
    ("trend_count(5, now(), '1 minute')", 0, 0),
    (f"trend({DAY_2}) FROM generate_series(1, 8)", 5, 1e-14),
    (f"trend({DAY_2}, w) FROM unnest('{{0,NULL,8,0}}'::int[]) w", 5, 1e-15),
    (f"trend({DAY_2}) WHERE false", None, 0),
]
