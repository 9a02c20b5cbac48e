import gzip
import io

import pytest
from sqlalchemy import select

from tests.support.admins import make_admin
from tests.support.catalogues import translated
from tests.support.challenges import challenged, club_of, pin_deals, play, table_of
from tests.support.chat import SECRET
from tests.support.records import MONDAY, at, body, players, refusal, store_attempt
from tests.support.sockets import eventually
from tests.support.tables import tables
from yukon_race.features import agenda
from yukon_race.features.announcements import health
from yukon_race.features.backups.file import back_up


class Club:
    """Ann's, with Bob and Cy in it, and a webhook."""

    async def open(self, server, chat):
        server.set_time(at(MONDAY))
        pin_deals(server)
        self.server, self.people = server, await players(server, "Ann Bob Cy")
        self.page = await club_of(server, *self.people)
        self.id, self.path = self.page["id"], f"/api/clubs/{self.page['id']}/webhook"
        await self.ask("PUT", url=chat.url)
        return self

    async def ask(self, method, more="", **json):
        answer = await self.server.request(
            method, self.path + more, self.people[0], json=json or None
        )
        assert SECRET not in answer.text
        return body(answer)["webhook"]

    async def until(self, **facts):
        async def met():
            return facts.items() <= (await self.ask("GET")).items()

        await eventually(met)

    async def challenge(self, **terms):
        return await challenged(self.server, self.people[0], club=self.id, **terms)

    async def rows(self, table):
        async with self.server.services.archive.read() as db:
            return (await db.execute(select(table))).all()

    async def outbox_is(self, *events):
        async def met():
            return {row.event for row in await self.rows(tables.announcements)} == set(events)

        await eventually(met)


@pytest.fixture(autouse=True)
def _brisk(monkeypatch):
    monkeypatch.setattr(agenda, "POLL_S", 0.1)
    monkeypatch.setattr(health, "GAP_MS", 0)


@pytest.fixture
async def club(serve, stores, chat):
    return await Club().open(await serve(**stores, webhook_hosts=chat.host), chat)


@pytest.fixture
async def embedded_club(serve, embedded, chat):
    return await Club().open(await serve(**embedded, webhook_hosts=chat.host), chat)


async def test_a_challenge_is_announced_from_its_opening_to_its_table(club, chat, clock):
    server, (ann, bob, _) = club.server, club.people
    challenge = await club.challenge()
    assert await chat.next() == [
        "Sharks",
        "Ann has opened a Yukon Cells challenge. It closes in 24 hours.",
        f"{server.url}/c/{challenge}",
    ]
    await play(server, challenge, ann, moves=1)
    await play(server, challenge, bob, seconds=120)
    await club.outbox_is("challenge_closing", "day")
    clock.advance(21 * 3600)
    assert (await chat.next())[1:3] == [
        "The Yukon Cells challenge closes in 3 hours.",
        "Yet to play: Cy.",
    ]
    await club.outbox_is("day")
    clock.advance(3 * 3600)
    _, news, first, second, fastest, _ = await chat.next()
    assert (news, second) == ("Bob won the Yukon Cells challenge.", "2. Ann · did not finish")
    assert first.startswith("1. Bob · 2:")
    assert fastest.startswith("Fastest: Bob, in 2:")


async def test_a_months_last_table_comes_first_and_its_champion_once_decided(club, chat, clock):
    server, (ann, bob, _), last_day = club.server, club.people, "2031-06-30"
    await club.ask("PUT", url=None)
    server.set_time(at(last_day))
    challenge = await club.challenge()
    await club.ask("PUT", url=chat.url)
    await club.ask("PATCH", mute=["challenge_closing"])
    await store_attempt(server, ann, last_day, None)
    await store_attempt(server, bob, last_day, 125)
    server.set_time(at("2031-07-01", "01:00"))
    assert (await chat.next())[1:4] == [
        "The Yukon Cells daily of Monday 30 June:",
        "1. Bob · 2:05",
        "2. Ann · did not finish",
    ]

    async def put_off():
        due = {row.event: row.due_at_ms for row in await club.rows(tables.announcements)}
        return due.get("champion", 0) > server.services.live.now_ms()

    await eventually(put_off)
    server.set_time(at("2031-07-01", "12:01"))
    assert (await table_of(server, challenge, ann))["closed"]
    clock.advance(600)
    assert (await chat.next())[1] == "Bob is the champion of June 2031, with 2 points."
    await club.outbox_is("day")


