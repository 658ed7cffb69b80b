"""Rulings that the player counted anyway, and appeals from pages that have no room."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column(
        "verdicts",
        sa.Column("self_approved", sa.Boolean, nullable=False, server_default=sa.false()),
    )
    op.create_table(
        "page_appeals",
        sa.Column("dictionary", sa.Text, sa.ForeignKey("dictionaries.id"), primary_key=True),
        sa.Column("meaning", sa.Text, primary_key=True),
        sa.Column("note", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
