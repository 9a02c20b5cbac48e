"""Challenges whose entrants the server picks: four seats, no host, and no backing out."""

import asyncio
from collections import Counter

import pytest
from sqlalchemy import event

from tests.support.admins import new_admin
from tests.support.cards import winning_game
from tests.support.challenges import pin_deals, table_of
from tests.support.heats import begin, finish, seat, store_heat
from tests.support.records import body, names, players, refusal, result_of
from tests.support.sockets import eventually
from tests.support.spreadsheets import cells
from tests.support.tables import whole_archive
from yukon_race.features.contests.heats.heats import SEAT_HELD_MS, TIME_LIMIT_S, WAIT_FOR_PLAYER_MS
from yukon_race.features.contests.heats.seating import OPEN_S
from yukon_race.features.fair_play.queries import earlier_runs
from yukon_race.race.membership import announce, leave
from yukon_race.refusal import Refused

SEED, WIN = winning_game()


@pytest.fixture
def site(embedded_server):
    pin_deals(embedded_server)
    return embedded_server


def others(socket):
    return {p["name"]: p for p in socket.room["players"] if p["id"] != socket.player.id}


async def home_of(server, player):
    return body(await server.get("/api/me/home", player))


async def state_becomes(server, heat, player, state):
    async def reached():
        return (await table_of(server, heat, player))["state"] == state

    await eventually(reached)


async def test_the_first_in_has_a_bot_and_the_fourth_closes_it_and_all_are_rated(server, clock):
    pin_deals(server)
    ann, bob, cy, dee = await players(server, "Ann Bob Cy Dee")
    first = await begin(server, ann)
    assert await seat(server, ann) == {"id": first.room["challenge"], "code": first.code}
    assert [(p["bot"], p["shape"]) for p in others(first).values()] == [("slow", None)]
    await first.send("start")  # As a program would for a challenge. It is no error.
    clock.advance(800)
    heat = await finish(server, first)
    await first.phase("finished")
    assert first.sees()["place"] == 1
    home = await home_of(server, ann)
    assert [(each["id"], each["place"]) for each in home["heats"]] == [(heat, 1)]
    assert (home["challenges"], home["news"]) == ([], [])

    for player, seconds, moves in ((bob, 200, None), (cy, 0, 5), (dee, 100, None)):
        socket = await begin(server, player)
        table = await table_of(server, heat)
        assert (table["closed"], table["seed"]) == (False, None)
        clock.advance(seconds)
        assert await finish(server, socket, moves) == heat
    assert {name: p["bot"] for name, p in others(socket).items()} == dict.fromkeys(
        ["Ann", "Bob", "Cy"], "ghost"
    )
    table = await table_of(server, heat)
    assert (table["closed"], table["seed"], names(table)) == (True, SEED, "Dee Bob Ann Cy")
    changes = [entry["rated"]["change"] for entry in table["entries"]]
    assert changes[0] > 0 > changes[3]
    home = await home_of(server, ann)
    [news] = home["news"]
    assert (news["kind"], news["place"], news["rated"]["change"]) == ("heat", 3, changes[2])
    assert home["heats"] == []
    assert "Dee won a heat at" in (await server.get(f"/c/{heat}")).text
    assert body(await server.get(f"/api/races/{first.race_id}"))["kind"] == "heat"


async def test_a_crowd_on_two_servers_fills_heats_of_four(two_servers):
    for server in two_servers:
        pin_deals(server)
    crowd = [await two_servers[0].player(f"Player {n}") for n in range(10)]
    seats = await asyncio.gather(*(seat(at, each) for each in crowd for at in two_servers))
    assert seats[::2] == seats[1::2]
    assert sorted(Counter(each["id"] for each in seats[::2]).values()) == [2, 4, 4]


async def test_those_who_play_at_once_see_each_others_progress_and_no_more(two_servers, clock):
    here, there = two_servers
    pin_deals(here)
    ann, bob = await players(here, "Ann Bob")
    early = await begin(here, ann)
    await early.play(WIN[:20])
    late = await begin(there, bob)
    assert [(name, p["live"]) for name, p in others(late).items()] == [("Ann", True)]
    clock.advance(60)
    await late.play(WIN[:30])
    await early.until(lambda _: others(early).get("Bob", {}).get("progress"))
    await finish(there, late, moves=30)
    await late.phase("finished")
    assert (others(late)["Ann"]["status"], others(late)["Ann"]["place"]) == ("racing", None)

    await early.play(WIN[20:])
    assert (await seat(here, ann))["id"] != early.room["challenge"]
    await late.until(lambda _: others(late)["Ann"]["status"] == "won")
    assert (late.sees()["place"], others(late)["Ann"]["live"]) == (2, False)
    for socket, rival in ((early, late), (late, early)):
        shown = [p for m in socket.heard for p in m.get("players", [])]
        assert not any(p["shape"] for p in shown if p["id"] != socket.player.id)
        assert rival.code not in str(socket.heard)


