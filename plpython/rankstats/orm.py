"""What `rankstats.django` and `rankstats.sqlalchemy` share: the public functions' signatures.

They are read from the newest manifest, which is made from the declarations and loads far faster.
"""

from collections import defaultdict, namedtuple
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from inspect import Parameter, Signature
from typing import Any, NamedTuple

from rankstats.compiler.editions import PLPYTHON
from rankstats.compiler.releases.archive import PACKAGED

Columns = tuple[tuple[str, str], ...]  # names, and their SQL types

SAMPLE_SD = (
    "{}: sd must be the sample's, which is stddev_samp in SQL and StdDev(..., sample=True) in "
    "Django, but is the population's"
)


class Argument(NamedTuple):
    name: str
    type: str  # "" if the overloads that fit disagree
    value: Any
    is_named: bool  # in SQL, because a default before it is skipped


class Overload(NamedTuple):
    signature: Signature
    types: dict[str, str]


@dataclass(frozen=True)
class Routine:
    """All the overloads of one name."""

    name: str
    overloads: list[Overload]
    is_aggregate: bool
    takes_row: bool  # one composite, whose fields stand as the parameters
    returns: str
    fields: Columns  # of a composite result, or of a table

    @property
    def returns_rows(self) -> bool:
        return self.returns.startswith("TABLE")

    @property
    def usage(self) -> str:
        shown = (f"{self.name}{each.signature}" for each in self.overloads)
        return " or ".join(dict.fromkeys(shown)).replace("=Ellipsis", "=...")

    def bind(self, given: Sequence[Any], named: Mapping[str, Any]) -> list[Argument]:
        fits, problem = [], None
        for overload in self.overloads:
            try:
                fits.append((overload, overload.signature.bind(*given, **named)))
            except TypeError as error:
                problem = error
        if not fits:
            raise TypeError(f"{self.usage}: {problem}")
        arguments = []
        for index, (name, value) in enumerate(fits[0][1].arguments.items()):
            types = {overload.types[list(bound.arguments)[index]] for overload, bound in fits}
            kind = types.pop() if len(types) == 1 else ""
            arguments.append(Argument(name, kind, value, index >= len(fits[0][1].args)))
        return arguments

    @property
    def sample_sd_at(self) -> int | None:
        """The position of an sd beside an average, which is that of the values averaged."""
        names = list(self.overloads[0].types)
        return names.index("sd") if {"average", "sd"} <= set(names) else None


def overload_of(parameters: Columns, defaults: int) -> Overload:
    shown = [Parameter.empty] * (len(parameters) - defaults) + [...] * defaults
    listed = [
        Parameter(name, Parameter.POSITIONAL_OR_KEYWORD, default=default)
        for (name, _), default in zip(parameters, shown, strict=True)
    ]
    return Overload(Signature(listed), dict(parameters))


def table_columns(returns: str) -> Columns:
    columns = returns.removeprefix("TABLE(").removesuffix(")").split(", ")
    return tuple(each.partition(" ")[::2] for each in columns if returns.startswith("TABLE"))


def routines() -> list[Routine]:
    """Both editions have the same."""
    composites: dict[str, Columns] = {}
    by_name = defaultdict(list)
    for each in PACKAGED.manifest(PLPYTHON, PACKAGED.newest).values():
        parameters = tuple(zip(each.parameters, each.types, strict=True))
        if each.kind == "TYPE":
            composites[each.signature] = parameters
        elif each.is_public:
            by_name[each.name].append((each, parameters))
    found = []
    for name, outlines in by_name.items():
        first = outlines[0][0]
        row = composites.get(first.types[0])
        overloads = [overload_of(row or own, each.defaults) for each, own in outlines]
        fields = composites.get(first.returns) or table_columns(first.returns)
        is_aggregate = first.kind == "AGGREGATE"
        found.append(Routine(name, overloads, is_aggregate, bool(row), first.returns, fields))
    return found


@cache
def record_type(fields: Columns) -> Any:
    class Record(namedtuple("Record", [name for name, _ in fields])):  # type: ignore[misc]
        def __reduce__(self) -> tuple[Any, ...]:  # for caches, since this class cannot be imported
            return record_of, (fields, tuple(self))

    return Record


def record_of(fields: Columns, value: str | Sequence[Any] | None) -> Any:
    """A composite of numbers as a named tuple. Most drivers give it as text."""
    if value is None:
        return None
    members = value[1:-1].split(",") if isinstance(value, str) else value
    return record_type(fields)._make(
        None if member in ("", None) else int(member) if kind == "bigint" else float(member)
        for member, (_, kind) in zip(members, fields, strict=True)
    )
