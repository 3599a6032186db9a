"""The tables as they are today. A change here needs a migration."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
)

metadata = MetaData()

SERIAL = BigInteger().with_variant(Integer, "sqlite")


def owner(is_key: bool = False) -> Column[int]:
    player = ForeignKey("players.id", ondelete="CASCADE")
    return Column("player", BigInteger, player, primary_key=is_key, nullable=False)


players = Table(
    "players",
    metadata,
    Column("id", SERIAL, primary_key=True),
    Column("name", Text, nullable=False),
    Column("created", BigInteger, nullable=False),
    Column("shows_rounds", Boolean),  # null until the player is asked
    sqlite_autoincrement=True,  # a deleted player's id is never given to another
)
devices = Table(
    "devices",
    metadata,
    Column("token_hash", Text, primary_key=True),
    owner(),
    Column("created", BigInteger, nullable=False),
    Column("kind", Text),  # such as Android; null until the device checks in
    Column("seen", BigInteger),
    Index("devices_by_player", "player"),
)
link_codes = Table(
    "link_codes",
    metadata,
    owner(is_key=True),
    Column("code_hash", Text, nullable=False, unique=True),
    Column("expires", BigInteger, nullable=False),
)
recovery_codes = Table(
    "recovery_codes",
    metadata,
    owner(is_key=True),
    Column("code_hash", Text, nullable=False, unique=True),
)
barred_names = Table("barred_names", metadata, Column("name", Text, primary_key=True))
# A board's clean and weekly views have rows of their own here. server/views.py names them.
scores = Table(
    "scores",
    metadata,
    owner(is_key=True),
    Column("board", Text, primary_key=True),
    Column("score", BigInteger, nullable=False),
    Column("assisted", Boolean, nullable=False),
    Column("posted_ms", BigInteger, nullable=False),
)
Index("scores_in_order", scores.c.board, scores.c.score.desc(), scores.c.posted_ms, scores.c.player)
score_counts = Table(
    "score_counts",
    metadata,
    Column("board", Text, primary_key=True),
    Column("shift", Integer, primary_key=True),
    Column("bucket", BigInteger, primary_key=True),
    Column("entries", BigInteger, nullable=False),
)
shown_rounds = Table(
    "shown_rounds",
    metadata,
    owner(is_key=True),
    Column("board", Text, primary_key=True),
    Column("score", BigInteger, nullable=False),
    Column("posted_ms", BigInteger, nullable=False),
    Column("save", Text, nullable=False),
    Index("shown_rounds_by_board", "board"),
)
groups = Table(
    "player_groups",
    metadata,
    Column("id", SERIAL, primary_key=True),
    Column("name", Text, nullable=False),
    Column("code", Text, nullable=False, unique=True),  # not hashed, as each member can show it
    sqlite_autoincrement=True,
)
members = Table(
    "group_members",
    metadata,
    Column("id", SERIAL, primary_key=True),  # in the order of joining
    Column(
        "group_id", BigInteger, ForeignKey("player_groups.id", ondelete="CASCADE"), nullable=False
    ),
    owner(),
    Index("members_by_group", "group_id", "player", unique=True),
    Index("members_by_player", "player"),
    sqlite_autoincrement=True,
)
progress = Table(
    "progress",
    metadata,
    owner(is_key=True),
    Column("document", Text, nullable=False),
)
rounds = Table(
    "rounds",
    metadata,
    owner(is_key=True),
    Column("id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("slot", Text, nullable=False),
    Column("opening", Text, nullable=False),  # the mark before the first move
    Column("mark", Text, nullable=False),
    Column("changed_ms", BigInteger, nullable=False),
    Column("size", Integer, nullable=False),  # 0 once it is closed
    Column("save", Text, nullable=False),
)
matches = Table(
    "matches",
    metadata,
    Column("id", Text, primary_key=True),
    Column("code", Text, nullable=False, unique=True),  # not hashed, as its maker can show it again
    Column("player_0", BigInteger, ForeignKey("players.id", ondelete="SET NULL")),
    Column("player_1", BigInteger, ForeignKey("players.id", ondelete="SET NULL")),
    *(Column(name, Integer, nullable=False) for name in ("rows", "cols", "version")),
    # These follow from the moves, and save a list from replaying each match.
    *(Column(name, Integer, nullable=False) for name in ("turn", "boxes_0", "boxes_1")),
    Column("moves", Text, nullable=False),
    Column("is_over", Boolean, nullable=False),
    Column("resigned", Integer),  # 0 or 1
    Column("rematch", Text),
    Column("changed_ms", BigInteger, nullable=False),
    *(Index(f"matches_by_{name}", name) for name in ("player_0", "player_1", "changed_ms")),
)
match_tallies = Table(
    "match_tallies",
    metadata,
    owner(is_key=True),
    Column("friend", BigInteger, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    *(Column(name, Integer, nullable=False) for name in ("won", "lost", "drawn")),
    Index("match_tallies_by_friend", "friend"),
)
rates = Table(
    "rates",
    metadata,
    Column("key", Text, primary_key=True),
    Column("used", Integer, nullable=False),
    Column("expires", BigInteger, nullable=False),
)
