"""The normal distribution."""

import math

import mpmath as mp
from scipy import stats

from support import exact, samples
from support.regions import Region


def logcdf(x):
    return mp.log(mp.ncdf(x)) if x < 0 else mp.log1p(-mp.ncdf(-x))


def point(rng):
    return (rng.choice([rng.gauss(), rng.uniform(-37, 37)]),)


def by_erf(x):
    return 0.5 * (1 + math.erf(x / math.sqrt(2)))


def far_point(sign):
    return lambda rng: (sign * samples.log_uniform(rng, 30, rng.choice([100, 1e150])),)


DEFINITIONS = {  # the truth, scipy, the textbook
    "norm_pdf": (mp.npdf, stats.norm.pdf, None),
    "norm_cdf": (mp.ncdf, stats.norm.cdf, by_erf),
    "norm_sf": (lambda x: mp.ncdf(-x), stats.norm.sf, lambda x: 1 - by_erf(x)),
    "norm_logcdf": (logcdf, stats.norm.logcdf, None),
    "norm_logsf": (lambda x: logcdf(-x), stats.norm.logsf, None),
}
REGIONS = [
    *(
        Region(name, "to 37 sd", f"{name}(a)", point, truth, 1e-12, *peers)
        for name, (truth, *peers) in DEFINITIONS.items()
    ),
    *(
        Region(name, "to 1e150 sd", f"{name}(a)", far_point(sign), truth, 1e-14, peer, size=60)
        for name, sign in (("norm_logcdf", -1), ("norm_logsf", 1))
        for truth, peer, _ in [DEFINITIONS[name]]
    ),
    Region(
        "norm_ppf",
        "q ≥ 1e-300",
        "norm_ppf(a)",
        lambda rng: (samples.probability(rng, 1e-300),),
        exact.ppf,
        1e-14,
        stats.norm.ppf,
    ),
]

VALUES = [
    ("norm_sf(80, 50, 10)", 0.00135, 5e-6),
    ("norm_cdf('Infinity')", 1, 0),
    ("norm_ppf(0)", -math.inf, 0),
    ("norm_logsf(45)", -1017.2260942419525, 1e-12),
    ("norm_logcdf(-400, 50, 10)", -1017.2260942419525, 1e-12),
    ("norm_logcdf('-Infinity'), norm_logcdf('Infinity')", (-math.inf, 0), 0),
]
