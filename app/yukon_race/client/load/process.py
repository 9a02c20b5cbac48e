"""Making this process fit to hold thousands of sockets, and to time them."""

import asyncio
import gc
import sys
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any, TypeVar

T = TypeVar("T")


def run(work: Coroutine[Any, Any, T]) -> T:
    """Like `asyncio.run`."""
    if sys.platform == "win32":
        return asyncio.run(work)

    import resource

    import uvloop

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        wanted = 65_536 if hard == resource.RLIM_INFINITY else hard
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
    # A full collection here would be timed as the server's delay.
    thresholds = gc.get_threshold()
    gc.set_threshold(50_000, 1000, 1000)
    try:
        return uvloop.run(work)
    finally:
        gc.set_threshold(*thresholds)
