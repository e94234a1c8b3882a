"""The school's defaults, from `tkgames.toml`. A mistake is named, and the rest still holds."""

import os
import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from tkgames.catalog import GAMES, MAIN_GAME
from tkgames.i18n import _
from tkgames.model.address import AddressError, parse_address
from tkgames.model.languages import LANGUAGES
from tkgames.model.text import tidy

FILE = "tkgames.toml"
MAX_BYTES = 64 * 1024
EXAMPLES = {
    "language": '"en", "mk", "de"',
    "host": '"192.168.1.20"',
    "port": "47474",
    "hidden_games": '["tetris", "snake"]',
    "sound": "true, false",
    "browsers": "true, false",
}
# A line that begins a setting, even if it is written wrongly.
_SETTING = r"[^#=]*=|\s*\[?[\w ]+\]?\s*:|\s*\[\w+\]"


class School:
    def __init__(self, folders: Iterable[str]) -> None:
        self.defaults: dict[str, str] = {}  # as the settings name them
        self.hidden: set[str] = set()
        self._mistakes: list[Callable[[], str]] = []  # worded once the language is known
        paths = (os.path.join(folder, FILE) for folder in folders)
        if path := next(filter(os.path.isfile, paths), None):
            self._take(self._read(path))

    def mistakes(self) -> list[str]:
        return [f"{FILE}: {word()}" for word in self._mistakes]

    def _read(self, path: str) -> dict[str, Any]:
        try:
            with open(path, "rb") as file:
                data = file.read(MAX_BYTES + 1)
        except OSError as error:
            why = error.strerror
            self._mistakes.append(lambda: _("The file cannot be read: {why}", why=why))
            return {}
        if len(data) > MAX_BYTES:
            self._mistakes.append(lambda: _("The file is larger than 64 KB."))
            return {}
        # Notepad adds a BOM, and its older versions write comments in the local code page.
        wide = data.startswith((b"\xff\xfe", b"\xfe\xff"))
        return self._parse(data.decode("utf-16" if wide else "utf-8-sig", "replace").splitlines())

    def _parse(self, lines: list[str]) -> dict[str, Any]:
        """Read each setting by itself, so that one slip does not undo the rest."""
        import tomllib  # here, because most schools have no such file

        starts = [0, *(n for n, line in enumerate(lines) if n and re.match(_SETTING, line))]
        values: dict[str, Any] = {}
        for start, end in zip(starts, [*starts[1:], len(lines)], strict=True):
            try:
                read = tomllib.loads("\n".join(lines[start:end]))
            except (ValueError, RecursionError):
                written = (n for n in range(start, end) if lines[n].strip()[:1] not in ("", "#"))
                at = next(written, start)
                self._mistakes.append(partial(_bad_line, at + 1, lines[at]))
            else:
                self._mistakes += (partial(_twice, key) for key in read if key in values)
                values = read | values
        return values

    def _take(self, values: dict[str, Any]) -> None:
        for key, value in sorted(values.items(), reverse=True):  # "port" first: "host" uses it
            match key, value:
                case "language", str() if value in LANGUAGES:
                    self.defaults[key] = value
                case "sound" | "browsers", bool():
                    self.defaults[key] = "on" if value else "off"
                case "port", int() if not isinstance(value, bool) and 0 < value < 2**16:
                    self.defaults[key] = str(value)
                case "host", str() if address := self._address(value):
                    self.defaults["last-host"] = address
                case "hidden_games", list() if all(isinstance(game, str) for game in value):
                    self._hide(game.casefold() for game in value)
                case _:
                    self._mistakes.append(partial(_bad_value, key))

    def _address(self, typed: str) -> str | None:
        if ":" not in typed and "port" in self.defaults:
            typed += ":" + self.defaults["port"]
        try:
            return str(parse_address(typed))
        except AddressError:
            return None

    def _hide(self, games: Iterable[str]) -> None:
        for game in games:
            if game in GAMES and game != MAIN_GAME.id:
                self.hidden.add(game)
            else:
                self._mistakes.append(partial(_bad_game, game))
        if all(game.id in self.hidden for game in GAMES.values() if game.group == "arcade"):
            self.hidden.add("tournament")
        if "tetris" in self.hidden:
            self.hidden.add("tetris-duel")


def _shown(text: str) -> str:
    return tidy(text[:40])


def _bad_line(number: int, line: str) -> str:
    words = _("“{text}” is not understood.", text=_shown(line))
    if (key := line.partition("=")[0].strip()) in EXAMPLES:
        words += " " + _bad_value(key)
    return _("line {number}", number=number) + f": {words}"


def _twice(key: str) -> str:
    return _("{setting} is there twice.", setting=_shown(key))


def _bad_game(game: str) -> str:
    return _(
        "“{text}” is not the id of a game that can be hidden. “tkgames list” names them.",
        text=_shown(game),
    )


def _bad_value(key: str) -> str:
    if key in EXAMPLES:
        return _("{setting} needs a value like {example}", setting=key, example=EXAMPLES[key])
    return _("{text} is not one of: {choices}", text=_shown(key), choices=", ".join(EXAMPLES))
