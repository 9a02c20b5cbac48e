"""The real game in the form that is quickest to search.

Columns have no order here, nor have cells, and safe foundation moves play themselves. Nothing else
is left out, so a search that runs out of tables has proved a loss.
"""

from typing import NamedTuple

from yukon_race.rules import Position

from .bits import ALL, ALL_KINGS, PARENTS, children, mask, members, number
from .layout import Layout

# Where a card can go, besides onto the card of that number.
GAP, HOME, CELL = 52, 53, 54
Play = tuple[int, int]  # A card, and where it goes.

_END = 255
_BYTE = [bytes([value]) for value in range(256)]


class Table(NamedTuple):
    columns: bytes  # Each column base first and closed by _END, in order of their bases.
    tops: int
    # The rest is the table's outline: see `layout`.
    unsorted: int
    covered: int
    home: int
    cells: int


def table_of(layout: Layout, position: Position) -> Table:
    columns = [column for column in position.columns if column]
    packed = sorted(bytes([*map(number, column), _END]) for column in columns)
    return Table(b"".join(packed), mask(column[-1] for column in columns), *layout.start)


def plays(layout: Layout, table: Table) -> list[Play]:
    """Every move worth making, in an order that does not depend on the hidden cards."""
    columns, tops, _, covered, home, cells = table
    wanted, _, lent = layout.foundations(home)
    liftable = ALL & ~home & ~(layout.hidden & covered) | lent
    found = [(card, HOME) for card in members((tops | cells) & wanted)]
    for card in members(liftable & children(tops) & layout.builders):
        at = columns.find(card)
        own_top = columns[columns.find(_END, at) - 1] if at >= 0 else None
        for parent in PARENTS[card]:
            if tops >> parent & 1 and parent != own_top:
                found.append((card, parent))
    if tops.bit_count() < layout.columns:
        for card in members(liftable & ALL_KINGS):
            at = columns.find(card)
            if at < 0 or columns[at - 1] != _END:
                found.append((card, GAP))
    if cells.bit_count() < layout.cells:
        found += [(card, CELL) for card in members(tops | lent)]
    return found


def beneath(table: Table, card: int) -> int:
    """The bit of the card that `card` lies on, or 0."""
    at = table.columns.find(card)
    return 0 if at < 0 else 1 << table.columns[at - 1] & ALL


def face_down_in(layout: Layout, table: Table, card: int) -> int:
    """How many cards are face down in the column that holds `card`."""
    columns = table.columns
    base = columns[columns.rfind(_END, 0, columns.find(card)) + 1]
    return (layout.hidden_over[base] & table.covered).bit_count()


def play(layout: Layout, table: Table, card: int, to: int) -> Table:
    """The table after one legal move."""
    columns, tops, unsorted, covered, home, cells = table
    bit = 1 << card
    at = columns.find(card)
    if at < 0:
        group = _BYTE[card]
        home &= ~bit
        cells &= ~bit
        tops |= bit
    else:
        end = columns.find(_END, at)
        group = columns[at:end]
        lower = columns[at - 1]
        if lower == _END:
            end += 1
        else:
            tops |= 1 << lower
        columns = columns[:at] + columns[end:]
        if unsorted & bit:
            unsorted ^= bit
            covered ^= layout.under[card]

    if to < GAP:
        columns = columns.replace(_BYTE[to], _BYTE[to] + group)
        tops ^= 1 << to
    elif to == GAP:
        end_mark = _BYTE[_END]
        columns = end_mark.join(sorted((columns + group).split(end_mark))) + end_mark
    elif to == HOME:
        home |= bit
        tops ^= bit
    else:
        cells |= bit
        tops ^= bit
    return Table(columns, tops, unsorted, covered, home, cells)


def settle(layout: Layout, table: Table, played: list[Play] | None = None) -> Table:
    """The table once every safe card has gone home. Adds those moves to `played`."""
    while safe := (table.tops | table.cells) & layout.foundations(table.home).safe:
        card = safe.bit_length() - 1
        table = play(layout, table, card, HOME)
        if played is not None:
            played.append((card, HOME))
    return table
