"""What a command says and asks about the saved data."""

import sys
from collections.abc import Callable

from tkgames.commands.arguments import UsageError
from tkgames.i18n import _
from tkgames.storage.database.connection import CLOSING
from tkgames.storage.problems import name_tables
from tkgames.storage.store import Store

Say = Callable[[str], object]


def _complain(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


def tell_data_problems(store: Store, say: Say = _complain, *, but: str = "") -> set[str]:
    """Report each new problem of the database but the one named, and return their codes."""
    problems = [problem for problem in store.database.news() if problem.code != but]
    for problem in problems:
        say(f"tkgames: {problem.explain()}")
    return {problem.code for problem in problems}


def finish_saving(store: Store, say: Say) -> None:
    """Wait for the disk. Rounds that it still does not take go into a temporary folder."""
    database = store.database
    try:
        database.finish(CLOSING)
    finally:  # a second Ctrl+C ends the wait, and must not lose them
        tell_data_problems(store, say)
        if "report_rounds" in database.unsaved():
            say(f"tkgames: {_save_elsewhere(store)}")
        database.close(0)


def _save_elsewhere(store: Store) -> str:
    import tempfile

    database = store.database
    words = _("Not saved: {what}.", what=name_tables(database.unsaved()))
    try:
        file = database.save_elsewhere(tempfile.mkdtemp(prefix="tkgames-"))
    except OSError:
        return words
    where = _(
        "It is in {file}. To bring it back, put that file into {folder} and start tkgames.",
        file=file,
        folder=database.wanted_folder,
    )
    return f"{words} {where}"


def need_teachers_pin(store: Store) -> None:
    """If a PIN is set, ask for it at the terminal, or else read it from standard input."""
    if store.teachers_pin.lets_in():
        return
    import getpass

    prompt = _("Teacher's PIN") + ": "
    try:
        typed = getpass.getpass(prompt) if sys.stdin.isatty() else sys.stdin.readline(200)
    except (EOFError, UnicodeError):
        typed = ""
    if not typed.strip():
        raise UsageError(_("the teacher's PIN is needed: type it, or give it on standard input"))
    if not store.teachers_pin.enter(typed):
        raise UsageError(_("That is not the teacher's PIN."))
