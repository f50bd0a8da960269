"""The typed tree as Python in which lists are numpy arrays, and comprehensions run on blocks."""

from dataclasses import dataclass, field

from rankstats.compiler import ir
from rankstats.compiler.ir import Apply, Block, Const, Expr, Routine, Statement, Var
from rankstats.compiler.primitives import AND, CHOICE, ITEM, NUMPY_TWINS, OR, RANGE

from .python import Python, indented, takes_lists

EVERY_ROW = "True"
UNSET = {ir.FLOAT: "np.float64(0)", ir.INT: "0", ir.BOOL: "False", ir.RECORD: "0.0"}
AS_TYPE = {ir.INT: "{}.astype(int)", ir.BOOL: "{}.astype(bool)"}  # routines give floats


@dataclass
class Numpy(Python):
    def routine_name(self, routine: Routine) -> str:
        return super().routine_name(routine) + ("_on_arrays" if takes_lists(routine) else "")

    def constant(self, constant: Const) -> str:
        if constant.value == ():
            return f"np.zeros(0, {'int' if constant.type == ir.INTS else 'float'})"
        return super().constant(constant)

    def applied(self, expression: Apply, arguments: list[str]) -> str:
        target = expression.target
        if isinstance(target, Routine) and target.source in NUMPY_TWINS:
            return NUMPY_TWINS[target.source].format(*arguments)
        if isinstance(target, ir.Primitive) and target.numpy and is_on_columns(target, expression):
            return target.numpy.format(*arguments)
        if target is ITEM:  # a numpy scalar would be slow, and would not raise as Python's do
            return (
                f"{'int' if expression.type == ir.INT else 'float'}({arguments[0]}[{arguments[1]}])"
            )
        return super().applied(expression, arguments)

    def statement(self, statement: Statement) -> list[str]:
        match statement:
            case ir.Rows(body=body) if not any(
                isinstance(s, ir.Loop) for s in ir.statements_in(body)
            ):
                return RowBlock(self, statement).lines()
            case ir.Collect([item], Var() as column) if ir.is_list(column.type):
                name = self.names[column]
                return [f"{name} = appended({name}, {self.python(item)})"]
        return super().statement(statement)


