"""Everything that is kept for good, put together."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

import structlog

from yukon_race.race.calendar import Calendar
from yukon_race.race.refusal import Unavailable
from yukon_race.store.archive import Archive
from yukon_race.store.live import LiveStore

from .accounts import Accounts
from .clubs import Clubs
from .daily import Daily, FindDeal
from .daily_pages import DailyPages
from .leaderboards import Leaderboards
from .limits import Limiter
from .moderation import Moderation
from .passes import Passes
from .players import Players
from .profiles import Profiles
from .replays import Replays
from .results import Results
from .rooms import Rooms

_REVOKE_EVERY_S = 10
_EXPIRE_EVERY_S = 600

log = structlog.get_logger()


@dataclass(frozen=True)
class Records:
    passes: Passes
    players: Players
    accounts: Accounts
    profiles: Profiles
    moderation: Moderation
    results: Results
    replays: Replays
    daily: Daily
    daily_pages: DailyPages
    leaderboards: Leaderboards
    clubs: Clubs

    async def run(self) -> None:
        """Until cancelled, finish interrupted revocations and let idle guests expire."""
        waited_s = 0
        while True:
            await asyncio.sleep(_REVOKE_EVERY_S)
            waited_s += _REVOKE_EVERY_S
            try:
                await self.passes.revoke_queued()
                with suppress(Unavailable):
                    while (
                        waited_s % _EXPIRE_EVERY_S == 0 and await self.accounts.expire_idle_guests()
                    ):
                        pass
            except Exception:
                log.exception("housekeeping failed")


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
    results = Results(archive, calendar, min_win_seconds)
    return Records(
        Passes(archive, live),
        Players(archive, live, limiter, invitation),
        Accounts(archive, live, limiter, calendar),
        Profiles(archive, live, calendar),
        Moderation(archive, live),
        results,
        Replays(archive, live, rooms, limiter, calendar),
        Daily(archive, live, rooms, limiter, calendar, find_deal),
        DailyPages(archive, live, rooms, calendar, results.min_win_ms),
        Leaderboards(archive, live, calendar),
        Clubs(archive, live, rooms, limiter),
    )
