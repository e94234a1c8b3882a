"""`tkgames check`: marks answers from a file, as for a game on paper."""

import io
import sys
from typing import cast

from tkgames import i18n
from tkgames.commands.arguments import UsageError
from tkgames.i18n import _
from tkgames.storage.bundled.gazetteer import school_gazetteer
from tkgames.storage.store import Store
from tkgames.storage.teacher_files.answer_sheet import BUFFER, Fault, read_sheet
from tkgames.storage.teacher_files.spreadsheets import FileError


def check(store: Store, path: str | None) -> int:
    gazetteer = school_gazetteer(store.school_places.all())
    try:
        source = sys.stdin.fileno() if path is None or path == "-" else path
        file = open(source, "rb", buffering=BUFFER)  # noqa: SIM115
    except OSError as error:
        raise UsageError(_("cannot read {file}: {why}", file=path, why=error.strerror)) from error
    language, status = i18n.language(), 0
    with file:
        try:
            for row in read_sheet(cast(io.BufferedReader, file), language):
                if isinstance(row, Fault):  # one bad line does not cost the others their marks
                    where = _("line {number}", number=row.line)
                    print(f"tkgames: {where}: {row.problem}", file=sys.stderr)
                    status = 2
                    continue
                found = gazetteer.check(row.category.lower(), row.answer, language, row.letter)
                print(row.category, row.answer, found.verdict, found.name, sep="\t", flush=True)
        except FileError as error:
            raise UsageError(str(error)) from error
    return status
