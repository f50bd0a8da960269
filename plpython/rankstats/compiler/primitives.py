"""Every operation of the subset, as each target spells it. All else is built from these.

Names in the Python spellings are those of `runtime/`.
"""

import ast
import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rankstats.functions import text, times
from rankstats.numerics import columns, covariances, floats, matrices, normal, portable, wichura

from .ir import (
    BOOL,
    DATE,
    FLOAT,
    FLOATS,
    INSTANT,
    INT,
    INTERVAL,
    INTS,
    TEXT,
    TEXTS,
    TIMESTAMP,
    VOID,
    Apply,
    Const,
    Expr,
    Primitive,
)


def infix(
    operands: str, returns: str, python: str, sql: str = "", function: str = "", numpy: str = ""
) -> Primitive:
    return Primitive(
        (operands, operands),
        returns,
        f"({{0}} {python} {{1}})",
        f"({{0}} {{{sql or python}}} {{1}})",
        numpy,
        remote=function and f"{function}({{0}}, {{1}})",
        folds=True,
    )


def arithmetic(symbol: str, function: str) -> list[Primitive]:
    return [infix(INT, INT, symbol), infix(FLOAT, FLOAT, symbol, function=function)]


def comparison(python: str, sql: str, function: str) -> list[Primitive]:
    return [infix(INT, BOOL, python, sql), infix(FLOAT, BOOL, python, sql, function)]


def from_math(python: str, sql: str, remote: str = "", numpy: str = "") -> list[Primitive]:
    spellings = f"pg_catalog.{sql}({{0}})", f"{numpy or f'np.{python}'}({{0}})"
    return [
        Primitive((FLOAT,), FLOAT, f"{python}({{0}})", *spellings, remote and f"{remote}({{0}})")
    ]


def extreme(python: str, sql: str) -> list[Primitive]:
    """Swapped, so that of 0 and -0 SQL picks the one that Python does."""
    spellings = f"{python}({{0}}, {{1}})", f"np.{python}imum({{0}}, {{1}})"
    return [
        Primitive(
            (kind, kind),
            kind,
            spellings[0],
            f"pg_catalog.{prefix}{sql}({{1}}, {{0}})",
            spellings[1],
        )
        for kind, prefix in ((INT, "int4"), (FLOAT, "float8"))
    ]


AND = Primitive((BOOL, BOOL), BOOL, "({0} and {1})", "({0} AND {1})", "({0} & {1})", folds=True)
OR = Primitive((BOOL, BOOL), BOOL, "({0} or {1})", "({0} OR {1})", "({0} | {1})", folds=True)
NOT = Primitive((BOOL,), BOOL, "(not {0})", "(NOT {0})", "np.logical_not({0})", folds=True)
CHOICE = Primitive((), VOID, "({1} if {0} else {2})", "", "np.where({0}, {1}, {2})")
IS_NULL = Primitive((FLOAT,), BOOL, "({0} is None)", "({0} IS NULL)", folds=True)
TO_FLOAT = Primitive((INT,), FLOAT, "({0} * 1.0)", "{0}::float", folds=True)
AS_OPERAND = Primitive((INT,), FLOAT, "{0}", "{0}::float")  # Python's operators convert it
AS_TEXT = Primitive((FLOAT,), TEXT, "repr({0})", "")
JOIN = infix(TEXT, TEXT, "+", "||")
RANGE = Primitive((INT, INT), INTS, "range({0}, {1})", "{0} .. ({1} {-} 1)")
# Lists start at 0 here and arrays at 1.
ITEM = Primitive((), VOID, "{0}[{1}]", "({0})[{1} {+} 1]", "items_at({0}, {1})")
REPEAT = Primitive(
    (), VOID, "[{0}] * {1}", "pg_catalog.array_fill({0}, ARRAY[{1}])", "np.full({1}, {0})"
)
REFUSE = Primitive((TEXT, TEXT), VOID, "refuse({0}, {1})", "", raises=True)
GIVE_UP = Primitive((TEXT,), VOID, "give_up({0})", "")

