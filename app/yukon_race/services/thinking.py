"""Everything that stands on the solver, put together."""

from dataclasses import dataclass

from yukon_race.race.calendar import Calendar
from yukon_race.store.archive import Archive
from yukon_race.store.live import LiveStore

from .analyses import Analyses
from .assists import Assists
from .background import Tasks
from .bots import Bots
from .deals import Deals
from .limits import Limiter
from .play import Play
from .solving import Solver


@dataclass(frozen=True)
class Thinking:
    deals: Deals
    assists: Assists
    bots: Bots
    analyses: Analyses
    solver: Solver

    async def run(self) -> None:
        """Background work, until cancelled. That also stops the solver's process."""
        stocking = Tasks()
        stocking.start(self.deals.run())
        try:
            await self.solver.run()
        finally:
            await stocking.cancel()
            await self.bots.stop()
            await self.analyses.stop()


def build_thinking(
    archive: Archive,
    live: LiveStore,
    play: Play,
    limiter: Limiter,
    calendar: Calendar,
    deal_stock: int,
) -> Thinking:
    """`deal_stock` is how many deals of each variant and difficulty to keep ready."""
    solver = Solver()
    return Thinking(
        Deals(archive, solver, deal_stock),
        Assists(solver, limiter),
        Bots(live, play, solver),
        Analyses(archive, live, solver, limiter, calendar),
        solver,
    )
