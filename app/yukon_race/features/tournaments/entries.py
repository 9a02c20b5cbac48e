"""Entering a tournament and leaving it. Each entrant has a claim in every round that is open."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from yukon_race.features.clubs import queries as clubs
from yukon_race.features.contests import claims, queries as challenges
from yukon_race.features.contests.queries import StoredChallenge
from yukon_race.features.events import (
    AccountChanged,
    AttemptChanged,
    AttemptEnded,
    BanChanged,
    EntrantRemoved,
    MemberLeft,
    PlayerDeleted,
)
from yukon_race.features.limits import Limit, Limiter
from yukon_race.features.players.names import clean_name, folded
from yukon_race.features.players.players import is_former, lock_player
from yukon_race.race.room import Person
from yukon_race.reasons import Reason
from yukon_race.store.archive import Archive, Connection
from yukon_race.store.live import LiveStore

from . import queries as tournaments
from .plan import Plan
from .queries import StoredEntrant
from .tournaments import run_by, visible_to

MAX_ENTRANTS = 1000
ENTRIES = Limit("entries", 120, 3600, "entries to tournaments")
_ENTERING_AT_ONCE = 3  # A crowd waits its turn here, and not in the archive's pool.


class EntrantChanges(Struct, frozen=True):
    """A null `name` gives them back their own. `removed: false` undoes a removal."""

    name: str | UnsetType | None = UNSET
    team: str | UnsetType = UNSET
    removed: bool | UnsetType = UNSET


@dataclass
class Entries:
    _archive: Archive
    _live: LiveStore
    _limiter: Limiter

    def __post_init__(self) -> None:
        self._entering = asyncio.Semaphore(_ENTERING_AT_ONCE)

    async def enter(
        self, tournament_id: str, person: Person, typed_team: str | None, address: str
    ) -> None:
        """Safe to repeat. Until the first round, a repeat can change the entrant's team."""
        await self._limiter.spend(ENTRIES, person.id)
        async with self._entering, self._archive.write() as db:
            await lock_player(db, person.id)
            plan = await visible_to(db, tournament_id, person.id, lock=True)
            rounds = await challenges.rounds_of(db, plan.id)
            own = await tournaments.entrant(db, plan.id, person.id)
            team = _team(plan, typed_team) if typed_team is not None else None
            chosen = team if plan.choose_team else None
            if own and own.state == "removed":
                raise Reason.REMOVED_FROM_TOURNAMENT.refusal()
            if own is None:
                await self._add(db, plan, rounds, person, chosen)
            elif own.state == "left":
                await tournaments.change_entrant(db, plan.id, person.id, state="in")
            elif chosen not in (None, own.team) and plan.entries_open and not rounds:
                await tournaments.change_entrant(db, plan.id, person.id, team=chosen)
            await self._claim_open_rounds(db, rounds, person.id)
        await self._limiter.note_hall(address)

    async def _add(
        self,
        db: Connection,
        plan: Plan,
        rounds: Sequence[StoredChallenge],
        person: Person,
        team: str | None,
    ) -> None:
        if not takes_entries(plan, rounds, self._live.now_ms()):
            raise Reason.ENTRIES_CLOSED.refusal()
        sizes = await _sizes_with_room(db, plan)
        team = team or min(plan.teams, key=lambda name: sizes.get(name, 0), default=None)
        await tournaments.add_entrant(db, plan.id, person.id, team, self._live.now_ms())

    async def _claim_open_rounds(
        self, db: Connection, rounds: Sequence[StoredChallenge], player_id: str
    ) -> None:
        await db.publish(AccountChanged(player_id))  # Their home page now lists it.
        for each in rounds:
            row = None if each.closed_at_ms else await challenges.get(db, each.id, lock=True)
            if row and row.takes_attempts(self._live.now_ms()):
                await claims.add_for(db, row.contest, [player_id])
                await db.publish(AttemptChanged(row.contest, None, player_id))

    async def change(
        self, tournament_id: str, person: Person, player_id: str, changes: EntrantChanges
    ) -> None:
        async with self._archive.write() as db:
            plan = await run_by(db, tournament_id, person)
            entrant = await _entrant(db, plan, player_id)
            if changes.name is not UNSET and not is_former(player_id):
                name = None if changes.name is None else clean_name(changes.name)
                await tournaments.change_entrant(db, plan.id, player_id, given_name=name)
            if changes.team is not UNSET:
                team = _team(plan, changes.team)
                await tournaments.change_entrant(db, plan.id, player_id, team=team)
            if changes.removed is True:
                await _remove(db, plan, player_id)
            elif changes.removed is False and entrant.state == "removed":
                await self._let_back(db, plan, player_id)

    async def _let_back(self, db: Connection, plan: Plan, player_id: str) -> None:
        await _sizes_with_room(db, plan)
        rounds = await challenges.rounds_of(db, plan.id)
        for each in rounds:
            await challenges.get(db, each.id, lock=True)
            await claims.let_back(db, each.contest, player_id)
            await db.publish(AttemptChanged(each.contest, None, player_id))
        can_play = not is_former(player_id) and (
            plan.club_id is None or await clubs.has_member(db, plan.club_id, player_id)
        )
        await tournaments.change_entrant(db, plan.id, player_id, state="in" if can_play else "left")
        if can_play:
            await self._claim_open_rounds(db, rounds, player_id)

    async def take_out(self, tournament_id: str, person: Person, player_id: str) -> None:
        """Leave, or as an organiser remove someone else."""
        async with self._archive.write() as db:
            if player_id == person.id:
                await _leave(
                    db, await visible_to(db, tournament_id, player_id, lock=True), player_id
                )
            else:
                plan = await run_by(db, tournament_id, person)
                await _remove(db, plan, (await _entrant(db, plan, player_id)).player_id)


