"""A quick part of the simulations behind docs/calibration.md."""

import pytest

from calibration import studies

CELLS = [cell for study in studies() for cell in study.cells if cell.quick_runs]


@pytest.mark.once
@pytest.mark.parametrize("cell", CELLS, ids=str)
def test_a_stated_level_holds(py, cell):
    assert cell.floors or cell.ceilings
    assert cell.misses(cell.figures(py, cell.quick_runs)) == []
