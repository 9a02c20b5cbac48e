"""The socket below its messages: the handshake, framing, back-pressure and keep-alive."""

import asyncio
from contextlib import suppress

import pytest
from websockets.frames import Opcode

from tests.support.figures import counted
from tests.support.raw_clients import CLOSE, PING, PONG, RawClient, frame, handshake
from tests.support.sockets import eventually
from yukon_race.features.limits import CODE_GUESSES
from yukon_race.web import server as web_server
from yukon_race.web.socket import connection, hub
from yukon_race.web.socket.connection import MAX_UNREAD_MESSAGES, MAX_UNSENT_BYTES
from yukon_race.web.socket.session import Session


async def test_a_handshake_that_cannot_be_accepted_is_answered_and_closed(embedded_server):
    for request, status in [
        (handshake("/ws/elsewhere"), 403),
        (handshake("/ws/rooms/A").replace(b"Version: 13", b"Version: 12"), 400),
        (handshake("/ws/rooms/A", more="Content-Length: 1"), 400),
        (handshake("/ws/rooms/A", more=f"Cookie: {'x' * 9000}"), 431),
    ]:
        with RawClient(embedded_server) as client:
            await client.send(request)
            assert (await client.read()).startswith(b"HTTP/1.1 %d" % status)


async def test_a_socket_opens_with_or_without_the_sub_path(serve, embedded):
    server = await serve(**embedded, public_url="https://example.org/our%20game")
    (ann,) = await server.gather("Ann")
    with RawClient(server) as client:
        await client.send(handshake(f"/ws/rooms/{ann.code}", ann.player))
        assert ann.code.encode() in await client.read(until=ann.code.encode())


@pytest.mark.parametrize(
    ("proxy", "address", "scheme"),
    [("127.0.0.1", "203.0.113.7", "wss"), ("192.0.2.1", "127.0.0.1", "ws")],
)
async def test_only_a_trusted_proxy_says_where_a_socket_is_from(
    serve, embedded, monkeypatch, proxy, address, scheme
):
    schemes, identify = [], hub.identify

    def note_scheme(request, players):
        schemes.append(request.url.scheme)
        return identify(request, players)

    monkeypatch.setattr(hub, "identify", note_scheme)
    server = await serve(**embedded, trusted_proxies=proxy)
    await server.services.live.count(f"{CODE_GUESSES.name}:{address}", 600_000, CODE_GUESSES.most)
    forwarded = {"X-Forwarded-For": "203.0.113.7", "X-Forwarded-Proto": "https"}
    socket = await server.open("ZZZZZZ", await server.player(), headers=forwarded)
    assert (await socket.closed(), schemes) == (4029, [scheme])


async def test_a_message_in_fragments_is_joined_and_limited_as_a_whole(embedded_server):
    (ann,) = await embedded_server.gather("Ann")
    text = '{"type": "ping", "t": 7, "é": 0}'.encode()
    await ann.connection.send([bytes([byte]) for byte in text], text=True)
    assert (await ann.next("pong"))["t"] == 7
    await ann.connection.send([" " * 3000] * 2)
    assert await ann.closed() == 1009


async def test_text_that_is_not_utf8_closes_the_socket(embedded_server):
    (ann,) = await embedded_server.gather("Ann")
    await ann.connection.send(b"\xff", text=True)
    assert await ann.closed() == 1007


async def test_what_a_client_sent_before_it_closed_is_still_done(serve, embedded):
    server = await serve(**embedded, rate_limits=False)
    (ann,) = await server.gather("Ann")
    syncs = frame(Opcode.TEXT, b'{"type": "sync"}') * MAX_UNREAD_MESSAGES
    with RawClient(server) as bob:
        await bob.join(ann.code, await server.player("Bob"))
        await ann.until(lambda room: len(room["players"]) == 2)
        await bob.send(syncs + frame(Opcode.TEXT, b'{"type": "leave"}') + CLOSE)
    await ann.until(lambda room: len(room["players"]) == 1)


