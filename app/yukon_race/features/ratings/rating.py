"""Rating heats in the order in which they closed, and going back when a result changes.

Rating always goes on from a mark, the last heat that is rated, a batch at a time. A heat that
closes is a batch of one. A void or a ban moves the mark back, and the heats that its own commit
does not reach are left to the agenda.
"""

import asyncio
import time

from yukon_race.background import in_turns
from yukon_race.features.contests import fields
from yukon_race.features.contests.placing import rated_places
from yukon_race.features.events import (
    AttemptStored,
    BanChanged,
    ContestClosed,
    RatingsChanged,
    VoidChanged,
)
from yukon_race.store.archive import Archive, Connection, agenda

from . import rating_log
from .skill import Skill, rate

RATE_AGAIN = "rate again"  # This is the kind of an agenda entry with no subject.
BATCH_HEATS = 50
_AT_ONCE = 0  # An agenda entry with this time is due at once.
_TURN_S = 15  # A turn ends well within the agenda's lease.
_REST_S = 0.01  # The rest between batches lets another process get SQLite's one lock.


async def rate_closed(db: Connection, event: ContestClosed) -> None:
    if event.contest.kind.rated:
        through = await rating_log.lock(db)
        await _rate_from(db, await rating_log.append(db, event.contest.id), through)


async def rate_late_result(db: Connection, event: AttemptStored) -> None:
    """Rate a heat again if an outage delayed one of its results until after it closed."""
    if event.contest.kind.rated and (number := await rating_log.number_of(db, event.contest.id)):
        await _rate_from(db, number, await rating_log.lock(db))


async def reconsider(db: Connection, event: VoidChanged | BanChanged) -> None:
    """Rate again from the heat of this result, or for a ban from the player's first."""
    through = await rating_log.lock(db)
    race_id = event.race_id if isinstance(event, VoidChanged) else None
    if number := await rating_log.first_played(db, event.player_id, race_id):
        await _rate_from(db, number, through)
        # A ban shows at once, however many heats are left to rate.
        await rating_log.refresh(db, [event.player_id])
        await db.publish(RatingsChanged(()))


async def _rate_from(db: Connection, number: int, through: int) -> None:
    # If the mark is further back, the work that is on the agenda will come to this heat.
    if number <= through + 1:
        await _rate_batch(db, number)


async def _rate_batch(db: Connection, first: int) -> bool:
    """Rate one batch, and return whether it reached the last heat. The caller holds the lock."""
    newest = await rating_log.last_number(db)
    last = min(first + BATCH_HEATS - 1, newest)
    numbers = await rating_log.heats_in(db, first, last)
    heats = {
        numbers[heat.id]: rated_places(table)
        for heat, table in (await fields.with_ids(db, numbers)).items()
    }
    skills = await rating_log.skills_before(db, set().union(*heats.values()), first)
    taken = await rating_log.taken_before(db, first, last)
    steps = {}
    async for number, places in in_turns(sorted(heats.items())):
        rated = rate(places, skills, taken)
        moved = {p: now.value - skills.get(p, Skill()).value for p, now in rated.skills.items()}
        steps[number] = rating_log.HeatRated(rated, moved)
        skills |= rated.skills
        taken |= rated.taken
    await rating_log.rewrite(db, first, last, steps)
    await rating_log.set_rated_through(db, last)
    await db.publish(RatingsChanged(numbers))
    if last < newest:
        await agenda.add(db, agenda.AgendaEntry(RATE_AGAIN, "", _AT_ONCE))
        return False
    # The entry is dropped under the lock, so that whoever next moves the mark back adds a new one.
    await agenda.put(db, RATE_AGAIN, "", None)
    return True


async def catch_up(archive: Archive, _: agenda.AgendaEntry) -> int | None:
    """Rate the waiting heats.

    Each batch is a commit, so any server can go on where another stopped.
    """
    turn_ends = time.monotonic() + _TURN_S
    while time.monotonic() < turn_ends:
        async with archive.write() as db:
            if await _rate_batch(db, await rating_log.lock(db) + 1):
                return None
        await asyncio.sleep(_REST_S)
    return _AT_ONCE
