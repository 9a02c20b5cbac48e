"""The games that the load plays, worked out beforehand so that playing them costs nothing."""

from functools import cache
from random import Random

from yukon_race.rules import CELLS, FOUNDATION, CardMove, Command, Game, Move, legal_moves

SEEDS = tuple(f"bench-{number}" for number in range(8))
_MAX_LENGTH = 120
_UNDO_SHARE = 0.05


@cache
def script(seed: str, style: int) -> tuple[str, ...]:
    """A keen but planless go at a deal of Yukon Cells.

    It stops short of winning and ends in `restart`, so it can be played over and over.
    """
    random = Random(f"{seed}:{style}")
    game = Game.new(CELLS, seed)
    visited = {game.position}
    moves: list[Move] = []
    while len(moves) < _MAX_LENGTH:
        options = {move: game.play(move) for move in legal_moves(game.position)}
        appeals: dict[Move, float] = {
            move: _appeal(move, after) + random.random()
            for move, after in options.items()
            if after.position not in visited and not after.won
        }
        if not appeals:
            break
        regrets = game.line and random.random() < _UNDO_SHARE
        moves.append(Command.UNDO if regrets else max(appeals, key=appeals.__getitem__))
        game = game.play(moves[-1])
        visited.add(game.position)
    return (*map(str, moves), str(Command.RESTART))


def _appeal(move: CardMove, after: Game) -> int:
    return 2 * bool(after.turned) + 2 * (move.to is FOUNDATION) + (move.to.kind == "column")
