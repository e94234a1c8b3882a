"""A game of Ludo under way, or just over: the board, and what is beside it."""

from random import Random

from tkgames.controllers.board_games.ludo.game import LudoGame
from tkgames.controllers.board_games.ludo.hosting import FAST, SLOW, USUAL
from tkgames.i18n import _
from tkgames.model.board_games.ludo.position import TRIES, YARD
from tkgames.model.board_games.ludo.sums import Sums
from tkgames.rooms.board_games.ludo.activity import seconds_for
from tkgames.rooms.board_games.ludo.messages import ROLL
from tkgames.rooms.board_games.messages import OVER, PLAYING, STOPPED
from tkgames.views.board_games import panels
from tkgames.views.board_games.ludo import art
from tkgames.views.board_games.ludo.board import BoardStage, tumbling
from tkgames.views.board_games.ludo.statistics import ResultDialog
from tkgames.views.board_games.ludo.sums import SumsPanel
from tkgames.views.board_games.ludo.words import REFUSALS
from tkgames.views.board_games.table import TablePage
from tkgames.views.classroom.scene import Scene
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import Look, button, choice
from tkgames.views.kit.keys import Key
from tkgames.views.kit.theme import BODY, CARD_RADIUS, GAP, HEADING, LABEL, SMALL

DIE = 112
LOG_LINE = 28


