"""The WebSockets of rooms and tournaments. docs/protocol.md describes what passes over them."""

import asyncio

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from .connection import SocketConnection
from .hub import Hub
from .tournament_feed import TournamentFeeds

_SERVED_BY = {"/ws/rooms/": "hub", "/ws/tournaments/": "feeds"}


class Sockets:
    """Middleware that takes every socket. One at an unknown path is left unaccepted: a 403."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "websocket":
            await self.app(scope, receive, send)
        elif prefix := next(filter(scope["path"].startswith, _SERVED_BY), None):
            server: Hub | TournamentFeeds = scope["state"][_SERVED_BY[prefix]]
            subject = scope["path"].removeprefix(prefix)
            # The socket gets a task of its own, so that a frame resumes only the coroutines from
            # here down.
            await asyncio.create_task(
                server.serve(subject, HTTPConnection(scope), scope["connection"])
            )


__all__ = ["Hub", "SocketConnection", "Sockets", "TournamentFeeds"]
