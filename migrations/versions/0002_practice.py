"""What a machine judge found, and the phrases that players say should count."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("verdicts", sa.Column("hearing", sa.Text))
    op.create_table(
        "appeals",
        sa.Column("room", sa.Text, sa.ForeignKey("rooms.code"), primary_key=True),
        sa.Column("meaning", sa.Text, primary_key=True),
        sa.Column("tiles", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("note", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
