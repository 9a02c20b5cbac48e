"""Everything that is kept for good, put together."""

from dataclasses import dataclass
from itertools import count

from yukon_race.race.calendar import Calendar
from yukon_race.store.archive import Archive
from yukon_race.store.live import LiveStore

from .accounts import Accounts
from .background import repeat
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

_ROUND_S = 10
_ROUNDS_PER_EXPIRY = 60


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
        rounds = count(1)

        async def tidy() -> None:
            await self.passes.revoke_queued()
            if next(rounds) % _ROUNDS_PER_EXPIRY == 0:
                while await self.accounts.expire_idle_guests():
                    pass

        await repeat(tidy, _ROUND_S)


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
