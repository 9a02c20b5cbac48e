"""Whether a losing move was a mistake or bad luck, on what the player had seen.

The unseen cards are dealt again and again, and the move is compared with its rivals on the same
deals until the sample is clear. docs/solver.md has the method.
"""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from yukon_race.rules import CardMove, Position

from .budget import Budget
from .choices import Line, OtherChoices, after
from .evidence import PairedScore
from .probes import Probes
from .sight import Sight
from .solve import Verdict

Judgement = Literal["mistake", "bad_luck", "unclear"]

WORK = 10_000  # See `Probes`. It takes about four seconds.

# A rival's lead is a share of the deals that could still be won. A mistake needs a rival that leads
# by more than the first, and bad luck that all lead by less than the second.
MISTAKE_LEAD = 0.05
LUCK_LEAD = 0.2
_WORTH_BLAME = 0.15  # A large sample can be sure of a smaller lead, but nobody could have seen it.
_TO_BLAME = 10  # The evidence needed, times the number of rivals, since any might be a fluke.
_TO_CLEAR = 10
_FEWEST_DEALS, _MOST_DEALS = 24, 400  # These count only deals that could still be won.
# Below this lead, new deals clear a rival sooner than probing the old ones does.
_WORTH_PROBING = 0.1

# This is the work for one probe. A deal that it cannot decide is left out, since such deals would
# take all the work.
_GLANCE = 60
_GLANCE_WITH_CELLS = 160  # With cells a hard deal is seldom hopeless, so it is worth more work.
_FIRST_PATIENCE = 200
_GROWTH = 1.05  # Each probe that was too short lengthens the next, since these positions are hard.

_WON, _LOST, _UNKNOWN = Verdict.WINNABLE, Verdict.LOST, Verdict.UNKNOWN


class Comparison(NamedTuple):
    """Of `deals` deals, those that could be won after the move played, and after `better`."""

    deals: int
    played_wins: int
    better: Line
    better_wins: int


class Judged(NamedTuple):
    judgement: Judgement
    comparison: Comparison | None = None  # For a mistake.


def judge(sight: Sight, move: CardMove, budget: Budget, work: int = WORK) -> Judged:
    """The same sight and move get the same answer, unless `budget` cuts it short as unclear."""
    trial = _Trial(sight, move, Probes(work))
    for deal in sight.deals():
        if budget.spent():
            return Judged("unclear")
        trial.sample(deal)
        if trial.is_over():
            break
    return trial.result()


@dataclass
class _Rival:
    """What could have been played instead, and how it has done against the move that was."""

    line: Line
    # The deals, counted by their verdicts after the move played and after this line.
    verdicts: Counter[tuple[Verdict, Verdict]] = field(default_factory=Counter)
    hopeless: int = 0  # Deals that nothing wins.
    # Deals that the move played wins. They can only count against a rival, so they may wait.
    unprobed: list[Position] = field(default_factory=list)

    def score(self, *, at_best: bool) -> PairedScore:
        """Score the rival. An undecided deal is counted against whichever claim is being tested."""
        leads = Counter({0 if at_best else -1: len(self.unprobed)})
        for (played, own), deals in self.verdicts.items():
            wins = own is _WON or (own is _UNKNOWN and at_best)
            played_wins = played is _WON or (played is _UNKNOWN and not at_best)
            leads[wins - played_wins] += deals
        return PairedScore(leads[1], leads[0], leads[-1])

    def is_better(self, rivals: int) -> bool:
        score = self.score(at_best=False)
        is_sure = score.evidence_above(MISTAKE_LEAD) >= _TO_BLAME * rivals
        return is_sure and score.lead() >= _WORTH_BLAME

    def is_no_better(self) -> bool:
        return self.score(at_best=True).evidence_below(LUCK_LEAD) >= _TO_CLEAR

    def often_loses(self) -> bool:
        return self.verdicts[_WON, _LOST] * 4 > self.verdicts[_WON, _WON]

    def comparison(self) -> Comparison:
        """Compare the two over the deals on which both were decided."""
        both, deals = self.verdicts[_WON, _WON], self.verdicts
        decided = sum(count for pair, count in deals.items() if _UNKNOWN not in pair)
        return Comparison(
            decided + self.hopeless, both + deals[_WON, _LOST], self.line, both + deals[_LOST, _WON]
        )


class _Trial:
    def __init__(self, sight: Sight, move: CardMove, probes: Probes) -> None:
        self._move = move
        self._probes = probes
        self._choices = OtherChoices(sight, move)
        self._rivals = [_Rival(line) for line in self._choices.single_moves()]  # Not yet cleared.
        self._patience: float = _FIRST_PATIENCE
        self._winnable = 0  # The deals so far that could still be won before the move.

    def sample(self, deal: Position) -> None:
        glance = _GLANCE_WITH_CELLS if deal.variant.cells else _GLANCE
        moved = after(deal, (self._move,))
        played = self._probes.verdict(moved, glance)
        before = _WON if played is _WON else self._probes.verdict(deal, glance)
        if before is _LOST:
            for rival in self._rivals:
                rival.hopeless += 1
        elif before is _WON:
            self._winnable += 1
            if played is _UNKNOWN:
                played = self._study(moved, like=deal)
            self._compare(deal, played)
            self._catch_up()
            self._rivals = [rival for rival in self._rivals if not rival.is_no_better()]

    def is_over(self) -> bool:
        if self._probes.spent() or self._winnable >= _MOST_DEALS:
            return True
        return self._winnable >= _FEWEST_DEALS and self.result().judgement != "unclear"

    def result(self) -> Judged:
        better = [rival for rival in self._rivals if rival.is_better(self._choices.count)]
        if better:
            best = max(better, key=lambda rival: rival.score(at_best=False).lead())
            return Judged("mistake", best.comparison())
        cleared = not self._rivals and self._winnable >= _FEWEST_DEALS
        return Judged("bad_luck" if cleared else "unclear")

    def _compare(self, deal: Position, played: Verdict) -> None:
        if played is _WON:
            for rival in self._rivals:
                rival.unprobed.append(deal)
        elif _WON not in [self._probe(rival, deal, played) for rival in self._rivals]:
            # No rival wins this deal, so the start of a line that does becomes one.
            self._rivals += map(_Rival, self._choices.start_of(deal, self._probes.win(deal)))

    def _catch_up(self) -> None:
        """Probe the waiting deals for rivals that may be cleared, and for the likely leader."""
        for rival in self._rivals:
            while rival.unprobed and rival.often_loses():
                self._probe(rival, rival.unprobed.pop(), _WON)
        while self._rivals:
            leader = max(self._rivals, key=lambda rival: rival.score(at_best=True).lead())
            if not leader.unprobed or leader.score(at_best=True).lead() < _WORTH_PROBING:
                return
            self._probe(leader, leader.unprobed.pop(), _WON)

    def _probe(self, rival: _Rival, deal: Position, played: Verdict) -> Verdict:
        won = after(deal, (self._move,)) if played is _WON else deal
        verdict = self._study(after(deal, rival.line), like=won)
        rival.verdicts[played, verdict] += 1
        return verdict

    def _study(self, position: Position, like: Position) -> Verdict:
        verdict = self._probes.verdict(position, self._patience, like)
        if verdict is _UNKNOWN:
            self._patience *= _GROWTH
        return verdict
