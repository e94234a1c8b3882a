"""Ludo's table: its lobby, its board, and saving by vote."""

from dataclasses import replace
from functools import partial

from tkgames.controllers.board_games.ludo.game import LudoGame
from tkgames.controllers.board_games.ludo.words import explain_save
from tkgames.i18n import _
from tkgames.rooms.board_games.messages import LOBBY, PLAYING
from tkgames.storage.ludo_saves import SaveError
from tkgames.views.board_games.ludo import art
from tkgames.views.board_games.ludo.play import PlayScene
from tkgames.views.board_games.ludo.statistics import ResultDialog
from tkgames.views.board_games.ludo.words import OPTIONS, RULES
from tkgames.views.board_games.table import TablePage
from tkgames.views.classroom.scene import Scene
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import Buttons, Look, switch
from tkgames.views.kit.dialogs import Prompt
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import SMALL

LONGEST_PASSPHRASE = 100


class LudoTable(TablePage[LudoGame]):
    rules = RULES

    def options_panel(self, parent: Stage) -> Scene[LudoGame]:
        return _Rules(self, parent)

    def make_play(self) -> Scene[LudoGame]:
        return PlayScene(self)

    def draw_symbol(self, stage: Stage, box: Box, side: int) -> None:
        art.draw_piece(stage, box, side)

    def controls(self) -> Buttons:
        game = self.game
        buttons: Buttons = {}
        if game.phase == PLAYING and game.own_sides:
            look = Look.CHOSEN if game.voted else Look.BRIGHT if game.votes else Look.PLAIN
            label = _("Agree to stop") if game.votes else _("Save and quit")
            buttons["vote"] = (_("Rather play on") if game.voted else label, self._vote, look)
        if game.phase != LOBBY:
            buttons["statistics"] = (_("Statistics"), self._open_figures, Look.PLAIN)
        return buttons

    def show_news(self, *, moved_on: bool) -> None:
        super().show_news(moved_on=moved_on)
        game = self.game
        if game.to_save and not isinstance(self.dialog, _SavePrompt):
            self.open(_SavePrompt(self))
        if game.vote_failed:
            self.kit.notify(_("The game was not saved, and goes on."))
            game.vote_failed = False
        if game.save_problem:
            self.kit.notify(explain_save(game.save_problem))
            game.save_problem = None

    def _vote(self) -> None:
        self.game.vote()
        self._give_keys_back()

    def _give_keys_back(self) -> None:
        if isinstance(self.scene, PlayScene):
            self.scene.give_keys_back()

    def _open_figures(self) -> None:
        self._give_keys_back()
        self.open(ResultDialog(self, self.game))


class _Rules(Scene[LudoGame]):
    def draw(self) -> None:
        box, editable = self.area.inset(8, 0), self.game.may_set_rules
        rules, muted = self.game.position.rules, self.theme.muted
        for row, (option, (label, hint)) in zip(
            box.rows(len(OPTIONS)), OPTIONS.items(), strict=True
        ):
            self.rule(row)
            line, below = row.inset(0, 2).cut_top(36)
            turn = partial(self._turn, option) if editable else None
            switch(self, option, line.inset(-8, 0), _(label), getattr(rules, option), turn)
            below = below.cut_left(52)[1]
            if self.width_of(_(hint), SMALL) <= below.w:  # keep one line close to its own switch
                below = below.cut_top(18)[0]
            self.paragraph(below, _(hint), SMALL, muted)

    def _turn(self, option: str, on: bool) -> None:
        self.game.set_rules(replace(self.game.position.rules, **{option: on}))


class _SavePrompt(Prompt):
    def __init__(self, table: LudoTable) -> None:
        self._game = table.game
        hint = _("With a passphrase the file opens on any PC. Leave it empty to open it only here.")
        super().__init__(table, _("Save and quit"), hint, self._save, limit=LONGEST_PASSPHRASE)

    def cancel(self) -> None:
        self._game.end_saving(worked=False)
        super().cancel()

    def _save(self, passphrase: str) -> str | None:
        try:
            self._game.write_save(passphrase)
        except SaveError as error:
            return explain_save(error)
        self.kit.notify(_("Saved in {folder}", folder=self._game.saved_in))
        return None
