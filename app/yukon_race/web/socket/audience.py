"""The sockets that this server holds in one room. What all of them see is encoded once."""

import asyncio
import time
from contextlib import suppress

from yukon_race.features.rooms.mirror import Mirror, Viewer
from yukon_race.race.pacing import Pace, paces
from yukon_race.race.room import Room
from yukon_race.race.seat import Seat
from yukon_race.race.starting import deal_deadlines
from yukon_race.race.timing import AT_ONCE, next_deadline
from yukon_race.reasons import Reason
from yukon_race.refusal import Refused
from yukon_race.services import Services

from . import frames
from .connection import serialise
from .session import Session, room_frame
from .ticker import Ticker

# Each arrival changes the room, which is sent to everyone. A pause that grows with the crowd keeps
# that cost from growing with its square.
_ROOM_PAUSE_PER_SOCKET_S = 0.001
_PACE_EVERY_S = 1


class Audience(Viewer):
    def __init__(self, services: Services, ticker: Ticker, room: Room) -> None:
        self.mirror = Mirror(services.live, services.tasks, room, self)
        self.sessions: list[Session] = []
        self.visitors = 0  # The sessions, and those on their way in.
        self._services = services
        self._loop = asyncio.get_running_loop()
        self._ticker = ticker
        self._sessions_of: dict[str, list[Session]] = {}
        self._moved: dict[str, Seat] = {}  # Since the last `progress`.
        self._moved_in: str | None = None
        self._room_sent_at = self._progress_sent_at = 0.0
        self._room_timer: asyncio.TimerHandle | None = None
        self._deal_timer: asyncio.TimerHandle | None = None
        self._pace_timer: asyncio.TimerHandle | None = None
        self._paces: list[Pace] = []  # As last sent.
        self._following = False
        self._open = True
        self._set_timers()

    def close(self) -> None:
        self._open = False
        self.mirror.close()
        for timer in (self._room_timer, self._deal_timer, self._pace_timer):
            if timer:
                timer.cancel()

    def add(self, session: Session) -> None:
        self.sessions.append(session)
        self._sessions_of.setdefault(session.player_id, []).append(session)

    def remove(self, session: Session) -> None:
        self.sessions.remove(session)
        self._sessions_of[session.player_id].remove(session)
        if not self._sessions_of[session.player_id]:
            del self._sessions_of[session.player_id]

    def show_room(self) -> None:
        if self._room_timer is None and self._open:
            at = self._room_sent_at + _ROOM_PAUSE_PER_SOCKET_S * len(self.sessions)
            self._room_timer = self._loop.call_at(at, self._send_room)

    def show_seat(self, player_id: str) -> None:
        for session in self._sessions_of.get(player_id, ()):
            session.moves.show_board()
        self._ticker.moves += 1
        race, scheduled = self.mirror.room.race, bool(self._moved)
        if race and race.id != self._moved_in:
            self._moved, self._moved_in = {}, race.id
        self._moved[player_id] = self.mirror.seats[player_id]
        if not scheduled:
            self._ticker.schedule(self._send_progress, self._progress_sent_at, len(self.sessions))

    def show_frame(self, frame: str) -> None:
        serialised = serialise(frame)
        for session in self.sessions:
            session.connection.send_serialised(serialised)

    def room_gone(self) -> None:
        for session in self.sessions:
            session.dismiss(Reason.ROOM_LOST.refusal())

    def _send_room(self) -> None:
        self._room_timer, self._room_sent_at = None, self._loop.time()
        frame = room_frame(self._services, self.mirror)
        for session in self.sessions:
            session.show_room(frame)
        self._set_timers()

    def _send_progress(self) -> None:
        moved, self._moved, self._progress_sent_at = self._moved, {}, time.monotonic()
        race = self.mirror.room.race
        if race and race.id == self._moved_in:
            frame = serialise(frames.progress(race.id, moved))
            for session in self.sessions:
                session.connection.send_serialised(frame)
                if session.following:
                    session.show_rival()

    def _send_paces(self) -> None:
        """Send the pacers' progress once a second, so that its timing tells little."""
        self._pace_timer, room, before = None, self.mirror.room, self._paces
        self._paces = paces(room, self._services.live.now_ms())
        if [each.status for each in before] != [each.status for each in self._paces]:
            frame = room_frame(self._services, self.mirror)
            for session in self.sessions:
                session.show_room(frame, again=True)
        elif room.live_race and (moved := [each for each in self._paces if each not in before]):
            self.show_frame(frames.pacers_progress(room.live_race.id, moved))
        if any(pacer.live_in for pacer in room.pacers) and not self._following:
            self._following = True
            self._services.tasks.start(self._follow_rivals())
        self._set_pace_timer()

    async def _follow_rivals(self) -> None:
        try:
            with suppress(Refused):  # On a failure the pacers stand still for a second.
                await self._services.heats.rivals.follow(self.mirror.room)
        finally:
            self._following = False

    def _set_pace_timer(self) -> None:
        room = self.mirror.room
        if any(room.live_race or pacer.live_in for pacer in room.pacers) and not self._pace_timer:
            self._pace_timer = self._loop.call_later(_PACE_EVERY_S, self._send_paces)

    def _set_timers(self) -> None:
        """Set local timers for the starts, since polled deadlines would start players unevenly."""
        room = self.mirror.room
        if next_deadline(room) == AT_ONCE:
            self._services.referee.call()
        self._set_pace_timer()
        if self._deal_timer:
            self._deal_timer.cancel()
        if starts := deal_deadlines(room):
            wait_ms = min(starts) - self._services.live.now_ms() + 2
            self._deal_timer = self._loop.call_later(
                wait_ms / 1000, lambda: self._services.tasks.start(self._deal())
            )

    async def _deal(self) -> None:
        with suppress(Refused):  # If this fails, the referee settles the room.
            await self._services.rooms.settle(self.mirror.room.code)
