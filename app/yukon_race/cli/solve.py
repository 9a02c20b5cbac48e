"""`yukon-race solve`."""

import json
import time

import typer

from .game_options import (
    BudgetOption,
    JsonOption,
    MovesOption,
    SeedOption,
    VariantOption,
    paragraph,
    read_game,
)


def solve(
    seed: SeedOption,
    variant: VariantOption = "cells",
    moves: MovesOption = "",
    budget: BudgetOption = 10,
    as_json: JsonOption = False,
) -> None:
    """Find a win from a position, or prove that there is none."""
    from yukon_race import solver

    game, _ = read_game(variant, seed, moves)
    verdict, win = solver.solve(game.position, solver.Budget(budget, time.monotonic))
    if as_json:
        typer.echo(json.dumps({"verdict": verdict, "moves": list(map(str, win))}))
    elif game.won:
        typer.echo("Already won.")
    elif verdict is solver.Verdict.WINNABLE:
        typer.echo(f"Winnable, with the face-down cards known:\n{paragraph(win)}")
    elif verdict is solver.Verdict.LOST:
        typer.echo("Lost: it is proven that no moves win from here.")
    else:
        typer.echo(f"Unknown: no win and no proof of loss in {budget:g} s. Try a larger --budget.")
