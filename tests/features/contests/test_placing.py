"""The one function that places a field of attempts."""

import pytest

from yukon_race.features.contests.kinds import CHALLENGE, DAILY, HEAT, KINDS
from yukon_race.features.contests.placing import IN_A_ROOM, Attempt, leaders, place


def game(name, seconds=None, progress=0, moves=9, **marks):
    status, ms = ("won", seconds * 1000) if seconds else ("resigned", None)
    return Attempt(name, name, "", status, ms, moves, progress, **marks)


def table(ranking, *field):
    return " ".join(f"{each.place}.{each.attempt.name}" for each in place(field, ranking))


FIELD = (
    game("Still", moves=0),
    game("Near", progress=80),
    game("Script", 3, too_fast=True),
    game("Slow", 900),
    game("Quick", 200, checking=True),
    game("Far", progress=5),
)


@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        (DAILY, "1.Quick 2.Slow 3.Near 4.Far 5.Script 6.Still"),
        (HEAT, "1.Quick 2.Slow 3.Near 4.Far 5.Script 6.Still"),
        (CHALLENGE, "1.Script 2.Quick 3.Slow 4.Near 5.Far 6.Still"),
    ],
    ids=lambda each: getattr(each, "name", ""),
)
def test_winners_by_time_then_the_rest_by_progress(kind, expected):
    assert table(kind.ranking, *FIELD) == expected


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("mark", ["voided", "banned", "left_out"])
def test_whoever_is_out_takes_no_place(kind, mark):
    assert table(KINDS[kind].ranking, game("Out", 60, **{mark: True}), game("Ann", 90)) == "1.Ann"


def test_equals_share_a_place_but_for_a_dailys_winners():
    field = game("Ann", 60, moves=80), game("Bob", 60, moves=70), game("Cy"), game("Di")
    assert table(CHALLENGE.ranking, *field) == "1.Ann 1.Bob 3.Cy 3.Di"
    assert table(DAILY.ranking, *field) == "1.Bob 2.Ann 3.Cy 3.Di"


def test_a_room_keeps_its_order_of_finishing_whatever_the_head_starts():
    field = game("Late", 60, room_place=3), game("Early", 90, room_place=1)
    assert table(IN_A_ROOM, *field) == "1.Early 2.Late"


def test_nobody_leads_without_a_move_that_counts():
    assert leaders(place([game("Ann", moves=0), game("Bob", moves=0)], HEAT.ranking)) == []
    assert leaders(place([game("Script", 3, too_fast=True)], HEAT.ranking)) == []
    assert len(leaders(place([game("Ann"), game("Bob"), game("Cy", moves=0)], HEAT.ranking))) == 2


@pytest.mark.parametrize(
    ("kind", "field", "placed", "won"),
    [
        (HEAT, FIELD, "Quick Slow Near Far Script Still", "Quick Slow"),
        (CHALLENGE, FIELD, "Script Quick Slow Near Far", "Script Quick Slow"),
        (HEAT, (FIELD[0], FIELD[2]), "", ""),
        (HEAT, (FIELD[0], game("Idle", moves=0)), "", ""),
    ],
)
def test_who_is_told_a_place_and_who_a_win(kind, field, placed, won):
    rows = place(field, kind.ranking)
    assert [each.attempt.name for each in rows if each.has_place] == placed.split()
    assert [each.attempt.name for each in rows if each.won] == won.split()


def test_by_par_a_winner_without_one_has_just_made_it_and_ties_go_by_playing_time():
    field = (
        game("Kid", 200, par_ms=180_000),
        game("Gran", 1400, par_ms=840_000, paused_ms=720_000),
        game("New", 900),
        game("Level", 300, par_ms=300_000),
        game("Stuck", progress=90, par_ms=60_000),
    )
    by_par, by_time = DAILY.ranking.among_friends("par"), DAILY.ranking.among_friends()
    assert table(by_par, *field) == "1.Gran 2.Level 3.New 4.Kid 5.Stuck"
    assert table(by_time, *field) == "1.Kid 2.Level 3.Gran 4.New 5.Stuck"
    assert table(DAILY.ranking, *field) == "1.Kid 2.Level 3.New 4.Gran 5.Stuck"
