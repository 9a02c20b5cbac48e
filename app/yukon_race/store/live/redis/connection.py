"""Talking to Redis: commands, the Lua scripts and the clock. Every failure is Unavailable."""

import secrets
import time
from collections.abc import Callable
from importlib.resources import files
from typing import Any

import msgspec
from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import ConnectionError as RedisConnectionError
from redis.exceptions import RedisError

from yukon_race.race.refusal import Unavailable

_TIMEOUT_S = 4
_MAX_CONNECTIONS = 32


class Connection:
    def __init__(self, url: str, clock_offset_ms: Callable[[], int]) -> None:
        self.pool = BlockingConnectionPool.from_url(
            url,
            max_connections=_MAX_CONNECTIONS,
            timeout=_TIMEOUT_S,
            socket_timeout=_TIMEOUT_S,
            socket_connect_timeout=_TIMEOUT_S,
            # Once, for a pooled connection that died while idle. Every script is safe to repeat.
            retry=Retry(NoBackoff(), 1, supported_errors=(RedisConnectionError,)),
            decode_responses=True,
            protocol=2,
        )
        # Channels, unlike keys, are shared by all of a Redis's numbered databases.
        self.channel_prefix = f"yukon:{self.pool.connection_kwargs.get('db', 0)}:"
        self.sender = secrets.token_hex(4)
        self._redis = Redis(connection_pool=self.pool)
        self._clock_offset_ms = clock_offset_ms
        self._clock_base_ms = 0.0
        folder = files(__package__) / "lua"
        prelude = (folder / "prelude.lua").read_text(encoding="utf-8")
        self._scripts = {
            path.name.removesuffix(".lua"): self._redis.register_script(
                prelude + path.read_text(encoding="utf-8")
            )
            for path in folder.iterdir()
        }

    async def command(self, *words: str | bytes | int) -> Any:
        try:
            return await self._redis.execute_command(*words)  # type: ignore[no-untyped-call]
        except (RedisError, OSError) as error:
            raise Unavailable from error

    async def script(self, name: str, *args: object, blobs: tuple[bytes, ...] = ()) -> Any:
        """Run lua/`name`.lua. It finds `args` in `args`, and `blobs` from ARGV[5] on."""
        head = (self._clock_offset_ms(), self.channel_prefix, self.sender)
        try:
            return await self._scripts[name](args=(*head, msgspec.json.encode(args), *blobs))
        except (RedisError, OSError) as error:
            raise Unavailable from error

    def now_ms(self) -> int:
        return int(self._clock_base_ms + time.monotonic() * 1000) + self._clock_offset_ms()

    async def set_clock(self) -> None:
        asked_ms = time.monotonic() * 1000
        seconds, microseconds = await self.command("TIME")
        store_ms = seconds * 1000 + microseconds / 1000
        # Redis read its clock somewhere between the question and the answer. A slow answer
        # gives wide bounds, so an earlier reading that lies within them is kept.
        at_least, at_most = store_ms - time.monotonic() * 1000, store_ms - asked_ms
        if not at_least <= self._clock_base_ms <= at_most:
            self._clock_base_ms = at_least

    async def close(self) -> None:
        await self.pool.disconnect()