# By the syntax or the function that stands for them. The first that fits the arguments is used.
PRIMITIVES: dict[object, list[Primitive]] = {
    ast.Add: [*arithmetic("+", "float8pl"), JOIN],
    ast.Sub: arithmetic("-", "float8mi"),
    ast.Mult: arithmetic("*", "float8mul"),
    ast.Div: [infix(FLOAT, FLOAT, "/", function="float8div")],
    ast.FloorDiv: [  # SQL's own division rounds towards 0
        Primitive(
            (INT, INT), INT, "({0} // {1})", "pg_catalog.floor({0}::float {/} {1}::float)::integer"
        )
    ],
    ast.Eq: [*comparison("==", "=", "float8eq"), infix(TEXT, BOOL, "==", "=")],
    ast.NotEq: [*comparison("!=", "<>", "float8ne"), infix(TEXT, BOOL, "!=", "<>")],
    ast.Lt: comparison("<", "<", "float8lt"),
    ast.LtE: comparison("<=", "<=", "float8le"),
    ast.Gt: comparison(">", ">", "float8gt"),
    ast.GtE: comparison(">=", ">=", "float8ge"),
    ast.In: [
        Primitive((kind, f"{kind}[]"), BOOL, "({0} in {1})", "({0} {=} ANY ({1}))")
        for kind in (TEXT, INT)
    ],
    ast.Not: [NOT],
    ast.USub: [
        Primitive((INT,), INT, "(-{0})", "({-} {0})", folds=True),
        Primitive((FLOAT,), FLOAT, "(-{0})", "({-} {0})", remote="float8um({0})", folds=True),
    ],
    abs: [replace(*from_math("abs", "abs", "float8abs"), folds=True)],
    min: extreme("min", "smaller"),
    max: extreme("max", "larger"),
    float: [TO_FLOAT],
    int: [Primitive((FLOAT,), INT, "int({0})", "pg_catalog.trunc({0})::integer", "np.int64({0})")],
    len: [
        Primitive((kind,), INT, "len({0})", "pg_catalog.cardinality({0})")
        for kind in (FLOATS, INTS, TEXTS)
    ],
    floats.is_whole: [
        Primitive(
            (FLOAT,),
            BOOL,
            "{0}.is_integer()",
            "({0} {=} pg_catalog.floor({0}))",
            "({0} == np.floor({0}))",
        )
    ],
    math.sqrt: from_math("sqrt", "sqrt", "dsqrt"),
    math.exp: from_math("exp", "exp", "dexp"),
    math.expm1: from_math("expm1", ""),
    math.log: from_math("log", "ln", "dlog1"),
    math.log1p: from_math("log1p", ""),
    math.log10: from_math("log10", "log10", "dlog10"),
    math.atanh: from_math("atanh", "atanh", numpy="np.arctanh"),
    math.tanh: from_math("tanh", "tanh"),
    math.erfc: [
        Primitive((FLOAT,), FLOAT, "erfc({0})", "@schema@._erfc({0})", "special.erfc({0})")
    ],
    math.isnan: [
        Primitive((FLOAT,), BOOL, "isnan({0})", "({0} {=} 'NaN'::float)", "np.isnan({0})")
    ],
    floats.exp_in_range: from_math("exp", "exp", "dexp"),
    floats.round_down: [
        Primitive((FLOAT,), FLOAT, "({0} // 1.0)", "pg_catalog.floor({0})", "np.floor({0})")
    ],
    normal.normal_quantile: [
        Primitive((FLOAT,), FLOAT, "_normal_dist_inv_cdf({0}, 0.0, 1.0)", "", "special.ndtri({0})")
    ],
    columns.is_vectorised: [Primitive((), BOOL, "False", "false", "True")],
    columns.may_hold_nan: [
        Primitive((FLOATS,), BOOL, "isnan(sum({0}))", "('NaN' {=} ANY ({0}))", "isnan({0}.sum())")
    ],
    columns.sort_order: [
        Primitive(
            (FLOATS,),
            INTS,
            "sort_list({0})",
            "ARRAY(SELECT place FROM (SELECT unnest({0}) AS value, "
            "generate_series(0, cardinality({0}) - 1) AS place) AS input ORDER BY value)",
            "sort_vector({0})",
        )
    ],
    text.format_number: [
        Primitive((FLOAT,), TEXT, "format_number({0})", "@schema@._format_number({0})")
    ],
    text.fold_option: [
        Primitive(
            (TEXT,),
            TEXT,
            "fold_option({0})",
            "pg_catalog.translate(pg_catalog.lower({0} COLLATE pg_catalog.\"C\"), '- ', '__')",
        )
    ],
    text.text_at: [
        Primitive(
            (TEXT, INT),
            TEXT,
            "text_at({0}, {1})",
            "pg_catalog.json_array_element_text({0}::json, {1})",
        )
    ],
    text.has_rows: [
        Primitive((FLOATS,), BOOL, "has_rows({0})", "(pg_catalog.array_length({0}, 2) IS NOT NULL)")
    ],
    # PL/Python passes times as text, so these exist in SQL alone.
    times.is_finite: [
        Primitive((kind,), BOOL, "", "pg_catalog.isfinite({0})") for kind in (INSTANT, INTERVAL)
    ],
    times.in_seconds: [
        Primitive((INTERVAL,), FLOAT, "", "pg_catalog.date_part('epoch', {0})"),
        Primitive(
            (INSTANT,),
            FLOAT,
            "",
            "pg_catalog.date_part('epoch', pg_catalog.timezone('0 hours'::interval, {0}))",
        ),
    ],
    times.since_2000: [
        Primitive((INSTANT,), INTERVAL, "", f"({{0}} {{-}} '2000-01-01 00:00+00'::{INSTANT})")
    ],
    times.in_utc: [
        Primitive((INSTANT,), INSTANT, "", "{0}"),
        Primitive((TIMESTAMP,), INSTANT, "", "pg_catalog.timezone('0 hours'::interval, {0})"),
        Primitive((DATE,), INSTANT, "", "pg_catalog.timezone('0 hours'::interval, {0}::timestamp)"),
    ],
}

