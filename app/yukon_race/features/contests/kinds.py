"""The kinds of contest. A kind is a row of this table: code asks for a column, not for a name."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, Protocol

from msgspec import Struct
from msgspec.structs import replace

from yukon_race.race.kinds import RoomKind, kind_of
from yukon_race.reasons import Reason
from yukon_race.rules import VariantId

from .placing import Ranking

Secret = Literal["replay", "ghost", "analysis", "playing_on"]


class ContestKind(Struct, frozen=True, kw_only=True, eq=False):
    name: RoomKind  # This is also the kind of room in which its attempts are played.
    # Whether there is one for each day and game, which everyone may enter and the calendar closes.
    # Any other is a row of `challenges`, which stays open until its last game is over.
    by_day: bool = False
    seats: int | None = None  # If set, the server gives out this many, and nobody else may enter.
    # Whether each entrant's attempt is claimed for them, and nobody else may enter.
    entrants_only: bool = False
    # Whether all who are waiting share one countdown, and race each other in place of pacers.
    together: bool = False
    rated: bool = False
    ranking: Ranking
    retries: bool = False  # Whether its deal may be played again, unranked, while it is open.
    scores_alone: bool = False  # Whether a club's only player at it gets season points.
    withheld: Mapping[Secret, Reason]  # Why each thing is refused while it is open.


def _all(reason: Reason) -> dict[Secret, Reason]:
    return dict.fromkeys(("replay", "ghost", "analysis", "playing_on"), reason)


DAILY = ContestKind(
    name="daily",
    by_day=True,
    ranking=Ranking(breaks_ties=True, whole_time=True),
    retries=True,
    scores_alone=True,
    withheld={
        "replay": Reason.REPLAY_WITHHELD,
        "ghost": Reason.GHOST_WITHHELD,
        "analysis": Reason.ANALYSIS_WITHHELD,
        "playing_on": Reason.PLAYING_ON_WITHHELD,
    },
)
CHALLENGE = ContestKind(
    name="challenge",
    ranking=Ranking(ranks_too_fast=True),
    withheld=_all(Reason.CHALLENGE_WITHHELD),
)
HEAT = ContestKind(
    name="heat",
    seats=4,
    rated=True,
    ranking=Ranking(places_unmoved=True),
    withheld=_all(Reason.HEAT_WITHHELD),
)
ROUND = ContestKind(
    name="round",
    entrants_only=True,
    ranking=CHALLENGE.ranking,
    withheld=_all(Reason.ROUND_WITHHELD),
)
LIVE_ROUND = replace(ROUND, name="live_round", together=True)
KINDS = {kind.name: kind for kind in (DAILY, CHALLENGE, HEAT, ROUND, LIVE_ROUND)}


def kind_of_row(heat: bool, tournament_id: str | None, together_at_ms: int | None) -> ContestKind:
    """The kind of a row of `challenges`."""
    if tournament_id:
        return LIVE_ROUND if together_at_ms else ROUND
    return HEAT if heat else CHALLENGE


class Contest(NamedTuple):
    """Names one contest. `id` is a daily's day, or else the id of a row of `challenges`."""

    kind: ContestKind
    id: str
    variant: VariantId

    @property
    def key(self) -> str:
        """The contest's unique name in stored rows. A daily's is like `cells/2031-06-02`."""
        return f"{self.variant}/{self.id}" if self.kind.by_day else self.id


class DealtGame(Protocol):
    """A room, or a race that was played in one."""

    @property
    def kind(self) -> RoomKind: ...
    @property
    def variant(self) -> VariantId: ...
    @property
    def day(self) -> str | None: ...
    @property
    def challenge(self) -> str | None: ...


def daily_of(variant: VariantId, day: str) -> Contest:
    return Contest(DAILY, day, variant)


def dealt_from(game: DealtGame) -> Contest | None:
    """The contest whose deal this game plays, as an attempt or as practice."""
    if game.challenge:
        return Contest(KINDS.get(game.kind, CHALLENGE), game.challenge, game.variant)
    return daily_of(game.variant, game.day) if game.day else None


def attempt_at(game: DealtGame) -> Contest | None:
    """The contest at which this game is its player's one ranked attempt."""
    return dealt_from(game) if kind_of(game).deals == "attempt" else None
