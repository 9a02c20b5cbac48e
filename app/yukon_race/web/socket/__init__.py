"""The room's WebSocket. docs/protocol.md describes what passes over it."""

from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket

from .hub import Hub


async def _room_socket(websocket: WebSocket) -> None:
    await websocket.state.hub.serve(websocket)


ROUTES = [WebSocketRoute("/ws/rooms/{code:path}", _room_socket)]

__all__ = ["ROUTES", "Hub"]
