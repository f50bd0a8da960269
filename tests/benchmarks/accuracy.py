"""Writes docs/accuracy.md."""

import math
import warnings
from pathlib import Path

import scipy

from rankstats.compiler.editions import EDITIONS
from rankstats.harness import throwaway_server
from specs import collected
from support.database import connect
from support.regions import cases, flat

PAGE = Path(__file__).parents[2] / "docs" / "accuracy.md"
TIMES_THE_TESTS = 5
CLEAR_LEAD = 10

TEXT = """\
# Accuracy

`make accuracy` writes this page. It calls each function in PostgreSQL {major} on seeded random
input, and compares the result with a 60-digit value from mpmath. The figures are the peak error
over the sample, so they are evidence and not proof. The tests hold every row to its limit on the
first fifth of that sample, and work on whole columns also on a server without numpy. For such work
the sample counts tables, and the error is that of the worst number returned. League tables are
integrals, and are compared with a dense grid in scipy.

Errors are relative, but those marked * are absolute where the true value is under 1 (under one sd
for T-scores). "Fails" means an exception, NaN or an infinity on at least one input.

| Function | Input | Sample | Limit | PL/Python | SQL edition | scipy {scipy} | Textbook |
|---|---|--:|--:|--:|--:|--:|--:|
{rows}

## Where we are not ahead

In these rows scipy or the textbook formula is as good or better, or within a factor of {lead}:

{level}

Densities and tails lose digits far out, because a rounding of x moves the exponent by x² units in
the last place. At tiny shapes scipy's beta quantile can give 2e-308 where the true value underflows
to 0, which is harmless but counts here as an error of 1.

## The other columns

| Function | scipy | Textbook |
|---|---|---|
| Wilson bounds | `binomtest().proportion_ci` | the usual form in the rate k/n |
| `beta_cdf`, `beta_ppf`, `poisson_interval` | `stats.beta`, `stats.gamma` | |
| `binom_*`, `norm_*` | `stats.binom`, `stats.norm` | three `lgamma` calls; `erf` |
| `mode` | | Brent's method on the defining equation, unmirrored |
| `mean`, `prob_better` | `integrate.quad` on `stats.beta.pdf` | normal approximation |
| `median`, exact intervals | `stats.beta.ppf` and `isf` | |
| other scores, `rank_score_pdf` | the definition, on `stats.norm` and `stats.beta` | |

Confidence levels run from 0.5 to 0.9999 unless a row says otherwise, and counts favour both ends
of their range. `tests/specs/` has the samplers and the reference definitions.
"""


def attempt(function, arguments, truth):
    try:
        return function(*arguments)
    except (ArithmeticError, ValueError, RuntimeError, TypeError):
        return [math.nan] * len(flat(truth))


def cell(error):
    return {None: "", math.inf: "fails", 0: "0"}.get(error, error and f"{error:.0e}")


def measure(region, databases):
    inputs, truths = cases(region, TIMES_THE_TESTS)
    ours = [region.peak(region.results(database, inputs), truths) for database in databases]
    peers = [
        peer
        and region.peak([attempt(peer, *case) for case in zip(inputs, truths, strict=True)], truths)
        for peer in (region.scipy, region.textbook)
    ]
    return len(inputs), ours, peers


def main():
    warnings.simplefilter("ignore")
    rows, level = [], {}
    with throwaway_server() as server:
        databases = [connect(server.dsn, edition.schema) for edition in EDITIONS.values()]
        for region in collected("REGIONS"):
            size, ours, peers = measure(region, databases)
            name, _, variant = region.title.partition(",")
            title = f"`{name}`{variant}"
            limit = cell(region.limit) + "*" * (region.floor >= 1)
            cells = [title, region.inputs, f"{size:,}", limit, *map(cell, ours + peers)]
            rows.append(f"| {' | '.join(cells)} |")
            print(rows[-1], "OVER THE LIMIT" if max(ours) > region.limit else "", flush=True)
            if any(peer is not None and peer < CLEAR_LEAD * ours[0] for peer in peers):
                level.setdefault(title, []).append(region.inputs)
    PAGE.write_text(
        TEXT.format(
            major=server.installation.major,
            scipy=scipy.__version__,
            rows="\n".join(rows),
            lead=CLEAR_LEAD,
            level="\n".join(f"- {title}: {'; '.join(inputs)}" for title, inputs in level.items()),
        ),
        encoding="utf-8",
    )


if __name__ == "__main__":
    main()
