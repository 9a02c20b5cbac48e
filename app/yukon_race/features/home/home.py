"""What waits for a player, as one live answer.

Its parts are cached separately, so that a member's daily costs their club one read, and leaves
the others' challenges and news as they were.
"""

import asyncio
from collections.abc import Awaitable, Iterable
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from msgspec import Struct

from yukon_race.features import topics
from yukon_race.features.announcements import queries as webhooks
from yukon_race.features.answers import PAST, TODAY, AnswerCache
from yukon_race.features.calendar import Calendar, add_days
from yukon_race.features.clubs import queries as clubs
from yukon_race.features.clubs.clubs import online_in, roll_of
from yukon_race.features.contests.challenges.description import Challenge, OwnAttempt
from yukon_race.features.contests.challenges.pages import ChallengePages
from yukon_race.features.contests.challenges.queries import challenges_for
from yukon_race.features.contests.daily import standings
from yukon_race.features.contests.heats.queries import heats_for
from yukon_race.features.contests.queries import closing_times
from yukon_race.features.limits import Limit, Limiter
from yukon_race.features.nights.nights import RaceNight, RaceNights
from yukon_race.features.players import queries as players
from yukon_race.features.players.players import PlayerName, named
from yukon_race.features.results import checks
from yukon_race.race.room import Person
from yukon_race.refusal import Refused, Unavailable
from yukon_race.rules import Difficulty, VariantId
from yukon_race.store.archive import Archive, Connection
from yukon_race.store.live import LiveStore

from . import queries as news
from .club_days import DAYS_BACK, ClubDays
from .news import (
    DailyNews,
    News,
    of_challenge,
    of_check,
    of_club_day,
    of_ghost,
    of_heat,
    of_own_daily,
    place_in,
)
from .tournaments import HomeTournaments, OpenTournament

T = TypeVar("T")

NEWS_DAYS = 35  # This covers a month away, and a little more.
MOST_LISTED = 10  # This limits the open challenges, and also the news.
MOST_HEATS = 5  # Heats are limited apart, so that an evening of them leaves room for other news.
MOST_DAILIES = 5  # And so are dailies.
MOST_AWAITED = 5
NEWS_MARKS = Limit("news", 600, 3600, "marks of news as seen")


class HomeClub(Struct, frozen=True):
    """`played` of its `size` have played today's daily at `variant`, the first that it counts.

    `to_play` names up to five of the rest. `yesterday` is null until that daily has closed.
    `in_room` leaves out the viewer, and `announcements_stopped` is true only for its owner.
    """

    id: str
    name: str
    size: int
    played: int
    room: str
    in_room: list[PlayerName]
    night: RaceNight | None
    announcements_stopped: bool
    variant: VariantId
    to_play: list[PlayerName]
    yesterday: DailyNews | None


class OpenChallenge(Struct, frozen=True):
    """`state` and `place` are the viewer's. `size` is the field of a club's challenge."""

    id: str
    variant: VariantId
    club_name: str | None
    maker: PlayerName | None
    closes_at_ms: int
    played: int
    size: int | None
    state: OwnAttempt
    place: int | None
    difficulty: Difficulty
    time_limit_s: int


class Home(Struct, frozen=True):
    """Challenges still to play come first, by their deadlines, and the latest news comes first.

    `heats` are the latest of the viewer's that are still open.
    News that is later than `news_seen_at_ms` is new to the viewer.
    """

    today: str
    clubs: list[HomeClub]
    challenges: list[OpenChallenge]
    heats: list[OpenChallenge]
    news: list[News]
    news_seen_at_ms: int
    tournaments: list[OpenTournament]


class _Own(NamedTuple):
    club_ids: list[str]
    challenges: list[OpenChallenge]
    heats: list[OpenChallenge]
    news: list[News]
    dailies: list[DailyNews]
    seen_at_ms: int


