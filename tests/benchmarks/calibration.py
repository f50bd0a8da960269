"""Writes docs/calibration.md, and fails if a figure misses its bound."""

import sys
from pathlib import Path

import numpy as np

from calibration import studies
from rankstats.harness import throwaway_server
from rankstats.harness.cache import fetch_postgresql
from support.calibration import ALLOWED_ERRORS, Figure, misses_of
from support.database import connect

from .pages import table

OPENING = f"""# Calibration

Does 95% mean 95%? `make calibration` writes this page from seeded simulations through a real
server, and fails if a figure misses its bound by over {ALLOWED_ERRORS} of its standard errors.
The tests run a quick part. `tests/calibration/` has the data and the bounds. Figures are
percentages unless marked ×, and ± is the largest standard error in a line.
"""


def shown(column, number):
    return f"{number:.2f}" if "×" in column else f"{100 * number:.1f}"


def line(label, figures, columns):
    cells = [shown(x, figures[x].mean) if x in figures else "" for x in columns]
    column = max(figures, key=lambda each: figures[each].se)
    return [label, *cells, shown(column, figures[column].se)]


def over_all_cells(results, columns):
    def mean(figures):
        se = np.sqrt(sum(each.se**2 for each in figures)) / len(figures)
        return Figure(np.mean([each.mean for each in figures]), se)

    return {column: mean([x[column] for x in results if column in x]) for column in columns}


def section(study, database):
    """Its text, and its misses."""
    results = [cell.figures(database, cell.runs) for cell in study.cells]
    columns = list(dict.fromkeys(column for figures in results for column in figures))
    pairs = list(zip(study.cells, results, strict=True))
    rows = [line(cell.label, figures, columns) for cell, figures in pairs]
    misses = [miss for cell, figures in pairs for miss in cell.misses(figures)]
    if study.mean_floors:
        means = over_all_cells(results, columns)
        rows.append(line("**all**", means, columns))
        misses += misses_of(study.title, means, study.mean_floors, {})
    return f"## {study.title}\n\n{study.about}\n\n{table(['', *columns, '±'], rows)}\n", misses


def main():
    with throwaway_server(fetch_postgresql()) as server:
        database = connect(server.dsn, "rankstats")
        sections = [section(study, database) for study in studies()]
    page = "\n".join([OPENING, *(text for text, _ in sections)])
    (Path(__file__).parents[2] / "docs" / "calibration.md").write_text(page, encoding="utf-8")
    sys.exit("\n".join(miss for _, misses in sections for miss in misses) or None)


if __name__ == "__main__":
    main()
