import io
import logging

import pytest
from sqlalchemy import select

from tests.support.admins import new_admin
from tests.support.catalogues import translated
from tests.support.challenges import challenged, pin_deals, play, settled_club_of
from tests.support.commands import succeed
from tests.support.push import SECRET
from tests.support.records import MONDAY, NEXT_MONDAY, at, body, players, refusal, store_attempt
from tests.support.sockets import Player, eventually
from tests.support.tables import tables, whole_archive
from tests.support.tournaments import new_cup
from yukon_race.features import agenda
from yukon_race.features.backups.file import back_up
from yukon_race.features.notifications.planning import NIGHT, NOTIFY, REMIND, SPREAD

TUESDAY = "2031-06-03"


class Family:
    """Ann's club, in which she, Bob and Cy have each subscribed a device. It is Monday noon."""

    async def open(self, server, push):
        server.set_time(at(MONDAY))
        pin_deals(server)
        self.server, self.people = server, await players(server, "Ann Bob Cy")
        self.club = await settled_club_of(server, *self.people)
        self.inboxes = [await push.inbox().subscribe(server, each) for each in self.people]
        return self

    async def challenge(self, **terms):
        return await challenged(self.server, self.people[0], club=self.club["id"], **terms)

    async def ask(self, method, path, player, **json):
        return await self.server.request(method, f"/api/{path}", player, json=json or None)

    async def subscribed(self, player):
        return len(body(await self.ask("GET", "me/notifications", player))["devices"])

    async def counts(self, moment=None):
        """How many each has been sent, once nothing more is due at that moment."""
        if moment:
            self.server.set_time(moment)
        entries = tables.agenda.c

        async def idle():
            # An entry that is being worked on is due again when its lease ends.
            now_ms = self.server.services.live.now_ms()
            lease = now_ms + agenda.LEASE_MS - 10_000, now_ms + agenda.LEASE_MS
            due = (entries.due_at_ms <= now_ms) | entries.due_at_ms.between(*lease)
            ours = entries.kind.in_([SPREAD, NIGHT, REMIND, NOTIFY])
            async with self.server.services.archive.read() as db:
                return not (await db.execute(select(entries.kind).where(ours, due))).all()

        await eventually(idle)
        return [len(inbox.taken) for inbox in self.inboxes]


@pytest.fixture(autouse=True)
def _brisk(monkeypatch):
    monkeypatch.setattr(agenda, "POLL_S", 0.1)


@pytest.fixture
async def family(serve, stores, push):
    return await Family().open(await serve(**stores, webhook_hosts=push.host), push)


@pytest.mark.both_stores
async def test_a_challenge_is_told_from_its_opening_to_its_end(family):
    server, (ann, bob, cy), (anns, bobs, cys) = family.server, family.people, family.inboxes
    await cys.subscribe(server, cy, "Europe/Berlin", "de-AT")
    challenge = await family.challenge(open_s=4 * 3600)
    assert await bobs.next() == {
        "title": "Sharks",
        "body": "Ann has opened a Yukon Cells challenge. It closes on Monday 2 June at 16:00.",
        "navigate": f"{server.url}/c/{challenge}",
    }
    assert bobs.key == body(await server.get("/api/server"))["push_key"]
    assert 3 * 3600 < bobs.ttl_s <= 4 * 3600
    assert (await cys.next())["body"].endswith("Sie endet am Montag, 2. Juni, um 18:00.")

    await play(server, challenge, ann, seconds=90)
    await play(server, challenge, bob, seconds=60)
    assert await family.counts(at(MONDAY, "15:01")) == [0, 1, 2]
    assert "noch nicht gespielt" in (await cys.next())["body"]

    server.set_time(at(MONDAY, "16:01"))
    assert (await anns.next())["body"] == "Bob won the Yukon Cells challenge.\nYour place: 2 of 2."
    assert await family.counts() == [1, 2, 3]


async def test_a_round_is_told_to_its_entrants_and_leads_to_its_tournament(family):
    server, (ann, bob, cy), (_, _, cys) = family.server, family.people, family.inboxes
    cup = await new_cup(server, ann, club=family.club["id"], round_s=4 * 3600)
    for player in (bob, cy):
        await cup.enter(player)
    challenge = await cup.start()
    assert await family.counts() == [0, 1, 1]
    assert await cys.next() == {
        "title": "Office Cup",
        "body": "Round 1 has opened. It closes on Monday 2 June at 16:00.",
        "navigate": f"{server.url}/t/{cup.id}",
    }
    await play(server, challenge, bob, seconds=60)
    assert await family.counts(at(MONDAY, "15:01")) == [0, 1, 2]
    assert (await cys.next())["body"].startswith("You have not played round 1 yet.")
    server.set_time(at(MONDAY, "16:01"))
    assert (await cys.next())["body"] == "Bob won round 1."
    assert await family.counts() == [0, 2, 3]


