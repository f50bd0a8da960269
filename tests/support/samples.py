"""Random inputs. Each function here gives a sampler, which takes a `random.Random`."""

from math import exp, log, sqrt

MAX_COUNT = 2.0**53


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


def near_certainty(rng):
    k, n, _ = mixed_votes(3, 1e6)(rng)
    return k, n, 1 - log_uniform(rng, 1e-15, 1e-4)


def decayed_votes(rng):
    n = log_uniform(rng, 1e-130, 1e3)
    return n * probability(rng, 1e-12), n, confidence(rng)


def ranks(low, high):
    def sample(rng):
        n = whole(rng, low, high)
        rank = 1 + part_of(rng, n - 1)
        return (rank + rng.choice([0, 0.5, rng.random()]) if rank < n else rank), n

    return sample


def inner_ranks(low, high):
    def sample(rng):
        n = whole(rng, low, high)
        return 2 + part_of(rng, n - 3), n

    return sample


def outcomes(low, high):
    """(k, n, p) with k < n, from the very centre to 30 sd out."""

    def sample(rng):
        n = whole(rng, low, high)
        p = probability(rng, 0.1 / n)
        k = n * p + rng.choice([0.05, 1, 3, 15]) * rng.gauss() * sqrt(n * p * (1 - p) + 1)
        return float(min(max(round(k), 0), n - 1)), n, p

    return sample


def remote_outcomes(high):
    """k chosen without regard to p."""

    def sample(rng):
        n = whole(rng, 2, high)
        return part_of(rng, n - 1), n, probability(rng, rng.choice([1e-9, 1e-320]))

    return sample


def rivals(low, high):
    """Two records whose rates are close enough for the comparison to be in doubt, and a prior."""

    def sample(rng):
        n_a, n_b = whole(rng, low, high), whole(rng, low, high)
        p = probability(rng, 1 / high)
        k_a, k_b = (
            float(min(max(round(n * p + rng.gauss() * sqrt(n * p * (1 - p) + 1)), 0), n))
            for n in (n_a, n_b)
        )
        return k_a, n_a, k_b, n_b, *(rng.choice([1, log_uniform(rng, 0.3, 100)]) for _ in "ab")

    return sample
