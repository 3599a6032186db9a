"""The bodies of requests and replies. Times are seconds since 1970, unless their name says ms."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from py_scripts.online.digests import BUCKETS
from py_scripts.online.terms import ANY_SLOT, DEVICE_KIND, DIGEST, LONGEST_NAME, Outcome

from .match_models import FriendTally, Match

SaveText = Annotated[str, Field(description="A round, as the game or `cli`'s `save` writes it.")]


class Error(BaseModel):
    error: str = Field(description="The cause.")


class Done(BaseModel):
    done: bool


class Named(BaseModel):
    name: str = Field(
        description=f"1 to {LONGEST_NAME} printable characters. Show it as plain text.",
        examples=["Ada"],
    )


class Account(Named):
    token: str = Field(description="This device's bearer token. The server keeps only its hash.")


class Code(BaseModel):
    code: str = Field(description="Letter case, spaces and hyphens don't matter.", max_length=40)


class LinkCode(Code):
    seconds: int = Field(description="How long it can be used, once.")


class RecoveryCode(BaseModel):
    code: str = Field(description="It links a device as a link code does, until it is replaced.")


class CodeOwner(Named):
    is_me: bool = Field(description="If not, redeeming it would merge the bearer into this player.")


class CheckIn(BaseModel):
    kind: str = Field(pattern=DEVICE_KIND, examples=["Android"])


class Showing(BaseModel):
    shows_rounds: bool = Field(
        strict=True, description="Others who have finished a challenge may watch the player's try."
    )


class Profile(Named):
    shows_rounds: bool | None = Field(description="Null until the player has said.")
    has_recovery_code: bool


class Device(BaseModel):
    id: str
    kind: str = Field(description="Empty until it has checked in.")
    linked: int
    seen: int = Field(description="Its last check-in, to the hour.")
    is_this: bool


class DeviceList(BaseModel):
    devices: list[Device]


class Submission(BaseModel):
    save: SaveText


class Posted(BaseModel):
    board: str
    score: int = Field(description="What the replay scored.")
    rank: int = Field(description="The rank of the player's best.")
    best: int
    assisted: bool = Field(description="This round's log shows an undo or a hint.")
    clean_rank: int | None = Field(
        default=None, description="The player's rank in the clean view, if this round is clean."
    )


class Entry(BaseModel):
    rank: int = Field(description="Equal scores share a rank, and the earlier is listed first.")
    name: str
    score: int
    assisted: bool
    posted: int
    is_me: bool


class BoardPage(BaseModel):
    board: str
    total: int
    entries: list[Entry]
    next_offset: int | None
    me: Entry | None = Field(description="The bearer's own entry, on whichever page it is.")
    view: list[Literal["clean", "week", "group"]] = Field(
        default=[], description="The filters that were asked for. Left out if there were none."
    )


class ShownRound(Named):
    score: int
    is_me: bool


class BestRound(ShownRound):
    save: SaveText


class Standing(BaseModel):
    game: str
    total: int = Field(description="How many players have a result.")
    me: Entry | None
    beaten: int = Field(description="How many of them scored less than the bearer.")
    best: ShownRound | None = Field(description="The best round that its player shows.")


class Standings(BaseModel):
    challenges: list[Standing]


class Member(Named):
    id: int
    is_me: bool


class Group(Named):
    id: int
    code: str
    members: list[Member] = Field(description="As they joined. The first can remove the others.")


class GroupList(BaseModel):
    groups: list[Group]


class BoardList(BaseModel):
    boards: list[str] = Field(
        description="Each game also has GAME-daily-DATE and GAME-challenge-DATE."
    )


class ProgressDocument(BaseModel):
    model_config = ConfigDict(extra="allow")  # a later release may add sections

    records: dict[str, Any] = Field(description="GAME/MODE: [score, outcome, stars, time_ms]")
    tallies: dict[str, Any] = Field(description="GAME/DEVICE: [played, won, lost, points]")
    results: dict[str, Any] = Field(description="GAME: [[ended, key, mode, score, status], ...]")


class ProgressDigest(BaseModel):
    digest: str = Field(pattern=DIGEST, description="The CRC-32 of the device's `sums`.")


class ProgressSums(BaseModel):
    sums: str = Field(description="8 hexadecimal digits a bucket. Empty if the digest matches.")


class ProgressExchange(BaseModel):
    buckets: list[Annotated[int, Field(ge=0, lt=BUCKETS, strict=True)]] = Field(max_length=BUCKETS)
    progress: ProgressDocument = Field(description="The device's rows in those buckets.")


class RoundUpload(BaseModel):
    slot: str = Field(pattern=ANY_SLOT)
    save: SaveText


class ListedRound(BaseModel):
    id: str
    game: str
    slot: str
    mark: str = Field(description="The length of the log, and a checksum of the round so far.")


class SavedRound(ListedRound):
    save: SaveText


class RoundList(BaseModel):
    rounds: list[ListedRound]
    digest: str | None = Field(
        default=None,
        description="Given with `known`. If they are equal, `rounds` is empty.",
    )


class StoredRound(BaseModel):
    outcome: Outcome = Field(
        description="`behind`: the server's copy continues this one. `diverged`: neither continues"
        " the other, so send it under a new id. `closed`: it was finished or abandoned."
    )
    id: str = Field(description="Another id, if the server already had a stage of this round.")
    mark: str = Field(description="The mark of the server's copy.")


class ScoreData(BaseModel):
    board: str
    score: int
    assisted: bool
    posted_ms: int


class PlayerData(BaseModel):
    name: str
    created: int
    devices_linked: list[int]
    scores: list[ScoreData]
    progress: dict[str, Any]
    rounds: list[SavedRound]
    # The rest are left out while they are empty.
    other_bests: list[ScoreData] = Field(default=[], description="In a clean or weekly view.")
    devices: list[Device] = Field(default=[], description="Those that have checked in.")
    has_recovery_code: bool = False
    shows_rounds: bool | None = None
    shown_rounds: list[SaveText] = []
    groups: list[Group] = []
    matches: list[Match] = []
    match_tallies: list[FriendTally] = []
