"""The end of a round: the score, and the mistakes on the map."""

from collections.abc import Callable

from tkgames.controllers.training.atlas import GAME
from tkgames.i18n import _, language
from tkgames.views.atlas.page import SIDE, AtlasPage
from tkgames.views.atlas.progress import draw_progress
from tkgames.views.kit.buttons import Buttons, Look
from tkgames.views.kit.theme import GAP, HEADING
from tkgames.views.maps.atlas_map import atlas_map
from tkgames.views.maps.marks import Mark, Marks, Tone
from tkgames.views.shell.page import Page
from tkgames.views.training.parts import draw_button_stack
from tkgames.views.training.quiz.results import draw_score


class ResultsPage(AtlasPage):
    late_focus = ("practise", "again")
    next_round: Callable[[], Page]

    def opened(self) -> None:
        self.kit.chime("results" if self.trainer.quiz.mistakes else "win")

    def draw(self) -> None:
        mistakes = [self.map.places[reply.question.item] for reply in self.trainer.quiz.mistakes]
        side, main = self.draw_bar()[1].cut_left(SIDE, GAP)
        buttons: Buttons = {}
        if mistakes:
            buttons["practise"] = (_("Practise the mistakes"), self._practise, Look.PRIMARY)
        buttons["again"] = (_("Next round"), self._again, Look.PLAIN if buttons else Look.PRIMARY)
        buttons["options"] = (_("My map and options"), self.back, Look.PLAIN)
        draw_score(self, draw_button_stack(self, side, buttons), self.trainer, GAME)
        if not mistakes:
            draw_progress(self, main, self.trainer)
            return
        self.card(main)
        title, place = main.inset(12).cut_top(36, 8)
        self.text(title.inset(8, 0), _("To remember"), HEADING)
        marked = {place.id: Mark(Tone.ASKED, place.names[language()]) for place in mistakes}
        atlas_map(self, place, self.map, Marks(places=marked))

    def _practise(self) -> None:
        self.trainer.practise_mistakes()
        self.shell.show(self.next_round())

    def _again(self) -> None:
        self.trainer.start()
        self.shell.show(self.next_round())
