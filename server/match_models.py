"""The bodies of the requests and replies of matches."""

from typing import Literal

from pydantic import BaseModel, Field

from py_scripts.dots.rules.options import LONGEST_SIDE

MOST_LINES = 2 * LONGEST_SIDE * (LONGEST_SIDE + 1)


class NewMatch(BaseModel):
    rows: int = Field(default=5, ge=2, le=LONGEST_SIDE, strict=True, description="Of boxes.")
    cols: int = Field(default=5, ge=2, le=LONGEST_SIDE, strict=True)


class MatchMove(BaseModel):
    move: str = Field(description="The line's number, as text.", max_length=20, examples=["7"])
    after: int = Field(description="How many moves it follows.", ge=0, le=MOST_LINES, strict=True)


class Tally(BaseModel):
    won: int
    lost: int
    drawn: int


class FriendTally(Tally):
    friend: str


class Match(BaseModel):
    id: str
    code: str = Field(description="It seats the second player.")
    rows: int
    cols: int
    status: Literal["open", "playing", "over"] = Field(description="`open`: a seat is free.")
    you: int = Field(description="The bearer is player 0 or 1.")
    names: list[str | None] = Field(description="Null for a free seat or a deleted player.")
    moves: list[str] = Field(description="The lines so far.")
    turn: int
    boxes: list[int]
    winner: int | None = Field(description="Null until the end, and after a draw.")
    resigned: int | None
    rematch: str | None = Field(description="The id of the match that followed this one.")
    tally: Tally = Field(description="The bearer's, in all matches with this friend.")
    version: int = Field(description="It grows with each change to the play.")
    expires: int


class MatchList(BaseModel):
    matches: list[Match] = Field(description="Empty if the digest is the known one.")
    digest: str
