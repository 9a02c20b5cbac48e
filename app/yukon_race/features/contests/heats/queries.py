"""The seats in heats. A heat is a row of `challenges`, and a seat is an attempt at it."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, delete, exists, func, select

from yukon_race.features.contests.tables import (
    challenge_attempts as seats,
    challenges,
    deals_watched,
)
from yukon_race.store.archive.database import Connection

_SEATING_LOCK = 0x48454154
_IN_HEAT = seats.c.challenge_id == challenges.c.id


class Vacancy(NamedTuple):
    heat_id: str
    opened_at_ms: int
    player_ids: list[str]


async def lock_seating(db: Connection) -> None:
    """Seat one player at a time, or those who arrive together would each open a heat."""
    if db.dialect.name == "postgresql":  # SQLite has one writer anyway.
        await db.execute(select(func.pg_advisory_xact_lock(_SEATING_LOCK)))


def _heats(variant: str, since_ms: int) -> ColumnElement[bool]:
    recent = challenges.c.opened_at_ms > since_ms
    return challenges.c.heat & recent & (challenges.c.variant == variant)


def _held(lapse_ms: int) -> ColumnElement[bool]:
    """Select the seats that are held.

    One lapses if it was given before `lapse_ms` and is not dealt.
    """
    return seats.c.dealt_at_ms.is_not(None) | (seats.c.seated_at_ms >= lapse_ms)


async def latest_of(db: Connection, player_id: str, variant: str, lapse_ms: int) -> str | None:
    """The open heat in which the player was last seated."""
    query = select(challenges.c.id).where(
        seats.c.player_id == player_id,
        _IN_HEAT,
        _held(lapse_ms),
        challenges.c.heat,
        challenges.c.variant == variant,
        challenges.c.closed_at_ms.is_(None),
        seats.c.race_id.is_(None),
    )
    heat_id: str | None = await db.scalar(query.order_by(seats.c.seated_at_ms.desc()).limit(1))
    return heat_id


async def vacancies(
    db: Connection, player_id: str, variant: str, since_ms: int, lapse_ms: int, size: int, most: int
) -> list[Vacancy]:
    """The oldest heats with a free seat whose deals the player has neither had nor watched."""
    taken = _IN_HEAT & _held(lapse_ms)
    query = select(challenges.c.id, challenges.c.opened_at_ms).where(
        _heats(variant, since_ms),
        challenges.c.closed_at_ms.is_(None),
        select(func.count()).select_from(seats).where(taken).scalar_subquery() < size,
        ~exists().where(taken, seats.c.player_id == player_id),
        ~exists().where(
            deals_watched.c.player_id == player_id, deals_watched.c.deal == challenges.c.id
        ),
    )
    rows = await db.execute(query.order_by(challenges.c.opened_at_ms).limit(most))
    found = {heat_id: Vacancy(heat_id, opened_at_ms, []) for heat_id, opened_at_ms in rows}
    seated = select(seats.c.challenge_id, seats.c.player_id).where(_held(lapse_ms))
    for heat_id, rival_id in await db.execute(seated.where(seats.c.challenge_id.in_(found))):
        found[heat_id].player_ids.append(rival_id)
    return list(found.values())


async def crowd(db: Connection, variant: str, since_ms: int, most: int) -> list[str]:
    """Return the latest players to have had a seat in the heats that opened since `since_ms`."""
    query = select(seats.c.player_id).where(_IN_HEAT, _heats(variant, since_ms))
    latest = query.group_by(seats.c.player_id).order_by(func.max(seats.c.seated_at_ms).desc())
    return list(await db.scalars(latest.limit(most)))


async def seating_times(db: Connection, player_id: str) -> dict[str, int]:
    """When the player was given each of their seats, by heat."""
    theirs = seats.c.player_id == player_id, seats.c.seated_at_ms.is_not(None)
    rows = await db.execute(select(seats.c.challenge_id, seats.c.seated_at_ms).where(*theirs))
    return {row[0]: row[1] for row in rows}


async def free_lapsed(db: Connection, heat_id: str, lapse_ms: int) -> None:
    """Free the heat's lapsed seats. The caller holds the heat's lock."""
    await db.execute(delete(seats).where(seats.c.challenge_id == heat_id, ~_held(lapse_ms)))


async def is_seated(db: Connection, heat_id: str, player_id: str) -> bool:
    theirs = seats.c.challenge_id == heat_id, seats.c.player_id == player_id
    return await db.scalar(select(seats.c.seated_at_ms).where(*theirs)) is not None


async def heats_for(db: Connection, player_id: str, since_ms: int, most: int) -> list[str]:
    """Of the heats that they were dealt, the latest `most` open ones, and as many closed."""
    dealt_at_ms, closed_at_ms = seats.c.dealt_at_ms, challenges.c.closed_at_ms
    theirs = select(challenges.c.id).where(
        seats.c.player_id == player_id, _IN_HEAT, dealt_at_ms >= since_ms, challenges.c.heat
    )
    still_open = theirs.where(closed_at_ms.is_(None)).order_by(dealt_at_ms.desc()).limit(most)
    closed = theirs.where(closed_at_ms.is_not(None)).order_by(closed_at_ms.desc()).limit(most)
    return list(dict.fromkeys([*await db.scalars(still_open), *await db.scalars(closed)]))
