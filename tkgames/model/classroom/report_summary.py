"""A class game's rounds, added up by pupil and by question."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from tkgames.model.classroom.lesson import seat_of
from tkgames.model.classroom.report import Asked, Footing, Given, ReportRound
from tkgames.model.classroom.standings import places
from tkgames.model.geography.points import POINTS, Reason

AGAIN = 5  # the most questions that are offered for teaching again


class Correction(NamedTuple):
    round: int
    question: int
    # The answer that is ruled on. If it is empty, the whole question is struck.
    answer: str = ""
    counts: bool = True


@dataclass(eq=False)
class QuestionResult:
    round: int
    asked: Asked
    place: int = 0  # among its round's questions
    answers: list[Given] = field(default_factory=list)
    # The teacher's later rulings, by the answer in small letters.
    ruled: dict[str, bool] = field(default_factory=dict)
    struck: bool = False  # it counts for nobody

    def correction(self, text: str = "", *, counts: bool = True) -> Correction:
        return Correction(self.round, self.place, text.casefold(), counts)

    @cached_property
    def right(self) -> int:
        return sum(answer.right for answer in self.answers)

    @cached_property
    def on_honour(self) -> int:
        """How many of the right answers count on honour alone."""
        return sum(answer.footing == Footing.ON_HONOUR for answer in self.answers)

    @cached_property
    def appealed(self) -> int:
        return sum(answer.footing == Footing.APPEALED for answer in self.answers)

    @cached_property
    def blank(self) -> int:
        return sum(not (answer.right or answer.text) for answer in self.answers)

    @cached_property
    def mistakes(self) -> list[tuple[str, int]]:
        """The wrong answers and how many gave each, commonest first. Case does not count."""
        texts = [answer.text for answer in self.answers if answer.text and not answer.right]
        spellings = {text.casefold(): text for text in reversed(texts)}
        return Counter(spellings[text.casefold()] for text in texts).most_common()


@dataclass(eq=False)
class PupilResult:
    name: str = ""
    id: str = ""  # on the class list
    team: int = 0
    place: int = 0
    points: int = 0
    right: int = 0
    on_honour: int = 0  # of those that are right
    # Only the questions that the pupil was there for.
    answers: dict[QuestionResult, Given] = field(default_factory=dict)


class Summary(NamedTuple):
    pupils: list[PupilResult]  # best first
    questions: list[QuestionResult]  # as they were asked
    struck: tuple[QuestionResult, ...] = ()

    def hardest_first(self) -> list[QuestionResult]:
        return sorted(self.questions, key=lambda q: q.right / len(q.answers) if q.answers else 2)

    def to_teach_again(
        self, can_ask: Callable[[QuestionResult], object] = bool
    ) -> list[QuestionResult]:
        """The hardest of those that somebody missed, in the order in which they were asked."""
        missed = [q for q in self.hardest_first() if q.right < len(q.answers) and can_ask(q)]
        return sorted(missed[:AGAIN], key=self.questions.index)

    @property
    def percent_right(self) -> int:
        return percent(sum(p.right for p in self.pupils), sum(len(p.answers) for p in self.pupils))


def percent(part: int, whole: int) -> int:
    """A half is rounded up."""
    return (200 * part + whole) // (2 * whole) if whole else 0


def summarise(rounds: Iterable[ReportRound], corrections: Collection[Correction] = ()) -> Summary:
    pupils: dict[str, PupilResult] = {}
    questions: list[QuestionResult] = []
    for played in rounds:
        own = [
            QuestionResult(played.number, asked, at) for at, asked in enumerate(played.questions)
        ]
        questions += own
        for given in played.answers:
            own[given.question].answers.append(given)
        for question in own:
            _correct(question, corrections, played.game)
            for given in question.answers:
                pupil = pupils.get(given.who) or pupils.setdefault(given.who, PupilResult())
                pupil.name = given.name  # the latest, if the host has renamed them
                pupil.id, pupil.team = given.pupil, given.team
                if not question.struck:
                    pupil.points += given.points
                    pupil.right += given.right
                    pupil.on_honour += given.footing == Footing.ON_HONOUR
                    pupil.answers[question] = given
    ranked = sorted(pupils.values(), key=lambda pupil: (-pupil.points, pupil.name.casefold()))
    for pupil, place in zip(ranked, places([pupil.points for pupil in ranked]), strict=True):
        pupil.place = place
    struck = tuple(question for question in questions if question.struck)
    return Summary(ranked, [question for question in questions if not question.struck], struck)


def _correct(question: QuestionResult, corrections: Collection[Correction], game: str) -> None:
    where = (question.round, question.place)
    question.ruled = {each.answer: bool(each.counts) for each in corrections if each[:2] == where}
    question.struck = question.ruled.pop("", False)
    if question.ruled and game == "geography":
        _mark_anew(question)
    elif question.ruled:
        for at, given in enumerate(question.answers):
            if not given.right and question.ruled.get(given.text.casefold()):
                worth = given.points + given.missed  # a near miss on a map already has some points
                question.answers[at] = replace(given, right=True, points=worth or 1000)
    # Two seats that turned out to be one pupil's have one answer: the better.
    best: dict[str, Given] = {}
    for given in question.answers:
        other = best.setdefault(given.who, given)
        if (given.points, bool(given.text)) > (other.points, bool(other.text)):
            best[given.who] = given
    question.answers = list(best.values())


def _mark_anew(question: QuestionResult) -> None:
    """In Fast Geography a ruling also changes the points of those who have the same answer."""

    def alike(given: Given) -> object:
        return given.same or given.text.casefold()  # release 0.2 stored no number

    answers = question.answers
    for at, given in enumerate(answers):
        counts = question.ruled.get(given.text.casefold())
        if counts is not None and (counts or given.footing == Footing.ON_HONOUR or not given.right):
            answers[at] = replace(given, right=counts, footing=Footing.SETTLED)
    seats = {(alike(given), given.seat or seat_of(given)) for given in answers if given.right}
    sharing = Counter(answer for answer, _seat in seats)
    ruled_on = {alike(given) for given in answers if given.text.casefold() in question.ruled}
    for at, given in enumerate(answers):
        had_the_bonus = given.points == POINTS[Reason.ONLY]
        if had_the_bonus or alike(given) in ruled_on:
            reason = Reason.SAME if sharing[alike(given)] > 1 else Reason.DIFFERENT
            reason = Reason.ONLY if had_the_bonus and len(seats) == 1 else reason
            answers[at] = replace(given, points=POINTS[reason] if given.right else 0)
