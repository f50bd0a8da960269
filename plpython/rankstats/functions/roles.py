"""The parts that a table function's arguments and results play, as their annotations declare."""

import inspect
from dataclasses import dataclass
from enum import Enum, auto
from typing import Annotated, Any, NamedTuple, TypeVar, get_args, get_origin

from rankstats.numerics.directives import inline

from .declare import MAX_ROWS, CountsRows, SqlType, marker
from .kinds import Ids
from .text import text_at


class Keys(NamedTuple):
    """A column of any type, numbered from 0 in its own sort order."""

    numbers: list[int]  # one for each row
    size: int
    texts: str  # of every key that SQL found, as a JSON array
    originals: list[int]  # where each number's key is among those


@dataclass(frozen=True)
class Key:
    """With `Keys` in an `Annotated` type. Arguments that have the same one share their numbers."""

    noun: str
    limits: tuple[float, float] = (MAX_ROWS, MAX_ROWS)  # with numpy and without
    hint: str = ""  # for input past the limit
    as_group_by: bool = False  # NULL is a key, and so is one whose rows are all left out


@dataclass(frozen=True)
class KeyOf:
    """With `list[int]` in an `Annotated` type: a result that SQL turns back into keys."""

    argument: str


class KeepsNulls:
    """A NULL in this column arrives as NaN, where otherwise its row is left out."""


Member = TypeVar("Member")
WithNulls = Annotated[list[Member], KeepsNulls()]
Flag = Annotated[float, SqlType("boolean")]  # 1 or 0
Repeats = Annotated[list[float], CountsRows()]  # which is no argument in SQL


@inline
def key_text(keys: Keys, number: int) -> str:
    """For errors, since it is slow."""
    return text_at(keys.texts, keys.originals[number])


class Role(Enum):
    ID = auto()  # goes round the function, which gives one row for each
    KEY = auto()
    COLUMN = auto()
    OPTIONAL_COLUMN = auto()
    REPEATS = auto()
    SCALAR = auto()


def bare(annotation: Any) -> Any:
    return bare(get_args(annotation)[0]) if get_origin(annotation) is Annotated else annotation


def is_column(annotation: Any) -> bool:
    return get_origin(bare(annotation)) is list


def role_of(parameter: inspect.Parameter) -> Role | None:
    annotation = parameter.annotation
    is_optional = parameter.default is None and get_args(annotation)[1:] == (type(None),)
    value = bare(get_args(annotation)[0] if is_optional else annotation)
    if is_column(value) and bare(get_args(value)[0]) is float:
        if marker(annotation, CountsRows):
            return Role.REPEATS
        return Role.OPTIONAL_COLUMN if is_optional else Role.COLUMN
    if is_optional:
        return None
    if value is Keys and marker(annotation, Key):
        return Role.KEY
    if value in (float, int, bool, str):
        return Role.SCALAR
    return Role.ID if annotation == Ids else None
