"""Ratings after a match, each by the steps of its paper."""

import mpmath as mp

from support import samples
from support.regions import Region, TableRegion, fields

POINTS = mp.mpf("173.7178")


def elo_expected(rating, opponent):
    return 1 / (1 + mp.power(10, (mp.mpf(opponent) - rating) / 400))


def elo_update(first, second, result, k):
    return (
        first + k * (result - elo_expected(first, second)),
        second + k * (1 - mp.mpf(result) - elo_expected(second, first)),
    )


def illinois(f, a, b):
    """Step 5.4 of Glickman's example, to 40 digits."""
    f_a, f_b = f(a), f(b)
    while abs(b - a) > 1e-40 and f_b != 0:
        c = a + (a - b) * f_a / (f_b - f_a)
        f_c = f(c)
        a, f_a = (b, f_b) if f_c * f_b <= 0 else (a, f_a / 2)
        b, f_b = c, f_c
    return b


def glicko2_update(rating, deviation, volatility, opponents, deviations, results, periods, tau):
    mu, phi, tau = (mp.mpf(rating) - 1500) / POINTS, deviation / POINTS, mp.mpf(tau)
    gs = [1 / mp.sqrt(1 + 3 * (each / POINTS / mp.pi) ** 2) for each in deviations]
    mus = [(mp.mpf(each) - 1500) / POINTS for each in opponents]
    es = [1 / (1 + mp.exp(-g * (mu - theirs))) for g, theirs in zip(gs, mus, strict=True)]
    v = 1 / sum(g * g * e * (1 - e) for g, e in zip(gs, es, strict=True))
    delta = v * sum(g * (s - e) for g, s, e in zip(gs, results, es, strict=True))
    a, excess = 2 * mp.log(volatility), delta**2 - phi**2 - v

    def f(x):
        drift = mp.exp(x)
        return drift * (excess - drift) / (2 * (phi**2 + v + drift) ** 2) - (x - a) / tau**2

    b = mp.log(excess) if excess > 0 else a - tau
    while excess <= 0 and f(b) < 0:
        b -= tau
    sigma = mp.exp(illinois(f, a, b) / 2)
    phi = 1 / mp.sqrt(1 / (phi**2 + periods * sigma**2) + 1 / v)
    return 1500 + POINTS * (mu + phi**2 * delta / v), POINTS * phi, sigma


def openskill_update(_, teams, places, mus, sigmas, beta, tau):
    """Algorithm 4 of Weng and Lin, after tau is added to each sigma."""
    variances = [mp.mpf(sigma) ** 2 + mp.mpf(tau) ** 2 for sigma in sigmas]
    rank = dict(zip(teams, places, strict=True))

    def by_team(values):
        return {t: mp.fsum(x for x, u in zip(values, teams, strict=True) if u == t) for t in rank}

    mu, variance = by_team(mus), by_team(variances)
    c = mp.sqrt(sum(variance[t] + mp.mpf(beta) ** 2 for t in rank))
    fields = {q: sum(mp.exp(mu[s] / c) for s in rank if rank[s] >= rank[q]) for q in rank}
    ties = {q: list(rank.values()).count(rank[q]) for q in rank}
    rows = []
    for i, own_mu, own in zip(teams, mus, variances, strict=True):
        ps = {q: mp.exp(mu[i] / c) / fields[q] for q in rank if rank[q] <= rank[i]}
        omega = variance[i] / c * sum(((q == i) - p) / ties[q] for q, p in ps.items())
        delta = (mp.sqrt(variance[i]) / c) ** 3 * sum(p * (1 - p) / ties[q] for q, p in ps.items())
        part = own / variance[i]
        rows.append((own_mu + part * omega, mp.sqrt(own * max(1 - part * delta, 1e-4))))
    return rows


