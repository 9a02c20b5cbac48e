"""Group commit: moves that are waiting go to the store together, one call at a time."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence

from yukon_race.race.refusal import Unavailable

from .interface import Commit, Outcome

MAX_BATCH = 500
# A call costs far more than a move in it, so a busy server lets moves gather for this long.
_GATHER_S = 0.003


class Batcher:
    def __init__(self, write: Callable[[list[Commit]], Awaitable[Sequence[Outcome]]]) -> None:
        self._write = write
        self._waiting: list[tuple[Commit, asyncio.Future[Outcome]]] = []
        self._writer: asyncio.Task[None] | None = None
        self._last_call = 0.0

    def add(self, commit: Commit) -> asyncio.Future[Outcome]:
        loop = asyncio.get_running_loop()
        outcome = loop.create_future()
        self._waiting.append((commit, outcome))
        if self._writer is None:
            self._writer = loop.create_task(self._drain())
        return outcome

    async def close(self) -> None:
        if self._writer:
            await asyncio.wait([self._writer])

    async def _drain(self) -> None:
        try:
            while self._waiting:
                if (early_s := self._last_call + _GATHER_S - time.monotonic()) > 0:
                    await asyncio.sleep(early_s)
                self._last_call = time.monotonic()
                await self._write_batch()
        finally:
            self._writer = None

    async def _write_batch(self) -> None:
        batch, self._waiting = self._waiting[:MAX_BATCH], self._waiting[MAX_BATCH:]
        try:
            outcomes = await self._write([commit for commit, _ in batch])
        except Exception as error:
            for _, future in batch:
                if not future.done():
                    future.set_exception(Unavailable() if isinstance(error, Unavailable) else error)
            return
        for (_, future), outcome in zip(batch, outcomes, strict=True):
            if not future.done():  # Its socket may have closed in the meantime.
                future.set_result(outcome)
