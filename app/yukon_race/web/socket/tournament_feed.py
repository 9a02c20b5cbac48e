"""A tournament's socket, which tells each page what it shows and nothing that grows with the field.

Each server with such sockets reads the tournament a few times a second, however many they are. It
needs no news from other servers, and keeps nothing that it cannot read again.
"""

import asyncio
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from random import uniform
from typing import cast

import msgspec
from msgspec import Struct
from msgspec.structs import replace
from starlette.requests import HTTPConnection, Request

from yukon_race import metrics
from yukon_race.background import in_turns
from yukon_race.features.tournaments.description import Tournament
from yukon_race.features.tournaments.live_field import Field, LiveField, Runner
from yukon_race.features.tournaments.pages import Rows, Shared
from yukon_race.reasons import Reason
from yukon_race.refusal import Refused, Unavailable
from yukon_race.services import Services
from yukon_race.web.api.access import Access, admit
from yukon_race.web.api.call import Call, address_of
from yukon_race.web.api.credentials import uses_cookie
from yukon_race.web.origins import foreign_origin

from . import frames, incoming
from .close_codes import RECONNECT
from .connection import SocketConnection
from .outgoing import ErrorFrame, PongFrame
from .session import MESSAGE_BURST, MESSAGES_PER_SECOND
from .throttle import Throttle

MAX_SOCKETS_PER_ADDRESS = 3000
READ_EVERY_S = 0.25
# A screen or an organiser is sent each change at once. Others wait this long between frames.
ROUND_EVERY_S, TOURNAMENT_EVERY_S = 1.0, 5.0
_MOST_ROUND_FRAMES_PER_S = 400  # A larger crowd waits longer.
_CHECK_IDENTITY_EVERY_S = 30
_LEADERS, _LEADERS_FOR_A_RUNNER, _NEAR = 10, 3, 2
_TOP = Rows(_LEADERS)


class TournamentFrame(Struct, tag="tournament"):
    tournament: Tournament


class RoundFrame(Struct, tag="round"):
    """The latest round. `near` is `you` among your neighbours. A screen gets the `finishers`."""

    challenge: str
    field: int
    playing: int
    done: int
    yet_to_play: int
    leaders: list[Runner]
    finishers: list[Runner]
    you: Runner | None
    near: list[Runner]


TournamentOutgoing = TournamentFrame | RoundFrame | ErrorFrame | PongFrame


@dataclass(eq=False)
class _Follower:
    """One socket, and what it was last sent."""

    connection: SocketConnection
    player_id: str | None
    screen: bool
    tournament: Tournament | None = None
    made_from: object = None
    tournament_due_at: float = 0
    round: RoundFrame | None = None
    round_due_at: float = 0

    def show(self, shared: Shared, field: Field | None, round_every_s: float = 0) -> None:
        """Send what has changed, if it is due. Raises Refused if they may no longer see it."""
        now, eager = time.monotonic(), self.screen or self.player_id in shared.table.organisers
        urgent = self._show_tournament(shared, now, eager=eager)
        if field and (eager or urgent or now >= self.round_due_at):
            # The times are spread, or a whole field would be written to at once.
            self.round_due_at = now + round_every_s * uniform(0.75, 1.25)
            if (frame := self._round_frame(field)) != self.round:
                self.round = frame
                self._send(frame)

    def _show_tournament(self, shared: Shared, now: float, *, eager: bool) -> bool:
        """Returns whether something has changed that cannot wait."""
        attempt = shared.attempt_of(self.player_id or "")
        made_from = shared.table, shared.tournament.rounds, attempt
        if made_from == self.made_from:  # While a round is played, this is nearly always so.
            return False
        shown, before = shared.shown_to(self.player_id, _TOP), self.tournament
        shown = replace(shown, removed=[], arrivals=shown.arrivals if self.screen else [])
        urgent = before is None or _pressing(before) != _pressing(shown)
        if eager or urgent or now >= self.tournament_due_at:
            self.made_from = made_from
            if shown != before:
                self.tournament, self.tournament_due_at = shown, now + TOURNAMENT_EVERY_S
                self._send(TournamentFrame(shown))
        return urgent

    def _round_frame(self, field: Field) -> RoundFrame:
        runners = field.runners
        at = None if self.screen else field.index_of.get(self.player_id or "")
        return RoundFrame(
            field.challenge,
            field.done + field.playing,
            field.playing,
            field.done,
            field.yet_to_play,
            leaders=runners[: _LEADERS if at is None else _LEADERS_FOR_A_RUNNER],
            finishers=field.finishers if self.screen else [],
            you=None if at is None else runners[at],
            near=[] if at is None else runners[max(at - _NEAR, 0) : at + _NEAR + 1],
        )

    def _send(self, frame: TournamentOutgoing) -> None:
        self.connection.send(msgspec.json.encode(frame).decode())


def _pressing(shown: Tournament) -> object:
    """What a page must hear of at once."""
    own = (
        shown.me and (shown.me.player, shown.me.team),
        shown.state,
        shown.can_organise,
        shown.asked_to_go_on,
    )
    terms = shown.name, shown.entries_open, shown.planned_rounds, shown.schedule
    return shown.rounds, shown.finished, shown.can_play, shown.playing, own, terms


