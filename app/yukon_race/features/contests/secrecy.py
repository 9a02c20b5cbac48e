"""What is withheld of a deal that others may yet play. Every route and socket asks here."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from sqlalchemy import insert

from yukon_race.features.calendar import Calendar
from yukon_race.features.clubs import queries as clubs
from yukon_race.features.events import ClubDisbanded
from yukon_race.features.players import queries as players
from yukon_race.features.results import history
from yukon_race.race.result import RaceResult
from yukon_race.race.room import Room
from yukon_race.refusal import Refused
from yukon_race.store.archive import Connection
from yukon_race.store.live import LiveStore

from . import claims, queries as challenges
from .attempts import is_room_of
from .closing import ends_by_ms
from .kinds import Contest, DealtGame, Secret, dealt_from
from .tables import deleted_challenges

# What an admin has to do before they see a replay of a deal that is still open.
AdminMust = Literal["give_up_attempt", "finish_attempt"]


class Withheld(NamedTuple):
    """What is withheld until about `until_ms`: the seed, analyses, ghosts and perhaps the replay.

    `win_opens` is whether the viewer would get the replay by winning a retry. `by_role` is
    whether they get another's replay only because they are an admin.
    """

    contest: Contest
    until_ms: int
    replay: bool = True
    admin_must: AdminMust | None = None
    win_opens: bool = False
    by_role: bool = False

    def refusal(self, secret: Secret) -> Refused:
        return self.contest.kind.withheld[secret].refusal()


def withheld_in(room: Room, calendar: Calendar, now_ms: int) -> bool:
    """Whether a room must hide its seed.

    It cannot ask the archive, so only a daily's ever opens.
    """
    if (contest := dealt_from(room)) is None:
        return False
    return not contest.kind.by_day or calendar.withholds(contest.id, now_ms)


async def withheld(
    db: Connection, game: DealtGame, calendar: Calendar, now_ms: int
) -> Withheld | None:
    """Return what is withheld from a stranger, or None once all of the game's deal is public."""
    return (await withheld_among(db, [game], calendar, now_ms))[0]


async def withheld_among(
    db: Connection, games: Sequence[DealtGame], calendar: Calendar, now_ms: int
) -> list[Withheld | None]:
    """As `withheld` for each game, in one query."""
    contests = [dealt_from(game) for game in games]
    ids = {contest.id for contest in contests if contest and not contest.kind.by_day}
    secret_until = await challenges.secret_until(db, ids, now_ms) if ids else {}

    def of(contest: Contest) -> Withheld | None:
        if contest.kind.by_day and calendar.withholds(contest.id, now_ms):
            return Withheld(contest, calendar.close_ms(contest.id))
        return Withheld(contest, secret_until[contest.id]) if contest.id in secret_until else None

    return [contest and of(contest) for contest in contests]


async def keep_secrets(db: Connection, event: ClubDisbanded) -> None:
    """Keep a deleted club's open challenges secret until a last attempt could have ended."""
    for each in await challenges.open_in(db, event.club_id):
        row = {"id": each.id, "secret_until_ms": ends_by_ms(each, each.closes_at_ms)}
        await db.execute(insert(deleted_challenges).values(row))


async def withheld_from(
    db: Connection, live: LiveStore, race: RaceResult, viewer_id: str | None, calendar: Calendar
) -> Withheld | None:
    """Return what is withheld from this viewer.

    A winner has seen every card, so they may watch their own runs, and at a daily their
    club-mates'. They may not watch a stranger's: a spare name could win a retry, and fetch the
    leader's moves to copy. An admin sees any replay, once nothing that it shows can help their own
    attempt.
    """
    found = await withheld(db, race, calendar, live.now_ms())
    if found is None or viewer_id is None:
        return found
    kind, runner_id = found.contest.kind, race.seats[0].player_id
    known = runner_id == viewer_id or (
        kind.retries and await clubs.share_one(db, viewer_id, runner_id)
    )
    if known and await history.has_won_deal(db, viewer_id, race):
        return found._replace(replay=False)
    if (viewer := await players.get(db, viewer_id)) and viewer.admin:
        must = await _admin_must(db, live, found.contest, viewer_id)
        by_role = must is None and runner_id != viewer_id
        return found._replace(replay=must is not None, admin_must=must, by_role=by_role)
    return found._replace(win_opens=known and kind.retries)


async def _admin_must(
    db: Connection, live: LiveStore, contest: Contest, admin_id: str
) -> AdminMust | None:
    claim = await claims.get(db, contest, admin_id)
    if claim is None or claim.dealt_at_ms is None:
        return None if admin_id in await claims.watchers(db, contest) else "give_up_attempt"
    room = None if claim.race_id else await live.load(claim.room_code)
    playing = is_room_of(room, contest, admin_id) and room.phase != "finished"
    return "finish_attempt" if playing else None