async def test_a_flurry_is_capped_and_the_night_is_quiet_in_each_ones_own_zone(family):
    server, (_, _, cy), (_, _, cys) = family.server, family.people, family.inboxes
    await cys.subscribe(server, cy, "Asia/Tokyo")  # It is 21:00 there.
    for _ in range(4):
        await family.challenge(open_s=3 * 24 * 3600)
    assert (await family.counts())[1:] == [3, 0]
    await family.challenge(open_s=3600)  # This one is over before either may hear of it.
    assert (await family.counts(at(MONDAY, "22:59")))[1:] == [3, 0]
    assert (await family.counts(at(MONDAY, "23:01")))[1:] == [3, 3]
    for _ in range(3):
        assert "Thursday 5 June at 21:00" in (await cys.next())["body"]
    assert (await family.counts(at(TUESDAY, "07:59")))[1:] == [3, 3]
    assert (await family.counts(at(TUESDAY, "08:01")))[1] == 4


async def test_what_waited_is_dropped_once_played_muted_or_no_longer_theirs(family):
    server, (ann, bob, cy) = family.server, family.people
    server.set_time(at(MONDAY, "22:00"))
    challenge = await challenged(server, bob, club=family.club["id"], open_s=3 * 24 * 3600)
    second = await challenged(server, bob, club=family.club["id"], open_s=3 * 24 * 3600)
    assert await family.counts() == [0, 0, 0]
    await play(server, challenge, ann, seconds=60)
    await family.ask("DELETE", f"clubs/{family.club['id']}/members/{cy.id}", ann)
    assert await family.counts(at(TUESDAY, "08:01")) == [1, 0, 0]
    assert (await family.inboxes[0].next())["navigate"].endswith(second)
    body(await family.ask("PATCH", "me/notifications", bob, opened=False))
    await family.challenge()
    assert await family.counts() == [1, 0, 0]


async def test_someone_waiting_calls_the_others_once(family, clock):
    server, (_, bob, cy), room = family.server, family.people, family.club["room"]
    for player in (bob, cy):
        await server.join(room, player)

        async def noted():
            return f"'{SPREAD}', 'waiting" in await whole_archive(server)

        await eventually(noted)
        clock.advance(11)
        await family.counts()
    assert await family.inboxes[0].next() == {
        "title": "Sharks",
        "body": "Bob is waiting in the club's room.",
        "navigate": f"{server.url}/r/{room}",
    }
    assert await family.counts() == [1, 0, 1]


async def test_a_race_night_is_told_each_week_until_it_is_called_off(family):
    (ann, bob, _), path = family.people, f"clubs/{family.club['id']}/night"
    plan = {"day": MONDAY, "time": "20:00", "timezone": "Europe/Berlin", "weekly": True}
    await family.ask("PUT", path, ann, **plan)
    night = body(await family.ask("GET", path, ann))["night"]
    assert await family.counts(at(MONDAY, "17:29")) == [0, 0, 0]
    assert await family.counts(at(MONDAY, "17:31")) == [1, 1, 1]
    assert (await family.inboxes[1].next())["body"] == "Race night starts at 18:00."
    await family.ask("PUT", f"{path}/reply", bob, starts_at_ms=night["starts_at_ms"], coming=True)
    assert await family.counts() == [1, 1, 1]
    assert await family.counts(at(NEXT_MONDAY, "17:31")) == [2, 2, 2]
    assert await family.counts(at("2031-06-16", "18:05")) == [2, 2, 2]  # It has begun.
    await family.ask("DELETE", path, ann)
    assert await family.counts(at("2031-06-23", "17:31")) == [2, 2, 2]


async def test_the_daily_reminder_comes_at_their_hour_unless_they_have_played(family):
    server, (_, bob, cy), (_, bobs, _) = family.server, family.people, family.inboxes
    for player in (bob, cy):
        body(await family.ask("PATCH", "me/notifications", player, daily=True, daily_hour=17))
    await bobs.subscribe(server, bob, "Europe/Berlin", "ja")
    await store_attempt(server, cy, MONDAY, 60)
    assert await family.counts(at(MONDAY, "14:59")) == [0, 0, 0]
    assert await family.counts(at(MONDAY, "15:01")) == [0, 1, 0]
    assert await bobs.next() == {
        "title": "Yukon Race",
        "body": translated("ja", "Today's daily is waiting for you."),
        "navigate": f"{server.url}/daily",
    }
    assert await family.counts(at(MONDAY, "17:01")) == [0, 1, 0]
    assert await family.counts(at(TUESDAY, "18:30")) == [0, 1, 1]  # Bob's is stale by now.


