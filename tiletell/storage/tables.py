"""The schema. A change here needs a migration; a test compares the two."""

from sqlalchemy import (
    Boolean,
    Column,
    Dialect,
    Double,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    MetaData,
    Table,
    TypeDecorator,
    false,
    types,
)

from tiletell.storage.rows import replace_nul


class Text(TypeDecorator[str]):
    impl = types.Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and replace_nul(value)


metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(referred_table_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)

# Times are seconds since the Unix epoch. `state`, `entry`, `move`, `record`, `names`, `parts`,
# `hearing`, `uncounted` and `opinion` hold JSON.

rooms = Table(
    "rooms",
    metadata,
    Column("code", Text, primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("state", Text, nullable=False),
    Column("deadline", Double, index=True),
    Column("changed_at", Double, nullable=False),
)

log = Table(
    "log",
    metadata,
    Column("room", Text, ForeignKey("rooms.code"), primary_key=True),
    Column("revision", Integer, primary_key=True),
    Column("at", Double, nullable=False),
    Column("entry", Text, nullable=False),
    Column("seed", Text),
    Column("prompt", Text),
    Column("round", Integer),
    Column("move", Text),
    Index(None, "room", "prompt", unique=True),
)

rounds = Table(
    "rounds",
    metadata,
    Column("room", Text, ForeignKey("rooms.code"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("names", Text, nullable=False),
    Column("record", Text, nullable=False),
    Column("edition", Integer, nullable=False, server_default="0"),
)

# The ledger. Triggers refuse to update its rows, or to delete them unless their room's state has
# been emptied, which only `Store.delete_room` does.

proposals = Table(
    "proposals",
    metadata,
    Column("room", Text, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("round", Integer, nullable=False),
    Column("seat", Integer, nullable=False),
    Column("kind", Text, nullable=False),
    Column("tiles", Text, nullable=False),
    Column("meaning", Text, nullable=False),
    Column("parts", Text, nullable=False),
    Column("note", Text, nullable=False),
    Column("judge", Text, nullable=False),
    Column("at", Double, nullable=False),
    ForeignKeyConstraint(["room", "round"], ["rounds.room", "rounds.number"]),
)

votes = Table(
    "votes",
    metadata,
    Column("room", Text, primary_key=True),
    Column("proposal", Integer, primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("yes", Boolean, nullable=False),
    Column("silent", Boolean, nullable=False),
    Column("at", Double, nullable=False),
    Column("juror", Text),  # The voter's name, if they had no seat.
    ForeignKeyConstraint(["room", "proposal"], ["proposals.room", "proposals.number"]),
)

verdicts = Table(
    "verdicts",
    metadata,
    Column("room", Text, primary_key=True),
    Column("proposal", Integer, primary_key=True),
    Column("accepted", Boolean, nullable=False),
    Column("hearing", Text),
    Column("at", Double, nullable=False),
    Column("uncounted", Text),  # The seats that voted, and then left before the ballot closed.
    Column("self_approved", Boolean, nullable=False, server_default=false()),
    ForeignKeyConstraint(["room", "proposal"], ["proposals.room", "proposals.number"]),
    Index(None, "at", "proposal", "room"),
)

# Each person's choice of a round's best line. `owner` is the seat that said it.
picks = Table(
    "picks",
    metadata,
    Column("room", Text, primary_key=True),
    Column("round", Integer, primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("juror", Text),
    Column("owner", Integer, nullable=False),
    Column("tiles", Text, nullable=False),
    Column("meaning", Text, nullable=False),
    Column("at", Double, nullable=False),
    ForeignKeyConstraint(["room", "round"], ["rounds.room", "rounds.number"]),
)

# Phrases that the dictionary rejected and a player says should count, waiting for a curator.
appeals = Table(
    "appeals",
    metadata,
    Column("room", Text, ForeignKey("rooms.code"), primary_key=True),
    Column("meaning", Text, primary_key=True),
    Column("tiles", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("note", Text, nullable=False),
    Column("at", Double, nullable=False),
    Column("dictionary", Text, nullable=False, server_default="standard"),
)

# The same, from the daily hand and the judge page, which have no room.
page_appeals = Table(
    "page_appeals",
    metadata,
    Column("dictionary", Text, ForeignKey("dictionaries.id"), primary_key=True),
    Column("meaning", Text, primary_key=True),
    Column("note", Text, nullable=False),
    Column("at", Double, nullable=False),
)

# The key in a room's links for onlookers and replays.
galleries = Table(
    "galleries",
    metadata,
    Column("key", Text, primary_key=True),
    Column("room", Text, ForeignKey("rooms.code"), nullable=False, unique=True),
)

# A curator with no password has only been invited.
curators = Table(
    "curators",
    metadata,
    Column("name", Text, primary_key=True),
    Column("password_hash", Text),
    Column("invitation_hash", Text),
    Column("invited_at", Double),
)

# `password_mark` is a hash of the curator's `password_hash` when they signed in.
sessions = Table(
    "sessions",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("curator", Text, nullable=False),
    Column("password_mark", Text, nullable=False),
    Column("at", Double, nullable=False),
)

dictionaries = Table(
    "dictionaries",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False, unique=True),
    Column("availability", Text, nullable=False, server_default="listed"),
)

# A dictionary is the built-in one with its changes applied in order. `edits` holds JSON, so that
# an import of any size is one row, stored whole or not at all.
changes = Table(
    "changes",
    metadata,
    Column("dictionary", Text, ForeignKey("dictionaries.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("edits", Text, nullable=False),
    Column("curator", Text, nullable=False),
    Column("at", Double, nullable=False),
)

# An edition is a dictionary as it stood after one of its changes. The newest is live.
editions = Table(
    "editions",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("dictionary", Text, ForeignKey("dictionaries.id"), nullable=False),
    Column("number", Integer, nullable=False),
    Column("change", Integer, nullable=False),
    Column("note", Text, nullable=False),
    Column("curator", Text, nullable=False),
    Column("at", Double, nullable=False),
    Index(None, "dictionary", "number", unique=True),
)

# `arranged` is the last revision that every one of the lesson's tables is known to follow.
lessons = Table(
    "lessons",
    metadata,
    Column("code", Text, primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("arranged", Integer, nullable=False),
    Column("state", Text, nullable=False),
    Column("changed_at", Double, nullable=False),
)

# Phrases that a curator has taken out of the review queue.
reviews = Table(
    "reviews",
    metadata,
    Column("dictionary", Text, ForeignKey("dictionaries.id"), primary_key=True),
    Column("meaning", Text, primary_key=True),
    Column("curator", Text, nullable=False),
    Column("at", Double, nullable=False),
)

# What an AI judge answered, under a hash of its model and the question.
opinions = Table(
    "opinions",
    metadata,
    Column("key", Text, primary_key=True),
    Column("opinion", Text, nullable=False),
    Column("at", Double, nullable=False),
)

# Days are counted from the Unix epoch, in UTC.
usage = Table(
    "usage",
    metadata,
    Column("day", Integer, primary_key=True),
    Column("judge", Text, primary_key=True),
    Column("questions", Integer, nullable=False),
)

# With one of these, a program may ask the AI judges.
keys = Table(
    "keys",
    metadata,
    Column("key_hash", Text, primary_key=True),
    Column("name", Text, nullable=False, unique=True),
    Column("curator", Text, nullable=False),
    Column("at", Double, nullable=False),
)
