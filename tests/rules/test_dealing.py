"""From seed to deal."""

import pytest

from tests.support.cards import VECTORS
from yukon_race.rules import CELLS, VARIANTS, BadSeed, board, clean_seed, deal


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
@pytest.mark.parametrize("vector", VECTORS["deals"], ids=lambda vector: vector["seed"])
def test_a_seed_gives_the_same_layout_in_every_variant(variant, vector):
    columns = deal(variant, vector["seed"]).columns
    assert [" ".join(card.name for card in column) for column in columns] == vector["columns"]


def test_a_seed_is_trimmed_and_normalised():
    assert deal(CELLS, "  Zoe\u0308\n") == deal(CELLS, "Zo\u00eb") != deal(CELLS, "zo\u00eb")


@pytest.mark.parametrize("typed", ["", "   ", "x" * 65, "a\0b", "\udcff"])
def test_what_cannot_be_a_seed_is_refused(typed):
    with pytest.raises(BadSeed):
        clean_seed(typed)


def test_the_board_shows_21_cards_face_down():
    shown = board(deal(CELLS, "1"))
    assert shown.columns[:2] == [["4D"], ["??", "TC", "AC", "JH", "TD", "QD"]]
    assert [column.count("??") for column in shown.columns] == [0, 1, 2, 3, 4, 5, 6]
    assert (shown.cells, shown.foundations) == ([None, None], {"S": 0, "H": 0, "D": 0, "C": 0})


def test_a_variant_without_cells_or_foundations_shows_none():
    shown = board(deal(VARIANTS["kings"], "1"))
    assert (shown.cells, shown.foundations) == ([], {})