def match(rng):
    count = int(samples.whole(rng, 2, 60))
    teams = [team for team in range(count) for _ in range(rng.randint(1, 5))]
    rng.shuffle(teams)
    ranks, spread = [rng.randint(1, count) for _ in range(count)], rng.choice([8, 8, 300])
    return (
        list(range(len(teams))),
        teams,
        [ranks[team] for team in teams],
        [rng.gauss(25, spread) for _ in teams],
        [samples.log_uniform(rng, 0.3, 30) for _ in teams],
        rng.choice([25 / 6, rng.uniform(0.1, 10)]),
        rng.choice([25 / 300, 0.0, rng.random()]),
    )


def two_players(rng):
    rating = rng.uniform(1000, 3000)
    return rating, rating + rng.choice([-1, 1]) * samples.log_uniform(rng, 1e-3, 1e5)


def share(rng):
    return rng.choice([0.0, 0.5, 1.0, rng.random()])


def period(rng):
    games = range(int(samples.whole(rng, 1, 40)))
    return (
        rng.uniform(1000, 3000),
        rng.uniform(20, 500),
        samples.log_uniform(rng, 0.01, 0.3),
        [rng.uniform(0, 4000) for _ in games],
        [rng.choice([0.0, rng.uniform(20, 350)]) for _ in games],
        [share(rng) for _ in games],
        rng.choice([0.0, 1.0, samples.log_uniform(rng, 1e-3, 1e3)]),
        rng.uniform(0.2, 1.2),
    )


REGIONS = [
    Region("elo_expected", "gaps ≤ 1e5", "elo_expected(a, b)", two_players, elo_expected, 3e-13),
    Region(
        "elo_update",
        "gaps ≤ 1e5",
        fields("first, second", "elo_update(a, b, c, d)"),
        lambda rng: (*two_players(rng), share(rng), rng.uniform(0, 100)),
        elo_update,
        1e-15,
        floor=1000,
    ),
    TableRegion(
        "glicko2_update",
        "1 to 40 games",
        "SELECT * FROM glicko2_update(%s, %s, %s, %s, %s, %s, %s, %s)",
        period,
        glicko2_update,
        1e-12,
        size=60,
    ),
    TableRegion(
        "openskill_update",
        "2 to 60 teams, with ties",
        "SELECT mu, sigma FROM openskill_update(%s::int[], %s::int[], %s, %s, %s, %s, %s)",
        match,
        openskill_update,
        1e-12,
        floor=1,
        size=25,
    ),
]

GLICKMANS = (1464.05067, 151.51652, 0.05999598)
IDLE = float(mp.sqrt(200**2 + 2.5 * (0.06 * POINTS) ** 2))
VALUES = [
    ("elo_expected(1900, 1500)", 10 / 11, 2e-16),
    ("elo_expected(-1e150, 1e150), elo_expected(1e150, -1e150)", (0, 1), 0),
    ("* FROM elo_update(1500, 1500, 1)", (1516, 1484), 0),
    ("* FROM elo_update(1e6, 0, 0, k => 10)", (999990, 10), 0),
    *(
        (f"* FROM glicko2_update(1500, 200, 0.06, {games})", GLICKMANS, 5e-6)
        for games in [
            "'{1400,1550,1700}', '{30,100,300}', '{1,0,0}'",
            "'[0:2]={1400,1550,1700}', '[7:9]={30,100,300}', '{1,0,0}'",
            "'{9,1400,NULL,1550,1700,9}', '{9,30,9,100,300,NULL}', '{NULL,1,1,0,0,1}'",
        ]
    ),
    *(
        (f"* FROM glicko2_update(1500, 200, 0.06, {x}, {x}, {x}, 2.5)", (1500, IDLE, 0.06), 1e-12)
        for x in ("'{}'", "NULL", "'{NULL}'")
    ),
    ("deviation FROM glicko2_update(1500, 200, 0.06, '{}', '{}', '{}', 1e6)", 350, 0),
    ("deviation FROM glicko2_update(1500, 500, 0.06, '{}', '{}', '{}')", 500, 0),
    (
        "mu, sigma FROM openskill_update('{7,8}'::int[], '{red,blue}'::text[], '{1,2}', '{25,25}', "
        "array_fill(25 / 3.0, '{2}'))",
        (27.635389493, 8.065901414, 22.364610507, 8.065901414),
        5e-10,
    ),
]
