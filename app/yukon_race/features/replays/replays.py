"""Finished races as others see them: the result, the replay, and a run to race or play on."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from yukon_race.background import in_turns
from yukon_race.features.calendar import Calendar
from yukon_race.features.contests import claims, fields
from yukon_race.features.contests.kinds import attempt_at
from yukon_race.features.contests.places import GamePlace, place_in_room, place_of
from yukon_race.features.contests.secrecy import AdminMust, Withheld, withheld_from
from yukon_race.features.events import ReplayShownToAdmin
from yukon_race.features.limits import NEW_ROOMS, Limiter
from yukon_race.features.players.players import PlayerName, is_former, named
from yukon_race.features.players.tables import FORMER
from yukon_race.features.results import history, queries as races
from yukon_race.features.results.bests import record_before
from yukon_race.features.results.results import Mark, mark_of
from yukon_race.features.rooms.factory import Midgame
from yukon_race.features.rooms.rooms import Rooms
from yukon_race.race.kinds import RoomKind
from yukon_race.race.ledger import EndReason, Entry
from yukon_race.race.membership import new_room
from yukon_race.race.result import SeatResult
from yukon_race.race.room import BotKind, Member, Person, Room, RoomSettings, Status, ghost_id
from yukon_race.reasons import Reason
from yukon_race.rules import (
    VARIANTS,
    Difficulty,
    Game,
    VariantId,
    deal,
    deal_as_seen,
    parse_move,
    seed_hash,
)
from yukon_race.store.archive import Archive
from yukon_race.store.live import LiveStore


class Placing(Struct, frozen=True):
    """How one racer did, in `race`. `former` is a player who has since deleted themselves.

    `place` is the racer's own within the race, by which a run or a ghost is named. `rank` is where
    they stand among `of`, which for an attempt is its whole contest. It is null if they have none.
    `won` is a win that ranks.
    """

    player: PlayerName
    place: int
    status: Status
    elapsed_ms: int | None
    moves: int
    best_progress: int
    bot: BotKind | None
    former: bool
    assists: bool
    delay_ms: int
    counts: bool
    mark: Mark | None
    can_ghost: bool
    checking: bool  # A win that waits for the host.
    race: str
    rank: int | None
    of: int
    par_rank: int | None  # This is set in a challenge that is scored by par.
    par_ms: int | None
    paused_ms: int
    personal_best: bool
    removed: bool  # The host removed them during the race.
    won: bool


class FinishedRace(Struct, frozen=True):
    """`seed` is null, and `withheld_until_ms` set, while its day or challenge is open.

    `challenge` is an invitation, so only those who have entered it are told it. `admin_must`
    tells an admin what stands between them and the replay.
    """

    id: str
    kind: RoomKind
    variant: VariantId
    difficulty: Difficulty
    seed: str | None
    seed_hash: str
    seed_chosen: bool
    day: str | None
    challenge: str | None
    withheld_until_ms: int | None
    can_replay: bool
    starts_at_ms: int
    ended_at_ms: int
    end_reason: EndReason
    results: list[Placing]
    taken_over: bool  # It began from a position in another game, so its times mean little.
    admin_must: AdminMust | None = None
    win_opens: bool = False  # Whether winning the day's deal would open the replay to the viewer.
    record_ms: int | None = None  # If the viewer won: their best playing time before this game.


class Run(Struct, frozen=True):
    """A racer's moves, each with its time since the race's start and the progress after it."""

    place: int
    moves: list[str]
    times_ms: list[int]
    progress: list[int]


class Replay(Struct, frozen=True):
    """`deal` is the seven columns, base first. `opening` is played on it before each run."""

    race: FinishedRace
    deal: list[list[str]]
    opening: list[str]
    runs: list[Run]


def run_of(place: int, log: Sequence[Entry], starts_at_ms: int = 0) -> Run:
    times_ms = [entry.at_ms - starts_at_ms for entry in log]
    return Run(place, [entry.move for entry in log], times_ms, [entry.progress for entry in log])


class _Seen(NamedTuple):
    """A race, for one viewer."""

    stored: races.StoredRace
    withheld: Withheld | None
    challenge: str | None
    places: dict[int, GamePlace]  # By seat.


@dataclass
class Replays:
    _archive: Archive
    _live: LiveStore
    _rooms: Rooms
    _limiter: Limiter
    _calendar: Calendar

    async def summary(self, race_id: str, viewer: Person | None) -> FinishedRace:
        race = _summary(await self._load(race_id, viewer))
        if viewer and any(e.player.id == viewer.id and e.status == "won" for e in race.results):
            async with self._archive.read() as db:
                return replace(race, record_ms=await record_before(db, viewer.id, race_id))
        return race

    async def replay(self, race_id: str, viewer: Person | None) -> Replay:
        seen = await self._load(race_id, viewer)
        result = seen.stored.result
        if seen.withheld and (must := seen.withheld.admin_must):
            playing = must == "finish_attempt"
            raise (Reason.ATTEMPT_UNDER_WAY if playing else Reason.WATCHING_COSTS_ATTEMPT).refusal()
        if seen.withheld and seen.withheld.replay:
            raise seen.withheld.refusal("replay")
        await self._note_if_by_role(seen.withheld, viewer, race_id)
        columns = deal(VARIANTS[result.variant], result.seed).columns
        runs = []
        async with self._archive.read() as db:
            for seat in result.seats:
                runs.append(run_of(seat.place, await races.log_of(db, race_id, seat.place)))
        return Replay(
            _summary(seen),
            [[card.name for card in column] for column in columns],
            list(result.opening),
            runs,
        )

    async def as_seen(self, race_id: str, person: Person) -> Replay:
        """A player's own run, on a deal in which the cards that they never saw stay hidden."""
        seen = await self._load(race_id, person)
        result = seen.stored.result
        seat = next((seat for seat in result.seats if seat.player_id == person.id), None)
        if seat is None:
            raise Reason.WAS_NOT_IN_RACE.refusal()
        async with self._archive.read() as db:
            log = await races.log_of(db, race_id, seat.place)
        game, turned = Game.new(VARIANTS[result.variant], result.seed), set()
        async for move in in_turns([*result.opening, *(entry.move for entry in log)]):
            game = game.play(parse_move(move))
            turned.add(game.turned)
        columns = deal_as_seen(game.dealt, turned)
        return Replay(_summary(seen), columns, list(result.opening), [run_of(seat.place, log)])

    async def midgame(self, race_id: str, runner_id: str, moves: int, person: Person) -> Midgame:
        """A run's first `moves` moves, for `person` to play on from. Raises Refused.

        A negative number goes back into the moves from which the game was continued.
        """
        if not race_id.isalnum():
            raise Reason.NO_RACE.refusal()
        stored, withheld, *_ = await self._load(race_id, person)
        result = stored.result
        # Their own run shows a player nothing that they have not seen.
        guarded = withheld if runner_id != person.id else None
        if guarded and (guarded.replay or not guarded.contest.kind.retries):
            raise guarded.refusal("replay")
        if is_former(runner_id) and len(result.seats) == 1:
            # A contest's replay knows a deleted player by one id, and their own race by another.
            runner_id = f"{FORMER}{result.seats[0].place}"
        seat = next((seat for seat in result.seats if seat.player_id == runner_id), None)
        if seat is None:
            raise Reason.WAS_NOT_IN_RACE.refusal()
        if moves > (last := stored.moves[seat.place]):
            raise Reason.NO_SUCH_MOVE.refusal(last=last)
        if moves < (first := -len(result.opening)):
            raise Reason.BODY_WRONG.refusal(detail=f"`moves` must be at least {first}")
        if moves == last and seat.status == "won":
            raise Reason.WON_BY_THEN.refusal()
        # Finishing another's run must not win anyone a day. So a closed day's deal is played as an
        # ordinary one, and an open day's only by those who have won it already.
        day, challenge = (result.day, result.challenge) if withheld else (None, None)
        async with self._archive.read() as db:
            if guarded and not await history.has_won_deal(db, person.id, result):
                raise guarded.refusal("playing_on")
            played = await races.log_of(db, race_id, seat.place)
        await self._note_if_by_role(withheld, person, race_id)
        log = [*result.opening, *(entry.move for entry in played)][: len(result.opening) + moves]
        return Midgame(result.variant, result.difficulty, result.seed, log, day, challenge)

    async def where_it_ended(self, race_id: str, person: Person) -> Midgame:
        """For `person` to go on from where they stood when that race ended. Raises Refused."""
        if not race_id.isalnum():
            raise Reason.NO_RACE.refusal()
        stored, withheld, *_ = await self._load(race_id, None)
        result = stored.result
        seat = next((seat for seat in result.seats if seat.player_id == person.id), None)
        if seat is None or seat.status == "won":
            raise Reason.NOTHING_TO_CARRY_ON.refusal()
        async with self._archive.read() as db:
            played = await races.log_of(db, race_id, seat.place)
        log = [*result.opening, *(entry.move for entry in played)]
        challenge = result.challenge if withheld else None
        return Midgame(result.variant, result.difficulty, result.seed, log, result.day, challenge)

    async def race_ghost(self, race_id: str, place: int, person: Person) -> Room:
        """A room in which `person` races the run that took this place, unranked."""
        stored, withheld, *_ = await self._load(race_id, None)
        result = stored.result
        if withheld:
            raise withheld.refusal("ghost")
        seat = next((seat for seat in result.seats if seat.place == place), None)
        if seat is None or not _makes_a_ghost(stored, seat):
            raise Reason.NO_RUN.refusal()
        await self._limiter.spend(NEW_ROOMS, person.id)
        settings = RoomSettings(result.variant, result.difficulty, countdown_s=3, time_limit_s=3600)
        ghost = Member(ghost_id(seat.player_id), seat.name, bot="ghost", ready=True)

        def draft(code: str) -> Room:
            room = new_room(code, person, settings, self._live.now_ms(), "ghost")
            members = (*room.members, ghost)
            return replace(room, members=members, seed=result.seed, ghost_of=(race_id, place))

        return await self._rooms.create(draft)

    async def _note_if_by_role(
        self, withheld: Withheld | None, viewer: Person | None, race_id: str
    ) -> None:
        if viewer and withheld and withheld.by_role:
            async with self._archive.write() as db:
                await db.publish(ReplayShownToAdmin(viewer.id, race_id))

    async def _load(self, race_id: str, viewer: Person | None) -> _Seen:
        viewer_id = viewer.id if viewer else None
        async with self._archive.read() as db:
            if (stored := await races.get(db, race_id)) is None:
                raise Reason.NO_RACE.refusal()
            withheld = await withheld_from(db, self._live, stored.result, viewer_id, self._calendar)
            if (contest := attempt_at(stored.result)) is None:
                table = (await fields.in_rooms(db, [race_id]))[race_id]
                places = {seat: place_in_room(table, seat) for seat in stored.marks}
                return _Seen(stored, withheld, None, places)
            entered = viewer_id and await claims.get(db, contest, viewer_id)
            places = dict.fromkeys(stored.marks, await place_of(db, self._calendar, race_id))
        return _Seen(stored, withheld, stored.result.challenge if entered else None, places)


