"""The compiler, on programs of its own: plain Python is the oracle."""

import ast
import random
import textwrap

import pytest

from rankstats.compiler.editions import EDITIONS, SQL
from rankstats.compiler.schema import compile_schema
from rankstats.errors import RankstatsError
from support import programs

PROGRAMS = 15
DECLARED = "@declare(Scalar, cost=(1, 1))\n"
# What substituting names by their spelling gets wrong.
TRAPS = """
def shadowed_constant(K: float) -> float:
    return K + 1.0

def folded_case(n: float) -> float:
    N = 10.0 + 0.0 * n
    N += 0.0
    return n / N

def captured_argument(t: float) -> float:
    return plus(t)

def renamed_import(x: float) -> float:
    return log(x * x * x + 73.0)

def derived_constant(x: float) -> float:
    return B * x

def far_below_zero(x: float) -> float:
    return exp(-1000.0 * x) + expm1(-1000.0 * x) + log1p(1e-20 * x)

def rebound_by_a_closure(x: float) -> float:
    total = x
    def add(y: float) -> float:
        nonlocal total
        total += y
        return total
    first = add(total)
    second = add(1.0)
    return first * 100.0 + second + total

def negative_division(x: float) -> float:
    return int(-x - 4.5) // 2
"""
HELPERS = """
@inline
def at_one(f, t: float) -> float:
    return f(t)

@inline
def plus(a: float) -> float:
    return at_one(lambda t: t + a, 1.0)
"""


def test_names_mean_what_they_mean_in_python(new_database, edition, tmp_path):
    source = HELPERS + TRAPS.replace("\ndef ", f"\n{DECLARED}def ")
    module, declared = programs.load(tmp_path / "traps.py", source)
    database = new_database(edition)
    programs.create(database, edition, declared)
    results = {each.name: database.value(f"{each.name}(3)") for each in declared}
    assert results == {name: getattr(module, name)(3.0) for name in results}
    assert list(results.values()) == [4, 0.3, 4, 2, 12, -1, 614, -4]


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(x, marks=pytest.mark.once) for x in (1, 5, 9, 19))]
)
def test_generated_programs_give_the_same_bits(new_database, edition, tmp_path, seed):
    source = programs.Generator(seed).module(PROGRAMS)
    module, declared = programs.load(tmp_path / "generated.py", source)
    database = new_database(edition)
    programs.create(database, edition, declared)
    rng = random.Random(seed)
    inputs = [(rng.randint(-20, 20) / 4, rng.choice([1.0, rng.uniform(-5, 5)])) for _ in range(150)]
    seen = set()
    for i in range(PROGRAMS):
        expected = [getattr(module, f"scalar{i}")(*each) for each in inputs]
        assert database.map(f"scalar{i}(a, b)", inputs) == expected, i
        seen.update(expected)
        for rows, s in ((9, 0.5), (150, -1.0), (150, 2.0)):  # few rows do without numpy
            xs, ys = map(list, zip(*inputs[:rows], strict=True))
            expected = [row.y for row in getattr(module, f"table{i}")(xs, ys, s)]
            assert (
                database.column(f"SELECT y FROM table{i}(%s, %s, %s)", [xs, ys, s]) == expected
            ), i
    assert len(seen) > 20 * PROGRAMS


