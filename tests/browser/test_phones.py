"""What a phone puts a page through: sleep, outages, and a server that changes under it."""

import asyncio
import re
import time

from playwright.async_api import expect

from tests.browser.screens import button, heading
from tests.browser.table import Table
from tests.faults.wire import Wire
from tests.support.cards import winning_game
from tests.support.sockets import PATIENCE_S, Site

_RECORD_CALLS = """
    window.calls = [];
    navigator.share = async ({ url }) => calls.push(url);
    navigator.wakeLock.request = async () => {
        calls.push("awake");
        return { release: () => calls.push("may sleep") };
    };
"""


async def test_a_woken_phone_is_back_with_the_right_board_and_clock(embedded_server, visit):
    [ann] = await embedded_server.race("Ann")
    first, second, *_ = winning_game()[1]
    redialled = asyncio.Event()

    async def an_hour_slow(page):
        await page.clock.install(time=time.time() - 3600)

    async with Wire(embedded_server.port) as wire:
        site = Site(f"http://127.0.0.1:{wire.port}")
        page = await visit(site, f"/r/{ann.code}", ann.player, prepare=an_hour_slow)
        await expect(page.get_by_role("timer")).to_contain_text(re.compile(r"^0:\d\d 14:"))
        await expect(button(page, "Undo")).to_be_disabled()

        await page.clock.pause_at(await page.evaluate("Date.now() / 1000 + 1"))
        wire.lose_answers()
        await ann.play([first])
        embedded_server.clock.advance(120)
        page.on("websocket", lambda _: redialled.set())
        await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        # The page's clock stands still, so only what it does in its first second counts.
        await page.clock.run_for(1000)
        await asyncio.wait_for(redialled.wait(), PATIENCE_S)
        await page.clock.resume()

        await expect(button(page, "Undo")).to_be_enabled()
        await expect(page.get_by_role("timer")).to_contain_text(re.compile(r"^2:\d\d 12:"))
        await Table(page).drag(second)
        assert (await ann.next("board"))["seq"] == 2
        await page.close()
        await site.hang_up()


async def test_a_page_outlasts_an_upgrade_and_reloads_once_the_race_is_over(embedded_server, visit):
    [ann] = await embedded_server.race("Ann")
    page = await visit(embedded_server, f"/r/{ann.code}", ann.player)
    await expect(page.locator("[data-pick]").first).to_be_visible()
    await page.evaluate("window.oldPage = true")
    upgraded = (await embedded_server.get("/api/server")).json() | {
        "version": "9.9",
        "build": "new",
    }

    await embedded_server.stop()
    await Table(page).drag(winning_game()[1][0])
    await embedded_server.start()
    async with page.expect_response("**/api/server"):
        await page.route("**/api/server", lambda route: route.fulfill(json=upgraded))
        await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    ann = await embedded_server.join(ann.code, ann.player)
    while ann.seq < 1:
        await ann.next("board")
    assert await page.evaluate("window.oldPage")

    await ann.resign()
    await expect(page.get_by_role("contentinfo")).to_contain_text("Yukon Race 9.9")
    await expect(button(page, "Rematch")).to_be_visible()


async def test_an_outage_and_a_lost_room_each_say_what_to_do(serve, deployed, redis, visit):
    server = await serve(**deployed)
    [ann] = await server.gather("Ann")
    page = await visit(server, f"/r/{ann.code}", ann.player)
    await expect(button(page, "Start the race")).to_be_visible()

    await server.stop()
    await expect(page.get_by_role("alert")).to_contain_text("The server is not answering")
    await button(page, "Start the race").tap()
    await expect(page.locator(".toast")).to_have_text("Not connected. Try again in a moment.")
    await page.context.set_offline(True)
    await expect(page.get_by_role("alert")).to_contain_text("You are offline")

    redis.fresh_database()
    await server.start()
    await page.context.set_offline(False)
    await expect(heading(page, "This room is gone")).to_be_visible()


async def test_the_share_sheet_opens_and_the_screen_stays_on_for_the_race(embedded_server, visit):
    [ann] = await embedded_server.gather("Ann")
    page = await visit(
        embedded_server,
        f"/r/{ann.code}",
        ann.player,
        prepare=lambda page: page.add_init_script(_RECORD_CALLS),
    )
    await button(page, "Share").tap()
    await button(page, "Start the race").tap()
    await page.wait_for_function("() => calls.includes('awake')")
    await ann.next("board")
    await ann.resign()
    await page.wait_for_function("() => calls.includes('may sleep')")
    assert await page.evaluate("calls") == [page.url, "awake", "may sleep"]
