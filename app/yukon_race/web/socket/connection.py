"""One WebSocket: websockets' sans-I/O core, driven on a transport that uvicorn hands over.

The handshake goes through the ASGI app, which applies the proxy's headers and the sub-path. Frames
do not: the app finds the connection in its scope, and uses that in place of `receive` and `send`.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from typing import Any, NewType, Self, cast
from urllib.parse import unquote

import structlog
from starlette.types import Scope
from uvicorn import Config
from uvicorn.server import ServerState
from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Request, Response
from websockets.protocol import SEND_EOF, State
from websockets.server import ServerProtocol

from yukon_race import metrics
from yukon_race.refusal import Refused

from . import close_codes, frames

log = structlog.get_logger()

MAX_UNSENT_BYTES = 1 << 20
MAX_UNREAD_MESSAGES = 32
CLOSE_WITHIN_S = 3.0
SHUT_DOWN_WITHIN_S = 1.0
# uvloop spends 800 bytes on each write that it holds, so past this we join the rest ourselves.
_HIGH_WATER_BYTES = 2048
_DATA = (Opcode.TEXT, Opcode.BINARY, Opcode.CONT)

Serialised = NewType("Serialised", bytes)


def serialise(text: str) -> Serialised:
    """A server's frames are not masked, so the same bytes serve every socket."""
    return Serialised(Frame(Opcode.TEXT, text.encode()).serialize(mask=False))


