"""How sure a paired sample makes us that one move wins more often than another.

The evidence against a claim is what a gambler would have made of a stake of 1, by betting against
it deal after deal at fair odds. If the claim is true, the chance of ever reaching 20 is at most 1
in 20 (Ville's inequality). So it is safe to look after each deal, and to stop when it is enough.
"""

from statistics import fmean
from typing import NamedTuple

_STAKES = (0.15, 0.4, 0.8)  # Three gamblers, who each risk this share of their money on a deal.


class PairedScore(NamedTuple):
    """The deals on which a move did better than another, as well, and worse."""

    better: int = 0
    same: int = 0
    worse: int = 0

    def lead(self) -> float:
        return (self.better - self.worse) / max(1, sum(self))

    def evidence_above(self, lead: float) -> float:
        """Return the evidence that the true lead is more than `lead`, as a share of the deals."""
        return fmean(
            (1 + bet * (1 - lead)) ** self.better
            * (1 - bet * lead) ** self.same
            * (1 - bet * (1 + lead)) ** self.worse
            for bet in (stake / (1 + lead) for stake in _STAKES)
        )

    def evidence_below(self, lead: float) -> float:
        return PairedScore(self.worse, self.same, self.better).evidence_above(-lead)
