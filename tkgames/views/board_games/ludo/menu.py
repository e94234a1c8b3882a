"""Ludo's first page, and the ways into a game: new, continued, from a file, or as a guest."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from tkgames.controllers.board_games.chairs import Company
from tkgames.controllers.board_games.ludo.hosting import LUDO, last_pace, ludo_table
from tkgames.controllers.board_games.ludo.saves import unpack
from tkgames.controllers.board_games.ludo.words import explain_save
from tkgames.i18n import _
from tkgames.rooms.activity import Opening
from tkgames.rooms.board_games.ludo.messages import SavedGame
from tkgames.rooms.board_games.messages import Chair
from tkgames.storage import ludo_saves
from tkgames.storage.ludo_saves import SaveError
from tkgames.views.board_games.ludo import art
from tkgames.views.board_games.ludo.geometry import SPAN, share_of, spot_of
from tkgames.views.board_games.ludo.statistics import CareerDialog
from tkgames.views.board_games.ludo.table import LONGEST_PASSPHRASE
from tkgames.views.board_games.ludo.words import RULES
from tkgames.views.board_games.menu import MenuPage
from tkgames.views.classroom.menu import play_at_once
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import Buttons, Look, button, button_row
from tkgames.views.kit.dialogs import BUTTONS, Prompt, Question
from tkgames.views.kit.files import ask_what_to_open
from tkgames.views.kit.lists import rows
from tkgames.views.kit.screen import Dialog
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import BODY, GAP
from tkgames.views.shell.page import Shell

_ON_THE_POSTER = ((0, 0, 7, 44), (0, 4, 23, 43), (0, 0, 0, 6), (0, 0, 2, 27))


def play(shell: Shell, *, seed: int | None = None, at_once: bool = False) -> None:
    if at_once:
        play_at_once(shell, LUDO.id, seed)
    else:
        shell.show(LudoMenu(shell, seed))


class LudoMenu(MenuPage):
    game_id, sides, rules = "ludo", 4, RULES

    def more_buttons(self) -> Buttons:
        return {
            "load": (_("Open a saved game"), lambda: self.open(_FilesDialog(self)), Look.PLAIN),
            "statistics": (_("Statistics"), lambda: self.open(CareerDialog(self)), Look.PLAIN),
        }

    def blurb(self) -> str:
        return _("Race your four pieces round the board, and send the others home!")

    def draw_poster(self, box: Box) -> None:
        art.draw_board(self, box)
        unit = box.w / SPAN
        for side, steps in enumerate(_ON_THE_POSTER):
            for place, step in enumerate(steps):
                x, y = share_of(spot_of(side, step, place))
                middle = Box(box.x + x * box.w, box.y + y * box.w - 0.1 * unit, 0, 0)
                art.draw_piece(self, middle.centred(unit, unit), side)

    def new_table(self, chairs: Sequence[Chair]) -> Opening:
        rules = LUDO.remembered(self.store, on_lan=False)
        return LUDO.opening(self.store, rules, on_lan=False, seed=self.seed, chairs=chairs)

    def resume(self, saved: bytes) -> None:
        try:
            self._take_up(unpack(saved, self.store.database.folder))
        except SaveError as error:
            if str(error) != "needs-passphrase":
                self._complain(error)
                return
            unlock = partial(self._unlock, saved)
            hint = explain_save(error)
            self.open(Prompt(self, _("Passphrase"), hint, unlock, limit=LONGEST_PASSPHRASE))

    def open_file(self, path: str | Path) -> None:
        try:
            self.resume(ludo_saves.read(path))
        except SaveError as error:
            self._complain(error)

    def _unlock(self, saved: bytes, passphrase: str) -> str | None:
        try:
            self._take_up(unpack(saved, self.store.database.folder, passphrase))
        except SaveError as error:
            return explain_save(error)
        return None

    def _take_up(self, saved: SavedGame) -> None:
        old_format = saved.chairs == (Chair(),) * 4  # it names nobody
        chairs = self.chairs(Company.NETWORK) if old_format else saved.chairs
        table = partial(
            ludo_table,
            board=saved.board,
            match=saved.match,
            seed=self.seed,
            pace=last_pace(self.store),
        )
        take_up = partial(self.seat, chairs, table, saved=True)
        if self._match_to_continue() in (None, saved.match):
            take_up()
        else:
            yes = (_("Open a saved game"), take_up, Look.BAD)
            words = _("It will take the place of the game under “Continue”.")
            self.open(Question(self, _("Open this game?"), words, yes))

    def _match_to_continue(self) -> str | None:
        try:
            return unpack(self._saved or b"", self.store.database.folder).match
        except SaveError:
            return None

    def _complain(self, error: SaveError) -> None:
        self.open(Question(self, _("The game was not opened"), explain_save(error)))


class _FilesDialog(Dialog):
    first_focus = ("file", 0)

    def __init__(self, menu: LudoMenu) -> None:
        super().__init__(menu, _("Open a saved game"))
        self._menu = menu
        self._files = ludo_saves.files_in(menu.store.database.folder)

    def body_height(self, width: float) -> float:
        return 340

    def draw_body(self, box: Box) -> None:
        row, listed = box.cut_bottom(BUTTONS, GAP)
        if self._files:
            rows(self, "files", listed, range(len(self._files)), self._draw_file, height=56)
        else:
            words = _("Games that you end with “Save and quit” will be listed here.")
            self.paragraph(listed, words, BODY, self.theme.muted, "center")
        buttons: Buttons = {
            "cancel": (_("Cancel"), self.close, Look.PLAIN),
            "other": (_("Another file…"), self._browse, Look.PLAIN),
        }
        button_row(self, row, buttons)

    def _draw_file(self, stage: Stage, box: Box, index: int) -> None:
        path = self._files[index]
        choose = partial(self._menu.open_file, path)
        button(stage, ("file", index), box.inset(0, 4), path.name, choose)

    def _browse(self) -> None:
        if path := ask_what_to_open(self, self.title):
            self._menu.open_file(path)
