"""The ASGI application: the site, the API and the sockets."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial

import structlog
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware

from yukon_race import wiring
from yukon_race.background import only_while, repeat
from yukon_race.errors import SetupError
from yukon_race.services import Services
from yukon_race.settings import Settings
from yukon_race.web import api, health, monitoring, site, socket
from yukon_race.web.api.endpoints import routes_of
from yukon_race.web.middleware import SecurityHeaders, SubPath, Waking

log = structlog.get_logger()

CHECK_SCHEMA_EVERY_S = 1


def create_app(
    settings: Settings,
    clock_offset_ms: Callable[[], int] = lambda: 0,
    *,
    shut_down: Callable[[], None] = lambda: None,
) -> Starlette:
    """The app, whose lifespan opens the stores and gives each request `state.services`.

    `clock_offset_ms` is added to the live store's clock. A SetupError is left in
    `state.setup_error`: one that fails the start, or a later one, for which it calls `shut_down`.
    """

    async def check_schema(services: Services) -> None:
        try:
            await services.archive.check_schema()
        except SetupError as error:
            log.error("stopping", cause=str(error))
            app.state.setup_error = error
            shut_down()
            # If it were asked to stop twice, uvicorn would not close the sockets in order.
            await asyncio.Event().wait()

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[dict[str, object]]:
        await run_in_threadpool(int)  # The first call stalls on imports, so make it now.
        try:
            async with wiring.open_services(settings, clock_offset_ms) as services:
                measure = partial(repeat, monitoring.measure_process, monitoring.MEASURE_EVERY_S)
                services.supervisor.start("metrics", measure)
                check = partial(repeat, lambda: check_schema(services), CHECK_SCHEMA_EVERY_S)
                awake = services.resting.awake
                services.supervisor.start("schema", partial(only_while, awake, check))
                yield {
                    "services": services,
                    "hub": socket.Hub(services),
                    "feeds": socket.TournamentFeeds(services),
                }
        except SetupError as error:
            app.state.setup_error = error
            raise

    pages = site.StaticSite(settings)
    app = Starlette(
        routes=[*api.ROUTES, *routes_of([health.api, monitoring.api])],
        middleware=[
            Middleware(SecurityHeaders),
            Middleware(SubPath, settings.base_path),
            Middleware(Waking),
            Middleware(socket.Sockets),
        ],
        exception_handlers=api.EXCEPTION_HANDLERS,
        lifespan=lifespan,
    )
    # The site is the default and not a catch-all route, so the API keeps its 404s and 405s.
    app.router.default = pages
    app.router.redirect_slashes = False
    app.state.build = pages.build
    app.state.settings = settings
    app.state.setup_error = None
    return app
