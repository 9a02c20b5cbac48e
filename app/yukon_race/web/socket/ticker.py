"""One timer for every room's progress. A room in which nobody moves is not on it."""

import asyncio
import time
from collections import deque
from collections.abc import Callable

DELAY_S = 0.4
# Rooms that come due this close together are served in one go, which costs far less than apart.
_TICK_S = 0.02


class Ticker:
    def __init__(self) -> None:
        self._due: deque[tuple[float, Callable[[], None]]] = deque()
        self._set = False

    def call_soon(self, callback: Callable[[], None]) -> None:
        """Call it in DELAY_S. Each room keeps its own beat, so their ticks stay spread out."""
        self._due.append((time.monotonic() + DELAY_S, callback))
        if not self._set:
            self._set_timer()

    def _set_timer(self) -> None:
        self._set = True
        wait_s = max(_TICK_S, self._due[0][0] - time.monotonic())
        asyncio.get_running_loop().call_later(wait_s, self._tick)

    def _tick(self) -> None:
        now = time.monotonic()
        try:
            while self._due and self._due[0][0] <= now:
                self._due.popleft()[1]()
        finally:
            self._set = False
            if self._due:
                self._set_timer()
