"""A second opinion on a judgement, from a large sample of other deals and plain counting."""

import time
from itertools import islice

from yukon_race.rules import CardMove, Position
from yukon_race.solver import Budget, Judged, Solution, Verdict, solve
from yukon_race.solver.choices import OtherChoices, after
from yukon_race.solver.sight import Sight

DEALS = 250
_SKIPPED = 10_000  # No judgement gets past so many deals, so these are fresh.
_MOST_RIVALS = 4  # Longer lines are added to the single moves until there are so many.


def true_lead(sight: Sight, move: CardMove, judged: Judged) -> float:
    """The lead of a mistake's better move, or else of the best rival, among winnable deals."""
    choices = OtherChoices(sight, move)
    rivals = [judged.comparison.better] if judged.comparison else choices.single_moves()
    played: dict[Position, Verdict] = {}
    for deal in islice(sight.deals(), _SKIPPED, _SKIPPED + DEALS):
        verdict = _solve(after(deal, (move,))).verdict
        if verdict is Verdict.WINNABLE:
            played[deal] = verdict
        elif verdict is Verdict.LOST and (win := _solve(deal).moves):
            played[deal] = verdict
            if not judged.comparison and len(rivals) < _MOST_RIVALS:
                rivals += choices.start_of(deal, win)
    leads = []
    for line in rivals:
        pairs = [(_solve(after(deal, line)).verdict, verdict) for deal, verdict in played.items()]
        better = pairs.count((Verdict.WINNABLE, Verdict.LOST))
        worse = pairs.count((Verdict.LOST, Verdict.WINNABLE))
        leads.append((better - worse) / len(pairs))
    return max(leads, default=0.0)


def _solve(position: Position) -> Solution:
    return solve(position, Budget(0.1, time.process_time))