class SocketConnection(asyncio.Protocol):
    """Iterate over it for the client's messages.

    Nobody waits on a client. Sending never blocks or raises, and one that falls behind is dropped.
    """

    def __init__(
        self, config: Config, server_state: ServerState, app_state: dict[str, Any]
    ) -> None:
        assert config.ws_ping_interval
        assert config.ws_ping_timeout
        self._ping_every_s, self._patience_s = config.ws_ping_interval, config.ws_ping_timeout
        self._app = config.loaded_app
        self._app_state = app_state
        # To shut down, uvicorn calls `shutdown` on each connection, and waits for both of these
        # sets to empty.
        self._connections: set[Any] = server_state.connections
        self._tasks = server_state.tasks
        self._loop = asyncio.get_running_loop()
        self._core = ServerProtocol(max_size=config.ws_max_size)
        self._open = False
        self._acceptance: Response | None = None  # Held until the app decides.
        self._task: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None  # The next ping, or the end of closing.
        # This is how long pings will have gone unanswered when the next is due.
        self._silent_s = 0.0
        self._heard_at = self._loop.time()
        self._held = b""
        self._backlog = bytearray()
        self._fragments = bytearray()
        self._is_text = False
        self._unread: deque[str | bytes] = deque()
        self._arrival: asyncio.Future[None] | None = None

    # What the app calls.

    def accept(self) -> None:
        if self._acceptance and not self._transport.is_closing():
            self._open = True
            self._answer_handshake(self._acceptance)
            self._set_timer(self._ping_every_s, self._keep_alive)

    def unheard_ms(self) -> int:
        """For how long nothing at all has come from the client."""
        return round((self._loop.time() - self._heard_at) * 1000)

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> str | bytes:
        """What the client sent before it closed is still given. After our own close, nothing is."""
        while not self._unread:
            if not self._open:
                raise StopAsyncIteration
            self._arrival = self._loop.create_future()
            await self._arrival
        if len(self._unread) == MAX_UNREAD_MESSAGES:
            self._transport.resume_reading()
        return self._unread.popleft()

    def send(self, text: str) -> None:
        self.send_serialised(serialise(text))

    def send_serialised(self, frame: Serialised) -> None:
        if self._open:
            self._write(self._held + frame)
        self._held = b""

    def hold(self, text: str) -> None:
        """Send this in one write with the next frame. Call `release` before the next await."""
        self._held += serialise(text)

    def release(self) -> None:
        if self._held:
            self.send_serialised(Serialised(b""))

    def refuse(self, refusal: Refused) -> None:
        """Accept, send the refusal and close, since a browser cannot read a refused handshake."""
        self.send(frames.error(refusal))
        self.close(close_codes.for_refusal(refusal))

    def close(self, code: int) -> None:
        """Close after what has been sent. This is safe in any state, and safe to repeat."""
        self._unread.clear()
        if self._acceptance:
            self._answer_handshake(self._core.reject(HTTPStatus.FORBIDDEN, ""))
        elif self._open and self._core.state is State.OPEN:
            self._core.send_close(code)
            self._flush()
        self._begin_closing()
        self._transport.resume_reading()

    # What uvicorn and the transport call.

    def shutdown(self) -> None:
        self.accept()
        self.close(close_codes.RECONNECT)
        self._set_timer(SHUT_DOWN_WITHIN_S, self._cut_off)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(_HIGH_WATER_BYTES)
        self._connections.add(self)

    def data_received(self, data: bytes) -> None:
        self._silent_s, self._heard_at = 0, self._loop.time()
        self._core.receive_data(data)
        for event in self._core.events_received():
            if isinstance(event, Request):
                self._handshake(event)
            elif isinstance(event, Frame) and event.opcode in _DATA and self._open:
                self._take(event)
        self._flush()

    def resume_writing(self) -> None:
        backlog, self._backlog = self._backlog, bytearray()
        if backlog and not self._transport.is_closing():
            self._transport.write(backlog)

    def eof_received(self) -> None:
        self._begin_closing()

    def connection_lost(self, exc: Exception | None) -> None:
        self._acceptance = None
        self._backlog.clear()
        self._begin_closing()
        self._connections.discard(self)

    # Opening.

    def _handshake(self, request: Request) -> None:
        response = self._core.accept(request)
        if response.status_code != HTTPStatus.SWITCHING_PROTOCOLS:
            self._core.send_response(response)
            return
        self._acceptance = response
        self._transport.pause_reading()  # The core must see no frame before it has answered.
        self._task = self._loop.create_task(self._run_app(self._scope(request)))
        self._tasks.add(self._task)
        self._task.add_done_callback(self._tasks.discard)

    def _scope(self, request: Request) -> Scope:
        path, _, query = request.path.partition("?")
        peer = self._transport.get_extra_info("peername")
        headers = request.headers.raw_items()
        return {
            "type": "websocket",
            "scheme": "ws",
            "client": peer and peer[:2],
            "path": unquote(path),
            "query_string": query.encode(),
            "headers": [(name.lower().encode(), text.encode("latin-1")) for name, text in headers],
            "state": self._app_state.copy(),
            "connection": self,
        }

    async def _run_app(self, scope: Scope) -> None:
        try:
            await self._app(scope, None, None)
        except Exception:
            log.exception("a socket failed")
            self.close(CloseCode.INTERNAL_ERROR)
        finally:
            self._task = None
            self.close(CloseCode.NORMAL_CLOSURE)

    def _answer_handshake(self, response: Response) -> None:
        self._acceptance = None
        self._core.send_response(response)
        self._flush()
        self._transport.resume_reading()

    # Reading and writing.

    def _take(self, frame: Frame) -> None:
        if frame.opcode is not Opcode.CONT:
            self._is_text = frame.opcode is Opcode.TEXT
        self._fragments += frame.data
        if not frame.fin:
            return
        try:
            message = self._fragments.decode() if self._is_text else bytes(self._fragments)
        except UnicodeDecodeError:
            self.close(CloseCode.INVALID_DATA)
            return
        self._fragments.clear()
        self._unread.append(message)
        if len(self._unread) == MAX_UNREAD_MESSAGES:
            self._transport.pause_reading()
        self._wake_reader()

    def _wake_reader(self) -> None:
        if self._arrival and not self._arrival.done():
            self._arrival.set_result(None)

    def _flush(self) -> None:
        """Write what the core has to say: its answer to the handshake, pings, pongs and closes."""
        chunks = self._core.data_to_send()
        if not chunks:
            return
        if chunks == [SEND_EOF] and self._core.state is State.CONNECTING:
            # The core would hang up without a word on a handshake that it cannot read.
            why = "This is not a valid WebSocket handshake.\n"
            self._write(self._core.reject(HTTPStatus.BAD_REQUEST, why).serialize())
        self._write(b"".join(chunks))
        if SEND_EOF in chunks:
            self._begin_closing()
            self.resume_writing()
            # Closing outright with input unread would reset the connection, and lose our code.
            if not self._transport.is_closing():
                with suppress(OSError):
                    self._transport.write_eof()

    def _write(self, data: bytes) -> None:
        if self._transport.is_closing():
            return
        held = self._transport.get_write_buffer_size()
        if held + len(self._backlog) + len(data) > MAX_UNSENT_BYTES:
            metrics.SLOW_READERS.inc()
            self._unread.clear()
            self._transport.abort()
        elif self._backlog or held > _HIGH_WATER_BYTES:
            self._backlog += data
        else:
            self._transport.write(data)

    # Keeping alive, and closing.

    def _keep_alive(self) -> None:
        if self._silent_s >= self._patience_s:
            self.close(CloseCode.INTERNAL_ERROR)
            return
        self._silent_s += self._ping_every_s
        self._set_timer(self._ping_every_s, self._keep_alive)
        self._core.send_ping(b"")
        self._flush()

    def _begin_closing(self) -> None:
        """The client and the app get a little time to finish, and are then cut off."""
        if self._open or self._timer is None:
            self._open = False
            self._set_timer(CLOSE_WITHIN_S, self._cut_off)
            self._wake_reader()

    def _cut_off(self) -> None:
        if self in self._connections:
            self._transport.abort()
        if self._task:
            self._task.cancel()

    def _set_timer(self, delay_s: float, callback: Callable[[], None]) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self._loop.call_later(delay_s, callback)
