"""The current player's daily challenge. Its results are scores, in a mode for each day and part."""

import contextlib
import json
from collections import Counter
from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from tkgames.controllers.arcade.games import kind_of
from tkgames.controllers.arcade.run import Run
from tkgames.controllers.arcade.saves_and_scores import DAILY, SavesAndScores, table_of
from tkgames.model import daily
from tkgames.model.arcade.game import RefusedError
from tkgames.model.gazetteer import Gazetteer
from tkgames.model.languages import LANGUAGES
from tkgames.storage.bundled.gazetteer import school_gazetteer
from tkgames.storage.database.scores import Score, json_object
from tkgames.storage.store import Store

PARTS = 2
HINTS = 3


class Sheet(NamedTuple):
    """A geography round that has been handed in."""

    letter: str
    marks: list[daily.Mark]
    hints: dict[str, list[str]]  # well-known answers, by category

    @property
    def points(self) -> int:
        return sum(mark.points for mark in self.marks)


def parts_done(store: Store, profile: int) -> Counter[int]:
    """Count the parts that were played, by day."""
    days: Counter[int] = Counter()
    for played in store.scores.ranges(profile, DAILY):
        with contextlib.suppress(ValueError):  # a damaged row
            days[date.fromisoformat(played.mode.partition("/")[0]).toordinal()] += 1
    return days


def days_done(store: Store, profile: int) -> set[int]:
    return {day for day, parts in parts_done(store, profile).items() if parts >= PARTS}


class Daily:
    def __init__(self, store: Store, today: date) -> None:
        self.date, self.day = today, today.toordinal()
        self._store, self._profile = store, store.profiles.current.id
        self._round = f"{today.isoformat()}/geography"
        game, seed, options = daily.game_of(self.day, store.school.hidden)
        self.keeper = SavesAndScores(store, kind := kind_of(game), DAILY)
        self._fresh = Run(kind.new(seed, **options), by_code=True, day=today.isoformat())
        self.table = table_of(self._fresh)

    def saved_run(self) -> Run | None:
        """Return today's unfinished game. An earlier day's is of no use any more."""
        with contextlib.suppress(RefusedError):
            if (run := self.keeper.saved_run()) and run.day == self._fresh.day:
                return run
        return None

    def run(self) -> Run:
        return self.saved_run() or self._fresh.again(0)

    def own_best(self) -> Score | None:
        return next(iter(self.keeper.best(self.table, self._profile)), None)

    def own_round(self) -> Score | None:
        return next(iter(self._store.scores.latest(self._profile, DAILY, self._round, 1)), None)

    def round_leaders(self) -> list[Score]:
        return self._store.scores.leaders(DAILY, self._round)

    def gazetteer(self) -> Gazetteer:
        return school_gazetteer(self._store.school_places.all())

    def hand_in(self, language: str, answers: Mapping[str, str]) -> None:
        """There is one try, since the result shows what could have been written."""
        if not self.own_round():
            details = json.dumps({"language": language, **answers})
            points = self._marked(language, answers).points
            self._store.scores.add(self._profile, DAILY, self._round, points, details)

    def sheet(self) -> Sheet | None:
        if not (score := self.own_round()):
            return None
        texts = {key: str(value) for key, value in json_object(score.details).items()}
        return self._marked(next((c for c in LANGUAGES if c == texts.get("language")), "en"), texts)

    def _marked(self, language: str, answers: Mapping[str, str]) -> Sheet:
        gazetteer, letter = self.gazetteer(), daily.letter_of(self.day, language)
        marks = daily.marks_for(gazetteer, self.day, language, answers)
        known = {m.category: gazetteer.well_known(m.category, language, letter) for m in marks}
        hints = {c: [place.name for place in places[:HINTS]] for c, places in known.items()}
        return Sheet(letter, marks, hints)
