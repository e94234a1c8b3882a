"""The command line's arguments, and the commands that open no window."""

import contextlib
import errno
import os
import sys
from argparse import Namespace

from tkgames import i18n
from tkgames.catalog import GAMES
from tkgames.commands.console import broken_pipes
from tkgames.commands.saving import tell_data_problems
from tkgames.storage.store import Store


def run_without_window(given: Namespace) -> int:
    try:
        with broken_pipes():
            status = _run(given)
            sys.stdout.flush()
    except BrokenPipeError:  # as in `tkgames check | head`
        _drop_output()
        return 0
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise
        _drop_output()
        problem = i18n._("The output cannot be written: {why}", why=error.strerror)
        print(f"tkgames: {problem}", file=sys.stderr)
        return 1
    return status


def _drop_output() -> None:
    """Discard unwritten output, or Python tries it again at exit and prints a traceback."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _run(given: Namespace) -> int:
    if given.command == "pack":
        from tkgames.commands.pack import show_pack

        return show_pack(given.file, full=given.full)
    if given.command == "atlas":
        from tkgames.commands.atlas import show_atlas

        return show_atlas(given.map)
    return _list() if given.command == "list" else _run_with_store(given)


def _list() -> int:
    for game in GAMES.values():
        print(game.id, i18n._(game.name), sep="\t")
    return 0


def _run_with_store(given: Namespace) -> int:
    with contextlib.closing(Store(given.data_dir)) as store:
        store.database.be_patient()
        if given.command == "check":
            from tkgames.commands.check import check

            try:
                return check(store, given.file)
            finally:
                tell_data_problems(store, but="not-saved")  # it saves nothing
        if given.command == "reports":
            from tkgames.commands.reports import export_gradebooks, show_reports

            return (
                show_reports(store)
                if given.export is None
                else export_gradebooks(store, given.export)
            )
        from tkgames.commands.serve import serve

        return serve(store, given)
