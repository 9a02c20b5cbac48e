"""What concerns one player just now. All of it is read from what other features store."""

from typing import NamedTuple

from sqlalchemy import func, select, update

from yukon_race.features.contests.kinds import Contest, daily_of
from yukon_race.features.contests.tables import (
    attempts,
)
from yukon_race.features.events import AccountChanged
from yukon_race.features.players.tables import players
from yukon_race.features.results.tables import races, seats
from yukon_race.store.archive.database import Connection


class GhostRace(NamedTuple):
    race_id: str
    ended_at_ms: int
    player_id: str
    name: str
    beaten: bool


async def ghost_races(db: Connection, player_id: str, since_ms: int, most: int) -> list[GhostRace]:
    """Other people's races against this player's ghosts, the latest first."""
    ghost, rival = seats.alias(), seats.alias()
    query = select(
        races.c.id, races.c.ended_at_ms, players.c.id, players.c.name, rival.c.place < ghost.c.place
    ).where(
        ghost.c.player_id == player_id,
        ghost.c.starts_at_ms >= since_ms,
        ghost.c.bot == "ghost",
        races.c.id == ghost.c.race_id,
        rival.c.race_id == ghost.c.race_id,
        rival.c.player_id == players.c.id,
        rival.c.player_id != player_id,
        rival.c.bot.is_(None) & (rival.c.moves > 0) & ~rival.c.voided & ~players.c.banned,
    )
    rows = await db.execute(query.order_by(races.c.ended_at_ms.desc()).limit(most))
    return [GhostRace(*row) for row in rows]


async def dailies_since(db: Connection, player_id: str, first_day: str) -> dict[str, Contest]:
    """The dailies in which the player has moved, by their race."""
    query = select(attempts.c.race_id, attempts.c.variant, attempts.c.day).where(
        attempts.c.player_id == player_id,
        attempts.c.day >= first_day,
        seats.c.race_id == attempts.c.race_id,
        seats.c.moves > 0,
    )
    return {race_id: daily_of(variant, day) for race_id, variant, day in await db.execute(query)}


async def mark_seen(db: Connection, player_id: str, through_ms: int) -> None:
    """Move the mark of news seen forward, and never back, whichever device reports last."""
    await db.publish(AccountChanged(player_id))
    behind = func.coalesce(players.c.news_seen_at_ms, 0) < through_ms
    query = update(players).where(players.c.id == player_id, behind)
    await db.execute(query.values(news_seen_at_ms=through_ms))
