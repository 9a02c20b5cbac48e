"""`yukon-race deal`."""

import json
from itertools import zip_longest

import typer

from .game_options import JsonOption, SeedOption, VariantOption, read_game


def deal(seed: SeedOption, variant: VariantOption = "cells", as_json: JsonOption = False) -> None:
    """Show a seed's deal, face-down cards and all."""
    position = read_game(variant, seed)[0].position
    if as_json:
        typer.echo(json.dumps({"columns": [list(map(str, each)) for each in position.columns]}))
        return
    columns = [
        [f"{number:^4}"]
        + [f"({card})" if depth < hidden else f" {card} " for depth, card in enumerate(column)]
        for number, (column, hidden) in enumerate(
            zip(position.columns, position.face_down, strict=True), start=1
        )
    ]
    typer.echo(f"{position.variant.name}. Cards in brackets are face down.\n")
    for row in zip_longest(*columns, fillvalue="    "):
        typer.echo(" ".join(row).rstrip())
