"""SQL text as a list of database objects. Sources and migrations are both read this way."""

import re
from dataclasses import dataclass

from rankstats.errors import RankstatsError

HEADER = re.compile(r"CREATE (?:OR REPLACE )?(FUNCTION|AGGREGATE|TYPE) ([\w@]+\.\w+)")
PARAMETER_LIST = re.compile(r"\((.*?)\)", re.DOTALL)


@dataclass(frozen=True)
class SchemaObject:
    """A CREATE statement and the COMMENT that follows it."""

    kind: str
    name: str
    parameters: tuple[tuple[str, str], ...]  # (name, type)
    text: str

    @property
    def signature(self) -> str:
        """As GRANT, DROP and regprocedure spell it."""
        if self.kind == "TYPE":
            return self.name
        return f"{self.name}({', '.join(kind for _, kind in self.parameters)})"

    @property
    def category(self) -> str:
        return "TYPE" if self.kind == "TYPE" else "ROUTINE"


def parse_object(text: str) -> SchemaObject:
    header = HEADER.match(text)
    listed = PARAMETER_LIST.search(text)
    if not header or not listed:
        raise RankstatsError(f"not a function, an aggregate or a type: {text.splitlines()[0]}")
    parameters = [item.split() for item in listed[1].split(",") if item.strip()]
    return SchemaObject(
        kind=header[1],
        name=header[2],
        parameters=tuple((name, kind) for name, kind, *_ in parameters),
        text=text.replace("CREATE OR REPLACE ", "CREATE ", 1).strip(),
    )


def parse_objects(sql: str) -> list[SchemaObject]:
    """Each object starts at a CREATE in the first column. Comments on a line of their own go."""
    code = re.sub(r"^ *--.*\n", "", sql, flags=re.MULTILINE)
    chunks = re.split(r"^(?=CREATE )", code, flags=re.MULTILINE)
    return [parse_object(chunk) for chunk in chunks if chunk.strip()]
