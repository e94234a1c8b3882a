"""Runs the rounds of one quiz for one profile, and keeps what has been learnt."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from random import Random

from tkgames.controllers.training.options import Options
from tkgames.model.chance import shuffled
from tkgames.model.questions.question import Given, Question, Type, Way
from tkgames.model.training.learning import (
    Card,
    Progress,
    after_answer,
    in_order_of_need,
    progress_of,
)
from tkgames.model.training.quiz import Quiz
from tkgames.storage.bundled.gazetteer import load_gazetteer
from tkgames.storage.store import Store

ALL = "all"
LENGTHS = ("10", "20", "40", ALL)


class Rounds:
    """A subclass says what can be asked, and makes the questions."""

    options: Options  # with a `mode` and a `length`
    modes: Mapping[str, type[Way]]

    def __init__(
        self, store: Store, game: str, seed: int | None, clock: Callable[[], float] = time.time
    ) -> None:
        self.quiz = Quiz([])
        self._store, self._game, self._rng, self._clock = store, game, Random(seed), clock
        self._profile = store.profiles.current.id
        stored = store.learning.of(self._profile, game)
        self._cards = {item: Card(*card) for item, card in stored.items()}
        self._learnt_before: set[str] = set()

    def askable(self) -> Mapping[str, int]:
        """The items that the options allow, each with how well known it is."""
        raise NotImplementedError

    def question(self, item: str) -> Question:
        raise NotImplementedError

    def group_of(self, item: str) -> str:
        """Return the item's group. A round draws from the groups in turn, for variety."""
        raise NotImplementedError

    @property
    def way(self) -> type[Way]:
        return self.modes[self.options["mode"]]

    def start(self) -> None:
        fames, length = self.askable(), self.options["length"]
        count = len(fames) if length == ALL else int(length)
        needed = in_order_of_need(
            self._rng, fames, self._cards, int(self._clock()), count // 2, self.group_of
        )
        self._ask(needed[:count])

    def practise_mistakes(self) -> None:
        self._ask([reply.question.item for reply in self.quiz.mistakes])

    def answer(self, given: Given | None) -> None:
        if not (reply := self.quiz.answer(given)):
            return
        item, was = reply.question.item, self._learnt()
        card = after_answer(self._cards.get(item), reply.is_right, int(self._clock()))
        self._cards[item] = card
        self._store.learning.keep(self._profile, self._game, item, *card)
        if (learnt := self._learnt()) != was:
            self._store.badges.set(self._profile, self._game, "learnt", len(learnt))

    def newly_learnt(self) -> int:
        return len(self._learnt() - self._learnt_before)

    def has_learnt_any(self) -> bool:
        return bool(self._learnt())

    def progress(self, item: str) -> Progress:
        return progress_of(self._cards.get(item))

    def tally_of(self, items: Iterable[str]) -> Counter[Progress]:
        return Counter(map(self.progress, items))

    def _ask(self, items: list[str]) -> None:
        if self.way is Type:
            load_gazetteer()  # now, so that the first answer does not wait for it
        self.quiz = Quiz(map(self.question, shuffled(self._rng, items)))
        self._learnt_before = self._learnt()

    def _learnt(self) -> set[str]:
        return {item for item, card in self._cards.items() if progress_of(card) is Progress.LEARNT}
