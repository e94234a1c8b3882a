"""The end of a round: the score, and the mistakes with their right answers."""

from collections.abc import Callable, Sequence
from functools import partial

from tkgames.controllers.training.rounds import Rounds
from tkgames.i18n import _, ngettext
from tkgames.model.questions.question import Picture, Reply, in_words
from tkgames.model.training.deck import FLAG, PHOTO, Deck
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import Buttons, Look
from tkgames.views.kit.lists import rows
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import BODY, GAP, HEADING, LABEL, PAD
from tkgames.views.training.art import draw_picture
from tkgames.views.training.parts import SIDE, draw_banner, draw_button_stack
from tkgames.views.training.quiz.page import QuizPage
from tkgames.views.training.quiz.progress import draw_progress

ROW = 68
FEW = 3  # up to this many mistakes leave room for the map


class ResultsPage(QuizPage):
    late_focus = ("practise", "again")
    begin_round: Callable[[], object]

    def opened(self) -> None:
        self.kit.chime("results" if self.trainer.quiz.mistakes else "win")

    def draw(self) -> None:
        quiz = self.trainer.quiz
        side, main = self.draw_bar()[1].cut_left(SIDE - 40, GAP)
        buttons: Buttons = {}
        if quiz.mistakes:
            buttons["practise"] = (_("Practise the mistakes"), self._practise, Look.PRIMARY)
        buttons["again"] = (_("Next round"), self._again, Look.PLAIN if buttons else Look.PRIMARY)
        buttons["options"] = (_("My map and options"), self.back, Look.PLAIN)
        draw_score(self, draw_button_stack(self, side, buttons), self.trainer, self.deck.id)
        if quiz.mistakes:
            few = len(quiz.mistakes) <= FEW
            card, main = main.cut_top(72 + ROW * len(quiz.mistakes) if few else main.h, GAP)
            draw_mistakes(self, card, self.deck, quiz.mistakes)
        if len(quiz.mistakes) <= FEW:
            draw_progress(self, main, self.trainer)

    def _practise(self) -> None:
        self.trainer.practise_mistakes()
        self.begin_round()

    def _again(self) -> None:
        self.trainer.start()
        self.begin_round()


def praise_for(share: float, plain_icon: str) -> tuple[str, str]:
    """Return the icon and the words that so many right answers have earned."""
    grades = (
        (1, "trophy", _("Not one mistake!")),
        (0.8, "place-2", _("Very good!")),
        (0.5, "place-3", _("Well done!")),
        (0, plain_icon, _("Practice makes perfect!")),
    )
    return next((icon, praise) for least, icon, praise in grades if share >= least)


def draw_score(stage: Stage, box: Box, trainer: Rounds, game: str) -> None:
    quiz = trainer.quiz
    icon, praise = praise_for(quiz.merit, game)
    lines = [praise]
    if count := trainer.newly_learnt():
        lines.append(ngettext("{count} more learnt", "{count} more learnt", count))
    elif quiz.score and not trainer.has_learnt_any():
        lines.append(_("Right twice in a row means learnt"))
    draw_banner(stage, box, icon, f"{quiz.score} / {len(quiz.replies)}", lines)


def draw_mistakes(stage: Stage, box: Box, deck: Deck, mistakes: Sequence[Reply]) -> None:
    stage.card(box)
    title, rest = box.inset(PAD, GAP).cut_top(36, 4)
    stage.text(title, _("To remember"), HEADING)
    if mistakes:
        rows(stage, "mistakes", rest, mistakes, partial(_draw_mistake, deck), height=ROW)
    else:
        stage.text(rest, _("No mistakes"), LABEL, stage.theme.good, "center")


def _draw_mistake(deck: Deck, stage: Stage, box: Box, reply: Reply) -> None:
    question, theme = reply.question, stage.theme
    stage.rule(box)
    picture, words = box.inset(0, 8).cut_left(88, GAP)
    kind = PHOTO if question.item in deck.atlas.landmarks else FLAG
    draw_picture(stage, picture, Picture(kind, question.item))
    second, first = words.inset(0, -2).cut_bottom(26)
    subject = question.text or deck.name_of(question.item)
    stage.paragraph(first, ": ".join(dict.fromkeys((subject, question.right.text))), LABEL)
    if reply.given:
        sign, second = second.cut_left(16, 6)
        stage.glyph(sign, "cross", theme.bad)
    given = _("You said: {name}", name=in_words(reply.given)) if reply.given else _("No answer")
    stage.text(second, given, BODY, theme.muted)
