"""The build's two code generators, on small kernels of their own."""

import textwrap

import pytest

from rankstats.build.library import read_library
from rankstats.build.python_body import python_body
from rankstats.build.schema import RUNTIME
from rankstats.build.sql_body import Translation
from rankstats.errors import RankstatsError

KERNELS = """
LIMIT = 10.0

@inline
def square(a: float) -> float:
    return a * a

@inline
def folded(a: float) -> float:
    half = a / 2.0
    if half > 1.0:
        return half
    return -half

def sample(x: float, steps: int) -> float:
    y = folded(x)
    total = square(y) - (x - y) + steps / 2
    for _ in range(3):
        total += 1.0 if 0.0 < x <= LIMIT else 100.0
        if not x.is_integer():
            break
    while total > 50.0:
        total /= 2.0
    return max(total, 0.5)
"""


def library(tmp_path, source, runtime="plpgsql.py"):
    (tmp_path / "kernel.py").write_text(source)
    return read_library([tmp_path / "kernel.py"], RUNTIME / runtime)


def test_both_bodies_compute_what_python_does(py, tmp_path):
    namespace = {"inline": lambda kernel: kernel}
    exec(KERNELS, namespace)
    bodies = {
        "plpgsql": Translation(library(tmp_path, KERNELS), "sample").plpgsql(),
        "plpython3u": python_body(library(tmp_path, KERNELS, "plpython.py"), "sample"),
    }
    points = [-3.0, 0.0, 1.5, 4.0, 10.0, 12.25]
    for language, body in bodies.items():
        assert "square" not in body
        assert "folded" not in body
        py.run(
            f"CREATE FUNCTION pg_temp.{language}(x float8, steps int) RETURNS float8 "
            f"LANGUAGE {language} AS $$\n{body}$$"
        )
        values = py.map(f"pg_temp.{language}(a, 3)", [(x,) for x in points])
        assert values == [namespace["sample"](x, 3) for x in points]


@pytest.mark.parametrize(
    "line",
    [
        "return x ** 2",
        "return x % 2",
        "return [x][0]",
        "return round(x)",
        "return max(x, x, x)",
        "return x if x else 1.0",
        "return unknown",
        "a, b = x, x",
        "x = 'text'",
        "message = f'{x}'",
        "raise ValueError",
        "for i in range(3): x += i",
    ],
)
def test_anything_outside_the_subset_is_refused_with_its_line(tmp_path, line):
    source = "def sample(x: float) -> float:\n    x += 1.0\n" + textwrap.indent(line, "    ")
    with pytest.raises(RankstatsError, match=r"^kernel\.py:3: "):
        Translation(library(tmp_path, source), "sample").plpgsql()


def test_a_variable_may_not_hide_a_function(tmp_path):
    with pytest.raises(RankstatsError, match="the variable over hides"):
        library(tmp_path, "def sample(over: float) -> float:\n    return over")
