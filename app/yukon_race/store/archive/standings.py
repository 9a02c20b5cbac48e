"""The leaderboards' lines, read by key, and the tallies that make a rank cheap.

A board is cut into bands of similar scores. A rank is the sum of the tallies of the better bands
and a count within one band, so it costs about the same in 100,000th place as in first.
"""

from collections import Counter
from collections.abc import Collection
from typing import Any, NamedTuple

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    and_,
    delete,
    func,
    insert,
    literal,
    select,
    tuple_,
)

from yukon_race.race.boards import Standing

from .database import Connection, insert_into
from .tables import club_members, players, standings, tallies

_FIELDS = [standings.c[name] for name in Standing._fields]


class Key(NamedTuple):
    """A line's position on its board: lower is better, and no two are equal."""

    band: int
    score: int
    moves: int
    finished_at_ms: int
    player_id: str


_ORDER = [standings.c[name] for name in Key._fields]


class Line(NamedTuple):
    player_id: str
    name: str
    standing: Standing

    @property
    def key(self) -> Key:
        of = self.standing
        return Key(of.band, of.score, of.moves, of.finished_at_ms, self.player_id)


class Scope(NamedTuple):
    """A whole board, or the lines of one club's members on it."""

    board: str
    club_id: str | None = None

    @property
    def where(self) -> ColumnElement[bool]:
        if self.club_id is None:
            return standings.c.board == self.board
        members = select(club_members.c.player_id).where(club_members.c.club_id == self.club_id)
        return and_(standings.c.board == self.board, standings.c.player_id.in_(members))


async def replace(db: Connection, player_id: str, wanted: Collection[Standing]) -> None:
    """Make these the player's only lines. The caller holds the player's lock."""
    theirs = standings.c.player_id == player_id
    present = {Standing(*row) for row in await db.execute(select(*_FIELDS).where(theirs))}
    gone, new = present - set(wanted), set(wanted) - present
    if gone:
        boards = [standing.board for standing in gone]
        await db.execute(delete(standings).where(theirs, standings.c.board.in_(boards)))
    if new:
        await db.execute(insert(standings), [{"player_id": player_id, **s._asdict()} for s in new])
    changes = Counter((standing.board, standing.band) for standing in new)
    changes.subtract((standing.board, standing.band) for standing in gone)
    # In one order for everyone, so that two players' results cannot deadlock.
    rows = [{"board": at[0], "band": at[1], "players": n} for at, n in sorted(changes.items()) if n]
    if rows:
        tally = insert_into(db, tallies)
        total = {"players": tallies.c.players + tally.excluded.players}
        add = tally.on_conflict_do_update(index_elements=["board", "band"], set_=total)
        await db.execute(add, rows)
    if gone:
        touched = tuple_(tallies.c.board, tallies.c.band).in_([(s.board, s.band) for s in gone])
        emptied = (tallies.c.board.in_(boards), touched, tallies.c.players == 0)
        await db.execute(delete(tallies).where(*emptied))


async def line_of(db: Connection, scope: Scope, player_id: str) -> Line | None:
    found = await _lines(db, scope.where & (standings.c.player_id == player_id), [], 1)
    return found[0] if found else None


async def lines_after(db: Connection, scope: Scope, key: Key | None, limit: int) -> list[Line]:
    where = scope.where if key is None else scope.where & (tuple_(*_ORDER) > _row(key))
    return await _lines(db, where, _ORDER, limit)


async def lines_before(db: Connection, scope: Scope, key: Key, limit: int) -> list[Line]:
    """The lines just above `key`, best first."""
    where = scope.where & (tuple_(*_ORDER) < _row(key))
    return (await _lines(db, where, [column.desc() for column in _ORDER], limit))[::-1]


async def _lines(
    db: Connection, where: ColumnElement[bool], order: list[Any], limit: int
) -> list[Line]:
    name = select(players.c.name).where(players.c.id == standings.c.player_id).scalar_subquery()
    query = select(standings.c.player_id, name, *_FIELDS).where(where).order_by(*order).limit(limit)
    return [Line(row[0], row[1], Standing(*row[2:])) for row in await db.execute(query)]


def _row(key: Key) -> ColumnElement[Any]:
    return tuple_(*(literal(part, BigInteger) for part in key[:-1]), literal(key.player_id))


async def rank(db: Connection, scope: Scope, key: Key) -> int:
    ahead = select(func.count()).where(scope.where, tuple_(*_ORDER) < _row(key))
    if scope.club_id is not None:
        return 1 + (await db.scalar(ahead) or 0)
    in_better_bands = select(func.sum(tallies.c.players)).where(
        tallies.c.board == scope.board, tallies.c.band < key.band
    )
    in_its_band = ahead.where(standings.c.band == key.band)
    both = select(in_better_bands.scalar_subquery(), in_its_band.scalar_subquery())
    return 1 + sum(count or 0 for count in (await db.execute(both)).one())


async def size(db: Connection, scope: Scope) -> int:
    if scope.club_id is not None:
        return await db.scalar(select(func.count()).where(scope.where)) or 0
    whole = select(func.sum(tallies.c.players)).where(tallies.c.board == scope.board)
    return await db.scalar(whole) or 0


async def bands(db: Connection, scope: Scope) -> dict[int, int]:
    """How many lines each band holds."""
    if scope.club_id is None:
        query = select(tallies.c.band, tallies.c.players).where(tallies.c.board == scope.board)
    else:
        query = select(standings.c.band, func.count()).where(scope.where).group_by(standings.c.band)
    return {band: count for band, count in await db.execute(query)}  # noqa: C416
