"""Proofs of loss by asking who goes first.

Twins compete for the first seat that comes free, and Kings for empty columns. A *plan* settles
those contests in advance. Under a plan, a generous version of the game leaves nothing to choose,
so one sweep plays it out. Every real win keeps to some plan: if none survives, there is no win.
"""

from collections.abc import Generator
from typing import NamedTuple

from .bits import ALL, ALL_ACES, ALL_KINGS, FIRSTS, children, members, parents
from .layout import Layout, Outline
from .seats import room_for, self_blocked


class Plan(NamedTuple):
    second: int  # Cards that leave the first seat to their twin.
    kings: tuple[int, ...]  # The bits of the Kings that move first, in order.


NO_PLAN = Plan(0, ())


def rounds_to_sort(layout: Layout, outline: Outline, plan: Plan) -> int | None:
    """How many rounds of every possible move break every link; None if that can never be done.

    It is generous: but for the plan, a card that moves takes no seat, and a card that goes home
    still offers one. A cell would never fill, so a game with cells always passes.
    """
    if layout.cells:
        return 0
    unsorted, covered, home, _ = outline
    second, kings = plan
    placed = ALL & ~home & ~unsorted
    away = home
    under, hidden, links, tangled = layout.under, layout.hidden, ~layout.bases, layout.tangled
    rounds = 0
    while unsorted & links:
        rounds += 1
        while kings and not kings[0] & unsorted:
            placed |= kings[0] & ~home
            kings = kings[1:]
        bare = ALL & ~(covered | away)
        room = room_for(layout, bare, placed, unsorted)
        freed = unsorted & room & ~(hidden & covered)
        if freed & second:
            freed &= (
                ~second | children(bare & bare >> 1 & FIRSTS) | ((home | home >> 1) & FIRSTS) * 3
            )
        if kings:
            freed &= ~ALL_KINGS | kings[0]
        if freed & tangled:
            freed ^= self_blocked(layout, freed, bare, unsorted)
        going = bare & layout.foundations(home).wanted
        if going:
            going &= parents(room) | ALL_ACES
        if not (freed or going or away & room):
            return None
        away &= ~room
        home |= going
        placed &= ~going
        freed |= going & unsorted
        unsorted ^= freed
        while freed:
            card = freed.bit_length() - 1
            freed ^= 1 << card
            covered ^= under[card]
    return rounds


def find_plan(layout: Layout, plan: Plan = NO_PLAN) -> Generator[None, None, Plan | None]:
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


def _open_contests(layout: Layout, plan: Plan) -> list[int]:
    """Each set of rivals that the plan has not put in order."""
    unsorted = layout.start[0]
    pairs = unsorted & unsorted >> 1 & FIRSTS & ~ALL_KINGS & ~(plan.second | plan.second >> 1)
    contests = [3 << first for first in members(pairs)]
    kings = unsorted & ALL_KINGS & ~sum(plan.kings)
    return [*contests, kings] if kings.bit_count() > 1 else contests


def _outcomes(layout: Layout, plan: Plan, rivals: int) -> list[Plan]:
    if rivals & ALL_KINGS:
        return [Plan(plan.second, (*plan.kings, 1 << king)) for king in members(rivals)]
    return [Plan(plan.second | 1 << twin, plan.kings) for twin in members(rivals)]