def _summary(seen: _Seen) -> FinishedRace:
    stored, withheld, challenge, _ = seen
    result = stored.result
    return FinishedRace(
        result.id,
        result.kind,
        result.variant,
        result.difficulty,
        seed=None if withheld else result.seed,
        seed_hash=seed_hash(result.seed),
        seed_chosen=result.seed_chosen,
        day=result.day,
        challenge=challenge,
        withheld_until_ms=withheld.until_ms if withheld else None,
        can_replay=not (withheld and withheld.replay),
        starts_at_ms=result.starts_at_ms,
        ended_at_ms=result.ended_at_ms,
        end_reason=result.end_reason,
        results=[_placing(seen, seat) for seat in result.seats],
        taken_over=bool(result.opening),
        admin_must=withheld.admin_must if withheld else None,
        win_opens=bool(withheld and withheld.win_opens),
    )


def _makes_a_ghost(stored: races.StoredRace, seat: SeatResult) -> bool:
    """Whether this run can be raced as a ghost. It must be a player's own, from the deal."""
    own_run = stored.moves[seat.place] and not seat.bot and races.owner_of(seat)
    return bool(own_run and not stored.result.opening)


def _placing(seen: _Seen, seat: SeatResult) -> Placing:
    stored = seen.stored
    result, marks, owner = stored.result, stored.marks[seat.place], races.owner_of(seat)
    # A bot takes no place in a race that no person played.
    played = any(
        stored.moves[each.place] for each in result.seats if each.contends and not each.bot
    )
    stands = seen.places[seat.place]
    placed = stands.placed and (played or not seat.bot)
    return Placing(
        replace(named(owner or seat.player_id, seat.name), id=seat.player_id),
        seat.place,
        seat.status,
        seat.elapsed_ms,
        stored.moves[seat.place],
        seat.best_progress,
        seat.bot,
        former=owner is None and seat.bot in (None, "ghost"),
        assists=seat.assists,
        delay_ms=seat.starts_at_ms - result.starts_at_ms,
        counts=marks.counts and not marks.voided,
        mark=mark_of(too_fast=marks.too_fast and not result.opening, voided=marks.voided),
        can_ghost=not seen.withheld and _makes_a_ghost(stored, seat),
        checking=stored.checking and not seat.bot,
        race=result.id,
        rank=stands.place if placed else None,
        of=stands.of,
        par_rank=stands.par_place if placed else None,
        par_ms=seat.par_ms,
        paused_ms=seat.paused_ms,
        personal_best=marks.personal_best,
        removed=seat.removed,
        won=stands.won,
    )
