"""A round's field while it is being played: stored results, and how far the rest have got.

It has nothing but each player's furthest progress, which gives no move away.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from operator import is_not
from typing import NamedTuple

from msgspec import Struct

from yukon_race.features import topics
from yukon_race.features.answers import AnswerCache
from yukon_race.features.contests import fields
from yukon_race.features.contests.claims import Claim
from yukon_race.features.contests.placing import Attempt, place
from yukon_race.features.contests.queries import StoredChallenge
from yukon_race.race.ledger import own_moves
from yukon_race.race.room import Status
from yukon_race.store.live import LiveStore, LogMark

from .description import Entrant
from .pages import OpenRound, Shared

_FINISHERS = 5


class Runner(Struct, frozen=True, gc=False):
    """Someone in a round. `progress` is their furthest, and `time_ms` a win's playing time."""

    id: str
    name: str
    tag: str
    namesake: bool
    team: str | None
    place: int
    progress: int
    status: Status
    time_ms: int | None
    par_ms: int | None


class Field(NamedTuple):
    """`runners` are the best first, and `finishers` the latest winners first."""

    challenge: str
    runners: list[Runner]
    index_of: dict[str, int]
    finishers: list[Runner]
    playing: int
    done: int
    yet_to_play: int


@dataclass(slots=True)
class _Game:
    """What has been read of one game under way."""

    read: int = 0
    moves: int = 0
    furthest: int = 0


class LiveField:
    """Follows one round. Each reading asks the live store only for the moves since the last."""

    def __init__(self, answers: AnswerCache, live: LiveStore, row: StoredChallenge) -> None:
        self.row = row
        self._answers = answers
        self._live = live
        self._games: dict[str, _Game] = {}
        self._read_from: tuple[object, ...] = ()
        self._field: Field | None = None

    async def read(self, shared: Shared) -> Field:
        """The field as it stands. If nothing has changed, it is the same object as last time."""
        row = self.row
        about = topics.contest(row.id), topics.VERDICTS
        stored = await self._answers.get(("round's field", row.id), self._stored, *about)
        opened = next((each for each in shared.open_rounds if each.row.id == row.id), None)
        under_way = [
            claim
            for claim in (opened.claims.values() if opened else ())
            if claim.awaited and claim.player_id not in stored
        ]
        moved = row.contest.kind.together and await self._follow(under_way)
        read_from = stored, opened, shared.table
        if moved or self._field is None or any(map(is_not, read_from, self._read_from)):
            self._read_from = read_from
            self._field = self._placed(shared.table.entries, stored, under_way, opened)
        return self._field

    async def _stored(self) -> dict[str, Attempt]:
        async with self._answers.read() as db:
            placed = await fields.of(db, self.row.contest)
        return {each.attempt.player_id: each.attempt for each in placed}

    async def _follow(self, under_way: list[Claim]) -> bool:
        """Read these games' new moves, and return whether there were any."""
        games = [self._games.setdefault(claim.player_id, _Game()) for claim in under_way]
        marks = [
            LogMark(claim.room_code, claim.player_id, game.read)
            for claim, game in zip(under_way, games, strict=True)
        ]
        tails = await self._live.log_tails(marks) if marks else []
        for game, tail in zip(games, tails, strict=True):
            game.read += len(tail)
            for entry in tail if game.moves else own_moves(tail):
                game.moves, game.furthest = game.moves + 1, max(game.furthest, entry.progress)
        return any(tails)

    def _placed(
        self,
        entrants: Mapping[str, Entrant],
        stored: Mapping[str, Attempt],
        under_way: list[Claim],
        opened: OpenRound | None,
    ) -> Field:
        kind, attempts = self.row.contest.kind, list(stored.values())
        for claim in under_way if kind.together else ():
            game = self._games[claim.player_id]
            so_far = None, game.moves, game.furthest, claim.dealt_at_ms or 0
            attempts.append(Attempt(claim.player_id, "", "", "racing", *so_far))
        listed = (each for each in attempts if each.player_id in entrants)
        placed = place(listed, kind.ranking.among_friends(self.row.scoring or "time"))
        runners = [_runner(entrants[each.player_id], n, each) for n, _, each, _ in placed]
        index_of = {runner.id: index for index, runner in enumerate(runners)}
        wins = [
            (each.starts_at_ms + each.elapsed_ms, each.player_id)
            for each in stored.values()
            if each.elapsed_ms is not None and each.player_id in index_of
        ]
        finishers = [runners[index_of[id_]] for _, id_ in sorted(wins, reverse=True)[:_FINISHERS]]
        undealt = sum(
            claim.dealt_at_ms is None and not claim.banned
            for claim in (opened.claims.values() if opened else ())
        )
        return Field(
            self.row.id, runners, index_of, finishers, len(under_way), len(stored), undealt
        )


def _runner(entrant: Entrant, place: int, attempt: Attempt) -> Runner:
    player = entrant.player
    return Runner(
        player.id,
        player.name,
        player.tag,
        entrant.namesake,
        entrant.team,
        place,
        attempt.best_progress,
        attempt.status,
        attempt.playing_ms,
        attempt.par_ms,
    )
