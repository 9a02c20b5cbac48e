"""The free choices in a line: where several moves would have got somewhere, and which was made.

Undone moves, moves to the foundations and moves that can be played straight back are no part of
it, so neither autoplay nor padding changes what two lines have in common.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from yukon_race.race.ledger import Entry
from yukon_race.rules import (
    FOUNDATION,
    KING,
    Card,
    CardMove,
    Command,
    IllegalMove,
    Position,
    Step,
    legal_moves,
    move_card,
    parse_move,
)

MAX_SOURCE_MOVES = 300  # How much of an earlier line is read.

# A card, and the card or the kind of empty place that it goes to. Which column does not matter.
Landing = tuple[Card, Card | str]
Order = dict[Landing, int]  # When a line first made each landing.


class Choice(NamedTuple):
    made: Landing
    options: dict[Landing, list[float]]  # Each with what a player can see for and against it.


def standing_line(log: Sequence[Entry]) -> list[CardMove]:
    """The card moves left after undos and restarts, as far as the log can be read."""
    line: list[CardMove] = []
    for entry in log:
        try:
            move = parse_move(entry.move)
        except IllegalMove:
            break
        if isinstance(move, CardMove):
            line.append(move)
        elif move is Command.UNDO:
            del line[-1:]
        elif move is Command.RESTART:
            line.clear()
    return line


def order_of(dealt: Position, line: Sequence[CardMove]) -> Order:
    order: Order = {}
    for position, step in _steps(dealt, line[:MAX_SOURCE_MOVES]):
        if step.move.to is not FOUNDATION:
            order.setdefault(_landing(position, step.move), len(order))
    return order


def choices_in(dealt: Position, line: Sequence[CardMove]) -> Iterator[Choice]:
    """Yield a line's choices.

    Each card has at most one, since once moved it is never out of place.
    """
    latest: Step | None = None
    for position, step in _steps(dealt, line):
        if _gets_somewhere(position, step.move):
            useful = [move for move in legal_moves(position) if _gets_somewhere(position, move)]
            options = {_landing(position, move): _traits(position, move, latest) for move in useful}
            if len(options) > 1:
                yield Choice(_landing(position, step.move), options)
        if step.move.to is not FOUNDATION:
            latest = step


def _steps(position: Position, line: Sequence[CardMove]) -> Iterator[tuple[Position, Step]]:
    """Each move with the position before it. A line that began elsewhere ends early."""
    for move in line:
        try:
            after, step = move_card(position, move)
        except IllegalMove:
            return
        yield position, step
        position = after


def _landing(position: Position, move: CardMove) -> Landing:
    column = position.columns[move.to.index] if move.to.kind == "column" else ()
    return move.card, column[-1] if column else move.to.kind


def _find(position: Position, card: Card) -> tuple[int, int]:
    """A card's column and its depth there, or -1 for both."""
    for index, column in enumerate(position.columns):
        if card in column:
            return index, column.index(card)
    return -1, -1


def _gets_somewhere(position: Position, move: CardMove) -> bool:
    """Whether it lifts a card that is out of place, and not to a foundation."""
    index, depth = _find(position, move.card)
    if index < 0 or move.to is FOUNDATION:
        return False
    if depth == 0:
        return move.card.rank != KING
    under = position.columns[index][depth - 1]
    return depth == position.face_down[index] or not position.variant.fits(move.card, under)


def _traits(position: Position, move: CardMove, latest: Step | None) -> list[float]:
    """What people's habits go by, each from about 0 to 1. None rests on a face-down card."""
    index, depth = _find(position, move.card)
    column, hidden = position.columns[index], position.face_down[index]
    turns = depth == hidden > 0
    uncovered = column[depth - 1] if depth > hidden else None
    to_column = move.to.index if move.to.kind == "column" else None
    last_from = latest.source.index if latest and latest.source.kind == "column" else -1
    last_to = latest.move.to.index if latest and latest.move.to.kind == "column" else -1
    return [
        to_column is None,
        turns,
        depth == 0,
        hidden / 6,
        index / 6,
        (to_column or 0) / 6,
        (depth - hidden) / 6,
        (len(column) - depth) / 8,
        move.card.rank / KING,
        move.card.rank == KING,
        index == last_from,
        to_column == last_from,
        last_to in (index, to_column),
        bool(uncovered and _goes_home(position, uncovered)),
        bool(uncovered and _is_awaited(position, uncovered, index)),
        *((False, False) if turns else _sequels(position, move)),
    ]


def _sequels(position: Position, move: CardMove) -> tuple[bool, bool]:
    """Whether this move makes a useful one possible, and whether any such would turn up a card."""
    after, step = move_card(position, move)
    uncovered = after.columns[step.source.index][-1:]
    opened = [
        each
        for each in legal_moves(after)
        if each.to is step.source or (each.card in uncovered and each.to.kind == "column")
        if _gets_somewhere(after, each)
    ]
    return bool(opened), any(move_card(after, each)[1].turned for each in opened)


def _goes_home(position: Position, card: Card) -> bool:
    return bool(position.foundations) and position.foundations[card.suit] == card.rank - 1


def _is_awaited(position: Position, card: Card, own_column: int) -> bool:
    """Whether a face-up card of another column could go on it."""
    return any(
        position.variant.fits(other, card)
        for index, column in enumerate(position.columns)
        if index != own_column
        for other in column[position.face_down[index] :]
    )
