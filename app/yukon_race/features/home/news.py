"""What has happened to a player lately. It is derived, so a void or a deletion takes it back."""

from msgspec import Struct

from yukon_race.features.clubs.queries import Club
from yukon_race.features.contests.challenges.description import Challenge
from yukon_race.features.contests.kinds import DAILY, Contest
from yukon_race.features.contests.placing import Placed, leaders, place_again
from yukon_race.features.par.model import under_par
from yukon_race.features.players.players import PlayerName, named
from yukon_race.features.ratings.ratings import RatingChange
from yukon_race.features.results.checks import Check, CheckOutcome
from yukon_race.rules import VariantId

from .club_days import ClubDay
from .queries import GhostRace

MOST_NAMED = 3


class ChallengeNews(Struct, frozen=True, tag="challenge", tag_field="kind"):
    """A challenge has closed. `first` names up to three of those who share its first place.

    `finished` is whether they won the deal, and `place` is the viewer's, if they played.
    """

    at_ms: int
    challenge: str
    club_name: str | None
    played: int
    first: list[PlayerName]
    tied: bool
    finished: bool
    place: int | None
    under_par: int | None  # If it was scored by par: by how many percent the first beat theirs.
    fastest: list[PlayerName]


class DailyNews(Struct, frozen=True, tag="daily", tag_field="kind"):
    """A daily has closed. Its fields are those of a challenge's news, among a club's members.

    Without a `club` it is the viewer's own place among everyone, and says nothing of the first.
    """

    at_ms: int
    day: str
    variant: VariantId
    played: int
    place: int | None
    club: str | None
    club_name: str | None
    first: list[PlayerName]
    tied: bool
    finished: bool
    under_par: int | None
    fastest: list[PlayerName]


class HeatNews(Struct, frozen=True, tag="heat", tag_field="kind"):
    """A heat of the viewer's has closed. `place` is null if they have no result in it.

    `finished` is whether they won the deal, and `rated` is null if it did not count for them.
    `interrupted` is whether an outage is why they have no result.
    """

    at_ms: int
    heat: str
    variant: VariantId
    played: int
    place: int | None
    tied: bool
    finished: bool
    rated: RatingChange | None
    interrupted: bool


class GhostNews(Struct, frozen=True, tag="ghost", tag_field="kind"):
    """`player` raced one of the viewer's ghosts."""

    at_ms: int
    race: str
    player: PlayerName
    beaten: bool


class CheckNews(Struct, frozen=True, tag="check", tag_field="kind"):
    """A win of the viewer's is being checked by the host, or has this `outcome`."""

    at_ms: int
    race: str
    outcome: CheckOutcome | None


News = ChallengeNews | DailyNews | HeatNews | GhostNews | CheckNews


def of_challenge(challenge: Challenge, closed_at_ms: int, viewer_id: str) -> ChallengeNews:
    entries = challenge.entries
    first = [entry for entry in entries if entry.player.id in challenge.leaders]
    return ChallengeNews(
        closed_at_ms,
        challenge.id,
        challenge.club_name,
        played=len(entries),
        first=[entry.player for entry in first[:MOST_NAMED]],
        tied=len(first) > 1,
        finished=any(entry.status == "won" for entry in entries),
        place=place_in(challenge, viewer_id),
        under_par=first[0].under_par if challenge.scoring == "par" else None,
        fastest=[e.player for e in entries if e.player.id in challenge.fastest][:MOST_NAMED],
    )


def of_club_day(club: Club, day: ClubDay, closed_at_ms: int, viewer_id: str) -> DailyNews | None:
    """Return None if no member made a move that counts."""
    table = place_again(day.table, DAILY.ranking.among_friends(day.scoring))
    if not (first := leaders(table)):
        return None
    fastest = leaders(place_again(table, DAILY.ranking.among_friends()))
    best = first[0].attempt
    return DailyNews(
        closed_at_ms,
        day.day,
        day.variant,
        played=len(table),
        place=next((each.place for each in table if each.attempt.player_id == viewer_id), None),
        club=club.id,
        club_name=club.name,
        first=_names(first),
        tied=len(first) > 1,
        finished=first[0].won,
        under_par=under_par(best.playing_ms, best.par_ms) if day.scoring == "par" else None,
        fastest=_names([each for each in fastest if each.won]),
    )


def of_own_daily(daily: Contest, closed_at_ms: int, place: int, played: int) -> DailyNews:
    return DailyNews(
        closed_at_ms,
        daily.id,
        daily.variant,
        played,
        place,
        club=None,
        club_name=None,
        first=[],
        tied=False,
        finished=False,
        under_par=None,
        fastest=[],
    )


def _names(placed: list[Placed]) -> list[PlayerName]:
    return [named(each.attempt.player_id, each.attempt.name) for each in placed[:MOST_NAMED]]


def of_heat(heat: Challenge, closed_at_ms: int, viewer_id: str) -> HeatNews:
    own = next((entry for entry in heat.entries if entry.player.id == viewer_id), None)
    place = place_in(heat, viewer_id)
    return HeatNews(
        closed_at_ms,
        heat.id,
        heat.variant,
        played=len(heat.entries),
        place=place,
        tied=sum(entry.place == place for entry in heat.entries) > 1,
        finished=own is not None and own.status == "won",
        rated=own.rated if own else None,
        interrupted=heat.state == "interrupted",
    )


def place_in(challenge: Challenge, player_id: str) -> int | None:
    """Return the player's place by the challenge's own scoring."""
    for entry in challenge.entries:
        if entry.player.id == player_id and entry.placed:
            return entry.par_place if challenge.scoring == "par" else entry.place
    return None


def of_check(check: Check) -> CheckNews:
    return CheckNews(check.decided_at_ms or check.marked_at_ms, check.race_id, check.outcome)


def of_ghost(race: GhostRace) -> GhostNews:
    return GhostNews(race.ended_at_ms, race.race_id, named(race.player_id, race.name), race.beaten)
