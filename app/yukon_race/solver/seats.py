"""Where cards can go, counted by pairs of twins instead of card by card.

A *bare* card is one in a column that no unsorted card lies on. It offers one *seat*, to either of
the two cards that fit on it. A *placed* card is a sorted one in a column, and so takes a seat.
"""

from .bits import ALL_KINGS, FIRSTS, PARENTS, SECONDS, members
from .layout import Layout


def room_for(layout: Layout, bare: int, placed: int, unsorted: int) -> int:
    """The cards that have somewhere to go, once the `placed` cards have a `bare` parent each."""
    # Each pair of bits becomes a tally: the first for one twin or more, the second for both.
    seats = (bare | bare >> 1) & FIRSTS | bare & bare << 1 & SECONDS
    seats = (seats >> 2 | (seats & 3) << 50) & layout.builders
    taken = (placed | placed >> 1) & FIRSTS | placed & placed << 1 & SECONDS
    spare = seats & ~taken
    room = ((spare | spare >> 1) & FIRSTS) * 3
    # A placed card with no seat is a King at the base of a column.
    if (unsorted & layout.bases | taken & ~seats).bit_count() < layout.columns:
        room |= ALL_KINGS
    return room


def self_blocked(layout: Layout, cards: int, bare: int, unsorted: int) -> int:
    """Those of the unsorted `cards` that would carry their only bare parents along."""
    blocked = 0
    for card in members(cards & layout.tangled & ~ALL_KINGS):
        usable = bare & 3 << PARENTS[card][0]
        for parent, links in layout.tangles[card]:
            if unsorted & links == links:
                usable &= ~parent
        if not usable:
            blocked |= 1 << card
    return blocked
