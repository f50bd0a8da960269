"""Distributions in 60-digit arithmetic, which the specifications build their definitions on."""

from statistics import NormalDist

import mpmath as mp

mp.mp.dps = 60
HALF = mp.mpf(1) / 2
FARTHEST_LOG_ODDS = 2000  # no double can tell a quantile beyond this from the end of its range
LONGEST_FRACTION = 1000


def ppf(q):
    q = mp.mpf(q)
    if q > HALF:
        return -ppf(1 - q)
    x = mp.mpf(NormalDist().inv_cdf(float(q)))
    for _ in range(3):
        x -= (mp.ncdf(x) - q) / mp.npdf(x)
    return x


def tail_share(confidence, sides=2):
    return (1 - mp.mpf(confidence)) / sides


def critical_z(confidence, sides=2):
    return -ppf(tail_share(confidence, sides))


def log_choose(n, k):
    return mp.loggamma(n + 1) - mp.loggamma(k + 1) - mp.loggamma(n - k + 1)


def log_beta(a, b):
    return mp.loggamma(a) + mp.loggamma(b) - mp.loggamma(a + b)


def logit(p):
    return mp.log(p) - mp.log1p(-mp.mpf(p))


def expit(t):
    return 1 / (1 + mp.exp(-t))


def log_odds_log_density(a, b):
    """Of the log-odds of a Beta(a, b) variable."""
    a, b = mp.mpf(a), mp.mpf(b)
    constant = log_beta(a, b)
    return lambda t: (a if t < 0 else -b) * t - (a + b) * mp.log1p(mp.exp(-abs(t))) - constant


def lower_tail_by_fraction(a, b, t):
    """DLMF 8.17.22, by the forward recurrence of its convergents."""
    x, tolerance = expit(t), 1e-25 * min(a, 1)
    top, last_top, bottom, last_bottom = mp.mpf(1), 0, 1, 1
    for m in range(LONGEST_FRACTION):
        before = top / bottom
        odd = -(a + m) * (a + b + m) * x / ((a + 2 * m) * (a + 2 * m + 1))
        even = (m + 1) * (b - m - 1) * x / ((a + 2 * m + 1) * (a + 2 * m + 2))
        for term in (odd, even):
            top, last_top = top + term * last_top, top
            bottom, last_bottom = bottom + term * last_bottom, bottom
        if abs(top / bottom / before - 1) < tolerance:
            return mp.exp(log_odds_log_density(a, b)(t)) / a * top / bottom
    raise ArithmeticError(f"the fraction has not converged at {a}, {b}, {t}")


def lower_tail_by_quadrature(a, b, t):
    """Down from t, over panels that double in width."""
    x, log_density = expit(t), log_odds_log_density(a, b)
    width = 1 / (a - (a + b) * x + mp.sqrt((a + b) * x * (1 - x)))
    height, total = log_density(t), 0
    while True:
        panel = mp.quad(
            lambda u: mp.exp(log_density(u) - height),
            [t - width, t],
            method="gauss-legendre",
            maxdegree=4,
        )
        total += panel
        if panel <= 1e-22 * total:
            return mp.exp(height) * total
        t, width = t - width, 2 * width


def beta_tails(a, b, t):
    """The mass of Beta(a, b) below and above the log-odds t. mpmath's betainc stalls when large."""
    a, b = mp.mpf(a), mp.mpf(b)
    if t > mp.log((a + 1) / (b + 1)):
        return tails_from_below(b, a, -t)[::-1]
    return tails_from_below(a, b, t)


def tails_from_below(a, b, t):
    if min(a, b) > 3000:  # where the fraction grows long
        below = lower_tail_by_quadrature(a, b, t)
        return below, 1 - below
    # Beside a tiny a the upper tail is as tiny, and a huge shape cancels in the log-gammas.
    with mp.extradps(int(mp.log10(max(a, b, 1) / min(a, 1)))):
        below = lower_tail_by_fraction(a, b, t)
        return below, 1 - below


def log_odds_quantile(a, b, q):
    """Newton's method on the log of the cdf, which is concave in the log-odds."""
    a, b, q = map(mp.mpf, (a, b, q))
    if q > HALF:
        return -log_odds_quantile(b, a, 1 - q)
    log_density, width = log_odds_log_density(a, b), mp.sqrt(1 / (a + 1) + 1 / (b + 1))
    t = mp.log((a + 1) / (b + 1)) + ppf(q) * width
    while True:
        cdf, before = beta_tails(a, b, t)[0], t
        t -= mp.log(cdf / q) * cdf / mp.exp(log_density(t))
        t = min(max(t, -FARTHEST_LOG_ODDS), FARTHEST_LOG_ODDS)
        if abs(t - before) < 1e-9 * mp.sqrt(width):  # so the next step would be under 1e-18
            return t


def beta_quantile(a, b, q):
    return expit(log_odds_quantile(a, b, q))


def gamma_quantile(shape, q):
    """The odds of Beta(shape, b) are a ratio of gammas, and the lower one is b to 1e-20."""
    with mp.extradps(20):
        b = 1e20 * (mp.mpf(shape) + 1000)
        return b * mp.exp(log_odds_quantile(shape, b, q))
