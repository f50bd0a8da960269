"""A table function called from Python: what SQL does before and after its steps."""

import json
from collections import Counter, namedtuple
from math import isnan, nan
from typing import Any

from .columns import check_array, reject_nan_in
from .declare import SqlType, Table, checked, marker
from .roles import Key, KeyOf, Role, is_column
from .tables import NUMBERS, Layout, Steps


def as_numbers(name: str, column: list[Any]) -> list[float]:
    if any(each != each for each in column):
        reject_nan_in(name)
    return [nan if each is None else float(each) for each in column]


def grouped(key: Key, column: list[Any]) -> tuple[list[Any], tuple[list[int], int, str]]:
    """As sql/number_keys.sql."""
    rows: dict[Any, list[int]] = {}
    for row, each in enumerate(column):
        rows.setdefault(each, []).append(row)
    keys = sorted(rows.keys() - {None}) + [None] * (key.as_group_by and None in rows)
    texts = json.dumps(["NULL" if each is None else str(each) for each in keys])
    return keys, ([row for each in keys for row in (*rows[each], -1)], len(keys), texts)


def cell(value: float, annotation: Any) -> float | None:
    return None if isnan(value) else int(value) if marker(annotation, SqlType) else value


def call_table(table: Table, values: dict[str, Any]) -> Any:
    """Rows as named tuples, or for a composite that one value."""
    layout = Layout(table)
    nothing: list[Any] | None = [] if layout.has_rows else None
    if any(values[name] is None for name in values.keys() - layout.named(Role.OPTIONAL_COLUMN)):
        return nothing
    arrays = [
        name for name in layout.named(Role.ID, Role.KEY, *NUMBERS) if values.get(name) is not None
    ]
    for name in arrays:
        check_array(name, 1, len(values[name]), arrays[0], len(values[arrays[0]]))
    for repeats in layout.named(Role.REPEATS):
        counts = Counter(zip(*(values[name] for name in arrays), strict=True))
        values |= {name: [row[i] for row in counts] for i, name in enumerate(arrays)}
        values[repeats] = list(counts.values())
    for name in layout.named(*NUMBERS):
        values[name] = values[name] and as_numbers(name, values[name])
    for name in (each for each in table.kinds if each in layout.named(Role.SCALAR)):
        kind = table.kinds[name]
        values[name] = checked(kind, name, values[name], tuple(values[x] for x in kind.others))
    keys, found = {}, {}
    for key, names in layout.spaces.items():
        keys[key], found[key] = grouped(key, [each for name in names for each in values[name]])
    steps = Steps(layout, values, found, lambda step, *arguments: step(*arguments))
    if 0 in steps.key_counts:
        return nothing
    results = steps.restored(table.source(*steps.arguments))
    if not layout.has_rows:
        return table.result(*map(cell, results, layout.results.values()))

    size = next(len(each) for each in results if isinstance(each, list))
    ids = layout.named(Role.ID)
    output: dict[str, Any] = {"id": values[ids[0]]} if ids else {}
    for (name, annotation), result in zip(layout.results.items(), results, strict=True):
        if of := marker(annotation, KeyOf):
            output[name] = [keys[layout.marker(of.argument, Key)][each] for each in result]
        elif is_column(annotation):
            output[name] = [cell(each, annotation) for each in result]
        else:
            shown = results[0] if ids else [0.0] * size
            output[name] = [None if isnan(each) else cell(result, annotation) for each in shown]
    return list(map(namedtuple("Row", output), *output.values()))
