"""Letting a socket in: who it is, which room it wants, and a place in that room's audience."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from starlette.requests import HTTPConnection

from yukon_race import metrics
from yukon_race.race.room import Room
from yukon_race.reasons import Reason
from yukon_race.refusal import Refused, Unavailable
from yukon_race.services import Services
from yukon_race.web.api.call import address_of
from yukon_race.web.api.credentials import identify, uses_cookie
from yukon_race.web.origins import foreign_origin

from .admission import AdmissionQueue
from .audience import Audience
from .connection import SocketConnection
from .session import Session
from .ticker import Ticker


class Hub:
    """All of this server's sockets."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._audiences: dict[str, Audience] = {}
        self._admission = AdmissionQueue()
        self._ticker = Ticker(lambda: services.play.overloaded)
        self._revocations = 0
        services.live.on_revoked = self._revoked

    async def serve(
        self, typed_code: str, request: HTTPConnection, connection: SocketConnection
    ) -> None:
        connection.accept()
        with ExitStack() as held:
            metrics.SOCKETS.inc()
            held.callback(metrics.SOCKETS.dec)
            try:
                async with self._admission.turn():
                    session = await self._admit(typed_code, request, connection, held)
            except Refused as refusal:
                connection.refuse(refusal)
            else:
                await session.converse()

    async def _admit(
        self,
        typed_code: str,
        request: HTTPConnection,
        connection: SocketConnection,
        held: ExitStack,
    ) -> Session:
        """Let a socket in. Whatever it comes to hold is released when `held` closes."""
        services = self._services
        if uses_cookie(request) and foreign_origin(request, request.app.state.settings):
            raise Reason.FOREIGN_SOCKET.refusal()
        revocations = self._revocations
        person, credential = await identify(request, services.players)
        room = await services.directory.look_up(typed_code, address_of(request), person)
        if services.play.overloaded and not (room.live_race and room.live_race.racer(person.id)):
            raise Reason.BUSY_FOR_NEWCOMERS.refusal()
        watch = request.query_params.get("watch", "").lower() in ("1", "true")
        visit = await services.presence.enter(room.code, person, connection.unheard_ms, watch=watch)
        held.callback(services.presence.exit, visit)
        audience = held.enter_context(self._audience(room))
        await audience.mirror.refresh([person.id])
        session = Session(services, audience.mirror, connection, visit, credential.token)
        held.callback(session.moves.close)
        # A ban or a sign-out since the socket was identified would have found no session to close.
        if revocations != self._revocations:
            services.tasks.start(self._check_newcomer(session))
        audience.add(session)
        held.callback(audience.remove, session)
        session.greet()
        return session

    @contextmanager
    def _audience(self, room: Room) -> Iterator[Audience]:
        if room.code not in self._audiences:
            self._audiences[room.code] = Audience(self._services, self._ticker, room)
        audience = self._audiences[room.code]
        audience.visitors += 1
        try:
            yield audience
        finally:
            audience.visitors -= 1
            if not audience.visitors:
                self._audiences.pop(room.code).close()

    def _revoked(self, player_id: str | None) -> None:
        self._revocations += 1
        self._services.tasks.start(self._check_identities(player_id))

    async def _check_newcomer(self, session: Session) -> None:
        if not await session.check_identity():
            # The socket may have taken its seat after its player's rooms were brought up to date.
            with suppress(Unavailable):
                await self._services.room_sync.player_changed(session.player_id)

    async def _check_identities(self, player_id: str | None) -> None:
        sessions = [
            session
            for audience in self._audiences.values()
            for session in audience.sessions
            if player_id in (None, session.player_id)
        ]
        for session in sessions:
            await session.check_identity()
