"""The `rankstats plot` commands."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from .errors import RankstatsError
from .kernels.host import BadInputError

output_option = click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    required=True,
    help="The file to write: .png or .svg.",
)


@contextmanager
def plotting(output: Path) -> Iterator[None]:
    if output.suffix.lower() not in (".png", ".svg"):
        raise RankstatsError(f"{output} must end in .png or .svg")
    try:
        yield
    except ModuleNotFoundError as error:
        raise RankstatsError(f'{error}. In the project\'s folder: pip install ".[plot]"') from None
    except (BadInputError, OSError) as error:
        raise RankstatsError(str(error)) from None


@click.group()
def plot() -> None:
    """Draw pictures of the methods. Needs no server."""


@plot.command()
@click.option("--rank", type=float, required=True, help="From 1, the lowest, to n.")
@click.option("--n", type=float, required=True, help="How many took the test.")
@click.option("--reliability", type=float, required=True, help="The test's, from 0 to 1.")
@output_option
def posterior(rank: float, n: float, reliability: float, output: Path) -> None:
    """The true T-score behind a rank, under each prior."""
    with plotting(output):
        from .plots import draw_posterior

        click.echo(draw_posterior(rank, n, reliability, output))


@plot.command()
@click.option("--n", type=float, required=True, help="How many are ranked.")
@output_option
def ranks(n: float, output: Path) -> None:
    """Score against rank, and the top rank's density."""
    with plotting(output):
        from .plots import draw_ranks

        click.echo(draw_ranks(n, output))


@plot.command()
@click.option("--n", type=float, required=True, help="The number of trials.")
@click.option("--p", type=float, required=True, help="Each trial's chance of success.")
@click.option("--at-least", type=int, required=True, help="Where the shaded tail starts.")
@output_option
def binomial(n: float, p: float, at_least: int, output: Path) -> None:
    """A binomial distribution, with its upper tail shaded."""
    with plotting(output):
        from .plots import draw_binomial

        click.echo(draw_binomial(n, p, at_least, output))
