"""Players, scores and sync."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Integer, Text, text

revision = "1"
down_revision = None


def owner(is_key: bool = False) -> Column[int]:
    player = ForeignKey("players.id", ondelete="CASCADE")
    return Column("player", BigInteger, player, primary_key=is_key, nullable=False)


def upgrade() -> None:
    op.create_table(
        "players",
        Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
        Column("name", Text, nullable=False),
        Column("created", BigInteger, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "devices",
        Column("token_hash", Text, primary_key=True),
        owner(),
        Column("created", BigInteger, nullable=False),
    )
    op.create_index("devices_by_player", "devices", ["player"])
    op.create_table(
        "link_codes",
        owner(is_key=True),
        Column("code_hash", Text, nullable=False, unique=True),
        Column("expires", BigInteger, nullable=False),
    )
    op.create_table(
        "scores",
        owner(is_key=True),
        Column("board", Text, primary_key=True),
        Column("score", BigInteger, nullable=False),
        Column("assisted", Boolean, nullable=False),
        Column("posted_ms", BigInteger, nullable=False),
    )
    op.create_index(
        "scores_in_order", "scores", ["board", text("score DESC"), "posted_ms", "player"]
    )
    op.create_table(
        "score_counts",
        Column("board", Text, primary_key=True),
        Column("shift", Integer, primary_key=True),
        Column("bucket", BigInteger, primary_key=True),
        Column("entries", BigInteger, nullable=False),
    )
    op.create_table("progress", owner(is_key=True), Column("document", Text, nullable=False))
    op.create_table(
        "rounds",
        owner(is_key=True),
        Column("id", Text, primary_key=True),
        Column("game", Text, nullable=False),
        Column("slot", Text, nullable=False),
        Column("opening", Text, nullable=False),
        Column("mark", Text, nullable=False),
        Column("changed_ms", BigInteger, nullable=False),
        Column("size", Integer, nullable=False),
        Column("save", Text, nullable=False),
    )
    op.create_table(
        "rates",
        Column("key", Text, primary_key=True),
        Column("used", Integer, nullable=False),
        Column("expires", BigInteger, nullable=False),
    )
