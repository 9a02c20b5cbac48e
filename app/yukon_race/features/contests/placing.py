"""Placing a field of attempts. Every table, season and rating takes its places from here."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from operator import itemgetter
from typing import NamedTuple

from yukon_race.race.pacing import Pace
from yukon_race.race.room import Room, Scoring, Status

_PAR = 10**12  # The score of a win in exactly its par.


class Ranking(NamedTuple):
    """How one kind of contest differs from another in its places."""

    # Friends can judge a win that is too fast to believe for themselves, and strangers cannot.
    ranks_too_fast: bool = False
    # On a leaderboard, equal times go by fewer moves and then by who finished first.
    breaks_ties: bool = False
    # Whether breaks count in the time. A stranger could photograph the cards and study them in one.
    whole_time: bool = False
    by_par: bool = False
    # Whether making no move is a loss like any other, so that nobody can dodge a hard deal.
    places_unmoved: bool = False

    def ranks_win(self, *, too_fast: bool) -> bool:
        return self.ranks_too_fast or not too_fast

    def among_friends(self, scoring: Scoring = "time") -> "Ranking":
        return self._replace(whole_time=False, by_par=scoring == "par")


IN_A_ROOM = Ranking(ranks_too_fast=True)


class Attempt(NamedTuple):
    """One player's stored game at a deal. `elapsed_ms` is a win's, from their own start."""

    player_id: str
    name: str
    race_id: str
    status: Status
    elapsed_ms: int | None
    moves: int
    best_progress: int
    starts_at_ms: int = 0
    too_fast: bool = False
    voided: bool = False
    banned: bool = False
    checking: bool = False  # The win waits for the host, and keeps its place meanwhile.
    # While the contest was open its player was removed from the club, or deleted themselves. Once
    # it has closed, neither changes anything.
    left_out: bool = False
    paused_ms: int = 0
    par_ms: int | None = None
    personal_best: bool = False
    room_place: int | None = None  # This is set in a live race, where all shared one clock.

    @property
    def playing_ms(self) -> int | None:
        return None if self.elapsed_ms is None else self.elapsed_ms - self.paused_ms


class Tier(IntEnum):
    """Better tiers sort first. The daily's boards store these numbers."""

    WON = 0
    UNFINISHED = 1
    TOO_FAST = 2
    UNMOVED = 3


class Standing(NamedTuple):
    """What an attempt is placed by, the lowest first."""

    tier: Tier
    score: int = 0
    tie_break: tuple[int, int, str] = (0, 0, "")


class Placed(NamedTuple):
    """A row of a table. Its `place` orders it, but is told to players only if it `has_place`."""

    place: int
    standing: Standing
    attempt: Attempt
    has_place: bool

    @property
    def won(self) -> bool:
        """Whether it is a win that ranks."""
        return self.standing.tier is Tier.WON


def standing(attempt: Attempt, ranking: Ranking) -> Standing | None:
    """None for an attempt that has no place at all."""
    if attempt.voided or attempt.banned or attempt.left_out:
        return None
    if not attempt.moves:
        return Standing(Tier.UNMOVED)
    if attempt.elapsed_ms is None:
        return Standing(Tier.UNFINISHED, attempt.room_place or 100 - attempt.best_progress)
    took_ms = attempt.elapsed_ms - (0 if ranking.whole_time else attempt.paused_ms)
    if not ranking.ranks_win(too_fast=attempt.too_fast):
        return Standing(Tier.TOO_FAST, took_ms)
    if ranking.by_par:  # A winner with no par yet counts as having just made it.
        score = _PAR * took_ms // attempt.par_ms if attempt.par_ms else _PAR
        return Standing(Tier.WON, score, (took_ms, 0, ""))
    if ranking.breaks_ties:
        finished_at_ms = attempt.starts_at_ms + attempt.elapsed_ms
        return Standing(Tier.WON, took_ms, (attempt.moves, finished_at_ms, attempt.player_id))
    return Standing(Tier.WON, attempt.room_place or took_ms)


def place(field: Iterable[Attempt], ranking: Ranking) -> list[Placed]:
    """The table, the best first. Equals share a place, and the earlier is listed first.

    Nobody has a place until someone has made a move that counts.
    """
    standings = [(standing(each, ranking), each.starts_at_ms, each) for each in field]
    placed: list[Placed] = []
    for stands, _, attempt in sorted(filter(itemgetter(0), standings), key=itemgetter(0, 1)):
        assert stands
        tied = placed and placed[-1].standing == stands
        number = placed[-1].place if tied else len(placed) + 1
        has_leader = (placed[0].standing if placed else stands).tier < Tier.TOO_FAST
        has_place = has_leader and (attempt.moves > 0 or ranking.places_unmoved)
        placed.append(Placed(number, stands, attempt, has_place))
    return placed


def place_again(placed: Iterable[Placed], ranking: Ranking) -> list[Placed]:
    return place((each.attempt for each in placed), ranking)


def leaders(placed: Sequence[Placed]) -> list[Placed]:
    """Those in first place. Where nobody has made a move that counts, there are none."""
    return [each for each in placed if each.place == 1 and each.has_place]


def rated_places(placed: Iterable[Placed]) -> dict[str, int]:
    """By player. A win that is too fast gains nothing, and costs nobody anything."""
    return {e.attempt.player_id: e.place for e in placed if e.standing.tier is not Tier.TOO_FAST}


def places_in(room: Room, shown: Sequence[Pace]) -> dict[str, int]:
    """Place an attempt's player among their pacers: winners at once, and the rest at the end.

    A bot is there only for its pace, and takes nobody's place.
    """
    if (race := room.race) is None:
        return {}
    field = [
        Attempt(
            pace.pacer.id,
            "",
            "",
            pace.status,
            pace.elapsed_ms,
            pace.moves,
            pace.progress,
            par_ms=pace.pacer.par_ms,
        )
        for pace in shown
        if pace.pacer.bot == "ghost" and not pace.pacer.live_in
    ]
    for racer in race.racers:
        outcome = racer.status, racer.elapsed_ms, int(not race.unplayed), racer.best_progress or 0
        field.append(Attempt(racer.id, "", "", *outcome, par_ms=racer.par_ms))
    table = place(field, IN_A_ROOM._replace(by_par=room.by_par))
    return {each.attempt.player_id: each.place for each in table if race.over or each.won}
