"""Running the app under uvicorn, in one process or several."""

import errno
import gc
import logging
import os
import signal
import socket
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import uvicorn
from starlette.applications import Starlette
from uvicorn.supervisors import Multiprocess

from yukon_race import wiring
from yukon_race.background import run_to_end
from yukon_race.errors import SetupError
from yukon_race.logs import configure_logging
from yukon_race.refusal import Refused
from yukon_race.services import Services
from yukon_race.settings import Settings
from yukon_race.web.app import create_app
from yukon_race.web.http import GuardedHttpProtocol
from yukon_race.web.monitoring import SHARED_FOLDER
from yukon_race.web.socket import SocketConnection

MAX_FRAME_BYTES = 4096
PING_EVERY_S = 20
"""Well inside the minute after which proxies commonly close an idle connection."""
PONG_WITHIN_S = 20

# This is called with the code that makes the first admin, if the server has none.
OnReady = Callable[[str | None], None]


def uvicorn_config(app: Callable[..., Any], settings: Settings, **more: Any) -> uvicorn.Config:
    """uvicorn as we run it. `more` adds to its options or overrides them."""
    options: dict[str, Any] = {
        # Windows's own loop closes the listener when one connection is reset while being accepted.
        "loop": "asyncio:SelectorEventLoop" if sys.platform == "win32" else "auto",
        "lifespan": "on",
        "http": GuardedHttpProtocol,
        "ws": SocketConnection,
        "ws_max_size": MAX_FRAME_BYTES,
        "ws_ping_interval": PING_EVERY_S,
        "ws_ping_timeout": PONG_WITHIN_S,
        "forwarded_allow_ips": list(settings.trusted_proxies),
        # This is longer than a proxy keeps an idle connection, so that the proxy never writes to a
        # closing one.
        "timeout_keep_alive": 75,
        # Every connection is cut off sooner, so this only ends a request that a store holds up.
        "timeout_graceful_shutdown": 5,
        # This allows for a slow start. A worker that dies during a check is replaced only after it.
        "timeout_worker_healthcheck": 15,
        "backlog": 8192,
        "workers": 1,
        "server_header": False,
        # URLs hold room codes and invitations.
        "access_log": False,
        "log_config": None,
    }
    return uvicorn.Config(app, **options | more)


def bind(host: str, port: int) -> socket.socket:
    """A socket that refuses connections until it is served. Raises SetupError."""
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    try:
        # Connections inherit this. Without it a small frame can wait 40 ms behind the last.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if sys.platform != "win32":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if sys.platform == "linux":
            # Without this, closing would wait for ever on a client that has stopped reading.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 60_000)
        listener.bind((host, port))
    except (OSError, TypeError) as error:
        listener.close()
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise SetupError(f"Port {port} is in use. Choose another with --port.") from None
        raise SetupError(f"Cannot listen on {host} port {port}: {error}") from None
    return listener


def run(settings: Settings, listener: socket.socket, on_ready: OnReady) -> None:
    """Serve until a signal. Raises SetupError if the stores cannot be used, or no longer can."""
    app = _tuned_app(settings)

    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            on_ready(await _first_admin_code(self.lifespan.state["services"]))

    # A SetupError is told in one line by our caller, not in a traceback by uvicorn.
    logging.getLogger("uvicorn.error").addFilter(lambda _: app.state.setup_error is None)
    try:
        with suppress(KeyboardInterrupt):
            Server(uvicorn_config(app, settings)).run([listener])
    except SystemExit:
        if app.state.setup_error is None:
            raise
    if app.state.setup_error:
        raise app.state.setup_error from None


def run_workers(
    settings: Settings, listener: socket.socket, on_ready: OnReady, workers: int
) -> None:
    """Like `run`, in several processes. One that dies is replaced."""

    async def try_stores() -> str | None:
        async with wiring.open_services(settings, lambda: 0) as services:
            return await _first_admin_code(services)

    configure_logging(settings)
    # Trying the stores here reports a failure once, and not from every worker.
    admin_code = run_to_end(try_stores())
    # The workers map these files into memory, and a write to one on a full disk would kill them.
    in_memory = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
    with tempfile.TemporaryDirectory(prefix="yukon-race-", dir=in_memory) as folder:
        os.environ[SHARED_FOLDER] = folder
        factory = partial(_tuned_app, settings)
        config = uvicorn_config(factory, settings, factory=True, workers=workers)
        # Early callers queue until a worker is up.
        listener.listen(config.backlog)
        on_ready(admin_code)
        supervisor = Multiprocess(config, [listener])
        supervisor.run()
    if any(each.exitcode == uvicorn.config.STARTUP_FAILURE for each in supervisor.processes):
        run_to_end(try_stores())  # If the stores are the cause, this names it.
        raise SetupError("A worker could not start; the log says why.")


async def _first_admin_code(services: Services) -> str | None:
    try:
        return (await services.admins.new_code()).code
    except Refused:  # There is an admin already, or an outage. Neither should stop the start.
        return None


def _tuned_app(settings: Settings) -> Starlette:
    """The app, with the process around it made ready for thousands of sockets."""
    configure_logging(settings)
    _allow_many_files()
    app = create_app(settings, shut_down=partial(signal.raise_signal, signal.SIGINT))
    # Full collections walk every module and every socket, and stall all acks while they do.
    gc.freeze()
    # The first threshold is above the objects that moves in flight hold. The others are low, since
    # each closed socket leaves a cycle behind, and a collection that has been put off is a long
    # one.
    gc.set_threshold(10_000, 2, 20)
    return app


def _allow_many_files() -> None:
    """Raise the limit on open files. Each socket is a file, and the usual soft limit is 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65_536 if hard == resource.RLIM_INFINITY else min(hard, 1 << 20)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