@pytest.mark.once
@pytest.mark.parametrize(
    ("code", "problem"),
    [
        ("return x ** 2", "outside the subset"),
        ("return x % 2", "outside the subset"),
        ("return round(x)", "outside the subset"),
        ("return max(x, x, x)", "outside the subset"),
        ("while x > 0.0: x -= 1.0", "outside the subset"),
        ("return x if x else 1.0", "boolean is needed"),
        ("return x if x > 0.0 else 1", "one arm is float"),
        ("return unknown", "not defined"),
        ("return 3_000_000_000", "too large"),
        ("x = 'text'", "float is needed"),
        ("y = 1; y += x", "integer is needed"),
        ("y = later; later = x", "may have no value"),
        ("raise ValueError('x')", "only BadInputError"),
        ("a = [x] * 2; return a[-1]", "only from its start"),
        ("a = [x] * 2; b = a; b[0] = 1.0", "only this name can see"),
        ("a = [x] * 2; b = a; a[0] = 1.0", "only this name can see"),
        ("sqrt(x)", "is not used"),
        ("return (lambda a, b=1.0: a)(x)", "every argument"),
    ],
)
def test_what_cannot_be_translated_is_refused_with_its_line(tmp_path, code, problem):
    source = f"{DECLARED}def sample(x: float) -> float:\n    {code}\n    return x\n"
    _, declared = programs.load(tmp_path / "kernel.py", source)
    line = programs.HEADER.count("\n") + 3
    for edition in EDITIONS.values():
        with pytest.raises(RankstatsError, match=rf"^kernel\.py:{line}: .*{problem}"):
            compile_schema(edition, declared)


@pytest.mark.once
@pytest.mark.parametrize(
    ("body", "problem"),
    [
        ("if x > 0.0:\n    y = x\nreturn y", "y may have no value"),
        ("for _ in range(9):\n    if x > 0.0:\n        return x", "can end without a return"),
        (
            "def bump() -> float:\n    nonlocal x\n    x += 1.0\n    return x\nreturn x + bump()",
            "has read",
        ),
        (
            "a = [x] * 2\nb = [x] * 2\nfor i in range(2):\n    a[0] += b[0]\n    b = a\nreturn x",
            "also shares",
        ),
        (
            "a = [x] * 2\nb = same(a)\na[0] = 1.0\nreturn b[0]",
            "only this name can see",
        ),
    ],
)
def test_what_hangs_on_the_path_taken_is_refused(tmp_path, body, problem):
    source = "def same(given: list[float]) -> list[float]:\n    return given\n"
    source += f"{DECLARED}def sample(x: float) -> float:\n{textwrap.indent(body, '    ')}\n"
    _, declared = programs.load(tmp_path / "kernel.py", source)
    with pytest.raises(RankstatsError, match=rf"^kernel\.py:\d+: .*{problem}"):
        compile_schema(SQL, declared)


def test_a_branch_may_keep_within_a_shorter_list(new_database, edition, tmp_path):
    source = """@declare(Table, cost=(1, 1))
def padded(xs: list[float], limit: float) -> Column:
    low = [x for x in xs if x < limit]
    return Column([
        (low[i] if i < len(low) else 0.0) + ((5.0, 7.0)[i] if i < 2 else 0.0)
        for i in range(len(xs))
    ])
"""
    database = new_database(edition)
    programs.create(database, edition, programs.load(tmp_path / "padded.py", source)[1])
    query = "SELECT y FROM padded(ARRAY(SELECT generate_series(1, 200)), %s)"
    assert database.column(query, [4]) == [6, 9, 3] + [0] * 197
    assert database.column(query, [0]) == [5, 7] + [0] * 198


def test_a_loop_that_reaches_its_cap_raises(new_database, edition, tmp_path):
    source = f"""{DECLARED}def halved(x: float) -> float:
    for _ in range(3):
        x /= 2.0
        if x < 1.0:
            return x
    raise ArithmeticError("it did not converge")
"""
    database = new_database(edition)
    programs.create(database, edition, programs.load(tmp_path / "capped.py", source)[1])
    assert database.value("halved(6)") == 0.75
    error = database.error("SELECT halved(9)")
    assert (error.sqlstate, error.message_primary) == ("XX000", "rankstats: it did not converge")


@pytest.mark.once
def test_bodies_are_python_3_9_and_scalars_import_no_numpy(py):
    bodies = py.rows("""
        SELECT proname, prosrc FROM pg_proc JOIN pg_language l ON l.oid = prolang
        WHERE lanname = 'plpython3u' AND pronamespace = 'rankstats'::regnamespace""")
    assert len(bodies) > 30
    for name, body in bodies:
        ast.parse("def body():" + textwrap.indent(body, " "), feature_version=(3, 9))
        assert ("numpy" in body) == name.endswith(("_model", "_numpy_status")), name
        assert "--" not in body  # which some migration tools would take for a comment
