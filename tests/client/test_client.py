import asyncio
import re

import pytest

from tests.support.cards import winning_game
from tests.support.processes import ROOT
from tests.support.stores import free_port
from yukon_race.client import Disconnected, Refused, Site
from yukon_race.rules import VARIANTS, Game, board, legal_moves, parse_move


@pytest.mark.parametrize("variant", VARIANTS)
async def test_the_board_and_the_legal_moves_follow_a_whole_game(embedded_server, variant):
    seed, moves = winning_game(variant)
    game = Game.new(VARIANTS[variant], seed)
    async with Site(embedded_server.url) as site:
        ann = await site.new_player("Ann")
        code = await site.new_room(ann, variant=variant, seed=seed, countdown_s=0, start=True)
        async with site.join(ann, f"{site.url}/r/{code.lower()}") as table:
            await table.until(lambda: table.racing)
            for move in [moves[0], "restart", *moves[:9], "undo", *moves[8:]]:
                assert set(table.legal_moves()) == set(legal_moves(game.position))
                await table.play(move)
                game = game.play(parse_move(move))
                assert table.board.columns == board(game.position).columns
            await table.until(lambda: table.me.status == "won")


async def test_refusals_say_why_and_joining_again_resumes(embedded_server):
    seed, moves = winning_game()
    async with Site(embedded_server.url) as site:
        with pytest.raises(Refused, match="visible character"):
            await site.new_player(" ")
        ann = await site.new_player("Ann")
        with pytest.raises(Refused, match="no room"):
            await site.join(ann, "AAAAAA").__aenter__()

        code = await site.new_room(ann, seed=seed, countdown_s=0, start=True)
        async with site.join(ann, code) as table:
            await table.until(lambda: table.racing)
            with pytest.raises(Refused) as refusal:
                await table.play("KS>F")
            assert refusal.value.code == "illegal_move"
            await table.play(moves[0])
            await embedded_server.stop()
            with pytest.raises(Disconnected) as loss:
                await table.play(moves[1])
            assert not loss.value.final

        await embedded_server.start()
        async with site.join(ann, code) as table:
            await table.until(lambda: table.racing)
            assert (await table.play(moves[1])).seq == 2


async def test_a_server_that_is_not_there_is_named():
    async with Site(f"127.0.0.1:{free_port()}") as site:
        with pytest.raises(Disconnected, match=re.escape(f"Cannot reach {site.url}")):
            await site.new_player("Ann")


async def test_the_manuals_bot_races(embedded_server):
    manual = (ROOT / "docs/bots.md").read_text(encoding="utf-8")
    example = {"__name__": "bot"}
    exec(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1], example)
    (host,) = await embedded_server.gather("Ann")
    racing = asyncio.create_task(example["race"](embedded_server.url, host.code, 0.01))
    await host.until(lambda room: len(room["players"]) == 2)
    await host.send("start")
    while (await host.next("progress"))["players"][0]["moves"] < 10:
        pass
    await host.send("end_race", race=host.race_id)
    await racing
    seats = (await embedded_server.result(host.race_id))["results"]
    assert {seat["player"]["name"]: seat["moves"] for seat in seats}["Dice"] >= 10