def takes_entries(plan: Plan, rounds: Sequence[StoredChallenge], now_ms: int) -> bool:
    more_to_play = len(rounds) < plan.planned_rounds or rounds[-1].takes_attempts(now_ms)
    return plan.entries_open and more_to_play


def _team(plan: Plan, typed: str) -> str:
    for name in plan.teams:
        if folded(name) == folded(typed):
            return name
    raise Reason.NO_TEAM.refusal()


async def _sizes_with_room(db: Connection, plan: Plan) -> dict[str, int]:
    """The teams' sizes. Raises Refused if there is no room for another entrant."""
    sizes = await tournaments.team_sizes(db, plan.id)
    if sum(sizes.values()) >= MAX_ENTRANTS:
        raise Reason.TOURNAMENT_FULL.refusal(most=MAX_ENTRANTS)
    return sizes


async def _entrant(db: Connection, plan: Plan, player_id: str) -> StoredEntrant:
    if entrant := await tournaments.entrant(db, plan.id, player_id):
        return entrant
    raise Reason.NO_ENTRANT.refusal()


async def _remove(db: Connection, plan: Plan, player_id: str) -> None:
    """Take an entrant off the table of every round, as if they had never played."""
    await tournaments.change_entrant(db, plan.id, player_id, state="removed")
    if plan.co_organiser_id == player_id:
        await tournaments.save(db, replace(plan, co_organiser_id=None))
    for each in await challenges.rounds_of(db, plan.id):
        await challenges.get(db, each.id, lock=True)
        await claims.withdraw(db, each.contest, player_id)
        await claims.leave_out(db, each.contest, player_id)
        await db.publish(AttemptEnded(each.contest, None, player_id))
    await db.publish(EntrantRemoved(plan.id, player_id))


async def _leave(db: Connection, plan: Plan, player_id: str) -> None:
    """Someone who has played stays in the table, since others' points rest on theirs."""
    own = await tournaments.entrant(db, plan.id, player_id)
    rounds, played = await challenges.rounds_of(db, plan.id), False
    if own is None or own.state != "in" or plan.is_finished(rounds):
        return
    for each in rounds:
        await challenges.get(db, each.id, lock=True)
        await claims.withdraw(db, each.contest, player_id)
        played |= await claims.get(db, each.contest, player_id) is not None
        await db.publish(AttemptEnded(each.contest, None, player_id))
    await db.publish(AccountChanged(player_id))
    if played:
        await tournaments.change_entrant(db, plan.id, player_id, state="left")
    else:
        await tournaments.remove_entrant(db, plan.id, player_id)


async def _step_down(db: Connection, plan: Plan, player_id: str) -> None:
    """The co-organiser takes over from an organiser who has gone."""
    if player_id in (plan.organiser_id, plan.co_organiser_id):
        other_id = plan.co_organiser_id if player_id == plan.organiser_id else plan.organiser_id
        await tournaments.save(db, replace(plan, organiser_id=other_id, co_organiser_id=None))


async def leave_with_club(db: Connection, event: MemberLeft) -> None:
    for plan in await tournaments.of_club(db, event.club_id, lock=True):
        await _leave(db, plan, event.player_id)
        await _step_down(db, plan, event.player_id)


async def keep_entry_nameless(db: Connection, event: PlayerDeleted) -> None:
    """A deleted player's entry stays, nameless, where results or a team's size rest on it."""
    player_id = event.player_id
    for plan in await tournaments.of_player(db, player_id, lock=True):
        await _leave(db, plan, player_id)
        await _step_down(db, plan, player_id)
        own = await tournaments.entrant(db, plan.id, player_id)
        if own and own.state == "removed":
            await tournaments.remove_entrant(db, plan.id, player_id)
        elif own:
            nameless = {"player_id": event.former_id, "given_name": None, "state": "left"}
            await tournaments.change_entrant(db, plan.id, player_id, **nameless)


async def stop_waiting(db: Connection, event: BanChanged) -> None:
    """A round may have been waiting only for someone who is now banned."""
    for each in await challenges.of_player(db, event.player_id, only_open=True):
        if each.tournament_id:
            await db.publish(AttemptEnded(each.contest, None, event.player_id))
