"""Every example in the manual runs, and prints what the manual shows."""

import re
import sys

import pytest

from rankstats.compiler.editions import PLPYTHON
from support.catalog import public_functions
from support.commands import ROOT, environment, psql, succeed
from support.manual import PAGES, as_shown, examples
from support.releases import NEWEST

MIGRATION_TOOLS = ("# Alembic", "# Django")
RECIPES = [page for page in PAGES if page.parent.name == "recipes"]
OTHERS = [page for page in PAGES if examples(page) and page not in RECIPES]


def check_examples(server, database, page):
    variables = environment(server, database)
    for number, (language, code, shown) in enumerate(examples(page)):
        if (page.name, number) != ("README.md", 0):  # which must set the path for those after it
            variables["PGOPTIONS"] = f"-c search_path=public,{database.schema}"
        if language == "sql":
            options = ["-q", "-P", "footer=off", "-f-"]
            result = psql(server, database.dsn, *options, input=code, env=variables)
            assert (result.returncode, as_shown(result.stdout)) == (0, shown), result.stderr
        elif not code.startswith(MIGRATION_TOOLS):
            assert succeed(sys.executable, "-c", code, env=variables) == shown


@pytest.mark.parametrize("page", RECIPES, ids=lambda page: page.name)
def test_the_recipes(server, released, edition, page):
    database = released(edition, NEWEST)
    check_examples(server, database, page)
    has_plpython = "EXISTS (SELECT FROM pg_language WHERE lanname = 'plpython3u')"
    privileged = database.value(f"{has_plpython} OR current_setting('is_superuser')::boolean")
    assert privileged == edition.needs_plpython


@pytest.mark.parametrize("page", OTHERS, ids=lambda page: page.name)
def test_the_other_examples(server, new_database, released, page):
    installs_it_itself = page.name == "install.md"
    database = new_database() if installs_it_itself else released(PLPYTHON, NEWEST)
    check_examples(server, database, page)


def test_the_reference_has_every_function_with_its_parameters(py):
    pages = (page.read_text(encoding="utf-8") for page in PAGES if page.parent.name == "functions")
    reference = re.sub(r" = [^,)\n]+", "", "".join(pages))
    for function in public_functions(py):
        assert f"`{function.name}({', '.join(function.parameters)})`" in reference


@pytest.mark.once
@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links(page):
    for path, anchor in re.findall(
        r"\]\(([^)#:]*)(?:#([^)]*))?\)", page.read_text(encoding="utf-8")
    ):
        target = page.parent / (path or page.name)
        assert target.exists()
        if anchor:
            headings = re.findall("^#+ (.*)", target.read_text(encoding="utf-8").lower(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]
