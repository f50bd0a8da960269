"""Star ratings, from the count at each level."""

import mpmath as mp

from support import exact, samples
from support.regions import Region, TableRegion


def rating_lower(counts, confidence=0.95):
    """The prior is a vote on each level, or five votes spaced evenly if there are more levels."""
    imaginary = mp.linspace(1, len(counts), min(len(counts), 5))
    votes = [*enumerate(map(mp.mpf, counts), 1), *((stars, 1) for stars in imaginary)]
    total = sum(count for _, count in votes)
    mean = sum(stars * count for stars, count in votes) / total
    variance = sum((stars - mean) ** 2 * count for stars, count in votes) / total
    return max(mean - exact.critical_z(confidence) * mp.sqrt(variance / (total + 1)), 1)


def rating_counts(ratings, levels):
    return [ratings.count(stars) for stars in range(1, levels + 1)]


def histogram(rng, levels):
    return [samples.whole(rng, 0.1, rng.choice([100, samples.MAX_COUNT])) for _ in range(levels)]


def reviews(rng):
    levels = rng.choice([2, 5, 100])
    return [rng.choice([None, rng.randint(1, levels)]) for _ in range(200)], levels


REGIONS = [
    Region(
        "rating_lower",
        "5 levels, counts ≤ 2^53",
        "rating_lower(ARRAY[a, b, c, d, e])",
        lambda rng: histogram(rng, 5),
        lambda *counts: rating_lower(counts),
        1e-14,
    ),
    TableRegion(
        "rating_lower",
        "2 to 1,000 levels",
        "SELECT rating_lower(%s::float8[], %s)",
        lambda rng: (histogram(rng, int(samples.whole(rng, 2, 1000))), samples.confidence(rng)),
        rating_lower,
        1e-14,
        size=40,
    ),
    TableRegion(
        "rating_counts",
        "200 rows",
        "WITH t AS (SELECT unnest(%s::int[]) AS stars) SELECT rating_counts(stars, %s) FROM t",
        reviews,
        rating_counts,
        0,
        size=10,
    ),
]

VALUES = [
    ("rating_lower('{NULL,3,NULL,9}')", float(rating_lower([0, 3, 0, 9])), 3e-15),
    ("rating_lower('{0,0}', 0.999)", 1, 0),
    # One imaginary vote on each of 100 levels would put the first of these at 41.3.
    ("rating_lower(rating_counts(10, 100)) FROM generate_series(1, 10)", 9.877941863369237, 1e-13),
    ("rating_lower(rating_counts(90, 100)) FROM generate_series(1, 10)", 63.368854869642306, 1e-13),
    ("rating_counts(r, 5) FROM unnest('{5,NULL,1,5}'::int[]) r", (1, 0, 0, 0, 2), 0),
    ("rating_counts(r, 5) FROM unnest('{NULL}'::int[]) r", (0, 0, 0, 0, 0), 0),
    ("rating_counts(r, 5) FROM unnest('{}'::int[]) r", None, 0),
]
