"""Clubs' schedules, and the challenges that concern a player."""

from typing import Any

from sqlalchemy import ColumnElement, delete, exists, insert, or_, select, union

from yukon_race.features.clubs.tables import club_members
from yukon_race.features.contests.tables import NOT_A_ROUND, challenge_attempts, challenges
from yukon_race.features.events import ScheduleChanged
from yukon_race.store.archive import Connection

from .tables import challenge_schedules


async def schedule_of(db: Connection, club_id: str) -> dict[str, Any] | None:
    query = select(challenge_schedules).where(challenge_schedules.c.club_id == club_id)
    row = (await db.execute(query)).first()
    return {str(name): value for name, value in row._asdict().items()} if row else None


async def set_schedule(db: Connection, club_id: str, values: dict[str, Any] | None) -> None:
    """The caller holds the club's lock."""
    await db.execute(delete(challenge_schedules).where(challenge_schedules.c.club_id == club_id))
    if values:
        await db.execute(insert(challenge_schedules).values(club_id=club_id, **values))
    await db.publish(ScheduleChanged(club_id))


def _concerns(player_id: str, since_ms: int) -> ColumnElement[bool]:
    """Their clubs' challenges since they joined; others that they made or entered, and the next."""
    any_one, last = challenges.alias(), challenges.alias()
    recent = any_one.c.opened_at_ms >= since_ms
    for_a_link = select(any_one.c.id).where(any_one.c.club_id.is_(None), ~any_one.c.heat, recent)
    ids = union(
        select(any_one.c.id).where(
            club_members.c.player_id == player_id,
            any_one.c.club_id == club_members.c.club_id,
            recent,
            or_(
                any_one.c.closed_at_ms.is_(None),
                any_one.c.closed_at_ms >= club_members.c.joined_at_ms,
            ),
        ),
        for_a_link.where(any_one.c.maker_id == player_id),
        for_a_link.where(
            challenge_attempts.c.player_id == player_id,
            challenge_attempts.c.challenge_id == last.c.id,
            last.c.next_id == any_one.c.id,
        ),
        for_a_link.where(last.c.maker_id == player_id, last.c.next_id == any_one.c.id),
        for_a_link.where(
            challenge_attempts.c.player_id == player_id,
            challenge_attempts.c.challenge_id == any_one.c.id,
        ),
    )
    return challenges.c.id.in_(ids) & NOT_A_ROUND


async def challenges_for(db: Connection, player_id: str, since_ms: int, most: int) -> list[str]:
    """Up to `most` open ones, those still to play first, and as many that have lately closed."""
    theirs = select(challenges.c.id).where(_concerns(player_id, since_ms)).limit(most)
    attempt = exists().where(
        challenge_attempts.c.challenge_id == challenges.c.id,
        challenge_attempts.c.player_id == player_id,
        challenge_attempts.c.dealt_at_ms.is_not(None),
    )
    closed_at_ms = challenges.c.closed_at_ms
    # Open ones are read first, so one that closes between the reads is never missed.
    still_open = theirs.where(closed_at_ms.is_(None)).order_by(attempt, challenges.c.closes_at_ms)
    closed = theirs.where(closed_at_ms.is_not(None)).order_by(closed_at_ms.desc())
    return list(dict.fromkeys([*await db.scalars(still_open), *await db.scalars(closed)]))
