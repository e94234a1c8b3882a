"""XOception's table: its lobby, and the game with what is beside the board."""

from functools import partial

from tkgames.controllers.board_games.xoception.game import XOceptionGame
from tkgames.i18n import _
from tkgames.rooms.board_games.messages import OVER
from tkgames.views.board_games import panels
from tkgames.views.board_games.table import TablePage
from tkgames.views.board_games.xoception import art
from tkgames.views.board_games.xoception.board import BoardStage
from tkgames.views.board_games.xoception.words import GOAL, REFUSALS, RULE_SETS, RULES, SENDING
from tkgames.views.classroom.scene import Scene
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import Look, button
from tkgames.views.kit.keys import Key
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import BODY, CARD_RADIUS, GAP, HEADING, LABEL, SMALL


class XOceptionTable(TablePage[XOceptionGame]):
    rules = RULES

    def options_panel(self, parent: Stage) -> Scene[XOceptionGame]:
        return _Rules(self, parent)

    def make_play(self) -> Scene[XOceptionGame]:
        return PlayScene(self)

    def draw_symbol(self, stage: Stage, box: Box, side: int) -> None:
        art.draw_mark(stage, box, side)


class _Rules(Scene[XOceptionGame]):
    def draw(self) -> None:
        box, editable = self.area.inset(8, 0), self.game.may_set_rules
        summary, box = box.cut_top(160, 8)
        self.paragraph(summary, _(GOAL) + " " + _(SENDING), BODY)
        for row, wipe in zip(box.cut_top(min(box.h, 272))[0].rows(2, 12), RULE_SETS, strict=True):
            look = Look.CHOSEN if wipe == self.game.board.wipe else Look.PLAIN
            choose = partial(self.game.set_wipe, wipe) if editable else None
            button(self, ("wipe", wipe), row, "", choose, look, painter=partial(self._paint, wipe))

    def _paint(self, wipe: bool, face: Stage, box: Box) -> None:
        title, words = box.inset(12, 0).centred(h=88).cut_top(32)
        tick, title = title.cut_right(24)
        if wipe == self.game.board.wipe:
            face.glyph(tick, "check", face.theme.accent)
        face.text(title, _(RULE_SETS[wipe][0]), HEADING)
        face.paragraph(words, _(RULE_SETS[wipe][1]), BODY, face.theme.muted)


class PlayScene(Scene[XOceptionGame]):
    page: TablePage[XOceptionGame]
    board: BoardStage

    def first_focus(self) -> str:
        return "board"

    def begin(self) -> None:
        self._moves = self.game.board.moves
        self._advice: int | None = None

    def follow(self) -> None:
        game, moves = self.game, self.game.board.moves
        if (moves, game.advice) != (self._moves, self._advice):
            self.board.point_at(game.advice)
        if len(moves) > len(self._moves):
            self.board.show_last_move()
            if game.position.over or game.my_turn:
                self.kit.chime("win" if game.position.over else "start")
        elif moves != self._moves:
            self.board.stand_still()
        self._moves, self._advice = moves, game.advice

    def draw(self) -> None:
        left, middle, right = panels.three_columns(self.area)
        self.board = self.part(
            "board", middle, lambda _: BoardStage(self, self.game, self._redraw_status)
        )
        self.board.redraw()
        panels.pane(self, "status", right, self._draw_status)
        players, rules = left.cut_top(168, GAP)
        panels.pane(self, "sides", players, self._draw_players)
        self.card(rules)
        lines = (GOAL, SENDING, RULE_SETS[self.game.board.wipe][1])
        for index, (row, words) in enumerate(zip(rules.inset(GAP, 4).rows(3), lines, strict=True)):
            if index:
                self.rule(row)
            self.paragraph(row.inset(0, 4), _(words), BODY, self.theme.muted)

    def refresh(self) -> None:
        for part in self.parts.values():
            part.redraw()

    def on_key(self, key: Key) -> bool:
        if action := {"u": self.game.undo, "BackSpace": self.game.undo, "h": self._hint}.get(
            key.name
        ):
            action()
        return action is not None

    def _hint(self) -> None:
        self.game.hint()
        self._redraw_status()

    def _redraw_status(self) -> None:
        self.parts["status"].redraw()

    def _draw_players(self, stage: Stage) -> None:
        stage.card(stage.area)
        for side, row in enumerate(stage.area.inset(8).rows(2)):
            panels.draw_player(stage, row, self.page, side, self.game.turn())

    def _draw_status(self, stage: Stage) -> None:
        game, theme, box = self.game, stage.theme, stage.area
        edge = theme.highlight if game.my_turn else ""
        stage.panel(box, theme.deep, edge, radius=CARD_RADIUS, border=4)
        title, rest = box.inset(GAP).cut_top(72)
        ink = theme.highlight if game.my_turn or game.phase == OVER else theme.on_deep
        stage.paragraph(
            title, panels.headline(game, game.turn()), HEADING._replace(size=26), ink, "center"
        )
        picture, rest = rest.cut_top(152, 8)
        if game.position.over:
            stage.icon(picture.centred(136, 136), game.id if game.winner() is None else "trophy")
        else:
            stage.panel(picture := picture.centred(128, 128), theme.card, radius=CARD_RADIUS)
            art.draw_mark(stage, picture, game.turn())
        buttons, rest = rest.cut_bottom(104, 8)
        advice, rest = rest.cut_top(120)
        style, ink = (LABEL, theme.highlight) if game.refusal else (BODY, theme.on_deep)
        stage.paragraph(advice, self._advice_in_words(), style, ink, "center")
        if game.phase == OVER:
            panels.draw_again(stage, buttons, game)
        elif game.helped_side is not None:
            first, second = buttons.rows(2, 8)
            hint, undo = self._hint if game.can_hint else None, game.undo if game.can_undo else None
            panels.button_on_deep(stage, "hint", first, _("Hint (H)"), hint)
            panels.button_on_deep(stage, "undo", second, _("Undo (U)"), undo)
        elif news := [words for _side, words in game.log][-1:]:
            stage.paragraph(buttons, news[0], SMALL, theme.muted_on_deep, "center")

    def _advice_in_words(self) -> str:
        game, position = self.game, self.game.position
        if position.over:
            return (
                _("No line of three boards.")
                if game.winner() is None
                else _("Three boards in a row!")
            )
        if game.refusal:
            return _(REFUSALS.get(game.refusal, REFUSALS["not-now"]))
        if game.advice is not None:
            return _("Try the cell with the tick.")
        if game.awaits_advice or game.chairs[game.turn()].automatic:
            words = _("The computer is thinking…")
        elif not game.my_turn:
            words = "" if game.own_sides else _("You are watching")
        elif position.open.bit_count() > 1:
            words = _("Play on any board with a yellow frame.")
        else:
            words = _("Play on the board with the yellow frame.")
        if self.board.wiped:
            return _("That board was a draw, and is wiped.") + " " + words
        return words
