"""Finding or fetching PostgreSQL, and running a throwaway server."""

from .server import Server, throwaway_server

__all__ = ["Server", "throwaway_server"]
