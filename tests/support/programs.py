"""Seeded programs in the compiler's subset, and compiling a module of them."""

import importlib.util
import random
from dataclasses import replace

from rankstats.compiler.schema import compile_schema
from rankstats.functions.declare import DECLARATIONS

HEADER = """\
from math import exp, expm1, log1p, sqrt
from math import log10 as log
from typing import NamedTuple
from rankstats.functions.declare import Scalar, Table, declare
from rankstats.numerics.columns import running_maximum, sums_by_group
from rankstats.numerics.directives import inline
K = 32.0
B = K * 0.125
class Column(NamedTuple):
    y: list[float]
"""
# Few names, so that they collide: with each other, with a constant, with SQL's words, and in case.
NAMES = ["a", "A", "t", "K", "end", "n", "N"]


def load(path, source):
    """The module, and its declarations, which must not stay among the library's."""
    path.write_text(HEADER + source)
    specification = importlib.util.spec_from_file_location(path.stem, path)
    module = importlib.util.module_from_spec(specification)
    start = len(DECLARATIONS)
    specification.loader.exec_module(module)
    declared = DECLARATIONS[start:]
    del DECLARATIONS[start:]
    return module, declared


def create(database, edition, declared):
    database.run("CREATE SCHEMA compiled; SET search_path = compiled")
    if edition.needs_plpython:
        database.run("CREATE EXTENSION plpython3u")
    for definition in compile_schema(replace(edition, schema="compiled"), declared):
        database.run(f"DO $all$ BEGIN {definition.create()} END $all$")


class Generator:
    """Every value is kept within ±100 and away from 0, so that no program can raise."""

    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.callable = []  # each takes two floats
        self.loops = 0

    def pick(self, *makers):
        return self.rng.choice(makers)()

    def number(self, names, depth=2):
        if depth == 0:
            return self.rng.choice([*names, *names, "B", f"{self.rng.randint(-9, 9) / 4}"])

        def part():
            return self.number(names, self.rng.randrange(depth))

        return self.pick(
            lambda: f"({part()} {self.rng.choice('+-')} {part()})",
            lambda: f"({part()} * {part()})",
            lambda: f"({part()} / (1.5 + abs({part()})))",
            lambda: f"{self.rng.choice(['min', 'max'])}({part()}, {part()})",
            lambda: f"(-{part()})",
            lambda: f"sqrt(abs({part()}))",
            lambda: f"float({self.integer(names)})",
            lambda: f"({part()} if {self.test(names, depth - 1)} else {part()})",
            lambda: f"{self.rng.choice(self.callable or ['min'])}({part()}, {part()})",
            lambda: f"twice(lambda t: t + {part()}, {part()})",
        )

    def integer(self, names):
        whole = f"int(tame({self.rng.choice(names)}))"
        return self.rng.choice([whole, f"({whole} // 3)", f"(2 - {whole} * 2)"])

    def test(self, names, depth=1):
        def compared():
            relation = self.rng.choice(["<", "<=", ">", "==", "!="])
            return f"{self.number(names, depth)} {relation} {self.number(names, 0)}"

        return self.pick(
            compared,
            lambda: f"{compared()} <= {self.number(names, depth)}",
            lambda: f"({compared()} {self.rng.choice(['and', 'or'])} not {compared()})",
        )

    def block(self, names, depth, may_loop):
        lines, names = [], list(names)
        for _ in range(self.rng.randint(1, 4)):
            target, kind = self.rng.choice(NAMES), self.rng.randrange(8 if depth else 3)
            if kind == 0:
                first, second = self.rng.sample(names, 2)
                lines.append(f"{first}, {second} = {second}, tame({first} - {second})")
            elif kind in (1, 2):
                lines.append(f"{target} = tame({self.number(names)})")
                names += [] if target in names else [target]
            elif kind == 3:
                lines += [f"if {self.test(names)}:", f"    return tame({self.number(names)})"]
            elif kind in (4, 5) or not may_loop:
                lines += [f"if {self.test(names)}:", *self.indented(names, depth, may_loop)]
                lines += ["else:", *self.indented(names, depth, may_loop)] * (kind == 4)
            elif kind == 6:
                lines.append(f"for i in range({self.rng.randint(0, 3)}):")
                lines += [f"    {names[0]} += i", *self.indented(names, depth, False)]
            else:
                self.loops += 1
                cells = f"cells{self.loops}"
                lines += [f"{cells} = [{self.number(names, 0)}] * 3", f"{cells}[1] += {names[1]}"]
                lines.append(f"{cells}.append({self.number(names, 1)})")
                lines.append(f"{names[0]} = tame(sum(t * {cells}[3] for t in {cells} if t != 1.0))")
        return lines, names

    def indented(self, names, depth, may_loop):
        return [f"    {line}" for line in self.block(names, depth - 1, may_loop)[0]]

    def function(self, name, decorator, may_loop=True):
        first, second = self.rng.sample(["a", "t", "K", "n"], 2)
        lines, names = self.block([first, second], 2, may_loop)
        lines.append(f"return tame({self.number(names)} + {' - '.join(names)})")
        signature = f"def {name}({first}: float, {second}: float) -> float:"
        return "\n".join([decorator, signature, *(f"    {line}" for line in lines), ""])

    def module(self, programs):
        """`scalar0` and so on, and `table0` and so on, which run branching code on columns."""
        source = [
            "def tame(x: float) -> float:",
            "    return min(max(x, -100.0), 100.0) if abs(x) > 0.001 else 0.0\n",
            "@inline\ndef twice(f, t: float) -> float:\n    return f(f(t))\n",
        ]
        for i in range(programs):
            self.callable = []
            source.append(self.function(f"called{i}", ""))
            source.append(self.function(f"expanded{i}", "@inline"))
            source.append(self.function(f"branching{i}", "@inline", may_loop=False))
            self.callable = [f"{name}{i}" for name in ("called", "expanded", "branching")]
            source.append(self.function(f"scalar{i}", "@declare(Scalar, cost=(1, 1))"))
            self.callable = [f"{name}{i}" for name in ("called", "branching")]
            names = ["a", "t", "s"]
            source.append(
                f"@declare(Table, cost=(1, 1))\n"
                f"def table{i}(xs: list[float], ys: list[float], s: float) -> Column:\n"
                f"    kept = [branching{i}(a, t) + {self.number(names)} for a, t in zip(xs, ys)"
                f" if {self.test(names)}]\n"
                f"    return Column([s + t for t in running_maximum(kept)] if s > 0.0 else kept)\n"
            )
        return "\n".join(source)
