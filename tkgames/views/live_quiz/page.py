"""The page of a quiz: which scene each phase has, its keys, and the host's controls."""

from functools import partial

from tkgames.controllers.live_quiz.game import QuizGame
from tkgames.i18n import _
from tkgames.rooms.live_quiz.activity import TIMED, Phase
from tkgames.views.classroom.class_page import ClassPage, Moment
from tkgames.views.classroom.scene import Scene
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import Buttons, Look, Painter
from tkgames.views.kit.keys import Key
from tkgames.views.kit.stage import Stage
from tkgames.views.live_quiz import words
from tkgames.views.live_quiz.asking import AskingScene
from tkgames.views.live_quiz.coming import ComingScene
from tkgames.views.live_quiz.options import OptionsPanel
from tkgames.views.live_quiz.results import ResultsScene
from tkgames.views.maps.atlas_map import AtlasMap
from tkgames.views.maps.movable import ZOOM_KEYS
from tkgames.views.questions.mistakes import Mistake, draw_texts
from tkgames.views.teacher.reports.again import again_title, save_hardest

ARROWS = ("Up", "Down", "Left", "Right")


class QuizPage(ClassPage[QuizGame]):
    rules = words.RULES
    late_focus = ("again", "home")

    def play_moment(self) -> Moment[QuizGame]:
        game = self.game
        if game.phase is Phase.COMING:
            return (game.phase, game.coming.question), ComingScene
        asking = game.phase is Phase.QUESTION
        return (game.phase, game.question.question), AskingScene if asking else ResultsScene

    def options_panel(self, parent: Stage) -> Scene[QuizGame]:
        return OptionsPanel(self, parent)

    def on_key(self, key: Key) -> bool:
        if key.name in list("123456") and isinstance(self.scene, AskingScene):
            self.scene.choose(int(key.name) - 1)
        elif key.name == "Return" and isinstance(self.scene, AskingScene) and self.game.may_answer:
            self.scene.hand_in()
        elif key.name in ARROWS and self.game.may_answer and self.focus_lastfor() is self:
            parts = self.scene.parts
            (parts.get(("choice", 1)) or parts.get(self.scene.first_focus()) or self).take_focus()
        elif key.name in ZOOM_KEYS and isinstance(map := self.scene.parts.get("map"), AtlasMap):
            map.on_key(key)
        elif key.name == "p" and self.host:
            self.game.pause(not self.game.clock.paused)
        else:
            return super().on_key(key)
        return True

    def show_news(self, *, moved_on: bool) -> None:
        super().show_news(moved_on=moved_on)
        if moved_on and not (self.dialog or self.on_wall):
            self.scene.parts.get(self.first_focus, self).take_focus()

    def title(self) -> str:
        game, asked = self.game, self.game.question
        if game.phase not in (Phase.QUESTION, Phase.RESULTS) or game.at_totals:
            return super().title()
        return _("Question {number} of {count}", number=asked.number, count=asked.count)

    def play_controls(self) -> Buttons:
        game, paused = self.game, self.game.clock.paused
        buttons: Buttons = {}
        if game.hosting and game.phase in TIMED:
            label = _("Go on") if paused else _("Pause")
            buttons["pause"] = (label, partial(game.pause, not paused), Look.PLAIN)
            asking = game.phase is Phase.QUESTION
            buttons["skip"] = (_("Skip"), game.skip if asking else None, Look.PLAIN)
            if not game.alone:
                buttons["stop"] = (_("Show the answer"), game.stop if asking else None, Look.PLAIN)
        return buttons

    def draw_start(self, stage: Stage, box: Box, label: str = "") -> None:
        """Where a person hosts, nobody has to say that they are ready."""
        if self.session.host and not self.game.hosting:
            self.draw_waiting(stage, box)
        else:
            super().draw_start(stage, box, label)

    def greeting_alone(self) -> tuple[str, str, str]:
        return "live-quiz", _("Play alone"), _("Choose your questions, and press Start.")

    def cannot_start(self) -> str:
        none = self.game.options and not self.game.available and not self.game.interrupted
        return _("There are no such questions for this region.") if none else ""

    def totals_words(self) -> tuple[str, str]:
        game, own = self.game, self.game.own_line
        if own is None:
            return _("The quiz is over") if game.alone else "", words.questions(game.marked)
        right = _("Right answers: {number} of {count}", number=own.right, count=game.marked)
        if game.alone:
            return _praise(own.right, game.marked), right
        return "", f"{words.place_of(own, game.lines)} · {right}"

    def has_earned_podium(self) -> bool:
        game, own = self.game, self.game.own_line
        return not game.alone or (own is not None and _is_good(own.right, game.marked))

    def own_result(self) -> tuple[str, Painter] | None:
        if self.projecting or not self.game.mistakes:
            return None
        mistakes = [Mistake(m.text, m.right, m.given, m.explanation) for m in self.game.mistakes]
        return _("Mistakes"), lambda stage, box: draw_texts(stage, box.inset(8, 0), mistakes)

    def after_totals(self) -> Buttons:
        game = self.game
        if not (self.host and game.had_mistakes) or self.session.problem:
            return {}
        title = again_title(game.options.pack if game.options else "")
        ask = partial(game.ask_again, title) if self.session.players() else None
        buttons: Buttons = {"hardest": (_("Ask the hardest five again"), ask, Look.CHOSEN)}
        if not game.alone:
            save = partial(save_hardest, self, game.report, title)
            buttons["save"] = (_("Save them as a set"), save, Look.PLAIN)
        return buttons

    def end_label(self) -> str:
        return _("End quiz") if self.game.hosting else ""

    def end_words(self) -> tuple[str, str]:
        return _("End the quiz?"), _("The points so far are the result.")

    def back(self) -> None:
        if self.game.alone and self.game.under_way:
            self.game.pause(True)
        super().back()


def _is_good(right: int, asked: int) -> bool:
    return 2 * right >= asked


def _praise(right: int, asked: int) -> str:
    if not right:
        return _("The quiz is over")
    if right == asked:
        return _("Not one mistake!")
    return _("Well done!") if _is_good(right, asked) else _("Keep practising!")