async def test_nobody_picks_a_heat_or_hosts_one(site):
    ann, bob = await players(site, "Ann Bob")
    mine = await seat(site, ann)
    closed = await store_heat(site, (ann, 100), (bob, 200))
    for player in (ann, bob):
        for path in (f"{mine['id']}/attempt", f"{mine['id']}/close", f"{closed}/again"):
            assert refusal(await site.post(f"/api/challenges/{path}", player))[0] == 403
    table = await table_of(site, mine["id"], ann)
    assert (table["heat"], table["can_start"], table["can_close"]) == (True, False, False)
    exported = body(await site.get("/api/me/export", ann))["challenges"]
    assert [(each["heat"], bool(each["seated_at_ms"])) for each in exported] == [(True, True)] * 2
    room = await site.services.rooms.get(mine["code"])
    with pytest.raises(Refused):
        leave(room, ann.id)
    with pytest.raises(Refused):
        announce(room, ann.id, sitting_out=True)


async def test_nobody_is_seated_at_a_deal_that_they_have_seen(site):
    ann, bob, admin = *await players(site, "Ann Bob"), await new_admin(site)
    heat = await store_heat(site, (ann, 100), close=False)
    race = (await table_of(site, heat))["entries"][0]["race"]
    body(await site.post(f"/api/admin/races/{race}/watch", admin))
    assert (await seat(site, bob, "classic"))["id"] != heat
    assert (await seat(site, bob))["id"] == heat
    assert (await seat(site, admin))["id"] != heat
    assert (await seat(site, ann))["id"] != heat


async def test_a_seat_that_is_walked_away_from_is_dealt_and_comes_last(site, clock):
    ann, bob = await players(site, "Ann Bob")
    heat = await store_heat(site, (ann, None), close=False)
    assert (await seat(site, bob))["id"] == heat
    clock.advance(WAIT_FOR_PLAYER_MS / 1000)
    await eventually(lambda: has_game(site, bob))
    clock.advance(TIME_LIMIT_S + 5)
    await state_becomes(site, heat, bob, "saved")
    assert not (await table_of(site, heat))["closed"]
    clock.advance(OPEN_S)
    table = await table_of(site, heat)
    assert (table["closed"], names(table)) == (True, "Ann Bob")
    assert table["entries"][1]["rated"]["change"] < 0


@pytest.mark.parametrize("how", ["ban", "deletion"])
async def test_whoever_is_removed_leaves_their_rivals_screens_and_is_not_dealt(site, clock, how):
    ann, *removed = await players(site, "Ann Done Playing Seated")
    heat = await store_heat(site, (removed[0], 10), close=False)
    await begin(site, removed[1])
    undealt = await seat(site, removed[2])
    socket = await begin(site, ann)
    assert set(others(socket)) == {"Done", "Playing"}
    for player in removed:
        if how == "ban":
            await site.services.moderation.ban(player.id)
        else:
            body(await site.http.delete("/api/me", headers=player.headers))
    await socket.until(lambda _: not others(socket))

    async def room_has_gone():
        return await site.services.live.load(undealt["code"]) is None

    clock.advance(WAIT_FOR_PLAYER_MS / 1000)
    await eventually(room_has_gone)
    await finish(site, socket)
    await socket.phase("finished")
    table = await table_of(site, heat)
    assert (others(socket), socket.sees()["place"]) == ({}, 1)
    assert (names(table), table["closed"]) == ("Ann", False)


async def test_all_that_would_give_the_deal_away_waits_for_the_heat_to_close(site):
    ann = await site.player()
    socket = await begin(site, ann)
    heat, race = await finish(site, socket, moves=3), f"/api/races/{socket.race_id}"
    answers = [
        await site.get(f"/api/challenges/{heat}/replay", ann),
        await site.get(f"{race}/replay", ann),
        await site.get(f"{race}/analysis/{ann.id}", ann),
        await site.post(f"{race}/ghost", ann, json={"player": ann.id}),
    ]
    assert [answer.json()["reason"] for answer in answers] == ["heat_withheld"] * len(answers)
    assert SEED not in str(socket.heard) + (await site.get("/api/me/export", ann)).text


async def has_game(server, player):
    rooms = map(server.services.live.load, await server.services.live.rooms_of(player.id))
    return any(room.race for room in await asyncio.gather(*rooms))


