"""Every object of an edition as it stands today, in an order in which they can be created."""

import re
from pathlib import Path

from rankstats.errors import RankstatsError

from .editions import Edition, Sources
from .library import Library, parameters, read_library
from .objects import SchemaObject, parse_object, parse_objects
from .python_body import python_body
from .sql_body import Translation

RUNTIME = Path(__file__).parent / "runtime"
FOUNDATION = ("types.sql", "primitives.sql")  # what translated kernels may refer to
KERNEL_MARK = re.compile(r"@kernel\((\d+)(?:, (\d+))?\)@")
HELPER_CALL = re.compile(r"@schema@\._(\w+)\(")
HELPER_COST = 50


def plpgsql_clause(translation: Translation, cost: int | str) -> str:
    return f"STRICT COST {cost} LANGUAGE plpgsql AS $plpgsql$\n{translation.plpgsql()}\n$plpgsql$"


def with_body(declared: SchemaObject, edition: Edition, python: Library, sql: Library) -> str:
    """Replaces `@kernel(PL/Python cost, SQL cost)@` with the kernel of the function's name."""
    mark = KERNEL_MARK.search(declared.text)
    if not mark:
        return declared.text
    name = declared.name.partition(".")[2].lstrip("_")
    kernel = python.functions.get(name)
    if not kernel or parameters(kernel) != [parameter for parameter, _ in declared.parameters]:
        raise RankstatsError(f"{declared.signature} needs a kernel with its name and parameters")
    if edition.needs_plpython:
        body = python_body(python, name)
        clause = f"STRICT COST {mark[1]} LANGUAGE plpython3u AS $python$\n{body}$python$"
    elif name in sql.inline:
        clause = f"COST {mark[2]} LANGUAGE sql RETURN {Translation(sql, name).expression()}"
    else:
        clause = plpgsql_clause(Translation(sql, name), mark[2])
    return declared.text.replace(mark[0], clause)


def translated_helpers(callers: list[SchemaObject], sql: Library) -> list[SchemaObject]:
    """A PL/pgSQL `_name` for each kernel that is called by that name and not written in `sql/`."""
    known = {caller.name.partition("._")[2] for caller in callers}
    helpers = []
    pending = [caller.text for caller in callers]
    while pending:
        for name in set(HELPER_CALL.findall(pending.pop())) - known:
            if name not in sql.functions:
                raise RankstatsError(f"_{name} is neither a kernel nor a function in sql/")
            known.add(name)
            translation = Translation(sql, name)
            listed = ", ".join(map(" ".join, translation.parameters.items()))
            text = (
                f"CREATE FUNCTION @schema@._{name}({listed})\nRETURNS {translation.returns}\n"
                f"IMMUTABLE PARALLEL SAFE {plpgsql_clause(translation, HELPER_COST)};"
            )
            signature = parse_object(text).signature
            helpers.append(parse_object(f"{text}\nCOMMENT ON FUNCTION {signature} IS 'Internal.';"))
            pending.append(text)
    return sorted(helpers, key=lambda helper: helper.name)


def schema_objects(edition: Edition, sources: Sources) -> list[SchemaObject]:
    python = read_library(sources.kernels.glob("*.py"), RUNTIME / "plpython.py")
    sql = read_library(sources.kernels.glob("*.py"), RUNTIME / "plpgsql.py")

    def read(paths: list[Path]) -> list[SchemaObject]:
        declared = parse_objects("\n".join(path.read_text(encoding="utf-8") for path in paths))
        return [parse_object(with_body(each, edition, python, sql)) for each in declared]

    shared = [path for path in sorted(sources.sql.glob("*.sql")) if path.name not in FOUNDATION]
    foundation = read([sources.sql / name for name in FOUNDATION])
    rest = read(shared + sorted((sources.sql / f"{edition.name}_edition").glob("*.sql")))
    objects = foundation + translated_helpers(foundation + rest, sql) + rest
    return [parse_object(each.text.replace("@schema@", edition.schema)) for each in objects]
