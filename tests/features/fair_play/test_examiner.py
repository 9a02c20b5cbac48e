"""Each ranked win is examined once it is stored, whatever happens in between."""

import asyncio

import pytest
from msgspec.structs import replace

from tests.support.admins import new_admin
from tests.support.cards import winning_game
from tests.support.challenges import begin, challenged, pin_deals, table_of
from tests.support.checks import TOO_QUICK, cases, decide
from tests.support.records import (
    MONDAY,
    at,
    body,
    ms,
    players,
    result_of,
    store_attempt,
    store_race,
)
from tests.support.sockets import eventually
from yukon_race.features import agenda as taking
from yukon_race.features.fair_play.examiner import EXAMINE, Examiner
from yukon_race.features.fair_play.queries import earlier_runs
from yukon_race.reasons import Reason
from yukon_race.store.archive import agenda


class ObedientSolver:
    """It finds signs in every win, once `meanwhile` is done."""

    def __init__(self, meanwhile=None):
        self.meanwhile, self.asked = meanwhile, 0

    async def do(self, *_, owner):
        self.asked += 1
        if self.meanwhile:
            await self.meanwhile()
        return [TOO_QUICK]


@pytest.fixture
async def idle(serve, embedded, monkeypatch):
    """A server that puts wins on the agenda, but takes none."""
    monkeypatch.setattr("yukon_race.services.EXAMINE", "nothing")
    server = await serve(**embedded, examine_wins=True, min_win_seconds=20)
    server.set_time(at(MONDAY))
    return server


async def due(server):
    async with server.services.archive.read() as db:
        return await agenda.due(db, [EXAMINE], 2**62, 100)


def examiner(server, solver):
    return Examiner(server.services.archive, server.services.live, solver)


async def test_a_script_is_marked_after_a_restart_with_an_empty_redis(
    serve, deployed, redis, monkeypatch
):
    monkeypatch.setattr(taking, "POLL_S", 0.05)
    with monkeypatch.context() as for_now:
        for_now.setattr("yukon_race.services.EXAMINE", "nothing")
        server = await serve(**deployed, examine_wins=True)
    pin_deals(server)
    admin, ann = await new_admin(server), await server.player("Ann")
    challenge = await challenged(server, ann)
    socket = await begin(server, challenge, ann)
    for move in winning_game()[1]:
        server.clock.advance(0.1)
        await socket.play([move])
    await eventually(lambda: due(server))
    await server.stop()
    redis.fresh_database()
    await server.start()

    (case,) = await eventually(lambda: cases(server, admin))
    assert case["player"]["id"] == ann.id
    assert case["evidence"]["signs"]
    (entry,) = (await table_of(server, challenge))["entries"]
    assert (entry["place"], entry["checking"]) == (1, True)
    assert await due(server) == []


async def test_only_ranked_wins_are_examined(idle):
    ann, bob, cy = await players(idle, "Ann Bob Cy")
    ranked = await store_attempt(idle, ann, MONDAY, 60)
    await store_attempt(idle, bob, MONDAY, None)
    await store_attempt(idle, cy, MONDAY, 5)
    await store_race(idle, (bob, 60), kind="practice", day=MONDAY)
    await store_race(idle, (ann, 60), (bob, 70))
    assert [entry.subject for entry in await due(idle)] == [ranked.id]


async def test_a_win_is_compared_with_the_fastest_and_the_latest_before_it(idle):
    ann, scout = await players(idle, "Ann Scout")

    async def retry(player, time, seconds, **more):
        when = {"day": MONDAY, "starts_at_ms": ms(at(MONDAY, time))}
        return (await store_race(idle, (player, seconds), kind="practice", **when, **more)).id

    fastest, _ = await retry(scout, "01:00", 30), await retry(scout, "02:00", 90)
    latest = await retry(scout, "03:00", None)
    await retry(scout, "04:00", 10, seed="another")
    await retry(scout, "02:30", 10, opening=("1f",))
    await retry(ann, "06:00", 10)
    await retry(scout, "10:00", 10)
    win = await store_attempt(idle, ann, MONDAY, 60, time="09:00")
    async with idle.services.archive.read() as db:
        found = await earlier_runs(db, win, ann.id, 2)
    assert {race_id for race_id, *_ in found} == {fastest, latest}


async def test_a_copy_of_a_scouts_resumed_game_is_marked(idle):
    admin, (ann, scout) = await new_admin(idle), await players(idle, "Ann Scout")
    line, when = winning_game()[1], {"day": MONDAY, "starts_at_ms": ms(at(MONDAY, "01:00"))}
    resumed = result_of((scout, 30), kind="practice", moves=len(line), opening=line[:60], **when)
    (seat,) = resumed.seats
    await idle.services.results.save(replace(resumed, seats=(replace(seat, log=seat.log[60:]),)))
    await store_attempt(idle, ann, MONDAY, 60, moves=len(line))
    (entry,) = await due(idle)
    await examiner(idle, idle.services.solver).job(entry)
    (case,) = await cases(idle, admin)
    assert case["evidence"]["resembles"]["result"]["race"] == resumed.id


async def test_a_win_taken_twice_is_examined_once_and_a_decision_stands(idle):
    admin, solver = await new_admin(idle), ObedientSolver()
    race = await store_attempt(idle, await idle.player("Ann"), MONDAY, 60)
    (entry,), here = await due(idle), examiner(idle, solver)
    await asyncio.gather(here.job(entry), here.job(entry))
    assert (solver.asked, len(await cases(idle, admin))) == (1, 1)

    body(await decide(idle, admin, race, "clear"))
    async with idle.services.archive.write() as db:
        await agenda.add(db, entry)  # As for another server, which had read it already.
    await here.job(entry)
    assert await cases(idle, admin) == []


async def test_a_win_waits_ever_longer_for_a_solver_that_refuses(idle):
    async def refuse():
        raise Reason.SOLVER_BUSY.refusal()

    await store_attempt(idle, await idle.player("Ann"), MONDAY, 60, time="10:59")
    (entry,) = await due(idle)
    next_at_ms = await examiner(idle, ObedientSolver(refuse)).job(entry)
    assert next_at_ms == pytest.approx(ms(at(MONDAY, "13:00")), abs=60_000)
    assert await due(idle) == [entry]


async def test_a_player_may_go_or_a_win_be_voided_during_its_examination(idle):
    admin, (ann, bob) = await new_admin(idle), await players(idle, "Ann Bob")
    await store_attempt(idle, ann, MONDAY, 60)
    race = await store_attempt(idle, bob, MONDAY, 70)
    anns, bobs = await due(idle)
    for entry, meanwhile in [
        (anns, lambda: idle.request("DELETE", "/api/me", ann)),
        (bobs, lambda: decide(idle, admin, race, "void")),
    ]:
        await examiner(idle, ObedientSolver(meanwhile)).job(entry)
    assert (await due(idle), await cases(idle, admin)) == ([], [])

    body(await decide(idle, admin, race, "void", on=False))
    assert len(await cases(idle, admin)) == 1
