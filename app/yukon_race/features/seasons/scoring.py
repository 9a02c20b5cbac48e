"""A club's season: from its members' results at each deal to the month's table and honours.

A month is written `2026-12`, so months compare as text.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from statistics import fmean
from typing import Literal, NamedTuple

from yukon_race.features.calendar import Calendar, add_days
from yukon_race.features.contests.placing import Attempt, Placed, Ranking, place
from yukon_race.reasons import Reason
from yukon_race.rules import VariantId

DealKind = Literal["daily", "challenge", "race"]

Places = tuple[int, int]  # By time, and by par.
ByPlayer = dict[str, list[float]]  # Each player's points or marks, deal by deal.

DEFAULT_DAILIES: tuple[VariantId, ...] = ("cells",)
FEWEST_FOR_AVERAGE = 3


class Days(NamedTuple):
    """Days of one month, and their moments from `begins_ms` to just before `ends_ms`."""

    first_day: str
    last_day: str
    begins_ms: int
    ends_ms: int

    @property
    def days(self) -> list[str]:
        first, last = int(self.first_day[8:]), int(self.last_day[8:])
        return [f"{self.first_day[:8]}{day:02}" for day in range(first, last + 1)]


class CountedDeal(NamedTuple):
    """`id` is the daily's day, or the challenge's or the race's id. Deals sort by time."""

    at_ms: int
    kind: DealKind
    id: str
    variant: VariantId


class Score(NamedTuple):
    place: int
    points: float


class TableRow(NamedTuple):
    rank: int
    player_id: str
    points: float
    played: int


class Improvement(NamedTuple):
    """Average marks. `before` is last month's, or else that of the first half of this one's."""

    player_id: str
    before: int
    after: int
    since: Literal["last_month", "first_half"]


def clean_month(typed: str) -> str:
    """Raises Refused unless it is a month."""
    if not re.fullmatch(r"[2-8][0-9]{3}-(0[1-9]|1[0-2])", typed):
        raise Reason.BAD_MONTH.refusal()
    return typed


def add_months(month: str, months: int) -> str:
    year, index = divmod(int(month[:4]) * 12 + int(month[5:]) - 1 + months, 12)
    return f"{year}-{index + 1:02}"


def span_of(calendar: Calendar, month: str) -> Days:
    return _span(calendar, f"{month}-01", add_days(f"{add_months(month, 1)}-01", -1))


def parts_of(calendar: Calendar, month: Days, days: int) -> list[Days]:
    """Cut a month into runs of at most this many days."""
    firsts = month.days[::days]
    return [_span(calendar, day, min(add_days(day, days - 1), month.last_day)) for day in firsts]


def _span(calendar: Calendar, first: str, last: str) -> Days:
    return Days(first, last, calendar.midnight_ms(add_days(first, -1)), calendar.midnight_ms(last))


def scores(placed: Sequence[Placed]) -> dict[str, Score]:
    """Score those who moved: 1 point for playing, 1 for each member below, and ½ for a tie."""
    level = Counter(each.place for each in placed)
    return {
        attempt.player_id: Score(place, len(placed) + 1 - place - (level[place] - 1) / 2)
        for place, _, attempt, _ in placed
        if attempt.moves
    }


def is_contested(placed: Sequence[Placed]) -> bool:
    """Whether two members moved. Otherwise one could farm points from races and challenges."""
    return sum(each.attempt.moves > 0 for each in placed) > 1


def points_of(deals: Iterable[Sequence[Placed]]) -> ByPlayer:
    earned = defaultdict[str, list[float]](list)
    for placed in deals:
        for player_id, score in scores(placed).items():
            earned[player_id].append(score.points)
    return dict(earned)


def joined(parts: Iterable[ByPlayer]) -> ByPlayer:
    whole = defaultdict[str, list[float]](list)
    for part in parts:
        for player_id, each in part.items():
            whole[player_id] += each
    return dict(whole)


def table(points: ByPlayer, best_of: int | None = None) -> list[TableRow]:
    """List all who have moved, the best first. Equal points share a rank."""
    rows: list[TableRow] = []
    totals = ((-sum(sorted(p, reverse=True)[:best_of]), len(p), id_) for id_, p in points.items())
    for less, played, player_id in sorted(totals):
        rank = rows[-1].rank if rows and rows[-1].points == -less else len(rows) + 1
        rows.append(TableRow(rank, player_id, -less, played))
    return rows


def played_most(rows: Sequence[TableRow]) -> list[TableRow]:
    most = max((row.played for row in rows), default=0)
    return [row for row in rows if row.played == most]


def marks(deals: Iterable[Sequence[Placed]]) -> ByPlayer:
    """Mark each player's games out of 100: half for progress, and half for nearing the best time.

    This lets someone who is always last still improve. A deal that only one played is not marked.
    """
    found = defaultdict[str, list[float]](list)
    for placed in deals:
        games = [each for _, _, each, _ in placed if each.moves and not each.too_fast]
        if len(games) > 1:
            best_ms = min([each.playing_ms for each in games if each.playing_ms], default=0)
            for each in games:
                took_ms = each.playing_ms
                mark = 50 + 50 * best_ms / took_ms if took_ms else each.best_progress / 2
                found[each.player_id].append(mark)
    return dict(found)


def most_improved(
    this_month: Mapping[str, Sequence[float]], last_month: Mapping[str, Sequence[float]]
) -> list[Improvement]:
    """Those whose average mark rose most, if anyone's rose."""
    rises = []
    for player_id, after in sorted(this_month.items()):
        before = last_month.get(player_id, ())
        since: Literal["last_month", "first_half"] = "last_month"
        if len(before) < FEWEST_FOR_AVERAGE:
            half = len(after) // 2
            before, after, since = after[:half], after[half:], "first_half"
        if min(len(before), len(after)) >= FEWEST_FOR_AVERAGE:
            rises.append(Improvement(player_id, round(fmean(before)), round(fmean(after)), since))
    most = max((each.after - each.before for each in rises), default=0)
    return [each for each in rises if each.after - each.before == most > 0]


def head_to_head(player_id: str, deals: Iterable[Mapping[str, Places]]) -> dict[str, list[int]]:
    """Count how often the player was ahead of each rival and behind: by time, then by par."""
    records = defaultdict[str, list[int]](lambda: [0, 0, 0, 0])
    for places in deals:
        if player_id in places:
            own_time, own_par = places[player_id]
            for rival_id, (by_time, by_par) in places.items():
                if by_time != own_time:
                    records[rival_id][own_time > by_time] += 1
                if by_par != own_par:
                    records[rival_id][2 + (own_par > by_par)] += 1
    return dict(records)


def places_both_ways(field: Collection[Attempt], ranking: Ranking) -> dict[str, Places]:
    by_par = {e.attempt.player_id: e.place for e in place(field, ranking.among_friends("par"))}
    by_time = place(field, ranking.among_friends())
    return {each.player_id: (n, by_par[each.player_id]) for n, _, each, _ in by_time}
