"""Averages on any scale, and the normal prior that shrinks them."""

import math

import mpmath as mp

from support import exact, likelihood, samples
from support.regions import Region, TableRegion, fields
from support.samples import MAX_COUNT, log_uniform


def bayesian_average(average, votes, prior_mean, prior_votes):
    votes, prior_votes = mp.mpf(votes), mp.mpf(prior_votes)
    return (votes * average + prior_votes * prior_mean) / (votes + prior_votes)


def average_lower(average, sd, votes, lowest, highest, confidence):
    average, votes = mp.mpf(average), mp.mpf(votes)
    if sd is not None:
        squares = (votes - 1) * mp.mpf(sd) ** 2
    else:  # at the widest, every vote is at one end or the other
        squares = votes * (average - lowest) * (highest - average) if votes > 1 else 0
    imaginary = mp.linspace(lowest, highest, 5)
    mean = (votes * average + sum(imaginary)) / (votes + 5)
    squares += votes * (average - mean) ** 2 + sum((vote - mean) ** 2 for vote in imaginary)
    margin = exact.critical_z(confidence) * mp.sqrt(squares / (votes + 5) / (votes + 6))
    return max(mean - margin, lowest)


def normal_posterior(average, n, prior_mean, between_sd, within_sd, confidence):
    from_prior, from_data = 1 / mp.mpf(between_sd) ** 2, n / mp.mpf(within_sd) ** 2
    mean = (from_prior * prior_mean + from_data * average) / (from_prior + from_data)
    sd = 1 / mp.sqrt(from_prior + from_data)
    margin = exact.critical_z(confidence) * sd
    return mean, sd, mean - margin, mean + margin


def normal_prior(averages, sds, sizes):
    """REML for the one-way model, in which an average has variance within²(1/votes + 1/n)."""
    averages, sizes = list(map(mp.mpf, averages)), list(map(mp.mpf, sizes))
    spreads = [(n - 1, mp.mpf(sd)) for sd, n in zip(sds, sizes, strict=True) if sd is not None]
    freedom = sum(df for df, _ in spreads) + len(sizes) - 1
    squares_within = sum(df * sd**2 for df, sd in spreads)

    def weighted(votes):
        weights = [1 / (1 / votes + 1 / n) for n in sizes]
        mean = mp.fdot(weights, averages) / sum(weights)
        return weights, mean, squares_within + mp.fdot(weights, [(x - mean) ** 2 for x in averages])

    def log_likelihood(log_variance, votes):
        weights, _, squares = weighted(votes)
        determinants = freedom * log_variance + mp.log(sum(weights) / mp.fprod(weights))
        return -(determinants + squares / mp.exp(log_variance)) / 2

    def best_log_variance(votes):
        return mp.log(weighted(votes)[2] / freedom)

    log_variance, votes = likelihood.maximise(log_likelihood, best_log_variance, sum(sizes))
    within_sd = mp.exp(log_variance / 2)
    return weighted(votes)[1], within_sd / mp.sqrt(votes), within_sd, votes


def shrunken_average(rng):
    votes, prior_votes = (log_uniform(rng, 1e-3, MAX_COUNT) for _ in range(2))
    return rng.uniform(0, 100), votes, rng.uniform(0, 100), prior_votes


def rated(rng):
    lowest, highest = rng.choice([(1, 5), (0.5, 5), (0, 10), (1, 100), (-1, 1)])
    average = lowest + (highest - lowest) * samples.probability(rng, 1e-6)
    sd = rng.choice([None, 0, rng.random() * math.sqrt((average - lowest) * (highest - average))])
    votes = samples.whole(rng, 1, rng.choice([100, MAX_COUNT]))
    return average, sd, votes, lowest, highest, samples.confidence(rng)


def group_and_prior(rng):
    n, sds = samples.whole(rng, 1, MAX_COUNT), [log_uniform(rng, 1e-6, 10) for _ in range(2)]
    return rng.uniform(100, 200), n, rng.uniform(100, 200), *sds, samples.confidence(rng)


