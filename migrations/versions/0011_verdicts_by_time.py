"""An index for reading the ledger in batches, newest first."""

from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.create_index("ix_verdicts_at_proposal_room", "verdicts", ["at", "proposal", "room"])
