"""Who has answered what, and the points for it."""

import math
from itertools import takewhile
from typing import NamedTuple

from tkgames.model.classroom.scoreboard import Scoreboard
from tkgames.model.live_quiz.quiz import Quiz
from tkgames.model.questions.question import Click, Given, Question, Verdict, chosen_in
from tkgames.model.timer import Timer

FULL_POINTS = 1000
LEAST_RIGHT = FULL_POINTS // 2
NEAR_SHARE = 0.4  # for the nearest miss. It stays below any right answer, which `tally` relies on
GRACE = 0.5  # seconds in which an answer gets full points, so that network delay costs none


def points_for(seconds: float, limit: float) -> int:
    """A right answer's points fall evenly, to half at the last moment."""
    late = min(1.0, max(0.0, seconds - GRACE) / (limit - GRACE))
    return round(FULL_POINTS * (1 - late / 2))


class Answer(NamedTuple):
    given: Given
    verdict: Verdict
    worth: int  # its points, if it is right
    share: float = 0  # of those, for a near miss
    km: int = 0  # by which a click missed

    @property
    def points(self) -> int:
        return self.worth if self.verdict.right else math.ceil(self.worth * self.share)


class Tally(NamedTuple):
    total: int = 0
    points: int = 0  # for the last question
    streak: int = 0
    right: int = 0


class Match:
    """Points reach the scoreboard only at marking, so totals cannot give an answer away."""

    def __init__(
        self, quiz: Quiz, seconds: int, scoreboard: Scoreboard, *, speed: bool, near: bool = False
    ) -> None:
        self.quiz = quiz
        self.seconds = self._usual_seconds = seconds
        self.number = 0  # of the question, from 1
        self.answers: dict[str, Answer] = {}
        self.players = {player for points in scoreboard.rounds for player in points}
        self.timer = Timer(seconds)
        self._scoreboard, self._speed, self._near = scoreboard, speed, near

    @property
    def marked(self) -> int:
        """How many questions have counted."""
        return sum(map(bool, self._scoreboard.rounds))

    def tally(self, player: str) -> Tally:
        earned = [points.get(player, 0) for points in self._scoreboard.rounds if points] or [0]
        right = [points >= LEAST_RIGHT for points in earned]
        return Tally(sum(earned), earned[-1], len(list(takewhile(bool, right[::-1]))), sum(right))

    @property
    def question(self) -> Question:
        return self.quiz.questions[self.number - 1]

    @property
    def at_last(self) -> bool:
        return self.number == len(self.quiz.questions)

    def go_on(self) -> None:
        """Answers that have not been marked are thrown away."""
        self.number += 1
        self.seconds = self.question.seconds or self._usual_seconds
        self.answers, self.timer = {}, Timer(self.seconds)

    def withdraw(self, player: str) -> None:
        self.players.discard(player)
        self.answers.pop(player, None)

    def merge(self, kept: str, gone: str) -> None:
        """Of two answers to the open question, the first stands."""
        if gone in self.players:
            self.players.add(kept)
        if first := next((a for p, a in self.answers.items() if p in (kept, gone)), None):
            self.answers[kept] = first

    def answer(self, player: str, given: Given, now: float) -> Answer:
        """Return the answer that counts, which is the player's first."""
        points = points_for(self.timer.spent(now), self.seconds) if self._speed else FULL_POINTS
        self.players.add(player)
        if player not in self.answers:
            self.answers[player] = self._judged(given, points)
        return self.answers[player]

    def _judged(self, given: Given, worth: int) -> Answer:
        verdict, target = self.question.judge(given), self.question.target
        if verdict.right or not (target and isinstance(given, Click)):
            return Answer(given, verdict, worth)
        share = NEAR_SHARE * target.nearness(given) * self._near
        return Answer(given, verdict, worth, share, math.ceil(target.km_from(given)))

    def mark(self) -> None:
        earned = {player: answer.points for player, answer in self.answers.items()}
        self._scoreboard.record(self.number, dict.fromkeys(self.players, 0) | earned)

    def forgive_slips(self) -> None:
        for player, answer in self.answers.items():
            if answer.verdict.close and isinstance(answer.given, str):
                self.answers[player] = answer._replace(verdict=Verdict(True))

    def counts(self) -> tuple[int, ...]:
        """How many took each choice or, with none, how many were right, close and wrong."""
        answers = self.answers.values()
        if choices := self.question.choices:
            chosen = [choice for answer in answers for choice in chosen_in(answer.given)]
            return tuple(map(chosen.count, choices))
        verdicts = [answer.verdict for answer in answers]
        return tuple(map(verdicts.count, (Verdict(True), Verdict(False, True), Verdict(False))))
