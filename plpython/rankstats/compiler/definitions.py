"""A database object as data: what the compiler makes, and what releases are compared by."""

from dataclasses import dataclass
from typing import Literal

SERVER_VERSION = "current_setting('server_version_num')::integer"


def quote(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


@dataclass(frozen=True)
class Parameter:
    name: str
    type: str  # as format_type prints it, with our own types qualified
    default: str | None = None

    def __str__(self) -> str:
        return f'"{self.name}" {self.type}' + (f" DEFAULT {self.default}" if self.default else "")


@dataclass(frozen=True)
class Definition:
    kind: Literal["TYPE", "FUNCTION", "AGGREGATE"]
    schema: str
    name: str
    parameters: tuple[Parameter, ...]  # a type's fields
    returns: str = ""  # as pg_get_function_result prints it
    body: str = ""  # what follows the signature: labels and code, or an aggregate's options
    comment: str = "Internal."
    older_body: tuple[int, str] | None = None  # the body for servers before that major version

    @property
    def is_public(self) -> bool:
        return not self.name.startswith("_")

    @property
    def signature(self) -> str:
        """As GRANT, DROP and regprocedure spell it."""
        types = ", ".join(parameter.type for parameter in self.parameters)
        return f"{self.schema}.{self.name}" + ("" if self.kind == "TYPE" else f"({types})")

    def create(self, server_version: str = SERVER_VERSION) -> str:
        """PL/pgSQL statements that create it or replace it in place. A type that exists stays."""
        name, listed = f"{self.schema}.{self.name}", ", ".join(map(str, self.parameters))
        opening = {
            "TYPE": f"CREATE TYPE {name} AS ({listed})",
            "FUNCTION": f"CREATE OR REPLACE FUNCTION {name}({listed})\nRETURNS {self.returns}\n",
            "AGGREGATE": f"CREATE OR REPLACE AGGREGATE {name}({listed}) ",
        }[self.kind]
        statement = f"{opening}{self.body};"
        if self.older_body:
            major, body = self.older_body
            test = f"{server_version} < {major * 10000}"
            statement = f"IF {test} THEN\n{opening}{body};\nELSE\n{statement}\nEND IF;"
        if self.kind == "TYPE":
            statement = f"IF to_regtype({quote(name)}) IS NULL THEN\n{statement}\nEND IF;"
        return f"{statement}\nCOMMENT ON {self.kind} {self.signature} IS {quote(self.comment)};"
