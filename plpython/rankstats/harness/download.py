"""`python -m rankstats.harness.download FOLDER SPEC...` installs packages from conda-forge.

It is a process of its own, which ends without shutting Python down. rattler's threads cannot be
stopped, and one that is still handing over its result at shutdown crashes the interpreter.
"""

import asyncio
import os
import sys
from pathlib import Path

import rattler


async def download(folder: Path, specs: list[str]) -> None:
    records = await rattler.solve(
        ["conda-forge"],
        specs,
        gateway=rattler.Gateway(cache_dir=folder.parent / "index"),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(records, folder, cache_dir=folder.parent / "packages")


if __name__ == "__main__":
    try:
        asyncio.run(download(Path(sys.argv[1]), sys.argv[2:]))
    except Exception as error:  # rattler's exceptions share no other base
        print(error, flush=True)
        os._exit(1)
    os._exit(0)
