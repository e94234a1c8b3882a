"""The pictures beside a teacher's questions. No file outside that folder is ever opened."""

import os
import re
import unicodedata
from functools import cached_property

from tkgames.i18n import _
from tkgames.storage.teacher_files.spreadsheets import FileError, read_bytes, shortened

MAX_FILE_MEGABYTES = 20
# A JPEG can be decoded at a fraction of its size; a PNG needs memory for every pixel.
MAX_MEGAPIXELS = {"JPEG": 64, "PNG": 16}

_SUFFIXES = (".jpg", ".jpeg", ".png")
_PICTURE = re.compile(r".+\.(jpe?g|jfif|png|webp|gif|bmp|heic|tiff?|svg|avif)", re.IGNORECASE)


def names_a_picture(cell: str) -> bool:
    return bool(_PICTURE.fullmatch(cell))


class Folder:
    """The path is None for pasted rows. Each picture is shrunk once, however often it is used."""

    def __init__(self, path: str | None) -> None:
        self._path = path
        self._loaded: dict[str, bytes] = {}

    def has(self, name: str) -> bool:
        files = self._files.values() if self._path is not None else ()
        return any(_plain(name) + suffix in files for suffix in _SUFFIXES)

    def load(self, name: str) -> bytes:
        if self._path is None:
            raise FileError(
                _(
                    "Pasted rows cannot have a picture (“{name}”). Save them as CSV in the "
                    "folder of the pictures, and open that file.",
                    name=shortened(name),
                )
            )
        if name not in self._loaded:
            self._loaded[name] = load_picture(_find(self._path, self._files, name))
        return self._loaded[name]

    @cached_property
    def _files(self) -> dict[str, str]:
        try:
            return {file: _plain(file) for file in os.listdir(self._path)}
        except OSError as error:
            raise FileError(_("The file cannot be read: {why}", why=error.strerror)) from error


def _find(folder: str, files: dict[str, str], name: str) -> str:
    """Return the file's path. As on Windows, case does not count, and the suffix may be hidden."""
    name = name.removeprefix("./").removeprefix(".\\")
    shown = shortened(name)
    elsewhere = _(
        "The picture “{name}” must be in the same folder as the questions. Give only its name.",
        name=shown,
    )
    if "/" in name or "\\" in name or name[1:2] == ":":
        raise FileError(elsewhere)
    for wanted in ([_plain(name)], [_plain(name) + suffix for suffix in _SUFFIXES]):
        found = [name] if name in files else [file for file in files if files[file] in wanted]
        if len(found) > 1:
            raise FileError(_("More than one file is called “{name}”.", name=shown))
        if found:
            path = os.path.realpath(os.path.join(folder, found[0]))
            if os.path.dirname(path) != os.path.realpath(folder):
                raise FileError(elsewhere)
            if os.path.isfile(path):
                return path
    raise FileError(_("There is no picture “{name}” in the folder of the questions.", name=shown))


def load_picture(path: str) -> bytes:
    """Return a picture that is upright, and small enough to travel."""
    from tkgames.storage.teacher_files import shrinking  # Pillow, which only pictures need

    name, limit = shortened(os.path.basename(path)), MAX_FILE_MEGABYTES * 2**20
    if len(data := read_bytes(path, limit)) > limit:
        raise FileError(
            _("The picture “{name}” is larger than {limit} MB.", name=name, limit=limit >> 20)
        )
    if not (header := shrinking.header_of(data)):
        raise FileError(_("“{name}” is not a JPEG or PNG picture. Save it as one.", name=name))
    if header.width * header.height > (most := MAX_MEGAPIXELS[header.format]) * 2**20:
        raise FileError(
            _("The picture “{name}” has more than {limit} megapixels.", name=name, limit=most)
        )
    if (picture := shrinking.shrunk(data)) is None:
        raise FileError(_("The picture “{name}” is damaged.", name=name))
    return picture


def _plain(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())
