"""Every function against its definition in tests/specs/."""

import mpmath as mp
import pytest

from rankstats.numerics.gamma import STIRLING_ERRORS
from specs import collected
from support.catalog import public_functions
from support.regions import TableRegion
from support.truths import kept_cases

REGIONS = collected("REGIONS")
TABLES = [region for region in REGIONS if isinstance(region, TableRegion)]
SCALARS = [region for region in REGIONS if region not in TABLES]


def check(region, inputs, results, truths):
    errors = [region.error(*pair) for pair in zip(results, truths, strict=True)]
    worst = errors.index(max(errors))
    assert errors[worst] <= region.limit, (
        f"{region.call} at {inputs[worst]} gives {results[worst]}, not {truths[worst]}"
    )


@pytest.mark.parametrize("region", SCALARS, ids=str)
def test_a_scalar_function(db, region):
    inputs, truths = kept_cases(region)
    check(region, inputs, region.results(db, inputs), truths)


@pytest.mark.parametrize("region", TABLES, ids=str)
def test_a_function_of_whole_columns(any_form, region):
    inputs, truths = kept_cases(region)
    check(region, inputs, region.results(any_form, inputs), truths)


@pytest.mark.parametrize("region", SCALARS, ids=str)
def test_the_editions_agree_on_more_input(py, sql, region):
    inputs = region.draw(3)
    check(region, inputs, region.results(sql, inputs), region.results(py, inputs))


def test_every_public_function_has_a_region(db):
    covered = {region.function for region in REGIONS if f"{region.function}(" in region.call}
    assert {function.name for function in public_functions(db)} == covered


@pytest.mark.once
def test_tabulated_constants():
    for n, tabulated in enumerate(STIRLING_ERRORS[1:], 1):
        stirling = mp.sqrt(2 * mp.pi * n) * (n / mp.e) ** n
        assert tabulated == float(mp.log(mp.factorial(n) / stirling))
