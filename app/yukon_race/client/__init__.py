"""A client for bots and benchmarks. It knows the rules and the protocol, and nothing of the server.

docs/bots.md shows how to use it.
"""

from .errors import Disconnected, Refused
from .site import Identity, Site
from .table import Table

__all__ = ["Disconnected", "Identity", "Refused", "Site", "Table"]
