"""Matches of Dots & Boxes between two players, and each pair's tally."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Integer, Text

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.create_table(
        "matches",
        Column("id", Text, primary_key=True),
        Column("code", Text, nullable=False, unique=True),
        Column("player_0", BigInteger, ForeignKey("players.id", ondelete="SET NULL")),
        Column("player_1", BigInteger, ForeignKey("players.id", ondelete="SET NULL")),
        *(Column(name, Integer, nullable=False) for name in ("rows", "cols", "version")),
        *(Column(name, Integer, nullable=False) for name in ("turn", "boxes_0", "boxes_1")),
        Column("moves", Text, nullable=False),
        Column("is_over", Boolean, nullable=False),
        Column("resigned", Integer),
        Column("rematch", Text),
        Column("changed_ms", BigInteger, nullable=False),
    )
    for column in ("player_0", "player_1", "changed_ms"):
        op.create_index(f"matches_by_{column}", "matches", [column])
    op.create_table(
        "match_tallies",
        *(
            Column(name, BigInteger, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True)
            for name in ("player", "friend")
        ),
        *(Column(name, Integer, nullable=False) for name in ("won", "lost", "drawn")),
    )
    op.create_index("match_tallies_by_friend", "match_tallies", ["friend"])
