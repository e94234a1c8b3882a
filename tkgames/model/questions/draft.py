"""A question as a teacher has written it so far. It is kept whether or not it can be asked yet."""

import dataclasses
import hashlib
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from tkgames.model.questions.question import (
    SOUGHT,
    Choice,
    Choose,
    Picture,
    Point,
    Question,
    Type,
    Way,
)

MAX_QUESTION = 600  # characters in a question, and in an explanation
MAX_CHOICE = 250
MAX_CHOICES = 6  # also the most variants of a typed answer
MAX_SECONDS = 3600

# What is kept of a question that is past its limits, for its teacher to shorten.
MOST_KEPT = 2000
MOST_ANSWERS_KEPT = 12


class Fault(Enum):
    NO_QUESTION = auto()
    NO_RIGHT = auto()
    TOO_FEW = auto()
    TOO_MANY = auto()
    LONG_QUESTION = auto()
    LONG_ANSWER = auto()
    RIGHT_AND_WRONG = auto()
    TWICE = auto()


class Flaw(NamedTuple):
    fault: Fault
    # The text in which the fault was found.
    text: str


@dataclass(frozen=True)
class Draft:
    text: str = ""
    answers: tuple[str, ...] = ()  # the choices, or what counts when typed; some may be empty
    right: tuple[int, ...] = ()  # the places of the right choices
    typed: bool = False
    picture: Picture | None = None
    seconds: int = 0
    explanation: str = ""
    doubt: str = ""  # what an import could not settle; it is not asked until someone has looked

    @property
    def pointed(self) -> bool:
        """Whether it is answered by a click on a map. Its one answer is the place's name."""
        return self.picture is not None and self.picture.kind == SOUGHT

    @property
    def right_answers(self) -> list[str]:
        return [a for at, a in enumerate(self.answers) if a and (self.typed or at in self.right)]

    @property
    def wrong_answers(self) -> list[str]:
        others = (a for at, a in enumerate(self.answers) if a and at not in self.right)
        return [] if self.typed else list(others)

    @property
    def is_blank(self) -> bool:
        return not (self.text or self.picture or self.explanation or any(self.answers))

    @property
    def is_ready(self) -> bool:
        return not (self.doubt or self.flaw)

    @cached_property
    def flaw(self) -> Flaw | None:
        right, wrong = self.right_answers, self.wrong_answers
        answers = right + wrong
        longest = max(answers, key=len, default="")
        both = next((answer for answer in right if answer in wrong), "")
        twice = next((answer for answer in answers if answers.count(answer) > 1), "")
        checks = (
            (not self.text, Fault.NO_QUESTION, ""),
            (not right, Fault.NO_RIGHT, self.text),
            (len(answers) < 2 and not (self.typed or self.pointed), Fault.TOO_FEW, self.text),
            (len(answers) > MAX_CHOICES, Fault.TOO_MANY, self.text),
            (len(self.text) > MAX_QUESTION, Fault.LONG_QUESTION, self.text),
            (len(self.explanation) > MAX_QUESTION, Fault.LONG_QUESTION, self.explanation),
            (len(longest) > MAX_CHOICE, Fault.LONG_ANSWER, longest),
            (both, Fault.RIGHT_AND_WRONG, both),
            (twice and not self.typed, Fault.TWICE, twice),
        )
        return next((Flaw(fault, text) for found, fault, text in checks if found), None)

    @cached_property
    def question(self) -> Question:
        """Needs a draft with no flaw. Progress is kept until text, picture or solution change."""
        meaning = "\n".join((self.text, *(self.picture or ()), *sorted(self.right_answers)))
        item = hashlib.sha256(meaning.encode()).hexdigest()[:16]
        return Question(item, self._way(), self.text, self.picture, self.seconds, self.explanation)

    def but(self, **changes: object) -> "Draft":
        return dataclasses.replace(self, **changes)  # type: ignore[arg-type]

    def mentions(self, words: str) -> bool:
        return words.casefold() in "\n".join((self.text, *self.answers)).casefold()

    def _way(self) -> Way:
        # The model cannot load a map, so the controller fills in the target.
        if self.pointed:
            return Point(Choice("pointed", self.right_answers[0]))
        if self.typed:
            first, *variants = self.right_answers
            return Type(Choice("typed", first), tuple(variants))
        choices = {at: Choice(str(at), text) for at, text in enumerate(self.answers) if text}
        right, *also = (choice for at, choice in choices.items() if at in self.right)
        return Choose(right, tuple(choices.values()), tuple(also))


def draft_of(question: Question) -> Draft:
    """Turn a question back into a draft. Not for picture choices or the map of countries."""
    draft = Draft(question.text, picture=question.picture, seconds=question.seconds)
    draft = draft.but(explanation=question.explanation)
    if isinstance(question.way, Type):
        return draft.but(answers=question.way.accepted[:MAX_CHOICES], typed=True)
    if isinstance(question.way, Point):
        return draft.but(answers=(question.right.text,), right=(0,))
    right = tuple(map(question.choices.index, question.solution))
    return draft.but(answers=tuple(choice.text for choice in question.choices), right=right)
