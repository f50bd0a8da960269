"""The one exception that the package raises on purpose."""

import click


class RankstatsError(click.ClickException):
    """A problem that the message explains in full, so the command shows no traceback."""