class PlayScene(Scene[LudoGame]):
    page: TablePage[LudoGame]
    board: BoardStage

    def first_focus(self) -> str:
        return "board"

    def begin(self) -> None:
        self._followed = self.game.board
        self._sums = Sums(Random())
        self._die = 0  # the canvas item
        self._was_my_turn = self._result_shown = False

    def follow(self) -> None:
        if self.game.board is not self._followed:
            self._followed, event = self.game.board, self.game.board.event
            self.kit.clock.cancel(self)
            seconds = seconds_for(event) * self.game.table.pace / 100 if event else 0
            moving = seconds and not self.kit.calm
            self.board.begin(event if moving else None)
            if moving:
                self.animate(seconds, self._advance)
        if not self.board.playing:
            self._announce()

    def draw(self) -> None:
        left, middle, right = panels.three_columns(self.area)
        self.board = self.part(
            "board", middle, lambda _: BoardStage(self, self.game, self._show_refusal)
        )
        self.board.redraw()
        sums, status = right.cut_bottom(176, GAP)
        self._draw_status(status)
        self._panel = self.part("sums", sums, lambda _: SumsPanel(self, self._sums))
        self._panel.redraw()
        players, log = left.cut_top(16 + 54 * len(self.game.sides()), GAP)
        self.card(players)
        sides = self.game.sides()
        for side, row in zip(sides, players.inset(8).rows(len(sides)), strict=True):
            note = _("Wants to save and quit") if side in self.game.votes else ""
            if place := self.game.position.place_of(side):
                note = _("Place {place} of {count}", place=place, count=len(sides))
            panels.draw_player(self, row, self.page, side, self._side_shown(), note)
        self._draw_log(log)

    def on_key(self, key: Key) -> bool:
        if key.name == "p":
            self.game.skip()
            return True
        if key.name in ("space", "Return"):
            return self.board.on_key(key)
        return not key.control and self._panel.take(key)

    def give_keys_back(self) -> None:
        """Focus the board, or Space would press the button that was used last and not roll."""
        if not self.page.dialog:
            self.board.take_focus()

    def _set_pace(self, pace: int) -> None:
        self.game.set_pace(pace)
        self.give_keys_back()

    def _show_refusal(self) -> None:
        if self.game.refusal:
            self.redraw()

    def _advance(self, share: float) -> None:
        event = self.board.playing
        self.board.advance(share)
        if share == 1:
            self.board.playing = None
            self.redraw()
            self._announce()
        elif event and event.kind == ROLL:
            self.itemconfigure(
                self._die, image=art.die_image(self, DIE, *tumbling(event.die, share))
            )

    def _announce(self) -> None:
        game = self.game
        if game.my_turn and not self._was_my_turn:
            self.kit.chime("start")
            self.give_keys_back()
        self._was_my_turn = game.my_turn
        if game.phase == OVER and not self._result_shown:
            self._result_shown = True
            self.kit.chime("win")
            self.page.open(ResultDialog(self.page, game))

    def _side_shown(self) -> int:
        return self.board.playing.side if self.board.playing else self.game.turn()

    def _draw_status(self, box: Box) -> None:
        game, theme, side = self.game, self.theme, self._side_shown()
        mine = game.phase == PLAYING and side in game.own_sides
        self.panel(box, theme.deep, theme.highlight if mine else "", radius=CARD_RADIUS, border=4)
        title, rest = box.inset(GAP).cut_top(44)
        symbol, title = title.cut_left(40, 6)
        art.draw_piece(self, symbol, game.winner() or 0 if game.phase == OVER else side)
        words = _("Saved") if game.phase == STOPPED else panels.headline(game, side)
        self.text(title, words, HEADING, theme.highlight if mine else theme.on_deep)
        buttons, rest = rest.cut_bottom(96, 4)
        advice, picture = rest.cut_bottom(104)
        ink = theme.highlight if game.refusal else theme.on_deep
        self.paragraph(advice, self._advice(), LABEL if game.refusal else BODY, ink, "center")
        if game.phase == OVER:
            self._die = 0
            self.icon(picture.centred(112, 112), "trophy")
            panels.draw_again(self, buttons, game)
            return
        image = art.die_image(self, DIE, game.position.die)
        self._die = self.create_image(*map(self.pixels, picture.centre), image=image)
        self._die_box = picture.centred(DIE, DIE)
        if game.phase == STOPPED:
            button(self, "done", buttons.cut_bottom(48)[0], _("OK"), self.page.leave, Look.BRIGHT)
        elif game.own_sides:
            self._draw_buttons(buttons)

    def on_pointer(self, action: str, x: float, y: float) -> None:
        if action == "press" and self._die and self._die_box.holds(x, y):
            self.game.roll()
            self._show_refusal()

    def _draw_buttons(self, box: Box) -> None:
        game, position = self.game, self.game.position
        first, second = box.cut_top(52, 8)
        mine = game.my_turn and self._side_shown() in game.own_sides
        roll = game.roll if mine and not position.rolled else None
        panels.button_on_deep(self, "roll", first, _("Roll (Space)"), roll, Look.BRIGHT)
        skip = game.skip if mine and position.may_pass() else None
        panels.button_on_deep(self, "pass", second, _("Pass (P)"), skip)

    def _advice(self) -> str:
        game, position = self.game, self.game.position
        if game.phase != PLAYING:
            stopped = _("The game has stopped. The host can continue it later.")
            return stopped if game.phase == STOPPED else _("All four pieces are in the goal.")
        if game.refusal and (game.my_turn or not game.votes):
            return _(REFUSALS.get(game.refusal, REFUSALS["not-now"]))
        if self.board.playing:
            return ""
        if game.votes:
            return self._vote_advice()
        if not game.my_turn and position.winner is not None:
            return _(
                "{name} has won. The others play on for their places.",
                name=game.name_of(position.winner),
            )
        if not game.my_turn:
            return "" if game.own_sides else _("You are watching")
        if not position.rolled:
            if position.needs_a_six:
                return _(
                    "You need a six. Try {number} of {count}.",
                    number=position.misses + 1,
                    count=TRIES,
                )
            again = (event := game.board.event) and event.side == position.turn
            return _("A six! Roll again.") if again else _("Roll the die.")
        moves = position.legal_moves()
        if not moves:
            return _("No piece can move {die}, so you pass.", die=position.die)
        return (
            _("A six! Bring a piece out.") if moves == [YARD] else _("Choose a piece with a ring.")
        )

    def _vote_advice(self) -> str:
        game = self.game
        if not (missing := game.yet_to_vote()):
            return _("Everybody has agreed. The host is saving the game.")
        if game.voted or not game.own_sides:
            return _(
                "Not agreed yet: {names}. The next roll ends the vote.", names=", ".join(missing)
            )
        names = ", ".join(map(game.name_of, game.votes))
        return _(
            "Asked by {names}: if all agree before the next roll, the game is saved and stops.",
            names=names,
        )

    def _draw_log(self, box: Box) -> None:
        game = self.game
        self.card(box)
        lines = box.inset(12)
        if game.hosting:
            row, lines = lines.cut_bottom(34)
            title, lines = lines.cut_bottom(26, 4)
            self.text(title, _("Speed"), SMALL, self.theme.muted)
            paces = {SLOW: _("Slow"), USUAL: _("Medium"), FAST: _("Fast")}
            choice(self, "pace", row.inset(-6, 0), paces, game.table.pace, self._set_pace)
        # The last move is listed only once its animation has ended.
        told = list(game.log)[: -1 if self.board.playing else None]
        for age, (side, words) in enumerate(reversed(told[-int(lines.h // LOG_LINE) :])):
            line, lines = lines.cut_top(LOG_LINE)
            symbol, line = line.cut_left(22, 6)
            if side is not None:
                art.draw_piece(self, symbol, side)
            self.text(line, words, SMALL, self.theme.muted if age else self.theme.ink)
