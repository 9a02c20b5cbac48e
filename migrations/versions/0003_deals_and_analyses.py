"""The stock of deals, and analyses of finished games."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "deal_stock",
        sa.Column("seed", sa.Text(), nullable=False),
        sa.Column("variant", sa.Text(), nullable=False),
        sa.Column("difficulty", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("seed", name="pk_deal_stock"),
    )
    op.create_index("ix_deal_stock_variant_difficulty", "deal_stock", ["variant", "difficulty"])
    op.create_table(
        "analyses",
        sa.Column("race_id", sa.Text(), nullable=False),
        sa.Column("place", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("last_winnable", sa.Integer(), nullable=True),
        sa.Column("first_lost", sa.Integer(), nullable=True),
        sa.Column("win", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["race_id", "place"],
            ["seats.race_id", "seats.place"],
            name="fk_analyses_race_id_place",
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("race_id", "place", name="pk_analyses"),
    )
