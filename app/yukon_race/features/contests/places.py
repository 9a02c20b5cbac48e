"""Where each of a player's games stands now, for a history, a share line or an export."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from yukon_race.features.calendar import Calendar
from yukon_race.features.results import history
from yukon_race.features.results.history import PlayedGame
from yukon_race.store.archive import Connection

from . import fields, queries as challenges
from .daily import standings
from .kinds import attempt_at
from .placing import Placed, place_again


class GamePlace(NamedTuple):
    """A game that is not `placed`, such as a voided one, is counted after all that are."""

    place: int
    of: int
    placed: bool
    won: bool = False  # Whether it is placed as a win.
    par_place: int | None = None  # This is set in a challenge that is scored by par.


def place_in_room(table: Sequence[Placed], seat: int) -> GamePlace:
    """Return where a seat of a live race stands, once those who have no place are left out."""
    own = next((each for each in table if each.attempt.room_place == seat), None)
    if own is None:
        return GamePlace(len(table) + 1, len(table) + 1, placed=False)
    return GamePlace(own.place, len(table), own.has_place, own.won)


async def places_of(
    db: Connection, calendar: Calendar, player_id: str, games: Collection[PlayedGame]
) -> dict[str, GamePlace]:
    """Return each game's place, by race.

    An attempt is placed in its contest, any other in its room.
    """
    contests = {game.race_id: contest for game in games if (contest := attempt_at(game))}
    tables = await fields.with_ids(db, {c.id for c in contests.values() if not c.kind.by_day})
    rows = await challenges.with_ids(db, [contest.id for contest in tables])
    scorings = await challenges.scorings(db, calendar, rows)
    par_places = {
        each.attempt.race_id: each.place
        for contest, table in tables.items()
        if scorings[contest.id] == "par"
        for each in place_again(table, contest.kind.ranking.among_friends("par"))
    }
    dailies = {race_id: contest for race_id, contest in contests.items() if contest.kind.by_day}
    in_dailies = await standings.places_in_fields(db, player_id, dailies)
    rooms = await fields.in_rooms(db, [game.race_id for game in games if game.racers > 1])

    def place_of(game: PlayedGame) -> GamePlace:
        if (contest := contests.get(game.race_id)) is None:
            if game.racers == 1:
                placed = game.moves > 0 and not game.voided
                return GamePlace(1, 1, placed, won=placed and game.status == "won")
            return place_in_room(rooms[game.race_id], game.place)
        table = tables.get(contest, [])
        if row := next((each for each in table if each.attempt.race_id == game.race_id), None):
            par_place = par_places.get(game.race_id)
            return GamePlace(row.place, len(table), row.has_place, row.won, par_place)
        own, size = in_dailies.get(game.race_id) or (None, len(table))
        if own is None:
            return GamePlace(size + 1, size + 1, placed=False)
        won = game.status == "won" and contest.kind.ranking.ranks_win(too_fast=game.too_fast)
        return GamePlace(own, size, game.moves > 0, won)

    return {game.race_id: place_of(game) for game in games}


async def place_of(db: Connection, calendar: Calendar, race_id: str) -> GamePlace:
    """Return the place of the attempt that was played in this race."""
    player_id = await history.only_player(db, race_id)
    game = await history.game(db, player_id, race_id) if player_id else None
    if player_id is None or game is None:
        return GamePlace(1, 1, placed=False)
    return (await places_of(db, calendar, player_id, [game]))[race_id]
