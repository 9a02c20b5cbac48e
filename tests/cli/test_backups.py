import asyncio
import gzip
import json

import pytest

from tests.support.admins import new_admin
from tests.support.challenges import challenged, pin_deals, play
from tests.support.commands import refuse, succeed
from tests.support.processes import ROOT, run_process
from tests.support.records import MONDAY, at, body, ms, store_attempt
from tests.support.sockets import eventually
from tests.support.tournaments import new_cup

AWKWARD_NAME = 'Zoë "\\N" \'🂡'


@pytest.fixture
async def backup(embedded_server, embedded, tmp_path):
    """The file of a server that has one player, Ann."""
    await embedded_server.player("Ann")
    await succeed("backup", tmp_path / "backup.gz", **embedded)
    return tmp_path / "backup.gz"


@pytest.mark.parametrize("route", ["embedded deployed", "deployed embedded"])
async def test_everything_moves_to_the_other_database(serve, request, route, tmp_path):
    source, target = map(request.getfixturevalue, route.split())
    old = await serve(**source)
    old.set_time(at(MONDAY))
    (racer,) = await old.race(AWKWARD_NAME)
    await racer.win()
    await old.result(racer.race_id)
    ann = racer.player
    await store_attempt(old, ann, MONDAY, 100)
    club = body(await old.post("/api/clubs", ann, json={"name": "Friends"}))
    night = f"/api/clubs/{club['id']}/night"
    plan = {"day": MONDAY, "time": "19:00", "timezone": "UTC", "weekly": True}
    reply = {"starts_at_ms": ms(at(MONDAY, "19:00")), "coming": True}
    body(await old.request("PUT", night, ann, json=plan))
    body(await old.request("PUT", f"{night}/reply", ann, json=reply))
    season = f"/api/clubs/{club['id']}/season"
    body(await old.request("PUT", f"{season}/dailies", ann, json={"dailies": ["cells", "kings"]}))
    pin_deals(old)
    challenge = await challenged(old, ann)
    await play(old, challenge, ann, moves=3)
    cup = await new_cup(old, ann, teams=["Red", "Blue"], club=club["id"])
    await cup.round_won_by(await cup.enter(ann))
    pages = [
        cup.path,
        night,
        season,
        f"/api/challenges/{challenge}",
        f"/api/races/{racer.race_id}/replay",
        f"/api/players/{ann.id}/games",
        f"/api/clubs/{club['id']}",
        "/api/leaderboards/all-time/cells",
        "/api/me/account",
    ]
    before = [body(await old.get(page, ann)) for page in pages]

    await succeed("backup", tmp_path / "backup.gz", **source)
    await succeed("restore", "--keep-open", tmp_path / "backup.gz", **target)

    new = await serve(**target)
    assert [body(await new.get(page, ann)) for page in pages] == before
    (bob,) = await new.race("Bob")
    await bob.win()
    assert (await new.result(bob.race_id))["results"][0]["status"] == "won"


@pytest.mark.both_stores
async def test_replacing_needs_saying_waits_for_servers_and_can_be_taken_back(
    serve, stores, tmp_path
):
    server = await serve(**stores)
    ann = await new_admin(server, "Ann")
    await succeed("backup", tmp_path / "backup.gz", **stores)
    (bob,) = await server.gather("Bob")
    assert "A server is using" in await refuse(
        "restore", tmp_path / "backup.gz", "--replace", **stores
    )
    await server.stop()

    assert "--replace" in await refuse("restore", tmp_path / "backup.gz", **stores)
    printed = await succeed("restore", tmp_path / "backup.gz", "--replace", **stores)
    (saved,) = (stores["data_dir"] / "backups").iterdir()
    for said in ("database has 2 players", "backup's 1 player ", str(saved), f"sign-in {ann.id}"):
        assert said in printed
    assert "another site" not in printed
    await server.start()

    async def bob_is_unknown():
        return (await server.post("/api/rooms", bob.player)).status_code == 401

    await eventually(bob_is_unknown)
    assert body(await server.get("/api/me", ann))["name"] == "Ann"
    await server.stop()
    assert "2 players" in await succeed(
        "restore", saved.name, data_dir=tmp_path / "new", backup_dir=saved.parent
    )


async def test_another_sites_backup_is_called_that_and_replaces_nothing_unsaved(
    backup, embedded_server, embedded
):
    await embedded_server.stop()
    command = ("restore", "--replace", ROOT / "tests/releases/0.1.0/backup.jsonl.gz")
    assert "Cannot first save" in await refuse(*command, **embedded, backup_dir=backup / "folder")
    printed = await succeed(*command, **embedded)
    assert ("has 1 player " in printed, "another site" in printed) == (True, True)
    assert "yukon-race admin link" in printed


