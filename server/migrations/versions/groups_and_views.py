"""Groups, recovery codes, shown rounds, barred names, and the clean and weekly views of boards."""

import time

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Integer, Text, text

revision = "2"
down_revision = "1"

SERIAL = BigInteger().with_variant(Integer, "sqlite")
WEEK_MS, FIRST_MONDAY_MS = 7 * 86_400_000, 4 * 86_400_000
# The saves were not kept, so the times of a Mahjong round can no longer be checked.
CLEAN = "NOT assisted AND board NOT LIKE 'mahjong-%'"
THIS_WEEK = "posted_ms >= :monday AND board NOT LIKE '%-daily-%' AND board NOT LIKE '%-challenge-%'"


def owner(is_key: bool = False) -> Column[int]:
    player = ForeignKey("players.id", ondelete="CASCADE")
    return Column("player", BigInteger, player, primary_key=is_key, nullable=False)


def upgrade() -> None:
    op.add_column("players", Column("shows_rounds", Boolean))
    op.add_column("devices", Column("kind", Text))
    op.add_column("devices", Column("seen", BigInteger))
    op.create_table(
        "recovery_codes", owner(is_key=True), Column("code_hash", Text, nullable=False, unique=True)
    )
    op.create_table("barred_names", Column("name", Text, primary_key=True))
    op.create_table(
        "shown_rounds",
        owner(is_key=True),
        Column("board", Text, primary_key=True),
        Column("score", BigInteger, nullable=False),
        Column("posted_ms", BigInteger, nullable=False),
        Column("save", Text, nullable=False),
    )
    op.create_index("shown_rounds_by_board", "shown_rounds", ["board"])
    create_groups()
    fill_views()


def create_groups() -> None:
    op.create_table(
        "player_groups",
        Column("id", SERIAL, primary_key=True),
        Column("name", Text, nullable=False),
        Column("code", Text, nullable=False, unique=True),
        sqlite_autoincrement=True,
    )
    group = ForeignKey("player_groups.id", ondelete="CASCADE")
    op.create_table(
        "group_members",
        Column("id", SERIAL, primary_key=True),
        Column("group_id", BigInteger, group, nullable=False),
        owner(),
        sqlite_autoincrement=True,
    )
    op.create_index("members_by_group", "group_members", ["group_id", "player"], unique=True)
    op.create_index("members_by_player", "group_members", ["player"])


def fill_views() -> None:
    week = (time.time_ns() // 1_000_000 - FIRST_MONDAY_MS) // WEEK_MS
    monday = {"monday": FIRST_MONDAY_MS + week * WEEK_MS}
    views = {
        "clean/": CLEAN,
        f"week{week:05}/": THIS_WEEK,
        f"week{week:05}/clean/": f"{CLEAN} AND {THIS_WEEK}",
    }
    run = op.get_bind().execute
    for prefix, condition in views.items():
        copies = f"player, '{prefix}' || board, score, assisted, posted_ms FROM scores"
        originals = f"board NOT LIKE '%/%' AND {condition}"
        run(text(f"INSERT INTO scores SELECT {copies} WHERE {originals}"), monday)
    for shift in (0, 7, 14, 21):
        buckets = f"board, {shift}, score >> {shift}, count(*) FROM scores WHERE board LIKE '%/%'"
        run(text(f"INSERT INTO score_counts SELECT {buckets} GROUP BY 1, 3"))
