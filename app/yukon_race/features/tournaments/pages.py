"""A tournament for each viewer.

The table, each closed round's results and each open round are cached apart, so that a game's start
or end does not have the whole tournament worked out again.
"""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from yukon_race.background import in_turns
from yukon_race.features import topics
from yukon_race.features.answers import PAST, AnswerCache
from yukon_race.features.clubs import queries as clubs
from yukon_race.features.clubs.clubs import roll_of
from yukon_race.features.contests import claims, fields, queries as challenges
from yukon_race.features.contests.claims import Claim
from yukon_race.features.contests.closing import Closer
from yukon_race.features.contests.queries import StoredChallenge
from yukon_race.features.players import queries as players
from yukon_race.features.players.names import folded
from yukon_race.features.players.players import PlayerName, is_former, named
from yukon_race.race.room import Person
from yukon_race.reasons import Reason
from yukon_race.store.archive import Connection

from . import queries as tournaments, standings
from .description import (
    ClubTournaments,
    Entrant,
    GoOn,
    Tournament,
    TournamentEntry,
    TournamentRound,
    TournamentSummary,
    told_apart,
)
from .entries import MAX_ENTRANTS, takes_entries
from .plan import ORGANISER_AWAITED_MS, Plan
from .queries import StoredEntrant
from .rounds import votes_to_go_on
from .standings import Results

_ARRIVALS = 24
_MOST_IN_CLUB_LIST = 20


class Rows(Struct, frozen=True):
    """Which of the `entries` to give. `q` is a part of a name, or a tag."""

    limit: Annotated[int, Meta(ge=0, le=MAX_ENTRANTS)] | None = None
    offset: Annotated[int, Meta(ge=0, le=MAX_ENTRANTS)] = 0
    q: Annotated[str, Meta(max_length=100)] = ""

    def of(self, entries: list[TournamentEntry]) -> list[TournamentEntry]:
        if wanted := folded(self.q):
            entries = [
                each
                for each in entries
                if wanted in folded(each.player.name) or wanted.lstrip("#") == each.player.tag
            ]
        return entries[self.offset : None if self.limit is None else self.offset + self.limit]


ALL_ROWS = Rows()


class SettledTable(Struct, frozen=True, eq=False):
    """All that does not change while a round is being played. Each mapping is by player."""

    tournament: Tournament
    plan: Plan
    rounds: list[StoredChallenge]
    entrants: dict[str, StoredEntrant]
    entries: dict[str, TournamentEntry]
    removed: list[Entrant]
    organisers: list[str]
    members: set[str] | None  # If it is a club's, only they may see it.


class OpenRound(Struct, frozen=True):
    row: StoredChallenge
    claims: dict[str, Claim]
    watchers: set[str]


@dataclass(frozen=True)
class Shared:
    """What all viewers have in common, at one moment."""

    table: SettledTable
    open_rounds: list[OpenRound]
    tournament: Tournament

    def shown_to(self, viewer_id: str | None, rows: Rows = ALL_ROWS) -> Tournament:
        """Raises Refused. To an outsider, a club's tournament does not exist."""
        table, whole = self.table, self.tournament
        if table.members is not None and viewer_id not in table.members:
            raise Reason.NO_TOURNAMENT.refusal()
        own, organises = table.entrants.get(viewer_id or ""), viewer_id in table.organisers
        can_play, playing = self.attempt_of(viewer_id or "")
        return replace(
            whole,
            entries=rows.of(whole.entries),
            me=table.entries.get(viewer_id or ""),
            state=own.state if own else "out",
            can_play=can_play,
            playing=playing,
            asked_to_go_on=own is not None and own.asked_for_round == len(whole.rounds) + 1,
            can_organise=organises,
            removed=table.removed if organises else [],
        )

    def attempt_of(self, player_id: str) -> tuple[str | None, str | None]:
        """The round that the player can start, and the room in which they are playing."""
        can_play = playing = None
        for each in self.open_rounds:
            if (claim := each.claims.get(player_id)) is None or player_id in each.watchers:
                continue
            if claim.awaited:
                playing = claim.room_code
            elif claim.dealt_at_ms is None and self._can_start(each.row):
                can_play = each.row.id
        return can_play, playing

    def _can_start(self, row: StoredChallenge) -> bool:
        return self.tournament.rounds[(row.round_number or 1) - 1].can_start


