"""What can go wrong with the saved data, and the words for it."""

from collections.abc import Set
from typing import NamedTuple

from tkgames.i18n import N_, _
from tkgames.storage.database.sides import SIDES

_WORDS = {
    "not-saved": N_("Nothing can be saved in {file}. You can still play."),
    "locked": N_("Not saved yet: {what}. Another program holds the file. tkgames keeps trying."),
    "full": N_("Not saved yet: {what}. The disk is full. tkgames keeps trying."),
    "slow": N_("Not saved yet: {what}. The disk is slow to answer. tkgames keeps trying."),
    "unwritable": N_("Not saved yet: {what}. The folder cannot be written. tkgames keeps trying."),
    "saved": N_("Everything is saved now."),
    "unreadable": N_("Cannot be read just now: {what}. Try again in a moment."),
    "data-damaged": N_(
        "The saved data was damaged. What could be read was rescued, but some of this may be "
        "missing: {what}. The damaged file is kept as {file}"
    ),
    "data-newer": N_(
        "The saved data is from a newer tkgames and is left alone. Nothing will be saved."
    ),
    "not-taken-over": N_(
        "Some data of an older tkgames cannot be taken over yet. Close the older one on all "
        "computers, check that the disk has room, and start again."
    ),
}
_ALL_RESCUED = N_(
    "The saved data was damaged, but all of it was rescued. The damaged file is kept as {file}"
)

# What users call a table's data: by the first word of its name or, failing that, by its side.
_KINDS = {
    "report": N_("reports"),
    "lessons": N_("reports"),
    "lesson": N_("reports"),
    "classes": N_("classes"),
    "pupils": N_("classes"),
    "question": N_("questions"),
    "set": N_("questions"),
    "profiles": N_("players' names"),
    "saves": N_("saved games"),
    "teacher": N_("the teacher's work"),
    "school": N_("the school's places"),
    "players": N_("scores and progress"),
    "player": N_("scores and progress"),
    "computer": N_("settings"),
}


class DataProblem(NamedTuple):
    code: str
    tables: Set[str] = frozenset()  # those that it concerns
    file: str = ""

    def explain(self) -> str:
        is_whole = self.code == "data-damaged" and not self.tables
        words = _ALL_RESCUED if is_whole else _WORDS[self.code]
        return _(words, what=name_tables(self.tables), file=self.file)


def kinds_of(tables: Set[str]) -> set[str]:
    """Return what users call the things in these tables, in English."""
    return {
        _KINDS.get(table.partition("_")[0]) or _KINDS[SIDES.get(table, "computer")]
        for table in tables
    }


def name_tables(tables: Set[str]) -> str:
    return ", ".join(sorted(map(_, kinds_of(tables))))
