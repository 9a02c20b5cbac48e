import pytest

from tests.support.cards import VECTORS, every_variant, play
from tests.support.solving import steps, wins
from yukon_race.rules import KINGS, deal, parse_move
from yukon_race.solver import Analysis, analyse, standing


def moves_of(text):
    return [parse_move(move) for move in text.split()]


def test_the_losing_move_is_bounded_truly_and_mostly_found():
    exact = []
    for variant, vector in every_variant("lost_games"):
        dealt, line = deal(variant, vector["seed"]), moves_of(vector["moves"])
        last_winnable, first_lost, win = analyse(dealt, line, steps(2500))
        assert last_winnable < vector["first_lost"] <= first_lost
        assert wins(dealt, line[:last_winnable] + win)
        exact.append(first_lost == last_winnable + 1)
    assert sum(exact) >= 0.8 * len(exact)


def test_a_game_that_only_ran_out_of_time_is_still_winnable():
    vector = VECTORS["kings"]["won"][0]
    dealt, line = deal(KINGS, vector["seed"]), moves_of(vector["moves"])[:20]
    last_winnable, first_lost, win = analyse(dealt, line, steps())
    assert (last_winnable, first_lost) == (20, None)
    assert play(dealt, " ".join(map(str, line + win))).won


def test_a_deal_that_was_never_winnable_is_lost_after_no_moves():
    dealt = deal(KINGS, VECTORS["kings"]["lost"][0]["seed"])
    assert analyse(dealt, [], steps()) == Analysis(None, 0, [])


@pytest.mark.parametrize("budget", [0, 5, 20, 60])
def test_a_short_budget_gives_looser_bounds_and_never_wrong_ones(budget):
    for variant, vector in every_variant("lost_games"):
        found = analyse(deal(variant, vector["seed"]), moves_of(vector["moves"]), steps(budget))
        assert found.last_winnable is None or found.last_winnable < vector["first_lost"]
        assert found.first_lost is None or found.first_lost >= vector["first_lost"]


@pytest.mark.parametrize(
    ("moves", "indexes"),
    [
        ("AS>F 2S>F", [0, 1]),
        ("AS>F 2S>F undo 7H>3", [0, 3]),
        ("AS>F restart 7H>3 6S>3 undo finish", [2]),
    ],
)
def test_the_line_that_stands_leaves_out_what_was_taken_back(moves, indexes):
    assert standing(moves_of(moves)) == indexes
