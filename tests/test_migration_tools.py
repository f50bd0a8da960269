"""The manual's Alembic and Django migrations, run by those tools."""

import sys

import pytest

from support.commands import ROOT, environment, rankstats, succeed
from support.manual import examples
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


@pytest.mark.parametrize("tool", ["# Alembic", "# Django"])
def test_other_migration_tools(server, new_database, edition, db, tool, tmp_path):
    blocks = examples(ROOT / "docs/migration-tools.md")
    (migration,) = [code for _, code, _ in blocks if code.startswith(tool)]
    path = tmp_path / "app" / migration.partition("\n")[0].split()[-1]
    path.parent.mkdir(parents=True)
    path.write_text(migration)
    script = rankstats("script", "--edition", edition.name).stdout
    path.with_name("rankstats_2.sql").write_text(script)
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
