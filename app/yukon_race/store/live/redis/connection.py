"""Talking to Redis: commands, the Lua scripts and the clock. Every failure is Unavailable."""

import secrets
import time
from collections.abc import Awaitable, Callable
from hashlib import sha1
from importlib.resources import files
from typing import Any

import msgspec
from redis.exceptions import NoScriptError, ResponseError

from yukon_race.refusal import Unavailable

from ..batching import Batcher
from .address import pool_for
from .pipeline import Command, Pipeline


class RedisConnection:
    def __init__(self, url: str, clock_offset_ms: Callable[[], int]) -> None:
        self.pool = pool_for(url)
        # Channels, unlike keys, are shared by all of a Redis's numbered databases.
        self.channel_prefix = f"yukon:{self.pool.connection_kwargs.get('db', 0)}:"
        self.sender = secrets.token_hex(4)
        self.on_demoted: Callable[[], None] = lambda: None
        # Moves have a connection to themselves, so that they never queue behind a crowd's arrival.
        self._move_pipeline = self._pipeline()
        self._shared_pipeline = self._pipeline()
        self._shared = Batcher(self._shared_pipeline.exchange, gather_s=0)
        self._clock_offset_ms = clock_offset_ms
        self._clock_base_ms = 0.0
        self._sources = _read_scripts()
        self._hashes = {
            name: sha1(source, usedforsecurity=False).hexdigest()
            for name, source in self._sources.items()
        }

    def _pipeline(self) -> Pipeline:
        connection = self.pool.make_connection()  # type: ignore[no-untyped-call]
        return Pipeline(connection, lambda: self.on_demoted())

    async def command(self, *words: str | bytes | int) -> Any:
        return _checked(await self._shared.add(words))

    async def script(self, name: str, *args: object, blobs: tuple[bytes, ...] = ()) -> Any:
        """Run lua/`name`.lua. It finds `args` in `args`, and `blobs` from ARGV[5] on."""
        return await self._evaluate(self._shared.add, name, args, blobs)

    async def move_script(self, name: str, args: object) -> Any:
        """As `script`, on the moves' own connection. One caller at a time."""
        return await self._evaluate(self._send_alone, name, args, ())

    async def _send_alone(self, command: Command) -> Any:
        return (await self._move_pipeline.exchange([command]))[0]

    async def _evaluate(
        self,
        send: Callable[[Command], Awaitable[Any]],
        name: str,
        args: object,
        blobs: tuple[bytes, ...],
    ) -> Any:
        head: Command = (self._clock_offset_ms(), self.channel_prefix, self.sender)
        words: Command = (0, *head, msgspec.json.encode(args), *blobs)
        reply = await send(("EVALSHA", self._hashes[name], *words))
        if isinstance(reply, NoScriptError):
            reply = await send(("EVAL", self._sources[name], *words))
        return _checked(reply)

    def now_ms(self) -> int:
        return int(self._clock_base_ms + time.monotonic() * 1000) + self._clock_offset_ms()

    async def set_clock(self) -> None:
        asked_ms = time.monotonic() * 1000
        store_ms = await self.script("time")
        # Redis read its clock somewhere between the question and the answer. A slow answer
        # gives wide bounds, so an earlier reading that lies within them is kept.
        at_least, at_most = store_ms - time.monotonic() * 1000, store_ms + 1 - asked_ms
        if not at_least <= self._clock_base_ms <= at_most:
            self._clock_base_ms = at_least

    async def close(self) -> None:
        await self._shared.close()
        await self._shared_pipeline.close()
        await self._move_pipeline.close()


def _read_scripts() -> dict[str, bytes]:
    folder = files(__package__) / "lua"
    prelude = (folder / "prelude.lua").read_bytes()
    return {
        path.name.removesuffix(".lua"): prelude + path.read_bytes() for path in folder.iterdir()
    }


def _checked(reply: Any) -> Any:
    if isinstance(reply, ResponseError):
        raise Unavailable from reply
    return reply
