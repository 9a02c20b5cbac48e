from random import Random

import pytest
from hypothesis import given, settings, strategies as st
from msgspec.structs import replace

from tests.support.cards import VECTORS, column, position
from tests.support.solving import steps
from yukon_race.rules import CLASSIC, KINGS, deal, parse_move
from yukon_race.solver import Comparison, Judged, review
from yukon_race.solver.choices import OtherChoices
from yukon_race.solver.evidence import PairedScore
from yukon_race.solver.judgement import judge
from yukon_race.solver.sight import sight_after

# One seat for two Queens. Only the left one leads to the Jacks, but the two look alike.
GUESS = position(
    CLASSIC, "KC JH JD | QH", "QS KH KD | QD", "KS", home={"S": 11, "C": 12, "H": 10, "D": 10}
)
BLUNDER = VECTORS["kings"]["lost_games"][3]


def moves_of(text):
    return [parse_move(move) for move in text.split()]


def judged(dealt, log):
    return review(dealt, moves_of(log), steps()).judged


def test_a_wrong_guess_is_bad_luck():
    assert judged(GUESS, "QD>3") == Judged("bad_luck")


@pytest.mark.parametrize("back", ["undo undo undo", "restart"])
def test_the_same_move_is_a_mistake_once_the_cards_have_been_seen(back):
    better = Comparison(24, 0, tuple(moves_of("QH>3")), 24)
    assert judged(GUESS, f"QD>3 KD>4 KH>5 {back} QD>3") == Judged("mistake", better)


def test_cards_that_turn_up_after_the_move_are_not_held_against_it():
    assert judged(GUESS, "QD>3 KD>4 KH>5 undo") == Judged("bad_luck")


def test_a_guess_is_compared_with_other_guesses_and_not_with_moves_that_wait():
    choices = OtherChoices(sight_after(GUESS, []), parse_move("QD>3"))
    assert choices.single_moves() == [tuple(moves_of("QH>3"))]
    assert choices.start_of(GUESS, moves_of("KS>4 QH>4 JD>F")) == []  # Much the same.


def test_a_game_with_no_losing_move_has_no_judgement():
    assert judged(GUESS, "QH>3") is None


def test_too_little_work_or_time_leaves_it_unclear():
    sight, [move] = sight_after(GUESS, []), moves_of("QD>3")
    assert judge(sight, move, steps(), work=10) == judge(sight, move, steps(3)) == Judged("unclear")


def test_the_deals_differ_only_in_cards_that_were_never_seen():
    deals = sight_after(GUESS, moves_of("QD>3 undo")).deals()
    columns = {next(deals).columns for _ in range(20)}
    assert len(columns) > 10
    assert {each[1][2:] for each in columns} == {column("KD QD")}


@settings(max_examples=2, deadline=None)
@given(st.randoms(use_true_random=True))
def test_swapping_the_unseen_cards_changes_nothing(random):
    dealt = deal(KINGS, BLUNDER["seed"])
    *before, move = moves_of(BLUNDER["moves"])[: BLUNDER["first_lost"]]
    sight = sight_after(dealt, before)
    swaps = dict(zip(sight.unseen, random.sample(sight.unseen, len(sight.unseen)), strict=True))
    columns = tuple(tuple(swaps.get(card, card) for card in each) for each in dealt.columns)

    other = judge(sight_after(replace(dealt, columns=columns), before), move, steps())
    assert other == judge(sight, move, steps())
    assert other.comparison.played_wins < other.comparison.better_wins


def test_looking_after_every_deal_seldom_finds_a_lead_that_is_not_there():
    random = Random(1)

    def is_ever_sure(better, worse):
        counts = [0, 0, 0]
        for outcome in random.choices(range(3), [better, 1 - better - worse, worse], k=100):
            counts[outcome] += 1
            if PairedScore(*counts).evidence_above(0.05) >= 10:
                return True
        return False

    assert sum(is_ever_sure(0.25, 0.2) for _ in range(200)) <= 20
    assert sum(is_ever_sure(0.5, 0.1) for _ in range(200)) >= 180
