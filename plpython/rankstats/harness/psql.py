"""Running psql on a throwaway server."""

import signal
import subprocess
from collections.abc import Sequence

from .server import Server


def run_psql(server: Server, arguments: Sequence[str]) -> int:
    """psql's exit status, as a shell would report it."""
    command = [str(server.installation.bindir / "psql"), *arguments]
    # Ctrl-C is psql's to handle: it cancels a query. SIG_IGN would be inherited, so do nothing.
    handler = signal.signal(signal.SIGINT, lambda *_: None)
    try:
        status = subprocess.run(command, env=server.environment()).returncode
    finally:
        signal.signal(signal.SIGINT, handler)
    return status if status >= 0 else 128 - status
