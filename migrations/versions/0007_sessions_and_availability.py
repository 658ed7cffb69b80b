"""Curators' sessions, where a dictionary is offered, an appeal's dictionary, uncounted votes."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

_OF_LAST_ROUND = """
    SELECT editions.dictionary FROM rounds LEFT JOIN editions ON editions.id = rounds.edition
    WHERE rounds.room = appeals.room ORDER BY rounds.number DESC LIMIT 1
"""


def upgrade() -> None:
    op.create_table(
        "sessions",
        sa.Column("token_hash", sa.Text, primary_key=True),
        sa.Column("curator", sa.Text, nullable=False),
        sa.Column("password_mark", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.add_column(
        "dictionaries", sa.Column("availability", sa.Text, nullable=False, server_default="listed")
    )
    op.add_column(
        "appeals", sa.Column("dictionary", sa.Text, nullable=False, server_default="standard")
    )
    op.execute(f"UPDATE appeals SET dictionary = COALESCE(({_OF_LAST_ROUND}), 'standard')")
    op.add_column("verdicts", sa.Column("uncounted", sa.Text))
