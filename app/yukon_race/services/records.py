"""Everything that is kept for good, put together."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from yukon_race.race.calendar import Calendar
from yukon_race.race.room import Difficulty
from yukon_race.rules import VariantId
from yukon_race.store.archive import Archive
from yukon_race.store.live import LiveStore

from .limits import Limiter
from .players import Players
from .replays import Replays
from .results import Results
from .rooms import Rooms

FindDeal = Callable[[VariantId, Difficulty], Awaitable[str]]


@dataclass(frozen=True)
class Records:
    players: Players
    results: Results
    replays: Replays

    async def run(self) -> None:
        """Background work, until cancelled."""


def build_records(
    archive: Archive,
    live: LiveStore,
    rooms: Rooms,
    limiter: Limiter,
    calendar: Calendar,
    *,
    min_win_seconds: float,
    invitation: str | None,
    find_deal: FindDeal,
) -> Records:
    """`find_deal` gives a fresh seed that is proven winnable."""
    return Records(
        Players(archive, live, limiter, invitation),
        Results(archive, calendar, min_win_seconds),
        Replays(archive, live, rooms, limiter, calendar),
    )
