"""The mean and the median of a normal order statistic, for a rank in the lower half."""

from math import sqrt

import numpy as np
from scipy.special import log_ndtr

from .beta_quantile import beta_quantile
from .normal import standard_cdf, weighted_density
from .primitives import normal_quantile


def median_score(below: float, above: float) -> float:
    return normal_quantile(beta_quantile(below + 1.0, above + 1.0, 0.5))


def expected_score(below: float, above: float, mode: float) -> float:
    """The trapezoid rule, which converges geometrically on so smooth a density.

    The peak can be 1e-6 wide, so the grid is centred and scaled on it. Dividing by the sum of the
    weights spares the factorials.
    """
    p = standard_cdf(mode)
    height = weighted_density(mode, 1.0, 0.0)
    width = 1.0 / sqrt(1.0 + below * (height / p) ** 2 + above * (height / (1.0 - p)) ** 2)
    width = min(width, 1.0 / (1.0 - mode))  # the lowest ranks' density is a Gumbel's in the limit
    offsets = width * np.arange(-30.0, 12.0, 0.35)
    x = mode + offsets
    log_density = below * log_ndtr(x) + above * log_ndtr(-x) - 0.5 * x * x
    weights = np.exp(log_density - log_density.max())
    return mode + float((weights * offsets).sum() / weights.sum())
