"""The HTTP API: its routes, its errors and its OpenAPI document."""

from . import players, races
from .call import token_of
from .endpoints import routes_of
from .errors import EXCEPTION_HANDLERS

SECTIONS = [
    players.api,
    races.api,
]
ROUTES = routes_of(SECTIONS)

__all__ = ["EXCEPTION_HANDLERS", "ROUTES", "SECTIONS", "token_of"]
