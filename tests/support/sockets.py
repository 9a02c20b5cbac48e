"""Players for tests, who speak the public protocol and nothing else."""

import asyncio
import json

import httpx2
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from tests.support.cards import winning_game

PATIENCE_S = 30


async def eventually(check, patience_s=PATIENCE_S):
    """The first true value that the async function `check` returns."""
    pause_s = 0.02
    async with asyncio.timeout(patience_s):
        while not (value := await check()):
            await asyncio.sleep(pause_s)
            pause_s = min(2 * pause_s, 0.2)  # Asking takes the CPU from whoever must answer.
    return value


class Site:
    """A server at any address."""

    def __init__(self, url, ssl=None):
        self.url = url
        self.ssl = ssl
        self.http = httpx2.AsyncClient(
            base_url=url, verify=ssl or False, trust_env=False, timeout=PATIENCE_S
        )
        self._sockets = []

    async def request(self, method, path, player=None, **more):
        """A request as `player`, or as nobody: no cookie is kept from one to the next."""
        self.http.cookies.clear()
        headers = {**(player.headers if player else {}), **more.pop("headers", {})}
        return await self.http.request(method, path, headers=headers, **more)

    async def get(self, path, player=None, **more):
        return await self.request("GET", path, player, **more)

    async def post(self, path, player=None, **more):
        return await self.request("POST", path, player, **more)

    async def player(self, name="Ann", **more):
        answer = await self.post("/api/players", json={"name": name, **more})
        assert answer.status_code == 201, answer.text
        return Player(**answer.json())

    async def room(self, host, **settings):
        answer = await self.post("/api/rooms", host, json={"countdown_s": 0, **settings})
        assert answer.status_code == 201, answer.text
        return answer.json()["code"]

    async def open(self, code, player=None, query="", headers=None, under="rooms"):
        """A socket of which nothing has been read."""
        connection = await connect(
            f"ws{self.url.removeprefix('http')}/ws/{under}/{code}{query}",
            additional_headers={**(player.headers if player else {}), **(headers or {})},
            proxy=None,
            max_queue=None,
            open_timeout=PATIENCE_S,
            **({"ssl": self.ssl} if self.ssl else {}),
        )
        self._sockets.append(connection)
        return Socket(connection, player, code)

    async def join(self, code, player, query=""):
        """A socket that has read its first `room`."""
        socket = await self.open(code, player, query)
        await socket.next("room")
        return socket

    async def gather(self, *names, **settings):
        """A socket for each name, in a lobby whose host is the first.

        Unless there is a `seed`, it is that of `winning_game(variant)`.
        """
        settings.setdefault("seed", winning_game(settings.get("variant", "cells"))[0])
        players = [await self.player(name) for name in names]
        code = await self.room(players[0], **settings)
        return [await self.join(code, player) for player in players]

    async def race(self, *names, **settings):
        """As `gather`, with the cards dealt."""
        return await start(*await self.gather(*names, **settings))

    async def result(self, race_id, player=None):
        """The race, once it is stored."""

        async def stored():
            answer = await self.get(f"/api/races/{race_id}", player)
            return answer.status_code == 200 and answer.json()

        return await eventually(stored)

    async def hang_up(self):
        await asyncio.gather(*(connection.close() for connection in self._sockets))
        await self.http.aclose()


async def start(*sockets):
    """The first starts the race, and all wait for their cards."""
    await sockets[0].send("start")
    for socket in sockets:
        await socket.next("board")
    return sockets


class Player:
    def __init__(self, id, name, token, **_):
        self.id, self.name, self.token = id, name, token
        self.headers = {"Authorization": f"Bearer {token}"}


class Socket:
    """`room`, `board` and `seq` are as of the last message read; `heard` has every one."""

    def __init__(self, connection, player, code):
        self.connection = connection
        self.player = player
        self.code = code
        self.heard = []
        self.room = self.board = None
        self.seq = 0

    @property
    def race_id(self):
        return self.room["race"]["id"]

    def sees(self, other=None):
        """The room's entry for another socket's player, or for this one's."""
        player_id = (other or self).player.id
        return next((p for p in self.room["players"] if p["id"] == player_id), None)

    async def send(self, type, **fields):
        await self.connection.send(json.dumps({"type": type, **fields}))

    async def next(self, *types):
        """The next message of one of these types, or of any. An unasked-for `error` fails."""
        async with asyncio.timeout(PATIENCE_S):
            while True:
                message = json.loads(await self.connection.recv())
                self.heard.append(message)
                if message["type"] == "room":
                    self.room = message
                elif message["type"] == "board":
                    self.board, self.seq = message, message["seq"]
                elif message["type"] == "ack":
                    self.seq = max(self.seq, message["seq"])
                if not types or message["type"] in types:
                    return message
                assert message["type"] != "error", message

    async def until(self, check):
        """Read on until `check(room)` holds."""
        while not (self.room and check(self.room)):
            await self.next("room")
        return self.room

    async def phase(self, phase):
        return await self.until(lambda room: room["phase"] == phase)

    async def drain(self):
        """All that the server has sent in answer to what was sent before."""
        before = len(self.heard)
        await self.send("ping", t=0)
        while (await self.next())["type"] != "pong":
            pass
        return self.heard[before:-1]

    async def move(self, move, seq=None):
        """The move's `ack` or `refused`."""
        await self.send("move", race=self.race_id, seq=seq or self.seq + 1, move=move)
        return await self.next("ack", "refused")

    async def play(self, moves):
        """Send these moves without waiting, and see that each is acknowledged."""
        moves = moves.split() if isinstance(moves, str) else moves
        for seq, move in enumerate(moves, start=self.seq + 1):
            await self.send("move", race=self.race_id, seq=seq, move=move)
        answers = [await self.next("ack", "refused") for _ in moves]
        assert [answer for answer in answers if answer["type"] != "ack"] == []
        return answers

    async def win(self):
        """From the deal of `winning_game`."""
        return await self.play(winning_game(self.room["race"]["variant"])[1])

    async def resign(self):
        await self.send("resign", race=self.race_id)

    async def error(self, type, **fields):
        """The code of the `error` that a message gets."""
        await self.send(type, **fields)
        return (await self.next("error"))["code"]

    async def closed(self):
        """Read to the end, and return the close code."""
        try:
            while True:
                await self.next()
        except ConnectionClosed:
            return self.connection.close_code

    async def close(self):
        await self.connection.close()