@pytest.mark.both_stores
async def test_a_dead_subscription_is_dropped_and_a_busy_service_is_tried_again(
    family, clock, caplog
):
    caplog.set_level(logging.INFO, "yukon_race")
    (ann, _, cy), (anns, bobs, cys) = family.people, family.inboxes
    anns.replies, bobs.replies = [(403, {})], [(410, {})]
    cys.replies = [(429, {"retry-after": "120"})]
    await family.challenge()
    assert await family.counts() == [0, 0, 0]
    assert [await family.subscribed(each) for each in family.people] == [1, 0, 1]
    clock.advance(121)
    assert await family.counts() == [0, 0, 1]
    await challenged(family.server, cy, club=family.club["id"])
    assert await family.counts() == [0, 0, 1]
    assert await family.subscribed(ann) == 1
    ours = [each.getMessage() for each in caplog.records if each.name.startswith("yukon_race")]
    assert "403" in str(ours)
    assert SECRET not in str(ours)


@pytest.mark.both_stores
async def test_signing_out_a_ban_and_deletion_each_leave_no_endpoint(family, push):
    server, (ann, bob, cy) = family.server, family.people
    host = await new_admin(server)
    code = body(await server.post("/api/me/sign-in-code", ann))["code"]
    tablet = Player(**body(await server.post("/api/sign-in", json={"code": code})))
    await push.inbox().subscribe(server, tablet, "Asia/Tokyo", "ja")
    await family.challenge()
    await family.counts()
    export, console = await server.get("/api/me/export", bob), f"admin/players/{bob.id}"
    assert export.json()["notifications"]["devices"][0]["sent"][0]["kind"] == "opened"
    shown = export.text + (await family.ask("GET", console, host)).text
    assert not [
        each for each in (SECRET, *family.inboxes[1].json["keys"].values()) if each in shown
    ]

    await family.ask("DELETE", "me/devices/others", ann)
    assert await family.subscribed(ann) == 1
    await family.ask("DELETE", "me/push", ann)
    await family.ask("PUT", f"{console}/ban", host, banned=True)
    await family.ask("DELETE", "me", cy)
    assert SECRET not in await whole_archive(server)


async def test_a_browser_belongs_to_whoever_subscribed_there_last(family):
    await family.inboxes[1].subscribe(family.server, family.people[2])
    assert [await family.subscribed(each) for each in family.people] == [1, 0, 1]


async def test_a_bad_subscription_is_refused_without_being_quoted(family):
    good = family.inboxes[0].json | {"timezone": "UTC", "language": "en"}
    for wrong, reason in [
        ({"endpoint": f"https://push.example/{SECRET}"}, "push_host"),
        ({"keys": good["keys"] | {"auth": "short"}}, "push_keys"),
        ({"keys": good["keys"] | {"p256dh": "B" + "A" * 86}}, "push_keys"),
        ({"keys": good["keys"] | {"auth": good["keys"]["auth"] + "\0\0\0\0"}}, "body_wrong"),
        ({"timezone": "Mars/Olympus"}, "bad_time_zone"),
    ]:
        answer = await family.ask("PUT", "me/push", family.people[0], **good | wrong)
        assert (refusal(answer), answer.json()["reason"]) == ((400, "bad_request"), reason)
        assert SECRET not in answer.text


async def test_the_key_and_the_subscriptions_survive_a_restore(serve, embedded, push, tmp_path):
    settings = {"webhook_hosts": push.host, "public_url": "https://cards.example/yukon"}
    family = await Family().open(await serve(**embedded, **settings), push)
    key = body(await family.server.get("/api/server"))["push_key"]
    await back_up(family.server.settings.archive_url, file := io.BytesIO())

    (backup := tmp_path / "backup").write_bytes(file.getvalue())
    await succeed("restore", backup, data_dir=tmp_path / "moved")
    moved = await serve(data_dir=tmp_path / "moved", **settings)
    assert body(await moved.get("/api/server"))["push_key"] == key
    pin_deals(moved)
    challenge = await challenged(moved, family.people[0], club=family.club["id"])
    bobs = family.inboxes[1]
    assert (await bobs.next())["navigate"] == f"https://cards.example/yukon/c/{challenge}"
    assert bobs.key == key
