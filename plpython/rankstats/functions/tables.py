"""The steps around a table function: NULLs, checks and key numbers going in, and NULLs going out.

Each step is made through `call`, which runs it in plain Python and lowers it in the compiler.
"""

from collections.abc import Callable
from dataclasses import dataclass
from inspect import get_annotations
from typing import Any

from rankstats.numerics.columns import key_numbers

from . import columns
from .declare import Table, marker
from .roles import KeepsNulls, Key, KeyOf, Keys, Role, is_column, role_of

NUMBERS = (Role.COLUMN, Role.OPTIONAL_COLUMN, Role.REPEATS)


@dataclass(frozen=True)
class Layout:
    table: Table

    def named(self, *roles: Role | None) -> list[str]:
        """In the order of the roles."""
        parameters = self.table.parameters.items()
        return [name for role in roles for name, each in parameters if role_of(each) is role]

    def marker(self, name: str, wanted: type) -> Any:
        return marker(self.table.parameters[name].annotation, wanted)

    @property
    def spaces(self) -> dict[Key, list[str]]:
        """The arguments that share each numbering."""
        found: dict[Key, list[str]] = {}
        for name in self.named(Role.KEY):
            found.setdefault(self.marker(name, Key), []).append(name)
        return found

    @property
    def required(self) -> list[str]:
        """The columns in which a NULL leaves its row out."""
        numbers = self.named(Role.COLUMN, Role.OPTIONAL_COLUMN)
        return [name for name in numbers if not self.marker(name, KeepsNulls)]

    @property
    def results(self) -> dict[str, Any]:
        return get_annotations(self.table.result)

    @property
    def has_rows(self) -> bool:
        """Or else its result is one composite."""
        return any(map(is_column, self.results.values()))


class Steps:
    """`values` has the columns and scalars, and `grouped` has for each key what SQL found."""

    def __init__(
        self, layout: Layout, values: dict[str, Any], grouped: dict[Key, Any], call: Any
    ) -> None:
        self.layout, self.values, self.call = layout, dict(values), call
        self.length = call(len, values[layout.named(Role.COLUMN)[0]])
        for key, names in layout.spaces.items():
            self.number_rows(names, grouped[key][0])
        self.leave_out_nulls()
        for key, names in layout.spaces.items():
            self.settle_keys(key, names, *grouped[key][1:])
        self.check_columns()

    def if_given(self, name: str, otherwise: Any, step: Callable[..., Any], *arguments: Any) -> Any:
        if name in self.layout.named(Role.OPTIONAL_COLUMN):
            return self.call(columns.if_given, self.values[name], otherwise, step, arguments)
        return self.call(step, *arguments)

    def number_rows(self, names: list[str], rows_by_key: Any) -> None:
        numbers = self.call(key_numbers, rows_by_key, len(names), self.length)
        for side, name in enumerate(names):
            is_all = len(names) == 1
            self.values[name] = (
                numbers if is_all else self.call(columns.part, numbers, side, self.length)
            )

    def leave_out_nulls(self) -> None:
        layout, values = self.layout, self.values
        keys = [
            name for key, names in layout.spaces.items() if not key.as_group_by for name in names
        ]
        found: Any = False
        for name in keys:
            found = self.call(columns.or_lacks_key, found, values[name])
        for name in layout.required:
            found = self.if_given(name, found, columns.or_lacks_number, found, values[name])
        rows = self.call(columns.every_row, self.length, found)
        for name in keys:
            rows = self.call(columns.rows_with_key, rows, values[name])
        for name in layout.required:
            rows = self.if_given(name, rows, columns.rows_with_number, rows, values[name])
        for name in layout.named(Role.KEY, *NUMBERS):
            column = values[name]
            values[name] = self.if_given(name, column, columns.only_rows, column, rows, found)
        self.has_nulls, self.rows = found, rows

    def settle_keys(self, key: Key, names: list[str], found: Any, texts: Any) -> None:
        sides = tuple(self.values[name] for name in names)
        kept = self.call(columns.keys_in_use, sides, found, not key.as_group_by and self.has_nulls)
        size = self.call(len, kept)
        self.call(columns.check_keys, key.noun, size, *map(float, key.limits), key.hint)
        for name, numbers in zip(names, sides, strict=True):
            if not key.as_group_by:
                numbers = self.call(columns.renumbered, numbers, kept, found)
            self.values[name] = Keys(numbers, size, texts, kept)

    def check_columns(self) -> None:
        for name, declared in self.layout.table.kinds.items():
            if name in self.layout.named(*NUMBERS):
                kind = (
                    columns.or_null(declared) if self.layout.marker(name, KeepsNulls) else declared
                )
                column, others = self.values[name], tuple(self.values[x] for x in kind.others)
                arguments = kind, name, column, others
                self.values[name] = self.if_given(name, column, columns.checked_column, *arguments)

    @property
    def arguments(self) -> list[Any]:
        return [self.values.get(name) for name in self.layout.table.parameters]

    @property
    def key_counts(self) -> list[Any]:
        """If one is 0, the function is not called. With ids it always is, as they come back."""
        if self.layout.named(Role.ID):
            return []
        return [self.values[names[0]].size for names in self.layout.spaces.values()]

    def restored(self, results: Any) -> list[Any]:
        """With SQL's own numbers for keys, and with ids, NaN for the rows that were left out."""
        found = []
        for annotation, result in zip(self.layout.results.values(), results, strict=True):
            if key := marker(annotation, KeyOf):
                originals = self.values[key.argument].originals
                found.append(self.call(columns.only_rows, originals, result, True))
            elif self.layout.named(Role.ID) and is_column(annotation):
                found.append(self.call(columns.with_nulls, result, self.rows, self.length))
            else:
                found.append(result)
        return found
