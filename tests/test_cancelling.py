"""Stopping work that is under way."""

from threading import Timer

import psycopg
import pytest

from rankstats.compiler.editions import PLPYTHON
from support.columns import (
    LONG_COLUMNS,
    OPENSKILL,
    PRIOR_ROWS,
    PROB_BEST,
    RANK_ESTIMATES,
    counter,
    short_columns,
)
from support.database import fresh_backend

GOLDEN_RATIO = 0.6180339887498949  # its multiples spread evenly


def by_timeout(database, query, seconds):
    database.run(f"SET statement_timeout = {round(1000 * seconds)}")
    database.run(query)


def by_cancel(database, query, seconds):
    timer = Timer(seconds, database.connection.cancel_safe)
    timer.start()
    try:
        database.run(query)
    finally:
        timer.cancel()
        timer.join()


def contexts_of_stops(shared, query, stop, seconds):
    """Stops the query later and later, until it finishes first.

    A stop that comes too late lands on the next statement, so the connection is not used again.
    """
    with fresh_backend(shared) as database:
        if database.schema == PLPYTHON.schema:
            database.value("_numpy_status()")  # so that no stop lands in the import
        while True:
            try:
                return stop(database, query, seconds)
            except psycopg.errors.QueryCanceled as error:
                yield error.diag.context or ""
            seconds *= 1.5


def is_stopped_inside(database, query, stop):
    """Python that ignores a stop is stopped only once it returns, and so is not in the context."""
    in_python = database.schema == PLPYTHON.schema
    inside = "PL/Python function" if in_python else "PL/pgSQL function"
    # One sweep can step over the work, so the next falls between its steps.
    starts = (0.02 * 1.5 ** (i * GOLDEN_RATIO % 1) for i in range(60))
    sweeps = (contexts_of_stops(database, query, stop, each) for each in starts)
    return any(inside in context for sweep in sweeps for context in sweep)


# Both raise the same interrupt, so every server gets a cancel in one test and a timeout in all.
each_way_to_stop = pytest.mark.parametrize(
    "stop", [by_timeout, pytest.param(by_cancel, marks=pytest.mark.once)]
)


@each_way_to_stop
@pytest.mark.parametrize("prior", PRIOR_ROWS)
def test_a_fit_can_be_stopped(any_form, has_numpy, prior, stop):
    query = f"SELECT {prior}({PRIOR_ROWS[prior]}) FROM {counter(200_000 if has_numpy else 60_000)}"
    assert is_stopped_inside(any_form, query, stop)


@each_way_to_stop
@pytest.mark.parametrize("index", range(3), ids=["rank_intervals", "prob_best", "bradley_terry"])
def test_work_on_a_short_column_can_be_stopped(any_form, has_numpy, index, stop):
    assert is_stopped_inside(any_form, short_columns(has_numpy)[index][1], stop)


@each_way_to_stop
@pytest.mark.parametrize("function", [*LONG_COLUMNS, OPENSKILL], ids=str)
def test_work_on_a_long_column_can_be_stopped(any_form, function, stop):
    query = function.query(function.arrays(100_000, order=None), select="count(r)")
    assert is_stopped_inside(any_form, query, stop)


@pytest.mark.parametrize("stop", [by_timeout, by_cancel])
def test_a_league_table_can_be_stopped(any_form, stop):
    assert is_stopped_inside(any_form, RANK_ESTIMATES.query(RANK_ESTIMATES.arrays(10_000)), stop)


def test_transaction_timeout_stops_python(portable):
    if portable.connection.info.server_version < 170000:
        pytest.skip("transaction_timeout came with PostgreSQL 17")
    with fresh_backend(portable) as database:
        query = short_columns(has_numpy=False)[1][1]
        database.run(PROB_BEST.query())  # so that the limit does not land in loading it
        database.run("SET transaction_timeout = 300")
        error = database.error(" UNION ALL ".join([query] * 20))
    assert error.sqlstate == "25P04"
    assert "PL/Python function" in error.context


def test_a_harmless_interrupt_passes_in_silence(portable):
    messages = []
    with fresh_backend(portable) as database:
        database.connection.add_notice_handler(messages.append)
        database.run("SET client_connection_check_interval = 5")
        query = f"SELECT beta_prior({PRIOR_ROWS['beta_prior']}) FROM {counter(5000)}"
        assert database.rows(query) == portable.rows(query)
    assert messages == []
