"""One profile's quizzes and runs on one map of the atlas."""

import time
from collections.abc import Callable

from tkgames.controllers.training.options import Options
from tkgames.controllers.training.rounds import LENGTHS, Rounds
from tkgames.model.atlas.maps import Map, Place
from tkgames.model.atlas.questions import MODES, askable_kinds, fames, question_about, read_name
from tkgames.model.atlas.run import MapRun, Result
from tkgames.model.questions.question import Question
from tkgames.model.training.typed import Refusal
from tkgames.storage.bundled.gazetteer import load_gazetteer
from tkgames.storage.store import Store

GAME = "atlas"
# A stored score is the per cent times this, less the time in tenths of a second: higher is better.
PER_CENT_WEIGHT = 100_000


class AtlasTrainer(Rounds):
    modes = MODES

    def __init__(
        self,
        store: Store,
        map: Map,
        language: str,
        *,
        seed: int | None = None,
        clock: Callable[[], float] = time.time,
    ) -> None:
        super().__init__(store, GAME, seed, clock)
        self.map, self._language = map, language
        allowed = {"mode": list(MODES), "length": list(LENGTHS)}
        self.options = Options(store, GAME, allowed, fresh=False)
        self.offered = askable_kinds(map)
        stored = store.settings.get(self._kinds_key).split()
        self.kinds = [kind for kind in self.offered if kind in stored] or self.offered[:1]

    @property
    def _kinds_key(self) -> str:
        return f"{GAME}-kinds-{self.map.id}/{self._profile}"

    def choose_kinds(self, kinds: list[str]) -> None:
        """With none, the choice stays as it was."""
        self.kinds = [kind for kind in self.offered if kind in kinds] or self.kinds
        self._store.settings.set(self._kinds_key, " ".join(self.kinds))

    @property
    def asked(self) -> Place:
        return self.map.places[self.quiz.question.item]

    def askable(self) -> dict[str, int]:
        return fames(self.map, self.kinds)

    def question(self, item: str) -> Question:
        place, mode = self.map.places[item], self.options["mode"]
        return question_about(self.map, place, mode, self._language, self._rng)

    def group_of(self, item: str) -> str:
        return self.map.places[item].kind

    def answer_typed(self, text: str) -> Refusal | None:
        read = read_name(load_gazetteer(), self.map, self.asked, self._language, text)
        if isinstance(read, Refusal):
            return read
        self.answer(read)
        return None

    def start_run(self) -> MapRun:
        return MapRun(self.map, self.kinds, self._rng)

    def best_run(self) -> Result | None:
        """On this map, with these kinds."""
        best = self._store.scores.best(GAME, self._run_mode, 1, profile=self._profile)
        percent = -(-best[0].value // PER_CENT_WEIGHT) if best else 0
        return Result(percent, percent * PER_CENT_WEIGHT - best[0].value) if best else None

    def record_run(self, result: Result) -> bool:
        """Keep a whole run's result if it is the best yet, and say whether it is."""
        if is_best := result.beats(self.best_run()):
            value = result.percent * PER_CENT_WEIGHT - result.tenths
            self._store.scores.add(self._profile, GAME, self._run_mode, value)
        return is_best

    @property
    def _run_mode(self) -> str:
        return " ".join((self.map.id, *self.kinds))
