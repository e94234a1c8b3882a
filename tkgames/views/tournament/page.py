"""The page of a tournament: which scene each phase has. A pupil's own game is in `playing`."""

from functools import partial

from tkgames.controllers.tournament.game import IN_A_GAME, Phase, TournamentGame
from tkgames.i18n import _, ngettext
from tkgames.views.classroom.class_page import ClassPage, Moment
from tkgames.views.classroom.scene import Scene
from tkgames.views.classroom.visit import Visit
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import Buttons, Look
from tkgames.views.kit.keys import Key
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import BODY
from tkgames.views.kit.window import Window
from tkgames.views.shell.page import Page
from tkgames.views.tournament.live import CountdownScene, LiveScene
from tkgames.views.tournament.options import OptionsPanel
from tkgames.views.tournament.playing import ContestPage, ask_to_stop, end_words, tell_refusal
from tkgames.views.tournament.results import ResultsScene
from tkgames.views.tournament.words import RULES


def page_for(visit: Visit, game: TournamentGame, wall: Window | None) -> Page:
    if attempts := game.playing:
        return ContestPage(visit, game, attempts)
    return CupPage(visit, game, wall)


class CupPage(ClassPage[TournamentGame]):
    rules = RULES
    late_focus = ("next", *ClassPage.late_focus)
    chooses_each_round = True

    def is_stale(self) -> bool:
        return self.game.playing is not None

    def play_moment(self) -> Moment[TournamentGame]:
        if self.game.phase is Phase.RESULTS:
            return "results", ResultsScene
        counting_down = self.game.phase is Phase.COUNTDOWN
        return ("countdown", CountdownScene) if counting_down else ("live", LiveScene)

    def options_panel(self, parent: Stage) -> Scene[TournamentGame]:
        return OptionsPanel(self, parent)

    def play_controls(self) -> Buttons:
        if self.game.hosting and self.game.phase is Phase.PLAYING:
            return {"stop": (_("End game"), partial(ask_to_stop, self, self.game), Look.PLAIN)}
        return {}

    def draw_in_bar(self, box: Box) -> None:
        cup = self.game
        if cup.in_lobby or cup.at_totals:
            super().draw_in_bar(box)
        elif self.visit.addresses:
            self.draw_join_line(self, box.inset(0, -2))
        else:
            number = cup.round.round if cup.phase in IN_A_GAME else cup.scores.round
            self.text(box, _("Game {number}", number=number), BODY, self.theme.muted, "right")

    def follow(self, news: bool) -> None:
        tell_refusal(self, self.game)
        super().follow(news)

    def on_key(self, key: Key) -> bool:
        # Arrows that were meant for the game must not move the focus to a button. Tab still can.
        stray = self.game.attempts and self.focus_lastfor() is self and key.name in ("Up", "Down")
        return bool(stray) or super().on_key(key)

    def greeting_alone(self) -> tuple[str, str, str]:
        words = _("Choose a game, and see what you can do before time is up.")
        return "tournament", _("Play alone"), words

    def cannot_start(self) -> str:
        only_watchers = self.host and self.session.guests() and not self.session.players()
        return _("A tournament needs the program. Browsers only watch it.") if only_watchers else ""

    def is_mid_match(self) -> bool:
        return (self.game.choosing and self.in_lobby()) or super().is_mid_match()

    def totals_words(self) -> tuple[str, str]:
        return "", ngettext(
            "A cup of {count} game", "A cup of {count} games", self.game.scores.round
        )

    def end_label(self) -> str:
        return _("End tournament") if self.game.hosting else ""

    def end_words(self) -> tuple[str, str]:
        return end_words(self.game)

    def way_out(self) -> str:
        return _("Back") if self.game.choosing and self.in_lobby() else super().way_out()

    def back(self) -> None:
        if self.game.choosing and self.in_lobby():
            self.game.choosing = False
            self.visit.redraw()
        else:
            super().back()
