import httpx2
import pytest
from jsonschema_rs import ValidationError, meta

from tests.support.challenges import challenged, pin_deals, play
from tests.support.openapi import DOCUMENT, OPERATIONS, check_answer, operation_of
from tests.support.processes import ROOT
from tests.support.push import Inbox
from tests.support.records import body, pin_deal, store_attempt
from tests.web.api.tours import (
    backups,
    fair_play,
    getting_in,
    heats,
    moderation,
    ratings,
    reports,
    review,
    site,
    tournaments,
)
from yukon_race.features.calendar import add_days


async def test_every_operation_answers_as_the_document_says(serve, embedded, chat):
    server, succeeded = await serve(**embedded, webhook_hosts=chat.host), set()

    async def note(answer):
        if answer.is_success:
            succeeded.add(operation_of(answer.request))

    async def ask(method, path, **json):
        return body(await server.request(method, f"/api/{path}", ann.player, json=json or None))

    server.http.event_hooks["response"].append(note)
    (ann,) = await server.race("Ann")
    await ann.win()
    await server.result(ann.race_id)
    race, me = f"races/{ann.race_id}", f"players/{ann.player.id}"
    today = (await ask("POST", "daily/cells"))["day"]
    await store_attempt(server, ann.player, today, 60)
    await pin_deal(server, add_days(today, -1))
    await ask("POST", "daily/cells/practice", day=add_days(today, -1))
    await ask("POST", "practice", seed="1")
    await ask("POST", f"{race}/ghost")
    await ask("POST", "qr-modules", text="a")
    await ask("POST", "changes", answers=[{"path": "/api/me/home", "tag": "old"}])
    await ask("POST", "me/recovery-code")
    await ask("POST", "me/news-seen", through_ms=1)
    await ask("POST", "sign-in", code=(await ask("POST", "me/sign-in-code"))["code"])
    await ask("PATCH", "me", name="Annie")
    club = f"clubs/{(await ask('POST', 'clubs', name='Friends'))['id']}"
    link = f"invitations/{(await ask('POST', f'{club}/invitation'))['invitation']}"
    await ask("POST", link)
    await ask("POST", f"{club}/room")
    await ask("PATCH", club, name="Rivals")
    await ask("PUT", f"{club}/language", language="de")
    await ask("PUT", f"{club}/night", day=today, time="19:00", timezone="UTC", weekly=True)
    night = (await ask("GET", f"{club}/night"))["night"]
    await ask("PUT", f"{club}/night/reply", starts_at_ms=night["starts_at_ms"], coming=True)
    await server.get(f"/api/{club}/night.ics", ann.player)
    await ask("DELETE", f"{club}/night")
    await ask("PUT", f"{club}/webhook", url=chat.url)
    await ask("PATCH", f"{club}/webhook", mute=["day"])
    await ask("POST", f"{club}/webhook/test")
    await ask("GET", f"{club}/webhook")
    subscription = Inbox(f"http://{chat.host}", "/push").json
    await ask("PUT", "me/push", **subscription, timezone="UTC", language="en")
    await ask("PATCH", "me/notifications", daily=True)
    await ask("GET", "me/notifications")
    await server.request("DELETE", "/api/me/push", ann.player)
    await ask("PUT", f"{club}/season/dailies", dailies=["cells"])
    await ask("PUT", f"{club}/season/scoring", scoring="time")
    await ask("GET", "me/par/cells")
    for part in ("season", f"season/{me}", "champions", "races"):
        await ask("GET", f"{club}/{part}")
    pin_deals(server)
    challenge = await challenged(server, ann.player)
    await play(server, challenge, ann.player, moves=1)
    for step in ("close", "again"):
        await ask("POST", f"challenges/{challenge}/{step}")
    await ask("GET", f"challenges/{challenge}/replay")
    for sheet in (f"challenges/{challenge}/results.csv", f"{club}/season.csv"):
        await server.get(f"/api/{sheet}", ann.player)
    await ask("PUT", f"{club}/challenge-schedule", weekdays=[1], time="09:00", timezone="UTC")
    await ask("GET", f"{club}/challenges")
    await ask("DELETE", f"{club}/challenge-schedule")
    for path in [
        *(
            "me",
            "me/account",
            "me/export",
            "me/home",
            "me/games-under-way",
            me,
            f"{me}/games",
            "clubs",
            club,
            link,
        ),
        *("daily/cells", "daily/cells/calendar", "leaderboards/daily/cells", "server"),
        *(
            f"{race}/replay",
            f"{race}/seen",
            f"{race}/analysis/{ann.player.id}",
            f"rooms/{ann.code}",
        ),
    ]:
        await ask("GET", path)
    for path in (f"{club}/members/nobody", club, "me/devices/others", "me"):
        await ask("DELETE", path)
    admin = await getting_in.claim(server)
    for part in (getting_in, moderation, reports, site, backups, heats, ratings, fair_play, review):
        await part.tour(server, admin)
    await tournaments.tour(server, admin)

    assert OPERATIONS - succeeded == set()
    assert body(await server.get("/api/openapi.json")) == DOCUMENT


@pytest.mark.parametrize(
    "answer",
    [
        {"id": "1", "name": "Ann"},
        {"id": 1, "name": "Ann", "tag": "1"},
        {"id": "1", "name": "Ann", "tag": "1", "token": "a leak"},
    ],
)
async def test_the_check_fails_on_an_answer_that_strays(answer):
    request = httpx2.Request("GET", "http://127.0.0.1/api/me")
    with pytest.raises(ValidationError):
        await check_answer(httpx2.Response(200, json=answer, request=request))


def test_every_operation_is_described_and_in_the_manual():
    manual = "".join(page.read_text(encoding="utf-8") for page in ROOT.glob("docs/*api.md"))
    assert [f"{m} {path}" for m, path in OPERATIONS if f"`{m} {path}`" not in manual] == []
    operations = [each for methods in DOCUMENT["paths"].values() for each in methods.values()]
    assert all(operation["description"] for operation in operations)
    assert len({operation["operationId"] for operation in operations}) == len(operations)
    for schema in DOCUMENT["components"]["schemas"].values():
        meta.validate(schema)
