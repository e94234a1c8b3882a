"""What the live quiz keeps in a lesson's checkpoint."""

import hashlib
from dataclasses import dataclass, replace
from typing import Annotated, Any, NamedTuple

from tkgames.model.live_quiz.options import Options
from tkgames.model.live_quiz.quiz import Illustration, Quiz
from tkgames.model.questions.draft import draft_of
from tkgames.model.questions.saved import restored, saved
from tkgames.rooms import wire
from tkgames.rooms.checkpoint import Saved

Text = Annotated[str, 10_000]


@dataclass(frozen=True)
class Snapshot:
    options: Options
    match: str
    title: Text
    question: int
    done: int  # how many of the questions were marked or skipped
    over: bool


@dataclass(frozen=True)
class _Stored:
    draft: Text
    topic: str = ""
    picture: str = ""
    credit: str = ""
    subject: str = ""
    spot: tuple[float, ...] = ()
    map: str = ""
    about: str = ""

    def __post_init__(self) -> None:
        if len(self.spot) not in (0, 2):
            raise ValueError("not a spot")


@dataclass(frozen=True)
class _Questions:
    questions: tuple[_Stored, ...]


class StoredQuiz(NamedTuple):
    """A copy of the questions, since the teacher's set may be gone when her lesson goes on."""

    questions: Any
    pictures: dict[str, bytes]


def store_quiz(quiz: Quiz) -> StoredQuiz:
    stored, pictures = [], {}
    for question in quiz.questions:
        data, credit, subject, spot, *atlas = quiz.illustration(question)
        if name := hashlib.sha256(data).hexdigest() if data else "":
            pictures[name] = data
        line = saved(draft_of(question))
        stored.append(_Stored(line, question.topic, name, credit, subject, spot or (), *atlas))
    return StoredQuiz(wire.plain(stored), pictures)


def quiz_in(kept: Saved, title: str) -> Quiz:
    """Raise a ValueError if it is damaged."""
    questions, illustrations = [], {}
    for each in wire.decode(_Questions, kept.state).questions:
        if (draft := restored(each.draft)).flaw:
            raise wire.NonsenseError("not a question")
        questions.append(replace(draft.question, topic=each.topic))
        if draft.picture:
            spot = (each.spot[0], each.spot[1]) if each.spot else None
            data = kept.pictures.get(each.picture, b"")
            shown = (each.credit, each.subject, spot, each.map, each.about)
            illustrations[draft.picture] = Illustration(data, *shown)
    return Quiz(title, questions, illustrations)
