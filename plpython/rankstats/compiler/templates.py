"""The files of sql/, and the @marks@ in them."""

import re
from collections.abc import Callable
from importlib.resources import files

MARK = re.compile(r"@(\w+)(?:\(((?:@\w+@|[^@])*?)\))?@")
SCHEMA = "@schema@"  # which is filled in last


def fill(text: str, spelling: Callable[[str], object]) -> str:
    """Each @mark@ or @mark(a; b)@ spelled out. What goes in is not searched for more marks."""

    def spelled(mark: re.Match[str]) -> str:
        pattern = str(spelling(mark[1]))
        return pattern.format(*fill(mark[2], spelling).split("; ")) if mark[2] else pattern

    return MARK.sub(spelled, text)


def sql_file(path: str) -> str:
    return files("rankstats.sql").joinpath(f"{path}.sql").read_text(encoding="utf-8").rstrip("\n")


def template(path: str, **spellings: object) -> str:
    """A part of a definition, without the file's opening comment."""
    text = re.sub(r"\A(--.*\n|\n)*", "", sql_file(path))
    return fill(text, {"schema": SCHEMA, **spellings}.__getitem__)
