"""Best-first search for a win in the real game."""

from collections.abc import Generator
from heapq import heappop, heappush
from math import log2
from random import Random

from .layout import Layout
from .sweep import SweepPlan, rounds_to_sort
from .table import CELL, HOME, Play, Table, play, plays, settle

# What a table costs, per card; the cheapest is tried first.
FACE_DOWN = 4.0
UNSORTED = 1.0
NOT_HOME = 1.0
IN_CELL = 3.0
# This is the cost of each doubling of the moves that led to the same unsorted cards.
REPETITION = 2.0
# This is the cost of each doubling of the tables tried with one outline, which differ only in which
# card lies on which twin.
SAMENESS = 6.0
NOISE = 4.0

# A search that goes wrong early seldom recovers, so many short ones beat one long one.
FIRST_LIMIT = 120
GROWTH = 1.3

Trail = dict[Table, tuple[Table, int, int] | None]  # How each table was first reached.


class _OutOfRoom(Exception):
    pass


def find_win(
    layout: Layout, start: Table, plan: SweepPlan, max_tables: int, first_limit: int = FIRST_LIMIT
) -> Generator[None, None, list[Play] | None]:
    """The choices that win from a settled table and keep to `plan`, or None if none do.

    Yields after each table, and never holds more than `max_tables` of them.
    """
    random = Random(0)
    limit = min(first_limit, max_tables)
    while True:
        try:
            return (yield from _attempt(layout, start, plan, limit, random))
        except _OutOfRoom:
            limit = min(int(limit * GROWTH), max_tables)


def _attempt(
    layout: Layout, table: Table, plan: SweepPlan, limit: int, random: Random
) -> Generator[None, None, list[Play] | None]:
    trail: Trail = {table: None}
    repeats: dict[int, int] = {}
    outlines: dict[tuple[int, int, int], int] = {}
    alive: dict[tuple[int, int], bool] = {}
    # Most moves are never tried, so they wait here unplayed, priced by what they will change.
    frontier: list[tuple[float, Table, int, int]] = []
    while not layout.is_sorted(table.unsorted):
        outline = table.unsorted, table.home, table.cells
        outlines[outline] = count = outlines.get(outline, 0) + 1
        cost = _cost(layout, table) + SAMENESS * log2(count)
        for card, to in plays(layout, table):
            links = table.unsorted & ~(1 << card)
            repeats[links] = count = repeats.get(links, 0) + 1
            extra = REPETITION * log2(count) + NOISE * random.random()
            heappush(frontier, (cost + _change(layout, table, card, to) + extra, table, card, to))

        while True:
            yield
            if not frontier:
                return None
            if len(trail) > limit:
                raise _OutOfRoom
            _, before, card, to = heappop(frontier)
            table = settle(layout, play(layout, before, card, to))
            if table in trail:
                continue
            trail[table] = before, card, to
            if table.unsorted == before.unsorted:
                break  # The move can be played backwards, so it has spoiled nothing.
            key = table.unsorted, table.home
            if key not in alive:
                alive[key] = rounds_to_sort(layout, table[2:], plan) is not None
            if alive[key]:
                break
    return _line_to(table, trail)


def _cost(layout: Layout, table: Table) -> float:
    return (
        FACE_DOWN * (layout.hidden & table.covered).bit_count()
        + UNSORTED * table.unsorted.bit_count()
        - NOT_HOME * table.home.bit_count()
        + IN_CELL * table.cells.bit_count()
    )


def _change(layout: Layout, table: Table, card: int, to: int) -> float:
    """What a move does to the cost."""
    change = -NOT_HOME if to == HOME else IN_CELL if to == CELL else 0.0
    bit = 1 << card
    if table.unsorted & bit:
        return change - UNSORTED - (FACE_DOWN if layout.under[card] & layout.hidden else 0.0)
    if table.home & bit:
        return change + NOT_HOME
    return change - IN_CELL if table.cells & bit else change


def _line_to(table: Table, trail: Trail) -> list[Play]:
    line = []
    while step := trail[table]:
        table, card, to = step
        line.append((card, to))
    return line[::-1]
