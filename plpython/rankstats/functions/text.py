"""Text and shapes as PostgreSQL has them. The compiler has a spelling of each in SQL."""


def format_number(x: float) -> str:
    """As PostgreSQL prints it. This is what a number in an f-string compiles to."""
    if 1e15 <= abs(x) < 1e16:
        return format(x, ".15e").partition("e")[0].rstrip("0").rstrip(".") + "e+15"
    return repr(float(x)).replace("nan", "NaN").replace("inf", "Infinity").removesuffix(".0")


def fold_option(name: str) -> str:
    """Lower case by ASCII rules, whatever the locale, with `-` and space as `_`."""
    return name.encode().lower().decode().replace("-", "_").replace(" ", "_")


def has_rows(values: list[float | None]) -> bool:
    """Whether it came from an array of several dimensions."""
    return bool(values) and isinstance(values[0], list)


def text_at(texts: str, place: int) -> str:
    """A member of a JSON array."""
    import json

    return str(json.loads(texts)[place])
