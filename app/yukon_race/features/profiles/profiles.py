"""A player's page: records, streaks and history."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec import Struct
from sqlalchemy import ColumnElement

from yukon_race.features.calendar import Calendar
from yukon_race.features.contests.daily import queries as dailies
from yukon_race.features.contests.daily.pages import Streaks, streaks_of
from yukon_race.features.contests.kinds import DAILY
from yukon_race.features.contests.places import GamePlace, places_of
from yukon_race.features.cursors import read_cursor, write_cursor
from yukon_race.features.par.model import ParPoint
from yukon_race.features.par.pars import course_of
from yukon_race.features.players.players import PlayerName, existing, named
from yukon_race.features.ratings.ratings import Rating, RatingChange, changes_of, rated_player
from yukon_race.features.results import history
from yukon_race.features.results.history import PlayedGame, Totals
from yukon_race.features.results.results import Mark, mark_of
from yukon_race.race.kinds import RoomKind
from yukon_race.race.room import Status
from yukon_race.rules import DIFFICULTIES, VARIANTS, Difficulty, VariantId
from yukon_race.store.archive import Archive, Connection
from yukon_race.store.live import LiveStore

_CHARTED_WINS = 100
_CHARTED_HEATS = 100
_RANKED_DAILIES = 10


class PastGame(Struct, frozen=True):
    """One player's part in a finished race. It is in their records only if it `counts`.

    `elapsed_ms` is from their own start, so it leaves out a head start that they gave. A win
    is `checking` while it waits for the host. An attempt's `place` and `racers` are those of its
    daily, challenge or heat, as it stands. Unless the game is `placed`, they mean nothing.
    """

    race: str
    kind: RoomKind
    variant: VariantId
    difficulty: Difficulty
    day: str | None
    starts_at_ms: int
    place: int
    racers: int
    status: Status
    elapsed_ms: int | None
    moves: int
    counts: bool
    mark: Mark | None
    checking: bool
    placed: bool
    par_place: int | None
    par_ms: int | None
    paused_ms: int
    personal_best: bool
    taken_over: bool  # It began from a position in another game, so its time means little.
    removed: bool  # The host removed them during the race.


class PracticeRecord(Struct, frozen=True):
    """Of games at an unseen deal, played from its start without a hint."""

    played: int
    won: int
    best: list[PastGame]


class VariantRecord(Struct, frozen=True):
    """`raced` is the games against other people, and `first` those in which none placed higher.

    `best` has the fastest win at each difficulty, and `times` the latest wins, oldest first.
    `par_ms` is on an easy deal, and `par_course` has it after each of the latest games.
    """

    variant: VariantId
    played: int
    won: int
    raced: int
    first: int
    streak: Streaks
    best: list[PastGame]
    times: list[PastGame]
    par_ms: int | None
    par_course: list[ParPoint]
    practice: PracticeRecord


class DailyRank(Struct, frozen=True):
    """A ranked win's place among all `of` that day's players. It can change while it is `open`."""

    variant: VariantId
    day: str
    rank: int
    of: int
    elapsed_ms: int
    race: str
    open: bool


class Profile(Struct, frozen=True):
    """`rating` is null before the first rated heat, and `rating_rank` while it is provisional.

    `rating_changes` are of the latest heats, oldest first, and `daily_ranks` the newest first.
    """

    player: PlayerName
    created_at_ms: int
    variants: list[VariantRecord]
    rating: Rating | None
    rating_rank: int | None
    rating_changes: list[RatingChange]
    daily_ranks: list[DailyRank]


class History(Struct, frozen=True):
    games: list[PastGame]
    next: str | None


async def past_games(
    db: Connection, calendar: Calendar, player_id: str, games: Sequence[PlayedGame]
) -> list[PastGame]:
    places = await places_of(db, calendar, player_id, games)
    return [_past_game(game, places[game.race_id]) for game in games]


def _past_game(game: PlayedGame, place: GamePlace) -> PastGame:
    return PastGame(
        game.race_id,
        game.kind,
        game.variant,
        game.difficulty,
        game.day,
        game.starts_at_ms,
        place.place,
        place.of,
        game.status,
        game.elapsed_ms,
        game.moves,
        counts=game.counts and not game.voided,
        mark=mark_of(too_fast=game.too_fast and not game.taken_over, voided=game.voided),
        checking=game.checking,
        placed=place.placed,
        par_place=place.par_place,
        par_ms=game.par_ms,
        paused_ms=game.paused_ms,
        personal_best=game.personal_best,
        taken_over=game.taken_over,
        removed=game.removed,
    )


@dataclass
class Profiles:
    _archive: Archive
    _live: LiveStore
    _calendar: Calendar

    async def profile(self, player_id: str) -> Profile:
        today = self._calendar.day_at(self._live.now_ms())
        records = []
        async with self._archive.read() as db:
            player = await existing(db, player_id)
            totals = await history.totals(db, player_id)
            practised = await history.practice_totals(db, player_id)
            fastest = await self._fastest(db, player_id, history.CLEAN_WIN)
            in_practice = await self._fastest(db, player_id, history.PRACTICE_WIN)
            days_won = await dailies.streak_days(db, player_id)
            for variant in (each.id for each in VARIANTS.values()):
                latest = await history.latest_wins(db, player_id, _CHARTED_WINS, variant=variant)
                pars = await course_of(db, player_id, variant, self._live.now_ms())
                record = VariantRecord(
                    variant,
                    *totals.get(variant, Totals()),
                    streak=streaks_of(days_won.get(variant, {}), today, self._calendar),
                    best=[win for win in fastest if win.variant == variant],
                    times=await past_games(db, self._calendar, player_id, latest[::-1]),
                    par_ms=pars[-1].par_ms if pars else None,
                    par_course=pars[:-1],
                    practice=PracticeRecord(
                        *practised.get(variant, (0, 0)),
                        best=[win for win in in_practice if win.variant == variant],
                    ),
                )
                records.append(record)
            rated = await rated_player(db, player_id)
            return Profile(
                named(player.id, player.name),
                player.created_at_ms,
                records,
                rating=rated.rating if rated else None,
                rating_rank=rated.rank if rated else None,
                rating_changes=await changes_of(db, player_id, _CHARTED_HEATS) if rated else [],
                daily_ranks=await self._daily_ranks(db, player_id),
            )

    async def _fastest(
        self, db: Connection, player_id: str, pool: ColumnElement[bool]
    ) -> list[PastGame]:
        wins = await history.fastest_wins(db, player_id, pool)
        wins.sort(key=lambda win: DIFFICULTIES.index(win.difficulty))
        return await past_games(db, self._calendar, player_id, wins)

    async def _daily_ranks(self, db: Connection, player_id: str) -> list[DailyRank]:
        wins = await history.latest_wins(db, player_id, _RANKED_DAILIES, kind=DAILY.name)
        now_ms = self._live.now_ms()
        return [
            DailyRank(
                win.variant,
                win.day,
                win.place,
                win.racers,
                win.elapsed_ms,
                win.race,
                open=self._calendar.withholds(win.day, now_ms),
            )
            for win in await past_games(db, self._calendar, player_id, wins)
            if win.placed and win.day and win.elapsed_ms is not None
        ]

    async def history(self, player_id: str, after: str | None, limit: int) -> History:
        """Every finished game of theirs, the newest first."""
        before = None
        if after is not None:
            (starts_at_ms,), race_id = read_cursor(after, 1)
            before = (starts_at_ms, race_id)
        async with self._archive.read() as db:
            await existing(db, player_id)
            games = await history.games(db, player_id, before, limit + 1)
            shown = await past_games(db, self._calendar, player_id, games[:limit])
        last = games[limit - 1] if len(games) > limit else None
        cursor = write_cursor(last.starts_at_ms, last.race_id) if last else None
        return History(shown, cursor)
