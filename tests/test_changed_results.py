"""Each release gives the same bits as the one before, but for the changes that it declares."""

import random
import re

import pytest

import specs
from rankstats.compiler.editions import SQL
from rankstats.compiler.releases.archive import PACKAGED
from rankstats.compiler.releases.history import Change
from support.drawn_calls import NUMBER, Form, arguments_of, drawn_results, forms_in, is_telling
from support.regions import TableRegion
from support.releases import EARLIER, FIRST, NEWEST

NUDGED = "* (1 + 2 ^ -52::float8)"
# One function of each form, and what it is made to return from its true result `r`.
LAST_DIGIT_CHANGED = {
    "norm_cdf": f"r {NUDGED}",
    "wilson_lower": f"r {NUDGED}",
    "normal_posterior": f"mean, sd, lower, upper {NUDGED}",
    "p_adjust": f"id, p {NUDGED}",
    "cronbach_alpha": f"alpha, sem {NUDGED}, people, items, dropped",
    "gamma_prior": f"shape, rate {NUDGED}",
    "midrank": f"r {NUDGED}",
}


def drawn(database, forms):
    return [(each, drawn_results(database, each)) for each in forms]


def poorly_sampled(drawn):
    """Those that need another family of values in support/drawn_calls.py."""
    counts = {form: len(set(filter(is_telling, results.values()))) for form, results in drawn}
    return [form.expression for form, count in counts.items() if count < 5]


def in_regions(database, functions):
    """The accuracy regions aim at each method's own ground, which a blind search can miss."""
    for region in specs.collected("REGIONS"):
        if region.function in functions and not isinstance(region, TableRegion):
            rng = random.Random(str(region))
            samples = [region.sample(rng) for _ in range(40)]
            calls = [tuple(x if x is None else str(float(x)) for x in each) for each in samples]
            types = (NUMBER,) * len(calls[0])
            names = ", ".join("abcdef"[: len(types)])
            row = f"(SELECT {', '.join(arguments_of(types))} OFFSET 0) AS input ({names})"
            form = Form(region.function, types, f"SELECT {region.call} FROM {row}")
            yield form, form.results(database, calls)


def is_declared(form, call, changes):
    texts = {*call, *re.findall(r"'([\w-]+)'", form.expression)}
    return any(
        change.function == form.function and (not change.options or texts & set(change.options))
        for change in changes
    )


def undeclared(before, database, changes):
    """For each function that has one, a call that now gives another result or is refused."""
    found = {}
    for form, results in before:
        calls = [call for call in results if not is_declared(form, call, changes)]
        after = form.results(database, calls)
        if changed := [call for call in calls if results[call] != after.get(call)]:
            call = min(changed, key=lambda each: len(str(each)))
            found[form.function] = (
                f"{len(changed)} of {len(calls)} calls of {form.expression}, such as {call}, "
                f"which gave {results[call]} and gives {after.get(call, 'an error')}"
            )
    return found


# Two frozen releases differ today as they did yesterday.
@pytest.mark.parametrize(
    "earlier",
    [*(pytest.param(each, marks=pytest.mark.once) for each in EARLIER[:-1]), EARLIER[-1]],
    ids=lambda release: f"from{release.version}",
)
def test_only_declared_functions_change(released, edition, earlier):
    release, database = PACKAGED.releases[earlier.version], released(edition, earlier)
    forms = list(forms_in(database))
    functions = {form.function for form in forms}
    before = drawn(database, forms)
    assert earlier == FIRST or poorly_sampled(before) == []
    before += in_regions(database, functions)
    database.run(PACKAGED.migration(edition, release))

    changes = [change for change in release.changes if edition in change.editions]
    assert {change.function for change in changes} <= functions
    found = undeclared(before, database, changes)
    assert not found, "Declare these in history.py:\n" + "\n".join(found.values())


@pytest.mark.once
def test_the_next_release_can_be_compared_with_this_one(sql, released):
    known = set(forms_in(released(SQL, EARLIER[-1])))
    assert poorly_sampled(drawn(sql, [form for form in forms_in(sql) if form not in known])) == []


def change_last_digit(database, name, result):
    """For an aggregate, in its final function."""
    query = """
        SELECT pg_get_functiondef(oid), proname, pg_get_function_arguments(oid),
               pg_get_function_result(oid), pronargs
        FROM pg_proc WHERE oid = (
          SELECT coalesce(aggfinalfn, oid) FROM pg_proc LEFT JOIN pg_aggregate ON aggfnoid = oid
          WHERE proname = %s ORDER BY oid LIMIT 1)"""
    ((definition, function, parameters, returns, count),) = database.rows(query, [name])
    database.run(definition.replace(f"{database.schema}.", "original.", 1))
    arguments = ", ".join(f"${place + 1}" for place in range(count))
    database.run(f"""
        CREATE OR REPLACE FUNCTION {database.schema}.{function}({parameters}) RETURNS {returns}
        LANGUAGE sql AS 'SELECT {result} FROM original.{function}({arguments}) AS r'""")


@pytest.mark.once
def test_a_last_digit_is_noticed_in_every_form(released, edition):
    database = released(edition, NEWEST)
    watched = {*LAST_DIGIT_CHANGED, "norm_pdf"}
    before = drawn(database, [form for form in forms_in(database) if form.function in watched])
    database.run("CREATE SCHEMA original")
    for name, result in LAST_DIGIT_CHANGED.items():
        change_last_digit(database, name, result)

    assert undeclared(before, database, []).keys() == LAST_DIGIT_CHANGED.keys()
    changes = [Change("norm_cdf"), Change("p_adjust", ("holm",))]
    assert undeclared(before, database, changes).keys() == LAST_DIGIT_CHANGED.keys() - {"norm_cdf"}
