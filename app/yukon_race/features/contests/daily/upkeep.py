"""Keeping the boards in step with the stored results."""

from yukon_race.features.calendar import Calendar
from yukon_race.features.contests import fields
from yukon_race.features.contests.kinds import attempt_at
from yukon_race.features.contests.tables import attempts
from yukon_race.features.events import BanChanged, PlayerDeleted, RaceStored, ResultMarked
from yukon_race.features.outages.queries import lost_to_restores, outages
from yukon_race.features.players import queries as players
from yukon_race.features.results import queries as races
from yukon_race.rules import VARIANTS
from yukon_race.store.archive import Archive, Connection, agenda

from . import eras, queries as dailies, standings
from .boards import board_id, others_among, standings_of, wins_among

# A job on the agenda. Its subject is a day, and after the first batch also the last player done.
REFRESH_STREAKS = "refresh streaks"
_PLAYERS_A_TURN = 50


async def refresh_standings(db: Connection, player_id: str) -> None:
    """Work out a player's row on every board afresh.

    A new result, a voided one and a ban all come through here, so the boards cannot drift.
    """
    player = (await players.lock(db, [player_id])).get(player_id)
    if player is None or player.banned:
        return await standings.replace(db, player_id, [])
    tables = await fields.of_dailies(db, attempts.c.player_id == player_id)
    played = {contest: own[0] for contest, own in tables.items() if own}
    rows = standings_of(
        wins_among(played),
        await dailies.streak_days(db, player_id),
        Calendar.of(
            await eras.read(db), await outages(db), await lost_to_restores(db)
        ).excused_days,
        await dailies.days_tried(db, player_id),
    )
    return await standings.replace(db, player_id, [*rows, *others_among(played)])


async def refresh_streaks(archive: Archive, entry: agenda.AgendaEntry) -> None:
    """Work out again the streaks that were alive on a day, since they may now outlast it."""
    day, _, done = entry.subject.partition(" ")
    async with archive.read() as db:
        boards = [board_id("streaks", variant, day) for variant in VARIANTS]
        player_ids = await standings.players_on(db, boards, done, _PLAYERS_A_TURN)
    for player_id in player_ids:
        async with archive.write() as db:
            await refresh_standings(db, player_id)
    if len(player_ids) == _PLAYERS_A_TURN:
        async with archive.write() as db:
            await agenda.put(db, REFRESH_STREAKS, f"{day} {player_ids[-1]}", 0)


async def refresh_player(db: Connection, event: ResultMarked | BanChanged) -> None:
    await refresh_standings(db, event.player_id)


async def remove_player(db: Connection, event: PlayerDeleted) -> None:
    await standings.replace(db, event.player_id, [])


async def count_result(calendar: Calendar, db: Connection, event: RaceStored) -> None:
    """Any win at a day's deal keeps a streak if it was begun on the day, a retry included."""
    race = event.result
    if race.day is None:
        return
    ranked, elapsed_ms = attempt_at(race) is not None, race.seats[0].elapsed_ms
    keeps_streak = elapsed_ms is not None and (
        ranked
        or (
            race.starts_at_ms < calendar.midnight_ms(race.day)
            and race.starts_at_ms + elapsed_ms <= calendar.close_ms(race.day)
        )
    )
    if keeps_streak:
        await races.mark(db, race.id, keeps_streak=True)
    for player_id in event.player_ids if ranked or keeps_streak else ():
        await refresh_standings(db, player_id)
