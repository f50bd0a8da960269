"""Every example in the manual runs, and prints what the manual shows."""

import re
import sys

import pytest

from rankstats.compiler.editions import PLPYTHON
from rankstats.install.installer import install
from support.catalog import public_functions
from support.commands import ROOT, environment, psql, succeed
from support.manual import PAGES, as_shown, examples

MIGRATION_TOOLS = ("# Alembic", "# Django")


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
