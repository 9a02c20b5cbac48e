"""Proofs of loss by asking who goes first.

Twins compete for the first seat that comes free, and Kings for empty columns. A *plan* settles
those contests in advance. Every real win keeps to some plan, so if none survives the sweep, there
is no win. One that does survive is a good guide to a real one.
"""

from collections.abc import Generator

from .bits import ALL_KINGS, FIRSTS, members
from .layout import Layout
from .sweep import NO_PLAN, SweepPlan, rounds_to_sort


def find_plan(layout: Layout, plan: SweepPlan = NO_PLAN) -> Generator[None, None, SweepPlan | None]:
    """A whole plan that survives and extends `plan`, or None. Yields after each sweep."""
    if rounds_to_sort(layout, layout.start, plan) is None:
        return None
    while True:
        before = plan
        choices = []
        for contest in _open_contests(layout, plan):
            survivors = []
            for outcome in _outcomes(layout, plan, contest):
                if (rounds := rounds_to_sort(layout, layout.start, outcome)) is not None:
                    survivors.append((rounds, outcome))
                yield
            if not survivors:
                return None
            if len(survivors) == 1:
                plan = survivors[0][1]
            choices.append(sorted(survivors))
        # Each forced outcome can force others, so only guess after a pass that forced none.
        if plan == before:
            break
    if not choices:
        return plan
    # The contest that costs most whichever way it goes is the likeliest to refute the plan.
    for _, outcome in max(choices, key=lambda survivors: (survivors[0][0], survivors[1][0])):
        if found := (yield from find_plan(layout, outcome)):
            return found
    return None


def _open_contests(layout: Layout, plan: SweepPlan) -> list[int]:
    """Each set of rivals that the plan has not put in order."""
    unsorted = layout.start[0]
    pairs = unsorted & unsorted >> 1 & FIRSTS & ~ALL_KINGS & ~(plan.second | plan.second >> 1)
    contests = [3 << first for first in members(pairs)]
    kings = unsorted & ALL_KINGS & ~sum(plan.kings)
    return [*contests, kings] if kings.bit_count() > 1 else contests


def _outcomes(layout: Layout, plan: SweepPlan, rivals: int) -> list[SweepPlan]:
    if rivals & ALL_KINGS:
        return [SweepPlan(plan.second, (*plan.kings, 1 << king)) for king in members(rivals)]
    return [SweepPlan(plan.second | 1 << twin, plan.kings) for twin in members(rivals)]