async def test_a_reader_that_falls_behind_within_the_limit_misses_nothing(embedded_server):
    ann = await embedded_server.player()
    with RawClient(embedded_server) as client:
        await client.join(await embedded_server.room(ann), ann)
        await client.send(PING * 3000 + frame(Opcode.TEXT, b'{"type": "ping", "t": 7}'))
        assert (await client.read(until=b'"t":7')).count(PONG) == 3000
        await client.send(PING * 3000 + CLOSE)
        assert (await client.read()).endswith(PONG * 3000 + b"\x88\x00")


async def test_unread_pongs_count_against_the_limit(embedded_server):
    (ann,) = await embedded_server.gather("Ann")
    dropped_before = counted("slow_readers_total")
    with RawClient(embedded_server) as deaf:
        await deaf.join(ann.code, await embedded_server.player("Bob"))
        await ann.until(lambda room: len(room["players"]) == 2)
        with suppress(ConnectionError):
            await deaf.send(PING * (MAX_UNSENT_BYTES // len(PONG) + 1000))
        await ann.until(lambda room: sum(player["online"] for player in room["players"]) == 1)
    assert counted("slow_readers_total") == dropped_before + 1


async def test_reading_pauses_only_while_many_messages_wait(embedded_server, monkeypatch):
    held, release, answer = asyncio.Queue(), asyncio.Event(), Session._answer

    async def answer_later(session, message):
        held.put_nowait(session.connection._transport)
        await release.wait()
        await answer(session, message)

    monkeypatch.setattr(Session, "_answer", answer_later)
    (ann,) = await embedded_server.gather("Ann")
    await ann.send("ping", t=0)
    transport = await held.get()
    for t in range(1, MAX_UNREAD_MESSAGES):
        await ann.send("ping", t=t)
    await (await ann.connection.ping())
    assert transport.is_reading()

    async def paused():
        return not transport.is_reading()

    await ann.send("ping", t=MAX_UNREAD_MESSAGES)
    await eventually(paused)
    sent = 2 * MAX_UNREAD_MESSAGES
    for t in range(MAX_UNREAD_MESSAGES + 1, sent):
        await ann.send("ping", t=t)
    release.set()
    assert [(await ann.next("pong"))["t"] for _ in range(sent)] == list(range(sent))


async def test_a_rooms_frame_is_serialised_once(embedded_server, monkeypatch):
    ann, *others = await embedded_server.gather("Ann", "Bob", "Cy")
    written = []
    send = connection.SocketConnection.send_serialised

    def note(self, serialised):
        written.append(serialised)
        send(self, serialised)

    monkeypatch.setattr(connection.SocketConnection, "send_serialised", note)
    await ann.send("react", reaction="clap")
    for socket in others:
        await socket.next("reaction")
    first, second, third = (each for each in written if b'"reaction"' in each)
    assert first is second is third


async def test_a_silent_client_is_closed_and_one_that_answers_pings_is_not(
    serve, embedded, monkeypatch
):
    monkeypatch.setattr(web_server, "PING_EVERY_S", 0.005)
    monkeypatch.setattr(web_server, "PONG_WITHIN_S", 0.1)
    monkeypatch.setattr(connection, "CLOSE_WITHIN_S", 0.05)
    server = await serve(**embedded)
    (ann,) = await server.gather("Ann")
    with RawClient(server) as silent:
        await silent.send(handshake(f"/ws/rooms/{ann.code}", ann.player))
        heard = await silent.read()
    assert b"\x89\x00" in heard
    assert heard.endswith(b"\x88\x02" + (1011).to_bytes(2))
    await ann.send("ping")
    assert await ann.next("pong")


async def test_a_fault_of_ours_closes_that_socket_and_is_logged(embedded_server, monkeypatch):
    logged = []
    ann, bob = await embedded_server.gather("Ann", "Bob")
    monkeypatch.setattr(connection.log, "exception", logged.append)
    monkeypatch.setattr(Session, "_follow", lambda *_: 1 / 0)
    await ann.send("follow", player=None)
    assert (await ann.closed(), logged) == (1011, ["a socket failed"])
    await bob.until(lambda _: not bob.sees(ann)["online"])
