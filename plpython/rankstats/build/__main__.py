"""`python -m rankstats.build`, for maintainers."""

import click

from .editions import EDITIONS, PACKAGED
from .generate import release, write_migration


@click.command()
@click.option("--name", default="update", show_default=True, help="Names the migration's file.")
@click.option("--release", "freeze", is_flag=True, help="Then freeze all migrations by hash.")
def main(name: str, freeze: bool) -> None:
    """Write each edition's next migration, with what has changed since the last release."""
    for edition in EDITIONS.values():
        click.echo(write_migration(edition, PACKAGED, name) or f"{edition.title}: no change")
    if freeze:
        release(PACKAGED)


if __name__ == "__main__":
    main()
