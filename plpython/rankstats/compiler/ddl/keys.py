"""The SQL before a model that takes keys: it checks the arrays, merges equal rows, and numbers."""

from rankstats.compiler.definitions import quote
from rankstats.compiler.templates import SCHEMA, template
from rankstats.functions.declare import MAX_ROWS
from rankstats.functions.roles import Key, Role
from rankstats.functions.tables import Layout

# The planner cannot see how long an array is. These make it hash, in memory, and never compile.
SETTINGS = """
SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan SET jit = off
SET enable_sort = off SET enable_nestloop = off SET work_mem = '64MB'"""
ROWS_AS_ARRAY = "ARRAY(SELECT unnest(places) FROM ordered)"
# What array_send would give for that, but for the length in its header, and with no pass over rows.
ROWS_AS_SENT = """substring(array_send(ARRAY[0]) FOR 20)
               || string_agg(substring(array_send(places) FROM 21), '')"""


def space_of(layout: Layout, argument: str) -> str:
    return f"{layout.spaces[layout.marker(argument, Key)][0]}_space"


def shape_check(layout: Layout, name: str, first: str) -> str:
    shape = f'coalesce(array_ndims("{name}"), 1), cardinality("{name}")'
    names = f"{quote(layout.table.reports_as)}, {quote(name)}"
    arguments = f'{names}, {shape}, {quote(first)}, cardinality("{first}")'
    return f"{SCHEMA}._check_array({arguments}) IS NOT NULL"


def early_check(layout: Layout, key: Key, names: list[str]) -> str:
    others = [x for x in layout.named(Role.KEY, Role.COLUMN) if x != names[0]]
    needed = [x for x in others if x in layout.required or x in layout.named(Role.KEY)]
    cells = ", ".join(f'unnest("{x}") AS "{x}"' for x in [names[0], *needed])
    listed = ", ".join(["key", *(f'"{x}"' for x in needed)])
    return template(
        "first_keys",
        first=f'"{names[0]}"',
        limit=int(key.limits[0]),
        names=f"{quote(layout.table.reports_as)}, {quote(key.noun)}",
        cells=cells,
        is_counted="true" if key.as_group_by else f"num_nulls({listed}) = 0",
        limits=f"{key.limits[0]}, {key.limits[1]}, {quote(key.hint)}",
    )


def merged(arrays: str, names: list[str], optional: list[str], repeats: str) -> str:
    """An optional array that is NULL stays so."""
    cells = ", ".join(f'unnest("{x}") AS "{x}"' for x in names)
    listed = ", ".join(f'"{x}"' for x in names)
    only = dict.fromkeys(optional, ' FILTER (WHERE "{}" IS NOT NULL)')
    gathered = ", ".join(f'array_agg("{x}"){only.get(x, "").format(x)} AS "{x}"' for x in names)
    return template(
        "merge_rows", arrays=arrays, cells=cells, names=listed, gathered=gathered, repeats=repeats
    )


def numbering(layout: Layout, key: Key, is_python: bool) -> str:
    names, first = layout.spaces[key], next(iter(layout.table.public))
    return template(
        "number_keys",
        keys=" || ".join(f'input."{x}"' for x in names),
        rows=f'{len(names)} * cardinality(input."{names[0]}")',
        is_counted="true" if key.as_group_by else "key IS DISTINCT FROM NULL",
        groups="key" if first in names else f"key, {template('own_spelling', first=first)}",
        key_rows=ROWS_AS_SENT if is_python else ROWS_AS_ARRAY,
        space=space_of(layout, names[0]),
    )


def keyed_sources(layout: Layout, numbers: dict[str, str], is_python: bool) -> list[str]:
    """FROM items whose columns hide the arguments of the same names."""
    untyped = layout.named(Role.ID, Role.KEY)
    arrays = {name: f'"{name}"[:]' for name in layout.named(Role.ID)}  # so that they start at 1
    arrays |= {name: f'"{name}"' for name in layout.named(Role.KEY)} | numbers
    first = next(iter(layout.table.public))
    checks = [f'"{name}" IS NOT NULL' for name in layout.named(Role.COLUMN)]
    checks += [shape_check(layout, name, first) for name in untyped]
    limited = [(key, names) for key, names in layout.spaces.items() if key.limits[0] < MAX_ROWS]
    checks += [early_check(layout, *each) for each in limited]
    selected = ",\n        ".join(f'{value} AS "{name}"' for name, value in arrays.items())
    query = f"SELECT {selected}\n      WHERE " + "\n        AND ".join(checks) + "\n      OFFSET 0"
    for repeats in layout.named(Role.REPEATS):
        query = merged(query, list(arrays), layout.named(Role.OPTIONAL_COLUMN), repeats)
    numberings = (numbering(layout, key, is_python) for key in layout.spaces)
    return [f"(\n      {query}\n    ) AS input", *numberings]
