"""Every example in the manual runs, and prints what the manual shows."""

import re
import sys

import pytest

from rankstats.build.editions import PLPYTHON
from rankstats.harness.installer import install
from support.catalog import public_functions
from support.commands import ROOT, environment, psql, rankstats, succeed
from support.manual import PAGES, as_shown, examples
from support.snapshots import definitions

MIGRATION_TOOLS = ("# Alembic", "# Django")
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


@pytest.mark.parametrize("page", list(filter(examples, PAGES)), ids=lambda page: page.name)
def test_the_examples(server, new_database, page):
    database = new_database()
    if page.name != "install.md":  # which installs it itself
        install(database.connection, PLPYTHON)
    path = [] if page.name == "README.md" else ["-c", "SET search_path = public, rankstats"]
    for language, code, shown in examples(page):
        if language == "sql":
            result = psql(server, database.dsn, "-q", "-P", "footer=off", *path, "-f-", input=code)
            assert (result.returncode, as_shown(result.stdout)) == (0, shown), result.stderr
        elif not code.startswith(MIGRATION_TOOLS):
            assert succeed(sys.executable, "-c", code, env=environment(server, database)) == shown


def test_the_paging_recipe_seeks_in_its_index(db):
    (_, first_page, _), (_, next_page, _), *_ = examples(ROOT / "docs/recipes.md")
    with db.connection.transaction(force_rollback=True):
        db.run(first_page)
        plan = db.plan(next_page)
    assert "Index Scan using comments_best" in plan
    assert "Index Cond" in plan
    assert "Sort" not in plan


@pytest.mark.parametrize("tool", MIGRATION_TOOLS)
def test_other_migration_tools(server, new_database, edition, db, tool, tmp_path):
    (migration,) = [c for _, c, _ in examples(ROOT / "docs/install.md") if c.startswith(tool)]
    path = tmp_path / "app" / migration.partition("\n")[0].split()[-1]
    path.parent.mkdir(parents=True)
    path.write_text(migration)
    script = rankstats("script", "--edition", edition.name).stdout
    path.with_name("rankstats_1.sql").write_text(script)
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


def test_the_reference_has_every_function_with_its_parameters(py):
    reference = re.sub(r" = [^,)\n]+", "", (ROOT / "docs/functions.md").read_text(encoding="utf-8"))
    for function in public_functions(py):
        assert f"`{function.name}({', '.join(function.parameters)})`" in reference


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links(page):
    for path, anchor in re.findall(r"\]\(([^)#]+)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path
        assert target.exists()
        if anchor:
            assert f"# {anchor.replace('-', ' ')}\n" in target.read_text(encoding="utf-8").lower()