async def test_a_message_waits_out_retry_after_and_a_restart_and_is_still_true(club, chat, clock):
    chat.replies = [(429, {"retry-after": "3600"})]
    await club.challenge(open_s=600)
    await club.until(problem="busy")
    await club.challenge()
    assert refusal(await club.server.post(f"{club.path}/test", club.people[0])) == (409, "not_now")
    await club.server.stop()
    clock.advance(3000)
    await club.server.start()
    assert len(chat.posts) == 1
    clock.advance(600)
    assert (await chat.next())[1].endswith("It closes in 23 hours.")
    await club.outbox_is("challenge_closing", "day")
    assert len(chat.posts) == 2


async def test_a_dead_address_is_left_alone_until_a_test_gets_through(embedded_club, chat):
    club, chat.replies = embedded_club, [(404, {})]
    await club.challenge()
    await club.until(stopped=True, problem="gone", status=404)
    homes = [body(await club.server.get("/api/me/home", player)) for player in club.people[:2]]
    assert [home["clubs"][0]["announcements_stopped"] for home in homes] == [True, False]
    await club.challenge()
    await club.outbox_is()
    assert (await club.ask("POST", "/test"))["stopped"] is False
    assert [post.body["event"] for post in chat.posts] == ["challenge_opened", "test"]
    await club.outbox_is("challenge_closing", "day")


async def test_someone_waiting_is_announced_once_and_a_muted_event_never(
    embedded_club, chat, clock
):
    club, server = embedded_club, embedded_club.server
    await club.ask("PATCH", mute=["challenge_opened", "challenge_closing"])
    await club.challenge()
    for player in club.people[1:]:
        await server.join(club.page["room"], player)
    await club.outbox_is("waiting", "challenge_closing", "day")
    clock.advance(10)
    assert (await chat.next())[1:] == [
        "Bob and Cy are waiting in the club's room.",
        f"{server.url}/clubs/{club.id}",
    ]
    await server.join(club.page["room"], club.people[1])
    await club.outbox_is("challenge_closing", "day")
    assert len(chat.posts) == 1


async def test_the_address_is_the_owners_secret_and_goes_with_them(club, chat):
    server, (ann, bob, _) = club.server, club.people
    for method, more in [("GET", ""), ("PUT", ""), ("PATCH", ""), ("POST", "/test")]:
        answer = await server.request(method, club.path + more, bob, json={"url": None})
        assert refusal(answer) == (403, "not_owner")
    answer = await server.request("PUT", club.path, ann, json={"url": f"a.example/{SECRET}"})
    assert (answer.status_code, SECRET in answer.text) == (400, False)
    export = await server.get("/api/me/export", ann)
    assert SECRET not in export.text
    assert export.json()["webhooks"] == [{"club": club.id, "webhook": await club.ask("GET")}]
    await back_up(server.settings.archive_url, file := io.BytesIO())
    assert chat.url.encode() in gzip.decompress(file.getvalue())

    body(await server.request("DELETE", "/api/me", ann))
    assert await club.rows(tables.webhooks) == await club.rows(tables.announcements) == []
    body(await server.request("PUT", club.path, bob, json={"url": chat.url}))
    body(await server.request("DELETE", f"/api/clubs/{club.id}", bob))
    assert await club.rows(tables.webhooks) == await club.rows(tables.announcements) == []


async def test_it_speaks_the_clubs_language_or_else_the_sites(embedded_club, chat):
    club, server = embedded_club, embedded_club.server
    ann = await make_admin(server, club.people[0])
    body(await server.request("PUT", "/api/admin/site/language", ann, json={"text": "fr"}))
    await club.ask("POST", "/test")
    trial = "This is a test. The club's announcements will appear here."
    assert (await chat.next())[1] == translated("fr", trial)

    path = f"/api/clubs/{club.id}/language"
    body(await server.request("PUT", path, ann, json={"language": "de"}))
    await club.challenge()
    assert (await chat.next())[1] == translated(
        "de",
        "{maker} has opened a {game} challenge. It closes {when}.",
        maker="Ann",
        game=translated("de", "Yukon Cells"),
        when="in 24 Stunden",
    )
