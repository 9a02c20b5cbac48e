"""The room's WebSocket. docs/protocol.md describes what passes over it."""

import asyncio

from starlette.types import ASGIApp, Receive, Scope, Send

from .hub import Hub

_PATH = "/ws/rooms/"


class RoomSockets:
    """Middleware, not a route: the layers round a route would be paid for with every frame."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "websocket" or not scope["path"].startswith(_PATH):
            await self.app(scope, receive, send)
            return
        typed_code = scope["path"].removeprefix(_PATH)
        # In a task of its own, a frame that arrives resumes only the coroutines from here down.
        await asyncio.create_task(scope["state"]["hub"].serve(typed_code, scope, receive, send))


__all__ = ["Hub", "RoomSockets"]
