"""What Fast Geography keeps in a lesson's checkpoint."""

from dataclasses import dataclass, field
from typing import Annotated

from tkgames.model.geography.options import Options
from tkgames.model.geography.round import Sheet

Letters = Annotated[str, 100_000]


@dataclass(frozen=True)
class CastVote:
    voter: str
    author: str
    category: str
    yes: bool


@dataclass(frozen=True)
class MadeAppeal:
    author: str
    category: str


@dataclass(frozen=True)
class OpenRound:
    """A marked round for which a late sheet has come, or may yet come."""

    match: str
    number: int
    letter: str
    options: Options
    sheets: dict[str, Sheet]
    voters: tuple[str, ...]
    host: str | None
    votes: tuple[CastVote, ...]
    cut_off: tuple[str, ...]
    in_time: dict[str, Sheet]  # the sheets that late ones have replaced
    appeals: tuple[MadeAppeal, ...] = ()
    struck: dict[str, Sheet] = field(default_factory=dict)  # the late ones that do not count


@dataclass(frozen=True)
class Snapshot:
    options: Options
    match: str  # empty in the lobby
    over: bool
    letters: Letters
    upcoming: Letters
    open_rounds: tuple[OpenRound, ...]
