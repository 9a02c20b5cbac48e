"""A tournament's tables. A round is placed as any contest is, and scored as a season's deal."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from yukon_race.features.contests.kinds import ROUND
from yukon_race.features.contests.placing import Placed, place_again
from yukon_race.features.seasons import scoring as seasons
from yukon_race.race.room import Scoring

DROPS_FROM_ROUNDS = 4

# Someone who has `left` keeps their results, and no round waits for them.
EntrantState = Literal["in", "left", "removed"]


class RoundResult(Struct, frozen=True, gc=False):
    """`time_ms` is the playing time of a win. A `dropped` result's points do not count."""

    place: int
    points: float
    time_ms: int | None
    par_ms: int | None
    best_progress: int
    race: str
    dropped: bool = False


Results = Mapping[str, RoundResult]  # By player.


class EntrantStanding(NamedTuple):
    rank: int
    player_id: str
    points: float
    wins: int
    time_ms: int
    tie_broken: bool
    rounds: list[RoundResult | None]


class TournamentTeam(Struct, frozen=True):
    rank: int
    name: str
    points: float
    size: int


def results_of(placed: Iterable[Placed], scoring: Scoring) -> dict[str, RoundResult]:
    moved = (each for each in placed if each.attempt.moves)
    played = place_again(moved, ROUND.ranking.among_friends(scoring))
    scores = seasons.scores(played)
    return {
        each.player_id: RoundResult(
            *scores[each.player_id], each.playing_ms, each.par_ms, each.best_progress, each.race_id
        )
        for _, _, each, _ in played
    }


def table(player_ids: Sequence[str], rounds: Sequence[Results | None]) -> list[EntrantStanding]:
    """Rank the entrants, with None for a round that is open. Equals stay in the order given.

    Equal points go by more deals won, and then by less time over those. A round that someone
    missed is their worst.
    """
    drops = sum(each is not None for each in rounds) >= DROPS_FROM_ROUNDS
    rows = []
    for player_id in player_ids:
        own = [each.get(player_id) if each else None for each in rounds]
        played = [each for each in own if each]
        if drops and len(played) == len(rounds) - rounds.count(None):
            worst = min(played, key=lambda each: each.points)
            own[own.index(worst)] = replace(worst, dropped=True)
        points = sum(each.points for each in own if each and not each.dropped)
        times = [each.time_ms for each in played if each.time_ms is not None]
        rows.append(EntrantStanding(0, player_id, points, len(times), sum(times), False, own))
    rows.sort(key=_order)
    ranks = _ranks([_order(row) for row in rows])
    apart = Counter(
        points for points, _ in {(r.points, n) for r, n in zip(rows, ranks, strict=True)}
    )
    return [
        row._replace(rank=rank, tie_broken=apart[row.points] > 1)
        for row, rank in zip(rows, ranks, strict=True)
    ]


def _order(row: EntrantStanding) -> tuple[float, ...]:
    return -row.points, -row.wins, row.time_ms


def _ranks(in_order: Sequence[tuple[float, ...]]) -> list[int]:
    firsts: dict[tuple[float, ...], int] = {}
    return [firsts.setdefault(key, rank) for rank, key in enumerate(in_order, start=1)]


def team_table(
    names: Sequence[str], team_of: Mapping[str, str | None], rows: Sequence[EntrantStanding]
) -> tuple[list[TournamentTeam], int]:
    """Rank the teams, and say how many of each count in a round: as many as the smallest has.

    Equal points go by the best-ranked entrant.
    """
    members = defaultdict[str | None, list[EntrantStanding]](list)
    for row in rows:
        members[team_of[row.player_id]].append(row)
    counted = min((len(members[name]) for name in names if members[name]), default=0)

    def order(name: str) -> tuple[float, ...]:
        by_round = zip(*(row.rounds for row in members[name]), strict=True)
        earned = ([each.points for each in results if each] for results in by_round)
        points = sum(sum(sorted(each, reverse=True)[:counted]) for each in earned)
        return -points, members[name][0].rank if members[name] else len(rows) + 1

    orders = {name: order(name) for name in names}
    ranked = sorted(names, key=orders.__getitem__)
    ranks = _ranks([orders[name] for name in ranked])
    teams = [
        TournamentTeam(rank, name, abs(orders[name][0]), len(members[name]))
        for rank, name in zip(ranks, ranked, strict=True)
    ]
    return teams, counted
