import mpmath as mp
import pytest

from rankstats.kernels.saddle_point import STIRLING_ERRORS, atanh_remainder
from support import exact
from support.regions import REGIONS


def check(database, region):
    inputs = region.draw()
    truths = [region.truth(*each) for each in inputs]
    assert region.peak(database.map(region.call, inputs), truths) <= region.limit


def name(region):
    return f"{region.title}: {region.inputs}"


@pytest.mark.parametrize("region", [r for r in REGIONS if not r.needs_scipy], ids=name)
def test_within_its_limit(db, region):
    check(db, region)


@pytest.mark.parametrize("region", [r for r in REGIONS if r.needs_scipy], ids=name)
def test_within_its_limit_on_scipy(py, region):
    check(py, region)


def test_tabulated_constants():
    for n, tabulated in enumerate(STIRLING_ERRORS[1:], 1):
        stirling = mp.sqrt(2 * mp.pi * n) * (n / mp.e) ** n
        assert tabulated == float(mp.log(mp.factorial(n) / stirling))
    for v in mp.linspace(0.001, 0.1, 50):
        assert abs(atanh_remainder(float(v * v)) - 2 * (mp.atanh(v) - v) / v**3) < 4e-14


def test_the_reference_tails_agree_with_plain_summation():
    cdf = sum(mp.exp(exact.logpmf(k, 500, 0.3)) for k in range(121))
    assert abs(exact.tails(120, 500, 0.3)[0] / cdf - 1) < 1e-18
