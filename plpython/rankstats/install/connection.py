"""Connecting to a user's database, with errors that explain and never repeat a password."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from rankstats.errors import RankstatsError

Connection = psycopg.Connection[Any]

MALFORMED = (
    "the connection string is malformed (not shown, as it may hold a password). Use "
    "'host=HOST user=USER dbname=DB', or postgresql://USER:PASSWORD@HOST/DB with any @, / or % "
    "in the password percent-encoded."
)


def conninfo_of(dsn: str) -> str:
    """As in psql, a bare word is a database's name."""
    try:
        conninfo = make_conninfo(dbname=dsn) if dsn and not {"=", ":"} & set(dsn) else dsn
        fields = conninfo_to_dict(conninfo)
    except psycopg.ProgrammingError:
        raise RankstatsError(MALFORMED) from None
    # An unescaped @ or / in a URI's password spills the rest into fields that errors quote.
    spilled = any("@" in str(fields.get(key)) for key in ("host", "dbname"))
    if "://" in dsn and (spilled or str(fields.get("port", "")).strip("0123456789,")):
        raise RankstatsError(MALFORMED)
    return conninfo


def explain(report: psycopg.errors.Diagnostic) -> str:
    parts = (report.message_primary, report.message_detail, report.message_hint)
    return "\n".join(filter(None, parts))


@contextmanager
def connected(dsn: str) -> Iterator[Connection]:
    try:
        connection = psycopg.connect(conninfo_of(dsn), autocommit=True, client_encoding="UTF8")
    except psycopg.Error as error:
        raise RankstatsError(
            f"{str(error).strip()}\nCheck the server, user and password in the DSN, or in PGHOST, "
            "PGUSER and PGPASSWORD."
        ) from None
    with connection:
        try:
            yield connection
        except psycopg.Error as error:
            raise RankstatsError(explain(error.diag) or str(error).strip()) from None
