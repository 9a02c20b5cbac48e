"""Proofs of loss, in games that are easier than the real one.

The *relaxed* game is played on outlines: it forgets which of its two parents a sorted card lies
on. Every real move is a relaxed move or changes no outline, so what is lost there is lost.
"""

from collections.abc import Generator, Iterator

from .bits import ALL, ALL_ACES, ALL_KINGS, members, parents
from .layout import Layout, Outline
from .seats import room_for, self_blocked
from .sweep import NO_PLAN, rounds_to_sort


def _settle(layout: Layout, unsorted: int, covered: int, home: int, cells: int) -> Outline:
    while safe := layout.foundations(home).safe & ~covered:
        home |= safe
        cells &= ~safe
        for card in members(safe & unsorted):
            covered ^= layout.under[card]
        unsorted &= ~safe
    return unsorted, covered, home, cells


def _successors(layout: Layout, outline: Outline) -> Iterator[Outline]:
    """The outlines one move away, the most promising last."""
    unsorted, covered, home, cells = outline
    wanted, _, lent = layout.foundations(home)
    in_columns = ALL & ~(home | cells)
    bare = in_columns & ~covered
    room = room_for(layout, bare, in_columns & ~unsorted, unsorted)
    tops = bare & (parents(room) | ALL_ACES)
    freed = unsorted & room & ~(layout.hidden & covered)
    freed ^= self_blocked(layout, freed, bare, unsorted)
    if layout.builders != ALL:
        freed &= ~(ALL_KINGS & layout.bases)

    to_cell = tops | lent if cells.bit_count() < layout.cells else 0
    to_column = (cells | lent) & room | freed
    for cards, is_home, is_cell in (
        (to_cell, False, True),
        (to_column, False, False),
        ((tops | cells) & wanted, True, False),
    ):
        for card in members(cards):
            bit = 1 << card
            yield _settle(
                layout,
                unsorted & ~bit,
                covered ^ layout.under[card] if unsorted & bit else covered,
                home | bit if is_home else home & ~bit,
                cells | bit if is_cell else cells & ~bit,
            )


def prove_lost(layout: Layout, limit: int) -> Generator[None, None, bool]:
    """Whether the relaxed game is lost, looking at up to `limit` outlines. Yields after each."""
    start = _settle(layout, *layout.start)
    seen = {start}
    stack = [start]
    while stack:
        outline = stack.pop()
        if layout.is_sorted(outline[0]) or len(seen) > limit:
            return False
        if rounds_to_sort(layout, outline, NO_PLAN) is not None:
            for after in _successors(layout, outline):
                if after not in seen:
                    seen.add(after)
                    stack.append(after)
        yield
    return True
