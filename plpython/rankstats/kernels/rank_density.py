"""The density of a normal order statistic: n!/(l! m!) · φ(x) Φ(x)^l Φ(-x)^m.

That is n·φ(x) times a binomial term, which the saddle-point form evaluates without cancelling.
"""

from math import log, log1p

from .checks import check_rank
from .normal import FAR_OUT, standard_cdf, standardize, weighted_density
from .primitives import times
from .saddle_point import log_binomial_term


def rank_score_pdf(x: float, rank: float, n: float, mean: float, sd: float) -> float:
    check_rank("rank_score_pdf", rank, n)
    z = standardize("rank_score_pdf", x, mean, sd)
    if abs(z) >= FAR_OUT:
        return 0.0
    # Mirrored so that p is the small tail, with `beyond` items in it and `within` items not.
    beyond = rank - 1.0 if z < 0.0 else n - rank
    within = n - rank if z < 0.0 else rank - 1.0
    z = -abs(z)
    p = standard_cdf(z)
    if beyond == 0.0:
        log_term = times(within, log1p(-p))
    elif p == 0.0:
        return 0.0
    elif within == 0.0:
        log_term = beyond * log(p)
    else:
        log_term = log_binomial_term(beyond, within, p, 1.0 - p)
    return weighted_density(z, sd, log(n) + log_term)
