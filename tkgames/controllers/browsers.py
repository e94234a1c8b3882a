"""What a host serves to browsers: the page's files, and what the open question shows."""

import base64
import functools
import html
import secrets
import string
import zipfile
from collections.abc import Iterable, Iterator
from importlib.resources.abc import Traversable
from pathlib import Path
from queue import Queue
from typing import Any

from tkgames import assets
from tkgames.controllers.questions.nameless_map import nameless_json
from tkgames.i18n import _, language
from tkgames.lan.requests import File
from tkgames.lan.web import Web
from tkgames.network import Event
from tkgames.storage.bundled.atlas import load_map, relief_jpeg

KINDS = {
    "css": "text/css; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "json": "application/json",
    "webp": "image/webp",
    "woff": "font/woff",
}
_PICTURE_KINDS = {b"\x89P": "image/png", b"RI": "image/webp"}  # by their first bytes


class Browsers(Web):
    """A picture goes to a window ahead of its question. A browser gets only an address for it."""

    def __init__(self, events: Queue[Event], *, on: bool) -> None:
        self._opened = ""
        self._pictures: dict[int, tuple[str, File]] = {}  # by question, each with its path
        self._on_show: dict[str, File] = {}  # only ever replaced whole: the I/O thread reads it
        self._map = ""  # of the atlas, if the question is on one
        super().__init__(events, self._file_at, on=on)

    @staticmethod
    def has(peer: int) -> bool:
        return peer < 0

    def send_to(self, peers: Iterable[int], message: dict[str, Any]) -> None:
        """Call it with every message, even one for no browser: it tracks the open question."""
        self._follow(message)
        if message["type"] == "picture":
            path = self._pictures[message["question"]][0]
            message = {"type": "picture", "question": message["question"], "path": path}
        if own := list(filter(self.has, peers)):
            super().send_to(own, message)

    def _follow(self, message: dict[str, Any]) -> None:
        match message:
            case {"type": "picture", "question": id, "data": text}:
                self._keep_picture(id, base64.b64decode(text))
            case {"type": "coming" | "question", "question": id}:
                self._pictures = {n: each for n, each in self._pictures.items() if n >= id}
                self._on_show = dict([self._pictures[id]] if id in self._pictures else [])
                self._map = message.get("map", "")
            case {"type": "totals"}:
                self._forget_pictures()
            case {"type": "welcome", "opened": opened} if opened != self._opened:
                self._opened = opened
                self._forget_pictures()

    def _keep_picture(self, id: int, data: bytes) -> None:
        """One that changes, as a flag does with its answer, gets a new address."""
        old_path, old = self._pictures.get(id, ("", None))
        if not old or old.data != data:
            file = File.lasting(_PICTURE_KINDS.get(data[:2], "image/jpeg"), data)
            self._pictures[id] = (f"/picture/{secrets.token_hex(8)}", file)
            if old_path in self._on_show:
                self._on_show = self._on_show | dict([self._pictures[id]])

    def _forget_pictures(self) -> None:
        self._pictures, self._on_show, self._map = {}, {}, ""

    def _file_at(self, path: str) -> File | None:
        if path == "/":
            return _page(language())
        if (id := self._map) and path.startswith(f"/atlas/{id}."):
            return _map_files(id).get(path)
        return self._on_show.get(path) or _files().get(path)


@functools.lru_cache(maxsize=4)
def _map_files(id: str) -> dict[str, File]:
    return {
        f"/atlas/{id}.json": File.lasting(KINDS["json"], nameless_json(load_map(id))),
        f"/atlas/{id}.jpg": File.lasting("image/jpeg", relief_jpeg(id)),
    }


@functools.cache
def _page(language: str) -> File:
    sorry = _("This page needs JavaScript, and a browser from 2021 or later.")
    text = string.Template(_read_all()["/index.html"].decode())
    filled = text.substitute(language=language, sorry=html.escape(sorry))
    return File.lasting("text/html; charset=utf-8", filled.encode())


@functools.cache
def _files() -> dict[str, File]:
    """Only what is in this table is served, so no path can lead anywhere else."""
    kinds = {path: KINDS.get(path.rpartition(".")[2]) for path in _read_all()}
    return {path: File.lasting(kind, _read_all()[path]) for path, kind in kinds.items() if kind}


@functools.cache
def _read_all() -> dict[str, bytes]:
    """The executable has the page as one archive, since each loose file slows its start."""
    archive = Path(assets.path("web.zip"))
    try:
        folder = zipfile.Path(archive) if archive.exists() else Path(assets.path("web"))
        files = dict(_read(folder, ""))
    except (OSError, zipfile.BadZipFile) as error:
        raise assets.AssetError("web") from error
    if "/index.html" not in files:
        raise assets.AssetError("web/index.html")
    return files


def _read(folder: Traversable, path: str) -> Iterator[tuple[str, bytes]]:
    for entry in folder.iterdir():
        if entry.is_dir():
            yield from _read(entry, f"{path}/{entry.name}")
        else:
            yield f"{path}/{entry.name}", entry.read_bytes()
