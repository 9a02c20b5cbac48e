"""Reading the boards: a page, the viewer's own place, and how everyone did."""

from msgspec import Struct

from yukon_race.race.boards import TIME_BAND_MS, BoardKind, board_id
from yukon_race.race.calendar import Calendar, add_days, monday_of
from yukon_race.race.room import Person
from yukon_race.rules import VariantId
from yukon_race.store.archive import Archive, Connection, dailies, standings
from yukon_race.store.archive.standings import Key, Line, Scope
from yukon_race.store.live import LiveStore

from .clubs import club_of_member
from .cursors import read_cursor, write_cursor
from .players import PlayerName, named

_NEIGHBOURS = 2
_MOST_BARS = 20
_BAR_WIDTHS_S = (10, 20, 30, 60, 120, 180, 300)


class BoardEntry(Struct, frozen=True):
    """`days` is the days won in a week, or a streak's length. A week's time and moves are sums."""

    rank: int
    player: PlayerName
    elapsed_ms: int | None
    moves: int | None
    days: int
    finished_at_ms: int
    race: str | None


class Bar(Struct, frozen=True):
    """How many ranked wins took from `from_ms` up to, but not including, `to_ms`."""

    from_ms: int
    to_ms: int
    wins: int


class Leaderboard(Struct, frozen=True):
    """`total` counts the board's lines. Only a day's board has `tried` and a histogram."""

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


class Leaderboards:
    def __init__(self, archive: Archive, live: LiveStore, calendar: Calendar) -> None:
        self._archive = archive
        self._live = live
        self._calendar = calendar

    async def page(
        self,
        kind: BoardKind,
        variant: VariantId,
        viewer: Person | None,
        *,
        day: str | None = None,
        club_id: str | None = None,
        after: str | None = None,
        limit: int = 50,
    ) -> Leaderboard:
        """Of the board that covers `day`, by default today. A club's is for its members."""
        now_ms = self._live.now_ms()
        day = self._calendar.chosen_day(day if kind in ("daily", "weekly") else None, now_ms)
        scope = Scope(board_id(kind, variant, day), club_id)
        async with self._archive.read() as db:
            if club_id is not None:
                await club_of_member(db, club_id, viewer)
            lines = await standings.lines_after(db, scope, _key(after), limit + 1)
            first_rank = await standings.rank(db, scope, lines[0].key) if after and lines else 1
            me, around = await _own_place(db, scope, viewer)
            bands = await standings.bands(db, scope) if kind == "daily" else None
            total = await standings.size(db, scope) if bands is None else sum(bands.values())
            tried = await _tried(db, variant, day, club_id) if kind == "daily" else None
        monday = monday_of(day)
        span = {"daily": (day, day), "weekly": (monday, add_days(monday, 6))}
        first_day, last_day = span.get(kind, (None, None))
        return Leaderboard(
            kind,
            variant,
            day,
            first_day,
            last_day,
            entries=_entries(lines[:limit], first_rank),
            next=write_cursor(*lines[limit - 1].key) if len(lines) > limit else None,
            total=total,
            tried=tried,
            histogram=histogram(bands or {}),
            me=me,
            around=around,
        )


def _key(cursor: str | None) -> Key | None:
    if cursor is None:
        return None
    (band, score, moves, finished_at_ms), player_id = read_cursor(cursor, 4)
    return Key(band, score, moves, finished_at_ms, player_id)


async def _own_place(
    db: Connection, scope: Scope, viewer: Person | None
) -> tuple[BoardEntry | None, list[BoardEntry]]:
    """The viewer's line, and that line among its neighbours."""
    line = await standings.line_of(db, scope, viewer.id) if viewer else None
    if line is None:
        return None, []
    above = await standings.lines_before(db, scope, line.key, _NEIGHBOURS)
    below = await standings.lines_after(db, scope, line.key, _NEIGHBOURS)
    rank = await standings.rank(db, scope, line.key)
    around = _entries([*above, line, *below], rank - len(above))
    return around[len(above)], around


async def _tried(db: Connection, variant: str, day: str, club_id: str | None) -> int:
    if club_id is not None:
        return await dailies.tried_in_club(db, club_id, variant, day)
    deal = await dailies.deal(db, variant, day)
    return deal.tried if deal else 0


def _entries(lines: list[Line], first_rank: int) -> list[BoardEntry]:
    entries = []
    for rank, (player_id, name, standing) in enumerate(lines, first_rank):
        timed = standing.moves > 0  # A streak has no time.
        entries.append(
            BoardEntry(
                rank,
                named(player_id, name),
                standing.elapsed_ms if timed else None,
                standing.moves if timed else None,
                standing.days,
                standing.finished_at_ms,
                standing.race_id,
            )
        )
    return entries


def histogram(bands: dict[int, int]) -> list[Bar]:
    """Bars of one round width, from the fastest win to the slowest."""
    if not bands:
        return []
    fastest_ms, slowest_ms = min(bands) * TIME_BAND_MS, max(bands) * TIME_BAND_MS
    for width_s in _BAR_WIDTHS_S:
        width_ms = width_s * 1000
        wins = dict.fromkeys(range(fastest_ms // width_ms, slowest_ms // width_ms + 1), 0)
        if len(wins) <= _MOST_BARS:
            break
    for band, count in bands.items():
        wins[band * TIME_BAND_MS // width_ms] += count
    return [Bar(bar * width_ms, (bar + 1) * width_ms, count) for bar, count in wins.items()]
