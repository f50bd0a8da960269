"""Python functions to PL/pgSQL bodies, or to one expression that the planner can inline."""

import ast

from .expand import as_expression, expand
from .library import Library, refuse
from .sql_expression import TEXT, Expressions, sql_type


class Translation:
    def __init__(self, library: Library, name: str) -> None:
        self.function = function = expand(library, name)
        self.parameters = {a.arg: sql_type(a.annotation, function) for a in function.args.args}
        self.returns = sql_type(function.returns, function)
        self.expressions = Expressions(library, dict(self.parameters))

    def declare(self, name: str, type_name: str, statement: ast.stmt) -> None:
        if self.expressions.variables.setdefault(name, type_name) != type_name:
            refuse(statement, f"{name} changes its type")

    def block(self, statements: list[ast.stmt]) -> list[str]:
        lines = []
        for statement in statements:
            lines += self.statement(statement)
            match statement:
                case ast.Expr(value=ast.Call(func=ast.Name(id="need_scipy"))):
                    break  # it raises in SQL, and what follows has no translation
        return [f"  {line}" for line in lines]

    def conditional(self, statement: ast.If) -> list[str]:
        lines = [f"IF {self.expressions.condition(statement.test)} THEN"]
        lines += self.block(statement.body)
        match statement.orelse:
            case [ast.If() as alternative]:
                first, *rest = self.conditional(alternative)
                return [*lines, f"ELS{first}", *rest]
            case [_, *_]:
                lines += ["ELSE", *self.block(statement.orelse)]
        return [*lines, "END IF;"]

    def loop(self, opening: str, body: list[ast.stmt]) -> list[str]:
        return [f"{opening} LOOP", *self.block(body), "END LOOP;"]

    def statement(self, statement: ast.stmt) -> list[str]:
        sql, type_of = self.expressions.sql, self.expressions.type_of
        match statement:
            case ast.Return(value=ast.Tuple(elts=fields)):
                return [f"RETURN ROW({', '.join(map(sql, fields))})::{self.returns};"]
            case ast.Return(value=ast.expr() as value):
                return [f"RETURN {sql(value)};"]
            case ast.Assign(targets=[ast.Name(id=name)], value=value):
                assignment = f"{name} := {sql(value)};"
                self.declare(name, type_of(value), statement)
                return [assignment]
            case ast.AugAssign(target=ast.Name(id=name) as target, op=op, value=value):
                return [f"{name} := {self.expressions.binary(target, op, value, value)};"]
            case ast.Expr(value=ast.Call() as call):
                # PERFORM would start a query, and quote it in the CONTEXT of an error.
                self.declare("done", TEXT, statement)
                return [f"done := {sql(call)};"]
            case ast.If():
                return self.conditional(statement)
            case ast.While(test=test, body=body, orelse=[]):
                return self.loop(f"WHILE {self.expressions.condition(test)}", body)
            case ast.For(
                target=ast.Name(id="_"),
                iter=ast.Call(func=ast.Name(id="range"), args=[ast.Constant(value=int(count))]),
                orelse=[],
            ):
                return self.loop(f"FOR _ IN 1..{count}", statement.body)
            case ast.For(target=ast.Name(id=name), iter=ast.Name() as array, orelse=[]):
                self.declare(name, type_of(array).removesuffix("[]"), statement)
                return self.loop(f"FOREACH {name} IN ARRAY {sql(array)}", statement.body)
            case ast.Break():
                return ["EXIT;"]
        refuse(statement, f"'{ast.unparse(statement).splitlines()[0]}' is outside the SQL subset")

    def plpgsql(self) -> str:
        body = self.block(self.function.body)
        variables = self.expressions.variables.items()
        declared = [f"  {name} {kind};" for name, kind in variables if name not in self.parameters]
        return "\n".join([*(["DECLARE", *declared] if declared else []), "BEGIN", *body, "END"])

    def expression(self) -> str:
        value = as_expression(self.function.body)
        if value is None:
            refuse(self.function, "an inline entry point may hold only if, return and assignment")
        self.expressions.bound_at_creation = True
        return self.expressions.sql(value).replace(" WHEN ", "\n  WHEN ")
