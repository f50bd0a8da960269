"""Robbins's normal mixture, for a difference of two rates."""

import mpmath as mp

from support import samples
from support.regions import Region, fields


def compare_rates(successes_a, trials_a, successes_b, trials_b, confidence=0.95, lift=0.1):
    arms = [(mp.mpf(successes_a), trials_a), (mp.mpf(successes_b), trials_b)]
    rates = [(k + 1) / (mp.mpf(n) + 2) for k, n in arms]
    v = sum(rate * (1 - rate) / n for rate, (_, n) in zip(rates, arms, strict=True))
    both = (mp.mpf(successes_a) + successes_b + 1) / (mp.mpf(trials_a) + trials_b + 2)
    if lift > 0.1:
        v = max(v, sum(both * (1 - both) / n for _, n in arms))
    r = (min(lift, 0.5) * min(both, 1 - both)) ** 2 / v
    d = arms[0][0] / trials_a - arms[1][0] / trials_b
    half_width = mp.sqrt(v * (1 + 1 / r) * (mp.log1p(r) - 2 * mp.log(1 - mp.mpf(confidence))))
    p = min(1, mp.sqrt(1 + r) * mp.exp(-d * d * r / (2 * v * (1 + r))))
    return d, max(d - half_width, -1), min(d + half_width, 1), p


def two_arms(rng):
    rate = samples.probability(rng, 1e-4)
    sizes = [samples.whole(rng, 1, 1e9) for _ in "ab"]
    a, b = (round(rng.gauss(n * rate, 3 * (n * rate * (1 - rate)) ** 0.5)) for n in sizes)
    counts = min(max(a, 0), sizes[0]), sizes[0], min(max(b, 0), sizes[1]), sizes[1]
    return *counts, samples.confidence(rng), rng.choice([0.1, samples.log_uniform(rng, 1e-3, 5)])


REGIONS = [
    Region(
        "compare_rates",
        "n ≤ 1e9",
        fields("difference, lower, upper, p", "compare_rates(a, b, c, d, e, f)"),
        two_arms,
        compare_rates,
        1e-10,
        floor=1,
    ),
]

VALUES = [
    (
        "* FROM compare_rates(840, 14000, 700, 14000)",
        (0.01, 0.00160568, 0.01839432, 0.01013383),
        5e-9,
    ),
    ("* FROM compare_rates(0, 0, 700, 14000)", (0, -1, 1, 1), 0),
    ("* FROM compare_rates(3, 3, 0, 0)", (0, -1, 1, 1), 0),
    ("* FROM compare_rates(3, 3, 0, 3)", [float(x) for x in compare_rates(3, 3, 0, 3)], 1e-15),
    ("p FROM compare_rates(9e15, 9e15, 0, 9e15)", 0, 0),
]
