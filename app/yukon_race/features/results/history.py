"""One player's games, and the sums of them."""

from typing import Any, NamedTuple

from sqlalchemy import BigInteger, ColumnElement, Select, exists, func, literal, select, tuple_

from yukon_race.features.players.tables import players
from yukon_race.race.kinds import RoomKind
from yukon_race.race.result import RaceResult
from yukon_race.race.room import Status
from yukon_race.rules import Difficulty, VariantId
from yukon_race.store.archive.database import Connection

from .checks import is_checking
from .tables import races, seats


class PlayedGame(NamedTuple):
    race_id: str
    kind: RoomKind
    variant: VariantId
    difficulty: Difficulty
    day: str | None
    challenge: str | None
    starts_at_ms: int
    place: int
    racers: int
    status: Status
    elapsed_ms: int | None
    moves: int
    counts: bool
    too_fast: bool
    voided: bool
    checking: bool
    paused_ms: int
    par_ms: int | None
    personal_best: bool
    taken_over: bool
    removed: bool


class Totals(NamedTuple):
    played: int = 0
    won: int = 0
    raced: int = 0  # These are the games against other people.
    first: int = 0


_others = seats.alias()
_in_same_race = _others.c.race_id == seats.c.race_id
_COUNTED = seats.c.counts & ~seats.c.voided
# A late start is no part of how long a player took.
OWN_TIME = (seats.c.elapsed_ms - (seats.c.starts_at_ms - races.c.starts_at_ms)).label("elapsed_ms")
# What may stand as a best time.
CLEAN_WIN = _COUNTED & (seats.c.status == "won") & ~seats.c.too_fast & ~seats.c.assists


PLAYING_TIME = OWN_TIME - seats.c.paused_ms
# Practice has records of its own, of games at an unseen deal, from its start and without a hint.
_CLEAN_PRACTICE = (races.c.kind == "practice") & (races.c.opening == "") & ~races.c.seed_chosen
_CLEAN_PRACTICE &= (seats.c.moves > 0) & ~seats.c.hinted & ~seats.c.voided
PRACTICE_WIN = _CLEAN_PRACTICE & (seats.c.status == "won") & ~seats.c.too_fast


def of_player(player_id: str) -> ColumnElement[bool]:
    own = (seats.c.player_id == player_id) & seats.c.bot.is_(None)
    return own & (seats.c.race_id == races.c.id)


def _games(player_id: str) -> Select[*tuple[Any, ...]]:
    racers = select(func.count()).where(_in_same_race).correlate(seats).scalar_subquery()
    sources = {**races.c, **seats.c, "racers": racers, "elapsed_ms": OWN_TIME}
    sources["taken_over"] = (races.c.opening != "").label("taken_over")
    sources["checking"] = is_checking(seats.c.race_id)
    return select(*(sources[name] for name in PlayedGame._fields)).where(of_player(player_id))


async def _newest(db: Connection, query: Select[*tuple[Any, ...]], limit: int) -> list[PlayedGame]:
    query = query.order_by(seats.c.starts_at_ms.desc(), seats.c.race_id.desc()).limit(limit)
    return [PlayedGame(*row) for row in await db.execute(query)]


async def games(
    db: Connection, player_id: str, before: tuple[int, str] | None, limit: int
) -> list[PlayedGame]:
    """List the games before this start and race, the newest first."""
    query = _games(player_id)
    if before:
        key = tuple_(literal(before[0], BigInteger), literal(before[1]))
        query = query.where(tuple_(seats.c.starts_at_ms, seats.c.race_id) < key)
    return await _newest(db, query, limit)


async def game(db: Connection, player_id: str, race_id: str) -> PlayedGame | None:
    found = await _newest(db, _games(player_id).where(seats.c.race_id == race_id), 1)
    return found[0] if found else None


async def latest_wins(db: Connection, player_id: str, limit: int, **like: str) -> list[PlayedGame]:
    """`like` has columns of `races`, such as the `variant` or the `kind`."""
    alike = (races.c[name] == value for name, value in like.items())
    return await _newest(db, _games(player_id).where(*alike, CLEAN_WIN), limit)


async def fastest_wins(
    db: Connection, player_id: str, pool: ColumnElement[bool]
) -> list[PlayedGame]:
    """The best at each variant and difficulty."""
    nth = func.row_number().over(
        partition_by=(races.c.variant, races.c.difficulty),
        order_by=(PLAYING_TIME, seats.c.moves, seats.c.starts_at_ms),
    )
    wins = _games(player_id).add_columns(nth.label("nth")).where(pool).subquery()
    return [PlayedGame(*row[:-1]) for row in await db.execute(select(wins).where(wins.c.nth == 1))]


async def totals(db: Connection, player_id: str) -> dict[str, Totals]:
    """By variant, over the games that count."""
    banned = exists().where(players.c.id == _others.c.player_id, players.c.banned)
    stands = ~_others.c.voided & ~banned.correlate(_others)
    rivals = (_in_same_race, _others.c.bot.is_(None), _others.c.counts, stands)
    had_rivals = exists().where(*rivals, _others.c.place != seats.c.place).correlate(seats)
    beaten = exists().where(*rivals, _others.c.place < seats.c.place).correlate(seats)
    conditions = (seats.c.status == "won", had_rivals, had_rivals & ~beaten)
    query = select(races.c.variant, func.count(), *(func.count().filter(c) for c in conditions))
    rows = await db.execute(query.where(of_player(player_id), _COUNTED).group_by(races.c.variant))
    return {row[0]: Totals(*row[1:]) for row in rows}


async def practice_totals(db: Connection, player_id: str) -> dict[str, tuple[int, int]]:
    """Return the games played and won, by variant."""
    query = select(races.c.variant, func.count(), func.count().filter(seats.c.status == "won"))
    query = query.where(of_player(player_id), _CLEAN_PRACTICE).group_by(races.c.variant)
    return {row[0]: (row[1], row[2]) for row in await db.execute(query)}


async def has_won(db: Connection, player_id: str) -> bool:
    return bool(
        await db.scalar(select(exists().where(of_player(player_id), seats.c.status == "won")))
    )


class Recorded(NamedTuple):
    """What it takes to play a game over again."""

    seed: str
    opening: str
    log: str


async def recordings(db: Connection, player_id: str, race_ids: list[str]) -> dict[str, Recorded]:
    query = select(races.c.id, races.c.seed, races.c.opening, seats.c.log)
    rows = await db.execute(query.where(of_player(player_id), races.c.id.in_(race_ids)))
    return {row[0]: Recorded(*row[1:]) for row in rows}


async def has_won_deal(db: Connection, player_id: str, race: RaceResult) -> bool:
    """Whether the player has won this race's daily, challenge or heat deal, in any race."""
    c = races.c
    contest = c.variant == race.variant, c.day == race.day, c.challenge == race.challenge
    same_deal = *contest, c.seed == race.seed  # A day has two if a restore lost the first.
    won = exists().where(of_player(player_id), seats.c.status == "won", *same_deal)
    return bool(await db.scalar(select(won)))


async def only_player(db: Connection, race_id: str) -> str | None:
    """Return the player of a race of one."""
    player_id: str | None = await db.scalar(select(seats.c.player_id).filter_by(race_id=race_id))
    return player_id
