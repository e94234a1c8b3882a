"""The live quiz's messages. docs/protocol-games.md describes them.

`question` is an id that keeps counting from quiz to quiz, until the room switches its game.
"""

from dataclasses import dataclass
from typing import Annotated

from tkgames.model.live_quiz.options import Options
from tkgames.model.questions.draft import MAX_CHOICE, MAX_CHOICES, MAX_QUESTION
from tkgames.model.questions.pack import MAX_PICTURE_BYTES
from tkgames.rooms.messages import Name

Text = Annotated[str, MAX_QUESTION]
ChoiceText = Annotated[str, MAX_CHOICE]
Said = Annotated[str, MAX_CHOICES * (MAX_CHOICE + 3)]  # an answer of any kind, in words

# To the host


@dataclass(frozen=True)
class Answer:
    """It has the one of these that its question's kind asks for."""

    question: int
    choice: int | None = None
    choices: tuple[int, ...] = ()
    text: ChoiceText = ""
    at: tuple[float, ...] = ()  # x and y on the map's sheet

    def __post_init__(self) -> None:
        given = (self.choice is not None, self.choices, self.text, self.at)
        if sum(map(bool, given)) != 1 or len(self.at) not in (0, 2):
            raise ValueError("answer")

    @property
    def kind(self) -> str:
        if self.at:
            return "point"
        return "type" if self.text else "several" if self.choices else "choose"

    @property
    def places(self) -> tuple[int, ...]:
        return self.choices if self.choice is None else (self.choice,)


@dataclass(frozen=True)
class Pause:
    paused: bool


@dataclass(frozen=True)
class Skip:
    """Go on to the next question. This one counts for nobody."""

    question: int


@dataclass(frozen=True)
class Stop:
    """Mark the question now."""

    question: int


@dataclass(frozen=True)
class End:
    pass


@dataclass(frozen=True)
class Forgive:
    """Count the typed answers that are one slip away."""

    question: int


@dataclass(frozen=True)
class Again:
    """Ask the hardest questions once more, as a quiz with this title."""

    title: str


# Both ways


@dataclass(frozen=True)
class Setup:
    options: Options
    available: int = 0  # how many questions there are to choose from; the room says


# From the host


@dataclass(frozen=True)
class Picture:
    question: int
    data: Annotated[bytes, MAX_PICTURE_BYTES]


@dataclass(frozen=True)
class Coming:
    question: int
    number: int
    count: int
    seconds: float
    paused: bool = False
    map: str = ""  # of the atlas, to be loaded meanwhile


@dataclass(frozen=True)
class Question:
    question: int
    number: int
    count: int
    text: Text
    choices: tuple[ChoiceText, ...]
    seconds: float
    length: int
    picture: bool = False
    credit: str = ""
    spot: tuple[float, ...] = ()
    paused: bool = False
    kind: str = "choose"
    map: str = ""  # of the atlas; the spot is then on its sheet
    about: str = ""  # the kind of place that is marked or sought there

    def __post_init__(self) -> None:
        counts = {"choose": range(2, MAX_CHOICES + 1), "type": range(1)}
        counts["point"] = range(bool(self.map))
        counts["several"] = counts["choose"]
        if len(self.choices) not in counts.get(self.kind, ()) or len(self.spot) not in (0, 2):
            raise ValueError("question")


@dataclass(frozen=True)
class Counted(Answer):
    """The answer that counts."""


@dataclass(frozen=True)
class Clock:
    seconds: float
    paused: bool = False


@dataclass(frozen=True)
class Progress:
    count: int
    awaited: int
    answered: tuple[str, ...] = ()  # for the host's window alone


@dataclass(frozen=True)
class Score:
    player: str
    name: Name
    total: int
    points: int = 0
    streak: int = 0
    right: int = 0
    close: bool = False  # the last answer was one slip away, or a near miss on a map
    km: int = 0  # by which the last click missed

    @property
    def is_right(self) -> bool:
        """Whether the last answer was right. Points alone do not tell: a near miss has some."""
        return self.points > 0 and not self.close


@dataclass(frozen=True)
class Click:
    """Where somebody clicked on the map. It does not say who."""

    x: float
    y: float
    right: bool = False
    close: bool = False


@dataclass(frozen=True)
class Scores:
    question: int
    right: int
    counts: tuple[int, ...]
    players: tuple[Score, ...]
    match: str
    also_right: tuple[int, ...] = ()
    text: ChoiceText = ""  # the right answer, where it is typed or clicked
    explanation: Text = ""
    spot: tuple[float, ...] = ()  # where it is, if it was to be clicked
    clicks: tuple[Click, ...] = ()

    def __post_init__(self) -> None:
        if len(self.spot) not in (0, 2):
            raise ValueError("spot")


@dataclass(frozen=True)
class Standings:
    """The points so far, for one who arrives while none are on show."""

    players: tuple[Score, ...]


@dataclass(frozen=True)
class Solution:
    """For the window of a host who does not play."""

    question: int
    right: int
    also_right: tuple[int, ...] = ()
    text: ChoiceText = ""
    spot: tuple[float, ...] = ()

    def __post_init__(self) -> None:
        if len(self.spot) not in (0, 2):
            raise ValueError("spot")


@dataclass(frozen=True)
class Mistake:
    text: Annotated[str, 2 * MAX_QUESTION]
    right: Said
    given: Said = ""
    explanation: Text = ""


@dataclass(frozen=True)
class Mistakes:
    """A player's own, after the totals. A long list comes in parts."""

    mistakes: tuple[Mistake, ...]
    first: int = 0  # how many came before


@dataclass(frozen=True)
class Totals:
    players: tuple[Score, ...]
    match: str = ""
    questions: int = 0  # that counted
