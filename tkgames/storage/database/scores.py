"""Results of solo games, kept apart by game and mode."""

import json
import os
import time
from typing import Any, NamedTuple

from tkgames.storage.database.connection import PLAYED_AT, Database

_SCORE = f"scores.id, CAST(name AS TEXT), value, {PLAYED_AT}, details"

# CROSS makes SQLite start from the few replays, and not from the many scores.
_RECORDED = "replays CROSS JOIN scores ON id = score"


class Score(NamedTuple):
    id: int
    name: str  # the profile's; empty if it has none yet
    value: int
    played_at: int  # seconds since 1970
    details: str  # the game's own, as JSON


class Range(NamedTuple):
    mode: str
    lowest: int
    highest: int
    games: int


class Scores:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, profile: int, game: str, mode: str, value: int, details: str = "{}") -> int:
        """Store a result, and return its id."""
        id = self._new_id()
        sql = "INSERT INTO scores VALUES (?, ?, ?, ?, ?, ?, ?)"
        self._database.run(sql, id, profile, game, mode, value, int(time.time()), details)
        return id

    def best(
        self,
        game: str,
        mode: str,
        count: int = 10,
        *,
        profile: int | None = None,
        lowest_wins: bool = False,
    ) -> list[Score]:
        """Return the best results, of one profile or of all. Of equal ones the older is ahead."""
        # Left to itself, SQLite would walk through everybody's scores in search of one player's.
        index, who = ("value", "? IS NULL") if profile is None else ("own_value", "profile = ?")
        sql = f"""SELECT {_SCORE}
            FROM scores INDEXED BY scores_by_{index} JOIN profiles ON profiles.id = profile
            WHERE game = ? AND mode = ? AND {who}
            ORDER BY value {"ASC" if lowest_wins else "DESC"}, scores.id LIMIT ?"""
        return self._scores(sql, game, mode, profile, count)

    def leaders(
        self, game: str, mode: str, count: int = 10, *, lowest_wins: bool = False
    ) -> list[Score]:
        """Return each player's best result, the best first. A score of 0 points is left out."""
        order = f"ORDER BY value {'ASC' if lowest_wins else 'DESC'}"
        sql = f"""SELECT {_SCORE} FROM profiles CROSS JOIN scores ON scores.id = (
                SELECT id FROM scores INDEXED BY scores_by_own_value
                WHERE game = ? AND mode = ? AND profile = profiles.id {order}, id LIMIT 1)
            WHERE value > 0 OR ? {order}, scores.id LIMIT ?"""
        return self._scores(sql, game, mode, lowest_wins, count)

    def ranges(self, profile: int, game: str) -> list[Range]:
        """Return how a profile has done in each mode, the one played last first."""
        sql = """SELECT mode, min(value), max(value), count(*) FROM scores
            WHERE profile = ? AND game = ? GROUP BY mode ORDER BY max(id) DESC"""
        return list(map(Range._make, self._database.read((str, int, int, int), sql, profile, game)))

    def keep_challenger(self, profile: int, code: str, name: str, value: int) -> None:
        sql = "INSERT OR REPLACE INTO challengers VALUES (?, ?, ?, ?, ?)"
        self._database.run(sql, profile, code, name, value, int(time.time()))

    def challengers(self, profile: int, code: str) -> list[Score]:
        """Return the results that came with a code, the latest first. Their ids are below zero."""
        sql = """SELECT -rowid, name, value, 0, '{}' FROM challengers
            WHERE profile = ? AND code = ? ORDER BY taken_at DESC, rowid DESC"""
        return self._scores(sql, profile, code)

    def latest(self, profile: int, game: str, mode: str, count: int) -> list[Score]:
        """Return a profile's results, the newest first."""
        sql = f"""SELECT {_SCORE}
            FROM scores JOIN profiles ON profiles.id = profile
            WHERE profile = ? AND game = ? AND mode = ? ORDER BY scores.id DESC LIMIT ?"""
        return self._scores(sql, profile, game, mode, count)

    def modes(self, game: str) -> list[tuple[str, str]]:
        """Return the modes that were played, the latest first, with the details of a result."""
        sql = """SELECT mode, details FROM scores
            WHERE id IN (SELECT max(id) FROM scores WHERE game = ? GROUP BY mode)
            ORDER BY id DESC"""
        return [(mode, details) for mode, details in self._database.read((str, str), sql, game)]

    def keep_replay(self, score: int, data: bytes) -> None:
        self._database.run("INSERT OR REPLACE INTO replays VALUES (?, ?)", score, data)

    def replay(self, score: int) -> bytes | None:
        sql = "SELECT CAST(data AS BLOB) FROM replays WHERE score = ?"
        rows = self._database.read((bytes,), sql, score)
        return bytes(rows[0][0]) if rows else None

    def with_replays(self, game: str, mode: str) -> set[int]:
        sql = f"SELECT id FROM {_RECORDED} WHERE game = ? AND mode = ?"
        return {score for (score,) in self._database.run(sql, game, mode)}

    def prune_replays(self, game: str, mode: str, count: int, *, lowest_wins: bool) -> None:
        """Keep only the replays of the best results, and of each profile's own best."""
        order = f"ORDER BY value {'ASC' if lowest_wins else 'DESC'}, id"
        sql = f"""DELETE FROM replays WHERE score IN (SELECT id FROM (
                SELECT id, row_number() OVER ({order}) AS place,
                    row_number() OVER (PARTITION BY profile {order}) AS own_place
                FROM {_RECORDED} WHERE game = ? AND mode = ?)
            WHERE place > ? AND own_place > 1)"""
        self._database.run(sql, game, mode, count)

    def _new_id(self) -> int:
        """Return an id above all others, as ids give the order. Its random part avoids clashes."""
        seconds, nanoseconds = divmod(time.time_ns(), 10**9)
        highest = self._database.run("SELECT coalesce(max(id), 0) FROM scores")[0][0]
        base = min(max(seconds << 30 | nanoseconds, int(highest)), 2**63 - 2**17)
        return base + 1 + int.from_bytes(os.urandom(2))

    def _scores(self, sql: str, *values: object) -> list[Score]:
        return list(map(Score._make, self._database.read((int, str, int, int, str), sql, *values)))


def json_object(text: str) -> dict[str, Any]:
    """Read a score's details, or a setting of that form. A damaged one is empty."""
    try:
        values = json.loads(text)
    except ValueError:
        return {}
    return values if isinstance(values, dict) else {}
