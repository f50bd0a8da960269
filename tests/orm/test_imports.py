"""The ORMs' modules as a user's project meets them."""

import sys

import pytest

from support.commands import succeed

pytestmark = pytest.mark.once


@pytest.mark.parametrize(
    ("module", "framework"),
    [("cli", []), ("django", ["django"]), ("sqlalchemy", ["sqlalchemy"])],
)
def test_each_needs_only_its_own_framework_and_compiles_nothing(module, framework):
    loaded = succeed(sys.executable, "-c", f"import sys, rankstats.{module}; print(*sys.modules)")
    heavy = {"django", "sqlalchemy", "numpy", "rankstats.functions", "rankstats.compiler.lowering"}
    assert heavy & set(loaded.split()) == set(framework)
