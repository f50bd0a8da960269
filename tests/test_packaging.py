"""The package, installed in a clean virtualenv away from the checkout."""

import shutil
import sys

import pytest

from support.commands import ROOT, run, succeed

pytestmark = pytest.mark.once


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """The working tree as a repository of its own, so that uncommitted work is tested too."""
    folder = tmp_path_factory.mktemp("source") / "project"
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".*", "*.egg-info", "__pycache__"))
    git = ("git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.invalid")
    for command in (["init"], ["add", "."], ["commit", "--message=Snapshot"]):
        succeed(*git, *command)
    return folder


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_a_clean_install_works(server, new_database, source, route, tmp_path):
    requirement = f"git+file://{source}"
    if route == "wheel":
        succeed(sys.executable, "-m", "build", "--outdir", tmp_path, source)  # through the sdist
        (requirement,) = tmp_path.glob("*.whl")
    succeed(sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv")
    pip = (sys.executable, "-m", "pip", "--python", tmp_path / "venv")
    succeed(*pip, "install", "--no-compile", requirement)

    def rankstats(*arguments):
        return succeed(tmp_path / "venv/bin/rankstats", *arguments, cwd=tmp_path)

    assert "0.0284439668" in rankstats("demo")
    assert "Applied" in rankstats("install", new_database().dsn)
    control = server.installation.sharedir / "extension" / "rankstats.control"
    control.unlink()
    assert str(control) in rankstats("extension")
    new_database().run("CREATE EXTENSION rankstats CASCADE")

    assert "DROP SCHEMA" in rankstats("script", "--down")  # which reads the manifests

    plot = ("plot", "ranks", "--n", "5", "-o", "ranks.png")
    message = run(tmp_path / "venv/bin/rankstats", *plot, cwd=tmp_path).stderr
    assert message.count("\n") == 1
    assert 'pip install ".[plot]"' in message
