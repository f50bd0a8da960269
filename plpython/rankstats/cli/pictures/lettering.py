"""A user's labels as they are written, in whatever script, and figures that stay true."""

import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from math import floor, log10

import click
from matplotlib import font_manager, rc_context
from matplotlib.ft2font import FT2Font

DEFAULT_FONT = "DejaVu Sans"  # comes with matplotlib
LONGEST_LABEL = 40


def shortened(label: str) -> str:
    return label if len(label) <= LONGEST_LABEL else label[: LONGEST_LABEL - 1] + "…"


def rounded(value: float, digits: int, *gaps: float) -> str:
    """To so many digits, and to more where they would round away units or one of these gaps."""
    for gap in (10.0, *gaps):
        if value > 0.0 and gap > 0.0:
            digits = max(digits, floor(log10(value)) - floor(log10(gap)) + 2)
    return f"{value:,.{min(digits, 16)}g}"


def fonts_for(text: str) -> tuple[list[str], set[str]]:
    """The font families that between them draw the text, and the characters that none has."""
    families, missing = [], set(text)
    # matplotlib's own list of fonts is cached, so it would miss one that was just installed.
    for path in [font_manager.findfont(DEFAULT_FONT), *sorted(font_manager.findSystemFonts())]:
        try:
            font = FT2Font(path)
        except (OSError, RuntimeError):
            continue
        found = {character for character in missing if font.get_char_index(ord(character))}
        if found and font.scalable:
            font_manager.fontManager.addfont(path)
            families.append(font.family_name)
            missing -= found
        if not missing:
            break
    return families, missing


@contextmanager
def plain_text(labels: Iterable[str]) -> Iterator[None]:
    families, missing = fonts_for("".join(labels).replace("\n", ""))
    if missing:
        click.echo(
            f"Warning: no installed font has {''.join(sorted(missing)[:5])}, so boxes are drawn. "
            "Japanese needs Noto Sans CJK JP (fonts-noto-cjk on Debian and Ubuntu).",
            err=True,
        )
    style = rc_context({"text.parse_math": False, "font.family": [DEFAULT_FONT, *families]})
    with style, warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # one for each character
        yield
