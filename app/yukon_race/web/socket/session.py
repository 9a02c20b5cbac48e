"""One admitted socket: what it asks for, and what it is shown."""

import asyncio
from contextlib import suppress

from yukon_race.features.contests.secrecy import withheld_in
from yukon_race.features.limits import NEW_BOTS, NEW_RACES, REACTIONS
from yukon_race.features.rooms.mirror import Mirror
from yukon_race.features.rooms.presence import Visit
from yukon_race.race.membership import kept_out, note_hint
from yukon_race.race.pacing import paces
from yukon_race.race.room import Race, Room
from yukon_race.race.seat import Seat
from yukon_race.race.watching import may_see_boards
from yukon_race.reasons import Reason
from yukon_race.refusal import Refused, Unavailable
from yukon_race.services import Services

from . import commands, frames, incoming
from .close_codes import LEFT, RECONNECT
from .connection import Serialised, SocketConnection, serialise
from .move_handler import MoveHandler
from .throttle import Throttle

MESSAGES_PER_SECOND = 10
MESSAGE_BURST = 100
_NOBODY = "-"
_IDENTITY_PATIENCE_S = 1


class Session:
    def __init__(
        self,
        services: Services,
        mirror: Mirror,
        connection: SocketConnection,
        visit: Visit,
        token: str | None,
    ) -> None:
        self.player_id = visit.person.id
        self.connection = connection
        # A spectator's socket acts as nobody, even when its player has a seat or is the host.
        self._actor = _NOBODY if visit.watch else self.player_id
        self.moves = MoveHandler(services, mirror, connection, self._actor)
        self.following: str | None = None
        self._services = services
        self._mirror = mirror
        self._visit = visit
        self._token = token
        limited = services.limiter.enabled
        self._throttle = (
            Throttle("messages", MESSAGES_PER_SECOND, MESSAGE_BURST) if limited else None
        )
        self._known_room: Room | None = None
        self._known_rival: Seat | None = None

    async def converse(self) -> None:
        """Answer messages one at a time, in order, until either side closes."""
        async for data in self.connection:
            try:
                message = self._read(data)
                if isinstance(message, incoming.Move):
                    await self.moves.take(message)
                else:
                    await self._answer(message)
            except Refused as refusal:
                self.connection.send(frames.error(refusal))

    def _read(self, data: str | bytes) -> incoming.Incoming:
        """Parse a message.

        All but moves, which have their own, count against the socket's throttle.
        """
        message = None
        try:
            message = incoming.read(data)
            return message
        finally:
            if self._throttle and not isinstance(message, incoming.Move):
                self._throttle.spend()

    async def _answer(self, message: incoming.Request) -> None:
        services, code = self._services, self._mirror.room.code
        match message:
            case incoming.Ping():
                self.connection.send(frames.pong(message.t, services.live.now_ms()))
            case incoming.Sync():
                await self._mirror.refresh([self.player_id])
                self.greet()
            case incoming.Resign():
                await services.play.resign(code, message.race, self._actor)
                services.referee.call()
            case incoming.Hint():
                self.moves.hint(message.race)
                await services.rooms.change(code, lambda room: note_hint(room, self._actor))
            case incoming.Follow():
                self._follow(message.player)
            case incoming.React():
                await services.limiter.spend(REACTIONS, self.player_id)
                await services.live.say(code, frames.reaction(self._visit.person, message.reaction))
            case incoming.AddTime():
                await services.referee.add_time(code, self._actor, message.race)
            case incoming.EndRace():
                await services.referee.end_race(code, self._actor, message.race)
            case incoming.Leave() if self._visit.watch:
                self.connection.close(LEFT)
            case incoming.Start() | incoming.Rematch(want=True):
                await self._ask_for_race(message)
            case _:
                await self._change_room(message)

    async def _ask_for_race(self, message: incoming.RoomCommand) -> None:
        """Start a race or ask for a rematch. Only a change counts against the player's limits."""
        room, limiter = self._mirror.room, self._services.limiter
        async with (
            limiter.reserve(NEW_RACES, self.player_id) as race,
            limiter.reserve(NEW_BOTS, self.player_id, len(room.players) - len(room.people)) as bots,
        ):
            race.spent = bots.spent = (await self._change_room(message)).version != room.version

    async def _change_room(self, message: incoming.RoomCommand) -> Room:
        services = self._services
        return await services.rooms.change(
            self._mirror.room.code,
            lambda room: commands.apply(room, self._actor, message, services.live.now_ms()),
        )

    def greet(self) -> None:
        """Send everything, as to a client that knows nothing."""
        self._known_room = self._known_rival = None
        self.moves.start_over()
        self.show_room(room_frame(self._services, self._mirror))

    def show_room(self, frame: Serialised, *, again: bool = False) -> None:
        room = self._mirror.room
        if room is self._known_room and not again:
            return
        member, watch = room.member(self.player_id), self._visit.watch
        if member and (watch or member.role != "spectator"):
            if room.host == self._actor and len(room.members) > len(room.players):
                frame = room_frame(self._services, self._mirror, for_host=True)
            self._known_room = room
            self.connection.send_serialised(frame)
            self.moves.follow_room()
            self.show_rival()
        elif refusal := kept_out(room, self.player_id, watch=True):
            self.dismiss(refusal)
        else:
            # Unless the player left, the store has lost track of them, and reconnecting mends that.
            self.dismiss(LEFT if self.player_id in room.departed else RECONNECT)

    def dismiss(self, how: Refused | int) -> None:
        """Close with this refusal or code, unless a ban or a deletion is the real cause."""

        async def dismiss() -> None:
            with suppress(TimeoutError):
                async with asyncio.timeout(_IDENTITY_PATIENCE_S):
                    await self.check_identity()
            if isinstance(how, Refused):
                self.connection.refuse(how)
            else:
                self.connection.close(how)

        self._services.tasks.start(dismiss())

    def show_rival(self) -> None:
        """Send the followed board if it has changed. The right to see it is checked every time."""
        race = self._mirror.room.race
        rival = race.racer(self.following) if race and self.following else None
        if race and rival and rival.dealt and self._may_see_boards(race):
            seat = self._mirror.seats[rival.id]
            if seat is not self._known_rival:
                self._known_rival = seat
                self.connection.send(frames.rival_board(race.id, rival.id, seat))

    def _may_see_boards(self, race: Race) -> bool:
        return may_see_boards(race, self.player_id, on_screen=self._visit.watch)

    def _follow(self, player_id: str | None) -> None:
        race = self._mirror.room.race
        if player_id is not None:
            if race is None or race.racer(player_id) is None:
                raise Reason.NOT_IN_RACE.refusal()
            if not self._may_see_boards(race):
                raise Reason.BOARDS_HIDDEN.refusal()
        self.following, self._known_rival = player_id, None
        self.show_rival()

    async def check_identity(self) -> bool:
        """Follow a change of name. Close, and return False, if the token is no longer good."""
        try:
            person = await self._services.players.identify(self._token)
        except Unavailable:
            return True  # An outage must not end a race.
        except Refused as refusal:
            self.connection.refuse(refusal)
            return False
        if person != self._visit.person:
            self._visit.person = person
            with suppress(Refused):  # The socket learns of a refusal from the room.
                await self._services.presence.rejoin(self._visit)
        return True


def room_frame(services: Services, mirror: Mirror, *, for_host: bool = False) -> Serialised:
    room, now_ms = mirror.room, services.live.now_ms()
    withheld, shown = withheld_in(room, services.calendar, now_ms), paces(room, now_ms)
    text = frames.room(room, mirror.seats, withheld=withheld, for_host=for_host, shown=shown)
    return serialise(text)