# What PostgreSQL lacks, or raises on where Python gives 0, written in the subset.
SQL_TWINS: dict[object, Callable[..., Any]] = {
    math.exp: portable.exp_or_zero,
    math.expm1: portable.expm1,
    math.log1p: portable.log1p,
    floats.product_or_zero: portable.product_or_zero,
    floats.quotient_or_limit: portable.quotient_or_limit,
    normal.normal_quantile: wichura.normal_quantile,
    normal.upper_quantile: wichura.upper_quantile,
    normal.critical_z_and_square: portable.critical_z_and_square,
    columns.is_vectorised: portable.is_vectorised,
}

# Column operations whose loops numpy has ready made.
NUMPY_TWINS: dict[object, str] = {
    columns.sums_by_group: "np.bincount({0}, {1}, {2}).astype(float, copy=False)",  # even if empty
    columns.counts_by_group: "np.bincount({0}, None, {1}).astype(float)",
    columns.key_numbers: "number_rows({0}, {1} * {2})",
    columns.running_sum: "np.cumsum({0})",
    columns.running_maximum: "np.maximum.accumulate({0})",
    columns.least_by_group: "least_in_groups({0}, {1}, {2})",
    covariances.deviation_sums: "sums_of_deviations({0}, {1}, {2}, {3}, {4})",
    covariances.pairwise_covariances: "covariances_by_blocks({0}, {1}, {2}, {3})",
    matrices.variances_about_mean: "variances_by_blocks({0}, {1}, {2})",
}


def apply(primitive: Primitive, *arguments: Expr) -> Expr:
    values = [each.value for each in arguments if isinstance(each, Const)]
    if primitive.folds and len(values) == len(arguments):
        spelled = primitive.python.format(*(f"values[{i}]" for i in range(len(values))))
        try:
            return Const(eval(spelled, {"values": values}), primitive.returns)
        except ArithmeticError:
            pass  # it may be in a branch that is never taken
    return Apply(primitive, arguments, primitive.returns)


def field_of(record: Expr, place: int, kind: str) -> Expr:
    return Apply(Primitive((), kind, f"{{0}}[{place}]", f"{{0}}.f{place + 1}"), (record,), kind)


def choice(test: Expr, if_true: Expr, if_false: Expr) -> Expr:
    return Apply(CHOICE, (test, if_true, if_false), if_true.type)
