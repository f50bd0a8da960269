"""Python expressions to SQL. docs/architecture.md lists the subset.

PL/pgSQL looks names up on the caller's search_path, so every operator and function is qualified.
"""

import ast
import re
from dataclasses import dataclass

from .library import Library, refuse

TYPES = {
    "float": "float",
    "int": "integer",
    "bool": "boolean",
    "str": "pg_catalog.text",
    "None": "pg_catalog.void",
    "NoReturn": "pg_catalog.void",
    "list[float | None]": "float[]",
    "tuple[str, ...]": "pg_catalog.text[]",
}
TEXT = TYPES["str"]
# Each operator, and the function behind it.
OPERATORS: dict[type[ast.AST], tuple[str, str]] = {
    ast.Add: ("+", "float8pl"),
    ast.Sub: ("-", "float8mi"),
    ast.Mult: ("*", "float8mul"),
    ast.Div: ("/", "float8div"),
    ast.Eq: ("=", "float8eq"),
    ast.NotEq: ("<>", "float8ne"),
    ast.Lt: ("<", "float8lt"),
    ast.LtE: ("<=", "float8le"),
    ast.Gt: (">", "float8gt"),
    ast.GtE: (">=", "float8ge"),
}
BUILT_IN = {
    "abs": "abs",
    "atanh": "atanh",
    "erfc": "erfc",
    "exp": "exp",
    "log": "ln",
    "sqrt": "sqrt",
    # Unlike LEAST and GREATEST, postgres_fdw ships these.
    "min": "float8smaller",
    "max": "float8larger",
}


def sql_type(annotation: ast.expr | None, owner: ast.AST) -> str:
    """A CamelCase alias of a tuple stands for the composite type of that name in snake_case."""
    name = ast.unparse(annotation) if annotation else ""
    if name in TYPES:
        return TYPES[name]
    if re.fullmatch(r"([A-Z][a-z]+){2,}", name):
        return "@schema@." + re.sub(r"(?<=.)(?=[A-Z])", "_", name).lower()
    refuse(owner, f"no SQL type for the annotation '{name}'")


