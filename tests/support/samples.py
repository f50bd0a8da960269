"""Random inputs that several topics share. A sampler takes a `random.Random`."""

import random
from math import exp, log, sqrt

import numpy as np

MAX_COUNT = 2.0**53
METHODS = (
    "mode", "approx", "naive", "blom", "tukey", "rankit", "van_der_waerden", "mean", "median",
)  # fmt: skip
SPANS = {"n ≤ 100": (3, 100), "n ≤ 1e6": (100, 1e6), "n ≤ 2^53": (1e6, MAX_COUNT)}
WIDE_SPANS = {"n ≤ 1e6": (3, 1e6), "n ≤ 2^53": (1e6, MAX_COUNT)}


def draw(sampler, count=300):
    rng = random.Random(1)
    return [sampler(rng) for _ in range(count)]


def numpy_generator(rng):
    return np.random.default_rng(rng.getrandbits(64))


def columns_of(rows):
    return [[x if x is None else float(x) for x in column] for column in zip(*rows, strict=True)]


def log_uniform(rng, low, high):
    return min(exp(rng.uniform(log(low), log(high))), high)


def whole(rng, low, high):
    return float(round(log_uniform(rng, low, high)))


def part_of(rng, n):
    """A whole number in 0..n, as often near either end as in between."""
    near_end = whole(rng, 1, n + 1) - 1
    return rng.choice([near_end, n - near_end, float(round(rng.random() * n))])


def confidence(rng):
    return rng.choice([0.95, rng.uniform(0.5, 1), 1 - log_uniform(rng, 1e-4, 0.5)])


def probability(rng, smallest):
    tail = log_uniform(rng, smallest, 0.5)
    return rng.choice([tail, 1 - max(tail, 1e-15), rng.uniform(0.01, 0.99)])


def votes(low, high):
    def sample(rng):
        n = whole(rng, low, high)
        return part_of(rng, n), n, confidence(rng)

    return sample


def mixed_votes(low, high):
    """With at least one success and one failure."""

    def sample(rng):
        n = whole(rng, low, high)
        return 1 + part_of(rng, n - 2), n, confidence(rng)

    return sample


def ranks(low, high):
    def sample(rng):
        n = whole(rng, low, high)
        rank = 1 + part_of(rng, n - 1)
        return (rank + rng.choice([0, 0.5, rng.random()]) if rank < n else rank), n

    return sample


def outcomes(low, high):
    """(k, n, p) with k < n, from the very centre to 30 sd out."""

    def sample(rng):
        n = whole(rng, low, high)
        p = probability(rng, 0.1 / n)
        k = n * p + rng.choice([0.05, 1, 3, 15]) * rng.gauss() * sqrt(n * p * (1 - p) + 1)
        return float(min(max(round(k), 0), n - 1)), n, p

    return sample


def record_near(rng, p, low, high):
    """(successes, trials) at a rate within chance of p."""
    n = whole(rng, low, high)
    return float(min(max(round(n * p + rng.gauss() * sqrt(n * p * (1 - p) + 1)), 0), n)), n


def prior_shape(rng):
    return rng.choice([1.0, log_uniform(rng, 0.3, 100)])


def rivals(low, high, shape=prior_shape):
    """Two records whose rates are close enough for the comparison to be in doubt, and a prior."""

    def sample(rng):
        p = probability(rng, 1 / high)
        first, second = record_near(rng, p, low, high), record_near(rng, p, low, high)
        return *first, *second, shape(rng), shape(rng)

    return sample
