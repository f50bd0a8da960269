"""Calling the installed functions."""

from contextlib import contextmanager
from dataclasses import dataclass

import psycopg
import pytest
from psycopg.conninfo import make_conninfo


@dataclass
class Database:
    """A connection with one edition on its search_path."""

    connection: psycopg.Connection
    schema: str

    @property
    def dsn(self):
        """Without the defaults of psycopg's libpq, which an older psql would not know."""
        info = self.connection.info
        return make_conninfo(host=info.host, port=info.port, dbname=info.dbname, user=info.user)

    def run(self, sql, parameters=None):
        return self.connection.execute(sql, parameters)

    def rows(self, sql, parameters=None):
        return self.run(sql, parameters).fetchall()

    def column(self, sql, parameters=None):
        return [value for (value,) in self.rows(sql, parameters)]

    def value(self, expression, parameters=None):
        return self.column(f"SELECT {expression}", parameters)[0]

    def map(self, expression, inputs):
        """`expression` for each tuple of floats, whose members it calls a, b, c and so on."""
        columns = [[None if x is None else float(x) for x in c] for c in zip(*inputs, strict=True)]
        arrays = ", ".join(["%s::float8[]"] * len(columns))
        names = ", ".join("abcdef"[: len(columns)])
        source = f"unnest({arrays}) WITH ORDINALITY AS input ({names}, position)"
        return self.column(f"SELECT {expression} FROM {source} ORDER BY position", columns)

    def error(self, sql, parameters=None):
        with pytest.raises(psycopg.Error) as caught:
            self.run(sql, parameters)
        return caught.value.diag

    def assert_refused_by_name(self, call, cause):
        """The error starts with the name of the table function called, and has the cause."""
        function, _, message = self.refusal(f"* FROM {call}").message_primary.partition(": ")
        assert function == call.partition("(")[0], function
        assert cause in message, message

    def refusal(self, expression):
        """The diagnostics of a call that must raise 22023."""
        diagnostics = self.error(f"SELECT {expression}")
        assert diagnostics.sqlstate == "22023", diagnostics.message_primary
        return diagnostics

    def plan(self, query):
        return "\n".join(self.column(f"EXPLAIN (VERBOSE, COSTS OFF) {query}"))


@contextmanager
def fresh_backend(database):
    """Another connection to the same database, which is closed afterwards."""
    fresh = connect(database.dsn, database.schema)
    with fresh.connection:
        yield fresh


def as_role(database, role):
    """Another connection to the same database."""
    return connect(make_conninfo(database.dsn, user=role), database.schema)


def connect(dsn, schema):
    connection = psycopg.connect(dsn, autocommit=True, prepare_threshold=None)
    connection.execute(f"SET search_path = public, {schema}")
    return Database(connection, schema)
