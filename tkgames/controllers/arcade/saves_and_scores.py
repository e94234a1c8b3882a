"""What is kept of one game for the current player: the save, the options and the scores."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from tkgames.controllers.arcade.run import Run
from tkgames.model.arcade.codes import Challenger, write_code
from tkgames.model.arcade.game import SECOND, Game, RefusedError
from tkgames.model.arcade.record import Record
from tkgames.storage.database.badges import Kind
from tkgames.storage.database.scores import Score, json_object
from tkgames.storage.store import Store

AUTOSAVE = 2 * SECOND
TOP = 10
BY_CODE = "code "
DAILY = "daily"  # the daily challenge's save and scores are kept as if it were a game


class Table(NamedTuple):
    """One top ten."""

    mode: str
    game: Game  # any game of that mode

    @property
    def code(self) -> str:
        return self.mode.removeprefix(BY_CODE) if self.mode.startswith(BY_CODE) else ""


class Ranking(NamedTuple):
    """Ten lines at most. Each player's best comes first, so that nobody crowds the others out."""

    leaders: list[Score]  # each player's best, and the results that came with a code
    others: list[Score]  # further good games, as far as there is room


class Outcome(NamedTuple):
    score: int = 0  # its id; 0 for a game that has no result
    place: int = 0  # among the leaders, or 0
    record: bool = False
    own_best: bool = False  # it beats an earlier game of the player's


def table_of(run: Run) -> Table:
    """A code can be practised, so its games are ranked only against each other."""
    if run.day:
        return Table(f"{run.day}/{run.game.ID}", run.game)
    return Table(BY_CODE + write_code(run.game) if run.by_code else run.game.mode, run.game)


def ranking_of(
    store: Store, game: str, mode: str, *, race: bool, more: Sequence[Score] = ()
) -> Ranking:
    leaders = store.scores.leaders(game, mode, TOP, lowest_wins=race)
    # Of equal results the one that came with a code is ahead, since its id is below zero.
    ranked = sorted([*leaders, *more], key=lambda s: (s.value if race else -s.value, s.id))
    best_of = {score.name.casefold(): score for score in reversed(ranked)}
    leaders = [score for score in ranked if best_of[score.name.casefold()] is score][:TOP]
    best = store.scores.best(game, mode, TOP, lowest_wins=race)
    others = [score for score in best if score not in leaders and (race or score.value > 0)]
    return Ranking(leaders, others[: TOP - len(leaders)])


class SavesAndScores:
    def __init__(self, store: Store, kind: type[Game], kept_as: str = "") -> None:
        self.kind = kind
        self.profile = store.profiles.current.id
        self._store, self._id = store, kept_as or kind.ID
        self._saved_at = 0

    def recall(self, what: str) -> dict[str, Any]:
        return json_object(self._store.settings.get(f"{what}/{self.kind.ID}/{self.profile}"))

    def remember(self, what: str, values: dict[str, Any]) -> None:
        self._store.settings.set(f"{what}/{self.kind.ID}/{self.profile}", json.dumps(values))

    def saved_run(self) -> Run | None:
        """Return the game to continue, or raise RefusedError."""
        data = self._store.saves.load(self.profile, self._id)
        return None if data is None else Run.load(self.kind, data)

    def autosave(self, run: Run) -> None:
        if abs(run.game.tick - self._saved_at) >= AUTOSAVE:
            self._saved_at = run.game.tick
            self._store.saves.keep_soon(self.profile, self._id, run.save())

    def save(self, run: Run) -> None:
        self._store.saves.keep(self.profile, self._id, run.save())

    def forget_save(self) -> None:
        self._store.saves.forget(self.profile, self._id)

    def finish(self, run: Run) -> Outcome:
        game, table, scores = run.game, table_of(run), self._store.scores
        self.forget_save()
        if game.result is None or not (game.result or game.is_race):
            return Outcome()
        details = json.dumps({"options": game.options})
        score = scores.add(self.profile, self._id, table.mode, game.result, details)
        leaders, others = self.ranking(table)
        own = self.best(table, self.profile)
        own_best = bool(own) and own[0].id == score
        if own_best or any(entry.id == score for entry in self.best(table)):
            scores.keep_replay(score, run.record().pack())
            scores.prune_replays(self._id, table.mode, TOP, lowest_wins=game.is_race)
        if own and not run.by_code:
            kind: Kind = "milliseconds" if game.is_race else "points"
            self._store.badges.set(self.profile, game.ID, kind, own[0].value)
        place = next((place for place, s in enumerate(leaders, 1) if s.id == score), 0)
        # Each code and each day begins with an empty table, and that is nothing to beat.
        record = place == 1 and (len(leaders + others) > 1 or not run.by_code)
        return Outcome(score, place, record, own_best and len(own) > 1)

    def best(self, table: Table, profile: int | None = None) -> list[Score]:
        return self._store.scores.best(
            self._id, table.mode, TOP, profile=profile, lowest_wins=table.game.is_race
        )

    def ranking(self, table: Table) -> Ranking:
        race = table.game.is_race
        return ranking_of(
            self._store, self._id, table.mode, race=race, more=self.challengers(table)
        )

    def challengers(self, table: Table) -> list[Score]:
        """Return the results that the player was dared to beat, the latest first."""
        return self._store.scores.challengers(self.profile, table.code) if table.code else []

    def take_challenge(self, run: Run, challenger: Challenger) -> None:
        self._store.scores.keep_challenger(self.profile, table_of(run).code, *challenger)

    def tables(self) -> list[Table]:
        """Return the tables that have scores, the one played last first."""
        tables = []
        for mode, details in self._store.scores.modes(self.kind.ID):
            options = json_object(details).get("options")
            # An option that a result lacks did not exist when it was played.
            options = self.kind.fixed_in(1) | (options if isinstance(options, dict) else {})
            tables.append(Table(mode, self.kind.new(0, **self.kind.settle(options))))
        return tables

    def record_of(self, score: Score) -> Record:
        """Return the record that is kept for a score, still to be checked by replay."""
        record = Record.unpack(self._store.scores.replay(score.id) or b"")
        if record.result != score.value:
            raise RefusedError("edited")
        return record
