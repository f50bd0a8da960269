"""Calls for the ORMs' wrappers, from the catalog, with what plain SQL answers."""

from dataclasses import dataclass

from .catalog import IDS, public_functions

TABLES = """
    CREATE TABLE reviews (id int PRIMARY KEY, product int, stars int);
    INSERT INTO reviews VALUES (1, 1, 1), (2, 1, 5), (3, 1, NULL), (4, 2, 4);
    CREATE TABLE shops (id int PRIMARY KEY, sold int, offered int);
    INSERT INTO shops VALUES (1, 3, 10), (2, 81, 263), (3, 60, 90), (4, 0, 0);
"""
ANSWERS = ("{1,1,2,2,3,3}", "{1,2,1,2,1,2}", "{1,2,2,4,5,5}")  # the catalog's are too sparse


@dataclass
class Call:
    name: str
    returns_rows: bool
    arguments: dict  # Python values, by name
    rows: list  # a composite's fields are columns


def calls(database):
    """One for each overload."""
    for function in public_functions(database):
        kinds = ["integer[]" if kind in IDS else kind for kind in function.types]
        texts, casts = function.ordinary_calls()[-1], [f"%s::{kind}" for kind in kinds]
        if "items" in function.parameters:
            texts = (*ANSWERS, *texts[len(ANSWERS) :])
        returns_rows, is_record = database.rows(
            "SELECT DISTINCT proretset, typtype = 'c' FROM pg_proc JOIN pg_type t"
            " ON t.oid = prorettype WHERE proname = %s AND pronamespace = %s::regnamespace",
            [function.name, database.schema],
        )[0]
        call = f"({function.name}({', '.join(casts)})){'.*' * (returns_rows or is_record)}"
        values = f"({casts[0]}).*" if function.fields else ", ".join(casts)
        cursor = database.run(f"SELECT {values}", texts)
        names = [x.name for x in cursor.description] if function.fields else function.parameters
        arguments = dict(zip(names, cursor.fetchone(), strict=True))
        yield Call(function.name, returns_rows, arguments, database.rows(f"SELECT {call}", texts))


def as_row(value, like):
    """A wrapper's answer, in the form of plain SQL's."""
    if value is None:
        return (None,) * len(like)
    return tuple(value) if isinstance(value, tuple) else (value,)
