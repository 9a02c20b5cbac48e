"""Ways for tests to show their cards."""

import json
from pathlib import Path

from yukon_race.rules import SUITS, VARIANTS, Game, Position, card, parse_move

VECTORS = json.loads((Path(__file__).parents[1] / "vectors.json").read_text(encoding="utf-8"))


def column(text):
    return tuple(card(name) for name in text.split())


def position(variant, *columns, cells="", home=None):
    """Columns base first, with `|` after the face-down cards: `"9D 4C | 7H"`."""
    columns = [*columns, *[""] * (7 - len(columns))]
    held = column(cells)
    return Position(
        variant,
        tuple(column(text.replace("|", " ")) for text in columns),
        tuple(len(text.partition("|")[0].split()) if "|" in text else 0 for text in columns),
        held + (None,) * (variant.cells - len(held)),
        tuple((home or {}).get(suit, 0) for suit in SUITS) if variant.foundations else (),
    )


def play(game, moves):
    """The game after `moves`, written with spaces between them."""
    if isinstance(game, Position):
        game = Game.at(game)
    return game.play_all(map(parse_move, moves.split()))


def winning_game(variant_id="cells", index=0):
    """A seed and the list of moves that wins it."""
    won = VECTORS[variant_id]["won"][index]
    return won["seed"], won["moves"].split()


def every_variant(key):
    """Each vector of one kind, as (variant, vector) pairs."""
    return [(variant, each) for variant in VARIANTS.values() for each in VECTORS[variant.id][key]]
