"""The sending half of a socket. Nobody waits on a client: one that falls behind is dropped."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from yukon_race import metrics
from yukon_race.race.refusal import Refused

from . import frames

MAX_BACKLOG_CHARS = 1 << 20
_CLOSE_WITHIN_S = 5

LEFT = 4000
RECONNECT = 1012
_CLOSE_CODES = {
    "unknown_player": 4001,
    "not_allowed": 4003,
    "no_room": 4004,
    "room_full": 4009,
    "rate_limited": 4029,
    "unavailable": 1013,
}


class Outlet:
    def __init__(self, websocket: WebSocket, deadline: asyncio.Timeout) -> None:
        self.open = True
        self._websocket = websocket
        self._deadline = deadline  # Ends the socket's reader.
        self._backlog: deque[str] = deque()
        self._backlog_chars = 0
        self._close_code: int | None = None
        self._idle: asyncio.Future[None] | None = None

    def send(self, frame: str) -> None:
        if not self.open:
            return
        self._backlog.append(frame)
        self._backlog_chars += len(frame)
        if self._backlog_chars > MAX_BACKLOG_CHARS:
            metrics.slow_reader_dropped()
            self._end(within_s=0)
        self._wake()

    def close(self, code: int) -> None:
        """Close once what is queued has been sent."""
        if self.open:
            self._close_code = code
            self._end(_CLOSE_WITHIN_S)
            self._wake()

    def refuse(self, refusal: Refused) -> None:
        """Say why, since a browser cannot read a refused handshake, and close."""
        self.send(frames.error(refusal))
        self.close(_CLOSE_CODES.get(refusal.code, _CLOSE_CODES["not_allowed"]))

    def _end(self, within_s: float) -> None:
        self.open = False
        self._deadline.reschedule(asyncio.get_running_loop().time() + within_s)

    def _wake(self) -> None:
        if self._idle and not self._idle.done():
            self._idle.set_result(None)

    async def write(self) -> None:
        # RuntimeError is how the server says that it has closed the connection itself.
        with suppress(WebSocketDisconnect, RuntimeError):
            while True:
                while self._backlog:
                    frame = self._backlog.popleft()
                    self._backlog_chars -= len(frame)
                    await self._websocket.send({"type": "websocket.send", "text": frame})
                if self._close_code:
                    await self._websocket.close(self._close_code)
                    return
                self._idle = asyncio.get_running_loop().create_future()
                await self._idle
        if self.open:
            self._end(within_s=0)


@asynccontextmanager
async def open_outlet(websocket: WebSocket) -> AsyncIterator[Outlet]:
    """The block is cut short if the client stops reading."""
    with suppress(TimeoutError):
        async with asyncio.timeout(None) as deadline:
            outlet = Outlet(websocket, deadline)
            writer = asyncio.create_task(outlet.write())
            try:
                yield outlet
                if not outlet.open:
                    await writer
            finally:
                outlet.open = False
                writer.cancel()
