"""The rows of `challenges`, which hold every contest but the dailies."""

from collections.abc import Collection
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Select, func, insert, select, update

from yukon_race.features.calendar import Calendar
from yukon_race.features.clubs.scoring import choices_of, rules_in
from yukon_race.features.events import ContestChanged, ContestClosed, ContestOpened
from yukon_race.race.room import Scoring
from yukon_race.rules import Difficulty, VariantId
from yukon_race.store.archive.database import Connection

from .kinds import Contest, kind_of_row
from .tables import NOT_A_ROUND, challenge_attempts, challenges, deleted_challenges


class StoredChallenge(Struct, frozen=True):
    id: str
    maker_id: str | None  # None for one that started by itself, or whose maker has gone.
    club_id: str | None
    variant: VariantId
    difficulty: Difficulty
    seed: str
    time_limit_s: int
    open_s: int
    opened_at_ms: int
    closes_at_ms: int
    closed_at_ms: int | None = None
    next_id: str | None = None
    heat: bool = False
    tournament_id: str | None = None
    round_number: int | None = None
    scoring: Scoring | None = None
    together_at_ms: int | None = None

    @property
    def contest(self) -> Contest:
        kind = kind_of_row(self.heat, self.tournament_id, self.together_at_ms)
        return Contest(kind, self.id, self.variant)

    @property
    def listed_in(self) -> str | None:
        """The club that lists and announces it."""
        return None if self.tournament_id else self.club_id

    def takes_attempts(self, now_ms: int) -> bool:
        return self.closed_at_ms is None and now_ms < self.closes_at_ms


async def add(db: Connection, new: StoredChallenge) -> None:
    await db.execute(insert(challenges).values(asdict(new)))
    await db.publish(ContestOpened(new.contest, new.listed_in, new.maker_id, new.opened_at_ms))


async def get(db: Connection, challenge_id: str, *, lock: bool = False) -> StoredChallenge | None:
    """With `lock`, others who deal, settle or close it wait for this transaction."""
    query = select(challenges).where(challenges.c.id == challenge_id)
    found = await _read(db, query.with_for_update(key_share=True) if lock else query)
    return found[0] if found else None


async def change(db: Connection, challenge: StoredChallenge, **values: Any) -> None:
    await db.execute(update(challenges).where(challenges.c.id == challenge.id).values(values))
    which = challenge.contest, challenge.listed_in
    closed_at_ms = values.get("closed_at_ms")
    await db.publish(
        ContestClosed(*which, closed_at_ms) if closed_at_ms else ContestChanged(*which)
    )


async def row_of(db: Connection, contest: Contest, *, lock: bool = False) -> StoredChallenge | None:
    """Return the contest's row. A daily has none, nor has a challenge whose club was deleted."""
    return None if contest.kind.by_day else await get(db, contest.id, lock=lock)


async def of_club(
    db: Connection, club_id: str, before_ms: int | None, limit: int
) -> list[StoredChallenge]:
    """The latest first."""
    query = select(challenges).where(challenges.c.club_id == club_id, NOT_A_ROUND)
    if before_ms is not None:
        query = query.where(challenges.c.opened_at_ms < before_ms)
    return await _read(db, query.order_by(challenges.c.opened_at_ms.desc()).limit(limit))


async def of_player(
    db: Connection, player_id: str, *, only_open: bool = False
) -> list[StoredChallenge]:
    """List the challenges that the player made or entered, the latest first."""
    theirs = challenge_attempts.c.player_id == player_id
    made = select(challenges.c.id).where(challenges.c.maker_id == player_id)
    ids = select(challenge_attempts.c.challenge_id).where(theirs).union(made)
    query = select(challenges).where(challenges.c.id.in_(ids))
    if only_open:
        query = query.where(challenges.c.closed_at_ms.is_(None))
    return await _read(db, query.order_by(challenges.c.opened_at_ms.desc()))


async def rounds_of(db: Connection, tournament_id: str) -> list[StoredChallenge]:
    query = select(challenges).filter_by(tournament_id=tournament_id)
    return await _read(db, query.order_by(challenges.c.round_number))


async def count_open(db: Connection, club_id: str) -> int:
    still_open = (challenges.c.club_id == club_id, challenges.c.closed_at_ms.is_(None))
    return await db.scalar(select(func.count()).where(*still_open, NOT_A_ROUND)) or 0


async def open_in(db: Connection, club_id: str) -> list[StoredChallenge]:
    still_open = (challenges.c.club_id == club_id, challenges.c.closed_at_ms.is_(None))
    return await _read(db, select(challenges).where(*still_open))


async def _read(db: Connection, query: Select[*tuple[Any, ...]]) -> list[StoredChallenge]:
    return [StoredChallenge(*row) for row in await db.execute(query)]


async def secret_until(db: Connection, ids: Collection[str], now_ms: int) -> dict[str, int]:
    """Return about when each of those that are still secret stops being so."""
    c, gone = challenges.c, deleted_challenges.c
    still_open = select(c.id, c.closes_at_ms).where(c.id.in_(ids), c.closed_at_ms.is_(None))
    kept = select(deleted_challenges).where(gone.id.in_(ids), gone.secret_until_ms > now_ms)
    return {row[0]: row[1] for row in await db.execute(still_open.union_all(kept))}


async def with_ids(db: Connection, ids: Collection[str]) -> list[StoredChallenge]:
    return await _read(db, select(challenges).where(challenges.c.id.in_(ids))) if ids else []


async def scorings(
    db: Connection, calendar: Calendar, rows: Collection[StoredChallenge]
) -> dict[str, Scoring]:
    """A round has its own scoring, and any other that of its club's month, or else time."""
    club_ids = {row.club_id for row in rows if row.club_id}
    choices = await choices_of(db, club_ids) if club_ids else {}
    return {
        row.id: row.scoring
        or rules_in(choices.get(row.club_id or "", {}), calendar.month_at(row.opened_at_ms)).scoring
        for row in rows
    }


async def closing_times(db: Connection, challenge_ids: list[str]) -> dict[str, int]:
    query = select(challenges.c.id, challenges.c.closed_at_ms).where(
        challenges.c.id.in_(challenge_ids), challenges.c.closed_at_ms.is_not(None)
    )
    return {row[0]: row[1] for row in await db.execute(query)}
