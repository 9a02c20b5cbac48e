"""Who is connected. A server holds one lease for all its sockets, so idle ones cost no writes."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

import structlog

from yukon_race.background import Tasks, repeat
from yukon_race.codes import new_id
from yukon_race.features.outages.uptime import Uptime
from yukon_race.race.breaks import LOST_AFTER_MS, lose_touch
from yukon_race.race.membership import disconnect, join
from yukon_race.race.room import Person, Room
from yukon_race.reasons import Reason
from yukon_race.refusal import Refused, Unavailable
from yukon_race.store.live import LiveStore, Socket

from .rooms import Rooms

log = structlog.get_logger()

MAX_SOCKETS_PER_PLAYER = 20
HEARTBEAT_S = 1.0
LEASE_MS = 6000
# After an outage every lease has lapsed. Living servers get this many beats to renew theirs.
_BEATS_BEFORE_SWEEPING = 3


@dataclass(slots=True, eq=False)
class Visit:
    socket: Socket
    person: Person
    watch: bool
    unheard_ms: Callable[[], int]

    @property
    def key(self) -> tuple[str, str, bool]:
        return self.socket.code, self.socket.player_id, self.watch


class Presence:
    def __init__(
        self,
        live: LiveStore,
        rooms: Rooms,
        uptime: Uptime,
        someone_came: Callable[[Room], None],
        *,
        limit_sockets: bool,
    ) -> None:
        self._someone_came = someone_came
        self.server = new_id()
        self._live = live
        self._rooms = rooms
        self._uptime = uptime
        self._limit_sockets = limit_sockets
        self._visits: set[Visit] = set()
        self._held: defaultdict[tuple[str, str, bool], set[Visit]] = defaultdict(set)  # By `key`.
        # These sockets closed, at these times, while the store was away.
        self._unrecorded: list[tuple[Socket, int]] = []
        self._unrestored: set[Visit] = set()  # Open when the lease lapsed.
        self._away_from_ms: int | None = None  # When the store last answered before that.
        self._beats_held = 0
        self._exits = Tasks()

    async def enter(
        self, code: str, person: Person, unheard_ms: Callable[[], int], *, watch: bool
    ) -> Visit:
        """Join the room on a new socket. Raises Refused."""
        visit = Visit(Socket(new_id(), code, person.id), person, watch, unheard_ms)
        # A phone can come back before its last socket is known to be dead.
        absent_ms = min((other.unheard_ms() for other in self._held[visit.key]), default=0)
        self._held[visit.key].add(visit)

        def come_in(room: Room) -> Room:
            now_ms = self._live.now_ms()
            if absent_ms >= LOST_AFTER_MS and not watch:
                room = lose_touch(room, now_ms - absent_ms, now_ms)
            return self._join(room, visit)

        try:
            # The socket is attached first: once the room names this server, a sweep must be able to
            # find it.
            sockets = await self._live.attach(self.server, visit.socket)
            if sockets > MAX_SOCKETS_PER_PLAYER and self._limit_sockets:
                raise Reason.TOO_MANY_SOCKETS.refusal(most=MAX_SOCKETS_PER_PLAYER)
            room = await self._rooms.change(code, come_in)
        except BaseException:
            self.exit(visit)
            raise
        self._visits.add(visit)
        if not watch:
            self._someone_came(room)
        return visit

    async def rejoin(self, visit: Visit, cut_off_at_ms: int | None = None) -> None:
        """Write an open socket into its room again, under its player's present name."""

        def again(room: Room) -> Room:
            room = self._cut_off(room, cut_off_at_ms)
            left = visit.person.id in room.departed and not visit.watch
            return room if left or visit not in self._visits else self._join(room, visit)

        await self._rooms.change(visit.socket.code, again)

    def _join(self, room: Room, visit: Visit) -> Room:
        return join(room, visit.person, self.server, watch=visit.watch)

    def exit(self, visit: Visit) -> None:
        """Note that a socket has closed. This never waits, so a cancelled task can call it."""
        self._visits.discard(visit)
        self._held[visit.key].remove(visit)
        if not self._held[visit.key]:
            del self._held[visit.key]
        self._exits.start(self._record_exit(visit.socket, self._live.now_ms() - visit.unheard_ms()))

    async def _record_exit(self, socket: Socket, closed_at_ms: int) -> None:
        try:
            await self._disconnect(self.server, socket, closed_at_ms)
            await self._live.detach(self.server, socket)
        except Unavailable:
            self._unrecorded.append((socket, closed_at_ms))

    async def _disconnect(self, server: str, socket: Socket, lost_at_ms: int) -> None:
        def command(room: Room) -> Room:
            # This is checked at the last moment, since the player may have come straight back.
            held = self._held if server == self.server else ()
            if server != self.server:  # They may be back on a living server, but they were cut off.
                room = self._cut_off(room, lost_at_ms)
            return disconnect(
                room,
                socket.player_id,
                server,
                self._live.now_ms(),
                lost_at_ms=lost_at_ms,
                still_playing=(socket.code, socket.player_id, False) in held,
                still_watching=(socket.code, socket.player_id, True) in held,
            )

        await self._rooms.change_if_open(socket.code, command)

    async def allow_for_outage(self, room: Room) -> Room:
        """Start a break if the player's server has been away, before their time is called."""
        servers = {server for person in room.people for server in person.servers}
        others = servers - {self.server}
        lapsed = await self._live.lapsed_servers() if others else {}
        lost = [lapsed[each].leased_until_ms - LEASE_MS for each in others if each in lapsed]
        if self.server in servers and (since_ms := self._uptime.just_back_from_ms()):
            lost.append(since_ms)
        return await self._rooms.change(
            room.code, lambda room: self._cut_off(room, max(lost, default=None))
        )

    def _cut_off(self, room: Room, since_ms: int | None) -> Room:
        return room if since_ms is None else lose_touch(room, since_ms, self._live.now_ms())

    async def keep_lease(self) -> None:
        await repeat(self.beat, HEARTBEAT_S)

    async def keep_in_step(self) -> None:
        """Record what an outage or a dead server left unrecorded, until cancelled."""
        await repeat(self._mend, HEARTBEAT_S)

    async def beat(self) -> None:
        """Renew the lease.

        Nothing slow belongs here, or a busy server would be taken for a dead one.
        """
        held, self._beats_held = self._beats_held, 0
        await self._live.ping()
        if await self._live.renew_lease(self.server, LEASE_MS):
            self._beats_held = held + 1
        else:
            self._unrestored = set(self._visits)
            self._away_from_ms = self._uptime.just_back_from_ms()
        self._uptime.beat()

    async def _mend(self) -> None:
        for _ in range(len(self._unrecorded)):
            await self._record_exit(*self._unrecorded.pop(0))
        for visit in list(self._unrestored):
            await self._restore(visit)
            self._unrestored.discard(visit)
        if self._beats_held >= _BEATS_BEFORE_SWEEPING:
            await self._sweep()

    async def _restore(self, visit: Visit) -> None:
        """Record a socket again, which another server may have swept while we had no lease."""
        if visit not in self._visits:
            return
        await self._live.attach(self.server, visit.socket)
        try:
            await self.rejoin(visit, self._away_from_ms)
        except Refused as refusal:  # The socket learns of a refusal from the room.
            if isinstance(refusal, Unavailable):
                raise
        if visit not in self._visits:
            await self._record_exit(visit.socket, self._live.now_ms())

    async def _sweep(self) -> None:
        for server, (until_ms, sockets) in (await self._live.lapsed_servers()).items():
            if server != self.server:
                last_beat_ms = until_ms - LEASE_MS
                for socket in sockets:
                    await self._disconnect(server, socket, last_beat_ms)
                await self._live.forget_server(server)
                if sockets:  # A resting server has none, and its lease lapses too.
                    log.info("swept up after a server that has gone", sockets=len(sockets))

    async def close(self) -> None:
        """Record the last exits. Any that are missed are swept up when the lease lapses."""
        with suppress(Unavailable):
            await self._exits.finish(within_s=2)
            await self._live.renew_lease(self.server, 0)
