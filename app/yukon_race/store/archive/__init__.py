"""What is kept for good, in Postgres or SQLite: players, results and all that follows from them."""

from . import analyses, stock
from .database import Archive, Connection, insert_into, open_archive
from .tables import metadata

__all__ = ["Archive", "Connection", "analyses", "insert_into", "metadata", "open_archive", "stock"]
