"""The page of a match: which scene each phase has, and the host's controls."""

from functools import partial

from tkgames.controllers.geography.game import GeographyGame
from tkgames.i18n import _
from tkgames.rooms.geography.activity import Phase
from tkgames.views.classroom.class_page import ClassPage, Moment
from tkgames.views.classroom.scene import Scene
from tkgames.views.geography.late_sheets import LateSheetsDialog
from tkgames.views.geography.options import OptionsPanel
from tkgames.views.geography.projector import ProjectorScene
from tkgames.views.geography.referee import RefereeDialog, away_from_the_class, to_check
from tkgames.views.geography.results import ResultsScene
from tkgames.views.geography.round import RoundScene
from tkgames.views.geography.words import RULES
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import Buttons, Look
from tkgames.views.kit.dialogs import Question
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import BODY


class GeographyPage(ClassPage[GeographyGame]):
    rules = RULES

    def play_moment(self) -> Moment[GeographyGame]:
        # A pupil who was cut off can return to another round that has the same number.
        scores, round = self.game.scores, self.game.round
        if self.game.phase is Phase.RESULTS:
            return ("results", scores.match, scores.round), ResultsScene
        if self.projecting:
            return ("projector", round.round), ProjectorScene
        return ("round", round.match, round.round, round.letter), RoundScene

    def options_panel(self, parent: Stage) -> Scene[GeographyGame]:
        return OptionsPanel(self, parent)

    def draw(self) -> None:
        writing = self.game.phase is Phase.ROUND and not self.game.at_totals
        self.late_focus = () if writing else ("rulings", "yes", *ClassPage.late_focus)
        super().draw()

    def controls(self) -> Buttons:
        game, buttons = self.game, super().controls()
        if self.host and game.late.sheets and (game.phase is not Phase.ROUND or self.projecting):
            label = _("Late: {count}", count=len(game.late.sheets))
            buttons["late"] = (label, lambda: self.open(LateSheetsDialog(self, game)), Look.PLAIN)
        has_time = game.at_totals or (game.phase is Phase.ROUND and self.projecting)
        if self.host and game.earlier.ballots and has_time:
            show = partial(away_from_the_class, self, lambda: self.open(RefereeDialog(self)))
            buttons["left-open"] = (to_check(game), show, Look.PLAIN)
        return buttons

    def play_controls(self) -> Buttons:
        game, paused = self.game, self.game.clock.paused
        buttons: Buttons = {}
        if game.hosting and game.phase is Phase.ROUND:
            label = _("Go on") if paused else _("Pause")
            buttons["pause"] = (label, partial(game.pause, not paused), Look.PLAIN)
            if not game.alone:
                buttons["stop"] = (_("End round"), self._ask_to_stop, Look.PLAIN)
        return buttons

    def draw_in_bar(self, box: Box) -> None:
        game = self.game
        if game.in_lobby or game.at_totals:
            super().draw_in_bar(box)
            return
        words = _("Round {number}", number=game.round.round)
        if game.phase is Phase.RESULTS:
            letter = game.scores.letters[-1:]
            words = _("Round {number} · letter {letter}", number=game.scores.round, letter=letter)
        self.text(box, words, BODY, self.theme.muted, "right")

    def greeting_alone(self) -> tuple[str, str, str]:
        return "robot", _("Play the computer"), _("Choose how good it is, and press Start.")

    def totals_words(self) -> tuple[str, str]:
        if points := self.game.points_on_own_word:
            words = _(
                "You counted {points} points yourself. Your History leaves them out.", points=points
            )
            return "", words
        if letters := self.game.scores.letters:
            return "", _("Letters: {letters}", letters="  ".join(letters[-26:]))
        return "", _("No round was finished.")

    def end_label(self) -> str:
        return _("End match") if self.game.ends_for_all and not self.session.reconnecting else ""

    def end_words(self) -> tuple[str, str]:
        unfinished = self.game.phase is Phase.ROUND
        return _("End the match?"), _("This round will not be counted.") if unfinished else ""

    def _ask_to_stop(self) -> None:
        stop = (_("End round"), self.game.stop_round, Look.PRIMARY)
        words = _("What everybody has typed so far will be marked.")
        self.open(Question(self, _("End the round now?"), words, stop))
