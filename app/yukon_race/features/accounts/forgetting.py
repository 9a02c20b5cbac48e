"""A deleted player's results stay, without their name or id, where others' results rest on them.

All their results first pass to a nameless row. `_prune` then deletes those that nobody needs.
"""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import Column, Select, delete, exists, func, or_, select, update

from yukon_race.features.calendar import Calendar
from yukon_race.features.contests import claims, queries as challenge_rows
from yukon_race.features.contests.secrecy import withheld_among
from yukon_race.features.contests.tables import attempts, challenge_attempts, challenges
from yukon_race.features.events import AttemptEnded, PlayerDeleted
from yukon_race.features.players import queries as players
from yukon_race.features.players.tables import FORMER
from yukon_race.features.ratings import rating_log
from yukon_race.features.ratings.tables import rating_duels, rating_steps
from yukon_race.features.results.tables import races, seats
from yukon_race.features.seasons.tables import past_members
from yukon_race.store.archive import Archive, Connection, agenda
from yukon_race.store.live import LiveStore

FORGET = "forget former"  # The agenda entry's subject is a nameless row's id.
_LOOK_AGAIN_MS = 3600_000
_KEPT_NAMELESS: tuple[Column[str], ...] = (
    seats.c.player_id,
    attempts.c.player_id,
    challenge_attempts.c.player_id,
    rating_steps.c.player_id,
    rating_duels.c.player_id,
    rating_duels.c.rival_id,
    past_members.c.player_id,
)


@dataclass
class Forgetting:
    _archive: Archive
    _live: LiveStore
    _calendar: Calendar

    async def keep_results_nameless(self, db: Connection, event: PlayerDeleted) -> None:
        player_id = event.player_id
        for entered in await challenge_rows.of_player(db, player_id, only_open=True):
            row = await challenge_rows.get(db, entered.id, lock=True)
            if row and row.closed_at_ms is None:
                await claims.leave_out(db, row.contest, player_id)
                await db.publish(AttemptEnded(row.contest, row.club_id, player_id))
        await rating_log.lock(db)
        await db.execute(
            delete(challenge_attempts).filter_by(player_id=player_id, dealt_at_ms=None)
        )
        ghosts = update(seats).filter_by(player_id=player_id, bot="ghost")
        await db.execute(ghosts.values(player_id=None))
        for column in _KEPT_NAMELESS:
            theirs = update(column.table).where(column == player_id)
            await db.execute(theirs.values({column: event.former_id}))
        await agenda.put(db, FORGET, event.former_id, await self._prune(db, event.former_id))

    async def job(self, entry: agenda.AgendaEntry) -> int | None:
        async with self._archive.write() as db:
            again_ms = await self._prune(db, entry.subject)
            await players.remove_former_if_unused(db, entry.subject)
        return again_ms

    async def _prune(self, db: Connection, former_id: str) -> int | None:
        """Delete the results that nobody needs. Returns when to try again, if a deal is still open.

        Until it closes, their seat stays taken and wins at it are compared with their runs.
        Otherwise a spare name could scout a deal, and then leave no trace.
        """
        month = func.substr(attempts.c.day, 1, 7)
        in_a_season = exists().where(
            past_members.c.player_id == former_id,
            month.between(past_members.c.first_month, past_members.c.last_month),
        )
        await db.execute(delete(attempts).filter_by(player_id=former_id).where(~in_a_season))

        own, other = challenge_attempts.c, challenge_attempts.alias().c
        is_open = exists().where(
            challenges.c.id == own.challenge_id, challenges.c.closed_at_ms.is_(None)
        )
        has_rival = exists().where(
            other.challenge_id == own.challenge_id,
            other.player_id != former_id,
            other.race_id.is_not(None),
        )
        placed = has_rival & own.race_id.is_not(None) & ~own.left_out
        theirs = own.player_id == former_id
        await db.execute(delete(challenge_attempts).where(theirs, ~is_open, ~placed))

        now_ms = self._live.now_ms()
        unneeded = (await db.execute(_unneeded_races(former_id))).all()
        secrets = await withheld_among(db, unneeded, self._calendar, now_ms)
        public = [race.id for race, secret in zip(unneeded, secrets, strict=True) if not secret]
        for start in range(0, len(public), 1000):
            await db.execute(delete(races).where(races.c.id.in_(public[start : start + 1000])))
        waits = len(public) < len(unneeded) or await db.scalar(
            select(exists().where(theirs, is_open.correlate(challenge_attempts)))
        )
        return now_ms + _LOOK_AGAIN_MS if waits else None


def _unneeded_races(former_id: str) -> Select[*tuple[Any, ...]]:
    """Select their races that no kept attempt, other player or club's season needs."""
    other = seats.alias().c
    shared = exists().where(
        other.race_id == races.c.id,
        other.player_id != former_id,
        other.bot.is_(None),
        races.c.club_id.is_not(None) | ~other.player_id.startswith(FORMER),
    )
    kept = (
        exists().where(table.c.player_id == former_id, table.c.race_id == races.c.id)
        for table in (attempts, challenge_attempts)
    )
    c = races.c
    return select(c.id, c.kind, c.variant, c.day, c.challenge).where(
        seats.c.race_id == c.id, seats.c.player_id == former_id, ~or_(shared, *kept)
    )
