"""What a player could have chosen in place of a move.

A move that only waits would win every deal that can be won, since the solver then makes the real
choice with all cards known. So a choice must commit as far as the move played: it runs until it
turns up an unseen card if that move did, and otherwise until it cannot be played backwards.
"""

from contextlib import suppress

from yukon_race.rules import CardMove, Game, IllegalMove, Position, legal_moves, move_card

from .analysis import is_reversible
from .layout import Layout
from .sight import Sight
from .table import settle, table_of

Line = tuple[CardMove, ...]


def after(position: Position, line: Line) -> Position:
    return Game.at(position).play_all(line).position


class OtherChoices:
    """Gives each choice once. A choice can be played whatever the unseen cards are."""

    def __init__(self, sight: Sight, played: CardMove) -> None:
        self._sight = sight
        self._is_guess = move_card(sight.position, played)[1].turned in sight.unseen
        self._given = {_outcome(sight.position, (played,))}

    @property
    def count(self) -> int:
        return len(self._given) - 1

    def single_moves(self) -> list[Line]:
        position = self._sight.position
        moves = [move for move in legal_moves(position) if self._commits(position, move)]
        return [(move,) for move in moves if self._is_new((move,))]

    def start_of(self, deal: Position, win: list[CardMove]) -> list[Line]:
        """The choice with which a win of one deal begins, if it is a new one."""
        line: Line = ()
        for move in win:
            committed = self._commits(after(deal, line), move)
            line += (move,)
            if committed:
                break
        line = _trimmed(self._sight.position, line)
        return [line] if line and self._is_new(line) else []

    def _commits(self, position: Position, move: CardMove) -> bool:
        moved, step = move_card(position, move)
        if step.turned in self._sight.unseen:
            return True
        if self._is_guess or is_reversible(moved, step):
            return False
        return _outcome(position, (move,)) != _outcome(position, ())

    def _is_new(self, line: Line) -> bool:
        before = len(self._given)
        self._given.add(_outcome(self._sight.position, line))
        return len(self._given) > before


def _outcome(position: Position, line: Line) -> tuple[bytes, int]:
    """Return a key shared by lines that differ only in safe moves, or in the cell or gap taken."""
    end = after(position, line)
    layout = Layout(end)
    table = settle(layout, table_of(layout, end))
    return table.columns, table.cells


def _trimmed(position: Position, line: Line) -> Line:
    """Drop the safe moves at a line's start that make no difference."""
    with suppress(IllegalMove):
        while len(line) > 1 and _outcome(position, line[1:]) == _outcome(position, line):
            line = line[1:]
    return line
