"""Whatever states a level, held to it by simulation through a real server.

Each module is one topic, and has a list `STUDIES` of `support.calibration.Study`.
"""

from importlib import import_module
from pkgutil import iter_modules

LEADING = "leagues"  # on the page


def studies():
    names = sorted((each.name for each in iter_modules(__path__)), key=lambda x: x != LEADING)
    topics = (import_module(f"{__name__}.{name}") for name in names)
    return [each for topic in topics for each in topic.STUDIES]
