"""Finding or fetching PostgreSQL, running a throwaway server, and installing into any database."""

from .server import Server, throwaway_server

__all__ = ["Server", "throwaway_server"]
