"""The script, run by other tools. Those for Node.js are skipped unless NODE_PATH has them."""

import re
import sys

import pytest

from rankstats.compiler.editions import SQL
from support.commands import ROOT, environment, require_node, script, succeed
from support.manual import examples
from support.sample_calls import SCALARS
from support.snapshots import definitions

ALEMBIC_ENV = """
import sqlalchemy
from alembic import context
with sqlalchemy.create_engine("postgresql+psycopg://").begin() as connection:
    context.configure(connection)
    context.run_migrations()
"""
DJANGO_SETTINGS = """
import os
INSTALLED_APPS = ["app"]
ENGINE = "django.db.backends.postgresql"
DATABASES = {"default": {"ENGINE": ENGINE, "NAME": os.getenv("PGDATABASE")}}
"""
KNEX = """
const knex = require("knex")({ client: "pg", connection: {} });
knex.raw(require("fs").readFileSync(0, "utf8")).finally(() => knex.destroy());
"""
PGLITE = """
const database = new (require("@electric-sql/pglite").PGlite)();
database.exec(require("fs").readFileSync(0, "utf8")).then((results) => {
  console.log(JSON.stringify(results.at(-1).rows[0].answer));
  return database.close();
});
"""


@pytest.mark.once
@pytest.mark.parametrize("tool", ["# Alembic", "# Django"])
def test_other_migration_tools(server, new_database, edition, db, tool, tmp_path):
    blocks = examples(ROOT / "docs/migration-tools.md")
    (migration,) = [code for _, code, _ in blocks if code.startswith(tool)]
    path = tmp_path / "app" / migration.partition("\n")[0].split()[-1]
    path.parent.mkdir(parents=True)
    path.write_text(migration)
    path.with_name("rankstats_3.sql").write_text(script(edition))
    if tool == "# Alembic":
        (tmp_path / "alembic.ini").write_text("[alembic]\nscript_location = app")
        (tmp_path / "app/env.py").write_text(ALEMBIC_ENV)
        command = ["alembic", "upgrade", "head"]
    else:
        (tmp_path / "settings.py").write_text(DJANGO_SETTINGS)
        path.with_name("__init__.py").touch()
        command = ["django", "migrate", "--settings=settings"]
    database = new_database(edition)
    succeed(sys.executable, "-m", *command, cwd=tmp_path, env=environment(server, database))
    assert definitions(database) == definitions(db)


@pytest.mark.once
def test_knex(server, new_database, edition, db):
    require_node("knex")
    database = new_database(edition)
    succeed("node", "-e", KNEX, input=script(edition), env=environment(server, database))
    assert definitions(database) == definitions(db)


@pytest.mark.once
def test_pglite_agrees_with_a_server(sql):
    require_node("@electric-sql/pglite")
    sample = """
        SELECT i AS k, 40 AS n, i / 41.0 AS p, 0.3 AS q, i AS rank, i / 9.0 AS x, 1 AS mean,
               2 AS sd, 0.9 AS level, 2 AS sides, ARRAY[i, 2, 3] AS counts, to_timestamp(0) AS at
        FROM generate_series(1, 30) AS i"""
    calls = [
        *SCALARS.values(),
        "beta_prior((k, n)) OVER (), gamma_prior((k, n)) OVER (), midrank(k) OVER (ORDER BY k)",
        "ARRAY(SELECT score FROM score_rows(ARRAY[1, 2, 3], counts) ORDER BY id)",
        "ARRAY(SELECT strength FROM bradley_terry(ARRAY[1, 2], ARRAY[2, 3], '{1,0}') ORDER BY 1)",
    ]
    rows = f"SELECT k, ROW({', '.join(calls)})::text AS line FROM ({sample}) AS sample"
    query = f"SELECT string_agg(line, '' ORDER BY k) AS answer FROM ({rows}) AS lines"
    text = f"{script(SQL)} SET search_path = {SQL.schema}; {query}"
    answers = succeed("node", "-e", PGLITE, input=text), sql.column(query)[0]
    theirs, ours = ([float(x) for x in re.findall(r"-?\d[\d.e+-]*", each)] for each in answers)
    assert len(ours) > 30 * len(calls)
    assert theirs == pytest.approx(ours, rel=1e-6)
