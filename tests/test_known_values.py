"""Published and 60-digit values, and one right answer for each kind of fault seen elsewhere."""

import pytest

from specs import collected
from support.regions import close_to, flat

VALUES = collected("VALUES")


@pytest.mark.parametrize(("selected", "values", "error"), VALUES, ids=[each[0] for each in VALUES])
def test_value(any_form, selected, values, error):
    results = flat(any_form.rows(f"SELECT {selected}"))
    assert results == close_to(values, abs=error, rel=0)
