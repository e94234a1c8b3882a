"""One profile's rounds of a teacher's set, which are learnt like the built-in quizzes."""

import time
from collections import Counter
from collections.abc import Callable, Collection
from random import Random

from tkgames.controllers.questions.from_atlas import on_its_map
from tkgames.model.chance import shuffled
from tkgames.model.questions.order import arranged
from tkgames.model.questions.pack import Pack
from tkgames.model.questions.question import Given, Reply
from tkgames.model.training.learning import (
    Card,
    Progress,
    after_answer,
    in_order_of_need,
    progress_of,
)
from tkgames.model.training.quiz import Quiz
from tkgames.storage.store import Store

ROUND = 15  # questions


class Study:
    def __init__(
        self,
        store: Store,
        id: str,
        pack: Pack,
        *,
        seed: int | None = None,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self.id, self.pack = id, pack
        self.quiz = Quiz([])
        self._questions = {question.item: question for question in self.pack.questions}
        self._learning, self._rng, self._clock = store.learning, Random(seed), clock
        self._owner = (store.profiles.current.id, f"set:{id}")
        self._cards = {item: Card(*card) for item, card in store.learning.of(*self._owner).items()}
        self._card_before: Card | None = None
        self._warned = False

    def tally(self) -> Counter[Progress]:
        return Counter(progress_of(self._cards.get(item)) for item in self._questions)

    def start(self) -> None:
        """What is due comes first, then what is new, from the top of the set."""
        firsts = {item: -place for place, item in enumerate(self._questions)}
        needed = in_order_of_need(self._rng, firsts, self._cards, int(self._clock()), ROUND // 2)
        self._ask(needed[:ROUND])

    def practise_mistakes(self) -> None:
        self._ask([reply.question.item for reply in self.quiz.mistakes])

    def answer(self, given: Given | None) -> bool:
        """Return False for a slip of one letter, which may be mended once."""
        if isinstance(given, str) and self.quiz.question.judge(given).close and not self._warned:
            self._warned = True
            return False
        if reply := self.quiz.answer(given):
            self._warned, self._card_before = False, self._cards.get(reply.question.item)
            self._learn(reply)
        return True

    def overrule(self) -> None:
        """Count the last answer as right: only the player can judge another wording."""
        if reply := self.quiz.reply:
            self.quiz.replies[-1] = reply = Reply(reply.question, reply.question.solution)
            self._learn(reply)

    def _learn(self, reply: Reply) -> None:
        card = after_answer(self._card_before, reply.is_right, int(self._clock()))
        self._cards[reply.question.item] = card
        self._learning.keep(*self._owner, reply.question.item, *card)

    def _ask(self, items: Collection[str]) -> None:
        in_order, rng = self.pack.in_order, self._rng
        questions = [question for item, question in self._questions.items() if item in items]
        questions = questions if in_order else shuffled(rng, questions)
        self.quiz = Quiz(on_its_map(arranged(each, rng, in_order=in_order)) for each in questions)
        self._warned = False
