"""Reading the boards: a page, the viewer's own place, and how everyone did."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from yukon_race.features import topics
from yukon_race.features.answers import TODAY, AnswerCache
from yukon_race.features.calendar import Calendar, add_days, monday_of
from yukon_race.features.clubs import queries as clubs
from yukon_race.features.clubs.clubs import roll_of
from yukon_race.features.clubs.scoring import scoring_in
from yukon_race.features.contests import fields
from yukon_race.features.contests.kinds import Contest, daily_of
from yukon_race.features.contests.placing import place_again
from yukon_race.features.cursors import read_cursor, write_cursor
from yukon_race.features.players.players import PlayerName, named
from yukon_race.race.room import Person, Scoring, Status
from yukon_race.rules import VariantId
from yukon_race.store.archive import Connection
from yukon_race.store.live import LiveStore

from . import queries as dailies, standings
from .boards import BoardKind, BoardPlayers, board_id, opens_on
from .extracts import BoardEntry, Extract, by_key, entries_from, from_rows
from .histogram import Bar, histogram
from .standings import BoardKey, BoardRow

# `auto` is the regulars once there are enough of them, and until then everyone.
PlayersChoice = Literal[BoardPlayers, "auto"]

_SHORT_BOARD = 1000  # A board of up to this many rows is read whole, once for all its viewers.


class Unfinished(Struct, frozen=True):
    """A ranked attempt that was not won. Its `place` follows the club's winners'."""

    player: PlayerName
    status: Status
    best_progress: int
    moves: int
    place: int
    par_ms: int | None
    paused_ms: int


class Leaderboard(Struct, frozen=True):
    """`total` counts the board's rows, and is one of `everyone` and `regulars`, as `players` says.

    A viewer whom the regulars' board leaves out still has `me`, with their rank among everyone.
    Only a day's board has `tried` and a histogram, and only a club's has `unfinished`, on the last
    page of a day.
    """

    kind: BoardKind
    variant: VariantId
    day: str
    first_day: str | None
    last_day: str | None
    entries: list[BoardEntry]
    next: str | None
    total: int
    tried: int | None
    histogram: list[Bar]
    me: BoardEntry | None
    around: list[BoardEntry]
    unfinished: list[Unfinished]
    players: BoardPlayers
    everyone: int
    regulars: int
    scoring: Scoring


class _ClubDay(NamedTuple):
    """What a club's day has beyond a board. `fields` are more of each winner's `BoardEntry`."""

    scoring: Scoring = "time"
    fields: Mapping[str, dict[str, Any]] = {}
    unfinished: tuple[Unfinished, ...] = ()

    def add_to(self, entries: list[BoardEntry]) -> list[BoardEntry]:
        return [replace(entry, **self.fields.get(entry.player.id, {})) for entry in entries]


class _Shared(NamedTuple):
    """What all viewers of a board have in common. `rows` is None for a long one."""

    board: str
    size: int
    rows: list[BoardRow] | None
    bands: dict[int, int]
    tried: int | None
    in_club: _ClubDay


@dataclass
class Leaderboards:
    _answers: AnswerCache
    _live: LiveStore
    _calendar: Calendar

    async def page(
        self,
        kind: BoardKind,
        variant: VariantId,
        viewer: Person | None,
        *,
        day: str | None = None,
        club_id: str | None = None,
        players: PlayersChoice = "everyone",
        after: str | None = None,
        limit: int = 50,
    ) -> Leaderboard:
        """Return a page of the board that covers `day`, by default today.

        A club's is for its members.
        """
        await self._answers.depends_on(TODAY)
        now_ms = self._live.now_ms()
        day = self._calendar.chosen_day(day if kind in ("daily", "weekly") else None, now_ms)
        key = _key(after)
        if club_id:
            await roll_of(self._answers, club_id, viewer)
        everyone, regulars = await self._shared(kind, variant, day, club_id)
        chosen = opens_on(regulars.size) if players == "auto" else players
        shared = regulars if chosen == "regulars" else everyone
        found = await self._extract(shared, key, limit + 1, viewer)
        me = found.entry_of(viewer)
        if viewer and me is None and chosen == "regulars":
            me = (await self._extract(everyone, None, 0, viewer)).entry_of(viewer)
        monday = monday_of(day)
        span = {"daily": (day, day), "weekly": (monday, add_days(monday, 6))}
        first_day, last_day = span.get(kind, (None, None))
        return Leaderboard(
            kind,
            variant,
            day,
            first_day,
            last_day,
            entries=shared.in_club.add_to(entries_from(found.page[:limit], found.first_rank)),
            next=write_cursor(*found.page[limit - 1].key) if len(found.page) > limit else None,
            total=shared.size,
            tried=shared.tried,
            histogram=histogram(shared.bands),
            me=shared.in_club.add_to([me])[0] if me else None,
            around=shared.in_club.add_to(found.around),
            unfinished=list(shared.in_club.unfinished) if len(found.page) <= limit else [],
            players=chosen,
            everyone=everyone.size,
            regulars=regulars.size,
            scoring=shared.in_club.scoring,
        )

    async def _shared(
        self, kind: BoardKind, variant: VariantId, day: str, club_id: str | None
    ) -> list[_Shared]:
        """Return what viewers share of everyone's board, and of the regulars'."""
        boards = [board_id(kind, variant, day), board_id(kind, variant, day, "regulars")]
        daily = kind == "daily"

        async def read() -> list[_Shared]:
            if club_id:
                await self._answers.depends_on(topics.club(club_id))
            async with self._answers.read() as db:
                tried = await _tried(db, variant, day, club_id) if daily else None
                in_club = _ClubDay()
                if club_id and daily:
                    in_club = await _club_day(db, club_id, daily_of(variant, day))
                return [
                    _Shared(board, *await _outline(db, board, club_id, daily), tried, in_club)
                    for board in boards
                ]

        about = topics.BOARDS, topics.PEOPLE, topics.contest(daily_of(variant, day).key)
        return await self._answers.get((boards[0], club_id), read, *about)

    async def _extract(
        self, shared: _Shared, after: BoardKey | None, limit: int, viewer: Person | None
    ) -> Extract:
        if shared.rows is not None:
            return from_rows(shared.rows, after, limit, viewer)
        async with self._answers.read() as db:
            return await by_key(db, shared.board, after, limit, viewer)


async def _outline(
    db: Connection, board: str, club_id: str | None, daily: bool
) -> tuple[int, list[BoardRow] | None, dict[int, int]]:
    """A board's size, its rows unless it is long, and the bands of a day's."""
    if club_id:
        rows = await standings.rows_of_club(db, board, club_id)
    elif (size := await standings.size(db, board)) <= _SHORT_BOARD:
        rows = await standings.rows_after(db, board, None, _SHORT_BOARD)
    else:
        return size, None, await standings.bands(db, board) if daily else {}
    return len(rows), rows, Counter(row.standing.band for row in rows if daily)


def _key(cursor: str | None) -> BoardKey | None:
    if cursor is None:
        return None
    (band, score, moves, finished_at_ms), player_id = read_cursor(cursor, 4)
    return BoardKey(band, score, moves, finished_at_ms, player_id)


async def _tried(db: Connection, variant: str, day: str, club_id: str | None) -> int:
    if club_id is not None:
        return await dailies.tried_in_club(db, club_id, variant, day)
    deal = await dailies.deal(db, variant, day)
    return deal.tried if deal else 0


async def _club_day(db: Connection, club_id: str, daily: Contest) -> _ClubDay:
    table = await fields.of(db, daily, among=clubs.member_ids(club_id))
    by_par = place_again(table, daily.kind.ranking.among_friends("par"))
    par_places = {each.attempt.player_id: each.place for each in by_par}
    more, unfinished = {}, []
    for place, _, each, _ in place_again(table, daily.kind.ranking.among_friends()):
        facts: dict[str, Any] = {"place": place, "par_ms": each.par_ms, "paused_ms": each.paused_ms}
        if each.status == "won":
            facts |= {"par_place": par_places[each.player_id], "personal_best": each.personal_best}
            more[each.player_id] = facts
        else:
            player = named(each.player_id, each.name)
            unfinished.append(
                Unfinished(player, each.status, each.best_progress, each.moves, **facts)
            )
    return _ClubDay(await scoring_in(db, club_id, daily.id[:7]), more, tuple(unfinished))
