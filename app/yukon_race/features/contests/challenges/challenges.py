"""Making a challenge, and the attempts at it."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from yukon_race.codes import new_id
from yukon_race.features.clubs import queries as clubs
from yukon_race.features.clubs.clubs import club_of_member
from yukon_race.features.contests import claims, queries as challenges
from yukon_race.features.contests.attempts import (
    COUNTDOWN_S,
    enter,
    is_open_to,
    open_room,
    room_for,
    spend_all,
    whose,
)
from yukon_race.features.contests.claims import Claim
from yukon_race.features.contests.closing import CLOSE, LIMIT_BREAKS, ends_by_ms
from yukon_race.features.contests.queries import StoredChallenge
from yukon_race.features.events import AccountChanged
from yukon_race.features.limits import Limit, Limiter
from yukon_race.features.players import queries as players
from yukon_race.features.players.players import lock_player
from yukon_race.features.players.token_cache import person_of
from yukon_race.features.rooms.rooms import Rooms
from yukon_race.race.kinds import REFUSALS
from yukon_race.race.room import Person, Room, RoomSettings, TimeLimitSeconds
from yukon_race.race.starting import ReadyDeal
from yukon_race.reasons import Reason
from yukon_race.refusal import Refused
from yukon_race.rules import Difficulty, VariantId
from yukon_race.store.archive import Archive, Connection, agenda
from yukon_race.store.live import LiveStore

MAX_ENTRANTS = 500
MAX_OPEN_IN_CLUB = 20
NEW_CHALLENGES = Limit("challenges", 30, 3600, "new challenges")
_ENTERING_AT_ONCE = 4  # A crowd waits its turn here, and not in the archive's pool.

# Given a tournament's id, this returns the ids of those who run it.
Organisers = Callable[[Connection, str], Awaitable[list[str]]]
OpenSeconds = Annotated[int, Meta(ge=5, le=7 * 24 * 3600)]


class Terms(Struct, frozen=True):
    variant: VariantId = "cells"
    difficulty: Difficulty = "easy"
    open_s: OpenSeconds = 24 * 3600
    time_limit_s: TimeLimitSeconds = 900


async def visible_to(
    db: Connection, challenge_id: str, player_id: str | None, *, lock: bool = False
) -> StoredChallenge:
    """Return the challenge, or raise Refused. To an outsider, a club's challenge does not exist."""
    challenge = await challenges.get(db, challenge_id, lock=lock)
    if challenge and challenge.club_id is None:
        return challenge
    if (
        challenge
        and challenge.club_id
        and player_id
        and await clubs.has_member(db, challenge.club_id, player_id)
    ):
        return challenge
    raise Reason.NO_CHALLENGE.refusal()


async def open_challenge(
    db: Connection,
    terms: Terms,
    seed: str,
    maker_id: str | None,
    club_id: str | None,
    now_ms: int,
    *,
    heat: bool = False,
) -> str:
    """Store a new challenge and return its id.

    If it is a club's, the caller holds the club's lock.
    """
    if club_id and await challenges.count_open(db, club_id) >= MAX_OPEN_IN_CLUB:
        raise Reason.TOO_MANY_CHALLENGES.refusal(most=MAX_OPEN_IN_CLUB)
    challenge = StoredChallenge(
        new_id(),
        maker_id,
        club_id,
        terms.variant,
        terms.difficulty,
        seed,
        terms.time_limit_s,
        terms.open_s,
        opened_at_ms=now_ms,
        closes_at_ms=now_ms + terms.open_s * 1000,
        heat=heat,
    )
    await open_row(db, challenge)
    return challenge.id


async def open_row(db: Connection, challenge: StoredChallenge) -> None:
    await challenges.add(db, challenge)
    await agenda.put(db, CLOSE, challenge.id, challenge.closes_at_ms)


async def who_may_close(
    db: Connection, challenge: StoredChallenge, organisers: Organisers
) -> list[str]:
    if challenge.tournament_id:
        return await organisers(db, challenge.tournament_id)
    club = await clubs.get(db, challenge.club_id) if challenge.club_id else None
    return list(filter(None, [challenge.maker_id, club.owner_id if club else None]))


