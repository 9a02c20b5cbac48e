"""The daily, its leaderboards, and clubs."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "daily_deals",
        sa.Column("variant", sa.Text(), nullable=False),
        sa.Column("day", sa.Text(), nullable=False),
        sa.Column("seed", sa.Text(), nullable=False),
        sa.Column("difficulty", sa.Text(), nullable=False),
        sa.Column("tried", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("variant", "day", name="pk_daily_deals"),
    )
    op.create_table(
        "attempts",
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("variant", sa.Text(), nullable=False),
        sa.Column("day", sa.Text(), nullable=False),
        sa.Column("room_code", sa.Text(), nullable=False),
        sa.Column("dealt_at_ms", sa.BigInteger(), nullable=True),
        sa.Column("race_id", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_attempts_player_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("player_id", "variant", "day", name="pk_attempts"),
    )
    op.create_table(
        "standings",
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("board", sa.Text(), nullable=False),
        sa.Column("band", sa.BigInteger(), nullable=False),
        sa.Column("score", sa.BigInteger(), nullable=False),
        sa.Column("moves", sa.Integer(), nullable=False),
        sa.Column("finished_at_ms", sa.BigInteger(), nullable=False),
        sa.Column("days", sa.Integer(), nullable=False),
        sa.Column("elapsed_ms", sa.BigInteger(), nullable=False),
        sa.Column("race_id", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_standings_player_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("player_id", "board", name="pk_standings"),
    )
    op.create_index(
        "ix_standings_order",
        "standings",
        ["board", "band", "score", "moves", "finished_at_ms", "player_id"],
    )
    op.create_table(
        "tallies",
        sa.Column("board", sa.Text(), nullable=False),
        sa.Column("band", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("players", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("board", "band", name="pk_tallies"),
    )
    op.create_table(
        "clubs",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("owner_id", sa.Text(), nullable=False),
        sa.Column("invitation", sa.Text(), nullable=False),
        sa.Column("room_code", sa.Text(), nullable=False),
        sa.Column("created_at_ms", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["owner_id"], ["players.id"], name="fk_clubs_owner_id"),
        sa.PrimaryKeyConstraint("id", name="pk_clubs"),
        sa.UniqueConstraint("invitation", name="uq_clubs_invitation"),
    )
    op.create_index("ix_clubs_owner_id", "clubs", ["owner_id"])
    op.create_index("ix_clubs_room_code", "clubs", ["room_code"])
    op.create_table(
        "club_members",
        sa.Column("club_id", sa.Text(), nullable=False),
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("joined_at_ms", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["club_id"], ["clubs.id"], name="fk_club_members_club_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_club_members_player_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("club_id", "player_id", name="pk_club_members"),
    )
    op.create_index("ix_club_members_player_id", "club_members", ["player_id"])
