"""A club lives through random events, and every route must tell the same story of every place.

`Club` keeps its own plain account of what happened, from which the right places follow. The server
is asked after every step, so its cached answers are under test too. Those are the same code on
Postgres, where asking costs more, so there it is asked after every third.
"""

from dataclasses import dataclass, field
from random import Random

import pytest

from tests.support.challenges import challenged, club_of, pin_deals, table_of
from tests.support.records import at, body, players, store_attempt, store_race
from yukon_race.codes import new_code
from yukon_race.features.announcements.composing import Composer
from yukon_race.features.announcements.queries import Announcement
from yukon_race.features.calendar import add_days
from yukon_race.features.contests import claims
from yukon_race.features.contests.kinds import CHALLENGE, Contest

FORMER = "Former player"


@dataclass(eq=False)
class Game:
    player: object
    race: str
    seconds: int | None
    moves: int
    voided: bool = False
    left_out: bool = False


@dataclass(eq=False)
class Deal:
    id: str
    daily: bool
    month: str
    closed: bool = False
    games: list[Game] = field(default_factory=list)

    def order(self, game):
        if not game.moves:
            return 3, 0
        if game.seconds is None:
            return 1, 0
        return (2 if self.daily and game.seconds < 20 else 0), game.seconds


class Club:
    async def open(self, server, seed):
        self.server, self.luck, self.day = server, Random(seed), "2031-05-28"
        server.set_time(at(self.day))
        pin_deals(server)
        self.owner, *self.others = everyone = await players(server, "Ann Bob Cy Di Ed Flo")
        self.page = await club_of(server, *everyone[:5])
        by_time = {"scoring": "time"}
        self.url = f"/api/clubs/{self.page['id']}"
        body(await server.request("PUT", f"{self.url}/season/scoring", self.owner, json=by_time))
        self.members, self.banned, self.gone = set(everyone[:5]), set(), set()
        self.rolls = {}  # The members of each month that is over.
        self.deals = [Deal(self.day, True, self.day[:7])]
        self.times = iter(self.luck.sample(range(30, 900), 300))
        return self

    def active(self):
        return [p for p in (self.owner, *self.others) if p not in self.banned | self.gone]

    def pick(self, among):
        return self.luck.choice(among) if among else None

    # What can happen

    async def attempt(self):
        open_to = [
            (deal, player)
            for deal in self.deals
            for player in self.active()
            if not deal.closed and (deal.daily or player in self.members)
            if all(game.player is not player for game in deal.games)
        ]
        for deal, player in self.luck.sample(open_to, min(len(open_to), 2)):
            tie = () if deal.daily else (60, 60)
            seconds = self.pick([next(self.times), next(self.times), None, None, 5, *tie])
            moves = 3 if seconds else self.pick([3, 3, 0])
            if deal.daily:
                race = await store_attempt(self.server, player, deal.id, seconds, moves=moves)
            else:
                race = await self._store(deal, player, seconds, moves)
            deal.games.append(Game(player, race.id, seconds, moves))

    async def _store(self, deal, player, seconds, moves):
        contest, now_ms = Contest(CHALLENGE, deal.id, "cells"), self.server.services.live.now_ms()
        async with self.server.services.archive.write() as db:
            await claims.add(db, contest, player.id, new_code())
            await claims.mark_dealt(db, contest, [player.id], now_ms)
        facts = {"kind": "challenge", "challenge": deal.id, "moves": moves}
        return await store_race(self.server, (player, seconds), **facts)

    async def challenge(self):
        made = await challenged(self.server, self.owner, club=self.page["id"], open_s=7 * 86400)
        self.deals.append(Deal(made, False, self.day[:7]))

    async def close(self):
        if deal := self.pick([d for d in self.deals if not (d.daily or d.closed)]):
            body(await self.server.post(f"/api/challenges/{deal.id}/close", self.owner))
            deal.closed = True

    async def next_day(self):
        if len([deal for deal in self.deals if deal.daily]) == 6:
            return  # A week on, challenges would close by themselves.
        month, self.day = self.day[:7], add_days(self.day, 1)
        self.server.set_time(at(self.day))
        if self.day[:7] != month:
            self.rolls[month] = set(self.members)
        for deal in self.deals:
            deal.closed |= deal.daily
        self.deals.append(Deal(self.day, True, self.day[:7]))

    async def join(self):
        if player := self.pick([p for p in self.active() if p not in self.members]):
            renewed = body(await self.server.post(f"{self.url}/invitation", self.owner))
            body(await self.server.post(f"/api/invitations/{renewed['invitation']}", player))
            self.members.add(player)

    async def leave(self):
        if player := self.pick([p for p in self.active()[1:] if p in self.members]):
            by = self.pick([player, self.owner])
            body(await self.server.request("DELETE", f"{self.url}/members/{player.id}", by))
            self.members.remove(player)
            if by is self.owner:
                self._leave_open_challenges(player)

    async def delete(self):
        if len(self.gone) < 2 and (player := self.pick(self.active()[1:])):
            body(await self.server.request("DELETE", "/api/me", player))
            self.members.discard(player)
            self.gone.add(player)
            self._leave_open_challenges(player)

    def _leave_open_challenges(self, player):
        for deal in self.deals:
            for game in deal.games:
                game.left_out |= game.player is player and not (deal.daily or deal.closed)

    async def ban(self):
        player = self.pick([*self.banned] or self.active()[1:])
        await self.server.services.moderation.ban(player.id, banned=player not in self.banned)
        self.banned ^= {player}

    async def void(self):
        games = [game for deal in self.deals for game in deal.games if game.player not in self.gone]
        if game := self.pick(games):
            game.voided = not game.voided
            await self.server.services.moderation.void(
                game.race, game.player.id, voided=game.voided
            )

    # What should be told

    def table(self, deal, among=None):
        """Each game that has a place, with that place."""
        games = [g for g in deal.games if not (g.voided or g.left_out or g.player in self.banned)]
        if among is not None:
            games = [game for game in games if game.player in among]
        elif deal.daily:
            games = [game for game in games if game.player not in self.gone]
        return {g: 1 + sum(deal.order(other) < deal.order(g) for other in games) for g in games}

    def name(self, player):
        return FORMER if player in self.gone else player.name

    def named(self, table):
        return sorted((place, self.name(game.player)) for game, place in table.items())

    def movers(self, table):
        return self.named({game: place for game, place in table.items() if game.moves})

    def season(self, month):
        points = {}
        for deal in (deal for deal in self.deals if deal.month == month):
            table = self.table(deal, self.rolls.get(month, self.members))
            table = {game: place for game, place in table.items() if game.moves}
            for game, place in table.items() if deal.daily or len(table) > 1 else ():
                below = sum(other > place for other in table.values())
                level = sum(other == place for other in table.values()) - 1
                points[game.player] = points.get(game.player, 0) + 1 + below + level / 2
        return sorted((total, self.name(player)) for player, total in points.items())

    # What is told

    async def get(self, path, viewer=None, **query):
        return body(await self.server.get(path, viewer or self.owner, params=query))

    async def announced(self, event, subject):
        services = self.server.services
        composer = Composer(
            services.archive,
            services.live,
            services.calendar,
            services.seasons,
            services.site.words_for,
        )
        message = await composer.message(Announcement(self.page["id"], event, subject, 0), "")
        lines = message.text.splitlines()[1:] if message else []
        return sorted((int(line[0]), line[3:].partition(" · ")[0]) for line in lines)

    async def check_tables(self, deals):
        for month in {deal.month for deal in self.deals}:
            entries = (await self.get(f"{self.url}/season", month=month))["entries"]
            assert sorted((e["points"], e["player"]["name"]) for e in entries) == self.season(month)
        home = await self.get("/api/me/home")
        at_home = {each["id"]: each["place"] for each in home["challenges"]}
        at_home |= {n["challenge"]: n["place"] for n in home["news"] if n["kind"] == "challenge"}
        for deal in deals:
            if deal.daily:
                await self._check_day(deal)
            else:
                await self._check_challenge(deal, at_home.get(deal.id))

    async def _check_day(self, deal):
        table = self.table(deal, self.members)
        board = await self.get("/api/leaderboards/daily/cells", day=deal.id, club=self.page["id"])
        shown = [(each["rank"], each["player"]["name"]) for each in board["entries"]]
        shown += [(each["place"], each["player"]["name"]) for each in board["unfinished"]]
        listed = {game: place for game, place in table.items() if deal.order(game)[0] != 2}
        assert sorted(shown) == self.named(listed)
        played = any(deal.order(game)[0] < 2 for game in table)
        assert await self.announced("day", deal.id) == (self.movers(table) if played else [])

    async def _check_challenge(self, deal, place_at_home):
        page, table = await table_of(self.server, deal.id, self.owner), self.table(deal)
        assert page["closed"] == deal.closed
        assert sorted((e["place"], e["player"]["name"]) for e in page["entries"]) == self.named(
            table
        )
        assert all(e["former"] == (e["player"]["name"] == FORMER) for e in page["entries"])
        played = any(game.moves for game in table)
        own = [place for game, place in table.items() if game.player is self.owner and game.moves]
        assert [place_at_home] == (own or [None])
        if deal.closed and played:
            assert await self.announced("challenge_decided", deal.id) == self.movers(table)
            results = (await self.get(f"/api/challenges/{deal.id}/replay"))["race"]["results"]
            ranks = sorted(
                (each["rank"], each["player"]["name"]) for each in results if each["rank"]
            )
            assert ranks == self.movers(table)

    async def check_own_pages(self, player):
        """The history, the export, and the fields from which each page writes its share line."""
        wanted = {}
        for deal in self.deals:
            table = self.table(deal)
            for game in (game for game in deal.games if game.player is player):
                stands = (table[game], len(table)) if game in table and game.moves else None
                wanted[game.race] = stands
                (result,) = (await self.get(f"/api/races/{game.race}"))["results"]
                assert (result["rank"] and (result["rank"], result["of"])) == stands
                assert result["won"] == bool(stands and deal.order(game)[0] == 0)
                if deal.daily:
                    own = (await self.get("/api/daily/cells", player, day=deal.id))["result"]
                    assert (own["place"] and (own["place"], own["of"])) == stands
        history = (await self.get(f"/api/players/{player.id}/games", limit=100))["games"]
        export = [each["game"] for each in (await self.get("/api/me/export", player))["games"]]
        for games in (history, export):
            told = {g["race"]: (g["place"], g["racers"]) if g["placed"] else None for g in games}
            assert told == wanted
        for each in (await self.get(f"/api/players/{player.id}"))["daily_ranks"]:
            assert (each["rank"], each["of"]) == wanted[each["race"]]


@pytest.mark.parametrize(("store", "seed", "every"), [("embedded", 1, 1), ("deployed", 2, 3)])
async def test_every_route_agrees_on_every_place(serve, request, store, seed, every):
    server = await serve(**request.getfixturevalue(store), min_win_seconds=20, rate_limits=False)
    club = await Club().open(server, seed)
    steps = [club.attempt] * 20 + [club.challenge, club.next_day] * 5 + [club.void] * 3
    steps += [club.close, club.join, club.leave] * 4 + [club.ban, club.delete] * 2
    for number, step in enumerate(club.luck.sample(steps, len(steps))):
        await step()
        if number % every == 0:
            await club.check_tables([club.pick(club.deals)])
        if step in (club.ban, club.void, club.delete):
            await club.check_own_pages(club.pick(club.active()))
    await club.check_tables(club.deals)
    for player in club.active():
        await club.check_own_pages(player)
    assert club.rolls
    assert club.gone
