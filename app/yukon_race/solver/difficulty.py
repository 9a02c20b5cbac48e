"""How hard a deal is for someone who cannot see its face-down cards."""

from random import Random
from typing import Literal

from yukon_race.rules import Position

from .blind import wins
from .budget import Budget
from .layout import Layout
from .solve import Verdict, solve
from .table import settle, table_of

Difficulty = Literal["easy", "medium", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "medium", "hard")

PLAYOUTS = 100
# The least win rates of a medium deal and of an easy one. See docs/solver.md.
THRESHOLDS = {"cells": (0.6, 0.9), "classic": (0.2, 0.6), "kings": (0.04, 0.2)}

_SCREENING_PLAYOUTS = 12
_SCREENING_MARGIN = 0.1


def win_rate(position: Position, random: Random, playouts: int = PLAYOUTS) -> float:
    """The share of blind games, without undo, that win."""
    layout = Layout(position)
    start = settle(layout, table_of(layout, position))
    return sum(wins(layout, start, random) for _ in range(playouts)) / playouts


def grade(variant_id: str, rate: float) -> Difficulty:
    medium, easy = THRESHOLDS[variant_id]
    return "easy" if rate >= easy else "medium" if rate >= medium else "hard"


def qualifies(position: Position, wanted: Difficulty, budget: Budget, random: Random) -> bool:
    """Whether a deal has this grade and is proven winnable. Unlikely ones are dropped early."""
    variant_id = position.variant.id
    rough = win_rate(position, random, _SCREENING_PLAYOUTS)
    if wanted not in {grade(variant_id, rough + side * _SCREENING_MARGIN) for side in (-1, 0, 1)}:
        return False
    return (
        solve(position, budget).verdict is Verdict.WINNABLE
        and grade(variant_id, win_rate(position, random)) == wanted
    )
