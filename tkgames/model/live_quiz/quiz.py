"""The questions of one quiz, with all that shows them on a computer that has never seen them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple, Protocol

from tkgames.model.atlas.shapes import Point
from tkgames.model.chance import shuffled
from tkgames.model.live_quiz.options import Options
from tkgames.model.questions.order import arranged
from tkgames.model.questions.pack import Pack
from tkgames.model.questions.question import Picture, Question
from tkgames.model.training.world import Land, World

OFFSET = 360  # added to a place on the map, because the wire has no negative numbers


class Illustration(NamedTuple):
    """A picture as it travels: with no name, which could tell the answer."""

    data: bytes = b""
    credit: str = ""
    subject: str = ""  # what it shows, for the report
    spot: Point | None = None  # in place of a picture, the country there is marked on a map
    map: str = ""  # an atlas map's id. `spot` is then on its sheet, or None if it is to be found
    about: str = ""  # the kind of place that is marked or sought there


class Quiz(NamedTuple):
    title: str
    questions: Sequence[Question]
    illustrations: Mapping[Picture, Illustration] = {}

    def illustration(self, question: Question) -> Illustration:
        return (question.picture and self.illustrations.get(question.picture)) or Illustration()


class Dealer(Protocol):
    def count(self, options: Options) -> int:
        """How many questions there are to choose from."""

    def deal(self, options: Options) -> Quiz: ...

    def revive(self, quiz: Quiz) -> Quiz:
        """Give a stored quiz what it needs to judge. Raise a ValueError if that is gone."""

    def unblurred(self, picture: bytes) -> bytes:
        """Return a question's picture as it is shown with the answer."""


@dataclass(frozen=True)
class Redealer:
    """Deals the questions of one quiz again."""

    quiz: Quiz
    original: Dealer | None = None

    def count(self, options: Options) -> int:
        return len(self.quiz.questions)

    def deal(self, options: Options) -> Quiz:
        return self.quiz._replace(questions=self.quiz.questions[: options.length])

    def revive(self, quiz: Quiz) -> Quiz:
        return quiz

    def unblurred(self, picture: bytes) -> bytes:
        return self.original.unblurred(picture) if self.original else picture


def drawn_from(pack: Pack, length: int, rng: Random) -> list[Question]:
    """Take that many, in the teacher's order: at random, or the first if nothing is shuffled."""
    questions = pack.questions
    places = range(len(questions)) if pack.in_order else shuffled(rng, range(len(questions)))
    return [arranged(questions[at], rng, in_order=pack.in_order) for at in sorted(places[:length])]


def spot_of(land: Land) -> Point:
    """Guests are sent where a country is, because its code would give the answer away."""
    return land.heart[0] + OFFSET, land.heart[1] + OFFSET


def land_at(world: World, spot: Point) -> Land:
    def distance(land: Land) -> float:
        x, y = spot_of(land)
        return abs(x - spot[0]) + abs(y - spot[1])

    return min(world.lands.values(), key=distance)