@dataclass
class TournamentPages:
    _answers: AnswerCache
    _closer: Closer
    _now_ms: Callable[[], int]

    async def page(
        self, tournament_id: str, viewer: Person | None, rows: Rows = ALL_ROWS
    ) -> Tournament:
        return (await self.shared(tournament_id)).shown_to(viewer.id if viewer else None, rows)

    async def shared(self, tournament_id: str, just_closed: tuple[str, ...] = ()) -> Shared:
        """`just_closed` are rounds that closed after the cached table was checked."""
        about = topics.tournament(tournament_id), topics.PEOPLE
        table = await self._answers.get(
            ("tournament", tournament_id, just_closed), lambda: self._table(tournament_id), *about
        )
        opened = [await self._open_round(each) for each in table.rounds if not each.closed_at_ms]
        if closed := tuple(each.row.id for each in opened if each.row.closed_at_ms):
            return await self.shared(tournament_id, just_closed + closed)
        latest, now_ms = {each.row.id: each.row for each in opened}, self._now_ms()
        rounds = [latest.get(each.id, each) for each in table.rounds]
        tournament = replace(
            table.tournament,
            rounds=[_round(each, now_ms) for each in rounds],
            entries_open=takes_entries(table.plan, rounds, now_ms),
        )
        return Shared(table, opened, tournament)

    async def _open_round(self, row: StoredChallenge) -> OpenRound:
        async def read() -> OpenRound:
            async with self._answers.read() as db:
                latest = await challenges.get(db, row.id) or row
                claimed = {each.player_id: each for each in await claims.of(db, row.contest)}
                watchers = await claims.watchers(db, row.contest)
            await self._answers.depends_on(f"{PAST}{latest.closes_at_ms}")
            return OpenRound(latest, claimed, watchers)

        async def read_or_close() -> OpenRound:
            found = await read()
            waits = found.row.takes_attempts(self._now_ms()) or found.row.closed_at_ms
            if waits or any(each.awaited for each in found.claims.values()):
                return found
            await self._closer.look_at(row.id)  # The agenda may not have got to it yet.
            return await read()

        about = topics.contest(row.id), topics.VERDICTS
        return await self._answers.get(("open round", row.id), read_or_close, *about)

    async def _results(self, row: StoredChallenge) -> Results | None:
        async def read() -> Results:
            async with self._answers.read() as db:
                placed = await fields.of(db, row.contest)
            return standings.results_of(placed, row.scoring or "time")

        if row.closed_at_ms is None:
            return None
        about = topics.contest(row.id), topics.VERDICTS
        return await self._answers.get(("round's results", row.id), read, *about)

    async def _table(self, tournament_id: str) -> SettledTable:
        async with self._answers.read() as db:
            plan = await tournaments.get(db, tournament_id)
        if plan and plan.club_id:
            await self._answers.depends_on(topics.club(plan.club_id))
        async with self._answers.read() as db:
            if (plan := await tournaments.get(db, tournament_id)) is None:
                raise Reason.NO_TOURNAMENT.refusal()
            rounds = await challenges.rounds_of(db, plan.id)
            stored = await tournaments.entrants_of(db, plan.id)
            organisers = await tournaments.organisers_of(db, plan.id)
            runners = [await _name_of(db, id_) for id_ in (plan.organiser_id, plan.co_organiser_id)]
            club = await clubs.get(db, plan.club_id) if plan.club_id else None
            members = set(await db.scalars(clubs.member_ids(club.id))) if club else None
        results = await asyncio.gather(*map(self._results, rounds))
        entrants, shown = {each.player_id: each for each in stored}, told_apart(stored)
        listed = [each.player_id for each in stored if each.listed]
        rows = standings.table(listed, results)
        team_of = {each.player_id: each.team for each in stored}
        teams, team_counts = standings.team_table(plan.teams, team_of, rows)
        entries = {
            row.player_id: _entry(row, shown[row.player_id], entrants[row.player_id])
            async for row in in_turns(rows)
        }
        tournament = Tournament(
            plan.id,
            plan.name,
            plan.club_id,
            club.name if club else None,
            runners[0],
            runners[1],
            plan.variant,
            plan.difficulty,
            plan.scoring,
            plan.time_limit_s,
            plan.round_s,
            plan.live,
            plan.planned_rounds,
            plan.schedule,
            plan.slot_ms(len(rounds) + 1) if len(rounds) < plan.planned_rounds else None,
            plan.choose_team,
            plan.entries_open,
            plan.is_finished(rounds),
            drops_worst=plan.planned_rounds >= standings.DROPS_FROM_ROUNDS,
            entrants=len(listed),
            rounds=[],
            entries=list(entries.values()),
            teams=teams,
            team_counts=team_counts,
            arrivals=[] if rounds else [shown[id_] for id_ in reversed(listed[-_ARRIVALS:])],
            go_on=_go_on(plan, rounds, stored, results),
        )
        removed = [shown[e.player_id] for e in stored if e.state == "removed" and not e.banned]
        return SettledTable(
            tournament, plan, rounds, entrants, entries, removed, organisers, members
        )

    async def of_club(self, club_id: str, viewer: Person) -> ClubTournaments:
        """The latest first."""
        await roll_of(self._answers, club_id, viewer)
        async with self._answers.read() as db:
            plans = (await tournaments.of_club(db, club_id))[:_MOST_IN_CLUB_LIST]
            sizes = await tournaments.sizes(db, [plan.id for plan in plans])
            found = []
            for plan in plans:
                rounds = await challenges.rounds_of(db, plan.id)
                counts = sizes.get(plan.id, 0), len(rounds), plan.planned_rounds
                found.append(
                    TournamentSummary(plan.id, plan.name, plan.is_finished(rounds), *counts)
                )
        return ClubTournaments(found)


async def _name_of(db: Connection, player_id: str | None) -> PlayerName | None:
    player = await players.get(db, player_id) if player_id else None
    return named(player.id, player.name) if player and not player.banned else None


def _round(row: StoredChallenge, now_ms: int) -> TournamentRound:
    return TournamentRound(
        row.round_number or 0,
        row.id,
        row.together_at_ms or row.opened_at_ms,
        row.closes_at_ms,
        can_start=row.takes_attempts(now_ms),
        closed=row.closed_at_ms is not None,
    )


def _entry(
    row: standings.EntrantStanding, shown: Entrant, stored: StoredEntrant
) -> TournamentEntry:
    return TournamentEntry(
        shown.player,
        shown.namesake,
        shown.team,
        row.rank,
        row.points,
        row.wins,
        row.time_ms,
        row.tie_broken,
        former=is_former(row.player_id),
        left=stored.state == "left",
        rounds=row.rounds,
    )


def _go_on(
    plan: Plan,
    rounds: Sequence[StoredChallenge],
    entrants: Sequence[StoredEntrant],
    results: Sequence[Results | None],
) -> GoOn | None:
    if (since_ms := plan.idle_since_ms(rounds)) is None:
        return None
    votes = votes_to_go_on(entrants, results[-1] or (), len(rounds) + 1)
    return GoOn(since_ms + ORGANISER_AWAITED_MS, *votes)
