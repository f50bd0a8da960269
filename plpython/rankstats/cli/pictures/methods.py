"""Pictures of the methods. Each function returns the figures it marks."""

from math import ceil, floor, sqrt
from pathlib import Path

import numpy as np
from matplotlib.ticker import MaxNLocator
from scipy.special import ndtri

from rankstats.errors import RankstatsError
from rankstats.functions.binomial import binom_pmf, binom_sf
from rankstats.functions.normal import norm_pdf
from rankstats.functions.ranks import rank_score_pdf, rank_to_score
from rankstats.functions.true_scores import (
    TrueScoreEstimate,
    rank_posterior,
    true_score,
    tscore_posterior,
)

from .canvas import BLUE, GREEN, GREY, ORANGE, PINK, panels
from .lettering import rounded

PRIORS = ("normal", "uniform", "kelley")
COLOURS = (BLUE, ORANGE, GREEN, PINK)
POINTS = 400
SIMULATED_SAMPLES = 50_000


def counts_between(low: float, high: float) -> list[float]:
    """Every whole number in the range, or an even selection if there are too many to draw."""
    counts: list[float] = np.unique(np.linspace(ceil(low), floor(high), POINTS).round()).tolist()
    return counts


def draw_rank_posterior(rank: float, n: float, reliability: float, output: Path) -> str:
    estimates = {prior: tscore_posterior(rank, n, reliability, prior) for prior in PRIORS}
    estimates["rank_posterior"] = rank_posterior(rank, n, reliability)
    title = f"Rank {rank:,.15g} of {n:,.0f} on a test of reliability {reliability:.15g}"
    return draw_estimates(estimates, title, output)


def draw_score_posterior(tscore: float, reliability: float, output: Path) -> str:
    if abs(tscore) > 1000:  # where a curve would be too narrow to see
        raise RankstatsError(f"--tscore is {tscore:g}, but must be between -1000 and 1000")
    estimates = {prior: true_score(tscore, reliability, prior) for prior in PRIORS}
    title = f"A T-score of {tscore:g} on a test of reliability {reliability:.15g}"
    return draw_estimates(estimates, title, output)


def draw_estimates(estimates: dict[str, TrueScoreEstimate], title: str, output: Path) -> str:
    figure, (axes,) = panels(1)
    lines = []
    for row, (name, (_, mean, sd, lower, upper)) in enumerate(estimates.items()):
        colour = COLOURS[row]
        lines.append(f"{name}: mean {mean:.1f}, 95% interval {lower:.1f} to {upper:.1f}")
        if sd > 1e-6:
            scores = np.linspace(mean - 4 * sd, mean + 4 * sd, POINTS).tolist()
            axes.plot(scores, [norm_pdf(x, mean, sd) for x in scores], color=colour)
        else:  # a perfect test, or for kelley a worthless one: all the mass is at one point
            axes.axvline(mean, 0.2, color=colour)
        # The intervals go in a strip under the curves, whatever the curves' height.
        height, strip = 0.2 - 0.2 * (row + 1) / (len(estimates) + 1), axes.get_xaxis_transform()
        axes.plot([lower, upper], [height] * 2, "|-", color=colour, transform=strip)
        axes.plot(mean, height, "o", color=colour, transform=strip, label=lines[-1])
    observed = estimates["uniform"].observed
    axes.axvline(observed, color=GREY, linestyle=":", label=f"observed: {observed:.1f}", zorder=0)
    top = 1.5 * max(axes.dataLim.y1, 0.01)
    axes.set_yticks([tick for tick in MaxNLocator(5).tick_values(0, top) if tick < top])
    axes.set(xlabel="True T-score", ylabel="Density", ylim=(-top / 4, top))
    axes.set_title(title)
    axes.legend(frameon=False, loc="upper left", fontsize="small")
    figure.savefig(output)
    return "\n".join(lines)


def draw_ranks(n: float, output: Path) -> str:
    mode = rank_to_score(n, n)
    if n < 2:
        raise RankstatsError(f"--n is {n:g}, but must be at least 2")
    figure, (curves, top) = panels(2)
    ranks = counts_between(1, n)
    styles = {"mode": "o", "approx": "-", "naive": "--"}
    for (method, style), colour in zip(styles.items(), COLOURS, strict=False):
        scores = [rank_to_score(rank, n, method=method) for rank in ranks]
        label = "naive (infinite at both ends)" if method == "naive" else method
        curves.plot(ranks, scores, style, color=colour, label=label, markersize=4, linewidth=1.2)
    curves.xaxis.set_major_locator(MaxNLocator(6, integer=True, steps=[1, 2, 5, 10]))
    curves.set(title=f"Score against rank, n = {n:,.0f}", xlabel="Rank", ylabel="Score, in sd")

    # The share of a population above the largest of n draws is Beta(1, n), for any n.
    shares = np.random.default_rng(0).beta(1.0, n, SIMULATED_SAMPLES)
    maxima = -ndtri(shares)
    top.hist(maxima, 80, density=True, color=GREY, label=f"{SIMULATED_SAMPLES:,} simulated")
    grid = np.linspace(maxima.min(), maxima.max(), POINTS).tolist()
    top.plot(grid, [rank_score_pdf(x, n, n) for x in grid], label="rank_score_pdf")
    top.axvline(mode, color=ORANGE, linestyle=":", label=f"mode: {mode:.3f}")
    top.set(title="The top rank's score", xlabel="Score, in sd", ylabel="Density")
    for axes in (curves, top):
        axes.legend(frameon=False)
    figure.savefig(output)
    return f"The top of {n:,.0f} most likely scores {mode:.4f} sd."


def draw_binomial(n: float, p: float, at_least: int, output: Path) -> str:
    if at_least < 0 or at_least > n:
        raise RankstatsError(f"--at-least is {at_least}, but must be between 0 and n ({n:.15g})")
    tail = binom_sf(at_least - 1.0, n, p)
    summary = f"P(X ≥ {at_least:,}) = {rounded(tail, 4, 1.0 - tail)}"
    reach = 4.5 * sqrt(n * p * (1.0 - p)) + 2.0
    low, high = min(n * p - reach, at_least - 2), max(n * p + reach, at_least + 2)
    # Sampled twice, so that a tail far away does not thin out the peak.
    peak = counts_between(max(n * p - reach, 0), min(n * p + reach, n))
    counts = sorted({*counts_between(max(low, 0), min(high, n)), *peak, float(at_least)})
    figure, (axes,) = panels(1)
    for in_tail, colour in ((False, GREY), (True, ORANGE)):
        shown = [k for k in counts if (k >= at_least) == in_tail]
        heights = [binom_pmf(k, n, p) for k in shown]
        label = summary if in_tail else None
        if high - low < POINTS / 2:
            axes.bar(shown, heights, 0.85, color=colour, label=label)
        else:
            axes.fill_between(shown, heights, color=colour, label=label)
    axes.axvline(at_least - 0.5, color=ORANGE, linestyle=":", linewidth=1)
    axes.xaxis.set_major_locator(MaxNLocator(8, integer=True, steps=[1, 2, 5, 10]))
    axes.set(
        title=f"Binomial, n = {n:,.0f}, p = {p:.15g}", xlabel="Successes", ylabel="Probability"
    )
    axes.set_ylim(bottom=0)
    axes.legend(frameon=False)
    figure.savefig(output)
    return summary
