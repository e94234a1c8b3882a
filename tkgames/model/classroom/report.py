"""What a class did in one round of a game, as the teacher's report keeps it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum


class Footing(IntEnum):
    """What a mark in Fast Geography rests on. The numbers are stored."""

    SETTLED = 0  # a list, a vote or a ruling
    ON_HONOUR = 1  # it counts, though nobody has checked it
    APPEALED = 2  # it does not count, and nobody has ruled on the appeal


@dataclass(frozen=True)
class Asked:
    kind: str  # a category, or a game's id; empty for a teacher's own question
    text: str
    solution: str = ""
    draft: str = ""  # a quiz's whole question, as `saved` writes it


@dataclass(frozen=True)
class Given:
    player: str
    name: str
    question: int  # its place among the round's questions
    text: str  # empty if the pupil gave no answer
    right: bool
    points: int
    pupil: str = ""  # the id on the class list
    team: int = 0
    late: bool = False  # it came after the round's end, from a pupil who was cut off
    missed: int = 0  # the points that a wrong answer would have had
    footing: int = Footing.SETTLED
    same: int = 0  # in Fast Geography, the ways of writing one answer share a number
    # The seat's id, where the gradebook has put the pupil's key into `player`. A pair shares it.
    seat: str = ""

    @property
    def who(self) -> str:
        """What tells this pupil from the others, whichever seat they had."""
        return self.pupil or self.player


@dataclass(frozen=True)
class ReportRound:
    report: str  # the same for all rounds of a match
    game: str
    title: str
    number: int
    questions: tuple[Asked, ...]
    answers: tuple[Given, ...]
    lesson: str = ""
    pictures: Mapping[str, bytes] = field(default_factory=dict, compare=False)  # a teacher's own