@dataclass
class RowBlock:
    """One comprehension. Each arm of a branch runs on the whole block, and a mask picks the rows.

    A call of a routine cannot be run on an array, so it runs row by row where the mask holds.
    """

    scalars: Numpy
    loop: Statement
    varying: set[Var] = field(default_factory=set)
    assigned: set[Var] = field(default_factory=set)
    masks: int = 0

    def lines(self) -> list[str]:
        (source,), variable, names = self.loop.reads, self.loop.writes, self.scalars.names
        collects = (
            each for each in ir.statements_in(self.loop.body) if isinstance(each, ir.Collect)
        )
        result = next(collects).writes
        assert variable
        assert result
        self.varying.add(variable)
        before = []
        if isinstance(source, Apply) and source.target is RANGE:
            start, stop = map(self.scalars.python, source.arguments)
            item = "np.arange(rows.start, rows.stop)"
        else:
            before.append(f"column = {self.scalars.python(source)}")
            start, stop, item = "0", "len(column)", "column[rows]"
        body = self.block(self.loop.body, EVERY_ROW)
        if any(names[variable] in line for line in body):
            body.insert(0, f"{names[variable]} = {item}")
        lines = [f"for rows in blocks({start}, {stop}):", *indented(body)]
        if result.type == ir.FLOAT:
            return [*before, *lines]
        # Room for every row, of which a filter may use less.
        name = names[result]
        room = f"{name} = np.empty(max({stop} - {start}, 0), {name}.dtype)"
        return [*before, room, "filled = 0", *lines, f"{name} = {name}[:filled]"]

    def varies(self, expression: Expr) -> bool:
        return not self.varying.isdisjoint(ir.variables_read(expression))

    def vector(self, expression: Expr, mask: str) -> str:
        if not isinstance(expression, Apply) or not self.varies(expression):
            return self.scalars.python(expression)
        target, (first, *rest) = expression.target, expression.arguments
        is_this_row = target is ITEM and rest[0] is self.loop.writes and self.counts_rows()
        # A constant is no array, and a branch may be there to keep within a shorter list.
        if is_this_row and mask == EVERY_ROW and not isinstance(first, Const):
            return f"{self.scalars.python(first)}[rows]"
        head = self.vector(first, mask)
        if target is CHOICE and not self.varies(first):
            return CHOICE.python.format(head, *(self.vector(each, mask) for each in rest))
        holds, fails = both(mask, head), both(mask, f"np.logical_not({head})")
        masks = {CHOICE: [holds, fails], AND: [holds], OR: [fails]}.get(target, [mask] * len(rest))  # type: ignore[arg-type]
        arguments = [head, *map(self.vector, rest, masks)]
        if isinstance(target, Routine):
            listed = ", ".join(
                text if self.varies(each) else f"[{text}]"
                for each, text in zip(expression.arguments, arguments, strict=True)
            )
            name = self.scalars.routine_name(target)
            results = f"row_by_row({name}, {len(target.fields)}, rows, {mask}, {listed})"
            return AS_TYPE.get(expression.type, "{}").format(results)
        value = (target.numpy or target.python).format(*arguments)
        return (
            AS_TYPE.get(expression.type, "{}").format(value) if first.type == ir.RECORD else value
        )

    def counts_rows(self) -> bool:
        return isinstance(self.loop.reads[0], Apply) and self.loop.reads[0].target is RANGE

    def block(self, block: Block, mask: str) -> list[str]:
        return [line for statement in block for line in self.statement(statement, mask)]

    def conditional(self, statement: Statement, mask: str) -> list[str]:
        test = self.vector(statement.reads[0], mask)
        # Either arm may be skipped, so neither can count on the other's assignments.
        assigns = (each for each in ir.statements_in((statement,)) if isinstance(each, ir.Assign))
        fresh = dict.fromkeys(
            x for x in ir.variables_written(tuple(assigns)) if x not in self.assigned
        )
        lines = [f"{self.scalars.names[each]} = {UNSET[each.type]}" for each in fresh]
        if not self.varies(statement.reads[0]):
            body, orelse = self.block(statement.body, mask), self.block(statement.orelse, mask)
            return [*lines, f"if {test}:", *indented(body), "else:", *indented(orelse)]
        self.masks += 1
        holds, fails = f"holds{self.masks}", f"fails{self.masks}"
        lines.append(f"{holds} = {both(mask, test)}")
        if statement.orelse:
            lines.append(f"{fails} = {both(mask, f'np.logical_not({holds})')}")
        for name, arm in ((holds, statement.body), (fails, statement.orelse)):
            lines += (
                [f"if np.count_nonzero({name}):", *indented(self.block(arm, name))] if arm else []
            )
        return lines

    def statement(self, statement: Statement, mask: str) -> list[str]:
        if isinstance(statement, ir.If):
            return self.conditional(statement, mask)
        (read,), target = statement.reads, statement.writes
        value = self.vector(read, mask)
        if not target:
            if isinstance(read, Apply) and isinstance(read.target, Routine) and self.varies(read):
                return [value]
            return [f"if np.any({mask}): {self.scalars.python(read)}"]
        name = self.scalars.names[target]
        if isinstance(statement, ir.Collect):
            kept = f"kept_rows({value}, rows, {mask})"
            return [
                f"{name} += float({kept}.sum())"
                if target.type == ir.FLOAT
                else f"filled = fill({name}, filled, {kept})"
            ]
        # Other rows may have a value to keep. A number must become a column, as the other arm's is.
        if mask != EVERY_ROW and (target in self.assigned or not self.varies(read)):
            value = f"np.where({mask}, {value}, {name})"
            self.varying.add(target)
        elif self.varies(read):
            self.varying.add(target)
        self.assigned.add(target)
        return [f"{name} = {value}"]


def is_on_columns(primitive: ir.Primitive, use: Apply) -> bool:
    """It makes a column, or takes nothing but columns."""
    return ir.is_list(use.type) or primitive.parameters == (ir.FLOATS,) * len(use.arguments)


def both(mask: str, test: str) -> str:
    return test if mask == EVERY_ROW else f"({mask} & {test})"
