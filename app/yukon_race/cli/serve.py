"""`yukon-race serve`."""

from functools import partial
from typing import Annotated

import typer

from yukon_race.errors import SetupError


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on; 0.0.0.0 admits your network.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8000,
    workers: Annotated[
        int, typer.Option(min=1, max=64, help="Server processes. More than one needs Redis.")
    ] = 1,
) -> None:
    """Migrate the database, then serve the site, the API and the sockets."""
    from yukon_race.settings import load_settings

    settings = load_settings()
    if workers > 1 and settings.redis_url is None:
        raise SetupError("--workers needs YUKON_REDIS_URL: the embedded store has one server.")

    from yukon_race.cli.welcome import welcome
    from yukon_race.web import server

    with server.bind(host, port) as listener:
        on_ready = partial(welcome, settings, *listener.getsockname()[:2])
        if workers == 1:
            server.run(settings, listener, on_ready)
        else:
            server.run_workers(settings, listener, on_ready, workers)
