"""The HTTP API: its routes, its errors and its OpenAPI document."""

from starlette.routing import Route

from . import analysis, clubs, daily, players, profiles, races, rooms
from .call import token_of
from .endpoints import routes_of
from .errors import EXCEPTION_HANDLERS
from .openapi import serve_document

SECTIONS = [
    players.api,
    profiles.api,
    rooms.api,
    races.api,
    analysis.api,
    daily.api,
    clubs.api,
]
ROUTES = [*routes_of(SECTIONS), Route("/api/openapi.json", serve_document(SECTIONS))]

__all__ = ["EXCEPTION_HANDLERS", "ROUTES", "SECTIONS", "token_of"]
