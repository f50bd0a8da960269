"""Whatever states a level, held to it by simulation through a real server.

Each module is one topic, and has a list `STUDIES` of `support.calibration.Study`.
"""

from importlib import import_module
from pkgutil import iter_modules


def studies():
    topics = (import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__))
    return [each for topic in topics for each in topic.STUDIES]
