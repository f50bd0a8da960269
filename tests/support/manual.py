"""The code blocks in the README and docs/."""

import re

from .commands import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"^```(sql|python)\n(.*?)^```\n(?:\n```text\n(.*?)^```\n)?", re.S | re.M)


def examples(page):
    """(language, code, the output shown) for each."""
    return BLOCK.findall(page.read_text(encoding="utf-8"))


def as_shown(output):
    """psql's output without its trailing spaces and blank lines."""
    return "".join(f"{line.rstrip()}\n" for line in output.splitlines() if line)


def sql_with(page, text):
    """The first SQL example on a page of docs/ that has this text."""
    return next(code for _, code, _ in examples(ROOT / "docs" / page) if text in code)
