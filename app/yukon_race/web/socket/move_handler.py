"""One socket's hold on its seat: moves in; acks, refusals and boards out."""

import math
import time

from yukon_race import metrics
from yukon_race.features.contests.secrecy import withheld_in
from yukon_race.features.rooms.mirror import Mirror
from yukon_race.features.rooms.play import MOVE_BURST, MOVES_PER_SECOND
from yukon_race.features.solving.assists import Coach
from yukon_race.race.breaks import resume
from yukon_race.race.room import Race, Racer, Room
from yukon_race.race.seat import PlayedMove, Seat
from yukon_race.reasons import Reason
from yukon_race.refusal import Refused
from yukon_race.rules import Command
from yukon_race.services import Services

from . import frames
from .connection import SocketConnection
from .incoming import Move
from .throttle import Throttle

_SEND_AGAIN = ("rate_limited", "unavailable")
SHORT_GAME_MOVES = 300
_QUEUED_WITHIN_S = 0.001  # A move read this soon after an ack was waiting behind it.


class MoveHandler:
    def __init__(
        self, services: Services, mirror: Mirror, connection: SocketConnection, player_id: str
    ) -> None:
        self._services = services
        self._mirror = mirror
        self._connection = connection
        self._player_id = player_id
        limited = services.limiter.enabled
        self._throttle = Throttle("moves", MOVES_PER_SECOND, MOVE_BURST) if limited else None
        self._coach: Coach | None = None
        self._known: Seat | None = None  # The seat as this client last saw it.
        self._known_race: str | None = None
        self._answering = False
        self._acked_at = -math.inf
        self._lost_race: str | None = None  # The race in which another tab got ahead of this one.
        self._held_up: tuple[Move, Refused] | None = None
        self._entered: tuple[Race, Racer] | None = None  # Saves finding the racer for each move.

    def start_over(self) -> None:
        """Assume that the client knows nothing, as on a new connection."""
        self._known = self._lost_race = self._held_up = None

    def close(self) -> None:
        if self._coach:
            self._coach.close()

    def follow_room(self) -> None:
        """Send the board if need be, now that the client has the room that it belongs to."""
        race = self._mirror.room.race
        self._known_race = race.id if race else None
        self.show_board()

    def show_board(self, *, history: bool = True) -> None:
        """Send the board if there is one that the client has not seen."""
        seat = self._mirror.seats.get(self._player_id)
        # A move that is being answered gets its ack first, and the board after it.
        if seat is None or seat is self._known or self._answering:
            return
        race, racer = self._entry()
        if racer.dealt and race.id == self._known_race:
            self._connection.send(frames.own_board(race.id, seat, history=history))
            self._saw(race, racer, seat)

    def hint(self, race_id: str) -> None:
        race, racer = self._entry(race_id)
        if racer.status != "racing":
            raise Reason.NOT_RACING.refusal()
        coach = self._coach_for(racer)
        if coach is None:
            raise (
                Reason.NO_HINTS_IN_DAILY if self._mirror.room.day else Reason.ASSISTS_OFF
            ).refusal()
        coach.hint(race.id, self._mirror.seats[self._player_id])

    async def take(self, move: Move) -> None:
        """Answer a move with one ack or one refusal."""
        arrived = time.perf_counter()
        self._answering = True
        try:
            self._check_pace(move, arrived)
            try:
                played, after = await self._play(move)
            except Refused as refusal:
                played, after = await self._play_afresh(move, refusal)
        except Refused as refusal:
            self._connection.send(frames.refused(move.race, move.seq, refusal))
            metrics.REFUSALS.labels(refusal.code).inc()
            # A client that has followed a long game is not sent all of it again.
            seat = self._mirror.seats.get(self._player_id)
            history = seat is None or seat is not self._known or seat.seq <= SHORT_GAME_MOVES
            if refusal.code not in _SEND_AGAIN:
                self._known = None
            elif self._held_up is None:
                self._held_up = move, refusal
        else:
            # In a quiet room progress follows at once, and a write costs more than a frame.
            self._connection.hold(frames.ack(move.race, move.seq, played.turned))
            self._mirror.advance(move.race, self._player_id, after)
            self._connection.release()
            self._acked_at = time.perf_counter()
            metrics.ACK_SECONDS.observe(self._acked_at - arrived)
            history = self._known is not self._mirror.seats.get(self._player_id)
            if isinstance(played.move, Command):
                self._known = None
        finally:
            self._answering = False
        self.show_board(history=history)

    def _check_pace(self, move: Move, arrived: float) -> None:
        if self._held_up:
            # Moves sent behind one that must be sent again are not wrong, only early.
            first, refusal = self._held_up
            if move.race == first.race and move.seq > first.seq > self._seq():
                raise refusal.again()
            self._held_up = None
        # Under overload a queued move is refused. Otherwise the socket's queue would only grow, and
        # delay its pongs.
        if arrived - self._acked_at < _QUEUED_WITHIN_S and self._services.play.overloaded:
            raise Reason.BUSY_FOR_MOVES.refusal()
        if self._throttle:
            self._throttle.spend()

    async def _play_afresh(self, move: Move, refusal: Refused) -> tuple[PlayedMove, Seat]:
        """Judge a refused move again from the store, since the mirror may have been behind."""
        if refusal.code in _SEND_AGAIN:
            raise refusal
        try:
            await self._mirror.refresh([self._player_id])
        except Refused as failure:
            raise Reason.NOT_RACING.refusal() if failure.code == "no_room" else failure from None
        return await self._play(move)

    async def _play(self, move: Move) -> tuple[PlayedMove, Seat]:
        """Store the move, and return it with the seat that the mirror has yet to be told of."""
        race, racer = self._entry(move.race)
        seat = self._mirror.seats[self._player_id]
        earlier = seat.played(move.seq) if move.seq <= seat.seq else None
        if earlier and not earlier.is_written(move.move):
            self._lost_race = race.id
        if self._lost_race == race.id:
            raise Reason.SYNC_NEEDED.refusal()
        if earlier:
            return earlier, seat  # The client missed the ack and sent the move again.
        code = self._mirror.room.code
        if race.own_clock and race.paused:
            await self._resume(code, race.id)
        after = await self._services.play.move(
            code, race, racer, seat, move.seq, move.move, move.auto
        )
        if self._known is seat:
            self._saw(race, racer, after)
        if after.game.won:
            self._services.referee.call()
        assert after.latest
        return after.latest, after

    async def _resume(self, code: str, race_id: str) -> None:
        """End the break before judging the move, since even a refusal is part of playing."""
        services = self._services

        def command(room: Room) -> Room:
            if room.live_race is None:
                raise Reason.NOT_RACING.refusal()
            return resume(room, self._player_id, race_id, services.live.now_ms())

        await services.rooms.change(code, command)

    def _seq(self) -> int:
        seat = self._mirror.seats.get(self._player_id)
        return seat.seq if seat else 0

    def _entry(self, race_id: str | None = None) -> tuple[Race, Racer]:
        race = self._mirror.room.race
        if race and race_id in (race.id, None):
            if self._entered and self._entered[0] is race:
                return self._entered
            if racer := race.racer(self._player_id):
                self._entered = race, racer
                return self._entered
        raise Reason.NOT_RACING.refusal()

    def _saw(self, race: Race, racer: Racer, seat: Seat) -> None:
        self._known = seat
        if racer.assists and racer.status == "racing" and (coach := self._coach_for(racer)):
            coach.review(race.id, seat)

    def _coach_for(self, racer: Racer) -> Coach | None:
        services = self._services
        if not racer.assists or withheld_in(
            self._mirror.room, services.calendar, services.live.now_ms()
        ):
            return None
        if self._coach is None:
            self._coach = services.assists.coach(
                self._player_id, lambda told: self._connection.send(frames.from_coach(told))
            )
        return self._coach
