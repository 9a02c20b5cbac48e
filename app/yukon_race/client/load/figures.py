"""What is counted while a crowd plays, and the figures made from it."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Self

from msgspec import Struct

from .meter import Reading


@dataclass(slots=True)
class Tally:
    """Times run from when a move was due, so a late generator cannot flatter the server."""

    sent: int = 0
    acks_s: list[float] = field(default_factory=list)
    rivals_s: list[float] = field(default_factory=list)
    refused: Counter[str] = field(default_factory=Counter)

    @property
    def unanswered(self) -> int:
        return self.sent - len(self.acks_s) - self.refused.total()


class Spread(Struct, frozen=True):
    p50: float
    p99: float
    max: float

    @classmethod
    def in_ms(cls, times_s: list[float]) -> Self | None:
        if not times_s:
            return None
        ranked, last = sorted(times_s), len(times_s) - 1
        return cls(*(round(ranked[round(share * last)] * 1000, 2) for share in (0.5, 0.99, 1)))


class Figures(Struct, frozen=True):
    """A figure that could not be measured is None. `*_load` is a share of one core."""

    players: int
    seconds: float
    acked: int
    acked_per_s: float
    refused: dict[str, int]
    unanswered: int
    disconnected: int
    ack_ms: Spread | None
    rival_ms: Spread | None
    server_us_per_move: float | None
    redis_us_per_move: float | None
    server_load: float | None
    generator_load: float

    @classmethod
    def of(
        cls, tally: Tally, spent: Reading, *, players: int, disconnected: int, seconds: float
    ) -> Self:
        acked = len(tally.acks_s)

        def per_move(cpu_s: float | None) -> float | None:
            return round(cpu_s / acked * 1e6, 1) if acked and cpu_s is not None else None

        server_s = spent.server_cpu_s
        return cls(
            players=players,
            seconds=round(seconds, 2),
            acked=acked,
            acked_per_s=round(acked / seconds, 1),
            refused=dict(tally.refused),
            unanswered=tally.unanswered,
            disconnected=disconnected,
            ack_ms=Spread.in_ms(tally.acks_s),
            rival_ms=Spread.in_ms(tally.rivals_s),
            server_us_per_move=per_move(server_s),
            redis_us_per_move=per_move(spent.redis_cpu_s),
            server_load=None if server_s is None else round(server_s / seconds, 2),
            generator_load=round(spent.generator_cpu_s / seconds, 2),
        )