class _Feed:
    """This server's sockets for one tournament."""

    def __init__(self, services: Services, tournament_id: str) -> None:
        self.followers: set[_Follower] = set()
        self._services = services
        self._tournament_id = tournament_id
        self._live_field: LiveField | None = None

    async def run(self) -> None:
        """Keep the followers up to date, until cancelled."""
        try:
            while True:
                with suppress(Unavailable):  # Their pages stand still until the store is back.
                    await self._update()
                await asyncio.sleep(READ_EVERY_S)
        except Refused as refusal:
            for follower in self.followers:
                follower.connection.refuse(refusal)
        finally:
            for follower in self.followers:
                follower.connection.close(RECONNECT)

    async def _update(self) -> None:
        # A follower who comes during the reading waits for the next, which is no older than they.
        followers = sorted(self.followers, key=lambda each: not each.screen)
        shared = await self._services.tournament_pages.shared(self._tournament_id)
        field = await self._field(shared)
        every_s = max(ROUND_EVERY_S, len(followers) / _MOST_ROUND_FRAMES_PER_S)
        async for follower in in_turns(followers):
            try:
                follower.show(shared, field, every_s)
            except Refused as refusal:
                follower.connection.refuse(refusal)

    async def _field(self, shared: Shared) -> Field | None:
        """The latest round's field while it is open, and once more when it has closed."""
        following, latest = self._live_field, next(reversed(shared.table.rounds), None)
        if latest and not latest.closed_at_ms:
            if following is None or following.row.id != latest.id:
                following = LiveField(self._services.answers, self._services.live, latest)
            self._live_field = following
        else:
            self._live_field = None
        return await following.read(shared) if following else None


class TournamentFeeds:
    """All of this server's tournament sockets."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._feeds: dict[str, tuple[_Feed, asyncio.Task[object]]] = {}
        self._from_address: Counter[str] = Counter()

    async def serve(
        self, tournament_id: str, request: HTTPConnection, connection: SocketConnection
    ) -> None:
        connection.accept()
        address = address_of(request)
        self._from_address[address] += 1
        try:
            with metrics.SOCKETS.track_inprogress():
                await self._follow(tournament_id, request, connection, address)
        except Refused as refusal:
            connection.refuse(refusal)
        finally:
            self._from_address[address] -= 1
            if not self._from_address[address]:
                del self._from_address[address]

    async def _follow(
        self,
        tournament_id: str,
        request: HTTPConnection,
        connection: SocketConnection,
        address: str,
    ) -> None:
        services = self._services
        if uses_cookie(request) and foreign_origin(request, request.app.state.settings):
            raise Reason.FOREIGN_SOCKET.refusal()
        if services.limiter.enabled and self._from_address[address] > MAX_SOCKETS_PER_ADDRESS:
            raise Reason.TOO_MANY_FOLLOWERS.refusal(most=MAX_SOCKETS_PER_ADDRESS)
        if not tournament_id.isalnum():
            raise Reason.NO_TOURNAMENT.refusal()
        screen = request.query_params.get("screen", "").lower() in ("1", "true")
        follower = _Follower(connection, await _viewer_id(request), screen)
        shared = await services.tournament_pages.shared(tournament_id)
        if shared.shown_to(follower.player_id, _TOP).entries_open:
            await services.limiter.note_hall(address)
        follower.show(shared, None)
        if tournament_id not in self._feeds or self._feeds[tournament_id][1].done():
            feed = _Feed(services, tournament_id)
            self._feeds[tournament_id] = feed, services.tasks.start(feed.run())
        feed, running = self._feeds[tournament_id]
        feed.followers.add(follower)
        checking = services.tasks.start(_check_identity(request, follower))
        try:
            await self._answer_pings(connection)
        finally:
            checking.cancel()
            feed.followers.remove(follower)
            if not feed.followers:
                running.cancel()
                if self._feeds.get(tournament_id) == (feed, running):
                    del self._feeds[tournament_id]

    async def _answer_pings(self, connection: SocketConnection) -> None:
        throttle = Throttle("messages", MESSAGES_PER_SECOND, MESSAGE_BURST)
        async for data in connection:
            try:
                throttle.spend()
                if not isinstance(message := incoming.read(data), incoming.Ping):
                    raise Reason.UNKNOWN_MESSAGE.refusal(detail="this socket takes only `ping`")
                connection.send(frames.pong(message.t, self._services.live.now_ms()))
            except Refused as refusal:
                connection.send(frames.error(refusal))


async def _viewer_id(request: HTTPConnection) -> str | None:
    """Raises Refused where the tournament's own route would."""
    viewer = await admit(Call(cast(Request, request)), Access.VIEWER)
    return viewer.id if viewer else None


async def _check_identity(request: HTTPConnection, follower: _Follower) -> None:
    """Have the page connect again once its device is signed out, or its player is banned."""
    with suppress(Refused):
        while True:
            await asyncio.sleep(_CHECK_IDENTITY_EVERY_S)
            with suppress(Unavailable):
                if await _viewer_id(request) != follower.player_id:
                    break
    follower.connection.close(RECONNECT)
