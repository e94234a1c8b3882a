"""The teacher's library of questions."""

import secrets
import time
from typing import NamedTuple

from tkgames.i18n import _
from tkgames.model.questions.draft import Draft
from tkgames.model.questions.pack import MAX_TITLE, Pack
from tkgames.model.questions.saved import restored, saved
from tkgames.model.text import tidy
from tkgames.storage.database.connection import Database, Statement


class Listed(NamedTuple):
    id: str
    title: str
    questions: int


class QuestionSets:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._with_gaps: set[str] = set()  # ids of sets that have lost rows to a damaged file

    def all(self, words: str = "") -> list[Listed]:
        """Return those with these words in their title or a question, the last changed first."""
        sql = """SELECT id, CAST(title AS BLOB),
            (SELECT COUNT(*) FROM set_questions WHERE question_set = id)
            FROM question_sets ORDER BY changed_at DESC, rowid DESC"""
        rows = self._database.read((str, bytes, int), sql)
        listed = [Listed(id, _title(title), count) for id, title, count in rows]
        return [each for each in listed if not words or self._mentions(each, words.casefold())]

    def load(self, id: str) -> Pack | None:
        """Return None if it is gone or cannot be read now. One query reads all of it, or none."""
        sql = """SELECT 0, in_order = 1, '', CAST(title AS BLOB) FROM question_sets WHERE id = ?
            UNION ALL SELECT 1, place, '', CAST(draft AS BLOB) FROM set_questions
            WHERE question_set = ?
            UNION ALL SELECT 2, 0, name, data FROM set_pictures WHERE question_set = ?
            ORDER BY 1, 2"""
        rows = self._database.read((int, int, str, bytes), sql, id, id, id)
        if not rows or rows[0][0]:
            return None
        drafts = tuple(_draft(data) for part, _place, _name, data in rows if part == 1)
        if [place for part, place, _name, _data in rows if part == 1] != list(range(len(drafts))):
            self._with_gaps.add(id)
        pictures = {name: data for part, _place, name, data in rows if part == 2}
        return Pack(_title(rows[0][3]), drafts, pictures, bool(rows[0][1]))

    def add(self, pack: Pack) -> str:
        """Return the new set's id. It is random, so that two libraries can be put together."""
        self.keep(id := secrets.token_hex(8), pack)
        return id

    def keep(self, id: str, pack: Pack, stored: Pack | None = None) -> None:
        """Write only what differs from `stored`, since this runs while a teacher types."""
        stored = stored or Pack("")
        heading = """INSERT INTO question_sets VALUES (?, ?, ?, ?) ON CONFLICT (id) DO UPDATE
            SET title = excluded.title, in_order = excluded.in_order,
            changed_at = excluded.changed_at"""
        beyond = "DELETE FROM set_questions WHERE question_set = ? AND place >= ?"
        changes: list[Statement] = [
            (heading, (id, pack.title, pack.in_order, int(time.time()))),
            (beyond, (id, len(pack.drafts))),
        ]
        for place, draft in enumerate(pack.drafts):
            # After a gap, a question's place in `stored` is not that of its row.
            if id in self._with_gaps or stored.drafts[place : place + 1] != (draft,):
                sql = "INSERT OR REPLACE INTO set_questions VALUES (?, ?, ?)"
                changes.append((sql, (id, place, saved(draft))))
        now, before = pack.pictures_in_use, stored.pictures_in_use
        for name in now.keys() - before.keys():
            sql = "INSERT OR REPLACE INTO set_pictures VALUES (?, ?, ?)"
            changes.append((sql, (id, name, now[name])))
        for name in before.keys() - now.keys():
            sql = "DELETE FROM set_pictures WHERE question_set = ? AND name = ?"
            changes.append((sql, (id, name)))
        self._database.run_together(changes)
        self._with_gaps.discard(id)

    def delete(self, id: str) -> None:
        self._database.run("DELETE FROM question_sets WHERE id = ?", id)

    def _mentions(self, listed: Listed, words: str) -> bool:
        if words in listed.title.casefold():
            return True
        stored = words.replace("\\", "\\\\").replace('"', '\\"')
        sql = "SELECT CAST(draft AS BLOB) FROM set_questions WHERE question_set = ?"
        lines = (line for (line,) in self._database.read((bytes,), sql, listed.id))
        likely = (line for line in lines if stored in line.decode(errors="ignore").casefold())
        return any(_draft(line).mentions(words) for line in likely)


def _title(stored: bytes) -> str:
    return tidy(stored.decode(errors="ignore"))[:MAX_TITLE]


def _draft(line: bytes) -> Draft:
    try:
        return restored(line)
    except ValueError:
        return Draft(doubt=_("This question was damaged on the disk."))