async def test_one_unbanned_after_the_close_is_told_that_they_are_left_out(site):
    ann, bob, cy, dee = await players(site, "Ann Bob Cy Dee")
    heat = await store_heat(site, (ann, 100), (bob, 200), close=False)
    await begin(site, cy)
    await site.services.moderation.ban(cy.id)
    await finish(site, await begin(site, dee), moves=1)
    await site.services.moderation.ban(cy.id, banned=False)
    table = await table_of(site, heat, cy)
    assert (table["closed"], table["state"], table["playing"]) == (True, "left_out", [])


async def test_what_an_outage_loses_costs_nobody_and_holds_nothing_up(site, clock):
    ann, bob, cy, dee, eve = await players(site, "Ann Bob Cy Dee Eve")
    heat = await store_heat(site, (ann, 100), (bob, 200), close=False)
    lost, undealt = await begin(site, cy), await seat(site, dee)
    for code in (lost.code, undealt["code"]):
        await site.services.rooms.delete(code)
    assert (await table_of(site, heat, cy))["state"] == "lost"
    assert (await seat(site, cy, "cells"))["id"] != heat
    assert await seat(site, dee) == undealt
    await site.services.rooms.delete(undealt["code"])

    clock.advance(SEAT_HELD_MS / 1000 + 1)
    assert await finish(site, await begin(site, eve), moves=1) == heat
    table = await table_of(site, heat)
    assert (table["closed"], names(table)) == (True, "Ann Bob Eve")
    [news] = (await home_of(site, cy))["news"]
    assert (news["place"], news["rated"]) == (None, None)


async def test_a_scout_who_deletes_their_name_leaves_their_seat_and_their_run(embedded_server):
    server = embedded_server
    scout, ann = await players(server, "Scout Ann")
    heat = await store_heat(server, (scout, 100), close=False)
    scouted = (await table_of(server, heat))["entries"][0]["race"]
    body(await server.request("DELETE", "/api/me", scout))
    page = await table_of(server, heat)
    assert (page["entries"], page["free_seats"]) == ([], 3)
    later = result_of((ann, 200), starts_at_ms=server.services.live.now_ms())
    async with server.services.archive.read() as db:
        assert [run[0] for run in await earlier_runs(db, later, ann.id, 10)] == [scouted]

    server.clock.advance(OPEN_S)
    assert (await table_of(server, heat))["closed"]
    server.clock.advance(3600)

    async def nothing_is_left():
        return "former-" not in await whole_archive(server)

    await eventually(nothing_is_left)
    assert (await server.get(f"/api/races/{scouted}")).status_code == 404


async def test_an_export_makes_no_query_for_each_heat(embedded_server):
    server, statements = embedded_server, []
    ann, bob = await players(server, "Ann Bob")

    async def queries_of_an_export():
        statements.clear()
        body(await server.get("/api/me/export", ann))
        return sum("challenges" in each for each in statements)

    engine = server.services.archive.engine.sync_engine
    event.listen(engine, "before_cursor_execute", lambda *args: statements.append(args[2]))
    await store_heat(server, (ann, 100), (bob, 200))
    for_one = await queries_of_an_export()
    for _ in range(3):
        await store_heat(server, (ann, 100), (bob, 200))
    assert await queries_of_an_export() == for_one > 0


async def test_whoever_never_moved_comes_last_on_every_page(embedded_server):
    server = embedded_server
    pin_deals(server)
    ann, bob = await players(server, "Ann Bob")
    heat = await store_heat(server, (ann, 100), close=False)
    await finish(server, await begin(server, bob), moves=0)
    server.clock.advance(OPEN_S)

    async def read(path):
        return body(await server.get(f"/api/{path}", bob))

    entries = (await read(f"challenges/{heat}"))["entries"]
    assert [(e["place"], e["placed"], e["won"]) for e in entries] == [
        (1, True, True),
        (2, True, False),
    ]
    results = (await read(f"challenges/{heat}/replay"))["race"]["results"]
    assert [(each["rank"], each["won"]) for each in results] == [(1, True), (2, False)]
    assert [each["place"] for each in (await read("me/home"))["news"]] == [2]
    [listed] = (await read(f"players/{bob.id}/games"))["games"]
    [exported] = (await read("me/export"))["games"]
    for game in (listed, exported["game"]):
        assert (game["placed"], game["place"], game["racers"]) == (True, 2, 2)
    sheet = cells((await server.get(f"/api/challenges/{heat}/results.csv")).content)
    assert sheet[-1][:2] == ["2", "Bob"]
