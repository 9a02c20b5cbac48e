"""What the solver proved about finished games."""

from sqlalchemy import Column, ForeignKeyConstraint, Integer, Table, Text, select

from .database import Connection, insert_into
from .tables import metadata

Proof = tuple[int | None, int | None, tuple[str, ...]]  # Last winnable, first lost, and the win.

analyses = Table(
    "analyses",
    metadata,
    Column("race_id", Text, primary_key=True),
    Column("place", Integer, primary_key=True, autoincrement=False),
    # Both count moves of the line that stood at the end.
    Column("last_winnable", Integer),
    Column("first_lost", Integer),
    Column("win", Text, nullable=False),
    ForeignKeyConstraint(
        ["race_id", "place"], ["seats.race_id", "seats.place"], ondelete="CASCADE"
    ),
)


async def get(db: Connection, race_id: str, place: int) -> Proof | None:
    query = select(analyses).where(analyses.c.race_id == race_id, analyses.c.place == place)
    row = (await db.execute(query)).first()
    return None if row is None else (row.last_winnable, row.first_lost, tuple(row.win.split()))


async def add(db: Connection, race_id: str, place: int, proof: Proof) -> None:
    """The first to be stored stands."""
    last_winnable, first_lost, win = proof
    row = insert_into(db, analyses).values(
        race_id=race_id,
        place=place,
        last_winnable=last_winnable,
        first_lost=first_lost,
        win=" ".join(win),
    )
    await db.execute(row.on_conflict_do_nothing())