def groups(largest, share_with_sd=1.0, centre=10, count=12):
    def sample(rng):
        between, within = log_uniform(rng, 0.05, 5), log_uniform(rng, 1, 10)
        if not share_with_sd:  # only then do the averages tell the two spreads apart
            between = within / 3
        rows = []
        for _ in range(count):
            n = samples.whole(rng, 1, largest)
            average = rng.gauss(centre, math.sqrt(between**2 + within**2 / n))
            known = n > 1 and rng.random() < share_with_sd
            sd = within * math.sqrt(rng.gammavariate((n - 1) / 2, 2) / (n - 1)) if known else None
            rows.append((average, sd, n))
        return samples.columns_of(rows)

    return sample


FIT = """SELECT (normal_prior((average, sd, n))).*
         FROM unnest(%s::float8[], %s::float8[], %s::float8[]) AS t (average, sd, n)"""
GROUPS = {
    "n ≤ 100": groups(100),
    "n ≤ 1e12": groups(1e12),
    "half the sds NULL": groups(100, 0.5),
    "every sd NULL": groups(1000, 0, count=60),
    "averages near 1e7": groups(100, centre=1e7),  # by 1e9 an sd of 0.5 is rounding noise
}
REGIONS = [
    Region(
        "bayesian_average",
        "votes ≤ 2^53",
        "bayesian_average(a, b, c, d)",
        shrunken_average,
        bayesian_average,
        1e-14,
    ),
    Region(
        "average_lower",
        "votes ≤ 2^53",
        "average_lower(a, b, c, d, e, f)",
        rated,
        average_lower,
        1e-14,
        floor=1,
    ),
    Region(
        "normal_posterior",
        "n ≤ 2^53",
        fields("mean, sd, lower, upper", "normal_posterior(a, b, c, d, e, f)"),
        group_and_prior,
        normal_posterior,
        1e-14,
    ),
    *(
        TableRegion("normal_prior", inputs, FIT, sample, normal_prior, 1e-6, size=4)
        for inputs, sample in GROUPS.items()
    ),
]

VALUES = [
    ("bayesian_average(5, 2, 3, 6)", 3.5, 0),
    ("bayesian_average(0, 2, 4, 6)", 3, 0),
    ("bayesian_average(5, 1e-200, 3, 3e-200)", 3.5, 1e-15),
    *(
        (f"bayesian_average({unrated}, 3.3, 0)", 3.3, 0)
        for unrated in ("NULL, NULL", "NULL, 0", "5, 0", "5, NULL")
    ),
    (
        "average_lower(avg(v), stddev(v), count(v), 0.5, 5) "
        "FROM unnest(ARRAY[4.5, 3.5, 5, 4, 4.5]) v",
        2.6900524147746188,
        1e-14,
    ),
    ("average_lower(10, 0, 10, 1, 100)", 9.877941863369237, 1e-13),
    ("average_lower(90, 0, 10, 1, 100)", 63.368854869642306, 1e-13),
    ("average_lower(4.3, NULL, 120)", 3.979621105641779, 1e-14),
    *((f"average_lower(NULL, NULL, {none})", 1.868414265923828, 1e-14) for none in ("0", "NULL")),
    # lme4's estimate for the first school in the Chem97 data
    (
        "mean, sd FROM normal_posterior(8.30769230769231, 13, 5.32967074, 1.69815845, 2.91835167)",
        (7.7563846, 0.7306532),
        1e-7,
    ),
    *(
        (f"mean, sd FROM normal_posterior({unseen}, 5, 2, 3)", (5, 2), 0)
        for unseen in ("NULL, NULL", "NULL, 0", "9, 0", "9, NULL")
    ),
    ("* FROM normal_posterior(9, 4, 5, 2, 0)", (9, 0, 9, 9), 0),
    ("* FROM normal_posterior(9, 4, 5, 0, 3)", (5, 0, 5, 5), 0),
    # With equal n, REML is the analysis of variance: between² = var(averages) − within²/n.
    (
        "(normal_prior((x, 2, 4))).* FROM unnest('{1,4,7}'::int[]) x",
        (4, math.sqrt(8), 2, 0.5),
        1e-7,
    ),
]
