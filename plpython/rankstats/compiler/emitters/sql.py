"""The typed tree as SQL expressions and PL/pgSQL."""

from dataclasses import dataclass
from math import isfinite

from rankstats.compiler import ir
from rankstats.compiler.definitions import quote
from rankstats.compiler.ir import Apply, Block, Const, Expr, Routine, Statement, Var
from rankstats.compiler.primitives import CHOICE, RANGE, REFUSE

SYMBOLS = ("+", "-", "*", "/", "=", "<>", "<", "<=", ">", ">=", "||")
CALLER = "caller"  # the public function's name, which a helper needs for its errors


def literal(value: object) -> str:
    if isinstance(value, tuple):
        return "{" + ",".join(f'"{literal(each)}"' for each in value) + "}"
    if isinstance(value, float) and not isfinite(value):
        return repr(value).replace("inf", "Infinity").replace("nan", "NaN")
    return str(value)


@dataclass
class SqlExpressions:
    names: dict[Var, str]
    caller: str
    qualifies: bool  # PL/pgSQL looks operators up on the caller's search_path
    is_shipped: bool = False  # by postgres_fdw, which drops the implicit casts on arguments

    def operators(self) -> dict[str, str]:
        return {
            each: f"OPERATOR(pg_catalog.{each})" if self.qualifies else each for each in SYMBOLS
        }

    def case(self, expression: Expr) -> str:
        arms = []
        while isinstance(expression, Apply) and expression.target is CHOICE:
            test, value, expression = expression.arguments
            arms.append(f"WHEN {self.sql(test)} THEN {self.sql(value)}")
        return f"(CASE {' '.join(arms)} ELSE {self.sql(expression)} END)"

    def sql(self, expression: Expr) -> str:
        if isinstance(expression, Var):
            return self.names[expression]
        if isinstance(expression, Const):
            if expression.type == ir.BOOL or (expression.type == ir.INT and expression.value >= 0):
                return str(expression.value).lower()
            return f"{quote(literal(expression.value))}::{expression.type}"
        target = expression.target
        if target is CHOICE:
            return self.case(expression)
        arguments = [self.sql(each) for each in expression.arguments]
        if isinstance(target, Routine):
            caller = [self.caller] if ir.may_refuse(target.body) else []
            return f"@schema@._{target.name}({', '.join([*caller, *arguments])})"
        is_bare = self.is_shipped and all(isinstance(each, Var) for each in expression.arguments)
        return ((is_bare and target.remote) or target.sql).format(*arguments, **self.operators())


