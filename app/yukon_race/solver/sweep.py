"""A generous version of the game, which one sweep of every possible move plays out.

In it a card that moves takes no seat, and a card that goes home still offers one. Whatever the
real game can do, the sweep does too. So if the sweep leaves a link unbroken, there is no win.
"""

from typing import NamedTuple

from .bits import ALL, ALL_ACES, ALL_KINGS, FIRSTS, children, parents
from .layout import Layout, Outline
from .seats import room_for, self_blocked


class SweepPlan(NamedTuple):
    """Who goes first, where cards compete. The sweep keeps to it."""

    second: int  # Cards that leave the first seat to their twin.
    kings: tuple[int, ...]  # The bits of the Kings that move first, in order.


NO_PLAN = SweepPlan(0, ())


def rounds_to_sort(layout: Layout, outline: Outline, plan: SweepPlan) -> int | None:
    """How many rounds the sweep takes to break every link; None if it never does."""
    if layout.cells:
        return 0  # In the sweep a cell would never fill, so every link breaks.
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
