"""What is shown of a challenge, and reading that from the archive."""

from typing import Literal

from msgspec import Struct

from yukon_race.features.calendar import Calendar
from yukon_race.features.clubs import queries as clubs
from yukon_race.features.contests import fields, queries as challenges
from yukon_race.features.contests.claims import Claim
from yukon_race.features.contests.closing import yet_to_play
from yukon_race.features.contests.kinds import Contest, kind_of_row
from yukon_race.features.contests.placing import Placed, leaders, place_again
from yukon_race.features.contests.queries import StoredChallenge
from yukon_race.features.par.model import under_par
from yukon_race.features.players import queries as players
from yukon_race.features.players.players import PlayerName, is_former, named
from yukon_race.features.ratings.ratings import RatingChange, changes_in
from yukon_race.features.results.results import Mark, mark_of
from yukon_race.race.room import Scoring, Status
from yukon_race.rules import Difficulty, VariantId
from yukon_race.store.archive import Connection

# `playing` lasts until its result is stored. `lost`: the live store lost it in mid-game.
# `watched`: an admin gave it up, to see a replay of the deal.
# `left_out`: they were removed from the club, or it closed without them while they were banned.
# `interrupted`: an outage cut into their game in a heat, and they did not win it.
OwnAttempt = Literal["unplayed", "playing", "saved", "lost", "watched", "left_out", "interrupted"]


class ChallengeEntry(Struct, frozen=True):
    """Those who are level share a `place`. A win is `checking` while it waits for the host.

    One that is not `placed` is listed, but its place means nothing. `won` is a win that ranks.
    `rated` is what a closed heat did to the player's rating. `former` is a player who has since
    deleted themselves. `place` goes by playing time, and `par_place` by that divided by `par_ms`.
    """

    place: int
    player: PlayerName
    status: Status
    elapsed_ms: int | None
    moves: int
    best_progress: int
    race: str
    mark: Mark | None
    checking: bool
    rated: RatingChange | None
    former: bool
    par_ms: int | None
    par_place: int
    paused_ms: int
    personal_best: bool
    placed: bool
    won: bool

    @property
    def under_par(self) -> int | None:
        return under_par(self.elapsed_ms and self.elapsed_ms - self.paused_ms, self.par_ms)


class Challenge(Struct, frozen=True):
    """`waiting` is its club's members who have yet to play, and `playing` those at it now.

    If it is a `round` of a `tournament`, that has the entrants, and only they may play it.

    `seed` is null until it is `closed`. `state` and `code` are of the viewer's own attempt, and
    `next` is the one that followed it on the same terms. `can_start` is false from `closes_at_ms`,
    even while the last games keep it from being `closed`. It is always false for a `heat`, whose
    `free_seats` only the server gives out. `leaders` are the ids of those in first place by its
    `scoring`, and are nobody until someone has made a move that counts.
    """

    id: str
    variant: VariantId
    difficulty: Difficulty
    club: str | None
    club_name: str | None
    maker: PlayerName | None
    open_s: int
    time_limit_s: int
    opened_at_ms: int
    closes_at_ms: int
    closed: bool
    seed: str | None
    entries: list[ChallengeEntry]
    scoring: Scoring
    leaders: list[str]
    fastest: list[str]
    waiting: list[PlayerName]
    playing: list[PlayerName]
    next: str | None
    can_start: bool
    heat: bool
    free_seats: int | None
    state: OwnAttempt = "unplayed"
    code: str | None = None
    can_close: bool = False
    tournament: str | None = None
    round: int | None = None

    @property
    def contest(self) -> Contest:
        """A live round is given as any other, since this does not say how it began."""
        return Contest(kind_of_row(self.heat, self.tournament, None), self.id, self.variant)


async def describe(
    db: Connection, calendar: Calendar, stored: StoredChallenge, entered: list[Claim], now_ms: int
) -> Challenge:
    """Return the challenge, without who is playing."""
    kind, placed = stored.contest.kind, await fields.of(db, stored.contest)
    by_par = place_again(placed, kind.ranking.among_friends("par"))
    par_places = {each.attempt.race_id: each.place for each in by_par}
    scoring = (await challenges.scorings(db, calendar, [stored]))[stored.id]
    rated = await changes_in(db, stored.id) if kind.rated else {}
    club = await clubs.get(db, stored.club_id) if stored.club_id else None
    maker = await players.get(db, stored.maker_id) if stored.maker_id else None
    closed, is_open = stored.closed_at_ms is not None, stored.takes_attempts(now_ms)
    dealt = sum(each.dealt_at_ms is not None for each in entered)
    return Challenge(
        stored.id,
        stored.variant,
        stored.difficulty,
        stored.club_id,
        club.name if club else None,
        named(maker.id, maker.name) if maker else None,
        stored.open_s,
        stored.time_limit_s,
        stored.opened_at_ms,
        stored.closes_at_ms,
        closed,
        seed=stored.seed if closed else None,
        entries=[_entry(each, par_places, rated) for each in placed],
        scoring=scoring,
        leaders=[e.attempt.player_id for e in leaders(by_par if scoring == "par" else placed)],
        fastest=[each.attempt.player_id for each in leaders(placed) if each.won],
        waiting=[named(m.player_id, m.name) for m in await yet_to_play(db, stored, entered)],
        playing=[],
        next=stored.next_id,
        can_start=is_open and not kind.seats,
        heat=stored.heat,
        free_seats=kind.seats and (kind.seats - dealt if is_open else 0),
        tournament=stored.tournament_id,
        round=stored.round_number,
    )


def _entry(
    placed: Placed, par_places: dict[str, int], rated: dict[str, RatingChange]
) -> ChallengeEntry:
    attempt = placed.attempt
    return ChallengeEntry(
        placed.place,
        named(attempt.player_id, attempt.name),
        attempt.status,
        attempt.elapsed_ms,
        attempt.moves,
        attempt.best_progress,
        attempt.race_id,
        mark_of(too_fast=attempt.too_fast, voided=False),
        attempt.checking,
        rated.get(attempt.player_id),
        former=is_former(attempt.player_id),
        par_ms=attempt.par_ms,
        par_place=par_places[attempt.race_id],
        paused_ms=attempt.paused_ms,
        personal_best=attempt.personal_best,
        placed=placed.has_place,
        won=placed.won,
    )
