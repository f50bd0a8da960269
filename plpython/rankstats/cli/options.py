"""The option that several commands share."""

import click

from rankstats.compiler.editions import EDITIONS

edition_option = click.option(
    "--edition",
    type=click.Choice(list(EDITIONS)),
    default="plpython",
    show_default=True,
    callback=lambda _context, _option, name: EDITIONS[name],
    help="sql has the same functions, and needs no PL/Python and no superuser.",
)
