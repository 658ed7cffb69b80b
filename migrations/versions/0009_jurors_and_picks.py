"""Jurors' votes, and the picks of each round's best line, which are part of the ledger."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

_IS_KEPT = "(SELECT state FROM rooms WHERE code = OLD.room) <> ''"
_REFUSE = "BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END"


def upgrade() -> None:
    op.add_column("votes", sa.Column("juror", sa.Text))
    op.create_table(
        "picks",
        sa.Column("room", sa.Text, primary_key=True),
        sa.Column("round", sa.Integer, primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("juror", sa.Text),
        sa.Column("owner", sa.Integer, nullable=False),
        sa.Column("tiles", sa.Text, nullable=False),
        sa.Column("meaning", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.ForeignKeyConstraint(["room", "round"], ["rounds.room", "rounds.number"]),
    )
    guards = {"update": _REFUSE, "delete": f"WHEN {_IS_KEPT} {_REFUSE}"}
    if op.get_bind().dialect.name == "postgresql":
        guards = dict.fromkeys(guards, "FOR EACH ROW EXECUTE FUNCTION guard_ledger()")
    for change, guard in guards.items():
        op.execute(f"CREATE TRIGGER picks_no_{change} BEFORE {change} ON picks {guard}")
