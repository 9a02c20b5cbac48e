"""`yukon-race analyse`."""

import json
import time

import typer

from yukon_race.rules import CardMove, Move

from .game_options import (
    BudgetOption,
    JsonOption,
    MovesOption,
    SeedOption,
    VariantOption,
    paragraph,
    read_game,
)


def analyse(
    seed: SeedOption,
    moves: MovesOption,
    variant: VariantOption = "cells",
    budget: BudgetOption = 10,
    as_json: JsonOption = False,
) -> None:
    """Find the move that lost a game, on the line that stood at its end."""
    from yukon_race import solver

    game, played = read_game(variant, seed, moves)
    line = [step.move for step in game.steps]
    if game.won:
        found = solver.Analysis(len(line), None, [])
    else:
        found = solver.analyse(game.dealt, line, solver.Budget(budget, time.monotonic))

    # The analysis counts moves of the line. The caller counts all of theirs, undos included.
    indexes = solver.standing(played)
    reached_after = [0, *(index + 1 for index in indexes)]
    left_after = [*indexes, len(played)]
    last_winnable = None if found.last_winnable is None else left_after[found.last_winnable]
    first_lost = None if found.first_lost is None else reached_after[found.first_lost]
    if as_json:
        win = list(map(str, found.win))
        typer.echo(
            json.dumps({"last_winnable": last_winnable, "first_lost": first_lost, "win": win})
        )
    elif game.won:
        typer.echo("This game was won.")
    else:
        typer.echo(_in_words(played, last_winnable, first_lost, found.win))
        typer.echo("The analysis knows the face-down cards; the player did not.")


def _in_words(
    played: list[Move], last_winnable: int | None, first_lost: int | None, win: list[CardMove]
) -> str:
    if last_winnable == len(played):
        return f"Still winnable, like this:\n{paragraph(win)}"
    if first_lost == 0:
        return "This deal could never be won."
    if last_winnable is not None and first_lost == last_winnable + 1:
        blunder = f"Move {first_lost}, {played[last_winnable]}, lost the game."
        return f"{blunder} {win[0]} would have won, like this:\n{paragraph(win)}"
    lines = ["Not proven: the time ran out. Try a larger --budget."]
    if first_lost is not None:
        lines.append(f"It was lost after move {first_lost}, and perhaps sooner.")
    if last_winnable is not None:
        when = f"after move {last_winnable}" if last_winnable else "at the deal"
        lines.append(f"It was still winnable {when}, like this:\n{paragraph(win)}")
    return "\n".join(lines)
