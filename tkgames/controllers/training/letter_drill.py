"""Sets letter drills, and keeps the bests."""

from functools import cache
from random import Random

from tkgames.controllers.training.options import Options
from tkgames.model.chance import pick
from tkgames.model.gazetteer import ALPHABETS
from tkgames.model.training.letter_drill import PACES, Drill, Task
from tkgames.storage.bundled.gazetteer import school_gazetteer
from tkgames.storage.store import Store

GAME = "letter-drill"
CATEGORIES = ("country", "city", "river", "mountain")
FEWEST_DRAWN = 5  # a letter with a shorter list can be chosen, but is not drawn


class Drills:
    def __init__(
        self, store: Store, language: str, *, seed: int | None = None, defaults: bool = False
    ) -> None:
        allowed = {"category": CATEGORIES, "pace": tuple(PACES)}
        self.options = Options(store, GAME, allowed, fresh=defaults)
        self._gazetteer = school_gazetteer(store.school_places.all())
        self._store, self._language, self._rng = store, language, Random(seed)
        self._profile = store.profiles.current.id
        self._drawn: set[Task] = set()
        self._length = cache(lambda task: len(task.places(self._gazetteer)))

    def tasks(self) -> dict[Task, int]:
        """One for each letter of the alphabet, with the length of its list."""
        category, pace = self.options["category"], self.options["pace"]
        tasks = (Task(self._language, category, c, pace) for c in ALPHABETS[self._language])
        return {task: self._length(task) for task in tasks}

    def draw(self) -> Task:
        """No letter comes again until all have come."""
        fair = [task for task, length in self.tasks().items() if length >= FEWEST_DRAWN]
        if self._drawn.issuperset(fair):
            self._drawn.clear()
        task = pick(self._rng, [task for task in fair if task not in self._drawn])
        self._drawn.add(task)
        return task

    def start(self, task: Task) -> Drill:
        return Drill(self._gazetteer, task)

    def best(self, task: Task) -> int:
        scores = self._store.scores.best(GAME, "-".join(task), 1, profile=self._profile)
        return scores[0].value if scores else 0

    def record(self, drill: Drill) -> bool:
        """Return whether it is a new best for its task."""
        if drill.score <= self.best(drill.task):
            return False
        self._store.scores.add(self._profile, GAME, "-".join(drill.task), drill.score)
        if drill.score > self._store.badges.of(self._profile).get(GAME, ("", 0))[1]:
            self._store.badges.set(self._profile, GAME, "points", drill.score)
        return True