def quote(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


@dataclass
class Expressions:
    """Translates the expressions of one function."""

    library: Library
    variables: dict[str, str]  # name -> SQL type
    bound_at_creation: bool = False  # true of a RETURN body, which may use bare operators

    def type_of(self, node: ast.expr) -> str:
        match node:
            case ast.Constant(value=bool()) | ast.Compare() | ast.UnaryOp(op=ast.Not()):
                return "boolean"
            case ast.Constant(value=str()) | ast.Call(func=ast.Name(id="str")):
                return TEXT
            case ast.Tuple(elts=[first, *_]):
                return self.type_of(first) + "[]"
            case ast.Name(id=name) if self.variables.get(name, "integer") != "integer":
                return self.variables[name]
            case ast.BinOp(left=part) | ast.IfExp(body=part) | ast.BoolOp(values=[part, *_]):
                return self.type_of(part)
            case ast.Call(func=ast.Name(id=name)) if name in self.library.functions:
                return sql_type(self.library.functions[name].returns, node)
            case ast.Call(func=ast.Attribute(attr="is_integer")):
                return "boolean"
        return "float"

    def operator(self, symbol: str) -> str:
        return symbol if self.bound_at_creation else f"OPERATOR(pg_catalog.{symbol})"

    def binary(self, left: ast.expr, op: ast.AST, right: ast.expr, whole: ast.expr) -> str:
        if isinstance(op, ast.In):
            return f"({self.sql(left)} {self.operator('=')} ANY ({self.sql(right)}))"
        if type(op) not in OPERATORS:
            refuse(whole, f"'{ast.unparse(whole)}' has an operator outside the SQL subset")
        symbol, function = OPERATORS[type(op)]
        if self.type_of(left) == TEXT and symbol == "+":
            symbol = "||"
        elif self.bound_at_creation and isinstance(left, ast.Name) and isinstance(right, ast.Name):
            # postgres_fdw drops implicit casts, so a shard would divide two int columns as ints.
            return f"{function}({self.sql(left)}, {self.sql(right)})"
        return f"({self.sql(left)} {self.operator(symbol)} {self.sql(right)})"

    def call(self, name: str, arguments: list[ast.expr], whole: ast.expr) -> str:
        listed = ", ".join(map(self.sql, arguments))
        if name in self.library.functions:
            return f"@schema@._{name}({listed})"
        if name == "str" and self.type_of(arguments[0]) == TEXT:
            return listed
        if name == "len":
            return f"pg_catalog.cardinality({listed})::float"
        if name not in BUILT_IN or len(arguments) != (2 if name in ("min", "max") else 1):
            refuse(whole, f"'{ast.unparse(whole)}' has no SQL counterpart")
        return f"pg_catalog.{BUILT_IN[name]}({listed})"

    def array(self, node: ast.Tuple) -> str:
        """Indexed from 0, as in Python."""
        if not all(isinstance(element, ast.Constant) for element in node.elts):
            refuse(node, "only a returned tuple may hold variables")
        elements = ",".join(map(str, ast.literal_eval(node)))
        return f"{quote(f'[0:{len(node.elts) - 1}]={{{elements}}}')}::{self.type_of(node)}"

    def case(self, node: ast.expr) -> str:
        branches = []
        while isinstance(node, ast.IfExp):
            branches.append(f"WHEN {self.condition(node.test)} THEN {self.sql(node.body)}")
            node = node.orelse
        return f"(CASE {' '.join(branches)} ELSE {self.sql(node)} END)"

    def condition(self, node: ast.expr) -> str:
        if self.type_of(node) != "boolean":
            refuse(node, f"'{ast.unparse(node)}' is not a comparison or a bool")
        return self.sql(node)

    def sql(self, node: ast.expr) -> str:
        match node:
            case ast.Constant(value=bool(value)):
                return str(value).lower()
            case ast.Constant(value=str(value)):
                return quote(value)
            case ast.Constant(value=int(value) | float(value)):
                return f"'{value}'::float"
            case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=float(value))):
                return f"'-{value}'::float"
            case ast.Name(id="inf"):
                return "'Infinity'::float"
            case ast.Name(id=name) if name in self.variables:
                return f"{name}::float" if self.variables[name] == "integer" else name
            case ast.UnaryOp(op=ast.USub(), operand=operand):
                return f"({self.operator('-')} {self.sql(operand)})"
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                return f"(NOT {self.condition(operand)})"
            case ast.BinOp(left=left, op=op, right=right):
                return self.binary(left, op, right, node)
            case ast.Compare(left=left, ops=ops, comparators=rights):
                links = zip([left, *rights], ops, rights, strict=False)
                tests = [self.binary(*link, node) for link in links]
                return tests[0] if len(tests) == 1 else f"({' AND '.join(tests)})"
            case ast.BoolOp(op=ast.Or(), values=[nullable, ast.Constant(value=0.0) as zero]):
                return f"coalesce({self.sql(nullable)}, {self.sql(zero)})"
            case ast.BoolOp(op=joiner, values=values):
                word = " AND " if isinstance(joiner, ast.And) else " OR "
                return f"({word.join(map(self.condition, values))})"
            case ast.IfExp():
                return self.case(node)
            case ast.Tuple():
                return self.array(node)
            case ast.Subscript(value=table, slice=ast.Call(func=ast.Name(id="int"), args=[index])):
                return f"({self.sql(table)})[pg_catalog.trunc({self.sql(index)})::integer]"
            case ast.Call(func=ast.Attribute(value=number, attr="is_integer")):
                text = self.sql(number)
                return f"({text} {self.operator('=')} pg_catalog.floor({text}))"
            case ast.Call(func=ast.Name(id=name), args=arguments, keywords=[]):
                return self.call(name, arguments, node)
        refuse(node, f"'{ast.unparse(node)}' is outside the SQL subset")
