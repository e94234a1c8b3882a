"""The Flags sprint: as many flags as you can in a minute."""

from collections.abc import Iterator
from random import Random

from tkgames.model.chance import shuffled
from tkgames.model.questions.question import Choice, Question
from tkgames.model.timer import Timer
from tkgames.model.training.flag_quiz import FlagDeck
from tkgames.model.training.quiz import Quiz

SECONDS = 60
FEEDBACK_SECONDS = 0.5
LEARNING_SECONDS = 2.0  # after a mistake, to take in the right flag
WORTH_A_CUP = 10  # right answers


class Sprint:
    def __init__(self, deck: FlagDeck, region: str, rng: Random) -> None:
        self.region = region
        self.timer = Timer(SECONDS)
        self._supply = _endless(deck, region, rng)
        self.quiz = Quiz([next(self._supply), next(self._supply)])  # one ahead, to load its flags
        self._answered_at = 0.0

    @property
    def score(self) -> int:
        return self.quiz.score

    @property
    def counts(self) -> bool:
        """Blind pressing gets some 10 right in a minute, so a result needs half of them right."""
        return self.score >= max(1, len(self.quiz.mistakes))

    def is_over(self, now: float) -> bool:
        return not self.timer.left(now)

    def pick(self, choice: Choice, now: float) -> None:
        if self.timer.running and not self.is_over(now) and self.quiz.answer(choice):
            self._answered_at = self.timer.spent(now)

    def tick(self, now: float) -> bool:
        """Return whether the next question has come."""
        if not (reply := self.quiz.reply):
            return False
        shown_for = FEEDBACK_SECONDS if reply.is_right else LEARNING_SECONDS
        if self.timer.spent(now) < self._answered_at + shown_for:
            return False
        self.quiz.go_on()
        self.quiz.questions.append(next(self._supply))
        return True

    def drop(self) -> None:
        self.quiz.drop()
        self.quiz.questions.append(next(self._supply))


def _endless(deck: FlagDeck, region: str, rng: Random) -> Iterator[Question]:
    last = ""
    while True:
        codes = shuffled(rng, deck.items(region))
        for code in codes[::-1] if codes[0] == last else codes:
            last = code
            yield deck.question(code, "reverse", rng, region)
