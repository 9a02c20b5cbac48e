"""Where every card lies, and what can be read off that."""

from itertools import pairwise

from msgspec import Struct

from .cards import DECK, Card
from .variants import Variant

Column = tuple[Card, ...]

FACE_DOWN_AT_DEAL = (0, 1, 2, 3, 4, 5, 6)
_HIDDEN_AT_DEAL = sum(FACE_DOWN_AT_DEAL)
# Turning a card up counts double in progress: it is what moves a game on.
_TURN_WEIGHT = 2


class Position(Struct, frozen=True, gc=False):
    """The whole truth, hidden cards included. `view` makes what a player may see of it."""

    variant: Variant
    columns: tuple[Column, ...]  # Base first.
    face_down: tuple[int, ...]  # How many cards at the base of each column are hidden.
    cells: tuple[Card | None, ...]
    foundations: tuple[int, ...]  # The top rank of each suit; empty in a variant without them.


def is_won(position: Position) -> bool:
    if position.variant.foundations:
        return sum(position.foundations) == len(DECK)
    return not any(position.face_down) and _disorder(position) == 0


def progress(position: Position, dealt: Position) -> int:
    """From 0 at the deal to 100 at the win, judged only by what the player can see."""
    if position.variant.foundations:
        turned = _HIDDEN_AT_DEAL - sum(position.face_down)
        done = _TURN_WEIGHT * turned + sum(position.foundations)
        return 100 * done // (_TURN_WEIGHT * _HIDDEN_AT_DEAL + len(DECK))
    at_deal = _disorder(dealt)
    return 100 * (at_deal - _disorder(position)) // at_deal


def _disorder(position: Position) -> int:
    """The work left in a sorting game: cards to turn, and cards lying on one they do not fit."""
    fits = position.variant.fits
    misfits = sum(
        not fits(upper, lower)
        for column, hidden in zip(position.columns, position.face_down, strict=True)
        for lower, upper in pairwise(column[hidden:])
    )
    return _TURN_WEIGHT * sum(position.face_down) + misfits
