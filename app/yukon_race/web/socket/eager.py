"""Running a coroutine without a task until it first has to wait, as Python 3.12's eager tasks do.

Sending a frame hardly ever waits, and waking a task for each would cost as much as the sending.
"""

import asyncio
from collections.abc import Coroutine
from typing import Any

Work = Coroutine[Any, Any, None]


def begin(work: Work) -> Work | None:
    """None if `work` has finished. Otherwise the rest of it, which must be awaited."""
    try:
        awaited = work.send(None)
    except StopIteration:
        return None
    return _carry_on(work, awaited)


async def _carry_on(work: Work, awaited: asyncio.Future[Any] | None) -> None:
    try:
        while True:
            await (asyncio.sleep(0) if awaited is None else asyncio.wait([awaited]))
            awaited = work.send(None)
    except StopIteration:
        return
    finally:
        work.close()
