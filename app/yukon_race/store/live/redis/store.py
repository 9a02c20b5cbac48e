"""The live store in Redis. Whatever must be atomic is a script in lua/."""

from collections.abc import AsyncIterator, Awaitable, Callable, Sequence

import msgspec

from yukon_race.background import in_turns
from yukon_race.race.ledger import EndReason, Entry, Ledger, Seal, SeatEnd
from yukon_race.race.result import RaceResult
from yukon_race.race.room import Person, Race, Room
from yukon_race.store.live.interface import LogMark

from ..batching import Batcher
from ..codec import decode_results, decode_room, encode, encode_result
from ..interface import (
    TOKEN_CACHE_MS,
    Commit,
    Deadline,
    LapsedServer,
    Listener,
    MoveOutcome,
    Socket,
)
from .connection import RedisConnection
from .subscriber import ALL_SERVERS, Subscriber

_OUTCOMES: dict[str, MoveOutcome] = {"s": "stored", "t": "conflict", "c": "closed"}
_ROOM = "yukon:room:"
_ROOMS_OF = "yukon:rooms:"
_LEDGER = "yukon:ledger:"
_TOKEN = "yukon:pass:"


class RedisStore:
    """See LiveStore for what each method promises."""

    def __init__(self, redis: RedisConnection) -> None:
        self.on_revoked: Callable[[str | None], None] = lambda _: None
        self.on_woken: Callable[[], None] = lambda: None
        self.batcher = Batcher(self._append_all)
        self.subscriber = Subscriber(
            redis.pool,
            redis.channel_prefix,
            redis.sender,
            lambda who: self.on_revoked(who),
            lambda: self.on_woken(),
        )
        redis.on_demoted = self.subscriber.reconnect
        self._redis = redis
        self._listeners = self.subscriber.listeners

    def now_ms(self) -> int:
        return self._redis.now_ms()

    async def ping(self) -> None:
        await self._redis.set_clock()

    async def check_writes(self) -> None:
        await self._redis.command("SET", "yukon:probe", 1, "PX", 1000)

    async def load(self, code: str) -> Room | None:
        stored = await self._redis.command("HGET", _ROOM + code, "room")
        return decode_room(stored) if stored else None

    async def save(
        self, room: Room, wake_at_ms: int | None, result: RaceResult | None = None
    ) -> bool:
        race = room.race
        saved = await self._redis.script(
            "save",
            room.code,
            room.code in self.subscriber.heard,
            room.version,
            wake_at_ms,
            race.id if race else None,
            _opening_ledger(race) if race else None,
            race.starts_at_ms if race and any(racer.bot for racer in race.racers) else None,
            " ".join(room.mentioned),
            race.ends_at_ms if race and race.own_clock else None,
            blobs=(encode(room), await encode_result(result) if result else b""),
        )
        if saved:
            self._listeners.tell_saved(room)
        return bool(saved)

    async def delete(self, room: Room) -> bool:
        if deleted := await self._redis.script("delete", room.code, room.version):
            self._listeners.tell_deleted(room.code)
        return bool(deleted)

    async def room_codes(self) -> list[str]:
        return sorted({code async for codes in self._scan(_ROOM) for code in codes})

    async def _scan(self, prefix: str) -> AsyncIterator[list[str]]:
        """Yield what follows the prefix in each key that has it, in batches.

        A key may come twice.
        """
        cursor = None
        while cursor != "0":
            words = ("SCAN", cursor or 0, "MATCH", prefix + "*", "COUNT", 1000)
            cursor, keys = await self._redis.command(*words)
            if keys:
                yield [key.removeprefix(prefix) for key in keys]

    async def rooms_of(self, player_id: str) -> list[str]:
        return sorted(await self._redis.command("SMEMBERS", _ROOMS_OF + player_id))

    def append(self, commit: Commit) -> Awaitable[MoveOutcome]:
        return self.batcher.add(commit)

    async def _append_all(self, commits: list[Commit]) -> list[MoveOutcome]:
        heard = self.subscriber.heard
        letters = await self._redis.move_script("append", [(c.code in heard, c) for c in commits])
        outcomes = [_OUTCOMES[letter] for letter in letters]
        self._listeners.tell_bot_moves(commits, outcomes)
        return outcomes

    async def resign(self, code: str, race_id: str, player_id: str) -> bool:
        return bool(await self._redis.script("resign", code, race_id, player_id))

    async def extend(self, code: str, race_id: str, from_ms: int, to_ms: int) -> bool:
        return bool(await self._redis.script("extend", code, race_id, from_ms, to_ms))

    async def seal(self, code: str, race_id: str, reason: EndReason) -> None:
        await self._redis.script("seal", code, race_id, reason)

    async def ledger(self, code: str) -> Ledger | None:
        words = await self._redis.command("HGETALL", _LEDGER + code)
        if not words:
            return None
        fields = dict(zip(words[::2], words[1::2], strict=True))
        closings = {}
        for field, value in fields.items():
            if field.startswith("closed:"):
                status, at_ms = value.split()
                closings[field.removeprefix("closed:")] = SeatEnd(status, int(at_ms))
        seal = None
        if "seal" in fields:
            reason, at_ms = fields["seal"].split()
            seal = Seal(reason, int(at_ms))
        ends_at_ms = int(fields["ends"]) if "ends" in fields else None
        return Ledger(fields["race"], ends_at_ms, "in_grace" in fields, closings, seal)

    async def logs(
        self, code: str, race_id: str, player_ids: Sequence[str]
    ) -> dict[str, list[Entry]]:
        texts = await self._redis.script("logs", code, race_id, player_ids)
        logs = {}
        async for player_id, text in in_turns(zip(player_ids, texts, strict=True)):
            logs[player_id] = _read_log(text)
        return logs

    async def log_lengths(
        self, code: str, race_id: str, player_ids: Sequence[str]
    ) -> dict[str, int]:
        lengths = await self._redis.script("log_lengths", code, race_id, player_ids)
        return dict(zip(player_ids, lengths, strict=True))

    async def log_tails(self, seats: Sequence[LogMark]) -> list[list[Entry]]:
        texts = await self._redis.script("log_tails", seats)
        return [_read_log(text) async for text in in_turns(texts)]

    async def claim_due(self, lease_ms: int, limit: int) -> list[Deadline]:
        until_ms, due = await self._redis.script("claim_due", lease_ms, limit)
        return [Deadline(kind, code, until_ms) for kind, code in (name.split(":") for name in due)]

    async def release(self, job: Deadline, next_at_ms: int | None) -> None:
        await self._redis.script("release", *job, next_at_ms)

    async def next_work_ms(self) -> int | None:
        at_ms: int | None = await self._redis.script("next_work")
        return at_ms

    async def wake_others(self) -> None:
        await self._publish(ALL_SERVERS, "awake")

    async def claim_results(self, lease_ms: int, limit: int) -> list[RaceResult]:
        return await decode_results(await self._redis.script("claim_results", lease_ms, limit))

    async def remove_result(self, race_id: str) -> None:
        await self._redis.script("remove_result", race_id)

    async def outbox_backlog(self) -> tuple[int, int]:
        waiting, lag_ms = await self._redis.script("outbox_backlog")
        return waiting, lag_ms

    async def renew_lease(self, server: str, lease_ms: int) -> bool:
        return bool(await self._redis.script("renew_lease", server, lease_ms))

    async def attach(self, server: str, socket: Socket) -> int:
        return int(await self._redis.script("attach", server, *socket))

    async def detach(self, server: str, socket: Socket) -> None:
        await self._redis.script("detach", server, *socket)

    async def lapsed_servers(self) -> dict[str, LapsedServer]:
        return {
            server: LapsedServer(
                until_ms,
                [
                    Socket(id_, *where.split())
                    for id_, where in zip(fields[::2], fields[1::2], strict=True)
                ],
            )
            for server, until_ms, fields in await self._redis.script("lapsed_servers")
        }

    async def forget_server(self, server: str) -> None:
        await self._redis.script("forget_server", server)

    async def cache_token(self, token_hash: str, person: Person) -> None:
        await self._redis.command("SET", _TOKEN + token_hash, encode(person), "PX", TOKEN_CACHE_MS)

    async def cached_player(self, token_hash: str) -> Person | None:
        stored = await self._redis.command("GETEX", _TOKEN + token_hash, "PX", TOKEN_CACHE_MS)
        return msgspec.json.decode(stored, type=Person) if stored else None

    async def cached_tokens(self) -> AsyncIterator[dict[str, Person]]:
        async for hashes in self._scan(_TOKEN):
            stored = await self._redis.command("MGET", *(_TOKEN + each for each in hashes))
            pairs = zip(hashes, stored, strict=True)
            yield {each: msgspec.json.decode(text, type=Person) for each, text in pairs if text}

    async def revoke_tokens(self, player_id: str, token_hashes: Sequence[str]) -> None:
        if token_hashes:
            await self._redis.command("DEL", *(_TOKEN + each for each in token_hashes))
        await self._publish(ALL_SERVERS, f"player {player_id}")
        self.on_revoked(player_id)

    async def count(self, key: str, window_ms: int, add: int) -> int:
        return int(await self._redis.script("count", key, window_ms, add))

    async def listen(self, code: str, listener: Listener) -> None:
        await self.subscriber.listen(code, listener)

    def stop_listening(self, code: str) -> None:
        self.subscriber.stop_listening(code)

    async def say(self, code: str, frame: str) -> None:
        await self._publish(code, f"said {frame}")
        self._listeners.tell_said(code, frame)

    async def _publish(self, name: str, news: str) -> None:
        redis = self._redis
        await redis.command("PUBLISH", redis.channel_prefix + name, f"{redis.sender} {news}")


def _opening_ledger(race: Race) -> list[str]:
    """The fields of a new ledger's hash, names and values in turn."""
    fields = {f"start:{racer.id}": racer.starts_at_ms for racer in race.racers}
    fields["grace"] = race.settings.grace_s * 1000
    fields["grace_until"] = race.grace_lasts_until_ms
    if race.ends_at_ms is not None:
        fields["ends"] = race.ends_at_ms
    return [str(word) for field in fields.items() for word in field]


def _read_log(text: str) -> list[Entry]:
    lines = map(str.split, text.splitlines())
    return [Entry(line[0], int(line[1]), int(line[2]), auto=len(line) > 3) for line in lines]