@pytest.mark.both_stores
async def test_a_hosts_own_tables_spoil_no_backup_and_a_bad_file_changes_nothing(
    serve, stores, tmp_path
):
    server, file = await serve(**stores), tmp_path / "backup"
    await server.player("Ann")
    async with server.services.archive.write() as db:
        await db.exec_driver_sql("CREATE TABLE players_copy AS SELECT * FROM players")
        await db.exec_driver_sql("CREATE VIEW names AS SELECT name FROM players")
        await db.exec_driver_sql("ALTER TABLE players ADD COLUMN note TEXT")
        await db.exec_driver_sql("ALTER TABLE players ADD COLUMN paid TIMESTAMP")
        paid = "'2031-06-02'" if "database_url" in stores else "'last June'"
        await db.exec_driver_sql(f"UPDATE players SET paid = {paid}")
    await server.stop()
    await succeed("backup", file, **stores)
    header, *lines, end = gzip.decompress(file.read_bytes()).splitlines(keepends=True)
    assert b"players_copy" not in b"".join(lines)
    assert paid.strip("'").encode() in b"".join(lines)
    # Releases before 0.3.0 put such a table in.
    lines.append(b'{"type":"table","name":"players_copy","columns":["id"]}\n["ann"]\n')
    end = json.dumps({"type": "end", "rows": json.loads(end)["rows"] + 1}).encode()
    whole = b"".join([header, *lines, end])

    for content, cause in [
        (whole.replace(b'"Ann"', b"null"), "refuses a row of the backup's players"),
        (whole.replace(b'"schema":"', b'"schema":"9'), "Upgrade this one first"),
    ]:
        file.write_bytes(content)
        assert cause in await refuse("restore", file, "--replace", **stores)
    file.write_bytes(whole)
    printed = await succeed("restore", file, "--replace", **stores)
    for said in (
        "has 1 player ",
        "own: players.note, players.paid, players_copy.",
        "dropped: players.note, players.paid.",
        ": names.",
        "no checksum",
    ):
        assert said in printed
    await server.start()
    async with server.services.archive.read() as db:
        both = "SELECT name FROM players UNION ALL SELECT name FROM players_copy"
        assert (await db.exec_driver_sql(both)).all() == [("Ann",), ("Ann",)]


async def test_an_unpacked_backup_restores_as_any_editor_saves_it_unless_it_was_edited(
    backup, tmp_path
):
    text = gzip.decompress(backup.read_bytes()).decode().replace("\n", " \r\n\r\n")
    edited = text.replace('"Ann"', '"Eve"')
    for content in (edited.encode(), gzip.compress(edited.encode())):
        backup.write_bytes(content)
        assert "edited or damaged" in await refuse("restore", backup, data_dir=tmp_path / "new")
    backup.write_bytes(text.encode("utf-16"))
    assert "checksum" not in await succeed("restore", backup, data_dir=tmp_path / "new")


async def test_a_file_that_is_not_there_is_refused_with_where_it_may_be(tmp_path):
    (tmp_path / "unpacked.jsonl").touch()
    for typed, settings, advice in [
        (tmp_path / "unpacked.jsonl.gz", {}, "A browser may have unpacked it"),
        ("on-the-host.jsonl.gz", {"http_port": 80}, "restore - < FILE"),
        ("https://example.org/backup.gz", {}, "Download it first"),
        ("s3://bucket/folder", {}, "needs YUKON_BACKUP_ENDPOINT"),
    ]:
        assert advice in await refuse("restore", typed, data_dir=tmp_path, **settings)


async def test_a_backup_is_private_and_never_overwrites_or_is_left_half_made(
    backup, embedded, tmp_path
):
    assert backup.stat().st_mode & 0o777 == 0o600
    assert "exists already" in await refuse("backup", backup, **embedded)
    assert "Cannot write" in await refuse("backup", tmp_path / "no/such.gz", **embedded)
    nothing = {"data_dir": tmp_path / "typo"}
    assert "nothing to back up" in await refuse("backup", tmp_path / "empty.gz", **nothing)
    assert [path.name for path in tmp_path.glob("*.gz")] == [backup.name]


async def test_it_goes_through_pipes_as_compose_needs(backup, embedded, tmp_path):
    saved = await asyncio.to_thread(run_process, "backup", "-", **embedded)
    restored = run_process("restore", "-", input=saved.stdout, data_dir=tmp_path / "new")
    assert (restored.returncode, restored.stderr) == (0, b"")
    assert "Ann#" in await succeed("admin", "players", "Ann", data_dir=tmp_path / "new")


async def test_a_folder_gets_a_file_of_its_own(backup, embedded, tmp_path):
    (tmp_path / "kept").mkdir()
    await succeed("backup", tmp_path / "kept", **embedded)
    (file,) = (tmp_path / "kept").iterdir()
    assert file.match("yukon-race-*.jsonl.gz")
    assert "1 player " in await succeed("restore", tmp_path / "kept", data_dir=tmp_path / "new")
    assert "Cannot write" in await refuse("backup", f"{tmp_path}/unmounted/", **embedded)


@pytest.mark.parametrize("offset", [0, 8192])
async def test_a_damaged_archive_is_set_aside_only_for_a_good_backup(
    backup, embedded_server, embedded, tmp_path, offset
):
    await embedded_server.stop()
    damaged = scribble_on(embedded["data_dir"] / "archive.sqlite3", offset)
    assert "restore --replace" in await refuse("admin", "rooms", **embedded)
    assert "restore --replace" in await refuse("restore", backup, **embedded)
    (tmp_path / "empty").touch()
    assert "Nothing was" in await refuse("restore", tmp_path / "empty", "--replace", **embedded)
    assert list(embedded["data_dir"].glob("*damaged*")) == []

    printed = await succeed("restore", backup, "--replace", **embedded)
    (aside,) = embedded["data_dir"].glob("*damaged*")
    assert (aside.read_bytes(), str(aside) in printed) == (damaged, True)
    assert "Ann#" in await succeed("admin", "players", "Ann", **embedded)


@pytest.mark.parametrize("offset", [0, 8192])
async def test_a_damaged_live_store_can_go(embedded_server, embedded, offset):
    ann = await embedded_server.player("Ann")
    await embedded_server.stop()
    scribble_on(live := embedded["data_dir"] / "live.sqlite3", offset)
    assert "delete it" in await refuse("admin", "rooms", **embedded)
    live.unlink()
    await embedded_server.start()
    assert body(await embedded_server.get("/api/me", ann))["name"] == "Ann"


def scribble_on(file, offset):
    content = bytearray(file.read_bytes())
    content[offset : offset + 4096] = b"x" * 4096
    file.write_bytes(content)
    return content