@dataclass
class HomePages:
    _archive: Archive
    _live: LiveStore
    _answers: AnswerCache
    _calendar: Calendar
    _limiter: Limiter
    _tournaments: HomeTournaments
    _challenges: ChallengePages
    _nights: RaceNights
    _days: ClubDays

    async def page(self, person: Person) -> Home:
        await self._answers.depends_on(TODAY)
        today = self._calendar.day_at(self._live.now_ms())
        yesterday_closed = f"{PAST}{self._calendar.close_ms(add_days(today, -1))}"
        about = (
            topics.account(person.id),
            topics.results(person.id),
            topics.PEOPLE,
            yesterday_closed,
        )
        own = await self._answers.get(
            ("home", person.id, today), lambda: self._own(person, today), *about
        )
        joined = await _still_theirs(self._club(each, person, today) for each in own.club_ids)
        entered = await self._tournaments.of(person, today)
        dailies = _daily_news([item for _, items in joined for item in items], own.dailies)
        latest = sorted([*own.news, *dailies], key=lambda item: -item.at_ms)[:MOST_LISTED]
        theirs = [club for club, _ in joined]
        return Home(today, theirs, own.challenges, own.heats, latest, own.seen_at_ms, entered)

    async def mark_seen(self, person: Person, through_ms: int) -> None:
        await self._limiter.spend(NEWS_MARKS, person.id)
        async with self._archive.write() as db:
            await news.mark_seen(db, person.id, min(through_ms, self._live.now_ms()))

    async def _own(self, person: Person, today: str) -> _Own:
        since_ms = self._calendar.midnight_ms(add_days(today, -NEWS_DAYS - 1))
        async with self._answers.read() as db:
            club_ids = [club.id for club, _ in await clubs.of_player(db, person.id)]
        if club_ids:
            await self._answers.depends_on(*map(topics.challenges_of, club_ids))
        async with self._answers.read() as db:
            player = await players.get(db, person.id)
            ghosts = await news.ghost_races(db, person.id, since_ms, MOST_LISTED)
            checked = await checks.of_player(db, person.id, since_ms, MOST_LISTED)
            ids = await challenges_for(db, person.id, since_ms, MOST_LISTED)
            ids += await heats_for(db, person.id, since_ms, MOST_HEATS)
            dailies = await self._own_dailies(db, person, today)
        found = await _still_theirs(self._challenges.page(each, person) for each in ids)
        decided = {e.id: e for e in found if e.closed and (e.leaders or e.contest.kind.rated)}
        async with self._answers.read() as db:
            closed = await closing_times(db, list(decided)) if decided else {}
        items: list[News] = [
            (of_heat if decided[c].heat else of_challenge)(decided[c], at, person.id)
            for c, at in closed.items()
        ]
        items += map(of_ghost, ghosts)
        items += map(of_check, checked)
        waiting = [_as_open(each, person) for each in found if _awaited(each) and not each.heat]
        return _Own(
            club_ids,
            sorted(waiting, key=lambda each: (each.state != "unplayed", each.closes_at_ms)),
            [_as_open(each, person) for each in found if each.heat and not each.closed],
            items,
            dailies,
            (player and player.news_seen_at_ms) or 0,
        )

    async def _own_dailies(self, db: Connection, person: Person, today: str) -> list[DailyNews]:
        played = await news.dailies_since(db, person.id, add_days(today, -DAYS_BACK))
        closed = {
            race_id: daily
            for race_id, daily in played.items()
            if not self._calendar.withholds(daily.id, self._live.now_ms())
        }
        places = await standings.places_in_fields(db, person.id, closed)
        return [
            of_own_daily(closed[race_id], self._calendar.close_ms(closed[race_id].id), place, of)
            for race_id, (place, of) in places.items()
            if place and of > 1
        ]

    async def _club(
        self, club_id: str, person: Person, today: str
    ) -> tuple[HomeClub, list[DailyNews]]:
        """Return it with the news of its dailies that have closed since the viewer joined."""
        club, members = await roll_of(self._answers, club_id, person)
        (now, *past), planned, online = await asyncio.gather(
            self._days.lately(club_id, today),
            self._nights.page(club_id, person),
            online_in(self._answers, self._live, club),
        )
        ended = [
            item
            for each in past
            if len(members) > 1 and not self._calendar.withholds(each.day, self._live.now_ms())
            if (item := of_club_day(club, each, self._calendar.close_ms(each.day), person.id))
        ]
        joined_at_ms = next(m.joined_at_ms for m in members if m.player_id == person.id)
        played = {each.attempt.player_id for each in now.table}
        members = [member for member in members if not member.banned]
        others = [m for m in members if m.player_id in online and m.player_id != person.id]
        in_room = [named(member.player_id, member.name) for member in others]
        stopped = club.owner_id == person.id and await self._has_stopped_announcing(club_id)
        to_play = [named(m.player_id, m.name) for m in members if m.player_id not in played]
        shown = HomeClub(
            club_id,
            club.name,
            len(members),
            len(played),
            club.room_code,
            in_room,
            planned.night,
            stopped,
            now.variant,
            to_play[:MOST_AWAITED],
            yesterday=next((item for item in ended if item.day == past[0].day), None),
        )
        return shown, [item for item in ended if item.at_ms >= joined_at_ms]

    async def _has_stopped_announcing(self, club_id: str) -> bool:
        async def read() -> bool:
            async with self._answers.read() as db:
                hook = await webhooks.get(db, club_id)
            return hook is not None and hook.stopped

        return await self._answers.get(("webhook stopped", club_id), read, topics.webhook(club_id))


def _daily_news(of_clubs: list[DailyNews], own: list[DailyNews]) -> list[DailyNews]:
    """A place among everyone is news only where no club has news of that daily."""
    told = {(each.day, each.variant) for each in of_clubs}
    found = [*of_clubs, *(each for each in own if (each.day, each.variant) not in told)]
    return sorted(found, key=lambda each: -each.at_ms)[:MOST_DAILIES]


def _awaited(challenge: Challenge) -> bool:
    """Whether the viewer can still play it, or waits to learn how they did."""
    return not challenge.closed and (challenge.can_start or challenge.state != "unplayed")


def _as_open(challenge: Challenge, viewer: Person) -> OpenChallenge:
    field = len(challenge.entries) + len(challenge.playing) + len(challenge.waiting)
    return OpenChallenge(
        challenge.id,
        challenge.variant,
        challenge.club_name,
        challenge.maker,
        challenge.closes_at_ms,
        played=len(challenge.entries),
        size=field if challenge.club else None,
        state=challenge.state,
        place=place_in(challenge, viewer.id),
        difficulty=challenge.difficulty,
        time_limit_s=challenge.time_limit_s,
    )


async def _still_theirs(reads: Iterable[Awaitable[T]]) -> list[T]:
    """Gather the reads, skipping what was deleted or closed to the viewer since it was listed."""

    async def attempt(read: Awaitable[T]) -> T | None:
        try:
            return await read
        except Unavailable:
            raise
        except Refused:
            return None

    return [each for each in await asyncio.gather(*map(attempt, reads)) if each is not None]
