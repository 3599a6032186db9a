"""The server's limits, and the refusal past them. docs/server.md lists them."""

from typing import NamedTuple

SMALL_BODY = 4_096
SAVE_BODY = 4_100_000
BODY_SECONDS = 60

QUICK_REPLAY_SECONDS = 0.15  # of CPU; a replay that needs more moves to the long lane
REPLAY_SECONDS = 5.0  # of CPU, and for each entry replayed so far...
REPLAY_SECONDS_AN_ENTRY = 0.002
LONGEST_REPLAY_SECONDS = 45.0
WAITING_QUICK_REPLAYS = 100
WAITING_LONG_REPLAYS = 8
REPLAYS_A_PLAYER = 32

# A timed round is clean only at a pace that a person could keep. A move is two taps.
FASTEST_MOVE_MS = 300  # on average
BURST_MOVES, FASTEST_BURST_MS = 5, 1_000

SHOWN_ROUNDS = 5  # kept for each challenge, in case the best one's player takes it back
GROUPS = 20  # a player
MEMBERS = 100
OPEN_ROUNDS = 200
OPEN_ROUND_CHARACTERS = 16_000_000
CLOSED_ROUNDS = 1_000
DEVICES = 50
PAGE = 100
LARGEST_ID = 2**53
LINK_CODE_SECONDS = 600
CLOCK_SKEW_SECONDS = 600

OPEN_MATCHES = 50  # a player
LISTED_FINISHED_MATCHES = 20
MATCH_DAYS = 60  # after its last move
LONGEST_WAIT_SECONDS = 50
WAITING, WAITING_A_PLAYER = 10_000, 10  # requests, on each replica


class Rate(NamedTuple):
    name: str
    most: int
    seconds: int


REQUESTS = Rate("requests", 6_000, 60)  # an address, on each replica
NEW_PLAYERS = Rate("new players", 600, 3_600)  # an address
GUESSES = Rate("link code guesses", 10, 600)  # an address
SCORES = Rate("scores", 300, 60)  # a player
CHANGES = Rate("changes", 600, 60)  # a player
GROUP_GUESSES = Rate("group code guesses", 30, 600)  # an address
DOWNLOADS = Rate("downloads", 10, 60)  # a player
NEW_MATCHES = Rate("new matches", 200, 3_600)  # a player
MATCH_GUESSES = Rate("match code guesses", 100, 600)  # an address


class RefusalError(Exception):
    def __init__(self, status: int, cause: str, retry_after: int = 0) -> None:
        super().__init__(status, cause, retry_after)  # so that it pickles
        self.status, self.cause, self.retry_after = status, cause, retry_after


def unknown_player() -> RefusalError:
    return RefusalError(401, "the bearer token is missing or unknown")
