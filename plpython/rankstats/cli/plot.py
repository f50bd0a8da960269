"""The `rankstats plot` commands."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from rankstats.errors import BadInputError, RankstatsError

from .database import DSN_HELP, dsn_argument
from .plot_query import printable, run_read_only

output_option = click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    required=True,
    help="The file to write: .png or .svg.",
)
query_option = click.option(
    "--query", required=True, metavar="SQL", help="One statement, which is run read-only."
)
title_option = click.option(
    "--title",
    default="",
    callback=lambda _context, _option, title: "\n".join(map(printable, title.split("\n"))),
    help="A heading for the picture.",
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
    """Draw your own tables, or the methods."""


@plot.command(epilog=DSN_HELP)
@query_option
@title_option
@output_option
@dsn_argument
def league(query: str, title: str, output: Path, dsn: str) -> None:
    """The rows of rank_rates and its kin, or of (label, estimate, lower, upper), in order."""
    with plotting(output):
        from .pictures.league import draw_league

        click.echo(draw_league(run_read_only(dsn, query), title, output))


@plot.command(epilog=DSN_HELP)
@query_option
@click.option("--events", is_flag=True, help="The rows are (label, events, exposure).")
@click.option("--chance-only", is_flag=True, help="Allow for no spread among the true rates.")
@title_option
@output_option
@dsn_argument
def funnel(query: str, events: bool, chance_only: bool, title: str, output: Path, dsn: str) -> None:
    """Rows of (label, successes, trials), with the outliers named.

    The limits allow for chance, and for how much the true rates of ordinary rows differ.
    """
    with plotting(output):
        from .pictures.funnel import draw_funnel
        from .pictures.measures import EVENTS, RATES

        result = run_read_only(dsn, query)
        click.echo(draw_funnel(result, EVENTS if events else RATES, chance_only, title, output))


@plot.command()
@click.option("--rank", type=float, help="From 1, the lowest, to n.")
@click.option("--n", type=float, help="How many took the test.")
@click.option("--tscore", type=float, help="An observed T-score, in place of --rank and --n.")
@click.option("--reliability", type=float, required=True, help="The test's, from 0 to 1.")
@output_option
def posterior(
    rank: float | None, n: float | None, tscore: float | None, reliability: float, output: Path
) -> None:
    """The true T-score behind a rank or a score."""
    with plotting(output):
        from .pictures.methods import draw_rank_posterior, draw_score_posterior

        if rank is not None and n is not None and tscore is None:
            click.echo(draw_rank_posterior(rank, n, reliability, output))
        elif rank is None and n is None and tscore is not None:
            click.echo(draw_score_posterior(tscore, reliability, output))
        else:
            raise RankstatsError("give either --rank and --n, or --tscore")


@plot.command()
@click.option("--n", type=float, required=True, help="How many are ranked.")
@output_option
def ranks(n: float, output: Path) -> None:
    """Score against rank, and the top rank's density."""
    with plotting(output):
        from .pictures.methods import draw_ranks

        click.echo(draw_ranks(n, output))


@plot.command()
@click.option("--n", type=float, required=True, help="The number of trials.")
@click.option("--p", type=float, required=True, help="Each trial's chance of success.")
@click.option("--at-least", type=int, required=True, help="Where the shaded tail starts.")
@output_option
def binomial(n: float, p: float, at_least: int, output: Path) -> None:
    """A binomial distribution, with its upper tail shaded."""
    with plotting(output):
        from .pictures.methods import draw_binomial

        click.echo(draw_binomial(n, p, at_least, output))
