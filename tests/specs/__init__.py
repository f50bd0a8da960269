"""What each function must return, one module for each topic.

A module holds its functions' definitions in mpmath, and two lists that are found here:

- `REGIONS`, the inputs and error limits of `support.regions`. Every public function needs one.
- `VALUES`, of (what to select, the value or values, the absolute error that their digits allow).

No expected value may come from our own output.
"""

from importlib import import_module
from pkgutil import iter_modules


def collected(name):
    topics = (import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__))
    return [each for topic in topics for each in getattr(topic, name)]
