"""How long a search may take."""

from collections.abc import Callable

Clock = Callable[[], float]


class Budget:
    """Some seconds on a clock of the caller's choosing, counted from now.

    Searches read the clock every millisecond or two, and at no other time do they call out.
    """

    def __init__(self, seconds: float, clock: Clock) -> None:
        self._clock = clock
        self._ends = clock() + seconds

    def left(self) -> float:
        return self._ends - self._clock()

    def spent(self) -> bool:
        return self.left() <= 0

    def part(self, seconds: float) -> "Budget":
        """A budget within this one."""
        return Budget(min(seconds, self.left()), self._clock)