@dataclass
class Challenges:
    _archive: Archive
    _live: LiveStore
    _rooms: Rooms
    _limiter: Limiter
    _find_deal: Callable[[VariantId, Difficulty], Awaitable[str]]
    _organisers: Organisers

    def __post_init__(self) -> None:
        self._entering = asyncio.Semaphore(_ENTERING_AT_ONCE)

    async def create(self, maker: Person, terms: Terms, club_id: str | None) -> str:
        if club_id is not None:
            async with self._archive.read() as db:
                await club_of_member(db, club_id, maker)
        seed = await self._seed_for(maker, terms)
        async with self._archive.write() as db:
            await self._lock_maker(db, maker, club_id)
            return await open_challenge(db, terms, seed, maker.id, club_id, self._live.now_ms())

    async def again(self, challenge_id: str, maker: Person) -> str:
        """Return the next challenge on the same terms. Everyone who asks gets the same one."""
        async with self._archive.read() as db:
            last = await visible_to(db, challenge_id, maker.id)
        if last.contest.kind.seats:
            raise Reason.HEAT_NOT_REPEATED.refusal()
        if last.tournament_id:
            raise Reason.ROUND_NOT_REPEATED.refusal()
        if last.closed_at_ms is None:
            raise Reason.CHALLENGE_OPEN.refusal()
        if last.next_id:
            return last.next_id
        terms = Terms(last.variant, last.difficulty, last.open_s, last.time_limit_s)
        seed = await self._seed_for(maker, terms)
        async with self._archive.write() as db:
            await self._lock_maker(db, maker, last.club_id)
            if next_id := (await visible_to(db, challenge_id, maker.id, lock=True)).next_id:
                return next_id
            next_id = await open_challenge(
                db, terms, seed, maker.id, last.club_id, self._live.now_ms()
            )
            await challenges.change(db, last, next_id=next_id)
            entered = [claim.player_id for claim in await claims.of(db, last.contest)]
            for player_id in filter(None, [last.maker_id, *entered]):
                await db.publish(AccountChanged(player_id))  # Their home page now offers it.
        return next_id

    async def _seed_for(self, maker: Person, terms: Terms) -> str:
        await self._limiter.spend(NEW_CHALLENGES, maker.id)
        return await self._find_deal(terms.variant, terms.difficulty)

    async def _lock_maker(self, db: Connection, maker: Person, club_id: str | None) -> None:
        await lock_player(db, maker.id)
        if club_id is not None:
            await club_of_member(db, club_id, maker, lock=True)

    async def close_early(self, challenge_id: str, person: Person) -> None:
        """Let nobody else start. Those who are playing play on."""
        async with self._archive.write() as db:
            challenge = await visible_to(db, challenge_id, person.id, lock=True)
            if challenge.contest.kind.seats:
                raise Reason.HEAT_HAS_NO_HOST.refusal()
            if person.id not in await who_may_close(db, challenge, self._organisers):
                why = Reason.ORGANISER_ONLY if challenge.tournament_id else Reason.MAKER_ONLY
                raise why.refusal()
            if challenge.takes_attempts(self._live.now_ms()):
                await challenges.change(db, challenge, closes_at_ms=self._live.now_ms())
                for job in (CLOSE, LIMIT_BREAKS):
                    await agenda.put(db, job, challenge.id, self._live.now_ms())

    async def enter(self, challenge_id: str, person: Person) -> str:
        """The code of the player's own room, the same on every call."""
        async with self._entering:
            return await self._enter(challenge_id, person)

    async def _enter(self, challenge_id: str, person: Person) -> str:
        async with self._archive.read() as db:
            challenge = await visible_to(db, challenge_id, person.id)
            code = await self._waiting_code(db, challenge, person.id)
        if challenge.contest.kind.seats:
            raise Reason.HEAT_SEATS_GIVEN.refusal()
        settings = RoomSettings(
            challenge.variant, challenge.difficulty, COUNTDOWN_S, challenge.time_limit_s
        )

        async def admit(db: Connection) -> None:
            anyone = not challenge.contest.kind.entrants_only
            latest = challenge
            if anyone:  # An entrant's claim is there already, and `deal_all` checks again.
                latest = await visible_to(db, challenge_id, person.id, lock=True)
            if not latest.takes_attempts(self._live.now_ms()):
                raise REFUSALS[room.kind].too_late.refusal()
            if anyone and (await claims.count(db, challenge.contest))[0] > MAX_ENTRANTS:
                raise Reason.CHALLENGE_FULL.refusal(most=MAX_ENTRANTS)

        room = room_for(challenge.contest, person, settings, self._live.now_ms())
        draft = replace(
            room, start_by_ms=challenge.closes_at_ms, tournament=challenge.tournament_id
        )
        opened = await open_room(self._rooms, draft, code) if code else None
        if code and is_open_to(opened, challenge.contest, person.id):
            return code
        return await enter(self._archive, self._rooms, draft, admit)

    async def _waiting_code(
        self, db: Connection, challenge: StoredChallenge, player_id: str
    ) -> str | None:
        """The code of an entrant's attempt that they can start, which needs no write to enter."""
        contest = challenge.contest
        if not (contest.kind.entrants_only and challenge.takes_attempts(self._live.now_ms())):
            return None
        playable = await claims.to_deal(db, contest, player_id=player_id)
        return playable.room_code if playable else None

    async def deal_all(self, rooms: Sequence[Room]) -> list[ReadyDeal | Refused]:
        """Spend the attempts of rooms of one contest, in one commit. Safe to repeat."""
        contest = whose(rooms[0])[0]
        async with self._archive.write() as db:
            locked = await players.lock(db, [whose(room)[1] for room in rooms])
            if (challenge := await challenges.get(db, contest.id, lock=True)) is None:
                raise Reason.NO_CHALLENGE.refusal()
            club_id = challenge.club_id
            members = set(await db.scalars(clubs.member_ids(club_id)) if club_id else locked)

            def admit(room: Room, claim: Claim | None) -> None:
                if person_of(locked.get(whose(room)[1])).id not in members:
                    raise Reason.NO_CHALLENGE.refusal()
                first = claim is not None and claim.dealt_at_ms is None
                closed_early = challenge.closes_at_ms != room.start_by_ms
                if challenge.closed_at_ms is not None or (first and closed_early):
                    raise REFUSALS[room.kind].too_late.refusal()

            now_ms = self._live.now_ms()
            spent = await spend_all(db, rooms, challenge.listed_in, now_ms, admit)
        deal = ReadyDeal(challenge.seed, together_at_ms=challenge.together_at_ms or 0)
        return [
            each
            if isinstance(each, Refused)
            else deal._replace(end_by_ms=ends_by_ms(challenge, each.dealt_at_ms or now_ms))
            for each in spent
        ]
