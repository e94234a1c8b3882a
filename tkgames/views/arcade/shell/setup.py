"""The way into a game: its options, beside a picture of what they give."""

import secrets
from functools import partial

from tkgames.catalog import GAMES
from tkgames.controllers.arcade.games import IDS, kind_of
from tkgames.controllers.arcade.run import Run
from tkgames.controllers.arcade.saves_and_scores import SavesAndScores, Table
from tkgames.i18n import _
from tkgames.model.arcade.codes import LONGEST, read_challenger, read_code
from tkgames.model.arcade.game import SEEDS, Game, Options, RefusedError, Value
from tkgames.views.arcade.board import BoardKind
from tkgames.views.arcade.shell.choices import draw_choices
from tkgames.views.arcade.shell.dialogs import KeysDialog
from tkgames.views.arcade.shell.panels import draw_best
from tkgames.views.arcade.shell.play import PlayPage
from tkgames.views.arcade.shell.playfield import SIDE, board_of, put_board
from tkgames.views.arcade.shell.run_field import bindings_of
from tkgames.views.arcade.shell.words import refusal
from tkgames.views.kit.buttons import Buttons, Look, button, button_row
from tkgames.views.kit.dialogs import Prompt, Question
from tkgames.views.kit.theme import BODY, CARD_RADIUS, GAP
from tkgames.views.shell.help import RulesDialog
from tkgames.views.shell.page import Page, Shell


def open_game(
    kind: BoardKind, shell: Shell, *, seed: int | None = None, at_once: bool = False
) -> None:
    """Continue the saved game, or else offer the options."""
    if at_once:
        _play(shell, kind, Run(kind.KIND.new(secrets.randbelow(SEEDS) if seed is None else seed)))
    elif run := _saved_run(shell, kind):
        _play(shell, kind, run)
    else:
        shell.show(SetupPage(shell, kind, seed))


def _play(shell: Shell, kind: BoardKind, run: Run) -> None:
    shell.show(PlayPage(shell, kind, run, partial(SetupPage, kind=kind)))


def _saved_run(shell: Shell, kind: BoardKind) -> Run | None:
    keeper = SavesAndScores(shell.store, kind.KIND)
    try:
        return keeper.saved_run()
    except RefusedError as error:
        # A save from a newer version is kept, since that version can still open it.
        if str(error) != "newer":
            keeper.forget_save()
        shell.kit.notify(refusal(error))
        return None


class SetupPage(Page):
    def __init__(self, shell: Shell, kind: BoardKind, seed: int | None = None) -> None:
        super().__init__(shell)
        self.kind, self.entry = kind, GAMES[kind.KIND.ID]
        self._seed = seed
        self._keeper = SavesAndScores(shell.store, kind.KIND)
        self._chosen: Options = kind.KIND.settle(self._keeper.recall("options"))
        self._has_save = kind.KIND.ID in self.store.saves.games(self._keeper.profile)
        self.first_focus = "continue" if self._has_save else "start"

    def draw(self) -> None:
        bar, body = self.frame(_(self.entry.name))
        side, room = body.cut_left(SIDE, GAP)
        # A fixed seed, so that the preview gives nothing of the real game away.
        sample = self.kind.KIND.new(1, **self._chosen)
        put_board(self, room, self.kind, self, sample).redraw()

        top, side = side.cut_top(100, 8)
        self.panel(top, self.theme.deep, radius=CARD_RADIUS)
        picture, words = top.inset(GAP, 6).cut_left(56, 12)
        self.panel(picture.centred(h=56), self.theme.muted_on_deep)
        self.icon(picture.centred(40, 40), self.entry.id)
        self.paragraph(words, _(self.kind.BLURB), BODY, self.theme.on_deep)
        start, side = side.cut_bottom(52, 8)
        side = draw_choices(self, side, self.kind, self._chosen, self._choose, for_class=False)
        if side.h >= 76 and sample.is_ranked:
            draw_best(self, side, self._keeper.ranking(Table(sample.mode, sample)), sample)
        if self._has_save:
            go_on, start = start.columns(2, 8)
            resume = partial(open_game, self.kind, self.shell)
            button(self, "continue", go_on, _("Continue"), resume, Look.PRIMARY)
        label = _("New game") if self._has_save else _("Start")
        button(
            self, "start", start, label, self._start, Look.PLAIN if self._has_save else Look.PRIMARY
        )
        buttons: Buttons = {
            "code": (_("Type a code"), self._ask_code, Look.PLAIN),
            "keys": (_("Keys"), self._choose_keys, Look.PLAIN),
            "scores": (_("Scores"), self._open_scores, Look.PLAIN),
            "help": (_("Help"), self.show_help, Look.PLAIN),
        }
        if self.kind.FOR_TWO and self.kind.FOR_TWO not in self.store.school.hidden:
            buttons = {"two": (_("For two"), self._host_for_two, Look.CHOSEN)} | buttons
        button_row(self, bar, buttons)

    def show_help(self) -> None:
        self.open(RulesDialog(self, self.entry.views().RULES))

    # As the sample board's seat

    def press(self, action: str, value: int = 0) -> None:
        """Nobody plays on the sample."""

    def say(self, words: str, seconds: float = 0) -> None:
        """The sample has no caption."""

    def board_left(self) -> None:
        """The sample does not run, so there is nothing to pause."""

    def admit_click(self) -> bool:
        if not self._has_save:
            self._start()
        return False

    # Choosing, and starting

    def _choose(self, name: str, value: Value) -> None:
        self._chosen = self.kind.KIND.settle(self._chosen | {name: value})
        self.redraw()

    def _start(self) -> None:
        self._keeper.remember("options", self._chosen)
        seed = secrets.randbelow(SEEDS) if self._seed is None else self._seed
        self._begin(Run(self.kind.KIND.new(seed, **self._chosen)))

    def _begin(self, run: Run) -> None:
        play = partial(_play, self.shell, board_of(run.game.ID), run)
        if run.game.ID in self.store.saves.games(self._keeper.profile):
            words, yes = _("Your saved game will be lost."), (_("New game"), play, Look.BAD)
            self.open(Question(self, _("Start a new game?"), words, yes))
        else:
            play()

    def _ask_code(self) -> None:
        def accept(code: str) -> str | None:
            try:
                game: Game = read_code(code, map(kind_of, IDS))
            except RefusedError as error:
                return refusal(error)
            if game.ID in self.store.school.hidden:
                return _("Your school has switched this game off.")
            run = Run(game, by_code=True)
            if challenger := read_challenger(code):
                self._keeper.take_challenge(run, challenger)
            self._begin(run)
            return None

        hint = _("With a friend's code you get the very same game.")
        self.open(Prompt(self, _("Type a code"), hint, accept, limit=LONGEST))

    def _host_for_two(self) -> None:
        GAMES[self.kind.FOR_TWO].views().play(self.shell)

    def _choose_keys(self) -> None:
        self.open(KeysDialog(self, self.kind, bindings_of(self.kind, self._keeper)))

    def _open_scores(self) -> None:
        # It is imported here, because that page imports this package.
        from tkgames.views.shell.scores import ScoresPage

        back = partial(SetupPage, kind=self.kind)
        self.shell.show(ScoresPage(self.shell, back, self.entry.id))
