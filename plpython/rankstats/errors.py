"""The exceptions that the package raises on purpose."""

import click


class RankstatsError(click.ClickException):
    """A problem that the message explains in full, so the command shows no traceback."""


class BadInputError(ValueError):
    """SQLSTATE 22023. The declaration that the call came through adds its name to the message."""

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(f"{message}. {hint}" if hint else message)
        self.message, self.hint = message, hint
