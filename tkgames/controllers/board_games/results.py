"""Each profile's finished games, which its statistics are made of."""

import json
from typing import Any

from tkgames.storage.database.scores import json_object
from tkgames.storage.store import Store

MODE = "match"
LOSS, DRAW, WIN = 0, 1, 2
EVERY = -1  # no limit, to SQLite


def results_of(store: Store, profile: int, game: str) -> list[tuple[int, dict[str, Any]]]:
    """Return each game's outcome and details. Damaged details are empty."""
    scores = store.scores.best(game, MODE, EVERY, profile=profile)
    return [(score.value, json_object(score.details)) for score in scores]


def record(store: Store, profile: int, game: str, outcome: int, details: dict[str, Any]) -> None:
    """Count a match once, however often its end is seen."""
    earlier = results_of(store, profile, game)
    if all(each.get("match") != details["match"] for _, each in earlier):
        store.scores.add(profile, game, MODE, outcome, json.dumps(details))
        if outcome == WIN:
            store.badges.set(profile, game, "wins", 1 + sum(each == WIN for each, _ in earlier))
