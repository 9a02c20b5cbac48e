"""The live store that several servers share."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from yukon_race.background import Supervisor
from yukon_race.errors import SetupError
from yukon_race.refusal import Unavailable

from ..interface import LiveStore
from .address import describe
from .connection import RedisConnection
from .fitness import unfitness
from .store import RedisStore


@asynccontextmanager
async def open_redis(
    url: str, clock_offset_ms: Callable[[], int], supervisor: Supervisor | None = None
) -> AsyncIterator[LiveStore]:
    redis = RedisConnection(url, clock_offset_ms)
    store = RedisStore(redis)
    try:
        if (trouble := await unfitness(redis)) is None:
            await store.ping()
    except Unavailable as error:
        trouble = str(error.__cause__).rstrip(".") or "it did not answer"
    if trouble:
        await redis.close()
        raise SetupError(f"Cannot use Redis at {describe(url)} (YUKON_REDIS_URL): {trouble}.")
    subscribing = (supervisor or Supervisor()).start("subscriber", store.subscriber.run)
    try:
        yield store
    finally:
        subscribing.cancel()
        await asyncio.wait([subscribing])
        await store.batcher.close()
        await redis.close()
