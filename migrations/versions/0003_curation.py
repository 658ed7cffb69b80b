"""Curators, dictionaries with their changes and editions, and the review queue."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("rounds", sa.Column("edition", sa.Integer, nullable=False, server_default="0"))
    op.create_table(
        "curators",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("password_hash", sa.Text),
        sa.Column("invitation_hash", sa.Text),
        sa.Column("invited_at", sa.Double),
    )
    dictionaries = op.create_table(
        "dictionaries",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False, unique=True),
    )
    op.bulk_insert(dictionaries, [{"id": "standard", "name": "Standard · 标准"}])
    op.create_table(
        "changes",
        sa.Column("dictionary", sa.Text, sa.ForeignKey("dictionaries.id"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("edits", sa.Text, nullable=False),
        sa.Column("curator", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_table(
        "editions",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("dictionary", sa.Text, sa.ForeignKey("dictionaries.id"), nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("change", sa.Integer, nullable=False),
        sa.Column("note", sa.Text, nullable=False),
        sa.Column("curator", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_index(
        "ix_editions_dictionary_number", "editions", ["dictionary", "number"], unique=True
    )
    op.create_table(
        "reviews",
        sa.Column("dictionary", sa.Text, sa.ForeignKey("dictionaries.id"), primary_key=True),
        sa.Column("meaning", sa.Text, primary_key=True),
        sa.Column("curator", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
