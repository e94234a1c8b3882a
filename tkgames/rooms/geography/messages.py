"""Fast Geography's messages. docs/protocol.md describes them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Annotated

from tkgames.model.categories import CATEGORIES, is_own
from tkgames.model.geography.options import MAX_COLUMNS, Options
from tkgames.model.languages import LANGUAGES
from tkgames.model.text import MAX_ANSWER
from tkgames.rooms.messages import Name

Text = Annotated[str, MAX_ANSWER]
Letter = Annotated[str, 1]


def _must_be_categories(names: Iterable[str]) -> None:
    if unknown := {name for name in names if name not in CATEGORIES and not is_own(name)}:
        raise ValueError(f"unknown categories: {unknown}")


# Both ways


@dataclass(frozen=True)
class Setup:
    """The options of the coming match. From the host, it also means: go to the lobby."""

    options: Options


# To the host


@dataclass(frozen=True)
class Pause:
    paused: bool


@dataclass(frozen=True)
class Answers:
    answers: dict[str, Text]
    done: bool = False
    round: int | None = None
    match: str = ""  # only on a sheet that is sent after the end of its round


@dataclass(frozen=True)
class Strike:
    """Leave a late sheet out, or count it again."""

    match: str
    round: int
    player: str
    struck: bool = True


@dataclass(frozen=True)
class Stop:
    """End the round now, and mark it."""


@dataclass(frozen=True)
class Vote:
    round: int
    answer: int
    yes: bool


@dataclass(frozen=True)
class Look:
    players: tuple[str, ...]


@dataclass(frozen=True)
class Appeal:
    round: int
    category: str
    on: bool = True


@dataclass(frozen=True)
class Choose:
    """The next round's letter. With none, it is drawn."""

    letter: Letter = ""


@dataclass(frozen=True)
class Rule:
    """Mark this text so in all later rounds."""

    language: str
    category: str
    text: Text
    counts: bool


@dataclass(frozen=True)
class Remember:
    category: str
    name: Text


@dataclass(frozen=True)
class End:
    pass


# From the host


@dataclass(frozen=True)
class Round:
    letter: Letter
    language: str
    seconds: int
    categories: tuple[str, ...]
    round: int = 0
    length: int = 0
    answers: dict[str, Text] = field(default_factory=dict)
    done: bool = False
    paused: bool = False
    first_hurries: bool = False
    match: str = ""

    def __post_init__(self) -> None:
        _must_be_categories(self.categories)
        if self.language not in LANGUAGES or not 0 < len(self.categories) <= MAX_COLUMNS:
            raise ValueError("unknown language, or no category")


@dataclass(frozen=True)
class Clock:
    seconds: float
    paused: bool


@dataclass(frozen=True)
class Hurry:
    seconds: int


@dataclass(frozen=True)
class Progress:
    filled: dict[str, int]
    finished: tuple[str, ...]


@dataclass(frozen=True)
class Score:
    player: str
    name: Name
    points: dict[str, int]
    total: int
    late: bool = False
    on_own_word: int = 0  # the part of the total that one who plays alone has counted themselves

    def __post_init__(self) -> None:
        _must_be_categories(self.points)


@dataclass(frozen=True)
class Scores:
    players: tuple[Score, ...]
    match: str = ""
    round: int = 0
    letters: str = ""  # of the match's marked rounds
    language: str = ""


@dataclass(frozen=True)
class Standings:
    """The last scores, for one who arrives when their round is no longer being discussed."""

    scores: Scores


@dataclass(frozen=True)
class Mark:
    category: str
    points: int
    reason: str
    text: Text = ""
    hidden: bool = False
    name: str = ""  # what it was taken for, or that it is close to
    country: str = ""
    same: tuple[Name, ...] = ()  # the first few others who wrote it
    same_count: int = 0
    hints: tuple[str, ...] = ()
    answer: int | None = None
    doubtful: bool = False
    undecided: bool = False
    may_vote: bool = False
    vote: bool | None = None
    objection: str = ""  # a gazetteer's Objection, or "repeated"
    known_as: str = ""
    on_honour: bool = False
    on_own_word: bool = False
    may_count: bool = False
    may_appeal: bool = False
    appealed: bool = False  # by this player, who can still take it back

    def __post_init__(self) -> None:
        _must_be_categories([self.category])


@dataclass(frozen=True)
class Sheet:
    player: str
    marks: tuple[Mark, ...]


@dataclass(frozen=True)
class Ballot:
    answer: int
    category: str
    text: Text
    count: int
    suggestion: str = ""
    doubtful: bool = False
    challenged: bool = False
    hidden: bool = False
    vote: bool | None = None
    round: int = 0
    appealed: bool = False
    on_honour: bool = False
    objection: str = ""
    known_as: str = ""

    def __post_init__(self) -> None:
        _must_be_categories([self.category])


@dataclass(frozen=True)
class Favourite:
    text: str
    count: int


@dataclass(frozen=True)
class CategorySummary:
    category: str
    right: int  # how many players scored
    favourites: tuple[Favourite, ...]
    hints: tuple[str, ...]


@dataclass(frozen=True)
class Summary:
    """What the class wrote, for the projector."""

    categories: tuple[CategorySummary, ...]


@dataclass(frozen=True)
class Ballots:
    ballots: tuple[Ballot, ...]
    referee: bool = False


@dataclass(frozen=True)
class Earlier:
    """For the host's window: what she had not ruled on when the class went on."""

    ballots: tuple[Ballot, ...] = ()


@dataclass(frozen=True)
class LateSheet:
    match: str
    round: int
    letter: Letter
    player: str
    struck: bool = False


@dataclass(frozen=True)
class Late:
    """For the host's window: the sheets that came late, which she may strike."""

    sheets: tuple[LateSheet, ...] = ()


@dataclass(frozen=True)
class Total:
    player: str
    name: Name
    total: int


@dataclass(frozen=True)
class Totals:
    players: tuple[Total, ...]
