"""`tkgames serve ludo`: its room, its log and its save file."""

import contextlib
import getpass
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from tkgames.controllers.board_games.log import TableLog
from tkgames.controllers.board_games.ludo.classic import CLASSIC
from tkgames.controllers.board_games.ludo.saves import pack, unpack
from tkgames.controllers.board_games.ludo.words import colour_names, explain_save, news_in
from tkgames.controllers.host import Host, new_token
from tkgames.controllers.serving import Served
from tkgames.i18n import _
from tkgames.model.board_games.ludo.position import Position
from tkgames.rooms import wire
from tkgames.rooms.activity import Opening
from tkgames.rooms.board_games.ludo.classic import ClassicRoom
from tkgames.rooms.board_games.ludo.messages import Board, SavedGame
from tkgames.rooms.board_games.messages import LAN, Chair
from tkgames.rooms.checkpoint import Unfinished
from tkgames.rooms.classroom import Classroom
from tkgames.rooms.effects import Save
from tkgames.storage import ludo_saves
from tkgames.storage.ludo_saves import SaveError, Sealer

PASSPHRASE = "TKGAMES_PASSPHRASE"  # not an argument, which every user of the computer could read


class ServedLudo(Served):
    def __init__(
        self,
        folder: str | None,
        arguments: Namespace,
        table: Callable[[Sequence[Chair], Board, str, int | None, int], Opening],
    ) -> None:
        self._folder = folder
        self._passphrase = os.environ.get(PASSPHRASE, "")
        self._sealer: Sealer | None = None
        self._path: Path | None = None
        self._failing = False
        chairs, board, match = [Chair()] * 4, Board(Position()), ""
        if arguments.load is not None:
            saved = self._load(arguments.load)
            board, match = saved.board, saved.match
            if not arguments.classic:  # the classic protocol's players have no names
                chairs = [replace(chair, kind=LAN) for chair in saved.chairs]
        opening = table(chairs, board, match, arguments.seed, arguments.pace)
        super().__init__(opening, TableLog(colour_names(), _describe_board))
        if arguments.classic:
            self.framing = CLASSIC

    def classroom(
        self, games: Sequence[Opening], players: int, resume: Unfinished | None = None
    ) -> Classroom:
        kind = ClassicRoom if self.framing is CLASSIC else Classroom
        return kind(games, new_token, players_needed=players)

    def keep(self, save: Save, host: Host) -> str | None:
        if save.game is None:
            if self._path:
                with contextlib.suppress(OSError):
                    self._path.unlink()
            self._path = None
            return None
        first, failed_before = self._path is None, self._failing
        try:
            self._sealer = self._sealer or Sealer(self._folder, self._passphrase)
            self._path = self._path or ludo_saves.new_path(self._folder)
            ludo_saves.write(self._path, pack(save.game, self._sealer))
        except SaveError as error:
            self._failing = True
            if save.final:
                host.saved(False)
            return explain_save(error) if save.final or not failed_before else None
        self._failing = False
        if save.final:
            host.saved(True)
            self.finished = True
            return _("Saved in {folder}", folder=self._path)
        return _("Every turn is saved in {file}", file=self._path) if first else None

    def _load(self, file: str) -> SavedGame:
        try:
            return unpack(ludo_saves.read(file), self._folder, self._passphrase)
        except SaveError as error:
            words = f"{file}: {explain_save(error)}"
            if str(error) != "needs-passphrase":
                raise ValueError(words) from error
        if sys.stdin and sys.stdin.isatty():
            with contextlib.suppress(EOFError):
                if typed := getpass.getpass(_("Passphrase") + ": ").strip():
                    self._passphrase = typed
                    return self._load(file)
        raise ValueError(f"{words} " + _("Put it in the variable {name}.", name=PASSPHRASE))


def _describe_board(message: dict[str, Any], names: list[str]) -> list[str]:
    board = wire.decode(Board, message)
    return news_in(board, names)
