import pytest
from click.testing import CliRunner
from matplotlib.figure import Figure

from rankstats.cli import main


@pytest.fixture
def drawn(monkeypatch):
    """The figures that are saved."""
    figures, save = [], Figure.savefig

    def save_and_keep(figure, output):
        save(figure, output)
        figures.append(figure)

    monkeypatch.setattr(Figure, "savefig", save_and_keep)
    return figures


@pytest.fixture
def plot(sql, tmp_path):
    def run(command, query, *options, output="picture.png"):
        options = [*options, "--query", query, "-o", str(tmp_path / output), sql.dsn]
        arguments = ["plot", *command.split(), *options]
        return CliRunner().invoke(main, arguments, catch_exceptions=False)

    return run
