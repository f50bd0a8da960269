"""The contract's definitions in 60-digit arithmetic, by the most direct route."""

from statistics import NormalDist

import mpmath as mp

mp.mp.dps = 60
HALF = mp.mpf(1) / 2


def ppf(q):
    q = mp.mpf(q)
    if q > HALF:
        return -ppf(1 - q)
    x = mp.mpf(NormalDist().inv_cdf(float(q)))
    for _ in range(3):
        x -= (mp.ncdf(x) - q) / mp.npdf(x)
    return x


def critical_z(confidence, sides=2):
    return -ppf((1 - mp.mpf(confidence)) / sides)


def wilson(k, n, confidence, sign, sides=2):
    # The lower bound cancels to k² of its size, and k goes down to 1e-150.
    with mp.workdps(400 if k < 1e-10 else 60):
        k, n, z = mp.mpf(k), mp.mpf(n), critical_z(confidence, sides)
        if k == 0 and sign < 0:
            return mp.mpf(0)
        return (k + z**2 / 2 + sign * z * mp.sqrt(k * (n - k) / n + z**2 / 4)) / (n + z**2)


def agresti_coull(k, n, confidence, sign):
    z = critical_z(confidence)
    p = (k + z**2 / 2) / (n + z**2)
    return min(max(p + sign * z * mp.sqrt(p * (1 - p) / (n + z**2)), 0), 1)


def log_choose(n, k):
    return mp.loggamma(n + 1) - mp.loggamma(k + 1) - mp.loggamma(n - k + 1)


def logpmf(k, n, p):
    k, n, p = map(mp.mpf, (k, n, p))
    return log_choose(n, k) + k * mp.log(p) + (n - k) * mp.log1p(-p)


def plotting_score(rank, n, c):
    return ppf((rank - c) / (n - 2 * c + 1))


def approx_score(rank, n):
    return plotting_score(rank, n, 1 / (2 * mp.log(mp.mpf(n) + 1)))


def mode_score(rank, n):
    below, above = mp.mpf(rank) - 1, mp.mpf(n) - rank

    def slope_of_log_density(x):
        return -x + mp.npdf(x) * (below / mp.ncdf(x) - above / mp.ncdf(-x))

    start = approx_score(rank, n)
    return mp.findroot(slope_of_log_density, (start, start + 1e-9), tol=1e-60)


def rank_density(x, rank, n):
    x, below, above = mp.mpf(x), mp.mpf(rank) - 1, mp.mpf(n) - rank
    tails = below * mp.log(mp.ncdf(x)) + above * mp.log(mp.ncdf(-x))
    return n * mp.npdf(x) * mp.exp(log_choose(below + above, below) + tails)


def integral_outward(f, start, step):
    """Of a function that dies away from `start`, over panels that double in width."""
    total = 0
    while True:
        panel = mp.quad(f, [start, start + step], method="gauss-legendre", maxdegree=4)
        total += panel
        if abs(panel) <= 1e-22 * abs(total):
            return total * mp.sign(step)
        start, step = start + step, 2 * step


def mean_score(rank, n):
    centre = approx_score(rank, n)
    p = mp.ncdf(centre)
    width = mp.sqrt(p * (1 - p) / (n + 2)) / mp.npdf(centre)

    def moment(x):
        return (x - centre) * rank_density(x, rank, n)

    return centre + sum(integral_outward(moment, centre, step) for step in (width, -width))


def log_odds_log_density(a, b):
    a, b = mp.mpf(a), mp.mpf(b)
    constant = mp.loggamma(a + b) - mp.loggamma(a) - mp.loggamma(b)
    return lambda t: constant + a * t - (a + b) * mp.log1p(mp.exp(t))


def beta_tails(a, b, t):
    """The mass of Beta(a, b) below and above the log-odds t. mpmath's betainc stalls when large."""
    a, b = mp.mpf(a), mp.mpf(b)
    if t > mp.log(a / b):
        return beta_tails(b, a, -t)[::-1]
    x = 1 / (1 + mp.exp(-t))
    width = min(1 / (a - (a + b) * x + mp.sqrt((a + b) * x * (1 - x))), 2)
    log_density = log_odds_log_density(a, b)
    height = log_density(t)
    below = mp.exp(height) * integral_outward(lambda u: mp.exp(log_density(u) - height), t, -width)
    return below, 1 - below


def tails(k, n, p):
    """P(X ≤ k) and P(X > k), for 0 ≤ k < n."""
    return beta_tails(k + 1, n - k, mp.log(p) - mp.log1p(-p))[::-1]


def log_tails(k, n, p):
    cdf, sf = tails(k, n, p)
    return (mp.log(cdf), mp.log1p(-cdf)) if cdf < sf else (mp.log1p(-sf), mp.log(sf))


def beta_quantile(a, b, q):
    """Newton's method on the log of the cdf, which is concave in the log-odds."""
    if q > HALF:
        return 1 - beta_quantile(b, a, 1 - q)
    log_density = log_odds_log_density(a, b)
    t = mp.log(mp.mpf(a) / b) + ppf(q) * mp.sqrt(1 / mp.mpf(a) + 1 / mp.mpf(b))
    while True:
        cdf = beta_tails(a, b, t)[0]
        step = mp.log(cdf / q) * cdf / mp.exp(log_density(t))
        t -= step
        if abs(step) < 1e-12:
            return 1 / (1 + mp.exp(-t))


def median_score(rank, n):
    return ppf(beta_quantile(rank, n + 1 - mp.mpf(rank), HALF))


def exceedance(a, b, c, d):
    """P(Beta(a, b) > Beta(c, d)), by inverting the characteristic function of the log-odds gap."""
    a, b, c, d = map(mp.mpf, (a, b, c, d))
    scale = sum(map(mp.loggamma, (a, b, c, d)))
    shift = mp.psi(0, a) - mp.psi(0, b) - mp.psi(0, c) + mp.psi(0, d)
    spread = mp.sqrt(sum(mp.psi(1, shape) for shape in (a, b, c, d)))
    step = 2 * mp.pi / (abs(shift) + 40 * spread)
    total, j = 0, HALF
    while True:
        t = mp.mpc(0, j * step)
        term = mp.exp(sum(map(mp.loggamma, (a + t, b - t, c - t, d + t))) - scale) / j
        total += term.imag
        if abs(term) < 1e-16:
            return HALF + total / mp.pi
        j += 1


def rating_lower(counts, confidence=0.95):
    total = mp.fsum(counts) + len(counts)
    shares = [(stars, (mp.mpf(count) + 1) / total) for stars, count in enumerate(counts, 1)]
    mean = sum(stars * share for stars, share in shares)
    variance = sum((stars - mean) ** 2 * share for stars, share in shares) / (total + 1)
    return max(mean - critical_z(confidence) * mp.sqrt(variance), 1)


def beta_binomial_log_likelihood(rows, alpha, beta):
    def log_beta(a, b):
        return mp.loggamma(a) + mp.loggamma(b) - mp.loggamma(a + b)

    alpha, beta = mp.mpf(alpha), mp.mpf(beta)
    return sum(log_beta(alpha + k, beta + n - k) - log_beta(alpha, beta) for k, n in rows)
