"""The public functions, one topic a file. Each also runs as ordinary Python."""

import importlib
import pkgutil

from .declare import DECLARATIONS, Declaration


def declarations() -> list[Declaration]:
    for module in pkgutil.iter_modules(__path__):
        importlib.import_module(f"{__name__}.{module.name}")
    return sorted(DECLARATIONS, key=lambda each: each.name)
