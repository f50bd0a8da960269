"""The regions' true values, kept on disk: they are slow to work out and the same in every run."""

import hashlib
import os
import pickle
import sys
from functools import cache
from importlib.metadata import version

from specs import collected

from .commands import ROOT
from .regions import cases

FOLDER = ROOT / ".truths_cache"


@cache
def fingerprint():
    """Of everything that the inputs and their true values depend on."""
    sources = sorted([*ROOT.glob("tests/specs/*.py"), *ROOT.glob("tests/support/*.py")])
    versions = [sys.version, *map(version, ("mpmath", "numpy", "openskill", "scipy"))]
    return hashlib.sha256(repr([versions, *(x.read_bytes() for x in sources)]).encode()).digest()


def kept_cases(region):
    path = FOLDER / str(collected("REGIONS").index(region))
    stamp, kept = pickle.loads(path.read_bytes()) if path.exists() else (None, None)
    if stamp != fingerprint():
        kept = cases(region)
        FOLDER.mkdir(exist_ok=True)
        draft = path.with_suffix(f".{os.getpid()}")  # so that no other run reads half a file
        draft.write_bytes(pickle.dumps((fingerprint(), kept)))
        draft.replace(path)
    return kept