@dataclass
class Plpgsql(SqlExpressions):
    returns: ir.Type = ir.VOID
    outputs: tuple[str, ...] = ()  # the columns, if it returns a table of one row
    loops: int = 0

    def block(self, block: Block, label: str = "") -> list[str]:
        return [f"  {line}" for statement in block for line in self.statement(statement, label)]

    def conditional(self, statement: Statement, label: str) -> list[str]:
        lines = [f"IF {self.sql(statement.reads[0])} THEN", *self.block(statement.body, label)]
        match statement.orelse:
            case [ir.If() as alternative]:
                first, *rest = self.conditional(alternative, label)
                return [*lines, f"ELS{first}", *rest]
            case [_, *_]:
                lines += ["ELSE", *self.block(statement.orelse, label)]
        return [*lines, "END IF;"]

    def loop(self, statement: Statement, variable: str, source: str, outer: str) -> list[str]:
        over = statement.reads[0]
        is_range = isinstance(over, Apply) and over.target is RANGE
        opening = f"FOR {variable} IN" if is_range else f"FOREACH {variable} IN ARRAY"
        self.loops += 1
        label = f"loop{self.loops}"
        lines = [f"{opening} {source} LOOP", *self.block(statement.body, label), "END LOOP;"]
        if not any(isinstance(each, ir.Break) for each in ir.statements_in(statement.body)):
            return [*lines, *(line[2:] for line in self.block(statement.orelse, outer))]
        return [f"<<{label}>> BEGIN", *lines, *self.block(statement.orelse, outer), "END;"]

    def error(self, error: Apply, message: str, hint: str = "") -> list[str]:
        if error.target is not REFUSE:
            return [f"RAISE 'rankstats: %', {message} USING ERRCODE = 'XX000';"]
        plain = f"RAISE '%: %', {self.caller}, {message} USING ERRCODE = '22023'"
        if error.arguments[1] == Const("", ir.TEXT):
            return [f"{plain};"]
        return [
            f"IF pg_catalog.texteq({hint}, '') THEN {plain}; END IF;",
            f"{plain}, HINT = {hint};",
        ]

    def result(self, values: list[str]) -> list[str]:
        if self.outputs and values:
            pairs = zip(self.outputs, values, strict=True)
            return [*(f"{name} := {value};" for name, value in pairs), "RETURN NEXT;", "RETURN;"]
        if len(values) > 1:
            cast = "" if self.returns == ir.RECORD else f"::{self.returns}"
            return [f"RETURN ROW({', '.join(values)}){cast};"]
        return ["RETURN;" if self.returns == ir.VOID else f"RETURN {''.join(values) or 'NULL'};"]

    def statement(self, statement: Statement, label: str) -> list[str]:
        match statement:
            case ir.If():
                return self.conditional(statement, label)
            case ir.Raise([Apply(ir.Primitive()) as error]):
                return self.error(error, *map(self.sql, error.arguments))
        reads = [self.sql(each) for each in statement.reads]
        target = self.names[statement.writes] if statement.writes else ""
        plus = self.operators()["+"]
        match statement:
            case ir.Assign():
                return [f"{target} := {reads[0]};"]
            case ir.Store():
                return [f"{target}[{reads[0]} {plus} 1] := {reads[1]};"]
            case ir.Collect(writes=Var(type=ir.FLOAT)):
                return [f"{target} := {target} {plus} {reads[0]};"]
            case ir.Collect():
                return [f"{target} := pg_catalog.array_append({target}, {reads[0]});"]
            case ir.Return():
                return self.result(reads)
            case ir.Break():
                return [f"EXIT {label};"]
            case ir.Loop():
                return self.loop(statement, target, reads[0], label)
        # PERFORM would start a query, and quote it in the CONTEXT of an error.
        return [f"ignored := {reads[0]};"]


def works_on_columns(routine: Routine) -> bool:
    """Beside that work, setting the search_path costs nothing, and plain operators read better."""
    return any(
        isinstance(each, ir.Rows) or (each.writes and ir.is_list(each.writes.type))
        for each in ir.statements_in(routine.body)
    )


def plpgsql(routine: Routine, public_name: str = "", outputs: tuple[str, ...] = ()) -> str:
    """The clause from LANGUAGE on. Only an entry point has a `public_name`."""
    names = ir.unique_names(routine, keep_parameters=bool(public_name))
    names |= {each: f'"{names[each]}"' for each in routine.parameters if public_name}
    sets_path = works_on_columns(routine)
    caller = quote(public_name) if public_name else CALLER
    emitter = Plpgsql(names, caller, not sets_path, returns=routine.returns, outputs=outputs)
    body = emitter.block(routine.body)
    declared = [
        f"  {name} {each.type};" for each, name in names.items() if each not in routine.parameters
    ]
    if any(line.lstrip().startswith("ignored := ") for line in body):
        declared.append(f"  ignored {ir.TEXT};")
    lines = [*(["DECLARE", *declared] if declared else []), "BEGIN", *body, "END"]
    setting = " SET search_path = pg_catalog, pg_temp" if sets_path else ""
    return f"LANGUAGE plpgsql{setting} AS $plpgsql$\n" + "\n".join(lines) + "\n$plpgsql$"
